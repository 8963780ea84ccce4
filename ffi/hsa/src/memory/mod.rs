//! The memory that the GPU can reach: allocations, and host memory that is locked.

mod allocations;
mod copies;
mod heap;
mod locks;
mod pools;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use copies::Copies;
pub use heap::Block;
use hsa_sys::{Result, Status};
pub use pools::Pool;
use rocjitsu_check::{Check, Checks};
use rocjitsu_host::{Mapping, PAGE_BYTES};
use rocjitsu_sim::{Access, Region, Shadow};

use crate::agent::Agent;
use crate::runtime::Runtime;

/// Who asked for an allocation, and may free it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Program,
    Code,
    Ring,
}

/// Filling a larger allocation would take its memory, so there zeros stand for what is not written.
const MAX_FILLED_BYTES: u64 = 256 << 20;

type FreeCallback = extern "C" fn(u64, u64);

struct Allocation {
    /// A copy that is under way shares it, so that an early free harms no other memory.
    block: Arc<Block>,
    /// Those of its shadow, under the `init` checker.
    _marks: Option<Mapping>,
    size: u64,
    pool: Pool,
    purpose: Purpose,
    user_data: u64,
    /// Each with the pointer that it was registered for, and its data.
    callbacks: Vec<(FreeCallback, u64, u64)>,
}

#[derive(Default)]
pub struct Memory {
    allocations: BTreeMap<u64, Allocation>,
    /// Under a checker, the size and the name of what has been freed.
    freed: BTreeMap<u64, (u64, &'static str)>,
    locks: locks::Locks,
    host_bytes: u64,
    device_bytes: u64,
}

fn region(address: u64, size: u64, access: Access) -> Region {
    Region::new(address, size, address as *mut u8, access)
}

/// What an allocation takes from its pool.
fn footprint(size: u64) -> u64 {
    size.div_ceil(PAGE_BYTES as u64).saturating_mul(PAGE_BYTES as u64)
}

impl Memory {
    fn account(&mut self, owner: Agent) -> &mut u64 {
        if owner == Agent::Gpu { &mut self.device_bytes } else { &mut self.host_bytes }
    }

    fn used(&mut self, owner: Agent) -> u64 {
        *self.account(owner)
    }

    /// The allocation that holds this address.
    fn holding(&mut self, address: u64) -> Option<&mut Allocation> {
        let (start, allocation) = self.allocations.range_mut(..=address).next_back()?;
        (address - start < allocation.size).then_some(allocation)
    }

    /// The freed allocation that held an address.
    pub fn freed(&self, address: u64) -> Option<(Region, String)> {
        let (&start, &(size, name)) = self.freed.range(..=address).next_back()?;
        Some((region(start, size, Access::ALL), name.into())).filter(|it| it.0.contains(address))
    }

    /// What a fault's report calls the region that starts at this address.
    pub fn name(&self, address: u64) -> Option<&'static str> {
        let Some(allocation) = self.allocations.get(&address) else {
            return self.locks.has_piece(address).then_some("locked host range");
        };
        match (allocation.purpose, allocation.pool) {
            (Purpose::Ring, _) => None,
            (Purpose::Code, _) => Some("code object"),
            (_, Pool::Kernarg) => Some("kernarg allocation"),
            (_, Pool::DeviceCoarse | Pool::DeviceFine) => Some("device allocation"),
            _ => Some("host allocation"),
        }
    }
}

impl Runtime {
    /// The checkers, if anything observes the GPU.
    fn checking(&self) -> Option<Checks> {
        Some(self.exchange.as_ref()?.plan.checking()?.checks)
    }

    /// Memory that the GPU can reach. It is zeroed, unless the `init` checker fills it.
    pub fn allocate(&self, pool: Pool, size: u64, purpose: Purpose) -> Result<u64> {
        let capacity = pool.size(self);
        if pool == Pool::Lds || (pool.owner() == Agent::Gpu && size > capacity) {
            return Err(Status::INVALID_ALLOCATION);
        }
        let mut memory = self.memory.lock().unwrap();
        if footprint(size) > capacity.saturating_sub(memory.used(pool.owner())) {
            return Err(Status::OUT_OF_RESOURCES);
        }
        let checking = self.checking();
        let block = Arc::new(Block::new(size as usize, checking.is_some())?);
        let address = block.address();
        memory.locks.evict(&self.machine, address..address + size);
        let is_shadowed = (pool, purpose) == (Pool::DeviceCoarse, Purpose::Program)
            && checking.is_some_and(|it| it.has(Check::Init));
        let _marks = is_shadowed
            .then(|| Mapping::new(size as usize))
            .transpose()
            .or(Err(Status::OUT_OF_RESOURCES))?;
        let mut shadow = Shadow {
            marks: _marks.as_ref().map_or(Shadow::NONE.marks, Mapping::start),
            filling: 0,
        };
        if is_shadowed && size <= MAX_FILLED_BYTES {
            shadow.filling = Shadow::USUAL_FILLING;
            // SAFETY: the block is new, and has this size.
            unsafe { (address as *mut u8).write_bytes(shadow.filling, size as usize) };
        }
        // SAFETY: `release` keeps the block and the marks until the machine has let go of them.
        unsafe { self.machine.map(Region { shadow, ..region(address, size, Access::ALL) }) }
            .or(Err(Status::OUT_OF_RESOURCES))?;
        *memory.account(pool.owner()) += footprint(size);
        let allocation =
            Allocation { block, _marks, size, pool, purpose, user_data: 0, callbacks: vec![] };
        memory.freed.remove(&address);
        memory.allocations.insert(address, allocation);
        Ok(address)
    }

    /// Frees the allocation that starts at this address.
    pub fn release(&self, address: u64, purpose: Purpose) -> Result {
        let mut memory = self.memory.lock().unwrap();
        let name = memory.name(address).filter(|_| self.checking().is_some());
        let found = memory.allocations.extract_if(address..=address, |_, a| a.purpose == purpose);
        let (_, allocation) = found.last().ok_or(Status::INVALID_ALLOCATION)?;
        *memory.account(allocation.pool.owner()) -= footprint(allocation.size);
        memory.freed.extend(name.map(|name| (address, (allocation.size, name))));
        _ = self.machine.unmap(address);
        drop(memory);
        self.settle();
        for (callback, pointer, data) in allocation.callbacks {
            callback(pointer, data);
        }
        Ok(())
    }
}
