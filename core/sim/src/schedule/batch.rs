//! Short workgroups run in batches, so that threads seldom meet at the scheduler's lock.
//!
//! A new workgroup comes with the next few of the grid, its followers. As each finishes, the worker
//! starts the next in the same block. The first that does not finish in one turn ends the batch, and
//! those that have not started go back to the dispatch.

use core::ops::Range;

use heapless::Vec;
use rocjitsu_slots::Asserted;

use crate::wave::Workgroup;

pub const MAX_FOLLOWERS: usize = 63;
/// The work that a batch aims at: much more than a visit costs, and too little to leave other
/// threads idle at the end of a grid.
pub const BATCH_INSTRUCTIONS: u64 = 1 << 13;

/// A workgroup that finished and handed its block on.
#[derive(Clone, Copy)]
pub struct Finished {
    pub cu: u16,
    pub waves: u16,
    pub instructions: u32,
}

#[derive(Default)]
pub struct Batch {
    /// The compute unit of each follower.
    pub followers: Vec<u16, MAX_FOLLOWERS>,
    pub finished: Vec<Finished, MAX_FOLLOWERS>,
    pub instructions: u64,
}

impl Batch {
    pub fn clear(&mut self) {
        self.followers.clear();
        self.finished.clear();
        self.instructions = 0;
    }

    /// Turns a workgroup that has finished into its follower, if the batch goes on.
    #[inline(always)]
    pub fn advance(&mut self, workgroup: &mut Workgroup, instructions: u64) -> bool {
        let Some(&cu) = self.followers.get(self.finished.len()) else { return false };
        if self.instructions + instructions > 2 * BATCH_INSTRUCTIONS {
            return false;
        }
        let waves = workgroup.waves.count as u16;
        _ = self
            .finished
            .push(Finished { cu: workgroup.cu, waves, instructions: instructions as u32 })
            .asserted();
        self.instructions += instructions;
        workgroup.index += 1;
        workgroup.cu = cu;
        workgroup.waves = Default::default();
        true
    }

    /// The followers that never started, given the last workgroup that did.
    pub fn unstarted(&self, last: &Workgroup) -> Range<u64> {
        let count = (self.followers.len() - self.finished.len()) as u64;
        last.index + 1..last.index + 1 + count
    }
}
