//! A workgroup's waves while they are in compiled code.
//!
//! A wave that only has to wait, as at a barrier, stays *suspended* in its region with rows unwritten.
//! One that has yet to run is *unlaunched*, and has no registers at all. Both last until the
//! workgroup's turn is over.

use core::mem::MaybeUninit;
use core::ops::Range;

use rocjitsu_jit::{Bases, Exit, Reason, Region, Runner, Start};
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Registers, Word, lanes_of};
use rocjitsu_slots::{Storage, bounded, carve};

use super::launch::facts_hold;
use super::regions::Launch;
use super::session::Session;
use crate::engine::decode::{Action, Step};
use crate::engine::interpret::Stop;
use crate::queues::{Dispatch, MAX_WAVES};
use crate::wave::{Context, Workgroup};

/// Where a wave is to run compiled code.
pub type Way = (Region, Start);
/// Where it has left that.
pub type Departure = (Region, &'static Exit);

/// Workgroups of the full size whose ids differ only in their first part.
#[derive(Clone)]
struct GridRow {
    indices: Range<u64>,
    first_id: u32,
    id_word: Word,
    /// Their work-items and waves, if their waves start with different scalar registers.
    size: Option<[u32; 2]>,
}

impl GridRow {
    const NONE: Self = Self { indices: 0..0, first_id: 0, id_word: Word::DISCARD, size: None };
}

pub struct CompiledWaves<'w> {
    runner: Runner<'w, Session>,
    bases: &'w mut [MaybeUninit<Bases>; MAX_WAVES],
    /// A bit for each wave that has a suspension, and for each that is to take the launch.
    suspended: u32,
    unlaunched: u32,
    suspensions: [MaybeUninit<Departure>; MAX_WAVES],
    launch: MaybeUninit<Launch>,
    row: GridRow,
}

