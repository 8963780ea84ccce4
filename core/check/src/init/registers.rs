//! The shadow of a wave's registers.
//!
//! Most steps have no unwritten source. They only look at a mask of lanes for each row, and clear
//! another. Each lane's bits and origin are kept apart from that, and mean something only where it is set.

use rocjitsu_semantics::registers::{MAX_LANES, Row, Source, Word};
use rocjitsu_sim::{Wave, WorkgroupLayout};
use rocjitsu_slots::Asserted;
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use super::origin::{Origin, Shadow};

/// A power of two above the rows of any file, so that an index needs no check.
const ROWS: usize = 2048;
const WORDS: usize = 1 << u8::BITS;

#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct WaveShadow {
    word_bits: [u32; WORDS],
    /// For each row, the lanes with an unwritten bit.
    lanes: [u64; ROWS],
    word_origins: [Origin; WORDS],
    /// A bit for each row that has a [`RowShadow`]. The others are unwritten since the launch.
    detailed: [u64; ROWS / 64],
}

/// The shadow of each lane of a row.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct RowShadow {
    pub bits: [u32; MAX_LANES],
    pub origins: [Origin; MAX_LANES],
}

impl RowShadow {
    pub const WRITTEN: Self = Self::splat(Shadow::WRITTEN);

    #[inline(always)]
    pub const fn splat(shadow: Shadow) -> Self {
        Self { bits: [shadow.bits; _], origins: [shadow.origin; _] }
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> Shadow {
        Shadow { bits: self.bits[lane % MAX_LANES], origin: self.origins[lane % MAX_LANES] }
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, shadow: Shadow) {
        self.bits[lane % MAX_LANES] = shadow.bits;
        self.origins[lane % MAX_LANES] = shadow.origin;
    }

    /// The lanes with an unwritten bit.
    #[inline(always)]
    pub fn lanes(&self) -> u64 {
        let half = |bits: &[u32]| {
            (0..).zip(bits).fold(0u32, |all, (lane, &bits)| all | u32::from(bits != 0) << lane)
        };
        let (low, high) = self.bits.split_at(32);
        u64::from(half(high)) << 32 | u64::from(half(low))
    }

    /// Adds the unwritten bits of another.
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for lane in 0..MAX_LANES {
            self.set(lane, self.get(lane).or(other.get(lane)));
        }
    }

    /// Takes some lanes from another.
    #[inline(always)]
    pub fn blend(&mut self, lanes: u64, other: &Self) {
        for (lane, mask) in spread(lanes).into_iter().enumerate() {
            let pick = |old: u32, new: u32| old & !mask | new & mask;
            self.bits[lane] = pick(self.bits[lane], other.bits[lane]);
            self.origins[lane] = pick(self.origins[lane].into(), other.origins[lane].into()).into();
        }
    }
}

/// All ones in each of some lanes.
#[inline(always)]
pub fn spread(lanes: u64) -> [u32; MAX_LANES] {
    let mut masks = [0; MAX_LANES];
    for (masks, half) in masks.chunks_exact_mut(32).zip([lanes as u32, (lanes >> 32) as u32]) {
        for (lane, mask) in masks.iter_mut().enumerate() {
            *mask = u32::from(half & 1 << lane != 0).wrapping_neg();
        }
    }
    masks
}

impl WaveShadow {
    /// Leaves written only what a launch sets.
    pub fn start(&mut self, wave: &Wave) {
        let [sgprs, vgprs] = wave.initial_registers();
        self.word_bits = [0; _];
        self.word_bits[usize::from(sgprs.min(Word::TTMP.0))..Word::TTMP.0.into()].fill(u32::MAX);
        for word in [Word::M0, Word::SCC] {
            self.word_bits[usize::from(word.0)] = u32::MAX;
        }
        for word in 0..=Word::SCC.0 {
            self.word_origins[usize::from(word)] = Origin::of_word(Word(word));
        }
        let end = Row::register(wave.layout().registers).index().min(ROWS);
        let set = Row::register(vgprs.into()).index().min(end);
        self.lanes[..set].fill(0);
        self.lanes[set..end].fill(u64::MAX);
        self.detailed = [0; _];
    }

    #[inline(always)]
    pub fn word_bits(&self, word: Word) -> u32 {
        self.word_bits[usize::from(word.0)]
    }

    /// The bits of a lane mask, and perhaps of the word after it.
    #[inline(always)]
    pub fn mask_bits(&self, word: Word) -> u64 {
        u64::from(self.word_bits(word.plus(1))) << 32 | u64::from(self.word_bits(word))
    }

    #[inline(always)]
    pub fn lanes(&self, row: Row) -> u64 {
        self.lanes[row.index() % ROWS]
    }

    #[inline(always)]
    pub fn source_lanes(&self, source: Source) -> u64 {
        if self.word_bits(source.word) == 0 { self.lanes(source.row) } else { u64::MAX }
    }

