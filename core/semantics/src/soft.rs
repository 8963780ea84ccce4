//! Exact float arithmetic in software, on bit patterns, for any format and rounding.
//!
//! It serves what the host has no instruction for. Bits above a format's width are ignored.

use rocjitsu_isa::{Features, NumberType};

use crate::Rounding;

/// A binary float format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Float {
    exponent_bits: u8,
    fraction_bits: u8,
    specials: Specials,
}

/// Which patterns of a format are not numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Specials {
    /// The highest exponent holds the infinities and the NaNs.
    Ieee,
    /// The highest magnitude is NaN.
    HighestIsNan,
    /// Minus zero is NaN, and the bias is one more than usual.
    MinusZeroIsNan,
    /// Every pattern is a number.
    None,
}

/// `significand * 2 ^ exponent`, with a sign.
#[derive(Clone, Copy)]
struct Number {
    negative: bool,
    significand: u128,
    exponent: i32,
}

#[derive(Clone, Copy)]
enum Value {
    Finite(Number),
    Infinite {
        negative: bool,
    },
    /// The payload stands at the top of its 64 bits.
    Nan {
        negative: bool,
        payload: u64,
    },
}

impl Float {
    /// IEEE binary64.
    pub const F64: Self = Self::new(11, 52, Specials::Ieee);
    /// IEEE binary32.
    pub const F32: Self = Self::new(8, 23, Specials::Ieee);
    /// IEEE binary16.
    pub const F16: Self = Self::new(5, 10, Specials::Ieee);
    /// The top half of binary32.
    pub const BF16: Self = Self::new(8, 7, Specials::Ieee);
    /// gfx942's E4M3: up to 240, with one zero and one NaN.
    pub const FP8_FNUZ: Self = Self::new(4, 3, Specials::MinusZeroIsNan);
    /// gfx942's E5M2: up to 57344, with one zero and one NaN.
    pub const BF8_FNUZ: Self = Self::new(5, 2, Specials::MinusZeroIsNan);
    /// OCP E4M3: up to 448, with NaNs but no infinity.
    pub const FP8_OCP: Self = Self::new(4, 3, Specials::HighestIsNan);
    /// OCP E5M2: the top half of binary16.
    pub const BF8_OCP: Self = Self::new(5, 2, Specials::Ieee);
    /// gfx125x's format of scales: up to 114688, with one NaN. Its byte has no room for the sign.
    pub const E5M3: Self = Self::new(5, 3, Specials::HighestIsNan);
    /// OCP E2M3: up to 7.5, all finite.
    pub const FP6: Self = Self::new(2, 3, Specials::None);
    /// OCP E3M2: up to 28, all finite.
    pub const BF6: Self = Self::new(3, 2, Specials::None);
    /// OCP E2M1: up to 6, all finite.
    pub const FP4: Self = Self::new(2, 1, Specials::None);

    const fn new(exponent_bits: u8, fraction_bits: u8, specials: Specials) -> Self {
        Self { exponent_bits, fraction_bits, specials }
    }

    /// The format that a target means by a type, if that is one float.
    pub fn of(number: NumberType, features: &Features) -> Option<Self> {
        Some(match number {
            NumberType::F64 => Self::F64,
            NumberType::F32 => Self::F32,
            NumberType::F16 => Self::F16,
            NumberType::Bf16 => Self::BF16,
            NumberType::Fp8 if features.ocp_fp8 => Self::FP8_OCP,
            NumberType::Bf8 if features.ocp_fp8 => Self::BF8_OCP,
            NumberType::Fp8 => Self::FP8_FNUZ,
            NumberType::Bf8 => Self::BF8_FNUZ,
            NumberType::Fp6 => Self::FP6,
            NumberType::Bf6 => Self::BF6,
            NumberType::Fp4 => Self::FP4,
            _ => return None,
        })
    }

    /// The width of a value.
    pub const fn bits(self) -> u32 {
        1 + self.exponent_bits as u32 + self.fraction_bits()
    }

    /// The width of the fraction field.
    pub const fn fraction_bits(self) -> u32 {
        self.fraction_bits as u32
    }

