//! The interpreter: runs the steps of linked blocks.

use core::sync::atomic::Ordering::Relaxed;

use rocjitsu_semantics::Mode;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, Word};
use rocjitsu_slots::Asserted;

use super::decode::{Action, CodeCache, Index, Revision, Step};
use crate::access::Access;
use crate::fault::{Cause, Violation};
use crate::observe::{
    self, Follower, Footprint, Needs, NotedBy, Observers, RunMode, Wave, note_access, watch_hit,
};
use crate::wave::{Context, Flow, Workgroup};

/// The size of a wait for counters.
const WAIT_BYTES: u64 = 4;

/// Why a wave stopped running, at the program counter that goes with it.
#[derive(Clone, Copy)]
pub enum Stop {
    End,
    Barrier,
    Sleep,
    Hold,
    Quantum,
    /// A debugger has to look before its next instruction. It has passed any hold there.
    Pause,
    /// The context has the cause.
    Fault,
}

impl Stop {
    /// Where a wave goes on after the instruction at `pc`, or else why it stops, and where.
    #[inline(always)]
    pub fn after(
        flow: Result<Flow, Violation>,
        pc: u64,
        context: &mut Context,
    ) -> Result<u64, (Self, u64)> {
        Err(match flow {
            Ok(Flow::Jump(next) | Flow::Refetch(next)) => return Ok(next),
            Ok(Flow::Barrier(next)) => (Self::Barrier, next),
            Ok(Flow::Sleep(next)) => (Self::Sleep, next),
            Ok(Flow::Hold) => (Self::Hold, pc),
            Ok(Flow::Pause) => (Self::Pause, pc),
            Ok(Flow::End | Flow::Next) => (Self::End, pc),
            Err(violation) => Self::fault(violation, pc, context),
        })
    }

    #[inline(always)]
    pub fn fault(violation: Violation, pc: u64, context: &mut Context) -> (Self, u64) {
        context.violation = violation;
        (Self::Fault, pc)
    }
}

/// What stays the same for the workgroups that run in one block.
#[derive(Clone, Copy)]
pub struct Scene<'s, 'a> {
    pub workgroup: &'s Workgroup<'a>,
    /// A copy, so that a plain run's is a constant to the compiler.
    pub mode: RunMode<'s>,
    pub observers: &'s Observers<'s>,
    /// The most that any of those needs.
    pub needs: Needs,
}

/// What runs waves for the executor.
pub trait WaveRunner {
    fn begin_batch(&mut self, _: Revision, _: &CodeCache, _: &Scene, _: &mut Context) {}

    /// Takes it upon itself to launch the waves of a workgroup of the full size, unless it says no.
    fn launch(&mut self, _: &Scene, _: &mut Context) -> bool {
        false
    }

    /// Runs a wave until it stops, or branches once `context.elapsed` has reached `until`.
    fn run_wave(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        scene: &Scene,
        until: u64,
    ) -> (Stop, u64);

    /// Leaves each wave as the interpreter would have it, apart from registers that are dead.
    fn end_batch(&mut self, _: &Scene, _: &Context) {}
}

/// The runner that compiles nothing.
pub struct Interpreter;

impl WaveRunner for Interpreter {
    #[inline(always)]
    fn run_wave(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        &Scene { workgroup, mode, observers, needs }: &Scene,
        until: u64,
    ) -> (Stop, u64) {
        let mut pc = workgroup.pc(context.wave).get();
        // The instruction that led here, and its step if it is a branch that can be linked.
        let mut from = pc;
        let mut branch = None;
        let follower =
            if needs == Needs::Everything { observers.follower(context.dispatch) } else { None };
        loop {
            refresh(setting, context.registers);
            let generation = code.generation;
            let first = match code.block(pc, setting, &mode, context.memory) {
                Ok(first) => first,
                Err(violation) => return Stop::fault(violation, from, context),
            };
            let step = branch.take().and_then(|index: usize| code.steps.get(index));
            if let Some(Action::Branch { link, .. }) = step.map(|step| &step.action)
                && generation == code.generation
                && !setting.mode.index_vgprs()
            {
                link.set(first);
            }
            let (index, flow) = match follower {
                None => run_steps(code, first, context, setting, until, observers),
                Some(it) => run_followed_steps(code, first, context, setting, until, observers, it),
            };
            if let Some(step) = code.steps.get(index).asserted() {
                from = step.pc;
                context.elapsed += u64::from(step.executed(&flow));
            }
            match flow {
                Ok(Flow::Jump(_)) => branch = Some(index),
                Ok(Flow::Refetch(_)) => code.check(context.memory),
                _ => {}
            }
            pc = match Stop::after(flow, from, context) {
                Ok(pc) => pc,
                Err(stop) => return stop,
            };
            if context.elapsed >= until {
                return (Stop::Quantum, pc);
            }
        }
    }
}

