//! The commands that show values, registers and memory.

use std::io::Write;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_debug::{Expression, Format, Named, View, flat, show_address};
use rocjitsu_isa::Instruction;
use rocjitsu_report::printable;

use super::{Console, lane_list, table};

/// The most that one `x` shows.
const MAX_EXAMINED: u64 = 1 << 20;

/// How the last `x` has shown memory, and where it has ended.
#[derive(Clone, Copy)]
pub struct Examined {
    count: u64,
    /// None for instructions.
    format: Option<Format>,
    size: u64,
    next: Option<u64>,
}

impl Default for Examined {
    fn default() -> Self {
        Self { count: 1, format: Some(Format::Hexadecimal), size: 4, next: None }
    }
}

/// The letters after a `/`, and the rest.
fn letters(text: &str) -> (&str, &str) {
    let Some(rest) = text.strip_prefix('/') else { return ("", text) };
    let (letters, rest) =
        rest.split_at(rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len()));
    (letters, rest.trim_start())
}

fn formatted(text: &str) -> Result<(Format, Expression)> {
    let (letters, rest) = letters(text);
    let format = match letters.parse() {
        _ if letters.is_empty() => Some(Format::Natural),
        letter => letter.ok().and_then(Format::of),
    };
    let format =
        format.with_context(|| format!("/{letters} is no format: use x, d, u, o, t, c, f or a"))?;
    Ok((format, Expression::parse(if rest.is_empty() { "$" } else { rest })?))
}

/// What follows a value that rests on parameters which the kernel may have changed.
pub fn entry_note(names: Vec<String>) -> String {
    let names = Vec::from_iter(names.into_iter().map(|it| printable(&it) + "@entry"));
    if names.is_empty() { String::new() } else { format!("  [with {}]", names.join(", ")) }
}

/// Prints a line for each. It fails afterwards if the DWARF of any is damaged.
pub fn write_variables(
    view: &View,
    variables: Vec<Named>,
    indent: &str,
    out: &mut dyn Write,
) -> Result<()> {
    let mut damage = Ok(());
    for Named { name, value, is_from_entry } in variables {
        let shown = value
            .inspect_err(|error| damage = Err(anyhow::anyhow!("{}: {error}", printable(&name))));
        let text = shown
            .and_then(|it| view.show(&it, Format::Natural))
            .unwrap_or_else(|error| format!("<error: {error}>"));
        writeln!(
            out,
            "{indent}{}{} = {text}",
            printable(&name),
            if is_from_entry { "@entry" } else { "" }
        )?;
    }
    damage
}

impl Console {
    pub(super) fn print(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let (format, expression) = formatted(text)?;
        let view = self.debugger.view();
        let value = view.evaluate(&expression)?;
        let text = view.show_typed(&value, format)? + &entry_note(view.take_entry_names());
        Ok(writeln!(out, "${} = {text}", self.debugger.remember(value))?)
    }

    pub(super) fn print_lanes(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let (format, expression) = formatted(text)?;
        let focus = self.debugger.focus()?;
        let lanes = focus.active_lanes(focus.selected);
        ensure!(!lanes.is_empty(), "no lane is active");
        let show = |&lane: &u32| {
            let view = focus.view(focus.selected, lane, self.debugger.history());
            view.evaluate(&expression)
                .and_then(|it| Ok(view.show(&it, format)? + &entry_note(view.take_entry_names())))
        };
        let mut shown = Vec::from_iter(lanes.iter().map(show));
        if shown.iter().all(Result::is_err) {
            return shown.swap_remove(0).map(drop);
        }
        let texts =
            shown.into_iter().map(|it| it.unwrap_or_else(|error| format!("<error: {error}>")));
        let all = Vec::from_iter(lanes.into_iter().zip(texts));
        let row =
            |run: &[(u32, String)]| [lane_list(run.iter().map(|it| it.0)) + ":", run[0].1.clone()];
        table(&Vec::from_iter(all.chunk_by(|a, b| a.1 == b.1).map(row)), out)
    }

    pub(super) fn show_type(
        &mut self,
        text: &str,
        is_whole: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let ty = self.debugger.view().type_of(&Expression::parse(text)?)?;
        let text = if is_whole { ty.definition() } else { ty.name.clone() };
        Ok(writeln!(out, "type = {}", Vec::from_iter(text.lines().map(printable)).join("\n"))?)
    }

