//! The debugger itself: its program, its breakpoints, and where it has stopped.

mod backward;
mod code;
mod forward;
mod hits;
mod run;
mod select;
mod stepper;
mod triggers;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::{Context, Result, bail};
use rocjitsu_report::run::remote::{DispatchState, QueueKey, WaveKey};

pub use self::code::Disassembled;
pub use self::select::Thread;
use crate::breakpoints::{Breakpoint, Trigger};
use crate::focus::Focus;
use crate::link::{Library, Link};
use crate::program::{Program, Starter};
use crate::symbols::Location;
use crate::values::{Value, View};

/// The file that is debugged.
#[derive(Default)]
pub struct Subject {
    /// A program, or a file with the kernel.
    pub path: Option<PathBuf>,
    /// It has all the code that will run, so a location that it lacks is a mistake.
    pub is_whole: bool,
}

/// How far to go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Until something stops the program.
    Continue,
    /// To the selected lane's next line, into calls.
    Step,
    /// The same, over calls.
    Next,
    /// To the selected wave's next instruction.
    StepInstruction,
    /// The same, over a call.
    NextInstruction,
    /// Out of the selected frame. From a kernel's, that is to the end of the dispatch.
    Finish,
    /// Until the selected lane comes to a location.
    Advance(Location),
}

/// Which way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Direction {
    Forward,
    Backward,
}

/// An access to what a watchpoint watches.
#[derive(Clone, Debug)]
pub struct WatchReport {
    /// The watchpoint's.
    pub id: u32,
    /// Its expression.
    pub expression: String,
    /// The value before the access.
    pub old: String,
    /// The value after it, if it writes.
    pub new: Option<String>,
    /// The lanes that make it. A scalar instruction has none.
    pub lanes: u64,
}

/// Why the program has stopped.
#[derive(Clone, Debug)]
pub enum Reason {
    /// At a breakpoint.
    Breakpoint {
        /// Its number.
        id: u32,
        /// It has been deleted.
        is_temporary: bool,
        /// The lanes that meet its condition, unless all active ones do.
        lanes: Option<u64>,
    },
    /// After an access, or before it if the program has gone backward.
    Watchpoint(WatchReport),
    /// A breakpoint's condition has no value, for this reason.
    BadCondition(u32, String),
    /// The motion is complete.
    Arrived,
    /// A function has returned a value, which is `$` and this number.
    Returned(usize),
    /// With its report.
    Fault(String),
    /// With its report.
    Finding(String),
    /// The user has asked.
    Interrupt,
    /// The user has asked, but no kernel is running. None starts until the program is resumed.
    InHostCode,
    /// The wave that was stepped has ended.
    WaveEnded,
    /// All waves of the dispatch have.
    DispatchEnded,
    /// Going backward has come to the start of the wave or the dispatch.
    HistoryStart,
    /// Going forward has come to where the program really is.
    Present,
    /// The program has ended.
    Exited(ExitStatus),
}

/// A debugger with its program, which may not have started.
#[derive(Default)]
pub struct Debugger {
    starter: Option<Starter>,
    subject: Subject,
    library: Library,
    /// The library has the subject's code objects.
    has_read_subject: Cell<bool>,
    /// The machine that waits for the debugger. It comes before the program, which ends sooner without it.
    halted: Option<Rc<Link>>,
    focus: Option<Focus>,
    /// While the past is shown, the focus that it was left from.
    present: Option<Focus>,
    program: Option<Program>,
    /// The dispatch that has been replayed to its present state since that was reached.
    verified: Option<QueueKey>,
    /// The dispatch that has stopped at a fault, with its serial number.
    faulted: Option<(QueueKey, u64)>,
    breakpoints: Vec<Breakpoint>,
    last_id: u32,
    /// The values that have been printed.
    history: Vec<Value>,
    /// The number of each wave that has been shown, by its machine and dispatch.
    threads: RefCell<HashMap<(*const Link, u64, WaveKey), u32>>,
    interrupt: Arc<AtomicBool>,
    notes: Vec<String>,
}

impl Debugger {
    /// Says what is debugged, and how it is started.
    pub fn load(&mut self, subject: Subject, starter: Starter) {
        self.subject = subject;
        self.starter = Some(starter);
        self.has_read_subject.set(false);
        for breakpoint in &self.breakpoints {
            self.known_images()
                .iter()
                .for_each(|(symbols, base)| _ = breakpoint.sites(symbols, *base));
        }
    }

    /// Setting this, from any thread or a signal's handler, stops a program that is running.
    pub fn interrupt_flag(&self) -> Arc<AtomicBool> {
        self.interrupt.clone()
    }

    /// What the user should hear of since the last call, beside the results.
    pub fn take_notes(&mut self) -> Vec<String> {
        let mut notes = self.library.take_damage();
        notes.append(&mut self.notes);
        notes
    }

    /// Whether the program has started and not ended.
    pub fn is_running(&self) -> bool {
        self.program.is_some()
    }

    /// Where a kernel has stopped.
    pub fn focus(&self) -> Result<&Focus> {
        self.focus.as_ref().context(match self.program {
            Some(_) => "no kernel is running",
            None => "the program is not running",
        })
    }

    fn has_faulted(&self, dispatch: &DispatchState) -> bool {
        self.faulted == Some((dispatch.queue, dispatch.serial))
    }

    /// The values that are `$1` and so on.
    pub fn history(&self) -> &[Value] {
        &self.history
    }

    /// What names mean in the selected frame and lane, if there are any.
    pub fn view(&self) -> View<'_> {
        match &self.focus {
            Some(focus) => focus.view(focus.selected, focus.lane, &self.history),
            None => View::new(None, &self.history),
        }
    }

    /// Keeps a value as it is now, and gives its number.
    pub fn remember(&mut self, value: Value) -> usize {
        self.history.push(self.view().load(&value).unwrap_or(value));
        self.history.len()
    }

    /// Ends the program, if it is running.
    pub fn kill(&mut self) {
        self.halted = None;
        self.focus = None;
        self.present = None;
        self.program = None;
        self.verified = None;
        self.faulted = None;
        self.threads.take();
        self.delete_watchpoints("the program has ended", |it| {
            matches!(it.trigger, Trigger::Data(..))
        });
    }

    /// Starts the program, in place of any that is running, and has it run until it stops.
    pub fn run(&mut self) -> Result<Vec<Reason>> {
        self.kill();
        self.breakpoints.iter_mut().for_each(|it| it.hits = 0);
        let starter = self.starter.as_mut().context("there is no program")?;
        self.program = Some(Program::start(starter, self.library.clone())?);
        self.resume(&Motion::Continue, Direction::Forward)
    }

    /// Has the program move until it stops. If this fails, it has not moved or has ended.
    pub fn resume(&mut self, motion: &Motion, direction: Direction) -> Result<Vec<Reason>> {
        if self.program.is_none() {
            bail!("the program is not running");
        }
        let reasons = match direction {
            Direction::Forward => self.go_forward(motion),
            Direction::Backward => self.go_backward(motion),
        };
        self.interrupt.store(false, SeqCst);
        reasons
    }
}
