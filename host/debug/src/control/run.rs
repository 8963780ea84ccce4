//! Running the program, or a replay, until something is worth a stop.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rocjitsu_report::run::remote::{
    DispatchState, Halt, HaltCause, QueueKey, Request, Trouble, WaveState,
};

use super::hits::{Access, Hit, focus_on};
use super::stepper::Stepper;
use super::{Debugger, Reason};
use crate::focus::Focus;
use crate::link::Link;
use crate::program::News;
use crate::values::Format;

/// How long a program has to come to a kernel's instruction once the user has asked for a stop.
const PATIENCE: Duration = Duration::from_secs(1);

pub const DIVERGED: &str = "the dispatch cannot be replayed: the host, another queue or another GPU has written memory that it reads";

/// What ends a run, beside breakpoints, faults and findings.
pub enum Goal {
    None,
    Step(Box<Stepper>),
    DispatchEnd(QueueKey),
    /// Breakpoints on the way are not counted.
    Position(QueueKey, u64),
}

type Halted = (Rc<Link>, Box<Halt>);

/// What a run keeps from one halt to the next.
struct Run<'g> {
    goal: &'g mut Goal,
    is_armed: bool,
    accesses: Vec<Access>,
    /// For each breakpoint, the waves that have passed it during another's step.
    passed: BTreeMap<u32, u64>,
    /// When the machines were asked to stop.
    asked: Option<Instant>,
}

/// On the wave of a fault or a finding, if that is alive.
fn focus_on_trouble(link: &Rc<Link>, halt: &Halt, trouble: &Trouble) -> Option<Focus> {
    let (pc, workgroup, wave) = trouble.site?;
    let waves: Vec<WaveState> = link.ask(&Request::Waves(halt.dispatch.queue)).ok()?;
    let own = waves.iter().find(|it| (it.workgroup, it.key.wave) == (workgroup, wave))?;
    // A prologue saves registers for the lanes that have not made the call, too.
    let callers = own.calls.last().map_or(u64::MAX, |it| it.exec);
    let lane = trouble.lane.map(|lane| {
        if callers >> lane & 1 != 0 { lane } else { callers.trailing_zeros() % u64::BITS }
    });
    Some(focus_on(link, &halt.dispatch, own.key, Some(pc), lane))
}

impl Debugger {
    /// Lets the machine that has halted go on, and waits for the next halt. With `is_alone` that is its own.
    /// The error is why there is none.
    fn next_halt(
        &mut self,
        is_alone: bool,
        asked: &mut Option<Instant>,
    ) -> Result<Result<Halted, Reason>> {
        let program = self.program.as_mut().context("the program is not running")?;
        let own = self.halted.take().inspect(|it| it.tell(&Request::Resume));
        let only = own.filter(|_| is_alone);
        loop {
            match program.wait(only.as_ref())? {
                News::Halt(link, halt) => {
                    self.halted = Some(link.clone());
                    return Ok(Ok((link, halt)));
                }
                News::Exit(status) => return Ok(Err(Reason::Exited(status))),
                News::Silence if !self.interrupt.load(SeqCst) => {}
                News::Silence => {
                    program.links.iter().for_each(|it| it.tell(&Request::Interrupt));
                    if asked.get_or_insert_with(Instant::now).elapsed() > PATIENCE && only.is_none()
                    {
                        return Ok(Err(Reason::InHostCode));
                    }
                }
            }
        }
    }

    /// Runs until there are hits. Unless it `is_armed`, there are no breakpoints or watchpoints.
    pub(super) fn run_until(&mut self, goal: &mut Goal, is_armed: bool) -> Result<Vec<Hit>> {
        let started = self.halted.clone();
        if let Some(link) = &started {
            self.arm(link, &link.ask::<Vec<DispatchState>>(&Request::Dispatches)?, is_armed)?;
            link.set_steps(if let Goal::Step(stepper) = goal {
                Some(stepper.first_steps())
            } else {
                None
            })?;
            if let &mut Goal::Position(queue, position) = goal {
                link.ask::<()>(&Request::StopAt(queue, Some(position)))?;
            }
        }
        let mut run =
            Run { goal, is_armed, accesses: Vec::new(), passed: BTreeMap::new(), asked: None };
        let hits = loop {
            let is_alone = self.present.is_some()
                || !run.accesses.is_empty()
                || matches!(run.goal, Goal::Position(..));
            let (link, halt) = match self.next_halt(is_alone, &mut run.asked)? {
                Ok(halted) => halted,
                Err(reason) => break vec![Hit { reason, position: 0, focus: None }],
            };
            // Each machine has its own names for queues and waves.
            let is_goals = started.as_ref().is_some_and(|it| Rc::ptr_eq(it, &link));
            let hits = self.judge(&mut run, &link, &halt, is_goals)?;
            if !hits.is_empty() {
                break hits;
            }
        };
        for (id, waves) in run.passed {
            let waves = if waves == 1 {
                "Another wave has".into()
            } else {
                format!("{waves} other waves have")
            };
            self.notes.push(format!("{waves} passed breakpoint {id} during the step."));
        }
        Ok(hits)
    }