    /// The lanes that have an unwritten bit in any of `count` rows.
    #[inline(always)]
    pub fn lanes_of_run(&self, first: Row, count: u16) -> u64 {
        (0..count).fold(0, |lanes, index| lanes | self.lanes(first.plus(index)))
    }

    /// Notes that a word is written.
    #[inline(always)]
    pub fn clear_word(&mut self, word: Word) {
        self.word_bits[usize::from(word.0)] = 0;
    }

    /// The same for one word, or for two.
    #[inline(always)]
    pub fn clear_words(&mut self, first: Word, is_pair: bool) {
        self.clear_word(first);
        self.clear_word(first.plus(is_pair.into()));
    }

    /// The same for some lanes of a row.
    #[inline(always)]
    pub fn clear(&mut self, row: Row, lanes: u64) {
        self.lanes[row.index() % ROWS] &= !lanes;
    }

    #[inline(always)]
    pub fn clear_run(&mut self, first: Row, count: u16, lanes: u64) {
        (0..count).for_each(|index| self.clear(first.plus(index), lanes));
    }

    #[inline(always)]
    pub fn word(&self, word: Word) -> Shadow {
        Shadow { bits: self.word_bits(word), origin: self.word_origins[usize::from(word.0)] }
    }

    #[inline(always)]
    pub fn set_word(&mut self, word: Word, shadow: Shadow) {
        self.word_bits[usize::from(word.0)] = shadow.bits;
        self.word_origins[usize::from(word.0)] = shadow.origin;
    }
}

/// A [`WaveShadow`] with the details of its rows.
pub struct RegisterShadow<'r> {
    wave: &'r mut WaveShadow,
    rows: &'r mut [RowShadow],
}

impl core::ops::Deref for RegisterShadow<'_> {
    type Target = WaveShadow;

    #[inline(always)]
    fn deref(&self) -> &WaveShadow {
        self.wave
    }
}

impl core::ops::DerefMut for RegisterShadow<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut WaveShadow {
        self.wave
    }
}

impl<'r> RegisterShadow<'r> {
    /// The size of one wave's details.
    #[inline(always)]
    pub fn bytes(layout: &WorkgroupLayout) -> usize {
        Row::register(layout.registers).index() * size_of::<RowShadow>()
    }

    #[inline(always)]
    pub fn new(wave: &'r mut WaveShadow, details: &'r mut [u8]) -> Option<Self> {
        Some(Self { wave, rows: FromBytes::mut_from_bytes(details).ok().asserted()? })
    }

    #[inline(always)]
    fn details(&self, row: Row) -> Option<&RowShadow> {
        let index = row.index() % ROWS;
        self.rows.get(index).filter(|_| self.wave.detailed[index / 64] >> (index % 64) & 1 != 0)
    }

    #[inline(always)]
    fn details_mut(&mut self, row: Row) -> Option<&mut RowShadow> {
        let index = row.index() % ROWS;
        let details = self.rows.get_mut(index)?;
        let detailed = &mut self.wave.detailed[index / 64];
        if *detailed >> (index % 64) & 1 == 0 {
            *detailed |= 1 << (index % 64);
            *details = RowShadow::splat(Shadow::whole(Origin::of_row(row)));
        }
        Some(details)
    }

    #[inline(always)]
    pub fn lane(&self, row: Row, lane: usize) -> Shadow {
        match self.details(row) {
            _ if self.lanes(row) >> (lane % MAX_LANES) & 1 == 0 => Shadow::WRITTEN,
            Some(details) => details.get(lane),
            None => Shadow::whole(Origin::of_row(row)),
        }
    }

    #[inline(always)]
    pub fn set_lane(&mut self, row: Row, lane: usize, shadow: Shadow) {
        let bit = 1 << (lane % MAX_LANES);
        self.clear(row, bit);
        if shadow.bits != 0
            && let Some(details) = self.details_mut(row)
        {
            details.set(lane, shadow);
            self.wave.lanes[row.index() % ROWS] |= bit;
        }
    }

    /// The shadow of a source in some lanes. The others count as written.
    #[inline(always)]
    pub fn read(&self, source: Source, mut lanes: u64) -> RowShadow {
        let word = self.word(source.word);
        let mut shadow = match self.details(source.row) {
            _ if word.bits != 0 => RowShadow::splat(word),
            Some(details) => *details,
            None => RowShadow::splat(Shadow::whole(Origin::of_row(source.row))),
        };
        if word.bits == 0 {
            lanes &= self.lanes(source.row);
        }
        shadow.bits.iter_mut().zip(spread(lanes)).for_each(|(bits, mask)| *bits &= mask);
        shadow
    }

    /// Sets the shadow of some lanes of a row.
    #[inline(always)]
    pub fn write(&mut self, row: Row, lanes: u64, shadow: &RowShadow) {
        let unwritten = shadow.lanes() & lanes;
        self.clear(row, lanes);
        if unwritten != 0
            && let Some(details) = self.details_mut(row)
        {
            details.blend(unwritten, shadow);
            self.wave.lanes[row.index() % ROWS] |= unwritten;
        }
    }
}
