//! A VM with storage and threads of its own.
//!
//! Threads start when there is work for them. The first, the lead, answers the doorbell and watches
//! packets that wait for the host. The others are called in for dispatches of several workgroups.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ops::Deref;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, process, ptr};

use rocjitsu_check::Checker;
use rocjitsu_sim::{
    Activity, BackendKind, Callbacks, CodeMemory, Engine, Event, Fault, Options, Topology, Vm,
    Worker,
};

use crate::bell::{LONGEST_NAP, SPIN};
use crate::reporter::Reporter;
use crate::watchdog::Watchdog;
use crate::{Bell, CodeMapping, Ending, Exchange, Execution, Mapping, Surroundings};

const MAX_REGIONS: u32 = 1 << 20;
const MAX_QUEUES: u32 = 1024;
/// The instructions between two looks at the outside world: a few milliseconds.
const BUDGET: u64 = 1 << 19;
/// A kernel that only polls may be counting its sleeps, so it keeps a tenth of a core.
const LONGEST_POLLING_NAP: Duration = SPIN.saturating_mul(9);

/// Hears what happens in a machine, on the machine's threads.
pub trait Listener: Surroundings + Send + Sync {
    /// A packet has finished, and decremented this signal unless it is 0. Must not wait for the VM.
    fn completed(&self, signal: u64);
    /// A wave has sent an interrupt. Must not wait for the VM.
    fn interrupted(&self) {}
    /// A thread has been busy for some milliseconds.
    fn progressed(&self, vm: &Vm);
    /// A queue has stopped.
    fn faulted(&self, fault: Fault);
    /// The machine has shown where its waves are, and stopped for good.
    fn ended(&self, ending: Ending);
}

pub struct Shared {
    pub vm: Vm<'static>,
    /// What `vm` is observed by.
    checker: Option<Box<Checker<'static, Reporter>>>,
    deadline: Option<u64>,
    this: Weak<Shared>,
    pub listener: Box<dyn Listener>,
    doorbell: Bell,
    helpers_bell: Bell,
    /// The lead waits for something that a change of a signal may bring about.
    is_blocked: AtomicBool,
    is_stopping: AtomicBool,
    max_threads: usize,
    engine: Engine,
    started: AtomicUsize,
    threads: Mutex<Vec<JoinHandle<()>>>,
    /// What `vm` lives in, so it is dropped last.
    storage: Mutex<Vec<Mapping>>,
}

/// A simulated GPU that runs by itself. Dropping it abandons the work in flight.
pub struct Machine(Arc<Shared>);

impl Machine {
    /// Makes a GPU. The topology must be valid. The exchange's plan
    /// may have it checked, shuffled or limited in time.
    pub fn new(
        topology: Topology,
        Execution { threads, engine }: Execution,
        exchange: Option<&Arc<Exchange>>,
        listener: impl Listener + 'static,
    ) -> io::Result<Self> {
        let mut options =
            Options { max_regions: MAX_REGIONS, max_queues: MAX_QUEUES, ..Options::new(topology) };
        let plan = exchange.map(|it| &it.plan);
        options.seed = plan.and_then(|it| it.seed);
        let threads = if options.seed.is_some() { 1 } else { threads };
        let checking = exchange.and_then(|it| Some((it, it.plan.checking()?)));
        let checking = checking
            .map(|(exchange, options)| {
                exchange.add_results().map(|results| (exchange.clone(), options, results))
            })
            .transpose()?;
        let storage = Mapping::new(Vm::storage_bytes(&options).map_err(io::Error::other)?)?;
        Ok(Self(Arc::new_cyclic(|this: &Weak<Shared>| {
            let context = this.as_ptr().cast_mut().cast();
            options.callbacks = Callbacks { context, clock: Some(clock), notify: Some(notify) };
            // SAFETY: the VM is a field of the context, beside its storage.
            let vm = unsafe { Vm::new(storage.storage(), &options) };
            let vm = vm.expect("the options were accepted, and the storage has their size");
            let checker = checking.map(|(exchange, options, results)| {
                // SAFETY: the results live in the checker, beside the counters.
                let counters = unsafe { results.counters() };
                let checker = Box::new(Checker {
                    options,
                    counters,
                    sink: Reporter { machine: this.clone(), exchange, results },
                });
                // SAFETY: the box is kept beside the VM, and is dropped after it.
                _ = vm.observe(unsafe { &*ptr::from_ref(&*checker) });
                checker
            });
            Shared {
                vm,
                checker,
                deadline: plan.and_then(|it| it.deadline),
                this: this.clone(),
                listener: Box::new(listener),
                doorbell: Bell::new(),
                helpers_bell: Bell::new(),
                is_blocked: AtomicBool::new(false),
                is_stopping: AtomicBool::new(false),
                max_threads: threads.max(1),
                engine,
                started: AtomicUsize::new(0),
                threads: Mutex::default(),
                storage: Mutex::new(vec![storage]),
            }
        })))
    }

