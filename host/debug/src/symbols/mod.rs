//! What a code object says of its source. All addresses here are the object's own, as `disasm` prints them.

mod assignments;
mod body;
mod currency;
mod entries;
mod flow;
mod lines;
mod scopes;
mod sites;
mod types;
mod variables;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Error, Result};
use rocjitsu_object::CodeObject;
use rocjitsu_object::elf::STT_FUNC;
use rocjitsu_report::{Listing, SourceFiles, demangle, is_system_file};

pub use self::currency::Residence;
pub use self::entries::{Entries, Entry, Reader, damaged};
pub use self::lines::Line;
use self::lines::Row;
pub use self::scopes::ScopeId;
use self::scopes::{ScopeKind, Scopes};
pub use self::sites::{Location, Site};
pub use self::types::{Kind, LDS_CLASS, Member, SCRATCH_CLASS, Space, Type};
pub use self::variables::{Parameter, Variable};

/// A function in the symbol table.
pub struct Function {
    pub symbol: Box<[u8]>,
    pub range: Range<u64>,
    /// For a kernel, the address at which its waves start.
    pub entry: Option<u64>,
}

impl Function {
    /// Its name in the source, without the types of its parameters.
    pub fn name(&self) -> String {
        let full = demangle(&self.symbol);
        let name = full.strip_prefix("void ").unwrap_or(&full);
        let mut depth = 0;
        let parameters = name.rfind(|letter| {
            depth += i32::from(letter == ')') - i32::from(letter == '(');
            depth == 0 && letter == '('
        });
        name[..parameters.unwrap_or(name.len())].into()
    }
}

/// One of the functions that an instruction is in. All but the outermost are inlined.
#[derive(Clone)]
pub struct Level {
    /// The innermost block that has the instruction or the next level's call.
    pub scope: Option<ScopeId>,
    /// The function or the inlined call.
    pub instance: Option<ScopeId>,
    pub line: Option<Line>,
}

impl Level {
    /// Whether it is in the user's own source.
    pub fn is_users(&self) -> bool {
        self.line.as_ref().is_some_and(|it| !is_system_file(&it.file))
    }
}

pub struct Symbols {
    pub object: CodeObject<'static>,
    /// By address.
    pub functions: Vec<Function>,
    pub entries: Rc<Entries>,
    pub scopes: Scopes,
    rows: Vec<Row>,
    /// What is wrong with the DWARF. A unit that is damaged is left out.
    pub damage: Option<Error>,
    bodies: body::Bodies,
    sources: RefCell<SourceFiles>,
    declarations: variables::Declarations,
}

impl Symbols {
    pub fn read(bytes: &'static [u8]) -> Result<Self> {
        let object = CodeObject::parse(bytes)?;
        let preload = u64::from(object.target().features().preload_prologue_bytes);
        let kernels = object.kernels().filter_map(|kernel| {
            let skipped =
                if kernel.descriptor?.kernarg_preload().length() != 0 { preload } else { 0 };
            kernel.entry().map(|it| (it, it.saturating_add(skipped)))
        });
        let kernels = HashMap::<_, _>::from_iter(kernels);
        let symbols = object.symbols().filter(|it| it.kind == STT_FUNC && it.section != 0);
        let mut functions = Vec::from_iter(symbols.map(|it| Function {
            symbol: it.name.into(),
            range: it.address..it.address.saturating_add(it.size),
            entry: kernels.get(&it.address).copied(),
        }));
        // Assembly often gives a kernel no size.
        for kernel in object.kernels() {
            if let Some((start, code)) = kernel.entry().zip(object.kernel_code(&kernel)) {
                let range = start..start.saturating_add(code.len() as u64);
                functions.push(Function {
                    symbol: kernel.name.into(),
                    range,
                    entry: kernels.get(&start).copied(),
                });
            }
        }
        functions.sort_by_key(|it| (it.range.start, std::cmp::Reverse(it.range.end)));
        functions.dedup_by_key(|it| it.range.start);

        let mut damage = None;
        let entries = Entries::read(&object, &mut damage);
        let mut scopes = Scopes::default();
        let mut rows = Vec::new();
        // Until an object is linked, its DWARF lacks the addresses and the names.
        for unit in (0..entries.units.len()).filter(|_| !object.is_relocatable()) {
            let read = lines::files(&entries, unit).and_then(|files| {
                rows.extend(lines::rows(&entries, unit, &files)?);
                scopes.add_unit(&entries, unit, &files)
            });
            damage = read.err().or(damage);
        }
        rows.sort_by_key(|it: &Row| (it.address, it.line.is_some()));
        Ok(Self {
            object,
            declarations: Default::default(),
            functions,
            entries: entries.into(),
            scopes,
            rows,
            damage,
            bodies: Default::default(),
            sources: RefCell::default(),
        })
    }

    /// What the stack pointer counts for each byte of a lane's scratch, in a wave of so many lanes.
    pub fn stack_unit(&self, lanes: u32) -> u32 {
        if self.object.target().features().architected_scratch { 1 } else { lanes }
    }

    pub fn function_at(&self, address: u64) -> Option<&Function> {
        let after = self.functions.partition_point(|it| it.range.start <= address);
        self.functions[..after].last().filter(|it| it.range.contains(&address))
    }

    pub fn line_at(&self, address: u64) -> Option<&Line> {
        self.rows[..self.rows.partition_point(|it| it.address <= address)].last()?.line.as_ref()
    }

    /// The files that have code in it.
    pub fn files(&self) -> BTreeSet<Rc<str>> {
        self.rows.iter().filter_map(|it| Some(it.line.as_ref()?.file.clone())).collect()
    }

    /// The functions that an instruction is in, the innermost first. There is at least one.
    pub fn levels(&self, address: u64) -> Vec<Level> {
        let level = |scope: Option<ScopeId>, line| Level {
            scope,
            instance: scope.map(|it| self.scopes.instance_of(it)),
            line,
        };
        let caller = |inner: &Level| {
            let call = &self.scopes.all[inner.instance?];
            let ScopeKind::Inlined(line) = &call.kind else { return None };
            Some(level(call.parent, line.clone()))
        };
        let innermost = level(self.scopes.at(address), self.line_at(address).cloned());
        std::iter::successors(Some(innermost), caller).collect()
    }

    /// The scope of the function at an address, around those of the calls that are inlined in it.
    pub fn outermost(&self, address: u64) -> Option<ScopeId> {
        self.levels(address).pop()?.instance
    }

    /// The name of a function or an inlined call.
    pub fn name_of(&self, instance: ScopeId) -> Option<String> {
        self.entries.name(self.scopes.all[instance].entry).ok()?
    }

    /// The instructions of a range.
    pub fn instructions(&self, range: Range<u64>) -> Vec<rocjitsu_report::Line<'_>> {
        let listings = Vec::from_iter(Listing::all(&self.object));
        listings.iter().flat_map(|it| it.lines(range.clone())).collect()
    }
}
