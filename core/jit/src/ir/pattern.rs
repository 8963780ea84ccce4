//! Constants that differ by lane, and how accesses at such offsets lie in memory.

use rocjitsu_semantics::registers::MAX_LANES;
use rocjitsu_slots::{Storage, Table};

/// A word for each lane. Those past a narrow wave's last are zero.
pub type Words = [u32; MAX_LANES];

const CAPACITY: usize = 2048;
const BUCKETS: u32 = 2 * CAPACITY as u32;

/// The number of the pattern that is all zeros.
pub const FLAT: u32 = 0;

/// Words of which the least is 0.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// One for each lane.
    pub words: Words,
    /// The greatest.
    pub max: u32,
    /// The bits that any of them has.
    pub ones: u32,
}

impl Default for Pattern {
    fn default() -> Self {
        Self { words: [0; _], max: 0, ones: 0 }
    }
}

impl Pattern {
    /// Splits words into a base and a pattern. Words that differ by a constant have one pattern.
    pub fn of(words: &Words, lanes: usize) -> (u32, Self) {
        let distances = words.iter().take(lanes).map(|word| word.wrapping_sub(words[0]) as i32);
        let base = words[0].wrapping_add_signed(distances.min().unwrap_or(0));
        let mut pattern = Self::default();
        for (own, word) in pattern.words.iter_mut().zip(words).take(lanes) {
            *own = word.wrapping_sub(base);
            pattern.max = pattern.max.max(*own);
            pattern.ones |= *own;
        }
        (base, pattern)
    }
}

pub fn hash(words: &[u32]) -> u32 {
    let weighted = (1u32..).zip(words).map(|(place, word)| {
        word.wrapping_add(place).wrapping_mul(place.wrapping_mul(0x9e37_79b9) | 1)
    });
    let sum = weighted.fold(0u32, |sum, word| sum.wrapping_add(word ^ word >> 15));
    sum.wrapping_mul(0x85eb_ca6b) >> 16
}

/// A region's patterns. Equal ones have one number.
pub struct Patterns<'w> {
    all: Table<'w, Pattern>,
    buckets: Table<'w, u16>,
}

impl core::ops::Index<u32> for Patterns<'_> {
    type Output = Pattern;

    fn index(&self, number: u32) -> &Pattern {
        &self.all[number]
    }
}

impl<'w> Patterns<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        Some(Self {
            all: Table::carve(storage, CAPACITY)?,
            buckets: Table::carve(storage, BUCKETS as usize)?,
        })
    }

    pub fn clear(&mut self) {
        self.all.reset(1);
        self.buckets.reset(BUCKETS);
    }

    /// A pattern's number, unless it is new and there is no room.
    pub fn number(&mut self, pattern: &Pattern) -> Option<u32> {
        if pattern.max == 0 {
            return Some(FLAT);
        }
        let mut bucket = hash(&pattern.words) % BUCKETS;
        loop {
            match u32::from(self.buckets[bucket]) {
                FLAT => break,
                known if self.all[known].words == pattern.words => return Some(known),
                _ => bucket = (bucket + 1) % BUCKETS,
            }
        }
        let number = self.all.push(*pattern)?;
        self.buckets[bucket] = number as u16;
        Some(number)
    }
}

/// How a wave's lanes are divided among the host's vectors.
#[derive(Clone, Copy, Debug)]
pub struct Chunks {
    /// The lanes of the wave.
    pub lanes: usize,
    /// The lanes of a *chunk*, which one vector holds.
    pub width: usize,
}

/// How the values of each chunk lie, where a few vector moves can fetch them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Side by side, in the order of the lanes.
    Adjacent,
    /// At one place.
    Same,
    /// Whole words, within so many vectors.
    Near(u32),
    /// Those of every four lanes are within so many [pieces](PIECE_BYTES), which divide the lanes evenly.
    Pieces(u32),
}

/// What every host can load into a part of a vector, and shuffle by bytes there.
pub const PIECE_BYTES: u32 = 16;

impl Chunks {
    pub fn of(self, words: &Words) -> impl Iterator<Item = &[u32]> + Clone {
        words.chunks(self.width.max(1)).take(self.lanes / self.width.max(1))
    }

    /// The layout of values of `bytes` bytes at these offsets, in memory of `extent` bytes.
    pub fn layout(self, offsets: &Words, bytes: u32, extent: u32) -> Option<Layout> {
        let has_step = |step: u32| {
            self.of(offsets).all(|chunk| {
                chunk.iter().zip(chunk.iter().skip(1)).all(|(a, b)| b.wrapping_sub(*a) == step)
            })
        };
        if bytes != 12 && has_step(bytes) {
            return Some(Layout::Adjacent);
        } else if has_step(0) {
            return Some(Layout::Same);
        }
        // The bytes from the first to the last of so many lanes, at most.
        let widest = |lanes: u32| {
            let groups = offsets.get(..self.lanes)?.chunks((lanes as usize).max(1));
            let spread = |group: &[u32]| Some(group.iter().max()? - group.iter().min()?);
            groups.filter_map(spread).max()?.checked_add(bytes)
        };
        let has_words = offsets.iter().fold(bytes, |all, offset| all | offset) % 4 == 0;
        let needed = widest(self.width as u32)?..=extent;
        let is_near =
            |vectors: &u32| has_words && needed.contains(&(vectors * 4 * self.width as u32));
        let suffice = |&pieces: &u32| {
            4 * pieces >= bytes
                && widest(4 / pieces.max(1)).is_some_and(|it| (it..=extent).contains(&PIECE_BYTES))
        };
        let near = [1, 2].into_iter().find(is_near).map(Layout::Near);
        near.or_else(|| [1, 2, 4].into_iter().find(suffice).map(Layout::Pieces))
    }

    /// Whether a gather of words is worth it. On many CPUs AVX2's is slower than a load for each lane.
    pub fn can_gather(self) -> bool {
        self.width != 8
    }

    /// Whether whole vectors can store the values: they are adjacent, and no chunk's overlap.
    pub fn can_store(self, offsets: &Words, bytes: u32) -> bool {
        let starts = self.of(offsets).filter_map(|chunk| chunk.first());
        let length = u64::from(bytes) * self.width as u64;
        // A value must not tear, and the portable back end stores no more than 8 bytes at once.
        (self.width > 1 || bytes <= 8)
            && self.layout(offsets, bytes, 0) == Some(Layout::Adjacent)
            && starts.clone().zip(starts.skip(1)).all(|(&a, &b)| u64::from(a) + length <= b.into())
    }
}
