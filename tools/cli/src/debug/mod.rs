//! `rocjitsu debug`

mod console;
mod dap;
mod invocation;
mod prompt;

use std::io::{IsTerminal, stdin};
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::Result;
use clap::Args;
use console::Console;
use invocation::Invocation;

const HELP: &str = "\
Examples:
  rocjitsu debug --gpu mi300x -- ./program --its-option
  rocjitsu debug saxpy.hsaco saxpy --grid 4 --block 64 --arg in:x.npy --arg inout:y.npy --arg f32:2

Compile with -g, and with -O0 to see every variable. At the prompt, `help` lists the commands.";

#[derive(Args)]
#[command(after_help = HELP)]
#[command(override_usage = "rocjitsu debug [OPTIONS] -- PROGRAM [ARGUMENT]...\n       \
    rocjitsu debug [OPTIONS] FILE KERNEL --grid <X[,Y[,Z]]> --block <X[,Y[,Z]]> [--arg <VALUE>]...")]
pub struct DebugArgs {
    /// Run the commands in this file and then end, with status 1 at the first that fails
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Serve the Debug Adapter Protocol on the standard streams, for an editor
    #[arg(long, conflicts_with = "script")]
    dap: bool,
    #[command(flatten)]
    invocation: Invocation,
}

pub fn main(options: DebugArgs) -> Result<()> {
    if options.dap {
        return dap::serve(options.invocation);
    }
    // Commands that come through a pipe must not go to the program.
    let shares_input = options.script.is_some() || stdin().is_terminal();
    let mut console = Console::default();
    console.load(options.invocation, move |command| {
        command.stdin(if shares_input { Stdio::inherit() } else { Stdio::null() });
        Ok(())
    })?;
    prompt::catch_interrupts(console.debugger.interrupt_flag());
    match options.script {
        Some(path) => prompt::run_script(console, &path),
        None if shares_input => prompt::converse(console),
        None => prompt::follow_pipe(console),
    }
}
