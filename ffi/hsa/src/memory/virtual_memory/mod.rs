//! Virtual memory management: ranges of addresses, handles of memory, and mappings between the two.
//!
//! Each agent has rights of its own to a mapping. The pages at its address have the
//! CPU's. So a reservation has a second range of the same size, its window, where the simulator and
//! the copy engines reach the same memory.

pub mod handles;
pub mod mappings;
pub mod reservations;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use self::handles::Handle;
use self::mappings::HandleMapping;
use self::reservations::Reservation;

#[derive(Default)]
pub struct VirtualMemory {
    reservations: BTreeMap<u64, Reservation>,
    mappings: BTreeMap<u64, HandleMapping>,
    /// Those that the program has references to, with their number.
    handles: HashMap<u64, (Arc<Handle>, u32)>,
}

impl VirtualMemory {
    /// The reservation that holds an address, and its start.
    pub fn reservation_at(&self, address: u64) -> Option<(u64, &Reservation)> {
        let (&start, found) = self.reservations.range(..=address).next_back()?;
        (address - start < found.size).then_some((start, found))
    }

    /// The mapping that holds an address, and its start.
    pub fn mapping_at(&self, address: u64) -> Option<(u64, &HandleMapping)> {
        let (&start, found) = self.mappings.range(..=address).next_back()?;
        (address - start < found.size).then_some((start, found))
    }

    /// The mapping that holds an address, and those that follow it with no gap.
    fn run_from(&self, address: u64) -> impl Iterator<Item = (u64, &HandleMapping)> {
        std::iter::successors(self.mapping_at(address), |(start, it)| {
            self.mapping_at(start + it.size)
        })
    }

    /// For a range that starts among reserved addresses: where a copy reaches it and what keeps that
    /// valid, if all of it is mapped and some agent has access.
    pub fn window(&self, range: Range<u64>) -> Option<Option<(*mut u8, Arc<dyn Send + Sync>)>> {
        let (start, reservation) = self.reservation_at(range.start)?;
        let window = reservation.window.clone()?;
        let mut usable = self.run_from(range.start).take_while(|(_, it)| it.is_usable());
        let is_covered = usable.any(|(at, it)| at + it.size >= range.end);
        let pointer = window.start().wrapping_add((range.start - start) as usize);
        Some((is_covered && range.end <= start + reservation.size).then_some((pointer, window)))
    }

    fn all_handles(&self) -> impl Iterator<Item = &Arc<Handle>> {
        let mapped = self.mappings.values().map(|mapping| &mapping.handle);
        self.handles.values().map(|(handle, _)| handle).chain(mapped)
    }

    /// A handle that has been released is still known while it is mapped.
    fn handle(&self, id: u64) -> Option<Arc<Handle>> {
        let held = self.handles.get(&id).map(|(handle, _)| handle);
        held.or_else(|| self.all_handles().find(|handle| handle.id == id)).cloned()
    }

    /// Counts a reference of the program's, and gives the handle's id.
    fn retain(&mut self, handle: Arc<Handle>) -> u64 {
        let id = handle.id;
        self.handles.entry(id).or_insert((handle, 0)).1 += 1;
        id
    }
}
