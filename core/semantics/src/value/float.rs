//! Float lanes, with AMD's rules for NaNs.
//!
//! A NaN result is the first NaN operand, quieted. With none, it is the default NaN, which is
//! negative. Hosts differ here, so each result is tested and the rare NaN is replaced.

use core::ops::{Add, Div, Mul, Neg, Sub};

use super::{Bits, Compare, F32, F64, I32, Int, Like, Mask, Select, U32};
use crate::Rounding;
use crate::lanes::{Lanes, Vectors};

/// IEEE floats of `B`'s width.
#[derive(Clone, Copy)]
pub struct Float<L: Vectors<B>, B>(pub L, pub L::Vector);

impl<L: Vectors<B>, B: Bits> Like<Self> for Float<L, B> {
    inlined! { fn like(self, _: Self) -> Self { self } }
}

impl<L: Vectors<B>, B: Bits> Like<Float<L, B>> for f64 {
    inlined! { fn like(self, other: Float<L, B>) -> Float<L, B> { other.of(self) } }
}

impl<L: Vectors<B>, B: Bits> Select<L> for Float<L, B> {
    inlined! {
        fn or_else(self, mask: Mask<L>, other: Self) -> Self { Self(self.0, self.0.select(mask.1, self.1, other.1)) }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident($a:ident, $b:ident) = $body:expr;)*) => {$(
        impl<L: Vectors<B>, B: Bits, R: Like<Self>> $trait<R> for Float<L, B> {
            type Output = Self;

            inlined! {
                fn $method(self, other: R) -> Self {
                    let $a = self;
                    let $b = other.like(self);
                    Self(self.0, $body).computed_from([$a, $b])
                }
            }
        }
    )*};
}

operators! {
    Add add(a, b) = a.0.float_add(a.1, b.1);
    Sub sub(a, b) = a.0.float_sub(a.1, b.1);
    Mul mul(a, b) = a.0.float_mul(a.1, b.1);
    Div div(a, b) = a.0.float_div(a.1, b.1);
}

impl<L: Vectors<B>, B: Bits> Neg for Float<L, B> {
    type Output = Self;

    inlined! { fn neg(self) -> Self { (self.bits() ^ B::SIGN).as_float() } }
}

impl<L: Vectors<B>, B: Bits> Compare<L> for Float<L, B> {
    inlined! {
        fn lt(self, other: impl Like<Self>) -> Mask<L> { Mask(self.0, self.0.float_less(self.1, other.like(self).1)) }
        fn eq(self, other: impl Like<Self>) -> Mask<L> { Mask(self.0, self.0.float_equal(self.1, other.like(self).1)) }
        fn le(self, other: impl Like<Self>) -> Mask<L> { self.lt(other) | self.eq(other) }
        fn ge(self, other: impl Like<Self>) -> Mask<L> { self.gt(other) | self.eq(other) }
        fn lg(self, other: impl Like<Self>) -> Mask<L> { self.lt(other) | self.gt(other) }
    }
}

impl<L: Vectors<B>, B: Bits> Float<L, B> {
    /// Replaces each NaN of a result by the one that its operands call for.
    #[inline(always)]
    pub fn with_nan_of<const N: usize>(self, operands: [Self; N]) -> Self {
        let is_nan = self.is_nan();
        if !is_nan.may_have_any() {
            return self;
        }
        core::hint::cold_path();
        let mut nan = self.default_nan();
        for operand in operands.into_iter().rev() {
            nan = operand.is_nan().select(operand, nan);
        }
        is_nan.select(nan.quieted(), self)
    }

    /// The same for the result of one primitive.
    #[inline(always)]
    fn computed_from<const N: usize>(self, operands: [Self; N]) -> Self {
        if self.0.orders_nans() { self } else { self.with_nan_of(operands) }
    }

    /// The polynomial with these coefficients, the constant term first. Its NaNs are the host's.
    #[inline(always)]
    pub fn polynomial<const N: usize>(self, coefficients: [f64; N]) -> Self {
        let mut sum = self.of(coefficients[N - 1]);
        for coefficient in coefficients.into_iter().rev().skip(1) {
            sum = Self(self.0, self.0.float_fma(sum.1, self.1, self.of(coefficient).1));
        }
        sum
    }

