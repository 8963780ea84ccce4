//! One name for each operation: gfx950's, where that has it.

/// gfx908's and gfx90a's matrix operations, without `v_mfma_`.
const MATRIX: &[(&str, &str)] = &[
    ("f32_16x16x16bf16_1k", "f32_16x16x16_bf16"),
    ("f32_16x16x4bf16_1k", "f32_16x16x4_4b_bf16"),
    ("f32_32x32x4bf16_1k", "f32_32x32x4_2b_bf16"),
    ("f32_32x32x8bf16_1k", "f32_32x32x8_bf16"),
    ("f32_4x4x4bf16_1k", "f32_4x4x4_16b_bf16"),
    ("f32_16x16x16f16", "f32_16x16x16_f16"),
    ("f32_16x16x1f32", "f32_16x16x1_4b_f32"),
    ("f32_16x16x2bf16", "f32_16x16x2_4b_bf16"),
    ("f32_16x16x4f16", "f32_16x16x4_4b_f16"),
    ("f32_16x16x4f32", "f32_16x16x4_f32"),
    ("f32_16x16x8bf16", "f32_16x16x8_bf16"),
    ("f32_32x32x1f32", "f32_32x32x1_2b_f32"),
    ("f32_32x32x2bf16", "f32_32x32x2_2b_bf16"),
    ("f32_32x32x2f32", "f32_32x32x2_f32"),
    ("f32_32x32x4bf16", "f32_32x32x4_bf16"),
    ("f32_32x32x4f16", "f32_32x32x4_2b_f16"),
    ("f32_32x32x8f16", "f32_32x32x8_f16"),
    ("f32_4x4x1f32", "f32_4x4x1_16b_f32"),
    ("f32_4x4x2bf16", "f32_4x4x2_16b_bf16"),
    ("f32_4x4x4f16", "f32_4x4x4_16b_f16"),
    ("f64_16x16x4f64", "f64_16x16x4_f64"),
    ("f64_4x4x4f64", "f64_4x4x4_4b_f64"),
    ("i32_16x16x16i8", "i32_16x16x16_i8"),
    ("i32_16x16x4i8", "i32_16x16x4_4b_i8"),
    ("i32_32x32x4i8", "i32_32x32x4_2b_i8"),
    ("i32_32x32x8i8", "i32_32x32x8_i8"),
    ("i32_4x4x4i8", "i32_4x4x4_16b_i8"),
];

/// Whole words of RDNA's mnemonics for the ALUs, each replaced in turn.
const ALU: &[(&str, &str)] = &[
    ("dual", ""),
    ("nc", ""),
    ("num", ""),
    ("dx9_zero", "legacy"),
    ("dot2acc", "dot2c"),
    ("s_add_co_ci", "s_addc"),
    ("s_sub_co_ci", "s_subb"),
    ("s_add_co", "s_add"),
    ("s_sub_co", "s_sub"),
    ("s_addk_co", "s_addk"),
    ("add_co_ci", "addc_co"),
    ("sub_co_ci", "subb_co"),
    ("subrev_co_ci", "subbrev_co"),
    ("mad_co", "mad"),
    ("and_not0", "andn1"),
    ("and_not1", "andn2"),
    ("or_not0", "orn1"),
    ("or_not1", "orn2"),
    ("s_ctz", "s_ff1"),
    ("s_clz_i32_u32", "s_flbit_i32_b32"),
    ("s_clz_i32_u64", "s_flbit_i32_b64"),
    ("s_cls", "s_flbit"),
    ("v_ctz_i32", "v_ffbl"),
    ("v_clz_i32", "v_ffbh"),
    ("v_cls", "v_ffbh"),
    ("cvt_nearest", "cvt_rpi"),
    ("cvt_floor", "cvt_flr"),
    ("pk_rtz", "pkrtz"),
    ("pk_norm", "pknorm"),
    ("t_f16", "tru_f16"),
    ("t_f32", "tru_f32"),
    ("t_f64", "tru_f64"),
    ("s_wait_alu", "s_waitcnt_depctr"),
    ("s_set_inst_prefetch_distance", "s_inst_prefetch"),
    ("export", "exp"),
    ("s_get_pc_i64", "s_getpc_b64"),
    ("s_set_pc_i64", "s_setpc_b64"),
    ("s_swap_pc_i64", "s_swappc_b64"),
    ("s_rfe_i64", "s_rfe_b64"),
    ("s_call_i64", "s_call_b64"),
];

