//! 64-bit integers in two vectors of words, as registers hold them.
//!
//! Adding and comparing the halves is quicker than joining them first.

use super::{Compare, Int, Like, Mask, Select, U32};
use crate::lanes::Lanes;

/// 64-bit integers, not joined.
#[derive(Clone, Copy)]
pub struct Halves<L: Lanes, const SIGNED: bool> {
    /// Bits 0 to 31.
    pub low: U32<L>,
    /// Bits 32 to 63.
    pub high: Int<L, u32, SIGNED>,
}

impl<L: Lanes, const S: bool> Like<Self> for Halves<L, S> {
    inlined! { fn like(self, _: Self) -> Self { self } }
}

impl<L: Lanes, const S: bool> Like<Halves<L, S>> for u64 {
    inlined! {
        fn like(self, other: Halves<L, S>) -> Halves<L, S> {
            Halves { low: other.low.of(self), high: other.high.of(self >> 32) }
        }
    }
}

impl<L: Lanes, const S: bool> Select<L> for Halves<L, S> {
    inlined! {
        fn or_else(self, mask: Mask<L>, other: Self) -> Self {
            Self { low: mask.select(self.low, other.low), high: mask.select(self.high, other.high) }
        }
    }
}

impl<L: Lanes, const S: bool> Compare<L> for Halves<L, S> {
    inlined! {
        fn lt(self, other: impl Like<Self>) -> Mask<L> {
            let Self { low, high } = other.like(self);
            self.high.lt(high) | (self.high.eq(high) & self.low.lt(low))
        }
        fn eq(self, other: impl Like<Self>) -> Mask<L> {
            let Self { low, high } = other.like(self);
            self.high.eq(high) & self.low.eq(low)
        }
    }
}

impl<L: Lanes, const S: bool> Halves<L, S> {
    inlined! {
        /// The same numbers in 64-bit lanes.
        pub fn joined(self) -> Int<L, u64, S> { Int(self.low.0, self.low.1).join(self.high) }
        /// The same bits, unsigned.
        pub fn unsigned(self) -> Halves<L, false> { Halves { low: self.low, high: self.high.unsigned() } }
    }
}

impl<L: Lanes> Halves<L, false> {
    inlined! {
        /// The sum, and whether it does not fit.
        pub fn overflowing_add(self, other: Self) -> (Self, Mask<L>) {
            let lanes = self.low.0;
            let carry: U32<L> = Int(lanes, lanes.carry_word(self.low.1, other.low.1));
            let high = self.high + other.high + carry;
            let carries = (self.high & other.high) | ((self.high | other.high) & !high);
            (Self { low: self.low + other.low, high }, carries.signed().lt(0))
        }
        /// The difference, and whether it does not fit.
        pub fn overflowing_sub(self, other: Self) -> (Self, Mask<L>) {
            let high = self.high - other.high - self.low.lt(other.low).count();
            (Self { low: self.low - other.low, high }, self.lt(other))
        }
        /// The low 64 bits of the product.
        pub fn wrapping_mul(self, other: Self) -> Self {
            let product = self.low.mul_wide(other.low);
            Self { high: product.high + self.low * other.high + self.high * other.low, ..product }
        }
    }
}
