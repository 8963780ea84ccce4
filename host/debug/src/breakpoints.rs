//! The user's breakpoints and watchpoints.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::{Rc, Weak};

use rocjitsu_report::run::remote::{Address, CallSite, DispatchState, Watch, WaveState};

use crate::link::{Image, Link};
use crate::symbols::{Location, Site, Symbols};
use crate::values::{Expression, Value};

/// The accesses that a watchpoint stops at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchKind {
    /// `watch`
    Write,
    /// `rwatch`
    Read,
    /// `awatch`
    Access,
}

/// A value in one machine's memory.
pub struct Watched {
    pub(crate) value: Value,
    pub(crate) address: Address,
    pub(crate) link: Weak<Link>,
    /// The serial number of the dispatch that it was set in.
    pub(crate) dispatch: u64,
    /// For scratch, the calls that have led to the frame that has it.
    pub(crate) calls: Vec<CallSite>,
}

impl Watched {
    /// Whether it was in the LDS or the scratch of an earlier dispatch of another's queue.
    pub(crate) fn has_ended_before(&self, other: &DispatchState) -> bool {
        let (Address::Lds(wave, _) | Address::Scratch(wave, ..)) = self.address else {
            return false;
        };
        wave.queue == other.queue && self.dispatch != other.serial
    }

    /// Whether the frame that had it is still one of a wave's.
    pub(crate) fn is_in_scope(&self, wave: &WaveState) -> bool {
        let place = |it: &CallSite| (it.pc, it.stack_pointer);
        wave.calls
            .get(..self.calls.len())
            .is_some_and(|it| it.iter().map(place).eq(self.calls.iter().map(place)))
    }
}

/// What a breakpoint stops at.
pub enum Trigger {
    /// Instructions, in each code object that has the location.
    Code(Location),
    /// Accesses to what an expression stood for when the watchpoint was set.
    Data(String, WatchKind, Box<Watched>),
}

/// A code object and its base.
type Loaded = (*const Symbols, u64);

/// A breakpoint or a watchpoint.
pub struct Breakpoint {
    /// From 1.
    pub id: u32,
    /// What it stops at.
    pub trigger: Trigger,
    /// It stops only if this holds for a lane.
    pub condition: Option<Expression>,
    /// It may stop.
    pub is_enabled: bool,
    /// It is deleted when it does.
    pub is_temporary: bool,
    /// How many more waves pass it without a stop.
    pub ignored: u64,
    /// How many have met it and its condition.
    pub hits: u64,
    sites: RefCell<HashMap<Loaded, Rc<[Site]>>>,
}

impl Breakpoint {
    pub(crate) fn new(id: u32, trigger: Trigger, condition: Option<Expression>) -> Self {
        Self {
            id,
            trigger,
            condition,
            is_enabled: true,
            is_temporary: false,
            ignored: 0,
            hits: 0,
            sites: RefCell::default(),
        }
    }

    pub(crate) fn sites(&self, symbols: &Rc<Symbols>, base: u64) -> Rc<[Site]> {
        let Trigger::Code(location) = &self.trigger else { return Rc::default() };
        let mut known = self.sites.borrow_mut();
        known
            .entry((Rc::as_ptr(symbols), base))
            .or_insert_with(|| symbols.sites(location, base).into())
            .clone()
    }

    /// Its instructions on the GPU, in an image.
    pub(crate) fn addresses(&self, image: &Image) -> Vec<u64> {
        let base = image.range.start;
        self.sites(&image.symbols, base).iter().map(|it| base + it.address).collect()
    }

    /// The instructions that it has been found to stand for, in any code object.
    pub(crate) fn known_sites(&self) -> Vec<Site> {
        self.sites.borrow().values().flat_map(|it| it.iter().cloned()).collect()
    }

    /// Whether no code that has been seen has its location.
    pub fn is_pending(&self) -> bool {
        matches!(self.trigger, Trigger::Code(_))
            && self.sites.borrow().values().all(|it| it.is_empty())
    }

    /// The line that it stands at, which is the next with code.
    pub fn line(&self) -> Option<crate::Line> {
        self.known_sites().into_iter().filter_map(|it| it.line).min_by_key(|it| it.number)
    }

    /// What it watches in a machine.
    pub(crate) fn watched(&self, link: &Rc<Link>) -> Option<&Watched> {
        let Trigger::Data(_, _, watched) = &self.trigger else { return None };
        Some(&**watched).filter(|it| it.link.as_ptr() == Rc::as_ptr(link))
    }

    /// The same for one of its GPUs to stop at.
    pub(crate) fn watch(&self, link: &Rc<Link>, gpu: usize) -> Option<Watch> {
        let (&Trigger::Data(_, kind, _), &Watched { address, ref value, .. }) =
            (&self.trigger, self.watched(link)?)
        else {
            return None;
        };
        let is_here = match address {
            Address::Global(_) => true,
            Address::Lds(wave, _) | Address::Scratch(wave, ..) => wave.queue.gpu == gpu,
        };
        is_here.then_some(Watch {
            id: self.id,
            address,
            bytes: value.ty.size,
            stops_reads: kind != WatchKind::Write,
            stops_writes: kind != WatchKind::Read,
        })
    }
}
