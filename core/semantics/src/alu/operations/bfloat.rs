//! Arithmetic on bf16. The packed operations are given for one half.
//!
//! An f32 has more than twice the digits, so a sum or a product that is rounded there first still
//! narrows rightly. It has no more range, though.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare};

operations! {
    fn table for vector;

    VPkAddBf16(a: Bf16Number, b: Bf16Number, mode: Mode) -> Bf16Number = kept_finite(a + b, [a, b], mode);
    VPkMulBf16(a: Bf16Number, b: Bf16Number, mode: Mode) -> Bf16Number = kept_finite(a * b, [a, b], mode);
    VPkFmaBf16(a: Bf16Number, b: Bf16Number, c: Bf16Number) -> Bf16Number = fma_for_bf16(a, b, c);
    VFmaMixloBf16 | VFmaMixhiBf16(a: F32, b: F32, c: F32) -> Bf16Number = a.product_first_fma(b, c);
}

operations! {
    /// What differs where `FP16_OVFL` is set and applies to bf16.
    fn saturating for vector;

    VCvtPkBf16F32(a: Exact<F32>, b: Exact<F32>) -> U32 = a.to_bf16_within(true).pack(b.to_bf16_within(true));
}

/// `FP16_OVFL` saturates only what is finite, so under it a result must not overflow in f32.
#[inline(always)]
fn kept_finite<L: Lanes>(
    result: value::F32<L>,
    [a, b]: [value::F32<L>; 2],
    mode: crate::Mode,
) -> value::F32<L> {
    if !mode.fp16_overflow() {
        return result;
    }
    (a.is_finite() & b.is_finite()).select(result.bounded(f32::MIN.into(), f32::MAX.into()), result)
}

/// `a * b + c`, such that narrowing it rounds as the exact sum would. The product is exact in f32,
/// unless it is near an end of the range.
#[inline(always)]
fn fma_for_bf16<L: Lanes>(a: value::F32<L>, b: value::F32<L>, c: value::F32<L>) -> value::F32<L> {
    let product = a * b;
    let sum = product.odd_sum(c);
    let is_tiny = product.abs().lt(a.power_of_two(-100)) & a.lg(0.0) & b.lg(0.0);
    let is_extreme = is_tiny | product.abs().gt(a.power_of_two(100));
    if !is_extreme.may_have_any() {
        return sum;
    }
    is_extreme.select((a.to_f64() * b.to_f64()).odd_sum(c.to_f64()).to_odd_f32(), sum)
}
