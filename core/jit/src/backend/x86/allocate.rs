//! Emitting a loop: several chunks side by side, in vector registers that are allocated on the way.
//!
//! No vector outlives a round of its loop, so this sees only straight code.

use core::mem::offset_of;

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use super::assembler::{Address, Fields, RAX, Register, Rm, at};
use super::body::{Base, Body, Instruction, Kind, MAX_VALUES, Memory, Value};
use super::carried::Carried;
use super::opcodes::*;
use super::{DATA, Emitter, LANE, SKIPPED_LANES, in_frame};
use crate::runner::{Frame, VECTOR_SPILLS};

/// The most chunks that are computed side by side.
const MAX_COPIES: usize = 8;
/// Copies are made only up to this many instructions, which the CPU overlaps by itself.
const MAX_COPIED: usize = 256;

/// What is known of an instruction beside what it does.
#[derive(Clone, Copy, Default)]
struct Uses {
    /// The next instruction that uses its value, or 0.
    next: Value,
    /// For each input, the one after it.
    after: [Value; 4],
    is_needed: bool,
}

/// Where one chunk of a value is, beside any memory that it is resident in.
#[derive(Clone, Copy, Default)]
struct Place {
    /// One more than its register, and than its slot among the frame's vectors, or else 0.
    register: u8,
    slot: u16,
    /// The memory that it was resident in has been written.
    is_displaced: bool,
}

pub struct Allocation<'w> {
    uses: Table<'w, Uses, Value>,
    places: Table<'w, Place>,
}

impl<'w> Allocation<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            uses: Table::carve(storage, MAX_VALUES)?,
            places: Table::carve(storage, MAX_VALUES)?,
        })
    }

    /// Finds the instructions that are needed. Gives their number, and how many vector registers and
    /// mask registers they take at most.
    fn find_uses(&mut self, body: &Body) -> (usize, [usize; 2]) {
        self.uses.reset(body.instructions.count());
        let mut needed = 0;
        let mut live = [0usize; 2];
        let mut most = [1; 2];
        for value in (1..body.instructions.count()).rev() {
            let instruction = &body[value];
            self.uses[value].is_needed = instruction.is_effect() || self.uses[value].next != 0;
            if !self.uses[value].is_needed || instruction.is_resident() {
                continue;
            }
            needed += 1;
            live[usize::from(instruction.is_mask)] -= usize::from(!instruction.is_effect());
            let read = if instruction.kind == Kind::Store { 1 } else { 4 };
            self.uses[value].after = instruction.inputs.map(|input| self.uses[input].next);
            for input in instruction.inputs.into_iter().take(read).filter(|&it| it != 0) {
                let is_new = core::mem::replace(&mut self.uses[input].next, value) == 0;
                live[usize::from(body[input].is_mask)] +=
                    usize::from(is_new && !body[input].is_resident());
            }
            most = [0, 1].map(|class| most[class].max(live[class]));
        }
        (needed, most)
    }
}

