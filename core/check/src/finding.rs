//! What a checker finds.

use heapless::Vec;
use rocjitsu_isa::{Instruction, Register};
use rocjitsu_sim::Callers;

use crate::{Race, Shortfall, Use};

/// The most places that a finding names.
pub const MAX_LOCATIONS: usize = 8;

/// A checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    /// Accesses outside an allocation, LDS or scratch, and misaligned atomics.
    Memory,
    /// Accesses to LDS or memory that nothing orders.
    Race,
    /// Uses of what a load may not have delivered.
    Wait,
    /// Uses of what nothing has written.
    Init,
    /// Waves that meet at different barriers.
    Sync,
    /// Instructions that follow each other too closely.
    Hazard,
    /// Device memory that is never freed. Whoever allocates it looks for that, so it has no observer.
    Leak,
}

impl Check {
    /// All checkers.
    pub const ALL: [Self; 7] =
        [Self::Memory, Self::Race, Self::Wait, Self::Init, Self::Sync, Self::Hazard, Self::Leak];

    /// What users call it.
    pub fn name(self) -> &'static str {
        ["memory", "race", "wait", "init", "sync", "hazard", "leak"][self as usize]
    }
}

/// A bit for each [`Check`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks(pub u32);

impl Checks {
    /// Every checker but that of leaks, since many programs leave their memory to the exit.
    pub const ALL: Self = Self((1 << Check::Leak as u32) - 1);

    /// Whether a checker is among them.
    #[inline]
    pub fn has(self, check: Check) -> bool {
        self.0 >> check as u32 & 1 != 0
    }
}

/// What is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    /// No region allows the access at the address.
    OutsideMemory,
    /// The address is past the end of LDS.
    OutsideLds,
    /// The address is past the end of the lane's scratch.
    OutsideScratch,
    /// The address is no multiple of the atomic's size.
    MisalignedAtomic,
    /// The packet asks for less LDS than the descriptor needs. The address is the size needed.
    TooLittleLds,
    /// The same for scratch.
    TooLittleScratch,
    /// The second location, in another wave, accessed the address of LDS before.
    Race,
    /// The same for an address of memory, and another wave or a copy.
    MemoryRace,
    /// The tables of the checker of races had no room for the access, nor for those after it.
    Unchecked,
    /// The load at the second location may not have written the register yet.
    PendingRegister,
    /// The load at the second location may not have written the address of LDS yet, or the
    /// asynchronous store there may not have read it.
    PendingLds,
    /// A value comes from the address, which nothing had written.
    UnwrittenMemory,
    /// The same, for an address of LDS.
    UnwrittenLds,
    /// The same, for an address of the lane's scratch.
    UnwrittenScratch,
    /// The same, for the register.
    UnwrittenRegister,
    /// A value comes from a lane that was not active.
    InactiveLane,
    /// The second location comes too shortly before the first.
    MissingWaitStates,
    /// The locations are barriers that waves of one workgroup met at.
    DifferentBarriers,
}

impl Problem {
    /// The checker that finds it.
    pub fn check(self) -> Check {
        match self {
            Self::OutsideMemory
            | Self::OutsideLds
            | Self::OutsideScratch
            | Self::TooLittleLds
            | Self::TooLittleScratch
            | Self::MisalignedAtomic => Check::Memory,
            Self::Race | Self::MemoryRace | Self::Unchecked => Check::Race,
            Self::PendingRegister | Self::PendingLds => Check::Wait,
            Self::UnwrittenMemory
            | Self::UnwrittenLds
            | Self::UnwrittenScratch
            | Self::UnwrittenRegister
            | Self::InactiveLane => Check::Init,
            Self::MissingWaitStates => Check::Hazard,
            Self::DifferentBarriers => Check::Sync,
        }
    }
}

/// What only some problems have to say.
#[derive(Clone, Copy, Debug)]
pub enum Detail {
    /// Nothing.
    None,
    /// The two sides, and what would order them.
    Race(Race),
    /// What the unwritten value is used for.
    Use(Use),
    /// What has to stand between the two instructions.
    Shortfall(Shortfall),
}

/// An instruction, and who ran it.
#[derive(Clone, Copy, Debug)]
pub struct Location {
    /// Its address, or 0 for a copy.
    pub pc: u64,
    /// The instruction, once the finding is reported.
    pub instruction: Option<Instruction>,
    /// The wave's place in its workgroup.
    pub wave: u32,
    /// The lane, if it is about one.
    pub lane: Option<u32>,
}

/// The first case of a problem at some instructions.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Names it in [`Counters`](crate::Counters).
    pub number: u32,
    /// What is wrong.
    pub problem: Problem,
    /// The address of the kernel's descriptor.
    pub kernel_object: u64,
    /// The workgroup's id.
    pub workgroup: [u32; 3],
    /// The address that the problem speaks of, or 0.
    pub address: u64,
    /// The size of the LDS or scratch that was left or asked for, or 0.
    pub limit: u32,
    /// The register that the problem speaks of.
    pub register: Option<Register>,
    /// The rest of what the checker knows.
    pub detail: Detail,
    /// Where it showed, and then the other places that have a part in it.
    pub locations: Vec<Location, MAX_LOCATIONS>,
    /// The calls that had led to the first.
    pub callers: Callers,
}

/// A problem as the checker that meets it knows it.
#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub problem: Problem,
    pub address: u64,
    pub lane: Option<u32>,
    pub register: Option<Register>,
    pub detail: Detail,
    /// The address and the wave of the other instruction.
    pub other: Option<(u64, u32)>,
}

impl Problem {
    pub(crate) fn at(self, address: u64) -> Case {
        Case {
            problem: self,
            address,
            lane: None,
            register: None,
            detail: Detail::None,
            other: None,
        }
    }
}
