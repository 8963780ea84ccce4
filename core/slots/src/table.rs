//! A vector whose values refer to each other by number.

use core::ops::{Deref, DerefMut, Index, IndexMut};

use crate::{Asserted, Slots, Storage, room_for};

/// The type of a [`Table`]'s indices.
pub trait Number: Copy {
    /// As an index of a slice.
    fn widen(self) -> usize;
    /// The reverse, for an index that fits.
    fn narrow(index: usize) -> Self;
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {
            #[inline(always)]
            fn widen(self) -> usize {
                self as usize
            }

            #[inline(always)]
            fn narrow(index: usize) -> Self {
                debug_assert!(Self::try_from(index).is_ok());
                index as Self
            }
        }
    )*};
}
numbers!(u16, u32);

/// [`Slots`] that are indexed by numbers of type `N`.
///
/// Indexing past the end is a bug, and panics in a build with debug assertions. A release must not
/// panic, so there it reaches a value that belongs to no number. Use `get` where absence is normal.
pub struct Table<'a, T, N = u32> {
    slots: Slots<'a, T>,
    /// What a release reaches for a bad index.
    fallback: T,
    number: core::marker::PhantomData<N>,
}

impl<'a, T: Default, N: Number> Table<'a, T, N> {
    /// The bytes that [`Self::carve`] may take.
    pub fn bytes(capacity: usize) -> usize {
        room_for::<T>(capacity).unwrap_or(usize::MAX)
    }

    /// Splits an empty table off the front of `storage`.
    pub fn carve(storage: &mut Storage<'a>, capacity: usize) -> Option<Self> {
        let slots = Slots::carve(storage, capacity)?;
        Some(Self { slots, fallback: T::default(), number: core::marker::PhantomData })
    }

    /// Appends a value and gives its number, unless the table is full.
    #[inline(always)]
    pub fn push(&mut self, value: T) -> Option<N> {
        self.slots.push(value).map(N::narrow)
    }

    /// How many values there are, which is the number of the next.
    #[inline(always)]
    pub fn count(&self) -> N {
        N::narrow(self.slots.len())
    }

    /// Keeps at most `count` values.
    pub fn truncate(&mut self, count: N) {
        self.slots.truncate(count.widen());
    }

    /// Leaves `count` default values. The table has to have room for them.
    pub fn reset(&mut self, count: N) {
        self.slots.truncate(0);
        (0..count.widen()).for_each(|_| _ = self.slots.push(T::default()).asserted());
    }
}

impl<T, N: Number> Index<N> for Table<'_, T, N> {
    type Output = T;

    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn index(&self, number: N) -> &T {
        self.slots.get(number.widen()).asserted().unwrap_or(&self.fallback)
    }
}

impl<T, N: Number> IndexMut<N> for Table<'_, T, N> {
    #[inline(always)]
    #[cfg_attr(debug_assertions, track_caller)]
    fn index_mut(&mut self, number: N) -> &mut T {
        self.slots.get_mut(number.widen()).asserted().unwrap_or(&mut self.fallback)
    }
}

impl<'a, T, N> Deref for Table<'a, T, N> {
    type Target = Slots<'a, T>;

    #[inline(always)]
    fn deref(&self) -> &Self::Target {
        &self.slots
    }
}

impl<T, N> DerefMut for Table<'_, T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.slots
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_table(test: impl FnOnce(&mut Table<u64>)) {
        let mut storage = Box::new_uninit_slice(Table::<u64>::bytes(2) + 1);
        test(&mut Table::carve(&mut &mut storage[1..], 2).unwrap());
    }

    #[test]
    fn a_full_table_refuses_and_keeps_its_values() {
        with_table(|table| {
            assert_eq!([7, 8, 9].map(|value| table.push(value)), [Some(0), Some(1), None]);
            table[1] += 1;
            assert_eq!(***table, [7, 9]);
        });
    }

    #[test]
    #[cfg_attr(debug_assertions, should_panic = "broken invariant")]
    fn an_index_past_the_end_fails_a_test_and_never_a_release() {
        with_table(|table| {
            table.push(7);
            table[1] = 8;
            assert_eq!(***table, [7]);
        });
    }
}
