//! Stands in front of `dlsym`, by which programs and libraries get past what is preloaded.

use std::arch::naked_asm;
use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::{mem, ptr};

use crate::{hip, images};

pub type Search = unsafe extern "C" fn(*mut c_void, *const c_char) -> *mut c_void;

const FIRST_GLIBC: &CStr =
    if cfg!(target_arch = "x86_64") { c"GLIBC_2.2.5" } else { c"GLIBC_2.17" };

/// The C library's.
pub fn usual_search() -> Search {
    static FOUND: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());
    // SAFETY: the names end with a NUL, and the function has this type.
    unsafe {
        if FOUND.load(Relaxed).is_null() {
            let found = libc::dlvsym(libc::RTLD_NEXT, c"dlsym".as_ptr(), FIRST_GLIBC.as_ptr());
            FOUND.store(found, Relaxed);
        }
        mem::transmute::<*mut c_void, Option<Search>>(FOUND.load(Relaxed))
            .expect("the C library has dlsym")
    }
}

/// Where the file starts that is loaded at an address.
fn file_of(address: *mut c_void) -> *mut c_void {
    // SAFETY: the record is plain data, and a local.
    unsafe {
        let mut info: libc::Dl_info = mem::zeroed();
        libc::dladdr(address, &mut info);
        info.dli_fbase
    }
}

/// Gives ours in place of a function of HIP's that [`hip`] wraps, and hides ours from a process
/// that has no HIP.
unsafe extern "C" fn find_wrapped(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the arguments are passed on, and the name ends with a NUL.
    unsafe {
        let Some((original, ours)) = hip::wrapped(CStr::from_ptr(name)) else {
            return ptr::null_mut();
        };
        let original = original();
        match usual_search()(library, name) {
            found if found.is_null() => found,
            found if found == original => ours,
            found if original.is_null() && file_of(found) == file_of(ours) => {
                usual_search()(libc::RTLD_NEXT, name)
            }
            found => found,
        }
    }
}

unsafe extern "C" fn choose_search(library: *mut c_void, name: *const c_char) -> Search {
    if name.is_null() || library == libc::RTLD_NEXT {
        return usual_search();
    }
    // SAFETY: the name is one that `dlsym` was given.
    match unsafe { CStr::from_ptr(name) } {
        name if name == images::LOOKUP && library != libc::RTLD_DEFAULT => images::find_lookup,
        name if hip::wrapped(name).is_some() => find_wrapped,
        _ => usual_search(),
    }
}

/// This jumps and does not call, since the return address decides where `RTLD_NEXT` searches.
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void {
    #[cfg(target_arch = "x86_64")]
    naked_asm!(
        "push rdi; push rsi; push rax",
        "call {}",
        "pop rcx; pop rsi; pop rdi",
        "jmp rax",
        sym choose_search,
    );
    #[cfg(target_arch = "aarch64")]
    naked_asm!(
        "stp x0, x1, [sp, -32]!; str x30, [sp, 16]",
        "bl {}",
        "mov x16, x0; ldr x30, [sp, 16]; ldp x0, x1, [sp], 32",
        "br x16",
        sym choose_search,
    );
}
