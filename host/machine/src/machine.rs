//! GPUs with storage of their own, and the threads that they share.

use std::ffi::c_void;
use std::io;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread::JoinHandle;

use rocjitsu_check::{Check, Checkers, Counters, RaceTables, Sink};
use rocjitsu_sim::{Engine, Event, Vm};
use rocjitsu_timing::Timer;

use crate::gpu::{Gpu, PreparedGpu};
use crate::ordering::{FollowedCopy, OwnedTables};
use crate::timing::{OwnedTimer, PacketAnnouncer};
use crate::{
    Debugger, Diagnostics, EstimateArea, EventCount, Execution, GpuConfig, Lead, Listener,
};

/// How a machine runs.
#[derive(Clone, Copy, Debug)]
pub struct MachineOptions {
    /// Its threads, its engine and its back end.
    pub execution: Execution,
    /// Shuffles waves and workgroups, repeatably. The machine then uses one thread.
    pub seed: Option<u64>,
    /// When to stop with work unfinished, on the clock of [`now`].
    pub deadline: Option<u64>,
}

/// What a machine shares with its threads.
pub struct MachineState {
    pub gpus: Vec<Gpu>,
    /// The GPUs' checkers borrow them, so they are dropped later.
    pub race_tables: OnceLock<OwnedTables>,
    pub this: Weak<MachineState>,
    pub listener: Box<dyn Listener>,
    pub debugger: OnceLock<Arc<dyn Debugger>>,
    /// Where the lead thread sleeps.
    pub lead_events: EventCount,
    /// Where the other threads sleep.
    pub helper_events: EventCount,
    /// The lead thread waits for something that a change of a signal may bring about.
    pub is_blocked: AtomicBool,
    pub is_stopping: AtomicBool,
    /// A [`Lead`] stands for the lead thread.
    pub is_led_by_caller: AtomicBool,
    /// While that works alone, the threads that the VM has asked for. Otherwise 0.
    pub withheld_threads: AtomicUsize,
    pub max_threads: usize,
    pub engine: Engine,
    pub deadline: Option<u64>,
    pub started: AtomicUsize,
    pub threads: Mutex<Vec<JoinHandle<()>>>,
}

/// Simulated GPUs that run by themselves, each known by its index. Dropping the machine abandons the
/// work in flight.
pub struct Machine(Arc<MachineState>);

/// A reference to a GPU that does not keep its machine alive, for an observer that the machine owns.
pub struct WeakGpu(Weak<MachineState>, usize);

impl WeakGpu {
    /// Works on the GPU's VM, unless that has been dropped.
    pub fn with_vm<T>(&self, work: impl FnOnce(&Vm) -> T) -> Option<T> {
        self.0.upgrade().map(|state| work(&state.gpus[self.1].vm))
    }

    /// The same for its timer, if it has one.
    pub fn with_timer<T>(&self, work: impl FnOnce(&Timer) -> T) -> Option<T> {
        self.0.upgrade()?.gpus[self.1].timer.get().map(|it| work(&it.timer))
    }
}

impl Machine {
    /// Makes the GPUs. The threads start when there is work for them.
    pub fn new(
        gpus: &[GpuConfig],
        options: MachineOptions,
        listener: impl Listener + 'static,
    ) -> io::Result<Self> {
        let prepared = gpus.iter().map(|config| PreparedGpu::new(config, &options));
        let prepared = prepared.collect::<io::Result<Vec<_>>>()?;
        let MachineOptions { execution, seed, deadline } = options;
        Ok(Self(Arc::new_cyclic(|this: &Weak<MachineState>| {
            let context = this.as_ptr().cast_mut().cast();
            // SAFETY: the context owns the GPUs.
            let gpus = prepared.into_iter().map(|gpu| unsafe { gpu.finish(context, notify) });
            MachineState {
                gpus: gpus.collect(),
                race_tables: OnceLock::new(),
                this: this.clone(),
                listener: Box::new(listener),
                debugger: OnceLock::new(),
                lead_events: EventCount::new(),
                helper_events: EventCount::new(),
                is_blocked: AtomicBool::new(false),
                is_stopping: AtomicBool::new(false),
                is_led_by_caller: AtomicBool::new(false),
                withheld_threads: AtomicUsize::new(0),
                max_threads: if seed.is_some() { 1 } else { execution.threads.max(1) },
                engine: execution.engine,
                deadline,
                started: AtomicUsize::new(0),
                threads: Mutex::default(),
            }
        })))
    }

    pub(crate) fn state(&self) -> &MachineState {
        &self.0
    }

