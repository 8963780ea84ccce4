//! Waves of a workgroup that meet at different barriers.
//!
//! Ping-pong schedules do that on purpose. Half the waves pass one barrier more before a loop, which
//! puts them a step behind, and the other half make up for it afterwards. So waves that a barrier of
//! its own has staggered are reported only if one of them ends before that is made up.

use heapless::Vec;
use rocjitsu_isa::{Class, Instruction};
use rocjitsu_sim::{Fetch, Footprint, Observer, State, Wave, WorkgroupLayout};
use rocjitsu_slots::Asserted;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes};

use crate::flags::{Flags, flag};
use crate::report::Reporter;
use crate::{Location, MAX_LOCATIONS, Problem};

/// The notes: for a barrier, for one that a branch skips with nothing else, and for a wave's end.
const BARRIER: u8 = 0;
const LONE_BARRIER: u8 = 1;
const END: u8 = 2;
/// The most words that such a branch skips, with the waits around the barrier.
const MAX_LONE_WORDS: u64 = 4;

pub struct SyncChecker<'c>(pub Reporter<'c>);

/// A wave at a barrier.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Arrival {
    /// The address at which it has signalled the barrier, or 0.
    pc: u64,
    /// The lone barriers that it had passed before that, and with that.
    lone_barriers: [u32; 2],
}

/// While the waves are staggered, the addresses of the barriers that began it, each with a wave.
type Stagger = [[u64; 2]; MAX_LOCATIONS];

fn is_lone(pc: u64, fetch: &mut Fetch) -> bool {
    (1..=MAX_LONE_WORDS).map(|words| pc.wrapping_sub(4 * words)).any(|at| {
        let branch = fetch(at).filter(|it| it.class() == Class::ConditionalBranch);
        let end = branch.and_then(|it| it.branch_target(at));
        let mut only_waits =
            |at| fetch(at).is_some_and(|it| matches!(it.class(), Class::Barrier | Class::Wait));
        end.filter(|&end| end > pc && end.wrapping_sub(at) <= 4 * (1 + MAX_LONE_WORDS))
            .is_some_and(|end| (at.wrapping_add(4)..end).step_by(4).all(&mut only_waits))
    })
}

impl SyncChecker<'_> {
    fn report(&self, wave: &mut Wave, barriers: &[[u64; 2]]) {
        let mut locations = Vec::new();
        for &[pc, wave] in barriers.iter().filter(|it| it[0] != 0) {
            _ = locations.push(Location { pc, instruction: None, wave: wave as u32, lane: None });
        }
        if locations.len() > 1 {
            self.0.report_at(wave, Problem::DifferentBarriers.at(0), locations);
        }
    }
}

impl Observer for SyncChecker<'_> {
    type Note = u8;
    type PerWorkgroup = Stagger;
    type PerWave = Arrival;
    type PerLdsWord = ();

    /// Named barriers are for teams of waves that each run code of their own, and so meet anywhere.
    fn observes(&self, layout: &WorkgroupLayout) -> bool {
        layout.named_barriers == 0
    }

    fn note(&self, instruction: &Instruction, pc: u64, fetch: &mut Fetch) -> Option<u8> {
        match Flags::of(instruction).has(flag::SIGNALS) {
            true => Some(if is_lone(pc, fetch) { LONE_BARRIER } else { BARRIER }),
            false => (instruction.class() == Class::End).then_some(END),
        }
    }

    fn workgroup_started(&self, _: &mut Wave, state: State<Self>) {
        state.workgroup.zero();
        state.waves.zero();
    }

    fn before(&self, wave: &mut Wave, state: State<Self>, &note: &u8, _: &mut Footprint) {
        if note == END {
            self.report(wave, &core::mem::take(state.workgroup));
        } else if let Some(arrival) = state.waves.get_mut(wave.number() as usize).asserted() {
            let [_, passed] = arrival.lone_barriers;
            let lone_barriers = [passed, passed.wrapping_add((note == LONE_BARRIER).into())];
            *arrival = Arrival { pc: wave.pc(), lone_barriers };
        }
    }

    fn barrier_opened(&self, wave: &mut Wave, state: State<Self>) {
        // Each barrier that waves came from, with the first of them.
        let mut barriers = Vec::<[u64; 2], MAX_LOCATIONS>::new();
        let mut first_counts = None;
        let mut was_staggered = false;
        let mut is_staggered = false;
        for (arrival, wave) in state.waves.iter_mut().zip(0..).filter(|it| it.0.pc != 0) {
            let pc = core::mem::take(&mut arrival.pc);
            if barriers.iter().all(|barrier| barrier[0] != pc) {
                _ = barriers.push([pc, wave]);
            }
            let [before, after] = *first_counts.get_or_insert(arrival.lone_barriers);
            was_staggered |= arrival.lone_barriers[0] != before;
            is_staggered |= arrival.lone_barriers[1] != after;
        }
        match (was_staggered, is_staggered) {
            (false, false) => self.report(wave, &barriers),
            (false, true) => state.workgroup.iter_mut().zip(barriers).for_each(|(to, it)| *to = it),
            (true, true) => {}
            (true, false) => state.workgroup.zero(),
        }
    }
}
