//! The process's ordinary memory, which kernels reach if XNACK is on.
//!
//! The runtime's own pages are left out. So the gaps between allocations, and what has been freed,
//! still give faults.

use std::ops::Range;
use std::sync::Mutex;

use rangemap::RangeSet;
use rocjitsu_machine::Mapping;
use rocjitsu_sim::{HostPages, Permission};

use super::pages;

/// The simulator asks with its own locks held, so no lock that is taken here is ever held while
/// the simulator is called.
pub struct ProcessPages {
    /// The process's mappings when they were last read.
    mappings: Mutex<pages::Rights>,
    /// Where attributes of shared virtual memory keep each GPU out, or from writing.
    denied: Vec<Mutex<RangeSet<u64>>>,
}

impl ProcessPages {
    pub fn new(gpus: usize) -> Self {
        Self { mappings: Mutex::default(), denied: (0..gpus).map(|_| Mutex::default()).collect() }
    }

    pub fn set_denied(&self, gpu: usize, range: Range<u64>, is_denied: bool) {
        let mut denied = self.denied[gpu].lock().unwrap();
        if is_denied { denied.insert(range) } else { denied.remove(range) }
    }

    /// The pages around an address that a GPU may use in the same way.
    pub fn around(&self, gpu: usize, address: u64) -> Option<HostPages> {
        let free = Mapping::gap_around(address as usize)?;
        let holding = |all: &[(Range<u64>, Permission)]| {
            all.get(all.partition_point(|it| it.0.end <= address))
                .filter(|it| it.0.contains(&address))
                .cloned()
        };
        let mut mappings = self.mappings.lock().unwrap();
        // Reading the table is slow, so an old entry serves if the page still has its rights.
        let is_current = |it: &(_, Permission)| pages::permission_at(address) == Some(it.1);
        let (range, permission) = holding(&mappings).filter(is_current).or_else(|| {
            *mappings = pages::all_mappings().ok()?;
            holding(&mappings)
        })?;
        let range = range.start.max(free.start as u64)..range.end.min(free.end as u64);
        let range =
            self.denied[gpu].lock().unwrap().gaps(&range).find(|gap| gap.contains(&address))?;
        let is_writable = permission.allows(Permission::WRITE);
        Some(HostPages { address: range.start, size: range.end - range.start, is_writable })
    }
}
