//! The VM: its storage, its memory and its queues.

use core::mem::MaybeUninit;

use rocjitsu_semantics::BackendKind;

use crate::fault::Cause;
use crate::interpreter::WaveSync;
use crate::interpreter::exchange;
use crate::launch::LaunchArea;
use crate::lock::Lock;
use crate::memory::Hint;
use crate::memory::{Access, LAUNCH_BASE, RESERVED, Region, RegionTable, View};
use crate::scheduler::{CuStatus, Scheduler};
use crate::{Callbacks, Error, QueueId, QueueOptions, QueueStatus, Topology};
use rocjitsu_slots::{carve, room_for};

/// What a VM is made with.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The GPU.
    pub topology: Topology,
    /// The most regions that can be mapped at once.
    pub max_regions: u32,
    /// The most queues, one-call launches included. At most 65,536.
    pub max_queues: u32,
    /// Room for the registers, LDS and scratch of resident workgroups. Only what is used is
    /// touched, and [`Vm::add_storage`] gives more.
    pub workgroup_bytes: usize,
    /// The back end, or the fastest that the CPU has.
    pub backend: Option<BackendKind>,
    /// Shuffles the order of workgroups and waves. On one thread, a seed always gives the same.
    pub seed: Option<u64>,
    /// The host's functions.
    pub callbacks: Callbacks,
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
            seed: None,
            callbacks: Callbacks::default(),
        }
    }
}

/// A simulated GPU. Any number of threads may call it at once.
pub struct Vm<'a> {
    pub(crate) regions: Lock<RegionTable<'a>>,
    pub(crate) scheduler: Lock<Scheduler<'a>>,
    pub(crate) launch_areas: *mut LaunchArea,
    pub(crate) callbacks: Callbacks,
    pub(crate) wave_sync: WaveSync,
    topology: Topology,
    backend: BackendKind,
}

// SAFETY: the locks guard all that changes, a launch area belongs to the holder of its queue slot,
// and the callbacks were promised to be callable from any thread.
unsafe impl Sync for Vm<'_> {}
// SAFETY: as for `Sync`.
unsafe impl Send for Vm<'_> {}

impl<'a> Vm<'a> {
    /// The bytes of storage that [`Vm::new`] needs, at any alignment.
    pub fn storage_bytes(options: &Options) -> Result<usize, Error> {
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
        if !backend.is_available() {
            return Err(Error::UnsupportedBackend);
        }
        let (topology, queues) = (options.topology, options.max_queues as usize);
        let regions = RegionTable::carve(&mut storage, options.max_regions as usize + 1);
        let scheduler = Scheduler::carve(&mut storage, topology, queues);
        let (Some(mut regions), Some(mut scheduler), Some(areas)) =
            (regions, scheduler, carve::<LaunchArea>(&mut storage, queues))
        else {
            return Err(Error::StorageTooSmall);
        };
        let (size, host) = (size_of_val(areas) as u64, areas.as_mut_ptr().cast::<u8>());
        regions.insert(Region::new(LAUNCH_BASE, size, host, Access::DATA))?;
        scheduler.arena.add(storage);
        scheduler.steering.seed = options.seed;
        Ok(Self {
            regions: Lock::new(regions),
            scheduler: Lock::new(scheduler),
            launch_areas: host.cast(),
            callbacks: options.callbacks,
            wave_sync: WaveSync::default(),
            topology,
            backend,
        })
    }

    /// Gives more room for workgroups, as [`crate::Activity::NeedsStorage`] asks.
    pub fn add_storage(&self, storage: &'a mut [MaybeUninit<u8>]) {
        self.scheduler.lock().arena.add(storage);
    }

    /// The GPU.
    pub fn topology(&self) -> &Topology {
        &self.topology
    }

