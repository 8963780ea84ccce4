//! Keeps HIP 7 and OpenCL from telling programs that images work.
//!
//! Whatever the runtime says, they take the answer from the compiler library's table of targets, if that
//! has one. They find its functions with `dlsym`, so that is where this stands in front.

use std::arch::naked_asm;
use std::ffi::{CStr, c_char, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::{mem, ptr};

type Search = unsafe extern "C" fn(*mut c_void, *const c_char) -> *mut c_void;
type Lookup = unsafe extern "C" fn(u64, *const c_char, *mut u64) -> i32;

const COMGR_ERROR: i32 = 1;
const FIRST_GLIBC: &CStr =
    if cfg!(target_arch = "x86_64") { c"GLIBC_2.2.5" } else { c"GLIBC_2.17" };

static COMGR_LOOKUP: AtomicPtr<c_void> = AtomicPtr::new(ptr::null_mut());

unsafe fn is_named(text: *const c_char, name: &CStr) -> bool {
    // SAFETY: the text ends with a NUL.
    !text.is_null() && unsafe { CStr::from_ptr(text) } == name
}

unsafe extern "C" fn look_up(map: u64, key: *const c_char, value: *mut u64) -> i32 {
    // SAFETY: this is only handed out once the library's function is known.
    unsafe {
        let own = mem::transmute::<*mut c_void, Lookup>(COMGR_LOOKUP.load(Relaxed));
        if is_named(key, c"ImageSupport") { COMGR_ERROR } else { own(map, key, value) }
    }
}

/// Gives [`look_up`] for the first library that has the function. Any other keeps its own.
unsafe extern "C" fn find_lookup(library: *mut c_void, name: *const c_char) -> *mut c_void {
    // SAFETY: the arguments are passed on.
    let found = unsafe { usual_search()(library, name) };
    _ = COMGR_LOOKUP.compare_exchange(ptr::null_mut(), found, Relaxed, Relaxed);
    let is_first = !found.is_null() && found == COMGR_LOOKUP.load(Relaxed);
    if is_first { look_up as *mut c_void } else { found }
}

fn usual_search() -> Search {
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

unsafe extern "C" fn choose_search(library: *mut c_void, name: *const c_char) -> Search {
    let is_handle = library != libc::RTLD_DEFAULT && library != libc::RTLD_NEXT;
    // SAFETY: the name is one that `dlsym` was given.
    let is_lookup = is_handle && unsafe { is_named(name, c"amd_comgr_metadata_lookup") };
    if is_lookup { find_lookup } else { usual_search() }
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
