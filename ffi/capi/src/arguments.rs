//! C's pointers as Rust's references. Only null can be checked; the rest is the caller's promise.

use core::ffi::{c_char, c_void};
use core::fmt::{self, Display, Write};
use core::mem::MaybeUninit;
use core::slice;

use crate::status::*;

/// The result of an `rj_*` function's body.
pub type Result<T = ()> = core::result::Result<T, rj_status_t>;

/// Runs an `rj_*` function's body and gives its status.
pub fn status(body: impl FnOnce() -> Result) -> rj_status_t {
    body().err().unwrap_or(ROCJITSU_STATUS_SUCCESS)
}

/// A struct that the call reads.
pub unsafe fn input<'a, T>(pointer: *const T) -> Result<&'a T> {
    // SAFETY: a pointer that is not null points to a `T`.
    unsafe { pointer.as_ref() }.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)
}

/// A struct that starts with `struct_size`, and for which zeros are valid. One from an earlier header
/// lacks the last fields, which are then 0. One from a later header passes if it asks for nothing that
/// this release does not know.
pub unsafe fn sized<T>(pointer: *const T) -> Result<T> {
    // SAFETY: the struct starts with its size, and has that many bytes.
    let all = unsafe { bytes(pointer.cast(), *input(pointer.cast::<usize>())?)? };
    if all.is_empty() || !all.len().is_multiple_of(align_of::<T>()) {
        return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
    } else if all.iter().skip(size_of::<T>()).any(|&byte| byte != 0) {
        return Err(ROCJITSU_STATUS_UNSUPPORTED);
    }
    let mut whole = MaybeUninit::<T>::zeroed();
    // SAFETY: both have the bytes that are copied. Whole fields are, so each is valid or zero.
    unsafe {
        all.as_ptr()
            .copy_to_nonoverlapping(whole.as_mut_ptr().cast(), all.len().min(size_of::<T>()));
        Ok(whole.assume_init())
    }
}

/// An option, for which 0 asks for the default.
pub fn or<T: Default + PartialEq>(value: T, default: T) -> T {
    if value == T::default() { default } else { value }
}

/// The place for a result. Write it last, so that a failed call changes nothing.
pub unsafe fn output<'a, T>(pointer: *mut T) -> Result<&'a mut MaybeUninit<T>> {
    // SAFETY: a pointer that is not null points to room for a `T`.
    unsafe { pointer.cast::<MaybeUninit<T>>().as_mut() }.ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT)
}

/// Elements that the call reads. An empty range may be null.
pub unsafe fn array<'a, T>(data: *const T, count: usize) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if data.is_null() || count.saturating_mul(size_of::<T>()) > isize::MAX as usize => {
            Err(ROCJITSU_STATUS_INVALID_ARGUMENT)
        }
        // SAFETY: `data` points to `count` elements.
        _ => Ok(unsafe { slice::from_raw_parts(data, count) }),
    }
}

/// The same for bytes.
pub unsafe fn bytes<'a>(data: *const c_void, size: usize) -> Result<&'a [u8]> {
    // SAFETY: the caller's promise.
    unsafe { array(data.cast(), size) }
}

/// Bytes that the call writes. An empty range may be null.
pub unsafe fn buffer<'a>(data: *mut c_void, size: usize) -> Result<&'a mut [u8]> {
    match size {
        0 => Ok(&mut []),
        _ if data.is_null() || size > isize::MAX as usize => Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
        // SAFETY: `data` points to `size` bytes that nothing else uses during the call.
        _ => Ok(unsafe { slice::from_raw_parts_mut(data.cast(), size) }),
    }
}

/// Writes `text` and a NUL, or nothing if they do not fit. `length`, which may be null, gets the
/// length without the NUL in both cases.
pub unsafe fn print(
    text: impl Display,
    data: *mut c_char,
    size: usize,
    length: *mut usize,
) -> Result {
    /// Counts all that it is given, and keeps what fits.
    struct Sink<'a>(&'a mut [u8], usize);
    impl Write for Sink<'_> {
        fn write_str(&mut self, piece: &str) -> fmt::Result {
            if let Some(room) = self.0.get_mut(self.1..self.1 + piece.len()) {
                room.copy_from_slice(piece.as_bytes());
            }
            self.1 += piece.len();
            Ok(())
        }
    }

    // SAFETY: the caller's pointers are null or valid.
    let (room, length) = unsafe { (buffer(data.cast(), size)?, output(length)) };
    let mut counter = Sink(&mut [], 0);
    write!(counter, "{text}").or(Err(ROCJITSU_STATUS_ERROR))?;
    if let Ok(length) = length {
        length.write(counter.1);
    }
    if counter.1 >= room.len() {
        return Err(ROCJITSU_STATUS_BUFFER_TOO_SMALL);
    }
    write!(Sink(room, 0), "{text}\0").or(Err(ROCJITSU_STATUS_ERROR))
}
