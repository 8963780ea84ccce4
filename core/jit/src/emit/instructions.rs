//! The instructions of each kind of node.

use rocjitsu_semantics::lanes::{Id, Primitive};

use super::allocate::copy;
use super::{Emitter, FUEL, SESSION, SPARE_VECTOR};
use crate::graph::node::{Class, Comparison, EQUAL, Node, Op, TRUTHS};
use crate::x86::opcodes::*;
use crate::x86::*;

/// The predicate for each set of outcomes.
const INTEGER_PREDICATES: [u8; 8] = [3, 1, 0, 2, 6, 4, 5, 7];
const FLOAT_PREDICATES: [u8; 16] =
    [0x0b, 0x11, 0, 0x12, 0x1e, 0x0c, 0x1d, 7, 3, 0x19, 8, 0x1a, 0x16, 4, 0x15, 0x0f];

impl Emitter<'_, '_> {
    pub(super) fn instruction(&mut self) {
        let Node { op, class, wide, inputs: [a, b, c, d], bits, .. } = self.node;
        let own = self.key(self.id);
        match op {
            Op::Constant => self.out.allocator.values[own].constant = Some(bits),
            // A carried row is not at home.
            Op::Row if self.schedule.plans[self.id].is_carried => {}
            Op::Word | Op::Row => self.settle(own, bits),
            Op::Field => self.set_home(at(SESSION, bits as i32).into()),
            Op::Indices(order) => {
                self.set_home(in_code(self.out.orders + 64 * order as usize).into())
            }
            Op::Ramp => {
                let first = ((bits >> 32) as u32).wrapping_mul(self.chunk.into());
                let lanes =
                    (0..16).map(|lane| first.wrapping_add((bits as u32).wrapping_mul(lane)));
                let table = self.assembler().words(64, lanes);
                self.set_home(in_code(table).into());
            }
            Op::Pair | Op::Fence => {}

            Op::Scalar(primitive) => self.scalar(primitive),
            Op::ShiftBy(primitive) => self.shift(primitive),
            Op::Test(condition) => {
                self.compare_scalars(a, b);
                let to = self.result();
                self.assembler().two(SETO.when(condition), 0, RAX);
                self.assembler().two(MOVZX_BYTE, to, RAX);
            }
            Op::Choose(condition) => {
                self.compare_scalars(a, b);
                let set = self.operand(c);
                let to = self.overwrite(d);
                self.assembler().two(CMOVO.when(condition).sized(wide), to, set);
            }
            Op::Guard(condition) => {
                self.compare_scalars(a, b);
                self.leave_if(condition.negated());
            }
            Op::Safepoint => {
                let amount = self.immediate(a).unwrap_or(0);
                self.assembler().with_constant(SUB_CONSTANT.sized(true), FUEL, amount);
                self.leave_if(Condition::LessOrEqual);
            }

            Op::Splat => self.splat(),
            Op::FirstLane if self.chunk != 0 => {}
            Op::FirstLane => match (self.operand_in_place(a), self.result()) {
                (Rm::Register(from), to) => self.assembler().two(VMOVD, from, to),
                (Rm::Memory(from) | Rm::Broadcast(from), to) => self.assembler().two(MOV, to, from),
            },
            Op::Pack => self.pack(),
            Op::Unpack => self.unpack(),

            Op::Logic => match bits as u8 {
                table if table == TRUTHS[0] & TRUTHS[1] && b != 0 => {
                    self.x86(VPANDD.sized(wide), [a, b, 0, 0], 0)
                }
                table if table == TRUTHS[0] | TRUTHS[1] && b != 0 => {
                    self.x86(VPORD.sized(wide), [a, b, 0, 0], 0)
                }
                table if table == TRUTHS[0] ^ TRUTHS[1] && b != 0 => {
                    self.x86(VPXORD.sized(wide), [a, b, 0, 0], 0)
                }
                table => {
                    // An input that the table ignores may be any other.
                    let last = [c, b, a].into_iter().find(|&id| id != 0).unwrap_or(0);
                    self.x86(
                        VPTERNLOGD.sized(wide),
                        [a, if b == 0 { a } else { b }, last, 0],
                        table,
                    )
                }
            },
            Op::Compare(kind) => {
                let integers = INTEGER_PREDICATES[bits as usize % 8];
                let (opcode, predicate) = match kind {
                    Comparison::Unsigned => (VPCMPUD.sized(wide), integers),
                    Comparison::Signed => (VPCMPD.sized(wide), integers),
                    Comparison::Float => {
                        (if wide { VCMPPD } else { VCMPPS }, FLOAT_PREDICATES[bits as usize % 16])
                    }
                    Comparison::CommonBits => {
                        (if bits == EQUAL { VPTESTNMD } else { VPTESTMD }.sized(wide), 0)
                    }
                };
                self.x86(opcode, [a, b, 0, d], predicate);
            }
            Op::X86(opcode) => self.x86(opcode, [a, b, c, d], bits as u8),

            Op::Load(opcode) => {
                let from = self.address();
                let to = self.result();
                self.assembler().two(
                    if class == Class::Scalar { opcode.sized(wide) } else { opcode },
                    to,
                    from,
                );
            }
            Op::Store(opcode) => {
                let to = self.address();
                let from = self.register(b);
                self.assembler().two(opcode, from, to);
            }
            Op::Gather => self.gather(),
            Op::PutWord | Op::PutRow => self.put(),
        }
    }

