//! The names and types of a kernel's parameters, from DWARF. The metadata has them only for OpenCL.

use addr2line::gimli::{self, AttributeValue, DwAt, UnitOffset};
use rocjitsu_object::CodeObject;

use crate::debug_info::{Reader, dwarf_of};

/// The most typedefs, qualifiers and pointers around a type.
const MAX_LAYERS: usize = 32;

type Unit<'u, 'a> = gimli::UnitRef<'u, Reader<'a>>;

/// A parameter as the source declares it.
#[derive(Debug)]
pub struct SourceParameter {
    /// Its name, if it has one.
    pub name: Option<String>,
    /// Its type without typedefs and qualifiers, such as `float*`, if that has a name.
    pub type_name: Option<String>,
}

/// An attribute of an entry, or of the abstract one that it is an instance of.
fn attribute<'a>(
    unit: Unit<'_, 'a>,
    entry: UnitOffset,
    name: DwAt,
) -> Option<AttributeValue<Reader<'a>>> {
    let own = |entry, name| unit.entry(entry).ok()?.attr_value(name).ok()?;
    own(entry, name).or_else(|| match own(entry, gimli::DW_AT_abstract_origin)? {
        AttributeValue::UnitRef(origin) => own(origin, name),
        _ => None,
    })
}

fn name_of(unit: Unit, entry: UnitOffset) -> Option<String> {
    let name = unit.attr_string(attribute(unit, entry, gimli::DW_AT_name)?).ok()?;
    Some(name.to_string_lossy().into())
}

fn type_name_of(unit: Unit, mut entry: UnitOffset) -> Option<String> {
    let mut pointers = 0;
    for _ in 0..MAX_LAYERS {
        let AttributeValue::UnitRef(inner) = attribute(unit, entry, gimli::DW_AT_type)? else {
            return None;
        };
        entry = inner;
        match unit.entry(entry).ok()?.tag() {
            gimli::DW_TAG_pointer_type => pointers += 1,
            gimli::DW_TAG_typedef
            | gimli::DW_TAG_const_type
            | gimli::DW_TAG_volatile_type
            | gimli::DW_TAG_restrict_type => {}
            _ => return Some(name_of(unit, entry)? + &"*".repeat(pointers)),
        }
    }
    None
}

/// The definition of a function. It is found by its name, since patching moves code and not DWARF.
fn function_named(unit: Unit, symbol: &[u8]) -> Option<UnitOffset> {
    let mut entries = unit.entries();
    while let Some((_, entry)) = entries.next_dfs().ok()? {
        let own = |name| attribute(unit, entry.offset(), name);
        if entry.tag() == gimli::DW_TAG_subprogram
            && own(gimli::DW_AT_declaration).is_none()
            && let Some(name) = own(gimli::DW_AT_linkage_name).or_else(|| own(gimli::DW_AT_name))
            && unit.attr_string(name).is_ok_and(|it| it.slice() == symbol)
        {
            return Some(entry.offset());
        }
    }
    None
}

/// The parameters of the function with a symbol, if it was built with `-g`.
pub fn source_parameters(object: &CodeObject, symbol: &[u8]) -> Option<Vec<SourceParameter>> {
    let dwarf = dwarf_of(object);
    let mut headers = dwarf.units();
    loop {
        let unit = dwarf.unit(headers.next().ok()??).ok()?;
        let unit = unit.unit_ref(&dwarf);
        let Some(function) = function_named(unit, symbol) else { continue };
        let mut tree = unit.entries_tree(Some(function)).ok()?;
        let mut children = tree.root().ok()?.children();
        let mut parameters = Vec::new();
        while let Some(child) = children.next().ok()? {
            if child.entry().tag() == gimli::DW_TAG_formal_parameter {
                let entry = child.entry().offset();
                parameters.push(SourceParameter {
                    name: name_of(unit, entry),
                    type_name: type_name_of(unit, entry),
                });
            }
        }
        return Some(parameters);
    }
}
