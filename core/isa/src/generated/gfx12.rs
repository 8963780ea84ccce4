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
Space::new(0xfc000000, 0xf4000000, Field(13, 6), 8, 6293),
Space::new(0xff000000, 0xee000000, Field(14, 8), 12, 6357),
Space::new(0xff000000, 0xed000000, Field(14, 8), 12, 6613),
Space::new(0xff000000, 0xec000000, Field(14, 8), 12, 6869),
Space::new(0xfc3c0000, 0xc4200000, Field(14, 4), 12, 7125),
Space::new(0xfc000000, 0xc4000000, Field(14, 8), 12, 7141),
Space::new(0xfc000000, 0xd0000000, Field(14, 8), 12, 7397),
Space::new(0xfc000000, 0xe4000000, Field(14, 8), 12, 7653),
];

const KEYS: usize = 7909;

instruction_sets! {
0 32 N0: Gfx1200 | Gfx1201 | Gfx12Generic;
1 64 N0: Gfx1200 | Gfx1201 | Gfx12Generic;
}

static OPCODES: &[Opcode] = &[
Opcode::new(0x003, E::Sop1, 0, 0, "s_mov_b32", O::SMovB32, L0),
Opcode::new(0x003, E::Sop1, 0, 1, "s_mov_b64", O::SMovB64, L1),
Opcode::new(0x003, E::Sop1, 0, 2, "s_cmov_b32", O::SCmovB32, L2),
Opcode::new(0x003, E::Sop1, 0, 3, "s_cmov_b64", O::SCmovB64, L3),
Opcode::new(0x003, E::Sop1, 0, 4, "s_brev_b32", O::SBrevB32, L0),
Opcode::new(0x003, E::Sop1, 0, 5, "s_brev_b64", O::SBrevB64, L1),
Opcode::new(0x003, E::Sop1, 0, 8, "s_ctz_i32_b32", O::SFf1I32B32, L0),
Opcode::new(0x003, E::Sop1, 0, 9, "s_ctz_i32_b64", O::SFf1I32B64, L4),
Opcode::new(0x003, E::Sop1, 0, 10, "s_clz_i32_u32", O::SFlbitI32B32, L0),
Opcode::new(0x003, E::Sop1, 0, 11, "s_clz_i32_u64", O::SFlbitI32B64, L4),
Opcode::new(0x003, E::Sop1, 0, 12, "s_cls_i32", O::SFlbitI32, L0),
Opcode::new(0x003, E::Sop1, 0, 13, "s_cls_i32_i64", O::SFlbitI32I64, L4),
Opcode::new(0x003, E::Sop1, 0, 14, "s_sext_i32_i8", O::SSextI32I8, L0),
Opcode::new(0x003, E::Sop1, 0, 15, "s_sext_i32_i16", O::SSextI32I16, L0),
Opcode::new(0x003, E::Sop1, 0, 16, "s_bitset0_b32", O::SBitset0B32, L5),
Opcode::new(0x003, E::Sop1, 0, 17, "s_bitset0_b64", O::SBitset0B64, L6),
Opcode::new(0x003, E::Sop1, 0, 18, "s_bitset1_b32", O::SBitset1B32, L5),
Opcode::new(0x003, E::Sop1, 0, 19, "s_bitset1_b64", O::SBitset1B64, L6),
Opcode::new(0x003, E::Sop1, 0, 20, "s_bitreplicate_b64_b32", O::SBitreplicateB64B32, L7),
Opcode::new(0x003, E::Sop1, 0, 21, "s_abs_i32", O::SAbsI32, L8),
Opcode::new(0x003, E::Sop1, 0, 22, "s_bcnt0_i32_b32", O::SBcnt0I32B32, L8),
Opcode::new(0x003, E::Sop1, 0, 23, "s_bcnt0_i32_b64", O::SBcnt0I32B64, L9),
Opcode::new(0x003, E::Sop1, 0, 24, "s_bcnt1_i32_b32", O::SBcnt1I32B32, L8),
Opcode::new(0x003, E::Sop1, 0, 25, "s_bcnt1_i32_b64", O::SBcnt1I32B64, L9),
Opcode::new(0x003, E::Sop1, 0, 26, "s_quadmask_b32", O::SQuadmaskB32, L8),
Opcode::new(0x003, E::Sop1, 0, 27, "s_quadmask_b64", O::SQuadmaskB64, L10),
Opcode::new(0x003, E::Sop1, 0, 28, "s_wqm_b32", O::SWqmB32, L8),
Opcode::new(0x003, E::Sop1, 0, 29, "s_wqm_b64", O::SWqmB64, L10),
Opcode::new(0x003, E::Sop1, 0, 30, "s_not_b32", O::SNotB32, L8),
Opcode::new(0x003, E::Sop1, 0, 31, "s_not_b64", O::SNotB64, L10),
Opcode::new(0x003, E::Sop1, 0, 32, "s_and_saveexec_b32", O::SAndSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 33, "s_and_saveexec_b64", O::SAndSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 34, "s_or_saveexec_b32", O::SOrSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 35, "s_or_saveexec_b64", O::SOrSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 36, "s_xor_saveexec_b32", O::SXorSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 37, "s_xor_saveexec_b64", O::SXorSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 38, "s_nand_saveexec_b32", O::SNandSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 39, "s_nand_saveexec_b64", O::SNandSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 40, "s_nor_saveexec_b32", O::SNorSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 41, "s_nor_saveexec_b64", O::SNorSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 42, "s_xnor_saveexec_b32", O::SXnorSaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 43, "s_xnor_saveexec_b64", O::SXnorSaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 44, "s_and_not0_saveexec_b32", O::SAndn1SaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 45, "s_and_not0_saveexec_b64", O::SAndn1SaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 46, "s_or_not0_saveexec_b32", O::SOrn1SaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 47, "s_or_not0_saveexec_b64", O::SOrn1SaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 48, "s_and_not1_saveexec_b32", O::SAndn2SaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 49, "s_and_not1_saveexec_b64", O::SAndn2SaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 50, "s_or_not1_saveexec_b32", O::SOrn2SaveexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 51, "s_or_not1_saveexec_b64", O::SOrn2SaveexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 52, "s_and_not0_wrexec_b32", O::SAndn1WrexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 53, "s_and_not0_wrexec_b64", O::SAndn1WrexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 54, "s_and_not1_wrexec_b32", O::SAndn2WrexecB32, L11),
Opcode::new(0x003, E::Sop1, 0, 55, "s_and_not1_wrexec_b64", O::SAndn2WrexecB64, L12),
Opcode::new(0x003, E::Sop1, 0, 64, "s_movrels_b32", O::SMovrelsB32, L13),
Opcode::new(0x003, E::Sop1, 0, 65, "s_movrels_b64", O::SMovrelsB64, L14),
Opcode::new(0x003, E::Sop1, 0, 66, "s_movreld_b32", O::SMovreldB32, L15),
Opcode::new(0x003, E::Sop1, 0, 67, "s_movreld_b64", O::SMovreldB64, L16),
Opcode::new(0x003, E::Sop1, 0, 68, "s_movrelsd_2_b32", O::SMovrelsd2B32, L15),
Opcode::new(0x003, E::Sop1, 0, 71, "s_getpc_b64", O::SGetpcB64, L17),
Opcode::new(0x003, E::Sop1, 0, 72, "s_setpc_b64", O::SSetpcB64, L18),
Opcode::new(0x003, E::Sop1, 0, 73, "s_swappc_b64", O::SSwappcB64, L1),
Opcode::new(0x003, E::Sop1, 0, 74, "s_rfe_b64", O::SRfeB64, L18),
Opcode::new(0x003, E::Sop1, 0, 76, "s_sendmsg_rtn_b32", O::SSendmsgRtnB32, L19),
Opcode::new(0x003, E::Sop1, 0, 77, "s_sendmsg_rtn_b64", O::SSendmsgRtnB64, L20),
Opcode::new(0x003, E::Sop1, 0, 78, "s_barrier_signal", O::SBarrierSignal, L21),
Opcode::new(0x003, E::Sop1, 0, 79, "s_barrier_signal_isfirst", O::SBarrierSignalIsfirst, L22),
Opcode::new(0x003, E::Sop1, 0, 80, "s_get_barrier_state", O::SGetBarrierState, L23),
Opcode::new(0x003, E::Sop1, 0, 81, "s_barrier_init", O::SBarrierInit, L24),
Opcode::new(0x003, E::Sop1, 0, 82, "s_barrier_join", O::SBarrierJoin, L21),
Opcode::new(0x003, E::Sop1, 0, 83, "s_alloc_vgpr", O::SAllocVgpr, L25),
Opcode::new(0x003, E::Sop1, 0, 88, "s_sleep_var", O::SSleepVar, L26),
Opcode::new(0x003, E::Sop1, 0, 96, "s_ceil_f32", O::SCeilF32, L27),
Opcode::new(0x003, E::Sop1, 0, 97, "s_floor_f32", O::SFloorF32, L27),
Opcode::new(0x003, E::Sop1, 0, 98, "s_trunc_f32", O::STruncF32, L27),
Opcode::new(0x003, E::Sop1, 0, 99, "s_rndne_f32", O::SRndneF32, L27),
Opcode::new(0x003, E::Sop1, 0, 100, "s_cvt_f32_i32", O::SCvtF32I32, L27),
Opcode::new(0x003, E::Sop1, 0, 101, "s_cvt_f32_u32", O::SCvtF32U32, L27),
Opcode::new(0x003, E::Sop1, 0, 102, "s_cvt_i32_f32", O::SCvtI32F32, L27),
Opcode::new(0x003, E::Sop1, 0, 103, "s_cvt_u32_f32", O::SCvtU32F32, L27),
Opcode::new(0x003, E::Sop1, 0, 104, "s_cvt_f16_f32", O::SCvtF16F32, L27),
Opcode::new(0x003, E::Sop1, 0, 105, "s_cvt_f32_f16", O::SCvtF32F16, L27),
Opcode::new(0x003, E::Sop1, 0, 106, "s_cvt_hi_f32_f16", O::SCvtHiF32F16, L27),
Opcode::new(0x003, E::Sop1, 0, 107, "s_ceil_f16", O::SCeilF16, L27),
Opcode::new(0x003, E::Sop1, 0, 108, "s_floor_f16", O::SFloorF16, L27),
Opcode::new(0x003, E::Sop1, 0, 109, "s_trunc_f16", O::STruncF16, L27),
Opcode::new(0x003, E::Sop1, 0, 110, "s_rndne_f16", O::SRndneF16, L27),
Opcode::new(0x003, E::Sopc, 1, 0, "s_cmp_eq_i32", O::SCmpEqI32, L28),
Opcode::new(0x003, E::Sopc, 1, 1, "s_cmp_lg_i32", O::SCmpLgI32, L28),
Opcode::new(0x003, E::Sopc, 1, 2, "s_cmp_gt_i32", O::SCmpGtI32, L28),
Opcode::new(0x003, E::Sopc, 1, 3, "s_cmp_ge_i32", O::SCmpGeI32, L28),
Opcode::new(0x003, E::Sopc, 1, 4, "s_cmp_lt_i32", O::SCmpLtI32, L28),
Opcode::new(0x003, E::Sopc, 1, 5, "s_cmp_le_i32", O::SCmpLeI32, L28),
Opcode::new(0x003, E::Sopc, 1, 6, "s_cmp_eq_u32", O::SCmpEqU32, L28),
Opcode::new(0x003, E::Sopc, 1, 7, "s_cmp_lg_u32", O::SCmpLgU32, L28),
Opcode::new(0x003, E::Sopc, 1, 8, "s_cmp_gt_u32", O::SCmpGtU32, L28),
Opcode::new(0x003, E::Sopc, 1, 9, "s_cmp_ge_u32", O::SCmpGeU32, L28),
Opcode::new(0x003, E::Sopc, 1, 10, "s_cmp_lt_u32", O::SCmpLtU32, L28),
Opcode::new(0x003, E::Sopc, 1, 11, "s_cmp_le_u32", O::SCmpLeU32, L28),
Opcode::new(0x003, E::Sopc, 1, 12, "s_bitcmp0_b32", O::SBitcmp0B32, L28),
Opcode::new(0x003, E::Sopc, 1, 13, "s_bitcmp1_b32", O::SBitcmp1B32, L28),
Opcode::new(0x003, E::Sopc, 1, 14, "s_bitcmp0_b64", O::SBitcmp0B64, L29),
Opcode::new(0x003, E::Sopc, 1, 15, "s_bitcmp1_b64", O::SBitcmp1B64, L29),
Opcode::new(0x003, E::Sopc, 1, 16, "s_cmp_eq_u64", O::SCmpEqU64, L30),
Opcode::new(0x003, E::Sopc, 1, 17, "s_cmp_lg_u64", O::SCmpLgU64, L30),
Opcode::new(0x003, E::Sopc, 1, 65, "s_cmp_lt_f32", O::SCmpLtF32, L31),
Opcode::new(0x003, E::Sopc, 1, 66, "s_cmp_eq_f32", O::SCmpEqF32, L31),
Opcode::new(0x003, E::Sopc, 1, 67, "s_cmp_le_f32", O::SCmpLeF32, L31),
Opcode::new(0x003, E::Sopc, 1, 68, "s_cmp_gt_f32", O::SCmpGtF32, L31),
Opcode::new(0x003, E::Sopc, 1, 69, "s_cmp_lg_f32", O::SCmpLgF32, L31),
Opcode::new(0x003, E::Sopc, 1, 70, "s_cmp_ge_f32", O::SCmpGeF32, L31),
Opcode::new(0x003, E::Sopc, 1, 71, "s_cmp_o_f32", O::SCmpOF32, L31),
Opcode::new(0x003, E::Sopc, 1, 72, "s_cmp_u_f32", O::SCmpUF32, L31),
Opcode::new(0x003, E::Sopc, 1, 73, "s_cmp_nge_f32", O::SCmpNgeF32, L31),
Opcode::new(0x003, E::Sopc, 1, 74, "s_cmp_nlg_f32", O::SCmpNlgF32, L31),
Opcode::new(0x003, E::Sopc, 1, 75, "s_cmp_ngt_f32", O::SCmpNgtF32, L31),
Opcode::new(0x003, E::Sopc, 1, 76, "s_cmp_nle_f32", O::SCmpNleF32, L31),
Opcode::new(0x003, E::Sopc, 1, 77, "s_cmp_neq_f32", O::SCmpNeqF32, L31),
Opcode::new(0x003, E::Sopc, 1, 78, "s_cmp_nlt_f32", O::SCmpNltF32, L31),
Opcode::new(0x003, E::Sopc, 1, 81, "s_cmp_lt_f16", O::SCmpLtF16, L32),
Opcode::new(0x003, E::Sopc, 1, 82, "s_cmp_eq_f16", O::SCmpEqF16, L32),
Opcode::new(0x003, E::Sopc, 1, 83, "s_cmp_le_f16", O::SCmpLeF16, L32),
Opcode::new(0x003, E::Sopc, 1, 84, "s_cmp_gt_f16", O::SCmpGtF16, L32),
Opcode::new(0x003, E::Sopc, 1, 85, "s_cmp_lg_f16", O::SCmpLgF16, L32),
Opcode::new(0x003, E::Sopc, 1, 86, "s_cmp_ge_f16", O::SCmpGeF16, L32),
Opcode::new(0x003, E::Sopc, 1, 87, "s_cmp_o_f16", O::SCmpOF16, L32),
Opcode::new(0x003, E::Sopc, 1, 88, "s_cmp_u_f16", O::SCmpUF16, L32),
Opcode::new(0x003, E::Sopc, 1, 89, "s_cmp_nge_f16", O::SCmpNgeF16, L32),
Opcode::new(0x003, E::Sopc, 1, 90, "s_cmp_nlg_f16", O::SCmpNlgF16, L32),
Opcode::new(0x003, E::Sopc, 1, 91, "s_cmp_ngt_f16", O::SCmpNgtF16, L32),
Opcode::new(0x003, E::Sopc, 1, 92, "s_cmp_nle_f16", O::SCmpNleF16, L32),
Opcode::new(0x003, E::Sopc, 1, 93, "s_cmp_neq_f16", O::SCmpNeqF16, L32),
Opcode::new(0x003, E::Sopc, 1, 94, "s_cmp_nlt_f16", O::SCmpNltF16, L32),
Opcode::new(0x003, E::Sopp, 2, 0, "s_nop", O::SNop, L33),
Opcode::new(0x003, E::Sopp, 2, 1, "s_setkill", O::SSetkill, L33),
Opcode::new(0x003, E::Sopp, 2, 2, "s_sethalt", O::SSethalt, L33),
Opcode::new(0x003, E::Sopp, 2, 3, "s_sleep", O::SSleep, L33),
Opcode::new(0x003, E::Sopp, 2, 5, "s_clause", O::SClause, L34),
Opcode::new(0x003, E::Sopp, 2, 7, "s_delay_alu", O::SDelayAlu, L33),
Opcode::new(0x003, E::Sopp, 2, 8, "s_wait_alu", O::SWaitcntDepctr, L33),
Opcode::new(0x003, E::Sopp, 2, 9, "s_waitcnt", O::SWaitcnt, L33),
Opcode::new(0x003, E::Sopp, 2, 10, "s_wait_idle", O::SWaitIdle, L35),
Opcode::new(0x003, E::Sopp, 2, 11, "s_wait_event", O::SWaitEvent, L34),
Opcode::new(0x003, E::Sopp, 2, 16, "s_trap", O::STrap, L33),
Opcode::new(0x003, E::Sopp, 2, 17, "s_round_mode", O::SRoundMode, L36),
Opcode::new(0x003, E::Sopp, 2, 18, "s_denorm_mode", O::SDenormMode, L37),
Opcode::new(0x003, E::Sopp, 2, 20, "s_barrier_wait", O::SBarrierWait, L33),
Opcode::new(0x003, E::Sopp, 2, 21, "s_barrier_leave", O::SBarrierLeave, L38),
Opcode::new(0x003, E::Sopp, 2, 31, "s_code_end", O::SCodeEnd, L35),
Opcode::new(0x003, E::Sopp, 2, 32, "s_branch", O::SBranch, L33),
Opcode::new(0x003, E::Sopp, 2, 33, "s_cbranch_scc0", O::SCbranchScc0, L39),
Opcode::new(0x003, E::Sopp, 2, 34, "s_cbranch_scc1", O::SCbranchScc1, L39),
Opcode::new(0x003, E::Sopp, 2, 35, "s_cbranch_vccz", O::SCbranchVccz, L40),
Opcode::new(0x003, E::Sopp, 2, 36, "s_cbranch_vccnz", O::SCbranchVccnz, L40),
Opcode::new(0x003, E::Sopp, 2, 37, "s_cbranch_execz", O::SCbranchExecz, L41),
Opcode::new(0x003, E::Sopp, 2, 38, "s_cbranch_execnz", O::SCbranchExecnz, L41),
Opcode::new(0x003, E::Sopp, 2, 48, "s_endpgm", O::SEndpgm, L33),
Opcode::new(0x003, E::Sopp, 2, 49, "s_endpgm_saved", O::SEndpgmSaved, L35),
Opcode::new(0x003, E::Sopp, 2, 52, "s_wakeup", O::SWakeup, L35),
Opcode::new(0x003, E::Sopp, 2, 53, "s_setprio", O::SSetprio, L33),
Opcode::new(0x003, E::Sopp, 2, 54, "s_sendmsg", O::SSendmsg, L42),
Opcode::new(0x003, E::Sopp, 2, 55, "s_sendmsghalt", O::SSendmsghalt, L42),
Opcode::new(0x003, E::Sopp, 2, 56, "s_incperflevel", O::SIncperflevel, L33),
Opcode::new(0x003, E::Sopp, 2, 57, "s_decperflevel", O::SDecperflevel, L33),
Opcode::new(0x003, E::Sopp, 2, 58, "s_ttracedata", O::STtracedata, L43),
Opcode::new(0x003, E::Sopp, 2, 59, "s_ttracedata_imm", O::STtracedataImm, L34),
Opcode::new(0x003, E::Sopp, 2, 60, "s_icache_inv", O::SIcacheInv, L35),
Opcode::new(0x003, E::Sopp, 2, 64, "s_wait_loadcnt", O::SWaitLoadcnt, L34),
Opcode::new(0x003, E::Sopp, 2, 65, "s_wait_storecnt", O::SWaitStorecnt, L34),
Opcode::new(0x003, E::Sopp, 2, 66, "s_wait_samplecnt", O::SWaitSamplecnt, L34),
Opcode::new(0x003, E::Sopp, 2, 67, "s_wait_bvhcnt", O::SWaitBvhcnt, L34),
Opcode::new(0x003, E::Sopp, 2, 68, "s_wait_expcnt", O::SWaitExpcnt, L34),
Opcode::new(0x003, E::Sopp, 2, 70, "s_wait_dscnt", O::SWaitDscnt, L34),
Opcode::new(0x003, E::Sopp, 2, 71, "s_wait_kmcnt", O::SWaitKmcnt, L34),
Opcode::new(0x003, E::Sopp, 2, 72, "s_wait_loadcnt_dscnt", O::SWaitLoadcntDscnt, L34),
Opcode::new(0x003, E::Sopp, 2, 73, "s_wait_storecnt_dscnt", O::SWaitStorecntDscnt, L34),
Opcode::new(0x003, E::Sopk, 3, 0, "s_movk_i32", O::SMovkI32, L44),
Opcode::new(0x003, E::Sopk, 3, 1, "s_version", O::SVersion, L45),
Opcode::new(0x003, E::Sopk, 3, 2, "s_cmovk_i32", O::SCmovkI32, L46),
Opcode::new(0x003, E::Sopk, 3, 15, "s_addk_co_i32", O::SAddkI32, L47),
Opcode::new(0x003, E::Sopk, 3, 16, "s_mulk_i32", O::SMulkI32, L48),
Opcode::new(0x003, E::Sopk, 3, 17, "s_getreg_b32", O::SGetregB32, L49),
Opcode::new(0x003, E::Sopk, 3, 18, "s_setreg_b32", O::SSetregB32, L50),
Opcode::new(0x003, E::Sopk, 3, 19, "s_setreg_imm32_b32", O::SSetregImm32B32, L51),
Opcode::new(0x003, E::Sopk, 3, 20, "s_call_b64", O::SCallB64, L52),
Opcode::new(0x003, E::Sop2, 4, 0, "s_add_co_u32", O::SAddU32, L53),
Opcode::new(0x003, E::Sop2, 4, 1, "s_sub_co_u32", O::SSubU32, L53),
Opcode::new(0x003, E::Sop2, 4, 2, "s_add_co_i32", O::SAddI32, L53),
Opcode::new(0x003, E::Sop2, 4, 3, "s_sub_co_i32", O::SSubI32, L53),
Opcode::new(0x003, E::Sop2, 4, 4, "s_add_co_ci_u32", O::SAddcU32, L54),
Opcode::new(0x003, E::Sop2, 4, 5, "s_sub_co_ci_u32", O::SSubbU32, L54),
Opcode::new(0x003, E::Sop2, 4, 6, "s_absdiff_i32", O::SAbsdiffI32, L53),
Opcode::new(0x003, E::Sop2, 4, 8, "s_lshl_b32", O::SLshlB32, L53),
Opcode::new(0x003, E::Sop2, 4, 9, "s_lshl_b64", O::SLshlB64, L55),
Opcode::new(0x003, E::Sop2, 4, 10, "s_lshr_b32", O::SLshrB32, L53),
Opcode::new(0x003, E::Sop2, 4, 11, "s_lshr_b64", O::SLshrB64, L55),
Opcode::new(0x003, E::Sop2, 4, 12, "s_ashr_i32", O::SAshrI32, L53),
Opcode::new(0x003, E::Sop2, 4, 13, "s_ashr_i64", O::SAshrI64, L55),
Opcode::new(0x003, E::Sop2, 4, 14, "s_lshl1_add_u32", O::SLshl1AddU32, L53),
Opcode::new(0x003, E::Sop2, 4, 15, "s_lshl2_add_u32", O::SLshl2AddU32, L53),
Opcode::new(0x003, E::Sop2, 4, 16, "s_lshl3_add_u32", O::SLshl3AddU32, L53),
Opcode::new(0x003, E::Sop2, 4, 17, "s_lshl4_add_u32", O::SLshl4AddU32, L53),
Opcode::new(0x003, E::Sop2, 4, 18, "s_min_i32", O::SMinI32, L53),
Opcode::new(0x003, E::Sop2, 4, 19, "s_min_u32", O::SMinU32, L53),
Opcode::new(0x003, E::Sop2, 4, 20, "s_max_i32", O::SMaxI32, L53),
Opcode::new(0x003, E::Sop2, 4, 21, "s_max_u32", O::SMaxU32, L53),
Opcode::new(0x003, E::Sop2, 4, 22, "s_and_b32", O::SAndB32, L53),
Opcode::new(0x003, E::Sop2, 4, 23, "s_and_b64", O::SAndB64, L56),
Opcode::new(0x003, E::Sop2, 4, 24, "s_or_b32", O::SOrB32, L53),
Opcode::new(0x003, E::Sop2, 4, 25, "s_or_b64", O::SOrB64, L56),
Opcode::new(0x003, E::Sop2, 4, 26, "s_xor_b32", O::SXorB32, L53),
Opcode::new(0x003, E::Sop2, 4, 27, "s_xor_b64", O::SXorB64, L56),
Opcode::new(0x003, E::Sop2, 4, 28, "s_nand_b32", O::SNandB32, L53),
Opcode::new(0x003, E::Sop2, 4, 29, "s_nand_b64", O::SNandB64, L56),
Opcode::new(0x003, E::Sop2, 4, 30, "s_nor_b32", O::SNorB32, L53),
Opcode::new(0x003, E::Sop2, 4, 31, "s_nor_b64", O::SNorB64, L56),
Opcode::new(0x003, E::Sop2, 4, 32, "s_xnor_b32", O::SXnorB32, L53),
Opcode::new(0x003, E::Sop2, 4, 33, "s_xnor_b64", O::SXnorB64, L56),
Opcode::new(0x003, E::Sop2, 4, 34, "s_and_not1_b32", O::SAndn2B32, L53),
Opcode::new(0x003, E::Sop2, 4, 35, "s_and_not1_b64", O::SAndn2B64, L56),
Opcode::new(0x003, E::Sop2, 4, 36, "s_or_not1_b32", O::SOrn2B32, L53),
Opcode::new(0x003, E::Sop2, 4, 37, "s_or_not1_b64", O::SOrn2B64, L56),
Opcode::new(0x003, E::Sop2, 4, 38, "s_bfe_u32", O::SBfeU32, L53),
Opcode::new(0x003, E::Sop2, 4, 39, "s_bfe_i32", O::SBfeI32, L53),
Opcode::new(0x003, E::Sop2, 4, 40, "s_bfe_u64", O::SBfeU64, L55),
Opcode::new(0x003, E::Sop2, 4, 41, "s_bfe_i64", O::SBfeI64, L55),
Opcode::new(0x003, E::Sop2, 4, 42, "s_bfm_b32", O::SBfmB32, L57),
Opcode::new(0x003, E::Sop2, 4, 43, "s_bfm_b64", O::SBfmB64, L58),
Opcode::new(0x003, E::Sop2, 4, 44, "s_mul_i32", O::SMulI32, L57),
Opcode::new(0x003, E::Sop2, 4, 45, "s_mul_hi_u32", O::SMulHiU32, L57),
Opcode::new(0x003, E::Sop2, 4, 46, "s_mul_hi_i32", O::SMulHiI32, L57),
Opcode::new(0x003, E::Sop2, 4, 48, "s_cselect_b32", O::SCselectB32, L59),
Opcode::new(0x003, E::Sop2, 4, 49, "s_cselect_b64", O::SCselectB64, L60),
Opcode::new(0x003, E::Sop2, 4, 50, "s_pack_ll_b32_b16", O::SPackLlB32B16, L57),
Opcode::new(0x003, E::Sop2, 4, 51, "s_pack_lh_b32_b16", O::SPackLhB32B16, L57),
Opcode::new(0x003, E::Sop2, 4, 52, "s_pack_hh_b32_b16", O::SPackHhB32B16, L57),
Opcode::new(0x003, E::Sop2, 4, 53, "s_pack_hl_b32_b16", O::SPackHlB32B16, L57),
Opcode::new(0x003, E::Sop2, 4, 64, "s_add_f32", O::SAddF32, L61),
Opcode::new(0x003, E::Sop2, 4, 65, "s_sub_f32", O::SSubF32, L61),
Opcode::new(0x003, E::Sop2, 4, 66, "s_min_num_f32", O::SMinF32, L61),
Opcode::new(0x003, E::Sop2, 4, 67, "s_max_num_f32", O::SMaxF32, L61),
Opcode::new(0x003, E::Sop2, 4, 68, "s_mul_f32", O::SMulF32, L61),
Opcode::new(0x003, E::Sop2, 4, 69, "s_fmaak_f32", O::SFmaakF32, L62),
Opcode::new(0x003, E::Sop2, 4, 70, "s_fmamk_f32", O::SFmamkF32, L63),
Opcode::new(0x003, E::Sop2, 4, 71, "s_fmac_f32", O::SFmacF32, L64),
Opcode::new(0x003, E::Sop2, 4, 72, "s_cvt_pk_rtz_f16_f32", O::SCvtPkrtzF16F32, L61),
Opcode::new(0x003, E::Sop2, 4, 73, "s_add_f16", O::SAddF16, L65),
Opcode::new(0x003, E::Sop2, 4, 74, "s_sub_f16", O::SSubF16, L65),
Opcode::new(0x003, E::Sop2, 4, 75, "s_min_num_f16", O::SMinF16, L65),
Opcode::new(0x003, E::Sop2, 4, 76, "s_max_num_f16", O::SMaxF16, L65),
Opcode::new(0x003, E::Sop2, 4, 77, "s_mul_f16", O::SMulF16, L65),
Opcode::new(0x003, E::Sop2, 4, 78, "s_fmac_f16", O::SFmacF16, L66),
Opcode::new(0x003, E::Sop2, 4, 79, "s_minimum_f32", O::SMinimumF32, L67),
Opcode::new(0x003, E::Sop2, 4, 80, "s_maximum_f32", O::SMaximumF32, L67),
Opcode::new(0x003, E::Sop2, 4, 81, "s_minimum_f16", O::SMinimumF16, L68),
Opcode::new(0x003, E::Sop2, 4, 82, "s_maximum_f16", O::SMaximumF16, L68),
Opcode::new(0x003, E::Sop2, 4, 83, "s_add_nc_u64", O::SAddU64, L69),
Opcode::new(0x003, E::Sop2, 4, 84, "s_sub_nc_u64", O::SSubU64, L69),
Opcode::new(0x003, E::Sop2, 4, 85, "s_mul_u64", O::SMulU64, L69),
Opcode::new(0x003, E::Vop1, 5, 1, "v_mov_b32_dpp", O::VMovB32, L70),
Opcode::new(0x003, E::Vop1, 5, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L71),
Opcode::new(0x003, E::Vop1, 5, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L71),
Opcode::new(0x003, E::Vop1, 5, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L72),
Opcode::new(0x003, E::Vop1, 5, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L72),
Opcode::new(0x003, E::Vop1, 5, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L73),
Opcode::new(0x003, E::Vop1, 5, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L74),
Opcode::new(0x003, E::Vop1, 5, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L75),
Opcode::new(0x003, E::Vop1, 5, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L75),
Opcode::new(0x003, E::Vop1, 5, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L70),
Opcode::new(0x003, E::Vop1, 5, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L70),
Opcode::new(0x003, E::Vop1, 5, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L70),
Opcode::new(0x003, E::Vop1, 5, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L70),
Opcode::new(0x003, E::Vop1, 5, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L70),
Opcode::new(0x003, E::Vop1, 5, 28, "v_mov_b16_dpp", O::VMovB16, L76),
Opcode::new(0x003, E::Vop1, 5, 32, "v_fract_f32_dpp", O::VFractF32, L72),
Opcode::new(0x003, E::Vop1, 5, 33, "v_trunc_f32_dpp", O::VTruncF32, L72),
Opcode::new(0x003, E::Vop1, 5, 34, "v_ceil_f32_dpp", O::VCeilF32, L72),
Opcode::new(0x003, E::Vop1, 5, 35, "v_rndne_f32_dpp", O::VRndneF32, L72),
Opcode::new(0x003, E::Vop1, 5, 36, "v_floor_f32_dpp", O::VFloorF32, L72),
Opcode::new(0x003, E::Vop1, 5, 37, "v_exp_f32_dpp", O::VExpF32, L72),
Opcode::new(0x003, E::Vop1, 5, 39, "v_log_f32_dpp", O::VLogF32, L72),
Opcode::new(0x003, E::Vop1, 5, 42, "v_rcp_f32_dpp", O::VRcpF32, L72),
Opcode::new(0x003, E::Vop1, 5, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L72),
Opcode::new(0x003, E::Vop1, 5, 46, "v_rsq_f32_dpp", O::VRsqF32, L72),
Opcode::new(0x003, E::Vop1, 5, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L72),
Opcode::new(0x003, E::Vop1, 5, 53, "v_sin_f32_dpp", O::VSinF32, L72),
Opcode::new(0x003, E::Vop1, 5, 54, "v_cos_f32_dpp", O::VCosF32, L72),
Opcode::new(0x003, E::Vop1, 5, 55, "v_not_b32_dpp", O::VNotB32, L70),
Opcode::new(0x003, E::Vop1, 5, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L70),
Opcode::new(0x003, E::Vop1, 5, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L70),
Opcode::new(0x003, E::Vop1, 5, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L70),
Opcode::new(0x003, E::Vop1, 5, 59, "v_cls_i32_dpp", O::VFfbhI32, L70),
Opcode::new(0x003, E::Vop1, 5, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L72),
Opcode::new(0x003, E::Vop1, 5, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L72),
Opcode::new(0x003, E::Vop1, 5, 66, "v_movreld_b32_dpp", O::VMovreldB32, L77),
Opcode::new(0x003, E::Vop1, 5, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L78),
Opcode::new(0x003, E::Vop1, 5, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L78),
Opcode::new(0x003, E::Vop1, 5, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L79),
Opcode::new(0x003, E::Vop1, 5, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L80),
Opcode::new(0x003, E::Vop1, 5, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L80),
Opcode::new(0x003, E::Vop1, 5, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L81),
Opcode::new(0x003, E::Vop1, 5, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L81),
Opcode::new(0x003, E::Vop1, 5, 84, "v_rcp_f16_dpp", O::VRcpF16, L81),
Opcode::new(0x003, E::Vop1, 5, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L81),
Opcode::new(0x003, E::Vop1, 5, 86, "v_rsq_f16_dpp", O::VRsqF16, L81),
Opcode::new(0x003, E::Vop1, 5, 87, "v_log_f16_dpp", O::VLogF16, L81),
Opcode::new(0x003, E::Vop1, 5, 88, "v_exp_f16_dpp", O::VExpF16, L81),
Opcode::new(0x003, E::Vop1, 5, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L81),
Opcode::new(0x003, E::Vop1, 5, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L81),
Opcode::new(0x003, E::Vop1, 5, 91, "v_floor_f16_dpp", O::VFloorF16, L81),
Opcode::new(0x003, E::Vop1, 5, 92, "v_ceil_f16_dpp", O::VCeilF16, L81),
Opcode::new(0x003, E::Vop1, 5, 93, "v_trunc_f16_dpp", O::VTruncF16, L81),
Opcode::new(0x003, E::Vop1, 5, 94, "v_rndne_f16_dpp", O::VRndneF16, L81),
Opcode::new(0x003, E::Vop1, 5, 95, "v_fract_f16_dpp", O::VFractF16, L81),
Opcode::new(0x003, E::Vop1, 5, 96, "v_sin_f16_dpp", O::VSinF16, L81),
Opcode::new(0x003, E::Vop1, 5, 97, "v_cos_f16_dpp", O::VCosF16, L81),
Opcode::new(0x003, E::Vop1, 5, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L82),
Opcode::new(0x003, E::Vop1, 5, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L81),
Opcode::new(0x003, E::Vop1, 5, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L81),
Opcode::new(0x003, E::Vop1, 5, 105, "v_not_b16_dpp", O::VNotB16, L76),
Opcode::new(0x003, E::Vop1, 5, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L83),
Opcode::new(0x003, E::Vop1, 5, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L83),
Opcode::new(0x003, E::Vop1, 5, 108, "v_cvt_f32_fp8_dpp", O::VCvtF32Fp8, L71),
Opcode::new(0x003, E::Vop1, 5, 109, "v_cvt_f32_bf8_dpp", O::VCvtF32Bf8, L71),
Opcode::new(0x003, E::Vop1, 6, 1, "v_mov_b32_dpp", O::VMovB32, L84),
Opcode::new(0x003, E::Vop1, 6, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L85),
Opcode::new(0x003, E::Vop1, 6, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L85),
Opcode::new(0x003, E::Vop1, 6, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L86),
Opcode::new(0x003, E::Vop1, 6, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L86),
Opcode::new(0x003, E::Vop1, 6, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L87),
Opcode::new(0x003, E::Vop1, 6, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L88),
Opcode::new(0x003, E::Vop1, 6, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L89),
Opcode::new(0x003, E::Vop1, 6, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L89),
Opcode::new(0x003, E::Vop1, 6, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L84),
Opcode::new(0x003, E::Vop1, 6, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L84),
Opcode::new(0x003, E::Vop1, 6, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L84),
Opcode::new(0x003, E::Vop1, 6, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L84),
Opcode::new(0x003, E::Vop1, 6, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L84),
Opcode::new(0x003, E::Vop1, 6, 28, "v_mov_b16_dpp", O::VMovB16, L90),
Opcode::new(0x003, E::Vop1, 6, 32, "v_fract_f32_dpp", O::VFractF32, L86),
Opcode::new(0x003, E::Vop1, 6, 33, "v_trunc_f32_dpp", O::VTruncF32, L86),
Opcode::new(0x003, E::Vop1, 6, 34, "v_ceil_f32_dpp", O::VCeilF32, L86),
Opcode::new(0x003, E::Vop1, 6, 35, "v_rndne_f32_dpp", O::VRndneF32, L86),
Opcode::new(0x003, E::Vop1, 6, 36, "v_floor_f32_dpp", O::VFloorF32, L86),
Opcode::new(0x003, E::Vop1, 6, 37, "v_exp_f32_dpp", O::VExpF32, L86),
Opcode::new(0x003, E::Vop1, 6, 39, "v_log_f32_dpp", O::VLogF32, L86),
Opcode::new(0x003, E::Vop1, 6, 42, "v_rcp_f32_dpp", O::VRcpF32, L86),
Opcode::new(0x003, E::Vop1, 6, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L86),
Opcode::new(0x003, E::Vop1, 6, 46, "v_rsq_f32_dpp", O::VRsqF32, L86),
Opcode::new(0x003, E::Vop1, 6, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L86),
Opcode::new(0x003, E::Vop1, 6, 53, "v_sin_f32_dpp", O::VSinF32, L86),
Opcode::new(0x003, E::Vop1, 6, 54, "v_cos_f32_dpp", O::VCosF32, L86),
Opcode::new(0x003, E::Vop1, 6, 55, "v_not_b32_dpp", O::VNotB32, L84),
Opcode::new(0x003, E::Vop1, 6, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L84),
Opcode::new(0x003, E::Vop1, 6, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L84),
Opcode::new(0x003, E::Vop1, 6, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L84),
Opcode::new(0x003, E::Vop1, 6, 59, "v_cls_i32_dpp", O::VFfbhI32, L84),
Opcode::new(0x003, E::Vop1, 6, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L86),
Opcode::new(0x003, E::Vop1, 6, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L86),
Opcode::new(0x003, E::Vop1, 6, 66, "v_movreld_b32_dpp", O::VMovreldB32, L91),
Opcode::new(0x003, E::Vop1, 6, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L92),
Opcode::new(0x003, E::Vop1, 6, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L92),
Opcode::new(0x003, E::Vop1, 6, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L93),
Opcode::new(0x003, E::Vop1, 6, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L94),
Opcode::new(0x003, E::Vop1, 6, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L94),
Opcode::new(0x003, E::Vop1, 6, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L95),
Opcode::new(0x003, E::Vop1, 6, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L95),
Opcode::new(0x003, E::Vop1, 6, 84, "v_rcp_f16_dpp", O::VRcpF16, L95),
Opcode::new(0x003, E::Vop1, 6, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L95),
Opcode::new(0x003, E::Vop1, 6, 86, "v_rsq_f16_dpp", O::VRsqF16, L95),
Opcode::new(0x003, E::Vop1, 6, 87, "v_log_f16_dpp", O::VLogF16, L95),
Opcode::new(0x003, E::Vop1, 6, 88, "v_exp_f16_dpp", O::VExpF16, L95),
Opcode::new(0x003, E::Vop1, 6, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L95),
Opcode::new(0x003, E::Vop1, 6, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L95),
Opcode::new(0x003, E::Vop1, 6, 91, "v_floor_f16_dpp", O::VFloorF16, L95),
Opcode::new(0x003, E::Vop1, 6, 92, "v_ceil_f16_dpp", O::VCeilF16, L95),
Opcode::new(0x003, E::Vop1, 6, 93, "v_trunc_f16_dpp", O::VTruncF16, L95),
Opcode::new(0x003, E::Vop1, 6, 94, "v_rndne_f16_dpp", O::VRndneF16, L95),
Opcode::new(0x003, E::Vop1, 6, 95, "v_fract_f16_dpp", O::VFractF16, L95),
Opcode::new(0x003, E::Vop1, 6, 96, "v_sin_f16_dpp", O::VSinF16, L95),
Opcode::new(0x003, E::Vop1, 6, 97, "v_cos_f16_dpp", O::VCosF16, L95),
Opcode::new(0x003, E::Vop1, 6, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L96),
Opcode::new(0x003, E::Vop1, 6, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L95),
Opcode::new(0x003, E::Vop1, 6, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L95),
Opcode::new(0x003, E::Vop1, 6, 105, "v_not_b16_dpp", O::VNotB16, L90),
Opcode::new(0x003, E::Vop1, 6, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L97),
Opcode::new(0x003, E::Vop1, 6, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L97),
Opcode::new(0x003, E::Vop1, 6, 108, "v_cvt_f32_fp8_dpp", O::VCvtF32Fp8, L85),
Opcode::new(0x003, E::Vop1, 6, 109, "v_cvt_f32_bf8_dpp", O::VCvtF32Bf8, L85),
Opcode::new(0x002, E::Vopc, 7, 1, "v_cmp_lt_f16", O::VCmpLtF16, L592),
Opcode::new(0x001, E::Vopc, 7, 1, "v_cmp_lt_f16", O::VCmpLtF16, L98),
Opcode::new(0x002, E::Vopc, 7, 2, "v_cmp_eq_f16", O::VCmpEqF16, L592),
Opcode::new(0x001, E::Vopc, 7, 2, "v_cmp_eq_f16", O::VCmpEqF16, L98),
Opcode::new(0x002, E::Vopc, 7, 3, "v_cmp_le_f16", O::VCmpLeF16, L592),
Opcode::new(0x001, E::Vopc, 7, 3, "v_cmp_le_f16", O::VCmpLeF16, L98),
Opcode::new(0x002, E::Vopc, 7, 4, "v_cmp_gt_f16", O::VCmpGtF16, L592),
Opcode::new(0x001, E::Vopc, 7, 4, "v_cmp_gt_f16", O::VCmpGtF16, L98),
Opcode::new(0x002, E::Vopc, 7, 5, "v_cmp_lg_f16", O::VCmpLgF16, L592),
Opcode::new(0x001, E::Vopc, 7, 5, "v_cmp_lg_f16", O::VCmpLgF16, L98),
Opcode::new(0x002, E::Vopc, 7, 6, "v_cmp_ge_f16", O::VCmpGeF16, L592),
Opcode::new(0x001, E::Vopc, 7, 6, "v_cmp_ge_f16", O::VCmpGeF16, L98),
Opcode::new(0x002, E::Vopc, 7, 7, "v_cmp_o_f16", O::VCmpOF16, L592),
Opcode::new(0x001, E::Vopc, 7, 7, "v_cmp_o_f16", O::VCmpOF16, L98),
Opcode::new(0x002, E::Vopc, 7, 8, "v_cmp_u_f16", O::VCmpUF16, L592),
Opcode::new(0x001, E::Vopc, 7, 8, "v_cmp_u_f16", O::VCmpUF16, L98),
Opcode::new(0x002, E::Vopc, 7, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L592),
Opcode::new(0x001, E::Vopc, 7, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L98),
Opcode::new(0x002, E::Vopc, 7, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L592),
Opcode::new(0x001, E::Vopc, 7, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L98),
Opcode::new(0x002, E::Vopc, 7, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L592),
Opcode::new(0x001, E::Vopc, 7, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L98),
Opcode::new(0x002, E::Vopc, 7, 12, "v_cmp_nle_f16", O::VCmpNleF16, L592),
Opcode::new(0x001, E::Vopc, 7, 12, "v_cmp_nle_f16", O::VCmpNleF16, L98),
Opcode::new(0x002, E::Vopc, 7, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L592),
Opcode::new(0x001, E::Vopc, 7, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L98),
Opcode::new(0x002, E::Vopc, 7, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L592),
Opcode::new(0x001, E::Vopc, 7, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L98),
Opcode::new(0x002, E::Vopc, 7, 17, "v_cmp_lt_f32", O::VCmpLtF32, L593),
Opcode::new(0x001, E::Vopc, 7, 17, "v_cmp_lt_f32", O::VCmpLtF32, L99),
Opcode::new(0x002, E::Vopc, 7, 18, "v_cmp_eq_f32", O::VCmpEqF32, L593),
Opcode::new(0x001, E::Vopc, 7, 18, "v_cmp_eq_f32", O::VCmpEqF32, L99),
Opcode::new(0x002, E::Vopc, 7, 19, "v_cmp_le_f32", O::VCmpLeF32, L593),
Opcode::new(0x001, E::Vopc, 7, 19, "v_cmp_le_f32", O::VCmpLeF32, L99),
Opcode::new(0x002, E::Vopc, 7, 20, "v_cmp_gt_f32", O::VCmpGtF32, L593),
Opcode::new(0x001, E::Vopc, 7, 20, "v_cmp_gt_f32", O::VCmpGtF32, L99),
Opcode::new(0x002, E::Vopc, 7, 21, "v_cmp_lg_f32", O::VCmpLgF32, L593),
Opcode::new(0x001, E::Vopc, 7, 21, "v_cmp_lg_f32", O::VCmpLgF32, L99),
Opcode::new(0x002, E::Vopc, 7, 22, "v_cmp_ge_f32", O::VCmpGeF32, L593),
Opcode::new(0x001, E::Vopc, 7, 22, "v_cmp_ge_f32", O::VCmpGeF32, L99),
Opcode::new(0x002, E::Vopc, 7, 23, "v_cmp_o_f32", O::VCmpOF32, L593),
Opcode::new(0x001, E::Vopc, 7, 23, "v_cmp_o_f32", O::VCmpOF32, L99),
Opcode::new(0x002, E::Vopc, 7, 24, "v_cmp_u_f32", O::VCmpUF32, L593),
Opcode::new(0x001, E::Vopc, 7, 24, "v_cmp_u_f32", O::VCmpUF32, L99),
Opcode::new(0x002, E::Vopc, 7, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L593),
Opcode::new(0x001, E::Vopc, 7, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L99),
Opcode::new(0x002, E::Vopc, 7, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L593),
Opcode::new(0x001, E::Vopc, 7, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L99),
Opcode::new(0x002, E::Vopc, 7, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L593),
Opcode::new(0x001, E::Vopc, 7, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L99),
Opcode::new(0x002, E::Vopc, 7, 28, "v_cmp_nle_f32", O::VCmpNleF32, L593),
Opcode::new(0x001, E::Vopc, 7, 28, "v_cmp_nle_f32", O::VCmpNleF32, L99),
Opcode::new(0x002, E::Vopc, 7, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L593),
Opcode::new(0x001, E::Vopc, 7, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L99),
Opcode::new(0x002, E::Vopc, 7, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L593),
Opcode::new(0x001, E::Vopc, 7, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L99),
Opcode::new(0x001, E::Vopc, 7, 49, "v_cmp_lt_i16", O::VCmpLtI16, L100),
Opcode::new(0x002, E::Vopc, 7, 49, "v_cmp_lt_i16", O::VCmpLtI16, L594),
Opcode::new(0x001, E::Vopc, 7, 50, "v_cmp_eq_i16", O::VCmpEqI16, L100),
Opcode::new(0x002, E::Vopc, 7, 50, "v_cmp_eq_i16", O::VCmpEqI16, L594),
Opcode::new(0x001, E::Vopc, 7, 51, "v_cmp_le_i16", O::VCmpLeI16, L100),
Opcode::new(0x002, E::Vopc, 7, 51, "v_cmp_le_i16", O::VCmpLeI16, L594),
Opcode::new(0x001, E::Vopc, 7, 52, "v_cmp_gt_i16", O::VCmpGtI16, L100),
Opcode::new(0x002, E::Vopc, 7, 52, "v_cmp_gt_i16", O::VCmpGtI16, L594),
Opcode::new(0x001, E::Vopc, 7, 53, "v_cmp_ne_i16", O::VCmpNeI16, L100),
Opcode::new(0x002, E::Vopc, 7, 53, "v_cmp_ne_i16", O::VCmpNeI16, L594),
Opcode::new(0x001, E::Vopc, 7, 54, "v_cmp_ge_i16", O::VCmpGeI16, L100),
Opcode::new(0x002, E::Vopc, 7, 54, "v_cmp_ge_i16", O::VCmpGeI16, L594),
Opcode::new(0x001, E::Vopc, 7, 57, "v_cmp_lt_u16", O::VCmpLtU16, L100),
Opcode::new(0x002, E::Vopc, 7, 57, "v_cmp_lt_u16", O::VCmpLtU16, L594),
Opcode::new(0x001, E::Vopc, 7, 58, "v_cmp_eq_u16", O::VCmpEqU16, L100),
Opcode::new(0x002, E::Vopc, 7, 58, "v_cmp_eq_u16", O::VCmpEqU16, L594),
Opcode::new(0x001, E::Vopc, 7, 59, "v_cmp_le_u16", O::VCmpLeU16, L100),
Opcode::new(0x002, E::Vopc, 7, 59, "v_cmp_le_u16", O::VCmpLeU16, L594),
Opcode::new(0x001, E::Vopc, 7, 60, "v_cmp_gt_u16", O::VCmpGtU16, L100),
Opcode::new(0x002, E::Vopc, 7, 60, "v_cmp_gt_u16", O::VCmpGtU16, L594),
Opcode::new(0x001, E::Vopc, 7, 61, "v_cmp_ne_u16", O::VCmpNeU16, L100),
Opcode::new(0x002, E::Vopc, 7, 61, "v_cmp_ne_u16", O::VCmpNeU16, L594),
Opcode::new(0x001, E::Vopc, 7, 62, "v_cmp_ge_u16", O::VCmpGeU16, L100),
Opcode::new(0x002, E::Vopc, 7, 62, "v_cmp_ge_u16", O::VCmpGeU16, L594),
Opcode::new(0x001, E::Vopc, 7, 65, "v_cmp_lt_i32", O::VCmpLtI32, L101),
Opcode::new(0x002, E::Vopc, 7, 65, "v_cmp_lt_i32", O::VCmpLtI32, L595),
Opcode::new(0x001, E::Vopc, 7, 66, "v_cmp_eq_i32", O::VCmpEqI32, L101),
Opcode::new(0x002, E::Vopc, 7, 66, "v_cmp_eq_i32", O::VCmpEqI32, L595),
Opcode::new(0x001, E::Vopc, 7, 67, "v_cmp_le_i32", O::VCmpLeI32, L101),
Opcode::new(0x002, E::Vopc, 7, 67, "v_cmp_le_i32", O::VCmpLeI32, L595),
Opcode::new(0x001, E::Vopc, 7, 68, "v_cmp_gt_i32", O::VCmpGtI32, L101),
Opcode::new(0x002, E::Vopc, 7, 68, "v_cmp_gt_i32", O::VCmpGtI32, L595),
Opcode::new(0x001, E::Vopc, 7, 69, "v_cmp_ne_i32", O::VCmpNeI32, L101),
Opcode::new(0x002, E::Vopc, 7, 69, "v_cmp_ne_i32", O::VCmpNeI32, L595),
Opcode::new(0x001, E::Vopc, 7, 70, "v_cmp_ge_i32", O::VCmpGeI32, L101),
Opcode::new(0x002, E::Vopc, 7, 70, "v_cmp_ge_i32", O::VCmpGeI32, L595),
Opcode::new(0x001, E::Vopc, 7, 73, "v_cmp_lt_u32", O::VCmpLtU32, L101),
Opcode::new(0x002, E::Vopc, 7, 73, "v_cmp_lt_u32", O::VCmpLtU32, L595),
Opcode::new(0x001, E::Vopc, 7, 74, "v_cmp_eq_u32", O::VCmpEqU32, L101),
Opcode::new(0x002, E::Vopc, 7, 74, "v_cmp_eq_u32", O::VCmpEqU32, L595),
Opcode::new(0x001, E::Vopc, 7, 75, "v_cmp_le_u32", O::VCmpLeU32, L101),
Opcode::new(0x002, E::Vopc, 7, 75, "v_cmp_le_u32", O::VCmpLeU32, L595),
Opcode::new(0x001, E::Vopc, 7, 76, "v_cmp_gt_u32", O::VCmpGtU32, L101),
Opcode::new(0x002, E::Vopc, 7, 76, "v_cmp_gt_u32", O::VCmpGtU32, L595),
Opcode::new(0x001, E::Vopc, 7, 77, "v_cmp_ne_u32", O::VCmpNeU32, L101),
Opcode::new(0x002, E::Vopc, 7, 77, "v_cmp_ne_u32", O::VCmpNeU32, L595),
Opcode::new(0x001, E::Vopc, 7, 78, "v_cmp_ge_u32", O::VCmpGeU32, L101),
Opcode::new(0x002, E::Vopc, 7, 78, "v_cmp_ge_u32", O::VCmpGeU32, L595),
Opcode::new(0x001, E::Vopc, 7, 125, "v_cmp_class_f16", O::VCmpClassF16, L102),
Opcode::new(0x002, E::Vopc, 7, 125, "v_cmp_class_f16", O::VCmpClassF16, L596),
Opcode::new(0x001, E::Vopc, 7, 126, "v_cmp_class_f32", O::VCmpClassF32, L103),
Opcode::new(0x002, E::Vopc, 7, 126, "v_cmp_class_f32", O::VCmpClassF32, L597),
Opcode::new(0x003, E::Vopc, 7, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L104),
Opcode::new(0x003, E::Vopc, 7, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L104),
Opcode::new(0x003, E::Vopc, 7, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L104),
Opcode::new(0x003, E::Vopc, 7, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L104),
Opcode::new(0x003, E::Vopc, 7, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L104),
Opcode::new(0x003, E::Vopc, 7, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L104),
Opcode::new(0x003, E::Vopc, 7, 135, "v_cmpx_o_f16", O::VCmpxOF16, L104),
Opcode::new(0x003, E::Vopc, 7, 136, "v_cmpx_u_f16", O::VCmpxUF16, L104),
Opcode::new(0x003, E::Vopc, 7, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L104),
Opcode::new(0x003, E::Vopc, 7, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L104),
Opcode::new(0x003, E::Vopc, 7, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L104),
Opcode::new(0x003, E::Vopc, 7, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L104),
Opcode::new(0x003, E::Vopc, 7, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L104),
Opcode::new(0x003, E::Vopc, 7, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L104),
Opcode::new(0x003, E::Vopc, 7, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L105),
Opcode::new(0x003, E::Vopc, 7, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L105),
Opcode::new(0x003, E::Vopc, 7, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L105),
Opcode::new(0x003, E::Vopc, 7, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L105),
Opcode::new(0x003, E::Vopc, 7, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L105),
Opcode::new(0x003, E::Vopc, 7, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L105),
Opcode::new(0x003, E::Vopc, 7, 151, "v_cmpx_o_f32", O::VCmpxOF32, L105),
Opcode::new(0x003, E::Vopc, 7, 152, "v_cmpx_u_f32", O::VCmpxUF32, L105),
Opcode::new(0x003, E::Vopc, 7, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L105),
Opcode::new(0x003, E::Vopc, 7, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L105),
Opcode::new(0x003, E::Vopc, 7, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L105),
Opcode::new(0x003, E::Vopc, 7, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L105),
Opcode::new(0x003, E::Vopc, 7, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L105),
Opcode::new(0x003, E::Vopc, 7, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L105),
Opcode::new(0x003, E::Vopc, 7, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L106),
Opcode::new(0x003, E::Vopc, 7, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L106),
Opcode::new(0x003, E::Vopc, 7, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L106),
Opcode::new(0x003, E::Vopc, 7, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L106),
Opcode::new(0x003, E::Vopc, 7, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L106),
Opcode::new(0x003, E::Vopc, 7, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L106),
Opcode::new(0x003, E::Vopc, 7, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L106),
Opcode::new(0x003, E::Vopc, 7, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L106),
Opcode::new(0x003, E::Vopc, 7, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L106),
Opcode::new(0x003, E::Vopc, 7, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L106),
Opcode::new(0x003, E::Vopc, 7, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L106),
Opcode::new(0x003, E::Vopc, 7, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L106),
Opcode::new(0x003, E::Vopc, 7, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L107),
Opcode::new(0x003, E::Vopc, 7, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L107),
Opcode::new(0x003, E::Vopc, 7, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L107),
Opcode::new(0x003, E::Vopc, 7, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L107),
Opcode::new(0x003, E::Vopc, 7, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L107),
Opcode::new(0x003, E::Vopc, 7, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L107),
Opcode::new(0x003, E::Vopc, 7, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L107),
Opcode::new(0x003, E::Vopc, 7, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L107),
Opcode::new(0x003, E::Vopc, 7, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L107),
Opcode::new(0x003, E::Vopc, 7, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L107),
Opcode::new(0x003, E::Vopc, 7, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L107),
Opcode::new(0x003, E::Vopc, 7, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L107),
Opcode::new(0x003, E::Vopc, 7, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L108),
Opcode::new(0x003, E::Vopc, 7, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L109),
Opcode::new(0x001, E::Vopc, 8, 1, "v_cmp_lt_f16", O::VCmpLtF16, L110),
Opcode::new(0x002, E::Vopc, 8, 1, "v_cmp_lt_f16", O::VCmpLtF16, L598),
Opcode::new(0x001, E::Vopc, 8, 2, "v_cmp_eq_f16", O::VCmpEqF16, L110),
Opcode::new(0x002, E::Vopc, 8, 2, "v_cmp_eq_f16", O::VCmpEqF16, L598),
Opcode::new(0x001, E::Vopc, 8, 3, "v_cmp_le_f16", O::VCmpLeF16, L110),
Opcode::new(0x002, E::Vopc, 8, 3, "v_cmp_le_f16", O::VCmpLeF16, L598),
Opcode::new(0x001, E::Vopc, 8, 4, "v_cmp_gt_f16", O::VCmpGtF16, L110),
Opcode::new(0x002, E::Vopc, 8, 4, "v_cmp_gt_f16", O::VCmpGtF16, L598),
Opcode::new(0x001, E::Vopc, 8, 5, "v_cmp_lg_f16", O::VCmpLgF16, L110),
Opcode::new(0x002, E::Vopc, 8, 5, "v_cmp_lg_f16", O::VCmpLgF16, L598),
Opcode::new(0x001, E::Vopc, 8, 6, "v_cmp_ge_f16", O::VCmpGeF16, L110),
Opcode::new(0x002, E::Vopc, 8, 6, "v_cmp_ge_f16", O::VCmpGeF16, L598),
Opcode::new(0x001, E::Vopc, 8, 7, "v_cmp_o_f16", O::VCmpOF16, L110),
Opcode::new(0x002, E::Vopc, 8, 7, "v_cmp_o_f16", O::VCmpOF16, L598),
Opcode::new(0x001, E::Vopc, 8, 8, "v_cmp_u_f16", O::VCmpUF16, L110),
Opcode::new(0x002, E::Vopc, 8, 8, "v_cmp_u_f16", O::VCmpUF16, L598),
Opcode::new(0x001, E::Vopc, 8, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L110),
Opcode::new(0x002, E::Vopc, 8, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L598),
Opcode::new(0x001, E::Vopc, 8, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L110),
Opcode::new(0x002, E::Vopc, 8, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L598),
Opcode::new(0x001, E::Vopc, 8, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L110),
Opcode::new(0x002, E::Vopc, 8, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L598),
Opcode::new(0x001, E::Vopc, 8, 12, "v_cmp_nle_f16", O::VCmpNleF16, L110),
Opcode::new(0x002, E::Vopc, 8, 12, "v_cmp_nle_f16", O::VCmpNleF16, L598),
Opcode::new(0x001, E::Vopc, 8, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L110),
Opcode::new(0x002, E::Vopc, 8, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L598),
Opcode::new(0x001, E::Vopc, 8, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L110),
Opcode::new(0x002, E::Vopc, 8, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L598),
Opcode::new(0x001, E::Vopc, 8, 17, "v_cmp_lt_f32", O::VCmpLtF32, L111),
Opcode::new(0x002, E::Vopc, 8, 17, "v_cmp_lt_f32", O::VCmpLtF32, L599),
Opcode::new(0x001, E::Vopc, 8, 18, "v_cmp_eq_f32", O::VCmpEqF32, L111),
Opcode::new(0x002, E::Vopc, 8, 18, "v_cmp_eq_f32", O::VCmpEqF32, L599),
Opcode::new(0x001, E::Vopc, 8, 19, "v_cmp_le_f32", O::VCmpLeF32, L111),
Opcode::new(0x002, E::Vopc, 8, 19, "v_cmp_le_f32", O::VCmpLeF32, L599),
Opcode::new(0x001, E::Vopc, 8, 20, "v_cmp_gt_f32", O::VCmpGtF32, L111),
Opcode::new(0x002, E::Vopc, 8, 20, "v_cmp_gt_f32", O::VCmpGtF32, L599),
Opcode::new(0x001, E::Vopc, 8, 21, "v_cmp_lg_f32", O::VCmpLgF32, L111),
Opcode::new(0x002, E::Vopc, 8, 21, "v_cmp_lg_f32", O::VCmpLgF32, L599),
Opcode::new(0x001, E::Vopc, 8, 22, "v_cmp_ge_f32", O::VCmpGeF32, L111),
Opcode::new(0x002, E::Vopc, 8, 22, "v_cmp_ge_f32", O::VCmpGeF32, L599),
Opcode::new(0x001, E::Vopc, 8, 23, "v_cmp_o_f32", O::VCmpOF32, L111),
Opcode::new(0x002, E::Vopc, 8, 23, "v_cmp_o_f32", O::VCmpOF32, L599),
Opcode::new(0x001, E::Vopc, 8, 24, "v_cmp_u_f32", O::VCmpUF32, L111),
Opcode::new(0x002, E::Vopc, 8, 24, "v_cmp_u_f32", O::VCmpUF32, L599),
Opcode::new(0x001, E::Vopc, 8, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L111),
Opcode::new(0x002, E::Vopc, 8, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L599),
Opcode::new(0x001, E::Vopc, 8, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L111),
Opcode::new(0x002, E::Vopc, 8, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L599),
Opcode::new(0x001, E::Vopc, 8, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L111),
Opcode::new(0x002, E::Vopc, 8, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L599),
Opcode::new(0x001, E::Vopc, 8, 28, "v_cmp_nle_f32", O::VCmpNleF32, L111),
Opcode::new(0x002, E::Vopc, 8, 28, "v_cmp_nle_f32", O::VCmpNleF32, L599),
Opcode::new(0x001, E::Vopc, 8, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L111),
Opcode::new(0x002, E::Vopc, 8, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L599),
Opcode::new(0x001, E::Vopc, 8, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L111),
Opcode::new(0x002, E::Vopc, 8, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L599),
Opcode::new(0x001, E::Vopc, 8, 49, "v_cmp_lt_i16", O::VCmpLtI16, L112),
Opcode::new(0x002, E::Vopc, 8, 49, "v_cmp_lt_i16", O::VCmpLtI16, L600),
Opcode::new(0x001, E::Vopc, 8, 50, "v_cmp_eq_i16", O::VCmpEqI16, L112),
Opcode::new(0x002, E::Vopc, 8, 50, "v_cmp_eq_i16", O::VCmpEqI16, L600),
Opcode::new(0x001, E::Vopc, 8, 51, "v_cmp_le_i16", O::VCmpLeI16, L112),
Opcode::new(0x002, E::Vopc, 8, 51, "v_cmp_le_i16", O::VCmpLeI16, L600),
Opcode::new(0x001, E::Vopc, 8, 52, "v_cmp_gt_i16", O::VCmpGtI16, L112),
Opcode::new(0x002, E::Vopc, 8, 52, "v_cmp_gt_i16", O::VCmpGtI16, L600),
Opcode::new(0x001, E::Vopc, 8, 53, "v_cmp_ne_i16", O::VCmpNeI16, L112),
Opcode::new(0x002, E::Vopc, 8, 53, "v_cmp_ne_i16", O::VCmpNeI16, L600),
Opcode::new(0x001, E::Vopc, 8, 54, "v_cmp_ge_i16", O::VCmpGeI16, L112),
Opcode::new(0x002, E::Vopc, 8, 54, "v_cmp_ge_i16", O::VCmpGeI16, L600),
Opcode::new(0x001, E::Vopc, 8, 57, "v_cmp_lt_u16", O::VCmpLtU16, L112),
Opcode::new(0x002, E::Vopc, 8, 57, "v_cmp_lt_u16", O::VCmpLtU16, L600),
Opcode::new(0x001, E::Vopc, 8, 58, "v_cmp_eq_u16", O::VCmpEqU16, L112),
Opcode::new(0x002, E::Vopc, 8, 58, "v_cmp_eq_u16", O::VCmpEqU16, L600),
Opcode::new(0x001, E::Vopc, 8, 59, "v_cmp_le_u16", O::VCmpLeU16, L112),
Opcode::new(0x002, E::Vopc, 8, 59, "v_cmp_le_u16", O::VCmpLeU16, L600),
Opcode::new(0x001, E::Vopc, 8, 60, "v_cmp_gt_u16", O::VCmpGtU16, L112),
Opcode::new(0x002, E::Vopc, 8, 60, "v_cmp_gt_u16", O::VCmpGtU16, L600),
Opcode::new(0x001, E::Vopc, 8, 61, "v_cmp_ne_u16", O::VCmpNeU16, L112),
Opcode::new(0x002, E::Vopc, 8, 61, "v_cmp_ne_u16", O::VCmpNeU16, L600),
Opcode::new(0x001, E::Vopc, 8, 62, "v_cmp_ge_u16", O::VCmpGeU16, L112),
Opcode::new(0x002, E::Vopc, 8, 62, "v_cmp_ge_u16", O::VCmpGeU16, L600),
Opcode::new(0x001, E::Vopc, 8, 65, "v_cmp_lt_i32", O::VCmpLtI32, L113),
Opcode::new(0x002, E::Vopc, 8, 65, "v_cmp_lt_i32", O::VCmpLtI32, L601),
Opcode::new(0x001, E::Vopc, 8, 66, "v_cmp_eq_i32", O::VCmpEqI32, L113),
Opcode::new(0x002, E::Vopc, 8, 66, "v_cmp_eq_i32", O::VCmpEqI32, L601),
Opcode::new(0x001, E::Vopc, 8, 67, "v_cmp_le_i32", O::VCmpLeI32, L113),
Opcode::new(0x002, E::Vopc, 8, 67, "v_cmp_le_i32", O::VCmpLeI32, L601),
Opcode::new(0x001, E::Vopc, 8, 68, "v_cmp_gt_i32", O::VCmpGtI32, L113),
Opcode::new(0x002, E::Vopc, 8, 68, "v_cmp_gt_i32", O::VCmpGtI32, L601),
Opcode::new(0x001, E::Vopc, 8, 69, "v_cmp_ne_i32", O::VCmpNeI32, L113),
Opcode::new(0x002, E::Vopc, 8, 69, "v_cmp_ne_i32", O::VCmpNeI32, L601),
Opcode::new(0x001, E::Vopc, 8, 70, "v_cmp_ge_i32", O::VCmpGeI32, L113),
Opcode::new(0x002, E::Vopc, 8, 70, "v_cmp_ge_i32", O::VCmpGeI32, L601),
Opcode::new(0x001, E::Vopc, 8, 73, "v_cmp_lt_u32", O::VCmpLtU32, L113),
Opcode::new(0x002, E::Vopc, 8, 73, "v_cmp_lt_u32", O::VCmpLtU32, L601),
Opcode::new(0x001, E::Vopc, 8, 74, "v_cmp_eq_u32", O::VCmpEqU32, L113),
Opcode::new(0x002, E::Vopc, 8, 74, "v_cmp_eq_u32", O::VCmpEqU32, L601),
Opcode::new(0x001, E::Vopc, 8, 75, "v_cmp_le_u32", O::VCmpLeU32, L113),
Opcode::new(0x002, E::Vopc, 8, 75, "v_cmp_le_u32", O::VCmpLeU32, L601),
Opcode::new(0x001, E::Vopc, 8, 76, "v_cmp_gt_u32", O::VCmpGtU32, L113),
Opcode::new(0x002, E::Vopc, 8, 76, "v_cmp_gt_u32", O::VCmpGtU32, L601),
Opcode::new(0x001, E::Vopc, 8, 77, "v_cmp_ne_u32", O::VCmpNeU32, L113),
Opcode::new(0x002, E::Vopc, 8, 77, "v_cmp_ne_u32", O::VCmpNeU32, L601),
Opcode::new(0x001, E::Vopc, 8, 78, "v_cmp_ge_u32", O::VCmpGeU32, L113),
Opcode::new(0x002, E::Vopc, 8, 78, "v_cmp_ge_u32", O::VCmpGeU32, L601),
Opcode::new(0x001, E::Vopc, 8, 125, "v_cmp_class_f16", O::VCmpClassF16, L114),
Opcode::new(0x002, E::Vopc, 8, 125, "v_cmp_class_f16", O::VCmpClassF16, L602),
Opcode::new(0x001, E::Vopc, 8, 126, "v_cmp_class_f32", O::VCmpClassF32, L115),
Opcode::new(0x002, E::Vopc, 8, 126, "v_cmp_class_f32", O::VCmpClassF32, L603),
Opcode::new(0x003, E::Vopc, 8, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L116),
Opcode::new(0x003, E::Vopc, 8, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L116),
Opcode::new(0x003, E::Vopc, 8, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L116),
Opcode::new(0x003, E::Vopc, 8, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L116),
Opcode::new(0x003, E::Vopc, 8, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L116),
Opcode::new(0x003, E::Vopc, 8, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L116),
Opcode::new(0x003, E::Vopc, 8, 135, "v_cmpx_o_f16", O::VCmpxOF16, L116),
Opcode::new(0x003, E::Vopc, 8, 136, "v_cmpx_u_f16", O::VCmpxUF16, L116),
Opcode::new(0x003, E::Vopc, 8, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L116),
Opcode::new(0x003, E::Vopc, 8, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L116),
Opcode::new(0x003, E::Vopc, 8, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L116),
Opcode::new(0x003, E::Vopc, 8, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L116),
Opcode::new(0x003, E::Vopc, 8, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L116),
Opcode::new(0x003, E::Vopc, 8, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L116),
Opcode::new(0x003, E::Vopc, 8, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L117),
Opcode::new(0x003, E::Vopc, 8, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L117),
Opcode::new(0x003, E::Vopc, 8, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L117),
Opcode::new(0x003, E::Vopc, 8, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L117),
Opcode::new(0x003, E::Vopc, 8, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L117),
Opcode::new(0x003, E::Vopc, 8, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L117),
Opcode::new(0x003, E::Vopc, 8, 151, "v_cmpx_o_f32", O::VCmpxOF32, L117),
Opcode::new(0x003, E::Vopc, 8, 152, "v_cmpx_u_f32", O::VCmpxUF32, L117),
Opcode::new(0x003, E::Vopc, 8, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L117),
Opcode::new(0x003, E::Vopc, 8, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L117),
Opcode::new(0x003, E::Vopc, 8, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L117),
Opcode::new(0x003, E::Vopc, 8, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L117),
Opcode::new(0x003, E::Vopc, 8, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L117),
Opcode::new(0x003, E::Vopc, 8, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L117),
Opcode::new(0x003, E::Vopc, 8, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L118),
Opcode::new(0x003, E::Vopc, 8, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L118),
Opcode::new(0x003, E::Vopc, 8, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L118),
Opcode::new(0x003, E::Vopc, 8, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L118),
Opcode::new(0x003, E::Vopc, 8, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L118),
Opcode::new(0x003, E::Vopc, 8, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L118),
Opcode::new(0x003, E::Vopc, 8, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L118),
Opcode::new(0x003, E::Vopc, 8, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L118),
Opcode::new(0x003, E::Vopc, 8, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L118),
Opcode::new(0x003, E::Vopc, 8, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L118),
Opcode::new(0x003, E::Vopc, 8, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L118),
Opcode::new(0x003, E::Vopc, 8, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L118),
Opcode::new(0x003, E::Vopc, 8, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L119),
Opcode::new(0x003, E::Vopc, 8, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L119),
Opcode::new(0x003, E::Vopc, 8, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L119),
Opcode::new(0x003, E::Vopc, 8, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L119),
Opcode::new(0x003, E::Vopc, 8, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L119),
Opcode::new(0x003, E::Vopc, 8, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L119),
Opcode::new(0x003, E::Vopc, 8, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L119),
Opcode::new(0x003, E::Vopc, 8, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L119),
Opcode::new(0x003, E::Vopc, 8, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L119),
Opcode::new(0x003, E::Vopc, 8, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L119),
Opcode::new(0x003, E::Vopc, 8, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L119),
Opcode::new(0x003, E::Vopc, 8, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L119),
Opcode::new(0x003, E::Vopc, 8, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L120),
Opcode::new(0x003, E::Vopc, 8, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L121),
Opcode::new(0x001, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L122),
Opcode::new(0x002, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L604),
Opcode::new(0x003, E::Vop2, 9, 3, "v_add_f32_dpp", O::VAddF32, L123),
Opcode::new(0x003, E::Vop2, 9, 4, "v_sub_f32_dpp", O::VSubF32, L123),
Opcode::new(0x003, E::Vop2, 9, 5, "v_subrev_f32_dpp", O::VSubrevF32, L123),
Opcode::new(0x003, E::Vop2, 9, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L123),
Opcode::new(0x003, E::Vop2, 9, 8, "v_mul_f32_dpp", O::VMulF32, L123),
Opcode::new(0x003, E::Vop2, 9, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L124),
Opcode::new(0x003, E::Vop2, 9, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L124),
Opcode::new(0x003, E::Vop2, 9, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L124),
Opcode::new(0x003, E::Vop2, 9, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L124),
Opcode::new(0x003, E::Vop2, 9, 17, "v_min_i32_dpp", O::VMinI32, L124),
Opcode::new(0x003, E::Vop2, 9, 18, "v_max_i32_dpp", O::VMaxI32, L124),
Opcode::new(0x003, E::Vop2, 9, 19, "v_min_u32_dpp", O::VMinU32, L124),
Opcode::new(0x003, E::Vop2, 9, 20, "v_max_u32_dpp", O::VMaxU32, L124),
Opcode::new(0x003, E::Vop2, 9, 21, "v_min_num_f32_dpp", O::VMinF32, L123),
Opcode::new(0x003, E::Vop2, 9, 22, "v_max_num_f32_dpp", O::VMaxF32, L123),
Opcode::new(0x003, E::Vop2, 9, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L124),
Opcode::new(0x003, E::Vop2, 9, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L124),
Opcode::new(0x003, E::Vop2, 9, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L124),
Opcode::new(0x003, E::Vop2, 9, 27, "v_and_b32_dpp", O::VAndB32, L124),
Opcode::new(0x003, E::Vop2, 9, 28, "v_or_b32_dpp", O::VOrB32, L124),
Opcode::new(0x003, E::Vop2, 9, 29, "v_xor_b32_dpp", O::VXorB32, L124),
Opcode::new(0x003, E::Vop2, 9, 30, "v_xnor_b32_dpp", O::VXnorB32, L124),
Opcode::new(0x001, E::Vop2, 9, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L125),
Opcode::new(0x002, E::Vop2, 9, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L605),
Opcode::new(0x001, E::Vop2, 9, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L125),
Opcode::new(0x002, E::Vop2, 9, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L605),
Opcode::new(0x001, E::Vop2, 9, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L125),
Opcode::new(0x002, E::Vop2, 9, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L605),
Opcode::new(0x003, E::Vop2, 9, 37, "v_add_nc_u32_dpp", O::VAddU32, L124),
Opcode::new(0x003, E::Vop2, 9, 38, "v_sub_nc_u32_dpp", O::VSubU32, L124),
Opcode::new(0x003, E::Vop2, 9, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L124),
Opcode::new(0x003, E::Vop2, 9, 43, "v_fmac_f32_dpp", O::VFmacF32, L126),
Opcode::new(0x003, E::Vop2, 9, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L123),
Opcode::new(0x003, E::Vop2, 9, 48, "v_min_num_f16_dpp", O::VMinF16, L127),
Opcode::new(0x003, E::Vop2, 9, 49, "v_max_num_f16_dpp", O::VMaxF16, L127),
Opcode::new(0x003, E::Vop2, 9, 50, "v_add_f16_dpp", O::VAddF16, L127),
Opcode::new(0x003, E::Vop2, 9, 51, "v_sub_f16_dpp", O::VSubF16, L127),
Opcode::new(0x003, E::Vop2, 9, 52, "v_subrev_f16_dpp", O::VSubrevF16, L127),
Opcode::new(0x003, E::Vop2, 9, 53, "v_mul_f16_dpp", O::VMulF16, L127),
Opcode::new(0x003, E::Vop2, 9, 54, "v_fmac_f16_dpp", O::VFmacF16, L128),
Opcode::new(0x003, E::Vop2, 9, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L129),
Opcode::new(0x001, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L130),
Opcode::new(0x002, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L606),
Opcode::new(0x003, E::Vop2, 10, 3, "v_add_f32_dpp", O::VAddF32, L131),
Opcode::new(0x003, E::Vop2, 10, 4, "v_sub_f32_dpp", O::VSubF32, L131),
Opcode::new(0x003, E::Vop2, 10, 5, "v_subrev_f32_dpp", O::VSubrevF32, L131),
Opcode::new(0x003, E::Vop2, 10, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L131),
Opcode::new(0x003, E::Vop2, 10, 8, "v_mul_f32_dpp", O::VMulF32, L131),
Opcode::new(0x003, E::Vop2, 10, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L132),
Opcode::new(0x003, E::Vop2, 10, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L132),
Opcode::new(0x003, E::Vop2, 10, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L132),
Opcode::new(0x003, E::Vop2, 10, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L132),
Opcode::new(0x003, E::Vop2, 10, 17, "v_min_i32_dpp", O::VMinI32, L132),
Opcode::new(0x003, E::Vop2, 10, 18, "v_max_i32_dpp", O::VMaxI32, L132),
Opcode::new(0x003, E::Vop2, 10, 19, "v_min_u32_dpp", O::VMinU32, L132),
Opcode::new(0x003, E::Vop2, 10, 20, "v_max_u32_dpp", O::VMaxU32, L132),
Opcode::new(0x003, E::Vop2, 10, 21, "v_min_num_f32_dpp", O::VMinF32, L131),
Opcode::new(0x003, E::Vop2, 10, 22, "v_max_num_f32_dpp", O::VMaxF32, L131),
Opcode::new(0x003, E::Vop2, 10, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L132),
Opcode::new(0x003, E::Vop2, 10, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L132),
Opcode::new(0x003, E::Vop2, 10, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L132),
Opcode::new(0x003, E::Vop2, 10, 27, "v_and_b32_dpp", O::VAndB32, L132),
Opcode::new(0x003, E::Vop2, 10, 28, "v_or_b32_dpp", O::VOrB32, L132),
Opcode::new(0x003, E::Vop2, 10, 29, "v_xor_b32_dpp", O::VXorB32, L132),
Opcode::new(0x003, E::Vop2, 10, 30, "v_xnor_b32_dpp", O::VXnorB32, L132),
Opcode::new(0x001, E::Vop2, 10, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L133),
Opcode::new(0x002, E::Vop2, 10, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L607),
Opcode::new(0x001, E::Vop2, 10, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L133),
Opcode::new(0x002, E::Vop2, 10, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L607),
Opcode::new(0x001, E::Vop2, 10, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L133),
Opcode::new(0x002, E::Vop2, 10, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L607),
Opcode::new(0x003, E::Vop2, 10, 37, "v_add_nc_u32_dpp", O::VAddU32, L132),
Opcode::new(0x003, E::Vop2, 10, 38, "v_sub_nc_u32_dpp", O::VSubU32, L132),
Opcode::new(0x003, E::Vop2, 10, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L132),
Opcode::new(0x003, E::Vop2, 10, 43, "v_fmac_f32_dpp", O::VFmacF32, L134),
Opcode::new(0x003, E::Vop2, 10, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L131),
Opcode::new(0x003, E::Vop2, 10, 48, "v_min_num_f16_dpp", O::VMinF16, L135),
Opcode::new(0x003, E::Vop2, 10, 49, "v_max_num_f16_dpp", O::VMaxF16, L135),
Opcode::new(0x003, E::Vop2, 10, 50, "v_add_f16_dpp", O::VAddF16, L135),
Opcode::new(0x003, E::Vop2, 10, 51, "v_sub_f16_dpp", O::VSubF16, L135),
Opcode::new(0x003, E::Vop2, 10, 52, "v_subrev_f16_dpp", O::VSubrevF16, L135),
Opcode::new(0x003, E::Vop2, 10, 53, "v_mul_f16_dpp", O::VMulF16, L135),
Opcode::new(0x003, E::Vop2, 10, 54, "v_fmac_f16_dpp", O::VFmacF16, L136),
Opcode::new(0x003, E::Vop2, 10, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L135),
Opcode::new(0x003, E::Vop1, 11, 0, "v_nop", O::VNop, L137),
Opcode::new(0x003, E::Vop1, 11, 1, "v_mov_b32_e32", O::VMovB32, L138),
Opcode::new(0x003, E::Vop1, 11, 2, "v_readfirstlane_b32", O::VReadfirstlaneB32, L139),
Opcode::new(0x003, E::Vop1, 11, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L140),
Opcode::new(0x003, E::Vop1, 11, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L141),
Opcode::new(0x003, E::Vop1, 11, 5, "v_cvt_f32_i32_e32", O::VCvtF32I32, L142),
Opcode::new(0x003, E::Vop1, 11, 6, "v_cvt_f32_u32_e32", O::VCvtF32U32, L142),
Opcode::new(0x003, E::Vop1, 11, 7, "v_cvt_u32_f32_e32", O::VCvtU32F32, L143),
Opcode::new(0x003, E::Vop1, 11, 8, "v_cvt_i32_f32_e32", O::VCvtI32F32, L143),
Opcode::new(0x003, E::Vop1, 11, 10, "v_cvt_f16_f32_e32", O::VCvtF16F32, L144),
Opcode::new(0x003, E::Vop1, 11, 11, "v_cvt_f32_f16_e32", O::VCvtF32F16, L145),
Opcode::new(0x003, E::Vop1, 11, 12, "v_cvt_nearest_i32_f32_e32", O::VCvtRpiI32F32, L146),
Opcode::new(0x003, E::Vop1, 11, 13, "v_cvt_floor_i32_f32_e32", O::VCvtFlrI32F32, L146),
Opcode::new(0x003, E::Vop1, 11, 14, "v_cvt_off_f32_i4_e32", O::VCvtOffF32I4, L138),
Opcode::new(0x003, E::Vop1, 11, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L140),
Opcode::new(0x003, E::Vop1, 11, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L147),
Opcode::new(0x003, E::Vop1, 11, 17, "v_cvt_f32_ubyte0_e32", O::VCvtF32Ubyte0, L138),
Opcode::new(0x003, E::Vop1, 11, 18, "v_cvt_f32_ubyte1_e32", O::VCvtF32Ubyte1, L138),
Opcode::new(0x003, E::Vop1, 11, 19, "v_cvt_f32_ubyte2_e32", O::VCvtF32Ubyte2, L138),
Opcode::new(0x003, E::Vop1, 11, 20, "v_cvt_f32_ubyte3_e32", O::VCvtF32Ubyte3, L138),
Opcode::new(0x003, E::Vop1, 11, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L140),
Opcode::new(0x003, E::Vop1, 11, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L141),
Opcode::new(0x003, E::Vop1, 11, 23, "v_trunc_f64_e32", O::VTruncF64, L148),
Opcode::new(0x003, E::Vop1, 11, 24, "v_ceil_f64_e32", O::VCeilF64, L148),
Opcode::new(0x003, E::Vop1, 11, 25, "v_rndne_f64_e32", O::VRndneF64, L148),
Opcode::new(0x003, E::Vop1, 11, 26, "v_floor_f64_e32", O::VFloorF64, L148),
Opcode::new(0x003, E::Vop1, 11, 27, "v_pipeflush", O::VPipeflush, L137),
Opcode::new(0x003, E::Vop1, 11, 28, "v_mov_b16_e32", O::VMovB16, L149),
Opcode::new(0x003, E::Vop1, 11, 32, "v_fract_f32_e32", O::VFractF32, L143),
Opcode::new(0x003, E::Vop1, 11, 33, "v_trunc_f32_e32", O::VTruncF32, L143),
Opcode::new(0x003, E::Vop1, 11, 34, "v_ceil_f32_e32", O::VCeilF32, L143),
Opcode::new(0x003, E::Vop1, 11, 35, "v_rndne_f32_e32", O::VRndneF32, L143),
Opcode::new(0x003, E::Vop1, 11, 36, "v_floor_f32_e32", O::VFloorF32, L143),
Opcode::new(0x003, E::Vop1, 11, 37, "v_exp_f32_e32", O::VExpF32, L143),
Opcode::new(0x003, E::Vop1, 11, 39, "v_log_f32_e32", O::VLogF32, L143),
Opcode::new(0x003, E::Vop1, 11, 42, "v_rcp_f32_e32", O::VRcpF32, L143),
Opcode::new(0x003, E::Vop1, 11, 43, "v_rcp_iflag_f32_e32", O::VRcpIflagF32, L143),
Opcode::new(0x003, E::Vop1, 11, 46, "v_rsq_f32_e32", O::VRsqF32, L143),
Opcode::new(0x003, E::Vop1, 11, 47, "v_rcp_f64_e32", O::VRcpF64, L148),
Opcode::new(0x003, E::Vop1, 11, 49, "v_rsq_f64_e32", O::VRsqF64, L148),
Opcode::new(0x003, E::Vop1, 11, 51, "v_sqrt_f32_e32", O::VSqrtF32, L143),
Opcode::new(0x003, E::Vop1, 11, 52, "v_sqrt_f64_e32", O::VSqrtF64, L148),
Opcode::new(0x003, E::Vop1, 11, 53, "v_sin_f32_e32", O::VSinF32, L143),
Opcode::new(0x003, E::Vop1, 11, 54, "v_cos_f32_e32", O::VCosF32, L143),
Opcode::new(0x003, E::Vop1, 11, 55, "v_not_b32_e32", O::VNotB32, L138),
Opcode::new(0x003, E::Vop1, 11, 56, "v_bfrev_b32_e32", O::VBfrevB32, L138),
Opcode::new(0x003, E::Vop1, 11, 57, "v_clz_i32_u32_e32", O::VFfbhU32, L138),
Opcode::new(0x003, E::Vop1, 11, 58, "v_ctz_i32_b32_e32", O::VFfblB32, L138),
Opcode::new(0x003, E::Vop1, 11, 59, "v_cls_i32_e32", O::VFfbhI32, L138),
Opcode::new(0x003, E::Vop1, 11, 60, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L140),
Opcode::new(0x003, E::Vop1, 11, 61, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L148),
Opcode::new(0x003, E::Vop1, 11, 62, "v_fract_f64_e32", O::VFractF64, L148),
Opcode::new(0x003, E::Vop1, 11, 63, "v_frexp_exp_i32_f32_e32", O::VFrexpExpI32F32, L143),
Opcode::new(0x003, E::Vop1, 11, 64, "v_frexp_mant_f32_e32", O::VFrexpMantF32, L143),
Opcode::new(0x003, E::Vop1, 11, 66, "v_movreld_b32_e32", O::VMovreldB32, L150),
Opcode::new(0x003, E::Vop1, 11, 67, "v_movrels_b32_e32", O::VMovrelsB32, L151),
Opcode::new(0x003, E::Vop1, 11, 68, "v_movrelsd_b32_e32", O::VMovrelsdB32, L152),
Opcode::new(0x003, E::Vop1, 11, 72, "v_movrelsd_2_b32_e32", O::VMovrelsd2B32, L153),
Opcode::new(0x003, E::Vop1, 11, 80, "v_cvt_f16_u16_e32", O::VCvtF16U16, L154),
Opcode::new(0x003, E::Vop1, 11, 81, "v_cvt_f16_i16_e32", O::VCvtF16I16, L154),
Opcode::new(0x003, E::Vop1, 11, 82, "v_cvt_u16_f16_e32", O::VCvtU16F16, L155),
Opcode::new(0x003, E::Vop1, 11, 83, "v_cvt_i16_f16_e32", O::VCvtI16F16, L155),
Opcode::new(0x003, E::Vop1, 11, 84, "v_rcp_f16_e32", O::VRcpF16, L155),
Opcode::new(0x003, E::Vop1, 11, 85, "v_sqrt_f16_e32", O::VSqrtF16, L155),
Opcode::new(0x003, E::Vop1, 11, 86, "v_rsq_f16_e32", O::VRsqF16, L155),
Opcode::new(0x003, E::Vop1, 11, 87, "v_log_f16_e32", O::VLogF16, L155),
Opcode::new(0x003, E::Vop1, 11, 88, "v_exp_f16_e32", O::VExpF16, L155),
Opcode::new(0x003, E::Vop1, 11, 89, "v_frexp_mant_f16_e32", O::VFrexpMantF16, L155),
Opcode::new(0x003, E::Vop1, 11, 90, "v_frexp_exp_i16_f16_e32", O::VFrexpExpI16F16, L155),
Opcode::new(0x003, E::Vop1, 11, 91, "v_floor_f16_e32", O::VFloorF16, L155),
Opcode::new(0x003, E::Vop1, 11, 92, "v_ceil_f16_e32", O::VCeilF16, L155),
Opcode::new(0x003, E::Vop1, 11, 93, "v_trunc_f16_e32", O::VTruncF16, L155),
Opcode::new(0x003, E::Vop1, 11, 94, "v_rndne_f16_e32", O::VRndneF16, L155),
Opcode::new(0x003, E::Vop1, 11, 95, "v_fract_f16_e32", O::VFractF16, L155),
Opcode::new(0x003, E::Vop1, 11, 96, "v_sin_f16_e32", O::VSinF16, L155),
Opcode::new(0x003, E::Vop1, 11, 97, "v_cos_f16_e32", O::VCosF16, L155),
Opcode::new(0x003, E::Vop1, 11, 98, "v_sat_pk_u8_i16_e32", O::VSatPkU8I16, L156),
Opcode::new(0x003, E::Vop1, 11, 99, "v_cvt_norm_i16_f16_e32", O::VCvtNormI16F16, L155),
Opcode::new(0x003, E::Vop1, 11, 100, "v_cvt_norm_u16_f16_e32", O::VCvtNormU16F16, L155),
Opcode::new(0x003, E::Vop1, 11, 101, "v_swap_b32", O::VSwapB32, L157),
Opcode::new(0x003, E::Vop1, 11, 102, "v_swap_b16", O::VSwapB16, L158),
Opcode::new(0x003, E::Vop1, 11, 103, "v_permlane64_b32", O::VPermlane64B32, L159),
Opcode::new(0x003, E::Vop1, 11, 104, "v_swaprel_b32", O::VSwaprelB32, L160),
Opcode::new(0x003, E::Vop1, 11, 105, "v_not_b16_e32", O::VNotB16, L149),
Opcode::new(0x003, E::Vop1, 11, 106, "v_cvt_i32_i16_e32", O::VCvtI32I16, L161),
Opcode::new(0x003, E::Vop1, 11, 107, "v_cvt_u32_u16_e32", O::VCvtU32U16, L161),
Opcode::new(0x003, E::Vop1, 11, 108, "v_cvt_f32_fp8_e32", O::VCvtF32Fp8, L142),
Opcode::new(0x003, E::Vop1, 11, 109, "v_cvt_f32_bf8_e32", O::VCvtF32Bf8, L142),
Opcode::new(0x003, E::Vop1, 11, 110, "v_cvt_pk_f32_fp8_e32", O::VCvtPkF32Fp8, L162),
Opcode::new(0x003, E::Vop1, 11, 111, "v_cvt_pk_f32_bf8_e32", O::VCvtPkF32Bf8, L162),
Opcode::new(0x001, E::Vopc, 12, 1, "v_cmp_lt_f16_e32", O::VCmpLtF16, L163),
Opcode::new(0x002, E::Vopc, 12, 1, "v_cmp_lt_f16_e32", O::VCmpLtF16, L608),
Opcode::new(0x001, E::Vopc, 12, 2, "v_cmp_eq_f16_e32", O::VCmpEqF16, L163),
Opcode::new(0x002, E::Vopc, 12, 2, "v_cmp_eq_f16_e32", O::VCmpEqF16, L608),
Opcode::new(0x001, E::Vopc, 12, 3, "v_cmp_le_f16_e32", O::VCmpLeF16, L163),
Opcode::new(0x002, E::Vopc, 12, 3, "v_cmp_le_f16_e32", O::VCmpLeF16, L608),
Opcode::new(0x001, E::Vopc, 12, 4, "v_cmp_gt_f16_e32", O::VCmpGtF16, L163),
Opcode::new(0x002, E::Vopc, 12, 4, "v_cmp_gt_f16_e32", O::VCmpGtF16, L608),
Opcode::new(0x001, E::Vopc, 12, 5, "v_cmp_lg_f16_e32", O::VCmpLgF16, L163),
Opcode::new(0x002, E::Vopc, 12, 5, "v_cmp_lg_f16_e32", O::VCmpLgF16, L608),
Opcode::new(0x001, E::Vopc, 12, 6, "v_cmp_ge_f16_e32", O::VCmpGeF16, L163),
Opcode::new(0x002, E::Vopc, 12, 6, "v_cmp_ge_f16_e32", O::VCmpGeF16, L608),
Opcode::new(0x001, E::Vopc, 12, 7, "v_cmp_o_f16_e32", O::VCmpOF16, L163),
Opcode::new(0x002, E::Vopc, 12, 7, "v_cmp_o_f16_e32", O::VCmpOF16, L608),
Opcode::new(0x001, E::Vopc, 12, 8, "v_cmp_u_f16_e32", O::VCmpUF16, L163),
Opcode::new(0x002, E::Vopc, 12, 8, "v_cmp_u_f16_e32", O::VCmpUF16, L608),
Opcode::new(0x001, E::Vopc, 12, 9, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L163),
Opcode::new(0x002, E::Vopc, 12, 9, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L608),
Opcode::new(0x001, E::Vopc, 12, 10, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L163),
Opcode::new(0x002, E::Vopc, 12, 10, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L608),
Opcode::new(0x001, E::Vopc, 12, 11, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L163),
Opcode::new(0x002, E::Vopc, 12, 11, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L608),
Opcode::new(0x001, E::Vopc, 12, 12, "v_cmp_nle_f16_e32", O::VCmpNleF16, L163),
Opcode::new(0x002, E::Vopc, 12, 12, "v_cmp_nle_f16_e32", O::VCmpNleF16, L608),
Opcode::new(0x001, E::Vopc, 12, 13, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L163),
Opcode::new(0x002, E::Vopc, 12, 13, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L608),
Opcode::new(0x001, E::Vopc, 12, 14, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L163),
Opcode::new(0x002, E::Vopc, 12, 14, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L608),
Opcode::new(0x001, E::Vopc, 12, 17, "v_cmp_lt_f32_e32", O::VCmpLtF32, L164),
Opcode::new(0x002, E::Vopc, 12, 17, "v_cmp_lt_f32_e32", O::VCmpLtF32, L609),
Opcode::new(0x001, E::Vopc, 12, 18, "v_cmp_eq_f32_e32", O::VCmpEqF32, L164),
Opcode::new(0x002, E::Vopc, 12, 18, "v_cmp_eq_f32_e32", O::VCmpEqF32, L609),
Opcode::new(0x001, E::Vopc, 12, 19, "v_cmp_le_f32_e32", O::VCmpLeF32, L164),
Opcode::new(0x002, E::Vopc, 12, 19, "v_cmp_le_f32_e32", O::VCmpLeF32, L609),
Opcode::new(0x001, E::Vopc, 12, 20, "v_cmp_gt_f32_e32", O::VCmpGtF32, L164),
Opcode::new(0x002, E::Vopc, 12, 20, "v_cmp_gt_f32_e32", O::VCmpGtF32, L609),
Opcode::new(0x001, E::Vopc, 12, 21, "v_cmp_lg_f32_e32", O::VCmpLgF32, L164),
Opcode::new(0x002, E::Vopc, 12, 21, "v_cmp_lg_f32_e32", O::VCmpLgF32, L609),
Opcode::new(0x001, E::Vopc, 12, 22, "v_cmp_ge_f32_e32", O::VCmpGeF32, L164),
Opcode::new(0x002, E::Vopc, 12, 22, "v_cmp_ge_f32_e32", O::VCmpGeF32, L609),
Opcode::new(0x001, E::Vopc, 12, 23, "v_cmp_o_f32_e32", O::VCmpOF32, L164),
Opcode::new(0x002, E::Vopc, 12, 23, "v_cmp_o_f32_e32", O::VCmpOF32, L609),
Opcode::new(0x001, E::Vopc, 12, 24, "v_cmp_u_f32_e32", O::VCmpUF32, L164),
Opcode::new(0x002, E::Vopc, 12, 24, "v_cmp_u_f32_e32", O::VCmpUF32, L609),
Opcode::new(0x001, E::Vopc, 12, 25, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L164),
Opcode::new(0x002, E::Vopc, 12, 25, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L609),
Opcode::new(0x001, E::Vopc, 12, 26, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L164),
Opcode::new(0x002, E::Vopc, 12, 26, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L609),
Opcode::new(0x001, E::Vopc, 12, 27, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L164),
Opcode::new(0x002, E::Vopc, 12, 27, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L609),
Opcode::new(0x001, E::Vopc, 12, 28, "v_cmp_nle_f32_e32", O::VCmpNleF32, L164),
Opcode::new(0x002, E::Vopc, 12, 28, "v_cmp_nle_f32_e32", O::VCmpNleF32, L609),
Opcode::new(0x001, E::Vopc, 12, 29, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L164),
Opcode::new(0x002, E::Vopc, 12, 29, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L609),
Opcode::new(0x001, E::Vopc, 12, 30, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L164),
Opcode::new(0x002, E::Vopc, 12, 30, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L609),
Opcode::new(0x001, E::Vopc, 12, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L165),
Opcode::new(0x002, E::Vopc, 12, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L610),
Opcode::new(0x001, E::Vopc, 12, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L165),
Opcode::new(0x002, E::Vopc, 12, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L610),
Opcode::new(0x001, E::Vopc, 12, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L165),
Opcode::new(0x002, E::Vopc, 12, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L610),
Opcode::new(0x001, E::Vopc, 12, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L165),
Opcode::new(0x002, E::Vopc, 12, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L610),
Opcode::new(0x001, E::Vopc, 12, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L165),
Opcode::new(0x002, E::Vopc, 12, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L610),
Opcode::new(0x001, E::Vopc, 12, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L165),
Opcode::new(0x002, E::Vopc, 12, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L610),
Opcode::new(0x001, E::Vopc, 12, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L165),
Opcode::new(0x002, E::Vopc, 12, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L610),
Opcode::new(0x001, E::Vopc, 12, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L165),
Opcode::new(0x002, E::Vopc, 12, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L610),
Opcode::new(0x001, E::Vopc, 12, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L165),
Opcode::new(0x002, E::Vopc, 12, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L610),
Opcode::new(0x001, E::Vopc, 12, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L165),
Opcode::new(0x002, E::Vopc, 12, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L610),
Opcode::new(0x001, E::Vopc, 12, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L165),
Opcode::new(0x002, E::Vopc, 12, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L610),
Opcode::new(0x001, E::Vopc, 12, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L165),
Opcode::new(0x002, E::Vopc, 12, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L610),
Opcode::new(0x001, E::Vopc, 12, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L165),
Opcode::new(0x002, E::Vopc, 12, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L610),
Opcode::new(0x001, E::Vopc, 12, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L165),
Opcode::new(0x002, E::Vopc, 12, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L610),
Opcode::new(0x001, E::Vopc, 12, 49, "v_cmp_lt_i16_e32", O::VCmpLtI16, L166),
Opcode::new(0x002, E::Vopc, 12, 49, "v_cmp_lt_i16_e32", O::VCmpLtI16, L611),
Opcode::new(0x001, E::Vopc, 12, 50, "v_cmp_eq_i16_e32", O::VCmpEqI16, L166),
Opcode::new(0x002, E::Vopc, 12, 50, "v_cmp_eq_i16_e32", O::VCmpEqI16, L611),
Opcode::new(0x001, E::Vopc, 12, 51, "v_cmp_le_i16_e32", O::VCmpLeI16, L166),
Opcode::new(0x002, E::Vopc, 12, 51, "v_cmp_le_i16_e32", O::VCmpLeI16, L611),
Opcode::new(0x001, E::Vopc, 12, 52, "v_cmp_gt_i16_e32", O::VCmpGtI16, L166),
Opcode::new(0x002, E::Vopc, 12, 52, "v_cmp_gt_i16_e32", O::VCmpGtI16, L611),
Opcode::new(0x001, E::Vopc, 12, 53, "v_cmp_ne_i16_e32", O::VCmpNeI16, L166),
Opcode::new(0x002, E::Vopc, 12, 53, "v_cmp_ne_i16_e32", O::VCmpNeI16, L611),
Opcode::new(0x001, E::Vopc, 12, 54, "v_cmp_ge_i16_e32", O::VCmpGeI16, L166),
Opcode::new(0x002, E::Vopc, 12, 54, "v_cmp_ge_i16_e32", O::VCmpGeI16, L611),
Opcode::new(0x001, E::Vopc, 12, 57, "v_cmp_lt_u16_e32", O::VCmpLtU16, L166),
Opcode::new(0x002, E::Vopc, 12, 57, "v_cmp_lt_u16_e32", O::VCmpLtU16, L611),
Opcode::new(0x001, E::Vopc, 12, 58, "v_cmp_eq_u16_e32", O::VCmpEqU16, L166),
Opcode::new(0x002, E::Vopc, 12, 58, "v_cmp_eq_u16_e32", O::VCmpEqU16, L611),
Opcode::new(0x001, E::Vopc, 12, 59, "v_cmp_le_u16_e32", O::VCmpLeU16, L166),
Opcode::new(0x002, E::Vopc, 12, 59, "v_cmp_le_u16_e32", O::VCmpLeU16, L611),
Opcode::new(0x001, E::Vopc, 12, 60, "v_cmp_gt_u16_e32", O::VCmpGtU16, L166),
Opcode::new(0x002, E::Vopc, 12, 60, "v_cmp_gt_u16_e32", O::VCmpGtU16, L611),
Opcode::new(0x001, E::Vopc, 12, 61, "v_cmp_ne_u16_e32", O::VCmpNeU16, L166),
Opcode::new(0x002, E::Vopc, 12, 61, "v_cmp_ne_u16_e32", O::VCmpNeU16, L611),
Opcode::new(0x001, E::Vopc, 12, 62, "v_cmp_ge_u16_e32", O::VCmpGeU16, L166),
Opcode::new(0x002, E::Vopc, 12, 62, "v_cmp_ge_u16_e32", O::VCmpGeU16, L611),
Opcode::new(0x001, E::Vopc, 12, 65, "v_cmp_lt_i32_e32", O::VCmpLtI32, L167),
Opcode::new(0x002, E::Vopc, 12, 65, "v_cmp_lt_i32_e32", O::VCmpLtI32, L612),
Opcode::new(0x001, E::Vopc, 12, 66, "v_cmp_eq_i32_e32", O::VCmpEqI32, L167),
Opcode::new(0x002, E::Vopc, 12, 66, "v_cmp_eq_i32_e32", O::VCmpEqI32, L612),
Opcode::new(0x001, E::Vopc, 12, 67, "v_cmp_le_i32_e32", O::VCmpLeI32, L167),
Opcode::new(0x002, E::Vopc, 12, 67, "v_cmp_le_i32_e32", O::VCmpLeI32, L612),
Opcode::new(0x001, E::Vopc, 12, 68, "v_cmp_gt_i32_e32", O::VCmpGtI32, L167),
Opcode::new(0x002, E::Vopc, 12, 68, "v_cmp_gt_i32_e32", O::VCmpGtI32, L612),
Opcode::new(0x001, E::Vopc, 12, 69, "v_cmp_ne_i32_e32", O::VCmpNeI32, L167),
Opcode::new(0x002, E::Vopc, 12, 69, "v_cmp_ne_i32_e32", O::VCmpNeI32, L612),
Opcode::new(0x001, E::Vopc, 12, 70, "v_cmp_ge_i32_e32", O::VCmpGeI32, L167),
Opcode::new(0x002, E::Vopc, 12, 70, "v_cmp_ge_i32_e32", O::VCmpGeI32, L612),
Opcode::new(0x001, E::Vopc, 12, 73, "v_cmp_lt_u32_e32", O::VCmpLtU32, L167),
Opcode::new(0x002, E::Vopc, 12, 73, "v_cmp_lt_u32_e32", O::VCmpLtU32, L612),
Opcode::new(0x001, E::Vopc, 12, 74, "v_cmp_eq_u32_e32", O::VCmpEqU32, L167),
Opcode::new(0x002, E::Vopc, 12, 74, "v_cmp_eq_u32_e32", O::VCmpEqU32, L612),
Opcode::new(0x001, E::Vopc, 12, 75, "v_cmp_le_u32_e32", O::VCmpLeU32, L167),
Opcode::new(0x002, E::Vopc, 12, 75, "v_cmp_le_u32_e32", O::VCmpLeU32, L612),
Opcode::new(0x001, E::Vopc, 12, 76, "v_cmp_gt_u32_e32", O::VCmpGtU32, L167),
Opcode::new(0x002, E::Vopc, 12, 76, "v_cmp_gt_u32_e32", O::VCmpGtU32, L612),
Opcode::new(0x001, E::Vopc, 12, 77, "v_cmp_ne_u32_e32", O::VCmpNeU32, L167),
Opcode::new(0x002, E::Vopc, 12, 77, "v_cmp_ne_u32_e32", O::VCmpNeU32, L612),
Opcode::new(0x001, E::Vopc, 12, 78, "v_cmp_ge_u32_e32", O::VCmpGeU32, L167),
Opcode::new(0x002, E::Vopc, 12, 78, "v_cmp_ge_u32_e32", O::VCmpGeU32, L612),
Opcode::new(0x001, E::Vopc, 12, 81, "v_cmp_lt_i64_e32", O::VCmpLtI64, L168),
Opcode::new(0x002, E::Vopc, 12, 81, "v_cmp_lt_i64_e32", O::VCmpLtI64, L613),
Opcode::new(0x001, E::Vopc, 12, 82, "v_cmp_eq_i64_e32", O::VCmpEqI64, L168),
Opcode::new(0x002, E::Vopc, 12, 82, "v_cmp_eq_i64_e32", O::VCmpEqI64, L613),
Opcode::new(0x001, E::Vopc, 12, 83, "v_cmp_le_i64_e32", O::VCmpLeI64, L168),
Opcode::new(0x002, E::Vopc, 12, 83, "v_cmp_le_i64_e32", O::VCmpLeI64, L613),
Opcode::new(0x001, E::Vopc, 12, 84, "v_cmp_gt_i64_e32", O::VCmpGtI64, L168),
Opcode::new(0x002, E::Vopc, 12, 84, "v_cmp_gt_i64_e32", O::VCmpGtI64, L613),
Opcode::new(0x001, E::Vopc, 12, 85, "v_cmp_ne_i64_e32", O::VCmpNeI64, L168),
Opcode::new(0x002, E::Vopc, 12, 85, "v_cmp_ne_i64_e32", O::VCmpNeI64, L613),
Opcode::new(0x001, E::Vopc, 12, 86, "v_cmp_ge_i64_e32", O::VCmpGeI64, L168),
Opcode::new(0x002, E::Vopc, 12, 86, "v_cmp_ge_i64_e32", O::VCmpGeI64, L613),
Opcode::new(0x001, E::Vopc, 12, 89, "v_cmp_lt_u64_e32", O::VCmpLtU64, L168),
Opcode::new(0x002, E::Vopc, 12, 89, "v_cmp_lt_u64_e32", O::VCmpLtU64, L613),
Opcode::new(0x001, E::Vopc, 12, 90, "v_cmp_eq_u64_e32", O::VCmpEqU64, L168),
Opcode::new(0x002, E::Vopc, 12, 90, "v_cmp_eq_u64_e32", O::VCmpEqU64, L613),
Opcode::new(0x001, E::Vopc, 12, 91, "v_cmp_le_u64_e32", O::VCmpLeU64, L168),
Opcode::new(0x002, E::Vopc, 12, 91, "v_cmp_le_u64_e32", O::VCmpLeU64, L613),
Opcode::new(0x001, E::Vopc, 12, 92, "v_cmp_gt_u64_e32", O::VCmpGtU64, L168),
Opcode::new(0x002, E::Vopc, 12, 92, "v_cmp_gt_u64_e32", O::VCmpGtU64, L613),
Opcode::new(0x001, E::Vopc, 12, 93, "v_cmp_ne_u64_e32", O::VCmpNeU64, L168),
Opcode::new(0x002, E::Vopc, 12, 93, "v_cmp_ne_u64_e32", O::VCmpNeU64, L613),
Opcode::new(0x001, E::Vopc, 12, 94, "v_cmp_ge_u64_e32", O::VCmpGeU64, L168),
Opcode::new(0x002, E::Vopc, 12, 94, "v_cmp_ge_u64_e32", O::VCmpGeU64, L613),
Opcode::new(0x001, E::Vopc, 12, 125, "v_cmp_class_f16_e32", O::VCmpClassF16, L169),
Opcode::new(0x002, E::Vopc, 12, 125, "v_cmp_class_f16_e32", O::VCmpClassF16, L614),
Opcode::new(0x001, E::Vopc, 12, 126, "v_cmp_class_f32_e32", O::VCmpClassF32, L170),
Opcode::new(0x002, E::Vopc, 12, 126, "v_cmp_class_f32_e32", O::VCmpClassF32, L615),
Opcode::new(0x001, E::Vopc, 12, 127, "v_cmp_class_f64_e32", O::VCmpClassF64, L171),
Opcode::new(0x002, E::Vopc, 12, 127, "v_cmp_class_f64_e32", O::VCmpClassF64, L616),
Opcode::new(0x003, E::Vopc, 12, 129, "v_cmpx_lt_f16_e32", O::VCmpxLtF16, L172),
Opcode::new(0x003, E::Vopc, 12, 130, "v_cmpx_eq_f16_e32", O::VCmpxEqF16, L172),
Opcode::new(0x003, E::Vopc, 12, 131, "v_cmpx_le_f16_e32", O::VCmpxLeF16, L172),
Opcode::new(0x003, E::Vopc, 12, 132, "v_cmpx_gt_f16_e32", O::VCmpxGtF16, L172),
Opcode::new(0x003, E::Vopc, 12, 133, "v_cmpx_lg_f16_e32", O::VCmpxLgF16, L172),
Opcode::new(0x003, E::Vopc, 12, 134, "v_cmpx_ge_f16_e32", O::VCmpxGeF16, L172),
Opcode::new(0x003, E::Vopc, 12, 135, "v_cmpx_o_f16_e32", O::VCmpxOF16, L172),
Opcode::new(0x003, E::Vopc, 12, 136, "v_cmpx_u_f16_e32", O::VCmpxUF16, L172),
Opcode::new(0x003, E::Vopc, 12, 137, "v_cmpx_nge_f16_e32", O::VCmpxNgeF16, L172),
Opcode::new(0x003, E::Vopc, 12, 138, "v_cmpx_nlg_f16_e32", O::VCmpxNlgF16, L172),
Opcode::new(0x003, E::Vopc, 12, 139, "v_cmpx_ngt_f16_e32", O::VCmpxNgtF16, L172),
Opcode::new(0x003, E::Vopc, 12, 140, "v_cmpx_nle_f16_e32", O::VCmpxNleF16, L172),
Opcode::new(0x003, E::Vopc, 12, 141, "v_cmpx_neq_f16_e32", O::VCmpxNeqF16, L172),
Opcode::new(0x003, E::Vopc, 12, 142, "v_cmpx_nlt_f16_e32", O::VCmpxNltF16, L172),
Opcode::new(0x003, E::Vopc, 12, 145, "v_cmpx_lt_f32_e32", O::VCmpxLtF32, L173),
Opcode::new(0x003, E::Vopc, 12, 146, "v_cmpx_eq_f32_e32", O::VCmpxEqF32, L173),
Opcode::new(0x003, E::Vopc, 12, 147, "v_cmpx_le_f32_e32", O::VCmpxLeF32, L173),
Opcode::new(0x003, E::Vopc, 12, 148, "v_cmpx_gt_f32_e32", O::VCmpxGtF32, L173),
Opcode::new(0x003, E::Vopc, 12, 149, "v_cmpx_lg_f32_e32", O::VCmpxLgF32, L173),
Opcode::new(0x003, E::Vopc, 12, 150, "v_cmpx_ge_f32_e32", O::VCmpxGeF32, L173),
Opcode::new(0x003, E::Vopc, 12, 151, "v_cmpx_o_f32_e32", O::VCmpxOF32, L173),
Opcode::new(0x003, E::Vopc, 12, 152, "v_cmpx_u_f32_e32", O::VCmpxUF32, L173),
Opcode::new(0x003, E::Vopc, 12, 153, "v_cmpx_nge_f32_e32", O::VCmpxNgeF32, L173),
Opcode::new(0x003, E::Vopc, 12, 154, "v_cmpx_nlg_f32_e32", O::VCmpxNlgF32, L173),
Opcode::new(0x003, E::Vopc, 12, 155, "v_cmpx_ngt_f32_e32", O::VCmpxNgtF32, L173),
Opcode::new(0x003, E::Vopc, 12, 156, "v_cmpx_nle_f32_e32", O::VCmpxNleF32, L173),
Opcode::new(0x003, E::Vopc, 12, 157, "v_cmpx_neq_f32_e32", O::VCmpxNeqF32, L173),
Opcode::new(0x003, E::Vopc, 12, 158, "v_cmpx_nlt_f32_e32", O::VCmpxNltF32, L173),
Opcode::new(0x003, E::Vopc, 12, 161, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L174),
Opcode::new(0x003, E::Vopc, 12, 162, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L174),
Opcode::new(0x003, E::Vopc, 12, 163, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L174),
Opcode::new(0x003, E::Vopc, 12, 164, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L174),
Opcode::new(0x003, E::Vopc, 12, 165, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L174),
Opcode::new(0x003, E::Vopc, 12, 166, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L174),
Opcode::new(0x003, E::Vopc, 12, 167, "v_cmpx_o_f64_e32", O::VCmpxOF64, L174),
Opcode::new(0x003, E::Vopc, 12, 168, "v_cmpx_u_f64_e32", O::VCmpxUF64, L174),
Opcode::new(0x003, E::Vopc, 12, 169, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L174),
Opcode::new(0x003, E::Vopc, 12, 170, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L174),
Opcode::new(0x003, E::Vopc, 12, 171, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L174),
Opcode::new(0x003, E::Vopc, 12, 172, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L174),
Opcode::new(0x003, E::Vopc, 12, 173, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L174),
Opcode::new(0x003, E::Vopc, 12, 174, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L174),
Opcode::new(0x003, E::Vopc, 12, 177, "v_cmpx_lt_i16_e32", O::VCmpxLtI16, L175),
Opcode::new(0x003, E::Vopc, 12, 178, "v_cmpx_eq_i16_e32", O::VCmpxEqI16, L175),
Opcode::new(0x003, E::Vopc, 12, 179, "v_cmpx_le_i16_e32", O::VCmpxLeI16, L175),
Opcode::new(0x003, E::Vopc, 12, 180, "v_cmpx_gt_i16_e32", O::VCmpxGtI16, L175),
Opcode::new(0x003, E::Vopc, 12, 181, "v_cmpx_ne_i16_e32", O::VCmpxNeI16, L175),
Opcode::new(0x003, E::Vopc, 12, 182, "v_cmpx_ge_i16_e32", O::VCmpxGeI16, L175),
Opcode::new(0x003, E::Vopc, 12, 185, "v_cmpx_lt_u16_e32", O::VCmpxLtU16, L175),
Opcode::new(0x003, E::Vopc, 12, 186, "v_cmpx_eq_u16_e32", O::VCmpxEqU16, L175),
Opcode::new(0x003, E::Vopc, 12, 187, "v_cmpx_le_u16_e32", O::VCmpxLeU16, L175),
Opcode::new(0x003, E::Vopc, 12, 188, "v_cmpx_gt_u16_e32", O::VCmpxGtU16, L175),
Opcode::new(0x003, E::Vopc, 12, 189, "v_cmpx_ne_u16_e32", O::VCmpxNeU16, L175),
Opcode::new(0x003, E::Vopc, 12, 190, "v_cmpx_ge_u16_e32", O::VCmpxGeU16, L175),
Opcode::new(0x003, E::Vopc, 12, 193, "v_cmpx_lt_i32_e32", O::VCmpxLtI32, L176),
Opcode::new(0x003, E::Vopc, 12, 194, "v_cmpx_eq_i32_e32", O::VCmpxEqI32, L176),
Opcode::new(0x003, E::Vopc, 12, 195, "v_cmpx_le_i32_e32", O::VCmpxLeI32, L176),
Opcode::new(0x003, E::Vopc, 12, 196, "v_cmpx_gt_i32_e32", O::VCmpxGtI32, L176),
Opcode::new(0x003, E::Vopc, 12, 197, "v_cmpx_ne_i32_e32", O::VCmpxNeI32, L176),
Opcode::new(0x003, E::Vopc, 12, 198, "v_cmpx_ge_i32_e32", O::VCmpxGeI32, L176),
Opcode::new(0x003, E::Vopc, 12, 201, "v_cmpx_lt_u32_e32", O::VCmpxLtU32, L176),
Opcode::new(0x003, E::Vopc, 12, 202, "v_cmpx_eq_u32_e32", O::VCmpxEqU32, L176),
Opcode::new(0x003, E::Vopc, 12, 203, "v_cmpx_le_u32_e32", O::VCmpxLeU32, L176),
Opcode::new(0x003, E::Vopc, 12, 204, "v_cmpx_gt_u32_e32", O::VCmpxGtU32, L176),
Opcode::new(0x003, E::Vopc, 12, 205, "v_cmpx_ne_u32_e32", O::VCmpxNeU32, L176),
Opcode::new(0x003, E::Vopc, 12, 206, "v_cmpx_ge_u32_e32", O::VCmpxGeU32, L176),
Opcode::new(0x003, E::Vopc, 12, 209, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L177),
Opcode::new(0x003, E::Vopc, 12, 210, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L177),
Opcode::new(0x003, E::Vopc, 12, 211, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L177),
Opcode::new(0x003, E::Vopc, 12, 212, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L177),
Opcode::new(0x003, E::Vopc, 12, 213, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L177),
Opcode::new(0x003, E::Vopc, 12, 214, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L177),
Opcode::new(0x003, E::Vopc, 12, 217, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L177),
Opcode::new(0x003, E::Vopc, 12, 218, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L177),
Opcode::new(0x003, E::Vopc, 12, 219, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L177),
Opcode::new(0x003, E::Vopc, 12, 220, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L177),
Opcode::new(0x003, E::Vopc, 12, 221, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L177),
Opcode::new(0x003, E::Vopc, 12, 222, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L177),
Opcode::new(0x003, E::Vopc, 12, 253, "v_cmpx_class_f16_e32", O::VCmpxClassF16, L178),
Opcode::new(0x003, E::Vopc, 12, 254, "v_cmpx_class_f32_e32", O::VCmpxClassF32, L179),
Opcode::new(0x003, E::Vopc, 12, 255, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L180),
Opcode::new(0x003, E::Vop2, 13, 0, "v_illegal", O::VIllegal, L181),
Opcode::new(0x001, E::Vop2, 13, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L182),
Opcode::new(0x002, E::Vop2, 13, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L617),
Opcode::new(0x003, E::Vop2, 13, 2, "v_add_f64_e32", O::VAddF64, L183),
Opcode::new(0x003, E::Vop2, 13, 3, "v_add_f32_e32", O::VAddF32, L184),
Opcode::new(0x003, E::Vop2, 13, 4, "v_sub_f32_e32", O::VSubF32, L184),
Opcode::new(0x003, E::Vop2, 13, 5, "v_subrev_f32_e32", O::VSubrevF32, L184),
Opcode::new(0x003, E::Vop2, 13, 6, "v_mul_f64_e32", O::VMulF64, L183),
Opcode::new(0x003, E::Vop2, 13, 7, "v_mul_dx9_zero_f32_e32", O::VMulLegacyF32, L184),
Opcode::new(0x003, E::Vop2, 13, 8, "v_mul_f32_e32", O::VMulF32, L184),
Opcode::new(0x003, E::Vop2, 13, 9, "v_mul_i32_i24_e32", O::VMulI32I24, L185),
Opcode::new(0x003, E::Vop2, 13, 10, "v_mul_hi_i32_i24_e32", O::VMulHiI32I24, L185),
Opcode::new(0x003, E::Vop2, 13, 11, "v_mul_u32_u24_e32", O::VMulU32U24, L185),
Opcode::new(0x003, E::Vop2, 13, 12, "v_mul_hi_u32_u24_e32", O::VMulHiU32U24, L185),
Opcode::new(0x003, E::Vop2, 13, 13, "v_min_num_f64_e32", O::VMinF64, L183),
Opcode::new(0x003, E::Vop2, 13, 14, "v_max_num_f64_e32", O::VMaxF64, L183),
Opcode::new(0x003, E::Vop2, 13, 17, "v_min_i32_e32", O::VMinI32, L185),
Opcode::new(0x003, E::Vop2, 13, 18, "v_max_i32_e32", O::VMaxI32, L185),
Opcode::new(0x003, E::Vop2, 13, 19, "v_min_u32_e32", O::VMinU32, L185),
Opcode::new(0x003, E::Vop2, 13, 20, "v_max_u32_e32", O::VMaxU32, L185),
Opcode::new(0x003, E::Vop2, 13, 21, "v_min_num_f32_e32", O::VMinF32, L184),
Opcode::new(0x003, E::Vop2, 13, 22, "v_max_num_f32_e32", O::VMaxF32, L184),
Opcode::new(0x003, E::Vop2, 13, 24, "v_lshlrev_b32_e32", O::VLshlrevB32, L185),
Opcode::new(0x003, E::Vop2, 13, 25, "v_lshrrev_b32_e32", O::VLshrrevB32, L185),
Opcode::new(0x003, E::Vop2, 13, 26, "v_ashrrev_i32_e32", O::VAshrrevI32, L185),
Opcode::new(0x003, E::Vop2, 13, 27, "v_and_b32_e32", O::VAndB32, L185),
Opcode::new(0x003, E::Vop2, 13, 28, "v_or_b32_e32", O::VOrB32, L185),
Opcode::new(0x003, E::Vop2, 13, 29, "v_xor_b32_e32", O::VXorB32, L185),
Opcode::new(0x003, E::Vop2, 13, 30, "v_xnor_b32_e32", O::VXnorB32, L185),
Opcode::new(0x003, E::Vop2, 13, 31, "v_lshlrev_b64_e32", O::VLshlrevB64, L186),
Opcode::new(0x001, E::Vop2, 13, 32, "v_add_co_ci_u32_e32", O::VAddcCoU32, L187),
Opcode::new(0x002, E::Vop2, 13, 32, "v_add_co_ci_u32_e32", O::VAddcCoU32, L618),
Opcode::new(0x001, E::Vop2, 13, 33, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L187),
Opcode::new(0x002, E::Vop2, 13, 33, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L618),
Opcode::new(0x001, E::Vop2, 13, 34, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L187),
Opcode::new(0x002, E::Vop2, 13, 34, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L618),
Opcode::new(0x003, E::Vop2, 13, 37, "v_add_nc_u32_e32", O::VAddU32, L185),
Opcode::new(0x003, E::Vop2, 13, 38, "v_sub_nc_u32_e32", O::VSubU32, L185),
Opcode::new(0x003, E::Vop2, 13, 39, "v_subrev_nc_u32_e32", O::VSubrevU32, L185),
Opcode::new(0x003, E::Vop2, 13, 43, "v_fmac_f32_e32", O::VFmacF32, L188),
Opcode::new(0x003, E::Vop2, 13, 44, "v_fmamk_f32", O::VFmamkF32, L189),
Opcode::new(0x003, E::Vop2, 13, 45, "v_fmaak_f32", O::VFmaakF32, L190),
Opcode::new(0x003, E::Vop2, 13, 47, "v_cvt_pk_rtz_f16_f32_e32", O::VCvtPkrtzF16F32, L184),
Opcode::new(0x003, E::Vop2, 13, 48, "v_min_num_f16_e32", O::VMinF16, L191),
Opcode::new(0x003, E::Vop2, 13, 49, "v_max_num_f16_e32", O::VMaxF16, L191),
Opcode::new(0x003, E::Vop2, 13, 50, "v_add_f16_e32", O::VAddF16, L191),
Opcode::new(0x003, E::Vop2, 13, 51, "v_sub_f16_e32", O::VSubF16, L191),
Opcode::new(0x003, E::Vop2, 13, 52, "v_subrev_f16_e32", O::VSubrevF16, L191),
Opcode::new(0x003, E::Vop2, 13, 53, "v_mul_f16_e32", O::VMulF16, L191),
Opcode::new(0x003, E::Vop2, 13, 54, "v_fmac_f16_e32", O::VFmacF16, L192),
Opcode::new(0x003, E::Vop2, 13, 55, "v_fmamk_f16", O::VFmamkF16, L193),
Opcode::new(0x003, E::Vop2, 13, 56, "v_fmaak_f16", O::VFmaakF16, L194),
Opcode::new(0x003, E::Vop2, 13, 59, "v_ldexp_f16_e32", O::VLdexpF16, L191),
Opcode::new(0x003, E::Vop2, 13, 60, "v_pk_fmac_f16", O::VPkFmacF16, L195),
Opcode::new(0x001, E::Vop3, 14, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L196),
Opcode::new(0x002, E::Vop3, 14, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L619),
Opcode::new(0x001, E::Vop3, 14, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L196),
Opcode::new(0x002, E::Vop3, 14, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L619),
Opcode::new(0x001, E::Vop3, 14, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L196),
Opcode::new(0x002, E::Vop3, 14, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L619),
Opcode::new(0x001, E::Vop3, 14, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L196),
Opcode::new(0x002, E::Vop3, 14, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L619),
Opcode::new(0x001, E::Vop3, 14, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L196),
Opcode::new(0x002, E::Vop3, 14, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L619),
Opcode::new(0x001, E::Vop3, 14, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L196),
Opcode::new(0x002, E::Vop3, 14, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L619),
Opcode::new(0x001, E::Vop3, 14, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L196),
Opcode::new(0x002, E::Vop3, 14, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L619),
Opcode::new(0x001, E::Vop3, 14, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L196),
Opcode::new(0x002, E::Vop3, 14, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L619),
Opcode::new(0x001, E::Vop3, 14, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L196),
Opcode::new(0x002, E::Vop3, 14, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L619),
Opcode::new(0x001, E::Vop3, 14, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L196),
Opcode::new(0x002, E::Vop3, 14, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L619),
Opcode::new(0x001, E::Vop3, 14, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L196),
Opcode::new(0x002, E::Vop3, 14, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L619),
Opcode::new(0x001, E::Vop3, 14, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L196),
Opcode::new(0x002, E::Vop3, 14, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L619),
Opcode::new(0x001, E::Vop3, 14, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L196),
Opcode::new(0x002, E::Vop3, 14, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L619),
Opcode::new(0x001, E::Vop3, 14, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L196),
Opcode::new(0x002, E::Vop3, 14, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L619),
Opcode::new(0x001, E::Vop3, 14, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L197),
Opcode::new(0x002, E::Vop3, 14, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L620),
Opcode::new(0x001, E::Vop3, 14, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L197),
Opcode::new(0x002, E::Vop3, 14, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L620),
Opcode::new(0x001, E::Vop3, 14, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L197),
Opcode::new(0x002, E::Vop3, 14, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L620),
Opcode::new(0x001, E::Vop3, 14, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L197),
Opcode::new(0x002, E::Vop3, 14, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L620),
Opcode::new(0x001, E::Vop3, 14, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L197),
Opcode::new(0x002, E::Vop3, 14, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L620),
Opcode::new(0x001, E::Vop3, 14, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L197),
Opcode::new(0x002, E::Vop3, 14, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L620),
Opcode::new(0x001, E::Vop3, 14, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L197),
Opcode::new(0x002, E::Vop3, 14, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L620),
Opcode::new(0x001, E::Vop3, 14, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L197),
Opcode::new(0x002, E::Vop3, 14, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L620),
Opcode::new(0x001, E::Vop3, 14, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L197),
Opcode::new(0x002, E::Vop3, 14, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L620),
Opcode::new(0x001, E::Vop3, 14, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L197),
Opcode::new(0x002, E::Vop3, 14, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L620),
Opcode::new(0x001, E::Vop3, 14, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L197),
Opcode::new(0x002, E::Vop3, 14, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L620),
Opcode::new(0x001, E::Vop3, 14, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L197),
Opcode::new(0x002, E::Vop3, 14, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L620),
Opcode::new(0x001, E::Vop3, 14, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L197),
Opcode::new(0x002, E::Vop3, 14, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L620),
Opcode::new(0x001, E::Vop3, 14, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L197),
Opcode::new(0x002, E::Vop3, 14, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L620),
Opcode::new(0x001, E::Vop3, 14, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L198),
Opcode::new(0x002, E::Vop3, 14, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L621),
Opcode::new(0x001, E::Vop3, 14, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L198),
Opcode::new(0x002, E::Vop3, 14, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L621),
Opcode::new(0x001, E::Vop3, 14, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L198),
Opcode::new(0x002, E::Vop3, 14, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L621),
Opcode::new(0x001, E::Vop3, 14, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L198),
Opcode::new(0x002, E::Vop3, 14, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L621),
Opcode::new(0x001, E::Vop3, 14, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L198),
Opcode::new(0x002, E::Vop3, 14, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L621),
Opcode::new(0x001, E::Vop3, 14, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L198),
Opcode::new(0x002, E::Vop3, 14, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L621),
Opcode::new(0x001, E::Vop3, 14, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L198),
Opcode::new(0x002, E::Vop3, 14, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L621),
Opcode::new(0x001, E::Vop3, 14, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L198),
Opcode::new(0x002, E::Vop3, 14, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L621),
Opcode::new(0x001, E::Vop3, 14, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L198),
Opcode::new(0x002, E::Vop3, 14, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L621),
Opcode::new(0x001, E::Vop3, 14, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L198),
Opcode::new(0x002, E::Vop3, 14, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L621),
Opcode::new(0x001, E::Vop3, 14, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L198),
Opcode::new(0x002, E::Vop3, 14, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L621),
Opcode::new(0x001, E::Vop3, 14, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L198),
Opcode::new(0x002, E::Vop3, 14, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L621),
Opcode::new(0x001, E::Vop3, 14, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L199),
Opcode::new(0x002, E::Vop3, 14, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L622),
Opcode::new(0x001, E::Vop3, 14, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L199),
Opcode::new(0x002, E::Vop3, 14, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L622),
Opcode::new(0x001, E::Vop3, 14, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L199),
Opcode::new(0x002, E::Vop3, 14, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L622),
Opcode::new(0x001, E::Vop3, 14, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L199),
Opcode::new(0x002, E::Vop3, 14, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L622),
Opcode::new(0x001, E::Vop3, 14, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L199),
Opcode::new(0x002, E::Vop3, 14, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L622),
Opcode::new(0x001, E::Vop3, 14, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L199),
Opcode::new(0x002, E::Vop3, 14, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L622),
Opcode::new(0x001, E::Vop3, 14, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L199),
Opcode::new(0x002, E::Vop3, 14, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L622),
Opcode::new(0x001, E::Vop3, 14, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L199),
Opcode::new(0x002, E::Vop3, 14, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L622),
Opcode::new(0x001, E::Vop3, 14, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L199),
Opcode::new(0x002, E::Vop3, 14, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L622),
Opcode::new(0x001, E::Vop3, 14, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L199),
Opcode::new(0x002, E::Vop3, 14, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L622),
Opcode::new(0x001, E::Vop3, 14, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L199),
Opcode::new(0x002, E::Vop3, 14, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L622),
Opcode::new(0x001, E::Vop3, 14, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L199),
Opcode::new(0x002, E::Vop3, 14, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L622),
Opcode::new(0x001, E::Vop3, 14, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L200),
Opcode::new(0x002, E::Vop3, 14, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L623),
Opcode::new(0x001, E::Vop3, 14, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L201),
Opcode::new(0x002, E::Vop3, 14, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L624),
Opcode::new(0x003, E::Vop3, 14, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L202),
Opcode::new(0x003, E::Vop3, 14, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L202),
Opcode::new(0x003, E::Vop3, 14, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L202),
Opcode::new(0x003, E::Vop3, 14, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L202),
Opcode::new(0x003, E::Vop3, 14, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L202),
Opcode::new(0x003, E::Vop3, 14, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L202),
Opcode::new(0x003, E::Vop3, 14, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L202),
Opcode::new(0x003, E::Vop3, 14, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L202),
Opcode::new(0x003, E::Vop3, 14, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L202),
Opcode::new(0x003, E::Vop3, 14, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L202),
Opcode::new(0x003, E::Vop3, 14, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L202),
Opcode::new(0x003, E::Vop3, 14, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L202),
Opcode::new(0x003, E::Vop3, 14, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L202),
Opcode::new(0x003, E::Vop3, 14, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L202),
Opcode::new(0x003, E::Vop3, 14, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L203),
Opcode::new(0x003, E::Vop3, 14, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L203),
Opcode::new(0x003, E::Vop3, 14, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L203),
Opcode::new(0x003, E::Vop3, 14, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L203),
Opcode::new(0x003, E::Vop3, 14, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L203),
Opcode::new(0x003, E::Vop3, 14, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L203),
Opcode::new(0x003, E::Vop3, 14, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L203),
Opcode::new(0x003, E::Vop3, 14, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L203),
Opcode::new(0x003, E::Vop3, 14, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L203),
Opcode::new(0x003, E::Vop3, 14, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L203),
Opcode::new(0x003, E::Vop3, 14, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L203),
Opcode::new(0x003, E::Vop3, 14, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L203),
Opcode::new(0x003, E::Vop3, 14, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L203),
Opcode::new(0x003, E::Vop3, 14, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L203),
Opcode::new(0x003, E::Vop3, 14, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L204),
Opcode::new(0x003, E::Vop3, 14, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L204),
Opcode::new(0x003, E::Vop3, 14, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L204),
Opcode::new(0x003, E::Vop3, 14, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L204),
Opcode::new(0x003, E::Vop3, 14, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L204),
Opcode::new(0x003, E::Vop3, 14, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L204),
Opcode::new(0x003, E::Vop3, 14, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L204),
Opcode::new(0x003, E::Vop3, 14, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L204),
Opcode::new(0x003, E::Vop3, 14, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L204),
Opcode::new(0x003, E::Vop3, 14, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L204),
Opcode::new(0x003, E::Vop3, 14, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L204),
Opcode::new(0x003, E::Vop3, 14, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L204),
Opcode::new(0x003, E::Vop3, 14, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L205),
Opcode::new(0x003, E::Vop3, 14, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L205),
Opcode::new(0x003, E::Vop3, 14, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L205),
Opcode::new(0x003, E::Vop3, 14, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L205),
Opcode::new(0x003, E::Vop3, 14, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L205),
Opcode::new(0x003, E::Vop3, 14, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L205),
Opcode::new(0x003, E::Vop3, 14, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L205),
Opcode::new(0x003, E::Vop3, 14, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L205),
Opcode::new(0x003, E::Vop3, 14, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L205),
Opcode::new(0x003, E::Vop3, 14, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L205),
Opcode::new(0x003, E::Vop3, 14, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L205),
Opcode::new(0x003, E::Vop3, 14, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L205),
Opcode::new(0x003, E::Vop3, 14, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L206),
Opcode::new(0x003, E::Vop3, 14, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L207),
Opcode::new(0x001, E::Vop3, 14, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L208),
Opcode::new(0x002, E::Vop3, 14, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L625),
Opcode::new(0x003, E::Vop3, 14, 259, "v_add_f32_e64_dpp", O::VAddF32, L209),
Opcode::new(0x003, E::Vop3, 14, 260, "v_sub_f32_e64_dpp", O::VSubF32, L209),
Opcode::new(0x003, E::Vop3, 14, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L209),
Opcode::new(0x003, E::Vop3, 14, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L209),
Opcode::new(0x003, E::Vop3, 14, 264, "v_mul_f32_e64_dpp", O::VMulF32, L209),
Opcode::new(0x003, E::Vop3, 14, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L210),
Opcode::new(0x003, E::Vop3, 14, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L211),
Opcode::new(0x003, E::Vop3, 14, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L210),
Opcode::new(0x003, E::Vop3, 14, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L211),
Opcode::new(0x003, E::Vop3, 14, 273, "v_min_i32_e64_dpp", O::VMinI32, L211),
Opcode::new(0x003, E::Vop3, 14, 274, "v_max_i32_e64_dpp", O::VMaxI32, L211),
Opcode::new(0x003, E::Vop3, 14, 275, "v_min_u32_e64_dpp", O::VMinU32, L211),
Opcode::new(0x003, E::Vop3, 14, 276, "v_max_u32_e64_dpp", O::VMaxU32, L211),
Opcode::new(0x003, E::Vop3, 14, 277, "v_min_num_f32_e64_dpp", O::VMinF32, L209),
Opcode::new(0x003, E::Vop3, 14, 278, "v_max_num_f32_e64_dpp", O::VMaxF32, L209),
Opcode::new(0x003, E::Vop3, 14, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L211),
Opcode::new(0x003, E::Vop3, 14, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L211),
Opcode::new(0x003, E::Vop3, 14, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L211),
Opcode::new(0x003, E::Vop3, 14, 283, "v_and_b32_e64_dpp", O::VAndB32, L211),
Opcode::new(0x003, E::Vop3, 14, 284, "v_or_b32_e64_dpp", O::VOrB32, L211),
Opcode::new(0x003, E::Vop3, 14, 285, "v_xor_b32_e64_dpp", O::VXorB32, L211),
Opcode::new(0x003, E::Vop3, 14, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L211),
Opcode::new(0x001, E::Vop3, 14, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L212),
Opcode::new(0x002, E::Vop3, 14, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L626),
Opcode::new(0x001, E::Vop3, 14, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L212),
Opcode::new(0x002, E::Vop3, 14, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L626),
Opcode::new(0x001, E::Vop3, 14, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L212),
Opcode::new(0x002, E::Vop3, 14, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L626),
Opcode::new(0x003, E::Vop3, 14, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L210),
Opcode::new(0x003, E::Vop3, 14, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L210),
Opcode::new(0x003, E::Vop3, 14, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L210),
Opcode::new(0x003, E::Vop3, 14, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L213),
Opcode::new(0x003, E::Vop3, 14, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L209),
Opcode::new(0x003, E::Vop3, 14, 304, "v_min_num_f16_e64_dpp", O::VMinF16, L214),
Opcode::new(0x003, E::Vop3, 14, 305, "v_max_num_f16_e64_dpp", O::VMaxF16, L214),
Opcode::new(0x003, E::Vop3, 14, 306, "v_add_f16_e64_dpp", O::VAddF16, L214),
Opcode::new(0x003, E::Vop3, 14, 307, "v_sub_f16_e64_dpp", O::VSubF16, L214),
Opcode::new(0x003, E::Vop3, 14, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L214),
Opcode::new(0x003, E::Vop3, 14, 309, "v_mul_f16_e64_dpp", O::VMulF16, L214),
Opcode::new(0x003, E::Vop3, 14, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L215),
Opcode::new(0x003, E::Vop3, 14, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L216),
Opcode::new(0x003, E::Vop3, 14, 385, "v_mov_b32_e64_dpp", O::VMovB32, L217),
Opcode::new(0x003, E::Vop3, 14, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L218),
Opcode::new(0x003, E::Vop3, 14, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L218),
Opcode::new(0x003, E::Vop3, 14, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L219),
Opcode::new(0x003, E::Vop3, 14, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L219),
Opcode::new(0x003, E::Vop3, 14, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L220),
Opcode::new(0x003, E::Vop3, 14, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L221),
Opcode::new(0x003, E::Vop3, 14, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L222),
Opcode::new(0x003, E::Vop3, 14, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L222),
Opcode::new(0x003, E::Vop3, 14, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L223),
Opcode::new(0x003, E::Vop3, 14, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L223),
Opcode::new(0x003, E::Vop3, 14, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L223),
Opcode::new(0x003, E::Vop3, 14, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L223),
Opcode::new(0x003, E::Vop3, 14, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L223),
Opcode::new(0x003, E::Vop3, 14, 412, "v_mov_b16_e64_dpp", O::VMovB16, L224),
Opcode::new(0x003, E::Vop3, 14, 416, "v_fract_f32_e64_dpp", O::VFractF32, L219),
Opcode::new(0x003, E::Vop3, 14, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L219),
Opcode::new(0x003, E::Vop3, 14, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L219),
Opcode::new(0x003, E::Vop3, 14, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L219),
Opcode::new(0x003, E::Vop3, 14, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L219),
Opcode::new(0x003, E::Vop3, 14, 421, "v_exp_f32_e64_dpp", O::VExpF32, L219),
Opcode::new(0x003, E::Vop3, 14, 423, "v_log_f32_e64_dpp", O::VLogF32, L219),
Opcode::new(0x003, E::Vop3, 14, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L219),
Opcode::new(0x003, E::Vop3, 14, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L219),
Opcode::new(0x003, E::Vop3, 14, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L219),
Opcode::new(0x003, E::Vop3, 14, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L219),
Opcode::new(0x003, E::Vop3, 14, 437, "v_sin_f32_e64_dpp", O::VSinF32, L219),
Opcode::new(0x003, E::Vop3, 14, 438, "v_cos_f32_e64_dpp", O::VCosF32, L219),
Opcode::new(0x003, E::Vop3, 14, 439, "v_not_b32_e64_dpp", O::VNotB32, L217),
Opcode::new(0x003, E::Vop3, 14, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L217),
Opcode::new(0x003, E::Vop3, 14, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L217),
Opcode::new(0x003, E::Vop3, 14, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L217),
Opcode::new(0x003, E::Vop3, 14, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L217),
Opcode::new(0x003, E::Vop3, 14, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L225),
Opcode::new(0x003, E::Vop3, 14, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L219),
Opcode::new(0x003, E::Vop3, 14, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L226),
Opcode::new(0x003, E::Vop3, 14, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L227),
Opcode::new(0x003, E::Vop3, 14, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L227),
Opcode::new(0x003, E::Vop3, 14, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L228),
Opcode::new(0x003, E::Vop3, 14, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L229),
Opcode::new(0x003, E::Vop3, 14, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L229),
Opcode::new(0x003, E::Vop3, 14, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L230),
Opcode::new(0x003, E::Vop3, 14, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L230),
Opcode::new(0x003, E::Vop3, 14, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L230),
Opcode::new(0x003, E::Vop3, 14, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L230),
Opcode::new(0x003, E::Vop3, 14, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L230),
Opcode::new(0x003, E::Vop3, 14, 471, "v_log_f16_e64_dpp", O::VLogF16, L230),
Opcode::new(0x003, E::Vop3, 14, 472, "v_exp_f16_e64_dpp", O::VExpF16, L230),
Opcode::new(0x003, E::Vop3, 14, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L230),
Opcode::new(0x003, E::Vop3, 14, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L230),
Opcode::new(0x003, E::Vop3, 14, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L230),
Opcode::new(0x003, E::Vop3, 14, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L230),
Opcode::new(0x003, E::Vop3, 14, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L230),
Opcode::new(0x003, E::Vop3, 14, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L230),
Opcode::new(0x003, E::Vop3, 14, 479, "v_fract_f16_e64_dpp", O::VFractF16, L230),
Opcode::new(0x003, E::Vop3, 14, 480, "v_sin_f16_e64_dpp", O::VSinF16, L230),
Opcode::new(0x003, E::Vop3, 14, 481, "v_cos_f16_e64_dpp", O::VCosF16, L230),
Opcode::new(0x003, E::Vop3, 14, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L231),
Opcode::new(0x003, E::Vop3, 14, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L230),
Opcode::new(0x003, E::Vop3, 14, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L230),
Opcode::new(0x003, E::Vop3, 14, 489, "v_not_b16_e64_dpp", O::VNotB16, L224),
Opcode::new(0x003, E::Vop3, 14, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L232),
Opcode::new(0x003, E::Vop3, 14, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L232),
Opcode::new(0x003, E::Vop3, 14, 492, "v_cvt_f32_fp8_e64_dpp", O::VCvtF32Fp8, L233),
Opcode::new(0x003, E::Vop3, 14, 493, "v_cvt_f32_bf8_e64_dpp", O::VCvtF32Bf8, L233),
Opcode::new(0x003, E::Vop3, 14, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L234),
Opcode::new(0x003, E::Vop3, 14, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L234),
Opcode::new(0x003, E::Vop3, 14, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L235),
Opcode::new(0x003, E::Vop3, 14, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L235),
Opcode::new(0x003, E::Vop3, 14, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L235),
Opcode::new(0x003, E::Vop3, 14, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L235),
Opcode::new(0x003, E::Vop3, 14, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L236),
Opcode::new(0x003, E::Vop3, 14, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L236),
Opcode::new(0x003, E::Vop3, 14, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L236),
Opcode::new(0x003, E::Vop3, 14, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L235),
Opcode::new(0x003, E::Vop3, 14, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L236),
Opcode::new(0x003, E::Vop3, 14, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L237),
Opcode::new(0x003, E::Vop3, 14, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L237),
Opcode::new(0x003, E::Vop3, 14, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L235),
Opcode::new(0x003, E::Vop3, 14, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L236),
Opcode::new(0x003, E::Vop3, 14, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L236),
Opcode::new(0x003, E::Vop3, 14, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L236),
Opcode::new(0x003, E::Vop3, 14, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L236),
Opcode::new(0x003, E::Vop3, 14, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L236),
Opcode::new(0x003, E::Vop3, 14, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L236),
Opcode::new(0x003, E::Vop3, 14, 546, "v_sad_u8_e64_dpp", O::VSadU8, L234),
Opcode::new(0x003, E::Vop3, 14, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L234),
Opcode::new(0x003, E::Vop3, 14, 548, "v_sad_u16_e64_dpp", O::VSadU16, L234),
Opcode::new(0x003, E::Vop3, 14, 549, "v_sad_u32_e64_dpp", O::VSadU32, L234),
Opcode::new(0x003, E::Vop3, 14, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L238),
Opcode::new(0x003, E::Vop3, 14, 553, "v_min3_num_f32_e64_dpp", O::VMin3F32, L235),
Opcode::new(0x003, E::Vop3, 14, 554, "v_max3_num_f32_e64_dpp", O::VMax3F32, L235),
Opcode::new(0x003, E::Vop3, 14, 555, "v_min3_num_f16_e64_dpp", O::VMin3F16, L239),
Opcode::new(0x003, E::Vop3, 14, 556, "v_max3_num_f16_e64_dpp", O::VMax3F16, L239),
Opcode::new(0x003, E::Vop3, 14, 557, "v_minimum3_f32_e64_dpp", O::VMinimum3F32, L240),
Opcode::new(0x003, E::Vop3, 14, 558, "v_maximum3_f32_e64_dpp", O::VMaximum3F32, L240),
Opcode::new(0x003, E::Vop3, 14, 559, "v_minimum3_f16_e64_dpp", O::VMinimum3F16, L241),
Opcode::new(0x003, E::Vop3, 14, 560, "v_maximum3_f16_e64_dpp", O::VMaximum3F16, L241),
Opcode::new(0x003, E::Vop3, 14, 561, "v_med3_num_f32_e64_dpp", O::VMed3F32, L235),
Opcode::new(0x003, E::Vop3, 14, 562, "v_med3_num_f16_e64_dpp", O::VMed3F16, L239),
Opcode::new(0x003, E::Vop3, 14, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L234),
Opcode::new(0x003, E::Vop3, 14, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L236),
Opcode::new(0x003, E::Vop3, 14, 577, "v_mad_u16_e64_dpp", O::VMadU16, L242),
Opcode::new(0x003, E::Vop3, 14, 580, "v_perm_b32_e64_dpp", O::VPermB32, L236),
Opcode::new(0x003, E::Vop3, 14, 581, "v_xad_u32_e64_dpp", O::VXadU32, L236),
Opcode::new(0x003, E::Vop3, 14, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L236),
Opcode::new(0x003, E::Vop3, 14, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L236),
Opcode::new(0x003, E::Vop3, 14, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L239),
Opcode::new(0x003, E::Vop3, 14, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L242),
Opcode::new(0x003, E::Vop3, 14, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L242),
Opcode::new(0x003, E::Vop3, 14, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L242),
Opcode::new(0x003, E::Vop3, 14, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L242),
Opcode::new(0x003, E::Vop3, 14, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L242),
Opcode::new(0x003, E::Vop3, 14, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L242),
Opcode::new(0x003, E::Vop3, 14, 595, "v_mad_i16_e64_dpp", O::VMadI16, L242),
Opcode::new(0x003, E::Vop3, 14, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L239),
Opcode::new(0x003, E::Vop3, 14, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L236),
Opcode::new(0x003, E::Vop3, 14, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L236),
Opcode::new(0x003, E::Vop3, 14, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L236),
Opcode::new(0x003, E::Vop3, 14, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L236),
Opcode::new(0x003, E::Vop3, 14, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L243),
Opcode::new(0x003, E::Vop3, 14, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L243),
Opcode::new(0x001, E::Vop3, 14, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L244),
Opcode::new(0x002, E::Vop3, 14, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L627),
Opcode::new(0x003, E::Vop3, 14, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L236),
Opcode::new(0x003, E::Vop3, 14, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L236),
Opcode::new(0x003, E::Vop3, 14, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L236),
Opcode::new(0x003, E::Vop3, 14, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L236),
Opcode::new(0x003, E::Vop3, 14, 614, "v_dot2_f16_f16_e64_dpp", O::VDot2F16F16, L245),
Opcode::new(0x003, E::Vop3, 14, 615, "v_dot2_bf16_bf16_e64_dpp", O::VDot2Bf16Bf16, L246),
Opcode::new(0x003, E::Vop3, 14, 616, "v_minmax_num_f32_e64_dpp", O::VMinmaxF32, L235),
Opcode::new(0x003, E::Vop3, 14, 617, "v_maxmin_num_f32_e64_dpp", O::VMaxminF32, L235),
Opcode::new(0x003, E::Vop3, 14, 618, "v_minmax_num_f16_e64_dpp", O::VMinmaxF16, L239),
Opcode::new(0x003, E::Vop3, 14, 619, "v_maxmin_num_f16_e64_dpp", O::VMaxminF16, L239),
Opcode::new(0x003, E::Vop3, 14, 620, "v_minimummaximum_f32_e64_dpp", O::VMinimummaximumF32, L240),
Opcode::new(0x003, E::Vop3, 14, 621, "v_maximumminimum_f32_e64_dpp", O::VMaximumminimumF32, L240),
Opcode::new(0x003, E::Vop3, 14, 622, "v_minimummaximum_f16_e64_dpp", O::VMinimummaximumF16, L241),
Opcode::new(0x003, E::Vop3, 14, 623, "v_maximumminimum_f16_e64_dpp", O::VMaximumminimumF16, L241),
Opcode::new(0x001, E::Vop3, 14, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L247),
Opcode::new(0x002, E::Vop3, 14, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L628),
Opcode::new(0x001, E::Vop3, 14, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L247),
Opcode::new(0x002, E::Vop3, 14, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L628),
Opcode::new(0x001, E::Vop3, 14, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L247),
Opcode::new(0x002, E::Vop3, 14, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L628),
Opcode::new(0x003, E::Vop3, 14, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L248),
Opcode::new(0x003, E::Vop3, 14, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L248),
Opcode::new(0x003, E::Vop3, 14, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L249),
Opcode::new(0x003, E::Vop3, 14, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L250),
Opcode::new(0x003, E::Vop3, 14, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L250),
Opcode::new(0x003, E::Vop3, 14, 777, "v_max_u16_e64_dpp", O::VMaxU16, L249),
Opcode::new(0x003, E::Vop3, 14, 778, "v_max_i16_e64_dpp", O::VMaxI16, L249),
Opcode::new(0x003, E::Vop3, 14, 779, "v_min_u16_e64_dpp", O::VMinU16, L249),
Opcode::new(0x003, E::Vop3, 14, 780, "v_min_i16_e64_dpp", O::VMinI16, L249),
Opcode::new(0x003, E::Vop3, 14, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L248),
Opcode::new(0x003, E::Vop3, 14, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L248),
Opcode::new(0x003, E::Vop3, 14, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L251),
Opcode::new(0x003, E::Vop3, 14, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L251),
Opcode::new(0x003, E::Vop3, 14, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L251),
Opcode::new(0x003, E::Vop3, 14, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L252),
Opcode::new(0x003, E::Vop3, 14, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L211),
Opcode::new(0x003, E::Vop3, 14, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L211),
Opcode::new(0x003, E::Vop3, 14, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L211),
Opcode::new(0x003, E::Vop3, 14, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L211),
Opcode::new(0x003, E::Vop3, 14, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L253),
Opcode::new(0x003, E::Vop3, 14, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L253),
Opcode::new(0x003, E::Vop3, 14, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L211),
Opcode::new(0x003, E::Vop3, 14, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L211),
Opcode::new(0x003, E::Vop3, 14, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L210),
Opcode::new(0x003, E::Vop3, 14, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L210),
Opcode::new(0x003, E::Vop3, 14, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L249),
Opcode::new(0x003, E::Vop3, 14, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L249),
Opcode::new(0x003, E::Vop3, 14, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L249),
Opcode::new(0x003, E::Vop3, 14, 866, "v_and_b16_e64_dpp", O::VAndB16, L249),
Opcode::new(0x003, E::Vop3, 14, 867, "v_or_b16_e64_dpp", O::VOrB16, L249),
Opcode::new(0x003, E::Vop3, 14, 868, "v_xor_b16_e64_dpp", O::VXorB16, L249),
Opcode::new(0x003, E::Vop3, 14, 869, "v_minimum_f32_e64_dpp", O::VMinimumF32, L254),
Opcode::new(0x003, E::Vop3, 14, 870, "v_maximum_f32_e64_dpp", O::VMaximumF32, L254),
Opcode::new(0x003, E::Vop3, 14, 871, "v_minimum_f16_e64_dpp", O::VMinimumF16, L255),
Opcode::new(0x003, E::Vop3, 14, 872, "v_maximum_f16_e64_dpp", O::VMaximumF16, L255),
Opcode::new(0x003, E::Vop3, 14, 873, "v_cvt_pk_fp8_f32_e64_dpp", O::VCvtPkFp8F32, L256),
Opcode::new(0x003, E::Vop3, 14, 874, "v_cvt_pk_bf8_f32_e64_dpp", O::VCvtPkBf8F32, L256),
Opcode::new(0x003, E::Vop3, 14, 875, "v_cvt_sr_fp8_f32_e64_dpp", O::VCvtSrFp8F32, L257),
Opcode::new(0x003, E::Vop3, 14, 876, "v_cvt_sr_bf8_f32_e64_dpp", O::VCvtSrBf8F32, L257),
Opcode::new(0x001, E::Vop3, 15, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L258),
Opcode::new(0x002, E::Vop3, 15, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L629),
Opcode::new(0x001, E::Vop3, 15, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L258),
Opcode::new(0x002, E::Vop3, 15, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L629),
Opcode::new(0x001, E::Vop3, 15, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L258),
Opcode::new(0x002, E::Vop3, 15, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L629),
Opcode::new(0x001, E::Vop3, 15, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L258),
Opcode::new(0x002, E::Vop3, 15, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L629),
Opcode::new(0x001, E::Vop3, 15, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L258),
Opcode::new(0x002, E::Vop3, 15, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L629),
Opcode::new(0x001, E::Vop3, 15, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L258),
Opcode::new(0x002, E::Vop3, 15, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L629),
Opcode::new(0x001, E::Vop3, 15, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L258),
Opcode::new(0x002, E::Vop3, 15, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L629),
Opcode::new(0x001, E::Vop3, 15, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L258),
Opcode::new(0x002, E::Vop3, 15, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L629),
Opcode::new(0x001, E::Vop3, 15, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L258),
Opcode::new(0x002, E::Vop3, 15, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L629),
Opcode::new(0x001, E::Vop3, 15, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L258),
Opcode::new(0x002, E::Vop3, 15, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L629),
Opcode::new(0x001, E::Vop3, 15, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L258),
Opcode::new(0x002, E::Vop3, 15, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L629),
Opcode::new(0x001, E::Vop3, 15, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L258),
Opcode::new(0x002, E::Vop3, 15, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L629),
Opcode::new(0x001, E::Vop3, 15, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L258),
Opcode::new(0x002, E::Vop3, 15, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L629),
Opcode::new(0x001, E::Vop3, 15, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L258),
Opcode::new(0x002, E::Vop3, 15, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L629),
Opcode::new(0x001, E::Vop3, 15, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L259),
Opcode::new(0x002, E::Vop3, 15, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L630),
Opcode::new(0x001, E::Vop3, 15, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L259),
Opcode::new(0x002, E::Vop3, 15, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L630),
Opcode::new(0x001, E::Vop3, 15, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L259),
Opcode::new(0x002, E::Vop3, 15, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L630),
Opcode::new(0x001, E::Vop3, 15, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L259),
Opcode::new(0x002, E::Vop3, 15, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L630),
Opcode::new(0x001, E::Vop3, 15, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L259),
Opcode::new(0x002, E::Vop3, 15, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L630),
Opcode::new(0x001, E::Vop3, 15, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L259),
Opcode::new(0x002, E::Vop3, 15, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L630),
Opcode::new(0x001, E::Vop3, 15, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L259),
Opcode::new(0x002, E::Vop3, 15, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L630),
Opcode::new(0x001, E::Vop3, 15, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L259),
Opcode::new(0x002, E::Vop3, 15, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L630),
Opcode::new(0x001, E::Vop3, 15, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L259),
Opcode::new(0x002, E::Vop3, 15, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L630),
Opcode::new(0x001, E::Vop3, 15, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L259),
Opcode::new(0x002, E::Vop3, 15, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L630),
Opcode::new(0x001, E::Vop3, 15, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L259),
Opcode::new(0x002, E::Vop3, 15, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L630),
Opcode::new(0x001, E::Vop3, 15, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L259),
Opcode::new(0x002, E::Vop3, 15, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L630),
Opcode::new(0x001, E::Vop3, 15, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L259),
Opcode::new(0x002, E::Vop3, 15, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L630),
Opcode::new(0x001, E::Vop3, 15, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L259),
Opcode::new(0x002, E::Vop3, 15, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L630),
Opcode::new(0x001, E::Vop3, 15, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L260),
Opcode::new(0x002, E::Vop3, 15, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L631),
Opcode::new(0x001, E::Vop3, 15, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L260),
Opcode::new(0x002, E::Vop3, 15, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L631),
Opcode::new(0x001, E::Vop3, 15, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L260),
Opcode::new(0x002, E::Vop3, 15, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L631),
Opcode::new(0x001, E::Vop3, 15, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L260),
Opcode::new(0x002, E::Vop3, 15, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L631),
Opcode::new(0x001, E::Vop3, 15, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L260),
Opcode::new(0x002, E::Vop3, 15, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L631),
Opcode::new(0x001, E::Vop3, 15, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L260),
Opcode::new(0x002, E::Vop3, 15, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L631),
Opcode::new(0x001, E::Vop3, 15, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L260),
Opcode::new(0x002, E::Vop3, 15, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L631),
Opcode::new(0x001, E::Vop3, 15, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L260),
Opcode::new(0x002, E::Vop3, 15, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L631),
Opcode::new(0x001, E::Vop3, 15, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L260),
Opcode::new(0x002, E::Vop3, 15, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L631),
Opcode::new(0x001, E::Vop3, 15, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L260),
Opcode::new(0x002, E::Vop3, 15, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L631),
Opcode::new(0x001, E::Vop3, 15, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L260),
Opcode::new(0x002, E::Vop3, 15, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L631),
Opcode::new(0x001, E::Vop3, 15, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L260),
Opcode::new(0x002, E::Vop3, 15, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L631),
Opcode::new(0x001, E::Vop3, 15, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L261),
Opcode::new(0x002, E::Vop3, 15, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L632),
Opcode::new(0x001, E::Vop3, 15, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L261),
Opcode::new(0x002, E::Vop3, 15, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L632),
Opcode::new(0x001, E::Vop3, 15, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L261),
Opcode::new(0x002, E::Vop3, 15, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L632),
Opcode::new(0x001, E::Vop3, 15, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L261),
Opcode::new(0x002, E::Vop3, 15, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L632),
Opcode::new(0x001, E::Vop3, 15, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L261),
Opcode::new(0x002, E::Vop3, 15, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L632),
Opcode::new(0x001, E::Vop3, 15, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L261),
Opcode::new(0x002, E::Vop3, 15, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L632),
Opcode::new(0x001, E::Vop3, 15, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L261),
Opcode::new(0x002, E::Vop3, 15, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L632),
Opcode::new(0x001, E::Vop3, 15, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L261),
Opcode::new(0x002, E::Vop3, 15, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L632),
Opcode::new(0x001, E::Vop3, 15, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L261),
Opcode::new(0x002, E::Vop3, 15, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L632),
Opcode::new(0x001, E::Vop3, 15, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L261),
Opcode::new(0x002, E::Vop3, 15, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L632),
Opcode::new(0x001, E::Vop3, 15, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L261),
Opcode::new(0x002, E::Vop3, 15, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L632),
Opcode::new(0x001, E::Vop3, 15, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L261),
Opcode::new(0x002, E::Vop3, 15, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L632),
Opcode::new(0x001, E::Vop3, 15, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L262),
Opcode::new(0x002, E::Vop3, 15, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L633),
Opcode::new(0x001, E::Vop3, 15, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L263),
Opcode::new(0x002, E::Vop3, 15, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L634),
Opcode::new(0x003, E::Vop3, 15, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L264),
Opcode::new(0x003, E::Vop3, 15, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L264),
Opcode::new(0x003, E::Vop3, 15, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L264),
Opcode::new(0x003, E::Vop3, 15, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L264),
Opcode::new(0x003, E::Vop3, 15, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L264),
Opcode::new(0x003, E::Vop3, 15, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L264),
Opcode::new(0x003, E::Vop3, 15, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L264),
Opcode::new(0x003, E::Vop3, 15, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L264),
Opcode::new(0x003, E::Vop3, 15, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L264),
Opcode::new(0x003, E::Vop3, 15, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L264),
Opcode::new(0x003, E::Vop3, 15, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L264),
Opcode::new(0x003, E::Vop3, 15, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L264),
Opcode::new(0x003, E::Vop3, 15, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L264),
Opcode::new(0x003, E::Vop3, 15, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L264),
Opcode::new(0x003, E::Vop3, 15, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L265),
Opcode::new(0x003, E::Vop3, 15, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L265),
Opcode::new(0x003, E::Vop3, 15, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L265),
Opcode::new(0x003, E::Vop3, 15, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L265),
Opcode::new(0x003, E::Vop3, 15, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L265),
Opcode::new(0x003, E::Vop3, 15, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L265),
Opcode::new(0x003, E::Vop3, 15, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L265),
Opcode::new(0x003, E::Vop3, 15, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L265),
Opcode::new(0x003, E::Vop3, 15, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L265),
Opcode::new(0x003, E::Vop3, 15, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L265),
Opcode::new(0x003, E::Vop3, 15, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L265),
Opcode::new(0x003, E::Vop3, 15, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L265),
Opcode::new(0x003, E::Vop3, 15, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L265),
Opcode::new(0x003, E::Vop3, 15, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L265),
Opcode::new(0x003, E::Vop3, 15, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L266),
Opcode::new(0x003, E::Vop3, 15, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L266),
Opcode::new(0x003, E::Vop3, 15, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L266),
Opcode::new(0x003, E::Vop3, 15, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L266),
Opcode::new(0x003, E::Vop3, 15, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L266),
Opcode::new(0x003, E::Vop3, 15, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L266),
Opcode::new(0x003, E::Vop3, 15, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L266),
Opcode::new(0x003, E::Vop3, 15, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L266),
Opcode::new(0x003, E::Vop3, 15, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L266),
Opcode::new(0x003, E::Vop3, 15, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L266),
Opcode::new(0x003, E::Vop3, 15, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L266),
Opcode::new(0x003, E::Vop3, 15, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L266),
Opcode::new(0x003, E::Vop3, 15, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L267),
Opcode::new(0x003, E::Vop3, 15, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L267),
Opcode::new(0x003, E::Vop3, 15, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L267),
Opcode::new(0x003, E::Vop3, 15, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L267),
Opcode::new(0x003, E::Vop3, 15, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L267),
Opcode::new(0x003, E::Vop3, 15, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L267),
Opcode::new(0x003, E::Vop3, 15, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L267),
Opcode::new(0x003, E::Vop3, 15, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L267),
Opcode::new(0x003, E::Vop3, 15, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L267),
Opcode::new(0x003, E::Vop3, 15, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L267),
Opcode::new(0x003, E::Vop3, 15, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L267),
Opcode::new(0x003, E::Vop3, 15, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L267),
Opcode::new(0x003, E::Vop3, 15, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L268),
Opcode::new(0x003, E::Vop3, 15, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L269),
Opcode::new(0x001, E::Vop3, 15, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L270),
Opcode::new(0x002, E::Vop3, 15, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L635),
Opcode::new(0x003, E::Vop3, 15, 259, "v_add_f32_e64_dpp", O::VAddF32, L271),
Opcode::new(0x003, E::Vop3, 15, 260, "v_sub_f32_e64_dpp", O::VSubF32, L271),
Opcode::new(0x003, E::Vop3, 15, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L271),
Opcode::new(0x003, E::Vop3, 15, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L271),
Opcode::new(0x003, E::Vop3, 15, 264, "v_mul_f32_e64_dpp", O::VMulF32, L271),
Opcode::new(0x003, E::Vop3, 15, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L272),
Opcode::new(0x003, E::Vop3, 15, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L273),
Opcode::new(0x003, E::Vop3, 15, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L272),
Opcode::new(0x003, E::Vop3, 15, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L273),
Opcode::new(0x003, E::Vop3, 15, 273, "v_min_i32_e64_dpp", O::VMinI32, L273),
Opcode::new(0x003, E::Vop3, 15, 274, "v_max_i32_e64_dpp", O::VMaxI32, L273),
Opcode::new(0x003, E::Vop3, 15, 275, "v_min_u32_e64_dpp", O::VMinU32, L273),
Opcode::new(0x003, E::Vop3, 15, 276, "v_max_u32_e64_dpp", O::VMaxU32, L273),
Opcode::new(0x003, E::Vop3, 15, 277, "v_min_num_f32_e64_dpp", O::VMinF32, L271),
Opcode::new(0x003, E::Vop3, 15, 278, "v_max_num_f32_e64_dpp", O::VMaxF32, L271),
Opcode::new(0x003, E::Vop3, 15, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L273),
Opcode::new(0x003, E::Vop3, 15, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L273),
Opcode::new(0x003, E::Vop3, 15, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L273),
Opcode::new(0x003, E::Vop3, 15, 283, "v_and_b32_e64_dpp", O::VAndB32, L273),
Opcode::new(0x003, E::Vop3, 15, 284, "v_or_b32_e64_dpp", O::VOrB32, L273),
Opcode::new(0x003, E::Vop3, 15, 285, "v_xor_b32_e64_dpp", O::VXorB32, L273),
Opcode::new(0x003, E::Vop3, 15, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L273),
Opcode::new(0x001, E::Vop3, 15, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L274),
Opcode::new(0x002, E::Vop3, 15, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L636),
Opcode::new(0x001, E::Vop3, 15, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L274),
Opcode::new(0x002, E::Vop3, 15, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L636),
Opcode::new(0x001, E::Vop3, 15, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L274),
Opcode::new(0x002, E::Vop3, 15, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L636),
Opcode::new(0x003, E::Vop3, 15, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L272),
Opcode::new(0x003, E::Vop3, 15, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L272),
Opcode::new(0x003, E::Vop3, 15, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L272),
Opcode::new(0x003, E::Vop3, 15, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L275),
Opcode::new(0x003, E::Vop3, 15, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L271),
Opcode::new(0x003, E::Vop3, 15, 304, "v_min_num_f16_e64_dpp", O::VMinF16, L276),
Opcode::new(0x003, E::Vop3, 15, 305, "v_max_num_f16_e64_dpp", O::VMaxF16, L276),
Opcode::new(0x003, E::Vop3, 15, 306, "v_add_f16_e64_dpp", O::VAddF16, L276),
Opcode::new(0x003, E::Vop3, 15, 307, "v_sub_f16_e64_dpp", O::VSubF16, L276),
Opcode::new(0x003, E::Vop3, 15, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L276),
Opcode::new(0x003, E::Vop3, 15, 309, "v_mul_f16_e64_dpp", O::VMulF16, L276),
Opcode::new(0x003, E::Vop3, 15, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L277),
Opcode::new(0x003, E::Vop3, 15, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L278),
Opcode::new(0x003, E::Vop3, 15, 385, "v_mov_b32_e64_dpp", O::VMovB32, L279),
Opcode::new(0x003, E::Vop3, 15, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L280),
Opcode::new(0x003, E::Vop3, 15, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L280),
Opcode::new(0x003, E::Vop3, 15, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L281),
Opcode::new(0x003, E::Vop3, 15, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L281),
Opcode::new(0x003, E::Vop3, 15, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L282),
Opcode::new(0x003, E::Vop3, 15, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L283),
Opcode::new(0x003, E::Vop3, 15, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L284),
Opcode::new(0x003, E::Vop3, 15, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L284),
Opcode::new(0x003, E::Vop3, 15, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L285),
Opcode::new(0x003, E::Vop3, 15, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L285),
Opcode::new(0x003, E::Vop3, 15, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L285),
Opcode::new(0x003, E::Vop3, 15, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L285),
Opcode::new(0x003, E::Vop3, 15, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L285),
Opcode::new(0x003, E::Vop3, 15, 412, "v_mov_b16_e64_dpp", O::VMovB16, L286),
Opcode::new(0x003, E::Vop3, 15, 416, "v_fract_f32_e64_dpp", O::VFractF32, L281),
Opcode::new(0x003, E::Vop3, 15, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L281),
Opcode::new(0x003, E::Vop3, 15, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L281),
Opcode::new(0x003, E::Vop3, 15, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L281),
Opcode::new(0x003, E::Vop3, 15, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L281),
Opcode::new(0x003, E::Vop3, 15, 421, "v_exp_f32_e64_dpp", O::VExpF32, L281),
Opcode::new(0x003, E::Vop3, 15, 423, "v_log_f32_e64_dpp", O::VLogF32, L281),
Opcode::new(0x003, E::Vop3, 15, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L281),
Opcode::new(0x003, E::Vop3, 15, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L281),
Opcode::new(0x003, E::Vop3, 15, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L281),
Opcode::new(0x003, E::Vop3, 15, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L281),
Opcode::new(0x003, E::Vop3, 15, 437, "v_sin_f32_e64_dpp", O::VSinF32, L281),
Opcode::new(0x003, E::Vop3, 15, 438, "v_cos_f32_e64_dpp", O::VCosF32, L281),
Opcode::new(0x003, E::Vop3, 15, 439, "v_not_b32_e64_dpp", O::VNotB32, L279),
Opcode::new(0x003, E::Vop3, 15, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L279),
Opcode::new(0x003, E::Vop3, 15, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L279),
Opcode::new(0x003, E::Vop3, 15, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L279),
Opcode::new(0x003, E::Vop3, 15, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L279),
Opcode::new(0x003, E::Vop3, 15, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L287),
Opcode::new(0x003, E::Vop3, 15, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L281),
Opcode::new(0x003, E::Vop3, 15, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L288),
Opcode::new(0x003, E::Vop3, 15, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L289),
Opcode::new(0x003, E::Vop3, 15, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L289),
Opcode::new(0x003, E::Vop3, 15, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L290),
Opcode::new(0x003, E::Vop3, 15, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L291),
Opcode::new(0x003, E::Vop3, 15, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L291),
Opcode::new(0x003, E::Vop3, 15, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L292),
Opcode::new(0x003, E::Vop3, 15, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L292),
Opcode::new(0x003, E::Vop3, 15, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L292),
Opcode::new(0x003, E::Vop3, 15, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L292),
Opcode::new(0x003, E::Vop3, 15, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L292),
Opcode::new(0x003, E::Vop3, 15, 471, "v_log_f16_e64_dpp", O::VLogF16, L292),
Opcode::new(0x003, E::Vop3, 15, 472, "v_exp_f16_e64_dpp", O::VExpF16, L292),
Opcode::new(0x003, E::Vop3, 15, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L292),
Opcode::new(0x003, E::Vop3, 15, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L292),
Opcode::new(0x003, E::Vop3, 15, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L292),
Opcode::new(0x003, E::Vop3, 15, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L292),
Opcode::new(0x003, E::Vop3, 15, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L292),
Opcode::new(0x003, E::Vop3, 15, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L292),
Opcode::new(0x003, E::Vop3, 15, 479, "v_fract_f16_e64_dpp", O::VFractF16, L292),
Opcode::new(0x003, E::Vop3, 15, 480, "v_sin_f16_e64_dpp", O::VSinF16, L292),
Opcode::new(0x003, E::Vop3, 15, 481, "v_cos_f16_e64_dpp", O::VCosF16, L292),
Opcode::new(0x003, E::Vop3, 15, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L293),
Opcode::new(0x003, E::Vop3, 15, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L292),
Opcode::new(0x003, E::Vop3, 15, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L292),
Opcode::new(0x003, E::Vop3, 15, 489, "v_not_b16_e64_dpp", O::VNotB16, L286),
Opcode::new(0x003, E::Vop3, 15, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L294),
Opcode::new(0x003, E::Vop3, 15, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L294),
Opcode::new(0x003, E::Vop3, 15, 492, "v_cvt_f32_fp8_e64_dpp", O::VCvtF32Fp8, L295),
Opcode::new(0x003, E::Vop3, 15, 493, "v_cvt_f32_bf8_e64_dpp", O::VCvtF32Bf8, L295),
Opcode::new(0x003, E::Vop3, 15, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L296),
Opcode::new(0x003, E::Vop3, 15, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L296),
Opcode::new(0x003, E::Vop3, 15, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L297),
Opcode::new(0x003, E::Vop3, 15, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L297),
Opcode::new(0x003, E::Vop3, 15, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L297),
Opcode::new(0x003, E::Vop3, 15, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L297),
Opcode::new(0x003, E::Vop3, 15, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L298),
Opcode::new(0x003, E::Vop3, 15, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L298),
Opcode::new(0x003, E::Vop3, 15, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L298),
Opcode::new(0x003, E::Vop3, 15, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L297),
Opcode::new(0x003, E::Vop3, 15, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L298),
Opcode::new(0x003, E::Vop3, 15, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L299),
Opcode::new(0x003, E::Vop3, 15, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L299),
Opcode::new(0x003, E::Vop3, 15, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L297),
Opcode::new(0x003, E::Vop3, 15, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L298),
Opcode::new(0x003, E::Vop3, 15, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L298),
Opcode::new(0x003, E::Vop3, 15, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L298),
Opcode::new(0x003, E::Vop3, 15, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L298),
Opcode::new(0x003, E::Vop3, 15, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L298),
Opcode::new(0x003, E::Vop3, 15, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L298),
Opcode::new(0x003, E::Vop3, 15, 546, "v_sad_u8_e64_dpp", O::VSadU8, L296),
Opcode::new(0x003, E::Vop3, 15, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L296),
Opcode::new(0x003, E::Vop3, 15, 548, "v_sad_u16_e64_dpp", O::VSadU16, L296),
Opcode::new(0x003, E::Vop3, 15, 549, "v_sad_u32_e64_dpp", O::VSadU32, L296),
Opcode::new(0x003, E::Vop3, 15, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L300),
Opcode::new(0x003, E::Vop3, 15, 553, "v_min3_num_f32_e64_dpp", O::VMin3F32, L297),
Opcode::new(0x003, E::Vop3, 15, 554, "v_max3_num_f32_e64_dpp", O::VMax3F32, L297),
Opcode::new(0x003, E::Vop3, 15, 555, "v_min3_num_f16_e64_dpp", O::VMin3F16, L301),
Opcode::new(0x003, E::Vop3, 15, 556, "v_max3_num_f16_e64_dpp", O::VMax3F16, L301),
Opcode::new(0x003, E::Vop3, 15, 557, "v_minimum3_f32_e64_dpp", O::VMinimum3F32, L302),
Opcode::new(0x003, E::Vop3, 15, 558, "v_maximum3_f32_e64_dpp", O::VMaximum3F32, L302),
Opcode::new(0x003, E::Vop3, 15, 559, "v_minimum3_f16_e64_dpp", O::VMinimum3F16, L303),
Opcode::new(0x003, E::Vop3, 15, 560, "v_maximum3_f16_e64_dpp", O::VMaximum3F16, L303),
Opcode::new(0x003, E::Vop3, 15, 561, "v_med3_num_f32_e64_dpp", O::VMed3F32, L297),
Opcode::new(0x003, E::Vop3, 15, 562, "v_med3_num_f16_e64_dpp", O::VMed3F16, L301),
Opcode::new(0x003, E::Vop3, 15, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L296),
Opcode::new(0x003, E::Vop3, 15, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L298),
Opcode::new(0x003, E::Vop3, 15, 577, "v_mad_u16_e64_dpp", O::VMadU16, L304),
Opcode::new(0x003, E::Vop3, 15, 580, "v_perm_b32_e64_dpp", O::VPermB32, L298),
Opcode::new(0x003, E::Vop3, 15, 581, "v_xad_u32_e64_dpp", O::VXadU32, L298),
Opcode::new(0x003, E::Vop3, 15, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L298),
Opcode::new(0x003, E::Vop3, 15, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L298),
Opcode::new(0x003, E::Vop3, 15, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L301),
Opcode::new(0x003, E::Vop3, 15, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L304),
Opcode::new(0x003, E::Vop3, 15, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L304),
Opcode::new(0x003, E::Vop3, 15, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L304),
Opcode::new(0x003, E::Vop3, 15, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L304),
Opcode::new(0x003, E::Vop3, 15, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L304),
Opcode::new(0x003, E::Vop3, 15, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L304),
Opcode::new(0x003, E::Vop3, 15, 595, "v_mad_i16_e64_dpp", O::VMadI16, L304),
Opcode::new(0x003, E::Vop3, 15, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L301),
Opcode::new(0x003, E::Vop3, 15, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L298),
Opcode::new(0x003, E::Vop3, 15, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L298),
Opcode::new(0x003, E::Vop3, 15, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L298),
Opcode::new(0x003, E::Vop3, 15, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L298),
Opcode::new(0x003, E::Vop3, 15, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L305),
Opcode::new(0x003, E::Vop3, 15, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L305),
Opcode::new(0x001, E::Vop3, 15, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L306),
Opcode::new(0x002, E::Vop3, 15, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L637),
Opcode::new(0x003, E::Vop3, 15, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L298),
Opcode::new(0x003, E::Vop3, 15, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L298),
Opcode::new(0x003, E::Vop3, 15, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L298),
Opcode::new(0x003, E::Vop3, 15, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L298),
Opcode::new(0x003, E::Vop3, 15, 614, "v_dot2_f16_f16_e64_dpp", O::VDot2F16F16, L307),
Opcode::new(0x003, E::Vop3, 15, 615, "v_dot2_bf16_bf16_e64_dpp", O::VDot2Bf16Bf16, L308),
Opcode::new(0x003, E::Vop3, 15, 616, "v_minmax_num_f32_e64_dpp", O::VMinmaxF32, L297),
Opcode::new(0x003, E::Vop3, 15, 617, "v_maxmin_num_f32_e64_dpp", O::VMaxminF32, L297),
Opcode::new(0x003, E::Vop3, 15, 618, "v_minmax_num_f16_e64_dpp", O::VMinmaxF16, L301),
Opcode::new(0x003, E::Vop3, 15, 619, "v_maxmin_num_f16_e64_dpp", O::VMaxminF16, L301),
Opcode::new(0x003, E::Vop3, 15, 620, "v_minimummaximum_f32_e64_dpp", O::VMinimummaximumF32, L302),
Opcode::new(0x003, E::Vop3, 15, 621, "v_maximumminimum_f32_e64_dpp", O::VMaximumminimumF32, L302),
Opcode::new(0x003, E::Vop3, 15, 622, "v_minimummaximum_f16_e64_dpp", O::VMinimummaximumF16, L303),
Opcode::new(0x003, E::Vop3, 15, 623, "v_maximumminimum_f16_e64_dpp", O::VMaximumminimumF16, L303),
Opcode::new(0x001, E::Vop3, 15, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L309),
Opcode::new(0x002, E::Vop3, 15, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L638),
Opcode::new(0x001, E::Vop3, 15, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L309),
Opcode::new(0x002, E::Vop3, 15, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L638),
Opcode::new(0x001, E::Vop3, 15, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L309),
Opcode::new(0x002, E::Vop3, 15, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L638),
Opcode::new(0x003, E::Vop3, 15, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L310),
Opcode::new(0x003, E::Vop3, 15, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L310),
Opcode::new(0x003, E::Vop3, 15, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L311),
Opcode::new(0x003, E::Vop3, 15, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L312),
Opcode::new(0x003, E::Vop3, 15, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L312),
Opcode::new(0x003, E::Vop3, 15, 777, "v_max_u16_e64_dpp", O::VMaxU16, L311),
Opcode::new(0x003, E::Vop3, 15, 778, "v_max_i16_e64_dpp", O::VMaxI16, L311),
Opcode::new(0x003, E::Vop3, 15, 779, "v_min_u16_e64_dpp", O::VMinU16, L311),
Opcode::new(0x003, E::Vop3, 15, 780, "v_min_i16_e64_dpp", O::VMinI16, L311),
Opcode::new(0x003, E::Vop3, 15, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L310),
Opcode::new(0x003, E::Vop3, 15, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L310),
Opcode::new(0x003, E::Vop3, 15, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L313),
Opcode::new(0x003, E::Vop3, 15, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L313),
Opcode::new(0x003, E::Vop3, 15, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L313),
Opcode::new(0x003, E::Vop3, 15, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L314),
Opcode::new(0x003, E::Vop3, 15, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L273),
Opcode::new(0x003, E::Vop3, 15, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L273),
Opcode::new(0x003, E::Vop3, 15, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L273),
Opcode::new(0x003, E::Vop3, 15, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L273),
Opcode::new(0x003, E::Vop3, 15, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L315),
Opcode::new(0x003, E::Vop3, 15, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L315),
Opcode::new(0x003, E::Vop3, 15, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L273),
Opcode::new(0x003, E::Vop3, 15, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L273),
Opcode::new(0x003, E::Vop3, 15, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L272),
Opcode::new(0x003, E::Vop3, 15, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L272),
Opcode::new(0x003, E::Vop3, 15, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L311),
Opcode::new(0x003, E::Vop3, 15, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L311),
Opcode::new(0x003, E::Vop3, 15, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L311),
Opcode::new(0x003, E::Vop3, 15, 866, "v_and_b16_e64_dpp", O::VAndB16, L311),
Opcode::new(0x003, E::Vop3, 15, 867, "v_or_b16_e64_dpp", O::VOrB16, L311),
Opcode::new(0x003, E::Vop3, 15, 868, "v_xor_b16_e64_dpp", O::VXorB16, L311),
Opcode::new(0x003, E::Vop3, 15, 869, "v_minimum_f32_e64_dpp", O::VMinimumF32, L316),
Opcode::new(0x003, E::Vop3, 15, 870, "v_maximum_f32_e64_dpp", O::VMaximumF32, L316),
Opcode::new(0x003, E::Vop3, 15, 871, "v_minimum_f16_e64_dpp", O::VMinimumF16, L317),
Opcode::new(0x003, E::Vop3, 15, 872, "v_maximum_f16_e64_dpp", O::VMaximumF16, L317),
Opcode::new(0x003, E::Vop3, 15, 873, "v_cvt_pk_fp8_f32_e64_dpp", O::VCvtPkFp8F32, L318),
Opcode::new(0x003, E::Vop3, 15, 874, "v_cvt_pk_bf8_f32_e64_dpp", O::VCvtPkBf8F32, L318),
Opcode::new(0x003, E::Vop3, 15, 875, "v_cvt_sr_fp8_f32_e64_dpp", O::VCvtSrFp8F32, L319),
Opcode::new(0x003, E::Vop3, 15, 876, "v_cvt_sr_bf8_f32_e64_dpp", O::VCvtSrBf8F32, L319),
Opcode::new(0x003, E::Vop3p, 16, 19, "v_dot2_f32_f16_e64_dpp", O::VDot2F32F16, L320),
Opcode::new(0x003, E::Vop3p, 16, 26, "v_dot2_f32_bf16_e64_dpp", O::VDot2F32Bf16, L321),
Opcode::new(0x003, E::Vop3p, 16, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L322),
Opcode::new(0x003, E::Vop3p, 16, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L322),
Opcode::new(0x003, E::Vop3p, 16, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L322),
Opcode::new(0x003, E::Vop3p, 16, 36, "v_dot4_f32_fp8_bf8_e64_dpp", O::VDot4F32Fp8Bf8, L323),
Opcode::new(0x003, E::Vop3p, 16, 37, "v_dot4_f32_bf8_fp8_e64_dpp", O::VDot4F32Bf8Fp8, L323),
Opcode::new(0x003, E::Vop3p, 16, 38, "v_dot4_f32_fp8_fp8_e64_dpp", O::VDot4F32Fp8Fp8, L323),
Opcode::new(0x003, E::Vop3p, 16, 39, "v_dot4_f32_bf8_bf8_e64_dpp", O::VDot4F32Bf8Bf8, L323),
Opcode::new(0x003, E::Vop3p, 17, 19, "v_dot2_f32_f16_e64_dpp", O::VDot2F32F16, L324),
Opcode::new(0x003, E::Vop3p, 17, 26, "v_dot2_f32_bf16_e64_dpp", O::VDot2F32Bf16, L325),
Opcode::new(0x003, E::Vop3p, 17, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L326),
Opcode::new(0x003, E::Vop3p, 17, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L326),
Opcode::new(0x003, E::Vop3p, 17, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L326),
Opcode::new(0x003, E::Vop3p, 17, 36, "v_dot4_f32_fp8_bf8_e64_dpp", O::VDot4F32Fp8Bf8, L327),
Opcode::new(0x003, E::Vop3p, 17, 37, "v_dot4_f32_bf8_fp8_e64_dpp", O::VDot4F32Bf8Fp8, L327),
Opcode::new(0x003, E::Vop3p, 17, 38, "v_dot4_f32_fp8_fp8_e64_dpp", O::VDot4F32Fp8Fp8, L327),
Opcode::new(0x003, E::Vop3p, 17, 39, "v_dot4_f32_bf8_bf8_e64_dpp", O::VDot4F32Bf8Bf8, L327),
Opcode::new(0x001, E::Vop3, 18, 1, "v_cmp_lt_f16_e64", O::VCmpLtF16, L328),
Opcode::new(0x002, E::Vop3, 18, 1, "v_cmp_lt_f16_e64", O::VCmpLtF16, L639),
Opcode::new(0x001, E::Vop3, 18, 2, "v_cmp_eq_f16_e64", O::VCmpEqF16, L328),
Opcode::new(0x002, E::Vop3, 18, 2, "v_cmp_eq_f16_e64", O::VCmpEqF16, L639),
Opcode::new(0x001, E::Vop3, 18, 3, "v_cmp_le_f16_e64", O::VCmpLeF16, L328),
Opcode::new(0x002, E::Vop3, 18, 3, "v_cmp_le_f16_e64", O::VCmpLeF16, L639),
Opcode::new(0x001, E::Vop3, 18, 4, "v_cmp_gt_f16_e64", O::VCmpGtF16, L328),
Opcode::new(0x002, E::Vop3, 18, 4, "v_cmp_gt_f16_e64", O::VCmpGtF16, L639),
Opcode::new(0x001, E::Vop3, 18, 5, "v_cmp_lg_f16_e64", O::VCmpLgF16, L328),
Opcode::new(0x002, E::Vop3, 18, 5, "v_cmp_lg_f16_e64", O::VCmpLgF16, L639),
Opcode::new(0x001, E::Vop3, 18, 6, "v_cmp_ge_f16_e64", O::VCmpGeF16, L328),
Opcode::new(0x002, E::Vop3, 18, 6, "v_cmp_ge_f16_e64", O::VCmpGeF16, L639),
Opcode::new(0x001, E::Vop3, 18, 7, "v_cmp_o_f16_e64", O::VCmpOF16, L328),
Opcode::new(0x002, E::Vop3, 18, 7, "v_cmp_o_f16_e64", O::VCmpOF16, L639),
Opcode::new(0x001, E::Vop3, 18, 8, "v_cmp_u_f16_e64", O::VCmpUF16, L328),
Opcode::new(0x002, E::Vop3, 18, 8, "v_cmp_u_f16_e64", O::VCmpUF16, L639),
Opcode::new(0x001, E::Vop3, 18, 9, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L328),
Opcode::new(0x002, E::Vop3, 18, 9, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L639),
Opcode::new(0x001, E::Vop3, 18, 10, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L328),
Opcode::new(0x002, E::Vop3, 18, 10, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L639),
Opcode::new(0x001, E::Vop3, 18, 11, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L328),
Opcode::new(0x002, E::Vop3, 18, 11, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L639),
Opcode::new(0x001, E::Vop3, 18, 12, "v_cmp_nle_f16_e64", O::VCmpNleF16, L328),
Opcode::new(0x002, E::Vop3, 18, 12, "v_cmp_nle_f16_e64", O::VCmpNleF16, L639),
Opcode::new(0x001, E::Vop3, 18, 13, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L328),
Opcode::new(0x002, E::Vop3, 18, 13, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L639),
Opcode::new(0x001, E::Vop3, 18, 14, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L328),
Opcode::new(0x002, E::Vop3, 18, 14, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L639),
Opcode::new(0x001, E::Vop3, 18, 17, "v_cmp_lt_f32_e64", O::VCmpLtF32, L329),
Opcode::new(0x002, E::Vop3, 18, 17, "v_cmp_lt_f32_e64", O::VCmpLtF32, L640),
Opcode::new(0x001, E::Vop3, 18, 18, "v_cmp_eq_f32_e64", O::VCmpEqF32, L329),
Opcode::new(0x002, E::Vop3, 18, 18, "v_cmp_eq_f32_e64", O::VCmpEqF32, L640),
Opcode::new(0x001, E::Vop3, 18, 19, "v_cmp_le_f32_e64", O::VCmpLeF32, L329),
Opcode::new(0x002, E::Vop3, 18, 19, "v_cmp_le_f32_e64", O::VCmpLeF32, L640),
Opcode::new(0x001, E::Vop3, 18, 20, "v_cmp_gt_f32_e64", O::VCmpGtF32, L329),
Opcode::new(0x002, E::Vop3, 18, 20, "v_cmp_gt_f32_e64", O::VCmpGtF32, L640),
Opcode::new(0x001, E::Vop3, 18, 21, "v_cmp_lg_f32_e64", O::VCmpLgF32, L329),
Opcode::new(0x002, E::Vop3, 18, 21, "v_cmp_lg_f32_e64", O::VCmpLgF32, L640),
Opcode::new(0x001, E::Vop3, 18, 22, "v_cmp_ge_f32_e64", O::VCmpGeF32, L329),
Opcode::new(0x002, E::Vop3, 18, 22, "v_cmp_ge_f32_e64", O::VCmpGeF32, L640),
Opcode::new(0x001, E::Vop3, 18, 23, "v_cmp_o_f32_e64", O::VCmpOF32, L329),
Opcode::new(0x002, E::Vop3, 18, 23, "v_cmp_o_f32_e64", O::VCmpOF32, L640),
Opcode::new(0x001, E::Vop3, 18, 24, "v_cmp_u_f32_e64", O::VCmpUF32, L329),
Opcode::new(0x002, E::Vop3, 18, 24, "v_cmp_u_f32_e64", O::VCmpUF32, L640),
Opcode::new(0x001, E::Vop3, 18, 25, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L329),
Opcode::new(0x002, E::Vop3, 18, 25, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L640),
Opcode::new(0x001, E::Vop3, 18, 26, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L329),
Opcode::new(0x002, E::Vop3, 18, 26, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L640),
Opcode::new(0x001, E::Vop3, 18, 27, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L329),
Opcode::new(0x002, E::Vop3, 18, 27, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L640),
Opcode::new(0x001, E::Vop3, 18, 28, "v_cmp_nle_f32_e64", O::VCmpNleF32, L329),
Opcode::new(0x002, E::Vop3, 18, 28, "v_cmp_nle_f32_e64", O::VCmpNleF32, L640),
Opcode::new(0x001, E::Vop3, 18, 29, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L329),
Opcode::new(0x002, E::Vop3, 18, 29, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L640),
Opcode::new(0x001, E::Vop3, 18, 30, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L329),
Opcode::new(0x002, E::Vop3, 18, 30, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L640),
Opcode::new(0x001, E::Vop3, 18, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L330),
Opcode::new(0x002, E::Vop3, 18, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L641),
Opcode::new(0x001, E::Vop3, 18, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L330),
Opcode::new(0x002, E::Vop3, 18, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L641),
Opcode::new(0x001, E::Vop3, 18, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L330),
Opcode::new(0x002, E::Vop3, 18, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L641),
Opcode::new(0x001, E::Vop3, 18, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L330),
Opcode::new(0x002, E::Vop3, 18, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L641),
Opcode::new(0x001, E::Vop3, 18, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L330),
Opcode::new(0x002, E::Vop3, 18, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L641),
Opcode::new(0x001, E::Vop3, 18, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L330),
Opcode::new(0x002, E::Vop3, 18, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L641),
Opcode::new(0x001, E::Vop3, 18, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L330),
Opcode::new(0x002, E::Vop3, 18, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L641),
Opcode::new(0x001, E::Vop3, 18, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L330),
Opcode::new(0x002, E::Vop3, 18, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L641),
Opcode::new(0x001, E::Vop3, 18, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L330),
Opcode::new(0x002, E::Vop3, 18, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L641),
Opcode::new(0x001, E::Vop3, 18, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L330),
Opcode::new(0x002, E::Vop3, 18, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L641),
Opcode::new(0x001, E::Vop3, 18, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L330),
Opcode::new(0x002, E::Vop3, 18, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L641),
Opcode::new(0x001, E::Vop3, 18, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L330),
Opcode::new(0x002, E::Vop3, 18, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L641),
Opcode::new(0x001, E::Vop3, 18, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L330),
Opcode::new(0x002, E::Vop3, 18, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L641),
Opcode::new(0x001, E::Vop3, 18, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L330),
Opcode::new(0x002, E::Vop3, 18, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L641),
Opcode::new(0x001, E::Vop3, 18, 49, "v_cmp_lt_i16_e64", O::VCmpLtI16, L331),
Opcode::new(0x002, E::Vop3, 18, 49, "v_cmp_lt_i16_e64", O::VCmpLtI16, L642),
Opcode::new(0x001, E::Vop3, 18, 50, "v_cmp_eq_i16_e64", O::VCmpEqI16, L331),
Opcode::new(0x002, E::Vop3, 18, 50, "v_cmp_eq_i16_e64", O::VCmpEqI16, L642),
Opcode::new(0x001, E::Vop3, 18, 51, "v_cmp_le_i16_e64", O::VCmpLeI16, L331),
Opcode::new(0x002, E::Vop3, 18, 51, "v_cmp_le_i16_e64", O::VCmpLeI16, L642),
Opcode::new(0x001, E::Vop3, 18, 52, "v_cmp_gt_i16_e64", O::VCmpGtI16, L331),
Opcode::new(0x002, E::Vop3, 18, 52, "v_cmp_gt_i16_e64", O::VCmpGtI16, L642),
Opcode::new(0x001, E::Vop3, 18, 53, "v_cmp_ne_i16_e64", O::VCmpNeI16, L331),
Opcode::new(0x002, E::Vop3, 18, 53, "v_cmp_ne_i16_e64", O::VCmpNeI16, L642),
Opcode::new(0x001, E::Vop3, 18, 54, "v_cmp_ge_i16_e64", O::VCmpGeI16, L331),
Opcode::new(0x002, E::Vop3, 18, 54, "v_cmp_ge_i16_e64", O::VCmpGeI16, L642),
Opcode::new(0x001, E::Vop3, 18, 57, "v_cmp_lt_u16_e64", O::VCmpLtU16, L331),
Opcode::new(0x002, E::Vop3, 18, 57, "v_cmp_lt_u16_e64", O::VCmpLtU16, L642),
Opcode::new(0x001, E::Vop3, 18, 58, "v_cmp_eq_u16_e64", O::VCmpEqU16, L331),
Opcode::new(0x002, E::Vop3, 18, 58, "v_cmp_eq_u16_e64", O::VCmpEqU16, L642),
Opcode::new(0x001, E::Vop3, 18, 59, "v_cmp_le_u16_e64", O::VCmpLeU16, L331),
Opcode::new(0x002, E::Vop3, 18, 59, "v_cmp_le_u16_e64", O::VCmpLeU16, L642),
Opcode::new(0x001, E::Vop3, 18, 60, "v_cmp_gt_u16_e64", O::VCmpGtU16, L331),
Opcode::new(0x002, E::Vop3, 18, 60, "v_cmp_gt_u16_e64", O::VCmpGtU16, L642),
Opcode::new(0x001, E::Vop3, 18, 61, "v_cmp_ne_u16_e64", O::VCmpNeU16, L331),
Opcode::new(0x002, E::Vop3, 18, 61, "v_cmp_ne_u16_e64", O::VCmpNeU16, L642),
Opcode::new(0x001, E::Vop3, 18, 62, "v_cmp_ge_u16_e64", O::VCmpGeU16, L331),
Opcode::new(0x002, E::Vop3, 18, 62, "v_cmp_ge_u16_e64", O::VCmpGeU16, L642),
Opcode::new(0x001, E::Vop3, 18, 65, "v_cmp_lt_i32_e64", O::VCmpLtI32, L332),
Opcode::new(0x002, E::Vop3, 18, 65, "v_cmp_lt_i32_e64", O::VCmpLtI32, L643),
Opcode::new(0x001, E::Vop3, 18, 66, "v_cmp_eq_i32_e64", O::VCmpEqI32, L332),
Opcode::new(0x002, E::Vop3, 18, 66, "v_cmp_eq_i32_e64", O::VCmpEqI32, L643),
Opcode::new(0x001, E::Vop3, 18, 67, "v_cmp_le_i32_e64", O::VCmpLeI32, L332),
Opcode::new(0x002, E::Vop3, 18, 67, "v_cmp_le_i32_e64", O::VCmpLeI32, L643),
Opcode::new(0x001, E::Vop3, 18, 68, "v_cmp_gt_i32_e64", O::VCmpGtI32, L332),
Opcode::new(0x002, E::Vop3, 18, 68, "v_cmp_gt_i32_e64", O::VCmpGtI32, L643),
Opcode::new(0x001, E::Vop3, 18, 69, "v_cmp_ne_i32_e64", O::VCmpNeI32, L332),
Opcode::new(0x002, E::Vop3, 18, 69, "v_cmp_ne_i32_e64", O::VCmpNeI32, L643),
Opcode::new(0x001, E::Vop3, 18, 70, "v_cmp_ge_i32_e64", O::VCmpGeI32, L332),
Opcode::new(0x002, E::Vop3, 18, 70, "v_cmp_ge_i32_e64", O::VCmpGeI32, L643),
Opcode::new(0x001, E::Vop3, 18, 73, "v_cmp_lt_u32_e64", O::VCmpLtU32, L332),
Opcode::new(0x002, E::Vop3, 18, 73, "v_cmp_lt_u32_e64", O::VCmpLtU32, L643),
Opcode::new(0x001, E::Vop3, 18, 74, "v_cmp_eq_u32_e64", O::VCmpEqU32, L332),
Opcode::new(0x002, E::Vop3, 18, 74, "v_cmp_eq_u32_e64", O::VCmpEqU32, L643),
Opcode::new(0x001, E::Vop3, 18, 75, "v_cmp_le_u32_e64", O::VCmpLeU32, L332),
Opcode::new(0x002, E::Vop3, 18, 75, "v_cmp_le_u32_e64", O::VCmpLeU32, L643),
Opcode::new(0x001, E::Vop3, 18, 76, "v_cmp_gt_u32_e64", O::VCmpGtU32, L332),
Opcode::new(0x002, E::Vop3, 18, 76, "v_cmp_gt_u32_e64", O::VCmpGtU32, L643),
Opcode::new(0x001, E::Vop3, 18, 77, "v_cmp_ne_u32_e64", O::VCmpNeU32, L332),
Opcode::new(0x002, E::Vop3, 18, 77, "v_cmp_ne_u32_e64", O::VCmpNeU32, L643),
Opcode::new(0x001, E::Vop3, 18, 78, "v_cmp_ge_u32_e64", O::VCmpGeU32, L332),
Opcode::new(0x002, E::Vop3, 18, 78, "v_cmp_ge_u32_e64", O::VCmpGeU32, L643),
Opcode::new(0x001, E::Vop3, 18, 81, "v_cmp_lt_i64_e64", O::VCmpLtI64, L333),
Opcode::new(0x002, E::Vop3, 18, 81, "v_cmp_lt_i64_e64", O::VCmpLtI64, L644),
Opcode::new(0x001, E::Vop3, 18, 82, "v_cmp_eq_i64_e64", O::VCmpEqI64, L333),
Opcode::new(0x002, E::Vop3, 18, 82, "v_cmp_eq_i64_e64", O::VCmpEqI64, L644),
Opcode::new(0x001, E::Vop3, 18, 83, "v_cmp_le_i64_e64", O::VCmpLeI64, L333),
Opcode::new(0x002, E::Vop3, 18, 83, "v_cmp_le_i64_e64", O::VCmpLeI64, L644),
Opcode::new(0x001, E::Vop3, 18, 84, "v_cmp_gt_i64_e64", O::VCmpGtI64, L333),
Opcode::new(0x002, E::Vop3, 18, 84, "v_cmp_gt_i64_e64", O::VCmpGtI64, L644),
Opcode::new(0x001, E::Vop3, 18, 85, "v_cmp_ne_i64_e64", O::VCmpNeI64, L333),
Opcode::new(0x002, E::Vop3, 18, 85, "v_cmp_ne_i64_e64", O::VCmpNeI64, L644),
Opcode::new(0x001, E::Vop3, 18, 86, "v_cmp_ge_i64_e64", O::VCmpGeI64, L333),
Opcode::new(0x002, E::Vop3, 18, 86, "v_cmp_ge_i64_e64", O::VCmpGeI64, L644),
Opcode::new(0x001, E::Vop3, 18, 89, "v_cmp_lt_u64_e64", O::VCmpLtU64, L333),
Opcode::new(0x002, E::Vop3, 18, 89, "v_cmp_lt_u64_e64", O::VCmpLtU64, L644),
Opcode::new(0x001, E::Vop3, 18, 90, "v_cmp_eq_u64_e64", O::VCmpEqU64, L333),
Opcode::new(0x002, E::Vop3, 18, 90, "v_cmp_eq_u64_e64", O::VCmpEqU64, L644),
Opcode::new(0x001, E::Vop3, 18, 91, "v_cmp_le_u64_e64", O::VCmpLeU64, L333),
Opcode::new(0x002, E::Vop3, 18, 91, "v_cmp_le_u64_e64", O::VCmpLeU64, L644),
Opcode::new(0x001, E::Vop3, 18, 92, "v_cmp_gt_u64_e64", O::VCmpGtU64, L333),
Opcode::new(0x002, E::Vop3, 18, 92, "v_cmp_gt_u64_e64", O::VCmpGtU64, L644),
Opcode::new(0x001, E::Vop3, 18, 93, "v_cmp_ne_u64_e64", O::VCmpNeU64, L333),
Opcode::new(0x002, E::Vop3, 18, 93, "v_cmp_ne_u64_e64", O::VCmpNeU64, L644),
Opcode::new(0x001, E::Vop3, 18, 94, "v_cmp_ge_u64_e64", O::VCmpGeU64, L333),
Opcode::new(0x002, E::Vop3, 18, 94, "v_cmp_ge_u64_e64", O::VCmpGeU64, L644),
Opcode::new(0x001, E::Vop3, 18, 125, "v_cmp_class_f16_e64", O::VCmpClassF16, L334),
Opcode::new(0x002, E::Vop3, 18, 125, "v_cmp_class_f16_e64", O::VCmpClassF16, L645),
Opcode::new(0x001, E::Vop3, 18, 126, "v_cmp_class_f32_e64", O::VCmpClassF32, L335),
Opcode::new(0x002, E::Vop3, 18, 126, "v_cmp_class_f32_e64", O::VCmpClassF32, L646),
Opcode::new(0x001, E::Vop3, 18, 127, "v_cmp_class_f64_e64", O::VCmpClassF64, L336),
Opcode::new(0x002, E::Vop3, 18, 127, "v_cmp_class_f64_e64", O::VCmpClassF64, L647),
Opcode::new(0x003, E::Vop3, 18, 129, "v_cmpx_lt_f16_e64", O::VCmpxLtF16, L337),
Opcode::new(0x003, E::Vop3, 18, 130, "v_cmpx_eq_f16_e64", O::VCmpxEqF16, L337),
Opcode::new(0x003, E::Vop3, 18, 131, "v_cmpx_le_f16_e64", O::VCmpxLeF16, L337),
Opcode::new(0x003, E::Vop3, 18, 132, "v_cmpx_gt_f16_e64", O::VCmpxGtF16, L337),
Opcode::new(0x003, E::Vop3, 18, 133, "v_cmpx_lg_f16_e64", O::VCmpxLgF16, L337),
Opcode::new(0x003, E::Vop3, 18, 134, "v_cmpx_ge_f16_e64", O::VCmpxGeF16, L337),
Opcode::new(0x003, E::Vop3, 18, 135, "v_cmpx_o_f16_e64", O::VCmpxOF16, L337),
Opcode::new(0x003, E::Vop3, 18, 136, "v_cmpx_u_f16_e64", O::VCmpxUF16, L337),
Opcode::new(0x003, E::Vop3, 18, 137, "v_cmpx_nge_f16_e64", O::VCmpxNgeF16, L337),
Opcode::new(0x003, E::Vop3, 18, 138, "v_cmpx_nlg_f16_e64", O::VCmpxNlgF16, L337),
Opcode::new(0x003, E::Vop3, 18, 139, "v_cmpx_ngt_f16_e64", O::VCmpxNgtF16, L337),
Opcode::new(0x003, E::Vop3, 18, 140, "v_cmpx_nle_f16_e64", O::VCmpxNleF16, L337),
Opcode::new(0x003, E::Vop3, 18, 141, "v_cmpx_neq_f16_e64", O::VCmpxNeqF16, L337),
Opcode::new(0x003, E::Vop3, 18, 142, "v_cmpx_nlt_f16_e64", O::VCmpxNltF16, L337),
Opcode::new(0x003, E::Vop3, 18, 145, "v_cmpx_lt_f32_e64", O::VCmpxLtF32, L338),
Opcode::new(0x003, E::Vop3, 18, 146, "v_cmpx_eq_f32_e64", O::VCmpxEqF32, L338),
Opcode::new(0x003, E::Vop3, 18, 147, "v_cmpx_le_f32_e64", O::VCmpxLeF32, L338),
Opcode::new(0x003, E::Vop3, 18, 148, "v_cmpx_gt_f32_e64", O::VCmpxGtF32, L338),
Opcode::new(0x003, E::Vop3, 18, 149, "v_cmpx_lg_f32_e64", O::VCmpxLgF32, L338),
Opcode::new(0x003, E::Vop3, 18, 150, "v_cmpx_ge_f32_e64", O::VCmpxGeF32, L338),
Opcode::new(0x003, E::Vop3, 18, 151, "v_cmpx_o_f32_e64", O::VCmpxOF32, L338),
Opcode::new(0x003, E::Vop3, 18, 152, "v_cmpx_u_f32_e64", O::VCmpxUF32, L338),
Opcode::new(0x003, E::Vop3, 18, 153, "v_cmpx_nge_f32_e64", O::VCmpxNgeF32, L338),
Opcode::new(0x003, E::Vop3, 18, 154, "v_cmpx_nlg_f32_e64", O::VCmpxNlgF32, L338),
Opcode::new(0x003, E::Vop3, 18, 155, "v_cmpx_ngt_f32_e64", O::VCmpxNgtF32, L338),
Opcode::new(0x003, E::Vop3, 18, 156, "v_cmpx_nle_f32_e64", O::VCmpxNleF32, L338),
Opcode::new(0x003, E::Vop3, 18, 157, "v_cmpx_neq_f32_e64", O::VCmpxNeqF32, L338),
Opcode::new(0x003, E::Vop3, 18, 158, "v_cmpx_nlt_f32_e64", O::VCmpxNltF32, L338),
Opcode::new(0x003, E::Vop3, 18, 161, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L339),
Opcode::new(0x003, E::Vop3, 18, 162, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L339),
Opcode::new(0x003, E::Vop3, 18, 163, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L339),
Opcode::new(0x003, E::Vop3, 18, 164, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L339),
Opcode::new(0x003, E::Vop3, 18, 165, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L339),
Opcode::new(0x003, E::Vop3, 18, 166, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L339),
Opcode::new(0x003, E::Vop3, 18, 167, "v_cmpx_o_f64_e64", O::VCmpxOF64, L339),
Opcode::new(0x003, E::Vop3, 18, 168, "v_cmpx_u_f64_e64", O::VCmpxUF64, L339),
Opcode::new(0x003, E::Vop3, 18, 169, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L339),
Opcode::new(0x003, E::Vop3, 18, 170, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L339),
Opcode::new(0x003, E::Vop3, 18, 171, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L339),
Opcode::new(0x003, E::Vop3, 18, 172, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L339),
Opcode::new(0x003, E::Vop3, 18, 173, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L339),
Opcode::new(0x003, E::Vop3, 18, 174, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L339),
Opcode::new(0x003, E::Vop3, 18, 177, "v_cmpx_lt_i16_e64", O::VCmpxLtI16, L340),
Opcode::new(0x003, E::Vop3, 18, 178, "v_cmpx_eq_i16_e64", O::VCmpxEqI16, L340),
Opcode::new(0x003, E::Vop3, 18, 179, "v_cmpx_le_i16_e64", O::VCmpxLeI16, L340),
Opcode::new(0x003, E::Vop3, 18, 180, "v_cmpx_gt_i16_e64", O::VCmpxGtI16, L340),
Opcode::new(0x003, E::Vop3, 18, 181, "v_cmpx_ne_i16_e64", O::VCmpxNeI16, L340),
Opcode::new(0x003, E::Vop3, 18, 182, "v_cmpx_ge_i16_e64", O::VCmpxGeI16, L340),
Opcode::new(0x003, E::Vop3, 18, 185, "v_cmpx_lt_u16_e64", O::VCmpxLtU16, L340),
Opcode::new(0x003, E::Vop3, 18, 186, "v_cmpx_eq_u16_e64", O::VCmpxEqU16, L340),
Opcode::new(0x003, E::Vop3, 18, 187, "v_cmpx_le_u16_e64", O::VCmpxLeU16, L340),
Opcode::new(0x003, E::Vop3, 18, 188, "v_cmpx_gt_u16_e64", O::VCmpxGtU16, L340),
Opcode::new(0x003, E::Vop3, 18, 189, "v_cmpx_ne_u16_e64", O::VCmpxNeU16, L340),
Opcode::new(0x003, E::Vop3, 18, 190, "v_cmpx_ge_u16_e64", O::VCmpxGeU16, L340),
Opcode::new(0x003, E::Vop3, 18, 193, "v_cmpx_lt_i32_e64", O::VCmpxLtI32, L341),
Opcode::new(0x003, E::Vop3, 18, 194, "v_cmpx_eq_i32_e64", O::VCmpxEqI32, L341),
Opcode::new(0x003, E::Vop3, 18, 195, "v_cmpx_le_i32_e64", O::VCmpxLeI32, L341),
Opcode::new(0x003, E::Vop3, 18, 196, "v_cmpx_gt_i32_e64", O::VCmpxGtI32, L341),
Opcode::new(0x003, E::Vop3, 18, 197, "v_cmpx_ne_i32_e64", O::VCmpxNeI32, L341),
Opcode::new(0x003, E::Vop3, 18, 198, "v_cmpx_ge_i32_e64", O::VCmpxGeI32, L341),
Opcode::new(0x003, E::Vop3, 18, 201, "v_cmpx_lt_u32_e64", O::VCmpxLtU32, L341),
Opcode::new(0x003, E::Vop3, 18, 202, "v_cmpx_eq_u32_e64", O::VCmpxEqU32, L341),
Opcode::new(0x003, E::Vop3, 18, 203, "v_cmpx_le_u32_e64", O::VCmpxLeU32, L341),
Opcode::new(0x003, E::Vop3, 18, 204, "v_cmpx_gt_u32_e64", O::VCmpxGtU32, L341),
Opcode::new(0x003, E::Vop3, 18, 205, "v_cmpx_ne_u32_e64", O::VCmpxNeU32, L341),
Opcode::new(0x003, E::Vop3, 18, 206, "v_cmpx_ge_u32_e64", O::VCmpxGeU32, L341),
Opcode::new(0x003, E::Vop3, 18, 209, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L342),
Opcode::new(0x003, E::Vop3, 18, 210, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L342),
Opcode::new(0x003, E::Vop3, 18, 211, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L342),
Opcode::new(0x003, E::Vop3, 18, 212, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L342),
Opcode::new(0x003, E::Vop3, 18, 213, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L342),
Opcode::new(0x003, E::Vop3, 18, 214, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L342),
Opcode::new(0x003, E::Vop3, 18, 217, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L342),
Opcode::new(0x003, E::Vop3, 18, 218, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L342),
Opcode::new(0x003, E::Vop3, 18, 219, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L342),
Opcode::new(0x003, E::Vop3, 18, 220, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L342),
Opcode::new(0x003, E::Vop3, 18, 221, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L342),
Opcode::new(0x003, E::Vop3, 18, 222, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L342),
Opcode::new(0x003, E::Vop3, 18, 253, "v_cmpx_class_f16_e64", O::VCmpxClassF16, L343),
Opcode::new(0x003, E::Vop3, 18, 254, "v_cmpx_class_f32_e64", O::VCmpxClassF32, L344),
Opcode::new(0x003, E::Vop3, 18, 255, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L345),
Opcode::new(0x001, E::Vop3, 18, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L346),
Opcode::new(0x002, E::Vop3, 18, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L648),
Opcode::new(0x003, E::Vop3, 18, 258, "v_add_f64_e64", O::VAddF64, L347),
Opcode::new(0x003, E::Vop3, 18, 259, "v_add_f32_e64", O::VAddF32, L348),
Opcode::new(0x003, E::Vop3, 18, 260, "v_sub_f32_e64", O::VSubF32, L348),
Opcode::new(0x003, E::Vop3, 18, 261, "v_subrev_f32_e64", O::VSubrevF32, L348),
Opcode::new(0x003, E::Vop3, 18, 262, "v_mul_f64_e64", O::VMulF64, L347),
Opcode::new(0x003, E::Vop3, 18, 263, "v_mul_dx9_zero_f32_e64", O::VMulLegacyF32, L348),
Opcode::new(0x003, E::Vop3, 18, 264, "v_mul_f32_e64", O::VMulF32, L348),
Opcode::new(0x003, E::Vop3, 18, 265, "v_mul_i32_i24_e64", O::VMulI32I24, L349),
Opcode::new(0x003, E::Vop3, 18, 266, "v_mul_hi_i32_i24_e64", O::VMulHiI32I24, L350),
Opcode::new(0x003, E::Vop3, 18, 267, "v_mul_u32_u24_e64", O::VMulU32U24, L349),
Opcode::new(0x003, E::Vop3, 18, 268, "v_mul_hi_u32_u24_e64", O::VMulHiU32U24, L350),
Opcode::new(0x003, E::Vop3, 18, 269, "v_min_num_f64_e64", O::VMinF64, L347),
Opcode::new(0x003, E::Vop3, 18, 270, "v_max_num_f64_e64", O::VMaxF64, L347),
Opcode::new(0x003, E::Vop3, 18, 273, "v_min_i32_e64", O::VMinI32, L350),
Opcode::new(0x003, E::Vop3, 18, 274, "v_max_i32_e64", O::VMaxI32, L350),
Opcode::new(0x003, E::Vop3, 18, 275, "v_min_u32_e64", O::VMinU32, L350),
Opcode::new(0x003, E::Vop3, 18, 276, "v_max_u32_e64", O::VMaxU32, L350),
Opcode::new(0x003, E::Vop3, 18, 277, "v_min_num_f32_e64", O::VMinF32, L348),
Opcode::new(0x003, E::Vop3, 18, 278, "v_max_num_f32_e64", O::VMaxF32, L348),
Opcode::new(0x003, E::Vop3, 18, 280, "v_lshlrev_b32_e64", O::VLshlrevB32, L350),
Opcode::new(0x003, E::Vop3, 18, 281, "v_lshrrev_b32_e64", O::VLshrrevB32, L350),
Opcode::new(0x003, E::Vop3, 18, 282, "v_ashrrev_i32_e64", O::VAshrrevI32, L350),
Opcode::new(0x003, E::Vop3, 18, 283, "v_and_b32_e64", O::VAndB32, L350),
Opcode::new(0x003, E::Vop3, 18, 284, "v_or_b32_e64", O::VOrB32, L350),
Opcode::new(0x003, E::Vop3, 18, 285, "v_xor_b32_e64", O::VXorB32, L350),
Opcode::new(0x003, E::Vop3, 18, 286, "v_xnor_b32_e64", O::VXnorB32, L350),
Opcode::new(0x003, E::Vop3, 18, 287, "v_lshlrev_b64_e64", O::VLshlrevB64, L351),
Opcode::new(0x001, E::Vop3, 18, 288, "v_add_co_ci_u32_e64", O::VAddcCoU32, L352),
Opcode::new(0x002, E::Vop3, 18, 288, "v_add_co_ci_u32_e64", O::VAddcCoU32, L649),
Opcode::new(0x001, E::Vop3, 18, 289, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L352),
Opcode::new(0x002, E::Vop3, 18, 289, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L649),
Opcode::new(0x001, E::Vop3, 18, 290, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L352),
Opcode::new(0x002, E::Vop3, 18, 290, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L649),
Opcode::new(0x003, E::Vop3, 18, 293, "v_add_nc_u32_e64", O::VAddU32, L349),
Opcode::new(0x003, E::Vop3, 18, 294, "v_sub_nc_u32_e64", O::VSubU32, L349),
Opcode::new(0x003, E::Vop3, 18, 295, "v_subrev_nc_u32_e64", O::VSubrevU32, L349),
Opcode::new(0x003, E::Vop3, 18, 299, "v_fmac_f32_e64", O::VFmacF32, L353),
Opcode::new(0x003, E::Vop3, 18, 303, "v_cvt_pk_rtz_f16_f32_e64", O::VCvtPkrtzF16F32, L348),
Opcode::new(0x003, E::Vop3, 18, 304, "v_min_num_f16_e64", O::VMinF16, L354),
Opcode::new(0x003, E::Vop3, 18, 305, "v_max_num_f16_e64", O::VMaxF16, L354),
Opcode::new(0x003, E::Vop3, 18, 306, "v_add_f16_e64", O::VAddF16, L354),
Opcode::new(0x003, E::Vop3, 18, 307, "v_sub_f16_e64", O::VSubF16, L354),
Opcode::new(0x003, E::Vop3, 18, 308, "v_subrev_f16_e64", O::VSubrevF16, L354),
Opcode::new(0x003, E::Vop3, 18, 309, "v_mul_f16_e64", O::VMulF16, L354),
Opcode::new(0x003, E::Vop3, 18, 310, "v_fmac_f16_e64", O::VFmacF16, L355),
Opcode::new(0x003, E::Vop3, 18, 315, "v_ldexp_f16_e64", O::VLdexpF16, L356),
Opcode::new(0x003, E::Vop3, 18, 384, "v_nop", O::VNop, L357),
Opcode::new(0x003, E::Vop3, 18, 385, "v_mov_b32_e64", O::VMovB32, L358),
Opcode::new(0x003, E::Vop3, 18, 387, "v_cvt_i32_f64_e64", O::VCvtI32F64, L359),
Opcode::new(0x003, E::Vop3, 18, 388, "v_cvt_f64_i32_e64", O::VCvtF64I32, L360),
Opcode::new(0x003, E::Vop3, 18, 389, "v_cvt_f32_i32_e64", O::VCvtF32I32, L361),
Opcode::new(0x003, E::Vop3, 18, 390, "v_cvt_f32_u32_e64", O::VCvtF32U32, L361),
Opcode::new(0x003, E::Vop3, 18, 391, "v_cvt_u32_f32_e64", O::VCvtU32F32, L362),
Opcode::new(0x003, E::Vop3, 18, 392, "v_cvt_i32_f32_e64", O::VCvtI32F32, L362),
Opcode::new(0x003, E::Vop3, 18, 394, "v_cvt_f16_f32_e64", O::VCvtF16F32, L363),
Opcode::new(0x003, E::Vop3, 18, 395, "v_cvt_f32_f16_e64", O::VCvtF32F16, L364),
Opcode::new(0x003, E::Vop3, 18, 396, "v_cvt_nearest_i32_f32_e64", O::VCvtRpiI32F32, L365),
Opcode::new(0x003, E::Vop3, 18, 397, "v_cvt_floor_i32_f32_e64", O::VCvtFlrI32F32, L365),
Opcode::new(0x003, E::Vop3, 18, 398, "v_cvt_off_f32_i4_e64", O::VCvtOffF32I4, L366),
Opcode::new(0x003, E::Vop3, 18, 399, "v_cvt_f32_f64_e64", O::VCvtF32F64, L359),
Opcode::new(0x003, E::Vop3, 18, 400, "v_cvt_f64_f32_e64", O::VCvtF64F32, L367),
Opcode::new(0x003, E::Vop3, 18, 401, "v_cvt_f32_ubyte0_e64", O::VCvtF32Ubyte0, L366),
Opcode::new(0x003, E::Vop3, 18, 402, "v_cvt_f32_ubyte1_e64", O::VCvtF32Ubyte1, L366),
Opcode::new(0x003, E::Vop3, 18, 403, "v_cvt_f32_ubyte2_e64", O::VCvtF32Ubyte2, L366),
Opcode::new(0x003, E::Vop3, 18, 404, "v_cvt_f32_ubyte3_e64", O::VCvtF32Ubyte3, L366),
Opcode::new(0x003, E::Vop3, 18, 405, "v_cvt_u32_f64_e64", O::VCvtU32F64, L359),
Opcode::new(0x003, E::Vop3, 18, 406, "v_cvt_f64_u32_e64", O::VCvtF64U32, L360),
Opcode::new(0x003, E::Vop3, 18, 407, "v_trunc_f64_e64", O::VTruncF64, L368),
Opcode::new(0x003, E::Vop3, 18, 408, "v_ceil_f64_e64", O::VCeilF64, L368),
Opcode::new(0x003, E::Vop3, 18, 409, "v_rndne_f64_e64", O::VRndneF64, L368),
Opcode::new(0x003, E::Vop3, 18, 410, "v_floor_f64_e64", O::VFloorF64, L368),
Opcode::new(0x003, E::Vop3, 18, 411, "v_pipeflush", O::VPipeflush, L357),
Opcode::new(0x003, E::Vop3, 18, 412, "v_mov_b16_e64", O::VMovB16, L369),
Opcode::new(0x003, E::Vop3, 18, 416, "v_fract_f32_e64", O::VFractF32, L362),
Opcode::new(0x003, E::Vop3, 18, 417, "v_trunc_f32_e64", O::VTruncF32, L362),
Opcode::new(0x003, E::Vop3, 18, 418, "v_ceil_f32_e64", O::VCeilF32, L362),
Opcode::new(0x003, E::Vop3, 18, 419, "v_rndne_f32_e64", O::VRndneF32, L362),
Opcode::new(0x003, E::Vop3, 18, 420, "v_floor_f32_e64", O::VFloorF32, L362),
Opcode::new(0x003, E::Vop3, 18, 421, "v_exp_f32_e64", O::VExpF32, L362),
Opcode::new(0x003, E::Vop3, 18, 423, "v_log_f32_e64", O::VLogF32, L362),
Opcode::new(0x003, E::Vop3, 18, 426, "v_rcp_f32_e64", O::VRcpF32, L362),
Opcode::new(0x003, E::Vop3, 18, 427, "v_rcp_iflag_f32_e64", O::VRcpIflagF32, L362),
Opcode::new(0x003, E::Vop3, 18, 430, "v_rsq_f32_e64", O::VRsqF32, L362),
Opcode::new(0x003, E::Vop3, 18, 431, "v_rcp_f64_e64", O::VRcpF64, L368),
Opcode::new(0x003, E::Vop3, 18, 433, "v_rsq_f64_e64", O::VRsqF64, L368),
Opcode::new(0x003, E::Vop3, 18, 435, "v_sqrt_f32_e64", O::VSqrtF32, L362),
Opcode::new(0x003, E::Vop3, 18, 436, "v_sqrt_f64_e64", O::VSqrtF64, L368),
Opcode::new(0x003, E::Vop3, 18, 437, "v_sin_f32_e64", O::VSinF32, L362),
Opcode::new(0x003, E::Vop3, 18, 438, "v_cos_f32_e64", O::VCosF32, L362),
Opcode::new(0x003, E::Vop3, 18, 439, "v_not_b32_e64", O::VNotB32, L358),
Opcode::new(0x003, E::Vop3, 18, 440, "v_bfrev_b32_e64", O::VBfrevB32, L358),
Opcode::new(0x003, E::Vop3, 18, 441, "v_clz_i32_u32_e64", O::VFfbhU32, L358),
Opcode::new(0x003, E::Vop3, 18, 442, "v_ctz_i32_b32_e64", O::VFfblB32, L358),
Opcode::new(0x003, E::Vop3, 18, 443, "v_cls_i32_e64", O::VFfbhI32, L358),
Opcode::new(0x003, E::Vop3, 18, 444, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L359),
Opcode::new(0x003, E::Vop3, 18, 445, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L368),
Opcode::new(0x003, E::Vop3, 18, 446, "v_fract_f64_e64", O::VFractF64, L368),
Opcode::new(0x003, E::Vop3, 18, 447, "v_frexp_exp_i32_f32_e64", O::VFrexpExpI32F32, L370),
Opcode::new(0x003, E::Vop3, 18, 448, "v_frexp_mant_f32_e64", O::VFrexpMantF32, L362),
Opcode::new(0x003, E::Vop3, 18, 450, "v_movreld_b32_e64", O::VMovreldB32, L371),
Opcode::new(0x003, E::Vop3, 18, 451, "v_movrels_b32_e64", O::VMovrelsB32, L372),
Opcode::new(0x003, E::Vop3, 18, 452, "v_movrelsd_b32_e64", O::VMovrelsdB32, L373),
Opcode::new(0x003, E::Vop3, 18, 456, "v_movrelsd_2_b32_e64", O::VMovrelsd2B32, L374),
Opcode::new(0x003, E::Vop3, 18, 464, "v_cvt_f16_u16_e64", O::VCvtF16U16, L375),
Opcode::new(0x003, E::Vop3, 18, 465, "v_cvt_f16_i16_e64", O::VCvtF16I16, L375),
Opcode::new(0x003, E::Vop3, 18, 466, "v_cvt_u16_f16_e64", O::VCvtU16F16, L376),
Opcode::new(0x003, E::Vop3, 18, 467, "v_cvt_i16_f16_e64", O::VCvtI16F16, L376),
Opcode::new(0x003, E::Vop3, 18, 468, "v_rcp_f16_e64", O::VRcpF16, L376),
Opcode::new(0x003, E::Vop3, 18, 469, "v_sqrt_f16_e64", O::VSqrtF16, L376),
Opcode::new(0x003, E::Vop3, 18, 470, "v_rsq_f16_e64", O::VRsqF16, L376),
Opcode::new(0x003, E::Vop3, 18, 471, "v_log_f16_e64", O::VLogF16, L376),
Opcode::new(0x003, E::Vop3, 18, 472, "v_exp_f16_e64", O::VExpF16, L376),
Opcode::new(0x003, E::Vop3, 18, 473, "v_frexp_mant_f16_e64", O::VFrexpMantF16, L376),
Opcode::new(0x003, E::Vop3, 18, 474, "v_frexp_exp_i16_f16_e64", O::VFrexpExpI16F16, L376),
Opcode::new(0x003, E::Vop3, 18, 475, "v_floor_f16_e64", O::VFloorF16, L376),
Opcode::new(0x003, E::Vop3, 18, 476, "v_ceil_f16_e64", O::VCeilF16, L376),
Opcode::new(0x003, E::Vop3, 18, 477, "v_trunc_f16_e64", O::VTruncF16, L376),
Opcode::new(0x003, E::Vop3, 18, 478, "v_rndne_f16_e64", O::VRndneF16, L376),
Opcode::new(0x003, E::Vop3, 18, 479, "v_fract_f16_e64", O::VFractF16, L376),
Opcode::new(0x003, E::Vop3, 18, 480, "v_sin_f16_e64", O::VSinF16, L376),
Opcode::new(0x003, E::Vop3, 18, 481, "v_cos_f16_e64", O::VCosF16, L376),
Opcode::new(0x003, E::Vop3, 18, 482, "v_sat_pk_u8_i16_e64", O::VSatPkU8I16, L377),
Opcode::new(0x003, E::Vop3, 18, 483, "v_cvt_norm_i16_f16_e64", O::VCvtNormI16F16, L376),
Opcode::new(0x003, E::Vop3, 18, 484, "v_cvt_norm_u16_f16_e64", O::VCvtNormU16F16, L376),
Opcode::new(0x003, E::Vop3, 18, 489, "v_not_b16_e64", O::VNotB16, L369),
Opcode::new(0x003, E::Vop3, 18, 490, "v_cvt_i32_i16_e64", O::VCvtI32I16, L378),
Opcode::new(0x003, E::Vop3, 18, 491, "v_cvt_u32_u16_e64", O::VCvtU32U16, L378),
Opcode::new(0x003, E::Vop3, 18, 492, "v_cvt_f32_fp8_e64", O::VCvtF32Fp8, L379),
Opcode::new(0x003, E::Vop3, 18, 493, "v_cvt_f32_bf8_e64", O::VCvtF32Bf8, L379),
Opcode::new(0x003, E::Vop3, 18, 494, "v_cvt_pk_f32_fp8_e64", O::VCvtPkF32Fp8, L380),
Opcode::new(0x003, E::Vop3, 18, 495, "v_cvt_pk_f32_bf8_e64", O::VCvtPkF32Bf8, L380),
Opcode::new(0x003, E::Vop3, 18, 521, "v_fma_dx9_zero_f32", O::VFmaLegacyF32, L381),
Opcode::new(0x003, E::Vop3, 18, 522, "v_mad_i32_i24", O::VMadI32I24, L382),
Opcode::new(0x003, E::Vop3, 18, 523, "v_mad_u32_u24", O::VMadU32U24, L382),
Opcode::new(0x003, E::Vop3, 18, 524, "v_cubeid_f32", O::VCubeidF32, L381),
Opcode::new(0x003, E::Vop3, 18, 525, "v_cubesc_f32", O::VCubescF32, L381),
Opcode::new(0x003, E::Vop3, 18, 526, "v_cubetc_f32", O::VCubetcF32, L381),
Opcode::new(0x003, E::Vop3, 18, 527, "v_cubema_f32", O::VCubemaF32, L381),
Opcode::new(0x003, E::Vop3, 18, 528, "v_bfe_u32", O::VBfeU32, L383),
Opcode::new(0x003, E::Vop3, 18, 529, "v_bfe_i32", O::VBfeI32, L383),
Opcode::new(0x003, E::Vop3, 18, 530, "v_bfi_b32", O::VBfiB32, L383),
Opcode::new(0x003, E::Vop3, 18, 531, "v_fma_f32", O::VFmaF32, L381),
Opcode::new(0x003, E::Vop3, 18, 532, "v_fma_f64", O::VFmaF64, L384),
Opcode::new(0x003, E::Vop3, 18, 533, "v_lerp_u8", O::VLerpU8, L383),
Opcode::new(0x003, E::Vop3, 18, 534, "v_alignbit_b32", O::VAlignbitB32, L385),
Opcode::new(0x003, E::Vop3, 18, 535, "v_alignbyte_b32", O::VAlignbyteB32, L385),
Opcode::new(0x003, E::Vop3, 18, 536, "v_mullit_f32", O::VMullitF32, L381),
Opcode::new(0x003, E::Vop3, 18, 538, "v_min3_i32", O::VMin3I32, L383),
Opcode::new(0x003, E::Vop3, 18, 539, "v_min3_u32", O::VMin3U32, L383),
Opcode::new(0x003, E::Vop3, 18, 541, "v_max3_i32", O::VMax3I32, L383),
Opcode::new(0x003, E::Vop3, 18, 542, "v_max3_u32", O::VMax3U32, L383),
Opcode::new(0x003, E::Vop3, 18, 544, "v_med3_i32", O::VMed3I32, L383),
Opcode::new(0x003, E::Vop3, 18, 545, "v_med3_u32", O::VMed3U32, L383),
Opcode::new(0x003, E::Vop3, 18, 546, "v_sad_u8", O::VSadU8, L382),
Opcode::new(0x003, E::Vop3, 18, 547, "v_sad_hi_u8", O::VSadHiU8, L382),
Opcode::new(0x003, E::Vop3, 18, 548, "v_sad_u16", O::VSadU16, L382),
Opcode::new(0x003, E::Vop3, 18, 549, "v_sad_u32", O::VSadU32, L382),
Opcode::new(0x003, E::Vop3, 18, 550, "v_cvt_pk_u8_f32", O::VCvtPkU8F32, L386),
Opcode::new(0x003, E::Vop3, 18, 551, "v_div_fixup_f32", O::VDivFixupF32, L381),
Opcode::new(0x003, E::Vop3, 18, 552, "v_div_fixup_f64", O::VDivFixupF64, L384),
Opcode::new(0x003, E::Vop3, 18, 553, "v_min3_num_f32", O::VMin3F32, L381),
Opcode::new(0x003, E::Vop3, 18, 554, "v_max3_num_f32", O::VMax3F32, L381),
Opcode::new(0x003, E::Vop3, 18, 555, "v_min3_num_f16", O::VMin3F16, L387),
Opcode::new(0x003, E::Vop3, 18, 556, "v_max3_num_f16", O::VMax3F16, L387),
Opcode::new(0x003, E::Vop3, 18, 557, "v_minimum3_f32", O::VMinimum3F32, L388),
Opcode::new(0x003, E::Vop3, 18, 558, "v_maximum3_f32", O::VMaximum3F32, L388),
Opcode::new(0x003, E::Vop3, 18, 559, "v_minimum3_f16", O::VMinimum3F16, L389),
Opcode::new(0x003, E::Vop3, 18, 560, "v_maximum3_f16", O::VMaximum3F16, L389),
Opcode::new(0x003, E::Vop3, 18, 561, "v_med3_num_f32", O::VMed3F32, L381),
Opcode::new(0x003, E::Vop3, 18, 562, "v_med3_num_f16", O::VMed3F16, L387),
Opcode::new(0x003, E::Vop3, 18, 567, "v_div_fmas_f32", O::VDivFmasF32, L390),
Opcode::new(0x003, E::Vop3, 18, 568, "v_div_fmas_f64", O::VDivFmasF64, L391),
Opcode::new(0x003, E::Vop3, 18, 569, "v_msad_u8", O::VMsadU8, L382),
Opcode::new(0x003, E::Vop3, 18, 570, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L392),
Opcode::new(0x003, E::Vop3, 18, 571, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L392),
Opcode::new(0x003, E::Vop3, 18, 573, "v_mqsad_u32_u8", O::VMqsadU32U8, L393),
Opcode::new(0x003, E::Vop3, 18, 576, "v_xor3_b32", O::VXor3B32, L383),
Opcode::new(0x003, E::Vop3, 18, 577, "v_mad_u16", O::VMadU16, L394),
Opcode::new(0x003, E::Vop3, 18, 580, "v_perm_b32", O::VPermB32, L383),
Opcode::new(0x003, E::Vop3, 18, 581, "v_xad_u32", O::VXadU32, L383),
Opcode::new(0x003, E::Vop3, 18, 582, "v_lshl_add_u32", O::VLshlAddU32, L383),
Opcode::new(0x003, E::Vop3, 18, 583, "v_add_lshl_u32", O::VAddLshlU32, L383),
Opcode::new(0x003, E::Vop3, 18, 584, "v_fma_f16", O::VFmaF16, L387),
Opcode::new(0x003, E::Vop3, 18, 586, "v_min3_i16", O::VMin3I16, L394),
Opcode::new(0x003, E::Vop3, 18, 587, "v_min3_u16", O::VMin3U16, L394),
Opcode::new(0x003, E::Vop3, 18, 589, "v_max3_i16", O::VMax3I16, L394),
Opcode::new(0x003, E::Vop3, 18, 590, "v_max3_u16", O::VMax3U16, L394),
Opcode::new(0x003, E::Vop3, 18, 592, "v_med3_i16", O::VMed3I16, L394),
Opcode::new(0x003, E::Vop3, 18, 593, "v_med3_u16", O::VMed3U16, L394),
Opcode::new(0x003, E::Vop3, 18, 595, "v_mad_i16", O::VMadI16, L394),
Opcode::new(0x003, E::Vop3, 18, 596, "v_div_fixup_f16", O::VDivFixupF16, L387),
Opcode::new(0x003, E::Vop3, 18, 597, "v_add3_u32", O::VAdd3U32, L383),
Opcode::new(0x003, E::Vop3, 18, 598, "v_lshl_or_b32", O::VLshlOrB32, L383),
Opcode::new(0x003, E::Vop3, 18, 599, "v_and_or_b32", O::VAndOrB32, L383),
Opcode::new(0x003, E::Vop3, 18, 600, "v_or3_b32", O::VOr3B32, L383),
Opcode::new(0x003, E::Vop3, 18, 601, "v_mad_u32_u16", O::VMadU32U16, L395),
Opcode::new(0x003, E::Vop3, 18, 602, "v_mad_i32_i16", O::VMadI32I16, L395),
Opcode::new(0x003, E::Vop3, 18, 603, "v_permlane16_b32", O::VPermlane16B32, L396),
Opcode::new(0x003, E::Vop3, 18, 604, "v_permlanex16_b32", O::VPermlanex16B32, L396),
Opcode::new(0x001, E::Vop3, 18, 605, "v_cndmask_b16", O::VCndmaskB16, L397),
Opcode::new(0x002, E::Vop3, 18, 605, "v_cndmask_b16", O::VCndmaskB16, L650),
Opcode::new(0x003, E::Vop3, 18, 610, "v_maxmin_u32", O::VMaxminU32, L383),
Opcode::new(0x003, E::Vop3, 18, 611, "v_minmax_u32", O::VMinmaxU32, L383),
Opcode::new(0x003, E::Vop3, 18, 612, "v_maxmin_i32", O::VMaxminI32, L383),
Opcode::new(0x003, E::Vop3, 18, 613, "v_minmax_i32", O::VMinmaxI32, L383),
Opcode::new(0x003, E::Vop3, 18, 614, "v_dot2_f16_f16", O::VDot2F16F16, L398),
Opcode::new(0x003, E::Vop3, 18, 615, "v_dot2_bf16_bf16", O::VDot2Bf16Bf16, L399),
Opcode::new(0x003, E::Vop3, 18, 616, "v_minmax_num_f32", O::VMinmaxF32, L381),
Opcode::new(0x003, E::Vop3, 18, 617, "v_maxmin_num_f32", O::VMaxminF32, L381),
Opcode::new(0x003, E::Vop3, 18, 618, "v_minmax_num_f16", O::VMinmaxF16, L387),
Opcode::new(0x003, E::Vop3, 18, 619, "v_maxmin_num_f16", O::VMaxminF16, L387),
Opcode::new(0x003, E::Vop3, 18, 620, "v_minimummaximum_f32", O::VMinimummaximumF32, L388),
Opcode::new(0x003, E::Vop3, 18, 621, "v_maximumminimum_f32", O::VMaximumminimumF32, L388),
Opcode::new(0x003, E::Vop3, 18, 622, "v_minimummaximum_f16", O::VMinimummaximumF16, L389),
Opcode::new(0x003, E::Vop3, 18, 623, "v_maximumminimum_f16", O::VMaximumminimumF16, L389),
Opcode::new(0x003, E::Vop3, 18, 640, "v_s_exp_f32", O::VSExpF32, L400),
Opcode::new(0x003, E::Vop3, 18, 641, "v_s_exp_f16", O::VSExpF16, L401),
Opcode::new(0x003, E::Vop3, 18, 642, "v_s_log_f32", O::VSLogF32, L400),
Opcode::new(0x003, E::Vop3, 18, 643, "v_s_log_f16", O::VSLogF16, L401),
Opcode::new(0x003, E::Vop3, 18, 644, "v_s_rcp_f32", O::VSRcpF32, L400),
Opcode::new(0x003, E::Vop3, 18, 645, "v_s_rcp_f16", O::VSRcpF16, L401),
Opcode::new(0x003, E::Vop3, 18, 646, "v_s_rsq_f32", O::VSRsqF32, L400),
Opcode::new(0x003, E::Vop3, 18, 647, "v_s_rsq_f16", O::VSRsqF16, L401),
Opcode::new(0x003, E::Vop3, 18, 648, "v_s_sqrt_f32", O::VSSqrtF32, L400),
Opcode::new(0x003, E::Vop3, 18, 649, "v_s_sqrt_f16", O::VSSqrtF16, L401),
Opcode::new(0x001, E::Vop3, 18, 764, "v_div_scale_f32", O::VDivScaleF32, L402),
Opcode::new(0x002, E::Vop3, 18, 764, "v_div_scale_f32", O::VDivScaleF32, L651),
Opcode::new(0x001, E::Vop3, 18, 765, "v_div_scale_f64", O::VDivScaleF64, L403),
Opcode::new(0x002, E::Vop3, 18, 765, "v_div_scale_f64", O::VDivScaleF64, L652),
Opcode::new(0x001, E::Vop3, 18, 766, "v_mad_co_u64_u32", O::VMadU64U32, L404),
Opcode::new(0x002, E::Vop3, 18, 766, "v_mad_co_u64_u32", O::VMadU64U32, L653),
Opcode::new(0x001, E::Vop3, 18, 767, "v_mad_co_i64_i32", O::VMadI64I32, L404),
Opcode::new(0x002, E::Vop3, 18, 767, "v_mad_co_i64_i32", O::VMadI64I32, L653),
Opcode::new(0x001, E::Vop3, 18, 768, "v_add_co_u32", O::VAddCoU32, L405),
Opcode::new(0x002, E::Vop3, 18, 768, "v_add_co_u32", O::VAddCoU32, L654),
Opcode::new(0x001, E::Vop3, 18, 769, "v_sub_co_u32", O::VSubCoU32, L405),
Opcode::new(0x002, E::Vop3, 18, 769, "v_sub_co_u32", O::VSubCoU32, L654),
Opcode::new(0x001, E::Vop3, 18, 770, "v_subrev_co_u32", O::VSubrevCoU32, L405),
Opcode::new(0x002, E::Vop3, 18, 770, "v_subrev_co_u32", O::VSubrevCoU32, L654),
Opcode::new(0x003, E::Vop3, 18, 771, "v_add_nc_u16", O::VAddU16, L406),
Opcode::new(0x003, E::Vop3, 18, 772, "v_sub_nc_u16", O::VSubU16, L406),
Opcode::new(0x003, E::Vop3, 18, 773, "v_mul_lo_u16", O::VMulLoU16, L407),
Opcode::new(0x003, E::Vop3, 18, 774, "v_cvt_pk_i16_f32", O::VCvtPkI16F32, L408),
Opcode::new(0x003, E::Vop3, 18, 775, "v_cvt_pk_u16_f32", O::VCvtPkU16F32, L408),
Opcode::new(0x003, E::Vop3, 18, 777, "v_max_u16", O::VMaxU16, L407),
Opcode::new(0x003, E::Vop3, 18, 778, "v_max_i16", O::VMaxI16, L407),
Opcode::new(0x003, E::Vop3, 18, 779, "v_min_u16", O::VMinU16, L407),
Opcode::new(0x003, E::Vop3, 18, 780, "v_min_i16", O::VMinI16, L407),
Opcode::new(0x003, E::Vop3, 18, 781, "v_add_nc_i16", O::VAddI16, L406),
Opcode::new(0x003, E::Vop3, 18, 782, "v_sub_nc_i16", O::VSubI16, L406),
Opcode::new(0x003, E::Vop3, 18, 783, "v_permlane16_var_b32", O::VPermlane16VarB32, L409),
Opcode::new(0x003, E::Vop3, 18, 784, "v_permlanex16_var_b32", O::VPermlanex16VarB32, L409),
Opcode::new(0x003, E::Vop3, 18, 785, "v_pack_b32_f16", O::VPackB32F16, L410),
Opcode::new(0x003, E::Vop3, 18, 786, "v_cvt_pk_norm_i16_f16", O::VCvtPknormI16F16, L410),
Opcode::new(0x003, E::Vop3, 18, 787, "v_cvt_pk_norm_u16_f16", O::VCvtPknormU16F16, L410),
Opcode::new(0x003, E::Vop3, 18, 796, "v_ldexp_f32", O::VLdexpF32, L411),
Opcode::new(0x003, E::Vop3, 18, 797, "v_bfm_b32", O::VBfmB32, L350),
Opcode::new(0x003, E::Vop3, 18, 798, "v_bcnt_u32_b32", O::VBcntU32B32, L350),
Opcode::new(0x003, E::Vop3, 18, 799, "v_mbcnt_lo_u32_b32", O::VMbcntLoU32B32, L350),
Opcode::new(0x003, E::Vop3, 18, 800, "v_mbcnt_hi_u32_b32", O::VMbcntHiU32B32, L350),
Opcode::new(0x003, E::Vop3, 18, 801, "v_cvt_pk_norm_i16_f32", O::VCvtPknormI16F32, L412),
Opcode::new(0x003, E::Vop3, 18, 802, "v_cvt_pk_norm_u16_f32", O::VCvtPknormU16F32, L412),
Opcode::new(0x003, E::Vop3, 18, 803, "v_cvt_pk_u16_u32", O::VCvtPkU16U32, L350),
Opcode::new(0x003, E::Vop3, 18, 804, "v_cvt_pk_i16_i32", O::VCvtPkI16I32, L350),
Opcode::new(0x003, E::Vop3, 18, 805, "v_sub_nc_i32", O::VSubI32, L349),
Opcode::new(0x003, E::Vop3, 18, 806, "v_add_nc_i32", O::VAddI32, L349),
Opcode::new(0x003, E::Vop3, 18, 811, "v_ldexp_f64", O::VLdexpF64, L413),
Opcode::new(0x003, E::Vop3, 18, 812, "v_mul_lo_u32", O::VMulLoU32, L350),
Opcode::new(0x003, E::Vop3, 18, 813, "v_mul_hi_u32", O::VMulHiU32, L350),
Opcode::new(0x003, E::Vop3, 18, 814, "v_mul_hi_i32", O::VMulHiI32, L350),
Opcode::new(0x003, E::Vop3, 18, 815, "v_trig_preop_f64", O::VTrigPreopF64, L413),
Opcode::new(0x003, E::Vop3, 18, 824, "v_lshlrev_b16", O::VLshlrevB16, L407),
Opcode::new(0x003, E::Vop3, 18, 825, "v_lshrrev_b16", O::VLshrrevB16, L407),
Opcode::new(0x003, E::Vop3, 18, 826, "v_ashrrev_i16", O::VAshrrevI16, L407),
Opcode::new(0x003, E::Vop3, 18, 829, "v_lshrrev_b64", O::VLshrrevB64, L351),
Opcode::new(0x003, E::Vop3, 18, 830, "v_ashrrev_i64", O::VAshrrevI64, L351),
Opcode::new(0x003, E::Vop3, 18, 833, "v_minimum_f64", O::VMinimumF64, L414),
Opcode::new(0x003, E::Vop3, 18, 834, "v_maximum_f64", O::VMaximumF64, L414),
Opcode::new(0x003, E::Vop3, 18, 864, "v_readlane_b32", O::VReadlaneB32, L415),
Opcode::new(0x003, E::Vop3, 18, 865, "v_writelane_b32", O::VWritelaneB32, L416),
Opcode::new(0x003, E::Vop3, 18, 866, "v_and_b16", O::VAndB16, L407),
Opcode::new(0x003, E::Vop3, 18, 867, "v_or_b16", O::VOrB16, L407),
Opcode::new(0x003, E::Vop3, 18, 868, "v_xor_b16", O::VXorB16, L407),
Opcode::new(0x003, E::Vop3, 18, 869, "v_minimum_f32", O::VMinimumF32, L417),
Opcode::new(0x003, E::Vop3, 18, 870, "v_maximum_f32", O::VMaximumF32, L417),
Opcode::new(0x003, E::Vop3, 18, 871, "v_minimum_f16", O::VMinimumF16, L418),
Opcode::new(0x003, E::Vop3, 18, 872, "v_maximum_f16", O::VMaximumF16, L418),
Opcode::new(0x003, E::Vop3, 18, 873, "v_cvt_pk_fp8_f32", O::VCvtPkFp8F32, L419),
Opcode::new(0x003, E::Vop3, 18, 874, "v_cvt_pk_bf8_f32", O::VCvtPkBf8F32, L419),
Opcode::new(0x003, E::Vop3, 18, 875, "v_cvt_sr_fp8_f32", O::VCvtSrFp8F32, L420),
Opcode::new(0x003, E::Vop3, 18, 876, "v_cvt_sr_bf8_f32", O::VCvtSrBf8F32, L420),
Opcode::new(0x003, E::Vop3p, 19, 0, "v_pk_mad_i16", O::VPkMadI16, L421),
Opcode::new(0x003, E::Vop3p, 19, 1, "v_pk_mul_lo_u16", O::VPkMulLoU16, L422),
Opcode::new(0x003, E::Vop3p, 19, 2, "v_pk_add_i16", O::VPkAddI16, L422),
Opcode::new(0x003, E::Vop3p, 19, 3, "v_pk_sub_i16", O::VPkSubI16, L422),
Opcode::new(0x003, E::Vop3p, 19, 4, "v_pk_lshlrev_b16", O::VPkLshlrevB16, L422),
Opcode::new(0x003, E::Vop3p, 19, 5, "v_pk_lshrrev_b16", O::VPkLshrrevB16, L422),
Opcode::new(0x003, E::Vop3p, 19, 6, "v_pk_ashrrev_i16", O::VPkAshrrevI16, L422),
Opcode::new(0x003, E::Vop3p, 19, 7, "v_pk_max_i16", O::VPkMaxI16, L422),
Opcode::new(0x003, E::Vop3p, 19, 8, "v_pk_min_i16", O::VPkMinI16, L422),
Opcode::new(0x003, E::Vop3p, 19, 9, "v_pk_mad_u16", O::VPkMadU16, L421),
Opcode::new(0x003, E::Vop3p, 19, 10, "v_pk_add_u16", O::VPkAddU16, L422),
Opcode::new(0x003, E::Vop3p, 19, 11, "v_pk_sub_u16", O::VPkSubU16, L422),
Opcode::new(0x003, E::Vop3p, 19, 12, "v_pk_max_u16", O::VPkMaxU16, L422),
Opcode::new(0x003, E::Vop3p, 19, 13, "v_pk_min_u16", O::VPkMinU16, L422),
Opcode::new(0x003, E::Vop3p, 19, 14, "v_pk_fma_f16", O::VPkFmaF16, L423),
Opcode::new(0x003, E::Vop3p, 19, 15, "v_pk_add_f16", O::VPkAddF16, L424),
Opcode::new(0x003, E::Vop3p, 19, 16, "v_pk_mul_f16", O::VPkMulF16, L424),
Opcode::new(0x003, E::Vop3p, 19, 19, "v_dot2_f32_f16", O::VDot2F32F16, L425),
Opcode::new(0x003, E::Vop3p, 19, 22, "v_dot4_i32_iu8", O::VDot4I32Iu8, L426),
Opcode::new(0x003, E::Vop3p, 19, 23, "v_dot4_u32_u8", O::VDot4U32U8, L426),
Opcode::new(0x003, E::Vop3p, 19, 24, "v_dot8_i32_iu4", O::VDot8I32Iu4, L426),
Opcode::new(0x003, E::Vop3p, 19, 25, "v_dot8_u32_u4", O::VDot8U32U4, L426),
Opcode::new(0x003, E::Vop3p, 19, 26, "v_dot2_f32_bf16", O::VDot2F32Bf16, L427),
Opcode::new(0x003, E::Vop3p, 19, 27, "v_pk_min_num_f16", O::VPkMinF16, L424),
Opcode::new(0x003, E::Vop3p, 19, 28, "v_pk_max_num_f16", O::VPkMaxF16, L424),
Opcode::new(0x003, E::Vop3p, 19, 29, "v_pk_minimum_f16", O::VPkMinimumF16, L428),
Opcode::new(0x003, E::Vop3p, 19, 30, "v_pk_maximum_f16", O::VPkMaximumF16, L428),
Opcode::new(0x003, E::Vop3p, 19, 32, "v_fma_mix_f32", O::VFmaMixF32, L429),
Opcode::new(0x003, E::Vop3p, 19, 33, "v_fma_mixlo_f16", O::VFmaMixloF16, L430),
Opcode::new(0x003, E::Vop3p, 19, 34, "v_fma_mixhi_f16", O::VFmaMixhiF16, L430),
Opcode::new(0x003, E::Vop3p, 19, 36, "v_dot4_f32_fp8_bf8", O::VDot4F32Fp8Bf8, L431),
Opcode::new(0x003, E::Vop3p, 19, 37, "v_dot4_f32_bf8_fp8", O::VDot4F32Bf8Fp8, L431),
Opcode::new(0x003, E::Vop3p, 19, 38, "v_dot4_f32_fp8_fp8", O::VDot4F32Fp8Fp8, L431),
Opcode::new(0x003, E::Vop3p, 19, 39, "v_dot4_f32_bf8_bf8", O::VDot4F32Bf8Bf8, L431),
Opcode::new(0x001, E::Vop3p, 19, 64, "v_wmma_f32_16x16x16_f16", O::VWmmaF3216x16x16F16, L432),
Opcode::new(0x002, E::Vop3p, 19, 64, "v_wmma_f32_16x16x16_f16", O::VWmmaF3216x16x16F16, L655),
Opcode::new(0x001, E::Vop3p, 19, 65, "v_wmma_f32_16x16x16_bf16", O::VWmmaF3216x16x16Bf16, L432),
Opcode::new(0x002, E::Vop3p, 19, 65, "v_wmma_f32_16x16x16_bf16", O::VWmmaF3216x16x16Bf16, L655),
Opcode::new(0x001, E::Vop3p, 19, 66, "v_wmma_f16_16x16x16_f16", O::VWmmaF1616x16x16F16, L433),
Opcode::new(0x002, E::Vop3p, 19, 66, "v_wmma_f16_16x16x16_f16", O::VWmmaF1616x16x16F16, L656),
Opcode::new(0x001, E::Vop3p, 19, 67, "v_wmma_bf16_16x16x16_bf16", O::VWmmaBf1616x16x16Bf16, L434),
Opcode::new(0x002, E::Vop3p, 19, 67, "v_wmma_bf16_16x16x16_bf16", O::VWmmaBf1616x16x16Bf16, L657),
Opcode::new(0x001, E::Vop3p, 19, 68, "v_wmma_i32_16x16x16_iu8", O::VWmmaI3216x16x16Iu8, L435),
Opcode::new(0x002, E::Vop3p, 19, 68, "v_wmma_i32_16x16x16_iu8", O::VWmmaI3216x16x16Iu8, L658),
Opcode::new(0x001, E::Vop3p, 19, 69, "v_wmma_i32_16x16x16_iu4", O::VWmmaI3216x16x16Iu4, L436),
Opcode::new(0x002, E::Vop3p, 19, 69, "v_wmma_i32_16x16x16_iu4", O::VWmmaI3216x16x16Iu4, L658),
Opcode::new(0x001, E::Vop3p, 19, 70, "v_wmma_f32_16x16x16_fp8_fp8", O::VWmmaF3216x16x16Fp8Fp8, L437),
Opcode::new(0x002, E::Vop3p, 19, 70, "v_wmma_f32_16x16x16_fp8_fp8", O::VWmmaF3216x16x16Fp8Fp8, L659),
Opcode::new(0x001, E::Vop3p, 19, 71, "v_wmma_f32_16x16x16_fp8_bf8", O::VWmmaF3216x16x16Fp8Bf8, L437),
Opcode::new(0x002, E::Vop3p, 19, 71, "v_wmma_f32_16x16x16_fp8_bf8", O::VWmmaF3216x16x16Fp8Bf8, L659),
Opcode::new(0x001, E::Vop3p, 19, 72, "v_wmma_f32_16x16x16_bf8_fp8", O::VWmmaF3216x16x16Bf8Fp8, L437),
Opcode::new(0x002, E::Vop3p, 19, 72, "v_wmma_f32_16x16x16_bf8_fp8", O::VWmmaF3216x16x16Bf8Fp8, L659),
Opcode::new(0x001, E::Vop3p, 19, 73, "v_wmma_f32_16x16x16_bf8_bf8", O::VWmmaF3216x16x16Bf8Bf8, L437),
Opcode::new(0x002, E::Vop3p, 19, 73, "v_wmma_f32_16x16x16_bf8_bf8", O::VWmmaF3216x16x16Bf8Bf8, L659),
Opcode::new(0x001, E::Vop3p, 19, 74, "v_wmma_i32_16x16x32_iu4", O::VWmmaI3216x16x32Iu4, L435),
Opcode::new(0x002, E::Vop3p, 19, 74, "v_wmma_i32_16x16x32_iu4", O::VWmmaI3216x16x32Iu4, L658),
Opcode::new(0x001, E::Vop3p, 19, 80, "v_swmmac_f32_16x16x32_f16", O::VSwmmacF3216x16x32F16, L438),
Opcode::new(0x002, E::Vop3p, 19, 80, "v_swmmac_f32_16x16x32_f16", O::VSwmmacF3216x16x32F16, L660),
Opcode::new(0x001, E::Vop3p, 19, 81, "v_swmmac_f32_16x16x32_bf16", O::VSwmmacF3216x16x32Bf16, L438),
Opcode::new(0x002, E::Vop3p, 19, 81, "v_swmmac_f32_16x16x32_bf16", O::VSwmmacF3216x16x32Bf16, L660),
Opcode::new(0x001, E::Vop3p, 19, 82, "v_swmmac_f16_16x16x32_f16", O::VSwmmacF1616x16x32F16, L439),
Opcode::new(0x002, E::Vop3p, 19, 82, "v_swmmac_f16_16x16x32_f16", O::VSwmmacF1616x16x32F16, L661),
Opcode::new(0x001, E::Vop3p, 19, 83, "v_swmmac_bf16_16x16x32_bf16", O::VSwmmacBf1616x16x32Bf16, L439),
Opcode::new(0x002, E::Vop3p, 19, 83, "v_swmmac_bf16_16x16x32_bf16", O::VSwmmacBf1616x16x32Bf16, L661),
Opcode::new(0x001, E::Vop3p, 19, 84, "v_swmmac_i32_16x16x32_iu8", O::VSwmmacI3216x16x32Iu8, L440),
Opcode::new(0x002, E::Vop3p, 19, 84, "v_swmmac_i32_16x16x32_iu8", O::VSwmmacI3216x16x32Iu8, L662),
Opcode::new(0x001, E::Vop3p, 19, 85, "v_swmmac_i32_16x16x32_iu4", O::VSwmmacI3216x16x32Iu4, L441),
Opcode::new(0x002, E::Vop3p, 19, 85, "v_swmmac_i32_16x16x32_iu4", O::VSwmmacI3216x16x32Iu4, L663),
Opcode::new(0x001, E::Vop3p, 19, 86, "v_swmmac_i32_16x16x64_iu4", O::VSwmmacI3216x16x64Iu4, L442),
Opcode::new(0x002, E::Vop3p, 19, 86, "v_swmmac_i32_16x16x64_iu4", O::VSwmmacI3216x16x64Iu4, L664),
Opcode::new(0x001, E::Vop3p, 19, 87, "v_swmmac_f32_16x16x32_fp8_fp8", O::VSwmmacF3216x16x32Fp8Fp8, L443),
Opcode::new(0x002, E::Vop3p, 19, 87, "v_swmmac_f32_16x16x32_fp8_fp8", O::VSwmmacF3216x16x32Fp8Fp8, L665),
Opcode::new(0x001, E::Vop3p, 19, 88, "v_swmmac_f32_16x16x32_fp8_bf8", O::VSwmmacF3216x16x32Fp8Bf8, L443),
Opcode::new(0x002, E::Vop3p, 19, 88, "v_swmmac_f32_16x16x32_fp8_bf8", O::VSwmmacF3216x16x32Fp8Bf8, L665),
Opcode::new(0x001, E::Vop3p, 19, 89, "v_swmmac_f32_16x16x32_bf8_fp8", O::VSwmmacF3216x16x32Bf8Fp8, L443),
Opcode::new(0x002, E::Vop3p, 19, 89, "v_swmmac_f32_16x16x32_bf8_fp8", O::VSwmmacF3216x16x32Bf8Fp8, L665),
Opcode::new(0x001, E::Vop3p, 19, 90, "v_swmmac_f32_16x16x32_bf8_bf8", O::VSwmmacF3216x16x32Bf8Bf8, L443),
Opcode::new(0x002, E::Vop3p, 19, 90, "v_swmmac_f32_16x16x32_bf8_bf8", O::VSwmmacF3216x16x32Bf8Bf8, L665),
Opcode::new(0x001, E::Vopd, 20, 0, "v_dual_fmac_f32", O::VFmacF32, L444),
Opcode::new(0x001, E::Vopd, 20, 1, "v_dual_fmaak_f32", O::VFmaakF32, L445),
Opcode::new(0x001, E::Vopd, 20, 2, "v_dual_fmamk_f32", O::VFmamkF32, L446),
Opcode::new(0x001, E::Vopd, 20, 3, "v_dual_mul_f32", O::VMulF32, L447),
Opcode::new(0x001, E::Vopd, 20, 4, "v_dual_add_f32", O::VAddF32, L447),
Opcode::new(0x001, E::Vopd, 20, 5, "v_dual_sub_f32", O::VSubF32, L447),
Opcode::new(0x001, E::Vopd, 20, 6, "v_dual_subrev_f32", O::VSubrevF32, L447),
Opcode::new(0x001, E::Vopd, 20, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L447),
Opcode::new(0x001, E::Vopd, 20, 8, "v_dual_mov_b32", O::VMovB32, L448),
Opcode::new(0x001, E::Vopd, 20, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L449),
Opcode::new(0x001, E::Vopd, 20, 10, "v_dual_max_num_f32", O::VMaxF32, L447),
Opcode::new(0x001, E::Vopd, 20, 11, "v_dual_min_num_f32", O::VMinF32, L447),
Opcode::new(0x001, E::Vopd, 20, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L450),
Opcode::new(0x001, E::Vopd, 20, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L451),
Opcode::new(0x001, E::Vopd, 21, 0, "v_dual_fmac_f32", O::VFmacF32, L452),
Opcode::new(0x001, E::Vopd, 21, 1, "v_dual_fmaak_f32", O::VFmaakF32, L453),
Opcode::new(0x001, E::Vopd, 21, 2, "v_dual_fmamk_f32", O::VFmamkF32, L454),
Opcode::new(0x001, E::Vopd, 21, 3, "v_dual_mul_f32", O::VMulF32, L455),
Opcode::new(0x001, E::Vopd, 21, 4, "v_dual_add_f32", O::VAddF32, L455),
Opcode::new(0x001, E::Vopd, 21, 5, "v_dual_sub_f32", O::VSubF32, L455),
Opcode::new(0x001, E::Vopd, 21, 6, "v_dual_subrev_f32", O::VSubrevF32, L455),
Opcode::new(0x001, E::Vopd, 21, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L455),
Opcode::new(0x001, E::Vopd, 21, 8, "v_dual_mov_b32", O::VMovB32, L456),
Opcode::new(0x001, E::Vopd, 21, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L457),
Opcode::new(0x001, E::Vopd, 21, 10, "v_dual_max_num_f32", O::VMaxF32, L455),
Opcode::new(0x001, E::Vopd, 21, 11, "v_dual_min_num_f32", O::VMinF32, L455),
Opcode::new(0x001, E::Vopd, 21, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L458),
Opcode::new(0x001, E::Vopd, 21, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L459),
Opcode::new(0x001, E::Vopd, 21, 16, "v_dual_add_nc_u32", O::VAddU32, L460),
Opcode::new(0x001, E::Vopd, 21, 17, "v_dual_lshlrev_b32", O::VLshlrevB32, L460),
Opcode::new(0x001, E::Vopd, 21, 18, "v_dual_and_b32", O::VAndB32, L460),
Opcode::new(0x003, E::Vinterp, 22, 0, "v_interp_p10_f32", O::VInterpP10F32, L461),
Opcode::new(0x003, E::Vinterp, 22, 1, "v_interp_p2_f32", O::VInterpP2F32, L462),
Opcode::new(0x003, E::Vinterp, 22, 2, "v_interp_p10_f16_f32", O::VInterpP10F16F32, L463),
Opcode::new(0x003, E::Vinterp, 22, 3, "v_interp_p2_f16_f32", O::VInterpP2F16F32, L464),
Opcode::new(0x003, E::Vinterp, 22, 4, "v_interp_p10_rtz_f16_f32", O::VInterpP10RtzF16F32, L465),
Opcode::new(0x003, E::Vinterp, 22, 5, "v_interp_p2_rtz_f16_f32", O::VInterpP2RtzF16F32, L466),
Opcode::new(0x003, E::Vinterp, 22, 32, "v_interp_p10_f32", O::VInterpP10F32, L461),
Opcode::new(0x003, E::Vinterp, 22, 33, "v_interp_p2_f32", O::VInterpP2F32, L462),
Opcode::new(0x003, E::Vinterp, 22, 34, "v_interp_p10_f16_f32", O::VInterpP10F16F32, L463),
Opcode::new(0x003, E::Vinterp, 22, 35, "v_interp_p2_f16_f32", O::VInterpP2F16F32, L464),
Opcode::new(0x003, E::Vinterp, 22, 36, "v_interp_p10_rtz_f16_f32", O::VInterpP10RtzF16F32, L465),
Opcode::new(0x003, E::Vinterp, 22, 37, "v_interp_p2_rtz_f16_f32", O::VInterpP2RtzF16F32, L466),
Opcode::new(0x003, E::Vinterp, 22, 64, "v_interp_p10_f32", O::VInterpP10F32, L461),
Opcode::new(0x003, E::Vinterp, 22, 65, "v_interp_p2_f32", O::VInterpP2F32, L462),
Opcode::new(0x003, E::Vinterp, 22, 66, "v_interp_p10_f16_f32", O::VInterpP10F16F32, L463),
Opcode::new(0x003, E::Vinterp, 22, 67, "v_interp_p2_f16_f32", O::VInterpP2F16F32, L464),
Opcode::new(0x003, E::Vinterp, 22, 68, "v_interp_p10_rtz_f16_f32", O::VInterpP10RtzF16F32, L465),
Opcode::new(0x003, E::Vinterp, 22, 69, "v_interp_p2_rtz_f16_f32", O::VInterpP2RtzF16F32, L466),
Opcode::new(0x003, E::Vinterp, 22, 96, "v_interp_p10_f32", O::VInterpP10F32, L461),
Opcode::new(0x003, E::Vinterp, 22, 97, "v_interp_p2_f32", O::VInterpP2F32, L462),
Opcode::new(0x003, E::Vinterp, 22, 98, "v_interp_p10_f16_f32", O::VInterpP10F16F32, L463),
Opcode::new(0x003, E::Vinterp, 22, 99, "v_interp_p2_f16_f32", O::VInterpP2F16F32, L464),
Opcode::new(0x003, E::Vinterp, 22, 100, "v_interp_p10_rtz_f16_f32", O::VInterpP10RtzF16F32, L465),
Opcode::new(0x003, E::Vinterp, 22, 101, "v_interp_p2_rtz_f16_f32", O::VInterpP2RtzF16F32, L466),
Opcode::new(0x003, E::Ldsdir, 23, 0, "ds_param_load", O::LdsParamLoad, L467),
Opcode::new(0x003, E::Ldsdir, 23, 1, "ds_direct_load", O::LdsDirectLoad, L468),
Opcode::new(0x003, E::Exp, 24, 0, "export", O::Exp, L469),
Opcode::new(0x003, E::Ds, 25, 0, "ds_add_u32", O::DsAddU32, L470),
Opcode::new(0x003, E::Ds, 25, 1, "ds_sub_u32", O::DsSubU32, L470),
Opcode::new(0x003, E::Ds, 25, 2, "ds_rsub_u32", O::DsRsubU32, L470),
Opcode::new(0x003, E::Ds, 25, 3, "ds_inc_u32", O::DsIncU32, L470),
Opcode::new(0x003, E::Ds, 25, 4, "ds_dec_u32", O::DsDecU32, L470),
Opcode::new(0x003, E::Ds, 25, 5, "ds_min_i32", O::DsMinI32, L470),
Opcode::new(0x003, E::Ds, 25, 6, "ds_max_i32", O::DsMaxI32, L470),
Opcode::new(0x003, E::Ds, 25, 7, "ds_min_u32", O::DsMinU32, L470),
Opcode::new(0x003, E::Ds, 25, 8, "ds_max_u32", O::DsMaxU32, L470),
Opcode::new(0x003, E::Ds, 25, 9, "ds_and_b32", O::DsAndB32, L470),
Opcode::new(0x003, E::Ds, 25, 10, "ds_or_b32", O::DsOrB32, L470),
Opcode::new(0x003, E::Ds, 25, 11, "ds_xor_b32", O::DsXorB32, L470),
Opcode::new(0x003, E::Ds, 25, 12, "ds_mskor_b32", O::DsMskorB32, L471),
Opcode::new(0x003, E::Ds, 25, 13, "ds_store_b32", O::DsWriteB32, L470),
Opcode::new(0x003, E::Ds, 25, 14, "ds_store_2addr_b32", O::DsWrite2B32, L472),
Opcode::new(0x003, E::Ds, 25, 15, "ds_store_2addr_stride64_b32", O::DsWrite2st64B32, L472),
Opcode::new(0x003, E::Ds, 25, 16, "ds_cmpstore_b32", O::DsCmpstoreB32, L471),
Opcode::new(0x003, E::Ds, 25, 18, "ds_min_num_f32", O::DsMinF32, L470),
Opcode::new(0x003, E::Ds, 25, 19, "ds_max_num_f32", O::DsMaxF32, L470),
Opcode::new(0x003, E::Ds, 25, 20, "ds_nop", O::DsNop, L473),
Opcode::new(0x003, E::Ds, 25, 21, "ds_add_f32", O::DsAddF32, L470),
Opcode::new(0x003, E::Ds, 25, 30, "ds_store_b8", O::DsWriteB8, L470),
Opcode::new(0x003, E::Ds, 25, 31, "ds_store_b16", O::DsWriteB16, L470),
Opcode::new(0x003, E::Ds, 25, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L474),
Opcode::new(0x003, E::Ds, 25, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L474),
Opcode::new(0x003, E::Ds, 25, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L474),
Opcode::new(0x003, E::Ds, 25, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L474),
Opcode::new(0x003, E::Ds, 25, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L474),
Opcode::new(0x003, E::Ds, 25, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L475),
Opcode::new(0x003, E::Ds, 25, 45, "ds_storexchg_rtn_b32", O::DsWrxchgRtnB32, L474),
Opcode::new(0x003, E::Ds, 25, 46, "ds_storexchg_2addr_rtn_b32", O::DsWrxchg2RtnB32, L476),
Opcode::new(0x003, E::Ds, 25, 47, "ds_storexchg_2addr_stride64_rtn_b32", O::DsWrxchg2st64RtnB32, L476),
Opcode::new(0x003, E::Ds, 25, 48, "ds_cmpstore_rtn_b32", O::DsCmpstoreRtnB32, L475),
Opcode::new(0x003, E::Ds, 25, 50, "ds_min_num_rtn_f32", O::DsMinRtnF32, L474),
Opcode::new(0x003, E::Ds, 25, 51, "ds_max_num_rtn_f32", O::DsMaxRtnF32, L474),
Opcode::new(0x003, E::Ds, 25, 53, "ds_swizzle_b32", O::DsSwizzleB32, L477),
Opcode::new(0x003, E::Ds, 25, 54, "ds_load_b32", O::DsReadB32, L477),
Opcode::new(0x003, E::Ds, 25, 55, "ds_load_2addr_b32", O::DsRead2B32, L478),
Opcode::new(0x003, E::Ds, 25, 56, "ds_load_2addr_stride64_b32", O::DsRead2st64B32, L478),
Opcode::new(0x003, E::Ds, 25, 57, "ds_load_i8", O::DsReadI8, L477),
Opcode::new(0x003, E::Ds, 25, 58, "ds_load_u8", O::DsReadU8, L477),
Opcode::new(0x003, E::Ds, 25, 59, "ds_load_i16", O::DsReadI16, L477),
Opcode::new(0x003, E::Ds, 25, 60, "ds_load_u16", O::DsReadU16, L477),
Opcode::new(0x003, E::Ds, 25, 61, "ds_consume", O::DsConsume, L479),
Opcode::new(0x003, E::Ds, 25, 62, "ds_append", O::DsAppend, L479),
Opcode::new(0x003, E::Ds, 25, 64, "ds_add_u64", O::DsAddU64, L480),
Opcode::new(0x003, E::Ds, 25, 65, "ds_sub_u64", O::DsSubU64, L480),
Opcode::new(0x003, E::Ds, 25, 66, "ds_rsub_u64", O::DsRsubU64, L480),
Opcode::new(0x003, E::Ds, 25, 67, "ds_inc_u64", O::DsIncU64, L480),
Opcode::new(0x003, E::Ds, 25, 68, "ds_dec_u64", O::DsDecU64, L480),
Opcode::new(0x003, E::Ds, 25, 69, "ds_min_i64", O::DsMinI64, L480),
Opcode::new(0x003, E::Ds, 25, 70, "ds_max_i64", O::DsMaxI64, L480),
Opcode::new(0x003, E::Ds, 25, 71, "ds_min_u64", O::DsMinU64, L480),
Opcode::new(0x003, E::Ds, 25, 72, "ds_max_u64", O::DsMaxU64, L480),
Opcode::new(0x003, E::Ds, 25, 73, "ds_and_b64", O::DsAndB64, L480),
Opcode::new(0x003, E::Ds, 25, 74, "ds_or_b64", O::DsOrB64, L480),
Opcode::new(0x003, E::Ds, 25, 75, "ds_xor_b64", O::DsXorB64, L480),
Opcode::new(0x003, E::Ds, 25, 76, "ds_mskor_b64", O::DsMskorB64, L481),
Opcode::new(0x003, E::Ds, 25, 77, "ds_store_b64", O::DsWriteB64, L480),
Opcode::new(0x003, E::Ds, 25, 78, "ds_store_2addr_b64", O::DsWrite2B64, L482),
Opcode::new(0x003, E::Ds, 25, 79, "ds_store_2addr_stride64_b64", O::DsWrite2st64B64, L482),
Opcode::new(0x003, E::Ds, 25, 80, "ds_cmpstore_b64", O::DsCmpstoreB64, L481),
Opcode::new(0x003, E::Ds, 25, 82, "ds_min_num_f64", O::DsMinF64, L480),
Opcode::new(0x003, E::Ds, 25, 83, "ds_max_num_f64", O::DsMaxF64, L480),
Opcode::new(0x003, E::Ds, 25, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L483),
Opcode::new(0x003, E::Ds, 25, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L483),
Opcode::new(0x003, E::Ds, 25, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L483),
Opcode::new(0x003, E::Ds, 25, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L483),
Opcode::new(0x003, E::Ds, 25, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L483),
Opcode::new(0x003, E::Ds, 25, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L483),
Opcode::new(0x003, E::Ds, 25, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L484),
Opcode::new(0x003, E::Ds, 25, 109, "ds_storexchg_rtn_b64", O::DsWrxchgRtnB64, L483),
Opcode::new(0x003, E::Ds, 25, 110, "ds_storexchg_2addr_rtn_b64", O::DsWrxchg2RtnB64, L485),
Opcode::new(0x003, E::Ds, 25, 111, "ds_storexchg_2addr_stride64_rtn_b64", O::DsWrxchg2st64RtnB64, L485),
Opcode::new(0x003, E::Ds, 25, 112, "ds_cmpstore_rtn_b64", O::DsCmpstoreRtnB64, L484),
Opcode::new(0x003, E::Ds, 25, 114, "ds_min_num_rtn_f64", O::DsMinRtnF64, L483),
Opcode::new(0x003, E::Ds, 25, 115, "ds_max_num_rtn_f64", O::DsMaxRtnF64, L483),
Opcode::new(0x003, E::Ds, 25, 118, "ds_load_b64", O::DsReadB64, L486),
Opcode::new(0x003, E::Ds, 25, 119, "ds_load_2addr_b64", O::DsRead2B64, L487),
Opcode::new(0x003, E::Ds, 25, 120, "ds_load_2addr_stride64_b64", O::DsRead2st64B64, L487),
Opcode::new(0x003, E::Ds, 25, 121, "ds_add_rtn_f32", O::DsAddRtnF32, L474),
Opcode::new(0x003, E::Ds, 25, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L483),
Opcode::new(0x003, E::Ds, 25, 152, "ds_cond_sub_u32", O::DsCondSubU32, L470),
Opcode::new(0x003, E::Ds, 25, 153, "ds_sub_clamp_u32", O::DsSubClampU32, L470),
Opcode::new(0x003, E::Ds, 25, 154, "ds_pk_add_f16", O::DsPkAddF16, L470),
Opcode::new(0x003, E::Ds, 25, 155, "ds_pk_add_bf16", O::DsPkAddBf16, L470),
Opcode::new(0x003, E::Ds, 25, 160, "ds_store_b8_d16_hi", O::DsWriteB8D16Hi, L470),
Opcode::new(0x003, E::Ds, 25, 161, "ds_store_b16_d16_hi", O::DsWriteB16D16Hi, L470),
Opcode::new(0x003, E::Ds, 25, 162, "ds_load_u8_d16", O::DsReadU8D16, L488),
Opcode::new(0x003, E::Ds, 25, 163, "ds_load_u8_d16_hi", O::DsReadU8D16Hi, L488),
Opcode::new(0x003, E::Ds, 25, 164, "ds_load_i8_d16", O::DsReadI8D16, L488),
Opcode::new(0x003, E::Ds, 25, 165, "ds_load_i8_d16_hi", O::DsReadI8D16Hi, L488),
Opcode::new(0x003, E::Ds, 25, 166, "ds_load_u16_d16", O::DsReadU16D16, L488),
Opcode::new(0x003, E::Ds, 25, 167, "ds_load_u16_d16_hi", O::DsReadU16D16Hi, L488),
Opcode::new(0x003, E::Ds, 25, 168, "ds_cond_sub_rtn_u32", O::DsCondSubRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 169, "ds_sub_clamp_rtn_u32", O::DsSubClampRtnU32, L474),
Opcode::new(0x003, E::Ds, 25, 170, "ds_pk_add_rtn_f16", O::DsPkAddRtnF16, L474),
Opcode::new(0x003, E::Ds, 25, 171, "ds_pk_add_rtn_bf16", O::DsPkAddRtnBf16, L474),
Opcode::new(0x003, E::Ds, 25, 176, "ds_store_addtid_b32", O::DsWriteAddtidB32, L489),
Opcode::new(0x003, E::Ds, 25, 177, "ds_load_addtid_b32", O::DsReadAddtidB32, L479),
Opcode::new(0x003, E::Ds, 25, 178, "ds_permute_b32", O::DsPermuteB32, L474),
Opcode::new(0x003, E::Ds, 25, 179, "ds_bpermute_b32", O::DsBpermuteB32, L474),
Opcode::new(0x003, E::Ds, 25, 205, "ds_bpermute_fi_b32", O::DsBpermuteFiB32, L474),
Opcode::new(0x003, E::Ds, 25, 222, "ds_store_b96", O::DsWriteB96, L490),
Opcode::new(0x003, E::Ds, 25, 223, "ds_store_b128", O::DsWriteB128, L491),
Opcode::new(0x003, E::Ds, 25, 224, "ds_bvh_stack_push4_pop1_rtn_b32", O::DsBvhStackPush4Pop1RtnB32, L492),
Opcode::new(0x003, E::Ds, 25, 225, "ds_bvh_stack_push8_pop1_rtn_b32", O::DsBvhStackPush8Pop1RtnB32, L493),
Opcode::new(0x003, E::Ds, 25, 226, "ds_bvh_stack_push8_pop2_rtn_b64", O::DsBvhStackPush8Pop2RtnB64, L494),
Opcode::new(0x003, E::Ds, 25, 254, "ds_load_b96", O::DsReadB96, L495),
Opcode::new(0x003, E::Ds, 25, 255, "ds_load_b128", O::DsReadB128, L496),
Opcode::new(0x003, E::Smem, 26, 0, "s_load_b32", O::SLoadDword, L497),
Opcode::new(0x003, E::Smem, 26, 1, "s_load_b64", O::SLoadDwordx2, L498),
Opcode::new(0x003, E::Smem, 26, 2, "s_load_b128", O::SLoadDwordx4, L499),
Opcode::new(0x003, E::Smem, 26, 3, "s_load_b256", O::SLoadDwordx8, L500),
Opcode::new(0x003, E::Smem, 26, 4, "s_load_b512", O::SLoadDwordx16, L501),
Opcode::new(0x003, E::Smem, 26, 5, "s_load_b96", O::SLoadDwordx3, L502),
Opcode::new(0x003, E::Smem, 26, 8, "s_load_i8", O::SLoadSbyte, L497),
Opcode::new(0x003, E::Smem, 26, 9, "s_load_u8", O::SLoadUbyte, L497),
Opcode::new(0x003, E::Smem, 26, 10, "s_load_i16", O::SLoadSshort, L497),
Opcode::new(0x003, E::Smem, 26, 11, "s_load_u16", O::SLoadUshort, L497),
Opcode::new(0x003, E::Smem, 26, 16, "s_buffer_load_b32", O::SBufferLoadDword, L503),
Opcode::new(0x003, E::Smem, 26, 17, "s_buffer_load_b64", O::SBufferLoadDwordx2, L504),
Opcode::new(0x003, E::Smem, 26, 18, "s_buffer_load_b128", O::SBufferLoadDwordx4, L505),
Opcode::new(0x003, E::Smem, 26, 19, "s_buffer_load_b256", O::SBufferLoadDwordx8, L506),
Opcode::new(0x003, E::Smem, 26, 20, "s_buffer_load_b512", O::SBufferLoadDwordx16, L507),
Opcode::new(0x003, E::Smem, 26, 21, "s_buffer_load_b96", O::SBufferLoadDwordx3, L508),
Opcode::new(0x003, E::Smem, 26, 24, "s_buffer_load_i8", O::SBufferLoadSbyte, L503),
Opcode::new(0x003, E::Smem, 26, 25, "s_buffer_load_u8", O::SBufferLoadUbyte, L503),
Opcode::new(0x003, E::Smem, 26, 26, "s_buffer_load_i16", O::SBufferLoadSshort, L503),
Opcode::new(0x003, E::Smem, 26, 27, "s_buffer_load_u16", O::SBufferLoadUshort, L503),
Opcode::new(0x003, E::Smem, 26, 33, "s_dcache_inv", O::SDcacheInv, L509),
Opcode::new(0x003, E::Smem, 26, 34, "s_atc_probe", O::SAtcProbe, L510),
Opcode::new(0x003, E::Smem, 26, 35, "s_atc_probe_buffer", O::SAtcProbeBuffer, L511),
Opcode::new(0x003, E::Smem, 26, 36, "s_prefetch_inst", O::SPrefetchInst, L512),
Opcode::new(0x003, E::Smem, 26, 37, "s_prefetch_inst_pc_rel", O::SPrefetchInstPcRel, L513),
Opcode::new(0x003, E::Smem, 26, 38, "s_prefetch_data", O::SPrefetchData, L512),
Opcode::new(0x003, E::Smem, 26, 39, "s_buffer_prefetch_data", O::SBufferPrefetchData, L514),
Opcode::new(0x003, E::Smem, 26, 40, "s_prefetch_data_pc_rel", O::SPrefetchDataPcRel, L513),
Opcode::new(0x003, E::Global, 27, 16, "global_load_u8", O::GlobalLoadUbyte, L515),
Opcode::new(0x003, E::Global, 27, 17, "global_load_i8", O::GlobalLoadSbyte, L515),
Opcode::new(0x003, E::Global, 27, 18, "global_load_u16", O::GlobalLoadUshort, L515),
Opcode::new(0x003, E::Global, 27, 19, "global_load_i16", O::GlobalLoadSshort, L515),
Opcode::new(0x003, E::Global, 27, 20, "global_load_b32", O::GlobalLoadDword, L515),
Opcode::new(0x003, E::Global, 27, 21, "global_load_b64", O::GlobalLoadDwordx2, L516),
Opcode::new(0x003, E::Global, 27, 22, "global_load_b96", O::GlobalLoadDwordx3, L517),
Opcode::new(0x003, E::Global, 27, 23, "global_load_b128", O::GlobalLoadDwordx4, L518),
Opcode::new(0x003, E::Global, 27, 24, "global_store_b8", O::GlobalStoreByte, L519),
Opcode::new(0x003, E::Global, 27, 25, "global_store_b16", O::GlobalStoreShort, L519),
Opcode::new(0x003, E::Global, 27, 26, "global_store_b32", O::GlobalStoreDword, L519),
Opcode::new(0x003, E::Global, 27, 27, "global_store_b64", O::GlobalStoreDwordx2, L520),
Opcode::new(0x003, E::Global, 27, 28, "global_store_b96", O::GlobalStoreDwordx3, L521),
Opcode::new(0x003, E::Global, 27, 29, "global_store_b128", O::GlobalStoreDwordx4, L522),
Opcode::new(0x003, E::Global, 27, 30, "global_load_d16_u8", O::GlobalLoadUbyteD16, L523),
Opcode::new(0x003, E::Global, 27, 31, "global_load_d16_i8", O::GlobalLoadSbyteD16, L523),
Opcode::new(0x003, E::Global, 27, 32, "global_load_d16_b16", O::GlobalLoadShortD16, L523),
Opcode::new(0x003, E::Global, 27, 33, "global_load_d16_hi_u8", O::GlobalLoadUbyteD16Hi, L523),
Opcode::new(0x003, E::Global, 27, 34, "global_load_d16_hi_i8", O::GlobalLoadSbyteD16Hi, L523),
Opcode::new(0x003, E::Global, 27, 35, "global_load_d16_hi_b16", O::GlobalLoadShortD16Hi, L523),
Opcode::new(0x003, E::Global, 27, 36, "global_store_d16_hi_b8", O::GlobalStoreByteD16Hi, L519),
Opcode::new(0x003, E::Global, 27, 37, "global_store_d16_hi_b16", O::GlobalStoreShortD16Hi, L519),
Opcode::new(0x003, E::Global, 27, 40, "global_load_addtid_b32", O::GlobalLoadDwordAddtid, L524),
Opcode::new(0x003, E::Global, 27, 41, "global_store_addtid_b32", O::GlobalStoreDwordAddtid, L525),
Opcode::new(0x003, E::Global, 27, 43, "global_inv", O::GlobalInv, L526),
Opcode::new(0x003, E::Global, 27, 44, "global_wb", O::GlobalWb, L526),
Opcode::new(0x003, E::Global, 27, 51, "global_atomic_swap_b32", O::GlobalAtomicSwap, L527),
Opcode::new(0x003, E::Global, 27, 52, "global_atomic_cmpswap_b32", O::GlobalAtomicCmpswap, L528),
Opcode::new(0x003, E::Global, 27, 53, "global_atomic_add_u32", O::GlobalAtomicAdd, L527),
Opcode::new(0x003, E::Global, 27, 54, "global_atomic_sub_u32", O::GlobalAtomicSub, L527),
Opcode::new(0x003, E::Global, 27, 55, "global_atomic_sub_clamp_u32", O::GlobalAtomicCsub, L527),
Opcode::new(0x003, E::Global, 27, 56, "global_atomic_min_i32", O::GlobalAtomicSmin, L527),
Opcode::new(0x003, E::Global, 27, 57, "global_atomic_min_u32", O::GlobalAtomicUmin, L527),
Opcode::new(0x003, E::Global, 27, 58, "global_atomic_max_i32", O::GlobalAtomicSmax, L527),
Opcode::new(0x003, E::Global, 27, 59, "global_atomic_max_u32", O::GlobalAtomicUmax, L527),
Opcode::new(0x003, E::Global, 27, 60, "global_atomic_and_b32", O::GlobalAtomicAnd, L527),
Opcode::new(0x003, E::Global, 27, 61, "global_atomic_or_b32", O::GlobalAtomicOr, L527),
Opcode::new(0x003, E::Global, 27, 62, "global_atomic_xor_b32", O::GlobalAtomicXor, L527),
Opcode::new(0x003, E::Global, 27, 63, "global_atomic_inc_u32", O::GlobalAtomicInc, L527),
Opcode::new(0x003, E::Global, 27, 64, "global_atomic_dec_u32", O::GlobalAtomicDec, L527),
Opcode::new(0x003, E::Global, 27, 65, "global_atomic_swap_b64", O::GlobalAtomicSwapX2, L529),
Opcode::new(0x003, E::Global, 27, 66, "global_atomic_cmpswap_b64", O::GlobalAtomicCmpswapX2, L530),
Opcode::new(0x003, E::Global, 27, 67, "global_atomic_add_u64", O::GlobalAtomicAddX2, L529),
Opcode::new(0x003, E::Global, 27, 68, "global_atomic_sub_u64", O::GlobalAtomicSubX2, L529),
Opcode::new(0x003, E::Global, 27, 69, "global_atomic_min_i64", O::GlobalAtomicSminX2, L529),
Opcode::new(0x003, E::Global, 27, 70, "global_atomic_min_u64", O::GlobalAtomicUminX2, L529),
Opcode::new(0x003, E::Global, 27, 71, "global_atomic_max_i64", O::GlobalAtomicSmaxX2, L529),
Opcode::new(0x003, E::Global, 27, 72, "global_atomic_max_u64", O::GlobalAtomicUmaxX2, L529),
Opcode::new(0x003, E::Global, 27, 73, "global_atomic_and_b64", O::GlobalAtomicAndX2, L529),
Opcode::new(0x003, E::Global, 27, 74, "global_atomic_or_b64", O::GlobalAtomicOrX2, L529),
Opcode::new(0x003, E::Global, 27, 75, "global_atomic_xor_b64", O::GlobalAtomicXorX2, L529),
Opcode::new(0x003, E::Global, 27, 76, "global_atomic_inc_u64", O::GlobalAtomicIncX2, L529),
Opcode::new(0x003, E::Global, 27, 77, "global_atomic_dec_u64", O::GlobalAtomicDecX2, L529),
Opcode::new(0x003, E::Global, 27, 79, "global_wbinv", O::GlobalWbinv, L526),
Opcode::new(0x003, E::Global, 27, 80, "global_atomic_cond_sub_u32", O::GlobalAtomicCondSub, L527),
Opcode::new(0x003, E::Global, 27, 81, "global_atomic_min_num_f32", O::GlobalAtomicMinF32, L527),
Opcode::new(0x003, E::Global, 27, 82, "global_atomic_max_num_f32", O::GlobalAtomicMaxF32, L527),
Opcode::new(0x003, E::Global, 27, 83, "global_load_block", O::GlobalLoadBlock, L531),
Opcode::new(0x003, E::Global, 27, 84, "global_store_block", O::GlobalStoreBlock, L532),
Opcode::new(0x003, E::Global, 27, 86, "global_atomic_add_f32", O::GlobalAtomicAddF32, L527),
Opcode::new(0x002, E::Global, 27, 87, "global_load_tr_b128", O::GlobalLoadTrDwordx4, L516),
Opcode::new(0x001, E::Global, 27, 87, "global_load_tr_b128", O::GlobalLoadTrDwordx4, L518),
Opcode::new(0x002, E::Global, 27, 88, "global_load_tr_b64", O::GlobalLoadTrDwordx2, L515),
Opcode::new(0x001, E::Global, 27, 88, "global_load_tr_b64", O::GlobalLoadTrDwordx2, L516),
Opcode::new(0x003, E::Global, 27, 89, "global_atomic_pk_add_f16", O::GlobalAtomicPkAddF16, L527),
Opcode::new(0x003, E::Global, 27, 90, "global_atomic_pk_add_bf16", O::GlobalAtomicPkAddBf16, L527),
Opcode::new(0x003, E::Global, 27, 115, "global_atomic_ordered_add_b64", O::GlobalAtomicOrderedAddX2, L529),
Opcode::new(0x003, E::Scratch, 28, 16, "scratch_load_u8", O::ScratchLoadUbyte, L533),
Opcode::new(0x003, E::Scratch, 28, 17, "scratch_load_i8", O::ScratchLoadSbyte, L533),
Opcode::new(0x003, E::Scratch, 28, 18, "scratch_load_u16", O::ScratchLoadUshort, L533),
Opcode::new(0x003, E::Scratch, 28, 19, "scratch_load_i16", O::ScratchLoadSshort, L533),
Opcode::new(0x003, E::Scratch, 28, 20, "scratch_load_b32", O::ScratchLoadDword, L533),
Opcode::new(0x003, E::Scratch, 28, 21, "scratch_load_b64", O::ScratchLoadDwordx2, L534),
Opcode::new(0x003, E::Scratch, 28, 22, "scratch_load_b96", O::ScratchLoadDwordx3, L535),
Opcode::new(0x003, E::Scratch, 28, 23, "scratch_load_b128", O::ScratchLoadDwordx4, L536),
Opcode::new(0x003, E::Scratch, 28, 24, "scratch_store_b8", O::ScratchStoreByte, L537),
Opcode::new(0x003, E::Scratch, 28, 25, "scratch_store_b16", O::ScratchStoreShort, L537),
Opcode::new(0x003, E::Scratch, 28, 26, "scratch_store_b32", O::ScratchStoreDword, L537),
Opcode::new(0x003, E::Scratch, 28, 27, "scratch_store_b64", O::ScratchStoreDwordx2, L538),
Opcode::new(0x003, E::Scratch, 28, 28, "scratch_store_b96", O::ScratchStoreDwordx3, L539),
Opcode::new(0x003, E::Scratch, 28, 29, "scratch_store_b128", O::ScratchStoreDwordx4, L540),
Opcode::new(0x003, E::Scratch, 28, 30, "scratch_load_d16_u8", O::ScratchLoadUbyteD16, L541),
Opcode::new(0x003, E::Scratch, 28, 31, "scratch_load_d16_i8", O::ScratchLoadSbyteD16, L541),
Opcode::new(0x003, E::Scratch, 28, 32, "scratch_load_d16_b16", O::ScratchLoadShortD16, L541),
Opcode::new(0x003, E::Scratch, 28, 33, "scratch_load_d16_hi_u8", O::ScratchLoadUbyteD16Hi, L541),
Opcode::new(0x003, E::Scratch, 28, 34, "scratch_load_d16_hi_i8", O::ScratchLoadSbyteD16Hi, L541),
Opcode::new(0x003, E::Scratch, 28, 35, "scratch_load_d16_hi_b16", O::ScratchLoadShortD16Hi, L541),
Opcode::new(0x003, E::Scratch, 28, 36, "scratch_store_d16_hi_b8", O::ScratchStoreByteD16Hi, L537),
Opcode::new(0x003, E::Scratch, 28, 37, "scratch_store_d16_hi_b16", O::ScratchStoreShortD16Hi, L537),
Opcode::new(0x003, E::Scratch, 28, 83, "scratch_load_block", O::ScratchLoadBlock, L542),
Opcode::new(0x003, E::Scratch, 28, 84, "scratch_store_block", O::ScratchStoreBlock, L543),
Opcode::new(0x003, E::Flat, 29, 16, "flat_load_u8", O::FlatLoadUbyte, L544),
Opcode::new(0x003, E::Flat, 29, 17, "flat_load_i8", O::FlatLoadSbyte, L544),
Opcode::new(0x003, E::Flat, 29, 18, "flat_load_u16", O::FlatLoadUshort, L544),
Opcode::new(0x003, E::Flat, 29, 19, "flat_load_i16", O::FlatLoadSshort, L544),
Opcode::new(0x003, E::Flat, 29, 20, "flat_load_b32", O::FlatLoadDword, L544),
Opcode::new(0x003, E::Flat, 29, 21, "flat_load_b64", O::FlatLoadDwordx2, L545),
Opcode::new(0x003, E::Flat, 29, 22, "flat_load_b96", O::FlatLoadDwordx3, L546),
Opcode::new(0x003, E::Flat, 29, 23, "flat_load_b128", O::FlatLoadDwordx4, L547),
Opcode::new(0x003, E::Flat, 29, 24, "flat_store_b8", O::FlatStoreByte, L548),
Opcode::new(0x003, E::Flat, 29, 25, "flat_store_b16", O::FlatStoreShort, L548),
Opcode::new(0x003, E::Flat, 29, 26, "flat_store_b32", O::FlatStoreDword, L548),
Opcode::new(0x003, E::Flat, 29, 27, "flat_store_b64", O::FlatStoreDwordx2, L549),
Opcode::new(0x003, E::Flat, 29, 28, "flat_store_b96", O::FlatStoreDwordx3, L550),
Opcode::new(0x003, E::Flat, 29, 29, "flat_store_b128", O::FlatStoreDwordx4, L551),
Opcode::new(0x003, E::Flat, 29, 30, "flat_load_d16_u8", O::FlatLoadUbyteD16, L552),
Opcode::new(0x003, E::Flat, 29, 31, "flat_load_d16_i8", O::FlatLoadSbyteD16, L552),
Opcode::new(0x003, E::Flat, 29, 32, "flat_load_d16_b16", O::FlatLoadShortD16, L552),
Opcode::new(0x003, E::Flat, 29, 33, "flat_load_d16_hi_u8", O::FlatLoadUbyteD16Hi, L552),
Opcode::new(0x003, E::Flat, 29, 34, "flat_load_d16_hi_i8", O::FlatLoadSbyteD16Hi, L552),
Opcode::new(0x003, E::Flat, 29, 35, "flat_load_d16_hi_b16", O::FlatLoadShortD16Hi, L552),
Opcode::new(0x003, E::Flat, 29, 36, "flat_store_d16_hi_b8", O::FlatStoreByteD16Hi, L548),
Opcode::new(0x003, E::Flat, 29, 37, "flat_store_d16_hi_b16", O::FlatStoreShortD16Hi, L548),
Opcode::new(0x003, E::Flat, 29, 51, "flat_atomic_swap_b32", O::FlatAtomicSwap, L553),
Opcode::new(0x003, E::Flat, 29, 52, "flat_atomic_cmpswap_b32", O::FlatAtomicCmpswap, L554),
Opcode::new(0x003, E::Flat, 29, 53, "flat_atomic_add_u32", O::FlatAtomicAdd, L553),
Opcode::new(0x003, E::Flat, 29, 54, "flat_atomic_sub_u32", O::FlatAtomicSub, L553),
Opcode::new(0x003, E::Flat, 29, 55, "flat_atomic_sub_clamp_u32", O::FlatAtomicCsub, L553),
Opcode::new(0x003, E::Flat, 29, 56, "flat_atomic_min_i32", O::FlatAtomicSmin, L553),
Opcode::new(0x003, E::Flat, 29, 57, "flat_atomic_min_u32", O::FlatAtomicUmin, L553),
Opcode::new(0x003, E::Flat, 29, 58, "flat_atomic_max_i32", O::FlatAtomicSmax, L553),
Opcode::new(0x003, E::Flat, 29, 59, "flat_atomic_max_u32", O::FlatAtomicUmax, L553),
Opcode::new(0x003, E::Flat, 29, 60, "flat_atomic_and_b32", O::FlatAtomicAnd, L553),
Opcode::new(0x003, E::Flat, 29, 61, "flat_atomic_or_b32", O::FlatAtomicOr, L553),
Opcode::new(0x003, E::Flat, 29, 62, "flat_atomic_xor_b32", O::FlatAtomicXor, L553),
Opcode::new(0x003, E::Flat, 29, 63, "flat_atomic_inc_u32", O::FlatAtomicInc, L553),
Opcode::new(0x003, E::Flat, 29, 64, "flat_atomic_dec_u32", O::FlatAtomicDec, L553),
Opcode::new(0x003, E::Flat, 29, 65, "flat_atomic_swap_b64", O::FlatAtomicSwapX2, L555),
Opcode::new(0x003, E::Flat, 29, 66, "flat_atomic_cmpswap_b64", O::FlatAtomicCmpswapX2, L556),
Opcode::new(0x003, E::Flat, 29, 67, "flat_atomic_add_u64", O::FlatAtomicAddX2, L555),
Opcode::new(0x003, E::Flat, 29, 68, "flat_atomic_sub_u64", O::FlatAtomicSubX2, L555),
Opcode::new(0x003, E::Flat, 29, 69, "flat_atomic_min_i64", O::FlatAtomicSminX2, L555),
Opcode::new(0x003, E::Flat, 29, 70, "flat_atomic_min_u64", O::FlatAtomicUminX2, L555),
Opcode::new(0x003, E::Flat, 29, 71, "flat_atomic_max_i64", O::FlatAtomicSmaxX2, L555),
Opcode::new(0x003, E::Flat, 29, 72, "flat_atomic_max_u64", O::FlatAtomicUmaxX2, L555),
Opcode::new(0x003, E::Flat, 29, 73, "flat_atomic_and_b64", O::FlatAtomicAndX2, L555),
Opcode::new(0x003, E::Flat, 29, 74, "flat_atomic_or_b64", O::FlatAtomicOrX2, L555),
Opcode::new(0x003, E::Flat, 29, 75, "flat_atomic_xor_b64", O::FlatAtomicXorX2, L555),
Opcode::new(0x003, E::Flat, 29, 76, "flat_atomic_inc_u64", O::FlatAtomicIncX2, L555),
Opcode::new(0x003, E::Flat, 29, 77, "flat_atomic_dec_u64", O::FlatAtomicDecX2, L555),
Opcode::new(0x003, E::Flat, 29, 80, "flat_atomic_cond_sub_u32", O::FlatAtomicCondSub, L553),
Opcode::new(0x003, E::Flat, 29, 81, "flat_atomic_min_num_f32", O::FlatAtomicMinF32, L553),
Opcode::new(0x003, E::Flat, 29, 82, "flat_atomic_max_num_f32", O::FlatAtomicMaxF32, L553),
Opcode::new(0x003, E::Flat, 29, 86, "flat_atomic_add_f32", O::FlatAtomicAddF32, L553),
Opcode::new(0x003, E::Flat, 29, 89, "flat_atomic_pk_add_f16", O::FlatAtomicPkAddF16, L553),
Opcode::new(0x003, E::Flat, 29, 90, "flat_atomic_pk_add_bf16", O::FlatAtomicPkAddBf16, L553),
Opcode::new(0x003, E::Mtbuf, 30, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L557),
Opcode::new(0x003, E::Mtbuf, 30, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L558),
Opcode::new(0x003, E::Mtbuf, 30, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L559),
Opcode::new(0x003, E::Mtbuf, 30, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L560),
Opcode::new(0x003, E::Mtbuf, 30, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L561),
Opcode::new(0x003, E::Mtbuf, 30, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L562),
Opcode::new(0x003, E::Mtbuf, 30, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L563),
Opcode::new(0x003, E::Mtbuf, 30, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L564),
Opcode::new(0x003, E::Mtbuf, 30, 8, "tbuffer_load_d16_format_x", O::TbufferLoadFormatD16X, L565),
Opcode::new(0x003, E::Mtbuf, 30, 9, "tbuffer_load_d16_format_xy", O::TbufferLoadFormatD16Xy, L565),
Opcode::new(0x003, E::Mtbuf, 30, 10, "tbuffer_load_d16_format_xyz", O::TbufferLoadFormatD16Xyz, L566),
Opcode::new(0x003, E::Mtbuf, 30, 11, "tbuffer_load_d16_format_xyzw", O::TbufferLoadFormatD16Xyzw, L566),
Opcode::new(0x003, E::Mtbuf, 30, 12, "tbuffer_store_d16_format_x", O::TbufferStoreFormatD16X, L561),
Opcode::new(0x003, E::Mtbuf, 30, 13, "tbuffer_store_d16_format_xy", O::TbufferStoreFormatD16Xy, L561),
Opcode::new(0x003, E::Mtbuf, 30, 14, "tbuffer_store_d16_format_xyz", O::TbufferStoreFormatD16Xyz, L562),
Opcode::new(0x003, E::Mtbuf, 30, 15, "tbuffer_store_d16_format_xyzw", O::TbufferStoreFormatD16Xyzw, L562),
Opcode::new(0x003, E::Mubuf, 31, 0, "buffer_load_format_x", O::BufferLoadFormatX, L567),
Opcode::new(0x003, E::Mubuf, 31, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L568),
Opcode::new(0x003, E::Mubuf, 31, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L569),
Opcode::new(0x003, E::Mubuf, 31, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L570),
Opcode::new(0x003, E::Mubuf, 31, 4, "buffer_store_format_x", O::BufferStoreFormatX, L571),
Opcode::new(0x003, E::Mubuf, 31, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L572),
Opcode::new(0x003, E::Mubuf, 31, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L573),
Opcode::new(0x003, E::Mubuf, 31, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L574),
Opcode::new(0x003, E::Mubuf, 31, 8, "buffer_load_d16_format_x", O::BufferLoadFormatD16X, L575),
Opcode::new(0x003, E::Mubuf, 31, 9, "buffer_load_d16_format_xy", O::BufferLoadFormatD16Xy, L575),
Opcode::new(0x003, E::Mubuf, 31, 10, "buffer_load_d16_format_xyz", O::BufferLoadFormatD16Xyz, L576),
Opcode::new(0x003, E::Mubuf, 31, 11, "buffer_load_d16_format_xyzw", O::BufferLoadFormatD16Xyzw, L576),
Opcode::new(0x003, E::Mubuf, 31, 12, "buffer_store_d16_format_x", O::BufferStoreFormatD16X, L571),
Opcode::new(0x003, E::Mubuf, 31, 13, "buffer_store_d16_format_xy", O::BufferStoreFormatD16Xy, L571),
Opcode::new(0x003, E::Mubuf, 31, 14, "buffer_store_d16_format_xyz", O::BufferStoreFormatD16Xyz, L572),
Opcode::new(0x003, E::Mubuf, 31, 15, "buffer_store_d16_format_xyzw", O::BufferStoreFormatD16Xyzw, L572),
Opcode::new(0x003, E::Mubuf, 31, 16, "buffer_load_u8", O::BufferLoadUbyte, L567),
Opcode::new(0x003, E::Mubuf, 31, 17, "buffer_load_i8", O::BufferLoadSbyte, L567),
Opcode::new(0x003, E::Mubuf, 31, 18, "buffer_load_u16", O::BufferLoadUshort, L567),
Opcode::new(0x003, E::Mubuf, 31, 19, "buffer_load_i16", O::BufferLoadSshort, L567),
Opcode::new(0x003, E::Mubuf, 31, 20, "buffer_load_b32", O::BufferLoadDword, L567),
Opcode::new(0x003, E::Mubuf, 31, 21, "buffer_load_b64", O::BufferLoadDwordx2, L568),
Opcode::new(0x003, E::Mubuf, 31, 22, "buffer_load_b96", O::BufferLoadDwordx3, L569),
Opcode::new(0x003, E::Mubuf, 31, 23, "buffer_load_b128", O::BufferLoadDwordx4, L570),
Opcode::new(0x003, E::Mubuf, 31, 24, "buffer_store_b8", O::BufferStoreByte, L571),
Opcode::new(0x003, E::Mubuf, 31, 25, "buffer_store_b16", O::BufferStoreShort, L571),
Opcode::new(0x003, E::Mubuf, 31, 26, "buffer_store_b32", O::BufferStoreDword, L571),
Opcode::new(0x003, E::Mubuf, 31, 27, "buffer_store_b64", O::BufferStoreDwordx2, L572),
Opcode::new(0x003, E::Mubuf, 31, 28, "buffer_store_b96", O::BufferStoreDwordx3, L573),
Opcode::new(0x003, E::Mubuf, 31, 29, "buffer_store_b128", O::BufferStoreDwordx4, L574),
Opcode::new(0x003, E::Mubuf, 31, 30, "buffer_load_d16_u8", O::BufferLoadUbyteD16, L575),
Opcode::new(0x003, E::Mubuf, 31, 31, "buffer_load_d16_i8", O::BufferLoadSbyteD16, L575),
Opcode::new(0x003, E::Mubuf, 31, 32, "buffer_load_d16_b16", O::BufferLoadShortD16, L575),
Opcode::new(0x003, E::Mubuf, 31, 33, "buffer_load_d16_hi_u8", O::BufferLoadUbyteD16Hi, L575),
Opcode::new(0x003, E::Mubuf, 31, 34, "buffer_load_d16_hi_i8", O::BufferLoadSbyteD16Hi, L575),
Opcode::new(0x003, E::Mubuf, 31, 35, "buffer_load_d16_hi_b16", O::BufferLoadShortD16Hi, L575),
Opcode::new(0x003, E::Mubuf, 31, 36, "buffer_store_d16_hi_b8", O::BufferStoreByteD16Hi, L571),
Opcode::new(0x003, E::Mubuf, 31, 37, "buffer_store_d16_hi_b16", O::BufferStoreShortD16Hi, L571),
Opcode::new(0x003, E::Mubuf, 31, 38, "buffer_load_d16_hi_format_x", O::BufferLoadFormatD16HiX, L575),
Opcode::new(0x003, E::Mubuf, 31, 39, "buffer_store_d16_hi_format_x", O::BufferStoreFormatD16HiX, L571),
Opcode::new(0x003, E::Mubuf, 31, 51, "buffer_atomic_swap_b32", O::BufferAtomicSwap, L577),
Opcode::new(0x003, E::Mubuf, 31, 52, "buffer_atomic_cmpswap_b32", O::BufferAtomicCmpswap, L578),
Opcode::new(0x003, E::Mubuf, 31, 53, "buffer_atomic_add_u32", O::BufferAtomicAdd, L577),
Opcode::new(0x003, E::Mubuf, 31, 54, "buffer_atomic_sub_u32", O::BufferAtomicSub, L577),
Opcode::new(0x003, E::Mubuf, 31, 55, "buffer_atomic_sub_clamp_u32", O::BufferAtomicCsub, L577),
Opcode::new(0x003, E::Mubuf, 31, 56, "buffer_atomic_min_i32", O::BufferAtomicSmin, L577),
Opcode::new(0x003, E::Mubuf, 31, 57, "buffer_atomic_min_u32", O::BufferAtomicUmin, L577),
Opcode::new(0x003, E::Mubuf, 31, 58, "buffer_atomic_max_i32", O::BufferAtomicSmax, L577),
Opcode::new(0x003, E::Mubuf, 31, 59, "buffer_atomic_max_u32", O::BufferAtomicUmax, L577),
Opcode::new(0x003, E::Mubuf, 31, 60, "buffer_atomic_and_b32", O::BufferAtomicAnd, L577),
Opcode::new(0x003, E::Mubuf, 31, 61, "buffer_atomic_or_b32", O::BufferAtomicOr, L577),
Opcode::new(0x003, E::Mubuf, 31, 62, "buffer_atomic_xor_b32", O::BufferAtomicXor, L577),
Opcode::new(0x003, E::Mubuf, 31, 63, "buffer_atomic_inc_u32", O::BufferAtomicInc, L577),
Opcode::new(0x003, E::Mubuf, 31, 64, "buffer_atomic_dec_u32", O::BufferAtomicDec, L577),
Opcode::new(0x003, E::Mubuf, 31, 65, "buffer_atomic_swap_b64", O::BufferAtomicSwapX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 66, "buffer_atomic_cmpswap_b64", O::BufferAtomicCmpswapX2, L579),
Opcode::new(0x003, E::Mubuf, 31, 67, "buffer_atomic_add_u64", O::BufferAtomicAddX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 68, "buffer_atomic_sub_u64", O::BufferAtomicSubX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 69, "buffer_atomic_min_i64", O::BufferAtomicSminX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 70, "buffer_atomic_min_u64", O::BufferAtomicUminX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 71, "buffer_atomic_max_i64", O::BufferAtomicSmaxX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 72, "buffer_atomic_max_u64", O::BufferAtomicUmaxX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 73, "buffer_atomic_and_b64", O::BufferAtomicAndX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 74, "buffer_atomic_or_b64", O::BufferAtomicOrX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 75, "buffer_atomic_xor_b64", O::BufferAtomicXorX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 76, "buffer_atomic_inc_u64", O::BufferAtomicIncX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 77, "buffer_atomic_dec_u64", O::BufferAtomicDecX2, L578),
Opcode::new(0x003, E::Mubuf, 31, 80, "buffer_atomic_cond_sub_u32", O::BufferAtomicCondSub, L577),
Opcode::new(0x003, E::Mubuf, 31, 81, "buffer_atomic_min_num_f32", O::BufferAtomicMinF32, L577),
Opcode::new(0x003, E::Mubuf, 31, 82, "buffer_atomic_max_num_f32", O::BufferAtomicMaxF32, L577),
Opcode::new(0x003, E::Mubuf, 31, 86, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L577),
Opcode::new(0x003, E::Mubuf, 31, 89, "buffer_atomic_pk_add_f16", O::BufferAtomicPkAddF16, L577),
Opcode::new(0x003, E::Mubuf, 31, 90, "buffer_atomic_pk_add_bf16", O::BufferAtomicPkAddBf16, L577),
Opcode::new(0x003, E::Mimg, 32, 0, "image_load", O::ImageLoad, L580),
Opcode::new(0x003, E::Mimg, 32, 1, "image_load_mip", O::ImageLoadMip, L580),
Opcode::new(0x003, E::Mimg, 32, 2, "image_load_pck", O::ImageLoadPck, L581),
Opcode::new(0x003, E::Mimg, 32, 3, "image_load_pck_sgn", O::ImageLoadPckSgn, L581),
Opcode::new(0x003, E::Mimg, 32, 4, "image_load_mip_pck", O::ImageLoadMipPck, L581),
Opcode::new(0x003, E::Mimg, 32, 5, "image_load_mip_pck_sgn", O::ImageLoadMipPckSgn, L581),
Opcode::new(0x003, E::Mimg, 32, 6, "image_store", O::ImageStore, L582),
Opcode::new(0x003, E::Mimg, 32, 7, "image_store_mip", O::ImageStoreMip, L582),
Opcode::new(0x003, E::Mimg, 32, 8, "image_store_pck", O::ImageStorePck, L583),
Opcode::new(0x003, E::Mimg, 32, 9, "image_store_mip_pck", O::ImageStoreMipPck, L583),
Opcode::new(0x003, E::Mimg, 32, 10, "image_atomic_swap", O::ImageAtomicSwap, L584),
Opcode::new(0x003, E::Mimg, 32, 11, "image_atomic_cmpswap", O::ImageAtomicCmpswap, L585),
Opcode::new(0x003, E::Mimg, 32, 12, "image_atomic_add_uint", O::ImageAtomicAddUint, L584),
Opcode::new(0x003, E::Mimg, 32, 13, "image_atomic_sub_uint", O::ImageAtomicSubUint, L584),
Opcode::new(0x003, E::Mimg, 32, 14, "image_atomic_min_int", O::ImageAtomicMinInt, L584),
Opcode::new(0x003, E::Mimg, 32, 15, "image_atomic_min_uint", O::ImageAtomicMinUint, L584),
Opcode::new(0x003, E::Mimg, 32, 16, "image_atomic_max_int", O::ImageAtomicMaxInt, L584),
Opcode::new(0x003, E::Mimg, 32, 17, "image_atomic_max_uint", O::ImageAtomicMaxUint, L584),
Opcode::new(0x003, E::Mimg, 32, 18, "image_atomic_and", O::ImageAtomicAnd, L584),
Opcode::new(0x003, E::Mimg, 32, 19, "image_atomic_or", O::ImageAtomicOr, L584),
Opcode::new(0x003, E::Mimg, 32, 20, "image_atomic_xor", O::ImageAtomicXor, L584),
Opcode::new(0x003, E::Mimg, 32, 21, "image_atomic_inc_uint", O::ImageAtomicIncUint, L584),
Opcode::new(0x003, E::Mimg, 32, 22, "image_atomic_dec_uint", O::ImageAtomicDecUint, L584),
Opcode::new(0x003, E::Mimg, 32, 23, "image_get_resinfo", O::ImageGetResinfo, L581),
Opcode::new(0x003, E::Mimg, 32, 25, "image_bvh_intersect_ray", O::ImageBvhIntersectRay, L586),
Opcode::new(0x003, E::Mimg, 32, 26, "image_bvh64_intersect_ray", O::ImageBvh64IntersectRay, L586),
Opcode::new(0x003, E::Mimg, 32, 128, "image_bvh_dual_intersect_ray", O::ImageBvhDualIntersectRay, L587),
Opcode::new(0x003, E::Mimg, 32, 129, "image_bvh8_intersect_ray", O::ImageBvh8IntersectRay, L587),
Opcode::new(0x003, E::Mimg, 32, 131, "image_atomic_add_flt", O::ImageAtomicAddFlt, L584),
Opcode::new(0x003, E::Mimg, 32, 132, "image_atomic_min_flt", O::ImageAtomicMinFlt, L584),
Opcode::new(0x003, E::Mimg, 32, 133, "image_atomic_max_flt", O::ImageAtomicMaxFlt, L584),
Opcode::new(0x003, E::Mimg, 32, 134, "image_atomic_pk_add_f16", O::ImageAtomicPkAddF16, L584),
Opcode::new(0x003, E::Mimg, 32, 135, "image_atomic_pk_add_bf16", O::ImageAtomicPkAddBf16, L584),
Opcode::new(0x003, E::Mimg, 33, 24, "image_msaa_load", O::ImageMsaaLoad, L588),
Opcode::new(0x003, E::Mimg, 33, 27, "image_sample", O::ImageSample, L589),
Opcode::new(0x003, E::Mimg, 33, 28, "image_sample_d", O::ImageSampleD, L589),
Opcode::new(0x003, E::Mimg, 33, 29, "image_sample_l", O::ImageSampleL, L589),
Opcode::new(0x003, E::Mimg, 33, 30, "image_sample_b", O::ImageSampleB, L589),
Opcode::new(0x003, E::Mimg, 33, 31, "image_sample_lz", O::ImageSampleLz, L589),
Opcode::new(0x003, E::Mimg, 33, 32, "image_sample_c", O::ImageSampleC, L589),
Opcode::new(0x003, E::Mimg, 33, 33, "image_sample_c_d", O::ImageSampleCD, L589),
Opcode::new(0x003, E::Mimg, 33, 34, "image_sample_c_l", O::ImageSampleCL, L589),
Opcode::new(0x003, E::Mimg, 33, 35, "image_sample_c_b", O::ImageSampleCB, L589),
Opcode::new(0x003, E::Mimg, 33, 36, "image_sample_c_lz", O::ImageSampleCLz, L589),
Opcode::new(0x003, E::Mimg, 33, 37, "image_sample_o", O::ImageSampleO, L589),
Opcode::new(0x003, E::Mimg, 33, 38, "image_sample_d_o", O::ImageSampleDO, L589),
Opcode::new(0x003, E::Mimg, 33, 39, "image_sample_l_o", O::ImageSampleLO, L589),
Opcode::new(0x003, E::Mimg, 33, 40, "image_sample_b_o", O::ImageSampleBO, L589),
Opcode::new(0x003, E::Mimg, 33, 41, "image_sample_lz_o", O::ImageSampleLzO, L589),
Opcode::new(0x003, E::Mimg, 33, 42, "image_sample_c_o", O::ImageSampleCO, L589),
Opcode::new(0x003, E::Mimg, 33, 43, "image_sample_c_d_o", O::ImageSampleCDO, L589),
Opcode::new(0x003, E::Mimg, 33, 44, "image_sample_c_l_o", O::ImageSampleCLO, L589),
Opcode::new(0x003, E::Mimg, 33, 45, "image_sample_c_b_o", O::ImageSampleCBO, L589),
Opcode::new(0x003, E::Mimg, 33, 46, "image_sample_c_lz_o", O::ImageSampleCLzO, L589),
Opcode::new(0x003, E::Mimg, 33, 47, "image_gather4", O::ImageGather4, L590),
Opcode::new(0x003, E::Mimg, 33, 48, "image_gather4_l", O::ImageGather4L, L590),
Opcode::new(0x003, E::Mimg, 33, 49, "image_gather4_b", O::ImageGather4B, L590),
Opcode::new(0x003, E::Mimg, 33, 50, "image_gather4_lz", O::ImageGather4Lz, L590),
Opcode::new(0x003, E::Mimg, 33, 51, "image_gather4_c", O::ImageGather4C, L590),
Opcode::new(0x003, E::Mimg, 33, 52, "image_gather4_c_lz", O::ImageGather4CLz, L590),
Opcode::new(0x003, E::Mimg, 33, 53, "image_gather4_o", O::ImageGather4O, L590),
Opcode::new(0x003, E::Mimg, 33, 54, "image_gather4_lz_o", O::ImageGather4LzO, L590),
Opcode::new(0x003, E::Mimg, 33, 55, "image_gather4_c_lz_o", O::ImageGather4CLzO, L590),
Opcode::new(0x003, E::Mimg, 33, 56, "image_get_lod", O::ImageGetLod, L591),
Opcode::new(0x003, E::Mimg, 33, 57, "image_sample_d_g16", O::ImageSampleDG16, L589),
Opcode::new(0x003, E::Mimg, 33, 58, "image_sample_c_d_g16", O::ImageSampleCDG16, L589),
Opcode::new(0x003, E::Mimg, 33, 59, "image_sample_d_o_g16", O::ImageSampleDOG16, L589),
Opcode::new(0x003, E::Mimg, 33, 60, "image_sample_c_d_o_g16", O::ImageSampleCDOG16, L589),
Opcode::new(0x003, E::Mimg, 33, 64, "image_sample_cl", O::ImageSampleCl, L589),
Opcode::new(0x003, E::Mimg, 33, 65, "image_sample_d_cl", O::ImageSampleDCl, L589),
Opcode::new(0x003, E::Mimg, 33, 66, "image_sample_b_cl", O::ImageSampleBCl, L589),
Opcode::new(0x003, E::Mimg, 33, 67, "image_sample_c_cl", O::ImageSampleCCl, L589),
Opcode::new(0x003, E::Mimg, 33, 68, "image_sample_c_d_cl", O::ImageSampleCDCl, L589),
Opcode::new(0x003, E::Mimg, 33, 69, "image_sample_c_b_cl", O::ImageSampleCBCl, L589),
Opcode::new(0x003, E::Mimg, 33, 70, "image_sample_cl_o", O::ImageSampleClO, L589),
Opcode::new(0x003, E::Mimg, 33, 71, "image_sample_d_cl_o", O::ImageSampleDClO, L589),
Opcode::new(0x003, E::Mimg, 33, 72, "image_sample_b_cl_o", O::ImageSampleBClO, L589),
Opcode::new(0x003, E::Mimg, 33, 73, "image_sample_c_cl_o", O::ImageSampleCClO, L589),
Opcode::new(0x003, E::Mimg, 33, 74, "image_sample_c_d_cl_o", O::ImageSampleCDClO, L589),
Opcode::new(0x003, E::Mimg, 33, 75, "image_sample_c_b_cl_o", O::ImageSampleCBClO, L589),
Opcode::new(0x003, E::Mimg, 33, 84, "image_sample_c_d_cl_g16", O::ImageSampleCDClG16, L589),
Opcode::new(0x003, E::Mimg, 33, 85, "image_sample_d_cl_o_g16", O::ImageSampleDClOG16, L589),
Opcode::new(0x003, E::Mimg, 33, 86, "image_sample_c_d_cl_o_g16", O::ImageSampleCDClOG16, L589),
Opcode::new(0x003, E::Mimg, 33, 95, "image_sample_d_cl_g16", O::ImageSampleDClG16, L589),
Opcode::new(0x003, E::Mimg, 33, 96, "image_gather4_cl", O::ImageGather4Cl, L590),
Opcode::new(0x003, E::Mimg, 33, 97, "image_gather4_b_cl", O::ImageGather4BCl, L590),
Opcode::new(0x003, E::Mimg, 33, 98, "image_gather4_c_cl", O::ImageGather4CCl, L590),
Opcode::new(0x003, E::Mimg, 33, 99, "image_gather4_c_l", O::ImageGather4CL, L590),
Opcode::new(0x003, E::Mimg, 33, 100, "image_gather4_c_b", O::ImageGather4CB, L590),
Opcode::new(0x003, E::Mimg, 33, 101, "image_gather4_c_b_cl", O::ImageGather4CBCl, L590),
Opcode::new(0x003, E::Mimg, 33, 144, "image_gather4h", O::ImageGather4h, L590),
];

static BY_NAME: &[u16] = &[
3035,3007,3021,3014,3027,3006,3020,3032,3018,3031,3017,3030,3012,3025,3034,3013,3026,3010,3023,3033,3011,3024,3015,3028,3037,3036,3009,3008,3022,3005,3019,3016,
3029,2988,2985,2986,2987,2997,2973,2974,2975,2976,3000,3003,2999,2998,2996,2995,2965,2966,2967,2968,2984,2982,2983,2981,2994,2990,2991,2992,2989,2993,2977,2978,
2979,2980,3002,3001,3004,2969,2970,2971,2972,2672,2745,2675,2723,2652,2704,2661,2713,2684,2732,2703,2766,2767,2770,2771,2772,2668,2720,2691,2739,2759,2747,2746,
2702,2679,2727,2656,2708,2650,2678,2726,2655,2707,2696,2743,2697,2744,2764,2774,2695,2742,2773,2700,2698,2755,2756,2701,2757,2758,2699,2753,2754,2658,2710,2670,
2722,2693,2741,2681,2729,2683,2731,2660,2712,2657,2709,2669,2721,2692,2740,2680,2728,2682,2730,2659,2711,2664,2716,2687,2735,2671,2662,2714,2685,2733,2649,2765,
2750,2749,2762,2761,2677,2725,2654,2706,2666,2718,2667,2719,2763,2769,2674,2752,2665,2717,2673,2751,2768,2689,2737,2690,2738,2688,2736,2760,2748,2676,2724,2653,
2705,2694,2663,2715,2686,2734,2651,2946,2918,2932,2925,2938,2917,2931,2943,2929,2942,2928,2941,2923,2936,2945,2924,2937,2921,2934,2944,2922,2935,2926,2939,2948,
2947,2920,2919,2933,2916,2930,2927,2940,2901,2898,2899,2900,2910,2913,2912,2911,2909,2908,2897,2895,2896,2894,2907,2903,2904,2905,2902,2906,2915,2914,2862,2831,
2845,2838,2851,2830,2844,2857,2842,2855,2841,2854,2836,2849,2859,2837,2850,2834,2847,2858,2835,2848,2839,2852,2869,2868,2867,2833,2832,2846,2829,2843,2840,2853,
2827,2825,2810,2807,2808,2809,2860,2819,2822,2821,2820,2818,2817,2806,2804,2863,2864,2865,2866,2805,2803,2826,2816,2812,2813,2814,2811,2815,2861,2824,2823,2828,
2856,3066,3050,3056,3049,3060,3059,3068,3054,3055,3067,3052,3053,3057,3070,3069,3051,3048,3058,3063,3065,3064,3062,3092,3094,3123,3096,3126,3127,3124,3125,3097,
3100,3122,3093,3095,3099,3098,3128,3101,3061,3038,3039,3042,3043,3040,3041,3071,3072,3075,3108,3114,3085,3077,3080,3111,3117,3090,3109,3115,3078,3110,3118,3116,
3120,3103,3088,3105,3079,3089,3081,3091,3087,3106,3112,3073,3107,3121,3113,3119,3102,3083,3104,3074,3084,3076,3086,3082,3044,3045,3047,3046,19,191,189,187,
185,246,237,256,179,70,206,207,42,43,50,51,218,219,46,47,52,53,30,31,196,197,2796,2797,68,69,147,65,66,146,20,21,
22,23,223,225,222,224,226,227,99,101,100,102,18,14,15,16,17,149,4,5,2787,2788,2785,2789,2786,2790,2793,2791,2794,2792,2801,184,
155,154,150,151,153,152,83,72,137,10,11,8,9,2,3,178,120,106,87,93,103,124,110,90,96,122,108,89,95,121,107,92,
98,123,109,88,94,104,119,105,91,97,131,117,127,113,129,115,130,116,128,114,132,118,125,111,126,112,148,231,232,6,7,80,
81,76,77,82,78,245,79,2795,163,138,145,156,157,84,73,242,251,244,243,67,59,181,166,162,2777,2778,2775,2779,2776,2780,2783,2781,
2784,2782,198,199,200,201,192,193,194,195,204,249,240,205,255,253,202,248,239,203,254,252,0,1,176,56,57,54,55,58,250,241,
230,229,228,258,180,212,213,36,37,133,214,215,38,39,28,29,208,209,44,45,220,221,48,49,32,33,235,236,234,233,2800,2802,
2798,2799,24,25,62,86,75,144,160,63,64,161,135,134,60,159,182,183,13,12,136,71,190,188,186,247,238,257,61,143,85,74,
164,165,177,139,170,172,142,171,141,173,167,174,169,168,175,140,158,26,27,216,217,40,41,210,211,34,35,2877,2874,2875,2876,2892,
2886,2889,2888,2887,2885,2884,2873,2871,2872,2870,2883,2879,2880,2881,2878,2882,2893,2891,2890,2957,2958,2959,2960,2949,2950,2951,2952,2961,2962,2963,2964,2953,
2954,2955,2956,2416,1507,1895,1162,1163,2252,2253,737,738,780,781,1372,1373,1760,1761,2458,2459,1529,1530,1917,1918,1177,2265,750,793,1385,1773,1136,2226,
715,758,1350,1738,1135,2225,2406,1497,1885,2473,1544,1932,2490,1559,1947,2464,1535,1923,1168,2258,743,786,1378,1766,2369,1467,1855,2370,1468,1856,2505,1563,
1951,1157,2247,733,776,1368,1756,2418,1509,1897,2498,1562,1950,1156,2246,732,775,1367,1755,2500,2482,1551,1939,2364,1463,1851,2363,1462,1850,2365,1464,1852,
2481,1550,1938,844,2315,288,353,1420,1808,869,2340,310,375,1442,1830,829,2300,276,341,1408,1796,822,2293,847,2318,291,356,1423,1811,845,2316,289,
354,1421,1809,1045,1046,2136,2137,493,494,655,656,1290,1291,1678,1679,1047,1048,2138,2139,495,496,657,658,1292,1293,1680,1681,1049,1050,2140,2141,891,
892,1982,1983,391,392,553,554,1188,1189,1576,1577,919,920,2010,2011,419,420,581,582,1216,1217,1604,1605,947,948,2038,2039,975,976,2066,2067,447,
448,609,610,1244,1245,1632,1633,999,1000,2090,2091,471,472,633,634,1268,1269,1656,1657,1023,1024,2114,2115,987,988,2078,2079,459,460,621,622,1256,
1257,1644,1645,1011,1012,2102,2103,483,484,645,646,1280,1281,1668,1669,1035,1036,2126,2127,899,900,1990,1991,399,400,561,562,1196,1197,1584,1585,927,
928,2018,2019,427,428,589,590,1224,1225,1612,1613,955,956,2046,2047,983,984,2074,2075,455,456,617,618,1252,1253,1640,1641,1007,1008,2098,2099,479,
480,641,642,1276,1277,1664,1665,1031,1032,2122,2123,995,996,2086,2087,467,468,629,630,1264,1265,1652,1653,1019,1020,2110,2111,491,492,653,654,1288,
1289,1676,1677,1043,1044,2134,2135,895,896,1986,1987,395,396,557,558,1192,1193,1580,1581,923,924,2014,2015,423,424,585,586,1220,1221,1608,1609,951,
952,2042,2043,979,980,2070,2071,451,452,613,614,1248,1249,1636,1637,1003,1004,2094,2095,475,476,637,638,1272,1273,1660,1661,1027,1028,2118,2119,991,
992,2082,2083,463,464,625,626,1260,1261,1648,1649,1015,1016,2106,2107,487,488,649,650,1284,1285,1672,1673,1039,1040,2130,2131,893,894,1984,1985,393,
394,555,556,1190,1191,1578,1579,921,922,2012,2013,421,422,583,584,1218,1219,1606,1607,949,950,2040,2041,977,978,2068,2069,449,450,611,612,1246,
1247,1634,1635,1001,1002,2092,2093,473,474,635,636,1270,1271,1658,1659,1025,1026,2116,2117,989,990,2080,2081,461,462,623,624,1258,1259,1646,1647,1013,
1014,2104,2105,485,486,647,648,1282,1283,1670,1671,1037,1038,2128,2129,897,898,1988,1989,397,398,559,560,1194,1195,1582,1583,925,926,2016,2017,425,
426,587,588,1222,1223,1610,1611,953,954,2044,2045,889,890,1980,1981,389,390,551,552,1186,1187,1574,1575,917,918,2008,2009,417,418,579,580,1214,
1215,1602,1603,945,946,2036,2037,973,974,2064,2065,445,446,607,608,1242,1243,1630,1631,997,998,2088,2089,469,470,631,632,1266,1267,1654,1655,1021,
1022,2112,2113,985,986,2076,2077,457,458,619,620,1254,1255,1642,1643,1009,1010,2100,2101,481,482,643,644,1278,1279,1666,1667,1033,1034,2124,2125,981,
982,2072,2073,453,454,615,616,1250,1251,1638,1639,1005,1006,2096,2097,477,478,639,640,1274,1275,1662,1663,1029,1030,2120,2121,993,994,2084,2085,465,
466,627,628,1262,1263,1650,1651,1017,1018,2108,2109,489,490,651,652,1286,1287,1674,1675,1041,1042,2132,2133,913,914,2004,2005,413,414,575,576,1210,
1211,1598,1599,941,942,2032,2033,441,442,603,604,1238,1239,1626,1627,969,970,2060,2061,905,906,1996,1997,405,406,567,568,1202,1203,1590,1591,933,
934,2024,2025,433,434,595,596,1230,1231,1618,1619,961,962,2052,2053,909,910,2000,2001,409,410,571,572,1206,1207,1594,1595,937,938,2028,2029,437,
438,599,600,1234,1235,1622,1623,965,966,2056,2057,911,912,2002,2003,411,412,573,574,1208,1209,1596,1597,939,940,2030,2031,439,440,601,602,1236,
1237,1624,1625,967,968,2058,2059,907,908,1998,1999,407,408,569,570,1204,1205,1592,1593,935,936,2026,2027,435,436,597,598,1232,1233,1620,1621,963,
964,2054,2055,915,916,2006,2007,415,416,577,578,1212,1213,1600,1601,943,944,2034,2035,443,444,605,606,1240,1241,1628,1629,971,972,2062,2063,901,
902,1992,1993,401,402,563,564,1198,1199,1586,1587,929,930,2020,2021,429,430,591,592,1226,1227,1614,1615,957,958,2048,2049,903,904,1994,1995,403,
404,565,566,1200,1201,1588,1589,931,932,2022,2023,431,432,593,594,1228,1229,1616,1617,959,960,2050,2051,1129,2220,549,711,1346,1734,1130,2221,550,
712,1347,1735,1131,2222,1052,2143,498,660,1295,1683,1066,2157,512,674,1309,1697,1080,2171,1094,2185,526,688,1323,1711,1106,2197,538,700,1335,1723,1118,
2209,1100,2191,532,694,1329,1717,1112,2203,544,706,1341,1729,1124,2215,1056,2147,502,664,1299,1687,1070,2161,516,678,1313,1701,1084,2175,1098,2189,530,
692,1327,1715,1110,2201,542,704,1339,1727,1122,2213,1104,2195,536,698,1333,1721,1116,2207,548,710,1345,1733,1128,2219,1054,2145,500,662,1297,1685,1068,
2159,514,676,1311,1699,1082,2173,1096,2187,528,690,1325,1713,1108,2199,540,702,1337,1725,1120,2211,1102,2193,534,696,1331,1719,1114,2205,546,708,1343,
1731,1126,2217,1053,2144,499,661,1296,1684,1067,2158,513,675,1310,1698,1081,2172,1095,2186,527,689,1324,1712,1107,2198,539,701,1336,1724,1119,2210,1101,
2192,533,695,1330,1718,1113,2204,545,707,1342,1730,1125,2216,1055,2146,501,663,1298,1686,1069,2160,515,677,1312,1700,1083,2174,1051,2142,497,659,1294,
1682,1065,2156,511,673,1308,1696,1079,2170,1093,2184,525,687,1322,1710,1105,2196,537,699,1334,1722,1117,2208,1099,2190,531,693,1328,1716,1111,2202,543,
705,1340,1728,1123,2214,1097,2188,529,691,1326,1714,1109,2200,541,703,1338,1726,1121,2212,1103,2194,535,697,1332,1720,1115,2206,547,709,1344,1732,1127,
2218,1063,2154,509,671,1306,1694,1077,2168,523,685,1320,1708,1091,2182,1059,2150,505,667,1302,1690,1073,2164,519,681,1316,1704,1087,2178,1061,2152,507,
669,1304,1692,1075,2166,521,683,1318,1706,1089,2180,1062,2153,508,670,1305,1693,1076,2167,522,684,1319,1707,1090,2181,1060,2151,506,668,1303,1691,1074,
2165,520,682,1317,1705,1088,2179,1064,2155,510,672,1307,1695,1078,2169,524,686,1321,1709,1092,2183,1057,2148,503,665,1300,1688,1071,2162,517,679,1314,
1702,1085,2176,1058,2149,504,666,1301,1689,1072,2163,518,680,1315,1703,1086,2177,2424,2425,1513,1514,1901,1902,1133,1134,2223,2224,713,714,756,757,1348,
1349,1736,1737,874,2345,315,380,1447,1835,842,2313,286,351,1418,1806,846,2317,290,355,1422,1810,2359,1458,1846,2362,1461,1849,2360,1459,1847,2361,1460,
1848,808,2279,264,329,1396,1784,858,2329,299,364,1431,1819,857,2328,298,363,1430,1818,886,2353,323,388,1455,1843,809,2280,265,330,1397,1785,813,
2284,885,2352,322,387,1454,1842,804,2275,260,325,1392,1780,805,2276,261,326,1393,1781,815,2286,269,334,1401,1789,816,2287,270,335,1402,1790,817,
2288,271,336,1403,1791,818,2289,272,337,1404,1792,814,2285,803,2274,820,2291,811,2282,267,332,1399,1787,860,2331,301,366,1433,1821,807,2278,263,
328,1395,1783,802,2273,883,2350,320,385,1452,1840,810,2281,266,331,1398,1786,876,2347,317,382,1449,1837,877,2348,318,383,1450,1838,812,2283,268,
333,1400,1788,2513,1571,1959,888,2355,887,2354,2512,1570,1958,2467,1538,1926,2488,1557,1945,2478,1547,1935,2485,1554,1942,2479,1548,1936,2486,1555,1943,1174,
2262,747,790,1382,1770,2468,1539,1927,2487,1556,1944,2382,1480,1868,2515,1573,1961,2514,1572,1960,859,2330,300,365,1432,1820,806,2277,262,327,1394,1782,
819,2290,884,2351,321,386,1453,1841,2415,1506,1894,2383,2384,2395,2396,2450,2451,2452,2453,2431,1520,1908,2430,1519,1907,2538,1963,1972,2533,1962,1971,2549,
1970,1979,2547,1968,1977,2546,1967,1976,2548,1969,1978,2534,2535,2536,2537,2598,2612,2622,2624,2603,2617,2607,2621,2606,2620,2595,2609,2594,2608,2596,2610,2623,
2604,2618,2605,2619,2602,2616,2601,2615,2597,2611,2599,2613,2600,2614,865,2336,306,371,1438,1826,832,2303,279,344,1411,1799,868,2339,309,374,1441,1829,
831,2302,278,343,1410,1798,824,2295,2356,2407,1498,1886,2366,1465,1853,2367,2543,1964,1973,2545,1966,1975,2544,1965,1974,1183,1173,1181,2269,754,797,1389,
1777,1171,2261,746,789,1381,1769,1182,1172,872,2343,313,378,1445,1833,827,2298,274,339,1406,1794,850,2321,867,2338,308,373,1440,1828,851,2322,292,
357,1424,1812,848,2319,866,2337,307,372,1439,1827,852,2323,293,358,1425,1813,849,2320,1132,2627,2633,2639,2645,2625,2631,2637,2643,2629,2635,2641,2647,
2628,2634,2640,2646,2626,2632,2638,2644,2630,2636,2642,2648,1184,2270,755,798,1390,1778,2480,1549,1937,2491,2368,1466,1854,864,2335,305,370,1437,1825,833,
2304,280,345,1412,1800,2405,1496,1884,2417,1508,1896,2496,1560,1948,1154,2244,730,773,1365,1753,1161,2251,2497,1561,1949,1155,2245,731,774,1366,1754,2499,
2456,2457,2454,2455,2414,1505,1893,2421,1512,1900,2357,1456,1844,2402,1493,1881,2420,1511,1899,2358,1457,1845,2410,1501,1889,2374,1472,1860,2388,1484,1872,2386,
1482,1870,2411,1502,1890,2375,1473,1861,2470,1541,1929,1149,2239,725,768,1360,1748,1176,2264,749,792,1384,1772,1153,2243,729,772,1364,1752,1147,2237,2469,
1540,1928,1151,2241,727,770,1362,1750,2392,1488,1876,2390,1486,1874,2511,1569,1957,2509,1567,1955,2502,2439,1528,1916,2437,1526,1914,2428,1517,1905,2435,1524,
1912,2433,1522,1910,2426,1515,1903,2484,1553,1941,2483,1552,1940,2412,1503,1891,2376,1474,1862,2394,1490,1878,2393,1489,1877,2413,1504,1892,2377,1475,1863,2408,
1499,1887,2372,1470,1858,2387,1483,1871,2385,1481,1869,2409,1500,1888,2373,1471,1859,2472,1543,1931,1148,2238,724,767,1359,1747,1175,2263,748,791,1383,1771,
1152,2242,728,771,1363,1751,1146,2236,2471,1542,1930,1150,2240,726,769,1361,1749,2391,1487,1875,2389,1485,1873,2510,1568,1956,2508,1566,1954,2501,2438,1527,
1915,2436,1525,1913,2429,1518,1906,2434,1523,1911,2432,1521,1909,2427,1516,1904,826,2297,273,338,1405,1793,800,2272,259,324,1391,1779,853,2324,294,359,
1426,1814,854,2325,295,360,1427,1815,856,2327,297,362,1429,1817,855,2326,296,361,1428,1816,2399,2400,2397,1491,1879,1140,2230,718,761,1353,1741,1180,
2268,753,796,1388,1776,1141,2231,719,762,1354,1742,1139,2229,2494,1143,2233,721,764,1356,1744,2493,1145,2235,723,766,1358,1746,1142,2232,720,763,1355,
1743,2466,1537,1925,2492,1144,2234,722,765,1357,1745,2371,1469,1857,799,2271,882,2349,319,384,1451,1839,843,2314,287,352,1419,1807,2419,1510,1898,2506,
1564,1952,1158,2248,734,777,1369,1757,2477,1546,1934,2403,1494,1882,2422,2475,880,2423,2476,825,2296,2531,2518,2526,2522,2530,1185,2520,2521,2516,2525,2523,
2540,2528,2542,2524,2539,2529,2541,2532,2517,2519,2527,2398,861,2332,302,367,1434,1822,834,2305,281,346,1413,1801,837,2308,835,2306,282,347,1414,1802,
801,2503,871,2342,312,377,1444,1832,830,2301,277,342,1409,1797,823,2294,863,2334,304,369,1436,1824,836,2307,283,348,1415,1803,838,2309,2441,2440,
2443,2442,2445,2444,2447,2446,2449,2448,2379,1477,1865,2380,1478,1866,2381,1479,1867,2378,1476,1864,875,2346,316,381,1448,1836,873,2344,314,379,1446,1834,
841,2312,285,350,1417,1805,862,2333,303,368,1435,1823,839,2310,284,349,1416,1804,840,2311,1164,1165,2254,2255,739,740,782,783,1374,1375,1762,1763,
2460,2461,1531,1532,1919,1920,1178,2266,751,794,1386,1774,1137,2227,716,759,1351,1739,2474,1545,1933,2489,1558,1946,2465,1536,1924,1169,2259,744,787,1379,
1767,1166,1167,2256,2257,741,742,784,785,1376,1377,1764,1765,2462,2463,1533,1534,1921,1922,1179,2267,752,795,1387,1775,1138,2228,717,760,1352,1740,1170,
2260,745,788,1380,1768,879,878,881,2578,2579,2576,2577,2574,2575,2592,2593,2590,2591,2572,2573,2588,2589,2586,2587,2582,2583,2580,2581,2584,2585,2495,870,
2341,311,376,1443,1831,828,2299,275,340,1407,1795,821,2292,2556,2557,2554,2555,2552,2553,2568,2569,2566,2567,2550,2551,2564,2565,2562,2563,2560,2561,2558,
2559,2570,2571,2504,2404,1495,1883,1160,2250,736,779,1371,1759,2401,1492,1880,2507,1565,1953,1159,2249,735,778,1370,1758,
];

static BY_OP: &[u16] = &[
3007,3035,3021,3014,3027,3006,3020,3032,3009,3018,3031,3017,3030,3034,3033,3015,3028,3037,3036,3012,3025,3010,3023,3008,3022,3005,3019,3013,3026,3011,3024,3016,
3029,2985,2986,2987,2988,3003,2973,2974,2975,2976,2965,2966,2967,2968,2982,2996,2999,2997,3000,2984,2981,2995,2998,2983,2989,3001,2991,2992,2993,2994,3004,2977,
2978,2979,2980,2969,2970,2971,2972,2990,3002,2672,2745,2675,2723,2652,2704,2661,2713,2684,2732,2703,2766,2767,2770,2771,2772,2668,2720,2691,2739,2759,2747,2746,
2702,2679,2727,2656,2708,2678,2726,2655,2707,2670,2722,2658,2710,2693,2741,2681,2729,2683,2731,2660,2712,2669,2721,2657,2709,2692,2740,2680,2728,2682,2730,2659,
2711,2664,2716,2687,2735,2671,2662,2714,2685,2733,2765,2750,2749,2762,2761,2696,2743,2697,2744,2764,2774,2695,2742,2773,2700,2698,2755,2756,2701,2757,2758,2699,
2753,2754,2677,2725,2654,2706,2760,2748,2676,2724,2653,2705,2694,2666,2718,2667,2719,2763,2769,2674,2752,2665,2717,2673,2751,2768,2689,2737,2690,2738,2688,2736,
2663,2715,2686,2734,2651,2918,2946,2932,2925,2938,2917,2931,2943,2920,2929,2942,2928,2941,2945,2944,2926,2939,2948,2947,2923,2936,2921,2934,2919,2933,2916,2930,
2924,2937,2922,2935,2927,2940,2898,2899,2900,2901,2895,2909,2912,2910,2913,2897,2894,2908,2911,2896,2902,2914,2904,2905,2906,2907,2903,2915,2831,2862,2845,2838,
2851,2830,2844,2857,2833,2842,2855,2841,2854,2859,2858,2839,2852,2869,2868,2867,2836,2849,2834,2847,2832,2846,2829,2843,2837,2850,2835,2848,2840,2853,2827,2860,
2807,2825,2808,2809,2810,2804,2818,2821,2819,2822,2806,2865,2866,2863,2864,2803,2817,2820,2805,2861,2811,2823,2813,2826,2814,2815,2816,2812,2824,2828,2856,3066,
3050,3056,3049,3060,3059,3068,3054,3055,3067,3052,3053,3057,3070,3069,3051,3048,3058,3063,3065,3064,3062,3092,3094,3123,3096,3126,3127,3124,3125,3097,3100,3122,
3093,3095,3099,3098,3128,3101,3061,3038,3039,3042,3043,3040,3041,3071,3072,3075,3108,3114,3085,3077,3080,3111,3117,3090,3109,3115,3078,3110,3118,3116,3120,3103,
3088,3105,3079,3089,3081,3091,3087,3106,3112,3073,3107,3121,3113,3119,3102,3083,3104,3074,3084,3076,3086,3082,3044,3045,3047,3046,2650,2649,19,191,246,237,
187,185,256,189,179,70,206,207,30,31,42,43,50,51,218,219,46,47,52,53,196,197,2796,2797,68,69,147,65,66,146,20,21,
22,23,223,225,222,224,226,227,99,101,100,102,18,14,15,16,17,149,4,5,2785,2789,2786,2790,2787,2788,2791,2793,2792,2794,2801,184,
155,154,150,151,153,152,83,72,137,2,3,178,120,106,87,93,103,124,110,90,96,122,108,89,95,121,107,92,98,123,109,88,
94,104,119,105,91,97,131,117,127,113,129,115,130,116,128,114,132,118,125,111,126,112,148,231,232,80,81,76,77,82,78,245,
79,2795,163,138,145,156,157,6,7,10,8,9,11,84,73,242,251,244,243,67,59,181,166,162,2775,2779,2776,2780,2777,2778,2781,2783,
2782,2784,198,199,200,201,192,193,194,195,249,240,204,205,255,253,248,239,202,203,254,252,0,1,176,56,57,54,55,58,250,241,
230,229,228,258,180,212,213,36,37,133,214,215,38,39,28,29,208,209,32,33,44,45,220,221,48,49,235,236,234,233,2800,2802,
2798,2799,24,25,62,86,75,144,160,63,64,161,135,134,60,159,182,183,13,12,136,71,247,238,188,186,257,190,61,143,85,74,
164,165,177,170,172,142,171,141,173,167,174,169,168,175,140,139,158,26,27,216,217,40,41,210,211,34,35,2892,2874,2875,2876,2877,
2871,2885,2888,2886,2889,2873,2870,2884,2887,2872,2893,2878,2890,2880,2881,2882,2883,2879,2891,2957,2958,2959,2960,2949,2950,2951,2952,2961,2962,2963,2964,2953,
2954,2955,2956,2416,1507,1895,2458,2459,1529,1530,1917,1918,1177,2265,750,793,1385,1773,1136,2226,2598,2612,715,758,1350,1738,1135,2225,2473,1544,1932,2490,
1559,1947,2406,1497,1885,2464,1535,1923,1168,2258,2622,743,786,1378,1766,1162,1163,2252,2253,737,738,780,781,1372,1373,1760,1761,2369,1467,1855,2370,1468,
1856,2505,1563,1951,1157,2247,2624,733,776,1368,1756,2418,1509,1897,2498,1562,1950,1156,2246,732,775,1367,1755,2500,2482,1551,1939,2364,1463,1851,2363,1462,
1850,2365,1464,1852,2481,1550,1938,844,2315,288,353,1420,1808,869,2340,310,375,1442,1830,829,2300,276,341,1408,1796,822,2293,1045,1046,2136,2137,493,
494,655,656,1290,1291,1678,1679,1047,1048,2138,2139,495,496,657,658,1292,1293,1680,1681,1049,1050,2140,2141,891,892,1982,1983,391,392,553,554,1188,
1189,1576,1577,919,920,2010,2011,419,420,581,582,1216,1217,1604,1605,947,948,2038,2039,975,976,2066,2067,447,448,609,610,1244,1245,1632,1633,999,
1000,2090,2091,471,472,633,634,1268,1269,1656,1657,1023,1024,2114,2115,987,988,2078,2079,459,460,621,622,1256,1257,1644,1645,1011,1012,2102,2103,483,
484,645,646,1280,1281,1668,1669,1035,1036,2126,2127,899,900,1990,1991,399,400,561,562,1196,1197,1584,1585,927,928,2018,2019,427,428,589,590,1224,
1225,1612,1613,955,956,2046,2047,983,984,2074,2075,455,456,617,618,1252,1253,1640,1641,1007,1008,2098,2099,479,480,641,642,1276,1277,1664,1665,1031,
1032,2122,2123,995,996,2086,2087,467,468,629,630,1264,1265,1652,1653,1019,1020,2110,2111,491,492,653,654,1288,1289,1676,1677,1043,1044,2134,2135,895,
896,1986,1987,395,396,557,558,1192,1193,1580,1581,923,924,2014,2015,423,424,585,586,1220,1221,1608,1609,951,952,2042,2043,979,980,2070,2071,451,
452,613,614,1248,1249,1636,1637,1003,1004,2094,2095,475,476,637,638,1272,1273,1660,1661,1027,1028,2118,2119,991,992,2082,2083,463,464,625,626,1260,
1261,1648,1649,1015,1016,2106,2107,487,488,649,650,1284,1285,1672,1673,1039,1040,2130,2131,893,894,1984,1985,393,394,555,556,1190,1191,1578,1579,921,
922,2012,2013,421,422,583,584,1218,1219,1606,1607,949,950,2040,2041,977,978,2068,2069,449,450,611,612,1246,1247,1634,1635,1001,1002,2092,2093,473,
474,635,636,1270,1271,1658,1659,1025,1026,2116,2117,989,990,2080,2081,461,462,623,624,1258,1259,1646,1647,1013,1014,2104,2105,485,486,647,648,1282,
1283,1670,1671,1037,1038,2128,2129,897,898,1988,1989,397,398,559,560,1194,1195,1582,1583,925,926,2016,2017,425,426,587,588,1222,1223,1610,1611,953,
954,2044,2045,889,890,1980,1981,389,390,551,552,1186,1187,1574,1575,917,918,2008,2009,417,418,579,580,1214,1215,1602,1603,945,946,2036,2037,973,
974,2064,2065,445,446,607,608,1242,1243,1630,1631,997,998,2088,2089,469,470,631,632,1266,1267,1654,1655,1021,1022,2112,2113,985,986,2076,2077,457,
458,619,620,1254,1255,1642,1643,1009,1010,2100,2101,481,482,643,644,1278,1279,1666,1667,1033,1034,2124,2125,981,982,2072,2073,453,454,615,616,1250,
1251,1638,1639,1005,1006,2096,2097,477,478,639,640,1274,1275,1662,1663,1029,1030,2120,2121,993,994,2084,2085,465,466,627,628,1262,1263,1650,1651,1017,
1018,2108,2109,489,490,651,652,1286,1287,1674,1675,1041,1042,2132,2133,913,914,2004,2005,413,414,575,576,1210,1211,1598,1599,941,942,2032,2033,441,
442,603,604,1238,1239,1626,1627,969,970,2060,2061,905,906,1996,1997,405,406,567,568,1202,1203,1590,1591,933,934,2024,2025,433,434,595,596,1230,
1231,1618,1619,961,962,2052,2053,909,910,2000,2001,409,410,571,572,1206,1207,1594,1595,937,938,2028,2029,437,438,599,600,1234,1235,1622,1623,965,
966,2056,2057,911,912,2002,2003,411,412,573,574,1208,1209,1596,1597,939,940,2030,2031,439,440,601,602,1236,1237,1624,1625,967,968,2058,2059,907,
908,1998,1999,407,408,569,570,1204,1205,1592,1593,935,936,2026,2027,435,436,597,598,1232,1233,1620,1621,963,964,2054,2055,915,916,2006,2007,415,
416,577,578,1212,1213,1600,1601,943,944,2034,2035,443,444,605,606,1240,1241,1628,1629,971,972,2062,2063,901,902,1992,1993,401,402,563,564,1198,
1199,1586,1587,929,930,2020,2021,429,430,591,592,1226,1227,1614,1615,957,958,2048,2049,903,904,1994,1995,403,404,565,566,1200,1201,1588,1589,931,
932,2022,2023,431,432,593,594,1228,1229,1616,1617,959,960,2050,2051,1129,2220,549,711,1346,1734,1130,2221,550,712,1347,1735,1131,2222,1052,2143,498,
660,1295,1683,1066,2157,512,674,1309,1697,1080,2171,1094,2185,526,688,1323,1711,1106,2197,538,700,1335,1723,1118,2209,1100,2191,532,694,1329,1717,1112,
2203,544,706,1341,1729,1124,2215,1056,2147,502,664,1299,1687,1070,2161,516,678,1313,1701,1084,2175,1098,2189,530,692,1327,1715,1110,2201,542,704,1339,
1727,1122,2213,1104,2195,536,698,1333,1721,1116,2207,548,710,1345,1733,1128,2219,1054,2145,500,662,1297,1685,1068,2159,514,676,1311,1699,1082,2173,1096,
2187,528,690,1325,1713,1108,2199,540,702,1337,1725,1120,2211,1102,2193,534,696,1331,1719,1114,2205,546,708,1343,1731,1126,2217,1053,2144,499,661,1296,
1684,1067,2158,513,675,1310,1698,1081,2172,1095,2186,527,689,1324,1712,1107,2198,539,701,1336,1724,1119,2210,1101,2192,533,695,1330,1718,1113,2204,545,
707,1342,1730,1125,2216,1055,2146,501,663,1298,1686,1069,2160,515,677,1312,1700,1083,2174,1051,2142,497,659,1294,1682,1065,2156,511,673,1308,1696,1079,
2170,1093,2184,525,687,1322,1710,1105,2196,537,699,1334,1722,1117,2208,1099,2190,531,693,1328,1716,1111,2202,543,705,1340,1728,1123,2214,1097,2188,529,
691,1326,1714,1109,2200,541,703,1338,1726,1121,2212,1103,2194,535,697,1332,1720,1115,2206,547,709,1344,1732,1127,2218,1063,2154,509,671,1306,1694,1077,
2168,523,685,1320,1708,1091,2182,1059,2150,505,667,1302,1690,1073,2164,519,681,1316,1704,1087,2178,1061,2152,507,669,1304,1692,1075,2166,521,683,1318,
1706,1089,2180,1062,2153,508,670,1305,1693,1076,2167,522,684,1319,1707,1090,2181,1060,2151,506,668,1303,1691,1074,2165,520,682,1317,1705,1088,2179,1064,
2155,510,672,1307,1695,1078,2169,524,686,1321,1709,1092,2183,1057,2148,503,665,1300,1688,1071,2162,517,679,1314,1702,1085,2176,1058,2149,504,666,1301,
1689,1072,2163,518,680,1315,1703,1086,2177,2424,2425,1513,1514,1901,1902,1133,1134,2223,2224,2603,2617,713,714,756,757,1348,1349,1736,1737,874,2345,315,
380,1447,1835,842,2313,286,351,1418,1806,2359,1458,1846,2362,1461,1849,2360,1459,1847,2361,1460,1848,808,2279,264,329,1396,1784,858,2329,299,364,1431,
1819,857,2328,298,363,1430,1818,886,2353,323,388,1455,1843,809,2280,265,330,1397,1785,813,2284,885,2352,322,387,1454,1842,804,2275,260,325,1392,
1780,805,2276,261,326,1393,1781,815,2286,269,334,1401,1789,816,2287,270,335,1402,1790,817,2288,271,336,1403,1791,818,2289,272,337,1404,1792,814,
2285,803,2274,820,2291,811,2282,267,332,1399,1787,860,2331,301,366,1433,1821,807,2278,263,328,1395,1783,802,2273,883,2350,320,385,1452,1840,876,
2347,317,382,1449,1837,877,2348,318,383,1450,1838,812,2283,268,333,1400,1788,2513,1571,1959,888,2355,887,2354,2512,1570,1958,2467,1538,1926,2488,1557,
1945,2468,1539,1927,2487,1556,1944,2382,1480,1868,2478,1547,1935,2485,1554,1942,2479,1548,1936,2486,1555,1943,1174,2262,747,790,1382,1770,810,2281,266,331,
1398,1786,2515,1573,1961,2514,1572,1960,859,2330,300,365,1432,1820,806,2277,262,327,1394,1782,819,2290,884,2351,321,386,1453,1841,2415,1506,1894,2383,
2384,2395,2396,2450,2451,2452,2453,2431,1520,1908,2430,1519,1907,2538,1963,1972,2533,1962,1971,2607,2621,2606,2620,2549,1970,1979,2547,1968,1977,2546,1967,1976,
2548,1969,1978,2534,2535,2536,2537,865,2336,306,371,1438,1826,832,2303,279,344,1411,1799,847,2318,291,356,1423,1811,845,2316,289,354,1421,1809,846,
2317,290,355,1422,1810,868,2339,309,374,1441,1829,831,2302,278,343,1410,1798,824,2295,2407,1498,1886,2366,1465,1853,2367,2356,2543,1964,1973,2545,1966,
1975,2544,1965,1974,1183,1173,2595,2609,1181,2269,754,797,1389,1777,1171,2261,2594,2608,746,789,1381,1769,1182,1172,2596,2610,872,2343,313,378,1445,1833,
827,2298,274,339,1406,1794,850,2321,867,2338,308,373,1440,1828,851,2322,292,357,1424,1812,848,2319,866,2337,307,372,1439,1827,852,2323,293,358,
1425,1813,849,2320,1132,2627,2633,2639,2645,2625,2631,2637,2643,2629,2635,2641,2647,2628,2634,2640,2646,2626,2632,2638,2644,2630,2636,2642,2648,1184,2270,755,
798,1390,1778,2480,1549,1937,2491,2368,1466,1854,864,2335,305,370,1437,1825,833,2304,280,345,1412,1800,2405,1496,1884,2417,1508,1896,2496,1560,1948,1154,
2244,2623,730,773,1365,1753,1161,2251,2497,1561,1949,1155,2245,731,774,1366,1754,2499,2414,1505,1893,2421,1512,1900,2357,1456,1844,2456,2457,2402,1493,1881,
2420,1511,1899,2358,1457,1845,2454,2455,2388,1484,1872,2386,1482,1870,2410,1501,1889,2374,1472,1860,2411,1502,1890,2375,1473,1861,1176,2264,749,792,1384,1772,
1153,2243,2604,2618,729,772,1364,1752,1147,2237,2470,1541,1929,1149,2239,725,768,1360,1748,2469,1540,1928,1151,2241,727,770,1362,1750,2392,1488,1876,2390,
1486,1874,2511,1569,1957,2509,1567,1955,2502,2439,1528,1916,2437,1526,1914,2435,1524,1912,2433,1522,1910,2428,1517,1905,2426,1515,1903,2484,1553,1941,2483,1552,
1940,2394,1490,1878,2393,1489,1877,2412,1503,1891,2376,1474,1862,2413,1504,1892,2377,1475,1863,2387,1483,1871,2385,1481,1869,2408,1499,1887,2372,1470,1858,2409,
1500,1888,2373,1471,1859,1175,2263,748,791,1383,1771,1152,2242,2605,2619,728,771,1363,1751,1146,2236,2472,1543,1931,1148,2238,724,767,1359,1747,2471,1542,
1930,1150,2240,726,769,1361,1749,2391,1487,1875,2389,1485,1873,2510,1568,1956,2508,1566,1954,2501,2438,1527,1915,2436,1525,1913,2434,1523,1911,2432,1521,1909,
2429,1518,1906,2427,1516,1904,826,2297,273,338,1405,1793,800,2272,2602,2616,259,324,1391,1779,853,2324,294,359,1426,1814,854,2325,295,360,1427,1815,
856,2327,297,362,1429,1817,855,2326,296,361,1428,1816,2399,2400,2397,1491,1879,1180,2268,753,796,1388,1776,1141,2231,2597,2611,719,762,1354,1742,1139,
2229,2494,1143,2233,721,764,1356,1744,2493,1145,2235,723,766,1358,1746,1142,2232,720,763,1355,1743,1140,2230,2601,2615,718,761,1353,1741,2466,1537,1925,
2492,1144,2234,722,765,1357,1745,2371,1469,1857,799,2271,882,2349,319,384,1451,1839,843,2314,287,352,1419,1807,2419,1510,1898,2506,1564,1952,1158,2248,
734,777,1369,1757,2477,1546,1934,2403,1494,1882,2422,2475,880,2423,2476,825,2296,2531,2518,2526,2522,2530,1185,2520,2521,2516,2525,2540,2523,2528,2542,2539,
2524,2529,2541,2532,2517,2519,2527,2398,861,2332,302,367,1434,1822,834,2305,281,346,1413,1801,837,2308,835,2306,282,347,1414,1802,801,2503,871,2342,
312,377,1444,1832,830,2301,277,342,1409,1797,823,2294,863,2334,304,369,1436,1824,836,2307,283,348,1415,1803,838,2309,2441,2440,2443,2442,2445,2444,
2447,2446,2449,2448,2379,1477,1865,2380,1478,1866,2381,1479,1867,2378,1476,1864,875,2346,316,381,1448,1836,873,2344,314,379,1446,1834,841,2312,285,350,
1417,1805,862,2333,303,368,1435,1823,839,2310,284,349,1416,1804,840,2311,2460,2461,1531,1532,1919,1920,1178,2266,751,794,1386,1774,1137,2227,2599,2613,
716,759,1351,1739,2474,1545,1933,2489,1558,1946,2465,1536,1924,1169,2259,744,787,1379,1767,1164,1165,2254,2255,739,740,782,783,1374,1375,1762,1763,1166,
1167,2256,2257,741,742,784,785,1376,1377,1764,1765,2462,2463,1533,1534,1921,1922,1179,2267,752,795,1387,1775,1138,2228,2600,2614,717,760,1352,1740,1170,
2260,745,788,1380,1768,879,878,881,2578,2579,2576,2577,2574,2575,2592,2593,2590,2591,2572,2573,2588,2589,2586,2587,2582,2583,2580,2581,2584,2585,2495,870,
2341,311,376,1443,1831,828,2299,275,340,1407,1795,821,2292,2556,2557,2554,2555,2552,2553,2568,2569,2566,2567,2550,2551,2564,2565,2562,2563,2560,2561,2558,
2559,2570,2571,2504,2404,1495,1883,1160,2250,736,779,1371,1759,2401,1492,1880,2507,1565,1953,1159,2249,735,778,1370,1758,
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
static L68: &[&Form] = &[&F68];
static L69: &[&Form] = &[&F69];
static L70: &[&Form] = &[&F70];
static L71: &[&Form] = &[&F71];
static L72: &[&Form] = &[&F72];
static L73: &[&Form] = &[&F73];
static L74: &[&Form] = &[&F74];
static L75: &[&Form] = &[&F75];
static L76: &[&Form] = &[&F76];
static L77: &[&Form] = &[&F77];
static L78: &[&Form] = &[&F78];
static L79: &[&Form] = &[&F79];
static L80: &[&Form] = &[&F80];
static L81: &[&Form] = &[&F81];
static L82: &[&Form] = &[&F82];
static L83: &[&Form] = &[&F83];
static L84: &[&Form] = &[&F84, &F85];
static L85: &[&Form] = &[&F86, &F87];
static L86: &[&Form] = &[&F88, &F89];
static L87: &[&Form] = &[&F90, &F91];
static L88: &[&Form] = &[&F92, &F93];
static L89: &[&Form] = &[&F94, &F95];
static L90: &[&Form] = &[&F96, &F97];
static L91: &[&Form] = &[&F98, &F99];
static L92: &[&Form] = &[&F100, &F101];
static L93: &[&Form] = &[&F102, &F103];
static L94: &[&Form] = &[&F104, &F105];
static L95: &[&Form] = &[&F106, &F107];
static L96: &[&Form] = &[&F108, &F109];
static L97: &[&Form] = &[&F110, &F111];
static L98: &[&Form] = &[&F112];
static L99: &[&Form] = &[&F113];
static L100: &[&Form] = &[&F114];
static L101: &[&Form] = &[&F115];
static L102: &[&Form] = &[&F116];
static L103: &[&Form] = &[&F117];
static L104: &[&Form] = &[&F118];
static L105: &[&Form] = &[&F119];
static L106: &[&Form] = &[&F120];
static L107: &[&Form] = &[&F121];
static L108: &[&Form] = &[&F122];
static L109: &[&Form] = &[&F123];
static L110: &[&Form] = &[&F124, &F125];
static L111: &[&Form] = &[&F126, &F127];
static L112: &[&Form] = &[&F128, &F129];
static L113: &[&Form] = &[&F130, &F131];
static L114: &[&Form] = &[&F132, &F133];
static L115: &[&Form] = &[&F134, &F135];
static L116: &[&Form] = &[&F136, &F137];
static L117: &[&Form] = &[&F138, &F139];
static L118: &[&Form] = &[&F140, &F141];
static L119: &[&Form] = &[&F142, &F143];
static L120: &[&Form] = &[&F144, &F145];
static L121: &[&Form] = &[&F146, &F147];
static L122: &[&Form] = &[&F148];
static L123: &[&Form] = &[&F149];
static L124: &[&Form] = &[&F150];
static L125: &[&Form] = &[&F151];
static L126: &[&Form] = &[&F152];
static L127: &[&Form] = &[&F153];
static L128: &[&Form] = &[&F154];
static L129: &[&Form] = &[&F155];
static L130: &[&Form] = &[&F156, &F157];
static L131: &[&Form] = &[&F158, &F159];
static L132: &[&Form] = &[&F160, &F161];
static L133: &[&Form] = &[&F162, &F163];
static L134: &[&Form] = &[&F164, &F165];
static L135: &[&Form] = &[&F166, &F167];
static L136: &[&Form] = &[&F168, &F169];
static L137: &[&Form] = &[&F170];
static L138: &[&Form] = &[&F171];
static L139: &[&Form] = &[&F172];
static L140: &[&Form] = &[&F173];
static L141: &[&Form] = &[&F174];
static L142: &[&Form] = &[&F175];
static L143: &[&Form] = &[&F176];
static L144: &[&Form] = &[&F177];
static L145: &[&Form] = &[&F178];
static L146: &[&Form] = &[&F179];
static L147: &[&Form] = &[&F180];
static L148: &[&Form] = &[&F181];
static L149: &[&Form] = &[&F182];
static L150: &[&Form] = &[&F183];
static L151: &[&Form] = &[&F184];
static L152: &[&Form] = &[&F185];
static L153: &[&Form] = &[&F186];
static L154: &[&Form] = &[&F187];
static L155: &[&Form] = &[&F188];
static L156: &[&Form] = &[&F189];
static L157: &[&Form] = &[&F190];
static L158: &[&Form] = &[&F191];
static L159: &[&Form] = &[&F192];
static L160: &[&Form] = &[&F193];
static L161: &[&Form] = &[&F194];
static L162: &[&Form] = &[&F195];
static L163: &[&Form] = &[&F196];
static L164: &[&Form] = &[&F197];
static L165: &[&Form] = &[&F198];
static L166: &[&Form] = &[&F199];
static L167: &[&Form] = &[&F200];
static L168: &[&Form] = &[&F201];
static L169: &[&Form] = &[&F202];
static L170: &[&Form] = &[&F203];
static L171: &[&Form] = &[&F204];
static L172: &[&Form] = &[&F205];
static L173: &[&Form] = &[&F206];
static L174: &[&Form] = &[&F207];
static L175: &[&Form] = &[&F208];
static L176: &[&Form] = &[&F209];
static L177: &[&Form] = &[&F210];
static L178: &[&Form] = &[&F211];
static L179: &[&Form] = &[&F212];
static L180: &[&Form] = &[&F213];
static L181: &[&Form] = &[&F214];
static L182: &[&Form] = &[&F215];
static L183: &[&Form] = &[&F216];
static L184: &[&Form] = &[&F217];
static L185: &[&Form] = &[&F218];
static L186: &[&Form] = &[&F219];
static L187: &[&Form] = &[&F220];
static L188: &[&Form] = &[&F221];
static L189: &[&Form] = &[&F222];
static L190: &[&Form] = &[&F223];
static L191: &[&Form] = &[&F224];
static L192: &[&Form] = &[&F225];
static L193: &[&Form] = &[&F226];
static L194: &[&Form] = &[&F227];
static L195: &[&Form] = &[&F228];
static L196: &[&Form] = &[&F229];
static L197: &[&Form] = &[&F230];
static L198: &[&Form] = &[&F231];
static L199: &[&Form] = &[&F232];
static L200: &[&Form] = &[&F233];
static L201: &[&Form] = &[&F234];
static L202: &[&Form] = &[&F235];
static L203: &[&Form] = &[&F236];
static L204: &[&Form] = &[&F237];
static L205: &[&Form] = &[&F238];
static L206: &[&Form] = &[&F239];
static L207: &[&Form] = &[&F240];
static L208: &[&Form] = &[&F241];
static L209: &[&Form] = &[&F242];
static L210: &[&Form] = &[&F243];
static L211: &[&Form] = &[&F244];
static L212: &[&Form] = &[&F245];
static L213: &[&Form] = &[&F246];
static L214: &[&Form] = &[&F247];
static L215: &[&Form] = &[&F248];
static L216: &[&Form] = &[&F249];
static L217: &[&Form] = &[&F250];
static L218: &[&Form] = &[&F251];
static L219: &[&Form] = &[&F252];
static L220: &[&Form] = &[&F253];
static L221: &[&Form] = &[&F254];
static L222: &[&Form] = &[&F255];
static L223: &[&Form] = &[&F256];
static L224: &[&Form] = &[&F257];
static L225: &[&Form] = &[&F258];
static L226: &[&Form] = &[&F259];
static L227: &[&Form] = &[&F260];
static L228: &[&Form] = &[&F261];
static L229: &[&Form] = &[&F262];
static L230: &[&Form] = &[&F263];
static L231: &[&Form] = &[&F264];
static L232: &[&Form] = &[&F265];
static L233: &[&Form] = &[&F266];
static L234: &[&Form] = &[&F267];
static L235: &[&Form] = &[&F268];
static L236: &[&Form] = &[&F269];
static L237: &[&Form] = &[&F270];
static L238: &[&Form] = &[&F271];
static L239: &[&Form] = &[&F272];
static L240: &[&Form] = &[&F273];
static L241: &[&Form] = &[&F274];
static L242: &[&Form] = &[&F275];
static L243: &[&Form] = &[&F276];
static L244: &[&Form] = &[&F277];
static L245: &[&Form] = &[&F278];
static L246: &[&Form] = &[&F279];
static L247: &[&Form] = &[&F280];
static L248: &[&Form] = &[&F281];
static L249: &[&Form] = &[&F282];
static L250: &[&Form] = &[&F283];
static L251: &[&Form] = &[&F284];
static L252: &[&Form] = &[&F285];
static L253: &[&Form] = &[&F286];
static L254: &[&Form] = &[&F287];
static L255: &[&Form] = &[&F288];
static L256: &[&Form] = &[&F289];
static L257: &[&Form] = &[&F290];
static L258: &[&Form] = &[&F291, &F292];
static L259: &[&Form] = &[&F293, &F294];
static L260: &[&Form] = &[&F295, &F296];
static L261: &[&Form] = &[&F297, &F298];
static L262: &[&Form] = &[&F299, &F300];
static L263: &[&Form] = &[&F301, &F302];
static L264: &[&Form] = &[&F303, &F304];
static L265: &[&Form] = &[&F305, &F306];
static L266: &[&Form] = &[&F307, &F308];
static L267: &[&Form] = &[&F309, &F310];
static L268: &[&Form] = &[&F311, &F312];
static L269: &[&Form] = &[&F313, &F314];
static L270: &[&Form] = &[&F315, &F316];
static L271: &[&Form] = &[&F317, &F318];
static L272: &[&Form] = &[&F319, &F320];
static L273: &[&Form] = &[&F321, &F322];
static L274: &[&Form] = &[&F323, &F324];
static L275: &[&Form] = &[&F325, &F326];
static L276: &[&Form] = &[&F327, &F328];
static L277: &[&Form] = &[&F329, &F330];
static L278: &[&Form] = &[&F331, &F332];
static L279: &[&Form] = &[&F333, &F334];
static L280: &[&Form] = &[&F335, &F336];
static L281: &[&Form] = &[&F337, &F338];
static L282: &[&Form] = &[&F339, &F340];
static L283: &[&Form] = &[&F341, &F342];
static L284: &[&Form] = &[&F343, &F344];
static L285: &[&Form] = &[&F345, &F346];
static L286: &[&Form] = &[&F347, &F348];
static L287: &[&Form] = &[&F349, &F350];
static L288: &[&Form] = &[&F351, &F352];
static L289: &[&Form] = &[&F353, &F354];
static L290: &[&Form] = &[&F355, &F356];
static L291: &[&Form] = &[&F357, &F358];
static L292: &[&Form] = &[&F359, &F360];
static L293: &[&Form] = &[&F361, &F362];
static L294: &[&Form] = &[&F363, &F364];
static L295: &[&Form] = &[&F365, &F366];
static L296: &[&Form] = &[&F367, &F368];
static L297: &[&Form] = &[&F369, &F370];
static L298: &[&Form] = &[&F371, &F372];
static L299: &[&Form] = &[&F373, &F374];
static L300: &[&Form] = &[&F375, &F376];
static L301: &[&Form] = &[&F377, &F378];
static L302: &[&Form] = &[&F379, &F380];
static L303: &[&Form] = &[&F381, &F382];
static L304: &[&Form] = &[&F383, &F384];
static L305: &[&Form] = &[&F385, &F386];
static L306: &[&Form] = &[&F387, &F388];
static L307: &[&Form] = &[&F389, &F390];
static L308: &[&Form] = &[&F391, &F392];
static L309: &[&Form] = &[&F393, &F394];
static L310: &[&Form] = &[&F395, &F396];
static L311: &[&Form] = &[&F397, &F398];
static L312: &[&Form] = &[&F399, &F400];
static L313: &[&Form] = &[&F401, &F402];
static L314: &[&Form] = &[&F403, &F404];
static L315: &[&Form] = &[&F405, &F406];
static L316: &[&Form] = &[&F407, &F408];
static L317: &[&Form] = &[&F409, &F410];
static L318: &[&Form] = &[&F411, &F412];
static L319: &[&Form] = &[&F413, &F414];
static L320: &[&Form] = &[&F415];
static L321: &[&Form] = &[&F416];
static L322: &[&Form] = &[&F417];
static L323: &[&Form] = &[&F418];
static L324: &[&Form] = &[&F419, &F420];
static L325: &[&Form] = &[&F421, &F422];
static L326: &[&Form] = &[&F423, &F424];
static L327: &[&Form] = &[&F425, &F426];
static L328: &[&Form] = &[&F427];
static L329: &[&Form] = &[&F428];
static L330: &[&Form] = &[&F429];
static L331: &[&Form] = &[&F430];
static L332: &[&Form] = &[&F431];
static L333: &[&Form] = &[&F432];
static L334: &[&Form] = &[&F433];
static L335: &[&Form] = &[&F434];
static L336: &[&Form] = &[&F435];
static L337: &[&Form] = &[&F436];
static L338: &[&Form] = &[&F437];
static L339: &[&Form] = &[&F438];
static L340: &[&Form] = &[&F439];
static L341: &[&Form] = &[&F440];
static L342: &[&Form] = &[&F441];
static L343: &[&Form] = &[&F442];
static L344: &[&Form] = &[&F443];
static L345: &[&Form] = &[&F444];
static L346: &[&Form] = &[&F445];
static L347: &[&Form] = &[&F446];
static L348: &[&Form] = &[&F447];
static L349: &[&Form] = &[&F448];
static L350: &[&Form] = &[&F449];
static L351: &[&Form] = &[&F450];
static L352: &[&Form] = &[&F451];
static L353: &[&Form] = &[&F452];
static L354: &[&Form] = &[&F453];
static L355: &[&Form] = &[&F454];
static L356: &[&Form] = &[&F455];
static L357: &[&Form] = &[&F456];
static L358: &[&Form] = &[&F457];
static L359: &[&Form] = &[&F458];
static L360: &[&Form] = &[&F459];
static L361: &[&Form] = &[&F460];
static L362: &[&Form] = &[&F461];
static L363: &[&Form] = &[&F462];
static L364: &[&Form] = &[&F463];
static L365: &[&Form] = &[&F464];
static L366: &[&Form] = &[&F465];
static L367: &[&Form] = &[&F466];
static L368: &[&Form] = &[&F467];
static L369: &[&Form] = &[&F468];
static L370: &[&Form] = &[&F469];
static L371: &[&Form] = &[&F470];
static L372: &[&Form] = &[&F471];
static L373: &[&Form] = &[&F472];
static L374: &[&Form] = &[&F473];
static L375: &[&Form] = &[&F474];
static L376: &[&Form] = &[&F475];
static L377: &[&Form] = &[&F476];
static L378: &[&Form] = &[&F477];
static L379: &[&Form] = &[&F478];
static L380: &[&Form] = &[&F479];
static L381: &[&Form] = &[&F480];
static L382: &[&Form] = &[&F481];
static L383: &[&Form] = &[&F482];
static L384: &[&Form] = &[&F483];
static L385: &[&Form] = &[&F484];
static L386: &[&Form] = &[&F485];
static L387: &[&Form] = &[&F486];
static L388: &[&Form] = &[&F487];
static L389: &[&Form] = &[&F488];
static L390: &[&Form] = &[&F489];
static L391: &[&Form] = &[&F490];
static L392: &[&Form] = &[&F491];
static L393: &[&Form] = &[&F492];
static L394: &[&Form] = &[&F493];
static L395: &[&Form] = &[&F494];
static L396: &[&Form] = &[&F495];
static L397: &[&Form] = &[&F496];
static L398: &[&Form] = &[&F497];
static L399: &[&Form] = &[&F498];
static L400: &[&Form] = &[&F499];
static L401: &[&Form] = &[&F500];
static L402: &[&Form] = &[&F501];
static L403: &[&Form] = &[&F502];
static L404: &[&Form] = &[&F503];
static L405: &[&Form] = &[&F504];
static L406: &[&Form] = &[&F505];
static L407: &[&Form] = &[&F506];
static L408: &[&Form] = &[&F507];
static L409: &[&Form] = &[&F508];
static L410: &[&Form] = &[&F509];
static L411: &[&Form] = &[&F510];
static L412: &[&Form] = &[&F511];
static L413: &[&Form] = &[&F512];
static L414: &[&Form] = &[&F513];
static L415: &[&Form] = &[&F514];
static L416: &[&Form] = &[&F515];
static L417: &[&Form] = &[&F516];
static L418: &[&Form] = &[&F517];
static L419: &[&Form] = &[&F518];
static L420: &[&Form] = &[&F519];
static L421: &[&Form] = &[&F520];
static L422: &[&Form] = &[&F521];
static L423: &[&Form] = &[&F522];
static L424: &[&Form] = &[&F523];
static L425: &[&Form] = &[&F524];
static L426: &[&Form] = &[&F525];
static L427: &[&Form] = &[&F526];
static L428: &[&Form] = &[&F527];
static L429: &[&Form] = &[&F528];
static L430: &[&Form] = &[&F529];
static L431: &[&Form] = &[&F530];
static L432: &[&Form] = &[&F531];
static L433: &[&Form] = &[&F532];
static L434: &[&Form] = &[&F533];
static L435: &[&Form] = &[&F534];
static L436: &[&Form] = &[&F535];
static L437: &[&Form] = &[&F536];
static L438: &[&Form] = &[&F537];
static L439: &[&Form] = &[&F538];
static L440: &[&Form] = &[&F539];
static L441: &[&Form] = &[&F540];
static L442: &[&Form] = &[&F541];
static L443: &[&Form] = &[&F542];
static L444: &[&Form] = &[&F543];
static L445: &[&Form] = &[&F544];
static L446: &[&Form] = &[&F545];
static L447: &[&Form] = &[&F546];
static L448: &[&Form] = &[&F547];
static L449: &[&Form] = &[&F548];
static L450: &[&Form] = &[&F549];
static L451: &[&Form] = &[&F550];
static L452: &[&Form] = &[&F551];
static L453: &[&Form] = &[&F552];
static L454: &[&Form] = &[&F553];
static L455: &[&Form] = &[&F554];
static L456: &[&Form] = &[&F555];
static L457: &[&Form] = &[&F556];
static L458: &[&Form] = &[&F557];
static L459: &[&Form] = &[&F558];
static L460: &[&Form] = &[&F559];
static L461: &[&Form] = &[&F560];
static L462: &[&Form] = &[&F561];
static L463: &[&Form] = &[&F562];
static L464: &[&Form] = &[&F563];
static L465: &[&Form] = &[&F564];
static L466: &[&Form] = &[&F565];
static L467: &[&Form] = &[&F566];
static L468: &[&Form] = &[&F567];
static L469: &[&Form] = &[&F568];
static L470: &[&Form] = &[&F569];
static L471: &[&Form] = &[&F570];
static L472: &[&Form] = &[&F571];
static L473: &[&Form] = &[&F572];
static L474: &[&Form] = &[&F573];
static L475: &[&Form] = &[&F574];
static L476: &[&Form] = &[&F575];
static L477: &[&Form] = &[&F576];
static L478: &[&Form] = &[&F577];
static L479: &[&Form] = &[&F578];
static L480: &[&Form] = &[&F579];
static L481: &[&Form] = &[&F580];
static L482: &[&Form] = &[&F581];
static L483: &[&Form] = &[&F582];
static L484: &[&Form] = &[&F583];
static L485: &[&Form] = &[&F584];
static L486: &[&Form] = &[&F585];
static L487: &[&Form] = &[&F586];
static L488: &[&Form] = &[&F587];
static L489: &[&Form] = &[&F588];
static L490: &[&Form] = &[&F589];
static L491: &[&Form] = &[&F590];
static L492: &[&Form] = &[&F591];
static L493: &[&Form] = &[&F592];
static L494: &[&Form] = &[&F593];
static L495: &[&Form] = &[&F594];
static L496: &[&Form] = &[&F595];
static L497: &[&Form] = &[&F596, &F597];
static L498: &[&Form] = &[&F598, &F599];
static L499: &[&Form] = &[&F600, &F601];
static L500: &[&Form] = &[&F602, &F603];
static L501: &[&Form] = &[&F604, &F605];
static L502: &[&Form] = &[&F606, &F607];
static L503: &[&Form] = &[&F608, &F609];
static L504: &[&Form] = &[&F610, &F611];
static L505: &[&Form] = &[&F612, &F613];
static L506: &[&Form] = &[&F614, &F615];
static L507: &[&Form] = &[&F616, &F617];
static L508: &[&Form] = &[&F618, &F619];
static L509: &[&Form] = &[&F620];
static L510: &[&Form] = &[&F621, &F622];
static L511: &[&Form] = &[&F623, &F624];
static L512: &[&Form] = &[&F625];
static L513: &[&Form] = &[&F626];
static L514: &[&Form] = &[&F627];
static L515: &[&Form] = &[&F628, &F629];
static L516: &[&Form] = &[&F630, &F631];
static L517: &[&Form] = &[&F632, &F633];
static L518: &[&Form] = &[&F634, &F635];
static L519: &[&Form] = &[&F636, &F637];
static L520: &[&Form] = &[&F638, &F639];
static L521: &[&Form] = &[&F640, &F641];
static L522: &[&Form] = &[&F642, &F643];
static L523: &[&Form] = &[&F644, &F645];
static L524: &[&Form] = &[&F646, &F647];
static L525: &[&Form] = &[&F648, &F649];
static L526: &[&Form] = &[&F650, &F651];
static L527: &[&Form] = &[&F652, &F653, &F654, &F655];
static L528: &[&Form] = &[&F656, &F657, &F658, &F659];
static L529: &[&Form] = &[&F656, &F657, &F660, &F661];
static L530: &[&Form] = &[&F662, &F663, &F664, &F665];
static L531: &[&Form] = &[&F666, &F667];
static L532: &[&Form] = &[&F668, &F669];
static L533: &[&Form] = &[&F670, &F671, &F672, &F673];
static L534: &[&Form] = &[&F674, &F675, &F676, &F677];
static L535: &[&Form] = &[&F678, &F679, &F680, &F681];
static L536: &[&Form] = &[&F682, &F683, &F684, &F685];
static L537: &[&Form] = &[&F686, &F687, &F688, &F689];
static L538: &[&Form] = &[&F690, &F691, &F692, &F693];
static L539: &[&Form] = &[&F694, &F695, &F696, &F697];
static L540: &[&Form] = &[&F698, &F699, &F700, &F701];
static L541: &[&Form] = &[&F702, &F703, &F704, &F705];
static L542: &[&Form] = &[&F706, &F707, &F708, &F709];
static L543: &[&Form] = &[&F710, &F711, &F712, &F713];
static L544: &[&Form] = &[&F714];
static L545: &[&Form] = &[&F715];
static L546: &[&Form] = &[&F716];
static L547: &[&Form] = &[&F717];
static L548: &[&Form] = &[&F718];
static L549: &[&Form] = &[&F719];
static L550: &[&Form] = &[&F720];
static L551: &[&Form] = &[&F721];
static L552: &[&Form] = &[&F722];
static L553: &[&Form] = &[&F723, &F724];
static L554: &[&Form] = &[&F725, &F726];
static L555: &[&Form] = &[&F725, &F727];
static L556: &[&Form] = &[&F728, &F729];
static L557: &[&Form] = &[&F730, &F731, &F732, &F733];
static L558: &[&Form] = &[&F734, &F735, &F736, &F737];
static L559: &[&Form] = &[&F738, &F739, &F740, &F741];
static L560: &[&Form] = &[&F742, &F743, &F744, &F745];
static L561: &[&Form] = &[&F746, &F747, &F748, &F749];
static L562: &[&Form] = &[&F750, &F751, &F752, &F753];
static L563: &[&Form] = &[&F754, &F755, &F756, &F757];
static L564: &[&Form] = &[&F758, &F759, &F760, &F761];
static L565: &[&Form] = &[&F762, &F763, &F764, &F765];
static L566: &[&Form] = &[&F766, &F767, &F768, &F769];
static L567: &[&Form] = &[&F770, &F771, &F772, &F773, &F774, &F775, &F776, &F777];
static L568: &[&Form] = &[&F778, &F779, &F780, &F781, &F782, &F783, &F784, &F785];
static L569: &[&Form] = &[&F786, &F787, &F788, &F789, &F790, &F791, &F792, &F793];
static L570: &[&Form] = &[&F794, &F795, &F796, &F797, &F798, &F799, &F800, &F801];
static L571: &[&Form] = &[&F802, &F803, &F804, &F805, &F806, &F807, &F808, &F809];
static L572: &[&Form] = &[&F810, &F811, &F812, &F813, &F814, &F815, &F816, &F817];
static L573: &[&Form] = &[&F818, &F819, &F820, &F821, &F822, &F823, &F824, &F825];
static L574: &[&Form] = &[&F826, &F827, &F828, &F829, &F830, &F831, &F832, &F833];
static L575: &[&Form] = &[&F834, &F835, &F836, &F837, &F838, &F839, &F840, &F841];
static L576: &[&Form] = &[&F842, &F843, &F844, &F845, &F846, &F847, &F848, &F849];
static L577: &[&Form] = &[&F850, &F851, &F852, &F853, &F854, &F855, &F856, &F857];
static L578: &[&Form] = &[&F858, &F859, &F860, &F861, &F862, &F863, &F864, &F865];
static L579: &[&Form] = &[&F866, &F867, &F868, &F869, &F870, &F871, &F872, &F873];
static L580: &[&Form] = &[&F874];
static L581: &[&Form] = &[&F875];
static L582: &[&Form] = &[&F876];
static L583: &[&Form] = &[&F877];
static L584: &[&Form] = &[&F878, &F879];
static L585: &[&Form] = &[&F880, &F881];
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
static L598: &[&Form] = &[&F894, &F895];
static L599: &[&Form] = &[&F896, &F897];
static L600: &[&Form] = &[&F898, &F899];
static L601: &[&Form] = &[&F900, &F901];
static L602: &[&Form] = &[&F902, &F903];
static L603: &[&Form] = &[&F904, &F905];
static L604: &[&Form] = &[&F906];
static L605: &[&Form] = &[&F907];
static L606: &[&Form] = &[&F908, &F909];
static L607: &[&Form] = &[&F910, &F911];
static L608: &[&Form] = &[&F912];
static L609: &[&Form] = &[&F913];
static L610: &[&Form] = &[&F914];
static L611: &[&Form] = &[&F915];
static L612: &[&Form] = &[&F916];
static L613: &[&Form] = &[&F917];
static L614: &[&Form] = &[&F918];
static L615: &[&Form] = &[&F919];
static L616: &[&Form] = &[&F920];
static L617: &[&Form] = &[&F921];
static L618: &[&Form] = &[&F922];
static L619: &[&Form] = &[&F923];
static L620: &[&Form] = &[&F924];
static L621: &[&Form] = &[&F925];
static L622: &[&Form] = &[&F926];
static L623: &[&Form] = &[&F927];
static L624: &[&Form] = &[&F928];
static L625: &[&Form] = &[&F929];
static L626: &[&Form] = &[&F930];
static L627: &[&Form] = &[&F931];
static L628: &[&Form] = &[&F932];
static L629: &[&Form] = &[&F933, &F934];
static L630: &[&Form] = &[&F935, &F936];
static L631: &[&Form] = &[&F937, &F938];
static L632: &[&Form] = &[&F939, &F940];
static L633: &[&Form] = &[&F941, &F942];
static L634: &[&Form] = &[&F943, &F944];
static L635: &[&Form] = &[&F945, &F946];
static L636: &[&Form] = &[&F947, &F948];
static L637: &[&Form] = &[&F949, &F950];
static L638: &[&Form] = &[&F951, &F952];
static L639: &[&Form] = &[&F953];
static L640: &[&Form] = &[&F954];
static L641: &[&Form] = &[&F955];
static L642: &[&Form] = &[&F956];
static L643: &[&Form] = &[&F957];
static L644: &[&Form] = &[&F958];
static L645: &[&Form] = &[&F959];
static L646: &[&Form] = &[&F960];
static L647: &[&Form] = &[&F961];
static L648: &[&Form] = &[&F962];
static L649: &[&Form] = &[&F963];
static L650: &[&Form] = &[&F964];
static L651: &[&Form] = &[&F965];
static L652: &[&Form] = &[&F966];
static L653: &[&Form] = &[&F967];
static L654: &[&Form] = &[&F968];
static L655: &[&Form] = &[&F969];
static L656: &[&Form] = &[&F970];
static L657: &[&Form] = &[&F971];
static L658: &[&Form] = &[&F972];
static L659: &[&Form] = &[&F973];
static L660: &[&Form] = &[&F974];
static L661: &[&Form] = &[&F975];
static L662: &[&Form] = &[&F976];
static L663: &[&Form] = &[&F977];
static L664: &[&Form] = &[&F978];
static L665: &[&Form] = &[&F979];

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
static F21: Form = Form::new(4, 0x0, 0xbe80007d, P13, Q0, 0, 0);
static F22: Form = Form::new(4, 0x0, 0xbe80007d, P13, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F23: Form = Form::new(4, 0x0, 0xbe80007d, P14, Q0, 0, 0);
static F24: Form = Form::new(4, 0x0, 0xbe80007d, P13, Q0, Implicit::M0.0, 0);
static F25: Form = Form::new(4, 0x0, 0xbe800000, P15, Q0, 0, Implicit::SCC.0);
static F26: Form = Form::new(4, 0x0, 0xbe800000, P15, Q0, 0, 0);
static F27: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::MODE.0, 0);
static F28: Form = Form::new(4, 0x0, 0xbf000000, P16, Q0, 0, Implicit::SCC.0);
static F29: Form = Form::new(4, 0x0, 0xbf000000, P17, Q0, 0, Implicit::SCC.0);
static F30: Form = Form::new(4, 0x0, 0xbf000000, P18, Q0, 0, Implicit::SCC.0);
static F31: Form = Form::new(4, 0x0, 0xbf000000, P16, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F32: Form = Form::new(4, 0x0, 0xbf000000, P19, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F33: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, 0, 0);
static F34: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, 0, 0);
static F35: Form = Form::new(4, 0xffff, 0xbf800000, P22, Q0, 0, 0).unused(0xffff);
static F36: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F37: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F38: Form = Form::new(4, 0xffff, 0xbf800000, P22, Q0, 0, Implicit::SCC.0).unused(0xffff);
static F39: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, Implicit::SCC.0, 0);
static F40: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, Implicit::VCC.0, 0);
static F41: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, Implicit::EXEC.0, 0);
static F42: Form = Form::new(4, 0x0, 0xbf800000, P20, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F43: Form = Form::new(4, 0xffff, 0xbf800000, P22, Q0, Implicit::M0.0, 0).unused(0xffff);
static F44: Form = Form::new(4, 0x0, 0xb0000000, P23, Q0, 0, 0);
static F45: Form = Form::new(4, 0x0, 0xb0000000, P20, Q0, 0, 0);
static F46: Form = Form::new(4, 0x0, 0xb0000000, P24, Q0, Implicit::SCC.0, 0);
static F47: Form = Form::new(4, 0x0, 0xb0000000, P25, Q0, 0, Implicit::SCC.0);
static F48: Form = Form::new(4, 0x0, 0xb0000000, P25, Q0, 0, 0);
static F49: Form = Form::new(4, 0x0, 0xb0000000, P26, Q0, Implicit::MODE.0, 0);
static F50: Form = Form::new(4, 0x0, 0xb0000000, P27, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F51: Form = Form::new(4, 0x0, 0xb0000000, P28, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F52: Form = Form::new(4, 0x0, 0xb0000000, P29, Q0, 0, 0);
static F53: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, 0, Implicit::SCC.0);
static F54: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F55: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, 0, Implicit::SCC.0);
static F56: Form = Form::new(4, 0x0, 0x80000000, P32, Q0, 0, Implicit::SCC.0);
static F57: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, 0, 0);
static F58: Form = Form::new(4, 0x0, 0x80000000, P33, Q0, 0, 0);
static F59: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, Implicit::SCC.0, 0);
static F60: Form = Form::new(4, 0x0, 0x80000000, P32, Q0, Implicit::SCC.0, 0);
static F61: Form = Form::new(4, 0x0, 0x80000000, P34, Q0, Implicit::MODE.0, 0);
static F62: Form = Form::new(4, 0x0, 0x80000000, P35, Q0, Implicit::MODE.0, 0);
static F63: Form = Form::new(4, 0x0, 0x80000000, P36, Q0, Implicit::MODE.0, 0);
static F64: Form = Form::new(4, 0x0, 0x80000000, P37, Q0, Implicit::MODE.0, 0);
static F65: Form = Form::new(4, 0x0, 0x80000000, P38, Q0, Implicit::MODE.0, 0);
static F66: Form = Form::new(4, 0x0, 0x80000000, P39, Q0, Implicit::MODE.0, 0);
static F67: Form = Form::new(4, 0x0, 0x80000000, P34, Q0, 0, 0);
static F68: Form = Form::new(4, 0x0, 0x80000000, P38, Q0, 0, 0);
static F69: Form = Form::new(4, 0x0, 0x80000000, P32, Q0, 0, 0);
static F70: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P40, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F71: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P40, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F72: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P41, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F73: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P42, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F74: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P43, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F75: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P41, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F76: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P44, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F77: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P40, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F78: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P45, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F79: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P45, Q1, Implicit::M0.0, 0).unused(0xc0000000000000);
static F80: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P44, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F81: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P46, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F82: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P47, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F83: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P48, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F84: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P40, Q2, Implicit::EXEC.0, 0);
static F85: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P40, Q3, Implicit::EXEC.0, 0);
static F86: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P40, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F87: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P40, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F88: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P49, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F89: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P49, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F90: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P50, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F91: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P50, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F92: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P51, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F93: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P51, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F94: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P49, Q2, Implicit::EXEC.0, 0);
static F95: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P49, Q3, Implicit::EXEC.0, 0);
static F96: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P44, Q2, Implicit::EXEC.0, 0);
static F97: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P44, Q3, Implicit::EXEC.0, 0);
static F98: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P40, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F99: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P40, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F100: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P45, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F101: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P45, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F102: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P45, Q2, Implicit::M0.0, 0);
static F103: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P45, Q3, Implicit::M0.0, 0);
static F104: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P44, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F105: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P44, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F106: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P52, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F107: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P52, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F108: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P47, Q2, Implicit::EXEC.0, 0);
static F109: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P47, Q3, Implicit::EXEC.0, 0);
static F110: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P48, Q2, Implicit::EXEC.0, 0);
static F111: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P48, Q3, Implicit::EXEC.0, 0);
static F112: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P53, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F113: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P54, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F114: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P55, Q1, Implicit::EXEC.0, 0);
static F115: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P56, Q1, Implicit::EXEC.0, 0);
static F116: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P53, Q1, Implicit::EXEC.0, 0);
static F117: Form = Form::new(8, 0xc0000000000000, 0xff00e4007c0000fa, P57, Q1, Implicit::EXEC.0, 0);
static F118: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P58, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F119: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P59, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F120: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P60, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F121: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P61, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F122: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P58, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F123: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P62, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F124: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P63, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F125: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P63, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F126: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P64, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F127: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P64, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F128: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P65, Q2, Implicit::EXEC.0, 0);
static F129: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P65, Q3, Implicit::EXEC.0, 0);
static F130: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P66, Q2, Implicit::EXEC.0, 0);
static F131: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P66, Q3, Implicit::EXEC.0, 0);
static F132: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P63, Q2, Implicit::EXEC.0, 0);
static F133: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P63, Q3, Implicit::EXEC.0, 0);
static F134: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P67, Q2, Implicit::EXEC.0, 0);
static F135: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P67, Q3, Implicit::EXEC.0, 0);
static F136: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P68, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F137: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P68, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F138: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P69, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F139: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P69, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F140: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P60, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F141: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P60, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F142: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P61, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F143: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P61, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F144: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P68, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F145: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P68, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F146: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P70, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F147: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P70, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F148: Form = Form::new(8, 0x0, 0xff00e400000000fa, P71, Q1, Implicit::EXEC.0, 0);
static F149: Form = Form::new(8, 0x0, 0xff00e400000000fa, P72, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F150: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P73, Q1, Implicit::EXEC.0, 0);
static F151: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P74, Q1, Implicit::EXEC.0, 0);
static F152: Form = Form::new(8, 0x0, 0xff00e400000000fa, P75, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F153: Form = Form::new(8, 0x0, 0xff00e400000000fa, P76, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F154: Form = Form::new(8, 0x0, 0xff00e400000000fa, P77, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F155: Form = Form::new(8, 0x0, 0xff00e400000000fa, P78, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F156: Form = Form::new(8, 0x3, 0xfac68800000000e9, P79, Q2, Implicit::EXEC.0, 0);
static F157: Form = Form::new(8, 0x3, 0xfac68800000000ea, P79, Q3, Implicit::EXEC.0, 0);
static F158: Form = Form::new(8, 0x3, 0xfac68800000000e9, P80, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F159: Form = Form::new(8, 0x3, 0xfac68800000000ea, P80, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F160: Form = Form::new(8, 0x3, 0xfac68800000000e9, P73, Q2, Implicit::EXEC.0, 0);
static F161: Form = Form::new(8, 0x3, 0xfac68800000000ea, P73, Q3, Implicit::EXEC.0, 0);
static F162: Form = Form::new(8, 0x3, 0xfac68800000000e9, P74, Q2, Implicit::EXEC.0, 0);
static F163: Form = Form::new(8, 0x3, 0xfac68800000000ea, P74, Q3, Implicit::EXEC.0, 0);
static F164: Form = Form::new(8, 0x3, 0xfac68800000000e9, P81, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F165: Form = Form::new(8, 0x3, 0xfac68800000000ea, P81, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F166: Form = Form::new(8, 0x3, 0xfac68800000000e9, P82, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F167: Form = Form::new(8, 0x3, 0xfac68800000000ea, P82, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F168: Form = Form::new(8, 0x3, 0xfac68800000000e9, P83, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F169: Form = Form::new(8, 0x3, 0xfac68800000000ea, P83, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F170: Form = Form::new(4, 0x1fe0000, 0x7e000000, P22, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F171: Form = Form::new(4, 0x0, 0x7e000100, P84, Q0, Implicit::EXEC.0, 0);
static F172: Form = Form::new(4, 0x0, 0x7e000100, P85, Q0, Implicit::EXEC.0, 0);
static F173: Form = Form::new(4, 0x0, 0x7e000100, P86, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F174: Form = Form::new(4, 0x0, 0x7e000100, P87, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F175: Form = Form::new(4, 0x0, 0x7e000100, P84, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F176: Form = Form::new(4, 0x0, 0x7e000100, P88, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F177: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F178: Form = Form::new(4, 0x0, 0x7e000100, P90, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F179: Form = Form::new(4, 0x0, 0x7e000100, P88, Q0, Implicit::EXEC.0, 0);
static F180: Form = Form::new(4, 0x0, 0x7e000100, P91, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F181: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F182: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0, 0);
static F183: Form = Form::new(4, 0x0, 0x7e000100, P94, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F184: Form = Form::new(4, 0x0, 0x7e000100, P95, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F185: Form = Form::new(4, 0x0, 0x7e000100, P96, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F186: Form = Form::new(4, 0x0, 0x7e000100, P96, Q0, Implicit::M0.0, 0);
static F187: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F188: Form = Form::new(4, 0x0, 0x7e000100, P97, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F189: Form = Form::new(4, 0x0, 0x7e000100, P98, Q0, Implicit::EXEC.0, 0);
static F190: Form = Form::new(4, 0x0, 0x7e000100, P99, Q0, Implicit::EXEC.0, 0);
static F191: Form = Form::new(4, 0x0, 0x7e000100, P100, Q0, Implicit::EXEC.0, 0);
static F192: Form = Form::new(4, 0x0, 0x7e000100, P95, Q0, Implicit::EXEC.0, 0);
static F193: Form = Form::new(4, 0x0, 0x7e000100, P99, Q0, Implicit::M0.0, 0);
static F194: Form = Form::new(4, 0x0, 0x7e000100, P101, Q0, Implicit::EXEC.0, 0);
static F195: Form = Form::new(4, 0x0, 0x7e000100, P102, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F196: Form = Form::new(4, 0x0, 0x7c000100, P103, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F197: Form = Form::new(4, 0x0, 0x7c000100, P104, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F198: Form = Form::new(4, 0x0, 0x7c000100, P105, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F199: Form = Form::new(4, 0x0, 0x7c000100, P106, Q0, Implicit::EXEC.0, 0);
static F200: Form = Form::new(4, 0x0, 0x7c000100, P107, Q0, Implicit::EXEC.0, 0);
static F201: Form = Form::new(4, 0x0, 0x7c000100, P108, Q0, Implicit::EXEC.0, 0);
static F202: Form = Form::new(4, 0x0, 0x7c000100, P103, Q0, Implicit::EXEC.0, 0);
static F203: Form = Form::new(4, 0x0, 0x7c000100, P109, Q0, Implicit::EXEC.0, 0);
static F204: Form = Form::new(4, 0x0, 0x7c000100, P110, Q0, Implicit::EXEC.0, 0);
static F205: Form = Form::new(4, 0x0, 0x7c000100, P111, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F206: Form = Form::new(4, 0x0, 0x7c000100, P112, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F207: Form = Form::new(4, 0x0, 0x7c000100, P113, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F208: Form = Form::new(4, 0x0, 0x7c000100, P114, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F209: Form = Form::new(4, 0x0, 0x7c000100, P115, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F210: Form = Form::new(4, 0x0, 0x7c000100, P116, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F211: Form = Form::new(4, 0x0, 0x7c000100, P111, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F212: Form = Form::new(4, 0x0, 0x7c000100, P117, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F213: Form = Form::new(4, 0x0, 0x7c000100, P118, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F214: Form = Form::new(4, 0x1ffffff, 0x0, P22, Q0, Implicit::EXEC.0, 0).unused(0x1ffffff);
static F215: Form = Form::new(4, 0x0, 0x100, P119, Q0, Implicit::EXEC.0, 0);
static F216: Form = Form::new(4, 0x0, 0x100, P120, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F217: Form = Form::new(4, 0x0, 0x100, P121, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F218: Form = Form::new(4, 0x0, 0x100, P122, Q0, Implicit::EXEC.0, 0);
static F219: Form = Form::new(4, 0x0, 0x100, P123, Q0, Implicit::EXEC.0, 0);
static F220: Form = Form::new(4, 0x0, 0x100, P124, Q0, Implicit::EXEC.0, 0);
static F221: Form = Form::new(4, 0x0, 0x100, P125, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F222: Form = Form::new(4, 0x0, 0x100, P126, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F223: Form = Form::new(4, 0x0, 0x100, P127, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F224: Form = Form::new(4, 0x0, 0x100, P128, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F225: Form = Form::new(4, 0x0, 0x100, P129, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F226: Form = Form::new(4, 0x0, 0x100, P130, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F227: Form = Form::new(4, 0x0, 0x100, P131, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F228: Form = Form::new(4, 0x0, 0x100, P132, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F229: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad4000000, P133, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F230: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P134, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F231: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P135, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F232: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P136, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F233: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P133, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F234: Form = Form::new(12, 0xd80001ff00008600, 0xff00e400000200fad4000000, P137, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F235: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad400007e, P138, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F236: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad400007e, P139, Q5, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F237: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P140, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F238: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad400007e, P141, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F239: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P138, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F240: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad400007e, P142, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F241: Form = Form::new(12, 0x980001ff00008400, 0xff00e400040200fad4000000, P143, Q7, Implicit::EXEC.0, 0);
static F242: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P144, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F243: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400000200fad4000000, P145, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F244: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P145, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F245: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400040200fad4000000, P146, Q5, Implicit::EXEC.0, 0);
static F246: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P147, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F247: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P148, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F248: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P149, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F249: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P150, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F250: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P151, Q7, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F251: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P151, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F252: Form = Form::new(12, 0xc00001ff00000600, 0xff00e400000000fad4000000, P152, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F253: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P153, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F254: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P154, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F255: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P152, Q5, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F256: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P151, Q8, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F257: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P155, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F258: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P152, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F259: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P151, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F260: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P156, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F261: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P156, Q7, Implicit::M0.0, 0).unused(0xc000000000000600);
static F262: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P155, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F263: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P157, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F264: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P158, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F265: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P159, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F266: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P151, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F267: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400040200fad4000000, P160, Q5, Implicit::EXEC.0, 0);
static F268: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P161, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F269: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400040200fad4000000, P160, Q7, Implicit::EXEC.0, 0);
static F270: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P162, Q14, Implicit::EXEC.0, 0);
static F271: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P163, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F272: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P164, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F273: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P161, Q8, Implicit::EXEC.0, 0);
static F274: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P164, Q15, Implicit::EXEC.0, 0);
static F275: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P165, Q14, Implicit::EXEC.0, 0);
static F276: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P166, Q14, Implicit::EXEC.0, 0);
static F277: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400040200fad4000000, P167, Q7, Implicit::EXEC.0, 0);
static F278: Form = Form::new(12, 0x180001ff00008000, 0xff00e400040200fad4000000, P168, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F279: Form = Form::new(12, 0x180001ff00008000, 0xff00e400040200fad4000000, P169, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F280: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400000200fad4000000, P170, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F281: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P171, Q17, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F282: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400000200fad4000000, P171, Q18, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F283: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P144, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F284: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P172, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F285: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P173, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F286: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P144, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F287: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P144, Q8, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F288: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P148, Q9, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F289: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400000200fad4000000, P174, Q18, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F290: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad4000000, P173, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F291: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d4000000, P133, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F292: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead4000000, P133, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F293: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P175, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F294: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P175, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F295: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P135, Q24, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F296: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P135, Q25, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F297: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P176, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F298: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P176, Q27, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F299: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P133, Q24, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F300: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P133, Q25, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F301: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200e9d4000000, P177, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F302: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200ead4000000, P177, Q27, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F303: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d400007e, P138, Q20, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F304: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead400007e, P138, Q21, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F305: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d400007e, P139, Q22, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F306: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead400007e, P139, Q23, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F307: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P140, Q24, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F308: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P140, Q25, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F309: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d400007e, P141, Q26, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F310: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead400007e, P141, Q27, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F311: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P138, Q24, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F312: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P138, Q25, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F313: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d400007e, P142, Q26, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F314: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead400007e, P142, Q27, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F315: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200e9d4000000, P143, Q26, Implicit::EXEC.0, 0);
static F316: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200ead4000000, P143, Q27, Implicit::EXEC.0, 0);
static F317: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P144, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F318: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P144, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F319: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200e9d4000000, P145, Q22, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F320: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200ead4000000, P145, Q23, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F321: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P145, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F322: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P145, Q27, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F323: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200e9d4000000, P146, Q22, Implicit::EXEC.0, 0);
static F324: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200ead4000000, P146, Q23, Implicit::EXEC.0, 0);
static F325: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P147, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F326: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P147, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F327: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P148, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F328: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P148, Q31, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F329: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P149, Q32, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F330: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P149, Q33, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F331: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P150, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F332: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P150, Q31, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F333: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P151, Q26, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F334: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P151, Q27, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F335: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P151, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F336: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P151, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F337: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000e9d4000000, P152, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F338: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000ead4000000, P152, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F339: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P153, Q34, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F340: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P153, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F341: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P154, Q34, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F342: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P154, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F343: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P152, Q22, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F344: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P152, Q23, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F345: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P151, Q28, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F346: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P151, Q29, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F347: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P155, Q36, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F348: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P155, Q37, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F349: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P152, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F350: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P152, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F351: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P151, Q26, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F352: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P151, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F353: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P156, Q26, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F354: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P156, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F355: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P156, Q26, Implicit::M0.0, 0).unused(0xc000000000000600);
static F356: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P156, Q27, Implicit::M0.0, 0).unused(0xc000000000000600);
static F357: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P155, Q34, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F358: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P155, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F359: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P157, Q34, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F360: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P157, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F361: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P158, Q36, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F362: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P158, Q37, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F363: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P159, Q36, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F364: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P159, Q37, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F365: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P151, Q38, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F366: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P151, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F367: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200e9d4000000, P160, Q22, Implicit::EXEC.0, 0);
static F368: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200ead4000000, P160, Q23, Implicit::EXEC.0, 0);
static F369: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P161, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F370: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P161, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F371: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200e9d4000000, P160, Q26, Implicit::EXEC.0, 0);
static F372: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200ead4000000, P160, Q27, Implicit::EXEC.0, 0);
static F373: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P162, Q40, Implicit::EXEC.0, 0);
static F374: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P162, Q41, Implicit::EXEC.0, 0);
static F375: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P163, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F376: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P163, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F377: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P164, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F378: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P164, Q43, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F379: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P161, Q28, Implicit::EXEC.0, 0);
static F380: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P161, Q29, Implicit::EXEC.0, 0);
static F381: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P164, Q42, Implicit::EXEC.0, 0);
static F382: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P164, Q43, Implicit::EXEC.0, 0);
static F383: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P165, Q40, Implicit::EXEC.0, 0);
static F384: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P165, Q41, Implicit::EXEC.0, 0);
static F385: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P166, Q40, Implicit::EXEC.0, 0);
static F386: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P166, Q41, Implicit::EXEC.0, 0);
static F387: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200e9d4000000, P167, Q26, Implicit::EXEC.0, 0);
static F388: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200ead4000000, P167, Q27, Implicit::EXEC.0, 0);
static F389: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200e9d4000000, P168, Q44, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F390: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200ead4000000, P168, Q45, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F391: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200e9d4000000, P169, Q44, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F392: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200ead4000000, P169, Q45, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F393: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200e9d4000000, P170, Q22, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F394: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200ead4000000, P170, Q23, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F395: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P171, Q46, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F396: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P171, Q47, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F397: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200e9d4000000, P171, Q48, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F398: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200ead4000000, P171, Q49, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F399: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P144, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F400: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P144, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F401: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P172, Q46, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F402: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P172, Q47, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F403: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P173, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F404: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P173, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F405: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P144, Q22, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F406: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P144, Q23, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F407: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P144, Q28, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F408: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P144, Q29, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F409: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P148, Q30, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F410: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P148, Q31, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F411: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200e9d4000000, P174, Q48, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F412: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200ead4000000, P174, Q49, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F413: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d4000000, P173, Q50, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F414: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead4000000, P173, Q51, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F415: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P178, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F416: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P179, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F417: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P180, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F418: Form = Form::new(12, 0x780001ff0000fb00, 0xff00e4001c0200facc004000, P181, Q54, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F419: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P178, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F420: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P178, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F421: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P179, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F422: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P179, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F423: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P180, Q57, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F424: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P180, Q58, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F425: Form = Form::new(12, 0x780001ff0000fb00, 0xfac688001c0200e9cc004000, P181, Q59, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F426: Form = Form::new(12, 0x780001ff0000fb00, 0xfac688001c0200eacc004000, P181, Q60, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F427: Form = Form::new(8, 0x9800000000006400, 0x20100d4000000, P182, Q61, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F428: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P183, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F429: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P184, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F430: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P185, Q63, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F431: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P186, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F432: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P187, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F433: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P182, Q63, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F434: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P188, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F435: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P189, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F436: Form = Form::new(8, 0x9800000000006400, 0x20100d400007e, P190, Q64, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F437: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P191, Q62, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F438: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P192, Q62, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F439: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P193, Q65, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F440: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P194, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F441: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P195, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F442: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P190, Q65, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F443: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P196, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F444: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P197, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F445: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P198, Q0, Implicit::EXEC.0, 0);
static F446: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P199, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F447: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P200, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F448: Form = Form::new(8, 0xf800000000000700, 0x20100d4000000, P201, Q62, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F449: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P201, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F450: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P202, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F451: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P203, Q62, Implicit::EXEC.0, 0);
static F452: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P204, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F453: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P205, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F454: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P206, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F455: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P207, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F456: Form = Form::new(8, 0xf8000000000087ff, 0xd4000000, P22, Q0, Implicit::EXEC.0, 0).unused(0xe0000000000007ff);
static F457: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P208, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F458: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P209, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F459: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P210, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F460: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P208, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F461: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P211, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F462: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P212, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F463: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P213, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F464: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P211, Q62, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F465: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P208, Q66, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F466: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P214, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F467: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P215, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F468: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P216, Q70, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F469: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P211, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F470: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P217, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F471: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P218, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F472: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P219, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F473: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P219, Q0, Implicit::M0.0, 0).unused(0xc000000000000600);
static F474: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P216, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F475: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P220, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F476: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P221, Q70, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F477: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P222, Q70, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F478: Form = Form::new(8, 0xf80000000000e700, 0x100d4000000, P208, Q71, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F479: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P223, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F480: Form = Form::new(8, 0x0, 0x4020100d4000000, P224, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F481: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P225, Q62, Implicit::EXEC.0, 0);
static F482: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P225, Q0, Implicit::EXEC.0, 0);
static F483: Form = Form::new(8, 0x0, 0x4020100d4000000, P226, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F484: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P227, Q72, Implicit::EXEC.0, 0);
static F485: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P228, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F486: Form = Form::new(8, 0x0, 0x4020100d4000000, P229, Q73, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F487: Form = Form::new(8, 0x0, 0x4020100d4000000, P224, Q66, Implicit::EXEC.0, 0);
static F488: Form = Form::new(8, 0x0, 0x4020100d4000000, P229, Q73, Implicit::EXEC.0, 0);
static F489: Form = Form::new(8, 0x0, 0x4020100d4000000, P224, Q66, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F490: Form = Form::new(8, 0x0, 0x4020100d4000000, P226, Q66, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F491: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P230, Q62, Implicit::EXEC.0, 0);
static F492: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P231, Q62, Implicit::EXEC.0, 0);
static F493: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P232, Q72, Implicit::EXEC.0, 0);
static F494: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P233, Q72, Implicit::EXEC.0, 0);
static F495: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P234, Q65, Implicit::EXEC.0, 0);
static F496: Form = Form::new(8, 0x980000000000a400, 0x4020100d4000000, P235, Q0, Implicit::EXEC.0, 0);
static F497: Form = Form::new(8, 0x1800000000008000, 0x4020100d4000000, P236, Q74, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F498: Form = Form::new(8, 0x1800000000008000, 0x4020100d4000000, P237, Q74, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F499: Form = Form::new(8, 0xc000000000000600, 0xd4000000, P238, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F500: Form = Form::new(8, 0xc000000000000600, 0xd4000000, P239, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F501: Form = Form::new(8, 0x0, 0x4020100d4000000, P240, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F502: Form = Form::new(8, 0x0, 0x4020100d4000000, P241, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F503: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P242, Q62, Implicit::EXEC.0, 0);
static F504: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P243, Q62, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F505: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P244, Q75, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F506: Form = Form::new(8, 0x980000000000a400, 0x20100d4000000, P244, Q76, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F507: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P200, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F508: Form = Form::new(8, 0xf80000000000a700, 0x20100d4000000, P245, Q65, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F509: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P246, Q75, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F510: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P247, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F511: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P200, Q62, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F512: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P248, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F513: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P199, Q66, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F514: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P249, Q0, 0, 0).unused(0x8000000000000400);
static F515: Form = Form::new(8, 0xf800000000008700, 0xd4000000, P250, Q0, 0, 0).unused(0x8000000000000400);
static F516: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P200, Q66, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F517: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P205, Q67, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F518: Form = Form::new(8, 0x980000000000a400, 0x20100d4000000, P251, Q76, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F519: Form = Form::new(8, 0x9800000000009c00, 0x20100d4000000, P252, Q77, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F520: Form = Form::new(8, 0x0, 0x4020100cc000000, P253, Q78, Implicit::EXEC.0, 0);
static F521: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P254, Q79, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F522: Form = Form::new(8, 0x0, 0x4020100cc000000, P255, Q78, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F523: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P256, Q79, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F524: Form = Form::new(8, 0x0, 0x4020100cc000000, P257, Q78, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F525: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P225, Q80, Implicit::EXEC.0, 0);
static F526: Form = Form::new(8, 0x0, 0x4020100cc000000, P258, Q78, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F527: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P256, Q79, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F528: Form = Form::new(8, 0x0, 0x4020100cc000000, P259, Q81, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F529: Form = Form::new(8, 0x0, 0x4020100cc000000, P260, Q81, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F530: Form = Form::new(8, 0x780000000000fb00, 0x1c020100cc004000, P261, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F531: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P262, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F532: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P263, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F533: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P264, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F534: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P265, Q84, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F535: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P266, Q84, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F536: Form = Form::new(8, 0x780000000000fb00, 0x1c020100cc004000, P267, Q82, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F537: Form = Form::new(8, 0x980000000000f400, 0x1c020100cc004000, P268, Q85, Implicit::EXEC.0, 0);
static F538: Form = Form::new(8, 0x980000000000f400, 0x1c020100cc004000, P269, Q85, Implicit::EXEC.0, 0);
static F539: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P270, Q86, Implicit::EXEC.0, 0);
static F540: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P271, Q86, Implicit::EXEC.0, 0);
static F541: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P270, Q84, Implicit::EXEC.0, 0);
static F542: Form = Form::new(8, 0xf80000000000f700, 0x1c020100cc004000, P270, Q87, Implicit::EXEC.0, 0);
static F543: Form = Form::new(8, 0x0, 0xc8100100, P272, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F544: Form = Form::new(8, 0x0, 0xc8100100, P273, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F545: Form = Form::new(8, 0x0, 0xc8100100, P274, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F546: Form = Form::new(8, 0x0, 0xc8100100, P275, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F547: Form = Form::new(8, 0x1fe00, 0xc8100100, P276, Q0, Implicit::EXEC.0, 0).unused(0x1fe00);
static F548: Form = Form::new(8, 0x0, 0xc8100100, P277, Q0, Implicit::EXEC.0, 0);
static F549: Form = Form::new(8, 0x0, 0xc8100100, P278, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F550: Form = Form::new(8, 0x0, 0xc8100100, P279, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F551: Form = Form::new(8, 0x0, 0x100ca000000, P280, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F552: Form = Form::new(8, 0x0, 0x100ca000000, P281, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F553: Form = Form::new(8, 0x0, 0x100ca000000, P282, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F554: Form = Form::new(8, 0x0, 0x100ca000000, P283, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F555: Form = Form::new(8, 0x1fe0000000000, 0x100ca000000, P284, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000000000);
static F556: Form = Form::new(8, 0x0, 0x100ca000000, P285, Q0, Implicit::EXEC.0, 0);
static F557: Form = Form::new(8, 0x0, 0x100ca000000, P286, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F558: Form = Form::new(8, 0x0, 0x100ca000000, P287, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F559: Form = Form::new(8, 0x0, 0x100ca000000, P288, Q0, Implicit::EXEC.0, 0);
static F560: Form = Form::new(8, 0x0, 0x4020100cd000000, P289, Q88, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F561: Form = Form::new(8, 0x0, 0x4020100cd000000, P290, Q88, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F562: Form = Form::new(8, 0x0, 0x4020100cd000000, P291, Q89, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F563: Form = Form::new(8, 0x0, 0x4020100cd000000, P292, Q89, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F564: Form = Form::new(8, 0x0, 0x4020100cd000000, P291, Q89, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F565: Form = Form::new(8, 0x0, 0x4020100cd000000, P292, Q89, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F566: Form = Form::new(4, 0x400000, 0xce000000, P293, Q90, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F567: Form = Form::new(4, 0x400000, 0xce000000, P294, Q90, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F568: Form = Form::new(8, 0x0, 0xf800000f, P295, Q91, Implicit::EXEC.0, 0);
static F569: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P296, Q92, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F570: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P297, Q92, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F571: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P297, Q93, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F572: Form = Form::new(8, 0xffffffff0002ffff, 0xd8000000, P22, Q0, Implicit::EXEC.0, 0).unused(0xffffffff00000000);
static F573: Form = Form::new(8, 0xff000000020000, 0xd8000000, P298, Q92, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F574: Form = Form::new(8, 0x20000, 0xd8000000, P299, Q92, Implicit::EXEC.0, 0);
static F575: Form = Form::new(8, 0x20000, 0xd8000000, P300, Q93, Implicit::EXEC.0, 0);
static F576: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P301, Q92, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F577: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P302, Q93, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F578: Form = Form::new(8, 0xffffff00020000, 0xd8000000, P303, Q92, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F579: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P304, Q92, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F580: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P305, Q92, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F581: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P305, Q93, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F582: Form = Form::new(8, 0xff000000020000, 0xd8000000, P306, Q92, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F583: Form = Form::new(8, 0x20000, 0xd8000000, P307, Q92, Implicit::EXEC.0, 0);
static F584: Form = Form::new(8, 0x20000, 0xd8000000, P308, Q93, Implicit::EXEC.0, 0);
static F585: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P302, Q92, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F586: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P309, Q93, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F587: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P310, Q92, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F588: Form = Form::new(8, 0xffff00ff00020000, 0xd8000000, P311, Q92, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F589: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P312, Q92, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F590: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P313, Q92, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F591: Form = Form::new(8, 0x20000, 0xd8000000, P314, Q92, Implicit::EXEC.0, 0);
static F592: Form = Form::new(8, 0x20000, 0xd8000000, P315, Q92, Implicit::EXEC.0, 0);
static F593: Form = Form::new(8, 0x20000, 0xd8000000, P316, Q92, Implicit::EXEC.0, 0);
static F594: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P317, Q92, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F595: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P309, Q92, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F596: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P318, Q94, 0, 0);
static F597: Form = Form::new(8, 0x100000000100000, 0xf4000000, P319, Q95, 0, 0);
static F598: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P320, Q94, 0, 0);
static F599: Form = Form::new(8, 0x100000000100000, 0xf4000000, P321, Q95, 0, 0);
static F600: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P322, Q94, 0, 0);
static F601: Form = Form::new(8, 0x100000000100000, 0xf4000000, P323, Q95, 0, 0);
static F602: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P324, Q94, 0, 0);
static F603: Form = Form::new(8, 0x100000000100000, 0xf4000000, P325, Q95, 0, 0);
static F604: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P326, Q94, 0, 0);
static F605: Form = Form::new(8, 0x100000000100000, 0xf4000000, P327, Q95, 0, 0);
static F606: Form = Form::new(8, 0xff00000000100000, 0xf8000000f4000000, P328, Q94, 0, 0);
static F607: Form = Form::new(8, 0x100000000100000, 0xf4000000, P329, Q95, 0, 0);
static F608: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P330, Q96, 0, 0);
static F609: Form = Form::new(8, 0x180000000100000, 0xf4000000, P331, Q97, 0, 0);
static F610: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P332, Q96, 0, 0);
static F611: Form = Form::new(8, 0x180000000100000, 0xf4000000, P333, Q97, 0, 0);
static F612: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P334, Q96, 0, 0);
static F613: Form = Form::new(8, 0x180000000100000, 0xf4000000, P335, Q97, 0, 0);
static F614: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P336, Q96, 0, 0);
static F615: Form = Form::new(8, 0x180000000100000, 0xf4000000, P337, Q97, 0, 0);
static F616: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P338, Q96, 0, 0);
static F617: Form = Form::new(8, 0x180000000100000, 0xf4000000, P339, Q97, 0, 0);
static F618: Form = Form::new(8, 0xff80000000100000, 0xf8000000f4000000, P340, Q96, 0, 0);
static F619: Form = Form::new(8, 0x180000000100000, 0xf4000000, P341, Q97, 0, 0);
static F620: Form = Form::new(8, 0x100000000100000, 0xf4000000, P22, Q0, 0, 0);
static F621: Form = Form::new(8, 0xff00000000101800, 0xf8000000f4000000, P342, Q98, 0, 0);
static F622: Form = Form::new(8, 0x100000000101800, 0xf4000000, P343, Q99, 0, 0);
static F623: Form = Form::new(8, 0xff80000000101800, 0xf8000000f4000000, P344, Q100, 0, 0);
static F624: Form = Form::new(8, 0x180000000101800, 0xf4000000, P345, Q101, 0, 0);
static F625: Form = Form::new(8, 0x100000000101800, 0xf4000000, P346, Q98, 0, 0);
static F626: Form = Form::new(8, 0x100000000101800, 0xf4000000, P347, Q98, 0, 0);
static F627: Form = Form::new(8, 0x180000000101800, 0xf4000000, P348, Q100, 0, 0);
static F628: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P349, Q102, Implicit::EXEC.0, 0);
static F629: Form = Form::new(12, 0x3000000000080, 0xee000000, P350, Q102, Implicit::EXEC.0, 0);
static F630: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P351, Q102, Implicit::EXEC.0, 0);
static F631: Form = Form::new(12, 0x3000000000080, 0xee000000, P352, Q102, Implicit::EXEC.0, 0);
static F632: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P353, Q102, Implicit::EXEC.0, 0);
static F633: Form = Form::new(12, 0x3000000000080, 0xee000000, P354, Q102, Implicit::EXEC.0, 0);
static F634: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P355, Q102, Implicit::EXEC.0, 0);
static F635: Form = Form::new(12, 0x3000000000080, 0xee000000, P356, Q102, Implicit::EXEC.0, 0);
static F636: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P357, Q102, Implicit::EXEC.0, 0);
static F637: Form = Form::new(12, 0x3000000000080, 0xee000000, P358, Q102, Implicit::EXEC.0, 0);
static F638: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P359, Q102, Implicit::EXEC.0, 0);
static F639: Form = Form::new(12, 0x3000000000080, 0xee000000, P360, Q102, Implicit::EXEC.0, 0);
static F640: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P361, Q102, Implicit::EXEC.0, 0);
static F641: Form = Form::new(12, 0x3000000000080, 0xee000000, P362, Q102, Implicit::EXEC.0, 0);
static F642: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P363, Q102, Implicit::EXEC.0, 0);
static F643: Form = Form::new(12, 0x3000000000080, 0xee000000, P364, Q102, Implicit::EXEC.0, 0);
static F644: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P365, Q102, Implicit::EXEC.0, 0);
static F645: Form = Form::new(12, 0x3000000000080, 0xee000000, P366, Q102, Implicit::EXEC.0, 0);
static F646: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P367, Q102, Implicit::EXEC.0, 0);
static F647: Form = Form::new(12, 0x3000000000080, 0xee000000, P368, Q102, Implicit::EXEC.0, 0);
static F648: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P369, Q102, Implicit::EXEC.0, 0);
static F649: Form = Form::new(12, 0x3000000000080, 0xee000000, P370, Q102, Implicit::EXEC.0, 0);
static F650: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P22, Q103, Implicit::EXEC.0, 0);
static F651: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P22, Q103, Implicit::EXEC.0, 0).unused(0x7f);
static F652: Form = Form::new(12, 0x130000000000ff, 0xee00007c, P357, Q102, Implicit::EXEC.0, 0);
static F653: Form = Form::new(12, 0x13000000000080, 0xee000000, P358, Q102, Implicit::EXEC.0, 0);
static F654: Form = Form::new(12, 0x130000000000ff, 0x100000ee00007c, P371, Q102, Implicit::EXEC.0, 0);
static F655: Form = Form::new(12, 0x13000000000080, 0x100000ee000000, P372, Q102, Implicit::EXEC.0, 0);
static F656: Form = Form::new(12, 0x130000000000ff, 0xee00007c, P359, Q102, Implicit::EXEC.0, 0);
static F657: Form = Form::new(12, 0x13000000000080, 0xee000000, P360, Q102, Implicit::EXEC.0, 0);
static F658: Form = Form::new(12, 0x130000000000ff, 0x100000ee00007c, P373, Q102, Implicit::EXEC.0, 0);
static F659: Form = Form::new(12, 0x13000000000080, 0x100000ee000000, P374, Q102, Implicit::EXEC.0, 0);
static F660: Form = Form::new(12, 0x130000000000ff, 0x100000ee00007c, P375, Q102, Implicit::EXEC.0, 0);
static F661: Form = Form::new(12, 0x13000000000080, 0x100000ee000000, P376, Q102, Implicit::EXEC.0, 0);
static F662: Form = Form::new(12, 0x130000000000ff, 0xee00007c, P363, Q102, Implicit::EXEC.0, 0);
static F663: Form = Form::new(12, 0x13000000000080, 0xee000000, P364, Q102, Implicit::EXEC.0, 0);
static F664: Form = Form::new(12, 0x130000000000ff, 0x100000ee00007c, P377, Q102, Implicit::EXEC.0, 0);
static F665: Form = Form::new(12, 0x13000000000080, 0x100000ee000000, P378, Q102, Implicit::EXEC.0, 0);
static F666: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P379, Q102, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F667: Form = Form::new(12, 0x3000000000080, 0xee000000, P380, Q102, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F668: Form = Form::new(12, 0x30000000000ff, 0xee00007c, P381, Q102, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F669: Form = Form::new(12, 0x3000000000080, 0xee000000, P382, Q102, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F670: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P383, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F671: Form = Form::new(12, 0x3000000000080, 0xed000000, P384, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F672: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P385, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F673: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P386, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F674: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P387, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F675: Form = Form::new(12, 0x3000000000080, 0xed000000, P388, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F676: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P389, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F677: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P390, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F678: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P391, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F679: Form = Form::new(12, 0x3000000000080, 0xed000000, P392, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F680: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P393, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F681: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P394, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F682: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P395, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F683: Form = Form::new(12, 0x3000000000080, 0xed000000, P396, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F684: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P397, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F685: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P398, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F686: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P399, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F687: Form = Form::new(12, 0x3000000000080, 0xed000000, P400, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F688: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P401, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F689: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P402, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F690: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P403, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F691: Form = Form::new(12, 0x3000000000080, 0xed000000, P404, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F692: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P405, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F693: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P406, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F694: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P407, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F695: Form = Form::new(12, 0x3000000000080, 0xed000000, P408, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F696: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P409, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F697: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P410, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F698: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P411, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F699: Form = Form::new(12, 0x3000000000080, 0xed000000, P412, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F700: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P413, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F701: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P414, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F702: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P415, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F703: Form = Form::new(12, 0x3000000000080, 0xed000000, P416, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F704: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P417, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F705: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P418, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F706: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P419, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F707: Form = Form::new(12, 0x3000000000080, 0xed000000, P420, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F708: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P421, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F709: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P422, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F710: Form = Form::new(12, 0x30000000000ff, 0xed00007c, P423, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F711: Form = Form::new(12, 0x3000000000080, 0xed000000, P424, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F712: Form = Form::new(12, 0x30000000000ff, 0x20000ed00007c, P425, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F713: Form = Form::new(12, 0x3000000000080, 0x20000ed000000, P426, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F714: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P427, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F715: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P428, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F716: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P429, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F717: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P430, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F718: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P431, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F719: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P432, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F720: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P433, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F721: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P434, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F722: Form = Form::new(12, 0x30000000000ff, 0xec00007c, P435, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F723: Form = Form::new(12, 0x130000000000ff, 0xec00007c, P431, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F724: Form = Form::new(12, 0x130000000000ff, 0x100000ec00007c, P436, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F725: Form = Form::new(12, 0x130000000000ff, 0xec00007c, P432, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F726: Form = Form::new(12, 0x130000000000ff, 0x100000ec00007c, P437, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F727: Form = Form::new(12, 0x130000000000ff, 0x100000ec00007c, P438, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F728: Form = Form::new(12, 0x130000000000ff, 0xec00007c, P434, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F729: Form = Form::new(12, 0x130000000000ff, 0x100000ec00007c, P439, Q102, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F730: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P440, Q104, Implicit::EXEC.0, 0);
static F731: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P441, Q104, Implicit::EXEC.0, 0);
static F732: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P441, Q104, Implicit::EXEC.0, 0);
static F733: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P442, Q104, Implicit::EXEC.0, 0);
static F734: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P443, Q104, Implicit::EXEC.0, 0);
static F735: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P444, Q104, Implicit::EXEC.0, 0);
static F736: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P444, Q104, Implicit::EXEC.0, 0);
static F737: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P445, Q104, Implicit::EXEC.0, 0);
static F738: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P446, Q104, Implicit::EXEC.0, 0);
static F739: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P447, Q104, Implicit::EXEC.0, 0);
static F740: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P447, Q104, Implicit::EXEC.0, 0);
static F741: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P448, Q104, Implicit::EXEC.0, 0);
static F742: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P449, Q104, Implicit::EXEC.0, 0);
static F743: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P450, Q104, Implicit::EXEC.0, 0);
static F744: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P450, Q104, Implicit::EXEC.0, 0);
static F745: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P451, Q104, Implicit::EXEC.0, 0);
static F746: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P452, Q104, Implicit::EXEC.0, 0);
static F747: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P453, Q104, Implicit::EXEC.0, 0);
static F748: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P453, Q104, Implicit::EXEC.0, 0);
static F749: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P454, Q104, Implicit::EXEC.0, 0);
static F750: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P455, Q104, Implicit::EXEC.0, 0);
static F751: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P456, Q104, Implicit::EXEC.0, 0);
static F752: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P456, Q104, Implicit::EXEC.0, 0);
static F753: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P457, Q104, Implicit::EXEC.0, 0);
static F754: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P458, Q104, Implicit::EXEC.0, 0);
static F755: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P459, Q104, Implicit::EXEC.0, 0);
static F756: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P459, Q104, Implicit::EXEC.0, 0);
static F757: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P460, Q104, Implicit::EXEC.0, 0);
static F758: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P461, Q104, Implicit::EXEC.0, 0);
static F759: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P462, Q104, Implicit::EXEC.0, 0);
static F760: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P462, Q104, Implicit::EXEC.0, 0);
static F761: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P463, Q104, Implicit::EXEC.0, 0);
static F762: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P464, Q104, Implicit::EXEC.0, 0);
static F763: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P465, Q104, Implicit::EXEC.0, 0);
static F764: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P465, Q104, Implicit::EXEC.0, 0);
static F765: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P466, Q104, Implicit::EXEC.0, 0);
static F766: Form = Form::new(12, 0x80000000c003000000400080, 0xc4200000, P467, Q104, Implicit::EXEC.0, 0);
static F767: Form = Form::new(12, 0x80000000c003000000400080, 0x40000000c4200000, P468, Q104, Implicit::EXEC.0, 0);
static F768: Form = Form::new(12, 0x80000000c003000000400080, 0x80000000c4200000, P468, Q104, Implicit::EXEC.0, 0);
static F769: Form = Form::new(12, 0x80000000c003000000400080, 0xc0000000c4200000, P469, Q104, Implicit::EXEC.0, 0);
static F770: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P440, Q105, Implicit::EXEC.0, 0);
static F771: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P443, Q105, Implicit::EXEC.0, 0);
static F772: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P441, Q105, Implicit::EXEC.0, 0);
static F773: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P444, Q105, Implicit::EXEC.0, 0);
static F774: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P441, Q105, Implicit::EXEC.0, 0);
static F775: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P444, Q105, Implicit::EXEC.0, 0);
static F776: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P442, Q105, Implicit::EXEC.0, 0);
static F777: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P445, Q105, Implicit::EXEC.0, 0);
static F778: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P443, Q105, Implicit::EXEC.0, 0);
static F779: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P446, Q105, Implicit::EXEC.0, 0);
static F780: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P444, Q105, Implicit::EXEC.0, 0);
static F781: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P447, Q105, Implicit::EXEC.0, 0);
static F782: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P444, Q105, Implicit::EXEC.0, 0);
static F783: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P447, Q105, Implicit::EXEC.0, 0);
static F784: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P445, Q105, Implicit::EXEC.0, 0);
static F785: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P448, Q105, Implicit::EXEC.0, 0);
static F786: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P446, Q105, Implicit::EXEC.0, 0);
static F787: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P449, Q105, Implicit::EXEC.0, 0);
static F788: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P447, Q105, Implicit::EXEC.0, 0);
static F789: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P450, Q105, Implicit::EXEC.0, 0);
static F790: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P447, Q105, Implicit::EXEC.0, 0);
static F791: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P450, Q105, Implicit::EXEC.0, 0);
static F792: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P448, Q105, Implicit::EXEC.0, 0);
static F793: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P451, Q105, Implicit::EXEC.0, 0);
static F794: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P449, Q105, Implicit::EXEC.0, 0);
static F795: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P470, Q105, Implicit::EXEC.0, 0);
static F796: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P450, Q105, Implicit::EXEC.0, 0);
static F797: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P471, Q105, Implicit::EXEC.0, 0);
static F798: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P450, Q105, Implicit::EXEC.0, 0);
static F799: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P471, Q105, Implicit::EXEC.0, 0);
static F800: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P451, Q105, Implicit::EXEC.0, 0);
static F801: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P472, Q105, Implicit::EXEC.0, 0);
static F802: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P452, Q105, Implicit::EXEC.0, 0);
static F803: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P455, Q105, Implicit::EXEC.0, 0);
static F804: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P453, Q105, Implicit::EXEC.0, 0);
static F805: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P456, Q105, Implicit::EXEC.0, 0);
static F806: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P453, Q105, Implicit::EXEC.0, 0);
static F807: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P456, Q105, Implicit::EXEC.0, 0);
static F808: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P454, Q105, Implicit::EXEC.0, 0);
static F809: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P457, Q105, Implicit::EXEC.0, 0);
static F810: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P455, Q105, Implicit::EXEC.0, 0);
static F811: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P458, Q105, Implicit::EXEC.0, 0);
static F812: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P456, Q105, Implicit::EXEC.0, 0);
static F813: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P459, Q105, Implicit::EXEC.0, 0);
static F814: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P456, Q105, Implicit::EXEC.0, 0);
static F815: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P459, Q105, Implicit::EXEC.0, 0);
static F816: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P457, Q105, Implicit::EXEC.0, 0);
static F817: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P460, Q105, Implicit::EXEC.0, 0);
static F818: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P458, Q105, Implicit::EXEC.0, 0);
static F819: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P461, Q105, Implicit::EXEC.0, 0);
static F820: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P459, Q105, Implicit::EXEC.0, 0);
static F821: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P462, Q105, Implicit::EXEC.0, 0);
static F822: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P459, Q105, Implicit::EXEC.0, 0);
static F823: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P462, Q105, Implicit::EXEC.0, 0);
static F824: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P460, Q105, Implicit::EXEC.0, 0);
static F825: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P463, Q105, Implicit::EXEC.0, 0);
static F826: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P461, Q105, Implicit::EXEC.0, 0);
static F827: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P473, Q105, Implicit::EXEC.0, 0);
static F828: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P462, Q105, Implicit::EXEC.0, 0);
static F829: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P474, Q105, Implicit::EXEC.0, 0);
static F830: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P462, Q105, Implicit::EXEC.0, 0);
static F831: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P474, Q105, Implicit::EXEC.0, 0);
static F832: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P463, Q105, Implicit::EXEC.0, 0);
static F833: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P475, Q105, Implicit::EXEC.0, 0);
static F834: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P464, Q105, Implicit::EXEC.0, 0);
static F835: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P467, Q105, Implicit::EXEC.0, 0);
static F836: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P465, Q105, Implicit::EXEC.0, 0);
static F837: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P468, Q105, Implicit::EXEC.0, 0);
static F838: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P465, Q105, Implicit::EXEC.0, 0);
static F839: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P468, Q105, Implicit::EXEC.0, 0);
static F840: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P466, Q105, Implicit::EXEC.0, 0);
static F841: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P469, Q105, Implicit::EXEC.0, 0);
static F842: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4000000, P467, Q105, Implicit::EXEC.0, 0);
static F843: Form = Form::new(12, 0x80000000c003000000400080, 0x800000c4400000, P476, Q105, Implicit::EXEC.0, 0);
static F844: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4000000, P468, Q105, Implicit::EXEC.0, 0);
static F845: Form = Form::new(12, 0x80000000c003000000400080, 0x40800000c4400000, P477, Q105, Implicit::EXEC.0, 0);
static F846: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4000000, P468, Q105, Implicit::EXEC.0, 0);
static F847: Form = Form::new(12, 0x80000000c003000000400080, 0x80800000c4400000, P477, Q105, Implicit::EXEC.0, 0);
static F848: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4000000, P469, Q105, Implicit::EXEC.0, 0);
static F849: Form = Form::new(12, 0x80000000c003000000400080, 0xc0800000c4400000, P478, Q105, Implicit::EXEC.0, 0);
static F850: Form = Form::new(12, 0x80000000c013000000400080, 0x800000c4000000, P452, Q106, Implicit::EXEC.0, 0);
static F851: Form = Form::new(12, 0x80000000c013000000400080, 0x900000c4000000, P479, Q106, Implicit::EXEC.0, 0);
static F852: Form = Form::new(12, 0x80000000c013000000400080, 0x40800000c4000000, P453, Q106, Implicit::EXEC.0, 0);
static F853: Form = Form::new(12, 0x80000000c013000000400080, 0x40900000c4000000, P480, Q106, Implicit::EXEC.0, 0);
static F854: Form = Form::new(12, 0x80000000c013000000400080, 0x80800000c4000000, P453, Q106, Implicit::EXEC.0, 0);
static F855: Form = Form::new(12, 0x80000000c013000000400080, 0x80900000c4000000, P480, Q106, Implicit::EXEC.0, 0);
static F856: Form = Form::new(12, 0x80000000c013000000400080, 0xc0800000c4000000, P454, Q106, Implicit::EXEC.0, 0);
static F857: Form = Form::new(12, 0x80000000c013000000400080, 0xc0900000c4000000, P481, Q106, Implicit::EXEC.0, 0);
static F858: Form = Form::new(12, 0x80000000c013000000400080, 0x800000c4000000, P455, Q106, Implicit::EXEC.0, 0);
static F859: Form = Form::new(12, 0x80000000c013000000400080, 0x900000c4000000, P482, Q106, Implicit::EXEC.0, 0);
static F860: Form = Form::new(12, 0x80000000c013000000400080, 0x40800000c4000000, P456, Q106, Implicit::EXEC.0, 0);
static F861: Form = Form::new(12, 0x80000000c013000000400080, 0x40900000c4000000, P483, Q106, Implicit::EXEC.0, 0);
static F862: Form = Form::new(12, 0x80000000c013000000400080, 0x80800000c4000000, P456, Q106, Implicit::EXEC.0, 0);
static F863: Form = Form::new(12, 0x80000000c013000000400080, 0x80900000c4000000, P483, Q106, Implicit::EXEC.0, 0);
static F864: Form = Form::new(12, 0x80000000c013000000400080, 0xc0800000c4000000, P457, Q106, Implicit::EXEC.0, 0);
static F865: Form = Form::new(12, 0x80000000c013000000400080, 0xc0900000c4000000, P484, Q106, Implicit::EXEC.0, 0);
static F866: Form = Form::new(12, 0x80000000c013000000400080, 0x800000c4000000, P461, Q106, Implicit::EXEC.0, 0);
static F867: Form = Form::new(12, 0x80000000c013000000400080, 0x900000c4000000, P485, Q106, Implicit::EXEC.0, 0);
static F868: Form = Form::new(12, 0x80000000c013000000400080, 0x40800000c4000000, P462, Q106, Implicit::EXEC.0, 0);
static F869: Form = Form::new(12, 0x80000000c013000000400080, 0x40900000c4000000, P486, Q106, Implicit::EXEC.0, 0);
static F870: Form = Form::new(12, 0x80000000c013000000400080, 0x80800000c4000000, P462, Q106, Implicit::EXEC.0, 0);
static F871: Form = Form::new(12, 0x80000000c013000000400080, 0x80900000c4000000, P486, Q106, Implicit::EXEC.0, 0);
static F872: Form = Form::new(12, 0x80000000c013000000400080, 0xc0800000c4000000, P463, Q106, Implicit::EXEC.0, 0);
static F873: Form = Form::new(12, 0x80000000c013000000400080, 0xc0900000c4000000, P487, Q106, Implicit::EXEC.0, 0);
static F874: Form = Form::new(12, 0x3000000000080, 0xd0400000, P488, Q107, Implicit::EXEC.0, 0);
static F875: Form = Form::new(12, 0x30000000000a0, 0xd0400000, P488, Q108, Implicit::EXEC.0, 0);
static F876: Form = Form::new(12, 0x3000000000080, 0xd0400000, P489, Q107, Implicit::EXEC.0, 0);
static F877: Form = Form::new(12, 0x30000000000a0, 0xd0400000, P489, Q108, Implicit::EXEC.0, 0);
static F878: Form = Form::new(12, 0x130000000000a0, 0xd0400000, P489, Q108, Implicit::EXEC.0, 0);
static F879: Form = Form::new(12, 0x130000000000a0, 0x100000d0400000, P490, Q108, Implicit::EXEC.0, 0);
static F880: Form = Form::new(12, 0x130000000000a0, 0xd0c00000, P491, Q108, Implicit::EXEC.0, 0);
static F881: Form = Form::new(12, 0x130000000000a0, 0x100000d0c00000, P492, Q108, Implicit::EXEC.0, 0);
static F882: Form = Form::new(12, 0xff000003c000b7, 0xd3c00010, P493, Q109, Implicit::EXEC.0, 0);
static F883: Form = Form::new(12, 0xff000003c000f7, 0xd3c00010, P494, Q0, Implicit::EXEC.0, 0);
static F884: Form = Form::new(12, 0xff83000000000080, 0xe4400000, P495, Q110, Implicit::EXEC.0, 0).unused(0x3f80000000000000);
static F885: Form = Form::new(12, 0xc003000000000080, 0xe4400000, P496, Q110, Implicit::EXEC.0, 0);
static F886: Form = Form::new(12, 0xc003000000000080, 0xe4400000, P497, Q110, Implicit::EXEC.0, 0);
static F887: Form = Form::new(12, 0xc0030000000000a0, 0xe4400000, P496, Q111, Implicit::EXEC.0, 0);
static F888: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P498, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F889: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P499, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F890: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P500, Q1, Implicit::EXEC.0, 0);
static F891: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P501, Q1, Implicit::EXEC.0, 0);
static F892: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P498, Q1, Implicit::EXEC.0, 0);
static F893: Form = Form::new(8, 0xc0000000000000, 0xff00e4007c0000fa, P502, Q1, Implicit::EXEC.0, 0);
static F894: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P503, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F895: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P503, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F896: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P504, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F897: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P504, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F898: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P505, Q2, Implicit::EXEC.0, 0);
static F899: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P505, Q3, Implicit::EXEC.0, 0);
static F900: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P506, Q2, Implicit::EXEC.0, 0);
static F901: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P506, Q3, Implicit::EXEC.0, 0);
static F902: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P503, Q2, Implicit::EXEC.0, 0);
static F903: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P503, Q3, Implicit::EXEC.0, 0);
static F904: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P507, Q2, Implicit::EXEC.0, 0);
static F905: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P507, Q3, Implicit::EXEC.0, 0);
static F906: Form = Form::new(8, 0x0, 0xff00e400000000fa, P508, Q1, Implicit::EXEC.0, 0);
static F907: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P509, Q1, Implicit::EXEC.0, 0);
static F908: Form = Form::new(8, 0x3, 0xfac68800000000e9, P510, Q2, Implicit::EXEC.0, 0);
static F909: Form = Form::new(8, 0x3, 0xfac68800000000ea, P510, Q3, Implicit::EXEC.0, 0);
static F910: Form = Form::new(8, 0x3, 0xfac68800000000e9, P509, Q2, Implicit::EXEC.0, 0);
static F911: Form = Form::new(8, 0x3, 0xfac68800000000ea, P509, Q3, Implicit::EXEC.0, 0);
static F912: Form = Form::new(4, 0x0, 0x7c000100, P511, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F913: Form = Form::new(4, 0x0, 0x7c000100, P512, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F914: Form = Form::new(4, 0x0, 0x7c000100, P513, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F915: Form = Form::new(4, 0x0, 0x7c000100, P514, Q0, Implicit::EXEC.0, 0);
static F916: Form = Form::new(4, 0x0, 0x7c000100, P515, Q0, Implicit::EXEC.0, 0);
static F917: Form = Form::new(4, 0x0, 0x7c000100, P516, Q0, Implicit::EXEC.0, 0);
static F918: Form = Form::new(4, 0x0, 0x7c000100, P511, Q0, Implicit::EXEC.0, 0);
static F919: Form = Form::new(4, 0x0, 0x7c000100, P517, Q0, Implicit::EXEC.0, 0);
static F920: Form = Form::new(4, 0x0, 0x7c000100, P518, Q0, Implicit::EXEC.0, 0);
static F921: Form = Form::new(4, 0x0, 0x100, P519, Q0, Implicit::EXEC.0, 0);
static F922: Form = Form::new(4, 0x0, 0x100, P520, Q0, Implicit::EXEC.0, 0);
static F923: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad4000000, P521, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F924: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P522, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F925: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P523, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F926: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P524, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F927: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P521, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F928: Form = Form::new(12, 0xd80001ff00008600, 0xff00e400000200fad4000000, P525, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F929: Form = Form::new(12, 0x980001ff00008400, 0xff00e400040200fad4000000, P526, Q7, Implicit::EXEC.0, 0);
static F930: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400040200fad4000000, P527, Q5, Implicit::EXEC.0, 0);
static F931: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400040200fad4000000, P528, Q7, Implicit::EXEC.0, 0);
static F932: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400000200fad4000000, P529, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F933: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d4000000, P521, Q20, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F934: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead4000000, P521, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F935: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P530, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F936: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P530, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F937: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P523, Q24, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F938: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P523, Q25, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F939: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P531, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F940: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P531, Q27, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F941: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P521, Q24, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F942: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P521, Q25, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F943: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200e9d4000000, P532, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F944: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200ead4000000, P532, Q27, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F945: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200e9d4000000, P526, Q26, Implicit::EXEC.0, 0);
static F946: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200ead4000000, P526, Q27, Implicit::EXEC.0, 0);
static F947: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200e9d4000000, P527, Q22, Implicit::EXEC.0, 0);
static F948: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200ead4000000, P527, Q23, Implicit::EXEC.0, 0);
static F949: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200e9d4000000, P528, Q26, Implicit::EXEC.0, 0);
static F950: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200ead4000000, P528, Q27, Implicit::EXEC.0, 0);
static F951: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200e9d4000000, P529, Q22, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F952: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200ead4000000, P529, Q23, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F953: Form = Form::new(8, 0x9800000000006400, 0x20100d4000000, P533, Q61, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F954: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P534, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F955: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P535, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F956: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P536, Q63, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F957: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P537, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F958: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P538, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F959: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P533, Q63, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F960: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P539, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F961: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P540, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F962: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P541, Q0, Implicit::EXEC.0, 0);
static F963: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P542, Q62, Implicit::EXEC.0, 0);
static F964: Form = Form::new(8, 0x980000000000a400, 0x4020100d4000000, P543, Q0, Implicit::EXEC.0, 0);
static F965: Form = Form::new(8, 0x0, 0x4020100d4000000, P544, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F966: Form = Form::new(8, 0x0, 0x4020100d4000000, P545, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F967: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P546, Q62, Implicit::EXEC.0, 0);
static F968: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P547, Q62, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F969: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P548, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F970: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P549, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F971: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P550, Q83, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F972: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P551, Q84, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F973: Form = Form::new(8, 0x780000000000fb00, 0x1c020100cc004000, P552, Q82, Implicit::EXEC.0, 0).unused(0x1800000000007800);
static F974: Form = Form::new(8, 0x980000000000e400, 0x1c020100cc004000, P553, Q112, Implicit::EXEC.0, 0);
static F975: Form = Form::new(8, 0x980000000000e400, 0x1c020100cc004000, P554, Q112, Implicit::EXEC.0, 0);
static F976: Form = Form::new(8, 0x9800000000006700, 0x1c020100cc004000, P555, Q113, Implicit::EXEC.0, 0);
static F977: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P556, Q86, Implicit::EXEC.0, 0);
static F978: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P555, Q86, Implicit::EXEC.0, 0);
static F979: Form = Form::new(8, 0xf80000000000e700, 0x1c020100cc004000, P555, Q114, Implicit::EXEC.0, 0);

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
static P13: &[Slot] = &[S9];
static P14: &[Slot] = &[S10, S9];
static P15: &[Slot] = &[S1];
static P16: &[Slot] = &[S1, S11];
static P17: &[Slot] = &[S3, S11];
static P18: &[Slot] = &[S3, S12];
static P19: &[Slot] = &[S13, S14];
static P20: &[Slot] = &[S15];
static P21: &[Slot] = &[S16];
static P22: &[Slot] = &[];
static P23: &[Slot] = &[S0, S16];
static P24: &[Slot] = &[S4, S16];
static P25: &[Slot] = &[S4, S16, S17];
static P26: &[Slot] = &[S0, S15];
static P27: &[Slot] = &[S15, S18];
static P28: &[Slot] = &[S15, S19];
static P29: &[Slot] = &[S2, S15];
static P30: &[Slot] = &[S0, S1, S11];
static P31: &[Slot] = &[S2, S3, S11];
static P32: &[Slot] = &[S2, S3, S12];
static P33: &[Slot] = &[S2, S1, S11];
static P34: &[Slot] = &[S0, S20, S21];
static P35: &[Slot] = &[S0, S20, S21, S22];
static P36: &[Slot] = &[S0, S20, S23, S24];
static P37: &[Slot] = &[S4, S20, S21, S25];
static P38: &[Slot] = &[S0, S26, S27];
static P39: &[Slot] = &[S4, S26, S27, S25];
static P40: &[Slot] = &[S28, S29];
static P41: &[Slot] = &[S28, S30];
static P42: &[Slot] = &[S31, S30];
static P43: &[Slot] = &[S28, S32];
static P44: &[Slot] = &[S31, S33];
static P45: &[Slot] = &[S28, S34];
static P46: &[Slot] = &[S31, S32];
static P47: &[Slot] = &[S31, S29];
static P48: &[Slot] = &[S28, S33];
static P49: &[Slot] = &[S28, S35];
static P50: &[Slot] = &[S31, S35];
static P51: &[Slot] = &[S28, S36];
static P52: &[Slot] = &[S31, S36];
static P53: &[Slot] = &[S37, S32, S38];
static P54: &[Slot] = &[S37, S30, S39];
static P55: &[Slot] = &[S37, S33, S40];
static P56: &[Slot] = &[S37, S29, S41];
static P57: &[Slot] = &[S37, S30, S41];
static P58: &[Slot] = &[S32, S38];
static P59: &[Slot] = &[S30, S39];
static P60: &[Slot] = &[S33, S40];
static P61: &[Slot] = &[S29, S41];
static P62: &[Slot] = &[S30, S41];
static P63: &[Slot] = &[S42, S36, S43];
static P64: &[Slot] = &[S42, S35, S44];
static P65: &[Slot] = &[S42, S33, S40];
static P66: &[Slot] = &[S42, S29, S41];
static P67: &[Slot] = &[S42, S35, S41];
static P68: &[Slot] = &[S36, S43];
static P69: &[Slot] = &[S35, S44];
static P70: &[Slot] = &[S35, S41];
static P71: &[Slot] = &[S28, S45, S46, S47];
static P72: &[Slot] = &[S28, S30, S39];
static P73: &[Slot] = &[S28, S29, S41];
static P74: &[Slot] = &[S28, S48, S29, S41, S47];
static P75: &[Slot] = &[S28, S30, S39, S49];
static P76: &[Slot] = &[S31, S32, S38];
static P77: &[Slot] = &[S31, S32, S38, S50];
static P78: &[Slot] = &[S31, S32, S43];
static P79: &[Slot] = &[S28, S29, S41, S47];
static P80: &[Slot] = &[S28, S35, S44];
static P81: &[Slot] = &[S28, S35, S44, S49];
static P82: &[Slot] = &[S31, S36, S43];
static P83: &[Slot] = &[S31, S36, S43, S50];
static P84: &[Slot] = &[S51, S52];
static P85: &[Slot] = &[S53, S54];
static P86: &[Slot] = &[S51, S55];
static P87: &[Slot] = &[S56, S52];
static P88: &[Slot] = &[S51, S57];
static P89: &[Slot] = &[S31, S57];
static P90: &[Slot] = &[S51, S58];
static P91: &[Slot] = &[S56, S57];
static P92: &[Slot] = &[S56, S55];
static P93: &[Slot] = &[S31, S59];
static P94: &[Slot] = &[S28, S52];
static P95: &[Slot] = &[S51, S54];
static P96: &[Slot] = &[S28, S54];
static P97: &[Slot] = &[S31, S58];
static P98: &[Slot] = &[S31, S52];
static P99: &[Slot] = &[S28, S60];
static P100: &[Slot] = &[S31, S61];
static P101: &[Slot] = &[S51, S59];
static P102: &[Slot] = &[S56, S58];
static P103: &[Slot] = &[S42, S58, S43];
static P104: &[Slot] = &[S42, S57, S44];
static P105: &[Slot] = &[S42, S55, S62];
static P106: &[Slot] = &[S42, S59, S40];
static P107: &[Slot] = &[S42, S52, S41];
static P108: &[Slot] = &[S42, S63, S64];
static P109: &[Slot] = &[S42, S57, S41];
static P110: &[Slot] = &[S42, S55, S41];
static P111: &[Slot] = &[S58, S43];
static P112: &[Slot] = &[S57, S44];
static P113: &[Slot] = &[S55, S62];
static P114: &[Slot] = &[S59, S40];
static P115: &[Slot] = &[S52, S41];
static P116: &[Slot] = &[S63, S64];
static P117: &[Slot] = &[S57, S41];
static P118: &[Slot] = &[S55, S41];
static P119: &[Slot] = &[S51, S57, S41, S47];
static P120: &[Slot] = &[S56, S55, S62];
static P121: &[Slot] = &[S51, S57, S44];
static P122: &[Slot] = &[S51, S52, S41];
static P123: &[Slot] = &[S56, S52, S64];
static P124: &[Slot] = &[S51, S48, S52, S41, S47];
static P125: &[Slot] = &[S28, S57, S44, S49];
static P126: &[Slot] = &[S51, S57, S23, S65];
static P127: &[Slot] = &[S51, S57, S66, S22];
static P128: &[Slot] = &[S31, S58, S43];
static P129: &[Slot] = &[S31, S58, S43, S50];
static P130: &[Slot] = &[S31, S58, S67, S68];
static P131: &[Slot] = &[S31, S58, S69, S70];
static P132: &[Slot] = &[S51, S71, S66, S49];
static P133: &[Slot] = &[S72, S73, S74];
static P134: &[Slot] = &[S72, S75, S76];
static P135: &[Slot] = &[S72, S77, S78];
static P136: &[Slot] = &[S72, S79, S80];
static P137: &[Slot] = &[S72, S75, S80];
static P138: &[Slot] = &[S73, S74];
static P139: &[Slot] = &[S75, S76];
static P140: &[Slot] = &[S77, S78];
static P141: &[Slot] = &[S79, S80];
static P142: &[Slot] = &[S75, S80];
static P143: &[Slot] = &[S81, S82, S83, S84];
static P144: &[Slot] = &[S81, S75, S76];
static P145: &[Slot] = &[S81, S79, S80];
static P146: &[Slot] = &[S81, S85, S79, S80, S84];
static P147: &[Slot] = &[S81, S75, S76, S86];
static P148: &[Slot] = &[S87, S73, S74];
static P149: &[Slot] = &[S87, S73, S74, S88];
static P150: &[Slot] = &[S87, S73, S89];
static P151: &[Slot] = &[S81, S79];
static P152: &[Slot] = &[S81, S75];
static P153: &[Slot] = &[S87, S75];
static P154: &[Slot] = &[S81, S73];
static P155: &[Slot] = &[S87, S77];
static P156: &[Slot] = &[S81, S90];
static P157: &[Slot] = &[S87, S73];
static P158: &[Slot] = &[S87, S79];
static P159: &[Slot] = &[S81, S77];
static P160: &[Slot] = &[S81, S79, S80, S91];
static P161: &[Slot] = &[S81, S75, S76, S92];
static P162: &[Slot] = &[S81, S79, S80, S93];
static P163: &[Slot] = &[S81, S75, S80, S91];
static P164: &[Slot] = &[S87, S73, S74, S94];
static P165: &[Slot] = &[S87, S77, S78, S93];
static P166: &[Slot] = &[S81, S77, S78, S91];
static P167: &[Slot] = &[S87, S95, S96, S84];
static P168: &[Slot] = &[S87, S97, S98, S94];
static P169: &[Slot] = &[S87, S99, S100, S101];
static P170: &[Slot] = &[S81, S85, S79, S80];
static P171: &[Slot] = &[S87, S77, S78];
static P172: &[Slot] = &[S81, S73, S74];
static P173: &[Slot] = &[S81, S75, S80];
static P174: &[Slot] = &[S87, S75, S76];
static P175: &[Slot] = &[S102, S75, S76];
static P176: &[Slot] = &[S102, S79, S80];
static P177: &[Slot] = &[S102, S75, S80];
static P178: &[Slot] = &[S81, S103, S104, S105];
static P179: &[Slot] = &[S81, S106, S107, S105];
static P180: &[Slot] = &[S81, S108, S109, S110];
static P181: &[Slot] = &[S81, S79, S111, S112];
static P182: &[Slot] = &[S72, S113, S114];
static P183: &[Slot] = &[S102, S115, S116];
static P184: &[Slot] = &[S102, S117, S118];
static P185: &[Slot] = &[S72, S119, S120];
static P186: &[Slot] = &[S102, S121, S122];
static P187: &[Slot] = &[S102, S123, S124];
static P188: &[Slot] = &[S102, S115, S122];
static P189: &[Slot] = &[S102, S117, S122];
static P190: &[Slot] = &[S113, S114];
static P191: &[Slot] = &[S115, S116];
static P192: &[Slot] = &[S117, S118];
static P193: &[Slot] = &[S119, S120];
static P194: &[Slot] = &[S121, S122];
static P195: &[Slot] = &[S123, S124];
static P196: &[Slot] = &[S115, S122];
static P197: &[Slot] = &[S117, S122];
static P198: &[Slot] = &[S125, S126, S127, S84];
static P199: &[Slot] = &[S128, S117, S118];
static P200: &[Slot] = &[S125, S115, S116];
static P201: &[Slot] = &[S125, S121, S122];
static P202: &[Slot] = &[S128, S121, S124];
static P203: &[Slot] = &[S125, S85, S121, S122, S84];
static P204: &[Slot] = &[S81, S115, S116, S86];
static P205: &[Slot] = &[S87, S113, S114];
static P206: &[Slot] = &[S87, S113, S114, S88];
static P207: &[Slot] = &[S87, S113, S129];
static P208: &[Slot] = &[S125, S121];
static P209: &[Slot] = &[S125, S117];
static P210: &[Slot] = &[S128, S121];
static P211: &[Slot] = &[S125, S115];
static P212: &[Slot] = &[S87, S115];
static P213: &[Slot] = &[S125, S113];
static P214: &[Slot] = &[S128, S115];
static P215: &[Slot] = &[S128, S117];
static P216: &[Slot] = &[S87, S119];
static P217: &[Slot] = &[S81, S121];
static P218: &[Slot] = &[S125, S130];
static P219: &[Slot] = &[S81, S130];
static P220: &[Slot] = &[S87, S113];
static P221: &[Slot] = &[S87, S121];
static P222: &[Slot] = &[S125, S119];
static P223: &[Slot] = &[S128, S131];
static P224: &[Slot] = &[S125, S115, S116, S132];
static P225: &[Slot] = &[S125, S121, S122, S133];
static P226: &[Slot] = &[S128, S117, S118, S134];
static P227: &[Slot] = &[S125, S121, S122, S135];
static P228: &[Slot] = &[S125, S115, S122, S133];
static P229: &[Slot] = &[S87, S113, S114, S136];
static P230: &[Slot] = &[S128, S123, S122, S137];
static P231: &[Slot] = &[S138, S123, S122, S139];
static P232: &[Slot] = &[S87, S119, S120, S135];
static P233: &[Slot] = &[S125, S119, S120, S133];
static P234: &[Slot] = &[S81, S130, S140, S141];
static P235: &[Slot] = &[S87, S142, S143, S84];
static P236: &[Slot] = &[S87, S144, S145, S136];
static P237: &[Slot] = &[S87, S146, S147, S148];
static P238: &[Slot] = &[S149, S150];
static P239: &[Slot] = &[S149, S151];
static P240: &[Slot] = &[S125, S85, S152, S153, S154];
static P241: &[Slot] = &[S128, S85, S155, S156, S157];
static P242: &[Slot] = &[S128, S85, S121, S122, S137];
static P243: &[Slot] = &[S125, S85, S121, S122];
static P244: &[Slot] = &[S87, S119, S120];
static P245: &[Slot] = &[S81, S130, S158];
static P246: &[Slot] = &[S125, S113, S114];
static P247: &[Slot] = &[S125, S115, S122];
static P248: &[Slot] = &[S128, S117, S122];
static P249: &[Slot] = &[S159, S130, S140];
static P250: &[Slot] = &[S81, S160, S140];
static P251: &[Slot] = &[S87, S115, S116];
static P252: &[Slot] = &[S81, S115, S122];
static P253: &[Slot] = &[S125, S161, S162, S163];
static P254: &[Slot] = &[S125, S161, S162];
static P255: &[Slot] = &[S125, S164, S165, S166];
static P256: &[Slot] = &[S125, S164, S165];
static P257: &[Slot] = &[S125, S164, S165, S167];
static P258: &[Slot] = &[S125, S168, S169, S167];
static P259: &[Slot] = &[S125, S170, S171, S172];
static P260: &[Slot] = &[S81, S170, S171, S172];
static P261: &[Slot] = &[S125, S121, S122, S167];
static P262: &[Slot] = &[S173, S174, S175, S176];
static P263: &[Slot] = &[S138, S174, S175, S177];
static P264: &[Slot] = &[S138, S174, S175, S178];
static P265: &[Slot] = &[S173, S179, S180, S181];
static P266: &[Slot] = &[S173, S130, S158, S181];
static P267: &[Slot] = &[S173, S179, S180, S176];
static P268: &[Slot] = &[S182, S174, S183, S184];
static P269: &[Slot] = &[S185, S174, S183, S184];
static P270: &[Slot] = &[S182, S179, S175, S184];
static P271: &[Slot] = &[S182, S130, S180, S184];
static P272: &[Slot] = &[S186, S57, S44, S187];
static P273: &[Slot] = &[S188, S57, S66, S22];
static P274: &[Slot] = &[S188, S57, S23, S65];
static P275: &[Slot] = &[S188, S57, S44];
static P276: &[Slot] = &[S188, S52];
static P277: &[Slot] = &[S188, S52, S41, S189];
static P278: &[Slot] = &[S186, S71, S66, S187];
static P279: &[Slot] = &[S186, S190, S66, S187];
static P280: &[Slot] = &[S191, S192, S193, S194];
static P281: &[Slot] = &[S195, S192, S196, S22];
static P282: &[Slot] = &[S195, S192, S23, S197];
static P283: &[Slot] = &[S195, S192, S193];
static P284: &[Slot] = &[S195, S121];
static P285: &[Slot] = &[S195, S121, S198, S189];
static P286: &[Slot] = &[S191, S164, S196, S194];
static P287: &[Slot] = &[S191, S168, S196, S194];
static P288: &[Slot] = &[S195, S121, S198];
static P289: &[Slot] = &[S125, S199, S200, S201];
static P290: &[Slot] = &[S81, S199, S200, S201];
static P291: &[Slot] = &[S125, S202, S200, S203];
static P292: &[Slot] = &[S87, S202, S200, S201];
static P293: &[Slot] = &[S125, S204];
static P294: &[Slot] = &[S125];
static P295: &[Slot] = &[S205, S206, S207, S208];
static P296: &[Slot] = &[S209, S210];
static P297: &[Slot] = &[S209, S210, S211];
static P298: &[Slot] = &[S188, S209, S210];
static P299: &[Slot] = &[S188, S209, S210, S211];
static P300: &[Slot] = &[S212, S209, S210, S211];
static P301: &[Slot] = &[S188, S209];
static P302: &[Slot] = &[S212, S209];
static P303: &[Slot] = &[S188];
static P304: &[Slot] = &[S209, S213];
static P305: &[Slot] = &[S209, S213, S214];
static P306: &[Slot] = &[S212, S209, S213];
static P307: &[Slot] = &[S212, S209, S213, S214];
static P308: &[Slot] = &[S215, S209, S213, S214];
static P309: &[Slot] = &[S215, S209];
static P310: &[Slot] = &[S186, S209];
static P311: &[Slot] = &[S210];
static P312: &[Slot] = &[S209, S216];
static P313: &[Slot] = &[S209, S217];
static P314: &[Slot] = &[S188, S218, S210, S219];
static P315: &[Slot] = &[S188, S218, S210, S220];
static P316: &[Slot] = &[S212, S218, S210, S220];
static P317: &[Slot] = &[S221, S209];
static P318: &[Slot] = &[S222, S223];
static P319: &[Slot] = &[S222, S223, S224];
static P320: &[Slot] = &[S225, S223];
static P321: &[Slot] = &[S225, S223, S224];
static P322: &[Slot] = &[S226, S223];
static P323: &[Slot] = &[S226, S223, S224];
static P324: &[Slot] = &[S227, S223];
static P325: &[Slot] = &[S227, S223, S224];
static P326: &[Slot] = &[S228, S223];
static P327: &[Slot] = &[S228, S223, S224];
static P328: &[Slot] = &[S229, S223];
static P329: &[Slot] = &[S229, S223, S224];
static P330: &[Slot] = &[S222, S230];
static P331: &[Slot] = &[S222, S230, S224];
static P332: &[Slot] = &[S225, S230];
static P333: &[Slot] = &[S225, S230, S224];
static P334: &[Slot] = &[S226, S230];
static P335: &[Slot] = &[S226, S230, S224];
static P336: &[Slot] = &[S227, S230];
static P337: &[Slot] = &[S227, S230, S224];
static P338: &[Slot] = &[S228, S230];
static P339: &[Slot] = &[S228, S230, S224];
static P340: &[Slot] = &[S229, S230];
static P341: &[Slot] = &[S229, S230, S224];
static P342: &[Slot] = &[S231, S223];
static P343: &[Slot] = &[S231, S223, S224];
static P344: &[Slot] = &[S231, S230];
static P345: &[Slot] = &[S231, S230, S224];
static P346: &[Slot] = &[S223, S224, S231];
static P347: &[Slot] = &[S224, S231];
static P348: &[Slot] = &[S230, S224, S231];
static P349: &[Slot] = &[S232, S233, S234];
static P350: &[Slot] = &[S232, S235, S236];
static P351: &[Slot] = &[S237, S233, S234];
static P352: &[Slot] = &[S237, S235, S236];
static P353: &[Slot] = &[S238, S233, S234];
static P354: &[Slot] = &[S238, S235, S236];
static P355: &[Slot] = &[S239, S233, S234];
static P356: &[Slot] = &[S239, S235, S236];
static P357: &[Slot] = &[S233, S240, S234];
static P358: &[Slot] = &[S235, S240, S236];
static P359: &[Slot] = &[S233, S241, S234];
static P360: &[Slot] = &[S235, S241, S236];
static P361: &[Slot] = &[S233, S242, S234];
static P362: &[Slot] = &[S235, S242, S236];
static P363: &[Slot] = &[S233, S243, S234];
static P364: &[Slot] = &[S235, S243, S236];
static P365: &[Slot] = &[S244, S233, S234];
static P366: &[Slot] = &[S244, S235, S236];
static P367: &[Slot] = &[S232, S234];
static P368: &[Slot] = &[S232, S245];
static P369: &[Slot] = &[S240, S234];
static P370: &[Slot] = &[S240, S245];
static P371: &[Slot] = &[S232, S233, S240, S234];
static P372: &[Slot] = &[S232, S235, S240, S236];
static P373: &[Slot] = &[S232, S233, S241, S234];
static P374: &[Slot] = &[S232, S235, S241, S236];
static P375: &[Slot] = &[S237, S233, S241, S234];
static P376: &[Slot] = &[S237, S235, S241, S236];
static P377: &[Slot] = &[S237, S233, S243, S234];
static P378: &[Slot] = &[S237, S235, S243, S236];
static P379: &[Slot] = &[S246, S233, S234];
static P380: &[Slot] = &[S246, S235, S236];
static P381: &[Slot] = &[S233, S247, S234];
static P382: &[Slot] = &[S235, S247, S236];
static P383: &[Slot] = &[S232, S234, S234];
static P384: &[Slot] = &[S232, S234, S248];
static P385: &[Slot] = &[S232, S235, S234];
static P386: &[Slot] = &[S232, S235, S248];
static P387: &[Slot] = &[S237, S234, S234];
static P388: &[Slot] = &[S237, S234, S248];
static P389: &[Slot] = &[S237, S235, S234];
static P390: &[Slot] = &[S237, S235, S248];
static P391: &[Slot] = &[S238, S234, S234];
static P392: &[Slot] = &[S238, S234, S248];
static P393: &[Slot] = &[S238, S235, S234];
static P394: &[Slot] = &[S238, S235, S248];
static P395: &[Slot] = &[S239, S234, S234];
static P396: &[Slot] = &[S239, S234, S248];
static P397: &[Slot] = &[S239, S235, S234];
static P398: &[Slot] = &[S239, S235, S248];
static P399: &[Slot] = &[S234, S240, S234];
static P400: &[Slot] = &[S234, S240, S248];
static P401: &[Slot] = &[S235, S240, S234];
static P402: &[Slot] = &[S235, S240, S248];
static P403: &[Slot] = &[S234, S241, S234];
static P404: &[Slot] = &[S234, S241, S248];
static P405: &[Slot] = &[S235, S241, S234];
static P406: &[Slot] = &[S235, S241, S248];
static P407: &[Slot] = &[S234, S242, S234];
static P408: &[Slot] = &[S234, S242, S248];
static P409: &[Slot] = &[S235, S242, S234];
static P410: &[Slot] = &[S235, S242, S248];
static P411: &[Slot] = &[S234, S243, S234];
static P412: &[Slot] = &[S234, S243, S248];
static P413: &[Slot] = &[S235, S243, S234];
static P414: &[Slot] = &[S235, S243, S248];
static P415: &[Slot] = &[S244, S234, S234];
static P416: &[Slot] = &[S244, S234, S248];
static P417: &[Slot] = &[S244, S235, S234];
static P418: &[Slot] = &[S244, S235, S248];
static P419: &[Slot] = &[S246, S234, S234];
static P420: &[Slot] = &[S246, S234, S248];
static P421: &[Slot] = &[S246, S235, S234];
static P422: &[Slot] = &[S246, S235, S248];
static P423: &[Slot] = &[S234, S247, S234];
static P424: &[Slot] = &[S234, S247, S248];
static P425: &[Slot] = &[S235, S247, S234];
static P426: &[Slot] = &[S235, S247, S248];
static P427: &[Slot] = &[S232, S233];
static P428: &[Slot] = &[S237, S233];
static P429: &[Slot] = &[S238, S233];
static P430: &[Slot] = &[S239, S233];
static P431: &[Slot] = &[S233, S240];
static P432: &[Slot] = &[S233, S241];
static P433: &[Slot] = &[S233, S242];
static P434: &[Slot] = &[S233, S243];
static P435: &[Slot] = &[S244, S233];
static P436: &[Slot] = &[S232, S233, S240];
static P437: &[Slot] = &[S232, S233, S241];
static P438: &[Slot] = &[S237, S233, S241];
static P439: &[Slot] = &[S237, S233, S243];
static P440: &[Slot] = &[S232, S234, S249, S250];
static P441: &[Slot] = &[S232, S235, S249, S250];
static P442: &[Slot] = &[S232, S233, S249, S250];
static P443: &[Slot] = &[S237, S234, S249, S250];
static P444: &[Slot] = &[S237, S235, S249, S250];
static P445: &[Slot] = &[S237, S233, S249, S250];
static P446: &[Slot] = &[S238, S234, S249, S250];
static P447: &[Slot] = &[S238, S235, S249, S250];
static P448: &[Slot] = &[S238, S233, S249, S250];
static P449: &[Slot] = &[S239, S234, S249, S250];
static P450: &[Slot] = &[S239, S235, S249, S250];
static P451: &[Slot] = &[S239, S233, S249, S250];
static P452: &[Slot] = &[S205, S234, S249, S250];
static P453: &[Slot] = &[S205, S235, S249, S250];
static P454: &[Slot] = &[S205, S233, S249, S250];
static P455: &[Slot] = &[S251, S234, S249, S250];
static P456: &[Slot] = &[S251, S235, S249, S250];
static P457: &[Slot] = &[S251, S233, S249, S250];
static P458: &[Slot] = &[S252, S234, S249, S250];
static P459: &[Slot] = &[S252, S235, S249, S250];
static P460: &[Slot] = &[S252, S233, S249, S250];
static P461: &[Slot] = &[S253, S234, S249, S250];
static P462: &[Slot] = &[S253, S235, S249, S250];
static P463: &[Slot] = &[S253, S233, S249, S250];
static P464: &[Slot] = &[S244, S234, S249, S250];
static P465: &[Slot] = &[S244, S235, S249, S250];
static P466: &[Slot] = &[S244, S233, S249, S250];
static P467: &[Slot] = &[S254, S234, S249, S250];
static P468: &[Slot] = &[S254, S235, S249, S250];
static P469: &[Slot] = &[S254, S233, S249, S250];
static P470: &[Slot] = &[S255, S234, S249, S250];
static P471: &[Slot] = &[S255, S235, S249, S250];
static P472: &[Slot] = &[S255, S233, S249, S250];
static P473: &[Slot] = &[S256, S234, S249, S250];
static P474: &[Slot] = &[S256, S235, S249, S250];
static P475: &[Slot] = &[S256, S233, S249, S250];
static P476: &[Slot] = &[S257, S234, S249, S250];
static P477: &[Slot] = &[S257, S235, S249, S250];
static P478: &[Slot] = &[S257, S233, S249, S250];
static P479: &[Slot] = &[S205, S234, S249, S250, S258];
static P480: &[Slot] = &[S205, S235, S249, S250, S258];
static P481: &[Slot] = &[S205, S233, S249, S250, S258];
static P482: &[Slot] = &[S251, S234, S249, S250, S259];
static P483: &[Slot] = &[S251, S235, S249, S250, S259];
static P484: &[Slot] = &[S251, S233, S249, S250, S259];
static P485: &[Slot] = &[S253, S234, S249, S250, S260];
static P486: &[Slot] = &[S253, S235, S249, S250, S260];
static P487: &[Slot] = &[S253, S233, S249, S250, S260];
static P488: &[Slot] = &[S232, S261, S262];
static P489: &[Slot] = &[S205, S261, S262];
static P490: &[Slot] = &[S205, S261, S262, S258];
static P491: &[Slot] = &[S251, S261, S262];
static P492: &[Slot] = &[S251, S261, S262, S259];
static P493: &[Slot] = &[S239, S261, S249];
static P494: &[Slot] = &[S263, S261, S249];
static P495: &[Slot] = &[S239, S261, S262];
static P496: &[Slot] = &[S232, S261, S262, S264];
static P497: &[Slot] = &[S239, S261, S262, S264];
static P498: &[Slot] = &[S265, S32, S38];
static P499: &[Slot] = &[S265, S30, S39];
static P500: &[Slot] = &[S265, S33, S40];
static P501: &[Slot] = &[S265, S29, S41];
static P502: &[Slot] = &[S265, S30, S41];
static P503: &[Slot] = &[S266, S36, S43];
static P504: &[Slot] = &[S266, S35, S44];
static P505: &[Slot] = &[S266, S33, S40];
static P506: &[Slot] = &[S266, S29, S41];
static P507: &[Slot] = &[S266, S35, S41];
static P508: &[Slot] = &[S28, S45, S46, S267];
static P509: &[Slot] = &[S28, S268, S29, S41, S267];
static P510: &[Slot] = &[S28, S29, S41, S267];
static P511: &[Slot] = &[S266, S58, S43];
static P512: &[Slot] = &[S266, S57, S44];
static P513: &[Slot] = &[S266, S55, S62];
static P514: &[Slot] = &[S266, S59, S40];
static P515: &[Slot] = &[S266, S52, S41];
static P516: &[Slot] = &[S266, S63, S64];
static P517: &[Slot] = &[S266, S57, S41];
static P518: &[Slot] = &[S266, S55, S41];
static P519: &[Slot] = &[S51, S57, S41, S267];
static P520: &[Slot] = &[S51, S268, S52, S41, S267];
static P521: &[Slot] = &[S269, S73, S74];
static P522: &[Slot] = &[S269, S75, S76];
static P523: &[Slot] = &[S269, S77, S78];
static P524: &[Slot] = &[S269, S79, S80];
static P525: &[Slot] = &[S269, S75, S80];
static P526: &[Slot] = &[S81, S82, S83, S270];
static P527: &[Slot] = &[S81, S271, S79, S80, S270];
static P528: &[Slot] = &[S87, S95, S96, S270];
static P529: &[Slot] = &[S81, S271, S79, S80];
static P530: &[Slot] = &[S272, S75, S76];
static P531: &[Slot] = &[S272, S79, S80];
static P532: &[Slot] = &[S272, S75, S80];
static P533: &[Slot] = &[S269, S113, S114];
static P534: &[Slot] = &[S272, S115, S116];
static P535: &[Slot] = &[S272, S117, S118];
static P536: &[Slot] = &[S269, S119, S120];
static P537: &[Slot] = &[S272, S121, S122];
static P538: &[Slot] = &[S272, S123, S124];
static P539: &[Slot] = &[S272, S115, S122];
static P540: &[Slot] = &[S272, S117, S122];
static P541: &[Slot] = &[S125, S126, S127, S270];
static P542: &[Slot] = &[S125, S271, S121, S122, S270];
static P543: &[Slot] = &[S87, S142, S143, S270];
static P544: &[Slot] = &[S125, S271, S152, S153, S154];
static P545: &[Slot] = &[S128, S271, S155, S156, S157];
static P546: &[Slot] = &[S128, S271, S121, S122, S137];
static P547: &[Slot] = &[S125, S271, S121, S122];
static P548: &[Slot] = &[S138, S179, S180, S273];
static P549: &[Slot] = &[S128, S179, S180, S274];
static P550: &[Slot] = &[S128, S179, S180, S275];
static P551: &[Slot] = &[S138, S130, S158, S276];
static P552: &[Slot] = &[S138, S130, S158, S273];
static P553: &[Slot] = &[S185, S179, S175, S184];
static P554: &[Slot] = &[S277, S179, S175, S184];
static P555: &[Slot] = &[S185, S130, S180, S184];
static P556: &[Slot] = &[S185, S130, S158, S184];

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
static Q13: &[Setting] = &[M18, M9, M10, M11, M12, M13];
static Q14: &[Setting] = &[M19, M8, M9, M10, M11, M12, M13];
static Q15: &[Setting] = &[M19, M8, M14, M9, M10, M11, M12, M13];
static Q16: &[Setting] = &[M20, M9, M10, M11, M12, M13];
static Q17: &[Setting] = &[M15, M8, M9, M10, M11, M12, M13];
static Q18: &[Setting] = &[M15, M9, M10, M11, M12, M13];
static Q19: &[Setting] = &[M21, M9, M10, M11, M12, M13];
static Q20: &[Setting] = &[M7, M8, M22];
static Q21: &[Setting] = &[M7, M8, M22, M23];
static Q22: &[Setting] = &[M8, M22];
static Q23: &[Setting] = &[M8, M22, M23];
static Q24: &[Setting] = &[M7, M22];
static Q25: &[Setting] = &[M7, M22, M23];
static Q26: &[Setting] = &[M22];
static Q27: &[Setting] = &[M22, M23];
static Q28: &[Setting] = &[M8, M14, M22];
static Q29: &[Setting] = &[M8, M14, M22, M23];
static Q30: &[Setting] = &[M15, M8, M14, M22];
static Q31: &[Setting] = &[M15, M8, M14, M22, M23];
static Q32: &[Setting] = &[M16, M8, M14, M22];
static Q33: &[Setting] = &[M16, M8, M14, M22, M23];
static Q34: &[Setting] = &[M17, M8, M14, M22];
static Q35: &[Setting] = &[M17, M8, M14, M22, M23];
static Q36: &[Setting] = &[M17, M22];
static Q37: &[Setting] = &[M17, M22, M23];
static Q38: &[Setting] = &[M18, M22];
static Q39: &[Setting] = &[M18, M22, M23];
static Q40: &[Setting] = &[M19, M8, M22];
static Q41: &[Setting] = &[M19, M8, M22, M23];
static Q42: &[Setting] = &[M19, M8, M14, M22];
static Q43: &[Setting] = &[M19, M8, M14, M22, M23];
static Q44: &[Setting] = &[M20, M22];
static Q45: &[Setting] = &[M20, M22, M23];
static Q46: &[Setting] = &[M15, M8, M22];
static Q47: &[Setting] = &[M15, M8, M22, M23];
static Q48: &[Setting] = &[M15, M22];
static Q49: &[Setting] = &[M15, M22, M23];
static Q50: &[Setting] = &[M21, M22];
static Q51: &[Setting] = &[M21, M22, M23];
static Q52: &[Setting] = &[M24, M25, M26, M27, M8, M9, M10, M11, M12, M13];
static Q53: &[Setting] = &[M24, M28, M8, M9, M10, M11, M12, M13];
static Q54: &[Setting] = &[M29, M30, M9, M10, M11, M12, M13];
static Q55: &[Setting] = &[M24, M25, M26, M27, M8, M22];
static Q56: &[Setting] = &[M24, M25, M26, M27, M8, M22, M23];
static Q57: &[Setting] = &[M24, M28, M8, M22];
static Q58: &[Setting] = &[M24, M28, M8, M22, M23];
static Q59: &[Setting] = &[M29, M30, M22];
static Q60: &[Setting] = &[M29, M30, M22, M23];
static Q61: &[Setting] = &[M31, M8];
static Q62: &[Setting] = &[M8];
static Q63: &[Setting] = &[M31];
static Q64: &[Setting] = &[M7, M8];
static Q65: &[Setting] = &[M7];
static Q66: &[Setting] = &[M8, M14];
static Q67: &[Setting] = &[M15, M8, M14];
static Q68: &[Setting] = &[M16, M8, M14];
static Q69: &[Setting] = &[M17, M8, M14];
static Q70: &[Setting] = &[M17];
static Q71: &[Setting] = &[M18];
static Q72: &[Setting] = &[M19, M8];
static Q73: &[Setting] = &[M19, M8, M14];
static Q74: &[Setting] = &[M20];
static Q75: &[Setting] = &[M15, M8];
static Q76: &[Setting] = &[M15];
static Q77: &[Setting] = &[M21];
static Q78: &[Setting] = &[M24, M25, M26, M27, M8];
static Q79: &[Setting] = &[M7, M32, M33, M34, M8];
static Q80: &[Setting] = &[M26, M27, M8];
static Q81: &[Setting] = &[M24, M28, M8];
static Q82: &[Setting] = &[M29, M30];
static Q83: &[Setting] = &[M26, M27];
static Q84: &[Setting] = &[M35, M8];
static Q85: &[Setting] = &[M36, M35, M37];
static Q86: &[Setting] = &[M36, M35, M8];
static Q87: &[Setting] = &[M36];
static Q88: &[Setting] = &[M8, M38];
static Q89: &[Setting] = &[M8, M19, M38];
static Q90: &[Setting] = &[M39, M40];
static Q91: &[Setting] = &[M41, M42, M43, M44];
static Q92: &[Setting] = &[M45];
static Q93: &[Setting] = &[M46, M47];
static Q94: &[Setting] = &[M48, M49, M50];
static Q95: &[Setting] = &[M51, M49, M50];
static Q96: &[Setting] = &[M52, M49, M50];
static Q97: &[Setting] = &[M53, M49, M50];
static Q98: &[Setting] = &[M48];
static Q99: &[Setting] = &[M51];
static Q100: &[Setting] = &[M52];
static Q101: &[Setting] = &[M53];
static Q102: &[Setting] = &[M54, M55, M56];
static Q103: &[Setting] = &[M55, M56];
static Q104: &[Setting] = &[M57, M58, M59, M60, M55, M56];
static Q105: &[Setting] = &[M58, M59, M60, M55, M56, M61];
static Q106: &[Setting] = &[M58, M59, M60, M55, M56];
static Q107: &[Setting] = &[M62, M63, M55, M56, M64, M65, M66, M67];
static Q108: &[Setting] = &[M62, M63, M55, M56, M64, M65, M66];
static Q109: &[Setting] = &[M65];
static Q110: &[Setting] = &[M62, M63, M68, M55, M56, M64, M65, M69, M70, M67];
static Q111: &[Setting] = &[M62, M63, M68, M55, M56, M64, M65, M69, M70];
static Q112: &[Setting] = &[M71, M35, M37];
static Q113: &[Setting] = &[M71, M35, M8];
static Q114: &[Setting] = &[M71];

const S0: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written().unread();
const S1: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 8), 0, 0, &C1);
const S2: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written().unread();
const S3: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 8), 0, 0, &C3);
const S4: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written();
const S5: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written();
const S6: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 0, &C4);
const S7: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(0, 8), 0, 0, &C5);
const S8: Slot = Slot::immediate(R::Immediate, Field(0, 8));
const S9: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 8), 0, 0, &C6);
const S10: Slot = Slot::new(R::Dst, T::B32, 1, Field(16, 7), 0, 0, &C0).written().unread();
const S11: Slot = Slot::new(R::Src1, T::B32, 1, Field(8, 8), 0, 0, &C1);
const S12: Slot = Slot::new(R::Src1, T::B64, 2, Field(8, 8), 0, 0, &C3);
const S13: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 8), 0, 0, &C1);
const S14: Slot = Slot::new(R::Src1, T::B16, 1, Field(8, 8), 0, 0, &C1);
const S15: Slot = Slot::immediate(R::Immediate, Field(0, 16));
const S16: Slot = Slot::immediate(R::Immediate, Field(0, 16)).hex();
const S17: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S18: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0);
const S19: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S20: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 8), 0, 0, &C1);
const S21: Slot = Slot::new(R::Src1, T::F32, 1, Field(8, 8), 0, 0, &C1);
const S22: Slot = Slot::new(R::Src2, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S23: Slot = Slot::new(R::Src1, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S24: Slot = Slot::new(R::Src2, T::F32, 1, Field(8, 8), 0, 0, &C1);
const S25: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S26: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 8), 0, 0, &C1);
const S27: Slot = Slot::new(R::Src1, T::F16, 1, Field(8, 8), 0, 0, &C1);
const S28: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C7).written();
const S29: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C7);
const S30: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C7).neg(52).abs(53);
const S31: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C7).written().narrow().half(24);
const S32: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39).neg(52).abs(53);
const S33: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39);
const S34: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S35: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C7);
const S36: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39);
const S37: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written();
const S38: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16).neg(54).abs(55);
const S39: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7).neg(54).abs(55);
const S40: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S41: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C7);
const S42: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S43: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S44: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7);
const S45: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C7).neg(52).abs(53);
const S46: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C7).neg(54).abs(55);
const S47: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE);
const S48: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S49: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C7).hidden();
const S50: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C7).hidden().narrow().half(24);
const S51: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C7).written().unread();
const S52: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C8);
const S53: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 0, &C9).written().unread();
const S54: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10);
const S55: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C11);
const S56: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C12).written().unread();
const S57: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C8);
const S58: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 9), 0, 0, &C8).narrow().half(7);
const S59: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 9), 0, 0, &C8).narrow().half(7);
const S60: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10).written();
const S61: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10).written().narrow().half(7);
const S62: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C12);
const S63: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C11);
const S64: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C12);
const S65: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C7);
const S66: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C7);
const S67: Slot = Slot::new(R::Src1, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S68: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S69: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S70: Slot = Slot::new(R::Src2, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S71: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C8);
const S72: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C4).written();
const S73: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C7).narrow().abs(8).half(11).neg(61);
const S74: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C13).narrow().abs(9).half(12).neg(62);
const S75: Slot = Slot::new(R::Src0, T::F32, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S76: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S77: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C7).narrow().half(11);
const S78: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C13).narrow().half(12);
const S79: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C7);
const S80: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C13);
const S81: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written();
const S82: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S83: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S84: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C14);
const S85: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(8, 7), 0, 0, &C0).written().unread();
const S86: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C7).hidden();
const S87: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written().narrow().half(14);
const S88: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C7).hidden().narrow().half(14);
const S89: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C13).narrow().half(12);
const S90: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(64, 8), 0, 256, &C7);
const S91: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C13);
const S92: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C13).abs(10).neg(63);
const S93: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C13).narrow().half(13);
const S94: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C13).narrow().abs(10).half(13).neg(63);
const S95: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C7).narrow().abs(8).half(11).neg(61);
const S96: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C13).narrow().abs(9).half(12).neg(62);
const S97: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S98: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S99: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S100: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S101: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C13).narrow().abs(10).half(13).neg(63);
const S102: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C4).written().unread();
const S103: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(64, 8), 0, 256, &C7);
const S104: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C13);
const S105: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C13);
const S106: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(64, 8), 0, 256, &C7);
const S107: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C13);
const S108: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S109: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C10).abs(9).neg(62);
const S110: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C13).abs(10).neg(63);
const S111: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C10);
const S112: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C10);
const S113: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C8).narrow().abs(8).half(11).neg(61);
const S114: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8).narrow().abs(9).half(12).neg(62);
const S115: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S116: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S117: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C11).abs(8).neg(61);
const S118: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C11).abs(9).neg(62);
const S119: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C8).narrow().half(11);
const S120: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C8).narrow().half(12);
const S121: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8);
const S122: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8);
const S123: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C11);
const S124: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C11);
const S125: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written().unread();
const S126: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S127: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S128: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C12).written().unread();
const S129: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8).narrow().half(12);
const S130: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C10);
const S131: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C8).narrow().half(11);
const S132: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S133: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C8);
const S134: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C11).abs(10).neg(63);
const S135: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C8).narrow().half(13);
const S136: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C8).narrow().abs(10).half(13).neg(63);
const S137: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C11);
const S138: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C15).written().unread();
const S139: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C16);
const S140: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C1);
const S141: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C1);
const S142: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C8).narrow().abs(8).half(11).neg(61);
const S143: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C8).narrow().abs(9).half(12).neg(62);
const S144: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S145: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S146: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S147: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S148: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C8).narrow().abs(10).half(13).neg(63);
const S149: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C17).written().unread();
const S150: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C1).abs(8).neg(61);
const S151: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C1).abs(8).neg(61);
const S152: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).neg(61);
const S153: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).neg(62);
const S154: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).neg(63);
const S155: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C11).neg(61);
const S156: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C11).neg(62);
const S157: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C11).neg(63);
const S158: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 9), 0, 0, &C10);
const S159: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C9).written().unread();
const S160: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C1);
const S161: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C8);
const S162: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C8);
const S163: Slot = Slot::new(R::Src2, T::B16x2, 1, Field(50, 9), 0, 0, &C8);
const S164: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C8);
const S165: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C8);
const S166: Slot = Slot::new(R::Src2, T::F16x2, 1, Field(50, 9), 0, 0, &C8);
const S167: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8);
const S168: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C8);
const S169: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C8);
const S170: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S171: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S172: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S173: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C18).written().unread();
const S174: Slot = Slot::new(R::Src0, T::Untyped, 4, Field(32, 9), 0, 0, &C16);
const S175: Slot = Slot::new(R::Src1, T::Untyped, 4, Field(41, 9), 0, 0, &C16);
const S176: Slot = Slot::new(R::Src2, T::F32, 8, Field(50, 9), 0, 0, &C19);
const S177: Slot = Slot::new(R::Src2, T::F16, 4, Field(50, 9), 0, 0, &C20);
const S178: Slot = Slot::new(R::Src2, T::Bf16, 4, Field(50, 9), 0, 0, &C20);
const S179: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C21);
const S180: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(41, 9), 0, 0, &C21);
const S181: Slot = Slot::new(R::Src2, T::B32, 8, Field(50, 9), 0, 0, &C19);
const S182: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C18).written();
const S183: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(41, 9), 0, 0, &C22);
const S184: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C10);
const S185: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C15).written();
const S186: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C7).written();
const S187: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(56, 8), 0, 256, &C7).hidden();
const S188: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C7).written().unread();
const S189: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).hidden();
const S190: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(0, 9), 0, 0, &C8);
const S191: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C23).written().second().opposite();
const S192: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8);
const S193: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 8), 0, 256, &C7);
const S194: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(49, 7), 1, 256, &C23).hidden().second().opposite();
const S195: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C23).written().unread().second().opposite();
const S196: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 8), 0, 256, &C7);
const S197: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(41, 8), 0, 256, &C7);
const S198: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 8), 0, 256, &C7);
const S199: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C10).neg(61);
const S200: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 9), 0, 0, &C10).neg(62);
const S201: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C10).neg(63);
const S202: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C24).narrow().half(11).neg(61);
const S203: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C24).narrow().half(13).neg(63);
const S204: Slot = Slot::immediate(R::Attribute, Field(8, 8));
const S205: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S206: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(40, 8), 0, 256, &C7);
const S207: Slot = Slot::new(R::Data2, T::Untyped, 1, Field(48, 8), 0, 256, &C7);
const S208: Slot = Slot::new(R::Data3, T::Untyped, 1, Field(56, 8), 0, 256, &C7);
const S209: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S210: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C7);
const S211: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C7);
const S212: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C12).written().unread();
const S213: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C12);
const S214: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C12);
const S215: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C15).written().unread();
const S216: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C25);
const S217: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C15);
const S218: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written();
const S219: Slot = Slot::new(R::Data1, T::Untyped, 4, Field(48, 8), 0, 256, &C15);
const S220: Slot = Slot::new(R::Data1, T::Untyped, 8, Field(48, 8), 0, 256, &C18);
const S221: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C25).written().unread();
const S222: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C26).written().unread();
const S223: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 6), 1, 0, &C2);
const S224: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(57, 7), 0, 0, &C0);
const S225: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C27).written().unread();
const S226: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C28).written().unread();
const S227: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(6, 7), 0, 0, &C29).written().unread();
const S228: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(6, 7), 0, 0, &C30).written().unread();
const S229: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(6, 7), 0, 0, &C31).written().unread();
const S230: Slot = Slot::new(R::Base, T::Untyped, 4, Field(0, 6), 1, 0, &C28);
const S231: Slot = Slot::immediate(R::Immediate, Field(6, 5));
const S232: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written().unread();
const S233: Slot = Slot::new(R::Address, T::Untyped, 2, Field(64, 8), 0, 256, &C12);
const S234: Slot = Slot::OFF;
const S235: Slot = Slot::new(R::Address, T::Untyped, 1, Field(64, 8), 0, 256, &C7);
const S236: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 7), 0, 0, &C32);
const S237: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written().unread();
const S238: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(32, 8), 0, 256, &C25).written().unread();
const S239: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(32, 8), 0, 256, &C15).written().unread();
const S240: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(55, 8), 0, 256, &C7);
const S241: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(55, 8), 0, 256, &C12);
const S242: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(55, 8), 0, 256, &C25);
const S243: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(55, 8), 0, 256, &C15);
const S244: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written();
const S245: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 7), 0, 0, &C33);
const S246: Slot = Slot::new(R::Dst, T::Untyped, 32, Field(32, 8), 0, 256, &C34).written().unread();
const S247: Slot = Slot::new(R::Data0, T::Untyped, 32, Field(55, 8), 0, 256, &C34);
const S248: Slot = Slot::new(R::Base, T::Untyped, 1, Field(0, 7), 0, 0, &C35);
const S249: Slot = Slot::new(R::Base, T::Untyped, 4, Field(41, 7), 0, 0, &C28);
const S250: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(0, 7), 0, 0, &C0);
const S251: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(32, 8), 0, 256, &C12);
const S252: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(32, 8), 0, 256, &C25);
const S253: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(32, 8), 0, 256, &C15);
const S254: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written();
const S255: Slot = Slot::new(R::Dst, T::Untyped, 5, Field(32, 8), 0, 256, &C36).written().unread();
const S256: Slot = Slot::new(R::Data0, T::Untyped, 5, Field(32, 8), 0, 256, &C36);
const S257: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(32, 8), 0, 256, &C25).written();
const S258: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written().unread().hidden();
const S259: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written().unread().hidden();
const S260: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(32, 8), 0, 256, &C15).written().unread().hidden();
const S261: Slot = Slot::new(R::Address, T::Untyped, 1, Field(64, 8), 0, 256, &ANY_CODE);
const S262: Slot = Slot::new(R::Base, T::Untyped, 8, Field(41, 7), 0, 0, &C29);
const S263: Slot = Slot::new(R::Dst, T::Untyped, 10, Field(32, 8), 0, 256, &C37).written().unread();
const S264: Slot = Slot::new(R::Sampler, T::Untyped, 4, Field(55, 7), 0, 0, &C28);
const S265: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written();
const S266: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S267: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE);
const S268: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S269: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C5).written();
const S270: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(50, 9), 0, 0, &C38);
const S271: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(8, 7), 0, 0, &C2).written().unread();
const S272: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C5).written().unread();
const S273: Slot = Slot::new(R::Src2, T::F32, 4, Field(50, 9), 0, 0, &C20);
const S274: Slot = Slot::new(R::Src2, T::F16, 2, Field(50, 9), 0, 0, &C39);
const S275: Slot = Slot::new(R::Src2, T::Bf16, 2, Field(50, 9), 0, 0, &C39);
const S276: Slot = Slot::new(R::Src2, T::B32, 4, Field(50, 9), 0, 0, &C20);
const S277: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C12).written();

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
const M18: Setting = Setting::new(M::ByteSel, "byte_sel", &[(Field(12, 1), 0), (Field(11, 1), 1)]);
const M19: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 4), 0)]).list(4);
const M20: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(13, 2), 2)]).list(4);
const M21: Setting = Setting::new(M::ByteSel, "byte_sel", &[(Field(13, 2), 0)]);
const M22: Setting = Setting::new(M::Dpp8, "dpp8", &[(Field(72, 24), 0)]).shows_zero();
const M23: Setting = Setting::new(M::Fi, "fi", &[(Field(33, 1), 0)]);
const M24: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 3), 0)]).list(3);
const M25: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero().list(3);
const M26: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 3), 0)]).list(3);
const M27: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 3), 0)]).list(3);
const M28: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).list(3);
const M29: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(63, 1), 2)]).list(3);
const M30: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(10, 1), 2)]).list(3);
const M31: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(3);
const M32: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(2);
const M33: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(2);
const M34: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(2);
const M35: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(3);
const M36: Setting = Setting::new(M::IndexKey, "index_key", &[(Field(11, 1), 0)]);
const M37: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(3);
const M38: Setting = Setting::new(M::WaitExp, "wait_exp", &[(Field(8, 3), 0)]).shows_zero();
const M39: Setting = Setting::new(M::WaitVdst, "wait_va_vdst", &[(Field(16, 4), 0)]).shows_zero();
const M40: Setting = Setting::new(M::WaitVsrc, "wait_vm_vsrc", &[(Field(23, 1), 0)]).shows_zero();
const M41: Setting = Setting::new(M::ExportTarget, "", &[(Field(4, 6), 0)]);
const M42: Setting = Setting::new(M::Enable, "", &[(Field(0, 4), 0)]);
const M43: Setting = Setting::new(M::Done, "done", &[(Field(11, 1), 0)]);
const M44: Setting = Setting::new(M::RowEn, "row_en", &[(Field(13, 1), 0)]);
const M45: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 16), 0)]);
const M46: Setting = Setting::new(M::Offset0, "offset0", &[(Field(0, 8), 0)]);
const M47: Setting = Setting::new(M::Offset1, "offset1", &[(Field(8, 8), 0)]);
const M48: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 24), 0)]).signed();
const M49: Setting = Setting::new(M::Th, "th", &[(Field(23, 2), 0)]);
const M50: Setting = Setting::new(M::Scope, "scope", &[(Field(21, 2), 0)]);
const M51: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 24), 0)]).signed().shows_zero();
const M52: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 23), 0)]);
const M53: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 23), 0)]).shows_zero();
const M54: Setting = Setting::new(M::Offset, "offset", &[(Field(72, 24), 0)]).signed();
const M55: Setting = Setting::new(M::Th, "th", &[(Field(52, 3), 0)]);
const M56: Setting = Setting::new(M::Scope, "scope", &[(Field(50, 2), 0)]);
const M57: Setting = Setting::new(M::Format, "format", &[(Field(55, 7), 0)]).shows_zero();
const M58: Setting = Setting::new(M::Idxen, "idxen", &[(Field(63, 1), 0)]);
const M59: Setting = Setting::new(M::Offen, "offen", &[(Field(62, 1), 0)]);
const M60: Setting = Setting::new(M::Offset, "offset", &[(Field(72, 23), 0)]);
const M61: Setting = Setting::new(M::Tfe, "tfe", &[(Field(22, 1), 0)]);
const M62: Setting = Setting::new(M::Dmask, "dmask", &[(Field(22, 4), 0)]);
const M63: Setting = Setting::new(M::Dim, "dim", &[(Field(0, 3), 0)]).shows_zero();
const M64: Setting = Setting::new(M::R128, "r128", &[(Field(4, 1), 0)]);
const M65: Setting = Setting::new(M::A16, "a16", &[(Field(6, 1), 0)]);
const M66: Setting = Setting::new(M::Tfe, "tfe", &[(Field(55, 1), 0)]);
const M67: Setting = Setting::new(M::D16, "d16", &[(Field(5, 1), 0)]);
const M68: Setting = Setting::new(M::Unorm, "unorm", &[(Field(13, 1), 0)]);
const M69: Setting = Setting::new(M::Tfe, "tfe", &[(Field(3, 1), 0)]);
const M70: Setting = Setting::new(M::Lwe, "lwe", &[(Field(40, 1), 0)]);
const M71: Setting = Setting::new(M::IndexKey, "index_key", &[(Field(11, 2), 0)]);

static C0: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C1: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78000001ffff, 0x0, 0x0, 0x0, 0x0];
static C2: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C3: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xa1ff78000001ffff, 0x0, 0x0, 0x0, 0x0];
static C4: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C5: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C6: Codes = [0x0, 0x2000000000000000, 0xffffffffffffffff, 0x1ffff, 0x0, 0x0, 0x0, 0x0];
static C7: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C8: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C9: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C10: Codes = [0x0, 0x1000000000000000, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C11: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xa1ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C12: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C13: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C14: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C15: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C16: Codes = [0x0, 0x1000000000000000, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C17: Codes = [0xffffffffffffffff, 0x3fffffffffffffff, 0x0, 0x2000780000000000, 0x0, 0x0, 0x0, 0x0];
static C18: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C19: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x81ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C20: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x81ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C21: Codes = [0x0, 0x1000000000000000, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C22: Codes = [0x0, 0x1000000000000000, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffffff];
static C23: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C24: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff793fffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C25: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x3fffffffffffffff];
static C26: Codes = [0xffffffffffffffff, 0x1fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C27: Codes = [0x5555555555555555, 0x1555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C28: Codes = [0x1111111111111111, 0x1111101111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C29: Codes = [0x1111111111111111, 0x1011100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C30: Codes = [0x1111111111111111, 0x1000100001111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C31: Codes = [0x1111111111111111, 0x1000001111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C32: Codes = [0x5555555555555555, 0x555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C33: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C34: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffff];
static C35: Codes = [0xffffffffffffffff, 0x6fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C36: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xfffffffffffffff];
static C37: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffff];
static C38: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x2000780000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C39: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0xa1ff78000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];

static N0: Names = Names { registers: ",WAVE_MODE,WAVE_STATUS,,WAVE_STATE_PRIV,WAVE_GPR_ALLOC,WAVE_LDS_ALLOC,IB_STS,,,PERF_SNAPSHOT_DATA,PERF_SNAPSHOT_PC_LO,PERF_SNAPSHOT_PC_HI,,,PERF_SNAPSHOT_DATA1,PERF_SNAPSHOT_DATA2,WAVE_EXCP_FLAG_PRIV,WAVE_EXCP_FLAG_USER,WAVE_TRAP_CTRL,WAVE_SCRATCH_BASE_LO,WAVE_SCRATCH_BASE_HI,,WAVE_HW_ID1,WAVE_HW_ID2,,WAVE_SCHED_MODE,,,SHADER_CYCLES_LO,SHADER_CYCLES_HI,WAVE_DVGPR_ALLOC_LO,WAVE_DVGPR_ALLOC_HI", messages: ",INTERRUPT,HS_TESSFACTOR,DEALLOC_VGPRS,,,,,,GS_ALLOC_REQ,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,RTN_GET_DOORBELL,RTN_GET_DDID,RTN_GET_TMA,RTN_GET_REALTIME,RTN_SAVE_WAVE,RTN_GET_TBA,RTN_GET_TBA_TO_PC,RTN_GET_SE_AID_ID", exports: "mrt0,mrt1,mrt2,mrt3,mrt4,mrt5,mrt6,mrt7,mrtz,,,,pos0,pos1,pos2,pos3,pos4,,,,prim,dual_src_blend0,dual_src_blend1" };
