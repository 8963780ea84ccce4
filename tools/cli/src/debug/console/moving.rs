//! The commands that run the program, and what is said when it stops.

use std::io::Write;
use std::os::unix::process::ExitStatusExt;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_debug::{Direction, Focus, Format, Motion, Reason, Trigger, WatchReport, lanes_in};
use rocjitsu_report::printable;

use super::{Console, lane_list, optional};

fn describe_access(report: &WatchReport, focus: &Focus, direction: Direction) -> String {
    let WatchReport { id, expression, old, new, lanes } = report;
    let verb = match (new.is_some(), direction) {
        (true, Direction::Forward) => "was written",
        (true, Direction::Backward) => "is about to be written",
        (false, Direction::Forward) => "was read",
        (false, Direction::Backward) => "is about to be read",
    };
    let lanes =
        if *lanes == 0 { String::new() } else { format!(", {}", lane_list(lanes_in(*lanes))) };
    let values = match new {
        Some(new) => format!("Old value = {old}\nNew value = {new}"),
        None => format!("Value = {old}"),
    };
    format!(
        "Watchpoint {id}: {} {verb} by {}{lanes}\n{values}",
        printable(expression),
        focus.describe_wave()
    )
}

/// What a reason for a stop says, beside the place.
pub fn headline(reason: &Reason, focus: Option<&Focus>, direction: Direction) -> Option<String> {
    Some(match reason {
        Reason::Breakpoint { lanes: Some(lanes), .. } if lanes.count_ones() > 1 => {
            format!("The condition holds in {}.", lane_list(lanes_in(*lanes)))
        }
        Reason::Breakpoint { .. } | Reason::Arrived | Reason::Returned(_) => return None,
        Reason::Watchpoint(report) => describe_access(report, focus?, direction),
        Reason::BadCondition(id, cause) => {
            format!("The condition of breakpoint {id} has no value: {cause}")
        }
        Reason::Fault(text) | Reason::Finding(text) => text.clone(),
        Reason::Interrupt => "Interrupted.".into(),
        Reason::InHostCode => {
            "No kernel is running. The host goes on, and no kernel starts until `continue`.".into()
        }
        Reason::WaveEnded => "The wave has ended.".into(),
        Reason::DispatchEnded => {
            format!(
                "The dispatch of {} has ended. Its parameters, its memory and its past can be looked at.",
                printable(&focus?.kernel_name())
            )
        }
        Reason::HistoryStart => "No more reverse-execution history: this is the start.".into(),
        Reason::Present => {
            "No more reverse-execution history: this is where the program really is.".into()
        }
        Reason::Exited(status) => match status.code() {
            Some(0) => "The program has exited normally.".into(),
            Some(code) => format!("The program has exited with status {code}."),
            None => format!("The program has been ended by signal {}.", status.signal()?),
        },
    })
}

impl Console {
    pub(super) fn run(&mut self, arguments: &str, out: &mut dyn Write) -> Result<()> {
        if !arguments.is_empty() {
            let mut invocation = self.invocation.borrow_mut();
            ensure!(!invocation.is_launch(), "a kernel's arguments are those of --arg");
            let words = shlex::split(arguments).context("a quote is not closed")?;
            ensure!(
                !arguments.split_whitespace().any(|it| it.starts_with(['<', '>', '|'])),
                "there is no shell to redirect with: debug `sh -c` for that"
            );
            invocation.command.splice(1.., words.into_iter().map(Into::into));
        }
        out.flush()?;
        let reasons = self.debugger.run()?;
        self.report(reasons, &Motion::Continue, Direction::Forward, None, out)
    }

    pub(super) fn kill(&mut self, _: &str, _: &mut dyn Write) -> Result<()> {
        ensure!(self.debugger.is_running(), "the program is not running");
        self.debugger.kill();
        Ok(())
    }

    pub(super) fn advance(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        self.travel(&Motion::Advance(self.code_location(text)?), Direction::Forward, "", out)
    }

    /// Makes a motion so many times, or until something else stops it.
    pub(super) fn travel(
        &mut self,
        motion: &Motion,
        direction: Direction,
        count: &str,
        out: &mut dyn Write,
    ) -> Result<()> {
        let count: u64 = optional(count, "count")?.unwrap_or(1);
        for left in (0..count).rev() {
            let before = self.debugger.focus().ok().cloned();
            out.flush()?;
            let reasons = self.debugger.resume(motion, direction)?;
            let is_expected = |it: &Reason| match it {
                Reason::Breakpoint { .. } | Reason::Watchpoint(_) => *motion == Motion::Continue,
                other => matches!(other, Reason::Arrived | Reason::Returned(_)),
            };
            let goes_on = left != 0 && reasons.iter().all(is_expected);
            if !goes_on || *motion != Motion::Continue {
                self.report(reasons, motion, direction, before.as_ref(), out)?;
            }
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    fn report(
        &mut self,
        reasons: Vec<Reason>,
        motion: &Motion,
        direction: Direction,
        before: Option<&Focus>,
        out: &mut dyn Write,
    ) -> Result<()> {
        self.listed = None;
        self.stop = Some(reasons.clone());
        self.print_notes(out)?;
        let focus = self.debugger.focus().ok().cloned();
        let mut prefix = String::new();
        let mut failure = None;
        for reason in &reasons {
            match (reason, headline(reason, focus.as_ref(), direction)) {
                (Reason::BadCondition(..), text) => failure = text,
                (_, Some(text)) => writeln!(out, "{text}")?,
                (_, None) => {}
            }
            if let Reason::Breakpoint { id, is_temporary, .. } = reason {
                prefix += &format!(
                    "{} {id}, ",
                    if *is_temporary { "Temporary breakpoint" } else { "Breakpoint" }
                );
            }
        }
        if let Some(focus) = focus.filter(|it| it.wave.is_some()) {
            let is_step = matches!(reasons[0], Reason::Arrived);
            if !is_step {
                writeln!(out, "[{}]", self.describe_lane(&focus))?;
            }
            if !is_step
                || *motion == Motion::Finish
                || !before.is_some_and(|it| it.is_in_frame_of(&focus))
            {
                writeln!(
                    out,
                    "{prefix}{}",
                    self.describe_frame(&focus, focus.selected, !prefix.is_empty() || is_step)
                )?;
            }
            self.show_line(
                &focus,
                matches!(motion, Motion::StepInstruction | Motion::NextInstruction),
                out,
            )?;
        }
        for reason in &reasons {
            if let &Reason::Returned(number) = reason {
                let text = self
                    .debugger
                    .view()
                    .show_typed(&self.debugger.history()[number - 1], Format::Natural)?;
                writeln!(out, "Value returned is ${number} = {text}")?;
            }
        }
        let unmet = self.debugger.breakpoints().iter().find(|it| it.is_enabled && it.is_pending());
        match (failure, unmet.filter(|_| matches!(reasons[..], [Reason::Exited(_)]))) {
            (Some(failure), _) => bail!(failure),
            (_, Some(rocjitsu_debug::Breakpoint { id, trigger: Trigger::Code(location), .. })) => {
                bail!(
                    "no code that ran has {location}, where breakpoint {id} is. Was it compiled with -g?"
                )
            }
            _ => Ok(()),
        }
    }
}
