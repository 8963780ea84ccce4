//! When to compile, and how a wave passes between the interpreter and compiled traces.
//!
//! Each arrival at a step warms it. The last few before it is hot are surveyed, and a trace is then
//! compiled for what was seen. Where its guess keeps failing, a second trace takes over from that
//! step with a wider guess, and then a third with none.

mod translate;

use core::ffi::c_void;
use rocjitsu_slots::Asserted;

use rocjitsu_jit::{CodeMemory, Compiler, Entry, ExitPoint, Reason, Shortage};
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Slots, Storage, room_for};

use super::access::Pattern;
use super::code::Code;
use super::step::{Action, Index, Step};
use super::{Context, Flow, run_steps};
use crate::fault::{Cause, Violation};
use crate::memory::Region;
use translate::Path;

/// Compiling an instruction costs about as much as interpreting it this many times.
const HOT: u8 = 250;
const WARM: u8 = HOT - 8;
/// A survey goes on for this many blocks, to see those that the trace will take in.
const SURVEYED_BLOCKS: u8 = 16;

/// What runs a worker's waves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// The interpreter, and the compiler for code that has run a few hundred times.
    #[default]
    Auto,
    /// The interpreter alone.
    Interpreter,
    /// The compiler, from the first instruction.
    Jit,
}

/// What a worker's JIT has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JitCounts {
    /// The traces that it has compiled.
    pub traces: u64,
    /// How often it has emptied its memory because that was full.
    pub flushes: u64,
}

/// What is known of a step.
#[derive(Clone, Copy, Default)]
struct Record {
    /// The trace that starts here, and the one for when a guess about the step fails.
    trace: Option<Entry>,
    fallback: Option<Entry>,
    heat: u8,
    is_surveyed: bool,
    has_partial_exec: bool,
    has_rare_values: bool,
    /// How much more often a branch was taken than not.
    bias: i8,
    pattern: Pattern,
}

impl Record {
    /// Notes how a step is about to run.
    fn survey(&mut self, step: &Step, context: &mut Context) {
        let registers = context.registers;
        self.is_surveyed = true;
        self.has_partial_exec |= registers.exec() != registers.all_lanes();
        match &step.action {
            Action::Branch { condition, .. } => {
                self.bias =
                    self.bias.saturating_add(if condition.holds(registers) { 1 } else { -1 });
            }
            Action::Access(access) if access.is_simple() => {
                self.pattern = self.pattern.or(access.pattern(context));
            }
            _ => {}
        }
    }
}

/// What traces read, and what the steps that they call need.
pub struct Session<'s, 'c, 'vm, 'a> {
    pub lds: Region,
    /// The regions that hints choose from.
    pub regions: *const Region,
    context: &'s mut Context<'c, 'vm, 'a>,
    steps: &'s [Step],
    setting: &'s Setting,
    /// The count of instructions at which the fuel is gone.
    until: u64,
    /// Why a step has stopped the wave.
    stop: Result<Flow, Violation>,
}

/// Interprets a step, and tells whether it has stopped the wave instead of going on to the next.
unsafe extern "C" fn run_step(session: *mut c_void, step: u32, fuel: i64) -> u32 {
    // SAFETY: traces pass on the session that they were given.
    let session = unsafe { &mut *session.cast::<Session>() };
    let (Some(step), context) =
        (session.steps.get(step as usize).asserted(), &mut *session.context)
    else {
        return 1;
    };
    let result = match &step.action {
        Action::Alu(alu) => {
            // SAFETY: the trace was made for this setting, as the block was.
            unsafe { alu.run(context.registers) };
            Ok(())
        }
        Action::Matrix(matrix) => {
            matrix.run(context.registers);
            Ok(())
        }
        Action::Access(access) => {
            context.pc = step.pc;
            access.run(context)
        }
        Action::Control(control) => {
            context.elapsed =
                session.until.wrapping_sub(fuel as u64).wrapping_add(step.retired.into());
            control.run(context, session.setting).map(drop)
        }
        Action::Hold(hold) if hold.stops(context) => {
            session.stop = Ok(Flow::Hold);
            return 1;
        }
        _ => Ok(()),
    };
    result.map_err(|violation| session.stop = Err(violation)).is_err().into()
}

pub struct Jit<'w> {
    compiler: Compiler<'w>,
    /// One for each step of the code with this generation.
    records: Slots<'w, Record>,
    generation: u64,
    is_eager: bool,
    blocks_to_survey: u8,
    pub counts: JitCounts,
}

impl<'w> Jit<'w> {
    /// The storage for code of this many steps.
    pub const fn storage_bytes(steps: usize) -> usize {
        match room_for::<Record>(steps) {
            Some(records) => Compiler::STORAGE_BYTES.saturating_add(records),
            None => usize::MAX,
        }
    }

    /// The compiler has to be available.
    pub fn new(
        mut storage: Storage<'w>,
        steps: usize,
        memory: CodeMemory<'w>,
        is_eager: bool,
    ) -> Option<Self> {
        let records = Slots::carve(&mut storage, steps)?;
        let compiler = Compiler::new(storage, memory).filter(|_| Compiler::is_available())?;
        Some(Self {
            compiler,
            records,
            generation: 0,
            is_eager,
            blocks_to_survey: 0,
            counts: JitCounts::default(),
        })
    }

