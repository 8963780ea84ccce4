//! A VM with storage and threads of its own.

use std::ffi::c_void;
use std::io;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::thread::JoinHandle;

use rocjitsu_check::{Checkers, Counters, Sink};
use rocjitsu_sim::{
    Callbacks, Clocks, Engine, Error, Event, HostPages, Options, PageFaultHandler, Vm,
};

use crate::perf_map::PerfMap;
use crate::{CodeMapping, Diagnostics, EventCount, Execution, GpuConfig, Lead, Listener, Mapping};

const MAX_REGIONS: u32 = 1 << 20;
const MAX_QUEUES: u32 = 1024;
/// The room for resident workgroups at first. The threads add more when it is needed.
const FIRST_WORKGROUP_BYTES: usize = 64 << 20;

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
    pub vm: Vm<'static>,
    /// All that `vm` has been given as observers. They are dropped after it.
    observers: Mutex<Vec<Attached>>,
    pub this: Weak<MachineState>,
    pub listener: Box<dyn Listener>,
    pub diagnostics: OnceLock<Box<dyn Diagnostics>>,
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
    pub perf_map: Option<PerfMap>,
    /// What `vm` compiles into, from its first thread on.
    pub code: OnceLock<Option<CodeMapping>>,
    /// What `vm` lives in, so it is dropped last.
    pub storage: Mutex<Vec<Mapping>>,
}

/// Checkers, and the sink that they borrow from.
type Attached = (Arc<Checkers<'static>>, Arc<dyn Sink + Send>);

/// A simulated GPU that runs by itself. Dropping it abandons the work in flight.
pub struct Machine(Arc<MachineState>);

/// A reference to a machine that does not keep it alive, for an observer that the machine owns.
pub struct WeakMachine(Weak<MachineState>);

impl WeakMachine {
    /// Works on the machine's VM, unless that has been dropped.
    pub fn with_vm<T>(&self, work: impl FnOnce(&Vm) -> T) -> Option<T> {
        self.0.upgrade().map(|state| work(&state.vm))
    }
}

impl Machine {
    /// Makes a GPU. Its threads start when there is work for them.
    pub fn new(
        config: &GpuConfig,
        MachineOptions { execution, seed, deadline }: MachineOptions,
        listener: impl Listener + 'static,
    ) -> io::Result<Self> {
        let mut options = Options {
            max_regions: MAX_REGIONS,
            max_queues: MAX_QUEUES,
            workgroup_bytes: 0,
            seed,
            backend: Some(execution.backend),
            numerics: execution.numerics,
            clocks: Clocks { shader_mhz: config.preset.clock_mhz, stamps_ticks: true },
            ..Options::new(config.topology)
        };
        let storage = Mapping::new(Vm::storage_bytes(&options).map_err(io::Error::other)?)?;
        let workgroups = Mapping::new(FIRST_WORKGROUP_BYTES)?;
        let perf_map = execution.has_perf_map.then(PerfMap::open).transpose()?;
        Ok(Self(Arc::new_cyclic(|this: &Weak<MachineState>| {
            let context = this.as_ptr().cast_mut().cast();
            options.callbacks = Callbacks { context, clock: Some(clock), notify: Some(notify) };
            // SAFETY: the VM is a field of the context, beside its storage.
            let vm = unsafe { Vm::new(storage.storage(), &options) };
            let vm = vm.expect("the options were accepted, and the storage has their size");
            // SAFETY: the mapping is new, so all zeros, and is kept beside the VM too.
            unsafe { vm.add_zeroed_storage(workgroups.storage()) };
            MachineState {
                vm,
                observers: Mutex::default(),
                this: this.clone(),
                listener: Box::new(listener),
                diagnostics: OnceLock::new(),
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
                perf_map,
                code: OnceLock::new(),
                storage: Mutex::new(vec![storage, workgroups]),
            }
        })))
    }

    /// A reference for an observer to keep.
    pub fn downgrade(&self) -> WeakMachine {
        WeakMachine(Arc::downgrade(&self.0))
    }

    /// Has checkers observe all later dispatches, in place of any earlier ones, and keeps their sink
    /// alive. `counters` finds their totals in it. No dispatch may be running.
    pub fn check<S: Sink + Send + 'static>(
        &self,
        options: rocjitsu_check::Options,
        sink: Arc<S>,
        counters: impl FnOnce(&S) -> Counters<'_>,
    ) -> Result<(), Error> {
        // SAFETY: the sink is kept beside the checkers, and is dropped after them.
        let lent: &'static S = unsafe { &*Arc::as_ptr(&sink) };
        let checkers = Arc::new(Checkers::new(options, counters(lent), lent));
        // SAFETY: the checkers are kept beside the VM, and are dropped after it.
        let lent: &'static Checkers = unsafe { &*Arc::as_ptr(&checkers) };
        self.0.observers.lock().unwrap().push((checkers, sink));
        lent.attach(&self.0.vm)
    }

    /// Says who explains stalls and timeouts. Call it once, before the first dispatch. From then on,
    /// a Ctrl-C that would end the process stops a busy machine instead, so that its waves are shown.
    pub fn set_diagnostics(&self, diagnostics: impl Diagnostics + 'static) {
        let is_first = self.0.diagnostics.set(Box::new(diagnostics)).is_ok();
        assert!(is_first, "the machine has its diagnostics already");
    }

    /// Has the caller do the lead thread's work, so that kernels run only while it does. Call it
    /// once, in place of [`wake`](Self::wake).
    pub fn lead(&self) -> io::Result<Lead> {
        Lead::new(self.0.clone())
    }

    /// Says that there is a new queue, or that one has new packets.
    pub fn wake(&self) {
        self.0.start_threads(1);
        self.0.lead_events.notify_all();
    }

    /// Says that a signal has changed, which may be what a packet or a kernel waits for.
    pub fn signal_changed(&self) {
        if self.0.is_blocked.load(SeqCst) {
            self.0.lead_events.notify_all();
        }
    }

    /// Waits until no thread uses what has been unmapped or destroyed.
    pub fn settle(&self) {
        if !self.is_settled() {
            EventCount::new().wait_until(None, || self.is_settled().then_some(()));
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

impl Deref for Machine {
    type Target = Vm<'static>;

    fn deref(&self) -> &Vm<'static> {
        &self.0.vm
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.stop();
    }
}

/// The clock that the GPU's counters follow: nanoseconds of `CLOCK_MONOTONIC`.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

impl MachineState {
    /// For the workers, if kernels reach the process's ordinary memory.
    pub fn page_fault_handler(&self) -> Option<PageFaultHandler> {
        unsafe extern "C" fn function(context: *mut c_void, address: u64, pages: *mut HostPages) {
            // SAFETY: the context owns the worker that calls, which passes room for the answer.
            unsafe {
                let state = &*context.cast::<MachineState>();
                pages.write(state.listener.host_pages(address).unwrap_or_default());
            }
        }
        let context = self.this.as_ptr().cast_mut().cast();
        self.listener.serves_page_faults().then_some(PageFaultHandler { function, context })
    }
}

extern "C" fn clock(_: *mut c_void) -> u64 {
    now()
}

unsafe extern "C" fn notify(context: *mut c_void, event: u32, value: u64) {
    // SAFETY: the context owns the VM that calls.
    let state = unsafe { &*context.cast::<MachineState>() };
    if event == Event::Completion as u32 {
        state.listener.completed(value);
        state.wake_caller();
    } else if event == Event::Work as u32 {
        state.ask_for_threads(value as usize);
    } else if event == Event::Interrupt as u32 {
        state.listener.interrupted();
        state.lead_events.notify_all();
    }
}
