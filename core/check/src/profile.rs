//! Exact counts for each kernel and instruction. `docs/reference/checkers.md` defines them.

use core::sync::atomic::Ordering::Relaxed;

use heapless::Vec;
use rocjitsu_isa::{Arch, Instruction, Target};
use rocjitsu_sim::{Extent, Fetch, Footprint, Observer, Segment, State, Wave};

use crate::Counters;
use crate::flags::{Flags, flag};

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

/// The different pieces of `size` bytes that some extents touch, by their numbers.
fn pieces<'r>(extents: impl Iterator<Item = &'r Extent>, size: u64) -> impl Iterator<Item = u64> {
    let mut all = Vec::<u64, 256>::new();
    for piece in extents.flat_map(|extent| {
        extent.address / size..=extent.address.saturating_add(u64::from(extent.bytes) - 1) / size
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
fn bank_conflicts(extents: &[Extent], banks: usize) -> u64 {
    let group = |extent: &Extent| {
        usize::from(extent.lane) * usize::from(extent.lane_bytes.max(4).next_power_of_two())
            / (4 * banks)
    };
    let cycles = |extents: &[Extent]| {
        let mut words = [0u64; MAX_BANKS];
        pieces(extents.iter().filter(|extent| extent.segment == Segment::Lds), 4)
            .for_each(|word| words[word as usize % banks % MAX_BANKS] += 1);
        words.into_iter().max().unwrap_or(0).saturating_sub(1)
    };
    extents.chunk_by(|a, b| a.lane < b.lane && group(a) == group(b)).map(cycles).sum()
}

pub struct Profiler<'c>(pub Counters<'c>);

impl Observer for Profiler<'_> {
    type Note = Flags;
    type PerWorkgroup = ();
    type PerWave = ();
    type PerLdsWord = ();

    fn note(&self, instruction: &Instruction, _: u64, _: &mut Fetch) -> Option<Flags> {
        Some(Flags::of(instruction))
    }

    fn dispatch_started(&self, wave: &mut Wave) {
        if let Some([dispatches, ..]) = self.0.counts(wave.kernel_object(), 0) {
            dispatches.fetch_add(1, Relaxed);
        }
    }

    fn workgroup_started(&self, wave: &mut Wave, _: State<Self>) {
        let Some([_, workgroups, waves, lds_bytes, workgroup_waves]) =
            self.0.counts(wave.kernel_object(), 0)
        else {
            return;
        };
        workgroups.fetch_add(1, Relaxed);
        waves.fetch_add(wave.live_waves().count_ones().into(), Relaxed);
        lds_bytes.fetch_max(wave.layout().lds_bytes.into(), Relaxed);
        workgroup_waves.fetch_max(wave.layout().waves.into(), Relaxed);
    }

    fn before(&self, wave: &mut Wave, _: State<Self>, flags: &Flags, _: &mut Footprint) {
        count(&self.0, wave, *flags);
    }
}

fn count(counters: &Counters, wave: &Wave, flags: Flags) {
    let Some([executions, lanes, bytes, cache_lines, conflicts]) =
        counters.counts(wave.kernel_object(), wave.pc())
    else {
        return;
    };
    executions.fetch_add(1, Relaxed);
    lanes.fetch_add(wave.exec().count_ones().into(), Relaxed);
    if flags.has(flag::GLOBAL | flag::LDS | flag::SCRATCH) {
        let extents = wave.lane_extents();
        let target = wave.dialect().target;
        // A load into LDS moves its bytes once.
        let moved =
            extents.iter().filter(|extent| !(flags.has(flag::FILLS_LDS) && extent.is_store));
        bytes.fetch_add(moved.map(|extent| u64::from(extent.bytes)).sum(), Relaxed);
        let global = extents.iter().filter(|extent| extent.segment == Segment::Global);
        cache_lines.fetch_add(pieces(global, line_bytes(target)).count() as u64, Relaxed);
        if flags.has(flag::LDS) {
            conflicts.fetch_add(bank_conflicts(&extents, banks(target)), Relaxed);
        }
    }
}
