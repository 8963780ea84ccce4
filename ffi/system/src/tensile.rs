//! Libraries that are made with Tensile, such as rocBLAS, find their kernels in files with the GPU's name.
//! Where a run translates, the runtime may have another target's file read in place of a missing one.

use std::ffi::{CStr, c_char, c_int};

use crate::hip::of_runtime;
use crate::next::keeping_errno;

/// What the names of those files start with.
const PREFIXES: [&[u8]; 2] = [b"TensileLibrary", b"Kernels.so-"];

/// The path to read for one in a directory, which is mostly the same.
///
/// # Safety
/// The path is null or ends with a NUL.
#[inline]
pub unsafe fn source_of(directory: c_int, path: *const c_char) -> *const c_char {
    type Ask = extern "C" fn(*const c_char) -> *const c_char;
    // SAFETY: the caller vouches for the path, and the runtime's function has this type.
    unsafe {
        let text = path.as_ref().map_or(c"", |start| CStr::from_ptr(start)).to_bytes();
        let name = text.rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        let is_whole = directory == libc::AT_FDCWD || text.starts_with(b"/");
        if !is_whole || !PREFIXES.iter().any(|prefix| name.starts_with(prefix)) {
            return path;
        }
        keeping_errno(|| of_runtime!(rocjitsu_hip_tensile_file: Ask).map_or(path, |ask| ask(path)))
    }
}
