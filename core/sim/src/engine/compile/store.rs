//! The memory that compiled regions are kept in. Any number of workers may share it.
//!
//! Regions are placed one after another, and from the start again once the end is reached. A new one
//! evicts those in its way, unless a worker has pinned them.

use core::ptr::NonNull;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU16, AtomicU64};

use rocjitsu_jit::{Image, Region};
use rocjitsu_slots::{Storage, Table, carve};

use crate::error::Error;
use crate::hash::mix;
use crate::lock::Lock;

const BUCKETS: usize = 1024;
const MAX_RECORDS: usize = 8192;
/// There is a record for so many bytes.
const BYTES_PER_RECORD: usize = 2048;
/// Code that shares a page with data that changes runs slowly.
const PAGE_BYTES: usize = 4096;

/// One stretch of memory, mapped twice.
pub struct CodeMemory<'m> {
    /// The mapping to write through.
    pub writable: Storage<'m>,
    /// The start of the mapping to run.
    pub executable: *const u8,
}

impl CodeMemory<'_> {
    /// Room for a kernel of a few thousand instructions.
    pub const MIN_BYTES: usize = 1 << 20;
    /// Room for some 200,000 instructions.
    pub const ADVISED_BYTES: usize = 32 << 20;
    /// The most that is of use.
    pub const MAX_BYTES: usize = 1 << 30;
}

/// What regions are compiled for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Key {
    /// The address of the kernel's first instruction.
    pub entry: u64,
    /// All else that the code depends on.
    pub variant: [u64; 2],
}

impl Key {
    fn hash(&self) -> u64 {
        self.variant.into_iter().fold(self.entry, mix).max(1)
    }

    fn bucket(&self) -> usize {
        (self.hash() >> 32) as usize % BUCKETS
    }
}

/// Some code that has been compiled, for a profiler of the host to name.
#[derive(Clone, Copy, Debug, Default)]
pub struct CompiledCode {
    /// Each has a higher number than those before it.
    pub number: u64,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// Where it is in the executable mapping.
    pub address: usize,
    /// Its size.
    pub bytes: usize,
}

#[derive(Clone, Copy, Default)]
struct Record {
    key: Key,
    code: CompiledCode,
    /// Where the region is. A free record has no bytes.
    offset: usize,
    bytes: usize,
    pins: u32,
    /// Whether it is in its bucket, and the next that is. Record 0 is none.
    is_listed: bool,
    next: u16,
}

struct Directory<'m> {
    records: Table<'m, Record, u16>,
    /// Where the next region goes.
    cursor: usize,
}

/// A region that stays until it is [released](Store::exchange).
#[derive(Clone, Copy)]
pub struct Pin {
    pub region: Region,
    /// Its [`CompiledCode::number`].
    pub number: u64,
    record: u16,
}

/// The start of some code memory.
pub struct Store<'m> {
    directory: Lock<Directory<'m>>,
    /// The newest record of each bucket. They change only under the lock.
    buckets: [AtomicU16; BUCKETS],
    /// The hashes of the keys that workers are compiling for just now.
    claims: [AtomicU64; 64],
    /// How many regions have been added, and how often the start has been reached again.
    added: AtomicU64,
    rounds: AtomicU64,
    writable: NonNull<u8>,
    executable: NonNull<u8>,
    bytes: usize,
    /// Workers compile from the first instruction.
    pub is_eager: bool,
}

// SAFETY: the directory says who may use which bytes behind the two pointers.
unsafe impl Sync for Store<'_> {}

