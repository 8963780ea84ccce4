//! The Debug Adapter Protocol, on the standard streams. A wave is a thread.

mod breakpoints;
mod inspect;
mod launch;
mod wire;

use std::collections::VecDeque;
use std::io::{stdin, stdout};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, Condvar, Mutex};
use std::thread;

use anyhow::{Context, Result, bail};
use rocjitsu_debug::{Direction, Motion, Reason};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wire::{Request, Sender};

use super::console::{Console, headline};
use super::invocation::Invocation;

/// Stands for the program while it has no wave that has stopped.
const PROGRAM_THREAD: u32 = i32::MAX as u32;

fn program_thread() -> Value {
    json!({"threads": [{"id": PROGRAM_THREAD, "name": "program"}]})
}

/// An argument of a request. One that is missing counts as null.
fn argument<T: DeserializeOwned>(arguments: &Value, name: &str) -> Result<T> {
    T::deserialize(&arguments[name]).with_context(|| format!("the argument `{name}`"))
}

/// What a motion is stopped for.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Activity {
    #[default]
    Stopped,
    /// Only for the user's own wish.
    Stepping,
    /// Also to answer a request, after which it goes on.
    Running,
}

/// The requests that have come and wait to be answered.
#[derive(Default)]
struct Inbox {
    /// None is the end of the input.
    requests: VecDeque<Result<Option<Request>>>,
    activity: Activity,
}

impl Inbox {
    fn asks_for_stop(&self) -> bool {
        let is_stop = |it: &Request| ["pause", "disconnect", "terminate"].contains(&&*it.command);
        self.requests.iter().any(|it| it.as_ref().ok().and_then(Option::as_ref).is_none_or(is_stop))
    }

    /// Sees to it that no request waits for a program that may never stop.
    fn attend(&mut self, sender: &Sender, interrupt: &AtomicBool) {
        self.requests.retain(|request| match request {
            Ok(Some(it)) if it.command == "threads" && self.activity == Activity::Running => {
                sender.respond(it, Ok(program_thread()));
                false
            }
            _ => true,
        });
        let is_due = match self.activity {
            Activity::Stopped => false,
            Activity::Stepping => self.asks_for_stop(),
            Activity::Running => !self.requests.is_empty(),
        };
        interrupt.fetch_or(is_due, SeqCst);
    }
}

struct Session {
    console: Console,
    sender: Sender,
    inbox: Arc<(Mutex<Inbox>, Condvar)>,
    /// What the command line has said.
    defaults: Invocation,
    /// The editor's number for the first line and the first column.
    first_line: u32,
    first_column: u32,
    relays: Option<launch::Relays>,
    is_configured: bool,
    has_started: bool,
    /// The motion to make once the requests that have come are answered.
    pending: Option<(Motion, Direction)>,
    /// The program has been stopped without the editor's knowing, to answer those.
    is_held: bool,
    /// The fault or the finding that it has stopped at.
    trouble: Option<String>,
    groups: breakpoints::Groups,
    handles: inspect::Handles,
}

pub fn serve(defaults: Invocation) -> Result<()> {
    let mut session = Session {
        console: Console::default(),
        sender: Sender::new(stdout().as_fd().try_clone_to_owned()?.into()),
        inbox: Arc::default(),
        defaults,
        first_line: 1,
        first_column: 1,
        relays: None,
        is_configured: false,
        has_started: false,
        pending: None,
        is_held: false,
        trouble: None,
        groups: breakpoints::Groups::default(),
        handles: inspect::Handles::default(),
    };
    session.listen();
    while let Some(request) = session.next_request()?.filter(|_| !session.console.has_quit) {
        let result = session.answer(&request);
        let has_worked = result.is_ok();
        session.sender.respond(&request, result);
        match request.command.as_str() {
            "disconnect" => break,
            "initialize" if has_worked => session.sender.event("initialized", json!({})),
            "terminate" => session.sender.event("terminated", json!({})),
            "evaluate" => session.follow_console(),
            _ => {}
        }
        session.tell_notes();
    }
    Ok(())
}

