//! What is known before a line of the high bits that gfx125x gives to its VGPRs' numbers.

use rocjitsu_isa::{Instruction, RegisterSet, Usage, VgprMsbs};

/// The high bits on all the ways to some place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KnownMsbs {
    /// No way has been found yet.
    #[default]
    Unreached,
    Always(VgprMsbs),
    /// The ways disagree, or a register has set them.
    Unknown,
}

impl KnownMsbs {
    /// Those with which a kernel or a function starts, and with which a function returns.
    pub const AT_ENTRY: Self = Self::Always(VgprMsbs::NONE);

    /// What is known where two ways meet.
    pub fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unreached, only) | (only, Self::Unreached) => only,
            _ if self == other => self,
            _ => Self::Unknown,
        }
    }

    pub fn get(self) -> Option<VgprMsbs> {
        match self {
            Self::Unreached => Some(VgprMsbs::NONE),
            Self::Always(msbs) => Some(msbs),
            Self::Unknown => None,
        }
    }

    /// What is known once an instruction has run. A call that breaks the convention may return any.
    pub fn after(self, instruction: &Instruction, is_call: bool) -> Self {
        let after = |msbs: VgprMsbs| msbs.after(instruction);
        let msbs = match self.get() {
            _ if self == Self::Unreached => return self,
            Some(msbs) if !is_call || msbs == VgprMsbs::NONE => after(msbs),
            Some(_) => None,
            // An instruction that sets them gives one answer, whatever they were.
            None => after(VgprMsbs::NONE).filter(|&it| Some(it) == after(VgprMsbs(u8::MAX))),
        };
        msbs.map_or(Self::Unknown, Self::Always)
    }

    /// The registers that an instruction may read, and those that it is sure to write. It has been
    /// given these high bits, if they are known.
    pub fn usage(self, instruction: &Instruction) -> Usage {
        let mut usage = instruction.usage();
        if self == Self::Unknown {
            for bank in 0..4 {
                let Usage { reads, writes } =
                    instruction.with_vgpr_msbs(VgprMsbs(0x55 * bank)).usage();
                usage.reads |= (reads | writes) & RegisterSet::VGPRS;
            }
            usage.writes = usage.writes - RegisterSet::VGPRS;
        }
        usage
    }
}
