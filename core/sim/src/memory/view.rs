//! A worker's view of guest memory: checked accesses through a cache of regions.
//!
//! The cached regions stay mapped while the worker is pinned to the epoch in which it cached them;
//! see `schedule/epochs.rs`. That is what makes every pointer here valid.

use core::cell::Cell;
use core::sync::atomic::{AtomicU32, AtomicU64, Ordering, compiler_fence, fence};

use rocjitsu_isa::{DecodeError, Dialect, Instruction};
use rocjitsu_slots::bounded;
use zerocopy::{FromBytes, IntoBytes};

use super::SCRATCH_BASE;
use super::journal::Journal;
use super::page_fault::PageFaultHandler;
use super::pointer::GuestPtr;
use super::region::{Permission, Region};
use super::table::RegionTable;
use crate::fault::{Cause, Violation};
use crate::hash::mix;
use crate::lock::Lock;

/// Set in a fault word for a write.
pub const FAULT_WORD_WRITE: u64 = 1 << 63;
const CACHED: usize = 32;
/// With a journal, the entries from this one on are for the parts of regions that may be written.
const FIRST_PART: usize = CACHED / 2;
const PAGE_BYTES: u64 = 4096;

/// The cache entry that served one instruction last time, and most likely will again.
#[derive(Clone, Debug, Default)]
pub struct Hint(Cell<u8>);

impl Hint {
    /// Becomes the same as another.
    #[inline(always)]
    pub fn follow(&self, other: &Self) {
        self.0.set(other.0.get());
    }
}

pub struct MemoryView<'vm, 'a> {
    table: &'vm Lock<RegionTable<'a>>,
    /// The first entry is the running workgroup's scratch.
    cache: [Region; CACHED],
    filled: usize,
    pub(super) shadow_hint: Hint,
    /// Where the host's signal handler reports an access to bytes that have gone.
    pub fault_word: Option<&'vm AtomicU64>,
    pub page_faults: Option<PageFaultHandler>,
    /// Under a debugger: its breakpoints, from the lowest up, and the running dispatch's journal.
    pub breakpoints: &'vm [u64],
    pub journal: Option<&'vm mut Journal<'a>>,
    parts: usize,
}

impl<'vm, 'a> MemoryView<'vm, 'a> {
    pub fn new(table: &'vm Lock<RegionTable<'a>>) -> Self {
        Self {
            table,
            cache: [Region::EMPTY; CACHED],
            filled: 0,
            shadow_hint: Hint::default(),
            fault_word: None,
            page_faults: None,
            breakpoints: &[],
            journal: None,
            parts: 0,
        }
    }

    pub fn forget(&mut self) {
        self.cache = [Region::EMPTY; CACHED];
        self.filled = 0;
    }

    /// The access that the host has reported in the fault word, if any.
    #[inline(always)]
    pub fn take_host_fault(&mut self) -> Option<Violation> {
        let word = self.fault_word.filter(|word| word.load(Ordering::Relaxed) != 0)?;
        let report = word.swap(0, Ordering::Relaxed);
        let cause = if report & FAULT_WORD_WRITE == 0 { Cause::Read } else { Cause::Write };
        Some(cause.at(report & !FAULT_WORD_WRITE))
    }

    /// Whether the host reports that the byte at `address` has gone. Asking before a region is
    /// cached gives the fault its instruction and lane.
    fn has_gone(&self, region: &Region, address: u64) -> bool {
        self.fault_word.zip(region.pointer(address, 1)).is_some_and(|(word, host)| {
            // SAFETY: the byte is mapped, or else the host's handler maps it.
            unsafe { host.load::<u8>(0) };
            compiler_fence(Ordering::SeqCst);
            let reported = word.load(Ordering::Relaxed);
            reported != 0 && region.contains(reported & !FAULT_WORD_WRITE)
        })
    }

    pub fn set_scratch(&mut self, scratch: Region) {
        self.cache[0] = scratch;
    }

    /// The region that holds `address`, if it allows `permission`.
    #[inline(always)]
    pub fn region(&mut self, address: u64, permission: Permission, hint: &Hint) -> Option<&Region> {
        if !self.cache[bounded::<CACHED>(hint.0.get().into())].contains(address) {
            hint.0.set(self.search(address)?);
        }
        let allowed = self.cache[bounded::<CACHED>(hint.0.get().into())].permission;
        if permission.allows(Permission::WRITE) && !allowed.allows(permission) {
            hint.0.set(self.search_part(address)?);
        }
        self.hinted(permission, hint)
    }

    /// The region that served `hint` last, or some other, if it allows `permission`.
    ///
    /// Every store to global memory gets its region here, so this is where it becomes a release.
    #[inline(always)]
    pub fn hinted(&self, permission: Permission, hint: &Hint) -> Option<&Region> {
        if permission.allows(Permission::WRITE) {
            fence(Ordering::Release);
        }
        Some(&self.cache[bounded::<CACHED>(hint.0.get().into())])
            .filter(|region| region.permission.allows(permission))
    }

