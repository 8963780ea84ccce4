//! A region's constants and tables, while they are being written.

use core::mem::MaybeUninit;
use core::slice;

use rocjitsu_slots::{Storage, Table, carve};

use crate::ir::hash;
use crate::region::Header;

const LINES: usize = 32 << 10;
const RECENT: u32 = 1024;

/// Everything in a region is aligned as if it started a cache line.
#[repr(align(64))]
pub struct Line(#[expect(dead_code, reason = "it only has a size")] [u8; 64]);

/// Bytes that are named by their offsets. The first are kept for the header.
pub struct Data<'w> {
    lines: &'w mut [MaybeUninit<Line>],
    len: usize,
    /// The offset and the length of the last constant with each hash.
    recent: Table<'w, (u32, u32)>,
    /// Something had no room, and was given the offset 0.
    pub is_full: bool,
}

impl<'w> Data<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        let lines = carve(storage, LINES)?;
        Some(Self {
            lines,
            len: 0,
            recent: Table::carve(storage, RECENT as usize)?,
            is_full: false,
        })
    }

    pub fn clear(&mut self) {
        self.len = size_of::<Header>();
        self.recent.reset(RECENT);
        self.is_full = false;
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// Forgets the values from an earlier length on. There must be no constants yet.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    pub fn as_ptr(&self) -> *const u8 {
        self.lines.as_ptr().cast()
    }

    /// Appends values, from a multiple of `alignment` on. They are never dropped.
    fn aligned<T>(&mut self, alignment: usize, values: impl IntoIterator<Item = T>) -> u32 {
        const { assert!(align_of::<T>() <= align_of::<Line>()) };
        let start = self.len.next_multiple_of(alignment.max(align_of::<T>()));
        self.len = start;
        for value in values {
            if self.len + size_of::<T>() > size_of_val(self.lines) {
                self.is_full = true;
                return 0;
            }
            // SAFETY: the place is within the lines, and aligned.
            unsafe { self.lines.as_mut_ptr().byte_add(self.len).cast::<T>().write(value) };
            self.len += size_of::<T>();
        }
        start as u32
    }

    /// Appends values, which are never dropped.
    pub fn extend<T>(&mut self, values: impl IntoIterator<Item = T>) -> u32 {
        self.aligned(1, values)
    }

    /// The offset of a power of two of words.
    pub fn constant(&mut self, words: &[u32]) -> u32 {
        let bucket = hash(words) % RECENT;
        let (offset, count) = self.recent[bucket];
        if count as usize == words.len() && self.words(offset, count) == words {
            return offset;
        }
        let offset = self.aligned(size_of_val(words).min(size_of::<Line>()), words.iter().copied());
        if !self.is_full {
            self.recent[bucket] = (offset, words.len() as u32);
        }
        offset
    }

    /// A word of a constant.
    pub fn word(&self, offset: u32) -> u32 {
        if self.is_full { 0 } else { self.words(offset, 1).first().copied().unwrap_or(0) }
    }

    fn words(&self, offset: u32, count: u32) -> &[u32] {
        // SAFETY: only constants that were written whole are asked for.
        unsafe { slice::from_raw_parts(self.as_ptr().add(offset as usize).cast(), count as usize) }
    }
}
