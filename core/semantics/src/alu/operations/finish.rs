//! The steps that MODE and output modifiers put around a float operation.

use core::marker::PhantomData;

use super::float::F16_MIN_EXPONENT;
use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::places::Format;
use crate::value::{self, Bits, Compare, Float, Int};

/// What they do to a rounded result. The selector's low bits are omod.
pub struct Finish<P = ()>(PhantomData<P>);

impl Finish {
    pub const FLUSH: u32 = 4;
    pub const CLAMP: u32 = 8;
}

/// A zero or a denormal is scaled to +0, but a normal number that underflows keeps its sign.
#[inline(always)]
fn finished<L: Vectors<B>, B: Bits>(
    mut a: Float<L, B>,
    min_exponent: i64,
    work: u32,
    mode: crate::Mode,
) -> Float<L, B> {
    let omod = work as usize % 4;
    if omod != 0 || work & Finish::FLUSH != 0 {
        let is_tiny = a.abs().lt(a.power_of_two(min_exponent));
        let zero = a.of(0.0).with_sign_of(a);
        a = if omod == 0 {
            is_tiny.select(zero, a)
        } else {
            let underflows = a.abs().lt(a.power_of_two(min_exponent + i64::from(omod == 3)));
            is_tiny.select(0.0, underflows.select(zero, a * [1.0, 2.0, 4.0, 0.5][omod]))
        };
    }
    if work & Finish::CLAMP != 0 {
        let to_zero = a.le(0.0) | (a.is_nan() & a.is_nan().splat(mode.dx10_clamp()));
        a = to_zero.select(0.0, a.bounded(0.0, 1.0));
    }
    a
}

operation!(Finish[][F16](a: F16, work: Selector, mode: Mode) -> F16 = finished(a, F16_MIN_EXPONENT, work, mode));
operation!(Finish[][Bf16Number](a: Bf16Number, work: Selector, mode: Mode) -> Bf16Number = finished(a, -126, work, mode));
operation!(Finish[][F32](a: F32, work: Selector, mode: Mode) -> F32 = finished(a, -126, work, mode));
operation!(Finish[][F64](a: F64, work: Selector, mode: Mode) -> F64 = finished(a, -1022, work, mode));

/// The step that finishes a float of this format.
pub fn finish(format: Format) -> Option<Definition> {
    match format {
        Format::F16 => Some(Definition::vector::<Finish<F16>>()),
        Format::Bf16 => Some(Definition::vector::<Finish<Bf16Number>>()),
        Format::F32 => Some(Definition::vector::<Finish<F32>>()),
        Format::F64 => Some(Definition::vector::<Finish<F64>>()),
        _ => None,
    }
}

struct FlushHalf;

operation!(FlushHalf(a: U16) -> U16 = a.has(0x7c00).select(a, a & 0x8000));

/// The step that flushes a source. Finishing an f16 would also quiet a signalling NaN.
pub fn flush(format: Format) -> Option<Definition> {
    if format == Format::F16 { Some(Definition::vector::<FlushHalf>()) } else { finish(format) }
}

/// The first NaN among three sources, or zero.
struct FirstNan<P>(PhantomData<P>);

#[inline(always)]
fn first_nan<L: Vectors<B>, B: Bits>([a, b, c]: [Float<L, B>; 3]) -> Int<L, B, false> {
    let none = a.of(0.0);
    if !(a.is_unordered(b) | c.is_nan()).may_have_any() {
        return none.bits();
    }
    a.is_nan().select(a, b.is_nan().select(b, c.is_nan().select(c, none))).bits()
}

#[inline(always)]
pub fn is_f16_nan<L: Lanes>(bits: value::U32<L>) -> value::Mask<L> {
    (bits & 0x7fff).gt(0x7c00)
}

operation!(FirstNan[][F16](a: U16, b: U16, c: U16) -> U32 =
    is_f16_nan(a).select(a, is_f16_nan(b).select(b, is_f16_nan(c).select(c, a.of(0)))));
operation!(FirstNan[][F32](a: F32, b: F32, c: F32) -> U32 = first_nan([a, b, c]));
operation!(FirstNan[][F64](a: F64, b: F64, c: F64) -> U64 = first_nan([a, b, c]));

/// Makes a result signal again if it is that NaN, quieted.
struct Unquiet<P>(PhantomData<P>);

#[inline(always)]
fn unquieted<L: Vectors<B>, B: Bits>(
    result: Int<L, B, false>,
    nan: Int<L, B, false>,
    quiet: u64,
) -> Int<L, B, false> {
    (nan.lg(0) & result.eq(nan | quiet)).select(nan, result)
}

operation!(Unquiet[][F16](result: U16, nan: U32) -> U16 = unquieted(result, nan, 0x200));
operation!(Unquiet[][F32](result: U32, nan: U32) -> U32 = unquieted(result, nan, u32::QUIET));
operation!(Unquiet[][F64](result: U64, nan: U64) -> U64 = unquieted(result, nan, u64::QUIET));

/// The steps before and after an operation that let a signalling NaN pass through it.
pub fn signalling(format: Format) -> Option<[Definition; 2]> {
    Some(match format {
        Format::F16 => {
            [Definition::vector::<FirstNan<F16>>(), Definition::vector::<Unquiet<F16>>()]
        }
        Format::F32 => {
            [Definition::vector::<FirstNan<F32>>(), Definition::vector::<Unquiet<F32>>()]
        }
        Format::F64 => {
            [Definition::vector::<FirstNan<F64>>(), Definition::vector::<Unquiet<F64>>()]
        }
        _ => return None,
    })
}
