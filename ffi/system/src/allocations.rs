//! Tells the runtime what HIP gives the program. At HSA, that looks like HIP's own memory, and a pool's
//! blocks do not show at all.

use std::ffi::c_uint;

use crate::hip::{Pointer, of_runtime};

/// The runtime looks for this, to learn that it will be told.
#[unsafe(export_name = "rocjitsu_watches_hip")]
static WATCHES_HIP: bool = true;

pub unsafe fn tell_allocated(address: Pointer, size: usize, is_managed: bool) {
    // SAFETY: the function has this type.
    let tell = unsafe { of_runtime!(rocjitsu_hip_allocated: extern "C" fn(Pointer, usize, bool)) };
    tell.inspect(|tell| tell(address, size, is_managed));
}

pub unsafe fn tell_allocated_async(address: Pointer, size: usize, stream: Option<&Pointer>) {
    type Tell = extern "C" fn(Pointer, usize, Option<&Pointer>);
    // SAFETY: the function has this type.
    let tell = unsafe { of_runtime!(rocjitsu_hip_allocated_async: Tell) };
    tell.inspect(|tell| tell(address, size, stream));
}

pub unsafe fn tell_handle(handle: Pointer, size: usize) {
    // SAFETY: the function has this type.
    let tell = unsafe { of_runtime!(rocjitsu_hip_handle: extern "C" fn(Pointer, usize)) };
    tell.inspect(|tell| tell(handle, size));
}

/// Has the runtime call one of HIP's two functions that free, if it is there to do so.
pub unsafe fn free_through(
    free: Pointer,
    address: Pointer,
    stream: Option<&Pointer>,
) -> Option<c_uint> {
    type Free = extern "C" fn(Pointer, Pointer, Option<&Pointer>) -> c_uint;
    // SAFETY: the function has this type.
    unsafe { of_runtime!(rocjitsu_hip_free: Free) }.map(|through| through(free, address, stream))
}
