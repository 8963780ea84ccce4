//! Giving a workgroup a turn, in which its waves take turns.

use rocjitsu_isa::Dialect;
use rocjitsu_jit::{CodeMemory, Compiler};
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, Word, lanes_of};
use rocjitsu_semantics::{BackendKind, HostBackend, Mode};
use rocjitsu_slots::{Asserted, Storage};

use super::compile::{Jit, JitCounts};
use super::decode::{Action, CodeCache, CodeCounts, Revision, Step};
use super::interpret::run_steps;
use super::pacing;
use crate::error::Error;
use crate::fault::{FaultSite, Violation};
use crate::hash::mix;
use crate::host::Host;
use crate::memory::MemoryView;
use crate::observe::{Milestone, Observers, RunMode};
use crate::queues::{Dispatch, shuffle};
use crate::topology::Topology;
use crate::wave::{Context, Flow, MemoryUse, OutOfBounds, Polls, TurnOutcome, WaveSync, Workgroup};

/// The instructions after which a wave lets the next of its workgroup run.
const QUANTUM: u64 = 4096;
/// The same for a wave that was spinning, which is enough to tell whether it still is.
const SPINNING_QUANTUM: u64 = 256;

/// With less storage than this, all of it is for decoded code.
pub const MIN_COMPILING_BYTES: usize = 3 << 20;

/// What a workgroup's turn has to work with.
pub struct Turn<'t, 'vm, 'a> {
    pub dispatch: &'t Dispatch,
    pub memory: &'t mut MemoryView<'vm, 'a>,
    pub host: &'t Host<'t>,
    pub wave_sync: &'t WaveSync,
    pub mode: &'t RunMode<'t>,
    /// The instructions that the VM has executed.
    pub elapsed: u64,
    /// The turn ends at the first branch or barrier after this many instructions.
    pub limit: u64,
}

/// Why a wave stopped running, at the program counter that goes with it.
enum Stop {
    End,
    Barrier,
    Sleep,
    Hold,
    Quantum,
    Fault(Violation),
}

/// A worker's decoded and compiled code.
pub struct Executor<'w> {
    code: CodeCache<'w>,
    jit: Option<Jit<'w>>,
    /// For the JIT, until there is one.
    spare: Storage<'w>,
    topology: Topology,
    backend: HostBackend,
    start: unsafe fn(&mut Workgroup, &Dispatch),
    /// The cache holds blocks of single instructions.
    is_stepping: bool,
    /// The moment at which the next turn is to find its kernel's code.
    pub revision: Revision,
    /// Why the last turn faulted.
    pub fault: Option<(Violation, Option<FaultSite>)>,
}

impl<'w> Executor<'w> {
    pub fn new(mut storage: Storage<'w>, topology: Topology, backend: HostBackend) -> Option<Self> {
        let steps = storage.len().saturating_sub(Compiler::STORAGE_BYTES) / size_of::<Step>();
        let for_jit =
            if storage.len() < MIN_COMPILING_BYTES { 0 } else { Jit::storage_bytes(steps) };
        let spare = storage.split_off_mut(storage.len().checked_sub(for_jit)?..)?;
        let code = CodeCache::new(storage, topology.target)?;
        Some(Self {
            code,
            jit: None,
            spare,
            topology,
            backend,
            start: start(backend),
            is_stepping: false,
            revision: Revision::default(),
            fault: None,
        })
    }

    /// # Safety
    /// As for [`crate::Worker::compile_into`].
    pub unsafe fn compile_into(
        &mut self,
        memory: CodeMemory<'w>,
        is_eager: bool,
    ) -> Result<(), Error> {
        if self.backend.kind() != BackendKind::Avx512 || !Compiler::is_available() {
            return Err(Error::UnsupportedBackend);
        } else if self.jit.is_some() || memory.writable.len() > CodeMemory::MAX_BYTES {
            return Err(Error::InvalidOptions);
        } else if self.spare.is_empty() || memory.writable.len() < CodeMemory::MIN_BYTES {
            return Err(Error::StorageTooSmall);
        }
        let jit =
            Jit::new(core::mem::take(&mut self.spare), self.code.capacity(), memory, is_eager);
        self.jit = Some(jit.ok_or(Error::StorageTooSmall)?);
        // Linked branches would pass the JIT by.
        self.code.clear();
        Ok(())
    }

    pub fn jit_counts(&self) -> JitCounts {
        self.jit.as_ref().map(|jit| jit.counts).unwrap_or_default()
    }

    pub fn code_counts(&self) -> CodeCounts {
        self.code.counts
    }

    pub fn forget_code(&mut self) {
        self.code.clear();
    }

    /// Gives a workgroup a turn. Also tells how many instructions that took.
    pub fn run(&mut self, workgroup: &mut Workgroup, turn: Turn) -> (TurnOutcome, u64) {
        // Kernels with many barriers spend their time here, so the plain case has code of its own.
        match turn.mode.is_plain() {
            true => self.run_in_mode(workgroup, Turn { mode: &RunMode::default(), ..turn }),
            false => self.run_in_mode(workgroup, turn),
        }
    }

