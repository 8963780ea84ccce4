//! The lines that are deleted or translated, and the wait states around them.
//!
//! One pass follows the code in the order of its addresses, with a history of what has come. A way by a
//! branch is looked after at that branch, which waits for whatever its target could not bear.

use rocjitsu_isa::hazard::{History, Remedy, Summary};
use rocjitsu_isa::{Class, Instruction, RegisterSet};
use rocjitsu_slots::Asserted;

use crate::analysis::{Line, NONE, flag};
use crate::code::{Emitter, Needs, Temporaries};
use crate::insert::kind;
use crate::{Cause, Patcher, Place, Result};

/// How many more branches a look past one follows.
const LOOKAHEAD_BRANCHES: u8 = 2;

/// What the pass has found for a line.
#[derive(Clone, Copy, Default)]
pub struct Edit {
    /// The bytes of the waits before it.
    pub padding: u16,
    /// The VGPRs and SGPRs that its expansion takes.
    pub demand: [u8; 2],
    /// The bytes that stand for it, if it is edited.
    pub size: u32,
    /// Its place among the borrowings, if it is one.
    borrowing: u32,
}

/// The scalar registers and the first 256 VGPRs of a [`RegisterSet`]. Expansions borrow no others.
#[derive(Clone, Copy, Default)]
pub struct Live([u64; 6]);

impl Live {
    fn of(set: RegisterSet) -> Self {
        Self(core::array::from_fn(|index| set.0[index]))
    }

    fn widen(self) -> RegisterSet {
        RegisterSet(core::array::from_fn(|index| self.0.get(index).copied().unwrap_or(0)))
    }
}

impl Edit {
    fn counts(&self) -> [u16; 2] {
        self.demand.map(u16::from)
    }
}

impl Patcher<'_, '_> {
    /// Finds the size of each edit and of the waits, and what each group needs for them.
    pub(super) fn measure_edits(&mut self) -> Result {
        let changes_rules = self.program.object.target().arch() != self.target.arch();
        for function in 1..self.program.functions.count() {
            let has_edits =
                self.program.lines_of(function).any(|it| self.program.lines[it].has(flag::EDITED));
            self.plan.groups[self.program.functions[function].group].is_edited |=
                has_edits || changes_rules;
        }
        if !self.plan.groups.iter().any(|it| it.is_edited) {
            return Ok(());
        } else if self.plan.edits.is_empty() {
            self.plan.edits.reset(self.program.lines.count());
        }
        if self.rules.is_some() {
            self.find_temporaries()?;
        }
        let asm = &mut self.emitter(&mut []);
        for function in 1..self.program.functions.count() {
            for index in self.edited_lines(function, asm) {
                match self.edit(function, index, asm, false) {
                    Ok((edit, needs)) => {
                        self.plan.edits[index] = edit;
                        if let Some(needs) = needs {
                            self.plan.groups[self.program.functions[function].group]
                                .needs
                                .add(&needs);
                        }
                    }
                    Err(error) if self.rules.is_some() => {
                        _ = self.program.functions[function].fault.get_or_insert(error)
                    }
                    Err(error) => return Err(error),
                }
            }
        }
        for site in self.sites.iter_mut().filter(|it| it.place == Place::Instead as u32) {
            if self.program.lines[site.line].has(flag::DELETED) {
                site.size = self.plan.edits[site.line].size;
            }
        }
        self.spread_faults();
        Ok(())
    }

    pub(super) fn write_edits(&self, output: &mut [u8]) -> Result {
        let asm = &mut self.emitter(output);
        for function in 1..self.program.functions.count() {
            for index in self.edited_lines(function, asm) {
                let (edit, _) = self.edit(function, index, asm, true).asserted()?;
                let measured = self.plan.edits[index];
                debug_assert_eq!((edit.padding, edit.size), (measured.padding, measured.size));
            }
        }
        Ok(())
    }

