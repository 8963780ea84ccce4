//! Labels and symbols, in a hash table.

use rocjitsu_slots::{Storage, Table};

use super::cursor::Cursor;

/// The value of an expression.
#[derive(Clone, Copy, Default)]
pub struct Term {
    /// With the code at address 0.
    pub number: i64,
    /// How many times the code's address is still to be added.
    pub origins: i32,
    /// It comes from a label or a later symbol, so the size of an instruction must not depend on it.
    pub is_late: bool,
    /// It comes from a name that this first pass has yet to meet, and means nothing.
    pub is_unknown: bool,
}

impl From<i64> for Term {
    fn from(number: i64) -> Self {
        Self { number, ..Self::default() }
    }
}

/// A name, and for a numbered label which one of them it is, from 1.
pub type Key<'t> = (&'t [u8], u32);

#[derive(Clone, Copy, Default)]
pub struct Symbol<'t> {
    key: Key<'t>,
    pub value: Term,
    /// The latest pass that has defined it. The first is 1.
    pub pass: u32,
    pub is_label: bool,
}

pub struct Symbols<'t, 's>(Table<'s, Symbol<'t>>);

impl<'t, 's> Symbols<'t, 's> {
    /// Twice the most that a text defines. A numbered label takes two.
    fn capacity(text: &[u8]) -> usize {
        let mut cursor = Cursor::new(text);
        let mut count = 0;
        while !cursor.rest().is_empty() {
            let is_directive = cursor.word().starts_with(b".");
            count += usize::from(is_directive || cursor.sees(":") || cursor.sees("="));
            if !cursor.eat(":") {
                cursor.skip_line();
                cursor.advance(1);
            }
        }
        4 * count
    }

    pub fn bytes(text: &[u8]) -> usize {
        Table::<Symbol>::bytes(Self::capacity(text))
    }

    pub fn carve(text: &[u8], mut storage: Storage<'s>) -> Option<Self> {
        let capacity = Self::capacity(text);
        let mut table = Table::carve(&mut storage, capacity)?;
        table.reset(u32::try_from(capacity).ok()?);
        Some(Self(table))
    }

    /// The place of a key, or the empty one where it belongs.
    fn place(&self, key: Key) -> Option<usize> {
        let mix =
            |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = key.0.iter().fold(u64::from(key.1) << 8, mix) >> 32;
        let start = ((hash * self.0.len() as u64) >> 32) as usize;
        let fits =
            |&place: &usize| self.0.get(place).is_some_and(|it| it.pass == 0 || it.key == key);
        (start..self.0.len()).chain(0..start).find(fits)
    }

    pub fn get(&self, key: Key) -> Option<&Symbol<'t>> {
        self.0.get(self.place(key)?).filter(|it| it.pass != 0)
    }

    pub fn set(&mut self, key: Key<'t>, value: Term, pass: u32, is_label: bool) -> Option<()> {
        let place = self.place(key)?;
        *self.0.get_mut(place)? = Symbol { key, value, pass, is_label };
        Some(())
    }
}
