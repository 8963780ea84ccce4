//! Arithmetic on shaped values, which is done on their bases alone.
//!
//! Sums and multiples keep a shape whatever wraps. Shifts, masks and carries keep one only if the
//! lanes agree about the bits above the pattern. Where known bits do not show that, it is a guess.

use core::array;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::fold::{ones_of_sum, up_to};
use super::{Builder, ZERO};
use crate::ir::{Class, FLAT, Node, Op, Order, Outcomes, Pattern, Words};
use crate::region::Guess;

/// A pattern that reaches this far is more likely a hash than an address, so nothing is guessed.
const WIDEST_GUESSED: u32 = 1 << 27;
/// The same for the alignment of a base.
const MOST_ALIGNED: u32 = 1 << 10;

impl Builder<'_> {
    /// The base and the pattern of a shaped value or of a scalar word.
    pub(super) fn shape(&self, id: Id) -> Option<(Id, u32)> {
        let node = &self.nodes[id];
        match node.op {
            Op::Shaped => Some((node.inputs[0], node.pattern())),
            _ => (node.class == Class::Scalar && !node.wide).then_some((id, FLAT)),
        }
    }

    pub(super) fn with_pattern(&mut self, base: Id, pattern: u32) -> Id {
        if pattern == FLAT { base } else { self.shaped_node(base, pattern) }
    }

    fn shaped_node(&mut self, base: Id, pattern: u32) -> Id {
        let ones = ones_of_sum(self.ones(base), self.program.patterns[pattern].ones.into());
        self.pure(Node::new(Op::Shaped, Class::Vector, false, [base]).at(0, pattern), !ones)
    }

    /// A word as a vector, even if it is a scalar.
    pub fn vector(&mut self, id: Id) -> Id {
        if self.is_scalar(id) { self.shaped_node(id, FLAT) } else { id }
    }

    /// A scalar plus some words, unless there is no room for their pattern.
    fn shaped(&mut self, base: Id, words: &Words) -> Option<Id> {
        let (least, pattern) = Pattern::of(words, self.program.chunks.lanes);
        let pattern = self.program.patterns.number(&pattern)?;
        let base = self.with_constant(Add, base, least.into());
        Some(self.with_pattern(base, pattern))
    }

    /// A constant for each lane.
    pub fn lanes_constant(&mut self, words: &Words) -> Id {
        let id = self.shaped(ZERO, words);
        self.is_full |= id.is_none();
        id.unwrap_or(ZERO)
    }

    /// Each lane's number times `step`.
    pub fn lane_numbers(&mut self, step: u32) -> Id {
        self.lanes_constant(&array::from_fn(|lane| lane as u32 * step))
    }

    /// Whether each lane's word, or bit of a mask, is known.
    fn is_constant(&self, id: Id) -> bool {
        let Node { op, wide, inputs: [input, ..], .. } = self.nodes[id];
        match op {
            Op::Shaped | Op::Unpack => self.value(input).is_some(),
            _ => op == Op::Constant && !wide,
        }
    }

    /// The words of such a value.
    fn words_of(&self, id: Id) -> Words {
        let node = &self.nodes[id];
        let input = self.nodes[node.inputs[0]].bits;
        match node.op {
            Op::Shaped => self.words(node.pattern()).map(|word| word.wrapping_add(input as u32)),
            Op::Unpack => array::from_fn(|lane| (input >> lane & 1) as u32),
            _ => [node.bits as u32; _],
        }
    }

    fn words(&self, pattern: u32) -> Words {
        self.program.patterns[pattern].words
    }

    /// The lanes in which a comparison of known words holds.
    pub(super) fn compare_constants(
        &mut self,
        order: Order,
        outcomes: Outcomes,
        a: Id,
        b: Id,
    ) -> Option<Id> {
        (self.is_constant(a) && self.is_constant(b)).then_some(())?;
        let pairs = self.words_of(a).into_iter().zip(self.words_of(b)).rev();
        let holds = |(a, b): (u32, u32)| outcomes.hold(order, false, [a.into(), b.into()]);
        let bits = pairs.fold(0, |bits, pair| bits << 1 | u64::from(holds(pair)));
        Some(self.constant(bits, self.is_wave64()))
    }

    /// A primitive of shaped values, if its result has a shape too.
    pub(super) fn on_shapes(
        &mut self,
        primitive: Primitive,
        wide: bool,
        inputs: [Id; 3],
    ) -> Option<Id> {
        let [a, b, c] = inputs;
        if wide || inputs.iter().all(|&id| self.is_scalar(id)) {
            return None;
        }
        if inputs.iter().all(|&id| self.is_constant(id))
            && !matches!(primitive, Join | I32ToF64 | F32ToF64 | Carry)
        {
            let [a, b, c] = inputs.map(|id| self.words_of(id));
            return self.shaped(ZERO, &each_lane(primitive, [&a, &b, &c]));
        }
        if primitive == Select {
            let [(set, pattern), (clear, other)] = [self.shape(b)?, self.shape(c)?];
            (self.is_scalar(a) && pattern == other).then_some(())?;
            let base = self.select(a, set, clear);
            return Some(self.with_pattern(base, pattern));
        }
        let [first, second] = [self.shape(a)?, self.shape(b)?];
        match (primitive, self.value(b).map(|bits| bits as u32)) {
            (Add | Sub, _) if second.1 == FLAT => {
                let base = self.binary(primitive, first.0, second.0);
                Some(self.with_pattern(base, first.1))
            }
            (Add | Sub, _) => self.apart(primitive, first, second),
            (Or | Xor, _) if self.ones(a) & self.ones(b) == 0 => Some(self.binary(Add, a, b)),
            (Mul | ShiftLeft, Some(bits)) => self.apart_with(primitive, first, bits),
            (ShiftRight | ShiftRightSigned, Some(count)) => self.shift_right(primitive, a, count),
            (And, Some(bits)) => self.mask_bits(a, bits),
            (And | Or | Xor, _) => self.bitwise(primitive, first, second),
            (Carry, _) => self.carry(first, second),
            (MulHigh { signed }, Some(bits)) => self.high_product(signed, first, bits),
            _ => None,
        }
    }

    /// The sum of a primitive of the bases, and of the same of the patterns.
    fn apart(&mut self, primitive: Primitive, first: (Id, u32), second: (Id, u32)) -> Option<Id> {
        let base = self.binary(primitive, first.0, second.0);
        let [a, b] = [first.1, second.1].map(|pattern| self.words(pattern));
        self.shaped(base, &each_lane(primitive, [&a, &b, &b]))
    }

    /// The same, where a constant goes with each.
    fn apart_with(
        &mut self,
        primitive: Primitive,
        (base, pattern): (Id, u32),
        bits: u32,
    ) -> Option<Id> {
        let base = self.with_constant(primitive, base, bits.into());
        let bits = [bits; _];
        self.shaped(base, &each_lane(primitive, [&self.words(pattern), &bits, &bits]))
    }

    /// Whether a condition holds from here on, since it is known or may be guessed.
    fn assume(&mut self, condition: Id, is_likely: bool) -> bool {
        let is_open = is_likely && self.may_guess(Guess::Shape);
        let holds = self.value(condition).map_or(is_open, |known| known != 0);
        if holds {
            self.guess(Guess::Shape, condition, 0);
        }
        holds
    }

    /// The condition that adding up to `max` to a base carries nothing out of the bits of `low`.
    fn stays_within(&mut self, base: Id, max: u32, low: u32) -> Id {
        let Some(highest) = low.checked_sub(max) else { return ZERO };
        let bits = self.with_constant(And, base, low.into());
        let highest = self.constant(highest.into(), false);
        self.compare(Order::Unsigned, Outcomes::AT_MOST, bits, highest)
    }

    fn assume_within(&mut self, (base, pattern): (Id, u32), low: u32) -> bool {
        let max = self.program.patterns[pattern].max;
        let condition = self.stays_within(base, max, low);
        self.assume(condition, max < WIDEST_GUESSED)
    }

    /// The same, that a base has none of the bits of `low`.
    fn assume_aligned(&mut self, base: Id, low: u32) -> bool {
        let bits = self.with_constant(And, base, low.into());
        let is_aligned = self.compare(Order::Unsigned, Outcomes::EQUAL, bits, ZERO);
        let holds = self.assume(is_aligned, low < MOST_ALIGNED);
        self.insights[base].zeros |= u64::from(low) * u64::from(holds);
        holds
    }

    fn shift_right(&mut self, shift: Primitive, a: Id, count: u32) -> Option<Id> {
        let shape @ (base, pattern) = self.shape(a)?;
        let low = !u32::MAX.wrapping_shl(count);
        let Pattern { max, ones, .. } = self.program.patterns[pattern];
        if max <= low {
            return self
                .assume_within(shape, low)
                .then(|| self.with_constant(shift, base, count.into()));
        }
        let whole = if shift == ShiftRight { u32::MAX } else { u32::MAX / 2 };
        let carries_nothing = u64::from(ones & low) & self.ones(base) == 0;
        let is_likely = max < WIDEST_GUESSED || self.ones(base) & u64::from(ones) == 0;
        (is_likely && (carries_nothing || self.assume_aligned(base, low))).then_some(())?;
        self.assume_within(shape, whole).then(|| self.apart_with(shift, shape, count))?
    }

    fn mask_bits(&mut self, a: Id, bits: u32) -> Option<Id> {
        let shape @ (base, pattern) = self.shape(a)?;
        let Pattern { max, ones, .. } = self.program.patterns[pattern];
        // The low bits that the mask treats alike.
        let alike = !u32::MAX.unbounded_shl(bits.trailing_zeros().max(bits.trailing_ones()));
        let is_apart = self.ones(base) & u64::from(ones) & up_to(bits.into()) == 0
            || if max <= alike {
                self.assume_within(shape, alike)
            } else {
                self.assume_aligned(base, up_to(max.min(bits).into()) as u32)
            };
        is_apart.then(|| self.apart_with(And, shape, bits))?
    }

    /// A bitwise primitive, where the bases have no bit that is not known among the patterns' bits.
    fn bitwise(&mut self, primitive: Primitive, first: (Id, u32), second: (Id, u32)) -> Option<Id> {
        let patterns = &self.program.patterns;
        let varying = patterns[first.1].ones;
        let mut shapes = [first, second].map(|(base, pattern)| (base, patterns[pattern].words));
        for ((base, words), pattern) in shapes.iter_mut().zip([first.1, second.1]) {
            if let Some(bits) = self.value(*base).map(|bits| bits as u32) {
                let moved = if pattern == FLAT { bits & varying } else { bits };
                *words = words.map(|word| word.wrapping_add(moved));
                *base = self.constant((bits - moved).into(), false);
            }
        }
        let [(a, these), (b, those)] = shapes;
        let ones = these.iter().chain(&those).fold(0, |all, word| all | word);
        ((self.ones(a) | self.ones(b)) & u64::from(ones) == 0).then_some(())?;
        let base = self.binary(primitive, a, b);
        self.shaped(base, &each_lane(primitive, [&these, &those, &those]))
    }

    fn carry(&mut self, first: (Id, u32), second: (Id, u32)) -> Option<Id> {
        let max =
            self.program.patterns[first.1].max.checked_add(self.program.patterns[second.1].max)?;
        let sum = self.binary(Add, first.0, second.0);
        let fits = self.stays_within(sum, max, u32::MAX);
        let agrees = self.assume(fits, max < WIDEST_GUESSED)
            && [first, second].into_iter().all(|shape| self.assume_within(shape, u32::MAX));
        agrees.then(|| self.binary(Carry, first.0, second.0))
    }

    fn high_product(&mut self, signed: bool, shape: (Id, u32), factor: u32) -> Option<Id> {
        let max = self.program.patterns[shape.1].max.checked_mul(factor)?;
        let low = self.with_constant(Mul, shape.0, factor.into());
        let fits = self.stays_within(low, max, u32::MAX);
        let agrees = factor < WIDEST_GUESSED
            && self.assume(fits, max < WIDEST_GUESSED)
            && self.assume_within(shape, u32::MAX >> u8::from(signed));
        agrees.then(|| self.with_constant(MulHigh { signed }, shape.0, factor.into()))
    }

    /// A condition that only holds if a comparison of a shaped value with a scalar does in all lanes.
    pub(super) fn compare_ends(
        &mut self,
        order: Order,
        outcomes: Outcomes,
        a: Id,
        b: Id,
    ) -> Option<Id> {
        let (base, pattern) =
            self.shape(a).filter(|_| self.is_scalar(b) && order != Order::Float)?;
        let max = self.program.patterns[pattern].max;
        let end = match outcomes {
            _ if max >= WIDEST_GUESSED => return None,
            Outcomes::LESS | Outcomes::AT_MOST => self.with_constant(Add, base, max.into()),
            Outcomes::GREATER | Outcomes::AT_LEAST => base,
            _ => return None,
        };
        let is_in_order =
            self.stays_within(base, max, u32::MAX >> u8::from(order == Order::Signed));
        let holds = self.compare(order, outcomes, end, b);
        Some(self.binary(And, is_in_order, holds))
    }

    /// The base of a shaped value and its pattern's greatest word.
    pub fn base_of(&self, id: Id) -> Option<(Id, u32)> {
        self.shape(id).map(|(base, pattern)| (base, self.program.patterns[pattern].max))
    }

    /// The condition that no lane of a value with this base and greatest word wraps.
    pub fn does_not_wrap(&mut self, base: Id, max: u32) -> Id {
        self.stays_within(base, max, u32::MAX)
    }

    /// One lane's word of a value.
    pub(super) fn read_lane(&mut self, vector: Id, lane: Id) -> Id {
        if self.is_scalar(vector) {
            return vector;
        } else if let Some(number) = self.value(lane).map(|it| it as usize % 64) {
            if let Some((base, pattern)) = self.shape(vector) {
                return self.with_constant(Add, base, self.words(pattern)[number].into());
            } else if let Some([lanes, set, clear]) = self.inputs_of(Select, vector)
                && self.is_constant(lanes)
            {
                let chosen = if self.words_of(lanes)[number] != 0 { set } else { clear };
                if self.inputs_of(Select, chosen).is_none() {
                    return self.read_lane(chosen, lane);
                }
            }
        }
        if self.nodes[vector].op != Op::Row {
            let all = self.all_lanes();
            self.include(all);
        }
        self.pure(Node::new(Op::ReadLane, Class::Scalar, false, [vector, lane]), !self.ones(vector))
    }

    /// Gives each lane the word of the lane that the low bits of `from` name.
    pub fn permute(&mut self, vector: Id, from: Id) -> Id {
        let from = self.with_constant(And, from, self.program.chunks.lanes as u64 - 1);
        if self.is_scalar(vector) || self.is_scalar(from) {
            return self.read_lane(vector, from);
        } else if self.is_constant(from)
            && let Some((base, pattern)) = self.shape(vector)
        {
            let words = self.words(pattern);
            let moved = self.words_of(from).map(|lane| words[lane as usize % 64]);
            if let Some(id) = self.shaped(base, &moved) {
                return id;
            }
        }
        let all = self.all_lanes();
        self.include(all);
        self.pure(Node::new(Op::Permute, Class::Vector, false, [vector, from]), !self.ones(vector))
    }
}

fn each_lane(primitive: Primitive, [a, b, c]: [&Words; 3]) -> Words {
    // The commonest have loops of their own, which the compiler vectorises.
    macro_rules! words {
        ($primitive:expr) => {
            array::from_fn(|lane| {
                $primitive.evaluate(false, [a[lane].into(), b[lane].into(), c[lane].into()]) as u32
            })
        };
    }
    match primitive {
        Add => words!(Add),
        And => words!(And),
        ShiftLeft => words!(ShiftLeft),
        ShiftRight => words!(ShiftRight),
        _ => words!(primitive),
    }
}
