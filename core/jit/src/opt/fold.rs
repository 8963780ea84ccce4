//! From primitives to nodes: what needs no instruction, or a simpler one.
//!
//! Operations are defined for any operands, so with a constant most of one falls away here.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::{Builder, ZERO};
use crate::ir::{Class, Node, Op, Order, Outcomes, all_bits};

/// Rules call each other, and this bounds the stack that they take.
const MAX_DEPTH: u8 = 8;

impl Builder<'_> {
    /// The result of a primitive. `wide` picks the 64-bit form, of those that have one.
    pub fn apply(&mut self, primitive: Primitive, wide: bool, [mut a, mut b, c]: [Id; 3]) -> Id {
        if let (Some(a), Some(b), Some(c)) = (self.value(a), self.value(b), self.value(c)) {
            let bits = primitive.evaluate(wide, [a, b, c]);
            return self.constant(bits, gives_wide(primitive, wide));
        }
        if let Some((order, outcomes)) = comparison(primitive) {
            return self.compare(order, outcomes, a, b);
        }
        if matches!(primitive, And | Or | Xor | Add | Mul | MulHigh { .. } | Carry)
            && self.fixity(a) > self.fixity(b)
        {
            (a, b) = (b, a);
        }
        if matches!(primitive, And | Or) {
            // EXEC is applied again and again to what has no other lanes.
            let has = |outer: Id, inner: Id| {
                self.inputs_of(primitive, outer).is_some_and(|it| it[..2].contains(&inner))
            };
            if let Some([outer, _]) = [[a, b], [b, a]].into_iter().find(|it| has(it[0], it[1])) {
                return outer;
            }
        }
        let simpler = if self.nodes[a].class == Class::Mask && primitive != Select {
            Some(self.on_masks(primitive, a, b))
        } else {
            self.depth += 1;
            let simpler =
                (self.depth < MAX_DEPTH).then(|| self.simplify(primitive, wide, [a, b, c]));
            self.depth -= 1;
            simpler.flatten()
        };
        if let Some(id) = simpler.or_else(|| self.on_shapes(primitive, wide, [a, b, c])) {
            return id;
        }
        let is_scalar = [a, b, c].iter().all(|&id| self.is_scalar(id));
        match primitive {
            Carry if !is_scalar => {
                let sum = self.apply(Add, wide, [a, b, 0]);
                return self.compare(Order::Unsigned, Outcomes::LESS, sum, b);
            }
            Select if !is_scalar => a = self.mask(a),
            _ => {}
        }
        let is_vector = !is_scalar || matches!(primitive, DotBytes { .. });
        let class = if is_vector { Class::Vector } else { Class::Scalar };
        let node = Node::new(Op::Apply(primitive), class, gives_wide(primitive, wide), [a, b, c]);
        self.pure(node, self.zeros(primitive, [a, b, c]))
    }

    /// A primitive of two values, at the width of the first.
    pub fn binary(&mut self, primitive: Primitive, a: Id, b: Id) -> Id {
        self.apply(primitive, self.nodes[a].wide, [a, b, 0])
    }

    /// A primitive of a value and a constant.
    pub fn with_constant(&mut self, primitive: Primitive, a: Id, bits: u64) -> Id {
        let constant = self.constant(bits, self.nodes[a].wide);
        self.binary(primitive, a, constant)
    }

    /// `set` where a condition or a mask holds, and `clear` elsewhere.
    pub fn select(&mut self, condition: Id, set: Id, clear: Id) -> Id {
        self.apply(Select, self.nodes[set].wide, [condition, set, clear])
    }

    /// A value of 32 bits, in 64.
    pub fn widen(&mut self, id: Id, signed: bool) -> Id {
        let high = if signed { self.with_constant(ShiftRightSigned, id, 31) } else { ZERO };
        self.apply(Join, false, [id, high, 0])
    }

    /// The low and the high word of a value of 64 bits.
    pub fn halves(&mut self, id: Id) -> [Id; 2] {
        [Low, High].map(|half| self.apply(half, false, [id, 0, 0]))
    }

    /// Higher for a value that changes less. Such a one is the second input, where that is a choice.
    pub(super) fn fixity(&self, id: Id) -> u8 {
        u8::from(self.is_scalar(id)) + u8::from(self.value(id).is_some())
    }

    /// The inputs of a node, if it is this primitive.
    pub(super) fn inputs_of(&self, primitive: Primitive, id: Id) -> Option<[Id; 3]> {
        (self.nodes[id].op == Op::Apply(primitive)).then_some(self.nodes[id].inputs)
    }

    /// The same, if its second input is a constant.
    pub(super) fn with_constant_of(&self, primitive: Primitive, id: Id) -> Option<(Id, u64)> {
        let [a, b, _] = self.inputs_of(primitive, id)?;
        Some((a, self.value(b)?))
    }

    /// The bits that are zero in the result of a primitive.
    fn zeros(&self, primitive: Primitive, [a, b, c]: [Id; 3]) -> u64 {
        let ones = self.ones(a);
        let count = self.value(b).map(|count| count as u32);
        !match (primitive, count) {
            (And, _) => ones & self.ones(b),
            (Or | Xor, _) => ones | self.ones(b),
            (Select, _) => self.ones(b) | self.ones(c),
            (Add, _) => ones_of_sum(ones, self.ones(b)),
            (Sub, _) => from_lowest(ones | self.ones(b)),
            (Mul, _) => {
                let low = ones.trailing_zeros() + self.ones(b).trailing_zeros();
                up_to(ones.saturating_mul(self.ones(b))) & u64::MAX.unbounded_shl(low)
            }
            (MulHigh { signed: false }, _) => up_to(ones.saturating_mul(self.ones(b)) >> 32),
            (ShiftLeft, Some(count)) => ones.wrapping_shl(count),
            (ShiftLeft, None) => from_lowest(ones),
            (ShiftRight, Some(count)) => ones.wrapping_shr(count),
            (ShiftRight, None) => up_to(ones),
            (ShiftRightSigned, Some(count)) => from_lowest(ones.wrapping_shr(count)),
            (Join, _) => ones | self.ones(b) << 32,
            (Low, _) => ones,
            (High, _) => ones >> 32,
            (Carry, _) => 1,
            (LeadingZeros, _) => 63,
            (F32ToF16, _) => 0xffff,
            _ => u64::MAX,
        }
    }

    fn simplify(&mut self, primitive: Primitive, wide: bool, [a, b, c]: [Id; 3]) -> Option<Id> {
        let ones = self.ones(a);
        let all = all_bits(wide);
        if self.zeros(primitive, [a, b, c]) & all_bits(gives_wide(primitive, wide))
            == all_bits(gives_wide(primitive, wide))
        {
            return Some(self.constant(0, gives_wide(primitive, wide)));
        }
        Some(match (primitive, self.value(b)) {
            (Select, _) => return self.simplify_choice(wide, [a, b, c]),
            (Or | Xor | Add | Sub | ShiftLeft | ShiftRight | ShiftRightSigned, Some(0)) => a,
            (Sub, Some(bits)) => self.with_constant(Add, a, bits.wrapping_neg()),
            (And, Some(bits)) if ones & !bits == 0 => a,
            (Or, Some(bits)) if ones & !bits == 0 => b,
            (And | Or | Xor | Add, Some(bits)) => return self.gather_constants(primitive, a, bits),
            (And | Or, _) if a == b => a,
            (Sub, None)
                if let Some([x, y, _]) = self.inputs_of(Add, a)
                    && (x == b || y == b) =>
            {
                if y == b {
                    x
                } else {
                    y
                }
            }
            (Xor | Sub, _) if a == b => self.constant(0, wide),
            (And | Or | Xor, _) if self.is_scalar(a) => return self.on_conditions(primitive, a, b),
            (Add, None) => return self.simplify_sum(a, b),
            (Carry, _) if ones.checked_add(self.ones(b)).is_some_and(|sum| sum <= all) => ZERO,
            (MulHigh { .. }, Some(0)) => ZERO,
            (Mul, Some(bits)) if bits.is_power_of_two() => {
                self.with_constant(ShiftLeft, a, bits.trailing_zeros().into())
            }
            (MulHigh { signed: true }, _) if (ones | self.ones(b)) >> 31 == 0 => {
                self.binary(MulHigh { signed: false }, a, b)
            }
            (ShiftRightSigned, _) if ones & !(all / 2) == 0 => self.binary(ShiftRight, a, b),
            (ShiftLeft | ShiftRight, Some(count)) => {
                return self.simplify_shift(primitive, a, count);
            }
            (F16ToF32, _) => match self.with_constant_of(And, a)? {
                (whole, kept) if kept & 0xffff == 0xffff => {
                    self.apply(F16ToF32, false, [whole, 0, 0])
                }
                _ => return None,
            },
            (Low | High, _) => return self.simplify_half(primitive, a),
            (Join, _) => return self.simplify_join(a, b),
            _ => return None,
        })
    }

    /// Does two operations with constants as one.
    fn gather_constants(&mut self, primitive: Primitive, a: Id, bits: u64) -> Option<Id> {
        let wide = self.nodes[a].wide;
        let fold = |other: u64| primitive.evaluate(wide, [other, bits, 0]);
        if let Some((inner, other)) = self.with_constant_of(primitive, a) {
            return Some(self.with_constant(primitive, inner, fold(other)));
        }
        match (primitive, self.nodes[a]) {
            (Xor, Node { op: Op::Compare(order, outcomes), inputs: [x, y, _], .. })
                if bits == 1 =>
            {
                Some(self.compare(order, outcomes.negated(order), x, y))
            }
            (_, Node { op: Op::Apply(Select), inputs: [chosen, set, clear], .. }) => {
                let arms = [self.value(set)?, self.value(clear)?];
                let [set, clear] = arms.map(|arm| self.constant(fold(arm), wide));
                Some(self.select(chosen, set, clear))
            }
            // This takes one half of a register from under a write of the other.
            (And, Node { op: Op::Apply(Or), inputs: [x, y, _], .. }) => {
                let [kept, _] =
                    [[x, y], [y, x]].into_iter().find(|it| self.ones(it[1]) & bits == 0)?;
                Some(self.with_constant(And, kept, bits))
            }
            _ => None,
        }
    }

    fn simplify_sum(&mut self, a: Id, b: Id) -> Option<Id> {
        for [a, b] in [[a, b], [b, a]] {
            if self.is_scalar(a) && self.is_scalar(b) {
                // Constants move outward, where they meet.
                if let Some((inner, bits)) = self.with_constant_of(Add, a) {
                    let sum = self.binary(Add, inner, b);
                    return Some(self.with_constant(Add, sum, bits));
                }
            } else if let Some([carries, one, ZERO]) = self.inputs_of(Select, a)
                && self.value(one) == Some(1)
            {
                let next = self.with_constant(Add, b, 1);
                return Some(self.select(carries, next, b));
            }
        }
        None
    }

    fn simplify_shift(&mut self, shift: Primitive, a: Id, count: u64) -> Option<Id> {
        let wide = self.nodes[a].wide;
        if let Some((inner, earlier)) = self.with_constant_of(shift, a) {
            let total = count + earlier;
            return (total < 32 << u8::from(wide)).then(|| self.with_constant(shift, inner, total));
        } else if shift == ShiftLeft {
            return None;
        }
        if let Some([x, y, _]) = self.inputs_of(Or, a) {
            let is_lost = |id: Id| self.ones(id).wrapping_shr(count as u32) == 0;
            let [kept, _] = [[x, y], [y, x]].into_iter().find(|it| is_lost(it[1]))?;
            return Some(self.with_constant(ShiftRight, kept, count));
        }
        let (inner, _) = self.with_constant_of(ShiftLeft, a).filter(|it| it.1 == count)?;
        Some(self.with_constant(And, inner, all_bits(wide).wrapping_shr(count as u32)))
    }

    fn simplify_choice(&mut self, wide: bool, [chosen, set, clear]: [Id; 3]) -> Option<Id> {
        let within = |arm: Id, side: usize| match self.inputs_of(Select, arm) {
            Some(inputs) if inputs[0] == chosen => inputs[side % 3],
            _ => arm,
        };
        let arms = [within(set, 1), within(clear, 2)];
        let Node { op, inputs: [x, y, _], bits, class, .. } = self.nodes[chosen];
        let is_scalar = [chosen, set, clear].iter().all(|&id| self.is_scalar(id));
        Some(match op {
            Op::Constant => arms[usize::from(bits == 0)],
            _ if set == clear || self.is_second_flush([chosen, set, clear]) => clear,
            _ if arms != [set, clear] => self.select(chosen, arms[0], arms[1]),
            Op::Not => self.select(x, clear, set),
            _ if is_scalar && !wide && clear == ZERO && self.value(set) == Some(1) => chosen,
            // So is a carry added.
            _ if is_scalar && !wide && self.is_next(set, clear) => self.binary(Add, clear, chosen),
            Op::Compare(order, outcomes) if class == Class::Mask && !wide => {
                let outcomes = match [x, y] {
                    inputs if inputs == [set, clear] => outcomes,
                    inputs if inputs == [clear, set] => outcomes.mirrored(),
                    _ => return None,
                };
                matches!(outcomes, Outcomes::LESS | Outcomes::GREATER).then_some(())?;
                let node =
                    Node::new(Op::Extreme(order, outcomes), Class::Vector, false, [set, clear]);
                self.pure(node, !(self.ones(set) | self.ones(clear)))
            }
            _ => return None,
        })
    }

    /// Whether a word is one more than another.
    fn is_next(&self, next: Id, id: Id) -> bool {
        let split = |id: Id| match self.value(id) {
            Some(bits) => (ZERO, bits as u32),
            None => self.with_constant_of(Add, id).map_or((id, 0), |it| (it.0, it.1 as u32)),
        };
        let (term, constant) = split(id);
        split(next) == (term, constant.wrapping_add(1))
    }

    fn simplify_half(&mut self, half: Primitive, a: Id) -> Option<Id> {
        let is_high = usize::from(half == High);
        let whole = self.nodes[a];
        match whole.op {
            Op::Apply(Join) => Some(whole.inputs[is_high]),
            Op::Get(_) => {
                let node = Node { wide: false, ..whole }.with(whole.bits + 4 * is_high as u64);
                Some(self.pure(node, self.zeros(half, [a, 0, 0])))
            }
            _ => None,
        }
    }

    fn simplify_join(&mut self, low: Id, high: Id) -> Option<Id> {
        let [first, second] = [low, high].map(|id| self.nodes[id]);
        match (first.op, second.op) {
            (Op::Apply(Low), Op::Apply(High)) if first.inputs == second.inputs => {
                Some(first.inputs[0])
            }
            (Op::Get(_), _) if second == first.with(first.bits + 4) => {
                Some(self.pure(Node { wide: true, ..first }, self.zeros(Join, [low, high, 0])))
            }
            _ if self.is_scalar(low) && self.is_scalar(high) => self.wide_sum(low, high),
            _ => None,
        }
    }

    /// The two halves of a sum with a carry between them, as one sum of 64 bits.
    fn wide_sum(&mut self, low: Id, high: Id) -> Option<Id> {
        let (high, constant) = self.with_constant_of(Add, high).unwrap_or((high, 0));
        let [rest, carry, _] = self.inputs_of(Add, high).unwrap_or([ZERO, high, 0]);
        let (rest, [a, b, _]) = match [carry, rest].map(|id| self.inputs_of(Carry, id)) {
            [Some(addends), _] => (rest, addends),
            [_, addends] => (carry, addends?),
        };
        if self.nodes[a].wide || self.binary(Add, a, b) != low {
            return None;
        }
        let rest = self.with_constant(Add, rest, constant);
        let [x, y, _] = self.inputs_of(Add, rest).unwrap_or([rest, ZERO, 0]);
        // Either way is right, but in one the halves may belong together.
        let mut sums =
            [[x, y], [y, x]].map(|[x, y]| [self.binary(Join, a, x), self.binary(Join, b, y)]);
        let joins =
            |sum: &[Id; 2]| sum.iter().filter(|&&id| self.inputs_of(Join, id).is_some()).count();
        if joins(&sums[1]) < joins(&sums[0]) {
            sums.reverse();
        }
        Some(self.binary(Add, sums[0][0], sums[0][1]))
    }
}

