//! What one thread needs to work for a GPU: a worker, and the memory that it lives in.

use std::cell::RefCell;
use std::ffi::c_void;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::{Arc, Weak};
use std::{io, process};

use rocjitsu_sim::{Activity, HostPages, PageFaultHandler, Worker};

use crate::gpu::Gpu;
use crate::lost_memory::{LostAccess, guarded};
use crate::machine::MachineState;
use crate::{Mapping, PAGE_BYTES};

/// The least room that a GPU gets when its resident workgroups have filled what it has.
const MORE_WORKGROUP_BYTES: usize = 256 << 20;

/// A worker of one GPU, whose storage grows if kernels need that.
pub struct Seat {
    /// Comes first, since it borrows from the others.
    worker: Worker<'static>,
    storage: Mapping,
    link: Arc<WorkerLink>,
    can_grow: bool,
}

/// What a worker has pointers to.
pub struct WorkerLink {
    /// See [`Worker::set_fault_word`].
    fault_word: AtomicU64,
    /// Outlives each of the worker's calls.
    state: Weak<MachineState>,
    gpu: usize,
}

impl WorkerLink {
    pub fn new(state: &MachineState, gpu: usize) -> Self {
        Self { fault_word: AtomicU64::new(0), state: state.this.clone(), gpu }
    }

    /// The handler of a GPU that has one. It points to the link.
    pub fn page_fault_handler(&self, state: &MachineState) -> Option<PageFaultHandler> {
        let context = std::ptr::from_ref(self).cast_mut().cast();
        let handler = PageFaultHandler { function: on_page_fault, context };
        state.listener.serves_page_faults(self.gpu).then_some(handler)
    }
}

unsafe extern "C" fn on_page_fault(context: *mut c_void, address: u64, pages: *mut HostPages) {
    // SAFETY: the context is the link of the worker that calls, which passes room for the answer.
    unsafe {
        let link = &*context.cast::<WorkerLink>();
        let listener = &(*link.state.as_ptr()).listener;
        pages.write(listener.host_pages(link.gpu, address).unwrap_or_default());
    }
}

/// What a thread knows of accesses to memory that has gone.
struct LostPages<'s> {
    word: &'s AtomicU64,
    /// Pages mapped in place of the freed ones, so that the access can finish and the worker fault it.
    placeholders: RefCell<Vec<Mapping>>,
}

impl Seat {
    pub fn new(state: &MachineState, gpu: usize) -> io::Result<Self> {
        Self::with_storage(state, gpu, Worker::STORAGE_BYTES)
    }

    fn with_storage(state: &MachineState, gpu: usize, bytes: usize) -> io::Result<Self> {
        state.listener.will_grow();
        let storage = Mapping::new(bytes)?;
        let link = Arc::new(WorkerLink::new(state, gpu));
        // SAFETY: the storage is kept beside the worker, and is dropped after it.
        let worker = Worker::new(&state.gpus[gpu].vm, unsafe { storage.storage() });
        let mut worker = worker.expect("the storage has the recommended size");
        // SAFETY: so is the link. The worker runs only in `work`, which borrows the state that the
        // handler uses, and has `rescue` report pages that have gone.
        unsafe {
            worker.set_fault_word(Some(&(*Arc::as_ptr(&link)).fault_word));
            worker.set_page_fault_handler(link.page_fault_handler(state));
        }
        Ok(Self { worker, storage, link, can_grow: bytes < Worker::MAX_STORAGE_BYTES })
    }

    /// Works out of `budget`. A lack of storage is made good, and a fault is announced.
    pub fn work(&mut self, state: &MachineState, budget: &mut u64) -> Activity {
        let index = self.link.gpu;
        let gpu = &state.gpus[index];
        gpu.equip(state.engine, || state.listener.will_grow());
        if self.can_grow && self.worker.code_counts().is_cramped {
            let bytes = Worker::MAX_STORAGE_BYTES.min(4 * self.storage.size());
            match Self::with_storage(state, index, bytes) {
                Ok(larger) => *self = larger,
                Err(_) => self.can_grow = false,
            }
        }
        let lost = LostPages { word: &self.link.fault_word, placeholders: RefCell::default() };
        let rescue = |access| gpu.rescue(access, state.listener.serves_page_faults(index), &lost);
        let activity = guarded(&rescue, || gpu.vm.work_from(&mut self.worker, budget));
        if let Some((map, diagnostics)) = gpu.perf_map.as_ref().zip(gpu.diagnostics()) {
            map.update(&gpu.vm, diagnostics);
        }
        drop(lost);
        self.link.fault_word.store(0, Relaxed);
        match activity {
            Activity::NeedsStorage(bytes) => {
                state.listener.will_grow();
                let added = gpu.add_storage(bytes.saturating_mul(4).max(MORE_WORKGROUP_BYTES));
                added.unwrap_or_else(|error| give_up("reserve room for waves", &error));
            }
            Activity::Faulted(fault) => {
                state.listener.faulted(index, fault);
                state.wake_caller();
            }
            _ => {}
        }
        activity
    }
}

impl Gpu {
    /// Lets an access to memory that the program has freed go through, for the worker to fault it.
    fn rescue(&self, access: LostAccess, has_page_faults: bool, lost: &LostPages) -> bool {
        let LostAccess { address, is_write, is_in_file, is_unmapped } = access;
        let diagnostics = self.diagnostics();
        diagnostics.filter(|_| is_in_file).inspect(|it| it.file_page_missing(address));
        let is_programs = match self.vm.region_at(address as u64) {
            Some(region) => region.host.as_ptr().addr() as u64 == region.address,
            None => has_page_faults && address >= PAGE_BYTES,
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
}

pub fn give_up(action: &str, error: &io::Error) -> ! {
    eprintln!("rocjitsu: cannot {action}: {error}");
    process::abort()
}