    /// The exponent field of 1.0.
    pub const fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
            + matches!(self.specials, Specials::MinusZeroIsNan) as i32
    }

    /// The sign bit.
    pub const fn sign(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// The largest finite value.
    pub const fn largest(self) -> u64 {
        let highest = self.sign() - 1;
        match self.specials {
            Specials::Ieee => highest - (1 << self.fraction_bits),
            Specials::HighestIsNan => highest - 1,
            Specials::MinusZeroIsNan | Specials::None => highest,
        }
    }

    /// Whether a pattern is a NaN.
    pub const fn is_nan(self, bits: u64) -> bool {
        matches!(self.unpack(bits), Value::Nan { .. })
    }

    /// Whether a pattern is neither a NaN nor an infinity.
    pub const fn is_finite(self, bits: u64) -> bool {
        matches!(self.unpack(bits), Value::Finite(_))
    }

    /// The weight of a denormal's last bit, as an exponent.
    const fn least_exponent(self) -> i32 {
        1 - self.bias() - self.fraction_bits as i32
    }

    const fn unpack(self, bits: u64) -> Value {
        let negative = bits & self.sign() != 0;
        let magnitude = bits & (self.sign() - 1);
        let unit = 1 << self.fraction_bits;
        let field = (magnitude >> self.fraction_bits) as i32;
        let fraction = magnitude & (unit - 1);
        match (self.specials, magnitude > self.largest()) {
            (Specials::MinusZeroIsNan, _) if negative && magnitude == 0 => {
                Value::Nan { negative, payload: 0 }
            }
            (Specials::Ieee, true) if fraction == 0 => Value::Infinite { negative },
            (Specials::Ieee, true) => {
                Value::Nan { negative, payload: fraction << (64 - self.fraction_bits) }
            }
            (_, true) => Value::Nan { negative, payload: 0 },
            (_, false) => {
                let normal = field != 0;
                Value::Finite(Number {
                    negative,
                    significand: (fraction + unit * normal as u64) as u128,
                    exponent: self.least_exponent() + field - normal as i32,
                })
            }
        }
    }

    /// A format without infinities takes NaN for them, and one without NaNs its largest value.
    const fn pack(self, value: Value, rounding: Rounding) -> u64 {
        let (negative, fraction) = match value {
            Value::Finite(number) => return self.round(number, rounding),
            Value::Infinite { negative } => (negative, 0),
            Value::Nan { negative, payload } => {
                (negative, (payload | 1 << 63) >> (64 - self.fraction_bits))
            }
        };
        let magnitude = match self.specials {
            Specials::Ieee => (self.largest() + 1) | fraction,
            Specials::MinusZeroIsNan => return self.sign(),
            Specials::HighestIsNan | Specials::None => self.sign() - 1,
        };
        magnitude | (self.sign() * negative as u64)
    }

    /// Rounds a number whose significand is below 2 ^ 127.
    const fn round(self, number: Number, rounding: Rounding) -> u64 {
        let Number { negative, significand, exponent } = number;
        let outward =
            matches!((rounding, negative), (Rounding::Up, false) | (Rounding::Down, true));
        let nearest = matches!(rounding, Rounding::Nearest);

        let top = exponent + 127 - significand.leading_zeros() as i32;
        let mut last = top - self.fraction_bits as i32;
        if last < self.least_exponent() || significand == 0 {
            last = self.least_exponent();
        }
        // Two bits stay below the last place: the half, and whether anything is below that.
        let quarters = shift_sticky(significand, last - 2 - exponent);
        let increment = if nearest { 1 + (quarters >> 2 & 1) } else { 3 * outward as u128 };
        // The leading one, and a carry out of it, add themselves to the exponent field.
        let field = ((last - self.least_exponent()) as u128) << self.fraction_bits;
        let magnitude = field + ((quarters + increment) >> 2);

        let sign = self.sign() * negative as u64;
        if magnitude == 0 && matches!(self.specials, Specials::MinusZeroIsNan) {
            0
        } else if magnitude <= self.largest() as u128 {
            sign | magnitude as u64
        } else if nearest || outward {
            self.pack(Value::Infinite { negative }, rounding)
        } else {
            sign | self.largest()
        }
    }
}

/// Shifts right, and sets the lowest bit if any one is lost. A negative count shifts left.
const fn shift_sticky(value: u128, count: i32) -> u128 {
    match count {
        ..=0 => value.wrapping_shl(count.unsigned_abs()),
        1..128 => value >> count | (value << (128 - count) != 0) as u128,
        128.. => (value != 0) as u128,
    }
}

