//! The barriers that gfx125x has beside the workgroup's own: named ones, and that of its cluster.
//!
//! Each counts signals, and opens when it has as many as it has members. A wave that has not come to
//! its wait by then keeps that in a bit, and passes at once.

use core::cell::Cell;

use super::barrier::WaveStates;
use crate::queues::{MAX_NAMED_BARRIERS, MAX_WAVES};

/// What a barrier has counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BarrierCounts {
    /// The signals that open it.
    pub members: u8,
    /// Those that it has had since it last opened.
    pub signals: u8,
    /// How often it has opened.
    pub openings: u32,
}

impl BarrierCounts {
    /// Opens it if it has had its signals, and tells whether.
    pub fn open(&mut self) -> bool {
        let opens = self.members != 0 && self.signals >= self.members;
        if opens {
            self.signals -= self.members;
            self.openings = self.openings.wrapping_add(1);
        }
        opens
    }
}

/// The waves that listen for one kind of barrier.
#[derive(Default)]
struct Listeners {
    /// A bit for each that waits, and for each that has yet to wait for an opening.
    waiting: Cell<u32>,
    may_pass: Cell<u32>,
}

impl Listeners {
    fn may_pass(&self, wave: u32) -> bool {
        self.may_pass.get() >> (wave % 32) & 1 != 0
    }

    fn wait(&self, wave: u32, waves: &mut WaveStates) -> bool {
        let own = 1 << (wave % 32);
        let blocks = self.may_pass.replace(self.may_pass.get() & !own) & own == 0;
        if blocks {
            self.waiting.update(|it| it | own);
            waves.blocked |= own;
        }
        blocks
    }

    fn open(&self, listening: u32, waves: &mut WaveStates) {
        let released = self.waiting.replace(self.waiting.get() & !listening) & listening;
        self.may_pass.update(|it| it | listening & !released);
        waves.blocked &= !released;
        waves.woken |= released;
    }
}

/// A workgroup's named barriers.
#[derive(Default)]
pub struct NamedBarriers {
    counts: [Cell<BarrierCounts>; MAX_NAMED_BARRIERS],
    /// The one that each wave has joined, or 0.
    joined: [Cell<u8>; MAX_WAVES],
    listeners: Listeners,
}

impl NamedBarriers {
    /// Makes them those of a workgroup that has just started.
    pub fn reset(&self) {
        self.counts.iter().for_each(|it| _ = it.take());
        self.joined.iter().for_each(|it| it.set(0));
        self.listeners.waiting.set(0);
        self.listeners.may_pass.set(0);
    }

    /// Those of the barrier with this number.
    pub fn counts(&self, number: u8) -> BarrierCounts {
        self.cell(number).map(Cell::get).unwrap_or_default()
    }

    fn cell(&self, number: u8) -> Option<&Cell<BarrierCounts>> {
        self.counts.get(usize::from(number).checked_sub(1)?)
    }

    /// The number of the one that a wave has joined, or 0.
    pub fn joined(&self, wave: u32) -> u8 {
        self.joined[wave as usize % MAX_WAVES].get()
    }

    /// Whether that has opened since the wave last waited.
    pub fn may_pass(&self, wave: u32) -> bool {
        self.listeners.may_pass(wave)
    }

    pub(super) fn join(&self, wave: u32, number: u8) {
        self.joined[wave as usize % MAX_WAVES].set(number);
    }

    /// Changes a barrier's counts, and opens it if that is then due.
    pub(super) fn change(
        &self,
        number: u8,
        waves: &mut WaveStates,
        change: impl FnOnce(&mut BarrierCounts),
    ) {
        let Some(cell) = self.cell(number) else { return };
        let mut counts = cell.get();
        change(&mut counts);
        if counts.open() {
            let joined = self.joined.iter().rev();
            let listening = joined.fold(0, |all, it| all << 1 | u32::from(it.get() == number));
            self.listeners.open(listening, waves);
        }
        cell.set(counts);
    }

    /// Tells whether the wave is blocked. One that has joined none is not.
    pub(super) fn wait(&self, wave: u32, waves: &mut WaveStates) -> bool {
        self.joined(wave) != 0 && self.listeners.wait(wave, waves)
    }
}

/// What a workgroup knows of its cluster's barrier. The scheduler keeps the barrier itself, and the
/// two exchange their news between turns.
#[derive(Default)]
pub struct ClusterView {
    known: Cell<BarrierCounts>,
    /// The signals of this turn.
    unreported: Cell<u8>,
    listeners: Listeners,
}

impl ClusterView {
    /// The barrier's counts, as far as they are known here.
    pub fn counts(&self) -> BarrierCounts {
        let known = self.known.get();
        BarrierCounts { signals: known.signals.saturating_add(self.unreported.get()), ..known }
    }

    /// Whether it has opened since a wave last waited.
    pub fn may_pass(&self, wave: u32) -> bool {
        self.listeners.may_pass(wave)
    }

    pub(super) fn signal(&self) {
        self.unreported.update(|it| it.saturating_add(1));
    }

    pub(super) fn wait(&self, wave: u32, waves: &mut WaveStates) -> bool {
        self.listeners.wait(wave, waves)
    }

    /// Gives up the signals of the last turn.
    pub fn report(&self) -> u8 {
        self.unreported.take()
    }

    /// Takes in what the barrier's counts now are.
    pub fn learn(&self, counts: BarrierCounts, waves: &mut WaveStates) {
        if self.known.replace(counts).openings != counts.openings {
            self.listeners.open(u32::MAX, waves);
        }
    }
}
