//! Which addresses a user means by a line or a function.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use rocjitsu_report::{is_runtime_kernel, printable, symbol_matches};

use super::scopes::ScopeKind;
use super::{Function, Line, Symbols};

/// A place in the code, as a user names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Location {
    /// A line of each file whose path ends so.
    Line(String, u32),
    /// The start of a kernel's or a function's body.
    Function(String),
    /// So many bytes into its code.
    Offset(String, u64),
    /// An address on the GPU, or in a code object.
    Address(u64),
}

fn number(text: &str) -> Option<u64> {
    match text.trim().strip_prefix("0x").or(text.trim().strip_prefix("0X")) {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => text.trim().parse().ok(),
    }
}

impl Location {
    /// Reads `FILE:LINE`, `LINE`, `FUNCTION`, `*ADDRESS` or `*FUNCTION+OFFSET`. A line alone is in `file`.
    pub fn parse(text: &str, file: impl FnOnce() -> Option<Rc<str>>) -> Result<Self> {
        let bare = |text: &str| text.trim().trim_matches(['"', '\'']).to_owned();
        let text = bare(text);
        if let Some(address) = text.strip_prefix('*') {
            let (name, offset) = address.rsplit_once('+').unwrap_or((address, "0"));
            let offset = number(offset)
                .with_context(|| format!("`{}` is no offset", printable(offset.trim())))?;
            return Ok(number(name).map_or(Self::Offset(bare(name), offset), |it| {
                Self::Address(it.wrapping_add(offset))
            }));
        }
        let (path, last) =
            text.rsplit_once(':').filter(|it| !it.0.ends_with(':')).unwrap_or(("", &text));
        let last = last.trim();
        ensure!(!last.is_empty(), "give a line or a function, such as kernel.hip:12");
        if !last.starts_with(|it: char| it.is_ascii_digit() || it == '-' || it == '+') {
            return Ok(Self::Function(bare(last)));
        }
        let line = last.parse().ok().filter(|&it| it != 0 && !last.starts_with('+'));
        let line = line.with_context(|| format!("`{}` is no line number", printable(last)))?;
        let path =
            Some(bare(path)).filter(|it| !it.is_empty()).or_else(|| Some(file()?.to_string()));
        Ok(Self::Line(path.context("there is no current source file, so give FILE:LINE")?, line))
    }

    /// Whether it names an instruction, and not a part of the source.
    pub fn is_exact(&self) -> bool {
        matches!(self, Self::Offset(..) | Self::Address(_))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Line(file, line) => write!(f, "{}:{line}", printable(file)),
            Self::Function(name) => f.write_str(&printable(name)),
            Self::Offset(name, offset) => write!(f, "*{}+{offset}", printable(name)),
            Self::Address(address) => write!(f, "*{address:#x}"),
        }
    }
}

/// An instruction that a location stands for.
#[derive(Clone, Debug)]
pub struct Site {
    pub address: u64,
    /// How many of its innermost levels are calls that have yet to begin.
    pub hidden: usize,
    pub line: Option<Line>,
}

/// Whether a user means the file that a compiler knew by `path`.
fn is_meant(path: &str, name: &str) -> bool {
    let is_same =
        || Some(Path::new(name).canonicalize().ok()? == Path::new(path).canonicalize().ok()?);
    Path::new(path).ends_with(name.trim_start_matches("./")) || is_same() == Some(true)
}

impl Symbols {
    /// The files of its code that a user means by a name.
    pub fn files_named(&self, name: &str) -> Vec<Rc<str>> {
        self.files().into_iter().filter(|it| is_meant(it, name)).collect()
    }

