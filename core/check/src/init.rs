//! Reads of LDS or device memory that nothing has written.
//!
//! Compilers copy a struct with its padding, so a lane's read counts only if none of its bytes were.

use rocjitsu_sim::{Run, Shadow, Space, Wave};

use crate::Problem;
use crate::finding::Case;

/// `written` has a byte for each of LDS.
#[inline(always)]
pub fn access(written: &mut [u8], wave: &mut Wave, run: &Run, is_atomic: bool) -> Option<Case> {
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
