//! All that exists between `hsa_init` and the last `hsa_shut_down`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, RwLock, RwLockWriteGuard};
use std::{io, mem};

use hsa_sys::{Result, Status};
use rocjitsu_check::{Check, Checks};
use rocjitsu_isa::Setting;
use rocjitsu_machine::{
    Choices, Execution, GpuConfig, Machine, MachineConfig, Time, host_memory_bytes, lost_memory,
    with_xnack_from_env,
};
use rocjitsu_report::ProgressLine;
use rocjitsu_report::run::{HostReporter, Reporter, RunDirectory, RunOptions};

use crate::agent::{Agent, GpuSet, MAX_SCRATCH_BYTES, hip, visibility};
use crate::arguments::say;
use crate::clock::{self, ModelledTime};
use crate::fault::EventHandler;
use crate::listener::{RuntimeAddresses, RuntimeListener};
use crate::loader::Loader;
use crate::memory::{Accounts, Engines, Holes, Memory, PageTable, ProcessPages};
use crate::queue::{self, CountedQueues, Queues, UnreportedEvents};
use crate::sharing::Exports;
use crate::signal::{self, ipc::SignalFiles};
use crate::task_thread::{TaskState, TaskThread};
use crate::{device_code, leaks, sanitizer, tools};

/// What the runtime keeps for each GPU.
pub struct GpuState {
    /// None for a GPU that is hidden.
    pub reporter: Option<Reporter>,
    pub counted_queues: Mutex<CountedQueues>,
    /// Settings that are kept only to be read back.
    pub coherency: AtomicU32,
    pub scratch_limit: AtomicU64,
}

/// Aligned so that no field shares a cache line with the `Arc`'s counts, which every call writes.
#[repr(align(64))]
pub struct Runtime {
    /// All of the machine's GPUs, hidden ones too. The runtime knows each by its index here.
    pub config: MachineConfig,
    pub run: Option<Arc<RunDirectory>>,
    pub machine: Machine,
    /// None under the host's time.
    pub modelled_time: Option<Arc<ModelledTime>>,
    pub gpus: Vec<GpuState>,
    /// Those that the program can see, in its order.
    pub agents: Vec<Agent>,
    /// See [`hip::release`].
    pub hip_release: Option<u32>,
    pub memory: Mutex<Memory>,
    pub holes: Holes,
    /// Of the findings about copies, once there is one.
    pub copy_reporter: OnceLock<Mutex<HostReporter>>,
    pub accounts: Accounts,
    pub host_memory_bytes: u64,
    pub host_pages: Arc<ProcessPages>,
    /// Under the `init` checker.
    pub page_table: Option<PageTable>,
    pub engines: Engines,
    pub queues: RwLock<Queues>,
    pub loader: Mutex<Loader>,
    pub signal_groups: Mutex<HashMap<u64, Vec<u64>>>,
    pub event_handlers: Mutex<Vec<EventHandler>>,
    /// Runs the program's handlers.
    pub callbacks: TaskThread,
    pub exports: Exports,
    pub signal_files: Mutex<SignalFiles>,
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

fn has_xnack(gpu: &GpuConfig) -> bool {
    gpu.id.xnack == Setting::On
}

/// All GPUs reach all signals and queues.
fn map_slabs(machine: &Machine) -> io::Result<()> {
    machine.vms().try_for_each(|vm| {
        signal::SLAB.map_into(vm)?;
        signal::ipc::SLAB.map_into(vm)?;
        queue::SLAB.map_into(vm)
    })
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
        let mut config =
            MachineConfig::from_env(settings).map_err(refuse(Status::INVALID_ARGUMENT))?;
        config.gpus.iter_mut().for_each(|gpu| gpu.id = with_xnack_from_env(gpu.id));
        let count = config.gpus.len();
        let visible = visibility::visible_gpus(count);
        let execution = Execution::choose(Choices::default(), settings)
            .map_err(refuse(Status::INVALID_ARGUMENT))?;
        let unreported = UnreportedEvents::new(run.as_deref());
        let plain = RunOptions::default();
        let options = run.as_ref().map_or(&plain, |it| &it.options).machine(execution);
        let checks = Checks(run.as_ref().map_or(0, |it| it.options.checks));
        let page_table = checks.has(Check::Init).then(PageTable::open).transpose();
        let page_table = page_table
            .map_err(|error| format!("the init checker needs {}: {error}", PageTable::PATH))
            .map_err(refuse(Status::ERROR))?;
        run.iter().filter(|_| checks.has(Check::Leak)).for_each(leaks::start);
        let progress = Arc::<ProgressLine>::default();
        let host_pages = Arc::new(ProcessPages::new(count));
        let modelled_time =
            (execution.time == Time::Model).then(|| ModelledTime::new(count).into());
        let listener = RuntimeListener {
            progress: progress.clone(),
            host_pages: host_pages.clone(),
            modelled_time: modelled_time.clone(),
            with_xnack: (0..count).filter(|&gpu| has_xnack(&config.gpus[gpu])).collect(),
        };
        let machine = Machine::new(&config.gpus, options, listener)
            .and_then(|machine| map_slabs(&machine).map(|()| machine))
            .map_err(|error| format!("cannot reserve memory for the GPU: {error}"))
            .map_err(refuse(Status::OUT_OF_RESOURCES))?;
        let state = |gpu| {
            let addresses = Arc::new(RuntimeAddresses { gpu, number: config.number_of(gpu) });
            let attach = || Reporter::attach(&machine, gpu, addresses, run.as_ref(), false);
            GpuState {
                reporter: visible.contains(&gpu).then(attach),
                counted_queues: Mutex::default(),
                coherency: AtomicU32::new(0),
                scratch_limit: AtomicU64::new(MAX_SCRATCH_BYTES),
            }
        };
        let gpus = (0..count).map(state).collect();
        for &gpu in visible.iter().filter(|_| modelled_time.is_some()) {
            let timer = machine.start_timer(gpu, None).map_err(|error| error.to_string());
            timer.map_err(refuse(Status::OUT_OF_RESOURCES))?.advance_to(clock::START_NS);
        }
        signal::ARE_FOLLOWED.fetch_or(machine.race_tables().is_some(), Relaxed);
        Ok(Self {
            gpus,
            agents: [Agent::Cpu].into_iter().chain(visible.into_iter().map(Agent::Gpu)).collect(),
            config,
            run,
            machine,
            modelled_time,
            hip_release: hip::release(),
            memory: Memory::new(count).into(),
            holes: Holes::default(),
            copy_reporter: OnceLock::new(),
            accounts: Accounts::new(count),
            host_memory_bytes: host_memory_bytes(),
            host_pages,
            page_table,
            engines: Engines::new(count),
            queues: RwLock::default(),
            loader: Mutex::default(),
            signal_groups: Mutex::default(),
            event_handlers: Mutex::default(),
            callbacks: TaskThread::new("rocjitsu-events"),
            exports: Exports::default(),
            signal_files: Mutex::default(),
            progress,
            fork_depth: crate::fork::depth(),
            unreported,
        })
    }

