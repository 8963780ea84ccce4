//! The registers whose values a wave may yet need.

use core::array;
use core::ops::Range;

use rocjitsu_semantics::registers::Word;

/// The most vector registers of a wave.
pub const MAX_REGISTERS: u16 = 1024;

/// A bit for each vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowSet([u64; MAX_REGISTERS as usize / 64]);

impl RowSet {
    /// Every register.
    pub const ALL: Self = Self([!0; _]);

    /// Whether it has the register with this number.
    #[inline]
    pub fn contains(&self, number: u16) -> bool {
        self.0.get(usize::from(number / 64)).is_some_and(|word| word >> (number % 64) & 1 != 0)
    }

    /// Adds the register with this number.
    #[inline]
    pub fn insert(&mut self, number: u16) {
        if let Some(word) = self.0.get_mut(usize::from(number / 64)) {
            *word |= 1 << (number % 64);
        }
    }

    /// Adds the registers with these numbers, or removes them.
    #[inline]
    pub fn set_run(&mut self, numbers: Range<u16>, is_member: bool) {
        let words =
            self.0.iter_mut().zip((0u16..).step_by(64)).skip(usize::from(numbers.start / 64));
        for (word, first) in words.take_while(|it| it.1 < numbers.end) {
            let from = |number: u16| u64::MAX.unbounded_shl(number.saturating_sub(first).into());
            let mask = from(numbers.start) & !from(numbers.end);
            *word = if is_member { *word | mask } else { *word & !mask };
        }
    }

    /// Those of either.
    #[inline]
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }

    /// The numbers of its registers.
    pub fn iter(self) -> impl Iterator<Item = u16> {
        numbers(self.0)
    }
}

/// The numbers of the bits that are set, in order.
pub(crate) fn numbers<const N: usize>(mut words: [u64; N]) -> impl Iterator<Item = u16> {
    let mut index = 0;
    core::iter::from_fn(move || {
        while *words.get(index)? == 0 {
            index += 1;
        }
        let word = words.get_mut(index)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(64 * index as u16 + bit as u16)
    })
}

/// What may be read from some point on, before it is written.
///
/// A vector instruction writes only the active lanes, so the two kinds of lane are told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Live {
    /// A bit for each [register](rocjitsu_isa::Register) below the first VGPR.
    pub scalars: [u64; 2],
    /// The registers that are live in the lanes that are active there.
    pub active: RowSet,
    /// The same for the other lanes.
    pub inactive: RowSet,
}

impl Live {
    /// What code that is not known may read.
    pub const ALL: Self = Self { scalars: [!0; 2], active: RowSet::ALL, inactive: RowSet::ALL };

    /// What is live for either.
    #[inline]
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self {
            scalars: array::from_fn(|index| self.scalars[index] | other.scalars[index]),
            active: self.active.or(&other.active),
            inactive: self.inactive.or(&other.inactive),
        }
    }

    /// Whether a scalar may be needed. Those that no instruction names, such as MODE, always are.
    #[inline]
    pub fn has_word(&self, word: Word) -> bool {
        let number = if word == Word::SCC { rocjitsu_isa::Register::SCC.0 } else { word.0.into() };
        match self.scalars.get(usize::from(number / 64)) {
            Some(bits) => bits >> (number % 64) & 1 != 0,
            None => word.0 < Word::ZERO.0 || (Word::TICKET.0..Word::TEMPORARY.0).contains(&word.0),
        }
    }

    #[inline]
    pub(crate) fn has_row(&self, number: u16) -> bool {
        self.active.contains(number) || self.inactive.contains(number)
    }
}
