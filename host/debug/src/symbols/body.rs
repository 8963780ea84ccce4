//! A function's code beside its lines, and where those start.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use rocjitsu_isa::{Instruction, Op, Verb};

use super::flow::Flow;
use super::{Entry, Function, Row, ScopeId, Symbols};

/// A line in a function, and in each inlined call from there on.
#[derive(PartialEq, Eq)]
pub struct Position(Vec<(Option<ScopeId>, u32)>);

impl Position {
    /// Its line in a function or an inlined call, if it is within that.
    pub fn line_in(&self, instance: ScopeId) -> Option<u32> {
        self.0.iter().find(|it| it.0 == Some(instance)).map(|it| it.1)
    }

    /// Whether the source has it before another.
    fn precedes(&self, other: &Self) -> bool {
        let shared = self.0.iter().zip(&other.0).take_while(|(a, b)| a.0 == b.0);
        shared.map(|(a, b)| a.1.cmp(&b.1)).find(|it| it.is_ne()) == Some(Ordering::Less)
    }
}

/// The instructions of one row of the line table.
pub struct Run {
    pub range: Range<u64>,
    pub position: Position,
}

pub struct Body {
    pub flow: Flow,
    /// By address. Code with no line is in none.
    pub runs: Vec<Run>,
    /// The end of its prologue.
    start: u64,
    /// The addresses after its prologue at which lines start.
    pub statements: Vec<u64>,
    pub is_optimised: bool,
    /// Whether a variable has the source's value at an address, for those that have been asked for.
    pub currency: RefCell<HashMap<(Entry, u64), bool>>,
}

/// The bodies that have been looked at, by address.
#[derive(Default)]
pub struct Bodies(RefCell<HashMap<u64, Rc<Body>>>);

impl Body {
    /// The index of the last run that starts at or before an address.
    pub fn run_at(&self, address: u64) -> Option<usize> {
        self.runs.partition_point(|it| it.range.start <= address).checked_sub(1)
    }

    /// Whether the code from a line's start on has only been moved ahead of an earlier line's, and the
    /// line starts again after that.
    fn is_hoisted(&self, start: u64) -> bool {
        let Some((own, later)) = self.run_at(start).and_then(|it| self.runs[it..].split_first())
        else {
            return false;
        };
        let end = self.flow.end_of_block(start);
        let later = &later[..later.partition_point(|it| it.range.start < end)];
        let Some(earlier) = later.iter().position(|it| it.position.precedes(&own.position)) else {
            return false;
        };
        let starts_again = |it: &Run| {
            it.position == own.position && self.statements.binary_search(&it.range.start).is_ok()
        };
        // An optimiser moves loads. Without one only constants move, and are spilled.
        let harmless = if self.is_optimised { Verb::Load } else { Verb::Store };
        let mut passed =
            [own].into_iter().chain(&later[..earlier]).filter(|it| it.position == own.position);
        passed.all(|it| self.flow.accesses(it.range.clone()).all(|verb| verb == harmless))
            && later[earlier..].iter().any(starts_again)
    }
}

impl Symbols {
    fn rows_of(&self, range: &Range<u64>) -> &[Row] {
        let [start, end] =
            [range.start, range.end].map(|at| self.rows.partition_point(|it| it.address < at));
        &self.rows[start..end]
    }

    /// Where a function's variables are first in their places.
    pub fn end_of_prologue(&self, function: &Function) -> u64 {
        self.body(function).start
    }

    pub(super) fn body(&self, function: &Function) -> Rc<Body> {
        let mut known = self.bodies.0.borrow_mut();
        known.entry(function.range.start).or_insert_with(|| self.read_body(function).into()).clone()
    }

    fn read_body(&self, function: &Function) -> Body {
        let flow = Flow::new(&self.instructions(function.range.clone()));
        let rows = self.rows_of(&function.range);
        let outermost = self.outermost(function.range.start);
        let has = |name| {
            outermost.is_some_and(|it| {
                self.entries.has(self.scopes.all[it].entry, name).unwrap_or(false)
            })
        };
        let is_optimised = has(gimli::DW_AT_call_all_calls) || !has(gimli::DW_AT_frame_base);
        // Unoptimised code starts by making flat pointers to its variables, each with a select of 0. If
        // the body has a 0 too, LLVM may give that a line, and so end the prologue before the parameters
        // are stored.
        let is_select = |it: &Instruction| it.op() == Op::VCndmaskB32;
        let is_early = |row: &Row| {
            !is_optimised && flow.ends(row.address..row.end, is_select).next().is_some()
        };
        let marked = rows
            .iter()
            .find(|it| it.ends_prologue)
            .map_or(0, |it| if is_early(it) { it.end } else { it.address });
        let first = marked.max(function.entry.unwrap_or(function.range.start));
        let mut statements = Vec::new();
        let mut lines = rows.chunk_by(|a, b| a.line == b.line).peekable();
        while let Some(own) = lines.next() {
            let end = lines.peek().map_or(function.range.end, |it| it[0].address);
            let starts = own.iter().filter(|it| {
                first < end && it.line.is_some() && (it.is_statement || it.ends_prologue)
            });
            statements.extend(starts.filter_map(|it| flow.settle(it.address.max(first), end)));
        }
        statements.sort();
        statements.dedup();
        let run = |row: &Row| {
            let levels = self.levels(row.address).into_iter().rev();
            let position =
                Position(levels.filter_map(|it| Some((it.instance, it.line?.number))).collect());
            Run { range: row.address..row.end, position }
        };
        let mut body = Body {
            flow,
            runs: rows.iter().filter(|it| it.address < it.end).map(run).collect(),
            statements,
            is_optimised,
            start: first,
            currency: RefCell::default(),
        };
        body.statements =
            body.statements.iter().copied().filter(|&it| !body.is_hoisted(it)).collect();
        body
    }

    pub fn is_statement(&self, address: u64) -> bool {
        self.function_at(address)
            .is_some_and(|it| self.body(it).statements.binary_search(&address).is_ok())
    }

    /// The addresses around one in which no other line starts. Unless `is_whole`, they are from there
    /// up to the next start of any.
    pub fn stretch(&self, address: u64, is_whole: bool) -> Range<u64> {
        let Some(function) = self.function_at(address) else { return address..address };
        let statements = &self.body(function).statements;
        let (before, after) = statements.split_at(statements.partition_point(|&it| it <= address));
        let place =
            |at: u64| (self.line_at(at), self.scopes.at(at).map(|it| self.scopes.instance_of(it)));
        let is_other = |&&at: &&u64| !is_whole || place(at) != place(address);
        let start = before.iter().rfind(is_other).unwrap_or(&function.range.start) + 1;
        start.min(address)..*after.iter().find(is_other).unwrap_or(&function.range.end)
    }
}
