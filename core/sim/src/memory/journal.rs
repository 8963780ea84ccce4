//! What a dispatch found in the memory that it has written, so that it can be replayed.
//!
//! A replay leaves real memory alone, since the host and other GPUs go on using that. It writes to
//! copies of what was saved, and reads the rest where it is.

use core::ops::Range;

use rocjitsu_slots::{Asserted, Slots, Storage, carve};

use super::pointer::GuestPtr;
use super::region::{Permission, Region};
use super::table::RegionTable;

/// Memory is saved in aligned blocks of this size, as far as they lie in a region.
const BLOCK_BYTES: u64 = 64 << 10;
/// There is an entry in the table of runs for so many bytes of the limit.
const BYTES_PER_RUN: usize = 4096;
/// The log of inputs has this part of the limit.
const INPUT_SHARE: usize = 16;

pub struct Journal<'a> {
    /// What has been saved. Each run has the bytes as they were, and a replay's copy `limit` further on.
    runs: RegionTable<'a>,
    store: GuestPtr,
    limit: usize,
    used: usize,
    /// A region that the host works in while the dispatch runs. It is not saved. What the dispatch has
    /// read there is kept instead, and a replay's writes go to the sink.
    shared: Range<u64>,
    inputs: Slots<'a, u8>,
    sink: [u64; 8],
    /// In a replay, how many of the inputs have been read.
    replayed: Option<usize>,
    /// Something had no room, so there can be no replay.
    pub is_full: bool,
}

impl<'a> Journal<'a> {
    fn runs_for(limit: usize) -> usize {
        limit / BYTES_PER_RUN + 16
    }

    /// The storage for a dispatch that writes `limit` bytes.
    pub fn room(limit: usize) -> Option<usize> {
        let rest = RegionTable::room(Self::runs_for(limit))? + limit / INPUT_SHARE + 32;
        limit.checked_mul(2)?.checked_add(rest)
    }

    pub fn carve(storage: &mut Storage<'a>, limit: usize, shared: Range<u64>) -> Option<Self> {
        let words = limit / 8;
        Some(Self {
            runs: RegionTable::carve(storage, Self::runs_for(limit))?,
            store: GuestPtr::new(carve::<u64>(storage, 2 * words)?.as_mut_ptr().cast()),
            limit: 8 * words,
            used: 0,
            shared,
            inputs: Slots::carve(storage, limit / INPUT_SHARE)?,
            sink: [0; _],
            replayed: None,
            is_full: false,
        })
    }

    pub fn is_shared(&self, address: u64) -> bool {
        self.shared.contains(&address)
    }

    /// The runs from the one at or after an address on.
    fn runs_from(&self, address: u64) -> impl Iterator<Item = Region> {
        let at = |address| {
            let [below, above] = self.runs.around(address);
            below.filter(|run| run.contains(address)).or(above)
        };
        core::iter::successors(at(address), move |run| at(run.end()))
    }

    fn copy_of(&self, run: Region, permission: Permission) -> Region {
        Region { host: run.host.plus(self.limit), permission, ..run }
    }

    /// Sets a replay's memory to what the dispatch found.
    pub fn begin_replay(&mut self) {
        // SAFETY: the store has two halves, and no wave is running.
        unsafe { self.store.copy_to(self.store.plus(self.limit), self.used) };
        self.replayed = Some(0);
    }

    pub fn end_replay(&mut self) {
        self.replayed = None;
    }

    /// What waves read of a region, around an address. It allows no write, so that each asks
    /// [`Self::writable`], and no access if it is shared, so that each goes a lane at a time.
    pub fn readable(&self, region: Region, address: u64) -> Option<Region> {
        let permission = region.permission.and(Permission::READ | Permission::EXECUTE);
        let seen = Region { permission, ..region };
        if self.is_shared(address) {
            return Some(Region { permission: Permission::NONE, ..region });
        } else if self.replayed.is_none() {
            return Some(seen);
        }
        match self.runs.around(address) {
            [Some(run), _] if run.contains(address) => Some(self.copy_of(run, permission)),
            [below, above] => {
                seen.within(below.map_or(0, |it| it.end())..above.map_or(u64::MAX, |it| it.address))
            }
        }
    }

