//! Pages for allocations.
//!
//! Each block has unused room after it, and a freed one is quarantined before its reuse. So an
//! overrun or a stale pointer faults, and does not land in another allocation. Under a checker
//! the room is larger and the quarantine longer.

use std::collections::{BTreeMap, VecDeque};
use std::io;
use std::os::fd::AsRawFd;
use std::sync::{Arc, Mutex, OnceLock};

use hsa_sys::{Result, Status};
use rocjitsu_machine::{Mapping, PAGE_BYTES, move_into_file};

use crate::sharing::SharedFile;

/// Larger blocks are aligned to this, as HIP's device `malloc` needs, and have their own mappings.
/// Smaller ones share chunks, since Linux limits the mappings of a process.
const LARGE_BYTES: usize = 2 << 20;
const CHUNK_BYTES: usize = 64 << 20;
/// So many blocks of a size are freed before the first of them is used again.
const QUARANTINE: usize = 256;
/// The same under a checker, for all large blocks together too.
const LONG_QUARANTINE: usize = 16 << 10;
/// The addresses that those large blocks may take, or a quarter of the process's limit if that is less.
const MAX_QUARANTINED_BYTES: usize = 64 << 30;
/// The least room after a block under a checker. It is at least the block's size too.
const WIDE_GAP_BYTES: usize = 64 << 10;

/// Slots of one size.
#[derive(Default)]
struct SizeClass {
    /// The part of the latest chunk that has never been used.
    fresh: std::ops::Range<usize>,
    freed: VecDeque<usize>,
}

struct Heap {
    chunks: Vec<Mapping>,
    classes: BTreeMap<usize, SizeClass>,
    /// Large blocks that have been freed under a checker.
    quarantined: VecDeque<Mapping>,
    quarantined_bytes: usize,
}

impl Heap {
    /// Unmaps the blocks that have been quarantined longest, until the others fit.
    fn trim_quarantine(&mut self, most_bytes: usize) {
        while (self.quarantined_bytes > most_bytes || self.quarantined.len() > LONG_QUARANTINE)
            && let Some(mapping) = self.quarantined.pop_front()
        {
            self.quarantined_bytes -= mapping.size();
        }
    }
}

fn max_quarantined_bytes() -> usize {
    let mut limit = libc::rlimit { rlim_cur: u64::MAX, rlim_max: u64::MAX };
    // SAFETY: the pointer is to a local.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    MAX_QUARANTINED_BYTES.min(limit.rlim_cur as usize / 4)
}

static HEAP: Mutex<Heap> = Mutex::new(Heap {
    chunks: Vec::new(),
    classes: BTreeMap::new(),
    quarantined: VecDeque::new(),
    quarantined_bytes: 0,
});

/// Zeroed memory, aligned to its size's next power of two up to 2 MiB, and at least to a page.
pub struct Block {
    start: usize,
    backing: Backing,
    /// What it maps, once it is shared with other processes.
    file: OnceLock<Arc<SharedFile>>,
}

enum Backing {
    Slot { bytes: usize },
    Own { _mapping: Mapping },
    Guarded { mapping: Option<Mapping> },
}

fn reserve_aligned(bytes: usize) -> Result<(Mapping, usize)> {
    let padded = bytes.checked_add(LARGE_BYTES + PAGE_BYTES).ok_or(Status::OUT_OF_RESOURCES)?;
    let mapping = Mapping::new(padded).or(Err(Status::OUT_OF_RESOURCES))?;
    let start = (mapping.start() as usize).next_multiple_of(LARGE_BYTES);
    Ok((mapping, start))
}

