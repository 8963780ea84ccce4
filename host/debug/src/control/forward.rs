//! Running the program, or a replay, until something is worth a stop.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::run::remote::{
    DispatchState, Halt, HaltCause, QueueKey, Request, Trouble, WaveKey, WaveState,
};

use super::stepper::Stepper;
use super::{Debugger, Motion, Reason, WatchReport};
use crate::breakpoints::Trigger;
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

/// A reason to stop, and where to look.
#[derive(Clone)]
pub struct Hit {
    pub reason: Reason,
    /// For a watchpoint, that before the access.
    pub position: u64,
    pub focus: Option<Focus>,
}

/// An access to a watchpoint's bytes that is about to be made.
struct Access {
    id: u32,
    wave: WaveState,
    position: u64,
    lanes: u64,
    is_write: bool,
    old: String,
}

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

fn lanes_in(bits: u64) -> impl DoubleEndedIterator<Item = u32> {
    (0..u64::BITS).filter(move |lane| bits >> lane & 1 != 0)
}

/// On a wave as it now is, and on a lane if that is given.
fn focus_on(
    link: &Rc<Link>,
    dispatch: &DispatchState,
    key: WaveKey,
    shown_pc: Option<u64>,
    lane: Option<u32>,
) -> Focus {
    let wave = link.ask::<WaveState>(&Request::Wave(key)).ok();
    let focus = Focus::new(link.clone(), dispatch.clone(), wave, shown_pc);
    Focus { lane: lane.unwrap_or(focus.lane), ..focus }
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
    pub(super) fn go_forward(&mut self, motion: &Motion) -> Result<Vec<Reason>> {
        if *motion == Motion::Continue {
            return self.move_forward(Goal::None);
        }
        let mut focus = self.focus()?.clone();
        let is_live = self.present.is_none();
        let queue = focus.dispatch.queue;
        ensure!(
            !is_live || !self.has_faulted(&focus.dispatch),
            "the dispatch has faulted: `continue` ends it, and `reverse-step` goes back"
        );
        if *motion == Motion::Finish && focus.selected + 1 == focus.frames.len() {
            return self.move_forward(Goal::DispatchEnd(queue));
        } else if let Some(entered) =
            focus.hidden.iter().rposition(|it| it.is_users()).filter(|_| *motion == Motion::Step)
        {
            focus.frames.splice(..0, focus.hidden.drain(entered..));
            self.focus = Some(Focus { selected: 0, ..focus });
            return Ok(vec![Reason::Arrived]);
        }
        let mut stepper = Stepper::new(&focus, motion)?;
        if let Some(wave) = focus.wave.as_ref().filter(|it| it.executed == stepper.from) {
            let mut here = Focus {
                lane: focus.lane,
                ..Focus::new(focus.link.clone(), focus.dispatch.clone(), Some(wave.clone()), None)
            };
            if let Some(hidden) = stepper.ends_at(&here) {
                here.hide(hidden);
                self.focus = Some(here);
                return Ok(vec![Reason::Arrived]);
            }
        }
        if is_live {
            focus.link.ask::<()>(&Request::Prefer(stepper.wave))?;
        }
        let mut reasons = self.move_forward(Goal::Step(stepper.into()))?;
        if *motion == Motion::Finish && matches!(reasons[..], [Reason::Arrived]) {
            let value = focus.frame().and_then(|it| self.view().returned_by(it));
            reasons.extend(value.map(|it| Reason::Returned(self.remember(it))));
        }
        Ok(reasons)
    }

    fn move_forward(&mut self, mut goal: Goal) -> Result<Vec<Reason>> {
        if self.present.is_none() {
            self.verified = None;
        }
        let hits = self.run_until(&mut goal, true)?;
        self.arrive(hits)
    }

    /// Makes the first of some hits the place that the user is at.
    pub(super) fn arrive(&mut self, hits: Vec<Hit>) -> Result<Vec<Reason>> {
        self.focus = hits.iter().find_map(|it| it.focus.clone());
        if !self.focus.as_ref().is_some_and(|it| it.dispatch.is_replay) {
            let present = self.present.take();
            self.focus = self.focus.take().or(present);
        }
        for hit in &hits {
            match hit.reason {
                Reason::Breakpoint { id, is_temporary: true, .. } => self.delete(id),
                Reason::Exited(_) => self.kill(),
                _ => {}
            }
        }
        Ok(hits.into_iter().map(|it| it.reason).collect())
    }

    /// Lets the machine that has halted go on, and waits for the next halt. With `is_alone` that is its own.
    /// The error is why there is none.
    fn next_halt(
        &mut self,
        is_alone: bool,
        asked: &mut Option<Instant>,
    ) -> Result<Result<(Rc<Link>, Box<Halt>), Reason>> {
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
        let mut hits = self.conclude_accesses(run, link, halt)?;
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
            (HaltCause::Breakpoint, goal) => {
                hits.extend(self.hit_breakpoints(here(), !matches!(goal, Goal::Position(..))))
            }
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

    /// The lanes, among some, that meet a breakpoint's condition. The error is for the first that cannot tell.
    fn lanes_meeting(&self, index: usize, focus: &Focus, lanes: u64) -> Result<u64, (u32, Reason)> {
        let breakpoint = &self.breakpoints[index];
        let Some(condition) = &breakpoint.condition else { return Ok(lanes) };
        lanes_in(lanes).try_fold(0, |met, lane| {
            match focus.view(focus.selected, lane, &self.history).holds(condition) {
                Ok(holds) => Ok(met | u64::from(holds) << lane),
                Err(error) => {
                    Err((lane, Reason::BadCondition(breakpoint.id, format!("{error:#}"))))
                }
            }
        })
    }

    /// Counts a hit of a breakpoint, and tells whether that is one to stop for.
    fn count_hit(&mut self, index: usize) -> bool {
        let breakpoint = &mut self.breakpoints[index];
        breakpoint.hits += 1;
        let is_due = breakpoint.ignored == 0;
        breakpoint.ignored = breakpoint.ignored.saturating_sub(1);
        is_due
    }

    /// The breakpoints at a wave's instruction that it stops for.
    fn hit_breakpoints(&mut self, here: Focus, is_counted: bool) -> Vec<Hit> {
        let mut hits = Vec::new();
        let Some((wave, image)) =
            here.wave.as_ref().zip(here.frames.first().and_then(|it| it.image.as_ref()))
        else {
            return hits;
        };
        for index in 0..self.breakpoints.len() {
            let breakpoint = &self.breakpoints[index];
            let sites = breakpoint.sites(&image.symbols, image.range.start);
            let Some(site) = sites
                .iter()
                .find(|it| breakpoint.is_enabled && image.range.start + it.address == wave.pc)
            else {
                continue;
            };
            let mut focus = here.clone();
            focus.hide(site.hidden);
            let is_exact = matches!(&breakpoint.trigger, Trigger::Code(it) if it.is_exact());
            if !is_exact {
                focus.selected = 0;
            }
            let (id, is_temporary, has_condition) =
                (breakpoint.id, breakpoint.is_temporary, breakpoint.condition.is_some());
            let lanes = lanes_in(wave.exec)
                .filter(|&it| it < here.lanes())
                .fold(0, |bits, it| bits | 1 << it);
            let (lane, reason) = match self.lanes_meeting(index, &focus, lanes) {
                Err(failure) => failure,
                // A wave runs some code with no active lane, which is no run of its line.
                Ok(0) if has_condition || !is_exact => continue,
                Ok(_) if is_counted && !self.count_hit(index) => continue,
                Ok(met) => {
                    let is_kept = |it: &&Focus| {
                        it.wave.as_ref().is_some_and(|it| it.key == wave.key)
                            && it.dispatch.serial == here.dispatch.serial
                    };
                    let kept = self
                        .focus
                        .as_ref()
                        .filter(is_kept)
                        .map(|it| it.lane)
                        .filter(|it| met >> it & 1 != 0);
                    let lane = kept.or(lanes_in(met).next()).unwrap_or(0);
                    (
                        lane,
                        Reason::Breakpoint {
                            id,
                            is_temporary,
                            lanes: (met != lanes).then_some(met),
                        },
                    )
                }
            };
            hits.push(Hit {
                reason,
                position: here.dispatch.position,
                focus: Some(Focus { lane, ..focus }),
            });
        }
        hits
    }

    /// The hits of the accesses that have been made by a halt.
    fn conclude_accesses(
        &mut self,
        run: &mut Run,
        link: &Rc<Link>,
        halt: &Halt,
    ) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        let is_fault = matches!(halt.cause, HaltCause::Fault(_));
        run.accesses.retain(|_| !is_fault);
        for access in
            Vec::from_iter(run.accesses.extract_if(.., |it| it.position < halt.dispatch.position))
        {
            let Access { id, wave, position, lanes, is_write, old } = access;
            let Some(index) = self.breakpoints.iter().position(|it| it.id == id) else { continue };
            let focus = focus_on(link, &halt.dispatch, wave.key, Some(wave.pc), None);
            // A scalar instruction works for all active lanes.
            let candidates = if lanes == 0 { wave.exec | u64::from(wave.exec == 0) } else { lanes };
            let (lane, reason) = match self.lanes_meeting(index, &focus, candidates) {
                Err(failure) => failure,
                Ok(0) => continue,
                Ok(_) if !matches!(run.goal, Goal::Position(..)) && !self.count_hit(index) => {
                    continue;
                }
                Ok(met) => {
                    let Trigger::Data(expression, _, watched) = &self.breakpoints[index].trigger
                    else {
                        continue;
                    };
                    let new = is_write
                        .then(|| focus.view(0, 0, &[]).show(&watched.value, Format::Natural))
                        .transpose()?;
                    // Of several lanes that write one place, the last has its way.
                    let lane = if is_write && lanes != 0 {
                        lanes_in(met).next_back()
                    } else {
                        lanes_in(met).next()
                    };
                    (
                        lane.unwrap_or(0),
                        Reason::Watchpoint(WatchReport {
                            id,
                            expression: expression.clone(),
                            old,
                            new,
                            lanes,
                        }),
                    )
                }
            };
            hits.push(Hit { reason, position, focus: Some(Focus { lane, ..focus }) });
        }
        Ok(hits)
    }
}
