//! The arithmetic that rules are written in, in either precision.

use crate::Rounding;
use crate::lanes::{Lanes, Vectors};
use crate::value::{Bits, Compare, F32, F64, Float, I32, Int, Like, Mask, Select, U32};

/// Lanes of f32 or of f64. No operation cares which NaN it gives.
///
/// A *unit* is zero or a power of two. Nothing but zero is ever counted in the unit zero.
pub trait Real<L: Lanes>: Select<L> + Like<Self> {
    /// Whether values may be near the ends of f32.
    const IS_WIDE: bool;

    fn from_f32(number: F32<L>) -> Self;
    fn from_i32(count: I32<L>) -> Self;
    fn rounded(self) -> F32<L>;
    /// Rounds down to a whole number.
    fn floor(self) -> I32<L>;
    /// Rounds toward zero.
    fn chop(self) -> I32<L>;
    /// How many times `unit` has to be doubled to give this one.
    fn exponents_above(self, unit: Self) -> I32<L>;

    fn constant(self, number: f64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn times_plus(self, factor: Self, addend: Self) -> Self;
    fn is_zero(self) -> Mask<L>;
    /// Whether the sign bit is set.
    fn has_sign(self) -> Mask<L>;
    /// Negated where `other` has its sign bit set.
    fn flipped_by(self, other: Self) -> Self;

    /// The leading bit of a normal number, as a unit.
    fn leading_bit(self) -> Self;
    /// A unit divided by `2 ^ bits`. If that underflows, only [`Self::larger`] can take it.
    fn lowered(self, bits: u64) -> Self;
    /// The larger of two units.
    fn larger(self, other: Self) -> Self;
    /// Compares units.
    fn is_below(self, other: Self) -> Mask<L>;
    /// One over a unit, or a large number for zero.
    fn inverse(self) -> Self;

    inlined! {
        /// The leading bit, which is at least the f32 with the bits `least`.
        fn lead(self, least: u32) -> Self {
            let is_needless = !Self::IS_WIDE && least == f32::MIN_POSITIVE.to_bits();
            let least = self.constant(f32::from_bits(least).into());
            if is_needless { self.leading_bit() } else { self.leading_bit().larger(least) }
        }
        /// How many of `unit` it is.
        fn per(self, unit: Self) -> Self { self.times(unit.inverse()) }
        /// A count of a unit that is no larger than this one, in this one, rounded down.
        fn recount(self, count: I32<L>, unit: Self) -> I32<L> {
            Int(count.0, count.0.shift_right_far(count.1, self.exponents_above(unit).1))
        }
        /// The first 32 bits that [`Self::recount`] drops, if it keeps any of the count.
        fn fraction_of(self, count: I32<L>, unit: Self) -> U32<L> {
            Int(count.0, count.0.shift_left_far(count.1, (count.of(32) - self.exponents_above(unit)).1))
        }
    }
}

/// The methods that are the same in both precisions.
macro_rules! arithmetic {
    ($bits:ident) => {
        inlined! {
            fn constant(self, number: f64) -> Self { self.of(number) }
            fn plus(self, other: Self) -> Self { Float(self.0, Vectors::<$bits>::float_add(self.0, self.1, other.1)) }
            fn minus(self, other: Self) -> Self { Float(self.0, Vectors::<$bits>::float_sub(self.0, self.1, other.1)) }
            fn times(self, other: Self) -> Self { Float(self.0, Vectors::<$bits>::float_mul(self.0, self.1, other.1)) }
            fn times_plus(self, factor: Self, addend: Self) -> Self {
                Float(self.0, Vectors::<$bits>::float_fma(self.0, self.1, factor.1, addend.1))
            }
            fn is_zero(self) -> Mask<L> { self.eq(0.0) }
            fn has_sign(self) -> Mask<L> { self.is_negative() }
            fn flipped_by(self, other: Self) -> Self { (self.bits() ^ (other.bits() & $bits::SIGN)).as_float() }

            fn leading_bit(self) -> Self { (self.bits() & ($bits::TOP_EXPONENT << $bits::FRACTION)).as_float() }
            fn lowered(self, bits: u64) -> Self { (self.bits() - (bits << $bits::FRACTION)).as_float() }
            fn larger(self, other: Self) -> Self { self.bits().signed().max(other.bits().signed()).as_float() }
            fn is_below(self, other: Self) -> Mask<L> { self.bits().signed().lt(other.bits().signed()) }
            fn inverse(self) -> Self { (self.bits().of((2 * $bits::BIAS) << $bits::FRACTION) - self.bits()).as_float() }
        }
    };
}

impl<L: Lanes> Real<L> for F32<L> {
    const IS_WIDE: bool = false;

    arithmetic!(u32);
    inlined! {
        fn from_f32(number: F32<L>) -> Self { number }
        fn from_i32(count: I32<L>) -> Self { count.to_f32() }
        fn rounded(self) -> F32<L> { self }
        fn floor(self) -> I32<L> { Int(self.0, self.0.f32_floor_to_i32(self.1)) }
        fn chop(self) -> I32<L> { Int(self.0, self.0.f32_to_i32(self.1)) }
        fn exponents_above(self, unit: Self) -> I32<L> { ((self.bits() - unit.bits()) >> u32::FRACTION).signed() }
    }
}

impl<L: Lanes> Real<L> for F64<L> {
    const IS_WIDE: bool = true;

    arithmetic!(u64);
    inlined! {
        fn from_f32(number: F32<L>) -> Self { number.to_f64() }
        fn from_i32(count: I32<L>) -> Self { count.to_f64() }
        fn rounded(self) -> F32<L> { self.to_f32() }
        fn floor(self) -> I32<L> { Self(self.0, Vectors::<u64>::float_whole(self.0, self.1, Rounding::Down)).chop() }
        fn chop(self) -> I32<L> { Int(self.0, self.0.f64_to_i32(self.1)) }
        fn exponents_above(self, unit: Self) -> I32<L> { ((self.bits() - unit.bits()) >> u64::FRACTION).signed().low() }
    }
}
