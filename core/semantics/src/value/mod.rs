//! Typed vectors with operators, so that an operation reads like its line in the manual.

mod float;
mod halves;
mod integer;

use core::ops::{BitAnd, BitOr, BitXor, Not};

pub use float::Float;
pub use halves::Halves;
pub use integer::Int;

use crate::lanes::{Masks, Vectors};

/// Unsigned 32-bit lanes.
pub type U32<L> = Int<L, u32, false>;
/// Signed 32-bit lanes.
pub type I32<L> = Int<L, u32, true>;
/// Unsigned 64-bit lanes.
pub type U64<L> = Int<L, u64, false>;
/// Signed 64-bit lanes.
pub type I64<L> = Int<L, u64, true>;
/// Lanes of f32.
pub type F32<L> = Float<L, u32>;
/// Lanes of f64.
pub type F64<L> = Float<L, u64>;

/// The width of a lane, and the IEEE format of that width.
pub trait Bits: Copy {
    /// The bits of a lane.
    const WIDTH: u64;
    /// The bits of a float's fraction.
    const FRACTION: u64;
    /// The sign bit.
    const SIGN: u64 = 1 << (Self::WIDTH - 1);
    /// The exponent field of infinities and NaNs.
    const TOP_EXPONENT: u64 = (Self::SIGN - 1) >> Self::FRACTION;
    /// The exponent field of 1.0.
    const BIAS: u64 = Self::TOP_EXPONENT / 2;
    /// The bit that makes a NaN quiet.
    const QUIET: u64 = 1 << (Self::FRACTION - 1);

    /// The low bits of `bits`.
    fn truncate(bits: u64) -> Self;
    /// The bits of the float nearest to `number`.
    fn of_float(number: f64) -> Self;
}

impl Bits for u32 {
    const WIDTH: u64 = 32;
    const FRACTION: u64 = 23;

    inlined! {
        fn truncate(bits: u64) -> Self { bits as u32 }
        fn of_float(number: f64) -> Self { (number as f32).to_bits() }
    }
}

impl Bits for u64 {
    const WIDTH: u64 = 64;
    const FRACTION: u64 = 52;

    inlined! {
        fn truncate(bits: u64) -> Self { bits }
        fn of_float(number: f64) -> Self { number.to_bits() }
    }
}

/// A vector of type `V`, or a constant that stands for one.
pub trait Like<V>: Copy {
    /// As a vector on the same lanes as `other`.
    fn like(self, other: V) -> V;
}

/// A bit for each lane.
#[derive(Clone, Copy)]
pub struct Mask<L: Masks>(pub L, pub L::Mask);

/// A vector that a mask can choose from.
pub trait Select<L: Masks>: Copy {
    /// `self` in the lanes of `mask`, and `other` elsewhere.
    fn or_else(self, mask: Mask<L>, other: Self) -> Self;
}

impl<L: Masks> Mask<L> {
    inlined! {
        /// The same bit in every lane.
        pub fn splat(self, bit: bool) -> Self { Self(self.0, self.0.mask_splat(bit)) }
        /// False only if no lane is set.
        pub fn may_have_any(self) -> bool { self.0.may_have_any(self.1) }
    }

    /// `set` in the lanes that are set, and `clear` in the others.
    #[inline(always)]
    pub fn select<V: Select<L>>(self, set: impl Like<V>, clear: V) -> V {
        set.like(clear).or_else(self, clear)
    }

    /// 1 in the lanes that are set, and 0 in the others.
    #[inline(always)]
    pub fn count(self) -> U32<L>
    where
        L: Vectors<u32>,
    {
        self.select(1, Int::splat(self.0, 0))
    }
}

macro_rules! mask_operators {
    ($($trait:ident $method:ident $primitive:ident;)*) => {$(
        impl<L: Masks> $trait for Mask<L> {
            type Output = Self;

            inlined! { fn $method(self, other: Self) -> Self { Self(self.0, self.0.$primitive(self.1, other.1)) } }
        }
    )*};
}

mask_operators! {
    BitAnd bitand mask_and;
    BitOr bitor mask_or;
    BitXor bitxor mask_xor;
}

impl<L: Masks> Not for Mask<L> {
    type Output = Self;

    inlined! { fn not(self) -> Self { self ^ self.splat(true) } }
}

/// Comparisons. Floats replace the last three, which must be false for a NaN.
#[allow(missing_docs, reason = "each is what its name says")]
pub trait Compare<L: Masks>: Like<Self> {
    fn lt(self, other: impl Like<Self>) -> Mask<L>;
    fn eq(self, other: impl Like<Self>) -> Mask<L>;

    inlined! {
        fn gt(self, other: impl Like<Self>) -> Mask<L> { other.like(self).lt(self) }
        fn le(self, other: impl Like<Self>) -> Mask<L> { !self.gt(other) }
        fn ge(self, other: impl Like<Self>) -> Mask<L> { !self.lt(other) }
        /// Less or greater.
        fn lg(self, other: impl Like<Self>) -> Mask<L> { !self.eq(other) }
    }
}
