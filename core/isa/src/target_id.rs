//! Target ids such as `gfx90a:sramecc+:xnack-`, and which code runs on which GPU.

use core::fmt::{self, Display};
use core::str::FromStr;

use crate::Target;

/// The state of `xnack` or `sramecc`, numbered as in an ELF header.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Setting {
    /// The processor has no such mode.
    Unsupported = 0,
    /// Left open: code runs either way, and a GPU takes code of either kind.
    Any = 1,
    /// `-`.
    Off = 2,
    /// `+`.
    On = 3,
}

impl Setting {
    /// The setting in the low two bits.
    pub const fn from_bits(bits: u32) -> Self {
        [Self::Unsupported, Self::Any, Self::Off, Self::On][bits as usize & 3]
    }

    /// How well code with this setting suits a GPU, if it does.
    fn fit(self, gpu: Self) -> Option<u8> {
        match (self, gpu) {
            (Self::On, Self::Off) | (Self::Off, Self::On) => None,
            (Self::On, Self::On) | (Self::Off, Self::Off) => Some(3),
            (Self::Any | Self::Unsupported, _) => Some(2),
            (Self::Off, _) => Some(1),
            (Self::On, _) => Some(0),
        }
    }
}

/// A processor and its modes: what code was built for, or what a GPU is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TargetId {
    /// The processor.
    pub target: Target,
    /// Error correction in registers and caches.
    pub sramecc: Setting,
    /// Retrying of accesses after a page fault.
    pub xnack: Setting,
}

impl TargetId {
    /// The bare processor, with its modes left open.
    pub const fn new(target: Target) -> Self {
        Self {
            target,
            sramecc: Setting::from_bits(target.has_sramecc() as u32),
            xnack: Setting::from_bits(target.has_xnack() as u32),
        }
    }

    /// Whether code built for this id runs on `gpu`.
    pub fn runs_on(self, gpu: Self) -> bool {
        self.fit(gpu).is_some()
    }

    /// How well code built for this id suits `gpu`, if it runs there. Higher is better: the very
    /// processor beats its family, and then a mode that matches beats one left open.
    pub fn fit(self, gpu: Self) -> Option<u8> {
        if !self.target.runs_on(gpu.target) {
            return None;
        }
        Some(
            u8::from(self.target == gpu.target) << 4
                | self.xnack.fit(gpu.xnack)? << 2
                | self.sramecc.fit(gpu.sramecc)?,
        )
    }
}

impl From<Target> for TargetId {
    fn from(target: Target) -> Self {
        Self::new(target)
    }
}

impl Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.target.name())?;
        for (name, setting) in [("sramecc", self.sramecc), ("xnack", self.xnack)] {
            match setting {
                Setting::On => write!(f, ":{name}+")?,
                Setting::Off => write!(f, ":{name}-")?,
                Setting::Any | Setting::Unsupported => {}
            }
        }
        Ok(())
    }
}

/// Why text is no target id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetIdError {
    /// No processor has that name.
    UnknownProcessor,
    /// A mode is not `xnack` or `sramecc` with a sign.
    UnknownMode,
    /// The processor has no such mode.
    UnsupportedMode,
    /// A mode is given twice.
    RepeatedMode,
}

impl Display for TargetIdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnknownProcessor => "no AMDGPU processor has that name",
            Self::UnknownMode => "a mode must be xnack+, xnack-, sramecc+ or sramecc-",
            Self::UnsupportedMode => "the processor has no such mode",
            Self::RepeatedMode => "a mode is given twice",
        })
    }
}

impl core::error::Error for TargetIdError {}

impl FromStr for TargetId {
    type Err = TargetIdError;

    /// Takes any letter case, modes in any order, and HSA's `amdgcn-amd-amdhsa--` in front.
    fn from_str(text: &str) -> Result<Self, TargetIdError> {
        const TRIPLE: &str = "amdgcn-amd-amdhsa--";
        let text = text.trim_ascii();
        let text = match text.split_at_checked(TRIPLE.len()) {
            Some((triple, rest)) if triple.eq_ignore_ascii_case(TRIPLE) => rest,
            _ => text,
        };
        let mut parts = text.split([':']);
        let target = parts.next().and_then(Target::from_name);
        let mut id = Self::new(target.ok_or(TargetIdError::UnknownProcessor)?);
        for part in parts {
            let (name, setting) = match part.as_bytes() {
                [name @ .., b'+'] => (name, Setting::On),
                [name @ .., b'-'] => (name, Setting::Off),
                _ => return Err(TargetIdError::UnknownMode),
            };
            let mode = if name.eq_ignore_ascii_case(b"xnack") {
                &mut id.xnack
            } else if name.eq_ignore_ascii_case(b"sramecc") {
                &mut id.sramecc
            } else {
                return Err(TargetIdError::UnknownMode);
            };
            match mode {
                Setting::Any => *mode = setting,
                Setting::Unsupported => return Err(TargetIdError::UnsupportedMode),
                Setting::On | Setting::Off => return Err(TargetIdError::RepeatedMode),
            }
        }
        Ok(id)
    }
}
