//! Turning a graph into code: the walk over its groups, the register file, and the ways out.

mod allocate;
mod instructions;

use heapless::Vec;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::registers::Row;
use rocjitsu_slots::{Slots, Storage, Table};

use crate::exit::{Exit, Reason};
use crate::graph::Graph;
use crate::graph::node::{Class, Node, Op, Order};
use crate::schedule::{Position, Schedule};
use crate::x86::opcodes::*;
use crate::x86::*;
pub use allocate::FRAME_SLOTS;
use allocate::{Allocator, Key, copy, key};

/// Registers that keep their roles, and that calls preserve.
const FILE: Register = RBX;
const FRAME: Register = RBP;
const SESSION: Register = 14;
const FUEL: Register = 15;
const PRESERVED: [Register; 6] = [RBX, RBP, 12, 13, 14, 15];
const SPARE_VECTOR: Register = 0;

/// The most vector registers that carry rows around a loop.
pub const MAX_CARRIED: usize = 20;
/// The words of the largest register file, and then each chunk of its rows.
const FILE_PARTS: u16 = 256 + 4 * 1040;
const MAX_EXITS: usize = 1 << 14;

/// A row that stays in registers from one round of a loop to the next.
#[derive(Clone, Copy)]
pub struct Carried {
    /// Its [`Op::Row`], and its value at the end of a round.
    pub first: Id,
    pub last: Id,
}

/// A write to a row that exits have to make.
#[derive(Clone, Copy)]
struct Deferred {
    offset: i32,
    value: Id,
    until: Id,
}

/// What lasts from one graph to the next.
pub struct Output<'w> {
    allocator: Allocator<'w>,
    pub exits: Slots<'w, Exit>,
    deferred: Slots<'w, Deferred>,
    /// The value that last made each part of the register file its home.
    residents: Table<'w, Key, u16>,
    /// Where the code that returns to the caller is, and the table of each [`Order`].
    pub leave: usize,
    orders: usize,
    /// A vector register may have been written since the last `vzeroupper`.
    has_vectors: bool,
}

impl<'w> Output<'w> {
    pub fn carve(storage: &mut Storage<'w>, assembler: Assembler<'w>) -> Option<Self> {
        Some(Self {
            allocator: Allocator::carve(storage, assembler)?,
            exits: Slots::carve(storage, MAX_EXITS)?,
            deferred: Slots::carve(storage, FILE_PARTS.into())?,
            residents: Table::carve(storage, FILE_PARTS.into())?,
            leave: 0,
            orders: 0,
            has_vectors: true,
        })
    }

