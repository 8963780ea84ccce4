//! Every way in which reading or loading can fail.

use core::fmt::{self, Display};

/// The result of reading or loading.
pub type Result<T> = core::result::Result<T, Error>;

/// The cause of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// Not an ELF file, an archive, an offload bundle or an offload binary.
    UnknownFormat,
    /// The file ends early.
    Truncated,
    /// Not a 64-bit little-endian ELF file.
    UnsupportedElf,
    /// Not an AMDGPU code object.
    NotAmdgpu,
    /// A host file or an archive with no GPU code.
    NoDeviceCode,
    /// One that has only the bitcode of `-fgpu-rdc`.
    UnlinkedDeviceCode,
    /// One whose GPU code has been moved elsewhere.
    SplitDeviceCode,
    /// An archive that only names its files.
    ThinArchive,
    /// An archive is malformed.
    InvalidArchive,
    /// Version N of offload binaries is not supported.
    UnsupportedPackageVersion(u32),
    /// ELF type N is neither shared nor relocatable.
    UnsupportedFileType(u16),
    /// Code object version N is not supported.
    UnsupportedVersion(u32),
    /// AMDGPU machine number N is unknown.
    UnknownMachine(u8),
    /// The code object has no section headers.
    NoSections,
    /// A section header is malformed.
    InvalidSection,
    /// A program header is malformed.
    InvalidSegment,
    /// A symbol is malformed.
    InvalidSymbol,
    /// An offload bundle is malformed.
    InvalidBundle,
    /// An offload bundle must be decompressed first.
    CompressedBundle,
    /// Version N of compressed bundles is not supported.
    UnsupportedBundleVersion(u16),
    /// Compression method N is unknown.
    UnsupportedCompression(u16),
    /// A note is malformed.
    InvalidNote,
    /// The metadata is malformed.
    InvalidMetadata,
    /// The metadata describes a kernel that has no symbol.
    MissingKernel,
    /// The buffer is smaller than the image.
    BufferTooSmall,
    /// The base address is misaligned or too high for the image.
    InvalidBase,
    /// A relocation needs a symbol that nothing defines.
    UndefinedSymbol,
    /// Relocation type N is not supported.
    UnsupportedRelocation(u32),
    /// Only RELA relocations are supported.
    UnsupportedRelocationFormat,
    /// A relocation is out of range.
    InvalidRelocation,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownFormat => f.write_str("not an ELF file, an archive or an offload bundle"),
            Self::Truncated => f.write_str("the file ends early"),
            Self::UnsupportedElf => f.write_str("not a 64-bit little-endian ELF file"),
            Self::NotAmdgpu => f.write_str("not an AMDGPU code object"),
            Self::NoDeviceCode => f.write_str("a host file with no .hip_fatbin or .llvm.offloading section"),
            Self::UnlinkedDeviceCode => f.write_str(
                "it was compiled with -fgpu-rdc, so its device code is bitcode until it is linked",
            ),
            Self::SplitDeviceCode => f.write_str(
                "its device code was split out, as into a .kpack archive or away from debug information",
            ),
            Self::ThinArchive => f.write_str("a thin archive, which only names its files"),
            Self::InvalidArchive => f.write_str("the archive is malformed"),
            Self::UnsupportedPackageVersion(n) => {
                write!(f, "version {n} of offload binaries is not supported")
            }
            Self::UnsupportedFileType(n) => {
                write!(f, "ELF type {n} is neither shared nor relocatable")
            }
            Self::UnsupportedVersion(n) => write!(f, "code object version {n} is not supported"),
            Self::UnknownMachine(n) => write!(f, "AMDGPU machine number {n:#x} is unknown"),
            Self::NoSections => f.write_str("the code object has no section headers"),
            Self::InvalidSection => f.write_str("a section header is malformed"),
            Self::InvalidSegment => f.write_str("a program header is malformed"),
            Self::InvalidSymbol => f.write_str("a symbol is malformed"),
            Self::InvalidBundle => f.write_str("an offload bundle is malformed"),
            Self::CompressedBundle => f.write_str("an offload bundle must be decompressed first"),
            Self::UnsupportedBundleVersion(n) => {
                write!(f, "version {n} of compressed bundles is not supported")
            }
            Self::UnsupportedCompression(n) => write!(f, "compression method {n} is unknown"),
            Self::InvalidNote => f.write_str("a note is malformed"),
            Self::InvalidMetadata => f.write_str("the metadata is malformed"),
            Self::MissingKernel => {
                f.write_str("the metadata describes a kernel that has no symbol")
            }
            Self::BufferTooSmall => f.write_str("the buffer is smaller than the image"),
            Self::InvalidBase => {
                f.write_str("the base address is misaligned or too high for the image")
            }
            Self::UndefinedSymbol => {
                f.write_str("a relocation needs a symbol that nothing defines")
            }
            Self::UnsupportedRelocation(n) => write!(f, "relocation type {n} is not supported"),
            Self::UnsupportedRelocationFormat => f.write_str("only RELA relocations are supported"),
            Self::InvalidRelocation => f.write_str("a relocation is out of range"),
        }
    }
}

impl core::error::Error for Error {}