    /// The part of a writable region, around an address, that waves may write. This saves it.
    pub fn writable(&mut self, region: Region, address: u64) -> Option<Region> {
        let known = self.runs.around(address)[0].filter(|run| run.contains(address));
        if self.is_shared(address) {
            return None;
        } else if self.replayed.is_some() {
            return Some(self.copy_of(known?, region.permission));
        }
        let run = known.or_else(|| self.save(region, address));
        self.is_full |= run.is_none();
        run.map_or(Some(region), |run| region.within(run.address..run.end()))
    }

    /// Saves the block at an address, and gives the run that it is then part of.
    fn save(&mut self, region: Region, address: u64) -> Option<Region> {
        let [below, above] = self.runs.around(address);
        let start = address & !(BLOCK_BYTES - 1);
        let end = start.saturating_add(BLOCK_BYTES).min(above.map_or(u64::MAX, |it| it.address));
        let block = region.within(start.max(below.map_or(0, |it| it.end()))..end)?;
        // An atomic needs the host's address to be as aligned as the guest's.
        let offset = self.used + (block.address as usize).wrapping_sub(self.used) % 8;
        let used = offset + block.size as usize;
        (used <= self.limit && !self.is_full).then_some(())?;
        let host = self.store.plus(offset);
        // SAFETY: the region is mapped, and the store has room.
        unsafe {
            self.store.plus(self.used).fill(0, offset - self.used);
            block.host.copy_to(host, block.size as usize);
        }
        self.used = used;
        let mut run = Region::new(block.address, block.size, host.as_ptr(), Permission::DATA);
        let goes_on = |it: &Region| {
            it.end() == run.address
                && it.host.plus(it.size as usize) == host
                && region.contains(it.address)
        };
        if let Some(earlier) = below.filter(goes_on) {
            self.runs.remove(earlier.address);
            run = Region { size: earlier.size + run.size, ..earlier };
        }
        self.runs.insert(run).ok().map(|()| run)
    }

    /// Where an access to the shared region goes.
    pub fn shared(&mut self, region: Region, address: u64, permission: Permission) -> Region {
        if self.replayed.is_none() || !permission.allows(Permission::WRITE) {
            return region;
        }
        let sink = self.sink.as_mut_ptr().cast();
        Region::new(address & !7, size_of_val(&self.sink) as u64, sink, permission)
    }

    /// Keeps what a wave has read in the shared region, or in a replay puts that in its place.
    pub fn pass_input(&mut self, bytes: &mut [u8]) {
        for byte in bytes {
            match &mut self.replayed {
                None => self.is_full |= self.inputs.push(*byte).is_none(),
                Some(next) => {
                    *byte = self.inputs.get(*next).copied().unwrap_or(0);
                    *next += 1;
                }
            }
        }
    }

    /// Changes bytes of real memory to those that a replay has at their address.
    pub fn overlay(&self, address: u64, bytes: &mut [u8]) {
        let range = address..address.saturating_add(bytes.len() as u64);
        let runs = self.runs_from(address).filter(|_| self.replayed.is_some());
        for part in runs.map_while(|run| self.copy_of(run, run.permission).within(range.clone())) {
            let first = (part.address - address) as usize;
            if let Some(out) = bytes.get_mut(first..first + part.size as usize).asserted() {
                // SAFETY: the copy has these bytes.
                unsafe { part.host.read(out) };
            }
        }
    }

    /// Whether all that the replay has changed is the same in real memory, which `read` copies from.
    /// The rest of a block may be another's to write.
    pub fn agrees_with(&self, mut read: impl FnMut(u64, &mut [u8]) -> bool) -> bool {
        const PIECE: usize = 512;
        self.runs_from(0).all(|run| {
            (0..run.size as usize).step_by(PIECE).all(|offset| {
                let count = PIECE.min(run.size as usize - offset);
                let [mut found, mut replayed, mut real] = [[0; PIECE]; 3];
                // SAFETY: the run and its copy have these bytes.
                unsafe {
                    run.host.plus(offset).read(&mut found[..count]);
                    run.host.plus(self.limit + offset).read(&mut replayed[..count]);
                }
                found == replayed
                    || read(run.address + offset as u64, &mut real[..count])
                        && (replayed == real
                            || (0..PIECE).all(|at| [found[at], real[at]].contains(&replayed[at])))
            })
        })
    }
}
