//! The commands, their abbreviations and their help.

use std::io::Write;

use anyhow::{Result, bail};
use rocjitsu_debug::Direction::{Backward, Forward};
use rocjitsu_debug::{Motion, WatchKind};
use rocjitsu_report::printable;

use super::Console;

/// What a command's arguments are completed as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operand {
    None,
    Location,
    Expression,
    Topic,
    Command,
}

/// What an empty line does after a command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Never,
    Whole,
    /// The command without its arguments, which goes on from there.
    Bare,
}

pub struct Command {
    /// Its name, and then the abbreviations that are also the start of another's.
    pub names: &'static [&'static str],
    pub arguments: &'static str,
    pub help: &'static str,
    pub operand: Operand,
    pub repeat: Repeat,
    pub run: Handler,
}

type Handler = fn(&mut Console, &str, &mut dyn Write) -> Result<()>;

const fn command(
    names: &'static [&'static str],
    arguments: &'static str,
    help: &'static str,
    run: Handler,
) -> Command {
    Command { names, arguments, help, operand: Operand::None, repeat: Repeat::Never, run }
}

impl Command {
    const fn of(self, operand: Operand) -> Self {
        Self { operand, ..self }
    }

    const fn repeats(self, repeat: Repeat) -> Self {
        Self { repeat, ..self }
    }
}

macro_rules! motion {
    ($names:expr, $help:literal, $motion:ident, $direction:ident) => {
        command($names, "[COUNT]", $help, |it, count, out| {
            it.travel(&Motion::$motion, $direction, count, out)
        })
        .repeats(Repeat::Whole)
    };
}

#[rustfmt::skip]
pub const COMMANDS: &[Command] = &[
    command(&["break", "b", "br"], "[LOCATION] [if CONDITION]", "Stop at FILE:LINE, LINE, a kernel, a function or *ADDRESS", |it, text, out| it.set_breakpoint(text, false, out)).of(Operand::Location),
    command(&["tbreak"], "[LOCATION] [if CONDITION]", "The same, once", |it, text, out| it.set_breakpoint(text, true, out)).of(Operand::Location),
    command(&["watch", "wa"], "EXPRESSION [if CONDITION]", "Stop at each write to its memory, LDS or scratch", |it, text, out| it.set_watchpoint(text, WatchKind::Write, out)).of(Operand::Expression),
    command(&["rwatch"], "EXPRESSION [if CONDITION]", "The same for reads", |it, text, out| it.set_watchpoint(text, WatchKind::Read, out)).of(Operand::Expression),
    command(&["awatch"], "EXPRESSION [if CONDITION]", "The same for both", |it, text, out| it.set_watchpoint(text, WatchKind::Access, out)).of(Operand::Expression),
    command(&["condition"], "N [CONDITION]", "Change or remove a breakpoint's condition", Console::set_condition).of(Operand::Expression),
    command(&["ignore"], "N COUNT", "Let so many waves pass a breakpoint", Console::ignore),
    command(&["delete", "d"], "[N]...", "Delete breakpoints, or all", Console::delete),
    command(&["disable", "dis"], "[N]...", "Turn breakpoints off", |it, ids, _| it.enable(ids, false)),
    command(&["enable"], "[N]...", "Turn them on", |it, ids, _| it.enable(ids, true)),
    command(&["run", "r"], "[ARGUMENT]...", "Start the program, or start it again", Console::run),
    motion!(&["continue", "c", "cont"], "Go on until the next stop", Continue, Forward),
    motion!(&["next", "n"], "Go to the lane's next line, over calls", Next, Forward),
    motion!(&["step", "s"], "The same, into calls", Step, Forward),
    motion!(&["stepi", "si"], "Run one instruction of the wave", StepInstruction, Forward),
    motion!(&["nexti", "ni"], "The same, over a call", NextInstruction, Forward),
    motion!(&["finish"], "Go to the end of the function, or from a kernel to that of the dispatch", Finish, Forward),
    command(&["advance", "until", "u"], "LOCATION", "Go on until the lane comes there", Console::advance).of(Operand::Location),
    motion!(&["reverse-continue", "rc"], "Go back to the last breakpoint or watched access of the dispatch", Continue, Backward),
    motion!(&["reverse-next", "rn"], "Go back to the lane's last line, over calls", Next, Backward),
    motion!(&["reverse-step", "rs"], "The same, into calls", Step, Backward),
    motion!(&["reverse-stepi", "rsi"], "Go back one instruction of the wave", StepInstruction, Backward),
    motion!(&["reverse-nexti", "rni"], "The same, over a call", NextInstruction, Backward),
    motion!(&["reverse-finish"], "Go back to the line that has called the function", Finish, Backward),
    command(&["kill"], "", "End the program", Console::kill),
    command(&["workgroup", "block"], "[X[,Y[,Z]]]", "Select a workgroup of the dispatch", Console::workgroup),
    command(&["wave"], "[N]", "Select a wave of the workgroup", Console::wave),
    command(&["lane"], "[N]", "Select a lane of the wave", Console::lane),
    command(&["thread", "t"], "[ID]", "Select any wave, by its id in `info waves`", Console::thread),
    command(&["backtrace", "bt", "where"], "[full] [COUNT]", "Show the wave's calls", Console::backtrace),
    command(&["frame", "f"], "[N]", "Select one of them", Console::frame),
    command(&["up"], "[COUNT]", "Select the caller", |it, count, out| it.climb(count, 1, out)).repeats(Repeat::Whole),
    command(&["down"], "[COUNT]", "Select the callee", |it, count, out| it.climb(count, -1, out)).repeats(Repeat::Whole),
    command(&["print", "p"], "[/FORMAT] EXPRESSION", "Show a value in the lane. The formats are x, d, u, o, t, c, f and a.", Console::print).of(Operand::Expression),
    command(&["lanes"], "[/FORMAT] EXPRESSION", "Show it in each active lane", Console::print_lanes).of(Operand::Expression),
    command(&["x"], "[/COUNT FORMAT SIZE] ADDRESS", "Show memory, as in x/8fw out or x/4xg local#0. The sizes are b, h, w and g, and i shows instructions.", Console::examine).of(Operand::Expression).repeats(Repeat::Bare),
    command(&["whatis"], "EXPRESSION", "Show its type", |it, text, out| it.show_type(text, false, out)).of(Operand::Expression),
    command(&["ptype"], "EXPRESSION", "Show that type's definition", |it, text, out| it.show_type(text, true, out)).of(Operand::Expression),
    command(&["info", "i"], "TOPIC", "Show one of the topics below", Console::info).of(Operand::Topic),
    command(&["list", "l"], "[LOCATION | FIRST,LAST | -]", "Show the source", Console::list).of(Operand::Location).repeats(Repeat::Bare),
    command(&["disassemble"], "[/s] [LOCATION | START,END | START,+BYTES]", "Show instructions, with /s among their lines", Console::disassemble).of(Operand::Location),
    command(&["echo"], "TEXT", "Print a line", |_, text, out| Ok(writeln!(out, "{}", text.trim_end_matches("\\n"))?)),
    command(&["help", "h"], "[COMMAND]", "List the commands", help).of(Operand::Command),
    command(&["quit", "q", "exit"], "", "End the program and the debugger", Console::quit),
];

