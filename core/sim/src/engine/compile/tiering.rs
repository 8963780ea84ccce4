//! How a wave passes between the interpreter and compiled regions.
//!
//! The interpreter hands a wave over at any entry whose facts it fits. Compiled code hands it back
//! where a guess is wrong or the region ends.

use heapless::Vec;
use rocjitsu_isa::{Dialect, Target};
use rocjitsu_jit::{Entry, Exit, Guess, Reason, Region};
use rocjitsu_semantics::BackendKind;
use rocjitsu_semantics::places::Setting;
use rocjitsu_slots::{Asserted, Slots, Storage, carve, room_for};

use super::graph::Source;
use super::launch::key_of;
use super::notes::Profile;
use super::policy::{EXIT_COST, Policy};
use super::regions::{Order, Regions, Summary, Workshop};
use super::store::Store;
use super::waves::{CompiledWaves, Way, suits_phase};
use crate::engine::decode::{Action, CodeCache, Index, Revision};
use crate::engine::interpret::{Scene, Stop, WaveRunner, refresh, run_steps, run_steps_with};
use crate::fault::Violation;
use crate::memory::MemoryView;
use crate::observe::{Needs, Observers};
use crate::queues::Dispatch;
use crate::wave::{Context, Flow};

/// The storage of the compiler's tables. It is touched as it is used.
const TABLE_BYTES: usize = 22 << 20;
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
    /// Compiled code has taken it through any hold that is there.
    has_waited: bool,
    /// It has just taken a way that its region lacks.
    has_strayed: bool,
}

