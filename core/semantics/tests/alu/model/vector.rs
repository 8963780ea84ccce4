//! A vector instruction: each lane's sources, and where its results go.

use rocjitsu_isa::{Encoding, Modifier, Role, ValueType};
use rocjitsu_semantics::Rounding;

use super::operands::{SOURCES, part};
use super::{Model, Type};
use crate::wave::{EXEC, SCC, row, word};

/// The sources of one lane, or of one half of it.
#[derive(Default)]
pub struct Sources {
    pub lane: usize,
    pub bits: [u64; 3],
    pub integers: [i128; 3],
    pub numbers: [f64; 3],
}

pub enum Outcome {
    Bits(u64),
    /// The exact value, which clamp saturates. If it does not fit, there is a carry.
    Integer(i128),
    /// A value that rounds as the exact one would.
    Float(f64),
    /// A value that the result is within this many units in the last place of.
    Near(f64, u64),
    Flag(bool),
}

impl Model<'_> {
    fn source_type(&self, index: usize) -> Type {
        let operand = self.operand(SOURCES[index]);
        let name = self.name;
        match operand.value_type {
            _ if self.instruction.mnemonic().starts_with("s_") => name.source,
            _ if name.stem.contains("mix") && !self.has(Modifier::OpSelHi, index) => Type::F32,
            _ if name.stem == "ldexp" && index == 1 => Type::Signed(name.source.bits().min(32)),
            _ if name.stem.ends_with("class") && index == 1 => Type::Unsigned(32),
            ValueType::F16 | ValueType::F16x2 => Type::F16,
            ValueType::Bf16 | ValueType::Bf16x2 => Type::BF16,
            ValueType::F32 | ValueType::F32x2 => Type::F32,
            ValueType::F64 => Type::F64,
            ValueType::B16 | ValueType::B16x2 => name.source.resized(16),
            ValueType::B32 | ValueType::B32x2 => name.source.resized(32),
            _ if name.result.is_float() => name.result,
            _ => name.source.resized(32 * u32::from(operand.dwords.min(2))),
        }
    }

    fn sources(&self, lane: usize, half: Option<bool>) -> Sources {
        let mut sources = Sources { lane, ..Sources::default() };
        for index in (0..3).filter(|&index| self.instruction.operand(SOURCES[index]).is_some()) {
            let of = self.source_type(index);
            let (select, negation) = match half {
                Some(true) => (Modifier::OpSelHi, Modifier::NegHi),
                _ => (Modifier::OpSel, Modifier::NegLo),
            };
            let is_lone =
                matches!(self.operand(SOURCES[index]).value_type, ValueType::B16 | ValueType::F16);
            let is_high = match half {
                Some(half) => {
                    self.instruction.modifier(select).map_or(half, |_| self.has(select, index))
                }
                None => {
                    self.is_high(SOURCES[index])
                        && (of.bits() == 16 || is_lone && !self.name.stem.contains("mix"))
                }
            };
            let mut bits = self.element(
                index,
                lane,
                if is_high && half.is_none() { of.halved() } else { of },
                is_high,
            );
            bits ^= u64::from(of.is_float() && self.has(negation, index)) << (of.bits() - 1);
            let is_short = self.name.source.bits() == 24 && index < 2;
            sources.bits[index] = bits;
            sources.integers[index] = if is_short { self.name.source } else { of }.integer(bits);
            sources.numbers[index] = self.number(bits, of);
        }
        sources
    }

    /// The NaN that plain arithmetic gives, if it gives one: the first among its sources, unless the
    /// product is invalid.
    fn nan_of(&self, sources: &Sources, to: Type) -> Option<u64> {
        const PLAIN: &str = "add sub mul fma fmac fmaak fmamk fma_mix trunc ceil floor rndne fract \
            rcp rsq sqrt exp log sin cos tanh minimum maximum";
        let stem = self.name.stem.trim_start_matches("pk_");
        PLAIN.split_whitespace().find(|&it| it == stem)?;
        let count = SOURCES.iter().filter(|&&it| self.instruction.operand(it).is_some()).count();
        (0..count).all(|index| self.source_type(index) == to).then_some(())?;
        let [a, b, _] = sources.numbers;
        let count = if stem.starts_with("fma") && (a * b).is_nan() { 2 } else { count };
        let quiet = 1 << (to.format().fraction_bits() - 1);
        Some(match (0..count).find(|&index| sources.numbers[index].is_nan()) {
            Some(index) if self.quiets() => sources.bits[index] | quiet,
            Some(index) => sources.bits[index],
            None => to.rounded(f64::NEG_INFINITY, Rounding::Nearest) | quiet,
        })
    }

    /// The bits of a result that starts at this bit of the destination, and its mask bit.
    fn resolve(&self, outcome: Outcome, sources: &Sources, to: Type, start: u32) -> (u64, bool) {
        let lane = sources.lane;
        let is_transcendental = matches!(outcome, Outcome::Near(..));
        let float = |number| {
            let bits = self.finished(number, to, is_transcendental);
            let nan = self.nan_of(sources, to).filter(|_| to.format().is_nan(bits));
            (nan.unwrap_or(self.any_nan(bits, lane, start, to)), false)
        };
        match outcome {
            Outcome::Bits(bits) => (bits, false),
            Outcome::Flag(flag) => (0, flag),
            Outcome::Integer(exact) => {
                let saturated = to.saturated(exact);
                let carry = if to == Type::Signed(64) { exact < 0 } else { saturated != exact };
                (if self.has(Modifier::Clamp, 0) { saturated } else { exact } as u64, carry)
            }
            Outcome::Float(number) => float(self.round_in_mode(number, to, self.rounding(to))),
            Outcome::Near(number, units) => {
                let nearest =
                    to.rounded(self.round(number, to, Rounding::Nearest), Rounding::Nearest);
                let is_ordinary = number.is_finite() && number != 0.0;
                let near = (nearest.saturating_sub(units)..=nearest.saturating_add(units))
                    .filter(|_| is_ordinary);
                let rounded = |number| float(self.round_in_mode(number, to, Rounding::Nearest));
                let mut right = near.filter(|_| units != 0).map(|bits| rounded(to.number(bits)));
                right.find(|it| it.0 == self.seen(lane, start, to)).unwrap_or(rounded(number))
            }
        }
    }

    fn compute(&self, stem: &str, sources: &Sources) -> Outcome {
        let outcome = match self.name.source.is_float() || self.name.result.is_float() {
            true => self.float(stem, sources),
            false => self.integer(stem, sources),
        };
        outcome.unwrap_or_else(|| panic!("{:?} is not modelled", self.instruction))
    }

    /// Writes a lane, and gives its bit of the mask result.
    fn lane(&mut self, lane: usize) -> bool {
        let stem = &*self.name.stem;
        let mut to = self.name.result;
        let Some(destination) = self.instruction.operand(Role::Dst).filter(|&it| row(it).is_some())
        else {
            let sources = self.sources(lane, None);
            return self.resolve(self.compute(stem, &sources), &sources, to, 0).1;
        };
        let row = self.row_of(destination);
        if self.convert(row, lane) || self.sum_parts(row, lane) || self.look_up(row, lane) {
            return false;
        }
        if let Some(stem) = stem.strip_prefix("pk_") {
            for half in [false, true] {
                let start = u32::from(half) * to.bits();
                let sources = self.sources(lane, Some(half));
                let outcome = match stem {
                    "mov" => Outcome::Bits(self.sources(lane, Some(false)).bits[usize::from(half)]),
                    _ => self.compute(stem, &sources),
                };
                self.after.set_bits(
                    row,
                    lane,
                    start,
                    to.bits(),
                    self.resolve(outcome, &sources, to, start).0,
                );
            }
            return false;
        }
        if stem.starts_with("cvt_pk") || stem == "pack" {
            to = Type::Unsigned(32);
        } else if to.bits() <= 8
            && destination.dwords == 1
            && !stem.contains("sad")
            && stem != "lerp"
        {
            to = Type::Unsigned(16);
        } else if stem.contains("sad") || stem == "lerp" {
            to = Type::Unsigned(32);
        }
        let is_high = to.bits() == 16 && (self.is_high(Role::Dst) || stem.ends_with("mixhi"));
        let whole = 32 * u32::from(destination.dwords);
        let selected = self.instruction.modifier(Modifier::DstSel).map(part).filter(|it| it.1 < 32);
        let (start, width) = selected.unwrap_or((16 * u32::from(is_high), to.bits().min(whole)));
        let sources = self.sources(lane, None);
        let (bits, carry) = self.resolve(self.compute(stem, &sources), &sources, to, start);

        let has_op_sel = matches!(self.instruction.encoding(), Encoding::Vop3 | Encoding::Vop3p)
            && self.instruction.modifier(Modifier::OpSel).is_some()
            && !stem.contains("legacy");
        let keeps_rest = match selected {
            Some(_) => self.modifier(Modifier::DstUnused) == 2,
            None => is_high || has_op_sel || self.instruction.target().features().keeps_high_half,
        };
        if !keeps_rest || selected.is_none() && width > 16 {
            let is_extended = selected.is_some() && self.modifier(Modifier::DstUnused) == 1;
            let is_negative = is_extended && bits >> (width - 1) & 1 != 0;
            self.after.v[row][lane] = u32::from(is_negative).wrapping_neg() << start;
        }
        self.after.set_bits(row, lane, start, width, bits);
        carry
    }

    /// A scalar float instruction computes what the vector one would.
    pub fn scalar_float(&mut self) {
        let stem = self.name.stem.trim_end_matches("_hi");
        let sources = self.sources(0, None);
        let to = if stem == "cvt_pkrtz" { Type::Unsigned(32) } else { self.name.result };
        let (bits, flag) = self.resolve(self.compute(stem, &sources), &sources, to, 0);
        match self.instruction.operand(Role::Dst) {
            Some(destination) => {
                self.after.set_words(word(destination), 1, bits & ((1 << to.bits()) - 1))
            }
            None => self.after.s[SCC] = flag.into(),
        }
    }

    pub fn vector(&mut self) {
        let mut mask = 0;
        for lane in 0..self.before.lanes {
            if self.writes(lane) {
                mask |= u64::from(self.lane(lane)) << lane;
            }
        }
        for operand in self.instruction.operands().filter(|it| it.written && row(*it).is_none()) {
            self.after.set_mask(word(operand), mask);
        }
        if self.name.stem.starts_with("cmpx") {
            self.after.set_mask(EXEC, mask);
        }
    }
}
