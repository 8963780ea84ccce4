//! Dot products of floats.

use rocjitsu_isa::{Op, Summation};

use super::float::flushed_f16;
use super::recode::BitFields;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::soft::Float;
use crate::summation::{Formats, Rdna3, Rdna4, Rule, Terms, ToBf16, ToF16, ToF32, least_normal};
use crate::value;

/// The definition of a dot product of floats, on a target that adds them in this way.
pub fn dot(op: Op, summation: Option<Summation>) -> Option<Definition> {
    match summation {
        Some(Summation::Rdna3) => rdna3(op),
        Some(Summation::Rdna4) => rdna4(op),
        _ => bounded(op),
    }
}

operations! {
    fn rdna3 for vector_nearest;

    VDot2F32F16 | VDot2cF32F16(a: U32, b: U32, c: Exact<F32>, mode: Mode) -> Exact<F32> =
        Rdna3::<ToF32>::any(halves(f16_pair(a), f16_pair(b), c, Float::F16, mode));
    VDot2F32Bf16 | VDot2cF32Bf16(a: U32, b: U32, c: Exact<F32>, mode: Mode) -> Exact<F32> =
        Rdna3::<ToF32>::any(halves(flushed(bf16_pair(a)), flushed(bf16_pair(b)), c, Float::BF16, mode));
    VDot2F16F16(a: U32, b: U32, c: Exact<F16>, mode: Mode) -> Exact<F16> =
        Rdna3::<ToF16>::any(halves(f16_pair(a), f16_pair(b), c, Float::F16, mode));
    VDot2Bf16Bf16(a: U32, b: U32, c: Bf16, mode: Mode) -> Bf16 = {
        let terms = halves(flushed(bf16_pair(a)), flushed(bf16_pair(b)), (c << 16).as_float(), Float::BF16, mode);
        Rdna3::<ToBf16>::any(terms).bits() >> 16
    };
}

operations! {
    fn rdna4 for vector_nearest;

    VDot2F32F16 | VDot2cF32F16(a: U32, b: U32, c: Exact<F32>, mode: Mode) -> Exact<F32> =
        Rdna4::<ToF32, 2>::any(halves(f16_pair(a), f16_pair(b), c, Float::F16, mode));
    VDot2F32Bf16 | VDot2cF32Bf16(a: U32, b: U32, c: Exact<F32>, mode: Mode) -> Exact<F32> =
        Rdna4::<ToF32, 2>::any(halves(bf16_pair(a), bf16_pair(b), c, Float::BF16, mode));
    VDot2F16F16(a: U32, b: U32, c: Exact<F16>, mode: Mode) -> Exact<F16> =
        Rdna4::<ToF16, 2>::any(halves(f16_pair(a), f16_pair(b), c, Float::F16, mode));
    VDot2Bf16Bf16(a: U32, b: U32, c: Bf16, mode: Mode) -> Bf16 =
        Rdna4::<ToBf16, 2>::any(halves(bf16_pair(a), bf16_pair(b), (c << 16).as_float(), Float::BF16, mode)).bits() >> 16;
    VDot4F32Fp8Fp8(a: U32, b: U32, c: Exact<F32>) -> Exact<F32> = of_bytes([a, b], [FP8, FP8], c);
    VDot4F32Fp8Bf8(a: U32, b: U32, c: Exact<F32>) -> Exact<F32> = of_bytes([a, b], [FP8, BF8], c);
    VDot4F32Bf8Fp8(a: U32, b: U32, c: Exact<F32>) -> Exact<F32> = of_bytes([a, b], [BF8, FP8], c);
    VDot4F32Bf8Bf8(a: U32, b: U32, c: Exact<F32>) -> Exact<F32> = of_bytes([a, b], [BF8, BF8], c);
}

operations! {
    /// Where the hardware's rule is not known, each product is a fused multiply-add.
    fn bounded for vector;

    VDot2F32F16 | VDot2cF32F16(a: U32, b: U32, c: F32, mode: Mode) -> F32 = {
        let [mut a, mut b] = [f16_pair(a), f16_pair(b)];
        if mode.denormals_16_64() & 1 == 0 {
            a = [flushed_f16(a[0]), flushed_f16(a[1])];
            b = [flushed_f16(b[0]), flushed_f16(b[1])];
        }
        in_order(a, b, c)
    };
    VDot2F32Bf16 | VDot2cF32Bf16(a: U32, b: U32, c: F32, mode: Mode) -> F32 = {
        let [a, b] = [bf16_pair(a), bf16_pair(b)];
        if mode.denormals_16_64() & 1 == 0 { in_order(flushed(a), flushed(b), c) } else { in_order(a, b, c) }
    };
}

type Pair<L> = [value::F32<L>; 2];

const FP8: BitFields = BitFields::of(Float::FP8_OCP);
const BF8: BitFields = BitFields::of(Float::BF8_OCP);

#[inline(always)]
fn f16_pair<L: Lanes>(a: value::U32<L>) -> Pair<L> {
    [a.f16_to_f32(), (a >> 16).f16_to_f32()]
}

#[inline(always)]
fn bf16_pair<L: Lanes>(a: value::U32<L>) -> Pair<L> {
    [(a << 16).as_float(), (a & 0xffff_0000).as_float()]
}

#[inline(always)]
fn flushed<L: Lanes>([low, high]: Pair<L>) -> Pair<L> {
    [low.flushed(), high.flushed()]
}

#[inline(always)]
fn in_order<L: Lanes>(a: Pair<L>, b: Pair<L>, c: value::F32<L>) -> value::F32<L> {
    a[1].fma(b[1], a[0].fma(b[0], c))
}

#[inline(always)]
fn halves<L: Lanes>(
    a: Pair<L>,
    b: Pair<L>,
    addend: value::F32<L>,
    format: Float,
    mode: crate::Mode,
) -> Terms<L, 2> {
    let formats = Formats { least: [least_normal(format); 2], saturates: mode.fp16_overflow() };
    Terms { a, b, addend, formats }
}

#[inline(always)]
fn of_bytes<L: Lanes>(
    [a, b]: [value::U32<L>; 2],
    fields: [BitFields; 2],
    addend: value::F32<L>,
) -> value::F32<L> {
    let least = [least_normal(fields[0].format), least_normal(fields[1].format)];
    let formats = Formats { least, saturates: false };
    let mut terms = Terms { a: [addend; 4], b: [addend; 4], addend, formats };
    for (k, shift) in [0, 8, 16, 24].into_iter().enumerate() {
        terms.a[k] = fields[0].widen(a >> shift);
        terms.b[k] = fields[1].widen(b >> shift);
    }
    Rdna4::<ToF32, 4>::any(terms)
}
