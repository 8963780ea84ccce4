//! What AVX-512 does its own way: masks have registers, and 64-bit lanes are in their order.

use heapless::Vec;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::assembler::at;
use super::body::{Base, Instruction, Kind, Memory, Value};
use super::opcodes::*;
use super::select::{Pair, Selector};
use super::{DATA, float_predicate};
use crate::ir::{Class, Node, Op, Order, Outcomes, all_bits};

/// The truth tables of the inputs of `vpternlogd`, in the order of an [`Instruction`]'s.
const TRUTHS: [u8; 3] = [0xcc, 0xaa, 0xf0];

impl Selector<'_, '_, '_> {
    /// Words of two vectors. The second's are 16 to 31.
    pub fn shuffle(&mut self, [first, second]: Pair, source: impl Fn(u32) -> u32) -> Value {
        let indices = self.table(|word| source(word as u32));
        self.body.pure(Instruction::compute(VPERMT2D, [indices, second, first]))
    }

    pub fn gather_512(&mut self, node: &Node) -> Value {
        let [pointer, _, offsets] = node.inputs;
        let offsets = self.one(offsets);
        // The instruction clears its mask, so nothing may share that.
        let ones = Memory::fixed(at(DATA, self.emitter.data.constant(&[u32::MAX]) as i32));
        let mask = self.body.push(Instruction::new(Kind::Load, KMOVW).at(ones).giving_mask());
        let gather =
            Instruction { kind: Kind::Gather, ..Instruction::compute(VPGATHERDD, [offsets]) };
        self.body.push(
            gather.masked(mask).at(Memory { base: Base::Pointer(pointer, 0), ..Memory::NONE }),
        )
    }

    fn on_masks<const N: usize>(
        &mut self,
        opcode: Opcode,
        inputs: [Value; N],
        immediate: u8,
    ) -> Value {
        self.body.pure(Instruction::compute(opcode, inputs).with(immediate).giving_mask())
    }

    pub fn mask_512(&mut self, node: &Node) -> Value {
        let [a, b, _] = node.inputs;
        match node.op {
            Op::Unpack => self.unpack(a),
            Op::Compare(..) => self.compare_512(node, 0),
            Op::Not => {
                let mask = self.one(a);
                self.on_masks(KNOTW, [0, mask], 0)
            }
            Op::Apply(primitive) => {
                for [own, other] in [[b, a], [a, b]].into_iter().filter(|_| primitive == And) {
                    match self.private(own) {
                        Some(compare @ Node { op: Op::Compare(..), inputs: [x, ..], .. })
                            if !self.nodes[x].wide =>
                        {
                            let mask = self.one(other);
                            return self.compare_512(&compare, mask);
                        }
                        Some(Node { op: Op::Not, inputs: [negated, ..], .. }) => {
                            let inputs = [self.one(negated), self.one(other)];
                            return self.on_masks(KANDNW, inputs, 0);
                        }
                        _ => {}
                    }
                }
                let inputs = [self.one(a), self.one(b)];
                let opcode = match primitive {
                    And => KANDW,
                    Or => KORW,
                    _ => KXORW,
                };
                self.on_masks(opcode, inputs, 0)
            }
            _ => {
                debug_assert!(false, "{node:?} is no mask");
                0
            }
        }
    }

    /// A comparison, in the lanes of a mask unless that is 0.
    fn compare_512(&mut self, node: &Node, mask: Value) -> Value {
        let Node { op: Op::Compare(order, outcomes), inputs: [mut a, mut b, _], .. } = *node else {
            return 0;
        };
        let wide = self.nodes[a].wide;
        let predicate = [3, 1, 0, 2, 6, 4, 5, 7][usize::from(outcomes.0 % 8)];
        let tests_bits = outcomes == outcomes.mirrored() && self.nodes.constant(b) == Some(0);
        let (opcode, immediate) = match (order, self.private(a)) {
            (Order::Float, _) => (VCMPPS.on_doubles(wide), float_predicate(outcomes)),
            (_, Some(Node { op: Op::Apply(And), inputs: [x, y, _], .. })) if tests_bits => {
                (a, b) = (x, y);
                (if outcomes == Outcomes::EQUAL { VPTESTNMD } else { VPTESTMD }.sized(wide), 0)
            }
            (Order::Signed, _) => (VPCMPD.sized(wide), predicate),
            (Order::Unsigned, _) => (VPCMPUD.sized(wide), predicate),
        };
        let [a, b] = [self.pair(a), self.pair(b)];
        let [low, high] = self.each(wide, |it, half| {
            it.on_masks(opcode, [a[half % 2], b[half % 2], 0, mask], immediate)
        });
        if wide { self.on_masks(KUNPCKBW, [high, low], 0) } else { low }
    }

    /// A vector, if it is not one that [`Self::apply`](Selector) makes the same way for both.
    pub fn apply_512(&mut self, node: &Node, primitive: Primitive) -> Option<Pair> {
        let [a, b, c] = node.inputs;
        Some(match primitive {
            And | Or | Xor => self.logic(node, primitive)?,
            Select => {
                let mask = self.one(a);
                if let Some((sum, addend)) = self.conditional_sum(node.inputs) {
                    let [sum, addend] = [self.one(sum), self.one(addend)];
                    return Some(
                        [self.body.pure(Instruction::compute(VPADDD, [sum, addend, sum, mask])); 2],
                    );
                }
                let [set, clear] = [self.pair(b), self.pair(c)];
                self.each(node.wide, |it, half| {
                    let mask = if half == 0 { mask } else { it.on_masks(KSHIFTRW, [0, mask], 8) };
                    let blend = Instruction::compute(
                        VPBLENDMD.sized(node.wide),
                        [clear[half % 2], set[half % 2]],
                    );
                    it.body.pure(blend.masked(mask))
                })
            }
            Join => {
                let words = [self.one(a), self.one(b)];
                self.zip(words)
            }
            Low | High => {
                let halves = self.pair(a);
                [self.shuffle(halves, |word| 2 * word + u32::from(primitive == High)); 2]
            }
            LeadingZeros => {
                let words = self.one(a);
                [self.unary(VPLZCNTD, words, 0); 2]
            }
            I32ToF64 | F32ToF64 => {
                let words = self.one(a);
                let halves = [words, self.unary(VEXTRACTI64X4, words, 1)];
                halves.map(|half| {
                    self.unary(if primitive == I32ToF64 { VCVTDQ2PD } else { VCVTPS2PD }, half, 0)
                })
            }
            F64ToI32 | F64ToF32 => {
                let opcode = if primitive == F64ToI32 { VCVTTPD2DQ } else { VCVTPD2PS };
                let halves = self.pair(a).map(|half| self.unary(opcode, half, 0));
                [self.body.pure(Instruction::compute(VINSERTI64X4, halves).with(1)); 2]
            }
            _ => return None,
        })
    }

    /// The truth table of an input of a bitwise operation, with the operations that only it uses.
    fn truth_table(&self, id: Id, leaves: &mut Vec<Id, 3>, depth: u8) -> Option<u8> {
        if self.nodes.constant(id) == Some(all_bits(self.nodes[id].wide)) {
            return Some(u8::MAX);
        }
        if let Some(Node {
            op: Op::Apply(it @ (And | Or | Xor)),
            inputs: [a, b, _],
            class: Class::Vector,
            ..
        }) = self.private(id).filter(|_| depth != 0)
        {
            let a = self.truth_table(a, leaves, depth - 1)?;
            return Some(
                it.evaluate(false, [a.into(), self.truth_table(b, leaves, depth - 1)?.into(), 0])
                    as u8,
            );
        }
        if !leaves.contains(&id) {
            leaves.push(id).ok()?;
        }
        leaves.iter().zip(TRUTHS).find(|it| *it.0 == id).map(|it| it.1)
    }

    /// Several bitwise operations as one, if they have three inputs among them.
    fn logic(&mut self, node: &Node, primitive: Primitive) -> Option<Pair> {
        let [a, b, _] = node.inputs;
        let merges = |id: Id| {
            self.private(id).is_some_and(|it| {
                matches!(it.op, Op::Apply(And | Or | Xor)) && it.class == Class::Vector
            })
        };
        (merges(a) || merges(b)).then_some(())?;
        let (table, leaves) =
            [[3, 3], [1, 1], [1, 0], [0, 1]].into_iter().find_map(|[left, right]| {
                let mut leaves = Vec::new();
                let tables = [
                    self.truth_table(a, &mut leaves, left)?,
                    self.truth_table(b, &mut leaves, right)?,
                ];
                Some((
                    primitive.evaluate(false, [tables[0].into(), tables[1].into(), 0]) as u8,
                    leaves,
                ))
            })?;
        let first = *leaves.first()?;
        let inputs: [Pair; 3] =
            core::array::from_fn(|index| self.pair(*leaves.get(index).unwrap_or(&first)));
        Some(self.each(node.wide, |it, half| {
            let inputs = inputs.map(|pair| pair[half % 2]);
            it.body.pure(Instruction::compute(VPTERNLOGD.sized(node.wide), inputs).with(table))
        }))
    }
}
