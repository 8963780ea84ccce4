//! The operations that need more than a flush of their result, when MODE flushes that.
//!
//! The hardware flushes what is below the normal range once it is rounded to all its bits. The host
//! has fewer bits there, and can round such a value up to the least normal number. Twice the exact
//! value keeps all its bits, so it tells the two apart. A term that overflows when it is doubled has
//! no part in so small a result, and sums are exact in that range.

use super::float::ldexp;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Float, Int};

operations! {
    fn table for vector;

    VMulF32(a: F32, b: F32) -> F32 = product(a, b);
    VMulF64(a: F64, b: F64) -> F64 = product(a, b);
    VFmaF32 | VFmacF32 | VFmaakF32 | VFmamkF32 | VFmaMixF32 | VFmaMixF32Bf16(a: F32, b: F32, c: F32) -> F32 = fused(a, b, c);
    VFmaF64 | VFmacF64 | VFmaakF64 | VFmamkF64(a: F64, b: F64, c: F64) -> F64 = fused(a, b, c);
    VMulLegacyF32(a: F32, b: F32) -> F32 = legacy_product(a, b);
    VLdexpF32(a: F32, b: I32) -> F32 = scaled(a, b);
    VLdexpF64(a: F64, b: I32) -> F64 = scaled(a, b.widen());
    VCvtF32F64(a: F64) -> F32 = {
        let single = a.to_f32();
        if is_least(single).may_have_any() { unless_tiny(single, (a * 2.0).to_f32()) } else { single }
    };
}

/// Whether a result is as small as a normal number can be.
#[inline(always)]
fn is_least<L: Vectors<B>, B: Bits>(result: Float<L, B>) -> value::Mask<L> {
    result.abs().bits().eq(1 << B::FRACTION)
}

#[inline(always)]
fn unless_tiny<L: Vectors<B>, B: Bits>(result: Float<L, B>, twice: Float<L, B>) -> Float<L, B> {
    let is_tiny = is_least(result) & twice.abs().bits().lt(2 << B::FRACTION);
    is_tiny.select(result.of(0.0).with_sign_of(result), result)
}

#[inline(always)]
pub fn product<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>) -> Float<L, B> {
    let product = a * b;
    if is_least(product).may_have_any() { unless_tiny(product, a * 2.0 * b) } else { product }
}

/// Zero times anything is +0.
#[inline(always)]
pub fn legacy_product<L: Lanes>(a: value::F32<L>, b: value::F32<L>) -> value::F32<L> {
    (a.eq(0.0) | b.eq(0.0)).select(0.0, product(a, b))
}

#[inline(always)]
pub fn fused<L: Vectors<B>, B: Bits>(
    a: Float<L, B>,
    b: Float<L, B>,
    c: Float<L, B>,
) -> Float<L, B> {
    let sum = a.product_first_fma(b, c);
    if is_least(sum).may_have_any() { unless_tiny(sum, (a * 2.0).fma(b, c * 2.0)) } else { sum }
}

#[inline(always)]
fn scaled<L: Vectors<B>, B: Bits>(a: Float<L, B>, exponent: Int<L, B, true>) -> Float<L, B> {
    let result = ldexp(a, exponent);
    if is_least(result).may_have_any() {
        unless_tiny(result, ldexp(a, exponent + 1))
    } else {
        result
    }
}