    pub fn visible_gpus(&self) -> GpuSet {
        GpuSet::among(&self.agents)
    }

    /// Whether a GPU's kernels reach all of the process's memory.
    pub fn has_xnack(&self, gpu: usize) -> bool {
        has_xnack(&self.config.gpus[gpu])
    }

    /// The first GPU that has a region at an address.
    pub fn gpu_reaching(&self, address: u64) -> Option<usize> {
        self.machine.vms().position(|vm| vm.region_at(address).is_some())
    }

    pub fn addresses(&self, gpu: usize) -> RuntimeAddresses {
        RuntimeAddresses { gpu, number: self.config.number_of(gpu) }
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

pub extern "C" fn hsa_init() -> Result {
    let mut users = USERS.lock().unwrap();
    let started = (*users == 0).then(|| Runtime::new().map(Arc::new)).transpose()?;
    *users = users.checked_add(1).ok_or(Status::REFCOUNT_OVERFLOW)?;
    // Another user may have started the runtime before HIP was loaded.
    if started.clone().or_else(|| runtime().ok()).is_some_and(|it| it.modelled_time.is_some()) {
        clock::replace_host_clocks();
    }
    let Some(runtime) = started else { return Ok(()) };
    *lock_current() = Some(runtime.clone());
    // A tool may call `hsa_init` itself.
    drop(users);
    if runtime.config.gpus.iter().any(has_xnack) {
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
    runtime.exports.stop();
    runtime.progress.clear();
    signal::ipc::destroy_all(&runtime);
    queue::SLAB.free_all();
    signal::SLAB.free_all();
    // A handler that is still running may call `hsa_init` or `hsa_shut_down` itself.
    drop(users);
    runtime.callbacks.stop();
    Ok(())
}
