//! The caller's ways to a VM's memory: mapping it, and reading and writing it.

use super::Vm;
use crate::error::Error;
use crate::fault::Cause;
use crate::memory::{GuestPtr, Hint, LAUNCH_BASE, MemoryView, Permission, RESERVED, Region};

impl Vm<'_> {
    /// Makes host memory visible to the GPU.
    ///
    /// # Safety
    /// The host bytes can be read, and written if `region.permission` allows that, until the region is
    /// unmapped and [`Vm::is_settled`] is true. So can the marks of its shadow.
    pub unsafe fn map(&self, region: Region) -> Result<(), Error> {
        if region.size == 0
            || region.address.checked_add(region.size).is_none()
            || region.host == GuestPtr::NULL
            || region.address % 8 != region.host.as_ptr().addr() as u64 % 8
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
        epochs.code += u64::from(region.permission.allows(Permission::EXECUTE));
        Ok(region)
    }

    /// Makes two regions of the one that holds an address, of which the second starts there. Running
    /// kernels miss no byte meanwhile.
    pub fn split(&self, address: u64) -> Result<(), Error> {
        self.region_at(address).ok_or(Error::Unmapped)?;
        self.regions.lock().divide(address)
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
    pub(super) fn with_memory<T>(&self, access: impl FnOnce(&mut MemoryView) -> T) -> T {
        let epoch = self.scheduler.lock().epochs.pin();
        let result = access(&mut MemoryView::new(&self.regions));
        self.scheduler.lock().epochs.unpin(epoch);
        result
    }

    /// Copies from guest memory, all or nothing.
    pub fn read(&self, address: u64, out: &mut [u8]) -> Result<(), Error> {
        self.with_memory(|memory| {
            memory.permissions_of(address, out.len()).or(Err(Error::Unmapped))?;
            let done = memory.read_prefix(address, out, Permission::NONE);
            (done == out.len()).then_some(()).ok_or(Error::Unmapped)
        })
    }

    /// Copies to writable guest memory, all or nothing.
    pub fn write(&self, address: u64, bytes: &[u8]) -> Result<(), Error> {
        let any = self.with_memory(|memory| match memory.permissions_of(address, bytes.len()) {
            Ok([all, any]) if all.allows(Permission::WRITE) => {
                memory.mark_written(address, bytes.len());
                memory.write(address, bytes).map(|()| any).or(Err(Error::Unmapped))
            }
            _ => Err(Error::Unmapped),
        })?;
        if any.allows(Permission::EXECUTE) {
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
            Ok(unsafe { host.update(wide, change) })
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
}
