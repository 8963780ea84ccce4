//! The least and the greatest of floats. A denormal that is chosen is never flushed.

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Float};

operations! {
    fn table for vector;

    VMinF16(a: SignallingF16, b: SignallingF16, mode: Mode) -> Exact<F16> = min(a, b, mode);
    VMinF32(a: F32, b: F32, mode: Mode) -> Exact<F32> = min(a, b, mode);
    VMinF64(a: F64, b: F64, mode: Mode) -> Exact<F64> = min(a, b, mode);
    VMaxF16(a: SignallingF16, b: SignallingF16, mode: Mode) -> Exact<F16> = max(a, b, mode);
    VMaxF32(a: F32, b: F32, mode: Mode) -> Exact<F32> = max(a, b, mode);
    VMaxF64(a: F64, b: F64, mode: Mode) -> Exact<F64> = max(a, b, mode);
    VMin3F16(a: SignallingF16, b: SignallingF16, c: SignallingF16, mode: Mode) -> Exact<F16> = min(min(a, b, mode), c, mode);
    VMin3F32(a: F32, b: F32, c: F32, mode: Mode) -> Exact<F32> = min(min(a, b, mode), c, mode);
    VMax3F16(a: SignallingF16, b: SignallingF16, c: SignallingF16, mode: Mode) -> Exact<F16> = max(max(a, b, mode), c, mode);
    VMax3F32(a: F32, b: F32, c: F32, mode: Mode) -> Exact<F32> = max(max(a, b, mode), c, mode);
    VMed3F16(a: SignallingF16, b: SignallingF16, c: SignallingF16, mode: Mode) -> Exact<F16> = median(a, b, c, mode);
    VMed3F32(a: F32, b: F32, c: F32, mode: Mode) -> Exact<F32> = median(a, b, c, mode);
    VMinmaxF16(a: SignallingF16, b: SignallingF16, c: SignallingF16, mode: Mode) -> Exact<F16> = max(min(a, b, mode), c, mode);
    VMaxminF16(a: SignallingF16, b: SignallingF16, c: SignallingF16, mode: Mode) -> Exact<F16> = min(max(a, b, mode), c, mode);
    VMinmaxF32(a: F32, b: F32, c: F32, mode: Mode) -> Exact<F32> = max(min(a, b, mode), c, mode);
    VMaxminF32(a: F32, b: F32, c: F32, mode: Mode) -> Exact<F32> = min(max(a, b, mode), c, mode);
    VPkMinBf16(a: Bf16Number, b: Bf16Number, mode: Mode) -> Bf16Number = min(a, b, mode);
    VPkMaxBf16(a: Bf16Number, b: Bf16Number, mode: Mode) -> Bf16Number = max(a, b, mode);

    VMinimumF16(a: F16, b: F16) -> Exact<F16> = minimum(a, b);
    VMaximumF16(a: F16, b: F16) -> Exact<F16> = maximum(a, b);
    VMinimumF32(a: F32, b: F32) -> Exact<F32> = minimum(a, b);
    VMaximumF32(a: F32, b: F32) -> Exact<F32> = maximum(a, b);
    VMinimumF64(a: F64, b: F64) -> Exact<F64> = minimum(a, b);
    VMaximumF64(a: F64, b: F64) -> Exact<F64> = maximum(a, b);
    VMinimum3F16(a: F16, b: F16, c: F16) -> Exact<F16> = minimum(minimum(a, b), c);
    VMaximum3F16(a: F16, b: F16, c: F16) -> Exact<F16> = maximum(maximum(a, b), c);
    VMinimummaximumF16(a: F16, b: F16, c: F16) -> Exact<F16> = maximum(minimum(a, b), c);
    VMaximumminimumF16(a: F16, b: F16, c: F16) -> Exact<F16> = minimum(maximum(a, b), c);
    VMinimum3F32(a: F32, b: F32, c: F32) -> Exact<F32> = minimum(minimum(a, b), c);
    VMaximum3F32(a: F32, b: F32, c: F32) -> Exact<F32> = maximum(maximum(a, b), c);
    VMinimummaximumF32(a: F32, b: F32, c: F32) -> Exact<F32> = maximum(minimum(a, b), c);
    VMaximumminimumF32(a: F32, b: F32, c: F32) -> Exact<F32> = minimum(maximum(a, b), c);
}

/// The lesser of two numbers, where -0 is below +0.
#[inline(always)]
fn lesser<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>) -> Float<L, B> {
    a.eq(b).select((a.bits() | b.bits()).as_float(), a.lt(b).select(a, b))
}

#[inline(always)]
fn greater<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>) -> Float<L, B> {
    a.eq(b).select((a.bits() & b.bits()).as_float(), a.gt(b).select(a, b))
}

/// `choice` between two numbers. A NaN loses to a number, unless it signals in IEEE mode.
#[inline(always)]
fn number_or<L: Vectors<B>, B: Bits>(
    choice: Float<L, B>,
    [a, b]: [Float<L, B>; 2],
    mode: crate::Mode,
) -> Float<L, B> {
    if !a.is_unordered(b).may_have_any() {
        return choice;
    }
    let quiet = a.is_nan().select(b, b.is_nan().select(a, choice));
    if mode.ieee() {
        a.is_signalling().select(a.quieted(), b.is_signalling().select(b.quieted(), quiet))
    } else if mode.always_quiets() {
        quiet.with_nan_of([a])
    } else {
        quiet
    }
}

/// IEEE's minimum, in which a NaN wins.
#[inline(always)]
fn minimum<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>) -> Float<L, B> {
    a.is_unordered(b).select(f64::NAN, lesser(a, b)).with_nan_of([a, b])
}

#[inline(always)]
fn maximum<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>) -> Float<L, B> {
    a.is_unordered(b).select(f64::NAN, greater(a, b)).with_nan_of([a, b])
}

#[inline(always)]
fn min<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>, mode: crate::Mode) -> Float<L, B> {
    number_or(lesser(a, b), [a, b], mode)
}

#[inline(always)]
fn max<L: Vectors<B>, B: Bits>(a: Float<L, B>, b: Float<L, B>, mode: crate::Mode) -> Float<L, B> {
    number_or(greater(a, b), [a, b], mode)
}

/// With a NaN among the three, their minimum.
#[inline(always)]
fn median<L: Lanes>(
    a: value::F32<L>,
    b: value::F32<L>,
    c: value::F32<L>,
    mode: crate::Mode,
) -> value::F32<L> {
    let middle = greater(lesser(a, b), lesser(greater(a, b), c));
    let has_nan = a.is_unordered(b) | c.is_nan();
    if has_nan.may_have_any() {
        has_nan.select(min(min(a, b, mode), c, mode), middle)
    } else {
        middle
    }
}
