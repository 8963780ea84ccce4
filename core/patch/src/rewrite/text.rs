//! The new code: each line with its sites, and with its distances made right.

use rocjitsu_isa::{Instruction, Op, Register, Role, Value};

use super::{FileLayout, Placement};
use crate::analysis::relative::constant_of;
use crate::analysis::{Line, MAX_BYTES, NONE, flag};
use crate::code::{Emitter, Needs, SiteCode};
use crate::insert::kind;
use crate::storage::put;
use crate::{Cause, Patcher, Place, Result};

/// From gfx11 on, a wave may give up its VGPRs before it ends.
const MESSAGE_FREE_VGPRS: u32 = 3;
const ABORT: u32 = 2;
/// Instruction prefetch may read this far past the last instruction.
pub const PADDING_BYTES: u64 = 384;

/// Writes the lines of one function, or with no layout only measures them.
pub struct Writer<'w, 'a, 's> {
    pub patcher: &'w Patcher<'a, 's>,
    pub layout: Option<&'w FileLayout>,
    pub function: u32,
}

impl Writer<'_, '_, '_> {
    fn site(&self, number: u32, asm: &mut Emitter) -> Result<Needs> {
        let Self { patcher, function, .. } = *self;
        let site = patcher.sites[number];
        let program = &patcher.program;
        let insert = &patcher.inserts[site.insert];
        let group = program.functions[function].group;
        let callee = self.layout.map_or(0, |layout| {
            (layout.probe(insert.probe) + insert.address).wrapping_sub(layout.text)
        });
        let at = |cause: Cause| cause.at(program.address_of(site.line));
        let is_after = site.place == Place::After as u32;
        let instruction = program.decode(site.line, asm.dialect)?;
        let before = program.lines[site.line].msbs;
        let msbs = if is_after { program.msbs_after(site.line, &instruction) } else { before };
        let msbs = before.get().and(msbs.get()).ok_or(at(Cause::UnknownVgprMsbs))?;
        let next = program.lines[site.line + u32::from(is_after)];
        let code = SiteCode {
            insert,
            words: patcher.words_of(insert),
            callee,
            number,
            instruction,
            replaces: site.place == Place::Instead as u32,
            is_indexed: next.has(flag::INDEXED),
            is_expert: next.has(flag::EXPERT),
            msbs,
            live: site.live | patcher.plan.groups[group].pinned,
            group: &program.functions[group],
            room: patcher.plan.groups[group].room,
        };
        let needs = code.emit(asm).and_then(|needs| {
            if asm.has_failed { Err(Cause::InvalidArguments) } else { Ok(needs) }
        });
        needs.map_err(at)
    }

    fn sites(&self, line: u32, place: Place, asm: &mut Emitter) -> Result {
        for (number, site) in self.patcher.sites_at(line).filter(|it| it.1.place == place as u32) {
            match self.patcher.inserts.get(site.insert as usize) {
                _ if self.layout.is_none() => asm.offset += u64::from(site.size),
                Some(insert) if insert.kind == kind::IDLE => {
                    asm.bytes(self.patcher.code_of(insert))
                }
                _ => _ = self.site(number, asm)?,
            }
        }
        Ok(())
    }

    /// Whether a site that `counts` lies between two lines.
    fn has_site_between(&self, first: u32, last: u32, counts: impl Fn(u8) -> bool) -> bool {
        (first..=last.min(self.patcher.program.line_count())).any(|line| {
            self.patcher.sites_at(line).any(|(_, site)| {
                let is_after = site.place == Place::After as u32;
                line != if is_after { last } else { first }
                    && counts(self.patcher.inserts[site.insert].kind)
            })
        })
    }

    /// Writes a line from `offset` on. Branches wait until all lines have their places.
    pub fn line(&self, index: u32, output: &mut [u8], offset: u64) -> Result<Placement> {
        let program = &self.patcher.program;
        let line = program.lines[index];
        let record = &program.functions[self.function];
        let asm = &mut Emitter::new(self.patcher.dialect(self.function), output, offset);
        let placed = |asm: &Emitter, [label, own]: [u64; 2]| {
            let [start, label, own, end] = [offset, label, own, asm.offset].map(|it| it as u32);
            let placement =
                Some(Placement { start, label, own, end }).filter(|_| asm.offset <= MAX_BYTES);
            placement.ok_or_else(|| Cause::TooLarge.at(program.address_of(index)))
        };
        if record.fault.is_some() {
            // Nothing should get here, since all that could is left out too.
            if index == record.first_line {
                asm.immediate(Op::STrap, ABORT);
                asm.immediate(Op::SEndpgm, 0);
            }
            return placed(asm, [offset; 2]);
        } else if line.has(flag::ENTRY | flag::PROLOGUE)
            && let Some(launch) = self.patcher.launch(self.function)
            && if launch.new.kernarg_preload == 0 {
                index == record.first_line
            } else {
                line.has(flag::ENTRY)
            }
        {
            launch.emit(asm);
        }
        let edit = self.patcher.plan.edits.get(index as usize).copied().unwrap_or_default();
        self.sites(index, Place::Entry, asm)?;
        let label = asm.offset;
        asm.offset += u64::from(edit.padding);
        self.sites(index, Place::Before, asm)?;
        let own = asm.offset;
        if line.has(flag::REPLACED) {
            self.sites(index, Place::Instead, asm)?;
        } else if line.has(flag::EDITED) {
            asm.offset += u64::from(edit.size);
        } else if line.has(flag::REACHABLE) && line.has(flag::GET_PC | flag::ADDS_TO_PC) {
            self.relative(index, line, asm)?;
        } else if line.has(flag::REACHABLE) && line.has(flag::LONG) {
            let longest = program.decode(index, asm.dialect)?.with_branch_target(0, 0);
            asm.bytes(&longest.or(Err(Cause::BranchOutOfRange))?.encode());
        } else if self.is_dropped(index, line) {
            asm.immediate(Op::SNop, 0);
        } else if index == self.patcher.plan.groups[self.function].stack.line
            && let Some(start) = self.patcher.moved_stack(self.function)
        {
            self.patcher.write_stack_start(self.function, start, asm);
        } else {
            asm.bytes(program.bytes_of(index));
        }
        if line.has(flag::PADDED) {
            asm.immediate(Op::SNop, 0);
        }
        self.sites(index, Place::After, asm)?;
        placed(asm, [label, own])
    }

    /// A clause or a delay no longer holds if code comes between its instructions, and a wave must keep
    /// its VGPRs for the sites that follow.
    fn is_dropped(&self, index: u32, line: Line) -> bool {
        let program = &self.patcher.program;
        let frees_vgprs = line.has(flag::MESSAGE)
            && line.target == MESSAGE_FREE_VGPRS
            && program.object.target().generation() >= 11;
        let is_changed = |line: u32| {
            let edit = self.patcher.plan.edits.get(line as usize);
            edit.is_some_and(|it| it.padding != 0 || program.lines[line].has(flag::EDITED))
        };
        line.has(flag::HINT)
            && (self.has_site_between(index, index + line.target, |_| true)
                || (index + 1..=index + line.target).any(is_changed))
            || frees_vgprs
                && self.patcher.plan.groups[program.functions[self.function].group].is_disturbed
                    != 0
    }

    /// Writes a line of a sum with the PC. If a site that saves registers lies within the sum, all of it
    /// is done at once and its own additions add 0, so that a later patch can still read it.
    fn relative(&self, index: u32, line: Line, asm: &mut Emitter) -> Result {
        let program = &self.patcher.program;
        let first = if line.has(flag::GET_PC) { index } else { line.target };
        let address = program.address_of(first);
        let unknown = Cause::UnknownPcUse.at(program.address_of(index));
        let sum = program.relative(first).ok_or(unknown)?;
        let instruction = program.decode(index, asm.dialect)?;
        let last = program.line_around(program.lines[first].offset + sum.halves[1]);
        let is_done_at_once = self.has_site_between(first, last, |it| it != kind::IDLE);
        let target = self.layout.map_or(0, |layout| {
            self.patcher.moved(layout, sum.target(address)).wrapping_sub(layout.text)
        });
        if index == first {
            let pair = instruction.operand(Role::Dst).and_then(|it| Register::of(it.value));
            if is_done_at_once {
                asm.outwait(false);
                asm.point(pair.filter(|_| !sum.keeps_scc).ok_or(unknown)?, target);
                asm.finish();
            } else {
                asm.bytes(program.bytes_of(index));
            }
            return Ok(());
        }
        let distance = if is_done_at_once {
            0
        } else {
            target.wrapping_sub(u64::from(self.patcher.plan.placements[first].own) + 4)
        };
        if let Some(addend) = sum.addend {
            let literal = Value::Literal((distance as u32).wrapping_sub(addend));
            let changed = instruction.with_value(Role::Src0, literal).or(Err(unknown))?;
            asm.bytes(&changed.encode());
            return Ok(());
        }
        let distance = if sum.subtracts { distance.wrapping_neg() } else { distance };
        if instruction.op() == Op::SAddU64 {
            let changed = instruction.with_value(Role::Src1, Value::long_literal(distance));
            asm.bytes(&changed.or(Err(unknown))?.encode());
            return Ok(());
        }
        let value = match (index == last, instruction.size()) {
            (false, _) => Value::Literal(distance as u32),
            (true, 4) => Value::Integer((distance as i64 >> 63) as i8),
            (true, _) => Value::Literal((distance >> 32) as u32),
        };
        let changed = constant_of(&instruction)
            .and_then(|(role, _)| instruction.with_value(role, value).ok());
        asm.bytes(&changed.ok_or(unknown)?.encode());
        Ok(())
    }
}

