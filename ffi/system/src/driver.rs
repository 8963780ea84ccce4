//! `/dev/kfd` can be opened, since tools test for that. There is no driver behind it.

use std::ffi::{c_int, c_ulong, c_void};
use std::io::{Write, stderr};
use std::sync::Once;

use crate::next::{keeping_errno, next};
use crate::overlay::{apparent, path_of};

/// The letter in the requests of the compute driver.
const KFD_REQUESTS: u8 = b'K';

#[cold]
fn refuse_if_ours(descriptor: c_int) {
    static TOLD: Once = Once::new();
    if path_of(descriptor).is_none_or(|path| apparent(path.to_bytes()) != Some(b"/dev/kfd")) {
        return;
    }
    let message = "rocjitsu: this program drives /dev/kfd itself, and the kernel driver is not simulated. \
                   Have it use HIP, OpenCL or HSA\n";
    keeping_errno(|| TOLD.call_once(|| _ = stderr().write_all(message.as_bytes())));
    // SAFETY: the place is this thread's own.
    unsafe { *libc::__errno_location() = libc::EOPNOTSUPP };
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn ioctl(
    descriptor: c_int,
    request: c_ulong,
    argument: *mut c_void,
) -> c_int {
    // SAFETY: the arguments are passed on.
    let result = unsafe {
        next!(ioctl: fn(c_int, c_ulong, *mut c_void) -> c_int)(descriptor, request, argument)
    };
    if result == -1 && (request >> 8) as u8 == KFD_REQUESTS {
        refuse_if_ours(descriptor);
    }
    result
}