/// Brings the parts of a setting that a wave can change up to date.
#[inline(always)]
pub fn refresh(setting: &mut Setting, registers: Registers) {
    setting.mode = Mode::from_bits(registers.get(Word::MODE));
    setting.index = if setting.mode.index_vgprs() { registers.get(Word::M0) as u16 } else { 0 };
}

/// The hot loop. Runs blocks from `first` on for as long as they are linked, and gives the step
/// that left them.
#[inline(never)]
pub fn run_steps(
    code: &CodeCache,
    first: Index,
    context: &mut Context,
    setting: &Setting,
    until: u64,
    observers: &Observers,
) -> (usize, Result<Flow, Violation>) {
    run_steps_with(code, first, context, setting, until, observers, |_, _, _| true)
}

/// The same for a wave whose steps an observer follows.
#[inline(never)]
fn run_followed_steps(
    code: &CodeCache,
    first: Index,
    context: &mut Context,
    setting: &Setting,
    until: u64,
    observers: &Observers,
    follower: Follower,
) -> (usize, Result<Flow, Violation>) {
    run_steps_by(code, first, context, setting, until, observers, follower)
}

/// What has a hand in running steps.
trait Escort {
    /// Is called before each. If it says no, the wave stops there with [`Flow::Next`].
    fn visit(&mut self, index: usize, step: &Step, context: &mut Context) -> bool;

    #[inline(always)]
    fn run_access(&mut self, access: &Access, context: &mut Context) -> Result<(), Violation> {
        access.run(context)
    }
}

impl<F: FnMut(usize, &Step, &mut Context) -> bool> Escort for F {
    #[inline(always)]
    fn visit(&mut self, index: usize, step: &Step, context: &mut Context) -> bool {
        self(index, step, context)
    }
}

impl Escort for Follower<'_> {
    #[inline(always)]
    fn visit(&mut self, _: usize, step: &Step, context: &mut Context) -> bool {
        context.pc = step.pc;
        if let Action::Alu(alu) = &step.action {
            self.tell_alu(context, alu);
            return true;
        }
        core::hint::cold_path();
        match &step.action {
            Action::Matrix(matrix) => self.tell(context, observe::Step::Matrix(matrix)),
            Action::Branch { condition, .. } if condition.words != [Word::ZERO; 2] => {
                self.tell(context, observe::Step::Branch(condition.words))
            }
            Action::Control(control) => {
                let words = control.words(context.registers);
                self.tell(context, observe::Step::Control(words))
            }
            _ => {}
        }
        true
    }

    #[inline(always)]
    fn run_access(&mut self, access: &Access, context: &mut Context) -> Result<(), Violation> {
        self.tell_and_run(context, access)
    }
}

/// The same as [`run_steps`], with a call before each step. If that says no, it stops there with [`Flow::Next`].
#[inline(always)]
pub fn run_steps_with(
    code: &CodeCache,
    first: Index,
    context: &mut Context,
    setting: &Setting,
    until: u64,
    observers: &Observers,
    visit: impl FnMut(usize, &Step, &mut Context) -> bool,
) -> (usize, Result<Flow, Violation>) {
    run_steps_by(code, first, context, setting, until, observers, visit)
}