    /// The running workgroup's scratch.
    #[inline(always)]
    pub fn scratch(&self) -> &Region {
        &self.cache[0]
    }

    /// The whole region that holds an address.
    #[inline(always)]
    fn find(&self, address: u64) -> Option<Region> {
        let around @ [below, _] = self.table.lock().around(address);
        let mapped = below.filter(|region| region.contains(address));
        let region = mapped.or_else(|| self.page_faults?.resolve(address, around));
        region.filter(|region| !self.has_gone(region, address))
    }

    #[inline(never)]
    fn search(&mut self, address: u64) -> Option<u8> {
        let entries = if self.journal.is_some() { FIRST_PART } else { CACHED };
        let mut cached = self.cache.iter().take(entries.min(self.filled + 1));
        if let Some(entry) = cached.position(|region| region.contains(address)) {
            return Some(entry as u8);
        }
        let region = self.find(address)?;
        let entry = bounded::<CACHED>(1 + self.filled % (entries - 1));
        self.cache[entry] = match &self.journal {
            Some(journal) => journal.readable(region, address)?,
            None => region,
        };
        self.filled += 1;
        Some(entry as u8)
    }

    /// The entry that the journal lets waves write through.
    #[cold]
    fn search_part(&mut self, address: u64) -> Option<u8> {
        self.journal.as_ref()?;
        let known = (FIRST_PART..CACHED).find(|&entry| self.cache[entry].contains(address));
        if let Some(entry) = known {
            return Some(entry as u8);
        }
        let region = self.find(address).filter(|it| it.permission.allows(Permission::WRITE))?;
        let entry = FIRST_PART + self.parts % (CACHED - FIRST_PART);
        self.cache[entry] = self.journal.as_mut()?.writable(region, address)?;
        self.parts += 1;
        Some(entry as u8)
    }

    /// Whether an address is in the region that the journal's dispatch shares with the host.
    #[inline(always)]
    pub fn is_shared(&self, address: u64) -> bool {
        self.journal.as_ref().is_some_and(|it| it.is_shared(address))
    }

    /// That region, which only the accesses of single lanes reach.
    #[cold]
    fn shared(&mut self, address: u64, permission: Permission) -> Option<Region> {
        self.is_shared(address).then_some(())?;
        let region = self.find(address).filter(|it| it.permission.allows(permission))?;
        Some(self.journal.as_mut()?.shared(region, address, permission))
    }

    /// Is given what a lane has read at an address, which a replay may change.
    #[inline(always)]
    pub fn pass_input(&mut self, address: u64, bytes: &mut [u8]) {
        if let Some(journal) = self.journal.as_mut().filter(|it| it.is_shared(address)) {
            journal.pass_input(bytes);
        }
    }

    #[inline(always)]
    pub fn has_breakpoint(&self, pc: u64) -> bool {
        self.breakpoints.binary_search(&pc).is_ok()
    }

    /// The host's pointer to `bytes` bytes at `address`, if one region holds them all.
    #[inline(always)]
    pub fn pointer(
        &mut self,
        address: u64,
        bytes: u64,
        permission: Permission,
        hint: &Hint,
    ) -> Option<GuestPtr> {
        self.region(address, permission, hint)?.pointer(address, bytes)
    }

    /// The host bytes from `address` to the end of its region, and at most `limit` of them.
    fn span(
        &mut self,
        address: u64,
        limit: usize,
        permission: Permission,
    ) -> Option<(GuestPtr, usize)> {
        let region = self.region(address, permission, &Hint::default()).copied();
        let region = region.or_else(|| self.shared(address, permission))?;
        let bytes = (region.end() - address).min(limit as u64);
        Some((region.pointer(address, bytes)?, bytes as usize))
    }

    /// Copies what allows `permission` from the start of the range, and gives its length.
    pub fn read_prefix(&mut self, address: u64, out: &mut [u8], permission: Permission) -> usize {
        let mut done = 0;
        while let Some(rest @ [_, ..]) = out.get_mut(done..)
            && let Some((host, bytes)) =
                self.span(address.wrapping_add(done as u64), rest.len(), permission)
        {
            // SAFETY: `span` gave `bytes` mapped bytes, no more than `rest` has.
            unsafe { host.copy_to(GuestPtr::new(rest.as_mut_ptr()), bytes) };
            done += bytes;
        }
        done
    }

    /// Reads as a kernel does. Real kernels read past the ends of their buffers, which hardware
    /// allows within a page, so the rest of a region's last page gives zeros.
    /// Tells how many bytes came before the first of those.
    pub fn read(&mut self, mut address: u64, mut out: &mut [u8]) -> Result<usize, Violation> {
        let mut inside = None;
        loop {
            let done = self.read_prefix(address, out, Permission::READ);
            let inside = *inside.get_or_insert(done);
            address = address.wrapping_add(done as u64);
            let Some((byte, rest)) = out.get_mut(done..).and_then(<[u8]>::split_first_mut) else {
                return Ok(inside);
            };
            let [below, _] = self.table.lock().around(address);
            let in_last_page = |region: Region| {
                region.permission.allows(Permission::READ)
                    && (region.end() - 1) / PAGE_BYTES == address / PAGE_BYTES
            };
            if !below.is_some_and(in_last_page) {
                return Err(violation(Cause::Read, address));
            }
            *byte = 0;
            out = rest;
            address = address.wrapping_add(1);
        }
    }

