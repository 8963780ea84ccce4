//! A thread's part in a VM: fetching workgroups and running them.

use core::mem::MaybeUninit;
use core::sync::atomic::AtomicU64;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use rocjitsu_isa::Dialect;

use super::Vm;
use crate::engine::{
    CodeCounts, CodeMemory, CompiledCode, Engine, Executor, JitCounts, Revision, Store, Turn,
};
use crate::error::Error;
use crate::host::Host;
use crate::id::QueueId;
use crate::lock::Guard;
use crate::memory::{FAULT_WORD_WRITE, MemoryView, PageFaultHandler};
use crate::observe::ObserverList;
use crate::queues::Dispatch;
use crate::queues::shuffle::SHUFFLED_TURN_INSTRUCTIONS;
use crate::schedule::{Activity, Batch, Events, Job, Pause, Scheduler, Visit};
use crate::wave::TurnOutcome;

/// The most instructions of a workgroup's turn: well under a millisecond of most kernels.
const TURN_INSTRUCTIONS: u64 = 1 << 16;

/// One thread's caches. A worker serves one VM, on one thread at a time.
pub struct Worker<'w> {
    pub(crate) executor: Executor<'w>,
    pub(crate) batch: Batch<'w>,
    /// The epoch in which its executor has seen regions of memory.
    pub(super) epoch: u64,
    mode_epoch: u64,
    fault_word: Option<&'w AtomicU64>,
    pub(super) page_faults: Option<PageFaultHandler>,
    /// A copy of the last dispatch that the worker had a part in, and its serial number.
    pub(crate) dispatch: Option<(u64, Dispatch)>,
    xcds: u32,
    vm: usize,
}

impl<'w> Worker<'w> {
    /// Storage that holds the decoded form of some 200,000 instructions, and the JIT's tables.
    pub const STORAGE_BYTES: usize = 64 << 20;
    /// More storage than this is of no use.
    pub const MAX_STORAGE_BYTES: usize = 2 << 30;
    /// Set in a [fault word](Self::set_fault_word) for a write.
    pub const FAULT_WORD_WRITE: u64 = FAULT_WORD_WRITE;
    /// The least storage of a worker that compiles.
    pub const MIN_COMPILING_BYTES: usize = 24 << 20;
    /// The least storage.
    pub const MIN_STORAGE_BYTES: usize = 64 << 10;

    /// Makes a worker for `vm` in `storage`, which needs no zeroing and is touched as it is used.
    pub fn new(vm: &Vm, mut storage: &'w mut [MaybeUninit<u8>]) -> Result<Self, Error> {
        let can_compile = storage.len() >= Self::MIN_COMPILING_BYTES;
        let enough = storage.len() >= Self::MIN_STORAGE_BYTES;
        let batch = Batch::carve(&mut storage, vm.topology().enabled_cus).filter(|_| enough);
        let executor = Executor::new(storage, can_compile, *vm.topology(), vm.backend, vm.numerics);
        let (batch, executor) = batch.zip(executor).ok_or(Error::StorageTooSmall)?;
        Ok(Self {
            executor,
            batch,
            epoch: 0,
            mode_epoch: 0,
            fault_word: None,
            page_faults: None,
            dispatch: None,
            xcds: u32::MAX,
            vm: vm.launch_areas.as_ptr().addr(),
        })
    }

    /// Gives the worker memory of its own to compile code into, once. See [`Vm::compile_into`].
    ///
    /// # Safety
    /// For as long as the worker lives, what is written to the one mapping can be run at the other.
    pub unsafe fn compile_into(
        &mut self,
        memory: CodeMemory<'w>,
        engine: Engine,
    ) -> Result<(), Error> {
        if !engine.compiles_for(self.executor.backend.kind()) {
            return Ok(());
        }
        self.executor.can_compile()?;
        // SAFETY: the caller's promise.
        self.executor.compile_into(unsafe { Store::new(memory, engine == Engine::Jit) }?)
    }

    /// What the worker has compiled.
    pub fn jit_counts(&self) -> JitCounts {
        self.executor.jit_counts()
    }

    /// What the worker has decoded.
    pub fn code_counts(&self) -> CodeCounts {
        self.executor.code_counts()
    }

    /// Lets the host's signal handler turn an access to bytes that have gone into a fault. The
    /// handler makes the access possible, and stores its GPU address in `word`, which holds 0.
    pub fn set_fault_word(&mut self, word: Option<&'w AtomicU64>) {
        self.fault_word = word;
    }

