//! The bytes that the caller lends to a VM, a worker or a patcher.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::slice;

use crate::arguments::Result;
use crate::status::*;

pub type Storage = &'static mut [MaybeUninit<u8>];

/// Bytes that the caller lends for as long as it uses what lives in them.
pub unsafe fn lent(data: *mut c_void, size: usize) -> Result<Storage> {
    if data.is_null() || size > isize::MAX as usize {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    // SAFETY: `data` points to `size` bytes that the caller leaves to us.
    Ok(unsafe { slice::from_raw_parts_mut(data.cast(), size) })
}

pub fn zeroed(storage: Storage) -> &'static mut [u8] {
    storage.fill(MaybeUninit::new(0));
    // SAFETY: every byte has just been written.
    unsafe { storage.assume_init_mut() }
}

/// The bytes that [`split_handle`] takes.
pub const fn handle_bytes<T>() -> usize {
    size_of::<T>() + align_of::<T>()
}

/// Splits storage into the place of the `T` that C gets a pointer to, and the rest.
pub fn split_handle<T>(storage: Storage) -> Result<(&'static mut MaybeUninit<T>, Storage)> {
    let parts = storage.split_at_mut_checked(handle_bytes::<T>());
    let (head, rest) = parts.ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
    let padding = head.as_ptr().align_offset(align_of::<T>());
    // SAFETY: `head` has room for the padding and a `T`.
    Ok((unsafe { &mut *head.as_mut_ptr().add(padding).cast() }, rest))
}
