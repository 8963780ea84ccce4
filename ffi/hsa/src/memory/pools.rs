//! Pools, which the older interface calls regions. All of them are ordinary host memory.

use hsa_sys::{
    LinkInfo, Result, Status, agent_pool_info, amd_region_info, link_type, pool_access, pool_flag,
    pool_info, region_info, region_segment,
};
use rocjitsu_machine::PAGE_BYTES;

use crate::agent::Agent;
use crate::arguments::{AttributeOut, Out, Visitor, give, require, visit};
use crate::runtime::{Runtime, runtime};

/// The pages of a GPU's page tables that cover the most with one entry.
const LARGE_PAGE_BYTES: usize = 2 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u64)]
pub enum Pool {
    HostFine = 0xb000,
    Kernarg,
    HostCoarse,
    DeviceCoarse,
    DeviceFine,
    Lds,
    HostExtended,
    DeviceExtended,
}

impl Pool {
    /// In ROCr's order.
    const ALL: [Self; 8] = [
        Self::DeviceCoarse,
        Self::DeviceExtended,
        Self::DeviceFine,
        Self::Lds,
        Self::HostFine,
        Self::HostExtended,
        Self::Kernarg,
        Self::HostCoarse,
    ];

    /// Those that programs are shown. HIP 5 aborts on a pool that is neither fine- nor coarse-grained.
    fn listed() -> Result<impl Iterator<Item = Self>> {
        let is_hip_5 = runtime()?.hip_release == Some(5);
        let is_extended = |pool: &Self| pool.flags() == pool_flag::EXTENDED_SCOPE_FINE_GRAINED;
        Ok(Self::ALL.into_iter().filter(move |pool| !(is_hip_5 && is_extended(pool))))
    }

    pub fn find(handle: u64) -> Result<Self> {
        let agents = runtime()?.agents();
        let is_it = |&pool: &Self| pool as u64 == handle && agents.contains(&pool.owner());
        Self::ALL.into_iter().find(is_it).ok_or(Status::INVALID_MEMORY_POOL)
    }

    pub fn find_region(handle: u64) -> Result<Self> {
        runtime()?;
        Self::find(handle).or(Err(Status::INVALID_REGION))
    }

    pub fn owner(self) -> Agent {
        match self {
            Self::HostFine | Self::HostExtended | Self::Kernarg | Self::HostCoarse => Agent::Cpu,
            Self::DeviceCoarse | Self::DeviceExtended | Self::DeviceFine | Self::Lds => Agent::Gpu,
        }
    }

    pub fn flags(self) -> u32 {
        match self {
            Self::HostFine | Self::DeviceFine => pool_flag::FINE_GRAINED,
            Self::Kernarg => pool_flag::FINE_GRAINED | pool_flag::KERNARG_INIT,
            Self::HostCoarse | Self::DeviceCoarse => pool_flag::COARSE_GRAINED,
            Self::HostExtended | Self::DeviceExtended => pool_flag::EXTENDED_SCOPE_FINE_GRAINED,
            Self::Lds => 0,
        }
    }

    pub fn size(self, runtime: &Runtime) -> u64 {
        match self {
            Self::Lds => runtime.config.id.target.features().lds_bytes.into(),
            _ if self.owner() == Agent::Gpu => runtime.config.memory_bytes,
            _ => runtime.host_memory_bytes,
        }
    }

    /// The attributes that regions and pools have in common, under the same numbers.
    fn describe(self, attribute: u32, answer: AttributeOut) -> Result {
        let is_global = self != Self::Lds;
        let granule = if is_global { PAGE_BYTES } else { 0 };
        match attribute {
            pool_info::SEGMENT if is_global => answer.put(region_segment::GLOBAL),
            pool_info::SEGMENT => answer.put(region_segment::GROUP),
            pool_info::GLOBAL_FLAGS => answer.put(self.flags()),
            pool_info::SIZE => answer.put(self.size(&*runtime()?)),
            pool_info::RUNTIME_ALLOC_ALLOWED => answer.put(is_global),
            pool_info::RUNTIME_ALLOC_GRANULE | pool_info::RUNTIME_ALLOC_ALIGNMENT => {
                answer.put(granule)
            }
            _ => require(false),
        }
    }

    fn largest_allocation(self) -> Result<u64> {
        Ok(if self == Self::Lds { 0 } else { self.size(&*runtime()?) })
    }
}

