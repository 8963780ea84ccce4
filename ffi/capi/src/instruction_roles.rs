//! The numbers that C uses for the roles, types and named registers of operands.

use rocjitsu_isa::{Role, Special, ValueType};

/// What an operand is for, wherever its encoding puts it.
pub type rj_code_role_t = u32;

/// The main result: an ALU destination (a compare's mask too), or what a load or an atomic
/// returns.
pub const ROCJITSU_CODE_ROLE_DST: rj_code_role_t = 0;
/// The lane mask that a vector operation writes beside its result, such as a carry.
pub const ROCJITSU_CODE_ROLE_CARRY_OUT: rj_code_role_t = 1;
/// The first ALU source. `s_cmpk_*`, `s_addk_i32`, `s_mulk_i32` and `s_setreg_*` have the
/// value that they read here.
pub const ROCJITSU_CODE_ROLE_SRC0: rj_code_role_t = 2;
/// The second ALU source.
pub const ROCJITSU_CODE_ROLE_SRC1: rj_code_role_t = 3;
/// The third ALU source: also a carry in, `v_cndmask_b32`'s mask, and the accumulator of
/// `v_fmac_f32` and its like. A sparse matrix operation has its indices here.
pub const ROCJITSU_CODE_ROLE_SRC2: rj_code_role_t = 4;
/// The scale of a scaled matrix operation's A.
pub const ROCJITSU_CODE_ROLE_SCALE_A: rj_code_role_t = 5;
/// The scale of a scaled matrix operation's B.
pub const ROCJITSU_CODE_ROLE_SCALE_B: rj_code_role_t = 6;
/// The 16-bit immediate of SOPK and SOPP, zero-extended, or another operand that is a number.
pub const ROCJITSU_CODE_ROLE_IMMEDIATE: rj_code_role_t = 7;
/// The VGPRs with each lane's address, offset or index.
pub const ROCJITSU_CODE_ROLE_ADDRESS: rj_code_role_t = 8;
/// The SGPRs with a base address or a buffer resource.
pub const ROCJITSU_CODE_ROLE_BASE: rj_code_role_t = 9;
/// The scalar offset of a scalar or buffer access.
pub const ROCJITSU_CODE_ROLE_OFFSET: rj_code_role_t = 10;
/// What a store or an atomic sends.
pub const ROCJITSU_CODE_ROLE_DATA0: rj_code_role_t = 11;
/// The second data operand of an LDS instruction.
pub const ROCJITSU_CODE_ROLE_DATA1: rj_code_role_t = 12;
/// The third component of an export.
pub const ROCJITSU_CODE_ROLE_DATA2: rj_code_role_t = 13;
/// The fourth component of an export.
pub const ROCJITSU_CODE_ROLE_DATA3: rj_code_role_t = 14;
/// The SGPRs with an image sampler.
pub const ROCJITSU_CODE_ROLE_SAMPLER: rj_code_role_t = 15;
/// The attribute and channel that an interpolation reads, packed as the encoding has them.
pub const ROCJITSU_CODE_ROLE_ATTRIBUTE: rj_code_role_t = 16;
/// The VGPR with each lane's address in LDS, in an asynchronous copy.
pub const ROCJITSU_CODE_ROLE_LDS_ADDRESS: rj_code_role_t = 17;
/// The SGPRs with the first group of a tensor's descriptor.
pub const ROCJITSU_CODE_ROLE_GROUP0: rj_code_role_t = 18;
/// Those with the second.
pub const ROCJITSU_CODE_ROLE_GROUP1: rj_code_role_t = 19;
/// Those with the third, which a tensor of two dimensions may lack.
pub const ROCJITSU_CODE_ROLE_GROUP2: rj_code_role_t = 20;
/// Those with the fourth, likewise.
pub const ROCJITSU_CODE_ROLE_GROUP3: rj_code_role_t = 21;

