//! Integer lanes. Arithmetic wraps, and shift counts are taken modulo the width, as on the GPU.

use core::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Shl, Shr, Sub};

use super::{Bits, Compare, F32, F64, Float, Halves, I32, Like, Mask, Select, U32};
use crate::lanes::{Lanes, Vectors};

/// Integers of `B`'s width.
#[derive(Clone, Copy)]
pub struct Int<L: Vectors<B>, B, const SIGNED: bool>(pub L, pub L::Vector);

impl<L: Vectors<B>, B: Bits, const S: bool> Like<Self> for Int<L, B, S> {
    inlined! { fn like(self, _: Self) -> Self { self } }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Like<Int<L, B, S>> for u64 {
    inlined! { fn like(self, other: Int<L, B, S>) -> Int<L, B, S> { Int::splat(other.0, self) } }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Select<L> for Int<L, B, S> {
    inlined! {
        fn or_else(self, mask: Mask<L>, other: Self) -> Self { Self(self.0, self.0.select(mask.1, self.1, other.1)) }
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident($a:ident, $b:ident) = $body:expr;)*) => {$(
        impl<L: Vectors<B>, B: Bits, const S: bool, R: Like<Self>> $trait<R> for Int<L, B, S> {
            type Output = Self;

            inlined! {
                fn $method(self, other: R) -> Self {
                    let $a = self;
                    let $b = other.like(self);
                    Self(self.0, $body)
                }
            }
        }
    )*};
}

operators! {
    Add add(a, b) = a.0.add(a.1, b.1);
    Sub sub(a, b) = a.0.sub(a.1, b.1);
    BitAnd bitand(a, b) = a.0.and(a.1, b.1);
    BitOr bitor(a, b) = a.0.or(a.1, b.1);
    BitXor bitxor(a, b) = a.0.xor(a.1, b.1);
    Shl shl(a, b) = a.0.shift_left(a.1, (b & (B::WIDTH - 1)).1);
    Shr shr(a, b) = if S {
        a.0.shift_right_signed(a.1, (b & (B::WIDTH - 1)).1)
    } else {
        a.0.shift_right(a.1, (b & (B::WIDTH - 1)).1)
    };
}

impl<L: Lanes, const S: bool, R: Like<Self>> Mul<R> for Int<L, u32, S> {
    type Output = Self;

