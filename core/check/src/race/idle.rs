//! Races with the reads of waves that have written nothing so far.
//!
//! Where a Triton tensor is smaller than its workgroup, the spare waves load it too, and store nothing.
//! So each kernel that updates such a tensor in place has reads that race, and that no result can show.
//! A race with a value that can only be stored is therefore held until its wave writes, if it ever does.

use rocjitsu_sim::{MAX_CALLS, Segment, Wave};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use super::RaceChecker;
use super::idioms::is_only_stored;
use super::memory::Conflict;
use super::report::Later;
use super::stamp::{Kind, Stamp};
use super::verdict::{Distance, Flaw, Missing};
use crate::report::lane_at;

/// Races beyond so many pairs of instructions are reported at once.
pub const MAX_HELD: usize = 8;

/// The first case of a race between two instructions.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
struct Held {
    address: u64,
    earlier: u64,
    pc: u64,
    callers: [u64; MAX_CALLS as usize],
    /// A bit for each idle wave that has made the read.
    readers: u32,
    wave: u8,
    /// 0 if there is none, or else 1 more than it.
    lane: u8,
    kind: u16,
}

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct IdleWaves {
    /// A bit for each wave that has written LDS or memory.
    writers: u32,
    count: u32,
    held: [Held; MAX_HELD],
}

fn bit(wave: u32) -> u32 {
    1 << (wave % u32::BITS)
}

impl IdleWaves {
    pub fn reset(&mut self) {
        (self.writers, self.count) = (0, 0);
    }

    #[inline(always)]
    pub fn contains(&self, wave: u32) -> bool {
        self.writers & bit(wave) == 0
    }

    fn held(&mut self) -> impl Iterator<Item = &mut Held> {
        self.held.iter_mut().take(self.count as usize)
    }
}

impl RaceChecker<'_> {
    /// Holds or reports a conflict of the wave's access, of which one side is an idle wave's read.
    #[cold]
    pub(super) fn hold(
        &self,
        idle: &mut IdleWaves,
        wave: &mut Wave,
        kind: Kind,
        (conflict, reader): (Conflict, u32),
    ) {
        let Conflict { address, old, .. } = conflict;
        let pc = wave.pc();
        let is_same = |it: &&mut Held| it.pc == pc && Stamp(it.earlier).site() == old.site();
        if let Some(held) = idle.held().find(is_same) {
            return held.readers |= bit(reader);
        }
        let load = if kind.writes() { self.tables.order.lock().pc_of(old.site()) } else { pc };
        // Past 256 VGPRs, only the wave that runs a load knows which it writes.
        let is_known = load == pc || wave.layout().vgprs <= 256;
        match idle.held.get_mut(idle.count as usize) {
            Some(held) if is_known && is_only_stored(load, &mut |pc| wave.instruction_at(pc)) => {
                let mut callers = wave.callers().iter();
                *held = Held {
                    address,
                    earlier: old.0,
                    pc,
                    callers: core::array::from_fn(|_| callers.next().unwrap_or(0)),
                    readers: bit(reader),
                    wave: wave.number() as u8,
                    lane: lane_at(wave, Segment::Global, address).map_or(0, |it| it as u8 + 1),
                    kind: kind as u16,
                };
                idle.count += 1;
            }
            _ => self.report_race(wave, Later::of(wave, kind), conflict),
        }
    }

    /// The wave is about to write for the first time.
    #[inline(never)]
    pub(super) fn end_idleness(&self, idle: &mut IdleWaves, wave: &mut Wave) {
        let own = bit(wave.number());
        idle.writers |= own;
        for held in idle.held().filter(|it| it.readers & own != 0) {
            held.readers &= !own;
            let later = Later {
                kind: Kind::from_bits(held.kind as u8),
                pc: held.pc,
                wave: held.wave.into(),
                lane: held.lane.checked_sub(1).map(u32::from),
                callers: Some(held.callers.into_iter().collect()),
            };
            let conflict = Conflict {
                address: held.address,
                old: Stamp(held.earlier),
                distance: Distance::Workgroup,
                flaw: Flaw { missing: Missing::Order, needs_caches: false },
            };
            self.report_race(wave, later, conflict);
        }
    }
}