    /// Lets the worker's kernels reach host memory that is in no region, as with XNACK.
    ///
    /// # Safety
    /// The handler can be called on the worker's thread. The bytes that it describes stay usable until
    /// that call of [`Vm::work`] returns, or else their loss is reported in the fault word.
    pub unsafe fn set_page_fault_handler(&mut self, handler: Option<PageFaultHandler>) {
        self.page_faults = handler;
    }

    /// The handler that it has been given.
    pub fn page_fault_handler(&self) -> Option<PageFaultHandler> {
        self.page_faults
    }

    /// Keeps the worker to the XCDs whose bits are set.
    pub fn keep_to(&mut self, xcds: u32) {
        self.xcds = xcds;
    }

    /// Lets go of what lasts for one call of work, such as the pages that faults have brought. After a pause
    /// the host may well have freed memory too, which only a new look can blame on an instruction.
    pub(crate) fn end_call(&mut self, pause: Pause) {
        if pause != Pause::Progressed || self.page_faults.is_some() {
            self.executor.forget_memory();
        }
        self.executor.release_code();
    }

    /// Brings the worker's copies of the dispatch and the code up to date for a job.
    #[inline(always)]
    pub(crate) fn catch_up(&mut self, scheduler: &Scheduler, job: &Job) {
        if self.dispatch.as_ref().is_none_or(|(serial, _)| *serial != job.serial) {
            self.dispatch = scheduler.dispatch(job).map(|d| (job.serial, d.clone()));
        }
        let epochs = &scheduler.epochs;
        self.executor.revision = Revision { dispatch: job.serial, epoch: epochs.code };
        if core::mem::replace(&mut self.mode_epoch, epochs.mode) != epochs.mode {
            self.executor.forget_code();
        }
    }

    /// A view of a VM's memory, with the worker's ways to the host.
    #[inline(always)]
    pub(super) fn view_of<'vm, 'a>(&self, vm: &'vm Vm<'a>) -> MemoryView<'vm, 'a>
    where
        'w: 'vm,
    {
        let mut memory = MemoryView::new(&vm.regions);
        memory.fault_word = self.fault_word;
        memory.page_faults = self.page_faults;
        memory
    }

    /// Whether the worker was made for `vm`.
    pub fn serves(&self, vm: &Vm) -> bool {
        self.vm == vm.launch_areas.as_ptr().addr()
    }
}

impl<'a> Vm<'a> {
    /// Gives the VM memory to compile code into, once. Its workers share that, unless they have their
    /// own or too little storage. They still interpret under a seed, under loop detection, and under
    /// an observer that sees instructions.
    ///
    /// # Safety
    /// For as long as the VM lives, what is written to the one mapping can be run at the other.
    pub unsafe fn compile_into(&self, memory: CodeMemory<'a>, engine: Engine) -> Result<(), Error> {
        let _alone = self.scheduler.lock();
        if self.store().is_some() {
            return Err(Error::InvalidOptions);
        } else if engine.compiles_for(self.backend()) {
            // SAFETY: the caller's promise.
            let store = unsafe { Store::new(memory, engine == Engine::Jit) }?;
            self.store.store(core::ptr::from_ref(store).cast_mut(), Release);
        }
        Ok(())
    }

    fn store(&self) -> Option<&'a Store<'a>> {
        // SAFETY: it is null, or a reference that `compile_into` was lent.
        unsafe { self.store.load(Acquire).as_ref() }
    }

    /// The oldest code in the VM's own memory that has a number higher than `number`.
    pub fn compiled_after(&self, number: u64) -> Option<CompiledCode> {
        self.store()?.code_after(number)
    }

