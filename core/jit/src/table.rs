//! A vector that is indexed without a panic.

use core::ops::{Index, IndexMut};

use rocjitsu_slots::{Slots, Storage};

/// Values by a 16-bit number. One past the end gives a spare value, which means nothing.
pub struct Table<'w, T> {
    pub values: Slots<'w, T>,
    spare: T,
}

impl<'w, T: Default> Table<'w, T> {
    pub fn carve(storage: &mut Storage<'w>, capacity: usize) -> Option<Self> {
        Some(Self { values: Slots::carve(storage, capacity)?, spare: T::default() })
    }

    pub fn len(&self) -> u16 {
        self.values.len() as u16
    }

    /// Leaves `len` default values.
    pub fn reset(&mut self, len: u16) {
        self.values.truncate(0);
        (0..len).for_each(|_| _ = self.values.push(T::default()));
    }
}

impl<T> Index<u16> for Table<'_, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u16) -> &T {
        self.values.get(usize::from(index)).unwrap_or(&self.spare)
    }
}

impl<T> IndexMut<u16> for Table<'_, T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u16) -> &mut T {
        self.values.get_mut(usize::from(index)).unwrap_or(&mut self.spare)
    }
}
