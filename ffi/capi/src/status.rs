//! Status codes and the version.

use core::ffi::c_char;

/// What a call returns: `ROCJITSU_STATUS_SUCCESS`, or the cause of its failure.
pub type rj_status_t = u32;

/// The call did what was asked.
pub const ROCJITSU_STATUS_SUCCESS: rj_status_t = 0;
/// A failure with no status of its own.
pub const ROCJITSU_STATUS_ERROR: rj_status_t = 1;
/// A pointer is null or a value is out of range.
pub const ROCJITSU_STATUS_INVALID_ARGUMENT: rj_status_t = 2;
/// Storage of fixed capacity is full.
pub const ROCJITSU_STATUS_OUT_OF_RESOURCES: rj_status_t = 3;
/// The bytes are no valid AMDGPU code object.
pub const ROCJITSU_STATUS_INVALID_CODE_OBJECT: rj_status_t = 4;
/// The bytes are no ELF file or offload bundle.
pub const ROCJITSU_STATUS_INVALID_FILE: rj_status_t = 5;
/// The input is valid, but this release does not handle it.
pub const ROCJITSU_STATUS_UNSUPPORTED: rj_status_t = 6;
/// The caller's buffer is too small.
pub const ROCJITSU_STATUS_BUFFER_TOO_SMALL: rj_status_t = 100;
/// Nothing has that name or index.
pub const ROCJITSU_STATUS_NOT_FOUND: rj_status_t = 101;
/// The input ends early.
pub const ROCJITSU_STATUS_TRUNCATED: rj_status_t = 102;
/// This release cannot decode or run that target.
pub const ROCJITSU_STATUS_UNSUPPORTED_TARGET: rj_status_t = 103;

/// Explains a status in a static string. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn rj_status_string(status: rj_status_t) -> *const c_char {
    match status {
        ROCJITSU_STATUS_SUCCESS => c"success",
        ROCJITSU_STATUS_ERROR => c"error",
        ROCJITSU_STATUS_INVALID_ARGUMENT => c"a pointer is null or a value is out of range",
        ROCJITSU_STATUS_OUT_OF_RESOURCES => c"storage is full",
        ROCJITSU_STATUS_INVALID_CODE_OBJECT => c"not a valid AMDGPU code object",
        ROCJITSU_STATUS_INVALID_FILE => c"not an ELF file or an offload bundle",
        ROCJITSU_STATUS_UNSUPPORTED => c"not supported",
        ROCJITSU_STATUS_BUFFER_TOO_SMALL => c"the buffer is too small",
        ROCJITSU_STATUS_NOT_FOUND => c"nothing has that name or index",
        ROCJITSU_STATUS_TRUNCATED => c"the input ends early",
        ROCJITSU_STATUS_UNSUPPORTED_TARGET => c"the target is not supported",
        _ => c"unknown status",
    }
    .as_ptr()
}

/// The library's version, such as "0.1.0", in a static string.
#[unsafe(no_mangle)]
pub extern "C" fn rj_get_version_string() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
