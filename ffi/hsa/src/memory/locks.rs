//! The program's own memory, made visible to the GPU.
//!
//! Locks may overlap, and regions may not. So a lock is a list of pieces, each a region that lives
//! while any lock needs it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use hsa_sys::{Result, Status};
use rocjitsu_machine::lost_memory;
use rocjitsu_sim::{Permission, Region, Vm};

use super::{Pool, pages, region};
use crate::agent::Agent;
use crate::arguments::{CArray, Out, require, required};
use crate::runtime::{Runtime, runtime};

/// Pieces meet at multiples of this, so that no atomic straddles two.
const GRAIN: u64 = 8;

/// Each piece is mapped a second time with this bit set, which no host address has.
const ALIAS: u64 = 1 << 47;

/// Where the program is told that the GPU sees locked memory. `hipHostUnregister` of HIP 5 aborts if
/// that is the host's own address.
pub fn agent_address(runtime: &Runtime, host: u64) -> u64 {
    if runtime.hip_release == Some(5) { host | ALIAS } else { host }
}

pub fn host_address(address: u64) -> u64 {
    address & !ALIAS
}

fn unmap(vm: &Vm, start: u64) {
    _ = vm.unmap(start);
    _ = vm.unmap(start | ALIAS);
}

/// A range that pieces can cover, which holds another.
pub fn grains(range: Range<u64>) -> Result<Range<u64>> {
    Ok(range.start - range.start % GRAIN..required(range.end.checked_next_multiple_of(GRAIN))?)
}

pub type Piece = Arc<Range<u64>>;

pub struct HostLock {
    pub start: u64,
    pub size: u64,
    pub pool: Pool,
    pub user_data: u64,
    pieces: Vec<Piece>,
}

#[derive(Default)]
pub struct HostLocks {
    /// By start. The same address may be locked several times.
    locks: BTreeMap<u64, Vec<HostLock>>,
    pieces: BTreeMap<u64, Piece>,
    /// The pieces that were dropped because the program had freed their memory.
    evicted: BTreeMap<u64, Range<u64>>,
}

impl HostLocks {
    pub fn has_piece(&self, start: u64) -> bool {
        self.pieces.contains_key(&host_address(start))
    }

    /// The piece that holds an address, if the program has freed the memory there.
    pub fn freed(&self, address: u64) -> Option<Region> {
        let host = host_address(address);
        let piece = self.pieces.range(..=host).next_back().map(|(_, piece)| &**piece);
        let piece = match piece.filter(|it| it.contains(&host)) {
            Some(_) if pages::are_mapped(host..host + 1) => return None,
            Some(piece) => piece,
            None => self.evicted.range(..=host).next_back().filter(|it| it.1.contains(&host))?.1,
        };
        Some(region(piece.start | address & ALIAS, piece.end - piece.start, Permission::DATA))
    }

    /// The lock that holds this address and starts nearest to it.
    pub fn holding(&mut self, address: u64) -> Option<&mut HostLock> {
        let address = host_address(address);
        // Most addresses are in no piece, and are spared the walk.
        self.pieces.range(..=address).next_back().filter(|(_, piece)| piece.contains(&address))?;
        let locks = self.locks.range_mut(..=address).rev().flat_map(|(_, locks)| locks);
        locks.into_iter().find(|lock| address - lock.start < lock.size)
    }

    /// Whether some of a range had pieces that were dropped because its memory had been freed.
    pub fn has_evicted(&self, range: &Range<u64>) -> bool {
        self.evicted.range(..range.end).next_back().is_some_and(|(_, it)| it.end > range.start)
    }

