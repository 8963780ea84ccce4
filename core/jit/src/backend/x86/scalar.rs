//! The scalar parts of a block, in general registers that are allocated as the code is emitted.

use core::mem::offset_of;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};
use rocjitsu_slots::{Storage, Table};

use super::assembler::{Address, Fields, RAX, RCX, RDI, RDX, RSI, Register, Rm, at};
use super::opcodes::*;
use super::{
    CALLEE_SAVED, DATA, Emitter, FUEL, float_predicate, in_frame, rounding_control, start_of,
};
use crate::ir::{BLOCK_NODES, Class, Node, Nodes, Op, Order, Outcomes, Space, Target};
use crate::runner::Frame;

const ALLOCATED: [Register; 8] = [RDX, RSI, RDI, 8, 9, 10, 11, 12];

/// Where a scalar is. It may be in both places.
#[derive(Clone, Copy, Default)]
struct Place {
    register: Option<Register>,
    memory: Option<Address>,
}

pub struct Scalars<'w> {
    places: Table<'w, Place, Id>,
    /// The nodes that read what a put may replace.
    gets: Table<'w, Id, u16>,
    holders: [Id; 16],
    /// A bit for each register that the present instruction uses.
    locked: u16,
    spills: usize,
    /// The place in the schedule's order.
    pub position: u16,
}

impl<'w> Scalars<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        let places = Table::carve(storage, BLOCK_NODES)?;
        let gets = Table::carve(storage, BLOCK_NODES)?;
        Some(Self { places, gets, holders: [0; _], locked: 0, spills: 0, position: 0 })
    }

    pub fn begin(&mut self, nodes: Nodes) {
        self.places.reset(nodes.ids().end);
        self.gets.truncate(0);
        self.holders = [0; _];
        self.locked = 0;
        self.spills = 0;
        for id in nodes.ids() {
            if let Op::Get(space) = nodes[id].op {
                self.places[id].memory = Some(at(start_of(space), nodes[id].bits as i32));
                self.gets.push(id);
            }
        }
    }

    fn holder(&mut self, register: Register) -> &mut Id {
        &mut self.holders[usize::from(register % 16)]
    }
}

impl Emitter<'_, '_> {
    fn last_use(&self, id: Id) -> u16 {
        self.schedule.plans[id].last_use
    }

    fn is_needed(&self, id: Id) -> bool {
        id != 0 && self.last_use(id) >= self.scalars.position
    }

    /// A constant that an instruction of a width can hold.
    fn immediate(&self, id: Id) -> Option<i32> {
        let bits = self.nodes.constant(id)?;
        if self.nodes[id].wide { i32::try_from(bits as i64).ok() } else { Some(bits as i32) }
    }

    /// Has a scalar in memory, and tells where.
    pub fn in_memory(&mut self, id: Id) -> Address {
        let Place { register, memory } = self.scalars.places[id];
        if let Some(memory) = memory {
            return memory;
        }
        let memory = match self.nodes.constant(id) {
            Some(bits) => at(DATA, self.data.constant(&[bits as u32, (bits >> 32) as u32]) as i32),
            None => {
                let slot = in_frame(
                    offset_of!(Frame, scalars)
                        + 8 * (BLOCK_NODES - 1 - self.scalars.spills % BLOCK_NODES),
                );
                self.scalars.spills += 1;
                let register = register.unwrap_or_else(|| {
                    self.load(RAX, id);
                    RAX
                });
                self.assembler.two(MOV_STORE.sized(true), register, slot);
                slot
            }
        };
        *self.scalars.places[id].memory.insert(memory)
    }

    fn evict(&mut self, register: Register) {
        let id = core::mem::take(self.scalars.holder(register));
        if self.is_needed(id) && !matches!(self.nodes[id].op, Op::Constant | Op::Address(_)) {
            self.in_memory(id);
        }
        self.scalars.places[id].register = None;
    }

    /// A register for a value, which no other instruction's operand has.
    fn allocate(&mut self, id: Id) -> Register {
        let cost = |register: Register| {
            let holder = self.scalars.holders[usize::from(register % 16)];
            let is_saved = self.scalars.places[holder].memory.is_some();
            (
                self.scalars.locked >> register & 1,
                self.is_needed(holder),
                !is_saved && self.is_needed(holder),
                !self.last_use(holder),
            )
        };
        let register = ALLOCATED.into_iter().min_by_key(|&it| cost(it)).unwrap_or(RDX);
        self.evict(register);
        self.hold(register, id)
    }

