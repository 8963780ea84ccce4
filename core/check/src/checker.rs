//! The observer that runs the checkers, the tracer and the profiler.

use heapless::Vec;
use rocjitsu_isa::{Class, Instruction};
use rocjitsu_sim::{Cause, Layout, Observer, Runs, Space, Stray, Wave, vectorised};

use crate::counters::hash;
use crate::finding::Case;
use crate::note::{Note, flag};
use crate::state::{self, MAX_WAVES, Part, part, parts};
use crate::{
    Check, Checks, Counters, Finding, Location, MAX_LOCATIONS, Problem, Trace, TracedWave,
};
use crate::{init, profile, race, sync, trace, wait};

/// A scalar load of a kernel's last arguments may take this much.
const WIDEST_LOAD: u64 = 64;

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

/// Hears of findings and traces, on the workers' threads. It may call the VM, but not wait for it.
pub trait Sink: Sync {
    /// A problem has come up for the first time at these instructions.
    fn found(&self, finding: &Finding);
    /// Whether to trace a wave of the kernel with this descriptor, which is about to start.
    fn wants_trace(&self, kernel_object: u64) -> bool;
    /// The traced wave has made a step.
    fn traced(&self, kernel_object: u64, trace: Trace);
}

/// An observer for [`Vm::observe`](rocjitsu_sim::Vm::observe).
pub struct Checker<'c, S> {
    /// What it does.
    pub options: Options,
    /// Its totals.
    pub counters: Counters<'c>,
    /// Whom it tells.
    pub sink: S,
}

impl<S: Sink> Checker<'_, S> {
    fn report_at(&self, wave: &mut Wave, case: Case, mut locations: Vec<Location, MAX_LOCATIONS>) {
        // Two waves may come to a pair of instructions in either order.
        let places = locations.iter().fold(0u64, |sum, it| sum.wrapping_add(hash([it.pc])));
        let Some(number) =
            self.counters.count_case(hash([case.problem as u64, wave.kernel_object(), places]))
        else {
            return;
        };
        let is_in_lds =
            matches!(case.problem, Problem::Race | Problem::PendingLds | Problem::UnwrittenLds);
        if let Some(first) =
            locations.first_mut().filter(|_| is_in_lds || case.problem == Problem::UnwrittenMemory)
        {
            let mut runs = Runs::new();
            wave.list_runs(&mut runs, false);
            let mut runs = runs.iter().filter(|run| (run.space == Space::Lds) == is_in_lds);
            first.lane = runs
                .find(|run| case.address.wrapping_sub(run.address) < run.bytes.into())
                .map(|run| run.lane.into());
        }
        for location in &mut locations {
            location.instruction = wave.instruction_at(location.pc);
            location.lane = location.lane.filter(|_| {
                location.instruction.is_none_or(|it| it.class() != Class::ScalarMemory)
            });
        }
        let Case { problem, address, register, .. } = case;
        let limit = match problem {
            Problem::OutsideLds => wave.layout().lds_bytes,
            Problem::OutsideScratch => wave.layout().scratch_bytes,
            _ => 0,
        };
        let (kernel_object, workgroup) = (wave.kernel_object(), wave.workgroup());
        wave.outside(|| {
            self.sink.found(&Finding {
                number,
                problem,
                kernel_object,
                workgroup,
                address,
                limit,
                register,
                locations,
            })
        });
    }

    #[cold]
    fn report(&self, wave: &mut Wave, case: Case) {
        let own =
            Location { pc: wave.pc(), instruction: None, wave: wave.number(), lane: case.lane };
        let mut locations = Vec::from_array([own]);
        _ = case.other.map(|(pc, wave)| locations.push(Location { pc, wave, lane: None, ..own }));
        self.report_at(wave, case, locations);
    }

    #[inline(always)]
    fn check_registers(
        &self,
        wave: &mut Wave,
        state: &mut [u8],
        note: &Note,
        runs: &[rocjitsu_sim::Run],
    ) {
        let (counts, loads) = parts::<wait::Counts, wait::Loads>(state, Part::Counts, Part::Loads);
        if let Some((counts, loads)) =
            counts.get_mut(wave.number() as usize).zip(loads.get_mut(wave.number() as usize))
            && let Some(case) = counts.run(loads, note, wave, runs)
        {
            self.report(wave, case);
        }
    }

    /// Checks a barrier, or what may be an access.
    #[inline(always)]
    fn check_access(&self, wave: &mut Wave, state: &mut [u8], note: &Note) {
        let (mut runs, checks) = (Runs::new(), self.options.checks);
        if checks.has(Check::Init) || note.has(flag::LDS | flag::ATOMIC) {
            wave.list_runs(&mut runs, true);
        }
        if note.has(flag::LDS) && !note.has(flag::FILLS_LDS) {
            let (counts, loads) =
                parts::<wait::Counts, wait::Loads>(state, Part::Counts, Part::Loads);
            let mut waves = counts.iter_mut().zip(&*loads).zip(0..);
            if let Some(((address, pc), other)) = waves.find_map(|((counts, loads), other)| {
                Some((counts.first_unfilled(loads, &runs)?, other))
            }) {
                self.report(
                    wave,
                    Case { other: Some((pc, other)), ..Problem::PendingLds.at(address) },
                );
            }
        }
        self.check_registers(wave, state, note, &runs);
        if let (written, [copies]) = parts::<u8, init::Copies>(state, Part::Written, Part::Copies)
            && let Some(case) = copies.run(written, wave, &runs, note.has(flag::ATOMIC))
        {
            self.report(wave, case);
        }
        if note.has(flag::LDS | flag::ATOMIC | flag::SIGNALS | flag::AWAITS)
            && let ([clocks], stamps) =
                parts::<race::Clocks, u64>(state, Part::Clocks, Part::Stamps)
            && let Some(case) = clocks.run(stamps, note, wave, &runs)
        {
            self.report(wave, case);
        }
        if note.has(flag::SIGNALS)
            && let [barrier] = part::<sync::Barrier>(state, Part::Barrier)
        {
            barrier.arrivals[wave.number() as usize % MAX_WAVES] = wave.pc();
        }
    }
}