impl Session {
    /// Starts the thread that reads requests, also while the program runs.
    fn listen(&self) {
        let (inbox, sender) = (self.inbox.clone(), self.sender.clone());
        let flag = self.console.debugger.interrupt_flag();
        thread::spawn(move || {
            let mut is_open = true;
            while is_open {
                let request = wire::receive(&mut stdin().lock());
                is_open = matches!(request, Ok(Some(_)));
                let mut own = inbox.0.lock().unwrap();
                own.requests.push_back(request);
                own.attend(&sender, &flag);
                inbox.1.notify_one();
            }
        });
    }

    /// Makes any motion that is due, and waits for a request.
    fn next_request(&mut self) -> Result<Option<Request>> {
        loop {
            let mut inbox = self.inbox.0.lock().unwrap();
            if let Some((motion, direction)) =
                self.pending.take_if(|_| !self.is_held || inbox.requests.is_empty())
            {
                drop(inbox);
                self.travel(&motion, direction);
                continue;
            }
            inbox = self.inbox.1.wait_while(inbox, |it| it.requests.is_empty()).unwrap();
            return inbox.requests.pop_front().unwrap_or(Ok(None));
        }
    }

    /// Does work during which the program may run.
    fn busy<T>(&mut self, activity: Activity, work: impl FnOnce(&mut Console) -> T) -> T {
        let flag = self.console.debugger.interrupt_flag();
        let set = |activity| {
            let mut inbox = self.inbox.0.lock().unwrap();
            inbox.activity = activity;
            flag.store(false, SeqCst);
            inbox.attend(&self.sender, &flag);
        };
        set(activity);
        let result = work(&mut self.console);
        set(Activity::Stopped);
        result
    }

    fn travel(&mut self, motion: &Motion, direction: Direction) {
        let is_free = (motion, direction) == (&Motion::Continue, Direction::Forward);
        let is_first = !std::mem::replace(&mut self.has_started, true);
        self.is_held = false;
        self.handles.clear();
        let activity = if is_free { Activity::Running } else { Activity::Stepping };
        let result = self.busy(activity, |it| {
            if is_first { it.debugger.run() } else { it.debugger.resume(motion, direction) }
        });
        let is_unasked = is_free && !self.inbox.0.lock().unwrap().asks_for_stop();
        match result {
            Ok(reasons)
                if is_unasked
                    && matches!(reasons[..], [Reason::Interrupt | Reason::InHostCode]) =>
            {
                self.pending = Some((Motion::Continue, direction));
                self.is_held = true;
            }
            Ok(reasons) => {
                let focus = self.console.debugger.focus().ok();
                let texts = reasons.iter().filter_map(|it| headline(it, focus, direction));
                texts.for_each(|it| self.sender.output("console", &(it + "\n")));
                self.announce(&reasons);
            }
            Err(error) => {
                self.sender.output("important", &format!("{error:#}\n"));
                match self.console.debugger.is_running() {
                    true => self.announce(&[Reason::Arrived]),
                    false => self.sender.event("terminated", json!({})),
                }
            }
        }
    }

    fn tell_notes(&mut self) {
        self.console
            .debugger
            .take_notes()
            .into_iter()
            .for_each(|it| self.sender.output("console", &(it + "\n")));
    }

    /// Tells the editor what a command of its console has changed.
    fn follow_console(&mut self) {
        if let Some(reasons) = self.console.stop.take() {
            self.handles.clear();
            self.announce(&reasons);
        }
    }

    /// Says that the program has stopped or ended.
    fn announce(&mut self, reasons: &[Reason]) {
        self.tell_notes();
        self.update_breakpoints();
        self.trouble = None;
        let reason = match &reasons[0] {
            Reason::Exited(status) => {
                self.relays.take().into_iter().for_each(launch::Relays::finish);
                let code = status.code().or(status.signal().map(|it| 128 + it));
                self.sender.event("exited", json!({"exitCode": code}));
                return self.sender.event("terminated", json!({}));
            }
            Reason::Breakpoint { .. } | Reason::BadCondition(..) => "breakpoint",
            Reason::Watchpoint(_) => "data breakpoint",
            Reason::Fault(text) | Reason::Finding(text) => {
                self.trouble = Some(text.clone());
                "exception"
            }
            Reason::Interrupt | Reason::InHostCode => "pause",
            Reason::HistoryStart => "entry",
            _ => "step",
        };
        let hit = reasons.iter().filter_map(|it| match it {
            Reason::Breakpoint { id, .. } | Reason::BadCondition(id, _) => Some(*id),
            Reason::Watchpoint(report) => Some(report.id),
            _ => None,
        });
        let debugger = &self.console.debugger;
        let thread =
            debugger.focus().ok().and_then(|it| debugger.thread_id(it)).unwrap_or(PROGRAM_THREAD);
        let mut body = json!({"reason": reason, "threadId": thread, "allThreadsStopped": true, "hitBreakpointIds": Vec::from_iter(hit)});
        if let Some(text) = &self.trouble {
            body["text"] = text.lines().next().into();
        }
        self.sender.event("stopped", body);
    }