impl Number {
    /// The same number with its leading one at bit 125, which leaves room for a carry above and at
    /// least 20 zeros below.
    fn normalised(self) -> Self {
        let shift = self.significand.leading_zeros().saturating_sub(2);
        let exponent = self.exponent - shift as i32;
        Self { significand: self.significand << shift, exponent, ..self }
    }

    /// The sum, exact enough to be rounded once.
    fn plus(self, other: Self, rounding: Rounding) -> Self {
        let mut sum = match (self.significand, other.significand) {
            (_, 0) => self,
            (0, _) => other,
            _ => {
                let a = self.normalised();
                let b = other.normalised();
                let ordered = (a.exponent, a.significand) >= (b.exponent, b.significand);
                let (large, small) = if ordered { (a, b) } else { (b, a) };
                let term = shift_sticky(small.significand, large.exponent - small.exponent);
                let term = if a.negative == b.negative { term } else { term.wrapping_neg() };
                Self { significand: large.significand.wrapping_add(term), ..large }
            }
        };
        if sum.significand == 0 && self.negative != other.negative {
            sum.negative = rounding == Rounding::Down;
        }
        sum
    }
}

impl Value {
    const INVALID: Self = Self::Nan { negative: false, payload: 0 };

    fn is_negative(self) -> bool {
        match self {
            Self::Finite(Number { negative, .. })
            | Self::Infinite { negative }
            | Self::Nan { negative, .. } => negative,
        }
    }

    fn times(self, other: Self) -> Self {
        let negative = self.is_negative() != other.is_negative();
        match (self, other) {
            (nan @ Self::Nan { .. }, _) | (_, nan @ Self::Nan { .. }) => nan,
            (Self::Finite(a), Self::Finite(b)) => Self::Finite(Number {
                negative,
                significand: a.significand * b.significand,
                exponent: a.exponent + b.exponent,
            }),
            (Self::Finite(Number { significand: 0, .. }), _)
            | (_, Self::Finite(Number { significand: 0, .. })) => Self::INVALID,
            _ => Self::Infinite { negative },
        }
    }

    fn plus(self, other: Self, rounding: Rounding) -> Self {
        match (self, other) {
            (nan @ Self::Nan { .. }, _) | (_, nan @ Self::Nan { .. }) => nan,
            (Self::Finite(a), Self::Finite(b)) => Self::Finite(a.plus(b, rounding)),
            (infinite, Self::Finite(_)) | (Self::Finite(_), infinite) => infinite,
            _ if self.is_negative() == other.is_negative() => self,
            _ => Self::INVALID,
        }
    }
}

/// `a * b + c`, rounded once.
pub fn fma(format: Float, a: u64, b: u64, c: u64, rounding: Rounding) -> u64 {
    let product = format.unpack(a).times(format.unpack(b));
    format.pack(product.plus(format.unpack(c), rounding), rounding)
}

/// `a + b`.
pub fn add(format: Float, a: u64, b: u64, rounding: Rounding) -> u64 {
    format.pack(format.unpack(a).plus(format.unpack(b), rounding), rounding)
}

/// `a * b`.
pub fn mul(format: Float, a: u64, b: u64, rounding: Rounding) -> u64 {
    format.pack(format.unpack(a).times(format.unpack(b)), rounding)
}

/// A value in another format.
///
/// A NaN is quieted, and keeps its sign and the top of its payload where the format has room. In a
/// format without infinities, NaN stands for them; in one without NaNs, the largest value does.
pub const fn convert(from: Float, to: Float, bits: u64, rounding: Rounding) -> u64 {
    to.pack(from.unpack(bits), rounding)
}

/// `bits * 2 ^ exponent`.
pub fn scale(format: Float, bits: u64, exponent: i32, rounding: Rounding) -> u64 {
    convert_scaled(format, format, bits, exponent, rounding)
}

/// `bits * 2 ^ exponent` in another format, rounded once.
pub fn convert_scaled(from: Float, to: Float, bits: u64, exponent: i32, rounding: Rounding) -> u64 {
    /// Enough to carry any value out of the range of any format.
    const FAR: i32 = 1 << 12;
    let mut value = from.unpack(bits);
    if let Value::Finite(number) = &mut value {
        number.exponent += exponent.clamp(-FAR, FAR);
    }
    to.pack(value, rounding)
}
