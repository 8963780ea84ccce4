//! A code object's DWARF, as entries whose attributes can be asked for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Error, Result, anyhow, bail};
use gimli::{AttributeValue, DwAt, DwTag, LittleEndian, UnitOffset, UnitSectionOffset};
use rocjitsu_object::CodeObject;

use super::types::Type;

/// The longest chain of abstract origins and specifications.
const MAX_ORIGINS: usize = 8;

pub type Reader = gimli::EndianSlice<'static, LittleEndian>;
pub type Unit = gimli::Unit<Reader>;
pub type Attribute = AttributeValue<Reader>;

/// An entry of some unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub unit: usize,
    pub offset: UnitOffset,
}

pub fn damaged(cause: impl std::fmt::Display) -> Error {
    anyhow!("the debug information is damaged: {cause}")
}

pub struct Entries {
    pub dwarf: gimli::Dwarf<Reader>,
    pub units: Vec<Unit>,
    /// The types that have been read.
    pub(super) types: RefCell<HashMap<Entry, Rc<Type>>>,
}

impl Entries {
    /// Reads the headers of the units, as far as they are whole.
    pub fn read(object: &CodeObject<'static>, damage: &mut Option<Error>) -> Self {
        let section = |id: gimli::SectionId| {
            let data = object.find_section(id.name().as_bytes()).map_or(&[][..], |it| it.data);
            Ok::<_, std::convert::Infallible>(Reader::new(data, LittleEndian))
        };
        let Ok(dwarf) = gimli::Dwarf::load(section);
        let mut units = Vec::new();
        let mut headers = dwarf.units();
        while let Some(header) = headers.next().transpose() {
            match header.and_then(|it| dwarf.unit(it)) {
                Ok(unit) => units.push(unit),
                Err(cause) => *damage = Some(damaged(cause)),
            }
        }
        Self { dwarf, units, types: RefCell::default() }
    }

    pub fn tag(&self, entry: Entry) -> Result<DwTag> {
        Ok(self.units[entry.unit].entry(entry.offset).map_err(damaged)?.tag())
    }

    /// An attribute that the entry has itself.
    pub fn own(&self, entry: Entry, name: DwAt) -> Result<Option<Attribute>> {
        self.units[entry.unit]
            .entry(entry.offset)
            .and_then(|it| it.attr_value(name))
            .map_err(damaged)
    }

    fn target(&self, unit: usize, attribute: Attribute) -> Result<Entry> {
        let found = match attribute {
            AttributeValue::UnitRef(offset) => Some(Entry { unit, offset }),
            AttributeValue::DebugInfoRef(offset) => {
                let offset = UnitSectionOffset::DebugInfoOffset(offset);
                let unit =
                    self.units.partition_point(|it| it.header.offset() <= offset).checked_sub(1);
                unit.and_then(|unit| {
                    Some(Entry { unit, offset: offset.to_unit_offset(&self.units[unit])? })
                })
            }
            _ => None,
        };
        found.ok_or_else(|| damaged("a reference leads to no entry"))
    }

    /// The abstract entry or the declaration that this is an instance of.
    pub fn origin(&self, entry: Entry) -> Result<Option<Entry>> {
        let own = self.own(entry, gimli::DW_AT_abstract_origin)?;
        let own =
            own.map_or_else(|| self.own(entry, gimli::DW_AT_specification), |it| Ok(Some(it)))?;
        own.map(|it| self.target(entry.unit, it)).transpose()
    }

    /// An attribute of an entry or of its origins, and the unit that has it.
    pub fn inherited(&self, mut entry: Entry, name: DwAt) -> Result<Option<(usize, Attribute)>> {
        for _ in 0..MAX_ORIGINS {
            if let Some(attribute) = self.own(entry, name)? {
                return Ok(Some((entry.unit, attribute)));
            }
            let Some(origin) = self.origin(entry)? else { return Ok(None) };
            entry = origin;
        }
        bail!(damaged("an entry is its own origin"))
    }

    pub fn reference(&self, entry: Entry, name: DwAt) -> Result<Option<Entry>> {
        self.inherited(entry, name)?.map(|(unit, it)| self.target(unit, it)).transpose()
    }

    pub fn number(&self, entry: Entry, name: DwAt) -> Result<Option<u64>> {
        Ok(self.inherited(entry, name)?.and_then(|it| it.1.udata_value()))
    }

    pub fn has(&self, entry: Entry, name: DwAt) -> Result<bool> {
        Ok(self.own(entry, name)?.is_some())
    }

    /// A variable's location, and the unit that has it. Clang 15 gives one in LDS an address that is 0.
    pub fn location(&self, variable: Entry) -> Result<Option<(usize, Attribute)>> {
        let in_lds = [gimli::DW_OP_lit2.0, gimli::DW_OP_swap.0, gimli::DW_OP_xderef.0];
        let is_false =
            |it: &Attribute| it.exprloc_value().is_some_and(|it| it.0.ends_with(&in_lds));
        Ok(self.inherited(variable, gimli::DW_AT_location)?.filter(|it| !is_false(&it.1)))
    }

    pub fn string(&self, unit: usize, attribute: Attribute) -> Result<String> {
        let text = self.dwarf.attr_string(&self.units[unit], attribute).map_err(damaged)?;
        Ok(text.to_string_lossy().into())
    }

    pub fn text(&self, entry: Entry, name: DwAt) -> Result<Option<String>> {
        self.inherited(entry, name)?.map(|(unit, it)| self.string(unit, it)).transpose()
    }

    pub fn name(&self, entry: Entry) -> Result<Option<String>> {
        self.text(entry, gimli::DW_AT_name)
    }

    /// An entry's children, with their tags.
    pub fn children(&self, Entry { unit, offset }: Entry) -> Result<Vec<(DwTag, Entry)>> {
        let list = || {
            let mut tree = self.units[unit].entries_tree(Some(offset))?;
            let mut children = tree.root()?.children();
            let mut found = Vec::new();
            while let Some(child) = children.next()? {
                found.push((child.entry().tag(), Entry { unit, offset: child.entry().offset() }));
            }
            gimli::Result::Ok(found)
        };
        list().map_err(damaged)
    }
}
