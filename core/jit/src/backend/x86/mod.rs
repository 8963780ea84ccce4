//! The back ends for x86-64, with AVX-512 or with AVX2.
//!
//! [`scalar`] emits the scalar parts of a block as it goes. For each loop, [`select`] first chooses
//! one chunk's instructions, with [`avx512`] or [`avx2`], and [`allocate`] then emits them for as many
//! chunks side by side as the registers allow.

mod allocate;
mod assembler;
mod avx2;
mod avx512;
mod body;
mod carried;
mod moves;
mod opcodes;
mod scalar;
mod select;
#[cfg(test)]
mod tests;

use core::mem::{MaybeUninit, offset_of};

use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table, carve};

use self::allocate::Allocation;
use self::assembler::{Address, Assembler, RAX, RBP, RBX, RCX, RDI, RDX, RSI, RSP, Register, at};
use self::body::Body;
use self::carried::Carried;
use self::opcodes::*;
use self::scalar::Scalars;
use self::select::{Selection, Selector};
use crate::data::Data;
use crate::ir::{Block, Chunks, Class, Nodes, Op, Outcomes, Patterns, Program, Space, Target};
use crate::runner::{Frame, from_session};
use crate::schedule::{Home, Schedule, is_loop};

const CODE_BYTES: usize = 3 << 20;
const MAX_JUMPS: usize = 48 << 10;

// What the registers hold. RAX is for moments, and RCX is the first lane of a loop's chunk.
const FILE: Register = RBX;
const SESSION: Register = RBP;
const DATA: Register = 13;
const BASES: Register = 14;
const FUEL: Register = 15;
const LANE: Register = RCX;
/// What a function has to leave as it was.
const CALLEE_SAVED: [Register; 6] = [RBX, RBP, 12, 13, 14, 15];

/// Skipping fewer vector instructions gains less than a loop of varying length costs.
const FEWEST_SKIPPED: usize = 40;
/// The lanes that are skipped together.
const SKIPPED_LANES: usize = 16;

fn start_of(space: Space) -> Register {
    match space {
        Space::File => FILE,
        Space::Bases => BASES,
        Space::Session => SESSION,
        Space::Data => DATA,
    }
}

/// A place in the frame.
fn in_frame(offset: usize) -> Address {
    at(SESSION, from_session(offset))
}

fn home_address(home: Home) -> Address {
    match home {
        Home::Row(offset) => at(FILE, offset as i32),
        Home::Array(number) => in_frame(offset_of!(Frame, arrays) + 256 * usize::from(number)),
        Home::None => in_frame(offset_of!(Frame, arrays)),
    }
}

/// The predicate of `vcmpps` for some outcomes.
fn float_predicate(outcomes: Outcomes) -> u8 {
    const PREDICATES: [u8; 16] = [11, 17, 0, 18, 30, 12, 29, 7, 3, 25, 8, 26, 22, 4, 21, 15];
    PREDICATES[usize::from(outcomes.0 % 16)]
}

/// The immediate of `vroundps`.
fn rounding_control(rounding: Rounding) -> u8 {
    match rounding {
        Rounding::Nearest => 8,
        Rounding::Down => 9,
        Rounding::Up => 10,
        Rounding::Zero => 11,
    }
}

/// The tables of the back end.
pub struct X86<'w> {
    assembler: Assembler<'w>,
    schedule: Schedule<'w>,
    scalars: Scalars<'w>,
    body: Body<'w>,
    selection: Selection<'w>,
    allocation: Allocation<'w>,
    /// The end of each jump that has yet to land, and where it goes.
    jumps: Table<'w, (u32, Target)>,
    /// The position of each exit's code, once that has some.
    exits: Table<'w, u32>,
}

/// What emitting one block works with.
struct Emitter<'e, 'w> {
    assembler: &'e mut Assembler<'w>,
    schedule: &'e Schedule<'w>,
    scalars: &'e mut Scalars<'w>,
    jumps: &'e mut Table<'w, (u32, Target)>,
    nodes: Nodes<'e>,
    patterns: &'e Patterns<'w>,
    data: &'e mut Data<'w>,
    chunks: Chunks,
}

