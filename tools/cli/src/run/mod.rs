//! `rocjitsu run`

mod pick;
mod probed;
mod supervise;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufWriter, stderr};
use std::os::fd::IntoRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use rocjitsu_host::{
    EXCHANGE_VARIABLE, Ending, Exchange, Fact, Insert, Plan, Recipe, Tool, now, printable,
};

use crate::gpu::Choice;
use crate::instrument::Patch;
use crate::output::{self, Files, Output};
use crate::watch;

const DIRECTORY_VARIABLE: &str = "ROCJITSU_RUNTIME_DIR";
/// The runtime, and a stub that gives it the name without `.1`.
const LIBRARIES: [&str; 2] = ["libhsa-runtime64.so.1", "libhsa-alias.so"];

#[derive(Args)]
#[command(group(ArgGroup::new("insert").args(["tool", "probe"])))]
#[command(group(ArgGroup::new("for_kernel").args(["tool", "probe", "trace"]).multiple(true)))]
#[command(mut_arg("at", |at| at.requires("insert")))]
pub struct Options {
    #[command(flatten)]
    gpu: Choice,
    /// Patch each code object with one of our probes, and report at exit
    #[arg(long, value_name = "NAME", value_parser = tool())]
    tool: Option<Tool>,
    #[command(flatten)]
    patch: Patch,
    /// Patch or trace only this kernel: its symbol, or its C++ name
    #[arg(long, value_name = "NAME", requires = "for_kernel")]
    kernel: Option<String>,
    /// Write the counts or the records to this JSON file, and not to the terminal
    #[arg(long, value_name = "FILE", requires = "insert")]
    tool_output: Option<PathBuf>,
    /// The room for each code object's records of memory-trace
    #[arg(long, value_name = "MIB", default_value = "64", requires = "tool")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1 << 16))]
    tool_buffer: u64,
    /// Accept a program that runs no kernel, even if it was to be checked, profiled or instrumented
    #[arg(long)]
    allow_no_kernels: bool,
    /// The program and its arguments
    #[arg(value_name = "PROGRAM", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    watch: watch::Options,
}

fn tool() -> impl TypedValueParser<Value = Tool> {
    let named =
        |name: String| Tool::ALL.into_iter().find(|tool| tool.name() == name).ok_or("no such tool");
    PossibleValuesParser::new(Tool::ALL.map(Tool::name)).try_map(named)
}

impl Options {
    fn recipe(&self, files: &mut Files) -> Result<Option<Recipe>> {
        let Some(insert) = self.patch.probe(files)?.or(self.tool.map(Insert::Tool)) else {
            return Ok(None);
        };
        let usual = self.tool.map(Tool::place).filter(|_| self.patch.at.is_empty());
        let places = self.patch.at.iter().cloned().chain(usual).collect();
        Ok(Some(Recipe { insert, places, kernel: self.kernel.clone() }))
    }

    /// Notes the program and each file that its arguments name, since it may read them.
    fn note_inputs(&self, files: &mut Files) -> Result<()> {
        let values = self.command[1..].iter().flat_map(|argument| {
            let value = argument.as_bytes().splitn(2, |&byte| byte == b'=').nth(1);
            [argument.as_os_str()].into_iter().chain(value.map(OsStr::from_bytes))
        });
        let program = pick::locate(self.command[0].as_ref()).ok();
        let named =
            values.map(Path::new).chain(program.as_deref()).chain([Path::new("/dev/stdin")]);
        named.into_iter().try_for_each(|path| files.input(path))
    }

    /// Says so if the run has not met what it was for. Tells whether that fails it.
    fn lacks_kernels(&self, exchange: &Exchange, dispatches: u64) -> bool {
        let plan = &exchange.plan;
        let is_observed = plan.checks != 0 || plan.profiles;
        let lack = match () {
            () if self.allow_no_kernels => return false,
            () if !exchange.has(Fact::Kernel) && dispatches == 0 => "the program ran no kernel",
            () if is_observed && dispatches == 0 => {
                "no kernel ran under this run's checkers or profiler"
            }
            () if plan.recipe.is_some() && !exchange.has(Fact::PatchedKernel) => {
                "no kernel that ran was instrumented"
            }
            () => return false,
        };
        let fails = is_observed || plan.recipe.is_some();
        eprintln!(
            "rocjitsu: {lack}{}",
            if fails { ", which is an error without --allow-no-kernels" } else { "" }
        );
        fails
    }
}

/// Prints or writes what the probes have counted.
fn report_probes(exchange: &Exchange, output: Option<&Output>) -> Result<()> {
    let Some(recipe) = &exchange.plan.recipe else { return Ok(()) };
    let probed = exchange.probed();
    let report = probed::Report::read(&recipe.insert, &probed)?;
    let written = output.map(|it| it.write(|file| Ok(serde_json::to_writer(file, &report)?)));
    report.print(!matches!(written, Some(Ok(()))), &mut BufWriter::new(stderr()))?;
    written.unwrap_or(Ok(()))
}

