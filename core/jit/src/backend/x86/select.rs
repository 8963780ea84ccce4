//! Choosing the instructions of a loop: what AVX-512 and AVX2 have in common.

use core::ops::Range;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};
use rocjitsu_slots::{Storage, Table};

use super::assembler::at;
use super::body::{Base, Body, Instruction, Kind, Memory, Value};
use super::opcodes::*;
use super::{DATA, Emitter, FILE, home_address, rounding_control};
use crate::ir::{BLOCK_NODES, Class, FLAT, Node, Nodes, Op, Order, Outcomes, Words};
use crate::schedule::{Home, Time};

/// The registers of a chunk: one, or for 64-bit lanes two.
pub type Pair = [Value; 2];

/// The values of each node, and the loop that they are of.
pub struct Selection<'w>(Table<'w, (u32, Pair), Id>, u32);

impl<'w> Selection<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self(Table::carve(storage, BLOCK_NODES)?, 0))
    }
}

pub struct Selector<'s, 'e, 'w> {
    pub emitter: &'s mut Emitter<'e, 'w>,
    pub body: &'s mut Body<'w>,
    selection: &'s mut Selection<'w>,
    pub nodes: Nodes<'e>,
    time: Time,
    pub is_avx512: bool,
}

impl<'s, 'e, 'w> Selector<'s, 'e, 'w> {
    pub fn new(
        emitter: &'s mut Emitter<'e, 'w>,
        body: &'s mut Body<'w>,
        selection: &'s mut Selection<'w>,
        time: Time,
    ) -> Self {
        body.clear();
        selection.1 = selection.1.wrapping_add(1).max(1);
        if selection.1 == 1 {
            selection.0.reset(BLOCK_NODES as Id);
        }
        Self {
            nodes: emitter.nodes,
            is_avx512: emitter.assembler.is_avx512,
            emitter,
            body,
            selection,
            time,
        }
    }

    /// Chooses instructions for the nodes at these places of the order.
    pub fn select(&mut self, positions: Range<u16>) {
        let schedule = self.emitter.schedule;
        for id in positions.map(|position| schedule.order[position]) {
            let node = self.nodes[id];
            let plan = schedule.plans[id];
            match node.op {
                Op::PutRow { .. } => {
                    let value = self.one(node.inputs[0]);
                    // A row that has been copied is no longer read from the file.
                    let is_read = schedule.plans[plan.counterpart].is_implied
                        || schedule.plans[plan.counterpart].time == self.time;
                    let old = if plan.counterpart != 0 && is_read {
                        self.one(plan.counterpart)
                    } else {
                        0
                    };
                    self.store(
                        VMOVDQU32_STORE,
                        [value, old],
                        Memory::words(at(FILE, node.bits as i32)),
                    );
                }
                Op::Pack => {
                    let inputs = [self.one(node.inputs[0]), 0, 0, 0];
                    let memory = Memory { base: Base::Scalar(id), ..Memory::NONE };
                    self.body.push(Instruction {
                        kind: Kind::Pack,
                        inputs,
                        memory,
                        ..Instruction::default()
                    });
                }
                Op::Store { bytes } => self.store_values(&node, bytes),
                // A load waits for its first use, which keeps its register free until then.
                Op::Load { .. } if plan.home == Home::None => {}
                _ => {
                    let values = self.pair(id);
                    if let Home::Array(_) = plan.home {
                        let memory = Memory::words(home_address(plan.home));
                        let opcode = if self.body[values[0]].is_mask {
                            KMOVW_STORE
                        } else {
                            VMOVDQU32_STORE
                        };
                        for (value, half) in values.into_iter().zip(0..1 + i32::from(node.wide)) {
                            self.store(opcode, [value, 0], memory.plus(256 * half));
                        }
                    }
                }
            }
        }
    }