    fn hold(&mut self, register: Register, id: Id) -> Register {
        *self.scalars.holder(register) = id;
        self.scalars.locked |= 1 << register;
        *self.scalars.places[id].register.insert(register)
    }

    /// Copies a value to a register, and keeps the flags.
    fn load(&mut self, to: Register, id: Id) {
        let node = self.nodes[id];
        match (node.op, self.scalars.places[id]) {
            (Op::Constant, _) => self.assembler.set(to, node.bits),
            (Op::Address(space), _) => {
                self.assembler.two(LEA.sized(true), to, at(start_of(space), node.bits as i32))
            }
            (_, Place { register: Some(from), .. }) if from == to => {}
            _ => {
                let from = self.place(id);
                self.assembler.two(MOV.sized(node.wide), to, from);
            }
        }
    }

    /// Where a value is, without moving it to a register.
    pub fn place(&mut self, id: Id) -> Rm {
        match self.scalars.places[id] {
            Place { register: Some(register), .. } => {
                self.scalars.locked |= 1 << register;
                register.into()
            }
            Place { memory, .. } => {
                debug_assert!(
                    memory.is_some() || matches!(self.nodes[id].op, Op::Constant | Op::Address(_))
                );
                self.in_memory(id).into()
            }
        }
    }

    /// Has a value in a register.
    pub fn register(&mut self, id: Id) -> Register {
        if let Some(register) = self.scalars.places[id].register {
            self.scalars.locked |= 1 << register;
            return register;
        }
        let register = self.allocate(0);
        self.load(register, id);
        self.hold(register, id)
    }

    /// A value as an operand, which stays in memory if this is its last use.
    fn operand(&mut self, id: Id) -> Rm {
        let is_last = self.last_use(id) <= self.scalars.position;
        match self.scalars.places[id] {
            Place { register: None, memory: Some(memory) } if is_last => memory.into(),
            _ => self.register(id).into(),
        }
    }

    /// A register for a result that is written after all inputs are read.
    fn result(&mut self, id: Id) -> Register {
        let dying = self.nodes[id]
            .inputs
            .into_iter()
            .filter(|&it| self.last_use(it) <= self.scalars.position);
        match dying.filter_map(|input| Some((input, self.scalars.places[input].register?))).next() {
            Some((input, register)) if input != 0 => {
                self.scalars.places[input].register = None;
                self.hold(register, id)
            }
            _ => self.allocate(id),
        }
    }

    /// A register for a result, which starts as a copy of `first`.
    fn overwriting(&mut self, id: Id, first: Id) -> Register {
        match self.scalars.places[first].register {
            Some(register) if self.last_use(first) <= self.scalars.position => {
                self.scalars.places[first].register = None;
                self.hold(register, id)
            }
            own => {
                self.scalars.locked |= own.map_or(0, |it| 1 << it);
                let register = self.allocate(id);
                self.load(register, first);
                register
            }
        }
    }

    /// A register that is zero, in which a loop can collect a scalar.
    pub fn accumulator(&mut self, id: Id) {
        self.scalars.locked = 0;
        let register = self.allocate(id);
        self.assembler.two(XOR, register, register);
    }

    /// Lets a loop's pointer have a register.
    pub fn prefer_register(&mut self, id: Id) {
        self.scalars.locked = 0;
        self.register(id);
    }

    fn compare(&mut self, order: Order, outcomes: Outcomes, [a, b]: [Id; 2]) -> Condition {
        let wide = self.nodes[a].wide;
        match (self.immediate(b), self.operand(a)) {
            (Some(0), Rm::Register(register)) => {
                self.assembler.two(TEST.sized(wide), register, register)
            }
            (Some(bits), left) => {
                self.assembler.with_constant(CMP_CONSTANT.sized(wide), left, bits)
            }
            (None, _) => {
                let left = self.register(a);
                let right = self.operand(b);
                self.assembler.two(CMP.sized(wide), left, right);
            }
        }
        let [unsigned, signed] = match outcomes {
            Outcomes::LESS => [Condition::Below, Condition::Less],
            Outcomes::AT_MOST => [Condition::BelowOrEqual, Condition::LessOrEqual],
            Outcomes::GREATER => [Condition::Above, Condition::Greater],
            Outcomes::AT_LEAST => [Condition::AboveOrEqual, Condition::GreaterOrEqual],
            Outcomes::EQUAL => [Condition::Equal; 2],
            _ => [Condition::NotEqual; 2],
        };
        if order == Order::Signed { signed } else { unsigned }
    }

