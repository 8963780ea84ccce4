//! The numbers that C uses for modifiers.

use rocjitsu_isa::Modifier;

/// A field of an instruction that is no operand. Each has the value that the encoding holds.
pub type rj_code_modifier_t = u32;

/// `clamp`.
pub const ROCJITSU_CODE_MODIFIER_CLAMP: rj_code_modifier_t = 0;
/// The result is scaled: 1 for `mul:2`, 2 for `mul:4`, 3 for `div:2`.
pub const ROCJITSU_CODE_MODIFIER_OMOD: rj_code_modifier_t = 1;
/// `op_sel`: bit n is for source n, and bit 3 for the destination.
pub const ROCJITSU_CODE_MODIFIER_OP_SEL: rj_code_modifier_t = 2;
/// `op_sel_hi`.
pub const ROCJITSU_CODE_MODIFIER_OP_SEL_HI: rj_code_modifier_t = 3;
/// `neg_lo`, one bit a source.
pub const ROCJITSU_CODE_MODIFIER_NEG_LO: rj_code_modifier_t = 4;
/// `neg_hi`.
pub const ROCJITSU_CODE_MODIFIER_NEG_HI: rj_code_modifier_t = 5;
/// The pattern of lanes, which exactly the DPP16 forms have.
pub const ROCJITSU_CODE_MODIFIER_DPP_CTRL: rj_code_modifier_t = 6;
/// `row_mask`.
pub const ROCJITSU_CODE_MODIFIER_ROW_MASK: rj_code_modifier_t = 7;
/// `bank_mask`.
pub const ROCJITSU_CODE_MODIFIER_BANK_MASK: rj_code_modifier_t = 8;
/// `bound_ctrl`.
pub const ROCJITSU_CODE_MODIFIER_BOUND_CTRL: rj_code_modifier_t = 9;
/// `dst_sel`.
pub const ROCJITSU_CODE_MODIFIER_DST_SEL: rj_code_modifier_t = 10;
/// `dst_unused`.
pub const ROCJITSU_CODE_MODIFIER_DST_UNUSED: rj_code_modifier_t = 11;
/// `src0_sel`, which exactly the SDWA forms have.
pub const ROCJITSU_CODE_MODIFIER_SRC0_SEL: rj_code_modifier_t = 12;
/// `src1_sel`.
pub const ROCJITSU_CODE_MODIFIER_SRC1_SEL: rj_code_modifier_t = 13;
/// `cbsz`.
pub const ROCJITSU_CODE_MODIFIER_CBSZ: rj_code_modifier_t = 14;
/// `abid`.
pub const ROCJITSU_CODE_MODIFIER_ABID: rj_code_modifier_t = 15;
/// `blgp`, which 64-bit matrix operations spell `neg`.
pub const ROCJITSU_CODE_MODIFIER_BLGP: rj_code_modifier_t = 16;
/// The truth table of `v_bitop3_*`.
pub const ROCJITSU_CODE_MODIFIER_BITOP3: rj_code_modifier_t = 17;
/// A byte offset, sign-extended where the hardware does so.
pub const ROCJITSU_CODE_MODIFIER_OFFSET: rj_code_modifier_t = 18;
/// `offset0`.
pub const ROCJITSU_CODE_MODIFIER_OFFSET0: rj_code_modifier_t = 19;
/// `offset1`.
pub const ROCJITSU_CODE_MODIFIER_OFFSET1: rj_code_modifier_t = 20;
/// `glc`, also spelled `sc0`.
pub const ROCJITSU_CODE_MODIFIER_GLC: rj_code_modifier_t = 21;
/// `slc`, also spelled `nt`.
pub const ROCJITSU_CODE_MODIFIER_SLC: rj_code_modifier_t = 22;
/// `sc1`, also spelled `scc`.
pub const ROCJITSU_CODE_MODIFIER_SC1: rj_code_modifier_t = 23;
/// `offen`.
pub const ROCJITSU_CODE_MODIFIER_OFFEN: rj_code_modifier_t = 24;
/// `idxen`.
pub const ROCJITSU_CODE_MODIFIER_IDXEN: rj_code_modifier_t = 25;
/// `lds`.
pub const ROCJITSU_CODE_MODIFIER_LDS: rj_code_modifier_t = 26;
/// `gds`.
pub const ROCJITSU_CODE_MODIFIER_GDS: rj_code_modifier_t = 27;
/// `tfe`.
pub const ROCJITSU_CODE_MODIFIER_TFE: rj_code_modifier_t = 28;
/// A typed buffer access's data format.
pub const ROCJITSU_CODE_MODIFIER_DATA_FORMAT: rj_code_modifier_t = 29;
/// A typed buffer access's number format.
pub const ROCJITSU_CODE_MODIFIER_NUMBER_FORMAT: rj_code_modifier_t = 30;
/// `dmask`.
pub const ROCJITSU_CODE_MODIFIER_DMASK: rj_code_modifier_t = 31;
/// `unorm`.
pub const ROCJITSU_CODE_MODIFIER_UNORM: rj_code_modifier_t = 32;
/// `a16`.
pub const ROCJITSU_CODE_MODIFIER_A16: rj_code_modifier_t = 33;
/// `lwe`.
pub const ROCJITSU_CODE_MODIFIER_LWE: rj_code_modifier_t = 34;
/// `da`.
pub const ROCJITSU_CODE_MODIFIER_DA: rj_code_modifier_t = 35;
/// `d16`.
pub const ROCJITSU_CODE_MODIFIER_D16: rj_code_modifier_t = 36;
/// An interpolation reads the attribute's high half.
pub const ROCJITSU_CODE_MODIFIER_HIGH: rj_code_modifier_t = 37;
/// Where an export goes.
pub const ROCJITSU_CODE_MODIFIER_EXPORT_TARGET: rj_code_modifier_t = 38;
/// The components that an export sends.
pub const ROCJITSU_CODE_MODIFIER_ENABLE: rj_code_modifier_t = 39;
/// `done`.
pub const ROCJITSU_CODE_MODIFIER_DONE: rj_code_modifier_t = 40;
/// `compr`.
pub const ROCJITSU_CODE_MODIFIER_COMPR: rj_code_modifier_t = 41;
/// `vm`.
pub const ROCJITSU_CODE_MODIFIER_VM: rj_code_modifier_t = 42;
/// `fi`: a permute may fetch from inactive lanes.
pub const ROCJITSU_CODE_MODIFIER_FI: rj_code_modifier_t = 43;
/// `dpp8`: three bits for each of eight lanes.
pub const ROCJITSU_CODE_MODIFIER_DPP8: rj_code_modifier_t = 44;
/// `dlc`.
pub const ROCJITSU_CODE_MODIFIER_DLC: rj_code_modifier_t = 45;
/// `th`, whose lowest bit makes an atomic return the old value.
pub const ROCJITSU_CODE_MODIFIER_TH: rj_code_modifier_t = 46;
/// `scope`.
pub const ROCJITSU_CODE_MODIFIER_SCOPE: rj_code_modifier_t = 47;
/// A typed buffer access's format on RDNA, which joins data and number format.
pub const ROCJITSU_CODE_MODIFIER_FORMAT: rj_code_modifier_t = 48;
/// `dim`.
pub const ROCJITSU_CODE_MODIFIER_DIM: rj_code_modifier_t = 49;
/// `r128`.
pub const ROCJITSU_CODE_MODIFIER_R128: rj_code_modifier_t = 50;
/// `byte_sel`.
pub const ROCJITSU_CODE_MODIFIER_BYTE_SEL: rj_code_modifier_t = 51;
/// `index_key`.
pub const ROCJITSU_CODE_MODIFIER_INDEX_KEY: rj_code_modifier_t = 52;
/// `row_en`.
pub const ROCJITSU_CODE_MODIFIER_ROW_EN: rj_code_modifier_t = 53;
/// `wait_exp`.
pub const ROCJITSU_CODE_MODIFIER_WAIT_EXP: rj_code_modifier_t = 54;
/// `wait_vdst`, also spelled `wait_va_vdst`.
pub const ROCJITSU_CODE_MODIFIER_WAIT_VDST: rj_code_modifier_t = 55;
/// `wait_vm_vsrc`.
pub const ROCJITSU_CODE_MODIFIER_WAIT_VSRC: rj_code_modifier_t = 56;
/// `scale_offset`.
pub const ROCJITSU_CODE_MODIFIER_SCALE_OFFSET: rj_code_modifier_t = 57;
/// `nv`.
pub const ROCJITSU_CODE_MODIFIER_NV: rj_code_modifier_t = 58;
/// `scale_sel`.
pub const ROCJITSU_CODE_MODIFIER_SCALE_SEL: rj_code_modifier_t = 59;
/// `matrix_a_fmt`: FP8, BF8, FP6, BF6 or FP4, from 0 on.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_A_FMT: rj_code_modifier_t = 60;
/// `matrix_b_fmt`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_B_FMT: rj_code_modifier_t = 61;
/// `matrix_a_scale`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE: rj_code_modifier_t = 62;
/// `matrix_b_scale`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE: rj_code_modifier_t = 63;
/// `matrix_a_scale_fmt`: E8M0, E5M3 or E4M3, from 0 on.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE_FMT: rj_code_modifier_t = 64;
/// `matrix_b_scale_fmt`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE_FMT: rj_code_modifier_t = 65;
/// `matrix_a_reuse`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_A_REUSE: rj_code_modifier_t = 66;
/// `matrix_b_reuse`.
pub const ROCJITSU_CODE_MODIFIER_MATRIX_B_REUSE: rj_code_modifier_t = 67;

