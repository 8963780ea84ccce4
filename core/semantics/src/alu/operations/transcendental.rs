//! Reciprocals, roots, powers, logarithms, sines and the hyperbolic tangent.
//!
//! The f16 forms, except the sines, are correctly rounded, as the hardware's are. For the others its
//! tables are not public, so they meet its error bounds in their own way. The f32 forms, except the
//! sines and the tangent, take no denormal and give none. The bf16 forms keep denormals.

use core::f64::consts::{FRAC_1_SQRT_2, LN_2, LOG2_E, TAU};

use super::float::{ldexp, two_to};
use crate::Rounding;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare};

operations! {
    fn table for vector_nearest;

    VRcpF16(a: F16, mode: Mode) -> F16 = without_pole(a.of(1.0) / a, a, mode);
    VRcpF32 | VRcpIflagF32(a: F32) -> F32 = (a.of(1.0) / a.flushed()).flushed();
    VRcpF64(a: F64) -> F64 = a.of(1.0) / a;
    VSqrtF16(a: F16) -> F16 = a.sqrt();
    VSqrtF32(a: F32) -> F32 = a.flushed().sqrt();
    VSqrtF64(a: F64) -> F64 = a.sqrt();
    VRsqF16(a: F16, mode: Mode) -> F16 = without_pole(a.of(1.0) / a.sqrt(), a, mode);
    VRsqF32(a: F32) -> F32 = (a.to_f64().of(1.0) / a.flushed().to_f64().sqrt()).to_f32();
    VRsqF64(a: F64) -> F64 = a.of(1.0) / a.sqrt();
    VExpF16(a: F16) -> F16 = exp2_for_f16(a);
    VExpF32 | VExpLegacyF32(a: F32) -> F32 = exp2(a);
    VLogF16(a: F16, mode: Mode) -> F16 = without_pole(log2(a), a, mode);
    VLogF32 | VLogLegacyF32(a: F32) -> F32 = log2(a.flushed());
    VSinF16(a: F16) -> F16 = sine(a);
    VSinF32(a: F32) -> F32 = sine(a);
    VCosF16(a: F16) -> F16 = cosine(a);
    VCosF32(a: F32) -> F32 = cosine(a);
    VTanhF16(a: F16) -> F16 = tanh(a);
    VTanhF32(a: F32) -> F32 = tanh(a);
    VTrigPreopF64(a: Exact<F64>, b: U32) -> F64 = piece_of_two_by_pi(a, b & 31);

    VRcpBf16(a: Bf16Number) -> Bf16Number = a.of(1.0) / a;
    VSqrtBf16(a: Bf16Number) -> Bf16Number = a.sqrt();
    VRsqBf16(a: Bf16Number) -> Bf16Number = a.of(1.0) / a.sqrt();
    VExpBf16(a: Bf16Number) -> Bf16Number = {
        let is_tiny = a.lt(-64.0);
        exp2(is_tiny.select(a + 64.0, a)) * is_tiny.select(a.power_of_two(-64), a.of(1.0))
    };
    VLogBf16(a: Bf16Number) -> Bf16Number =
        log2(a.is_tiny().select(a * a.power_of_two(64), a)) - a.is_tiny().select(64.0, a.of(0.0));
    VSinBf16(a: Bf16Number) -> Bf16Number = sine(a);
    VCosBf16(a: Bf16Number) -> Bf16Number = cosine(a);
    VTanhBf16(a: Bf16Number) -> Bf16Number = tanh(a);
}

/// Taylor's coefficients of `e^(scale x)`: every `step`th from `first` on, each times `ratio` more.
const fn taylor<const N: usize>(scale: f64, first: usize, step: usize, ratio: f64) -> [f64; N] {
    let mut terms = [0.0; N];
    let mut term = 1.0;
    let mut power = 0;
    while power < first + step * N {
        if power >= first && (power - first).is_multiple_of(step) {
            terms[(power - first) / step] = term;
            term *= ratio;
        }
        power += 1;
        term *= scale / power as f64;
    }
    terms
}

#[inline(always)]
fn exp2<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let x = a.bounded(-126.0, 128.0);
    let whole = x.whole(Rounding::Nearest);
    let near_one = (x - whole).polynomial(const { taylor::<8>(LN_2, 0, 1, 1.0) });
    // Two factors, because 2^128 is no f32.
    let exponent = whole.to_i32();
    let result = near_one * two_to(exponent >> 1) * two_to(exponent - (exponent >> 1));
    a.lt(-126.0).select(0.0, result).with_nan_of([a])
}

/// A power that narrows to the correctly rounded f16. An f32 near a tie would not always do so, but
/// its excess over 1 is known better than itself, and tells which side the power is on.
#[inline(always)]
fn exp2_for_f16<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let x = a.bounded(-32.0, 32.0);
    let whole = x.whole(Rounding::Nearest);
    let rest = x - whole;
    let excess = rest * rest.polynomial(const { taylor::<7>(LN_2, 1, 1, 1.0) });
    let power = excess.odd_sum(a.of(1.0)) * two_to(whole.to_i32());
    a.eq(f64::INFINITY).select(a, power).with_nan_of([a])
}

