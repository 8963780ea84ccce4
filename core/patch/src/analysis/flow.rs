//! Finding the instructions, where each can go next, and which of them are ever reached.

use rocjitsu_isa::{Class, Encoding, Implicit, Instruction, Op, Register, Role, Value};
use rocjitsu_object::elf::{R_AMDGPU_RELATIVE64, Rela, SHT_RELA, STT_FUNC, STT_OBJECT};

use super::flag::*;
use super::relative::Relative;
use super::{KnownMsbs, Line, NONE, Node, Program};
use crate::code::{EXPERT_MODE, SCHED_MODE};
use crate::{Cause, Result};

/// What can be told of an instruction by itself. `target` is still an offset.
fn describe(instruction: &Instruction, offset: u32) -> Line {
    let immediate = || match instruction.operand(Role::Immediate).map(|it| it.value) {
        Some(Value::Immediate(bits)) => bits,
        _ => 0,
    };
    let destination = || instruction.branch_target(offset.into()).and_then(|it| it.try_into().ok());
    let (mut flags, target) = match (instruction.class(), instruction.op()) {
        (Class::Branch, Op::SAddPcI64) => (BRANCH | LONG | JUMPS | STOPS, destination()),
        (Class::Branch, _) => (BRANCH | JUMPS | STOPS, destination()),
        (Class::ConditionalBranch, _) => (BRANCH | JUMPS, destination()),
        (_, Op::SCallB64) => (BRANCH | CALL, destination()),
        (Class::Call, _) => (CALL, None),
        (Class::End, _) => (STOPS | END, None),
        (_, Op::SCbranchGFork | Op::SCbranchJoin) => (0, None),
        (Class::IndirectBranch, _) | (_, Op::SCodeEnd) => (STOPS, None),
        (_, Op::SGetpcB64) => (GET_PC, None),
        (_, Op::SClause) => (HINT, Some((immediate() & 63) + 1)),
        (_, Op::SDelayAlu) => (HINT, Some((immediate() >> 4 & 7) + 1)),
        (_, Op::SSendmsg) => (MESSAGE, Some(immediate())),
        _ if instruction.memory().is_some() => (MEMORY, None),
        _ => (0, None),
    };
    let names_exec = |role| {
        instruction
            .operand(role)
            .and_then(|it| Register::of(it.value))
            .is_some_and(|it| (Register::EXEC..Register::V0).contains(&it))
    };
    if instruction.implicit_writes().contains(Implicit::EXEC)
        || names_exec(Role::Dst)
        || names_exec(Role::CarryOut)
        || flags & CALL != 0
    {
        flags |= WRITES_EXEC;
    }
    Line { offset, flags, target: target.unwrap_or(NONE), ..Line::default() }
}

/// Whether an instruction sets SCHED_MODE to the expert's or to another, if it sets it.
fn chooses_expert_mode(instruction: &Instruction) -> Option<bool> {
    let [field, value] =
        [Role::Immediate, Role::Src0].map(|it| Some(instruction.operand(it)?.value));
    (field? == Value::Immediate(SCHED_MODE)).then_some(value? == Value::Literal(EXPERT_MODE))
}

impl Program<'_, '_> {
    /// Decodes each function from its start.
    pub(super) fn find_lines(&mut self) {
        let size = self.text.data.len() as u32 / 4 * 4;
        for index in 1..self.functions.count() {
            let mut function = self.functions[index];
            let dialect = self.dialect(index);
            let end = self.functions.get(index as usize + 1).map_or(size, |it| it.offset);
            let mut offset = function.offset;
            let mut modes = 0;
            let mut glued = 0u32;
            let preloads = function.descriptor.kernarg_preload().length() != 0;
            let prologue = dialect.target.features().preload_prologue_bytes;
            let entry = function.offset + u32::from(prologue) * u32::from(preloads);
            function.first_line = self.lines.count();
            while offset < end {
                let code = self.text.data.get(
                    offset as usize..if offset < entry { entry.min(end) } else { end } as usize,
                );
                let instruction =
                    Instruction::decode_to_run(dialect, code.unwrap_or_default()).ok();
                let mut line = instruction.map_or(
                    Line { offset, flags: UNDECODABLE | STOPS, target: NONE, ..Line::default() },
                    |it| describe(&it, offset),
                );
                line.flags |= modes | if glued != 0 { GLUED } else { 0 };
                line.flags |= if offset < entry {
                    PROLOGUE
                } else {
                    ENTRY * u32::from(offset == entry && function.is_kernel != 0)
                };
                glued = glued.saturating_sub(1).max(if line.has(HINT) { line.target } else { 0 });
                match instruction.map(|it| (it.op(), it.class(), it.encoding())) {
                    Some((Op::SSetGprIdxOn, ..)) => modes |= INDEXED,
                    Some((Op::SSetGprIdxOff, ..)) => modes &= !INDEXED,
                    Some((Op::SSetregImm32B32, ..)) if dialect.target.generation() >= 12 => {
                        if let Some(is_on) = instruction.as_ref().and_then(chooses_expert_mode) {
                            modes = if is_on { EXPERT } else { 0 };
                        }
                    }
                    Some((_, Class::Matrix, _)) => function.has_matrices = 1,
                    Some((.., Encoding::Mimg)) => function.has_images = 1,
                    _ => {}
                }
                offset += instruction.map_or(4, |it| it.size() as u32);
                self.lines.push(line);
            }
            self.functions[index] = function;
        }
        self.lines.push(Line { offset: size, flags: LEADER, target: NONE, ..Line::default() });
    }

