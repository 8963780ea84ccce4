//! Giving the workgroups of a batch their turns.

use core::ops::RangeInclusive;
use core::sync::atomic::AtomicBool;

use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::{HostBackend, Mode, Numerics};
use rocjitsu_slots::{Asserted, Storage};

use super::compile::{Jit, JitCounts, Store};
use super::debugged::DebuggedTurn;
use super::decode::{CodeCache, CodeCounts, Revision, Step};
use super::interpret::{Interpreter, Scene, WaveRunner};
use super::turns;
use crate::error::Error;
use crate::fault::{Cause, FaultSite, Violation};
use crate::host::Host;
use crate::id::QueueId;
use crate::memory::MemoryView;
use crate::observe::{Observers, RunMode};
use crate::queues::Dispatch;
use crate::schedule::{Batch, Cursor, Detours, Ending, Triggers};
use crate::topology::Topology;
use crate::wave::{Context, Debugging, Polls, TurnOutcome, WaveSync, Workgroup};

/// What a workgroup's turn has to work with.
pub struct Turn<'t, 'vm, 'a> {
    pub dispatch: &'t Dispatch,
    pub memory: &'t mut MemoryView<'vm, 'a>,
    pub host: &'t Host<'t>,
    pub wave_sync: &'t WaveSync,
    pub mode: &'t RunMode<'t>,
    /// The instructions that the VM has executed.
    pub elapsed: u64,
    /// What is left of the instructions that the worker may run.
    pub budget: &'t mut u64,
    /// A turn ends at the first branch or barrier after as many instructions, within these limits.
    pub limits: RangeInclusive<u64>,
}

impl<'t, 'vm, 'a> Turn<'t, 'vm, 'a> {
    /// The context of a workgroup's waves, and the budget.
    #[inline(always)]
    fn context<'c>(
        self,
        workgroup: &'c Workgroup,
        topology: &'c Topology,
        mode: &RunMode,
        observers: &'c Observers,
    ) -> (Context<'c, 'vm, 'a>, &'t mut u64)
    where
        't: 'c,
    {
        let context = Context {
            registers: workgroup.registers(0),
            memory: self.memory,
            lds: workgroup.lds(),
            scratch_bytes: workgroup.layout().scratch_bytes,
            host: self.host,
            wave_sync: self.wave_sync,
            elapsed: self.elapsed,
            wave: 0,
            waves: workgroup.waves,
            named: &workgroup.named,
            cluster: &workgroup.cluster,
            topology,
            cu: workgroup.cu,
            polls: Polls::default(),
            dispatch: self.dispatch,
            workgroup: workgroup.index,
            pc: 0,
            lane: None,
            violation: Cause::InvalidInstruction.into(),
            listener: if mode.observers.is_empty() { None } else { Some(observers) },
            debugging: None,
            yields: false,
            witnessed: 0,
            last_poll: None,
        };
        (context, self.budget)
    }
}

/// What else it has under a debugger.
pub struct DebugTurn<'t, 'a> {
    pub queue: QueueId,
    pub cursor: &'t mut Cursor,
    pub detours: Option<&'t mut Detours<'a>>,
    pub triggers: &'t Triggers<'a>,
    pub interrupt: &'t AtomicBool,
}

/// A worker's decoded and compiled code.
pub struct Executor<'w> {
    code: CodeCache<'w>,
    jit: Option<&'w mut Jit<'w>>,
    /// For the JIT, until there is one.
    spare: Storage<'w>,
    topology: Topology,
    pub backend: HostBackend,
    numerics: Numerics,
    start: unsafe fn(&Workgroup, &Dispatch, u64) -> u32,
    /// The moment at which the next turn is to find its kernel's code.
    pub revision: Revision,
    /// Why the last turn faulted.
    pub fault: Option<(Violation, Option<FaultSite>)>,
}

