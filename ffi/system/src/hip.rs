//! Stands in front of those of HIP's functions that the runtime has to hear of.

use std::ffi::{CStr, c_uint, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::{mem, ptr};

use crate::allocations::{free_through, tell_allocated, tell_allocated_async, tell_handle};
use crate::kernels::{stand_in, stand_in_for_file};
use crate::symbols::usual_search;

pub type Pointer = *mut c_void;

/// `hipErrorNotSupported`
const NOT_SUPPORTED: c_uint = 801;

/// `hipExtent`
#[repr(C)]
pub struct Extent([usize; 3]);

/// `hipMemAllocNodeParams`
#[repr(C)]
pub struct NodeParameters {
    pool_and_access: [u64; 13],
    size: usize,
    address: Pointer,
}

/// Keeps what a search for a function has found.
pub fn remembered(found: &AtomicPtr<c_void>, search: impl FnOnce() -> Pointer) -> Pointer {
    if found.load(Relaxed).is_null() {
        found.store(search(), Relaxed);
    }
    found.load(Relaxed)
}

/// The runtime's function of a name, if that is loaded.
macro_rules! of_runtime {
    ($name:ident: $type:ty) => {{
        use std::sync::atomic::AtomicPtr;
        static FOUND: AtomicPtr<std::ffi::c_void> = AtomicPtr::new(std::ptr::null_mut());
        let name = concat!(stringify!($name), "\0").as_ptr().cast();
        let search = || $crate::symbols::usual_search()(libc::RTLD_DEFAULT, name);
        std::mem::transmute::<$crate::hip::Pointer, Option<$type>>($crate::hip::remembered(
            &FOUND, search,
        ))
    }};
}
pub(crate) use of_runtime;

/// HIP's own function. If it was loaded with `RTLD_LOCAL`, it is not next in this library's order.
fn of_hip(name: &CStr) -> Pointer {
    // SAFETY: the name ends with a NUL, and the runtime's function has this type.
    unsafe {
        let next = usual_search()(libc::RTLD_NEXT, name.as_ptr());
        let library =
            || of_runtime!(rocjitsu_hip_library: extern "C" fn() -> Pointer).map(|it| it());
        match next.is_null().then(library).flatten().filter(|it| !it.is_null()) {
            Some(library) => usual_search()(library, name.as_ptr()),
            None => next,
        }
    }
}

/// Calls `tell` if a status is success, and passes that on.
fn after(status: c_uint, tell: impl FnOnce()) -> c_uint {
    (status == 0).then(tell);
    status
}

/// Stands in front of HIP's functions. In each body, `$hip` is HIP's own.
macro_rules! wrap {
    ($hip:ident: $($name:ident($($argument:ident: $type:ty),*) $body:block)+) => {
        $(
            #[allow(non_snake_case, reason = "HIP's name")]
            mod $name {
                use super::*;

                pub fn original() -> Pointer {
                    static FOUND: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());
                    let name = CStr::from_bytes_with_nul(concat!(stringify!($name), "\0").as_bytes());
                    remembered(&FOUND, || name.map_or(ptr::null_mut(), of_hip))
                }

                /// It has no symbol, so no other library can take its place.
                pub unsafe extern "C" fn wrapper($($argument: $type),*) -> c_uint {
                    type Function = unsafe extern "C" fn($($type),*) -> c_uint;
                    // SAFETY: HIP's function has this type. It has checked the pointers if it succeeds.
                    unsafe {
                        let original = mem::transmute::<Pointer, Option<Function>>(original());
                        original.map_or(NOT_SUPPORTED, |$hip| $body)
                    }
                }

                #[unsafe(no_mangle)]
                pub unsafe extern "C" fn $name($($argument: $type),*) -> c_uint {
                    // SAFETY: the arguments are passed on.
                    unsafe { wrapper($($argument),*) }
                }
            }
        )+

        /// For the name of one of these functions, what finds HIP's, and ours.
        pub fn wrapped(name: &CStr) -> Option<(fn() -> Pointer, Pointer)> {
            $(if name.to_bytes() == stringify!($name).as_bytes() {
                return Some(($name::original, $name::wrapper as Pointer));
            })+
            None
        }
    };
}

wrap! {
    hip:
    hipMalloc(result: *mut Pointer, size: usize) {
        after(hip(result, size), || tell_allocated(*result, size, false))
    }
    hipExtMallocWithFlags(result: *mut Pointer, size: usize, flags: c_uint) {
        after(hip(result, size, flags), || tell_allocated(*result, size, false))
    }
    hipMallocManaged(result: *mut Pointer, size: usize, flags: c_uint) {
        after(hip(result, size, flags), || tell_allocated(*result, size, true))
    }
    hipMallocPitch(result: *mut Pointer, pitch: *mut usize, width: usize, height: usize) {
        after(hip(result, pitch, width, height), || tell_allocated(*result, 0, false))
    }
    hipMemAllocPitch(result: *mut Pointer, pitch: *mut usize, width: usize, height: usize, element: c_uint) {
        after(hip(result, pitch, width, height, element), || tell_allocated(*result, 0, false))
    }
    hipMalloc3D(result: *mut Pointer, extent: Extent) {
        after(hip(result, extent), || tell_allocated(*result, 0, false))
    }
    hipMallocAsync(result: *mut Pointer, size: usize, stream: Pointer) {
        after(hip(result, size, stream), || tell_allocated_async(*result, size, Some(&stream)))
    }
    hipMallocFromPoolAsync(result: *mut Pointer, size: usize, pool: Pointer, stream: Pointer) {
        after(hip(result, size, pool, stream), || tell_allocated_async(*result, size, Some(&stream)))
    }
    hipGraphAddMemAllocNode(node: Pointer, graph: Pointer, needs: Pointer, count: usize, it: *mut NodeParameters) {
        after(hip(node, graph, needs, count, it), || tell_allocated_async((*it).address, (*it).size, None))
    }
    hipMemCreate(result: *mut Pointer, size: usize, properties: Pointer, flags: u64) {
        after(hip(result, size, properties, flags), || tell_handle(*result, size))
    }
    hipMemRelease(handle: Pointer) {
        tell_handle(handle, 0);
        hip(handle)
    }
    hipDeviceReset() {
        after(hip(), || _ = of_runtime!(rocjitsu_hip_reset: extern "C" fn()).map(|tell| tell()))
    }
    hipFree(address: Pointer) {
        free_through(hip as Pointer, address, None).unwrap_or_else(|| hip(address))
    }
    hipFreeAsync(address: Pointer, stream: Pointer) {
        free_through(hip as Pointer, address, Some(&stream)).unwrap_or_else(|| hip(address, stream))
    }
    hipModuleLoad(module: Pointer, path: Pointer) {
        match stand_in_for_file(path) {
            Some(image) => hipModuleLoadData::wrapper(module, image),
            None => hip(module, path),
        }
    }
    hipModuleLoadData(module: Pointer, image: Pointer) {
        hip(module, stand_in(image).unwrap_or(image))
    }
    hipModuleLoadDataEx(module: Pointer, image: Pointer, count: c_uint, options: Pointer, values: Pointer) {
        hip(module, stand_in(image).unwrap_or(image), count, options, values)
    }
}
