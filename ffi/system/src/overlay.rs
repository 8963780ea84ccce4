//! Which paths mean a file in the run's folder.
//!
//! The driver's own paths always do, so that a real driver's GPUs are hidden. Any other path in `/sys` or
//! `/dev` does if only the folder has it. The machine's other devices are therefore as they were.

use std::ffi::{CStr, c_char, c_int};
use std::fmt::Write;
use std::sync::OnceLock;

use crate::next::keeping_errno;

/// Names the folder, by a path with no links in it.
const FOLDER_VARIABLE: &CStr = c"ROCJITSU_SYSTEM_DIR";
const DRIVERS_OWN: [&[u8]; 5] = [
    b"/dev/kfd",
    b"/sys/class/kfd",
    b"/sys/devices/virtual/kfd",
    b"/sys/module/amdgpu",
    b"/sys/bus/pci/drivers/amdgpu",
];
/// A relative path that leads from a real folder to one of the GPU's files has one of these in it.
/// Other relative paths are spared a system call.
const TELLTALES: [&[u8]; 8] =
    [b"kfd", b"amdgpu", b"dri", b"drm", b"card", b"renderD", b"00ad:", b"226:"];

pub type Path = heapless::CString<{ libc::PATH_MAX as usize }>;

/// The program may clear its environment later.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = {
    extern "C" fn remember() {
        folder();
    }
    remember
};

pub fn folder() -> Option<&'static [u8]> {
    static FOLDER: OnceLock<Path> = OnceLock::new();
    if FOLDER.get().is_none() {
        // SAFETY: the name ends with a NUL, and so does a value.
        let value = unsafe { CStr::from_ptr(libc::getenv(FOLDER_VARIABLE.as_ptr()).as_ref()?) };
        _ = FOLDER.set(joined(&[value.to_bytes()])?);
    }
    FOLDER.get().map(|folder| folder.to_bytes())
}

fn joined(parts: &[&[u8]]) -> Option<Path> {
    let mut path = Path::new();
    parts.iter().try_for_each(|part| path.extend_from_bytes(part)).ok()?;
    Some(path)
}

/// A path that starts with this name, and has nothing or a slash after it.
fn is_within(path: &[u8], top: &[u8]) -> bool {
    path.strip_prefix(top).is_some_and(|rest| matches!(rest.first(), None | Some(b'/')))
}

fn is_system_path(path: &[u8]) -> bool {
    is_within(path, b"/sys") || is_within(path, b"/dev")
}

/// What a path in the folder stands for.
pub fn apparent(path: &[u8]) -> Option<&[u8]> {
    path.strip_prefix(folder()?).filter(|rest| is_system_path(rest))
}

pub fn exists(directory: c_int, path: &CStr) -> bool {
    // SAFETY: the path ends with a NUL.
    keeping_errno(|| unsafe {
        libc::syscall(libc::SYS_faccessat, directory, path.as_ptr(), libc::F_OK) == 0
    })
}

/// The path of an open file, or of the working directory.
pub fn path_of(descriptor: c_int) -> Option<Path> {
    let mut link = heapless::String::<32>::new();
    match descriptor {
        libc::AT_FDCWD => link.push_str("/proc/self/cwd\0").ok()?,
        _ => write!(link, "/proc/self/fd/{descriptor}\0").ok()?,
    }
    let mut target = [0u8; libc::PATH_MAX as usize];
    // SAFETY: the link ends with a NUL, and the buffer has this size.
    let length = keeping_errno(|| unsafe {
        libc::syscall(
            libc::SYS_readlinkat,
            libc::AT_FDCWD,
            link.as_ptr(),
            target.as_mut_ptr(),
            target.len(),
        )
    });
    joined(&[target.get(..usize::try_from(length).ok()?)?])
}

/// Where the folder has an absolute path of `/sys` or `/dev`, whether or not anything is there.
pub fn in_folder(path: &[u8]) -> Option<Path> {
    joined(&[folder()?, path]).filter(|_| is_system_path(path))
}

/// A path from a base on, with no component that is empty or `.`.
fn tidied(base: &[u8], path: &[u8]) -> Option<Path> {
    let mut tidy = Path::new();
    let parts = base.split(|&byte| byte == b'/').chain(path.split(|&byte| byte == b'/'));
    for part in parts.filter(|part| !matches!(*part, b"" | b".")) {
        tidy.extend_from_bytes(b"/").and(tidy.extend_from_bytes(part)).ok()?;
    }
    // A slash at the end makes a link be followed.
    tidy.extend_from_bytes(if path.ends_with(b"/") { b"/" } else { b"" }).ok()?;
    Some(tidy)
}

#[inline(never)]
fn resolve<T>(directory: c_int, path: &[u8], work: impl FnOnce(Option<&CStr>) -> T) -> T {
    let moved = || {
        let base = if path.starts_with(b"/") { Path::new() } else { path_of(directory)? };
        let real = tidied(base.to_bytes(), path)?;
        let own = in_folder(real.to_bytes())?;
        // Once the run has ended and its folder has gone, the machine is as it was.
        let is_drivers = DRIVERS_OWN.iter().any(|top| is_within(real.to_bytes(), top))
            && exists(libc::AT_FDCWD, &in_folder(b"/sys")?);
        (is_drivers || (!exists(libc::AT_FDCWD, &real) && exists(libc::AT_FDCWD, &own)))
            .then_some(own)
    };
    work(moved().as_deref())
}

/// Calls `work` with the file in the folder that a path means, if it means one.
///
/// # Safety
/// The path is null or ends with a NUL.
#[inline(always)]
pub unsafe fn with_own<T>(
    directory: c_int,
    path: *const c_char,
    work: impl FnOnce(Option<&CStr>) -> T,
) -> T {
    // SAFETY: the caller vouches for the path.
    let path = unsafe { path.as_ref().map_or(c"", |start| CStr::from_ptr(start)) }.to_bytes();
    let has = |word: &&[u8]| path.windows(word.len()).any(|part| part == *word);
    let may_be_own = match path {
        [b'/', b'/' | b'.', ..] => true,
        [b'/', ..] => is_system_path(path),
        _ => TELLTALES.iter().any(has),
    };
    if may_be_own { resolve(directory, path, work) } else { work(None) }
}
