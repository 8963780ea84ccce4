//! Operands: their roles, and where their values are.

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
    /// The 16-bit immediate of SOPK and SOPP, zero-extended, or another operand that is a number.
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
    /// The third component of an export.
    Data2,
    /// The fourth component of an export.
    Data3,
    /// The SGPRs with an image sampler.
    Sampler,
    /// The attribute and channel that an interpolation reads, packed as the encoding has them.
    Attribute,
    /// The VGPR with each lane's address in LDS, in an asynchronous copy.
    LdsAddress,
    /// The SGPRs with the first group of a tensor's descriptor.
    Group0,
    /// Those with the second.
    Group1,
    /// Those with the third, which a tensor of two dimensions may lack.
    Group2,
    /// Those with the fourth, likewise.
    Group3,
}

/// Where an operand's value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A scalar register, the first if there are several.
    Sgpr(u8),
    /// A vector register. One past v255 needs [`crate::VgprMsbs`].
    Vgpr(u16),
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
    /// The 64 bits that follow the instruction: the low word, and the high one.
    LongLiteral([u32; 2]),
    /// A number in a field of the instruction.
    Immediate(u32),
}

impl Value {
    /// The literal with these 64 bits.
    pub const fn long_literal(bits: u64) -> Self {
        Self::LongLiteral([bits as u32, (bits >> 32) as u32])
    }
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
    /// The flat address of the wave's scratch, on gfx125x.
    ScratchBaseLo,
    ScratchBaseHi,
}

impl Special {
    /// All of them.
    pub const ALL: [Self; 21] = [
        Self::FlatScratchLo,
        Self::FlatScratchHi,
        Self::XnackMaskLo,
        Self::XnackMaskHi,
        Self::VccLo,
        Self::VccHi,
        Self::M0,
        Self::Null,
        Self::ExecLo,
        Self::ExecHi,
        Self::SharedBase,
        Self::SharedLimit,
        Self::PrivateBase,
        Self::PrivateLimit,
        Self::PopsExitingWaveId,
        Self::Vccz,
        Self::Execz,
        Self::Scc,
        Self::LdsDirect,
        Self::ScratchBaseLo,
        Self::ScratchBaseHi,
    ];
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
    /// A 16-bit operand is in the high half of its VGPR, on the targets that name halves.
    pub high: bool,
    /// The source's sign is cleared.
    pub abs: bool,
    /// The source's sign is flipped, after `abs`.
    pub neg: bool,
    /// The part that SDWA selects is sign-extended.
    pub sext: bool,
    /// How an ALU source is interpreted, which decides the bits of a constant.
    pub value_type: ValueType,
    /// Its value matters. A destination is read when some of its old value can survive in an
    /// active lane, as with `s_cmov_b32`, a d16 load or DPP.
    pub read: bool,
    /// It can change.
    pub written: bool,
}

impl Operand {
    /// One to make an instruction from, whose encoding will decide its width and its type.
    pub const fn new(role: Role, value: Value) -> Self {
        Self {
            role,
            value,
            dwords: 1,
            high: false,
            abs: false,
            neg: false,
            sext: false,
            value_type: ValueType::Untyped,
            read: false,
            written: false,
        }
    }
}

/// The type of an ALU source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the assembler's names; B is for bits and integers, x2 for pairs")]
pub enum ValueType {
    /// A destination, an address, memory data, a mask or a matrix.
    Untyped,
    B16,
    B32,
    B64,
    F16,
    Bf16,
    F32,
    F64,
    B16x2,
    F16x2,
    Bf16x2,
    B32x2,
    F32x2,
}

impl InlineFloat {
    /// All of them, in the order of their codes.
    pub const ALL: [Self; 9] = [
        Self::Half,
        Self::MinusHalf,
        Self::One,
        Self::MinusOne,
        Self::Two,
        Self::MinusTwo,
        Self::Four,
        Self::MinusFour,
        Self::InverseTwoPi,
    ];

    /// The constant as an IEEE half.
    pub const fn f16_bits(self) -> u16 {
        [0x3800, 0xb800, 0x3c00, 0xbc00, 0x4000, 0xc000, 0x4400, 0xc400, 0x3118][self as usize]
    }

    /// The constant as a bfloat16.
    pub const fn bf16_bits(self) -> u16 {
        (self.f32_bits() >> 16) as u16
    }

    /// The constant as an `f32`.
    pub const fn f32_bits(self) -> u32 {
        (f64::from_bits(self.f64_bits()) as f32).to_bits()
    }

    /// The constant as an `f64`.
    pub const fn f64_bits(self) -> u64 {
        const INVERSE_TWO_PI: f64 = f64::from_bits(0x3fc4_5f30_6dc9_c882);
        [0.5, -0.5, 1.0, -1.0, 2.0, -2.0, 4.0, -4.0, INVERSE_TWO_PI][self as usize].to_bits()
    }
}
