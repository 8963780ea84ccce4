//! Loop detection: finding out whether a wave only repeats itself, as it does in a hang.
//!
//! While that is on, a wave's state is hashed after each of its turns, along with what was in the
//! memory that it wrote. Brent's method finds a cycle in those hashes.

use crate::memory::Segment;

/// A cycle counts once it has come round this often.
const ROUNDS: u8 = 3;
/// A wave that has had this many turns without a repeat is getting somewhere.
const PATIENCE: u8 = 64;

/// What a wave has been seen to do in one round of loop detection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaveProgress {
    /// It has had too few turns to tell.
    Unknown,
    /// It keeps reaching new states.
    Advancing,
    /// It keeps coming back to one state, and finds memory as it left it.
    Looping,
}

/// A load or an atomic that a wave made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Poll {
    /// The instruction's address.
    pub pc: u64,
    /// Where it looked.
    pub segment: Segment,
    /// The address of its first lane.
    pub address: u64,
}

#[derive(Clone, Copy, Default)]
pub struct History {
    checkpoint: u64,
    /// The turns since the checkpoint or its last repeat, and how many it is kept for.
    turns: u8,
    span: u8,
    repeats: u8,
    pub last_poll: Option<Poll>,
}

impl History {
    pub fn record(&mut self, state: u64) {
        self.turns += 1;
        if state == self.checkpoint {
            (self.turns, self.repeats) = (0, self.repeats.saturating_add(1));
            // A turn that the budget cuts short must not end the cycle.
            self.span = self.span.max(PATIENCE / 4);
        } else if self.turns > self.span {
            self.checkpoint = state;
            self.turns = 0;
            self.repeats = 0;
            self.span = (2 * self.span).clamp(1, PATIENCE);
        }
    }

    pub fn progress(&self) -> WaveProgress {
        match (self.repeats, self.span) {
            (ROUNDS.., _) => WaveProgress::Looping,
            (0, PATIENCE) => WaveProgress::Advancing,
            _ => WaveProgress::Unknown,
        }
    }
}
