//! What the checkers need to know of an instruction, worked out when it is decoded.

use rocjitsu_isa::{Class, Instruction, MemorySpace, Op};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// The bits of [`Flags`].
pub mod flag {
    /// It accesses memory that may be global.
    pub const GLOBAL: u16 = 1;
    /// It accesses memory that may be LDS.
    pub const LDS: u16 = 1 << 1;
    pub const SCRATCH: u16 = 1 << 2;
    pub const ATOMIC: u16 = 1 << 3;
    /// It is a load or an atomic with a result.
    pub const RETURNS: u16 = 1 << 4;
    /// It reads one place over and over, and so is an atomic load in the source. Only
    /// the checker of races looks for that.
    pub const POLLS: u16 = 1 << 5;
    /// It tells the workgroup that the wave has come to a barrier.
    pub const SIGNALS: u16 = 1 << 6;
    /// The wave goes on from it once a barrier has opened.
    pub const AWAITS: u16 = 1 << 7;
    /// It is a load that writes LDS.
    pub const FILLS_LDS: u16 = 1 << 8;
    /// It works on halves of registers.
    pub const HALVES: u16 = 1 << 9;

    /// It is a wait for counters.
    pub const WAITS: u16 = 1 << 10;
    /// As [`SIGNALS`] and [`AWAITS`], for a named barrier or a cluster's.
    pub const SIGNALS_OTHER: u16 = 1 << 11;
    pub const AWAITS_OTHER: u16 = 1 << 12;
    /// It goes on beside the wave's other work.
    pub const ASYNC: u16 = 1 << 13;
}

/// A sum of [`flag`]s.
#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable)]
#[repr(transparent)]
pub struct Flags(pub u16);

impl Flags {
    pub fn of(instruction: &Instruction) -> Self {
        use flag::*;
        let op = instruction.op();
        let class = instruction.class();
        let memory = instruction.memory();
        let segments = match memory.map(|it| it.space()) {
            Some(MemorySpace::Global | MemorySpace::Buffer) => GLOBAL,
            Some(MemorySpace::Flat) => GLOBAL | LDS,
            Some(MemorySpace::Lds) => LDS,
            Some(MemorySpace::Scratch) => SCRATCH,
            _ => 0,
        };
        let signals = matches!(op, Op::SBarrierSignal | Op::SBarrierSignalIsfirst);
        let is_own = class == Class::Barrier && instruction.names_workgroup_barrier();
        let others = [
            (ATOMIC, memory.is_some_and(|it| it.is_atomic())),
            (RETURNS, memory.is_some_and(|it| it.returns)),
            (SIGNALS, op == Op::SBarrier || signals && is_own),
            (AWAITS, op == Op::SBarrier || op == Op::SBarrierWait && is_own),
            (SIGNALS_OTHER, signals && !is_own || op == Op::SBarrierLeave),
            (AWAITS_OTHER, op == Op::SBarrierWait && !is_own),
            (LDS, memory.is_some_and(|it| it.via_lds)),
            (FILLS_LDS, memory.is_some_and(|it| it.fills_lds())),
            (ASYNC, memory.is_some_and(|it| it.is_async)),
            (HALVES, op.facts().uses_halves),
            (WAITS, class == Class::Wait),
        ];
        Self(others.into_iter().filter(|it| it.1).fold(segments, |all, it| all | it.0))
    }

    /// Whether it has any of these flags.
    #[inline]
    pub fn has(self, flags: u16) -> bool {
        self.0 & flags != 0
    }
}
