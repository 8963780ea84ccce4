//! Setting breakpoints and watchpoints, and giving them to the machines.

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_report::printable;
use rocjitsu_report::run::remote::{Address, DispatchState, Request};

use super::Debugger;
use crate::breakpoints::{Breakpoint, Trigger, WatchKind, Watched};
use crate::link::Link;
use crate::symbols::{Location, Symbols};
use crate::values::{BUILT_INS, Expression};

impl Debugger {
    /// In the order of their numbers.
    pub fn breakpoints(&self) -> &[Breakpoint] {
        &self.breakpoints
    }

    /// The one with a number, to be changed.
    pub fn breakpoint_mut(&mut self, id: u32) -> Result<&mut Breakpoint> {
        self.breakpoints
            .iter_mut()
            .find(|it| it.id == id)
            .with_context(|| format!("there is no breakpoint {id}"))
    }

    /// Deletes the one with a number, if there is one.
    pub fn delete(&mut self, id: u32) {
        self.breakpoints.retain(|it| it.id != id);
    }

    fn add(&mut self, breakpoint: Breakpoint) -> &mut Breakpoint {
        self.last_id = breakpoint.id;
        // Other machines hear of it at their next stop.
        let others = self.program.iter().flat_map(|it| &it.links);
        others
            .filter(|it| !self.halted.as_ref().is_some_and(|own| Rc::ptr_eq(own, it)))
            .for_each(|it| it.tell(&Request::Interrupt));
        self.breakpoints.push_mut(breakpoint)
    }

    /// The message for a location that is in no code, if no code that is still to come can have it.
    fn refusal(&self, location: &Location, known: &[Rc<Symbols>]) -> Option<String> {
        if let Some(damage) = known.iter().find_map(|it| it.damage.as_ref()) {
            return Some(format!("cannot find {location}: {damage}"));
        }
        match location {
            Location::Line(file, line)
                if known.iter().any(|it| !it.files_named(file).is_empty()) =>
            {
                // A program's other code objects may have more of a header, or of a script's kernels.
                self.subject
                    .is_whole
                    .then(|| format!("{} has no code at line {line} or after it", printable(file)))
            }
            _ if !self.subject.is_whole => None,
            Location::Line(..) if known.iter().all(|it| it.files().is_empty()) => {
                Some("the code has no line numbers: compile it with -g".into())
            }
            Location::Line(file, _) => {
                Some(format!("no code is from a file named {}", printable(file)))
            }
            Location::Function(name) => Some(format!("there is no function `{}`", printable(name))),
            _ => Some(format!("no instruction starts at {location}")),
        }
    }

    /// Checks that a condition's names mean something at some of a breakpoint's instructions.
    fn check_names(&self, breakpoint: &Breakpoint, condition: &Expression) -> Result<()> {
        let images = self.known_images();
        let places = Vec::from_iter(images.iter().flat_map(|(symbols, base)| {
            Vec::from_iter(breakpoint.sites(symbols, *base).iter().map(|it| (symbols, it.clone())))
        }));
        for name in
            condition.names().into_iter().filter(|it| !BUILT_INS.contains(it) && !places.is_empty())
        {
            let is_known = places.iter().any(|(symbols, site)| symbols.may_have_name(site, name));
            ensure!(is_known, "there is no variable `{}` at that breakpoint", printable(name));
        }
        Ok(())
    }

    /// Sets a breakpoint. It is pending if only code that has yet to be loaded may have the location.
    pub fn add_breakpoint(
        &mut self,
        location: Location,
        condition: Option<Expression>,
    ) -> Result<&mut Breakpoint> {
        let mut breakpoint =
            Breakpoint::new(self.last_id + 1, Trigger::Code(location.clone()), None);
        let images = self.known_images();
        images.iter().for_each(|(symbols, base)| _ = breakpoint.sites(symbols, *base));
        let known = Vec::from_iter(images.into_iter().map(|it| it.0));
        if let Some(refusal) =
            breakpoint.is_pending().then(|| self.refusal(&location, &known)).flatten()
        {
            bail!(refusal);
        }
        condition.iter().try_for_each(|it| self.check_names(&breakpoint, it))?;
        breakpoint.condition = condition;
        Ok(self.add(breakpoint))
    }

    /// Gives a breakpoint another condition, or none.
    pub fn set_condition(&mut self, id: u32, condition: Option<Expression>) -> Result<()> {
        let own = self.breakpoints.iter().find(|it| it.id == id);
        own.zip(condition.as_ref()).map(|(own, it)| self.check_names(own, it)).transpose()?;
        self.breakpoint_mut(id).map(|it| it.condition = condition)
    }

    /// Watches the memory that a value of the focused dispatch is in.
    pub fn add_watchpoint(
        &mut self,
        (text, value): (String, crate::Value),
        kind: WatchKind,
        condition: Option<Expression>,
    ) -> Result<&mut Breakpoint> {
        let focus = self.focus()?;
        let address = value.address().with_context(|| {
            format!("`{}` is not in memory, so it cannot be watched", printable(&text))
        })?;
        ensure!(value.ty.size != 0, "`{}` has no bytes", printable(&text));
        for edge in [address, crate::values::further(address, value.ty.size - 1)] {
            self.view().read(edge, 1)?;
        }
        let calls = match (address, &focus.wave, focus.frame().and_then(|it| it.symbols())) {
            (Address::Scratch(.., offset), Some(wave), Some(symbols)) => {
                let unit = symbols.stack_unit(focus.dispatch.lanes);
                wave.calls
                    .iter()
                    .copied()
                    .take_while(|it| u64::from(it.stack_pointer / unit) <= offset)
                    .collect()
            }
            _ => Vec::new(),
        };
        let dispatch = focus.dispatch.serial;
        let watched = Watched { value, address, link: Rc::downgrade(&focus.link), dispatch, calls };
        Ok(self.add(Breakpoint::new(
            self.last_id + 1,
            Trigger::Data(text, kind, watched.into()),
            condition,
        )))
    }

    pub(super) fn delete_watchpoints(
        &mut self,
        reason: &str,
        is_gone: impl Fn(&Breakpoint) -> bool,
    ) {
        let gone = self.breakpoints.extract_if(.., |it| is_gone(it));
        self.notes
            .extend(gone.map(|it| format!("Watchpoint {} is deleted, since {reason}.", it.id)));
    }

    /// Gives a GPU the breakpoints in the code of some dispatches, and the watchpoints, or takes all away.
    pub(super) fn arm(
        &self,
        link: &Rc<Link>,
        dispatches: &[DispatchState],
        is_armed: bool,
    ) -> Result<()> {
        let enabled = || self.breakpoints.iter().filter(|it| it.is_enabled && is_armed);
        if enabled().any(|it| matches!(it.trigger, Trigger::Code(_))) {
            dispatches.iter().for_each(|it| _ = link.image_at(it.queue.gpu, it.entry));
        }
        let images = link.images();
        for gpu in BTreeSet::from_iter(dispatches.iter().map(|it| it.queue.gpu)) {
            let own = images.iter().filter(|it| it.gpu == gpu);
            let addresses = BTreeSet::from_iter(
                own.flat_map(|image| enabled().flat_map(|it| it.addresses(image))),
            );
            link.arm(
                gpu,
                addresses.into_iter().collect(),
                enabled().filter_map(|it| it.watch(link, gpu)).collect(),
            )?;
        }
        Ok(())
    }
}
