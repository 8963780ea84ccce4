//! The list of observers that a set of options asks for.

use rocjitsu_sim::{AnyObserver, Error, Needs, Observer, Vm, Wave};

use crate::hazard::HazardChecker;
use crate::init::InitChecker;
use crate::memory::MemoryChecker;
use crate::profile::Profiler;
use crate::race::{RaceChecker, RaceTables};
use crate::report::Reporter;
use crate::sync::SyncChecker;
use crate::trace::Tracer;
use crate::wait::{CopyChecker, WaitChecker};
use crate::{Check, Checks, Counters, Sink, TracedWave};

/// What to do.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The checkers.
    pub checks: Checks,
    /// Count what each instruction does.
    pub profiles: bool,
    /// The wave to trace, in each kernel that the sink chooses.
    pub traced: Option<TracedWave>,
}

/// The checkers, the tracer and the profiler, as far as some [`Options`] choose them.
pub struct Checkers<'c> {
    dispatches: DispatchCounter<'c>,
    tracer: Option<Tracer<'c>>,
    profiler: Option<Profiler<'c>>,
    memory: Option<MemoryChecker<'c>>,
    wait: Option<WaitChecker<'c>>,
    copies: Option<CopyChecker<'c>>,
    hazard: Option<HazardChecker<'c>>,
    init: Option<InitChecker<'c>>,
    race: Option<RaceChecker<'c>>,
    sync: Option<SyncChecker<'c>>,
}

impl<'c> Checkers<'c> {
    /// Observers that add to `counters`, and tell `sink` what they find and trace.
    /// Races are looked for only with tables, in which the GPU has some number.
    pub fn new(
        options: Options,
        counters: Counters<'c>,
        sink: &'c dyn Sink,
        race_tables: Option<(&'c RaceTables<'c>, u32)>,
    ) -> Self {
        let reporter = |check| options.checks.has(check).then_some(Reporter { counters, sink });
        Self {
            dispatches: DispatchCounter(counters),
            tracer: options.traced.map(|traced| Tracer { traced, sink }),
            profiler: options.profiles.then_some(Profiler(counters)),
            memory: reporter(Check::Memory).map(MemoryChecker),
            wait: reporter(Check::Wait).map(WaitChecker),
            copies: reporter(Check::Wait).map(CopyChecker),
            hazard: reporter(Check::Hazard).map(HazardChecker),
            init: reporter(Check::Init).map(InitChecker),
            race: reporter(Check::Race)
                .zip(race_tables)
                .map(|(reporter, (tables, gpu))| RaceChecker { reporter, tables, gpu }),
            sync: reporter(Check::Sync).map(SyncChecker),
        }
    }

    /// Makes these the VM's observers, as [`Vm::observe`] does.
    pub fn attach<'a>(&'a self, vm: &Vm<'a>) -> Result<(), Error> {
        vm.observe(self.observers())
    }

    /// The same list, for a VM that has other observers after these.
    pub fn observers(&self) -> impl Iterator<Item = &dyn AnyObserver> {
        fn any(observer: &Option<impl Observer>) -> Option<&dyn AnyObserver> {
            Some(observer.as_ref()?)
        }
        // A trace shows an instruction before any finding about it.
        let list = [
            Some(&self.dispatches as _),
            any(&self.tracer),
            any(&self.profiler),
            any(&self.memory),
            any(&self.wait),
            any(&self.copies),
            any(&self.hazard),
            any(&self.init),
            any(&self.race),
            any(&self.sync),
        ];
        list.into_iter().flatten()
    }

    /// The checker of races, which is told of copies.
    pub fn race(&self) -> Option<&RaceChecker<'c>> {
        self.race.as_ref()
    }

    /// Their totals.
    pub fn counters(&self) -> Counters<'c> {
        self.dispatches.0
    }
}

/// Counts dispatches, so that a run in which nothing was checked can be told from a clean one.
struct DispatchCounter<'c>(Counters<'c>);

impl Observer for DispatchCounter<'_> {
    type Note = ();
    type PerWorkgroup = ();
    type PerWave = ();
    type PerLdsWord = ();

    const NEEDS: Needs = Needs::Bounds;

    fn dispatch_started(&self, _: &mut Wave) {
        self.0.count_dispatch();
    }
}
