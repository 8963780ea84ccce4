//! What a program can ask and say about a pointer.

use hsa_sys::{PointerInfo, Result, Status, access, allocation_flag as flag, pointer_type};
use zerocopy::{FromZeros, IntoBytes};

use super::{Pool, Purpose, locks};
use crate::agent::{Agent, GpuSet};
use crate::arguments::{AttributeOut, Out, give, require, required};
use crate::runtime::runtime;

/// What holds an address, and the agents that can use it.
fn describe(pointer: u64) -> Result<(PointerInfo, Vec<Agent>)> {
    let runtime = runtime()?;
    let mut agents = runtime.agents.clone();
    let is_among = |gpus: GpuSet| move |agent: &Agent| agent.gpu().is_none_or(|gpu| gpus.has(gpu));
    let mut memory = runtime.memory.lock().unwrap();
    let in_pool = |r#type, start, size, pool: Pool| PointerInfo {
        r#type,
        agentBaseAddress: start,
        hostBaseAddress: start,
        sizeInBytes: size,
        agentOwner: pool.owner.handle(),
        global_flags: pool.flags(),
        registered: true,
        alloc_flags: flag::EXECUTABLE | flag::HOST_ACCESS | flag::ATOMIC_FULL,
        ..PointerInfo::new_zeroed()
    };
    let info = if let Some(found) = memory.holding(pointer) {
        agents.retain(is_among(found.gpus));
        let is_attached = found.purpose == Purpose::Attached;
        let r#type = if is_attached { pointer_type::IPC } else { pointer_type::HSA };
        let info = in_pool(r#type, found.block.address(), found.size, found.pool);
        PointerInfo { userData: found.user_data, ..info }
    } else if let Some(lock) = memory.locks.holding(pointer) {
        agents.retain(is_among(lock.gpus()));
        let info = in_pool(pointer_type::LOCKED, lock.start, lock.size, lock.pool);
        let seen_at = locks::agent_address(&runtime, lock.start);
        let alloc_flags = info.alloc_flags & !flag::EXECUTABLE;
        PointerInfo { userData: lock.user_data, agentBaseAddress: seen_at, alloc_flags, ..info }
    } else if let Some((start, mapping)) = memory.virtual_memory.mapping_at(pointer) {
        agents.retain(|agent| mapping.access[agent.index()] != access::NONE);
        let info = in_pool(pointer_type::HSA_VMEM, start, mapping.size, mapping.handle.pool);
        let lacking = if agents.contains(&Agent::Cpu) { 0 } else { flag::HOST_ACCESS };
        PointerInfo { alloc_flags: info.alloc_flags & !lacking, ..info }
    } else {
        agents.clear();
        let reserved =
            memory.virtual_memory.reservation_at(pointer).map(|(start, it)| PointerInfo {
                r#type: pointer_type::RESERVED_ADDR,
                hostBaseAddress: start,
                sizeInBytes: it.size,
                registered: it.window.is_some(),
                ..PointerInfo::new_zeroed()
            });
        reserved.unwrap_or_else(PointerInfo::new_zeroed)
    };
    Ok((info, agents))
}

pub extern "C" fn hsa_amd_pointer_info(
    pointer: u64,
    answer: AttributeOut,
    allocate: Option<extern "C" fn(usize) -> AttributeOut>,
    agent_count: Out<u32>,
    agents: Out<u64>,
) -> Result {
    let (mut info, users) = describe(pointer)?;
    // The record grew over the releases, so the caller says how much of it there is room for.
    info.size = answer.room()?.min(size_of::<PointerInfo>() as u32);
    require(pointer != 0 && info.size != 0)?;
    answer.bytes(&info.as_bytes()[..info.size as usize])?;
    let Some(allocate) = allocate.filter(|_| agent_count.is_some() && agents.is_some()) else {
        return Ok(());
    };
    if users.is_empty() {
        return give(agent_count, 0).and(give(agents, 0));
    }
    let handles: Vec<_> = users.into_iter().map(Agent::handle).collect();
    let list = allocate(handles.as_bytes().len());
    let address = list.address();
    list.bytes(handles.as_bytes()).or(Err(Status::OUT_OF_RESOURCES))?;
    give(agent_count, handles.len() as u32).and(give(agents, address))
}

pub extern "C" fn hsa_amd_pointer_info_set_userdata(pointer: u64, data: u64) -> Result {
    let runtime = runtime()?;
    let mut memory = runtime.memory.lock().unwrap();
    match memory.holding(pointer) {
        Some(allocation) => allocation.user_data = data,
        None => required(memory.locks.holding(pointer))?.user_data = data,
    }
    Ok(())
}