#[inline(always)]
fn run_steps_by(
    code: &CodeCache,
    first: Index,
    context: &mut Context,
    setting: &Setting,
    until: u64,
    observers: &Observers,
    mut escort: impl Escort,
) -> (usize, Result<Flow, Violation>) {
    let registers = context.registers;
    let all = &*code.steps;
    let from = |index: Index| all.get(index as usize..).asserted().unwrap_or_default().iter();
    let mut steps = from(first);
    let flow = loop {
        let Some(step) = steps.next().asserted() else {
            break Err(Cause::InvalidInstruction.into());
        };
        if !escort.visit((all.len() - steps.len()).wrapping_sub(1), step, context) {
            break Ok(Flow::Next);
        }
        if let Action::Alu(alu) = &step.action {
            // SAFETY: the block was made in this setting, which comes from the file's own layout
            // and an available back end.
            unsafe { alu.run(registers) };
            continue;
        }
        // Without this hint, the most common step would also go through a jump table.
        core::hint::cold_path();
        match &step.action {
            Action::Access(access) => {
                context.pc = step.pc;
                if let Err(violation) = escort.run_access(access, context) {
                    break Err(violation);
                }
            }
            Action::Branch { condition, target, link, .. } => {
                if condition.holds(registers) {
                    if link.get() == 0 || context.elapsed >= until {
                        break Ok(Flow::Jump(*target));
                    }
                    context.elapsed += u64::from(step.retired);
                    steps = from(link.get());
                }
            }
            Action::Matrix(matrix) => matrix.run(registers),
            Action::Control(control) => {
                context.elapsed += u64::from(step.retired);
                let flow = control.run(context, setting);
                context.elapsed -= u64::from(step.retired);
                if !matches!(flow, Ok(Flow::Next)) {
                    break flow;
                }
            }
            Action::Observe(noted) => {
                context.pc = step.pc;
                steps = tell_observers(noted, steps.as_slice(), context, observers).iter();
                // A debugger takes the request before the next instruction, and records it.
                if context.debugging.is_none() && core::mem::take(&mut context.yields) {
                    break Ok(Flow::Sleep(step.pc.wrapping_add(WAIT_BYTES)));
                }
            }
            Action::NoteAccess => {
                context.pc = step.pc;
                if let Some(access) = access_ahead(steps.as_slice(), step.pc) {
                    note_access(context, access);
                }
            }
            Action::Pause { is_certain } => {
                if *is_certain || must_pause(steps.as_slice(), step.pc, context) {
                    break Ok(Flow::Pause);
                }
            }
            Action::Fault(violation) => break Err(*violation),
            Action::Hold(hold) => {
                if hold.stops(context) {
                    break Ok(Flow::Hold);
                }
            }
            Action::Alu(_) | Action::Header(_) => {}
        }
    };
    ((all.len() - steps.len()).wrapping_sub(1), flow)
}

/// Whether a debugger may want a stop before the instruction at `pc`, whose steps these are.
#[inline(never)]
fn must_pause(steps: &[Step], pc: u64, context: &mut Context) -> bool {
    context.yields
        || context.debugging.is_some_and(|it| it.interrupt.load(Relaxed))
        || any_access_ahead(steps, pc).is_some_and(|access| {
            access.polls && context.is_stuck() || watch_hit(context, access, 0).is_some()
        })
}

/// The access among the first steps that belong to the instruction at `pc`, if it has a footprint.
#[inline(always)]
fn access_ahead(steps: &[Step], pc: u64) -> Option<&Access> {
    any_access_ahead(steps, pc).filter(|access| access.has_footprint())
}

#[inline(always)]
pub fn any_access_ahead(steps: &[Step], pc: u64) -> Option<&Access> {
    let own = steps.iter().find(|step| !matches!(step.action, Action::Observe(_)) || step.pc != pc);
    own.filter(|step| step.pc == pc)?.access()
}

/// Tells all observers of the instruction at `context.pc`, which then share its footprint. `steps`
/// follow that of the first. Gives those that follow the last.
#[inline(never)]
fn tell_observers<'s>(
    first: &NotedBy,
    mut steps: &'s [Step],
    context: &mut Context,
    observers: &Observers,
) -> &'s [Step] {
    let pc = context.pc;
    let wave = &mut Wave { context, access: access_ahead(steps, pc) };
    let footprint = &mut Footprint::unknown();
    observers.tell_instruction(first, wave, footprint);
    while let [Step { action: Action::Observe(noted), pc: own, .. }, rest @ ..] = steps
        && *own == pc
    {
        observers.tell_instruction(noted, wave, footprint);
        steps = rest;
    }
    steps
}
