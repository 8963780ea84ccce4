//! A decoded instruction, in one form for every target and encoding.

use crate::Op;

/// What an operand is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The main result: an ALU destination (a compare's mask too), or what a load or an atomic
    /// returns.
    Dst,
    /// The lane mask that a vector operation writes beside its result, such as a carry.
    CarryOut,
    /// The first ALU source. `s_cmpk_*`, `s_addk_i32`, `s_mulk_i32` and `s_setreg_*` have the
    /// value that they read here.
    Src0,
    /// The second ALU source.
    Src1,
    /// The third ALU source: also a carry in, `v_cndmask_b32`'s mask, and the accumulator of
    /// `v_fmac_f32` and its like. A sparse matrix operation has its indices here.
    Src2,
    /// The scale of a scaled matrix operation's A.
    ScaleA,
    /// The scale of a scaled matrix operation's B.
    ScaleB,
    /// The 16-bit immediate of SOPK and SOPP, zero-extended.
    Immediate,
    /// The VGPRs with each lane's address, offset or index.
    Address,
    /// The SGPRs with a base address or a buffer resource.
    Base,
    /// The scalar offset of a scalar or buffer access.
    Offset,
    /// What a store or an atomic sends.
    Data0,
    /// The second data operand of an LDS instruction.
    Data1,
}

/// Where an operand's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A scalar register, the first if there are several.
    Sgpr(u8),
    /// A vector register.
    Vgpr(u8),
    /// An accumulation register.
    Agpr(u8),
    /// A trap handler's register.
    Ttmp(u8),
    /// A register with a name. A 64-bit operand names its low half.
    Special(Special),
    /// An inline integer, from -16 to 64.
    Integer(i8),
    /// An inline float, whose bits depend on the operand's type.
    Float(InlineFloat),
    /// The 32 bits that follow the instruction.
    Literal(u32),
    /// A number in a field of the instruction.
    Immediate(u32),
}

/// The registers with names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the hardware's names")]
pub enum Special {
    FlatScratchLo,
    FlatScratchHi,
    XnackMaskLo,
    XnackMaskHi,
    VccLo,
    VccHi,
    M0,
    Null,
    ExecLo,
    ExecHi,
    SharedBase,
    SharedLimit,
    PrivateBase,
    PrivateLimit,
    PopsExitingWaveId,
    Vccz,
    Execz,
    Scc,
    LdsDirect,
}

/// The floats that an operand field can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for its value")]
pub enum InlineFloat {
    Half,
    MinusHalf,
    One,
    MinusOne,
    Two,
    MinusTwo,
    Four,
    MinusFour,
    InverseTwoPi,
}

/// One operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operand {
    /// What it is for.
    pub role: Role,
    /// Where it is.
    pub value: Value,
    /// Its width in 32-bit registers.
    pub dwords: u8,
    /// The source's sign is cleared.
    pub abs: bool,
    /// The source's sign is flipped, after `abs`.
    pub neg: bool,
    /// The part that SDWA selects is sign-extended.
    pub sext: bool,
}

/// A field of an instruction that is no operand. Each has the value that the encoding holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the assembler's names")]
pub enum Modifier {
    Clamp,
    Omod,
    /// Bit n is for source n, and bit 3 for the destination.
    OpSel,
    OpSelHi,
    /// VOP3P's bits, one a source. Such operands leave `neg` and `abs` clear.
    NegLo,
    NegHi,
    DppCtrl,
    RowMask,
    BankMask,
    BoundCtrl,
    DstSel,
    DstUnused,
    Src0Sel,
    Src1Sel,
    Cbsz,
    Abid,
    Blgp,
    /// The truth table of `v_bitop3_*`.
    BitOp3,
    /// A byte offset, sign-extended where the hardware does so.
    Offset,
    Offset0,
    Offset1,
    /// Also spelled `sc0`.
    Glc,
    /// Also spelled `nt`.
    Slc,
    /// Also spelled `scc`.
    Sc1,
    Offen,
    Idxen,
    Lds,
    Gds,
    Tfe,
    DataFormat,
    NumberFormat,
}

/// A decoded instruction. `Display` prints it as LLVM does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    op: Op,
}

// impl Instruction:
//   pub fn decode(target: Target, bytes: &[u8]) -> Result<Self, DecodeError>
//   pub fn op(&self) -> Op
//   pub fn mnemonic(&self) -> &'static str
//   pub fn size(&self) -> usize                             // bytes
//   pub fn encoding(&self) -> Encoding                      // Sop1 Sop2 Sopk Sopc Sopp Smem Vop1 Vop2 Vopc Vop3 Vop3p Ds Flat Global Scratch Mubuf Mtbuf ...
//   pub fn operand(&self, role: Role) -> Option<Operand>    // None for `off`
//   pub fn modifier(&self, modifier: Modifier) -> Option<i32>  // None when this form has no such field
//   pub fn branch_target(&self, pc: u64) -> Option<u64>
//   pub fn memory(&self) -> Option<MemoryAccess>            // { space, bytes (a lane), kind: Load | Store | Atomic }