    /// Accepts a request for a motion, which is made once that has been answered.
    fn begin(
        &mut self,
        arguments: &Value,
        by_line: Motion,
        by_instruction: Motion,
        direction: Direction,
    ) -> Result<Value> {
        let debugger = &mut self.console.debugger;
        anyhow::ensure!(debugger.is_running(), "the program is not running");
        let is_by_instruction = argument::<Option<String>>(arguments, "granularity")?
            .is_some_and(|it| it == "instruction");
        let motion = if is_by_instruction { by_instruction } else { by_line };
        let thread: Option<u32> = argument(arguments, "threadId")?;
        if let Some(id) = thread.filter(|&it| {
            it != PROGRAM_THREAD && (motion != Motion::Continue || direction == Direction::Backward)
        }) {
            let focus = debugger.thread(id)?;
            let innermost =
                focus.frames.iter().position(|it| it.is_users()).filter(|_| !is_by_instruction);
            debugger.select(focus);
            debugger.select_frame(innermost.unwrap_or(0))?;
        }
        self.pending = Some((motion, direction));
        self.is_held = false;
        Ok(json!({"allThreadsContinued": true}))
    }

    fn answer(&mut self, Request { command, arguments, .. }: &Request) -> Result<Value> {
        use Direction::{Backward, Forward};
        use Motion::*;
        match command.as_str() {
            "initialize" => self.initialize(arguments),
            "launch" => self.launch(arguments),
            "configurationDone" => {
                self.is_configured = true;
                Ok(self.start_if_ready())
            }
            "attach" => bail!("a program cannot be attached to: launch it"),
            "disconnect" | "terminate" => {
                self.pending = None;
                self.console.debugger.kill();
                Ok(json!({}))
            }
            "pause" => {
                if std::mem::take(&mut self.is_held) {
                    self.pending = None;
                    self.announce(&[Reason::Interrupt]);
                }
                Ok(json!({}))
            }
            "continue" => self.begin(arguments, Continue, Continue, Forward),
            "next" => self.begin(arguments, Next, NextInstruction, Forward),
            "stepIn" => self.begin(arguments, Step, StepInstruction, Forward),
            "stepOut" => self.begin(arguments, Finish, Finish, Forward),
            "stepBack" => self.begin(arguments, Next, StepInstruction, Backward),
            "reverseContinue" => self.begin(arguments, Continue, Continue, Backward),
            "setBreakpoints" => self.set_source_breakpoints(arguments),
            "setFunctionBreakpoints" => self.set_function_breakpoints(arguments),
            "setInstructionBreakpoints" => self.set_instruction_breakpoints(arguments),
            "setExceptionBreakpoints" => Ok(json!({})),
            "dataBreakpointInfo" => self.data_breakpoint_info(arguments),
            "setDataBreakpoints" => self.set_data_breakpoints(arguments),
            "threads" => self.threads(),
            "stackTrace" => self.stack_trace(arguments),
            "scopes" => self.scopes(arguments),
            "variables" => self.variables(arguments),
            "evaluate" => self.evaluate(arguments),
            "readMemory" => self.read_memory(arguments),
            "disassemble" => self.disassemble(arguments),
            "exceptionInfo" => {
                let text = self
                    .trouble
                    .as_ref()
                    .context("the program has not stopped at a fault or a finding")?;
                Ok(
                    json!({"exceptionId": text.lines().next(), "description": text, "breakMode": "always"}),
                )
            }
            _ => bail!("the request `{command}` is not implemented"),
        }
    }
}