    /// Sets the flags, and tells which state of them means that a scalar is not zero.
    pub fn condition(&mut self, id: Id) -> Condition {
        self.scalars.locked = 0;
        match self.nodes[id] {
            Node { op: Op::Compare(order, outcomes), inputs: [a, b, _], .. }
                if self.schedule.plans[id].is_implied =>
            {
                self.compare(order, outcomes, [a, b])
            }
            _ => {
                let register = self.register(id);
                self.assembler.two(TEST, register, register);
                Condition::NotEqual
            }
        }
    }

    fn set_if(&mut self, id: Id, condition: Condition) {
        self.assembler.two(SETO.when(condition), 0, RAX);
        let result = self.result(id);
        self.assembler.two(MOVZX_BYTE, result, RAX);
    }

    /// Emits a node that is not in a loop.
    pub fn scalar(&mut self, id: Id) {
        self.scalars.locked = 0;
        let node = self.nodes[id];
        let [a, b, _] = node.inputs;
        match node.op {
            Op::Apply(primitive) => self.apply(id, primitive),
            Op::Compare(Order::Float, outcomes) => {
                let opcode = VCMPPS_VECTOR.on_doubles(self.nodes[a].wide);
                let result = self.on_floats(id, opcode, &[a, b], float_predicate(outcomes));
                self.assembler.with_constant(AND_CONSTANT, result, 1);
            }
            Op::Compare(order, outcomes) => {
                let condition = self.compare(order, outcomes, [a, b]);
                self.set_if(id, condition);
            }
            Op::CountOnes => {
                let bits = self.operand(a);
                let result = self.result(id);
                self.assembler.two(POPCNT.sized(self.nodes[a].wide), result, bits);
            }
            Op::Fuel => {
                let result = self.allocate(id);
                self.assembler.two(MOV.sized(true), result, FUEL);
            }
            Op::Read => {
                let from = at(self.register(a), node.displacement());
                let result = self.result(id);
                self.assembler.two(MOV.sized(node.wide), result, from);
            }
            Op::ReadLane => {
                let words = self.spread(a);
                let from = match self.nodes.constant(b) {
                    Some(lane) => words.plus(4 * lane as i32),
                    None => words.indexed(self.register(b), 4),
                };
                let result = self.result(id);
                self.assembler.two(MOV, result, from);
            }
            Op::Guard => {
                let holds = self.condition(a);
                self.jump(Some(holds.negated()), Target::Exit(node.bits as u32));
            }
            Op::Prefetch => {
                let first = at(self.register(a), node.displacement());
                (0..node.pattern() as i32)
                    .for_each(|line| self.assembler.two(PREFETCHT0, 0, first.plus(64 * line)));
            }
            Op::Put(space) => self.put(space, node.bits as i32, a),
            Op::Spend => {
                let amount = self.operand(a);
                self.assembler.two(SUB.sized(true), FUEL, amount);
            }
            Op::Call { outputs } => self.call(id, outputs),
            Op::Effect => {
                self.call(id, 0);
                let result = self.allocate(id);
                self.assembler.two(MOV, result, RAX);
            }
            _ => debug_assert!(false, "{node:?} is no scalar"),
        }
    }

    fn store(&mut self, to: Address, id: Id, wide: bool) {
        match self.immediate(id).filter(|&bits| bits >= 0 || wide == self.nodes[id].wide) {
            Some(bits) => self.assembler.with_constant(MOV_CONSTANT.sized(wide), to, bits),
            None => {
                let register = self.scalars.places[id].register.unwrap_or_else(|| {
                    self.load(RAX, id);
                    RAX
                });
                self.assembler.two(MOV_STORE.sized(wide), register, to);
            }
        }
    }

