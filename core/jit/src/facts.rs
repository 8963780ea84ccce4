//! What is known of a wave's registers where a block begins.
//!
//! Most vectors that addresses are made of are *shaped*: a base that all lanes share, plus a pattern
//! that is known when the code is compiled. Compiled code computes only the base of such a register,
//! and leaves its row unwritten until something needs that.

use rocjitsu_slots::{Asserted, Table};

use crate::live::{Live, MAX_REGISTERS};
use rocjitsu_semantics::registers::Word;

/// The base of each shaped register of a wave.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Bases(pub [u32; MAX_REGISTERS as usize]);

/// The place of the first vector register. A word's place is its number.
pub const FIRST_ROW: u16 = 256;

/// What is known of one word, or of one vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fact {
    pub place: u16,
    /// The word or the base has every bit but these zeros.
    pub is_constant: bool,
    /// The row has not been written.
    pub is_lazy: bool,
    /// It says nothing of the inactive lanes.
    pub is_partial: bool,
    /// The bits that are zero in the word, or in the base.
    pub zeros: u32,
    /// In a finished region, this is the offset of the pattern's words.
    pub pattern: u32,
}

impl Fact {
    /// The number of its vector register, if it is about one.
    #[inline]
    pub fn register(&self) -> Option<u16> {
        self.place.checked_sub(FIRST_ROW)
    }

    #[inline]
    pub fn allows(&self, value: u32) -> bool {
        value & self.zeros == 0 && (!self.is_constant || value == !self.zeros)
    }

    /// What both say, where `live` is live. If it `widens`, then doing this again and again with
    /// the values of a loop's counter soon changes nothing.
    fn meet(self, other: Self, live: &Live, widens: bool) -> Option<Self> {
        let mut zeros = self.zeros & other.zeros;
        let is_constant = self.is_constant && other.is_constant && self.zeros == other.zeros;
        if widens && (zeros != self.zeros || is_constant != self.is_constant) {
            zeros &= !zeros.wrapping_add(1);
        }
        let fact = Self { zeros, is_constant, ..self };
        let Some(number) = self.register() else {
            let says_something = zeros != 0 || is_constant;
            return (says_something && live.has_word(Word(self.place as u8))).then_some(fact);
        };
        let keeps_inactive = live.inactive.contains(number);
        let is_partial = self.is_partial || other.is_partial || !keeps_inactive;
        let is_lazy = (self.is_lazy || other.is_lazy) && !(is_partial && keeps_inactive);
        (self.pattern == other.pattern && live.has_row(number)).then_some(Self {
            is_lazy,
            is_partial,
            ..fact
        })
    }
}

/// Some facts of a region, in the order of their places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub(crate) first: u32,
    pub(crate) count: u32,
}

impl Facts {
    pub(crate) fn among(self, all: &[Fact]) -> &[Fact] {
        let own = self.first as usize..(self.first + self.count) as usize;
        all.get(own).asserted().unwrap_or_default()
    }

    /// See [`Fact::meet`]. A result that equals `self` is `self`.
    pub(crate) fn meet(
        self,
        other: Self,
        live: &Live,
        widens: bool,
        all: &mut Table<Fact>,
    ) -> Option<Self> {
        let first = all.count();
        let mut others = (other.first..other.first + other.count).peekable();
        for index in self.first..self.first + self.count {
            let own = all[index];
            while others.next_if(|&it| all[it].place < own.place).is_some() {}
            let twin = others.next_if(|&it| all[it].place == own.place);
            if let Some(fact) = twin.and_then(|twin| own.meet(all[twin], live, widens)) {
                all.push(fact)?;
            }
        }
        Some(Self { first, count: all.count() - first }.or_equal(self, all))
    }

    /// Gives up the last facts of `all`, which these are, if `earlier` says the same.
    pub(crate) fn or_equal(self, earlier: Self, all: &mut Table<Fact>) -> Self {
        if self.among(all) != earlier.among(all) {
            return self;
        }
        all.truncate(self.first);
        earlier
    }
}
