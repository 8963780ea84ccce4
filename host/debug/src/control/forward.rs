//! Going forward, in the present or in a replay.

use anyhow::{Result, ensure};
use rocjitsu_report::run::remote::Request;

use super::hits::Hit;
use super::run::Goal;
use super::stepper::Stepper;
use super::{Debugger, Motion, Reason};
use crate::focus::Focus;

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
}
