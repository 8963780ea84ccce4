//! A workgroup's turn under a debugger.
//!
//! A replay must run the waves in the same order, whatever is compiled and wherever it stops. So a
//! slice ends after an exact number of instructions. Compiled code runs until it might pass that, then
//! the interpreter's blocks, and then single instructions. Every stop is found in the same way, at a
//! wave that is about to run an instruction and has passed any hold before it.

use core::ops::ControlFlow::{self, Break, Continue};
use core::sync::atomic::Ordering::Relaxed;

use rocjitsu_isa::Dialect;
use rocjitsu_semantics::places::Setting;

use super::compile::MAX_SITES;
use super::decode::{CodeCache, Covered, MAX_INSTRUCTIONS, Revision};
use super::interpret::{Interpreter, Scene, Stop, WaveRunner, any_access_ahead, refresh};
use super::turns;
use crate::access::Access;
use crate::fault::Cause;
use crate::observe::watch_hit;
use crate::queues::shuffle::SHUFFLED_TURN_INSTRUCTIONS;
use crate::schedule::{
    Cursor, Detour, Detours, Ending, OpenTurn, Slice, Stepping, StopCause, Triggers, WaveIndex,
};
use crate::wave::{Context, MemoryUse, Polls, TurnOutcome, WaveRecord, has_wave};

/// The instructions of a slice, and those after which a turn begins no other. They are many, since
/// the end of a slice is slow.
const SLICE: u64 = 1 << 20;
/// The most that the interpreter runs past where it was asked to stop, and the most that compiled code does.
const BLOCK_MARGIN: u64 = 2 * MAX_INSTRUCTIONS as u64 + 1;
const REGION_MARGIN: u64 = MAX_SITES as u64 + 2 * BLOCK_MARGIN;

/// The order in which the stops at one instruction are reported. Each watchpoint adds its id.
mod rank {
    pub const BREAKPOINT: u64 = 1;
    pub const STEP: u64 = 2;
    pub const WATCHPOINT: u64 = 3;
}

/// Why a slice does not go on.
enum Halt {
    Wave(Stop),
    Report(StopCause),
    Detour(Detour),
}

pub struct DebuggedTurn<'t, 'c, 'vm, 'a, 'w> {
    pub runner: &'t mut dyn WaveRunner,
    pub code: &'t mut CodeCache<'w>,
    pub revision: Revision,
    pub context: &'t mut Context<'c, 'vm, 'a>,
    pub setting: &'t mut Setting,
    pub scene: &'t Scene<'c, 'a>,
    pub cursor: &'t mut Cursor,
    pub detours: Option<&'t mut Detours<'a>>,
    pub triggers: &'t Triggers<'a>,
    /// The runner may have waves suspended in compiled code.
    pub is_in_runner: bool,
    /// The instructions that it has run.
    pub instructions: u64,
}

impl<'c> DebuggedTurn<'_, 'c, '_, '_, '_> {
    /// Begins the workgroup's turn or goes on with it.
    pub fn run(&mut self) -> Ending {
        let mut turn = self.cursor.turn.take().unwrap_or_else(|| self.open());
        self.context.polls = turn.polls;
        let ending = loop {
            if let Break(ending) = self.run_slice(&mut turn) {
                break ending;
            }
        };
        self.leave_runner();
        if let Ending::Stop(..) = ending {
            self.cursor.turn = Some(OpenTurn { polls: self.context.polls, ..turn });
        }
        self.cursor.position = self.position();
        ending
    }

    fn position(&self) -> u64 {
        self.context.elapsed - self.cursor.origin
    }

