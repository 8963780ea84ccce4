//! When to compile, and how a wave passes between the interpreter and compiled traces.
//!
//! Each arrival at a step warms it. The last few before it is hot are profiled, and a trace is then
//! compiled for what was seen. Where its guess keeps failing, a second trace takes over from that
//! step with a wider guess, and then a third with none.

use rocjitsu_jit::{CodeMemory, Compiler, Entry, ExitPoint, Reason, Shortage};
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Asserted, Slots, Storage, room_for};

use super::calls::TraceContext;
use super::profile::StepProfile;
use super::translate::Path;
use crate::engine::decode::{CodeCache, Index};
use crate::engine::interpret::{run_steps, run_steps_with};
use crate::fault::{Cause, Violation};
use crate::observe::Observers;
use crate::wave::{Context, Flow};

/// Compiling an instruction costs about as much as interpreting it this many times.
const HOT: u8 = 250;
const WARM: u8 = HOT - 8;
/// Profiling goes on for this many blocks, to see those that the trace will take in.
const PROFILED_BLOCKS: u8 = 16;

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

pub struct Jit<'w> {
    compiler: Compiler<'w>,
    /// One for each step of the code with this generation.
    profiles: Slots<'w, StepProfile>,
    generation: u64,
    is_eager: bool,
    blocks_to_profile: u8,
    pub counts: JitCounts,
}

impl<'w> Jit<'w> {
    /// The storage for code of this many steps.
    pub const fn storage_bytes(steps: usize) -> usize {
        match room_for::<StepProfile>(steps) {
            Some(profiles) => Compiler::STORAGE_BYTES.saturating_add(profiles),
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
        let profiles = Slots::carve(&mut storage, steps)?;
        let compiler = Compiler::new(storage, memory).filter(|_| Compiler::is_available())?;
        Some(Self {
            compiler,
            profiles,
            generation: 0,
            is_eager,
            blocks_to_profile: 0,
            counts: JitCounts::default(),
        })
    }

    /// Does what [`run_steps`] does, with traces where there are any.
    #[inline(always)]
    pub fn run(
        &mut self,
        code: &CodeCache,
        mut index: Index,
        context: &mut Context,
        setting: &Setting,
        until: u64,
    ) -> (usize, Result<Flow, Violation>) {
        if (self.generation, self.profiles.len()) != (code.generation, code.steps.len()) {
            self.follow(code);
        }
        // The exit that led here, and its trace if that guessed wrong.
        let mut from = None;
        let mut failed = None;
        loop {
            let profile = self.profiles.get(index as usize).asserted().copied().unwrap_or_default();
            let known = if failed.is_some() {
                profile.fallback.filter(|&it| Some(it) != failed)
            } else {
                profile.trace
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
            let lds = context.lds;
            let regions = context.memory.cached();
            let registers = context.registers;
            let fuel = until.wrapping_sub(context.elapsed) as i64;
            let stop = Err(Cause::InvalidInstruction.into());
            let mut session =
                TraceContext { lds, regions, context, steps: &code.steps, setting, until, stop };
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
            index = step;
            from = Some(number);
            failed = (reason == Reason::Guess).then_some(exit.owner);
            match reason {
                Reason::Guess | Reason::Next => {}
                Reason::Stop => {
                    return run_steps(code, step, context, setting, until, &Observers::NONE);
                }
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

    /// Gives each step of the code a profile.
    #[inline(never)]
    fn follow(&mut self, code: &CodeCache) {
        if core::mem::replace(&mut self.generation, code.generation) != code.generation {
            self.compiler.clear();
            self.profiles.truncate(0);
        }
        (self.profiles.len()..code.steps.len())
            .for_each(|_| _ = self.profiles.push(StepProfile::default()).asserted());
    }

    #[inline(always)]
    fn interpret(
        &mut self,
        code: &CodeCache,
        index: Index,
        context: &mut Context,
        setting: &Setting,
        until: u64,
    ) -> (usize, Result<Flow, Violation>) {
        if self.blocks_to_profile == 0 {
            return run_steps(code, index, context, setting, until, &Observers::NONE);
        }
        self.blocks_to_profile -= 1;
        let profiles = &mut *self.profiles;
        run_steps_with(
            code,
            index,
            context,
            setting,
            until,
            &Observers::NONE,
            |index, step, context| {
                profiles
                    .get_mut(index)
                    .asserted()
                    .into_iter()
                    .for_each(|profile| profile.sample(step, context));
            },
        )
    }

    /// Counts an arrival at a step that has no trace, and makes one if it is time.
    #[inline(always)]
    fn warm(
        &mut self,
        code: &CodeCache,
        index: Index,
        context: &mut Context,
        setting: &Setting,
        has_failed: bool,
    ) -> Option<Entry> {
        let profile = self.profiles.get_mut(index as usize).asserted()?;
        profile.heat = profile.heat.saturating_add(1);
        if profile.heat >= WARM && !self.is_eager {
            self.blocks_to_profile = PROFILED_BLOCKS;
        }
        (profile.heat >= HOT || self.is_eager)
            .then(|| self.compile(code, index, context, setting, has_failed))?
    }

    #[inline(never)]
    fn compile(
        &mut self,
        code: &CodeCache,
        first: Index,
        context: &mut Context,
        setting: &Setting,
        has_failed: bool,
    ) -> Option<Entry> {
        let profile = self.profiles.get_mut(first as usize).asserted()?;
        profile.sample(code.steps.get(first as usize).asserted()?, context);
        profile.has_rare_values |= has_failed;
        let calls_first = has_failed && profile.fallback.is_some();
        let tries = core::mem::take(&mut profile.heat);
        let translate = |jit: &mut Self| {
            Path { code, profiles: &jit.profiles, setting, first, calls_first }
                .translate(&mut jit.compiler)
        };
        let (entry, is_cut) = match translate(self) {
            Err(Shortage::Code) => {
                self.counts.flushes += 1;
                self.compiler.clear();
                self.profiles.iter_mut().for_each(|it| (it.trace, it.fallback) = (None, None));
                translate(self).ok()?
            }
            result => result.ok()?,
        };
        self.blocks_to_profile = 0;
        self.counts.traces += 1;
        let profile = self.profiles.get_mut(first as usize).asserted()?;
        match has_failed {
            true => profile.fallback = Some(entry),
            // Running it shows what lies beyond the cut, so the next one will reach farther.
            false if is_cut && self.is_eager && tries < 2 => profile.heat = tries,
            false => profile.trace = Some(entry),
        }
        Some(entry)
    }
}
