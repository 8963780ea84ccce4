//! Writing a trace: one path through a kernel, with a way out wherever a wave may leave it.

mod file;
mod memory;

use core::cell::Cell;
use core::ffi::c_void;

use heapless::Vec;
use rocjitsu_semantics::alu;
use rocjitsu_semantics::lanes::Primitive::{self, And, Equal, Join, Xor};
use rocjitsu_semantics::lanes::{Builder, Id};
use rocjitsu_semantics::registers::{Row, Source, Word};

use crate::Compiler;
use crate::emit::Emitter;
use crate::exit::{Entry, Exit, ExitPoint, Reason};
use crate::graph::ZERO;
use crate::graph::node::{Class, Node, Op, all_bits};
pub(crate) use file::{Contents, PLACES};
pub use memory::Array;

/// A graph ends at the first step after this many nodes.
const GRAPH_NODES: Id = 2048;

/// Runs a step that is not compiled, with the fuel as it is then. It fails with other than 0.
pub type Helper = unsafe extern "C" fn(session: *mut c_void, step: u32, fuel: i64) -> u32;

/// Why a trace could not be compiled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// Clearing the compiler will help.
    Code,
    /// It is too involved for the compiler's tables.
    Tables,
}

/// A trace that is being written.
pub struct Trace<'t, 'w> {
    compiler: &'t mut Compiler<'w>,
    entry: Entry,
    end_of_file: Row,
    /// Where a loop starts again, and whether it counts on a full EXEC there.
    head: (usize, bool),
    /// The graph is the first since the head.
    is_first_graph: bool,
    /// The current step, and whether it is compiled for rare values too.
    point: ExitPoint,
    is_scalar: bool,
    has_rare_values: bool,
    /// The origins of what the step has read.
    reads: Vec<Id, 32>,
    exec: Option<Id>,
    last_guard: Id,
    /// The last guard before a point where the wave may take another path.
    last_branch: Id,
    has_temporaries: bool,
    lacks_exits: bool,
}

impl<'t, 'w> Trace<'t, 'w> {
    pub(crate) fn new(compiler: &'t mut Compiler<'w>, entry: Entry, registers: u16) -> Self {
        compiler.graph.clear();
        compiler.schedule.plans.reset(0);
        Self {
            compiler,
            entry,
            end_of_file: Row::register(registers),
            head: (entry.0.get() as usize, false),
            is_first_graph: true,
            point: ExitPoint { step: 0, retired: 0, reason: Reason::Guess },
            is_scalar: false,
            has_rare_values: false,
            reads: Vec::new(),
            exec: None,
            last_guard: 0,
            last_branch: 0,
            has_temporaries: false,
            lacks_exits: false,
        }
    }

    /// Starts a step, after blocks with `retired` instructions.
    pub fn begin_step(&mut self, step: u32, retired: u32) {
        if self.compiler.graph.len() > GRAPH_NODES {
            self.flush(true);
        }
        self.point = ExitPoint { step, retired, reason: Reason::Guess };
        self.compiler.graph.step_start = self.compiler.graph.len();
        self.reads.clear();
        self.exec = None;
    }

    /// Checks before the first step that EXEC is full, so that a loop need not check again.
    pub fn expect_full_from_start(&mut self) {
        self.expect_full();
        self.flush(true);
        self.head = (self.compiler.output.assembler().position(), true);
        self.is_first_graph = true;
    }

    /// Guesses that EXEC is full.
    pub fn expect_full(&mut self) {
        self.expect_full_or(self.point);
    }

    fn expect_full_or(&mut self, point: ExitPoint) {
        if !self.is_full() {
            let exec = self.exec();
            let is_full = self.with_constant(Equal, exec, u64::MAX);
            self.leave_unless(is_full, point);
            self.fill_exec();
            self.exec = None;
        }
    }

    fn exec(&mut self) -> Id {
        let exec = self.exec.unwrap_or_else(|| self.lane_mask(Word::EXEC));
        *self.exec.insert(exec)
    }

    /// Whether EXEC is known to be full.
    pub fn is_full(&mut self) -> bool {
        let exec = self.exec();
        let graph = &self.compiler.graph;
        graph.value(exec) == Some(all_bits(graph.is_wave64))
    }

    fn active_lanes(&mut self) -> Id {
        let exec = self.exec();
        self.compiler.graph.unpack(exec)
    }

