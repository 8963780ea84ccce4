//! Which waves of a workgroup can run: its barrier, and whose turn it is.

use super::pace::Pace;

/// Whether a set with a bit for each wave has this one.
pub fn has_wave(waves: u32, wave: u32) -> bool {
    waves.checked_shr(wave).is_some_and(|rest| rest & 1 != 0)
}

/// Where a workgroup's waves stand.
#[derive(Clone, Copy, Default)]
pub struct WaveStates {
    /// How many it started with; 0 before that.
    pub count: u32,
    /// A bit for each wave that has not ended.
    pub live: u32,
    /// A bit for each wave that has signalled the barrier.
    pub signalled: u32,
    /// A bit for each wave that waits for it.
    pub at_barrier: u32,
    /// A bit for each wave that has yet to wait for a barrier that has opened.
    pub may_pass: u32,
    /// A bit for each wave that waits for a named barrier, or for its cluster's.
    pub blocked: u32,
    /// A bit for each wave that has a reason to look again, if it sleeps.
    pub woken: u32,
    /// A bit for each wave that spent its last quantum spinning on memory.
    pub spinning: u32,
    /// A bit for each wave that is in an observer's sample. They are interpreted.
    pub sampled: u32,
    /// The observer wants no later workgroup in its sample.
    pub closes_sample: bool,
    /// The wave whose turn is next.
    pub turn: u32,
    /// The state of the draws that shuffle them, or 0.
    pub draws: u64,
    pub pace: Pace,
}

impl WaveStates {
    /// So many waves that have just been launched.
    #[inline(always)]
    pub fn new(count: u32) -> Self {
        Self { count, live: u32::MAX.wrapping_shr(count.wrapping_neg()), ..Self::default() }
    }

    /// Whether any wave that has not ended is in the sample.
    #[inline(always)]
    pub fn is_sampled(&self) -> bool {
        self.live & self.sampled != 0
    }

    /// A bit for each wave that waits for no other.
    #[inline(always)]
    pub fn runnable(&self) -> u32 {
        self.live & !self.at_barrier & !self.blocked & !self.pace.held
    }

    /// Ends the sleep of all waves.
    pub fn wake_all(&mut self) {
        self.woken = u32::MAX;
    }

    /// Opens the barrier if all waves have signalled or ended, and tells whether it did.
    #[inline(always)]
    pub fn open_barrier(&mut self) -> bool {
        let opens = self.live & !self.signalled == 0;
        if opens {
            self.may_pass = self.live & !self.at_barrier;
            self.signalled = 0;
            self.at_barrier = 0;
        }
        opens
    }
}
