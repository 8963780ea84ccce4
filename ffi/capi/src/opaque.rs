//! Rust values that live in structs which C declares.

use crate::arguments::Result;
use crate::status::*;

/// A value behind a tag, so that a zeroed struct, or one of another type, is refused.
#[repr(C)]
struct Tagged<T> {
    tag: u64,
    value: T,
}

/// A C struct that is nothing but `u64`s, holding a `Value` that needs no drop and that the caller
/// may copy.
///
/// # Safety
/// Only `output` writes the struct, and no two implementations share a `TAG`.
pub unsafe trait Opaque: Sized {
    type Value;
    const TAG: u64;

    /// Checks the place for a result. Calling what comes back fills it.
    unsafe fn output(pointer: *mut Self) -> Result<impl FnOnce(Self::Value)> {
        const { assert!(size_of::<Tagged<Self::Value>>() <= size_of::<Self>()) };
        const { assert!(align_of::<Tagged<Self::Value>>() <= align_of::<Self>()) };
        if pointer.is_null() {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        // SAFETY: the pointer is to room for a `Self`, in which the value fits.
        Ok(move |value| unsafe {
            pointer.cast::<Tagged<Self::Value>>().write(Tagged { tag: Self::TAG, value })
        })
    }

    /// A struct with a value, or one that was never filled.
    fn holding(value: Option<Self::Value>) -> Self {
        // SAFETY: the struct is nothing but `u64`s.
        let mut new = unsafe { core::mem::zeroed() };
        // SAFETY: the pointer is to a local.
        value
            .zip(unsafe { Self::output(&raw mut new) }.ok())
            .into_iter()
            .for_each(|(value, fill)| fill(value));
        new
    }

    /// The value, to read.
    unsafe fn get<'a>(pointer: *const Self) -> Result<&'a Self::Value> {
        // SAFETY: a pointer that is not null points to a `Self`, and only `output` writes the tag.
        unsafe { Ok(&(*tagged(pointer)?).value) }
    }

    /// The value, to change.
    unsafe fn get_mut<'a>(pointer: *mut Self) -> Result<&'a mut Self::Value> {
        // SAFETY: as in `get`, and nothing else uses the struct during the call.
        unsafe { Ok(&mut (*tagged(pointer)?.cast_mut()).value) }
    }
}

unsafe fn tagged<O: Opaque>(pointer: *const O) -> Result<*const Tagged<O::Value>> {
    // SAFETY: a pointer that is not null points to a struct that starts with a `u64`.
    match unsafe { pointer.cast::<u64>().as_ref() } {
        Some(&tag) if tag == O::TAG => Ok(pointer.cast()),
        _ => Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
    }
}
