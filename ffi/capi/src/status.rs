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
/// The host file has no `.hip_fatbin` section.
pub const ROCJITSU_STATUS_NO_DEVICE_CODE: rj_status_t = 120;
/// A bundle is compressed. List the members, decompress it and open the result.
pub const ROCJITSU_STATUS_COMPRESSED_BUNDLE: rj_status_t = 121;
/// An offload bundle is malformed.
pub const ROCJITSU_STATUS_INVALID_BUNDLE: rj_status_t = 122;
/// The version of the code object or the compressed bundle is not supported.
pub const ROCJITSU_STATUS_UNSUPPORTED_VERSION: rj_status_t = 123;
/// No known processor has that name or machine number.
pub const ROCJITSU_STATUS_UNKNOWN_TARGET: rj_status_t = 124;
/// A mode of the target id is misspelt, repeated or not on that processor.
pub const ROCJITSU_STATUS_INVALID_TARGET_ID: rj_status_t = 125;
/// The kernel's descriptor or entry lies outside its section.
pub const ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR: rj_status_t = 126;
/// No metadata describes the kernel.
pub const ROCJITSU_STATUS_NO_METADATA: rj_status_t = 127;
/// The metadata is malformed.
pub const ROCJITSU_STATUS_INVALID_METADATA: rj_status_t = 128;
/// A relocation needs a symbol that nothing defines.
pub const ROCJITSU_STATUS_UNDEFINED_SYMBOL: rj_status_t = 129;
/// A relocation's type or format is not supported.
pub const ROCJITSU_STATUS_UNSUPPORTED_RELOCATION: rj_status_t = 130;
/// A relocation is out of range.
pub const ROCJITSU_STATUS_INVALID_RELOCATION: rj_status_t = 131;
/// The base address is misaligned or too high for the image.
pub const ROCJITSU_STATUS_INVALID_BASE: rj_status_t = 132;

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
        ROCJITSU_STATUS_NO_DEVICE_CODE => c"the host file holds no GPU code",
        ROCJITSU_STATUS_COMPRESSED_BUNDLE => c"an offload bundle must be decompressed first",
        ROCJITSU_STATUS_INVALID_BUNDLE => c"an offload bundle is malformed",
        ROCJITSU_STATUS_UNSUPPORTED_VERSION => {
            c"the version of the code object or the compressed bundle is not supported"
        }
        ROCJITSU_STATUS_UNKNOWN_TARGET => c"no known processor has that name or machine number",
        ROCJITSU_STATUS_INVALID_TARGET_ID => {
            c"a mode of the target id is misspelt, repeated or not on that processor"
        }
        ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR => {
            c"the kernel's descriptor or entry lies outside its section"
        }
        ROCJITSU_STATUS_NO_METADATA => c"no metadata describes the kernel",
        ROCJITSU_STATUS_INVALID_METADATA => c"the metadata is malformed",
        ROCJITSU_STATUS_UNDEFINED_SYMBOL => c"a relocation needs a symbol that nothing defines",
        ROCJITSU_STATUS_UNSUPPORTED_RELOCATION => c"a relocation's type or format is not supported",
        ROCJITSU_STATUS_INVALID_RELOCATION => c"a relocation is out of range",
        ROCJITSU_STATUS_INVALID_BASE => c"the base address is misaligned or too high for the image",
        _ => c"unknown status",
    }
    .as_ptr()
}

/// The library's version, such as "0.1.0", in a static string.
#[unsafe(no_mangle)]
pub extern "C" fn rj_get_version_string() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
