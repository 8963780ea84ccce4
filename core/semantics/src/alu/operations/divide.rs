//! The steps around a reciprocal that make a correctly rounded division.
//!
//! `v_div_scale` moves both operands to where Newton's iteration neither overflows nor loses bits,
//! and marks the lanes in which that changed the quotient. `v_div_fmas` takes the last step and
//! undoes the change, and `v_div_fixup` supplies the special cases.

use crate::Rounding;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Float};

operations! {
    fn table for vector;

    VDivScaleF32(a: F32, b: F32, c: F32) -> (Exact<F32>, Mask) = scale(a, b, c);
    VDivScaleF64(a: F64, b: F64, c: F64) -> (Exact<F64>, Mask) = scale(a, b, c);
    VDivFmasF32(a: Exact<F32>, b: Exact<F32>, c: Exact<F32>, scaled: Mask) -> F32 = last_step(a, b, c, scaled);
    VDivFmasF64(a: Exact<F64>, b: Exact<F64>, c: Exact<F64>, scaled: Mask) -> F64 = last_step(a, b, c, scaled);
    VDivFixupF32(a: F32, b: F32, c: F32) -> F32 = fix_special(fix_range(a, b, c), b, c);
    VDivFixupF64(a: F64, b: F64, c: F64) -> F64 = fix_special(fix_range(a, b, c), b, c);
    VDivFixupF16 | VDivFixupLegacyF16(a: F16, b: F16, c: F16) -> F16 = fix_special(a, b, c);
}

/// The power of two that operands are scaled by.
const fn shift<B: Bits>() -> i64 {
    2 * B::WIDTH as i64
}

/// Scales `a`, which is the denominator or the numerator.
#[inline(always)]
fn scale<L: Vectors<B>, B: Bits>(
    a: Float<L, B>,
    denominator: Float<L, B>,
    numerator: Float<L, B>,
) -> (Float<L, B>, value::Mask<L>) {
    let bias = B::BIAS as i64;
    let tiny_numerator = if B::WIDTH == 32 { 23 } else { 53 };
    let gap = numerator.exponent() - denominator.exponent();
    // Only the exponent fields decide the mask, even those of zeros.
    let wide_gap = (B::BIAS + 1) * 3 / 4;
    let is_huge = gap.ge(wide_gap);
    let is_tiny = gap.le(wide_gap.wrapping_neg());
    let has_tiny_reciprocal = denominator.abs().gt(a.power_of_two(bias - 1));
    let has_tiny_operand = denominator.is_tiny() | numerator.exponent().le(tiny_numerator);
    if !(is_huge | is_tiny | has_tiny_reciprocal | has_tiny_operand).may_have_any() {
        return (a.with_nan_of([a]), is_huge);
    }
    let up = a.power_of_two(shift::<B>());
    let down = a.power_of_two(-shift::<B>());
    let one = a.of(1.0);
    let is_denominator = a.eq(denominator);
    let is_numerator = a.eq(numerator);
    let if_tiny =
        has_tiny_reciprocal.select(is_denominator.select(down, one), is_numerator.select(up, one));
    let otherwise = has_tiny_reciprocal.select(down, has_tiny_operand.select(up, one));
    let factor = is_huge.select(is_denominator.select(up, one), is_tiny.select(if_tiny, otherwise));
    let has_zero = denominator.eq(0.0) | numerator.eq(0.0);
    (has_zero.select(a.default_nan(), a * factor), is_huge | is_tiny)
}

/// `a * b + c`, scaled back where `scaled` is set: up if `c` is large, and down if it is not.
#[inline(always)]
fn last_step<L: Vectors<B>, B: Bits>(
    a: Float<L, B>,
    b: Float<L, B>,
    c: Float<L, B>,
    scaled: value::Mask<L>,
) -> Float<L, B> {
    let mut sum = a.product_first_fma(b, c);
    // A zero operand is marked too, and gives a NaN.
    if !(scaled.may_have_any() && (scaled & !sum.is_nan()).may_have_any()) {
        return sum;
    }
    let up = a.power_of_two(shift::<B>());
    let down = a.power_of_two(-shift::<B>());
    let goes_down = scaled & c.exponent().le(B::BIAS);
    if a.0.rounding() == Rounding::Nearest {
        // The hardware rounds once. A sum that only rounding put halfway between two denormals
        // belongs on the side that its error points to.
        let off = sum - sum * down * up;
        let is_halfway =
            off.abs().eq(a.power_of_two(shift::<B>() - (B::BIAS + B::FRACTION) as i64));
        let error = a.fma(b, c - sum);
        let is_beyond = error.lg(0.0) & !(error.is_negative() ^ off.is_negative());
        sum = (goes_down & is_halfway & is_beyond).select(sum + off, sum);
    }
    sum * goes_down.select(down, scaled.select(up, a.of(1.0)))
}

/// Replaces a quotient that the iteration lost by what overflow or underflow rounds to.
#[inline(always)]
fn fix_range<L: Vectors<B>, B: Bits>(
    quotient: Float<L, B>,
    denominator: Float<L, B>,
    numerator: Float<L, B>,
) -> Float<L, B> {
    let underflows = (denominator.exponent() - numerator.exponent()).gt(B::BIAS + B::FRACTION);
    let is_lost = underflows | !quotient.is_finite();
    if !is_lost.may_have_any() {
        return quotient;
    }
    let bias = B::BIAS as i64;
    let extreme = underflows.select(quotient.power_of_two(1 - bias), quotient.power_of_two(bias));
    is_lost.select(extreme.with_sign_of(denominator) * extreme.with_sign_of(numerator), quotient)
}

/// Gives the quotient its sign, and the results for zeros, infinities and NaNs.
#[inline(always)]
fn fix_special<L: Lanes + Vectors<B>, B: Bits>(
    quotient: Float<L, B>,
    denominator: Float<L, B>,
    numerator: Float<L, B>,
) -> Float<L, B> {
    let is_infinite = denominator.eq(0.0) | numerator.is_infinite();
    let is_zero = denominator.is_infinite() | numerator.eq(0.0);
    let sign = (denominator.bits() ^ numerator.bits()).as_float();
    let result =
        is_infinite.select(f64::INFINITY, is_zero.select(0.0, quotient)).with_sign_of(sign);
    let is_invalid = (is_infinite & is_zero) | numerator.is_unordered(denominator);
    if !is_invalid.may_have_any() {
        return result;
    }
    is_invalid.select(result.default_nan().with_nan_of([numerator, denominator]), result)
}
