//! What LLVM's tables do not say, or say in other words, kept by hand.

use crate::form::{LITERAL, LONG_LITERAL};
use crate::layout::Set;

fn has_any(name: &str, pieces: &[&str]) -> bool {
    pieces.iter().any(|piece| name.contains(piece))
}

/// Whether a set lacks an operand code that the disassembler lets through.
pub fn lacks_code(set: &Set, code: u16) -> bool {
    let generation = set.generation;
    match code {
        // The scratch base, and a literal of 64 bits.
        230 | 231 | LONG_LITERAL if set.is_gfx125() => false,
        // The marks of DPP8, SDWA and DPP16 are no operands.
        230 | 231 | 233 | 234 | 249 | 250 => true,
        // null
        125 => generation == 9,
        // pops_exiting_wave_id, vccz, execz and lds_direct
        239 | 251 | 252 | 254 => generation >= 11,
        _ => false,
    }
}

/// The variant of `ValueType` for one of LLVM 22's `AMDGPU::OperandType`s, which no installed
/// header lists. Each type has a number with literals, one without, and some one for MFMA.
pub fn value_type(operand_type: u8) -> Option<&'static str> {
    Some(match operand_type {
        0..=4 | 46 => "Untyped",
        15 | 27 => "B16",
        13 | 28 | 37 | 41 => "B32",
        14 | 29 => "B64",
        18 | 30 => "Bf16",
        19 | 31 => "F16",
        16 | 32 | 42 => "F32",
        17 | 33 | 43 => "F64",
        23 | 36 => "B16x2",
        20 | 34 => "Bf16x2",
        21 | 22 | 24 | 35 => "F16x2",
        25 => "B32x2",
        26 => "F32x2",
        _ => return None,
    })
}

/// Whether an operand of this type numbers a barrier: by M0 or a constant. LLVM crashes on others.
pub fn is_barrier_id(operand_type: u8) -> bool {
    operand_type == 37
}

/// The role, type and code of the literal that an opcode always has.
pub fn fixed_literal(name: &str) -> (&'static str, &'static str, u16) {
    let role = if name.contains("mk_") { "Src1" } else { "Src2" };
    match name {
        "s_setreg_imm32_b32" => ("Src0", "B32", LITERAL),
        _ if name.ends_with("f16") => (role, "F16", LITERAL),
        _ if name.ends_with("f64") => (role, "F64", LONG_LITERAL),
        _ => (role, "F32", LITERAL),
    }
}

/// The role in which an operation also reads its destination as a source.
pub fn destination_as_source(name: &str) -> Option<&'static str> {
    if has_any(name, &["v_mac_", "_fmac_", "v_dot2c_", "v_dot4c_", "v_dot8c_"]) {
        Some("Src2")
    } else {
        has_any(name, &["s_addk_", "s_mulk_"]).then_some("Src0")
    }
}

/// Whether some of the destination's old value can survive, though LLVM ties it to no source.
pub fn keeps_destination(name: &str, has_op_sel: bool, generation: u8) -> bool {
    // On gfx10 every 16-bit result leaves the high half alone.
    let is_gfx10 = generation == 10 && name.starts_with("v_") && !name.starts_with("v_cmp");
    let half_result =
        (has_op_sel || is_gfx10) && name.ends_with("16") && !has_any(name, &["32_", "pk"])
            || is_gfx10 && has_any(name, &["v_cvt_f16_f32", "v_sat_pk_u8_i16"]);
    let pieces = [
        "s_cmov",
        "s_bitset",
        "s_movreld",
        "s_movrelsd",
        "v_movreld",
        "v_movrelsd",
        "_d16",
        "pkaccum",
        "v_ashr_pk_",
        "sr_pk_fp4",
        "v_interp_p2",
    ];
    half_result || has_any(name, &pieces)
}

/// Whether an operand is a matrix whose width depends on its format. LLVM decodes it as eight
/// registers first, so it refuses the last narrower ones, and it crashes on constants.
pub fn has_format_width(name: &str, role: &str) -> bool {
    name.ends_with("f8f6f4") && matches!(role, "Src0" | "Src1")
}

/// Whether an LDS instruction reads M0. LLVM says that nearly all do, as they did before gfx9.
pub fn lds_reads_m0(name: &str) -> bool {
    has_any(name, &["addtid", "gws", "append", "consume", "ordered"])
}

/// Whether an LDS instruction has `offset0` and `offset1`.
pub fn has_two_addresses(name: &str) -> bool {
    has_any(name, &["ds_read2", "ds_write2", "ds_wrxchg2"])
}