    /// Decodes the instruction at `pc`.
    pub fn fetch(&mut self, pc: u64, dialect: Dialect) -> Result<Instruction, Violation> {
        let mut bytes = [0; Instruction::MAX_SIZE];
        let length = self.read_prefix(pc, &mut bytes, Permission::EXECUTE);
        let bytes = bytes.get(..length).filter(|_| pc.is_multiple_of(4)).unwrap_or_default();
        Instruction::decode_to_run(dialect, bytes).map_err(|error| match error {
            DecodeError::Truncated => Cause::Jump.at(pc),
            _ => Cause::InvalidInstruction.at(pc),
        })
    }

    /// A hash of the executable bytes at the start of a range, of their number, and of their breakpoints.
    pub fn code_hash(&mut self, mut address: u64, bytes: u32) -> u64 {
        let mut left = bytes as usize;
        let first = self.breakpoints.partition_point(|&pc| pc < address);
        let inside =
            self.breakpoints.iter().skip(first).take_while(|&pc| pc - address < bytes.into());
        let mut hashes = [inside.copied().fold(0, mix), 0, 0, 0];
        while let Some((host, count @ 1..)) = self.span(address, left, Permission::EXECUTE) {
            let whole = count - count % size_of_val(&hashes);
            // SAFETY: `span` gave `count` mapped bytes.
            unsafe {
                for offset in (0..whole).step_by(size_of_val(&hashes)) {
                    hashes = core::array::from_fn(|lane| {
                        mix(hashes[lane], host.plus(8 * lane).load(offset))
                    });
                }
                let mut rest = [0u64; 4];
                host.plus(whole).copy_to(GuestPtr::new(rest.as_mut_ptr().cast()), count - whole);
                hashes = core::array::from_fn(|lane| mix(hashes[lane], rest[lane]));
            }
            address = address.wrapping_add(count as u64);
            left -= count;
        }
        hashes.into_iter().fold(left as u64, mix)
    }

    pub fn read_value<T: FromBytes + IntoBytes>(&mut self, address: u64) -> Result<T, Violation> {
        let mut value = T::new_zeroed();
        self.read(address, value.as_mut_bytes())?;
        Ok(value)
    }

    /// The accesses that all of the range allows and any of it allows, or the first address that
    /// is not mapped.
    pub fn permissions_of(&mut self, start: u64, bytes: usize) -> Result<[Permission; 2], u64> {
        let mut all = Permission::ALL;
        let mut any = Permission::NONE;
        let mut address = start;
        while address - start < bytes as u64 {
            let region = self.region(address, Permission::NONE, &Hint::default()).ok_or(address)?;
            all = all.and(region.permission);
            any = any | region.permission;
            address = region.end();
        }
        Ok([all, any])
    }

    pub fn write(&mut self, mut address: u64, mut bytes: &[u8]) -> Result<(), Violation> {
        while !bytes.is_empty() {
            let span = self.span(address, bytes.len(), Permission::WRITE);
            let (host, count) = span.ok_or_else(|| violation(Cause::Write, address))?;
            // SAFETY: `span` gave `count` writable bytes, no more than `bytes` has.
            unsafe { host.write(bytes.get(..count).unwrap_or(bytes)) };
            address += count as u64;
            bytes = bytes.get(count..).unwrap_or_default();
        }
        Ok(())
    }

    /// The host's pointer for an atomic of 4 or 8 bytes. It is aligned, since the two addresses
    /// agree modulo 8.
    #[inline(always)]
    pub fn atomic(&mut self, address: u64, bytes: u64, hint: &Hint) -> Result<GuestPtr, Violation> {
        if !address.is_multiple_of(bytes) {
            return Err(Cause::MisalignedAtomic.at(address));
        }
        let host = self.pointer(address, bytes, Permission::DATA, hint);
        host.or_else(|| self.shared(address, Permission::DATA)?.pointer(address, bytes))
            .ok_or_else(|| violation(Cause::Write, address))
    }

    #[inline(always)]
    pub fn atomic_u32(&mut self, address: u64, hint: &Hint) -> Result<&AtomicU32, Violation> {
        // SAFETY: the word is mapped and aligned.
        Ok(unsafe { self.atomic(address, 4, hint)?.atomic_u32() })
    }

    #[inline(always)]
    pub fn atomic_u64(&mut self, address: u64, hint: &Hint) -> Result<&AtomicU64, Violation> {
        // SAFETY: as in `atomic_u32`.
        Ok(unsafe { self.atomic(address, 8, hint)?.atomic_u64() })
    }
}

#[cold]
fn violation(cause: Cause, address: u64) -> Violation {
    match address.checked_sub(SCRATCH_BASE) {
        Some(offset @ ..=0xffff_ffff) => Cause::Scratch.at(offset),
        _ => cause.at(address),
    }
}
