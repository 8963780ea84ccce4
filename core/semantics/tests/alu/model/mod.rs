//! What is known of each ALU instruction, in plain arithmetic on one lane at a time.
//!
//! It shares no code with the simulator but `soft`, which has its own tests against the CPU.

mod conversions;
mod dot;
mod float;
mod integer;
mod lanes;
mod operands;
mod scalar;
mod vector;

use rocjitsu_isa::{Instruction, Modifier, Role};
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::soft::{self, Float};

use crate::wave::{Wave, row};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Type {
    Unsigned(u32),
    Signed(u32),
    Float(Float),
}

impl Type {
    pub const F16: Self = Self::Float(Float::F16);
    pub const BF16: Self = Self::Float(Float::BF16);
    pub const F32: Self = Self::Float(Float::F32);
    pub const F64: Self = Self::Float(Float::F64);

    fn named(word: &str, is_ocp: bool) -> Option<Self> {
        Some(match word {
            "f16" => Self::F16,
            "bf16" => Self::BF16,
            "f32" => Self::F32,
            "f64" => Self::F64,
            "fp8" => Self::Float(if is_ocp { Float::FP8_OCP } else { Float::FP8_FNUZ }),
            "bf8" => Self::Float(if is_ocp { Float::BF8_OCP } else { Float::BF8_FNUZ }),
            "fp6" => Self::Float(Float::FP6),
            "bf6" => Self::Float(Float::BF6),
            "fp4" => Self::Float(Float::FP4),
            "iu8" | "iu4" => Self::Signed(word[2..].parse().ok()?),
            _ if word.starts_with('i') => Self::Signed(word[1..].parse().ok()?),
            _ => Self::Unsigned(word.strip_prefix(['u', 'b'])?.parse().ok()?),
        })
    }

    pub fn bits(self) -> u32 {
        match self {
            Self::Unsigned(bits) | Self::Signed(bits) => bits,
            Self::Float(format) => format.bits(),
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::Float(_))
    }

    pub fn is_small(self) -> bool {
        self.is_float() && self.bits() <= 8
    }

    /// An integer type as wide as `bits`, and signed if this one is.
    fn resized(self, bits: u32) -> Self {
        if matches!(self, Self::Signed(_)) { Self::Signed(bits) } else { Self::Unsigned(bits) }
    }

    /// A 16-bit type in place of a word that holds one.
    fn halved(self) -> Self {
        if self.bits() == 16 { self } else { self.resized(16) }
    }

    fn integer(self, bits: u64) -> i128 {
        let top = u128::from(bits) << (128 - self.bits());
        let shift = 128 - self.bits();
        if matches!(self, Self::Signed(_)) { top as i128 >> shift } else { (top >> shift) as i128 }
    }

    fn saturated(self, number: i128) -> i128 {
        let least = if matches!(self, Self::Signed(_)) { -1 << (self.bits() - 1) } else { 0 };
        number.clamp(least, least + (1 << self.bits()) - 1)
    }

    pub fn number(self, bits: u64) -> f64 {
        match self {
            Self::Float(format) => {
                f64::from_bits(soft::convert(format, Float::F64, bits, Rounding::Nearest))
            }
            _ => self.integer(bits) as f64,
        }
    }

    fn format(self) -> Float {
        let Self::Float(format) = self else { panic!("{self:?} is no float") };
        format
    }

    pub fn rounded(self, number: f64, rounding: Rounding) -> u64 {
        soft::convert(Float::F64, self.format(), number.to_bits(), rounding)
    }

    fn flushed(self, number: f64) -> f64 {
        let least = 2f64.powi(1 - self.format().bias());
        if number.abs() < least { 0f64.copysign(number) } else { number }
    }
}

/// An operation's name, taken apart: `v_mad_u64_u32` has the stem `mad`, a result and a source.
pub struct Name {
    pub stem: String,
    pub result: Type,
    pub source: Type,
}

impl Name {
    pub fn of(instruction: &Instruction) -> Self {
        let is_ocp = instruction.target().features().ocp_fp8;
        let words = instruction.op().name().split('_').skip(1).filter(|&word| word != "s");
        let types: Vec<_> = words.clone().filter_map(|word| Type::named(word, is_ocp)).collect();
        let stem: Vec<_> = words.filter(|word| Type::named(word, is_ocp).is_none()).collect();
        let [result, source] =
            [types.first(), types.last()].map(|it| *it.unwrap_or(&Type::Unsigned(32)));
        Self { stem: stem.join("_"), result, source }
    }
}

/// One instruction at work.
pub struct Model<'a> {
    instruction: &'a Instruction,
    name: &'a Name,
    before: &'a Wave,
    /// The simulator's result. Where several are right, such as NaNs, the model takes this one.
    actual: &'a Wave,
    after: Wave,
}

/// Whether the manual forbids an instruction that can be encoded.
pub fn is_undefined(instruction: &Instruction) -> bool {
    let results =
        instruction.partner().map(|other| [*instruction, other].map(|it| it.own_usage().writes));
    let is_reserved = instruction.modifier(Modifier::ScaleSel).is_some_and(|choice| choice >= 12)
        && Name::of(instruction).source.bits() == 8;
    let needs_vgprs = instruction.modifier(Modifier::ScaleSel).is_some()
        && instruction.operand(Role::Src0).is_some_and(|it| it.dwords > 1 && row(it).is_none());
    is_reserved
        || needs_vgprs
        || results.is_some_and(|[first, second]| !(first & second).is_empty())
}

pub fn expect(instruction: &Instruction, before: &Wave, actual: &Wave) -> Wave {
    instruction.parts().fold(before.clone(), |after, instruction| {
        let (instruction, name) = (&instruction, &Name::of(&instruction));
        let mut model = Model { instruction, name, before, actual, after };
        let is_scalar = instruction.mnemonic().trim_start_matches("v_").starts_with("s_");
        if is_scalar && (name.source.is_float() || name.result.is_float()) {
            model.scalar_float();
        } else if is_scalar {
            model.scalar();
        } else if !model.across_lanes() {
            model.vector();
        }
        model.after
    })
}
