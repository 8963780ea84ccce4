//! The program's own memory, made visible to GPUs.

use std::collections::BTreeMap;
use std::ops::Range;

use hsa_sys::{Result, Status};
use rocjitsu_machine::{Machine, lost_memory};
use rocjitsu_sim::{Permission, Region};

use super::pieces::{ALIAS, Piece, Pieces, grains, host_address};
use super::{Memory, Pool, pages};
use crate::agent::{Agent, GpuSet};
use crate::arguments::{CArray, Out, require, required};
use crate::runtime::{Runtime, runtime};

/// Where the program is told that GPUs see locked memory. `hipHostUnregister` of HIP 5 aborts if
/// that is the host's own address.
pub fn agent_address(runtime: &Runtime, host: u64) -> u64 {
    if runtime.hip_release == Some(5) { host | ALIAS } else { host }
}

pub struct HostLock {
    pub start: u64,
    pub size: u64,
    pub pool: Pool,
    pub user_data: u64,
    /// For each GPU that has been given the range.
    pieces: Vec<(usize, Vec<Piece>)>,
}

impl HostLock {
    pub fn gpus(&self) -> GpuSet {
        self.pieces.iter().map(|(gpu, _)| *gpu).collect()
    }
}

pub struct HostLocks {
    /// By start. The same address may be locked several times.
    locks: BTreeMap<u64, Vec<HostLock>>,
    /// Those of each GPU.
    pub pieces: Vec<Pieces>,
}

impl HostLocks {
    pub fn new(gpus: usize) -> Self {
        Self { locks: BTreeMap::new(), pieces: (0..gpus).map(|_| Pieces::default()).collect() }
    }

    /// A piece that some GPU has around an address.
    pub fn piece_at(&self, address: u64) -> Option<Region> {
        self.pieces.iter().find_map(|pieces| pieces.at(address))
    }

    /// The same, if the program has freed the memory there.
    pub fn freed(&self, address: u64) -> Option<Region> {
        let host = host_address(address);
        match self.piece_at(address) {
            Some(piece) => (!pages::are_mapped(host..host + 1)).then_some(piece),
            None => self.pieces.iter().find_map(|pieces| pieces.evicted_at(address)),
        }
    }

    /// The lock that holds this address and starts nearest to it.
    pub fn holding(&mut self, address: u64) -> Option<&mut HostLock> {
        // Most addresses are in no piece, and are spared the walk.
        self.piece_at(address)?;
        let address = host_address(address);
        let locks = self.locks.range_mut(..=address).rev().flat_map(|(_, locks)| locks);
        locks.into_iter().find(|lock| address - lock.start < lock.size)
    }

    fn uncover(&mut self, machine: &Machine, covers: Vec<(usize, Vec<Piece>)>) {
        covers.into_iter().for_each(|(gpu, it)| self.pieces[gpu].uncover(machine.vm(gpu), it));
    }

    /// Drops the pieces in a range that the system has just handed out. The program must have freed
    /// their memory without unlocking it.
    pub fn evict(&mut self, machine: &Machine, range: Range<u64>) {
        self.pieces.iter_mut().zip(machine.vms()).for_each(|(it, vm)| it.evict(vm, range.clone()));
    }

    /// Drops every piece whose memory has been freed, before anything of ours takes its place.
    pub fn evict_freed(&mut self, machine: &Machine) {
        self.pieces.iter_mut().zip(machine.vms()).for_each(|(it, vm)| it.evict_freed(vm));
    }
}

impl Memory {
    /// Gives a GPU a range, of whose pages `rights` tell. New pieces allow no more than `most`.
    pub(super) fn cover(
        &mut self,
        runtime: &Runtime,
        gpu: usize,
        range: Range<u64>,
        (rights, most): (&pages::Rights, Permission),
    ) -> Result<Vec<Piece>> {
        // An allocation keeps its own region, so that freeing it takes it from the GPU.
        let gpus = GpuSet::from_iter([gpu]);
        let below = self.allocations.range_mut(..range.end).rev();
        for (_, allocation) in below.take_while(|(start, it)| **start + it.size > range.start) {
            runtime.require_linked(gpus, allocation.pool)?;
            allocation.grant(runtime, gpus)?;
        }
        self.locks.pieces[gpu].cover(runtime.machine.vm(gpu), range, rights, most)
    }

    /// Covers the bytes of a lock for all of some GPUs, or for none.
    fn cover_lock(
        &mut self,
        runtime: &Runtime,
        gpus: GpuSet,
        bytes: Range<u64>,
    ) -> Result<Vec<(usize, Vec<Piece>)>> {
        let range = grains(bytes)?;
        let rights = pages::rights(range.clone())?;
        let mut covers = Vec::new();
        let covered = gpus.iter().try_for_each(|gpu| {
            let pieces = self.cover(runtime, gpu, range.clone(), (&rights, Permission::DATA))?;
            covers.push((gpu, pieces));
            Ok(())
        });
        if covered.is_err() {
            self.locks.uncover(&runtime.machine, std::mem::take(&mut covers));
        }
        covered.map(|()| covers)
    }

    /// Gives more GPUs the locked range that holds an address.
    pub(super) fn extend_lock(&mut self, runtime: &Runtime, address: u64, gpus: GpuSet) -> Result {
        let lock = required(self.locks.holding(address))?;
        let bytes = lock.start..lock.start + lock.size;
        let lacking = gpus - lock.gpus();
        let covers = self.cover_lock(runtime, lacking, bytes)?;
        required(self.locks.holding(address))?.pieces.extend(covers);
        Ok(())
    }
}

/// Gives the address for the GPUs. To name no agent is to name all.
fn lock(start: u64, size: u64, pool: Pool, agents: &[Agent]) -> Result<u64> {
    let runtime = runtime()?;
    require(start != 0 && size != 0)?;
    runtime.require_own()?;
    lost_memory::start_catching();
    let listed = Some(GpuSet::among(agents)).filter(|&gpus| gpus != GpuSet::default());
    let bytes = start..required(start.checked_add(size))?;
    let mut memory = runtime.memory.lock().unwrap();
    let pieces = memory.cover_lock(&runtime, listed.unwrap_or(runtime.visible_gpus()), bytes)?;
    let lock = HostLock { start, size, pool, user_data: 0, pieces };
    memory.locks.locks.entry(start).or_default().push(lock);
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
    (pool.owner == Agent::Cpu).then_some(()).ok_or(Status::INVALID_MEMORY_POOL)?;
    require(agent_count >= 0 && agents.is_null() == (agent_count == 0))?;
    let agents = Agent::find_all(&agents, agent_count as usize)?;
    lock(start, size, pool, &agents).map(|address| _ = gpu_pointer.write(address))
}

pub extern "C" fn hsa_amd_memory_lock(
    start: u64,
    size: u64,
    agents: CArray<u64>,
    agent_count: i32,
    gpu_pointer: Out<u64>,
) -> Result {
    let pool = Pool::HOST_COARSE.handle();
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

/// Registering is a hint for agents of the full profile, which GPUs are not.
pub extern "C" fn hsa_memory_register(start: u64, size: u64) -> Result {
    runtime()?;
    require(start == 0 || size != 0)
}

pub extern "C" fn hsa_memory_deregister(_start: u64, _size: u64) -> Result {
    runtime().map(drop)
}
