//! The code that the debugger knows of: its files, its functions and its instructions.

use std::collections::BTreeSet;
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result};
use rocjitsu_report::run::remote::{DispatchState, Request};
use rocjitsu_report::{is_runtime_kernel, printable};
use rocjitsu_session::{each_image, map_file, preference, target_ids};

use super::Debugger;
use crate::symbols::{Line, Location, Symbols};

/// An instruction in a listing.
pub struct Disassembled {
    /// On the GPU, or in its code object before that is loaded.
    pub address: u64,
    /// Its function, and its offset there.
    pub place: Option<(String, u64)>,
    /// Its assembly.
    pub text: String,
    /// Its line.
    pub line: Option<Line>,
}

fn listing(symbols: &Symbols, base: u64, range: Range<u64>) -> Vec<Disassembled> {
    let mut named: Option<(u64, String)> = None;
    let describe = |line: rocjitsu_report::Line| {
        let function = symbols.function_at(line.address);
        let place = function.map(|function| {
            let start = function.range.start;
            named.take_if(|it| it.0 != start);
            (
                named.get_or_insert_with(|| (start, printable(&function.name()))).1.clone(),
                line.address - start,
            )
        });
        let target = line.branch_target().zip(function).filter(|it| it.1.range.contains(&it.0));
        let label = target.map(|(target, function)| {
            format!("{:#x} <+{}>", base + target, target - function.range.start)
        });
        let line_of_source = symbols.line_at(line.address).cloned();
        Disassembled {
            address: base + line.address,
            place,
            text: line.text(label.as_ref()),
            line: line_of_source,
        }
    };
    symbols.instructions(range).into_iter().map(describe).collect()
}

impl Debugger {
    /// Reads the subject's code for one of its targets. All have the same source.
    fn read_subject(&self) -> Option<()> {
        let file =
            map_file(self.subject.path.as_ref().filter(|_| !self.has_read_subject.replace(true))?)
                .ok()?;
        let target = target_ids(&file).ok()?.into_iter().max_by_key(|&it| preference(it));
        each_image(&file, target, |image| anyhow::Ok(_ = self.library.read(image.bytes))).ok()
    }

    /// The code objects that have been seen, each with its base. Those in the machine that has stopped come first.
    pub(super) fn known_images(&self) -> Vec<(Rc<Symbols>, u64)> {
        let mut images = Vec::new();
        if let Some(link) = &self.halted {
            let dispatches: Vec<DispatchState> = link.ask(&Request::Dispatches).unwrap_or_default();
            let focused = self.focus.iter().map(|it| &it.dispatch);
            images.extend(
                focused.chain(&dispatches).filter_map(|it| link.image_at(it.queue.gpu, it.entry)),
            );
            images.extend(link.images());
        }
        self.read_subject();
        let loaded = images.into_iter().map(|it| (it.symbols, it.range.start));
        let mut seen = BTreeSet::new();
        let all = loaded.chain(self.library.all().into_iter().map(|it| (it, 0)));
        all.filter(|it| seen.insert((Rc::as_ptr(&it.0), it.1))).collect()
    }

    /// The source files of that code.
    pub fn files(&self) -> BTreeSet<Rc<str>> {
        self.known_images().iter().flat_map(|it| it.0.files()).collect()
    }

    /// The files that a user means by a name.
    pub fn files_named(&self, name: &str) -> BTreeSet<Rc<str>> {
        self.known_images().iter().flat_map(|it| it.0.files_named(name)).collect()
    }

    /// The names of its functions and kernels.
    pub fn functions(&self) -> BTreeSet<String> {
        let images = self.known_images();
        let own = images
            .iter()
            .flat_map(|it| &it.0.functions)
            .filter(|it| !is_runtime_kernel(&it.symbol));
        own.map(|it| it.name()).collect()
    }

    /// The line that the user is at, or else the first of a kernel.
    pub fn current_line(&self) -> Option<Line> {
        let first = || {
            let images = self.known_images();
            let mut kernels = images
                .iter()
                .flat_map(|(symbols, _)| symbols.functions.iter().map(move |it| (symbols, it)));
            kernels.find_map(|(symbols, it)| symbols.levels(it.entry?).pop()?.line)
        };
        self.focus.as_ref().and_then(|it| it.frame()?.line.clone()).or_else(first)
    }

    /// The first instruction of a location, with its code object and that one's base.
    fn first_site(&self, location: &Location) -> Result<(Rc<Symbols>, u64, u64)> {
        let first = |(symbols, base): (Rc<Symbols>, u64)| {
            symbols.sites(location, base).first().map(|it| (symbols.clone(), base, it.address))
        };
        self.known_images()
            .into_iter()
            .find_map(first)
            .with_context(|| format!("no code is at {location}"))
    }

    /// The line of a location. That of a function is where it is declared.
    pub fn line_of(&self, location: &Location) -> Result<Line> {
        let (symbols, _, address) = self.first_site(location)?;
        let start = symbols.function_at(address).filter(|it| {
            matches!(location, Location::Function(_)) && symbols.end_of_prologue(it) == address
        });
        let line = symbols.line_at(start.map_or(address, |it| it.range.start));
        line.cloned().with_context(|| format!("{location} has no line: compile it with -g"))
    }

    /// The instructions of the function that has a location.
    pub fn disassemble_function(&self, location: &Location) -> Result<Vec<Disassembled>> {
        let (symbols, base, address) = self.first_site(location)?;
        let function = symbols
            .function_at(address)
            .with_context(|| format!("{location} is in no function"))?;
        Ok(listing(&symbols, base, function.range.clone()))
    }

    /// The instructions that start in a range of the focused GPU's addresses, within one code object.
    pub fn disassemble(&self, range: Range<u64>) -> Result<Vec<Disassembled>> {
        self.disassemble_at(range.start, range)
    }

    /// Those within so many bytes of an address.
    pub fn disassemble_around(&self, address: u64, bytes: u64) -> Result<Vec<Disassembled>> {
        self.disassemble_at(address, address.saturating_sub(bytes)..address.saturating_add(bytes))
    }

    fn disassemble_at(&self, address: u64, range: Range<u64>) -> Result<Vec<Disassembled>> {
        let focus = self.focus()?;
        let image = focus.link.image_at(focus.dispatch.queue.gpu, address);
        let image = image.with_context(|| format!("no code object is at {address:#x}"))?;
        let [start, end] = [range.start, range.end].map(|it| it.saturating_sub(image.range.start));
        // Decoding starts with the function, so that it is in step and has the high bits of VGPRs' numbers.
        let first = image.symbols.function_at(start).map_or(start, |it| it.range.start);
        let mut lines = listing(&image.symbols, image.range.start, first..end);
        lines.retain(|it| it.address >= range.start);
        Ok(lines)
    }
}
