//! What each operation is, as `tools/gen/isa` classifies it.
//!
//! The generator reads each name once, and stops at one that it does not understand. Other code
//! asks for these facts, and never looks into a mnemonic.

use crate::{Counters, MemOp, Op};

/// What holds for an operation on every target and in every encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// The operations that it shares its rules with, and its place among them.
    pub family: Family,
    /// What it asks of the memory system, before modifiers. See [`crate::Instruction::mem_op`].
    pub memory: Option<MemOp>,
    /// The counters that it may raise. See [`crate::Instruction::counters`].
    pub counters: Counters,
    /// What the rules for wait states take it for.
    pub hazard: Hazard,
    /// The arithmetic on floats that it does in each lane, unless its family says so.
    pub arithmetic: Option<Arithmetic>,
    /// The share of the vector ALU that it needs.
    pub effort: Effort,
    /// The registers among which M0 chooses its operands.
    pub indexes: Option<RegisterFile>,
    /// A lane may read, or keep, what another lane holds.
    pub crosses_lanes: bool,
    /// An operand may be one half of a register, whose other half it does not need.
    pub uses_halves: bool,
    /// It writes its source too.
    pub swaps: bool,
    /// Its third source is its destination, also when VGPRs are indexed.
    pub accumulates: bool,
    /// As on gfx8, op_sel does not preserve the other half of its 16-bit result.
    pub clears_other_half: bool,
    /// It serves images, rasterising or ray tracing.
    pub is_graphics: bool,
}

/// A group of operations that differ only in a few parameters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// It has a definition of its own, or is wholly described by [`Facts::memory`].
    Single,
    /// A scalar comparison of integers, or any vector comparison.
    Compare(Comparison),
    /// A conversion that takes a step for each element.
    Convert(Conversion),
    /// A sum of products within each lane.
    Dot {
        /// The number of products.
        terms: u8,
        /// The type of the first source's factors.
        factor: NumberType,
        /// The type of the sum.
        result: NumberType,
    },
    /// An image instruction.
    Image(ImageAddress),
    /// A matrix multiplication.
    Matrix(MatrixShape),
    /// A multiply-add whose sources are each f32 or narrow, as op_sel_hi says.
    Mixed {
        /// f16 or bf16.
        narrow: NumberType,
        /// The result goes to the high half.
        writes_high: bool,
    },
    /// A request to fill a cache.
    Prefetch,
    /// A ray query, with the widths in VGPRs of its node, extent, origin, direction and what follows.
    Ray([u8; 5]),
    /// It computes for the wave what this vector operation computes for a lane.
    ScalarTwin(Op),
    /// A wait for counters.
    Wait,
    /// Global wave sync: a barrier or a semaphore for all the waves of a GPU.
    WaveSync,
}

/// The type of a value, as mnemonics name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the assembler's names")]
pub enum NumberType {
    I4,
    U4,
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    /// Signed or unsigned, as a modifier says.
    Iu4,
    Iu8,
    Fp4,
    Fp6,
    Bf6,
    /// The target decides between OCP's format and the one without infinities.
    Fp8,
    Bf8,
    /// Any of the five small floats, as a modifier says.
    F8f6f4,
    F16,
    Bf16,
    /// f32 of which only ten bits of fraction count.
    Xf32,
    F32,
    F64,
}

/// What a comparison tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The outcomes in which it holds, as bits such as [`Self::LESS`]. A class test has none.
    pub outcomes: Option<u8>,
    /// The type of the sources.
    pub operands: NumberType,
    /// Where the answer goes.
    pub result: CompareResult,
}

#[allow(missing_docs, reason = "IEEE 754's names")]
impl Comparison {
    pub const LESS: u8 = 1;
    pub const EQUAL: u8 = 2;
    pub const GREATER: u8 = 4;
    pub const UNORDERED: u8 = 8;
}

