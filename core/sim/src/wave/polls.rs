//! Telling a wave that spins on memory from one that works.

use core::mem::replace;

use crate::hash::mix;

/// So many reads of the address that was read last make a spin.
const REPEATS: u32 = 16;
/// So many in a row of addresses that comes round again do too. Work may well read a few words over
/// and over, so in a quantum this takes a loop that does little else.
const CYCLED: u32 = 128;
/// The longest such row: two words for each of 64 GPUs.
const LONGEST_CYCLE: u32 = 128;

/// The reads that see other workgroups' writes: coherent loads, and atomics that return.
#[derive(Clone, Copy, Default)]
pub struct Polls {
    last_address: u64,
    repeats: u32,
    cycled: u32,
    /// As in Brent's search for a cycle: an address to come back to, how many have been read since,
    /// and after how many another takes its place.
    anchor: u64,
    length: u32,
    patience: u32,
    /// The hashes of those since, and of those in the round before.
    hash: u64,
    last_hash: u64,
}

impl Polls {
    #[inline(always)]
    pub fn note(&mut self, address: u64) {
        self.repeats += u32::from(replace(&mut self.last_address, address) == address);
        self.length += 1;
        if address == self.anchor {
            let is_same = replace(&mut self.last_hash, self.hash) == self.hash;
            self.cycled += if is_same { self.length } else { 0 };
        } else if self.length > self.patience {
            self.anchor = address;
            self.patience = LONGEST_CYCLE.min(2 * self.patience + 1);
        } else {
            self.hash = mix(self.hash, address);
            return;
        }
        self.length = 0;
        self.hash = 0;
    }

    /// Whether one address has been read again and again.
    pub fn is_repeating(&self) -> bool {
        self.repeats >= REPEATS
    }

    /// Whether they are a spin however much else the wave has done.
    pub fn is_stuck(&self) -> bool {
        self.repeats >= 16 * REPEATS || self.cycled >= 8 * CYCLED
    }

    /// Whether a quantum with these reads was a spin.
    pub fn is_spinning(&self) -> bool {
        self.is_repeating() || self.cycled >= CYCLED
    }
}
