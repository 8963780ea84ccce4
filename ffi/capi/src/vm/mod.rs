//! The simulator: `rj_vm_*`.

pub mod fault;
pub mod kernel;
pub mod launch;
pub mod machine;
pub mod memory;
pub mod queue;
pub mod topology;
pub mod worker;

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::slice;

use rocjitsu_sim::Error;

use crate::arguments::{Result, bytes, input};
use crate::status::*;

fn refusal(error: Error) -> rj_status_t {
    match error {
        Error::UnsupportedTarget => ROCJITSU_STATUS_UNSUPPORTED_TARGET,
        Error::UnsupportedBackend => ROCJITSU_STATUS_UNSUPPORTED_BACKEND,
        Error::InvalidTopology => ROCJITSU_STATUS_INVALID_TOPOLOGY,
        Error::InvalidOptions => ROCJITSU_STATUS_INVALID_ARGUMENT,
        Error::StorageTooSmall => ROCJITSU_STATUS_BUFFER_TOO_SMALL,
        Error::InvalidRegion => ROCJITSU_STATUS_INVALID_REGION,
        Error::Overlap => ROCJITSU_STATUS_REGION_OVERLAP,
        Error::TooManyRegions => ROCJITSU_STATUS_TOO_MANY_REGIONS,
        Error::Unmapped => ROCJITSU_STATUS_UNMAPPED,
        Error::InvalidQueue => ROCJITSU_STATUS_INVALID_QUEUE,
        Error::TooManyQueues => ROCJITSU_STATUS_TOO_MANY_QUEUES,
        Error::NoSuchQueue => ROCJITSU_STATUS_NO_SUCH_QUEUE,
        Error::EmptyCuMask => ROCJITSU_STATUS_EMPTY_CU_MASK,
        Error::TooManyArguments => ROCJITSU_STATUS_KERNARGS_TOO_LARGE,
    }
}

/// A struct that starts with `struct_size`. One from a later header passes if it asks for nothing
/// that this release does not know.
unsafe fn sized<'a, T>(pointer: *const T) -> Result<&'a T> {
    // SAFETY: the struct starts with its size, and has that many bytes.
    let all = unsafe { bytes(pointer.cast(), *input(pointer.cast::<usize>())?)? };
    let later_fields = all.get(size_of::<T>()..).ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)?;
    if later_fields.iter().any(|&byte| byte != 0) {
        return Err(ROCJITSU_STATUS_UNSUPPORTED);
    }
    // SAFETY: it is at least as large as ours.
    unsafe { input(pointer) }
}

type Storage = &'static mut [MaybeUninit<u8>];

/// Bytes that the caller lends for as long as it uses the VM.
unsafe fn storage(data: *mut c_void, size: usize) -> Result<Storage> {
    if data.is_null() || size > isize::MAX as usize {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    }
    // SAFETY: `data` points to `size` bytes that the caller leaves to us.
    Ok(unsafe { slice::from_raw_parts_mut(data.cast(), size) })
}

/// The bytes that [`split_handle`] takes.
const fn handle_bytes<T>() -> usize {
    size_of::<T>() + align_of::<T>()
}

/// Splits storage into the place of the `T` that C gets a pointer to, and the rest.
fn split_handle<T>(storage: Storage) -> Result<(&'static mut MaybeUninit<T>, Storage)> {
    let parts = storage.split_at_mut_checked(handle_bytes::<T>());
    let (head, rest) = parts.ok_or(ROCJITSU_STATUS_BUFFER_TOO_SMALL)?;
    let padding = head.as_ptr().align_offset(align_of::<T>());
    // SAFETY: `head` has room for the padding and a `T`.
    Ok((unsafe { &mut *head.as_mut_ptr().add(padding).cast() }, rest))
}
