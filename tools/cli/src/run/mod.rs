//! `rocjitsu run`

mod pick;
mod probed;
mod supervise;

use std::collections::BTreeSet;
use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{BufWriter, stderr};
use std::os::fd::IntoRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command};

use anyhow::{Context, Error, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args};
pub use pick::locate;
use rocjitsu_instrument::{PatchSpec, Payload, Tool};
use rocjitsu_machine::{
    DEVICES_VARIABLE, GPU_VARIABLE, GpuConfig, MachineConfig, Settings, StopReason,
    TRANSLATE_VARIABLE, Time, devices_numbered, now, sysfs,
};
use rocjitsu_report::run::{
    RUN_DIRECTORY_VARIABLE, RunDirectory, RunEvent, RunOptions, write_temporary,
};
use rocjitsu_report::{Accuracy, printable};
use tempfile::TempDir;

use crate::gpu::GpuArgs;
use crate::instrument::PatchArgs;
use crate::observe;
use crate::output::{self, Files, Output};

const DIRECTORY_VARIABLE: &str = "ROCJITSU_RUNTIME_DIR";
/// The runtime, a stub that gives it the name without `.1`, and what shows the GPU in `/sys` and `/dev`.
const LIBRARIES: [&str; 3] = ["libhsa-runtime64.so.1", "libhsa-alias.so", "librocjitsu_system.so"];
/// With this on, HIP 7 carves `hipMallocAsync`'s blocks from one mapping, where they have no bounds.
const HIP_POOL_VARIABLE: &str = "DEBUG_HIP_MEM_POOL_VMHEAP";
/// A run that reports nothing must work where TMPDIR takes no files, too.
const OTHER_TMPDIR: &str = "/dev/shm";

#[derive(Args)]
#[command(group(ArgGroup::new("insert").args(["tool", "probe"])))]
#[command(group(ArgGroup::new("for_kernel").args(["tool", "probe", "trace"]).multiple(true)))]
#[command(mut_arg("at", |at| at.requires("insert")))]
pub struct RunArgs {
    #[command(flatten)]
    gpu: GpuArgs,
    /// How many such GPUs the machine has, up to 64 [default: 1]
    #[arg(long, value_name = "N", value_parser = devices_numbered)]
    devices: Option<usize>,
    /// Translate code for other targets as it loads, where there is none for the GPU
    #[arg(long)]
    translate: bool,
    /// Patch each code object with one of our probes, and report at exit
    #[arg(long, value_name = "NAME", value_parser = tool())]
    tool: Option<Tool>,
    #[command(flatten)]
    patch: PatchArgs,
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
    observe: observe::ObserveArgs,
}

fn tool() -> impl TypedValueParser<Value = Tool> {
    let named =
        |name: String| Tool::ALL.into_iter().find(|tool| tool.name() == name).ok_or("no such tool");
    PossibleValuesParser::new(Tool::ALL.map(Tool::name)).try_map(named)
}

impl RunArgs {
    fn patch_spec(&self, files: &mut Files) -> Result<Option<PatchSpec>> {
        let Some(payload) = self.patch.probe(files)?.or(self.tool.map(Payload::Tool)) else {
            return Ok(None);
        };
        let usual = self.tool.map(Tool::default_sites).filter(|_| self.patch.at.is_empty());
        let selectors = self.patch.at.iter().cloned().chain(usual).collect();
        Ok(Some(PatchSpec { payload, selectors, replaces: false }))
    }

    /// The machine with the GPUs that `settings` describe, to which this adds their number.
    fn machine(&self, settings: &mut Settings) -> Result<MachineConfig> {
        let described = MachineConfig::described(&settings.0[GPU_VARIABLE]);
        let machine = described.and_then(|it| it.with_devices(self.devices, settings));
        let machine = machine.map_err(Error::msg)?;
        settings.0.insert(DEVICES_VARIABLE.into(), machine.gpus.len().to_string());
        Ok(machine)
    }

    /// Notes the program and each file that its arguments name, since it may read them.
    fn note_inputs(&self, files: &mut Files) -> Result<()> {
        let values = self.command[1..].iter().flat_map(|argument| {
            let value = argument.as_bytes().splitn(2, |&byte| byte == b'=').nth(1);
            [argument.as_os_str()].into_iter().chain(value.map(OsStr::from_bytes))
        });
        let program = locate(self.command[0].as_ref()).ok();
        let named =
            values.map(Path::new).chain(program.as_deref()).chain([Path::new("/dev/stdin")]);
        named.into_iter().try_for_each(|path| files.input(path))
    }

    /// Warns if no kernel ran, or none that was checked or instrumented. Tells whether that is an error.
    fn lacks_kernels(&self, run: &RunDirectory, dispatches: u64) -> bool {
        let run_options = &run.options;
        let is_observed = run_options.checks != 0 || run_options.profiles;
        let lack = match () {
            () if self.allow_no_kernels => return false,
            () if !run.has(RunEvent::Kernel) && dispatches == 0 => "the program ran no kernel",
            () if is_observed && dispatches == 0 => {
                "no kernel ran under this run's checkers or profiler"
            }
            () if run_options.patch.is_some() && !run.has(RunEvent::PatchedKernel) => {
                "no kernel that ran was instrumented"
            }
            () => return false,
        };
        let fails = is_observed || run_options.patch.is_some();
        eprintln!(
            "rocjitsu: {lack}{}",
            if fails { ", which is an error without --allow-no-kernels" } else { "" }
        );
        fails
    }
}

