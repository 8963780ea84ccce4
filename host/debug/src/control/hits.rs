//! Which breakpoints and watchpoints a wave has met, and in which lane.

use std::rc::Rc;

use anyhow::Result;
use rocjitsu_report::run::remote::{DispatchState, Halt, HaltCause, Request, WaveKey, WaveState};

use super::{Debugger, Reason, WatchReport};
use crate::breakpoints::Trigger;
use crate::focus::{Focus, lanes_in};
use crate::link::Link;
use crate::values::Format;

/// A reason to stop, and where to look.
#[derive(Clone)]
pub struct Hit {
    pub reason: Reason,
    /// For a watchpoint, that before the access.
    pub position: u64,
    pub focus: Option<Focus>,
}

/// An access to a watchpoint's bytes that is about to be made.
pub struct Access {
    pub id: u32,
    pub wave: WaveState,
    pub position: u64,
    pub lanes: u64,
    pub is_write: bool,
    pub old: String,
}

/// On a wave as it now is, and on a lane if that is given.
pub fn focus_on(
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

impl Debugger {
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
    pub(super) fn hit_breakpoints(&mut self, here: Focus, is_counted: bool) -> Vec<Hit> {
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
            let lanes = wave.exec & !u64::MAX.unbounded_shl(here.lanes());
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
    pub(super) fn conclude_accesses(
        &mut self,
        accesses: &mut Vec<Access>,
        link: &Rc<Link>,
        halt: &Halt,
        is_counted: bool,
    ) -> Result<Vec<Hit>> {
        let mut hits = Vec::new();
        let is_fault = matches!(halt.cause, HaltCause::Fault(_));
        accesses.retain(|_| !is_fault);
        for access in
            Vec::from_iter(accesses.extract_if(.., |it| it.position < halt.dispatch.position))
        {
            let Access { id, wave, position, lanes, is_write, old } = access;
            let Some(index) = self.breakpoints.iter().position(|it| it.id == id) else { continue };
            let focus = focus_on(link, &halt.dispatch, wave.key, Some(wave.pc), None);
            // A scalar instruction works for all active lanes.
            let candidates = if lanes == 0 { wave.exec | u64::from(wave.exec == 0) } else { lanes };
            let (lane, reason) = match self.lanes_meeting(index, &focus, candidates) {
                Err(failure) => failure,
                Ok(0) => continue,
                Ok(_) if is_counted && !self.count_hit(index) => {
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
