//! A worker's counts of what compiled code has run, until its observers hear of them.
//!
//! Each instruction of a counted region has a *tally*, and a [`Formula`] that gives its counts from
//! that and from its block's. What is the same each time that the block runs is not counted at all.

use core::mem::{MaybeUninit, offset_of};
use core::ptr::{with_exposed_provenance, with_exposed_provenance_mut};

use rocjitsu_jit::{Arguments, Words};
use rocjitsu_semantics::per_backend;
use rocjitsu_semantics::registers::{MAX_LANES, lanes_of};
use rocjitsu_slots::Asserted;

use super::graph::MAX_SITES;
use crate::memory::Segment;
use crate::observe::traffic::{self, MAX_BANKS};
use crate::observe::{Executions, Extent, Extents, Traffic};

/// The regions of one kernel share so many.
pub const MAX_TALLIES: u32 = 4 * MAX_SITES as u32;
const STAMPS: usize = 1 << 16;

/// What is counted of an instruction.
#[derive(Clone, Copy)]
pub enum Count {
    Executions,
    Lanes,
    Bytes,
    CacheLines,
    BankConflicts,
}

type Tally = [u64; 5];

/// Each count of an instruction is so much for each execution of its block, plus that of a tally.
#[derive(Clone, Copy, Default)]
pub struct Formula {
    pub pc: u64,
    /// Its own tally, and those that have its executions and its lanes.
    pub own: u32,
    pub block: u32,
    pub lanes: u32,
    pub each_time: [u32; 5],
}

#[repr(C)]
pub struct Tallies {
    /// So many tallies have been cleared, and with any of them the stamps.
    ready: u32,
    /// Of the last pieces of memory that were counted, each has this as its stamp.
    stamp: u16,
    stamps: [MaybeUninit<u16>; STAMPS],
    tallies: [MaybeUninit<Tally>; MAX_TALLIES as usize],
}

/// Which lanes access how much, and where.
struct Reach<'r> {
    address: u64,
    lanes: u64,
    offsets: &'r Words,
    bytes: u8,
}

impl Reach<'_> {
    #[inline(always)]
    fn address_of(&self, lane: usize) -> u64 {
        self.address.wrapping_add(self.offsets[lane % MAX_LANES].into())
    }

    fn extents(&self, segment: Segment) -> Extents {
        let like = Extent {
            address: 0,
            bytes: self.bytes.into(),
            segment,
            lane: 0,
            lane_bytes: self.bytes,
            is_store: false,
        };
        let mut extents = Extents::new();
        lanes_of(self.lanes).for_each(|lane| {
            _ = extents.push(Extent { address: self.address_of(lane), lane: lane as u8, ..like })
        });
        extents
    }

    /// The bits that any two offsets differ in, and that any or the address has. Inactive lanes count too.
    #[inline(always)]
    fn bits(&self) -> [u32; 2] {
        let any = self.offsets.iter().fold(0, |any, offset| any | offset);
        let all = self.offsets.iter().fold(!0, |all, offset| all & offset);
        [any ^ all, any | self.address as u32]
    }

    /// The low bits of the piece that each lane has a byte in.
    #[inline(always)]
    fn pieces(&self, byte: u8, shift: u32) -> [u16; MAX_LANES] {
        let start = (self.address as u32).wrapping_add(byte.into());
        self.offsets.map(|offset| (start.wrapping_add(offset) >> (shift % 16)) as u16)
    }

    /// Calls `step` with each active lane of a quarter of the wave.
    #[inline(always)]
    fn each(&self, quarter: usize, mut step: impl FnMut(usize)) {
        let first = quarter % 4 * 16;
        match (self.lanes >> first) as u16 {
            u16::MAX => {
                for lane in 0..16 {
                    step(first + lane)
                }
            }
            some => {
                for lane in lanes_of(some.into()) {
                    step(first + lane % 16)
                }
            }
        }
    }
}

/// The conflicts of an access to LDS by some lanes, at offsets from a multiple of 4.
pub fn bank_conflicts(lanes: u64, offsets: &Words, bytes: u8, banks: usize) -> u64 {
    traffic::bank_conflicts(
        &Reach { address: 0, lanes, offsets, bytes }.extents(Segment::Lds),
        banks,
    )
}

impl Tallies {
    pub const ZEROED_BYTES: usize = offset_of!(Self, stamps);

    /// Where a count is.
    pub fn offset(tally: u32, count: Count) -> usize {
        offset_of!(Self, tallies)
            + size_of::<Tally>() * tally as usize
            + size_of::<u64>() * count as usize
    }

    /// Makes so many tallies usable.
    pub fn prepare(&mut self, count: u32) {
        if self.ready == 0 && count != 0 {
            self.stamps.fill(MaybeUninit::new(0));
        }
        let new = self.tallies.iter_mut().take(count as usize).skip(self.ready as usize);
        new.for_each(|tally| _ = tally.write([0; _]));
        self.ready = self.ready.max(count);
    }

    #[inline(always)]
    fn get(&mut self, tally: u32) -> Option<&mut Tally> {
        let tally =
            self.tallies.get_mut(tally as usize).filter(|_| tally < self.ready).asserted()?;
        // SAFETY: `prepare` has written it.
        Some(unsafe { tally.assume_init_mut() })
    }