    /// A GPU's VM.
    pub fn vm(&self, gpu: usize) -> &Vm<'static> {
        &self.0.gpus[gpu].vm
    }

    /// The VMs of all GPUs.
    pub fn vms(&self) -> impl Iterator<Item = &Vm<'static>> {
        self.0.gpus.iter().map(|gpu| &gpu.vm)
    }

    /// A reference for an observer to keep.
    pub fn downgrade(&self, gpu: usize) -> WeakGpu {
        WeakGpu(Arc::downgrade(&self.0), gpu)
    }

    /// What is to be told of the host's waits and submissions, if races are looked for.
    #[inline]
    pub fn race_tables(&self) -> Option<&RaceTables<'static>> {
        self.0.race_tables.get().map(|it| &it.tables)
    }

    /// Says that the host asks a GPU for a copy, or makes one itself. Findings name it by its tag.
    pub fn follow_copy(&self, gpu: Option<usize>, tag: impl FnOnce() -> u64) -> FollowedCopy {
        FollowedCopy::begin(&self.0, gpu, tag)
    }

    /// Has checkers observe all later dispatches of a GPU, in place of any earlier ones, and keeps
    /// their sink alive. `counters` finds their totals in it. No dispatch may be running.
    /// The first that look for races reserve `race_bytes` for all GPUs, or a default.
    pub fn check<S: Sink + Send + 'static>(
        &self,
        gpu: usize,
        options: rocjitsu_check::Options,
        race_bytes: Option<u64>,
        sink: Arc<S>,
        counters: impl FnOnce(&S) -> Counters<'_>,
    ) -> io::Result<()> {
        if options.checks.has(Check::Race) && self.race_tables().is_none() {
            _ = self.0.race_tables.set(OwnedTables::new(race_bytes)?);
        }
        // SAFETY: the tables are dropped after the GPUs.
        let tables = self.race_tables().map(|it| (unsafe { &*std::ptr::from_ref(it) }, gpu as u32));
        let gpu = &self.0.gpus[gpu];
        // SAFETY: the sink is kept beside the checkers, and is dropped after them.
        let lent: &'static S = unsafe { &*Arc::as_ptr(&sink) };
        let checkers = Arc::new(Checkers::new(options, counters(lent), lent, tables));
        gpu.observers.lock().unwrap().push((checkers, sink));
        gpu.attach_observers()
    }

    /// Has a timer observe all later dispatches of a GPU, unless one does already. Its estimates go
    /// into `area`, or else into memory of its own. No dispatch may be running.
    pub fn start_timer(
        &self,
        gpu: usize,
        area: Option<EstimateArea>,
    ) -> io::Result<&Timer<'static>> {
        if let Some(timer) = self.timer(gpu) {
            return Ok(timer);
        }
        let announcer = PacketAnnouncer { machine: self.0.this.clone(), gpu };
        let gpu = &self.0.gpus[gpu];
        let made =
            OwnedTimer::new(gpu.vm.topology(), &gpu.timing, area, announcer).map_err(|cause| {
                io::Error::other(format!("cannot start the model of time: {cause}"))
            })?;
        let timer = &gpu.timer.get_or_init(|| made).timer;
        gpu.attach_observers().map(|()| timer)
    }

    /// A GPU's timer, if it has been started.
    #[inline]
    pub fn timer(&self, gpu: usize) -> Option<&Timer<'static>> {
        self.0.gpus[gpu].timer.get().map(|it| &it.timer)
    }

    /// Whether a GPU's clocks are to give modelled time. They do once its timer has been started.
    pub fn has_modelled_time(&self, gpu: usize) -> bool {
        self.0.gpus[gpu].timing.drives_clocks
    }

    /// Says who explains a GPU's stalls and timeouts. Call it once, before the first dispatch. From then
    /// on, a Ctrl-C that would end the process stops a busy machine instead, so that its waves are shown.
    pub fn set_diagnostics(&self, gpu: usize, diagnostics: impl Diagnostics + 'static) {
        let is_first = self.0.gpus[gpu].diagnostics.set(Box::new(diagnostics)).is_ok();
        assert!(is_first, "the GPU has its diagnostics already");
    }

    /// Has the caller do the lead thread's work, so that kernels run only while it does. Call it
    /// once, in place of [`start`](Self::start) and [`wake`](Self::wake).
    pub fn lead(&self) -> io::Result<Lead> {
        Lead::new(self.0.clone())
    }

    /// Says that there is a new queue, whose doorbell is to be polled.
    pub fn start(&self) {
        self.0.start_threads(1);
        self.0.lead_events.notify_all();
    }

    /// Says that a queue of a GPU has new packets.
    pub fn wake(&self, gpu: usize) {
        let is_in_use = &self.0.gpus[gpu].is_in_use;
        if !is_in_use.load(Relaxed) {
            is_in_use.store(true, SeqCst);
        }
        self.start();
    }

    /// Says that a signal has changed, which may be what a packet or a kernel waits for.
    pub fn signal_changed(&self) {
        self.0.signal_changed();
    }

    /// Waits until no thread uses what has been unmapped or destroyed.
    pub fn settle(&self) {
        for vm in self.vms().filter(|vm| !vm.is_settled()) {
            EventCount::new().wait_until(None, || vm.is_settled().then_some(()));
        }
    }

    /// Ends the threads. What they had not finished stays undone.
    pub fn stop(&self) {
        self.0.is_stopping.store(true, SeqCst);
        self.0.lead_events.notify_all();
        self.0.helper_events.notify_all();
        let threads = std::mem::take(&mut *self.0.threads.lock().unwrap());
        threads.into_iter().for_each(|thread| _ = thread.join());
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The host's time, in nanoseconds of `CLOCK_MONOTONIC`.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

impl MachineState {
    fn signal_changed(&self) {
        if self.is_blocked.load(SeqCst) {
            self.lead_events.notify_all();
        }
    }
}

unsafe extern "C" fn notify(context: *mut c_void, event: u32, value: u64) {
    // SAFETY: the context owns the VM that calls.
    let state = unsafe { &*context.cast::<MachineState>() };
    if event == Event::Completion as u32 {
        state.listener.completed(value);
        state.wake_caller();
        // The thread goes on to the other queues of this GPU, but may have passed the other GPUs.
        if state.gpus.len() > 1 {
            state.signal_changed();
        }
    } else if event == Event::Work as u32 {
        state.ask_for_threads(value as usize);
    } else if event == Event::Interrupt as u32 {
        state.listener.interrupted();
        state.lead_events.notify_all();
    }
}
