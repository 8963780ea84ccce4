//! The line tables of a code object.

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::Result;

use super::entries::{Entries, damaged};

/// A line of source.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    /// The path that the compiler knew.
    pub file: Rc<str>,
    /// From 1.
    pub number: u32,
}

/// An address from which on the line is another.
#[derive(Clone)]
pub struct Row {
    pub address: u64,
    /// Where the next starts, or code with no line.
    pub end: u64,
    /// None after the end of a sequence.
    pub line: Option<Line>,
    pub is_statement: bool,
    pub ends_prologue: bool,
}

/// The paths of a unit's files, by their numbers.
pub fn files(entries: &Entries, unit: usize) -> Result<HashMap<u64, Rc<str>>> {
    let own = &entries.units[unit];
    let Some(header) = own.line_program.as_ref().map(|it| it.header()) else {
        return Ok(HashMap::new());
    };
    let start = own.comp_dir.map(gimli::AttributeValue::String);
    let numbers = 0..=header.file_names().len() as u64;
    let path = |(number, file): (u64, &gimli::FileEntry<_>)| {
        let parts = [start, file.directory(header), Some(file.path_name())];
        let parts = parts.into_iter().flatten().map(|it| entries.string(unit, it));
        let path = PathBuf::from_iter(parts.collect::<Result<PathBuf>>()?.components());
        Ok((number, path.to_string_lossy().into()))
    };
    numbers.filter_map(|number| Some((number, header.file(number)?))).map(path).collect()
}

/// A unit's rows. Code that the compiler gives line 0 counts as part of the line before it.
pub fn rows(entries: &Entries, unit: usize, files: &HashMap<u64, Rc<str>>) -> Result<Vec<Row>> {
    let mut found: Vec<Row> = Vec::new();
    let Some(mut rows) = entries.units[unit].line_program.clone().map(|it| it.rows()) else {
        return Ok(found);
    };
    let mut ends_prologue = false;
    while let Some((_, row)) = rows.next_row().map_err(damaged)? {
        if let Some(last) = found.last_mut().filter(|it| it.end == u64::MAX) {
            last.end = row.address();
        }
        ends_prologue |= row.prologue_end();
        let line = match row.line() {
            _ if row.end_sequence() => None,
            None => continue,
            Some(number) => Some(Line {
                file: files
                    .get(&row.file_index())
                    .ok_or_else(|| damaged("a line is in no file"))?
                    .clone(),
                number: number.get() as u32,
            }),
        };
        let ends_prologue = std::mem::take(&mut ends_prologue);
        found.push(Row {
            address: row.address(),
            end: if line.is_some() { u64::MAX } else { row.address() },
            line,
            is_statement: row.is_stmt(),
            ends_prologue,
        });
    }
    Ok(found)
}
