//! How far a debugged dispatch has come, and what is kept to replay it.
//!
//! The order of its waves depends only on its code and data, and not on the engine or on where it has
//! stopped. What else decides the order is a *detour*, which a recording keeps.

use core::ops::Range;

use rocjitsu_slots::{Slots, Storage, carve, room_for};

use crate::fault::{FaultSite, Violation};
use crate::memory::Journal;
use crate::wave::{Polls, WaveSync};

/// There is room for a detour for so many bytes of a recording's limit.
const BYTES_PER_DETOUR: usize = 1024;

/// A wave of the dispatch: its workgroup's index, and its place there.
pub type WaveIndex = (u64, u32);

/// A change to the order of waves. It takes a tick, so that no two stops have one position.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detour {
    /// The user has given a wave the turn.
    To(WaveIndex),
    /// An observer has had the running wave sleep.
    Sleep,
}

/// The stretch for which one wave runs.
#[derive(Clone, Copy)]
pub struct Slice {
    pub wave: u32,
    pub start: u64,
    pub end: u64,
    /// It has passed any hold before its next instruction.
    pub has_waited: bool,
}

/// A workgroup's turn, which a stop leaves open.
#[derive(Clone, Copy)]
pub struct OpenTurn {
    pub workgroup: u64,
    pub start: u64,
    /// A bit for each wave that was live at the start, and for each that sleeps or spins.
    pub live: u32,
    pub waiting: u32,
    pub polls: Polls,
    pub slice: Option<Slice>,
}

/// The detours of a dispatch, each with its time.
pub struct Detours<'a> {
    taken: Slots<'a, (u64, Detour)>,
    replayed: usize,
    is_full: bool,
}

impl Detours<'_> {
    pub fn add(&mut self, time: u64, detour: Detour) {
        self.is_full |= self.taken.push((time, detour)).is_none();
    }

    /// The next that a replay has to take.
    pub fn upcoming(&self) -> Option<(u64, Detour)> {
        self.taken.get(self.replayed).copied()
    }

    pub fn advance(&mut self) {
        self.replayed += 1;
    }
}

pub struct Recording<'a> {
    pub journal: Journal<'a>,
    pub detours: Detours<'a>,
    /// The GPU's as the dispatch found it, and a replay's.
    first_wave_sync: WaveSync,
    pub wave_sync: WaveSync,
}

impl<'a> Recording<'a> {
    fn detours_for(limit: usize) -> usize {
        limit / BYTES_PER_DETOUR + 1024
    }

    pub fn room(limit: usize) -> Option<usize> {
        let rest = room_for::<Self>(1)? + room_for::<(u64, Detour)>(Self::detours_for(limit))?;
        Journal::room(limit)?.checked_add(rest)
    }

    pub fn carve(
        mut storage: Storage<'a>,
        limit: usize,
        shared: Range<u64>,
        wave_sync: &WaveSync,
    ) -> Option<&'a mut Self> {
        let storage = &mut storage;
        let place = carve::<Self>(storage, 1)?.first_mut()?;
        let taken = Slots::carve(storage, Self::detours_for(limit))?;
        Some(place.write(Self {
            detours: Detours { taken, replayed: 0, is_full: false },
            journal: Journal::carve(storage, limit, shared)?,
            first_wave_sync: wave_sync.clone(),
            wave_sync: WaveSync::default(),
        }))
    }

    pub fn is_full(&self) -> bool {
        self.journal.is_full || self.detours.is_full
    }

    pub fn begin_replay(&mut self) {
        self.journal.begin_replay();
        self.detours.replayed = 0;
        self.wave_sync = self.first_wave_sync.clone();
    }
}

/// Times are those that the dispatch's waves read: its `origin`, and a nanosecond for each position.
#[derive(Default)]
pub struct Cursor {
    pub origin: u64,
    /// The instructions that the dispatch has run, and its detours.
    pub position: u64,
    /// Its start has been reported, if that was wanted.
    pub has_begun: bool,
    pub turn: Option<OpenTurn>,
    /// The wave that the user wants to run next, and the one that a detour has ended a turn for.
    pub wanted: Option<WaveIndex>,
    pub awaited: Option<WaveIndex>,
    /// The position to stop at.
    pub limit: Option<u64>,
    /// The wave that is being stepped has ended, which is to be reported.
    pub has_lost_wave: bool,
    /// In a replay, the position of the present.
    pub end: Option<u64>,
    /// The fault that it has stopped at, which ends it when it goes on.
    pub fault: Option<(Violation, Option<FaultSite>)>,
}

impl Cursor {
    /// The position that a replay has to come to. It faults again, so that it has the same lanes' stores.
    pub fn present(&self) -> u64 {
        self.position + u64::from(self.fault.is_some())
    }
}
