//! Operations on the parts of a word: integer dot products, sums of differences and byte packing.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare, Halves, Int};

operations! {
    fn table for vector;

    VDot2I32I16 | VDot2cI32I16(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = dot_of_halves(a, b, c, clamp);
    VDot2U32U16(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = dot_of_halves(a, b, c, clamp);
    VDot4I32I8 | VDot4cI32I8(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = a.dot_bytes(b, [true; 2]).add_clamped(c, clamp);
    VDot4U32U8(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = a.dot_bytes(b, [false; 2]).add_clamped(c, clamp);
    VDot8I32I4 | VDot8cI32I4(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = dot_of_nibbles(a, b, [true; 2]).add_clamped(c, clamp);
    VDot4I32Iu8(a: I32, b: I32, c: I32, signs: Selector, clamp: Clamp) -> I32 =
        a.dot_bytes(b, [signs & 1 != 0, signs & 2 != 0]).add_clamped(c, clamp);
    VDot8I32Iu4(a: I32, b: I32, c: I32, signs: Selector, clamp: Clamp) -> I32 =
        dot_of_nibbles(a, b, [signs & 1 != 0, signs & 2 != 0]).add_clamped(c, clamp);
    VDot8U32U4(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = dot_of_nibbles(a, b, [false; 2]).add_clamped(c, clamp);

    VSadU8(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = differences(a, b, false).add_clamped(c, clamp);
    VMsadU8(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = differences(a, b, true).add_clamped(c, clamp);
    VSadHiU8(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = (differences(a, b, false) << 16).add_clamped(c, clamp);
    VSadU16(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 =
        (a.extend(16).distance(b.extend(16)) + (a >> 16).distance(b >> 16)).add_clamped(c, clamp);
    VSadU32(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = a.distance(b).add_clamped(c, clamp);
    VQsadPkU16U8(a: U64, b: U32, c: SplitU64, clamp: Clamp) -> SplitU64 = sliding(a, b, c, false, clamp);
    VMqsadPkU16U8(a: U64, b: U32, c: SplitU64, clamp: Clamp) -> SplitU64 = sliding(a, b, c, true, clamp);
    // Each byte's mean. An odd sum rounds up where `c` says so.
    VLerpU8(a: U32, b: U32, c: U32) -> U32 = (a & b) + (((a ^ b) >> 1) & 0x7f7f_7f7f) + ((a ^ b) & c & 0x0101_0101);

    VSatPkU8I16(a: I32) -> U16 = to_byte(a.extend(16)) | (to_byte(a >> 16) << 8);
    VSatPk4I4I8(a: I32) -> I16 = to_nibbles(a);
    VSatPk4U4U8(a: U32) -> U16 = to_nibbles(a);
    VAshrPkU8I32(a: I32, b: I32, c: I32) -> U16 = to_byte(a >> c) | (to_byte(b >> c) << 8);
    VAshrPkI8I32(a: I32, b: I32, c: I32) -> I16 = ((a >> c).saturate(8) & 0xff) | ((b >> c).saturate(8) << 8);
    VCvtPkU8F32(a: F32, b: U32, c: U32, mode: Mode) -> U32 = with_byte(a, b, c, mode);
    VCvtPkaccumU8F32(a: F32, b: U32, old: Old<U32>, mode: Mode) -> U32 = with_byte(a, b, old, mode);
}

/// The sum of the products of the parts of four bits. At the top of a byte, each counts 16 times.
#[inline(always)]
fn dot_of_nibbles<L: Lanes, const S: bool>(
    a: Int<L, u32, S>,
    b: Int<L, u32, S>,
    signed: [bool; 2],
) -> Int<L, u32, S> {
    const TOPS: u64 = 0xf0f0_f0f0;
    let odd = (a & TOPS).dot_bytes(b & TOPS, signed);
    (((a << 4) & TOPS).dot_bytes((b << 4) & TOPS, signed) + odd) >> 8
}

/// Two products of halves can overflow by themselves.
#[inline(always)]
fn dot_of_halves<L: Lanes, const S: bool>(
    a: Int<L, u32, S>,
    b: Int<L, u32, S>,
    c: Int<L, u32, S>,
    clamp: bool,
) -> Int<L, u32, S> {
    let low = a.extend(16) * b.extend(16);
    let high = (a >> 16) * (b >> 16);
    if clamp { (low.widen() + high.widen() + c.widen()).saturate(32).low() } else { low + high + c }
}

/// The sum of the distances between bytes. With `is_masked`, a zero in `b` adds nothing.
#[inline(always)]
fn differences<L: Lanes>(a: value::U32<L>, b: value::U32<L>, is_masked: bool) -> value::U32<L> {
    let mut sum = a.of(0);
    for byte in 0..4 {
        let distance = a.byte(byte).distance(b.byte(byte));
        sum = sum + if is_masked { b.byte(byte).eq(0).select(0, distance) } else { distance };
    }
    sum
}

/// Adds to each of four halves the differences from `a`, moved along by one byte more each time.
#[inline(always)]
fn sliding<L: Lanes>(
    a: value::U64<L>,
    b: value::U32<L>,
    c: Halves<L, false>,
    is_masked: bool,
    clamp: bool,
) -> Halves<L, false> {
    let mut sums = [c.low & 0xffff, c.low >> 16, c.high & 0xffff, c.high >> 16];
    for (sum, shift) in sums.iter_mut().zip([0, 8, 16, 24]) {
        let exact = *sum + differences((a >> shift).low(), b, is_masked);
        *sum = if clamp { exact.saturate(16) } else { exact };
    }
    Halves { low: sums[0].pack(sums[1]), high: sums[2].pack(sums[3]) }
}

#[inline(always)]
fn to_byte<L: Lanes>(a: value::I32<L>) -> value::U32<L> {
    a.max(0).min(255).unsigned()
}

/// Each byte, saturated to four bits.
#[inline(always)]
fn to_nibbles<L: Lanes, const S: bool>(a: Int<L, u32, S>) -> Int<L, u32, S> {
    let mut nibbles = a.of(0);
    for byte in 0..4 {
        nibbles = nibbles | (((a >> (8 * byte)).extend(8).saturate(4) & 15) << (4 * byte));
    }
    nibbles
}

/// `word`, with byte `index` replaced by a number that is rounded as MODE says.
#[inline(always)]
fn with_byte<L: Lanes>(
    number: value::F32<L>,
    index: value::U32<L>,
    word: value::U32<L>,
    mode: crate::Mode,
) -> value::U32<L> {
    let byte = to_byte(number.whole(mode.round_32()).to_i32());
    (word & !(word.of(0xff) << (index << 3))) | (byte << (index << 3))
}
