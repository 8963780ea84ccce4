//! Listings of real directories, such as `/sys/bus/pci/devices`, to which the GPU adds entries.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::SeqCst};
use std::{mem, ptr};

use libc::{AT_FDCWD, DIR, dirent64};

use crate::next::{keeping_errno, next};
use crate::overlay::{exists, in_folder, path_of, with_own};

type Text = *const c_char;

/// Open real directories, each with its twin in the run's folder. Past this many at once, a listing
/// has only the real entries.
static PAIRS: [[AtomicPtr<DIR>; 2]; 256] =
    [const { [const { AtomicPtr::new(ptr::null_mut()) }; 2] }; _];
/// How many of those are in use, so that other listings need not search them.
static PAIR_COUNT: AtomicUsize = AtomicUsize::new(0);

fn pair_of(real: *mut DIR) -> Option<&'static [AtomicPtr<DIR>; 2]> {
    let pairs = if PAIR_COUNT.load(SeqCst) == 0 || real.is_null() { &[] } else { &PAIRS[..] };
    pairs.iter().find(|[known, _]| known.load(SeqCst) == real)
}

unsafe fn open_real(path: Text) -> *mut DIR {
    // SAFETY: the caller vouches for the path.
    unsafe { next!(opendir: fn(Text) -> *mut DIR)(path) }
}

/// Opens the twin of a directory that has just been opened, if it has one.
unsafe fn pair_up(real: *mut DIR) -> *mut DIR {
    // SAFETY: the directory is open.
    let path = unsafe { real.as_mut().and_then(|real| path_of(libc::dirfd(real))) };
    let Some(twin) = path.and_then(|path| in_folder(path.to_bytes())) else { return real };
    let claim = |[known, _]: &&[AtomicPtr<DIR>; 2]| {
        known.compare_exchange(ptr::null_mut(), real, SeqCst, SeqCst).is_ok()
    };
    if exists(AT_FDCWD, &twin)
        && let Some([_, slot]) = PAIRS.iter().find(claim)
    {
        // SAFETY: the path ends with a NUL.
        slot.store(keeping_errno(|| unsafe { open_real(twin.as_ptr()) }), SeqCst);
        PAIR_COUNT.fetch_add(1, SeqCst);
    }
    real
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn opendir(path: Text) -> *mut DIR {
    // SAFETY: the argument is passed on, or another path.
    unsafe { pair_up(with_own(AT_FDCWD, path, |own| open_real(own.map_or(path, CStr::as_ptr)))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn fdopendir(descriptor: c_int) -> *mut DIR {
    // SAFETY: the argument is passed on.
    unsafe { pair_up(next!(fdopendir: fn(c_int) -> *mut DIR)(descriptor)) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn readdir64(real: *mut DIR) -> *mut dirent64 {
    // SAFETY: the directories are open, and an entry's name ends with a NUL.
    unsafe {
        let read = next!(readdir64: fn(*mut DIR) -> *mut dirent64);
        let entry = read(real);
        let pair = entry.is_null().then(|| pair_of(real)).flatten();
        let Some(twin) = pair.and_then(|[_, twin]| twin.load(SeqCst).as_mut()) else {
            return entry;
        };
        loop {
            let entry = read(twin);
            if entry.is_null()
                || !exists(libc::dirfd(real), CStr::from_ptr((&raw const (*entry).d_name).cast()))
            {
                return entry;
            }
        }
    }
}

/// On 64-bit hosts the two records are the same.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn readdir(real: *mut DIR) -> *mut dirent64 {
    // SAFETY: the argument is passed on.
    unsafe { readdir64(real) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn rewinddir(real: *mut DIR) {
    let twin = pair_of(real).map(|[_, twin]| twin.load(SeqCst)).filter(|it| !it.is_null());
    // SAFETY: the directories are open.
    twin.into_iter()
        .chain([real])
        .for_each(|it| unsafe { next!(rewinddir: fn(*mut DIR) -> ())(it) });
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn closedir(real: *mut DIR) -> c_int {
    // SAFETY: the directories are open.
    unsafe {
        let close = next!(closedir: fn(*mut DIR) -> c_int);
        if let Some([known, twin]) = pair_of(real) {
            twin.swap(ptr::null_mut(), SeqCst).as_mut().map(|twin| close(twin));
            known.store(ptr::null_mut(), SeqCst);
            PAIR_COUNT.fetch_sub(1, SeqCst);
        }
        close(real)
    }
}

// The C library's `scandir` and `glob` read directories without calling the functions above.

type Filter = Option<unsafe extern "C" fn(*const dirent64) -> c_int>;
type Order = Option<unsafe extern "C" fn(*const c_void, *const c_void) -> c_int>;
type Entries = *mut *mut dirent64;

unsafe fn is_system_path(path: Text) -> bool {
    // SAFETY: the caller vouches for the path.
    unsafe {
        path.as_ref().is_some_and(|start| in_folder(CStr::from_ptr(start).to_bytes()).is_some())
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn scandir64(
    path: Text,
    out: *mut Entries,
    filter: Filter,
    order: Order,
) -> c_int {
    // SAFETY: the caller vouches for the arguments, and frees the list and each entry with `free`.
    unsafe {
        if !is_system_path(path) {
            return next!(scandir64: fn(Text, *mut Entries, Filter, Order) -> c_int)(
                path, out, filter, order,
            );
        }
        let Some(directory) = opendir(path).as_mut() else { return -1 };
        let copy = |bytes: *const u8, size: usize| {
            let kept = libc::malloc(size.max(1)).cast::<u8>();
            assert!(!kept.is_null(), "there is memory for a listing");
            kept.copy_from(bytes, size);
            kept
        };
        let mut entries = Vec::new();
        while let entry = readdir64(directory)
            && !entry.is_null()
        {
            if filter.is_none_or(|wants| wants(entry) != 0) {
                entries.push(copy(entry.cast(), (*entry).d_reclen.into()));
            }
        }
        closedir(directory);
        if order.is_some() {
            libc::qsort(entries.as_mut_ptr().cast(), entries.len(), size_of::<Entries>(), order);
        }
        *out = copy(entries.as_ptr().cast(), size_of_val(&*entries)).cast();
        entries.len() as c_int
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn scandir(
    path: Text,
    out: *mut Entries,
    filter: Filter,
    order: Order,
) -> c_int {
    // SAFETY: the arguments are passed on.
    unsafe { scandir64(path, out, filter, order) }
}

/// `glob_t`, whose functions the `libc` crate does not name.
#[repr(C)]
pub struct Glob {
    results: [usize; 3],
    flags: c_int,
    functions: [*const (); 5],
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glob64(
    pattern: Text,
    mut flags: c_int,
    on_error: usize,
    out: *mut Glob,
) -> c_int {
    use crate::paths::{lstat, stat};
    // SAFETY: the caller vouches for the arguments. The functions have the types that `glob_t` gives.
    unsafe {
        if is_system_path(pattern) && flags & libc::GLOB_ALTDIRFUNC == 0 && !out.is_null() {
            flags |= libc::GLOB_ALTDIRFUNC;
            (*out).functions = [closedir as _, readdir as _, opendir as _, lstat as _, stat as _];
        }
        next!(glob64: fn(Text, c_int, usize, *mut Glob) -> c_int)(pattern, flags, on_error, out)
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn glob(
    pattern: Text,
    flags: c_int,
    on_error: usize,
    out: *mut Glob,
) -> c_int {
    // SAFETY: the arguments are passed on.
    unsafe { glob64(pattern, flags, on_error, out) }
}

const _: () = assert!(mem::size_of::<Glob>() == mem::size_of::<libc::glob64_t>());
