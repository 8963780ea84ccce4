//! Turns the addresses of an access into requests for lines, as the address unit does.

use heapless::Vec;
use rocjitsu_sim::{Extent, Footprint, Segment, Wave, banks as lds_banks};

use super::banks;
use crate::hardware::{Hardware, SECTOR_BYTES};
use crate::note::{Kind, Note};
use crate::sites::Touched;
use crate::trace::{Execution, Line};

/// An [`Execution`] and its lines. Each of 64 lanes may touch four words of scratch.
pub type Words = Vec<u32, 257>;

/// Lanes count as scattered if their runs are shorter than this on average.
const LEAST_RUN: usize = 4;

/// One access that a wave is about to make.
pub struct Access<'x, Translate> {
    pub hardware: &'x Hardware,
    pub kind: Kind,
    pub note: &'x Note,
    pub lds_pass_cycles: f64,
    /// Where the wave's scratch is in the model's memory.
    pub scratch: u64,
    /// Gives the place there of a global address.
    pub translate: Translate,
}

impl<Translate: FnMut(&mut Wave, u64) -> u64> Access<'_, Translate> {
    /// Appends the words for an execution, and gives what it touches.
    pub fn describe(
        &mut self,
        wave: &mut Wave,
        footprint: &mut Footprint,
        execution: Execution,
        words: &mut Words,
    ) -> Touched {
        if self.note.is_tile != 0 {
            return self.describe_tile(wave, execution, words);
        }
        let exec = wave.exec();
        let lanes = if self.kind == Kind::ScalarLoad { 1 } else { exec.count_ones() };
        let bytes = u64::from(lanes) * u64::from(self.note.lane_bytes);
        let in_lds = |footprint: &mut Footprint| {
            let extents = footprint.extents(wave);
            !extents.is_empty() && extents.iter().all(|it| it.segment == Segment::Lds)
        };
        if self.kind == Kind::Lds || in_lds(footprint) {
            let traffic = footprint.traffic(wave);
            let conflicts = match self.note.is_atomic {
                0 => traffic.bank_conflicts as u32,
                _ => banks::atomic_conflicts(&wave.lane_extents(), lds_banks(self.hardware.target)),
            };
            let conflicts = conflicts.min(Execution::MAX_CYCLES);
            _ = words.push(execution.with_in_lds(true).with_cycles(conflicts).into());
            let excess_cycles = f64::from(conflicts) * self.lds_pass_cycles;
            return Touched { lds_bytes: traffic.bytes, excess_cycles, ..Touched::default() };
        }

        _ = words.push(execution.into());
        let is_read = matches!(self.kind, Kind::Load);
        let line_bytes = if is_read { self.hardware.l1_line_bytes() } else { SECTOR_BYTES };
        let runs = footprint.extents(wave);
        let in_scratch = runs.iter().any(|it| it.segment == Segment::Scratch);
        let global_runs = runs.iter().filter(|it| it.segment == Segment::Global).count();
        let is_scattered = global_runs > 1 && global_runs * LEAST_RUN > lanes as usize;
        let mut cycles = 0;
        if in_scratch || is_scattered || self.kind == Kind::Atomic {
            let mut extents = wave.lane_extents();
            extents.retain(|it| it.segment != Segment::Lds);
            self.add_lines(wave, &mut extents, line_bytes, words);
            if is_scattered {
                let line_bytes = self.hardware.l1_line_bytes();
                cycles = banks::scattered_cycles(self.hardware.is_rdna, &extents, line_bytes);
            }
        } else {
            let mut extents: Vec<Extent, 16> =
                runs.iter().filter(|it| it.segment == Segment::Global).take(16).copied().collect();
            self.add_lines(wave, &mut extents, line_bytes, words);
        }
        let [first, lines @ ..] = &mut words[..] else { return Touched::default() };
        let count = lines.len() as u32;
        let Some(last) = lines.last_mut() else { return Touched::default() };
        *last = Line::from(*last).with_is_last(true).into();

        let least_lines = (bytes.div_ceil(line_bytes.max(1).into()) as u32).min(count);
        let least = match self.kind {
            Kind::ScalarLoad => count,
            _ => banks::least_cycles(self.hardware.is_rdna, exec, self.note.lane_bytes),
        };
        let whole_lines = if is_read { count } else { count >> (self.hardware.l1_shift % 4) };
        let cycles =
            cycles.max(least).max(banks::cycles_for_lines(self.hardware.is_rdna, whole_lines));
        *first = execution.with_cycles(cycles.clamp(1, Execution::MAX_CYCLES)).into();
        // One more is what contiguous lanes take if they are not aligned.
        let excess = if cycles > least + 1 { cycles - least } else { 0 };
        Touched {
            global_bytes: if in_scratch { 0 } else { bytes },
            lds_bytes: if self.note.via_lds != 0 { bytes } else { 0 },
            scratch_bytes: if in_scratch { bytes } else { 0 },
            lines: count.into(),
            least_lines: least_lines.into(),
            excess_cycles: f64::from(excess) * self.hardware.l1_pass_cycles,
        }
    }

    /// The same for the tensor data mover. The lines that `words` has no room for take time only in L1.
    #[inline(never)]
    fn describe_tile(
        &mut self,
        wave: &mut Wave,
        execution: Execution,
        words: &mut Words,
    ) -> Touched {
        _ = words.push(execution.into());
        let is_read = self.kind == Kind::Load;
        let line_bytes = if is_read { self.hardware.l1_line_bytes() } else { SECTOR_BYTES };
        let mut bytes = 0;
        for mut extents in wave.tile_extents() {
            extents.retain(|it| it.segment == Segment::Global);
            bytes += extents.iter().map(|it| u64::from(it.bytes)).sum::<u64>();
            self.add_lines(wave, &mut extents, line_bytes, words);
        }
        let [first, lines @ ..] = &mut words[..] else { return Touched::default() };
        let count = lines.len() as u64;
        let Some(last) = lines.last_mut() else { return Touched::default() };
        *last = Line::from(*last).with_is_last(true).into();
        let cycles = bytes.div_ceil(self.hardware.l1_line_bytes().max(1).into());
        *first = execution.with_cycles(cycles.clamp(1, Execution::MAX_CYCLES.into()) as u32).into();
        Touched {
            global_bytes: bytes,
            lds_bytes: bytes,
            lines: count,
            least_lines: bytes.div_ceil(line_bytes.max(1).into()).min(count),
            ..Touched::default()
        }
    }

    /// Appends each line that some extents touch, once. An atomic asks again for each lane that comes back
    /// to an address. The extents are left with their places in the model's memory.
    fn add_lines(
        &mut self,
        wave: &mut Wave,
        extents: &mut [Extent],
        line_bytes: u32,
        words: &mut Words,
    ) {
        let is_atomic = self.kind == Kind::Atomic;
        let mask = !u64::from(line_bytes - 1);
        let row_bytes = 4 * u64::from(wave.layout().lanes);
        let mut last = None;
        let mut last_address = 0;
        let mut ascends = true;
        let mut add = |address: u64, repeats: bool| {
            let sector = ((address & mask) / u64::from(SECTOR_BYTES)) as u32 & (u32::MAX >> 1);
            if last != Some(sector) || repeats {
                ascends &= last < Some(sector);
                last = Some(sector);
                _ = words.push(Line::new().with_sector(sector).into());
            }
        };
        for extent in extents {
            if extent.segment == Segment::Scratch {
                // The lanes' copies of a word lie side by side.
                let lane = self.scratch + 4 * u64::from(extent.lane);
                let end = extent.address + u64::from(extent.bytes);
                for word in extent.address / 4..end.div_ceil(4) {
                    add(lane + word * row_bytes, false);
                }
                continue;
            }
            extent.address = (self.translate)(wave, extent.address);
            add(extent.address, is_atomic && extent.address <= last_address);
            last_address = extent.address;
            let end = extent.address.saturating_add(extent.bytes.into());
            let mut next = (extent.address & mask).saturating_add(line_bytes.into());
            while next < end {
                add(next, false);
                next = next.saturating_add(line_bytes.into());
            }
        }
        if let Some(lines) = words.get_mut(1..).filter(|_| !ascends && !is_atomic) {
            lines.sort_unstable();
            let mut index = 0;
            let mut last = None;
            words.retain(|&word| {
                index += 1;
                index == 1 || last.replace(word) != Some(word)
            });
        }
    }
}
