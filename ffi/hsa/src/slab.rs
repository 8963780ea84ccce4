//! Records whose addresses are their handles: signals and queues.
//!
//! Programs and kernels read these records directly, and many calls on them cannot return a status.
//! So a slab is never unmapped, and a stale handle finds a dead record instead of a crash.

use std::collections::VecDeque;
use std::fs::File;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::sync::{Mutex, OnceLock};
use std::{io, mem};

use hsa_sys::{Result, Status};
use rocjitsu_machine::{Mapping, Protection};
use rocjitsu_sim::{Permission, Region, Vm};
use zerocopy::FromZeros;

/// What the host keeps about a record, where no kernel can reach it.
#[derive(FromZeros)]
pub struct RecordState {
    pub is_live: AtomicBool,
    /// Only a queue that has faulted was going to change this signal.
    pub is_orphaned: AtomicBool,
    /// The waits, handlers and copies that use the record. It is not reused while there are any.
    pub watchers: AtomicU32,
}

struct FreeList {
    /// The first record that has never been used.
    fresh: usize,
    /// Dead records, oldest first.
    dead: VecDeque<usize>,
}

pub struct Slab<T> {
    capacity: usize,
    /// The records, and then their states.
    memory: OnceLock<Mapping>,
    free: Mutex<FreeList>,
    record: PhantomData<T>,
}

impl<T: FromZeros + Sync> Slab<T> {
    /// So many records die before the first of them is used again.
    const QUARANTINE: usize = 4096;

    pub const fn new(capacity: usize) -> Self {
        let free = Mutex::new(FreeList { fresh: 0, dead: VecDeque::new() });
        Self { capacity, memory: OnceLock::new(), free, record: PhantomData }
    }

    /// Lets a GPU see the records.
    pub fn map_into(&'static self, vm: &Vm) -> io::Result<()> {
        let bytes = self.capacity * (size_of::<T>() + size_of::<RecordState>());
        let memory = match self.memory.get() {
            Some(memory) => memory,
            None => Mapping::new(bytes).map(|memory| self.memory.get_or_init(|| memory))?,
        };
        let host = memory.start();
        let size = (self.capacity * size_of::<T>()) as u64;
        // SAFETY: the memory is never unmapped.
        unsafe { vm.map(Region::new(host as u64, size, host, Permission::DATA)) }
            .map_err(io::Error::other)
    }

    fn entry(&self, index: usize) -> Option<(&T, &RecordState)> {
        let records = self.memory.get().filter(|_| index < self.capacity)?.start().cast::<T>();
        // SAFETY: both arrays have this index, and zeros are valid for both types.
        unsafe {
            Some((
                &*records.add(index),
                &*records.add(self.capacity).cast::<RecordState>().add(index),
            ))
        }
    }

    fn index(&self, address: u64) -> Option<usize> {
        let offset = (address as usize).checked_sub(self.memory.get()?.start().addr())?;
        offset.is_multiple_of(size_of::<T>()).then(|| offset / size_of::<T>())
    }

    /// The live record at this address.
    pub fn find(&self, address: u64) -> Option<(&T, &RecordState)> {
        self.entry(self.index(address)?).filter(|(_, state)| state.is_live.load(SeqCst))
    }

    /// A live record, which holds what its last user left.
    pub fn allocate(&self) -> Result<(&T, &RecordState)> {
        let mut free = self.free.lock().unwrap();
        let is_unused =
            |&index: &usize| self.entry(index).is_some_and(|(_, s)| s.watchers.load(SeqCst) == 0);
        let may_reuse = free.dead.len() > Self::QUARANTINE || free.fresh == self.capacity;
        let place = may_reuse.then(|| free.dead.iter().position(is_unused)).flatten();
        let index = place.and_then(|place| free.dead.remove(place)).unwrap_or(free.fresh);
        let (record, state) = self.entry(index).ok_or(Status::OUT_OF_RESOURCES)?;
        free.fresh = free.fresh.max(index + 1);
        state.is_orphaned.store(false, SeqCst);
        state.is_live.store(true, SeqCst);
        Ok((record, state))
    }

    /// Kills the record at this address. Tells whether it was live.
    pub fn free(&self, address: u64) -> bool {
        let was_live = self.find(address).is_some_and(|(_, s)| s.is_live.swap(false, SeqCst));
        if was_live {
            self.free.lock().unwrap().dead.extend(self.index(address));
        }
        was_live
    }

    /// Replaces a record that has whole pages with those of a file, or with zeros.
    pub fn overlay(&self, address: u64, file: Option<&File>) -> Result {
        let memory = self.memory.get().ok_or(Status::ERROR)?;
        let offset = address as usize - memory.start().addr();
        memory
            .overlay(offset..offset + size_of::<T>(), file.map(|it| (it, 0)), Protection::ReadWrite)
            .or(Err(Status::OUT_OF_RESOURCES))
    }

    pub fn free_all(&self) {
        let mut free = self.free.lock().unwrap();
        let mut dead = mem::take(&mut free.dead);
        let kill =
            |&index: &usize| self.entry(index).is_some_and(|e| e.1.is_live.swap(false, SeqCst));
        dead.extend((0..free.fresh).filter(kill));
        free.dead = dead;
    }
}