/// Whether a read past a region's end is one that compilers may make of a right program. They round
/// the kernel's arguments up, and a scalar load to a word or to a power of two.
fn is_widened(wave: &mut Wave, address: u64, bytes: u32, inside: u32) -> bool {
    let is_scalar =
        wave.instruction_at(wave.pc()).is_some_and(|it| it.class() == Class::ScalarMemory);
    let (kernargs, start) = (wave.kernargs(), address.wrapping_sub(inside.into()));
    let is_rounded = if bytes == 4 {
        inside != 0
    } else {
        2 * inside > bytes && start.is_multiple_of(bytes.min(16).into())
    };
    is_scalar
        && (is_rounded
            || (kernargs.start..kernargs.end.saturating_add(WIDEST_LOAD)).contains(&address))
}

impl<S: Sink> Observer for Checker<'_, S> {
    fn state_bytes(&self, layout: &Layout) -> usize {
        state::ends(&self.options, layout)[Part::Registers as usize] as usize
    }

    fn wants_exact_lds(&self) -> bool {
        self.options.checks.has(Check::Memory)
    }

    fn note(
        &self,
        instruction: &Instruction,
        pc: u64,
        code: &mut dyn FnMut(u64) -> Option<Instruction>,
    ) -> Option<rocjitsu_sim::Note> {
        let (Options { checks, profiles, traced }, note) =
            (self.options, Note::of(instruction, pc, code));
        let wanted = [
            (Check::Race, flag::LDS | flag::ATOMIC | flag::SIGNALS | flag::AWAITS),
            (Check::Init, flag::LDS | flag::GLOBAL),
            (Check::Sync, flag::SIGNALS),
        ];
        let is_checked = checks.has(Check::Wait)
            || wanted.into_iter().any(|(check, flags)| checks.has(check) && note.has(flags));
        (is_checked || profiles || traced.is_some()).then(|| zerocopy::transmute!(note))
    }

    fn start(&self, wave: &mut Wave, state: &mut [u8]) {
        state::start(&self.options, wave.layout(), state);
        if wave.is_in_first_workgroup() {
            self.counters.count_dispatch();
        }
        if self.options.profiles {
            profile::start(&self.counters, wave);
        }
        if self.options.traced.is_some_and(|it| {
            it.workgroup == wave.workgroup() && it.wave < wave.live_waves().count_ones()
        }) && wave.outside(|| self.sink.wants_trace(wave.kernel_object()))
        {
            part(state, Part::IsTraced).fill(1u64);
        }
    }

    fn before(&self, wave: &mut Wave, state: &mut [u8], note: &rocjitsu_sim::Note) {
        let note: &Note = zerocopy::transmute_ref!(note);
        if self.options.traced.is_some_and(|it| it.wave == wave.number())
            && let ([steps @ (1..)], [snapshot]) =
                parts::<u64, trace::Snapshot>(state, Part::IsTraced, Part::Registers)
        {
            if core::mem::replace(steps, 2) == 1 {
                snapshot.update(wave, |_| {});
            }
            snapshot.step(wave, &self.sink);
        }
        if self.options.profiles {
            profile::count(&self.counters, wave, note);
        }
        if note.has(flag::GLOBAL | flag::LDS | flag::SIGNALS | flag::AWAITS) {
            // Most of its time goes to loops over lanes and stamps.
            vectorised(
                #[inline(always)]
                || self.check_access(wave, state, note),
            );
        } else {
            self.check_registers(wave, state, note, &[]);
        }
    }

    fn barrier_opened(&self, wave: &mut Wave, state: &mut [u8]) {
        part::<race::Clocks>(state, Part::Clocks)
            .iter_mut()
            .for_each(|it| it.open_barrier(wave.live_waves()));
        if let Some(places) = part::<sync::Barrier>(state, Part::Barrier)
            .first_mut()
            .map(sync::Barrier::open)
            .filter(|it| it.len() > 1)
        {
            self.report_at(wave, Problem::DifferentBarriers.at(0), places);
        }
    }

    fn strayed(&self, wave: &mut Wave, stray: Stray, address: u64, lane: Option<u32>) {
        let problem = match stray {
            _ if !self.options.checks.has(Check::Memory) => return,
            Stray::PastRegion { bytes, inside } if is_widened(wave, address, bytes, inside) => {
                return;
            }
            Stray::PastRegion { .. } | Stray::Fault(Cause::Read | Cause::Write) => {
                Problem::OutsideMemory
            }
            Stray::PastLds => Problem::OutsideLds,
            Stray::Fault(Cause::Scratch) => Problem::OutsideScratch,
            Stray::Fault(Cause::MisalignedAtomic) => Problem::MisalignedAtomic,
            Stray::Fault(_) => return,
        };
        self.report(wave, Case { lane, ..problem.at(address) });
    }
}
