//! Global wave sync: barriers and semaphores that all the waves of a GPU share.

use rocjitsu_isa::Op;

use crate::lock::Lock;

const RESOURCES: usize = 64;

#[derive(Clone, Copy, Default)]
struct Resource {
    /// A semaphore's count, or how many more waves a barrier takes before the one that opens it.
    count: u32,
    /// How often the barrier has opened.
    openings: u32,
    /// The waves that wait for the semaphore.
    waiting: u32,
}

pub struct WaveSync(Lock<[Resource; RESOURCES]>);

impl Default for WaveSync {
    fn default() -> Self {
        Self(Lock::new([Resource::default(); RESOURCES]))
    }
}

impl Clone for WaveSync {
    fn clone(&self) -> Self {
        Self(Lock::new(*self.0.lock()))
    }
}

impl WaveSync {
    /// Runs a `ds_gws_*` instruction. A wave that must wait gets a ticket that is not 0, and runs the
    /// instruction again with that until it gets 0.
    pub fn run(&self, op: Op, id: u32, data: u32, ticket: u32) -> u32 {
        let resource = &mut self.0.lock()[id as usize % RESOURCES];
        let barrier_ticket = resource.openings << 1 | 1;
        match op {
            Op::DsGwsInit => resource.count = data,
            Op::DsGwsBarrier if ticket != 0 => return ticket * u32::from(ticket == barrier_ticket),
            Op::DsGwsBarrier if resource.count == 0 => {
                (resource.count, resource.openings) = (data, resource.openings.wrapping_add(1));
            }
            Op::DsGwsBarrier => {
                resource.count -= 1;
                return barrier_ticket;
            }
            Op::DsGwsSemaP if resource.count == 0 => {
                resource.waiting = resource.waiting.wrapping_add(u32::from(ticket == 0));
                return 1;
            }
            Op::DsGwsSemaP => {
                resource.waiting = resource.waiting.saturating_sub(u32::from(ticket != 0));
                resource.count -= 1;
            }
            Op::DsGwsSemaV => resource.count = resource.count.wrapping_add(1),
            Op::DsGwsSemaBr => resource.count = resource.count.wrapping_add(data),
            _ => resource.count = resource.waiting,
        }
        0
    }
}
