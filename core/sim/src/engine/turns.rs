//! A workgroup's turn, in which its waves take turns.

use rocjitsu_isa::{Dialect, VgprMsbs};
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{Word, lanes_of};

use super::decode::CodeCache;
use super::interpret::{Scene, Stop, WaveRunner};
use super::pacing;
use crate::fault::{FaultSite, Violation};
use crate::hash::mix;
use crate::observe::{Milestone, Needs, RunMode};
use crate::queues::shuffle;
use crate::wave::{Context, MemoryUse, OutOfBounds, TurnOutcome, WaveStates, Workgroup, calls};

/// The instructions after which a wave lets the next of its workgroup run.
const QUANTUM: u64 = 4096;
/// The same for a wave that was spinning, which is enough to tell that it still spins on one word.
const SPINNING_QUANTUM: u64 = 256;

/// Gets a workgroup ready whose waves, so many, have just been launched.
#[inline(always)]
pub fn begin<'c>(
    count: u32,
    code: &mut CodeCache,
    context: &mut Context<'c, '_, '_>,
    &Scene { workgroup, mode, observers, needs }: &Scene<'c, '_>,
) {
    context.waves = WaveStates::new(count);
    if workgroup.layout().named_barriers != 0 {
        workgroup.named.reset();
    }
    if mode.is_sampled {
        context.waves.sampled = context.waves.live;
    }
    // Most kernels with no LDS have no barrier either, and their short workgroups are spared this.
    if is_paced(workgroup, &mode) && workgroup.layout().lds_bytes != 0 {
        pacing::begin_phase(code, workgroup, context);
    }
    context.waves.draws = mode.seed.map_or(0, |seed| mix(seed, context.workgroup));
    if !mode.observers.is_empty() {
        context.wave = 0;
        context.registers = workgroup.registers(0);
    }
    if context.workgroup == 0 && !mode.observers.is_empty() {
        context.pc = context.dispatch.entry;
        observers.tell(Milestone::DispatchStarted, context);
    }
    if needs == Needs::Everything {
        observers.tell(Milestone::WorkgroupStarted, context);
    }
}

/// Has a workgroup's waves take turns, until `context.elapsed` has reached the deadline.
#[inline(always)]
pub fn run_waves<'c>(
    (runner, code): (&mut impl WaveRunner, &mut CodeCache),
    context: &mut Context<'c, '_, '_>,
    setting: &mut Setting,
    scene: &Scene<'c, '_>,
    deadline: u64,
    fault: &mut Option<(Violation, Option<FaultSite>)>,
) -> TurnOutcome {
    let &Scene { workgroup, mode, .. } = scene;
    let live = context.waves.live;
    let mut waiting = 0;
    loop {
        if mode.is_sampled && context.waves.live != 0 && !context.waves.is_sampled() {
            break TurnOutcome::Yielded;
        }
        // While the next wave has yet to come to the barrier, no other needs a look.
        let is_next_free = (context.waves.runnable() & !context.waves.signalled & !waiting)
            .checked_shr(context.waves.turn)
            .is_some_and(|rest| rest & 1 != 0);
        let mut drawn = None;
        if !is_next_free || mode.seed.is_some() || mode.only_wave.is_some() {
            if context.waves.live == 0 {
                break TurnOutcome::Finished;
            }
            let runnable = let_waves_go(code, context, scene, &mut waiting);
            let waves = &mut context.waves;
            if runnable & !waiting == 0 {
                // Others may have been waiting for a wave that has ended, so the host must not sleep.
                break if waves.live == live { TurnOutcome::Waiting } else { TurnOutcome::Yielded };
            }
            if context.elapsed >= deadline {
                break TurnOutcome::Yielded;
            }
            drawn = choose_wave(waves, runnable, &mode);
        } else if context.elapsed >= deadline {
            break TurnOutcome::Yielded;
        }
        let waves = &mut context.waves;
        let wave = waves.turn % u32::BITS;
        let was_spinning = waves.spinning >> wave & 1 != 0;
        let usual = if was_spinning { SPINNING_QUANTUM } else { QUANTUM };
        let holds = if mode.only_wave.is_some() { MemoryUse::NONE } else { waves.pace.holds() };
        code.holds = holds;
        waves.turn = wave + 1;
        context.wave = wave;
        context.registers = workgroup.registers(wave);
        let started = context.elapsed;
        let until = deadline.min(started + drawn.unwrap_or(usual));
        let (stop, pc) = runner.run_wave(code, context, setting, scene, until);
        workgroup.pc(wave).set(pc);
        if mode.loop_round != 0 {
            remember(workgroup, context, mode.loop_round);
        }
        let instructions = context.elapsed - started;
        end_quantum(code, context, workgroup, (stop, holds), instructions, &mut waiting);
        if let Stop::Fault = stop {
            *fault = Some((context.violation, Some(blame(pc, context))));
            break TurnOutcome::Faulted;
        }
    }
}

