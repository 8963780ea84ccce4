//! What to insert where a rule is broken.

use crate::{Dialect, Instruction, Op, Operand, Register, Role, Special, Value};

/// The most wait states that one `s_nop` gives on every target.
const LONGEST_NOP: u8 = 16;

/// Fields of the operand of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dependencies(u16);

impl Dependencies {
    /// The scalar ALU's writes.
    pub const SA_SDST: Self = Self(1);
    /// The vector ALU's writes of VCC.
    pub const VA_VCC: Self = Self(1 << 1);
    /// The reads of registers by vector memory and LDS.
    pub const VM_VSRC: Self = Self(7 << 2);
    /// The vector ALU's writes of SGPRs.
    pub const VA_SDST: Self = Self(7 << 9);
    /// The vector ALU's writes of VGPRs.
    pub const VA_VDST: Self = Self(15 << 12);
    /// Both ALUs' writes of SGPRs.
    pub const SDSTS: Self = Self(Self::SA_SDST.0 | Self::VA_SDST.0);
    /// Every field.
    pub const ALL: Self = Self(u16::MAX);

    /// Whether an instruction with this operand waits for all of them.
    pub(super) fn is_in(self, operand: u32) -> bool {
        operand & u32::from(self.0) == 0
    }
}

/// What has to stand before an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// So many more wait states. Any instruction is one.
    WaitStates(u8),
    /// A wait for dependency counters.
    Wait(Dependencies),
    /// A wait for all stores.
    WaitForStores,
    /// Any instruction of the scalar ALU.
    ScalarAlu,
    /// So many more instructions of the vector ALU, of any kind.
    VectorNops(u8),
    /// One that is no `v_nop`.
    VectorMove,
    /// So many `ds_nop`, after which the hardware has forgotten which SGPRs the vector ALU has read.
    LdsNops(u8),
}

impl Remedy {
    /// Instructions that provide it and change nothing.
    pub fn instructions(self, dialect: Dialect) -> impl Iterator<Item = Instruction> + use<> {
        let count = match self {
            Self::WaitStates(states) => states.div_ceil(LONGEST_NOP),
            Self::VectorNops(count) | Self::LdsNops(count) => count,
            _ => 1,
        };
        let null = Value::Special(Special::Null);
        let v0 = Register::V0.into();
        (0..count).filter_map(move |index| {
            let build =
                |op, operands: &[Operand]| Instruction::build(dialect, op, operands, &[]).ok();
            let immediate =
                |bits: u16| [Operand::new(Role::Immediate, Value::Immediate(bits.into()))];
            let copy = |to, from| [Operand::new(Role::Dst, to), Operand::new(Role::Src0, from)];
            match self {
                Self::WaitStates(states) => {
                    let own = (states - index * LONGEST_NOP).min(LONGEST_NOP);
                    build(Op::SNop, &immediate((own - 1).into()))
                }
                Self::Wait(fields) => build(Op::SWaitcntDepctr, &immediate(!fields.0)),
                Self::WaitForStores => build(Op::SWaitcntVscnt, &[Operand::new(Role::Src0, null)]),
                Self::ScalarAlu => build(Op::SMovB32, &copy(null, Value::Integer(0))),
                Self::VectorNops(_) => build(Op::VNop, &[]),
                Self::VectorMove => build(Op::VMovB32, &copy(v0, v0)),
                Self::LdsNops(_) => build(Op::DsNop, &[]),
            }
        })
    }

    /// One remedy that serves for both, where there is one.
    pub(super) fn joined(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::WaitStates(a), Self::WaitStates(b)) => Some(Self::WaitStates(a.max(b))),
            (Self::VectorNops(a), Self::VectorNops(b)) => Some(Self::VectorNops(a.max(b))),
            (Self::Wait(a), Self::Wait(b)) => Some(Self::Wait(Dependencies(a.0 | b.0))),
            _ => (self == other).then_some(self),
        }
    }
}
