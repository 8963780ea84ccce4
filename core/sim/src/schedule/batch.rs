//! Short workgroups run in batches, so that threads seldom meet at the scheduler's lock.
//!
//! A new workgroup comes with the next stretch of the grid, its followers. As each finishes, the worker
//! starts the next in the same block. The first that does not finish in one turn ends the batch, and
//! those that have not started go back to the dispatch. Neither visit takes longer for a longer batch.

use core::ops::Range;

use rocjitsu_slots::{Asserted, Slots, Storage, Table};

use super::CuStatus;
use crate::queues::CuPlacement;
use crate::wave::Workgroup;

/// The work that a batch aims at: much more than a visit costs, and too little to keep other queues
/// waiting.
pub const BATCH_INSTRUCTIONS: u64 = 1 << 16;
/// A worker reports its tallies before they could overflow.
const MOST_TALLIED: u32 = 1 << 24;

/// The workgroups of one compute unit that have finished and handed their block on.
#[derive(Clone, Copy, Default)]
struct Tally {
    workgroups: u32,
    waves: u32,
    instructions: u64,
}

/// A worker's batch, and what its earlier ones have yet to report.
pub struct Batch<'w> {
    pub followers: u64,
    /// The workgroups that have handed their block on, and their instructions.
    pub finished: u64,
    pub instructions: u64,
    /// The compute unit that the block counts as resident on.
    pub first_cu: u16,
    /// The places of the dispatch with this serial number, and the next follower's among them.
    places: Slots<'w, CuPlacement>,
    serial: u64,
    next_place: usize,
    tallies: Table<'w, Tally, u16>,
    tallied: u32,
}

impl<'w> Batch<'w> {
    pub fn carve(storage: &mut Storage<'w>, cus: u32) -> Option<Self> {
        let mut tallies = Table::carve(storage, cus as usize)?;
        tallies.reset(cus as u16);
        Some(Self {
            followers: 0,
            finished: 0,
            instructions: 0,
            first_cu: 0,
            places: Slots::carve(storage, cus as usize)?,
            serial: 0,
            next_place: 0,
            tallies,
            tallied: 0,
        })
    }

    /// Gives the workgroup at one of a dispatch's places some followers.
    pub fn begin(&mut self, serial: u64, places: &[CuPlacement], place: usize, followers: u64) {
        if core::mem::replace(&mut self.serial, serial) != serial {
            self.places.copy_from(places).asserted();
        }
        self.first_cu = places.get(place).asserted().map_or(0, |it| it.cu);
        self.next_place = place + 1;
        self.followers = followers;
    }

    pub fn clear(&mut self) {
        self.tallied += self.finished as u32;
        self.followers = 0;
        self.finished = 0;
        self.instructions = 0;
    }

    /// Takes note of a workgroup that has finished, if the batch goes on. Then it gives the compute
    /// unit of its follower.
    #[inline(always)]
    pub fn advance(&mut self, cu: u16, waves: u32, instructions: u64) -> Option<u16> {
        if self.finished == self.followers
            || self.instructions + instructions > 2 * BATCH_INSTRUCTIONS
        {
            return None;
        }
        let place = if self.next_place < self.places.len() { self.next_place } else { 0 };
        let next = self.places.get(place).asserted()?.cu;
        let tally = &mut self.tallies[cu];
        tally.workgroups += 1;
        tally.waves += waves;
        tally.instructions += instructions;
        self.next_place = place + 1;
        self.finished += 1;
        self.instructions += instructions;
        Some(next)
    }

    /// The followers that never started, given the last workgroup that did.
    pub fn unstarted(&self, last: &Workgroup) -> Range<u64> {
        last.index + 1..last.index + 1 + self.followers - self.finished
    }

    pub fn has_to_report(&self) -> bool {
        self.tallied > MOST_TALLIED
    }

    /// Credits the compute units with the workgroups that have handed their block on.
    pub fn report(&mut self, cus: &mut [CuStatus]) {
        if core::mem::take(&mut self.tallied) == 0 {
            return;
        }
        for (cu, tally) in cus.iter_mut().zip(self.tallies.iter_mut().map(core::mem::take)) {
            cu.workgroups += u64::from(tally.workgroups);
            cu.waves += u64::from(tally.waves);
            cu.instructions += tally.instructions;
        }
    }
}
