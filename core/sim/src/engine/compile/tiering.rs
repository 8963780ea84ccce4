//! How a wave passes between the interpreter and compiled regions.
//!
//! The interpreter hands a wave over at any entry whose facts it fits. Compiled code hands it back
//! where a guess is wrong or the region ends, with its rows written. A wave that only has to wait,
//! as at a barrier, stays *suspended* in its region until its workgroup's turn is over.

use core::mem::MaybeUninit;

use heapless::Vec;
use rocjitsu_isa::{Dialect, Target};
use rocjitsu_jit::{Bases, Entry, Exit, Guess, Reason, Region, Runner, Start};
use rocjitsu_semantics::BackendKind;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, lanes_of};
use rocjitsu_slots::{Asserted, Slots, Storage, bounded, carve, room_for};

use super::graph::Source;
use super::launch::key_of;
use super::notes::Profile;
use super::policy::{EXIT_COST, Policy};
use super::regions::{Order, Regions, Summary, Workshop};
use super::session::{Caller, Session};
use super::store::Store;
use crate::engine::decode::{Action, CodeCache, Index, Revision, Step};
use crate::engine::interpret::{Stop, refresh, run_steps_with};
use crate::fault::{Cause, Violation};
use crate::memory::MemoryView;
use crate::observe::{Observers, RunMode};
use crate::queues::{Dispatch, MAX_WAVES};
use crate::wave::{Context, Flow, Workgroup};

/// The storage of the compiler's tables. It is touched as it is used.
const TABLE_BYTES: usize = 19 << 20;
const SHORTCUTS: usize = 64;

/// What a worker's JIT has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JitCounts {
    /// The regions that it has compiled.
    pub regions: u64,
    /// How often its memory has been full, so that the oldest code began to be dropped.
    pub flushes: u64,
    /// The instructions that it has run as compiled code.
    pub instructions: u64,
}

/// Where a wave is to run compiled code.
type Way = (Region, Start);

/// A wave that has left a region and is to resume there.
#[derive(Clone, Copy)]
struct Suspension {
    region: Region,
    exit: &'static Exit,
    registers: Registers<'static>,
}

/// An entry that waves have been seen to come to from an address, after so many idle instructions.
#[derive(Clone, Copy)]
struct Shortcut {
    pc: u64,
    idle: u32,
    region: Region,
    entry: &'static Entry,
}

/// Where a wave stands between two stretches of code.
struct Position {
    pc: u64,
    /// The instruction that led there.
    from: u64,
    /// The guess that has sent it to the interpreter, and whether that has yet to run anything.
    wrong: Option<(u64, Guess)>,
    is_refused: bool,
}

pub struct Jit<'w> {
    regions: Regions<'w>,
    workshop: Workshop<'w>,
    runner: Runner<'w, Session>,
    policy: Policy<'w>,
    /// One for each step of the code with this generation.
    profiles: Slots<'w, Profile>,
    generation: u64,
    target: Target,
    /// The moment for which the regions have been compared with memory, and whether they are pinned.
    revision: Option<Revision>,
    is_loaded: bool,
    shortcuts: [Option<Shortcut>; SHORTCUTS],
    bases: &'w mut [MaybeUninit<Bases>; MAX_WAVES],
    /// A bit for each wave that has a suspension.
    suspended: u32,
    suspensions: [MaybeUninit<Suspension>; MAX_WAVES],
    counts: JitCounts,
}

// SAFETY: between turns no wave is suspended, so it points only to its own storage and to the store.
unsafe impl Send for Jit<'_> {}

impl<'w> Jit<'w> {
    /// The storage for code of this many steps.
    pub const fn storage_bytes(steps: usize) -> usize {
        match room_for::<Profile>(steps) {
            Some(profiles) => TABLE_BYTES.saturating_add(profiles),
            None => usize::MAX,
        }
    }