#[rustfmt::skip]
pub const TOPICS: &[Command] = &[
    command(&["locals"], "", "The frame's variables", |it, _, out| it.show_variables(false, out)),
    command(&["args"], "", "Its parameters", |it, _, out| it.show_variables(true, out)),
    command(&["registers", "all-registers"], "[NAME]...", "The wave's registers", Console::show_registers),
    command(&["lanes"], "", "Its lanes, and which are active", Console::show_lanes),
    command(&["waves", "threads", "w"], "", "The waves that have started and not ended", Console::show_waves),
    command(&["dispatches"], "", "The kernels that are running", Console::show_dispatches),
    command(&["breakpoints", "watchpoints"], "", "The breakpoints and watchpoints", Console::show_breakpoints),
];

/// The one of some commands that a word names or is the start of. `what` is what they are called.
pub fn find(commands: &'static [Command], word: &str, what: &str) -> Result<&'static Command> {
    let word = word.to_lowercase();
    let begun = Vec::from_iter(
        commands.iter().filter(|it| it.names.iter().any(|name| name.starts_with(&word))),
    );
    let names = commands.iter().map(|it| it.names[0]);
    let nearest = names.min_by_key(|it| strsim::damerau_levenshtein(it, &word));
    match (commands.iter().find(|it| it.names.contains(&word.as_str())), &begun[..]) {
        (Some(command), _) | (_, &[command]) => Ok(command),
        (_, []) => match nearest
            .filter(|it| strsim::damerau_levenshtein(it, &word) <= it.len().div_ceil(3))
        {
            Some(name) => bail!("there is no {what} `{}`. Is it `{name}`?", printable(&word)),
            None => bail!("there is no {what} `{}`. `help` lists them.", printable(&word)),
        },
        _ => bail!(
            "`{word}` may be {}",
            Vec::from_iter(begun.iter().map(|it| it.names[0])).join(" or ")
        ),
    }
}

fn help(_: &mut Console, word: &str, out: &mut dyn Write) -> Result<()> {
    let wanted = Some(word)
        .filter(|it| !it.is_empty())
        .map(|it| find(COMMANDS, it, "command"))
        .transpose()?;
    let is_wanted = |name| wanted.is_none_or(|it| it.names[0] == name);
    let commands = COMMANDS.iter().filter(|it| is_wanted(it.names[0])).map(|it| ("", it));
    for (prefix, command) in
        commands.chain(TOPICS.iter().filter(|_| is_wanted("info")).map(|it| ("info ", it)))
    {
        let usage = format!("{prefix}{} {}", command.names[0], command.arguments);
        let others = Some(command.names[1..].join(", ")).filter(|it| !it.is_empty());
        writeln!(
            out,
            "{usage:36} {}{}",
            command.help,
            others.map_or(String::new(), |it| format!(" ({it})"))
        )?;
    }
    Ok(())
}