    /// A scalar with a bit for each active lane of a mask.
    fn pack_active(&mut self, mask: Id) -> Id {
        let exec = self.exec();
        let graph = &mut self.compiler.graph;
        let bits = graph.pack(mask);
        graph.apply(And, graph.is_wave64, [bits, exec, 0])
    }

    /// The same 32 or 64 bits in every lane.
    pub fn constant(&mut self, bits: u64, wide: bool) -> Id {
        self.compiler.graph.constant(bits, wide)
    }

    /// The result of a primitive.
    pub fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        self.compiler.graph.apply(primitive, wide, inputs)
    }

    /// A primitive of two values, at the width of the first.
    pub fn binary(&mut self, primitive: Primitive, a: Id, b: Id) -> Id {
        self.apply(primitive, self.compiler.graph[a].wide, [a, b, 0])
    }

    /// The same with a constant.
    pub fn with_constant(&mut self, primitive: Primitive, a: Id, bits: u64) -> Id {
        self.compiler.graph.with_constant(primitive, a, bits)
    }

    /// The opposite of a mask or a truth.
    pub fn not(&mut self, mask: Id) -> Id {
        self.with_constant(Xor, mask, 1)
    }

    /// The word of lane 0, as a scalar.
    pub fn first_lane(&mut self, vector: Id) -> Id {
        self.compiler.graph.first_lane(vector)
    }

    /// Numbers from 0 on, that grow by `step` in a chunk and by `stride` from one to the next.
    pub fn ramp(&mut self, step: u32, stride: u32) -> Id {
        self.compiler.graph.ramp(step, stride)
    }

    /// Compiles a step of the ALU that can be recorded. Unless it `has_rare_values`, the trace
    /// guesses that no lane needs a cold path.
    pub fn alu(&mut self, step: &alu::Step, has_rare_values: bool) {
        self.is_scalar = step.is_scalar() == Some(true);
        self.has_rare_values = has_rare_values;
        let results = step.record(self);
        let mask = results.mask.filter(|it| it.0 != Word::DISCARD);
        let mask =
            mask.map(|(word, id)| (word, if self.is_scalar { id } else { self.pack_active(id) }));
        results.rows.into_iter().flatten().for_each(|(row, id)| self.put_row(row, id));
        for (word, low, high) in results.words.into_iter().flatten() {
            let value = high.map_or(low, |high| self.apply(Join, false, [low, high, 0]));
            self.put_words(word, value);
        }
        mask.into_iter().for_each(|(word, id)| self.put_words(word, id));
    }

    fn exit(&mut self, point: ExitPoint) -> usize {
        let output = &mut self.compiler.output;
        if output.exits.last().is_none_or(|last| (last.point, last.owner) != (point, self.entry)) {
            let link = Cell::new(self.compiler.code.addr() + output.leave);
            self.lacks_exits |=
                output.exits.push(Exit { link, point, owner: self.entry }).is_none();
        }
        output.exits.len().wrapping_sub(1)
    }

    fn guard(&mut self, op: Op, inputs: [Id; 2], point: ExitPoint) {
        let guard = Node::new(op, Class::Scalar, false, inputs).with(self.exit(point) as u64);
        self.last_guard = self.compiler.graph.push(guard);
        self.reads.clone().into_iter().for_each(|origin| self.need(origin, self.last_guard));
    }

    fn require_or(&mut self, truth: Id, point: ExitPoint) {
        let is_known = core::mem::replace(&mut self.compiler.schedule.plan(truth).holds, true);
        if !is_known && self.compiler.graph.value(truth) != Some(1) {
            let (condition, inputs) = self.compiler.graph.condition(truth);
            self.guard(Op::Guard(condition), inputs, point);
        }
    }

    /// Guesses that a scalar truth holds, or that a mask has every active lane.
    pub fn require(&mut self, mut truth: Id) {
        if !self.compiler.graph.is_scalar(truth) {
            let bits = self.pack_active(truth);
            let exec = self.exec();
            truth = self.binary(Equal, bits, exec);
        }
        self.require_or(truth, self.point);
    }

    /// Leaves the trace's path unless a scalar truth holds.
    pub fn leave_unless(&mut self, truth: Id, point: ExitPoint) {
        self.require_or(truth, point);
        self.note_branch();
    }

    /// Even a choice that folds to a constant may rest on a guess, and go otherwise without it.
    fn note_branch(&mut self) {
        self.last_branch = self.last_guard;
    }

    /// Emits the graph so far, and starts another.
    fn flush(&mut self, keeps_exec: bool) {
        let is_full = keeps_exec && self.is_full();
        self.emit(false);
        if is_full {
            self.fill_exec();
        }
    }

    fn emit(&mut self, is_loop: bool) {
        let carried = self.settle(is_loop);
        let Compiler { graph, schedule, output, .. } = &mut *self.compiler;
        schedule.arrange(graph);
        carried.iter().for_each(|row| schedule.extend(row.first));
        Emitter::run(graph, schedule, output, is_loop.then_some(&carried));
        graph.clear();
        schedule.plans.reset(0);
        self.reads.clear();
        self.exec = None;
        self.last_guard = 0;
        self.last_branch = 0;
        self.is_first_graph = false;
    }

    /// Leaves the current step to a function.
    pub fn call(&mut self, helper: Helper, may_fail: bool, keeps_exec: bool) {
        self.flush(keeps_exec);
        let failure =
            may_fail.then(|| self.exit(ExitPoint { reason: Reason::Failure, ..self.point }));
        self.compiler.output.call(helper as usize, self.point.step, self.point.retired, failure);
    }

    /// Ends the trace with a way out.
    pub fn end(mut self, point: ExitPoint) -> Result<Entry, Shortage> {
        self.emit(false);
        let exit = self.exit(point);
        self.compiler.output.leave_by(exit);
        self.finish()
    }

    /// Ends the trace with a jump to its start. It leaves by `point` when the fuel is gone.
    pub fn repeat(mut self, point: ExitPoint) -> Result<Entry, Shortage> {
        let (head, counts_on_full) = self.head;
        let is_loop = self.is_first_graph;
        if counts_on_full {
            self.expect_full_or(point);
        }
        let amount = self.constant(point.retired.into(), false);
        self.guard(Op::Safepoint, [amount, 0], point);
        self.note_branch();
        self.emit(is_loop);
        if !is_loop {
            self.compiler.output.repeat(head);
        }
        self.finish()
    }

    fn finish(self) -> Result<Entry, Shortage> {
        let Compiler { graph, output, .. } = self.compiler;
        if self.lacks_exits || output.assembler().is_full {
            Err(Shortage::Code)
        } else if graph.is_full || output.lacks_frame() {
            Err(Shortage::Tables)
        } else {
            Ok(self.entry)
        }
    }
}

