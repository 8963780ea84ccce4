//! Memory straight from the operating system.

use std::mem::MaybeUninit;
use std::{io, ptr, slice};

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
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new anonymous mapping disturbs nothing.
        let start = unsafe { libc::mmap(ptr::null_mut(), size, protection, flags, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        Ok(Self { start: start.cast(), size })
    }

    /// The first byte.
    pub fn start(&self) -> *mut u8 {
        self.start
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
