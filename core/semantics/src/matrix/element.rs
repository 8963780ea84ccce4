//! The types of A and B, and how each widens to f32, which holds all their values exactly.

use rocjitsu_isa::{Features, NumberType};

use super::words;
use crate::lanes::{Lanes, Vectors, Word};
use crate::places::Format;
use crate::soft::Float;
use crate::summation::{least_normal, power_of_two};

/// The NaN of every f32 result.
pub const NAN: u32 = 0x7fc0_0000;
const SIGN: u32 = 1 << 31;

/// The type of a factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    F64,
    F32,
    /// f32 of which only ten bits of fraction count.
    Xf32,
    F16,
    Bf16,
    Integer {
        bits: u8,
        signed: bool,
    },
    /// A float of at most eight bits.
    Small(Float),
}

impl Element {
    /// What a target means by a type. Where a modifier gives the sign, it comes as unsigned.
    pub fn of(number: NumberType, features: &Features) -> Option<Self> {
        Some(match number {
            NumberType::F64 => Self::F64,
            NumberType::F32 => Self::F32,
            NumberType::Xf32 => Self::Xf32,
            NumberType::F16 => Self::F16,
            NumberType::Bf16 => Self::Bf16,
            NumberType::I32 => Self::Integer { bits: 32, signed: true },
            NumberType::I8 => Self::Integer { bits: 8, signed: true },
            NumberType::Iu8 => Self::Integer { bits: 8, signed: false },
            NumberType::Iu4 => Self::Integer { bits: 4, signed: false },
            _ => Self::Small(Float::of(number, features)?),
        })
    }

    pub const fn is_integer(self) -> bool {
        matches!(self, Self::Integer { .. })
    }

    pub const fn bits(self) -> u32 {
        match self {
            Self::F64 => 64,
            Self::F32 | Self::Xf32 => 32,
            Self::F16 | Self::Bf16 => 16,
            Self::Integer { bits, .. } => bits as u32,
            Self::Small(format) => format.bits(),
        }
    }

    /// How an inline constant becomes a value of C.
    pub const fn format(self) -> Format {
        match self {
            Self::F16 => Format::F16,
            Self::Bf16 => Format::Bf16,
            _ => Format::F32,
        }
    }

    /// The least normal value, as an f32.
    pub const fn least_normal(self) -> u32 {
        match self {
            Self::F16 => least_normal(Float::F16),
            Self::Small(format) => least_normal(format),
            _ => f32::MIN_POSITIVE.to_bits(),
        }
    }
}

/// Makes a zero of each value whose magnitude is below `least`.
#[inline(always)]
pub fn flush<W: Vectors<u32>>(words: W, value: W::Vector, least: u32) -> W::Vector {
    let small = words.less_signed(words.and(value, words.splat(!SIGN)), words.splat(least));
    words.select(small, words.and(value, words.splat(SIGN)), value)
}

/// Drops the fraction bits that xf32 lacks. A NaN stays one.
#[inline(always)]
pub fn truncate<W: Vectors<u32>>(words: W, value: W::Vector) -> W::Vector {
    let short = words.and(value, words.splat(u32::MAX << 13));
    words.select(words.float_unordered(value, value), value, short)
}

/// Widens the E8M0 scale in the byte that starts at `bit`.
#[inline(always)]
pub fn scale<W: Vectors<u32>>(words: W, word: W::Vector, bit: u8) -> W::Vector {
    let byte = words.and(words.shift_right(word, words.splat(bit.into())), words.splat(0xff));
    // The top bit of the fraction makes 2 ^ -127 of the lowest exponent, and NaN of the highest.
    let ends =
        words.mask_or(words.equal(byte, words.splat(0)), words.equal(byte, words.splat(0xff)));
    let fraction = words.select(ends, words.splat(1 << 22), words.splat(0));
    words.or(words.shift_left(byte, words.splat(23)), fraction)
}

/// Widens a small float by moving its fields into those of a host format, and mending the bias.
#[derive(Clone, Copy)]
pub struct Widener {
    /// The host format is f16 where that can hold every value, since some CPUs are slow to multiply
    /// denormals.
    through_f16: bool,
    shift: u32,
    fields: u32,
    factor: u32,
    /// The bits that tell a NaN which the host would miss, and what they hold in one.
    nan: (u32, u32),
}

impl Widener {
    #[inline(always)]
    pub fn new(format: Float) -> Self {
        let through_f16 = format != Float::BF8_FNUZ;
        let host = if through_f16 { Float::F16 } else { Float::F32 };
        let gap = host.fraction_bits() - format.fraction_bits();
        let magnitude = format.sign() as u32 - 1;
        Self {
            through_f16,
            shift: u32::BITS - format.bits() - gap,
            fields: host.sign() as u32 | magnitude << gap,
            factor: power_of_two(host.bias() - format.bias()),
            nan: match format {
                Float::FP8_FNUZ | Float::BF8_FNUZ => (0xff << 24, SIGN),
                Float::FP8_OCP => (0x7f << 24, 0x7f << 24),
                _ => (0, 1),
            },
        }
    }

    /// Widens the value at the top of each word.
    #[inline(always)]
    pub fn widen<L: Lanes>(self, lanes: L, top: Word<L>) -> Word<L> {
        let words = words(lanes);
        let moved = words.shift_right_signed(top, words.splat(self.shift));
        let host = words.and(moved, words.splat(self.fields));
        let single = if self.through_f16 { lanes.f16_to_f32(host) } else { host };
        let value = words.float_mul(single, words.splat(self.factor));
        let nan = words.equal(words.and(top, words.splat(self.nan.0)), words.splat(self.nan.1));
        words.select(nan, words.splat(NAN), value)
    }
}
