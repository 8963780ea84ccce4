//! Why a file cannot be opened, or a kernel not launched.

use std::collections::BTreeSet;
use std::{fmt, io};

use rocjitsu_isa::{Target, TargetId};
use rocjitsu_sim::{MAX_CLUSTER_SIZE, MAX_KERNARG_BYTES};

use crate::file::{MAX_BUNDLE_BYTES, MAX_PIPED_BYTES};
use crate::{ArgumentName, ElementType, Untranslated};

/// The result of this crate's calls.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What is wrong with a file, a kernel or a launch. The text calls that "it", so put its name in front.
#[derive(Debug)]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Error {
    /// The operating system has refused.
    Io(io::Error),
    /// The file is malformed.
    Object(rocjitsu_object::Error),
    /// The VM has refused.
    Vm(rocjitsu_sim::Error),
    /// The path is that of a directory or a device.
    NotAFile,
    /// A pipe has carried more than is read into memory.
    PipeTooLong,
    /// A compressed bundle claims this many bytes, which is too many.
    BundleTooLarge(u64),
    /// A compressed bundle does not decompress to its hash.
    DamagedBundle,
    /// The file has no code for any GPU.
    NoDeviceCode,
    /// The file has code only for other targets.
    NoCodeFor { gpu: TargetId, others: BTreeSet<String> },
    /// The file has code only for these targets, which are not simulated.
    NotSimulated(BTreeSet<String>),
    /// The code cannot be translated.
    Untranslated(Untranslated),
    /// No kernel has the name. These are the C++ names of those that exist.
    NoSuchKernel { name: String, known: BTreeSet<String> },
    /// Several kernels have the name. These are their full names.
    AmbiguousKernel { name: String, meanings: BTreeSet<String> },
    /// No global variable has the name.
    NoSuchVariable(String),
    /// The code object needs a symbol from elsewhere.
    UndefinedSymbol(String),
    /// The GPU's memory has no room for this many bytes.
    OutOfMemory(u64),
    /// The kernel's descriptor is not in its code object.
    MissingDescriptor,
    /// The kernel's metadata puts an argument outside the kernarg segment.
    MalformedMetadata,
    /// The kernel's kernarg segment is larger than a launch can have.
    KernargsTooLarge,
    /// The kernel was loaded by another session.
    ForeignKernel,
    /// Another launch of the session has not ended.
    AlreadyRunning,
    /// The grid or the block has a size of 0.
    EmptyShape,
    /// The block has more work-items than the kernel allows.
    BlockTooLarge { items: u32, most: u32 },
    /// The kernel was compiled for this block only.
    BlockRequired([u32; 3]),
    /// The grid cannot run in clusters of that size.
    Cluster(ClusterProblem),
    /// The grid has too many work-items on an axis.
    GridTooLarge,
    /// A workgroup would need more LDS than the GPU has.
    TooMuchLds { bytes: u32, most: u32 },
    /// The kernel takes another number of arguments.
    ArgumentCount { wanted: usize, given: usize },
    /// A kernel with no metadata takes more bytes of arguments.
    ArgumentBytes { wanted: u32, given: usize },
    /// A value does not suit an argument.
    Argument { name: ArgumentName, problem: ArgumentProblem },
    /// The kernel has asked the host for the hostcall service with this number.
    UnknownService(u32),
}

/// Why a value does not suit an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's comment covers its fields")]
pub enum ArgumentProblem {
    /// The argument is a pointer to global memory, and the value is not.
    NeedsPointer,
    /// The argument is a pointer to LDS, and the value is no size of LDS.
    NeedsLds,
    /// The argument is passed by value, and the value is a pointer.
    NeedsData,
    /// Arguments of this kind, such as images, cannot be passed.
    Unimplemented(String),
    /// The value has another number of bytes.
    Size { wanted: usize, given: usize },
    /// The argument is `declared` as a `wanted`, and the scalar has another type.
    ScalarType { declared: String, wanted: ElementType, given: ElementType },
    /// The argument is `declared` as a pointer to `wanted`, and the array has other elements.
    ArrayType { declared: String, wanted: ElementType, given: String },
    /// The kernel writes through the pointer, and the array is read-only.
    ReadOnly,
    /// The number does not fit this type.
    OutOfRange(ElementType),
    /// The metadata gives no type or size that the number could have.
    UnknownType,
}

