//! The requests that begin a session.

use std::collections::BTreeMap;
use std::io::{PipeWriter, pipe};
use std::process::{Command, Stdio};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rocjitsu_debug::{Direction, Motion};
use serde_json::{Value, json};

use super::wire::Sender;
use super::{Session, argument};
use crate::debug::invocation::Invocation;

/// How long the end of the program's output is waited for. A process that it has left may keep the pipes open.
const PATIENCE: Duration = Duration::from_secs(1);

/// The pipes for the program's output, and the threads that pass it on.
pub struct Relays {
    writers: Rc<[PipeWriter; 2]>,
    /// Is disconnected once both threads have ended.
    ends: Receiver<()>,
}

impl Relays {
    fn start(sender: &Sender) -> Result<Self> {
        let (end, ends) = channel();
        let relay = |category: &'static str| {
            let (reader, writer) = pipe()?;
            let (sender, end) = (sender.clone(), end.clone());
            thread::spawn(move || (sender.relay(category, reader), drop(end)));
            anyhow::Ok(writer)
        };
        Ok(Self { writers: [relay("stdout")?, relay("stderr")?].into(), ends })
    }

    /// Waits until all that the program has written has been passed on.
    pub fn finish(self) {
        drop(self.writers);
        _ = self.ends.recv_timeout(PATIENCE);
    }
}

impl Session {
    pub(super) fn initialize(&mut self, arguments: &Value) -> Result<Value> {
        let first =
            |name| argument::<Option<bool>>(arguments, name).map(|it| it.unwrap_or(true).into());
        self.first_line = first("linesStartAt1")?;
        self.first_column = first("columnsStartAt1")?;
        let format: Option<String> = argument(arguments, "pathFormat")?;
        ensure!(
            format.is_none_or(|it| it == "path"),
            "only the `pathFormat` \"path\" is implemented"
        );
        Ok(json!({
            "supportsConfigurationDoneRequest": true,
            "supportsFunctionBreakpoints": true,
            "supportsConditionalBreakpoints": true,
            "supportsDataBreakpoints": true,
            "supportsInstructionBreakpoints": true,
            "supportsStepBack": true,
            "supportsSteppingGranularity": true,
            "supportsEvaluateForHovers": true,
            "supportsValueFormattingOptions": true,
            "supportsExceptionInfoRequest": true,
            "supportsReadMemoryRequest": true,
            "supportsDisassembleRequest": true,
            "supportsTerminateRequest": true,
        }))
    }

    pub(super) fn launch(&mut self, arguments: &Value) -> Result<Value> {
        ensure!(self.relays.is_none() && !self.has_started, "a program has been launched already");
        let text = |name| argument::<Option<String>>(arguments, name);
        let list =
            |name| argument::<Option<Vec<String>>>(arguments, name).map(Option::unwrap_or_default);
        if let Some(directory) = text("cwd")? {
            std::env::set_current_dir(&directory).with_context(|| directory.clone())?;
        }
        let variables: Option<BTreeMap<String, String>> = argument(arguments, "env")?;
        let mut words = list("options")?;
        words.extend(text("gpu")?.map(|it| format!("--gpu={it}")));
        words.push("--".into());
        words.extend(text("program")?.into_iter().chain(text("kernel")?).chain(list("args")?));
        let invocation = Invocation::parse(words)?.or(self.defaults.clone());
        let relays = Relays::start(&self.sender)?;
        let writers = Rc::downgrade(&relays.writers);
        self.console.load(invocation, move |command: &mut Command| {
            let [output, errors] =
                &*writers.upgrade().context("the program has ended: start a new session")?;
            command.stdin(Stdio::null()).stdout(output.try_clone()?).stderr(errors.try_clone()?);
            command.envs(variables.iter().flatten());
            Ok(())
        })?;
        self.relays = Some(relays);
        self.update_breakpoints();
        Ok(self.start_if_ready())
    }

    /// Has the program start once it is known and has its breakpoints. Gives an empty body.
    pub(super) fn start_if_ready(&mut self) -> Value {
        if self.is_configured && self.relays.is_some() && !self.has_started {
            self.pending = Some((Motion::Continue, Direction::Forward));
        }
        json!({})
    }
}
