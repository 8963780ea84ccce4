//! All that exists between `hsa_init` and the last `hsa_shut_down`.

use std::collections::HashMap;
use std::mem;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, RwLock, RwLockWriteGuard};

use hsa_sys::{Result, Status};
use rocjitsu_isa::Setting;
use rocjitsu_machine::{
    Choices, Execution, GpuConfig, Listener, Machine, StopReason, host_memory_bytes, lost_memory,
    with_xnack_from_env,
};
use rocjitsu_report::run::{Reporter, RunDirectory, RunOptions};
use rocjitsu_report::{AddressMap, ProgressLine};
use rocjitsu_sim::{Fault, HostPages, Region, Vm};

use crate::agent::{Agent, hip, visibility};
use crate::arguments::say;
use crate::fault::{self, EventHandler};
use crate::loader::Loader;
use crate::memory::{Accounts, Engines, Memory, ProcessPages};
use crate::queue::{self, CountedQueues, Queues, UnreportedEvents};
use crate::signal::{self, Signal};
use crate::task_thread::{TaskState, TaskThread};
use crate::{device_code, sanitizer, tools};

/// Aligned so that no field shares a cache line with the `Arc`'s counts, which every call writes.
#[repr(align(64))]
pub struct Runtime {
    pub config: GpuConfig,
    pub run: Option<Arc<RunDirectory>>,
    pub machine: Machine,
    pub reporter: Reporter,
    has_gpu: bool,
    /// See [`hip::release`].
    pub hip_release: Option<u32>,
    pub memory: Mutex<Memory>,
    pub accounts: Accounts,
    pub host_memory_bytes: u64,
    pub host_pages: Arc<ProcessPages>,
    pub engines: Engines,
    pub queues: RwLock<Queues>,
    pub loader: Mutex<Loader>,
    pub signal_groups: Mutex<HashMap<u64, Vec<u64>>>,
    pub event_handlers: Mutex<Vec<EventHandler>>,
    /// Runs the program's handlers.
    pub callbacks: TaskThread,
    pub counted_queues: Mutex<CountedQueues>,
    /// Settings that are kept only to be read back.
    pub coherency: AtomicU32,
    pub scratch_limit: AtomicU64,
    pub progress: Arc<ProgressLine>,
    pub fork_depth: u32,
    pub unreported: UnreportedEvents,
}

static USERS: Mutex<i32> = Mutex::new(0);
static CURRENT: Current = Current(RwLock::new(None));

/// Every call writes the lock, so it has a cache line to itself.
#[repr(align(64))]
struct Current(RwLock<Option<Arc<Runtime>>>);

pub fn runtime() -> Result<Arc<Runtime>> {
    CURRENT.0.read().unwrap().clone().ok_or(Status::NOT_INITIALIZED)
}

/// Keeps other threads out of [`runtime`] while the result lives.
pub fn lock_current() -> RwLockWriteGuard<'static, Option<Arc<Runtime>>> {
    CURRENT.0.write().unwrap()
}

/// A number that nothing else in this process has had, so that a stale handle names nothing.
pub fn fresh_handle() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1 << 16);
    NEXT.fetch_add(1, Relaxed)
}

impl Runtime {
    fn new() -> Result<Self> {
        let refuse = |status| {
            move |cause: String| {
                say!("{cause}");
                status
            }
        };
        let run = RunDirectory::find().map_err(|error| format!("{error:#}"));
        let run = run.map_err(refuse(Status::INVALID_ARGUMENT))?.map(Arc::new);
        let settings = &run.as_ref().map(|it| it.options.settings.clone()).unwrap_or_default();
        let mut config = GpuConfig::from_env(settings).map_err(refuse(Status::INVALID_ARGUMENT))?;
        config.id = with_xnack_from_env(config.id);
        let execution = Execution::choose(Choices::default(), settings)
            .map_err(refuse(Status::INVALID_ARGUMENT))?;
        let unreported = UnreportedEvents::new(run.as_deref());
        let plain = RunOptions::default();
        let options = run.as_ref().map_or(&plain, |it| &it.options).machine(execution);
        let progress = Arc::<ProgressLine>::default();
        let host_pages = Arc::<ProcessPages>::default();
        let listener = RuntimeListener {
            progress: progress.clone(),
            host_pages: (config.id.xnack == Setting::On).then(|| host_pages.clone()),
        };
        let machine = Machine::new(&config, options, listener)
            .and_then(|machine| signal::SLAB.map_into(&machine).map(|()| machine))
            .and_then(|machine| queue::SLAB.map_into(&machine).map(|()| machine))
            .map_err(|error| format!("cannot reserve memory for the GPU: {error}"))
            .map_err(refuse(Status::OUT_OF_RESOURCES))?;
        Ok(Self {
            reporter: Reporter::attach(&machine, Arc::new(RuntimeAddresses), run.as_ref()),
            config,
            run,
            machine,
            has_gpu: visibility::is_gpu_visible(),
            hip_release: hip::release(),
            memory: Mutex::default(),
            accounts: Accounts::default(),
            host_memory_bytes: host_memory_bytes(),
            host_pages,
            engines: Engines::default(),
            queues: RwLock::default(),
            loader: Mutex::default(),
            signal_groups: Mutex::default(),
            event_handlers: Mutex::default(),
            callbacks: TaskThread::new("rocjitsu-events"),
            counted_queues: Mutex::default(),
            coherency: AtomicU32::new(0),
            scratch_limit: AtomicU64::new(crate::agent::MAX_SCRATCH_BYTES),
            progress,
            fork_depth: crate::fork::depth(),
            unreported,
        })
    }

