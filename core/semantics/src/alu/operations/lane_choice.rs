//! Which lane each lane of a `v_permlane*` reads. Its result is that lane's first source.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value;

operations! {
    fn table for vector;

    VPermlane16B32(low: U32, high: U32, lane: Lane) -> U32 = (lane & !15) | digit(low, high, lane);
    VPermlanex16B32(low: U32, high: U32, lane: Lane) -> U32 = (lane & !15 ^ 16) | digit(low, high, lane);
    VPermlane16VarB32(column: U32, lane: Lane) -> U32 = (lane & !15) | (column & 15);
    VPermlanex16VarB32(column: U32, lane: Lane) -> U32 = (lane & !15 ^ 16) | (column & 15);
    VPermlane64B32(lane: Lane) -> U32 = lane ^ 32;
}

/// The four bits of two words that belong to the lane's column.
#[inline(always)]
fn digit<L: Lanes>(low: value::U32<L>, high: value::U32<L>, lane: value::U32<L>) -> value::U32<L> {
    (lane.has(8).select(high, low) >> (lane << 2)) & 15
}
