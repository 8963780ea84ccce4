//! Typed pieces of the caller's storage, which stay untouched until they are used.

#![no_std]

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::slice;

/// Bytes that the caller lends and need not have initialised.
pub type Storage<'a> = &'a mut [MaybeUninit<u8>];

/// The bytes that [`carve`] may take for `count` values, wherever the storage starts.
pub const fn room_for<T>(count: usize) -> Option<usize> {
    match size_of::<T>().checked_mul(count) {
        Some(bytes) => bytes.checked_add(align_of::<T>()),
        None => None,
    }
}

/// Splits room for `count` values off the front of `storage`.
pub fn carve<'a, T>(storage: &mut Storage<'a>, count: usize) -> Option<&'a mut [MaybeUninit<T>]> {
    let padding = storage.as_ptr().align_offset(align_of::<T>());
    storage.split_off_mut(..padding)?;
    let bytes = storage.split_off_mut(..size_of::<T>().checked_mul(count)?)?;
    // SAFETY: the bytes are aligned and enough, and `MaybeUninit` asks nothing of their contents.
    Some(unsafe { slice::from_raw_parts_mut(bytes.as_mut_ptr().cast(), count) })
}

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
