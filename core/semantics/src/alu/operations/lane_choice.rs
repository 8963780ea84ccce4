//! Which lane each lane of a `v_permlane*` reads. Its result is that lane's first source.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare};

operations! {
    fn table for vector;

    VPermlane16B32(low: U32, high: U32, lane: Lane) -> U32 = (lane & !15) | digit(low, high, lane);
    VPermlanex16B32(low: U32, high: U32, lane: Lane) -> U32 = (lane & !15 ^ 16) | digit(low, high, lane);
    VPermlane16VarB32(column: U32, lane: Lane) -> U32 = (lane & !15) | (column & 15);
    VPermlanex16VarB32(column: U32, lane: Lane) -> U32 = (lane & !15 ^ 16) | (column & 15);
    VPermlane64B32(lane: Lane) -> U32 = lane ^ 32;

    // These work in groups of a power of two of lanes, in a wave of 32. Where a choice would leave
    // the group, a lane reads itself.
    VPermlaneBcastB32(index: U32, width: U32, lane: Lane) -> U32 = in_group(index, width, lane) & 31;
    VPermlaneUpB32(delta: U32, width: U32, lane: Lane) -> U32 = (lane & (width - 1)).lt(delta).select(lane, lane - delta);
    VPermlaneDownB32(delta: U32, width: U32, lane: Lane) -> U32 =
        (!lane & (width - 1) & 31).lt(delta).select(lane, lane + delta);
    // It may reach an earlier group, but no later one.
    VPermlaneXorB32(mask: U32, width: U32, lane: Lane) -> U32 =
        (lane ^ mask).gt((lane | (width - 1)) & 31).select(lane, lane ^ mask);

    // These two give the instruction's result: an address for `ds_bpermute_b32`, and the word that
    // a row of lanes has after the exchange.
    VPermlaneIdxGenB32(index: U32, width: U32, lane: Lane) -> U32 = in_group(index & 63, width, lane) << 2;
    VPermlane16SwapB32(even: U32, odd: U32, lane: Lane) -> U32 = lane.has(16).select(odd, even);
}

/// The lane with this index in the group of `lane`.
#[inline(always)]
fn in_group<L: Lanes>(
    index: value::U32<L>,
    width: value::U32<L>,
    lane: value::U32<L>,
) -> value::U32<L> {
    (lane & -width) | (index & (width - 1))
}

/// The four bits of two words that belong to the lane's column.
#[inline(always)]
fn digit<L: Lanes>(low: value::U32<L>, high: value::U32<L>, lane: value::U32<L>) -> value::U32<L> {
    (lane.has(8).select(high, low) >> (lane << 2)) & 15
}
