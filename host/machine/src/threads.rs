//! A machine's threads.
//!
//! They start when there is work for them. The first, the lead, answers the doorbells and watches
//! packets that wait for the host. The others are called in for dispatches of several workgroups.

use std::cell::RefCell;
use std::mem::MaybeUninit;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, process, ptr};

use rocjitsu_sim::{Activity, Engine, Worker};

use crate::event_count::{LONGEST_SLEEP, SPIN};
use crate::lost_memory::{LostAccess, guarded};
use crate::machine::MachineState;
use crate::watchdog::Watchdog;
use crate::{CodeMapping, Mapping, PAGE_BYTES};

/// The instructions between two checks of the doorbells and the deadline: a few milliseconds of
/// compiled code.
const BUDGET: u64 = 1 << 21;
/// The memory for compiled code. It is touched as it is used.
const CODE_BYTES: usize = 256 << 20;
/// A kernel that only polls may give up after a number of tries, so it still gets a tenth of a core.
const LONGEST_POLLING_SLEEP: Duration = SPIN.saturating_mul(9);
/// The longest that an idle GPU takes to notice a doorbell that was written through its pointer.
const LONGEST_IDLE_SLEEP: Duration = Duration::from_millis(20);

/// What a thread knows of accesses to memory that has gone.
#[derive(Default)]
struct LostPages {
    /// See [`Worker::set_fault_word`].
    word: AtomicU64,
    /// Pages mapped in place of the freed ones, so that the access can finish and the worker fault it.
    placeholders: RefCell<Vec<Mapping>>,
}

