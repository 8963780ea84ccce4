//! The registers of a vector operand, as one lane sees them.

use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, Registers, Row};
use rocjitsu_slots::bounded;

/// Up to four rows in sequence.
#[derive(Clone, Copy)]
pub struct Rows<'r> {
    rows: [&'r LaneWords; 4],
    count: usize,
}

impl<'r> Rows<'r> {
    #[inline(always)]
    pub fn new(registers: Registers<'r>, first: Row, count: u16) -> Self {
        Self { rows: registers.rows(first, count), count: count.min(4).into() }
    }

    /// A lane's words, and then zeros.
    #[inline(always)]
    pub fn words(&self, lane: usize) -> [u32; 4] {
        let mut words = [0; 4];
        for index in 0..self.count {
            words[index % 4] = self.rows[index % 4][bounded::<MAX_LANES>(lane)].get();
        }
        words
    }

    #[inline(always)]
    pub fn set_words(&self, lane: usize, words: [u32; 4]) {
        for index in 0..self.count {
            self.rows[index % 4][bounded::<MAX_LANES>(lane)].set(words[index % 4]);
        }
    }

    /// A lane's value of one or two words.
    #[inline(always)]
    pub fn value(&self, lane: usize) -> u64 {
        join(self.words(lane))
    }

    #[inline(always)]
    pub fn set_value(&self, lane: usize, value: u64) {
        self.set_words(lane, split(value));
    }
}

/// The value in the first two words.
#[inline(always)]
pub fn join([low, high, ..]: [u32; 4]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[inline(always)]
pub fn split(value: u64) -> [u32; 4] {
    [value as u32, (value >> 32) as u32, 0, 0]
}
