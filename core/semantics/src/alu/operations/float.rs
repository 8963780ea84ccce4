//! Vector arithmetic on floats.

use super::flushing::{fused, legacy_product, product};
use crate::Rounding;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Float, Int};

/// The exponent of the smallest normal f16.
pub const F16_MIN_EXPONENT: i64 = -14;

operations! {
    fn table for vector;

    VAddF32(a: F32, b: F32) -> F32 = a + b;
    VSubF32(a: F32, b: F32) -> F32 = a - b;
    VSubrevF32(a: F32, b: F32) -> F32 = b - a;
    VMulF32(a: F32, b: F32) -> F32 = a * b;
    VFmaF32 | VFmacF32 | VFmaakF32 | VFmamkF32 | VFmaMixF32 | VFmaMixF32Bf16(a: F32, b: F32, c: F32) -> F32 =
        a.product_first_fma(b, c);
    VFmaMixloF16 | VFmaMixhiF16(a: F32, b: F32, c: F32) -> F16 = a.product_first_fma(b, c);
    VMadF32 | VMacF32 | VMadakF32 | VMadmkF32 | VMadMixF32(a: F32, b: F32, c: F32) -> F32 =
        add_unfused(product(a.flushed(), b.flushed()), c);
    VMadMixloF16 | VMadMixhiF16(a: F32, b: F32, c: F32) -> F16 = add_unfused(product(a.flushed(), b.flushed()), c);
    VMulLegacyF32(a: F32, b: F32) -> F32 = mul_legacy(a, b);
    VFmaLegacyF32 | VFmacLegacyF32(a: F32, b: F32, c: F32) -> F32 =
        (a.is_tiny() | b.is_tiny()).select(c.with_nan_of([c]), fused(a, b, c.flushed())).flushed();
    VMadLegacyF32 | VMacLegacyF32(a: F32, b: F32, c: F32) -> F32 =
        add_unfused(legacy_product(a.flushed(), b.flushed()), c);

    VAddF64(a: F64, b: F64) -> F64 = a + b;
    VMulF64(a: F64, b: F64) -> F64 = a * b;
    VFmaF64 | VFmacF64 | VFmaakF64 | VFmamkF64(a: F64, b: F64, c: F64) -> F64 = a.product_first_fma(b, c);

    VAddF16(a: F16, b: F16) -> F16 = a + b;
    VSubF16(a: F16, b: F16) -> F16 = a - b;
    VSubrevF16(a: F16, b: F16) -> F16 = b - a;
    VMulF16(a: F16, b: F16) -> F16 = a * b;
    VFmaF16 | VFmaLegacyF16 | VFmacF16 | VFmaakF16 | VFmamkF16(a: F16, b: F16, c: F16) -> F16 = fma_for_f16(a, b, c);
    VMadF16 | VMadLegacyF16 | VMacF16 | VMadakF16 | VMadmkF16(a: F16, b: F16, c: F16, mode: Mode) -> F16 = {
        let mode = mode.with_denormals_16_64(0);
        let product = to_f16(flushed_f16(a) * flushed_f16(b), mode).f16_to_f32();
        to_f16(product + flushed_f16(c), mode).f16_to_f32()
    };

    VTruncF16(a: F16) -> F16 = a.whole(Rounding::Zero);
    VTruncF32(a: F32) -> F32 = a.whole(Rounding::Zero);
    VTruncF64(a: F64) -> F64 = a.whole(Rounding::Zero);
    VCeilF16(a: F16) -> F16 = a.whole(Rounding::Up);
    VCeilF32(a: F32) -> F32 = a.whole(Rounding::Up);
    VCeilF64(a: F64) -> F64 = a.whole(Rounding::Up);
    VFloorF16(a: F16) -> F16 = a.whole(Rounding::Down);
    VFloorF32(a: F32) -> F32 = a.whole(Rounding::Down);
    VFloorF64(a: F64) -> F64 = a.whole(Rounding::Down);
    VRndneF16(a: F16) -> F16 = a.whole(Rounding::Nearest);
    VRndneF32(a: F32) -> F32 = a.whole(Rounding::Nearest);
    VRndneF64(a: F64) -> F64 = a.whole(Rounding::Nearest);
    VFractF16(a: F16) -> F16 = fraction(a, 1.0 - 1.0 / 2048.0);
    VFractF32(a: F32) -> F32 = fraction(a, 1f32.next_down().into());
    VFractF64(a: F64) -> F64 = fraction(a, 1f64.next_down());

    VFrexpMantF16(a: F16) -> F16 = frexp(a).0;
    VFrexpMantF32(a: F32) -> F32 = frexp(a).0;
    VFrexpMantF64(a: F64) -> F64 = frexp(a).0;
    VFrexpExpI16F16(a: F16) -> I16 = frexp(a).1;
    VFrexpExpI32F32(a: F32) -> I32 = frexp(a).1;
    VFrexpExpI32F64(a: F64) -> I32 = frexp(a).1.low();
    VLdexpF16(a: F16, b: I16) -> F16 = a * two_to(b.saturate(7));
    VLdexpF32(a: F32, b: I32) -> F32 = ldexp(a, b);
    VLdexpF64(a: F64, b: I32) -> F64 = ldexp(a, b.widen());
}