    /// The agents that the program can see.
    pub fn agents(&self) -> &'static [Agent] {
        &Agent::ALL[..1 + usize::from(self.has_gpu)]
    }

    /// Whether kernels reach all of the process's memory.
    pub fn has_xnack(&self) -> bool {
        self.config.id.xnack == Setting::On
    }

    /// Has a task run until it is done.
    pub fn schedule(
        &self,
        thread: &TaskThread,
        task: impl FnMut() -> TaskState + Send + 'static,
    ) -> Result {
        self.require_own()?;
        sanitizer::release();
        thread.add(task)
    }
}

/// What the current runtime has at each address.
pub struct RuntimeAddresses;

impl AddressMap for RuntimeAddresses {
    fn image_at(&self, address: u64) -> Option<(Arc<[u8]>, u64)> {
        runtime()
            .ok()?
            .loader
            .lock()
            .unwrap()
            .image_at(address)
            .map(|image| (image.bytes(), image.base))
    }

    fn region_name(&self, region: &Region) -> Option<String> {
        runtime().ok()?.memory.lock().unwrap().name(region.address).map(String::from)
    }

    fn freed(&self, address: u64) -> Option<(Region, String)> {
        runtime().ok()?.memory.lock().unwrap().freed(address)
    }
}

/// Passes the machine's events on to the current runtime.
struct RuntimeListener {
    /// The runtime's own, kept here so that completing a packet takes no lock.
    progress: Arc<ProgressLine>,
    /// With XNACK.
    host_pages: Option<Arc<ProcessPages>>,
}

impl Listener for RuntimeListener {
    fn completed(&self, signal: u64) {
        self.progress.clear();
        if let Ok(signal) = Signal::find(signal) {
            signal.wake_watchers();
        }
    }

    fn interrupted(&self) {
        signal::SIGNAL_CHANGES.notify_all();
    }

    fn poll_doorbells(&self) -> bool {
        runtime().is_ok_and(|runtime| queue::poll_doorbells(&runtime))
    }

    fn will_grow(&self, vm: &Vm) {
        _ = runtime().map(|runtime| runtime.memory.lock().unwrap().locks.evict_freed(vm));
    }

    fn serves_page_faults(&self) -> bool {
        self.host_pages.is_some()
    }

    fn host_pages(&self, address: u64) -> Option<HostPages> {
        self.host_pages.as_ref()?.around(address)
    }

    fn progressed(&self, vm: &Vm) {
        let Ok(runtime) = runtime() else { return };
        let busy = || {
            let queues = runtime.queues.read().unwrap();
            let statuses = queues.values().filter_map(|queue| vm.queue_status(queue.id()?).ok());
            statuses.into_iter().find(|status| status.running.is_some())
        };
        self.progress.update(busy, |kernel| RuntimeAddresses.kernel_name(kernel));
    }

    fn faulted(&self, fault: Fault) {
        if let Ok(runtime) = runtime() {
            fault::raise(&runtime, &fault);
        }
    }

    fn stopped(&self, reason: StopReason) {
        fault::flush_output();
        reason.exit()
    }
}

pub extern "C" fn hsa_init() -> Result {
    let mut users = USERS.lock().unwrap();
    let started = (*users == 0).then(|| Runtime::new().map(Arc::new)).transpose()?;
    *users = users.checked_add(1).ok_or(Status::REFCOUNT_OVERFLOW)?;
    let Some(runtime) = started else { return Ok(()) };
    *lock_current() = Some(runtime.clone());
    // A tool may call `hsa_init` itself.
    drop(users);
    if runtime.has_xnack() {
        lost_memory::start_catching();
    }
    device_code::check_pending(&runtime);
    tools::load();
    Ok(())
}

pub extern "C" fn hsa_shut_down() -> Result {
    let mut users = USERS.lock().unwrap();
    if *users > 1 {
        *users -= 1;
        return Ok(());
    } else if *users == 1 && tools::are_loaded() {
        drop(users);
        tools::unload();
        users = USERS.lock().unwrap();
    }
    let runtime = runtime()?;
    *users -= 1;
    if *users != 0 {
        return Ok(());
    }
    *lock_current() = None;
    if runtime.is_forked() {
        mem::forget(runtime);
        return Ok(());
    }
    runtime.machine.stop();
    runtime.engines.stop();
    runtime.progress.clear();
    queue::SLAB.free_all();
    signal::SLAB.free_all();
    // A handler that is still running may call `hsa_init` or `hsa_shut_down` itself.
    drop(users);
    runtime.callbacks.stop();
    Ok(())
}