/// With `FP16_OVFL`, the infinity that a zero gives becomes the largest f16.
#[inline(always)]
fn without_pole<L: Lanes>(
    result: value::F32<L>,
    a: value::F32<L>,
    mode: crate::Mode,
) -> value::F32<L> {
    if mode.fp16_overflow() {
        a.eq(0.0).select(a.of(65504.0).with_sign_of(result), result)
    } else {
        result
    }
}

/// With `a = m * 2^e` and `s = (m - 1) / (m + 1)`, the logarithm is a quick series in `s`.
#[inline(always)]
fn log2<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let exponent = (a.bits() - a.of(FRAC_1_SQRT_2).bits()).signed() >> 23;
    let m = (a.bits() - (exponent << 23).unsigned()).as_float().to_f64();
    let s = (m - 1.0) / (m + 1.0);
    let series = (s * s).polynomial([1.0, 3.0, 5.0, 7.0, 9.0, 11.0].map(|odd| 2.0 / LN_2 / odd));
    let result = s.fma(series, exponent.to_f64()).to_f32();
    let special = a.eq(0.0).select(f64::NEG_INFINITY, a.gt(0.0).select(a, a.default_nan()));
    (a.gt(0.0) & a.is_finite()).select(result, special).with_nan_of([a])
}

/// With `m = e^(2x) - 1`, the tangent is `m / (m + 2)`. The hardware gives a number below 2^-10 back
/// as it is, and 1 from 8 on.
#[inline(always)]
fn tanh<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let exponent = a.abs().bounded(0.0, 8.0).to_f64() * (2.0 * LOG2_E);
    let whole = exponent.whole(Rounding::Nearest);
    let rest = exponent - whole;
    let excess = rest * rest.polynomial(const { taylor::<9>(LN_2, 1, 1, 1.0) });
    let power = two_to(whole.to_i32()).to_f64();
    let m = excess.fma(power, power - 1.0);
    let magnitude = a.abs().lt(8.0).select((m / (m + 2.0)).to_f32(), a.of(1.0));
    a.abs().ge(1.0 / 1024.0).select(magnitude.with_sign_of(a), a).with_nan_of([a])
}

/// The sine of at most a quarter of a turn.
#[inline(always)]
fn quarter_sine<L: Lanes>(turns: value::F64<L>) -> value::F32<L> {
    (turns * (turns * turns).polynomial(const { taylor::<8>(TAU, 1, 2, -1.0) })).to_f32()
}

/// The angle, in turns, brought within half a turn of zero.
#[inline(always)]
fn reduced<L: Lanes>(turns: value::F32<L>) -> value::F64<L> {
    (turns - turns.whole(Rounding::Nearest)).to_f64()
}

#[inline(always)]
fn sine<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let angle = reduced(a);
    let folded = angle.abs().gt(0.25).select(angle.of(0.5).with_sign_of(angle) - angle, angle);
    a.eq(0.0).select(a, quarter_sine(folded)).with_nan_of([a])
}

#[inline(always)]
fn cosine<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    let angle = reduced(a);
    quarter_sine(angle.of(0.25) - angle.abs()).with_nan_of([a])
}

/// The 1201 bits of 2 / pi that the hardware holds.
#[rustfmt::skip]
const TWO_BY_PI: [u64; 19] = [
    0xa2f9_836e_4e44_1529, 0xfc27_57d1_f534_ddc0, 0xdb62_9599_3c43_9041, 0xfe51_63ab_debb_c561,
    0xb724_6e3a_424d_d2e0, 0x0649_2eea_09d1_921c, 0xfe1d_eb1c_b129_a73e, 0xe882_35f5_2ebb_4484,
    0xe99c_7026_b45f_7e41, 0x3991_d639_8353_39f4, 0x9c84_5f8b_bdf9_283b, 0x1ff8_97ff_de05_980f,
    0xef2f_118b_5a0a_6d1f, 0x6d36_7ecf_27cb_09b7, 0x4f46_3f66_9e5f_ea2d, 0x7527_bac7_ebe5_f17b,
    0x3d07_39f7_8a52_92ea, 0x6bfb_5fb1_1f8d_5d08, 0x5603_3046_fc7b_0000,
];

/// The `piece`th 53 bits of 2 / pi, counted from the first that matters to the sine of `angle`.
#[inline(always)]
fn piece_of_two_by_pi<L: Lanes>(angle: value::F64<L>, piece: value::U32<L>) -> value::F64<L> {
    let skipped = (piece * 53).signed().widen() + (angle.exponent() - 1077).max(0);
    let mut bits = angle.bits().of(0);
    for (index, word) in TWO_BY_PI.into_iter().enumerate() {
        let ahead = skipped - 64 * index as u64;
        let word = bits.of(word);
        let part = ahead.lt(0).select(word >> -ahead.unsigned(), word << ahead.unsigned());
        bits = ahead.abs().lt(64).select(bits | part, bits);
    }
    // For the largest angles the piece is scaled up, or it would be denormal.
    let exponent = angle.exponent().ge(1968).select(128, skipped.of(0)) - skipped - 53;
    let lost = (-exponent - 1074).max(0).min(63).unsigned();
    let whole = bits >> 11 >> lost << lost;
    ldexp(whole.high().to_f64().fma(4_294_967_296.0, whole.low().to_f64()), exponent)
}