impl Patcher<'_, '_> {
    /// Finds each site's size, and what each group needs.
    pub(super) fn measure_sites(&mut self) -> Result {
        let saves = |insert: u32| self.inserts[insert].kind != kind::IDLE;
        if self.sites.iter().any(|site| saves(site.insert)) {
            let Self { program, sites, sites_of, .. } = self;
            let has_sites = |line| sites_of[line].first != NONE;
            program.each_live(has_sites, |line, [before, after]| {
                let mut number = sites_of[line].first;
                while let Some(site) = sites.get_mut(number as usize) {
                    site.live = if site.place == Place::After as u32 { after } else { before };
                    number = site.next;
                }
            })?;
        }
        for number in 0..self.sites.count() {
            let site = self.sites[number];
            let mut size = 4 * self.inserts.get(site.insert as usize).map_or(0, |it| it.words);
            let is_in_line = site.place == Place::Instead as u32
                && self.program.lines[site.line].has(flag::DELETED);
            if self.inserts[site.insert].kind != kind::IDLE && !is_in_line {
                let function = self.program.function_of(site.line);
                self.check_wave_sizes(function)
                    .map_err(|cause| cause.at(self.program.address_of(site.line)))?;
                let asm = &mut Emitter::new(self.dialect(function), &mut [], 0);
                let needs = Writer { patcher: self, layout: None, function }.site(number, asm)?;
                size = asm.offset as u32;
                let group = &mut self.plan.groups[self.program.functions[function].group];
                group.needs.add(&needs);
                group.is_disturbed = 1;
            }
            self.sites[number].size = size;
        }
        Ok(())
    }