    pub fn assembler(&mut self) -> &mut Assembler<'w> {
        &mut self.allocator.assembler
    }

    /// Empties the buffer.
    pub fn clear(&mut self) {
        // Code that is written over through another mapping needs a serialising instruction.
        #[cfg(target_arch = "x86_64")]
        if self.assembler().position() != 0 {
            core::arch::x86_64::__cpuid(0);
        }
        self.assembler().clear();
        self.exits.truncate(0);
    }

    /// Starts a trace, and gives its position. The first is preceded by what all share: at
    /// position 0, a function of the file, the session, the frame, the fuel and the trace, which
    /// returns an exit and the fuel left.
    pub fn begin(&mut self) -> usize {
        let assembler = &mut self.allocator.assembler;
        if assembler.position() == 0 {
            // The last push aligns the stack.
            PRESERVED.iter().chain(&[RCX]).for_each(|&it| assembler.two(PUSH, 0, it));
            for (role, argument) in [(FILE, RDI), (SESSION, RSI), (FRAME, RDX), (FUEL, RCX)] {
                assembler.two(MOV.sized(true), role, argument);
            }
            assembler.two(JMP, 0, 8);
            self.leave = assembler.position();
            assembler.two(MOV.sized(true), RDX, FUEL);
            PRESERVED.iter().chain(&[RCX]).rev().for_each(|&it| assembler.two(POP, 0, it));
            assembler.vzeroupper();
            assembler.ret();
            let words =
                Order::ALL.into_iter().flat_map(|it| (0..16).map(move |word| it.source(word)));
            self.orders = assembler.words(64, words);
            self.residents.reset(FILE_PARTS);
        }
        self.allocator.is_full = false;
        self.has_vectors = true;
        self.assembler().align(16);
        self.assembler().position()
    }

    /// Whether some graph of the trace needed a larger frame.
    pub fn lacks_frame(&self) -> bool {
        self.allocator.is_full
    }

    /// Goes to an exit's link.
    pub fn leave_by(&mut self, exit: usize) {
        if let Some(exit) = self.exits.get(exit) {
            leave_by(&mut self.allocator.assembler, exit, exit.point.retired, self.leave);
        }
    }

    /// Jumps back to a position in the trace.
    pub fn repeat(&mut self, head: usize) {
        self.assembler().jump(None, head);
    }

    /// Calls `function(session, step, fuel)`, and leaves by an exit if it returns other than 0.
    pub fn call(&mut self, function: usize, step: u32, retired: u32, failure: Option<usize>) {
        let assembler = &mut self.allocator.assembler;
        if core::mem::take(&mut self.has_vectors) {
            assembler.vzeroupper();
        }
        assembler.two(MOV.sized(true), RDI, SESSION);
        assembler.set(RSI, step.into());
        assembler.two(LEA.sized(true), RDX, at(FUEL, retired.wrapping_neg() as i32));
        assembler.set(RAX, function as u64);
        assembler.two(CALL, 0, RAX);
        if let Some(exit) = failure.and_then(|exit| self.exits.get(exit)) {
            let stub = assembler.aside(|it| leave_by(it, exit, retired, self.leave));
            assembler.two(TEST, RAX, RAX);
            assembler.jump(Some(Condition::NotEqual), stub);
        }
    }
}

fn leave_by(assembler: &mut Assembler, exit: &Exit, retired: u32, leave: usize) {
    assembler.set(RAX, core::ptr::from_ref(exit).expose_provenance() as u64);
    assembler.with_constant(SUB_CONSTANT.sized(true), FUEL, retired as i32);
    // Every cycle has a jump, so no other exit need look at the fuel.
    if let Reason::Jump(_) = exit.point.reason {
        assembler.jump(Some(Condition::LessOrEqual), leave);
    }
    assembler.two(JMP, 0, at(RAX, 0));
}

/// The walk over one graph.
pub struct Emitter<'e, 'w> {
    graph: &'e Graph<'w>,
    schedule: &'e Schedule<'w>,
    out: &'e mut Output<'w>,
    /// The node being emitted, and its chunk.
    id: Id,
    node: Node,
    position: Position,
    chunk: u16,
    /// The last exit's stub, and the allocator's version that it holds for.
    stub: Option<(u64, u32, usize)>,
}

impl<'e, 'w> Emitter<'e, 'w> {
    /// Emits a graph. With `carried`, it is a whole loop, and jumps back to its start.
    pub fn run(
        graph: &'e Graph<'w>,
        schedule: &'e Schedule<'w>,
        out: &'e mut Output<'w>,
        carried: Option<&[Carried]>,
    ) {
        out.allocator.reset(graph.len());
        out.deferred.truncate(0);
        let mut emitter = Self {
            graph,
            schedule,
            out,
            id: 0,
            node: Node::default(),
            position: 0,
            chunk: 0,
            stub: None,
        };
        let Some(carried) = carried else { return emitter.groups() };
        emitter.enter_loop(carried);
        emitter.assembler().align(32);
        let head = emitter.assembler().position();
        emitter.groups();
        emitter.return_carried(carried);
        emitter.assembler().jump(None, head);
    }