    /// Says that a code object has been loaded, which a profile has to know.
    pub fn note_image(&self, object: &[u8], base: u64) -> io::Result<()> {
        let profiler = self.0.checker.as_ref().filter(|it| it.options.profiles);
        profiler.map_or(Ok(()), |it| it.sink.results.add_image(object, base))
    }

    /// Says that a queue has new packets.
    pub fn wake(&self) {
        self.0.start_threads(1);
        self.0.doorbell.ring();
    }

    /// Says that a signal has changed, which may be what a packet or a kernel waits for.
    pub fn nudge(&self) {
        if self.0.is_blocked.load(SeqCst) {
            self.0.doorbell.ring();
        }
    }

    /// Waits until no thread uses what has been unmapped or destroyed.
    pub fn settle(&self) {
        if !self.is_settled() {
            Bell::new().wait(None, || self.is_settled().then_some(()));
        }
    }

    /// Ends the threads. What they had not finished stays undone.
    pub fn stop(&self) {
        self.0.is_stopping.store(true, SeqCst);
        self.0.doorbell.ring();
        self.0.helpers_bell.ring();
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

impl Shared {
    fn start_threads(&self, wanted: usize) {
        let wanted = wanted.min(self.max_threads);
        if self.started.load(Relaxed) >= wanted {
            return;
        }
        let mut threads = self.threads.lock().unwrap();
        while threads.len() < wanted && !self.is_stopping.load(SeqCst) {
            let (Some(shared), is_lead) = (self.this.upgrade(), threads.is_empty()) else { return };
            let started = Mapping::new(Worker::STORAGE_BYTES)
                .and_then(|storage| spawn("rocjitsu-gpu", move || shared.serve(storage, is_lead)));
            match started {
                Ok(thread) => threads.push(thread),
                Err(error) if is_lead => give_up("start a thread", &error),
                // Fewer threads give the same results.
                Err(_) => return self.started.store(self.max_threads, Relaxed),
            }
        }
        self.started.store(threads.len(), Relaxed);
    }

    /// Gets this many threads to work, counting the one that calls.
    fn recruit(&self, threads: usize) {
        if self.max_threads > 1 {
            self.start_threads(threads);
            self.doorbell.ring();
            self.helpers_bell.ring_for(threads.min(self.max_threads) - 1);
        }
    }

    fn code_mapping(&self) -> io::Result<CodeMapping> {
        match self.engine {
            Engine::Interpreter => Err(io::ErrorKind::Unsupported.into()),
            _ if self.vm.backend() != BackendKind::Avx512 => {
                Err(io::Error::other("this CPU has no AVX-512"))
            }
            _ => CodeMapping::new(CodeMemory::ADVISED_BYTES),
        }
    }

    fn serve(&self, storage: Mapping, is_lead: bool) {
        let mut code = self.code_mapping();
        // SAFETY: the worker is a local, so it goes before its storage, an argument.
        let worker = Worker::new(&self.vm, unsafe { storage.storage() });
        let mut worker = worker.expect("the storage has the recommended size");
        match &mut code {
            Ok(code) => {
                code.lend(&mut worker, self.engine).expect("the sizes are the recommended ones")
            }
            Err(cause) if is_lead && self.engine == Engine::Jit => {
                eprintln!("rocjitsu: the interpreter runs in place of the JIT: {cause}");
            }
            Err(_) => {}
        }
        let bell = if is_lead { &self.doorbell } else { &self.helpers_bell };
        // When this thread last had news or real work, and when it last woke.
        let (mut stuck_since, mut awake_since) = (Instant::now(), Instant::now());
        let mut watchdog = is_lead.then(|| Watchdog::new(self.deadline));
        loop {
            let (ticket, start) = (bell.ticket(), Instant::now());
            if self.is_stopping.load(SeqCst) {
                _ = watchdog.map(|mut it| it.tick(false, &self.vm, &*self.listener));
                return;
            }
            let activity = self.vm.work(&mut worker, BUDGET);
            if let Some(ending) = watchdog
                .as_mut()
                .and_then(|it| it.tick(activity != Activity::Idle, &self.vm, &*self.listener))
            {
                self.is_stopping.store(true, SeqCst);
                return self.listener.ended(ending);
            }
            let is_blocked = matches!(activity, Activity::Waiting | Activity::Polling);
            if !is_blocked || start.elapsed() > 4 * SPIN {
                stuck_since = Instant::now();
            }
            // A signal may have changed before the flag was up, so look once more.
            if is_lead && self.is_blocked.swap(is_blocked, SeqCst) != is_blocked && is_blocked {
                continue;
            }
            let stuck = stuck_since.elapsed();
            match activity {
                Activity::Progressed => {
                    self.listener.progressed(&self.vm);
                    // Another queue may have work that announced none.
                    self.recruit(self.started.load(Relaxed) + 1);
                }
                Activity::NeedsStorage(bytes) => self.add_storage(bytes),
                Activity::Faulted(fault) => self.listener.faulted(fault),
                Activity::Polling if awake_since.elapsed() < SPIN => thread::yield_now(),
                Activity::Polling => {
                    bell.sleep(ticket, Some((stuck / 4).min(LONGEST_POLLING_NAP)));
                    awake_since = Instant::now();
                }
                _ if stuck < SPIN && bell.linger(ticket) => {}
                Activity::Waiting if is_lead => bell.sleep(ticket, Some(stuck.min(LONGEST_NAP))),
                Activity::Waiting | Activity::Idle => bell.sleep(ticket, None),
            }
            if bell.ticket() != ticket {
                stuck_since = Instant::now();
            }
        }
    }

    fn add_storage(&self, bytes: usize) {
        const LEAST_BYTES: usize = 256 << 20;
        let mapping = Mapping::new(bytes.saturating_mul(4).max(LEAST_BYTES));
        let mapping = mapping.unwrap_or_else(|error| give_up("reserve room for waves", &error));
        // SAFETY: the mapping is new, and is kept for as long as the VM.
        self.vm.add_storage(unsafe { mapping.storage() });
        self.storage.lock().unwrap().push(mapping);
    }
}

pub fn give_up(action: &str, error: &io::Error) -> ! {
    eprintln!("rocjitsu: cannot {action}: {error}");
    process::abort()
}

/// The clock of packets' timestamps and of kernels: nanoseconds of `CLOCK_MONOTONIC`.
pub fn now() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a local.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    time.tv_sec as u64 * 1_000_000_000 + time.tv_nsec as u64
}

extern "C" fn clock(_: *mut c_void) -> u64 {
    now()
}

unsafe extern "C" fn notify(context: *mut c_void, event: u32, value: u64) {
    // SAFETY: the context owns the VM that calls.
    let shared = unsafe { &*context.cast::<Shared>() };
    if event == Event::Completion as u32 {
        shared.listener.completed(value);
    } else if event == Event::Work as u32 {
        shared.recruit(value as usize);
    } else if event == Event::Interrupt as u32 {
        shared.listener.interrupted();
        shared.doorbell.ring();
    }
}

/// Starts a thread that leaves the process's signals to the program's own threads.
pub fn spawn(name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let (mut blocked, mut before) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: each set is filled before it is read. A thread inherits its creator's mask.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        for crash in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGPROF] {
            libc::sigdelset(blocked.as_mut_ptr(), crash);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), before.as_mut_ptr());
        let thread = thread::Builder::new().name(name.into()).spawn(run);
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut());
        thread
    }
}