    fn emitter<'o>(&self, output: &'o mut [u8]) -> Emitter<'o> {
        let mut asm = Emitter::new(self.dialect(0), output, 0);
        asm.history().clear();
        asm
    }

    /// The lines of a function, unless the pass has nothing to do there. It readies `asm` for them.
    fn edited_lines(&self, function: u32, asm: &mut Emitter) -> core::ops::Range<u32> {
        asm.dialect = self.dialect(function);
        let is_edited =
            self.group_of(function).is_edited && self.program.functions[function].fault.is_none();
        if is_edited { self.program.lines_of(function) } else { 0..0 }
    }

    /// Gives each group the registers that its code never mentions, and notes what is live at the
    /// expansions that need more.
    fn find_temporaries(&mut self) -> Result {
        let Self { program, plan, .. } = self;
        program.find_mentioned(|group, _| plan.groups[group].is_edited)?;
        for function in 1..program.functions.count() {
            let most = &mut plan.groups[program.functions[function].group].spare.counts;
            for line in program.lines_of(function) {
                *most = [0, 1].map(|file| most[file].max(plan.edits[line].counts()[file]));
            }
        }
        for (group, record) in plan.groups.iter_mut().zip(program.functions.iter()) {
            if group.spare.counts != [0; 2] {
                let free = group.room.registers(self.target.generation()) - record.mentioned;
                group.spare = Temporaries::among(free, group.spare.counts);
            }
        }
        let mut borrows = false;
        for function in 1..program.functions.count() {
            let spare = plan.groups[program.functions[function].group].spare;
            for line in program.lines_of(function) {
                let edit = &mut plan.edits[line];
                let is_held =
                    spare.hold(edit.counts()) || !program.lines[line].has(flag::REACHABLE);
                edit.borrowing = if is_held { NONE } else { 0 };
                borrows |= !is_held;
            }
        }
        if !borrows {
            return Ok(());
        }
        plan.borrowings.truncate(0);
        let edits = core::cell::Cell::from_mut(&mut **plan.edits).as_slice_of_cells();
        let borrowing =
            |line: u32| edits.get(line as usize).filter(|it| it.get().borrowing != NONE);
        program.each_live(
            |line| borrowing(line).is_some(),
            |line, [before, after]| {
                if let Some(edit) = borrowing(line) {
                    let borrowing = plan.borrowings.push(Live::of(before | after)).asserted();
                    edit.set(Edit { borrowing: borrowing.unwrap_or(0), ..edit.get() });
                }
            },
        )
    }

    /// A line's instruction in the output, unless it is more or less than one.
    fn kept(&self, function: u32, index: u32) -> Option<Instruction> {
        let line = self.program.lines[index];
        if line.has(flag::EDITED & !flag::RECODED) || !line.has(flag::REACHABLE) {
            return None;
        }
        match self.rules.filter(|_| line.has(flag::RECODED)) {
            Some(rules) => {
                let old = self.program.decode(index, self.program.dialect(function)).ok()?;
                (rules.carry)(&old, self.dialect(function))
            }
            None => self.program.decode(index, self.dialect(function)).ok(),
        }
    }

    /// Whether a site there waits for all that has come, and leaves nothing unfinished itself.
    fn has_draining_site(&self, index: u32, places: &[Place]) -> bool {
        self.sites_at(index).any(|(_, site)| {
            places.iter().any(|&it| site.place == it as u32)
                && self.inserts[site.insert].kind != kind::IDLE
        })
    }

    /// Emits a line's waits and its edit, at their places if they have been measured.
    fn edit(
        &self,
        function: u32,
        index: u32,
        asm: &mut Emitter,
        is_placed: bool,
    ) -> Result<(Edit, Option<Needs>)> {
        let line = self.program.lines[index];
        let mut edit = self.plan.edits[index];
        if !line.has(flag::REACHABLE) {
            return Ok((edit, None));
        }
        let [label, own] = match is_placed {
            true => {
                [self.plan.placements[index].label, self.plan.placements[index].own].map(u64::from)
            }
            false => [0; 2],
        };
        if line.has(flag::REPLACED) || self.has_draining_site(index, &[Place::Before]) {
            asm.history().clear();
        }
        let mut needs = None;
        asm.offset = label;
        if let Some(instruction) = self.kept(function, index) {
            let summary = Summary::of(&instruction);
            asm.prepare(&summary);
            if line.has(flag::JUMPS | flag::CALL | flag::STOPS) {
                self.guard(function, line, &instruction, &summary, asm);
            }
            edit.padding = (asm.offset - label) as u16;
            asm.history().push(&summary, 0);
            asm.offset = own;
            if line.has(flag::RECODED) {
                asm.bytes(&instruction.encode());
            }
        } else {
            edit.padding = 0;
            asm.offset = own;
            let at = |cause: Cause| cause.at(self.program.address_of(index));
            let old = self.program.decode(index, self.program.dialect(function))?;
            match self.rules {
                Some(rules) => {
                    let group = self.group_of(function);
                    let written = match self.plan.borrowings.get(edit.borrowing as usize) {
                        Some(live) => rules.write_borrowing(
                            &old,
                            edit.counts(),
                            live.widen(),
                            group.room,
                            asm,
                        ),
                        None => rules.write(&old, group.spare, asm),
                    };
                    needs = Some(written.map_err(at)?);
                }
                None if line.has(flag::DELETED) => self.stand_in(index, &old, asm).map_err(at)?,
                None => {}
            }
        }
        edit.size = (asm.offset - own) as u32;
        let is_resized =
            line.has(flag::EDITED) && edit.size as usize != self.program.bytes_of(index).len();
        if line.has(flag::PROLOGUE) && (is_resized || edit.padding != 0) {
            let cause = Cause::Untranslatable(
                c"the code that stands in for preloading has to keep its size",
            );
            return Err(cause.at(self.program.address_of(index)));
        }
        if line.has(flag::STOPS) || self.has_draining_site(index, &[Place::After]) {
            asm.history().clear();
        }
        Ok((edit, needs))
    }

    /// Emits what must stay of a deleted instruction, and then its replacement if it has one.
    fn stand_in(
        &self,
        index: u32,
        old: &Instruction,
        asm: &mut Emitter,
    ) -> core::result::Result<(), Cause> {
        asm.msbs = old.vgpr_msbs();
        asm.wait_for(old.counters());
        if old.class() != Class::Wait {
            Summary::of(old).stand_ins().for_each(|remedy| asm.provide(remedy));
        }
        for (_, site) in self.sites_at(index).filter(|it| it.1.place == Place::Instead as u32) {
            let mut code = self.code_of(&self.inserts[site.insert]);
            while !code.is_empty() {
                let instruction =
                    Instruction::decode(asm.dialect, code).or(Err(Cause::InvalidWords))?;
                asm.push(Some(instruction));
                code = code.get(instruction.size()..).unwrap_or_default();
            }
        }
        Ok(())
    }

    /// Waits before an instruction that may go elsewhere than to the next line.
    fn guard(
        &self,
        function: u32,
        line: Line,
        jump: &Instruction,
        summary: &Summary,
        asm: &mut Emitter,
    ) {
        if jump.class() == Class::End {
            return;
        }
        let dialect = asm.dialect;
        let mut states = 0;
        for remedy in asm.history().unfinished(dialect) {
            match remedy {
                Remedy::WaitStates(count) => states = count - 1,
                _ => asm.provide(remedy),
            }
        }
        if states != 0 && line.has(flag::JUMPS) && line.target != NONE {
            let mut history = asm.history().clone();
            history.push(summary, 0);
            states = self.lack(function, line.target, &mut history, states, LOOKAHEAD_BRANCHES);
        }
        if states != 0 {
            asm.provide(Remedy::WaitStates(states));
        }
    }

    /// The wait states that are missing on the ways from a line, after a history that needs no more
    /// than `left` of them.
    fn lack(
        &self,
        function: u32,
        mut index: u32,
        history: &mut History,
        mut left: u8,
        branches: u8,
    ) -> u8 {
        const AHEAD: u64 = 1;
        let mut lack = 0;
        while left > lack {
            let line = self.program.lines[index];
            let Some(instruction) = self.kept(function, index) else { return left };
            let summary = Summary::of(&instruction);
            if let Some(conflict) = history.conflict(&summary) {
                match conflict.remedy {
                    Remedy::WaitStates(missing) if conflict.first != AHEAD => {
                        lack = lack.max(missing)
                    }
                    // That line has waits of its own.
                    _ => history.excuse(&conflict, &summary),
                }
            }
            history.push(&summary, AHEAD);
            left = left.saturating_sub(summary.wait_states());
            if line.has(flag::END) {
                break;
            } else if line.has(flag::JUMPS) && line.target != NONE && branches != 0 {
                lack = lack.max(self.lack(
                    function,
                    line.target,
                    &mut history.clone(),
                    left,
                    branches - 1,
                ));
                left *= u8::from(!line.has(flag::STOPS));
            } else if line.has(flag::JUMPS | flag::CALL | flag::STOPS) {
                return lack.max(left);
            }
            index += 1;
        }
        lack
    }
}
