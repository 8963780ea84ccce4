//! Lanes that tell a [`Builder`] what is asked of them, instead of computing it.

use core::cell::Cell;

use super::{Lanes, Masks, Primitive, Vectors};
use crate::Rounding;
use crate::registers::{Source, Word};
use crate::value::Bits;

/// A builder's name for a value. It gets 0 in the place of an input that a primitive does not have.
pub type Id = u16;

/// What a recorded step is written to, such as a compiler.
pub trait Builder {
    /// The same 32 or 64 bits in every lane, or as a mask 0 or 1.
    fn constant(&mut self, bits: u64, wide: bool) -> Id;
    /// What [`Primitive::evaluate`] gives, NaNs included.
    fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id;
    /// As [`Masks::may_have_any`].
    fn may_have_any(&mut self, mask: Id) -> bool;
    /// The low and the high word of a source.
    fn source(&mut self, words: [Source; 2]) -> [Id; 2];
    /// A lane mask, or SCC.
    fn mask(&mut self, word: Word) -> Id;
    /// Each lane's number.
    fn lane_numbers(&mut self) -> Id;
}

#[derive(Clone, Copy)]
pub struct Recorder<'a>(pub &'a Cell<Option<&'a mut dyn Builder>>);

impl Recorder<'_> {
    #[inline(always)]
    pub fn tell<T: Default>(self, call: impl FnOnce(&mut dyn Builder) -> T) -> T {
        let Some(builder) = self.0.take() else { return T::default() };
        let result = call(builder);
        self.0.set(Some(builder));
        result
    }

    #[inline(never)]
    fn apply(self, primitive: Primitive, wide: bool, [a, b, c]: [Id; 3]) -> Id {
        self.tell(|builder| builder.apply(primitive, wide, [a, b, c]))
    }

    #[inline(never)]
    fn constant(self, bits: u64, wide: bool) -> Id {
        self.tell(|builder| builder.constant(bits, wide))
    }
}

/// Methods that each record one primitive.
macro_rules! recorded {
    ($wide:expr; $($method:ident($($input:ident),*) = $variant:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, $($input: Id),*) -> Id {
            let [a, b, c, ..] = [$($input,)* 0, 0];
            self.apply(Primitive::$variant, $wide, [a, b, c])
        }
    )*};
}

impl Masks for Recorder<'_> {
    type Mask = Id;

    recorded! {
        false;
        mask_and(a, b) = And;
        mask_or(a, b) = Or;
        mask_xor(a, b) = Xor;
    }

    fn orders_nans(self) -> bool {
        true
    }

    fn mask_splat(self, bit: bool) -> Id {
        self.constant(bit.into(), false)
    }

    fn may_have_any(self, mask: Id) -> bool {
        self.tell(|builder| builder.may_have_any(mask))
    }
}

impl<B: Bits + Into<u64>> Vectors<B> for Recorder<'_> {
    type Vector = Id;

    recorded! {
        B::WIDTH == 64;
        select(mask, set, clear) = Select;
        and(a, b) = And;
        or(a, b) = Or;
        xor(a, b) = Xor;
        add(a, b) = Add;
        sub(a, b) = Sub;
        shift_left(a, b) = ShiftLeft;
        shift_right(a, b) = ShiftRight;
        shift_right_signed(a, b) = ShiftRightSigned;
        equal(a, b) = Equal;
        less(a, b) = Less;
        less_signed(a, b) = LessSigned;
        carry(a, b) = Carry;
        float_add(a, b) = FloatAdd;
        float_sub(a, b) = FloatSub;
        float_mul(a, b) = FloatMul;
        float_div(a, b) = FloatDiv;
        float_fma(a, b, c) = FloatFma;
        float_sqrt(a) = FloatSqrt;
        float_equal(a, b) = FloatEqual;
        float_less(a, b) = FloatLess;
        float_unordered(a, b) = FloatUnordered;
    }

    #[inline(always)]
    fn splat(self, bits: B) -> Id {
        self.constant(bits.into(), B::WIDTH == 64)
    }

    fn float_whole(self, a: Id, rounding: Rounding) -> Id {
        self.apply(Primitive::FloatWhole(rounding), B::WIDTH == 64, [a, 0, 0])
    }
}

impl Lanes for Recorder<'_> {
    recorded! {
        false;
        join(low, high) = Join;
        mul(a, b) = Mul;
        leading_zeros(a) = LeadingZeros;
        i32_to_f32(a) = I32ToF32;
        i32_to_f64(a) = I32ToF64;
        f32_to_i32(a) = F32ToI32;
        f64_to_i32(a) = F64ToI32;
        f32_to_f64(a) = F32ToF64;
        f64_to_f32(a) = F64ToF32;
        f16_to_f32(a) = F16ToF32;
        f32_to_f16(a) = F32ToF16;
    }

    fn split(self, a: Id) -> [Id; 2] {
        [
            self.apply(Primitive::Low, false, [a, 0, 0]),
            self.apply(Primitive::High, false, [a, 0, 0]),
        ]
    }

    fn dot_bytes(self, a: Id, b: Id, signed: [bool; 2]) -> Id {
        self.apply(Primitive::DotBytes { signed }, false, [a, b, 0])
    }

    fn carry_word(self, a: Id, b: Id) -> Id {
        let carry = self.apply(Primitive::Carry, false, [a, b, 0]);
        let [one, zero] = [1, 0].map(|bits| self.constant(bits, false));
        self.apply(Primitive::Select, false, [carry, one, zero])
    }

    fn mul_wide(self, a: Id, b: Id, signed: bool) -> [Id; 2] {
        [self.mul(a, b), self.apply(Primitive::MulHigh { signed }, false, [a, b, 0])]
    }
}
