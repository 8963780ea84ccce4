//! What a graph has made of the register file, and which of its writes anything needs.
//!
//! A write is needed if it is the last to its place, or if the wave may leave before it is
//! overwritten and then read it. After a branch anything may be read. After a wrong guess the wave
//! keeps to the trace's path, so it only needs what the trace reads later.

use heapless::Vec;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{High, Join, Low, Select};
use rocjitsu_semantics::registers::{Row, Word};

use super::Trace;
use crate::emit::{Carried, MAX_CARRIED};
use crate::graph::node::{Class, Node, Op};

/// The words, and then the rows.
pub const PLACES: u16 = 256 + 1040;

/// A word or a row.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// 0 if the graph has not touched it.
    value: Id,
    /// The node that wrote it, or that read it first.
    origin: Id,
    /// The node that read it first, unless it was written before that.
    first: Id,
    /// The wave may branch off before the graph's first write.
    outlives_branch: bool,
    /// After a write to some lanes: their EXEC, their values, and those of the others.
    partial: [Id; 3],
}

pub fn place_of(offset: u64) -> u16 {
    offset.checked_sub(Row::ZERO.offset() as u64).map_or(offset / 4, |rows| 256 + rows / 256) as u16
}

fn word_offset(word: Word) -> u64 {
    4 * u64::from(word.0)
}

impl Trace<'_, '_> {
    fn read(&mut self, node: Node) -> Contents {
        let place = place_of(node.bits);
        let compiler = &mut *self.compiler;
        if compiler.file[place].value == 0 {
            let id = compiler.graph.push(node);
            compiler.file[place] =
                Contents { value: id, origin: id, first: id, ..Contents::default() };
        }
        let contents = compiler.file[place];
        if !self.reads.contains(&contents.origin) {
            compiler.graph.is_full |= self.reads.push(contents.origin).is_err();
        }
        self.need(contents.origin, self.last_guard);
        contents
    }

    pub(super) fn need(&mut self, origin: Id, guard: Id) {
        let need = &mut self.compiler.schedule.plan(origin).need;
        need.until = need.until.max(guard);
    }

    fn write(&mut self, offset: u64, value: Id, origin: Id, partial: [Id; 3]) {
        let old = self.compiler.file[place_of(offset)];
        self.need(old.origin, self.last_branch);
        let outlives_branch =
            if old.value == 0 { self.last_branch != 0 } else { old.outlives_branch };
        self.compiler.file[place_of(offset)] =
            Contents { value, origin, partial, outlives_branch, ..old };
    }

    /// A scalar word.
    pub fn word(&mut self, word: Word) -> Id {
        if word.0 & !1 == Word::ZERO.0 {
            return self.constant(0, false);
        }
        self.read(Node::new(Op::Word, Class::Scalar, false, []).with(word_offset(word))).value
    }

    /// Two scalar words, as 64 bits.
    pub fn pair(&mut self, low: Word) -> Id {
        let [low, high] = [low, low.plus(1)].map(|word| self.word(word));
        self.apply(Join, false, [low, high, 0])
    }

    /// A scalar with a bit for each lane.
    pub fn lane_mask(&mut self, word: Word) -> Id {
        if self.compiler.graph.is_wave64 { self.pair(word) } else { self.word(word) }
    }

    /// Writes a scalar of one word or two.
    pub fn put_words(&mut self, first: Word, value: Id) {
        if first == Word::DISCARD {
            return;
        }
        let wide = self.compiler.graph[value].wide;
        let put = Node::new(Op::PutWord, Class::Scalar, wide, [value]).with(word_offset(first));
        let origin = self.compiler.graph.push(put);
        if first.0 & !1 == Word::EXEC.0 {
            self.note_branch();
            self.exec = None;
        }
        if !wide {
            return self.write(word_offset(first), value, origin, [0; 3]);
        }
        for (word, half) in [(first, Low), (first.plus(1), High)] {
            let half = self.apply(half, false, [value, 0, 0]);
            self.write(word_offset(word), half, origin, [0; 3]);
        }
    }

