//! The caller's storage, and its output.

use rocjitsu_slots::{Storage, Table};

use crate::{Cause, Result};

/// Splits an empty table off the front of `storage`.
pub fn carve<'s, T: Default>(storage: &mut Storage<'s>, capacity: usize) -> Result<Table<'s, T>> {
    Ok(Table::carve(storage, capacity).ok_or(Cause::StorageTooSmall)?)
}

/// Copies `bytes` to `offset`, if they fit. A pass that only measures writes to an empty slice.
#[inline]
pub fn put(output: &mut [u8], offset: u64, bytes: &[u8]) {
    let room = output.get_mut(offset as usize..).and_then(|rest| rest.get_mut(..bytes.len()));
    if let Some(room) = room {
        room.copy_from_slice(bytes);
    }
}