/// Where a comparison's answer goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CompareResult {
    /// To SCC.
    Scc,
    /// To a lane mask.
    Mask,
    /// To EXEC, and on gfx9 to a lane mask too.
    Exec,
}

/// A conversion from or to a float of at most eight bits, or one that rounds at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conversion {
    /// The type of the source's elements.
    pub from: NumberType,
    /// The type of the result's.
    pub to: NumberType,
    /// The number of elements.
    pub count: u8,
    /// The last source is a scale.
    pub is_scaled: bool,
    /// That scale is a byte of E8M0 which `scale_sel` picks, perhaps from another lane.
    pub has_block_scale: bool,
    /// A source has the random bits that it rounds by.
    pub is_stochastic: bool,
    /// Two elements share a random word, of which the first takes the low half.
    pub splits_random: bool,
}

/// The shape and the types of `D = A * B + C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatrixShape {
    /// It has RDNA's layout of registers, and otherwise CDNA's.
    pub is_wmma: bool,
    /// A holds two of every four values along K.
    pub is_sparse: bool,
    /// M: the rows of D. Only gfx125x has more of them than columns.
    pub rows: u8,
    /// N: the columns of D.
    pub size: u8,
    /// K: the products in each sum.
    pub depth: u8,
    /// The number of independent products.
    pub blocks: u8,
    /// How many values along K share a scale, or 0 if there are no scales.
    pub scaled_values: u8,
    /// The type of D.
    pub result: NumberType,
    /// The type of C.
    pub addend: NumberType,
    /// The types of A and of B.
    pub factors: [NumberType; 2],
}

/// What an image instruction's address is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageAddress {
    /// Its whole words at the start: an offset, a bias and a value to compare with.
    pub extra_words: u8,
    /// It has a coordinate for each dimension.
    pub has_coordinates: bool,
    /// A level of detail, or its limit, follows them.
    pub has_level: bool,
    /// The bits of each derivative, or 0 if it has none.
    pub derivative_bits: u8,
    /// It has the sampler's encoding on gfx12, although it names no sampler.
    pub is_multisampled: bool,
}

/// The vector ALU operations for which the rules of wait states differ from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hazard {
    /// Its class is enough to tell the rules.
    Ordinary,
    /// It copies one lane to an SGPR.
    LaneRead,
    /// It copies a scalar to one lane.
    LaneWrite,
    /// It moves values between lanes.
    LanePermute,
    /// It moves a value to or from an AGPR.
    AgprMove,
    /// It runs beside the others, in the unit for reciprocals, roots, exponentials and sines.
    Transcendental,
}

/// Floating-point operations, as AMD's profilers count them: sums, products and transcendentals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arithmetic {
    /// The type that it computes in.
    pub operands: NumberType,
    /// How many. A multiply-add is two.
    pub operations: u8,
}

/// The operations of the vector ALU that some targets do at a lower rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// It has the full rate, unless it is a transcendental.
    Ordinary,
    /// It reads or writes doubles.
    Double,
    /// It shifts, adds or compares integers of 64 bits.
    WideInteger,
    /// It multiplies integers of 32 bits.
    Multiplication,
}

/// The scalar or the vector registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum RegisterFile {
    Sgprs,
    Vgprs,
}

impl Facts {
    /// An operation of which nothing else is to be said. The generated table starts from this.
    pub(crate) const PLAIN: Self = Self {
        family: Family::Single,
        memory: None,
        counters: Counters::NONE,
        hazard: Hazard::Ordinary,
        arithmetic: None,
        effort: Effort::Ordinary,
        indexes: None,
        crosses_lanes: false,
        uses_halves: false,
        swaps: false,
        accumulates: false,
        clears_other_half: false,
        is_graphics: false,
    };

    /// Whether it is a `v_cmpx`, which can only switch lanes off.
    pub const fn compares_into_exec(&self) -> bool {
        matches!(self.family, Family::Compare(Comparison { result: CompareResult::Exec, .. }))
    }
}
