//! What can be inserted: the caller's words, or the call of a probe.

use rocjitsu_isa::{Instruction, MemorySpace, Register, RegisterSet, Transfer, Verb, VgprMsbs};
use rocjitsu_object::CodeObject;

/// The words of arguments that a probe can have. They go in v0 to v29.
pub const MAX_ARGUMENT_WORDS: u16 = 30;

/// The number of an insert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InsertId(pub u32);

/// What a probe is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// 32 bits.
    Constant(u32),
    /// 64 bits.
    WideConstant(u64),
    /// 32 bits: the site's number.
    Site,
    /// 32 bits: a register's value at the site.
    Register(Register),
    /// 64 bits: the lanes that are active at the site.
    Exec,
    /// 64 bits: each lane's address, or 0 if the site accesses no memory.
    Address,
    /// 32 bits: [`access_word`].
    Access,
}

impl Argument {
    /// The arguments of `RJ_PROBE`, which the command passes.
    pub const STANDARD: [Self; 4] = [Self::Site, Self::Exec, Self::Address, Self::Access];

    pub(crate) fn words(self) -> u16 {
        1 + u16::from(matches!(self, Self::WideConstant(_) | Self::Exec | Self::Address))
    }

    pub(crate) fn encode(self) -> [u32; 3] {
        match self {
            Self::Constant(bits) => [0, bits, 0],
            Self::WideConstant(bits) => [1, bits as u32, (bits >> 32) as u32],
            Self::Site => [2, 0, 0],
            Self::Register(register) => [3, register.0.into(), 0],
            Self::Exec => [4, 0, 0],
            Self::Address => [5, 0, 0],
            Self::Access => [6, 0, 0],
        }
    }

    pub(crate) fn decode(&[kind, low, high]: &[u32; 3]) -> Self {
        match kind {
            0 => Self::Constant(low),
            1 => Self::WideConstant(u64::from(high) << 32 | u64::from(low)),
            2 => Self::Site,
            3 => Self::Register(Register(low as u16)),
            4 => Self::Exec,
            5 => Self::Address,
            _ => Self::Access,
        }
    }
}

/// An instruction's access as `rocjitsu_probe.h` packs it, a byte each from the lowest: the bytes at
/// each address, the space, the direction, and flags for a pair of addresses and for a scalar access.
pub fn access_word(instruction: &Instruction) -> u32 {
    let Some(op) = instruction.memory() else { return 0 };
    let space = match op.space() {
        MemorySpace::Global => 1,
        MemorySpace::Flat => 2,
        MemorySpace::Scratch => 3,
        MemorySpace::Buffer => 4,
        MemorySpace::Lds => 5,
        MemorySpace::Gds | MemorySpace::Image => return 0,
    };
    let direction = match op.verb {
        Verb::Load => 1,
        Verb::Store => 2,
        _ => 3,
    };
    let is_pair = matches!(op.transfer, Transfer::Pair(_));
    u32::from_le_bytes([
        op.bytes,
        space,
        direction,
        u8::from(is_pair) | u8::from(!op.has_lanes()) << 1,
    ])
}

/// The call of a function in another code object.
#[derive(Clone, Copy)]
pub struct ProbeCall<'a, 'c> {
    /// The linked object, all of which is copied in.
    pub object: CodeObject<'a>,
    /// The function's symbol.
    pub name: &'c [u8],
    /// Its arguments.
    pub arguments: &'c [Argument],
    /// It runs with every lane on. Otherwise it runs with the site's, and not at all with none.
    pub has_all_lanes: bool,
    /// One lane's stack, or 0 for the sum of the frames that the object states.
    pub stack_bytes: u32,
}

pub mod kind {
    /// Nops, which disturb nothing.
    pub const IDLE: u8 = 0;
    pub const WORDS: u8 = 1;
    pub const PROBE: u8 = 2;
}

#[derive(Clone, Copy, Default)]
pub struct Insert {
    /// The registers that it reads or writes.
    pub mentioned: RegisterSet,
    /// Those that must come back as they were.
    pub overwritten: RegisterSet,
    /// The probe's address in its own object.
    pub address: u64,
    /// Its place among the words, which are instructions or encoded arguments.
    pub first_word: u32,
    pub words: u32,
    pub stack_bytes: u32,
    /// The high bits of VGPRs' numbers that its words leave.
    pub last_msbs: VgprMsbs,
    pub kind: u8,
    pub probe: u8,
    pub lanes: u8,
    pub has_all_lanes: u8,
    /// The probe takes the ids of its work-item or its workgroup.
    pub reads_ids: bool,
    /// Its words neither branch nor access memory, and nothing is to be saved around them.
    pub is_plain: bool,
}