    /// What a halt is worth a stop for.
    fn judge(
        &mut self,
        run: &mut Run,
        link: &Rc<Link>,
        halt: &Halt,
        is_goals: bool,
    ) -> Result<Vec<Hit>> {
        let Halt { cause, dispatch, wave, findings } = halt;
        let here = || Focus::new(link.clone(), dispatch.clone(), wave.clone(), None);
        let hit = |reason, focus| Hit { reason, position: dispatch.position, focus };
        let is_counted = !matches!(run.goal, Goal::Position(..));
        let mut hits = self.conclude_accesses(&mut run.accesses, link, halt, is_counted)?;
        for finding in findings {
            let focus = focus_on_trouble(link, halt, finding).unwrap_or_else(here);
            hits.push(hit(Reason::Finding(finding.text.clone()), Some(focus)));
        }
        let is_stepped =
            |it: &Stepper| is_goals && wave.as_ref().is_some_and(|wave| wave.key == it.wave);
        match (cause, &mut *run.goal) {
            (HaltCause::DispatchStarted | HaltCause::Interrupt, _) => {
                let is_ended = |it: &crate::Breakpoint| {
                    it.watched(link).is_some_and(|it| it.has_ended_before(dispatch))
                };
                self.delete_watchpoints("its dispatch has ended", is_ended);
                self.arm(link, std::slice::from_ref(dispatch), run.is_armed)?;
                if wave.is_none() && self.interrupt.load(SeqCst) {
                    link.ask::<()>(&Request::StopAt(dispatch.queue, Some(0)))?;
                }
            }
            (HaltCause::DispatchEnded, Goal::DispatchEnd(queue))
                if is_goals && *queue == dispatch.queue =>
            {
                hits.push(hit(Reason::DispatchEnded, Some(here())));
            }
            (HaltCause::DispatchEnded, Goal::Step(stepper))
                if is_goals && stepper.wave.queue == dispatch.queue =>
            {
                hits.push(hit(Reason::DispatchEnded, Some(here())));
            }
            (HaltCause::Breakpoint, Goal::Step(stepper)) if !is_stepped(stepper) => {
                for hit in self.hit_breakpoints(here(), false) {
                    if let Reason::Breakpoint { id, .. } = hit.reason {
                        *run.passed.entry(id).or_default() += 1;
                    }
                }
            }
            // The user has seen the wave there.
            (HaltCause::Breakpoint, Goal::Step(stepper))
                if wave.as_ref().is_some_and(|it| it.executed < stepper.from) => {}
            (HaltCause::Breakpoint, _) => hits.extend(self.hit_breakpoints(here(), is_counted)),
            (&HaltCause::Watchpoint { id, lanes, is_write }, _) => {
                let watched =
                    self.breakpoints.iter().find(|it| it.id == id).and_then(|it| it.watched(link));
                match watched.zip(wave.clone()) {
                    Some((watched, wave)) if watched.is_in_scope(&wave) => {
                        let old = here().view(0, 0, &[]).show(&watched.value, Format::Natural)?;
                        run.accesses.push(Access {
                            id,
                            wave,
                            position: dispatch.position,
                            lanes,
                            is_write,
                            old,
                        });
                        link.ask::<()>(&Request::StopAt(
                            dispatch.queue,
                            Some(dispatch.position + 1),
                        ))?;
                    }
                    _ if dispatch.is_replay => {}
                    _ => {
                        self.delete_watchpoints("its function has returned", |it| it.id == id);
                        self.arm(link, std::slice::from_ref(dispatch), run.is_armed)?;
                    }
                }
            }
            (HaltCause::Step, Goal::Step(stepper)) if is_stepped(stepper) => {
                let mut focus = Focus { lane: stepper.lane, ..here() };
                match stepper.ends_at(&focus) {
                    Some(hidden) => {
                        focus.hide(hidden);
                        hits.push(hit(Reason::Arrived, Some(Focus { selected: 0, ..focus })));
                    }
                    None => link.set_steps(Some(stepper.steps(&focus)))?,
                }
            }
            (HaltCause::Step, _) => link.set_steps(None)?,
            (HaltCause::WaveEnded, Goal::Step(_)) if is_goals => {
                hits.push(hit(Reason::WaveEnded, Some(here())))
            }
            (HaltCause::Position, &mut Goal::Position(queue, position))
                if queue == dispatch.queue =>
            {
                match dispatch.position >= position {
                    true => hits.push(hit(Reason::Arrived, Some(here()))),
                    false => link.ask::<()>(&Request::StopAt(queue, Some(position)))?,
                }
            }
            (HaltCause::Fault(fault), _) => {
                self.faulted = Some((dispatch.queue, dispatch.serial));
                // A checker's word on the same access says less.
                hits.retain(|it| !matches!(it.reason, Reason::Finding(_)));
                let focus = focus_on_trouble(link, halt, fault).unwrap_or_else(here);
                hits.insert(0, hit(Reason::Fault(fault.text.clone()), Some(focus)));
            }
            (HaltCause::Present, _) => hits.push(hit(Reason::Present, None)),
            (HaltCause::Diverged, _) => {
                self.focus = self.present.take();
                bail!(DIVERGED);
            }
            _ => {}
        }
        let is_stoppable =
            (wave.is_some() || matches!(cause, HaltCause::Interrupt)) && run.accesses.is_empty();
        if hits.is_empty() && is_stoppable && self.interrupt.load(SeqCst) {
            let first = || {
                link.ask::<Vec<WaveState>>(&Request::Waves(dispatch.queue)).ok()?.into_iter().next()
            };
            let focus =
                Focus::new(link.clone(), dispatch.clone(), wave.clone().or_else(first), None);
            hits.push(hit(Reason::Interrupt, Some(focus)));
        }
        Ok(hits)
    }
}