/// Emits a loop over the chunks that have a lane of `span`, or over all if that is 0. Gives
/// the rows that it carries, if it `may_carry` any.
pub fn emit_loop<'w>(
    emitter: &mut Emitter<'_, 'w>,
    body: &Body<'w>,
    allocation: &mut Allocation<'w>,
    span: Id,
    may_carry: bool,
) -> Carried {
    let (needed, [vectors, masks]) = allocation.find_uses(body);
    let chunks = emitter.chunks;
    let registers = if emitter.assembler.is_avx512 { 32 } else { 16 };
    // The lanes that are gone through, where that is known.
    let known = match emitter.nodes.constant(span) {
        _ if span == 0 => Some(0..chunks.lanes),
        bits => bits.map(|bits| {
            let first =
                (bits.trailing_zeros() as usize % chunks.lanes.max(1)) & !(chunks.width - 1);
            first..(u64::BITS - (bits | 1).leading_zeros()) as usize
        }),
    };
    let lanes =
        known.as_ref().map_or(SKIPPED_LANES, |it| it.len().next_multiple_of(chunks.width.max(1)));
    let fits = |&copies: &usize| {
        lanes.is_multiple_of(copies * chunks.width)
            && copies * needed <= MAX_COPIED
            && copies * body.instructions.len() <= MAX_VALUES
            && copies * vectors < registers
            && copies * masks < 8
    };
    let copies = [MAX_COPIES, 4, 2].into_iter().find(fits).unwrap_or(1);
    let round = (copies * chunks.width) as i32;
    let is_loop = known.as_ref().is_none_or(|it| it.start != 0 || it.end > round as usize);

    let needed = || {
        (1..body.instructions.count())
            .filter(|&it| allocation.uses[it].is_needed)
            .map(|it| &body[it])
    };
    for instruction in needed() {
        match (instruction.kind, instruction.memory.base) {
            (Kind::Pack, Base::Scalar(id)) => emitter.accumulator(id),
            (_, Base::Scalar(id)) => _ = emitter.in_memory(id),
            (_, Base::Pointer(id, _)) => emitter.prefer_register(id),
            (_, Base::Fixed(_)) => {}
        }
    }
    let mut carried = Carried::new(copies as u8, registers as Register);
    for store in needed().filter(|it| may_carry && !is_loop && it.kind == Kind::Store) {
        if let (old @ 1.., Base::Fixed(row)) = (store.inputs[1], store.memory.base)
            && allocation.uses[old].next != 0
        {
            // An instruction may need registers for four inputs that were in memory.
            carried.add(old, row, copies * vectors + 4);
        }
    }
    let last_lane = in_frame(offset_of!(Frame, last_lane));
    if known.is_none() {
        let wide = emitter.nodes[span].wide;
        let bits = emitter.place(span);
        let assembler = &mut *emitter.assembler;
        assembler.two(TZCNT.sized(wide), LANE, bits);
        assembler.with_constant(AND_CONSTANT, LANE, chunks.lanes as i32 - SKIPPED_LANES as i32);
        assembler.two(MOV.sized(wide), RAX, bits);
        assembler.with_constant(OR_CONSTANT.sized(wide), RAX, 1);
        assembler.two(BSR.sized(wide), RAX, RAX);
        assembler.with_constant(OR_CONSTANT, RAX, SKIPPED_LANES as i32 - 1);
        assembler.two(MOV_STORE, RAX, last_lane);
    } else if let Some(known) = known.as_ref().filter(|_| is_loop) {
        emitter.assembler.set(LANE, known.start as u64);
    }
    let top = emitter.assembler.position();
    allocation.places.reset(u32::from(body.instructions.count()) * copies as u32);
    let mut round_emitter = Round {
        emitter,
        body,
        allocation,
        copies,
        is_loop,
        carried: &carried,
        registers: carried.spare_registers(),
        start_in_rax: None,
        holders: [[(0, 0); 32]; 2],
        locked: [0; 2],
        free_slots: [!0; _],
        current: 0,
    };
    round_emitter.emit();
    if is_loop {
        let assembler = &mut *emitter.assembler;
        assembler.with_constant(ADD_CONSTANT, LANE, round);
        match known {
            Some(known) => assembler.with_constant(CMP_CONSTANT, LANE, known.end as i32 - 1),
            None => assembler.two(CMP, LANE, last_lane),
        }
        assembler.jump(Some(Condition::BelowOrEqual), top);
    }
    carried
}

/// A value, and one of the chunks that are side by side.
type Chunk = (Value, u8);

struct Round<'r, 'e, 'w> {
    emitter: &'r mut Emitter<'e, 'w>,
    body: &'r Body<'w>,
    allocation: &'r mut Allocation<'w>,
    copies: usize,
    is_loop: bool,
    carried: &'r Carried,
    registers: Register,
    /// The word of the region's data that RAX holds.
    start_in_rax: Option<Address>,
    /// What each vector register and each mask register holds, and a bit for those in use just now.
    holders: [[Chunk; 32]; 2],
    locked: [u32; 2],
    free_slots: [u64; VECTOR_SPILLS / 64],
    current: Value,
}