    fn set_home(&mut self, home: Rm) {
        let own = self.key(self.id);
        self.out.allocator.values[own].home = Some(home);
    }

    fn register(&mut self, input: Id) -> Register {
        self.out.allocator.register(self.key(input))
    }

    fn operand(&mut self, input: Id) -> Rm {
        self.out.allocator.operand(self.key(input), self.dies(input))
    }

    /// An input wherever it is, for an instruction that reads only a part.
    fn operand_in_place(&mut self, input: Id) -> Rm {
        self.out.allocator.operand(self.key(input), true)
    }

    /// A constant, if an instruction can hold it.
    pub(super) fn immediate(&self, input: Id) -> Option<i32> {
        let bits = self.graph.value(input)?;
        if self.graph[input].wide { i32::try_from(bits as i64).ok() } else { Some(bits as i32) }
    }

    /// The register of an input that has no use after this.
    fn spent(&self, input: Id) -> Option<Register> {
        let value = &self.out.allocator.values[self.key(input)];
        value.register.filter(|_| value.class == self.node.class && self.dies(input))
    }

    fn claim(&mut self, spent: Option<Register>) -> Register {
        let register = spent.unwrap_or_else(|| self.out.allocator.temporary(self.node.class));
        self.out.allocator.assign(self.key(self.id), register);
        register
    }

    /// The register for a result that is written after all inputs are read.
    fn result(&mut self) -> Register {
        self.claim(
            self.node.inputs.into_iter().filter(|&it| it != 0).find_map(|input| self.spent(input)),
        )
    }

    /// The register for a result that starts as a copy of an input.
    fn overwrite(&mut self, input: Id) -> Register {
        if self.out.allocator.values[self.key(input)].register.is_some() {
            self.register(input);
        }
        let value = self.out.allocator.values[self.key(input)];
        let to = self.claim(self.spent(input));
        copy(self.assembler(), to, &value);
        to
    }

    fn compare_scalars(&mut self, a: Id, b: Id) {
        let wide = self.graph[a].wide;
        if let Some(bits) = self.immediate(b) {
            let a = self.operand(a);
            self.assembler().with_constant(CMP_CONSTANT.sized(wide), a, bits);
        } else {
            let a = self.register(a);
            let b = self.operand(b);
            self.assembler().two(CMP.sized(wide), a, b);
        }
    }

    fn scalar(&mut self, primitive: Primitive) {
        let Node { wide, inputs: [a, b, ..], .. } = self.node;
        let (opcode, with_constant) = match primitive {
            Primitive::Add => (ADD, Some(ADD_CONSTANT)),
            Primitive::Sub => (SUB, Some(SUB_CONSTANT)),
            Primitive::And => (AND, Some(AND_CONSTANT)),
            Primitive::Or => (OR, Some(OR_CONSTANT)),
            Primitive::Xor => (XOR, Some(XOR_CONSTANT)),
            Primitive::Mul => (IMUL, None),
            Primitive::ShiftLeft => return self.shift_scalar(SHLX),
            Primitive::ShiftRight => return self.shift_scalar(SHRX),
            Primitive::ShiftRightSigned => return self.shift_scalar(SARX),
            Primitive::Join if self.graph.value(b) != Some(0) => {
                let low = self.operand(a);
                self.assembler().two(MOV, RAX, low);
                let to = self.overwrite(b);
                self.assembler().with_constant(SHL.sized(true), to, 32);
                return self.assembler().two(OR.sized(true), to, RAX);
            }
            Primitive::High => {
                let to = self.overwrite(a);
                return self.assembler().with_constant(SHR.sized(true), to, 32);
            }
            _ => {
                let from = self.operand(a);
                let to = self.result();
                return self.assembler().two(
                    if primitive == Primitive::LeadingZeros { LZCNT } else { MOV },
                    to,
                    from,
                );
            }
        };
        if let Some((opcode, bits)) = with_constant.zip(self.immediate(b)) {
            let to = self.overwrite(a);
            self.assembler().with_constant(opcode.sized(wide), to, bits);
        } else {
            let b = self.operand(b);
            let to = self.overwrite(a);
            self.assembler().two(opcode.sized(wide), to, b);
        }
    }

    fn shift_scalar(&mut self, opcode: Opcode) {
        let Node { wide, inputs: [a, b, ..], .. } = self.node;
        let count = self.register(b);
        let from = self.operand(a);
        let to = self.result();
        self.assembler().three(opcode.sized(wide), to, count, from);
    }

