//! The two agents, and their caches.

pub mod attributes;
pub mod hip;
pub mod isa;
pub mod visibility;

use std::sync::atomic::Ordering::Relaxed;

use hsa_sys::{Result, Status, cache_info, profile};
pub use isa::waves_per_cu;
use rocjitsu_machine::now;
use rocjitsu_sim::NANOSECONDS_PER_TICK;

use crate::arguments::{AttributeOut, CArray, Out, Visitor, give, require, visit};
use crate::runtime::runtime;

/// What the scratch limit can be set to. Scratch is taken as waves need it, so it has no effect.
pub const MAX_SCRATCH_BYTES: u64 = 4 << 30;
/// The handle of the GPU's first cache. Programs size their work by the caches. None is simulated.
const FIRST_CACHE: u64 = 0xca00;

/// The GPU's clock of constant rate, which all raw timestamps count.
pub fn ticks() -> u64 {
    now() / NANOSECONDS_PER_TICK
}

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub enum Agent {
    Cpu = 0xa000,
    Gpu,
}

impl Agent {
    pub const ALL: [Self; 2] = [Self::Cpu, Self::Gpu];

    pub fn find(handle: u64) -> Result<Self> {
        let found = runtime()?.agents().iter().find(|agent| agent.handle() == handle);
        found.copied().ok_or(Status::INVALID_AGENT)
    }

    /// Checks that the handle is the GPU's.
    pub fn gpu(handle: u64) -> Result {
        (Self::find(handle)? == Self::Gpu).then_some(()).ok_or(Status::INVALID_AGENT)
    }

    pub fn find_all(agents: &CArray<u64>, count: usize) -> Result<Vec<Self>> {
        agents.get(count)?.iter().map(|&handle| Self::find(handle)).collect()
    }

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize - Self::Cpu as usize
    }

    pub fn handle(self) -> u64 {
        self as u64
    }
}

pub extern "C" fn hsa_iterate_agents(visitor: Visitor, data: u64) -> Result {
    visit(runtime()?.agents().iter().map(|agent| agent.handle()), visitor, data)
}

/// Floating-point exceptions are neither detected nor trapped.
fn exception_policies(profile: u32, mask: Out<u16>) -> Result {
    require(profile <= profile::FULL)?;
    give(mask, 0)
}

pub extern "C" fn hsa_agent_get_exception_policies(
    agent: u64,
    profile: u32,
    mask: Out<u16>,
) -> Result {
    Agent::find(agent)?;
    exception_policies(profile, mask)
}

pub extern "C" fn hsa_agent_iterate_caches(agent: u64, visitor: Visitor, data: u64) -> Result {
    let count =
        if Agent::find(agent)? == Agent::Gpu { runtime()?.config.cache_bytes().len() } else { 0 };
    visit((FIRST_CACHE..).take(count), visitor, data)
}

pub extern "C" fn hsa_cache_get_info(cache: u64, attribute: u32, answer: AttributeOut) -> Result {
    let index = cache.wrapping_sub(FIRST_CACHE) as usize;
    let size = *runtime()?.config.cache_bytes().get(index).ok_or(Status::INVALID_CACHE)?;
    let name = &format!("L{}", index + 1);
    match attribute {
        cache_info::NAME_LENGTH => answer.put(name.len() as u32),
        cache_info::NAME => answer.padded::<3>(name),
        cache_info::LEVEL => answer.put(index as u8 + 1),
        cache_info::SIZE => answer.put(size),
        _ => require(false),
    }
}

pub extern "C" fn hsa_amd_coherency_get_type(agent: u64, kind: Out<u32>) -> Result {
    Agent::gpu(agent)?;
    give(kind, runtime()?.coherency.load(Relaxed))
}

pub extern "C" fn hsa_amd_coherency_set_type(agent: u64, kind: u32) -> Result {
    const NONCOHERENT: u32 = 1;
    Agent::gpu(agent)?;
    require(kind <= NONCOHERENT)?;
    runtime().map(|runtime| runtime.coherency.store(kind, Relaxed))
}

pub extern "C" fn hsa_amd_agent_set_async_scratch_limit(agent: u64, bytes: u64) -> Result {
    Agent::gpu(agent)?;
    require(bytes <= MAX_SCRATCH_BYTES)?;
    runtime().map(|runtime| runtime.scratch_limit.store(bytes, Relaxed))
}

pub extern "C" fn hsa_amd_profiling_convert_tick_to_system_domain(
    agent: u64,
    tick: u64,
    time: Out<u64>,
) -> Result {
    Agent::gpu(agent)?;
    give(time, tick.wrapping_mul(NANOSECONDS_PER_TICK))
}

/// ROCr builds its own kernels for copies at their first use, or here. Ours needs none.
pub extern "C" fn hsa_amd_agent_preload(agent: u64, _flags: u64) -> Result {
    Agent::gpu(agent)
}
