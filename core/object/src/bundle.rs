//! Clang's offload bundles, plain and compressed.

use zerocopy::little_endian::{U16, U32, U64};
use zerocopy::{FromBytes, Immutable, KnownLayout, Unaligned};

use crate::elf::range;
use crate::{Error, Result};

pub(crate) const PLAIN_MAGIC: &[u8; 24] = b"__CLANG_OFFLOAD_BUNDLE__";
pub(crate) const COMPRESSED_MAGIC: &[u8; 4] = b"CCOB";

/// The magic and the count of entries.
const PLAIN_HEADER_SIZE: usize = 32;
/// Real ids have under 80 bytes, and real bundles an entry a target.
const MAX_ID_SIZE: u64 = 4096;
const MAX_ENTRIES: u64 = 4096;

/// What precedes each entry's id.
#[derive(FromBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct EntryHeader {
    offset: U64,
    size: U64,
    id_size: U64,
}

/// What follows the magic, the version and the method. Version 3 widened the sizes.
#[derive(FromBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Sizes<Word> {
    total: Word,
    uncompressed: Word,
    hash: U64,
}

/// How a bundle is compressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compression {
    /// A zlib stream.
    Zlib,
    /// A Zstandard frame.
    Zstd,
}

/// A compressed bundle. Decompress `payload` and open the result as an [`Executable`].
///
/// [`Executable`]: crate::Executable
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Compressed<'a> {
    /// How to decompress.
    pub method: Compression,
    /// The compressed stream.
    pub payload: &'a [u8],
    /// The size of the result, as the file claims it.
    pub uncompressed_size: u64,
    /// The first half of the result's MD5 digest.
    pub hash: u64,
}

impl<'a> Compressed<'a> {
    /// The names of a bundle's entries, the host's included, from no more than the first of its
    /// decompressed bytes. They end where those do.
    pub fn entry_ids(head: &[u8]) -> Result<impl Iterator<Item = &[u8]>> {
        let count = record::<U64>(&|size| head.get(..size), PLAIN_MAGIC.len())?.get();
        if !head.starts_with(PLAIN_MAGIC) || count > MAX_ENTRIES {
            return Err(Error::InvalidBundle);
        }
        Ok(Entries { bundle: head, position: PLAIN_HEADER_SIZE, remaining: count }
            .map(|(id, _)| id))
    }

    /// The bundle whose first bytes `prefix` gives, and its length. `all` is those bytes up to the
    /// end of their file or section, where that is known.
    pub(crate) fn parse(
        prefix: &impl Fn(usize) -> Option<&'a [u8]>,
        all: Option<&[u8]>,
    ) -> Result<(Self, usize)> {
        let [version, method] = record::<[U16; 2]>(prefix, 4)?.map(U16::get);
        let method = match method {
            0 => Compression::Zlib,
            1 => Compression::Zstd,
            _ => return Err(Error::UnsupportedCompression(method)),
        };
        let (start, total, uncompressed_size, hash) = match version {
            // This version does not say where it ends.
            1 => {
                let size = record::<U32>(prefix, 8)?;
                let hash = record::<U64>(prefix, 12)?;
                let end = match (method, all) {
                    (Compression::Zstd, _) => end_of_frame(prefix, 20)?,
                    (Compression::Zlib, Some(all)) => start_of_next(all, 20),
                    (Compression::Zlib, None) => return Err(Error::UnsupportedBundleVersion(1)),
                };
                (20, end as u64, size.get().into(), hash.get())
            }
            2 => {
                let sizes = record::<Sizes<U32>>(prefix, 8)?;
                (24, sizes.total.get().into(), sizes.uncompressed.get().into(), sizes.hash.get())
            }
            3 => {
                let sizes = record::<Sizes<U64>>(prefix, 8)?;
                (32, sizes.total.get(), sizes.uncompressed.get(), sizes.hash.get())
            }
            _ => return Err(Error::UnsupportedBundleVersion(version)),
        };
        let bytes = usize::try_from(total).ok().and_then(prefix).ok_or(Error::Truncated)?;
        let payload = bytes.get(start..).ok_or(Error::InvalidBundle)?;
        Ok((Self { method, payload, uncompressed_size, hash }, bytes.len()))
    }
}

