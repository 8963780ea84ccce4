//! What an instruction does beyond its operands: control flow, memory and implicit registers.

use core::ops::BitOr;

use crate::{Encoding, Instruction, Modifier, Op, Role, Value};

/// The broad kind of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Scalar arithmetic and moves.
    ScalarAlu,
    /// Scalar loads, stores, atomics, cache control and clocks.
    ScalarMemory,
    /// Vector arithmetic and moves.
    VectorAlu,
    /// A matrix multiplication.
    Matrix,
    /// Flat, global, scratch, buffer and image instructions.
    VectorMemory,
    /// Instructions of the LDS unit, permutes too.
    Lds,
    /// A graphics export.
    Export,
    /// An unconditional branch to a fixed place.
    Branch,
    /// A branch to a fixed place that may fall through.
    ConditionalBranch,
    /// A jump to an address in registers, such as a return.
    IndirectBranch,
    /// A jump that saves the next instruction's address.
    Call,
    /// The end of the wave.
    End,
    /// A wait for outstanding memory operations.
    Wait,
    /// A workgroup's barrier.
    Barrier,
    /// Other control of the wave, such as `s_nop`, `s_sleep`, `s_trap` and messages.
    Control,
}

/// The address space of an access.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemorySpace {
    /// Global memory, by a 64-bit address.
    Global,
    /// Global memory, LDS or scratch, as each address says.
    Flat,
    /// Private memory.
    Scratch,
    /// Through a buffer resource.
    Buffer,
    /// The workgroup's local data share.
    Lds,
    /// The global data share.
    Gds,
    /// Through an image resource.
    Image,
}

/// Which way an access goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    /// It reads memory. A load straight into LDS also writes there.
    Load,
    /// It writes memory.
    Store,
    /// It reads and writes memory in one step.
    Atomic,
}

/// An instruction's access to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemoryAccess {
    /// Where it goes.
    pub space: MemorySpace,
    /// Bytes for each lane, or for the wave if the access is scalar. `ds_read2` and its like count
    /// both addresses. It is 0 when a format decides.
    pub bytes: u8,
    /// Which way it goes.
    pub kind: AccessKind,
}

/// A set of registers that an instruction uses without naming them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Implicit(pub(crate) u8);

#[allow(missing_docs, reason = "the hardware's names")]
impl Implicit {
    pub const NONE: Self = Self(0);
    pub const EXEC: Self = Self(1);
    pub const VCC: Self = Self(2);
    pub const SCC: Self = Self(4);
    pub const M0: Self = Self(8);
    pub const MODE: Self = Self(16);
    pub const FLAT_SCRATCH: Self = Self(32);

    /// Whether it has all of `other`.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

impl BitOr for Implicit {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Instruction {
    /// Its broad kind.
    pub fn class(&self) -> Class {
        use Encoding::*;
        match self.op() {
            Op::SBranch => Class::Branch,
            Op::SCbranchScc0
            | Op::SCbranchScc1
            | Op::SCbranchVccz
            | Op::SCbranchVccnz
            | Op::SCbranchExecz
            | Op::SCbranchExecnz
            | Op::SCbranchCdbgsys
            | Op::SCbranchCdbguser
            | Op::SCbranchCdbgsysOrUser
            | Op::SCbranchCdbgsysAndUser
            | Op::SCbranchIFork => Class::ConditionalBranch,
            Op::SSetpcB64
            | Op::SRfeB64
            | Op::SRfeRestoreB64
            | Op::SCbranchGFork
            | Op::SCbranchJoin => Class::IndirectBranch,
            Op::SCallB64 | Op::SSwappcB64 => Class::Call,
            Op::SEndpgm | Op::SEndpgmSaved | Op::SEndpgmOrderedPsDone => Class::End,
            Op::SSubvectorLoopBegin | Op::SSubvectorLoopEnd => Class::ConditionalBranch,
            Op::SBarrier | Op::SBarrierWait | Op::SBarrierSignal | Op::SBarrierSignalIsfirst => {
                Class::Barrier
            }
            op if op.name().starts_with("s_wait") => Class::Wait,
            _ => match self.encoding() {
                Sopp => Class::Control,
                Sop1 | Sop2 | Sopk | Sopc => Class::ScalarAlu,
                Smem => Class::ScalarMemory,
                Vop3p if self.setting(Modifier::Cbsz).is_some() || self.mentions("wmma") => {
                    Class::Matrix
                }
                Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd | Vintrp | Vinterp => Class::VectorAlu,
                Ds | Ldsdir => Class::Lds,
                Flat | Global | Scratch | Mubuf | Mtbuf | Mimg => Class::VectorMemory,
                Exp => Class::Export,
            },
        }
    }

    /// Where a branch or call at `pc` goes, unless that is in a register.
    pub fn branch_target(&self, pc: u64) -> Option<u64> {
        if !matches!(self.class(), Class::Branch | Class::ConditionalBranch | Class::Call) {
            return None;
        }
        let Value::Immediate(words) = self.operand(Role::Immediate)?.value else { return None };
        Some(pc.wrapping_add_signed(4 + 4 * i64::from(words as i16)))
    }

    /// Its access to memory, if it has one.
    pub fn memory(&self) -> Option<MemoryAccess> {
        let access = self.opcode.memory?;
        let space = if self.is_set(Modifier::Gds) { MemorySpace::Gds } else { access.space };
        Some(MemoryAccess { space, ..access })
    }

    /// The registers that it reads beside its operands.
    pub fn implicit_reads(&self) -> Implicit {
        self.form.reads | if self.is_set(Modifier::Gds) { Implicit::M0 } else { Implicit::NONE }
    }

    /// The registers that it writes beside its operands.
    pub fn implicit_writes(&self) -> Implicit {
        self.form.writes
    }
}