impl Block {
    pub fn new(size: usize, is_checked: bool) -> Result<Self> {
        let gap = if is_checked { size.max(WIDE_GAP_BYTES) } else { PAGE_BYTES };
        if size.saturating_add(gap) > LARGE_BYTES {
            let (mapping, start) = reserve_aligned(size.saturating_add(gap)).or_else(|_| {
                HEAP.lock().unwrap().trim_quarantine(0);
                // If addresses are short, the unused room after the block is given up first.
                reserve_aligned(size.saturating_add(gap)).or_else(|_| reserve_aligned(size))
            })?;
            let backing = if is_checked {
                Backing::Guarded { mapping: Some(mapping) }
            } else {
                Backing::Own { _mapping: mapping }
            };
            return Ok(Self::private(start, backing));
        }
        let bytes = (size.max(1) + gap).next_power_of_two();
        let Heap { chunks, classes, .. } = &mut *HEAP.lock().unwrap();
        let SizeClass { fresh, freed } = classes.entry(bytes).or_default();
        // The other classes need room too.
        let long_quarantine = || LONG_QUARANTINE.min(max_quarantined_bytes() / 4 / bytes);
        if freed.len() > if is_checked { long_quarantine() } else { QUARANTINE }
            && let Some(start) = freed.pop_front()
        {
            return Ok(Self::private(start, Backing::Slot { bytes }));
        }
        if fresh.start == fresh.end {
            let (chunk, start) = reserve_aligned(CHUNK_BYTES)?;
            // A huge page would make the unused room cost memory.
            advise(start, CHUNK_BYTES, libc::MADV_NOHUGEPAGE);
            chunks.push(chunk);
            *fresh = start..start + CHUNK_BYTES;
        }
        fresh.start += bytes;
        Ok(Self::private(fresh.start - bytes, Backing::Slot { bytes }))
    }

    fn private(start: usize, backing: Backing) -> Self {
        Self { start, backing, file: OnceLock::new() }
    }

    /// One that maps another process's memory.
    pub fn of_file(file: SharedFile, is_checked: bool) -> Result<Self> {
        let block = Self::new(file.size as usize, is_checked)?;
        if !block.replace_pages(&file, libc::MAP_SHARED, file.file.as_raw_fd()) {
            return Err(Status::OUT_OF_RESOURCES);
        }
        _ = block.file.set(file.into());
        Ok(block)
    }

    pub fn address(&self) -> u64 {
        self.start as u64
    }

    pub fn file(&self) -> Option<&Arc<SharedFile>> {
        self.file.get()
    }

    /// Has the block map a new file of its size, with the same contents. It may be in use meanwhile.
    pub fn move_into(&self, file: SharedFile) -> io::Result<()> {
        // SAFETY: the pages are the block's, and are reached only through raw pointers.
        unsafe { move_into_file(self.start as *mut u8, file.page_bytes(), &file.file) }?;
        _ = self.file.set(file.into());
        Ok(())
    }

    /// Maps something else in place of as many pages as a file has. Tells whether that worked.
    fn replace_pages(&self, file: &SharedFile, flags: i32, descriptor: i32) -> bool {
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        let flags = flags | libc::MAP_FIXED;
        // SAFETY: the pages are the block's, and nothing uses their contents.
        unsafe {
            libc::mmap(self.start as *mut _, file.page_bytes(), protection, flags, descriptor, 0)
                != libc::MAP_FAILED
        }
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        if let Some(file) = self.file.get() {
            let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
            // A slot that other processes can still write must not be used again.
            if !self.replace_pages(file, flags, -1) {
                return;
            }
            // With the advice that its chunk has, the two are one mapping again.
            advise(self.start, file.page_bytes(), libc::MADV_NOHUGEPAGE);
        }
        if let Backing::Slot { bytes } = self.backing {
            advise(self.start, bytes, libc::MADV_DONTNEED);
            HEAP.lock().unwrap().classes.entry(bytes).or_default().freed.push_back(self.start);
        } else if let Backing::Guarded { mapping } = &mut self.backing {
            mapping.take().into_iter().for_each(quarantine);
        }
    }
}

/// Frees the memory of a mapping, and keeps its addresses from being used again soon.
pub fn quarantine(mapping: Mapping) {
    advise(mapping.start().addr(), mapping.size(), libc::MADV_DONTNEED);
    let heap = &mut *HEAP.lock().unwrap();
    heap.trim_quarantine(max_quarantined_bytes().saturating_sub(mapping.size()));
    heap.quarantined_bytes += mapping.size();
    heap.quarantined.push_back(mapping);
}

/// Whether the address is among the small blocks, whether they are in use or not.
pub fn holds(address: u64) -> bool {
    let is_in = |chunk: &Mapping| {
        (address as usize).wrapping_sub(chunk.start().addr()) < CHUNK_BYTES + LARGE_BYTES
    };
    HEAP.lock().unwrap().chunks.iter().any(is_in)
}

fn advise(start: usize, bytes: usize, advice: i32) {
    // SAFETY: the pages are the heap's, and nothing uses their contents.
    unsafe { libc::madvise(start as *mut _, bytes, advice) };
}
