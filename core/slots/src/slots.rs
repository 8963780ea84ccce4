//! A vector in borrowed storage.

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::slice;

use crate::{Storage, carve};

/// A vector whose capacity is borrowed. It never drops its values.
pub struct Slots<'a, T> {
    room: &'a mut [MaybeUninit<T>],
    len: usize,
}

impl<'a, T> Slots<'a, T> {
    /// Splits an empty vector off the front of `storage`.
    pub fn carve(storage: &mut Storage<'a>, capacity: usize) -> Option<Self> {
        Some(Self { room: carve(storage, capacity)?, len: 0 })
    }

    /// Appends a value and gives its index, unless the vector is full.
    pub fn push(&mut self, value: T) -> Option<usize> {
        self.room.get_mut(self.len)?.write(value);
        self.len += 1;
        Some(self.len - 1)
    }

    /// Becomes a copy of some values, unless they do not fit.
    pub fn copy_from(&mut self, values: &[T]) -> Option<()>
    where
        T: Copy,
    {
        self.room.get_mut(..values.len())?.write_copy_of_slice(values);
        self.len = values.len();
        Some(())
    }

    /// How many more values fit.
    pub fn spare(&self) -> usize {
        self.room.len() - self.len
    }

    /// Keeps at most `len` values.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }
}

impl<T> Deref for Slots<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: `push` initialised the first `len` values.
        unsafe { slice::from_raw_parts(self.room.as_ptr().cast(), self.len) }
    }
}

impl<T> DerefMut for Slots<'_, T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`.
        unsafe { slice::from_raw_parts_mut(self.room.as_mut_ptr().cast(), self.len) }
    }
}
