//! The functions that this library stands in front of.

/// The next library's function of a name, as a pointer of this type.
macro_rules! next {
    ($name:ident: fn($($argument:ty),*) -> $result:ty) => {{
        use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};
        static FOUND: AtomicPtr<libc::c_void> = AtomicPtr::new(std::ptr::null_mut());
        if FOUND.load(Relaxed).is_null() {
            let name = concat!(stringify!($name), "\0");
            FOUND.store(libc::dlsym(libc::RTLD_NEXT, name.as_ptr().cast()), Relaxed);
        }
        type Function = unsafe extern "C" fn($($argument),*) -> $result;
        std::mem::transmute::<*mut libc::c_void, Option<Function>>(FOUND.load(Relaxed))
            .expect(concat!("the C library has ", stringify!($name)))
    }};
}
pub(crate) use next;

/// Does work that must leave `errno` as it is.
pub fn keeping_errno<T>(work: impl FnOnce() -> T) -> T {
    // SAFETY: the place is this thread's own.
    unsafe {
        let before = *libc::__errno_location();
        let result = work();
        *libc::__errno_location() = before;
        result
    }
}
