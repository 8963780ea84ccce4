//! Giving a workgroup a turn, in which its waves take turns.

use rocjitsu_isa::Dialect;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::lanes_of;
use rocjitsu_semantics::{HostBackend, Mode};
use rocjitsu_slots::{Asserted, Storage};

use super::compile::{Jit, JitCounts, Store};
use super::decode::{Action, CodeCache, CodeCounts, Revision, Step};
use super::interpret::{Stop, refresh, run_steps};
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
pub const MIN_COMPILING_BYTES: usize = 24 << 20;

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

/// A worker's decoded and compiled code.
pub struct Executor<'w> {
    code: CodeCache<'w>,
    jit: Option<&'w mut Jit<'w>>,
    /// For the JIT, until there is one.
    spare: Storage<'w>,
    topology: Topology,
    pub backend: HostBackend,
    start: unsafe fn(&mut Workgroup, &Dispatch, bool) -> bool,
    /// The cache holds blocks of single instructions.
    is_stepping: bool,
    /// The moment at which the next turn is to find its kernel's code.
    pub revision: Revision,
    /// Why the last turn faulted.
    pub fault: Option<(Violation, Option<FaultSite>)>,
}

impl<'w> Executor<'w> {
    pub fn new(mut storage: Storage<'w>, topology: Topology, backend: HostBackend) -> Option<Self> {
        let steps = storage.len().saturating_sub(Jit::storage_bytes(0)) / size_of::<Step>();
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

    /// Whether it has the storage to compile, and does not do so yet.
    pub fn can_compile(&self) -> Result<(), Error> {
        match (&self.jit, self.spare.is_empty()) {
            (Some(_), _) => Err(Error::InvalidOptions),
            (None, true) => Err(Error::StorageTooSmall),
            (None, false) => Ok(()),
        }
    }

    pub fn compile_into(&mut self, store: &'w Store<'w>) -> Result<(), Error> {
        self.can_compile()?;
        let storage = core::mem::take(&mut self.spare);
        let jit = Jit::new(
            storage,
            self.code.capacity(),
            store,
            self.topology.target,
            self.backend.kind(),
        );
        self.jit = Some(jit.asserted().ok_or(Error::StorageTooSmall)?);
        Ok(())
    }

    pub fn jit_counts(&self) -> JitCounts {
        self.jit.as_ref().map(|jit| jit.counts()).unwrap_or_default()
    }

    /// Says that the regions of memory which it has seen may have been unmapped.
    pub fn forget_memory(&mut self) {
        self.jit.as_mut().into_iter().for_each(|jit| jit.forget_memory());
    }

    /// Says that no turn will follow for a while.
    pub fn rest(&mut self) {
        self.jit.as_mut().into_iter().for_each(|jit| jit.rest());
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
        let compiles = self.jit.is_some() && mode.may_compile();
        let jit = self.jit.as_mut().filter(|_| compiles);
        let has_launch =
            jit.is_some_and(|jit| jit.begin_turn(self.revision, turn.dispatch, turn.memory));
        // SAFETY: a `HostBackend` chose the function.
        let lack_ids = is_new && unsafe { (self.start)(workgroup, turn.dispatch, has_launch) };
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
        if let Some(jit) = self.jit.as_mut().filter(|_| compiles) {
            jit.meet(workgroup, &context, &self.code, lack_ids);
        }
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
            let pc = workgroup.pc(wave).get();
            let (stop, pc) = match self.jit.as_mut().filter(|_| compiles) {
                Some(jit) => jit.run_wave(
                    &mut self.code,
                    &mut context,
                    &mut setting,
                    (&mode, &observers),
                    pc,
                    until,
                ),
                None => self.interpret(&mut context, &mut setting, &mode, &observers, pc, until),
            };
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
        self.jit.as_mut().into_iter().for_each(|jit| jit.end_turn());
        let instructions = context.elapsed - turn.elapsed;
        workgroup.waves = context.waves;
        (outcome, instructions)
    }

    /// Runs a wave until it stops, or branches once `context.elapsed` has reached `until`.
    #[inline(always)]
    fn interpret(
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
            if let Some(Action::Branch { link, .. }) = step.map(|step| &step.action)
                && generation == self.code.generation
                && !setting.mode.index_vgprs()
            {
                link.set(first);
            }
            let (index, flow) = run_steps(&self.code, first, context, setting, until, observers);
            if let Some(step) = self.code.steps.get(index).asserted() {
                from = step.pc;
                context.elapsed += u64::from(step.retired);
            }
            match flow {
                Ok(Flow::Jump(_)) => branch = Some(index),
                Ok(Flow::Refetch(_)) => self.code.check(context.memory),
                _ => {}
            }
            pc = match Stop::after(flow, from) {
                Ok(pc) => pc,
                Err(stop) => return stop,
            };
            if context.elapsed >= until {
                return (Stop::Quantum, pc);
            }
        }
    }
}

rocjitsu_semantics::per_backend! {
    /// Launches the waves. Short kernels are all launch, and it gains from wide stores.
    fn start[][](_lanes, workgroup: &mut Workgroup, dispatch: &Dispatch, may_lack_ids: bool) -> bool {
        workgroup.start(dispatch, may_lack_ids)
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
