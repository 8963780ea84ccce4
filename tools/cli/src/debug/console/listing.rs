//! The commands that show source and instructions.

use std::io::Write;
use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use rocjitsu_debug::{Disassembled, Expression, Focus, Line, Location};
use rocjitsu_report::printable;

use super::{Console, number, place, short_path};

const LISTED_LINES: u32 = 10;
/// A generated line is cut after so many characters.
const MAX_SHOWN_CHARS: usize = 1000;

/// The lines that were last shown.
pub struct Listed {
    pub file: Rc<str>,
    lines: Range<u32>,
}

fn around(Line { file, number }: Line) -> Listed {
    let first = number.saturating_sub(LISTED_LINES / 2).max(1);
    Listed { file, lines: first..first.saturating_add(LISTED_LINES) }
}

impl Console {
    /// A line of source after its number, if its file can be read here.
    fn numbered(&mut self, file: &str, number: u32) -> Option<String> {
        let text = self.sources.lines(file, &|_| None).get((number as usize).checked_sub(1)?)?;
        let shown = String::from_iter(text.chars().take(MAX_SHOWN_CHARS));
        let rest = if shown.len() < text.len() { " ..." } else { "" };
        Some(format!(
            "{number}\t{}{rest}",
            Vec::from_iter(shown.split('\t').map(printable)).join("\t")
        ))
    }

    /// The selected frame's line, and its instruction if that is wanted or there is no line.
    pub(super) fn show_line(
        &mut self,
        focus: &Focus,
        has_instruction: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let Some(frame) = focus.frame() else { return Ok(()) };
        if let Some(Line { file, number }) = &frame.line {
            let text = self
                .numbered(file, *number)
                .unwrap_or_else(|| format!("{number}\tin {}", short_path(file)));
            writeln!(out, "{text}")?;
        }
        let is_wanted = has_instruction || frame.line.is_none();
        let code =
            is_wanted.then(|| self.debugger.disassemble(frame.pc..frame.pc + 1).ok()).flatten();
        code.iter().flatten().try_for_each(|it| self.show_instruction(it, out))
    }

    fn line_at(&self, text: &str) -> Result<Line> {
        match self.code_location(text)? {
            Location::Line(name, number) => {
                let known = self.debugger.files_named(&name).into_iter().next();
                Ok(Line { file: known.unwrap_or(name.into()), number })
            }
            other => self.debugger.line_of(&other),
        }
    }

    pub(super) fn list(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let current = || {
            self.debugger
                .current_line()
                .context("there is no current line: give FILE:LINE, or compile with -g")
        };
        let Listed { file, lines } = match (text, text.split_once(','), &self.listed) {
            ("" | "+", _, Some(Listed { file, lines })) => Listed {
                file: file.clone(),
                lines: lines.end..lines.end.saturating_add(LISTED_LINES),
            },
            ("-", _, Some(Listed { file, lines })) => {
                ensure!(lines.start > 1, "this is the start of {}", short_path(file));
                Listed {
                    file: file.clone(),
                    lines: lines.start.saturating_sub(LISTED_LINES).max(1)..lines.start,
                }
            }
            ("" | "+" | "-" | ".", ..) => around(current()?),
            (_, Some((first, last)), _) if last.trim().bytes().all(|it| it.is_ascii_digit()) => {
                let Line { file, number: first } = self.line_at(first)?;
                let last: u32 = if last.is_empty() {
                    first.saturating_add(LISTED_LINES - 1)
                } else {
                    number(last, "line number")?
                };
                Listed { file, lines: first..last.saturating_add(1) }
            }
            _ => around(self.line_at(text)?),
        };
        let count = self.sources.lines(&file, &|_| None).len();
        ensure!(count != 0, "cannot read {}", short_path(&file));
        ensure!(lines.start as usize <= count, "{} has {count} lines", short_path(&file));
        for text in lines.clone().map_while(|number| self.numbered(&file, number)) {
            writeln!(out, "{text}")?;
        }
        self.listed = Some(Listed { file, lines });
        Ok(())
    }

    pub(super) fn show_instruction(
        &self,
        Disassembled { address, place, text, .. }: &Disassembled,
        out: &mut dyn Write,
    ) -> Result<()> {
        let is_next =
            self.debugger.focus().is_ok_and(|it| it.frame().is_some_and(|it| it.pc == *address));
        let place =
            place.as_ref().map_or(String::new(), |(name, offset)| format!(" <{name}+{offset}>"));
        Ok(writeln!(out, "{} {address:#x}{place}:\t{text}", if is_next { "=>" } else { "  " })?)
    }

    pub(super) fn disassemble(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let with_lines = ["/s", "/m"].into_iter().find_map(|it| text.strip_prefix(it));
        let text = with_lines.unwrap_or(text).trim();
        ensure!(
            !text.starts_with('/') || text.contains(':'),
            "`disassemble` has only the option /s"
        );
        let view = self.debugger.view();
        let address = |text: &str| {
            Ok::<_, anyhow::Error>(view.integer(&view.evaluate(&Expression::parse(text)?)?)? as u64)
        };
        let is_address = text.starts_with('$') || text.starts_with("0x");
        let code = match text.split_once(',').filter(|_| is_address) {
            Some((start, end)) => {
                let start = address(start)?;
                let origin = if end.trim().starts_with('+') { start } else { 0 };
                self.debugger.disassemble(start..origin.saturating_add(address(end)?))?
            }
            None if text.is_empty() => {
                self.debugger.disassemble_function(&Location::Address(address("$pc")?))?
            }
            None if is_address => {
                self.debugger.disassemble_function(&Location::Address(address(text)?))?
            }
            None => self.debugger.disassemble_function(&self.code_location(text)?)?,
        };
        let mut shown = None;
        for instruction in &code {
            if let Some(line) =
                instruction.line.as_ref().filter(|&it| with_lines.is_some() && shown != Some(it))
            {
                let is_same_file =
                    shown.replace(line).is_some_and(|it: &Line| it.file == line.file);
                let text = self.numbered(&line.file, line.number);
                if !is_same_file || text.is_none() {
                    writeln!(out, "{}", place(line))?;
                }
                text.into_iter().try_for_each(|it| writeln!(out, "{it}"))?;
            }
            self.show_instruction(instruction, out)?;
        }
        Ok(())
    }
}
