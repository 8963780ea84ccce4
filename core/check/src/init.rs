//! Reads of LDS or device memory that nothing has written.
//!
//! Compilers copy a struct with its padding, so a lane's read counts only if none of its bytes were.

use rocjitsu_sim::{Run, Runs, Shadow, Space, Wave};

use crate::Problem;
use crate::finding::Case;
use crate::state::{MAX_WAVES, records};

records! {
    /// Kernels copy memory too. A lane that has just loaded unwritten bytes may be passing them on, so
    /// what it stores stays unwritten for as far as it still looks so.
    pub struct Copies {
        /// For each wave, those lanes.
        lanes: [u64; MAX_WAVES],
        /// A bit for each wave that has stored since it last loaded.
        have_stored: u64,
    }
}

impl Copies {
    /// Follows an access. `written` has a byte for each of LDS.
    #[inline(always)]
    pub fn run(
        &mut self,
        written: &mut [u8],
        wave: &mut Wave,
        runs: &[Run],
        is_atomic: bool,
    ) -> Option<Case> {
        let mut found = None;
        for run in runs {
            if let Some(case) = access(written, wave, run, is_atomic) {
                found.get_or_insert(case);
            }
        }
        let own = wave.number() as usize % MAX_WAVES;
        let has_read_unwritten = found.is_some_and(|it| it.problem == Problem::UnwrittenMemory);
        if (self.lanes[own] != 0 || has_read_unwritten) && !is_atomic {
            self.follow(own, wave);
        }
        found
    }

    #[cold]
    fn follow(&mut self, own: usize, wave: &mut Wave) {
        let mut runs = Runs::new();
        wave.list_runs(&mut runs, false);
        for run in runs.iter().filter(|run| run.space == Space::Global) {
            let lane = 1 << (run.lane % 64);
            if run.is_store {
                self.have_stored |= 1 << own;
                if self.lanes[own] & lane != 0 {
                    wave.mark_unwritten(run);
                }
                continue;
            }
            if self.have_stored >> own & 1 != 0 {
                self.have_stored &= !(1 << own);
                self.lanes[own] = 0;
            }
            if wave.first_unwritten(run).is_some() {
                self.lanes[own] |= lane;
            }
        }
    }
}

#[inline(always)]
fn access(written: &mut [u8], wave: &mut Wave, run: &Run, is_atomic: bool) -> Option<Case> {
    let (reads, writes) = (!run.is_store, run.is_store || is_atomic);
    match run.space {
        Space::Scratch => None,
        Space::Global => {
            let address = if reads { wave.first_unwritten(run) } else { None };
            if writes {
                wave.mark_written(run);
            }
            address.map(|address| Problem::UnwrittenMemory.at(address))
        }
        Space::Lds => {
            let (marks, size) = (
                written.get_mut(run.address as usize..)?.get_mut(..run.bytes as usize)?,
                run.lane_bytes.max(1).into(),
            );
            let has_gaps = reads && !Shadow::are_set(marks);
            let lane = has_gaps
                .then(|| marks.chunks(size).position(|value| !value.contains(&1)))
                .flatten();
            if writes {
                marks.fill(1);
            }
            lane.map(|lane| Problem::UnwrittenLds.at(run.address + (lane * size) as u64))
        }
    }
}
