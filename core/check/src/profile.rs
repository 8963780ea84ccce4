//! Exact counts for each kernel and instruction. `docs/reference/checkers.md` defines them.

use core::sync::atomic::Ordering::Relaxed;

use heapless::Vec;
use rocjitsu_isa::{Arch, Target};
use rocjitsu_sim::{Run, Runs, Space, Wave};

use crate::Counters;
use crate::note::{Note, flag};

const MAX_BANKS: usize = 64;

fn line_bytes(target: Target) -> u64 {
    if matches!(target.arch(), Arch::Cdna3 | Arch::Cdna4) || target.generation() > 9 {
        128
    } else {
        64
    }
}

fn banks(target: Target) -> usize {
    if target.arch() == Arch::Cdna4 { MAX_BANKS } else { 32 }
}

/// The different pieces of `size` bytes that some runs touch, by their numbers.
fn pieces<'r>(runs: impl Iterator<Item = &'r Run>, size: u64) -> impl Iterator<Item = u64> {
    let mut all = Vec::<u64, 256>::new();
    for piece in runs.flat_map(|run| {
        run.address / size..=run.address.saturating_add(u64::from(run.bytes) - 1) / size
    }) {
        if all.last() != Some(&piece) {
            _ = all.push(piece);
        }
    }
    all.sort_unstable();
    let mut last = None;
    all.into_iter().filter(move |&piece| last.replace(piece) != Some(piece))
}

/// LDS serves as many lanes at once as fill its banks, and a bank serves one word at a time.
fn bank_conflicts(runs: &[Run], banks: usize) -> u64 {
    let group = |run: &Run| {
        usize::from(run.lane) * usize::from(run.lane_bytes.max(4).next_power_of_two()) / (4 * banks)
    };
    let cycles = |runs: &[Run]| {
        let mut words = [0u64; MAX_BANKS];
        pieces(runs.iter().filter(|run| run.space == Space::Lds), 4)
            .for_each(|word| words[word as usize % banks % MAX_BANKS] += 1);
        words.into_iter().max().unwrap_or(0).saturating_sub(1)
    };
    runs.chunk_by(|a, b| a.lane < b.lane && group(a) == group(b)).map(cycles).sum()
}

pub fn start(counters: &Counters, wave: &Wave) {
    let Some([dispatches, workgroups, waves, lds_bytes, workgroup_waves]) =
        counters.counts(wave.kernel_object(), 0)
    else {
        return;
    };
    dispatches.fetch_add(wave.is_in_first_workgroup().into(), Relaxed);
    workgroups.fetch_add(1, Relaxed);
    waves.fetch_add(wave.live_waves().count_ones().into(), Relaxed);
    lds_bytes.fetch_max(wave.layout().lds_bytes.into(), Relaxed);
    workgroup_waves.fetch_max(wave.layout().waves.into(), Relaxed);
}

#[inline(never)]
pub fn count(counters: &Counters, wave: &mut Wave, note: &Note) {
    let Some([executions, lanes, bytes, cache_lines, conflicts]) =
        counters.counts(wave.kernel_object(), wave.pc())
    else {
        return;
    };
    executions.fetch_add(1, Relaxed);
    lanes.fetch_add(wave.exec().count_ones().into(), Relaxed);
    if note.has(flag::GLOBAL | flag::LDS | flag::SCRATCH) {
        let (mut runs, target) = (Runs::new(), wave.dialect().target);
        wave.list_runs(&mut runs, false);
        // A load into LDS moves its bytes once.
        let moved = runs.iter().filter(|run| !(note.has(flag::FILLS_LDS) && run.is_store));
        bytes.fetch_add(moved.map(|run| u64::from(run.bytes)).sum(), Relaxed);
        let global = runs.iter().filter(|run| run.space == Space::Global);
        cache_lines.fetch_add(pieces(global, line_bytes(target)).count() as u64, Relaxed);
        if note.has(flag::LDS) {
            conflicts.fetch_add(bank_conflicts(&runs, banks(target)), Relaxed);
        }
    }
}