    inlined! { fn mul(self, other: R) -> Self { Self(self.0, self.0.mul(self.1, other.like(self).1)) } }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Not for Int<L, B, S> {
    type Output = Self;

    inlined! { fn not(self) -> Self { self ^ !0 } }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Neg for Int<L, B, S> {
    type Output = Self;

    inlined! { fn neg(self) -> Self { self.of(0) - self } }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Compare<L> for Int<L, B, S> {
    inlined! {
        fn lt(self, other: impl Like<Self>) -> Mask<L> {
            let lanes = self.0;
            let other = other.like(self).1;
            Mask(lanes, if S { lanes.less_signed(self.1, other) } else { lanes.less(self.1, other) })
        }
        fn eq(self, other: impl Like<Self>) -> Mask<L> { Mask(self.0, self.0.equal(self.1, other.like(self).1)) }
    }
}

impl<L: Vectors<B>, B: Bits, const S: bool> Int<L, B, S> {
    inlined! {
        /// The low bits of `bits` in every lane.
        pub fn splat(lanes: L, bits: u64) -> Self { Self(lanes, lanes.splat(B::truncate(bits))) }
        /// A constant of the same type.
        pub fn of(self, bits: u64) -> Self { Self::splat(self.0, bits) }
        /// The same bits, signed.
        pub fn signed(self) -> Int<L, B, true> { Int(self.0, self.1) }
        /// The same bits, unsigned.
        pub fn unsigned(self) -> Int<L, B, false> { Int(self.0, self.1) }
        /// The same bits, as floats.
        pub fn as_float(self) -> Float<L, B> { Float(self.0, self.1) }

        /// Whether any of `bits` is set.
        pub fn has(self, bits: impl Like<Self>) -> Mask<L> { (self & bits).lg(0) }
        /// The lesser.
        pub fn min(self, other: impl Like<Self>) -> Self { self.gt(other).select(other, self) }
        /// The greater.
        pub fn max(self, other: impl Like<Self>) -> Self { self.lt(other).select(other, self) }
        /// The one in the middle.
        pub fn median(self, b: Self, c: Self) -> Self { self.min(b).max(self.max(b).min(c)) }
        /// The magnitude, which wraps for the least number.
        pub fn abs(self) -> Self { self.lt(0).select(-self, self) }
        /// How far apart two numbers are.
        pub fn distance(self, other: Self) -> Self { self.max(other) - self.min(other) }

        /// The nearest number that has `bits` bits of this signedness.
        pub fn saturate(self, bits: u64) -> Self {
            if S { self.max(!0 << (bits - 1)).min((1 << (bits - 1)) - 1) } else { self.min((1 << bits) - 1) }
        }
        /// The low `bits` bits, extended.
        pub fn extend(self, bits: u64) -> Self {
            if S { self << (B::WIDTH - bits) >> (B::WIDTH - bits) } else { self & ((1 << bits) - 1) }
        }
        /// `width` bits from `offset` on, extended. The field ends at the top bit.
        pub fn field(self, offset: Self, width: Self) -> Self {
            let above = -width.min(B::WIDTH);
            width.eq(0).select(0, self >> offset << above >> above)
        }
        /// The sum, and whether it does not fit.
        pub fn overflowing_add(self, other: Self) -> (Self, Mask<L>) {
            let sum = self + other;
            let carry = Mask(self.0, self.0.carry(self.1, other.1));
            (sum, if S { ((sum ^ self) & (sum ^ other)).lt(0) } else { carry })
        }
        /// The difference, and whether it does not fit.
        pub fn overflowing_sub(self, other: Self) -> (Self, Mask<L>) {
            let difference = self - other;
            (difference, if S { ((difference ^ self) & (self ^ other)).lt(0) } else { self.lt(other) })
        }
        /// The sum, which saturates if `clamp` is set.
        pub fn add_clamped(self, other: Self, clamp: bool) -> Self {
            let (sum, overflow) = self.overflowing_add(other);
            if clamp { overflow.select(if S { self.limit() } else { self.of(!0) }, sum) } else { sum }
        }
        /// The difference, which saturates if `clamp` is set.
        pub fn sub_clamped(self, other: Self, clamp: bool) -> Self {
            let (difference, overflow) = self.overflowing_sub(other);
            if clamp { overflow.select(if S { self.limit() } else { self.of(0) }, difference) } else { difference }
        }
        /// The signed number farthest from zero on this one's side.
        fn limit(self) -> Self { (self >> (B::WIDTH - 1)) ^ (B::SIGN - 1) }

        /// Swaps each group of `bits` bits with its neighbour.
        fn swap_groups(self, bits: u64) -> Self {
            let low = u64::MAX / ((1 << bits) + 1);
            Self(self.0, (((self.unsigned() >> bits) & low) | ((self.unsigned() & low) << bits)).1)
        }
        /// The bits in the opposite order.
        pub fn reverse_bits(self) -> Self {
            let words = self.swap_groups(1).swap_groups(2).swap_groups(4).swap_groups(8).swap_groups(16);
            if B::WIDTH == 64 { words.swap_groups(32) } else { words }
        }
    }
}

impl<L: Lanes, const S: bool> Int<L, u32, S> {
    inlined! {
        /// The 64-bit numbers with these low halves and those high ones.
        pub fn join(self, high: Self) -> Int<L, u64, S> { Int(self.0, self.0.join(self.1, high.1)) }
        /// The same numbers in 64 bits.
        pub fn widen(self) -> Int<L, u64, S> { self.join(if S { self >> 31 } else { self.of(0) }) }
        /// The whole product.
        pub fn mul_wide(self, other: Self) -> Halves<L, S> {
            let [low, high] = self.0.mul_wide(self.1, other.1, S);
            Halves { low: Int(self.0, low), high: Int(self.0, high) }
        }
        /// The sum of the products of the bytes. `signed` is for those of each factor.
        pub fn dot_bytes(self, other: Self, signed: [bool; 2]) -> Self { Self(self.0, self.0.dot_bytes(self.1, other.1, signed)) }
        /// The zeros above the highest one; 32 for 0.
        pub fn leading_zeros(self) -> Self { Self(self.0, self.0.leading_zeros(self.1)) }
    }
}

impl<L: Lanes> U32<L> {
    inlined! {
        /// The sum with a carry in, and the carry out.
        pub fn add_with_carry(self, other: Self, carry: Mask<L>) -> (Self, Mask<L>) {
            let (sum, overflow) = self.overflowing_add(other);
            (carry.select(sum + 1, sum), overflow | (carry & sum.eq(!0)))
        }
        /// The difference with a borrow in, and the borrow out.
        pub fn sub_with_borrow(self, other: Self, borrow: Mask<L>) -> (Self, Mask<L>) {
            (borrow.select(self - other - 1, self - other), self.lt(other) | (borrow & self.eq(other)))
        }
        /// How many bits are set.
        pub fn count_ones(self) -> Self {
            let pairs = self - ((self >> 1) & 0x5555_5555);
            let nibbles = (pairs & 0x3333_3333) + ((pairs >> 2) & 0x3333_3333);
            (((nibbles + (nibbles >> 4)) & 0x0f0f_0f0f) * 0x0101_0101) >> 24
        }
        /// One of the four bytes.
        pub fn byte(self, index: u64) -> Self { (self >> (8 * index)) & 0xff }
        /// The low halves of this and `high`, side by side.
        pub fn pack(self, high: Self) -> Self { (self & 0xffff) | (high << 16) }
        /// The nearest floats. Both halves convert exactly, so only their sum rounds.
        pub fn to_f32(self) -> F32<L> {
            (self >> 16).signed().to_f32().fma(65536.0, (self & 0xffff).signed().to_f32())
        }
        /// The same numbers as floats.
        pub fn to_f64(self) -> F64<L> { ((self ^ (1 << 31)).signed().to_f64() + 2_147_483_648.0).abs() }
        /// The low halves, read as f16.
        pub fn f16_to_f32(self) -> F32<L> { Float(self.0, self.0.f16_to_f32(self.1)) }
    }
}

impl<L: Lanes> I32<L> {
    inlined! {
        /// The nearest floats.
        pub fn to_f32(self) -> F32<L> { Float(self.0, self.0.i32_to_f32(self.1)) }
        /// The same numbers as floats.
        pub fn to_f64(self) -> F64<L> { Float(self.0, self.0.i32_to_f64(self.1)) }
    }
}

impl<L: Lanes, const S: bool> Int<L, u64, S> {
    inlined! {
        /// The low halves.
        pub fn low(self) -> Int<L, u32, S> { Int(self.0, self.0.split(self.1)[0]) }
        /// The high halves.
        pub fn high(self) -> Int<L, u32, S> { Int(self.0, self.0.split(self.1)[1]) }
    }
}
