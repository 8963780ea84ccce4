//! What one thread needs to work for a machine: a worker, and the memory that it lives in.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::{io, process};

use rocjitsu_sim::{Activity, Worker};

use crate::lost_memory::{LostAccess, guarded};
use crate::machine::MachineState;
use crate::{Mapping, PAGE_BYTES};

/// A worker of one machine, whose storage grows if kernels need that.
pub struct Seat {
    /// Comes first, since it borrows from the others.
    worker: Worker<'static>,
    storage: Mapping,
    /// See [`Worker::set_fault_word`].
    fault_word: Arc<AtomicU64>,
    can_grow: bool,
}

/// What a thread knows of accesses to memory that has gone.
struct LostPages<'s> {
    word: &'s AtomicU64,
    /// Pages mapped in place of the freed ones, so that the access can finish and the worker fault it.
    placeholders: RefCell<Vec<Mapping>>,
}

impl Seat {
    pub fn new(state: &MachineState) -> io::Result<Self> {
        Self::with_storage(state, Worker::STORAGE_BYTES)
    }

    fn with_storage(state: &MachineState, bytes: usize) -> io::Result<Self> {
        let storage = state.new_mapping(bytes)?;
        let fault_word = Arc::<AtomicU64>::default();
        // SAFETY: the storage is kept beside the worker, and is dropped after it.
        let worker = Worker::new(&state.vm, unsafe { storage.storage() });
        let mut worker = worker.expect("the storage has the recommended size");
        // SAFETY: so is the word. The worker runs only in `work`, which borrows the state that the
        // handler uses, and has `rescue` report pages that have gone.
        unsafe {
            worker.set_fault_word(Some(&*Arc::as_ptr(&fault_word)));
            worker.set_page_fault_handler(state.page_fault_handler());
        }
        Ok(Self { worker, storage, fault_word, can_grow: bytes < Worker::MAX_STORAGE_BYTES })
    }

    /// Runs about `budget` instructions. A lack of storage is made good, and a fault is announced.
    pub fn work(&mut self, state: &MachineState, budget: u64) -> Activity {
        if self.can_grow && self.worker.code_counts().is_cramped {
            match Self::with_storage(state, Worker::MAX_STORAGE_BYTES.min(4 * self.storage.size()))
            {
                Ok(larger) => *self = larger,
                Err(_) => self.can_grow = false,
            }
        }
        let lost = LostPages { word: &self.fault_word, placeholders: RefCell::default() };
        let rescue = |access| state.rescue(access, &lost);
        let activity = guarded(&rescue, || state.vm.work(&mut self.worker, budget));
        if let Some((map, diagnostics)) = state.perf_map.as_ref().zip(state.diagnostics.get()) {
            map.update(&state.vm, diagnostics.as_ref());
        }
        drop(lost);
        self.fault_word.store(0, Relaxed);
        match activity {
            Activity::NeedsStorage(bytes) => state.add_storage(bytes),
            Activity::Faulted(fault) => {
                state.listener.faulted(fault);
                state.wake_caller();
            }
            _ => {}
        }
        activity
    }
}

impl MachineState {
    fn new_mapping(&self, bytes: usize) -> io::Result<Mapping> {
        self.listener.will_grow(&self.vm);
        Mapping::new(bytes)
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

    fn add_storage(&self, bytes: usize) {
        const LEAST_BYTES: usize = 256 << 20;
        let mapping = self.new_mapping(bytes.saturating_mul(4).max(LEAST_BYTES));
        let mapping = mapping.unwrap_or_else(|error| give_up("reserve room for waves", &error));
        // SAFETY: the mapping is new, so all zeros, and is kept for as long as the VM.
        unsafe { self.vm.add_zeroed_storage(mapping.storage()) };
        self.storage.lock().unwrap().push(mapping);
    }
}

pub fn give_up(action: &str, error: &io::Error) -> ! {
    eprintln!("rocjitsu: cannot {action}: {error}");
    process::abort()
}
