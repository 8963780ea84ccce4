//! `rocjitsu run`. Unless it has something to report afterwards, the command becomes the program, so
//! that streams, signals and status need no relay.

mod pick;
mod probed;
mod supervise;

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufWriter, stderr};
use std::os::fd::IntoRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
use rocjitsu_host::{
    EXCHANGE_VARIABLE, Ending, Exchange, GPU_VARIABLE, Insert, Plan, Recipe, Tool, now, printable,
};

use crate::gpu::Choice;
use crate::instrument::Patch;
use crate::output::replace;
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
    fn recipe(&self) -> Result<Option<Recipe>> {
        let Some(insert) = self.patch.probe()?.or(self.tool.map(Insert::Tool)) else {
            return Ok(None);
        };
        let usual = self.tool.map(Tool::place).filter(|_| self.patch.at.is_empty());
        let places = self.patch.at.iter().cloned().chain(usual).collect();
        Ok(Some(Recipe { insert, places, kernel: self.kernel.clone() }))
    }

    fn report(&self, exchange: &Exchange) -> Result<()> {
        let Some(recipe) = &exchange.plan.recipe else { return Ok(()) };
        let probed = exchange.probed();
        let report = probed::Report::read(&recipe.insert, &probed)?;
        if let Some(path) = &self.tool_output {
            replace(path, |file| Ok(serde_json::to_writer(file, &report)?))?;
        }
        Ok(report.print(self.tool_output.is_none(), &mut BufWriter::new(stderr()))?)
    }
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

pub fn main(options: &Options) -> Result<()> {
    let (program, directory) = (Path::new(&options.command[0]), runtime_directory()?);
    let mut command = Command::new(program);
    command.args(&options.command[1..]);

    let gpu = match options.gpu.stated()? {
        Some((_, text)) => text,
        None => {
            let (id, reason) = pick::for_program(program)?;
            eprintln!("rocjitsu: simulating {id}, {}", printable(&reason));
            id.to_string()
        }
    };
    command.env(GPU_VARIABLE, gpu);
    command.envs(options.gpu.variables()?);

    // Preloading wins against an RPATH. What the user preloads stays first, as a sanitizer must.
    let [runtime, alias] = LIBRARIES.map(|name| directory.join(name).into_os_string());
    command.env("LD_PRELOAD", around(&[], "LD_PRELOAD", &[&runtime, &alias]));
    command.env("LD_LIBRARY_PATH", around(&[directory.as_ref()], "LD_LIBRARY_PATH", &[]));
    // AddressSanitizer would refuse to come second, although the runtime replaces none of libc.
    command
        .env("ASAN_OPTIONS", around(&["verify_asan_link_order=0".as_ref()], "ASAN_OPTIONS", &[]));
    let plan = Plan {
        recipe: options.recipe()?,
        trace_bytes: options.tool_buffer << 20,
        ..options.watch.plan(options.kernel.clone())?
    };
    if plan.is_empty() {
        return Err(command.exec()).with_context(|| program.display().to_string());
    }
    let directory = watch::directory()?;
    let (deadline, exchange) = (plan.deadline, Exchange::create(directory.path(), plan)?);
    let status = supervise::supervise(command.env(EXCHANGE_VARIABLE, directory.path()), deadline);
    let status = status.with_context(|| program.display().to_string())?;
    let is_late = deadline.is_some_and(|deadline| now() >= deadline);
    if is_late {
        eprintln!("rocjitsu: the program did not finish within --timeout");
    }
    options.report(&exchange)?;
    let has_findings = options.watch.conclude(&exchange)?;
    drop(directory);
    match (has_findings, is_late) {
        (true, _) => process::exit(watch::FINDINGS_STATUS),
        (_, true) => Ending::Timeout.exit(),
        _ => supervise::end_like(status),
    }
}