    fn assembler(&mut self) -> &mut Assembler<'w> {
        self.out.assembler()
    }

    fn groups(&mut self) {
        let order = &self.schedule.order;
        let plans = &self.schedule.plans;
        let mut position = 1;
        while position < order.count() {
            let group = plans[order[position]].group;
            let start = position;
            let per_chunk = self.graph[order[start]].runs_per_chunk();
            position += 1;
            while per_chunk && position < order.count() && plans[order[position]].group == group {
                position += 1;
            }
            for chunk in 0..if per_chunk { self.graph.chunks() } else { 1 } {
                (start..position).for_each(|position| self.emit(position, chunk));
            }
        }
    }

    fn emit(&mut self, position: Position, chunk: u16) {
        let id = self.schedule.order[position];
        (self.id, self.node, self.position, self.chunk) = (id, self.graph[id], position, chunk);
        let node = self.node;
        let plan = &self.schedule.plans[id];
        let own = self.key(id);
        let value = &mut self.out.allocator.values[own];
        value.class = node.class;
        value.wide = node.wide;
        self.out.has_vectors |= node.class == Class::Vector;
        self.instruction();
        self.out.allocator.unlock();
        self.expect(id, if node.is_reduction() { id } else { plan.first_user });
        for (&input, &next) in node.inputs.iter().zip(&plan.next_users).filter(|it| *it.0 != 0) {
            if self.dies(input) {
                self.out.allocator.release(self.key(input));
            } else {
                self.expect(input, if self.recurs(input) { id } else { next });
            }
        }
    }

    /// The value of a node in the current chunk.
    fn key(&self, id: Id) -> Key {
        key(id, if self.graph[id].varies { self.chunk } else { 0 })
    }

    /// Whether the current node will use the same value for another chunk.
    fn recurs(&self, input: Id) -> bool {
        self.node.runs_per_chunk()
            && !self.graph[input].varies
            && self.chunk + 1 < self.graph.chunks()
    }

    /// Whether this is the last use of an input.
    fn dies(&self, input: Id) -> bool {
        self.schedule.plans[input].last_use == self.position && !self.recurs(input)
    }

    fn expect(&mut self, id: Id, user: Id) {
        let user = &self.schedule.plans[user];
        let key = self.key(id);
        let group = if user.position == 0 { Position::MAX } else { user.group };
        let distance = u32::from(group) << 16 | u32::from(key % 4) << 14 | u32::from(user.position);
        self.out.allocator.expect(key, distance);
    }

    /// The current chunk of the row at an offset, or the word.
    fn part(&self, offset: u64) -> (u16, Address) {
        match offset.checked_sub(Row::ZERO.offset() as u64) {
            Some(rows) => (
                256 + (rows / 64) as u16 + self.chunk,
                at(FILE, offset as i32 + 64 * i32::from(self.chunk)),
            ),
            None => (offset as u16 / 4, at(FILE, offset as i32)),
        }
    }

    /// Says that a part of the file holds a value.
    fn settle(&mut self, key: Key, offset: u64) {
        let (part, address) = self.part(offset);
        let value = &mut self.out.allocator.values[key];
        if value.home.is_none() && value.constant.is_none() {
            value.home = Some(address.into());
            self.out.residents[part] = key;
        }
    }

    /// Moves the value out of a part of the file that is about to change.
    fn vacate(&mut self, offset: u64) -> Address {
        let (part, address) = self.part(offset);
        let resident = self.out.residents[part];
        let allocator = &mut self.out.allocator;
        if allocator
            .values
            .get(usize::from(resident))
            .is_some_and(|it| it.home == Some(address.into()))
        {
            allocator.register(resident);
            allocator.unhome(resident);
        }
        address
    }

    fn put(&mut self) {
        let Node { op, inputs: [value, ..], bits: offset, wide, .. } = self.node;
        let key = self.key(self.node.inputs[0]);
        let address = self.vacate(offset);
        let need = self.schedule.plans[self.id].need;
        if op == Op::PutWord && wide {
            self.vacate(offset + 4);
        }
        if op == Op::PutRow && !need.is_final {
            return self.defer(offset, value, need.until);
        }
        match (op, self.immediate(value)) {
            (Op::PutWord, Some(bits)) => {
                self.assembler().with_constant(MOV_CONSTANT.sized(wide), address, bits)
            }
            _ => {
                let from = self.out.allocator.register(key);
                let opcode = if op == Op::PutRow { VMOVDQU32_STORE } else { MOV_STORE.sized(wide) };
                self.assembler().two(opcode, from, address);
                if !wide {
                    self.settle(key, offset);
                }
            }
        }
    }

    fn defer(&mut self, offset: u64, value: Id, until: Id) {
        if self.chunk == 0 {
            let added = self.out.deferred.push(Deferred { offset: offset as i32, value, until });
            self.out.allocator.is_full |= added.is_none();
            self.stub = None;
        }
    }

    /// Leaves by the current node's exit if the flags meet a condition.
    fn leave_if(&mut self, condition: Condition) {
        let exit = self.node.bits;
        let version = self.out.allocator.version;
        // A safepoint subtracts the loop's instructions from the fuel before it jumps. A guard's stub
        // subtracts them itself, so the two cannot share one.
        let stub = match self.stub.filter(|_| self.node.op != Op::Safepoint) {
            Some((known, since, stub)) if (known, since) == (exit, version) => stub,
            _ => self.write_stub(),
        };
        self.stub = Some((exit, version, stub));
        self.assembler().jump(Some(condition), stub);

        let mut kept = 0;
        for index in 0..self.out.deferred.len() {
            let Some(&write) = self.out.deferred.get(index) else { break };
            if write.until != self.id {
                self.out.deferred.get_mut(kept).into_iter().for_each(|it| *it = write);
                kept += 1;
                continue;
            }
            self.stub = None;
            if self.schedule.plans[write.value].last_use == self.position {
                (0..4).for_each(|chunk| self.out.allocator.release(key(write.value, chunk)));
            }
        }
        self.out.deferred.truncate(kept);
    }

    fn write_stub(&mut self) -> usize {
        let Output { allocator, exits, deferred, leave, .. } = &mut *self.out;
        let graph = self.graph;
        let exit = exits.get(self.node.bits as usize);
        let is_paid = self.node.op == Op::Safepoint;
        allocator.assembler.aside(|assembler| {
            for &Deferred { offset, value, .. } in deferred.iter() {
                for chunk in 0..graph.chunks() {
                    let value =
                        &allocator.values[key(value, if graph[value].varies { chunk } else { 0 })];
                    let from = value.register.unwrap_or(SPARE_VECTOR);
                    copy(assembler, from, value);
                    assembler.two(VMOVDQU32_STORE, from, at(FILE, offset + 64 * i32::from(chunk)));
                }
            }
            if let Some(exit) = exit {
                leave_by(assembler, exit, if is_paid { 0 } else { exit.point.retired }, *leave);
            }
        })
    }

    /// Each chunk of each carried row, with its register.
    fn carriers(&self, carried: &[Carried]) -> Vec<(Carried, u16, Register), MAX_CARRIED> {
        let chunks =
            carried.iter().flat_map(|&row| (0..self.graph.chunks()).map(move |chunk| (row, chunk)));
        let mut carriers = Vec::new();
        chunks
            .zip(1..)
            .for_each(|((row, chunk), register)| _ = carriers.push((row, chunk, register)));
        carriers
    }

    fn enter_loop(&mut self, carried: &[Carried]) {
        for (Carried { first, .. }, chunk, register) in self.carriers(carried) {
            self.chunk = chunk;
            let offset = self.graph[first].bits;
            let plan = self.schedule.plans[first];
            let (_, address) = self.part(offset);
            if plan.last_use != 0 {
                self.assembler().two(VMOVDQU32, register, address);
                self.out.allocator.values[key(first, chunk)].class = Class::Vector;
                self.out.allocator.assign(key(first, chunk), register);
                self.expect(first, plan.first_user);
            }
            if plan.need.until != 0 {
                self.defer(offset, first, plan.need.until);
            }
        }
    }

    /// Brings each carried row back to its registers. Those that are done stay locked.
    fn return_carried(&mut self, carried: &[Carried]) {
        for (Carried { last, .. }, chunk, register) in self.carriers(carried) {
            self.chunk = chunk;
            let key = self.key(last);
            let allocator = &mut self.out.allocator;
            match allocator.owner(Class::Vector, register) {
                Some(owner) if owner == key => _ = allocator.register(key),
                owner => {
                    owner.into_iter().for_each(|owner| allocator.move_aside(owner));
                    allocator.seize(Class::Vector, register);
                    copy(&mut allocator.assembler, register, &allocator.values[key]);
                }
            }
        }
    }
}