    /// Saving depends on the wave size, which a function that is no kernel has from its callers.
    fn check_wave_sizes(&self, function: u32) -> core::result::Result<(), Cause> {
        let functions = &self.program.functions;
        let record = self.program.functions[function];
        let is_first = self.plan.groups[0].is_disturbed == 0 && record.group == 0;
        let is_mixed =
            || functions.iter().any(|it| it.has_calls != 0 && it.lanes != functions[0].lanes);
        if is_first && is_mixed() { Err(Cause::MixedWaves) } else { Ok(()) }
    }

    /// Writes the code into `output`, which starts where the code does.
    pub(super) fn write_text(&mut self, layout: &FileLayout, output: &mut [u8]) -> Result {
        let target = self.target;
        let filler = Instruction::new(target, Op::SCodeEnd)
            .or(Instruction::nop(target, 0))
            .or(Err(Cause::UnsupportedTarget))?
            .encode();
        (0..layout.text_size).step_by(4).for_each(|offset| put(output, offset, &filler));
        for function in 1..self.program.functions.count() {
            let writer = Writer { patcher: self, layout: Some(layout), function };
            for index in self.program.lines_of(function) {
                writer.line(index, output, self.plan.placements[index].start.into())?;
            }
        }
        for island in self.plan.islands.iter().filter(|it| it.slots != 0 && it.is_guarded != 0) {
            Emitter::new(self.dialect(0), output, island.offset.into()).wait_for_stores();
        }
        self.write_edits(output)?;
        self.write_branches(output)
    }

    /// Gives each branch its distance, and fills the islands.
    pub(super) fn write_branches(&mut self, output: &mut [u8]) -> Result {
        let plain = Instruction::new(self.program.object.target(), Op::SBranch)
            .or(Err(Cause::UnsupportedTarget))?;
        let mut aim = |branch: &Instruction, from: u32, to: u32| {
            let aimed = branch.with_branch_target(from.into(), to.into()).ok();
            aimed.map(|aimed| put(output, from.into(), &aimed.encode()))
        };
        for island in self.plan.islands.iter_mut().filter(|it| it.slots != 0) {
            island.used = 0;
            aim(&plain, island.branch_around(), island.offset + island.bytes())
                .ok_or(Cause::BranchOutOfRange)?;
        }
        for index in 0..self.program.line_count() {
            let line = self.program.lines[index];
            if !line.is_kept_branch() {
                continue;
            }
            let out_of_range = Cause::BranchOutOfRange.at(self.program.address_of(index));
            let mut branch = self
                .program
                .decode(index, self.program.dialect(self.program.function_of(index)))?;
            let mut from = self.plan.placements[index].own;
            let mut islands =
                if line.has(flag::FAR) { self.islands_between(index, line.target) } else { 0..0 };
            while let Some(next) =
                if line.target > index { islands.next() } else { islands.next_back() }
            {
                self.plan.islands[next].used += 1;
                let island = self.plan.islands[next];
                let slot = island.slot(island.used - 1);
                aim(&branch, from, slot).ok_or(out_of_range)?;
                branch = plain;
                from = slot;
            }
            aim(&branch, from, self.plan.placements[line.target].label).ok_or(out_of_range)?;
        }
        Ok(())
    }
}