    /// Does what [`run_steps`] does, with traces where there are any.
    #[inline(always)]
    pub fn run(
        &mut self,
        code: &Code,
        mut index: Index,
        context: &mut Context,
        setting: &Setting,
        until: u64,
    ) -> (usize, Result<Flow, Violation>) {
        if (self.generation, self.records.len()) != (code.generation, code.steps.len()) {
            self.follow(code);
        }
        // The exit that led here, and its trace if that guessed wrong.
        let (mut from, mut failed) = (None, None);
        loop {
            let record = self.records.get(index as usize).asserted().copied().unwrap_or_default();
            let known = if failed.is_some() {
                record.fallback.filter(|&it| Some(it) != failed)
            } else {
                record.trace
            };
            let entry = match known {
                Some(entry) => {
                    from.into_iter().for_each(|exit| self.compiler.link(exit, entry));
                    entry
                }
                None => match self.warm(code, index, context, setting, failed.is_some()) {
                    Some(entry) => entry,
                    None => return self.interpret(code, index, context, setting, until),
                },
            };
            let (lds, regions) = (context.lds, context.memory.cached());
            let (registers, fuel) = (context.registers, until.wrapping_sub(context.elapsed) as i64);
            let stop = Err(Cause::InvalidInstruction.into());
            let mut session =
                Session { lds, regions, context, steps: &code.steps, setting, until, stop };
            // SAFETY: `new` checked the CPU and its caller the memory. The trace is of this code's
            // generation and, like those that it is linked to, of a block in this setting. Its
            // accesses are guarded by the session's regions, which are mapped.
            let (number, fuel) =
                unsafe { self.compiler.run(entry, registers, (&raw mut session).cast(), fuel) };
            let stop = session.stop;
            context.elapsed = until.wrapping_sub(fuel as u64);
            let Some(exit) = self.compiler.exit(number).asserted() else {
                return (index as usize, stop);
            };
            let ExitPoint { step, reason, .. } = exit.point;
            (index, from, failed) =
                (step, Some(number), (reason == Reason::Guess).then_some(exit.owner));
            match reason {
                Reason::Guess | Reason::Next => {}
                Reason::Stop => return run_steps(code, step, context, setting, until),
                Reason::Failure => return (step as usize, stop),
                Reason::Jump(pc) => match code.find(pc, setting).filter(|_| fuel > 0) {
                    Some(first) => index = first,
                    None => {
                        // The caller counts the branch's block.
                        let retired =
                            code.steps.get(step as usize).asserted().map_or(0, |it| it.retired);
                        context.elapsed -= u64::from(retired);
                        return (step as usize, Ok(Flow::Jump(pc)));
                    }
                },
            }
        }
    }

    /// Gives each step of the code a record.
    #[inline(never)]
    fn follow(&mut self, code: &Code) {
        if core::mem::replace(&mut self.generation, code.generation) != code.generation {
            self.compiler.clear();
            self.records.truncate(0);
        }
        (self.records.len()..code.steps.len())
            .for_each(|_| _ = self.records.push(Record::default()).asserted());
    }

    #[inline(always)]
    fn interpret(
        &mut self,
        code: &Code,
        index: Index,
        context: &mut Context,
        setting: &Setting,
        until: u64,
    ) -> (usize, Result<Flow, Violation>) {
        if self.blocks_to_survey == 0 {
            return run_steps(code, index, context, setting, until);
        }
        self.blocks_to_survey -= 1;
        let records = &mut *self.records;
        super::run_watched_steps(code, index, context, setting, until, |index, step, context| {
            records
                .get_mut(index)
                .asserted()
                .into_iter()
                .for_each(|record| record.survey(step, context));
        })
    }

    /// Counts an arrival at a step that has no trace, and makes one if it is time.
    #[inline(always)]
    fn warm(
        &mut self,
        code: &Code,
        index: Index,
        context: &mut Context,
        setting: &Setting,
        has_failed: bool,
    ) -> Option<Entry> {
        let record = self.records.get_mut(index as usize).asserted()?;
        record.heat = record.heat.saturating_add(1);
        if record.heat >= WARM && !self.is_eager {
            self.blocks_to_survey = SURVEYED_BLOCKS;
        }
        (record.heat >= HOT || self.is_eager)
            .then(|| self.compile(code, index, context, setting, has_failed))?
    }

    #[inline(never)]
    fn compile(
        &mut self,
        code: &Code,
        first: Index,
        context: &mut Context,
        setting: &Setting,
        has_failed: bool,
    ) -> Option<Entry> {
        let record = self.records.get_mut(first as usize).asserted()?;
        record.survey(code.steps.get(first as usize).asserted()?, context);
        record.has_rare_values |= has_failed;
        let (calls_first, tries) =
            (has_failed && record.fallback.is_some(), core::mem::take(&mut record.heat));
        let translate = |jit: &mut Self| {
            Path { code, records: &jit.records, setting, first, calls_first }
                .translate(&mut jit.compiler)
        };
        let (entry, is_cut) = match translate(self) {
            Err(Shortage::Code) => {
                self.counts.flushes += 1;
                self.compiler.clear();
                self.records.iter_mut().for_each(|it| (it.trace, it.fallback) = (None, None));
                translate(self).ok()?
            }
            result => result.ok()?,
        };
        (self.blocks_to_survey, self.counts.traces) = (0, self.counts.traces + 1);
        let record = self.records.get_mut(first as usize).asserted()?;
        match has_failed {
            true => record.fallback = Some(entry),
            // Running it shows what lies beyond the cut, so the next one will reach farther.
            false if is_cut && self.is_eager && tries < 2 => record.heat = tries,
            false => record.trace = Some(entry),
        }
        Some(entry)
    }
}
