//! What ThreadSanitizer must be told in a program that was built with it.
//!
//! It sees none of this library's locks and atomics, but it does see its calls of the C library. So
//! those are hidden from it, and it is told where the runtime orders the program's own accesses.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
use std::{mem, ptr};

/// A function of the sanitizer's, if that is there.
struct Hook(&'static CStr, AtomicPtr<c_void>);

static ACQUIRE: Hook = Hook::new(c"AnnotateHappensAfter");
static RELEASE: Hook = Hook::new(c"AnnotateHappensBefore");
/// These two cover reads as well.
static HIDE: Hook = Hook::new(c"AnnotateIgnoreWritesBegin");
static SHOW: Hook = Hook::new(c"AnnotateIgnoreWritesEnd");

impl Hook {
    const fn new(name: &'static CStr) -> Self {
        Self(name, AtomicPtr::new(ptr::null_mut()))
    }

    #[inline(always)]
    fn is_there(&self) -> bool {
        !self.1.load(Relaxed).is_null()
    }

    #[inline(always)]
    fn call(&self) {
        type Annotation = Option<extern "C" fn(*const c_char, c_int, *const Hook)>;
        // SAFETY: each takes a file and a line, and then an address if it needs one.
        let call = unsafe { mem::transmute::<*mut c_void, Annotation>(self.1.load(Relaxed)) };
        if let Some(call) = call {
            call(c"rocjitsu".as_ptr(), 0, &RELEASE);
        }
    }
}

#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = find_hooks;

extern "C" fn find_hooks() {
    // SAFETY: the names end with a NUL. The last call forgets that one was not found.
    unsafe {
        if libc::dlsym(libc::RTLD_DEFAULT, c"__tsan_init".as_ptr()).is_null() {
            libc::dlerror();
            return;
        }
        for hook in [&ACQUIRE, &RELEASE, &SHOW, &HIDE] {
            hook.1.store(libc::dlsym(libc::RTLD_DEFAULT, hook.0.as_ptr()), Relaxed);
        }
    }
}

/// What this thread has done comes before what any thread does after its next [`acquire`]. The GPU
/// can carry that order from any signal or queue to any other, so all share one clock.
#[inline(always)]
pub fn release() {
    RELEASE.call();
}

/// See [`release`].
#[inline(always)]
pub fn acquire() {
    ACQUIRE.call();
}

/// `make/hsa.mk` has the linker send this library's calls of each function here.
macro_rules! hidden {
    ($($name:ident($($argument:ident),*);)*) => {$(
        const _: () = {
            unsafe extern "C" {
                #[link_name = concat!("__real_", stringify!($name))]
                fn real($($argument: usize),*) -> usize;
            }

            #[cold]
            unsafe extern "C" fn hide($($argument: usize),*) -> usize {
                HIDE.call();
                // SAFETY: the arguments and the result are words, and are only passed on.
                let result = unsafe { real($($argument),*) };
                SHOW.call();
                result
            }

            #[unsafe(export_name = concat!("__wrap_", stringify!($name)))]
            unsafe extern "C" fn wrap($($argument: usize),*) -> usize {
                // SAFETY: as in `hide`.
                unsafe { if HIDE.is_there() { hide($($argument),*) } else { real($($argument),*) } }
            }
        };
    )*};
}

hidden! {
    malloc(size);
    calloc(count, size);
    realloc(old, size);
    posix_memalign(new, alignment, size);
    free(old);
    memcpy(to, from, size);
    memmove(to, from, size);
    memset(to, byte, size);
    memcmp(left, right, size);
    bcmp(left, right, size);
    strlen(text);
    mmap(start, size, protection, flags, file, offset);
    mmap64(start, size, protection, flags, file, offset);
    munmap(start, size);
    read(file, to, size);
    write(file, from, size);
}
