//! Shows the runtime the kernels that HIP is given. If none is for the GPU, it says so or translates them.

use std::ffi::{CStr, c_char, c_void};
use std::{mem, ptr};

use crate::hip::{Pointer, of_runtime};

const RTLD_DL_LINKMAP: i32 = 2;
const FAT_BINARY_MAGIC: u32 = u32::from_be_bytes(*b"HIPF");

/// What a file registers its kernels with.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct FatBinary {
    magic: u32,
    version: u32,
    bundle: Pointer,
    unused: Pointer,
}

/// The start of the dynamic linker's `link_map`.
#[repr(C)]
struct Loaded {
    base: usize,
    /// Empty for the program itself.
    name: *const c_char,
}

/// The name of the file that is mapped at an address.
unsafe fn file_at(address: *const c_void) -> Option<&'static CStr> {
    let mut loaded: *const Loaded = ptr::null();
    // SAFETY: the pointers are to locals, and a name lasts as long as its file is loaded.
    unsafe {
        libc::dladdr1(address, &mut mem::zeroed(), (&raw mut loaded).cast(), RTLD_DL_LINKMAP);
        Some(CStr::from_ptr(loaded.as_ref()?.name))
    }
}

/// HIP's own function. A library that was loaded with `RTLD_LOCAL` has a HIP that only it sees.
unsafe fn hip_function(caller: Option<&CStr>) -> *mut c_void {
    const NAME: &CStr = c"__hipRegisterFatBinary";
    // SAFETY: the names end with a NUL, and the caller stays loaded while it calls.
    unsafe {
        let global = libc::dlsym(libc::RTLD_NEXT, NAME.as_ptr());
        let Some(caller) = caller.filter(|name| global.is_null() && !name.is_empty()) else {
            return global;
        };
        let library = libc::dlopen(caller.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let Some(library) = library.as_mut() else { return global };
        (libc::dlsym(library, NAME.as_ptr()), libc::dlclose(library)).0
    }
}

/// What the runtime wants HIP to have in place of a bundle or a code object, if anything.
pub unsafe fn stand_in(image: Pointer) -> Option<Pointer> {
    // SAFETY: the function has this type.
    let ask = unsafe { of_runtime!(rocjitsu_hip_image: extern "C" fn(Pointer) -> Pointer) };
    Some(ask?(image)).filter(|it| !it.is_null())
}

/// The same for the file with a path.
pub unsafe fn stand_in_for_file(path: Pointer) -> Option<Pointer> {
    // SAFETY: the function has this type.
    let ask = unsafe { of_runtime!(rocjitsu_hip_file: extern "C" fn(Pointer) -> Pointer) };
    Some(ask?(path)).filter(|it| !it.is_null())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn __hipRegisterFatBinary(mut wrapper: *const FatBinary) -> *mut c_void {
    type Tell = unsafe extern "C" fn(*const c_char);
    type Register = unsafe extern "C" fn(*const FatBinary) -> *mut c_void;
    // SAFETY: the two functions have these types, and the argument is passed on.
    unsafe {
        let file = file_at(wrapper.cast());
        let tell = libc::dlsym(libc::RTLD_DEFAULT, c"rocjitsu_kernels_registered".as_ptr());
        if let Some((tell, file)) = mem::transmute::<*mut c_void, Option<Tell>>(tell).zip(file) {
            tell(if file.is_empty() { c"/proc/self/exe" } else { file }.as_ptr());
        }
        if let Some(&own) = wrapper.as_ref().filter(|it| it.magic == FAT_BINARY_MAGIC)
            && let Some(bundle) = stand_in(own.bundle)
        {
            wrapper = Box::leak(Box::new(FatBinary { bundle, ..own }));
        }
        let register = mem::transmute::<*mut c_void, Option<Register>>(hip_function(file));
        register.expect("a file that registers kernels is linked with HIP")(wrapper)
    }
}
