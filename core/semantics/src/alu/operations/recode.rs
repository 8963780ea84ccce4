//! The one operation behind the conversions of 8-, 6- and 4-bit floats and the stochastic ones.
//!
//! It takes an element out of two words, passes it through f32, and puts it into two others.

use bitfield_struct::bitfield;

use super::float::two_to;
use crate::Rounding;
use crate::alu::ports::*;
use crate::lanes::Lanes;
use crate::soft::{self, Float};
use crate::value::{self, Compare};

/// The formats that a [`Recoding`] numbers.
pub const FORMATS: [Float; 11] = [
    Float::F32,
    Float::F16,
    Float::BF16,
    Float::FP8_OCP,
    Float::BF8_OCP,
    Float::FP8_FNUZ,
    Float::BF8_FNUZ,
    Float::FP6,
    Float::BF6,
    Float::FP4,
    Float::E5M3,
];

/// The operation's selector.
#[bitfield(u32)]
pub struct Recoding {
    #[bits(4)]
    pub from: usize,
    #[bits(4)]
    pub to: usize,
    /// Where the element starts, in bits.
    #[bits(5)]
    pub from_offset: u32,
    #[bits(5)]
    pub to_offset: u32,
    /// Widening multiplies by the scale, and narrowing divides by it.
    pub is_scaled: bool,
    pub is_stochastic: bool,
    /// Only one half of the random word counts, and which.
    pub splits_random: bool,
    pub takes_high_random: bool,
    /// A NaN gives a negative one.
    pub has_negative_nans: bool,
    /// `FP16_OVFL` leaves an infinity alone, or makes it a NaN. Otherwise it saturates that too.
    pub keeps_infinities: bool,
    pub spoils_infinities: bool,
    #[bits(7)]
    __: u32,
}

/// What the lanes need to know of a format.
#[derive(Clone, Copy)]
pub struct BitFields {
    pub format: Float,
    /// What an infinity and a NaN become, without a sign.
    infinity: u64,
    nan: u64,
    /// The sign bit, or 0 if it is not stored.
    sign: u64,
    /// The bits that a value takes in a register.
    pub width: u32,
}

const BIT_FIELDS: [BitFields; 16] = {
    let mut all = [BitFields::of(Float::F32); 16];
    let mut index = 0;
    while index < FORMATS.len() {
        all[index] = BitFields::of(FORMATS[index]);
        index += 1;
    }
    all
};

impl BitFields {
    pub const fn of(format: Float) -> Self {
        let infinity = soft::convert(Float::F32, format, 0x7f80_0000, Rounding::Nearest);
        let is_signed = format.bits() != Float::E5M3.bits();
        Self {
            format,
            sign: if is_signed { format.sign() } else { 0 },
            width: format.bits() - !is_signed as u32,
            infinity,
            nan: soft::convert(Float::F32, format, 0x7fc0_0000, Rounding::Nearest),
        }
    }

    inlined! {
        /// How many of f32's fraction bits the format lacks.
        fn dropped(self) -> u64 { 23 - u64::from(self.format.fraction_bits()) }
        /// What its exponent field is short of f32's.
        fn rebias(self) -> u64 { (127 - self.format.bias()) as u64 }
        fn sign_shift(self) -> u64 { 32 - u64::from(self.format.bits()) }
    }

    #[inline(always)]
    pub fn widen<L: Lanes>(self, bits: value::U32<L>) -> value::F32<L> {
        let Self { format, infinity, nan, .. } = self;
        let magnitude = bits & (format.sign() - 1);
        let sign = bits & self.sign;
        if self.rebias() == 0 {
            return (bits << self.sign_shift()).as_float();
        }
        let normal = ((magnitude << self.dropped()) + (self.rebias() << 23)).as_float();
        let unit =
            normal.power_of_two(1 - i64::from(format.bias()) - i64::from(format.fraction_bits()));
        let mut number = magnitude
            .lt(1 << format.fraction_bits())
            .select(magnitude.signed().to_f32() * unit, normal);
        let is_nan = if nan == format.sign() {
            (magnitude | sign).eq(nan)
        } else {
            magnitude.gt(format.largest())
        };
        number = is_nan.select(f64::NAN, number);
        if infinity != nan {
            number = magnitude.eq(infinity).select(f64::INFINITY, number);
        }
        (number.bits() | (sign << self.sign_shift())).as_float()
    }

