// Written by tools/gen/isa. Do not edit.

static SPACES: &[Space] = &[
Space::new(0xff800000, 0xbe800000, Field(8, 8), 4, 0),
Space::new(0xff800000, 0xbf000000, Field(16, 7), 4, 256),
Space::new(0xff800000, 0xbf800000, Field(16, 7), 4, 384),
Space::new(0xf0000000, 0xb0000000, Field(23, 5), 4, 512),
Space::new(0xc0000000, 0x80000000, Field(23, 7), 4, 544),
Space::new(0xfe0001ff, 0x7e0000fa, Field(9, 8), 8, 672),
Space::new(0xfe0001fc, 0x7e0000e8, Field(9, 8), 8, 928),
Space::new(0xfe0001ff, 0x7c0000fa, Field(17, 8), 8, 1184),
Space::new(0xfe0001fc, 0x7c0000e8, Field(17, 8), 8, 1440),
Space::new(0x800001ff, 0x000000fa, Field(25, 6), 8, 1696),
Space::new(0x800001fc, 0x000000e8, Field(25, 6), 8, 1760),
Space::new(0xfe000000, 0x7e000000, Field(9, 8), 4, 1824),
Space::new(0xfe000000, 0x7c000000, Field(17, 8), 4, 2080),
Space::new(0x80000000, 0x00000000, Field(25, 6), 4, 2336),
Space::new(0xfc000000, 0xd4000000, Field(16, 10), 12, 2400),
Space::new(0xfc000000, 0xd4000000, Field(16, 10), 12, 3424),
Space::new(0xff800000, 0xcc000000, Field(16, 7), 12, 4448),
Space::new(0xff800000, 0xcc000000, Field(16, 7), 12, 4576),
Space::new(0xfc000000, 0xd4000000, Field(16, 10), 8, 4704),
Space::new(0xff800000, 0xcc000000, Field(16, 7), 8, 5728),
Space::new(0xfc000000, 0xc8000000, Field(22, 4), 8, 5856),
Space::new(0xfc000000, 0xc8000000, Field(17, 5), 8, 5872),
Space::new(0xff800000, 0xcd000000, Field(16, 7), 8, 5904),
Space::new(0xff000000, 0xce000000, Field(20, 2), 4, 6032),
Space::new(0xfc000000, 0xf8000000, Field(0, 0), 8, 6036),
Space::new(0xfc000000, 0xd8000000, Field(18, 8), 8, 6037),
Space::new(0xfc000000, 0xf4000000, Field(18, 8), 8, 6293),
Space::new(0xfc030000, 0xdc020000, Field(18, 7), 8, 6549),
Space::new(0xfc030000, 0xdc010000, Field(18, 7), 8, 6677),
Space::new(0xfc030000, 0xdc000000, Field(18, 7), 8, 6805),
Space::new(0xfc000000, 0xe0000000, Field(18, 8), 8, 6933),
Space::new(0xfc000000, 0xe8000000, Field(15, 4), 8, 7189),
Space::new(0xfc000000, 0xf0000000, Field(18, 8), 8, 7205),
];

const KEYS: usize = 7461;

instruction_sets! {
0 32 N0: Gfx1100 | Gfx1101 | Gfx1102 | Gfx1103 | Gfx11Generic;
1 64 N0: Gfx1100 | Gfx1101 | Gfx1102 | Gfx1103 | Gfx11Generic;
2 32 N0: Gfx1150 | Gfx1151 | Gfx1152 | Gfx1153;
3 64 N0: Gfx1150 | Gfx1151 | Gfx1152 | Gfx1153;
}

static OPCODES: &[Opcode] = &[
Opcode::new(0x00f, E::Sop1, 0, 0, "s_mov_b32", O::SMovB32, L0),
Opcode::new(0x00f, E::Sop1, 0, 1, "s_mov_b64", O::SMovB64, L1),
Opcode::new(0x00f, E::Sop1, 0, 2, "s_cmov_b32", O::SCmovB32, L2),
Opcode::new(0x00f, E::Sop1, 0, 3, "s_cmov_b64", O::SCmovB64, L3),
Opcode::new(0x00f, E::Sop1, 0, 4, "s_brev_b32", O::SBrevB32, L0),
Opcode::new(0x00f, E::Sop1, 0, 5, "s_brev_b64", O::SBrevB64, L1),
Opcode::new(0x00f, E::Sop1, 0, 8, "s_ctz_i32_b32", O::SFf1I32B32, L0),
Opcode::new(0x00f, E::Sop1, 0, 9, "s_ctz_i32_b64", O::SFf1I32B64, L4),
Opcode::new(0x00f, E::Sop1, 0, 10, "s_clz_i32_u32", O::SFlbitI32B32, L0),
Opcode::new(0x00f, E::Sop1, 0, 11, "s_clz_i32_u64", O::SFlbitI32B64, L4),
Opcode::new(0x00f, E::Sop1, 0, 12, "s_cls_i32", O::SFlbitI32, L0),
Opcode::new(0x00f, E::Sop1, 0, 13, "s_cls_i32_i64", O::SFlbitI32I64, L4),
Opcode::new(0x00f, E::Sop1, 0, 14, "s_sext_i32_i8", O::SSextI32I8, L0),
Opcode::new(0x00f, E::Sop1, 0, 15, "s_sext_i32_i16", O::SSextI32I16, L0),
Opcode::new(0x00f, E::Sop1, 0, 16, "s_bitset0_b32", O::SBitset0B32, L5),
Opcode::new(0x00f, E::Sop1, 0, 17, "s_bitset0_b64", O::SBitset0B64, L6),
Opcode::new(0x00f, E::Sop1, 0, 18, "s_bitset1_b32", O::SBitset1B32, L5),
Opcode::new(0x00f, E::Sop1, 0, 19, "s_bitset1_b64", O::SBitset1B64, L6),
Opcode::new(0x00f, E::Sop1, 0, 20, "s_bitreplicate_b64_b32", O::SBitreplicateB64B32, L7),
Opcode::new(0x00f, E::Sop1, 0, 21, "s_abs_i32", O::SAbsI32, L8),
Opcode::new(0x00f, E::Sop1, 0, 22, "s_bcnt0_i32_b32", O::SBcnt0I32B32, L8),
Opcode::new(0x00f, E::Sop1, 0, 23, "s_bcnt0_i32_b64", O::SBcnt0I32B64, L9),
Opcode::new(0x00f, E::Sop1, 0, 24, "s_bcnt1_i32_b32", O::SBcnt1I32B32, L8),
Opcode::new(0x00f, E::Sop1, 0, 25, "s_bcnt1_i32_b64", O::SBcnt1I32B64, L9),
Opcode::new(0x00f, E::Sop1, 0, 26, "s_quadmask_b32", O::SQuadmaskB32, L8),
Opcode::new(0x00f, E::Sop1, 0, 27, "s_quadmask_b64", O::SQuadmaskB64, L10),
Opcode::new(0x00f, E::Sop1, 0, 28, "s_wqm_b32", O::SWqmB32, L8),
Opcode::new(0x00f, E::Sop1, 0, 29, "s_wqm_b64", O::SWqmB64, L10),
Opcode::new(0x00f, E::Sop1, 0, 30, "s_not_b32", O::SNotB32, L8),
Opcode::new(0x00f, E::Sop1, 0, 31, "s_not_b64", O::SNotB64, L10),
Opcode::new(0x00f, E::Sop1, 0, 32, "s_and_saveexec_b32", O::SAndSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 33, "s_and_saveexec_b64", O::SAndSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 34, "s_or_saveexec_b32", O::SOrSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 35, "s_or_saveexec_b64", O::SOrSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 36, "s_xor_saveexec_b32", O::SXorSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 37, "s_xor_saveexec_b64", O::SXorSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 38, "s_nand_saveexec_b32", O::SNandSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 39, "s_nand_saveexec_b64", O::SNandSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 40, "s_nor_saveexec_b32", O::SNorSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 41, "s_nor_saveexec_b64", O::SNorSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 42, "s_xnor_saveexec_b32", O::SXnorSaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 43, "s_xnor_saveexec_b64", O::SXnorSaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 44, "s_and_not0_saveexec_b32", O::SAndn1SaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 45, "s_and_not0_saveexec_b64", O::SAndn1SaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 46, "s_or_not0_saveexec_b32", O::SOrn1SaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 47, "s_or_not0_saveexec_b64", O::SOrn1SaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 48, "s_and_not1_saveexec_b32", O::SAndn2SaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 49, "s_and_not1_saveexec_b64", O::SAndn2SaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 50, "s_or_not1_saveexec_b32", O::SOrn2SaveexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 51, "s_or_not1_saveexec_b64", O::SOrn2SaveexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 52, "s_and_not0_wrexec_b32", O::SAndn1WrexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 53, "s_and_not0_wrexec_b64", O::SAndn1WrexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 54, "s_and_not1_wrexec_b32", O::SAndn2WrexecB32, L11),
Opcode::new(0x00f, E::Sop1, 0, 55, "s_and_not1_wrexec_b64", O::SAndn2WrexecB64, L12),
Opcode::new(0x00f, E::Sop1, 0, 64, "s_movrels_b32", O::SMovrelsB32, L13),
Opcode::new(0x00f, E::Sop1, 0, 65, "s_movrels_b64", O::SMovrelsB64, L14),
Opcode::new(0x00f, E::Sop1, 0, 66, "s_movreld_b32", O::SMovreldB32, L15),
Opcode::new(0x00f, E::Sop1, 0, 67, "s_movreld_b64", O::SMovreldB64, L16),
Opcode::new(0x00f, E::Sop1, 0, 68, "s_movrelsd_2_b32", O::SMovrelsd2B32, L15),
Opcode::new(0x00f, E::Sop1, 0, 71, "s_getpc_b64", O::SGetpcB64, L17),
Opcode::new(0x00f, E::Sop1, 0, 72, "s_setpc_b64", O::SSetpcB64, L18),
Opcode::new(0x00f, E::Sop1, 0, 73, "s_swappc_b64", O::SSwappcB64, L1),
Opcode::new(0x00f, E::Sop1, 0, 74, "s_rfe_b64", O::SRfeB64, L18),
Opcode::new(0x00f, E::Sop1, 0, 76, "s_sendmsg_rtn_b32", O::SSendmsgRtnB32, L19),
Opcode::new(0x00f, E::Sop1, 0, 77, "s_sendmsg_rtn_b64", O::SSendmsgRtnB64, L20),
Opcode::new(0x00c, E::Sop1, 0, 96, "s_ceil_f32", O::SCeilF32, L598),
Opcode::new(0x00c, E::Sop1, 0, 97, "s_floor_f32", O::SFloorF32, L598),
Opcode::new(0x00c, E::Sop1, 0, 98, "s_trunc_f32", O::STruncF32, L598),
Opcode::new(0x00c, E::Sop1, 0, 99, "s_rndne_f32", O::SRndneF32, L598),
Opcode::new(0x00c, E::Sop1, 0, 100, "s_cvt_f32_i32", O::SCvtF32I32, L598),
Opcode::new(0x00c, E::Sop1, 0, 101, "s_cvt_f32_u32", O::SCvtF32U32, L598),
Opcode::new(0x00c, E::Sop1, 0, 102, "s_cvt_i32_f32", O::SCvtI32F32, L598),
Opcode::new(0x00c, E::Sop1, 0, 103, "s_cvt_u32_f32", O::SCvtU32F32, L598),
Opcode::new(0x00c, E::Sop1, 0, 104, "s_cvt_f16_f32", O::SCvtF16F32, L598),
Opcode::new(0x00c, E::Sop1, 0, 105, "s_cvt_f32_f16", O::SCvtF32F16, L598),
Opcode::new(0x00c, E::Sop1, 0, 106, "s_cvt_hi_f32_f16", O::SCvtHiF32F16, L598),
Opcode::new(0x00c, E::Sop1, 0, 107, "s_ceil_f16", O::SCeilF16, L598),
Opcode::new(0x00c, E::Sop1, 0, 108, "s_floor_f16", O::SFloorF16, L598),
Opcode::new(0x00c, E::Sop1, 0, 109, "s_trunc_f16", O::STruncF16, L598),
Opcode::new(0x00c, E::Sop1, 0, 110, "s_rndne_f16", O::SRndneF16, L598),
Opcode::new(0x00f, E::Sopc, 1, 0, "s_cmp_eq_i32", O::SCmpEqI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 1, "s_cmp_lg_i32", O::SCmpLgI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 2, "s_cmp_gt_i32", O::SCmpGtI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 3, "s_cmp_ge_i32", O::SCmpGeI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 4, "s_cmp_lt_i32", O::SCmpLtI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 5, "s_cmp_le_i32", O::SCmpLeI32, L21),
Opcode::new(0x00f, E::Sopc, 1, 6, "s_cmp_eq_u32", O::SCmpEqU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 7, "s_cmp_lg_u32", O::SCmpLgU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 8, "s_cmp_gt_u32", O::SCmpGtU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 9, "s_cmp_ge_u32", O::SCmpGeU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 10, "s_cmp_lt_u32", O::SCmpLtU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 11, "s_cmp_le_u32", O::SCmpLeU32, L21),
Opcode::new(0x00f, E::Sopc, 1, 12, "s_bitcmp0_b32", O::SBitcmp0B32, L21),
Opcode::new(0x00f, E::Sopc, 1, 13, "s_bitcmp1_b32", O::SBitcmp1B32, L21),
Opcode::new(0x00f, E::Sopc, 1, 14, "s_bitcmp0_b64", O::SBitcmp0B64, L22),
Opcode::new(0x00f, E::Sopc, 1, 15, "s_bitcmp1_b64", O::SBitcmp1B64, L22),
Opcode::new(0x00f, E::Sopc, 1, 16, "s_cmp_eq_u64", O::SCmpEqU64, L23),
Opcode::new(0x00f, E::Sopc, 1, 17, "s_cmp_lg_u64", O::SCmpLgU64, L23),
Opcode::new(0x00c, E::Sopc, 1, 65, "s_cmp_lt_f32", O::SCmpLtF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 66, "s_cmp_eq_f32", O::SCmpEqF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 67, "s_cmp_le_f32", O::SCmpLeF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 68, "s_cmp_gt_f32", O::SCmpGtF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 69, "s_cmp_lg_f32", O::SCmpLgF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 70, "s_cmp_ge_f32", O::SCmpGeF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 71, "s_cmp_o_f32", O::SCmpOF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 72, "s_cmp_u_f32", O::SCmpUF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 73, "s_cmp_nge_f32", O::SCmpNgeF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 74, "s_cmp_nlg_f32", O::SCmpNlgF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 75, "s_cmp_ngt_f32", O::SCmpNgtF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 76, "s_cmp_nle_f32", O::SCmpNleF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 77, "s_cmp_neq_f32", O::SCmpNeqF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 78, "s_cmp_nlt_f32", O::SCmpNltF32, L599),
Opcode::new(0x00c, E::Sopc, 1, 81, "s_cmp_lt_f16", O::SCmpLtF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 82, "s_cmp_eq_f16", O::SCmpEqF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 83, "s_cmp_le_f16", O::SCmpLeF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 84, "s_cmp_gt_f16", O::SCmpGtF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 85, "s_cmp_lg_f16", O::SCmpLgF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 86, "s_cmp_ge_f16", O::SCmpGeF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 87, "s_cmp_o_f16", O::SCmpOF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 88, "s_cmp_u_f16", O::SCmpUF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 89, "s_cmp_nge_f16", O::SCmpNgeF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 90, "s_cmp_nlg_f16", O::SCmpNlgF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 91, "s_cmp_ngt_f16", O::SCmpNgtF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 92, "s_cmp_nle_f16", O::SCmpNleF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 93, "s_cmp_neq_f16", O::SCmpNeqF16, L600),
Opcode::new(0x00c, E::Sopc, 1, 94, "s_cmp_nlt_f16", O::SCmpNltF16, L600),
Opcode::new(0x00f, E::Sopp, 2, 0, "s_nop", O::SNop, L24),
Opcode::new(0x00f, E::Sopp, 2, 1, "s_setkill", O::SSetkill, L24),
Opcode::new(0x00f, E::Sopp, 2, 2, "s_sethalt", O::SSethalt, L24),
Opcode::new(0x00f, E::Sopp, 2, 3, "s_sleep", O::SSleep, L24),
Opcode::new(0x00f, E::Sopp, 2, 4, "s_set_inst_prefetch_distance", O::SInstPrefetch, L25),
Opcode::new(0x00f, E::Sopp, 2, 5, "s_clause", O::SClause, L25),
Opcode::new(0x00f, E::Sopp, 2, 7, "s_delay_alu", O::SDelayAlu, L24),
Opcode::new(0x00f, E::Sopp, 2, 8, "s_waitcnt_depctr", O::SWaitcntDepctr, L24),
Opcode::new(0x00f, E::Sopp, 2, 9, "s_waitcnt", O::SWaitcnt, L24),
Opcode::new(0x00f, E::Sopp, 2, 10, "s_wait_idle", O::SWaitIdle, L26),
Opcode::new(0x00f, E::Sopp, 2, 11, "s_wait_event", O::SWaitEvent, L25),
Opcode::new(0x00f, E::Sopp, 2, 16, "s_trap", O::STrap, L24),
Opcode::new(0x00f, E::Sopp, 2, 17, "s_round_mode", O::SRoundMode, L27),
Opcode::new(0x00f, E::Sopp, 2, 18, "s_denorm_mode", O::SDenormMode, L28),
Opcode::new(0x00f, E::Sopp, 2, 31, "s_code_end", O::SCodeEnd, L26),
Opcode::new(0x00f, E::Sopp, 2, 32, "s_branch", O::SBranch, L24),
Opcode::new(0x00f, E::Sopp, 2, 33, "s_cbranch_scc0", O::SCbranchScc0, L29),
Opcode::new(0x00f, E::Sopp, 2, 34, "s_cbranch_scc1", O::SCbranchScc1, L29),
Opcode::new(0x00f, E::Sopp, 2, 35, "s_cbranch_vccz", O::SCbranchVccz, L30),
Opcode::new(0x00f, E::Sopp, 2, 36, "s_cbranch_vccnz", O::SCbranchVccnz, L30),
Opcode::new(0x00f, E::Sopp, 2, 37, "s_cbranch_execz", O::SCbranchExecz, L31),
Opcode::new(0x00f, E::Sopp, 2, 38, "s_cbranch_execnz", O::SCbranchExecnz, L31),
Opcode::new(0x00f, E::Sopp, 2, 39, "s_cbranch_cdbgsys", O::SCbranchCdbgsys, L24),
Opcode::new(0x00f, E::Sopp, 2, 40, "s_cbranch_cdbguser", O::SCbranchCdbguser, L24),
Opcode::new(0x00f, E::Sopp, 2, 41, "s_cbranch_cdbgsys_or_user", O::SCbranchCdbgsysOrUser, L24),
Opcode::new(0x00f, E::Sopp, 2, 42, "s_cbranch_cdbgsys_and_user", O::SCbranchCdbgsysAndUser, L24),
Opcode::new(0x00f, E::Sopp, 2, 48, "s_endpgm", O::SEndpgm, L24),
Opcode::new(0x00f, E::Sopp, 2, 49, "s_endpgm_saved", O::SEndpgmSaved, L26),
Opcode::new(0x00f, E::Sopp, 2, 50, "s_endpgm_ordered_ps_done", O::SEndpgmOrderedPsDone, L26),
Opcode::new(0x00f, E::Sopp, 2, 52, "s_wakeup", O::SWakeup, L26),
Opcode::new(0x00f, E::Sopp, 2, 53, "s_setprio", O::SSetprio, L24),
Opcode::new(0x00f, E::Sopp, 2, 54, "s_sendmsg", O::SSendmsg, L32),
Opcode::new(0x00f, E::Sopp, 2, 55, "s_sendmsghalt", O::SSendmsghalt, L32),
Opcode::new(0x00f, E::Sopp, 2, 56, "s_incperflevel", O::SIncperflevel, L24),
Opcode::new(0x00f, E::Sopp, 2, 57, "s_decperflevel", O::SDecperflevel, L24),
Opcode::new(0x00f, E::Sopp, 2, 58, "s_ttracedata", O::STtracedata, L33),
Opcode::new(0x00f, E::Sopp, 2, 59, "s_ttracedata_imm", O::STtracedataImm, L25),
Opcode::new(0x00f, E::Sopp, 2, 60, "s_icache_inv", O::SIcacheInv, L26),
Opcode::new(0x00f, E::Sopp, 2, 61, "s_barrier", O::SBarrier, L26),
Opcode::new(0x00f, E::Sopk, 3, 0, "s_movk_i32", O::SMovkI32, L34),
Opcode::new(0x00f, E::Sopk, 3, 1, "s_version", O::SVersion, L35),
Opcode::new(0x00f, E::Sopk, 3, 2, "s_cmovk_i32", O::SCmovkI32, L36),
Opcode::new(0x00f, E::Sopk, 3, 3, "s_cmpk_eq_i32", O::SCmpkEqI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 4, "s_cmpk_lg_i32", O::SCmpkLgI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 5, "s_cmpk_gt_i32", O::SCmpkGtI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 6, "s_cmpk_ge_i32", O::SCmpkGeI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 7, "s_cmpk_lt_i32", O::SCmpkLtI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 8, "s_cmpk_le_i32", O::SCmpkLeI32, L37),
Opcode::new(0x00f, E::Sopk, 3, 9, "s_cmpk_eq_u32", O::SCmpkEqU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 10, "s_cmpk_lg_u32", O::SCmpkLgU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 11, "s_cmpk_gt_u32", O::SCmpkGtU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 12, "s_cmpk_ge_u32", O::SCmpkGeU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 13, "s_cmpk_lt_u32", O::SCmpkLtU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 14, "s_cmpk_le_u32", O::SCmpkLeU32, L37),
Opcode::new(0x00f, E::Sopk, 3, 15, "s_addk_i32", O::SAddkI32, L38),
Opcode::new(0x00f, E::Sopk, 3, 16, "s_mulk_i32", O::SMulkI32, L39),
Opcode::new(0x00f, E::Sopk, 3, 17, "s_getreg_b32", O::SGetregB32, L40),
Opcode::new(0x00f, E::Sopk, 3, 18, "s_setreg_b32", O::SSetregB32, L41),
Opcode::new(0x00f, E::Sopk, 3, 19, "s_setreg_imm32_b32", O::SSetregImm32B32, L42),
Opcode::new(0x00f, E::Sopk, 3, 20, "s_call_b64", O::SCallB64, L43),
Opcode::new(0x00f, E::Sopk, 3, 22, "s_subvector_loop_begin", O::SSubvectorLoopBegin, L44),
Opcode::new(0x00f, E::Sopk, 3, 23, "s_subvector_loop_end", O::SSubvectorLoopEnd, L44),
Opcode::new(0x00f, E::Sopk, 3, 24, "s_waitcnt_vscnt", O::SWaitcntVscnt, L45),
Opcode::new(0x00f, E::Sopk, 3, 25, "s_waitcnt_vmcnt", O::SWaitcntVmcnt, L45),
Opcode::new(0x00f, E::Sopk, 3, 26, "s_waitcnt_expcnt", O::SWaitcntExpcnt, L45),
Opcode::new(0x00f, E::Sopk, 3, 27, "s_waitcnt_lgkmcnt", O::SWaitcntLgkmcnt, L45),
Opcode::new(0x00f, E::Sop2, 4, 0, "s_add_u32", O::SAddU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 1, "s_sub_u32", O::SSubU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 2, "s_add_i32", O::SAddI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 3, "s_sub_i32", O::SSubI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 4, "s_addc_u32", O::SAddcU32, L47),
Opcode::new(0x00f, E::Sop2, 4, 5, "s_subb_u32", O::SSubbU32, L47),
Opcode::new(0x00f, E::Sop2, 4, 6, "s_absdiff_i32", O::SAbsdiffI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 8, "s_lshl_b32", O::SLshlB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 9, "s_lshl_b64", O::SLshlB64, L48),
Opcode::new(0x00f, E::Sop2, 4, 10, "s_lshr_b32", O::SLshrB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 11, "s_lshr_b64", O::SLshrB64, L48),
Opcode::new(0x00f, E::Sop2, 4, 12, "s_ashr_i32", O::SAshrI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 13, "s_ashr_i64", O::SAshrI64, L48),
Opcode::new(0x00f, E::Sop2, 4, 14, "s_lshl1_add_u32", O::SLshl1AddU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 15, "s_lshl2_add_u32", O::SLshl2AddU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 16, "s_lshl3_add_u32", O::SLshl3AddU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 17, "s_lshl4_add_u32", O::SLshl4AddU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 18, "s_min_i32", O::SMinI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 19, "s_min_u32", O::SMinU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 20, "s_max_i32", O::SMaxI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 21, "s_max_u32", O::SMaxU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 22, "s_and_b32", O::SAndB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 23, "s_and_b64", O::SAndB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 24, "s_or_b32", O::SOrB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 25, "s_or_b64", O::SOrB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 26, "s_xor_b32", O::SXorB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 27, "s_xor_b64", O::SXorB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 28, "s_nand_b32", O::SNandB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 29, "s_nand_b64", O::SNandB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 30, "s_nor_b32", O::SNorB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 31, "s_nor_b64", O::SNorB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 32, "s_xnor_b32", O::SXnorB32, L46),
Opcode::new(0x00f, E::Sop2, 4, 33, "s_xnor_b64", O::SXnorB64, L49),
Opcode::new(0x00f, E::Sop2, 4, 34, "s_and_not1_b32", O::SAndn2B32, L46),
Opcode::new(0x00f, E::Sop2, 4, 35, "s_and_not1_b64", O::SAndn2B64, L49),
Opcode::new(0x00f, E::Sop2, 4, 36, "s_or_not1_b32", O::SOrn2B32, L46),
Opcode::new(0x00f, E::Sop2, 4, 37, "s_or_not1_b64", O::SOrn2B64, L49),
Opcode::new(0x00f, E::Sop2, 4, 38, "s_bfe_u32", O::SBfeU32, L46),
Opcode::new(0x00f, E::Sop2, 4, 39, "s_bfe_i32", O::SBfeI32, L46),
Opcode::new(0x00f, E::Sop2, 4, 40, "s_bfe_u64", O::SBfeU64, L48),
Opcode::new(0x00f, E::Sop2, 4, 41, "s_bfe_i64", O::SBfeI64, L48),
Opcode::new(0x00f, E::Sop2, 4, 42, "s_bfm_b32", O::SBfmB32, L50),
Opcode::new(0x00f, E::Sop2, 4, 43, "s_bfm_b64", O::SBfmB64, L51),
Opcode::new(0x00f, E::Sop2, 4, 44, "s_mul_i32", O::SMulI32, L50),
Opcode::new(0x00f, E::Sop2, 4, 45, "s_mul_hi_u32", O::SMulHiU32, L50),
Opcode::new(0x00f, E::Sop2, 4, 46, "s_mul_hi_i32", O::SMulHiI32, L50),
Opcode::new(0x00f, E::Sop2, 4, 48, "s_cselect_b32", O::SCselectB32, L52),
Opcode::new(0x00f, E::Sop2, 4, 49, "s_cselect_b64", O::SCselectB64, L53),
Opcode::new(0x00f, E::Sop2, 4, 50, "s_pack_ll_b32_b16", O::SPackLlB32B16, L50),
Opcode::new(0x00f, E::Sop2, 4, 51, "s_pack_lh_b32_b16", O::SPackLhB32B16, L50),
Opcode::new(0x00f, E::Sop2, 4, 52, "s_pack_hh_b32_b16", O::SPackHhB32B16, L50),
Opcode::new(0x00f, E::Sop2, 4, 53, "s_pack_hl_b32_b16", O::SPackHlB32B16, L50),
Opcode::new(0x00c, E::Sop2, 4, 64, "s_add_f32", O::SAddF32, L601),
Opcode::new(0x00c, E::Sop2, 4, 65, "s_sub_f32", O::SSubF32, L601),
Opcode::new(0x00c, E::Sop2, 4, 66, "s_min_f32", O::SMinF32, L601),
Opcode::new(0x00c, E::Sop2, 4, 67, "s_max_f32", O::SMaxF32, L601),
Opcode::new(0x00c, E::Sop2, 4, 68, "s_mul_f32", O::SMulF32, L601),
Opcode::new(0x00c, E::Sop2, 4, 69, "s_fmaak_f32", O::SFmaakF32, L602),
Opcode::new(0x00c, E::Sop2, 4, 70, "s_fmamk_f32", O::SFmamkF32, L603),
Opcode::new(0x00c, E::Sop2, 4, 71, "s_fmac_f32", O::SFmacF32, L604),
Opcode::new(0x00c, E::Sop2, 4, 72, "s_cvt_pk_rtz_f16_f32", O::SCvtPkrtzF16F32, L601),
Opcode::new(0x00c, E::Sop2, 4, 73, "s_add_f16", O::SAddF16, L605),
Opcode::new(0x00c, E::Sop2, 4, 74, "s_sub_f16", O::SSubF16, L605),
Opcode::new(0x00c, E::Sop2, 4, 75, "s_min_f16", O::SMinF16, L605),
Opcode::new(0x00c, E::Sop2, 4, 76, "s_max_f16", O::SMaxF16, L605),
Opcode::new(0x00c, E::Sop2, 4, 77, "s_mul_f16", O::SMulF16, L605),
Opcode::new(0x00c, E::Sop2, 4, 78, "s_fmac_f16", O::SFmacF16, L606),
Opcode::new(0x00f, E::Vop1, 5, 1, "v_mov_b32_dpp", O::VMovB32, L54),
Opcode::new(0x00f, E::Vop1, 5, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L55),
Opcode::new(0x00f, E::Vop1, 5, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L55),
Opcode::new(0x00f, E::Vop1, 5, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L56),
Opcode::new(0x00f, E::Vop1, 5, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L56),
Opcode::new(0x00f, E::Vop1, 5, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L57),
Opcode::new(0x00f, E::Vop1, 5, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L58),
Opcode::new(0x00f, E::Vop1, 5, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L59),
Opcode::new(0x00f, E::Vop1, 5, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L59),
Opcode::new(0x00f, E::Vop1, 5, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L54),
Opcode::new(0x00f, E::Vop1, 5, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L54),
Opcode::new(0x00f, E::Vop1, 5, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L54),
Opcode::new(0x00f, E::Vop1, 5, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L54),
Opcode::new(0x00f, E::Vop1, 5, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L54),
Opcode::new(0x00f, E::Vop1, 5, 28, "v_mov_b16_dpp", O::VMovB16, L60),
Opcode::new(0x00f, E::Vop1, 5, 32, "v_fract_f32_dpp", O::VFractF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 33, "v_trunc_f32_dpp", O::VTruncF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 34, "v_ceil_f32_dpp", O::VCeilF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 35, "v_rndne_f32_dpp", O::VRndneF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 36, "v_floor_f32_dpp", O::VFloorF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 37, "v_exp_f32_dpp", O::VExpF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 39, "v_log_f32_dpp", O::VLogF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 42, "v_rcp_f32_dpp", O::VRcpF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 46, "v_rsq_f32_dpp", O::VRsqF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 53, "v_sin_f32_dpp", O::VSinF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 54, "v_cos_f32_dpp", O::VCosF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 55, "v_not_b32_dpp", O::VNotB32, L54),
Opcode::new(0x00f, E::Vop1, 5, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L54),
Opcode::new(0x00f, E::Vop1, 5, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L54),
Opcode::new(0x00f, E::Vop1, 5, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L54),
Opcode::new(0x00f, E::Vop1, 5, 59, "v_cls_i32_dpp", O::VFfbhI32, L54),
Opcode::new(0x00f, E::Vop1, 5, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L56),
Opcode::new(0x00f, E::Vop1, 5, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L56),
Opcode::new(0x00f, E::Vop1, 5, 66, "v_movreld_b32_dpp", O::VMovreldB32, L61),
Opcode::new(0x00f, E::Vop1, 5, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L62),
Opcode::new(0x00f, E::Vop1, 5, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L62),
Opcode::new(0x00f, E::Vop1, 5, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L63),
Opcode::new(0x00f, E::Vop1, 5, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L64),
Opcode::new(0x00f, E::Vop1, 5, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L64),
Opcode::new(0x00f, E::Vop1, 5, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L65),
Opcode::new(0x00f, E::Vop1, 5, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L65),
Opcode::new(0x00f, E::Vop1, 5, 84, "v_rcp_f16_dpp", O::VRcpF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 86, "v_rsq_f16_dpp", O::VRsqF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 87, "v_log_f16_dpp", O::VLogF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 88, "v_exp_f16_dpp", O::VExpF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L65),
Opcode::new(0x00f, E::Vop1, 5, 91, "v_floor_f16_dpp", O::VFloorF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 92, "v_ceil_f16_dpp", O::VCeilF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 93, "v_trunc_f16_dpp", O::VTruncF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 94, "v_rndne_f16_dpp", O::VRndneF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 95, "v_fract_f16_dpp", O::VFractF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 96, "v_sin_f16_dpp", O::VSinF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 97, "v_cos_f16_dpp", O::VCosF16, L65),
Opcode::new(0x00f, E::Vop1, 5, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L66),
Opcode::new(0x00f, E::Vop1, 5, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L65),
Opcode::new(0x00f, E::Vop1, 5, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L65),
Opcode::new(0x00f, E::Vop1, 5, 105, "v_not_b16_dpp", O::VNotB16, L60),
Opcode::new(0x00f, E::Vop1, 5, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L67),
Opcode::new(0x00f, E::Vop1, 5, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L67),
Opcode::new(0x00f, E::Vop1, 6, 1, "v_mov_b32_dpp", O::VMovB32, L68),
Opcode::new(0x00f, E::Vop1, 6, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L69),
Opcode::new(0x00f, E::Vop1, 6, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L69),
Opcode::new(0x00f, E::Vop1, 6, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L70),
Opcode::new(0x00f, E::Vop1, 6, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L70),
Opcode::new(0x00f, E::Vop1, 6, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L71),
Opcode::new(0x00f, E::Vop1, 6, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L72),
Opcode::new(0x00f, E::Vop1, 6, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L73),
Opcode::new(0x00f, E::Vop1, 6, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L73),
Opcode::new(0x00f, E::Vop1, 6, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L68),
Opcode::new(0x00f, E::Vop1, 6, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L68),
Opcode::new(0x00f, E::Vop1, 6, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L68),
Opcode::new(0x00f, E::Vop1, 6, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L68),
Opcode::new(0x00f, E::Vop1, 6, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L68),
Opcode::new(0x00f, E::Vop1, 6, 28, "v_mov_b16_dpp", O::VMovB16, L74),
Opcode::new(0x00f, E::Vop1, 6, 32, "v_fract_f32_dpp", O::VFractF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 33, "v_trunc_f32_dpp", O::VTruncF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 34, "v_ceil_f32_dpp", O::VCeilF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 35, "v_rndne_f32_dpp", O::VRndneF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 36, "v_floor_f32_dpp", O::VFloorF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 37, "v_exp_f32_dpp", O::VExpF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 39, "v_log_f32_dpp", O::VLogF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 42, "v_rcp_f32_dpp", O::VRcpF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 46, "v_rsq_f32_dpp", O::VRsqF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 53, "v_sin_f32_dpp", O::VSinF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 54, "v_cos_f32_dpp", O::VCosF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 55, "v_not_b32_dpp", O::VNotB32, L68),
Opcode::new(0x00f, E::Vop1, 6, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L68),
Opcode::new(0x00f, E::Vop1, 6, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L68),
Opcode::new(0x00f, E::Vop1, 6, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L68),
Opcode::new(0x00f, E::Vop1, 6, 59, "v_cls_i32_dpp", O::VFfbhI32, L68),
Opcode::new(0x00f, E::Vop1, 6, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L70),
Opcode::new(0x00f, E::Vop1, 6, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L70),
Opcode::new(0x00f, E::Vop1, 6, 66, "v_movreld_b32_dpp", O::VMovreldB32, L75),
Opcode::new(0x00f, E::Vop1, 6, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L76),
Opcode::new(0x00f, E::Vop1, 6, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L76),
Opcode::new(0x00f, E::Vop1, 6, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L77),
Opcode::new(0x00f, E::Vop1, 6, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L78),
Opcode::new(0x00f, E::Vop1, 6, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L78),
Opcode::new(0x00f, E::Vop1, 6, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L79),
Opcode::new(0x00f, E::Vop1, 6, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L79),
Opcode::new(0x00f, E::Vop1, 6, 84, "v_rcp_f16_dpp", O::VRcpF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 86, "v_rsq_f16_dpp", O::VRsqF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 87, "v_log_f16_dpp", O::VLogF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 88, "v_exp_f16_dpp", O::VExpF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L79),
Opcode::new(0x00f, E::Vop1, 6, 91, "v_floor_f16_dpp", O::VFloorF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 92, "v_ceil_f16_dpp", O::VCeilF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 93, "v_trunc_f16_dpp", O::VTruncF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 94, "v_rndne_f16_dpp", O::VRndneF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 95, "v_fract_f16_dpp", O::VFractF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 96, "v_sin_f16_dpp", O::VSinF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 97, "v_cos_f16_dpp", O::VCosF16, L79),
Opcode::new(0x00f, E::Vop1, 6, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L80),
Opcode::new(0x00f, E::Vop1, 6, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L79),
Opcode::new(0x00f, E::Vop1, 6, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L79),
Opcode::new(0x00f, E::Vop1, 6, 105, "v_not_b16_dpp", O::VNotB16, L74),
Opcode::new(0x00f, E::Vop1, 6, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L81),
Opcode::new(0x00f, E::Vop1, 6, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L81),
Opcode::new(0x00a, E::Vopc, 7, 0, "v_cmp_f_f16", O::VCmpFF16, L531),
Opcode::new(0x005, E::Vopc, 7, 0, "v_cmp_f_f16", O::VCmpFF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 1, "v_cmp_lt_f16", O::VCmpLtF16, L531),
Opcode::new(0x005, E::Vopc, 7, 1, "v_cmp_lt_f16", O::VCmpLtF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 2, "v_cmp_eq_f16", O::VCmpEqF16, L531),
Opcode::new(0x005, E::Vopc, 7, 2, "v_cmp_eq_f16", O::VCmpEqF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 3, "v_cmp_le_f16", O::VCmpLeF16, L531),
Opcode::new(0x005, E::Vopc, 7, 3, "v_cmp_le_f16", O::VCmpLeF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 4, "v_cmp_gt_f16", O::VCmpGtF16, L531),
Opcode::new(0x005, E::Vopc, 7, 4, "v_cmp_gt_f16", O::VCmpGtF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 5, "v_cmp_lg_f16", O::VCmpLgF16, L531),
Opcode::new(0x005, E::Vopc, 7, 5, "v_cmp_lg_f16", O::VCmpLgF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 6, "v_cmp_ge_f16", O::VCmpGeF16, L531),
Opcode::new(0x005, E::Vopc, 7, 6, "v_cmp_ge_f16", O::VCmpGeF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 7, "v_cmp_o_f16", O::VCmpOF16, L531),
Opcode::new(0x005, E::Vopc, 7, 7, "v_cmp_o_f16", O::VCmpOF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 8, "v_cmp_u_f16", O::VCmpUF16, L531),
Opcode::new(0x005, E::Vopc, 7, 8, "v_cmp_u_f16", O::VCmpUF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L531),
Opcode::new(0x005, E::Vopc, 7, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L531),
Opcode::new(0x005, E::Vopc, 7, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L531),
Opcode::new(0x005, E::Vopc, 7, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 12, "v_cmp_nle_f16", O::VCmpNleF16, L531),
Opcode::new(0x005, E::Vopc, 7, 12, "v_cmp_nle_f16", O::VCmpNleF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L531),
Opcode::new(0x005, E::Vopc, 7, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L531),
Opcode::new(0x005, E::Vopc, 7, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 15, "v_cmp_t_f16", O::VCmpTruF16, L531),
Opcode::new(0x005, E::Vopc, 7, 15, "v_cmp_t_f16", O::VCmpTruF16, L82),
Opcode::new(0x00a, E::Vopc, 7, 16, "v_cmp_f_f32", O::VCmpFF32, L532),
Opcode::new(0x005, E::Vopc, 7, 16, "v_cmp_f_f32", O::VCmpFF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 17, "v_cmp_lt_f32", O::VCmpLtF32, L532),
Opcode::new(0x005, E::Vopc, 7, 17, "v_cmp_lt_f32", O::VCmpLtF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 18, "v_cmp_eq_f32", O::VCmpEqF32, L532),
Opcode::new(0x005, E::Vopc, 7, 18, "v_cmp_eq_f32", O::VCmpEqF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 19, "v_cmp_le_f32", O::VCmpLeF32, L532),
Opcode::new(0x005, E::Vopc, 7, 19, "v_cmp_le_f32", O::VCmpLeF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 20, "v_cmp_gt_f32", O::VCmpGtF32, L532),
Opcode::new(0x005, E::Vopc, 7, 20, "v_cmp_gt_f32", O::VCmpGtF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 21, "v_cmp_lg_f32", O::VCmpLgF32, L532),
Opcode::new(0x005, E::Vopc, 7, 21, "v_cmp_lg_f32", O::VCmpLgF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 22, "v_cmp_ge_f32", O::VCmpGeF32, L532),
Opcode::new(0x005, E::Vopc, 7, 22, "v_cmp_ge_f32", O::VCmpGeF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 23, "v_cmp_o_f32", O::VCmpOF32, L532),
Opcode::new(0x005, E::Vopc, 7, 23, "v_cmp_o_f32", O::VCmpOF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 24, "v_cmp_u_f32", O::VCmpUF32, L532),
Opcode::new(0x005, E::Vopc, 7, 24, "v_cmp_u_f32", O::VCmpUF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L532),
Opcode::new(0x005, E::Vopc, 7, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L532),
Opcode::new(0x005, E::Vopc, 7, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L532),
Opcode::new(0x005, E::Vopc, 7, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 28, "v_cmp_nle_f32", O::VCmpNleF32, L532),
Opcode::new(0x005, E::Vopc, 7, 28, "v_cmp_nle_f32", O::VCmpNleF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L532),
Opcode::new(0x005, E::Vopc, 7, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L532),
Opcode::new(0x005, E::Vopc, 7, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 31, "v_cmp_t_f32", O::VCmpTruF32, L532),
Opcode::new(0x005, E::Vopc, 7, 31, "v_cmp_t_f32", O::VCmpTruF32, L83),
Opcode::new(0x00a, E::Vopc, 7, 49, "v_cmp_lt_i16", O::VCmpLtI16, L533),
Opcode::new(0x005, E::Vopc, 7, 49, "v_cmp_lt_i16", O::VCmpLtI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 50, "v_cmp_eq_i16", O::VCmpEqI16, L533),
Opcode::new(0x005, E::Vopc, 7, 50, "v_cmp_eq_i16", O::VCmpEqI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 51, "v_cmp_le_i16", O::VCmpLeI16, L533),
Opcode::new(0x005, E::Vopc, 7, 51, "v_cmp_le_i16", O::VCmpLeI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 52, "v_cmp_gt_i16", O::VCmpGtI16, L533),
Opcode::new(0x005, E::Vopc, 7, 52, "v_cmp_gt_i16", O::VCmpGtI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 53, "v_cmp_ne_i16", O::VCmpNeI16, L533),
Opcode::new(0x005, E::Vopc, 7, 53, "v_cmp_ne_i16", O::VCmpNeI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 54, "v_cmp_ge_i16", O::VCmpGeI16, L533),
Opcode::new(0x005, E::Vopc, 7, 54, "v_cmp_ge_i16", O::VCmpGeI16, L84),
Opcode::new(0x00a, E::Vopc, 7, 57, "v_cmp_lt_u16", O::VCmpLtU16, L533),
Opcode::new(0x005, E::Vopc, 7, 57, "v_cmp_lt_u16", O::VCmpLtU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 58, "v_cmp_eq_u16", O::VCmpEqU16, L533),
Opcode::new(0x005, E::Vopc, 7, 58, "v_cmp_eq_u16", O::VCmpEqU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 59, "v_cmp_le_u16", O::VCmpLeU16, L533),
Opcode::new(0x005, E::Vopc, 7, 59, "v_cmp_le_u16", O::VCmpLeU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 60, "v_cmp_gt_u16", O::VCmpGtU16, L533),
Opcode::new(0x005, E::Vopc, 7, 60, "v_cmp_gt_u16", O::VCmpGtU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 61, "v_cmp_ne_u16", O::VCmpNeU16, L533),
Opcode::new(0x005, E::Vopc, 7, 61, "v_cmp_ne_u16", O::VCmpNeU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 62, "v_cmp_ge_u16", O::VCmpGeU16, L533),
Opcode::new(0x005, E::Vopc, 7, 62, "v_cmp_ge_u16", O::VCmpGeU16, L84),
Opcode::new(0x00a, E::Vopc, 7, 64, "v_cmp_f_i32", O::VCmpFI32, L534),
Opcode::new(0x005, E::Vopc, 7, 64, "v_cmp_f_i32", O::VCmpFI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 65, "v_cmp_lt_i32", O::VCmpLtI32, L534),
Opcode::new(0x005, E::Vopc, 7, 65, "v_cmp_lt_i32", O::VCmpLtI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 66, "v_cmp_eq_i32", O::VCmpEqI32, L534),
Opcode::new(0x005, E::Vopc, 7, 66, "v_cmp_eq_i32", O::VCmpEqI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 67, "v_cmp_le_i32", O::VCmpLeI32, L534),
Opcode::new(0x005, E::Vopc, 7, 67, "v_cmp_le_i32", O::VCmpLeI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 68, "v_cmp_gt_i32", O::VCmpGtI32, L534),
Opcode::new(0x005, E::Vopc, 7, 68, "v_cmp_gt_i32", O::VCmpGtI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 69, "v_cmp_ne_i32", O::VCmpNeI32, L534),
Opcode::new(0x005, E::Vopc, 7, 69, "v_cmp_ne_i32", O::VCmpNeI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 70, "v_cmp_ge_i32", O::VCmpGeI32, L534),
Opcode::new(0x005, E::Vopc, 7, 70, "v_cmp_ge_i32", O::VCmpGeI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 71, "v_cmp_t_i32", O::VCmpTI32, L534),
Opcode::new(0x005, E::Vopc, 7, 71, "v_cmp_t_i32", O::VCmpTI32, L85),
Opcode::new(0x00a, E::Vopc, 7, 72, "v_cmp_f_u32", O::VCmpFU32, L534),
Opcode::new(0x005, E::Vopc, 7, 72, "v_cmp_f_u32", O::VCmpFU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 73, "v_cmp_lt_u32", O::VCmpLtU32, L534),
Opcode::new(0x005, E::Vopc, 7, 73, "v_cmp_lt_u32", O::VCmpLtU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 74, "v_cmp_eq_u32", O::VCmpEqU32, L534),
Opcode::new(0x005, E::Vopc, 7, 74, "v_cmp_eq_u32", O::VCmpEqU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 75, "v_cmp_le_u32", O::VCmpLeU32, L534),
Opcode::new(0x005, E::Vopc, 7, 75, "v_cmp_le_u32", O::VCmpLeU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 76, "v_cmp_gt_u32", O::VCmpGtU32, L534),
Opcode::new(0x005, E::Vopc, 7, 76, "v_cmp_gt_u32", O::VCmpGtU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 77, "v_cmp_ne_u32", O::VCmpNeU32, L534),
Opcode::new(0x005, E::Vopc, 7, 77, "v_cmp_ne_u32", O::VCmpNeU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 78, "v_cmp_ge_u32", O::VCmpGeU32, L534),
Opcode::new(0x005, E::Vopc, 7, 78, "v_cmp_ge_u32", O::VCmpGeU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 79, "v_cmp_t_u32", O::VCmpTU32, L534),
Opcode::new(0x005, E::Vopc, 7, 79, "v_cmp_t_u32", O::VCmpTU32, L85),
Opcode::new(0x00a, E::Vopc, 7, 125, "v_cmp_class_f16", O::VCmpClassF16, L535),
Opcode::new(0x005, E::Vopc, 7, 125, "v_cmp_class_f16", O::VCmpClassF16, L86),
Opcode::new(0x00a, E::Vopc, 7, 126, "v_cmp_class_f32", O::VCmpClassF32, L536),
Opcode::new(0x005, E::Vopc, 7, 126, "v_cmp_class_f32", O::VCmpClassF32, L87),
Opcode::new(0x00f, E::Vopc, 7, 128, "v_cmpx_f_f16", O::VCmpxFF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 135, "v_cmpx_o_f16", O::VCmpxOF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 136, "v_cmpx_u_f16", O::VCmpxUF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 143, "v_cmpx_t_f16", O::VCmpxTruF16, L88),
Opcode::new(0x00f, E::Vopc, 7, 144, "v_cmpx_f_f32", O::VCmpxFF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 151, "v_cmpx_o_f32", O::VCmpxOF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 152, "v_cmpx_u_f32", O::VCmpxUF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 159, "v_cmpx_t_f32", O::VCmpxTruF32, L89),
Opcode::new(0x00f, E::Vopc, 7, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L90),
Opcode::new(0x00f, E::Vopc, 7, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L90),
Opcode::new(0x00f, E::Vopc, 7, 192, "v_cmpx_f_i32", O::VCmpxFI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 199, "v_cmpx_t_i32", O::VCmpxTI32, L91),
Opcode::new(0x00f, E::Vopc, 7, 200, "v_cmpx_f_u32", O::VCmpxFU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 207, "v_cmpx_t_u32", O::VCmpxTU32, L91),
Opcode::new(0x00f, E::Vopc, 7, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L92),
Opcode::new(0x00f, E::Vopc, 7, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L93),
Opcode::new(0x00a, E::Vopc, 8, 0, "v_cmp_f_f16", O::VCmpFF16, L537),
Opcode::new(0x005, E::Vopc, 8, 0, "v_cmp_f_f16", O::VCmpFF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 1, "v_cmp_lt_f16", O::VCmpLtF16, L537),
Opcode::new(0x005, E::Vopc, 8, 1, "v_cmp_lt_f16", O::VCmpLtF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 2, "v_cmp_eq_f16", O::VCmpEqF16, L537),
Opcode::new(0x005, E::Vopc, 8, 2, "v_cmp_eq_f16", O::VCmpEqF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 3, "v_cmp_le_f16", O::VCmpLeF16, L537),
Opcode::new(0x005, E::Vopc, 8, 3, "v_cmp_le_f16", O::VCmpLeF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 4, "v_cmp_gt_f16", O::VCmpGtF16, L537),
Opcode::new(0x005, E::Vopc, 8, 4, "v_cmp_gt_f16", O::VCmpGtF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 5, "v_cmp_lg_f16", O::VCmpLgF16, L537),
Opcode::new(0x005, E::Vopc, 8, 5, "v_cmp_lg_f16", O::VCmpLgF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 6, "v_cmp_ge_f16", O::VCmpGeF16, L537),
Opcode::new(0x005, E::Vopc, 8, 6, "v_cmp_ge_f16", O::VCmpGeF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 7, "v_cmp_o_f16", O::VCmpOF16, L537),
Opcode::new(0x005, E::Vopc, 8, 7, "v_cmp_o_f16", O::VCmpOF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 8, "v_cmp_u_f16", O::VCmpUF16, L537),
Opcode::new(0x005, E::Vopc, 8, 8, "v_cmp_u_f16", O::VCmpUF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L537),
Opcode::new(0x005, E::Vopc, 8, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L537),
Opcode::new(0x005, E::Vopc, 8, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L537),
Opcode::new(0x005, E::Vopc, 8, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 12, "v_cmp_nle_f16", O::VCmpNleF16, L537),
Opcode::new(0x005, E::Vopc, 8, 12, "v_cmp_nle_f16", O::VCmpNleF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L537),
Opcode::new(0x005, E::Vopc, 8, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L537),
Opcode::new(0x005, E::Vopc, 8, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 15, "v_cmp_t_f16", O::VCmpTruF16, L537),
Opcode::new(0x005, E::Vopc, 8, 15, "v_cmp_t_f16", O::VCmpTruF16, L94),
Opcode::new(0x00a, E::Vopc, 8, 16, "v_cmp_f_f32", O::VCmpFF32, L538),
Opcode::new(0x005, E::Vopc, 8, 16, "v_cmp_f_f32", O::VCmpFF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 17, "v_cmp_lt_f32", O::VCmpLtF32, L538),
Opcode::new(0x005, E::Vopc, 8, 17, "v_cmp_lt_f32", O::VCmpLtF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 18, "v_cmp_eq_f32", O::VCmpEqF32, L538),
Opcode::new(0x005, E::Vopc, 8, 18, "v_cmp_eq_f32", O::VCmpEqF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 19, "v_cmp_le_f32", O::VCmpLeF32, L538),
Opcode::new(0x005, E::Vopc, 8, 19, "v_cmp_le_f32", O::VCmpLeF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 20, "v_cmp_gt_f32", O::VCmpGtF32, L538),
Opcode::new(0x005, E::Vopc, 8, 20, "v_cmp_gt_f32", O::VCmpGtF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 21, "v_cmp_lg_f32", O::VCmpLgF32, L538),
Opcode::new(0x005, E::Vopc, 8, 21, "v_cmp_lg_f32", O::VCmpLgF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 22, "v_cmp_ge_f32", O::VCmpGeF32, L538),
Opcode::new(0x005, E::Vopc, 8, 22, "v_cmp_ge_f32", O::VCmpGeF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 23, "v_cmp_o_f32", O::VCmpOF32, L538),
Opcode::new(0x005, E::Vopc, 8, 23, "v_cmp_o_f32", O::VCmpOF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 24, "v_cmp_u_f32", O::VCmpUF32, L538),
Opcode::new(0x005, E::Vopc, 8, 24, "v_cmp_u_f32", O::VCmpUF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L538),
Opcode::new(0x005, E::Vopc, 8, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L538),
Opcode::new(0x005, E::Vopc, 8, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L538),
Opcode::new(0x005, E::Vopc, 8, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 28, "v_cmp_nle_f32", O::VCmpNleF32, L538),
Opcode::new(0x005, E::Vopc, 8, 28, "v_cmp_nle_f32", O::VCmpNleF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L538),
Opcode::new(0x005, E::Vopc, 8, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L538),
Opcode::new(0x005, E::Vopc, 8, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 31, "v_cmp_t_f32", O::VCmpTruF32, L538),
Opcode::new(0x005, E::Vopc, 8, 31, "v_cmp_t_f32", O::VCmpTruF32, L95),
Opcode::new(0x00a, E::Vopc, 8, 49, "v_cmp_lt_i16", O::VCmpLtI16, L539),
Opcode::new(0x005, E::Vopc, 8, 49, "v_cmp_lt_i16", O::VCmpLtI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 50, "v_cmp_eq_i16", O::VCmpEqI16, L539),
Opcode::new(0x005, E::Vopc, 8, 50, "v_cmp_eq_i16", O::VCmpEqI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 51, "v_cmp_le_i16", O::VCmpLeI16, L539),
Opcode::new(0x005, E::Vopc, 8, 51, "v_cmp_le_i16", O::VCmpLeI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 52, "v_cmp_gt_i16", O::VCmpGtI16, L539),
Opcode::new(0x005, E::Vopc, 8, 52, "v_cmp_gt_i16", O::VCmpGtI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 53, "v_cmp_ne_i16", O::VCmpNeI16, L539),
Opcode::new(0x005, E::Vopc, 8, 53, "v_cmp_ne_i16", O::VCmpNeI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 54, "v_cmp_ge_i16", O::VCmpGeI16, L539),
Opcode::new(0x005, E::Vopc, 8, 54, "v_cmp_ge_i16", O::VCmpGeI16, L96),
Opcode::new(0x00a, E::Vopc, 8, 57, "v_cmp_lt_u16", O::VCmpLtU16, L539),
Opcode::new(0x005, E::Vopc, 8, 57, "v_cmp_lt_u16", O::VCmpLtU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 58, "v_cmp_eq_u16", O::VCmpEqU16, L539),
Opcode::new(0x005, E::Vopc, 8, 58, "v_cmp_eq_u16", O::VCmpEqU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 59, "v_cmp_le_u16", O::VCmpLeU16, L539),
Opcode::new(0x005, E::Vopc, 8, 59, "v_cmp_le_u16", O::VCmpLeU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 60, "v_cmp_gt_u16", O::VCmpGtU16, L539),
Opcode::new(0x005, E::Vopc, 8, 60, "v_cmp_gt_u16", O::VCmpGtU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 61, "v_cmp_ne_u16", O::VCmpNeU16, L539),
Opcode::new(0x005, E::Vopc, 8, 61, "v_cmp_ne_u16", O::VCmpNeU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 62, "v_cmp_ge_u16", O::VCmpGeU16, L539),
Opcode::new(0x005, E::Vopc, 8, 62, "v_cmp_ge_u16", O::VCmpGeU16, L96),
Opcode::new(0x00a, E::Vopc, 8, 64, "v_cmp_f_i32", O::VCmpFI32, L540),
Opcode::new(0x005, E::Vopc, 8, 64, "v_cmp_f_i32", O::VCmpFI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 65, "v_cmp_lt_i32", O::VCmpLtI32, L540),
Opcode::new(0x005, E::Vopc, 8, 65, "v_cmp_lt_i32", O::VCmpLtI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 66, "v_cmp_eq_i32", O::VCmpEqI32, L540),
Opcode::new(0x005, E::Vopc, 8, 66, "v_cmp_eq_i32", O::VCmpEqI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 67, "v_cmp_le_i32", O::VCmpLeI32, L540),
Opcode::new(0x005, E::Vopc, 8, 67, "v_cmp_le_i32", O::VCmpLeI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 68, "v_cmp_gt_i32", O::VCmpGtI32, L540),
Opcode::new(0x005, E::Vopc, 8, 68, "v_cmp_gt_i32", O::VCmpGtI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 69, "v_cmp_ne_i32", O::VCmpNeI32, L540),
Opcode::new(0x005, E::Vopc, 8, 69, "v_cmp_ne_i32", O::VCmpNeI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 70, "v_cmp_ge_i32", O::VCmpGeI32, L540),
Opcode::new(0x005, E::Vopc, 8, 70, "v_cmp_ge_i32", O::VCmpGeI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 71, "v_cmp_t_i32", O::VCmpTI32, L540),
Opcode::new(0x005, E::Vopc, 8, 71, "v_cmp_t_i32", O::VCmpTI32, L97),
Opcode::new(0x00a, E::Vopc, 8, 72, "v_cmp_f_u32", O::VCmpFU32, L540),
Opcode::new(0x005, E::Vopc, 8, 72, "v_cmp_f_u32", O::VCmpFU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 73, "v_cmp_lt_u32", O::VCmpLtU32, L540),
Opcode::new(0x005, E::Vopc, 8, 73, "v_cmp_lt_u32", O::VCmpLtU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 74, "v_cmp_eq_u32", O::VCmpEqU32, L540),
Opcode::new(0x005, E::Vopc, 8, 74, "v_cmp_eq_u32", O::VCmpEqU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 75, "v_cmp_le_u32", O::VCmpLeU32, L540),
Opcode::new(0x005, E::Vopc, 8, 75, "v_cmp_le_u32", O::VCmpLeU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 76, "v_cmp_gt_u32", O::VCmpGtU32, L540),
Opcode::new(0x005, E::Vopc, 8, 76, "v_cmp_gt_u32", O::VCmpGtU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 77, "v_cmp_ne_u32", O::VCmpNeU32, L540),
Opcode::new(0x005, E::Vopc, 8, 77, "v_cmp_ne_u32", O::VCmpNeU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 78, "v_cmp_ge_u32", O::VCmpGeU32, L540),
Opcode::new(0x005, E::Vopc, 8, 78, "v_cmp_ge_u32", O::VCmpGeU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 79, "v_cmp_t_u32", O::VCmpTU32, L540),
Opcode::new(0x005, E::Vopc, 8, 79, "v_cmp_t_u32", O::VCmpTU32, L97),
Opcode::new(0x00a, E::Vopc, 8, 125, "v_cmp_class_f16", O::VCmpClassF16, L541),
Opcode::new(0x005, E::Vopc, 8, 125, "v_cmp_class_f16", O::VCmpClassF16, L98),
Opcode::new(0x00a, E::Vopc, 8, 126, "v_cmp_class_f32", O::VCmpClassF32, L542),
Opcode::new(0x005, E::Vopc, 8, 126, "v_cmp_class_f32", O::VCmpClassF32, L99),
Opcode::new(0x00f, E::Vopc, 8, 128, "v_cmpx_f_f16", O::VCmpxFF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 135, "v_cmpx_o_f16", O::VCmpxOF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 136, "v_cmpx_u_f16", O::VCmpxUF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 143, "v_cmpx_t_f16", O::VCmpxTruF16, L100),
Opcode::new(0x00f, E::Vopc, 8, 144, "v_cmpx_f_f32", O::VCmpxFF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 151, "v_cmpx_o_f32", O::VCmpxOF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 152, "v_cmpx_u_f32", O::VCmpxUF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 159, "v_cmpx_t_f32", O::VCmpxTruF32, L101),
Opcode::new(0x00f, E::Vopc, 8, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L102),
Opcode::new(0x00f, E::Vopc, 8, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L102),
Opcode::new(0x00f, E::Vopc, 8, 192, "v_cmpx_f_i32", O::VCmpxFI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 199, "v_cmpx_t_i32", O::VCmpxTI32, L103),
Opcode::new(0x00f, E::Vopc, 8, 200, "v_cmpx_f_u32", O::VCmpxFU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 207, "v_cmpx_t_u32", O::VCmpxTU32, L103),
Opcode::new(0x00f, E::Vopc, 8, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L104),
Opcode::new(0x00f, E::Vopc, 8, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L105),
Opcode::new(0x005, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L106),
Opcode::new(0x00a, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L543),
Opcode::new(0x00f, E::Vop2, 9, 2, "v_dot2acc_f32_f16_dpp", O::VDot2cF32F16, L107),
Opcode::new(0x00f, E::Vop2, 9, 3, "v_add_f32_dpp", O::VAddF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 4, "v_sub_f32_dpp", O::VSubF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 5, "v_subrev_f32_dpp", O::VSubrevF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 8, "v_mul_f32_dpp", O::VMulF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L109),
Opcode::new(0x00f, E::Vop2, 9, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L109),
Opcode::new(0x00f, E::Vop2, 9, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L109),
Opcode::new(0x00f, E::Vop2, 9, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L109),
Opcode::new(0x00f, E::Vop2, 9, 15, "v_min_f32_dpp", O::VMinF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 16, "v_max_f32_dpp", O::VMaxF32, L108),
Opcode::new(0x00f, E::Vop2, 9, 17, "v_min_i32_dpp", O::VMinI32, L109),
Opcode::new(0x00f, E::Vop2, 9, 18, "v_max_i32_dpp", O::VMaxI32, L109),
Opcode::new(0x00f, E::Vop2, 9, 19, "v_min_u32_dpp", O::VMinU32, L109),
Opcode::new(0x00f, E::Vop2, 9, 20, "v_max_u32_dpp", O::VMaxU32, L109),
Opcode::new(0x00f, E::Vop2, 9, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L109),
Opcode::new(0x00f, E::Vop2, 9, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L109),
Opcode::new(0x00f, E::Vop2, 9, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L109),
Opcode::new(0x00f, E::Vop2, 9, 27, "v_and_b32_dpp", O::VAndB32, L109),
Opcode::new(0x00f, E::Vop2, 9, 28, "v_or_b32_dpp", O::VOrB32, L109),
Opcode::new(0x00f, E::Vop2, 9, 29, "v_xor_b32_dpp", O::VXorB32, L109),
Opcode::new(0x00f, E::Vop2, 9, 30, "v_xnor_b32_dpp", O::VXnorB32, L109),
Opcode::new(0x005, E::Vop2, 9, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L110),
Opcode::new(0x00a, E::Vop2, 9, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L544),
Opcode::new(0x005, E::Vop2, 9, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L110),
Opcode::new(0x00a, E::Vop2, 9, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L544),
Opcode::new(0x005, E::Vop2, 9, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L110),
Opcode::new(0x00a, E::Vop2, 9, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L544),
Opcode::new(0x00f, E::Vop2, 9, 37, "v_add_nc_u32_dpp", O::VAddU32, L109),
Opcode::new(0x00f, E::Vop2, 9, 38, "v_sub_nc_u32_dpp", O::VSubU32, L109),
Opcode::new(0x00f, E::Vop2, 9, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L109),
Opcode::new(0x00f, E::Vop2, 9, 43, "v_fmac_f32_dpp", O::VFmacF32, L111),
Opcode::new(0x00f, E::Vop2, 9, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L108),
Opcode::new(0x00f, E::Vop2, 9, 50, "v_add_f16_dpp", O::VAddF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 51, "v_sub_f16_dpp", O::VSubF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 52, "v_subrev_f16_dpp", O::VSubrevF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 53, "v_mul_f16_dpp", O::VMulF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 54, "v_fmac_f16_dpp", O::VFmacF16, L113),
Opcode::new(0x00f, E::Vop2, 9, 57, "v_max_f16_dpp", O::VMaxF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 58, "v_min_f16_dpp", O::VMinF16, L112),
Opcode::new(0x00f, E::Vop2, 9, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L114),
Opcode::new(0x005, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L115),
Opcode::new(0x00a, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L545),
Opcode::new(0x00f, E::Vop2, 10, 2, "v_dot2acc_f32_f16_dpp", O::VDot2cF32F16, L116),
Opcode::new(0x00f, E::Vop2, 10, 3, "v_add_f32_dpp", O::VAddF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 4, "v_sub_f32_dpp", O::VSubF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 5, "v_subrev_f32_dpp", O::VSubrevF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 8, "v_mul_f32_dpp", O::VMulF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L118),
Opcode::new(0x00f, E::Vop2, 10, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L118),
Opcode::new(0x00f, E::Vop2, 10, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L118),
Opcode::new(0x00f, E::Vop2, 10, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L118),
Opcode::new(0x00f, E::Vop2, 10, 15, "v_min_f32_dpp", O::VMinF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 16, "v_max_f32_dpp", O::VMaxF32, L117),
Opcode::new(0x00f, E::Vop2, 10, 17, "v_min_i32_dpp", O::VMinI32, L118),
Opcode::new(0x00f, E::Vop2, 10, 18, "v_max_i32_dpp", O::VMaxI32, L118),
Opcode::new(0x00f, E::Vop2, 10, 19, "v_min_u32_dpp", O::VMinU32, L118),
Opcode::new(0x00f, E::Vop2, 10, 20, "v_max_u32_dpp", O::VMaxU32, L118),
Opcode::new(0x00f, E::Vop2, 10, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L118),
Opcode::new(0x00f, E::Vop2, 10, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L118),
Opcode::new(0x00f, E::Vop2, 10, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L118),
Opcode::new(0x00f, E::Vop2, 10, 27, "v_and_b32_dpp", O::VAndB32, L118),
Opcode::new(0x00f, E::Vop2, 10, 28, "v_or_b32_dpp", O::VOrB32, L118),
Opcode::new(0x00f, E::Vop2, 10, 29, "v_xor_b32_dpp", O::VXorB32, L118),
Opcode::new(0x00f, E::Vop2, 10, 30, "v_xnor_b32_dpp", O::VXnorB32, L118),
Opcode::new(0x005, E::Vop2, 10, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L119),
Opcode::new(0x00a, E::Vop2, 10, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L546),
Opcode::new(0x005, E::Vop2, 10, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L119),
Opcode::new(0x00a, E::Vop2, 10, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L546),
Opcode::new(0x005, E::Vop2, 10, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L119),
Opcode::new(0x00a, E::Vop2, 10, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L546),
Opcode::new(0x00f, E::Vop2, 10, 37, "v_add_nc_u32_dpp", O::VAddU32, L118),
Opcode::new(0x00f, E::Vop2, 10, 38, "v_sub_nc_u32_dpp", O::VSubU32, L118),
Opcode::new(0x00f, E::Vop2, 10, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L118),
Opcode::new(0x00f, E::Vop2, 10, 43, "v_fmac_f32_dpp", O::VFmacF32, L120),
Opcode::new(0x00f, E::Vop2, 10, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L117),
Opcode::new(0x00f, E::Vop2, 10, 50, "v_add_f16_dpp", O::VAddF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 51, "v_sub_f16_dpp", O::VSubF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 52, "v_subrev_f16_dpp", O::VSubrevF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 53, "v_mul_f16_dpp", O::VMulF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 54, "v_fmac_f16_dpp", O::VFmacF16, L122),
Opcode::new(0x00f, E::Vop2, 10, 57, "v_max_f16_dpp", O::VMaxF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 58, "v_min_f16_dpp", O::VMinF16, L121),
Opcode::new(0x00f, E::Vop2, 10, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L121),
Opcode::new(0x00f, E::Vop1, 11, 0, "v_nop", O::VNop, L123),
Opcode::new(0x00f, E::Vop1, 11, 1, "v_mov_b32_e32", O::VMovB32, L124),
Opcode::new(0x00f, E::Vop1, 11, 2, "v_readfirstlane_b32", O::VReadfirstlaneB32, L125),
Opcode::new(0x00f, E::Vop1, 11, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L126),
Opcode::new(0x00f, E::Vop1, 11, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L127),
Opcode::new(0x00f, E::Vop1, 11, 5, "v_cvt_f32_i32_e32", O::VCvtF32I32, L128),
Opcode::new(0x00f, E::Vop1, 11, 6, "v_cvt_f32_u32_e32", O::VCvtF32U32, L128),
Opcode::new(0x00f, E::Vop1, 11, 7, "v_cvt_u32_f32_e32", O::VCvtU32F32, L129),
Opcode::new(0x00f, E::Vop1, 11, 8, "v_cvt_i32_f32_e32", O::VCvtI32F32, L129),
Opcode::new(0x00f, E::Vop1, 11, 10, "v_cvt_f16_f32_e32", O::VCvtF16F32, L130),
Opcode::new(0x00f, E::Vop1, 11, 11, "v_cvt_f32_f16_e32", O::VCvtF32F16, L131),
Opcode::new(0x00f, E::Vop1, 11, 12, "v_cvt_nearest_i32_f32_e32", O::VCvtRpiI32F32, L132),
Opcode::new(0x00f, E::Vop1, 11, 13, "v_cvt_floor_i32_f32_e32", O::VCvtFlrI32F32, L132),
Opcode::new(0x00f, E::Vop1, 11, 14, "v_cvt_off_f32_i4_e32", O::VCvtOffF32I4, L124),
Opcode::new(0x00f, E::Vop1, 11, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L126),
Opcode::new(0x00f, E::Vop1, 11, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L133),
Opcode::new(0x00f, E::Vop1, 11, 17, "v_cvt_f32_ubyte0_e32", O::VCvtF32Ubyte0, L124),
Opcode::new(0x00f, E::Vop1, 11, 18, "v_cvt_f32_ubyte1_e32", O::VCvtF32Ubyte1, L124),
Opcode::new(0x00f, E::Vop1, 11, 19, "v_cvt_f32_ubyte2_e32", O::VCvtF32Ubyte2, L124),
Opcode::new(0x00f, E::Vop1, 11, 20, "v_cvt_f32_ubyte3_e32", O::VCvtF32Ubyte3, L124),
Opcode::new(0x00f, E::Vop1, 11, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L126),
Opcode::new(0x00f, E::Vop1, 11, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L127),
Opcode::new(0x00f, E::Vop1, 11, 23, "v_trunc_f64_e32", O::VTruncF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 24, "v_ceil_f64_e32", O::VCeilF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 25, "v_rndne_f64_e32", O::VRndneF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 26, "v_floor_f64_e32", O::VFloorF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 27, "v_pipeflush", O::VPipeflush, L123),
Opcode::new(0x00f, E::Vop1, 11, 28, "v_mov_b16_e32", O::VMovB16, L135),
Opcode::new(0x00f, E::Vop1, 11, 32, "v_fract_f32_e32", O::VFractF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 33, "v_trunc_f32_e32", O::VTruncF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 34, "v_ceil_f32_e32", O::VCeilF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 35, "v_rndne_f32_e32", O::VRndneF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 36, "v_floor_f32_e32", O::VFloorF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 37, "v_exp_f32_e32", O::VExpF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 39, "v_log_f32_e32", O::VLogF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 42, "v_rcp_f32_e32", O::VRcpF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 43, "v_rcp_iflag_f32_e32", O::VRcpIflagF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 46, "v_rsq_f32_e32", O::VRsqF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 47, "v_rcp_f64_e32", O::VRcpF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 49, "v_rsq_f64_e32", O::VRsqF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 51, "v_sqrt_f32_e32", O::VSqrtF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 52, "v_sqrt_f64_e32", O::VSqrtF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 53, "v_sin_f32_e32", O::VSinF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 54, "v_cos_f32_e32", O::VCosF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 55, "v_not_b32_e32", O::VNotB32, L124),
Opcode::new(0x00f, E::Vop1, 11, 56, "v_bfrev_b32_e32", O::VBfrevB32, L124),
Opcode::new(0x00f, E::Vop1, 11, 57, "v_clz_i32_u32_e32", O::VFfbhU32, L124),
Opcode::new(0x00f, E::Vop1, 11, 58, "v_ctz_i32_b32_e32", O::VFfblB32, L124),
Opcode::new(0x00f, E::Vop1, 11, 59, "v_cls_i32_e32", O::VFfbhI32, L124),
Opcode::new(0x00f, E::Vop1, 11, 60, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L126),
Opcode::new(0x00f, E::Vop1, 11, 61, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 62, "v_fract_f64_e32", O::VFractF64, L134),
Opcode::new(0x00f, E::Vop1, 11, 63, "v_frexp_exp_i32_f32_e32", O::VFrexpExpI32F32, L129),
Opcode::new(0x00f, E::Vop1, 11, 64, "v_frexp_mant_f32_e32", O::VFrexpMantF32, L129),
Opcode::new(0x00f, E::Vop1, 11, 66, "v_movreld_b32_e32", O::VMovreldB32, L136),
Opcode::new(0x00f, E::Vop1, 11, 67, "v_movrels_b32_e32", O::VMovrelsB32, L137),
Opcode::new(0x00f, E::Vop1, 11, 68, "v_movrelsd_b32_e32", O::VMovrelsdB32, L138),
Opcode::new(0x00f, E::Vop1, 11, 72, "v_movrelsd_2_b32_e32", O::VMovrelsd2B32, L139),
Opcode::new(0x00f, E::Vop1, 11, 80, "v_cvt_f16_u16_e32", O::VCvtF16U16, L140),
Opcode::new(0x00f, E::Vop1, 11, 81, "v_cvt_f16_i16_e32", O::VCvtF16I16, L140),
Opcode::new(0x00f, E::Vop1, 11, 82, "v_cvt_u16_f16_e32", O::VCvtU16F16, L141),
Opcode::new(0x00f, E::Vop1, 11, 83, "v_cvt_i16_f16_e32", O::VCvtI16F16, L141),
Opcode::new(0x00f, E::Vop1, 11, 84, "v_rcp_f16_e32", O::VRcpF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 85, "v_sqrt_f16_e32", O::VSqrtF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 86, "v_rsq_f16_e32", O::VRsqF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 87, "v_log_f16_e32", O::VLogF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 88, "v_exp_f16_e32", O::VExpF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 89, "v_frexp_mant_f16_e32", O::VFrexpMantF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 90, "v_frexp_exp_i16_f16_e32", O::VFrexpExpI16F16, L141),
Opcode::new(0x00f, E::Vop1, 11, 91, "v_floor_f16_e32", O::VFloorF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 92, "v_ceil_f16_e32", O::VCeilF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 93, "v_trunc_f16_e32", O::VTruncF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 94, "v_rndne_f16_e32", O::VRndneF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 95, "v_fract_f16_e32", O::VFractF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 96, "v_sin_f16_e32", O::VSinF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 97, "v_cos_f16_e32", O::VCosF16, L141),
Opcode::new(0x00f, E::Vop1, 11, 98, "v_sat_pk_u8_i16_e32", O::VSatPkU8I16, L142),
Opcode::new(0x00f, E::Vop1, 11, 99, "v_cvt_norm_i16_f16_e32", O::VCvtNormI16F16, L141),
Opcode::new(0x00f, E::Vop1, 11, 100, "v_cvt_norm_u16_f16_e32", O::VCvtNormU16F16, L141),
Opcode::new(0x00f, E::Vop1, 11, 101, "v_swap_b32", O::VSwapB32, L143),
Opcode::new(0x00f, E::Vop1, 11, 102, "v_swap_b16", O::VSwapB16, L144),
Opcode::new(0x00f, E::Vop1, 11, 103, "v_permlane64_b32", O::VPermlane64B32, L145),
Opcode::new(0x00f, E::Vop1, 11, 104, "v_swaprel_b32", O::VSwaprelB32, L146),
Opcode::new(0x00f, E::Vop1, 11, 105, "v_not_b16_e32", O::VNotB16, L135),
Opcode::new(0x00f, E::Vop1, 11, 106, "v_cvt_i32_i16_e32", O::VCvtI32I16, L147),
Opcode::new(0x00f, E::Vop1, 11, 107, "v_cvt_u32_u16_e32", O::VCvtU32U16, L147),
Opcode::new(0x005, E::Vopc, 12, 0, "v_cmp_f_f16_e32", O::VCmpFF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 0, "v_cmp_f_f16_e32", O::VCmpFF16, L547),
Opcode::new(0x005, E::Vopc, 12, 1, "v_cmp_lt_f16_e32", O::VCmpLtF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 1, "v_cmp_lt_f16_e32", O::VCmpLtF16, L547),
Opcode::new(0x005, E::Vopc, 12, 2, "v_cmp_eq_f16_e32", O::VCmpEqF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 2, "v_cmp_eq_f16_e32", O::VCmpEqF16, L547),
Opcode::new(0x005, E::Vopc, 12, 3, "v_cmp_le_f16_e32", O::VCmpLeF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 3, "v_cmp_le_f16_e32", O::VCmpLeF16, L547),
Opcode::new(0x005, E::Vopc, 12, 4, "v_cmp_gt_f16_e32", O::VCmpGtF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 4, "v_cmp_gt_f16_e32", O::VCmpGtF16, L547),
Opcode::new(0x005, E::Vopc, 12, 5, "v_cmp_lg_f16_e32", O::VCmpLgF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 5, "v_cmp_lg_f16_e32", O::VCmpLgF16, L547),
Opcode::new(0x005, E::Vopc, 12, 6, "v_cmp_ge_f16_e32", O::VCmpGeF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 6, "v_cmp_ge_f16_e32", O::VCmpGeF16, L547),
Opcode::new(0x005, E::Vopc, 12, 7, "v_cmp_o_f16_e32", O::VCmpOF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 7, "v_cmp_o_f16_e32", O::VCmpOF16, L547),
Opcode::new(0x005, E::Vopc, 12, 8, "v_cmp_u_f16_e32", O::VCmpUF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 8, "v_cmp_u_f16_e32", O::VCmpUF16, L547),
Opcode::new(0x005, E::Vopc, 12, 9, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 9, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L547),
Opcode::new(0x005, E::Vopc, 12, 10, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 10, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L547),
Opcode::new(0x005, E::Vopc, 12, 11, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 11, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L547),
Opcode::new(0x005, E::Vopc, 12, 12, "v_cmp_nle_f16_e32", O::VCmpNleF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 12, "v_cmp_nle_f16_e32", O::VCmpNleF16, L547),
Opcode::new(0x005, E::Vopc, 12, 13, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 13, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L547),
Opcode::new(0x005, E::Vopc, 12, 14, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 14, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L547),
Opcode::new(0x005, E::Vopc, 12, 15, "v_cmp_t_f16_e32", O::VCmpTruF16, L148),
Opcode::new(0x00a, E::Vopc, 12, 15, "v_cmp_t_f16_e32", O::VCmpTruF16, L547),
Opcode::new(0x005, E::Vopc, 12, 16, "v_cmp_f_f32_e32", O::VCmpFF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 16, "v_cmp_f_f32_e32", O::VCmpFF32, L548),
Opcode::new(0x005, E::Vopc, 12, 17, "v_cmp_lt_f32_e32", O::VCmpLtF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 17, "v_cmp_lt_f32_e32", O::VCmpLtF32, L548),
Opcode::new(0x005, E::Vopc, 12, 18, "v_cmp_eq_f32_e32", O::VCmpEqF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 18, "v_cmp_eq_f32_e32", O::VCmpEqF32, L548),
Opcode::new(0x005, E::Vopc, 12, 19, "v_cmp_le_f32_e32", O::VCmpLeF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 19, "v_cmp_le_f32_e32", O::VCmpLeF32, L548),
Opcode::new(0x005, E::Vopc, 12, 20, "v_cmp_gt_f32_e32", O::VCmpGtF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 20, "v_cmp_gt_f32_e32", O::VCmpGtF32, L548),
Opcode::new(0x005, E::Vopc, 12, 21, "v_cmp_lg_f32_e32", O::VCmpLgF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 21, "v_cmp_lg_f32_e32", O::VCmpLgF32, L548),
Opcode::new(0x005, E::Vopc, 12, 22, "v_cmp_ge_f32_e32", O::VCmpGeF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 22, "v_cmp_ge_f32_e32", O::VCmpGeF32, L548),
Opcode::new(0x005, E::Vopc, 12, 23, "v_cmp_o_f32_e32", O::VCmpOF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 23, "v_cmp_o_f32_e32", O::VCmpOF32, L548),
Opcode::new(0x005, E::Vopc, 12, 24, "v_cmp_u_f32_e32", O::VCmpUF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 24, "v_cmp_u_f32_e32", O::VCmpUF32, L548),
Opcode::new(0x005, E::Vopc, 12, 25, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 25, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L548),
Opcode::new(0x005, E::Vopc, 12, 26, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 26, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L548),
Opcode::new(0x005, E::Vopc, 12, 27, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 27, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L548),
Opcode::new(0x005, E::Vopc, 12, 28, "v_cmp_nle_f32_e32", O::VCmpNleF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 28, "v_cmp_nle_f32_e32", O::VCmpNleF32, L548),
Opcode::new(0x005, E::Vopc, 12, 29, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 29, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L548),
Opcode::new(0x005, E::Vopc, 12, 30, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 30, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L548),
Opcode::new(0x005, E::Vopc, 12, 31, "v_cmp_t_f32_e32", O::VCmpTruF32, L149),
Opcode::new(0x00a, E::Vopc, 12, 31, "v_cmp_t_f32_e32", O::VCmpTruF32, L548),
Opcode::new(0x005, E::Vopc, 12, 32, "v_cmp_f_f64_e32", O::VCmpFF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 32, "v_cmp_f_f64_e32", O::VCmpFF64, L549),
Opcode::new(0x005, E::Vopc, 12, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L549),
Opcode::new(0x005, E::Vopc, 12, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L549),
Opcode::new(0x005, E::Vopc, 12, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L549),
Opcode::new(0x005, E::Vopc, 12, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L549),
Opcode::new(0x005, E::Vopc, 12, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L549),
Opcode::new(0x005, E::Vopc, 12, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L549),
Opcode::new(0x005, E::Vopc, 12, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L549),
Opcode::new(0x005, E::Vopc, 12, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L549),
Opcode::new(0x005, E::Vopc, 12, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L549),
Opcode::new(0x005, E::Vopc, 12, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L549),
Opcode::new(0x005, E::Vopc, 12, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L549),
Opcode::new(0x005, E::Vopc, 12, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L549),
Opcode::new(0x005, E::Vopc, 12, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L549),
Opcode::new(0x005, E::Vopc, 12, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L549),
Opcode::new(0x005, E::Vopc, 12, 47, "v_cmp_t_f64_e32", O::VCmpTruF64, L150),
Opcode::new(0x00a, E::Vopc, 12, 47, "v_cmp_t_f64_e32", O::VCmpTruF64, L549),
Opcode::new(0x005, E::Vopc, 12, 49, "v_cmp_lt_i16_e32", O::VCmpLtI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 49, "v_cmp_lt_i16_e32", O::VCmpLtI16, L550),
Opcode::new(0x005, E::Vopc, 12, 50, "v_cmp_eq_i16_e32", O::VCmpEqI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 50, "v_cmp_eq_i16_e32", O::VCmpEqI16, L550),
Opcode::new(0x005, E::Vopc, 12, 51, "v_cmp_le_i16_e32", O::VCmpLeI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 51, "v_cmp_le_i16_e32", O::VCmpLeI16, L550),
Opcode::new(0x005, E::Vopc, 12, 52, "v_cmp_gt_i16_e32", O::VCmpGtI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 52, "v_cmp_gt_i16_e32", O::VCmpGtI16, L550),
Opcode::new(0x005, E::Vopc, 12, 53, "v_cmp_ne_i16_e32", O::VCmpNeI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 53, "v_cmp_ne_i16_e32", O::VCmpNeI16, L550),
Opcode::new(0x005, E::Vopc, 12, 54, "v_cmp_ge_i16_e32", O::VCmpGeI16, L151),
Opcode::new(0x00a, E::Vopc, 12, 54, "v_cmp_ge_i16_e32", O::VCmpGeI16, L550),
Opcode::new(0x005, E::Vopc, 12, 57, "v_cmp_lt_u16_e32", O::VCmpLtU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 57, "v_cmp_lt_u16_e32", O::VCmpLtU16, L550),
Opcode::new(0x005, E::Vopc, 12, 58, "v_cmp_eq_u16_e32", O::VCmpEqU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 58, "v_cmp_eq_u16_e32", O::VCmpEqU16, L550),
Opcode::new(0x005, E::Vopc, 12, 59, "v_cmp_le_u16_e32", O::VCmpLeU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 59, "v_cmp_le_u16_e32", O::VCmpLeU16, L550),
Opcode::new(0x005, E::Vopc, 12, 60, "v_cmp_gt_u16_e32", O::VCmpGtU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 60, "v_cmp_gt_u16_e32", O::VCmpGtU16, L550),
Opcode::new(0x005, E::Vopc, 12, 61, "v_cmp_ne_u16_e32", O::VCmpNeU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 61, "v_cmp_ne_u16_e32", O::VCmpNeU16, L550),
Opcode::new(0x005, E::Vopc, 12, 62, "v_cmp_ge_u16_e32", O::VCmpGeU16, L151),
Opcode::new(0x00a, E::Vopc, 12, 62, "v_cmp_ge_u16_e32", O::VCmpGeU16, L550),
Opcode::new(0x005, E::Vopc, 12, 64, "v_cmp_f_i32_e32", O::VCmpFI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 64, "v_cmp_f_i32_e32", O::VCmpFI32, L551),
Opcode::new(0x005, E::Vopc, 12, 65, "v_cmp_lt_i32_e32", O::VCmpLtI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 65, "v_cmp_lt_i32_e32", O::VCmpLtI32, L551),
Opcode::new(0x005, E::Vopc, 12, 66, "v_cmp_eq_i32_e32", O::VCmpEqI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 66, "v_cmp_eq_i32_e32", O::VCmpEqI32, L551),
Opcode::new(0x005, E::Vopc, 12, 67, "v_cmp_le_i32_e32", O::VCmpLeI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 67, "v_cmp_le_i32_e32", O::VCmpLeI32, L551),
Opcode::new(0x005, E::Vopc, 12, 68, "v_cmp_gt_i32_e32", O::VCmpGtI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 68, "v_cmp_gt_i32_e32", O::VCmpGtI32, L551),
Opcode::new(0x005, E::Vopc, 12, 69, "v_cmp_ne_i32_e32", O::VCmpNeI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 69, "v_cmp_ne_i32_e32", O::VCmpNeI32, L551),
Opcode::new(0x005, E::Vopc, 12, 70, "v_cmp_ge_i32_e32", O::VCmpGeI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 70, "v_cmp_ge_i32_e32", O::VCmpGeI32, L551),
Opcode::new(0x005, E::Vopc, 12, 71, "v_cmp_t_i32_e32", O::VCmpTI32, L152),
Opcode::new(0x00a, E::Vopc, 12, 71, "v_cmp_t_i32_e32", O::VCmpTI32, L551),
Opcode::new(0x005, E::Vopc, 12, 72, "v_cmp_f_u32_e32", O::VCmpFU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 72, "v_cmp_f_u32_e32", O::VCmpFU32, L551),
Opcode::new(0x005, E::Vopc, 12, 73, "v_cmp_lt_u32_e32", O::VCmpLtU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 73, "v_cmp_lt_u32_e32", O::VCmpLtU32, L551),
Opcode::new(0x005, E::Vopc, 12, 74, "v_cmp_eq_u32_e32", O::VCmpEqU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 74, "v_cmp_eq_u32_e32", O::VCmpEqU32, L551),
Opcode::new(0x005, E::Vopc, 12, 75, "v_cmp_le_u32_e32", O::VCmpLeU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 75, "v_cmp_le_u32_e32", O::VCmpLeU32, L551),
Opcode::new(0x005, E::Vopc, 12, 76, "v_cmp_gt_u32_e32", O::VCmpGtU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 76, "v_cmp_gt_u32_e32", O::VCmpGtU32, L551),
Opcode::new(0x005, E::Vopc, 12, 77, "v_cmp_ne_u32_e32", O::VCmpNeU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 77, "v_cmp_ne_u32_e32", O::VCmpNeU32, L551),
Opcode::new(0x005, E::Vopc, 12, 78, "v_cmp_ge_u32_e32", O::VCmpGeU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 78, "v_cmp_ge_u32_e32", O::VCmpGeU32, L551),
Opcode::new(0x005, E::Vopc, 12, 79, "v_cmp_t_u32_e32", O::VCmpTU32, L152),
Opcode::new(0x00a, E::Vopc, 12, 79, "v_cmp_t_u32_e32", O::VCmpTU32, L551),
Opcode::new(0x005, E::Vopc, 12, 80, "v_cmp_f_i64_e32", O::VCmpFI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 80, "v_cmp_f_i64_e32", O::VCmpFI64, L552),
Opcode::new(0x005, E::Vopc, 12, 81, "v_cmp_lt_i64_e32", O::VCmpLtI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 81, "v_cmp_lt_i64_e32", O::VCmpLtI64, L552),
Opcode::new(0x005, E::Vopc, 12, 82, "v_cmp_eq_i64_e32", O::VCmpEqI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 82, "v_cmp_eq_i64_e32", O::VCmpEqI64, L552),
Opcode::new(0x005, E::Vopc, 12, 83, "v_cmp_le_i64_e32", O::VCmpLeI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 83, "v_cmp_le_i64_e32", O::VCmpLeI64, L552),
Opcode::new(0x005, E::Vopc, 12, 84, "v_cmp_gt_i64_e32", O::VCmpGtI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 84, "v_cmp_gt_i64_e32", O::VCmpGtI64, L552),
Opcode::new(0x005, E::Vopc, 12, 85, "v_cmp_ne_i64_e32", O::VCmpNeI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 85, "v_cmp_ne_i64_e32", O::VCmpNeI64, L552),
Opcode::new(0x005, E::Vopc, 12, 86, "v_cmp_ge_i64_e32", O::VCmpGeI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 86, "v_cmp_ge_i64_e32", O::VCmpGeI64, L552),
Opcode::new(0x005, E::Vopc, 12, 87, "v_cmp_t_i64_e32", O::VCmpTI64, L153),
Opcode::new(0x00a, E::Vopc, 12, 87, "v_cmp_t_i64_e32", O::VCmpTI64, L552),
Opcode::new(0x005, E::Vopc, 12, 88, "v_cmp_f_u64_e32", O::VCmpFU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 88, "v_cmp_f_u64_e32", O::VCmpFU64, L552),
Opcode::new(0x005, E::Vopc, 12, 89, "v_cmp_lt_u64_e32", O::VCmpLtU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 89, "v_cmp_lt_u64_e32", O::VCmpLtU64, L552),
Opcode::new(0x005, E::Vopc, 12, 90, "v_cmp_eq_u64_e32", O::VCmpEqU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 90, "v_cmp_eq_u64_e32", O::VCmpEqU64, L552),
Opcode::new(0x005, E::Vopc, 12, 91, "v_cmp_le_u64_e32", O::VCmpLeU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 91, "v_cmp_le_u64_e32", O::VCmpLeU64, L552),
Opcode::new(0x005, E::Vopc, 12, 92, "v_cmp_gt_u64_e32", O::VCmpGtU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 92, "v_cmp_gt_u64_e32", O::VCmpGtU64, L552),
Opcode::new(0x005, E::Vopc, 12, 93, "v_cmp_ne_u64_e32", O::VCmpNeU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 93, "v_cmp_ne_u64_e32", O::VCmpNeU64, L552),
Opcode::new(0x005, E::Vopc, 12, 94, "v_cmp_ge_u64_e32", O::VCmpGeU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 94, "v_cmp_ge_u64_e32", O::VCmpGeU64, L552),
Opcode::new(0x005, E::Vopc, 12, 95, "v_cmp_t_u64_e32", O::VCmpTU64, L153),
Opcode::new(0x00a, E::Vopc, 12, 95, "v_cmp_t_u64_e32", O::VCmpTU64, L552),
Opcode::new(0x005, E::Vopc, 12, 125, "v_cmp_class_f16_e32", O::VCmpClassF16, L154),
Opcode::new(0x00a, E::Vopc, 12, 125, "v_cmp_class_f16_e32", O::VCmpClassF16, L553),
Opcode::new(0x005, E::Vopc, 12, 126, "v_cmp_class_f32_e32", O::VCmpClassF32, L155),
Opcode::new(0x00a, E::Vopc, 12, 126, "v_cmp_class_f32_e32", O::VCmpClassF32, L554),
Opcode::new(0x005, E::Vopc, 12, 127, "v_cmp_class_f64_e32", O::VCmpClassF64, L156),
Opcode::new(0x00a, E::Vopc, 12, 127, "v_cmp_class_f64_e32", O::VCmpClassF64, L555),
Opcode::new(0x00f, E::Vopc, 12, 128, "v_cmpx_f_f16_e32", O::VCmpxFF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 129, "v_cmpx_lt_f16_e32", O::VCmpxLtF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 130, "v_cmpx_eq_f16_e32", O::VCmpxEqF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 131, "v_cmpx_le_f16_e32", O::VCmpxLeF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 132, "v_cmpx_gt_f16_e32", O::VCmpxGtF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 133, "v_cmpx_lg_f16_e32", O::VCmpxLgF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 134, "v_cmpx_ge_f16_e32", O::VCmpxGeF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 135, "v_cmpx_o_f16_e32", O::VCmpxOF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 136, "v_cmpx_u_f16_e32", O::VCmpxUF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 137, "v_cmpx_nge_f16_e32", O::VCmpxNgeF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 138, "v_cmpx_nlg_f16_e32", O::VCmpxNlgF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 139, "v_cmpx_ngt_f16_e32", O::VCmpxNgtF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 140, "v_cmpx_nle_f16_e32", O::VCmpxNleF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 141, "v_cmpx_neq_f16_e32", O::VCmpxNeqF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 142, "v_cmpx_nlt_f16_e32", O::VCmpxNltF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 143, "v_cmpx_t_f16_e32", O::VCmpxTruF16, L157),
Opcode::new(0x00f, E::Vopc, 12, 144, "v_cmpx_f_f32_e32", O::VCmpxFF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 145, "v_cmpx_lt_f32_e32", O::VCmpxLtF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 146, "v_cmpx_eq_f32_e32", O::VCmpxEqF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 147, "v_cmpx_le_f32_e32", O::VCmpxLeF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 148, "v_cmpx_gt_f32_e32", O::VCmpxGtF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 149, "v_cmpx_lg_f32_e32", O::VCmpxLgF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 150, "v_cmpx_ge_f32_e32", O::VCmpxGeF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 151, "v_cmpx_o_f32_e32", O::VCmpxOF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 152, "v_cmpx_u_f32_e32", O::VCmpxUF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 153, "v_cmpx_nge_f32_e32", O::VCmpxNgeF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 154, "v_cmpx_nlg_f32_e32", O::VCmpxNlgF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 155, "v_cmpx_ngt_f32_e32", O::VCmpxNgtF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 156, "v_cmpx_nle_f32_e32", O::VCmpxNleF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 157, "v_cmpx_neq_f32_e32", O::VCmpxNeqF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 158, "v_cmpx_nlt_f32_e32", O::VCmpxNltF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 159, "v_cmpx_t_f32_e32", O::VCmpxTruF32, L158),
Opcode::new(0x00f, E::Vopc, 12, 160, "v_cmpx_f_f64_e32", O::VCmpxFF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 161, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 162, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 163, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 164, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 165, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 166, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 167, "v_cmpx_o_f64_e32", O::VCmpxOF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 168, "v_cmpx_u_f64_e32", O::VCmpxUF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 169, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 170, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 171, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 172, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 173, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 174, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 175, "v_cmpx_t_f64_e32", O::VCmpxTruF64, L159),
Opcode::new(0x00f, E::Vopc, 12, 177, "v_cmpx_lt_i16_e32", O::VCmpxLtI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 178, "v_cmpx_eq_i16_e32", O::VCmpxEqI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 179, "v_cmpx_le_i16_e32", O::VCmpxLeI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 180, "v_cmpx_gt_i16_e32", O::VCmpxGtI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 181, "v_cmpx_ne_i16_e32", O::VCmpxNeI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 182, "v_cmpx_ge_i16_e32", O::VCmpxGeI16, L160),
Opcode::new(0x00f, E::Vopc, 12, 185, "v_cmpx_lt_u16_e32", O::VCmpxLtU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 186, "v_cmpx_eq_u16_e32", O::VCmpxEqU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 187, "v_cmpx_le_u16_e32", O::VCmpxLeU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 188, "v_cmpx_gt_u16_e32", O::VCmpxGtU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 189, "v_cmpx_ne_u16_e32", O::VCmpxNeU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 190, "v_cmpx_ge_u16_e32", O::VCmpxGeU16, L160),
Opcode::new(0x00f, E::Vopc, 12, 192, "v_cmpx_f_i32_e32", O::VCmpxFI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 193, "v_cmpx_lt_i32_e32", O::VCmpxLtI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 194, "v_cmpx_eq_i32_e32", O::VCmpxEqI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 195, "v_cmpx_le_i32_e32", O::VCmpxLeI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 196, "v_cmpx_gt_i32_e32", O::VCmpxGtI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 197, "v_cmpx_ne_i32_e32", O::VCmpxNeI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 198, "v_cmpx_ge_i32_e32", O::VCmpxGeI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 199, "v_cmpx_t_i32_e32", O::VCmpxTI32, L161),
Opcode::new(0x00f, E::Vopc, 12, 200, "v_cmpx_f_u32_e32", O::VCmpxFU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 201, "v_cmpx_lt_u32_e32", O::VCmpxLtU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 202, "v_cmpx_eq_u32_e32", O::VCmpxEqU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 203, "v_cmpx_le_u32_e32", O::VCmpxLeU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 204, "v_cmpx_gt_u32_e32", O::VCmpxGtU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 205, "v_cmpx_ne_u32_e32", O::VCmpxNeU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 206, "v_cmpx_ge_u32_e32", O::VCmpxGeU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 207, "v_cmpx_t_u32_e32", O::VCmpxTU32, L161),
Opcode::new(0x00f, E::Vopc, 12, 208, "v_cmpx_f_i64_e32", O::VCmpxFI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 209, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 210, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 211, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 212, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 213, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 214, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 215, "v_cmpx_t_i64_e32", O::VCmpxTI64, L162),
Opcode::new(0x00f, E::Vopc, 12, 216, "v_cmpx_f_u64_e32", O::VCmpxFU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 217, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 218, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 219, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 220, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 221, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 222, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 223, "v_cmpx_t_u64_e32", O::VCmpxTU64, L162),
Opcode::new(0x00f, E::Vopc, 12, 253, "v_cmpx_class_f16_e32", O::VCmpxClassF16, L163),
Opcode::new(0x00f, E::Vopc, 12, 254, "v_cmpx_class_f32_e32", O::VCmpxClassF32, L164),
Opcode::new(0x00f, E::Vopc, 12, 255, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L165),
Opcode::new(0x00f, E::Vop2, 13, 0, "v_illegal", O::VIllegal, L166),
Opcode::new(0x005, E::Vop2, 13, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L167),
Opcode::new(0x00a, E::Vop2, 13, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L556),
Opcode::new(0x00f, E::Vop2, 13, 2, "v_dot2acc_f32_f16", O::VDot2cF32F16, L168),
Opcode::new(0x00f, E::Vop2, 13, 3, "v_add_f32_e32", O::VAddF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 4, "v_sub_f32_e32", O::VSubF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 5, "v_subrev_f32_e32", O::VSubrevF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 6, "v_fmac_dx9_zero_f32_e32", O::VFmacLegacyF32, L170),
Opcode::new(0x00f, E::Vop2, 13, 7, "v_mul_dx9_zero_f32_e32", O::VMulLegacyF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 8, "v_mul_f32_e32", O::VMulF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 9, "v_mul_i32_i24_e32", O::VMulI32I24, L171),
Opcode::new(0x00f, E::Vop2, 13, 10, "v_mul_hi_i32_i24_e32", O::VMulHiI32I24, L171),
Opcode::new(0x00f, E::Vop2, 13, 11, "v_mul_u32_u24_e32", O::VMulU32U24, L171),
Opcode::new(0x00f, E::Vop2, 13, 12, "v_mul_hi_u32_u24_e32", O::VMulHiU32U24, L171),
Opcode::new(0x00f, E::Vop2, 13, 15, "v_min_f32_e32", O::VMinF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 16, "v_max_f32_e32", O::VMaxF32, L169),
Opcode::new(0x00f, E::Vop2, 13, 17, "v_min_i32_e32", O::VMinI32, L171),
Opcode::new(0x00f, E::Vop2, 13, 18, "v_max_i32_e32", O::VMaxI32, L171),
Opcode::new(0x00f, E::Vop2, 13, 19, "v_min_u32_e32", O::VMinU32, L171),
Opcode::new(0x00f, E::Vop2, 13, 20, "v_max_u32_e32", O::VMaxU32, L171),
Opcode::new(0x00f, E::Vop2, 13, 24, "v_lshlrev_b32_e32", O::VLshlrevB32, L171),
Opcode::new(0x00f, E::Vop2, 13, 25, "v_lshrrev_b32_e32", O::VLshrrevB32, L171),
Opcode::new(0x00f, E::Vop2, 13, 26, "v_ashrrev_i32_e32", O::VAshrrevI32, L171),
Opcode::new(0x00f, E::Vop2, 13, 27, "v_and_b32_e32", O::VAndB32, L171),
Opcode::new(0x00f, E::Vop2, 13, 28, "v_or_b32_e32", O::VOrB32, L171),
Opcode::new(0x00f, E::Vop2, 13, 29, "v_xor_b32_e32", O::VXorB32, L171),
Opcode::new(0x00f, E::Vop2, 13, 30, "v_xnor_b32_e32", O::VXnorB32, L171),
Opcode::new(0x005, E::Vop2, 13, 32, "v_add_co_ci_u32_e32", O::VAddcCoU32, L172),
Opcode::new(0x00a, E::Vop2, 13, 32, "v_add_co_ci_u32_e32", O::VAddcCoU32, L557),
Opcode::new(0x005, E::Vop2, 13, 33, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L172),
Opcode::new(0x00a, E::Vop2, 13, 33, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L557),
Opcode::new(0x005, E::Vop2, 13, 34, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L172),
Opcode::new(0x00a, E::Vop2, 13, 34, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L557),
Opcode::new(0x00f, E::Vop2, 13, 37, "v_add_nc_u32_e32", O::VAddU32, L171),
Opcode::new(0x00f, E::Vop2, 13, 38, "v_sub_nc_u32_e32", O::VSubU32, L171),
Opcode::new(0x00f, E::Vop2, 13, 39, "v_subrev_nc_u32_e32", O::VSubrevU32, L171),
Opcode::new(0x00f, E::Vop2, 13, 43, "v_fmac_f32_e32", O::VFmacF32, L170),
Opcode::new(0x00f, E::Vop2, 13, 44, "v_fmamk_f32", O::VFmamkF32, L173),
Opcode::new(0x00f, E::Vop2, 13, 45, "v_fmaak_f32", O::VFmaakF32, L174),
Opcode::new(0x00f, E::Vop2, 13, 47, "v_cvt_pk_rtz_f16_f32_e32", O::VCvtPkrtzF16F32, L169),
Opcode::new(0x00f, E::Vop2, 13, 50, "v_add_f16_e32", O::VAddF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 51, "v_sub_f16_e32", O::VSubF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 52, "v_subrev_f16_e32", O::VSubrevF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 53, "v_mul_f16_e32", O::VMulF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 54, "v_fmac_f16_e32", O::VFmacF16, L176),
Opcode::new(0x00f, E::Vop2, 13, 55, "v_fmamk_f16", O::VFmamkF16, L177),
Opcode::new(0x00f, E::Vop2, 13, 56, "v_fmaak_f16", O::VFmaakF16, L178),
Opcode::new(0x00f, E::Vop2, 13, 57, "v_max_f16_e32", O::VMaxF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 58, "v_min_f16_e32", O::VMinF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 59, "v_ldexp_f16_e32", O::VLdexpF16, L175),
Opcode::new(0x00f, E::Vop2, 13, 60, "v_pk_fmac_f16", O::VPkFmacF16, L179),
Opcode::new(0x005, E::Vop3, 14, 0, "v_cmp_f_f16_e64_dpp", O::VCmpFF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 0, "v_cmp_f_f16_e64_dpp", O::VCmpFF16, L558),
Opcode::new(0x005, E::Vop3, 14, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L558),
Opcode::new(0x005, E::Vop3, 14, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L558),
Opcode::new(0x005, E::Vop3, 14, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L558),
Opcode::new(0x005, E::Vop3, 14, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L558),
Opcode::new(0x005, E::Vop3, 14, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L558),
Opcode::new(0x005, E::Vop3, 14, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L558),
Opcode::new(0x005, E::Vop3, 14, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L558),
Opcode::new(0x005, E::Vop3, 14, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L558),
Opcode::new(0x005, E::Vop3, 14, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L558),
Opcode::new(0x005, E::Vop3, 14, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L558),
Opcode::new(0x005, E::Vop3, 14, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L558),
Opcode::new(0x005, E::Vop3, 14, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L558),
Opcode::new(0x005, E::Vop3, 14, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L558),
Opcode::new(0x005, E::Vop3, 14, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L558),
Opcode::new(0x005, E::Vop3, 14, 15, "v_cmp_t_f16_e64_dpp", O::VCmpTruF16, L180),
Opcode::new(0x00a, E::Vop3, 14, 15, "v_cmp_t_f16_e64_dpp", O::VCmpTruF16, L558),
Opcode::new(0x005, E::Vop3, 14, 16, "v_cmp_f_f32_e64_dpp", O::VCmpFF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 16, "v_cmp_f_f32_e64_dpp", O::VCmpFF32, L559),
Opcode::new(0x005, E::Vop3, 14, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L559),
Opcode::new(0x005, E::Vop3, 14, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L559),
Opcode::new(0x005, E::Vop3, 14, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L559),
Opcode::new(0x005, E::Vop3, 14, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L559),
Opcode::new(0x005, E::Vop3, 14, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L559),
Opcode::new(0x005, E::Vop3, 14, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L559),
Opcode::new(0x005, E::Vop3, 14, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L559),
Opcode::new(0x005, E::Vop3, 14, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L559),
Opcode::new(0x005, E::Vop3, 14, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L559),
Opcode::new(0x005, E::Vop3, 14, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L559),
Opcode::new(0x005, E::Vop3, 14, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L559),
Opcode::new(0x005, E::Vop3, 14, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L559),
Opcode::new(0x005, E::Vop3, 14, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L559),
Opcode::new(0x005, E::Vop3, 14, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L559),
Opcode::new(0x005, E::Vop3, 14, 31, "v_cmp_t_f32_e64_dpp", O::VCmpTruF32, L181),
Opcode::new(0x00a, E::Vop3, 14, 31, "v_cmp_t_f32_e64_dpp", O::VCmpTruF32, L559),
Opcode::new(0x005, E::Vop3, 14, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L560),
Opcode::new(0x005, E::Vop3, 14, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L560),
Opcode::new(0x005, E::Vop3, 14, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L560),
Opcode::new(0x005, E::Vop3, 14, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L560),
Opcode::new(0x005, E::Vop3, 14, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L560),
Opcode::new(0x005, E::Vop3, 14, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L182),
Opcode::new(0x00a, E::Vop3, 14, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L560),
Opcode::new(0x005, E::Vop3, 14, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L560),
Opcode::new(0x005, E::Vop3, 14, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L560),
Opcode::new(0x005, E::Vop3, 14, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L560),
Opcode::new(0x005, E::Vop3, 14, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L560),
Opcode::new(0x005, E::Vop3, 14, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L560),
Opcode::new(0x005, E::Vop3, 14, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L182),
Opcode::new(0x00a, E::Vop3, 14, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L560),
Opcode::new(0x005, E::Vop3, 14, 64, "v_cmp_f_i32_e64_dpp", O::VCmpFI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 64, "v_cmp_f_i32_e64_dpp", O::VCmpFI32, L561),
Opcode::new(0x005, E::Vop3, 14, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L561),
Opcode::new(0x005, E::Vop3, 14, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L561),
Opcode::new(0x005, E::Vop3, 14, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L561),
Opcode::new(0x005, E::Vop3, 14, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L561),
Opcode::new(0x005, E::Vop3, 14, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L561),
Opcode::new(0x005, E::Vop3, 14, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L561),
Opcode::new(0x005, E::Vop3, 14, 71, "v_cmp_t_i32_e64_dpp", O::VCmpTI32, L183),
Opcode::new(0x00a, E::Vop3, 14, 71, "v_cmp_t_i32_e64_dpp", O::VCmpTI32, L561),
Opcode::new(0x005, E::Vop3, 14, 72, "v_cmp_f_u32_e64_dpp", O::VCmpFU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 72, "v_cmp_f_u32_e64_dpp", O::VCmpFU32, L561),
Opcode::new(0x005, E::Vop3, 14, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L561),
Opcode::new(0x005, E::Vop3, 14, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L561),
Opcode::new(0x005, E::Vop3, 14, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L561),
Opcode::new(0x005, E::Vop3, 14, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L561),
Opcode::new(0x005, E::Vop3, 14, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L561),
Opcode::new(0x005, E::Vop3, 14, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L561),
Opcode::new(0x005, E::Vop3, 14, 79, "v_cmp_t_u32_e64_dpp", O::VCmpTU32, L183),
Opcode::new(0x00a, E::Vop3, 14, 79, "v_cmp_t_u32_e64_dpp", O::VCmpTU32, L561),
Opcode::new(0x005, E::Vop3, 14, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L184),
Opcode::new(0x00a, E::Vop3, 14, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L562),
Opcode::new(0x005, E::Vop3, 14, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L185),
Opcode::new(0x00a, E::Vop3, 14, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L563),
Opcode::new(0x00f, E::Vop3, 14, 128, "v_cmpx_f_f16_e64_dpp", O::VCmpxFF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 143, "v_cmpx_t_f16_e64_dpp", O::VCmpxTruF16, L186),
Opcode::new(0x00f, E::Vop3, 14, 144, "v_cmpx_f_f32_e64_dpp", O::VCmpxFF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 159, "v_cmpx_t_f32_e64_dpp", O::VCmpxTruF32, L187),
Opcode::new(0x00f, E::Vop3, 14, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L188),
Opcode::new(0x00f, E::Vop3, 14, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L188),
Opcode::new(0x00f, E::Vop3, 14, 192, "v_cmpx_f_i32_e64_dpp", O::VCmpxFI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 199, "v_cmpx_t_i32_e64_dpp", O::VCmpxTI32, L189),
Opcode::new(0x00f, E::Vop3, 14, 200, "v_cmpx_f_u32_e64_dpp", O::VCmpxFU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 207, "v_cmpx_t_u32_e64_dpp", O::VCmpxTU32, L189),
Opcode::new(0x00f, E::Vop3, 14, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L190),
Opcode::new(0x00f, E::Vop3, 14, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L191),
Opcode::new(0x005, E::Vop3, 14, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L192),
Opcode::new(0x00a, E::Vop3, 14, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L564),
Opcode::new(0x00f, E::Vop3, 14, 259, "v_add_f32_e64_dpp", O::VAddF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 260, "v_sub_f32_e64_dpp", O::VSubF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 264, "v_mul_f32_e64_dpp", O::VMulF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L194),
Opcode::new(0x00f, E::Vop3, 14, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L195),
Opcode::new(0x00f, E::Vop3, 14, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L194),
Opcode::new(0x00f, E::Vop3, 14, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L195),
Opcode::new(0x00f, E::Vop3, 14, 271, "v_min_f32_e64_dpp", O::VMinF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 272, "v_max_f32_e64_dpp", O::VMaxF32, L193),
Opcode::new(0x00f, E::Vop3, 14, 273, "v_min_i32_e64_dpp", O::VMinI32, L195),
Opcode::new(0x00f, E::Vop3, 14, 274, "v_max_i32_e64_dpp", O::VMaxI32, L195),
Opcode::new(0x00f, E::Vop3, 14, 275, "v_min_u32_e64_dpp", O::VMinU32, L195),
Opcode::new(0x00f, E::Vop3, 14, 276, "v_max_u32_e64_dpp", O::VMaxU32, L195),
Opcode::new(0x00f, E::Vop3, 14, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L195),
Opcode::new(0x00f, E::Vop3, 14, 283, "v_and_b32_e64_dpp", O::VAndB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 284, "v_or_b32_e64_dpp", O::VOrB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 285, "v_xor_b32_e64_dpp", O::VXorB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L195),
Opcode::new(0x005, E::Vop3, 14, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L196),
Opcode::new(0x00a, E::Vop3, 14, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L565),
Opcode::new(0x005, E::Vop3, 14, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L196),
Opcode::new(0x00a, E::Vop3, 14, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L565),
Opcode::new(0x005, E::Vop3, 14, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L196),
Opcode::new(0x00a, E::Vop3, 14, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L565),
Opcode::new(0x00f, E::Vop3, 14, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L194),
Opcode::new(0x00f, E::Vop3, 14, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L194),
Opcode::new(0x00f, E::Vop3, 14, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L194),
Opcode::new(0x00f, E::Vop3, 14, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L197),
Opcode::new(0x00f, E::Vop3, 14, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L193),
Opcode::new(0x00f, E::Vop3, 14, 306, "v_add_f16_e64_dpp", O::VAddF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 307, "v_sub_f16_e64_dpp", O::VSubF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 309, "v_mul_f16_e64_dpp", O::VMulF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L199),
Opcode::new(0x00f, E::Vop3, 14, 313, "v_max_f16_e64_dpp", O::VMaxF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 314, "v_min_f16_e64_dpp", O::VMinF16, L198),
Opcode::new(0x00f, E::Vop3, 14, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L200),
Opcode::new(0x00f, E::Vop3, 14, 385, "v_mov_b32_e64_dpp", O::VMovB32, L201),
Opcode::new(0x00f, E::Vop3, 14, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L202),
Opcode::new(0x00f, E::Vop3, 14, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L202),
Opcode::new(0x00f, E::Vop3, 14, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L203),
Opcode::new(0x00f, E::Vop3, 14, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L203),
Opcode::new(0x00f, E::Vop3, 14, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L204),
Opcode::new(0x00f, E::Vop3, 14, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L205),
Opcode::new(0x00f, E::Vop3, 14, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L206),
Opcode::new(0x00f, E::Vop3, 14, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L206),
Opcode::new(0x00f, E::Vop3, 14, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L207),
Opcode::new(0x00f, E::Vop3, 14, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L207),
Opcode::new(0x00f, E::Vop3, 14, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L207),
Opcode::new(0x00f, E::Vop3, 14, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L207),
Opcode::new(0x00f, E::Vop3, 14, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L207),
Opcode::new(0x00f, E::Vop3, 14, 412, "v_mov_b16_e64_dpp", O::VMovB16, L208),
Opcode::new(0x00f, E::Vop3, 14, 416, "v_fract_f32_e64_dpp", O::VFractF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 421, "v_exp_f32_e64_dpp", O::VExpF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 423, "v_log_f32_e64_dpp", O::VLogF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 437, "v_sin_f32_e64_dpp", O::VSinF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 438, "v_cos_f32_e64_dpp", O::VCosF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 439, "v_not_b32_e64_dpp", O::VNotB32, L201),
Opcode::new(0x00f, E::Vop3, 14, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L201),
Opcode::new(0x00f, E::Vop3, 14, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L201),
Opcode::new(0x00f, E::Vop3, 14, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L201),
Opcode::new(0x00f, E::Vop3, 14, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L201),
Opcode::new(0x00f, E::Vop3, 14, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L209),
Opcode::new(0x00f, E::Vop3, 14, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L203),
Opcode::new(0x00f, E::Vop3, 14, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L210),
Opcode::new(0x00f, E::Vop3, 14, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L211),
Opcode::new(0x00f, E::Vop3, 14, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L211),
Opcode::new(0x00f, E::Vop3, 14, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L212),
Opcode::new(0x00f, E::Vop3, 14, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L213),
Opcode::new(0x00f, E::Vop3, 14, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L213),
Opcode::new(0x00f, E::Vop3, 14, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L214),
Opcode::new(0x00f, E::Vop3, 14, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L214),
Opcode::new(0x00f, E::Vop3, 14, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 471, "v_log_f16_e64_dpp", O::VLogF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 472, "v_exp_f16_e64_dpp", O::VExpF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L214),
Opcode::new(0x00f, E::Vop3, 14, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 479, "v_fract_f16_e64_dpp", O::VFractF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 480, "v_sin_f16_e64_dpp", O::VSinF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 481, "v_cos_f16_e64_dpp", O::VCosF16, L214),
Opcode::new(0x00f, E::Vop3, 14, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L215),
Opcode::new(0x00f, E::Vop3, 14, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L214),
Opcode::new(0x00f, E::Vop3, 14, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L214),
Opcode::new(0x00f, E::Vop3, 14, 489, "v_not_b16_e64_dpp", O::VNotB16, L208),
Opcode::new(0x00f, E::Vop3, 14, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L216),
Opcode::new(0x00f, E::Vop3, 14, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L216),
Opcode::new(0x00f, E::Vop3, 14, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L217),
Opcode::new(0x00f, E::Vop3, 14, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L217),
Opcode::new(0x00f, E::Vop3, 14, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L219),
Opcode::new(0x00f, E::Vop3, 14, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L219),
Opcode::new(0x00f, E::Vop3, 14, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L219),
Opcode::new(0x00f, E::Vop3, 14, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L220),
Opcode::new(0x00f, E::Vop3, 14, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L220),
Opcode::new(0x00f, E::Vop3, 14, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 537, "v_min3_f32_e64_dpp", O::VMin3F32, L218),
Opcode::new(0x00f, E::Vop3, 14, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L219),
Opcode::new(0x00f, E::Vop3, 14, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L219),
Opcode::new(0x00f, E::Vop3, 14, 540, "v_max3_f32_e64_dpp", O::VMax3F32, L218),
Opcode::new(0x00f, E::Vop3, 14, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L219),
Opcode::new(0x00f, E::Vop3, 14, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L219),
Opcode::new(0x00f, E::Vop3, 14, 543, "v_med3_f32_e64_dpp", O::VMed3F32, L218),
Opcode::new(0x00f, E::Vop3, 14, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L219),
Opcode::new(0x00f, E::Vop3, 14, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L219),
Opcode::new(0x00f, E::Vop3, 14, 546, "v_sad_u8_e64_dpp", O::VSadU8, L217),
Opcode::new(0x00f, E::Vop3, 14, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L217),
Opcode::new(0x00f, E::Vop3, 14, 548, "v_sad_u16_e64_dpp", O::VSadU16, L217),
Opcode::new(0x00f, E::Vop3, 14, 549, "v_sad_u32_e64_dpp", O::VSadU32, L217),
Opcode::new(0x00f, E::Vop3, 14, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L221),
Opcode::new(0x00f, E::Vop3, 14, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L217),
Opcode::new(0x00f, E::Vop3, 14, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L219),
Opcode::new(0x00f, E::Vop3, 14, 577, "v_mad_u16_e64_dpp", O::VMadU16, L222),
Opcode::new(0x00f, E::Vop3, 14, 580, "v_perm_b32_e64_dpp", O::VPermB32, L219),
Opcode::new(0x00f, E::Vop3, 14, 581, "v_xad_u32_e64_dpp", O::VXadU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L223),
Opcode::new(0x00f, E::Vop3, 14, 585, "v_min3_f16_e64_dpp", O::VMin3F16, L223),
Opcode::new(0x00f, E::Vop3, 14, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L222),
Opcode::new(0x00f, E::Vop3, 14, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L222),
Opcode::new(0x00f, E::Vop3, 14, 588, "v_max3_f16_e64_dpp", O::VMax3F16, L223),
Opcode::new(0x00f, E::Vop3, 14, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L222),
Opcode::new(0x00f, E::Vop3, 14, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L222),
Opcode::new(0x00f, E::Vop3, 14, 591, "v_med3_f16_e64_dpp", O::VMed3F16, L223),
Opcode::new(0x00f, E::Vop3, 14, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L222),
Opcode::new(0x00f, E::Vop3, 14, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L222),
Opcode::new(0x00f, E::Vop3, 14, 595, "v_mad_i16_e64_dpp", O::VMadI16, L222),
Opcode::new(0x00f, E::Vop3, 14, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L223),
Opcode::new(0x00f, E::Vop3, 14, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L219),
Opcode::new(0x00f, E::Vop3, 14, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L219),
Opcode::new(0x00f, E::Vop3, 14, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L219),
Opcode::new(0x00f, E::Vop3, 14, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L219),
Opcode::new(0x00f, E::Vop3, 14, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L224),
Opcode::new(0x00f, E::Vop3, 14, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L224),
Opcode::new(0x005, E::Vop3, 14, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L225),
Opcode::new(0x00a, E::Vop3, 14, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L566),
Opcode::new(0x00f, E::Vop3, 14, 606, "v_maxmin_f32_e64_dpp", O::VMaxminF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 607, "v_minmax_f32_e64_dpp", O::VMinmaxF32, L218),
Opcode::new(0x00f, E::Vop3, 14, 608, "v_maxmin_f16_e64_dpp", O::VMaxminF16, L223),
Opcode::new(0x00f, E::Vop3, 14, 609, "v_minmax_f16_e64_dpp", O::VMinmaxF16, L223),
Opcode::new(0x00f, E::Vop3, 14, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L219),
Opcode::new(0x00f, E::Vop3, 14, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L219),
Opcode::new(0x00f, E::Vop3, 14, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L219),
Opcode::new(0x00f, E::Vop3, 14, 614, "v_dot2_f16_f16_e64_dpp", O::VDot2F16F16, L226),
Opcode::new(0x00f, E::Vop3, 14, 615, "v_dot2_bf16_bf16_e64_dpp", O::VDot2Bf16Bf16, L227),
Opcode::new(0x005, E::Vop3, 14, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L228),
Opcode::new(0x00a, E::Vop3, 14, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L567),
Opcode::new(0x005, E::Vop3, 14, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L228),
Opcode::new(0x00a, E::Vop3, 14, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L567),
Opcode::new(0x005, E::Vop3, 14, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L228),
Opcode::new(0x00a, E::Vop3, 14, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L567),
Opcode::new(0x00f, E::Vop3, 14, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L229),
Opcode::new(0x00f, E::Vop3, 14, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L229),
Opcode::new(0x00f, E::Vop3, 14, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L230),
Opcode::new(0x00f, E::Vop3, 14, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L231),
Opcode::new(0x00f, E::Vop3, 14, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L231),
Opcode::new(0x00f, E::Vop3, 14, 777, "v_max_u16_e64_dpp", O::VMaxU16, L230),
Opcode::new(0x00f, E::Vop3, 14, 778, "v_max_i16_e64_dpp", O::VMaxI16, L230),
Opcode::new(0x00f, E::Vop3, 14, 779, "v_min_u16_e64_dpp", O::VMinU16, L230),
Opcode::new(0x00f, E::Vop3, 14, 780, "v_min_i16_e64_dpp", O::VMinI16, L230),
Opcode::new(0x00f, E::Vop3, 14, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L229),
Opcode::new(0x00f, E::Vop3, 14, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L229),
Opcode::new(0x00f, E::Vop3, 14, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L232),
Opcode::new(0x00f, E::Vop3, 14, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L232),
Opcode::new(0x00f, E::Vop3, 14, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L232),
Opcode::new(0x00f, E::Vop3, 14, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L233),
Opcode::new(0x00f, E::Vop3, 14, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L195),
Opcode::new(0x00f, E::Vop3, 14, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L195),
Opcode::new(0x00f, E::Vop3, 14, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L195),
Opcode::new(0x00f, E::Vop3, 14, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L195),
Opcode::new(0x00f, E::Vop3, 14, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L234),
Opcode::new(0x00f, E::Vop3, 14, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L234),
Opcode::new(0x00f, E::Vop3, 14, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L195),
Opcode::new(0x00f, E::Vop3, 14, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L195),
Opcode::new(0x00f, E::Vop3, 14, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L194),
Opcode::new(0x00f, E::Vop3, 14, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L194),
Opcode::new(0x00f, E::Vop3, 14, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L230),
Opcode::new(0x00f, E::Vop3, 14, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L230),
Opcode::new(0x00f, E::Vop3, 14, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L230),
Opcode::new(0x00f, E::Vop3, 14, 866, "v_and_b16_e64_dpp", O::VAndB16, L230),
Opcode::new(0x00f, E::Vop3, 14, 867, "v_or_b16_e64_dpp", O::VOrB16, L230),
Opcode::new(0x00f, E::Vop3, 14, 868, "v_xor_b16_e64_dpp", O::VXorB16, L230),
Opcode::new(0x005, E::Vop3, 15, 0, "v_cmp_f_f16_e64_dpp", O::VCmpFF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 0, "v_cmp_f_f16_e64_dpp", O::VCmpFF16, L568),
Opcode::new(0x005, E::Vop3, 15, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L568),
Opcode::new(0x005, E::Vop3, 15, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L568),
Opcode::new(0x005, E::Vop3, 15, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L568),
Opcode::new(0x005, E::Vop3, 15, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L568),
Opcode::new(0x005, E::Vop3, 15, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L568),
Opcode::new(0x005, E::Vop3, 15, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L568),
Opcode::new(0x005, E::Vop3, 15, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L568),
Opcode::new(0x005, E::Vop3, 15, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L568),
Opcode::new(0x005, E::Vop3, 15, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L568),
Opcode::new(0x005, E::Vop3, 15, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L568),
Opcode::new(0x005, E::Vop3, 15, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L568),
Opcode::new(0x005, E::Vop3, 15, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L568),
Opcode::new(0x005, E::Vop3, 15, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L568),
Opcode::new(0x005, E::Vop3, 15, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L568),
Opcode::new(0x005, E::Vop3, 15, 15, "v_cmp_t_f16_e64_dpp", O::VCmpTruF16, L235),
Opcode::new(0x00a, E::Vop3, 15, 15, "v_cmp_t_f16_e64_dpp", O::VCmpTruF16, L568),
Opcode::new(0x005, E::Vop3, 15, 16, "v_cmp_f_f32_e64_dpp", O::VCmpFF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 16, "v_cmp_f_f32_e64_dpp", O::VCmpFF32, L569),
Opcode::new(0x005, E::Vop3, 15, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L569),
Opcode::new(0x005, E::Vop3, 15, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L569),
Opcode::new(0x005, E::Vop3, 15, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L569),
Opcode::new(0x005, E::Vop3, 15, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L569),
Opcode::new(0x005, E::Vop3, 15, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L569),
Opcode::new(0x005, E::Vop3, 15, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L569),
Opcode::new(0x005, E::Vop3, 15, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L569),
Opcode::new(0x005, E::Vop3, 15, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L569),
Opcode::new(0x005, E::Vop3, 15, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L569),
Opcode::new(0x005, E::Vop3, 15, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L569),
Opcode::new(0x005, E::Vop3, 15, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L569),
Opcode::new(0x005, E::Vop3, 15, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L569),
Opcode::new(0x005, E::Vop3, 15, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L569),
Opcode::new(0x005, E::Vop3, 15, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L569),
Opcode::new(0x005, E::Vop3, 15, 31, "v_cmp_t_f32_e64_dpp", O::VCmpTruF32, L236),
Opcode::new(0x00a, E::Vop3, 15, 31, "v_cmp_t_f32_e64_dpp", O::VCmpTruF32, L569),
Opcode::new(0x005, E::Vop3, 15, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L570),
Opcode::new(0x005, E::Vop3, 15, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L570),
Opcode::new(0x005, E::Vop3, 15, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L570),
Opcode::new(0x005, E::Vop3, 15, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L570),
Opcode::new(0x005, E::Vop3, 15, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L570),
Opcode::new(0x005, E::Vop3, 15, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L237),
Opcode::new(0x00a, E::Vop3, 15, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L570),
Opcode::new(0x005, E::Vop3, 15, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L570),
Opcode::new(0x005, E::Vop3, 15, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L570),
Opcode::new(0x005, E::Vop3, 15, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L570),
Opcode::new(0x005, E::Vop3, 15, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L570),
Opcode::new(0x005, E::Vop3, 15, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L570),
Opcode::new(0x005, E::Vop3, 15, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L237),
Opcode::new(0x00a, E::Vop3, 15, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L570),
Opcode::new(0x005, E::Vop3, 15, 64, "v_cmp_f_i32_e64_dpp", O::VCmpFI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 64, "v_cmp_f_i32_e64_dpp", O::VCmpFI32, L571),
Opcode::new(0x005, E::Vop3, 15, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L571),
Opcode::new(0x005, E::Vop3, 15, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L571),
Opcode::new(0x005, E::Vop3, 15, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L571),
Opcode::new(0x005, E::Vop3, 15, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L571),
Opcode::new(0x005, E::Vop3, 15, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L571),
Opcode::new(0x005, E::Vop3, 15, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L571),
Opcode::new(0x005, E::Vop3, 15, 71, "v_cmp_t_i32_e64_dpp", O::VCmpTI32, L238),
Opcode::new(0x00a, E::Vop3, 15, 71, "v_cmp_t_i32_e64_dpp", O::VCmpTI32, L571),
Opcode::new(0x005, E::Vop3, 15, 72, "v_cmp_f_u32_e64_dpp", O::VCmpFU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 72, "v_cmp_f_u32_e64_dpp", O::VCmpFU32, L571),
Opcode::new(0x005, E::Vop3, 15, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L571),
Opcode::new(0x005, E::Vop3, 15, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L571),
Opcode::new(0x005, E::Vop3, 15, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L571),
Opcode::new(0x005, E::Vop3, 15, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L571),
Opcode::new(0x005, E::Vop3, 15, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L571),
Opcode::new(0x005, E::Vop3, 15, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L571),
Opcode::new(0x005, E::Vop3, 15, 79, "v_cmp_t_u32_e64_dpp", O::VCmpTU32, L238),
Opcode::new(0x00a, E::Vop3, 15, 79, "v_cmp_t_u32_e64_dpp", O::VCmpTU32, L571),
Opcode::new(0x005, E::Vop3, 15, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L239),
Opcode::new(0x00a, E::Vop3, 15, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L572),
Opcode::new(0x005, E::Vop3, 15, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L240),
Opcode::new(0x00a, E::Vop3, 15, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L573),
Opcode::new(0x00f, E::Vop3, 15, 128, "v_cmpx_f_f16_e64_dpp", O::VCmpxFF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 143, "v_cmpx_t_f16_e64_dpp", O::VCmpxTruF16, L241),
Opcode::new(0x00f, E::Vop3, 15, 144, "v_cmpx_f_f32_e64_dpp", O::VCmpxFF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 159, "v_cmpx_t_f32_e64_dpp", O::VCmpxTruF32, L242),
Opcode::new(0x00f, E::Vop3, 15, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L243),
Opcode::new(0x00f, E::Vop3, 15, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L243),
Opcode::new(0x00f, E::Vop3, 15, 192, "v_cmpx_f_i32_e64_dpp", O::VCmpxFI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 199, "v_cmpx_t_i32_e64_dpp", O::VCmpxTI32, L244),
Opcode::new(0x00f, E::Vop3, 15, 200, "v_cmpx_f_u32_e64_dpp", O::VCmpxFU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 207, "v_cmpx_t_u32_e64_dpp", O::VCmpxTU32, L244),
Opcode::new(0x00f, E::Vop3, 15, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L245),
Opcode::new(0x00f, E::Vop3, 15, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L246),
Opcode::new(0x005, E::Vop3, 15, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L247),
Opcode::new(0x00a, E::Vop3, 15, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L574),
Opcode::new(0x00f, E::Vop3, 15, 259, "v_add_f32_e64_dpp", O::VAddF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 260, "v_sub_f32_e64_dpp", O::VSubF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 264, "v_mul_f32_e64_dpp", O::VMulF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L249),
Opcode::new(0x00f, E::Vop3, 15, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L250),
Opcode::new(0x00f, E::Vop3, 15, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L249),
Opcode::new(0x00f, E::Vop3, 15, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L250),
Opcode::new(0x00f, E::Vop3, 15, 271, "v_min_f32_e64_dpp", O::VMinF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 272, "v_max_f32_e64_dpp", O::VMaxF32, L248),
Opcode::new(0x00f, E::Vop3, 15, 273, "v_min_i32_e64_dpp", O::VMinI32, L250),
Opcode::new(0x00f, E::Vop3, 15, 274, "v_max_i32_e64_dpp", O::VMaxI32, L250),
Opcode::new(0x00f, E::Vop3, 15, 275, "v_min_u32_e64_dpp", O::VMinU32, L250),
Opcode::new(0x00f, E::Vop3, 15, 276, "v_max_u32_e64_dpp", O::VMaxU32, L250),
Opcode::new(0x00f, E::Vop3, 15, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L250),
Opcode::new(0x00f, E::Vop3, 15, 283, "v_and_b32_e64_dpp", O::VAndB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 284, "v_or_b32_e64_dpp", O::VOrB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 285, "v_xor_b32_e64_dpp", O::VXorB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L250),
Opcode::new(0x005, E::Vop3, 15, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L251),
Opcode::new(0x00a, E::Vop3, 15, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L575),
Opcode::new(0x005, E::Vop3, 15, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L251),
Opcode::new(0x00a, E::Vop3, 15, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L575),
Opcode::new(0x005, E::Vop3, 15, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L251),
Opcode::new(0x00a, E::Vop3, 15, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L575),
Opcode::new(0x00f, E::Vop3, 15, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L249),
Opcode::new(0x00f, E::Vop3, 15, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L249),
Opcode::new(0x00f, E::Vop3, 15, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L249),
Opcode::new(0x00f, E::Vop3, 15, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L252),
Opcode::new(0x00f, E::Vop3, 15, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L248),
Opcode::new(0x00f, E::Vop3, 15, 306, "v_add_f16_e64_dpp", O::VAddF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 307, "v_sub_f16_e64_dpp", O::VSubF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 309, "v_mul_f16_e64_dpp", O::VMulF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L254),
Opcode::new(0x00f, E::Vop3, 15, 313, "v_max_f16_e64_dpp", O::VMaxF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 314, "v_min_f16_e64_dpp", O::VMinF16, L253),
Opcode::new(0x00f, E::Vop3, 15, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L255),
Opcode::new(0x00f, E::Vop3, 15, 385, "v_mov_b32_e64_dpp", O::VMovB32, L256),
Opcode::new(0x00f, E::Vop3, 15, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L257),
Opcode::new(0x00f, E::Vop3, 15, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L257),
Opcode::new(0x00f, E::Vop3, 15, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L258),
Opcode::new(0x00f, E::Vop3, 15, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L258),
Opcode::new(0x00f, E::Vop3, 15, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L259),
Opcode::new(0x00f, E::Vop3, 15, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L260),
Opcode::new(0x00f, E::Vop3, 15, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L261),
Opcode::new(0x00f, E::Vop3, 15, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L261),
Opcode::new(0x00f, E::Vop3, 15, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L262),
Opcode::new(0x00f, E::Vop3, 15, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L262),
Opcode::new(0x00f, E::Vop3, 15, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L262),
Opcode::new(0x00f, E::Vop3, 15, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L262),
Opcode::new(0x00f, E::Vop3, 15, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L262),
Opcode::new(0x00f, E::Vop3, 15, 412, "v_mov_b16_e64_dpp", O::VMovB16, L263),
Opcode::new(0x00f, E::Vop3, 15, 416, "v_fract_f32_e64_dpp", O::VFractF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 421, "v_exp_f32_e64_dpp", O::VExpF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 423, "v_log_f32_e64_dpp", O::VLogF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 437, "v_sin_f32_e64_dpp", O::VSinF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 438, "v_cos_f32_e64_dpp", O::VCosF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 439, "v_not_b32_e64_dpp", O::VNotB32, L256),
Opcode::new(0x00f, E::Vop3, 15, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L256),
Opcode::new(0x00f, E::Vop3, 15, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L256),
Opcode::new(0x00f, E::Vop3, 15, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L256),
Opcode::new(0x00f, E::Vop3, 15, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L256),
Opcode::new(0x00f, E::Vop3, 15, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L264),
Opcode::new(0x00f, E::Vop3, 15, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L258),
Opcode::new(0x00f, E::Vop3, 15, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L265),
Opcode::new(0x00f, E::Vop3, 15, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L266),
Opcode::new(0x00f, E::Vop3, 15, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L266),
Opcode::new(0x00f, E::Vop3, 15, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L267),
Opcode::new(0x00f, E::Vop3, 15, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L268),
Opcode::new(0x00f, E::Vop3, 15, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L268),
Opcode::new(0x00f, E::Vop3, 15, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L269),
Opcode::new(0x00f, E::Vop3, 15, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L269),
Opcode::new(0x00f, E::Vop3, 15, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 471, "v_log_f16_e64_dpp", O::VLogF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 472, "v_exp_f16_e64_dpp", O::VExpF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L269),
Opcode::new(0x00f, E::Vop3, 15, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 479, "v_fract_f16_e64_dpp", O::VFractF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 480, "v_sin_f16_e64_dpp", O::VSinF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 481, "v_cos_f16_e64_dpp", O::VCosF16, L269),
Opcode::new(0x00f, E::Vop3, 15, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L270),
Opcode::new(0x00f, E::Vop3, 15, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L269),
Opcode::new(0x00f, E::Vop3, 15, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L269),
Opcode::new(0x00f, E::Vop3, 15, 489, "v_not_b16_e64_dpp", O::VNotB16, L263),
Opcode::new(0x00f, E::Vop3, 15, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L271),
Opcode::new(0x00f, E::Vop3, 15, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L271),
Opcode::new(0x00f, E::Vop3, 15, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L272),
Opcode::new(0x00f, E::Vop3, 15, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L272),
Opcode::new(0x00f, E::Vop3, 15, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L274),
Opcode::new(0x00f, E::Vop3, 15, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L274),
Opcode::new(0x00f, E::Vop3, 15, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L274),
Opcode::new(0x00f, E::Vop3, 15, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L275),
Opcode::new(0x00f, E::Vop3, 15, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L275),
Opcode::new(0x00f, E::Vop3, 15, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 537, "v_min3_f32_e64_dpp", O::VMin3F32, L273),
Opcode::new(0x00f, E::Vop3, 15, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L274),
Opcode::new(0x00f, E::Vop3, 15, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L274),
Opcode::new(0x00f, E::Vop3, 15, 540, "v_max3_f32_e64_dpp", O::VMax3F32, L273),
Opcode::new(0x00f, E::Vop3, 15, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L274),
Opcode::new(0x00f, E::Vop3, 15, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L274),
Opcode::new(0x00f, E::Vop3, 15, 543, "v_med3_f32_e64_dpp", O::VMed3F32, L273),
Opcode::new(0x00f, E::Vop3, 15, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L274),
Opcode::new(0x00f, E::Vop3, 15, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L274),
Opcode::new(0x00f, E::Vop3, 15, 546, "v_sad_u8_e64_dpp", O::VSadU8, L272),
Opcode::new(0x00f, E::Vop3, 15, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L272),
Opcode::new(0x00f, E::Vop3, 15, 548, "v_sad_u16_e64_dpp", O::VSadU16, L272),
Opcode::new(0x00f, E::Vop3, 15, 549, "v_sad_u32_e64_dpp", O::VSadU32, L272),
Opcode::new(0x00f, E::Vop3, 15, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L276),
Opcode::new(0x00f, E::Vop3, 15, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L272),
Opcode::new(0x00f, E::Vop3, 15, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L274),
Opcode::new(0x00f, E::Vop3, 15, 577, "v_mad_u16_e64_dpp", O::VMadU16, L277),
Opcode::new(0x00f, E::Vop3, 15, 580, "v_perm_b32_e64_dpp", O::VPermB32, L274),
Opcode::new(0x00f, E::Vop3, 15, 581, "v_xad_u32_e64_dpp", O::VXadU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L278),
Opcode::new(0x00f, E::Vop3, 15, 585, "v_min3_f16_e64_dpp", O::VMin3F16, L278),
Opcode::new(0x00f, E::Vop3, 15, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L277),
Opcode::new(0x00f, E::Vop3, 15, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L277),
Opcode::new(0x00f, E::Vop3, 15, 588, "v_max3_f16_e64_dpp", O::VMax3F16, L278),
Opcode::new(0x00f, E::Vop3, 15, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L277),
Opcode::new(0x00f, E::Vop3, 15, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L277),
Opcode::new(0x00f, E::Vop3, 15, 591, "v_med3_f16_e64_dpp", O::VMed3F16, L278),
Opcode::new(0x00f, E::Vop3, 15, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L277),
Opcode::new(0x00f, E::Vop3, 15, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L277),
Opcode::new(0x00f, E::Vop3, 15, 595, "v_mad_i16_e64_dpp", O::VMadI16, L277),
Opcode::new(0x00f, E::Vop3, 15, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L278),
Opcode::new(0x00f, E::Vop3, 15, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L274),
Opcode::new(0x00f, E::Vop3, 15, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L274),
Opcode::new(0x00f, E::Vop3, 15, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L274),
Opcode::new(0x00f, E::Vop3, 15, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L274),
Opcode::new(0x00f, E::Vop3, 15, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L279),
Opcode::new(0x00f, E::Vop3, 15, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L279),
Opcode::new(0x005, E::Vop3, 15, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L280),
Opcode::new(0x00a, E::Vop3, 15, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L576),
Opcode::new(0x00f, E::Vop3, 15, 606, "v_maxmin_f32_e64_dpp", O::VMaxminF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 607, "v_minmax_f32_e64_dpp", O::VMinmaxF32, L273),
Opcode::new(0x00f, E::Vop3, 15, 608, "v_maxmin_f16_e64_dpp", O::VMaxminF16, L278),
Opcode::new(0x00f, E::Vop3, 15, 609, "v_minmax_f16_e64_dpp", O::VMinmaxF16, L278),
Opcode::new(0x00f, E::Vop3, 15, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L274),
Opcode::new(0x00f, E::Vop3, 15, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L274),
Opcode::new(0x00f, E::Vop3, 15, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L274),
Opcode::new(0x00f, E::Vop3, 15, 614, "v_dot2_f16_f16_e64_dpp", O::VDot2F16F16, L281),
Opcode::new(0x00f, E::Vop3, 15, 615, "v_dot2_bf16_bf16_e64_dpp", O::VDot2Bf16Bf16, L282),
Opcode::new(0x005, E::Vop3, 15, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L283),
Opcode::new(0x00a, E::Vop3, 15, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L577),
Opcode::new(0x005, E::Vop3, 15, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L283),
Opcode::new(0x00a, E::Vop3, 15, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L577),
Opcode::new(0x005, E::Vop3, 15, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L283),
Opcode::new(0x00a, E::Vop3, 15, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L577),
Opcode::new(0x00f, E::Vop3, 15, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L284),
Opcode::new(0x00f, E::Vop3, 15, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L284),
Opcode::new(0x00f, E::Vop3, 15, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L285),
Opcode::new(0x00f, E::Vop3, 15, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L286),
Opcode::new(0x00f, E::Vop3, 15, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L286),
Opcode::new(0x00f, E::Vop3, 15, 777, "v_max_u16_e64_dpp", O::VMaxU16, L285),
Opcode::new(0x00f, E::Vop3, 15, 778, "v_max_i16_e64_dpp", O::VMaxI16, L285),
Opcode::new(0x00f, E::Vop3, 15, 779, "v_min_u16_e64_dpp", O::VMinU16, L285),
Opcode::new(0x00f, E::Vop3, 15, 780, "v_min_i16_e64_dpp", O::VMinI16, L285),
Opcode::new(0x00f, E::Vop3, 15, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L284),
Opcode::new(0x00f, E::Vop3, 15, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L284),
Opcode::new(0x00f, E::Vop3, 15, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L287),
Opcode::new(0x00f, E::Vop3, 15, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L287),
Opcode::new(0x00f, E::Vop3, 15, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L287),
Opcode::new(0x00f, E::Vop3, 15, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L288),
Opcode::new(0x00f, E::Vop3, 15, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L250),
Opcode::new(0x00f, E::Vop3, 15, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L250),
Opcode::new(0x00f, E::Vop3, 15, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L250),
Opcode::new(0x00f, E::Vop3, 15, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L250),
Opcode::new(0x00f, E::Vop3, 15, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L289),
Opcode::new(0x00f, E::Vop3, 15, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L289),
Opcode::new(0x00f, E::Vop3, 15, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L250),
Opcode::new(0x00f, E::Vop3, 15, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L250),
Opcode::new(0x00f, E::Vop3, 15, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L249),
Opcode::new(0x00f, E::Vop3, 15, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L249),
Opcode::new(0x00f, E::Vop3, 15, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L285),
Opcode::new(0x00f, E::Vop3, 15, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L285),
Opcode::new(0x00f, E::Vop3, 15, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L285),
Opcode::new(0x00f, E::Vop3, 15, 866, "v_and_b16_e64_dpp", O::VAndB16, L285),
Opcode::new(0x00f, E::Vop3, 15, 867, "v_or_b16_e64_dpp", O::VOrB16, L285),
Opcode::new(0x00f, E::Vop3, 15, 868, "v_xor_b16_e64_dpp", O::VXorB16, L285),
Opcode::new(0x00f, E::Vop3p, 16, 19, "v_dot2_f32_f16_e64_dpp", O::VDot2F32F16, L290),
Opcode::new(0x00f, E::Vop3p, 16, 26, "v_dot2_f32_bf16_e64_dpp", O::VDot2F32Bf16, L291),
Opcode::new(0x00f, E::Vop3p, 16, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L292),
Opcode::new(0x00f, E::Vop3p, 16, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L292),
Opcode::new(0x00f, E::Vop3p, 16, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L292),
Opcode::new(0x00f, E::Vop3p, 17, 19, "v_dot2_f32_f16_e64_dpp", O::VDot2F32F16, L293),
Opcode::new(0x00f, E::Vop3p, 17, 26, "v_dot2_f32_bf16_e64_dpp", O::VDot2F32Bf16, L294),
Opcode::new(0x00f, E::Vop3p, 17, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L295),
Opcode::new(0x00f, E::Vop3p, 17, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L295),
Opcode::new(0x00f, E::Vop3p, 17, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L295),
Opcode::new(0x005, E::Vop3, 18, 0, "v_cmp_f_f16_e64", O::VCmpFF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 0, "v_cmp_f_f16_e64", O::VCmpFF16, L578),
Opcode::new(0x005, E::Vop3, 18, 1, "v_cmp_lt_f16_e64", O::VCmpLtF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 1, "v_cmp_lt_f16_e64", O::VCmpLtF16, L578),
Opcode::new(0x005, E::Vop3, 18, 2, "v_cmp_eq_f16_e64", O::VCmpEqF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 2, "v_cmp_eq_f16_e64", O::VCmpEqF16, L578),
Opcode::new(0x005, E::Vop3, 18, 3, "v_cmp_le_f16_e64", O::VCmpLeF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 3, "v_cmp_le_f16_e64", O::VCmpLeF16, L578),
Opcode::new(0x005, E::Vop3, 18, 4, "v_cmp_gt_f16_e64", O::VCmpGtF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 4, "v_cmp_gt_f16_e64", O::VCmpGtF16, L578),
Opcode::new(0x005, E::Vop3, 18, 5, "v_cmp_lg_f16_e64", O::VCmpLgF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 5, "v_cmp_lg_f16_e64", O::VCmpLgF16, L578),
Opcode::new(0x005, E::Vop3, 18, 6, "v_cmp_ge_f16_e64", O::VCmpGeF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 6, "v_cmp_ge_f16_e64", O::VCmpGeF16, L578),
Opcode::new(0x005, E::Vop3, 18, 7, "v_cmp_o_f16_e64", O::VCmpOF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 7, "v_cmp_o_f16_e64", O::VCmpOF16, L578),
Opcode::new(0x005, E::Vop3, 18, 8, "v_cmp_u_f16_e64", O::VCmpUF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 8, "v_cmp_u_f16_e64", O::VCmpUF16, L578),
Opcode::new(0x005, E::Vop3, 18, 9, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 9, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L578),
Opcode::new(0x005, E::Vop3, 18, 10, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 10, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L578),
Opcode::new(0x005, E::Vop3, 18, 11, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 11, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L578),
Opcode::new(0x005, E::Vop3, 18, 12, "v_cmp_nle_f16_e64", O::VCmpNleF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 12, "v_cmp_nle_f16_e64", O::VCmpNleF16, L578),
Opcode::new(0x005, E::Vop3, 18, 13, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 13, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L578),
Opcode::new(0x005, E::Vop3, 18, 14, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 14, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L578),
Opcode::new(0x005, E::Vop3, 18, 15, "v_cmp_t_f16_e64", O::VCmpTruF16, L296),
Opcode::new(0x00a, E::Vop3, 18, 15, "v_cmp_t_f16_e64", O::VCmpTruF16, L578),
Opcode::new(0x005, E::Vop3, 18, 16, "v_cmp_f_f32_e64", O::VCmpFF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 16, "v_cmp_f_f32_e64", O::VCmpFF32, L579),
Opcode::new(0x005, E::Vop3, 18, 17, "v_cmp_lt_f32_e64", O::VCmpLtF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 17, "v_cmp_lt_f32_e64", O::VCmpLtF32, L579),
Opcode::new(0x005, E::Vop3, 18, 18, "v_cmp_eq_f32_e64", O::VCmpEqF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 18, "v_cmp_eq_f32_e64", O::VCmpEqF32, L579),
Opcode::new(0x005, E::Vop3, 18, 19, "v_cmp_le_f32_e64", O::VCmpLeF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 19, "v_cmp_le_f32_e64", O::VCmpLeF32, L579),
Opcode::new(0x005, E::Vop3, 18, 20, "v_cmp_gt_f32_e64", O::VCmpGtF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 20, "v_cmp_gt_f32_e64", O::VCmpGtF32, L579),
Opcode::new(0x005, E::Vop3, 18, 21, "v_cmp_lg_f32_e64", O::VCmpLgF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 21, "v_cmp_lg_f32_e64", O::VCmpLgF32, L579),
Opcode::new(0x005, E::Vop3, 18, 22, "v_cmp_ge_f32_e64", O::VCmpGeF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 22, "v_cmp_ge_f32_e64", O::VCmpGeF32, L579),
Opcode::new(0x005, E::Vop3, 18, 23, "v_cmp_o_f32_e64", O::VCmpOF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 23, "v_cmp_o_f32_e64", O::VCmpOF32, L579),
Opcode::new(0x005, E::Vop3, 18, 24, "v_cmp_u_f32_e64", O::VCmpUF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 24, "v_cmp_u_f32_e64", O::VCmpUF32, L579),
Opcode::new(0x005, E::Vop3, 18, 25, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 25, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L579),
Opcode::new(0x005, E::Vop3, 18, 26, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 26, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L579),
Opcode::new(0x005, E::Vop3, 18, 27, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 27, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L579),
Opcode::new(0x005, E::Vop3, 18, 28, "v_cmp_nle_f32_e64", O::VCmpNleF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 28, "v_cmp_nle_f32_e64", O::VCmpNleF32, L579),
Opcode::new(0x005, E::Vop3, 18, 29, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 29, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L579),
Opcode::new(0x005, E::Vop3, 18, 30, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 30, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L579),
Opcode::new(0x005, E::Vop3, 18, 31, "v_cmp_t_f32_e64", O::VCmpTruF32, L297),
Opcode::new(0x00a, E::Vop3, 18, 31, "v_cmp_t_f32_e64", O::VCmpTruF32, L579),
Opcode::new(0x005, E::Vop3, 18, 32, "v_cmp_f_f64_e64", O::VCmpFF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 32, "v_cmp_f_f64_e64", O::VCmpFF64, L580),
Opcode::new(0x005, E::Vop3, 18, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L580),
Opcode::new(0x005, E::Vop3, 18, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L580),
Opcode::new(0x005, E::Vop3, 18, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L580),
Opcode::new(0x005, E::Vop3, 18, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L580),
Opcode::new(0x005, E::Vop3, 18, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L580),
Opcode::new(0x005, E::Vop3, 18, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L580),
Opcode::new(0x005, E::Vop3, 18, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L580),
Opcode::new(0x005, E::Vop3, 18, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L580),
Opcode::new(0x005, E::Vop3, 18, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L580),
Opcode::new(0x005, E::Vop3, 18, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L580),
Opcode::new(0x005, E::Vop3, 18, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L580),
Opcode::new(0x005, E::Vop3, 18, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L580),
Opcode::new(0x005, E::Vop3, 18, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L580),
Opcode::new(0x005, E::Vop3, 18, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L580),
Opcode::new(0x005, E::Vop3, 18, 47, "v_cmp_t_f64_e64", O::VCmpTruF64, L298),
Opcode::new(0x00a, E::Vop3, 18, 47, "v_cmp_t_f64_e64", O::VCmpTruF64, L580),
Opcode::new(0x005, E::Vop3, 18, 49, "v_cmp_lt_i16_e64", O::VCmpLtI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 49, "v_cmp_lt_i16_e64", O::VCmpLtI16, L581),
Opcode::new(0x005, E::Vop3, 18, 50, "v_cmp_eq_i16_e64", O::VCmpEqI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 50, "v_cmp_eq_i16_e64", O::VCmpEqI16, L581),
Opcode::new(0x005, E::Vop3, 18, 51, "v_cmp_le_i16_e64", O::VCmpLeI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 51, "v_cmp_le_i16_e64", O::VCmpLeI16, L581),
Opcode::new(0x005, E::Vop3, 18, 52, "v_cmp_gt_i16_e64", O::VCmpGtI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 52, "v_cmp_gt_i16_e64", O::VCmpGtI16, L581),
Opcode::new(0x005, E::Vop3, 18, 53, "v_cmp_ne_i16_e64", O::VCmpNeI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 53, "v_cmp_ne_i16_e64", O::VCmpNeI16, L581),
Opcode::new(0x005, E::Vop3, 18, 54, "v_cmp_ge_i16_e64", O::VCmpGeI16, L299),
Opcode::new(0x00a, E::Vop3, 18, 54, "v_cmp_ge_i16_e64", O::VCmpGeI16, L581),
Opcode::new(0x005, E::Vop3, 18, 57, "v_cmp_lt_u16_e64", O::VCmpLtU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 57, "v_cmp_lt_u16_e64", O::VCmpLtU16, L581),
Opcode::new(0x005, E::Vop3, 18, 58, "v_cmp_eq_u16_e64", O::VCmpEqU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 58, "v_cmp_eq_u16_e64", O::VCmpEqU16, L581),
Opcode::new(0x005, E::Vop3, 18, 59, "v_cmp_le_u16_e64", O::VCmpLeU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 59, "v_cmp_le_u16_e64", O::VCmpLeU16, L581),
Opcode::new(0x005, E::Vop3, 18, 60, "v_cmp_gt_u16_e64", O::VCmpGtU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 60, "v_cmp_gt_u16_e64", O::VCmpGtU16, L581),
Opcode::new(0x005, E::Vop3, 18, 61, "v_cmp_ne_u16_e64", O::VCmpNeU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 61, "v_cmp_ne_u16_e64", O::VCmpNeU16, L581),
Opcode::new(0x005, E::Vop3, 18, 62, "v_cmp_ge_u16_e64", O::VCmpGeU16, L299),
Opcode::new(0x00a, E::Vop3, 18, 62, "v_cmp_ge_u16_e64", O::VCmpGeU16, L581),
Opcode::new(0x005, E::Vop3, 18, 64, "v_cmp_f_i32_e64", O::VCmpFI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 64, "v_cmp_f_i32_e64", O::VCmpFI32, L582),
Opcode::new(0x005, E::Vop3, 18, 65, "v_cmp_lt_i32_e64", O::VCmpLtI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 65, "v_cmp_lt_i32_e64", O::VCmpLtI32, L582),
Opcode::new(0x005, E::Vop3, 18, 66, "v_cmp_eq_i32_e64", O::VCmpEqI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 66, "v_cmp_eq_i32_e64", O::VCmpEqI32, L582),
Opcode::new(0x005, E::Vop3, 18, 67, "v_cmp_le_i32_e64", O::VCmpLeI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 67, "v_cmp_le_i32_e64", O::VCmpLeI32, L582),
Opcode::new(0x005, E::Vop3, 18, 68, "v_cmp_gt_i32_e64", O::VCmpGtI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 68, "v_cmp_gt_i32_e64", O::VCmpGtI32, L582),
Opcode::new(0x005, E::Vop3, 18, 69, "v_cmp_ne_i32_e64", O::VCmpNeI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 69, "v_cmp_ne_i32_e64", O::VCmpNeI32, L582),
Opcode::new(0x005, E::Vop3, 18, 70, "v_cmp_ge_i32_e64", O::VCmpGeI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 70, "v_cmp_ge_i32_e64", O::VCmpGeI32, L582),
Opcode::new(0x005, E::Vop3, 18, 71, "v_cmp_t_i32_e64", O::VCmpTI32, L300),
Opcode::new(0x00a, E::Vop3, 18, 71, "v_cmp_t_i32_e64", O::VCmpTI32, L582),
Opcode::new(0x005, E::Vop3, 18, 72, "v_cmp_f_u32_e64", O::VCmpFU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 72, "v_cmp_f_u32_e64", O::VCmpFU32, L582),
Opcode::new(0x005, E::Vop3, 18, 73, "v_cmp_lt_u32_e64", O::VCmpLtU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 73, "v_cmp_lt_u32_e64", O::VCmpLtU32, L582),
Opcode::new(0x005, E::Vop3, 18, 74, "v_cmp_eq_u32_e64", O::VCmpEqU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 74, "v_cmp_eq_u32_e64", O::VCmpEqU32, L582),
Opcode::new(0x005, E::Vop3, 18, 75, "v_cmp_le_u32_e64", O::VCmpLeU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 75, "v_cmp_le_u32_e64", O::VCmpLeU32, L582),
Opcode::new(0x005, E::Vop3, 18, 76, "v_cmp_gt_u32_e64", O::VCmpGtU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 76, "v_cmp_gt_u32_e64", O::VCmpGtU32, L582),
Opcode::new(0x005, E::Vop3, 18, 77, "v_cmp_ne_u32_e64", O::VCmpNeU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 77, "v_cmp_ne_u32_e64", O::VCmpNeU32, L582),
Opcode::new(0x005, E::Vop3, 18, 78, "v_cmp_ge_u32_e64", O::VCmpGeU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 78, "v_cmp_ge_u32_e64", O::VCmpGeU32, L582),
Opcode::new(0x005, E::Vop3, 18, 79, "v_cmp_t_u32_e64", O::VCmpTU32, L300),
Opcode::new(0x00a, E::Vop3, 18, 79, "v_cmp_t_u32_e64", O::VCmpTU32, L582),
Opcode::new(0x005, E::Vop3, 18, 80, "v_cmp_f_i64_e64", O::VCmpFI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 80, "v_cmp_f_i64_e64", O::VCmpFI64, L583),
Opcode::new(0x005, E::Vop3, 18, 81, "v_cmp_lt_i64_e64", O::VCmpLtI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 81, "v_cmp_lt_i64_e64", O::VCmpLtI64, L583),
Opcode::new(0x005, E::Vop3, 18, 82, "v_cmp_eq_i64_e64", O::VCmpEqI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 82, "v_cmp_eq_i64_e64", O::VCmpEqI64, L583),
Opcode::new(0x005, E::Vop3, 18, 83, "v_cmp_le_i64_e64", O::VCmpLeI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 83, "v_cmp_le_i64_e64", O::VCmpLeI64, L583),
Opcode::new(0x005, E::Vop3, 18, 84, "v_cmp_gt_i64_e64", O::VCmpGtI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 84, "v_cmp_gt_i64_e64", O::VCmpGtI64, L583),
Opcode::new(0x005, E::Vop3, 18, 85, "v_cmp_ne_i64_e64", O::VCmpNeI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 85, "v_cmp_ne_i64_e64", O::VCmpNeI64, L583),
Opcode::new(0x005, E::Vop3, 18, 86, "v_cmp_ge_i64_e64", O::VCmpGeI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 86, "v_cmp_ge_i64_e64", O::VCmpGeI64, L583),
Opcode::new(0x005, E::Vop3, 18, 87, "v_cmp_t_i64_e64", O::VCmpTI64, L301),
Opcode::new(0x00a, E::Vop3, 18, 87, "v_cmp_t_i64_e64", O::VCmpTI64, L583),
Opcode::new(0x005, E::Vop3, 18, 88, "v_cmp_f_u64_e64", O::VCmpFU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 88, "v_cmp_f_u64_e64", O::VCmpFU64, L583),
Opcode::new(0x005, E::Vop3, 18, 89, "v_cmp_lt_u64_e64", O::VCmpLtU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 89, "v_cmp_lt_u64_e64", O::VCmpLtU64, L583),
Opcode::new(0x005, E::Vop3, 18, 90, "v_cmp_eq_u64_e64", O::VCmpEqU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 90, "v_cmp_eq_u64_e64", O::VCmpEqU64, L583),
Opcode::new(0x005, E::Vop3, 18, 91, "v_cmp_le_u64_e64", O::VCmpLeU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 91, "v_cmp_le_u64_e64", O::VCmpLeU64, L583),
Opcode::new(0x005, E::Vop3, 18, 92, "v_cmp_gt_u64_e64", O::VCmpGtU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 92, "v_cmp_gt_u64_e64", O::VCmpGtU64, L583),
Opcode::new(0x005, E::Vop3, 18, 93, "v_cmp_ne_u64_e64", O::VCmpNeU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 93, "v_cmp_ne_u64_e64", O::VCmpNeU64, L583),
Opcode::new(0x005, E::Vop3, 18, 94, "v_cmp_ge_u64_e64", O::VCmpGeU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 94, "v_cmp_ge_u64_e64", O::VCmpGeU64, L583),
Opcode::new(0x005, E::Vop3, 18, 95, "v_cmp_t_u64_e64", O::VCmpTU64, L301),
Opcode::new(0x00a, E::Vop3, 18, 95, "v_cmp_t_u64_e64", O::VCmpTU64, L583),
Opcode::new(0x005, E::Vop3, 18, 125, "v_cmp_class_f16_e64", O::VCmpClassF16, L302),
Opcode::new(0x00a, E::Vop3, 18, 125, "v_cmp_class_f16_e64", O::VCmpClassF16, L584),
Opcode::new(0x005, E::Vop3, 18, 126, "v_cmp_class_f32_e64", O::VCmpClassF32, L303),
Opcode::new(0x00a, E::Vop3, 18, 126, "v_cmp_class_f32_e64", O::VCmpClassF32, L585),
Opcode::new(0x005, E::Vop3, 18, 127, "v_cmp_class_f64_e64", O::VCmpClassF64, L304),
Opcode::new(0x00a, E::Vop3, 18, 127, "v_cmp_class_f64_e64", O::VCmpClassF64, L586),
Opcode::new(0x00f, E::Vop3, 18, 128, "v_cmpx_f_f16_e64", O::VCmpxFF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 129, "v_cmpx_lt_f16_e64", O::VCmpxLtF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 130, "v_cmpx_eq_f16_e64", O::VCmpxEqF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 131, "v_cmpx_le_f16_e64", O::VCmpxLeF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 132, "v_cmpx_gt_f16_e64", O::VCmpxGtF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 133, "v_cmpx_lg_f16_e64", O::VCmpxLgF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 134, "v_cmpx_ge_f16_e64", O::VCmpxGeF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 135, "v_cmpx_o_f16_e64", O::VCmpxOF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 136, "v_cmpx_u_f16_e64", O::VCmpxUF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 137, "v_cmpx_nge_f16_e64", O::VCmpxNgeF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 138, "v_cmpx_nlg_f16_e64", O::VCmpxNlgF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 139, "v_cmpx_ngt_f16_e64", O::VCmpxNgtF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 140, "v_cmpx_nle_f16_e64", O::VCmpxNleF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 141, "v_cmpx_neq_f16_e64", O::VCmpxNeqF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 142, "v_cmpx_nlt_f16_e64", O::VCmpxNltF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 143, "v_cmpx_t_f16_e64", O::VCmpxTruF16, L305),
Opcode::new(0x00f, E::Vop3, 18, 144, "v_cmpx_f_f32_e64", O::VCmpxFF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 145, "v_cmpx_lt_f32_e64", O::VCmpxLtF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 146, "v_cmpx_eq_f32_e64", O::VCmpxEqF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 147, "v_cmpx_le_f32_e64", O::VCmpxLeF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 148, "v_cmpx_gt_f32_e64", O::VCmpxGtF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 149, "v_cmpx_lg_f32_e64", O::VCmpxLgF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 150, "v_cmpx_ge_f32_e64", O::VCmpxGeF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 151, "v_cmpx_o_f32_e64", O::VCmpxOF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 152, "v_cmpx_u_f32_e64", O::VCmpxUF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 153, "v_cmpx_nge_f32_e64", O::VCmpxNgeF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 154, "v_cmpx_nlg_f32_e64", O::VCmpxNlgF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 155, "v_cmpx_ngt_f32_e64", O::VCmpxNgtF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 156, "v_cmpx_nle_f32_e64", O::VCmpxNleF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 157, "v_cmpx_neq_f32_e64", O::VCmpxNeqF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 158, "v_cmpx_nlt_f32_e64", O::VCmpxNltF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 159, "v_cmpx_t_f32_e64", O::VCmpxTruF32, L306),
Opcode::new(0x00f, E::Vop3, 18, 160, "v_cmpx_f_f64_e64", O::VCmpxFF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 161, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 162, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 163, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 164, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 165, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 166, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 167, "v_cmpx_o_f64_e64", O::VCmpxOF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 168, "v_cmpx_u_f64_e64", O::VCmpxUF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 169, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 170, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 171, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 172, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 173, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 174, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 175, "v_cmpx_t_f64_e64", O::VCmpxTruF64, L307),
Opcode::new(0x00f, E::Vop3, 18, 177, "v_cmpx_lt_i16_e64", O::VCmpxLtI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 178, "v_cmpx_eq_i16_e64", O::VCmpxEqI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 179, "v_cmpx_le_i16_e64", O::VCmpxLeI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 180, "v_cmpx_gt_i16_e64", O::VCmpxGtI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 181, "v_cmpx_ne_i16_e64", O::VCmpxNeI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 182, "v_cmpx_ge_i16_e64", O::VCmpxGeI16, L308),
Opcode::new(0x00f, E::Vop3, 18, 185, "v_cmpx_lt_u16_e64", O::VCmpxLtU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 186, "v_cmpx_eq_u16_e64", O::VCmpxEqU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 187, "v_cmpx_le_u16_e64", O::VCmpxLeU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 188, "v_cmpx_gt_u16_e64", O::VCmpxGtU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 189, "v_cmpx_ne_u16_e64", O::VCmpxNeU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 190, "v_cmpx_ge_u16_e64", O::VCmpxGeU16, L308),
Opcode::new(0x00f, E::Vop3, 18, 192, "v_cmpx_f_i32_e64", O::VCmpxFI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 193, "v_cmpx_lt_i32_e64", O::VCmpxLtI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 194, "v_cmpx_eq_i32_e64", O::VCmpxEqI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 195, "v_cmpx_le_i32_e64", O::VCmpxLeI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 196, "v_cmpx_gt_i32_e64", O::VCmpxGtI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 197, "v_cmpx_ne_i32_e64", O::VCmpxNeI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 198, "v_cmpx_ge_i32_e64", O::VCmpxGeI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 199, "v_cmpx_t_i32_e64", O::VCmpxTI32, L309),
Opcode::new(0x00f, E::Vop3, 18, 200, "v_cmpx_f_u32_e64", O::VCmpxFU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 201, "v_cmpx_lt_u32_e64", O::VCmpxLtU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 202, "v_cmpx_eq_u32_e64", O::VCmpxEqU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 203, "v_cmpx_le_u32_e64", O::VCmpxLeU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 204, "v_cmpx_gt_u32_e64", O::VCmpxGtU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 205, "v_cmpx_ne_u32_e64", O::VCmpxNeU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 206, "v_cmpx_ge_u32_e64", O::VCmpxGeU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 207, "v_cmpx_t_u32_e64", O::VCmpxTU32, L309),
Opcode::new(0x00f, E::Vop3, 18, 208, "v_cmpx_f_i64_e64", O::VCmpxFI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 209, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 210, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 211, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 212, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 213, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 214, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 215, "v_cmpx_t_i64_e64", O::VCmpxTI64, L310),
Opcode::new(0x00f, E::Vop3, 18, 216, "v_cmpx_f_u64_e64", O::VCmpxFU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 217, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 218, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 219, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 220, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 221, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 222, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 223, "v_cmpx_t_u64_e64", O::VCmpxTU64, L310),
Opcode::new(0x00f, E::Vop3, 18, 253, "v_cmpx_class_f16_e64", O::VCmpxClassF16, L311),
Opcode::new(0x00f, E::Vop3, 18, 254, "v_cmpx_class_f32_e64", O::VCmpxClassF32, L312),
Opcode::new(0x00f, E::Vop3, 18, 255, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L313),
Opcode::new(0x005, E::Vop3, 18, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L314),
Opcode::new(0x00a, E::Vop3, 18, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L587),
Opcode::new(0x00f, E::Vop3, 18, 259, "v_add_f32_e64", O::VAddF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 260, "v_sub_f32_e64", O::VSubF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 261, "v_subrev_f32_e64", O::VSubrevF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 262, "v_fmac_dx9_zero_f32_e64", O::VFmacLegacyF32, L316),
Opcode::new(0x00f, E::Vop3, 18, 263, "v_mul_dx9_zero_f32_e64", O::VMulLegacyF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 264, "v_mul_f32_e64", O::VMulF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 265, "v_mul_i32_i24_e64", O::VMulI32I24, L317),
Opcode::new(0x00f, E::Vop3, 18, 266, "v_mul_hi_i32_i24_e64", O::VMulHiI32I24, L318),
Opcode::new(0x00f, E::Vop3, 18, 267, "v_mul_u32_u24_e64", O::VMulU32U24, L317),
Opcode::new(0x00f, E::Vop3, 18, 268, "v_mul_hi_u32_u24_e64", O::VMulHiU32U24, L318),
Opcode::new(0x00f, E::Vop3, 18, 271, "v_min_f32_e64", O::VMinF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 272, "v_max_f32_e64", O::VMaxF32, L315),
Opcode::new(0x00f, E::Vop3, 18, 273, "v_min_i32_e64", O::VMinI32, L318),
Opcode::new(0x00f, E::Vop3, 18, 274, "v_max_i32_e64", O::VMaxI32, L318),
Opcode::new(0x00f, E::Vop3, 18, 275, "v_min_u32_e64", O::VMinU32, L318),
Opcode::new(0x00f, E::Vop3, 18, 276, "v_max_u32_e64", O::VMaxU32, L318),
Opcode::new(0x00f, E::Vop3, 18, 280, "v_lshlrev_b32_e64", O::VLshlrevB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 281, "v_lshrrev_b32_e64", O::VLshrrevB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 282, "v_ashrrev_i32_e64", O::VAshrrevI32, L318),
Opcode::new(0x00f, E::Vop3, 18, 283, "v_and_b32_e64", O::VAndB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 284, "v_or_b32_e64", O::VOrB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 285, "v_xor_b32_e64", O::VXorB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 286, "v_xnor_b32_e64", O::VXnorB32, L318),
Opcode::new(0x005, E::Vop3, 18, 288, "v_add_co_ci_u32_e64", O::VAddcCoU32, L319),
Opcode::new(0x00a, E::Vop3, 18, 288, "v_add_co_ci_u32_e64", O::VAddcCoU32, L588),
Opcode::new(0x005, E::Vop3, 18, 289, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L319),
Opcode::new(0x00a, E::Vop3, 18, 289, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L588),
Opcode::new(0x005, E::Vop3, 18, 290, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L319),
Opcode::new(0x00a, E::Vop3, 18, 290, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L588),
Opcode::new(0x00f, E::Vop3, 18, 293, "v_add_nc_u32_e64", O::VAddU32, L317),
Opcode::new(0x00f, E::Vop3, 18, 294, "v_sub_nc_u32_e64", O::VSubU32, L317),
Opcode::new(0x00f, E::Vop3, 18, 295, "v_subrev_nc_u32_e64", O::VSubrevU32, L317),
Opcode::new(0x00f, E::Vop3, 18, 299, "v_fmac_f32_e64", O::VFmacF32, L316),
Opcode::new(0x00f, E::Vop3, 18, 303, "v_cvt_pk_rtz_f16_f32_e64", O::VCvtPkrtzF16F32, L315),
Opcode::new(0x00f, E::Vop3, 18, 306, "v_add_f16_e64", O::VAddF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 307, "v_sub_f16_e64", O::VSubF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 308, "v_subrev_f16_e64", O::VSubrevF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 309, "v_mul_f16_e64", O::VMulF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 310, "v_fmac_f16_e64", O::VFmacF16, L321),
Opcode::new(0x00f, E::Vop3, 18, 313, "v_max_f16_e64", O::VMaxF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 314, "v_min_f16_e64", O::VMinF16, L320),
Opcode::new(0x00f, E::Vop3, 18, 315, "v_ldexp_f16_e64", O::VLdexpF16, L322),
Opcode::new(0x00f, E::Vop3, 18, 384, "v_nop", O::VNop, L323),
Opcode::new(0x00f, E::Vop3, 18, 385, "v_mov_b32_e64", O::VMovB32, L324),
Opcode::new(0x00f, E::Vop3, 18, 387, "v_cvt_i32_f64_e64", O::VCvtI32F64, L325),
Opcode::new(0x00f, E::Vop3, 18, 388, "v_cvt_f64_i32_e64", O::VCvtF64I32, L326),
Opcode::new(0x00f, E::Vop3, 18, 389, "v_cvt_f32_i32_e64", O::VCvtF32I32, L327),
Opcode::new(0x00f, E::Vop3, 18, 390, "v_cvt_f32_u32_e64", O::VCvtF32U32, L327),
Opcode::new(0x00f, E::Vop3, 18, 391, "v_cvt_u32_f32_e64", O::VCvtU32F32, L328),
Opcode::new(0x00f, E::Vop3, 18, 392, "v_cvt_i32_f32_e64", O::VCvtI32F32, L328),
Opcode::new(0x00f, E::Vop3, 18, 394, "v_cvt_f16_f32_e64", O::VCvtF16F32, L329),
Opcode::new(0x00f, E::Vop3, 18, 395, "v_cvt_f32_f16_e64", O::VCvtF32F16, L330),
Opcode::new(0x00f, E::Vop3, 18, 396, "v_cvt_nearest_i32_f32_e64", O::VCvtRpiI32F32, L331),
Opcode::new(0x00f, E::Vop3, 18, 397, "v_cvt_floor_i32_f32_e64", O::VCvtFlrI32F32, L331),
Opcode::new(0x00f, E::Vop3, 18, 398, "v_cvt_off_f32_i4_e64", O::VCvtOffF32I4, L332),
Opcode::new(0x00f, E::Vop3, 18, 399, "v_cvt_f32_f64_e64", O::VCvtF32F64, L325),
Opcode::new(0x00f, E::Vop3, 18, 400, "v_cvt_f64_f32_e64", O::VCvtF64F32, L333),
Opcode::new(0x00f, E::Vop3, 18, 401, "v_cvt_f32_ubyte0_e64", O::VCvtF32Ubyte0, L332),
Opcode::new(0x00f, E::Vop3, 18, 402, "v_cvt_f32_ubyte1_e64", O::VCvtF32Ubyte1, L332),
Opcode::new(0x00f, E::Vop3, 18, 403, "v_cvt_f32_ubyte2_e64", O::VCvtF32Ubyte2, L332),
Opcode::new(0x00f, E::Vop3, 18, 404, "v_cvt_f32_ubyte3_e64", O::VCvtF32Ubyte3, L332),
Opcode::new(0x00f, E::Vop3, 18, 405, "v_cvt_u32_f64_e64", O::VCvtU32F64, L325),
Opcode::new(0x00f, E::Vop3, 18, 406, "v_cvt_f64_u32_e64", O::VCvtF64U32, L326),
Opcode::new(0x00f, E::Vop3, 18, 407, "v_trunc_f64_e64", O::VTruncF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 408, "v_ceil_f64_e64", O::VCeilF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 409, "v_rndne_f64_e64", O::VRndneF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 410, "v_floor_f64_e64", O::VFloorF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 411, "v_pipeflush", O::VPipeflush, L323),
Opcode::new(0x00f, E::Vop3, 18, 412, "v_mov_b16_e64", O::VMovB16, L335),
Opcode::new(0x00f, E::Vop3, 18, 416, "v_fract_f32_e64", O::VFractF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 417, "v_trunc_f32_e64", O::VTruncF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 418, "v_ceil_f32_e64", O::VCeilF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 419, "v_rndne_f32_e64", O::VRndneF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 420, "v_floor_f32_e64", O::VFloorF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 421, "v_exp_f32_e64", O::VExpF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 423, "v_log_f32_e64", O::VLogF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 426, "v_rcp_f32_e64", O::VRcpF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 427, "v_rcp_iflag_f32_e64", O::VRcpIflagF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 430, "v_rsq_f32_e64", O::VRsqF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 431, "v_rcp_f64_e64", O::VRcpF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 433, "v_rsq_f64_e64", O::VRsqF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 435, "v_sqrt_f32_e64", O::VSqrtF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 436, "v_sqrt_f64_e64", O::VSqrtF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 437, "v_sin_f32_e64", O::VSinF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 438, "v_cos_f32_e64", O::VCosF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 439, "v_not_b32_e64", O::VNotB32, L324),
Opcode::new(0x00f, E::Vop3, 18, 440, "v_bfrev_b32_e64", O::VBfrevB32, L324),
Opcode::new(0x00f, E::Vop3, 18, 441, "v_clz_i32_u32_e64", O::VFfbhU32, L324),
Opcode::new(0x00f, E::Vop3, 18, 442, "v_ctz_i32_b32_e64", O::VFfblB32, L324),
Opcode::new(0x00f, E::Vop3, 18, 443, "v_cls_i32_e64", O::VFfbhI32, L324),
Opcode::new(0x00f, E::Vop3, 18, 444, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L325),
Opcode::new(0x00f, E::Vop3, 18, 445, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 446, "v_fract_f64_e64", O::VFractF64, L334),
Opcode::new(0x00f, E::Vop3, 18, 447, "v_frexp_exp_i32_f32_e64", O::VFrexpExpI32F32, L336),
Opcode::new(0x00f, E::Vop3, 18, 448, "v_frexp_mant_f32_e64", O::VFrexpMantF32, L328),
Opcode::new(0x00f, E::Vop3, 18, 450, "v_movreld_b32_e64", O::VMovreldB32, L337),
Opcode::new(0x00f, E::Vop3, 18, 451, "v_movrels_b32_e64", O::VMovrelsB32, L338),
Opcode::new(0x00f, E::Vop3, 18, 452, "v_movrelsd_b32_e64", O::VMovrelsdB32, L339),
Opcode::new(0x00f, E::Vop3, 18, 456, "v_movrelsd_2_b32_e64", O::VMovrelsd2B32, L340),
Opcode::new(0x00f, E::Vop3, 18, 464, "v_cvt_f16_u16_e64", O::VCvtF16U16, L341),
Opcode::new(0x00f, E::Vop3, 18, 465, "v_cvt_f16_i16_e64", O::VCvtF16I16, L341),
Opcode::new(0x00f, E::Vop3, 18, 466, "v_cvt_u16_f16_e64", O::VCvtU16F16, L342),
Opcode::new(0x00f, E::Vop3, 18, 467, "v_cvt_i16_f16_e64", O::VCvtI16F16, L342),
Opcode::new(0x00f, E::Vop3, 18, 468, "v_rcp_f16_e64", O::VRcpF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 469, "v_sqrt_f16_e64", O::VSqrtF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 470, "v_rsq_f16_e64", O::VRsqF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 471, "v_log_f16_e64", O::VLogF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 472, "v_exp_f16_e64", O::VExpF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 473, "v_frexp_mant_f16_e64", O::VFrexpMantF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 474, "v_frexp_exp_i16_f16_e64", O::VFrexpExpI16F16, L342),
Opcode::new(0x00f, E::Vop3, 18, 475, "v_floor_f16_e64", O::VFloorF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 476, "v_ceil_f16_e64", O::VCeilF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 477, "v_trunc_f16_e64", O::VTruncF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 478, "v_rndne_f16_e64", O::VRndneF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 479, "v_fract_f16_e64", O::VFractF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 480, "v_sin_f16_e64", O::VSinF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 481, "v_cos_f16_e64", O::VCosF16, L342),
Opcode::new(0x00f, E::Vop3, 18, 482, "v_sat_pk_u8_i16_e64", O::VSatPkU8I16, L343),
Opcode::new(0x00f, E::Vop3, 18, 483, "v_cvt_norm_i16_f16_e64", O::VCvtNormI16F16, L342),
Opcode::new(0x00f, E::Vop3, 18, 484, "v_cvt_norm_u16_f16_e64", O::VCvtNormU16F16, L342),
Opcode::new(0x00f, E::Vop3, 18, 489, "v_not_b16_e64", O::VNotB16, L335),
Opcode::new(0x00f, E::Vop3, 18, 490, "v_cvt_i32_i16_e64", O::VCvtI32I16, L344),
Opcode::new(0x00f, E::Vop3, 18, 491, "v_cvt_u32_u16_e64", O::VCvtU32U16, L344),
Opcode::new(0x00f, E::Vop3, 18, 521, "v_fma_dx9_zero_f32", O::VFmaLegacyF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 522, "v_mad_i32_i24", O::VMadI32I24, L346),
Opcode::new(0x00f, E::Vop3, 18, 523, "v_mad_u32_u24", O::VMadU32U24, L346),
Opcode::new(0x00f, E::Vop3, 18, 524, "v_cubeid_f32", O::VCubeidF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 525, "v_cubesc_f32", O::VCubescF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 526, "v_cubetc_f32", O::VCubetcF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 527, "v_cubema_f32", O::VCubemaF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 528, "v_bfe_u32", O::VBfeU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 529, "v_bfe_i32", O::VBfeI32, L347),
Opcode::new(0x00f, E::Vop3, 18, 530, "v_bfi_b32", O::VBfiB32, L347),
Opcode::new(0x00f, E::Vop3, 18, 531, "v_fma_f32", O::VFmaF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 532, "v_fma_f64", O::VFmaF64, L348),
Opcode::new(0x00f, E::Vop3, 18, 533, "v_lerp_u8", O::VLerpU8, L347),
Opcode::new(0x00f, E::Vop3, 18, 534, "v_alignbit_b32", O::VAlignbitB32, L349),
Opcode::new(0x00f, E::Vop3, 18, 535, "v_alignbyte_b32", O::VAlignbyteB32, L349),
Opcode::new(0x00f, E::Vop3, 18, 536, "v_mullit_f32", O::VMullitF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 537, "v_min3_f32", O::VMin3F32, L345),
Opcode::new(0x00f, E::Vop3, 18, 538, "v_min3_i32", O::VMin3I32, L347),
Opcode::new(0x00f, E::Vop3, 18, 539, "v_min3_u32", O::VMin3U32, L347),
Opcode::new(0x00f, E::Vop3, 18, 540, "v_max3_f32", O::VMax3F32, L345),
Opcode::new(0x00f, E::Vop3, 18, 541, "v_max3_i32", O::VMax3I32, L347),
Opcode::new(0x00f, E::Vop3, 18, 542, "v_max3_u32", O::VMax3U32, L347),
Opcode::new(0x00f, E::Vop3, 18, 543, "v_med3_f32", O::VMed3F32, L345),
Opcode::new(0x00f, E::Vop3, 18, 544, "v_med3_i32", O::VMed3I32, L347),
Opcode::new(0x00f, E::Vop3, 18, 545, "v_med3_u32", O::VMed3U32, L347),
Opcode::new(0x00f, E::Vop3, 18, 546, "v_sad_u8", O::VSadU8, L346),
Opcode::new(0x00f, E::Vop3, 18, 547, "v_sad_hi_u8", O::VSadHiU8, L346),
Opcode::new(0x00f, E::Vop3, 18, 548, "v_sad_u16", O::VSadU16, L346),
Opcode::new(0x00f, E::Vop3, 18, 549, "v_sad_u32", O::VSadU32, L346),
Opcode::new(0x00f, E::Vop3, 18, 550, "v_cvt_pk_u8_f32", O::VCvtPkU8F32, L350),
Opcode::new(0x00f, E::Vop3, 18, 551, "v_div_fixup_f32", O::VDivFixupF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 552, "v_div_fixup_f64", O::VDivFixupF64, L348),
Opcode::new(0x00f, E::Vop3, 18, 567, "v_div_fmas_f32", O::VDivFmasF32, L351),
Opcode::new(0x00f, E::Vop3, 18, 568, "v_div_fmas_f64", O::VDivFmasF64, L352),
Opcode::new(0x00f, E::Vop3, 18, 569, "v_msad_u8", O::VMsadU8, L346),
Opcode::new(0x00f, E::Vop3, 18, 570, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L353),
Opcode::new(0x00f, E::Vop3, 18, 571, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L353),
Opcode::new(0x00f, E::Vop3, 18, 573, "v_mqsad_u32_u8", O::VMqsadU32U8, L354),
Opcode::new(0x00f, E::Vop3, 18, 576, "v_xor3_b32", O::VXor3B32, L347),
Opcode::new(0x00f, E::Vop3, 18, 577, "v_mad_u16", O::VMadU16, L355),
Opcode::new(0x00f, E::Vop3, 18, 580, "v_perm_b32", O::VPermB32, L347),
Opcode::new(0x00f, E::Vop3, 18, 581, "v_xad_u32", O::VXadU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 582, "v_lshl_add_u32", O::VLshlAddU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 583, "v_add_lshl_u32", O::VAddLshlU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 584, "v_fma_f16", O::VFmaF16, L356),
Opcode::new(0x00f, E::Vop3, 18, 585, "v_min3_f16", O::VMin3F16, L356),
Opcode::new(0x00f, E::Vop3, 18, 586, "v_min3_i16", O::VMin3I16, L355),
Opcode::new(0x00f, E::Vop3, 18, 587, "v_min3_u16", O::VMin3U16, L355),
Opcode::new(0x00f, E::Vop3, 18, 588, "v_max3_f16", O::VMax3F16, L356),
Opcode::new(0x00f, E::Vop3, 18, 589, "v_max3_i16", O::VMax3I16, L355),
Opcode::new(0x00f, E::Vop3, 18, 590, "v_max3_u16", O::VMax3U16, L355),
Opcode::new(0x00f, E::Vop3, 18, 591, "v_med3_f16", O::VMed3F16, L356),
Opcode::new(0x00f, E::Vop3, 18, 592, "v_med3_i16", O::VMed3I16, L355),
Opcode::new(0x00f, E::Vop3, 18, 593, "v_med3_u16", O::VMed3U16, L355),
Opcode::new(0x00f, E::Vop3, 18, 595, "v_mad_i16", O::VMadI16, L355),
Opcode::new(0x00f, E::Vop3, 18, 596, "v_div_fixup_f16", O::VDivFixupF16, L356),
Opcode::new(0x00f, E::Vop3, 18, 597, "v_add3_u32", O::VAdd3U32, L347),
Opcode::new(0x00f, E::Vop3, 18, 598, "v_lshl_or_b32", O::VLshlOrB32, L347),
Opcode::new(0x00f, E::Vop3, 18, 599, "v_and_or_b32", O::VAndOrB32, L347),
Opcode::new(0x00f, E::Vop3, 18, 600, "v_or3_b32", O::VOr3B32, L347),
Opcode::new(0x00f, E::Vop3, 18, 601, "v_mad_u32_u16", O::VMadU32U16, L357),
Opcode::new(0x00f, E::Vop3, 18, 602, "v_mad_i32_i16", O::VMadI32I16, L357),
Opcode::new(0x00f, E::Vop3, 18, 603, "v_permlane16_b32", O::VPermlane16B32, L358),
Opcode::new(0x00f, E::Vop3, 18, 604, "v_permlanex16_b32", O::VPermlanex16B32, L358),
Opcode::new(0x005, E::Vop3, 18, 605, "v_cndmask_b16", O::VCndmaskB16, L359),
Opcode::new(0x00a, E::Vop3, 18, 605, "v_cndmask_b16", O::VCndmaskB16, L589),
Opcode::new(0x00f, E::Vop3, 18, 606, "v_maxmin_f32", O::VMaxminF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 607, "v_minmax_f32", O::VMinmaxF32, L345),
Opcode::new(0x00f, E::Vop3, 18, 608, "v_maxmin_f16", O::VMaxminF16, L356),
Opcode::new(0x00f, E::Vop3, 18, 609, "v_minmax_f16", O::VMinmaxF16, L356),
Opcode::new(0x00f, E::Vop3, 18, 610, "v_maxmin_u32", O::VMaxminU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 611, "v_minmax_u32", O::VMinmaxU32, L347),
Opcode::new(0x00f, E::Vop3, 18, 612, "v_maxmin_i32", O::VMaxminI32, L347),
Opcode::new(0x00f, E::Vop3, 18, 613, "v_minmax_i32", O::VMinmaxI32, L347),
Opcode::new(0x00f, E::Vop3, 18, 614, "v_dot2_f16_f16", O::VDot2F16F16, L360),
Opcode::new(0x00f, E::Vop3, 18, 615, "v_dot2_bf16_bf16", O::VDot2Bf16Bf16, L361),
Opcode::new(0x005, E::Vop3, 18, 764, "v_div_scale_f32", O::VDivScaleF32, L362),
Opcode::new(0x00a, E::Vop3, 18, 764, "v_div_scale_f32", O::VDivScaleF32, L590),
Opcode::new(0x005, E::Vop3, 18, 765, "v_div_scale_f64", O::VDivScaleF64, L363),
Opcode::new(0x00a, E::Vop3, 18, 765, "v_div_scale_f64", O::VDivScaleF64, L591),
Opcode::new(0x005, E::Vop3, 18, 766, "v_mad_u64_u32", O::VMadU64U32, L364),
Opcode::new(0x00a, E::Vop3, 18, 766, "v_mad_u64_u32", O::VMadU64U32, L592),
Opcode::new(0x005, E::Vop3, 18, 767, "v_mad_i64_i32", O::VMadI64I32, L364),
Opcode::new(0x00a, E::Vop3, 18, 767, "v_mad_i64_i32", O::VMadI64I32, L592),
Opcode::new(0x005, E::Vop3, 18, 768, "v_add_co_u32", O::VAddCoU32, L365),
Opcode::new(0x00a, E::Vop3, 18, 768, "v_add_co_u32", O::VAddCoU32, L593),
Opcode::new(0x005, E::Vop3, 18, 769, "v_sub_co_u32", O::VSubCoU32, L365),
Opcode::new(0x00a, E::Vop3, 18, 769, "v_sub_co_u32", O::VSubCoU32, L593),
Opcode::new(0x005, E::Vop3, 18, 770, "v_subrev_co_u32", O::VSubrevCoU32, L365),
Opcode::new(0x00a, E::Vop3, 18, 770, "v_subrev_co_u32", O::VSubrevCoU32, L593),
Opcode::new(0x00f, E::Vop3, 18, 771, "v_add_nc_u16", O::VAddU16, L366),
Opcode::new(0x00f, E::Vop3, 18, 772, "v_sub_nc_u16", O::VSubU16, L366),
Opcode::new(0x00f, E::Vop3, 18, 773, "v_mul_lo_u16", O::VMulLoU16, L367),
Opcode::new(0x00f, E::Vop3, 18, 774, "v_cvt_pk_i16_f32", O::VCvtPkI16F32, L368),
Opcode::new(0x00f, E::Vop3, 18, 775, "v_cvt_pk_u16_f32", O::VCvtPkU16F32, L368),
Opcode::new(0x00f, E::Vop3, 18, 777, "v_max_u16", O::VMaxU16, L367),
Opcode::new(0x00f, E::Vop3, 18, 778, "v_max_i16", O::VMaxI16, L367),
Opcode::new(0x00f, E::Vop3, 18, 779, "v_min_u16", O::VMinU16, L367),
Opcode::new(0x00f, E::Vop3, 18, 780, "v_min_i16", O::VMinI16, L367),
Opcode::new(0x00f, E::Vop3, 18, 781, "v_add_nc_i16", O::VAddI16, L366),
Opcode::new(0x00f, E::Vop3, 18, 782, "v_sub_nc_i16", O::VSubI16, L366),
Opcode::new(0x00f, E::Vop3, 18, 785, "v_pack_b32_f16", O::VPackB32F16, L369),
Opcode::new(0x00f, E::Vop3, 18, 786, "v_cvt_pk_norm_i16_f16", O::VCvtPknormI16F16, L369),
Opcode::new(0x00f, E::Vop3, 18, 787, "v_cvt_pk_norm_u16_f16", O::VCvtPknormU16F16, L369),
Opcode::new(0x00f, E::Vop3, 18, 796, "v_ldexp_f32", O::VLdexpF32, L370),
Opcode::new(0x00f, E::Vop3, 18, 797, "v_bfm_b32", O::VBfmB32, L318),
Opcode::new(0x00f, E::Vop3, 18, 798, "v_bcnt_u32_b32", O::VBcntU32B32, L318),
Opcode::new(0x00f, E::Vop3, 18, 799, "v_mbcnt_lo_u32_b32", O::VMbcntLoU32B32, L318),
Opcode::new(0x00f, E::Vop3, 18, 800, "v_mbcnt_hi_u32_b32", O::VMbcntHiU32B32, L318),
Opcode::new(0x00f, E::Vop3, 18, 801, "v_cvt_pk_norm_i16_f32", O::VCvtPknormI16F32, L371),
Opcode::new(0x00f, E::Vop3, 18, 802, "v_cvt_pk_norm_u16_f32", O::VCvtPknormU16F32, L371),
Opcode::new(0x00f, E::Vop3, 18, 803, "v_cvt_pk_u16_u32", O::VCvtPkU16U32, L318),
Opcode::new(0x00f, E::Vop3, 18, 804, "v_cvt_pk_i16_i32", O::VCvtPkI16I32, L318),
Opcode::new(0x00f, E::Vop3, 18, 805, "v_sub_nc_i32", O::VSubI32, L317),
Opcode::new(0x00f, E::Vop3, 18, 806, "v_add_nc_i32", O::VAddI32, L317),
Opcode::new(0x00f, E::Vop3, 18, 807, "v_add_f64", O::VAddF64, L372),
Opcode::new(0x00f, E::Vop3, 18, 808, "v_mul_f64", O::VMulF64, L372),
Opcode::new(0x00f, E::Vop3, 18, 809, "v_min_f64", O::VMinF64, L372),
Opcode::new(0x00f, E::Vop3, 18, 810, "v_max_f64", O::VMaxF64, L372),
Opcode::new(0x00f, E::Vop3, 18, 811, "v_ldexp_f64", O::VLdexpF64, L373),
Opcode::new(0x00f, E::Vop3, 18, 812, "v_mul_lo_u32", O::VMulLoU32, L318),
Opcode::new(0x00f, E::Vop3, 18, 813, "v_mul_hi_u32", O::VMulHiU32, L318),
Opcode::new(0x00f, E::Vop3, 18, 814, "v_mul_hi_i32", O::VMulHiI32, L318),
Opcode::new(0x00f, E::Vop3, 18, 815, "v_trig_preop_f64", O::VTrigPreopF64, L373),
Opcode::new(0x00f, E::Vop3, 18, 824, "v_lshlrev_b16", O::VLshlrevB16, L367),
Opcode::new(0x00f, E::Vop3, 18, 825, "v_lshrrev_b16", O::VLshrrevB16, L367),
Opcode::new(0x00f, E::Vop3, 18, 826, "v_ashrrev_i16", O::VAshrrevI16, L367),
Opcode::new(0x00f, E::Vop3, 18, 828, "v_lshlrev_b64", O::VLshlrevB64, L374),
Opcode::new(0x00f, E::Vop3, 18, 829, "v_lshrrev_b64", O::VLshrrevB64, L374),
Opcode::new(0x00f, E::Vop3, 18, 830, "v_ashrrev_i64", O::VAshrrevI64, L374),
Opcode::new(0x00f, E::Vop3, 18, 864, "v_readlane_b32", O::VReadlaneB32, L375),
Opcode::new(0x00f, E::Vop3, 18, 865, "v_writelane_b32", O::VWritelaneB32, L376),
Opcode::new(0x00f, E::Vop3, 18, 866, "v_and_b16", O::VAndB16, L367),
Opcode::new(0x00f, E::Vop3, 18, 867, "v_or_b16", O::VOrB16, L367),
Opcode::new(0x00f, E::Vop3, 18, 868, "v_xor_b16", O::VXorB16, L367),
Opcode::new(0x00f, E::Vop3p, 19, 0, "v_pk_mad_i16", O::VPkMadI16, L377),
Opcode::new(0x00f, E::Vop3p, 19, 1, "v_pk_mul_lo_u16", O::VPkMulLoU16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 2, "v_pk_add_i16", O::VPkAddI16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 3, "v_pk_sub_i16", O::VPkSubI16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 4, "v_pk_lshlrev_b16", O::VPkLshlrevB16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 5, "v_pk_lshrrev_b16", O::VPkLshrrevB16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 6, "v_pk_ashrrev_i16", O::VPkAshrrevI16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 7, "v_pk_max_i16", O::VPkMaxI16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 8, "v_pk_min_i16", O::VPkMinI16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 9, "v_pk_mad_u16", O::VPkMadU16, L377),
Opcode::new(0x00f, E::Vop3p, 19, 10, "v_pk_add_u16", O::VPkAddU16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 11, "v_pk_sub_u16", O::VPkSubU16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 12, "v_pk_max_u16", O::VPkMaxU16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 13, "v_pk_min_u16", O::VPkMinU16, L378),
Opcode::new(0x00f, E::Vop3p, 19, 14, "v_pk_fma_f16", O::VPkFmaF16, L379),
Opcode::new(0x00f, E::Vop3p, 19, 15, "v_pk_add_f16", O::VPkAddF16, L380),
Opcode::new(0x00f, E::Vop3p, 19, 16, "v_pk_mul_f16", O::VPkMulF16, L380),
Opcode::new(0x00f, E::Vop3p, 19, 17, "v_pk_min_f16", O::VPkMinF16, L380),
Opcode::new(0x00f, E::Vop3p, 19, 18, "v_pk_max_f16", O::VPkMaxF16, L380),
Opcode::new(0x00f, E::Vop3p, 19, 19, "v_dot2_f32_f16", O::VDot2F32F16, L381),
Opcode::new(0x00f, E::Vop3p, 19, 22, "v_dot4_i32_iu8", O::VDot4I32Iu8, L382),
Opcode::new(0x00f, E::Vop3p, 19, 23, "v_dot4_u32_u8", O::VDot4U32U8, L382),
Opcode::new(0x00f, E::Vop3p, 19, 24, "v_dot8_i32_iu4", O::VDot8I32Iu4, L382),
Opcode::new(0x00f, E::Vop3p, 19, 25, "v_dot8_u32_u4", O::VDot8U32U4, L382),
Opcode::new(0x00f, E::Vop3p, 19, 26, "v_dot2_f32_bf16", O::VDot2F32Bf16, L383),
Opcode::new(0x00f, E::Vop3p, 19, 32, "v_fma_mix_f32", O::VFmaMixF32, L384),
Opcode::new(0x00f, E::Vop3p, 19, 33, "v_fma_mixlo_f16", O::VFmaMixloF16, L385),
Opcode::new(0x00f, E::Vop3p, 19, 34, "v_fma_mixhi_f16", O::VFmaMixhiF16, L385),
Opcode::new(0x005, E::Vop3p, 19, 64, "v_wmma_f32_16x16x16_f16", O::VWmmaF3216x16x16F16, L386),
Opcode::new(0x00a, E::Vop3p, 19, 64, "v_wmma_f32_16x16x16_f16", O::VWmmaF3216x16x16F16, L594),
Opcode::new(0x005, E::Vop3p, 19, 65, "v_wmma_f32_16x16x16_bf16", O::VWmmaF3216x16x16Bf16, L386),
Opcode::new(0x00a, E::Vop3p, 19, 65, "v_wmma_f32_16x16x16_bf16", O::VWmmaF3216x16x16Bf16, L594),
Opcode::new(0x005, E::Vop3p, 19, 66, "v_wmma_f16_16x16x16_f16", O::VWmmaF1616x16x16F16, L387),
Opcode::new(0x00a, E::Vop3p, 19, 66, "v_wmma_f16_16x16x16_f16", O::VWmmaF1616x16x16F16, L595),
Opcode::new(0x005, E::Vop3p, 19, 67, "v_wmma_bf16_16x16x16_bf16", O::VWmmaBf1616x16x16Bf16, L387),
Opcode::new(0x00a, E::Vop3p, 19, 67, "v_wmma_bf16_16x16x16_bf16", O::VWmmaBf1616x16x16Bf16, L595),
Opcode::new(0x005, E::Vop3p, 19, 68, "v_wmma_i32_16x16x16_iu8", O::VWmmaI3216x16x16Iu8, L388),
Opcode::new(0x00a, E::Vop3p, 19, 68, "v_wmma_i32_16x16x16_iu8", O::VWmmaI3216x16x16Iu8, L596),
Opcode::new(0x005, E::Vop3p, 19, 69, "v_wmma_i32_16x16x16_iu4", O::VWmmaI3216x16x16Iu4, L389),
Opcode::new(0x00a, E::Vop3p, 19, 69, "v_wmma_i32_16x16x16_iu4", O::VWmmaI3216x16x16Iu4, L597),
Opcode::new(0x005, E::Vopd, 20, 0, "v_dual_fmac_f32", O::VFmacF32, L390),
Opcode::new(0x005, E::Vopd, 20, 1, "v_dual_fmaak_f32", O::VFmaakF32, L391),
Opcode::new(0x005, E::Vopd, 20, 2, "v_dual_fmamk_f32", O::VFmamkF32, L392),
Opcode::new(0x005, E::Vopd, 20, 3, "v_dual_mul_f32", O::VMulF32, L393),
Opcode::new(0x005, E::Vopd, 20, 4, "v_dual_add_f32", O::VAddF32, L393),
Opcode::new(0x005, E::Vopd, 20, 5, "v_dual_sub_f32", O::VSubF32, L393),
Opcode::new(0x005, E::Vopd, 20, 6, "v_dual_subrev_f32", O::VSubrevF32, L393),
Opcode::new(0x005, E::Vopd, 20, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L393),
Opcode::new(0x005, E::Vopd, 20, 8, "v_dual_mov_b32", O::VMovB32, L394),
Opcode::new(0x005, E::Vopd, 20, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L395),
Opcode::new(0x005, E::Vopd, 20, 10, "v_dual_max_f32", O::VMaxF32, L393),
Opcode::new(0x005, E::Vopd, 20, 11, "v_dual_min_f32", O::VMinF32, L393),
Opcode::new(0x005, E::Vopd, 20, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L396),
Opcode::new(0x005, E::Vopd, 20, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L397),
Opcode::new(0x005, E::Vopd, 21, 0, "v_dual_fmac_f32", O::VFmacF32, L398),
Opcode::new(0x005, E::Vopd, 21, 1, "v_dual_fmaak_f32", O::VFmaakF32, L399),
Opcode::new(0x005, E::Vopd, 21, 2, "v_dual_fmamk_f32", O::VFmamkF32, L400),
Opcode::new(0x005, E::Vopd, 21, 3, "v_dual_mul_f32", O::VMulF32, L401),
Opcode::new(0x005, E::Vopd, 21, 4, "v_dual_add_f32", O::VAddF32, L401),
Opcode::new(0x005, E::Vopd, 21, 5, "v_dual_sub_f32", O::VSubF32, L401),
Opcode::new(0x005, E::Vopd, 21, 6, "v_dual_subrev_f32", O::VSubrevF32, L401),
Opcode::new(0x005, E::Vopd, 21, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L401),
Opcode::new(0x005, E::Vopd, 21, 8, "v_dual_mov_b32", O::VMovB32, L402),
Opcode::new(0x005, E::Vopd, 21, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L403),
Opcode::new(0x005, E::Vopd, 21, 10, "v_dual_max_f32", O::VMaxF32, L401),
Opcode::new(0x005, E::Vopd, 21, 11, "v_dual_min_f32", O::VMinF32, L401),
Opcode::new(0x005, E::Vopd, 21, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L404),
Opcode::new(0x005, E::Vopd, 21, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L405),
Opcode::new(0x005, E::Vopd, 21, 16, "v_dual_add_nc_u32", O::VAddU32, L406),
Opcode::new(0x005, E::Vopd, 21, 17, "v_dual_lshlrev_b32", O::VLshlrevB32, L406),
Opcode::new(0x005, E::Vopd, 21, 18, "v_dual_and_b32", O::VAndB32, L406),
Opcode::new(0x00f, E::Vinterp, 22, 0, "v_interp_p10_f32", O::VInterpP10F32, L407),
Opcode::new(0x00f, E::Vinterp, 22, 1, "v_interp_p2_f32", O::VInterpP2F32, L408),
Opcode::new(0x00f, E::Vinterp, 22, 2, "v_interp_p10_f16_f32", O::VInterpP10F16F32, L409),
Opcode::new(0x00f, E::Vinterp, 22, 3, "v_interp_p2_f16_f32", O::VInterpP2F16F32, L410),
Opcode::new(0x00f, E::Vinterp, 22, 4, "v_interp_p10_rtz_f16_f32", O::VInterpP10RtzF16F32, L411),
Opcode::new(0x00f, E::Vinterp, 22, 5, "v_interp_p2_rtz_f16_f32", O::VInterpP2RtzF16F32, L412),
Opcode::new(0x00f, E::Ldsdir, 23, 0, "lds_param_load", O::LdsParamLoad, L413),
Opcode::new(0x00f, E::Ldsdir, 23, 1, "lds_direct_load", O::LdsDirectLoad, L414),
Opcode::new(0x00f, E::Exp, 24, 0, "exp", O::Exp, L415),
Opcode::new(0x00f, E::Ds, 25, 0, "ds_add_u32", O::DsAddU32, L416),
Opcode::new(0x00f, E::Ds, 25, 1, "ds_sub_u32", O::DsSubU32, L416),
Opcode::new(0x00f, E::Ds, 25, 2, "ds_rsub_u32", O::DsRsubU32, L416),
Opcode::new(0x00f, E::Ds, 25, 3, "ds_inc_u32", O::DsIncU32, L416),
Opcode::new(0x00f, E::Ds, 25, 4, "ds_dec_u32", O::DsDecU32, L416),
Opcode::new(0x00f, E::Ds, 25, 5, "ds_min_i32", O::DsMinI32, L416),
Opcode::new(0x00f, E::Ds, 25, 6, "ds_max_i32", O::DsMaxI32, L416),
Opcode::new(0x00f, E::Ds, 25, 7, "ds_min_u32", O::DsMinU32, L416),
Opcode::new(0x00f, E::Ds, 25, 8, "ds_max_u32", O::DsMaxU32, L416),
Opcode::new(0x00f, E::Ds, 25, 9, "ds_and_b32", O::DsAndB32, L416),
Opcode::new(0x00f, E::Ds, 25, 10, "ds_or_b32", O::DsOrB32, L416),
Opcode::new(0x00f, E::Ds, 25, 11, "ds_xor_b32", O::DsXorB32, L416),
Opcode::new(0x00f, E::Ds, 25, 12, "ds_mskor_b32", O::DsMskorB32, L417),
Opcode::new(0x00f, E::Ds, 25, 13, "ds_store_b32", O::DsWriteB32, L416),
Opcode::new(0x00f, E::Ds, 25, 14, "ds_store_2addr_b32", O::DsWrite2B32, L418),
Opcode::new(0x00f, E::Ds, 25, 15, "ds_store_2addr_stride64_b32", O::DsWrite2st64B32, L418),
Opcode::new(0x00f, E::Ds, 25, 16, "ds_cmpstore_b32", O::DsCmpstoreB32, L417),
Opcode::new(0x00f, E::Ds, 25, 17, "ds_cmpstore_f32", O::DsCmpstoreF32, L417),
Opcode::new(0x00f, E::Ds, 25, 18, "ds_min_f32", O::DsMinF32, L416),
Opcode::new(0x00f, E::Ds, 25, 19, "ds_max_f32", O::DsMaxF32, L416),
Opcode::new(0x00f, E::Ds, 25, 20, "ds_nop", O::DsNop, L419),
Opcode::new(0x00f, E::Ds, 25, 21, "ds_add_f32", O::DsAddF32, L416),
Opcode::new(0x00f, E::Ds, 25, 24, "ds_gws_sema_release_all", O::DsGwsSemaReleaseAll, L420),
Opcode::new(0x00f, E::Ds, 25, 25, "ds_gws_init", O::DsGwsInit, L421),
Opcode::new(0x00f, E::Ds, 25, 26, "ds_gws_sema_v", O::DsGwsSemaV, L420),
Opcode::new(0x00f, E::Ds, 25, 27, "ds_gws_sema_br", O::DsGwsSemaBr, L421),
Opcode::new(0x00f, E::Ds, 25, 28, "ds_gws_sema_p", O::DsGwsSemaP, L420),
Opcode::new(0x00f, E::Ds, 25, 29, "ds_gws_barrier", O::DsGwsBarrier, L421),
Opcode::new(0x00f, E::Ds, 25, 30, "ds_store_b8", O::DsWriteB8, L416),
Opcode::new(0x00f, E::Ds, 25, 31, "ds_store_b16", O::DsWriteB16, L416),
Opcode::new(0x00f, E::Ds, 25, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L422),
Opcode::new(0x00f, E::Ds, 25, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L422),
Opcode::new(0x00f, E::Ds, 25, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L422),
Opcode::new(0x00f, E::Ds, 25, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L422),
Opcode::new(0x00f, E::Ds, 25, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L422),
Opcode::new(0x00f, E::Ds, 25, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L422),
Opcode::new(0x00f, E::Ds, 25, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L423),
Opcode::new(0x00f, E::Ds, 25, 45, "ds_storexchg_rtn_b32", O::DsWrxchgRtnB32, L422),
Opcode::new(0x00f, E::Ds, 25, 46, "ds_storexchg_2addr_rtn_b32", O::DsWrxchg2RtnB32, L424),
Opcode::new(0x00f, E::Ds, 25, 47, "ds_storexchg_2addr_stride64_rtn_b32", O::DsWrxchg2st64RtnB32, L424),
Opcode::new(0x00f, E::Ds, 25, 48, "ds_cmpstore_rtn_b32", O::DsCmpstoreRtnB32, L423),
Opcode::new(0x00f, E::Ds, 25, 49, "ds_cmpstore_rtn_f32", O::DsCmpstoreRtnF32, L423),
Opcode::new(0x00f, E::Ds, 25, 50, "ds_min_rtn_f32", O::DsMinRtnF32, L422),
Opcode::new(0x00f, E::Ds, 25, 51, "ds_max_rtn_f32", O::DsMaxRtnF32, L422),
Opcode::new(0x00f, E::Ds, 25, 52, "ds_wrap_rtn_b32", O::DsWrapRtnB32, L423),
Opcode::new(0x00f, E::Ds, 25, 53, "ds_swizzle_b32", O::DsSwizzleB32, L425),
Opcode::new(0x00f, E::Ds, 25, 54, "ds_load_b32", O::DsReadB32, L425),
Opcode::new(0x00f, E::Ds, 25, 55, "ds_load_2addr_b32", O::DsRead2B32, L426),
Opcode::new(0x00f, E::Ds, 25, 56, "ds_load_2addr_stride64_b32", O::DsRead2st64B32, L426),
Opcode::new(0x00f, E::Ds, 25, 57, "ds_load_i8", O::DsReadI8, L425),
Opcode::new(0x00f, E::Ds, 25, 58, "ds_load_u8", O::DsReadU8, L425),
Opcode::new(0x00f, E::Ds, 25, 59, "ds_load_i16", O::DsReadI16, L425),
Opcode::new(0x00f, E::Ds, 25, 60, "ds_load_u16", O::DsReadU16, L425),
Opcode::new(0x00f, E::Ds, 25, 61, "ds_consume", O::DsConsume, L427),
Opcode::new(0x00f, E::Ds, 25, 62, "ds_append", O::DsAppend, L427),
Opcode::new(0x00f, E::Ds, 25, 63, "ds_ordered_count", O::DsOrderedCount, L428),
Opcode::new(0x00f, E::Ds, 25, 64, "ds_add_u64", O::DsAddU64, L429),
Opcode::new(0x00f, E::Ds, 25, 65, "ds_sub_u64", O::DsSubU64, L429),
Opcode::new(0x00f, E::Ds, 25, 66, "ds_rsub_u64", O::DsRsubU64, L429),
Opcode::new(0x00f, E::Ds, 25, 67, "ds_inc_u64", O::DsIncU64, L429),
Opcode::new(0x00f, E::Ds, 25, 68, "ds_dec_u64", O::DsDecU64, L429),
Opcode::new(0x00f, E::Ds, 25, 69, "ds_min_i64", O::DsMinI64, L429),
Opcode::new(0x00f, E::Ds, 25, 70, "ds_max_i64", O::DsMaxI64, L429),
Opcode::new(0x00f, E::Ds, 25, 71, "ds_min_u64", O::DsMinU64, L429),
Opcode::new(0x00f, E::Ds, 25, 72, "ds_max_u64", O::DsMaxU64, L429),
Opcode::new(0x00f, E::Ds, 25, 73, "ds_and_b64", O::DsAndB64, L429),
Opcode::new(0x00f, E::Ds, 25, 74, "ds_or_b64", O::DsOrB64, L429),
Opcode::new(0x00f, E::Ds, 25, 75, "ds_xor_b64", O::DsXorB64, L429),
Opcode::new(0x00f, E::Ds, 25, 76, "ds_mskor_b64", O::DsMskorB64, L430),
Opcode::new(0x00f, E::Ds, 25, 77, "ds_store_b64", O::DsWriteB64, L429),
Opcode::new(0x00f, E::Ds, 25, 78, "ds_store_2addr_b64", O::DsWrite2B64, L431),
Opcode::new(0x00f, E::Ds, 25, 79, "ds_store_2addr_stride64_b64", O::DsWrite2st64B64, L431),
Opcode::new(0x00f, E::Ds, 25, 80, "ds_cmpstore_b64", O::DsCmpstoreB64, L430),
Opcode::new(0x00f, E::Ds, 25, 81, "ds_cmpstore_f64", O::DsCmpstoreF64, L430),
Opcode::new(0x00f, E::Ds, 25, 82, "ds_min_f64", O::DsMinF64, L429),
Opcode::new(0x00f, E::Ds, 25, 83, "ds_max_f64", O::DsMaxF64, L429),
Opcode::new(0x00f, E::Ds, 25, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L432),
Opcode::new(0x00f, E::Ds, 25, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L432),
Opcode::new(0x00f, E::Ds, 25, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L432),
Opcode::new(0x00f, E::Ds, 25, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L432),
Opcode::new(0x00f, E::Ds, 25, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L432),
Opcode::new(0x00f, E::Ds, 25, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L432),
Opcode::new(0x00f, E::Ds, 25, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L433),
Opcode::new(0x00f, E::Ds, 25, 109, "ds_storexchg_rtn_b64", O::DsWrxchgRtnB64, L432),
Opcode::new(0x00f, E::Ds, 25, 110, "ds_storexchg_2addr_rtn_b64", O::DsWrxchg2RtnB64, L434),
Opcode::new(0x00f, E::Ds, 25, 111, "ds_storexchg_2addr_stride64_rtn_b64", O::DsWrxchg2st64RtnB64, L434),
Opcode::new(0x00f, E::Ds, 25, 112, "ds_cmpstore_rtn_b64", O::DsCmpstoreRtnB64, L433),
Opcode::new(0x00f, E::Ds, 25, 113, "ds_cmpstore_rtn_f64", O::DsCmpstoreRtnF64, L433),
Opcode::new(0x00f, E::Ds, 25, 114, "ds_min_rtn_f64", O::DsMinRtnF64, L432),
Opcode::new(0x00f, E::Ds, 25, 115, "ds_max_rtn_f64", O::DsMaxRtnF64, L432),
Opcode::new(0x00f, E::Ds, 25, 118, "ds_load_b64", O::DsReadB64, L435),
Opcode::new(0x00f, E::Ds, 25, 119, "ds_load_2addr_b64", O::DsRead2B64, L436),
Opcode::new(0x00f, E::Ds, 25, 120, "ds_load_2addr_stride64_b64", O::DsRead2st64B64, L436),
Opcode::new(0x00f, E::Ds, 25, 121, "ds_add_rtn_f32", O::DsAddRtnF32, L422),
Opcode::new(0x00f, E::Ds, 25, 122, "ds_add_gs_reg_rtn", O::DsAddGsRegRtn, L437),
Opcode::new(0x00f, E::Ds, 25, 123, "ds_sub_gs_reg_rtn", O::DsSubGsRegRtn, L437),
Opcode::new(0x00f, E::Ds, 25, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L432),
Opcode::new(0x00f, E::Ds, 25, 160, "ds_store_b8_d16_hi", O::DsWriteB8D16Hi, L416),
Opcode::new(0x00f, E::Ds, 25, 161, "ds_store_b16_d16_hi", O::DsWriteB16D16Hi, L416),
Opcode::new(0x00f, E::Ds, 25, 162, "ds_load_u8_d16", O::DsReadU8D16, L438),
Opcode::new(0x00f, E::Ds, 25, 163, "ds_load_u8_d16_hi", O::DsReadU8D16Hi, L438),
Opcode::new(0x00f, E::Ds, 25, 164, "ds_load_i8_d16", O::DsReadI8D16, L438),
Opcode::new(0x00f, E::Ds, 25, 165, "ds_load_i8_d16_hi", O::DsReadI8D16Hi, L438),
Opcode::new(0x00f, E::Ds, 25, 166, "ds_load_u16_d16", O::DsReadU16D16, L438),
Opcode::new(0x00f, E::Ds, 25, 167, "ds_load_u16_d16_hi", O::DsReadU16D16Hi, L438),
Opcode::new(0x00f, E::Ds, 25, 173, "ds_bvh_stack_rtn_b32", O::DsBvhStackRtnB32, L439),
Opcode::new(0x00f, E::Ds, 25, 176, "ds_store_addtid_b32", O::DsWriteAddtidB32, L440),
Opcode::new(0x00f, E::Ds, 25, 177, "ds_load_addtid_b32", O::DsReadAddtidB32, L427),
Opcode::new(0x00f, E::Ds, 25, 178, "ds_permute_b32", O::DsPermuteB32, L441),
Opcode::new(0x00f, E::Ds, 25, 179, "ds_bpermute_b32", O::DsBpermuteB32, L441),
Opcode::new(0x00f, E::Ds, 25, 222, "ds_store_b96", O::DsWriteB96, L442),
Opcode::new(0x00f, E::Ds, 25, 223, "ds_store_b128", O::DsWriteB128, L443),
Opcode::new(0x00f, E::Ds, 25, 254, "ds_load_b96", O::DsReadB96, L444),
Opcode::new(0x00f, E::Ds, 25, 255, "ds_load_b128", O::DsReadB128, L445),
Opcode::new(0x00f, E::Smem, 26, 0, "s_load_b32", O::SLoadDword, L446),
Opcode::new(0x00f, E::Smem, 26, 1, "s_load_b64", O::SLoadDwordx2, L447),
Opcode::new(0x00f, E::Smem, 26, 2, "s_load_b128", O::SLoadDwordx4, L448),
Opcode::new(0x00f, E::Smem, 26, 3, "s_load_b256", O::SLoadDwordx8, L449),
Opcode::new(0x00f, E::Smem, 26, 4, "s_load_b512", O::SLoadDwordx16, L450),
Opcode::new(0x00f, E::Smem, 26, 8, "s_buffer_load_b32", O::SBufferLoadDword, L451),
Opcode::new(0x00f, E::Smem, 26, 9, "s_buffer_load_b64", O::SBufferLoadDwordx2, L452),
Opcode::new(0x00f, E::Smem, 26, 10, "s_buffer_load_b128", O::SBufferLoadDwordx4, L453),
Opcode::new(0x00f, E::Smem, 26, 11, "s_buffer_load_b256", O::SBufferLoadDwordx8, L454),
Opcode::new(0x00f, E::Smem, 26, 12, "s_buffer_load_b512", O::SBufferLoadDwordx16, L455),
Opcode::new(0x00f, E::Smem, 26, 32, "s_gl1_inv", O::SGl1Inv, L456),
Opcode::new(0x00f, E::Smem, 26, 33, "s_dcache_inv", O::SDcacheInv, L456),
Opcode::new(0x00f, E::Smem, 26, 34, "s_atc_probe", O::SAtcProbe, L457),
Opcode::new(0x00f, E::Smem, 26, 35, "s_atc_probe_buffer", O::SAtcProbeBuffer, L458),
Opcode::new(0x00f, E::Global, 27, 16, "global_load_u8", O::GlobalLoadUbyte, L459),
Opcode::new(0x00f, E::Global, 27, 17, "global_load_i8", O::GlobalLoadSbyte, L459),
Opcode::new(0x00f, E::Global, 27, 18, "global_load_u16", O::GlobalLoadUshort, L459),
Opcode::new(0x00f, E::Global, 27, 19, "global_load_i16", O::GlobalLoadSshort, L459),
Opcode::new(0x00f, E::Global, 27, 20, "global_load_b32", O::GlobalLoadDword, L459),
Opcode::new(0x00f, E::Global, 27, 21, "global_load_b64", O::GlobalLoadDwordx2, L460),
Opcode::new(0x00f, E::Global, 27, 22, "global_load_b96", O::GlobalLoadDwordx3, L461),
Opcode::new(0x00f, E::Global, 27, 23, "global_load_b128", O::GlobalLoadDwordx4, L462),
Opcode::new(0x00f, E::Global, 27, 24, "global_store_b8", O::GlobalStoreByte, L463),
Opcode::new(0x00f, E::Global, 27, 25, "global_store_b16", O::GlobalStoreShort, L463),
Opcode::new(0x00f, E::Global, 27, 26, "global_store_b32", O::GlobalStoreDword, L463),
Opcode::new(0x00f, E::Global, 27, 27, "global_store_b64", O::GlobalStoreDwordx2, L464),
Opcode::new(0x00f, E::Global, 27, 28, "global_store_b96", O::GlobalStoreDwordx3, L465),
Opcode::new(0x00f, E::Global, 27, 29, "global_store_b128", O::GlobalStoreDwordx4, L466),
Opcode::new(0x00f, E::Global, 27, 30, "global_load_d16_u8", O::GlobalLoadUbyteD16, L467),
Opcode::new(0x00f, E::Global, 27, 31, "global_load_d16_i8", O::GlobalLoadSbyteD16, L467),
Opcode::new(0x00f, E::Global, 27, 32, "global_load_d16_b16", O::GlobalLoadShortD16, L467),
Opcode::new(0x00f, E::Global, 27, 33, "global_load_d16_hi_u8", O::GlobalLoadUbyteD16Hi, L467),
Opcode::new(0x00f, E::Global, 27, 34, "global_load_d16_hi_i8", O::GlobalLoadSbyteD16Hi, L467),
Opcode::new(0x00f, E::Global, 27, 35, "global_load_d16_hi_b16", O::GlobalLoadShortD16Hi, L467),
Opcode::new(0x00f, E::Global, 27, 36, "global_store_d16_hi_b8", O::GlobalStoreByteD16Hi, L463),
Opcode::new(0x00f, E::Global, 27, 37, "global_store_d16_hi_b16", O::GlobalStoreShortD16Hi, L463),
Opcode::new(0x00f, E::Global, 27, 40, "global_load_addtid_b32", O::GlobalLoadDwordAddtid, L468),
Opcode::new(0x00f, E::Global, 27, 41, "global_store_addtid_b32", O::GlobalStoreDwordAddtid, L469),
Opcode::new(0x00f, E::Global, 27, 51, "global_atomic_swap_b32", O::GlobalAtomicSwap, L470),
Opcode::new(0x00f, E::Global, 27, 52, "global_atomic_cmpswap_b32", O::GlobalAtomicCmpswap, L471),
Opcode::new(0x00f, E::Global, 27, 53, "global_atomic_add_u32", O::GlobalAtomicAdd, L470),
Opcode::new(0x00f, E::Global, 27, 54, "global_atomic_sub_u32", O::GlobalAtomicSub, L470),
Opcode::new(0x00f, E::Global, 27, 55, "global_atomic_csub_u32", O::GlobalAtomicCsub, L470),
Opcode::new(0x00f, E::Global, 27, 56, "global_atomic_min_i32", O::GlobalAtomicSmin, L470),
Opcode::new(0x00f, E::Global, 27, 57, "global_atomic_min_u32", O::GlobalAtomicUmin, L470),
Opcode::new(0x00f, E::Global, 27, 58, "global_atomic_max_i32", O::GlobalAtomicSmax, L470),
Opcode::new(0x00f, E::Global, 27, 59, "global_atomic_max_u32", O::GlobalAtomicUmax, L470),
Opcode::new(0x00f, E::Global, 27, 60, "global_atomic_and_b32", O::GlobalAtomicAnd, L470),
Opcode::new(0x00f, E::Global, 27, 61, "global_atomic_or_b32", O::GlobalAtomicOr, L470),
Opcode::new(0x00f, E::Global, 27, 62, "global_atomic_xor_b32", O::GlobalAtomicXor, L470),
Opcode::new(0x00f, E::Global, 27, 63, "global_atomic_inc_u32", O::GlobalAtomicInc, L470),
Opcode::new(0x00f, E::Global, 27, 64, "global_atomic_dec_u32", O::GlobalAtomicDec, L470),
Opcode::new(0x00f, E::Global, 27, 65, "global_atomic_swap_b64", O::GlobalAtomicSwapX2, L472),
Opcode::new(0x00f, E::Global, 27, 66, "global_atomic_cmpswap_b64", O::GlobalAtomicCmpswapX2, L473),
Opcode::new(0x00f, E::Global, 27, 67, "global_atomic_add_u64", O::GlobalAtomicAddX2, L472),
Opcode::new(0x00f, E::Global, 27, 68, "global_atomic_sub_u64", O::GlobalAtomicSubX2, L472),
Opcode::new(0x00f, E::Global, 27, 69, "global_atomic_min_i64", O::GlobalAtomicSminX2, L472),
Opcode::new(0x00f, E::Global, 27, 70, "global_atomic_min_u64", O::GlobalAtomicUminX2, L472),
Opcode::new(0x00f, E::Global, 27, 71, "global_atomic_max_i64", O::GlobalAtomicSmaxX2, L472),
Opcode::new(0x00f, E::Global, 27, 72, "global_atomic_max_u64", O::GlobalAtomicUmaxX2, L472),
Opcode::new(0x00f, E::Global, 27, 73, "global_atomic_and_b64", O::GlobalAtomicAndX2, L472),
Opcode::new(0x00f, E::Global, 27, 74, "global_atomic_or_b64", O::GlobalAtomicOrX2, L472),
Opcode::new(0x00f, E::Global, 27, 75, "global_atomic_xor_b64", O::GlobalAtomicXorX2, L472),
Opcode::new(0x00f, E::Global, 27, 76, "global_atomic_inc_u64", O::GlobalAtomicIncX2, L472),
Opcode::new(0x00f, E::Global, 27, 77, "global_atomic_dec_u64", O::GlobalAtomicDecX2, L472),
Opcode::new(0x00f, E::Global, 27, 80, "global_atomic_cmpswap_f32", O::GlobalAtomicCmpswapF32, L471),
Opcode::new(0x00f, E::Global, 27, 81, "global_atomic_min_f32", O::GlobalAtomicMinF32, L470),
Opcode::new(0x00f, E::Global, 27, 82, "global_atomic_max_f32", O::GlobalAtomicMaxF32, L470),
Opcode::new(0x00f, E::Global, 27, 86, "global_atomic_add_f32", O::GlobalAtomicAddF32, L470),
Opcode::new(0x00f, E::Scratch, 28, 16, "scratch_load_u8", O::ScratchLoadUbyte, L474),
Opcode::new(0x00f, E::Scratch, 28, 17, "scratch_load_i8", O::ScratchLoadSbyte, L474),
Opcode::new(0x00f, E::Scratch, 28, 18, "scratch_load_u16", O::ScratchLoadUshort, L474),
Opcode::new(0x00f, E::Scratch, 28, 19, "scratch_load_i16", O::ScratchLoadSshort, L474),
Opcode::new(0x00f, E::Scratch, 28, 20, "scratch_load_b32", O::ScratchLoadDword, L474),
Opcode::new(0x00f, E::Scratch, 28, 21, "scratch_load_b64", O::ScratchLoadDwordx2, L475),
Opcode::new(0x00f, E::Scratch, 28, 22, "scratch_load_b96", O::ScratchLoadDwordx3, L476),
Opcode::new(0x00f, E::Scratch, 28, 23, "scratch_load_b128", O::ScratchLoadDwordx4, L477),
Opcode::new(0x00f, E::Scratch, 28, 24, "scratch_store_b8", O::ScratchStoreByte, L478),
Opcode::new(0x00f, E::Scratch, 28, 25, "scratch_store_b16", O::ScratchStoreShort, L478),
Opcode::new(0x00f, E::Scratch, 28, 26, "scratch_store_b32", O::ScratchStoreDword, L478),
Opcode::new(0x00f, E::Scratch, 28, 27, "scratch_store_b64", O::ScratchStoreDwordx2, L479),
Opcode::new(0x00f, E::Scratch, 28, 28, "scratch_store_b96", O::ScratchStoreDwordx3, L480),
Opcode::new(0x00f, E::Scratch, 28, 29, "scratch_store_b128", O::ScratchStoreDwordx4, L481),
Opcode::new(0x00f, E::Scratch, 28, 30, "scratch_load_d16_u8", O::ScratchLoadUbyteD16, L482),
Opcode::new(0x00f, E::Scratch, 28, 31, "scratch_load_d16_i8", O::ScratchLoadSbyteD16, L482),
Opcode::new(0x00f, E::Scratch, 28, 32, "scratch_load_d16_b16", O::ScratchLoadShortD16, L482),
Opcode::new(0x00f, E::Scratch, 28, 33, "scratch_load_d16_hi_u8", O::ScratchLoadUbyteD16Hi, L482),
Opcode::new(0x00f, E::Scratch, 28, 34, "scratch_load_d16_hi_i8", O::ScratchLoadSbyteD16Hi, L482),
Opcode::new(0x00f, E::Scratch, 28, 35, "scratch_load_d16_hi_b16", O::ScratchLoadShortD16Hi, L482),
Opcode::new(0x00f, E::Scratch, 28, 36, "scratch_store_d16_hi_b8", O::ScratchStoreByteD16Hi, L478),
Opcode::new(0x00f, E::Scratch, 28, 37, "scratch_store_d16_hi_b16", O::ScratchStoreShortD16Hi, L478),
Opcode::new(0x00f, E::Flat, 29, 16, "flat_load_u8", O::FlatLoadUbyte, L483),
Opcode::new(0x00f, E::Flat, 29, 17, "flat_load_i8", O::FlatLoadSbyte, L483),
Opcode::new(0x00f, E::Flat, 29, 18, "flat_load_u16", O::FlatLoadUshort, L483),
Opcode::new(0x00f, E::Flat, 29, 19, "flat_load_i16", O::FlatLoadSshort, L483),
Opcode::new(0x00f, E::Flat, 29, 20, "flat_load_b32", O::FlatLoadDword, L483),
Opcode::new(0x00f, E::Flat, 29, 21, "flat_load_b64", O::FlatLoadDwordx2, L484),
Opcode::new(0x00f, E::Flat, 29, 22, "flat_load_b96", O::FlatLoadDwordx3, L485),
Opcode::new(0x00f, E::Flat, 29, 23, "flat_load_b128", O::FlatLoadDwordx4, L486),
Opcode::new(0x00f, E::Flat, 29, 24, "flat_store_b8", O::FlatStoreByte, L487),
Opcode::new(0x00f, E::Flat, 29, 25, "flat_store_b16", O::FlatStoreShort, L487),
Opcode::new(0x00f, E::Flat, 29, 26, "flat_store_b32", O::FlatStoreDword, L487),
Opcode::new(0x00f, E::Flat, 29, 27, "flat_store_b64", O::FlatStoreDwordx2, L488),
Opcode::new(0x00f, E::Flat, 29, 28, "flat_store_b96", O::FlatStoreDwordx3, L489),
Opcode::new(0x00f, E::Flat, 29, 29, "flat_store_b128", O::FlatStoreDwordx4, L490),
Opcode::new(0x00f, E::Flat, 29, 30, "flat_load_d16_u8", O::FlatLoadUbyteD16, L491),
Opcode::new(0x00f, E::Flat, 29, 31, "flat_load_d16_i8", O::FlatLoadSbyteD16, L491),
Opcode::new(0x00f, E::Flat, 29, 32, "flat_load_d16_b16", O::FlatLoadShortD16, L491),
Opcode::new(0x00f, E::Flat, 29, 33, "flat_load_d16_hi_u8", O::FlatLoadUbyteD16Hi, L491),
Opcode::new(0x00f, E::Flat, 29, 34, "flat_load_d16_hi_i8", O::FlatLoadSbyteD16Hi, L491),
Opcode::new(0x00f, E::Flat, 29, 35, "flat_load_d16_hi_b16", O::FlatLoadShortD16Hi, L491),
Opcode::new(0x00f, E::Flat, 29, 36, "flat_store_d16_hi_b8", O::FlatStoreByteD16Hi, L487),
Opcode::new(0x00f, E::Flat, 29, 37, "flat_store_d16_hi_b16", O::FlatStoreShortD16Hi, L487),
Opcode::new(0x00f, E::Flat, 29, 51, "flat_atomic_swap_b32", O::FlatAtomicSwap, L492),
Opcode::new(0x00f, E::Flat, 29, 52, "flat_atomic_cmpswap_b32", O::FlatAtomicCmpswap, L493),
Opcode::new(0x00f, E::Flat, 29, 53, "flat_atomic_add_u32", O::FlatAtomicAdd, L492),
Opcode::new(0x00f, E::Flat, 29, 54, "flat_atomic_sub_u32", O::FlatAtomicSub, L492),
Opcode::new(0x00f, E::Flat, 29, 56, "flat_atomic_min_i32", O::FlatAtomicSmin, L492),
Opcode::new(0x00f, E::Flat, 29, 57, "flat_atomic_min_u32", O::FlatAtomicUmin, L492),
Opcode::new(0x00f, E::Flat, 29, 58, "flat_atomic_max_i32", O::FlatAtomicSmax, L492),
Opcode::new(0x00f, E::Flat, 29, 59, "flat_atomic_max_u32", O::FlatAtomicUmax, L492),
Opcode::new(0x00f, E::Flat, 29, 60, "flat_atomic_and_b32", O::FlatAtomicAnd, L492),
Opcode::new(0x00f, E::Flat, 29, 61, "flat_atomic_or_b32", O::FlatAtomicOr, L492),
Opcode::new(0x00f, E::Flat, 29, 62, "flat_atomic_xor_b32", O::FlatAtomicXor, L492),
Opcode::new(0x00f, E::Flat, 29, 63, "flat_atomic_inc_u32", O::FlatAtomicInc, L492),
Opcode::new(0x00f, E::Flat, 29, 64, "flat_atomic_dec_u32", O::FlatAtomicDec, L492),
Opcode::new(0x00f, E::Flat, 29, 65, "flat_atomic_swap_b64", O::FlatAtomicSwapX2, L494),
Opcode::new(0x00f, E::Flat, 29, 66, "flat_atomic_cmpswap_b64", O::FlatAtomicCmpswapX2, L495),
Opcode::new(0x00f, E::Flat, 29, 67, "flat_atomic_add_u64", O::FlatAtomicAddX2, L494),
Opcode::new(0x00f, E::Flat, 29, 68, "flat_atomic_sub_u64", O::FlatAtomicSubX2, L494),
Opcode::new(0x00f, E::Flat, 29, 69, "flat_atomic_min_i64", O::FlatAtomicSminX2, L494),
Opcode::new(0x00f, E::Flat, 29, 70, "flat_atomic_min_u64", O::FlatAtomicUminX2, L494),
Opcode::new(0x00f, E::Flat, 29, 71, "flat_atomic_max_i64", O::FlatAtomicSmaxX2, L494),
Opcode::new(0x00f, E::Flat, 29, 72, "flat_atomic_max_u64", O::FlatAtomicUmaxX2, L494),
Opcode::new(0x00f, E::Flat, 29, 73, "flat_atomic_and_b64", O::FlatAtomicAndX2, L494),
Opcode::new(0x00f, E::Flat, 29, 74, "flat_atomic_or_b64", O::FlatAtomicOrX2, L494),
Opcode::new(0x00f, E::Flat, 29, 75, "flat_atomic_xor_b64", O::FlatAtomicXorX2, L494),
Opcode::new(0x00f, E::Flat, 29, 76, "flat_atomic_inc_u64", O::FlatAtomicIncX2, L494),
Opcode::new(0x00f, E::Flat, 29, 77, "flat_atomic_dec_u64", O::FlatAtomicDecX2, L494),
Opcode::new(0x00f, E::Flat, 29, 80, "flat_atomic_cmpswap_f32", O::FlatAtomicCmpswapF32, L493),
Opcode::new(0x00f, E::Flat, 29, 81, "flat_atomic_min_f32", O::FlatAtomicMinF32, L492),
Opcode::new(0x00f, E::Flat, 29, 82, "flat_atomic_max_f32", O::FlatAtomicMaxF32, L492),
Opcode::new(0x00f, E::Flat, 29, 86, "flat_atomic_add_f32", O::FlatAtomicAddF32, L492),
Opcode::new(0x00f, E::Mubuf, 30, 0, "buffer_load_format_x", O::BufferLoadFormatX, L496),
Opcode::new(0x00f, E::Mubuf, 30, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L497),
Opcode::new(0x00f, E::Mubuf, 30, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L498),
Opcode::new(0x00f, E::Mubuf, 30, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L499),
Opcode::new(0x00f, E::Mubuf, 30, 4, "buffer_store_format_x", O::BufferStoreFormatX, L500),
Opcode::new(0x00f, E::Mubuf, 30, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L501),
Opcode::new(0x00f, E::Mubuf, 30, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L502),
Opcode::new(0x00f, E::Mubuf, 30, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L503),
Opcode::new(0x00f, E::Mubuf, 30, 8, "buffer_load_d16_format_x", O::BufferLoadFormatD16X, L504),
Opcode::new(0x00f, E::Mubuf, 30, 9, "buffer_load_d16_format_xy", O::BufferLoadFormatD16Xy, L504),
Opcode::new(0x00f, E::Mubuf, 30, 10, "buffer_load_d16_format_xyz", O::BufferLoadFormatD16Xyz, L505),
Opcode::new(0x00f, E::Mubuf, 30, 11, "buffer_load_d16_format_xyzw", O::BufferLoadFormatD16Xyzw, L505),
Opcode::new(0x00f, E::Mubuf, 30, 12, "buffer_store_d16_format_x", O::BufferStoreFormatD16X, L500),
Opcode::new(0x00f, E::Mubuf, 30, 13, "buffer_store_d16_format_xy", O::BufferStoreFormatD16Xy, L500),
Opcode::new(0x00f, E::Mubuf, 30, 14, "buffer_store_d16_format_xyz", O::BufferStoreFormatD16Xyz, L501),
Opcode::new(0x00f, E::Mubuf, 30, 15, "buffer_store_d16_format_xyzw", O::BufferStoreFormatD16Xyzw, L501),
Opcode::new(0x00f, E::Mubuf, 30, 16, "buffer_load_u8", O::BufferLoadUbyte, L496),
Opcode::new(0x00f, E::Mubuf, 30, 17, "buffer_load_i8", O::BufferLoadSbyte, L496),
Opcode::new(0x00f, E::Mubuf, 30, 18, "buffer_load_u16", O::BufferLoadUshort, L496),
Opcode::new(0x00f, E::Mubuf, 30, 19, "buffer_load_i16", O::BufferLoadSshort, L496),
Opcode::new(0x00f, E::Mubuf, 30, 20, "buffer_load_b32", O::BufferLoadDword, L496),
Opcode::new(0x00f, E::Mubuf, 30, 21, "buffer_load_b64", O::BufferLoadDwordx2, L497),
Opcode::new(0x00f, E::Mubuf, 30, 22, "buffer_load_b96", O::BufferLoadDwordx3, L498),
Opcode::new(0x00f, E::Mubuf, 30, 23, "buffer_load_b128", O::BufferLoadDwordx4, L499),
Opcode::new(0x00f, E::Mubuf, 30, 24, "buffer_store_b8", O::BufferStoreByte, L500),
Opcode::new(0x00f, E::Mubuf, 30, 25, "buffer_store_b16", O::BufferStoreShort, L500),
Opcode::new(0x00f, E::Mubuf, 30, 26, "buffer_store_b32", O::BufferStoreDword, L500),
Opcode::new(0x00f, E::Mubuf, 30, 27, "buffer_store_b64", O::BufferStoreDwordx2, L501),
Opcode::new(0x00f, E::Mubuf, 30, 28, "buffer_store_b96", O::BufferStoreDwordx3, L502),
Opcode::new(0x00f, E::Mubuf, 30, 29, "buffer_store_b128", O::BufferStoreDwordx4, L503),
Opcode::new(0x00f, E::Mubuf, 30, 30, "buffer_load_d16_u8", O::BufferLoadUbyteD16, L504),
Opcode::new(0x00f, E::Mubuf, 30, 31, "buffer_load_d16_i8", O::BufferLoadSbyteD16, L504),
Opcode::new(0x00f, E::Mubuf, 30, 32, "buffer_load_d16_b16", O::BufferLoadShortD16, L504),
Opcode::new(0x00f, E::Mubuf, 30, 33, "buffer_load_d16_hi_u8", O::BufferLoadUbyteD16Hi, L504),
Opcode::new(0x00f, E::Mubuf, 30, 34, "buffer_load_d16_hi_i8", O::BufferLoadSbyteD16Hi, L504),
Opcode::new(0x00f, E::Mubuf, 30, 35, "buffer_load_d16_hi_b16", O::BufferLoadShortD16Hi, L504),
Opcode::new(0x00f, E::Mubuf, 30, 36, "buffer_store_d16_hi_b8", O::BufferStoreByteD16Hi, L500),
Opcode::new(0x00f, E::Mubuf, 30, 37, "buffer_store_d16_hi_b16", O::BufferStoreShortD16Hi, L500),
Opcode::new(0x00f, E::Mubuf, 30, 38, "buffer_load_d16_hi_format_x", O::BufferLoadFormatD16HiX, L504),
Opcode::new(0x00f, E::Mubuf, 30, 39, "buffer_store_d16_hi_format_x", O::BufferStoreFormatD16HiX, L500),
Opcode::new(0x00f, E::Mubuf, 30, 43, "buffer_gl0_inv", O::BufferGl0Inv, L506),
Opcode::new(0x00f, E::Mubuf, 30, 44, "buffer_gl1_inv", O::BufferGl1Inv, L506),
Opcode::new(0x00f, E::Mubuf, 30, 51, "buffer_atomic_swap_b32", O::BufferAtomicSwap, L507),
Opcode::new(0x00f, E::Mubuf, 30, 52, "buffer_atomic_cmpswap_b32", O::BufferAtomicCmpswap, L508),
Opcode::new(0x00f, E::Mubuf, 30, 53, "buffer_atomic_add_u32", O::BufferAtomicAdd, L507),
Opcode::new(0x00f, E::Mubuf, 30, 54, "buffer_atomic_sub_u32", O::BufferAtomicSub, L507),
Opcode::new(0x00f, E::Mubuf, 30, 55, "buffer_atomic_csub_u32", O::BufferAtomicCsub, L507),
Opcode::new(0x00f, E::Mubuf, 30, 56, "buffer_atomic_min_i32", O::BufferAtomicSmin, L507),
Opcode::new(0x00f, E::Mubuf, 30, 57, "buffer_atomic_min_u32", O::BufferAtomicUmin, L507),
Opcode::new(0x00f, E::Mubuf, 30, 58, "buffer_atomic_max_i32", O::BufferAtomicSmax, L507),
Opcode::new(0x00f, E::Mubuf, 30, 59, "buffer_atomic_max_u32", O::BufferAtomicUmax, L507),
Opcode::new(0x00f, E::Mubuf, 30, 60, "buffer_atomic_and_b32", O::BufferAtomicAnd, L507),
Opcode::new(0x00f, E::Mubuf, 30, 61, "buffer_atomic_or_b32", O::BufferAtomicOr, L507),
Opcode::new(0x00f, E::Mubuf, 30, 62, "buffer_atomic_xor_b32", O::BufferAtomicXor, L507),
Opcode::new(0x00f, E::Mubuf, 30, 63, "buffer_atomic_inc_u32", O::BufferAtomicInc, L507),
Opcode::new(0x00f, E::Mubuf, 30, 64, "buffer_atomic_dec_u32", O::BufferAtomicDec, L507),
Opcode::new(0x00f, E::Mubuf, 30, 65, "buffer_atomic_swap_b64", O::BufferAtomicSwapX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 66, "buffer_atomic_cmpswap_b64", O::BufferAtomicCmpswapX2, L509),
Opcode::new(0x00f, E::Mubuf, 30, 67, "buffer_atomic_add_u64", O::BufferAtomicAddX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 68, "buffer_atomic_sub_u64", O::BufferAtomicSubX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 69, "buffer_atomic_min_i64", O::BufferAtomicSminX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 70, "buffer_atomic_min_u64", O::BufferAtomicUminX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 71, "buffer_atomic_max_i64", O::BufferAtomicSmaxX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 72, "buffer_atomic_max_u64", O::BufferAtomicUmaxX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 73, "buffer_atomic_and_b64", O::BufferAtomicAndX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 74, "buffer_atomic_or_b64", O::BufferAtomicOrX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 75, "buffer_atomic_xor_b64", O::BufferAtomicXorX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 76, "buffer_atomic_inc_u64", O::BufferAtomicIncX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 77, "buffer_atomic_dec_u64", O::BufferAtomicDecX2, L508),
Opcode::new(0x00f, E::Mubuf, 30, 80, "buffer_atomic_cmpswap_f32", O::BufferAtomicCmpswapF32, L508),
Opcode::new(0x00f, E::Mubuf, 30, 81, "buffer_atomic_min_f32", O::BufferAtomicMinF32, L507),
Opcode::new(0x00f, E::Mubuf, 30, 82, "buffer_atomic_max_f32", O::BufferAtomicMaxF32, L507),
Opcode::new(0x00f, E::Mubuf, 30, 86, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L507),
Opcode::new(0x00f, E::Mtbuf, 31, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L510),
Opcode::new(0x00f, E::Mtbuf, 31, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L511),
Opcode::new(0x00f, E::Mtbuf, 31, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L512),
Opcode::new(0x00f, E::Mtbuf, 31, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L513),
Opcode::new(0x00f, E::Mtbuf, 31, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L514),
Opcode::new(0x00f, E::Mtbuf, 31, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L515),
Opcode::new(0x00f, E::Mtbuf, 31, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L516),
Opcode::new(0x00f, E::Mtbuf, 31, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L517),
Opcode::new(0x00f, E::Mtbuf, 31, 8, "tbuffer_load_d16_format_x", O::TbufferLoadFormatD16X, L518),
Opcode::new(0x00f, E::Mtbuf, 31, 9, "tbuffer_load_d16_format_xy", O::TbufferLoadFormatD16Xy, L518),
Opcode::new(0x00f, E::Mtbuf, 31, 10, "tbuffer_load_d16_format_xyz", O::TbufferLoadFormatD16Xyz, L519),
Opcode::new(0x00f, E::Mtbuf, 31, 11, "tbuffer_load_d16_format_xyzw", O::TbufferLoadFormatD16Xyzw, L519),
Opcode::new(0x00f, E::Mtbuf, 31, 12, "tbuffer_store_d16_format_x", O::TbufferStoreFormatD16X, L514),
Opcode::new(0x00f, E::Mtbuf, 31, 13, "tbuffer_store_d16_format_xy", O::TbufferStoreFormatD16Xy, L514),
Opcode::new(0x00f, E::Mtbuf, 31, 14, "tbuffer_store_d16_format_xyz", O::TbufferStoreFormatD16Xyz, L515),
Opcode::new(0x00f, E::Mtbuf, 31, 15, "tbuffer_store_d16_format_xyzw", O::TbufferStoreFormatD16Xyzw, L515),
Opcode::new(0x00f, E::Mimg, 32, 0, "image_load", O::ImageLoad, L520),
Opcode::new(0x00f, E::Mimg, 32, 1, "image_load_mip", O::ImageLoadMip, L520),
Opcode::new(0x00f, E::Mimg, 32, 2, "image_load_pck", O::ImageLoadPck, L521),
Opcode::new(0x00f, E::Mimg, 32, 3, "image_load_pck_sgn", O::ImageLoadPckSgn, L521),
Opcode::new(0x00f, E::Mimg, 32, 4, "image_load_mip_pck", O::ImageLoadMipPck, L521),
Opcode::new(0x00f, E::Mimg, 32, 5, "image_load_mip_pck_sgn", O::ImageLoadMipPckSgn, L521),
Opcode::new(0x00f, E::Mimg, 32, 6, "image_store", O::ImageStore, L522),
Opcode::new(0x00f, E::Mimg, 32, 7, "image_store_mip", O::ImageStoreMip, L522),
Opcode::new(0x00f, E::Mimg, 32, 8, "image_store_pck", O::ImageStorePck, L523),
Opcode::new(0x00f, E::Mimg, 32, 9, "image_store_mip_pck", O::ImageStoreMipPck, L523),
Opcode::new(0x00f, E::Mimg, 32, 10, "image_atomic_swap", O::ImageAtomicSwap, L524),
Opcode::new(0x00f, E::Mimg, 32, 11, "image_atomic_cmpswap", O::ImageAtomicCmpswap, L525),
Opcode::new(0x00f, E::Mimg, 32, 12, "image_atomic_add", O::ImageAtomicAdd, L524),
Opcode::new(0x00f, E::Mimg, 32, 13, "image_atomic_sub", O::ImageAtomicSub, L524),
Opcode::new(0x00f, E::Mimg, 32, 14, "image_atomic_smin", O::ImageAtomicSmin, L524),
Opcode::new(0x00f, E::Mimg, 32, 15, "image_atomic_umin", O::ImageAtomicUmin, L524),
Opcode::new(0x00f, E::Mimg, 32, 16, "image_atomic_smax", O::ImageAtomicSmax, L524),
Opcode::new(0x00f, E::Mimg, 32, 17, "image_atomic_umax", O::ImageAtomicUmax, L524),
Opcode::new(0x00f, E::Mimg, 32, 18, "image_atomic_and", O::ImageAtomicAnd, L524),
Opcode::new(0x00f, E::Mimg, 32, 19, "image_atomic_or", O::ImageAtomicOr, L524),
Opcode::new(0x00f, E::Mimg, 32, 20, "image_atomic_xor", O::ImageAtomicXor, L524),
Opcode::new(0x00f, E::Mimg, 32, 21, "image_atomic_inc", O::ImageAtomicInc, L524),
Opcode::new(0x00f, E::Mimg, 32, 22, "image_atomic_dec", O::ImageAtomicDec, L524),
Opcode::new(0x00f, E::Mimg, 32, 23, "image_get_resinfo", O::ImageGetResinfo, L521),
Opcode::new(0x00f, E::Mimg, 32, 24, "image_msaa_load", O::ImageMsaaLoad, L526),
Opcode::new(0x00f, E::Mimg, 32, 25, "image_bvh_intersect_ray", O::ImageBvhIntersectRay, L527),
Opcode::new(0x00f, E::Mimg, 32, 26, "image_bvh64_intersect_ray", O::ImageBvh64IntersectRay, L527),
Opcode::new(0x00f, E::Mimg, 32, 27, "image_sample", O::ImageSample, L528),
Opcode::new(0x00f, E::Mimg, 32, 28, "image_sample_d", O::ImageSampleD, L528),
Opcode::new(0x00f, E::Mimg, 32, 29, "image_sample_l", O::ImageSampleL, L528),
Opcode::new(0x00f, E::Mimg, 32, 30, "image_sample_b", O::ImageSampleB, L528),
Opcode::new(0x00f, E::Mimg, 32, 31, "image_sample_lz", O::ImageSampleLz, L528),
Opcode::new(0x00f, E::Mimg, 32, 32, "image_sample_c", O::ImageSampleC, L528),
Opcode::new(0x00f, E::Mimg, 32, 33, "image_sample_c_d", O::ImageSampleCD, L528),
Opcode::new(0x00f, E::Mimg, 32, 34, "image_sample_c_l", O::ImageSampleCL, L528),
Opcode::new(0x00f, E::Mimg, 32, 35, "image_sample_c_b", O::ImageSampleCB, L528),
Opcode::new(0x00f, E::Mimg, 32, 36, "image_sample_c_lz", O::ImageSampleCLz, L528),
Opcode::new(0x00f, E::Mimg, 32, 37, "image_sample_o", O::ImageSampleO, L528),
Opcode::new(0x00f, E::Mimg, 32, 38, "image_sample_d_o", O::ImageSampleDO, L528),
Opcode::new(0x00f, E::Mimg, 32, 39, "image_sample_l_o", O::ImageSampleLO, L528),
Opcode::new(0x00f, E::Mimg, 32, 40, "image_sample_b_o", O::ImageSampleBO, L528),
Opcode::new(0x00f, E::Mimg, 32, 41, "image_sample_lz_o", O::ImageSampleLzO, L528),
Opcode::new(0x00f, E::Mimg, 32, 42, "image_sample_c_o", O::ImageSampleCO, L528),
Opcode::new(0x00f, E::Mimg, 32, 43, "image_sample_c_d_o", O::ImageSampleCDO, L528),
Opcode::new(0x00f, E::Mimg, 32, 44, "image_sample_c_l_o", O::ImageSampleCLO, L528),
Opcode::new(0x00f, E::Mimg, 32, 45, "image_sample_c_b_o", O::ImageSampleCBO, L528),
Opcode::new(0x00f, E::Mimg, 32, 46, "image_sample_c_lz_o", O::ImageSampleCLzO, L528),
Opcode::new(0x00f, E::Mimg, 32, 47, "image_gather4", O::ImageGather4, L529),
Opcode::new(0x00f, E::Mimg, 32, 48, "image_gather4_l", O::ImageGather4L, L529),
Opcode::new(0x00f, E::Mimg, 32, 49, "image_gather4_b", O::ImageGather4B, L529),
Opcode::new(0x00f, E::Mimg, 32, 50, "image_gather4_lz", O::ImageGather4Lz, L529),
Opcode::new(0x00f, E::Mimg, 32, 51, "image_gather4_c", O::ImageGather4C, L529),
Opcode::new(0x00f, E::Mimg, 32, 52, "image_gather4_c_lz", O::ImageGather4CLz, L529),
Opcode::new(0x00f, E::Mimg, 32, 53, "image_gather4_o", O::ImageGather4O, L529),
Opcode::new(0x00f, E::Mimg, 32, 54, "image_gather4_lz_o", O::ImageGather4LzO, L529),
Opcode::new(0x00f, E::Mimg, 32, 55, "image_gather4_c_lz_o", O::ImageGather4CLzO, L529),
Opcode::new(0x00f, E::Mimg, 32, 56, "image_get_lod", O::ImageGetLod, L530),
Opcode::new(0x00f, E::Mimg, 32, 57, "image_sample_d_g16", O::ImageSampleDG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 58, "image_sample_c_d_g16", O::ImageSampleCDG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 59, "image_sample_d_o_g16", O::ImageSampleDOG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 60, "image_sample_c_d_o_g16", O::ImageSampleCDOG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 64, "image_sample_cl", O::ImageSampleCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 65, "image_sample_d_cl", O::ImageSampleDCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 66, "image_sample_b_cl", O::ImageSampleBCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 67, "image_sample_c_cl", O::ImageSampleCCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 68, "image_sample_c_d_cl", O::ImageSampleCDCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 69, "image_sample_c_b_cl", O::ImageSampleCBCl, L528),
Opcode::new(0x00f, E::Mimg, 32, 70, "image_sample_cl_o", O::ImageSampleClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 71, "image_sample_d_cl_o", O::ImageSampleDClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 72, "image_sample_b_cl_o", O::ImageSampleBClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 73, "image_sample_c_cl_o", O::ImageSampleCClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 74, "image_sample_c_d_cl_o", O::ImageSampleCDClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 75, "image_sample_c_b_cl_o", O::ImageSampleCBClO, L528),
Opcode::new(0x00f, E::Mimg, 32, 84, "image_sample_c_d_cl_g16", O::ImageSampleCDClG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 85, "image_sample_d_cl_o_g16", O::ImageSampleDClOG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 86, "image_sample_c_d_cl_o_g16", O::ImageSampleCDClOG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 95, "image_sample_d_cl_g16", O::ImageSampleDClG16, L528),
Opcode::new(0x00f, E::Mimg, 32, 96, "image_gather4_cl", O::ImageGather4Cl, L529),
Opcode::new(0x00f, E::Mimg, 32, 97, "image_gather4_b_cl", O::ImageGather4BCl, L529),
Opcode::new(0x00f, E::Mimg, 32, 98, "image_gather4_c_cl", O::ImageGather4CCl, L529),
Opcode::new(0x00f, E::Mimg, 32, 99, "image_gather4_c_l", O::ImageGather4CL, L529),
Opcode::new(0x00f, E::Mimg, 32, 100, "image_gather4_c_b", O::ImageGather4CB, L529),
Opcode::new(0x00f, E::Mimg, 32, 101, "image_gather4_c_b_cl", O::ImageGather4CBCl, L529),
Opcode::new(0x00f, E::Mimg, 32, 144, "image_gather4h", O::ImageGather4h, L529),
];

static BY_NAME: &[u16] = &[
3031,3003,3017,3010,3023,3002,3016,3028,3005,3014,3027,3013,3026,3030,3008,3021,3009,3022,3029,3006,3019,3007,3020,3011,3024,3004,3018,3001,3015,3012,3025,2999,
3000,2982,2979,2980,2981,2991,2967,2968,2969,2970,2994,2997,2993,2992,2990,2989,2959,2960,2961,2962,2978,2976,2977,2975,2988,2984,2985,2986,2983,2987,2971,2972,
2973,2974,2996,2995,2998,2963,2964,2965,2966,2711,2796,2795,2720,2772,2690,2752,2699,2761,2729,2781,2750,2811,2807,2706,2768,2707,2769,2736,2788,2737,2789,2798,
2749,2724,2776,2694,2756,2717,2713,2715,2716,2712,2714,2723,2775,2693,2755,2743,2793,2744,2794,2809,2815,2742,2792,2814,2747,2745,2803,2804,2748,2805,2806,2746,
2801,2802,2709,2771,2696,2758,2739,2791,2726,2778,2728,2780,2698,2760,2708,2770,2695,2757,2738,2790,2725,2777,2727,2779,2697,2759,2702,2764,2732,2784,2710,2700,
2762,2730,2782,2751,2810,2722,2774,2692,2754,2704,2766,2705,2767,2808,2813,2719,2800,2703,2765,2718,2799,2812,2734,2786,2735,2787,2733,2785,2797,2721,2773,2691,
2753,2741,2740,2701,2763,2731,2783,2689,2958,2931,2944,2937,2950,2930,2943,2955,2941,2954,2940,2953,2957,2935,2948,2936,2949,2956,2933,2946,2934,2947,2938,2951,
2932,2945,2929,2942,2939,2952,2914,2911,2912,2913,2923,2926,2925,2924,2922,2921,2910,2908,2909,2907,2920,2916,2917,2918,2915,2919,2928,2927,2884,2856,2870,2863,
2876,2855,2869,2881,2858,2867,2880,2866,2879,2883,2861,2874,2862,2875,2882,2859,2872,2860,2873,2864,2877,2857,2871,2854,2868,2865,2878,2852,2837,2834,2835,2836,
2846,2849,2848,2847,2845,2844,2833,2831,2832,2830,2853,2843,2839,2840,2841,2838,2842,2851,2850,3060,3066,3059,3070,3069,3067,3064,3062,3061,3058,3065,3063,3068,
3074,3073,3095,3097,3126,3099,3129,3130,3127,3128,3100,3103,3125,3096,3098,3102,3101,3131,3104,3071,3048,3049,3052,3053,3050,3051,3072,3075,3078,3111,3117,3088,
3080,3083,3114,3120,3093,3112,3118,3081,3113,3121,3119,3123,3106,3091,3108,3082,3092,3084,3094,3090,3109,3115,3076,3110,3124,3116,3122,3105,3086,3107,3077,3087,
3079,3089,3085,3054,3055,3057,3056,2688,2687,19,198,253,244,194,192,196,180,213,214,42,43,50,51,225,226,46,47,52,53,30,31,203,
204,2828,2829,164,20,21,22,23,230,232,229,231,233,234,92,94,93,95,18,14,15,16,17,141,4,5,2823,2824,2821,2825,2822,185,
148,151,150,149,147,146,142,143,145,144,76,65,131,10,11,8,9,2,3,167,113,99,80,86,96,117,103,83,89,115,101,82,
88,114,100,85,91,116,102,81,87,97,112,98,84,90,124,110,120,106,122,108,123,109,121,107,125,111,118,104,119,105,168,174,
171,177,170,176,173,179,169,175,172,178,140,238,239,6,7,73,74,69,70,75,71,252,72,2827,160,132,139,152,154,153,77,66,
249,258,251,250,59,182,2826,163,159,2818,2819,2816,2820,2817,205,206,207,208,199,200,201,202,256,247,211,212,255,246,209,210,0,1,
165,56,57,54,55,58,257,248,237,236,235,181,219,220,36,37,126,221,222,38,39,28,29,215,216,44,45,227,228,48,49,32,
33,242,243,241,240,24,25,62,79,68,138,157,63,64,158,130,128,127,60,156,183,184,13,12,129,254,245,195,193,197,186,187,
61,137,78,67,161,162,166,136,135,134,133,190,191,189,188,155,26,27,223,224,40,41,217,218,34,35,2892,2889,2890,2891,2901,2904,
2903,2902,2900,2899,2888,2886,2887,2885,2898,2894,2895,2896,2893,2897,2906,2905,3040,3041,3042,3043,3032,3033,3034,3035,3044,3045,3046,3047,3036,3037,3038,3039,
2531,1606,2000,1243,1244,2375,2376,782,783,826,827,1477,1478,1871,1872,2559,2560,1624,1625,2018,2019,1256,2386,793,837,1488,1882,1220,2352,760,804,1455,
1849,2590,2518,1593,1987,2574,1639,2033,2589,1654,2048,2565,1630,2024,1249,2381,788,832,1483,1877,2488,1570,1964,2489,1571,1965,2607,1658,2052,1239,2371,778,
822,1473,1867,2533,1608,2002,2601,1657,2051,1238,2370,777,821,1472,1866,2604,2581,1646,2040,2483,1566,1960,2482,1565,1959,2484,1567,1961,2580,1645,2039,890,
2438,288,351,1525,1919,915,2463,310,373,1547,1941,875,2423,276,339,1513,1907,868,2416,893,2441,291,354,1528,1922,891,2439,289,352,1526,1920,1115,
1116,2249,2250,505,506,691,692,1387,1388,1781,1782,1117,1118,2251,2252,507,508,693,694,1389,1390,1783,1784,1119,1120,2253,2254,935,936,2069,2070,389,
390,575,576,1271,1272,1665,1666,967,968,2101,2102,421,422,607,608,1303,1304,1697,1698,999,1000,2133,2134,1029,1030,2163,2164,451,452,637,638,1333,
1334,1727,1728,1055,1056,2189,2190,477,478,663,664,1359,1360,1753,1754,1087,1088,2221,2222,1041,1042,2175,2176,463,464,649,650,1345,1346,1739,1740,1071,
1072,2205,2206,493,494,679,680,1375,1376,1769,1770,1103,1104,2237,2238,931,932,2065,2066,385,386,571,572,1267,1268,1661,1662,963,964,2097,2098,417,
418,603,604,1299,1300,1693,1694,995,996,2129,2130,1051,1052,2185,2186,473,474,659,660,1355,1356,1749,1750,1083,1084,2217,2218,1067,1068,2201,2202,489,
490,675,676,1371,1372,1765,1766,1099,1100,2233,2234,943,944,2077,2078,397,398,583,584,1279,1280,1673,1674,975,976,2109,2110,429,430,615,616,1311,
1312,1705,1706,1007,1008,2141,2142,1037,1038,2171,2172,459,460,645,646,1341,1342,1735,1736,1063,1064,2197,2198,485,486,671,672,1367,1368,1761,1762,1095,
1096,2229,2230,1049,1050,2183,2184,471,472,657,658,1353,1354,1747,1748,1079,1080,2213,2214,501,502,687,688,1383,1384,1777,1778,1111,1112,2245,2246,939,
940,2073,2074,393,394,579,580,1275,1276,1669,1670,971,972,2105,2106,425,426,611,612,1307,1308,1701,1702,1003,1004,2137,2138,1033,1034,2167,2168,455,
456,641,642,1337,1338,1731,1732,1059,1060,2193,2194,481,482,667,668,1363,1364,1757,1758,1091,1092,2225,2226,1045,1046,2179,2180,467,468,653,654,1349,
1350,1743,1744,1075,1076,2209,2210,497,498,683,684,1379,1380,1773,1774,1107,1108,2241,2242,937,938,2071,2072,391,392,577,578,1273,1274,1667,1668,969,
970,2103,2104,423,424,609,610,1305,1306,1699,1700,1001,1002,2135,2136,1031,1032,2165,2166,453,454,639,640,1335,1336,1729,1730,1057,1058,2191,2192,479,
480,665,666,1361,1362,1755,1756,1089,1090,2223,2224,1043,1044,2177,2178,465,466,651,652,1347,1348,1741,1742,1073,1074,2207,2208,495,496,681,682,1377,
1378,1771,1772,1105,1106,2239,2240,941,942,2075,2076,395,396,581,582,1277,1278,1671,1672,973,974,2107,2108,427,428,613,614,1309,1310,1703,1704,1005,
1006,2139,2140,933,934,2067,2068,387,388,573,574,1269,1270,1663,1664,965,966,2099,2100,419,420,605,606,1301,1302,1695,1696,997,998,2131,2132,1027,
1028,2161,2162,449,450,635,636,1331,1332,1725,1726,1053,1054,2187,2188,475,476,661,662,1357,1358,1751,1752,1085,1086,2219,2220,1039,1040,2173,2174,461,
462,647,648,1343,1344,1737,1738,1069,1070,2203,2204,491,492,677,678,1373,1374,1767,1768,1101,1102,2235,2236,1035,1036,2169,2170,457,458,643,644,1339,
1340,1733,1734,1061,1062,2195,2196,483,484,669,670,1365,1366,1759,1760,1093,1094,2227,2228,1047,1048,2181,2182,469,470,655,656,1351,1352,1745,1746,1077,
1078,2211,2212,499,500,685,686,1381,1382,1775,1776,1109,1110,2243,2244,957,958,2091,2092,411,412,597,598,1293,1294,1687,1688,989,990,2123,2124,443,
444,629,630,1325,1326,1719,1720,1021,1022,2155,2156,949,950,2083,2084,403,404,589,590,1285,1286,1679,1680,981,982,2115,2116,435,436,621,622,1317,
1318,1711,1712,1013,1014,2147,2148,953,954,2087,2088,407,408,593,594,1289,1290,1683,1684,985,986,2119,2120,439,440,625,626,1321,1322,1715,1716,1017,
1018,2151,2152,955,956,2089,2090,409,410,595,596,1291,1292,1685,1686,987,988,2121,2122,441,442,627,628,1323,1324,1717,1718,1019,1020,2153,2154,951,
952,2085,2086,405,406,591,592,1287,1288,1681,1682,983,984,2117,2118,437,438,623,624,1319,1320,1713,1714,1015,1016,2149,2150,959,960,2093,2094,413,
414,599,600,1295,1296,1689,1690,991,992,2125,2126,445,446,631,632,1327,1328,1721,1722,1023,1024,2157,2158,945,946,2079,2080,399,400,585,586,1281,
1282,1675,1676,977,978,2111,2112,431,432,617,618,1313,1314,1707,1708,1009,1010,2143,2144,961,962,2095,2096,415,416,601,602,1297,1298,1691,1692,993,
994,2127,2128,447,448,633,634,1329,1330,1723,1724,1025,1026,2159,2160,1065,1066,2199,2200,487,488,673,674,1369,1370,1763,1764,1097,1098,2231,2232,1081,
1082,2215,2216,503,504,689,690,1385,1386,1779,1780,1113,1114,2247,2248,947,948,2081,2082,401,402,587,588,1283,1284,1677,1678,979,980,2113,2114,433,
434,619,620,1315,1316,1709,1710,1011,1012,2145,2146,1213,2347,569,755,1451,1845,1214,2348,570,756,1452,1846,1215,2349,1123,2257,511,697,1393,1787,1139,
2273,527,713,1409,1803,1155,2289,1170,2304,542,728,1424,1818,1183,2317,555,741,1437,1831,1199,2333,1176,2310,548,734,1430,1824,1191,2325,563,749,1445,
1839,1207,2341,1121,2255,509,695,1391,1785,1137,2271,525,711,1407,1801,1153,2287,1181,2315,553,739,1435,1829,1197,2331,1189,2323,561,747,1443,1837,1205,
2339,1127,2261,515,701,1397,1791,1143,2277,531,717,1413,1807,1159,2293,1174,2308,546,732,1428,1822,1187,2321,559,745,1441,1835,1203,2337,1180,2314,552,
738,1434,1828,1195,2329,567,753,1449,1843,1211,2345,1125,2259,513,699,1395,1789,1141,2275,529,715,1411,1805,1157,2291,1172,2306,544,730,1426,1820,1185,
2319,557,743,1439,1833,1201,2335,1178,2312,550,736,1432,1826,1193,2327,565,751,1447,1841,1209,2343,1124,2258,512,698,1394,1788,1140,2274,528,714,1410,
1804,1156,2290,1171,2305,543,729,1425,1819,1184,2318,556,742,1438,1832,1200,2334,1177,2311,549,735,1431,1825,1192,2326,564,750,1446,1840,1208,2342,1126,
2260,514,700,1396,1790,1142,2276,530,716,1412,1806,1158,2292,1122,2256,510,696,1392,1786,1138,2272,526,712,1408,1802,1154,2288,1169,2303,541,727,1423,
1817,1182,2316,554,740,1436,1830,1198,2332,1175,2309,547,733,1429,1823,1190,2324,562,748,1444,1838,1206,2340,1173,2307,545,731,1427,1821,1186,2320,558,
744,1440,1834,1202,2336,1179,2313,551,737,1433,1827,1194,2328,566,752,1448,1842,1210,2344,1134,2268,522,708,1404,1798,1150,2284,538,724,1420,1814,1166,
2300,1130,2264,518,704,1400,1794,1146,2280,534,720,1416,1810,1162,2296,1132,2266,520,706,1402,1796,1148,2282,536,722,1418,1812,1164,2298,1133,2267,521,
707,1403,1797,1149,2283,537,723,1419,1813,1165,2299,1131,2265,519,705,1401,1795,1147,2281,535,721,1417,1811,1163,2297,1135,2269,523,709,1405,1799,1151,
2285,539,725,1421,1815,1167,2301,1128,2262,516,702,1398,1792,1144,2278,532,718,1414,1808,1160,2294,1136,2270,524,710,1406,1800,1152,2286,540,726,1422,
1816,1168,2302,1188,2322,560,746,1442,1836,1204,2338,1196,2330,568,754,1450,1844,1212,2346,1129,2263,517,703,1399,1793,1145,2279,533,719,1415,1809,1161,
2295,2539,2540,1612,1613,2006,2007,1217,1218,2350,2351,757,758,801,802,1453,1454,1847,1848,920,2468,315,378,1552,1946,888,2436,286,349,1523,1917,892,
2440,290,353,1527,1921,2478,1561,1955,2481,1564,1958,2479,1562,1956,2480,1563,1957,854,2402,264,327,1501,1895,904,2452,299,362,1536,1930,903,2451,298,
361,1535,1929,855,2403,265,328,1502,1896,859,2407,850,2398,260,323,1497,1891,851,2399,261,324,1498,1892,861,2409,269,332,1506,1900,862,2410,270,
333,1507,1901,863,2411,271,334,1508,1902,864,2412,272,335,1509,1903,860,2408,849,2397,866,2414,857,2405,267,330,1504,1898,906,2454,301,364,1538,
1932,853,2401,263,326,1500,1894,848,2396,929,2473,320,383,1557,1951,856,2404,266,329,1503,1897,922,2470,317,380,1554,1948,923,2471,318,381,1555,
1949,858,2406,268,331,1505,1899,2568,1633,2027,2587,1652,2046,2577,1642,2036,2584,1649,2043,2578,1643,2037,2585,1650,2044,1255,2385,792,836,1487,1881,2569,
1634,2028,2586,1651,2045,2504,1586,1980,905,2453,300,363,1537,1931,852,2400,262,325,1499,1893,865,2413,930,2474,321,384,1558,1952,2530,1605,1999,2505,
2506,2507,2508,2551,2552,2553,2554,2550,1623,2017,2549,1622,2016,2634,2056,2061,2629,2055,2060,1219,759,803,2630,2631,2632,2633,2654,2668,2678,2680,2659,2673,
2663,2677,2662,2676,2651,2665,2650,2664,2652,2666,2679,2660,2674,2661,2675,2658,2672,2657,2671,2653,2667,2655,2669,2656,2670,911,2459,306,369,1543,1937,878,
2426,279,342,1516,1910,914,2462,309,372,1546,1940,877,2425,278,341,1515,1909,870,2418,2475,2519,1594,1988,2485,1568,1962,2486,2635,2057,2062,2637,2059,
2064,2636,2058,2063,1262,1254,1223,2355,1260,2390,797,841,1492,1886,1252,2384,791,835,1486,1880,1261,1253,918,2466,313,376,1550,1944,873,2421,274,337,
1511,1905,896,2444,913,2461,308,371,1545,1939,897,2445,292,355,1529,1923,894,2442,912,2460,307,370,1544,1938,898,2446,293,356,1530,1924,895,2443,
1216,2683,2681,2685,2684,2682,2686,1265,2393,800,844,1495,1889,2579,1644,2038,2594,2487,1569,1963,910,2458,305,368,1542,1936,879,2427,280,343,1517,1911,
2517,1592,1986,2532,1607,2001,2599,1655,2049,1236,2368,775,819,1470,1864,2602,2600,1656,2050,1237,2369,776,820,1471,1865,2603,2529,1604,1998,2536,1611,2005,
2476,1559,1953,2557,2558,2514,1589,1983,2535,1610,2004,2477,1560,1954,2555,2556,2523,1598,1992,2494,1576,1970,2524,1599,1993,2495,1577,1971,2525,1600,1994,2496,
1578,1972,1263,2391,798,842,1493,1887,1231,2363,770,814,1465,1859,2593,2571,1636,2030,1233,2365,772,816,1467,1861,2570,1635,2029,1235,2367,774,818,1469,
1863,2543,1616,2010,2541,1614,2008,2547,1620,2014,2545,1618,2012,2583,1648,2042,2582,1647,2041,2526,1601,1995,2497,1579,1973,2527,1602,1996,2498,1580,1974,2528,
1603,1997,2499,1581,1975,2520,1595,1989,2491,1573,1967,2521,1596,1990,2492,1574,1968,2522,1597,1991,2493,1575,1969,1264,2392,799,843,1494,1888,1230,2362,769,
813,1464,1858,2592,2573,1638,2032,1232,2364,771,815,1466,1860,2572,1637,2031,1234,2366,773,817,1468,1862,2544,1617,2011,2542,1615,2009,2548,1621,2015,2546,
1619,2013,872,2420,273,336,1510,1904,846,2395,259,322,1496,1890,899,2447,294,357,1531,1925,900,2448,295,358,1532,1926,902,2450,297,360,1534,1928,
901,2449,296,359,1533,1927,2511,2512,2509,1587,1981,1224,2356,763,807,1458,1852,1259,2389,796,840,1491,1885,1225,2357,764,808,1459,1853,2591,2597,1227,
2359,766,810,1461,1855,2596,1229,2361,768,812,1463,1857,1226,2358,765,809,1460,1854,2567,1632,2026,2595,1228,2360,767,811,1462,1856,2490,1572,1966,845,
2394,928,2472,319,382,1556,1950,889,2437,287,350,1524,1918,2534,1609,2003,2608,1659,2053,1240,2372,779,823,1474,1868,2576,1641,2035,2515,1590,1984,2537,
926,2538,871,2419,2625,2612,2620,2616,2624,1266,2614,2615,2610,2619,2628,2617,2622,2627,2618,2623,2626,2611,2613,2621,2510,907,2455,302,365,1539,1933,880,
2428,281,344,1518,1912,883,2431,881,2429,282,345,1519,1913,847,2605,917,2465,312,375,1549,1943,876,2424,277,340,1514,1908,869,2417,909,2457,304,
367,1541,1935,882,2430,283,346,1520,1914,884,2432,2501,1583,1977,2502,1584,1978,2503,1585,1979,2500,1582,1976,921,2469,316,379,1553,1947,919,2467,314,
377,1551,1945,887,2435,285,348,1522,1916,908,2456,303,366,1540,1934,885,2433,284,347,1521,1915,886,2434,1245,1246,2377,2378,784,785,828,829,1479,
1480,1873,1874,2561,2562,1626,1627,2020,2021,1257,2387,794,838,1489,1883,1221,2353,761,805,1456,1850,2575,1640,2034,2588,1653,2047,2566,1631,2025,1250,2382,
789,833,1484,1878,1247,1248,2379,2380,786,787,830,831,1481,1482,1875,1876,2563,2564,1628,1629,2022,2023,1258,2388,795,839,1490,1884,1222,2354,762,806,
1457,1851,1251,2383,790,834,1485,1879,925,924,927,2598,916,2464,311,374,1548,1942,874,2422,275,338,1512,1906,867,2415,2644,2645,2642,2643,2640,2641,
2638,2639,2648,2649,2646,2647,2606,2516,1591,1985,1242,2374,781,825,1476,1870,2513,1588,1982,2609,1660,2054,1241,2373,780,824,1475,1869,
];

static BY_OP: &[u16] = &[
3003,3031,3017,3010,3023,3002,3028,3016,3005,3014,3027,3013,3026,3030,3029,3011,3024,3008,3021,3006,3019,3004,3018,3001,3015,3009,3022,3007,3020,3012,3025,2999,
3000,2979,2980,2981,2982,2997,2967,2968,2969,2970,2959,2960,2961,2962,2976,2990,2993,2991,2994,2978,2975,2989,2992,2977,2983,2995,2985,2986,2987,2988,2998,2971,
2972,2973,2974,2963,2964,2965,2966,2984,2996,2711,2796,2795,2720,2772,2690,2752,2699,2761,2729,2781,2750,2811,2807,2706,2768,2707,2769,2736,2788,2737,2789,2798,
2749,2724,2776,2694,2756,2717,2713,2715,2716,2712,2714,2723,2775,2693,2755,2709,2771,2696,2758,2739,2791,2726,2778,2728,2780,2698,2760,2708,2770,2695,2757,2738,
2790,2725,2777,2727,2779,2697,2759,2702,2764,2732,2784,2710,2700,2762,2730,2782,2751,2810,2743,2793,2744,2794,2809,2815,2742,2792,2814,2747,2745,2803,2804,2748,
2805,2806,2746,2801,2802,2722,2774,2692,2754,2797,2721,2773,2691,2753,2741,2740,2704,2766,2705,2767,2808,2813,2719,2800,2703,2765,2718,2799,2812,2734,2786,2735,
2787,2733,2785,2701,2763,2731,2783,2689,2931,2958,2944,2937,2950,2930,2955,2943,2941,2954,2940,2953,2957,2956,2938,2951,2935,2948,2933,2946,2932,2945,2929,2942,
2936,2949,2934,2947,2939,2952,2911,2912,2913,2914,2908,2922,2925,2923,2926,2910,2907,2921,2924,2909,2915,2927,2917,2918,2919,2920,2916,2928,2856,2884,2870,2863,
2876,2855,2881,2869,2858,2867,2880,2866,2879,2883,2882,2864,2877,2861,2874,2859,2872,2857,2871,2854,2868,2862,2875,2860,2873,2865,2878,2834,2852,2835,2836,2837,
2831,2845,2848,2846,2849,2833,2830,2844,2847,2832,2838,2850,2840,2853,2841,2842,2843,2839,2851,3060,3066,3059,3070,3069,3067,3064,3062,3061,3058,3065,3063,3068,
3074,3073,3095,3097,3126,3099,3129,3130,3127,3128,3100,3103,3125,3096,3098,3102,3101,3131,3104,3071,3048,3049,3052,3053,3050,3051,3072,3075,3078,3111,3117,3088,
3080,3083,3114,3120,3093,3112,3118,3081,3113,3121,3119,3123,3106,3091,3108,3082,3092,3084,3094,3090,3109,3115,3076,3110,3124,3116,3122,3105,3086,3107,3077,3087,
3079,3089,3085,3054,3055,3057,3056,2688,2687,19,198,253,244,194,192,196,180,213,214,30,31,42,43,50,51,225,226,46,47,52,53,203,
204,2828,2829,164,20,21,22,23,230,232,229,231,233,234,92,94,93,95,18,14,15,16,17,141,4,5,2821,2825,2822,2823,2824,185,
148,151,150,149,147,146,142,143,145,144,76,65,131,2,3,167,113,99,80,86,96,117,103,83,89,115,101,82,88,114,100,85,
91,116,102,81,87,97,112,98,84,90,124,110,120,106,122,108,123,109,121,107,125,111,118,104,119,105,168,174,171,177,170,176,
173,179,169,175,172,178,140,238,239,73,74,69,70,75,71,252,72,2827,160,132,139,152,154,153,6,7,10,8,9,11,77,66,
249,258,251,250,59,182,2826,163,159,130,2816,2820,2817,2818,2819,205,206,207,208,199,200,201,202,256,247,211,212,255,246,209,210,0,
1,165,56,57,54,55,58,257,248,237,236,235,181,219,220,36,37,126,221,222,38,39,28,29,215,216,32,33,44,45,227,228,
48,49,242,243,241,240,24,25,62,79,68,138,157,63,64,158,128,127,60,156,183,184,13,12,129,254,245,195,193,197,186,187,
61,137,78,67,161,162,166,136,135,134,133,190,191,189,188,155,26,27,223,224,40,41,217,218,34,35,2889,2890,2891,2892,2886,2900,
2903,2901,2904,2888,2885,2899,2902,2887,2893,2905,2895,2896,2897,2898,2894,2906,3040,3041,3042,3043,3032,3033,3034,3035,3044,3045,3046,3047,3036,3037,3038,3039,
2531,1606,2000,2559,2560,1624,1625,2018,2019,1256,2386,793,837,1488,1882,1220,2352,2654,2668,760,804,1455,1849,2590,2574,1639,2033,2589,1654,2048,2518,1593,
1987,2565,1630,2024,1249,2381,2678,788,832,1483,1877,1243,1244,2375,2376,782,783,826,827,1477,1478,1871,1872,2488,1570,1964,2489,1571,1965,2607,1658,2052,
1239,2371,2680,778,822,1473,1867,2533,1608,2002,2601,1657,2051,1238,2370,777,821,1472,1866,2604,2581,1646,2040,2483,1566,1960,2482,1565,1959,2484,1567,1961,
2580,1645,2039,890,2438,288,351,1525,1919,915,2463,310,373,1547,1941,875,2423,276,339,1513,1907,868,2416,1115,1116,2249,2250,505,506,691,692,1387,
1388,1781,1782,1117,1118,2251,2252,507,508,693,694,1389,1390,1783,1784,1119,1120,2253,2254,935,936,2069,2070,389,390,575,576,1271,1272,1665,1666,967,
968,2101,2102,421,422,607,608,1303,1304,1697,1698,999,1000,2133,2134,1029,1030,2163,2164,451,452,637,638,1333,1334,1727,1728,1055,1056,2189,2190,477,
478,663,664,1359,1360,1753,1754,1087,1088,2221,2222,1041,1042,2175,2176,463,464,649,650,1345,1346,1739,1740,1071,1072,2205,2206,493,494,679,680,1375,
1376,1769,1770,1103,1104,2237,2238,931,932,2065,2066,385,386,571,572,1267,1268,1661,1662,963,964,2097,2098,417,418,603,604,1299,1300,1693,1694,995,
996,2129,2130,1051,1052,2185,2186,473,474,659,660,1355,1356,1749,1750,1083,1084,2217,2218,1067,1068,2201,2202,489,490,675,676,1371,1372,1765,1766,1099,
1100,2233,2234,943,944,2077,2078,397,398,583,584,1279,1280,1673,1674,975,976,2109,2110,429,430,615,616,1311,1312,1705,1706,1007,1008,2141,2142,1037,
1038,2171,2172,459,460,645,646,1341,1342,1735,1736,1063,1064,2197,2198,485,486,671,672,1367,1368,1761,1762,1095,1096,2229,2230,1049,1050,2183,2184,471,
472,657,658,1353,1354,1747,1748,1079,1080,2213,2214,501,502,687,688,1383,1384,1777,1778,1111,1112,2245,2246,939,940,2073,2074,393,394,579,580,1275,
1276,1669,1670,971,972,2105,2106,425,426,611,612,1307,1308,1701,1702,1003,1004,2137,2138,1033,1034,2167,2168,455,456,641,642,1337,1338,1731,1732,1059,
1060,2193,2194,481,482,667,668,1363,1364,1757,1758,1091,1092,2225,2226,1045,1046,2179,2180,467,468,653,654,1349,1350,1743,1744,1075,1076,2209,2210,497,
498,683,684,1379,1380,1773,1774,1107,1108,2241,2242,937,938,2071,2072,391,392,577,578,1273,1274,1667,1668,969,970,2103,2104,423,424,609,610,1305,
1306,1699,1700,1001,1002,2135,2136,1031,1032,2165,2166,453,454,639,640,1335,1336,1729,1730,1057,1058,2191,2192,479,480,665,666,1361,1362,1755,1756,1089,
1090,2223,2224,1043,1044,2177,2178,465,466,651,652,1347,1348,1741,1742,1073,1074,2207,2208,495,496,681,682,1377,1378,1771,1772,1105,1106,2239,2240,941,
942,2075,2076,395,396,581,582,1277,1278,1671,1672,973,974,2107,2108,427,428,613,614,1309,1310,1703,1704,1005,1006,2139,2140,933,934,2067,2068,387,
388,573,574,1269,1270,1663,1664,965,966,2099,2100,419,420,605,606,1301,1302,1695,1696,997,998,2131,2132,1027,1028,2161,2162,449,450,635,636,1331,
1332,1725,1726,1053,1054,2187,2188,475,476,661,662,1357,1358,1751,1752,1085,1086,2219,2220,1039,1040,2173,2174,461,462,647,648,1343,1344,1737,1738,1069,
1070,2203,2204,491,492,677,678,1373,1374,1767,1768,1101,1102,2235,2236,1035,1036,2169,2170,457,458,643,644,1339,1340,1733,1734,1061,1062,2195,2196,483,
484,669,670,1365,1366,1759,1760,1093,1094,2227,2228,1047,1048,2181,2182,469,470,655,656,1351,1352,1745,1746,1077,1078,2211,2212,499,500,685,686,1381,
1382,1775,1776,1109,1110,2243,2244,957,958,2091,2092,411,412,597,598,1293,1294,1687,1688,989,990,2123,2124,443,444,629,630,1325,1326,1719,1720,1021,
1022,2155,2156,949,950,2083,2084,403,404,589,590,1285,1286,1679,1680,981,982,2115,2116,435,436,621,622,1317,1318,1711,1712,1013,1014,2147,2148,953,
954,2087,2088,407,408,593,594,1289,1290,1683,1684,985,986,2119,2120,439,440,625,626,1321,1322,1715,1716,1017,1018,2151,2152,955,956,2089,2090,409,
410,595,596,1291,1292,1685,1686,987,988,2121,2122,441,442,627,628,1323,1324,1717,1718,1019,1020,2153,2154,951,952,2085,2086,405,406,591,592,1287,
1288,1681,1682,983,984,2117,2118,437,438,623,624,1319,1320,1713,1714,1015,1016,2149,2150,959,960,2093,2094,413,414,599,600,1295,1296,1689,1690,991,
992,2125,2126,445,446,631,632,1327,1328,1721,1722,1023,1024,2157,2158,945,946,2079,2080,399,400,585,586,1281,1282,1675,1676,977,978,2111,2112,431,
432,617,618,1313,1314,1707,1708,1009,1010,2143,2144,1065,1066,2199,2200,487,488,673,674,1369,1370,1763,1764,1097,1098,2231,2232,1081,1082,2215,2216,503,
504,689,690,1385,1386,1779,1780,1113,1114,2247,2248,961,962,2095,2096,415,416,601,602,1297,1298,1691,1692,993,994,2127,2128,447,448,633,634,1329,
1330,1723,1724,1025,1026,2159,2160,947,948,2081,2082,401,402,587,588,1283,1284,1677,1678,979,980,2113,2114,433,434,619,620,1315,1316,1709,1710,1011,
1012,2145,2146,1213,2347,569,755,1451,1845,1214,2348,570,756,1452,1846,1215,2349,1123,2257,511,697,1393,1787,1139,2273,527,713,1409,1803,1155,2289,1170,
2304,542,728,1424,1818,1183,2317,555,741,1437,1831,1199,2333,1176,2310,548,734,1430,1824,1191,2325,563,749,1445,1839,1207,2341,1121,2255,509,695,1391,
1785,1137,2271,525,711,1407,1801,1153,2287,1181,2315,553,739,1435,1829,1197,2331,1189,2323,561,747,1443,1837,1205,2339,1127,2261,515,701,1397,1791,1143,
2277,531,717,1413,1807,1159,2293,1174,2308,546,732,1428,1822,1187,2321,559,745,1441,1835,1203,2337,1180,2314,552,738,1434,1828,1195,2329,567,753,1449,
1843,1211,2345,1125,2259,513,699,1395,1789,1141,2275,529,715,1411,1805,1157,2291,1172,2306,544,730,1426,1820,1185,2319,557,743,1439,1833,1201,2335,1178,
2312,550,736,1432,1826,1193,2327,565,751,1447,1841,1209,2343,1124,2258,512,698,1394,1788,1140,2274,528,714,1410,1804,1156,2290,1171,2305,543,729,1425,
1819,1184,2318,556,742,1438,1832,1200,2334,1177,2311,549,735,1431,1825,1192,2326,564,750,1446,1840,1208,2342,1126,2260,514,700,1396,1790,1142,2276,530,
716,1412,1806,1158,2292,1122,2256,510,696,1392,1786,1138,2272,526,712,1408,1802,1154,2288,1169,2303,541,727,1423,1817,1182,2316,554,740,1436,1830,1198,
2332,1175,2309,547,733,1429,1823,1190,2324,562,748,1444,1838,1206,2340,1173,2307,545,731,1427,1821,1186,2320,558,744,1440,1834,1202,2336,1179,2313,551,
737,1433,1827,1194,2328,566,752,1448,1842,1210,2344,1134,2268,522,708,1404,1798,1150,2284,538,724,1420,1814,1166,2300,1130,2264,518,704,1400,1794,1146,
2280,534,720,1416,1810,1162,2296,1132,2266,520,706,1402,1796,1148,2282,536,722,1418,1812,1164,2298,1133,2267,521,707,1403,1797,1149,2283,537,723,1419,
1813,1165,2299,1131,2265,519,705,1401,1795,1147,2281,535,721,1417,1811,1163,2297,1135,2269,523,709,1405,1799,1151,2285,539,725,1421,1815,1167,2301,1128,
2262,516,702,1398,1792,1144,2278,532,718,1414,1808,1160,2294,1188,2322,560,746,1442,1836,1204,2338,1196,2330,568,754,1450,1844,1212,2346,1136,2270,524,
710,1406,1800,1152,2286,540,726,1422,1816,1168,2302,1129,2263,517,703,1399,1793,1145,2279,533,719,1415,1809,1161,2295,2539,2540,1612,1613,2006,2007,1217,
1218,2350,2351,2659,2673,757,758,801,802,1453,1454,1847,1848,920,2468,315,378,1552,1946,888,2436,286,349,1523,1917,2478,1561,1955,2481,1564,1958,2479,
1562,1956,2480,1563,1957,854,2402,264,327,1501,1895,904,2452,299,362,1536,1930,903,2451,298,361,1535,1929,855,2403,265,328,1502,1896,859,2407,850,
2398,260,323,1497,1891,851,2399,261,324,1498,1892,861,2409,269,332,1506,1900,862,2410,270,333,1507,1901,863,2411,271,334,1508,1902,864,2412,272,
335,1509,1903,860,2408,849,2397,866,2414,857,2405,267,330,1504,1898,906,2454,301,364,1538,1932,853,2401,263,326,1500,1894,848,2396,929,2473,320,
383,1557,1951,922,2470,317,380,1554,1948,923,2471,318,381,1555,1949,858,2406,268,331,1505,1899,2568,1633,2027,2587,1652,2046,2569,1634,2028,2586,1651,
2045,2504,1586,1980,2577,1642,2036,2584,1649,2043,2578,1643,2037,2585,1650,2044,1255,2385,792,836,1487,1881,856,2404,266,329,1503,1897,905,2453,300,363,
1537,1931,852,2400,262,325,1499,1893,865,2413,930,2474,321,384,1558,1952,2530,1605,1999,2505,2506,2507,2508,2551,2552,2553,2554,2550,1623,2017,2549,1622,
2016,2634,2056,2061,2629,2055,2060,2663,2677,1219,2662,2676,759,803,2630,2631,2632,2633,911,2459,306,369,1543,1937,878,2426,279,342,1516,1910,893,2441,
291,354,1528,1922,891,2439,289,352,1526,1920,892,2440,290,353,1527,1921,914,2462,309,372,1546,1940,877,2425,278,341,1515,1909,870,2418,2519,1594,
1988,2485,1568,1962,2486,2475,2635,2057,2062,2637,2059,2064,2636,2058,2063,1262,1254,2651,2665,1260,2390,797,841,1492,1886,1252,2384,2650,2664,791,835,1486,
1880,1223,2355,1261,1253,2652,2666,918,2466,313,376,1550,1944,873,2421,274,337,1511,1905,896,2444,913,2461,308,371,1545,1939,897,2445,292,355,1529,
1923,894,2442,912,2460,307,370,1544,1938,898,2446,293,356,1530,1924,895,2443,1216,2683,2681,2685,2684,2682,2686,1265,2393,800,844,1495,1889,2579,1644,
2038,2594,2487,1569,1963,910,2458,305,368,1542,1936,879,2427,280,343,1517,1911,2517,1592,1986,2532,1607,2001,2599,1655,2049,1236,2368,2679,775,819,1470,
1864,2602,2600,1656,2050,1237,2369,776,820,1471,1865,2603,2529,1604,1998,2536,1611,2005,2476,1559,1953,2557,2558,2514,1589,1983,2535,1610,2004,2477,1560,1954,
2555,2556,2523,1598,1992,2494,1576,1970,2524,1599,1993,2495,1577,1971,2525,1600,1994,2496,1578,1972,1263,2391,798,842,1493,1887,1231,2363,2660,2674,770,814,
1465,1859,2593,2571,1636,2030,1233,2365,772,816,1467,1861,2570,1635,2029,1235,2367,774,818,1469,1863,2543,1616,2010,2541,1614,2008,2547,1620,2014,2545,1618,
2012,2583,1648,2042,2582,1647,2041,2526,1601,1995,2497,1579,1973,2527,1602,1996,2498,1580,1974,2528,1603,1997,2499,1581,1975,2520,1595,1989,2491,1573,1967,2521,
1596,1990,2492,1574,1968,2522,1597,1991,2493,1575,1969,1264,2392,799,843,1494,1888,1230,2362,2661,2675,769,813,1464,1858,2592,2573,1638,2032,1232,2364,771,
815,1466,1860,2572,1637,2031,1234,2366,773,817,1468,1862,2544,1617,2011,2542,1615,2009,2548,1621,2015,2546,1619,2013,872,2420,273,336,1510,1904,846,2395,
2658,2672,259,322,1496,1890,899,2447,294,357,1531,1925,900,2448,295,358,1532,1926,902,2450,297,360,1534,1928,901,2449,296,359,1533,1927,2511,2512,
2509,1587,1981,1259,2389,796,840,1491,1885,1225,2357,2653,2667,764,808,1459,1853,2591,2597,1227,2359,766,810,1461,1855,2596,1229,2361,768,812,1463,1857,
1226,2358,765,809,1460,1854,1224,2356,2657,2671,763,807,1458,1852,2567,1632,2026,2595,1228,2360,767,811,1462,1856,2490,1572,1966,845,2394,928,2472,319,
382,1556,1950,889,2437,287,350,1524,1918,2534,1609,2003,2608,1659,2053,1240,2372,779,823,1474,1868,2576,1641,2035,2515,1590,1984,2537,926,2538,871,2419,
2625,2612,2620,2616,2624,1266,2614,2615,2610,2619,2628,2617,2622,2627,2618,2623,2626,2611,2613,2621,2510,907,2455,302,365,1539,1933,880,2428,281,344,1518,
1912,883,2431,881,2429,282,345,1519,1913,847,2605,917,2465,312,375,1549,1943,876,2424,277,340,1514,1908,869,2417,909,2457,304,367,1541,1935,882,
2430,283,346,1520,1914,884,2432,2501,1583,1977,2502,1584,1978,2503,1585,1979,2500,1582,1976,921,2469,316,379,1553,1947,919,2467,314,377,1551,1945,887,
2435,285,348,1522,1916,908,2456,303,366,1540,1934,885,2433,284,347,1521,1915,886,2434,2561,2562,1626,1627,2020,2021,1257,2387,794,838,1489,1883,1221,
2353,2655,2669,761,805,1456,1850,2575,1640,2034,2588,1653,2047,2566,1631,2025,1250,2382,789,833,1484,1878,1245,1246,2377,2378,784,785,828,829,1479,1480,
1873,1874,1247,1248,2379,2380,786,787,830,831,1481,1482,1875,1876,2563,2564,1628,1629,2022,2023,1258,2388,795,839,1490,1884,1222,2354,2656,2670,762,806,
1457,1851,1251,2383,790,834,1485,1879,925,924,927,2598,916,2464,311,374,1548,1942,874,2422,275,338,1512,1906,867,2415,2644,2645,2642,2643,2640,2641,
2638,2639,2648,2649,2646,2647,2606,2516,1591,1985,1242,2374,781,825,1476,1870,2513,1588,1982,2609,1660,2054,1241,2373,780,824,1475,1869,
];

static L0: &[&Form] = &[&F0];
static L1: &[&Form] = &[&F1];
static L2: &[&Form] = &[&F2];
static L3: &[&Form] = &[&F3];
static L4: &[&Form] = &[&F4];
static L5: &[&Form] = &[&F5];
static L6: &[&Form] = &[&F6];
static L7: &[&Form] = &[&F7];
static L8: &[&Form] = &[&F8];
static L9: &[&Form] = &[&F9];
static L10: &[&Form] = &[&F10];
static L11: &[&Form] = &[&F11];
static L12: &[&Form] = &[&F12];
static L13: &[&Form] = &[&F13];
static L14: &[&Form] = &[&F14];
static L15: &[&Form] = &[&F15];
static L16: &[&Form] = &[&F16];
static L17: &[&Form] = &[&F17];
static L18: &[&Form] = &[&F18];
static L19: &[&Form] = &[&F19];
static L20: &[&Form] = &[&F20];
static L21: &[&Form] = &[&F21];
static L22: &[&Form] = &[&F22];
static L23: &[&Form] = &[&F23];
static L24: &[&Form] = &[&F24];
static L25: &[&Form] = &[&F25];
static L26: &[&Form] = &[&F26];
static L27: &[&Form] = &[&F27];
static L28: &[&Form] = &[&F28];
static L29: &[&Form] = &[&F29];
static L30: &[&Form] = &[&F30];
static L31: &[&Form] = &[&F31];
static L32: &[&Form] = &[&F32];
static L33: &[&Form] = &[&F33];
static L34: &[&Form] = &[&F34];
static L35: &[&Form] = &[&F35];
static L36: &[&Form] = &[&F36];
static L37: &[&Form] = &[&F37];
static L38: &[&Form] = &[&F38];
static L39: &[&Form] = &[&F39];
static L40: &[&Form] = &[&F40];
static L41: &[&Form] = &[&F41];
static L42: &[&Form] = &[&F42];
static L43: &[&Form] = &[&F43];
static L44: &[&Form] = &[&F44];
static L45: &[&Form] = &[&F45];
static L46: &[&Form] = &[&F46];
static L47: &[&Form] = &[&F47];
static L48: &[&Form] = &[&F48];
static L49: &[&Form] = &[&F49];
static L50: &[&Form] = &[&F50];
static L51: &[&Form] = &[&F51];
static L52: &[&Form] = &[&F52];
static L53: &[&Form] = &[&F53];
static L54: &[&Form] = &[&F54];
static L55: &[&Form] = &[&F55];
static L56: &[&Form] = &[&F56];
static L57: &[&Form] = &[&F57];
static L58: &[&Form] = &[&F58];
static L59: &[&Form] = &[&F59];
static L60: &[&Form] = &[&F60];
static L61: &[&Form] = &[&F61];
static L62: &[&Form] = &[&F62];
static L63: &[&Form] = &[&F63];
static L64: &[&Form] = &[&F64];
static L65: &[&Form] = &[&F65];
static L66: &[&Form] = &[&F66];
static L67: &[&Form] = &[&F67];
static L68: &[&Form] = &[&F68, &F69];
static L69: &[&Form] = &[&F70, &F71];
static L70: &[&Form] = &[&F72, &F73];
static L71: &[&Form] = &[&F74, &F75];
static L72: &[&Form] = &[&F76, &F77];
static L73: &[&Form] = &[&F78, &F79];
static L74: &[&Form] = &[&F80, &F81];
static L75: &[&Form] = &[&F82, &F83];
static L76: &[&Form] = &[&F84, &F85];
static L77: &[&Form] = &[&F86, &F87];
static L78: &[&Form] = &[&F88, &F89];
static L79: &[&Form] = &[&F90, &F91];
static L80: &[&Form] = &[&F92, &F93];
static L81: &[&Form] = &[&F94, &F95];
static L82: &[&Form] = &[&F96];
static L83: &[&Form] = &[&F97];
static L84: &[&Form] = &[&F98];
static L85: &[&Form] = &[&F99];
static L86: &[&Form] = &[&F100];
static L87: &[&Form] = &[&F101];
static L88: &[&Form] = &[&F102];
static L89: &[&Form] = &[&F103];
static L90: &[&Form] = &[&F104];
static L91: &[&Form] = &[&F105];
static L92: &[&Form] = &[&F106];
static L93: &[&Form] = &[&F107];
static L94: &[&Form] = &[&F108, &F109];
static L95: &[&Form] = &[&F110, &F111];
static L96: &[&Form] = &[&F112, &F113];
static L97: &[&Form] = &[&F114, &F115];
static L98: &[&Form] = &[&F116, &F117];
static L99: &[&Form] = &[&F118, &F119];
static L100: &[&Form] = &[&F120, &F121];
static L101: &[&Form] = &[&F122, &F123];
static L102: &[&Form] = &[&F124, &F125];
static L103: &[&Form] = &[&F126, &F127];
static L104: &[&Form] = &[&F128, &F129];
static L105: &[&Form] = &[&F130, &F131];
static L106: &[&Form] = &[&F132];
static L107: &[&Form] = &[&F133];
static L108: &[&Form] = &[&F134];
static L109: &[&Form] = &[&F135];
static L110: &[&Form] = &[&F136];
static L111: &[&Form] = &[&F137];
static L112: &[&Form] = &[&F138];
static L113: &[&Form] = &[&F139];
static L114: &[&Form] = &[&F140];
static L115: &[&Form] = &[&F141, &F142];
static L116: &[&Form] = &[&F143, &F144];
static L117: &[&Form] = &[&F145, &F146];
static L118: &[&Form] = &[&F147, &F148];
static L119: &[&Form] = &[&F149, &F150];
static L120: &[&Form] = &[&F151, &F152];
static L121: &[&Form] = &[&F153, &F154];
static L122: &[&Form] = &[&F155, &F156];
static L123: &[&Form] = &[&F157];
static L124: &[&Form] = &[&F158];
static L125: &[&Form] = &[&F159];
static L126: &[&Form] = &[&F160];
static L127: &[&Form] = &[&F161];
static L128: &[&Form] = &[&F162];
static L129: &[&Form] = &[&F163];
static L130: &[&Form] = &[&F164];
static L131: &[&Form] = &[&F165];
static L132: &[&Form] = &[&F166];
static L133: &[&Form] = &[&F167];
static L134: &[&Form] = &[&F168];
static L135: &[&Form] = &[&F169];
static L136: &[&Form] = &[&F170];
static L137: &[&Form] = &[&F171];
static L138: &[&Form] = &[&F172];
static L139: &[&Form] = &[&F173];
static L140: &[&Form] = &[&F174];
static L141: &[&Form] = &[&F175];
static L142: &[&Form] = &[&F176];
static L143: &[&Form] = &[&F177];
static L144: &[&Form] = &[&F178];
static L145: &[&Form] = &[&F179];
static L146: &[&Form] = &[&F180];
static L147: &[&Form] = &[&F181];
static L148: &[&Form] = &[&F182];
static L149: &[&Form] = &[&F183];
static L150: &[&Form] = &[&F184];
static L151: &[&Form] = &[&F185];
static L152: &[&Form] = &[&F186];
static L153: &[&Form] = &[&F187];
static L154: &[&Form] = &[&F188];
static L155: &[&Form] = &[&F189];
static L156: &[&Form] = &[&F190];
static L157: &[&Form] = &[&F191];
static L158: &[&Form] = &[&F192];
static L159: &[&Form] = &[&F193];
static L160: &[&Form] = &[&F194];
static L161: &[&Form] = &[&F195];
static L162: &[&Form] = &[&F196];
static L163: &[&Form] = &[&F197];
static L164: &[&Form] = &[&F198];
static L165: &[&Form] = &[&F199];
static L166: &[&Form] = &[&F200];
static L167: &[&Form] = &[&F201];
static L168: &[&Form] = &[&F202];
static L169: &[&Form] = &[&F203];
static L170: &[&Form] = &[&F204];
static L171: &[&Form] = &[&F205];
static L172: &[&Form] = &[&F206];
static L173: &[&Form] = &[&F207];
static L174: &[&Form] = &[&F208];
static L175: &[&Form] = &[&F209];
static L176: &[&Form] = &[&F210];
static L177: &[&Form] = &[&F211];
static L178: &[&Form] = &[&F212];
static L179: &[&Form] = &[&F213];
static L180: &[&Form] = &[&F214];
static L181: &[&Form] = &[&F215];
static L182: &[&Form] = &[&F216];
static L183: &[&Form] = &[&F217];
static L184: &[&Form] = &[&F218];
static L185: &[&Form] = &[&F219];
static L186: &[&Form] = &[&F220];
static L187: &[&Form] = &[&F221];
static L188: &[&Form] = &[&F222];
static L189: &[&Form] = &[&F223];
static L190: &[&Form] = &[&F224];
static L191: &[&Form] = &[&F225];
static L192: &[&Form] = &[&F226];
static L193: &[&Form] = &[&F227];
static L194: &[&Form] = &[&F228];
static L195: &[&Form] = &[&F229];
static L196: &[&Form] = &[&F230];
static L197: &[&Form] = &[&F231];
static L198: &[&Form] = &[&F232];
static L199: &[&Form] = &[&F233];
static L200: &[&Form] = &[&F234];
static L201: &[&Form] = &[&F235];
static L202: &[&Form] = &[&F236];
static L203: &[&Form] = &[&F237];
static L204: &[&Form] = &[&F238];
static L205: &[&Form] = &[&F239];
static L206: &[&Form] = &[&F240];
static L207: &[&Form] = &[&F241];
static L208: &[&Form] = &[&F242];
static L209: &[&Form] = &[&F243];
static L210: &[&Form] = &[&F244];
static L211: &[&Form] = &[&F245];
static L212: &[&Form] = &[&F246];
static L213: &[&Form] = &[&F247];
static L214: &[&Form] = &[&F248];
static L215: &[&Form] = &[&F249];
static L216: &[&Form] = &[&F250];
static L217: &[&Form] = &[&F251];
static L218: &[&Form] = &[&F252];
static L219: &[&Form] = &[&F253];
static L220: &[&Form] = &[&F254];
static L221: &[&Form] = &[&F255];
static L222: &[&Form] = &[&F256];
static L223: &[&Form] = &[&F257];
static L224: &[&Form] = &[&F258];
static L225: &[&Form] = &[&F259];
static L226: &[&Form] = &[&F260];
static L227: &[&Form] = &[&F261];
static L228: &[&Form] = &[&F262];
static L229: &[&Form] = &[&F263];
static L230: &[&Form] = &[&F264];
static L231: &[&Form] = &[&F265];
static L232: &[&Form] = &[&F266];
static L233: &[&Form] = &[&F267];
static L234: &[&Form] = &[&F268];
static L235: &[&Form] = &[&F269, &F270];
static L236: &[&Form] = &[&F271, &F272];
static L237: &[&Form] = &[&F273, &F274];
static L238: &[&Form] = &[&F275, &F276];
static L239: &[&Form] = &[&F277, &F278];
static L240: &[&Form] = &[&F279, &F280];
static L241: &[&Form] = &[&F281, &F282];
static L242: &[&Form] = &[&F283, &F284];
static L243: &[&Form] = &[&F285, &F286];
static L244: &[&Form] = &[&F287, &F288];
static L245: &[&Form] = &[&F289, &F290];
static L246: &[&Form] = &[&F291, &F292];
static L247: &[&Form] = &[&F293, &F294];
static L248: &[&Form] = &[&F295, &F296];
static L249: &[&Form] = &[&F297, &F298];
static L250: &[&Form] = &[&F299, &F300];
static L251: &[&Form] = &[&F301, &F302];
static L252: &[&Form] = &[&F303, &F304];
static L253: &[&Form] = &[&F305, &F306];
static L254: &[&Form] = &[&F307, &F308];
static L255: &[&Form] = &[&F309, &F310];
static L256: &[&Form] = &[&F311, &F312];
static L257: &[&Form] = &[&F313, &F314];
static L258: &[&Form] = &[&F315, &F316];
static L259: &[&Form] = &[&F317, &F318];
static L260: &[&Form] = &[&F319, &F320];
static L261: &[&Form] = &[&F321, &F322];
static L262: &[&Form] = &[&F323, &F324];
static L263: &[&Form] = &[&F325, &F326];
static L264: &[&Form] = &[&F327, &F328];
static L265: &[&Form] = &[&F329, &F330];
static L266: &[&Form] = &[&F331, &F332];
static L267: &[&Form] = &[&F333, &F334];
static L268: &[&Form] = &[&F335, &F336];
static L269: &[&Form] = &[&F337, &F338];
static L270: &[&Form] = &[&F339, &F340];
static L271: &[&Form] = &[&F341, &F342];
static L272: &[&Form] = &[&F343, &F344];
static L273: &[&Form] = &[&F345, &F346];
static L274: &[&Form] = &[&F347, &F348];
static L275: &[&Form] = &[&F349, &F350];
static L276: &[&Form] = &[&F351, &F352];
static L277: &[&Form] = &[&F353, &F354];
static L278: &[&Form] = &[&F355, &F356];
static L279: &[&Form] = &[&F357, &F358];
static L280: &[&Form] = &[&F359, &F360];
static L281: &[&Form] = &[&F361, &F362];
static L282: &[&Form] = &[&F363, &F364];
static L283: &[&Form] = &[&F365, &F366];
static L284: &[&Form] = &[&F367, &F368];
static L285: &[&Form] = &[&F369, &F370];
static L286: &[&Form] = &[&F371, &F372];
static L287: &[&Form] = &[&F373, &F374];
static L288: &[&Form] = &[&F375, &F376];
static L289: &[&Form] = &[&F377, &F378];
static L290: &[&Form] = &[&F379];
static L291: &[&Form] = &[&F380];
static L292: &[&Form] = &[&F381];
static L293: &[&Form] = &[&F382, &F383];
static L294: &[&Form] = &[&F384, &F385];
static L295: &[&Form] = &[&F386, &F387];
static L296: &[&Form] = &[&F388];
static L297: &[&Form] = &[&F389];
static L298: &[&Form] = &[&F390];
static L299: &[&Form] = &[&F391];
static L300: &[&Form] = &[&F392];
static L301: &[&Form] = &[&F393];
static L302: &[&Form] = &[&F394];
static L303: &[&Form] = &[&F395];
static L304: &[&Form] = &[&F396];
static L305: &[&Form] = &[&F397];
static L306: &[&Form] = &[&F398];
static L307: &[&Form] = &[&F399];
static L308: &[&Form] = &[&F400];
static L309: &[&Form] = &[&F401];
static L310: &[&Form] = &[&F402];
static L311: &[&Form] = &[&F403];
static L312: &[&Form] = &[&F404];
static L313: &[&Form] = &[&F405];
static L314: &[&Form] = &[&F406];
static L315: &[&Form] = &[&F407];
static L316: &[&Form] = &[&F408];
static L317: &[&Form] = &[&F409];
static L318: &[&Form] = &[&F410];
static L319: &[&Form] = &[&F411];
static L320: &[&Form] = &[&F412];
static L321: &[&Form] = &[&F413];
static L322: &[&Form] = &[&F414];
static L323: &[&Form] = &[&F415];
static L324: &[&Form] = &[&F416];
static L325: &[&Form] = &[&F417];
static L326: &[&Form] = &[&F418];
static L327: &[&Form] = &[&F419];
static L328: &[&Form] = &[&F420];
static L329: &[&Form] = &[&F421];
static L330: &[&Form] = &[&F422];
static L331: &[&Form] = &[&F423];
static L332: &[&Form] = &[&F424];
static L333: &[&Form] = &[&F425];
static L334: &[&Form] = &[&F426];
static L335: &[&Form] = &[&F427];
static L336: &[&Form] = &[&F428];
static L337: &[&Form] = &[&F429];
static L338: &[&Form] = &[&F430];
static L339: &[&Form] = &[&F431];
static L340: &[&Form] = &[&F432];
static L341: &[&Form] = &[&F433];
static L342: &[&Form] = &[&F434];
static L343: &[&Form] = &[&F435];
static L344: &[&Form] = &[&F436];
static L345: &[&Form] = &[&F437];
static L346: &[&Form] = &[&F438];
static L347: &[&Form] = &[&F439];
static L348: &[&Form] = &[&F440];
static L349: &[&Form] = &[&F441];
static L350: &[&Form] = &[&F442];
static L351: &[&Form] = &[&F443];
static L352: &[&Form] = &[&F444];
static L353: &[&Form] = &[&F445];
static L354: &[&Form] = &[&F446];
static L355: &[&Form] = &[&F447];
static L356: &[&Form] = &[&F448];
static L357: &[&Form] = &[&F449];
static L358: &[&Form] = &[&F450];
static L359: &[&Form] = &[&F451];
static L360: &[&Form] = &[&F452];
static L361: &[&Form] = &[&F453];
static L362: &[&Form] = &[&F454];
static L363: &[&Form] = &[&F455];
static L364: &[&Form] = &[&F456];
static L365: &[&Form] = &[&F457];
static L366: &[&Form] = &[&F458];
static L367: &[&Form] = &[&F459];
static L368: &[&Form] = &[&F460];
static L369: &[&Form] = &[&F461];
static L370: &[&Form] = &[&F462];
static L371: &[&Form] = &[&F463];
static L372: &[&Form] = &[&F464];
static L373: &[&Form] = &[&F465];
static L374: &[&Form] = &[&F466];
static L375: &[&Form] = &[&F467];
static L376: &[&Form] = &[&F468];
static L377: &[&Form] = &[&F469];
static L378: &[&Form] = &[&F470];
static L379: &[&Form] = &[&F471];
static L380: &[&Form] = &[&F472];
static L381: &[&Form] = &[&F473];
static L382: &[&Form] = &[&F474];
static L383: &[&Form] = &[&F475];
static L384: &[&Form] = &[&F476];
static L385: &[&Form] = &[&F477];
static L386: &[&Form] = &[&F478];
static L387: &[&Form] = &[&F479];
static L388: &[&Form] = &[&F480];
static L389: &[&Form] = &[&F481];
static L390: &[&Form] = &[&F482];
static L391: &[&Form] = &[&F483];
static L392: &[&Form] = &[&F484];
static L393: &[&Form] = &[&F485];
static L394: &[&Form] = &[&F486];
static L395: &[&Form] = &[&F487];
static L396: &[&Form] = &[&F488];
static L397: &[&Form] = &[&F489];
static L398: &[&Form] = &[&F490];
static L399: &[&Form] = &[&F491];
static L400: &[&Form] = &[&F492];
static L401: &[&Form] = &[&F493];
static L402: &[&Form] = &[&F494];
static L403: &[&Form] = &[&F495];
static L404: &[&Form] = &[&F496];
static L405: &[&Form] = &[&F497];
static L406: &[&Form] = &[&F498];
static L407: &[&Form] = &[&F499];
static L408: &[&Form] = &[&F500];
static L409: &[&Form] = &[&F501];
static L410: &[&Form] = &[&F502];
static L411: &[&Form] = &[&F503];
static L412: &[&Form] = &[&F504];
static L413: &[&Form] = &[&F505];
static L414: &[&Form] = &[&F506];
static L415: &[&Form] = &[&F507];
static L416: &[&Form] = &[&F508];
static L417: &[&Form] = &[&F509];
static L418: &[&Form] = &[&F510];
static L419: &[&Form] = &[&F511];
static L420: &[&Form] = &[&F512];
static L421: &[&Form] = &[&F513];
static L422: &[&Form] = &[&F514];
static L423: &[&Form] = &[&F515];
static L424: &[&Form] = &[&F516];
static L425: &[&Form] = &[&F517];
static L426: &[&Form] = &[&F518];
static L427: &[&Form] = &[&F519];
static L428: &[&Form] = &[&F520];
static L429: &[&Form] = &[&F521];
static L430: &[&Form] = &[&F522];
static L431: &[&Form] = &[&F523];
static L432: &[&Form] = &[&F524];
static L433: &[&Form] = &[&F525];
static L434: &[&Form] = &[&F526];
static L435: &[&Form] = &[&F527];
static L436: &[&Form] = &[&F528];
static L437: &[&Form] = &[&F529];
static L438: &[&Form] = &[&F530];
static L439: &[&Form] = &[&F531];
static L440: &[&Form] = &[&F532];
static L441: &[&Form] = &[&F533];
static L442: &[&Form] = &[&F534];
static L443: &[&Form] = &[&F535];
static L444: &[&Form] = &[&F536];
static L445: &[&Form] = &[&F537];
static L446: &[&Form] = &[&F538, &F539];
static L447: &[&Form] = &[&F540, &F541];
static L448: &[&Form] = &[&F542, &F543];
static L449: &[&Form] = &[&F544, &F545];
static L450: &[&Form] = &[&F546, &F547];
static L451: &[&Form] = &[&F548, &F549];
static L452: &[&Form] = &[&F550, &F551];
static L453: &[&Form] = &[&F552, &F553];
static L454: &[&Form] = &[&F554, &F555];
static L455: &[&Form] = &[&F556, &F557];
static L456: &[&Form] = &[&F558];
static L457: &[&Form] = &[&F559, &F560];
static L458: &[&Form] = &[&F561, &F562];
static L459: &[&Form] = &[&F563, &F564];
static L460: &[&Form] = &[&F565, &F566];
static L461: &[&Form] = &[&F567, &F568];
static L462: &[&Form] = &[&F569, &F570];
static L463: &[&Form] = &[&F571, &F572];
static L464: &[&Form] = &[&F573, &F574];
static L465: &[&Form] = &[&F575, &F576];
static L466: &[&Form] = &[&F577, &F578];
static L467: &[&Form] = &[&F579, &F580];
static L468: &[&Form] = &[&F581, &F582];
static L469: &[&Form] = &[&F583, &F584];
static L470: &[&Form] = &[&F585, &F586, &F587, &F588];
static L471: &[&Form] = &[&F589, &F590, &F591, &F592];
static L472: &[&Form] = &[&F589, &F590, &F593, &F594];
static L473: &[&Form] = &[&F595, &F596, &F597, &F598];
static L474: &[&Form] = &[&F599, &F600, &F601, &F602];
static L475: &[&Form] = &[&F603, &F604, &F605, &F606];
static L476: &[&Form] = &[&F607, &F608, &F609, &F610];
static L477: &[&Form] = &[&F611, &F612, &F613, &F614];
static L478: &[&Form] = &[&F615, &F616, &F617, &F618];
static L479: &[&Form] = &[&F619, &F620, &F621, &F622];
static L480: &[&Form] = &[&F623, &F624, &F625, &F626];
static L481: &[&Form] = &[&F627, &F628, &F629, &F630];
static L482: &[&Form] = &[&F631, &F632, &F633, &F634];
static L483: &[&Form] = &[&F635];
static L484: &[&Form] = &[&F636];
static L485: &[&Form] = &[&F637];
static L486: &[&Form] = &[&F638];
static L487: &[&Form] = &[&F639];
static L488: &[&Form] = &[&F640];
static L489: &[&Form] = &[&F641];
static L490: &[&Form] = &[&F642];
static L491: &[&Form] = &[&F643];
static L492: &[&Form] = &[&F644, &F645];
static L493: &[&Form] = &[&F646, &F647];
static L494: &[&Form] = &[&F646, &F648];
static L495: &[&Form] = &[&F649, &F650];
static L496: &[&Form] = &[&F651, &F652, &F653, &F654, &F655, &F656, &F657, &F658];
static L497: &[&Form] = &[&F659, &F660, &F661, &F662, &F663, &F664, &F665, &F666];
static L498: &[&Form] = &[&F667, &F668, &F669, &F670, &F671, &F672, &F673, &F674];
static L499: &[&Form] = &[&F675, &F676, &F677, &F678, &F679, &F680, &F681, &F682];
static L500: &[&Form] = &[&F683, &F684, &F685, &F686, &F687, &F688, &F689, &F690];
static L501: &[&Form] = &[&F691, &F692, &F693, &F694, &F695, &F696, &F697, &F698];
static L502: &[&Form] = &[&F699, &F700, &F701, &F702, &F703, &F704, &F705, &F706];
static L503: &[&Form] = &[&F707, &F708, &F709, &F710, &F711, &F712, &F713, &F714];
static L504: &[&Form] = &[&F715, &F716, &F717, &F718, &F719, &F720, &F721, &F722];
static L505: &[&Form] = &[&F723, &F724, &F725, &F726, &F727, &F728, &F729, &F730];
static L506: &[&Form] = &[&F731];
static L507: &[&Form] = &[&F732, &F733, &F734, &F735, &F736, &F737, &F738, &F739];
static L508: &[&Form] = &[&F740, &F741, &F742, &F743, &F744, &F745, &F746, &F747];
static L509: &[&Form] = &[&F748, &F749, &F750, &F751, &F752, &F753, &F754, &F755];
static L510: &[&Form] = &[&F756, &F757, &F758, &F759];
static L511: &[&Form] = &[&F760, &F761, &F762, &F763];
static L512: &[&Form] = &[&F764, &F765, &F766, &F767];
static L513: &[&Form] = &[&F768, &F769, &F770, &F771];
static L514: &[&Form] = &[&F772, &F773, &F774, &F775];
static L515: &[&Form] = &[&F776, &F777, &F778, &F779];
static L516: &[&Form] = &[&F780, &F781, &F782, &F783];
static L517: &[&Form] = &[&F784, &F785, &F786, &F787];
static L518: &[&Form] = &[&F788, &F789, &F790, &F791];
static L519: &[&Form] = &[&F792, &F793, &F794, &F795];
static L520: &[&Form] = &[&F796];
static L521: &[&Form] = &[&F797];
static L522: &[&Form] = &[&F798];
static L523: &[&Form] = &[&F799];
static L524: &[&Form] = &[&F800, &F801];
static L525: &[&Form] = &[&F802, &F803];
static L526: &[&Form] = &[&F804];
static L527: &[&Form] = &[&F805];
static L528: &[&Form] = &[&F806];
static L529: &[&Form] = &[&F807];
static L530: &[&Form] = &[&F808];
static L531: &[&Form] = &[&F809];
static L532: &[&Form] = &[&F810];
static L533: &[&Form] = &[&F811];
static L534: &[&Form] = &[&F812];
static L535: &[&Form] = &[&F813];
static L536: &[&Form] = &[&F814];
static L537: &[&Form] = &[&F815, &F816];
static L538: &[&Form] = &[&F817, &F818];
static L539: &[&Form] = &[&F819, &F820];
static L540: &[&Form] = &[&F821, &F822];
static L541: &[&Form] = &[&F823, &F824];
static L542: &[&Form] = &[&F825, &F826];
static L543: &[&Form] = &[&F827];
static L544: &[&Form] = &[&F828];
static L545: &[&Form] = &[&F829, &F830];
static L546: &[&Form] = &[&F831, &F832];
static L547: &[&Form] = &[&F833];
static L548: &[&Form] = &[&F834];
static L549: &[&Form] = &[&F835];
static L550: &[&Form] = &[&F836];
static L551: &[&Form] = &[&F837];
static L552: &[&Form] = &[&F838];
static L553: &[&Form] = &[&F839];
static L554: &[&Form] = &[&F840];
static L555: &[&Form] = &[&F841];
static L556: &[&Form] = &[&F842];
static L557: &[&Form] = &[&F843];
static L558: &[&Form] = &[&F844];
static L559: &[&Form] = &[&F845];
static L560: &[&Form] = &[&F846];
static L561: &[&Form] = &[&F847];
static L562: &[&Form] = &[&F848];
static L563: &[&Form] = &[&F849];
static L564: &[&Form] = &[&F850];
static L565: &[&Form] = &[&F851];
static L566: &[&Form] = &[&F852];
static L567: &[&Form] = &[&F853];
static L568: &[&Form] = &[&F854, &F855];
static L569: &[&Form] = &[&F856, &F857];
static L570: &[&Form] = &[&F858, &F859];
static L571: &[&Form] = &[&F860, &F861];
static L572: &[&Form] = &[&F862, &F863];
static L573: &[&Form] = &[&F864, &F865];
static L574: &[&Form] = &[&F866, &F867];
static L575: &[&Form] = &[&F868, &F869];
static L576: &[&Form] = &[&F870, &F871];
static L577: &[&Form] = &[&F872, &F873];
static L578: &[&Form] = &[&F874];
static L579: &[&Form] = &[&F875];
static L580: &[&Form] = &[&F876];
static L581: &[&Form] = &[&F877];
static L582: &[&Form] = &[&F878];
static L583: &[&Form] = &[&F879];
static L584: &[&Form] = &[&F880];
static L585: &[&Form] = &[&F881];
static L586: &[&Form] = &[&F882];
static L587: &[&Form] = &[&F883];
static L588: &[&Form] = &[&F884];
static L589: &[&Form] = &[&F885];
static L590: &[&Form] = &[&F886];
static L591: &[&Form] = &[&F887];
static L592: &[&Form] = &[&F888];
static L593: &[&Form] = &[&F889];
static L594: &[&Form] = &[&F890];
static L595: &[&Form] = &[&F891];
static L596: &[&Form] = &[&F892];
static L597: &[&Form] = &[&F893];
static L598: &[&Form] = &[&F894];
static L599: &[&Form] = &[&F895];
static L600: &[&Form] = &[&F896];
static L601: &[&Form] = &[&F897];
static L602: &[&Form] = &[&F898];
static L603: &[&Form] = &[&F899];
static L604: &[&Form] = &[&F900];
static L605: &[&Form] = &[&F901];
static L606: &[&Form] = &[&F902];

static F0: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, 0);
static F1: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, 0);
static F2: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::SCC.0, 0);
static F3: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::SCC.0, 0);
static F4: Form = Form::new(4, 0x0, 0xbe800000, P4, Q0, 0, 0);
static F5: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, 0, 0);
static F6: Form = Form::new(4, 0x0, 0xbe800000, P5, Q0, 0, 0);
static F7: Form = Form::new(4, 0x0, 0xbe800000, P6, Q0, 0, 0);
static F8: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, Implicit::SCC.0);
static F9: Form = Form::new(4, 0x0, 0xbe800000, P4, Q0, 0, Implicit::SCC.0);
static F10: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, Implicit::SCC.0);
static F11: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F12: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F13: Form = Form::new(4, 0x0, 0xbe800000, P7, Q0, Implicit::M0.0, 0);
static F14: Form = Form::new(4, 0x0, 0xbe800000, P8, Q0, Implicit::M0.0, 0);
static F15: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::M0.0, 0);
static F16: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::M0.0, 0);
static F17: Form = Form::new(4, 0x0, 0xbe800000, P9, Q0, 0, 0);
static F18: Form = Form::new(4, 0x0, 0xbe800000, P10, Q0, 0, 0);
static F19: Form = Form::new(4, 0x0, 0xbe800000, P11, Q0, 0, 0);
static F20: Form = Form::new(4, 0x0, 0xbe800000, P12, Q0, 0, 0);
static F21: Form = Form::new(4, 0x0, 0xbf000000, P13, Q0, 0, Implicit::SCC.0);
static F22: Form = Form::new(4, 0x0, 0xbf000000, P14, Q0, 0, Implicit::SCC.0);
static F23: Form = Form::new(4, 0x0, 0xbf000000, P15, Q0, 0, Implicit::SCC.0);
static F24: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, 0, 0);
static F25: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, 0, 0);
static F26: Form = Form::new(4, 0xffff, 0xbf800000, P18, Q0, 0, 0).unused(0xffff);
static F27: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F28: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F29: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::SCC.0, 0);
static F30: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::VCC.0, 0);
static F31: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::EXEC.0, 0);
static F32: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F33: Form = Form::new(4, 0xffff, 0xbf800000, P18, Q0, Implicit::M0.0, 0).unused(0xffff);
static F34: Form = Form::new(4, 0x0, 0xb0000000, P19, Q0, 0, 0);
static F35: Form = Form::new(4, 0x0, 0xb0000000, P16, Q0, 0, 0);
static F36: Form = Form::new(4, 0x0, 0xb0000000, P20, Q0, Implicit::SCC.0, 0);
static F37: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, 0, Implicit::SCC.0);
static F38: Form = Form::new(4, 0x0, 0xb0000000, P22, Q0, 0, Implicit::SCC.0);
static F39: Form = Form::new(4, 0x0, 0xb0000000, P22, Q0, 0, 0);
static F40: Form = Form::new(4, 0x0, 0xb0000000, P23, Q0, Implicit::MODE.0, 0);
static F41: Form = Form::new(4, 0x0, 0xb0000000, P24, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F42: Form = Form::new(4, 0x0, 0xb0000000, P25, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F43: Form = Form::new(4, 0x0, 0xb0000000, P26, Q0, 0, 0);
static F44: Form = Form::new(4, 0x0, 0xb0000000, P23, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F45: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, 0, 0);
static F46: Form = Form::new(4, 0x0, 0x80000000, P27, Q0, 0, Implicit::SCC.0);
static F47: Form = Form::new(4, 0x0, 0x80000000, P27, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F48: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, 0, Implicit::SCC.0);
static F49: Form = Form::new(4, 0x0, 0x80000000, P29, Q0, 0, Implicit::SCC.0);
static F50: Form = Form::new(4, 0x0, 0x80000000, P27, Q0, 0, 0);
static F51: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, 0, 0);
static F52: Form = Form::new(4, 0x0, 0x80000000, P27, Q0, Implicit::SCC.0, 0);
static F53: Form = Form::new(4, 0x0, 0x80000000, P29, Q0, Implicit::SCC.0, 0);
static F54: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P31, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F55: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P31, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F56: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P32, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F57: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P33, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F58: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P34, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F59: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P32, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F60: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P35, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F61: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P31, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F62: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P36, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F63: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P36, Q1, Implicit::M0.0, 0).unused(0xc0000000000000);
static F64: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P35, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F65: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P37, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F66: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P38, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F67: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P39, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F68: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P31, Q2, Implicit::EXEC.0, 0);
static F69: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P31, Q3, Implicit::EXEC.0, 0);
static F70: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P31, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F71: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P31, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F72: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P40, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F73: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P40, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F74: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P41, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F75: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P41, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F76: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P42, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F77: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P42, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F78: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P40, Q2, Implicit::EXEC.0, 0);
static F79: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P40, Q3, Implicit::EXEC.0, 0);
static F80: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P35, Q2, Implicit::EXEC.0, 0);
static F81: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P35, Q3, Implicit::EXEC.0, 0);
static F82: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P31, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F83: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P31, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F84: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P36, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F85: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P36, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F86: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P36, Q2, Implicit::M0.0, 0);
static F87: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P36, Q3, Implicit::M0.0, 0);
static F88: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P35, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F89: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P35, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F90: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P43, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F91: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P43, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F92: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P38, Q2, Implicit::EXEC.0, 0);
static F93: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P38, Q3, Implicit::EXEC.0, 0);
static F94: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P39, Q2, Implicit::EXEC.0, 0);
static F95: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P39, Q3, Implicit::EXEC.0, 0);
static F96: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P44, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F97: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P45, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F98: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P46, Q1, Implicit::EXEC.0, 0);
static F99: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P47, Q1, Implicit::EXEC.0, 0);
static F100: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P44, Q1, Implicit::EXEC.0, 0);
static F101: Form = Form::new(8, 0xc0000000000000, 0xff00e4007c0000fa, P48, Q1, Implicit::EXEC.0, 0);
static F102: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P49, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F103: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P50, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F104: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P51, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F105: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P52, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F106: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P49, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F107: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P53, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F108: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P54, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F109: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P54, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F110: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P55, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F111: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P55, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F112: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P56, Q2, Implicit::EXEC.0, 0);
static F113: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P56, Q3, Implicit::EXEC.0, 0);
static F114: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P57, Q2, Implicit::EXEC.0, 0);
static F115: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P57, Q3, Implicit::EXEC.0, 0);
static F116: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P54, Q2, Implicit::EXEC.0, 0);
static F117: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P54, Q3, Implicit::EXEC.0, 0);
static F118: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P58, Q2, Implicit::EXEC.0, 0);
static F119: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P58, Q3, Implicit::EXEC.0, 0);
static F120: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P59, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F121: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P59, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F122: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P60, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F123: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P60, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F124: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P51, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F125: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P51, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F126: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P52, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F127: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P52, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F128: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P59, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F129: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P59, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F130: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P61, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F131: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P61, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F132: Form = Form::new(8, 0x0, 0xff00e400000000fa, P62, Q1, Implicit::EXEC.0, 0);
static F133: Form = Form::new(8, 0x0, 0xff00e400000000fa, P63, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F134: Form = Form::new(8, 0x0, 0xff00e400000000fa, P64, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F135: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P65, Q1, Implicit::EXEC.0, 0);
static F136: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P66, Q1, Implicit::EXEC.0, 0);
static F137: Form = Form::new(8, 0x0, 0xff00e400000000fa, P67, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F138: Form = Form::new(8, 0x0, 0xff00e400000000fa, P68, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F139: Form = Form::new(8, 0x0, 0xff00e400000000fa, P69, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F140: Form = Form::new(8, 0x0, 0xff00e400000000fa, P70, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F141: Form = Form::new(8, 0x3, 0xfac68800000000e9, P71, Q2, Implicit::EXEC.0, 0);
static F142: Form = Form::new(8, 0x3, 0xfac68800000000ea, P71, Q3, Implicit::EXEC.0, 0);
static F143: Form = Form::new(8, 0x3, 0xfac68800000000e9, P72, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F144: Form = Form::new(8, 0x3, 0xfac68800000000ea, P72, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F145: Form = Form::new(8, 0x3, 0xfac68800000000e9, P73, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F146: Form = Form::new(8, 0x3, 0xfac68800000000ea, P73, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F147: Form = Form::new(8, 0x3, 0xfac68800000000e9, P65, Q2, Implicit::EXEC.0, 0);
static F148: Form = Form::new(8, 0x3, 0xfac68800000000ea, P65, Q3, Implicit::EXEC.0, 0);
static F149: Form = Form::new(8, 0x3, 0xfac68800000000e9, P66, Q2, Implicit::EXEC.0, 0);
static F150: Form = Form::new(8, 0x3, 0xfac68800000000ea, P66, Q3, Implicit::EXEC.0, 0);
static F151: Form = Form::new(8, 0x3, 0xfac68800000000e9, P74, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F152: Form = Form::new(8, 0x3, 0xfac68800000000ea, P74, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F153: Form = Form::new(8, 0x3, 0xfac68800000000e9, P75, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F154: Form = Form::new(8, 0x3, 0xfac68800000000ea, P75, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F155: Form = Form::new(8, 0x3, 0xfac68800000000e9, P76, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F156: Form = Form::new(8, 0x3, 0xfac68800000000ea, P76, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F157: Form = Form::new(4, 0x1fe0000, 0x7e000000, P18, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F158: Form = Form::new(4, 0x0, 0x7e000100, P77, Q0, Implicit::EXEC.0, 0);
static F159: Form = Form::new(4, 0x0, 0x7e000100, P78, Q0, Implicit::EXEC.0, 0);
static F160: Form = Form::new(4, 0x0, 0x7e000100, P79, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F161: Form = Form::new(4, 0x0, 0x7e000100, P80, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F162: Form = Form::new(4, 0x0, 0x7e000100, P77, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F163: Form = Form::new(4, 0x0, 0x7e000100, P81, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F164: Form = Form::new(4, 0x0, 0x7e000100, P82, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F165: Form = Form::new(4, 0x0, 0x7e000100, P83, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F166: Form = Form::new(4, 0x0, 0x7e000100, P81, Q0, Implicit::EXEC.0, 0);
static F167: Form = Form::new(4, 0x0, 0x7e000100, P84, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F168: Form = Form::new(4, 0x0, 0x7e000100, P85, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F169: Form = Form::new(4, 0x0, 0x7e000100, P86, Q0, Implicit::EXEC.0, 0);
static F170: Form = Form::new(4, 0x0, 0x7e000100, P87, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F171: Form = Form::new(4, 0x0, 0x7e000100, P88, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F172: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F173: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::M0.0, 0);
static F174: Form = Form::new(4, 0x0, 0x7e000100, P86, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F175: Form = Form::new(4, 0x0, 0x7e000100, P90, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F176: Form = Form::new(4, 0x0, 0x7e000100, P91, Q0, Implicit::EXEC.0, 0);
static F177: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::EXEC.0, 0);
static F178: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0, 0);
static F179: Form = Form::new(4, 0x0, 0x7e000100, P88, Q0, Implicit::EXEC.0, 0);
static F180: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::M0.0, 0);
static F181: Form = Form::new(4, 0x0, 0x7e000100, P94, Q0, Implicit::EXEC.0, 0);
static F182: Form = Form::new(4, 0x0, 0x7c000100, P95, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F183: Form = Form::new(4, 0x0, 0x7c000100, P96, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F184: Form = Form::new(4, 0x0, 0x7c000100, P97, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F185: Form = Form::new(4, 0x0, 0x7c000100, P98, Q0, Implicit::EXEC.0, 0);
static F186: Form = Form::new(4, 0x0, 0x7c000100, P99, Q0, Implicit::EXEC.0, 0);
static F187: Form = Form::new(4, 0x0, 0x7c000100, P100, Q0, Implicit::EXEC.0, 0);
static F188: Form = Form::new(4, 0x0, 0x7c000100, P95, Q0, Implicit::EXEC.0, 0);
static F189: Form = Form::new(4, 0x0, 0x7c000100, P101, Q0, Implicit::EXEC.0, 0);
static F190: Form = Form::new(4, 0x0, 0x7c000100, P102, Q0, Implicit::EXEC.0, 0);
static F191: Form = Form::new(4, 0x0, 0x7c000100, P103, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F192: Form = Form::new(4, 0x0, 0x7c000100, P104, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F193: Form = Form::new(4, 0x0, 0x7c000100, P105, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F194: Form = Form::new(4, 0x0, 0x7c000100, P106, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F195: Form = Form::new(4, 0x0, 0x7c000100, P107, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F196: Form = Form::new(4, 0x0, 0x7c000100, P108, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F197: Form = Form::new(4, 0x0, 0x7c000100, P103, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F198: Form = Form::new(4, 0x0, 0x7c000100, P109, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F199: Form = Form::new(4, 0x0, 0x7c000100, P110, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F200: Form = Form::new(4, 0x1ffffff, 0x0, P18, Q0, Implicit::EXEC.0, 0).unused(0x1ffffff);
static F201: Form = Form::new(4, 0x0, 0x100, P111, Q0, Implicit::EXEC.0, 0);
static F202: Form = Form::new(4, 0x0, 0x100, P112, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F203: Form = Form::new(4, 0x0, 0x100, P113, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F204: Form = Form::new(4, 0x0, 0x100, P114, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F205: Form = Form::new(4, 0x0, 0x100, P115, Q0, Implicit::EXEC.0, 0);
static F206: Form = Form::new(4, 0x0, 0x100, P116, Q0, Implicit::EXEC.0, 0);
static F207: Form = Form::new(4, 0x0, 0x100, P117, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F208: Form = Form::new(4, 0x0, 0x100, P118, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F209: Form = Form::new(4, 0x0, 0x100, P119, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F210: Form = Form::new(4, 0x0, 0x100, P120, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F211: Form = Form::new(4, 0x0, 0x100, P121, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F212: Form = Form::new(4, 0x0, 0x100, P122, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F213: Form = Form::new(4, 0x0, 0x100, P123, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F214: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad4000000, P124, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F215: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P125, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F216: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P126, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F217: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P127, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F218: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P124, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F219: Form = Form::new(12, 0xd80001ff00008600, 0xff00e400000200fad4000000, P128, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F220: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad400007e, P129, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F221: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad400007e, P130, Q5, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F222: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P131, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F223: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad400007e, P132, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F224: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P129, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F225: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad400007e, P133, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F226: Form = Form::new(12, 0x980001ff00008400, 0xff00e400040200fad4000000, P134, Q7, Implicit::EXEC.0, 0);
static F227: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P135, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F228: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400000200fad4000000, P136, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F229: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P136, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F230: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400040200fad4000000, P137, Q5, Implicit::EXEC.0, 0);
static F231: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P138, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F232: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P139, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F233: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P140, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F234: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P141, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F235: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P142, Q7, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F236: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P142, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F237: Form = Form::new(12, 0xc00001ff00000600, 0xff00e400000000fad4000000, P143, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F238: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P144, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F239: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P145, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F240: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P143, Q5, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F241: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P142, Q8, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F242: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P146, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F243: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P143, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F244: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P142, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F245: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P147, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F246: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P147, Q7, Implicit::M0.0, 0).unused(0xc000000000000600);
static F247: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P146, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F248: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P148, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F249: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P149, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F250: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P150, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F251: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400040200fad4000000, P151, Q5, Implicit::EXEC.0, 0);
static F252: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P152, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F253: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400040200fad4000000, P151, Q7, Implicit::EXEC.0, 0);
static F254: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P153, Q13, Implicit::EXEC.0, 0);
static F255: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P154, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F256: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P155, Q13, Implicit::EXEC.0, 0);
static F257: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P156, Q14, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F258: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P157, Q13, Implicit::EXEC.0, 0);
static F259: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400040200fad4000000, P158, Q7, Implicit::EXEC.0, 0);
static F260: Form = Form::new(12, 0x180001ff00008000, 0xff00e400040200fad4000000, P159, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F261: Form = Form::new(12, 0x180001ff00008000, 0xff00e400040200fad4000000, P160, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F262: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400000200fad4000000, P161, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F263: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P162, Q16, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F264: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400000200fad4000000, P162, Q17, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F265: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P135, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F266: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P163, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F267: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P164, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F268: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P135, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F269: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d4000000, P124, Q18, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F270: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead4000000, P124, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F271: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P165, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F272: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P165, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F273: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P126, Q22, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F274: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P126, Q23, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F275: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P166, Q24, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F276: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P166, Q25, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F277: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P124, Q22, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F278: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P124, Q23, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F279: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200e9d4000000, P167, Q24, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F280: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200ead4000000, P167, Q25, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F281: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d400007e, P129, Q18, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F282: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead400007e, P129, Q19, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F283: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d400007e, P130, Q20, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F284: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead400007e, P130, Q21, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F285: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P131, Q22, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F286: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P131, Q23, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F287: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d400007e, P132, Q24, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F288: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead400007e, P132, Q25, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F289: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P129, Q22, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F290: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P129, Q23, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F291: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d400007e, P133, Q24, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F292: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead400007e, P133, Q25, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F293: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200e9d4000000, P134, Q24, Implicit::EXEC.0, 0);
static F294: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200ead4000000, P134, Q25, Implicit::EXEC.0, 0);
static F295: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P135, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F296: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P135, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F297: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200e9d4000000, P136, Q20, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F298: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200ead4000000, P136, Q21, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F299: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P136, Q24, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F300: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P136, Q25, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F301: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200e9d4000000, P137, Q20, Implicit::EXEC.0, 0);
static F302: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200ead4000000, P137, Q21, Implicit::EXEC.0, 0);
static F303: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P138, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F304: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P138, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F305: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P139, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F306: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P139, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F307: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P140, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F308: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P140, Q31, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F309: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P141, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F310: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P141, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F311: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P142, Q24, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F312: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P142, Q25, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F313: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P142, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F314: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P142, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F315: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000e9d4000000, P143, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F316: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000ead4000000, P143, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F317: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P144, Q32, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F318: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P144, Q33, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F319: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P145, Q32, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F320: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P145, Q33, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F321: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P143, Q20, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F322: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P143, Q21, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F323: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P142, Q26, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F324: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P142, Q27, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F325: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P146, Q34, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F326: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P146, Q35, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F327: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P143, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F328: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P143, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F329: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P142, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F330: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P142, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F331: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P147, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F332: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P147, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F333: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P147, Q24, Implicit::M0.0, 0).unused(0xc000000000000600);
static F334: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P147, Q25, Implicit::M0.0, 0).unused(0xc000000000000600);
static F335: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P146, Q32, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F336: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P146, Q33, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F337: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P148, Q32, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F338: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P148, Q33, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F339: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P149, Q34, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F340: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P149, Q35, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F341: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P150, Q34, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F342: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P150, Q35, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F343: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200e9d4000000, P151, Q20, Implicit::EXEC.0, 0);
static F344: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200ead4000000, P151, Q21, Implicit::EXEC.0, 0);
static F345: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P152, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F346: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P152, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F347: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200e9d4000000, P151, Q24, Implicit::EXEC.0, 0);
static F348: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200ead4000000, P151, Q25, Implicit::EXEC.0, 0);
static F349: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P153, Q36, Implicit::EXEC.0, 0);
static F350: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P153, Q37, Implicit::EXEC.0, 0);
static F351: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P154, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F352: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P154, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F353: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P155, Q36, Implicit::EXEC.0, 0);
static F354: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P155, Q37, Implicit::EXEC.0, 0);
static F355: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P156, Q38, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F356: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P156, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F357: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P157, Q36, Implicit::EXEC.0, 0);
static F358: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P157, Q37, Implicit::EXEC.0, 0);
static F359: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200e9d4000000, P158, Q24, Implicit::EXEC.0, 0);
static F360: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200ead4000000, P158, Q25, Implicit::EXEC.0, 0);
static F361: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200e9d4000000, P159, Q40, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F362: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200ead4000000, P159, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F363: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200e9d4000000, P160, Q40, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F364: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200ead4000000, P160, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F365: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200e9d4000000, P161, Q20, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F366: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200ead4000000, P161, Q21, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F367: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P162, Q42, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F368: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P162, Q43, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F369: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200e9d4000000, P162, Q44, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F370: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200ead4000000, P162, Q45, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F371: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P135, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F372: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P135, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F373: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P163, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F374: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P163, Q43, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F375: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P164, Q26, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F376: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P164, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F377: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P135, Q20, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F378: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P135, Q21, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F379: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P168, Q46, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F380: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P169, Q46, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F381: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P170, Q47, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F382: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P168, Q48, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F383: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P168, Q49, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F384: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P169, Q48, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F385: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P169, Q49, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F386: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P170, Q50, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F387: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P170, Q51, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F388: Form = Form::new(8, 0x9800000000006400, 0x20100d4000000, P171, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F389: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P172, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F390: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P173, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F391: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P174, Q54, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F392: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P175, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F393: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P176, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F394: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P171, Q54, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F395: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P177, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F396: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P178, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F397: Form = Form::new(8, 0x9800000000006400, 0x20100d400007e, P179, Q55, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F398: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P180, Q53, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F399: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P181, Q53, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F400: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P182, Q56, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F401: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P183, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F402: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P184, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F403: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P179, Q56, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F404: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P185, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F405: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P186, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F406: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P187, Q0, Implicit::EXEC.0, 0);
static F407: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P188, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F408: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P189, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F409: Form = Form::new(8, 0xf800000000000700, 0x20100d4000000, P190, Q53, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F410: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P190, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F411: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P191, Q53, Implicit::EXEC.0, 0);
static F412: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P192, Q58, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F413: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P193, Q59, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F414: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P194, Q58, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F415: Form = Form::new(8, 0xf8000000000087ff, 0xd4000000, P18, Q0, Implicit::EXEC.0, 0).unused(0xe0000000000007ff);
static F416: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P195, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F417: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P196, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F418: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P197, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F419: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P195, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F420: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P198, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F421: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P199, Q60, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F422: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P200, Q60, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F423: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P198, Q53, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F424: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P195, Q57, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F425: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P201, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F426: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P202, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F427: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P203, Q61, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F428: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P198, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F429: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P204, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F430: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P205, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F431: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P206, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F432: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P206, Q0, Implicit::M0.0, 0).unused(0xc000000000000600);
static F433: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P203, Q60, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F434: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P207, Q60, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F435: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P208, Q61, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F436: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P209, Q61, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F437: Form = Form::new(8, 0x0, 0x4020100d4000000, P210, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F438: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P211, Q53, Implicit::EXEC.0, 0);
static F439: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P211, Q0, Implicit::EXEC.0, 0);
static F440: Form = Form::new(8, 0x0, 0x4020100d4000000, P212, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F441: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P213, Q62, Implicit::EXEC.0, 0);
static F442: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P214, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F443: Form = Form::new(8, 0x0, 0x4020100d4000000, P210, Q57, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F444: Form = Form::new(8, 0x0, 0x4020100d4000000, P212, Q57, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F445: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P215, Q53, Implicit::EXEC.0, 0);
static F446: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P216, Q53, Implicit::EXEC.0, 0);
static F447: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P217, Q62, Implicit::EXEC.0, 0);
static F448: Form = Form::new(8, 0x0, 0x4020100d4000000, P218, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F449: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P219, Q62, Implicit::EXEC.0, 0);
static F450: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P220, Q56, Implicit::EXEC.0, 0);
static F451: Form = Form::new(8, 0x980000000000a400, 0x4020100d4000000, P221, Q0, Implicit::EXEC.0, 0);
static F452: Form = Form::new(8, 0x1800000000008000, 0x4020100d4000000, P222, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F453: Form = Form::new(8, 0x1800000000008000, 0x4020100d4000000, P223, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F454: Form = Form::new(8, 0x0, 0x4020100d4000000, P224, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F455: Form = Form::new(8, 0x0, 0x4020100d4000000, P225, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F456: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P226, Q53, Implicit::EXEC.0, 0);
static F457: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P227, Q53, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F458: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P228, Q65, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F459: Form = Form::new(8, 0x980000000000a400, 0x20100d4000000, P228, Q66, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F460: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P188, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F461: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P229, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F462: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P230, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F463: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P188, Q53, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F464: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P231, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F465: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P232, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F466: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P233, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F467: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P234, Q0, 0, 0).unused(0x8000000000000400);
static F468: Form = Form::new(8, 0xf800000000008700, 0xd4000000, P235, Q0, 0, 0).unused(0x8000000000000400);
static F469: Form = Form::new(8, 0x0, 0x4020100cc000000, P236, Q67, Implicit::EXEC.0, 0);
static F470: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P237, Q68, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F471: Form = Form::new(8, 0x0, 0x4020100cc000000, P238, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F472: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P239, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F473: Form = Form::new(8, 0x0, 0x4020100cc000000, P240, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F474: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P211, Q69, Implicit::EXEC.0, 0);
static F475: Form = Form::new(8, 0x0, 0x4020100cc000000, P241, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F476: Form = Form::new(8, 0x0, 0x4020100cc000000, P242, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F477: Form = Form::new(8, 0x0, 0x4020100cc000000, P243, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F478: Form = Form::new(8, 0xb800, 0x1c020100cc004000, P244, Q71, Implicit::EXEC.0, 0).unused(0x3800);
static F479: Form = Form::new(8, 0x8000, 0x4020100cc000000, P244, Q72, Implicit::EXEC.0, 0);
static F480: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P245, Q69, Implicit::EXEC.0, 0).unused(0x3800);
static F481: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P246, Q69, Implicit::EXEC.0, 0).unused(0x3800);
static F482: Form = Form::new(8, 0x0, 0xc8100100, P247, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F483: Form = Form::new(8, 0x0, 0xc8100100, P248, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F484: Form = Form::new(8, 0x0, 0xc8100100, P249, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F485: Form = Form::new(8, 0x0, 0xc8100100, P250, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F486: Form = Form::new(8, 0x1fe00, 0xc8100100, P251, Q0, Implicit::EXEC.0, 0).unused(0x1fe00);
static F487: Form = Form::new(8, 0x0, 0xc8100100, P252, Q0, Implicit::EXEC.0, 0);
static F488: Form = Form::new(8, 0x0, 0xc8100100, P253, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F489: Form = Form::new(8, 0x0, 0xc8100100, P254, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F490: Form = Form::new(8, 0x0, 0x100ca000000, P255, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F491: Form = Form::new(8, 0x0, 0x100ca000000, P256, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F492: Form = Form::new(8, 0x0, 0x100ca000000, P257, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F493: Form = Form::new(8, 0x0, 0x100ca000000, P258, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F494: Form = Form::new(8, 0x1fe0000000000, 0x100ca000000, P259, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000000000);
static F495: Form = Form::new(8, 0x0, 0x100ca000000, P260, Q0, Implicit::EXEC.0, 0);
static F496: Form = Form::new(8, 0x0, 0x100ca000000, P261, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F497: Form = Form::new(8, 0x0, 0x100ca000000, P262, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F498: Form = Form::new(8, 0x0, 0x100ca000000, P263, Q0, Implicit::EXEC.0, 0);
static F499: Form = Form::new(8, 0x0, 0x4020100cd000000, P264, Q73, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F500: Form = Form::new(8, 0x0, 0x4020100cd000000, P265, Q73, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F501: Form = Form::new(8, 0x0, 0x4020100cd000000, P266, Q74, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F502: Form = Form::new(8, 0x0, 0x4020100cd000000, P267, Q74, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F503: Form = Form::new(8, 0x0, 0x4020100cd000000, P266, Q74, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F504: Form = Form::new(8, 0x0, 0x4020100cd000000, P267, Q74, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F505: Form = Form::new(4, 0xc00000, 0xce000000, P268, Q75, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F506: Form = Form::new(4, 0xc00000, 0xce000000, P269, Q75, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F507: Form = Form::new(8, 0x0, 0xf800000f, P270, Q76, Implicit::EXEC.0, 0);
static F508: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P271, Q77, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F509: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P272, Q77, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F510: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P272, Q78, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F511: Form = Form::new(8, 0xffffffff0002ffff, 0xd8000000, P18, Q0, Implicit::EXEC.0, 0).unused(0xffffffff00000000);
static F512: Form = Form::new(8, 0xffffffff00020000, 0xd8020000, P18, Q77, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffffff00000000);
static F513: Form = Form::new(8, 0xffffff0000020000, 0xd8020000, P273, Q77, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff0000000000);
static F514: Form = Form::new(8, 0xff000000000000, 0xd8000000, P274, Q77, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F515: Form = Form::new(8, 0x0, 0xd8000000, P275, Q77, Implicit::EXEC.0, 0);
static F516: Form = Form::new(8, 0x0, 0xd8000000, P276, Q78, Implicit::EXEC.0, 0);
static F517: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P277, Q77, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F518: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P278, Q78, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F519: Form = Form::new(8, 0xffffff00000000, 0xd8000000, P279, Q77, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F520: Form = Form::new(8, 0xffff0000020000, 0xd8020000, P277, Q77, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff0000000000);
static F521: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P280, Q77, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F522: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P281, Q77, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F523: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P281, Q78, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F524: Form = Form::new(8, 0xff000000000000, 0xd8000000, P282, Q77, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F525: Form = Form::new(8, 0x0, 0xd8000000, P283, Q77, Implicit::EXEC.0, 0);
static F526: Form = Form::new(8, 0x0, 0xd8000000, P284, Q78, Implicit::EXEC.0, 0);
static F527: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P278, Q77, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F528: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P285, Q78, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F529: Form = Form::new(8, 0xff00ff00020000, 0xd8020000, P286, Q77, Implicit::EXEC.0, 0).unused(0xff00ff00000000);
static F530: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P287, Q77, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F531: Form = Form::new(8, 0x20000, 0xd8000000, P288, Q79, Implicit::EXEC.0, 0);
static F532: Form = Form::new(8, 0xffff00ff00000000, 0xd8000000, P289, Q77, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F533: Form = Form::new(8, 0xff000000020000, 0xd8000000, P274, Q79, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F534: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P290, Q77, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F535: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P291, Q77, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F536: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P292, Q77, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F537: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P285, Q77, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F538: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P293, Q80, 0, 0);
static F539: Form = Form::new(8, 0x0, 0xf4000000, P294, Q81, 0, 0);
static F540: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P295, Q80, 0, 0);
static F541: Form = Form::new(8, 0x0, 0xf4000000, P296, Q81, 0, 0);
static F542: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P297, Q80, 0, 0);
static F543: Form = Form::new(8, 0x0, 0xf4000000, P298, Q81, 0, 0);
static F544: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P299, Q80, 0, 0);
static F545: Form = Form::new(8, 0x0, 0xf4000000, P300, Q81, 0, 0);
static F546: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P301, Q80, 0, 0);
static F547: Form = Form::new(8, 0x0, 0xf4000000, P302, Q81, 0, 0);
static F548: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P303, Q80, 0, 0);
static F549: Form = Form::new(8, 0x0, 0xf4000000, P304, Q81, 0, 0);
static F550: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P305, Q80, 0, 0);
static F551: Form = Form::new(8, 0x0, 0xf4000000, P306, Q81, 0, 0);
static F552: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P307, Q80, 0, 0);
static F553: Form = Form::new(8, 0x0, 0xf4000000, P308, Q81, 0, 0);
static F554: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P309, Q80, 0, 0);
static F555: Form = Form::new(8, 0x0, 0xf4000000, P310, Q81, 0, 0);
static F556: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P311, Q80, 0, 0);
static F557: Form = Form::new(8, 0x0, 0xf4000000, P312, Q81, 0, 0);
static F558: Form = Form::new(8, 0x6000, 0xf4000000, P18, Q0, 0, 0);
static F559: Form = Form::new(8, 0xfe00000000006000, 0xf8000000f4000000, P313, Q82, 0, 0);
static F560: Form = Form::new(8, 0x6000, 0xf4000000, P314, Q83, 0, 0);
static F561: Form = Form::new(8, 0xfe00000000006000, 0xf8000000f4000000, P315, Q82, 0, 0);
static F562: Form = Form::new(8, 0x6000, 0xf4000000, P316, Q83, 0, 0);
static F563: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P317, Q84, Implicit::EXEC.0, 0);
static F564: Form = Form::new(8, 0x80000000000000, 0xdc020000, P318, Q84, Implicit::EXEC.0, 0);
static F565: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P319, Q84, Implicit::EXEC.0, 0);
static F566: Form = Form::new(8, 0x80000000000000, 0xdc020000, P320, Q84, Implicit::EXEC.0, 0);
static F567: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P321, Q84, Implicit::EXEC.0, 0);
static F568: Form = Form::new(8, 0x80000000000000, 0xdc020000, P322, Q84, Implicit::EXEC.0, 0);
static F569: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P323, Q84, Implicit::EXEC.0, 0);
static F570: Form = Form::new(8, 0x80000000000000, 0xdc020000, P324, Q84, Implicit::EXEC.0, 0);
static F571: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P325, Q84, Implicit::EXEC.0, 0);
static F572: Form = Form::new(8, 0x80000000000000, 0xdc020000, P326, Q84, Implicit::EXEC.0, 0);
static F573: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P327, Q84, Implicit::EXEC.0, 0);
static F574: Form = Form::new(8, 0x80000000000000, 0xdc020000, P328, Q84, Implicit::EXEC.0, 0);
static F575: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P329, Q84, Implicit::EXEC.0, 0);
static F576: Form = Form::new(8, 0x80000000000000, 0xdc020000, P330, Q84, Implicit::EXEC.0, 0);
static F577: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P331, Q84, Implicit::EXEC.0, 0);
static F578: Form = Form::new(8, 0x80000000000000, 0xdc020000, P332, Q84, Implicit::EXEC.0, 0);
static F579: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P333, Q84, Implicit::EXEC.0, 0);
static F580: Form = Form::new(8, 0x80000000000000, 0xdc020000, P334, Q84, Implicit::EXEC.0, 0);
static F581: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P335, Q84, Implicit::EXEC.0, 0);
static F582: Form = Form::new(8, 0x80000000000000, 0xdc020000, P336, Q84, Implicit::EXEC.0, 0);
static F583: Form = Form::new(8, 0xff000000000000, 0x7c0000dc020000, P337, Q84, Implicit::EXEC.0, 0);
static F584: Form = Form::new(8, 0x80000000000000, 0xdc020000, P338, Q84, Implicit::EXEC.0, 0);
static F585: Form = Form::new(8, 0xff000000004000, 0x7c0000dc020000, P325, Q84, Implicit::EXEC.0, 0);
static F586: Form = Form::new(8, 0x80000000004000, 0xdc020000, P326, Q84, Implicit::EXEC.0, 0);
static F587: Form = Form::new(8, 0xff000000004000, 0x7c0000dc024000, P339, Q84, Implicit::EXEC.0, 0);
static F588: Form = Form::new(8, 0x80000000004000, 0xdc024000, P340, Q84, Implicit::EXEC.0, 0);
static F589: Form = Form::new(8, 0xff000000004000, 0x7c0000dc020000, P327, Q84, Implicit::EXEC.0, 0);
static F590: Form = Form::new(8, 0x80000000004000, 0xdc020000, P328, Q84, Implicit::EXEC.0, 0);
static F591: Form = Form::new(8, 0xff000000004000, 0x7c0000dc024000, P341, Q84, Implicit::EXEC.0, 0);
static F592: Form = Form::new(8, 0x80000000004000, 0xdc024000, P342, Q84, Implicit::EXEC.0, 0);
static F593: Form = Form::new(8, 0xff000000004000, 0x7c0000dc024000, P343, Q84, Implicit::EXEC.0, 0);
static F594: Form = Form::new(8, 0x80000000004000, 0xdc024000, P344, Q84, Implicit::EXEC.0, 0);
static F595: Form = Form::new(8, 0xff000000004000, 0x7c0000dc020000, P331, Q84, Implicit::EXEC.0, 0);
static F596: Form = Form::new(8, 0x80000000004000, 0xdc020000, P332, Q84, Implicit::EXEC.0, 0);
static F597: Form = Form::new(8, 0xff000000004000, 0x7c0000dc024000, P345, Q84, Implicit::EXEC.0, 0);
static F598: Form = Form::new(8, 0x80000000004000, 0xdc024000, P346, Q84, Implicit::EXEC.0, 0);
static F599: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P347, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F600: Form = Form::new(8, 0x80000000000000, 0xdc010000, P348, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F601: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P349, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F602: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P350, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F603: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P351, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F604: Form = Form::new(8, 0x80000000000000, 0xdc010000, P352, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F605: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P353, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F606: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P354, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F607: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P355, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F608: Form = Form::new(8, 0x80000000000000, 0xdc010000, P356, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F609: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P357, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F610: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P358, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F611: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P359, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F612: Form = Form::new(8, 0x80000000000000, 0xdc010000, P360, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F613: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P361, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F614: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P362, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F615: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P363, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F616: Form = Form::new(8, 0x80000000000000, 0xdc010000, P364, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F617: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P365, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F618: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P366, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F619: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P367, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F620: Form = Form::new(8, 0x80000000000000, 0xdc010000, P368, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F621: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P369, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F622: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P370, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F623: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P371, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F624: Form = Form::new(8, 0x80000000000000, 0xdc010000, P372, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F625: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P373, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F626: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P374, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F627: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P375, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F628: Form = Form::new(8, 0x80000000000000, 0xdc010000, P376, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F629: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P377, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F630: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P378, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F631: Form = Form::new(8, 0xff000000000000, 0x7c0000dc010000, P379, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F632: Form = Form::new(8, 0x80000000000000, 0xdc010000, P380, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F633: Form = Form::new(8, 0xff000000000000, 0xfc0000dc010000, P381, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F634: Form = Form::new(8, 0x80000000000000, 0x800000dc010000, P382, Q84, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F635: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P383, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F636: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P384, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F637: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P385, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F638: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P386, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F639: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P387, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F640: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P388, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F641: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P389, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F642: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P390, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F643: Form = Form::new(8, 0xff000000000000, 0x7c0000dc000000, P391, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F644: Form = Form::new(8, 0xff000000004000, 0x7c0000dc000000, P387, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F645: Form = Form::new(8, 0xff000000004000, 0x7c0000dc004000, P392, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F646: Form = Form::new(8, 0xff000000004000, 0x7c0000dc000000, P388, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F647: Form = Form::new(8, 0xff000000004000, 0x7c0000dc004000, P393, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F648: Form = Form::new(8, 0xff000000004000, 0x7c0000dc004000, P394, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F649: Form = Form::new(8, 0xff000000004000, 0x7c0000dc000000, P390, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F650: Form = Form::new(8, 0xff000000004000, 0x7c0000dc004000, P395, Q85, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F651: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P396, Q86, Implicit::EXEC.0, 0);
static F652: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P397, Q86, Implicit::EXEC.0, 0);
static F653: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P398, Q86, Implicit::EXEC.0, 0);
static F654: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P399, Q86, Implicit::EXEC.0, 0);
static F655: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P398, Q86, Implicit::EXEC.0, 0);
static F656: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P399, Q86, Implicit::EXEC.0, 0);
static F657: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P400, Q86, Implicit::EXEC.0, 0);
static F658: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P401, Q86, Implicit::EXEC.0, 0);
static F659: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P397, Q86, Implicit::EXEC.0, 0);
static F660: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P402, Q86, Implicit::EXEC.0, 0);
static F661: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P399, Q86, Implicit::EXEC.0, 0);
static F662: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P403, Q86, Implicit::EXEC.0, 0);
static F663: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P399, Q86, Implicit::EXEC.0, 0);
static F664: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P403, Q86, Implicit::EXEC.0, 0);
static F665: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P401, Q86, Implicit::EXEC.0, 0);
static F666: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P404, Q86, Implicit::EXEC.0, 0);
static F667: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P402, Q86, Implicit::EXEC.0, 0);
static F668: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P405, Q86, Implicit::EXEC.0, 0);
static F669: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P403, Q86, Implicit::EXEC.0, 0);
static F670: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P406, Q86, Implicit::EXEC.0, 0);
static F671: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P403, Q86, Implicit::EXEC.0, 0);
static F672: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P406, Q86, Implicit::EXEC.0, 0);
static F673: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P404, Q86, Implicit::EXEC.0, 0);
static F674: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P407, Q86, Implicit::EXEC.0, 0);
static F675: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P405, Q86, Implicit::EXEC.0, 0);
static F676: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P408, Q86, Implicit::EXEC.0, 0);
static F677: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P406, Q86, Implicit::EXEC.0, 0);
static F678: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P409, Q86, Implicit::EXEC.0, 0);
static F679: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P406, Q86, Implicit::EXEC.0, 0);
static F680: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P409, Q86, Implicit::EXEC.0, 0);
static F681: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P407, Q86, Implicit::EXEC.0, 0);
static F682: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P410, Q86, Implicit::EXEC.0, 0);
static F683: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P411, Q86, Implicit::EXEC.0, 0);
static F684: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P412, Q86, Implicit::EXEC.0, 0);
static F685: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P413, Q86, Implicit::EXEC.0, 0);
static F686: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P414, Q86, Implicit::EXEC.0, 0);
static F687: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P413, Q86, Implicit::EXEC.0, 0);
static F688: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P414, Q86, Implicit::EXEC.0, 0);
static F689: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P415, Q86, Implicit::EXEC.0, 0);
static F690: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P416, Q86, Implicit::EXEC.0, 0);
static F691: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P412, Q86, Implicit::EXEC.0, 0);
static F692: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P417, Q86, Implicit::EXEC.0, 0);
static F693: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P414, Q86, Implicit::EXEC.0, 0);
static F694: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P418, Q86, Implicit::EXEC.0, 0);
static F695: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P414, Q86, Implicit::EXEC.0, 0);
static F696: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P418, Q86, Implicit::EXEC.0, 0);
static F697: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P416, Q86, Implicit::EXEC.0, 0);
static F698: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P419, Q86, Implicit::EXEC.0, 0);
static F699: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P417, Q86, Implicit::EXEC.0, 0);
static F700: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P420, Q86, Implicit::EXEC.0, 0);
static F701: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P418, Q86, Implicit::EXEC.0, 0);
static F702: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P421, Q86, Implicit::EXEC.0, 0);
static F703: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P418, Q86, Implicit::EXEC.0, 0);
static F704: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P421, Q86, Implicit::EXEC.0, 0);
static F705: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P419, Q86, Implicit::EXEC.0, 0);
static F706: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P422, Q86, Implicit::EXEC.0, 0);
static F707: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P420, Q86, Implicit::EXEC.0, 0);
static F708: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P423, Q86, Implicit::EXEC.0, 0);
static F709: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P421, Q86, Implicit::EXEC.0, 0);
static F710: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P424, Q86, Implicit::EXEC.0, 0);
static F711: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P421, Q86, Implicit::EXEC.0, 0);
static F712: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P424, Q86, Implicit::EXEC.0, 0);
static F713: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P422, Q86, Implicit::EXEC.0, 0);
static F714: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P425, Q86, Implicit::EXEC.0, 0);
static F715: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P426, Q86, Implicit::EXEC.0, 0);
static F716: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P427, Q86, Implicit::EXEC.0, 0);
static F717: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P428, Q86, Implicit::EXEC.0, 0);
static F718: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P429, Q86, Implicit::EXEC.0, 0);
static F719: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P428, Q86, Implicit::EXEC.0, 0);
static F720: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P429, Q86, Implicit::EXEC.0, 0);
static F721: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P430, Q86, Implicit::EXEC.0, 0);
static F722: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P431, Q86, Implicit::EXEC.0, 0);
static F723: Form = Form::new(8, 0xe0000000000000, 0xe0000000, P427, Q86, Implicit::EXEC.0, 0);
static F724: Form = Form::new(8, 0xe0000000000000, 0x200000e0000000, P432, Q86, Implicit::EXEC.0, 0);
static F725: Form = Form::new(8, 0xe0000000000000, 0x400000e0000000, P429, Q86, Implicit::EXEC.0, 0);
static F726: Form = Form::new(8, 0xe0000000000000, 0x600000e0000000, P433, Q86, Implicit::EXEC.0, 0);
static F727: Form = Form::new(8, 0xe0000000000000, 0x800000e0000000, P429, Q86, Implicit::EXEC.0, 0);
static F728: Form = Form::new(8, 0xe0000000000000, 0xa00000e0000000, P433, Q86, Implicit::EXEC.0, 0);
static F729: Form = Form::new(8, 0xe0000000000000, 0xc00000e0000000, P431, Q86, Implicit::EXEC.0, 0);
static F730: Form = Form::new(8, 0xe0000000000000, 0xe00000e0000000, P434, Q86, Implicit::EXEC.0, 0);
static F731: Form = Form::new(8, 0xe0000000006000, 0xe0000000, P18, Q0, Implicit::EXEC.0, 0);
static F732: Form = Form::new(8, 0xe0000000004000, 0xe0000000, P411, Q87, Implicit::EXEC.0, 0);
static F733: Form = Form::new(8, 0xe0000000004000, 0xe0004000, P435, Q87, Implicit::EXEC.0, 0);
static F734: Form = Form::new(8, 0xe0000000004000, 0x400000e0000000, P413, Q87, Implicit::EXEC.0, 0);
static F735: Form = Form::new(8, 0xe0000000004000, 0x400000e0004000, P436, Q87, Implicit::EXEC.0, 0);
static F736: Form = Form::new(8, 0xe0000000004000, 0x800000e0000000, P413, Q87, Implicit::EXEC.0, 0);
static F737: Form = Form::new(8, 0xe0000000004000, 0x800000e0004000, P436, Q87, Implicit::EXEC.0, 0);
static F738: Form = Form::new(8, 0xe0000000004000, 0xc00000e0000000, P415, Q87, Implicit::EXEC.0, 0);
static F739: Form = Form::new(8, 0xe0000000004000, 0xc00000e0004000, P437, Q87, Implicit::EXEC.0, 0);
static F740: Form = Form::new(8, 0xe0000000004000, 0xe0000000, P412, Q87, Implicit::EXEC.0, 0);
static F741: Form = Form::new(8, 0xe0000000004000, 0xe0004000, P438, Q87, Implicit::EXEC.0, 0);
static F742: Form = Form::new(8, 0xe0000000004000, 0x400000e0000000, P414, Q87, Implicit::EXEC.0, 0);
static F743: Form = Form::new(8, 0xe0000000004000, 0x400000e0004000, P439, Q87, Implicit::EXEC.0, 0);
static F744: Form = Form::new(8, 0xe0000000004000, 0x800000e0000000, P414, Q87, Implicit::EXEC.0, 0);
static F745: Form = Form::new(8, 0xe0000000004000, 0x800000e0004000, P439, Q87, Implicit::EXEC.0, 0);
static F746: Form = Form::new(8, 0xe0000000004000, 0xc00000e0000000, P416, Q87, Implicit::EXEC.0, 0);
static F747: Form = Form::new(8, 0xe0000000004000, 0xc00000e0004000, P440, Q87, Implicit::EXEC.0, 0);
static F748: Form = Form::new(8, 0xe0000000004000, 0xe0000000, P420, Q87, Implicit::EXEC.0, 0);
static F749: Form = Form::new(8, 0xe0000000004000, 0xe0004000, P441, Q87, Implicit::EXEC.0, 0);
static F750: Form = Form::new(8, 0xe0000000004000, 0x400000e0000000, P421, Q87, Implicit::EXEC.0, 0);
static F751: Form = Form::new(8, 0xe0000000004000, 0x400000e0004000, P442, Q87, Implicit::EXEC.0, 0);
static F752: Form = Form::new(8, 0xe0000000004000, 0x800000e0000000, P421, Q87, Implicit::EXEC.0, 0);
static F753: Form = Form::new(8, 0xe0000000004000, 0x800000e0004000, P442, Q87, Implicit::EXEC.0, 0);
static F754: Form = Form::new(8, 0xe0000000004000, 0xc00000e0000000, P422, Q87, Implicit::EXEC.0, 0);
static F755: Form = Form::new(8, 0xe0000000004000, 0xc00000e0004000, P443, Q87, Implicit::EXEC.0, 0);
static F756: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P396, Q88, Implicit::EXEC.0, 0);
static F757: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P398, Q88, Implicit::EXEC.0, 0);
static F758: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P398, Q88, Implicit::EXEC.0, 0);
static F759: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P400, Q88, Implicit::EXEC.0, 0);
static F760: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P397, Q88, Implicit::EXEC.0, 0);
static F761: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P399, Q88, Implicit::EXEC.0, 0);
static F762: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P399, Q88, Implicit::EXEC.0, 0);
static F763: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P401, Q88, Implicit::EXEC.0, 0);
static F764: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P402, Q88, Implicit::EXEC.0, 0);
static F765: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P403, Q88, Implicit::EXEC.0, 0);
static F766: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P403, Q88, Implicit::EXEC.0, 0);
static F767: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P404, Q88, Implicit::EXEC.0, 0);
static F768: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P405, Q88, Implicit::EXEC.0, 0);
static F769: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P406, Q88, Implicit::EXEC.0, 0);
static F770: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P406, Q88, Implicit::EXEC.0, 0);
static F771: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P407, Q88, Implicit::EXEC.0, 0);
static F772: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P411, Q88, Implicit::EXEC.0, 0);
static F773: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P413, Q88, Implicit::EXEC.0, 0);
static F774: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P413, Q88, Implicit::EXEC.0, 0);
static F775: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P415, Q88, Implicit::EXEC.0, 0);
static F776: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P412, Q88, Implicit::EXEC.0, 0);
static F777: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P414, Q88, Implicit::EXEC.0, 0);
static F778: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P414, Q88, Implicit::EXEC.0, 0);
static F779: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P416, Q88, Implicit::EXEC.0, 0);
static F780: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P417, Q88, Implicit::EXEC.0, 0);
static F781: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P418, Q88, Implicit::EXEC.0, 0);
static F782: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P418, Q88, Implicit::EXEC.0, 0);
static F783: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P419, Q88, Implicit::EXEC.0, 0);
static F784: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P420, Q88, Implicit::EXEC.0, 0);
static F785: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P421, Q88, Implicit::EXEC.0, 0);
static F786: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P421, Q88, Implicit::EXEC.0, 0);
static F787: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P422, Q88, Implicit::EXEC.0, 0);
static F788: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P426, Q88, Implicit::EXEC.0, 0);
static F789: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P428, Q88, Implicit::EXEC.0, 0);
static F790: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P428, Q88, Implicit::EXEC.0, 0);
static F791: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P430, Q88, Implicit::EXEC.0, 0);
static F792: Form = Form::new(8, 0xe0000000000000, 0xe8000000, P427, Q88, Implicit::EXEC.0, 0);
static F793: Form = Form::new(8, 0xe0000000000000, 0x400000e8000000, P429, Q88, Implicit::EXEC.0, 0);
static F794: Form = Form::new(8, 0xe0000000000000, 0x800000e8000000, P429, Q88, Implicit::EXEC.0, 0);
static F795: Form = Form::new(8, 0xe0000000000000, 0xc00000e8000000, P431, Q88, Implicit::EXEC.0, 0);
static F796: Form = Form::new(8, 0x7c00000000000000, 0xf0000100, P444, Q89, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F797: Form = Form::new(8, 0x7c00000000020000, 0xf0000100, P444, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F798: Form = Form::new(8, 0x7c00000000000000, 0xf0000100, P445, Q89, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F799: Form = Form::new(8, 0x7c00000000020000, 0xf0000100, P445, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F800: Form = Form::new(8, 0x7c00000000024000, 0xf0000100, P445, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F801: Form = Form::new(8, 0x7c00000000024000, 0xf0004100, P446, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F802: Form = Form::new(8, 0x7c00000000024000, 0xf0000300, P447, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F803: Form = Form::new(8, 0x7c00000000024000, 0xf0004300, P448, Q90, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F804: Form = Form::new(8, 0x7c00000000000000, 0xf0000100, P449, Q89, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F805: Form = Form::new(8, 0x7c6000000002ff9c, 0xf0008f80, P450, Q91, Implicit::EXEC.0, 0).unused(0x7c00000000000000);
static F806: Form = Form::new(8, 0x0, 0xf0000100, P451, Q89, Implicit::EXEC.0, 0);
static F807: Form = Form::new(8, 0x0, 0xf0000100, P452, Q89, Implicit::EXEC.0, 0);
static F808: Form = Form::new(8, 0x20000, 0xf0000100, P451, Q90, Implicit::EXEC.0, 0);
static F809: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P453, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F810: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P454, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F811: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P455, Q1, Implicit::EXEC.0, 0);
static F812: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P456, Q1, Implicit::EXEC.0, 0);
static F813: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P453, Q1, Implicit::EXEC.0, 0);
static F814: Form = Form::new(8, 0xc0000000000000, 0xff00e4007c0000fa, P457, Q1, Implicit::EXEC.0, 0);
static F815: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P458, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F816: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P458, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F817: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P459, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F818: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P459, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F819: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P460, Q2, Implicit::EXEC.0, 0);
static F820: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P460, Q3, Implicit::EXEC.0, 0);
static F821: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P461, Q2, Implicit::EXEC.0, 0);
static F822: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P461, Q3, Implicit::EXEC.0, 0);
static F823: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P458, Q2, Implicit::EXEC.0, 0);
static F824: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P458, Q3, Implicit::EXEC.0, 0);
static F825: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P462, Q2, Implicit::EXEC.0, 0);
static F826: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P462, Q3, Implicit::EXEC.0, 0);
static F827: Form = Form::new(8, 0x0, 0xff00e400000000fa, P463, Q1, Implicit::EXEC.0, 0);
static F828: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P464, Q1, Implicit::EXEC.0, 0);
static F829: Form = Form::new(8, 0x3, 0xfac68800000000e9, P465, Q2, Implicit::EXEC.0, 0);
static F830: Form = Form::new(8, 0x3, 0xfac68800000000ea, P465, Q3, Implicit::EXEC.0, 0);
static F831: Form = Form::new(8, 0x3, 0xfac68800000000e9, P464, Q2, Implicit::EXEC.0, 0);
static F832: Form = Form::new(8, 0x3, 0xfac68800000000ea, P464, Q3, Implicit::EXEC.0, 0);
static F833: Form = Form::new(4, 0x0, 0x7c000100, P466, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F834: Form = Form::new(4, 0x0, 0x7c000100, P467, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F835: Form = Form::new(4, 0x0, 0x7c000100, P468, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F836: Form = Form::new(4, 0x0, 0x7c000100, P469, Q0, Implicit::EXEC.0, 0);
static F837: Form = Form::new(4, 0x0, 0x7c000100, P470, Q0, Implicit::EXEC.0, 0);
static F838: Form = Form::new(4, 0x0, 0x7c000100, P471, Q0, Implicit::EXEC.0, 0);
static F839: Form = Form::new(4, 0x0, 0x7c000100, P466, Q0, Implicit::EXEC.0, 0);
static F840: Form = Form::new(4, 0x0, 0x7c000100, P472, Q0, Implicit::EXEC.0, 0);
static F841: Form = Form::new(4, 0x0, 0x7c000100, P473, Q0, Implicit::EXEC.0, 0);
static F842: Form = Form::new(4, 0x0, 0x100, P474, Q0, Implicit::EXEC.0, 0);
static F843: Form = Form::new(4, 0x0, 0x100, P475, Q0, Implicit::EXEC.0, 0);
static F844: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad4000000, P476, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F845: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P477, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F846: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P478, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F847: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P479, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F848: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P476, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F849: Form = Form::new(12, 0xd80001ff00008600, 0xff00e400000200fad4000000, P480, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F850: Form = Form::new(12, 0x980001ff00008400, 0xff00e400040200fad4000000, P481, Q7, Implicit::EXEC.0, 0);
static F851: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400040200fad4000000, P482, Q5, Implicit::EXEC.0, 0);
static F852: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400040200fad4000000, P483, Q7, Implicit::EXEC.0, 0);
static F853: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400000200fad4000000, P484, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F854: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d4000000, P476, Q18, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F855: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead4000000, P476, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F856: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P485, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F857: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P485, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F858: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P478, Q22, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F859: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P478, Q23, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F860: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P486, Q24, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F861: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P486, Q25, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F862: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P476, Q22, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F863: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P476, Q23, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F864: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200e9d4000000, P487, Q24, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F865: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200ead4000000, P487, Q25, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F866: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200e9d4000000, P481, Q24, Implicit::EXEC.0, 0);
static F867: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200ead4000000, P481, Q25, Implicit::EXEC.0, 0);
static F868: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200e9d4000000, P482, Q20, Implicit::EXEC.0, 0);
static F869: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200ead4000000, P482, Q21, Implicit::EXEC.0, 0);
static F870: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200e9d4000000, P483, Q24, Implicit::EXEC.0, 0);
static F871: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200ead4000000, P483, Q25, Implicit::EXEC.0, 0);
static F872: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200e9d4000000, P484, Q20, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F873: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200ead4000000, P484, Q21, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F874: Form = Form::new(8, 0x9800000000006400, 0x20100d4000000, P488, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F875: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P489, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F876: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P490, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F877: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P491, Q54, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F878: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P492, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F879: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P493, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F880: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P488, Q54, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F881: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P494, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F882: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P495, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F883: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P496, Q0, Implicit::EXEC.0, 0);
static F884: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P497, Q53, Implicit::EXEC.0, 0);
static F885: Form = Form::new(8, 0x980000000000a400, 0x4020100d4000000, P498, Q0, Implicit::EXEC.0, 0);
static F886: Form = Form::new(8, 0x0, 0x4020100d4000000, P499, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F887: Form = Form::new(8, 0x0, 0x4020100d4000000, P500, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F888: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P501, Q53, Implicit::EXEC.0, 0);
static F889: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P502, Q53, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F890: Form = Form::new(8, 0xb800, 0x1c020100cc004000, P503, Q71, Implicit::EXEC.0, 0).unused(0x3800);
static F891: Form = Form::new(8, 0x8000, 0x4020100cc000000, P503, Q72, Implicit::EXEC.0, 0);
static F892: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P504, Q69, Implicit::EXEC.0, 0).unused(0x3800);
static F893: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P505, Q69, Implicit::EXEC.0, 0).unused(0x3800);
static F894: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::MODE.0, 0);
static F895: Form = Form::new(4, 0x0, 0xbf000000, P13, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F896: Form = Form::new(4, 0x0, 0xbf000000, P506, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F897: Form = Form::new(4, 0x0, 0x80000000, P507, Q0, Implicit::MODE.0, 0);
static F898: Form = Form::new(4, 0x0, 0x80000000, P508, Q0, Implicit::MODE.0, 0);
static F899: Form = Form::new(4, 0x0, 0x80000000, P509, Q0, Implicit::MODE.0, 0);
static F900: Form = Form::new(4, 0x0, 0x80000000, P510, Q0, Implicit::MODE.0, 0);
static F901: Form = Form::new(4, 0x0, 0x80000000, P511, Q0, Implicit::MODE.0, 0);
static F902: Form = Form::new(4, 0x0, 0x80000000, P512, Q0, Implicit::MODE.0, 0);

static P0: &[Slot] = &[S0, S1];
static P1: &[Slot] = &[S2, S3];
static P2: &[Slot] = &[S4, S1];
static P3: &[Slot] = &[S5, S3];
static P4: &[Slot] = &[S0, S3];
static P5: &[Slot] = &[S5, S1];
static P6: &[Slot] = &[S2, S1];
static P7: &[Slot] = &[S0, S6];
static P8: &[Slot] = &[S2, S7];
static P9: &[Slot] = &[S2];
static P10: &[Slot] = &[S7];
static P11: &[Slot] = &[S0, S8];
static P12: &[Slot] = &[S2, S8];
static P13: &[Slot] = &[S1, S9];
static P14: &[Slot] = &[S3, S9];
static P15: &[Slot] = &[S3, S10];
static P16: &[Slot] = &[S11];
static P17: &[Slot] = &[S12];
static P18: &[Slot] = &[];
static P19: &[Slot] = &[S0, S12];
static P20: &[Slot] = &[S4, S12];
static P21: &[Slot] = &[S13, S12];
static P22: &[Slot] = &[S4, S12, S14];
static P23: &[Slot] = &[S0, S11];
static P24: &[Slot] = &[S11, S13];
static P25: &[Slot] = &[S11, S15];
static P26: &[Slot] = &[S2, S11];
static P27: &[Slot] = &[S0, S1, S9];
static P28: &[Slot] = &[S2, S3, S9];
static P29: &[Slot] = &[S2, S3, S10];
static P30: &[Slot] = &[S2, S1, S9];
static P31: &[Slot] = &[S16, S17];
static P32: &[Slot] = &[S16, S18];
static P33: &[Slot] = &[S19, S18];
static P34: &[Slot] = &[S16, S20];
static P35: &[Slot] = &[S19, S21];
static P36: &[Slot] = &[S16, S22];
static P37: &[Slot] = &[S19, S20];
static P38: &[Slot] = &[S19, S17];
static P39: &[Slot] = &[S16, S21];
static P40: &[Slot] = &[S16, S23];
static P41: &[Slot] = &[S19, S23];
static P42: &[Slot] = &[S16, S24];
static P43: &[Slot] = &[S19, S24];
static P44: &[Slot] = &[S25, S20, S26];
static P45: &[Slot] = &[S25, S18, S27];
static P46: &[Slot] = &[S25, S21, S28];
static P47: &[Slot] = &[S25, S17, S29];
static P48: &[Slot] = &[S25, S18, S29];
static P49: &[Slot] = &[S20, S26];
static P50: &[Slot] = &[S18, S27];
static P51: &[Slot] = &[S21, S28];
static P52: &[Slot] = &[S17, S29];
static P53: &[Slot] = &[S18, S29];
static P54: &[Slot] = &[S30, S24, S31];
static P55: &[Slot] = &[S30, S23, S32];
static P56: &[Slot] = &[S30, S21, S28];
static P57: &[Slot] = &[S30, S17, S29];
static P58: &[Slot] = &[S30, S23, S29];
static P59: &[Slot] = &[S24, S31];
static P60: &[Slot] = &[S23, S32];
static P61: &[Slot] = &[S23, S29];
static P62: &[Slot] = &[S16, S33, S34, S35];
static P63: &[Slot] = &[S16, S36, S37, S38];
static P64: &[Slot] = &[S16, S18, S27];
static P65: &[Slot] = &[S16, S17, S29];
static P66: &[Slot] = &[S16, S39, S17, S29, S35];
static P67: &[Slot] = &[S16, S18, S27, S38];
static P68: &[Slot] = &[S19, S20, S26];
static P69: &[Slot] = &[S19, S20, S26, S40];
static P70: &[Slot] = &[S19, S20, S31];
static P71: &[Slot] = &[S16, S17, S29, S35];
static P72: &[Slot] = &[S16, S41, S42, S38];
static P73: &[Slot] = &[S16, S23, S32];
static P74: &[Slot] = &[S16, S23, S32, S38];
static P75: &[Slot] = &[S19, S24, S31];
static P76: &[Slot] = &[S19, S24, S31, S40];
static P77: &[Slot] = &[S43, S44];
static P78: &[Slot] = &[S45, S46];
static P79: &[Slot] = &[S43, S47];
static P80: &[Slot] = &[S48, S44];
static P81: &[Slot] = &[S43, S49];
static P82: &[Slot] = &[S19, S49];
static P83: &[Slot] = &[S43, S50];
static P84: &[Slot] = &[S48, S49];
static P85: &[Slot] = &[S48, S47];
static P86: &[Slot] = &[S19, S51];
static P87: &[Slot] = &[S16, S44];
static P88: &[Slot] = &[S43, S46];
static P89: &[Slot] = &[S16, S46];
static P90: &[Slot] = &[S19, S50];
static P91: &[Slot] = &[S19, S44];
static P92: &[Slot] = &[S16, S52];
static P93: &[Slot] = &[S19, S53];
static P94: &[Slot] = &[S43, S51];
static P95: &[Slot] = &[S30, S50, S31];
static P96: &[Slot] = &[S30, S49, S32];
static P97: &[Slot] = &[S30, S47, S54];
static P98: &[Slot] = &[S30, S51, S28];
static P99: &[Slot] = &[S30, S44, S29];
static P100: &[Slot] = &[S30, S55, S56];
static P101: &[Slot] = &[S30, S49, S29];
static P102: &[Slot] = &[S30, S47, S29];
static P103: &[Slot] = &[S50, S31];
static P104: &[Slot] = &[S49, S32];
static P105: &[Slot] = &[S47, S54];
static P106: &[Slot] = &[S51, S28];
static P107: &[Slot] = &[S44, S29];
static P108: &[Slot] = &[S55, S56];
static P109: &[Slot] = &[S49, S29];
static P110: &[Slot] = &[S47, S29];
static P111: &[Slot] = &[S43, S49, S29, S35];
static P112: &[Slot] = &[S16, S57, S42, S38];
static P113: &[Slot] = &[S43, S49, S32];
static P114: &[Slot] = &[S16, S49, S32, S38];
static P115: &[Slot] = &[S43, S44, S29];
static P116: &[Slot] = &[S43, S39, S44, S29, S35];
static P117: &[Slot] = &[S43, S49, S58, S59];
static P118: &[Slot] = &[S43, S49, S42, S60];
static P119: &[Slot] = &[S19, S50, S31];
static P120: &[Slot] = &[S19, S50, S31, S40];
static P121: &[Slot] = &[S19, S50, S61, S62];
static P122: &[Slot] = &[S19, S50, S63, S64];
static P123: &[Slot] = &[S43, S57, S42, S38];
static P124: &[Slot] = &[S65, S66, S67];
static P125: &[Slot] = &[S65, S68, S69];
static P126: &[Slot] = &[S65, S70, S71];
static P127: &[Slot] = &[S65, S72, S73];
static P128: &[Slot] = &[S65, S68, S73];
static P129: &[Slot] = &[S66, S67];
static P130: &[Slot] = &[S68, S69];
static P131: &[Slot] = &[S70, S71];
static P132: &[Slot] = &[S72, S73];
static P133: &[Slot] = &[S68, S73];
static P134: &[Slot] = &[S74, S75, S76, S77];
static P135: &[Slot] = &[S74, S68, S69];
static P136: &[Slot] = &[S74, S72, S73];
static P137: &[Slot] = &[S74, S78, S72, S73, S77];
static P138: &[Slot] = &[S74, S68, S69, S79];
static P139: &[Slot] = &[S80, S66, S67];
static P140: &[Slot] = &[S80, S66, S67, S81];
static P141: &[Slot] = &[S80, S66, S82];
static P142: &[Slot] = &[S74, S72];
static P143: &[Slot] = &[S74, S68];
static P144: &[Slot] = &[S80, S68];
static P145: &[Slot] = &[S74, S66];
static P146: &[Slot] = &[S80, S70];
static P147: &[Slot] = &[S74, S83];
static P148: &[Slot] = &[S80, S66];
static P149: &[Slot] = &[S80, S72];
static P150: &[Slot] = &[S74, S70];
static P151: &[Slot] = &[S74, S72, S73, S84];
static P152: &[Slot] = &[S74, S68, S69, S85];
static P153: &[Slot] = &[S74, S72, S73, S86];
static P154: &[Slot] = &[S74, S68, S73, S84];
static P155: &[Slot] = &[S80, S70, S71, S86];
static P156: &[Slot] = &[S80, S66, S67, S87];
static P157: &[Slot] = &[S74, S70, S71, S84];
static P158: &[Slot] = &[S80, S88, S89, S77];
static P159: &[Slot] = &[S80, S90, S91, S87];
static P160: &[Slot] = &[S80, S92, S93, S94];
static P161: &[Slot] = &[S74, S78, S72, S73];
static P162: &[Slot] = &[S80, S70, S71];
static P163: &[Slot] = &[S74, S66, S67];
static P164: &[Slot] = &[S74, S68, S73];
static P165: &[Slot] = &[S95, S68, S69];
static P166: &[Slot] = &[S95, S72, S73];
static P167: &[Slot] = &[S95, S68, S73];
static P168: &[Slot] = &[S74, S96, S97, S98];
static P169: &[Slot] = &[S74, S99, S100, S98];
static P170: &[Slot] = &[S74, S101, S102, S103];
static P171: &[Slot] = &[S65, S104, S105];
static P172: &[Slot] = &[S95, S106, S107];
static P173: &[Slot] = &[S95, S108, S109];
static P174: &[Slot] = &[S65, S110, S111];
static P175: &[Slot] = &[S95, S112, S113];
static P176: &[Slot] = &[S95, S114, S115];
static P177: &[Slot] = &[S95, S106, S113];
static P178: &[Slot] = &[S95, S108, S113];
static P179: &[Slot] = &[S104, S105];
static P180: &[Slot] = &[S106, S107];
static P181: &[Slot] = &[S108, S109];
static P182: &[Slot] = &[S110, S111];
static P183: &[Slot] = &[S112, S113];
static P184: &[Slot] = &[S114, S115];
static P185: &[Slot] = &[S106, S113];
static P186: &[Slot] = &[S108, S113];
static P187: &[Slot] = &[S116, S117, S118, S77];
static P188: &[Slot] = &[S116, S106, S107];
static P189: &[Slot] = &[S74, S106, S107, S79];
static P190: &[Slot] = &[S116, S112, S113];
static P191: &[Slot] = &[S116, S78, S112, S113, S77];
static P192: &[Slot] = &[S80, S104, S105];
static P193: &[Slot] = &[S80, S104, S105, S81];
static P194: &[Slot] = &[S80, S104, S119];
static P195: &[Slot] = &[S116, S112];
static P196: &[Slot] = &[S116, S108];
static P197: &[Slot] = &[S120, S112];
static P198: &[Slot] = &[S116, S106];
static P199: &[Slot] = &[S80, S106];
static P200: &[Slot] = &[S116, S104];
static P201: &[Slot] = &[S120, S106];
static P202: &[Slot] = &[S120, S108];
static P203: &[Slot] = &[S80, S110];
static P204: &[Slot] = &[S74, S112];
static P205: &[Slot] = &[S116, S121];
static P206: &[Slot] = &[S74, S121];
static P207: &[Slot] = &[S80, S104];
static P208: &[Slot] = &[S80, S112];
static P209: &[Slot] = &[S116, S110];
static P210: &[Slot] = &[S116, S106, S107, S122];
static P211: &[Slot] = &[S116, S112, S113, S123];
static P212: &[Slot] = &[S120, S108, S109, S124];
static P213: &[Slot] = &[S116, S112, S113, S125];
static P214: &[Slot] = &[S116, S106, S113, S123];
static P215: &[Slot] = &[S120, S114, S113, S126];
static P216: &[Slot] = &[S127, S114, S113, S128];
static P217: &[Slot] = &[S80, S110, S111, S125];
static P218: &[Slot] = &[S80, S104, S105, S129];
static P219: &[Slot] = &[S116, S110, S111, S123];
static P220: &[Slot] = &[S74, S121, S130, S131];
static P221: &[Slot] = &[S80, S132, S133, S77];
static P222: &[Slot] = &[S80, S134, S135, S129];
static P223: &[Slot] = &[S80, S136, S137, S138];
static P224: &[Slot] = &[S116, S78, S139, S140, S141];
static P225: &[Slot] = &[S120, S78, S142, S143, S144];
static P226: &[Slot] = &[S120, S78, S112, S113, S126];
static P227: &[Slot] = &[S116, S78, S112, S113];
static P228: &[Slot] = &[S80, S110, S111];
static P229: &[Slot] = &[S116, S104, S105];
static P230: &[Slot] = &[S116, S106, S113];
static P231: &[Slot] = &[S120, S108, S109];
static P232: &[Slot] = &[S120, S108, S113];
static P233: &[Slot] = &[S120, S112, S115];
static P234: &[Slot] = &[S145, S121, S130];
static P235: &[Slot] = &[S74, S146, S130];
static P236: &[Slot] = &[S116, S147, S148, S149];
static P237: &[Slot] = &[S116, S147, S148];
static P238: &[Slot] = &[S116, S150, S151, S152];
static P239: &[Slot] = &[S116, S150, S151];
static P240: &[Slot] = &[S116, S150, S151, S153];
static P241: &[Slot] = &[S116, S154, S155, S153];
static P242: &[Slot] = &[S116, S156, S157, S158];
static P243: &[Slot] = &[S74, S156, S157, S158];
static P244: &[Slot] = &[S159, S160, S161, S162];
static P245: &[Slot] = &[S159, S163, S164, S162];
static P246: &[Slot] = &[S159, S165, S166, S162];
static P247: &[Slot] = &[S167, S49, S32, S168];
static P248: &[Slot] = &[S169, S49, S42, S60];
static P249: &[Slot] = &[S169, S49, S58, S59];
static P250: &[Slot] = &[S169, S49, S32];
static P251: &[Slot] = &[S169, S44];
static P252: &[Slot] = &[S169, S44, S29, S170];
static P253: &[Slot] = &[S167, S57, S42, S168];
static P254: &[Slot] = &[S167, S171, S42, S168];
static P255: &[Slot] = &[S172, S173, S174, S175];
static P256: &[Slot] = &[S176, S173, S177, S60];
static P257: &[Slot] = &[S176, S173, S58, S178];
static P258: &[Slot] = &[S176, S173, S174];
static P259: &[Slot] = &[S176, S112];
static P260: &[Slot] = &[S176, S112, S179, S170];
static P261: &[Slot] = &[S172, S150, S177, S175];
static P262: &[Slot] = &[S172, S154, S177, S175];
static P263: &[Slot] = &[S176, S112, S179];
static P264: &[Slot] = &[S116, S180, S181, S182];
static P265: &[Slot] = &[S74, S180, S181, S182];
static P266: &[Slot] = &[S116, S183, S181, S184];
static P267: &[Slot] = &[S80, S183, S181, S182];
static P268: &[Slot] = &[S116, S185];
static P269: &[Slot] = &[S116];
static P270: &[Slot] = &[S186, S187, S188, S189];
static P271: &[Slot] = &[S190, S191];
static P272: &[Slot] = &[S190, S191, S192];
static P273: &[Slot] = &[S186];
static P274: &[Slot] = &[S169, S190, S191];
static P275: &[Slot] = &[S169, S190, S191, S192];
static P276: &[Slot] = &[S193, S190, S191, S192];
static P277: &[Slot] = &[S169, S190];
static P278: &[Slot] = &[S193, S190];
static P279: &[Slot] = &[S169];
static P280: &[Slot] = &[S190, S194];
static P281: &[Slot] = &[S190, S194, S195];
static P282: &[Slot] = &[S193, S190, S194];
static P283: &[Slot] = &[S193, S190, S194, S195];
static P284: &[Slot] = &[S196, S190, S194, S195];
static P285: &[Slot] = &[S196, S190];
static P286: &[Slot] = &[S193, S191];
static P287: &[Slot] = &[S167, S190];
static P288: &[Slot] = &[S169, S197, S191, S198];
static P289: &[Slot] = &[S191];
static P290: &[Slot] = &[S190, S199];
static P291: &[Slot] = &[S190, S200];
static P292: &[Slot] = &[S201, S190];
static P293: &[Slot] = &[S202, S203];
static P294: &[Slot] = &[S202, S203, S204];
static P295: &[Slot] = &[S205, S203];
static P296: &[Slot] = &[S205, S203, S204];
static P297: &[Slot] = &[S206, S203];
static P298: &[Slot] = &[S206, S203, S204];
static P299: &[Slot] = &[S207, S203];
static P300: &[Slot] = &[S207, S203, S204];
static P301: &[Slot] = &[S208, S203];
static P302: &[Slot] = &[S208, S203, S204];
static P303: &[Slot] = &[S202, S209];
static P304: &[Slot] = &[S202, S209, S204];
static P305: &[Slot] = &[S205, S209];
static P306: &[Slot] = &[S205, S209, S204];
static P307: &[Slot] = &[S206, S209];
static P308: &[Slot] = &[S206, S209, S204];
static P309: &[Slot] = &[S207, S209];
static P310: &[Slot] = &[S207, S209, S204];
static P311: &[Slot] = &[S208, S209];
static P312: &[Slot] = &[S208, S209, S204];
static P313: &[Slot] = &[S210, S203];
static P314: &[Slot] = &[S210, S203, S204];
static P315: &[Slot] = &[S210, S209];
static P316: &[Slot] = &[S210, S209, S204];
static P317: &[Slot] = &[S169, S211, S212];
static P318: &[Slot] = &[S169, S190, S213];
static P319: &[Slot] = &[S193, S211, S212];
static P320: &[Slot] = &[S193, S190, S213];
static P321: &[Slot] = &[S201, S211, S212];
static P322: &[Slot] = &[S201, S190, S213];
static P323: &[Slot] = &[S196, S211, S212];
static P324: &[Slot] = &[S196, S190, S213];
static P325: &[Slot] = &[S211, S191, S212];
static P326: &[Slot] = &[S190, S191, S213];
static P327: &[Slot] = &[S211, S194, S212];
static P328: &[Slot] = &[S190, S194, S213];
static P329: &[Slot] = &[S211, S199, S212];
static P330: &[Slot] = &[S190, S199, S213];
static P331: &[Slot] = &[S211, S200, S212];
static P332: &[Slot] = &[S190, S200, S213];
static P333: &[Slot] = &[S167, S211, S212];
static P334: &[Slot] = &[S167, S190, S213];
static P335: &[Slot] = &[S169, S212];
static P336: &[Slot] = &[S169, S214];
static P337: &[Slot] = &[S191, S212];
static P338: &[Slot] = &[S191, S214];
static P339: &[Slot] = &[S169, S211, S191, S212];
static P340: &[Slot] = &[S169, S190, S191, S213];
static P341: &[Slot] = &[S169, S211, S194, S212];
static P342: &[Slot] = &[S169, S190, S194, S213];
static P343: &[Slot] = &[S193, S211, S194, S212];
static P344: &[Slot] = &[S193, S190, S194, S213];
static P345: &[Slot] = &[S193, S211, S200, S212];
static P346: &[Slot] = &[S193, S190, S200, S213];
static P347: &[Slot] = &[S169, S212, S212];
static P348: &[Slot] = &[S169, S212, S215];
static P349: &[Slot] = &[S169, S190, S212];
static P350: &[Slot] = &[S169, S190, S215];
static P351: &[Slot] = &[S193, S212, S212];
static P352: &[Slot] = &[S193, S212, S215];
static P353: &[Slot] = &[S193, S190, S212];
static P354: &[Slot] = &[S193, S190, S215];
static P355: &[Slot] = &[S201, S212, S212];
static P356: &[Slot] = &[S201, S212, S215];
static P357: &[Slot] = &[S201, S190, S212];
static P358: &[Slot] = &[S201, S190, S215];
static P359: &[Slot] = &[S196, S212, S212];
static P360: &[Slot] = &[S196, S212, S215];
static P361: &[Slot] = &[S196, S190, S212];
static P362: &[Slot] = &[S196, S190, S215];
static P363: &[Slot] = &[S212, S191, S212];
static P364: &[Slot] = &[S212, S191, S215];
static P365: &[Slot] = &[S190, S191, S212];
static P366: &[Slot] = &[S190, S191, S215];
static P367: &[Slot] = &[S212, S194, S212];
static P368: &[Slot] = &[S212, S194, S215];
static P369: &[Slot] = &[S190, S194, S212];
static P370: &[Slot] = &[S190, S194, S215];
static P371: &[Slot] = &[S212, S199, S212];
static P372: &[Slot] = &[S212, S199, S215];
static P373: &[Slot] = &[S190, S199, S212];
static P374: &[Slot] = &[S190, S199, S215];
static P375: &[Slot] = &[S212, S200, S212];
static P376: &[Slot] = &[S212, S200, S215];
static P377: &[Slot] = &[S190, S200, S212];
static P378: &[Slot] = &[S190, S200, S215];
static P379: &[Slot] = &[S167, S212, S212];
static P380: &[Slot] = &[S167, S212, S215];
static P381: &[Slot] = &[S167, S190, S212];
static P382: &[Slot] = &[S167, S190, S215];
static P383: &[Slot] = &[S169, S211];
static P384: &[Slot] = &[S193, S211];
static P385: &[Slot] = &[S201, S211];
static P386: &[Slot] = &[S196, S211];
static P387: &[Slot] = &[S211, S191];
static P388: &[Slot] = &[S211, S194];
static P389: &[Slot] = &[S211, S199];
static P390: &[Slot] = &[S211, S200];
static P391: &[Slot] = &[S167, S211];
static P392: &[Slot] = &[S169, S211, S191];
static P393: &[Slot] = &[S169, S211, S194];
static P394: &[Slot] = &[S193, S211, S194];
static P395: &[Slot] = &[S193, S211, S200];
static P396: &[Slot] = &[S216, S212, S217, S218];
static P397: &[Slot] = &[S219, S212, S217, S218];
static P398: &[Slot] = &[S216, S190, S217, S218];
static P399: &[Slot] = &[S219, S190, S217, S218];
static P400: &[Slot] = &[S216, S211, S217, S218];
static P401: &[Slot] = &[S219, S211, S217, S218];
static P402: &[Slot] = &[S220, S212, S217, S218];
static P403: &[Slot] = &[S220, S190, S217, S218];
static P404: &[Slot] = &[S220, S211, S217, S218];
static P405: &[Slot] = &[S221, S212, S217, S218];
static P406: &[Slot] = &[S221, S190, S217, S218];
static P407: &[Slot] = &[S221, S211, S217, S218];
static P408: &[Slot] = &[S222, S212, S217, S218];
static P409: &[Slot] = &[S222, S190, S217, S218];
static P410: &[Slot] = &[S222, S211, S217, S218];
static P411: &[Slot] = &[S191, S212, S217, S218];
static P412: &[Slot] = &[S194, S212, S217, S218];
static P413: &[Slot] = &[S191, S190, S217, S218];
static P414: &[Slot] = &[S194, S190, S217, S218];
static P415: &[Slot] = &[S191, S211, S217, S218];
static P416: &[Slot] = &[S194, S211, S217, S218];
static P417: &[Slot] = &[S199, S212, S217, S218];
static P418: &[Slot] = &[S199, S190, S217, S218];
static P419: &[Slot] = &[S199, S211, S217, S218];
static P420: &[Slot] = &[S200, S212, S217, S218];
static P421: &[Slot] = &[S200, S190, S217, S218];
static P422: &[Slot] = &[S200, S211, S217, S218];
static P423: &[Slot] = &[S223, S212, S217, S218];
static P424: &[Slot] = &[S223, S190, S217, S218];
static P425: &[Slot] = &[S223, S211, S217, S218];
static P426: &[Slot] = &[S224, S212, S217, S218];
static P427: &[Slot] = &[S225, S212, S217, S218];
static P428: &[Slot] = &[S224, S190, S217, S218];
static P429: &[Slot] = &[S225, S190, S217, S218];
static P430: &[Slot] = &[S224, S211, S217, S218];
static P431: &[Slot] = &[S225, S211, S217, S218];
static P432: &[Slot] = &[S226, S212, S217, S218];
static P433: &[Slot] = &[S226, S190, S217, S218];
static P434: &[Slot] = &[S226, S211, S217, S218];
static P435: &[Slot] = &[S191, S212, S217, S218, S227];
static P436: &[Slot] = &[S191, S190, S217, S218, S227];
static P437: &[Slot] = &[S191, S211, S217, S218, S227];
static P438: &[Slot] = &[S194, S212, S217, S218, S228];
static P439: &[Slot] = &[S194, S190, S217, S218, S228];
static P440: &[Slot] = &[S194, S211, S217, S218, S228];
static P441: &[Slot] = &[S200, S212, S217, S218, S229];
static P442: &[Slot] = &[S200, S190, S217, S218, S229];
static P443: &[Slot] = &[S200, S211, S217, S218, S229];
static P444: &[Slot] = &[S216, S230, S231];
static P445: &[Slot] = &[S191, S230, S231];
static P446: &[Slot] = &[S191, S230, S231, S227];
static P447: &[Slot] = &[S194, S230, S231];
static P448: &[Slot] = &[S194, S230, S231, S228];
static P449: &[Slot] = &[S221, S230, S231];
static P450: &[Slot] = &[S221, S230, S217];
static P451: &[Slot] = &[S216, S230, S231, S232];
static P452: &[Slot] = &[S221, S230, S231, S232];
static P453: &[Slot] = &[S233, S20, S26];
static P454: &[Slot] = &[S233, S18, S27];
static P455: &[Slot] = &[S233, S21, S28];
static P456: &[Slot] = &[S233, S17, S29];
static P457: &[Slot] = &[S233, S18, S29];
static P458: &[Slot] = &[S234, S24, S31];
static P459: &[Slot] = &[S234, S23, S32];
static P460: &[Slot] = &[S234, S21, S28];
static P461: &[Slot] = &[S234, S17, S29];
static P462: &[Slot] = &[S234, S23, S29];
static P463: &[Slot] = &[S16, S33, S34, S235];
static P464: &[Slot] = &[S16, S236, S17, S29, S235];
static P465: &[Slot] = &[S16, S17, S29, S235];
static P466: &[Slot] = &[S234, S50, S31];
static P467: &[Slot] = &[S234, S49, S32];
static P468: &[Slot] = &[S234, S47, S54];
static P469: &[Slot] = &[S234, S51, S28];
static P470: &[Slot] = &[S234, S44, S29];
static P471: &[Slot] = &[S234, S55, S56];
static P472: &[Slot] = &[S234, S49, S29];
static P473: &[Slot] = &[S234, S47, S29];
static P474: &[Slot] = &[S43, S49, S29, S235];
static P475: &[Slot] = &[S43, S236, S44, S29, S235];
static P476: &[Slot] = &[S237, S66, S67];
static P477: &[Slot] = &[S237, S68, S69];
static P478: &[Slot] = &[S237, S70, S71];
static P479: &[Slot] = &[S237, S72, S73];
static P480: &[Slot] = &[S237, S68, S73];
static P481: &[Slot] = &[S74, S75, S76, S238];
static P482: &[Slot] = &[S74, S239, S72, S73, S238];
static P483: &[Slot] = &[S80, S88, S89, S238];
static P484: &[Slot] = &[S74, S239, S72, S73];
static P485: &[Slot] = &[S240, S68, S69];
static P486: &[Slot] = &[S240, S72, S73];
static P487: &[Slot] = &[S240, S68, S73];
static P488: &[Slot] = &[S237, S104, S105];
static P489: &[Slot] = &[S240, S106, S107];
static P490: &[Slot] = &[S240, S108, S109];
static P491: &[Slot] = &[S237, S110, S111];
static P492: &[Slot] = &[S240, S112, S113];
static P493: &[Slot] = &[S240, S114, S115];
static P494: &[Slot] = &[S240, S106, S113];
static P495: &[Slot] = &[S240, S108, S113];
static P496: &[Slot] = &[S116, S117, S118, S238];
static P497: &[Slot] = &[S116, S239, S112, S113, S238];
static P498: &[Slot] = &[S80, S132, S133, S238];
static P499: &[Slot] = &[S116, S239, S139, S140, S141];
static P500: &[Slot] = &[S120, S239, S142, S143, S144];
static P501: &[Slot] = &[S120, S239, S112, S113, S126];
static P502: &[Slot] = &[S116, S239, S112, S113];
static P503: &[Slot] = &[S127, S160, S161, S241];
static P504: &[Slot] = &[S127, S163, S164, S241];
static P505: &[Slot] = &[S127, S165, S166, S241];
static P506: &[Slot] = &[S242, S243];
static P507: &[Slot] = &[S0, S244, S245];
static P508: &[Slot] = &[S0, S244, S245, S60];
static P509: &[Slot] = &[S0, S244, S58, S246];
static P510: &[Slot] = &[S4, S244, S245, S247];
static P511: &[Slot] = &[S0, S248, S249];
static P512: &[Slot] = &[S4, S248, S249, S247];

static Q0: &[Setting] = &[];
static Q1: &[Setting] = &[M0, M1, M2, M3, M4];
static Q2: &[Setting] = &[M5];
static Q3: &[Setting] = &[M5, M6];
static Q4: &[Setting] = &[M7, M8, M9, M10, M11, M12, M13];
static Q5: &[Setting] = &[M8, M9, M10, M11, M12, M13];
static Q6: &[Setting] = &[M7, M9, M10, M11, M12, M13];
static Q7: &[Setting] = &[M9, M10, M11, M12, M13];
static Q8: &[Setting] = &[M8, M14, M9, M10, M11, M12, M13];
static Q9: &[Setting] = &[M15, M8, M14, M9, M10, M11, M12, M13];
static Q10: &[Setting] = &[M16, M8, M14, M9, M10, M11, M12, M13];
static Q11: &[Setting] = &[M17, M8, M14, M9, M10, M11, M12, M13];
static Q12: &[Setting] = &[M17, M9, M10, M11, M12, M13];
static Q13: &[Setting] = &[M18, M8, M9, M10, M11, M12, M13];
static Q14: &[Setting] = &[M18, M8, M14, M9, M10, M11, M12, M13];
static Q15: &[Setting] = &[M19, M9, M10, M11, M12, M13];
static Q16: &[Setting] = &[M15, M8, M9, M10, M11, M12, M13];
static Q17: &[Setting] = &[M15, M9, M10, M11, M12, M13];
static Q18: &[Setting] = &[M7, M8, M20];
static Q19: &[Setting] = &[M7, M8, M20, M21];
static Q20: &[Setting] = &[M8, M20];
static Q21: &[Setting] = &[M8, M20, M21];
static Q22: &[Setting] = &[M7, M20];
static Q23: &[Setting] = &[M7, M20, M21];
static Q24: &[Setting] = &[M20];
static Q25: &[Setting] = &[M20, M21];
static Q26: &[Setting] = &[M8, M14, M20];
static Q27: &[Setting] = &[M8, M14, M20, M21];
static Q28: &[Setting] = &[M15, M8, M14, M20];
static Q29: &[Setting] = &[M15, M8, M14, M20, M21];
static Q30: &[Setting] = &[M16, M8, M14, M20];
static Q31: &[Setting] = &[M16, M8, M14, M20, M21];
static Q32: &[Setting] = &[M17, M8, M14, M20];
static Q33: &[Setting] = &[M17, M8, M14, M20, M21];
static Q34: &[Setting] = &[M17, M20];
static Q35: &[Setting] = &[M17, M20, M21];
static Q36: &[Setting] = &[M18, M8, M20];
static Q37: &[Setting] = &[M18, M8, M20, M21];
static Q38: &[Setting] = &[M18, M8, M14, M20];
static Q39: &[Setting] = &[M18, M8, M14, M20, M21];
static Q40: &[Setting] = &[M19, M20];
static Q41: &[Setting] = &[M19, M20, M21];
static Q42: &[Setting] = &[M15, M8, M20];
static Q43: &[Setting] = &[M15, M8, M20, M21];
static Q44: &[Setting] = &[M15, M20];
static Q45: &[Setting] = &[M15, M20, M21];
static Q46: &[Setting] = &[M22, M23, M24, M25, M8, M9, M10, M11, M12, M13];
static Q47: &[Setting] = &[M22, M26, M8, M9, M10, M11, M12, M13];
static Q48: &[Setting] = &[M22, M23, M24, M25, M8, M20];
static Q49: &[Setting] = &[M22, M23, M24, M25, M8, M20, M21];
static Q50: &[Setting] = &[M22, M26, M8, M20];
static Q51: &[Setting] = &[M22, M26, M8, M20, M21];
static Q52: &[Setting] = &[M27, M8];
static Q53: &[Setting] = &[M8];
static Q54: &[Setting] = &[M27];
static Q55: &[Setting] = &[M7, M8];
static Q56: &[Setting] = &[M7];
static Q57: &[Setting] = &[M8, M14];
static Q58: &[Setting] = &[M15, M8, M14];
static Q59: &[Setting] = &[M16, M8, M14];
static Q60: &[Setting] = &[M17, M8, M14];
static Q61: &[Setting] = &[M17];
static Q62: &[Setting] = &[M18, M8];
static Q63: &[Setting] = &[M18, M8, M14];
static Q64: &[Setting] = &[M19];
static Q65: &[Setting] = &[M15, M8];
static Q66: &[Setting] = &[M15];
static Q67: &[Setting] = &[M22, M23, M24, M25, M8];
static Q68: &[Setting] = &[M7, M28, M29, M30, M8];
static Q69: &[Setting] = &[M24, M25, M8];
static Q70: &[Setting] = &[M22, M26, M8];
static Q71: &[Setting] = &[M24, M25];
static Q72: &[Setting] = &[M22, M23, M24, M25];
static Q73: &[Setting] = &[M8, M31];
static Q74: &[Setting] = &[M8, M18, M31];
static Q75: &[Setting] = &[M32];
static Q76: &[Setting] = &[M33, M34, M35, M36];
static Q77: &[Setting] = &[M37, M38];
static Q78: &[Setting] = &[M39, M40, M38];
static Q79: &[Setting] = &[M37];
static Q80: &[Setting] = &[M41, M42, M43];
static Q81: &[Setting] = &[M44, M42, M43];
static Q82: &[Setting] = &[M41];
static Q83: &[Setting] = &[M44];
static Q84: &[Setting] = &[M45, M42, M46, M43];
static Q85: &[Setting] = &[M47, M42, M46, M43];
static Q86: &[Setting] = &[M48, M49, M50, M42, M51, M43, M52];
static Q87: &[Setting] = &[M48, M49, M50, M42, M51, M43];
static Q88: &[Setting] = &[M53, M48, M49, M50, M42, M51, M43];
static Q89: &[Setting] = &[M54, M55, M56, M42, M51, M43, M57, M58, M52, M59, M60];
static Q90: &[Setting] = &[M54, M55, M56, M42, M51, M43, M57, M58, M52, M59];
static Q91: &[Setting] = &[M58];

const S0: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written().unread();
const S1: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 8), 0, 0, &C1);
const S2: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written().unread();
const S3: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 8), 0, 0, &C3);
const S4: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written();
const S5: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written();
const S6: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 0, &C4);
const S7: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(0, 8), 0, 0, &C5);
const S8: Slot = Slot::immediate(R::Immediate, Field(0, 8));
const S9: Slot = Slot::new(R::Src1, T::B32, 1, Field(8, 8), 0, 0, &C1);
const S10: Slot = Slot::new(R::Src1, T::B64, 2, Field(8, 8), 0, 0, &C3);
const S11: Slot = Slot::immediate(R::Immediate, Field(0, 16));
const S12: Slot = Slot::immediate(R::Immediate, Field(0, 16)).hex();
const S13: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0);
const S14: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S15: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S16: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written();
const S17: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6);
const S18: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S19: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written().narrow().half(24);
const S20: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C6).narrow().half(39).neg(52).abs(53);
const S21: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C6).narrow().half(39);
const S22: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S23: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C6);
const S24: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C6).narrow().half(39);
const S25: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written();
const S26: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6).narrow().half(16).neg(54).abs(55);
const S27: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S28: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C6).narrow().half(16);
const S29: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6);
const S30: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S31: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6).narrow().half(16);
const S32: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6);
const S33: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S34: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S35: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE);
const S36: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S37: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S38: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C6).hidden();
const S39: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S40: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C6).hidden().narrow().half(24);
const S41: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 8), 0, 256, &C6);
const S42: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S43: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written().unread();
const S44: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C7);
const S45: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 0, &C8).written().unread();
const S46: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C9);
const S47: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C10);
const S48: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C11).written().unread();
const S49: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C7);
const S50: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 9), 0, 0, &C7).narrow().half(7);
const S51: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 9), 0, 0, &C7).narrow().half(7);
const S52: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C9).written();
const S53: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C9).written().narrow().half(7);
const S54: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C11);
const S55: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C10);
const S56: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C11);
const S57: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C7);
const S58: Slot = Slot::new(R::Src1, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S59: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S60: Slot = Slot::new(R::Src2, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S61: Slot = Slot::new(R::Src1, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S62: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C6).narrow().half(16);
const S63: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6).narrow().half(16);
const S64: Slot = Slot::new(R::Src2, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S65: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C4).written();
const S66: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C6).narrow().abs(8).half(11).neg(61);
const S67: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C12).narrow().abs(9).half(12).neg(62);
const S68: Slot = Slot::new(R::Src0, T::F32, 1, Field(64, 8), 0, 256, &C6).abs(8).neg(61);
const S69: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C12).abs(9).neg(62);
const S70: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C6).narrow().half(11);
const S71: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C12).narrow().half(12);
const S72: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C6);
const S73: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C12);
const S74: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written();
const S75: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C6).abs(8).neg(61);
const S76: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C12).abs(9).neg(62);
const S77: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C13);
const S78: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(8, 7), 0, 0, &C0).written().unread();
const S79: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C6).hidden();
const S80: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written().narrow().half(14);
const S81: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C6).hidden().narrow().half(14);
const S82: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C12).narrow().half(12);
const S83: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(64, 8), 0, 256, &C6);
const S84: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C12);
const S85: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C12).abs(10).neg(63);
const S86: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C12).narrow().half(13);
const S87: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C12).narrow().abs(10).half(13).neg(63);
const S88: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C6).narrow().abs(8).half(11).neg(61);
const S89: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C12).narrow().abs(9).half(12).neg(62);
const S90: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(64, 8), 0, 256, &C6).abs(8).neg(61);
const S91: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C12).abs(9).neg(62);
const S92: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(64, 8), 0, 256, &C6).abs(8).neg(61);
const S93: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C12).abs(9).neg(62);
const S94: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C12).narrow().abs(10).half(13).neg(63);
const S95: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C4).written().unread();
const S96: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(64, 8), 0, 256, &C6);
const S97: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C12);
const S98: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C12);
const S99: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(64, 8), 0, 256, &C6);
const S100: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C12);
const S101: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C6).abs(8).neg(61);
const S102: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C9).abs(9).neg(62);
const S103: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C12).abs(10).neg(63);
const S104: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C7).narrow().abs(8).half(11).neg(61);
const S105: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C7).narrow().abs(9).half(12).neg(62);
const S106: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C7).abs(8).neg(61);
const S107: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C7).abs(9).neg(62);
const S108: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C10).abs(8).neg(61);
const S109: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C10).abs(9).neg(62);
const S110: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C7).narrow().half(11);
const S111: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C7).narrow().half(12);
const S112: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C7);
const S113: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C7);
const S114: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C10);
const S115: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C10);
const S116: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written().unread();
const S117: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C7).abs(8).neg(61);
const S118: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C7).abs(9).neg(62);
const S119: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C7).narrow().half(12);
const S120: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C11).written().unread();
const S121: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C9);
const S122: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C7).abs(10).neg(63);
const S123: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C7);
const S124: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C10).abs(10).neg(63);
const S125: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C7).narrow().half(13);
const S126: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C10);
const S127: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C14).written().unread();
const S128: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C15);
const S129: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C7).narrow().abs(10).half(13).neg(63);
const S130: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C1);
const S131: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C1);
const S132: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C7).narrow().abs(8).half(11).neg(61);
const S133: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C7).narrow().abs(9).half(12).neg(62);
const S134: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C7).abs(8).neg(61);
const S135: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C7).abs(9).neg(62);
const S136: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C7).abs(8).neg(61);
const S137: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C7).abs(9).neg(62);
const S138: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C7).narrow().abs(10).half(13).neg(63);
const S139: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C7).neg(61);
const S140: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C7).neg(62);
const S141: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C7).neg(63);
const S142: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C10).neg(61);
const S143: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C10).neg(62);
const S144: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C10).neg(63);
const S145: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C8).written().unread();
const S146: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C1);
const S147: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C7);
const S148: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C7);
const S149: Slot = Slot::new(R::Src2, T::B16x2, 1, Field(50, 9), 0, 0, &C7);
const S150: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C7);
const S151: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C7);
const S152: Slot = Slot::new(R::Src2, T::F16x2, 1, Field(50, 9), 0, 0, &C7);
const S153: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C7);
const S154: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C7);
const S155: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C7);
const S156: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C7).abs(8).neg(61);
const S157: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C7).abs(9).neg(62);
const S158: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C7).abs(10).neg(63);
const S159: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C16).written().unread();
const S160: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(32, 9), 0, 0, &C17);
const S161: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(41, 9), 0, 0, &C17);
const S162: Slot = Slot::new(R::Src2, T::F64, 8, Field(50, 9), 0, 0, &C18);
const S163: Slot = Slot::new(R::Src0, T::Untyped, 4, Field(32, 9), 0, 0, &C15);
const S164: Slot = Slot::new(R::Src1, T::Untyped, 4, Field(41, 9), 0, 0, &C15);
const S165: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C19);
const S166: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(41, 9), 0, 0, &C19);
const S167: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written();
const S168: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(56, 8), 0, 256, &C6).hidden();
const S169: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().unread();
const S170: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).hidden();
const S171: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(0, 9), 0, 0, &C7);
const S172: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C20).written().second().opposite();
const S173: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C7);
const S174: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 8), 0, 256, &C6);
const S175: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(49, 7), 1, 256, &C20).hidden().second().opposite();
const S176: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C20).written().unread().second().opposite();
const S177: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 8), 0, 256, &C6);
const S178: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(41, 8), 0, 256, &C6);
const S179: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 8), 0, 256, &C6);
const S180: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C9).neg(61);
const S181: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 9), 0, 0, &C9).neg(62);
const S182: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C9).neg(63);
const S183: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C21).narrow().half(11).neg(61);
const S184: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C21).narrow().half(13).neg(63);
const S185: Slot = Slot::immediate(R::Attribute, Field(8, 8));
const S186: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S187: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S188: Slot = Slot::new(R::Data2, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S189: Slot = Slot::new(R::Data3, T::Untyped, 1, Field(56, 8), 0, 256, &C6);
const S190: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S191: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S192: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S193: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C11).written().unread();
const S194: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C11);
const S195: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C11);
const S196: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C14).written().unread();
const S197: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C6).written();
const S198: Slot = Slot::new(R::Data1, T::Untyped, 4, Field(48, 8), 0, 256, &C14);
const S199: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C22);
const S200: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C14);
const S201: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C22).written().unread();
const S202: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C23).written().unread();
const S203: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 6), 1, 0, &C2);
const S204: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(57, 7), 0, 0, &C0);
const S205: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C24).written().unread();
const S206: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C25).written().unread();
const S207: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(6, 7), 0, 0, &C26).written().unread();
const S208: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(6, 7), 0, 0, &C27).written().unread();
const S209: Slot = Slot::new(R::Base, T::Untyped, 4, Field(0, 6), 1, 0, &C25);
const S210: Slot = Slot::immediate(R::Immediate, Field(6, 7));
const S211: Slot = Slot::new(R::Address, T::Untyped, 2, Field(32, 8), 0, 256, &C11);
const S212: Slot = Slot::OFF;
const S213: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C28);
const S214: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C29);
const S215: Slot = Slot::new(R::Base, T::Untyped, 1, Field(48, 7), 0, 0, &C30);
const S216: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread();
const S217: Slot = Slot::new(R::Base, T::Untyped, 4, Field(48, 5), 2, 0, &C25);
const S218: Slot = Slot::new(R::Offset, T::B32, 1, Field(56, 8), 0, 0, &C31);
const S219: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C11).written().unread();
const S220: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C22).written().unread();
const S221: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C14).written().unread();
const S222: Slot = Slot::new(R::Dst, T::Untyped, 5, Field(40, 8), 0, 256, &C32).written().unread();
const S223: Slot = Slot::new(R::Data0, T::Untyped, 5, Field(40, 8), 0, 256, &C32);
const S224: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written();
const S225: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C11).written();
const S226: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C22).written();
const S227: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().hidden();
const S228: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C11).written().unread().hidden();
const S229: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C14).written().unread().hidden();
const S230: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &ANY_CODE);
const S231: Slot = Slot::new(R::Base, T::Untyped, 8, Field(48, 5), 2, 0, &C26);
const S232: Slot = Slot::new(R::Sampler, T::Untyped, 4, Field(58, 5), 2, 0, &C25);
const S233: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written();
const S234: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S235: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE);
const S236: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S237: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C5).written();
const S238: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(50, 9), 0, 0, &C33);
const S239: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(8, 7), 0, 0, &C2).written().unread();
const S240: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C5).written().unread();
const S241: Slot = Slot::new(R::Src2, T::F32, 4, Field(50, 9), 0, 0, &C34);
const S242: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 8), 0, 0, &C1);
const S243: Slot = Slot::new(R::Src1, T::B16, 1, Field(8, 8), 0, 0, &C1);
const S244: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 8), 0, 0, &C1);
const S245: Slot = Slot::new(R::Src1, T::F32, 1, Field(8, 8), 0, 0, &C1);
const S246: Slot = Slot::new(R::Src2, T::F32, 1, Field(8, 8), 0, 0, &C1);
const S247: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S248: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 8), 0, 0, &C1);
const S249: Slot = Slot::new(R::Src1, T::F16, 1, Field(8, 8), 0, 0, &C1);

const M0: Setting = Setting::new(M::DppCtrl, "", &[(Field(40, 9), 0)]);
const M1: Setting = Setting::new(M::RowMask, "row_mask", &[(Field(60, 4), 0)]).shows_zero();
const M2: Setting = Setting::new(M::BankMask, "bank_mask", &[(Field(56, 4), 0)]).shows_zero();
const M3: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(51, 1), 0)]);
const M4: Setting = Setting::new(M::Fi, "fi", &[(Field(50, 1), 0)]);
const M5: Setting = Setting::new(M::Dpp8, "dpp8", &[(Field(40, 24), 0)]).shows_zero();
const M6: Setting = Setting::new(M::Fi, "fi", &[(Field(1, 1), 0)]);
const M7: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(2);
const M8: Setting = Setting::new(M::Clamp, "clamp", &[(Field(15, 1), 0)]);
const M9: Setting = Setting::new(M::DppCtrl, "", &[(Field(72, 9), 0)]);
const M10: Setting = Setting::new(M::RowMask, "row_mask", &[(Field(92, 4), 0)]).shows_zero();
const M11: Setting = Setting::new(M::BankMask, "bank_mask", &[(Field(88, 4), 0)]).shows_zero();
const M12: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(83, 1), 0)]);
const M13: Setting = Setting::new(M::Fi, "fi", &[(Field(82, 1), 0)]);
const M14: Setting = Setting::new(M::Omod, "", &[(Field(59, 2), 0)]);
const M15: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0), (Field(14, 1), 3)]).list(3);
const M16: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0), (Field(14, 1), 3)]).list(4);
const M17: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 1), 0), (Field(14, 1), 3)]).list(2);
const M18: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 4), 0)]).list(4);
const M19: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(13, 2), 2)]).list(4);
const M20: Setting = Setting::new(M::Dpp8, "dpp8", &[(Field(72, 24), 0)]).shows_zero();
const M21: Setting = Setting::new(M::Fi, "fi", &[(Field(33, 1), 0)]);
const M22: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 3), 0)]).list(3);
const M23: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero().list(3);
const M24: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 3), 0)]).list(3);
const M25: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 3), 0)]).list(3);
const M26: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).list(3);
const M27: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(3);
const M28: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(2);
const M29: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(2);
const M30: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(2);
const M31: Setting = Setting::new(M::WaitExp, "wait_exp", &[(Field(8, 3), 0)]).shows_zero();
const M32: Setting = Setting::new(M::WaitVdst, "wait_vdst", &[(Field(16, 4), 0)]).shows_zero();
const M33: Setting = Setting::new(M::ExportTarget, "", &[(Field(4, 6), 0)]);
const M34: Setting = Setting::new(M::Enable, "", &[(Field(0, 4), 0)]);
const M35: Setting = Setting::new(M::Done, "done", &[(Field(11, 1), 0)]);
const M36: Setting = Setting::new(M::RowEn, "row_en", &[(Field(13, 1), 0)]);
const M37: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 16), 0)]);
const M38: Setting = Setting::new(M::Gds, "gds", &[(Field(17, 1), 0)]);
const M39: Setting = Setting::new(M::Offset0, "offset0", &[(Field(0, 8), 0)]);
const M40: Setting = Setting::new(M::Offset1, "offset1", &[(Field(8, 8), 0)]);
const M41: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed();
const M42: Setting = Setting::new(M::Glc, "glc", &[(Field(14, 1), 0)]);
const M43: Setting = Setting::new(M::Dlc, "dlc", &[(Field(13, 1), 0)]);
const M44: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed().shows_zero();
const M45: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 13), 0)]).signed();
const M46: Setting = Setting::new(M::Slc, "slc", &[(Field(15, 1), 0)]);
const M47: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 13), 0)]);
const M48: Setting = Setting::new(M::Idxen, "idxen", &[(Field(55, 1), 0)]);
const M49: Setting = Setting::new(M::Offen, "offen", &[(Field(54, 1), 0)]);
const M50: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 12), 0)]);
const M51: Setting = Setting::new(M::Slc, "slc", &[(Field(12, 1), 0)]);
const M52: Setting = Setting::new(M::Tfe, "tfe", &[(Field(53, 1), 0)]);
const M53: Setting = Setting::new(M::Format, "format", &[(Field(19, 7), 0)]).shows_zero();
const M54: Setting = Setting::new(M::Dmask, "dmask", &[(Field(8, 4), 0)]);
const M55: Setting = Setting::new(M::Dim, "dim", &[(Field(2, 3), 0)]).shows_zero();
const M56: Setting = Setting::new(M::Unorm, "unorm", &[(Field(7, 1), 0)]);
const M57: Setting = Setting::new(M::R128, "r128", &[(Field(15, 1), 0)]);
const M58: Setting = Setting::new(M::A16, "a16", &[(Field(16, 1), 0)]);
const M59: Setting = Setting::new(M::Lwe, "lwe", &[(Field(54, 1), 0)]);
const M60: Setting = Setting::new(M::D16, "d16", &[(Field(17, 1), 0)]);

static C0: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C1: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78000001ffff, 0x0, 0x0, 0x0, 0x0];
static C2: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C3: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xa1ff78000001ffff, 0x0, 0x0, 0x0, 0x0];
static C4: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C5: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C6: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C7: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C8: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C9: Codes = [0x0, 0x1000000000000000, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C10: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xa1ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C11: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C12: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C13: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C14: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C15: Codes = [0x0, 0x1000000000000000, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C16: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C17: Codes = [0x0, 0x1000000000000000, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C18: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x81ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C19: Codes = [0x0, 0x1000000000000000, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C20: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C21: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff793fffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C22: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x3fffffffffffffff];
static C23: Codes = [0xffffffffffffffff, 0x1fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C24: Codes = [0x5555555555555555, 0x1555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C25: Codes = [0x1111111111111111, 0x1111101111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C26: Codes = [0x1111111111111111, 0x1011100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C27: Codes = [0x1111111111111111, 0x1000100001111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C28: Codes = [0x5555555555555555, 0x555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C29: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C30: Codes = [0xffffffffffffffff, 0x6fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C31: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff78000001ffff, 0x0, 0x0, 0x0, 0x0];
static C32: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xfffffffffffffff];
static C33: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C34: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x81ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];

static N0: Names = Names { registers: ",MODE,STATUS,TRAPSTS,,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,,,PERF_SNAPSHOT_PC_LO,PERF_SNAPSHOT_PC_HI,FLAT_SCR_LO,FLAT_SCR_HI,,HW_ID1,HW_ID2,,,PERF_SNAPSHOT_DATA,,SHADER_CYCLES", messages: ",INTERRUPT,HS_TESSFACTOR,DEALLOC_VGPRS,,STALL_WAVE_GEN,HALT_WAVES,,,GS_ALLOC_REQ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,RTN_GET_DOORBELL,RTN_GET_DDID,RTN_GET_TMA,RTN_GET_REALTIME,RTN_SAVE_WAVE,RTN_GET_TBA,RTN_GET_TBA_TO_PC", exports: "mrt0,mrt1,mrt2,mrt3,mrt4,mrt5,mrt6,mrt7,mrtz,,,,pos0,pos1,pos2,pos3,pos4,,,,prim,dual_src_blend0,dual_src_blend1" };
