//! Which registers hold a value that may still be read.
//!
//! A vector write replaces only the active lanes. So there are two sets: registers that matter only in
//! the lanes that are active now, and those that may matter in any. When EXEC may grow, the first
//! joins the second, which only a write under the launch's own EXEC can shrink.

use rocjitsu_isa::{Instruction, Op, Register, RegisterFile, RegisterSet, Role};

use super::flag::{INDEXED, JUMPS, REACHABLE, WRITES_EXEC};
use super::{Function, Node, Program, leaves};
use crate::Result;

/// Whether it can only switch lanes off.
fn narrows_exec(instruction: &Instruction) -> bool {
    let is_exec = |role| {
        instruction.operand(role).and_then(|it| Register::of(it.value)) == Some(Register::EXEC)
    };
    match instruction.op() {
        Op::SAndSaveexecB32
        | Op::SAndSaveexecB64
        | Op::SAndn1SaveexecB32
        | Op::SAndn1SaveexecB64 => true,
        Op::SAndB32 | Op::SAndB64 => {
            is_exec(Role::Dst) && (is_exec(Role::Src0) || is_exec(Role::Src1))
        }
        Op::SAndn2B32 | Op::SAndn2B64 => is_exec(Role::Dst) && is_exec(Role::Src0),
        op => op.facts().compares_into_exec(),
    }
}

/// The registers among which M0 chooses.
fn chosen_by_m0(instruction: &Instruction, is_indexed: bool) -> RegisterSet {
    match instruction.op().facts().indexes.or(is_indexed.then_some(RegisterFile::Vgprs)) {
        Some(RegisterFile::Sgprs) => RegisterSet::SGPRS | Register::M0,
        Some(RegisterFile::Vgprs) => RegisterSet::VGPRS | Register::M0,
        None => RegisterSet::NONE,
    }
}

impl Program<'_, '_> {
    /// Finds the registers that some groups mention.
    pub(crate) fn find_mentioned(&mut self, is_wanted: impl Fn(u32, &Function) -> bool) -> Result {
        for index in 1..self.functions.count() {
            let function = self.functions[index];
            let group = &self.functions[function.group];
            if group.knows_mentioned || !is_wanted(function.group, group) {
                continue;
            }
            let dialect = self.dialect(index);
            let mut mentioned = RegisterSet::run(Register::EXEC, 2);
            let mut chosen = RegisterSet::NONE;
            for line in self.lines_of(index).filter(|&it| self.lines[it].has(REACHABLE)) {
                let instruction = self.decode(line, dialect)?;
                let usage = self.lines[line].msbs.usage(&instruction);
                mentioned |= usage.reads | usage.writes;
                chosen |= chosen_by_m0(&instruction, self.lines[line].has(INDEXED));
            }
            if function.group != 0 {
                let allocated = function.descriptor.accum_offset(dialect.target.arch());
                chosen = chosen
                    - (RegisterSet::VGPRS - RegisterSet::run(Register::V0, allocated as u16));
            }
            let vgprs = RegisterSet::run(Register::V0, dialect.target.features().vgprs);
            chosen = chosen - (RegisterSet::VGPRS - vgprs);
            self.functions[function.group].mentioned |= mentioned | chosen;
        }
        for (group, index) in self.functions.iter_mut().zip(0..) {
            group.knows_mentioned |= is_wanted(index, group);
        }
        Ok(())
    }

    fn group_at(&self, line: u32) -> &Function {
        &self.functions[self.functions[self.function_of(line)].group]
    }