    pub(super) fn show_variables(
        &mut self,
        are_arguments: bool,
        out: &mut dyn Write,
    ) -> Result<()> {
        let is_described = self.debugger.focus()?.frame().is_none_or(|it| it.has_scope());
        let view = self.debugger.view();
        let variables = if are_arguments { view.arguments()? } else { view.locals()? };
        match (variables.is_empty(), are_arguments) {
            (false, _) => write_variables(&view, variables, "", out),
            _ if !is_described => {
                Ok(writeln!(out, "The code does not describe its variables: compile it with -g.")?)
            }
            (_, true) => Ok(writeln!(out, "No arguments.")?),
            (_, false) => Ok(writeln!(out, "No locals.")?),
        }
    }

    pub(super) fn show_registers(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let view = self.debugger.view();
        let all = view.registers()?;
        let wanted = Vec::from_iter(text.split([' ', ',', '$']).filter(|it| !it.is_empty()));
        let names = if wanted.is_empty() {
            ["pc"].into_iter().chain(all.iter().map(|it| it.0.as_str())).collect()
        } else {
            wanted
        };
        let line = |name: &str| {
            let (value, is_vector) = match all.iter().find(|it| it.0 == name) {
                Some(&(_, register)) => {
                    view.register(register, true).map(|it| (it.clone(), view.shape(&it).1))?
                }
                None if name == "pc" => (view.evaluate(&Expression::parse("$pc")?)?, false),
                None => bail!("the wave has no register `{}`", printable(name)),
            };
            let bits = view.show(&value, Format::Hexadecimal)?;
            let natural =
                Some(view.show(&value, Format::Natural)?).filter(|it| !is_vector && (*it != bits));
            Ok(format!("{name:6} {bits:18} {}", natural.unwrap_or_default()))
        };
        let lines = names.into_iter().map(line).collect::<Result<Vec<_>>>()?;
        Ok(lines.iter().try_for_each(|it| writeln!(out, "{}", it.trim_end()))?)
    }

    pub(super) fn examine(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let (letters, expression) = letters(text);
        let (digits, letters) = letters
            .split_at(letters.find(|it: char| !it.is_ascii_digit()).unwrap_or(letters.len()));
        let mut how = self.examined;
        if !text.is_empty() {
            how.count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(u64::MAX) };
        }
        ensure!(how.count <= MAX_EXAMINED, "`x` shows up to {MAX_EXAMINED} values");
        let size = letters.chars().find_map(|letter| "bhwg".find(letter)).map(|it| 1 << it);
        for letter in letters.chars().filter(|&it| !"bhwg".contains(it)) {
            how.format = Format::of(letter);
            ensure!(
                how.format.is_some() || letter == 'i',
                "`{letter}` is no format: use x, d, u, o, t, c, f, a or i"
            );
            how.size = match how.format {
                Some(Format::Character) => 1,
                Some(Format::Address) => 8,
                _ => 4,
            };
        }
        how.size = size.unwrap_or(how.size);
        let view = self.debugger.view();
        let start = match expression {
            "" => view.address_at(how.next.context("`x` takes an address")?)?,
            _ => view.address_in(&view.evaluate(&Expression::parse(expression)?)?)?,
        };
        let Some(format) = how.format else {
            let lines = self.debugger.disassemble(
                flat(start)
                    ..flat(start).saturating_add((how.count + 1) * Instruction::MAX_SIZE as u64),
            )?;
            self.examined =
                Examined { next: lines.get(how.count as usize).map(|it| it.address), ..how };
            return lines
                .iter()
                .take(how.count as usize)
                .try_for_each(|it| self.show_instruction(it, out));
        };
        let columns = match how.size {
            8 => 2,
            4 => 4,
            _ => 8,
        };
        for row in view.examine(start, how.count, how.size, format)?.chunks(columns) {
            writeln!(
                out,
                "{}:\t{}",
                show_address(row[0].0),
                Vec::from_iter(row.iter().map(|it| it.1.as_str())).join("\t")
            )?;
        }
        self.examined =
            Examined { next: Some(flat(start).wrapping_add(how.count * how.size)), ..how };
        Ok(())
    }

    /// The names that may follow the start of a line.
    pub(super) fn names_after(&self, before: &str) -> Vec<String> {
        let view = self.debugger.view();
        if before.ends_with('$') {
            let registers = view.registers().unwrap_or_default().into_iter().map(|it| it.0);
            return registers.chain(["pc", "lane", "wave", "gpu"].map(Into::into)).collect();
        }
        let Some(owner) = before.strip_suffix('.').or(before.strip_suffix("->")) else {
            return view.names();
        };
        let owner = owner.rsplit([' ', '(', '*', '&']).next().unwrap_or(owner);
        let members = || {
            let value = view.evaluate(&Expression::parse(owner)?)?;
            view.parts(&view.follow(&value).unwrap_or(value), 0..0)
        };
        members().unwrap_or_default().into_iter().map(|it| it.0).collect()
    }
}
