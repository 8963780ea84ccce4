//! The VM and its workers: what callers hold, and call.

mod debug;
mod geometry;
mod inspect;
mod launch;
mod mapping;
mod rota;
mod worker;

use core::mem::MaybeUninit;
use core::sync::atomic::{AtomicBool, AtomicPtr};

use rocjitsu_semantics::{BackendKind, HostBackend, Numerics};
use rocjitsu_slots::{carve, room_for};

pub use self::debug::{DispatchStatus, WaveView};
pub use self::geometry::{DEFAULT_STACK_BYTES, Geometry};
use self::launch::LaunchArea;
pub use self::launch::{Launch, MAX_KERNARG_BYTES};
pub use self::rota::{ROUND_BUDGET, Rota};
pub use self::worker::Worker;
use crate::engine::Store;
use crate::error::Error;
use crate::host::{Callbacks, Clocks};
use crate::id::QueueId;
use crate::lock::Lock;
use crate::memory::{GuestPtr, LAUNCH_BASE, Permission, Region, RegionTable};
use crate::products::Preset;
use crate::queues::{QueueOptions, QueueStatus};
use crate::schedule::{CuStatus, Scheduler};
use crate::topology::Topology;
use crate::wave::WaveSync;

/// What a VM is made with.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The GPU.
    pub topology: Topology,
    /// The most regions that can be mapped at once.
    pub max_regions: u32,
    /// The most queues, one-call launches included. At most 65,536.
    pub max_queues: u32,
    /// Room for the registers, LDS and scratch of resident workgroups. Only what they take is
    /// touched, and [`Vm::add_storage`] gives more.
    pub workgroup_bytes: usize,
    /// The back end, or the fastest that the CPU has.
    pub backend: Option<BackendKind>,
    /// How matrix instructions add floats.
    pub numerics: Numerics,
    /// Shuffles the order of workgroups and waves. On one thread, a seed always gives the same.
    pub seed: Option<u64>,
    /// The host's functions.
    pub callbacks: Callbacks,
    /// The rates of the GPU's counters.
    pub clocks: Clocks,
}

impl Options {
    /// Room for 4,096 regions, 64 queues and 64 MiB of workgroups.
    pub fn new(topology: Topology) -> Self {
        Self {
            topology,
            max_regions: 4096,
            max_queues: 64,
            workgroup_bytes: 64 << 20,
            backend: None,
            numerics: Numerics::default(),
            seed: None,
            callbacks: Callbacks::default(),
            clocks: Clocks::default(),
        }
    }
}

/// A simulated GPU. Any number of threads may call it at once.
pub struct Vm<'a> {
    pub(crate) regions: Lock<RegionTable<'a>>,
    pub(crate) scheduler: Lock<Scheduler<'a>>,
    pub(crate) launch_areas: GuestPtr,
    pub(crate) callbacks: Callbacks,
    pub(crate) clocks: Clocks,
    pub(crate) wave_sync: WaveSync,
    /// The code that workers share, or null.
    pub(crate) store: AtomicPtr<Store<'a>>,
    /// The scheduler has a debugger, and that has asked for a stop.
    is_debugged: AtomicBool,
    interrupt: AtomicBool,
    topology: Topology,
    backend: HostBackend,
    numerics: Numerics,
}

// SAFETY: the locks guard all that changes, and the callbacks were
// promised to be callable from any thread.
unsafe impl Sync for Vm<'_> {}
// SAFETY: as for `Sync`.
unsafe impl Send for Vm<'_> {}

impl<'a> Vm<'a> {
    /// The bytes of storage that [`Vm::new`] needs, at any alignment.
    pub fn storage_bytes(options: &Options) -> Result<usize, Error> {
        Preset::of(options.topology.target).ok_or(Error::UnsupportedTarget)?;
        options.topology.validate()?;
        let queues = options.max_queues as usize;
        let parts = [
            RegionTable::room(options.max_regions as usize + 1),
            Scheduler::room(&options.topology, queues).filter(|_| queues <= 1 << 16),
            room_for::<LaunchArea>(queues),
            Some(options.workgroup_bytes),
        ];
        let total = parts.into_iter().try_fold(0usize, |total, part| total.checked_add(part?));
        total.filter(|&total| total < isize::MAX as usize / 2).ok_or(Error::InvalidOptions)
    }

