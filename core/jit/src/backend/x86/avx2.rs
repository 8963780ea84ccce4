//! What AVX2 does its own way. A mask is a vector whose words are all ones or all zeros. 64-bit lanes
//! are in the order that an unpack gives in one step: 0, 1, 4 and 5, and then 2, 3, 6 and 7.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::body::{Instruction, Value};
use super::float_predicate;
use super::opcodes::*;
use super::select::{Pair, Selector};
use crate::ir::{Node, Op, Order, Outcomes, all_bits};

impl Selector<'_, '_, '_> {
    /// Swaps a vector's middle quarters, which turns either order of lanes into the other.
    pub fn swap_middle(&mut self, words: Value) -> Value {
        self.unary(VPERMQ, words, 0b11_01_10_00)
    }

    /// `set` where a word of `signs` is negative, and `clear` elsewhere.
    pub fn blend(&mut self, signs: Value, set: Value, clear: Value) -> Value {
        self.body.pure(Instruction::compute(VBLENDVPS, [clear, set]).masked(signs))
    }

    /// The low 8 bits of each word, side by side.
    pub fn low_bytes(&mut self, words: Value) -> Value {
        let order = self.table(|_| 0x0c08_0400);
        let bytes = self.binary(VPSHUFB, words, order);
        let halves = self.table(|word| 4 * (word as u32 % 2));
        self.binary(VPERMD, halves, bytes)
    }

    pub fn mask_256(&mut self, node: &Node) -> Value {
        let [a, b, _] = node.inputs;
        let (mask, is_negated) = match (node.op, self.nodes.constant(a)) {
            (Op::Unpack, Some(bits)) => {
                return self.constants(&core::array::from_fn(|lane| {
                    (bits >> lane & 1).wrapping_neg() as u32
                }));
            }
            (Op::Unpack, None) => return self.unpack(a),
            (Op::Compare(..), _) => self.compare_256(node),
            (Op::Apply(primitive), _) => {
                let [(x, not_x), (y, not_y)] = [a, b].map(|id| self.mask_or_opposite(id));
                match (primitive, not_x, not_y) {
                    (And, false, false) | (Or, true, true) => (self.either(VPANDD, x, y), not_x),
                    (Or, false, false) | (And, true, true) => (self.either(VPORD, x, y), not_x),
                    (And, true, false) | (Or, false, true) => (self.binary(VPANDND, x, y), not_y),
                    (And | Or, ..) => (self.binary(VPANDND, y, x), not_x),
                    _ => (self.either(VPXORD, x, y), not_x != not_y),
                }
            }
            _ => (self.one(a), true),
        };
        if is_negated { self.opposite(mask) } else { mask }
    }

    fn opposite(&mut self, mask: Value) -> Value {
        let ones = self.splat(u32::MAX.into(), false);
        self.binary(VPXORD, mask, ones)
    }

    /// A node's mask, or the one that it is the opposite of. Tells which.
    fn mask_or_opposite(&mut self, id: Id) -> (Value, bool) {
        let mask = self.one(id);
        let Instruction { opcode, inputs: [other, ones, ..], .. } = self.body[mask];
        let is_negated = opcode == VPXORD && ones == self.splat(u32::MAX.into(), false);
        (if is_negated { other } else { mask }, is_negated)
    }

    /// A comparison, or its opposite if that is quicker. Tells which.
    fn compare_256(&mut self, node: &Node) -> (Value, bool) {
        let Node { op: Op::Compare(order, mut outcomes), inputs: [a, b, _], .. } = *node else {
            return (0, false);
        };
        let wide = self.nodes[a].wide;
        let [a, b] = [self.pair(a), self.pair(b)];
        let by_extreme = order == Order::Unsigned && !wide;
        let is_negated = order != Order::Float
            && match outcomes {
                Outcomes::UNEQUAL => true,
                Outcomes::LESS | Outcomes::GREATER => by_extreme,
                Outcomes::AT_MOST | Outcomes::AT_LEAST => !by_extreme,
                _ => false,
            };
        if is_negated {
            outcomes = outcomes.negated(order);
        }
        let [equal, greater] = if wide { [VPCMPEQQ, VPCMPGTQ] } else { [VPCMPEQD, VPCMPGTD] };
        let masks = self.each(wide, |it, half| {
            let [mut a, mut b] = [a[half % 2], b[half % 2]];
            if order == Order::Float {
                let compare = Instruction::compute(VCMPPS_VECTOR.on_doubles(wide), [a, b]);
                return it.body.pure(compare.with(float_predicate(outcomes)));
            } else if outcomes == Outcomes::EQUAL {
                return it.either(equal, a, b);
            } else if by_extreme {
                let extreme =
                    it.either(if outcomes == Outcomes::AT_MOST { VPMINUD } else { VPMAXUD }, a, b);
                return it.either(equal, extreme, a);
            } else if order == Order::Unsigned {
                let sign = it.splat(all_bits(wide) / 2 + 1, wide);
                [a, b] = [a, b].map(|value| it.either(VPXORD, value, sign));
            }
            if outcomes == Outcomes::GREATER {
                it.binary(greater, a, b)
            } else {
                it.binary(greater, b, a)
            }
        });
        (if wide { self.split_in_pieces(masks)[0] } else { masks[0] }, is_negated)
    }

    /// A vector, if it is not one that [`Self::apply`](Selector) makes the same way for both.
    pub fn apply_256(&mut self, node: &Node, primitive: Primitive) -> Option<Pair> {
        let [a, b, _] = node.inputs;
        Some(match primitive {
            Select => self.select_256(node),
            Join => {
                let words = [self.one(a), self.one(b)];
                self.join_in_pieces(words)
            }
            Low | High => {
                let halves = self.pair(a);
                [self.split_in_pieces(halves)[usize::from(primitive == High)]; 2]
            }
            // A negative number is complemented before and after a plain shift.
            ShiftRightSigned if node.wide => {
                let [a, counts] = [self.pair(a), self.pair(b)];
                let zero = self.splat(0, true);
                self.each(true, |it, half| {
                    let signs = it.binary(VPCMPGTQ, zero, a[half % 2]);
                    let magnitudes = it.either(VPXORD, a[half % 2], signs);
                    let shifted = it.binary(VPSRLVD.sized(true), magnitudes, counts[half % 2]);
                    it.either(VPXORD, shifted, signs)
                })
            }
            // The exponent of the number as a float, once the bit that could round it up is cleared.
            LeadingZeros => {
                let words = self.one(a);
                let below = self.unary(VPSRLD, words, 1);
                let sparse = self.binary(VPANDND, below, words);
                let floats = self.unary(VCVTDQ2PS, sparse, 0);
                let exponents = self.unary(VPSRLD, floats, 23);
                let [top, most] = [158, 32].map(|bits| self.splat(bits, false));
                let counts = self.binary(VPSUBUSW, top, exponents);
                [self.either(VPMINUD, counts, most); 2]
            }
            I32ToF64 | F32ToF64 => {
                let words = self.one(a);
                let words = self.swap_middle(words);
                let halves = [words, self.unary(VEXTRACTI128, words, 1)];
                halves.map(|half| {
                    self.unary(if primitive == I32ToF64 { VCVTDQ2PD } else { VCVTPS2PD }, half, 0)
                })
            }
            F64ToI32 | F64ToF32 => {
                let opcode = if primitive == F64ToI32 { VCVTTPD2DQ } else { VCVTPD2PS };
                let halves = self.pair(a).map(|half| self.unary(opcode, half, 0));
                let words = self.body.pure(Instruction::compute(VINSERTI32X4, halves).with(1));
                [self.swap_middle(words); 2]
            }
            _ => return None,
        })
    }

    fn select_256(&mut self, node: &Node) -> Pair {
        let [chosen, mut set, mut clear] = node.inputs;
        let (mask, is_negated) = self.mask_or_opposite(chosen);
        if let Some((sum, _)) =
            self.conditional_sum(node.inputs).filter(|it| self.nodes.constant(it.1) == Some(1))
        {
            // A mask's words are -1 or 0.
            let [sum, mask] = [self.one(sum), self.one(chosen)];
            return [self.binary(VPSUBD, sum, mask); 2];
        } else if is_negated {
            (set, clear) = (clear, set);
        }
        let masks = if node.wide { self.join_in_pieces([mask; 2]) } else { [mask; 2] };
        let is_zero = [set, clear].map(|id| self.nodes.constant(id) == Some(0));
        let [set, clear] = [self.pair(set), self.pair(clear)];
        self.each(node.wide, |it, half| match is_zero {
            [_, true] => it.either(VPANDD, masks[half % 2], set[half % 2]),
            [true, _] => it.binary(VPANDND, masks[half % 2], clear[half % 2]),
            _ => it.blend(masks[half % 2], set[half % 2], clear[half % 2]),
        })
    }
}
