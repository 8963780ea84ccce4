//! The primitives that operations are written in, and the back ends that provide them.
//!
//! Values are opaque, so code over [`Lanes`] cannot branch on one: it selects. That leaves an
//! implementation free to emit code instead of computing.

/// A table of inlined methods. In an `unsafe` table, `self` proves that the CPU has the intrinsics.
macro_rules! primitives {
    ($self:ident; $($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($self $(, $argument: $type)*) -> $result {
            $body
        }
    )*};
    (unsafe $self:ident; $($name:ident($($argument:ident: $type:ty),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, clippy::missing_transmute_annotations, clippy::useless_transmute)]
        fn $name($self $(, $argument: $type)*) -> $result {
            // SAFETY: the CPU has the instructions, and any bits are valid in any vector type.
            unsafe { $body }
        }
    )*};
}

/// Calls an intrinsic on vectors of another element type.
#[cfg(target_arch = "x86_64")]
macro_rules! cast {
    ($function:expr, $($vector:expr),*) => {
        core::mem::transmute($function($(core::mem::transmute($vector)),*))
    };
}

/// Calls an intrinsic on both halves of 64-bit vectors.
#[cfg(target_arch = "x86_64")]
macro_rules! both {
    ($function:expr, $($vector:expr),*) => {
        [cast!($function, $($vector[0]),*), cast!($function, $($vector[1]),*)]
    };
}