    fn put(&mut self, space: Space, offset: i32, value: Id) {
        let wide = self.nodes[value].wide;
        let end = offset + (4 << u8::from(wide));
        for index in 0..self.scalars.gets.count() {
            let old = self.scalars.gets[index];
            let Some(memory) = self.scalars.places[old].memory else { continue };
            let old_end = memory.displacement + (4 << u8::from(self.nodes[old].wide));
            if memory.base == start_of(space)
                && memory.displacement < end
                && offset < old_end
                && self.nodes[old].bits as i32 == memory.displacement
                && self.is_needed(old)
            {
                self.scalars.locked = 0;
                self.register(old);
                self.scalars.places[old].memory = None;
            }
        }
        self.store(at(start_of(space), offset), value, wide);
    }

    fn call(&mut self, id: Id, outputs: u8) {
        let nodes = self.nodes;
        let arguments = in_frame(offset_of!(Frame, arguments));
        let members = nodes.members(nodes[id].inputs[0]).chain(id + 1..id + 1 + Id::from(outputs));
        for (member, index) in members.zip(0..) {
            if nodes[member].class == Class::Scalar {
                self.store(arguments.plus(8 * index), member, true);
            } else {
                let words = self.spread(member);
                self.assembler.two(LEA.sized(true), RAX, words);
                self.assembler.two(MOV_STORE.sized(true), RAX, arguments.plus(8 * index));
            }
        }
        self.scalars.position += 1;
        ALLOCATED.into_iter().filter(|it| !CALLEE_SAVED.contains(it)).for_each(|it| self.evict(it));
        if nodes[id].op == Op::Effect {
            // It may be code without VEX, which some CPUs run slowly while upper halves are in use.
            self.assembler.vzeroupper();
        }
        self.assembler.two(LEA.sized(true), RDI, arguments);
        self.assembler.set(RAX, nodes[id].bits);
        self.assembler.two(CALL, 0, RAX);
    }

    fn apply(&mut self, id: Id, primitive: Primitive) {
        let Node { wide, inputs: [a, b, c], .. } = self.nodes[id];
        let mut floats =
            |opcode, inputs: &[Id], immediate| _ = self.on_floats(id, opcode, inputs, immediate);
        match primitive {
            FloatAdd => floats(VADDPS.on_doubles(wide), &[a, b], 0),
            FloatSub => floats(VSUBPS.on_doubles(wide), &[a, b], 0),
            FloatMul => floats(VMULPS.on_doubles(wide), &[a, b], 0),
            FloatDiv => floats(VDIVPS.on_doubles(wide), &[a, b], 0),
            FloatFma => floats(VFMADD231PS.sized(wide), &[a, b, c], 0),
            FloatSqrt => floats(VSQRTPS.on_doubles(wide), &[a], 0),
            FloatWhole(rounding) => floats(
                if wide { VRNDSCALEPD } else { VRNDSCALEPS },
                &[a],
                rounding_control(rounding),
            ),
            I32ToF32 => floats(VCVTDQ2PS, &[a], 0),
            I32ToF64 => floats(VCVTDQ2PD, &[a], 0),
            F32ToI32 => floats(VCVTTPS2DQ, &[a], 0),
            F64ToI32 => floats(VCVTTPD2DQ, &[a], 0),
            F32ToF64 => floats(VCVTPS2PD, &[a], 0),
            F64ToF32 => floats(VCVTPD2PS, &[a], 0),
            F16ToF32 => floats(VCVTPH2PS, &[a], 0),
            F32ToF16 => floats(VCVTPS2PH, &[a], 0),
            And => self.arithmetic(id, [AND, AND_CONSTANT]),
            Or => self.arithmetic(id, [OR, OR_CONSTANT]),
            Xor => self.arithmetic(id, [XOR, XOR_CONSTANT]),
            Add => self.arithmetic(id, [ADD, ADD_CONSTANT]),
            Sub => self.arithmetic(id, [SUB, SUB_CONSTANT]),
            Mul => self.arithmetic(id, [IMUL, IMUL_CONSTANT]),
            ShiftLeft => self.shift(id, [SHLX, SHL]),
            ShiftRight => self.shift(id, [SHRX, SHR]),
            ShiftRightSigned => self.shift(id, [SARX, SAR]),
            _ => self.apply_integer(id, primitive),
        }
    }