impl<'m> Store<'m> {
    /// # Safety
    /// What is written to the one mapping can be run at the other.
    pub unsafe fn new(memory: CodeMemory<'m>, is_eager: bool) -> Result<&'m Self, Error> {
        let CodeMemory { mut writable, executable } = memory;
        let executable = executable.wrapping_sub(writable.as_ptr().addr());
        if writable.len() > CodeMemory::MAX_BYTES
            || !executable.addr().is_multiple_of(Image::ALIGNMENT)
        {
            return Err(Error::InvalidOptions);
        }
        let capacity = (writable.len() / BYTES_PER_RECORD).min(MAX_RECORDS);
        let mut place = move || {
            (writable.len() >= CodeMemory::MIN_BYTES).then_some(())?;
            let place = carve::<Self>(&mut writable, 1)?.first_mut()?;
            let mut records = Table::carve(&mut writable, capacity)?;
            records.reset(1);
            writable.split_off_mut(..writable.as_ptr().align_offset(PAGE_BYTES))?;
            Some(&*place.write(Self {
                directory: Lock::new(Directory { records, cursor: 0 }),
                buckets: [const { AtomicU16::new(0) }; _],
                claims: [const { AtomicU64::new(0) }; _],
                added: AtomicU64::new(0),
                rounds: AtomicU64::new(0),
                executable: NonNull::new(
                    executable.wrapping_add(writable.as_ptr().addr()).cast_mut(),
                )?,
                bytes: writable.len(),
                writable: NonNull::new(writable.as_mut_ptr().cast())?,
                is_eager,
            }))
        };
        place().ok_or(Error::StorageTooSmall)
    }

    /// The number of the newest region.
    #[inline(always)]
    pub fn newest(&self) -> u64 {
        self.added.load(Acquire)
    }

    /// How often the memory has been full.
    pub fn rounds(&self) -> u64 {
        self.rounds.load(Relaxed)
    }

    /// The size of the largest region that it takes.
    pub fn most_bytes(&self) -> usize {
        self.bytes / 2
    }

    /// Runs `compile` unless another worker is compiling for the same key.
    pub fn alone(&self, key: &Key, compile: impl FnOnce()) {
        let claim = &self.claims[key.bucket() % self.claims.len()];
        match claim.compare_exchange(0, key.hash(), Acquire, Relaxed) {
            Ok(_) => {
                compile();
                claim.store(0, Release);
            }
            Err(other) if other != key.hash() => compile(),
            Err(_) => {}
        }
    }

    fn pin(&self, directory: &mut Directory, record: u16) -> Pin {
        let Record { pins, offset, code, .. } = &mut directory.records[record];
        *pins += 1;
        // SAFETY: a listed record's region has been copied there, and stays while it is pinned.
        let region = unsafe { Region::at(self.executable.add(*offset)) };
        Pin { region, number: code.number, record }
    }

    /// Releases some regions, and gives `take` those of a key in their place, newest first, for as
    /// long as it has room.
    pub fn exchange(&self, released: &[Pin], key: Option<&Key>, mut take: impl FnMut(Pin) -> bool) {
        let first = || key.map_or(0, |key| self.buckets[key.bucket()].load(Relaxed));
        if released.is_empty() && first() == 0 {
            return;
        }
        let directory = &mut *self.directory.lock();
        released.iter().for_each(|pin| directory.records[pin.record].pins -= 1);
        let mut record = first();
        while record != 0 {
            if Some(&directory.records[record].key) == key && !take(self.pin(directory, record)) {
                return directory.records[record].pins -= 1;
            }
            record = directory.records[record].next;
        }
    }

    /// Has nobody find a region again.
    pub fn retire(&self, pin: &Pin) {
        self.unlist(&mut self.directory.lock(), pin.record);
    }

    fn unlist(&self, directory: &mut Directory, record: u16) {
        let Record { key, is_listed, next, .. } = directory.records[record];
        directory.records[record].is_listed = false;
        let bucket = &self.buckets[key.bucket()];
        let mut before = bucket.load(Relaxed);
        if is_listed && before == record {
            bucket.store(next, Relaxed);
        } else if is_listed {
            while before != 0 && directory.records[before].next != record {
                before = directory.records[before].next;
            }
            directory.records[before].next = next;
        }
    }

    /// Finds room for so many bytes, and gives a record of them that is pinned.
    fn reserve(&self, bytes: usize) -> Option<(u16, usize)> {
        let directory = &mut *self.directory.lock();
        let mut rounds = 0;
        loop {
            if directory.cursor + bytes > self.bytes {
                directory.cursor = 0;
                self.rounds.fetch_add(1, Relaxed);
                rounds += 1;
                (rounds < 2).then_some(())?;
            }
            let start = directory.cursor;
            // Once the records run out, so many bytes are sure to free one.
            let end = start + bytes.max(BYTES_PER_RECORD);
            let is_in_the_way =
                |it: &Record| it.bytes != 0 && it.offset < end && start < it.offset + it.bytes;
            if let Some(pinned) =
                directory.records.iter().find(|it| it.pins != 0 && is_in_the_way(it))
            {
                directory.cursor = pinned.offset + pinned.bytes;
                continue;
            }
            for record in 1..directory.records.count() {
                if is_in_the_way(&directory.records[record]) {
                    self.unlist(directory, record);
                    directory.records[record].bytes = 0;
                }
            }
            let free = (1..directory.records.count()).find(|&it| directory.records[it].bytes == 0);
            if let Some(record) = free.or_else(|| directory.records.push(Record::default())) {
                directory.records[record] =
                    Record { offset: start, bytes, pins: 1, ..Record::default() };
                directory.cursor += bytes;
                return Some((record, start));
            }
            directory.cursor = self.bytes;
        }
    }

    /// Adds a region, unless the pinned ones leave no room.
    pub fn add(&self, key: Key, kernel_object: u64, image: &Image) -> Option<Pin> {
        let (record, offset) = self.reserve(image.bytes().next_multiple_of(Image::ALIGNMENT))?;
        // SAFETY: the bytes have been reserved, and are aligned.
        unsafe { image.copy_to(self.writable.add(offset)) };
        let directory = &mut *self.directory.lock();
        let number = self.added.load(Relaxed) + 1;
        let pin = Pin { number, ..self.pin(directory, record) };
        let (address, bytes) = pin.region.code();
        let own = &mut directory.records[record];
        own.key = key;
        own.code = CompiledCode { number, kernel_object, address: address.addr(), bytes };
        own.pins = 1;
        own.is_listed = true;
        own.next = self.buckets[key.bucket()].swap(record, Relaxed);
        self.added.store(number, Release);
        Some(pin)
    }

    /// The oldest code that is still there, of that with a number higher than `number`.
    pub fn code_after(&self, number: u64) -> Option<CompiledCode> {
        (self.newest() > number).then_some(())?;
        let directory = self.directory.lock();
        let all = directory.records.iter().filter(|it| it.bytes != 0).map(|it| it.code);
        all.filter(|code| code.number > number).min_by_key(|code| code.number)
    }
}
