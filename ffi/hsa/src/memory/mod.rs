//! The memory that the GPU can reach: allocations, and host memory that is locked.

mod allocations;
mod copies;
mod heap;
mod locks;
mod pages;
mod pools;
mod unwritten;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use copies::Copies;
pub use heap::Block;
use hsa_sys::{Result, Status};
pub use pools::Pool;
use rocjitsu_check::{Check, Checks};
use rocjitsu_machine::{Mapping, PAGE_BYTES};
use rocjitsu_sim::{GuestPtr, Permission, Region, Shadow};

use crate::agent::Agent;
use crate::runtime::Runtime;
use crate::sanitizer;

/// Who asked for an allocation, and may free it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Program,
    Code,
    Ring,
}

const LOCKED_RANGE: &str = "locked host range";

type FreeCallback = extern "C" fn(u64, u64);

struct Allocation {
    /// A copy that is under way shares it, so that an early free harms no other memory.
    block: Arc<Block>,
    /// The marks that tell which bytes have been written, under the `init` checker.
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
    pub locks: locks::HostLocks,
    host_bytes: u64,
    device_bytes: u64,
}

fn region(address: u64, size: u64, access: Permission) -> Region {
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

    /// The pages of the allocation that holds this address.
    pub fn block(&mut self, address: u64) -> Option<Arc<Block>> {
        self.holding(address).map(|allocation| allocation.block.clone())
    }

    /// The freed allocation that held an address.
    pub fn freed(&self, address: u64) -> Option<(Region, String)> {
        if let Some(piece) = self.locks.freed(address) {
            return Some((piece, LOCKED_RANGE.into()));
        }
        let (&start, &(size, name)) = self.freed.range(..=address).next_back()?;
        Some((region(start, size, Permission::ALL), name.into()))
            .filter(|it| it.0.contains(address))
    }

    /// What a fault's report calls the region that starts at this address.
    pub fn name(&self, address: u64) -> Option<&'static str> {
        let Some(allocation) = self.allocations.get(&address) else {
            return self.locks.has_piece(address).then_some(LOCKED_RANGE);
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
    fn checks(&self) -> Checks {
        Checks(self.run.as_ref().map_or(0, |it| it.options.checks))
    }

    /// Memory that the GPU can reach. It is zeroed, unless the `init` checker fills it.
    pub fn allocate(&self, pool: Pool, size: u64, purpose: Purpose) -> Result<u64> {
        self.require_own()?;
        let capacity = pool.size(self);
        if pool == Pool::Lds || (pool.owner() == Agent::Gpu && size > capacity) {
            return Err(Status::INVALID_ALLOCATION);
        }
        let mut memory = self.memory.lock().unwrap();
        if footprint(size) > capacity.saturating_sub(memory.used(pool.owner())) {
            return Err(Status::OUT_OF_RESOURCES);
        }
        let block = Arc::new(Block::new(size as usize, self.checks() != Checks::default())?);
        let address = block.address();
        memory.locks.evict(&self.machine, address..address + size);
        let is_shadowed = (pool, purpose) == (Pool::DeviceCoarse, Purpose::Program)
            && self.checks().has(Check::Init);
        let marks = is_shadowed.then(|| unwritten::fill(&block, size as usize));
        let _marks = marks.transpose().or(Err(Status::OUT_OF_RESOURCES))?;
        let shadow = _marks.as_ref().map_or(Shadow::NONE, |marks| Shadow {
            marks: GuestPtr::new(marks.start()),
            filling: Shadow::USUAL_FILLING,
        });
        // SAFETY: `release` keeps the block and the marks until the machine has let go of them.
        unsafe { self.machine.map(Region { shadow, ..region(address, size, Permission::ALL) }) }
            .or(Err(Status::OUT_OF_RESOURCES))?;
        *memory.account(pool.owner()) += footprint(size);
        let allocation =
            Allocation { block, _marks, size, pool, purpose, user_data: 0, callbacks: vec![] };
        memory.freed.extract_if(address..address + size, |_, _| true).for_each(drop);
        memory.allocations.insert(address, allocation);
        sanitizer::acquire();
        Ok(address)
    }

    /// Frees the allocation that starts at this address.
    pub fn release(&self, address: u64, purpose: Purpose) -> Result {
        if self.is_forked() {
            return Ok(());
        }
        sanitizer::release();
        let mut memory = self.memory.lock().unwrap();
        let name = memory.name(address).filter(|_| self.checks() != Checks::default());
        let found = memory.allocations.extract_if(address..=address, |_, a| a.purpose == purpose);
        let (_, allocation) = found.last().ok_or(Status::INVALID_ALLOCATION)?;
        *memory.account(allocation.pool.owner()) -= footprint(allocation.size);
        memory.freed.extend(name.map(|name| (address, (allocation.size, name))));
        _ = self.machine.unmap(address);
        drop(memory);
        self.machine.settle();
        for (callback, pointer, data) in allocation.callbacks {
            callback(pointer, data);
        }
        Ok(())
    }
}