/// [`Lanes::dot_bytes`]: the even bytes and the odd ones become halves, whose products x86 sums.
#[cfg(target_arch = "x86_64")]
macro_rules! dot_bytes {
    ($factors:expr, $signed:expr, $left:ident, $right:ident, $right_signed:ident, $madd:ident, $add:ident) => {{
        let mut even = [$left::<8>($factors[0]), $left::<8>($factors[1])];
        let mut odd = $factors;
        for (index, signed) in $signed.into_iter().enumerate() {
            for bytes in [&mut even[index], &mut odd[index]] {
                *bytes = if signed { $right_signed::<8>(*bytes) } else { $right::<8>(*bytes) };
            }
        }
        $add($madd(even[0], even[1]), $madd(odd[0], odd[1]))
    }};
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod portable;
mod primitive;
mod recorder;

pub use backend::{Backend, BackendKind, HostBackend};
pub use portable::Portable;
pub use primitive::Primitive;
pub(crate) use recorder::Recorder;
pub use recorder::{Builder, Id};
#[cfg(target_arch = "x86_64")]
pub use {avx2::Avx2, avx512::Avx512};

use crate::Rounding;
use crate::value::{Compare, Int, U32};

/// A vector of 32-bit lanes.
pub type Word<L> = <L as Vectors<u32>>::Vector;
/// A vector of as many 64-bit lanes.
pub type Wide<L> = <L as Vectors<u64>>::Vector;

/// What does not depend on a width: vectors of one bit a lane, and the rounding.
#[allow(missing_docs, reason = "each is what its name says")]
pub trait Masks: Copy {
    type Mask: Copy;

    /// How float arithmetic and conversions round. Only [`Portable`] has a choice.
    #[inline(always)]
    fn rounding(self) -> Rounding {
        Rounding::Nearest
    }

    /// Whether float arithmetic gives the first NaN operand, quieted, or else the negative default
    /// NaN. x86 does, but a Rust compiler may swap the operands.
    #[inline(always)]
    fn orders_nans(self) -> bool {
        false
    }

    fn mask_splat(self, bit: bool) -> Self::Mask;
    fn mask_and(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_or(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn mask_xor(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    /// False only if no lane is set, so that work for rare values can be skipped. Always giving
    /// true changes no result.
    fn may_have_any(self, mask: Self::Mask) -> bool;
}

/// Vectors whose lanes are `Bits` wide, as integers and as IEEE floats.
///
/// Integers wrap, and shift counts are below the width. Which NaN a float primitive gives is up to
/// the host, so [`crate::value`] replaces it unless [`Masks::orders_nans`].
#[allow(missing_docs, reason = "each is what its name says")]
pub trait Vectors<Bits>: Masks {
    type Vector: Copy;

    fn splat(self, bits: Bits) -> Self::Vector;
    fn select(self, mask: Self::Mask, set: Self::Vector, clear: Self::Vector) -> Self::Vector;
    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left(self, a: Self::Vector, count: Self::Vector) -> Self::Vector;
    fn shift_right(self, a: Self::Vector, count: Self::Vector) -> Self::Vector;
    fn shift_right_signed(self, a: Self::Vector, count: Self::Vector) -> Self::Vector;
    fn equal(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn less(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn less_signed(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    /// Whether the unsigned sum does not fit.
    #[inline(always)]
    fn carry(self, a: Self::Vector, b: Self::Vector) -> Self::Mask {
        self.less(self.add(a, b), a)
    }

    fn float_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn float_sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn float_mul(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn float_div(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn float_fma(self, a: Self::Vector, b: Self::Vector, c: Self::Vector) -> Self::Vector;
    fn float_sqrt(self, a: Self::Vector) -> Self::Vector;
    /// Rounds to a whole number.
    fn float_whole(self, a: Self::Vector, rounding: Rounding) -> Self::Vector;
    fn float_equal(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn float_less(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn float_unordered(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
}

/// All primitives: both widths, and the ways between them.
pub trait Lanes: Vectors<u32> + Vectors<u64> {
    /// Makes 64-bit lanes of their halves.
    fn join(self, low: Word<Self>, high: Word<Self>) -> Wide<Self>;
    /// The low and the high halves.
    fn split(self, a: Wide<Self>) -> [Word<Self>; 2];
    /// The low half of the product.
    fn mul(self, a: Word<Self>, b: Word<Self>) -> Word<Self>;
    /// The low and the high half of the product.
    fn mul_wide(self, a: Word<Self>, b: Word<Self>, signed: bool) -> [Word<Self>; 2];
    /// The zeros above the highest one; 32 for 0.
    fn leading_zeros(self, a: Word<Self>) -> Word<Self>;
    /// The sum of the products of the four pairs of bytes. `signed` is for those of each factor.
    fn dot_bytes(self, a: Word<Self>, b: Word<Self>, signed: [bool; 2]) -> Word<Self>;
    /// [`Vectors::carry`] as 0 or 1. It stays in a vector, where a mask would be slow to add.
    #[inline(always)]
    fn carry_word(self, a: Word<Self>, b: Word<Self>) -> Word<Self> {
        let [a, b]: [U32<Self>; 2] = [Int(self, a), Int(self, b)];
        (((a & b) | ((a | b) & !(a + b))) >> 31).1
    }

    /// [`Vectors::shift_left`] by any count.
    #[inline(always)]
    fn shift_left_far(self, a: Word<Self>, count: Word<Self>) -> Word<Self> {
        let [a, count]: [U32<Self>; 2] = [Int(self, a), Int(self, count)];
        count.gt(31).select(0, a << count).1
    }
    /// [`Vectors::shift_right_signed`] by any count.
    #[inline(always)]
    fn shift_right_far(self, a: Word<Self>, count: Word<Self>) -> Word<Self> {
        let count: U32<Self> = Int(self, count);
        Vectors::<u32>::shift_right_signed(self, a, count.min(31).1)
    }

    /// Rounds down. Lanes that do not fit get any value.
    #[inline(always)]
    fn f32_floor_to_i32(self, a: Word<Self>) -> Word<Self> {
        self.f32_to_i32(Vectors::<u32>::float_whole(self, a, Rounding::Down))
    }
    /// Converts signed integers to f32.
    fn i32_to_f32(self, a: Word<Self>) -> Word<Self>;
    /// Converts signed integers to f64.
    fn i32_to_f64(self, a: Word<Self>) -> Wide<Self>;
    /// Truncates. Lanes that do not fit get any value.
    fn f32_to_i32(self, a: Word<Self>) -> Word<Self>;
    /// Truncates. Lanes that do not fit get any value.
    fn f64_to_i32(self, a: Wide<Self>) -> Word<Self>;
    /// Widens. A NaN is quieted and keeps its sign and the top of its payload, as in the next three.
    fn f32_to_f64(self, a: Word<Self>) -> Wide<Self>;
    /// Narrows.
    fn f64_to_f32(self, a: Wide<Self>) -> Word<Self>;
    /// Widens the low 16 bits.
    fn f16_to_f32(self, a: Word<Self>) -> Word<Self>;
    /// Narrows into the low 16 bits, and clears the others.
    fn f32_to_f16(self, a: Word<Self>) -> Word<Self>;
}
