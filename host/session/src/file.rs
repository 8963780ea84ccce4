//! The device code in a file, whatever holds it: a code object, a bundle, an archive or a program.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Deref;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use memmap2::Mmap;
use rocjitsu_isa::TargetId;
use rocjitsu_object::{Compressed, Compression, Executable, Image, Member};

use crate::{Error, Result};

/// What one bundle may decompress to.
pub(crate) const MAX_BUNDLE_BYTES: u64 = 16 << 30;
/// What a pipe may carry, since it is read into memory.
pub(crate) const MAX_PIPED_BYTES: u64 = 4 << 30;

/// The contents of a file.
pub enum FileBytes {
    /// Those of a regular file, which are read as they are used.
    Mapped(Mmap),
    /// All that a pipe has carried.
    Piped(Vec<u8>),
}

impl Deref for FileBytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(mapping) => mapping,
            Self::Piped(bytes) => bytes,
        }
    }
}

/// Maps a regular file.
pub fn map_file(path: &Path) -> Result<Mmap> {
    if !fs::metadata(path)?.is_file() {
        return Err(Error::NotAFile);
    }
    // SAFETY: the parsers trust no byte, so a file that changes meanwhile is only a malformed one.
    Ok(unsafe { Mmap::map(&File::open(path)?) }?)
}

/// Maps a regular file, or reads a pipe to its end.
pub fn read_file(path: &Path) -> Result<FileBytes> {
    if !fs::metadata(path)?.file_type().is_fifo() {
        return map_file(path).map(FileBytes::Mapped);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_PIPED_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_PIPED_BYTES {
        return Err(Error::PipeTooLong);
    }
    Ok(FileBytes::Piped(bytes))
}

/// The first bytes of a bundle, and no more than `limit`.
fn decompress_start(bundle: &Compressed, limit: u64) -> Result<Vec<u8>> {
    match bundle.method {
        Compression::Zlib => {
            match miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
                bundle.payload,
                limit as usize,
            ) {
                Ok(bytes) => Ok(bytes),
                Err(error) if error.output.len() as u64 == limit => Ok(error.output),
                Err(_) => Err(Error::DamagedBundle),
            }
        }
        Compression::Zstd => {
            let mut decoder = zstd::Decoder::with_buffer(bundle.payload)?.single_frame();
            // The bundler's window covers all of its input, which may pass the default limit.
            decoder.window_log_max(31)?;
            let mut bytes = Vec::new();
            decoder.take(limit).read_to_end(&mut bytes).or(Err(Error::DamagedBundle))?;
            Ok(bytes)
        }
    }
}

fn decompress(bundle: &Compressed) -> Result<Vec<u8>> {
    let size = bundle.uncompressed_size;
    if size > MAX_BUNDLE_BYTES {
        return Err(Error::BundleTooLarge(size));
    }
    let bytes = decompress_start(bundle, size)?;
    let is_intact = md5::compute(&bytes)[..8] == bundle.hash.to_le_bytes();
    is_intact.then_some(bytes).ok_or(Error::DamagedBundle)
}

/// An image's target id, or its bundle's name for it if it is no code object.
pub fn target_name(image: &Image) -> String {
    image.target_id().map_or_else(|| String::from_utf8_lossy(image.id).into(), |id| id.to_string())
}

/// Visits a file's images that run on `gpu`, or all of them. Finding none is an error.
pub fn each_image<E: From<Error>>(
    file: &[u8],
    gpu: Option<TargetId>,
    mut visit: impl FnMut(Image) -> Result<(), E>,
) -> Result<(), E> {
    let mut others = BTreeSet::new();
    let mut is_found = false;
    let mut offer = |image: Image| {
        if gpu.is_none_or(|gpu| image.target_id().is_some_and(|id| id.runs_on(gpu))) {
            is_found = true;
            return visit(image);
        }
        others.insert(target_name(&image));
        Ok(())
    };
    let mut members = Executable::parse(file).map_err(Error::Object)?.members();
    while let Some(member) = members.next() {
        match member {
            Member::Image(image) => offer(image)?,
            Member::Compressed(compressed) => {
                let bytes = decompress(&compressed)?;
                let bundle = members.bundle();
                let images = Executable::parse(&bytes).and_then(|it| it.images());
                images.map_err(Error::Object)?.try_for_each(|it| offer(Image { bundle, ..it }))?;
            }
        }
    }
    match gpu {
        _ if is_found => Ok(()),
        Some(gpu) if !others.is_empty() => Err(Error::NoCodeFor { gpu, others }.into()),
        _ => Err(Error::NoDeviceCode.into()),
    }
}

/// The target ids in a file. Its bundles are built alike, so at most one is decompressed.
pub fn target_ids(file: &[u8]) -> Result<Vec<TargetId>> {
    let mut ids = Vec::new();
    for member in Executable::parse(file)?.members() {
        match member {
            Member::Image(image) => ids.extend(image.target_id().filter(|id| !ids.contains(id))),
            Member::Compressed(bundle) if ids.is_empty() => {
                let bytes = decompress(&bundle)?;
                ids.extend(Executable::parse(&bytes)?.images()?.filter_map(|it| it.target_id()));
            }
            Member::Compressed(_) => {}
        }
    }
    Ok(ids)
}

/// The targets of a file's code, if it has some and HIP can run none of that on `gpu`. It reads only
/// the lists of compressed bundles, and stops at the first that will do.
pub fn other_targets(file: &[u8], gpu: TargetId) -> Result<Option<BTreeSet<String>>> {
    /// Room for the names of some hundred targets.
    const LIST_BYTES: u64 = 32 << 10;
    /// HIP compiles this for any GPU.
    const PORTABLE: &str = "amdgcnspirv";
    let target_in = |id: &[u8]| Some(String::from_utf8_lossy(id).split_once("--")?.1.to_owned());
    let mut others = BTreeSet::new();
    for member in Executable::parse(file)?.members() {
        let names: Vec<_> = match member {
            Member::Image(image) => {
                Vec::from_iter(image.target_id().map(|it| it.to_string()).or(target_in(image.id)))
            }
            Member::Compressed(bundle) => {
                let head = decompress_start(&bundle, LIST_BYTES)?;
                let ids = Compressed::entry_ids(&head)?.filter(|id| !id.starts_with(b"host-"));
                ids.filter_map(target_in).collect()
            }
        };
        if names
            .iter()
            .any(|it| it == PORTABLE || it.parse().is_ok_and(|id: TargetId| id.runs_on(gpu)))
        {
            return Ok(None);
        }
        others.extend(names);
    }
    Ok(Some(others).filter(|it| !it.is_empty()))
}