/// Where the runtime is, by a name that the dynamic linker can take.
fn runtime_directory() -> Result<PathBuf> {
    let directory = match env::var_os(DIRECTORY_VARIABLE).filter(|name| !name.is_empty()) {
        Some(name) => std::path::absolute(name)?,
        None => env::current_exe()?.ancestors().nth(2).unwrap_or("/".as_ref()).join("lib/rocjitsu"),
    };
    for path in LIBRARIES.map(|name| directory.join(name)) {
        ensure!(
            path.is_file(),
            "{} is missing. `run` needs rocjitsu's HSA runtime, which Cargo does not install: use \
             `make install` in the source tree, or set {DIRECTORY_VARIABLE} to the lib/rocjitsu \
             folder of a package",
            path.display()
        );
    }
    if !directory.as_os_str().as_bytes().iter().any(|byte| b" :;$".contains(byte)) {
        return Ok(directory);
    }
    // The linker's lists have no quoting, so name the directory by a descriptor that stays open.
    let descriptor = File::open(&directory)?.into_raw_fd();
    // SAFETY: the descriptor is open, and only its close-on-exec flag changes.
    unsafe { libc::fcntl(descriptor, libc::F_SETFD, 0) };
    Ok(format!("/proc/{}/fd/{descriptor}", process::id()).into())
}

/// A list with colons: some items, the variable's present value, and some more.
fn around(first: &[&OsStr], variable: &str, last: &[&OsStr]) -> OsString {
    let present = env::var_os(variable).filter(|value| !value.is_empty());
    [first, present.as_deref().as_slice(), last].concat().join(OsStr::new(":"))
}

/// The program, with the runtime under it and the way to the exchange.
fn command(options: &Options, runtime_directory: &Path, exchange: &Exchange) -> Command {
    let mut command = Command::new(&options.command[0]);
    command.args(&options.command[1..]).envs(&exchange.plan.settings.0);
    // A plain run's processes may outlive the exchange. Others must not go on unobserved.
    match exchange.plan.is_plain() {
        true => command.env_remove(EXCHANGE_VARIABLE),
        false => command.env(EXCHANGE_VARIABLE, exchange.directory()),
    };
    // Preloading wins against an RPATH. What the user preloads stays first, as a sanitizer must.
    let [runtime, alias] = LIBRARIES.map(|name| runtime_directory.join(name).into_os_string());
    command.env("LD_PRELOAD", around(&[], "LD_PRELOAD", &[&runtime, &alias]));
    let directories = [runtime_directory, exchange.directory()].map(Path::as_os_str);
    let listable =
        directories.into_iter().filter(|it| !it.as_bytes().iter().any(|byte| b":;".contains(byte)));
    command.env("LD_LIBRARY_PATH", around(&Vec::from_iter(listable), "LD_LIBRARY_PATH", &[]));
    // AddressSanitizer would refuse to come second, although the runtime replaces none of libc.
    command
        .env("ASAN_OPTIONS", around(&["verify_asan_link_order=0".as_ref()], "ASAN_OPTIONS", &[]));
    command
}

pub fn main(options: &Options) -> Result<()> {
    let (program, runtime_directory) = (Path::new(&options.command[0]), runtime_directory()?);
    let files = &mut Files::default();
    options.note_inputs(files)?;
    let stated = options.gpu.stated(files)?;
    let mut plan = Plan {
        recipe: options.recipe(files)?,
        trace_bytes: options.tool_buffer << 20,
        ..options.watch.plan(options.kernel.clone(), files)?
    };
    let reports = options.watch.reports(files)?;
    let tool_output = options.tool_output.as_ref().map(|path| files.output(path)).transpose()?;
    plan.settings = options.gpu.settings(match stated {
        Some((_, text)) => text,
        None => {
            let (id, reason) = pick::for_program(program)?;
            eprintln!("rocjitsu: simulating {id}, {}", printable(&reason));
            id.to_string()
        }
    })?;

    let deadline = plan.deadline;
    // A run that reports nothing must work where TMPDIR takes no files, too.
    let spare = (!plan.has_results()).then_some(Path::new("/dev/shm"));
    let mut outer = Exchange::find().ok().flatten();
    let (exchange, is_nested) =
        match outer.take_if(|it| it.plan.has_results() && !plan.has_results()) {
            Some(outer) => (outer.nest(spare, plan)?, true),
            None => (Exchange::create(spare, plan)?, false),
        };
    let status =
        supervise::supervise(&mut command(options, &runtime_directory, &exchange), deadline);
    let status = status.with_context(|| program.display().to_string())?;
    let is_late = deadline.is_some_and(|deadline| now() >= deadline);
    if is_late {
        eprintln!("rocjitsu: the program did not finish within --timeout");
    }
    let (mut has_findings, mut has_failed) = (false, false);
    if !is_nested {
        has_failed = output::has_failed(report_probes(&exchange, tool_output.as_ref()));
        let conclusion = reports.conclude(&exchange);
        has_findings = conclusion.has_findings;
        has_failed |=
            conclusion.has_failed || options.lacks_kernels(&exchange, conclusion.dispatches);
    }
    outer.filter(|_| exchange.has(Fact::Kernel)).inspect(|outer| outer.note(Fact::Kernel));
    drop(exchange);
    match () {
        () if has_findings => process::exit(watch::FINDINGS_STATUS),
        () if is_late => Ending::Timeout.exit(),
        () if has_failed && status.success() => process::exit(1),
        () => supervise::end_like(status),
    }
}
