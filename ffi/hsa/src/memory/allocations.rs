//! The program's allocations.

use hsa_sys::{Result, Status};

use super::{FreeCallback, Pool, PoolKind, Purpose};
use crate::agent::{Agent, GpuSet};
use crate::arguments::{Out, aliases, require, required};
use crate::runtime::runtime;

fn allocate(pool: Pool, size: u64, gpus: GpuSet, pointer: Out<u64>) -> Result {
    require(size != 0)?;
    required(pointer)?.write(runtime()?.allocate(pool, size, Purpose::Program, gpus)?);
    Ok(())
}

pub extern "C" fn hsa_amd_memory_pool_allocate(
    pool: u64,
    size: u64,
    _flags: u32,
    pointer: Out<u64>,
) -> Result {
    allocate(Pool::find(pool)?, size, GpuSet::default(), pointer)
}

/// This older call has no grants to go with it, so all GPUs reach the host's memory from it.
pub extern "C" fn hsa_memory_allocate(region: u64, size: u64, pointer: Out<u64>) -> Result {
    let pool = Pool::find_region(region)?;
    allocate(pool, size, pool.usual_gpus(&*runtime()?), pointer)
}

aliases! {
    hsa_amd_memory_pool_free hsa_memory_free: (pointer: u64) -> Result {
        let runtime = runtime()?;
        if pointer == 0 { Ok(()) } else { runtime.release(pointer, Purpose::Program) }
    }
}

pub extern "C" fn hsa_memory_assign_agent(pointer: u64, agent: u64, access: u32) -> Result {
    const READ_WRITE: u32 = 3;
    Agent::find(agent)?;
    require(pointer != 0 && (1..=READ_WRITE).contains(&access))
}

pub extern "C" fn hsa_amd_memory_migrate(pointer: u64, pool: u64, flags: u32) -> Result {
    let runtime = runtime()?;
    let pool = Pool::find(pool)?;
    require(flags == 0 && pool.kind != PoolKind::Lds)?;
    let mut memory = runtime.memory.lock().unwrap();
    let allocation = required(memory.holding(pointer))?;
    if allocation.pool.owner != pool.owner {
        require(allocation.purpose == Purpose::Program)?;
        let charge = runtime.charge(pool, allocation.size).or(Err(Status::OUT_OF_RESOURCES))?;
        allocation.grant(&runtime, runtime.granted_by_default(pool))?;
        allocation.charge = Some(charge);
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
