//! A wave's register file: scalar words, then rows of one word a lane.
//!
//! Beside the architectural registers it holds a zero and some temporaries of each kind, so that
//! every operand of every operation is just a place in the file.

use core::cell::Cell;
use core::marker::PhantomData;
use core::ptr::NonNull;

use rocjitsu_slots::bounded;

/// The lanes of the widest wave.
pub const MAX_LANES: usize = 64;

/// A word for each lane.
pub type LaneWords = [Cell<u32>; MAX_LANES];

/// The place of a scalar word. SGPR n is word n.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(pub u8);

#[allow(missing_docs, reason = "the hardware's names")]
impl Word {
    pub const VCC: Self = Self(106);
    pub const TTMP: Self = Self(108);
    pub const M0: Self = Self(124);
    pub const EXEC: Self = Self(126);
    pub const FLAT_SCRATCH: Self = Self(128);
    pub const XNACK_MASK: Self = Self(130);
    /// The flat address of the wave's scratch on gfx125x, which has no mask for XNACK.
    pub const SCRATCH_BASE: Self = Self::XNACK_MASK;
    /// 0 or 1.
    pub const SCC: Self = Self(132);
    pub const MODE: Self = Self(133);
    /// Two words that are always zero.
    pub const ZERO: Self = Self(134);
    /// Two words that nothing reads.
    pub const DISCARD: Self = Self(136);
    /// What a wave that waits in global wave sync was given, or 0.
    pub const TICKET: Self = Self(138);
    /// IB_STS2, with the wave's place in its cluster. Targets with clusters have no global wave sync.
    pub const CLUSTER: Self = Self::TICKET;
    pub const TRAP_STATUS: Self = Self(139);
    /// Four words for the steps of one instruction.
    pub const TEMPORARY: Self = Self(140);
    const LANE_COUNT: Self = Self(144);
    /// How many calls the wave is in. Their addresses follow, in pairs.
    pub const CALLS: Self = Self(145);

    /// The word `count` places on.
    #[must_use]
    pub const fn plus(self, count: u8) -> Self {
        Self(self.0.wrapping_add(count))
    }
}

/// The place of a row, as its distance from the start of the file in units of 8 bytes: x86 can
/// scale an index by that much for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row(u16);

const SCALAR_BYTES: usize = 4 << u8::BITS;
const ROW_BYTES: usize = size_of::<LaneWords>();

impl Row {
    /// The row that is always zero.
    pub const ZERO: Self = Self((SCALAR_BYTES / 8) as u16);
    /// How many rows there are for the steps of one instruction.
    pub const TEMPORARIES: u16 = 14;

    /// One of the temporary rows.
    pub const fn temporary(index: u16) -> Self {
        Self::ZERO.plus(1 + index)
    }

    /// A row of the wave's allocation of VGPRs and AGPRs.
    pub const fn register(index: u16) -> Self {
        Self::temporary(Self::TEMPORARIES).plus(index)
    }

    /// The reverse of [`Self::register`], unless this is another kind of row.
    pub const fn number(self) -> Option<u16> {
        match self.0.checked_sub(Self::register(0).0) {
            Some(distance) => Some(distance / (ROW_BYTES / 8) as u16),
            None => None,
        }
    }

    /// The row `count` places on.
    #[must_use]
    pub const fn plus(self, count: u16) -> Self {
        Self(self.0.wrapping_add(count.wrapping_mul((ROW_BYTES / 8) as u16)))
    }

    /// Its place among all rows, where [`Self::ZERO`] is not the first.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.offset() / ROW_BYTES
    }

    /// Its distance from the start of the file, in bytes.
    pub const fn offset(self) -> usize {
        self.0 as usize * 8
    }
}

/// 32 bits of an operand: in each lane, `row ^ word ^ constant`.
///
/// A register, a scalar and a constant differ only in which two of the three are zero, so an
/// operation reads any of them without a branch, and negating a float costs nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// The part that differs by lane.
    pub row: Row,
    /// The part that all lanes share.
    pub word: Word,
    /// The part that the instruction holds.
    pub constant: u32,
}

impl Source {
    /// Zero in every lane.
    pub const ZERO: Self = Self { row: Row::ZERO, word: Word::ZERO, constant: 0 };
}

impl From<Row> for Source {
    fn from(row: Row) -> Self {
        Self { row, ..Self::ZERO }
    }
}

impl From<Word> for Source {
    fn from(word: Word) -> Self {
        Self { word, ..Self::ZERO }
    }
}

impl From<u32> for Source {
    fn from(constant: u32) -> Self {
        Self { constant, ..Self::ZERO }
    }
}

/// A view of a register file. Asking for a row past its end is a bug, but not unsafe: it fails a
/// test, and gives a release the last row.
#[derive(Clone, Copy)]
pub struct Registers<'a> {
    start: NonNull<u8>,
    last: Row,
    lifetime: PhantomData<&'a LaneWords>,
}

impl<'a> Registers<'a> {
    /// The size of a file with `count` vector registers.
    pub const fn bytes(count: u16) -> usize {
        Row::register(count).offset()
    }

    /// Views a file with `count` vector registers, from 1 to 1024.
    ///
    /// # Safety
    /// `start` is 64-byte aligned, and only this thread uses the [`Self::bytes`] bytes there
    /// during `'a`. They are initialised.
    pub unsafe fn new(start: NonNull<u8>, count: u16) -> Self {
        Self { start, last: Row::register(count.wrapping_sub(1)), lifetime: PhantomData }
    }

