//! Why an object cannot be analysed or patched.

use core::ffi::CStr;
use core::fmt::{self, Display};

/// The result of the patcher's calls.
pub type Result<T = ()> = core::result::Result<T, Error>;

/// A cause, and the instruction that it concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    /// What is wrong.
    pub cause: Cause,
    /// The address of the site or the instruction, in the input.
    pub address: Option<u64>,
}

/// What is wrong. Each variant's text explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`message` has the explanations")]
pub enum Cause {
    Object(rocjitsu_object::Error),
    UnsupportedTarget,
    NotLinked,
    TooLarge,
    StorageTooSmall,
    TooManySites,
    TooManyInserts,
    NoSuchInsert,
    NoSuchKernel,
    NoInstruction,
    NeverReached,
    Irreplaceable,
    AlreadyReplaced,
    Undecodable,
    WildBranch,
    UnknownPcUse,
    MixedWaves,
    NoRegister,
    UnknownStack,
    UnknownVgprMsbs,
    BranchOutOfRange,
    InvalidWords,
    InvalidArguments,
    NoSuchProbe,
    ProbeTarget,
    ProbeWaveSize,
    ProbeRelocations,
    ProbeStack,
    ProbeInput,
    /// With the reason.
    Untranslatable(&'static CStr),
    /// With the size that is needed.
    BufferTooSmall(usize),
}

impl Cause {
    pub(crate) fn at(self, address: u64) -> Error {
        Error { cause: self, address: Some(address) }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause, address: None }
    }
}

impl From<rocjitsu_object::Error> for Error {
    fn from(error: rocjitsu_object::Error) -> Self {
        Cause::Object(error).into()
    }
}

impl Cause {
    /// A phrase that explains it. `Display` has more to say of the object's own errors, and of sizes.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::Object(_) => c"the code object is malformed",
            Self::BufferTooSmall(_) => c"the output does not fit",
            Self::Untranslatable(reason) => reason,
            Self::Irreplaceable => c"the instruction ends its path, or is part of a sum with the PC or of VGPR indexing",
            Self::AlreadyReplaced => c"the instruction is already replaced or deleted",
            Self::UnsupportedTarget => c"the target's instructions cannot be decoded",
            Self::NotLinked => c"the code object is not linked",
            Self::TooLarge => c"the code or its image would pass 1 GiB",
            Self::StorageTooSmall => c"the patcher's storage is too small",
            Self::TooManySites => c"the table of sites is full",
            Self::TooManyInserts => c"the table of inserts, of their words or of probes is full",
            Self::NoSuchInsert => c"no insert has that number",
            Self::NoSuchKernel => c"no kernel has that name",
            Self::NoInstruction => c"no reachable instruction starts there",
            Self::NeverReached => c"nothing runs after that instruction",
            Self::Undecodable => c"reachable code is no valid instruction",
            Self::WildBranch => c"a branch does not land on an instruction",
            Self::UnknownPcUse => c"s_getpc_b64 is not followed by the addition of a constant",
            Self::MixedWaves => c"kernels of both wave sizes call functions",
            Self::NoRegister => c"every register is live, so there is none to start saving with",
            Self::UnknownStack => c"a kernel with a dynamic stack does not set s32 to a constant",
            Self::UnknownVgprMsbs => {
                c"the high bits of VGPRs' numbers are not always the same there"
            }
            Self::BranchOutOfRange => c"too many far branches cross one place",
            Self::InvalidWords => c"the words are not whole instructions of the target",
            Self::InvalidArguments => c"the arguments pass 30 words, or name no register",
            Self::NoSuchProbe => c"the probe's object has no function of that name",
            Self::ProbeTarget => c"the probe was built for another target",
            Self::ProbeWaveSize => c"the probe was built for another wave size",
            Self::ProbeRelocations => c"the probe has relocations: it holds or imports an address",
            Self::ProbeStack => c"the probe has a stack; build it with -fstack-size-section",
            Self::ProbeInput => c"the probe reads more than its arguments and ids, such as the dispatch packet",
        }
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Object(error) => error.fmt(f),
            Self::BufferTooSmall(size) => write!(f, "the output needs {size} bytes"),
            _ => f.write_str(self.message().to_str().unwrap_or_default()),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.address.map_or(Ok(()), |address| write!(f, "at {address:#x}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for Error {}