/// All bits up to the highest one of a number.
pub(super) fn up_to(number: u64) -> u64 {
    u64::MAX.unbounded_shr(number.leading_zeros())
}

/// All bits from the lowest one of a number.
fn from_lowest(number: u64) -> u64 {
    u64::MAX.unbounded_shl(number.trailing_zeros())
}

/// The bits that a sum may have, from those that its addends may have.
pub(super) fn ones_of_sum(a: u64, b: u64) -> u64 {
    // No bit has a carry into it unless it has one in the greatest sum.
    a | b | a.wrapping_add(b) ^ a ^ b
}

fn comparison(primitive: Primitive) -> Option<(Order, Outcomes)> {
    Some(match primitive {
        Equal => (Order::Unsigned, Outcomes::EQUAL),
        Less => (Order::Unsigned, Outcomes::LESS),
        LessSigned => (Order::Signed, Outcomes::LESS),
        FloatEqual => (Order::Float, Outcomes::EQUAL),
        FloatLess => (Order::Float, Outcomes::LESS),
        FloatUnordered => (Order::Float, Outcomes::UNORDERED),
        _ => return None,
    })
}

fn gives_wide(primitive: Primitive, wide: bool) -> bool {
    match primitive {
        Join | I32ToF64 | F32ToF64 => true,
        Carry => false,
        _ => wide && comparison(primitive).is_none(),
    }
}