    fn record(&self) -> Option<WaveRecord<'c>> {
        Some(self.context.debugging?.record)
    }

    fn open(&mut self) -> OpenTurn {
        let workgroup = self.scene.workgroup;
        if self.context.waves.count == 0 {
            workgroup.clear_waves();
            let count = workgroup.start(self.context.dispatch, workgroup.index, u32::MAX);
            turns::begin(count, self.code, self.context, self.scene);
        }
        let mut turn = OpenTurn {
            workgroup: workgroup.index,
            start: self.position(),
            live: self.context.waves.live,
            waiting: 0,
            polls: Polls::default(),
            slice: None,
        };
        let awaited = self.cursor.awaited.take().filter(|&it| self.can_run(it));
        turn.slice = awaited.map(|it| self.begin_slice(it.1, SLICE));
        turn
    }

    fn can_run(&self, (workgroup, wave): WaveIndex) -> bool {
        workgroup == self.context.workgroup && has_wave(self.context.waves.runnable(), wave)
    }

    fn begin_slice(&mut self, wave: u32, instructions: u64) -> Slice {
        self.context.waves.turn = wave + 1;
        let start = self.position();
        Slice { wave, start, end: start + instructions, has_waited: false }
    }

    fn next_slice(&mut self, turn: &mut OpenTurn) -> ControlFlow<TurnOutcome, Slice> {
        if self.context.waves.live == 0 {
            return Break(TurnOutcome::Finished);
        }
        let runnable = turns::let_waves_go(self.code, self.context, self.scene, &mut turn.waiting);
        if runnable & !turn.waiting == 0 {
            let is_same = self.context.waves.live == turn.live;
            return Break(if is_same { TurnOutcome::Waiting } else { TurnOutcome::Yielded });
        } else if self.position() - turn.start
            >= self.scene.mode.seed.map_or(SLICE, |_| SHUFFLED_TURN_INSTRUCTIONS)
        {
            return Break(TurnOutcome::Yielded);
        }
        let drawn = turns::choose_wave(&mut self.context.waves, runnable, &self.scene.mode);
        Continue(self.begin_slice(self.context.waves.turn % u32::BITS, drawn.unwrap_or(SLICE)))
    }

    fn run_slice(&mut self, turn: &mut OpenTurn) -> ControlFlow<Ending> {
        let mut slice = match turn.slice.take() {
            Some(slice) => slice,
            None => self.next_slice(turn).map_break(Ending::Turn)?,
        };
        let workgroup = self.scene.workgroup;
        let context = &mut *self.context;
        context.wave = slice.wave;
        context.registers = workgroup.registers(slice.wave);
        if let Some((debugging, record)) =
            context.debugging.as_mut().zip(workgroup.record(slice.wave))
        {
            debugging.record = record;
        }
        let (stop, next) = match self.run_wave(&mut slice) {
            Halt::Report(cause) => {
                turn.slice = Some(slice);
                return Break(Ending::Stop(cause, slice.wave));
            }
            Halt::Wave(Stop::Fault) => return Break(self.fault()),
            Halt::Wave(stop) => (stop, None),
            Halt::Detour(Detour::Sleep) => (Stop::Sleep, None),
            Halt::Detour(Detour::To(wave)) => (Stop::Pause, Some(wave)),
        };
        // Compiled code would pass the hold without looking again.
        if let Stop::Hold = stop {
            self.leave_runner();
        }
        self.cursor.has_lost_wave |= matches!(stop, Stop::End) && self.stepping().is_some();
        let instructions = self.position() - slice.start;
        let context = &mut *self.context;
        context.yields = false;
        // What earlier dispatches have shown must not count.
        context.waves.pace.phase.has_spun = false;
        let holds = context.waves.pace.holds();
        turns::end_quantum(
            self.code,
            context,
            workgroup,
            (stop, holds),
            instructions,
            &mut turn.waiting,
        );
        let Some((index, wave)) = next else { return Continue(()) };
        if index != turn.workgroup {
            self.cursor.awaited = next;
            return Break(Ending::Turn(TurnOutcome::Yielded));
        }
        turn.waiting &= !(1 << (wave % u32::BITS));
        turn.slice = Some(self.begin_slice(wave, SLICE));
        Continue(())
    }

    #[cold]
    fn fault(&mut self) -> Ending {
        let violation = self.context.violation;
        let pc = self.scene.workgroup.pc(self.context.wave);
        self.cursor.fault = Some((violation, Some(turns::blame(pc.get(), self.context))));
        // A jump is blamed for where it leads, but it has been made.
        if violation.cause == Cause::Jump {
            pc.set(violation.address);
        }
        Ending::Turn(TurnOutcome::Faulted)
    }

    /// What is asked of the running wave, if it is the one that is stepped.
    fn stepping(&self) -> Option<&Stepping> {
        let context = &self.context;
        let own = (context.debugging?.queue, context.workgroup, context.wave);
        let stepping = self.triggers.stepping.as_ref();
        stepping.filter(|it| (it.wave.queue, it.wave.workgroup, it.wave.wave) == own)
    }

    /// The detour that a replay takes next.
    fn upcoming(&self) -> Option<(u64, Detour)> {
        self.cursor.end.and(self.detours.as_ref())?.upcoming()
    }

    /// How many instructions the running wave can run before one needs a look.
    fn free_run(&self, slice: &Slice) -> u64 {
        let Cursor { wanted, has_lost_wave, limit, end, .. } = *self.cursor;
        let is_interrupted = self.context.debugging.is_some_and(|it| it.interrupt.load(Relaxed));
        if slice.has_waited || wanted.is_some() || has_lost_wave || is_interrupted {
            return 0;
        }
        let positions = [limit, end, self.upcoming().map(|it| it.0)];
        let nearest = positions.into_iter().flatten().fold(slice.end, u64::min);
        let unstepped = self.stepping().zip(self.record());
        let unstepped =
            unstepped.map_or(u64::MAX, |(it, own)| it.from.saturating_sub(own.executed()));
        nearest.saturating_sub(self.position()).min(unstepped)
    }

    fn enter_runner(&mut self) {
        if !core::mem::replace(&mut self.is_in_runner, true) {
            self.runner.begin_batch(self.revision, self.code, self.scene, self.context);
        }
    }

    fn leave_runner(&mut self) {
        if core::mem::take(&mut self.is_in_runner) {
            self.runner.end_batch(self.scene, self.context);
        }
    }

    /// Runs at least one block of the wave, and no more than `most` instructions.
    fn advance(&mut self, most: u64) -> Stop {
        let started = self.context.elapsed;
        let is_single = most <= BLOCK_MARGIN;
        self.code.is_single = is_single;
        self.code.holds = if is_single { MemoryUse::NONE } else { self.context.waves.pace.holds() };
        let (stop, pc) = if most > REGION_MARGIN {
            self.enter_runner();
            let until = started + most - REGION_MARGIN;
            self.runner.run_wave(self.code, self.context, self.setting, self.scene, until)
        } else {
            self.leave_runner();
            let until = started + most.saturating_sub(BLOCK_MARGIN);
            Interpreter.run_wave(self.code, self.context, self.setting, self.scene, until)
        };
        self.scene.workgroup.pc(self.context.wave).set(pc);
        let instructions = self.context.elapsed - started;
        debug_assert!(instructions <= most);
        self.instructions += instructions;
        self.record().inspect(|it| it.count(instructions));
        stop
    }

    fn run_wave(&mut self, slice: &mut Slice) -> Halt {
        while self.position() < slice.end {
            let mut most = self.free_run(slice);
            if most <= BLOCK_MARGIN {
                self.leave_runner();
                if !core::mem::replace(&mut slice.has_waited, true) && self.is_held() {
                    return Halt::Wave(Stop::Hold);
                } else if let Some(halt) = self.look() {
                    return halt;
                }
                most = 1;
            }
            let stop = self.advance(most);
            slice.has_waited = matches!(stop, Stop::Pause);
            if !matches!(stop, Stop::Quantum | Stop::Pause) {
                return Halt::Wave(stop);
            }
        }
        Halt::Wave(Stop::Quantum)
    }

    fn pc(&self) -> u64 {
        self.scene.workgroup.pc(self.context.wave).get()
    }

    /// Whether the running wave has to wait before its next instruction.
    fn is_held(&mut self) -> bool {
        let pc = self.pc();
        let context = &mut *self.context;
        let holds = context.waves.pace.holds();
        if holds == MemoryUse::NONE {
            return false;
        }
        refresh(self.setting, context.registers);
        let dialect = Dialect { target: context.topology.target, lanes: self.setting.lanes };
        let hold = context.memory.fetch(pc, dialect).ok().and_then(|instruction| {
            let instruction = instruction.with_vgpr_msbs(self.setting.mode.vgpr_msbs());
            Covered::default().hold(&instruction, self.setting, holds).ok()?
        });
        hold.is_some_and(|it| it.stops(context))
    }

    /// The access of the running wave's next instruction.
    fn access(&mut self) -> Option<Access> {
        let pc = self.pc();
        refresh(self.setting, self.context.registers);
        self.code.is_single = true;
        self.code.holds = MemoryUse::NONE;
        let first =
            self.code.block(pc, self.setting, &self.scene.mode, self.context.memory).ok()?;
        any_access_ahead(self.code.steps.get(first as usize..)?, pc).cloned()
    }

    /// What comes before the running wave's next instruction, if anything does.
    fn look(&mut self) -> Option<Halt> {
        let debugging = self.context.debugging?;
        let access = self.access();
        if access.as_ref().is_some_and(|it| it.polls) && self.context.is_stuck() {
            return Some(Halt::Wave(Stop::Quantum));
        } else if let Some(cause) = self.cause(debugging.record) {
            return Some(Halt::Report(cause));
        } else if let Some(detour) = self.detour() {
            self.context.elapsed += 1;
            return Some(Halt::Detour(detour));
        }
        let told = debugging.record.told();
        let hit =
            watch_hit(self.context, &access?, (told.get() + 1).saturating_sub(rank::WATCHPOINT))?;
        told.set(rank::WATCHPOINT + u64::from(hit.id));
        Some(Halt::Report(StopCause::Watchpoint(hit)))
    }

    /// The next reason to stop here, apart from watchpoints.
    fn cause(&mut self, record: WaveRecord) -> Option<StopCause> {
        let pc = self.pc();
        let position = self.position();
        let is_new = |rank: u64| record.told().replace(record.told().get().max(rank)) < rank;
        let is_step = |it: &Stepping| {
            record.executed() >= it.from
                && record.calls().len() <= it.depth as usize
                && !it.over.contains(&pc)
        };
        let interrupt = self.context.debugging?.interrupt;
        Some(if self.cursor.end.is_some_and(|end| position >= end) {
            StopCause::Present
        } else if interrupt.load(Relaxed) && interrupt.swap(false, Relaxed) {
            StopCause::Interrupt
        } else if core::mem::take(&mut self.cursor.has_lost_wave) {
            StopCause::WaveEnded
        } else if self.context.memory.has_breakpoint(pc) && is_new(rank::BREAKPOINT) {
            StopCause::Breakpoint
        } else if self.stepping().is_some_and(is_step) && is_new(rank::STEP) {
            StopCause::Step
        } else {
            self.cursor.limit.take_if(|limit| position >= *limit)?;
            is_new(rank::STEP);
            StopCause::Position
        })
    }

    /// The detour that is due, which this records.
    fn detour(&mut self) -> Option<Detour> {
        let position = self.position();
        if self.cursor.end.is_some() {
            let (_, detour) = self.upcoming().filter(|it| position >= it.0)?;
            self.detours.as_mut()?.advance();
            return Some(detour);
        }
        let own = (self.context.workgroup, self.context.wave);
        let wanted = self.cursor.wanted.take();
        let detour = match wanted.filter(|&it| it.0 != own.0 || it != own && self.can_run(it)) {
            Some(wave) => Detour::To(wave),
            None => self.context.yields.then_some(Detour::Sleep)?,
        };
        self.detours.iter_mut().for_each(|it| it.add(position, detour));
        Some(detour)
    }
}
