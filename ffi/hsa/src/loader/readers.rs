//! Where code objects come from. A reader has its own copy, so the program's may go at any time.

use std::fs::{self, File};
use std::io::Read;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::process;
use std::sync::Arc;

use hsa_sys::{Result, Status};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use rocjitsu_machine::MAX_GPUS;
use rocjitsu_object::CodeObject;

use super::{Loader, unreadable, with_loader};
use crate::arguments::{CArray, Out, Text, require, required};
use crate::runtime::{fresh_handle, runtime};

const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-').remove(b'~');

#[derive(Clone, Copy)]
pub enum Origin {
    Memory { address: u64 },
    File { descriptor: i32 },
}

pub struct ObjectSource {
    pub bytes: Arc<[u8]>,
    pub origin: Origin,
    /// As AMDGPUUsage defines it, for profilers and debuggers.
    pub uri: String,
}

impl ObjectSource {
    /// What is loaded in its place.
    pub fn rewritten(&self, bytes: Vec<u8>) -> Arc<Self> {
        Arc::new(Self { bytes: bytes.into(), origin: self.origin, uri: self.uri.clone() })
    }
}

impl Loader {
    pub(super) fn source(&self, reader: u64) -> Option<Arc<ObjectSource>> {
        self.readers.get(&reader).cloned()
    }
}

/// A copy of an object. HIP reads each once for every GPU, and RCCL's has 200 MB, so a copy that is
/// loaded already serves again.
fn copy_of(bytes: &[u8]) -> Result<Arc<[u8]>> {
    let alike = with_loader(|loader| {
        let loaded = loader.images.values().map(|image| &image.source.bytes);
        Ok(Vec::from_iter(loaded.filter(|it| it.len() == bytes.len()).take(MAX_GPUS).cloned()))
    })?;
    Ok(alike.into_iter().find(|it| **it == *bytes).unwrap_or_else(|| bytes.into()))
}

fn add(source: ObjectSource, handle: Out<u64>) -> Result {
    with_loader(|loader| {
        loader.readers.insert(*required(handle)?.write(fresh_handle()), Arc::new(source));
        Ok(())
    })
}

fn in_memory(bytes: &CArray<u8>, size: usize) -> Result<ObjectSource> {
    runtime()?;
    require(size != 0)?;
    let bytes = bytes.get(size)?;
    let id = process::id();
    let address = bytes.as_ptr() as u64;
    let uri = format!("memory://{id}#offset={address:#x}&size={size}");
    Ok(ObjectSource { bytes: copy_of(bytes)?, origin: Origin::Memory { address }, uri })
}

/// Part of a file, or all of it.
fn in_file(descriptor: i32, part: Option<(u64, u64)>) -> Result<ObjectSource> {
    runtime()?;
    (descriptor >= 0).then_some(()).ok_or(Status::INVALID_FILE)?;
    // SAFETY: the file is never closed here, and a descriptor that is not open gives errors.
    let file = ManuallyDrop::new(unsafe { File::from_raw_fd(descriptor) });
    let metadata = file.metadata().or(Err(Status::INVALID_FILE))?;
    let (offset, size) = part.unwrap_or((0, metadata.len()));
    let mut bytes = Vec::new();
    if metadata.is_file() {
        offset
            .checked_add(size)
            .filter(|&end| end <= metadata.len())
            .ok_or(Status::INVALID_FILE)?;
        bytes.resize(size as usize, 0);
        file.read_exact_at(&mut bytes, offset).or(Err(Status::INVALID_FILE))?;
    } else {
        part.is_none().then_some(()).ok_or(Status::INVALID_FILE)?;
        (&*file).read_to_end(&mut bytes).or(Err(Status::INVALID_FILE))?;
    }
    let path = fs::read_link(format!("/proc/self/fd/{descriptor}")).unwrap_or_default();
    let path = percent_encode(path.as_os_str().as_bytes(), RESERVED);
    let uri = format!("file://{path}#offset={offset}&size={}", bytes.len());
    Ok(ObjectSource { bytes: copy_of(&bytes)?, origin: Origin::File { descriptor }, uri })
}

pub extern "C" fn hsa_code_object_reader_create_from_memory(
    bytes: CArray<u8>,
    size: usize,
    reader: Out<u64>,
) -> Result {
    add(in_memory(&bytes, size)?, reader)
}

pub extern "C" fn hsa_code_object_reader_create_from_file(file: i32, reader: Out<u64>) -> Result {
    add(in_file(file, None)?, reader)
}

pub extern "C" fn create_from_part(file: i32, offset: u64, size: u64, reader: Out<u64>) -> Result {
    runtime()?;
    (size != 0).then_some(()).ok_or(Status::INVALID_CODE_OBJECT)?;
    add(in_file(file, Some((offset, size)))?, reader)
}

pub extern "C" fn hsa_code_object_reader_destroy(reader: u64) -> Result {
    with_loader(|loader| {
        loader.readers.remove(&reader).map(drop).ok_or(Status::INVALID_CODE_OBJECT_READER)
    })
}

/// An `hsa_code_object_t` of the deprecated interface is kept as a reader whose bytes have parsed.
pub extern "C" fn hsa_code_object_deserialize(
    bytes: CArray<u8>,
    size: usize,
    _options: Text,
    object: Out<u64>,
) -> Result {
    let source = in_memory(&bytes, size)?;
    CodeObject::parse(&source.bytes).map_err(unreadable)?;
    add(source, object)
}

pub extern "C" fn hsa_code_object_destroy(object: u64) -> Result {
    with_loader(|loader| {
        loader.readers.remove(&object).map(drop).ok_or(Status::INVALID_CODE_OBJECT)
    })
}
