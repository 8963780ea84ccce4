//! The entries of `.debug_info`, and their attributes that speak of code.

use heapless::Vec;

use super::Dwarf;
use super::lists::Kind;
use super::reader::Reader;

mod at {
    pub const LOCATION: u64 = 0x02;
    pub const STMT_LIST: u64 = 0x10;
    pub const LOW_PC: u64 = 0x11;
    pub const HIGH_PC: u64 = 0x12;
    pub const FRAME_BASE: u64 = 0x40;
    pub const RANGES: u64 = 0x55;
    pub const ADDR_BASE: u64 = 0x73;
    pub const RNGLISTS_BASE: u64 = 0x74;
    pub const LOCLISTS_BASE: u64 = 0x8c;
}

/// The abbreviations that are found by their code. Clang's are numbered from 1, and are fewer.
const INDEXED_CODES: usize = 1024;

/// What a form's value is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Address,
    AddressIndex,
    Constant,
    /// In a section.
    Offset,
    Other,
}

#[derive(Clone, Copy)]
struct Attribute {
    name: u64,
    class: Class,
    value: u64,
    /// Its bytes in the file.
    place: u64,
    size: usize,
}

/// Those of an entry that matter here.
type Attributes = Vec<Attribute, 12>;

pub struct Unit<'a> {
    pub version: u64,
    /// What its lists count from, in the input.
    pub base: u64,
    addresses: Reader<'a>,
}

impl Unit<'_> {
    pub fn address(&self, index: u64) -> Option<u64> {
        self.addresses.at(index.checked_mul(8)?)?.number(8)
    }

    fn resolve(&self, attribute: &Attribute) -> Option<u64> {
        if attribute.class == Class::AddressIndex {
            self.address(attribute.value)
        } else {
            Some(attribute.value)
        }
    }
}

/// Reads a value of a form, as DWARF 5's table 7.6 numbers them.
fn value(form: u64, version: u64, entry: &mut Reader) -> Option<(Class, u64)> {
    use Class::*;
    let (class, size) = match form {
        0x01 => (Address, 8),
        0x29..=0x2c => (AddressIndex, form - 0x28),
        0x1b => return Some((AddressIndex, entry.uleb()?)),
        // Before version 4, an offset is a constant of four bytes.
        0x06 if version < 4 => (Offset, 4),
        0x17 => (Offset, 4),
        0x0b => (Constant, 1),
        0x05..=0x07 => (Constant, 2 << (form - 5)),
        0x0d | 0x0f | 0x15 | 0x1a | 0x22 | 0x23 => return Some((Other, entry.uleb()?)),
        0x08 => return entry.string().map(|_| (Other, 0)),
        0x0a => (Other, entry.number(1)?),
        0x03 | 0x04 => (Other, entry.number(2 << (form - 3))?),
        0x09 | 0x18 => (Other, entry.uleb()?),
        0x19 | 0x21 => (Other, 0),
        0x0c => (Other, 1),
        0x11..=0x14 => (Other, 1 << (form - 0x11)),
        0x25..=0x28 => (Other, form - 0x24),
        0x10 if version == 2 => (Other, 8),
        0x0e | 0x10 | 0x1c | 0x1d | 0x1f => (Other, 4),
        0x20 | 0x24 => (Other, 8),
        0x1e => (Other, 16),
        _ => return None,
    };
    Some((class, if class == Other { entry.take(size).map(|_| 0)? } else { entry.number(size)? }))
}

/// Reads the next name and form of an abbreviation, which are both 0 at its end.
fn specification(abbreviation: &mut Reader) -> Option<[u64; 2]> {
    const IMPLICIT_CONST: u64 = 0x21;
    let pair = [abbreviation.uleb()?, abbreviation.uleb()?];
    if pair[1] == IMPLICIT_CONST {
        abbreviation.uleb()?;
    }
    Some(pair)
}

