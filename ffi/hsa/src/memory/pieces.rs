//! The regions by which one GPU sees the program's own memory.
//!
//! Locks may overlap, and regions may not. So a lock is a list of pieces, each a region that lives
//! while any lock needs it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use hsa_sys::{Result, Status};
use rocjitsu_sim::{Permission, Region, Vm};

use super::{pages, region};
use crate::arguments::required;

/// Pieces meet at multiples of this, so that no atomic straddles two.
const GRAIN: u64 = 8;

/// Each piece is mapped a second time with this bit set, which no host address has.
pub const ALIAS: u64 = 1 << 47;

pub fn host_address(address: u64) -> u64 {
    address & !ALIAS
}

fn unmap(vm: &Vm, start: u64) {
    _ = vm.unmap(start);
    _ = vm.unmap(start | ALIAS);
}

/// A range that pieces can cover, which holds another.
pub fn grains(range: Range<u64>) -> Result<Range<u64>> {
    Ok(range.start - range.start % GRAIN..required(range.end.checked_next_multiple_of(GRAIN))?)
}

pub type Piece = Arc<Range<u64>>;

/// A piece as a region that holds an address, which may be its alias.
fn seen_at(piece: &Range<u64>, address: u64) -> Option<Region> {
    let region = region(piece.start | address & ALIAS, piece.end - piece.start, Permission::DATA);
    region.contains(address).then_some(region)
}

#[derive(Default)]
pub struct Pieces {
    pieces: BTreeMap<u64, Piece>,
    /// The pieces that were dropped because the program had freed their memory.
    evicted: BTreeMap<u64, Range<u64>>,
}

impl Pieces {
    /// The piece that holds an address.
    pub fn at(&self, address: u64) -> Option<Region> {
        seen_at(self.pieces.range(..=host_address(address)).next_back()?.1, address)
    }

    /// The same among those that have been dropped.
    pub fn evicted_at(&self, address: u64) -> Option<Region> {
        seen_at(self.evicted.range(..=host_address(address)).next_back()?.1, address)
    }

    /// Whether some of a range had pieces that were dropped because its memory had been freed.
    pub fn has_evicted(&self, range: &Range<u64>) -> bool {
        self.evicted.range(..range.end).next_back().is_some_and(|(_, it)| it.end > range.start)
    }

    /// Covers a range with pieces, old and new. The new ones allow no more than `most`.
    pub fn cover(
        &mut self,
        vm: &Vm,
        range: Range<u64>,
        rights: &pages::Rights,
        most: Permission,
    ) -> Result<Vec<Piece>> {
        let mut pieces = Vec::new();
        match self.add_pieces(vm, range, rights, most, &mut pieces) {
            Ok(()) => Ok(pieces),
            Err(status) => {
                self.uncover(vm, pieces);
                Err(status)
            }
        }
    }

    fn add_pieces(
        &mut self,
        vm: &Vm,
        range: Range<u64>,
        rights: &pages::Rights,
        most: Permission,
        pieces: &mut Vec<Piece>,
    ) -> Result {
        let mut next = range.start;
        while next < range.end {
            let [below, above] = vm.regions_around(next);
            if let Some(known) = below.filter(|below| below.contains(next)) {
                pieces.extend(self.pieces.get(&known.address).cloned());
                next = known.end();
                continue;
            }
            let (mapping, access) = required(rights.iter().find(|(m, _)| m.contains(&next)))?;
            let end = range.end.min(mapping.end).min(above.map_or(u64::MAX, |r| r.address));
            pieces.push(self.pieces.entry(next).or_insert(Arc::new(next..end)).clone());
            let access = if access.allows(most) { most } else { *access };
            for address in [next, next | ALIAS] {
                let region = Region { address, ..region(next, end - next, access) };
                // SAFETY: the pages allow this access, and the machine catches one that finds them gone.
                unsafe { vm.map(region) }.or(Err(Status::OUT_OF_RESOURCES))?;
            }
            next = end;
        }
        Ok(())
    }

    /// Unmaps those of the pieces that no other lock needs.
    pub fn uncover(&mut self, vm: &Vm, pieces: Vec<Piece>) {
        for piece in pieces {
            self.evicted.remove(&piece.start);
            let is_current = self.pieces.get(&piece.start).is_some_and(|p| Arc::ptr_eq(p, &piece));
            if is_current && Arc::strong_count(&piece) == 2 {
                self.pieces.remove(&piece.start);
                unmap(vm, piece.start);
            }
        }
    }

    /// Drops the pieces that meet a range.
    pub fn evict(&mut self, vm: &Vm, range: Range<u64>) {
        while let Some((&start, piece)) = self.pieces.range(..range.end).next_back()
            && piece.end > range.start
        {
            self.evicted.insert(start, start..piece.end);
            self.pieces.remove(&start);
            unmap(vm, start);
        }
    }

    /// Drops every piece whose memory has been freed.
    pub fn evict_freed(&mut self, vm: &Vm) {
        let pieces = self.pieces.values().map(|piece| Range::clone(piece));
        let freed: Vec<_> = pieces.filter(|piece| !pages::are_mapped(piece.clone())).collect();
        freed.into_iter().for_each(|piece| self.evict(vm, piece));
    }
}