pub extern "C" fn hsa_amd_agent_iterate_memory_pools(
    agent: u64,
    visitor: Visitor,
    data: u64,
) -> Result {
    let agent = Agent::find(agent)?;
    let pools = Pool::listed()?.filter(|pool| pool.owner() == agent);
    visit(pools.map(|pool| pool as u64), visitor, data)
}

pub extern "C" fn hsa_agent_iterate_regions(agent: u64, visitor: Visitor, data: u64) -> Result {
    // An agent's regions are those that it can reach, so the GPU's include the host's.
    let agent = Agent::find(agent)?;
    let pools = Pool::listed()?.filter(|pool| agent == Agent::Gpu || pool.owner() == agent);
    visit(pools.map(|pool| pool as u64), visitor, data)
}

pub extern "C" fn hsa_amd_memory_pool_get_info(
    pool: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    let pool = Pool::find(pool)?;
    match attribute {
        pool_info::ACCESSIBLE_BY_ALL => answer.put(pool.owner() == Agent::Cpu),
        pool_info::ALLOC_MAX_SIZE => answer.put(pool.largest_allocation()?),
        pool_info::LOCATION if pool != Pool::Lds => {
            answer.put(u32::from(pool.owner() == Agent::Gpu))
        }
        pool_info::RUNTIME_ALLOC_REC_GRANULE if pool.owner() == Agent::Gpu && pool != Pool::Lds => {
            answer.put(LARGE_PAGE_BYTES)
        }
        pool_info::RUNTIME_ALLOC_REC_GRANULE => {
            pool.describe(pool_info::RUNTIME_ALLOC_GRANULE, answer)
        }
        _ => pool.describe(attribute, answer),
    }
}

pub extern "C" fn hsa_region_get_info(region: u64, attribute: u32, answer: AttributeOut) -> Result {
    let pool = Pool::find_region(region)?;
    let preset = runtime()?.config.preset;
    let on_device = |value: u32| if pool.owner() == Agent::Gpu { value } else { 0 };
    match attribute {
        region_info::ALLOC_MAX_SIZE => answer.put(pool.largest_allocation()?),
        region_info::ALLOC_MAX_PRIVATE_WORKGROUP_SIZE => answer.put(0u32),
        amd_region_info::HOST_ACCESSIBLE => answer.put(pool != Pool::Lds),
        amd_region_info::BASE => answer.put(0u64),
        amd_region_info::BUS_WIDTH => answer.put(on_device(preset.bus_bits)),
        amd_region_info::MAX_CLOCK_FREQUENCY => answer.put(on_device(preset.memory_mhz)),
        _ => pool.describe(attribute, answer),
    }
}

/// Between the CPU and the GPU. Without atomics on it, HIP would not launch a kernel that prints.
const LINK: LinkInfo = LinkInfo {
    min_latency: 0,
    max_latency: 0,
    min_bandwidth: 0,
    max_bandwidth: 0,
    atomic_support_32bit: true,
    atomic_support_64bit: true,
    coherent_support: true,
    link_type: link_type::PCIE,
    numa_distance: 20,
};

pub extern "C" fn hsa_amd_agent_memory_pool_get_info(
    agent: u64,
    pool: u64,
    attribute: u32,
    answer: AttributeOut,
) -> Result {
    let agent = Agent::find(agent)?;
    let pool = Pool::find(pool)?;
    let access = match pool {
        _ if pool.owner() == agent => pool_access::ALLOWED_BY_DEFAULT,
        Pool::Lds => pool_access::NEVER_ALLOWED,
        _ => pool_access::DISALLOWED_BY_DEFAULT,
    };
    let is_linked = access == pool_access::DISALLOWED_BY_DEFAULT;
    match attribute {
        agent_pool_info::ACCESS => answer.put(access),
        agent_pool_info::NUM_LINK_HOPS => answer.put(u32::from(is_linked)),
        agent_pool_info::LINK_INFO if is_linked => answer.put(LINK),
        agent_pool_info::LINK_INFO => answer.bytes(&[]),
        _ => require(false),
    }
}

pub extern "C" fn hsa_amd_memory_pool_can_migrate(from: u64, to: u64, result: Out<bool>) -> Result {
    let pools = [Pool::find(from)?, Pool::find(to)?];
    give(result, !pools.contains(&Pool::Lds))
}