/// Says that the times which the program is about to measure are estimates, and how good they are.
fn announce_estimates(machine: &MachineConfig) {
    let note = |gpu: &GpuConfig| {
        Accuracy::of(gpu.preset.name, gpu.timing.differ_from_product(&gpu.topology)).note
    };
    for note in BTreeSet::from_iter(machine.gpus.iter().map(note)) {
        eprintln!("rocjitsu: {note} {}", Accuracy::with_matrices().note);
    }
}

/// Prints or writes what the probes have counted.
fn report_probes(run: &RunDirectory, output: Option<&Output>) -> Result<()> {
    let Some(spec) = &run.options.patch else { return Ok(()) };
    let probed = run.probe_results();
    let report = probed::ProbeReport::read(&spec.payload, &probed)?;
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

/// Writes what programs see of the GPUs in `/sys` and `/dev`.
fn write_system_files(machine: &MachineConfig) -> Result<TempDir> {
    write_temporary(Some(OTHER_TMPDIR.as_ref()), |parent| {
        let folder = TempDir::with_prefix_in("rocjitsu.", parent.canonicalize()?)?;
        sysfs::write(machine, folder.path())?;
        Ok(folder)
    })
}

/// The program, with the runtime under it and the way to the run's directory.
fn command(options: &RunArgs, runtime_directory: &Path, run: &RunDirectory) -> Command {
    let mut command = Command::new(&options.command[0]);
    command.args(&options.command[1..]).envs(&run.options.settings.0);
    // A plain run's processes may outlive the directory. Others must not go on unobserved.
    match run.options.is_plain() {
        true => command.env_remove(RUN_DIRECTORY_VARIABLE),
        false => command.env(RUN_DIRECTORY_VARIABLE, run.path()),
    };
    // Preloading wins against an RPATH. What the user preloads stays first, as a sanitizer must.
    let libraries = LIBRARIES.map(|name| runtime_directory.join(name));
    command.env(
        "LD_PRELOAD",
        around(&[], "LD_PRELOAD", &libraries.each_ref().map(|it| it.as_os_str())),
    );
    if run.options.checks != 0 && env::var_os(HIP_POOL_VARIABLE).is_none() {
        command.env(HIP_POOL_VARIABLE, "0");
    }
    let directories = [runtime_directory, run.path()].map(Path::as_os_str);
    let listable =
        directories.into_iter().filter(|it| !it.as_bytes().iter().any(|byte| b":;".contains(byte)));
    command.env("LD_LIBRARY_PATH", around(&Vec::from_iter(listable), "LD_LIBRARY_PATH", &[]));
    // AddressSanitizer would refuse to come second, although these libraries replace no allocator.
    command
        .env("ASAN_OPTIONS", around(&["verify_asan_link_order=0".as_ref()], "ASAN_OPTIONS", &[]));
    command
}

pub fn main(options: &RunArgs) -> Result<()> {
    let program = Path::new(&options.command[0]);
    let runtime_directory = runtime_directory()?;
    let files = &mut Files::default();
    options.note_inputs(files)?;
    let stated = options.gpu.stated(files)?;
    let mut run_options = RunOptions {
        patch: options.patch_spec(files)?,
        patched_kernel: options.kernel.clone(),
        trace_bytes: options.tool_buffer << 20,
        ..options.observe.run_options(options.kernel.clone(), files)?
    };
    let reports = options.observe.reports(locate(program).unwrap_or(program.into()), files)?;
    let tool_output = options.tool_output.as_ref().map(|path| files.output(path)).transpose()?;
    run_options.settings = options.gpu.settings(match stated {
        Some((_, text)) => text,
        None => {
            let (id, reason) = pick::for_program(program)?;
            eprintln!("rocjitsu: simulating {id}, {}", printable(&reason));
            id.to_string()
        }
    })?;
    run_options
        .settings
        .0
        .extend(options.translate.then(|| (TRANSLATE_VARIABLE.into(), "1".into())));
    let machine = options.machine(&mut run_options.settings)?;
    if options.gpu.execution()?.time == Time::Model {
        announce_estimates(&machine);
    }

    let deadline = run_options.deadline;
    let fallback = (!run_options.has_results()).then_some(Path::new(OTHER_TMPDIR));
    let mut outer = RunDirectory::find().ok().flatten();
    let (run, is_nested) =
        match outer.take_if(|it| it.options.has_results() && !run_options.has_results()) {
            Some(outer) => (outer.nest(fallback, run_options)?, true),
            None => (RunDirectory::create(fallback, run_options)?, false),
        };
    let system = write_system_files(&machine)?;
    let mut command = command(options, &runtime_directory, &run);
    let status = supervise::supervise(command.env(sysfs::FOLDER_VARIABLE, system.path()), deadline);
    drop(system);
    let status = status.with_context(|| program.display().to_string())?;
    let is_late = deadline.is_some_and(|deadline| now() >= deadline);
    if is_late {
        eprintln!("rocjitsu: the program did not finish within --timeout");
    }
    let mut has_findings = false;
    let mut has_failed = false;
    if !is_nested {
        has_failed = output::has_failed(report_probes(&run, tool_output.as_ref()));
        let conclusion = reports.conclude(&run);
        has_findings = conclusion.has_findings;
        has_failed |= conclusion.has_failed || options.lacks_kernels(&run, conclusion.dispatches);
    }
    outer.filter(|_| run.has(RunEvent::Kernel)).inspect(|outer| outer.record(RunEvent::Kernel));
    drop(run);
    match () {
        () if has_findings => process::exit(observe::FINDINGS_STATUS),
        () if is_late => StopReason::Timeout.exit(),
        () if has_failed && status.success() => process::exit(1),
        () => supervise::end_like(status),
    }
}