impl Round<'_, '_, '_> {
    fn emit(&mut self) {
        for value in 1..self.body.instructions.count() {
            let Uses { is_needed, after, .. } = self.allocation.uses[value];
            let instruction = &self.body[value];
            if !is_needed || instruction.is_resident() {
                continue;
            }
            self.current = value;
            for copy in 0..self.copies as u8 {
                self.locked = [0; 2];
                self.instruction((value, copy), instruction);
                for input in instruction.inputs.into_iter().filter(|&it| it != 0) {
                    if self.dies(self.chunk(input, copy), copy) {
                        self.release(self.chunk(input, copy));
                    }
                }
            }
            instruction
                .inputs
                .into_iter()
                .zip(after)
                .for_each(|(input, next)| self.allocation.uses[input].next = next);
        }
    }

    fn chunk(&self, value: Value, copy: u8) -> Chunk {
        (value, if self.body[value].is_shared() { 0 } else { copy })
    }

    fn place(&mut self, (value, copy): Chunk) -> &mut Place {
        &mut self.allocation.places[u32::from(value) * self.copies as u32 + u32::from(copy)]
    }

    /// Whether the instruction that is being emitted for a copy is the last to need one of its inputs.
    fn dies(&self, (value, _): Chunk, copy: u8) -> bool {
        let inputs = self.body[self.current].inputs.into_iter();
        let after = inputs.zip(self.allocation.uses[self.current].after).find(|it| it.0 == value);
        after.is_none_or(|it| it.1 == 0)
            && (!self.body[value].is_shared() || usize::from(copy) + 1 == self.copies)
    }

    fn class(&self, (value, _): Chunk) -> usize {
        self.body[value].is_mask.into()
    }

    fn release(&mut self, chunk: Chunk) {
        let class = self.class(chunk);
        let Place { register, slot, .. } = core::mem::take(self.place(chunk));
        if let Some(register) = register.checked_sub(1) {
            self.holders[class][usize::from(register % 32)] = (0, 0);
        }
        if let Some(slot) = slot.checked_sub(1) {
            self.free_slots[usize::from(slot) % VECTOR_SPILLS / 64] |= 1 << (slot % 64);
        }
    }

    fn slot_address(slot: u16) -> Address {
        in_frame(offset_of!(Frame, vectors) + 64 * (VECTOR_SPILLS - usize::from(slot)))
    }

    fn choices(&self, class: usize) -> core::ops::Range<Register> {
        // k0 cannot mask.
        if class == 0 { 0..self.registers } else { 1..8 }
    }

    fn free_register(&self, class: usize) -> Option<Register> {
        let is_free = |&it: &Register| {
            self.holders[class % 2][usize::from(it % 32)].0 == 0
                && self.locked[class % 2] >> it & 1 == 0
        };
        self.choices(class).find(is_free)
    }

    /// Gives a chunk a register. The one that loses its own is that which is needed last.
    fn allocate(&mut self, chunk: Chunk) -> Register {
        let class = self.class(chunk);
        let register = self.free_register(class).unwrap_or_else(|| {
            let merit = |&register: &Register| {
                let (value, copy) = self.holders[class][usize::from(register % 32)];
                let distance =
                    u32::from(self.allocation.uses[value].next.wrapping_sub(self.current));
                // One that is in memory already costs no store.
                (
                    self.locked[class] >> register & 1 == 0,
                    distance << u8::from(self.body[value].is_resident()),
                    copy,
                )
            };
            let register = self.choices(class).max_by_key(merit).unwrap_or(1);
            self.spill(class, register);
            register
        });
        self.hold(chunk, register)
    }

    fn hold(&mut self, chunk: Chunk, register: Register) -> Register {
        let class = self.class(chunk);
        self.holders[class][usize::from(register % 32)] = chunk;
        self.locked[class] |= 1 << (register % 32);
        self.place(chunk).register = register + 1;
        register
    }

    fn spill(&mut self, class: usize, register: Register) {
        let chunk = self.holders[class % 2][usize::from(register % 32)];
        let Place { slot, is_displaced, .. } = *self.place(chunk);
        self.place(chunk).register = 0;
        if slot == 0 && (is_displaced || !self.body[chunk.0].is_resident()) {
            let slot = crate::live::numbers(self.free_slots).next();
            self.emitter.assembler.is_full |= slot.is_none();
            let slot = slot.unwrap_or(0);
            self.free_slots[usize::from(slot) % VECTOR_SPILLS / 64] &= !(1 << (slot % 64));
            self.place(chunk).slot = slot + 1;
            let opcode = if class == 0 { VMOVDQU32_STORE } else { KMOVW_STORE };
            self.emitter.assembler.two(opcode, register, Self::slot_address(slot + 1));
        }
    }

    /// The address of a chunk's memory. It may take RAX.
    fn address(&mut self, Memory { base, step, starts }: Memory, copy: u8) -> Address {
        let lane = i32::from(copy) * self.emitter.chunks.width as i32;
        let (start, displacement) = match base {
            Base::Fixed(address) => (address.base.into(), address.displacement),
            Base::Scalar(id) => return self.emitter.in_memory(id),
            Base::Pointer(id, displacement) => (self.emitter.place(id), displacement),
        };
        let mut displacement = displacement.wrapping_add(lane * i32::from(step));
        let assembler = &mut *self.emitter.assembler;
        let word = at(DATA, starts as i32 + 4 * lane).indexed(LANE, 4);
        let is_loaded = self.start_in_rax == Some(word);
        if !matches!(start, Rm::Register(_)) || step == 16 {
            self.start_in_rax = None;
        } else if self.is_loop && starts != 0 {
            self.start_in_rax = Some(word);
        }
        let index = match (self.is_loop, step, starts) {
            (false, _, 1..) => {
                displacement = displacement
                    .wrapping_add_unsigned(self.emitter.data.word(starts + 4 * lane as u32));
                None
            }
            (false, ..) | (_, 0, 0) => None,
            (_, _, 1..) => {
                if !is_loaded {
                    assembler.two(MOV, RAX, word);
                }
                Some((RAX, 1))
            }
            (_, 16, _) => {
                assembler.emit(IMUL_CONSTANT, Fields { immediate: 16, ..Fields::new(RAX, LANE) });
                Some((RAX, 1))
            }
            _ => Some((LANE, step)),
        };
        match (start, index) {
            (Rm::Register(base), _) => Address { base, index, displacement },
            (pointer, Some((RAX, _))) => {
                assembler.two(ADD.sized(true), RAX, pointer);
                at(RAX, displacement)
            }
            (pointer, _) => {
                assembler.two(MOV.sized(true), RAX, pointer);
                Address { base: RAX, index, displacement }
            }
        }
    }

    /// Where a chunk is.
    fn source(&mut self, chunk: Chunk) -> Rm {
        let Instruction { kind, memory, .. } = self.body[chunk.0];
        let carried = self.carried.register(chunk.0, chunk.1);
        match *self.place(chunk) {
            Place { register: register @ 1.., .. } => {
                self.locked[self.class(chunk)] |= 1 << ((register - 1) % 32);
                (register - 1).into()
            }
            Place { slot: slot @ 1.., .. } => Self::slot_address(slot).into(),
            _ if let Some(register) = carried => register.into(),
            _ if kind == Kind::Resident => self.address(memory, chunk.1).into(),
            _ => {
                debug_assert!(matches!(kind, Kind::Broadcast { .. }));
                Rm::Broadcast(self.address(memory, chunk.1))
            }
        }
    }

    fn copy(&mut self, to: Register, chunk: Chunk, from: Rm) {
        match (from, self.body[chunk.0].kind) {
            _ if self.class(chunk) == 1 => self.emitter.assembler.two(KMOVW, to, from),
            (Rm::Broadcast(element), kind) => {
                let opcode = if kind == (Kind::Broadcast { wide: true }) {
                    VPBROADCASTQ
                } else {
                    VPBROADCASTD
                };
                self.emitter.assembler.two(opcode, to, element);
            }
            _ => self.emitter.assembler.two(VMOVDQU32, to, from),
        }
    }

    fn register(&mut self, chunk: Chunk) -> Register {
        match self.source(chunk) {
            Rm::Register(register) => register,
            from => {
                let register = self.allocate(chunk);
                self.copy(register, chunk, from);
                register
            }
        }
    }

    /// A chunk as the operand that may be memory.
    fn operand(&mut self, opcode: Opcode, chunk: Chunk, copy: u8) -> Rm {
        let from = self.source(chunk);
        let may_stay = match from {
            Rm::Register(_) => return from,
            _ if self.class(chunk) == 1 || matches!(opcode.form, Form::VRm(_)) => false,
            Rm::Broadcast(_) => {
                let kind = Kind::Broadcast { wide: opcode.w & 1 == 1 };
                self.emitter.assembler.is_avx512
                    && opcode.broadcasts
                    && self.body[chunk.0].kind == kind
            }
            Rm::Memory(_) => true,
        };
        let is_worth_loading = !self.dies(chunk, copy) && self.free_register(0).is_some();
        if may_stay && !is_worth_loading { from } else { self.register(chunk).into() }
    }

    /// A register for a result that is written after all inputs are read.
    fn result(&mut self, own: Chunk, inputs: &[Chunk]) -> Register {
        for &input in inputs.iter().filter(|it| it.0 != 0) {
            if let register @ 1.. = self.place(input).register
                && self.class(input) == self.class(own)
                && self.dies(input, own.1)
            {
                self.release(input);
                return self.hold(own, register - 1);
            }
        }
        self.allocate(own)
    }

    fn instruction(&mut self, own: Chunk, instruction: &Instruction) {
        let copy = own.1;
        let inputs = instruction.inputs.map(|input| self.chunk(input, copy));
        let lane = i32::from(copy) * self.emitter.chunks.width as i32;
        if matches!(instruction.kind, Kind::Pack | Kind::Unpack) {
            self.start_in_rax = None;
        }
        match (instruction.kind, instruction.memory.base) {
            (Kind::Load, _) => {
                let v = if inputs[0].0 == 0 { 0 } else { self.register(inputs[0]) };
                let register = self.result(own, &inputs[..1]);
                let from = self.address(instruction.memory, copy);
                let fields = Fields {
                    v,
                    immediate: instruction.immediate.into(),
                    ..Fields::new(register, from)
                };
                self.emitter.assembler.emit(instruction.opcode, fields);
            }
            (Kind::Gather, _) => {
                let [offsets, mask] = [inputs[0], inputs[3]].map(|input| self.register(input));
                let register = self.allocate(own);
                let from = self.address(instruction.memory, copy).indexed(offsets, 1);
                let assembler = &mut *self.emitter.assembler;
                // It would wait for what the register held.
                assembler.three(VPXORD, register, register, register);
                assembler.emit(
                    instruction.opcode,
                    Fields { v: offsets & 16, mask, ..Fields::new(register, from) },
                );
            }
            (Kind::Store, _) => {
                let register = self.register(inputs[0]);
                let old = inputs[1];
                if old.0 != 0 && !self.dies(old, copy) && self.place(old).slot == 0 {
                    if self.place(old).register == 0 {
                        let from = self.source(old);
                        let to = self.allocate(old);
                        self.copy(to, old, from);
                    }
                    self.place(old).is_displaced = true;
                }
                let to = self.address(instruction.memory, copy);
                self.emitter.assembler.two(instruction.opcode, register, to);
                if let Some(next_round) = self.carried.register(old.0, copy) {
                    self.emitter.assembler.two(VMOVDQU32, next_round, register);
                }
            }
            (Kind::Unpack, Base::Scalar(bits)) => self.unpack(own, bits, lane),
            (Kind::Pack, Base::Scalar(sum)) => {
                let mask = self.register(inputs[0]);
                let wide = self.emitter.nodes[sum].wide;
                let sum = self.emitter.place(sum);
                let assembler = &mut *self.emitter.assembler;
                assembler.two(
                    if assembler.is_avx512 { KMOVW_TO_GENERAL } else { VMOVMSKPS },
                    RAX,
                    mask,
                );
                if self.is_loop {
                    assembler.three(SHLX.sized(wide), RAX, LANE, RAX);
                }
                if lane != 0 {
                    assembler.with_constant(SHL.sized(wide), RAX, lane);
                }
                assembler.two(OR_STORE.sized(wide), RAX, sum);
            }
            _ => self.compute(own, instruction, inputs),
        }
    }

    fn unpack(&mut self, own: Chunk, bits: Id, lane: i32) {
        let register = self.allocate(own);
        let wide = self.emitter.nodes[bits].wide;
        let byte = self.emitter.in_memory(bits).plus(lane / 8);
        let whole = self.emitter.place(bits);
        let assembler = &mut *self.emitter.assembler;
        let from = if self.is_loop {
            assembler.three(SHRX.sized(wide), RAX, LANE, whole);
            if lane != 0 {
                assembler.with_constant(SHR.sized(wide), RAX, lane);
            }
            Rm::Register(RAX)
        } else {
            byte.into()
        };
        if assembler.is_avx512 {
            // A load into a mask register has to wait until a wider store has reached the cache.
            if !self.is_loop {
                assembler.two(MOVZX_WORD, RAX, from);
            }
            assembler.two(KMOVW_FROM_GENERAL, register, RAX);
        } else {
            assembler.two(MOVZX_BYTE, RAX, from);
            assembler.two(VPMOVSXBD, register, in_frame(offset_of!(Frame, masks)).indexed(RAX, 8));
        }
    }

    fn compute(
        &mut self,
        own: Chunk,
        instruction: &Instruction,
        [mut a, mut b, first, mask]: [Chunk; 4],
    ) {
        let Instruction { opcode, immediate, commutes, .. } = *instruction;
        if commutes
            && self.place(a).register == 0
            && (self.place(b).register != 0 || self.body[a.0].is_shared())
        {
            (a, b) = (b, a);
        }
        // Those that have registers keep them while the others are loaded.
        for input in [a, b, first, mask].into_iter().filter(|it| it.0 != 0) {
            if self.place(input).register != 0 {
                self.source(input);
            }
        }
        let [v, mask_register] =
            [a, mask].map(|input| if input.0 == 0 { 0 } else { self.register(input) });
        let rm = if opcode.form == Form::RmReg {
            self.register(b).into()
        } else {
            self.operand(opcode, b, own.1)
        };
        let result = if first.0 == 0 {
            self.result(own, &[a, b, mask])
        } else {
            let from = self.source(first);
            let result = self.result(own, &[first]);
            if from != result.into() {
                self.copy(result, first, from);
            }
            result
        };
        let fields = match (opcode.form, rm) {
            (Form::RmReg, Rm::Register(source)) => Fields::new(source, result),
            (Form::VRm(_), _) => Fields { v: result, ..Fields::new(0, rm) },
            _ => Fields { v, ..Fields::new(result, rm) },
        };
        let (mask, immediate) =
            if opcode == VBLENDVPS { (0, mask_register << 4) } else { (mask_register, immediate) };
        self.emitter.assembler.emit(opcode, Fields { mask, immediate: immediate.into(), ..fields });
    }
}