    /// Prepares the file for a new wave of 32 or 64 lanes. SGPRs and VGPRs keep what they held.
    #[inline(always)]
    pub fn reset(self, lanes: u32) {
        for word in Word::VCC.0..Word::LANE_COUNT.0 {
            self.set(Word(word), 0);
        }
        self.set(Word::LANE_COUNT, lanes);
        self.set(Word::CALLS, 0);
        self.row(Row::ZERO).iter().for_each(|lane| lane.set(0));
    }

    /// The file's first byte, which is that of word 0.
    pub fn start(self) -> NonNull<u8> {
        self.start
    }

    /// The lanes of the wave.
    #[inline(always)]
    pub fn lanes(self) -> usize {
        self.get(Word::LANE_COUNT) as usize
    }

    /// A scalar word.
    #[inline(always)]
    pub fn word(self, word: Word) -> &'a Cell<u32> {
        // SAFETY: the file starts with a word for every `u8`.
        unsafe { self.start.cast::<Cell<u32>>().add(word.0.into()).as_ref() }
    }

    /// Reads a scalar word.
    #[inline(always)]
    pub fn get(self, word: Word) -> u32 {
        self.word(word).get()
    }

    /// Writes a scalar word.
    #[inline(always)]
    pub fn set(self, word: Word, value: u32) {
        self.word(word).set(value);
    }

    /// Reads two scalar words.
    #[inline(always)]
    pub fn pair(self, low: Word) -> u64 {
        // SAFETY: a row follows the last word, so all eight bytes are in the file.
        unsafe { self.start.add(usize::from(low.0) * 4).cast::<u64>().read_unaligned() }
    }

    /// Writes two scalar words.
    #[inline(always)]
    pub fn set_pair(self, low: Word, value: u64) {
        // SAFETY: as in `pair`; all views of the file are cells.
        unsafe { self.start.add(usize::from(low.0) * 4).cast::<u64>().write_unaligned(value) }
    }

    /// The active lanes.
    #[inline(always)]
    pub fn exec(self) -> u64 {
        self.mask(Word::EXEC)
    }

    /// Reads a lane mask. Reading a pair just after one word of it was written would be slow.
    #[inline(always)]
    pub fn mask(self, word: Word) -> u64 {
        if self.lanes() == MAX_LANES { self.pair(word) } else { self.get(word).into() }
    }

    /// A bit for each lane of the wave.
    #[inline(always)]
    pub fn all_lanes(self) -> u64 {
        u64::MAX.wrapping_shr(self.get(Word::LANE_COUNT).wrapping_neg())
    }

    /// Writes a lane mask, which takes one word in a wave of 32 lanes.
    #[inline(always)]
    pub fn set_mask(self, word: Word, mask: u64) {
        if self.lanes() == MAX_LANES {
            self.set_pair(word, mask);
        } else {
            self.set(word, mask as u32);
        }
    }

    /// A row.
    #[inline(always)]
    pub fn row(self, row: Row) -> &'a LaneWords {
        debug_assert!(row <= self.last, "{row:?} is past the register file");
        self.row_or_last(row)
    }

    /// The `count` rows from `first` on. The rest of the four are not to be used.
    #[inline(always)]
    pub fn rows(self, first: Row, count: u16) -> [&'a LaneWords; 4] {
        debug_assert!(count <= 4 && first.plus(count) <= self.last.plus(1));
        [
            self.row_or_last(first),
            self.row_or_last(first.plus(1)),
            self.row_or_last(first.plus(2)),
            self.row_or_last(first.plus(3)),
        ]
    }

    /// The `count` rows from `first` on, or none if they are not all in the file.
    #[inline(always)]
    pub fn run_of_rows(self, first: Row, count: usize) -> &'a [LaneWords] {
        let fits = first.offset() + count * ROW_BYTES <= self.last.offset() + ROW_BYTES;
        debug_assert!(fits);
        if !fits {
            return &[];
        }
        // SAFETY: they are in the file, which is all cells.
        unsafe {
            core::slice::from_raw_parts(self.start.add(first.offset()).cast().as_ptr(), count)
        }
    }

    #[inline(always)]
    fn row_or_last(self, row: Row) -> &'a LaneWords {
        // SAFETY: `last` is in the file.
        unsafe { self.row_unchecked(row.min(self.last)) }
    }

    /// A row, without the check.
    ///
    /// # Safety
    /// `row` is in the file.
    #[inline(always)]
    pub unsafe fn row_unchecked(self, row: Row) -> &'a LaneWords {
        debug_assert!(row <= self.last);
        // SAFETY: the caller's promise.
        unsafe { self.start.add(row.offset()).cast().as_ref() }
    }

    /// The part of a source that all lanes share.
    #[inline(always)]
    pub fn uniform(self, source: Source) -> u32 {
        self.get(source.word) ^ source.constant
    }

    /// A source's value in one lane.
    #[inline(always)]
    pub fn lane(self, source: Source, lane: usize) -> u32 {
        self.row(source.row)[bounded::<MAX_LANES>(lane)].get() ^ self.uniform(source)
    }
}

/// The lanes whose bits are set, in order.
#[inline(always)]
pub fn lanes_of(mut mask: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lane = (mask != 0).then_some(mask.trailing_zeros() as usize % MAX_LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}