    #[inline(always)]
    fn run_in_mode(&mut self, workgroup: &mut Workgroup, turn: Turn) -> (TurnOutcome, u64) {
        let mode = *turn.mode;
        let is_new = workgroup.waves.count == 0;
        if core::mem::replace(&mut self.is_stepping, mode.only_wave.is_some()) != self.is_stepping {
            self.code.clear();
        }
        self.code.enter(turn.dispatch.entry, self.revision, turn.memory);
        if is_new {
            // SAFETY: a `HostBackend` chose the function.
            unsafe { (self.start)(workgroup, turn.dispatch) };
        }
        turn.memory.set_scratch(workgroup.scratch());
        let layout = *workgroup.layout();
        let topology = self.topology;
        let mut setting = Setting {
            features: topology.target.features(),
            backend: self.backend,
            mode: Mode::new(),
            index: 0,
            lanes: layout.lanes as u8,
            first_agpr: layout.vgprs,
            registers: layout.registers,
        };
        // SAFETY: a VM's observers only change while no dispatch runs, and this is the workgroup's turn.
        let observers = unsafe { Observers::new(mode.observers, workgroup) };
        let mut context = Context {
            registers: workgroup.registers(0),
            memory: turn.memory,
            lds: workgroup.lds(),
            scratch_bytes: layout.scratch_bytes,
            host: turn.host,
            wave_sync: turn.wave_sync,
            elapsed: turn.elapsed,
            wave: 0,
            waves: workgroup.waves,
            topology: &topology,
            cu: workgroup.cu,
            polls: Polls::default(),
            dispatch: turn.dispatch,
            workgroup: workgroup.index,
            pc: 0,
            lane: None,
            bounds_listener: if mode.observers.is_empty() { None } else { Some(&observers) },
            witnessed: 0,
            last_poll: None,
        };
        let is_paced = layout.waves > 1 && mode.seed.is_none();
        if mode.only_wave.is_some() {
            context.waves.pace.held = 0;
        }
        // Most kernels with no LDS have no barrier either, and their short workgroups are spared this.
        if is_new && is_paced && layout.lds_bytes != 0 {
            pacing::begin_phase(&mut self.code, workgroup, &mut context);
        }
        if is_new {
            context.waves.draws = mode.seed.map_or(0, |seed| mix(seed, workgroup.index));
            if workgroup.index == 0 {
                observers.tell(Milestone::DispatchStarted, &mut context);
            }
            observers.tell(Milestone::WorkgroupStarted, &mut context);
        }
        let deadline = turn.elapsed + turn.limit;
        let live = context.waves.live;
        let mut waiting = 0;
        let outcome = loop {
            if context.waves.live == 0 {
                break TurnOutcome::Finished;
            }
            if context.waves.open_barrier() {
                observers.tell(Milestone::BarrierOpened, &mut context);
                waiting = if context.polls.is_spinning() { !0 } else { 0 };
                if is_paced {
                    pacing::begin_phase(&mut self.code, workgroup, &mut context);
                }
            }
            if context.waves.pace.held != 0 && context.waves.runnable() == 0 {
                pacing::release(&mut self.code, workgroup, &mut context);
            }
            let waves = &mut context.waves;
            let runnable = waves.runnable() & mode.only_wave.map_or(!0, |it| 1 << (it % 32));
            if runnable & !waiting == 0 {
                // Others may have been waiting for a wave that has ended, so the host must not sleep.
                break if waves.live == live { TurnOutcome::Waiting } else { TurnOutcome::Yielded };
            }
            if context.elapsed >= deadline {
                break TurnOutcome::Yielded;
            }
            let mut drawn = None;
            if mode.seed.is_some() {
                let (skipped, length) = shuffle::draw(&mut waves.draws);
                let chosen = lanes_of(runnable.into())
                    .nth((skipped % runnable.count_ones().max(1)) as usize);
                waves.turn = chosen.unwrap_or(0) as u32;
                drawn = Some(length);
            }
            let wave =
                (waves.turn + runnable.rotate_right(waves.turn).trailing_zeros()) % u32::BITS;
            let usual = if waves.spinning >> wave & 1 != 0 { SPINNING_QUANTUM } else { QUANTUM };
            let holds = if mode.only_wave.is_some() { MemoryUse::NONE } else { waves.pace.holds() };
            self.code.holds = holds;
            waves.turn = wave + 1;
            context.wave = wave;
            context.registers = workgroup.registers(wave);
            let started = context.elapsed;
            let until = deadline.min(started + drawn.unwrap_or(usual));
            let (stop, pc) = self.run_wave(
                &mut context,
                &mut setting,
                &mode,
                &observers,
                workgroup.pc(wave).get(),
                until,
            );
            workgroup.pc(wave).set(pc);
            if mode.loop_round != 0 {
                remember(workgroup, &mut context, mode.loop_round);
            }
            let is_spinning =
                matches!(stop, Stop::Quantum) && core::mem::take(&mut context.polls).is_spinning();
            context.waves.spinning &= !(1 << wave);
            context.waves.spinning |= u32::from(is_spinning) << wave;
            if holds != MemoryUse::NONE {
                let slept = if let Stop::Sleep = stop { pacing::SLEEP_INSTRUCTIONS } else { 0 };
                context.waves.pace.held |= u32::from(matches!(stop, Stop::Hold)) << wave;
                let instructions = context.elapsed - started + slept;
                pacing::count_turn(&mut self.code, workgroup, &mut context, instructions);
            }
            match stop {
                Stop::End => context.waves.live &= !(1 << wave),
                Stop::Barrier => context.waves.at_barrier |= 1 << wave,
                Stop::Sleep => waiting |= 1 << wave,
                Stop::Quantum if is_spinning => waiting |= 1 << wave,
                Stop::Quantum | Stop::Hold => waiting &= !(1 << wave),
                Stop::Fault(violation) => {
                    context.pc = pc;
                    context.lane = violation.lane;
                    context.report_out_of_bounds(
                        OutOfBounds::Fault(violation.cause),
                        violation.address,
                    );
                    let dialect = Dialect { target: topology.target, lanes: setting.lanes };
                    let site = FaultSite {
                        pc,
                        instruction: context.memory.fetch(pc, dialect).ok(),
                        workgroup: turn.dispatch.workgroup_id(workgroup.index),
                        wave,
                        lane: violation.lane.map(u32::from),
                    };
                    self.fault = Some((violation, Some(site)));
                    break TurnOutcome::Faulted;
                }
            }
        };
        let instructions = context.elapsed - turn.elapsed;
        workgroup.waves = context.waves;
        (outcome, instructions)
    }

