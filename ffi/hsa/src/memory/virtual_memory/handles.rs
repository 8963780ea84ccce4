//! Memory that has no address of its own. Each handle is a file in memory, so it can be mapped many
//! times and passed to another process.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, IntoRawFd};
use std::os::unix::fs::MetadataExt;
use std::sync::Arc;

use hsa_sys::{Result, Status, memory_type};
use memmap2::MmapMut;
use rocjitsu_check::Check;
use rocjitsu_machine::{Mapping, PAGE_BYTES};
use rocjitsu_sim::Shadow;

use crate::arguments::{Out, give, require, required};
use crate::memory::{Charge, Pool, memory_file};
use crate::runtime::{fresh_handle, runtime};

/// A file's name is this, its pool and its type, so that whoever imports it knows them.
const NAME: &str = "rocjitsu-vmem";

pub struct Handle {
    pub id: u64,
    pub file: File,
    pub size: u64,
    pub pool: Pool,
    kind: u32,
    /// Which bytes have been written, under the `init` checker.
    pub marks: Option<Mapping>,
    /// An imported handle is charged to the process that made it.
    _charge: Option<Charge>,
}

/// Moves a file above the process's soft limit on descriptors if that is below the hard one. Pools of
/// memory have thousands of handles, which would leave the program no descriptors of its own.
fn out_of_the_way(file: File) -> File {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the pointers are to locals, and a new descriptor belongs to nothing else.
    unsafe {
        libc::getrlimit(libc::RLIMIT_NOFILE, &mut limit);
        libc::setrlimit(libc::RLIMIT_NOFILE, &libc::rlimit { rlim_cur: limit.rlim_max, ..limit });
        let moved = libc::fcntl(file.as_raw_fd(), libc::F_DUPFD_CLOEXEC, limit.rlim_cur);
        libc::setrlimit(libc::RLIMIT_NOFILE, &limit);
        if moved < 0 { file } else { File::from_raw_fd(moved) }
    }
}

/// Fills a new handle for the `init` checker, and gives its marks.
fn unwritten(file: &File, size: u64) -> io::Result<Mapping> {
    // SAFETY: nothing else knows the file yet.
    unsafe { MmapMut::map_mut(file) }?.fill(Shadow::USUAL_FILLING);
    Mapping::new(size as usize)
}

pub extern "C" fn hsa_amd_vmem_handle_create(
    pool: u64,
    size: u64,
    kind: u32,
    _flags: u64,
    handle: Out<u64>,
) -> Result {
    let runtime = runtime()?;
    let pool = Pool::find(pool).or(Err(Status::INVALID_ARGUMENT))?;
    let handle = required(handle)?;
    require(size != 0 && size.is_multiple_of(PAGE_BYTES as u64) && kind <= memory_type::PINNED)?;
    let charge = runtime.charge(pool, size)?;
    let memory = &mut runtime.memory.lock().unwrap().virtual_memory;
    let is_shadowed = pool == Pool::DeviceCoarse && runtime.checks().has(Check::Init);
    let make = || {
        let file = out_of_the_way(memory_file(&format!("{NAME}.{}.{kind}", pool as u64))?);
        file.set_len(size)?;
        let marks = is_shadowed.then(|| unwritten(&file, size)).transpose()?;
        let id = fresh_handle();
        io::Result::Ok(Handle { id, file, size, pool, kind, marks, _charge: Some(charge) })
    };
    handle.write(memory.retain(Arc::new(make().or(Err(Status::OUT_OF_RESOURCES))?)));
    Ok(())
}

/// The memory lasts until its mappings have gone too.
pub extern "C" fn hsa_amd_vmem_handle_release(handle: u64) -> Result {
    let runtime = runtime()?;
    let handles = &mut runtime.memory.lock().unwrap().virtual_memory.handles;
    let (_, references) = handles.get_mut(&handle).ok_or(Status::INVALID_ALLOCATION)?;
    *references -= 1;
    if *references == 0 {
        handles.remove(&handle);
    }
    Ok(())
}

pub extern "C" fn hsa_amd_vmem_retain_alloc_handle(handle: Out<u64>, address: u64) -> Result {
    let runtime = runtime()?;
    let handle = required(handle)?;
    let memory = &mut runtime.memory.lock().unwrap().virtual_memory;
    let (_, mapping) = memory.mapping_at(address).ok_or(Status::INVALID_ALLOCATION)?;
    handle.write(memory.retain(mapping.handle.clone()));
    Ok(())
}

fn find(handle: u64) -> Result<Arc<Handle>> {
    runtime()?
        .memory
        .lock()
        .unwrap()
        .virtual_memory
        .handle(handle)
        .ok_or(Status::INVALID_ALLOCATION)
}

pub extern "C" fn hsa_amd_vmem_get_alloc_properties_from_handle(
    handle: u64,
    pool: Out<u64>,
    kind: Out<u32>,
) -> Result {
    let handle = find(handle)?;
    require(kind.is_some())?;
    give(pool, handle.pool as u64).and(give(kind, handle.kind))
}

pub extern "C" fn hsa_amd_vmem_export_shareable_handle(
    descriptor: Out<i32>,
    handle: u64,
    _flags: u64,
) -> Result {
    let handle = find(handle)?;
    let descriptor = required(descriptor)?;
    descriptor.write(handle.file.try_clone().or(Err(Status::OUT_OF_RESOURCES))?.into_raw_fd());
    Ok(())
}

/// The pool and the type in the name of a handle's file.
fn properties(descriptor: i32) -> Option<(Pool, u32)> {
    let link = fs::read_link(format!("/proc/self/fd/{descriptor}")).ok()?;
    let name = link.to_str()?.strip_prefix("/memfd:")?.strip_suffix(" (deleted)")?;
    let (pool, kind) = name.strip_prefix(NAME)?.strip_prefix('.')?.split_once('.')?;
    Some((Pool::find(pool.parse().ok()?).ok()?, kind.parse().ok()?))
}

pub extern "C" fn hsa_amd_vmem_import_shareable_handle(
    descriptor: i32,
    handle: Out<u64>,
) -> Result {
    let runtime = runtime()?;
    runtime.require_own()?;
    let handle = required(handle)?;
    let (pool, kind) = properties(descriptor).ok_or(Status::INCOMPATIBLE_ARGUMENTS)?;
    // SAFETY: the descriptor has just been found open.
    let file = unsafe { BorrowedFd::borrow_raw(descriptor) }.try_clone_to_owned();
    let file = File::from(file.or(Err(Status::OUT_OF_RESOURCES))?);
    let facts = file.metadata().or(Err(Status::ERROR))?;
    let memory = &mut runtime.memory.lock().unwrap().virtual_memory;
    let is_same =
        |known: &&Arc<Handle>| known.file.metadata().is_ok_and(|it| it.ino() == facts.ino());
    let known = memory.all_handles().find(is_same).cloned();
    let imported = known.unwrap_or_else(|| {
        let file = out_of_the_way(file);
        let size = facts.len();
        Arc::new(Handle { id: fresh_handle(), file, size, pool, kind, marks: None, _charge: None })
    });
    handle.write(memory.retain(imported));
    Ok(())
}
