//! The instructions of one chunk of a loop, before they have registers.

use core::hash::{Hash, Hasher};

use rocjitsu_semantics::lanes::Id;
use rocjitsu_slots::{Storage, Table};

use super::assembler::{Address, at};
use super::opcodes::{Opcode, VMOVDQU32};
use crate::opt::Mixer;

pub const MAX_VALUES: usize = 8192;
const RECENT: u32 = 4096;

/// An instruction, or the value that it gives. 0 stands for none.
pub type Value = u16;

/// What an address starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Fixed(Address),
    /// Where a scalar is kept.
    Scalar(Id),
    /// Where a scalar points, and a displacement.
    Pointer(Id, i32),
}

/// Where each chunk has some bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memory {
    pub base: Base,
    /// It moves on by this much with each lane.
    pub step: u8,
    /// Or else by the word for the chunk's first lane among these of the region's data, if not 0.
    pub starts: u32,
}

impl Memory {
    pub const NONE: Self = Self::fixed(at(0, 0));

    pub const fn fixed(address: Address) -> Self {
        Self { base: Base::Fixed(address), step: 0, starts: 0 }
    }

    /// The chunks of a word for each lane.
    pub const fn words(address: Address) -> Self {
        Self { step: 4, ..Self::fixed(address) }
    }

    pub fn plus(self, bytes: i32) -> Self {
        let base = match self.base {
            Base::Fixed(address) => Base::Fixed(address.plus(bytes)),
            Base::Pointer(id, displacement) => Base::Pointer(id, displacement.wrapping_add(bytes)),
            scalar @ Base::Scalar(_) => scalar,
        };
        Self { base, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Kind {
    /// No instruction: its memory holds the value, which is loaded wherever it is needed.
    #[default]
    Resident,
    /// The same for one element of 32 or 64 bits, which is every lane's.
    Broadcast { wide: bool },
    /// The inputs are the V field, the operand that may be memory, and what the result starts as.
    Compute,
    /// It reads its memory once. A first input is the V field.
    Load,
    /// It reads at the offsets of its first input from its memory.
    Gather,
    /// It writes the first input. The second is resident there, and may be needed afterwards.
    Store,
    /// A mask of the scalar that is its memory.
    Unpack,
    /// Adds the bits of the first input to the scalar that is its memory.
    Pack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub kind: Kind,
    pub opcode: Opcode,
    /// The last is a mask: one of AVX-512's, or that of `vblendvps`.
    pub inputs: [Value; 4],
    pub immediate: u8,
    /// Its value takes one of AVX-512's mask registers.
    pub is_mask: bool,
    /// Its first two inputs may change places.
    pub commutes: bool,
    pub memory: Memory,
}

impl Default for Instruction {
    fn default() -> Self {
        Self::new(Kind::Resident, VMOVDQU32)
    }
}

impl Instruction {
    pub const fn new(kind: Kind, opcode: Opcode) -> Self {
        Self {
            kind,
            opcode,
            inputs: [0; 4],
            immediate: 0,
            is_mask: false,
            commutes: false,
            memory: Memory::NONE,
        }
    }

    pub fn compute<const N: usize>(opcode: Opcode, given: [Value; N]) -> Self {
        let inputs = core::array::from_fn(|index| given.get(index).copied().unwrap_or(0));
        Self { inputs, ..Self::new(Kind::Compute, opcode) }
    }

    pub fn with(self, immediate: u8) -> Self {
        Self { immediate, ..self }
    }

    pub fn at(self, memory: Memory) -> Self {
        Self { memory, ..self }
    }

    pub fn masked(self, mask: Value) -> Self {
        let [a, b, c, _] = self.inputs;
        Self { inputs: [a, b, c, mask], ..self }
    }

    pub fn giving_mask(self) -> Self {
        Self { is_mask: true, ..self }
    }

    pub fn is_effect(&self) -> bool {
        matches!(self.kind, Kind::Store | Kind::Pack)
    }

    pub fn is_resident(&self) -> bool {
        matches!(self.kind, Kind::Resident | Kind::Broadcast { .. })
    }

    /// Whether all chunks share its value.
    pub fn is_shared(&self) -> bool {
        self.is_resident() && self.memory.step == 0
    }
}

pub struct Body<'w> {
    pub instructions: Table<'w, Instruction, Value>,
    /// The last instruction with each hash. An entry may be stale, so it is compared before use.
    recent: Table<'w, Value>,
    pub is_full: bool,
}

impl core::ops::Index<Value> for Body<'_> {
    type Output = Instruction;

    #[inline(always)]
    fn index(&self, value: Value) -> &Instruction {
        &self.instructions[value]
    }
}

impl<'w> Body<'w> {
    pub fn carve(storage: &mut Storage<'w>) -> Option<Self> {
        let instructions = Table::carve(storage, MAX_VALUES)?;
        Some(Self { instructions, recent: Table::carve(storage, RECENT as usize)?, is_full: false })
    }

    pub fn clear(&mut self) {
        if self.recent.is_empty() {
            self.recent.reset(RECENT);
        }
        self.instructions.reset(1);
        self.is_full = false;
    }

    /// Appends an instruction, even if there is an equal one.
    pub fn push(&mut self, instruction: Instruction) -> Value {
        let value = self.instructions.push(instruction);
        self.is_full |= value.is_none();
        value.unwrap_or(0)
    }

    /// The value of an instruction that has no effect.
    pub fn pure(&mut self, instruction: Instruction) -> Value {
        let inputs = instruction.inputs.iter().fold(0, |all, &input| all << 16 | u64::from(input));
        let place = match instruction.memory.base {
            Base::Fixed(address) => address.displacement as u64,
            Base::Scalar(id) => id.into(),
            Base::Pointer(id, displacement) => displacement as u64 ^ u64::from(id) << 20,
        };
        let mut mixer = Mixer(
            inputs
                ^ place << 3
                ^ u64::from(instruction.memory.starts) << 24
                ^ u64::from(instruction.immediate) << 40,
        );
        instruction.opcode.byte.hash(&mut mixer);
        let hash = mixer.finish() as u32 % RECENT;
        let known = self.recent[hash];
        if known == 0 || self.instructions.get(usize::from(known)) != Some(&instruction) {
            self.recent[hash] = self.push(instruction);
        }
        self.recent[hash]
    }
}
