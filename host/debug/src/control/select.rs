//! Listing dispatches and waves, and choosing among them.

use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::run::remote::{DispatchState, Request, WaveKey, WaveState};

use super::Debugger;
use super::run::Goal;
use crate::focus::Focus;

/// A live wave, with a number that is its own for as long as the program runs.
pub struct Thread {
    /// From 1.
    pub id: u32,
    /// The wave, as it would be selected.
    pub focus: Focus,
}

impl Debugger {
    /// The number of a focus's wave.
    pub fn thread_id(&self, focus: &Focus) -> Option<u32> {
        let mut threads = self.threads.borrow_mut();
        let next = threads.len() as u32 + 1;
        Some(
            *threads
                .entry((Rc::as_ptr(&focus.link), focus.dispatch.serial, focus.wave.as_ref()?.key))
                .or_insert(next),
        )
    }

    /// The running dispatches of the machine that has stopped. In the past there is only one.
    pub fn dispatches(&self) -> Result<Vec<Focus>> {
        let link = &self.focus()?.link;
        let all = link.ask::<Vec<DispatchState>>(&Request::Dispatches)?.into_iter();
        let shown = all.filter(|it| it.is_replay || self.present.is_none());
        Ok(shown.map(|it| Focus::new(link.clone(), it, None, None)).collect())
    }

    fn waves_of(&self, Focus { link, dispatch, .. }: &Focus) -> Result<Vec<Focus>> {
        let focus = self.focus()?;
        let is_focused = |it: &WaveState| focus.wave.as_ref().is_some_and(|own| own.key == it.key);
        let waves = link.ask::<Vec<WaveState>>(&Request::Waves(dispatch.queue))?.into_iter();
        let describe = |wave| match is_focused(&wave) {
            true => focus.clone(),
            false => Focus::new(link.clone(), dispatch.clone(), Some(wave), None),
        };
        Ok(waves.map(describe).collect())
    }

    /// Their waves that have started and not ended.
    pub fn threads(&self) -> Result<Vec<Thread>> {
        let waves =
            self.dispatches()?.iter().map(|it| self.waves_of(it)).collect::<Result<Vec<_>>>()?;
        Ok(waves
            .into_iter()
            .flatten()
            .filter_map(|focus| Some(Thread { id: self.thread_id(&focus)?, focus }))
            .collect())
    }

    /// The wave with a number.
    pub fn thread(&self, id: u32) -> Result<Focus> {
        let focus = self.focus()?;
        if self.thread_id(focus) == Some(id) {
            return Ok(focus.clone());
        }
        let found = self.threads()?.into_iter().find(|it| it.id == id);
        found.map(|it| it.focus).with_context(|| format!("no live wave has the id {id}"))
    }

    /// Selects a wave, lane and frame of the machine that has stopped.
    pub fn select(&mut self, focus: Focus) {
        self.focus = Some(focus);
    }

    /// Selects a wave of the selected workgroup.
    pub fn select_wave(&mut self, number: u32) -> Result<()> {
        let focus = self.focus()?;
        let own = focus.wave.as_ref().context("no wave is left")?;
        let count = own.workgroup_size.iter().product::<u32>().div_ceil(focus.dispatch.lanes);
        ensure!(number < count, "the workgroup's waves are 0 to {}", count - 1);
        let key = WaveKey { wave: number, ..own.key };
        let found = self
            .waves_of(focus)?
            .into_iter()
            .find(|it| it.wave.as_ref().is_some_and(|it| it.key == key));
        self.focus = Some(found.with_context(|| format!("wave {number} has ended"))?);
        Ok(())
    }

    /// Selects the first live wave of a workgroup of the selected dispatch, and starts that if need be.
    pub fn select_workgroup(&mut self, id @ [x, y, z]: [u32; 3]) -> Result<()> {
        let focus = self.focus()?.clone();
        let [width, height, depth] = focus.dispatch.grid;
        ensure!(
            x < width && y < height && z < depth,
            "the grid has ({width}, {height}, {depth}) workgroups"
        );
        if let Some(found) = self
            .waves_of(&focus)?
            .into_iter()
            .find(|it| it.wave.as_ref().is_some_and(|it| it.workgroup == id))
        {
            self.focus = Some(found);
            return Ok(());
        }
        let queue = focus.dispatch.queue;
        let workgroup =
            (u64::from(z) * u64::from(height) + u64::from(y)) * u64::from(width) + u64::from(x);
        let is_free = !self.has_faulted(&focus.dispatch) && self.present.is_none();
        if !is_free
            || focus
                .link
                .try_ask::<()>(&Request::Prefer(WaveKey { queue, workgroup, wave: 0 }))?
                .is_err()
        {
            bail!("workgroup ({x}, {y}, {z}) has ended, or has not started and cannot now");
        }
        // To give it the turn takes one tick, and runs no instruction.
        self.verified = None;
        let arrival =
            self.run_until(&mut Goal::Position(queue, focus.dispatch.position + 1), false)?;
        self.arrive(arrival).map(drop)
    }

    /// Selects a lane of the selected wave.
    pub fn select_lane(&mut self, lane: u32) -> Result<()> {
        let lanes = self.focus()?.lanes();
        ensure!(lanes != 0, "no wave is left");
        ensure!(lane < lanes, "the wave's lanes are 0 to {}", lanes - 1);
        self.focus.iter_mut().for_each(|it| it.lane = lane);
        Ok(())
    }

    /// Selects a frame of the selected wave, where 0 is the innermost.
    pub fn select_frame(&mut self, frame: usize) -> Result<()> {
        let frames = self.focus()?.frames.len();
        ensure!(frames != 0, "no wave is left");
        ensure!(frame < frames, "the wave's frames are 0 to {}", frames - 1);
        self.focus.iter_mut().for_each(|it| it.selected = frame);
        Ok(())
    }
}