    /// Covers a range with pieces, old and new. The new ones allow no more than `most`.
    pub fn cover(&mut self, vm: &Vm, range: Range<u64>, most: Permission) -> Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        match self.add_pieces(vm, range, most, &mut pieces) {
            Ok(()) => Ok(pieces),
            Err(status) => {
                self.uncover(vm, pieces);
                Err(status)
            }
        }
    }

    fn add_pieces(
        &mut self,
        vm: &Vm,
        range: Range<u64>,
        most: Permission,
        pieces: &mut Vec<Piece>,
    ) -> Result {
        let mappings = pages::rights(range.clone())?;
        let mut next = range.start;
        while next < range.end {
            let [below, above] = vm.regions_around(next);
            if let Some(known) = below.filter(|below| below.contains(next)) {
                pieces.extend(self.pieces.get(&known.address).cloned());
                next = known.end();
                continue;
            }
            let (mapping, access) = required(mappings.iter().find(|(m, _)| m.contains(&next)))?;
            let end = range.end.min(mapping.end).min(above.map_or(u64::MAX, |r| r.address));
            pieces.push(self.pieces.entry(next).or_insert(Arc::new(next..end)).clone());
            let access = if access.allows(most) { most } else { *access };
            for address in [next, next | ALIAS] {
                let region = Region { address, ..region(next, end - next, access) };
                // SAFETY: the pages allow this access, and the machine catches one that finds them gone.
                unsafe { vm.map(region) }.or(Err(Status::OUT_OF_RESOURCES))?;
            }
            next = end;
        }
        Ok(())
    }

    /// Unmaps those of the pieces that no other lock needs.
    pub fn uncover(&mut self, vm: &Vm, pieces: Vec<Piece>) {
        for piece in pieces {
            self.evicted.remove(&piece.start);
            let is_current = self.pieces.get(&piece.start).is_some_and(|p| Arc::ptr_eq(p, &piece));
            if is_current && Arc::strong_count(&piece) == 2 {
                self.pieces.remove(&piece.start);
                unmap(vm, piece.start);
            }
        }
    }

    /// Drops the pieces in a range that the system has just handed out. The program must have freed
    /// their memory without unlocking it.
    pub fn evict(&mut self, vm: &Vm, range: Range<u64>) {
        while let Some((&start, piece)) = self.pieces.range(..range.end).next_back()
            && piece.end > range.start
        {
            self.evicted.insert(start, start..piece.end);
            self.pieces.remove(&start);
            unmap(vm, start);
        }
    }

    /// Drops every piece whose memory has been freed, before anything of ours takes its place.
    pub fn evict_freed(&mut self, vm: &Vm) {
        let pieces = self.pieces.values().map(|piece| Range::clone(piece));
        let freed: Vec<_> = pieces.filter(|piece| !pages::are_mapped(piece.clone())).collect();
        freed.into_iter().for_each(|piece| self.evict(vm, piece));
    }
}

/// Gives the address for the GPU.
fn lock(start: u64, size: u64, pool: Pool) -> Result<u64> {
    let runtime = runtime()?;
    require(start != 0 && size != 0)?;
    runtime.require_own()?;
    lost_memory::start_catching();
    let range = grains(start..required(start.checked_add(size))?)?;
    let locks = &mut runtime.memory.lock().unwrap().locks;
    let pieces = locks.cover(&runtime.machine, range, Permission::DATA)?;
    locks.locks.entry(start).or_default().push(HostLock {
        start,
        size,
        pool,
        user_data: 0,
        pieces,
    });
    Ok(agent_address(&runtime, start))
}

pub extern "C" fn hsa_amd_memory_lock_to_pool(
    start: u64,
    size: u64,
    agents: CArray<u64>,
    agent_count: i32,
    pool: u64,
    _flags: u32,
    gpu_pointer: Out<u64>,
) -> Result {
    let pool = Pool::find(pool)?;
    let gpu_pointer = required(gpu_pointer)?;
    (pool.owner() == Agent::Cpu).then_some(()).ok_or(Status::INVALID_MEMORY_POOL)?;
    require(agent_count >= 0 && agents.is_null() == (agent_count == 0))?;
    Agent::find_all(&agents, agent_count as usize)?;
    lock(start, size, pool).map(|address| _ = gpu_pointer.write(address))
}

pub extern "C" fn hsa_amd_memory_lock(
    start: u64,
    size: u64,
    agents: CArray<u64>,
    agent_count: i32,
    gpu_pointer: Out<u64>,
) -> Result {
    let pool = Pool::HostCoarse as u64;
    hsa_amd_memory_lock_to_pool(start, size, agents, agent_count, pool, 0, gpu_pointer)
}

pub extern "C" fn hsa_amd_memory_unlock(start: u64) -> Result {
    let runtime = runtime()?;
    if start == 0 || runtime.is_forked() {
        return Ok(());
    }
    let start = host_address(start);
    let mut memory = runtime.memory.lock().unwrap();
    let stack = required(memory.locks.locks.get_mut(&start))?;
    let lock = required(stack.pop())?;
    if stack.is_empty() {
        memory.locks.locks.remove(&start);
    }
    memory.locks.uncover(&runtime.machine, lock.pieces);
    drop(memory);
    runtime.machine.settle();
    Ok(())
}

/// Registering is a hint for agents of the full profile, which the GPU is not.
pub extern "C" fn hsa_memory_register(start: u64, size: u64) -> Result {
    runtime()?;
    require(start == 0 || size != 0)
}

pub extern "C" fn hsa_memory_deregister(_start: u64, _size: u64) -> Result {
    runtime().map(drop)
}
