//! The device code in a file, whatever holds it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::FileTypeExt;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use memmap2::Mmap;
use rocjitsu_isa::TargetId;
use rocjitsu_object::{Compressed, Compression, Executable, Image, Member};

/// What one bundle may decompress to.
const MAX_BUNDLE_BYTES: u64 = 16 << 30;
/// What a pipe may carry, since it is read into memory.
const MAX_PIPED_BYTES: u64 = 4 << 30;

/// Whether a file's name has one of these endings, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub fn map(path: &Path) -> Result<Mmap> {
    ensure!(fs::metadata(path)?.is_file(), "not a regular file or a pipe");
    // SAFETY: the parsers trust no byte, so a file that changes meanwhile is only a malformed one.
    Ok(unsafe { Mmap::map(&File::open(path)?) }?)
}

/// A text file as editors save it, with or without a byte order mark.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it has more than {limit} bytes");
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not UTF-8 text");
    Ok(text.into_owned())
}

fn read_pipe(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_PIPED_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_PIPED_BYTES,
        "a pipe may carry {MAX_PIPED_BYTES} bytes; use a file"
    );
    Ok(bytes)
}

/// Works on the bytes of a file or a pipe, and puts its name before any error.
pub fn with_file<T>(path: &Path, work: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let result = match fs::metadata(path).is_ok_and(|it| it.file_type().is_fifo()) {
        true => read_pipe(path).and_then(|bytes| work(&bytes)),
        false => map(path).and_then(|bytes| work(&bytes)),
    };
    result.with_context(|| path.display().to_string())
}

pub fn decompress(bundle: &Compressed) -> Result<Vec<u8>> {
    let size = bundle.uncompressed_size;
    ensure!(
        size <= MAX_BUNDLE_BYTES,
        "a bundle claims {size} bytes; the limit is {MAX_BUNDLE_BYTES}"
    );
    let bytes = match bundle.method {
        Compression::Zlib => {
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(bundle.payload, size as usize)
                .ok()
        }
        Compression::Zstd => {
            let mut decoder = zstd::Decoder::with_buffer(bundle.payload)?.single_frame();
            // The bundler's window covers all of its input, which may pass the default limit.
            decoder.window_log_max(31)?;
            let mut bytes = Vec::new();
            decoder.take(size).read_to_end(&mut bytes).ok().map(|_| bytes)
        }
    };
    let is_intact = |bytes: &Vec<u8>| md5::compute(bytes)[..8] == bundle.hash.to_le_bytes();
    bytes.filter(is_intact).context("a compressed bundle is damaged")
}

/// An image's target id, or its bundle's name for it if it is no code object.
pub fn target_name(image: &Image) -> String {
    image.target_id().map_or_else(|| String::from_utf8_lossy(image.id).into(), |id| id.to_string())
}

/// Visits the images that run on `gpu`, or all of them. Finding none is an error.
pub fn each_image(
    bytes: &[u8],
    gpu: Option<TargetId>,
    mut visit: impl FnMut(Image) -> Result<()>,
) -> Result<()> {
    let (mut others, mut is_found) = (BTreeSet::new(), false);
    let mut offer = |image: Image| {
        if gpu.is_none_or(|gpu| image.target_id().is_some_and(|id| id.runs_on(gpu))) {
            is_found = true;
            return visit(image);
        }
        others.insert(target_name(&image));
        Ok(())
    };
    let mut members = Executable::parse(bytes)?.members();
    while let Some(member) = members.next() {
        match member {
            Member::Image(image) => offer(image)?,
            Member::Compressed(compressed) => {
                let (bytes, bundle) = (decompress(&compressed)?, members.bundle());
                Executable::parse(&bytes)?
                    .images()?
                    .try_for_each(|i| offer(Image { bundle, ..i }))?;
            }
        }
    }
    match gpu {
        _ if is_found => Ok(()),
        Some(gpu) if !others.is_empty() => bail!("no code for {gpu}; it has {}", listing(others)),
        _ => bail!("no device code"),
    }
}

/// The first few of some names.
pub fn listing(names: impl IntoIterator<Item = String>) -> String {
    const SHOWN: usize = 12;
    let names: Vec<_> = names.into_iter().collect();
    match names.len().saturating_sub(SHOWN) {
        0 if names.is_empty() => "none".into(),
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..SHOWN].join(", ")),
    }
}

pub fn no_such_kernel(name: &str, known: BTreeSet<String>) -> anyhow::Error {
    anyhow!("no kernel is named {name}; it has {}", listing(known))
}