    pub fn store(&mut self, opcode: Opcode, [value, old]: [Value; 2], memory: Memory) {
        self.body.push(
            Instruction { kind: Kind::Store, ..Instruction::compute(opcode, [value, old]) }
                .at(memory),
        );
    }

    /// The value of a node of 32-bit lanes, or of a mask.
    pub fn one(&mut self, id: Id) -> Value {
        self.pair(id)[0]
    }

    pub fn pair(&mut self, id: Id) -> Pair {
        if id == 0 {
            return [0; 2];
        } else if self.selection.0[id].0 != self.selection.1 {
            self.selection.0[id] = (self.selection.1, self.make(id));
        }
        self.selection.0[id].1
    }

    /// The node, if this loop computes it for one use alone, which may take over its work.
    pub fn private(&self, id: Id) -> Option<Node> {
        let plan = &self.emitter.schedule.plans[id];
        (plan.uses == 1 && plan.time == self.time && !plan.is_implied).then_some(self.nodes[id])
    }

    pub fn resident(&mut self, memory: Memory) -> Value {
        self.body.pure(Instruction::default().at(memory))
    }

    /// The same 32 or 64 bits in every lane.
    pub fn splat(&mut self, bits: u64, wide: bool) -> Value {
        let words = [bits as u32, (bits >> (32 * u32::from(wide))) as u32];
        if !self.is_avx512 {
            return self.table(|index| words[index % 2]);
        }
        let memory = Memory::fixed(at(DATA, self.emitter.data.constant(&words) as i32));
        self.body.pure(Instruction::new(Kind::Broadcast { wide }, VMOVDQU32).at(memory))
    }

    /// The same vector for every chunk.
    pub fn table(&mut self, word: impl Fn(usize) -> u32) -> Value {
        let words: [u32; 16] = core::array::from_fn(word);
        let offset = self.emitter.data.constant(&words[..self.emitter.chunks.width.min(16)]);
        self.resident(Memory::fixed(at(DATA, offset as i32)))
    }

    /// A constant for each lane.
    pub fn constants(&mut self, words: &Words) -> Value {
        let mut chunks = self.emitter.chunks.of(words);
        if chunks.next().is_some_and(|first| chunks.all(|chunk| chunk == first)) {
            return self.table(|index| words[index % 64]);
        }
        let offset = self.emitter.data.constant(words);
        self.resident(Memory::words(at(DATA, offset as i32)))
    }

    /// The words of a shaped value whose base is a constant.
    pub fn words_of(&self, id: Id) -> Option<Words> {
        let node = &self.nodes[id];
        let base = self.nodes.constant(node.inputs[0]).filter(|_| node.op == Op::Shaped)?;
        Some(self.emitter.patterns[node.pattern()].words.map(|word| word.wrapping_add(base as u32)))
    }

    /// An instruction with one source.
    pub fn unary(&mut self, opcode: Opcode, a: Value, immediate: u8) -> Value {
        self.body.pure(Instruction::compute(opcode, [0, a]).with(immediate))
    }

    pub fn binary(&mut self, opcode: Opcode, a: Value, b: Value) -> Value {
        self.body.pure(Instruction::compute(opcode, [a, b]))
    }

    /// The same, where the order makes no difference.
    pub fn either(&mut self, opcode: Opcode, a: Value, b: Value) -> Value {
        self.body.pure(Instruction { commutes: true, ..Instruction::compute(opcode, [a, b]) })
    }

    /// Makes each register of a result, of which a narrow one has one.
    pub fn each(&mut self, wide: bool, mut make: impl FnMut(&mut Self, usize) -> Value) -> Pair {
        let first = make(self, 0);
        [first, if wide { make(self, 1) } else { first }]
    }