impl<'w> X86<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            assembler: Assembler::new(carve(storage, CODE_BYTES)?),
            schedule: Schedule::carve(storage)?,
            scalars: Scalars::carve(storage)?,
            body: Body::carve(storage)?,
            selection: Selection::carve(storage)?,
            allocation: Allocation::carve(storage)?,
            jumps: Table::carve(storage, MAX_JUMPS)?,
            exits: Table::carve(storage, 16 << 10)?,
        })
    }

    /// The code of a program, unless something had no room. It starts with the function that enters it.
    pub fn emit(
        &mut self,
        program: &mut Program<'w>,
        is_avx512: bool,
    ) -> Option<&[MaybeUninit<u8>]> {
        self.assembler.clear(is_avx512);
        self.jumps.truncate(0);
        self.schedule.is_full = false;
        self.enter();
        for number in 0..program.blocks.count() {
            program.blocks[number].position = self.assembler.position();
            self.block(program, number);
        }
        let leave = self.assembler.position();
        self.leave();
        self.exits.reset(program.exits.count());
        for &(end, target) in self.jumps.iter() {
            let position = match target {
                Target::Block(number) => program.blocks[number].position,
                Target::Exit(number) if self.exits[number] == 0 => {
                    self.exits[number] = self.assembler.position();
                    self.assembler.set(RAX, number.into());
                    self.assembler.jump(None, leave);
                    self.exits[number]
                }
                Target::Exit(number) => self.exits[number],
            };
            self.assembler.land(end, position);
        }
        (!self.assembler.is_full && !self.schedule.is_full).then(|| self.assembler.code())
    }

    /// Its arguments are the file, the bases, the session, the data, the fuel and the block.
    fn enter(&mut self) {
        let assembler = &mut self.assembler;
        // The last keeps the stack aligned for calls.
        CALLEE_SAVED.into_iter().chain([RAX]).for_each(|it| assembler.stack(it, false));
        for (to, from) in [(FILE, RDI), (BASES, RSI), (SESSION, RDX), (DATA, RCX), (FUEL, 8)] {
            assembler.two(MOV.sized(true), to, from);
        }
        assembler.two(JMP, 0, 9);
    }

    /// Returns the exit's number, which is in RAX, and the fuel.
    fn leave(&mut self) {
        let assembler = &mut self.assembler;
        assembler.vzeroupper();
        assembler.two(MOV.sized(true), RDX, FUEL);
        assembler.with_constant(ADD_CONSTANT.sized(true), RSP, 8);
        CALLEE_SAVED.into_iter().rev().for_each(|it| assembler.stack(it, true));
        assembler.ret();
    }

    fn block(&mut self, program: &mut Program<'w>, number: u32) {
        let Program { nodes, blocks, patterns, data, chunks, .. } = program;
        let block = blocks[number];
        let nodes = block.nodes_in(nodes);
        self.schedule.arrange(&block, nodes, patterns, *chunks);
        self.scalars.begin(nodes);
        let Self { assembler, schedule, scalars, jumps, body, selection, allocation, .. } = self;
        let emitter = &mut Emitter {
            assembler,
            schedule,
            scalars,
            jumps,
            nodes,
            patterns,
            data,
            chunks: *chunks,
        };
        let vectors = schedule.order.iter().filter(|&&id| nodes[id].class != Class::Scalar);
        let is_worth_skipping = nodes.constant(block.span).is_some()
            || vectors.count() * SKIPPED_LANES >= FEWEST_SKIPPED * chunks.width;
        let span = if is_worth_skipping { block.span } else { 0 };
        for id in nodes.ids().filter(|&id| span != 0 && nodes[id].op == Op::Fill) {
            emitter.fill(id);
        }
        let may_carry = span == 0
            && block.targets.contains(&Target::Block(number))
            && schedule.is_one_loop(nodes);
        let top = may_carry.then(|| emitter.assembler.jump_ahead(None));
        let mut carried = Carried::default();
        let mut position = 0;
        while let Some(&id) = schedule.order.get(usize::from(position)) {
            let time = schedule.plans[id].time;
            if is_loop(time) {
                let positions = position..schedule.end_of(time);
                position = positions.end;
                Selector::new(emitter, body, selection, time).select(positions.clone());
                emitter.scalars.position = positions.start;
                emitter.assembler.is_full |= body.is_full;
                carried = allocate::emit_loop(emitter, body, allocation, span, may_carry);
            } else {
                emitter.scalars.position = position;
                emitter.scalar(id);
                position += 1;
            }
        }
        emitter.scalars.position = position;
        emitter.end(&block, number, top);
        if let Some(top) = top {
            let assembler = &mut *emitter.assembler;
            assembler.land(top, assembler.position());
            carried.load(assembler);
            assembler.jump(None, top);
        }
    }
}

impl Emitter<'_, '_> {
    fn jump(&mut self, condition: Option<Condition>, target: Target) {
        let end = self.assembler.jump_ahead(condition);
        self.assembler.is_full |= self.jumps.push((end, target)).is_none();
    }

    /// A block that has a `top` comes back there, and is not followed at once by the next.
    fn end(&mut self, block: &Block, number: u32, top: Option<u32>) {
        if block.retired != 0 {
            self.assembler.with_constant(SUB_CONSTANT.sized(true), FUEL, block.retired as i32);
        }
        let next = top.is_none().then_some(Target::Block(number + 1));
        let own = Target::Block(number);
        let [taken, mut last] = block.targets;
        if block.condition == 0 {
            last = taken;
        } else if let Some(top) = top {
            let holds = self.condition(block.condition);
            self.assembler.jump(Some(if taken == own { holds } else { holds.negated() }), top);
            last = if taken == own { last } else { taken };
        } else if Some(taken) == next
            || matches!((taken, last), (Target::Block(_), Target::Exit(_)))
        {
            let holds = self.condition(block.condition);
            self.jump(Some(holds.negated()), last);
            last = taken;
        } else {
            let holds = self.condition(block.condition);
            self.jump(Some(holds), taken);
        }
        if Some(last) != next {
            self.jump(None, last);
        }
    }

    fn fill(&mut self, id: Id) {
        let node = self.nodes[id];
        let base = self.in_memory(node.inputs[0]);
        let pattern = at(DATA, self.data.constant(&self.patterns[node.pattern()].words) as i32);
        self.assembler.two(VPBROADCASTD, 0, base);
        for offset in (0..4 * self.chunks.lanes as i32).step_by(4 * self.chunks.width.max(1)) {
            self.assembler.three(VPADDD, 1, 0, pattern.plus(offset));
            self.assembler.two(VMOVDQU32_STORE, 1, at(FILE, node.displacement() + offset));
        }
    }

    /// Where all of a vector's words are.
    fn spread(&mut self, id: Id) -> Address {
        let node = &self.nodes[id];
        match (self.schedule.plans[id].home, self.nodes.constant(node.inputs[0])) {
            (Home::None, Some(base)) if node.op == Op::Shaped => {
                let words =
                    self.patterns[node.pattern()].words.map(|word| word.wrapping_add(base as u32));
                at(DATA, self.data.constant(&words) as i32)
            }
            (home, _) => {
                debug_assert!(home != Home::None);
                home_address(home)
            }
        }
    }
}