    inlined! {
        /// A constant of the same type.
        pub fn of(self, number: f64) -> Self { Self(self.0, self.0.splat(B::of_float(number))) }
        /// Two to a power that gives a normal number.
        pub fn power_of_two(self, exponent: i64) -> Self {
            self.bits().of(B::BIAS.wrapping_add_signed(exponent) << B::FRACTION).as_float()
        }
        /// What an invalid operation gives.
        pub fn default_nan(self) -> Self { self.bits().of(!(B::QUIET - 1)).as_float() }
        /// The same bits, as integers.
        pub fn bits(self) -> Int<L, B, false> { Int(self.0, self.1) }
        /// The exponent field.
        pub fn exponent(self) -> Int<L, B, true> { (self.abs().bits() >> B::FRACTION).signed() }

        /// Whether either is a NaN.
        pub fn is_unordered(self, other: Self) -> Mask<L> { Mask(self.0, self.0.float_unordered(self.1, other.1)) }
        /// Whether it is a NaN.
        pub fn is_nan(self) -> Mask<L> { self.is_unordered(self) }
        /// Whether it is a signalling NaN.
        pub fn is_signalling(self) -> Mask<L> { self.is_nan() & !self.bits().has(B::QUIET) }
        /// Whether it is an infinity.
        pub fn is_infinite(self) -> Mask<L> { self.abs().eq(f64::INFINITY) }
        /// Whether it is neither infinite nor a NaN.
        pub fn is_finite(self) -> Mask<L> { self.abs().lt(f64::INFINITY) }
        /// Whether it is zero or denormal.
        pub fn is_tiny(self) -> Mask<L> { !self.bits().has(B::TOP_EXPONENT << B::FRACTION) }
        /// Whether the sign bit is set.
        pub fn is_negative(self) -> Mask<L> { self.bits().signed().lt(0) }

        /// A NaN, made quiet.
        pub fn quieted(self) -> Self { (self.bits() | B::QUIET).as_float() }
        /// Without the sign.
        pub fn abs(self) -> Self { (self.bits() & (B::SIGN - 1)).as_float() }
        /// With the sign of `other`.
        pub fn with_sign_of(self, other: Self) -> Self { (self.abs().bits() | (other.bits() & B::SIGN)).as_float() }
        /// With denormals turned into zeros.
        pub fn flushed(self) -> Self { self.is_tiny().select((self.bits() & B::SIGN).as_float(), self) }

        /// `self * b + c`, rounded once.
        pub fn fma(self, b: impl Like<Self>, c: impl Like<Self>) -> Self {
            let b = b.like(self);
            let c = c.like(self);
            Self(self.0, self.0.float_fma(self.1, b.1, c.1)).computed_from([self, b, c])
        }
        /// The same, with the NaN of 0 times an infinity even if `c` is a NaN too. x86 gives `c`.
        pub fn product_first_fma(self, b: Self, c: Self) -> Self {
            if self.0.orders_nans() {
                let product = self * b;
                return product.is_nan().select(product, self).fma(b, c);
            }
            let sum = Self(self.0, self.0.float_fma(self.1, b.1, c.1));
            if !sum.is_nan().may_have_any() {
                return sum;
            }
            core::hint::cold_path();
            let product = Self(self.0, self.0.float_mul(self.1, b.1));
            sum.with_nan_of([self, b, product.is_nan().select(0.0, c)])
        }
        /// The square root.
        pub fn sqrt(self) -> Self { Self(self.0, self.0.float_sqrt(self.1)).computed_from([self]) }
        /// Rounded to a whole number.
        pub fn whole(self, rounding: Rounding) -> Self {
            Self(self.0, self.0.float_whole(self.1, rounding)).computed_from([self])
        }
        /// The sum, and what its rounding lost.
        pub fn sum_and_error(self, other: Self) -> (Self, Self) {
            let sum = self + other;
            let from_other = sum - self;
            (sum, (self - (sum - from_other)) + (other - from_other))
        }
        /// The sum, or if that is inexact the odd one of the two numbers around it. Then it never looks
        /// like a tie, and rounds to fewer bits as the exact sum would.
        pub fn odd_sum(self, other: Self) -> Self {
            let (sum, error) = self.sum_and_error(other);
            let toward_zero = (error.is_negative() ^ sum.is_negative()).select(sum.bits() - 1, sum.bits());
            error.lg(0.0).select((toward_zero | 1).as_float(), sum)
        }
        /// Kept between two numbers. A NaN stays.
        pub fn bounded(self, low: f64, high: f64) -> Self {
            self.gt(high).select(high, self.lt(low).select(low, self))
        }
    }
}