    fn make(&mut self, id: Id) -> Pair {
        let node = self.nodes[id];
        let plan = self.emitter.schedule.plans[id];
        let [a, b, _] = node.inputs;
        if node.class == Class::Scalar {
            let memory = Memory { base: Base::Scalar(id), ..Memory::NONE };
            return [match self.nodes.constant(id) {
                Some(bits) => self.splat(bits, node.wide),
                None => self.body.pure(
                    Instruction::new(Kind::Broadcast { wide: node.wide }, VMOVDQU32).at(memory),
                ),
            }; 2];
        } else if plan.home != Home::None && (plan.is_implied || plan.time < self.time) {
            let memory = Memory::words(home_address(plan.home));
            let is_mask = node.class == Class::Mask && self.is_avx512;
            // What a row holds changes when it is put, so equal places are not equal values.
            let resident = |it: &mut Self, half| {
                it.body.push(Instruction {
                    is_mask,
                    ..Instruction::default().at(memory.plus(256 * half as i32))
                })
            };
            return self.each(node.wide, resident);
        }
        [match node.op {
            Op::Apply(primitive) if node.class == Class::Vector => {
                return self.apply(id, primitive);
            }
            Op::Extreme(order, outcomes) => {
                let [least, greatest] = match order {
                    Order::Unsigned => [VPMINUD, VPMAXUD],
                    Order::Signed => [VPMINSD, VPMAXSD],
                    // x86 defines these two as just such a choice, for NaNs and zeros too.
                    Order::Float => [VMINPS, VMAXPS],
                };
                let inputs = [self.one(a), self.one(b)];
                let opcode = if outcomes == Outcomes::LESS { least } else { greatest };
                self.body.pure(Instruction {
                    commutes: order != Order::Float,
                    ..Instruction::compute(opcode, inputs)
                })
            }
            Op::Row => {
                self.body.push(Instruction::default().at(Memory::words(at(FILE, node.bits as i32))))
            }
            Op::Shaped if node.pattern() == FLAT => self.one(a),
            Op::Shaped => match self.words_of(id) {
                Some(words) => self.constants(&words),
                None => {
                    let base = self.one(a);
                    let pattern = self.constants(&{ self.emitter.patterns[node.pattern()].words });
                    self.either(VPADDD, base, pattern)
                }
            },
            Op::Permute => self.permute(id),
            Op::Gather => self.gather_512(&node),
            Op::Load { bytes, word } => self.load(&node, bytes, word),
            _ if self.is_avx512 => self.mask_512(&node),
            _ => self.mask_256(&node),
        }; 2]
    }

    /// The mask of a scalar that is not known.
    pub fn unpack(&mut self, bits: Id) -> Value {
        let memory = Memory { base: Base::Scalar(bits), ..Memory::NONE };
        self.body.pure(Instruction {
            kind: Kind::Unpack,
            is_mask: self.is_avx512,
            memory,
            ..Instruction::default()
        })
    }

