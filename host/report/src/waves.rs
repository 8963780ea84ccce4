//! Where the waves of an unfinished dispatch are, and what they wait for.

use std::collections::BTreeMap;
use std::fmt::Write;

use rocjitsu_sim::{Segment, Vm, WaveProgress, WaveStatus};

use crate::{AddressMap, CodeLocation, describe_address};

/// The most places that are shown for a dispatch.
const MAX_PLACES: usize = 16;

/// A line for each place that some of a dispatch's waves are at.
pub fn describe_waves(waves: &[WaveStatus], vm: &Vm, addresses: &dyn AddressMap) -> String {
    const BARRIER_BYTES: u64 = 4;
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for wave in waves {
        let poll = wave
            .last_poll
            .filter(|_| wave.progress == WaveProgress::Looping && !wave.is_at_barrier);
        let pc =
            poll.map_or(wave.pc - BARRIER_BYTES * u64::from(wave.is_at_barrier), |poll| poll.pc);
        places.entry((pc, poll.is_some())).or_default().push((wave, poll));
    }
    let mut text = String::new();
    for ((pc, _), group) in places.iter().take(MAX_PLACES) {
        let (first, poll) = group[0];
        let doing = match poll.map(|poll| (poll.segment, poll.address)) {
            Some((Segment::Lds, address)) => {
                format!("waiting for LDS at {address:#x} to change, with")
            }
            Some((_, address)) => format!(
                "waiting for a change at {}, with",
                describe_address(vm, address, addresses)
            ),
            None if first.is_at_barrier => "waiting for the rest of the workgroup at".into(),
            None => "at".into(),
        };
        let others =
            if group.len() > 1 { format!(" and {} more", group.len() - 1) } else { String::new() };
        let [x, y, z] = first.workgroup;
        let code = CodeLocation::fetch(vm, addresses, *pc, first.lanes);
        _ = write!(
            text,
            "\n  workgroup ({x}, {y}, {z}), wave {}{others}: {doing} {code}",
            first.id.wave
        );
    }
    if let more @ 1.. = places.len().saturating_sub(MAX_PLACES) {
        _ = write!(text, "\n  and waves at {more} other places");
    }
    text
}