pub(crate) fn modifier_number(modifier: Modifier) -> rj_code_modifier_t {
    match modifier {
        Modifier::Clamp => ROCJITSU_CODE_MODIFIER_CLAMP,
        Modifier::Omod => ROCJITSU_CODE_MODIFIER_OMOD,
        Modifier::OpSel => ROCJITSU_CODE_MODIFIER_OP_SEL,
        Modifier::OpSelHi => ROCJITSU_CODE_MODIFIER_OP_SEL_HI,
        Modifier::NegLo => ROCJITSU_CODE_MODIFIER_NEG_LO,
        Modifier::NegHi => ROCJITSU_CODE_MODIFIER_NEG_HI,
        Modifier::DppCtrl => ROCJITSU_CODE_MODIFIER_DPP_CTRL,
        Modifier::RowMask => ROCJITSU_CODE_MODIFIER_ROW_MASK,
        Modifier::BankMask => ROCJITSU_CODE_MODIFIER_BANK_MASK,
        Modifier::BoundCtrl => ROCJITSU_CODE_MODIFIER_BOUND_CTRL,
        Modifier::DstSel => ROCJITSU_CODE_MODIFIER_DST_SEL,
        Modifier::DstUnused => ROCJITSU_CODE_MODIFIER_DST_UNUSED,
        Modifier::Src0Sel => ROCJITSU_CODE_MODIFIER_SRC0_SEL,
        Modifier::Src1Sel => ROCJITSU_CODE_MODIFIER_SRC1_SEL,
        Modifier::Cbsz => ROCJITSU_CODE_MODIFIER_CBSZ,
        Modifier::Abid => ROCJITSU_CODE_MODIFIER_ABID,
        Modifier::Blgp => ROCJITSU_CODE_MODIFIER_BLGP,
        Modifier::BitOp3 => ROCJITSU_CODE_MODIFIER_BITOP3,
        Modifier::Offset => ROCJITSU_CODE_MODIFIER_OFFSET,
        Modifier::Offset0 => ROCJITSU_CODE_MODIFIER_OFFSET0,
        Modifier::Offset1 => ROCJITSU_CODE_MODIFIER_OFFSET1,
        Modifier::Glc => ROCJITSU_CODE_MODIFIER_GLC,
        Modifier::Slc => ROCJITSU_CODE_MODIFIER_SLC,
        Modifier::Sc1 => ROCJITSU_CODE_MODIFIER_SC1,
        Modifier::Offen => ROCJITSU_CODE_MODIFIER_OFFEN,
        Modifier::Idxen => ROCJITSU_CODE_MODIFIER_IDXEN,
        Modifier::Lds => ROCJITSU_CODE_MODIFIER_LDS,
        Modifier::Gds => ROCJITSU_CODE_MODIFIER_GDS,
        Modifier::Tfe => ROCJITSU_CODE_MODIFIER_TFE,
        Modifier::DataFormat => ROCJITSU_CODE_MODIFIER_DATA_FORMAT,
        Modifier::NumberFormat => ROCJITSU_CODE_MODIFIER_NUMBER_FORMAT,
        Modifier::Dmask => ROCJITSU_CODE_MODIFIER_DMASK,
        Modifier::Unorm => ROCJITSU_CODE_MODIFIER_UNORM,
        Modifier::A16 => ROCJITSU_CODE_MODIFIER_A16,
        Modifier::Lwe => ROCJITSU_CODE_MODIFIER_LWE,
        Modifier::Da => ROCJITSU_CODE_MODIFIER_DA,
        Modifier::D16 => ROCJITSU_CODE_MODIFIER_D16,
        Modifier::High => ROCJITSU_CODE_MODIFIER_HIGH,
        Modifier::ExportTarget => ROCJITSU_CODE_MODIFIER_EXPORT_TARGET,
        Modifier::Enable => ROCJITSU_CODE_MODIFIER_ENABLE,
        Modifier::Done => ROCJITSU_CODE_MODIFIER_DONE,
        Modifier::Compr => ROCJITSU_CODE_MODIFIER_COMPR,
        Modifier::Vm => ROCJITSU_CODE_MODIFIER_VM,
        Modifier::Fi => ROCJITSU_CODE_MODIFIER_FI,
        Modifier::Dpp8 => ROCJITSU_CODE_MODIFIER_DPP8,
        Modifier::Dlc => ROCJITSU_CODE_MODIFIER_DLC,
        Modifier::Th => ROCJITSU_CODE_MODIFIER_TH,
        Modifier::Scope => ROCJITSU_CODE_MODIFIER_SCOPE,
        Modifier::Format => ROCJITSU_CODE_MODIFIER_FORMAT,
        Modifier::Dim => ROCJITSU_CODE_MODIFIER_DIM,
        Modifier::R128 => ROCJITSU_CODE_MODIFIER_R128,
        Modifier::ByteSel => ROCJITSU_CODE_MODIFIER_BYTE_SEL,
        Modifier::IndexKey => ROCJITSU_CODE_MODIFIER_INDEX_KEY,
        Modifier::RowEn => ROCJITSU_CODE_MODIFIER_ROW_EN,
        Modifier::WaitExp => ROCJITSU_CODE_MODIFIER_WAIT_EXP,
        Modifier::WaitVdst => ROCJITSU_CODE_MODIFIER_WAIT_VDST,
        Modifier::WaitVsrc => ROCJITSU_CODE_MODIFIER_WAIT_VSRC,
        Modifier::ScaleOffset => ROCJITSU_CODE_MODIFIER_SCALE_OFFSET,
        Modifier::Nv => ROCJITSU_CODE_MODIFIER_NV,
        Modifier::ScaleSel => ROCJITSU_CODE_MODIFIER_SCALE_SEL,
        Modifier::MatrixAFormat => ROCJITSU_CODE_MODIFIER_MATRIX_A_FMT,
        Modifier::MatrixBFormat => ROCJITSU_CODE_MODIFIER_MATRIX_B_FMT,
        Modifier::MatrixAScale => ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE,
        Modifier::MatrixBScale => ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE,
        Modifier::MatrixAScaleFormat => ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE_FMT,
        Modifier::MatrixBScaleFormat => ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE_FMT,
        Modifier::MatrixAReuse => ROCJITSU_CODE_MODIFIER_MATRIX_A_REUSE,
        Modifier::MatrixBReuse => ROCJITSU_CODE_MODIFIER_MATRIX_B_REUSE,
    }
}