impl MachineState {
    pub fn start_threads(&self, wanted: usize) {
        let wanted = wanted.min(self.max_threads);
        if self.started.load(Relaxed) >= wanted {
            return;
        }
        self.listener.will_grow(&self.vm);
        self.enable_jit();
        let mut threads = self.threads.lock().unwrap();
        while threads.len() < wanted && !self.is_stopping.load(SeqCst) {
            let Some(state) = self.this.upgrade() else { return };
            let is_lead = threads.is_empty();
            let started = Mapping::new(Worker::STORAGE_BYTES)
                .and_then(|storage| spawn("rocjitsu-gpu", move || state.serve(storage, is_lead)));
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
    pub fn wake_threads(&self, threads: usize) {
        if self.max_threads > 1 {
            self.start_threads(threads);
            self.lead_events.notify_all();
            self.helper_events.notify(threads.min(self.max_threads) - 1);
        }
    }

    fn new_mapping(&self, bytes: usize) -> io::Result<Mapping> {
        self.listener.will_grow(&self.vm);
        Mapping::new(bytes)
    }

    /// Gives the VM memory to compile into, unless it has some or the system refuses.
    fn enable_jit(&self) {
        self.code.get_or_init(|| {
            self.engine.compiles_for(self.vm.backend()).then_some(())?;
            let code = CodeMapping::new(CODE_BYTES).inspect_err(|cause| {
                let diagnostics = self.diagnostics.get().filter(|_| self.engine == Engine::Jit);
                diagnostics.inspect(|it| it.jit_unavailable(cause));
            });
            let code = code.ok()?;
            // SAFETY: the mapping is kept beside the VM, and is dropped after it.
            unsafe { code.lend(&self.vm, self.engine) }.expect("it has a valid size");
            Some(code)
        });
    }

    /// Lets an access to memory that the program has freed go through, for the worker to fault it.
    fn rescue(&self, access: LostAccess, lost: &LostPages) -> bool {
        let LostAccess { address, is_write, is_in_file, is_unmapped } = access;
        let diagnostics = self.diagnostics.get();
        diagnostics.filter(|_| is_in_file).inspect(|it| it.file_page_missing(address));
        let is_programs = match self.vm.region_at(address as u64) {
            Some(region) => region.host.as_ptr().addr() as u64 == region.address,
            None => self.listener.serves_page_faults() && address >= PAGE_BYTES,
        };
        if !is_programs {
            return false;
        }
        match Mapping::at(address - address % PAGE_BYTES, PAGE_BYTES) {
            Ok(page) => lost.placeholders.borrow_mut().push(page),
            // Another thread has just done the same.
            Err(_) if is_unmapped => {}
            Err(_) => {
                diagnostics.inspect(|it| it.locked_memory_revoked(&self.vm, address as u64));
                process::abort()
            }
        }
        let report = address as u64 | if is_write { Worker::FAULT_WORD_WRITE } else { 0 };
        _ = lost.word.compare_exchange(0, report, SeqCst, SeqCst);
        true
    }

    /// Works until the machine stops, with ever more storage if kernels need that.
    fn serve(&self, mut storage: Mapping, is_lead: bool) {
        let lost = LostPages::default();
        let diagnostics = self.diagnostics.get().map(Box::as_ref);
        let mut watchdog = is_lead.then(|| Watchdog::new(self.deadline, diagnostics));
        loop {
            let larger = Some(Worker::MAX_STORAGE_BYTES.min(4 * storage.size()))
                .filter(|&it| it > storage.size());
            // SAFETY: the worker goes at the end of this round, and its storage with it.
            let worker = Worker::new(&self.vm, unsafe { storage.storage() });
            let mut worker = worker.expect("the storage has the recommended size");
            worker.set_fault_word(Some(&lost.word));
            // SAFETY: the state outlives the worker, and `rescue` reports pages that have gone.
            unsafe { worker.set_page_fault_handler(self.page_fault_handler()) };
            let rescue = |access| self.rescue(access, &lost);
            match guarded(&rescue, || self.work(&mut worker, watchdog.as_mut(), &lost, larger)) {
                Some(larger) => storage = larger,
                None => return,
            }
        }
    }

    /// Runs a worker until the machine stops, or until the worker has outgrown its storage. Then it
    /// returns new storage of the `larger` size. Only the lead thread has a watchdog.
    fn work(
        &self,
        worker: &mut Worker,
        mut watchdog: Option<&mut Watchdog>,
        lost: &LostPages,
        mut larger: Option<usize>,
    ) -> Option<Mapping> {
        let is_lead = watchdog.is_some();
        let events = if is_lead { &self.lead_events } else { &self.helper_events };
        // When this thread was last notified, or last did more than poll.
        let mut stuck_since = Instant::now();
        let mut awake_since = stuck_since;
        loop {
            let epoch = events.epoch();
            let start = Instant::now();
            if self.is_stopping.load(SeqCst) {
                _ = watchdog.map(|it| it.tick(false, &self.vm));
                return None;
            }
            if let Some(bytes) = larger.take_if(|_| worker.code_counts().is_cramped)
                && let Ok(storage) = self.new_mapping(bytes)
            {
                return Some(storage);
            }
            let activity = self.vm.work(worker, BUDGET);
            if let Some((map, diagnostics)) = self.perf_map.as_ref().zip(self.diagnostics.get()) {
                map.update(&self.vm, diagnostics.as_ref());
            }
            lost.placeholders.borrow_mut().clear();
            lost.word.store(0, Relaxed);
            if is_lead && activity != Activity::Idle {
                self.listener.poll_doorbells();
            }
            if let Some(reason) =
                watchdog.as_mut().and_then(|it| it.tick(activity != Activity::Idle, &self.vm))
            {
                self.is_stopping.store(true, SeqCst);
                self.listener.stopped(reason);
                return None;
            }
            let is_blocked = matches!(activity, Activity::Waiting | Activity::Polling);
            if !is_blocked || start.elapsed() > 4 * SPIN {
                stuck_since = Instant::now();
            }
            // A signal that changed before `is_blocked` was set has notified nobody, so try again.
            if is_lead && self.is_blocked.load(Relaxed) != is_blocked {
                self.is_blocked.store(is_blocked, SeqCst);
                if is_blocked {
                    continue;
                }
            }
            let stuck = stuck_since.elapsed();
            match activity {
                Activity::Progressed => {
                    self.listener.progressed(&self.vm);
                    // A dispatch of one workgroup asks for no threads, and one may be waiting in
                    // another queue.
                    self.wake_threads(self.started.load(Relaxed) + 1);
                }
                Activity::NeedsStorage(bytes) => self.add_storage(bytes),
                Activity::Faulted(fault) => self.listener.faulted(fault),
                Activity::Polling if awake_since.elapsed() < SPIN => thread::yield_now(),
                Activity::Polling => {
                    events.sleep(epoch, Some((stuck / 4).min(LONGEST_POLLING_SLEEP)));
                    awake_since = Instant::now();
                }
                _ if stuck < SPIN && events.spin(epoch) => {}
                Activity::Waiting if is_lead => events.sleep(epoch, Some(stuck.min(LONGEST_SLEEP))),
                Activity::Idle if is_lead => self.sleep_while_idle(epoch),
                Activity::Waiting | Activity::Idle => events.sleep(epoch, None),
            }
            if events.epoch() != epoch {
                stuck_since = Instant::now();
            }
        }
    }

    /// Sleeps until the lead thread is notified after `epoch`. A plain store to a doorbell notifies
    /// nobody, so this polls the doorbells meanwhile.
    fn sleep_while_idle(&self, epoch: u32) {
        let start = Instant::now();
        while self.lead_events.epoch() == epoch {
            let limit = (start.elapsed() / 2).clamp(8 * SPIN, LONGEST_IDLE_SLEEP);
            self.lead_events.sleep(epoch, self.listener.poll_doorbells().then_some(limit));
        }
    }

    fn add_storage(&self, bytes: usize) {
        const LEAST_BYTES: usize = 256 << 20;
        let mapping = self.new_mapping(bytes.saturating_mul(4).max(LEAST_BYTES));
        let mapping = mapping.unwrap_or_else(|error| give_up("reserve room for waves", &error));
        // SAFETY: the mapping is new, so all zeros, and is kept for as long as the VM.
        unsafe { self.vm.add_zeroed_storage(mapping.storage()) };
        self.storage.lock().unwrap().push(mapping);
    }
}

fn give_up(action: &str, error: &io::Error) -> ! {
    eprintln!("rocjitsu: cannot {action}: {error}");
    process::abort()
}

/// Starts a thread that leaves the process's signals to the program's own threads.
pub fn spawn(name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let mut blocked = MaybeUninit::uninit();
    let mut before = MaybeUninit::uninit();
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