impl<'w> CompiledWaves<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            // SAFETY: a session says how many zeros make one.
            runner: unsafe { Runner::carve(storage, Session::ZEROED_BYTES)? },
            bases: carve(storage, MAX_WAVES)?.first_chunk_mut()?,
            suspended: 0,
            unlaunched: 0,
            suspensions: [MaybeUninit::uninit(); _],
            launch: MaybeUninit::uninit(),
            row: GridRow::NONE,
        })
    }

    #[inline(always)]
    pub fn session(&mut self) -> &mut Session {
        self.runner.session()
    }

    #[inline(always)]
    pub fn bases(&mut self, wave: u32) -> &mut Bases {
        // SAFETY: any bytes are bases, and compiled code reads only those that it has written.
        unsafe { self.bases[bounded::<MAX_WAVES>(wave as usize)].assume_init_mut() }
    }

    /// Has the next launch look at its dispatch and its regions afresh.
    pub fn forget_row(&mut self) {
        self.row = GridRow::NONE;
    }

    /// Has all waves of a new workgroup start in compiled code, if it has the full size.
    #[inline(always)]
    pub fn launch(&mut self, launch: &Launch, workgroup: &Workgroup, context: &Context) -> bool {
        let index = context.workgroup;
        if !self.row.indices.contains(&index)
            && !self.begin_row(launch, workgroup, context.dispatch, index)
        {
            return false;
        }
        let id = self.row.first_id.wrapping_add((index - self.row.indices.start) as u32);
        self.runner.session().first_file().set(self.row.id_word, id);
        let count = workgroup.layout().waves;
        self.unlaunched = u32::MAX.wrapping_shr(count.wrapping_neg());
        // Only those that keep waves in step look at this before a wave has run.
        if workgroup.layout().lds_bytes != 0 {
            (0..count).for_each(|wave| workgroup.pc(wave).set(context.dispatch.entry));
        }
        true
    }

    #[inline(never)]
    fn begin_row(
        &mut self,
        launch: &Launch,
        workgroup: &Workgroup,
        dispatch: &Dispatch,
        index: u64,
    ) -> bool {
        let (id, count) = dispatch.full_row(index);
        let size = [dispatch.full_size().iter().product(), dispatch.layout.waves];
        if self.row.indices.is_empty() {
            workgroup.prepare_files();
        }
        self.launch.write(*launch);
        self.row = GridRow {
            indices: index..index + u64::from(count),
            first_id: id[0],
            id_word: dispatch.id_word(),
            size: dispatch.do_waves_differ(launch.reads_wave_id).then_some(size),
        };
        let file = self.runner.session().first_file();
        dispatch.start_workgroup(file, id);
        dispatch.start_wave(file, size, 0);
        count != 0
    }

    /// Where the running wave goes on, if it is in compiled code and can stay there.
    #[inline(always)]
    pub fn resume(&mut self, workgroup: &Workgroup, context: &mut Context) -> Option<Way> {
        let wave = context.wave;
        let bit = 1 << (wave % 32);
        if self.suspended & bit != 0 {
            self.suspended &= !bit;
            // SAFETY: its bit was set.
            let departure =
                unsafe { self.suspensions[bounded::<MAX_WAVES>(wave as usize)].assume_init() };
            let way = self.go_on(departure, context)?;
            context.waves.pace.released &= !bit;
            return Some(way);
        }
        (self.unlaunched & bit != 0).then_some(())?;
        self.unlaunched &= !bit;
        // SAFETY: `begin_row` wrote it before the bit was set.
        let Launch { region, start, bases, .. } = unsafe { self.launch.assume_init() };
        if !suits_phase(start, context) {
            start_plainly(workgroup, context, bit);
            return None;
        } else if let Some(size) = self.row.size {
            context.dispatch.start_wave(self.runner.session().first_file(), size, wave);
        }
        *self.bases(wave).0.first_chunk_mut()? = bases[bounded::<MAX_WAVES>(wave as usize)];
        Some((region, start))
    }

    /// The launch's way for a debugged wave that is at its kernel's entry, if it has what that takes for granted.
    pub fn enter_at_launch(&mut self, launch: &Launch, context: &Context) -> Option<Way> {
        let wave = context.wave;
        (suits_phase(launch.start, context)
            && facts_hold(context.dispatch, context.registers, wave))
        .then_some(())?;
        *self.bases(wave).0.first_chunk_mut()? = launch.bases[bounded::<MAX_WAVES>(wave as usize)];
        Some((launch.region, launch.start))
    }

    #[inline(always)]
    fn go_on(&mut self, departure @ (region, exit): Departure, context: &Context) -> Option<Way> {
        let start = exit.resume.filter(|start| suits_phase(*start, context));
        if start.is_none() {
            self.restore(context.wave, context.registers, departure);
        }
        Some((region, start?))
    }

    /// Writes the rows of a wave that leaves its region.
    #[inline(never)]
    pub fn restore(&mut self, wave: u32, registers: Registers, (region, exit): Departure) {
        region.restore(exit, registers, self.bases(wave));
    }

    /// Takes all waves out of compiled code.
    #[inline(always)]
    pub fn release(&mut self, workgroup: &Workgroup, context: &Context) {
        for wave in lanes_of(core::mem::take(&mut self.suspended).into()) {
            // SAFETY: its bit was set.
            let departure = unsafe { self.suspensions[bounded::<MAX_WAVES>(wave)].assume_init() };
            self.restore(wave as u32, workgroup.registers(wave as u32), departure);
        }
        if self.unlaunched != 0 {
            start_plainly(workgroup, context, core::mem::take(&mut self.unlaunched));
        }
    }

    /// Runs a wave until it stops, or else until it leaves its region. Then its rows have been written,
    /// and the error tells where it has left, and the address that it goes on at.
    #[inline(always)]
    pub fn run(
        &mut self,
        (region, mut start): Way,
        context: &mut Context,
        setting: &Setting,
        until: u64,
    ) -> Result<(Stop, u64), (&'static Exit, u64)> {
        let (wave, registers) = (context.wave, context.registers);
        loop {
            let fuel = until.wrapping_sub(context.elapsed) as i64;
            let session = self.runner.session();
            session.context = core::ptr::from_mut(context).cast();
            session.setting = setting;
            session.until = until;
            // SAFETY: as in `bases`.
            let bases =
                unsafe { self.bases[bounded::<MAX_WAVES>(wave as usize)].assume_init_mut() };
            // SAFETY: the region is pinned, and of the dispatch's key and this worker's back end. The
            // wave is admitted or resumes. The session's windows are of regions that are mapped.
            let (exit, left) = unsafe { self.runner.run(region, start, registers, bases, fuel) };
            context.elapsed = until.wrapping_sub(left as u64);
            self.session().pass_signal(context);
            let next = match exit.reason {
                Reason::End => return Ok((Stop::End, exit.pc)),
                // SAFETY: the translator kept a step there.
                Reason::Step(offset) => match &unsafe { region.value::<Step>(offset) }.action {
                    Action::Hold(hold) if hold.stops(context) => Err((Stop::Hold, exit.pc)),
                    Action::Control(control) => {
                        Stop::after(control.run(context, setting), exit.pc, context)
                    }
                    _ => Ok(exit.pc),
                },
                Reason::Fuel => Err((Stop::Quantum, exit.pc)),
                Reason::Fault => {
                    self.restore(wave, registers, (region, exit));
                    context.elapsed -= 1;
                    let has_paused = core::mem::take(&mut context.yields);
                    return Ok((if has_paused { Stop::Pause } else { Stop::Fault }, exit.pc));
                }
                Reason::Jump | Reason::Call => {
                    self.restore(wave, registers, (region, exit));
                    let target = self.session().target;
                    match exit.reason {
                        Reason::Call => context.note_call(exit.pc),
                        _ => context.note_jump(target),
                    }
                    return Err((exit, target));
                }
                _ => {
                    self.restore(wave, registers, (region, exit));
                    return Err((exit, exit.pc));
                }
            };
            match next {
                Ok(pc) => (_, start) = self.go_on((region, exit), context).ok_or((exit, pc))?,
                Err(stop) => {
                    self.suspensions[bounded::<MAX_WAVES>(wave as usize)].write((region, exit));
                    self.suspended |= 1 << (wave % 32);
                    return Ok(stop);
                }
            }
        }
    }
}

#[inline(never)]
fn start_plainly(workgroup: &Workgroup, context: &Context, waves: u32) {
    workgroup.start(context.dispatch, context.workgroup, waves);
}

/// Whether the code from a block on has the holds of the running wave's phase.
#[inline(always)]
pub fn suits_phase(start: Start, context: &Context) -> bool {
    context.waves.pace.holds().bits() & !start.label == 0
}