    /// Makes a JIT in its own storage. The CPU has the back end.
    pub fn new(
        mut storage: Storage<'w>,
        steps: usize,
        store: &'w Store<'w>,
        target: Target,
        backend: BackendKind,
    ) -> Option<&'w mut Self> {
        let storage = &mut storage;
        let place = carve::<Self>(storage, 1)?.first_mut()?;
        let mut policy = Policy::carve(storage)?;
        policy.is_eager = store.is_eager;
        Some(place.write(Self {
            regions: Regions::carve(storage, store)?,
            policy,
            bases: carve(storage, MAX_WAVES)?.first_chunk_mut()?,
            // SAFETY: a session says that zeros are one.
            runner: unsafe { Runner::carve(storage)? },
            workshop: Workshop::carve(storage, backend)?,
            profiles: Slots::carve(storage, steps)?,
            generation: 0,
            target,
            revision: None,
            is_loaded: false,
            shortcuts: [None; _],
            suspended: 0,
            suspensions: [MaybeUninit::uninit(); _],
            counts: JitCounts::default(),
        }))
    }

    pub fn counts(&self) -> JitCounts {
        JitCounts { flushes: self.regions.store.rounds(), ..self.counts }
    }

    /// Forgets the regions of guest memory that it has seen.
    pub fn forget_memory(&mut self) {
        self.runner.session().close_windows();
    }

    /// The same, and lets other workers evict its code.
    pub fn rest(&mut self) {
        self.forget_memory();
        self.regions.release();
        self.is_loaded = false;
    }

    /// Gets ready for a turn. Tells whether a workgroup can be launched in compiled code.
    #[inline(always)]
    pub fn begin_turn(
        &mut self,
        revision: Revision,
        dispatch: &Dispatch,
        memory: &mut MemoryView,
    ) -> bool {
        if !self.is_loaded
            || self.revision != Some(revision)
            || self.regions.newest != self.regions.store.newest()
        {
            self.load(revision, dispatch, memory);
        }
        self.regions.launch.is_some()
    }

    #[inline(never)]
    fn load(&mut self, revision: Revision, dispatch: &Dispatch, memory: &mut MemoryView) {
        let is_checked = self.revision.replace(revision) == Some(revision);
        self.regions.load(key_of(dispatch, false), is_checked, memory);
        self.is_loaded = true;
        if !self.regions.is_empty() {
            self.shortcuts = [None; _];
        }
    }

    /// Tells the JIT of the workgroup that has the turn. If its waves `lack_ids`, they are new.
    #[inline(always)]
    pub fn meet(
        &mut self,
        workgroup: &Workgroup,
        context: &Context,
        code: &CodeCache,
        lack_ids: bool,
    ) {
        self.policy.switch((code.generation, code.version()));
        self.runner.session().begin_turn(context);
        let Some(launch) = self.regions.launch.filter(|_| lack_ids) else { return };
        for (wave, first) in (0..workgroup.waves.count).zip(launch.bases) {
            self.bases_of(wave).0.iter_mut().zip(first).for_each(|(base, first)| *base = *first);
            self.suspend(wave, launch.region, launch.exit, workgroup.registers(wave));
        }
    }

    #[inline(always)]
    fn bases_of(&mut self, wave: u32) -> &mut Bases {
        // SAFETY: any bytes are bases, and compiled code reads only those that it has written.
        unsafe { self.bases[bounded::<MAX_WAVES>(wave as usize)].assume_init_mut() }
    }

    #[inline(always)]
    fn suspend(&mut self, wave: u32, region: Region, exit: &'static Exit, registers: Registers) {
        // SAFETY: `end_turn` forgets the file before its workgroup can go.
        let registers =
            unsafe { core::mem::transmute::<Registers<'_>, Registers<'static>>(registers) };
        self.suspensions[bounded::<MAX_WAVES>(wave as usize)].write(Suspension {
            region,
            exit,
            registers,
        });
        self.suspended |= 1 << (wave % 32);
    }

    #[inline(always)]
    fn take_suspension(&mut self, wave: u32) -> Option<Suspension> {
        let bit = 1 << (wave % 32);
        (self.suspended & bit != 0).then_some(())?;
        self.suspended &= !bit;
        // SAFETY: its bit was set.
        Some(unsafe { self.suspensions[bounded::<MAX_WAVES>(wave as usize)].assume_init() })
    }

    #[inline(never)]
    fn restore(&mut self, wave: u32, Suspension { region, exit, registers }: Suspension) {
        region.restore(exit, registers, self.bases_of(wave));
    }

    /// Leaves each wave as the interpreter would have it, apart from registers that are dead.
    #[inline(always)]
    pub fn end_turn(&mut self) {
        for wave in lanes_of(self.suspended.into()).map(|wave| wave as u32) {
            self.take_suspension(wave).into_iter().for_each(|it| self.restore(wave, it));
        }
    }

    /// Where a wave that has left by an exit goes on in the same region, if it can in this phase.
    #[inline(always)]
    fn resume(&mut self, suspension: Suspension, context: &Context) -> Option<Way> {
        let start = suspension.exit.resume.filter(|start| suits_phase(*start, context));
        if start.is_none() {
            self.restore(context.wave, suspension);
        }
        Some((suspension.region, start?))
    }

    /// Runs a wave until it stops, or branches once `context.elapsed` has reached `until`.
    #[inline(always)]
    pub fn run_wave(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        (mode, observers): (&RunMode, &Observers),
        pc: u64,
        until: u64,
    ) -> (Stop, u64) {
        self.runner.session().begin_wave(context);
        let mut position = Position { pc, from: pc, wrong: None, is_refused: false };
        let mut way = self.take_suspension(context.wave).and_then(|suspension| {
            let is_held = matches!(
                step_of(suspension.region, suspension.exit),
                Some(Step { action: Action::Hold(_), .. })
            );
            let way = self.resume(suspension, context)?;
            context.waves.pace.released &= !(u32::from(is_held) << (context.wave % 32));
            Some(way)
        });
        loop {
            let next = match way {
                Some(way) => self.run_compiled(way, context, setting, until, &mut position),
                None => {
                    self.interpret(code, context, setting, (mode, observers), until, &mut position)
                }
            };
            match next {
                Ok(next) => way = next,
                Err(stop) => return stop,
            }
        }
    }

    /// Gives where the wave goes on in compiled code, or else sets its position.
    #[inline(always)]
    fn run_compiled(
        &mut self,
        (region, start): Way,
        context: &mut Context,
        setting: &Setting,
        until: u64,
        position: &mut Position,
    ) -> Result<Option<Way>, (Stop, u64)> {
        let (wave, registers) = (context.wave, context.registers);
        let fuel = until.wrapping_sub(context.elapsed) as i64;
        let mut caller = Caller { context, setting, until, violation: None };
        self.runner.session().caller = (&raw mut caller).cast();
        // SAFETY: as in `bases_of`.
        let bases = unsafe { self.bases[bounded::<MAX_WAVES>(wave as usize)].assume_init_mut() };
        // SAFETY: the region is pinned, and of the dispatch's key and this worker's back end. The wave
        // is admitted or resumes. The session's windows are of regions that are mapped.
        let (exit, left) = unsafe { self.runner.run(region, start, registers, bases, fuel) };
        let violation = caller.violation;
        context.elapsed = until.wrapping_sub(left as u64);
        self.counts.instructions += fuel.wrapping_sub(left) as u64;
        self.policy.repay(fuel.wrapping_sub(left) as u64);

        let suspension = Suspension {
            region,
            exit,
            // SAFETY: as in `suspend`.
            registers: unsafe {
                core::mem::transmute::<Registers<'_>, Registers<'static>>(registers)
            },
        };
        let near = |distance: i32| exit.pc.wrapping_add_signed(distance.into());
        *position = Position { pc: exit.pc, from: exit.pc, wrong: None, is_refused: false };
        let stop = match (exit.reason, step_of(region, exit).map(|step| &step.action)) {
            (Reason::End, _) => return Err((Stop::End, exit.pc)),
            (Reason::Fault, _) => {
                let violation =
                    violation.asserted().unwrap_or(Violation::from(Cause::InvalidInstruction));
                return Err((Stop::Fault(violation), exit.pc));
            }
            (_, Some(Action::Hold(hold))) if hold.stops(context) => (Stop::Hold, exit.pc),
            (_, Some(Action::Control(control))) => {
                match Stop::after(control.run(context, setting), exit.pc) {
                    Ok(next) => {
                        position.pc = next;
                        return Ok(self.resume(suspension, context));
                    }
                    Err(stop) => stop,
                }
            }
            (Reason::Step(_), _) => return Ok(self.resume(suspension, context)),
            (Reason::Fuel, _) => (Stop::Quantum, exit.pc),
            (reason, _) => {
                self.restore(wave, suspension);
                match reason {
                    Reason::Wrong(guess, distance) => {
                        position.wrong = Some((near(distance), guess));
                        position.is_refused = true;
                        return Ok(None);
                    }
                    Reason::Leave(distance) => position.from = near(distance),
                    _ => position.pc = self.runner.session().target,
                }
                return if left > 0 {
                    Ok(self.shortcut(position.pc, context))
                } else {
                    Err((Stop::Quantum, position.pc))
                };
            }
        };
        self.suspend(wave, region, exit, registers);
        Err(stop)
    }

    #[inline(always)]
    fn admit(
        &mut self,
        Shortcut { idle, region, entry, .. }: Shortcut,
        context: &mut Context,
    ) -> Option<Way> {
        let fits = suits_phase(entry.start, context)
            && region.admits(entry, context.registers, self.bases_of(context.wave));
        fits.then_some(())?;
        context.elapsed = context.elapsed.wrapping_add(idle.into()).wrapping_sub(entry.idle.into());
        Some((region, entry.start))
    }

    /// The way into a region at an address, if that is known without decoding anything.
    #[inline(always)]
    fn shortcut(&mut self, pc: u64, context: &mut Context) -> Option<Way> {
        let known = self.shortcuts[(pc / 4) as usize % SHORTCUTS].filter(|it| it.pc == pc)?;
        self.admit(known, context)
    }

    /// Interprets up to a taken branch or an entry, unless the wave is at one that admits it.
    #[inline(never)]
    fn interpret(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        (mode, observers): (&RunMode, &Observers),
        until: u64,
        position: &mut Position,
    ) -> Result<Option<Way>, (Stop, u64)> {
        loop {
            refresh(setting, context.registers);
            let found = code.block(position.pc, setting, mode, context.memory);
            let mut first = found.map_err(|violation| (Stop::Fault(violation), position.from))?;
            if (self.generation, self.profiles.len()) != (code.generation, code.steps.len()) {
                self.follow(code);
            }
            let step = code.steps.get(first as usize).asserted().ok_or((Stop::End, position.pc))?;
            let is_refused = core::mem::take(&mut position.is_refused);
            let is_compilable = !setting.mode.index_vgprs() && !setting.mode.skip_vector();
            let mut around = self.regions.around(step.pc).filter(|_| is_compilable);
            if let Some((region, [entry, later @ ..])) =
                around.filter(|it| it.1.first().is_some_and(|it| it.pc == step.pc))
            {
                let shortcut = Shortcut { pc: position.pc, idle: step.preceding(), region, entry };
                if !is_refused {
                    self.shortcuts[(position.pc / 4) as usize % SHORTCUTS] = Some(shortcut);
                    if let Some(way) = self.admit(shortcut, context) {
                        return Ok(Some(way));
                    }
                    if suits_phase(entry.start, context) {
                        position.wrong.get_or_insert((position.pc, Guess::Facts));
                    }
                }
                around = Some((region, later));
            }
            let size = around.map(|it| Summary::of(it.0).instructions());
            let heat = self.profiles.get_mut(first as usize).asserted().map_or(0, |it| {
                it.heat = it.heat.saturating_add(1);
                it.heat
            });
            if is_compilable && !is_refused && self.policy.is_due(heat, size) {
                self.compile(code, context, setting, position.pc, size.is_some());
                position.wrong = None;
                continue;
            }
            // Compiled code has been through this hold already.
            first += Index::from(is_refused && matches!(step.action, Action::Hold(_)));
            let end = around.and_then(|it| it.1.first()).map_or(u64::MAX, |entry| entry.pc);
            let is_sampled = heat == 1 || !self.regions.is_empty() || self.policy.is_warm();
            let (index, flow, has_opened) = match is_sampled {
                true => self.sample(code, first, context, setting, observers, end),
                false => {
                    let (index, flow) = crate::engine::interpret::run_steps(
                        code, first, context, setting, 0, observers,
                    );
                    (index, flow, false)
                }
            };
            let step = code.steps.get(index).asserted().ok_or((Stop::End, position.pc))?;
            let is_cut = matches!(flow, Ok(Flow::Next));
            let retired = u64::from(if is_cut { step.preceding() } else { step.retired });
            context.elapsed += retired;
            let was_reached = self.profiles.get_mut(index).asserted().is_none_or(|profile| {
                let seen = profile.seen;
                profile.seen = seen
                    .with_is_reached(true)
                    .with_is_taken(seen.is_taken() || matches!(flow, Ok(Flow::Jump(_))));
                seen.is_reached()
            });
            let cost = retired + if is_refused { EXIT_COST } else { 0 };
            self.policy.borrow(cost, if was_reached { 0 } else { retired });
            if let Some((pc, guess)) = position.wrong {
                // A window has to be opened now and then, whatever is guessed.
                self.policy.blame(pc, guess, if has_opened { cost / 16 } else { cost });
            }
            position.from = step.pc;
            if is_cut {
                position.pc = step.pc;
                continue;
            } else if let Ok(Flow::Refetch(_)) = flow {
                code.check(context.memory);
                self.end_turn();
                let revision = self.revision.take().unwrap_or_default();
                self.load(revision, context.dispatch, context.memory);
            }
            position.pc = Stop::after(flow, position.from)?;
            if context.elapsed >= until {
                return Err((Stop::Quantum, position.pc));
            }
        }
    }

    /// Interprets steps up to the address `end`, and notes how they run. Also tells whether that has
    /// opened a window.
    #[inline(never)]
    fn sample(
        &mut self,
        code: &CodeCache,
        first: Index,
        context: &mut Context,
        setting: &Setting,
        observers: &Observers,
        end: u64,
    ) -> (usize, Result<Flow, Violation>, bool) {
        let mut has_opened = false;
        let (index, flow) =
            run_steps_with(code, first, context, setting, 0, observers, |index, step, context| {
                if step.pc >= end {
                    return false;
                }
                self.profiles
                    .get_mut(index)
                    .asserted()
                    .into_iter()
                    .for_each(|it| it.sample(step, context));
                if let Some(access) =
                    step.access().filter(|it| it.is_simple() && !self.regions.is_empty())
                {
                    has_opened |= self.runner.session().open_window(access, step.pc, context);
                }
                true
            });
        (index, flow, has_opened)
    }

    /// Gives each step of the code a profile.
    #[inline(never)]
    fn follow(&mut self, code: &CodeCache) {
        if core::mem::replace(&mut self.generation, code.generation) != code.generation {
            self.profiles.truncate(0);
        }
        self.policy.switch((code.generation, code.version()));
        (self.profiles.len()..code.steps.len())
            .for_each(|_| _ = self.profiles.push(Profile::default()).asserted());
    }

    #[inline(never)]
    fn compile(
        &mut self,
        code: &CodeCache,
        context: &mut Context,
        setting: &Setting,
        pc: u64,
        is_again: bool,
    ) {
        let culprits = Vec::<_, 32>::from_iter(self.policy.culprits().take(32));
        let (dispatch, is_eager) = (context.dispatch, self.policy.is_eager);
        let order =
            Order { pc, dispatch, code, profiles: &self.profiles, culprits: &culprits, is_eager };
        let dialect = Dialect { target: self.target, lanes: setting.lanes };
        let source = &mut Source { memory: context.memory, dialect, setting: *setting };
        let mut is_compiled = false;
        self.regions.store.alone(&key_of(dispatch, false), || {
            is_compiled = self.workshop.compile(&order, source, &mut self.regions);
        });
        self.counts.regions += u64::from(is_compiled);
        self.policy.settle(is_again || !is_compiled);
        self.shortcuts = [None; _];
    }
}

/// Whether the code from a block on has the holds of the running wave's phase.
#[inline(always)]
fn suits_phase(start: Start, context: &Context) -> bool {
    context.waves.pace.holds().bits() & !start.label == 0
}

/// The step that an exit leaves to its caller.
#[inline(always)]
fn step_of(region: Region, exit: &Exit) -> Option<&'static Step> {
    let Reason::Step(offset) = exit.reason else { return None };
    // SAFETY: the translator kept one there.
    Some(unsafe { region.value(offset) })
}
