//! The step before an instruction that an observer or a watch wants to see.

use core::slice;

use zerocopy::IntoBytes;

use super::access::Access;
use super::context::Context;
use super::step::Step;
use crate::observer::{Note, Observer, Runs, Space, Stray, Wave};
use crate::stall::{Poll, mix};

pub struct Observed {
    pub note: Note,
    pub has_note: bool,
    pub is_watched: bool,
}

impl Observed {
    #[inline(never)]
    pub fn run(&self, context: &mut Context, next: Option<&Step>) {
        let access = next
            .filter(|step| step.pc == context.pc)
            .and_then(Step::access)
            .filter(|it| it.has_footprint());
        if self.is_watched {
            witness(&mut Wave { context, access });
        }
        if self.has_note {
            context.tell(access, |observer, wave, state| observer.before(wave, state, &self.note));
        }
    }
}

/// Notes where a wave looks, and what is in the memory that it is about to write.
#[inline(never)]
fn witness(wave: &mut Wave) {
    let Some(access) = wave.access else { return };
    let mut runs = Runs::new();
    wave.list_runs(&mut runs, false);
    let context = &mut *wave.context;
    if let Some(run) = runs.first().filter(|run| !run.is_store && run.space != Space::Scratch) {
        context.last_poll = Some(Poll { pc: context.pc, space: run.space, address: run.address });
    }
    for run in runs
        .iter()
        .filter(|run| run.space == Space::Global && (run.is_store || access.op.is_atomic()))
    {
        let mut old = [0u64; 2];
        let bytes = old.as_mut_bytes().get_mut(..run.bytes as usize).unwrap_or_default();
        _ = context.memory.read(run.address, bytes);
        context.witnessed = old.into_iter().fold(context.witnessed, mix);
    }
}

impl Context<'_, '_, '_> {
    /// Calls the observer, if there is one.
    #[inline(always)]
    pub fn tell(
        &mut self,
        access: Option<&Access>,
        call: impl FnOnce(&dyn Observer, &mut Wave, &mut [u8]),
    ) {
        if let Some((observer, start)) = self.observer {
            // SAFETY: the workgroup's block has these bytes, and only this call reaches them.
            let state = unsafe {
                slice::from_raw_parts_mut(start.as_ptr(), self.dispatch.layout.observer_bytes)
            };
            call(observer, &mut Wave { context: self, access }, state);
        }
    }

    #[cold]
    pub fn stray(&mut self, stray: Stray, address: u64) {
        if let Some((observer, _)) = self.observer {
            let lane = self.lane.map(u32::from);
            observer.strayed(&mut Wave { context: self, access: None }, stray, address, lane);
        }
    }
}
