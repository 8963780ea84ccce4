//! Vector operations on integers and bits.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Halves, Int, Like, Select};

operations! {
    fn table for vector;

    VMovB32 | VAccvgprMovB32 | VAccvgprReadB32 | VAccvgprWriteB32(a: U32) -> U32 = a;
    VMovB16(a: U16) -> U16 = a;
    VCndmaskB16(a: U16, b: U16, mask: Mask) -> U16 = mask.select(b, a);
    VMovB64(a: SplitU64) -> SplitU64 = a;
    VCndmaskB32(a: U32, b: U32, mask: Mask) -> U32 = mask.select(b, a);

    VAddU32(a: U32, b: U32, clamp: Clamp) -> U32 = a.add_clamped(b, clamp);
    VSubU32(a: U32, b: U32, clamp: Clamp) -> U32 = a.sub_clamped(b, clamp);
    VSubrevU32(a: U32, b: U32, clamp: Clamp) -> U32 = b.sub_clamped(a, clamp);
    VAddI32(a: I32, b: I32, clamp: Clamp) -> I32 = a.add_clamped(b, clamp);
    VSubI32(a: I32, b: I32, clamp: Clamp) -> I32 = a.sub_clamped(b, clamp);
    VAddCoU32(a: U32, b: U32, clamp: Clamp) -> (U32, Mask) = clamped(a.overflowing_add(b), clamp, !0);
    VSubCoU32(a: U32, b: U32, clamp: Clamp) -> (U32, Mask) = clamped(a.overflowing_sub(b), clamp, 0);
    VSubrevCoU32(a: U32, b: U32, clamp: Clamp) -> (U32, Mask) = clamped(b.overflowing_sub(a), clamp, 0);
    VAddcCoU32(a: U32, b: U32, carry: Mask, clamp: Clamp) -> (U32, Mask) =
        clamped(a.add_with_carry(b, carry), clamp, !0);
    VSubbCoU32(a: U32, b: U32, borrow: Mask, clamp: Clamp) -> (U32, Mask) =
        clamped(a.sub_with_borrow(b, borrow), clamp, 0);
    VSubbrevCoU32(a: U32, b: U32, borrow: Mask, clamp: Clamp) -> (U32, Mask) =
        clamped(b.sub_with_borrow(a, borrow), clamp, 0);
    VAddU64(a: SplitU64, b: SplitU64, clamp: Clamp) -> SplitU64 = clamped(a.overflowing_add(b), clamp, !0).0;
    VSubU64(a: SplitU64, b: SplitU64, clamp: Clamp) -> SplitU64 = clamped(a.overflowing_sub(b), clamp, 0).0;
    VAdd3U32(a: U32, b: U32, c: U32) -> U32 = a + b + c;
    VXadU32(a: U32, b: U32, c: U32) -> U32 = (a ^ b) + c;
    VLshlAddU32(a: U32, b: U32, c: U32) -> U32 = (a << b) + c;
    VAddLshlU32(a: U32, b: U32, c: U32) -> U32 = (a + b) << c;
    // The hardware takes counts above 4 as 0.
    VLshlAddU64(a: SplitU64, b: U32, c: SplitU64) -> SplitU64 = {
        let count = (b & 7).gt(4).select(0, b & 7);
        shifted_left(a, count).overflowing_add(c).0
    };

    VMulLoU32 | VMulLoI32(a: U32, b: U32) -> U32 = a * b;
    VMulU64(a: SplitU64, b: SplitU64) -> SplitU64 = a.wrapping_mul(b);
    VMadU32(a: U32, b: U32, c: U32) -> U32 = a * b + c;
    VMulHiU32(a: U32, b: U32) -> U32 = a.mul_wide(b).high;
    VMulHiI32(a: I32, b: I32) -> I32 = a.mul_wide(b).high;
    VMulU32U24(a: U32, b: U32, clamp: Clamp) -> U32 = mad(a.extend(24), b.extend(24), a.of(0), clamp);
    VMulI32I24(a: I32, b: I32, clamp: Clamp) -> I32 = mad(a.extend(24), b.extend(24), a.of(0), clamp);
    VMulHiU32U24(a: U32, b: U32) -> U32 = a.extend(24).mul_wide(b.extend(24)).high;
    VMulHiI32I24(a: I32, b: I32) -> I32 = a.extend(24).mul_wide(b.extend(24)).high;
    VMadU32U24(a: U32, b: U32, c: U32, clamp: Clamp) -> U32 = mad(a.extend(24), b.extend(24), c, clamp);
    VMadI32I24(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = mad(a.extend(24), b.extend(24), c, clamp);
    VMadU32U16(a: U16, b: U16, c: U32, clamp: Clamp) -> U32 = mad(a, b, c, clamp);
    VMadI32I16(a: I16, b: I16, c: I32, clamp: Clamp) -> I32 = mad(a, b, c, clamp);
    VMadU64U32(a: U32, b: U32, c: SplitU64, clamp: Clamp) -> (SplitU64, Mask) =
        clamped(a.mul_wide(b).overflowing_add(c), clamp, !0);
    // The mask is bit 64 of the exact sum.
    VMadI64I32(a: I32, b: I32, c: SplitI64, clamp: Clamp) -> (SplitU64, Mask) = {
        let product = a.mul_wide(b);
        let sum = product.unsigned().overflowing_add(c.unsigned()).0;
        let overflow = ((sum.high.signed() ^ product.high) & (sum.high.signed() ^ c.high)).lt(0);
        let signs = (c.high >> 31).unsigned();
        let limit = Halves { low: !signs, high: signs ^ 0x7fff_ffff };
        (if clamp { overflow.select(limit, sum) } else { sum }, sum.high.signed().lt(0) ^ overflow)
    };

    VMinU32(a: U32, b: U32) -> U32 = a.min(b);
    VMinI32(a: I32, b: I32) -> I32 = a.min(b);
    VMaxU32(a: U32, b: U32) -> U32 = a.max(b);
    VMaxI32(a: I32, b: I32) -> I32 = a.max(b);
    VMin3U32(a: U32, b: U32, c: U32) -> U32 = a.min(b).min(c);
    VMin3I32(a: I32, b: I32, c: I32) -> I32 = a.min(b).min(c);
    VMax3U32(a: U32, b: U32, c: U32) -> U32 = a.max(b).max(c);
    VMax3I32(a: I32, b: I32, c: I32) -> I32 = a.max(b).max(c);
    VMinmaxU32(a: U32, b: U32, c: U32) -> U32 = a.min(b).max(c);
    VMinmaxI32(a: I32, b: I32, c: I32) -> I32 = a.min(b).max(c);
    VMaxminU32(a: U32, b: U32, c: U32) -> U32 = a.max(b).min(c);
    VMaxminI32(a: I32, b: I32, c: I32) -> I32 = a.max(b).min(c);
    VMed3U32(a: U32, b: U32, c: U32) -> U32 = a.median(b, c);
    VMed3I32(a: I32, b: I32, c: I32) -> I32 = a.median(b, c);
    VMinU64(a: SplitU64, b: SplitU64) -> SplitU64 = a.lt(b).select(a, b);
    VMinI64(a: SplitI64, b: SplitI64) -> SplitU64 = a.lt(b).select(a, b).unsigned();
    VMaxU64(a: SplitU64, b: SplitU64) -> SplitU64 = a.lt(b).select(b, a);
    VMaxI64(a: SplitI64, b: SplitI64) -> SplitU64 = a.lt(b).select(b, a).unsigned();
    // The sum always saturates.
    VAddMinU32(a: U32, b: U32, c: U32) -> U32 = a.add_clamped(b, true).min(c);
    VAddMaxU32(a: U32, b: U32, c: U32) -> U32 = a.add_clamped(b, true).max(c);
    VAddMinI32(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = rectified(a.add_clamped(b, true).min(c), clamp);
    VAddMaxI32(a: I32, b: I32, c: I32, clamp: Clamp) -> I32 = rectified(a.add_clamped(b, true).max(c), clamp);

    VAddU16(a: U16, b: U16, clamp: Clamp) -> U16 = narrowed(a + b, clamp);
    VSubU16(a: U16, b: U16, clamp: Clamp) -> U16 = a.sub_clamped(b, clamp);
    VSubrevU16(a: U16, b: U16, clamp: Clamp) -> U16 = b.sub_clamped(a, clamp);
    VAddI16(a: I16, b: I16, clamp: Clamp) -> I16 = narrowed(a + b, clamp);
    VSubI16(a: I16, b: I16, clamp: Clamp) -> I16 = narrowed(a - b, clamp);
    VMulLoU16(a: U16, b: U16) -> U16 = a * b;
    VMadU16 | VMadLegacyU16(a: U16, b: U16, c: U16, clamp: Clamp) -> U16 = narrowed(a * b + c, clamp);
    VMadI16 | VMadLegacyI16(a: I16, b: I16, c: I16, clamp: Clamp) -> I16 = narrowed(a * b + c, clamp);
    VMinU16(a: U16, b: U16) -> U16 = a.min(b);
    VMinI16(a: I16, b: I16) -> I16 = a.min(b);
    VMaxU16(a: U16, b: U16) -> U16 = a.max(b);
    VMaxI16(a: I16, b: I16) -> I16 = a.max(b);
    VMin3U16(a: U16, b: U16, c: U16) -> U16 = a.min(b).min(c);
    VMin3I16(a: I16, b: I16, c: I16) -> I16 = a.min(b).min(c);
    VMax3U16(a: U16, b: U16, c: U16) -> U16 = a.max(b).max(c);
    VMax3I16(a: I16, b: I16, c: I16) -> I16 = a.max(b).max(c);
    VMed3U16(a: U16, b: U16, c: U16) -> U16 = a.median(b, c);
    VMed3I16(a: I16, b: I16, c: I16) -> I16 = a.median(b, c);
    // One half of each of these packed operations.
    VPkMin3I16(a: I16, b: I16, c: I16, clamp: Clamp) -> I16 = rectified(a.min(b).min(c), clamp);
    VPkMax3I16(a: I16, b: I16, c: I16, clamp: Clamp) -> I16 = rectified(a.max(b).max(c), clamp);
    VPkAddMinU16(a: U16, b: U16, c: U16) -> U16 = (a + b).min(c);
    VPkAddMaxU16(a: U16, b: U16, c: U16) -> U16 = (a + b).saturate(16).max(c);
    VPkAddMinI16(a: I16, b: I16, c: I16, clamp: Clamp) -> I16 = rectified((a + b).saturate(16).min(c), clamp);
    VPkAddMaxI16(a: I16, b: I16, c: I16, clamp: Clamp) -> I16 = rectified((a + b).saturate(16).max(c), clamp);

    VNotB32(a: U32) -> U32 = !a;
    VAndB32(a: U32, b: U32) -> U32 = a & b;
    VOrB32(a: U32, b: U32) -> U32 = a | b;
    VXorB32(a: U32, b: U32) -> U32 = a ^ b;
    VXnorB32(a: U32, b: U32) -> U32 = !(a ^ b);
    VOr3B32(a: U32, b: U32, c: U32) -> U32 = a | b | c;
    VXor3B32(a: U32, b: U32, c: U32) -> U32 = a ^ b ^ c;
    VNotB16(a: U16) -> U16 = !a;
    VAndB16(a: U16, b: U16) -> U16 = a & b;
    VOrB16(a: U16, b: U16) -> U16 = a | b;
    VXorB16(a: U16, b: U16) -> U16 = a ^ b;
    VAndOrB32(a: U32, b: U32, c: U32) -> U32 = (a & b) | c;
    VLshlOrB32(a: U32, b: U32, c: U32) -> U32 = (a << b) | c;
    VBfiB32(a: U32, b: U32, c: U32) -> U32 = blend(a, b, c);
    VBitop3B32(a: U32, b: U32, c: U32, table: Selector) -> U32 = look_up(table, a, b, c);
    VBitop2B32(a: U32, b: U32, table: Selector) -> U32 = look_up(table, a, b, a.of(0));
    VBitop3B16(a: U16, b: U16, c: U16, table: Selector) -> U16 = look_up(table, a, b, c);

    VLshlrevB32(a: U32, b: U32) -> U32 = b << a;
    VLshrrevB32(a: U32, b: U32) -> U32 = b >> a;
    VAshrrevI32(a: I32, b: I32) -> I32 = b >> a;
    VLshlrevB16(a: U16, b: U16) -> U16 = b << (a & 15);
    VLshrrevB16(a: U16, b: U16) -> U16 = b >> (a & 15);
    VAshrrevI16(a: I16, b: I16) -> I16 = b >> (a & 15);
    VLshlrevB64(a: U32, b: SplitU64) -> SplitU64 = {
        let near = shifted_left(b, a);
        a.has(32).select(Halves { low: a.of(0), high: near.low }, near)
    };
    VLshrrevB64(a: U32, b: SplitU64) -> SplitU64 = {
        let near = Halves { low: funnel(b.high, b.low, a), high: b.high >> a };
        a.has(32).select(Halves { low: near.high, high: a.of(0) }, near)
    };
    VAshrrevI64(a: U32, b: SplitI64) -> SplitU64 = {
        let near = Halves { low: funnel(b.high.unsigned(), b.low, a), high: (b.high >> a.signed()).unsigned() };
        a.has(32).select(Halves { low: near.high, high: (b.high >> 31).unsigned() }, near)
    };
    VAlignbitB32(a: U32, b: U32, c: U32) -> U32 = funnel(a, b, c);
    VAlignbyteB32(a: U32, b: U32, c: U32) -> U32 = funnel(a, b, c << 3);
    VBfeU32(a: U32, b: U32, c: U32) -> U32 = a.field(b, c & 31);
    VBfeI32(a: I32, b: I32, c: I32) -> I32 = a.field(b, c & 31);
    VBfmB32(a: U32, b: U32) -> U32 = bit_mask(a, b);
    VPermB32(a: U32, b: U32, c: U32) -> U32 = {
        let low = pick_byte(a, b, c.byte(0)) | (pick_byte(a, b, c.byte(1)) << 8);
        low.pack(pick_byte(a, b, c.byte(2)) | (pick_byte(a, b, c.byte(3)) << 8))
    };

    VPrngB32(a: U32) -> U32 = a.has(1 << 31).select((a << 1) ^ 197, a << 1);
    VBfrevB32(a: U32) -> U32 = a.reverse_bits();
    VBcntU32B32(a: U32, b: U32) -> U32 = a.count_ones() + b;
    VFfblB32(a: U32) -> U32 = first_one_from_bottom(a);
    VFfbhU32(a: U32) -> U32 = first_one_from_top(a);
    VFfbhI32(a: I32) -> U32 = first_one_from_top((a ^ (a >> 31)).unsigned());
    VMbcntLoU32B32(a: U32, b: U32, lane: Lane) -> U32 =
        lane.has(32).select(a, a & !(a.of(!0) << lane)).count_ones() + b;
    VMbcntHiU32B32(a: U32, b: U32, lane: Lane) -> U32 =
        lane.has(32).select(a & !(a.of(!0) << lane), a.of(0)).count_ones() + b;
}

/// A result with its carry, replaced by `limit` where it carried if `clamp` is set.
#[inline(always)]
fn clamped<L: Lanes, V: Select<L>>(
    (result, carry): (V, value::Mask<L>),
    clamp: bool,
    limit: u64,
) -> (V, value::Mask<L>)
where
    u64: Like<V>,
{
    (if clamp { carry.select(limit, result) } else { result }, carry)
}

/// Where an operation ends in a choice, `clamp` makes zero of a negative result.
#[inline(always)]
fn rectified<L: Lanes>(choice: value::I32<L>, clamp: bool) -> value::I32<L> {
    if clamp { choice.max(0) } else { choice }
}

/// An exact result for a 16-bit destination.
#[inline(always)]
fn narrowed<L: Lanes, const S: bool>(exact: Int<L, u32, S>, clamp: bool) -> Int<L, u32, S> {
    if clamp { exact.saturate(16) } else { exact }
}

#[inline(always)]
fn mad<L: Lanes, const S: bool>(
    a: Int<L, u32, S>,
    b: Int<L, u32, S>,
    c: Int<L, u32, S>,
    clamp: bool,
) -> Int<L, u32, S> {
    if clamp { (a.mul_wide(b).joined() + c.widen()).saturate(32).low() } else { a * b + c }
}

/// The bits of `set` where `mask` has ones, and those of `clear` elsewhere.
#[inline(always)]
fn blend<L: Lanes>(mask: value::U32<L>, set: value::U32<L>, clear: value::U32<L>) -> value::U32<L> {
    (mask & set) | (!mask & clear)
}

/// Each bit is the bit of `table` that the three sources' bits number.
#[inline(always)]
fn look_up<L: Lanes>(
    table: u32,
    a: value::U32<L>,
    b: value::U32<L>,
    c: value::U32<L>,
) -> value::U32<L> {
    let mut by_c = [a; 4];
    for (pair, result) in by_c.iter_mut().enumerate() {
        let [clear, set] =
            [0, 1].map(|bit| u64::from(table >> (2 * pair + bit) & 1).wrapping_neg());
        *result = blend(c, a.of(set), a.of(clear));
    }
    blend(a, blend(b, by_c[3], by_c[2]), blend(b, by_c[1], by_c[0]))
}

/// Shifted left by less than 32.
#[inline(always)]
fn shifted_left<L: Lanes>(a: Halves<L, false>, count: value::U32<L>) -> Halves<L, false> {
    Halves { low: a.low << count, high: (a.high << count) | (a.low >> 1 >> !count) }
}

/// The low word of two words shifted right by less than 32.
#[inline(always)]
fn funnel<L: Lanes>(
    high: value::U32<L>,
    low: value::U32<L>,
    count: value::U32<L>,
) -> value::U32<L> {
    (low >> count) | (high << 1 << !count)
}

/// Selectors 0 to 7 give a byte, 8 to 11 the sign of a half, 12 zeros and the rest ones.
#[inline(always)]
fn pick_byte<L: Lanes>(
    high: value::U32<L>,
    low: value::U32<L>,
    selector: value::U32<L>,
) -> value::U32<L> {
    let byte = selector.has(4).select(high, low) >> (selector << 3);
    let sign = (selector.has(2).select(high, low) << (!selector << 4 & 16)).signed() >> 31;
    let constant = selector.eq(12).select(0, selector.of(0xff));
    selector.lt(8).select(byte, selector.lt(12).select(sign.unsigned(), constant)) & 0xff
}

/// `width` ones, from bit `offset` up.
#[inline(always)]
pub fn bit_mask<L: Vectors<B>, B: Bits>(
    width: Int<L, B, false>,
    offset: Int<L, B, false>,
) -> Int<L, B, false> {
    ((width.of(1) << width) - 1) << offset
}

/// The zeros above the highest one, or all ones if there is none.
#[inline(always)]
pub fn first_one_from_top<L: Lanes>(a: value::U32<L>) -> value::U32<L> {
    a.eq(0).select(!0, a.leading_zeros())
}

/// The zeros below the lowest one, or all ones if there is none.
#[inline(always)]
pub fn first_one_from_bottom<L: Lanes>(a: value::U32<L>) -> value::U32<L> {
    a.of(31) - (a & -a).leading_zeros()
}
