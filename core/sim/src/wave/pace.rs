//! The state that keeps a workgroup's waves in step. `engine/pacing.rs` has the rule.

use core::ops::BitOr;

use rocjitsu_isa::{Addressing, Instruction, Verb};

/// Reading LDS, writing it, both or neither.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LdsUse(u8);

impl LdsUse {
    pub const NONE: Self = Self(0);
    const READ: Self = Self(1);
    const WRITE: Self = Self(2);
    pub const BOTH: Self = Self(3);

    /// What an instruction may do.
    pub fn of(instruction: &Instruction) -> Self {
        let Some(op) = instruction.memory() else { return Self::NONE };
        match (matches!(op.addressing, Addressing::Lds | Addressing::Flat), op.verb) {
            _ if op.fills_lds() => Self::WRITE,
            (true, Verb::Load) => Self::READ,
            (true, _) if op.returns => Self::BOTH,
            (true, _) => Self::WRITE,
            (false, _) => Self::NONE,
        }
    }

    /// What both do.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Writes for reads, and reads for writes.
    pub fn opposite(self) -> Self {
        Self(self.0 >> 1 | (self.0 & 1) << 1)
    }
}

impl BitOr for LdsUse {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The code from a barrier, or from a kernel's start, up to the next barriers.
#[derive(Clone, Copy, Default)]
pub struct Phase {
    /// The accesses that have to wait for other waves.
    pub holds: LdsUse,
    /// Its waves have been seen to wait for each other in a loop.
    pub has_spun: bool,
}

/// Where a workgroup's waves stand in their phase.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub phase: Phase,
    /// The address at which the phase starts.
    pub start: u64,
    /// A bit for each wave that waits at a hold, and for each that may pass the one it is at.
    pub held: u32,
    pub released: u32,
}

impl Pace {
    #[inline(always)]
    pub fn holds(&self) -> LdsUse {
        self.phase.holds
    }
}
