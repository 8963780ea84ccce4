//! From primitives to nodes: what needs no instruction, and what needs only scalar ones.
//!
//! Operations are defined for any operands, so with a constant most of one falls away here.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::Graph;
use super::node::{Class, Node, Op, all_bits};
use crate::x86::opcodes::Condition;

impl Graph<'_> {
    /// The result of a primitive.
    pub fn apply(&mut self, primitive: Primitive, wide: bool, [mut a, mut b, c]: [Id; 3]) -> Id {
        // Rust does not promise the NaNs that x86 gives.
        let is_arithmetic = matches!(
            primitive,
            FloatAdd | FloatSub | FloatMul | FloatDiv | FloatFma | FloatSqrt | FloatWhole(_)
        );
        if let (Some(a), Some(b), Some(c), false) =
            (self.value(a), self.value(b), self.value(c), is_arithmetic)
        {
            let bits = primitive.evaluate(wide, [a, b, c]);
            return self.constant(bits, gives_wide(primitive, wide));
        }
        if matches!(primitive, And | Or | Xor | Add | Mul | MulHigh { .. } | Equal)
            && self.fixity(a) > self.fixity(b)
        {
            (a, b) = (b, a);
        }
        if let Some(id) = self.simplify(primitive, wide, [a, b, c]) {
            return id;
        }
        if [a, b, c].iter().all(|&id| self.is_scalar(id))
            && let Some(id) = self.on_scalars(primitive, wide, [a, b, c])
        {
            return id;
        }
        self.on_vectors(primitive, wide, [a, b, c])
    }

    /// A primitive of a value and a constant.
    pub fn with_constant(&mut self, primitive: Primitive, a: Id, bits: u64) -> Id {
        let wide = self[a].wide;
        let constant = self.constant(bits, wide);
        self.apply(primitive, wide, [a, constant, 0])
    }

    /// Higher for a value that changes less. x86 takes constants last.
    pub(super) fn fixity(&self, id: Id) -> u8 {
        u8::from(!self[id].varies)
            + u8::from(self.is_scalar(id))
            + u8::from(self.value(id).is_some())
    }

    /// The bits of a value that may be ones.
    fn ones(&self, id: Id) -> u64 {
        !self[id].zeros & all_bits(self[id].wide)
    }

    /// The bits that are zero in the result of a primitive.
    pub(super) fn zeros(&self, primitive: Primitive, [a, b, c]: [Id; 3]) -> u64 {
        let ones = self.ones(a);
        let count = self.value(b).map(|count| count as u32);
        let up_to = |number: u64| u64::MAX.unbounded_shr(number.leading_zeros());
        !match (primitive, count) {
            (And, _) => ones & self.ones(b),
            (Or | Xor, _) => ones | self.ones(b),
            (Select, _) => self.ones(b) | self.ones(c),
            (Add, _) => up_to(ones.saturating_add(self.ones(b))),
            (Mul, _) => up_to(ones.saturating_mul(self.ones(b))),
            (ShiftLeft, Some(count)) => ones.wrapping_shl(count),
            (ShiftRight, Some(count)) => ones.wrapping_shr(count),
            (ShiftRight, None) => up_to(ones),
            (F32ToF16, _) => 0xffff,
            _ => u64::MAX,
        }
    }

    fn simplify(&mut self, primitive: Primitive, wide: bool, [a, b, c]: [Id; 3]) -> Option<Id> {
        let first = self[a];
        let ones = self.ones(a);
        let top = all_bits(wide) / 2 + 1;
        let earlier = |shift| (first.op == Op::ShiftBy(shift)).then_some(first.bits);
        Some(match (primitive, self.value(b)) {
            (Select, _) if first.op == Op::Constant => [b, c][usize::from(first.bits == 0)],
            (Select, _) if b == c => b,
            (Or | Xor | Add | Sub | ShiftLeft | ShiftRight | ShiftRightSigned, Some(0)) => a,
            (And, Some(bits)) if ones & !bits == 0 => a,
            (And, Some(bits)) if ones & bits == 0 => self.constant(0, wide),
            (Or, Some(bits)) if ones & !bits == 0 => b,
            (Mul | MulHigh { .. }, Some(0)) => b,
            (Mul, Some(bits)) if bits.is_power_of_two() => {
                self.with_constant(ShiftLeft, a, bits.trailing_zeros().into())
            }
            (And | Or, _) if a == b => a,
            (Xor | Sub, _) if a == b => self.constant(0, wide),
            (Equal, _) if a == b => self.constant(1, false),
            (Less | LessSigned, _) if a == b => self.constant(0, false),
            (Less, Some(0)) => self.constant(0, false),
            (ShiftLeft | ShiftRight | ShiftRightSigned, _) if ones == 0 => self.constant(0, wide),
            (ShiftRightSigned, _) if ones & top == 0 => self.apply(ShiftRight, wide, [a, b, 0]),
            (ShiftRight, Some(count)) if ones.wrapping_shr(count as u32) == 0 => {
                self.constant(0, wide)
            }
            (ShiftRight, Some(count)) if earlier(ShiftLeft) == Some(count) => {
                let kept = all_bits(wide).wrapping_shr(count as u32);
                self.with_constant(And, first.inputs[0], kept)
            }
            (ShiftLeft | ShiftRight, Some(count)) => match count + earlier(primitive)? {
                total if total < 32 << u8::from(wide) => {
                    self.with_constant(primitive, first.inputs[0], total)
                }
                _ => self.constant(0, wide),
            },
            (Low | High, _) => {
                let is_high = usize::from(primitive == High);
                match first.op {
                    Op::Scalar(Join) => first.inputs[is_high],
                    Op::Pair if first.inputs[2] != 0 => first.inputs[2 + is_high],
                    _ => return None,
                }
            }
            (Join, _) => {
                let ops = [first.op, self[b].op] == [Low, High].map(Op::Scalar);
                (ops && first.inputs == self[b].inputs).then_some(first.inputs[0])?
            }
            _ => return None,
        })
    }

    /// A primitive in general registers, unless it is one of floats.
    fn on_scalars(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Option<Id> {
        let [a, b, c] = inputs;
        let zeros = self.zeros(primitive, inputs);
        let node = |op, inputs: [Id; 4]| Node {
            zeros,
            ..Node::new(op, Class::Scalar, gives_wide(primitive, wide), inputs)
        };
        let is_reversed = self.value(a).is_some();
        Some(match (primitive, self[a].op, self.value(b)) {
            (Equal, ..) => self.test(Condition::Equal, a, b),
            (Less, ..) if is_reversed => self.test(Condition::Above, b, a),
            (Less, ..) => self.test(Condition::Below, a, b),
            (LessSigned, ..) if is_reversed => self.test(Condition::Greater, b, a),
            (LessSigned, ..) => self.test(Condition::Less, a, b),
            (Xor, Op::Test(condition), Some(1)) => {
                self.test(condition.negated(), self[a].inputs[0], self[a].inputs[1])
            }
            (Select, ..) => {
                let (condition, [x, y]) = self.condition(a);
                self.pure(node(Op::Choose(condition), [x, y, b, c]))
            }
            (MulHigh { signed }, ..) => {
                let [a, b] = [a, b].map(|id| self.extend(id, signed));
                let product = self.pure(Node::new(Op::Scalar(Mul), Class::Scalar, true, [a, b]));
                self.apply(High, false, [product, 0, 0])
            }
            (ShiftLeft | ShiftRight | ShiftRightSigned, _, Some(count)) => {
                self.pure(node(Op::ShiftBy(primitive), [a, 0, 0, 0]).with(count))
            }
            (And | Or | Xor | Add | Sub | Mul | LeadingZeros | Join | Low | High, ..)
            | (ShiftLeft | ShiftRight | ShiftRightSigned, ..) => {
                self.pure(node(Op::Scalar(primitive), [a, b, 0, 0]))
            }
            _ => return None,
        })
    }

    /// A scalar of 32 bits, in 64.
    pub fn extend(&mut self, id: Id, signed: bool) -> Id {
        let high = match signed {
            true => self.with_constant(ShiftRightSigned, id, 31),
            false => self.constant(0, false),
        };
        self.apply(Join, false, [id, high, 0])
    }

    fn test(&mut self, condition: Condition, a: Id, b: Id) -> Id {
        self.pure(Node {
            zeros: !1,
            ..Node::new(Op::Test(condition), Class::Scalar, false, [a, b])
        })
    }

    /// A comparison that holds if a scalar is not zero.
    pub fn condition(&mut self, id: Id) -> (Condition, [Id; 2]) {
        match self[id] {
            Node { op: Op::Test(condition), inputs: [a, b, ..], .. } => (condition, [a, b]),
            Node { wide, .. } => (Condition::NotEqual, [id, self.constant(0, wide)]),
        }
    }

    /// 1 if a scalar is not zero, and else 0.
    pub fn truth(&mut self, id: Id) -> Id {
        if !self[id].wide && self.ones(id) <= 1 {
            return id;
        }
        let is_zero = self.with_constant(Equal, id, 0);
        self.with_constant(Xor, is_zero, 1)
    }
}

fn gives_wide(primitive: Primitive, wide: bool) -> bool {
    match primitive {
        Join | I32ToF64 | F32ToF64 => true,
        Equal | Less | LessSigned | FloatEqual | FloatLess | FloatUnordered => false,
        _ => wide,
    }
}
