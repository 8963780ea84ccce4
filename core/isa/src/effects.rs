//! What an instruction does beyond its operands: control flow and implicit registers.

use core::ops::BitOr;

use crate::{Encoding, Family, Instruction, Modifier, Op, Role, Value};

/// The number of the workgroup's own barrier.
pub const WORKGROUP_BARRIER: i16 = -1;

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
    /// Flat, global, scratch, buffer, image and tensor instructions.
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

impl Op {
    /// Its class, if it changes the flow of control.
    #[inline]
    pub(crate) fn control_class(self) -> Option<Class> {
        Some(match self {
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
            | Op::SAddPcI64
            | Op::SRfeB64
            | Op::SRfeRestoreB64
            | Op::SCbranchGFork
            | Op::SCbranchJoin => Class::IndirectBranch,
            Op::SCallB64 | Op::SSwappcB64 => Class::Call,
            Op::SEndpgm | Op::SEndpgmSaved | Op::SEndpgmOrderedPsDone => Class::End,
            Op::SSubvectorLoopBegin | Op::SSubvectorLoopEnd => Class::ConditionalBranch,
            _ => return None,
        })
    }
}

impl Instruction {
    /// Its broad kind.
    pub fn class(&self) -> Class {
        use Encoding::*;
        match self.op() {
            Op::SAddPcI64 if self.constant_distance().is_some() => Class::Branch,
            op if let Some(class) = op.control_class() => class,
            Op::SBarrier | Op::SBarrierWait | Op::SBarrierSignal | Op::SBarrierSignalIsfirst => {
                Class::Barrier
            }
            op if matches!(op.facts().family, Family::Wait) => Class::Wait,
            op if matches!(op.facts().family, Family::Matrix(_)) => Class::Matrix,
            _ => match self.encoding() {
                Sopp => Class::Control,
                Sop1 | Sop2 | Sopk | Sopc => Class::ScalarAlu,
                Smem => Class::ScalarMemory,
                Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd | Vintrp | Vinterp => Class::VectorAlu,
                Ds | Ldsdir => Class::Lds,
                Flat | Global | Scratch | Mubuf | Mtbuf | Mimg | Tensor => Class::VectorMemory,
                Exp => Class::Export,
            },
        }
    }

    /// Where a branch or call at `pc` goes, unless that is in a register.
    pub fn branch_target(&self, pc: u64) -> Option<u64> {
        if !matches!(self.class(), Class::Branch | Class::ConditionalBranch | Class::Call) {
            return None;
        }
        Some(pc.wrapping_add(self.size.into()).wrapping_add_signed(self.constant_distance()?))
    }

    /// The number by which a barrier instruction names its barrier, unless that is in M0.
    pub fn barrier_number(&self) -> Option<i16> {
        match self.operands().next()?.value {
            Value::Integer(number) => Some(number.into()),
            Value::Immediate(number) => Some(number as i16),
            _ => None,
        }
    }

    /// Whether that is the barrier of all waves in the workgroup.
    pub fn names_workgroup_barrier(&self) -> bool {
        self.barrier_number() == Some(WORKGROUP_BARRIER)
    }

    /// Whether a WMMA's modifiers make both of its factors FP4, with which it is quicker.
    pub fn chooses_fp4_factors(&self) -> bool {
        const FP4: Option<i32> = Some(4);
        [Modifier::MatrixAFormat, Modifier::MatrixBFormat].map(|it| self.modifier(it)) == [FP4; 2]
    }

    /// How far past its end a branch goes.
    fn constant_distance(&self) -> Option<i64> {
        let role = if self.op() == Op::SAddPcI64 { Role::Src0 } else { Role::Immediate };
        Some(match self.operand(role)?.value {
            Value::Immediate(words) => 4 * i64::from(words as i16),
            Value::Integer(bytes) => bytes.into(),
            Value::Literal(bytes) => bytes.cast_signed().into(),
            Value::LongLiteral([low, high]) => i64::from(high) << 32 | i64::from(low),
            _ => return None,
        })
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
