//! One value or effect of a graph.

use rocjitsu_semantics::lanes::{Id, Primitive};

use crate::x86::opcodes::{Condition, Opcode};

/// The kind of register that holds a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    /// One number for the whole wave, extended with zeros. As a mask it is 0 or 1.
    #[default]
    Scalar,
    Vector,
    Mask,
}

/// What a comparison of vectors takes its inputs for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Unsigned,
    Signed,
    Float,
    /// The bits that both have, against zero.
    CommonBits,
}

/// The outcomes of a comparison.
pub const LESS: u64 = 1;
pub const EQUAL: u64 = 2;
pub const GREATER: u64 = 4;
pub const UNORDERED: u64 = 8;

/// The truth tables of the three inputs of [`Op::Logic`].
pub const TRUTHS: [u8; 3] = [0xf0, 0xcc, 0xaa];

/// A choice of 16 words from two vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Order {
    Evens,
    Odds,
    /// The first halves, taking turns.
    ZipFirst,
    ZipSecond,
    ZipOdds,
}

impl Order {
    pub const ALL: [Self; 5] =
        [Self::Evens, Self::Odds, Self::ZipFirst, Self::ZipSecond, Self::ZipOdds];

    /// Where a word of the result comes from. The second vector's words are 16 to 31.
    pub fn source(self, word: u32) -> u32 {
        match self {
            Self::Evens => 2 * word,
            Self::Odds => 2 * word + 1,
            Self::ZipFirst => word / 2 + word % 2 * 16,
            Self::ZipSecond => 8 + word / 2 + word % 2 * 16,
            Self::ZipOdds => (word | 1) + word % 2 * 16,
        }
    }
}

/// What a node does. Names in brackets say what its `bits` hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Op {
    /// [value]
    #[default]
    Constant,
    /// What the register file held. [offset]
    Word,
    Row,
    /// 64 bits of the session. [offset]
    Field,
    /// Numbers that grow by one step from lane to lane, and by another from chunk to chunk.
    /// [the two steps]
    Ramp,
    Indices(Order),
    /// 64-bit lanes, which take two vectors. The last two inputs are their low and high words, if
    /// those are known. A pair is only a name, and is never computed.
    Pair,

    Scalar(Primitive),
    /// [count]
    ShiftBy(Primitive),
    /// Compares two scalars.
    Test(Condition),
    /// Compares two scalars, and gives the third if the condition holds and else the fourth.
    Choose(Condition),

    Splat,
    FirstLane,
    /// A mask's bits as a scalar, and the reverse.
    Pack,
    Unpack,

    /// [truth table]
    Logic,
    /// The fourth input masks it. [outcomes]
    Compare(Comparison),
    /// One instruction, masked by the fourth input. With a third, it overwrites the first.
    /// [immediate]
    X86(Opcode),

    /// An access at the first input. [displacement, and the distance between chunks]
    Load(Opcode),
    Store(Opcode),
    /// The second input has the offsets, and the fourth the lanes. [displacement]
    Gather,
    /// Keeps accesses before it from mixing with those after it.
    Fence,

    /// A write to the register file. [offset]
    PutWord,
    PutRow,
    /// Leaves unless two scalars meet the condition. [exit]
    Guard(Condition),
    /// Takes the first input from the fuel, and leaves if none is left. [exit]
    Safepoint,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub op: Op,
    pub class: Class,
    /// It has 64 bits, or elements of 64 bits.
    pub wide: bool,
    /// It has a value for each chunk, and not one for all.
    pub varies: bool,
    pub inputs: [Id; 4],
    pub bits: u64,
    /// The bits that are zero whatever the inputs are.
    pub zeros: u64,
}

impl Node {
    pub fn new<const N: usize>(op: Op, class: Class, wide: bool, given: [Id; N]) -> Self {
        let inputs = core::array::from_fn(|index| given.get(index).copied().unwrap_or(0));
        Self { op, class, wide, inputs, ..Self::default() }
    }

    pub fn with(self, bits: u64) -> Self {
        Self { bits, ..self }
    }

    pub fn varying(self, varies: bool) -> Self {
        Self { varies, ..self }
    }

    /// Whether it makes one value of all chunks.
    pub fn is_reduction(&self) -> bool {
        matches!(self.op, Op::Pack | Op::FirstLane)
    }

    pub fn runs_per_chunk(&self) -> bool {
        self.varies || self.is_reduction()
    }
}

/// The bits of a value of 32 or 64 bits.
pub fn all_bits(wide: bool) -> u64 {
    if wide { u64::MAX } else { u32::MAX.into() }
}

/// Two numbers as a node's `bits`.
pub fn both(first: u32, second: u32) -> u64 {
    u64::from(second) << 32 | u64::from(first)
}