    /// Runs a wave until it stops, or branches once `context.elapsed` has reached `until`.
    #[inline(always)]
    fn run_wave(
        &mut self,
        context: &mut Context,
        setting: &mut Setting,
        mode: &RunMode,
        observers: &Observers,
        mut pc: u64,
        until: u64,
    ) -> (Stop, u64) {
        // The instruction that led here, and its step if it is a branch that can be linked.
        let mut from = pc;
        let mut branch = None;
        loop {
            refresh(setting, context.registers);
            let generation = self.code.generation;
            let first = match self.code.block(pc, setting, mode, context.memory) {
                Ok(first) => first,
                Err(violation) => return (Stop::Fault(violation), from),
            };
            let step = branch.take().and_then(|index: usize| self.code.steps.get(index));
            let may_chain = !setting.mode.index_vgprs();
            let (index, flow) = match &mut self.jit {
                Some(jit) if may_chain && mode.is_plain() => {
                    jit.run(&self.code, first, context, setting, until)
                }
                _ => {
                    if let Some(Action::Branch { link, .. }) = step.map(|step| &step.action)
                        && generation == self.code.generation
                        && may_chain
                    {
                        link.set(first);
                    }
                    run_steps(&self.code, first, context, setting, until, observers)
                }
            };
            if let Some(step) = self.code.steps.get(index).asserted() {
                from = step.pc;
                context.elapsed += u64::from(step.retired);
            }
            (pc, branch) = match flow {
                Ok(Flow::Jump(pc)) => (pc, Some(index)),
                Ok(Flow::Refetch(pc)) => {
                    self.code.check(context.memory);
                    (pc, None)
                }
                Ok(Flow::Barrier(pc)) => return (Stop::Barrier, pc),
                Ok(Flow::Sleep(pc)) => return (Stop::Sleep, pc),
                Ok(Flow::Hold) => return (Stop::Hold, from),
                Ok(Flow::End | Flow::Next) => return (Stop::End, from),
                Err(violation) => return (Stop::Fault(violation), from),
            };
            if context.elapsed >= until {
                return (Stop::Quantum, pc);
            }
        }
    }
}

rocjitsu_semantics::per_backend! {
    /// Launches the waves. Short kernels are all launch, and it gains from wide stores.
    fn start[][](_lanes, workgroup: &mut Workgroup, dispatch: &Dispatch) -> () {
        workgroup.start(dispatch)
    }
}

/// Adds the state that a wave's turn has ended in to its history.
#[cold]
fn remember(workgroup: &Workgroup, context: &mut Context, round: u64) {
    let cell = workgroup.history(context.wave, round);
    let mut history = cell.get();
    history
        .record(mix(workgroup.fingerprint(context.wave), core::mem::take(&mut context.witnessed)));
    history.last_poll = context.last_poll.take().or(history.last_poll);
    cell.set(history);
}

/// Brings the parts of a setting that a wave can change up to date.
#[inline(always)]
fn refresh(setting: &mut Setting, registers: Registers) {
    setting.mode = Mode::from_bits(registers.get(Word::MODE));
    setting.index = if setting.mode.index_vgprs() { registers.get(Word::M0) as u16 } else { 0 };
}
