//! Why an object cannot be analysed or patched.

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
#[allow(missing_docs, reason = "`Display` has the explanations")]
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

impl Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Object(error) => return error.fmt(f),
            Self::BufferTooSmall(size) => return write!(f, "the output needs {size} bytes"),
            Self::UnsupportedTarget => "the target's instructions cannot be decoded",
            Self::NotLinked => "the code object is not linked",
            Self::TooLarge => "the code or its image would pass 1 GiB",
            Self::StorageTooSmall => "the patcher's storage is too small",
            Self::TooManySites => "the table of sites is full",
            Self::TooManyInserts => "the table of inserts, of their words or of probes is full",
            Self::NoSuchInsert => "no insert has that number",
            Self::NoSuchKernel => "no kernel has that name",
            Self::NoInstruction => "no reachable instruction starts there",
            Self::NeverReached => "nothing runs after that instruction",
            Self::Undecodable => "reachable code is no valid instruction",
            Self::WildBranch => "a branch does not land on an instruction",
            Self::UnknownPcUse => "s_getpc_b64 is not followed by the addition of a constant",
            Self::MixedWaves => "kernels of both wave sizes call functions",
            Self::NoRegister => "every register is live, so there is none to start saving with",
            Self::UnknownStack => "a kernel with a dynamic stack does not set s32 to a constant",
            Self::UnknownVgprMsbs => {
                "the high bits of VGPRs' numbers are not always the same there"
            }
            Self::BranchOutOfRange => "too many far branches cross one place",
            Self::InvalidWords => "the words are not whole instructions of the target",
            Self::InvalidArguments => "the arguments pass 30 words, or name no register",
            Self::NoSuchProbe => "the probe's object has no function of that name",
            Self::ProbeTarget => "the probe was built for another target",
            Self::ProbeWaveSize => "the probe was built for another wave size",
            Self::ProbeRelocations => "the probe has relocations: it holds or imports an address",
            Self::ProbeStack => "the probe has a stack; build it with -fstack-size-section",
            Self::ProbeInput => "the probe reads more than its arguments, such as a work-item id",
        })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.address.map_or(Ok(()), |address| write!(f, "at {address:#x}: "))?;
        self.cause.fmt(f)
    }
}

impl core::error::Error for Error {}
