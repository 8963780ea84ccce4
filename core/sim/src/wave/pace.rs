//! The state that keeps a workgroup's waves in step. `engine/pacing.rs` has the rule.

use core::ops::BitOr;

use rocjitsu_isa::{Addressing, Instruction, Verb};

/// A set of ways to use memory: reading and writing, of LDS and of global memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoryUse(u8);

impl MemoryUse {
    pub const NONE: Self = Self(0);
    const LDS_READ: Self = Self(1);
    const LDS_WRITE: Self = Self(2);
    pub const LDS: Self = Self(3);
    pub const GLOBAL_READ: Self = Self(4);
    pub const GLOBAL_WRITE: Self = Self(8);

    /// What an instruction may do.
    pub fn of(instruction: &Instruction) -> Self {
        use Addressing::{Buffer, Flat, Global, IndexedBuffer, Lds, Tensor};
        let Some(op) = instruction.memory() else { return Self::NONE };
        let lds = match (matches!(op.addressing, Lds | Flat), op.verb) {
            _ if op.fills_lds() => Self::LDS_WRITE,
            _ if op.via_lds => Self::LDS_READ,
            (true, Verb::Load) => Self::LDS_READ,
            (true, _) if op.returns => Self::LDS,
            (true, _) => Self::LDS_WRITE,
            (false, _) => Self::NONE,
        };
        match (matches!(op.addressing, Global | Flat | Buffer | IndexedBuffer | Tensor), op.verb) {
            (true, Verb::Load) => lds | Self::GLOBAL_READ,
            (true, Verb::Store | Verb::Atomic(_)) => lds | Self::GLOBAL_WRITE,
            _ => lds,
        }
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    /// What both do.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Writes of LDS for its reads, and reads for its writes.
    pub fn opposite(self) -> Self {
        Self(self.0 >> 1 & 1 | (self.0 & 1) << 1)
    }
}

impl BitOr for MemoryUse {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The code from a barrier, or from a kernel's start, up to the next barriers.
#[derive(Clone, Copy, Default)]
pub struct Phase {
    /// The accesses that have to wait for other waves.
    pub holds: MemoryUse,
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
    /// A bit for each wave that is held at a write of global memory.
    pub storing: u32,
}

impl Pace {
    #[inline(always)]
    pub fn holds(&self) -> MemoryUse {
        self.phase.holds
    }
}