    #[inline(always)]
    pub fn add_traffic(&mut self, tally: u32, traffic: Traffic) {
        if let Some([_, _, bytes, cache_lines, bank_conflicts]) = self.get(tally) {
            *bytes += traffic.bytes;
            *cache_lines += traffic.cache_lines;
            *bank_conflicts += traffic.bank_conflicts;
        }
    }

    /// Gives `hear` the counts of a region's instructions that have run, and clears them.
    pub fn report(&mut self, queue: u64, formulas: &[Formula], mut hear: impl FnMut(&Executions)) {
        for formula in formulas {
            let mut counted =
                |tally: u32, count: Count| self.get(tally).map_or(0, |it| it[count as usize]);
            let count = counted(formula.block, Count::Executions);
            if count != 0 {
                let mut total = |tally: u32, which: Count| {
                    count * u64::from(formula.each_time[which as usize]) + counted(tally, which)
                };
                let lanes = total(formula.lanes, Count::Lanes);
                let [bytes, cache_lines, bank_conflicts] =
                    [Count::Bytes, Count::CacheLines, Count::BankConflicts]
                        .map(|it| total(formula.own, it));
                hear(&Executions {
                    queue,
                    pc: formula.pc,
                    count,
                    lanes,
                    traffic: Traffic { bytes, cache_lines, bank_conflicts },
                });
            }
        }
        formulas
            .iter()
            .for_each(|formula| self.get(formula.own).into_iter().for_each(|it| *it = [0; _]));
    }

    /// A function that tells whether it is given a piece for the first time. Pieces are told apart by
    /// their low bits.
    #[inline(always)]
    fn first_times(&mut self) -> impl FnMut(u16) -> bool {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 {
            self.stamps.fill(MaybeUninit::new(0));
            self.stamp = 1;
        }
        let stamp = self.stamp;
        move |piece| {
            // SAFETY: counted code only runs once `prepare` has written the stamps.
            let own = unsafe { self.stamps[usize::from(piece)].assume_init_mut() };
            core::mem::replace(own, stamp) < stamp
        }
    }

    #[inline(always)]
    fn cache_lines(&mut self, reach: &Reach, line_bytes: u32) -> u64 {
        let shift = line_bytes.trailing_zeros() % 32;
        let [differences, ones] = reach.bits();
        if differences >> shift >= STAMPS as u32 / 2 {
            return traffic::pieces(reach.extents(Segment::Global).iter(), line_bytes.into()).count()
                as u64;
        }
        let is_aligned = ones & (u32::from(reach.bytes).next_power_of_two() - 1) == 0;
        let mut is_new = self.first_times();
        let mut lines = 0;
        for byte in [0, reach.bytes - 1].into_iter().take(if is_aligned { 1 } else { 2 }) {
            let pieces = reach.pieces(byte, shift);
            for quarter in 0..4 {
                reach.each(
                    quarter,
                    #[inline(always)]
                    |lane| lines += u64::from(is_new(pieces[lane])),
                );
            }
        }
        lines
    }

    /// An aligned value of several words meets another in all their banks or in none, so it counts as one.
    #[inline(always)]
    fn bank_conflicts(&mut self, reach: &Reach, banks: usize) -> u64 {
        let size = u32::from(reach.bytes).next_power_of_two();
        // Pieces have 16 bits, which reach so many words.
        if reach.bits()[1] & ((size - 1) | (4 << u16::BITS)) != 0 {
            return traffic::bank_conflicts(&reach.extents(Segment::Lds), banks);
        }
        let shift = size.max(4).trailing_zeros() % 32;
        let group = ((4 * banks) >> shift).max(1);
        let pieces = reach.pieces(0, shift);
        let mut conflicts = 0;
        for first in (0..MAX_LANES).step_by(group) {
            let lanes = reach.lanes & u64::MAX.unbounded_shr((MAX_LANES - group) as u32) << first;
            let mut is_new = self.first_times();
            let mut values = [0u8; MAX_BANKS];
            for quarter in first / 16..(first + group).div_ceil(16) {
                Reach { lanes, ..*reach }.each(
                    quarter,
                    #[inline(always)]
                    |lane| {
                        values[usize::from(pieces[lane]) & (group - 1) & (MAX_BANKS - 1)] +=
                            u8::from(is_new(pieces[lane]));
                    },
                );
            }
            conflicts += u64::from(values.into_iter().fold(1, u8::max) - 1);
        }
        conflicts
    }
}

per_backend! {
    /// Adds an access's cache lines or its conflicts to a tally. The arguments are the tallies, the
    /// tally, the size of a line or the number of banks, that of a value, an address, a bit for each
    /// lane that accesses, and their offsets from that address.
    pub extern "C" fn count_access[const IS_LDS: bool][IS_LDS](_lanes, arguments: &Arguments) -> u32 {
        let &[tallies, tally, unit, bytes, address, lanes, offsets, ..] = arguments;
        // SAFETY: compiled code passes such arguments.
        let (tallies, offsets): (&mut Tallies, _) =
            unsafe { (&mut *with_exposed_provenance_mut(tallies), &*with_exposed_provenance(offsets)) };
        let reach =
            &Reach { address: address as u64, lanes: lanes as u64, offsets, bytes: bytes as u8 };
        let mut traffic = Traffic::default();
        match IS_LDS {
            true => traffic.bank_conflicts = tallies.bank_conflicts(reach, unit),
            false => traffic.cache_lines = tallies.cache_lines(reach, unit as u32),
        }
        tallies.add_traffic(tally as u32, traffic);
        0
    }
}
