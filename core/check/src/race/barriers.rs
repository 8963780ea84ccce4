//! The order that gfx125x's named barriers give, and that of a cluster.
//!
//! Within the workgroup each has clocks, as its own barrier does. Between a cluster's workgroups it is
//! a flag, or rather two that take turns, so that a wave which leaves the barrier late learns nothing of
//! those that have come to it again.

use rocjitsu_sim::{Barrier, MAX_NAMED_BARRIERS, Wave};
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use super::clocks::Times;
use super::flags::Member;
use super::order::key;
use super::shadow::Full;
use crate::counters::hash;

/// Clusters that are so far apart share their flags, which can hide a race and never makes one up.
const CLUSTERS_APART: u64 = 4096;
/// The keys before this are those of global wave sync.
const FIRST_KEY: u64 = 16;

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Clocks {
    /// What all who have signalled it knew, and the same when it last opened.
    arrived: Times,
    opened: Times,
    openings: u32,
}

/// The cluster's barrier, and then the named ones by their numbers.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct OtherBarriers {
    /// A bit for each that has been used. The others hold any bytes.
    used: u32,
    clocks: [Clocks; 1 + MAX_NAMED_BARRIERS],
}

impl OtherBarriers {
    pub fn reset(&mut self) {
        self.used = 0;
    }

    /// A barrier's clocks, once any opening since they were last used is in them.
    fn clocks(&mut self, wave: &Wave, barrier: Barrier) -> &mut Clocks {
        let index = index_of(barrier) % self.clocks.len();
        let clocks = &mut self.clocks[index];
        if self.used >> index & 1 == 0 {
            self.used |= 1 << index;
            clocks.zero();
        }
        let openings = wave.barrier_counts(barrier).openings;
        if core::mem::replace(&mut clocks.openings, openings) != openings {
            clocks.opened = clocks.arrived;
        }
        clocks
    }
}

fn index_of(barrier: Barrier) -> usize {
    if let Barrier::Named(number) = barrier { number.into() } else { 0 }
}

/// The flag that the wave's cluster sets until its barrier has opened so often, and once more.
fn cluster_flag(gpu: u32, wave: &Wave, openings: u32) -> u64 {
    let cluster = hash([wave.packet_address()]).wrapping_add(wave.cluster_index().unwrap_or(0));
    key(gpu, FIRST_KEY + 8 * (cluster % CLUSTERS_APART) + 4 * u64::from(openings % 2))
}

impl Member<'_, '_> {
    /// Has a wave release to a barrier that it signals.
    #[cold]
    pub fn signal_other(&mut self, gpu: u32, wave: &Wave, barrier: Barrier) -> Result<(), Full> {
        let me = wave.number() as usize;
        if self.group.has_learnt != 0 {
            self.relay(me, true, false);
        }
        let Some(own) = self.waves.get_mut(me) else { return Ok(()) };
        let mut ticket = None;
        if barrier == Barrier::Cluster {
            own.clock.close_writes();
            let time = own.clock.stamp(false);
            ticket = Some(self.group.holder.ticket((self.tables, gpu), wave, time)?);
        }
        own.clock.close();
        let clocks = self.group.other_barriers.clocks(wave, barrier);
        clocks.arrived.join(&own.clock.known);
        if let Some(ticket) = ticket {
            let flag = cluster_flag(gpu, wave, clocks.openings);
            self.set_flag(me, flag, ticket);
        }
        Ok(())
    }

    /// Says that a wave's next instruction comes after a barrier's opening.
    pub fn await_other(&mut self, me: usize, barrier: Barrier) {
        self.waves
            .get_mut(me)
            .into_iter()
            .for_each(|own| own.awaited = 1 + index_of(barrier) as u64);
    }

    /// Has it acquire what has been released to that.
    #[cold]
    pub fn pass_other(&mut self, gpu: u32, wave: &Wave) {
        let me = wave.number() as usize;
        let count = self.waves.len();
        let Some(own) = self.waves.get_mut(me) else { return };
        let barrier = match core::mem::take(&mut own.awaited).saturating_sub(1) {
            0 => Barrier::Cluster,
            number => Barrier::Named(number as u8),
        };
        let clocks = self.group.other_barriers.clocks(wave, barrier);
        own.acquire(&clocks.opened, count);
        if barrier == Barrier::Cluster {
            let flag = cluster_flag(gpu, wave, clocks.openings.wrapping_sub(1));
            self.learn_of_flag(me, flag);
        }
        if self.group.has_learnt != 0 {
            self.relay(me, false, true);
        }
    }
}
