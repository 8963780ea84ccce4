//! Dot products of floats.

use rocjitsu_isa::{Modifier, Role, Summation};
use rocjitsu_semantics::Rounding;

use super::operands::SOURCES;
use super::{Model, Type};
use crate::support::summation::Adder;

impl Model<'_> {
    /// The result, from the bits of each factor's parts.
    pub fn dot_of_floats(&self, lane: usize, part: impl Fn(usize, u32) -> u64) -> u64 {
        let summation = self.instruction.target().features().summation;
        let Some(summation @ (Summation::Rdna3 | Summation::Rdna4)) = summation else {
            return self.in_order(lane, [0, 1].map(|index| [part(index, 0), part(index, 1)]));
        };
        let to = self.name.result;
        let words = Vec::from_iter(self.instruction.op().name().split('_'));
        let types = [words[3], words[words.len() - 1]].map(|word| Type::named(word, true).unwrap());
        let factor = |index: usize, place: u32| {
            let of = types[index];
            let operand = self.operand(SOURCES[index]);
            let half = place as usize % 2;
            let is_negated = of.bits() == 16
                && ([operand.neg, operand.abs][half]
                    || self.has([Modifier::NegLo, Modifier::NegHi][half], index));
            let number = of.number(part(index, place));
            let number =
                if summation == Summation::Rdna3 { Type::F32.flushed(number) } else { number };
            if is_negated { -number } else { number }
        };
        let count = 32 / types[0].bits();
        let pairs = Vec::from_iter((0..count).map(|place| (factor(0, place), factor(1, place))));
        let mut c = self.element(2, lane, to, to.bits() == 16 && self.is_high(Role::Src2));
        c &= !(u64::from(count == 4 && self.has(Modifier::NegHi, 2)) << 31);
        c ^= u64::from(self.has(Modifier::NegLo, 2)) << 31;
        let adder = Adder {
            summation,
            factors: types.map(Type::format),
            result: to.format(),
            step: pairs.len(),
            fp16_overflow: self.before.mode.fp16_overflow(),
        };
        let sum = adder.add(&pairs, c);
        if self.has(Modifier::Clamp, 0) { self.finished(to.number(sum), to, false) } else { sum }
    }

    /// Where no rule is known: the low product and then the high one.
    fn in_order(&self, lane: usize, parts: [[u64; 2]; 2]) -> u64 {
        let mut before = self.before.clone();
        if self.instruction.target().features().dot2_flushes {
            before.mode = before
                .mode
                .with_denormals_32(0)
                .with_denormals_16_64(0)
                .with_round_32(Rounding::Nearest);
        }
        let model = Model { before: &before, after: before.clone(), ..*self };
        let from = self.name.source;
        let to = self.name.result;
        let rounding = before.mode.round_32();
        let factor = |index: usize, half: usize| {
            let operand = self.operand(SOURCES[index]);
            let number = from.number(parts[index][half]);
            let is_negated = [operand.neg, operand.abs][half]
                || self.has([Modifier::NegLo, Modifier::NegHi][half], index);
            let number =
                if before.mode.denormals_16_64() & 1 == 0 { from.flushed(number) } else { number };
            if is_negated { -number } else { number }
        };
        let mut sum = model.number(self.element(2, lane, to, false), to);
        sum = if self.has(Modifier::NegLo, 2) { -sum } else { sum };
        for half in 0..2 {
            let exact = self.fused(factor(0, half), factor(1, half), sum, to, rounding);
            sum = self.round(exact, to, rounding);
        }
        sum = if model.denormals(to) & 2 == 0 { to.flushed(sum) } else { sum };
        self.any_nan(model.finished(sum, to, false), lane, 0, to)
    }
}
