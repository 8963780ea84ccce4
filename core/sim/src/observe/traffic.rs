//! What an access costs the memory system. `docs/reference/profiles.md` defines the counts.

use heapless::Vec;
use rocjitsu_isa::{Addressing, Arch, MemorySpace, Target, Transfer};
use rocjitsu_semantics::registers::MAX_LANES;

use super::footprint::{Extent, Extents};
use crate::access::{Access, LaneAddress};
use crate::memory::Segment;
use crate::wave::Context;

/// The most banks of any target's LDS.
pub const MAX_BANKS: usize = 64;

/// What some executions of an instruction have moved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traffic {
    /// Loaded, stored or updated.
    pub bytes: u64,
    /// The different cache lines of each access, summed.
    pub cache_lines: u64,
    /// The cycles that conflicts in LDS's banks add.
    pub bank_conflicts: u64,
}

pub fn line_bytes(target: Target) -> u32 {
    if matches!(target.arch(), Arch::Cdna3 | Arch::Cdna4) || target.generation() > 9 {
        128
    } else {
        64
    }
}

/// The banks of LDS.
pub fn banks(target: Target) -> usize {
    target.features().lds_banks.into()
}

/// The different pieces of `size` bytes, a power of two, that some extents touch, by their numbers.
pub fn pieces<'r>(
    extents: impl Iterator<Item = &'r Extent>,
    size: u64,
) -> impl Iterator<Item = u64> {
    let mut all = Vec::<u64, 256>::new();
    for piece in extents.flat_map(|extent| {
        let last = extent.address.saturating_add(u64::from(extent.bytes) - 1);
        extent.address >> (size.trailing_zeros() % 64)..=last >> (size.trailing_zeros() % 64)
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
pub fn bank_conflicts(extents: &[Extent], banks: usize) -> u64 {
    let group = |extent: &Extent| {
        let place =
            usize::from(extent.lane) * usize::from(extent.lane_bytes.max(4).next_power_of_two());
        place >> ((4 * banks).trailing_zeros() % usize::BITS)
    };
    let has_conflict = |extents: &[Extent]| {
        let mut served = [u64::MAX; MAX_BANKS];
        extents.iter().any(|extent| {
            let end = extent.address.saturating_add(extent.bytes.into()).div_ceil(4);
            (extent.address / 4..end).any(|word| {
                let bank = &mut served[word as usize & (banks - 1) & (MAX_BANKS - 1)];
                ![u64::MAX, word].contains(&core::mem::replace(bank, word))
            })
        })
    };
    let cycles = |extents: &[Extent]| {
        let mut words = [0u64; MAX_BANKS];
        pieces(extents.iter().filter(|extent| extent.segment == Segment::Lds), 4)
            .for_each(|word| words[word as usize & (banks - 1) & (MAX_BANKS - 1)] += 1);
        words.into_iter().max().unwrap_or(0).saturating_sub(1)
    };
    let groups = extents.chunk_by(|a, b| a.lane < b.lane && group(a) == group(b));
    groups.filter(|group| has_conflict(group)).map(cycles).sum()
}

/// The same for a whole wave's aligned values, by their numbers below 2^16. `BANKS` of them fill the banks.
#[inline(always)]
fn conflicts_of_values<const BANKS: usize>(values: &[u32]) -> u64 {
    let mut conflicts = 0;
    for group in values.as_chunks::<BANKS>().0 {
        let least = group.iter().fold(u32::MAX, |least, &it| least.min(it));
        let most = group.iter().fold(0, |most, &it| most.max(it));
        let banks = group.iter().fold(0u64, |banks, it| banks | 1 << (it % BANKS as u32));
        if most - least < BANKS as u32 || banks.count_ones() == BANKS as u32 {
            continue;
        }
        let group = group.map(|it| it as u16);
        let mut is_first = [1u16; BANKS];
        for (&earlier, place) in group.iter().zip(0u16..) {
            for lane in 0..BANKS {
                is_first[lane] &= u16::from((group[lane] != earlier) | (lane as u16 <= place));
            }
        }
        let mut depths = [0u8; BANKS];
        for lane in 0..BANKS {
            depths[usize::from(group[lane]) % BANKS] += is_first[lane] as u8;
        }
        conflicts += u64::from(depths.into_iter().fold(1, u8::max) - 1);
    }
    conflicts
}

/// The different lines of extents that ascend.
#[inline(always)]
fn ascending_lines(extents: &[Extent], line_bytes: u32) -> Option<u64> {
    let shift = line_bytes.trailing_zeros() % 64;
    let mut lines = 0;
    let mut next = 0;
    for extent in extents {
        let first = extent.address >> shift;
        let last = extent.address.checked_add(u64::from(extent.bytes) - 1)? >> shift;
        if first + 1 < next {
            return None;
        }
        lines += last + 1 - first.max(next);
        next = last + 1;
    }
    Some(lines)
}

impl Access {
    /// [`Self::traffic`], if all lanes access aligned values within LDS.
    #[inline(always)]
    pub(super) fn traffic_in_lds(&self, context: &Context) -> Option<Traffic> {
        let registers = context.registers;
        let is_plain = matches!(self.op.transfer, Transfer::Plain | Transfer::Pair(_));
        if !is_plain
            || self.op.space() != MemorySpace::Lds
            || registers.exec() != registers.all_lanes()
        {
            return None;
        }
        let lanes = registers.exec().count_ones() as usize;
        let row = registers.row(self.address[0]);
        let all: [u32; MAX_LANES] =
            core::array::from_fn(|lane| row[lane].get().wrapping_add_signed(self.offset));
        let size = u32::from(self.op.bytes).next_power_of_two();
        let addresses = all.get(..lanes)?.iter();
        let (any, most) = addresses.fold((0, 0), |(any, most), &it| (any | it, it.max(most)));
        let shift = size.max(4).trailing_zeros() % 32;
        let fits = LaneAddress::lds(context, most).room >= self.extent().into();
        if !fits || any & (size - 1) != 0 || most >> shift > u16::MAX.into() {
            return None;
        }
        let values = all.map(|it| it >> shift);
        let values = values.get(..lanes)?;
        let conflicts = match (4 * banks(context.topology.target)) >> shift {
            8 => conflicts_of_values::<8>(values),
            16 => conflicts_of_values::<16>(values),
            32 => conflicts_of_values::<32>(values),
            64 => conflicts_of_values::<64>(values),
            _ => return None,
        };
        let parts = self.distances().len() as u64;
        let bytes = parts * lanes as u64 * u64::from(self.op.bytes);
        Some(Traffic { bytes, cache_lines: 0, bank_conflicts: parts * conflicts })
    }

    /// The same from the runs of its lanes, if those are all in global memory and tell how many bytes
    /// it moves.
    #[inline(always)]
    pub(super) fn traffic_of_runs(&self, context: &Context, runs: &[Extent]) -> Option<Traffic> {
        let lanes = if self.op.is_scalar() { 1 } else { context.registers.exec().count_ones() };
        let bytes = u64::from(lanes) * u64::from(self.op.bytes);
        let is_whole = self.op.addressing == Addressing::Global && !self.op.is_scalar()
            || runs.iter().map(|it| u64::from(it.bytes)).sum::<u64>() == bytes;
        let is_global = self.op.space() != MemorySpace::Image
            && self.op.addressing != Addressing::Tensor
            && runs.iter().all(|it| it.segment == Segment::Global);
        (is_whole && is_global).then(|| {
            let line_bytes = line_bytes(context.topology.target);
            let cache_lines = ascending_lines(runs, line_bytes)
                .unwrap_or_else(|| pieces(runs.iter(), line_bytes.into()).count() as u64);
            Traffic { bytes, cache_lines, bank_conflicts: 0 }
        })
    }

    /// A line that two rows of a tile share counts for each, unless they are neighbours.
    fn traffic_of_tile(&self, context: &Context) -> Traffic {
        let line_bytes = u64::from(line_bytes(context.topology.target));
        let mut traffic = Traffic::default();
        let mut last_line = None;
        for run in self.tile_runs(context).into_iter().flatten() {
            let Some(start) = run.global else { continue };
            let [first, last] =
                [0, run.bytes - 1].map(|it| start.saturating_add(it.into()) / line_bytes);
            traffic.bytes += u64::from(run.bytes);
            traffic.cache_lines += last - first + u64::from(last_line.replace(last) != Some(first));
        }
        traffic
    }

    /// The traffic of the running wave, if it makes the access now.
    pub fn traffic(&self, context: &Context) -> Traffic {
        let space = self.op.space();
        if self.op.addressing == Addressing::Tensor {
            return self.traffic_of_tile(context);
        } else if !self.has_footprint() || matches!(space, MemorySpace::Gds | MemorySpace::Image) {
            return Traffic::default();
        }
        let target = context.topology.target;
        let mut extents = Extents::new();
        self.list_extents(context, false, &mut extents);
        // A copy between memory and LDS moves its bytes once.
        let is_copied = |extent: &&Extent| self.op.via_lds && extent.segment == Segment::Lds;
        let moved = extents.iter().filter(|extent| !is_copied(extent));
        let global = extents.iter().filter(|extent| extent.segment == Segment::Global);
        let has_banks = self.op.via_lds || matches!(space, MemorySpace::Lds | MemorySpace::Flat);
        Traffic {
            bytes: moved.map(|extent| u64::from(extent.bytes)).sum(),
            cache_lines: pieces(global, line_bytes(target).into()).count() as u64,
            bank_conflicts: if has_banks { bank_conflicts(&extents, banks(target)) } else { 0 },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::mix;

    fn extents_of(addresses: impl Iterator<Item = u64>, bytes: u8) -> std::vec::Vec<Extent> {
        let extent = |(address, lane)| Extent {
            address,
            bytes: bytes.into(),
            segment: Segment::Lds,
            lane,
            lane_bytes: bytes,
            is_store: false,
        };
        addresses.zip(0..).map(extent).collect()
    }

    #[test]
    fn the_quick_counts_are_those_of_the_definitions() {
        for seed in 0..2000 {
            let [stride, period, noise] = [1, 2, 3].map(|it| mix(seed, it) % 40);
            let values: [u32; 64] = core::array::from_fn(|lane| {
                let lane = lane as u64;
                (lane % (period + 1) * stride + mix(seed, lane) % (1 + noise / 20 * noise)) as u32
            });
            let of = |bytes: u8| {
                extents_of(values.iter().map(|&it| u64::from(it) * u64::from(bytes)), bytes)
            };
            assert_eq!(conflicts_of_values::<8>(&values), bank_conflicts(&of(16), 32));
            assert_eq!(conflicts_of_values::<16>(&values), bank_conflicts(&of(8), 32));
            assert_eq!(conflicts_of_values::<32>(&values), bank_conflicts(&of(4), 32));
            assert_eq!(conflicts_of_values::<64>(&values), bank_conflicts(&of(4), 64));

            let mut ascending = values.map(u64::from);
            ascending.sort_unstable();
            for extents in [of(12), extents_of(ascending.into_iter(), 16)] {
                let lines = pieces(extents.iter(), 64).count() as u64;
                assert_eq!(ascending_lines(&extents, 64).unwrap_or(lines), lines);
            }
            let aligned = extents_of(ascending.into_iter().map(|it| 16 * it), 16);
            let lines = pieces(aligned.iter(), 64).count() as u64;
            assert_eq!(ascending_lines(&aligned, 64), Some(lines));
        }
    }
}
