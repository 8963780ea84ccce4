//! Following the likely path from a step, and telling the compiler of it.

use rocjitsu_jit::{Compiler, Entry, ExitPoint, Reason, Shortage, Trace};
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::Equal;
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::Asserted;

use super::calls::run_step;
use super::profile::StepProfile;
use crate::engine::decode::{Action, BranchCondition, CodeCache, Index, Step};

/// A trace takes in no further block after this many steps.
const MAX_STEPS: u32 = 1024;
const BRANCH_BYTES: u64 = 4;

pub struct Path<'p, 'w> {
    pub code: &'p CodeCache<'w>,
    pub profiles: &'p [StepProfile],
    pub setting: &'p Setting,
    pub first: Index,
    /// Guesses about the first step have failed, so the interpreter is to do it.
    pub calls_first: bool,
}

impl Path<'_, '_> {
    fn profile(&self, index: Index) -> StepProfile {
        self.profiles.get(index as usize).asserted().copied().unwrap_or_default()
    }

    /// Gives the trace, and whether it was cut short at a step that was never profiled.
    pub fn translate(&self, compiler: &mut Compiler) -> Result<(Entry, bool), Shortage> {
        let mut trace = compiler.trace(self.setting.lanes, self.setting.registers);
        let mut index = self.first;
        let mut retired = 0;
        let mut count = 0;
        let mut last_pc = 0;
        trace.begin_step(index, retired);
        if !self.profile(index).has_partial_exec && !self.calls_first {
            trace.expect_full_from_start();
        }
        loop {
            let profile = self.profile(index);
            let here = |reason| ExitPoint { step: index, retired, reason };
            let Some(step) = self.code.steps.get(index as usize).asserted() else {
                return Err(Shortage::Tables);
            };
            if core::mem::replace(&mut last_pc, step.pc) != step.pc {
                trace.end_instruction();
            }
            trace.begin_step(index, retired);
            let needs_profile = match &step.action {
                Action::Branch { condition, .. } => *condition != BranchCondition::ALWAYS,
                Action::Access(access) => access.is_simple(),
                _ => false,
            };
            if needs_profile && !profile.is_profiled {
                return Ok((trace.end(here(Reason::Next))?, true));
            }
            count += 1;
            let Action::Branch { condition, target, .. } = step.action else {
                if !self.step(step, profile, self.calls_first && count == 1, &mut trace) {
                    return Ok((trace.end(here(Reason::Stop))?, false));
                }
                index += 1;
                continue;
            };

            let jump = |pc| ExitPoint { retired: retired + step.retired, ..here(Reason::Jump(pc)) };
            let is_taken = self.holds(condition, &mut trace);
            if profile.bias < 0 {
                let falls_through = trace.not(is_taken);
                trace.leave_unless(falls_through, jump(target));
                index += 1;
                continue;
            }
            trace.leave_unless(is_taken, jump(step.pc.wrapping_add(BRANCH_BYTES)));
            let may_follow =
                |next| target >= step.pc && count < MAX_STEPS && self.profile(next).trace.is_none();
            match self.code.find(target, self.setting) {
                Some(next) if next == self.first && !self.calls_first => {
                    return Ok((trace.repeat(jump(target))?, false));
                }
                Some(next) if may_follow(next) && next != self.first => {
                    (index, retired) = (next, retired + step.retired)
                }
                _ => return Ok((trace.end(jump(target))?, false)),
            }
        }
    }

    fn holds(
        &self,
        BranchCondition { words: [low, high], if_zero }: BranchCondition,
        trace: &mut Trace,
    ) -> Id {
        let bits = if low == high { trace.word(low) } else { trace.pair(low) };
        let is_zero = trace.with_constant(Equal, bits, 0);
        if if_zero { is_zero } else { trace.not(is_zero) }
    }

    /// Adds a step, unless what follows it is for the interpreter to find out.
    fn step(&self, step: &Step, profile: StepProfile, must_call: bool, trace: &mut Trace) -> bool {
        let is_full = profile.is_profiled && !profile.has_partial_exec;
        match &step.action {
            Action::Alu(alu) => match alu.is_scalar().filter(|_| !must_call) {
                Some(is_scalar) => {
                    if is_full && !is_scalar {
                        trace.expect_full();
                    }
                    trace.alu(alu, profile.has_rare_values);
                }
                None => trace.call(run_step, false, false),
            },
            Action::Access(access) => {
                if is_full && !must_call && access.is_simple() && access.is_vector() {
                    trace.expect_full();
                }
                if must_call
                    || !access.is_simple()
                    || !access.compile(profile.pattern, self.setting.lanes.into(), trace)
                {
                    trace.call(run_step, true, access.is_vector());
                }
            }
            Action::Hold(_) => trace.call(run_step, true, true),
            Action::Matrix(_) => trace.call(run_step, false, true),
            Action::Control(control) if !control.ends_block() => trace.call(run_step, true, false),
            _ => return false,
        }
        true
    }
}