    fn apply(&mut self, id: Id, primitive: Primitive) -> Pair {
        let node = self.nodes[id];
        let special = if self.is_avx512 {
            self.apply_512(&node, primitive)
        } else {
            self.apply_256(&node, primitive)
        };
        if let Some(values) = special {
            return values;
        }
        let wide = node.wide;
        let by_width = |narrow, broad| if wide { broad } else { narrow };
        let count = self.nodes.constant(node.inputs[1]);
        let [a, b, c] = node.inputs.map(|input| self.pair(input));
        self.each(wide, |it, half| {
            let [a, b, c] = [a[half % 2], b[half % 2], c[half % 2]];
            match (primitive, count.map(|count| count as u8)) {
                (And, _) => it.either(VPANDD.sized(wide), a, b),
                (Or, _) => it.either(VPORD.sized(wide), a, b),
                (Xor, _) => it.either(VPXORD.sized(wide), a, b),
                (Add, _) => it.either(by_width(VPADDD, VPADDQ), a, b),
                (Sub, _) => it.binary(by_width(VPSUBD, VPSUBQ), a, b),
                (Mul, _) => it.either(VPMULLD, a, b),
                (ShiftLeft, Some(count)) => it.unary(by_width(VPSLLD, VPSLLQ), a, count),
                (ShiftRight, Some(count)) => it.unary(by_width(VPSRLD, VPSRLQ), a, count),
                (ShiftRightSigned, Some(count)) => it.unary(VPSRAD.sized(wide), a, count),
                (ShiftLeft, _) => it.binary(VPSLLVD.sized(wide), a, b),
                (ShiftRight, _) => it.binary(VPSRLVD.sized(wide), a, b),
                (ShiftRightSigned, _) => it.binary(VPSRAVD.sized(wide), a, b),
                (MulHigh { signed }, _) => it.high_product([a, b], signed),
                (DotBytes { signed }, _) => it.dot_bytes([a, b], signed),
                (FloatAdd, _) => it.binary(VADDPS.on_doubles(wide), a, b),
                (FloatSub, _) => it.binary(VSUBPS.on_doubles(wide), a, b),
                (FloatMul, _) => it.binary(VMULPS.on_doubles(wide), a, b),
                (FloatDiv, _) => it.binary(VDIVPS.on_doubles(wide), a, b),
                // This form takes NaNs from the factors first, in their order.
                (FloatFma, _) => {
                    it.body.pure(Instruction::compute(VFMADD231PS.sized(wide), [a, b, c]))
                }
                (FloatSqrt, _) => it.unary(VSQRTPS.on_doubles(wide), a, 0),
                (FloatWhole(rounding), _) => {
                    it.unary(by_width(VRNDSCALEPS, VRNDSCALEPD), a, rounding_control(rounding))
                }
                (I32ToF32, _) => it.unary(VCVTDQ2PS, a, 0),
                (F32ToI32, _) => it.unary(VCVTTPS2DQ, a, 0),
                (F16ToF32, _) => {
                    let halves = it.low_halves(a);
                    it.unary(VCVTPH2PS, halves, 0)
                }
                (F32ToF16, _) => {
                    let halves = it.unary(VCVTPS2PH, a, 0);
                    it.unary(VPMOVZXWD, halves, 0)
                }
                _ => {
                    debug_assert!(false, "{primitive:?} has no instruction");
                    a
                }
            }
        })
    }

    fn high_product(&mut self, factors: [Value; 2], signed: bool) -> Value {
        /// For `vpshufd`: each odd word, twice.
        const ODD_WORDS: u8 = 0xf5;
        let opcode = if signed { VPMULDQ } else { VPMULUDQ };
        let odd = factors.map(|it| match self.body[it].kind {
            Kind::Broadcast { .. } => it,
            _ => self.unary(VPSHUFD, it, ODD_WORDS),
        });
        let [even, odd] = [factors, odd].map(|[a, b]| self.either(opcode, a, b));
        if self.is_avx512 {
            return self.shuffle([even, odd], |word| (word | 1) + word % 2 * 16);
        }
        let even = self.unary(VPSHUFD, even, ODD_WORDS);
        self.body.pure(Instruction::compute(VPBLENDD, [even, odd]).with(0xaa))
    }

    fn dot_bytes(&mut self, factors: [Value; 2], signed: [bool; 2]) -> Value {
        let [a, b] = [0, 1].map(|index| {
            let down = if signed[index] { VPSRAW } else { VPSRLW };
            let even = self.unary(VPSLLW, factors[index], 8);
            [even, factors[index]].map(|bytes| self.unary(down, bytes, 8))
        });
        let [even, odd] = [0, 1].map(|index| self.either(VPMADDWD, a[index], b[index]));
        self.either(VPADDD, even, odd)
    }

    /// The value that a choice adds something to or not, and what it adds.
    pub fn conditional_sum(&self, [_, set, clear]: [Id; 3]) -> Option<(Id, Id)> {
        let Node { op, inputs: [a, b, _], wide, class, .. } = self.private(set)?;
        (op == Op::Apply(Add) && a == clear && !wide && class == Class::Vector).then_some((a, b))
    }
}
