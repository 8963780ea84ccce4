//! Conversions between formats, and packing.

use super::finish::is_f16_nan;
use crate::Rounding;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::value::{self, Compare};

operations! {
    fn table for vector;

    VCvtF32I32(a: I32) -> F32 = a.to_f32();
    VCvtF32U32(a: U32) -> F32 = a.to_f32();
    VCvtF64I32(a: I32) -> F64 = a.to_f64();
    VCvtF64U32(a: U32) -> F64 = a.to_f64();
    VCvtF16I16(a: I16) -> F16 = a.to_f32();
    VCvtF16U16(a: U16) -> F16 = a.signed().to_f32();
    VCvtF32Ubyte0(a: U32) -> F32 = a.byte(0).signed().to_f32();
    VCvtF32Ubyte1(a: U32) -> F32 = a.byte(1).signed().to_f32();
    VCvtF32Ubyte2(a: U32) -> F32 = a.byte(2).signed().to_f32();
    VCvtF32Ubyte3(a: U32) -> F32 = a.byte(3).signed().to_f32();
    VCvtOffF32I4(a: I32) -> F32 = a.extend(4).to_f32() * 0.0625;

    VCvtI32F32(a: F32) -> I32 = a.to_i32();
    VCvtU32F32(a: F32) -> U32 = a.to_u32();
    VCvtI32F64(a: F64) -> I32 = a.to_i32();
    VCvtU32F64(a: F64) -> U32 = a.to_u32();
    VCvtI16F16(a: F16) -> I16 = a.to_i32().saturate(16);
    VCvtU16F16(a: F16) -> U16 = a.to_u32().saturate(16);
    VCvtFlrI32F32(a: F32) -> I32 = without_nan(a).whole(Rounding::Down).to_i32();
    VCvtRpiI32F32(a: F32) -> I32 = (without_nan(a).to_f64() + 0.5).whole(Rounding::Down).to_i32();

    VCvtF32F16(a: F16) -> F32 = a;
    VCvtF16F32(a: F32) -> F16 = a;
    VCvtF64F32(a: F32) -> F64 = a.to_f64();
    VCvtF32F64(a: F64) -> F32 = a.to_f32();
    VCvtF32Bf16(a: Bf16) -> Exact<F32> = (a << 16).as_float();
    VCvtPkBf16F32(a: Exact<F32>, b: Exact<F32>) -> U32 = a.to_bf16().pack(b.to_bf16());
    VCvtPkF16F32(a: F32, b: F32, mode: Mode) -> U32 =
        a.to_f16_within(mode.fp16_overflow()).pack(b.to_f16_within(mode.fp16_overflow()));
    VCvtPkrtzF16F32(a: F32, b: F32) -> U32 = truncate_to_f16(a).pack(truncate_to_f16(b));
    VPackB32F16(a: F16Bits, b: F16Bits, mode: Mode) -> U32 = {
        if mode.quiets() { quieted_f16(a).pack(quieted_f16(b)) } else { a.pack(b) }
    };

    VCvtI32I16(a: I16) -> I32 = a;
    VCvtU32U16(a: U16) -> U32 = a;
    VCvtPkI16F32(a: F32, b: F32) -> U32 = a.to_i32().saturate(16).unsigned().pack(b.to_i32().saturate(16).unsigned());
    VCvtPkU16F32(a: F32, b: F32) -> U32 = a.to_u32().saturate(16).pack(b.to_u32().saturate(16));
    VCvtPkI16I32(a: I32, b: I32) -> U32 = a.saturate(16).unsigned().pack(b.saturate(16).unsigned());
    VCvtPkU16U32(a: U32, b: U32) -> U32 = a.saturate(16).pack(b.saturate(16));
    VCvtNormI16F16(a: F16) -> U16 = normalised(a, -1.0, 32767.0);
    VCvtNormU16F16(a: F16) -> U16 = normalised(a, 0.0, 65535.0);
    VCvtPknormI16F16(a: F16, b: F16) -> U32 = normalised(a, -1.0, 32767.0).pack(normalised(b, -1.0, 32767.0));
    VCvtPknormU16F16(a: F16, b: F16) -> U32 = normalised(a, 0.0, 65535.0).pack(normalised(b, 0.0, 65535.0));
    VCvtPknormI16F32(a: F32, b: F32) -> U32 = normalised(a, -1.0, 32767.0).pack(normalised(b, -1.0, 32767.0));
    VCvtPknormU16F32(a: F32, b: F32) -> U32 = normalised(a, 0.0, 65535.0).pack(normalised(b, 0.0, 65535.0));
}

/// A NaN counts as the infinity of its sign.
#[inline(always)]
fn without_nan<L: Lanes>(a: value::F32<L>) -> value::F32<L> {
    a.is_nan().select(a.of(f64::INFINITY).with_sign_of(a), a)
}

#[inline(always)]
fn quieted_f16<L: Lanes>(bits: value::U32<L>) -> value::U32<L> {
    is_f16_nan(bits).select(bits | 0x200, bits)
}

#[inline(always)]
fn truncate_to_f16<L: Lanes>(a: value::F32<L>) -> value::U32<L> {
    let nearest = a.to_f16();
    nearest.f16_to_f32().abs().gt(a.abs()).select(nearest - 1, nearest)
}

/// The nearest integer to `a * one`, with `a` kept between `lowest` and 1.
#[inline(always)]
fn normalised<L: Lanes>(a: value::F32<L>, lowest: f64, one: f64) -> value::U32<L> {
    (a.bounded(lowest, 1.0).to_f64() * one).whole(Rounding::Nearest).to_i32().unsigned()
}
