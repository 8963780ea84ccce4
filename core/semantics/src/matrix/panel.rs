//! Panels: operands laid out for the kernels, one line of words for each step along K.
//!
//! They live on the stack, in storage that would cost more to clear than to use.

use core::mem::MaybeUninit;

use super::{vectors, vectors_in};
use crate::lanes::{Backend, Word};
use crate::registers::MAX_LANES;

/// Enough for the largest MFMA: 32 items a lane of A and of B, and a scale for each.
pub const CAPACITY: usize = (2 * 32 + 2) * MAX_LANES;

/// Room for panels.
#[repr(align(64))]
pub struct PanelStorage<const WORDS: usize>([MaybeUninit<u32>; WORDS]);

#[inline(always)]
pub fn storage<const WORDS: usize>() -> PanelStorage<WORDS> {
    PanelStorage([const { MaybeUninit::uninit() }; WORDS])
}

/// Where the items that lanes hold go in a panel.
///
/// Each group of as many lanes as a line has words supplies `run` lines in turn. If that leaves
/// items over, the groups take turns again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Order {
    pub items: usize,
    /// A power of two that divides `items`.
    pub run: usize,
    pub groups: Groups,
}

/// Which groups of 16 lanes hold items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Groups {
    One,
    Two,
    Four,
    /// Four, of which the third comes before the second.
    Crossed,
}

/// The part of a [`PanelStorage`] that is still free.
pub struct Panels<'a>(&'a mut [MaybeUninit<u32>]);

impl<'a> Panels<'a> {
    #[inline(always)]
    pub fn new<const WORDS: usize>(storage: &'a mut PanelStorage<WORDS>) -> Self {
        Self(&mut storage.0)
    }

    /// Makes a panel of `vector(item, first lane)`, with lines of `N` words. It is empty if the
    /// order is not a valid one.
    #[inline(always)]
    pub fn fill<L: Backend, const N: usize>(
        &mut self,
        Order { items, run, groups }: Order,
        vector: impl Fn(u32, usize) -> Word<L>,
    ) -> &'a [u32] {
        const { assert!(size_of::<Word<L>>() == L::WIDTH * 4 && 16 % L::WIDTH == 0) };
        const { assert!(matches!(N, 16 | 32 | 64)) };
        let valid = run.is_power_of_two() && items & (run - 1) == 0;
        let lanes = match (groups, N) {
            (Groups::One, 16) => 16,
            (Groups::Two, 16) => 32,
            _ => MAX_LANES,
        };
        let is_crossed = N == 16 && groups == Groups::Crossed;
        let length = items.saturating_mul(lanes);
        let Some(panel) = self.0.split_off_mut(..length).filter(|_| valid) else { return &[] };
        let start = panel.as_mut_ptr().cast::<u32>();
        for item in 0..items {
            let in_run = item & (run - 1);
            let line = (item - in_run) * lanes + in_run * N;
            for lane in vectors::<L>().take_while(|&lane| lane < lanes) {
                let column = lane % N;
                let group =
                    if is_crossed { lane >> 1 & 16 | lane << 1 & 32 } else { lane - column };
                let offset = line + group * run + column;
                let value = vector(item as u32, lane);
                // SAFETY: the offset's digits are the turn, the group, the line in the run and the
                // column, so the vectors tile the panel exactly.
                unsafe { start.add(offset).cast::<Word<L>>().write_unaligned(value) };
            }
        }
        // SAFETY: every word was just written, and `self` no longer reaches any of them.
        unsafe { core::slice::from_raw_parts(start, length) }
    }

    /// As [`Self::fill`] with two groups of 16 lanes, where `batch(number, first lane)` gives `BATCH`
    /// items at once. So it can know the place of each among its words.
    #[inline(always)]
    pub fn fill_in_batches<L: Backend, const BATCH: usize>(
        &mut self,
        Order { items, run, .. }: Order,
        batch: impl Fn(u16, usize) -> [Word<L>; BATCH],
    ) -> &'a [u32] {
        const { assert!(size_of::<Word<L>>() == L::WIDTH * 4 && 16 % L::WIDTH == 0) };
        let valid = run.is_power_of_two() && items & (run - 1) == 0 && run.is_multiple_of(BATCH);
        let length = items.saturating_mul(32);
        let Some(panel) = self.0.split_off_mut(..length).filter(|_| valid) else { return &[] };
        let start = panel.as_mut_ptr().cast::<u32>();
        for number in 0..items / BATCH {
            let item = number * BATCH;
            let in_run = item & (run - 1);
            for lane in vectors_in::<L>(32) {
                let line = 2 * (item - in_run) + lane / 16 * run + in_run;
                let values = batch(number as u16, lane);
                for (index, &value) in values.iter().enumerate() {
                    let offset = (line + index) * 16 + lane % 16;
                    // SAFETY: as in `fill`, since a run is a whole number of batches.
                    unsafe { start.add(offset).cast::<Word<L>>().write_unaligned(value) };
                }
            }
        }
        // SAFETY: as in `fill`.
        unsafe { core::slice::from_raw_parts(start, length) }
    }

    /// Makes a panel of what `vector` gives for each vector of another.
    #[inline(always)]
    pub fn map<L: Backend>(
        &mut self,
        from: &[u32],
        mut vector: impl FnMut(Word<L>) -> Word<L>,
    ) -> &'a [u32] {
        let from = from.as_chunks::<16>().0;
        let Some(panel) = self.0.split_off_mut(..from.len() * 16) else { return &[] };
        let start = panel.as_mut_ptr().cast::<u32>();
        for (index, words) in from.iter().enumerate() {
            for lane in vectors_in::<L>(16) {
                let value = vector(load::<L, 16>(words, lane));
                // SAFETY: the panel has a place for each of the other's vectors.
                unsafe { start.add(index * 16 + lane).cast::<Word<L>>().write_unaligned(value) };
            }
        }
        // SAFETY: as in `fill`.
        unsafe { core::slice::from_raw_parts(start, panel.len()) }
    }
}

/// The vector of a line that holds `column`.
#[inline(always)]
pub fn load<L: Backend, const N: usize>(line: &[u32; N], column: usize) -> Word<L> {
    const { assert!(size_of::<Word<L>>() == L::WIDTH * 4 && N.is_multiple_of(L::WIDTH) && N > 0) };
    let first = column % N / L::WIDTH * L::WIDTH;
    // With debug assertions, `read_unaligned` checks so much that the kernels take twice as long.
    #[repr(C, packed)]
    struct Unaligned<T>(T);
    // SAFETY: a line is a whole number of vectors, and a vector is any `WIDTH` words.
    unsafe { (*line.as_ptr().add(first).cast::<Unaligned<Word<L>>>()).0 }
}

/// The reverse.
#[inline(always)]
pub fn store<L: Backend, const N: usize>(line: &mut [u32; N], column: usize, vector: Word<L>) {
    const { assert!(size_of::<Word<L>>() == L::WIDTH * 4 && N.is_multiple_of(L::WIDTH) && N > 0) };
    let first = column % N / L::WIDTH * L::WIDTH;
    // SAFETY: as in `load`.
    unsafe { line.as_mut_ptr().add(first).cast::<Word<L>>().write_unaligned(vector) }
}

/// The vector of `word(lane)` for the lanes from `first` on.
#[inline(always)]
pub fn gather<L: Backend>(first: usize, word: impl Fn(usize) -> u32) -> Word<L> {
    let mut line = [0; 16];
    for (lane, place) in line.iter_mut().enumerate().take(L::WIDTH) {
        *place = word(first + lane);
    }
    load::<L, 16>(&line, 0)
}
