//! Tables in the caller's bytes. An index past the end reads as zeros and takes no write.

use core::ops::Deref;

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::{Cause, Result};

const ALIGNMENT: usize = 8;

/// Plain data, which any bytes can hold.
pub trait Record: Copy + FromBytes + IntoBytes + Immutable + KnownLayout {}

impl<T: Copy + FromBytes + IntoBytes + Immutable + KnownLayout> Record for T {}

/// Defines structs that are [`Record`]s.
macro_rules! records {
    ($($(#[$doc:meta])* $visibility:vis struct $name:ident $fields:tt)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, zerocopy::FromBytes, zerocopy::IntoBytes, zerocopy::Immutable, zerocopy::KnownLayout)]
        #[repr(C)]
        $visibility struct $name $fields
    )*};
}
pub(crate) use records;

pub struct Table<'s, T> {
    records: &'s mut [T],
    length: usize,
}

impl<'s, T: Record> Table<'s, T> {
    /// The bytes that [`Self::carve`] may take.
    pub fn bytes(capacity: usize) -> usize {
        size_of::<T>().saturating_mul(capacity).saturating_add(ALIGNMENT)
    }

    pub fn carve(storage: &mut &'s mut [u8], capacity: usize) -> Result<Self> {
        let bytes = storage.split_off_mut(..Self::bytes(capacity)).ok_or(Cause::StorageTooSmall)?;
        let aligned = bytes.get_mut(bytes.as_ptr().addr().wrapping_neg() % ALIGNMENT..);
        let parts = <[T]>::mut_from_prefix_with_elems(aligned.unwrap_or_default(), capacity);
        Ok(Self { records: parts.or(Err(Cause::StorageTooSmall))?.0, length: 0 })
    }

    /// Gives the record's index, or `None` if the table is full.
    pub fn push(&mut self, record: T) -> Option<u32> {
        *self.records.get_mut(self.length)? = record;
        self.length += 1;
        Some(self.count() - 1)
    }

    pub fn count(&self) -> u32 {
        self.length as u32
    }

    pub fn spare(&self) -> usize {
        self.records.len() - self.length
    }

    pub fn truncate(&mut self, count: u32) {
        self.length = self.length.min(count as usize);
    }

    #[inline]
    pub fn at(&self, index: u32) -> T {
        self.get(index as usize).copied().unwrap_or(T::new_zeroed())
    }

    #[inline]
    pub fn edit(&mut self, index: u32, change: impl FnOnce(&mut T)) {
        self.all_mut().get_mut(index as usize).map(change);
    }

    pub fn all_mut(&mut self) -> &mut [T] {
        self.records.get_mut(..self.length).unwrap_or_default()
    }
}

impl<T> Deref for Table<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.records.get(..self.length).unwrap_or_default()
    }
}

/// Copies `bytes` to `offset`, if they fit. A pass that only measures writes to an empty slice.
#[inline]
pub fn put(output: &mut [u8], offset: u64, bytes: &[u8]) {
    let room = output.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..bytes.len()));
    if let Some(room) = room {
        room.copy_from_slice(bytes);
    }
}