    /// Says that EXEC is known to be full.
    pub(super) fn fill_exec(&mut self) {
        let ones = self.constant(u64::MAX, false);
        for word in 0..self.compiler.graph.chunks() / 2 {
            self.compiler.file[place_of(word_offset(Word::EXEC.plus(word as u8)))].value = ones;
        }
    }

    fn read_row(&mut self, row: Row) -> Contents {
        self.compiler.graph.is_full |= row >= self.end_of_file;
        self.read(
            Node::new(Op::Row, Class::Vector, false, []).with(row.offset() as u64).varying(true),
        )
    }

    /// A value that equals a row in the active lanes.
    pub fn row(&mut self, row: Row) -> Id {
        if row == Row::ZERO {
            return self.constant(0, false);
        }
        match (self.read_row(row), self.exec()) {
            (Contents { partial: [under, active, _], .. }, exec) if under == exec => active,
            (contents, _) => contents.value,
        }
    }

    /// Writes the active lanes of a row.
    pub fn put_row(&mut self, row: Row, active: Id) {
        self.compiler.graph.is_full |= row >= self.end_of_file;
        let mut value = active;
        let mut partial = [0; 3];
        if !self.is_full() {
            let old = self.read_row(row);
            let exec = self.exec();
            let lanes = self.active_lanes();
            let others = if old.partial[0] == exec { old.partial[2] } else { old.value };
            value = self.apply(Select, false, [lanes, active, others]);
            partial = [exec, active, others];
        }
        let graph = &mut self.compiler.graph;
        let put = Node::new(Op::PutRow, Class::Vector, false, [graph.vector(value)]);
        let origin = graph.push(put.with(row.offset() as u64).varying(true));
        self.has_temporaries |= row < Row::register(0);
        self.write(row.offset() as u64, value, origin, partial);
    }

    /// Says that an instruction has ended, so that nothing needs its temporary rows.
    pub fn end_instruction(&mut self) {
        if core::mem::take(&mut self.has_temporaries) {
            for index in 0..Row::TEMPORARIES {
                let contents =
                    &mut self.compiler.file[place_of(Row::temporary(index).offset() as u64)];
                contents.origin = 0;
                contents.first = 0;
                contents.outlives_branch = false;
            }
        }
    }

    /// Decides what the graph has to leave in the file, and forgets the file. If the graph is a
    /// whole loop, it leaves out rows that the next round overwrites, or finds in registers.
    pub(super) fn settle(&mut self, is_loop: bool) -> Vec<Carried, MAX_CARRIED> {
        let mut carried = Vec::<Carried, MAX_CARRIED>::new();
        let room = MAX_CARRIED / usize::from(self.compiler.graph.chunks());
        for id in 1..self.compiler.graph.len() {
            let Node { op: Op::Word | Op::Row | Op::PutWord | Op::PutRow, bits, wide, .. } =
                self.compiler.graph[id]
            else {
                continue;
            };
            for place in (place_of(bits)..).take(1 + usize::from(wide)) {
                let Contents { origin, first, outlives_branch, .. } =
                    core::mem::take(&mut self.compiler.file[place]);
                let Node { op, inputs: [last, ..], .. } = self.compiler.graph[origin];
                let may_defer = is_loop && op == Op::PutRow;
                if may_defer && first != 0 && carried.len() < room {
                    _ = carried.push(Carried { first, last });
                    self.compiler.schedule.carry(first, last);
                } else if !(may_defer && first == 0 && !outlives_branch) {
                    self.compiler.schedule.plan(origin).need.is_final = true;
                }
                self.need(origin, self.last_branch);
            }
        }
        for word in [Word::EXEC, Word::EXEC.plus(1)] {
            self.compiler.file[place_of(word_offset(word))] = Contents::default();
        }
        carried
    }
}
