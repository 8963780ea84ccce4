//! Memory straight from the operating system.

use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::fs::File;
use std::mem::MaybeUninit;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::sync::Mutex;
use std::{io, slice};

use rocjitsu_sim::{CodeMemory, Engine, Error, Vm};

/// The size of a GPU page, to which allocations are aligned.
pub const PAGE_BYTES: usize = 4096;

/// The start and the end of each mapping that is not the program's to use as it likes.
static OWN: Mutex<BTreeMap<usize, usize>> = Mutex::new(BTreeMap::new());

/// The size of the host's memory.
pub fn host_memory_bytes() -> u64 {
    // SAFETY: `sysconf` only reads.
    unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) }
        .unsigned_abs()
}

/// What the CPU may do with pages.
#[derive(Clone, Copy)]
#[repr(i32)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Protection {
    None = libc::PROT_NONE,
    Read = libc::PROT_READ,
    ReadWrite = libc::PROT_READ | libc::PROT_WRITE,
}

/// Zeroed pages that take no memory until they are touched.
#[derive(Debug)]
pub struct Mapping {
    start: *mut u8,
    size: usize,
}

// SAFETY: a mapping only hands out raw pointers.
unsafe impl Send for Mapping {}
// SAFETY: as for `Send`.
unsafe impl Sync for Mapping {}

impl Mapping {
    /// Reserves `size` bytes, which must not be 0.
    pub fn new(size: usize) -> io::Result<Self> {
        Self::anonymous(0, size, libc::MAP_PRIVATE)
    }

    /// The same at an address where nothing is mapped.
    pub fn at(start: usize, size: usize) -> io::Result<Self> {
        Self::anonymous(start, size, libc::MAP_PRIVATE | libc::MAP_FIXED_NOREPLACE)
    }

    fn anonymous(start: usize, size: usize, sharing: c_int) -> io::Result<Self> {
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        let flags = sharing | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new anonymous mapping disturbs nothing.
        Self::adopt(unsafe { libc::mmap(start as *mut _, size, protection, flags, -1, 0) }, size)
    }

    fn adopt(start: *mut c_void, size: usize) -> io::Result<Self> {
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let mut mapping = Self { start: start.cast(), size };
        mapping.set_programs(false);
        Ok(mapping)
    }

    /// Says whether the pages count as the program's ordinary memory. At first they do not.
    pub fn set_programs(&mut self, is_programs: bool) {
        let start = self.start.addr();
        let mut own = OWN.lock().unwrap();
        match is_programs {
            true => own.remove(&start),
            false => own.insert(start, (start + self.size).next_multiple_of(PAGE_BYTES)),
        };
    }

    /// The widest range around an address that holds no mapping of ours but the program's.
    pub fn gap_around(address: usize) -> Option<Range<usize>> {
        let own = OWN.lock().unwrap();
        let start = own.range(..=address).next_back().map_or(0, |(_, &end)| end);
        let end = own.range(address..).next().map_or(usize::MAX, |(&start, _)| start);
        (start <= address).then_some(start..end)
    }

    fn place(&self, range: &Range<usize>) -> *mut c_void {
        assert!(range.end <= self.size, "the range is inside the mapping");
        self.start.wrapping_add(range.start).cast()
    }

    /// Asks for huge pages, which are much quicker to get where all bytes will be used.
    pub fn prefer_huge_pages(&self) {
        // SAFETY: the pages are this mapping's own, and keep their contents.
        unsafe { libc::madvise(self.start.cast(), self.size, libc::MADV_HUGEPAGE) };
    }

    /// Declines huge pages, where bytes far apart are used and each would cost one.
    pub fn avoid_huge_pages(&self) {
        // SAFETY: as above.
        unsafe { libc::madvise(self.start.cast(), self.size, libc::MADV_NOHUGEPAGE) };
    }

    /// Changes what the CPU may do with some whole pages, given by their offsets.
    pub fn protect(&self, range: Range<usize>, protection: Protection) -> io::Result<()> {
        // SAFETY: the pages are this mapping's own, and no reference covers them.
        match unsafe { libc::mprotect(self.place(&range), range.len(), protection as c_int) } {
            0 => Ok(()),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Replaces some whole pages with those of a file from an offset on, or with zeros.
    pub fn overlay(
        &self,
        range: Range<usize>,
        source: Option<(&File, u64)>,
        protection: Protection,
    ) -> io::Result<()> {
        let zeros = (libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE, -1, 0);
        let (flags, file, offset) =
            source.map_or(zeros, |(file, at)| (libc::MAP_SHARED, file.as_raw_fd(), at as i64));
        let flags = flags | libc::MAP_FIXED;
        // SAFETY: as in `protect`.
        match unsafe {
            libc::mmap(self.place(&range), range.len(), protection as c_int, flags, file, offset)
        } {
            libc::MAP_FAILED => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }

    /// The first byte.
    pub fn start(&self) -> *mut u8 {
        self.start
    }

    /// How many bytes it has.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The bytes, as storage for the core.
    ///
    /// # Safety
    /// One such slice is in use at a time, and none after the mapping is dropped.
    pub unsafe fn storage(&self) -> &'static mut [MaybeUninit<u8>] {
        // SAFETY: the caller makes this the only reference.
        unsafe { slice::from_raw_parts_mut(self.start.cast(), self.size) }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        self.set_programs(true);
        // SAFETY: the pages are this mapping's own.
        unsafe { libc::munmap(self.start.cast(), self.size) };
    }
}

/// Pages for a JIT, which one mapping writes and another runs.
pub struct CodeMapping {
    writable: Mapping,
    executable: Mapping,
}

impl CodeMapping {
    /// Reserves `size` bytes. A system may refuse to run them.
    pub fn new(size: usize) -> io::Result<Self> {
        let writable = Mapping::anonymous(0, size, libc::MAP_SHARED)?;
        // SAFETY: with an old size of 0, this maps shared pages a second time and moves nothing.
        let again = unsafe { libc::mremap(writable.start.cast(), 0, size, libc::MREMAP_MAYMOVE) };
        let executable = Mapping::adopt(again, size)?;
        // SAFETY: nothing uses the second mapping yet.
        match unsafe { libc::mprotect(again, size, libc::PROT_READ | libc::PROT_EXEC) } {
            0 => Ok(Self { writable, executable }),
            _ => Err(io::Error::last_os_error()),
        }
    }

    /// Has a VM's workers compile into the pages.
    ///
    /// # Safety
    /// The mapping outlives the VM, and serves no other meanwhile.
    pub unsafe fn lend(&self, vm: &Vm, engine: Engine) -> Result<(), Error> {
        // SAFETY: the two mappings agree, and the rest is the caller's promise.
        unsafe {
            let writable = self.writable.storage();
            vm.compile_into(CodeMemory { writable, executable: self.executable.start }, engine)
        }
    }
}