    /// The back end in use.
    pub fn backend(&self) -> BackendKind {
        self.backend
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

    /// Makes host memory visible to the GPU.
    ///
    /// # Safety
    /// The host bytes can be read, and written if `region.access` allows that, until the region is
    /// unmapped and [`Vm::is_settled`] is true. So can the marks of its shadow.
    pub unsafe fn map(&self, region: Region) -> Result<(), Error> {
        if region.size == 0
            || region.address.checked_add(region.size).is_none()
            || region.host.is_null()
            || region.address % 8 != region.host.addr() as u64 % 8
        {
            return Err(Error::InvalidRegion);
        }
        let is_hit = |&start: &u64| region.address < start + (1 << 32) && start < region.end();
        if RESERVED.iter().any(is_hit) {
            return Err(Error::Overlap);
        }
        self.regions.lock().insert(region)
    }

    /// Removes the region that starts at `address`. Workers may use its bytes until
    /// [`Vm::is_settled`] is true.
    pub fn unmap(&self, address: u64) -> Result<Region, Error> {
        let region = (address != LAUNCH_BASE).then(|| self.regions.lock().remove(address));
        let region = region.flatten().ok_or(Error::Unmapped)?;
        let epochs = &mut self.scheduler.lock().epochs;
        epochs.advance();
        epochs.code += u64::from(region.access.allows(Access::EXECUTE));
        Ok(region)
    }

    /// Whether every worker has let go of all regions unmapped so far. Each does so after its
    /// current turn of a workgroup, which is short.
    pub fn is_settled(&self) -> bool {
        self.scheduler.lock().epochs.is_settled()
    }

    /// The region that holds an address.
    pub fn region_at(&self, address: u64) -> Option<Region> {
        self.regions_around(address)[0].filter(|region| region.contains(address))
    }

    /// The last region that starts at or below `address`, and the first that starts above it.
    pub fn regions_around(&self, address: u64) -> [Option<Region>; 2] {
        let regions = self.regions.lock();
        // The VM's own region is not the caller's to see, so look past it.
        [(0, LAUNCH_BASE - 1), (1, LAUNCH_BASE)].map(|(side, past)| {
            match regions.around(address)[side] {
                Some(region) if region.address == LAUNCH_BASE => regions.around(past)[side],
                found => found,
            }
        })
    }

    /// Makes workers look at the code of running dispatches again, after the host changed it through
    /// its own pointers. A dispatch that starts later does so by itself.
    pub fn invalidate_code(&self) {
        self.scheduler.lock().epochs.code += 1;
    }

    /// Lends a view of memory, with its regions pinned.
    fn with_memory<T>(&self, access: impl FnOnce(&mut View) -> T) -> T {
        let epoch = self.scheduler.lock().epochs.pin();
        let result = access(&mut View::new(&self.regions));
        self.scheduler.lock().epochs.unpin(epoch);
        result
    }

    /// Copies from guest memory, all or nothing.
    pub fn read(&self, address: u64, out: &mut [u8]) -> Result<(), Error> {
        self.with_memory(|memory| {
            memory.survey(address, out.len()).or(Err(Error::Unmapped))?;
            let done = memory.read_prefix(address, out, Access::NONE);
            (done == out.len()).then_some(()).ok_or(Error::Unmapped)
        })
    }

    /// Copies to writable guest memory, all or nothing.
    pub fn write(&self, address: u64, bytes: &[u8]) -> Result<(), Error> {
        let any = self.with_memory(|memory| match memory.survey(address, bytes.len()) {
            Ok([all, any]) if all.allows(Access::WRITE) => {
                memory.mark_written(address, bytes.len());
                memory.write(address, bytes).map(|()| any).or(Err(Error::Unmapped))
            }
            _ => Err(Error::Unmapped),
        })?;
        if any.allows(Access::EXECUTE) {
            self.invalidate_code();
        }
        Ok(())
    }

    /// Changes 8 bytes of guest memory, or 4, atomically. Gives what they held.
    pub fn update(
        &self,
        address: u64,
        wide: bool,
        change: impl Fn(u64) -> u64,
    ) -> Result<u64, Cause> {
        self.with_memory(|memory| {
            let bytes = if wide { 8 } else { 4 };
            let host = memory.atomic(address, bytes, &Hint::default()).map_err(|it| it.cause)?;
            memory.mark_written(address, bytes as usize);
            // SAFETY: the view gave so many aligned bytes.
            Ok(unsafe { exchange(host, wide, change) })
        })
    }

    /// Notes in a region's shadow that the host has written bytes through its own pointer.
    pub fn mark_written(&self, address: u64, bytes: usize) {
        self.with_memory(|memory| memory.mark_written(address, bytes));
    }

    /// The same for bytes that it has copied, which stay unwritten if they were.
    pub fn mark_copied(&self, to: u64, from: u64, bytes: usize) {
        self.with_memory(|memory| memory.mark_copied(to, from, bytes));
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
