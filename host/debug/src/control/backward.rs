//! Going backward, by replaying the dispatch from its start.
//!
//! One replay finds the last place to stop at, and a second goes there. The search begins a little way
//! back and widens, so that most of a replay runs compiled and meets no breakpoint.

use std::rc::Rc;
use std::sync::atomic::Ordering::SeqCst;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::run::remote::{HaltCause, History, Request};

use super::hits::Hit;
use super::run::{DIVERGED, Goal};
use super::stepper::{Stepper, Trail};
use super::{Debugger, Motion, Reason};
use crate::breakpoints::Trigger;
use crate::focus::Focus;
use crate::link::Link;
use crate::program::News;

/// How far back a search first goes: in the dispatch's instructions, and for a step in its wave's.
const FIRST_REACH: u64 = 1 << 16;
const FIRST_STEP_REACH: u64 = 1 << 9;
const WIDENING: u64 = 16;

/// A place in the past, and how it is to be shown.
struct Destination {
    position: u64,
    reasons: Vec<Reason>,
    lane: Option<u32>,
    hidden: usize,
}

impl Destination {
    fn of(hits: Vec<Hit>) -> Option<Self> {
        let Hit { position, focus, reason } = hits.first()?;
        let is_watch = matches!(reason, Reason::Watchpoint(_));
        Some(Self {
            position: *position,
            lane: focus.as_ref().map(|it| it.lane),
            hidden: focus.as_ref().filter(|_| !is_watch).map_or(0, |it| it.hidden.len()),
            reasons: hits.into_iter().map(|it| it.reason).collect(),
        })
    }
}

fn interrupted() -> anyhow::Error {
    anyhow::anyhow!("interrupted; the program is where it was")
}

impl Debugger {
    pub(super) fn go_backward(&mut self, motion: &Motion) -> Result<Vec<Reason>> {
        let origin = self.focus()?.clone();
        match origin.dispatch.history {
            History::Kept => {}
            History::TooLarge => {
                bail!("the dispatch has written more than is kept of one: raise --history")
            }
            History::NotRecorded => bail!(
                "the dispatch is not recorded: it is one of HIP's own copies, or --history is 0"
            ),
        }
        ensure!(origin.dispatch.position != 0, "the dispatch is at its start");
        let stepper = match motion {
            Motion::Continue => None,
            Motion::Advance(_) => bail!("a location cannot be advanced to backward"),
            Motion::Finish => {
                ensure!(
                    origin.selected + 1 < origin.frames.len(),
                    "the kernel has no caller to go back to"
                );
                Some(Stepper::new(&origin, motion)?.in_caller())
            }
            _ => Some(Stepper::new(&origin, motion)?),
        };
        ensure!(
            stepper.is_none() || origin.wave.as_ref().is_some_and(|it| it.executed != 0),
            "the wave is at its start"
        );
        let was_live = self.present.is_none();
        self.present.get_or_insert_with(|| origin.clone());
        let destination = self.verify(&origin).and_then(|()| match stepper {
            Some(stepper) => self.find_step(&origin, stepper),
            None => self.find_hit(&origin),
        });
        destination.and_then(|it| self.go_to(&origin, it)).inspect_err(|_| {
            self.interrupt.store(false, SeqCst);
            if was_live
                || self.present.is_none()
                || self.replay_to(&origin, origin.dispatch.position).is_err()
            {
                _ = origin.link.ask::<()>(&Request::EndReplay);
                self.focus = self.present.take().or(self.focus.take());
            }
        })
    }

    /// Makes sure that a replay comes to the present's state.
    fn verify(&mut self, origin: &Focus) -> Result<()> {
        if self.verified != Some(origin.dispatch.queue) {
            self.replay_to(origin, u64::MAX)?;
            self.verified = Some(origin.dispatch.queue);
        }
        Ok(())
    }

    /// Replays up to a position, without breakpoints. Gives the focus there, unless that is the present.
    fn replay_to(&mut self, origin: &Focus, position: u64) -> Result<Option<Focus>> {
        origin.link.ask::<()>(&Request::BeginReplay(origin.dispatch.queue))?;
        match self.run_until(&mut Goal::Position(origin.dispatch.queue, position), false)?.pop() {
            Some(Hit { reason: Reason::Arrived | Reason::Present, focus, .. }) => Ok(focus),
            _ => Err(interrupted()),
        }
    }

    fn go_to(
        &mut self,
        origin: &Focus,
        Destination { position, reasons, lane, hidden }: Destination,
    ) -> Result<Vec<Reason>> {
        let mut focus = self.replay_to(origin, position)?.context(DIVERGED)?;
        focus.hide(hidden);
        focus.lane = lane.unwrap_or(focus.lane);
        if matches!(reasons[0], Reason::Arrived | Reason::Breakpoint { .. }) {
            focus.selected = 0;
        }
        self.arrive(
            reasons
                .into_iter()
                .map(|reason| Hit { reason, position, focus: Some(focus.clone()) })
                .collect(),
        )
    }