    fn apply_integer(&mut self, id: Id, primitive: Primitive) {
        let Node { wide, inputs: [a, b, c], .. } = self.nodes[id];
        match primitive {
            Select => {
                let condition = self.condition(a);
                let set = self.operand(b);
                let result = self.overwriting(id, c);
                self.assembler.two(CMOVO.when(condition).sized(wide), result, set);
            }
            Carry => {
                let addend = self.operand(b);
                self.load(RAX, a);
                self.assembler.two(ADD.sized(self.nodes[a].wide), RAX, addend);
                self.set_if(id, Condition::Below);
            }
            Join if self.nodes.constant(b) == Some(0) => _ = self.overwriting(id, a),
            Join => {
                self.load(RAX, b);
                self.assembler.with_constant(SHL.sized(true), RAX, 32);
                let result = self.overwriting(id, a);
                self.assembler.two(OR.sized(true), result, RAX);
            }
            Low | LeadingZeros => {
                let whole = self.operand(a);
                let result = self.result(id);
                self.assembler.two(if primitive == Low { MOV } else { LZCNT }, result, whole);
            }
            High => {
                let result = self.overwriting(id, a);
                self.assembler.with_constant(SHR.sized(true), result, 32);
            }
            MulHigh { signed } => {
                self.load(RAX, b);
                let result = self.overwriting(id, a);
                for register in [RAX, result].into_iter().filter(|_| signed) {
                    self.assembler.two(MOVSXD, register, register);
                }
                self.assembler.two(IMUL.sized(true), result, RAX);
                self.assembler.with_constant(SHR.sized(true), result, 32);
            }
            _ => debug_assert!(false, "{primitive:?} is not for scalars"),
        }
    }

    fn arithmetic(&mut self, id: Id, [plain, with_constant]: [Opcode; 2]) {
        let Node { wide, inputs: [mut a, mut b, _], .. } = self.nodes[id];
        let is_dying = |id: Id| {
            self.scalars.places[id].register.is_some() && self.last_use(id) <= self.scalars.position
        };
        if plain != SUB && self.immediate(b).is_none() && is_dying(b) {
            (a, b) = (b, a);
        }
        let stays = self.scalars.places[a].register.filter(|_| !is_dying(a));
        match (self.immediate(b), stays, self.scalars.places[b].register) {
            (Some(immediate), ..) if plain == IMUL => {
                let factor = self.operand(a);
                let result = self.result(id);
                self.assembler
                    .emit(with_constant, Fields { immediate, ..Fields::new(result, factor) });
            }
            (bits @ Some(_), Some(base), _) | (bits @ None, Some(base), Some(_))
                if plain == ADD =>
            {
                let sum = match bits {
                    Some(bits) => at(base, bits),
                    None => at(base, 0).indexed(self.register(b), 1),
                };
                self.register(a);
                let result = self.allocate(id);
                self.assembler.two(LEA.sized(wide), result, sum);
            }
            (Some(bits), ..) => {
                let result = self.overwriting(id, a);
                self.assembler.with_constant(with_constant.sized(wide), result, bits);
            }
            (None, ..) => {
                let second = self.operand(b);
                let result = self.overwriting(id, a);
                self.assembler.two(plain.sized(wide), result, second);
            }
        }
    }

    fn shift(&mut self, id: Id, [by_register, by_constant]: [Opcode; 2]) {
        let Node { wide, inputs: [a, b, _], .. } = self.nodes[id];
        if let Some(count) = self.immediate(b) {
            let result = self.overwriting(id, a);
            return self.assembler.with_constant(by_constant.sized(wide), result, count & 63);
        }
        let count = self.register(b);
        let value = self.operand(a);
        let result = self.result(id);
        self.assembler.three(by_register.sized(wide), result, count, value);
    }

    /// Computes in the first lane of vector registers, which are free between loops.
    fn on_floats(&mut self, id: Id, opcode: Opcode, inputs: &[Id], immediate: u8) -> Register {
        for (&input, xmm) in inputs.iter().zip([1, 2, 0]) {
            let from = self.scalars.places[input].register.unwrap_or_else(|| {
                self.load(RCX, input);
                RCX
            });
            self.assembler.two(VMOVD.sized(self.nodes[input].wide), xmm, from);
        }
        let fields = match (opcode.form, inputs.len()) {
            (Form::RmReg, _) => Fields::new(1, 0),
            (_, 1) => Fields::new(0, 1),
            _ => Fields { v: 1, ..Fields::new(0, 2) },
        };
        self.assembler.emit(opcode.on_xmm(), Fields { immediate: immediate.into(), ..fields });
        let result = self.result(id);
        self.assembler.two(VMOVD_STORE.sized(self.nodes[id].wide), 0, result);
        result
    }
}