impl<L: Lanes> F32<L> {
    inlined! {
        /// The same numbers as f64.
        pub fn to_f64(self) -> F64<L> { Float(self.0, self.0.f32_to_f64(self.1)) }
        /// The nearest f16, as bits.
        pub fn to_f16(self) -> U32<L> { Int(self.0, self.0.f32_to_f16(self.1)) }
        /// The same, or with `saturates` the largest f16 for a number that overflows.
        pub fn to_f16_within(self, saturates: bool) -> U32<L> {
            if saturates { self.is_infinite().select(self, self.bounded(-65504.0, 65504.0)) } else { self }.to_f16()
        }
        /// The nearest bf16, as bits, whatever the rounding.
        pub fn to_bf16(self) -> U32<L> {
            self.is_nan().select(self.quieted().bits(), self.bits() + 0x7fff + ((self.bits() >> 16) & 1)) >> 16
        }
        /// The same, or with `saturates` the largest bf16 for a number that overflows.
        pub fn to_bf16_within(self, saturates: bool) -> U32<L> {
            let largest = f64::from(f32::from_bits(0x7f7f_0000));
            if saturates { self.is_infinite().select(self, self.bounded(-largest, largest)) } else { self }.to_bf16()
        }
        /// Truncated and saturated; 0 for a NaN.
        pub fn to_i32(self) -> I32<L> {
            let number = self.is_nan().select(0.0, self.bounded(-2_147_483_648.0, 2_147_483_520.0));
            self.gt(2_147_483_520.0).select(0x7fff_ffff, Int(self.0, self.0.f32_to_i32(number.1)))
        }
        /// Truncated and saturated; 0 for a NaN.
        pub fn to_u32(self) -> U32<L> {
            let number = self.bounded(0.0, f64::INFINITY);
            let is_large = self.ge(2_147_483_648.0);
            let low = is_large.select(number - 2_147_483_648.0, number).to_i32().unsigned();
            is_large.select(low | (1 << 31), low)
        }
    }
}

impl<L: Lanes> F64<L> {
    inlined! {
        /// The nearest f32.
        pub fn to_f32(self) -> F32<L> { Float(self.0, self.0.f64_to_f32(self.1)) }
        /// The same number, or else the odd one of the f32s around it, as in [`Self::odd_sum`].
        pub fn to_odd_f32(self) -> F32<L> {
            let nearest = self.to_f32();
            let toward_zero = nearest.to_f64().abs().gt(self.abs()).select(nearest.bits() - 1, nearest.bits());
            nearest.to_f64().lg(self).select((toward_zero | 1).as_float(), nearest)
        }
        /// Truncated and saturated; 0 for a NaN.
        pub fn to_i32(self) -> I32<L> {
            let number = self.is_nan().select(0.0, self.bounded(i32::MIN.into(), i32::MAX.into()));
            Int(self.0, self.0.f64_to_i32(number.1))
        }
        /// Truncated and saturated; 0 for a NaN.
        pub fn to_u32(self) -> U32<L> {
            let whole = self.is_nan().select(0.0, self.bounded(0.0, u32::MAX.into())).whole(Rounding::Zero);
            (whole + self.power_of_two(52)).bits().low()
        }
    }
}