    /// The instructions that a location stands for, in an image at `base`.
    pub fn sites(&self, location: &Location, base: u64) -> Vec<Site> {
        let at = |address| Site { address, hidden: 0, line: self.line_at(address).cloned() };
        let exactly = |address: u64| {
            let function = self.function_at(address).filter(|it| !is_runtime_kernel(&it.symbol))?;
            let code = self.instructions(function.range.start..address + 1);
            code.last().filter(|it| it.address == address).map(|_| at(address))
        };
        let named = |name| self.functions.iter().filter(move |it| symbol_matches(&it.symbol, name));
        match location {
            Location::Line(name, number) => self
                .files_named(name)
                .into_iter()
                .flat_map(|file| self.line_sites(file, *number))
                .collect(),
            Location::Function(name) => {
                let mut starts = Vec::from_iter(named(name).map(|it| self.end_of_prologue(it)));
                starts.extend(self.instances_named(name));
                starts.sort();
                starts.dedup();
                starts.into_iter().map(at).collect()
            }
            Location::Offset(name, offset) => {
                let start =
                    |it: &Function| it.entry.filter(|_| *offset == 0).unwrap_or(it.range.start);
                named(name).filter_map(|it| exactly(start(it).checked_add(*offset)?)).collect()
            }
            Location::Address(address) => Vec::from_iter(
                address.checked_sub(base).and_then(exactly).or_else(|| exactly(*address)),
            ),
        }
    }

    /// The starts of the functions and inlined calls that DWARF knows by a name.
    fn instances_named(&self, name: &str) -> impl Iterator<Item = u64> {
        let is_named = move |id: usize| {
            let own = self.name_of(id).unwrap_or_default();
            let symbol = self.entries.text(self.scopes.all[id].entry, gimli::DW_AT_linkage_name);
            own.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('<'))
                || symbol.ok().flatten().is_some_and(|it| symbol_matches(it.as_bytes(), name))
        };
        let instances =
            self.scopes.all.iter().enumerate().filter(|it| !matches!(it.1.kind, ScopeKind::Block));
        instances.filter(move |it| is_named(it.0)).filter_map(|(_, scope)| {
            let function = self.function_at(scope.start())?;
            let statements = &self.body(function).statements;
            let own = statements.iter().find(|at| scope.ranges.iter().any(|it| it.contains(at)));
            Some(own.map_or(scope.start().max(self.end_of_prologue(function)), |&it| it))
        })
    }

    /// The starts of the first line, from a number on, that has code.
    fn line_sites(&self, file: Rc<str>, number: u32) -> Vec<Site> {
        let is_wanted =
            |line: Option<&Line>| line.is_some_and(|it| it.file == file && it.number >= number);
        let rows = self.rows.iter().filter(|it| is_wanted(it.line.as_ref())).map(|it| it.address);
        let calls =
            self.scopes.all.iter().filter(
                |it| matches!(&it.kind, ScopeKind::Inlined(line) if is_wanted(line.as_ref())),
            );
        let functions =
            rows.chain(calls.map(|it| it.start())).filter_map(|it| self.function_at(it));
        let functions = BTreeMap::from_iter(functions.map(|it| (it.range.start, it)));
        // For the lowest line, and each copy of its function, the candidates from the lowest address up.
        let mut lowest = u32::MAX;
        let mut copies = BTreeMap::<_, Vec<Site>>::new();
        for function in functions.values() {
            for &address in &self.body(function).statements {
                for (hidden, level) in self.levels(address).into_iter().enumerate() {
                    let Some(line) =
                        level.line.filter(|it| is_wanted(Some(it)) && it.number <= lowest)
                    else {
                        continue;
                    };
                    if std::mem::replace(&mut lowest, line.number) != line.number {
                        copies.clear();
                    }
                    let site = Site { address, hidden, line: Some(line) };
                    copies.entry((function.range.start, level.instance)).or_default().push(site);
                }
            }
        }
        copies
            .into_iter()
            .flat_map(|((start, _), sites)| self.choose(functions[&start], sites))
            .collect()
    }

    /// Of the starts of one line in one function, those to stop at. An optimiser may have made several
    /// copies, and each way through the code is to pass one.
    fn choose(&self, function: &Function, candidates: Vec<Site>) -> Vec<Site> {
        let body = self.body(function);
        let mut chosen = Vec::new();
        let is_needed = |site: &Site| {
            let is_needed = chosen.is_empty()
                || body.is_optimised && body.flow.has_own_way(site.address, &chosen);
            chosen.extend(is_needed.then_some(site.address));
            is_needed
        };
        candidates.into_iter().filter(is_needed).collect()
    }
}
