//! The commands that list and select dispatches, waves, lanes and frames.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use rocjitsu_debug::{Focus, Named, Thread};
use rocjitsu_report::printable;

use super::{Console, lane_list, number, optional, place, table};

fn triple([x, y, z]: [u32; 3]) -> String {
    format!("({x}, {y}, {z})")
}

fn mark(is_selected: bool) -> String {
    if is_selected { "*" } else { "" }.into()
}

impl Console {
    pub(super) fn describe_lane(&self, focus: &Focus) -> String {
        let state = if focus.is_active(focus.selected, focus.lane) { "" } else { " (inactive)" };
        let item = triple(focus.work_item(focus.lane).unwrap_or_default());
        let past = if focus.dispatch.is_replay { ", in the past" } else { "" };
        format!("{}, lane {}{state}, threadIdx {item}{past}", focus.describe_wave(), focus.lane)
    }

    /// A frame's function, arguments and line. Unless it `is_at_line`, it has its address too.
    pub(super) fn describe_frame(&self, focus: &Focus, index: usize, is_at_line: bool) -> String {
        let frame = &focus.frames[index];
        let view = focus.view(index, focus.lane, &[]);
        let show = |Named { name, value, is_from_entry }| {
            let text = value.and_then(|it| view.show_briefly(&it)).unwrap_or("<error>".into());
            format!("{}{}={text}", printable(&name), if is_from_entry { "@entry" } else { "" })
        };
        let arguments =
            Vec::from_iter(view.arguments().unwrap_or_default().into_iter().map(show)).join(", ");
        let has_own_address = index == 0 || !focus.frames[index - 1].is_inlined;
        let has_address = frame.line.is_none() || has_own_address && !is_at_line;
        let address = if has_address { format!("{:#x} in ", frame.pc) } else { String::new() };
        let line = frame.line.as_ref().map_or(String::new(), |it| format!(" at {}", place(it)));
        format!("{address}{} ({arguments}){line}", printable(&frame.name()))
    }

    fn show_frame(&mut self, out: &mut dyn Write) -> Result<()> {
        let focus = self.debugger.focus()?.clone();
        ensure!(focus.wave.is_some(), "no wave is left");
        self.listed = None;
        writeln!(
            out,
            "#{:<2} {}",
            focus.selected,
            self.describe_frame(&focus, focus.selected, focus.selected == 0)
        )?;
        self.show_line(&focus, false, out)
    }

    fn show_selection(&mut self, out: &mut dyn Write) -> Result<()> {
        let focus = self.debugger.focus()?;
        ensure!(focus.wave.is_some(), "no wave is left");
        writeln!(out, "[{}]", self.describe_lane(focus))?;
        self.show_frame(out)
    }

    pub(super) fn workgroup(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let parts = Vec::from_iter(text.split([',', ' ', '(', ')']).filter(|it| !it.is_empty()));
        ensure!(parts.len() <= 3, "a workgroup's id has up to three numbers");
        if !parts.is_empty() {
            let [x, y, z] = [0, 1, 2].map(|axis| {
                parts.get(axis).map_or(Ok(0), |it| number(it, "part of a workgroup's id"))
            });
            self.debugger.select_workgroup([x?, y?, z?])?;
        }
        self.show_selection(out)
    }

    pub(super) fn wave(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        optional(text, "wave's number")?.map(|it| self.debugger.select_wave(it)).transpose()?;
        self.show_selection(out)
    }

    pub(super) fn lane(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        optional(text, "lane's number")?.map(|it| self.debugger.select_lane(it)).transpose()?;
        self.show_selection(out)
    }

    pub(super) fn thread(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        if let Some(id) = optional(text, "wave's id")? {
            self.debugger.select(self.debugger.thread(id)?);
        }
        self.show_selection(out)
    }

    pub(super) fn frame(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        optional(text, "frame's number")?.map(|it| self.debugger.select_frame(it)).transpose()?;
        self.show_frame(out)
    }

