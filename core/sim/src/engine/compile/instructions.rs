//! Translating one instruction of a region, and ending the block where that needs it.

use core::mem::offset_of;

use rocjitsu_isa::{Instruction, Register};
use rocjitsu_jit::{Facts, Guess, Link, Live, Order, Outcomes, Reason, RowSet, Space, Target};
use rocjitsu_semantics::alu::Form;
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{And, Join, ShiftRight};
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Row, Word};
use rocjitsu_slots::Asserted;

use super::accesses::{Inlined, Move};
use super::graph::{Kind, SiteId};
use super::liveness::ExecChange;
use super::session::{Session, run_counted_steps, run_steps};
use super::tallies::Formula;
use super::translate::Translator;
use crate::engine::decode::{Action, BranchCondition, Hold, Step, lower};
use crate::wave::Course;

/// An instruction of more steps than this is left to the interpreter.
const MAX_INLINED_STEPS: usize = 16;

impl Translator<'_, '_, '_, '_, '_> {
    /// Translates a site. Gives the one that the open block goes on with, if it stays open.
    pub fn instruction(&mut self, id: SiteId) -> Option<SiteId> {
        let site = &self.graph.sites[id];
        let setting = Setting { mode: site.note.mode, ..self.source.setting };
        let instruction = self.source.fetch(site.pc, setting.mode.vgpr_msbs());
        let lowered = instruction.and_then(|it| self.lower(&it, id, &setting));
        let Some(hold) = lowered.filter(|_| site.kind != Kind::Control(Course::Unknown)) else {
            return self.leave(site.pc, Reason::Leave(0), &self.graph.live[id]);
        };
        // The interpreter has a step for each instruction that is counted, and may come at any.
        if self.steps.is_empty() && self.first_tally.is_none() {
            self.block.retired += 1;
            return self.go_on(id, 0);
        }
        if self.block.has_work && (hold.is_some() || self.builder.is_crowded()) {
            self.split(id, hold.is_some());
        }
        if self.block.wants_entry && !self.block.has_work {
            self.builder.entry(site.pc, self.block.retired, site.note.holds.bits());
        }
        hold.into_iter().for_each(|hold| self.hold(id, hold));
        self.block.has_work = true;
        self.block.retired += 1;

        let live = self.graph.live_after(id);
        self.builder.begin_instruction(site.pc, site.note.avoided(), &live);
        let usage = &self.graph.usages[id];
        let branch = match self.steps.first().map(|step| &step.action) {
            Some(&Action::Branch { condition, .. }) => Some(condition),
            _ => None,
        };
        if usage.uses_lanes
            || branch.is_some_and(|it| it.words[0] == Word::EXEC && site.skipped == 0)
        {
            self.builder.guess_full(Guess::FullExec, Word::EXEC);
        }
        self.progress[id].formula = self.first_tally.map(|first| {
            Formula::begin(
                self.builder,
                &mut self.block.counts,
                site.pc,
                first + u32::from(site.position),
            )
        });
        match (site.kind, branch) {
            (_, Some(condition)) => self.branch(id, condition, &live),
            (Kind::Control(course), _) => self.control(id, course, &live),
            _ => self.compute(id, &setting),
        }
    }

    /// Fills the steps, and gives the instruction's hold. None means that the instruction faults.
    fn lower(
        &mut self,
        instruction: &Instruction,
        id: SiteId,
        setting: &Setting,
    ) -> Option<Option<Hold>> {
        let site = &self.graph.sites[id];
        let hold = self.covered.hold(instruction, setting, site.note.holds).ok()?;
        self.steps.truncate(0);
        let mut push =
            |action| _ = self.steps.push(Step { action, pc: site.pc, retired: 0 }).asserted();
        lower(instruction, site.pc, setting, &mut push).ok().map(|_| hold)
    }

    fn end_block(&mut self, condition: Option<Id>) -> [Link; 2] {
        self.builder.end_block(condition, self.block.retired);
        [Link::Taken(self.block.number), Link::NotTaken(self.block.number)]
    }

    fn link_exit(&mut self, link: Link, pc: u64, reason: Reason, facts: Facts) -> u32 {
        let exit = self.builder.exit(pc, reason, facts);
        self.builder.link(link, Target::Exit(exit), 0);
        exit
    }

    /// Ends the block with a way out.
    fn leave(&mut self, pc: u64, reason: Reason, live: &Live) -> Option<SiteId> {
        let facts = self.builder.commit(live);
        let [link, _] = self.end_block(None);
        self.link_exit(link, pc, reason, facts);
        None
    }

    /// Ends the block before a site, and begins another there.
    fn split(&mut self, id: SiteId, wants_entry: bool) {
        let facts = self.builder.commit(&self.graph.live[id]);
        let [link, _] = self.end_block(None);
        self.continue_at(link, facts, id, wants_entry);
    }

    fn continue_at(&mut self, link: Link, facts: Facts, id: SiteId, wants_entry: bool) {
        // A wave whose guess was wrong comes back at the next block.
        let wants_entry = wants_entry || self.builder.has_guards();
        self.begin_block(id, facts, wants_entry);
        self.builder.link(
            link,
            Target::Block(self.block.number),
            self.graph.sites[id].note.holds.bits(),
        );
    }

    /// Goes on by one of a site's ways, in the same block if that can be.
    fn go_on(&mut self, id: SiteId, way: usize) -> Option<SiteId> {
        self.sole_successor(id, way).or_else(|| {
            let facts = self.builder.commit(&self.graph.live_after(id));
            let [link, _] = self.end_block(None);
            self.follow(link, facts, id, way);
            None
        })
    }

    /// The same for a site that has ended its block.
    fn go_on_after(&mut self, link: Link, facts: Facts, id: SiteId) -> Option<SiteId> {
        let next = self.sole_successor(id, 0);
        match next {
            Some(next) => self.continue_at(link, facts, next, false),
            None => self.follow(link, facts, id, 0),
        }
        next
    }

    /// Makes the open block, which has done nothing, one that only looks whether to wait.
    fn hold(&mut self, id: SiteId, hold: Hold) {
        let pc = self.graph.sites[id].pc;
        hold.flat_highs.into_iter().for_each(|row| self.builder.flush(row));
        let facts = self.builder.commit(&self.graph.live[id]);
        let holds = self.builder.get(Space::Session, offset_of!(Session, holds), false);
        let own = self.builder.with_constant(And, holds, hold.uses.bits().into());
        let waits = self.builder.is_not_zero(own);
        let [waits, passes] = self.end_block(Some(waits));
        let step = self.builder.keep([Step { action: Action::Hold(hold), pc, retired: 0 }]);
        let exit = self.link_exit(waits, pc, Reason::Step(step), facts);
        self.begin_block(id, facts, false);
        for link in [passes, Link::Resume(exit)] {
            self.builder.link(
                link,
                Target::Block(self.block.number),
                self.graph.sites[id].note.holds.bits(),
            );
        }
    }

    fn branch(&mut self, id: SiteId, condition: BranchCondition, live: &Live) -> Option<SiteId> {
        let BranchCondition { words: [low, high], if_zero } = condition;
        let bits = if low == high { self.builder.word(low) } else { self.builder.pair(low) };
        let is_set = self.builder.is_not_zero(bits);
        let is_taken = if if_zero { self.builder.not(is_set) } else { is_set };
        if let skipped @ 1.. = self.graph.sites[id].skipped {
            let [refund, none] =
                [u64::from(skipped).wrapping_neg(), 0].map(|it| self.builder.constant(it, true));
            let amount = self.builder.select(is_taken, refund, none);
            self.builder.spend(amount);
            return self.go_on(id, 0);
        } else if let Some(known) = self.builder.value(is_taken) {
            return self.go_on(id, known as usize);
        }
        let facts = self.builder.commit(live);
        let [taken, passed] = self.end_block(Some(is_taken));
        self.follow(taken, facts, id, 1);
        self.follow(passed, facts, id, 0);
        None
    }

    fn control(&mut self, id: SiteId, course: Course, live: &Live) -> Option<SiteId> {
        let site = &self.graph.sites[id];
        match course {
            Course::End => self.leave(site.pc, Reason::End, live),
            Course::Pause => {
                let facts = self.builder.commit(live);
                let [link, _] = self.end_block(None);
                let step = self.keep_steps();
                let exit = self.link_exit(link, site.pc, Reason::Step(step), facts);
                self.follow(Link::Resume(exit), facts, id, 0);
                None
            }
            Course::Signal => {
                let yes = self.builder.constant(1, false);
                self.builder.put(Space::Session, offset_of!(Session, has_signalled), yes);
                self.go_on(id, 0)
            }
            Course::Link { to, target } => {
                let target = target.map(|words| words.map(|word| self.builder.source(word)));
                let next = self.builder.constant(site.pc.wrapping_add(site.size.into()), true);
                self.builder.put_words(to, next);
                let Some([low, high]) = target else { return self.go_on(id, 0) };
                let target = self.builder.apply(Join, false, [low, high, 0]);
                self.builder.put(Space::Session, offset_of!(Session, target), target);
                self.leave(
                    site.pc,
                    if to == Word::DISCARD { Reason::Jump } else { Reason::Call },
                    live,
                )
            }
            Course::SetMode { .. } => {
                let bits = course.mode_after(site.note.mode).into_bits();
                let mode = self.builder.constant(bits.into(), false);
                self.builder.put_words(Word::MODE, mode);
                self.go_on(id, 0)
            }
            Course::Copy { from, to, shift, mask } => {
                let word = self.builder.word(from);
                let shifted = self.builder.with_constant(ShiftRight, word, shift.into());
                let field = self.builder.with_constant(And, shifted, mask.into());
                self.builder.put_words(to, field);
                self.go_on(id, 0)
            }
            Course::SetRegister => {
                let (link, facts) = self.call(id, true);
                let next = self.graph.successor(id, 0);
                if next == 0 {
                    self.follow(link, facts, id, 0);
                    return None;
                }
                self.continue_at(link, facts, next, false);
                self.block.wants_entry = false;
                self.expect_mode(next);
                let facts = self.builder.commit(&self.graph.live[next]);
                let [link, _] = self.end_block(None);
                self.go_on_after(link, facts, id)
            }
            Course::Next | Course::Unknown => {
                let (link, facts) = self.call(id, true);
                self.go_on_after(link, facts, id)
            }
        }
    }

    fn expect_mode(&mut self, id: SiteId) {
        let bits = self.graph.sites[id].note.mode.into_bits();
        let [actual, expected] =
            [self.builder.word(Word::MODE), self.builder.constant(bits.into(), false)];
        let is_same = self.builder.compare(Order::Unsigned, Outcomes::EQUAL, actual, expected);
        self.builder.guess(Guess::Mode, is_same, 0);
        self.builder.learn_word(Word::MODE, bits);
    }

    fn compute(&mut self, id: SiteId, setting: &Setting) -> Option<SiteId> {
        let site = &self.graph.sites[id];
        let is_known =
            |step: &Step| matches!(&step.action, Action::Alu(alu) if alu.form() != Form::Opaque);
        if self.steps.len() <= MAX_INLINED_STEPS && self.steps.iter().all(is_known) {
            let mut factors = site.note.profile.steady_words();
            for (step, left) in self.steps.iter().zip((0..self.steps.len()).rev()) {
                if let Action::Alu(alu) = &step.action {
                    self.builder.alu(alu, left == 0, core::mem::take(&mut factors));
                }
            }
            return self.go_on(id, 0);
        }
        let access = self.steps.first().and_then(Step::access);
        let lds_bytes = self.source.lds_bytes;
        // With a journal, a store has a narrower window than a load.
        if self.source.is_debugged {
            self.block.windows.clear();
        }
        let inlined = access.and_then(|access| {
            let (builder, windows) = (&mut *self.builder, &mut self.block.windows);
            Move {
                builder,
                access,
                pc: site.pc,
                profile: &site.note.profile,
                setting,
                lds_bytes,
                windows,
                window: [0; 2],
            }
            .inline(self.progress[id].formula.as_mut(), self.source.dialect.target)
        });
        let (link, facts) = match inlined {
            Some(Inlined::Value) => return self.go_on(id, 0),
            Some(Inlined::Effect) => {
                let facts = self.builder.commit(&self.graph.live_after(id));
                (self.end_block(None)[0], facts)
            }
            None => self.call(id, access.is_some()),
        };
        self.go_on_after(link, facts, id)
    }

    /// Moves the steps to the region, and gives their offset.
    fn keep_steps(&mut self) -> u32 {
        let retired = self.block.retired;
        // SAFETY: a step owns nothing, and these are not used again.
        self.builder.keep(
            self.steps.iter().map(|step| Step { retired, ..unsafe { core::ptr::read(step) } }),
        )
    }

    /// Ends the block with a call of the interpreter. Gives the way on, and the facts along it.
    fn call(&mut self, id: SiteId, may_fail: bool) -> (Link, Facts) {
        let site = &self.graph.sites[id];
        let usage = &self.graph.usages[id];
        let live = &self.graph.live[id];
        // What is known of a register's lanes is not known of other lanes.
        let is_total = usage.exec != ExecChange::None;
        let used = usage.reads.rows.set_in(usage.writes.rows.set_in(RowSet::default(), true), true);
        let flushed = if is_total { live.active.or(&live.inactive) } else { used };
        let registers = self.source.setting.registers;
        flushed
            .iter()
            .take_while(|&it| it < registers)
            .for_each(|it| self.builder.flush(Row::register(it)));
        let facts = self.builder.commit(live);

        let formula = self.progress[id]
            .formula
            .filter(|_| self.steps.first().and_then(Step::access).is_some());
        let steps = self.keep_steps();
        let arguments = [
            self.builder.address(Space::Session, 0),
            self.builder.address(Space::Data, steps as usize),
            self.builder.constant(self.steps.len() as u64, true),
            self.builder.fuel(),
            self.builder.constant(formula.map_or(0, |it| it.own.into()), true),
        ];
        let is_control = matches!(site.kind, Kind::Control(_));
        let has_passed = match formula {
            Some(_) => self.builder.effect(run_counted_steps, &arguments, &[]),
            None => self.builder.effect(run_steps, &arguments[..3 + usize::from(is_control)], &[]),
        };
        let [passed, failed] = self.end_block(may_fail.then_some(has_passed));
        if may_fail {
            let kept = if self.source.is_debugged { facts } else { Facts::default() };
            self.link_exit(failed, site.pc, Reason::Fault, kept);
        }
        let is_kept = |place: Result<u16, Word>| match place {
            Ok(number) => !is_total && !usage.writes.rows.contains(number),
            Err(Word::SCC) => !usage.writes.has_scalar(Register::SCC),
            Err(Word::MODE) => site.kind != Kind::Control(Course::SetRegister),
            Err(Word(number)) => {
                number < Word::FLAT_SCRATCH.0 && !usage.writes.has_scalar(Register(number.into()))
            }
        };
        (passed, self.builder.forget(facts, is_kept))
    }
}
