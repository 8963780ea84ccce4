//! Keeping a workgroup's waves in step where memory could tell the difference.
//!
//! Hardware runs them side by side, and shipped kernels rely on that: all waves read a word, and
//! then one overwrites it with no barrier between. Here a wave runs alone for long stretches. So in
//! a phase where a write of LDS may follow a read, a wave is held before each write, and likewise
//! before each read that may follow a write. Once all that can run are held, those go on that are
//! earliest in the program. Other phases are decoded without holds, and cost nothing more.
//!
//! Nearly every kernel writes global memory after reading it, so there the rule is weaker: in a phase
//! that ends at a barrier, the first write waits until each wave has come to a write or to the barrier.

use rocjitsu_semantics::registers::lanes_of;

use super::decode::CodeCache;
use crate::wave::{Context, MemoryUse, Pace, Workgroup};

/// A wave that gets this many instructions ahead of one that is held must be waiting for it, so the
/// rest of the phase has no holds. It takes fewer where that has happened before, or if the wave
/// is seen to spin.
const PATIENCE: u64 = 1 << 20;
const PATIENCE_AFTER_A_SPIN: u64 = 1 << 12;
/// The instructions that a sleep counts as.
pub const SLEEP_INSTRUCTIONS: u64 = 1 << 12;

fn waves_of(bits: u32) -> impl Iterator<Item = u32> {
    lanes_of(bits.into()).map(|wave| wave as u32)
}

/// Starts the phase after a barrier, or the first.
#[inline(always)]
pub fn begin_phase(code: &mut CodeCache, workgroup: &Workgroup, context: &mut Context) {
    let waves = &mut context.waves;
    let start = workgroup.pc(waves.live.trailing_zeros()).get();
    let mut phase = code.phase(start, workgroup.layout().lanes as u8, context.memory);
    // Waves that have yet to wait for this barrier, or met at another, go where nobody has looked.
    if waves.may_pass != 0 || waves_of(waves.live).any(|wave| workgroup.pc(wave).get() != start) {
        phase.holds = phase.holds | MemoryUse::LDS;
    }
    if workgroup.layout().lds_bytes == 0 {
        phase.holds = phase.holds.and(MemoryUse::GLOBAL_WRITE);
    }
    if phase.holds != MemoryUse::NONE {
        waves_of(waves.live).for_each(|wave| workgroup.clock(wave).set(0));
    }
    waves.pace = Pace { phase, start, ..Pace::default() };
}

/// Counts the instructions of the turn that the running wave has had.
#[inline(always)]
pub fn count_turn(
    code: &mut CodeCache,
    workgroup: &Workgroup,
    context: &mut Context,
    instructions: u64,
) {
    let pace = &mut context.waves.pace;
    let clock = workgroup.clock(context.wave).get() + instructions;
    workgroup.clock(context.wave).set(clock);
    let is_spinning = context.waves.spinning >> context.wave & 1 != 0;
    let patience =
        if pace.phase.has_spun || is_spinning { PATIENCE_AFTER_A_SPIN } else { PATIENCE };
    if clock > patience
        && waves_of(pace.held).any(|wave| workgroup.clock(wave).get() < clock - patience)
    {
        code.note_spin(pace.start);
        *pace = Pace::default();
    }
}

/// Lets the held waves go on that are earliest in the program. Where that does not tell, as within
/// a loop, it is those that have run the fewest instructions.
#[inline(always)]
pub fn release(code: &mut CodeCache, workgroup: &Workgroup, context: &mut Context) {
    let held = context.waves.pace.held;
    let place = |wave| (workgroup.clock(wave).get(), workgroup.pc(wave).get());
    let first = place(held.trailing_zeros());
    let released = match waves_of(held).all(|wave| place(wave) == first) {
        true => held,
        false => earliest(code, workgroup, context),
    };
    let pace = &mut context.waves.pace;
    pace.held = held & !released;
    pace.released = released;
    if released & pace.storing != 0 {
        // From here on the waves run code that has no holds before writes of global memory.
        pace.phase.holds = pace.phase.holds.and(MemoryUse::LDS);
        pace.held &= !pace.storing;
        pace.released &= !core::mem::take(&mut pace.storing);
    }
    context.waves.turn = 0;
}

#[inline(never)]
fn earliest(code: &mut CodeCache, workgroup: &Workgroup, context: &mut Context) -> u32 {
    let held = context.waves.pace.held;
    let lanes = workgroup.layout().lanes as u8;
    let pc = |wave| workgroup.pc(wave).get();
    let at = |address| waves_of(held).fold(0, |bits, it| bits | u32::from(pc(it) == address) << it);
    // Each address at which waves are held, with those waves.
    let groups = || {
        let mut left = held;
        core::iter::from_fn(move || {
            let address = pc(waves_of(left).next()?);
            left &= !at(address);
            Some((address, at(address)))
        })
    };
    let mut has_path = |from, to| code.has_path(from, to, lanes, context.memory);
    let mut unpreceded = 0;
    for (own, waves) in groups() {
        if !groups().any(|(other, _)| other != own && has_path(other, own) && !has_path(own, other))
        {
            unpreceded |= waves;
        }
    }
    // Searches that gave up can make each group seem to come after another.
    let candidates = if unpreceded == 0 { held } else { unpreceded };
    let place = |wave| (workgroup.clock(wave).get(), pc(wave));
    let first = waves_of(candidates).map(place).min();
    waves_of(candidates).fold(0, |bits, wave| bits | u32::from(Some(place(wave)) == first) << wave)
}
