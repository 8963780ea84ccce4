//! The `rocjitsu` command. `docs/reference/command.md` is its manual.

mod asm;
mod compare;
mod debug;
mod disasm;
mod extract;
mod gpu;
mod info;
mod input;
mod instrument;
mod launch;
mod numbers;
mod observe;
mod output;
mod run;
mod translate;

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

/// Read, patch and run AMD GPU code without an AMD GPU.
#[derive(Parser)]
#[command(name = "rocjitsu", version)]
enum Command {
    /// Run a HIP or HSA program on a simulated GPU
    Run(run::RunArgs),
    /// Run one kernel, with no host program
    Launch(launch::LaunchArgs),
    /// Stop a program's kernels, or one kernel, at lines, and look at their variables
    Debug(debug::DebugArgs),
    /// Show what has changed between two profiles, and fail past a threshold
    Compare(compare::CompareArgs),
    /// List the targets and kernels in a file
    Info(info::InfoArgs),
    /// Print the instructions in a file
    Disasm(disasm::DisasmArgs),
    /// Turn instructions in LLVM's syntax into raw code
    Asm(asm::AsmArgs),
    /// Insert, replace or delete instructions of a code object
    Instrument(instrument::InstrumentArgs),
    /// Rewrite a code object for another target
    Translate(translate::TranslateArgs),
    /// Write each code object in a file to a file of its own
    Extract(extract::ExtractArgs),
    /// List the GPUs that can be simulated
    Gpus(gpu::ListArgs),
    /// Print a script that makes a shell complete these commands
    Completions { shell: Shell },
    /// Write the man pages into a directory
    #[command(hide = true)]
    ManPages { directory: PathBuf },
}

fn main() -> ExitCode {
    // SAFETY: no other thread exists. A reader that has seen enough ends the command quietly.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    let out = &mut BufWriter::new(stdout().lock());
    let result = match Command::parse() {
        Command::Run(options) => run::main(&options),
        Command::Launch(options) => launch::main(&options),
        Command::Debug(options) => debug::main(options),
        Command::Compare(options) => compare::main(&options, out),
        Command::Info(options) => info::main(&options, out),
        Command::Disasm(options) => disasm::main(&options, out),
        Command::Instrument(options) => instrument::main(&options, out),
        Command::Asm(options) => asm::main(&options, out),
        Command::Translate(options) => translate::main(&options, out),
        Command::Extract(options) => extract::main(&options, out),
        Command::Gpus(options) => gpu::list(&options, out),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Command::command(), "rocjitsu", out);
            Ok(())
        }
        Command::ManPages { directory } => {
            clap_mangen::generate_to(Command::command(), directory).map_err(Into::into)
        }
    };
    let flushed = out.flush();
    if output::has_failed(result.and_then(|()| Ok(flushed?))) {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