impl Builder for Trace<'_, '_> {
    fn constant(&mut self, bits: u64, wide: bool) -> Id {
        Trace::constant(self, bits, wide)
    }

    fn mask_constant(&mut self, bit: bool) -> Id {
        Trace::constant(self, bit.into(), false)
    }

    fn apply(&mut self, primitive: Primitive, wide: bool, inputs: [Id; 3]) -> Id {
        Trace::apply(self, primitive, wide, inputs)
    }

    fn may_have_any(&mut self, mask: Id) -> bool {
        let is_known = self.compiler.graph.value(mask);
        if is_known.is_some() || self.has_rare_values {
            return is_known != Some(0);
        }
        let bits = self.pack_active(mask);
        let has_none = self.with_constant(Equal, bits, 0);
        self.require(has_none);
        false
    }

    fn orders_nans(&self) -> bool {
        true
    }

    fn source(&mut self, words: [Source; 2]) -> [Id; 2] {
        words.map(|Source { row, word, constant }| {
            let parts =
                [self.row(row), self.word(word), Trace::constant(self, constant.into(), false)];
            let present = parts.into_iter().rev().filter(|&id| id != ZERO);
            present.reduce(|a, b| self.binary(Xor, b, a)).unwrap_or(ZERO)
        })
    }

    fn mask(&mut self, word: Word) -> Id {
        if self.is_scalar {
            let scc = self.word(word);
            return self.compiler.graph.truth(scc);
        }
        // Only the active lanes count, so a mask that was cut down to them is as good as it was.
        let bits = self.lane_mask(word);
        let exec = self.exec();
        let graph = &mut self.compiler.graph;
        match graph[bits] {
            Node { op: Op::Scalar(And), inputs: [whole, cut, ..], .. } if cut == exec => {
                graph.unpack(whole)
            }
            _ => graph.unpack(bits),
        }
    }

    fn lane_numbers(&mut self) -> Id {
        self.ramp(1, 16)
    }
}