pub struct Jit<'w> {
    regions: Regions<'w>,
    workshop: Workshop<'w>,
    waves: CompiledWaves<'w>,
    policy: Policy<'w>,
    /// One for each step of the code with this generation.
    profiles: Slots<'w, Profile>,
    generation: u64,
    target: Target,
    /// The moment for which the regions have been compared with memory, and whether they are pinned.
    revision: Option<Revision>,
    is_loaded: bool,
    /// They keep tallies.
    is_counted: bool,
    shortcuts: [Option<Shortcut>; SHORTCUTS],
    /// The count of instructions up to which those that ran compiled have been accounted for.
    accounted: u64,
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
            waves: CompiledWaves::carve(storage)?,
            workshop: Workshop::carve(storage, backend)?,
            profiles: Slots::carve(storage, steps)?,
            generation: 0,
            target,
            revision: None,
            is_loaded: false,
            is_counted: false,
            shortcuts: [None; _],
            accounted: 0,
            counts: JitCounts::default(),
        }))
    }

    pub fn counts(&self) -> JitCounts {
        JitCounts { flushes: self.regions.store.rounds(), ..self.counts }
    }

    /// Forgets the regions of guest memory that it has seen.
    pub fn forget_memory(&mut self) {
        self.waves.session().close_windows();
    }

    /// Lets other workers evict its code.
    pub fn release_code(&mut self) {
        self.regions.release();
        self.is_loaded = false;
    }

    #[inline(never)]
    fn load(&mut self, revision: Revision, dispatch: &Dispatch, memory: &mut MemoryView) {
        let is_checked = self.revision.replace(revision) == Some(revision);
        self.regions.load(key_of(dispatch, self.is_counted), is_checked, memory);
        self.is_loaded = true;
        self.waves.session().tallies.prepare(self.regions.tallies());
        self.waves.forget_row();
        if !self.regions.is_empty() {
            self.shortcuts = [None; _];
        }
    }

    /// Tells the observers of the tallies, which must be done before the regions change.
    #[inline(never)]
    fn report(&mut self, observers: &Observers, dispatch: &Dispatch) {
        for formulas in self.regions.formulas() {
            self.waves.session().tallies.report(dispatch.queue, formulas, |executions| {
                observers
                    .of(dispatch)
                    .for_each(|it| it.hear_executions(dispatch.kernel_object, executions));
            });
        }
    }

    fn account(&mut self, context: &Context) {
        let compiled = context.elapsed.saturating_sub(self.accounted);
        self.accounted = context.elapsed;
        self.counts.instructions += compiled;
        self.policy.repay(compiled);
    }

    /// As [`WaveRunner::run_wave`], for a wave that is at `pc` and in no region. It may just have left one.
    #[inline(never)]
    fn run_by_turns(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        scene: &Scene,
        until: u64,
        (mut exit, mut pc): (Option<&Exit>, u64),
    ) -> (Stop, u64) {
        loop {
            let near = |distance: i32| pc.wrapping_add_signed(distance.into());
            let mut position = Position {
                pc,
                from: exit.map_or(pc, |it| it.pc),
                wrong: None,
                is_refused: false,
                has_waited: false,
                has_strayed: false,
            };
            let mut way = None;
            match exit.map(|it| it.reason) {
                Some(Reason::Wrong(guess, distance)) => {
                    position.wrong = Some((near(distance), guess));
                    position.is_refused = true;
                    position.has_waited = guess != Guess::Mode;
                }
                Some(Reason::Leave(_) | Reason::Jump | Reason::Call)
                    if context.elapsed >= until =>
                {
                    return (Stop::Quantum, pc);
                }
                Some(Reason::Leave(distance)) => {
                    position.from = near(distance);
                    position.has_strayed = true;
                    way = self.shortcut(pc, exit, context);
                }
                Some(Reason::Jump | Reason::Call) => way = self.shortcut(pc, None, context),
                None if scene.mode.is_debugged && pc == context.dispatch.entry => {
                    way =
                        self.regions.launch.and_then(|it| self.waves.enter_at_launch(&it, context));
                }
                _ => {}
            }
            let way = way.map_or_else(
                || {
                    self.account(context);
                    let way = self.interpret(code, context, setting, scene, until, &mut position);
                    self.accounted = context.elapsed;
                    way
                },
                Ok,
            );
            match way.map(|way| self.waves.run(way, context, setting, until)) {
                Ok(Ok(stop)) | Err(stop) => return stop,
                Ok(Err(left)) => (exit, pc) = (Some(left.0), left.1),
            }
        }
    }

    #[inline(always)]
    fn admit(
        &mut self,
        Shortcut { idle, region, entry, .. }: Shortcut,
        context: &mut Context,
    ) -> Option<Way> {
        let fits = suits_phase(entry.start, context)
            && region.admits(entry, context.registers, self.waves.bases(context.wave));
        fits.then_some(())?;
        context.elapsed = context.elapsed.wrapping_add(idle.into()).wrapping_sub(entry.idle.into());
        Some((region, entry.start))
    }

    /// The way into a region at an address, if that is known without decoding anything. A wave
    /// that has strayed gets none back into the same region, which could have had that way itself.
    #[inline(always)]
    fn shortcut(&mut self, pc: u64, stray: Option<&Exit>, context: &mut Context) -> Option<Way> {
        let known = self.shortcuts[(pc / 4) as usize % SHORTCUTS].filter(|it| it.pc == pc)?;
        let is_own =
            |exit: &Exit| known.region.exits().as_ptr_range().contains(&core::ptr::from_ref(exit));
        (!stray.is_some_and(is_own)).then_some(())?;
        self.admit(known, context)
    }

    /// Interprets until the wave is at an entry that admits it, or else stops.
    #[inline(never)]
    fn interpret(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        &Scene { workgroup, mode, observers, .. }: &Scene,
        until: u64,
        position: &mut Position,
    ) -> Result<Way, (Stop, u64)> {
        let serial = self.revision.unwrap_or_default().dispatch;
        self.policy.look_ahead(serial, context.workgroup, context.dispatch.workgroups);
        loop {
            refresh(setting, context.registers);
            let found = code.block(position.pc, setting, &mode, context.memory);
            let mut first =
                found.map_err(|violation| Stop::fault(violation, position.from, context))?;
            if (self.generation, self.profiles.len()) != (code.generation, code.steps.len()) {
                self.follow(code);
            }
            let step = code.steps.get(first as usize).asserted().ok_or((Stop::End, position.pc))?;
            let profile =
                self.profiles.get_mut(first as usize).asserted().ok_or((Stop::End, position.pc))?;
            profile.heat = profile.heat.saturating_add(1);
            let heat = profile.heat;
            let is_compilable = !setting.mode.index_vgprs() && !setting.mode.skip_vector();
            let mut around = self.regions.around(step.pc).filter(|_| is_compilable);
            let size = around.map(|it| Summary::of(it.0).instructions());
            if core::mem::take(&mut position.has_strayed) {
                profile.seen = profile.seen.with_is_reached(true).with_follows_exit(true);
                self.policy.borrow(EXIT_COST, 0, size);
            }
            if is_compilable && self.policy.is_due(heat, size) {
                self.compile(code, context, setting, position.pc, size);
                position.wrong = None;
                continue;
            }
            let is_refused = core::mem::take(&mut position.is_refused);
            if let Some((region, [entry, later @ ..])) =
                around.filter(|it| it.1.first().is_some_and(|it| it.pc == step.pc))
            {
                let shortcut = Shortcut { pc: position.pc, idle: step.preceding(), region, entry };
                if !is_refused {
                    self.shortcuts[(position.pc / 4) as usize % SHORTCUTS] = Some(shortcut);
                    if let Some(way) = self.admit(shortcut, context) {
                        return Ok(way);
                    }
                    if suits_phase(entry.start, context) {
                        position.wrong.get_or_insert((position.pc, Guess::Facts));
                    }
                }
                around = Some((region, later));
            } else if around.is_some_and(|it| !Summary::of(it.0).extent.contains(&position.from)) {
                position.wrong.get_or_insert((position.pc, Guess::Facts));
            }
            let has_waited = core::mem::take(&mut position.has_waited);
            first += Index::from(has_waited && matches!(step.action, Action::Hold(_)));
            let end = around.and_then(|it| it.1.first()).map_or(u64::MAX, |entry| entry.pc);
            let is_sampled = self.policy.is_warm(heat, size);
            let (index, flow, has_opened) = match is_sampled || heat <= 2 || size.is_some() {
                true => self.sample(code, first, context, setting, observers, (end, is_sampled)),
                false => {
                    let (index, flow) = run_steps(code, first, context, setting, 0, observers);
                    (index, flow, false)
                }
            };
            let step = code.steps.get(index).asserted().ok_or((Stop::End, position.pc))?;
            let is_cut = matches!(flow, Ok(Flow::Next));
            let retired = u64::from(if is_cut { step.preceding() } else { step.executed(&flow) });
            context.elapsed += retired;
            let was_reached = self.profiles.get_mut(index).asserted().is_none_or(|profile| {
                let seen = profile.seen;
                profile.seen = seen
                    .with_is_reached(true)
                    .with_is_taken(seen.is_taken() || matches!(flow, Ok(Flow::Jump(_))));
                seen.is_reached()
            });
            let cost = retired + if is_refused { EXIT_COST } else { 0 };
            self.policy.borrow(cost, if was_reached { 0 } else { retired }, size);
            if let Some((pc, guess)) = position.wrong {
                // A window has to be opened now and then, whatever is guessed.
                self.policy.blame(pc, guess, if has_opened { cost / 16 } else { cost });
            }
            position.from = step.pc;
            if is_cut {
                position.pc = step.pc;
                // A debugger has to know how far past `until` a wave can get.
                if mode.is_debugged && context.elapsed >= until {
                    return Err((Stop::Quantum, position.pc));
                }
                continue;
            } else if let Ok(Flow::Refetch(_)) = flow {
                code.check(context.memory);
                self.waves.release(workgroup, context);
                self.report(observers, context.dispatch);
                let revision = self.revision.take().unwrap_or_default();
                self.load(revision, context.dispatch, context.memory);
            }
            position.pc = Stop::after(flow, position.from, context)?;
            if context.elapsed >= until {
                return Err((Stop::Quantum, position.pc));
            }
        }
    }

    /// Interprets steps up to the address `end`, and notes how they run if it `is_sampled`. Also tells
    /// whether that has opened a window.
    #[inline(never)]
    fn sample(
        &mut self,
        code: &CodeCache,
        first: Index,
        context: &mut Context,
        setting: &Setting,
        observers: &Observers,
        (end, is_sampled): (u64, bool),
    ) -> (usize, Result<Flow, Violation>, bool) {
        let mut has_opened = false;
        let (index, flow) =
            run_steps_with(code, first, context, setting, 0, observers, |index, step, context| {
                if step.pc >= end {
                    return false;
                }
                if let Some(profile) = self
                    .profiles
                    .get_mut(index)
                    .asserted()
                    .filter(|it| is_sampled || !it.seen.is_sampled())
                {
                    profile.sample(step, context);
                }
                if let Some(access) =
                    step.access().filter(|it| it.is_simple() && !self.regions.is_empty())
                {
                    has_opened |= self.waves.session().open_window(access, step.pc, context);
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
        compiled: Option<u32>,
    ) {
        let culprits = Vec::<_, 32>::from_iter(self.policy.culprits().take(32));
        let (dispatch, is_eager) = (context.dispatch, self.policy.is_eager);
        let order = Order {
            pc,
            dispatch,
            code,
            profiles: &self.profiles,
            culprits: &culprits,
            is_eager,
            is_counted: self.is_counted,
        };
        let dialect = Dialect { target: self.target, lanes: setting.lanes };
        let source = &mut Source {
            memory: context.memory,
            dialect,
            setting: *setting,
            lds_bytes: context.lds.size,
            is_debugged: dispatch.layout.is_debugged,
        };
        let mut is_compiled = false;
        self.regions.store.alone(&key_of(dispatch, self.is_counted), || {
            is_compiled = self.workshop.compile(&order, source, &mut self.regions);
        });
        self.counts.regions += u64::from(is_compiled);
        self.waves.session().tallies.prepare(self.regions.tallies());
        self.policy.settle(compiled, !is_compiled);
        self.shortcuts = [None; _];
    }
}

impl WaveRunner for Jit<'_> {
    #[inline(always)]
    fn begin_batch(
        &mut self,
        revision: Revision,
        code: &CodeCache,
        scene: &Scene,
        context: &mut Context,
    ) {
        let is_counted = scene.needs == Needs::Counts;
        self.is_loaded &= core::mem::replace(&mut self.is_counted, is_counted) == is_counted;
        if !self.is_loaded || self.revision != Some(revision) || self.regions.is_behind() {
            self.load(revision, context.dispatch, context.memory);
        }
        self.policy.switch((code.generation, code.version()));
        self.waves.forget_row();
        self.waves.session().begin_batch(context);
        self.accounted = context.elapsed;
    }

    #[inline(always)]
    fn launch(
        &mut self,
        &Scene { workgroup, observers, .. }: &Scene,
        context: &mut Context,
    ) -> bool {
        if self.regions.is_behind() {
            self.report(observers, context.dispatch);
            self.load(self.revision.unwrap_or_default(), context.dispatch, context.memory);
        }
        self.regions
            .launch
            .as_ref()
            .is_some_and(|launch| self.waves.launch(launch, workgroup, context))
    }

    #[inline(always)]
    fn run_wave(
        &mut self,
        code: &mut CodeCache,
        context: &mut Context,
        setting: &mut Setting,
        scene: &Scene,
        until: u64,
    ) -> (Stop, u64) {
        self.waves.session().begin_wave(context);
        let left = match self.waves.resume(scene.workgroup, context) {
            Some(way) => match self.waves.run(way, context, setting, until) {
                Ok(stop) => return stop,
                Err((exit, pc)) => (Some(exit), pc),
            },
            None => (None, scene.workgroup.pc(context.wave).get()),
        };
        core::hint::cold_path();
        self.run_by_turns(code, context, setting, &{ *scene }, until, left)
    }

    #[inline(always)]
    fn end_batch(&mut self, scene: &Scene, context: &Context) {
        self.waves.release(scene.workgroup, context);
        if scene.needs == Needs::Counts {
            self.report(scene.observers, context.dispatch);
        }
        self.account(context);
    }
}
