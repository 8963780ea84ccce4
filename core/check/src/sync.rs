//! Waves of a workgroup that meet at different barriers.

use heapless::Vec;
use rocjitsu_isa::Instruction;
use rocjitsu_sim::{Fetch, Footprint, Observer, State, Wave};
use rocjitsu_slots::Asserted;

use crate::flags::{Flags, flag};
use crate::report::Reporter;
use crate::{Location, MAX_LOCATIONS, Problem};

pub struct SyncChecker<'c>(pub Reporter<'c>);

impl Observer for SyncChecker<'_> {
    type Note = ();
    type PerWorkgroup = ();
    /// The address at which the wave has signalled the barrier, or 0.
    type PerWave = u64;
    type PerLdsWord = ();

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<()> {
        Flags::of(instruction).has(flag::SIGNALS).then_some(())
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        state.waves.fill(0);
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, (): &(), _: &mut Footprint) {
        if let Some(arrival) = state.waves.get_mut(wave.number() as usize).asserted() {
            *arrival = wave.pc();
        }
    }

    fn barrier_opened(&self, wave: &mut Wave, state: State<Self>) {
        // Each barrier that waves came from, with the first of them.
        let mut barriers = Vec::<Location, MAX_LOCATIONS>::new();
        for (pc, wave) in state.waves.iter_mut().map(core::mem::take).zip(0..) {
            if pc != 0 && barriers.iter().all(|barrier| barrier.pc != pc) {
                _ = barriers.push(Location { pc, instruction: None, wave, lane: None });
            }
        }
        if barriers.len() > 1 {
            self.0.report_at(wave, Problem::DifferentBarriers.at(0), barriers);
        }
    }
}
