//! What the checkers need to know of an instruction, worked out when it is decoded.

use rocjitsu_isa::{Class, Instruction, MemorySpace, Op};

use crate::state::records;
use crate::{poll, wait};

/// The bits of [`Note::flags`].
pub mod flag {
    /// It accesses memory that may be global.
    pub const GLOBAL: u16 = 1;
    /// It accesses memory that may be LDS.
    pub const LDS: u16 = 1 << 1;
    pub const SCRATCH: u16 = 1 << 2;
    pub const ATOMIC: u16 = 1 << 3;
    /// It is a load or an atomic with a result.
    pub const RETURNS: u16 = 1 << 4;
    /// It reads one place over and over, and so is an atomic load in the source.
    pub const POLLS: u16 = 1 << 5;
    /// It tells the workgroup that the wave has come to a barrier.
    pub const SIGNALS: u16 = 1 << 6;
    /// The wave goes on from it once a barrier has opened.
    pub const AWAITS: u16 = 1 << 7;
    /// It is a load that writes LDS.
    pub const FILLS_LDS: u16 = 1 << 8;
    /// It works on halves of registers.
    pub const HALVES: u16 = 1 << 9;
    pub const SCALAR: u16 = 1 << 10;
    /// It is a wait for counters.
    pub const WAITS: u16 = 1 << 11;
}

records! {
    pub struct Note {
        pub flags: u16,
        pub counting: wait::Counting,
    }
}

impl Note {
    pub fn of(
        instruction: &Instruction,
        pc: u64,
        code: &mut dyn FnMut(u64) -> Option<Instruction>,
    ) -> Self {
        use flag::*;
        let (op, class, usage) = (instruction.op(), instruction.class(), instruction.usage());
        let mut flags = match instruction.memory().map(|it| it.space()) {
            Some(MemorySpace::Global | MemorySpace::Buffer) => GLOBAL,
            Some(MemorySpace::Flat) => GLOBAL | LDS,
            Some(MemorySpace::Lds) => LDS,
            Some(MemorySpace::Scratch) => SCRATCH,
            _ => 0,
        };
        let memory = instruction.memory();
        let returns = memory.is_some_and(|it| it.returns);
        let facts = [
            (ATOMIC, memory.is_some_and(|it| it.is_atomic())),
            (RETURNS, returns),
            (POLLS, returns && flags & LDS != 0 && poll::is_poll(instruction, pc, code)),
            (SIGNALS, class == Class::Barrier && op != Op::SBarrierWait),
            (AWAITS, matches!(op, Op::SBarrier | Op::SBarrierWait)),
            (FILLS_LDS | LDS, memory.is_some_and(|it| it.fills_lds())),
            (HALVES, op.facts().uses_halves),
            (SCALAR, class == Class::ScalarMemory),
            (WAITS, class == Class::Wait),
        ];
        facts.into_iter().filter(|it| it.1).for_each(|(bits, _)| flags |= bits);
        Self { flags, counting: wait::Counting::of(instruction, &usage) }
    }

    #[inline]
    pub fn has(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }
}
