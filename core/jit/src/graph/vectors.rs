//! From primitives to AVX-512.

use core::cmp::Reverse;

use heapless::Vec;
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::Graph;
use super::node::*;
use crate::x86::opcodes::*;

/// For `vpshufd`: each odd word, twice.
const ODD_WORDS: u64 = 0xf5;

impl Graph<'_> {
    pub(super) fn on_vectors(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        let [a, b, _] = inputs;
        match primitive {
            And | Or | Xor if self[a].class == Class::Mask || self[b].class == Class::Mask => {
                self.on_masks(primitive, a, b)
            }
            Join => self.join(a, b),
            Low | High => {
                let [first, second] = self.halves(a);
                self.permute(
                    [Order::Evens, Order::Odds][usize::from(primitive == High)],
                    first,
                    second,
                )
            }
            I32ToF64 | F32ToF64 => {
                let opcode = if primitive == I32ToF64 { VCVTDQ2PD } else { VCVTPS2PD };
                let upper = self.x86(VEXTRACTI64X4, [a], 1);
                let halves = [a, upper].map(|half| self.x86(opcode, [half], 0));
                self.pair(halves)
            }
            F64ToI32 | F64ToF32 => {
                let opcode = if primitive == F64ToI32 { VCVTTPD2DQ } else { VCVTPD2PS };
                let halves = self.halves(a).map(|half| self.x86(opcode, [half], 0));
                self.x86(VINSERTI64X4, halves, 1)
            }
            _ if wide => self.on_halves(primitive, inputs),
            _ => self.on_vector(primitive, false, inputs),
        }
    }

    fn on_halves(&mut self, primitive: Primitive, inputs: [Id; 3]) -> Id {
        let [mut a, b, c] = inputs.map(|id| self.halves(id));
        if primitive == Select && self[inputs[0]].class == Class::Mask {
            a[1] = self.pure(mask(Op::X86(KSHIFTRW), [a[1]]).with(8));
        }
        let [first, second] = [0, 1].map(|n| self.on_vector(primitive, true, [a[n], b[n], c[n]]));
        if self[first].class == Class::Mask {
            return self.pure(mask(Op::X86(KUNPCKBW), [second, first]));
        }
        self.pair([first, second])
    }

    /// A primitive on one register of lanes.
    fn on_vector(&mut self, primitive: Primitive, wide: bool, [a, b, c]: [Id; 3]) -> Id {
        // A half of a pair is made of words, so what is known of it is not known of its lanes.
        let zeros = if wide { 0 } else { self.zeros(primitive, [a, b, c]) };
        let by_width = |narrow, broad| if wide { broad } else { narrow };
        let (opcode, inputs, immediate) = match (primitive, self.value(b)) {
            (And | Or | Xor, _) => return self.logic(primitive, wide, [a, b], zeros),
            (Select, _) => return self.select(wide, [a, b, c], zeros),
            (Equal, _) => return self.equal(wide, a, b),
            (Less, _) => return self.compare(Comparison::Unsigned, wide, [a, b], LESS),
            (LessSigned, _) => return self.compare(Comparison::Signed, wide, [a, b], LESS),
            (FloatEqual, _) => return self.compare(Comparison::Float, wide, [a, b], EQUAL),
            (FloatLess, _) => return self.compare(Comparison::Float, wide, [a, b], LESS),
            (FloatUnordered, _) => return self.compare(Comparison::Float, wide, [a, b], UNORDERED),
            (ShiftLeft | ShiftRight | ShiftRightSigned, Some(count)) => {
                let node = Node::new(Op::ShiftBy(primitive), Class::Vector, wide, [self.vector(a)]);
                return self.pure(Node { zeros, ..node.with(count) });
            }
            (MulHigh { signed }, _) => {
                let opcode = if signed { VPMULDQ } else { VPMULUDQ };
                let odd = [a, b].map(|id| {
                    if self.is_scalar(id) { id } else { self.x86(VPSHUFD, [id], ODD_WORDS) }
                });
                let [even, odd] = [[a, b], odd].map(|factors| self.x86(opcode, factors, 0));
                return self.permute(Order::ZipOdds, even, odd);
            }
            (ShiftLeft, _) => (VPSLLVD.sized(wide), [a, b, 0], 0),
            (ShiftRight, _) => (VPSRLVD.sized(wide), [a, b, 0], 0),
            (ShiftRightSigned, _) => (VPSRAVD.sized(wide), [a, b, 0], 0),
            (Add, _) => (by_width(VPADDD, VPADDQ), [a, b, 0], 0),
            (Sub, _) => (by_width(VPSUBD, VPSUBQ), [a, b, 0], 0),
            (Mul, _) => (VPMULLD, [a, b, 0], 0),
            (LeadingZeros, _) => (VPLZCNTD, [a, 0, 0], 0),
            (FloatAdd, _) => (by_width(VADDPS, VADDPD), [a, b, 0], 0),
            (FloatSub, _) => (by_width(VSUBPS, VSUBPD), [a, b, 0], 0),
            (FloatMul, _) => (by_width(VMULPS, VMULPD), [a, b, 0], 0),
            (FloatDiv, _) => (by_width(VDIVPS, VDIVPD), [a, b, 0], 0),
            // This form takes NaNs from the factors first, in their order.
            (FloatFma, _) => (by_width(VFMADD231PS, VFMADD231PD), [c, a, b], 0),
            (FloatSqrt, _) => (by_width(VSQRTPS, VSQRTPD), [a, 0, 0], 0),
            (FloatWhole(rounding), _) => {
                let immediate = match rounding {
                    Rounding::Nearest => 0,
                    Rounding::Down => 1,
                    Rounding::Up => 2,
                    Rounding::Zero => 3,
                };
                (by_width(VRNDSCALEPS, VRNDSCALEPD), [a, 0, 0], immediate)
            }
            (I32ToF32, _) => (VCVTDQ2PS, [a, 0, 0], 0),
            (F32ToI32, _) => (VCVTTPS2DQ, [a, 0, 0], 0),
            (F16ToF32, _) => (VCVTPH2PS, [self.x86(VPMOVDW, [a], 0), 0, 0], 0),
            (F32ToF16, _) => (VPMOVZXWD, [self.x86(VCVTPS2PH, [a], 0), 0, 0], 0),
            (Join | Low | High | I32ToF64 | F32ToF64 | F64ToI32 | F64ToF32, _) => return 0,
        };
        let node =
            Node::new(Op::X86(opcode), Class::Vector, wide, inputs.map(|id| self.vector(id)));
        self.pure(Node { zeros, ..node.with(immediate) })
    }

    fn x86<const N: usize>(&mut self, opcode: Opcode, inputs: [Id; N], immediate: u64) -> Id {
        let inputs = inputs.map(|id| self.vector(id));
        self.pure(Node::new(Op::X86(opcode), Class::Vector, false, inputs).with(immediate))
    }

    /// A value in a vector register.
    pub fn vector(&mut self, id: Id) -> Id {
        let Node { class: Class::Scalar, wide, zeros, .. } = self[id] else { return id };
        if id == 0 {
            0
        } else {
            self.pure(Node { zeros, ..Node::new(Op::Splat, Class::Vector, wide, [id]) })
        }
    }

    /// Lanes 0 to 7 and lanes 8 to 15 of 64-bit lanes.
    pub fn halves(&self, id: Id) -> [Id; 2] {
        let Node { op: Op::Pair, inputs: [first, second, ..], .. } = self[id] else {
            return [id; 2];
        };
        [first, second]
    }

    pub fn pair(&mut self, halves: [Id; 2]) -> Id {
        self.pure(Node::new(Op::Pair, Class::Vector, true, halves))
    }

    pub fn permute(&mut self, order: Order, first: Id, second: Id) -> Id {
        let indices = self.pure(Node::new(Op::Indices(order), Class::Vector, false, []));
        self.x86(VPERMT2D, [first, indices, second], 0)
    }

    fn join(&mut self, low: Id, high: Id) -> Id {
        let parts = |id: Id, order| {
            let Node { op, inputs: [first, indices, second, _], .. } = self[id];
            (op == Op::X86(VPERMT2D) && self[indices].op == Op::Indices(order))
                .then_some([first, second])
        };
        let [first, second] = match (parts(low, Order::Evens), parts(high, Order::Odds)) {
            (Some(evens), Some(odds)) if evens == odds => evens,
            _ => [Order::ZipFirst, Order::ZipSecond].map(|order| self.permute(order, low, high)),
        };
        self.pure(Node::new(Op::Pair, Class::Vector, true, [first, second, low, high]))
    }

    /// Bitwise operations of one step merge, for as long as they have three inputs among them.
    fn logic(&mut self, primitive: Primitive, wide: bool, operands: [Id; 2], zeros: u64) -> Id {
        // Each operand as a function of some inputs: first all that it is made of, then itself.
        let [a, b] = operands.map(|id| {
            if self.value(id) == Some(all_bits(wide)) {
                return [(u8::MAX, [0; 3]); 2];
            }
            let itself = (TRUTHS[0], [self.vector(id), 0, 0]);
            let Node { op, inputs: [x, y, z, _], bits, .. } = self[id];
            [
                if op == Op::Logic && id >= self.step_start {
                    (bits as u8, [x, y, z])
                } else {
                    itself
                },
                itself,
            ]
        });
        let choices = [[a[0], b[0]], [a[0], b[1]], [a[1], b[0]], [a[1], b[1]]];
        let fitting = choices.into_iter().find_map(|choice| {
            let mut leaves = Vec::<Id, 3>::new();
            for leaf in choice.into_iter().flat_map(|(_, inputs)| inputs) {
                if leaf != 0 && !leaves.contains(&leaf) {
                    leaves.push(leaf).ok()?;
                }
            }
            Some((choice, leaves))
        });
        let Some((choice, mut leaves)) = fitting else { return 0 };
        // The first is overwritten, and the newest is the likeliest to have no other use.
        leaves.sort_unstable_by_key(|&id| (self.fixity(id), Reverse(id)));
        let truth = |id| leaves.iter().zip(TRUTHS).find(|it| *it.0 == id).map_or(0, |it| it.1);
        let [a, b] = choice.map(|(table, inputs)| look_up(table, inputs.map(truth)));
        let table = primitive.evaluate(false, [a.into(), b.into(), 0]);
        let inputs: [Id; 3] = core::array::from_fn(|n| leaves.get(n).copied().unwrap_or(0));
        self.pure(Node { zeros, ..Node::new(Op::Logic, Class::Vector, wide, inputs).with(table) })
    }

    fn select(&mut self, wide: bool, [chosen, set, clear]: [Id; 3], zeros: u64) -> Id {
        let chosen = self.mask(chosen);
        let set = self.vector(set);
        let clear = self.vector(clear);
        let Node { op, inputs, bits, wide: compares_wide, .. } = self[chosen];
        let outcomes = match inputs {
            _ if wide || compares_wide => 0,
            _ if inputs == [set, clear, 0, 0] => bits,
            _ if inputs == [clear, set, 0, 0] => mirrored(bits),
            _ => 0,
        };
        let (opcode, inputs) = match (op, outcomes) {
            (Op::Compare(Comparison::Unsigned), LESS) => (VPMINUD, [set, clear, 0, 0]),
            (Op::Compare(Comparison::Unsigned), GREATER) => (VPMAXUD, [set, clear, 0, 0]),
            (Op::Compare(Comparison::Signed), LESS) => (VPMINSD, [set, clear, 0, 0]),
            (Op::Compare(Comparison::Signed), GREATER) => (VPMAXSD, [set, clear, 0, 0]),
            // x86 defines these two as just such a choice, for NaNs and zeros too.
            (Op::Compare(Comparison::Float), LESS) => (VMINPS, [set, clear, 0, 0]),
            (Op::Compare(Comparison::Float), GREATER) => (VMAXPS, [set, clear, 0, 0]),
            _ => (VPBLENDMD.sized(wide), [clear, set, 0, chosen]),
        };
        self.pure(Node { zeros, ..Node::new(Op::X86(opcode), Class::Vector, wide, inputs) })
    }

    fn equal(&mut self, wide: bool, a: Id, b: Id) -> Id {
        match self[a] {
            Node { op: Op::Logic, bits, inputs: [x, y, ..], .. }
                if bits as u8 == TRUTHS[0] & TRUTHS[1] && y != 0 && self.value(b) == Some(0) =>
            {
                self.compare(Comparison::CommonBits, wide, [x, y], EQUAL)
            }
            _ => self.compare(Comparison::Unsigned, wide, [a, b], EQUAL),
        }
    }

    fn compare(&mut self, kind: Comparison, wide: bool, inputs: [Id; 2], outcomes: u64) -> Id {
        let [a, b] = inputs.map(|id| self.vector(id));
        let is_reversed = (self.fixity(a), a) > (self.fixity(b), b);
        let (inputs, outcomes) =
            if is_reversed { ([b, a], mirrored(outcomes)) } else { ([a, b], outcomes) };
        self.pure(Node {
            wide,
            zeros: if wide { 0 } else { !1 },
            ..mask(Op::Compare(kind), inputs).with(outcomes)
        })
    }

    fn on_masks(&mut self, primitive: Primitive, a: Id, b: Id) -> Id {
        let first = self[a];
        let second = self[b];
        let is_not = primitive == Xor && self.value(b).is_some();
        if let Node { op: Op::Compare(kind), inputs: [.., 0], .. } = first {
            let every =
                LESS | EQUAL | GREATER | if kind == Comparison::Float { UNORDERED } else { 0 };
            if is_not || first.with(0) == second.with(0) {
                return match primitive
                    .evaluate(false, [first.bits, if is_not { every } else { second.bits }, 0])
                {
                    0 => self.constant(0, false),
                    outcomes if outcomes == every => self.constant(1, false),
                    outcomes => self.pure(first.with(outcomes)),
                };
            }
        }
        if is_not {
            return if first.op == Op::X86(KNOTW) {
                first.inputs[0]
            } else {
                self.pure(mask(Op::X86(KNOTW), [a]))
            };
        }
        let [a, b] = [a, b].map(|id| self.mask(id));
        let older = a.min(b);
        let newer = a.max(b);
        let node = match (primitive, self[newer]) {
            (And, compare @ Node { op: Op::Compare(_), inputs: [x, y, _, 0], .. }) => {
                Node { inputs: [x, y, 0, older], ..compare }
            }
            (And, _) => mask(Op::X86(KANDW), [a, b]),
            (Or, _) => mask(Op::X86(KORW), [a, b]),
            _ => mask(Op::X86(KXORW), [a, b]),
        };
        self.pure(node)
    }

    /// A mask in a mask register.
    pub fn mask(&mut self, id: Id) -> Id {
        if !self.is_scalar(id) {
            return id;
        }
        let bits = self.pack(id);
        self.pure(mask(Op::Unpack, [bits]))
    }

    /// A mask as a scalar with a bit for each lane.
    pub fn pack(&mut self, id: Id) -> Id {
        let wide = self.is_wave64;
        match self[id] {
            Node { class: Class::Scalar, .. } => {
                let [all, none] = [u64::MAX, 0].map(|bits| self.constant(bits, wide));
                self.apply(Select, wide, [id, all, none])
            }
            Node { op: Op::Unpack, inputs: [bits, ..], .. } => bits,
            _ => self.pure(Node::new(Op::Pack, Class::Scalar, wide, [id])),
        }
    }

    /// The reverse of [`Self::pack`].
    pub fn unpack(&mut self, bits: Id) -> Id {
        match (self[bits].op, self.value(bits)) {
            (Op::Pack, _) => self[bits].inputs[0],
            (_, Some(0)) => self.constant(0, false),
            (_, Some(all)) if all == all_bits(self.is_wave64) => self.constant(1, false),
            _ => self.pure(mask(Op::Unpack, [bits]).varying(true)),
        }
    }

    /// The word of lane 0.
    pub fn first_lane(&mut self, id: Id) -> Id {
        if self.is_scalar(id) {
            id
        } else {
            self.pure(Node::new(Op::FirstLane, Class::Scalar, false, [id]))
        }
    }

    /// Numbers from 0 on, that grow by `step` in a chunk and by `stride` from one to the next.
    pub fn ramp(&mut self, step: u32, stride: u32) -> Id {
        if step | stride == 0 {
            return self.constant(0, false);
        }
        self.pure(
            Node::new(Op::Ramp, Class::Vector, false, []).with(both(step, stride)).varying(true),
        )
    }
}

fn mask<const N: usize>(op: Op, inputs: [Id; N]) -> Node {
    Node { zeros: !1, ..Node::new(op, Class::Mask, false, inputs) }
}

/// The outcomes of a comparison whose operands change places.
fn mirrored(outcomes: u64) -> u64 {
    outcomes & (EQUAL | UNORDERED) | (outcomes & LESS) << 2 | (outcomes & GREATER) >> 2
}

/// The truth table of a function of three others.
fn look_up(table: u8, [a, b, c]: [u8; 3]) -> u8 {
    let choose = |by: u8, set: u8, clear: u8| by & set | !by & clear;
    let entry = |index: u8| (table >> index & 1).wrapping_neg();
    let [w, x, y, z] = [0, 2, 4, 6].map(|index| choose(c, entry(index + 1), entry(index)));
    choose(a, choose(b, z, y), choose(b, x, w))
}