impl<'w> Executor<'w> {
    /// Unless it `can_compile`, all of its storage is for decoded code.
    pub fn new(
        mut storage: Storage<'w>,
        can_compile: bool,
        topology: Topology,
        backend: HostBackend,
        numerics: Numerics,
    ) -> Option<Self> {
        let steps = storage.len().saturating_sub(Jit::storage_bytes(0)) / size_of::<Step>();
        let for_jit = if can_compile { Jit::storage_bytes(steps) } else { 0 };
        let spare = storage.split_off_mut(storage.len().checked_sub(for_jit)?..)?;
        let code = CodeCache::new(storage, topology.target)?;
        Some(Self {
            code,
            jit: None,
            spare,
            topology,
            backend,
            numerics,
            start: start(backend),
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

    /// Lets other workers evict the compiled code that it has been running.
    pub fn release_code(&mut self) {
        self.jit.as_mut().into_iter().for_each(|jit| jit.release_code());
    }

    pub fn code_counts(&self) -> CodeCounts {
        self.code.counts
    }

    pub fn forget_code(&mut self) {
        self.code.clear();
    }

    /// Gives a workgroup a turn, and then each of its followers for as long as they finish. Tells how
    /// the last turn ended, and how many instructions it took.
    pub fn run(
        &mut self,
        workgroup: &mut Workgroup,
        batch: &mut Batch,
        turn: Turn,
    ) -> (TurnOutcome, u64) {
        // Short waves and barriers spend their time here, so the plain cases have code of their own.
        let mut jit = self.jit.take();
        let ending =
            match (turn.mode.is_plain(), jit.as_deref_mut().filter(|_| turn.mode.may_compile())) {
                (true, Some(jit)) => self.run_batch::<true>(jit, workgroup, batch, turn),
                (true, None) => self.run_batch::<true>(&mut Interpreter, workgroup, batch, turn),
                (false, Some(jit)) => self.run_batch::<false>(jit, workgroup, batch, turn),
                (false, None) => self.run_batch::<false>(&mut Interpreter, workgroup, batch, turn),
            };
        self.jit = jit;
        ending
    }

    /// Gives a debugged workgroup a turn, or the rest of one. Tells how many instructions it has run.
    pub fn run_debugged<'a>(
        &mut self,
        workgroup: &mut Workgroup<'a>,
        mut turn: Turn<'_, '_, 'a>,
        DebugTurn { queue, cursor, detours, triggers, interrupt }: DebugTurn<'_, 'a>,
    ) -> (Ending, u64) {
        let mode = *turn.mode;
        let topology = self.topology;
        // SAFETY: as in `run_batch`. A replay has no observers.
        let observers = &unsafe { Observers::new(mode.observers, workgroup) };
        let setting = &mut self.enter(workgroup, &mut turn);
        let (context, _) = &mut turn.context(workgroup, &topology, &mode, observers);
        let is_replay = cursor.end.is_some();
        let watchpoints = &triggers.watchpoints;
        context.debugging = (workgroup.record(0).asserted()).map(|record| Debugging {
            record,
            queue,
            watchpoints,
            interrupt,
            is_replay,
        });
        let runner: &mut dyn WaveRunner = match self.jit.as_deref_mut() {
            Some(jit) if mode.may_compile() => jit,
            _ => &mut Interpreter,
        };
        let is_new = context.waves.count == 0;
        let mut debugged = DebuggedTurn {
            runner,
            code: &mut self.code,
            revision: self.revision,
            context,
            setting,
            scene: &Scene { workgroup, mode, observers, needs: mode.needs() },
            cursor,
            detours,
            triggers,
            is_in_runner: false,
            instructions: 0,
        };
        let ending = (debugged.run(), debugged.instructions);
        if let Some(violation) = context.memory.take_host_fault() {
            cursor.fault.get_or_insert((violation, None));
        }
        let Context { dispatch, waves, .. } = *context;
        for observer in observers.of(dispatch).filter(|_| is_new) {
            observer.hear_workgroups(dispatch.kernel_object, 1, waves.count.into());
        }
        workgroup.waves = waves;
        ending
    }

    /// Gets ready for a workgroup's turn, and gives the setting that its waves start from.
    #[inline(always)]
    fn enter(&mut self, workgroup: &Workgroup, turn: &mut Turn) -> Setting {
        self.code.enter(turn.dispatch.entry, self.revision, turn.memory);
        turn.memory.set_scratch(workgroup.scratch());
        let layout = workgroup.layout();
        Setting {
            features: self.topology.target.features(),
            backend: self.backend,
            numerics: self.numerics,
            mode: Mode::new(),
            index: 0,
            lanes: layout.lanes as u8,
            first_agpr: layout.vgprs,
            registers: layout.registers,
        }
    }

    #[inline(never)]
    fn run_batch<const IS_PLAIN: bool>(
        &mut self,
        runner: &mut impl WaveRunner,
        workgroup: &mut Workgroup,
        batch: &mut Batch,
        mut turn: Turn,
    ) -> (TurnOutcome, u64) {
        let mode = if IS_PLAIN { RunMode::default() } else { *turn.mode };
        self.code.is_single = mode.only_wave.is_some();
        let topology = self.topology;
        // SAFETY: a VM's observers only change while no dispatch runs, and this is the workgroup's turn.
        let observers = &unsafe { Observers::new(mode.observers, workgroup) };
        let layout = workgroup.layout();
        let setting = &mut self.enter(workgroup, &mut turn);
        let (least, most) = turn.limits.clone().into_inner();
        let (context, left) = &mut turn.context(workgroup, &topology, &mode, observers);
        let scene = &Scene { workgroup, mode, observers, needs: mode.needs() };
        runner.begin_batch(self.revision, &self.code, scene, context);
        if mode.only_wave.is_some() {
            context.waves.pace.held = 0;
        }
        let mut budget = **left;
        let mut launched = [0; 2];
        let ending = loop {
            let started = context.elapsed;
            if context.waves.count == 0 {
                let count = match runner.launch(scene, context) {
                    true => layout.waves,
                    // SAFETY: a `HostBackend` chose the function.
                    false => unsafe {
                        (self.start)(workgroup, context.dispatch, context.workgroup)
                    },
                };
                launched = [launched[0] + 1, launched[1] + u64::from(count)];
                turns::begin(count, &mut self.code, context, scene);
            }
            let deadline = started + budget.min(most).max(least);
            let mut outcome = turns::run_waves(
                (runner, &mut self.code),
                context,
                setting,
                scene,
                deadline,
                &mut self.fault,
            );
            if let Some(violation) = context.memory.take_host_fault()
                && !matches!(outcome, TurnOutcome::Faulted)
            {
                self.fault = Some((violation, None));
                outcome = TurnOutcome::Faulted;
            }
            let instructions = context.elapsed - started;
            budget = budget.saturating_sub(instructions.max(1));
            let may_go_on = matches!(outcome, TurnOutcome::Finished) && budget != 0;
            match may_go_on.then(|| batch.advance(context.cu, context.waves.count, instructions)) {
                Some(Some(cu)) => context.cu = cu,
                _ => break (outcome, instructions),
            }
            context.workgroup += 1;
            context.waves.count = 0;
            context.polls = Polls::default();
        };
        runner.end_batch(scene, context);
        if !IS_PLAIN && launched != [0; 2] {
            let [workgroups, waves] = launched;
            let dispatch = context.dispatch;
            observers
                .of(dispatch)
                .for_each(|it| it.hear_workgroups(dispatch.kernel_object, workgroups, waves));
        }
        **left = budget;
        (workgroup.index, workgroup.cu, workgroup.waves) =
            (context.workgroup, context.cu, context.waves);
        ending
    }
}

rocjitsu_semantics::per_backend! {
    /// Launches the waves. Short kernels are all launch, and it gains from wide stores.
    fn start[][](_lanes, workgroup: &Workgroup, dispatch: &Dispatch, index: u64) -> u32 {
        workgroup.start(dispatch, index, u32::MAX)
    }
}