    fn shift(&mut self, primitive: Primitive) {
        let Node { class, wide, inputs: [a, ..], bits, .. } = self.node;
        let [scalar, words, pairs] = match primitive {
            Primitive::ShiftLeft => [SHL, VPSLLD, VPSLLQ],
            Primitive::ShiftRight => [SHR, VPSRLD, VPSRLQ],
            _ => [SAR, VPSRAD, VPSRAD.sized(true)],
        };
        if class == Class::Vector {
            return self.x86(if wide { pairs } else { words }, [a, 0, 0, 0], bits as u8);
        }
        let to = self.overwrite(a);
        self.assembler().with_constant(scalar.sized(wide), to, bits as i32);
    }

    fn splat(&mut self) {
        let Node { wide, inputs: [a, ..], .. } = self.node;
        if let Some(bits) = self.graph.value(a) {
            // With 8 bytes, a broadcast of either width gives the same vector.
            let high = if wide { bits >> 32 } else { bits };
            let place = self.assembler().words(8, [bits as u32, high as u32]);
            return self.set_home(Rm::Broadcast(in_code(place)));
        }
        let from = self.operand_in_place(a);
        let to = self.result();
        let opcode = match from {
            Rm::Register(_) => VPBROADCASTD_GENERAL.sized(wide),
            _ if wide => VPBROADCASTQ,
            _ => VPBROADCASTD,
        };
        self.assembler().two(opcode, to, from);
    }

    fn pack(&mut self) {
        let from = self.register(self.node.inputs[0]);
        let own = self.key(self.id);
        let shift = 16 * self.chunk;
        if self.chunk == 0 {
            let to = self.result();
            return self.assembler().two(KMOVW_TO_GENERAL, to, from);
        }
        let to = self.out.allocator.register(own);
        self.out.allocator.unhome(own);
        self.assembler().two(KMOVW_TO_GENERAL, RAX, from);
        self.assembler().with_constant(SHL.sized(true), RAX, shift.into());
        self.assembler().two(OR.sized(true), to, RAX);
    }

    fn unpack(&mut self) {
        let (from, to, chunk) =
            (self.operand_in_place(self.node.inputs[0]), self.result(), i32::from(self.chunk));
        let assembler = self.assembler();
        match from {
            Rm::Memory(from) => {
                assembler.two(KMOVW, to, at(from.base, from.displacement + 2 * chunk))
            }
            _ if chunk == 0 => assembler.two(KMOVW_FROM_GENERAL, to, from),
            _ => {
                assembler.emit(RORX, Fields { immediate: 16 * chunk, ..Fields::new(RAX, from) });
                assembler.two(KMOVW_FROM_GENERAL, to, RAX);
            }
        }
    }

    /// An instruction on vectors or masks, whose last input may be in memory.
    fn x86(&mut self, opcode: Opcode, [a, b, c, mask]: [Id; 4], immediate: u8) {
        let mask = if mask == 0 { 0 } else { self.register(mask) };
        let (reg, v, rm) = match opcode.form {
            Form::RmReg => {
                let from = self.register(a);
                (from, 0, self.result().into())
            }
            Form::VRm(_) => {
                let from = self.last_operand(opcode, a);
                (0, self.result(), from)
            }
            _ if b == 0 => {
                let from = self.last_operand(opcode, a);
                (self.result(), 0, from)
            }
            _ if c == 0 => {
                let a = self.register(a);
                let b = self.last_operand(opcode, b);
                (self.result(), a, b)
            }
            _ => {
                let b = self.register(b);
                let c = self.last_operand(opcode, c);
                (self.overwrite(a), b, c)
            }
        };
        self.assembler().emit(opcode, Fields { reg, v, rm, mask, immediate: immediate.into() });
    }

    fn last_operand(&mut self, opcode: Opcode, input: Id) -> Rm {
        let value = &self.out.allocator.values[self.key(input)];
        let can_broadcast = opcode.reach == 64 && (opcode.w || !value.wide);
        match value.home {
            _ if value.class == Class::Mask => self.register(input).into(),
            Some(Rm::Broadcast(_)) if !can_broadcast => self.register(input).into(),
            _ => self.operand(input),
        }
    }

    fn address(&mut self) -> Address {
        let Node { inputs: [base, ..], bits, .. } = self.node;
        let displacement = (bits as u32).wrapping_add((bits >> 32) as u32 * u32::from(self.chunk));
        at(self.register(base), displacement as i32)
    }

    fn gather(&mut self) {
        let [_, offsets, _, lanes] = self.node.inputs;
        // Bochs, on which machines without AVX-512 test this, refuses offsets in zmm16 and above.
        let offsets = self.operand_in_place(offsets);
        match offsets {
            Rm::Broadcast(word) => self.assembler().two(VPBROADCASTD, SPARE_VECTOR, word),
            _ => self.assembler().two(VMOVDQU32, SPARE_VECTOR, offsets),
        }
        let from = Address { index: Some(SPARE_VECTOR), ..self.address() };
        // The instruction clears its mask.
        let lanes = self.register(lanes);
        let mask = self.out.allocator.temporary(Class::Mask);
        let to = self.result();
        self.assembler().two(KMOVW, mask, lanes);
        self.assembler().three(VPXORD, to, to, to);
        self.assembler().emit(VPGATHERDD, Fields { mask, ..Fields::new(to, from) });
    }
}

fn in_code(position: usize) -> Address {
    at(CODE, position as i32)
}