pub(crate) fn role_number(role: Role) -> rj_code_role_t {
    match role {
        Role::Dst => ROCJITSU_CODE_ROLE_DST,
        Role::CarryOut => ROCJITSU_CODE_ROLE_CARRY_OUT,
        Role::Src0 => ROCJITSU_CODE_ROLE_SRC0,
        Role::Src1 => ROCJITSU_CODE_ROLE_SRC1,
        Role::Src2 => ROCJITSU_CODE_ROLE_SRC2,
        Role::ScaleA => ROCJITSU_CODE_ROLE_SCALE_A,
        Role::ScaleB => ROCJITSU_CODE_ROLE_SCALE_B,
        Role::Immediate => ROCJITSU_CODE_ROLE_IMMEDIATE,
        Role::Address => ROCJITSU_CODE_ROLE_ADDRESS,
        Role::Base => ROCJITSU_CODE_ROLE_BASE,
        Role::Offset => ROCJITSU_CODE_ROLE_OFFSET,
        Role::Data0 => ROCJITSU_CODE_ROLE_DATA0,
        Role::Data1 => ROCJITSU_CODE_ROLE_DATA1,
        Role::Data2 => ROCJITSU_CODE_ROLE_DATA2,
        Role::Data3 => ROCJITSU_CODE_ROLE_DATA3,
        Role::Sampler => ROCJITSU_CODE_ROLE_SAMPLER,
        Role::Attribute => ROCJITSU_CODE_ROLE_ATTRIBUTE,
        Role::LdsAddress => ROCJITSU_CODE_ROLE_LDS_ADDRESS,
        Role::Group0 => ROCJITSU_CODE_ROLE_GROUP0,
        Role::Group1 => ROCJITSU_CODE_ROLE_GROUP1,
        Role::Group2 => ROCJITSU_CODE_ROLE_GROUP2,
        Role::Group3 => ROCJITSU_CODE_ROLE_GROUP3,
    }
}

/// How an ALU source is interpreted.
pub type rj_code_value_type_t = u32;

/// A destination, an address, memory data, a mask or a matrix.
pub const ROCJITSU_CODE_TYPE_UNTYPED: rj_code_value_type_t = 0;
/// 16 bits or an integer of that width.
pub const ROCJITSU_CODE_TYPE_B16: rj_code_value_type_t = 1;
/// 32 bits or an integer of that width.
pub const ROCJITSU_CODE_TYPE_B32: rj_code_value_type_t = 2;
/// 64 bits or an integer of that width.
pub const ROCJITSU_CODE_TYPE_B64: rj_code_value_type_t = 3;
/// A 16-bit float.
pub const ROCJITSU_CODE_TYPE_F16: rj_code_value_type_t = 4;
/// A bfloat16.
pub const ROCJITSU_CODE_TYPE_BF16: rj_code_value_type_t = 5;
/// A 32-bit float.
pub const ROCJITSU_CODE_TYPE_F32: rj_code_value_type_t = 6;
/// A 64-bit float.
pub const ROCJITSU_CODE_TYPE_F64: rj_code_value_type_t = 7;
/// A pair of B16.
pub const ROCJITSU_CODE_TYPE_B16X2: rj_code_value_type_t = 8;
/// A pair of F16.
pub const ROCJITSU_CODE_TYPE_F16X2: rj_code_value_type_t = 9;
/// A pair of BF16.
pub const ROCJITSU_CODE_TYPE_BF16X2: rj_code_value_type_t = 10;
/// A pair of B32.
pub const ROCJITSU_CODE_TYPE_B32X2: rj_code_value_type_t = 11;
/// A pair of F32.
pub const ROCJITSU_CODE_TYPE_F32X2: rj_code_value_type_t = 12;

pub(crate) fn value_type_number(value_type: ValueType) -> rj_code_value_type_t {
    match value_type {
        ValueType::Untyped => ROCJITSU_CODE_TYPE_UNTYPED,
        ValueType::B16 => ROCJITSU_CODE_TYPE_B16,
        ValueType::B32 => ROCJITSU_CODE_TYPE_B32,
        ValueType::B64 => ROCJITSU_CODE_TYPE_B64,
        ValueType::F16 => ROCJITSU_CODE_TYPE_F16,
        ValueType::Bf16 => ROCJITSU_CODE_TYPE_BF16,
        ValueType::F32 => ROCJITSU_CODE_TYPE_F32,
        ValueType::F64 => ROCJITSU_CODE_TYPE_F64,
        ValueType::B16x2 => ROCJITSU_CODE_TYPE_B16X2,
        ValueType::F16x2 => ROCJITSU_CODE_TYPE_F16X2,
        ValueType::Bf16x2 => ROCJITSU_CODE_TYPE_BF16X2,
        ValueType::B32x2 => ROCJITSU_CODE_TYPE_B32X2,
        ValueType::F32x2 => ROCJITSU_CODE_TYPE_F32X2,
    }
}

/// A register with a name. A 64-bit operand names its low half.
pub type rj_code_special_t = u32;

