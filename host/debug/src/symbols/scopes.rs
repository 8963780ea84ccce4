//! The functions, inlined calls and blocks that DWARF describes, and the names that are outside them.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gimli::{AttributeValue, DwTag};

use super::entries::{Entries, Entry, damaged};
use super::lines::Line;

/// The deepest that entries may lie within each other.
const MAX_DEPTH: isize = 1000;

/// A scope's place among those of its code object.
pub type ScopeId = usize;

pub enum ScopeKind {
    Function,
    /// With the line of its call.
    Inlined(Option<Line>),
    Block,
}

/// One with code.
pub struct Scope {
    pub entry: Entry,
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub ranges: Vec<Range<u64>>,
    /// The scopes right within it, by the starts of their ranges, with the ends.
    children: BTreeMap<u64, (u64, ScopeId)>,
}

impl Scope {
    /// Its lowest address.
    pub fn start(&self) -> u64 {
        self.ranges.iter().map(|it| it.start).min().unwrap_or(0)
    }
}

/// A variable, wherever it is declared.
pub struct Declared {
    pub entry: Entry,
    /// The outermost function around it.
    pub function: Option<Entry>,
}

#[derive(Default)]
pub struct Scopes {
    pub all: Vec<Scope>,
    functions: BTreeMap<u64, (u64, ScopeId)>,
    /// The variables that are in no function.
    pub globals: Vec<(String, Entry)>,
    /// Those anywhere that have neither a location nor a value.
    pub unplaced: Vec<Declared>,
    pub types: HashMap<String, Entry>,
    /// Each with its enumeration.
    pub enumerators: HashMap<String, Entry>,
}

/// What is around an entry.
#[derive(Clone, Copy)]
struct Outer {
    entry: Entry,
    scope: Option<ScopeId>,
    function: Option<Entry>,
}

impl Scopes {
    /// Adds all of a unit's, or none if it is damaged.
    pub fn add_unit(
        &mut self,
        entries: &Entries,
        unit: usize,
        files: &HashMap<u64, Rc<str>>,
    ) -> Result<()> {
        let first = self.all.len();
        self.walk(entries, unit, files).inspect_err(|_| {
            self.all.truncate(first);
            self.functions.retain(|_, it| it.1 < first);
            self.globals.retain(|it| it.1.unit != unit);
            self.unplaced.retain(|it| it.entry.unit != unit);
            self.types.retain(|_, it| it.unit != unit);
            self.enumerators.retain(|_, it| it.unit != unit);
        })
    }

    fn walk(
        &mut self,
        entries: &Entries,
        unit: usize,
        files: &HashMap<u64, Rc<str>>,
    ) -> Result<()> {
        let mut cursor = entries.units[unit].entries();
        let mut path: Vec<Outer> = Vec::new();
        let mut depth = 0;
        while let Some((change, own)) = cursor.next_dfs().map_err(damaged)? {
            depth += change;
            ensure!(
                depth < MAX_DEPTH,
                damaged(format_args!("an entry lies within {MAX_DEPTH} others"))
            );
            path.truncate(depth.max(0) as usize);
            let entry = Entry { unit, offset: own.offset() };
            let outer =
                path.last().copied().unwrap_or(Outer { entry, scope: None, function: None });
            let kind = match own.tag() {
                gimli::DW_TAG_subprogram => Some(ScopeKind::Function),
                gimli::DW_TAG_lexical_block => Some(ScopeKind::Block),
                gimli::DW_TAG_inlined_subroutine => {
                    let file = match entries.own(entry, gimli::DW_AT_call_file)? {
                        Some(AttributeValue::FileIndex(number)) => files.get(&number).cloned(),
                        _ => None,
                    };
                    let number =
                        entries.number(entry, gimli::DW_AT_call_line)?.filter(|&it| it != 0);
                    Some(ScopeKind::Inlined(
                        file.zip(number).map(|(file, it)| Line { file, number: it as u32 }),
                    ))
                }
                tag => {
                    self.add_name(entries, tag, entry, outer)?;
                    None
                }
            };
            let is_function = matches!(kind, Some(ScopeKind::Function));
            let mut scope = outer.scope.filter(|_| !is_function);
            if let Some(kind) = kind.filter(|_| is_function || scope.is_some()) {
                let mut ranges = Vec::new();
                let mut listed =
                    entries.dwarf.die_ranges(&entries.units[unit], own).map_err(damaged)?;
                while let Some(range) = listed.next().map_err(damaged)? {
                    ranges.extend(
                        Some(range.begin..range.end).filter(|it| !it.is_empty() && it.start != 0),
                    );
                }
                scope = self.add_scope(Scope {
                    entry,
                    kind,
                    parent: scope,
                    ranges,
                    children: BTreeMap::new(),
                });
            }
            path.push(Outer {
                entry,
                scope,
                function: outer.function.or(is_function.then_some(entry)),
            });
        }
        Ok(())
    }

    fn add_scope(&mut self, scope: Scope) -> Option<ScopeId> {
        let id = Some(self.all.len()).filter(|_| !scope.ranges.is_empty())?;
        let siblings = scope.parent.map_or(&mut self.functions, |it| &mut self.all[it].children);
        siblings.extend(scope.ranges.iter().map(|it| (it.start, (it.end, id))));
        self.all.push(scope);
        Some(id)
    }

    fn add_name(
        &mut self,
        entries: &Entries,
        tag: DwTag,
        entry: Entry,
        outer: Outer,
    ) -> Result<()> {
        let is_definition = || entries.has(entry, gimli::DW_AT_declaration).map(|it| !it);
        match tag {
            gimli::DW_TAG_variable if is_definition()? => {
                if outer.function.is_none() {
                    self.globals.extend(entries.name(entry)?.map(|name| (name, entry)));
                }
                if entries.location(entry)?.is_none()
                    && !entries.has(entry, gimli::DW_AT_const_value)?
                {
                    self.unplaced.push(Declared { entry, function: outer.function });
                }
            }
            gimli::DW_TAG_enumerator => {
                self.enumerators.extend(entries.name(entry)?.map(|it| (it, outer.entry)))
            }
            gimli::DW_TAG_typedef
            | gimli::DW_TAG_structure_type
            | gimli::DW_TAG_class_type
            | gimli::DW_TAG_union_type
            | gimli::DW_TAG_enumeration_type
                if is_definition()? =>
            {
                self.types.extend(entries.name(entry)?.map(|it| (it, entry)))
            }
            _ => {}
        }
        Ok(())
    }

    /// The innermost scope that has an address.
    pub fn at(&self, address: u64) -> Option<ScopeId> {
        let within = |ranges: &BTreeMap<u64, (u64, ScopeId)>| {
            ranges.range(..=address).next_back().filter(|it| address < it.1.0).map(|it| it.1.1)
        };
        std::iter::successors(within(&self.functions), |&it| within(&self.all[it].children)).last()
    }

    /// A scope, and those around it up to its function or its inlined call.
    pub fn blocks_from(&self, id: ScopeId) -> impl Iterator<Item = ScopeId> {
        let outer = |&id: &ScopeId| {
            self.all[id].parent.filter(|_| matches!(self.all[id].kind, ScopeKind::Block))
        };
        std::iter::successors(Some(id), outer)
    }

    /// The last of those.
    pub fn instance_of(&self, id: ScopeId) -> ScopeId {
        self.blocks_from(id).last().unwrap_or(id)
    }
}
