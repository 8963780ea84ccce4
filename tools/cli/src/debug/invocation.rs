//! The `rocjitsu run` or `rocjitsu launch` that the debugger starts.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Error, Result, bail, ensure};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, FromArgMatches};
use rocjitsu_debug::Subject;
use rocjitsu_machine::{Choices, Settings, Time};
use rocjitsu_object::CodeObject;
use rocjitsu_report::printable;
use rocjitsu_session::{find_kernel, map_file};

use crate::launch::LaunchArgs;
use crate::run::{RunArgs, locate};

/// The options of `run` that are passed on, and those that only `launch` has.
const OF_RUN: [&str; 11] = [
    "gpu",
    "config",
    "devices",
    "engine",
    "backend",
    "numerics",
    "check",
    "suppressions",
    "no-default-suppressions",
    "race-memory",
    "seed",
];
const OF_LAUNCH: [&str; 6] = ["grid", "block", "cluster", "arg", "lds", "stack"];

/// Those options as they were written, each with its name.
#[derive(Clone, Default)]
struct PassedOn(Vec<(String, Option<OsString>)>);

fn passed_arguments() -> Vec<Arg> {
    let run = RunArgs::augment_args(clap::Command::new("run"));
    let launch = LaunchArgs::augment_args(clap::Command::new("launch"));
    let among = |command: &clap::Command, names: &[&str], heading: &'static str| {
        let own = command
            .get_arguments()
            .filter(|it| it.get_long().is_some_and(|it| names.contains(&it)));
        Vec::from_iter(own.map(|it| it.clone().required(false).help_heading(heading)))
    };
    [
        among(&run, &OF_RUN, "The GPU and its checkers"),
        among(&launch, &OF_LAUNCH, "One kernel, as for `launch`"),
    ]
    .concat()
}

impl Args for PassedOn {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
            .args(passed_arguments())
            .mut_arg("check", |it| it.help("Stop at the findings of checkers: memory, race, wait, init, sync, hazard or all"))
            .mut_arg("arguments", |it| it.help("The kernel's next argument; see `rocjitsu launch --help`"))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for PassedOn {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut given = Vec::new();
        for argument in passed_arguments() {
            let id = argument.get_id().as_str();
            let name = argument.get_long().unwrap_or(id);
            let values = matches
                .get_raw(id)
                .filter(|_| matches.value_source(id) == Some(ValueSource::CommandLine));
            let takes_value = argument.get_action().takes_values();
            given.extend(
                values
                    .into_iter()
                    .flatten()
                    .map(|it| (name.into(), takes_value.then(|| it.into()))),
            );
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|it| *self = it)
    }
}

/// What is debugged, and how it is run.
#[derive(Args, Clone, Default)]
pub struct Invocation {
    /// The most memory that a dispatch may write and still be gone back in, or 0 to record nothing [default: 1024]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(..=1 << 20))]
    history: Option<u32>,
    /// The program and its arguments, or a file and a kernel in it
    #[arg(value_name = "PROGRAM")]
    pub command: Vec<OsString>,
    #[command(flatten)]
    options: PassedOn,
}

impl Invocation {
    const HISTORY_MIB: u32 = 1024;

    /// Reads one from words as the command line has them.
    pub fn parse(words: Vec<String>) -> Result<Self> {
        let command = Self::augment_args(
            clap::Command::new("debug").no_binary_name(true).disable_help_flag(true),
        );
        let parsed = command.try_get_matches_from(words).and_then(|it| Self::from_arg_matches(&it));
        parsed.map_err(|it| {
            Error::msg(it.to_string().lines().next().unwrap_or_default().replace("error: ", ""))
        })
    }

    /// This, with all of another that it does not state itself.
    pub fn or(mut self, other: Self) -> Self {
        let unstated = Vec::from_iter(other.options.0.into_iter().filter(|it| !self.has(&it.0)));
        self.options.0.extend(unstated);
        let command = if self.command.is_empty() { other.command } else { self.command };
        Self { history: self.history.or(other.history), command, ..self }
    }

    fn has(&self, option: &str) -> bool {
        self.options.0.iter().any(|it| it.0 == option)
    }

    /// Whether it is of one kernel.
    pub fn is_launch(&self) -> bool {
        OF_LAUNCH.into_iter().any(|it| self.has(it))
    }

    /// Finds the file, and says now what would fail at the first `run`.
    pub fn subject(&self) -> Result<Subject> {
        let first = self
            .command
            .first()
            .context("give a program, or a file and a kernel with --grid and --block")?;
        let time = Choices::default().or_variables(&Settings::default()).map_err(Error::msg)?.time;
        ensure!(
            time != Some(Time::Model),
            "ROCJITSU_TIME: there is no modelled time under the debugger"
        );
        let name = || printable(&first.to_string_lossy());
        if !self.is_launch() {
            let is_object = map_file(first.as_ref()).is_ok_and(|it| CodeObject::parse(&it).is_ok());
            ensure!(!is_object, "{} is a code object: give a kernel, --grid and --block", name());
            return Ok(Subject {
                path: Some(locate(first.as_ref()).with_context(name)?),
                is_whole: false,
            });
        }
        let [_, kernel] = &self.command[..] else {
            bail!("with --grid, --block or --arg, give a file and a kernel")
        };
        ensure!(self.has("grid") && self.has("block"), "a kernel needs both --grid and --block");
        ensure!(!self.has("devices"), "--devices is for programs: a kernel runs on one GPU");
        let find = || {
            find_kernel(&[&map_file(first.as_ref())?], &kernel.to_string_lossy(), None).map(drop)
        };
        find().with_context(name)?;
        Ok(Subject { path: Some(PathBuf::from(first)), is_whole: true })
    }

    /// The command that runs it, under the debugger whose socket is in a directory.
    pub fn command(&self, directory: &Path) -> Result<Command> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(if self.is_launch() { "launch" } else { "run" });
        for (name, value) in &self.options.0 {
            let mut option = OsString::from(format!("--{name}"));
            option.extend(value.iter().flat_map(|it| ["=".as_ref(), it.as_os_str()]));
            command.arg(option);
        }
        command.arg("--debugger").arg(directory);
        command.arg(format!("--debugger-history={}", self.history.unwrap_or(Self::HISTORY_MIB)));
        command.arg("--").args(&self.command);
        // One that is killed does not clear up.
        if self.is_launch() {
            command.env("TMPDIR", directory);
        }
        Ok(command)
    }
}