    #[inline(always)]
    fn share_code<'w>(&self, worker: &mut Worker<'w>) {
        if let Some(store) = self.store().filter(|_| worker.executor.can_compile().is_ok()) {
            // SAFETY: a worker uses its store only within calls of the one VM that it serves.
            _ = worker
                .executor
                .compile_into(unsafe { &*core::ptr::from_ref(store).cast::<Store<'w>>() });
        }
    }

    /// Runs about `budget` instructions, or until there is nothing to do.
    pub fn work(&self, worker: &mut Worker, mut budget: u64) -> Activity {
        self.spend(worker, &mut budget, None)
    }

    /// As [`Vm::work`], but goes on while kernels poll.
    pub fn run(&self, worker: &mut Worker, mut budget: u64) -> Activity {
        loop {
            match self.spend(worker, &mut budget, None) {
                Activity::Polling if budget != 0 => {}
                activity => return activity,
            }
        }
    }

    /// Locks the scheduler after a turn. If that has ended a sampled dispatch, the observers are told first.
    #[inline(always)]
    pub(crate) fn lock_after(
        &self,
        job: &Job,
        outcome: TurnOutcome,
        worker: &Worker,
        memory: &mut MemoryView,
    ) -> Guard<'_, Scheduler<'a>> {
        let scheduler = self.scheduler.lock();
        let is_last =
            matches!(outcome, TurnOutcome::Finished) && scheduler.ends_sample(job, &worker.batch);
        let Some((_, dispatch)) = worker.dispatch.as_ref().filter(|_| is_last) else {
            return scheduler;
        };
        let observers = scheduler.observers.clone();
        drop(scheduler);
        let dialect =
            Dialect { target: self.topology().target, lanes: dispatch.layout.lanes as u8 };
        for observer in observers {
            observer.hear_dispatch_ended(dispatch.queue, &mut |pc| memory.fetch(pc, dialect).ok());
        }
        self.scheduler.lock()
    }

    /// Works out of `budget`, and also stops once the queue `until` has finished a packet.
    pub(crate) fn spend(
        &self,
        worker: &mut Worker,
        budget: &mut u64,
        until: Option<QueueId>,
    ) -> Activity {
        if !worker.serves(self) {
            return Activity::Idle;
        }
        // No other worker need be serving the rest of the GPU for a launch.
        let xcds = if until.is_some() { u32::MAX } else { worker.xcds };
        self.share_code(worker);
        if self.is_debugged.load(Relaxed) {
            return self.spend_debugged(worker, budget, until);
        }
        let host = Host::enter(&self.callbacks, self.clocks);
        let mut memory = worker.view_of(self);
        let mut events = Events::new();
        let mut observers = ObserverList::new();
        let mut pinned = None;
        let mut done: Option<(Job<'a>, TurnOutcome, u64)> = None;
        loop {
            let mut scheduler = match &done {
                Some((job, outcome, _)) => self.lock_after(job, *outcome, worker, &mut memory),
                None => self.scheduler.lock(),
            };
            let epoch = scheduler.epochs.pin();
            if let Some(earlier) = pinned.replace(epoch) {
                scheduler.epochs.unpin(earlier);
            }
            if core::mem::replace(&mut worker.epoch, epoch) != epoch {
                memory.forget();
                worker.executor.forget_memory();
            }
            let is_paused = scheduler.is_paused || scheduler.debugger.is_some();
            let visit = &mut Visit {
                memory: &mut memory,
                host: &host,
                events: &mut events,
                batch: &mut worker.batch,
            };
            let mut stop = done.take().and_then(|(job, outcome, instructions)| {
                scheduler.give_back(job, outcome, &mut worker.executor.fault, instructions, visit)
            });
            let is_over = |queue| !scheduler.status(queue).is_ok_and(|s| s.packets_done == 0);
            if *budget == 0 || is_paused || (!visit.events.is_empty() && until.is_some_and(is_over))
            {
                stop = stop.or(Some(Pause::Progressed));
            }
            let mut job = match stop.map_or_else(|| scheduler.pick(xcds, visit), Err) {
                Ok(job) => job,
                // The visit may have ended only because it had no room for more events.
                Err(Pause::Waiting) if !events.is_empty() => {
                    drop(scheduler);
                    announce(&mut events, &host, budget);
                    continue;
                }
                Err(pause) => {
                    scheduler.epochs.unpin(epoch);
                    worker.batch.report(&mut scheduler.cus);
                    let activity = scheduler.explain(pause);
                    drop(scheduler);
                    worker.end_call(pause);
                    announce(&mut events, &host, budget);
                    return activity;
                }
            };
            worker.catch_up(&scheduler, &job);
            let mode = &scheduler.run_mode(&job, &mut observers);
            let elapsed = scheduler.instructions;
            drop(scheduler);
            announce(&mut events, &host, budget);

            let Some((_, dispatch)) = &worker.dispatch else { continue };
            // A shuffled order must not depend on how the caller splits its budget.
            let limits = match mode.seed {
                Some(_) => SHUFFLED_TURN_INSTRUCTIONS..=SHUFFLED_TURN_INSTRUCTIONS,
                None => 1..=TURN_INSTRUCTIONS,
            };
            let turn = Turn {
                dispatch,
                memory: &mut memory,
                host: &host,
                wave_sync: &self.wave_sync,
                mode,
                elapsed,
                budget,
                limits,
            };
            let (outcome, instructions) =
                worker.executor.run(&mut job.workgroup, &mut worker.batch, turn);
            done = Some((job, outcome, instructions));
        }
    }
}

/// Tells the host of events. Each counts as an instruction, so that barrier packets are bounded too.
#[inline(always)]
pub fn announce(events: &mut Events, host: &Host, budget: &mut u64) {
    *budget = budget.saturating_sub(events.len() as u64);
    events.iter().for_each(|&(event, value)| host.notify(event, value));
    events.clear();
}