/// The second half of a multiply-add that rounds twice and never keeps a denormal.
#[inline(always)]
fn add_unfused<L: Lanes>(product: value::F32<L>, c: value::F32<L>) -> value::F32<L> {
    (product.flushed() + c.flushed()).flushed()
}

/// Zero times anything is +0.
#[inline(always)]
pub fn mul_legacy<L: Lanes>(a: value::F32<L>, b: value::F32<L>) -> value::F32<L> {
    (a.eq(0.0) | b.eq(0.0)).select(0.0, a * b)
}

#[inline(always)]
pub fn flushed_f16<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    a.abs().lt(a.power_of_two(F16_MIN_EXPONENT)).select(a.of(0.0).with_sign_of(a), a)
}

/// `a * b + c` on f16 values, such that narrowing it rounds as the exact sum would. The product is
/// exact.
#[inline(always)]
fn fma_for_f16<L: Lanes>(a: value::F32<L>, b: value::F32<L>, c: value::F32<L>) -> value::F32<L> {
    if a.0.rounding() == Rounding::Nearest { (a * b).odd_sum(c) } else { a * b + c }
}

#[inline(always)]
fn fraction<L: Vectors<B>, B: Bits>(a: Float<L, B>, below_one: f64) -> Float<L, B> {
    let fraction = (a - a.whole(Rounding::Down)).bounded(0.0, below_one);
    // Rounding down would make the difference of equal numbers -0.
    if a.0.rounding() == Rounding::Down { fraction.eq(0.0).select(0.0, fraction) } else { fraction }
}

/// The significand in [0.5, 1) and the exponent. Zeros, infinities and NaNs stay, with exponent 0.
#[inline(always)]
fn frexp<L: Vectors<B>, B: Bits>(a: Float<L, B>) -> (Float<L, B>, Int<L, B, true>) {
    let normal = a * a.is_tiny().select(a.power_of_two(64), a.of(1.0));
    let exponent =
        normal.exponent() - a.is_tiny().select(B::BIAS + 63, a.exponent().of(B::BIAS - 1));
    let significand = (normal.bits() & !(B::TOP_EXPONENT << B::FRACTION)) | a.of(0.5).bits();
    let is_ordinary = a.is_finite() & a.lg(0.0);
    (
        is_ordinary.select(significand.as_float(), normal),
        is_ordinary.select(exponent, exponent.of(0)),
    )
}

/// Two to a power that gives a normal number.
#[inline(always)]
pub fn two_to<L: Vectors<B>, B: Bits>(exponent: Int<L, B, true>) -> Float<L, B> {
    ((exponent + B::BIAS) << B::FRACTION).as_float()
}

/// Scales in up to three steps. The steps down stop a whole significand short of the denormals, so
/// a result that is not zero anyway is rounded only by the last.
#[inline(always)]
pub fn ldexp<L: Vectors<B>, B: Bits>(
    mut a: Float<L, B>,
    mut exponent: Int<L, B, true>,
) -> Float<L, B> {
    let highest = B::BIAS;
    let lowest = 1u64.wrapping_sub(B::BIAS);
    if (exponent.gt(highest) | exponent.lt(lowest)).may_have_any() {
        for _ in 0..2 {
            let down =
                exponent.lt(lowest).select(lowest.wrapping_add(B::FRACTION + 1), exponent.of(0));
            let step = exponent.gt(highest).select(highest, down);
            a = a * two_to(step);
            exponent = exponent - step;
        }
        exponent = exponent.min(highest).max(lowest);
    }
    a * two_to(exponent)
}