    /// The last breakpoint or access before the origin, or else the dispatch's start.
    fn find_hit(&mut self, origin: &Focus) -> Result<Destination> {
        let queue = origin.dispatch.queue;
        let is_relevant = |it: &crate::Breakpoint| {
            matches!(it.trigger, Trigger::Code(_)) || it.watched(&origin.link).is_some()
        };
        let mut end = if self.breakpoints.iter().any(|it| it.is_enabled && is_relevant(it)) {
            origin.dispatch.position
        } else {
            0
        };
        let mut reach = FIRST_REACH;
        while end != 0 {
            let start = end.saturating_sub(reach);
            match start {
                0 => origin.link.ask::<()>(&Request::BeginReplay(queue))?,
                _ => drop(self.replay_to(origin, start)?),
            }
            let mut last: Vec<Hit> = Vec::new();
            let mut is_over = false;
            while !is_over {
                for hit in self.run_until(&mut Goal::Position(queue, end), true)? {
                    match hit.reason {
                        Reason::Arrived | Reason::Present => is_over = true,
                        Reason::Breakpoint { .. }
                        | Reason::Watchpoint(_)
                        | Reason::BadCondition(..) => {
                            if hit.position < origin.dispatch.position {
                                last.retain(|it| it.position == hit.position);
                                last.push(hit);
                            }
                        }
                        _ => return Err(interrupted()),
                    }
                }
                ensure!(!self.interrupt.load(SeqCst), interrupted());
            }
            if let Some(destination) = Destination::of(last) {
                return Ok(destination);
            }
            end = start;
            reach = reach.saturating_mul(WIDENING);
        }
        Ok(Destination { position: 0, reasons: vec![Reason::HistoryStart], lane: None, hidden: 0 })
    }

    /// Resumes a replay, and gives the stepped wave at its next stop, unless the replay is at its end.
    fn next_step(&mut self, link: &Rc<Link>) -> Result<Option<Focus>> {
        let program = self.program.as_mut().context("the program is not running")?;
        link.tell(&Request::Resume);
        loop {
            match program.wait(Some(link))? {
                News::Halt(..) if self.interrupt.load(SeqCst) => return Err(interrupted()),
                News::Halt(_, halt) => match halt.cause {
                    HaltCause::Step => {
                        return Ok(Some(Focus::new(link.clone(), halt.dispatch, halt.wave, None)));
                    }
                    HaltCause::Diverged => bail!(DIVERGED),
                    HaltCause::Interrupt => link.tell(&Request::Resume),
                    _ => return Ok(None),
                },
                News::Silence if self.interrupt.load(SeqCst) => link.tell(&Request::Interrupt),
                News::Silence => {}
                News::Exit(_) => bail!("the program has ended"),
            }
        }
    }

    /// Where a step backward ends, or else the wave's start.
    fn find_step(&mut self, origin: &Focus, mut stepper: Stepper) -> Result<Destination> {
        let Focus { link, dispatch, .. } = origin;
        let executed = origin.wave.as_ref().map_or(0, |it| it.executed);
        let mut reach = if stepper.is_by_line() { FIRST_STEP_REACH } else { 1 };
        loop {
            stepper.from = executed.saturating_sub(reach);
            link.ask::<()>(&Request::BeginReplay(dispatch.queue))?;
            self.arm(link, std::slice::from_ref(dispatch), false)?;
            link.ask::<()>(&Request::StopAt(dispatch.queue, Some(dispatch.position)))?;
            link.set_steps(Some(stepper.first_steps()))?;
            let mut last: Option<Trail> = None;
            let mut first = None;
            let mut found = None;
            while let Some(focus) = self
                .next_step(link)?
                .filter(|it| it.wave.as_ref().is_some_and(|it| it.executed < executed))
            {
                let position = focus.dispatch.position;
                first.get_or_insert(position);
                if !stepper.is_by_line() {
                    found = Some((position, 0));
                } else if let Some(place) = stepper.place(&focus) {
                    // The first line that is seen may have started earlier.
                    if last.as_ref().map_or(stepper.from == 0, |it| !it.starts_with(&place)) {
                        found = Some((position, focus.frames.len() - place.len()));
                    }
                    last = Some(place);
                }
                link.set_steps(Some(stepper.steps(&focus)))?;
            }
            let lane = Some(origin.lane);
            if let Some((position, hidden)) = found {
                return Ok(Destination { position, reasons: vec![Reason::Arrived], lane, hidden });
            } else if stepper.from == 0 {
                return Ok(Destination {
                    position: first.context(DIVERGED)?,
                    reasons: vec![Reason::HistoryStart],
                    lane,
                    hidden: 0,
                });
            }
            reach = reach.saturating_mul(WIDENING);
        }
    }
}