/// FLAT_SCRATCH_LO.
pub const ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_LO: rj_code_special_t = 0;
/// FLAT_SCRATCH_HI.
pub const ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_HI: rj_code_special_t = 1;
/// XNACK_MASK_LO.
pub const ROCJITSU_CODE_SPECIAL_XNACK_MASK_LO: rj_code_special_t = 2;
/// XNACK_MASK_HI.
pub const ROCJITSU_CODE_SPECIAL_XNACK_MASK_HI: rj_code_special_t = 3;
/// VCC_LO.
pub const ROCJITSU_CODE_SPECIAL_VCC_LO: rj_code_special_t = 4;
/// VCC_HI.
pub const ROCJITSU_CODE_SPECIAL_VCC_HI: rj_code_special_t = 5;
/// M0.
pub const ROCJITSU_CODE_SPECIAL_M0: rj_code_special_t = 6;
/// Reads as 0 and drops what is written.
pub const ROCJITSU_CODE_SPECIAL_NULL: rj_code_special_t = 7;
/// EXEC_LO.
pub const ROCJITSU_CODE_SPECIAL_EXEC_LO: rj_code_special_t = 8;
/// EXEC_HI.
pub const ROCJITSU_CODE_SPECIAL_EXEC_HI: rj_code_special_t = 9;
/// The start of the LDS aperture.
pub const ROCJITSU_CODE_SPECIAL_SHARED_BASE: rj_code_special_t = 10;
/// The end of the LDS aperture.
pub const ROCJITSU_CODE_SPECIAL_SHARED_LIMIT: rj_code_special_t = 11;
/// The start of the scratch aperture.
pub const ROCJITSU_CODE_SPECIAL_PRIVATE_BASE: rj_code_special_t = 12;
/// The end of the scratch aperture.
pub const ROCJITSU_CODE_SPECIAL_PRIVATE_LIMIT: rj_code_special_t = 13;
/// POPS_EXITING_WAVE_ID.
pub const ROCJITSU_CODE_SPECIAL_POPS_EXITING_WAVE_ID: rj_code_special_t = 14;
/// Whether VCC is 0.
pub const ROCJITSU_CODE_SPECIAL_VCCZ: rj_code_special_t = 15;
/// Whether EXEC is 0.
pub const ROCJITSU_CODE_SPECIAL_EXECZ: rj_code_special_t = 16;
/// SCC.
pub const ROCJITSU_CODE_SPECIAL_SCC: rj_code_special_t = 17;
/// The LDS word that M0 addresses.
pub const ROCJITSU_CODE_SPECIAL_LDS_DIRECT: rj_code_special_t = 18;
/// The low half of the flat address of the wave's scratch, on gfx125x.
pub const ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_LO: rj_code_special_t = 19;
/// Its high half.
pub const ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_HI: rj_code_special_t = 20;

pub(crate) fn special_number(special: Special) -> rj_code_special_t {
    match special {
        Special::FlatScratchLo => ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_LO,
        Special::FlatScratchHi => ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_HI,
        Special::XnackMaskLo => ROCJITSU_CODE_SPECIAL_XNACK_MASK_LO,
        Special::XnackMaskHi => ROCJITSU_CODE_SPECIAL_XNACK_MASK_HI,
        Special::VccLo => ROCJITSU_CODE_SPECIAL_VCC_LO,
        Special::VccHi => ROCJITSU_CODE_SPECIAL_VCC_HI,
        Special::M0 => ROCJITSU_CODE_SPECIAL_M0,
        Special::Null => ROCJITSU_CODE_SPECIAL_NULL,
        Special::ExecLo => ROCJITSU_CODE_SPECIAL_EXEC_LO,
        Special::ExecHi => ROCJITSU_CODE_SPECIAL_EXEC_HI,
        Special::SharedBase => ROCJITSU_CODE_SPECIAL_SHARED_BASE,
        Special::SharedLimit => ROCJITSU_CODE_SPECIAL_SHARED_LIMIT,
        Special::PrivateBase => ROCJITSU_CODE_SPECIAL_PRIVATE_BASE,
        Special::PrivateLimit => ROCJITSU_CODE_SPECIAL_PRIVATE_LIMIT,
        Special::PopsExitingWaveId => ROCJITSU_CODE_SPECIAL_POPS_EXITING_WAVE_ID,
        Special::Vccz => ROCJITSU_CODE_SPECIAL_VCCZ,
        Special::Execz => ROCJITSU_CODE_SPECIAL_EXECZ,
        Special::Scc => ROCJITSU_CODE_SPECIAL_SCC,
        Special::LdsDirect => ROCJITSU_CODE_SPECIAL_LDS_DIRECT,
        Special::ScratchBaseLo => ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_LO,
        Special::ScratchBaseHi => ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_HI,
    }
}
