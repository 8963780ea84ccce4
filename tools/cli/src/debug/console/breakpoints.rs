//! The commands for breakpoints and watchpoints.

use std::io::Write;

use anyhow::{Context, Result};
use rocjitsu_debug::{Breakpoint, Expression, Location, Trigger, WatchKind, show_address};
use rocjitsu_report::printable;

use super::{Console, number, place, split, table};

/// What comes before an `if`, and the condition after it.
fn with_condition(text: &str) -> Result<(&str, Option<Expression>)> {
    let is_word = |&(at, _): &(usize, &str)| {
        (at == 0 || text[..at].ends_with(char::is_whitespace))
            && !text[at + 2..].starts_with(|it: char| it.is_alphanumeric() || "_.:".contains(it))
    };
    match text.match_indices("if").find(is_word) {
        Some((at, _)) => Ok((text[..at].trim_end(), Some(Expression::parse(&text[at + 2..])?))),
        None => Ok((text, None)),
    }
}

fn kind_of(breakpoint: &Breakpoint) -> &'static str {
    match breakpoint.trigger {
        Trigger::Code(_) if breakpoint.is_temporary => "Temporary breakpoint",
        Trigger::Code(_) => "Breakpoint",
        Trigger::Data(_, WatchKind::Write, _) => "Watchpoint",
        Trigger::Data(_, WatchKind::Read, _) => "Read watchpoint",
        Trigger::Data(_, WatchKind::Access, _) => "Access watchpoint",
    }
}

fn whereabouts(breakpoint: &Breakpoint) -> String {
    match (&breakpoint.trigger, breakpoint.line()) {
        (Trigger::Data(expression, ..), _) => printable(expression),
        (Trigger::Code(location), _) if breakpoint.is_pending() => {
            format!("{location} (pending: no code that has been loaded has it)")
        }
        (Trigger::Code(Location::Line(..)), Some(line)) => place(&line),
        (Trigger::Code(location), Some(line)) => format!("{location}, {}", place(&line)),
        (Trigger::Code(location), None) => location.to_string(),
    }
}

impl Console {
    pub(super) fn set_breakpoint(
        &mut self,
        text: &str,
        is_temporary: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (text, condition) = with_condition(text)?;
        let location = match text {
            "" => {
                let frame = self.debugger.focus()?.frame().context("no wave is left")?;
                frame.line.as_ref().map_or(Location::Address(frame.pc), |it| {
                    Location::Line(it.file.to_string(), it.number)
                })
            }
            _ => self.code_location(text)?,
        };
        let breakpoint = self.debugger.add_breakpoint(location, condition)?;
        breakpoint.is_temporary = is_temporary;
        Ok(writeln!(
            out,
            "{} {} at {}",
            kind_of(breakpoint),
            breakpoint.id,
            whereabouts(breakpoint)
        )?)
    }

    /// A location, which may be a `*` and an expression with registers.
    pub(super) fn code_location(&self, text: &str) -> Result<Location> {
        let Some(address) = text.strip_prefix('*').filter(|it| it.contains('$')) else {
            return self.location(text);
        };
        let view = self.debugger.view();
        Ok(Location::Address(view.integer(&view.evaluate(&Expression::parse(address)?)?)? as u64))
    }

    pub(super) fn set_watchpoint(
        &mut self,
        text: &str,
        kind: WatchKind,
        out: &mut dyn Write,
    ) -> Result<()> {
        // Each watches a place, which is what these options ask of GDB.
        let text =
            ["-location ", "-l "].into_iter().find_map(|it| text.strip_prefix(it)).unwrap_or(text);
        let (text, condition) = with_condition(text)?;
        let expression = Expression::parse(text)?;
        let value = self.debugger.view().evaluate(&expression)?;
        let extent =
            value.address().map(|it| format!("{} bytes at {}", value.ty.size, show_address(it)));
        let watchpoint = self.debugger.add_watchpoint((expression.text, value), kind, condition)?;
        Ok(writeln!(
            out,
            "{} {}: {}, {}",
            kind_of(watchpoint),
            watchpoint.id,
            whereabouts(watchpoint),
            extent.unwrap_or_default()
        )?)
    }

    pub(super) fn set_condition(&mut self, text: &str, _: &mut dyn Write) -> Result<()> {
        let (id, condition) = split(text);
        let condition =
            Some(condition).filter(|it| !it.is_empty()).map(Expression::parse).transpose()?;
        self.debugger.set_condition(number(id, "breakpoint's number")?, condition)
    }

    pub(super) fn ignore(&mut self, text: &str, _: &mut dyn Write) -> Result<()> {
        let (id, count) = split(text);
        let count = number(count, "count")?;
        self.debugger
            .breakpoint_mut(number(id, "breakpoint's number")?)
            .map(|it| it.ignored = count)
    }

    /// The breakpoints with some numbers, which all exist, or else all.
    fn chosen(&mut self, text: &str) -> Result<Vec<u32>> {
        if text.is_empty() {
            return Ok(self.debugger.breakpoints().iter().map(|it| it.id).collect());
        }
        let words = text.split([' ', '\t', ',']).filter(|it| !it.is_empty());
        words
            .map(|word| Ok(self.debugger.breakpoint_mut(number(word, "breakpoint's number")?)?.id))
            .collect()
    }

    pub(super) fn delete(&mut self, text: &str, _: &mut dyn Write) -> Result<()> {
        self.chosen(text).map(|ids| ids.into_iter().for_each(|id| self.debugger.delete(id)))
    }

    pub(super) fn enable(&mut self, text: &str, is_enabled: bool) -> Result<()> {
        self.chosen(text)?.into_iter().try_for_each(|id| {
            self.debugger.breakpoint_mut(id).map(|it| it.is_enabled = is_enabled)
        })
    }

    pub(super) fn show_breakpoints(&mut self, _: &str, out: &mut dyn Write) -> Result<()> {
        if self.debugger.breakpoints().is_empty() {
            return Ok(writeln!(out, "No breakpoints or watchpoints.")?);
        }
        let row = |it: &Breakpoint| {
            let condition = it
                .condition
                .as_ref()
                .map_or(String::new(), |it| format!(" if {}", printable(&it.text)));
            let ignored = if it.ignored == 0 {
                String::new()
            } else {
                format!(", after {} more", it.ignored)
            };
            let is_enabled = if it.is_enabled { "y" } else { "n" };
            [
                it.id.to_string(),
                kind_of(it).to_lowercase(),
                is_enabled.into(),
                it.hits.to_string(),
                whereabouts(it) + &condition + &ignored,
            ]
        };
        let heading = ["Num", "Type", "Enb", "Hits", "What"].map(String::from);
        table(
            &Vec::from_iter(
                [heading].into_iter().chain(self.debugger.breakpoints().iter().map(row)),
            ),
            out,
        )
    }
}
