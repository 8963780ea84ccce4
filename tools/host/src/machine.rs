//! A VM with storage and threads of its own.

use std::ffi::c_void;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, Weak};
use std::thread::JoinHandle;
use std::{io, ptr};

use rocjitsu_check::Checker;
use rocjitsu_sim::{Callbacks, Engine, Event, Fault, Options, Topology, Vm};

use crate::reporter::Reporter;
use crate::{Bell, Ending, Exchange, Execution, Mapping, Surroundings};

const MAX_REGIONS: u32 = 1 << 20;
const MAX_QUEUES: u32 = 1024;

/// Hears what happens in a machine, on the machine's threads.
pub trait Listener: Surroundings + Send + Sync {
    /// A packet has finished, and decremented this signal unless it is 0. Must not wait for the VM.
    fn completed(&self, signal: u64);
    /// A wave has sent an interrupt. Must not wait for the VM.
    fn interrupted(&self) {}
    /// Answers the doorbells that have been written through their pointers. Tells whether any exist.
    fn look_at_doorbells(&self) -> bool {
        false
    }
    /// The machine is about to take addresses, which must not be those of a region that has gone.
    fn will_grow(&self, _vm: &Vm) {}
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
    pub exchange: Option<Arc<Exchange>>,
    pub this: Weak<Shared>,
    pub listener: Box<dyn Listener>,
    pub doorbell: Bell,
    pub helpers_bell: Bell,
    /// The lead waits for something that a change of a signal may bring about.
    pub is_blocked: AtomicBool,
    pub is_stopping: AtomicBool,
    pub max_threads: usize,
    pub engine: Engine,
    pub started: AtomicUsize,
    pub threads: Mutex<Vec<JoinHandle<()>>>,
    /// What `vm` lives in, so it is dropped last.
    pub storage: Mutex<Vec<Mapping>>,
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
        let checking =
            exchange.and_then(|it| Some((it.clone(), it.plan.checking()?, it.add_results())));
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
                    sink: Reporter {
                        machine: this.clone(),
                        exchange,
                        results,
                        unsuppressed: 0.into(),
                    },
                });
                // SAFETY: the box is kept beside the VM, and is dropped after it.
                _ = vm.observe(unsafe { &*ptr::from_ref(&*checker) });
                checker
            });
            Shared {
                vm,
                checker,
                exchange: exchange.cloned(),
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
    pub fn note_image(&self, object: &[u8], base: u64) {
        if let Some(profiler) = self.0.checker.as_ref().filter(|it| it.options.profiles)
            && let Err(error) = profiler.sink.results.add_image(object, base)
        {
            profiler.sink.exchange.give_up(error);
        }
    }

    /// Says that there is a new queue, or that one has new packets.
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
