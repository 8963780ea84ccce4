//! The functions that take a path.
//!
//! Those with a variable number of arguments are declared with the most that they take. On the
//! supported hosts that is the same to a caller.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::ptr;

use libc::AT_FDCWD;

use crate::next::next;
use crate::overlay::{apparent, with_own};
use crate::tensile::source_of;

type Text = *const c_char;
type Out = *mut c_void;

/// The file to open.
fn contents(own: &CStr) -> &CStr {
    own
}

/// The file to describe. Only root can make a device, so another that everyone may use stands in.
fn properties(own: &CStr) -> &CStr {
    let path = apparent(own.to_bytes()).unwrap_or_default();
    let is_device =
        path == b"/dev/kfd" || path.strip_prefix(b"/dev/dri/").is_some_and(|it| !it.is_empty());
    if is_device { c"/dev/null" } else { own }
}

fn writes(flags: c_int) -> bool {
    flags & (libc::O_ACCMODE | libc::O_CREAT | libc::O_TRUNC) != libc::O_RDONLY
}

unsafe fn is_for_writing(mode: Text) -> bool {
    // SAFETY: the mode is one that `fopen` was given.
    unsafe { CStr::from_ptr(mode) }.to_bytes().iter().any(|letter| b"wa+".contains(letter))
}

/// Each line has names, their arguments, their result, and which file they want of a path in which directory.
/// Last comes the condition under which they may write to it, if there is one.
macro_rules! redirected {
    ($($($name:ident)+: $arguments:tt -> $result:ty = $aspect:ident $place:tt;)+) => {
        $($(redirected!($name $arguments $result, $aspect $place);)+)+
    };
    ($name:ident ($($argument:ident: $type:ty),+) $result:ty, $aspect:ident ($directory:expr, $path:ident $(, $writes:expr)?)) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name($($argument: $type),+) -> $result {
            // SAFETY: the arguments are passed on as the caller vouched for them, or with another path.
            unsafe {
                let $path = if false $(|| $writes)? { $path } else { source_of($directory, $path) };
                with_own($directory, $path, |own| {
                    let $path = own.map_or($path, |own| $aspect(own).as_ptr());
                    next!($name: fn($($type),+) -> $result)($($argument),+)
                })
            }
        }
    };
}

redirected! {
    open open64: (path: Text, flags: c_int, mode: c_uint) -> c_int = contents(AT_FDCWD, path, writes(flags));
    __open_2 __open64_2: (path: Text, flags: c_int) -> c_int = contents(AT_FDCWD, path, writes(flags));
    openat openat64: (at: c_int, path: Text, flags: c_int, mode: c_uint) -> c_int = contents(at, path, writes(flags));
    __openat_2 __openat64_2: (at: c_int, path: Text, flags: c_int) -> c_int = contents(at, path, writes(flags));
    fopen fopen64: (path: Text, mode: Text) -> Out = contents(AT_FDCWD, path, is_for_writing(mode));
    chdir: (path: Text) -> c_int = contents(AT_FDCWD, path);
    readlink: (path: Text, out: Out, size: usize) -> isize = contents(AT_FDCWD, path);
    __readlink_chk: (path: Text, out: Out, size: usize, room: usize) -> isize = contents(AT_FDCWD, path);
    readlinkat: (at: c_int, path: Text, out: Out, size: usize) -> isize = contents(at, path);
    __readlinkat_chk: (at: c_int, path: Text, out: Out, size: usize, room: usize) -> isize = contents(at, path);

    stat stat64 lstat lstat64: (path: Text, out: Out) -> c_int = properties(AT_FDCWD, path);
    fstatat fstatat64: (at: c_int, path: Text, out: Out, flags: c_int) -> c_int = properties(at, path);
    statx: (at: c_int, path: Text, flags: c_int, mask: c_uint, out: Out) -> c_int = properties(at, path);
    access eaccess euidaccess: (path: Text, mode: c_int) -> c_int = properties(AT_FDCWD, path);
    faccessat: (at: c_int, path: Text, mode: c_int, flags: c_int) -> c_int = properties(at, path);
    getxattr lgetxattr: (path: Text, name: Text, out: Out, size: usize) -> isize = properties(AT_FDCWD, path);
    listxattr llistxattr: (path: Text, out: Out, size: usize) -> isize = properties(AT_FDCWD, path);
}

/// Programs that were built before glibc 2.33 call these. Later releases hide them from `dlsym`.
macro_rules! older_stat {
    ($($($name:ident)+ => $flags:expr;)+) => {$($(
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(version: c_int, path: Text, out: Out) -> c_int {
            // SAFETY: the arguments are passed on.
            unsafe { __fxstatat(version, AT_FDCWD, path, out, $flags) }
        }
    )+)+};
}

older_stat! {
    __xstat __xstat64 => 0;
    __lxstat __lxstat64 => libc::AT_SYMLINK_NOFOLLOW;
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn __fxstatat(
    _: c_int,
    at: c_int,
    path: Text,
    out: Out,
    flags: c_int,
) -> c_int {
    // SAFETY: on 64-bit hosts the record has one layout, which is the kernel's.
    unsafe {
        let path = source_of(at, path);
        with_own(at, path, |own| {
            let path = own.map_or(path, |own| properties(own).as_ptr());
            libc::syscall(libc::SYS_newfstatat, at, path, out, flags) as c_int
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn __fxstatat64(
    version: c_int,
    at: c_int,
    path: Text,
    out: Out,
    flags: c_int,
) -> c_int {
    // SAFETY: the arguments are passed on.
    unsafe { __fxstatat(version, at, path, out, flags) }
}

/// The result names the file as the program sees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn realpath(path: Text, out: *mut c_char) -> *mut c_char {
    // SAFETY: the arguments are passed on, and a result ends with a NUL.
    unsafe {
        with_own(AT_FDCWD, path, |own| {
            let path = own.map_or(path, CStr::as_ptr);
            // `dlsym` may find an old `realpath`, which does not allocate.
            let found = match out.is_null() {
                true => next!(canonicalize_file_name: fn(Text) -> *mut c_char)(path),
                false => next!(realpath: fn(Text, *mut c_char) -> *mut c_char)(path, out),
            };
            let whole = found.as_ref().map_or(c"", |start| CStr::from_ptr(start)).to_bytes();
            if let Some(length) = own.and(apparent(whole)).map(<[u8]>::len) {
                ptr::copy(found.add(whole.len() - length), found, length + 1);
            }
            found
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn __realpath_chk(path: Text, out: *mut c_char, room: usize) -> *mut c_char {
    // SAFETY: the C library's own function ends the program if the room is too small.
    unsafe {
        match room < libc::PATH_MAX as usize {
            true => {
                next!(__realpath_chk: fn(Text, *mut c_char, usize) -> *mut c_char)(path, out, room)
            }
            false => realpath(path, out),
        }
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn canonicalize_file_name(path: Text) -> *mut c_char {
    // SAFETY: the argument is passed on.
    unsafe { realpath(path, ptr::null_mut()) }
}