    fn mark(&mut self, line: u32, flags: u32) {
        self.lines[line].flags |= flags;
    }

    /// The sum that starts at a line.
    pub(crate) fn relative(&self, line: u32) -> Option<Relative> {
        let code = self.text.data.get(self.lines[line].offset as usize..)?;
        Relative::find(self.dialect(self.function_of(line)), code)
    }

    /// Turns each target into a line, and marks where blocks start.
    fn find_leaders(&mut self) {
        for symbol in self.object.symbols().filter(|it| it.kind == STT_OBJECT) {
            self.line_at(symbol.address).into_iter().for_each(|line| self.mark(line, UNDECODABLE));
        }
        for index in 0..self.line_count() {
            let line = self.lines[index];
            let address = self.address_of(index);
            let mut target = None;
            if line.has(BRANCH) {
                target = self.line_at(self.text.address + u64::from(line.target));
            } else if let Some(sum) = line.has(GET_PC).then(|| self.relative(index)).flatten() {
                target = self
                    .line_at(sum.target(address))
                    .filter(|&it| !self.lines[it].has(UNDECODABLE));
                let [low, high] = sum.halves.map(|it| self.line_around(line.offset + it));
                (index + 1..=high).for_each(|line| self.mark(line, GLUED));
                for half in [low, high] {
                    self.mark(half, ADDS_TO_PC);
                    self.lines[half].target = index;
                }
                if let Some((jump, target)) = sum.jump.zip(target) {
                    let jump = self.line_around(line.offset + jump);
                    self.mark(jump, JUMPS);
                    self.lines[jump].target = target;
                }
            }
            if line.has(BRANCH | GET_PC) {
                self.lines[index].target = target.unwrap_or(NONE);
                if let Some(target) = target {
                    self.mark(target, LEADER);
                }
            }
            if line.has(JUMPS) && !line.has(STOPS) {
                self.mark(index + 1, LEADER);
            }
            if line.has(ENTRY) {
                self.mark(index, LEADER);
            }
        }
        // No code runs on from one function into the padding or the kernel behind it.
        for index in 1..self.functions.count() {
            let lines = self.lines_of(index);
            self.mark(lines.start, LEADER);
            self.mark(lines.end.wrapping_sub(1), STOPS);
        }
        for symbol in self.object.symbols().filter(|it| it.kind == STT_FUNC && it.size == 0) {
            // But a symbol without a size may be only a label.
            let line = self
                .line_at(symbol.address)
                .filter(|&it| it != 0 && !self.lines[it].has(ENTRY | PROLOGUE));
            let falls = |line| {
                self.decode(line, self.dialect(self.function_of(line)))
                    .is_ok_and(|it| !describe(&it, 0).has(STOPS))
            };
            if let Some(before) = line.map(|it| it - 1).filter(|&it| falls(it)) {
                self.lines[before].flags &= !STOPS;
            }
        }
        let elf = *self.object.elf();
        for table in elf.sections().iter().filter(|it| it.sh_type == SHT_RELA && it.is_allocated())
        {
            for entry in elf
                .records::<Rela>(table)
                .unwrap_or_default()
                .iter()
                .filter(|it| it.r_type == R_AMDGPU_RELATIVE64)
            {
                if let Some(line) = self.line_at(entry.r_addend.get() as u64) {
                    self.mark(line, LEADER | ESCAPES);
                }
            }
        }
    }

