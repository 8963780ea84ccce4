//! `rocjitsu launch`

mod advice;
mod arguments;
mod arrays;
mod literal;
mod npy;
mod syntax;

use std::io::{Write, stderr, stdout};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process;
use std::sync::Arc;

use advice::advise;
use anyhow::{Context, Error, Result, ensure};
use arguments::ArgumentFiles;
use clap::Args;
use rocjitsu_check::{Check, Checks};
use rocjitsu_machine::{GpuConfig, StopReason};
use rocjitsu_report::run::{RunDirectory, RunOptions};
use rocjitsu_report::{ProgressLine, demangle};
use rocjitsu_session::{KernelLaunch, LaunchShape, Outcome, Printed, Session, find_kernel};
use syntax::ArgumentSpec;

use crate::gpu::GpuArgs;
use crate::input::with_file;
use crate::numbers::{count, extent};
use crate::observe;
use crate::output::Files;

const ARGUMENT_HELP: &str = "\
Arguments:
  i32:-5  u64:0xff  f32:1.5   a scalar: bool, i8 to i64, u8 to u64, f16, bf16, f32, f64
  struct:i32:4,in:a.npy       a struct of scalars and pointers, laid out as in C
  bytes:FILE                  any other value, as the bytes of a file
  null                        a null pointer
  in:FILE                     a buffer with the contents of a .npy or raw file
  inout:FILE                  the same, written back afterwards
  out:f32:64x64:FILE          a buffer of zeros, written to a .npy or raw file
  zeros:BYTES                 a buffer of zeros that is not kept
  lds:BYTES                   an OpenCL pointer to local memory";

#[derive(Args)]
#[command(after_help = ARGUMENT_HELP)]
pub struct LaunchArgs {
    /// A code object, bundle, object file, library or program
    file: PathBuf,
    /// The kernel: its symbol, or its C++ name
    kernel: String,
    /// Workgroups in the grid, as in HIP
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    grid: [u32; 3],
    /// Work-items in a workgroup
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    block: [u32; 3],
    /// Workgroups in a cluster, on gfx125x [default: what the kernel requires, or 1]
    #[arg(long, value_name = "X[,Y[,Z]]", value_parser = extent)]
    cluster: Option<[u32; 3]>,
    /// The kernel's next argument; see below
    #[arg(long = "arg", value_name = "VALUE", allow_negative_numbers = true)]
    arguments: Vec<ArgumentSpec>,
    /// Dynamic LDS for each workgroup
    #[arg(long, value_name = "BYTES", default_value = "0", value_parser = count::<u32>)]
    lds: u32,
    /// Stack for each work-item [default: 4096 if the kernel's stack is dynamic]
    #[arg(long, value_name = "BYTES", value_parser = count::<u32>)]
    stack: Option<u32>,
    #[command(flatten)]
    gpu: GpuArgs,
    #[command(flatten)]
    observe: observe::ObserveArgs,
}

/// Why a launch has not given all its results. The user has been told.
enum Failure {
    /// The kernel has faulted, or an output could not be written.
    Error,
    Stopped(StopReason),
}

/// Runs a launch, with what it prints, and shows how far it has got if it takes long.
fn run_with_progress(launch: KernelLaunch, session: &Session) -> rocjitsu_session::Result<Outcome> {
    let progress = ProgressLine::default();
    let print = || {
        let printed = session.take_printed();
        if printed != Printed::default() {
            progress.clear();
            _ = stdout().write_all(&printed.stdout).and_then(|()| stdout().flush());
            _ = stderr().write_all(&printed.stderr);
        }
    };
    let outcome = launch.run(|status| {
        print();
        progress.update(|| Some(*status), |kernel| session.addresses().kernel_name(kernel));
        ControlFlow::Continue(())
    });
    progress.clear();
    print();
    outcome
}

fn launch(
    options: &LaunchArgs,
    run: Option<&Arc<RunDirectory>>,
    mut files: Files,
) -> Result<Option<Failure>> {
    let stated = options.gpu.stated(&mut files)?.map(|(mut machine, _)| machine.gpus.remove(0));
    let execution = options.gpu.execution()?;
    let machine_options = run.map_or(&RunOptions::default(), |it| &it.options).machine(execution);
    with_file(&options.file, |bytes| {
        let found =
            find_kernel(&[bytes], &options.kernel, stated.as_ref().map(|config| config.id))?;
        let config = stated
            .map_or_else(|| GpuConfig::named(&found.gpu.to_string()), Ok)
            .map_err(Error::msg)?;
        let mut session = Session::new(&config, machine_options)?;
        let reporter = session.report_to(run, false);
        let module = session.load(&found.object)?;
        reporter.note_image(&found.object, module.base());

        let name = demangle(&found.symbol);
        let advise = |error| advise(error, &name);
        let kernel = module.kernel(&found.symbol).map_err(advise)?;
        let shape = LaunchShape {
            grid: options.grid,
            block: options.block,
            cluster: options.cluster,
            lds_bytes: options.lds,
            stack_bytes: options.stack.unwrap_or(0),
        };
        let mut launch = session.launch(&kernel, shape, options.arguments.len()).map_err(advise)?;
        let mut arguments = ArgumentFiles::new(&session, files);
        for spec in &options.arguments {
            arguments.pass(&mut launch, spec).with_context(|| name.clone())?;
        }
        Ok(match run_with_progress(launch, &session).map_err(advise)? {
            Outcome::Completed => {
                session.stop();
                (!arguments.save()).then_some(Failure::Error)
            }
            Outcome::Faulted(report) => {
                eprintln!("rocjitsu: {}", report.description);
                if report.lacks_host {
                    eprintln!(
                        "  malloc and OpenCL's printf need a host program: use `rocjitsu run`"
                    );
                }
                Some(Failure::Error)
            }
            Outcome::Stopped(reason) => Some(Failure::Stopped(reason)),
            Outcome::Cancelled => unreachable!("the progress line cancels nothing"),
        })
    })
}

pub fn main(options: &LaunchArgs) -> Result<()> {
    let mut files = Files::default();
    files.input(&options.file)?;
    let run_options = options.observe.run_options(Some(options.kernel.clone()), &mut files)?;
    ensure!(
        !Checks(run_options.checks).has(Check::Leak),
        "the checker `leak` is for programs under `rocjitsu run`: a launch allocates no device memory"
    );
    let reports = options.observe.reports(options.file.clone(), &mut files)?;
    let run = (!run_options.is_plain()).then(|| RunDirectory::create(None, run_options));
    let run = run.transpose()?.map(Arc::new);
    let failure = launch(options, run.as_ref(), files)?;
    let conclusion = run.map(|it| reports.conclude(&it)).unwrap_or_default();
    match failure {
        _ if conclusion.has_findings => process::exit(observe::FINDINGS_STATUS),
        Some(Failure::Stopped(reason)) => reason.exit(),
        None if !conclusion.has_failed => Ok(()),
        _ => process::exit(1),
    }
}