    /// Rounds to the nearest, or adds the top of `random` to what is dropped and truncates.
    #[inline(always)]
    fn narrow<L: Lanes>(
        self,
        number: value::F32<L>,
        random: Option<value::U32<L>>,
        saturates: bool,
        keeps_infinities: bool,
    ) -> value::U32<L> {
        let Self { format, infinity, nan, .. } = self;
        let dropped = self.dropped();
        if dropped == 0 {
            return number.bits();
        }
        // Bring the exponent to the format's, with a denormal's digits shifted into their places.
        let exponent = number.exponent().max(1);
        let lowered = exponent.min(self.rebias() + 1);
        let digits = number.abs().bits() - ((lowered - 1) << 23).unsigned();
        let shift = (-lowered + (self.rebias() + 1)).min(31).unsigned();
        let kept = digits >> shift;
        let magnitude = match random {
            Some(random) => (kept + (random >> (32 - dropped))) >> dropped,
            None => {
                let sticky = kept | (kept << shift).lg(digits).count();
                (sticky + ((1 << (dropped - 1)) - 1) + ((sticky >> dropped) & 1)) >> dropped
            }
        };
        let mut overflow = magnitude.of(if saturates { format.largest() } else { infinity });
        if keeps_infinities {
            overflow = number.is_infinite().select(infinity, overflow);
        }
        let bits =
            number.is_nan().select(nan, magnitude.gt(format.largest()).select(overflow, magnitude));
        let signed = bits | ((number.bits() >> self.sign_shift()) & self.sign);
        if nan == format.sign() { bits.eq(0).select(0, signed) } else { signed }
    }
}

/// Two to the power in a float's exponent field, or to its negative. The highest field is NaN.
#[inline(always)]
fn factor<L: Lanes>(scale: value::U32<L>, divides: bool) -> value::F32<L> {
    let field = scale.as_float().exponent();
    let power = if divides { -field + 127 } else { field - 127 };
    let least = f64::from(f32::MIN_POSITIVE) / 2.0;
    field.eq(255).select(f64::NAN, power.lt(-126i64 as u64).select(least, two_to(power)))
}

/// Puts a byte of E8M0 where an f32 has its exponent. The selector's two bytes name the one for
/// each half of the wave.
pub struct BlockScale;

operation!(BlockScale(scales: U32, lane: Lane, selector: Selector) -> U32 = {
    let [low, high, ..] = selector.to_le_bytes().map(|byte| u64::from(byte % 4));
    let scale = if low == high { scales.byte(low) } else { lane.has(16).select(scales.byte(high), scales.byte(low)) };
    scale << 23
});

pub struct Recode;

// The second source is the scale and the random bits, and the third is what the result goes into.
operation!(Recode(words: U64, extras: SplitU64, old: U64, selector: Selector, mode: Mode) -> U64 = {
    let how = Recoding::from_bits(selector);
    let from = BIT_FIELDS[how.from() % 16];
    let to = BIT_FIELDS[how.to() % 16];
    let mut number = from.widen((words >> u64::from(how.from_offset())).low());
    if from.dropped() == 0 && mode.denormals_32() & 1 == 0 {
        number = number.flushed();
    }
    if how.spoils_infinities() && mode.fp16_overflow() {
        number = number.is_infinite().select(number.default_nan(), number);
    }
    if how.is_scaled() {
        number = number * factor(extras.low, to.format.bits() < from.format.bits());
    }
    if to.dropped() == 0 && mode.flushes_32() {
        number = number.flushed();
    }
    if how.has_negative_nans() {
        number = number.is_nan().select(number.default_nan(), number);
    }
    let random = match (how.splits_random(), how.takes_high_random()) {
        (false, _) => extras.high,
        (true, false) => extras.high << 16,
        (true, true) => extras.high & 0xffff_0000,
    };
    let random = how.is_stochastic().then_some(random);
    let bits = to.narrow(number, random, mode.fp16_overflow(), how.keeps_infinities());
    let mask = ((1 << to.width) - 1) << how.to_offset();
    (old & !mask) | (bits.widen() << u64::from(how.to_offset()))
});