/// Where the Zstandard frame at `start` ends, by the sizes of its blocks (RFC 8878).
fn end_of_frame<'a>(prefix: &impl Fn(usize) -> Option<&'a [u8]>, start: usize) -> Result<usize> {
    const REPEATED_BYTE: u32 = 1;
    let &[0x28, 0xb5, 0x2f, 0xfd, descriptor] = record::<[u8; 5]>(prefix, start)? else {
        return Err(Error::InvalidBundle);
    };
    let is_one_segment = usize::from(descriptor >> 5 & 1);
    let mut end = start
        + 5
        + (1 - is_one_segment)
        + [0, 1, 2, 4][usize::from(descriptor & 3)]
        + [is_one_segment, 2, 4, 8][usize::from(descriptor >> 6)];
    loop {
        let &[low, middle, high] = record::<[u8; 3]>(prefix, end)?;
        let block = u32::from_le_bytes([low, middle, high, 0]);
        end += 3 + if block >> 1 & 3 == REPEATED_BYTE { 1 } else { block as usize >> 3 };
        if block & 1 != 0 {
            let checksum_size = usize::from(descriptor & 4);
            return Ok(end + checksum_size);
        }
    }
}

/// Where a bundle follows the zlib stream at `start`. Only inflating that would tell its own end.
fn start_of_next(all: &[u8], start: usize) -> usize {
    // A stream that stores its input has a plain bundle's magic within this many bytes.
    const HEAD_SIZE: usize = 8;
    let is_bundle = |&offset: &usize| match all.get(offset..) {
        Some([b'C', b'C', b'O', b'B', 1..=3, 0, 0 | 1, 0, ..]) => true,
        rest => rest.is_some_and(|rest| rest.starts_with(PLAIN_MAGIC)),
    };
    (start + HEAD_SIZE..all.len()).find(is_bundle).unwrap_or(all.len())
}

/// The entries of a plain bundle that are still to come, each as its id and its contents.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entries<'a> {
    bundle: &'a [u8],
    position: usize,
    remaining: u64,
}

impl<'a> Entries<'a> {
    /// The bundle whose first bytes `prefix` gives, and its length.
    pub(crate) fn parse(prefix: &impl Fn(usize) -> Option<&'a [u8]>) -> Result<(Self, usize)> {
        let count = record::<U64>(prefix, PLAIN_MAGIC.len())?.get();
        if count > MAX_ENTRIES {
            return Err(Error::InvalidBundle);
        }
        let mut position = PLAIN_HEADER_SIZE;
        let mut end = 0;
        for _ in 0..count {
            let entry = record::<EntryHeader>(prefix, position)?;
            if entry.id_size.get() > MAX_ID_SIZE {
                return Err(Error::InvalidBundle);
            }
            position += size_of::<EntryHeader>() + entry.id_size.get() as usize;
            if entry.size != 0 {
                let entry_end = entry.offset.get().checked_add(entry.size.get());
                end = end.max(entry_end.ok_or(Error::InvalidBundle)?);
            }
        }
        let size = usize::try_from(end).or(Err(Error::Truncated))?.max(position);
        let bundle = prefix(size).ok_or(Error::Truncated)?;
        Ok((Self { bundle, position: PLAIN_HEADER_SIZE, remaining: count }, size))
    }
}

impl<'a> Iterator for Entries<'a> {
    type Item = (&'a [u8], &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (entry, rest) = EntryHeader::ref_from_prefix(self.bundle.get(self.position..)?).ok()?;
        let id = range(rest, 0, entry.id_size.get())?;
        self.position += size_of::<EntryHeader>() + id.len();
        Some((id, range(self.bundle, entry.offset.get(), entry.size.get()).unwrap_or_default()))
    }
}

pub(crate) fn record<'a, T: FromBytes + Immutable + KnownLayout + Unaligned>(
    prefix: &impl Fn(usize) -> Option<&'a [u8]>,
    offset: usize,
) -> Result<&'a T> {
    let bytes = prefix(offset + size_of::<T>()).and_then(|bytes| bytes.get(offset..));
    bytes.and_then(|bytes| T::ref_from_bytes(bytes).ok()).ok_or(Error::Truncated)
}
