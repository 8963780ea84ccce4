//! Where commands come from: a terminal, a script or a pipe.

use std::cell::RefCell;
use std::io::{BufRead, stdin, stdout};
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result, ensure};
use rocjitsu_report::read_text;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};

use super::console::Console;

const PROMPT: &str = "(rocjitsu) ";
const MAX_SCRIPT_BYTES: u64 = 16 << 20;
const HISTORY_LINES: usize = 10_000;

static INTERRUPT: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// Makes Ctrl-C set a flag.
pub fn catch_interrupts(flag: Arc<AtomicBool>) {
    extern "C" fn on_interrupt(_: i32) {
        INTERRUPT.get().inspect(|it| it.store(true, SeqCst));
    }
    _ = INTERRUPT.set(flag);
    // SAFETY: the handler only uses atomics.
    unsafe { libc::signal(libc::SIGINT, on_interrupt as *const () as usize) };
}

pub fn run_script(mut console: Console, path: &Path) -> Result<()> {
    let text = read_text(path, MAX_SCRIPT_BYTES).with_context(|| path.display().to_string())?;
    let text = text.replace("\r\n", "\n");
    let is_command = |it: &str| !it.trim().is_empty() && !it.trim().starts_with('#');
    ensure!(text.split(['\n', '\r']).any(is_command), "{} has no commands", path.display());
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        console
            .execute(line, &mut stdout())
            .with_context(|| format!("{}:{number}", path.display()))?;
        if console.has_quit {
            break;
        }
    }
    Ok(())
}

/// Runs a command for a user who goes on after a mistake. Tells whether there was none.
fn attempt(console: &mut Console, line: &str) -> bool {
    console.execute(line, &mut stdout()).inspect_err(|error| eprintln!("error: {error:#}")).is_ok()
}

pub fn follow_pipe(mut console: Console) -> Result<()> {
    let mut failures = 0;
    for line in stdin().lock().split(b'\n') {
        console.debugger.interrupt_flag().store(false, SeqCst);
        failures += u32::from(!attempt(&mut console, &String::from_utf8_lossy(&line?)));
        if console.has_quit {
            break;
        }
    }
    ensure!(failures == 0, "{failures} of the commands failed");
    Ok(())
}

struct Completion<'c>(&'c RefCell<Console>);

impl Completer for Completion<'_> {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.0.borrow().complete(&line[..cursor]))
    }
}

impl rustyline::hint::Hinter for Completion<'_> {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completion<'_> {}
impl rustyline::validate::Validator for Completion<'_> {}
impl rustyline::Helper for Completion<'_> {}

pub fn converse(console: Console) -> Result<()> {
    let console = RefCell::new(console);
    let config = Config::builder()
        .completion_type(CompletionType::List)
        .auto_add_history(true)
        .max_history_size(HISTORY_LINES)?;
    let mut editor = Editor::<_, DefaultHistory>::with_config(config.build())?;
    editor.set_helper(Some(Completion(&console)));
    println!("Set a breakpoint and `run`. `help` lists the commands.");
    let mut repeated = String::new();
    while !console.borrow().has_quit {
        console.borrow().debugger.interrupt_flag().store(false, SeqCst);
        match editor.readline(PROMPT) {
            Ok(line) => {
                let line = if line.trim().is_empty() { repeated } else { line };
                let has_worked = attempt(&mut console.borrow_mut(), &line);
                repeated = Console::repetition(&line).filter(|_| has_worked).unwrap_or_default();
            }
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
