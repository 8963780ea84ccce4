//! The two agents, and their caches.

mod attributes;
pub mod hip;
mod isa;

use std::sync::atomic::Ordering::Relaxed;

pub use attributes::{MEMORY_BUS_BITS, MEMORY_CLOCK_MHZ};
use hsa_sys::{Result, Status, cache_info, profile};
pub use isa::waves_per_cu;

use crate::arguments::{AttributeOut, CArray, Out, Visitor, give, require, visit};
use crate::runtime::runtime;

/// What the scratch limit can be set to. Scratch is taken as waves need it, so it has no effect.
pub const MAX_SCRATCH_BYTES: u64 = 4 << 30;
/// The engines that copies and SDMA queues can name.
pub const SDMA_ENGINES: u32 = 2;
/// `s_memrealtime` and SDMA timestamps count at 100 MHz.
pub const NANOSECONDS_PER_TICK: u64 = 10;

/// The GPU's data caches by level, for programs that size their work by them. None is simulated.
const CACHES: [(&str, u32); 2] = [("L1", 16 << 10), ("L2", 4 << 20)];
const FIRST_CACHE: u64 = 0xca00;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub enum Agent {
    Cpu = 0xa000,
    Gpu,
}

impl Agent {
    pub const ALL: [Self; 2] = [Self::Cpu, Self::Gpu];

    pub fn find(handle: u64) -> Result<Self> {
        runtime()?;
        Self::ALL.into_iter().find(|agent| agent.handle() == handle).ok_or(Status::INVALID_AGENT)
    }

    /// Checks that the handle is the GPU's.
    pub fn gpu(handle: u64) -> Result {
        (Self::find(handle)? == Self::Gpu).then_some(()).ok_or(Status::INVALID_AGENT)
    }

    /// Checks a list of agents.
    pub fn check_all(agents: &CArray<u64>, count: usize) -> Result {
        agents.get(count)?.iter().try_for_each(|&handle| Self::find(handle).map(drop))
    }

    pub fn handle(self) -> u64 {
        self as u64
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_iterate_agents(visitor: Visitor, data: u64) -> Result {
    runtime()?;
    visit(Agent::ALL.map(Agent::handle), visitor, data)
}

/// Floating-point exceptions are neither detected nor trapped.
fn exception_policies(profile: u32, mask: Out<u16>) -> Result {
    require(profile <= profile::FULL)?;
    give(mask, 0)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_agent_get_exception_policies(
    agent: u64,
    profile: u32,
    mask: Out<u16>,
) -> Result {
    Agent::find(agent)?;
    exception_policies(profile, mask)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_agent_iterate_caches(agent: u64, visitor: Visitor, data: u64) -> Result {
    let count = if Agent::find(agent)? == Agent::Gpu { CACHES.len() } else { 0 };
    visit((FIRST_CACHE..).take(count), visitor, data)
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_cache_get_info(cache: u64, attribute: u32, answer: AttributeOut) -> Result {
    runtime()?;
    let index = cache.wrapping_sub(FIRST_CACHE) as usize;
    let (name, size) = *CACHES.get(index).ok_or(Status::INVALID_CACHE)?;
    match attribute {
        cache_info::NAME_LENGTH => answer.put(name.len() as u32),
        cache_info::NAME => answer.padded::<3>(name),
        cache_info::LEVEL => answer.put(index as u8 + 1),
        cache_info::SIZE => answer.put(size),
        _ => require(false),
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_coherency_get_type(agent: u64, kind: Out<u32>) -> Result {
    Agent::gpu(agent)?;
    give(kind, runtime()?.coherency.load(Relaxed))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_coherency_set_type(agent: u64, kind: u32) -> Result {
    const NONCOHERENT: u32 = 1;
    Agent::gpu(agent)?;
    require(kind <= NONCOHERENT)?;
    runtime().map(|runtime| runtime.coherency.store(kind, Relaxed))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_agent_set_async_scratch_limit(agent: u64, bytes: u64) -> Result {
    Agent::gpu(agent)?;
    require(bytes <= MAX_SCRATCH_BYTES)?;
    runtime().map(|runtime| runtime.scratch_limit.store(bytes, Relaxed))
}

#[unsafe(no_mangle)]
pub extern "C" fn hsa_amd_profiling_convert_tick_to_system_domain(
    agent: u64,
    tick: u64,
    time: Out<u64>,
) -> Result {
    Agent::gpu(agent)?;
    give(time, tick.wrapping_mul(NANOSECONDS_PER_TICK))
}