impl<'a> Dwarf<'_, 'a, '_> {
    /// Where the attributes of each code are listed in a table of abbreviations.
    fn abbreviations(&mut self, table: Reader) -> Option<[u32; INDEXED_CODES]> {
        let mut offsets = [0; INDEXED_CODES];
        let mut rest = table;
        while let code @ 1.. = rest.uleb()? {
            rest.uleb()?;
            rest.take(1)?;
            *offsets.get_mut(code as usize)? = (table.len() - rest.len()) as u32;
            while specification(&mut rest)? != [0; 2] {}
        }
        self.spend(table.len() - rest.len()).map(|()| offsets)
    }

    pub(super) fn unit(&mut self, mut entries: Reader) -> Option<()> {
        const COMPILE_UNIT: u64 = 1;
        let version = entries.number(2)?;
        if version >= 5 && entries.number(1)? != COMPILE_UNIT {
            return Some(());
        }
        let [address_size, table] = match version {
            5.. => [entries.number(1)?, entries.number(4)?],
            _ => entries.number(5).map(|it| [it >> 32, it & 0xffff_ffff])?,
        };
        let table = self.section(b".debug_abbrev").at(table).filter(|_| address_size == 8)?;
        let offsets = self.abbreviations(table)?;
        let mut unit = None;
        let mut tables = [None; 2];
        while !entries.is_empty() {
            let code @ 1.. = entries.uleb()? else { continue };
            let mut abbreviation =
                table.at((*offsets.get(code as usize).filter(|&&it| it != 0)?).into())?;
            let mut attributes = Attributes::new();
            while let [name @ 1..=u64::MAX, form] = specification(&mut abbreviation)? {
                self.spend(1)?;
                let start = entries;
                let (class, value) = value(form, version, &mut entries)?;
                if class != Class::Other && (class != Class::Constant || name == at::HIGH_PC) {
                    let size = start.len() - entries.len();
                    attributes
                        .push(Attribute { name, class, value, place: start.place(), size })
                        .ok()?;
                }
            }
            let find = |name| attributes.iter().find(|it| it.name == name);
            let unit = match &mut unit {
                Some(unit) => unit,
                None => {
                    let addresses = self
                        .section(b".debug_addr")
                        .at(find(at::ADDR_BASE).map_or(0, |it| it.value))?;
                    let unit = unit.insert(Unit { version, base: 0, addresses });
                    unit.base = find(at::LOW_PC).map_or(Some(0), |it| unit.resolve(it))?;
                    let kinds =
                        [(Kind::Ranges, at::RNGLISTS_BASE), (Kind::Locations, at::LOCLISTS_BASE)];
                    for (table, (kind, name)) in
                        tables.iter_mut().zip(kinds).filter(|_| version >= 5)
                    {
                        *table = self.open_table(kind, unit, find(name).map(|it| it.value))?;
                    }
                    unit
                }
            };
            for attribute in &attributes {
                let Attribute { name, class, value, place, size } = *attribute;
                let low = || unit.resolve(find(at::LOW_PC)?);
                let new = match (class, name) {
                    (Class::Address, at::HIGH_PC) => self.range(low()?, value)[1],
                    (Class::Address, _) => self.start(value),
                    (Class::Constant, _) => {
                        let [start, end] = self.range(low()?, low()?.wrapping_add(value));
                        end.wrapping_sub(start)
                    }
                    (Class::Offset, at::STMT_LIST) => self.moved_program(value)?,
                    (Class::Offset, at::RANGES) => self.moved_list(Kind::Ranges, unit, value)?,
                    (Class::Offset, at::LOCATION | at::FRAME_BASE) => {
                        self.moved_list(Kind::Locations, unit, value)?
                    }
                    (Class::Offset, at::RNGLISTS_BASE) => Self::base_of_table(tables[0]?),
                    (Class::Offset, at::LOCLISTS_BASE) => Self::base_of_table(tables[1]?),
                    _ => continue,
                };
                self.set(place, size, new)?;
            }
        }
        for (table, kind) in tables.into_iter().zip([Kind::Ranges, Kind::Locations]) {
            table.map_or(Some(()), |start| self.close(kind as usize, start))?;
        }
        Some(())
    }
}
