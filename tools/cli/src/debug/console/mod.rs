//! The debugger's commands, in GDB's words.

mod breakpoints;
mod commands;
mod listing;
mod moving;
mod printing;
mod waves;

use std::cell::RefCell;
use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::rc::Rc;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use commands::{COMMANDS, Operand, Repeat, TOPICS};
pub use moving::headline;
pub use printing::entry_note;
use rocjitsu_debug::{Debugger, Line, Location, Reason};
use rocjitsu_report::{SourceFiles, printable};

use super::invocation::Invocation;

/// The longest command.
const MAX_LINE_BYTES: usize = 1 << 16;

#[derive(Default)]
pub struct Console {
    pub debugger: Debugger,
    pub has_quit: bool,
    /// Why the last command that moved has stopped.
    pub stop: Option<Vec<Reason>>,
    /// What the next `run` starts.
    invocation: Rc<RefCell<Invocation>>,
    sources: SourceFiles,
    listed: Option<listing::Listed>,
    examined: printing::Examined,
}

/// A command's word, and the rest of its line.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    let end = line.find(|it: char| !it.is_alphanumeric() && it != '-' && it != '_');
    let (word, rest) = line.split_at(end.unwrap_or(line.len()));
    (word, rest.trim_start())
}

/// A number among a command's arguments.
fn number<T: FromStr>(text: &str, what: &str) -> Result<T> {
    text.trim().parse().ok().with_context(|| format!("`{}` is no {what}", printable(text.trim())))
}

/// The same for one that may be left out.
fn optional<T: FromStr>(text: &str, what: &str) -> Result<Option<T>> {
    Some(text).filter(|it| !it.is_empty()).map(|it| number(it, what)).transpose()
}

/// A source file's path, from the working directory if it is in that.
fn short_path(file: &str) -> String {
    let within = std::env::current_dir().ok().filter(|it| it.parent().is_some());
    let short = within.and_then(|it| Path::new(file).strip_prefix(it).ok());
    printable(&short.map_or(file.into(), Path::to_string_lossy))
}

fn place(line: &Line) -> String {
    format!("{}:{}", short_path(&line.file), line.number)
}

/// A set of lanes, such as `lanes 0-3, 7`.
fn lane_list(lanes: impl IntoIterator<Item = u32>) -> String {
    let lanes = Vec::from_iter(lanes);
    let runs = lanes.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    format!(
        "{} {}",
        if lanes.len() == 1 { "lane" } else { "lanes" },
        Vec::from_iter(runs).join(", ")
    )
}

/// Prints rows with their columns in line.
fn table<const N: usize>(rows: &[[String; N]], out: &mut dyn Write) -> Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|it| it[column].chars().count()).max().unwrap_or(0)
    });
    for row in rows {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}"));
        writeln!(out, "{}", Vec::from_iter(cells).join("  ").trim_end())?;
    }
    Ok(())
}

impl Console {
    /// Says what is debugged. `adjust` has the last word on each command that starts it.
    pub fn load(
        &mut self,
        invocation: Invocation,
        adjust: impl Fn(&mut Command) -> Result<()> + 'static,
    ) -> Result<()> {
        let subject = invocation.subject()?;
        self.invocation.replace(invocation);
        let invocation = self.invocation.clone();
        let start = move |directory: &Path| {
            let mut command = invocation.borrow().command(directory)?;
            adjust(&mut command).map(|()| command)
        };
        self.debugger.load(subject, Box::new(start));
        Ok(())
    }

