//! Comparisons, masks, and what EXEC is made of.
//!
//! The scalar ALU combines masks as words. Where such a word comes from a comparison of the same
//! block, the combining is done again on masks, so that a chunk need not wait for the others.

use heapless::Vec;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, And, Join, Or, Select, Xor};
use rocjitsu_semantics::registers::Word;

use super::{Builder, ZERO};
use crate::ir::{Class, Node, Op, Order, Outcomes, all_bits};
use crate::region::Guess;

/// How far the searches of this file look into a value.
const DEPTH: u32 = 7;
/// The truth tables of six values that have nothing to do with each other.
const TRUTHS: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
type Leaves = Vec<Id, 6>;

impl Builder<'_> {
    pub(super) fn is_wave64(&self) -> bool {
        self.program.chunks.lanes == 64
    }

    /// A scalar with a bit for every lane.
    pub(super) fn all_lanes(&mut self) -> Id {
        self.constant(u64::MAX, self.is_wave64())
    }

    /// Whether a scalar is known to be that.
    pub fn has_all_lanes(&self, bits: Id) -> bool {
        self.value(bits) == Some(all_bits(self.is_wave64()))
    }

    /// A condition, or a mask, that holds where two values come out as one of `outcomes`.
    pub fn compare(&mut self, mut order: Order, outcomes: Outcomes, a: Id, b: Id) -> Id {
        if (self.fixity(a), a) > (self.fixity(b), b) {
            return self.compare(order, outcomes.mirrored(), b, a);
        }
        let wide = self.nodes[a].wide;
        let has_no_sign = (self.ones(a) | self.ones(b)) <= all_bits(wide) / 2;
        if order != Order::Float && (has_no_sign || outcomes == outcomes.mirrored()) {
            // Some hosts only compare signed numbers.
            order = Order::Signed;
        }
        let mut possible = Outcomes::NONE.negated(order).0;
        match (self.value(a), self.value(b)) {
            (Some(a), Some(b)) => {
                return self.constant(outcomes.hold(order, wide, [a, b]).into(), false);
            }
            _ if order == Order::Float => {}
            _ if a == b => possible = Outcomes::EQUAL.0,
            (_, Some(bits)) if order == Order::Unsigned || self.ones(a) <= all_bits(wide) / 2 => {
                let is_negative = order == Order::Signed && bits > all_bits(wide) / 2;
                possible = (u8::from(bits != 0 && !is_negative) * Outcomes::LESS.0)
                    | (u8::from(bits & !self.ones(a) == 0) * Outcomes::EQUAL.0)
                    | (u8::from(bits < self.ones(a) || is_negative) * Outcomes::GREATER.0);
            }
            _ => {}
        }
        if outcomes.0 & possible == 0 || !outcomes.0 & possible == 0 {
            return self.constant((outcomes.0 & possible != 0).into(), false);
        }
        if let Some(id) = self.compare_choice(order, outcomes, a, b) {
            return id;
        } else if let Some(bits) = self.compare_constants(order, outcomes, a, b) {
            return self.unpack(bits);
        }
        let class = if self.is_scalar(a) { Class::Scalar } else { Class::Mask };
        self.pure(Node::new(Op::Compare(order, outcomes), class, false, [a, b]), !1)
    }

    /// Compares a value that has been made of a condition.
    fn compare_choice(&mut self, order: Order, outcomes: Outcomes, a: Id, b: Id) -> Option<Id> {
        let bits = self.value(b)?;
        let wide = self.nodes[a].wide;
        let (condition, arms) = match self.inputs_of(Select, a) {
            Some([condition, set, clear]) => (condition, [self.value(set)?, self.value(clear)?]),
            None if self.is_scalar(a) && !wide && self.ones(a) == 1 => (a, [1, 0]),
            None => return None,
        };
        Some(match arms.map(|arm| outcomes.hold(order, wide, [arm, bits])) {
            [true, false] => condition,
            [false, true] => self.not(condition),
            [always, _] => self.constant(always.into(), false),
        })
    }

    /// How many bits a scalar has set, in 64 bits.
    pub fn count_ones(&mut self, bits: Id) -> Id {
        match self.value(bits) {
            Some(bits) => self.constant(bits.count_ones().into(), true),
            None => self.pure(Node::new(Op::CountOnes, Class::Scalar, true, [bits]), !127),
        }
    }

    /// The opposite of a mask or a condition.
    pub fn not(&mut self, id: Id) -> Id {
        self.with_constant(Xor, id, 1)
    }

    /// The condition that a scalar is not zero.
    pub fn is_not_zero(&mut self, id: Id) -> Id {
        let zero = self.constant(0, self.nodes[id].wide);
        self.compare(Order::Unsigned, Outcomes::UNEQUAL, id, zero)
    }

    /// Two comparisons of the same values, as one.
    pub(super) fn on_conditions(&mut self, primitive: Primitive, a: Id, b: Id) -> Option<Id> {
        let [first, second] = [a, b].map(|id| self.nodes[id]);
        let (Op::Compare(order, these), Op::Compare(other, those)) = (first.op, second.op) else {
            return None;
        };
        let outcomes = primitive.evaluate(false, [these.0.into(), those.0.into(), 0]);
        let [x, y, _] = first.inputs;
        (order == other && first.inputs == second.inputs)
            .then(|| self.compare(order, Outcomes(outcomes as u8), x, y))
    }

    /// A bitwise primitive of a mask, and of another or a condition.
    pub(super) fn on_masks(&mut self, primitive: Primitive, a: Id, b: Id) -> Id {
        let Node { op, inputs: [x, y, _], .. } = self.nodes[a];
        match (primitive, self.value(b), op) {
            (And, Some(0), _) | (Or, Some(1), _) => return b,
            (Xor, Some(1), Op::Not) => return x,
            (Xor, Some(1), Op::Compare(order, it)) => {
                return self.compare(order, it.negated(order), x, y);
            }
            (Xor, Some(1), Op::Unpack) => {
                let others = self.with_constant(Xor, x, u64::MAX);
                return self.unpack_early(others);
            }
            (Xor, Some(1), _) => return self.pure(Node::new(Op::Not, Class::Mask, false, [a]), !1),
            (_, Some(_), _) => return a,
            _ if a == b => return if primitive == Xor { ZERO } else { a },
            _ => {}
        }
        let b = self.mask(b);
        if let (Op::Unpack, Op::Unpack) = (op, self.nodes[b].op) {
            let bits = self.binary(primitive, x, self.nodes[b].inputs[0]);
            return self.unpack_early(bits);
        }
        self.on_conditions(primitive, a, b).unwrap_or_else(|| {
            self.pure(Node::new(Op::Apply(primitive), Class::Mask, false, [a.min(b), a.max(b)]), !1)
        })
    }

    /// A mask or a condition, as a mask.
    pub(super) fn mask(&mut self, id: Id) -> Id {
        if !self.is_scalar(id) {
            return id;
        }
        let bits = self.pack(id);
        self.pure(Node::new(Op::Unpack, Class::Mask, false, [bits]), !1)
    }

    /// A mask or a condition, as a scalar with a bit for each lane.
    fn pack(&mut self, id: Id) -> Id {
        let wide = self.is_wave64();
        match self.nodes[id] {
            Node { class: Class::Scalar, .. } => {
                let [all, none] = [u64::MAX, 0].map(|bits| self.constant(bits, wide));
                self.select(id, all, none)
            }
            Node { op: Op::Unpack, inputs: [bits, ..], .. } => bits,
            _ => self.pure(Node::new(Op::Pack, Class::Scalar, wide, [id]), 0),
        }
    }

    /// The same, for the active lanes only.
    pub fn pack_active(&mut self, mask: Id) -> Id {
        let exec = self.exec();
        if !self.is_scalar(mask) {
            self.include(exec);
        }
        let bits = self.pack(mask);
        self.binary(And, bits, exec)
    }

    /// The reverse of [`Self::pack`], in the lanes that the block's vectors matter in.
    pub fn unpack(&mut self, bits: Id) -> Id {
        self.unpack_within(bits, DEPTH)
    }

    fn unpack_within(&mut self, bits: Id, depth: u32) -> Id {
        match self.nodes[bits] {
            Node { op: Op::Pack, inputs: [mask, ..], .. } => mask,
            Node { op: Op::Apply(primitive @ (And | Or | Xor)), inputs: [a, b, _], .. }
                if self.insights[bits].is_late && depth != 0 =>
            {
                let [a, b] = [a, b].map(|id| self.unpack_within(id, depth - 1));
                self.binary(primitive, a, b)
            }
            _ => self.unpack_early(bits),
        }
    }

    fn unpack_early(&mut self, bits: Id) -> Id {
        let is_none = |id: Id| self.value(id) == Some(0);
        match self.inputs_of(Select, bits) {
            _ if is_none(bits) => ZERO,
            _ if self.has_all_lanes(bits) => self.constant(1, false),
            Some([condition, all, none]) if self.has_all_lanes(all) && is_none(none) => condition,
            Some([condition, none, all]) if self.has_all_lanes(all) && is_none(none) => {
                self.not(condition)
            }
            _ => self.pure(Node::new(Op::Unpack, Class::Mask, false, [bits]), !1),
        }
    }

    /// A lane mask of the file, as a mask that is right in the active lanes.
    pub(super) fn mask_of(&mut self, word: Word) -> Id {
        let bits = self.lane_mask(word);
        let exec = self.exec();
        self.unpack(match self.inputs_of(And, bits) {
            Some([whole, cut, _] | [cut, whole, _]) if cut == exec => whole,
            _ => bits,
        })
    }

    /// A value as a function of a few others, of which it is made by bitwise operations.
    fn truth_table(&self, id: Id, leaves: &mut Leaves, depth: u32) -> Option<u64> {
        let Node { op, inputs: [a, b, _], bits, wide, .. } = self.nodes[id];
        match op {
            Op::Constant if bits == 0 || bits == all_bits(wide) => {
                Some(0u64.wrapping_sub(bits & 1))
            }
            Op::Apply(primitive @ (And | Or | Xor)) if depth != 0 => {
                let a = self.truth_table(a, leaves, depth - 1)?;
                Some(primitive.evaluate(true, [a, self.truth_table(b, leaves, depth - 1)?, 0]))
            }
            _ => {
                if !leaves.contains(&id) {
                    leaves.push(id).ok()?;
                }
                leaves.iter().zip(TRUTHS).find(|it| *it.0 == id).map(|it| it.1)
            }
        }
    }

    /// Whether every active lane is known to be one of `lanes`.
    pub(super) fn is_exec_within(&mut self, lanes: Id) -> bool {
        let exec = self.exec();
        let leaves = &mut Leaves::new();
        let mut table = |id| self.truth_table(id, leaves, DEPTH);
        exec == lanes
            || self.inputs_of(And, exec).is_some_and(|inputs| inputs.contains(&lanes))
            || table(exec).zip(table(lanes)).is_some_and(|(exec, lanes)| exec & !lanes == 0)
    }

    /// A lane mask, or the one that it was made of and has become again, as at the end of an `if`.
    pub(super) fn rejoined(&mut self, bits: Id) -> Id {
        let mut leaves = Leaves::new();
        match self.truth_table(bits, &mut leaves, DEPTH) {
            Some(all @ (0 | u64::MAX)) => self.constant(all, self.nodes[bits].wide),
            table => leaves
                .into_iter()
                .zip(TRUTHS)
                .find(|it| Some(it.1) == table)
                .map_or(bits, |it| it.0),
        }
    }

    /// Says that the block's vectors matter in these lanes.
    pub(super) fn include(&mut self, lanes: Id) {
        if core::mem::replace(&mut self.block.spanned, lanes) != lanes {
            let cover = self.cover(lanes, DEPTH);
            let span =
                if self.block.span == 0 { cover } else { self.binary(Or, self.block.span, cover) };
            self.block.span = self.rejoined(span);
        }
    }

    /// A scalar that has all bits of another, and is known before any vector.
    fn cover(&mut self, bits: Id, depth: u32) -> Id {
        match self.nodes[bits] {
            _ if !self.insights[bits].is_late => bits,
            Node { op: Op::Apply(primitive @ (And | Or | Xor)), inputs: [a, b, _], .. }
                if depth != 0 =>
            {
                let [a, b] = [a, b].map(|id| self.cover(id, depth - 1));
                self.binary(if primitive == And { And } else { Or }, a, b)
            }
            _ => self.all_lanes(),
        }
    }

    /// A condition that only holds if a mask has every active lane. A condition stays as it is.
    pub(super) fn in_all_active(&mut self, mask: Id) -> Id {
        if self.is_scalar(mask) {
            return mask;
        }
        let exec = self.exec();
        if self.has_all_lanes(exec) {
            return self.in_all_lanes(mask, DEPTH);
        }
        let bits = self.pack_active(mask);
        self.compare(Order::Unsigned, Outcomes::EQUAL, bits, exec)
    }

    /// The same for every lane.
    fn in_all_lanes(&mut self, mask: Id, depth: u32) -> Id {
        let Node { op, class, inputs: [a, b, _], .. } = self.nodes[mask];
        let by_shape = match op {
            _ if class == Class::Scalar => return mask,
            Op::Apply(And) if depth != 0 && self.has_shaped_comparison(mask, depth) => {
                let [a, b] = [a, b].map(|id| self.in_all_lanes(id, depth - 1));
                Some(self.binary(And, a, b))
            }
            Op::Compare(order, outcomes) => self.compare_ends(order, outcomes, a, b),
            _ => None,
        };
        by_shape.unwrap_or_else(|| {
            let all = self.all_lanes();
            if op != Op::Unpack {
                self.include(all);
            }
            let bits = self.pack(mask);
            self.compare(Order::Unsigned, Outcomes::EQUAL, bits, all)
        })
    }

    fn has_shaped_comparison(&self, mask: Id, depth: u32) -> bool {
        let Node { op, inputs: [a, b, _], .. } = self.nodes[mask];
        match op {
            Op::Apply(And) if depth != 0 => {
                [a, b].iter().any(|&id| self.has_shaped_comparison(id, depth - 1))
            }
            Op::Compare(..) => self.shape(a).is_some() && self.is_scalar(b),
            _ => false,
        }
    }

    /// Guesses that a lane mask of the file has every lane, unless that is known to be wrong.
    pub fn guess_full(&mut self, guess: Guess, word: Word) {
        let bits = self.lane_mask(word);
        if self.value(bits).is_some() || !self.may_guess(guess) {
            return;
        }
        let mask = self.unpack(bits);
        if guess != Guess::FullExec && self.is_scalar(mask) {
            return;
        }
        let is_full = self.in_all_lanes(mask, DEPTH);
        if self.value(is_full) != Some(0) {
            self.guess(guess, is_full, 0);
            let words = if self.is_wave64() { 2 } else { 1 };
            (0..words).for_each(|half| self.learn_word(word.plus(half), u32::MAX));
        }
    }

    /// Guesses that no lane has needed a path for rare values.
    pub(super) fn guess_usual(&mut self) {
        self.guess_numbers();
        let unusual = core::mem::take(&mut self.block.unusual);
        if unusual != 0 {
            self.guess_none(unusual, Guess::Usual);
        }
    }

    /// Guesses, for the whole block, that a mask has no lane.
    pub(super) fn guess_none(&mut self, mask: Id, guess: Guess) {
        let bits = self.pack(mask);
        let has_some = self.is_not_zero(bits);
        let has_none = self.not(has_some);
        self.guard(has_none, 0, crate::Reason::Wrong(guess, 0));
    }

    /// A scalar of the lanes that are both active and in a mask, in 64 bits, for a call.
    pub fn active_among(&mut self, mask: Id) -> Id {
        let bits = self.pack_active(mask);
        if self.is_wave64() { bits } else { self.apply(Join, false, [bits, ZERO, 0]) }
    }
}
