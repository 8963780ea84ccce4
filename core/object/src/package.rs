//! LLVM's offload binaries: what the offload packager writes, and `.llvm.offloading` holds.

use zerocopy::little_endian::{U16, U32, U64};
use zerocopy::{FromBytes, Immutable, KnownLayout, Unaligned};

use crate::bundle::record;
use crate::elf::range;
use crate::{Error, Result};

pub(crate) const MAGIC: &[u8; 4] = b"\x10\xff\x10\xad";

const VERSION: u32 = 1;
/// Real ones have a few short strings.
const MAX_STRINGS: usize = 256;
const MAX_STRING_SIZE: usize = 4096;

#[derive(FromBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Header {
    magic: [u8; 4],
    version: U32,
    size: U64,
    entry_offset: U64,
    entry_size: U64,
}

#[derive(FromBytes, Immutable, KnownLayout, Unaligned)]
#[repr(C)]
struct Entry {
    image_kind: U16,
    offload_kind: U16,
    flags: U32,
    string_offset: U64,
    string_count: U64,
    image_offset: U64,
    image_size: U64,
}

/// One image, with the processor that it is for or else its triple.
pub(crate) struct Package<'a> {
    pub id: &'a [u8],
    pub image: &'a [u8],
}

impl<'a> Package<'a> {
    /// The package whose first bytes `prefix` gives, and its length.
    pub(crate) fn parse(prefix: &impl Fn(usize) -> Option<&'a [u8]>) -> Result<(Self, usize)> {
        let header = record::<Header>(prefix, 0)?;
        if header.version != VERSION {
            return Err(Error::UnsupportedPackageVersion(header.version.get()));
        }
        let bytes =
            usize::try_from(header.size.get()).ok().and_then(prefix).ok_or(Error::Truncated)?;
        Ok((Self::read(header, bytes).ok_or(Error::InvalidBundle)?, bytes.len()))
    }

    fn read(header: &Header, bytes: &'a [u8]) -> Option<Self> {
        let from = |offset: U64| bytes.get(usize::try_from(offset.get()).ok()?..);
        let (entry, _) = Entry::ref_from_prefix(from(header.entry_offset)?).ok()?;
        let count =
            usize::try_from(entry.string_count.get()).ok().filter(|&it| it <= MAX_STRINGS)?;
        let (pairs, _) =
            <[[U64; 2]]>::ref_from_prefix_with_elems(from(entry.string_offset)?, count).ok()?;
        let string = |offset| {
            let rest = from(offset)?;
            rest.get(..rest.iter().take(MAX_STRING_SIZE).position(|&byte| byte == 0)?)
        };
        let value = |key: &[u8]| {
            let [_, value] = pairs.iter().find(|[own, _]| string(*own) == Some(key))?;
            string(*value).filter(|it| !it.is_empty())
        };
        Some(Self {
            id: value(b"arch").or(value(b"triple")).unwrap_or(b"unknown"),
            image: range(bytes, entry.image_offset.get(), entry.image_size.get())?,
        })
    }
}
