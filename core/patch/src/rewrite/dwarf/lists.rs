//! Lists of ranges, and of locations, which have an expression after each range.

use super::reader::Reader;
use super::units::Unit;
use super::{Dwarf, GROWING};

/// The kinds of list, by their sections' numbers among those that grow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Ranges = 1,
    Locations = 2,
}

/// A table's length, its version, the size of an address and of a segment, and the count of its offsets.
const HEADER_BYTES: u64 = 12;
const START_LENGTH: u8 = 7;

impl Dwarf<'_, '_, '_> {
    /// Starts a unit's table of DWARF 5, with the lists that it names by index. `base` is where their
    /// offsets are in the input. It gives where the table is in the output, if there is such a section.
    pub(super) fn open_table(
        &mut self,
        kind: Kind,
        unit: &Unit,
        base: Option<u64>,
    ) -> Option<Option<u64>> {
        let section = kind as usize;
        let input = self.section(GROWING[section]);
        if input.is_empty() {
            return base.is_none().then_some(None);
        }
        let start = self.sizes[section];
        let count = base.map_or(Some(0), |base| input.at(base.checked_sub(4)?)?.number(4))?;
        self.spend(4 * count as usize)?;
        self.push(section, &[0, 0, 0, 0, 5, 0, 8, 0]);
        self.push(section, &(count as u32).to_le_bytes());
        self.sizes[section] += 4 * count;
        for index in 0..count {
            let lists = input.at(base?)?;
            let list = lists.at(lists.at(4 * index)?.number(4)?)?;
            let offsets = start + HEADER_BYTES;
            self.set(self.starts[section] + offsets + 4 * index, 4, self.sizes[section] - offsets)?;
            self.copy_list(kind, unit, list)?;
        }
        Some(Some(start))
    }

    pub(super) fn base_of_table(start: u64) -> u64 {
        start + HEADER_BYTES
    }

    /// Moves the list at an offset of its section, and gives its new offset.
    pub(super) fn moved_list(&mut self, kind: Kind, unit: &Unit, offset: u64) -> Option<u64> {
        if unit.version >= 5 {
            let start = self.sizes[kind as usize];
            self.copy_list(kind, unit, self.section(GROWING[kind as usize]).at(offset)?)?;
            return Some(start);
        }
        let mut list = self
            .section(if kind == Kind::Ranges { b".debug_ranges" } else { b".debug_loc" })
            .at(offset)?;
        let mut base = unit.base;
        loop {
            self.spend(16)?;
            let place = list.place();
            let pair = match [list.number(8)?, list.number(8)?] {
                [0, 0] => return Some(offset),
                [u64::MAX, address] => {
                    base = address;
                    [u64::MAX, self.start(address)]
                }
                [start, end] => {
                    if kind == Kind::Locations {
                        let length = list.number(2)?;
                        list.take(length)?;
                    }
                    let range = self.range(base.wrapping_add(start), base.wrapping_add(end));
                    // A pair of zeros would end the list.
                    Some(range.map(|it| it.wrapping_sub(self.start(base))))
                        .filter(|it| *it != [0; 2])
                        .unwrap_or([1; 2])
                }
            };
            self.set(place, 8, pair[0])?;
            self.set(place + 8, 8, pair[1])?;
        }
    }

    /// Writes a list of DWARF 5, with each range as its address and its length.
    fn copy_list(&mut self, kind: Kind, unit: &Unit, mut list: Reader) -> Option<()> {
        const DEFAULT_LOCATION: u64 = 5;
        let section = kind as usize;
        let is_location = kind == Kind::Locations;
        let mut base = unit.base;
        loop {
            let entry = list;
            let code = list.number(1)?;
            let indexed = |list: &mut Reader| unit.address(list.uleb()?);
            // From the default location on, those of locations are one higher.
            let range = match code - u64::from(is_location && code > DEFAULT_LOCATION) {
                _ if is_location && code == DEFAULT_LOCATION => None,
                0 => {
                    self.push(section, &[0]);
                    return Some(());
                }
                plain @ (1 | 5) => {
                    base = if plain == 1 { indexed(&mut list)? } else { list.number(8)? };
                    self.spend(1)?;
                    continue;
                }
                2 => Some([indexed(&mut list)?, indexed(&mut list)?]),
                4 => Some([list.uleb()?, list.uleb()?].map(|it| base.wrapping_add(it))),
                6 => Some([list.number(8)?, list.number(8)?]),
                plain @ (3 | 7) => {
                    let start = if plain == 3 { indexed(&mut list)? } else { list.number(8)? };
                    Some([start, start.wrapping_add(list.uleb()?)])
                }
                _ => return None,
            };
            match range.map(|[start, end]| self.range(start, end)) {
                Some([start, end]) => {
                    self.push(section, &[START_LENGTH + u8::from(is_location)]);
                    self.push(section, &start.to_le_bytes());
                    self.push_uleb(section, end.wrapping_sub(start));
                }
                None => self.push(section, list.since(entry)),
            }
            if is_location {
                let expression = list;
                let length = list.uleb()?;
                list.take(length)?;
                self.push(section, list.since(expression));
            }
            self.spend(entry.len() - list.len())?;
        }
    }
}