    /// Computes what is live on entry to each block of the groups that want it.
    fn find_liveness(&mut self) -> Result {
        let is_due = |group: &Function| group.wants_liveness && !group.knows_liveness;
        let mut time = 0;
        let mut has_changed = true;
        while core::mem::take(&mut has_changed) {
            for index in (0..self.nodes.count()).rev() {
                let node = self.nodes[index];
                if !is_due(self.group_at(node.first_line))
                    || !self.lines[node.first_line].has(REACHABLE)
                {
                    continue;
                }
                let last = self.lines_of_block(node.first_line).end - 1;
                let mut next = self.successors(last).into_iter().flatten();
                if node.computed != 0
                    && next.all(|line| self.nodes[self.node_of(line)].changed < node.computed)
                {
                    continue;
                }
                let live = self.walk(&node, |_, _| {})?;
                time += 1;
                has_changed |= live != node.live;
                let changed = if live == node.live { node.changed } else { time };
                self.nodes[index] = Node { live, changed, computed: time, ..node };
            }
        }
        self.functions.iter_mut().for_each(|it| it.knows_liveness = it.wants_liveness);
        Ok(())
    }

    /// Goes backward through a block, and tells `visit` what is live before and after each line.
    fn walk(
        &self,
        node: &Node,
        mut visit: impl FnMut(u32, [RegisterSet; 2]),
    ) -> Result<[RegisterSet; 2]> {
        let lines = self.lines_of_block(node.first_line);
        let function = self.function_of(node.first_line);
        let mentioned = self.functions[self.functions[function].group].mentioned;
        let mut active = RegisterSet::NONE;
        let mut any = RegisterSet::NONE;
        for next in self.successors(lines.end - 1).into_iter().flatten() {
            let [next_active, next_any] = self.nodes[self.node_of(next)].live;
            active |= next_active;
            any |= next_any;
        }
        let first_change = lines.clone().find(|&line| self.lines[line].has(WRITES_EXEC));
        let whole_until = if node.state == 1 { first_change.unwrap_or(lines.end) } else { 0 };
        for index in lines.rev() {
            let line = self.lines[index];
            let instruction = self.decode(index, self.dialect(function))?;
            let usage = line.msbs.usage(&instruction);
            let after = active | any;
            let mut unseen = chosen_by_m0(&instruction, line.has(INDEXED));
            if leaves(&instruction) && !(line.has(JUMPS) && instruction.op() == Op::SSetpcB64) {
                unseen = RegisterSet::ALL;
            }
            if line.has(WRITES_EXEC) && !narrows_exec(&instruction) {
                any |= active - RegisterSet::SCALARS;
            }
            if instruction.crosses_lanes() {
                unseen |= usage.reads;
                active = active - (usage.writes & RegisterSet::SCALARS);
            } else {
                active = active - usage.writes;
                any = if index < whole_until { any - usage.writes } else { any };
            }
            active |= usage.reads | unseen & mentioned;
            any |= (unseen & mentioned) - RegisterSet::SCALARS;
            visit(index, [active | any, after]);
        }
        Ok([active, any])
    }

    /// Tells `visit` what is live before and after each reachable line, in the blocks that have a line
    /// which is `wanted`.
    pub(crate) fn each_live(
        &mut self,
        wanted: impl Fn(u32) -> bool,
        mut visit: impl FnMut(u32, [RegisterSet; 2]),
    ) -> Result {
        for function in 1..self.functions.count() {
            let is_wanted = self.lines_of(function).any(&wanted);
            let group = self.functions[function].group;
            self.functions[group].wants_liveness |= is_wanted;
        }
        self.find_mentioned(|_, group| group.wants_liveness)?;
        self.find_liveness()?;
        let mut nodes = self.nodes.iter().filter(|node| {
            self.group_at(node.first_line).wants_liveness
                && self.lines_of_block(node.first_line).any(&wanted)
        });
        nodes.try_for_each(|node| self.walk(node, &mut visit).map(drop))
    }

    /// The registers that may be read, in any lane, before they are replaced: from before the
    /// instruction at `address` on. At a call or a return that is all that the code mentions.
    pub fn live_before(&mut self, address: u64) -> Result<RegisterSet> {
        let line = self.reachable_line(address)?;
        let mut live = RegisterSet::NONE;
        if !self.group_at(line).knows_liveness {
            self.functions.iter_mut().for_each(|it| it.wants_liveness = true);
            self.each_live(|_| false, |_, _| {})?;
        }
        self.walk(&self.nodes[self.node_of(line)], |index, [before, _]| {
            live = if index == line { before } else { live };
        })?;
        Ok(live)
    }
}
