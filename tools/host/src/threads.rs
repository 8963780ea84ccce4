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

use rocjitsu_sim::{Activity, BackendKind, CodeMemory, Engine, Worker};

use crate::bell::{LONGEST_NAP, SPIN};
use crate::lost_memory::{LostAccess, guarded};
use crate::machine::Shared;
use crate::reporter::say;
use crate::watchdog::Watchdog;
use crate::{CodeMapping, Mapping, PAGE_BYTES, describe_address};

/// The instructions between two looks at the outside world: a few milliseconds.
const BUDGET: u64 = 1 << 19;
/// A kernel that only polls may be counting its sleeps, so it keeps a tenth of a core.
const LONGEST_POLLING_NAP: Duration = SPIN.saturating_mul(9);
/// The longest that an idle GPU takes to notice a doorbell that was written through its pointer.
const LONGEST_IDLE_NAP: Duration = Duration::from_millis(20);

/// What a thread knows of accesses to memory that has gone.
#[derive(Default)]
struct Losses {
    /// See [`Worker::set_fault_word`].
    word: AtomicU64,
    /// The pages that stand in until the worker has faulted.
    stand_ins: RefCell<Vec<Mapping>>,
}

impl Shared {
    pub fn start_threads(&self, wanted: usize) {
        let wanted = wanted.min(self.max_threads);
        if self.started.load(Relaxed) >= wanted {
            return;
        }
        self.listener.will_grow(&self.vm);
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
    pub fn recruit(&self, threads: usize) {
        if self.max_threads > 1 {
            self.start_threads(threads);
            self.doorbell.ring();
            self.helpers_bell.ring_for(threads.min(self.max_threads) - 1);
        }
    }

    fn new_mapping(&self, bytes: usize) -> io::Result<Mapping> {
        self.listener.will_grow(&self.vm);
        Mapping::new(bytes)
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

    /// Lets an access to memory that the program has freed go through, for the worker to fault it.
    fn rescue(&self, access: LostAccess, losses: &Losses) -> bool {
        let LostAccess { address, is_write, is_in_file, is_unmapped } = access;
        if let Some(exchange) =
            self.exchange.as_ref().filter(|it| is_in_file && it.has_mapped(address))
        {
            exchange.give_up("it is full");
        }
        if self.vm.region_at(address as u64).is_none_or(|it| it.host.addr() as u64 != it.address) {
            return false;
        }
        match Mapping::at(address - address % PAGE_BYTES, PAGE_BYTES) {
            Ok(page) => losses.stand_ins.borrow_mut().push(page),
            // Another thread has just done the same.
            Err(_) if is_unmapped => {}
            Err(_) => {
                let place = describe_address(&self.vm, address as u64, &*self.listener);
                say(format_args!(
                    "rocjitsu: GPU fault: the program has taken away memory that is locked\n  address: {place}"
                ));
                process::abort()
            }
        }
        let report = address as u64 | if is_write { Worker::FAULT_WORD_WRITE } else { 0 };
        _ = losses.word.compare_exchange(0, report, SeqCst, SeqCst);
        true
    }

    /// Works until the machine stops, with ever more storage if kernels need that.
    fn serve(&self, mut storage: Mapping, is_lead: bool) {
        let losses = Losses::default();
        let deadline = self.exchange.as_ref().and_then(|it| it.plan.deadline);
        let mut watchdog = is_lead.then(|| Watchdog::new(deadline));
        let mut code = self.code_mapping();
        if let Err(cause) = &code
            && is_lead
            && self.engine == Engine::Jit
        {
            eprintln!("rocjitsu: the interpreter runs in place of the JIT: {cause}");
        }
        loop {
            let larger =
                Some(4 * storage.size()).filter(|_| storage.size() < Worker::MAX_STORAGE_BYTES);
            // SAFETY: the worker goes at the end of this round, and its storage with it.
            let worker = Worker::new(&self.vm, unsafe { storage.storage() });
            let mut worker = worker.expect("the storage has the recommended size");
            worker.set_fault_word(Some(&losses.word));
            if let Ok(code) = &mut code {
                code.lend(&mut worker, self.engine).expect("the sizes are the recommended ones");
            }
            let rescue = |access| self.rescue(access, &losses);
            match guarded(&rescue, || self.work(&mut worker, watchdog.as_mut(), &losses, larger)) {
                Some(larger) => storage = larger,
                None => return,
            }
        }
    }

    /// Gives storage of the `larger` size when the worker needs that. The lead has the watchdog.
    fn work(
        &self,
        worker: &mut Worker,
        mut watchdog: Option<&mut Watchdog>,
        losses: &Losses,
        mut larger: Option<usize>,
    ) -> Option<Mapping> {
        let is_lead = watchdog.is_some();
        let bell = if is_lead { &self.doorbell } else { &self.helpers_bell };
        // When this thread last had news or real work, and when it last woke.
        let (mut stuck_since, mut awake_since) = (Instant::now(), Instant::now());
        loop {
            let (ticket, start) = (bell.ticket(), Instant::now());
            if self.is_stopping.load(SeqCst) {
                _ = watchdog.map(|it| it.tick(false, &self.vm, &*self.listener));
                return None;
            }
            if let Some(bytes) = larger.take_if(|_| worker.code_counts().is_cramped)
                && let Ok(storage) = self.new_mapping(bytes)
            {
                return Some(storage);
            }
            let activity = self.vm.work(worker, BUDGET);
            losses.stand_ins.borrow_mut().clear();
            losses.word.store(0, Relaxed);
            if is_lead && activity != Activity::Idle {
                self.listener.look_at_doorbells();
            }
            if let Some(ending) = watchdog
                .as_mut()
                .and_then(|it| it.tick(activity != Activity::Idle, &self.vm, &*self.listener))
            {
                self.is_stopping.store(true, SeqCst);
                self.listener.ended(ending);
                return None;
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
                Activity::Idle if is_lead => self.doze(ticket),
                Activity::Waiting | Activity::Idle => bell.sleep(ticket, None),
            }
            if bell.ticket() != ticket {
                stuck_since = Instant::now();
            }
        }
    }

    /// Sleeps until the lead's bell has rung since `ticket`. A plain store to a doorbell rings none.
    fn doze(&self, ticket: u32) {
        let start = Instant::now();
        while self.doorbell.ticket() == ticket {
            let nap = (start.elapsed() / 2).clamp(8 * SPIN, LONGEST_IDLE_NAP);
            self.doorbell.sleep(ticket, self.listener.look_at_doorbells().then_some(nap));
        }
    }

    fn add_storage(&self, bytes: usize) {
        const LEAST_BYTES: usize = 256 << 20;
        let mapping = self.new_mapping(bytes.saturating_mul(4).max(LEAST_BYTES));
        let mapping = mapping.unwrap_or_else(|error| give_up("reserve room for waves", &error));
        // SAFETY: the mapping is new, and is kept for as long as the VM.
        self.vm.add_storage(unsafe { mapping.storage() });
        self.storage.lock().unwrap().push(mapping);
    }
}

fn give_up(action: &str, error: &io::Error) -> ! {
    eprintln!("rocjitsu: cannot {action}: {error}");
    process::abort()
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