/// Notes why the running wave has stopped, after so many instructions in a phase with some holds.
#[inline(always)]
pub fn end_quantum(
    code: &mut CodeCache,
    context: &mut Context,
    workgroup: &Workgroup,
    (stop, holds): (Stop, MemoryUse),
    instructions: u64,
    waiting: &mut u32,
) {
    let own = 1 << (context.wave % u32::BITS);
    let was_spinning = context.waves.spinning & own != 0;
    let is_spinning =
        matches!(stop, Stop::Quantum) && core::mem::take(&mut context.polls).is_spinning();
    context.waves.spinning &= !own;
    context.waves.spinning |= if is_spinning { own } else { 0 };
    if holds != MemoryUse::NONE {
        let slept = if let Stop::Sleep = stop { pacing::SLEEP_INSTRUCTIONS } else { 0 };
        context.waves.pace.held |= if let Stop::Hold = stop { own } else { 0 };
        pacing::count_turn(code, workgroup, context, instructions + slept);
    }
    match stop {
        Stop::End => context.waves.live &= !own,
        Stop::Barrier => context.waves.at_barrier |= own,
        Stop::Sleep => *waiting |= own,
        Stop::Quantum if is_spinning => *waiting |= own,
        // A short quantum cannot show a spin on several words, so the next one decides.
        Stop::Quantum if was_spinning => {}
        Stop::Quantum | Stop::Hold => *waiting &= !own,
        Stop::Pause | Stop::Fault => {}
    }
}

/// Opens the barrier, or else releases held waves, if it is time. Gives the waves that can run.
#[inline(always)]
pub fn let_waves_go<'c>(
    code: &mut CodeCache,
    context: &mut Context<'c, '_, '_>,
    &Scene { workgroup, mode, observers, needs }: &Scene<'c, '_>,
    waiting: &mut u32,
) -> u32 {
    *waiting &= !core::mem::take(&mut context.waves.woken);
    if context.waves.open_barrier() {
        if needs == Needs::Everything {
            observers.tell(Milestone::BarrierOpened, context);
        }
        *waiting = if context.polls.is_repeating() { !0 } else { 0 };
        if is_paced(workgroup, &mode) {
            pacing::begin_phase(code, workgroup, context);
        }
    }
    if context.waves.pace.held != 0 && context.waves.runnable() == 0 {
        pacing::release(code, workgroup, context);
    }
    context.waves.runnable() & mode.only_wave.map_or(!0, |it| 1 << (it % 32))
}

/// Makes it the turn of one of the runnable waves. Gives its quantum, if that has been drawn.
#[inline(always)]
pub fn choose_wave(waves: &mut WaveStates, runnable: u32, mode: &RunMode) -> Option<u64> {
    let mut drawn = None;
    if mode.seed.is_some() {
        let (skipped, length) = shuffle::draw(&mut waves.draws);
        let chosen =
            lanes_of(runnable.into()).nth((skipped % runnable.count_ones().max(1)) as usize);
        waves.turn = chosen.unwrap_or(0) as u32;
        drawn = Some(length);
    }
    waves.turn += runnable.rotate_right(waves.turn).trailing_zeros();
    drawn
}

#[cold]
pub fn blame(pc: u64, context: &mut Context) -> FaultSite {
    let violation = context.violation;
    context.pc = pc;
    context.lane = violation.lane;
    context.report_out_of_bounds(OutOfBounds::Fault(violation.cause), violation.address);
    let dialect =
        Dialect { target: context.topology.target, lanes: context.dispatch.layout.lanes as u8 };
    let msbs = VgprMsbs::from_mode(context.registers.get(Word::MODE));
    FaultSite {
        pc,
        instruction: context.memory.fetch(pc, dialect).ok().map(|it| it.with_vgpr_msbs(msbs)),
        workgroup: context.dispatch.workgroup_id(context.workgroup),
        wave: context.wave,
        lane: violation.lane.map(u32::from),
        callers: calls::callers(context.registers),
    }
}

#[inline(always)]
fn is_paced(workgroup: &Workgroup, mode: &RunMode) -> bool {
    workgroup.layout().waves > 1 && mode.seed.is_none()
}

/// Adds the state that a wave's turn has ended in to its history.
#[cold]
fn remember(workgroup: &Workgroup, context: &mut Context, round: u64) {
    let cell = workgroup.history(context.wave, round);
    let mut history = cell.get();
    history
        .record(mix(workgroup.fingerprint(context.wave), core::mem::take(&mut context.witnessed)));
    history.last_poll = context.last_poll.take().or(history.last_poll);
    cell.set(history);
}