/// The first few of some names, for a message.
pub fn listing(names: impl IntoIterator<Item = impl ToString>) -> String {
    const SHOWN: usize = 12;
    let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    match names.len().saturating_sub(SHOWN) {
        0 if names.is_empty() => "none".into(),
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..SHOWN].join(", ")),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::Object(error) => error.fmt(f),
            Self::Vm(error) => error.fmt(f),
            Self::NotAFile => write!(f, "not a regular file or a pipe"),
            Self::PipeTooLong => write!(f, "a pipe may carry {MAX_PIPED_BYTES} bytes; use a file"),
            Self::BundleTooLarge(size) => {
                write!(f, "a bundle claims {size} bytes; the limit is {MAX_BUNDLE_BYTES}")
            }
            Self::DamagedBundle => write!(f, "a compressed bundle is damaged"),
            Self::NoDeviceCode => write!(f, "no device code"),
            Self::NoCodeFor { gpu, others } => {
                write!(f, "no code for {gpu}; it has {}", listing(others))
            }
            Self::NotSimulated(targets) => write!(f, "{} cannot be simulated", listing(targets)),
            Self::Untranslated(cause) => cause.fmt(f),
            Self::NoSuchKernel { name, known } => {
                write!(f, "no kernel is named {name}; it has {}", listing(known))
            }
            Self::AmbiguousKernel { name, meanings } => {
                write!(f, "{name} could mean {}", listing(meanings))
            }
            Self::NoSuchVariable(name) => write!(f, "no variable is named {name}"),
            Self::UndefinedSymbol(name) => write!(f, "nothing defines its symbol {name}"),
            Self::OutOfMemory(size) => write!(f, "the GPU has no room for {size} more bytes"),
            Self::MissingDescriptor => write!(f, "its descriptor is missing"),
            Self::MalformedMetadata => write!(f, "its metadata is malformed"),
            Self::KernargsTooLarge => {
                write!(f, "it has more than {MAX_KERNARG_BYTES} bytes of arguments")
            }
            Self::ForeignKernel => write!(f, "it is loaded on another GPU"),
            Self::AlreadyRunning => write!(f, "another launch is running"),
            Self::EmptyShape => write!(f, "the grid or the block has a size of 0"),
            Self::BlockTooLarge { items, most } => {
                write!(f, "the block has {items} work-items, and the kernel allows {most}")
            }
            Self::BlockRequired([x, y, z]) => {
                write!(f, "the kernel requires a block of ({x}, {y}, {z})")
            }
            Self::Cluster(problem) => problem.fmt(f),
            Self::GridTooLarge => write!(f, "the grid has 2^32 or more work-items on an axis"),
            Self::TooMuchLds { bytes, most } => {
                write!(f, "it needs {bytes} bytes of LDS, and the GPU has {most}")
            }
            Self::ArgumentCount { wanted, given } => {
                write!(f, "it takes {wanted} arguments, and got {given}")
            }
            Self::ArgumentBytes { wanted, given } => {
                write!(f, "it takes {wanted} bytes of arguments, and got {given}")
            }
            Self::Argument { name, problem } => write!(f, "{name}: {problem}"),
            Self::UnknownService(number) => {
                write!(f, "it asks for hostcall service {number}, and only printf is implemented")
            }
        }
    }
}

impl fmt::Display for ArgumentProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NeedsPointer => write!(f, "it is a pointer"),
            Self::NeedsLds => write!(f, "it points to LDS"),
            Self::NeedsData => write!(f, "it is passed by value"),
            Self::Unimplemented(kind) => write!(f, "{kind} arguments are not implemented"),
            Self::Size { wanted, given } => {
                write!(f, "the kernel takes {wanted} bytes, and the value has {given}")
            }
            Self::ScalarType { declared, given, .. } => {
                write!(f, "the kernel takes {declared}, and the value is {given}")
            }
            Self::ArrayType { declared, given, .. } => {
                write!(f, "the kernel takes {declared}, and the array is {given}")
            }
            Self::ReadOnly => write!(f, "the kernel writes to it, and the array is read-only"),
            Self::OutOfRange(element) => write!(f, "the number is out of the range of {element}"),
            Self::UnknownType => write!(f, "the metadata gives no type for the number"),
        }
    }
}

impl std::error::Error for Error {}
impl std::error::Error for ArgumentProblem {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<rocjitsu_object::Error> for Error {
    fn from(error: rocjitsu_object::Error) -> Self {
        Self::Object(error)
    }
}

impl From<rocjitsu_sim::Error> for Error {
    fn from(error: rocjitsu_sim::Error) -> Self {
        Self::Vm(error)
    }
}

/// Why a grid cannot run in clusters of some size.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the variants say what their fields are")]
pub enum ClusterProblem {
    /// This GPU has none.
    Unsupported(Target),
    /// The kernel was compiled for this size only.
    Required([u32; 3]),
    /// A cluster cannot have so many workgroups.
    Size(u32),
    /// The size does not divide the grid.
    Partial { grid: [u32; 3], size: [u32; 3] },
    /// The packet cannot count them.
    TooMany,
}

impl fmt::Display for ClusterProblem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Unsupported(target) => write!(f, "{} has no clusters", target.name()),
            Self::Required(size) => {
                write!(f, "the kernel requires clusters of {:?}", <(_, _, _)>::from(size))
            }
            Self::Size(workgroups) => {
                write!(f, "a cluster has 1 to {MAX_CLUSTER_SIZE} workgroups, not {workgroups}")
            }
            Self::Partial { grid, size } => {
                let [grid, size] = [grid, size].map(<(_, _, _)>::from);
                write!(f, "a grid of {grid:?} workgroups is not made of whole clusters of {size:?}")
            }
            Self::TooMany => write!(f, "the grid has more than 65,535 clusters in y or z"),
        }
    }
}