    /// Makes a VM in `storage`, which needs no zeroing.
    ///
    /// # Safety
    /// The callbacks can be called with their context, from any thread, while the VM lives.
    pub unsafe fn new(
        mut storage: &'a mut [MaybeUninit<u8>],
        options: &Options,
    ) -> Result<Self, Error> {
        if storage.len() < Self::storage_bytes(options)? {
            return Err(Error::StorageTooSmall);
        }
        let backend = options.backend.unwrap_or_else(BackendKind::fastest);
        let backend = backend.on_host().ok_or(Error::UnsupportedBackend)?;
        let topology = options.topology;
        let queues = options.max_queues as usize;
        let regions = RegionTable::carve(&mut storage, options.max_regions as usize + 1);
        let scheduler = Scheduler::carve(&mut storage, topology, queues);
        let (Some(mut regions), Some(mut scheduler), Some(areas)) =
            (regions, scheduler, carve::<LaunchArea>(&mut storage, queues))
        else {
            return Err(Error::StorageTooSmall);
        };
        let size = size_of_val(areas) as u64;
        let host = areas.as_mut_ptr().cast::<u8>();
        regions.insert(Region::new(LAUNCH_BASE, size, host, Permission::DATA))?;
        scheduler.arena.add(storage);
        scheduler.seed = options.seed;
        Ok(Self {
            regions: Lock::new(regions),
            scheduler: Lock::new(scheduler),
            launch_areas: GuestPtr::new(host),
            callbacks: options.callbacks,
            clocks: options.clocks,
            wave_sync: WaveSync::default(),
            store: AtomicPtr::default(),
            is_debugged: AtomicBool::new(false),
            interrupt: AtomicBool::new(false),
            topology,
            backend,
            numerics: options.numerics,
        })
    }

    /// Gives more room for workgroups, as [`crate::Activity::NeedsStorage`] asks.
    pub fn add_storage(&self, storage: &'a mut [MaybeUninit<u8>]) {
        self.scheduler.lock().arena.add(storage);
    }

    /// The same for storage such as a new mapping gives. The VM zeroes other storage as workgroups
    /// take it, which touches all of their scratch, used or not.
    ///
    /// # Safety
    /// Every byte of it is zero.
    pub unsafe fn add_zeroed_storage(&self, storage: &'a mut [MaybeUninit<u8>]) {
        // SAFETY: the caller's promise.
        unsafe { self.scheduler.lock().arena.add_initialised(storage) };
    }

    /// The GPU.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// The back end in use.
    pub fn backend(&self) -> BackendKind {
        self.backend.kind()
    }

    /// The state of a compute unit, by its number; see [`Topology::locate`].
    pub fn cu_status(&self, number: u32) -> Option<CuStatus> {
        self.scheduler.lock().cus.get(number as usize).copied()
    }

    /// The instructions that the VM has executed, each counted once a wave.
    pub fn instructions(&self) -> u64 {
        self.scheduler.lock().instructions
    }

    /// The workgroups that have finished.
    pub fn finished_workgroups(&self) -> u64 {
        self.scheduler.lock().cus.iter().map(|cu| cu.workgroups).sum()
    }

    /// Starts taking packets from a ring in guest memory.
    pub fn create_queue(&self, options: &QueueOptions) -> Result<QueueId, Error> {
        self.scheduler.lock().create_queue(|_| *options)
    }

    /// Stops a queue and abandons its dispatch. Workers end their current turns first.
    pub fn destroy_queue(&self, queue: QueueId) -> Result<(), Error> {
        let mut scheduler = self.scheduler.lock();
        scheduler.destroy_queue(queue)?;
        scheduler.epochs.advance();
        Ok(())
    }

    /// How a queue is doing.
    pub fn queue_status(&self, queue: QueueId) -> Result<QueueStatus, Error> {
        self.scheduler.lock().status(queue)
    }

    /// Makes the queue's packets write their start and end times to their completion signals.
    pub fn set_profiling(&self, queue: QueueId, enabled: bool) -> Result<(), Error> {
        self.scheduler.lock().set_profiling(queue, enabled)
    }

    /// Keeps the queue's later dispatches to the compute units whose bits are set. An empty slice
    /// means all of them.
    pub fn set_cu_mask(&self, queue: QueueId, mask: &[u32]) -> Result<(), Error> {
        let is_set = |cu: u32| mask.get(cu as usize / 32).is_some_and(|w| w >> (cu % 32) & 1 != 0);
        self.scheduler.lock().set_cu_mask(queue, |cu| mask.is_empty() || is_set(cu))
    }
}
