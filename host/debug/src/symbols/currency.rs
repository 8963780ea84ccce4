//! Whether optimised code has the value that the source gives a variable at a line.
//!
//! DWARF says where a variable is at an instruction. But a scheduler mixes the instructions of several
//! lines, so the variable may already have a later line's value there, or still lack an earlier one's. An
//! assignment that needs no code may take effect anywhere nearby, and a store that nothing reads is left
//! out. DWARF also knows nothing of lanes: what one side of an `if` assigns holds on into the other side.
//! So a value counts only if an instruction of an earlier line has made it, and it outlasts all such code.

use std::ops::Range;

use anyhow::Result;
use rocjitsu_isa::{Instruction, RegisterSet};

use super::body::Body;
use super::{Entry, Level, ScopeId, Symbols};

/// What DWARF has for a variable at some instruction.
pub struct Residence {
    /// The addresses at which it holds.
    pub range: Range<u64>,
    /// Those that the value is made from.
    pub registers: RegisterSet,
    /// It is the first of a parameter, and so what the caller has given.
    pub is_given: bool,
}

/// The code around an instruction that is not in the source's order.
struct Overlap {
    line: u32,
    /// Where the instruction's own piece of that line starts.
    start: u64,
    /// From the first code of that line or a later one, to the end of the block's last code of an earlier one.
    range: Range<u64>,
}

impl Residence {
    fn is_written_by(&self, instruction: &Instruction) -> bool {
        !(instruction.usage().writes & self.registers).is_empty()
    }
}

impl Body {
    /// The line of the instruction that ends at an address, as an instance sees it.
    fn line_before(&self, address: u64, instance: ScopeId) -> Option<u32> {
        let run = &self.runs[self.run_at(address.checked_sub(1)?)?];
        run.position.line_in(instance).filter(|_| address <= run.range.end)
    }

    fn last_line(&self, instance: ScopeId) -> u32 {
        self.runs.iter().filter_map(|it| it.position.line_in(instance)).max().unwrap_or(0)
    }

    /// Whether there is code of one of some lines before an address.
    fn has_begun(&self, lines: &[u32], address: u64, instance: ScopeId) -> bool {
        let before = self.runs.iter().take_while(|it| it.range.start < address);
        before.filter_map(|it| it.position.line_in(instance)).any(|it| lines.contains(&it))
    }

    fn overlap(&self, address: u64, instance: ScopeId) -> Option<Overlap> {
        let (before, after) = self.runs.split_at(self.run_at(address)? + 1);
        let line = before.last()?.position.line_in(instance)?;
        let own = before.iter().rev().take_while(|it| it.position.line_in(instance) == Some(line));
        let own = own.last().map_or(address, |it| it.range.start);
        // At a line's start, none of it counts as run.
        let is_start = self.statements.binary_search(&address).is_ok();
        let first = before.iter().find(|it| it.position.line_in(instance) >= Some(line));
        let end = self.flow.end_of_block(address);
        let block = after.iter().take_while(|it| it.range.start < end);
        let last =
            block.filter(|it| it.position.line_in(instance).is_some_and(|it| it < line)).last();
        let range = first.map_or(own, |it| it.range.start)
            ..last.map_or(address, |it| it.range.end.min(end));
        Some(Overlap { line, start: if is_start { address } else { own }, range })
    }

    /// The address after the instruction that has made a value, or else where the value begins, if it is
    /// one that the source has at an instruction.
    fn origin(&self, address: u64, instance: ScopeId, residence: &Residence) -> Option<u64> {
        let Overlap { line, start, range } = self.overlap(address, instance)?;
        let Residence { range: held, registers, is_given } = residence;
        let writes = |it: &Instruction| residence.is_written_by(it);
        let earliest = held.start.saturating_sub(Instruction::MAX_SIZE as u64);
        let written = self.flow.ends(earliest..address, writes).next_back();
        let is_joined = !registers.is_empty()
            && self.flow.end_of_block(held.start.saturating_sub(1)) == held.start;
        let made = written
            .filter(|&it| it >= held.start)
            .or((*is_given || is_joined).then_some(held.start))?;
        let is_early = range.start < made
            && made <= start
            && self.line_before(made, instance).is_none_or(|it| it >= line);
        let lost =
            self.flow.ends(address..range.end, writes).next().unwrap_or(held.end).min(held.end);
        (!is_early && range.end < lost && !self.flow.widens(held.start..address)).then_some(made)
    }
}

impl Symbols {
    /// Whether a variable has the source's value at an instruction, in one of its levels. One with no
    /// `residence` is in scratch.
    pub fn is_current(
        &self,
        variable: Entry,
        address: u64,
        level: &Level,
        residence: Option<Residence>,
    ) -> Result<bool> {
        let Some(function) = self.function_at(address) else { return Ok(true) };
        let body = self.body(function);
        if !body.is_optimised {
            return Ok(true);
        }
        let (Some(mut residence), Some(instance), Some(here)) =
            (residence, level.instance, &level.line)
        else {
            return Ok(false);
        };
        if let Some(&known) = body.currency.borrow().get(&(variable, address)) {
            return Ok(known);
        }
        // LLVM may name the register that a parameter came in, after the prologue has reused it.
        if function.entry.is_none() && self.outermost(function.range.start) == Some(instance) {
            let prologue = function.range.start..residence.range.start;
            let is_reused =
                body.flow.ends(prologue, |it| residence.is_written_by(it)).next().is_some();
            residence.is_given &= !is_reused;
        }
        let is_current = match body.origin(address, instance, &residence) {
            Some(made) => {
                let lines = self.assignments_of(variable, &here.file, body.last_line(instance))?;
                let is_parameter = self.entries.tag(variable)? == gimli::DW_TAG_formal_parameter;
                // Of several assignments, the last before here has to be the one that has made the value.
                let (earlier, later) =
                    lines.split_at(lines.partition_point(|&it| it < here.number));
                match *earlier {
                    _ if lines.len() + usize::from(is_parameter) <= 1 => true,
                    [] => {
                        residence.is_given
                            && made == residence.range.start
                            && !residence.registers.is_empty()
                    }
                    [.., other, last] if other == last => false,
                    [.., last] => {
                        body.line_before(made, instance) == Some(last)
                            && !body.flow.is_target(made)
                            // A loop may be entered after it, and get to it only at the end of each turn.
                            && !body.flow.is_bypassed(made, address)
                            // A later one may be folded into it, and leave only some of its code a line.
                            && !body.has_begun(later, made, instance)
                    }
                }
            }
            None => false,
        };
        body.currency.borrow_mut().insert((variable, address), is_current);
        Ok(is_current)
    }
}
