//! The bytes that an access is about to touch, for observers.

use rocjitsu_isa::{Addressing, Transfer, Verb};
use rocjitsu_semantics::registers::{MAX_LANES, lanes_of};
use rocjitsu_slots::Asserted;
use zerocopy::IntoBytes;

use super::place::{PRIVATE_HIGH, Place, Start};
use super::rows::Rows;
use super::{Access, Context, per_lane};
use crate::observer::{self, Run, Runs};

/// Adds the part of a lane's bytes that is in range, to the last run if it `merges` and fits.
#[inline(always)]
fn add(runs: &mut Runs, merges: bool, place: Place, like: Run) {
    let (space, address) = match place.start {
        Start::Memory(address) => (observer::Space::Global, address),
        Start::Lds(address) => (observer::Space::Lds, address.into()),
        Start::Swizzled { offset, .. } => (observer::Space::Scratch, offset.into()),
    };
    let run = Run { space, address, bytes: place.room.min(like.bytes.into()) as u32, ..like };
    match runs
        .last_mut()
        .filter(|last| merges && (last.space, last.is_store) == (space, run.is_store))
    {
        Some(last) if (last.address, last.bytes) == (address, run.bytes) => {}
        Some(last) if last.address.wrapping_add(last.bytes.into()) == address => {
            last.bytes += run.bytes
        }
        _ if run.bytes == 0 => {}
        _ => _ = runs.push(run).asserted(),
    }
}

impl Access {
    /// Whether its operands alone tell which bytes it touches.
    pub fn has_footprint(&self) -> bool {
        self.op.is_access()
            && !matches!(
                self.op.transfer,
                Transfer::Formatted(_) | Transfer::Block | Transfer::WithinLds
            )
    }

    /// A bit for each lane whose address is neither that of the lane before nor the next one. It is
    /// all lanes unless addresses are plain sums.
    #[inline(always)]
    fn breaks(&self, context: &Context) -> u64 {
        let [lows, highs] = self.address.map(|row| context.registers.row(row));
        let is_plain = match self.op.addressing {
            Addressing::Flat => {
                highs.iter().fold(true, |all, high| all & (high.get() != PRIVATE_HIGH))
            }
            space => matches!(space, Addressing::Global | Addressing::Lds),
        };
        if !is_plain {
            return u64::MAX;
        }
        let (mut flags, bytes) = ([1u8; MAX_LANES], u32::from(self.op.bytes));
        // The halves overlap, so that each is whole vectors.
        for first in [1, MAX_LANES / 2] {
            for lane in first..first + MAX_LANES / 2 {
                let (before, low) = (lows[lane - 1].get(), lows[lane].get());
                let steps = (low == before) | (low.wrapping_sub(before) == bytes) & (low > before);
                flags[lane] = u8::from(!steps | (highs[lane].get() != highs[lane - 1].get()));
            }
        }
        // The product gathers the low bits of eight bytes in the top one.
        let gather =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
    }

    #[inline(always)]
    pub fn list_runs(&self, context: &Context, merges: bool, runs: &mut Runs) {
        let is_store = self.op.verb == Verb::Store;
        let one = |lane: usize| Run {
            address: 0,
            bytes: self.op.bytes.into(),
            space: observer::Space::Global,
            lane: lane as u8,
            lane_bytes: self.op.bytes,
            is_store,
        };
        let (exec, lows) = (context.registers.exec(), context.registers.row(self.address[0]));
        if self.op.is_scalar() {
            return add(runs, false, self.place(context, 0), one(0));
        } else if self.op.transfer == Transfer::LaneCount {
            let place = Place::lds(context, self.m0_address(context));
            return lanes_of(exec).take(1).for_each(|lane| add(runs, false, place, one(lane)));
        } else if self.op.transfer == Transfer::ByLaneNumber {
            per_lane::number_lanes(self, context);
        }
        let firsts = if merges { (self.breaks(context) | !(exec << 1)) & exec } else { exec };
        let lasts = (firsts >> 1 | !(exec >> 1)) & exec;
        for &distance in self.distances() {
            for (first, last) in lanes_of(firsts).zip(lanes_of(lasts)) {
                let bytes = lows[last]
                    .get()
                    .wrapping_sub(lows[first].get())
                    .wrapping_add(self.op.bytes.into());
                let place = self.place_inline(context, first).further(context, distance);
                add(runs, merges, place, Run { bytes, ..one(first) });
            }
        }
        for lane in lanes_of(if self.op.via_lds { exec } else { 0 }) {
            let bytes = if is_store { self.op.bytes } else { self.op.bytes.max(4) };
            let run =
                Run { bytes: bytes.into(), lane_bytes: bytes, is_store: !is_store, ..one(lane) };
            add(runs, merges, per_lane::lds_slot(self, context, lane), run);
        }
    }

    /// Whether a lane that reaches the word at `address` of LDS may change any of its own bytes.
    pub fn changes_lds(&self, context: &mut Context, address: u32) -> bool {
        let mut parts = self.distances().iter().zip(self.data);
        self.op.verb != Verb::Store
            || parts.any(|(&distance, data)| {
                lanes_of(context.registers.exec()).any(|lane| {
                    let place = self.place(context, lane).further(context, distance);
                    let start = place.address().wrapping_sub(address.into()) as i64;
                    (1 - i64::from(self.op.bytes)..4).contains(&start) && {
                        let mut new = Rows::new(context.registers, data, self.words()).words(lane);
                        new[0] >>= self.narrow().shift();
                        let old = per_lane::read(context, place, self.op.bytes).unwrap_or_default();
                        old.as_bytes()
                            .iter()
                            .zip(new.as_bytes())
                            .take(self.op.bytes.into())
                            .any(|(old, new)| old != new)
                    }
                })
            })
    }
}
