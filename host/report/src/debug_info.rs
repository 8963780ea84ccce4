//! Source files and lines, from a code object's DWARF.

use std::convert::Infallible;
use std::fmt;
use std::ops::Range;

use addr2line::gimli::{Dwarf, EndianSlice, LittleEndian};
use rocjitsu_object::CodeObject;
use serde::{Deserialize, Serialize};

use crate::printable;

/// What is inlined from these is shown at the user's call.
const SYSTEM_FOLDERS: [&str; 4] =
    ["/include/hip/", "/lib/clang/", "/usr/include/", "/triton/language/"];

const MAX_WORDS_WITHOUT_LINE: usize = 4096;

/// Whether a source file is a header of HIP, Triton or the compiler.
pub fn is_system_file(path: &str) -> bool {
    SYSTEM_FOLDERS.iter().any(|folder| path.contains(folder))
}

/// A line of source.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SourceLine {
    /// The path that the compiler knew.
    pub file: String,
    /// From 1.
    pub line: u32,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", printable(&self.file), self.line)
    }
}

pub(crate) type Reader<'a> = EndianSlice<'a, LittleEndian>;

/// An object's sections of DWARF, which are empty if it has none.
pub(crate) fn dwarf_of<'a>(object: &CodeObject<'a>) -> Dwarf<Reader<'a>> {
    let data = |name: &str| object.find_section(name.as_bytes()).map_or(&[][..], |it| it.data);
    let Ok(dwarf) =
        Dwarf::load(|id| Ok::<_, Infallible>(Reader::new(data(id.name()), LittleEndian)));
    dwarf
}

/// The addresses at which the line changes, in their order.
pub struct LineTable(Vec<(u64, Option<SourceLine>)>);

impl LineTable {
    /// The line of the instruction at an address.
    pub fn at(&self, address: u64) -> Option<&SourceLine> {
        self.0[..self.0.partition_point(|it| it.0 <= address)].last()?.1.as_ref()
    }
}

/// A code object's debug information, if it has any.
pub struct DebugInfo<'a>(Option<addr2line::Context<Reader<'a>>>);

impl<'a> DebugInfo<'a> {
    /// Reads no more than it is asked for later. Until an object is linked, its DWARF lacks the
    /// addresses and the names.
    pub fn of(object: &CodeObject<'a>) -> Self {
        let has_lines = !object.is_relocatable() && object.find_section(b".debug_line").is_some();
        Self(has_lines.then(|| addr2line::Context::from_dwarf(dwarf_of(object)).ok()).flatten())
    }

    /// The line of an instruction, and then the calls through which it was inlined. One that the
    /// compiler has merged from several lines has line 0, and gets those of the nearest before it.
    pub fn lines_at(&self, address: u64) -> Vec<SourceLine> {
        let location = |address| self.0.as_ref()?.find_location(address).ok()?;
        let earlier = (0..=address).rev().step_by(4).take(MAX_WORDS_WITHOUT_LINE);
        let mut located = earlier.map_while(|address| Some((address, location(address)?.line)));
        self.frames_at(located.find(|it| it.1.is_some()).map_or(address, |it| it.0))
    }

    /// The first of [`Self::lines_at`] for each word of a range, in a time that grows with the range.
    pub fn line_table(&self, range: Range<u64>) -> LineTable {
        let mut changes: Vec<(u64, Option<SourceLine>)> = Vec::new();
        let Some(context) = &self.0 else { return LineTable(changes) };
        for address in range.step_by(4) {
            let line = match context.find_location(address).ok().flatten() {
                Some(location) if location.line.is_none() => continue,
                Some(_) => self.frames_at(address).into_iter().next(),
                None => None,
            };
            if changes.last().and_then(|it| it.1.as_ref()) != line.as_ref() {
                changes.push((address, line));
            }
        }
        LineTable(changes)
    }

    fn frames_at(&self, address: u64) -> Vec<SourceLine> {
        let mut lines = Vec::new();
        if let Some(mut frames) =
            self.0.as_ref().and_then(|it| it.find_frames(address).skip_all_loads().ok())
        {
            while let Ok(Some(frame)) = frames.next() {
                let place = frame.location.and_then(|it| it.file.zip(it.line));
                lines.extend(place.map(|(file, line)| SourceLine { file: file.into(), line }));
            }
        }
        let own = lines.iter().position(|it| !is_system_file(&it.file));
        lines.split_off(own.unwrap_or(0))
    }
}