    pub(super) fn find_blocks(&mut self, has_prologues: bool) -> Result {
        self.find_leaders();
        for first_line in 0..self.line_count() {
            if self.lines[first_line].has(LEADER) {
                let node = Node { first_line, link: NONE, ..Node::default() };
                self.nodes.push(node).ok_or(Cause::StorageTooSmall)?;
            }
        }
        // The index after the last node ends the list of those that wait.
        let mut waiting = self.nodes.count();
        for symbol in self.object.symbols().filter(|it| it.kind == STT_FUNC) {
            let line =
                self.line_at(symbol.address).filter(|&it| !self.lines[it].has(ENTRY | PROLOGUE));
            line.into_iter()
                .for_each(|line| self.reach(line, 2, KnownMsbs::AT_ENTRY, &mut waiting));
        }
        for function in 1..self.functions.count() {
            let lines = self.lines_of(function);
            let prologue =
                || lines.clone().map(|it| self.lines[it]).take_while(|it| it.has(PROLOGUE));
            // A compiler's goes to the entry, whose distance stays. Others may skip code that grows.
            let goes_further = |it: Line| {
                it.has(BRANCH) && it.target != NONE && !self.lines[it.target].has(PROLOGUE | ENTRY)
            };
            if prologue().any(|it| has_prologues || goes_further(it)) {
                self.reach(lines.start, 1, KnownMsbs::AT_ENTRY, &mut waiting);
            }
        }
        for node in 0..self.nodes.count() {
            let first = self.nodes[node].first_line;
            match self.lines[first] {
                line if line.has(ENTRY) => self.reach(first, 1, KnownMsbs::AT_ENTRY, &mut waiting),
                line if line.has(ESCAPES) && !line.has(UNDECODABLE) => {
                    self.reach(first, 2, KnownMsbs::AT_ENTRY, &mut waiting)
                }
                _ => {}
            }
        }
        while let Some(&node) = self.nodes.get(waiting as usize) {
            self.nodes[waiting].link = NONE;
            waiting = node.link;
            self.visit(node, &mut waiting)?;
        }
        let mut kept = 0;
        for index in 0..self.nodes.count() {
            let node = self.nodes[index];
            self.nodes[kept] = node;
            kept += u32::from(node.state != 0);
        }
        self.nodes.truncate(kept);
        for index in 1..self.functions.count() {
            let function = self.functions[index];
            let group = &mut self.functions[function.group];
            group.has_matrices |= function.has_matrices;
            group.has_images |= function.has_images;
        }
        Ok(())
    }

    fn reach(&mut self, line: u32, state: u8, msbs: KnownMsbs, waiting: &mut u32) {
        let index = self.node_of(line);
        let node = &mut self.nodes[index];
        let msbs = node.msbs.join(msbs);
        if (node.state < state || node.msbs != msbs) && node.link == NONE {
            node.link = core::mem::replace(waiting, index);
        }
        node.state = node.state.max(state);
        node.msbs = msbs;
    }

    fn visit(&mut self, node: Node, waiting: &mut u32) -> Result {
        let lines = self.lines_of_block(node.first_line);
        let function = self.function_of(node.first_line);
        let mut state = node.state;
        let mut msbs = node.msbs;
        let mut is_shared = false;
        for index in lines.clone() {
            let line = self.lines[index];
            let cause = match line.target {
                _ if line.has(UNDECODABLE) => Some(Cause::Undecodable),
                NONE if line.has(BRANCH) => Some(Cause::WildBranch),
                // Code keeps its order, so only a distance to code keeps its sign.
                target
                    if line.has(GET_PC)
                        && self
                            .relative(index)
                            .is_none_or(|it| it.addend.is_some() && target == NONE) =>
                {
                    Some(Cause::UnknownPcUse)
                }
                _ => None,
            };
            if let Some(cause) = cause {
                let fault = cause.at(self.address_of(index));
                self.functions[function].fault.get_or_insert(fault);
                return Ok(());
            }
            self.mark(index, REACHABLE);
            self.lines[index].msbs = msbs;
            if line.has(GET_PC | CALL) && line.target != NONE {
                // Where a sum only leads to a jump, that jump has the say.
                let jumps = || self.relative(index).is_some_and(|it| it.jump.is_some());
                let there = match line.has(CALL) {
                    true => msbs,
                    false if self.has_high_vgprs && jumps() => KnownMsbs::Unreached,
                    false => KnownMsbs::AT_ENTRY,
                };
                self.reach(line.target, 2, there, waiting);
            }
            if self.has_high_vgprs {
                msbs = self.msbs_after(index, &self.decode(index, self.dialect(function))?);
            }
            is_shared |= line.has(CALL);
            state = if line.has(WRITES_EXEC) { 2 } else { state };
        }
        for next in self.successors(lines.end - 1).into_iter().flatten() {
            self.reach(next, state, msbs, waiting);
            if !self.lines_of(function).contains(&next) {
                is_shared = true;
                let other = self.function_of(next);
                self.functions[other].group = 0;
            }
        }
        let last = self.lines[lines.end - 1];
        let jumps_away = || {
            self.decode(lines.end - 1, self.dialect(function)).is_ok_and(|it| super::leaves(&it))
        };
        if is_shared || !last.has(JUMPS) && jumps_away() {
            self.functions[function].group = 0;
            self.functions[function].has_calls = 1;
        }
        Ok(())
    }
}
