//! The program's allocations.

use hsa_sys::{Result, Status};

use super::{FreeCallback, Pool, Purpose};
use crate::agent::Agent;
use crate::arguments::{CArray, Out, aliases, require, required};
use crate::runtime::runtime;

fn allocate(pool: Pool, size: u64, pointer: Out<u64>) -> Result {
    require(size != 0)?;
    required(pointer)?.write(runtime()?.allocate(pool, size, Purpose::Program)?);
    Ok(())
}

pub extern "C" fn hsa_amd_memory_pool_allocate(
    pool: u64,
    size: u64,
    _flags: u32,
    pointer: Out<u64>,
) -> Result {
    allocate(Pool::find(pool)?, size, pointer)
}

pub extern "C" fn hsa_memory_allocate(region: u64, size: u64, pointer: Out<u64>) -> Result {
    allocate(Pool::find_region(region)?, size, pointer)
}

aliases! {
    hsa_amd_memory_pool_free hsa_memory_free: (pointer: u64) -> Result {
        let runtime = runtime()?;
        if pointer == 0 { Ok(()) } else { runtime.release(pointer, Purpose::Program) }
    }
}

/// Both agents can always reach every allocation, so this matters only to virtual memory.
pub extern "C" fn hsa_amd_agents_allow_access(
    count: u32,
    agents: CArray<u64>,
    flags: u64,
    pointer: u64,
) -> Result {
    let runtime = runtime()?;
    require(count != 0 && flags == 0)?;
    let agents = Agent::find_all(&agents, count as usize)?;
    let mut memory = runtime.memory.lock().unwrap();
    if memory.virtual_memory.mapping_at(pointer).is_some() {
        return memory.virtual_memory.allow(&runtime.machine, pointer, &agents);
    }
    require(memory.holding(pointer).is_some() || memory.locks.holding(pointer).is_some())
}

pub extern "C" fn hsa_memory_assign_agent(pointer: u64, agent: u64, access: u32) -> Result {
    const READ_WRITE: u32 = 3;
    Agent::find(agent)?;
    require(pointer != 0 && (1..=READ_WRITE).contains(&access))
}

pub extern "C" fn hsa_amd_memory_migrate(pointer: u64, pool: u64, flags: u32) -> Result {
    let runtime = runtime()?;
    let pool = Pool::find(pool)?;
    require(flags == 0 && pool != Pool::Lds)?;
    let mut memory = runtime.memory.lock().unwrap();
    let allocation = required(memory.holding(pointer))?;
    if allocation.pool.owner() != pool.owner() {
        allocation._charge =
            runtime.charge(pool, allocation.size).or(Err(Status::OUT_OF_RESOURCES))?;
    }
    allocation.pool = pool;
    Ok(())
}

pub extern "C" fn hsa_amd_register_deallocation_callback(
    pointer: u64,
    callback: Option<FreeCallback>,
    data: u64,
) -> Result {
    let runtime = runtime()?;
    let callback = required(callback)?;
    require(pointer != 0)?;
    let mut memory = runtime.memory.lock().unwrap();
    let allocation = memory.holding(pointer).ok_or(Status::INVALID_ALLOCATION)?;
    allocation.callbacks.push((callback, pointer, data));
    Ok(())
}

pub extern "C" fn hsa_amd_deregister_deallocation_callback(
    pointer: u64,
    callback: usize,
) -> Result {
    let runtime = runtime()?;
    let mut memory = runtime.memory.lock().unwrap();
    let callbacks = &mut required(memory.holding(pointer))?.callbacks;
    let removed =
        callbacks.extract_if(.., |&mut (f, at, _)| (f as usize, at) == (callback, pointer));
    require(removed.count() != 0)
}
