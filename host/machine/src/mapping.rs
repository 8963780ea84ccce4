//! Memory straight from the operating system.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::{io, slice};

use rocjitsu_sim::{CodeMemory, Engine, Error, Worker};

/// The size of a GPU page, to which allocations are aligned.
pub const PAGE_BYTES: usize = 4096;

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
    pub(crate) fn at(start: usize, size: usize) -> io::Result<Self> {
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
        Ok(Self { start: start.cast(), size })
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
    /// This is called once, and the slice is not used after the mapping is dropped.
    pub(crate) unsafe fn storage(&self) -> &'static mut [MaybeUninit<u8>] {
        // SAFETY: the caller makes this the only reference.
        unsafe { slice::from_raw_parts_mut(self.start.cast(), self.size) }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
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

    /// Has a worker compile into the pages.
    pub fn lend<'w>(&'w mut self, worker: &mut Worker<'w>, engine: Engine) -> Result<(), Error> {
        // SAFETY: the two mappings agree, and the worker borrows them.
        unsafe {
            let memory =
                CodeMemory { writable: self.writable.storage(), executable: self.executable.start };
            worker.compile_into(memory, engine)
        }
    }
}