    /// Runs the command on a line, which may be empty or a comment.
    pub fn execute(&mut self, line: &str, out: &mut dyn Write) -> Result<()> {
        ensure!(line.len() <= MAX_LINE_BYTES, "the command has more than {MAX_LINE_BYTES} bytes");
        let (word, arguments) = split(line);
        if word.is_empty() && (arguments.is_empty() || arguments.starts_with('#')) {
            return Ok(());
        }
        // A `#` that follows a name is that of an address in LDS or scratch.
        let comment = [" #", "\t#"].into_iter().filter_map(|it| line.find(it)).min();
        let (_, arguments) = split(&line[..comment.unwrap_or(line.len())]);
        let command =
            commands::find(COMMANDS, if word.is_empty() { arguments } else { word }, "command")?;
        ensure!(
            arguments.is_empty() || !command.arguments.is_empty(),
            "`{}` takes no arguments",
            command.names[0]
        );
        let result = (command.run)(self, arguments, out);
        self.print_notes(out)?;
        result
    }

    /// Whether a line starts with a command's word. One that is alone has to be whole.
    pub fn is_command(line: &str) -> bool {
        let (word, rest) = split(line);
        commands::find(COMMANDS, word, "command")
            .is_ok_and(|it| !rest.is_empty() || word.len() > 1 && it.names.contains(&word))
    }

    fn print_notes(&mut self, out: &mut dyn Write) -> Result<()> {
        Ok(self
            .debugger
            .take_notes()
            .into_iter()
            .try_for_each(|note| writeln!(out, "{}", printable(&note)))?)
    }

    /// What an empty line does after this one.
    pub fn repetition(line: &str) -> Option<String> {
        let command = commands::find(COMMANDS, split(line).0, "command").ok()?;
        match command.repeat {
            Repeat::Never => None,
            Repeat::Whole => Some(line.into()),
            Repeat::Bare => Some(command.names[0].into()),
        }
    }

    fn info(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let (word, arguments) = split(text);
        ensure!(!word.is_empty(), "`info` takes a topic. `help info` lists them.");
        let topic = commands::find(TOPICS, word, "topic")?;
        ensure!(
            arguments.is_empty() || !topic.arguments.is_empty(),
            "`info {}` takes no arguments",
            topic.names[0]
        );
        (topic.run)(self, arguments, out)
    }

    /// The location in a command. A line alone is in the file that was last shown.
    fn location(&self, text: &str) -> Result<Location> {
        let listed = self.listed.as_ref().map(|it| it.file.clone());
        Location::parse(text, || listed.or_else(|| Some(self.debugger.current_line()?.file)))
    }

    /// Where the last word of an unfinished line starts, and what it may become.
    pub fn complete(&self, line: &str) -> (usize, Vec<String>) {
        let (word, _) = split(line);
        let operand = match commands::find(COMMANDS, word, "command") {
            _ if line.trim_start() == word => Operand::Command,
            Ok(command) if command.operand == Operand::Location && line.contains(" if ") => {
                Operand::Expression
            }
            Ok(command) => command.operand,
            Err(_) => Operand::None,
        };
        let is_break = |it: char| {
            it.is_whitespace()
                || operand == Operand::Expression && !it.is_alphanumeric() && it != '_'
        };
        let begun = line.rsplit(is_break).next().unwrap_or(line);
        let start = line.len() - begun.len();
        let spaced = |commands: &[commands::Command]| {
            Vec::from_iter(commands.iter().map(|it| format!("{} ", it.names[0])))
        };
        let mut all = match operand {
            Operand::None => Vec::new(),
            Operand::Command => spaced(COMMANDS),
            Operand::Topic => spaced(TOPICS),
            Operand::Expression => self.names_after(&line[..start]),
            Operand::Location => {
                let files = self
                    .debugger
                    .files()
                    .into_iter()
                    .map(|it| format!("{}:", it.rsplit('/').next().unwrap_or(&it)));
                files.chain(self.debugger.functions()).collect()
            }
        };
        all.retain(|it| it.starts_with(begun) && *it == printable(it));
        all.sort();
        all.dedup();
        (start, all)
    }

    fn quit(&mut self, _: &str, _: &mut dyn Write) -> Result<()> {
        self.has_quit = true;
        Ok(())
    }
}
