//! The program's allocations, and what it can ask and say about a pointer.

use hsa_sys::{PointerInfo, Result, Status, pointer_type};
use zerocopy::{FromZeros, IntoBytes};

use super::{FreeCallback, Pool, Purpose, footprint};
use crate::agent::Agent;
use crate::arguments::{AttributeOut, CArray, Out, aliases, give, require, required};
use crate::runtime::runtime;

fn allocate(pool: Pool, size: u64, pointer: Out<u64>) -> Result {
    require(size != 0)?;
    required(pointer)?.write(runtime()?.allocate(pool, size, Purpose::Program)?);
    Ok(())
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_pool_allocate(
    pool: u64,
    size: u64,
    _flags: u32,
    pointer: Out<u64>,
) -> Result {
    allocate(Pool::find(pool)?, size, pointer)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_memory_allocate(region: u64, size: u64, pointer: Out<u64>) -> Result {
    allocate(Pool::find_region(region)?, size, pointer)
}

aliases! {
    hsa_amd_memory_pool_free hsa_memory_free: (pointer: u64) -> Result {
        let runtime = runtime()?;
        if pointer == 0 { Ok(()) } else { runtime.release(pointer, Purpose::Program) }
    }
}

/// Both agents can always reach every allocation, so this only checks its arguments.
#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_agents_allow_access(
    count: u32,
    agents: CArray<u64>,
    flags: u64,
    pointer: u64,
) -> Result {
    let runtime = runtime()?;
    require(count != 0 && flags == 0)?;
    Agent::check_all(&agents, count as usize)?;
    let mut memory = runtime.memory.lock().unwrap();
    require(memory.holding(pointer).is_some() || memory.locks.holding(pointer).is_some())
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_memory_assign_agent(pointer: u64, agent: u64, access: u32) -> Result {
    const READ_WRITE: u32 = 3;
    Agent::find(agent)?;
    require(pointer != 0 && (1..=READ_WRITE).contains(&access))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_memory_migrate(pointer: u64, pool: u64, flags: u32) -> Result {
    let runtime = runtime()?;
    let pool = Pool::find(pool)?;
    require(flags == 0 && pool != Pool::Lds)?;
    let mut memory = runtime.memory.lock().unwrap();
    let allocation = required(memory.holding(pointer))?;
    let from = allocation.pool.owner();
    let bytes = footprint(allocation.size);
    if from != pool.owner() && memory.used(pool.owner()) + bytes > pool.size(&runtime) {
        return Err(Status::OUT_OF_RESOURCES);
    }
    *memory.account(from) -= bytes;
    *memory.account(pool.owner()) += bytes;
    required(memory.holding(pointer)).map(|allocation| allocation.pool = pool)
}

fn describe(pointer: u64) -> Result<PointerInfo> {
    let runtime = runtime()?;
    let mut info = PointerInfo::new_zeroed();
    let mut memory = runtime.memory.lock().unwrap();
    let (kind, start, size, data, pool) = if let Some(found) = memory.holding(pointer) {
        (pointer_type::HSA, found.block.address(), found.size, found.user_data, found.pool)
    } else if let Some(lock) = memory.locks.holding(pointer) {
        (pointer_type::LOCKED, lock.start, lock.size, lock.user_data, lock.pool)
    } else {
        return Ok(info);
    };
    info.r#type = kind;
    info.agentBaseAddress = start;
    info.hostBaseAddress = start;
    if kind == pointer_type::LOCKED {
        info.agentBaseAddress = super::locks::agent_address(&runtime, start);
    }
    info.sizeInBytes = size;
    info.userData = data;
    info.agentOwner = pool.owner().handle();
    info.global_flags = pool.flags();
    Ok(info)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_pointer_info(
    pointer: u64,
    answer: AttributeOut,
    allocate: Option<extern "C" fn(usize) -> AttributeOut>,
    agent_count: Out<u32>,
    agents: Out<u64>,
) -> Result {
    let mut info = describe(pointer)?;
    // The record grew over the releases, so the caller says how much of it there is room for.
    info.size = answer.room()?.min(size_of::<PointerInfo>() as u32);
    require(pointer != 0 && info.size != 0)?;
    answer.bytes(&info.as_bytes()[..info.size as usize])?;
    let Some(allocate) = allocate.filter(|_| agent_count.is_some() && agents.is_some()) else {
        return Ok(());
    };
    if info.r#type == pointer_type::UNKNOWN {
        return give(agent_count, 0).and(give(agents, 0));
    }
    let handles = Agent::ALL.map(Agent::handle);
    let list = allocate(size_of_val(&handles));
    let address = list.address();
    list.put(handles).or(Err(Status::OUT_OF_RESOURCES))?;
    give(agent_count, handles.len() as u32).and(give(agents, address))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_pointer_info_set_userdata(pointer: u64, data: u64) -> Result {
    let runtime = runtime()?;
    let mut memory = runtime.memory.lock().unwrap();
    match memory.holding(pointer) {
        Some(allocation) => allocation.user_data = data,
        None => required(memory.locks.holding(pointer))?.user_data = data,
    }
    Ok(())
}

#[unsafe(no_mangle)]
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

#[unsafe(no_mangle)]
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