    pub(super) fn climb(&mut self, count: &str, sign: isize, out: &mut dyn Write) -> Result<()> {
        let count = optional::<u16>(count, "count")?.unwrap_or(1) as isize;
        let Focus { selected, frames, .. } = self.debugger.focus()?;
        let frame = selected
            .saturating_add_signed(sign * count)
            .min(frames.len().checked_sub(1).context("no wave is left")?);
        ensure!(
            frame != *selected || count == 0,
            "this is the {} frame",
            if sign > 0 { "outermost" } else { "innermost" }
        );
        self.debugger.select_frame(frame)?;
        self.show_frame(out)
    }

    pub(super) fn backtrace(&mut self, text: &str, out: &mut dyn Write) -> Result<()> {
        let full = ["full", "-full"].into_iter().find_map(|it| text.strip_prefix(it));
        let count = optional(full.unwrap_or(text).trim(), "count")?.unwrap_or(usize::MAX);
        let focus = self.debugger.focus()?;
        ensure!(focus.wave.is_some(), "no wave is left");
        for index in 0..count.min(focus.frames.len()) {
            writeln!(out, "#{index:<2} {}", self.describe_frame(focus, index, index == 0))?;
            if full.is_some() {
                let view = focus.view(index, focus.lane, &[]);
                super::printing::write_variables(&view, view.locals()?, "        ", out)?;
            }
        }
        Ok(())
    }

    pub(super) fn show_waves(&mut self, _: &str, out: &mut dyn Write) -> Result<()> {
        let selected = self.debugger.thread_id(self.debugger.focus()?);
        let row = |Thread { id, focus }: Thread| {
            let state = match &focus.wave {
                Some(wave) if wave.is_at_barrier => " (at a barrier)",
                Some(wave) if wave.executed == 0 => " (at its start)",
                _ => "",
            };
            let frame = focus.frame().map_or(String::new(), |it| {
                format!(
                    "{} at {}",
                    printable(&it.name()),
                    it.line.as_ref().map_or(format!("{:#x}", it.pc), place)
                )
            });
            let active = format!("{}/{}", focus.active_lanes(0).len(), focus.lanes());
            [
                mark(Some(id) == selected),
                id.to_string(),
                focus.describe_wave(),
                active,
                frame + state,
            ]
        };
        let heading = ["", "Id", "Wave", "Active", "Frame"].map(String::from);
        table(
            &Vec::from_iter(
                [heading].into_iter().chain(self.debugger.threads()?.into_iter().map(row)),
            ),
            out,
        )
    }

    pub(super) fn show_lanes(&mut self, _: &str, out: &mut dyn Write) -> Result<()> {
        let focus = self.debugger.focus()?;
        let lanes = Vec::from_iter(0..focus.lanes());
        ensure!(!lanes.is_empty(), "no wave is left");
        let is_active = |&lane: &u32| focus.is_active(focus.selected, lane);
        let row = |run: &[u32]| {
            let [first, last] = [run[0], run[run.len() - 1]]
                .map(|it| triple(focus.work_item(it).unwrap_or_default()));
            let items = if run.len() == 1 { first } else { format!("{first} to {last}") };
            let state = if is_active(&run[0]) { "active" } else { "inactive" };
            [
                mark(run.contains(&focus.lane)),
                lane_list(run.iter().copied()),
                state.into(),
                format!("threadIdx {items}"),
            ]
        };
        table(&Vec::from_iter(lanes.chunk_by(|a, b| is_active(a) == is_active(b)).map(row)), out)
    }

    pub(super) fn show_dispatches(&mut self, _: &str, out: &mut dyn Write) -> Result<()> {
        let selected = self.debugger.focus()?.dispatch.queue;
        let row = |focus: Focus| {
            let own = &focus.dispatch;
            let finished =
                format!("{} of {}", own.finished, own.grid.map(u64::from).iter().product::<u64>());
            let gpu = own.gpu_number.unwrap_or(0).to_string();
            [
                mark(own.queue == selected),
                gpu,
                triple(own.grid),
                triple(own.workgroup_size),
                finished,
                printable(&focus.kernel_name()),
            ]
        };
        let heading = ["", "GPU", "Grid", "Block", "Finished", "Kernel"].map(String::from);
        table(
            &Vec::from_iter(
                [heading].into_iter().chain(self.debugger.dispatches()?.into_iter().map(row)),
            ),
            out,
        )
    }
}
