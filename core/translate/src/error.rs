//! Why an object or one of its kernels cannot be translated.

use core::ffi::CStr;
use core::fmt::{self, Display};

use rocjitsu_isa::Instruction;
use rocjitsu_object::Kernel;

/// The result of the translator's calls.
pub type Result<T = ()> = core::result::Result<T, Error>;

/// Why there is no output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Error {
    /// There are no rules from the object's target to that one.
    UnsupportedPair,
    /// The code was built with `xnack` or `sramecc` the other way.
    OtherMode,
    /// A kernel is refused, and no partial translation was asked for; or all kernels are.
    Refused,
    /// The object cannot be rewritten at all.
    Patch(rocjitsu_patch::Error),
}

impl From<rocjitsu_patch::Error> for Error {
    fn from(error: rocjitsu_patch::Error) -> Self {
        Self::Patch(error)
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::UnsupportedPair => "there is no translation between these targets",
            Self::OtherMode => "the code was built with xnack or sramecc the other way",
            Self::Refused => "a kernel cannot be translated",
            Self::Patch(error) => return error.fmt(f),
        })
    }
}

impl core::error::Error for Error {}

/// What cannot be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Its static LDS, in bytes.
    Lds {
        /// What the kernel takes.
        needed: u32,
        /// What the target has.
        limit: u32,
    },
    /// The VGPRs of its largest workgroup.
    Workgroup {
        /// The work-items that the kernel allows.
        needed: u32,
        /// Those whose VGPRs fit a compute unit of the target.
        limit: u32,
    },
    /// Something in its code, or in that of a function which it may call.
    Code(&'static CStr),
}

impl Reason {
    /// A phrase that explains it, without its numbers.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::Lds { .. } => c"it needs more LDS than the target has",
            Self::Workgroup { .. } => c"its largest workgroup needs more VGPRs than the target has",
            Self::Code(message) => message,
        }
    }
}

impl Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Lds { needed, limit } => {
                write!(f, "it needs {needed} bytes of LDS, and the target has {limit}")
            }
            Self::Workgroup { needed, limit } => write!(
                f,
                "it allows workgroups of {needed}, and the target has the VGPRs for {limit} work-items"
            ),
            Self::Code(message) => f.write_str(message.to_str().unwrap_or_default()),
        }
    }
}

/// A kernel that is not translated. `Display` gives all but its name.
#[derive(Clone, Copy, Debug)]
pub struct Refusal<'a> {
    /// The kernel of the input.
    pub kernel: Kernel<'a>,
    /// The address in the input of the first thing found that is to blame, if that is in the code.
    pub address: Option<u64>,
    /// The instruction there, if there is one.
    pub instruction: Option<Instruction>,
    /// Why.
    pub reason: Reason,
}

impl Display for Refusal<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.address, self.instruction) {
            (Some(address), Some(instruction)) => write!(f, "`{instruction}` at {address:#x}: ")?,
            (Some(address), None) => write!(f, "at {address:#x}: ")?,
            _ => {}
        }
        self.reason.fmt(f)
    }
}
