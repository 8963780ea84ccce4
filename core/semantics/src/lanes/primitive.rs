//! The primitives, as data.

use super::{Lanes, Portable, Vectors};
use crate::Rounding;
use crate::value::{Bits, Float};

/// A method of [`Lanes`], or one half of a method that has two results. The three bitwise ones
/// also stand for those on masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each is its method")]
pub enum Primitive {
    Select,
    And,
    Or,
    Xor,
    Add,
    Sub,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    Equal,
    Less,
    LessSigned,
    Carry,
    FloatAdd,
    FloatSub,
    FloatMul,
    FloatDiv,
    FloatFma,
    FloatSqrt,
    FloatWhole(Rounding),
    FloatEqual,
    FloatLess,
    FloatUnordered,
    Join,
    Low,
    High,
    Mul,
    MulHigh { signed: bool },
    LeadingZeros,
    DotBytes { signed: [bool; 2] },
    I32ToF32,
    I32ToF64,
    F32ToI32,
    F64ToI32,
    F32ToF64,
    F64ToF32,
    F16ToF32,
    F32ToF16,
}

impl Primitive {
    /// The result in one lane, where a mask is 0 or 1. `wide` picks the 64-bit form. NaNs are as
    /// [`Masks::orders_nans`](super::Masks::orders_nans) says.
    #[inline]
    pub fn evaluate(self, wide: bool, inputs: [u64; 3]) -> u64 {
        let lanes = Portable::default();
        if wide {
            self.evaluate_as::<u64>(lanes, inputs)
        } else {
            self.evaluate_as::<u32>(lanes, inputs)
        }
    }

    #[inline]
    fn evaluate_as<B: Bits + Into<u64>>(
        self,
        lanes: impl Vectors<B, Vector = B, Mask = bool>,
        inputs: [u64; 3],
    ) -> u64 {
        let [a, b, c] = inputs.map(B::truncate);
        let float = |bits: B| Float(lanes, bits);
        match self {
            Self::Select => lanes.select(inputs[0] != 0, b, c).into(),
            Self::And => lanes.and(a, b).into(),
            Self::Or => lanes.or(a, b).into(),
            Self::Xor => lanes.xor(a, b).into(),
            Self::Add => lanes.add(a, b).into(),
            Self::Sub => lanes.sub(a, b).into(),
            Self::ShiftLeft => lanes.shift_left(a, b).into(),
            Self::ShiftRight => lanes.shift_right(a, b).into(),
            Self::ShiftRightSigned => lanes.shift_right_signed(a, b).into(),
            Self::Equal => lanes.equal(a, b).into(),
            Self::Less => lanes.less(a, b).into(),
            Self::LessSigned => lanes.less_signed(a, b).into(),
            Self::Carry => lanes.carry(a, b).into(),
            Self::FloatAdd => (float(a) + float(b)).1.into(),
            Self::FloatSub => (float(a) - float(b)).1.into(),
            Self::FloatMul => (float(a) * float(b)).1.into(),
            Self::FloatDiv => (float(a) / float(b)).1.into(),
            Self::FloatFma => float(a).fma(float(b), float(c)).1.into(),
            Self::FloatSqrt => float(a).sqrt().1.into(),
            Self::FloatWhole(rounding) => float(a).whole(rounding).1.into(),
            Self::FloatEqual => lanes.float_equal(a, b).into(),
            Self::FloatLess => lanes.float_less(a, b).into(),
            Self::FloatUnordered => lanes.float_unordered(a, b).into(),
            _ => self.evaluate_mixed(inputs[0], inputs[1] as u32),
        }
    }

    #[inline]
    fn evaluate_mixed(self, wide: u64, b: u32) -> u64 {
        let lanes = Portable::default();
        let a = wide as u32;
        let word = match self {
            Self::Join => return lanes.join(a, b),
            Self::I32ToF64 => return lanes.i32_to_f64(a),
            Self::F32ToF64 => return lanes.f32_to_f64(a),
            Self::High => lanes.split(wide)[1],
            Self::Mul => lanes.mul(a, b),
            Self::MulHigh { signed } => lanes.mul_wide(a, b, signed)[1],
            Self::LeadingZeros => lanes.leading_zeros(a),
            Self::DotBytes { signed } => lanes.dot_bytes(a, b, signed),
            Self::I32ToF32 => lanes.i32_to_f32(a),
            Self::F32ToI32 => lanes.f32_to_i32(a),
            Self::F64ToI32 => lanes.f64_to_i32(wide),
            Self::F64ToF32 => lanes.f64_to_f32(wide),
            Self::F16ToF32 => lanes.f16_to_f32(a),
            Self::F32ToF16 => lanes.f32_to_f16(a),
            _ => lanes.split(wide)[0],
        };
        word.into()
    }
}
