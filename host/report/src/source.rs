//! The text of source lines, and the comments that show them among instructions.

use std::collections::HashMap;
use std::fs;

use crate::{SourceLine, printable};

const MAX_SOURCE_BYTES: u64 = 16 << 20;
/// A line may be shown for each instruction, so a generated one is cut.
const MAX_SHOWN_CHARS: usize = 200;

/// The source files that have been asked for, each read once.
#[derive(Default)]
pub struct SourceFiles(HashMap<String, Vec<String>>);

impl SourceFiles {
    /// A line without its indentation, or nothing if its file cannot be read here.
    pub fn text(&mut self, place: &SourceLine, others: &dyn Fn(&str) -> Option<String>) -> &str {
        let lines = self.lines(&place.file, others);
        lines.get((place.line as usize).wrapping_sub(1)).map_or("", |it| it.trim())
    }

    /// All lines of a file. `others` gives the text of a source that is no file, such as a notebook's
    /// cell, by its name.
    pub fn lines(&mut self, file: &str, others: &dyn Fn(&str) -> Option<String>) -> &[String] {
        self.0.entry(file.into()).or_insert_with(|| {
            let text = match fs::metadata(file) {
                Ok(it) if it.is_file() && it.len() <= MAX_SOURCE_BYTES => {
                    fs::read(file).ok().map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into())
                }
                Ok(_) => None,
                Err(_) => others(file),
            };
            text.unwrap_or_default().lines().map(Into::into).collect()
        })
    }
}

/// Says where in the source a run of instructions is, each time that changes.
#[derive(Default)]
pub struct SourceComments {
    files: SourceFiles,
    shown: Option<SourceLine>,
}

impl SourceComments {
    /// Makes the next instruction show its line, even if the last had the same.
    pub fn restart(&mut self) {
        self.shown = None;
    }

    /// The whole lines of text that go before an instruction of this line.
    pub fn before(&mut self, place: Option<&SourceLine>) -> String {
        if self.shown.as_ref() == place {
            return String::new();
        }
        self.shown = place.cloned();
        let Some(place) = place else { return "// no line\n".into() };
        let mut text = self.files.text(place, &|_| None).chars();
        let shown: String = text.by_ref().take(MAX_SHOWN_CHARS).collect();
        let rest = if text.next().is_some() { " ..." } else { "" };
        match shown.as_str() {
            "" => format!("// {place}\n"),
            _ => format!("// {place}\n//   {}{rest}\n", printable(&shown.replace('\t', " "))),
        }
    }
}