/// The same for LDS.
const LDS: &[(&str, &str)] = &[
    ("num", ""),
    ("ds_param_load", "lds_param_load"),
    ("ds_direct_load", "lds_direct_load"),
    ("ds_load_2addr_stride64", "ds_read2st64"),
    ("ds_load_2addr", "ds_read2"),
    ("ds_load", "ds_read"),
    ("ds_store_2addr_stride64", "ds_write2st64"),
    ("ds_store_2addr", "ds_write2"),
    ("ds_store", "ds_write"),
    ("ds_storexchg_2addr_stride64", "ds_wrxchg2st64"),
    ("ds_storexchg_2addr", "ds_wrxchg2"),
    ("ds_storexchg", "ds_wrxchg"),
];

/// The same for the other loads and stores.
const MOVES: &[(&str, &str)] = &[
    ("d16_format", "format_d16"),
    ("d16_hi_format", "format_d16_hi"),
    ("d16_u8", "u8_d16"),
    ("d16_i8", "i8_d16"),
    ("d16_b16", "b16_d16"),
    ("d16_hi_u8", "u8_d16_hi"),
    ("d16_hi_i8", "i8_d16_hi"),
    ("d16_hi_b8", "b8_d16_hi"),
    ("d16_hi_b16", "b16_d16_hi"),
    ("addtid_b32", "dword_addtid"),
    ("tr16_b128", "tr_b128"),
    ("tr8_b64", "tr_b64"),
    ("u8", "ubyte"),
    ("i8", "sbyte"),
    ("b8", "byte"),
    ("u16", "ushort"),
    ("i16", "sshort"),
    ("b16", "short"),
    ("b32", "dword"),
    ("b64", "dwordx2"),
    ("b96", "dwordx3"),
    ("b128", "dwordx4"),
    ("b256", "dwordx8"),
    ("b512", "dwordx16"),
];

/// The same for atomics outside LDS.
const ATOMICS: &[(&str, &str)] = &[
    ("num", ""),
    ("sub_clamp", "csub"),
    ("fmin_x2", "min_f64"),
    ("fmax_x2", "max_f64"),
    ("fcmpswap_x2", "cmpswap_f64"),
    ("fmin", "min_f32"),
    ("fmax", "max_f32"),
    ("fcmpswap", "cmpswap_f32"),
    ("min_i32", "smin"),
    ("max_i32", "smax"),
    ("min_u32", "umin"),
    ("max_u32", "umax"),
    ("min_i64", "smin_x2"),
    ("max_i64", "smax_x2"),
    ("min_u64", "umin_x2"),
    ("max_u64", "umax_x2"),
    ("b32", ""),
    ("u32", ""),
    ("b64", "x2"),
    ("u64", "x2"),
];

/// A mnemonic without its encoding's suffixes.
pub fn stem(mnemonic: &str) -> &str {
    let suffixes = ["_dpp", "_sdwa", "_e32", "_e64"];
    suffixes.iter().fold(mnemonic, |name, suffix| name.strip_suffix(suffix).unwrap_or(name))
}

/// The target-neutral name of a mnemonic's operation.
pub fn of(mnemonic: &str) -> String {
    let name = stem(mnemonic);
    let changes = match name.split('_').next() {
        Some("image") => &[],
        Some("ds") => LDS,
        _ if name.starts_with("v_mfma") => MATRIX,
        _ if name.contains("_atomic") => ATOMICS,
        _ if name.contains("_load") || name.contains("_store") => MOVES,
        _ => ALU,
    };
    let replace = |name: String, (old, new): &(&str, &str)| {
        name.replace(&format!("_{old}_"), &format!("_{new}_")).replace("__", "_")
    };
    changes.iter().fold(format!("_{name}_"), replace).trim_matches('_').into()
}
