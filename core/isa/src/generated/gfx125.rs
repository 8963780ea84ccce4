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
Space::new(0xffff0000, 0xcc350000, Field(80, 8), 16, 4448),
Space::new(0xffff0000, 0xcc3a0000, Field(80, 8), 16, 4704),
Space::new(0xff000000, 0xcc000000, Field(16, 8), 12, 4960),
Space::new(0xff000000, 0xcc000000, Field(16, 8), 12, 5216),
Space::new(0xfc000000, 0xd4000000, Field(16, 10), 8, 5472),
Space::new(0xff000000, 0xcc000000, Field(16, 8), 8, 6496),
Space::new(0xfc000000, 0xc8000000, Field(22, 4), 8, 6752),
Space::new(0xfc000000, 0xc8000000, Field(17, 5), 8, 6768),
Space::new(0xff000000, 0xcf000000, Field(18, 6), 12, 6800),
Space::new(0xff000000, 0xcf000000, Field(12, 6), 12, 6864),
Space::new(0xfc000000, 0xd8000000, Field(18, 8), 8, 6928),
Space::new(0xfc000000, 0xf4000000, Field(13, 6), 8, 7184),
Space::new(0xff000000, 0xee000000, Field(14, 8), 12, 7248),
Space::new(0xff000000, 0xed000000, Field(14, 8), 12, 7504),
Space::new(0xff000000, 0xec000000, Field(14, 8), 12, 7760),
Space::new(0xfc000000, 0xc4000000, Field(14, 8), 12, 8016),
Space::new(0xfc000000, 0xd0000000, Field(14, 8), 12, 8272),
];

const KEYS: usize = 8528;

instruction_sets! {
0 32 N0: Gfx1250;
1 32 N0: Gfx1251;
}

static OPCODES: &[Opcode] = &[
Opcode::new(0x003, E::Sop1, 0, 0, "s_mov_b32", O::SMovB32, L0),
Opcode::new(0x003, E::Sop1, 0, 1, "s_mov_b64", O::SMovB64, L1),
Opcode::new(0x003, E::Sop1, 0, 2, "s_cmov_b32", O::SCmovB32, L2),
Opcode::new(0x003, E::Sop1, 0, 3, "s_cmov_b64", O::SCmovB64, L3),
Opcode::new(0x003, E::Sop1, 0, 4, "s_brev_b32", O::SBrevB32, L0),
Opcode::new(0x003, E::Sop1, 0, 5, "s_brev_b64", O::SBrevB64, L1),
Opcode::new(0x003, E::Sop1, 0, 6, "s_get_shader_cycles_u64", O::SGetShaderCyclesU64, L4),
Opcode::new(0x003, E::Sop1, 0, 8, "s_ctz_i32_b32", O::SFf1I32B32, L0),
Opcode::new(0x003, E::Sop1, 0, 9, "s_ctz_i32_b64", O::SFf1I32B64, L5),
Opcode::new(0x003, E::Sop1, 0, 10, "s_clz_i32_u32", O::SFlbitI32B32, L0),
Opcode::new(0x003, E::Sop1, 0, 11, "s_clz_i32_u64", O::SFlbitI32B64, L5),
Opcode::new(0x003, E::Sop1, 0, 12, "s_cls_i32", O::SFlbitI32, L0),
Opcode::new(0x003, E::Sop1, 0, 13, "s_cls_i32_i64", O::SFlbitI32I64, L5),
Opcode::new(0x003, E::Sop1, 0, 14, "s_sext_i32_i8", O::SSextI32I8, L0),
Opcode::new(0x003, E::Sop1, 0, 15, "s_sext_i32_i16", O::SSextI32I16, L0),
Opcode::new(0x003, E::Sop1, 0, 16, "s_bitset0_b32", O::SBitset0B32, L6),
Opcode::new(0x003, E::Sop1, 0, 17, "s_bitset0_b64", O::SBitset0B64, L7),
Opcode::new(0x003, E::Sop1, 0, 18, "s_bitset1_b32", O::SBitset1B32, L6),
Opcode::new(0x003, E::Sop1, 0, 19, "s_bitset1_b64", O::SBitset1B64, L7),
Opcode::new(0x003, E::Sop1, 0, 20, "s_bitreplicate_b64_b32", O::SBitreplicateB64B32, L8),
Opcode::new(0x003, E::Sop1, 0, 21, "s_abs_i32", O::SAbsI32, L9),
Opcode::new(0x003, E::Sop1, 0, 22, "s_bcnt0_i32_b32", O::SBcnt0I32B32, L9),
Opcode::new(0x003, E::Sop1, 0, 23, "s_bcnt0_i32_b64", O::SBcnt0I32B64, L10),
Opcode::new(0x003, E::Sop1, 0, 24, "s_bcnt1_i32_b32", O::SBcnt1I32B32, L9),
Opcode::new(0x003, E::Sop1, 0, 25, "s_bcnt1_i32_b64", O::SBcnt1I32B64, L10),
Opcode::new(0x003, E::Sop1, 0, 26, "s_quadmask_b32", O::SQuadmaskB32, L9),
Opcode::new(0x003, E::Sop1, 0, 27, "s_quadmask_b64", O::SQuadmaskB64, L11),
Opcode::new(0x003, E::Sop1, 0, 28, "s_wqm_b32", O::SWqmB32, L9),
Opcode::new(0x003, E::Sop1, 0, 29, "s_wqm_b64", O::SWqmB64, L11),
Opcode::new(0x003, E::Sop1, 0, 30, "s_not_b32", O::SNotB32, L9),
Opcode::new(0x003, E::Sop1, 0, 31, "s_not_b64", O::SNotB64, L11),
Opcode::new(0x003, E::Sop1, 0, 32, "s_and_saveexec_b32", O::SAndSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 33, "s_and_saveexec_b64", O::SAndSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 34, "s_or_saveexec_b32", O::SOrSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 35, "s_or_saveexec_b64", O::SOrSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 36, "s_xor_saveexec_b32", O::SXorSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 37, "s_xor_saveexec_b64", O::SXorSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 38, "s_nand_saveexec_b32", O::SNandSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 39, "s_nand_saveexec_b64", O::SNandSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 40, "s_nor_saveexec_b32", O::SNorSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 41, "s_nor_saveexec_b64", O::SNorSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 42, "s_xnor_saveexec_b32", O::SXnorSaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 43, "s_xnor_saveexec_b64", O::SXnorSaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 44, "s_and_not0_saveexec_b32", O::SAndn1SaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 45, "s_and_not0_saveexec_b64", O::SAndn1SaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 46, "s_or_not0_saveexec_b32", O::SOrn1SaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 47, "s_or_not0_saveexec_b64", O::SOrn1SaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 48, "s_and_not1_saveexec_b32", O::SAndn2SaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 49, "s_and_not1_saveexec_b64", O::SAndn2SaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 50, "s_or_not1_saveexec_b32", O::SOrn2SaveexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 51, "s_or_not1_saveexec_b64", O::SOrn2SaveexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 52, "s_and_not0_wrexec_b32", O::SAndn1WrexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 53, "s_and_not0_wrexec_b64", O::SAndn1WrexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 54, "s_and_not1_wrexec_b32", O::SAndn2WrexecB32, L12),
Opcode::new(0x003, E::Sop1, 0, 55, "s_and_not1_wrexec_b64", O::SAndn2WrexecB64, L13),
Opcode::new(0x003, E::Sop1, 0, 64, "s_movrels_b32", O::SMovrelsB32, L14),
Opcode::new(0x003, E::Sop1, 0, 65, "s_movrels_b64", O::SMovrelsB64, L15),
Opcode::new(0x003, E::Sop1, 0, 66, "s_movreld_b32", O::SMovreldB32, L16),
Opcode::new(0x003, E::Sop1, 0, 67, "s_movreld_b64", O::SMovreldB64, L17),
Opcode::new(0x003, E::Sop1, 0, 68, "s_movrelsd_2_b32", O::SMovrelsd2B32, L16),
Opcode::new(0x003, E::Sop1, 0, 71, "s_get_pc_i64", O::SGetpcB64, L4),
Opcode::new(0x003, E::Sop1, 0, 72, "s_set_pc_i64", O::SSetpcB64, L18),
Opcode::new(0x003, E::Sop1, 0, 73, "s_swap_pc_i64", O::SSwappcB64, L1),
Opcode::new(0x003, E::Sop1, 0, 74, "s_rfe_i64", O::SRfeB64, L18),
Opcode::new(0x003, E::Sop1, 0, 75, "s_add_pc_i64", O::SAddPcI64, L19),
Opcode::new(0x003, E::Sop1, 0, 76, "s_sendmsg_rtn_b32", O::SSendmsgRtnB32, L20),
Opcode::new(0x003, E::Sop1, 0, 77, "s_sendmsg_rtn_b64", O::SSendmsgRtnB64, L21),
Opcode::new(0x003, E::Sop1, 0, 78, "s_barrier_signal", O::SBarrierSignal, L22),
Opcode::new(0x003, E::Sop1, 0, 79, "s_barrier_signal_isfirst", O::SBarrierSignalIsfirst, L23),
Opcode::new(0x003, E::Sop1, 0, 80, "s_get_barrier_state", O::SGetBarrierState, L24),
Opcode::new(0x003, E::Sop1, 0, 81, "s_barrier_init", O::SBarrierInit, L25),
Opcode::new(0x003, E::Sop1, 0, 82, "s_barrier_join", O::SBarrierJoin, L22),
Opcode::new(0x003, E::Sop1, 0, 83, "s_alloc_vgpr", O::SAllocVgpr, L26),
Opcode::new(0x003, E::Sop1, 0, 87, "s_wakeup_barrier", O::SWakeupBarrier, L22),
Opcode::new(0x003, E::Sop1, 0, 88, "s_sleep_var", O::SSleepVar, L27),
Opcode::new(0x003, E::Sop1, 0, 96, "s_ceil_f32", O::SCeilF32, L28),
Opcode::new(0x003, E::Sop1, 0, 97, "s_floor_f32", O::SFloorF32, L28),
Opcode::new(0x003, E::Sop1, 0, 98, "s_trunc_f32", O::STruncF32, L28),
Opcode::new(0x003, E::Sop1, 0, 99, "s_rndne_f32", O::SRndneF32, L28),
Opcode::new(0x003, E::Sop1, 0, 100, "s_cvt_f32_i32", O::SCvtF32I32, L28),
Opcode::new(0x003, E::Sop1, 0, 101, "s_cvt_f32_u32", O::SCvtF32U32, L28),
Opcode::new(0x003, E::Sop1, 0, 102, "s_cvt_i32_f32", O::SCvtI32F32, L28),
Opcode::new(0x003, E::Sop1, 0, 103, "s_cvt_u32_f32", O::SCvtU32F32, L28),
Opcode::new(0x003, E::Sop1, 0, 104, "s_cvt_f16_f32", O::SCvtF16F32, L28),
Opcode::new(0x003, E::Sop1, 0, 105, "s_cvt_f32_f16", O::SCvtF32F16, L28),
Opcode::new(0x003, E::Sop1, 0, 106, "s_cvt_hi_f32_f16", O::SCvtHiF32F16, L28),
Opcode::new(0x003, E::Sop1, 0, 107, "s_ceil_f16", O::SCeilF16, L28),
Opcode::new(0x003, E::Sop1, 0, 108, "s_floor_f16", O::SFloorF16, L28),
Opcode::new(0x003, E::Sop1, 0, 109, "s_trunc_f16", O::STruncF16, L28),
Opcode::new(0x003, E::Sop1, 0, 110, "s_rndne_f16", O::SRndneF16, L28),
Opcode::new(0x003, E::Sopc, 1, 0, "s_cmp_eq_i32", O::SCmpEqI32, L29),
Opcode::new(0x003, E::Sopc, 1, 1, "s_cmp_lg_i32", O::SCmpLgI32, L29),
Opcode::new(0x003, E::Sopc, 1, 2, "s_cmp_gt_i32", O::SCmpGtI32, L29),
Opcode::new(0x003, E::Sopc, 1, 3, "s_cmp_ge_i32", O::SCmpGeI32, L29),
Opcode::new(0x003, E::Sopc, 1, 4, "s_cmp_lt_i32", O::SCmpLtI32, L29),
Opcode::new(0x003, E::Sopc, 1, 5, "s_cmp_le_i32", O::SCmpLeI32, L29),
Opcode::new(0x003, E::Sopc, 1, 6, "s_cmp_eq_u32", O::SCmpEqU32, L29),
Opcode::new(0x003, E::Sopc, 1, 7, "s_cmp_lg_u32", O::SCmpLgU32, L29),
Opcode::new(0x003, E::Sopc, 1, 8, "s_cmp_gt_u32", O::SCmpGtU32, L29),
Opcode::new(0x003, E::Sopc, 1, 9, "s_cmp_ge_u32", O::SCmpGeU32, L29),
Opcode::new(0x003, E::Sopc, 1, 10, "s_cmp_lt_u32", O::SCmpLtU32, L29),
Opcode::new(0x003, E::Sopc, 1, 11, "s_cmp_le_u32", O::SCmpLeU32, L29),
Opcode::new(0x003, E::Sopc, 1, 12, "s_bitcmp0_b32", O::SBitcmp0B32, L29),
Opcode::new(0x003, E::Sopc, 1, 13, "s_bitcmp1_b32", O::SBitcmp1B32, L29),
Opcode::new(0x003, E::Sopc, 1, 14, "s_bitcmp0_b64", O::SBitcmp0B64, L30),
Opcode::new(0x003, E::Sopc, 1, 15, "s_bitcmp1_b64", O::SBitcmp1B64, L30),
Opcode::new(0x003, E::Sopc, 1, 16, "s_cmp_eq_u64", O::SCmpEqU64, L31),
Opcode::new(0x003, E::Sopc, 1, 17, "s_cmp_lg_u64", O::SCmpLgU64, L31),
Opcode::new(0x003, E::Sopc, 1, 65, "s_cmp_lt_f32", O::SCmpLtF32, L32),
Opcode::new(0x003, E::Sopc, 1, 66, "s_cmp_eq_f32", O::SCmpEqF32, L32),
Opcode::new(0x003, E::Sopc, 1, 67, "s_cmp_le_f32", O::SCmpLeF32, L32),
Opcode::new(0x003, E::Sopc, 1, 68, "s_cmp_gt_f32", O::SCmpGtF32, L32),
Opcode::new(0x003, E::Sopc, 1, 69, "s_cmp_lg_f32", O::SCmpLgF32, L32),
Opcode::new(0x003, E::Sopc, 1, 70, "s_cmp_ge_f32", O::SCmpGeF32, L32),
Opcode::new(0x003, E::Sopc, 1, 71, "s_cmp_o_f32", O::SCmpOF32, L32),
Opcode::new(0x003, E::Sopc, 1, 72, "s_cmp_u_f32", O::SCmpUF32, L32),
Opcode::new(0x003, E::Sopc, 1, 73, "s_cmp_nge_f32", O::SCmpNgeF32, L32),
Opcode::new(0x003, E::Sopc, 1, 74, "s_cmp_nlg_f32", O::SCmpNlgF32, L32),
Opcode::new(0x003, E::Sopc, 1, 75, "s_cmp_ngt_f32", O::SCmpNgtF32, L32),
Opcode::new(0x003, E::Sopc, 1, 76, "s_cmp_nle_f32", O::SCmpNleF32, L32),
Opcode::new(0x003, E::Sopc, 1, 77, "s_cmp_neq_f32", O::SCmpNeqF32, L32),
Opcode::new(0x003, E::Sopc, 1, 78, "s_cmp_nlt_f32", O::SCmpNltF32, L32),
Opcode::new(0x003, E::Sopc, 1, 81, "s_cmp_lt_f16", O::SCmpLtF16, L33),
Opcode::new(0x003, E::Sopc, 1, 82, "s_cmp_eq_f16", O::SCmpEqF16, L33),
Opcode::new(0x003, E::Sopc, 1, 83, "s_cmp_le_f16", O::SCmpLeF16, L33),
Opcode::new(0x003, E::Sopc, 1, 84, "s_cmp_gt_f16", O::SCmpGtF16, L33),
Opcode::new(0x003, E::Sopc, 1, 85, "s_cmp_lg_f16", O::SCmpLgF16, L33),
Opcode::new(0x003, E::Sopc, 1, 86, "s_cmp_ge_f16", O::SCmpGeF16, L33),
Opcode::new(0x003, E::Sopc, 1, 87, "s_cmp_o_f16", O::SCmpOF16, L33),
Opcode::new(0x003, E::Sopc, 1, 88, "s_cmp_u_f16", O::SCmpUF16, L33),
Opcode::new(0x003, E::Sopc, 1, 89, "s_cmp_nge_f16", O::SCmpNgeF16, L33),
Opcode::new(0x003, E::Sopc, 1, 90, "s_cmp_nlg_f16", O::SCmpNlgF16, L33),
Opcode::new(0x003, E::Sopc, 1, 91, "s_cmp_ngt_f16", O::SCmpNgtF16, L33),
Opcode::new(0x003, E::Sopc, 1, 92, "s_cmp_nle_f16", O::SCmpNleF16, L33),
Opcode::new(0x003, E::Sopc, 1, 93, "s_cmp_neq_f16", O::SCmpNeqF16, L33),
Opcode::new(0x003, E::Sopc, 1, 94, "s_cmp_nlt_f16", O::SCmpNltF16, L33),
Opcode::new(0x003, E::Sopp, 2, 0, "s_nop", O::SNop, L34),
Opcode::new(0x003, E::Sopp, 2, 2, "s_sethalt", O::SSethalt, L34),
Opcode::new(0x003, E::Sopp, 2, 3, "s_sleep", O::SSleep, L34),
Opcode::new(0x003, E::Sopp, 2, 4, "s_monitor_sleep", O::SMonitorSleep, L34),
Opcode::new(0x003, E::Sopp, 2, 5, "s_clause", O::SClause, L35),
Opcode::new(0x003, E::Sopp, 2, 6, "s_set_vgpr_msb", O::SSetVgprMsb, L36),
Opcode::new(0x003, E::Sopp, 2, 7, "s_delay_alu", O::SDelayAlu, L34),
Opcode::new(0x003, E::Sopp, 2, 8, "s_wait_alu", O::SWaitcntDepctr, L34),
Opcode::new(0x003, E::Sopp, 2, 10, "s_wait_idle", O::SWaitIdle, L37),
Opcode::new(0x003, E::Sopp, 2, 16, "s_trap", O::STrap, L34),
Opcode::new(0x003, E::Sopp, 2, 17, "s_round_mode", O::SRoundMode, L38),
Opcode::new(0x003, E::Sopp, 2, 18, "s_denorm_mode", O::SDenormMode, L39),
Opcode::new(0x003, E::Sopp, 2, 20, "s_barrier_wait", O::SBarrierWait, L34),
Opcode::new(0x003, E::Sopp, 2, 21, "s_barrier_leave", O::SBarrierLeave, L40),
Opcode::new(0x003, E::Sopp, 2, 31, "s_code_end", O::SCodeEnd, L37),
Opcode::new(0x003, E::Sopp, 2, 32, "s_branch", O::SBranch, L34),
Opcode::new(0x003, E::Sopp, 2, 33, "s_cbranch_scc0", O::SCbranchScc0, L41),
Opcode::new(0x003, E::Sopp, 2, 34, "s_cbranch_scc1", O::SCbranchScc1, L41),
Opcode::new(0x003, E::Sopp, 2, 35, "s_cbranch_vccz", O::SCbranchVccz, L42),
Opcode::new(0x003, E::Sopp, 2, 36, "s_cbranch_vccnz", O::SCbranchVccnz, L42),
Opcode::new(0x003, E::Sopp, 2, 37, "s_cbranch_execz", O::SCbranchExecz, L43),
Opcode::new(0x003, E::Sopp, 2, 38, "s_cbranch_execnz", O::SCbranchExecnz, L43),
Opcode::new(0x003, E::Sopp, 2, 48, "s_endpgm", O::SEndpgm, L34),
Opcode::new(0x003, E::Sopp, 2, 49, "s_endpgm_saved", O::SEndpgmSaved, L37),
Opcode::new(0x003, E::Sopp, 2, 52, "s_wakeup", O::SWakeup, L37),
Opcode::new(0x003, E::Sopp, 2, 53, "s_setprio", O::SSetprio, L34),
Opcode::new(0x003, E::Sopp, 2, 54, "s_sendmsg", O::SSendmsg, L44),
Opcode::new(0x003, E::Sopp, 2, 55, "s_sendmsghalt", O::SSendmsghalt, L44),
Opcode::new(0x003, E::Sopp, 2, 56, "s_incperflevel", O::SIncperflevel, L34),
Opcode::new(0x003, E::Sopp, 2, 57, "s_decperflevel", O::SDecperflevel, L34),
Opcode::new(0x003, E::Sopp, 2, 58, "s_ttracedata", O::STtracedata, L45),
Opcode::new(0x003, E::Sopp, 2, 59, "s_ttracedata_imm", O::STtracedataImm, L35),
Opcode::new(0x003, E::Sopp, 2, 60, "s_icache_inv", O::SIcacheInv, L37),
Opcode::new(0x003, E::Sopp, 2, 62, "s_setprio_inc_wg", O::SSetprioIncWg, L34),
Opcode::new(0x003, E::Sopp, 2, 64, "s_wait_loadcnt", O::SWaitLoadcnt, L35),
Opcode::new(0x003, E::Sopp, 2, 65, "s_wait_storecnt", O::SWaitStorecnt, L35),
Opcode::new(0x003, E::Sopp, 2, 69, "s_wait_xcnt", O::SWaitXcnt, L35),
Opcode::new(0x003, E::Sopp, 2, 70, "s_wait_dscnt", O::SWaitDscnt, L35),
Opcode::new(0x003, E::Sopp, 2, 71, "s_wait_kmcnt", O::SWaitKmcnt, L35),
Opcode::new(0x003, E::Sopp, 2, 72, "s_wait_loadcnt_dscnt", O::SWaitLoadcntDscnt, L35),
Opcode::new(0x003, E::Sopp, 2, 73, "s_wait_storecnt_dscnt", O::SWaitStorecntDscnt, L35),
Opcode::new(0x003, E::Sopp, 2, 74, "s_wait_asynccnt", O::SWaitAsynccnt, L35),
Opcode::new(0x003, E::Sopp, 2, 75, "s_wait_tensorcnt", O::SWaitTensorcnt, L35),
Opcode::new(0x003, E::Sopk, 3, 0, "s_movk_i32", O::SMovkI32, L46),
Opcode::new(0x003, E::Sopk, 3, 1, "s_version", O::SVersion, L47),
Opcode::new(0x003, E::Sopk, 3, 2, "s_cmovk_i32", O::SCmovkI32, L48),
Opcode::new(0x003, E::Sopk, 3, 15, "s_addk_co_i32", O::SAddkI32, L49),
Opcode::new(0x003, E::Sopk, 3, 16, "s_mulk_i32", O::SMulkI32, L50),
Opcode::new(0x003, E::Sopk, 3, 17, "s_getreg_b32", O::SGetregB32, L51),
Opcode::new(0x003, E::Sopk, 3, 18, "s_setreg_b32", O::SSetregB32, L52),
Opcode::new(0x003, E::Sopk, 3, 19, "s_setreg_imm32_b32", O::SSetregImm32B32, L53),
Opcode::new(0x003, E::Sopk, 3, 20, "s_call_i64", O::SCallB64, L54),
Opcode::new(0x003, E::Sop2, 4, 0, "s_add_co_u32", O::SAddU32, L55),
Opcode::new(0x003, E::Sop2, 4, 1, "s_sub_co_u32", O::SSubU32, L55),
Opcode::new(0x003, E::Sop2, 4, 2, "s_add_co_i32", O::SAddI32, L55),
Opcode::new(0x003, E::Sop2, 4, 3, "s_sub_co_i32", O::SSubI32, L55),
Opcode::new(0x003, E::Sop2, 4, 4, "s_add_co_ci_u32", O::SAddcU32, L56),
Opcode::new(0x003, E::Sop2, 4, 5, "s_sub_co_ci_u32", O::SSubbU32, L56),
Opcode::new(0x003, E::Sop2, 4, 6, "s_absdiff_i32", O::SAbsdiffI32, L55),
Opcode::new(0x003, E::Sop2, 4, 8, "s_lshl_b32", O::SLshlB32, L55),
Opcode::new(0x003, E::Sop2, 4, 9, "s_lshl_b64", O::SLshlB64, L57),
Opcode::new(0x003, E::Sop2, 4, 10, "s_lshr_b32", O::SLshrB32, L55),
Opcode::new(0x003, E::Sop2, 4, 11, "s_lshr_b64", O::SLshrB64, L57),
Opcode::new(0x003, E::Sop2, 4, 12, "s_ashr_i32", O::SAshrI32, L55),
Opcode::new(0x003, E::Sop2, 4, 13, "s_ashr_i64", O::SAshrI64, L57),
Opcode::new(0x003, E::Sop2, 4, 14, "s_lshl1_add_u32", O::SLshl1AddU32, L55),
Opcode::new(0x003, E::Sop2, 4, 15, "s_lshl2_add_u32", O::SLshl2AddU32, L55),
Opcode::new(0x003, E::Sop2, 4, 16, "s_lshl3_add_u32", O::SLshl3AddU32, L55),
Opcode::new(0x003, E::Sop2, 4, 17, "s_lshl4_add_u32", O::SLshl4AddU32, L55),
Opcode::new(0x003, E::Sop2, 4, 18, "s_min_i32", O::SMinI32, L55),
Opcode::new(0x003, E::Sop2, 4, 19, "s_min_u32", O::SMinU32, L55),
Opcode::new(0x003, E::Sop2, 4, 20, "s_max_i32", O::SMaxI32, L55),
Opcode::new(0x003, E::Sop2, 4, 21, "s_max_u32", O::SMaxU32, L55),
Opcode::new(0x003, E::Sop2, 4, 22, "s_and_b32", O::SAndB32, L55),
Opcode::new(0x003, E::Sop2, 4, 23, "s_and_b64", O::SAndB64, L58),
Opcode::new(0x003, E::Sop2, 4, 24, "s_or_b32", O::SOrB32, L55),
Opcode::new(0x003, E::Sop2, 4, 25, "s_or_b64", O::SOrB64, L58),
Opcode::new(0x003, E::Sop2, 4, 26, "s_xor_b32", O::SXorB32, L55),
Opcode::new(0x003, E::Sop2, 4, 27, "s_xor_b64", O::SXorB64, L58),
Opcode::new(0x003, E::Sop2, 4, 28, "s_nand_b32", O::SNandB32, L55),
Opcode::new(0x003, E::Sop2, 4, 29, "s_nand_b64", O::SNandB64, L58),
Opcode::new(0x003, E::Sop2, 4, 30, "s_nor_b32", O::SNorB32, L55),
Opcode::new(0x003, E::Sop2, 4, 31, "s_nor_b64", O::SNorB64, L58),
Opcode::new(0x003, E::Sop2, 4, 32, "s_xnor_b32", O::SXnorB32, L55),
Opcode::new(0x003, E::Sop2, 4, 33, "s_xnor_b64", O::SXnorB64, L58),
Opcode::new(0x003, E::Sop2, 4, 34, "s_and_not1_b32", O::SAndn2B32, L55),
Opcode::new(0x003, E::Sop2, 4, 35, "s_and_not1_b64", O::SAndn2B64, L58),
Opcode::new(0x003, E::Sop2, 4, 36, "s_or_not1_b32", O::SOrn2B32, L55),
Opcode::new(0x003, E::Sop2, 4, 37, "s_or_not1_b64", O::SOrn2B64, L58),
Opcode::new(0x003, E::Sop2, 4, 38, "s_bfe_u32", O::SBfeU32, L55),
Opcode::new(0x003, E::Sop2, 4, 39, "s_bfe_i32", O::SBfeI32, L55),
Opcode::new(0x003, E::Sop2, 4, 40, "s_bfe_u64", O::SBfeU64, L57),
Opcode::new(0x003, E::Sop2, 4, 41, "s_bfe_i64", O::SBfeI64, L57),
Opcode::new(0x003, E::Sop2, 4, 42, "s_bfm_b32", O::SBfmB32, L59),
Opcode::new(0x003, E::Sop2, 4, 43, "s_bfm_b64", O::SBfmB64, L60),
Opcode::new(0x003, E::Sop2, 4, 44, "s_mul_i32", O::SMulI32, L59),
Opcode::new(0x003, E::Sop2, 4, 45, "s_mul_hi_u32", O::SMulHiU32, L59),
Opcode::new(0x003, E::Sop2, 4, 46, "s_mul_hi_i32", O::SMulHiI32, L59),
Opcode::new(0x003, E::Sop2, 4, 48, "s_cselect_b32", O::SCselectB32, L61),
Opcode::new(0x003, E::Sop2, 4, 49, "s_cselect_b64", O::SCselectB64, L62),
Opcode::new(0x003, E::Sop2, 4, 50, "s_pack_ll_b32_b16", O::SPackLlB32B16, L59),
Opcode::new(0x003, E::Sop2, 4, 51, "s_pack_lh_b32_b16", O::SPackLhB32B16, L59),
Opcode::new(0x003, E::Sop2, 4, 52, "s_pack_hh_b32_b16", O::SPackHhB32B16, L59),
Opcode::new(0x003, E::Sop2, 4, 53, "s_pack_hl_b32_b16", O::SPackHlB32B16, L59),
Opcode::new(0x003, E::Sop2, 4, 64, "s_add_f32", O::SAddF32, L63),
Opcode::new(0x003, E::Sop2, 4, 65, "s_sub_f32", O::SSubF32, L63),
Opcode::new(0x003, E::Sop2, 4, 66, "s_min_num_f32", O::SMinF32, L63),
Opcode::new(0x003, E::Sop2, 4, 67, "s_max_num_f32", O::SMaxF32, L63),
Opcode::new(0x003, E::Sop2, 4, 68, "s_mul_f32", O::SMulF32, L63),
Opcode::new(0x003, E::Sop2, 4, 69, "s_fmaak_f32", O::SFmaakF32, L64),
Opcode::new(0x003, E::Sop2, 4, 70, "s_fmamk_f32", O::SFmamkF32, L65),
Opcode::new(0x003, E::Sop2, 4, 71, "s_fmac_f32", O::SFmacF32, L66),
Opcode::new(0x003, E::Sop2, 4, 72, "s_cvt_pk_rtz_f16_f32", O::SCvtPkrtzF16F32, L63),
Opcode::new(0x003, E::Sop2, 4, 73, "s_add_f16", O::SAddF16, L67),
Opcode::new(0x003, E::Sop2, 4, 74, "s_sub_f16", O::SSubF16, L67),
Opcode::new(0x003, E::Sop2, 4, 75, "s_min_num_f16", O::SMinF16, L67),
Opcode::new(0x003, E::Sop2, 4, 76, "s_max_num_f16", O::SMaxF16, L67),
Opcode::new(0x003, E::Sop2, 4, 77, "s_mul_f16", O::SMulF16, L67),
Opcode::new(0x003, E::Sop2, 4, 78, "s_fmac_f16", O::SFmacF16, L68),
Opcode::new(0x003, E::Sop2, 4, 79, "s_minimum_f32", O::SMinimumF32, L69),
Opcode::new(0x003, E::Sop2, 4, 80, "s_maximum_f32", O::SMaximumF32, L69),
Opcode::new(0x003, E::Sop2, 4, 81, "s_minimum_f16", O::SMinimumF16, L70),
Opcode::new(0x003, E::Sop2, 4, 82, "s_maximum_f16", O::SMaximumF16, L70),
Opcode::new(0x003, E::Sop2, 4, 83, "s_add_nc_u64", O::SAddU64, L71),
Opcode::new(0x003, E::Sop2, 4, 84, "s_sub_nc_u64", O::SSubU64, L71),
Opcode::new(0x003, E::Sop2, 4, 85, "s_mul_u64", O::SMulU64, L71),
Opcode::new(0x003, E::Vop1, 5, 1, "v_mov_b32_dpp", O::VMovB32, L72),
Opcode::new(0x002, E::Vop1, 5, 3, "v_cvt_i32_f64_dpp", O::VCvtI32F64, L695),
Opcode::new(0x002, E::Vop1, 5, 4, "v_cvt_f64_i32_dpp", O::VCvtF64I32, L696),
Opcode::new(0x003, E::Vop1, 5, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L73),
Opcode::new(0x003, E::Vop1, 5, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L73),
Opcode::new(0x003, E::Vop1, 5, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L74),
Opcode::new(0x003, E::Vop1, 5, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L74),
Opcode::new(0x003, E::Vop1, 5, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L75),
Opcode::new(0x003, E::Vop1, 5, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L76),
Opcode::new(0x003, E::Vop1, 5, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L77),
Opcode::new(0x003, E::Vop1, 5, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L77),
Opcode::new(0x003, E::Vop1, 5, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L72),
Opcode::new(0x002, E::Vop1, 5, 15, "v_cvt_f32_f64_dpp", O::VCvtF32F64, L695),
Opcode::new(0x002, E::Vop1, 5, 16, "v_cvt_f64_f32_dpp", O::VCvtF64F32, L697),
Opcode::new(0x003, E::Vop1, 5, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L72),
Opcode::new(0x003, E::Vop1, 5, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L72),
Opcode::new(0x003, E::Vop1, 5, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L72),
Opcode::new(0x003, E::Vop1, 5, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L72),
Opcode::new(0x002, E::Vop1, 5, 21, "v_cvt_u32_f64_dpp", O::VCvtU32F64, L695),
Opcode::new(0x002, E::Vop1, 5, 22, "v_cvt_f64_u32_dpp", O::VCvtF64U32, L696),
Opcode::new(0x002, E::Vop1, 5, 23, "v_trunc_f64_dpp", O::VTruncF64, L698),
Opcode::new(0x002, E::Vop1, 5, 24, "v_ceil_f64_dpp", O::VCeilF64, L698),
Opcode::new(0x002, E::Vop1, 5, 25, "v_rndne_f64_dpp", O::VRndneF64, L698),
Opcode::new(0x002, E::Vop1, 5, 26, "v_floor_f64_dpp", O::VFloorF64, L698),
Opcode::new(0x003, E::Vop1, 5, 28, "v_mov_b16_dpp", O::VMovB16, L78),
Opcode::new(0x002, E::Vop1, 5, 29, "v_mov_b64_dpp", O::VMovB64, L699),
Opcode::new(0x003, E::Vop1, 5, 30, "v_tanh_f32_dpp", O::VTanhF32, L74),
Opcode::new(0x003, E::Vop1, 5, 31, "v_tanh_f16_dpp", O::VTanhF16, L79),
Opcode::new(0x003, E::Vop1, 5, 32, "v_fract_f32_dpp", O::VFractF32, L74),
Opcode::new(0x003, E::Vop1, 5, 33, "v_trunc_f32_dpp", O::VTruncF32, L74),
Opcode::new(0x003, E::Vop1, 5, 34, "v_ceil_f32_dpp", O::VCeilF32, L74),
Opcode::new(0x003, E::Vop1, 5, 35, "v_rndne_f32_dpp", O::VRndneF32, L74),
Opcode::new(0x003, E::Vop1, 5, 36, "v_floor_f32_dpp", O::VFloorF32, L74),
Opcode::new(0x003, E::Vop1, 5, 37, "v_exp_f32_dpp", O::VExpF32, L74),
Opcode::new(0x003, E::Vop1, 5, 39, "v_log_f32_dpp", O::VLogF32, L74),
Opcode::new(0x003, E::Vop1, 5, 42, "v_rcp_f32_dpp", O::VRcpF32, L74),
Opcode::new(0x003, E::Vop1, 5, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L74),
Opcode::new(0x003, E::Vop1, 5, 46, "v_rsq_f32_dpp", O::VRsqF32, L74),
Opcode::new(0x003, E::Vop1, 5, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L74),
Opcode::new(0x003, E::Vop1, 5, 53, "v_sin_f32_dpp", O::VSinF32, L74),
Opcode::new(0x003, E::Vop1, 5, 54, "v_cos_f32_dpp", O::VCosF32, L74),
Opcode::new(0x003, E::Vop1, 5, 55, "v_not_b32_dpp", O::VNotB32, L72),
Opcode::new(0x003, E::Vop1, 5, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L72),
Opcode::new(0x003, E::Vop1, 5, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L72),
Opcode::new(0x003, E::Vop1, 5, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L72),
Opcode::new(0x003, E::Vop1, 5, 59, "v_cls_i32_dpp", O::VFfbhI32, L72),
Opcode::new(0x002, E::Vop1, 5, 60, "v_frexp_exp_i32_f64_dpp", O::VFrexpExpI32F64, L695),
Opcode::new(0x002, E::Vop1, 5, 61, "v_frexp_mant_f64_dpp", O::VFrexpMantF64, L698),
Opcode::new(0x002, E::Vop1, 5, 62, "v_fract_f64_dpp", O::VFractF64, L698),
Opcode::new(0x003, E::Vop1, 5, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L74),
Opcode::new(0x003, E::Vop1, 5, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L74),
Opcode::new(0x003, E::Vop1, 5, 66, "v_movreld_b32_dpp", O::VMovreldB32, L80),
Opcode::new(0x003, E::Vop1, 5, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L81),
Opcode::new(0x003, E::Vop1, 5, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L81),
Opcode::new(0x003, E::Vop1, 5, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L82),
Opcode::new(0x003, E::Vop1, 5, 74, "v_tanh_bf16_dpp", O::VTanhBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 75, "v_prng_b32_dpp", O::VPrngB32, L72),
Opcode::new(0x003, E::Vop1, 5, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L84),
Opcode::new(0x003, E::Vop1, 5, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L84),
Opcode::new(0x003, E::Vop1, 5, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L79),
Opcode::new(0x003, E::Vop1, 5, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L79),
Opcode::new(0x003, E::Vop1, 5, 84, "v_rcp_f16_dpp", O::VRcpF16, L79),
Opcode::new(0x003, E::Vop1, 5, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L79),
Opcode::new(0x003, E::Vop1, 5, 86, "v_rsq_f16_dpp", O::VRsqF16, L79),
Opcode::new(0x003, E::Vop1, 5, 87, "v_log_f16_dpp", O::VLogF16, L79),
Opcode::new(0x003, E::Vop1, 5, 88, "v_exp_f16_dpp", O::VExpF16, L79),
Opcode::new(0x003, E::Vop1, 5, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L79),
Opcode::new(0x003, E::Vop1, 5, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L79),
Opcode::new(0x003, E::Vop1, 5, 91, "v_floor_f16_dpp", O::VFloorF16, L79),
Opcode::new(0x003, E::Vop1, 5, 92, "v_ceil_f16_dpp", O::VCeilF16, L79),
Opcode::new(0x003, E::Vop1, 5, 93, "v_trunc_f16_dpp", O::VTruncF16, L79),
Opcode::new(0x003, E::Vop1, 5, 94, "v_rndne_f16_dpp", O::VRndneF16, L79),
Opcode::new(0x003, E::Vop1, 5, 95, "v_fract_f16_dpp", O::VFractF16, L79),
Opcode::new(0x003, E::Vop1, 5, 96, "v_sin_f16_dpp", O::VSinF16, L79),
Opcode::new(0x003, E::Vop1, 5, 97, "v_cos_f16_dpp", O::VCosF16, L79),
Opcode::new(0x003, E::Vop1, 5, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L85),
Opcode::new(0x003, E::Vop1, 5, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L79),
Opcode::new(0x003, E::Vop1, 5, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L79),
Opcode::new(0x003, E::Vop1, 5, 105, "v_not_b16_dpp", O::VNotB16, L78),
Opcode::new(0x003, E::Vop1, 5, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L86),
Opcode::new(0x003, E::Vop1, 5, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L86),
Opcode::new(0x003, E::Vop1, 5, 108, "v_cvt_f32_fp8_dpp", O::VCvtF32Fp8, L73),
Opcode::new(0x003, E::Vop1, 5, 109, "v_cvt_f32_bf8_dpp", O::VCvtF32Bf8, L73),
Opcode::new(0x003, E::Vop1, 5, 114, "v_cvt_f32_bf16_dpp", O::VCvtF32Bf16, L87),
Opcode::new(0x003, E::Vop1, 5, 115, "v_sat_pk4_i4_i8_dpp", O::VSatPk4I4I8, L85),
Opcode::new(0x003, E::Vop1, 5, 116, "v_sat_pk4_u4_u8_dpp", O::VSatPk4U4U8, L85),
Opcode::new(0x003, E::Vop1, 5, 117, "v_cvt_pk_f16_fp8_dpp", O::VCvtPkF16Fp8, L88),
Opcode::new(0x003, E::Vop1, 5, 118, "v_cvt_pk_f16_bf8_dpp", O::VCvtPkF16Bf8, L88),
Opcode::new(0x003, E::Vop1, 5, 119, "v_cvt_f16_fp8_dpp", O::VCvtF16Fp8, L89),
Opcode::new(0x003, E::Vop1, 5, 120, "v_cvt_f16_bf8_dpp", O::VCvtF16Bf8, L89),
Opcode::new(0x003, E::Vop1, 5, 121, "v_rcp_bf16_dpp", O::VRcpBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 122, "v_sqrt_bf16_dpp", O::VSqrtBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 123, "v_rsq_bf16_dpp", O::VRsqBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 124, "v_log_bf16_dpp", O::VLogBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 125, "v_exp_bf16_dpp", O::VExpBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 126, "v_sin_bf16_dpp", O::VSinBf16, L83),
Opcode::new(0x003, E::Vop1, 5, 127, "v_cos_bf16_dpp", O::VCosBf16, L83),
Opcode::new(0x003, E::Vop1, 6, 1, "v_mov_b32_dpp", O::VMovB32, L90),
Opcode::new(0x003, E::Vop1, 6, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L91),
Opcode::new(0x003, E::Vop1, 6, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L91),
Opcode::new(0x003, E::Vop1, 6, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L92),
Opcode::new(0x003, E::Vop1, 6, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L92),
Opcode::new(0x003, E::Vop1, 6, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L93),
Opcode::new(0x003, E::Vop1, 6, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L94),
Opcode::new(0x003, E::Vop1, 6, 12, "v_cvt_nearest_i32_f32_dpp", O::VCvtRpiI32F32, L95),
Opcode::new(0x003, E::Vop1, 6, 13, "v_cvt_floor_i32_f32_dpp", O::VCvtFlrI32F32, L95),
Opcode::new(0x003, E::Vop1, 6, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L90),
Opcode::new(0x003, E::Vop1, 6, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L90),
Opcode::new(0x003, E::Vop1, 6, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L90),
Opcode::new(0x003, E::Vop1, 6, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L90),
Opcode::new(0x003, E::Vop1, 6, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L90),
Opcode::new(0x003, E::Vop1, 6, 28, "v_mov_b16_dpp", O::VMovB16, L96),
Opcode::new(0x003, E::Vop1, 6, 30, "v_tanh_f32_dpp", O::VTanhF32, L92),
Opcode::new(0x003, E::Vop1, 6, 31, "v_tanh_f16_dpp", O::VTanhF16, L97),
Opcode::new(0x003, E::Vop1, 6, 32, "v_fract_f32_dpp", O::VFractF32, L92),
Opcode::new(0x003, E::Vop1, 6, 33, "v_trunc_f32_dpp", O::VTruncF32, L92),
Opcode::new(0x003, E::Vop1, 6, 34, "v_ceil_f32_dpp", O::VCeilF32, L92),
Opcode::new(0x003, E::Vop1, 6, 35, "v_rndne_f32_dpp", O::VRndneF32, L92),
Opcode::new(0x003, E::Vop1, 6, 36, "v_floor_f32_dpp", O::VFloorF32, L92),
Opcode::new(0x003, E::Vop1, 6, 37, "v_exp_f32_dpp", O::VExpF32, L92),
Opcode::new(0x003, E::Vop1, 6, 39, "v_log_f32_dpp", O::VLogF32, L92),
Opcode::new(0x003, E::Vop1, 6, 42, "v_rcp_f32_dpp", O::VRcpF32, L92),
Opcode::new(0x003, E::Vop1, 6, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L92),
Opcode::new(0x003, E::Vop1, 6, 46, "v_rsq_f32_dpp", O::VRsqF32, L92),
Opcode::new(0x003, E::Vop1, 6, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L92),
Opcode::new(0x003, E::Vop1, 6, 53, "v_sin_f32_dpp", O::VSinF32, L92),
Opcode::new(0x003, E::Vop1, 6, 54, "v_cos_f32_dpp", O::VCosF32, L92),
Opcode::new(0x003, E::Vop1, 6, 55, "v_not_b32_dpp", O::VNotB32, L90),
Opcode::new(0x003, E::Vop1, 6, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L90),
Opcode::new(0x003, E::Vop1, 6, 57, "v_clz_i32_u32_dpp", O::VFfbhU32, L90),
Opcode::new(0x003, E::Vop1, 6, 58, "v_ctz_i32_b32_dpp", O::VFfblB32, L90),
Opcode::new(0x003, E::Vop1, 6, 59, "v_cls_i32_dpp", O::VFfbhI32, L90),
Opcode::new(0x003, E::Vop1, 6, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L92),
Opcode::new(0x003, E::Vop1, 6, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L92),
Opcode::new(0x003, E::Vop1, 6, 66, "v_movreld_b32_dpp", O::VMovreldB32, L98),
Opcode::new(0x003, E::Vop1, 6, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L99),
Opcode::new(0x003, E::Vop1, 6, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L99),
Opcode::new(0x003, E::Vop1, 6, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L100),
Opcode::new(0x003, E::Vop1, 6, 74, "v_tanh_bf16_dpp", O::VTanhBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 75, "v_prng_b32_dpp", O::VPrngB32, L90),
Opcode::new(0x003, E::Vop1, 6, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L102),
Opcode::new(0x003, E::Vop1, 6, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L102),
Opcode::new(0x003, E::Vop1, 6, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L97),
Opcode::new(0x003, E::Vop1, 6, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L97),
Opcode::new(0x003, E::Vop1, 6, 84, "v_rcp_f16_dpp", O::VRcpF16, L97),
Opcode::new(0x003, E::Vop1, 6, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L97),
Opcode::new(0x003, E::Vop1, 6, 86, "v_rsq_f16_dpp", O::VRsqF16, L97),
Opcode::new(0x003, E::Vop1, 6, 87, "v_log_f16_dpp", O::VLogF16, L97),
Opcode::new(0x003, E::Vop1, 6, 88, "v_exp_f16_dpp", O::VExpF16, L97),
Opcode::new(0x003, E::Vop1, 6, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L97),
Opcode::new(0x003, E::Vop1, 6, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L97),
Opcode::new(0x003, E::Vop1, 6, 91, "v_floor_f16_dpp", O::VFloorF16, L97),
Opcode::new(0x003, E::Vop1, 6, 92, "v_ceil_f16_dpp", O::VCeilF16, L97),
Opcode::new(0x003, E::Vop1, 6, 93, "v_trunc_f16_dpp", O::VTruncF16, L97),
Opcode::new(0x003, E::Vop1, 6, 94, "v_rndne_f16_dpp", O::VRndneF16, L97),
Opcode::new(0x003, E::Vop1, 6, 95, "v_fract_f16_dpp", O::VFractF16, L97),
Opcode::new(0x003, E::Vop1, 6, 96, "v_sin_f16_dpp", O::VSinF16, L97),
Opcode::new(0x003, E::Vop1, 6, 97, "v_cos_f16_dpp", O::VCosF16, L97),
Opcode::new(0x003, E::Vop1, 6, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L103),
Opcode::new(0x003, E::Vop1, 6, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L97),
Opcode::new(0x003, E::Vop1, 6, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L97),
Opcode::new(0x003, E::Vop1, 6, 105, "v_not_b16_dpp", O::VNotB16, L96),
Opcode::new(0x003, E::Vop1, 6, 106, "v_cvt_i32_i16_dpp", O::VCvtI32I16, L104),
Opcode::new(0x003, E::Vop1, 6, 107, "v_cvt_u32_u16_dpp", O::VCvtU32U16, L104),
Opcode::new(0x003, E::Vop1, 6, 108, "v_cvt_f32_fp8_dpp", O::VCvtF32Fp8, L91),
Opcode::new(0x003, E::Vop1, 6, 109, "v_cvt_f32_bf8_dpp", O::VCvtF32Bf8, L91),
Opcode::new(0x003, E::Vop1, 6, 114, "v_cvt_f32_bf16_dpp", O::VCvtF32Bf16, L105),
Opcode::new(0x003, E::Vop1, 6, 115, "v_sat_pk4_i4_i8_dpp", O::VSatPk4I4I8, L103),
Opcode::new(0x003, E::Vop1, 6, 116, "v_sat_pk4_u4_u8_dpp", O::VSatPk4U4U8, L103),
Opcode::new(0x003, E::Vop1, 6, 117, "v_cvt_pk_f16_fp8_dpp", O::VCvtPkF16Fp8, L106),
Opcode::new(0x003, E::Vop1, 6, 118, "v_cvt_pk_f16_bf8_dpp", O::VCvtPkF16Bf8, L106),
Opcode::new(0x003, E::Vop1, 6, 119, "v_cvt_f16_fp8_dpp", O::VCvtF16Fp8, L107),
Opcode::new(0x003, E::Vop1, 6, 120, "v_cvt_f16_bf8_dpp", O::VCvtF16Bf8, L107),
Opcode::new(0x003, E::Vop1, 6, 121, "v_rcp_bf16_dpp", O::VRcpBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 122, "v_sqrt_bf16_dpp", O::VSqrtBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 123, "v_rsq_bf16_dpp", O::VRsqBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 124, "v_log_bf16_dpp", O::VLogBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 125, "v_exp_bf16_dpp", O::VExpBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 126, "v_sin_bf16_dpp", O::VSinBf16, L101),
Opcode::new(0x003, E::Vop1, 6, 127, "v_cos_bf16_dpp", O::VCosBf16, L101),
Opcode::new(0x003, E::Vopc, 7, 1, "v_cmp_lt_f16", O::VCmpLtF16, L108),
Opcode::new(0x003, E::Vopc, 7, 2, "v_cmp_eq_f16", O::VCmpEqF16, L108),
Opcode::new(0x003, E::Vopc, 7, 3, "v_cmp_le_f16", O::VCmpLeF16, L108),
Opcode::new(0x003, E::Vopc, 7, 4, "v_cmp_gt_f16", O::VCmpGtF16, L108),
Opcode::new(0x003, E::Vopc, 7, 5, "v_cmp_lg_f16", O::VCmpLgF16, L108),
Opcode::new(0x003, E::Vopc, 7, 6, "v_cmp_ge_f16", O::VCmpGeF16, L108),
Opcode::new(0x003, E::Vopc, 7, 7, "v_cmp_o_f16", O::VCmpOF16, L108),
Opcode::new(0x003, E::Vopc, 7, 8, "v_cmp_u_f16", O::VCmpUF16, L108),
Opcode::new(0x003, E::Vopc, 7, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L108),
Opcode::new(0x003, E::Vopc, 7, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L108),
Opcode::new(0x003, E::Vopc, 7, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L108),
Opcode::new(0x003, E::Vopc, 7, 12, "v_cmp_nle_f16", O::VCmpNleF16, L108),
Opcode::new(0x003, E::Vopc, 7, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L108),
Opcode::new(0x003, E::Vopc, 7, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L108),
Opcode::new(0x003, E::Vopc, 7, 17, "v_cmp_lt_f32", O::VCmpLtF32, L109),
Opcode::new(0x003, E::Vopc, 7, 18, "v_cmp_eq_f32", O::VCmpEqF32, L109),
Opcode::new(0x003, E::Vopc, 7, 19, "v_cmp_le_f32", O::VCmpLeF32, L109),
Opcode::new(0x003, E::Vopc, 7, 20, "v_cmp_gt_f32", O::VCmpGtF32, L109),
Opcode::new(0x003, E::Vopc, 7, 21, "v_cmp_lg_f32", O::VCmpLgF32, L109),
Opcode::new(0x003, E::Vopc, 7, 22, "v_cmp_ge_f32", O::VCmpGeF32, L109),
Opcode::new(0x003, E::Vopc, 7, 23, "v_cmp_o_f32", O::VCmpOF32, L109),
Opcode::new(0x003, E::Vopc, 7, 24, "v_cmp_u_f32", O::VCmpUF32, L109),
Opcode::new(0x003, E::Vopc, 7, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L109),
Opcode::new(0x003, E::Vopc, 7, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L109),
Opcode::new(0x003, E::Vopc, 7, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L109),
Opcode::new(0x003, E::Vopc, 7, 28, "v_cmp_nle_f32", O::VCmpNleF32, L109),
Opcode::new(0x003, E::Vopc, 7, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L109),
Opcode::new(0x003, E::Vopc, 7, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L109),
Opcode::new(0x003, E::Vopc, 7, 49, "v_cmp_lt_i16", O::VCmpLtI16, L110),
Opcode::new(0x003, E::Vopc, 7, 50, "v_cmp_eq_i16", O::VCmpEqI16, L110),
Opcode::new(0x003, E::Vopc, 7, 51, "v_cmp_le_i16", O::VCmpLeI16, L110),
Opcode::new(0x003, E::Vopc, 7, 52, "v_cmp_gt_i16", O::VCmpGtI16, L110),
Opcode::new(0x003, E::Vopc, 7, 53, "v_cmp_ne_i16", O::VCmpNeI16, L110),
Opcode::new(0x003, E::Vopc, 7, 54, "v_cmp_ge_i16", O::VCmpGeI16, L110),
Opcode::new(0x003, E::Vopc, 7, 57, "v_cmp_lt_u16", O::VCmpLtU16, L110),
Opcode::new(0x003, E::Vopc, 7, 58, "v_cmp_eq_u16", O::VCmpEqU16, L110),
Opcode::new(0x003, E::Vopc, 7, 59, "v_cmp_le_u16", O::VCmpLeU16, L110),
Opcode::new(0x003, E::Vopc, 7, 60, "v_cmp_gt_u16", O::VCmpGtU16, L110),
Opcode::new(0x003, E::Vopc, 7, 61, "v_cmp_ne_u16", O::VCmpNeU16, L110),
Opcode::new(0x003, E::Vopc, 7, 62, "v_cmp_ge_u16", O::VCmpGeU16, L110),
Opcode::new(0x003, E::Vopc, 7, 65, "v_cmp_lt_i32", O::VCmpLtI32, L111),
Opcode::new(0x003, E::Vopc, 7, 66, "v_cmp_eq_i32", O::VCmpEqI32, L111),
Opcode::new(0x003, E::Vopc, 7, 67, "v_cmp_le_i32", O::VCmpLeI32, L111),
Opcode::new(0x003, E::Vopc, 7, 68, "v_cmp_gt_i32", O::VCmpGtI32, L111),
Opcode::new(0x003, E::Vopc, 7, 69, "v_cmp_ne_i32", O::VCmpNeI32, L111),
Opcode::new(0x003, E::Vopc, 7, 70, "v_cmp_ge_i32", O::VCmpGeI32, L111),
Opcode::new(0x003, E::Vopc, 7, 73, "v_cmp_lt_u32", O::VCmpLtU32, L111),
Opcode::new(0x003, E::Vopc, 7, 74, "v_cmp_eq_u32", O::VCmpEqU32, L111),
Opcode::new(0x003, E::Vopc, 7, 75, "v_cmp_le_u32", O::VCmpLeU32, L111),
Opcode::new(0x003, E::Vopc, 7, 76, "v_cmp_gt_u32", O::VCmpGtU32, L111),
Opcode::new(0x003, E::Vopc, 7, 77, "v_cmp_ne_u32", O::VCmpNeU32, L111),
Opcode::new(0x003, E::Vopc, 7, 78, "v_cmp_ge_u32", O::VCmpGeU32, L111),
Opcode::new(0x003, E::Vopc, 7, 125, "v_cmp_class_f16", O::VCmpClassF16, L112),
Opcode::new(0x003, E::Vopc, 7, 126, "v_cmp_class_f32", O::VCmpClassF32, L113),
Opcode::new(0x003, E::Vopc, 7, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L114),
Opcode::new(0x003, E::Vopc, 7, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L114),
Opcode::new(0x003, E::Vopc, 7, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L114),
Opcode::new(0x003, E::Vopc, 7, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L114),
Opcode::new(0x003, E::Vopc, 7, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L114),
Opcode::new(0x003, E::Vopc, 7, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L114),
Opcode::new(0x003, E::Vopc, 7, 135, "v_cmpx_o_f16", O::VCmpxOF16, L114),
Opcode::new(0x003, E::Vopc, 7, 136, "v_cmpx_u_f16", O::VCmpxUF16, L114),
Opcode::new(0x003, E::Vopc, 7, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L114),
Opcode::new(0x003, E::Vopc, 7, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L114),
Opcode::new(0x003, E::Vopc, 7, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L114),
Opcode::new(0x003, E::Vopc, 7, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L114),
Opcode::new(0x003, E::Vopc, 7, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L114),
Opcode::new(0x003, E::Vopc, 7, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L114),
Opcode::new(0x003, E::Vopc, 7, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L115),
Opcode::new(0x003, E::Vopc, 7, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L115),
Opcode::new(0x003, E::Vopc, 7, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L115),
Opcode::new(0x003, E::Vopc, 7, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L115),
Opcode::new(0x003, E::Vopc, 7, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L115),
Opcode::new(0x003, E::Vopc, 7, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L115),
Opcode::new(0x003, E::Vopc, 7, 151, "v_cmpx_o_f32", O::VCmpxOF32, L115),
Opcode::new(0x003, E::Vopc, 7, 152, "v_cmpx_u_f32", O::VCmpxUF32, L115),
Opcode::new(0x003, E::Vopc, 7, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L115),
Opcode::new(0x003, E::Vopc, 7, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L115),
Opcode::new(0x003, E::Vopc, 7, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L115),
Opcode::new(0x003, E::Vopc, 7, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L115),
Opcode::new(0x003, E::Vopc, 7, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L115),
Opcode::new(0x003, E::Vopc, 7, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L115),
Opcode::new(0x003, E::Vopc, 7, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L116),
Opcode::new(0x003, E::Vopc, 7, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L116),
Opcode::new(0x003, E::Vopc, 7, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L116),
Opcode::new(0x003, E::Vopc, 7, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L116),
Opcode::new(0x003, E::Vopc, 7, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L116),
Opcode::new(0x003, E::Vopc, 7, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L116),
Opcode::new(0x003, E::Vopc, 7, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L116),
Opcode::new(0x003, E::Vopc, 7, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L116),
Opcode::new(0x003, E::Vopc, 7, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L116),
Opcode::new(0x003, E::Vopc, 7, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L116),
Opcode::new(0x003, E::Vopc, 7, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L116),
Opcode::new(0x003, E::Vopc, 7, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L116),
Opcode::new(0x003, E::Vopc, 7, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L117),
Opcode::new(0x003, E::Vopc, 7, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L117),
Opcode::new(0x003, E::Vopc, 7, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L117),
Opcode::new(0x003, E::Vopc, 7, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L117),
Opcode::new(0x003, E::Vopc, 7, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L117),
Opcode::new(0x003, E::Vopc, 7, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L117),
Opcode::new(0x003, E::Vopc, 7, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L117),
Opcode::new(0x003, E::Vopc, 7, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L117),
Opcode::new(0x003, E::Vopc, 7, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L117),
Opcode::new(0x003, E::Vopc, 7, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L117),
Opcode::new(0x003, E::Vopc, 7, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L117),
Opcode::new(0x003, E::Vopc, 7, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L117),
Opcode::new(0x003, E::Vopc, 7, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L118),
Opcode::new(0x003, E::Vopc, 7, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L119),
Opcode::new(0x003, E::Vopc, 8, 1, "v_cmp_lt_f16", O::VCmpLtF16, L120),
Opcode::new(0x003, E::Vopc, 8, 2, "v_cmp_eq_f16", O::VCmpEqF16, L120),
Opcode::new(0x003, E::Vopc, 8, 3, "v_cmp_le_f16", O::VCmpLeF16, L120),
Opcode::new(0x003, E::Vopc, 8, 4, "v_cmp_gt_f16", O::VCmpGtF16, L120),
Opcode::new(0x003, E::Vopc, 8, 5, "v_cmp_lg_f16", O::VCmpLgF16, L120),
Opcode::new(0x003, E::Vopc, 8, 6, "v_cmp_ge_f16", O::VCmpGeF16, L120),
Opcode::new(0x003, E::Vopc, 8, 7, "v_cmp_o_f16", O::VCmpOF16, L120),
Opcode::new(0x003, E::Vopc, 8, 8, "v_cmp_u_f16", O::VCmpUF16, L120),
Opcode::new(0x003, E::Vopc, 8, 9, "v_cmp_nge_f16", O::VCmpNgeF16, L120),
Opcode::new(0x003, E::Vopc, 8, 10, "v_cmp_nlg_f16", O::VCmpNlgF16, L120),
Opcode::new(0x003, E::Vopc, 8, 11, "v_cmp_ngt_f16", O::VCmpNgtF16, L120),
Opcode::new(0x003, E::Vopc, 8, 12, "v_cmp_nle_f16", O::VCmpNleF16, L120),
Opcode::new(0x003, E::Vopc, 8, 13, "v_cmp_neq_f16", O::VCmpNeqF16, L120),
Opcode::new(0x003, E::Vopc, 8, 14, "v_cmp_nlt_f16", O::VCmpNltF16, L120),
Opcode::new(0x003, E::Vopc, 8, 17, "v_cmp_lt_f32", O::VCmpLtF32, L121),
Opcode::new(0x003, E::Vopc, 8, 18, "v_cmp_eq_f32", O::VCmpEqF32, L121),
Opcode::new(0x003, E::Vopc, 8, 19, "v_cmp_le_f32", O::VCmpLeF32, L121),
Opcode::new(0x003, E::Vopc, 8, 20, "v_cmp_gt_f32", O::VCmpGtF32, L121),
Opcode::new(0x003, E::Vopc, 8, 21, "v_cmp_lg_f32", O::VCmpLgF32, L121),
Opcode::new(0x003, E::Vopc, 8, 22, "v_cmp_ge_f32", O::VCmpGeF32, L121),
Opcode::new(0x003, E::Vopc, 8, 23, "v_cmp_o_f32", O::VCmpOF32, L121),
Opcode::new(0x003, E::Vopc, 8, 24, "v_cmp_u_f32", O::VCmpUF32, L121),
Opcode::new(0x003, E::Vopc, 8, 25, "v_cmp_nge_f32", O::VCmpNgeF32, L121),
Opcode::new(0x003, E::Vopc, 8, 26, "v_cmp_nlg_f32", O::VCmpNlgF32, L121),
Opcode::new(0x003, E::Vopc, 8, 27, "v_cmp_ngt_f32", O::VCmpNgtF32, L121),
Opcode::new(0x003, E::Vopc, 8, 28, "v_cmp_nle_f32", O::VCmpNleF32, L121),
Opcode::new(0x003, E::Vopc, 8, 29, "v_cmp_neq_f32", O::VCmpNeqF32, L121),
Opcode::new(0x003, E::Vopc, 8, 30, "v_cmp_nlt_f32", O::VCmpNltF32, L121),
Opcode::new(0x003, E::Vopc, 8, 49, "v_cmp_lt_i16", O::VCmpLtI16, L122),
Opcode::new(0x003, E::Vopc, 8, 50, "v_cmp_eq_i16", O::VCmpEqI16, L122),
Opcode::new(0x003, E::Vopc, 8, 51, "v_cmp_le_i16", O::VCmpLeI16, L122),
Opcode::new(0x003, E::Vopc, 8, 52, "v_cmp_gt_i16", O::VCmpGtI16, L122),
Opcode::new(0x003, E::Vopc, 8, 53, "v_cmp_ne_i16", O::VCmpNeI16, L122),
Opcode::new(0x003, E::Vopc, 8, 54, "v_cmp_ge_i16", O::VCmpGeI16, L122),
Opcode::new(0x003, E::Vopc, 8, 57, "v_cmp_lt_u16", O::VCmpLtU16, L122),
Opcode::new(0x003, E::Vopc, 8, 58, "v_cmp_eq_u16", O::VCmpEqU16, L122),
Opcode::new(0x003, E::Vopc, 8, 59, "v_cmp_le_u16", O::VCmpLeU16, L122),
Opcode::new(0x003, E::Vopc, 8, 60, "v_cmp_gt_u16", O::VCmpGtU16, L122),
Opcode::new(0x003, E::Vopc, 8, 61, "v_cmp_ne_u16", O::VCmpNeU16, L122),
Opcode::new(0x003, E::Vopc, 8, 62, "v_cmp_ge_u16", O::VCmpGeU16, L122),
Opcode::new(0x003, E::Vopc, 8, 65, "v_cmp_lt_i32", O::VCmpLtI32, L123),
Opcode::new(0x003, E::Vopc, 8, 66, "v_cmp_eq_i32", O::VCmpEqI32, L123),
Opcode::new(0x003, E::Vopc, 8, 67, "v_cmp_le_i32", O::VCmpLeI32, L123),
Opcode::new(0x003, E::Vopc, 8, 68, "v_cmp_gt_i32", O::VCmpGtI32, L123),
Opcode::new(0x003, E::Vopc, 8, 69, "v_cmp_ne_i32", O::VCmpNeI32, L123),
Opcode::new(0x003, E::Vopc, 8, 70, "v_cmp_ge_i32", O::VCmpGeI32, L123),
Opcode::new(0x003, E::Vopc, 8, 73, "v_cmp_lt_u32", O::VCmpLtU32, L123),
Opcode::new(0x003, E::Vopc, 8, 74, "v_cmp_eq_u32", O::VCmpEqU32, L123),
Opcode::new(0x003, E::Vopc, 8, 75, "v_cmp_le_u32", O::VCmpLeU32, L123),
Opcode::new(0x003, E::Vopc, 8, 76, "v_cmp_gt_u32", O::VCmpGtU32, L123),
Opcode::new(0x003, E::Vopc, 8, 77, "v_cmp_ne_u32", O::VCmpNeU32, L123),
Opcode::new(0x003, E::Vopc, 8, 78, "v_cmp_ge_u32", O::VCmpGeU32, L123),
Opcode::new(0x003, E::Vopc, 8, 125, "v_cmp_class_f16", O::VCmpClassF16, L124),
Opcode::new(0x003, E::Vopc, 8, 126, "v_cmp_class_f32", O::VCmpClassF32, L125),
Opcode::new(0x003, E::Vopc, 8, 129, "v_cmpx_lt_f16", O::VCmpxLtF16, L126),
Opcode::new(0x003, E::Vopc, 8, 130, "v_cmpx_eq_f16", O::VCmpxEqF16, L126),
Opcode::new(0x003, E::Vopc, 8, 131, "v_cmpx_le_f16", O::VCmpxLeF16, L126),
Opcode::new(0x003, E::Vopc, 8, 132, "v_cmpx_gt_f16", O::VCmpxGtF16, L126),
Opcode::new(0x003, E::Vopc, 8, 133, "v_cmpx_lg_f16", O::VCmpxLgF16, L126),
Opcode::new(0x003, E::Vopc, 8, 134, "v_cmpx_ge_f16", O::VCmpxGeF16, L126),
Opcode::new(0x003, E::Vopc, 8, 135, "v_cmpx_o_f16", O::VCmpxOF16, L126),
Opcode::new(0x003, E::Vopc, 8, 136, "v_cmpx_u_f16", O::VCmpxUF16, L126),
Opcode::new(0x003, E::Vopc, 8, 137, "v_cmpx_nge_f16", O::VCmpxNgeF16, L126),
Opcode::new(0x003, E::Vopc, 8, 138, "v_cmpx_nlg_f16", O::VCmpxNlgF16, L126),
Opcode::new(0x003, E::Vopc, 8, 139, "v_cmpx_ngt_f16", O::VCmpxNgtF16, L126),
Opcode::new(0x003, E::Vopc, 8, 140, "v_cmpx_nle_f16", O::VCmpxNleF16, L126),
Opcode::new(0x003, E::Vopc, 8, 141, "v_cmpx_neq_f16", O::VCmpxNeqF16, L126),
Opcode::new(0x003, E::Vopc, 8, 142, "v_cmpx_nlt_f16", O::VCmpxNltF16, L126),
Opcode::new(0x003, E::Vopc, 8, 145, "v_cmpx_lt_f32", O::VCmpxLtF32, L127),
Opcode::new(0x003, E::Vopc, 8, 146, "v_cmpx_eq_f32", O::VCmpxEqF32, L127),
Opcode::new(0x003, E::Vopc, 8, 147, "v_cmpx_le_f32", O::VCmpxLeF32, L127),
Opcode::new(0x003, E::Vopc, 8, 148, "v_cmpx_gt_f32", O::VCmpxGtF32, L127),
Opcode::new(0x003, E::Vopc, 8, 149, "v_cmpx_lg_f32", O::VCmpxLgF32, L127),
Opcode::new(0x003, E::Vopc, 8, 150, "v_cmpx_ge_f32", O::VCmpxGeF32, L127),
Opcode::new(0x003, E::Vopc, 8, 151, "v_cmpx_o_f32", O::VCmpxOF32, L127),
Opcode::new(0x003, E::Vopc, 8, 152, "v_cmpx_u_f32", O::VCmpxUF32, L127),
Opcode::new(0x003, E::Vopc, 8, 153, "v_cmpx_nge_f32", O::VCmpxNgeF32, L127),
Opcode::new(0x003, E::Vopc, 8, 154, "v_cmpx_nlg_f32", O::VCmpxNlgF32, L127),
Opcode::new(0x003, E::Vopc, 8, 155, "v_cmpx_ngt_f32", O::VCmpxNgtF32, L127),
Opcode::new(0x003, E::Vopc, 8, 156, "v_cmpx_nle_f32", O::VCmpxNleF32, L127),
Opcode::new(0x003, E::Vopc, 8, 157, "v_cmpx_neq_f32", O::VCmpxNeqF32, L127),
Opcode::new(0x003, E::Vopc, 8, 158, "v_cmpx_nlt_f32", O::VCmpxNltF32, L127),
Opcode::new(0x003, E::Vopc, 8, 177, "v_cmpx_lt_i16", O::VCmpxLtI16, L128),
Opcode::new(0x003, E::Vopc, 8, 178, "v_cmpx_eq_i16", O::VCmpxEqI16, L128),
Opcode::new(0x003, E::Vopc, 8, 179, "v_cmpx_le_i16", O::VCmpxLeI16, L128),
Opcode::new(0x003, E::Vopc, 8, 180, "v_cmpx_gt_i16", O::VCmpxGtI16, L128),
Opcode::new(0x003, E::Vopc, 8, 181, "v_cmpx_ne_i16", O::VCmpxNeI16, L128),
Opcode::new(0x003, E::Vopc, 8, 182, "v_cmpx_ge_i16", O::VCmpxGeI16, L128),
Opcode::new(0x003, E::Vopc, 8, 185, "v_cmpx_lt_u16", O::VCmpxLtU16, L128),
Opcode::new(0x003, E::Vopc, 8, 186, "v_cmpx_eq_u16", O::VCmpxEqU16, L128),
Opcode::new(0x003, E::Vopc, 8, 187, "v_cmpx_le_u16", O::VCmpxLeU16, L128),
Opcode::new(0x003, E::Vopc, 8, 188, "v_cmpx_gt_u16", O::VCmpxGtU16, L128),
Opcode::new(0x003, E::Vopc, 8, 189, "v_cmpx_ne_u16", O::VCmpxNeU16, L128),
Opcode::new(0x003, E::Vopc, 8, 190, "v_cmpx_ge_u16", O::VCmpxGeU16, L128),
Opcode::new(0x003, E::Vopc, 8, 193, "v_cmpx_lt_i32", O::VCmpxLtI32, L129),
Opcode::new(0x003, E::Vopc, 8, 194, "v_cmpx_eq_i32", O::VCmpxEqI32, L129),
Opcode::new(0x003, E::Vopc, 8, 195, "v_cmpx_le_i32", O::VCmpxLeI32, L129),
Opcode::new(0x003, E::Vopc, 8, 196, "v_cmpx_gt_i32", O::VCmpxGtI32, L129),
Opcode::new(0x003, E::Vopc, 8, 197, "v_cmpx_ne_i32", O::VCmpxNeI32, L129),
Opcode::new(0x003, E::Vopc, 8, 198, "v_cmpx_ge_i32", O::VCmpxGeI32, L129),
Opcode::new(0x003, E::Vopc, 8, 201, "v_cmpx_lt_u32", O::VCmpxLtU32, L129),
Opcode::new(0x003, E::Vopc, 8, 202, "v_cmpx_eq_u32", O::VCmpxEqU32, L129),
Opcode::new(0x003, E::Vopc, 8, 203, "v_cmpx_le_u32", O::VCmpxLeU32, L129),
Opcode::new(0x003, E::Vopc, 8, 204, "v_cmpx_gt_u32", O::VCmpxGtU32, L129),
Opcode::new(0x003, E::Vopc, 8, 205, "v_cmpx_ne_u32", O::VCmpxNeU32, L129),
Opcode::new(0x003, E::Vopc, 8, 206, "v_cmpx_ge_u32", O::VCmpxGeU32, L129),
Opcode::new(0x003, E::Vopc, 8, 253, "v_cmpx_class_f16", O::VCmpxClassF16, L130),
Opcode::new(0x003, E::Vopc, 8, 254, "v_cmpx_class_f32", O::VCmpxClassF32, L131),
Opcode::new(0x003, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L132),
Opcode::new(0x002, E::Vop2, 9, 2, "v_add_f64_dpp", O::VAddF64, L700),
Opcode::new(0x003, E::Vop2, 9, 3, "v_add_f32_dpp", O::VAddF32, L133),
Opcode::new(0x003, E::Vop2, 9, 4, "v_sub_f32_dpp", O::VSubF32, L133),
Opcode::new(0x003, E::Vop2, 9, 5, "v_subrev_f32_dpp", O::VSubrevF32, L133),
Opcode::new(0x002, E::Vop2, 9, 6, "v_mul_f64_dpp", O::VMulF64, L700),
Opcode::new(0x003, E::Vop2, 9, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L133),
Opcode::new(0x003, E::Vop2, 9, 8, "v_mul_f32_dpp", O::VMulF32, L133),
Opcode::new(0x003, E::Vop2, 9, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L134),
Opcode::new(0x003, E::Vop2, 9, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L134),
Opcode::new(0x003, E::Vop2, 9, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L134),
Opcode::new(0x003, E::Vop2, 9, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L134),
Opcode::new(0x002, E::Vop2, 9, 13, "v_min_num_f64_dpp", O::VMinF64, L700),
Opcode::new(0x002, E::Vop2, 9, 14, "v_max_num_f64_dpp", O::VMaxF64, L700),
Opcode::new(0x003, E::Vop2, 9, 17, "v_min_i32_dpp", O::VMinI32, L134),
Opcode::new(0x003, E::Vop2, 9, 18, "v_max_i32_dpp", O::VMaxI32, L134),
Opcode::new(0x003, E::Vop2, 9, 19, "v_min_u32_dpp", O::VMinU32, L134),
Opcode::new(0x003, E::Vop2, 9, 20, "v_max_u32_dpp", O::VMaxU32, L134),
Opcode::new(0x003, E::Vop2, 9, 21, "v_min_num_f32_dpp", O::VMinF32, L133),
Opcode::new(0x003, E::Vop2, 9, 22, "v_max_num_f32_dpp", O::VMaxF32, L133),
Opcode::new(0x002, E::Vop2, 9, 23, "v_fmac_f64_dpp", O::VFmacF64, L701),
Opcode::new(0x003, E::Vop2, 9, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L134),
Opcode::new(0x003, E::Vop2, 9, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L134),
Opcode::new(0x003, E::Vop2, 9, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L134),
Opcode::new(0x003, E::Vop2, 9, 27, "v_and_b32_dpp", O::VAndB32, L134),
Opcode::new(0x003, E::Vop2, 9, 28, "v_or_b32_dpp", O::VOrB32, L134),
Opcode::new(0x003, E::Vop2, 9, 29, "v_xor_b32_dpp", O::VXorB32, L134),
Opcode::new(0x003, E::Vop2, 9, 30, "v_xnor_b32_dpp", O::VXnorB32, L134),
Opcode::new(0x002, E::Vop2, 9, 31, "v_lshlrev_b64_dpp", O::VLshlrevB64, L702),
Opcode::new(0x003, E::Vop2, 9, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L135),
Opcode::new(0x003, E::Vop2, 9, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L135),
Opcode::new(0x003, E::Vop2, 9, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L135),
Opcode::new(0x003, E::Vop2, 9, 37, "v_add_nc_u32_dpp", O::VAddU32, L134),
Opcode::new(0x003, E::Vop2, 9, 38, "v_sub_nc_u32_dpp", O::VSubU32, L134),
Opcode::new(0x003, E::Vop2, 9, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L134),
Opcode::new(0x002, E::Vop2, 9, 40, "v_add_nc_u64_dpp", O::VAddU64, L703),
Opcode::new(0x002, E::Vop2, 9, 41, "v_sub_nc_u64_dpp", O::VSubU64, L703),
Opcode::new(0x003, E::Vop2, 9, 43, "v_fmac_f32_dpp", O::VFmacF32, L136),
Opcode::new(0x003, E::Vop2, 9, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L133),
Opcode::new(0x003, E::Vop2, 9, 48, "v_min_num_f16_dpp", O::VMinF16, L137),
Opcode::new(0x003, E::Vop2, 9, 49, "v_max_num_f16_dpp", O::VMaxF16, L137),
Opcode::new(0x003, E::Vop2, 9, 50, "v_add_f16_dpp", O::VAddF16, L137),
Opcode::new(0x003, E::Vop2, 9, 51, "v_sub_f16_dpp", O::VSubF16, L137),
Opcode::new(0x003, E::Vop2, 9, 52, "v_subrev_f16_dpp", O::VSubrevF16, L137),
Opcode::new(0x003, E::Vop2, 9, 53, "v_mul_f16_dpp", O::VMulF16, L137),
Opcode::new(0x003, E::Vop2, 9, 54, "v_fmac_f16_dpp", O::VFmacF16, L138),
Opcode::new(0x003, E::Vop2, 9, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L139),
Opcode::new(0x003, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L140),
Opcode::new(0x003, E::Vop2, 10, 3, "v_add_f32_dpp", O::VAddF32, L141),
Opcode::new(0x003, E::Vop2, 10, 4, "v_sub_f32_dpp", O::VSubF32, L141),
Opcode::new(0x003, E::Vop2, 10, 5, "v_subrev_f32_dpp", O::VSubrevF32, L141),
Opcode::new(0x003, E::Vop2, 10, 7, "v_mul_dx9_zero_f32_dpp", O::VMulLegacyF32, L141),
Opcode::new(0x003, E::Vop2, 10, 8, "v_mul_f32_dpp", O::VMulF32, L141),
Opcode::new(0x003, E::Vop2, 10, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L142),
Opcode::new(0x003, E::Vop2, 10, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L142),
Opcode::new(0x003, E::Vop2, 10, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L142),
Opcode::new(0x003, E::Vop2, 10, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L142),
Opcode::new(0x003, E::Vop2, 10, 17, "v_min_i32_dpp", O::VMinI32, L142),
Opcode::new(0x003, E::Vop2, 10, 18, "v_max_i32_dpp", O::VMaxI32, L142),
Opcode::new(0x003, E::Vop2, 10, 19, "v_min_u32_dpp", O::VMinU32, L142),
Opcode::new(0x003, E::Vop2, 10, 20, "v_max_u32_dpp", O::VMaxU32, L142),
Opcode::new(0x003, E::Vop2, 10, 21, "v_min_num_f32_dpp", O::VMinF32, L141),
Opcode::new(0x003, E::Vop2, 10, 22, "v_max_num_f32_dpp", O::VMaxF32, L141),
Opcode::new(0x003, E::Vop2, 10, 24, "v_lshlrev_b32_dpp", O::VLshlrevB32, L142),
Opcode::new(0x003, E::Vop2, 10, 25, "v_lshrrev_b32_dpp", O::VLshrrevB32, L142),
Opcode::new(0x003, E::Vop2, 10, 26, "v_ashrrev_i32_dpp", O::VAshrrevI32, L142),
Opcode::new(0x003, E::Vop2, 10, 27, "v_and_b32_dpp", O::VAndB32, L142),
Opcode::new(0x003, E::Vop2, 10, 28, "v_or_b32_dpp", O::VOrB32, L142),
Opcode::new(0x003, E::Vop2, 10, 29, "v_xor_b32_dpp", O::VXorB32, L142),
Opcode::new(0x003, E::Vop2, 10, 30, "v_xnor_b32_dpp", O::VXnorB32, L142),
Opcode::new(0x003, E::Vop2, 10, 32, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L143),
Opcode::new(0x003, E::Vop2, 10, 33, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L143),
Opcode::new(0x003, E::Vop2, 10, 34, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L143),
Opcode::new(0x003, E::Vop2, 10, 37, "v_add_nc_u32_dpp", O::VAddU32, L142),
Opcode::new(0x003, E::Vop2, 10, 38, "v_sub_nc_u32_dpp", O::VSubU32, L142),
Opcode::new(0x003, E::Vop2, 10, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L142),
Opcode::new(0x003, E::Vop2, 10, 43, "v_fmac_f32_dpp", O::VFmacF32, L144),
Opcode::new(0x003, E::Vop2, 10, 47, "v_cvt_pk_rtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L141),
Opcode::new(0x003, E::Vop2, 10, 48, "v_min_num_f16_dpp", O::VMinF16, L145),
Opcode::new(0x003, E::Vop2, 10, 49, "v_max_num_f16_dpp", O::VMaxF16, L145),
Opcode::new(0x003, E::Vop2, 10, 50, "v_add_f16_dpp", O::VAddF16, L145),
Opcode::new(0x003, E::Vop2, 10, 51, "v_sub_f16_dpp", O::VSubF16, L145),
Opcode::new(0x003, E::Vop2, 10, 52, "v_subrev_f16_dpp", O::VSubrevF16, L145),
Opcode::new(0x003, E::Vop2, 10, 53, "v_mul_f16_dpp", O::VMulF16, L145),
Opcode::new(0x003, E::Vop2, 10, 54, "v_fmac_f16_dpp", O::VFmacF16, L146),
Opcode::new(0x003, E::Vop2, 10, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L145),
Opcode::new(0x003, E::Vop1, 11, 0, "v_nop", O::VNop, L147),
Opcode::new(0x003, E::Vop1, 11, 1, "v_mov_b32_e32", O::VMovB32, L148),
Opcode::new(0x003, E::Vop1, 11, 2, "v_readfirstlane_b32", O::VReadfirstlaneB32, L149),
Opcode::new(0x003, E::Vop1, 11, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L150),
Opcode::new(0x003, E::Vop1, 11, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L151),
Opcode::new(0x003, E::Vop1, 11, 5, "v_cvt_f32_i32_e32", O::VCvtF32I32, L152),
Opcode::new(0x003, E::Vop1, 11, 6, "v_cvt_f32_u32_e32", O::VCvtF32U32, L152),
Opcode::new(0x003, E::Vop1, 11, 7, "v_cvt_u32_f32_e32", O::VCvtU32F32, L153),
Opcode::new(0x003, E::Vop1, 11, 8, "v_cvt_i32_f32_e32", O::VCvtI32F32, L153),
Opcode::new(0x003, E::Vop1, 11, 10, "v_cvt_f16_f32_e32", O::VCvtF16F32, L154),
Opcode::new(0x003, E::Vop1, 11, 11, "v_cvt_f32_f16_e32", O::VCvtF32F16, L155),
Opcode::new(0x003, E::Vop1, 11, 12, "v_cvt_nearest_i32_f32_e32", O::VCvtRpiI32F32, L156),
Opcode::new(0x003, E::Vop1, 11, 13, "v_cvt_floor_i32_f32_e32", O::VCvtFlrI32F32, L156),
Opcode::new(0x003, E::Vop1, 11, 14, "v_cvt_off_f32_i4_e32", O::VCvtOffF32I4, L148),
Opcode::new(0x003, E::Vop1, 11, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L150),
Opcode::new(0x003, E::Vop1, 11, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L157),
Opcode::new(0x003, E::Vop1, 11, 17, "v_cvt_f32_ubyte0_e32", O::VCvtF32Ubyte0, L148),
Opcode::new(0x003, E::Vop1, 11, 18, "v_cvt_f32_ubyte1_e32", O::VCvtF32Ubyte1, L148),
Opcode::new(0x003, E::Vop1, 11, 19, "v_cvt_f32_ubyte2_e32", O::VCvtF32Ubyte2, L148),
Opcode::new(0x003, E::Vop1, 11, 20, "v_cvt_f32_ubyte3_e32", O::VCvtF32Ubyte3, L148),
Opcode::new(0x003, E::Vop1, 11, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L150),
Opcode::new(0x003, E::Vop1, 11, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L151),
Opcode::new(0x003, E::Vop1, 11, 23, "v_trunc_f64_e32", O::VTruncF64, L158),
Opcode::new(0x003, E::Vop1, 11, 24, "v_ceil_f64_e32", O::VCeilF64, L158),
Opcode::new(0x003, E::Vop1, 11, 25, "v_rndne_f64_e32", O::VRndneF64, L158),
Opcode::new(0x003, E::Vop1, 11, 26, "v_floor_f64_e32", O::VFloorF64, L158),
Opcode::new(0x003, E::Vop1, 11, 27, "v_pipeflush", O::VPipeflush, L147),
Opcode::new(0x003, E::Vop1, 11, 28, "v_mov_b16_e32", O::VMovB16, L159),
Opcode::new(0x003, E::Vop1, 11, 29, "v_mov_b64_e32", O::VMovB64, L160),
Opcode::new(0x003, E::Vop1, 11, 30, "v_tanh_f32_e32", O::VTanhF32, L153),
Opcode::new(0x003, E::Vop1, 11, 31, "v_tanh_f16_e32", O::VTanhF16, L161),
Opcode::new(0x003, E::Vop1, 11, 32, "v_fract_f32_e32", O::VFractF32, L153),
Opcode::new(0x003, E::Vop1, 11, 33, "v_trunc_f32_e32", O::VTruncF32, L153),
Opcode::new(0x003, E::Vop1, 11, 34, "v_ceil_f32_e32", O::VCeilF32, L153),
Opcode::new(0x003, E::Vop1, 11, 35, "v_rndne_f32_e32", O::VRndneF32, L153),
Opcode::new(0x003, E::Vop1, 11, 36, "v_floor_f32_e32", O::VFloorF32, L153),
Opcode::new(0x003, E::Vop1, 11, 37, "v_exp_f32_e32", O::VExpF32, L153),
Opcode::new(0x003, E::Vop1, 11, 39, "v_log_f32_e32", O::VLogF32, L153),
Opcode::new(0x003, E::Vop1, 11, 42, "v_rcp_f32_e32", O::VRcpF32, L153),
Opcode::new(0x003, E::Vop1, 11, 43, "v_rcp_iflag_f32_e32", O::VRcpIflagF32, L153),
Opcode::new(0x003, E::Vop1, 11, 46, "v_rsq_f32_e32", O::VRsqF32, L153),
Opcode::new(0x003, E::Vop1, 11, 47, "v_rcp_f64_e32", O::VRcpF64, L158),
Opcode::new(0x003, E::Vop1, 11, 49, "v_rsq_f64_e32", O::VRsqF64, L158),
Opcode::new(0x003, E::Vop1, 11, 51, "v_sqrt_f32_e32", O::VSqrtF32, L153),
Opcode::new(0x003, E::Vop1, 11, 52, "v_sqrt_f64_e32", O::VSqrtF64, L158),
Opcode::new(0x003, E::Vop1, 11, 53, "v_sin_f32_e32", O::VSinF32, L153),
Opcode::new(0x003, E::Vop1, 11, 54, "v_cos_f32_e32", O::VCosF32, L153),
Opcode::new(0x003, E::Vop1, 11, 55, "v_not_b32_e32", O::VNotB32, L148),
Opcode::new(0x003, E::Vop1, 11, 56, "v_bfrev_b32_e32", O::VBfrevB32, L148),
Opcode::new(0x003, E::Vop1, 11, 57, "v_clz_i32_u32_e32", O::VFfbhU32, L148),
Opcode::new(0x003, E::Vop1, 11, 58, "v_ctz_i32_b32_e32", O::VFfblB32, L148),
Opcode::new(0x003, E::Vop1, 11, 59, "v_cls_i32_e32", O::VFfbhI32, L148),
Opcode::new(0x003, E::Vop1, 11, 60, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L150),
Opcode::new(0x003, E::Vop1, 11, 61, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L158),
Opcode::new(0x003, E::Vop1, 11, 62, "v_fract_f64_e32", O::VFractF64, L158),
Opcode::new(0x003, E::Vop1, 11, 63, "v_frexp_exp_i32_f32_e32", O::VFrexpExpI32F32, L153),
Opcode::new(0x003, E::Vop1, 11, 64, "v_frexp_mant_f32_e32", O::VFrexpMantF32, L153),
Opcode::new(0x003, E::Vop1, 11, 66, "v_movreld_b32_e32", O::VMovreldB32, L162),
Opcode::new(0x003, E::Vop1, 11, 67, "v_movrels_b32_e32", O::VMovrelsB32, L163),
Opcode::new(0x003, E::Vop1, 11, 68, "v_movrelsd_b32_e32", O::VMovrelsdB32, L164),
Opcode::new(0x003, E::Vop1, 11, 72, "v_movrelsd_2_b32_e32", O::VMovrelsd2B32, L165),
Opcode::new(0x003, E::Vop1, 11, 73, "v_permlane16_swap_b32_e32", O::VPermlane16SwapB32, L166),
Opcode::new(0x003, E::Vop1, 11, 74, "v_tanh_bf16_e32", O::VTanhBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 75, "v_prng_b32_e32", O::VPrngB32, L148),
Opcode::new(0x003, E::Vop1, 11, 80, "v_cvt_f16_u16_e32", O::VCvtF16U16, L168),
Opcode::new(0x003, E::Vop1, 11, 81, "v_cvt_f16_i16_e32", O::VCvtF16I16, L168),
Opcode::new(0x003, E::Vop1, 11, 82, "v_cvt_u16_f16_e32", O::VCvtU16F16, L161),
Opcode::new(0x003, E::Vop1, 11, 83, "v_cvt_i16_f16_e32", O::VCvtI16F16, L161),
Opcode::new(0x003, E::Vop1, 11, 84, "v_rcp_f16_e32", O::VRcpF16, L161),
Opcode::new(0x003, E::Vop1, 11, 85, "v_sqrt_f16_e32", O::VSqrtF16, L161),
Opcode::new(0x003, E::Vop1, 11, 86, "v_rsq_f16_e32", O::VRsqF16, L161),
Opcode::new(0x003, E::Vop1, 11, 87, "v_log_f16_e32", O::VLogF16, L161),
Opcode::new(0x003, E::Vop1, 11, 88, "v_exp_f16_e32", O::VExpF16, L161),
Opcode::new(0x003, E::Vop1, 11, 89, "v_frexp_mant_f16_e32", O::VFrexpMantF16, L161),
Opcode::new(0x003, E::Vop1, 11, 90, "v_frexp_exp_i16_f16_e32", O::VFrexpExpI16F16, L161),
Opcode::new(0x003, E::Vop1, 11, 91, "v_floor_f16_e32", O::VFloorF16, L161),
Opcode::new(0x003, E::Vop1, 11, 92, "v_ceil_f16_e32", O::VCeilF16, L161),
Opcode::new(0x003, E::Vop1, 11, 93, "v_trunc_f16_e32", O::VTruncF16, L161),
Opcode::new(0x003, E::Vop1, 11, 94, "v_rndne_f16_e32", O::VRndneF16, L161),
Opcode::new(0x003, E::Vop1, 11, 95, "v_fract_f16_e32", O::VFractF16, L161),
Opcode::new(0x003, E::Vop1, 11, 96, "v_sin_f16_e32", O::VSinF16, L161),
Opcode::new(0x003, E::Vop1, 11, 97, "v_cos_f16_e32", O::VCosF16, L161),
Opcode::new(0x003, E::Vop1, 11, 98, "v_sat_pk_u8_i16_e32", O::VSatPkU8I16, L169),
Opcode::new(0x003, E::Vop1, 11, 99, "v_cvt_norm_i16_f16_e32", O::VCvtNormI16F16, L161),
Opcode::new(0x003, E::Vop1, 11, 100, "v_cvt_norm_u16_f16_e32", O::VCvtNormU16F16, L161),
Opcode::new(0x003, E::Vop1, 11, 101, "v_swap_b32", O::VSwapB32, L166),
Opcode::new(0x003, E::Vop1, 11, 102, "v_swap_b16", O::VSwapB16, L170),
Opcode::new(0x003, E::Vop1, 11, 103, "v_permlane64_b32", O::VPermlane64B32, L171),
Opcode::new(0x003, E::Vop1, 11, 104, "v_swaprel_b32", O::VSwaprelB32, L172),
Opcode::new(0x003, E::Vop1, 11, 105, "v_not_b16_e32", O::VNotB16, L159),
Opcode::new(0x003, E::Vop1, 11, 106, "v_cvt_i32_i16_e32", O::VCvtI32I16, L173),
Opcode::new(0x003, E::Vop1, 11, 107, "v_cvt_u32_u16_e32", O::VCvtU32U16, L173),
Opcode::new(0x003, E::Vop1, 11, 108, "v_cvt_f32_fp8_e32", O::VCvtF32Fp8, L152),
Opcode::new(0x003, E::Vop1, 11, 109, "v_cvt_f32_bf8_e32", O::VCvtF32Bf8, L152),
Opcode::new(0x003, E::Vop1, 11, 110, "v_cvt_pk_f32_fp8_e32", O::VCvtPkF32Fp8, L174),
Opcode::new(0x003, E::Vop1, 11, 111, "v_cvt_pk_f32_bf8_e32", O::VCvtPkF32Bf8, L174),
Opcode::new(0x003, E::Vop1, 11, 114, "v_cvt_f32_bf16_e32", O::VCvtF32Bf16, L175),
Opcode::new(0x003, E::Vop1, 11, 115, "v_sat_pk4_i4_i8_e32", O::VSatPk4I4I8, L169),
Opcode::new(0x003, E::Vop1, 11, 116, "v_sat_pk4_u4_u8_e32", O::VSatPk4U4U8, L169),
Opcode::new(0x003, E::Vop1, 11, 117, "v_cvt_pk_f16_fp8", O::VCvtPkF16Fp8, L176),
Opcode::new(0x003, E::Vop1, 11, 118, "v_cvt_pk_f16_bf8", O::VCvtPkF16Bf8, L176),
Opcode::new(0x003, E::Vop1, 11, 119, "v_cvt_f16_fp8_e32", O::VCvtF16Fp8, L177),
Opcode::new(0x003, E::Vop1, 11, 120, "v_cvt_f16_bf8_e32", O::VCvtF16Bf8, L177),
Opcode::new(0x003, E::Vop1, 11, 121, "v_rcp_bf16_e32", O::VRcpBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 122, "v_sqrt_bf16_e32", O::VSqrtBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 123, "v_rsq_bf16_e32", O::VRsqBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 124, "v_log_bf16_e32", O::VLogBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 125, "v_exp_bf16_e32", O::VExpBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 126, "v_sin_bf16_e32", O::VSinBf16, L167),
Opcode::new(0x003, E::Vop1, 11, 127, "v_cos_bf16_e32", O::VCosBf16, L167),
Opcode::new(0x003, E::Vopc, 12, 1, "v_cmp_lt_f16_e32", O::VCmpLtF16, L178),
Opcode::new(0x003, E::Vopc, 12, 2, "v_cmp_eq_f16_e32", O::VCmpEqF16, L178),
Opcode::new(0x003, E::Vopc, 12, 3, "v_cmp_le_f16_e32", O::VCmpLeF16, L178),
Opcode::new(0x003, E::Vopc, 12, 4, "v_cmp_gt_f16_e32", O::VCmpGtF16, L178),
Opcode::new(0x003, E::Vopc, 12, 5, "v_cmp_lg_f16_e32", O::VCmpLgF16, L178),
Opcode::new(0x003, E::Vopc, 12, 6, "v_cmp_ge_f16_e32", O::VCmpGeF16, L178),
Opcode::new(0x003, E::Vopc, 12, 7, "v_cmp_o_f16_e32", O::VCmpOF16, L178),
Opcode::new(0x003, E::Vopc, 12, 8, "v_cmp_u_f16_e32", O::VCmpUF16, L178),
Opcode::new(0x003, E::Vopc, 12, 9, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L178),
Opcode::new(0x003, E::Vopc, 12, 10, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L178),
Opcode::new(0x003, E::Vopc, 12, 11, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L178),
Opcode::new(0x003, E::Vopc, 12, 12, "v_cmp_nle_f16_e32", O::VCmpNleF16, L178),
Opcode::new(0x003, E::Vopc, 12, 13, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L178),
Opcode::new(0x003, E::Vopc, 12, 14, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L178),
Opcode::new(0x003, E::Vopc, 12, 17, "v_cmp_lt_f32_e32", O::VCmpLtF32, L179),
Opcode::new(0x003, E::Vopc, 12, 18, "v_cmp_eq_f32_e32", O::VCmpEqF32, L179),
Opcode::new(0x003, E::Vopc, 12, 19, "v_cmp_le_f32_e32", O::VCmpLeF32, L179),
Opcode::new(0x003, E::Vopc, 12, 20, "v_cmp_gt_f32_e32", O::VCmpGtF32, L179),
Opcode::new(0x003, E::Vopc, 12, 21, "v_cmp_lg_f32_e32", O::VCmpLgF32, L179),
Opcode::new(0x003, E::Vopc, 12, 22, "v_cmp_ge_f32_e32", O::VCmpGeF32, L179),
Opcode::new(0x003, E::Vopc, 12, 23, "v_cmp_o_f32_e32", O::VCmpOF32, L179),
Opcode::new(0x003, E::Vopc, 12, 24, "v_cmp_u_f32_e32", O::VCmpUF32, L179),
Opcode::new(0x003, E::Vopc, 12, 25, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L179),
Opcode::new(0x003, E::Vopc, 12, 26, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L179),
Opcode::new(0x003, E::Vopc, 12, 27, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L179),
Opcode::new(0x003, E::Vopc, 12, 28, "v_cmp_nle_f32_e32", O::VCmpNleF32, L179),
Opcode::new(0x003, E::Vopc, 12, 29, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L179),
Opcode::new(0x003, E::Vopc, 12, 30, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L179),
Opcode::new(0x003, E::Vopc, 12, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L180),
Opcode::new(0x003, E::Vopc, 12, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L180),
Opcode::new(0x003, E::Vopc, 12, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L180),
Opcode::new(0x003, E::Vopc, 12, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L180),
Opcode::new(0x003, E::Vopc, 12, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L180),
Opcode::new(0x003, E::Vopc, 12, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L180),
Opcode::new(0x003, E::Vopc, 12, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L180),
Opcode::new(0x003, E::Vopc, 12, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L180),
Opcode::new(0x003, E::Vopc, 12, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L180),
Opcode::new(0x003, E::Vopc, 12, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L180),
Opcode::new(0x003, E::Vopc, 12, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L180),
Opcode::new(0x003, E::Vopc, 12, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L180),
Opcode::new(0x003, E::Vopc, 12, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L180),
Opcode::new(0x003, E::Vopc, 12, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L180),
Opcode::new(0x003, E::Vopc, 12, 49, "v_cmp_lt_i16_e32", O::VCmpLtI16, L181),
Opcode::new(0x003, E::Vopc, 12, 50, "v_cmp_eq_i16_e32", O::VCmpEqI16, L181),
Opcode::new(0x003, E::Vopc, 12, 51, "v_cmp_le_i16_e32", O::VCmpLeI16, L181),
Opcode::new(0x003, E::Vopc, 12, 52, "v_cmp_gt_i16_e32", O::VCmpGtI16, L181),
Opcode::new(0x003, E::Vopc, 12, 53, "v_cmp_ne_i16_e32", O::VCmpNeI16, L181),
Opcode::new(0x003, E::Vopc, 12, 54, "v_cmp_ge_i16_e32", O::VCmpGeI16, L181),
Opcode::new(0x003, E::Vopc, 12, 57, "v_cmp_lt_u16_e32", O::VCmpLtU16, L181),
Opcode::new(0x003, E::Vopc, 12, 58, "v_cmp_eq_u16_e32", O::VCmpEqU16, L181),
Opcode::new(0x003, E::Vopc, 12, 59, "v_cmp_le_u16_e32", O::VCmpLeU16, L181),
Opcode::new(0x003, E::Vopc, 12, 60, "v_cmp_gt_u16_e32", O::VCmpGtU16, L181),
Opcode::new(0x003, E::Vopc, 12, 61, "v_cmp_ne_u16_e32", O::VCmpNeU16, L181),
Opcode::new(0x003, E::Vopc, 12, 62, "v_cmp_ge_u16_e32", O::VCmpGeU16, L181),
Opcode::new(0x003, E::Vopc, 12, 65, "v_cmp_lt_i32_e32", O::VCmpLtI32, L182),
Opcode::new(0x003, E::Vopc, 12, 66, "v_cmp_eq_i32_e32", O::VCmpEqI32, L182),
Opcode::new(0x003, E::Vopc, 12, 67, "v_cmp_le_i32_e32", O::VCmpLeI32, L182),
Opcode::new(0x003, E::Vopc, 12, 68, "v_cmp_gt_i32_e32", O::VCmpGtI32, L182),
Opcode::new(0x003, E::Vopc, 12, 69, "v_cmp_ne_i32_e32", O::VCmpNeI32, L182),
Opcode::new(0x003, E::Vopc, 12, 70, "v_cmp_ge_i32_e32", O::VCmpGeI32, L182),
Opcode::new(0x003, E::Vopc, 12, 73, "v_cmp_lt_u32_e32", O::VCmpLtU32, L182),
Opcode::new(0x003, E::Vopc, 12, 74, "v_cmp_eq_u32_e32", O::VCmpEqU32, L182),
Opcode::new(0x003, E::Vopc, 12, 75, "v_cmp_le_u32_e32", O::VCmpLeU32, L182),
Opcode::new(0x003, E::Vopc, 12, 76, "v_cmp_gt_u32_e32", O::VCmpGtU32, L182),
Opcode::new(0x003, E::Vopc, 12, 77, "v_cmp_ne_u32_e32", O::VCmpNeU32, L182),
Opcode::new(0x003, E::Vopc, 12, 78, "v_cmp_ge_u32_e32", O::VCmpGeU32, L182),
Opcode::new(0x003, E::Vopc, 12, 81, "v_cmp_lt_i64_e32", O::VCmpLtI64, L183),
Opcode::new(0x003, E::Vopc, 12, 82, "v_cmp_eq_i64_e32", O::VCmpEqI64, L183),
Opcode::new(0x003, E::Vopc, 12, 83, "v_cmp_le_i64_e32", O::VCmpLeI64, L183),
Opcode::new(0x003, E::Vopc, 12, 84, "v_cmp_gt_i64_e32", O::VCmpGtI64, L183),
Opcode::new(0x003, E::Vopc, 12, 85, "v_cmp_ne_i64_e32", O::VCmpNeI64, L183),
Opcode::new(0x003, E::Vopc, 12, 86, "v_cmp_ge_i64_e32", O::VCmpGeI64, L183),
Opcode::new(0x003, E::Vopc, 12, 89, "v_cmp_lt_u64_e32", O::VCmpLtU64, L183),
Opcode::new(0x003, E::Vopc, 12, 90, "v_cmp_eq_u64_e32", O::VCmpEqU64, L183),
Opcode::new(0x003, E::Vopc, 12, 91, "v_cmp_le_u64_e32", O::VCmpLeU64, L183),
Opcode::new(0x003, E::Vopc, 12, 92, "v_cmp_gt_u64_e32", O::VCmpGtU64, L183),
Opcode::new(0x003, E::Vopc, 12, 93, "v_cmp_ne_u64_e32", O::VCmpNeU64, L183),
Opcode::new(0x003, E::Vopc, 12, 94, "v_cmp_ge_u64_e32", O::VCmpGeU64, L183),
Opcode::new(0x003, E::Vopc, 12, 125, "v_cmp_class_f16_e32", O::VCmpClassF16, L184),
Opcode::new(0x003, E::Vopc, 12, 126, "v_cmp_class_f32_e32", O::VCmpClassF32, L185),
Opcode::new(0x003, E::Vopc, 12, 127, "v_cmp_class_f64_e32", O::VCmpClassF64, L186),
Opcode::new(0x003, E::Vopc, 12, 129, "v_cmpx_lt_f16_e32", O::VCmpxLtF16, L187),
Opcode::new(0x003, E::Vopc, 12, 130, "v_cmpx_eq_f16_e32", O::VCmpxEqF16, L187),
Opcode::new(0x003, E::Vopc, 12, 131, "v_cmpx_le_f16_e32", O::VCmpxLeF16, L187),
Opcode::new(0x003, E::Vopc, 12, 132, "v_cmpx_gt_f16_e32", O::VCmpxGtF16, L187),
Opcode::new(0x003, E::Vopc, 12, 133, "v_cmpx_lg_f16_e32", O::VCmpxLgF16, L187),
Opcode::new(0x003, E::Vopc, 12, 134, "v_cmpx_ge_f16_e32", O::VCmpxGeF16, L187),
Opcode::new(0x003, E::Vopc, 12, 135, "v_cmpx_o_f16_e32", O::VCmpxOF16, L187),
Opcode::new(0x003, E::Vopc, 12, 136, "v_cmpx_u_f16_e32", O::VCmpxUF16, L187),
Opcode::new(0x003, E::Vopc, 12, 137, "v_cmpx_nge_f16_e32", O::VCmpxNgeF16, L187),
Opcode::new(0x003, E::Vopc, 12, 138, "v_cmpx_nlg_f16_e32", O::VCmpxNlgF16, L187),
Opcode::new(0x003, E::Vopc, 12, 139, "v_cmpx_ngt_f16_e32", O::VCmpxNgtF16, L187),
Opcode::new(0x003, E::Vopc, 12, 140, "v_cmpx_nle_f16_e32", O::VCmpxNleF16, L187),
Opcode::new(0x003, E::Vopc, 12, 141, "v_cmpx_neq_f16_e32", O::VCmpxNeqF16, L187),
Opcode::new(0x003, E::Vopc, 12, 142, "v_cmpx_nlt_f16_e32", O::VCmpxNltF16, L187),
Opcode::new(0x003, E::Vopc, 12, 145, "v_cmpx_lt_f32_e32", O::VCmpxLtF32, L188),
Opcode::new(0x003, E::Vopc, 12, 146, "v_cmpx_eq_f32_e32", O::VCmpxEqF32, L188),
Opcode::new(0x003, E::Vopc, 12, 147, "v_cmpx_le_f32_e32", O::VCmpxLeF32, L188),
Opcode::new(0x003, E::Vopc, 12, 148, "v_cmpx_gt_f32_e32", O::VCmpxGtF32, L188),
Opcode::new(0x003, E::Vopc, 12, 149, "v_cmpx_lg_f32_e32", O::VCmpxLgF32, L188),
Opcode::new(0x003, E::Vopc, 12, 150, "v_cmpx_ge_f32_e32", O::VCmpxGeF32, L188),
Opcode::new(0x003, E::Vopc, 12, 151, "v_cmpx_o_f32_e32", O::VCmpxOF32, L188),
Opcode::new(0x003, E::Vopc, 12, 152, "v_cmpx_u_f32_e32", O::VCmpxUF32, L188),
Opcode::new(0x003, E::Vopc, 12, 153, "v_cmpx_nge_f32_e32", O::VCmpxNgeF32, L188),
Opcode::new(0x003, E::Vopc, 12, 154, "v_cmpx_nlg_f32_e32", O::VCmpxNlgF32, L188),
Opcode::new(0x003, E::Vopc, 12, 155, "v_cmpx_ngt_f32_e32", O::VCmpxNgtF32, L188),
Opcode::new(0x003, E::Vopc, 12, 156, "v_cmpx_nle_f32_e32", O::VCmpxNleF32, L188),
Opcode::new(0x003, E::Vopc, 12, 157, "v_cmpx_neq_f32_e32", O::VCmpxNeqF32, L188),
Opcode::new(0x003, E::Vopc, 12, 158, "v_cmpx_nlt_f32_e32", O::VCmpxNltF32, L188),
Opcode::new(0x003, E::Vopc, 12, 161, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L189),
Opcode::new(0x003, E::Vopc, 12, 162, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L189),
Opcode::new(0x003, E::Vopc, 12, 163, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L189),
Opcode::new(0x003, E::Vopc, 12, 164, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L189),
Opcode::new(0x003, E::Vopc, 12, 165, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L189),
Opcode::new(0x003, E::Vopc, 12, 166, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L189),
Opcode::new(0x003, E::Vopc, 12, 167, "v_cmpx_o_f64_e32", O::VCmpxOF64, L189),
Opcode::new(0x003, E::Vopc, 12, 168, "v_cmpx_u_f64_e32", O::VCmpxUF64, L189),
Opcode::new(0x003, E::Vopc, 12, 169, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L189),
Opcode::new(0x003, E::Vopc, 12, 170, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L189),
Opcode::new(0x003, E::Vopc, 12, 171, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L189),
Opcode::new(0x003, E::Vopc, 12, 172, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L189),
Opcode::new(0x003, E::Vopc, 12, 173, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L189),
Opcode::new(0x003, E::Vopc, 12, 174, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L189),
Opcode::new(0x003, E::Vopc, 12, 177, "v_cmpx_lt_i16_e32", O::VCmpxLtI16, L190),
Opcode::new(0x003, E::Vopc, 12, 178, "v_cmpx_eq_i16_e32", O::VCmpxEqI16, L190),
Opcode::new(0x003, E::Vopc, 12, 179, "v_cmpx_le_i16_e32", O::VCmpxLeI16, L190),
Opcode::new(0x003, E::Vopc, 12, 180, "v_cmpx_gt_i16_e32", O::VCmpxGtI16, L190),
Opcode::new(0x003, E::Vopc, 12, 181, "v_cmpx_ne_i16_e32", O::VCmpxNeI16, L190),
Opcode::new(0x003, E::Vopc, 12, 182, "v_cmpx_ge_i16_e32", O::VCmpxGeI16, L190),
Opcode::new(0x003, E::Vopc, 12, 185, "v_cmpx_lt_u16_e32", O::VCmpxLtU16, L190),
Opcode::new(0x003, E::Vopc, 12, 186, "v_cmpx_eq_u16_e32", O::VCmpxEqU16, L190),
Opcode::new(0x003, E::Vopc, 12, 187, "v_cmpx_le_u16_e32", O::VCmpxLeU16, L190),
Opcode::new(0x003, E::Vopc, 12, 188, "v_cmpx_gt_u16_e32", O::VCmpxGtU16, L190),
Opcode::new(0x003, E::Vopc, 12, 189, "v_cmpx_ne_u16_e32", O::VCmpxNeU16, L190),
Opcode::new(0x003, E::Vopc, 12, 190, "v_cmpx_ge_u16_e32", O::VCmpxGeU16, L190),
Opcode::new(0x003, E::Vopc, 12, 193, "v_cmpx_lt_i32_e32", O::VCmpxLtI32, L191),
Opcode::new(0x003, E::Vopc, 12, 194, "v_cmpx_eq_i32_e32", O::VCmpxEqI32, L191),
Opcode::new(0x003, E::Vopc, 12, 195, "v_cmpx_le_i32_e32", O::VCmpxLeI32, L191),
Opcode::new(0x003, E::Vopc, 12, 196, "v_cmpx_gt_i32_e32", O::VCmpxGtI32, L191),
Opcode::new(0x003, E::Vopc, 12, 197, "v_cmpx_ne_i32_e32", O::VCmpxNeI32, L191),
Opcode::new(0x003, E::Vopc, 12, 198, "v_cmpx_ge_i32_e32", O::VCmpxGeI32, L191),
Opcode::new(0x003, E::Vopc, 12, 201, "v_cmpx_lt_u32_e32", O::VCmpxLtU32, L191),
Opcode::new(0x003, E::Vopc, 12, 202, "v_cmpx_eq_u32_e32", O::VCmpxEqU32, L191),
Opcode::new(0x003, E::Vopc, 12, 203, "v_cmpx_le_u32_e32", O::VCmpxLeU32, L191),
Opcode::new(0x003, E::Vopc, 12, 204, "v_cmpx_gt_u32_e32", O::VCmpxGtU32, L191),
Opcode::new(0x003, E::Vopc, 12, 205, "v_cmpx_ne_u32_e32", O::VCmpxNeU32, L191),
Opcode::new(0x003, E::Vopc, 12, 206, "v_cmpx_ge_u32_e32", O::VCmpxGeU32, L191),
Opcode::new(0x003, E::Vopc, 12, 209, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L192),
Opcode::new(0x003, E::Vopc, 12, 210, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L192),
Opcode::new(0x003, E::Vopc, 12, 211, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L192),
Opcode::new(0x003, E::Vopc, 12, 212, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L192),
Opcode::new(0x003, E::Vopc, 12, 213, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L192),
Opcode::new(0x003, E::Vopc, 12, 214, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L192),
Opcode::new(0x003, E::Vopc, 12, 217, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L192),
Opcode::new(0x003, E::Vopc, 12, 218, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L192),
Opcode::new(0x003, E::Vopc, 12, 219, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L192),
Opcode::new(0x003, E::Vopc, 12, 220, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L192),
Opcode::new(0x003, E::Vopc, 12, 221, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L192),
Opcode::new(0x003, E::Vopc, 12, 222, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L192),
Opcode::new(0x003, E::Vopc, 12, 253, "v_cmpx_class_f16_e32", O::VCmpxClassF16, L193),
Opcode::new(0x003, E::Vopc, 12, 254, "v_cmpx_class_f32_e32", O::VCmpxClassF32, L194),
Opcode::new(0x003, E::Vopc, 12, 255, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L195),
Opcode::new(0x003, E::Vop2, 13, 0, "v_illegal", O::VIllegal, L196),
Opcode::new(0x003, E::Vop2, 13, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L197),
Opcode::new(0x003, E::Vop2, 13, 2, "v_add_f64_e32", O::VAddF64, L198),
Opcode::new(0x003, E::Vop2, 13, 3, "v_add_f32_e32", O::VAddF32, L199),
Opcode::new(0x003, E::Vop2, 13, 4, "v_sub_f32_e32", O::VSubF32, L199),
Opcode::new(0x003, E::Vop2, 13, 5, "v_subrev_f32_e32", O::VSubrevF32, L199),
Opcode::new(0x003, E::Vop2, 13, 6, "v_mul_f64_e32", O::VMulF64, L198),
Opcode::new(0x003, E::Vop2, 13, 7, "v_mul_dx9_zero_f32_e32", O::VMulLegacyF32, L199),
Opcode::new(0x003, E::Vop2, 13, 8, "v_mul_f32_e32", O::VMulF32, L199),
Opcode::new(0x003, E::Vop2, 13, 9, "v_mul_i32_i24_e32", O::VMulI32I24, L200),
Opcode::new(0x003, E::Vop2, 13, 10, "v_mul_hi_i32_i24_e32", O::VMulHiI32I24, L200),
Opcode::new(0x003, E::Vop2, 13, 11, "v_mul_u32_u24_e32", O::VMulU32U24, L200),
Opcode::new(0x003, E::Vop2, 13, 12, "v_mul_hi_u32_u24_e32", O::VMulHiU32U24, L200),
Opcode::new(0x003, E::Vop2, 13, 13, "v_min_num_f64_e32", O::VMinF64, L198),
Opcode::new(0x003, E::Vop2, 13, 14, "v_max_num_f64_e32", O::VMaxF64, L198),
Opcode::new(0x003, E::Vop2, 13, 17, "v_min_i32_e32", O::VMinI32, L200),
Opcode::new(0x003, E::Vop2, 13, 18, "v_max_i32_e32", O::VMaxI32, L200),
Opcode::new(0x003, E::Vop2, 13, 19, "v_min_u32_e32", O::VMinU32, L200),
Opcode::new(0x003, E::Vop2, 13, 20, "v_max_u32_e32", O::VMaxU32, L200),
Opcode::new(0x003, E::Vop2, 13, 21, "v_min_num_f32_e32", O::VMinF32, L199),
Opcode::new(0x003, E::Vop2, 13, 22, "v_max_num_f32_e32", O::VMaxF32, L199),
Opcode::new(0x003, E::Vop2, 13, 23, "v_fmac_f64_e32", O::VFmacF64, L201),
Opcode::new(0x003, E::Vop2, 13, 24, "v_lshlrev_b32_e32", O::VLshlrevB32, L200),
Opcode::new(0x003, E::Vop2, 13, 25, "v_lshrrev_b32_e32", O::VLshrrevB32, L200),
Opcode::new(0x003, E::Vop2, 13, 26, "v_ashrrev_i32_e32", O::VAshrrevI32, L200),
Opcode::new(0x003, E::Vop2, 13, 27, "v_and_b32_e32", O::VAndB32, L200),
Opcode::new(0x003, E::Vop2, 13, 28, "v_or_b32_e32", O::VOrB32, L200),
Opcode::new(0x003, E::Vop2, 13, 29, "v_xor_b32_e32", O::VXorB32, L200),
Opcode::new(0x003, E::Vop2, 13, 30, "v_xnor_b32_e32", O::VXnorB32, L200),
Opcode::new(0x003, E::Vop2, 13, 31, "v_lshlrev_b64_e32", O::VLshlrevB64, L202),
Opcode::new(0x003, E::Vop2, 13, 32, "v_add_co_ci_u32_e32", O::VAddcCoU32, L203),
Opcode::new(0x003, E::Vop2, 13, 33, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L203),
Opcode::new(0x003, E::Vop2, 13, 34, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L203),
Opcode::new(0x003, E::Vop2, 13, 35, "v_fmamk_f64", O::VFmamkF64, L204),
Opcode::new(0x003, E::Vop2, 13, 36, "v_fmaak_f64", O::VFmaakF64, L205),
Opcode::new(0x003, E::Vop2, 13, 37, "v_add_nc_u32_e32", O::VAddU32, L200),
Opcode::new(0x003, E::Vop2, 13, 38, "v_sub_nc_u32_e32", O::VSubU32, L200),
Opcode::new(0x003, E::Vop2, 13, 39, "v_subrev_nc_u32_e32", O::VSubrevU32, L200),
Opcode::new(0x003, E::Vop2, 13, 40, "v_add_nc_u64_e32", O::VAddU64, L206),
Opcode::new(0x003, E::Vop2, 13, 41, "v_sub_nc_u64_e32", O::VSubU64, L206),
Opcode::new(0x003, E::Vop2, 13, 42, "v_mul_u64_e32", O::VMulU64, L206),
Opcode::new(0x003, E::Vop2, 13, 43, "v_fmac_f32_e32", O::VFmacF32, L207),
Opcode::new(0x003, E::Vop2, 13, 44, "v_fmamk_f32", O::VFmamkF32, L208),
Opcode::new(0x003, E::Vop2, 13, 45, "v_fmaak_f32", O::VFmaakF32, L209),
Opcode::new(0x003, E::Vop2, 13, 47, "v_cvt_pk_rtz_f16_f32_e32", O::VCvtPkrtzF16F32, L199),
Opcode::new(0x003, E::Vop2, 13, 48, "v_min_num_f16_e32", O::VMinF16, L210),
Opcode::new(0x003, E::Vop2, 13, 49, "v_max_num_f16_e32", O::VMaxF16, L210),
Opcode::new(0x003, E::Vop2, 13, 50, "v_add_f16_e32", O::VAddF16, L210),
Opcode::new(0x003, E::Vop2, 13, 51, "v_sub_f16_e32", O::VSubF16, L210),
Opcode::new(0x003, E::Vop2, 13, 52, "v_subrev_f16_e32", O::VSubrevF16, L210),
Opcode::new(0x003, E::Vop2, 13, 53, "v_mul_f16_e32", O::VMulF16, L210),
Opcode::new(0x003, E::Vop2, 13, 54, "v_fmac_f16_e32", O::VFmacF16, L211),
Opcode::new(0x003, E::Vop2, 13, 55, "v_fmamk_f16", O::VFmamkF16, L212),
Opcode::new(0x003, E::Vop2, 13, 56, "v_fmaak_f16", O::VFmaakF16, L213),
Opcode::new(0x003, E::Vop2, 13, 59, "v_ldexp_f16_e32", O::VLdexpF16, L210),
Opcode::new(0x003, E::Vop2, 13, 60, "v_pk_fmac_f16", O::VPkFmacF16, L214),
Opcode::new(0x003, E::Vop3, 14, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L215),
Opcode::new(0x003, E::Vop3, 14, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L215),
Opcode::new(0x003, E::Vop3, 14, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L215),
Opcode::new(0x003, E::Vop3, 14, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L215),
Opcode::new(0x003, E::Vop3, 14, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L215),
Opcode::new(0x003, E::Vop3, 14, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L215),
Opcode::new(0x003, E::Vop3, 14, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L215),
Opcode::new(0x003, E::Vop3, 14, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L215),
Opcode::new(0x003, E::Vop3, 14, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L215),
Opcode::new(0x003, E::Vop3, 14, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L215),
Opcode::new(0x003, E::Vop3, 14, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L215),
Opcode::new(0x003, E::Vop3, 14, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L215),
Opcode::new(0x003, E::Vop3, 14, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L215),
Opcode::new(0x003, E::Vop3, 14, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L215),
Opcode::new(0x003, E::Vop3, 14, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L216),
Opcode::new(0x003, E::Vop3, 14, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L216),
Opcode::new(0x003, E::Vop3, 14, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L216),
Opcode::new(0x003, E::Vop3, 14, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L216),
Opcode::new(0x003, E::Vop3, 14, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L216),
Opcode::new(0x003, E::Vop3, 14, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L216),
Opcode::new(0x003, E::Vop3, 14, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L216),
Opcode::new(0x003, E::Vop3, 14, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L216),
Opcode::new(0x003, E::Vop3, 14, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L216),
Opcode::new(0x003, E::Vop3, 14, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L216),
Opcode::new(0x003, E::Vop3, 14, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L216),
Opcode::new(0x003, E::Vop3, 14, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L216),
Opcode::new(0x003, E::Vop3, 14, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L216),
Opcode::new(0x003, E::Vop3, 14, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L216),
Opcode::new(0x003, E::Vop3, 14, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L217),
Opcode::new(0x003, E::Vop3, 14, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L217),
Opcode::new(0x003, E::Vop3, 14, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L217),
Opcode::new(0x003, E::Vop3, 14, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L217),
Opcode::new(0x003, E::Vop3, 14, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L217),
Opcode::new(0x003, E::Vop3, 14, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L217),
Opcode::new(0x003, E::Vop3, 14, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L217),
Opcode::new(0x003, E::Vop3, 14, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L217),
Opcode::new(0x003, E::Vop3, 14, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L217),
Opcode::new(0x003, E::Vop3, 14, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L217),
Opcode::new(0x003, E::Vop3, 14, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L217),
Opcode::new(0x003, E::Vop3, 14, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L217),
Opcode::new(0x003, E::Vop3, 14, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L218),
Opcode::new(0x003, E::Vop3, 14, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L218),
Opcode::new(0x003, E::Vop3, 14, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L218),
Opcode::new(0x003, E::Vop3, 14, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L218),
Opcode::new(0x003, E::Vop3, 14, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L218),
Opcode::new(0x003, E::Vop3, 14, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L218),
Opcode::new(0x003, E::Vop3, 14, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L218),
Opcode::new(0x003, E::Vop3, 14, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L218),
Opcode::new(0x003, E::Vop3, 14, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L218),
Opcode::new(0x003, E::Vop3, 14, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L218),
Opcode::new(0x003, E::Vop3, 14, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L218),
Opcode::new(0x003, E::Vop3, 14, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L218),
Opcode::new(0x003, E::Vop3, 14, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L219),
Opcode::new(0x003, E::Vop3, 14, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L220),
Opcode::new(0x003, E::Vop3, 14, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L221),
Opcode::new(0x003, E::Vop3, 14, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L221),
Opcode::new(0x003, E::Vop3, 14, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L221),
Opcode::new(0x003, E::Vop3, 14, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L221),
Opcode::new(0x003, E::Vop3, 14, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L221),
Opcode::new(0x003, E::Vop3, 14, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L221),
Opcode::new(0x003, E::Vop3, 14, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L221),
Opcode::new(0x003, E::Vop3, 14, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L221),
Opcode::new(0x003, E::Vop3, 14, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L221),
Opcode::new(0x003, E::Vop3, 14, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L221),
Opcode::new(0x003, E::Vop3, 14, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L221),
Opcode::new(0x003, E::Vop3, 14, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L221),
Opcode::new(0x003, E::Vop3, 14, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L221),
Opcode::new(0x003, E::Vop3, 14, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L221),
Opcode::new(0x003, E::Vop3, 14, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L222),
Opcode::new(0x003, E::Vop3, 14, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L222),
Opcode::new(0x003, E::Vop3, 14, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L222),
Opcode::new(0x003, E::Vop3, 14, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L222),
Opcode::new(0x003, E::Vop3, 14, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L222),
Opcode::new(0x003, E::Vop3, 14, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L222),
Opcode::new(0x003, E::Vop3, 14, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L222),
Opcode::new(0x003, E::Vop3, 14, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L222),
Opcode::new(0x003, E::Vop3, 14, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L222),
Opcode::new(0x003, E::Vop3, 14, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L222),
Opcode::new(0x003, E::Vop3, 14, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L222),
Opcode::new(0x003, E::Vop3, 14, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L222),
Opcode::new(0x003, E::Vop3, 14, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L222),
Opcode::new(0x003, E::Vop3, 14, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L222),
Opcode::new(0x003, E::Vop3, 14, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L223),
Opcode::new(0x003, E::Vop3, 14, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L223),
Opcode::new(0x003, E::Vop3, 14, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L223),
Opcode::new(0x003, E::Vop3, 14, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L223),
Opcode::new(0x003, E::Vop3, 14, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L223),
Opcode::new(0x003, E::Vop3, 14, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L223),
Opcode::new(0x003, E::Vop3, 14, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L223),
Opcode::new(0x003, E::Vop3, 14, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L223),
Opcode::new(0x003, E::Vop3, 14, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L223),
Opcode::new(0x003, E::Vop3, 14, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L223),
Opcode::new(0x003, E::Vop3, 14, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L223),
Opcode::new(0x003, E::Vop3, 14, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L223),
Opcode::new(0x003, E::Vop3, 14, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L224),
Opcode::new(0x003, E::Vop3, 14, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L224),
Opcode::new(0x003, E::Vop3, 14, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L224),
Opcode::new(0x003, E::Vop3, 14, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L224),
Opcode::new(0x003, E::Vop3, 14, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L224),
Opcode::new(0x003, E::Vop3, 14, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L224),
Opcode::new(0x003, E::Vop3, 14, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L224),
Opcode::new(0x003, E::Vop3, 14, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L224),
Opcode::new(0x003, E::Vop3, 14, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L224),
Opcode::new(0x003, E::Vop3, 14, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L224),
Opcode::new(0x003, E::Vop3, 14, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L224),
Opcode::new(0x003, E::Vop3, 14, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L224),
Opcode::new(0x003, E::Vop3, 14, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L225),
Opcode::new(0x003, E::Vop3, 14, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L226),
Opcode::new(0x003, E::Vop3, 14, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L227),
Opcode::new(0x002, E::Vop3, 14, 258, "v_add_f64_e64_dpp", O::VAddF64, L704),
Opcode::new(0x003, E::Vop3, 14, 259, "v_add_f32_e64_dpp", O::VAddF32, L228),
Opcode::new(0x003, E::Vop3, 14, 260, "v_sub_f32_e64_dpp", O::VSubF32, L228),
Opcode::new(0x003, E::Vop3, 14, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L228),
Opcode::new(0x002, E::Vop3, 14, 262, "v_mul_f64_e64_dpp", O::VMulF64, L704),
Opcode::new(0x003, E::Vop3, 14, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L228),
Opcode::new(0x003, E::Vop3, 14, 264, "v_mul_f32_e64_dpp", O::VMulF32, L228),
Opcode::new(0x003, E::Vop3, 14, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L229),
Opcode::new(0x003, E::Vop3, 14, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L230),
Opcode::new(0x003, E::Vop3, 14, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L229),
Opcode::new(0x003, E::Vop3, 14, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L230),
Opcode::new(0x002, E::Vop3, 14, 269, "v_min_num_f64_e64_dpp", O::VMinF64, L704),
Opcode::new(0x002, E::Vop3, 14, 270, "v_max_num_f64_e64_dpp", O::VMaxF64, L704),
Opcode::new(0x003, E::Vop3, 14, 273, "v_min_i32_e64_dpp", O::VMinI32, L230),
Opcode::new(0x003, E::Vop3, 14, 274, "v_max_i32_e64_dpp", O::VMaxI32, L230),
Opcode::new(0x003, E::Vop3, 14, 275, "v_min_u32_e64_dpp", O::VMinU32, L230),
Opcode::new(0x003, E::Vop3, 14, 276, "v_max_u32_e64_dpp", O::VMaxU32, L230),
Opcode::new(0x003, E::Vop3, 14, 277, "v_min_num_f32_e64_dpp", O::VMinF32, L228),
Opcode::new(0x003, E::Vop3, 14, 278, "v_max_num_f32_e64_dpp", O::VMaxF32, L228),
Opcode::new(0x002, E::Vop3, 14, 279, "v_fmac_f64_e64_dpp", O::VFmacF64, L705),
Opcode::new(0x003, E::Vop3, 14, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L230),
Opcode::new(0x003, E::Vop3, 14, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L230),
Opcode::new(0x003, E::Vop3, 14, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L230),
Opcode::new(0x003, E::Vop3, 14, 283, "v_and_b32_e64_dpp", O::VAndB32, L230),
Opcode::new(0x003, E::Vop3, 14, 284, "v_or_b32_e64_dpp", O::VOrB32, L230),
Opcode::new(0x003, E::Vop3, 14, 285, "v_xor_b32_e64_dpp", O::VXorB32, L230),
Opcode::new(0x003, E::Vop3, 14, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L230),
Opcode::new(0x002, E::Vop3, 14, 287, "v_lshlrev_b64_e64_dpp", O::VLshlrevB64, L706),
Opcode::new(0x003, E::Vop3, 14, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L231),
Opcode::new(0x003, E::Vop3, 14, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L231),
Opcode::new(0x003, E::Vop3, 14, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L231),
Opcode::new(0x003, E::Vop3, 14, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L229),
Opcode::new(0x003, E::Vop3, 14, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L229),
Opcode::new(0x003, E::Vop3, 14, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L229),
Opcode::new(0x002, E::Vop3, 14, 296, "v_add_nc_u64_e64_dpp", O::VAddU64, L707),
Opcode::new(0x002, E::Vop3, 14, 297, "v_sub_nc_u64_e64_dpp", O::VSubU64, L707),
Opcode::new(0x003, E::Vop3, 14, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L232),
Opcode::new(0x003, E::Vop3, 14, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L228),
Opcode::new(0x003, E::Vop3, 14, 304, "v_min_num_f16_e64_dpp", O::VMinF16, L233),
Opcode::new(0x003, E::Vop3, 14, 305, "v_max_num_f16_e64_dpp", O::VMaxF16, L233),
Opcode::new(0x003, E::Vop3, 14, 306, "v_add_f16_e64_dpp", O::VAddF16, L233),
Opcode::new(0x003, E::Vop3, 14, 307, "v_sub_f16_e64_dpp", O::VSubF16, L233),
Opcode::new(0x003, E::Vop3, 14, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L233),
Opcode::new(0x003, E::Vop3, 14, 309, "v_mul_f16_e64_dpp", O::VMulF16, L233),
Opcode::new(0x003, E::Vop3, 14, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L234),
Opcode::new(0x003, E::Vop3, 14, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L235),
Opcode::new(0x003, E::Vop3, 14, 385, "v_mov_b32_e64_dpp", O::VMovB32, L236),
Opcode::new(0x002, E::Vop3, 14, 387, "v_cvt_i32_f64_e64_dpp", O::VCvtI32F64, L708),
Opcode::new(0x002, E::Vop3, 14, 388, "v_cvt_f64_i32_e64_dpp", O::VCvtF64I32, L709),
Opcode::new(0x003, E::Vop3, 14, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L237),
Opcode::new(0x003, E::Vop3, 14, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L237),
Opcode::new(0x003, E::Vop3, 14, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L238),
Opcode::new(0x003, E::Vop3, 14, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L238),
Opcode::new(0x003, E::Vop3, 14, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L239),
Opcode::new(0x003, E::Vop3, 14, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L240),
Opcode::new(0x003, E::Vop3, 14, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L241),
Opcode::new(0x003, E::Vop3, 14, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L241),
Opcode::new(0x003, E::Vop3, 14, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L242),
Opcode::new(0x002, E::Vop3, 14, 399, "v_cvt_f32_f64_e64_dpp", O::VCvtF32F64, L708),
Opcode::new(0x002, E::Vop3, 14, 400, "v_cvt_f64_f32_e64_dpp", O::VCvtF64F32, L710),
Opcode::new(0x003, E::Vop3, 14, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L242),
Opcode::new(0x003, E::Vop3, 14, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L242),
Opcode::new(0x003, E::Vop3, 14, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L242),
Opcode::new(0x003, E::Vop3, 14, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L242),
Opcode::new(0x002, E::Vop3, 14, 405, "v_cvt_u32_f64_e64_dpp", O::VCvtU32F64, L708),
Opcode::new(0x002, E::Vop3, 14, 406, "v_cvt_f64_u32_e64_dpp", O::VCvtF64U32, L709),
Opcode::new(0x002, E::Vop3, 14, 407, "v_trunc_f64_e64_dpp", O::VTruncF64, L711),
Opcode::new(0x002, E::Vop3, 14, 408, "v_ceil_f64_e64_dpp", O::VCeilF64, L711),
Opcode::new(0x002, E::Vop3, 14, 409, "v_rndne_f64_e64_dpp", O::VRndneF64, L711),
Opcode::new(0x002, E::Vop3, 14, 410, "v_floor_f64_e64_dpp", O::VFloorF64, L711),
Opcode::new(0x003, E::Vop3, 14, 412, "v_mov_b16_e64_dpp", O::VMovB16, L243),
Opcode::new(0x002, E::Vop3, 14, 413, "v_mov_b64_e64_dpp", O::VMovB64, L712),
Opcode::new(0x003, E::Vop3, 14, 414, "v_tanh_f32_e64_dpp", O::VTanhF32, L238),
Opcode::new(0x003, E::Vop3, 14, 415, "v_tanh_f16_e64_dpp", O::VTanhF16, L244),
Opcode::new(0x003, E::Vop3, 14, 416, "v_fract_f32_e64_dpp", O::VFractF32, L238),
Opcode::new(0x003, E::Vop3, 14, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L238),
Opcode::new(0x003, E::Vop3, 14, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L238),
Opcode::new(0x003, E::Vop3, 14, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L238),
Opcode::new(0x003, E::Vop3, 14, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L238),
Opcode::new(0x003, E::Vop3, 14, 421, "v_exp_f32_e64_dpp", O::VExpF32, L238),
Opcode::new(0x003, E::Vop3, 14, 423, "v_log_f32_e64_dpp", O::VLogF32, L238),
Opcode::new(0x003, E::Vop3, 14, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L238),
Opcode::new(0x003, E::Vop3, 14, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L238),
Opcode::new(0x003, E::Vop3, 14, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L238),
Opcode::new(0x003, E::Vop3, 14, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L238),
Opcode::new(0x003, E::Vop3, 14, 437, "v_sin_f32_e64_dpp", O::VSinF32, L238),
Opcode::new(0x003, E::Vop3, 14, 438, "v_cos_f32_e64_dpp", O::VCosF32, L238),
Opcode::new(0x003, E::Vop3, 14, 439, "v_not_b32_e64_dpp", O::VNotB32, L236),
Opcode::new(0x003, E::Vop3, 14, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L236),
Opcode::new(0x003, E::Vop3, 14, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L236),
Opcode::new(0x003, E::Vop3, 14, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L236),
Opcode::new(0x003, E::Vop3, 14, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L236),
Opcode::new(0x002, E::Vop3, 14, 444, "v_frexp_exp_i32_f64_e64_dpp", O::VFrexpExpI32F64, L708),
Opcode::new(0x002, E::Vop3, 14, 445, "v_frexp_mant_f64_e64_dpp", O::VFrexpMantF64, L711),
Opcode::new(0x002, E::Vop3, 14, 446, "v_fract_f64_e64_dpp", O::VFractF64, L711),
Opcode::new(0x003, E::Vop3, 14, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L245),
Opcode::new(0x003, E::Vop3, 14, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L238),
Opcode::new(0x003, E::Vop3, 14, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L246),
Opcode::new(0x003, E::Vop3, 14, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L247),
Opcode::new(0x003, E::Vop3, 14, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L247),
Opcode::new(0x003, E::Vop3, 14, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L248),
Opcode::new(0x003, E::Vop3, 14, 458, "v_tanh_bf16_e64_dpp", O::VTanhBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 459, "v_prng_b32_e64_dpp", O::VPrngB32, L236),
Opcode::new(0x003, E::Vop3, 14, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L250),
Opcode::new(0x003, E::Vop3, 14, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L250),
Opcode::new(0x003, E::Vop3, 14, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L244),
Opcode::new(0x003, E::Vop3, 14, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L244),
Opcode::new(0x003, E::Vop3, 14, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L244),
Opcode::new(0x003, E::Vop3, 14, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L244),
Opcode::new(0x003, E::Vop3, 14, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L244),
Opcode::new(0x003, E::Vop3, 14, 471, "v_log_f16_e64_dpp", O::VLogF16, L244),
Opcode::new(0x003, E::Vop3, 14, 472, "v_exp_f16_e64_dpp", O::VExpF16, L244),
Opcode::new(0x003, E::Vop3, 14, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L244),
Opcode::new(0x003, E::Vop3, 14, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L244),
Opcode::new(0x003, E::Vop3, 14, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L244),
Opcode::new(0x003, E::Vop3, 14, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L244),
Opcode::new(0x003, E::Vop3, 14, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L244),
Opcode::new(0x003, E::Vop3, 14, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L244),
Opcode::new(0x003, E::Vop3, 14, 479, "v_fract_f16_e64_dpp", O::VFractF16, L244),
Opcode::new(0x003, E::Vop3, 14, 480, "v_sin_f16_e64_dpp", O::VSinF16, L244),
Opcode::new(0x003, E::Vop3, 14, 481, "v_cos_f16_e64_dpp", O::VCosF16, L244),
Opcode::new(0x003, E::Vop3, 14, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L251),
Opcode::new(0x003, E::Vop3, 14, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L244),
Opcode::new(0x003, E::Vop3, 14, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L244),
Opcode::new(0x003, E::Vop3, 14, 489, "v_not_b16_e64_dpp", O::VNotB16, L243),
Opcode::new(0x003, E::Vop3, 14, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L252),
Opcode::new(0x003, E::Vop3, 14, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L252),
Opcode::new(0x003, E::Vop3, 14, 492, "v_cvt_f32_fp8_e64_dpp", O::VCvtF32Fp8, L253),
Opcode::new(0x003, E::Vop3, 14, 493, "v_cvt_f32_bf8_e64_dpp", O::VCvtF32Bf8, L254),
Opcode::new(0x003, E::Vop3, 14, 498, "v_cvt_f32_bf16_e64_dpp", O::VCvtF32Bf16, L255),
Opcode::new(0x003, E::Vop3, 14, 499, "v_sat_pk4_i4_i8_e64_dpp", O::VSatPk4I4I8, L251),
Opcode::new(0x003, E::Vop3, 14, 500, "v_sat_pk4_u4_u8_e64_dpp", O::VSatPk4U4U8, L251),
Opcode::new(0x003, E::Vop3, 14, 501, "v_cvt_pk_f16_fp8_e64_dpp", O::VCvtPkF16Fp8, L256),
Opcode::new(0x003, E::Vop3, 14, 502, "v_cvt_pk_f16_bf8_e64_dpp", O::VCvtPkF16Bf8, L256),
Opcode::new(0x003, E::Vop3, 14, 503, "v_cvt_f16_fp8_e64_dpp", O::VCvtF16Fp8, L257),
Opcode::new(0x003, E::Vop3, 14, 504, "v_cvt_f16_bf8_e64_dpp", O::VCvtF16Bf8, L257),
Opcode::new(0x003, E::Vop3, 14, 505, "v_rcp_bf16_e64_dpp", O::VRcpBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 506, "v_sqrt_bf16_e64_dpp", O::VSqrtBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 507, "v_rsq_bf16_e64_dpp", O::VRsqBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 508, "v_log_bf16_e64_dpp", O::VLogBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 509, "v_exp_bf16_e64_dpp", O::VExpBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 510, "v_sin_bf16_e64_dpp", O::VSinBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 511, "v_cos_bf16_e64_dpp", O::VCosBf16, L249),
Opcode::new(0x003, E::Vop3, 14, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L258),
Opcode::new(0x003, E::Vop3, 14, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L258),
Opcode::new(0x003, E::Vop3, 14, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L259),
Opcode::new(0x003, E::Vop3, 14, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L259),
Opcode::new(0x003, E::Vop3, 14, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L259),
Opcode::new(0x003, E::Vop3, 14, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L259),
Opcode::new(0x003, E::Vop3, 14, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L260),
Opcode::new(0x003, E::Vop3, 14, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L260),
Opcode::new(0x003, E::Vop3, 14, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L260),
Opcode::new(0x003, E::Vop3, 14, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L259),
Opcode::new(0x002, E::Vop3, 14, 532, "v_fma_f64_e64_dpp", O::VFmaF64, L713),
Opcode::new(0x003, E::Vop3, 14, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L260),
Opcode::new(0x003, E::Vop3, 14, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L261),
Opcode::new(0x003, E::Vop3, 14, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L261),
Opcode::new(0x003, E::Vop3, 14, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L259),
Opcode::new(0x003, E::Vop3, 14, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L260),
Opcode::new(0x003, E::Vop3, 14, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L260),
Opcode::new(0x003, E::Vop3, 14, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L260),
Opcode::new(0x003, E::Vop3, 14, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L260),
Opcode::new(0x003, E::Vop3, 14, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L260),
Opcode::new(0x003, E::Vop3, 14, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L260),
Opcode::new(0x003, E::Vop3, 14, 546, "v_sad_u8_e64_dpp", O::VSadU8, L258),
Opcode::new(0x003, E::Vop3, 14, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L258),
Opcode::new(0x003, E::Vop3, 14, 548, "v_sad_u16_e64_dpp", O::VSadU16, L258),
Opcode::new(0x003, E::Vop3, 14, 549, "v_sad_u32_e64_dpp", O::VSadU32, L258),
Opcode::new(0x003, E::Vop3, 14, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L262),
Opcode::new(0x002, E::Vop3, 14, 552, "v_div_fixup_f64_e64_dpp", O::VDivFixupF64, L713),
Opcode::new(0x003, E::Vop3, 14, 553, "v_min3_num_f32_e64_dpp", O::VMin3F32, L259),
Opcode::new(0x003, E::Vop3, 14, 554, "v_max3_num_f32_e64_dpp", O::VMax3F32, L259),
Opcode::new(0x003, E::Vop3, 14, 555, "v_min3_num_f16_e64_dpp", O::VMin3F16, L263),
Opcode::new(0x003, E::Vop3, 14, 556, "v_max3_num_f16_e64_dpp", O::VMax3F16, L263),
Opcode::new(0x003, E::Vop3, 14, 557, "v_minimum3_f32_e64_dpp", O::VMinimum3F32, L264),
Opcode::new(0x003, E::Vop3, 14, 558, "v_maximum3_f32_e64_dpp", O::VMaximum3F32, L264),
Opcode::new(0x003, E::Vop3, 14, 559, "v_minimum3_f16_e64_dpp", O::VMinimum3F16, L265),
Opcode::new(0x003, E::Vop3, 14, 560, "v_maximum3_f16_e64_dpp", O::VMaximum3F16, L265),
Opcode::new(0x003, E::Vop3, 14, 561, "v_med3_num_f32_e64_dpp", O::VMed3F32, L259),
Opcode::new(0x003, E::Vop3, 14, 562, "v_med3_num_f16_e64_dpp", O::VMed3F16, L263),
Opcode::new(0x003, E::Vop3, 14, 563, "v_bitop3_b16_e64_dpp", O::VBitop3B16, L266),
Opcode::new(0x003, E::Vop3, 14, 564, "v_bitop3_b32_e64_dpp", O::VBitop3B32, L267),
Opcode::new(0x002, E::Vop3, 14, 565, "v_mad_u32_e64_dpp", O::VMadU32, L714),
Opcode::new(0x002, E::Vop3, 14, 568, "v_div_fmas_f64_e64_dpp", O::VDivFmasF64, L715),
Opcode::new(0x003, E::Vop3, 14, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L258),
Opcode::new(0x003, E::Vop3, 14, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L260),
Opcode::new(0x003, E::Vop3, 14, 577, "v_mad_u16_e64_dpp", O::VMadU16, L268),
Opcode::new(0x003, E::Vop3, 14, 580, "v_perm_b32_e64_dpp", O::VPermB32, L260),
Opcode::new(0x003, E::Vop3, 14, 581, "v_xad_u32_e64_dpp", O::VXadU32, L260),
Opcode::new(0x003, E::Vop3, 14, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L260),
Opcode::new(0x003, E::Vop3, 14, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L260),
Opcode::new(0x003, E::Vop3, 14, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L263),
Opcode::new(0x003, E::Vop3, 14, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L268),
Opcode::new(0x003, E::Vop3, 14, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L268),
Opcode::new(0x003, E::Vop3, 14, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L268),
Opcode::new(0x003, E::Vop3, 14, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L268),
Opcode::new(0x003, E::Vop3, 14, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L268),
Opcode::new(0x003, E::Vop3, 14, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L268),
Opcode::new(0x002, E::Vop3, 14, 594, "v_lshl_add_u64_e64_dpp", O::VLshlAddU64, L716),
Opcode::new(0x003, E::Vop3, 14, 595, "v_mad_i16_e64_dpp", O::VMadI16, L268),
Opcode::new(0x003, E::Vop3, 14, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L263),
Opcode::new(0x003, E::Vop3, 14, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L260),
Opcode::new(0x003, E::Vop3, 14, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L260),
Opcode::new(0x003, E::Vop3, 14, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L260),
Opcode::new(0x003, E::Vop3, 14, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L260),
Opcode::new(0x003, E::Vop3, 14, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L269),
Opcode::new(0x003, E::Vop3, 14, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L269),
Opcode::new(0x003, E::Vop3, 14, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L270),
Opcode::new(0x003, E::Vop3, 14, 606, "v_add_max_i32_e64_dpp", O::VAddMaxI32, L258),
Opcode::new(0x003, E::Vop3, 14, 607, "v_add_max_u32_e64_dpp", O::VAddMaxU32, L258),
Opcode::new(0x003, E::Vop3, 14, 608, "v_add_min_i32_e64_dpp", O::VAddMinI32, L258),
Opcode::new(0x003, E::Vop3, 14, 609, "v_add_min_u32_e64_dpp", O::VAddMinU32, L258),
Opcode::new(0x003, E::Vop3, 14, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L260),
Opcode::new(0x003, E::Vop3, 14, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L260),
Opcode::new(0x003, E::Vop3, 14, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L260),
Opcode::new(0x003, E::Vop3, 14, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L260),
Opcode::new(0x003, E::Vop3, 14, 616, "v_minmax_num_f32_e64_dpp", O::VMinmaxF32, L259),
Opcode::new(0x003, E::Vop3, 14, 617, "v_maxmin_num_f32_e64_dpp", O::VMaxminF32, L259),
Opcode::new(0x003, E::Vop3, 14, 618, "v_minmax_num_f16_e64_dpp", O::VMinmaxF16, L263),
Opcode::new(0x003, E::Vop3, 14, 619, "v_maxmin_num_f16_e64_dpp", O::VMaxminF16, L263),
Opcode::new(0x003, E::Vop3, 14, 620, "v_minimummaximum_f32_e64_dpp", O::VMinimummaximumF32, L264),
Opcode::new(0x003, E::Vop3, 14, 621, "v_maximumminimum_f32_e64_dpp", O::VMaximumminimumF32, L264),
Opcode::new(0x003, E::Vop3, 14, 622, "v_minimummaximum_f16_e64_dpp", O::VMinimummaximumF16, L265),
Opcode::new(0x003, E::Vop3, 14, 623, "v_maximumminimum_f16_e64_dpp", O::VMaximumminimumF16, L265),
Opcode::new(0x003, E::Vop3, 14, 656, "v_ashr_pk_i8_i32_e64_dpp", O::VAshrPkI8I32, L271),
Opcode::new(0x003, E::Vop3, 14, 657, "v_ashr_pk_u8_i32_e64_dpp", O::VAshrPkU8I32, L271),
Opcode::new(0x002, E::Vop3, 14, 762, "v_mad_nc_u64_u32_e64_dpp", O::VMadU64U32, L717),
Opcode::new(0x002, E::Vop3, 14, 763, "v_mad_nc_i64_i32_e64_dpp", O::VMadI64I32, L717),
Opcode::new(0x002, E::Vop3, 14, 765, "v_div_scale_f64_e64_dpp", O::VDivScaleF64, L718),
Opcode::new(0x002, E::Vop3, 14, 766, "v_mad_co_u64_u32_e64_dpp", O::VMadU64U32, L719),
Opcode::new(0x002, E::Vop3, 14, 767, "v_mad_co_i64_i32_e64_dpp", O::VMadI64I32, L719),
Opcode::new(0x003, E::Vop3, 14, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L272),
Opcode::new(0x003, E::Vop3, 14, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L272),
Opcode::new(0x003, E::Vop3, 14, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L272),
Opcode::new(0x003, E::Vop3, 14, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L273),
Opcode::new(0x003, E::Vop3, 14, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L273),
Opcode::new(0x003, E::Vop3, 14, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L274),
Opcode::new(0x003, E::Vop3, 14, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L275),
Opcode::new(0x003, E::Vop3, 14, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L275),
Opcode::new(0x003, E::Vop3, 14, 777, "v_max_u16_e64_dpp", O::VMaxU16, L274),
Opcode::new(0x003, E::Vop3, 14, 778, "v_max_i16_e64_dpp", O::VMaxI16, L274),
Opcode::new(0x003, E::Vop3, 14, 779, "v_min_u16_e64_dpp", O::VMinU16, L274),
Opcode::new(0x003, E::Vop3, 14, 780, "v_min_i16_e64_dpp", O::VMinI16, L274),
Opcode::new(0x003, E::Vop3, 14, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L273),
Opcode::new(0x003, E::Vop3, 14, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L273),
Opcode::new(0x003, E::Vop3, 14, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L276),
Opcode::new(0x003, E::Vop3, 14, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L276),
Opcode::new(0x003, E::Vop3, 14, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L276),
Opcode::new(0x002, E::Vop3, 14, 792, "v_min_u64_e64_dpp", O::VMinU64, L720),
Opcode::new(0x002, E::Vop3, 14, 793, "v_max_u64_e64_dpp", O::VMaxU64, L720),
Opcode::new(0x002, E::Vop3, 14, 794, "v_min_i64_e64_dpp", O::VMinI64, L720),
Opcode::new(0x002, E::Vop3, 14, 795, "v_max_i64_e64_dpp", O::VMaxI64, L720),
Opcode::new(0x003, E::Vop3, 14, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L277),
Opcode::new(0x003, E::Vop3, 14, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L230),
Opcode::new(0x003, E::Vop3, 14, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L230),
Opcode::new(0x003, E::Vop3, 14, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L230),
Opcode::new(0x003, E::Vop3, 14, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L230),
Opcode::new(0x003, E::Vop3, 14, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L278),
Opcode::new(0x003, E::Vop3, 14, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L278),
Opcode::new(0x003, E::Vop3, 14, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L230),
Opcode::new(0x003, E::Vop3, 14, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L230),
Opcode::new(0x003, E::Vop3, 14, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L229),
Opcode::new(0x003, E::Vop3, 14, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L229),
Opcode::new(0x002, E::Vop3, 14, 811, "v_ldexp_f64_e64_dpp", O::VLdexpF64, L721),
Opcode::new(0x002, E::Vop3, 14, 812, "v_mul_lo_u32_e64_dpp", O::VMulLoU32, L722),
Opcode::new(0x002, E::Vop3, 14, 813, "v_mul_hi_u32_e64_dpp", O::VMulHiU32, L722),
Opcode::new(0x002, E::Vop3, 14, 814, "v_mul_hi_i32_e64_dpp", O::VMulHiI32, L722),
Opcode::new(0x003, E::Vop3, 14, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L274),
Opcode::new(0x003, E::Vop3, 14, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L274),
Opcode::new(0x003, E::Vop3, 14, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L274),
Opcode::new(0x002, E::Vop3, 14, 829, "v_lshrrev_b64_e64_dpp", O::VLshrrevB64, L706),
Opcode::new(0x002, E::Vop3, 14, 830, "v_ashrrev_i64_e64_dpp", O::VAshrrevI64, L706),
Opcode::new(0x002, E::Vop3, 14, 833, "v_minimum_f64_e64_dpp", O::VMinimumF64, L723),
Opcode::new(0x002, E::Vop3, 14, 834, "v_maximum_f64_e64_dpp", O::VMaximumF64, L723),
Opcode::new(0x003, E::Vop3, 14, 866, "v_and_b16_e64_dpp", O::VAndB16, L274),
Opcode::new(0x003, E::Vop3, 14, 867, "v_or_b16_e64_dpp", O::VOrB16, L274),
Opcode::new(0x003, E::Vop3, 14, 868, "v_xor_b16_e64_dpp", O::VXorB16, L274),
Opcode::new(0x003, E::Vop3, 14, 869, "v_minimum_f32_e64_dpp", O::VMinimumF32, L279),
Opcode::new(0x003, E::Vop3, 14, 870, "v_maximum_f32_e64_dpp", O::VMaximumF32, L279),
Opcode::new(0x003, E::Vop3, 14, 871, "v_minimum_f16_e64_dpp", O::VMinimumF16, L280),
Opcode::new(0x003, E::Vop3, 14, 872, "v_maximum_f16_e64_dpp", O::VMaximumF16, L280),
Opcode::new(0x003, E::Vop3, 14, 873, "v_cvt_pk_fp8_f32_e64_dpp", O::VCvtPkFp8F32, L281),
Opcode::new(0x003, E::Vop3, 14, 874, "v_cvt_pk_bf8_f32_e64_dpp", O::VCvtPkBf8F32, L282),
Opcode::new(0x003, E::Vop3, 14, 875, "v_cvt_sr_fp8_f32_e64_dpp", O::VCvtSrFp8F32, L283),
Opcode::new(0x003, E::Vop3, 14, 876, "v_cvt_sr_bf8_f32_e64_dpp", O::VCvtSrBf8F32, L284),
Opcode::new(0x003, E::Vop3, 14, 877, "v_cvt_pk_bf16_f32_e64_dpp", O::VCvtPkBf16F32, L279),
Opcode::new(0x003, E::Vop3, 14, 878, "v_cvt_sr_pk_bf16_f32_e64_dpp", O::VCvtSrPkBf16F32, L285),
Opcode::new(0x003, E::Vop3, 14, 879, "v_cvt_pk_f16_f32_e64_dpp", O::VCvtPkF16F32, L279),
Opcode::new(0x003, E::Vop3, 14, 880, "v_cvt_sr_pk_f16_f32_e64_dpp", O::VCvtSrPkF16F32, L285),
Opcode::new(0x003, E::Vop3, 14, 882, "v_cvt_pk_fp8_f16_e64_dpp", O::VCvtPkFp8F16, L286),
Opcode::new(0x003, E::Vop3, 14, 883, "v_cvt_pk_bf8_f16_e64_dpp", O::VCvtPkBf8F16, L286),
Opcode::new(0x003, E::Vop3, 14, 884, "v_cvt_sr_fp8_f16_e64_dpp", O::VCvtSrFp8F16, L287),
Opcode::new(0x003, E::Vop3, 14, 885, "v_cvt_sr_bf8_f16_e64_dpp", O::VCvtSrBf8F16, L287),
Opcode::new(0x003, E::Vop3, 15, 1, "v_cmp_lt_f16_e64_dpp", O::VCmpLtF16, L288),
Opcode::new(0x003, E::Vop3, 15, 2, "v_cmp_eq_f16_e64_dpp", O::VCmpEqF16, L288),
Opcode::new(0x003, E::Vop3, 15, 3, "v_cmp_le_f16_e64_dpp", O::VCmpLeF16, L288),
Opcode::new(0x003, E::Vop3, 15, 4, "v_cmp_gt_f16_e64_dpp", O::VCmpGtF16, L288),
Opcode::new(0x003, E::Vop3, 15, 5, "v_cmp_lg_f16_e64_dpp", O::VCmpLgF16, L288),
Opcode::new(0x003, E::Vop3, 15, 6, "v_cmp_ge_f16_e64_dpp", O::VCmpGeF16, L288),
Opcode::new(0x003, E::Vop3, 15, 7, "v_cmp_o_f16_e64_dpp", O::VCmpOF16, L288),
Opcode::new(0x003, E::Vop3, 15, 8, "v_cmp_u_f16_e64_dpp", O::VCmpUF16, L288),
Opcode::new(0x003, E::Vop3, 15, 9, "v_cmp_nge_f16_e64_dpp", O::VCmpNgeF16, L288),
Opcode::new(0x003, E::Vop3, 15, 10, "v_cmp_nlg_f16_e64_dpp", O::VCmpNlgF16, L288),
Opcode::new(0x003, E::Vop3, 15, 11, "v_cmp_ngt_f16_e64_dpp", O::VCmpNgtF16, L288),
Opcode::new(0x003, E::Vop3, 15, 12, "v_cmp_nle_f16_e64_dpp", O::VCmpNleF16, L288),
Opcode::new(0x003, E::Vop3, 15, 13, "v_cmp_neq_f16_e64_dpp", O::VCmpNeqF16, L288),
Opcode::new(0x003, E::Vop3, 15, 14, "v_cmp_nlt_f16_e64_dpp", O::VCmpNltF16, L288),
Opcode::new(0x003, E::Vop3, 15, 17, "v_cmp_lt_f32_e64_dpp", O::VCmpLtF32, L289),
Opcode::new(0x003, E::Vop3, 15, 18, "v_cmp_eq_f32_e64_dpp", O::VCmpEqF32, L289),
Opcode::new(0x003, E::Vop3, 15, 19, "v_cmp_le_f32_e64_dpp", O::VCmpLeF32, L289),
Opcode::new(0x003, E::Vop3, 15, 20, "v_cmp_gt_f32_e64_dpp", O::VCmpGtF32, L289),
Opcode::new(0x003, E::Vop3, 15, 21, "v_cmp_lg_f32_e64_dpp", O::VCmpLgF32, L289),
Opcode::new(0x003, E::Vop3, 15, 22, "v_cmp_ge_f32_e64_dpp", O::VCmpGeF32, L289),
Opcode::new(0x003, E::Vop3, 15, 23, "v_cmp_o_f32_e64_dpp", O::VCmpOF32, L289),
Opcode::new(0x003, E::Vop3, 15, 24, "v_cmp_u_f32_e64_dpp", O::VCmpUF32, L289),
Opcode::new(0x003, E::Vop3, 15, 25, "v_cmp_nge_f32_e64_dpp", O::VCmpNgeF32, L289),
Opcode::new(0x003, E::Vop3, 15, 26, "v_cmp_nlg_f32_e64_dpp", O::VCmpNlgF32, L289),
Opcode::new(0x003, E::Vop3, 15, 27, "v_cmp_ngt_f32_e64_dpp", O::VCmpNgtF32, L289),
Opcode::new(0x003, E::Vop3, 15, 28, "v_cmp_nle_f32_e64_dpp", O::VCmpNleF32, L289),
Opcode::new(0x003, E::Vop3, 15, 29, "v_cmp_neq_f32_e64_dpp", O::VCmpNeqF32, L289),
Opcode::new(0x003, E::Vop3, 15, 30, "v_cmp_nlt_f32_e64_dpp", O::VCmpNltF32, L289),
Opcode::new(0x003, E::Vop3, 15, 49, "v_cmp_lt_i16_e64_dpp", O::VCmpLtI16, L290),
Opcode::new(0x003, E::Vop3, 15, 50, "v_cmp_eq_i16_e64_dpp", O::VCmpEqI16, L290),
Opcode::new(0x003, E::Vop3, 15, 51, "v_cmp_le_i16_e64_dpp", O::VCmpLeI16, L290),
Opcode::new(0x003, E::Vop3, 15, 52, "v_cmp_gt_i16_e64_dpp", O::VCmpGtI16, L290),
Opcode::new(0x003, E::Vop3, 15, 53, "v_cmp_ne_i16_e64_dpp", O::VCmpNeI16, L290),
Opcode::new(0x003, E::Vop3, 15, 54, "v_cmp_ge_i16_e64_dpp", O::VCmpGeI16, L290),
Opcode::new(0x003, E::Vop3, 15, 57, "v_cmp_lt_u16_e64_dpp", O::VCmpLtU16, L290),
Opcode::new(0x003, E::Vop3, 15, 58, "v_cmp_eq_u16_e64_dpp", O::VCmpEqU16, L290),
Opcode::new(0x003, E::Vop3, 15, 59, "v_cmp_le_u16_e64_dpp", O::VCmpLeU16, L290),
Opcode::new(0x003, E::Vop3, 15, 60, "v_cmp_gt_u16_e64_dpp", O::VCmpGtU16, L290),
Opcode::new(0x003, E::Vop3, 15, 61, "v_cmp_ne_u16_e64_dpp", O::VCmpNeU16, L290),
Opcode::new(0x003, E::Vop3, 15, 62, "v_cmp_ge_u16_e64_dpp", O::VCmpGeU16, L290),
Opcode::new(0x003, E::Vop3, 15, 65, "v_cmp_lt_i32_e64_dpp", O::VCmpLtI32, L291),
Opcode::new(0x003, E::Vop3, 15, 66, "v_cmp_eq_i32_e64_dpp", O::VCmpEqI32, L291),
Opcode::new(0x003, E::Vop3, 15, 67, "v_cmp_le_i32_e64_dpp", O::VCmpLeI32, L291),
Opcode::new(0x003, E::Vop3, 15, 68, "v_cmp_gt_i32_e64_dpp", O::VCmpGtI32, L291),
Opcode::new(0x003, E::Vop3, 15, 69, "v_cmp_ne_i32_e64_dpp", O::VCmpNeI32, L291),
Opcode::new(0x003, E::Vop3, 15, 70, "v_cmp_ge_i32_e64_dpp", O::VCmpGeI32, L291),
Opcode::new(0x003, E::Vop3, 15, 73, "v_cmp_lt_u32_e64_dpp", O::VCmpLtU32, L291),
Opcode::new(0x003, E::Vop3, 15, 74, "v_cmp_eq_u32_e64_dpp", O::VCmpEqU32, L291),
Opcode::new(0x003, E::Vop3, 15, 75, "v_cmp_le_u32_e64_dpp", O::VCmpLeU32, L291),
Opcode::new(0x003, E::Vop3, 15, 76, "v_cmp_gt_u32_e64_dpp", O::VCmpGtU32, L291),
Opcode::new(0x003, E::Vop3, 15, 77, "v_cmp_ne_u32_e64_dpp", O::VCmpNeU32, L291),
Opcode::new(0x003, E::Vop3, 15, 78, "v_cmp_ge_u32_e64_dpp", O::VCmpGeU32, L291),
Opcode::new(0x003, E::Vop3, 15, 125, "v_cmp_class_f16_e64_dpp", O::VCmpClassF16, L292),
Opcode::new(0x003, E::Vop3, 15, 126, "v_cmp_class_f32_e64_dpp", O::VCmpClassF32, L293),
Opcode::new(0x003, E::Vop3, 15, 129, "v_cmpx_lt_f16_e64_dpp", O::VCmpxLtF16, L294),
Opcode::new(0x003, E::Vop3, 15, 130, "v_cmpx_eq_f16_e64_dpp", O::VCmpxEqF16, L294),
Opcode::new(0x003, E::Vop3, 15, 131, "v_cmpx_le_f16_e64_dpp", O::VCmpxLeF16, L294),
Opcode::new(0x003, E::Vop3, 15, 132, "v_cmpx_gt_f16_e64_dpp", O::VCmpxGtF16, L294),
Opcode::new(0x003, E::Vop3, 15, 133, "v_cmpx_lg_f16_e64_dpp", O::VCmpxLgF16, L294),
Opcode::new(0x003, E::Vop3, 15, 134, "v_cmpx_ge_f16_e64_dpp", O::VCmpxGeF16, L294),
Opcode::new(0x003, E::Vop3, 15, 135, "v_cmpx_o_f16_e64_dpp", O::VCmpxOF16, L294),
Opcode::new(0x003, E::Vop3, 15, 136, "v_cmpx_u_f16_e64_dpp", O::VCmpxUF16, L294),
Opcode::new(0x003, E::Vop3, 15, 137, "v_cmpx_nge_f16_e64_dpp", O::VCmpxNgeF16, L294),
Opcode::new(0x003, E::Vop3, 15, 138, "v_cmpx_nlg_f16_e64_dpp", O::VCmpxNlgF16, L294),
Opcode::new(0x003, E::Vop3, 15, 139, "v_cmpx_ngt_f16_e64_dpp", O::VCmpxNgtF16, L294),
Opcode::new(0x003, E::Vop3, 15, 140, "v_cmpx_nle_f16_e64_dpp", O::VCmpxNleF16, L294),
Opcode::new(0x003, E::Vop3, 15, 141, "v_cmpx_neq_f16_e64_dpp", O::VCmpxNeqF16, L294),
Opcode::new(0x003, E::Vop3, 15, 142, "v_cmpx_nlt_f16_e64_dpp", O::VCmpxNltF16, L294),
Opcode::new(0x003, E::Vop3, 15, 145, "v_cmpx_lt_f32_e64_dpp", O::VCmpxLtF32, L295),
Opcode::new(0x003, E::Vop3, 15, 146, "v_cmpx_eq_f32_e64_dpp", O::VCmpxEqF32, L295),
Opcode::new(0x003, E::Vop3, 15, 147, "v_cmpx_le_f32_e64_dpp", O::VCmpxLeF32, L295),
Opcode::new(0x003, E::Vop3, 15, 148, "v_cmpx_gt_f32_e64_dpp", O::VCmpxGtF32, L295),
Opcode::new(0x003, E::Vop3, 15, 149, "v_cmpx_lg_f32_e64_dpp", O::VCmpxLgF32, L295),
Opcode::new(0x003, E::Vop3, 15, 150, "v_cmpx_ge_f32_e64_dpp", O::VCmpxGeF32, L295),
Opcode::new(0x003, E::Vop3, 15, 151, "v_cmpx_o_f32_e64_dpp", O::VCmpxOF32, L295),
Opcode::new(0x003, E::Vop3, 15, 152, "v_cmpx_u_f32_e64_dpp", O::VCmpxUF32, L295),
Opcode::new(0x003, E::Vop3, 15, 153, "v_cmpx_nge_f32_e64_dpp", O::VCmpxNgeF32, L295),
Opcode::new(0x003, E::Vop3, 15, 154, "v_cmpx_nlg_f32_e64_dpp", O::VCmpxNlgF32, L295),
Opcode::new(0x003, E::Vop3, 15, 155, "v_cmpx_ngt_f32_e64_dpp", O::VCmpxNgtF32, L295),
Opcode::new(0x003, E::Vop3, 15, 156, "v_cmpx_nle_f32_e64_dpp", O::VCmpxNleF32, L295),
Opcode::new(0x003, E::Vop3, 15, 157, "v_cmpx_neq_f32_e64_dpp", O::VCmpxNeqF32, L295),
Opcode::new(0x003, E::Vop3, 15, 158, "v_cmpx_nlt_f32_e64_dpp", O::VCmpxNltF32, L295),
Opcode::new(0x003, E::Vop3, 15, 177, "v_cmpx_lt_i16_e64_dpp", O::VCmpxLtI16, L296),
Opcode::new(0x003, E::Vop3, 15, 178, "v_cmpx_eq_i16_e64_dpp", O::VCmpxEqI16, L296),
Opcode::new(0x003, E::Vop3, 15, 179, "v_cmpx_le_i16_e64_dpp", O::VCmpxLeI16, L296),
Opcode::new(0x003, E::Vop3, 15, 180, "v_cmpx_gt_i16_e64_dpp", O::VCmpxGtI16, L296),
Opcode::new(0x003, E::Vop3, 15, 181, "v_cmpx_ne_i16_e64_dpp", O::VCmpxNeI16, L296),
Opcode::new(0x003, E::Vop3, 15, 182, "v_cmpx_ge_i16_e64_dpp", O::VCmpxGeI16, L296),
Opcode::new(0x003, E::Vop3, 15, 185, "v_cmpx_lt_u16_e64_dpp", O::VCmpxLtU16, L296),
Opcode::new(0x003, E::Vop3, 15, 186, "v_cmpx_eq_u16_e64_dpp", O::VCmpxEqU16, L296),
Opcode::new(0x003, E::Vop3, 15, 187, "v_cmpx_le_u16_e64_dpp", O::VCmpxLeU16, L296),
Opcode::new(0x003, E::Vop3, 15, 188, "v_cmpx_gt_u16_e64_dpp", O::VCmpxGtU16, L296),
Opcode::new(0x003, E::Vop3, 15, 189, "v_cmpx_ne_u16_e64_dpp", O::VCmpxNeU16, L296),
Opcode::new(0x003, E::Vop3, 15, 190, "v_cmpx_ge_u16_e64_dpp", O::VCmpxGeU16, L296),
Opcode::new(0x003, E::Vop3, 15, 193, "v_cmpx_lt_i32_e64_dpp", O::VCmpxLtI32, L297),
Opcode::new(0x003, E::Vop3, 15, 194, "v_cmpx_eq_i32_e64_dpp", O::VCmpxEqI32, L297),
Opcode::new(0x003, E::Vop3, 15, 195, "v_cmpx_le_i32_e64_dpp", O::VCmpxLeI32, L297),
Opcode::new(0x003, E::Vop3, 15, 196, "v_cmpx_gt_i32_e64_dpp", O::VCmpxGtI32, L297),
Opcode::new(0x003, E::Vop3, 15, 197, "v_cmpx_ne_i32_e64_dpp", O::VCmpxNeI32, L297),
Opcode::new(0x003, E::Vop3, 15, 198, "v_cmpx_ge_i32_e64_dpp", O::VCmpxGeI32, L297),
Opcode::new(0x003, E::Vop3, 15, 201, "v_cmpx_lt_u32_e64_dpp", O::VCmpxLtU32, L297),
Opcode::new(0x003, E::Vop3, 15, 202, "v_cmpx_eq_u32_e64_dpp", O::VCmpxEqU32, L297),
Opcode::new(0x003, E::Vop3, 15, 203, "v_cmpx_le_u32_e64_dpp", O::VCmpxLeU32, L297),
Opcode::new(0x003, E::Vop3, 15, 204, "v_cmpx_gt_u32_e64_dpp", O::VCmpxGtU32, L297),
Opcode::new(0x003, E::Vop3, 15, 205, "v_cmpx_ne_u32_e64_dpp", O::VCmpxNeU32, L297),
Opcode::new(0x003, E::Vop3, 15, 206, "v_cmpx_ge_u32_e64_dpp", O::VCmpxGeU32, L297),
Opcode::new(0x003, E::Vop3, 15, 253, "v_cmpx_class_f16_e64_dpp", O::VCmpxClassF16, L298),
Opcode::new(0x003, E::Vop3, 15, 254, "v_cmpx_class_f32_e64_dpp", O::VCmpxClassF32, L299),
Opcode::new(0x003, E::Vop3, 15, 257, "v_cndmask_b32_e64_dpp", O::VCndmaskB32, L300),
Opcode::new(0x003, E::Vop3, 15, 259, "v_add_f32_e64_dpp", O::VAddF32, L301),
Opcode::new(0x003, E::Vop3, 15, 260, "v_sub_f32_e64_dpp", O::VSubF32, L301),
Opcode::new(0x003, E::Vop3, 15, 261, "v_subrev_f32_e64_dpp", O::VSubrevF32, L301),
Opcode::new(0x003, E::Vop3, 15, 263, "v_mul_dx9_zero_f32_e64_dpp", O::VMulLegacyF32, L301),
Opcode::new(0x003, E::Vop3, 15, 264, "v_mul_f32_e64_dpp", O::VMulF32, L301),
Opcode::new(0x003, E::Vop3, 15, 265, "v_mul_i32_i24_e64_dpp", O::VMulI32I24, L302),
Opcode::new(0x003, E::Vop3, 15, 266, "v_mul_hi_i32_i24_e64_dpp", O::VMulHiI32I24, L303),
Opcode::new(0x003, E::Vop3, 15, 267, "v_mul_u32_u24_e64_dpp", O::VMulU32U24, L302),
Opcode::new(0x003, E::Vop3, 15, 268, "v_mul_hi_u32_u24_e64_dpp", O::VMulHiU32U24, L303),
Opcode::new(0x003, E::Vop3, 15, 273, "v_min_i32_e64_dpp", O::VMinI32, L303),
Opcode::new(0x003, E::Vop3, 15, 274, "v_max_i32_e64_dpp", O::VMaxI32, L303),
Opcode::new(0x003, E::Vop3, 15, 275, "v_min_u32_e64_dpp", O::VMinU32, L303),
Opcode::new(0x003, E::Vop3, 15, 276, "v_max_u32_e64_dpp", O::VMaxU32, L303),
Opcode::new(0x003, E::Vop3, 15, 277, "v_min_num_f32_e64_dpp", O::VMinF32, L301),
Opcode::new(0x003, E::Vop3, 15, 278, "v_max_num_f32_e64_dpp", O::VMaxF32, L301),
Opcode::new(0x003, E::Vop3, 15, 280, "v_lshlrev_b32_e64_dpp", O::VLshlrevB32, L303),
Opcode::new(0x003, E::Vop3, 15, 281, "v_lshrrev_b32_e64_dpp", O::VLshrrevB32, L303),
Opcode::new(0x003, E::Vop3, 15, 282, "v_ashrrev_i32_e64_dpp", O::VAshrrevI32, L303),
Opcode::new(0x003, E::Vop3, 15, 283, "v_and_b32_e64_dpp", O::VAndB32, L303),
Opcode::new(0x003, E::Vop3, 15, 284, "v_or_b32_e64_dpp", O::VOrB32, L303),
Opcode::new(0x003, E::Vop3, 15, 285, "v_xor_b32_e64_dpp", O::VXorB32, L303),
Opcode::new(0x003, E::Vop3, 15, 286, "v_xnor_b32_e64_dpp", O::VXnorB32, L303),
Opcode::new(0x003, E::Vop3, 15, 288, "v_add_co_ci_u32_e64_dpp", O::VAddcCoU32, L304),
Opcode::new(0x003, E::Vop3, 15, 289, "v_sub_co_ci_u32_e64_dpp", O::VSubbCoU32, L304),
Opcode::new(0x003, E::Vop3, 15, 290, "v_subrev_co_ci_u32_e64_dpp", O::VSubbrevCoU32, L304),
Opcode::new(0x003, E::Vop3, 15, 293, "v_add_nc_u32_e64_dpp", O::VAddU32, L302),
Opcode::new(0x003, E::Vop3, 15, 294, "v_sub_nc_u32_e64_dpp", O::VSubU32, L302),
Opcode::new(0x003, E::Vop3, 15, 295, "v_subrev_nc_u32_e64_dpp", O::VSubrevU32, L302),
Opcode::new(0x003, E::Vop3, 15, 299, "v_fmac_f32_e64_dpp", O::VFmacF32, L305),
Opcode::new(0x003, E::Vop3, 15, 303, "v_cvt_pk_rtz_f16_f32_e64_dpp", O::VCvtPkrtzF16F32, L301),
Opcode::new(0x003, E::Vop3, 15, 304, "v_min_num_f16_e64_dpp", O::VMinF16, L306),
Opcode::new(0x003, E::Vop3, 15, 305, "v_max_num_f16_e64_dpp", O::VMaxF16, L306),
Opcode::new(0x003, E::Vop3, 15, 306, "v_add_f16_e64_dpp", O::VAddF16, L306),
Opcode::new(0x003, E::Vop3, 15, 307, "v_sub_f16_e64_dpp", O::VSubF16, L306),
Opcode::new(0x003, E::Vop3, 15, 308, "v_subrev_f16_e64_dpp", O::VSubrevF16, L306),
Opcode::new(0x003, E::Vop3, 15, 309, "v_mul_f16_e64_dpp", O::VMulF16, L306),
Opcode::new(0x003, E::Vop3, 15, 310, "v_fmac_f16_e64_dpp", O::VFmacF16, L307),
Opcode::new(0x003, E::Vop3, 15, 315, "v_ldexp_f16_e64_dpp", O::VLdexpF16, L308),
Opcode::new(0x003, E::Vop3, 15, 385, "v_mov_b32_e64_dpp", O::VMovB32, L309),
Opcode::new(0x003, E::Vop3, 15, 389, "v_cvt_f32_i32_e64_dpp", O::VCvtF32I32, L310),
Opcode::new(0x003, E::Vop3, 15, 390, "v_cvt_f32_u32_e64_dpp", O::VCvtF32U32, L310),
Opcode::new(0x003, E::Vop3, 15, 391, "v_cvt_u32_f32_e64_dpp", O::VCvtU32F32, L311),
Opcode::new(0x003, E::Vop3, 15, 392, "v_cvt_i32_f32_e64_dpp", O::VCvtI32F32, L311),
Opcode::new(0x003, E::Vop3, 15, 394, "v_cvt_f16_f32_e64_dpp", O::VCvtF16F32, L312),
Opcode::new(0x003, E::Vop3, 15, 395, "v_cvt_f32_f16_e64_dpp", O::VCvtF32F16, L313),
Opcode::new(0x003, E::Vop3, 15, 396, "v_cvt_nearest_i32_f32_e64_dpp", O::VCvtRpiI32F32, L314),
Opcode::new(0x003, E::Vop3, 15, 397, "v_cvt_floor_i32_f32_e64_dpp", O::VCvtFlrI32F32, L314),
Opcode::new(0x003, E::Vop3, 15, 398, "v_cvt_off_f32_i4_e64_dpp", O::VCvtOffF32I4, L315),
Opcode::new(0x003, E::Vop3, 15, 401, "v_cvt_f32_ubyte0_e64_dpp", O::VCvtF32Ubyte0, L315),
Opcode::new(0x003, E::Vop3, 15, 402, "v_cvt_f32_ubyte1_e64_dpp", O::VCvtF32Ubyte1, L315),
Opcode::new(0x003, E::Vop3, 15, 403, "v_cvt_f32_ubyte2_e64_dpp", O::VCvtF32Ubyte2, L315),
Opcode::new(0x003, E::Vop3, 15, 404, "v_cvt_f32_ubyte3_e64_dpp", O::VCvtF32Ubyte3, L315),
Opcode::new(0x003, E::Vop3, 15, 412, "v_mov_b16_e64_dpp", O::VMovB16, L316),
Opcode::new(0x003, E::Vop3, 15, 414, "v_tanh_f32_e64_dpp", O::VTanhF32, L311),
Opcode::new(0x003, E::Vop3, 15, 415, "v_tanh_f16_e64_dpp", O::VTanhF16, L317),
Opcode::new(0x003, E::Vop3, 15, 416, "v_fract_f32_e64_dpp", O::VFractF32, L311),
Opcode::new(0x003, E::Vop3, 15, 417, "v_trunc_f32_e64_dpp", O::VTruncF32, L311),
Opcode::new(0x003, E::Vop3, 15, 418, "v_ceil_f32_e64_dpp", O::VCeilF32, L311),
Opcode::new(0x003, E::Vop3, 15, 419, "v_rndne_f32_e64_dpp", O::VRndneF32, L311),
Opcode::new(0x003, E::Vop3, 15, 420, "v_floor_f32_e64_dpp", O::VFloorF32, L311),
Opcode::new(0x003, E::Vop3, 15, 421, "v_exp_f32_e64_dpp", O::VExpF32, L311),
Opcode::new(0x003, E::Vop3, 15, 423, "v_log_f32_e64_dpp", O::VLogF32, L311),
Opcode::new(0x003, E::Vop3, 15, 426, "v_rcp_f32_e64_dpp", O::VRcpF32, L311),
Opcode::new(0x003, E::Vop3, 15, 427, "v_rcp_iflag_f32_e64_dpp", O::VRcpIflagF32, L311),
Opcode::new(0x003, E::Vop3, 15, 430, "v_rsq_f32_e64_dpp", O::VRsqF32, L311),
Opcode::new(0x003, E::Vop3, 15, 435, "v_sqrt_f32_e64_dpp", O::VSqrtF32, L311),
Opcode::new(0x003, E::Vop3, 15, 437, "v_sin_f32_e64_dpp", O::VSinF32, L311),
Opcode::new(0x003, E::Vop3, 15, 438, "v_cos_f32_e64_dpp", O::VCosF32, L311),
Opcode::new(0x003, E::Vop3, 15, 439, "v_not_b32_e64_dpp", O::VNotB32, L309),
Opcode::new(0x003, E::Vop3, 15, 440, "v_bfrev_b32_e64_dpp", O::VBfrevB32, L309),
Opcode::new(0x003, E::Vop3, 15, 441, "v_clz_i32_u32_e64_dpp", O::VFfbhU32, L309),
Opcode::new(0x003, E::Vop3, 15, 442, "v_ctz_i32_b32_e64_dpp", O::VFfblB32, L309),
Opcode::new(0x003, E::Vop3, 15, 443, "v_cls_i32_e64_dpp", O::VFfbhI32, L309),
Opcode::new(0x003, E::Vop3, 15, 447, "v_frexp_exp_i32_f32_e64_dpp", O::VFrexpExpI32F32, L318),
Opcode::new(0x003, E::Vop3, 15, 448, "v_frexp_mant_f32_e64_dpp", O::VFrexpMantF32, L311),
Opcode::new(0x003, E::Vop3, 15, 450, "v_movreld_b32_e64_dpp", O::VMovreldB32, L319),
Opcode::new(0x003, E::Vop3, 15, 451, "v_movrels_b32_e64_dpp", O::VMovrelsB32, L320),
Opcode::new(0x003, E::Vop3, 15, 452, "v_movrelsd_b32_e64_dpp", O::VMovrelsdB32, L320),
Opcode::new(0x003, E::Vop3, 15, 456, "v_movrelsd_2_b32_e64_dpp", O::VMovrelsd2B32, L321),
Opcode::new(0x003, E::Vop3, 15, 458, "v_tanh_bf16_e64_dpp", O::VTanhBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 459, "v_prng_b32_e64_dpp", O::VPrngB32, L309),
Opcode::new(0x003, E::Vop3, 15, 464, "v_cvt_f16_u16_e64_dpp", O::VCvtF16U16, L323),
Opcode::new(0x003, E::Vop3, 15, 465, "v_cvt_f16_i16_e64_dpp", O::VCvtF16I16, L323),
Opcode::new(0x003, E::Vop3, 15, 466, "v_cvt_u16_f16_e64_dpp", O::VCvtU16F16, L317),
Opcode::new(0x003, E::Vop3, 15, 467, "v_cvt_i16_f16_e64_dpp", O::VCvtI16F16, L317),
Opcode::new(0x003, E::Vop3, 15, 468, "v_rcp_f16_e64_dpp", O::VRcpF16, L317),
Opcode::new(0x003, E::Vop3, 15, 469, "v_sqrt_f16_e64_dpp", O::VSqrtF16, L317),
Opcode::new(0x003, E::Vop3, 15, 470, "v_rsq_f16_e64_dpp", O::VRsqF16, L317),
Opcode::new(0x003, E::Vop3, 15, 471, "v_log_f16_e64_dpp", O::VLogF16, L317),
Opcode::new(0x003, E::Vop3, 15, 472, "v_exp_f16_e64_dpp", O::VExpF16, L317),
Opcode::new(0x003, E::Vop3, 15, 473, "v_frexp_mant_f16_e64_dpp", O::VFrexpMantF16, L317),
Opcode::new(0x003, E::Vop3, 15, 474, "v_frexp_exp_i16_f16_e64_dpp", O::VFrexpExpI16F16, L317),
Opcode::new(0x003, E::Vop3, 15, 475, "v_floor_f16_e64_dpp", O::VFloorF16, L317),
Opcode::new(0x003, E::Vop3, 15, 476, "v_ceil_f16_e64_dpp", O::VCeilF16, L317),
Opcode::new(0x003, E::Vop3, 15, 477, "v_trunc_f16_e64_dpp", O::VTruncF16, L317),
Opcode::new(0x003, E::Vop3, 15, 478, "v_rndne_f16_e64_dpp", O::VRndneF16, L317),
Opcode::new(0x003, E::Vop3, 15, 479, "v_fract_f16_e64_dpp", O::VFractF16, L317),
Opcode::new(0x003, E::Vop3, 15, 480, "v_sin_f16_e64_dpp", O::VSinF16, L317),
Opcode::new(0x003, E::Vop3, 15, 481, "v_cos_f16_e64_dpp", O::VCosF16, L317),
Opcode::new(0x003, E::Vop3, 15, 482, "v_sat_pk_u8_i16_e64_dpp", O::VSatPkU8I16, L324),
Opcode::new(0x003, E::Vop3, 15, 483, "v_cvt_norm_i16_f16_e64_dpp", O::VCvtNormI16F16, L317),
Opcode::new(0x003, E::Vop3, 15, 484, "v_cvt_norm_u16_f16_e64_dpp", O::VCvtNormU16F16, L317),
Opcode::new(0x003, E::Vop3, 15, 489, "v_not_b16_e64_dpp", O::VNotB16, L316),
Opcode::new(0x003, E::Vop3, 15, 490, "v_cvt_i32_i16_e64_dpp", O::VCvtI32I16, L325),
Opcode::new(0x003, E::Vop3, 15, 491, "v_cvt_u32_u16_e64_dpp", O::VCvtU32U16, L325),
Opcode::new(0x003, E::Vop3, 15, 492, "v_cvt_f32_fp8_e64_dpp", O::VCvtF32Fp8, L326),
Opcode::new(0x003, E::Vop3, 15, 493, "v_cvt_f32_bf8_e64_dpp", O::VCvtF32Bf8, L327),
Opcode::new(0x003, E::Vop3, 15, 498, "v_cvt_f32_bf16_e64_dpp", O::VCvtF32Bf16, L328),
Opcode::new(0x003, E::Vop3, 15, 499, "v_sat_pk4_i4_i8_e64_dpp", O::VSatPk4I4I8, L324),
Opcode::new(0x003, E::Vop3, 15, 500, "v_sat_pk4_u4_u8_e64_dpp", O::VSatPk4U4U8, L324),
Opcode::new(0x003, E::Vop3, 15, 501, "v_cvt_pk_f16_fp8_e64_dpp", O::VCvtPkF16Fp8, L329),
Opcode::new(0x003, E::Vop3, 15, 502, "v_cvt_pk_f16_bf8_e64_dpp", O::VCvtPkF16Bf8, L329),
Opcode::new(0x003, E::Vop3, 15, 503, "v_cvt_f16_fp8_e64_dpp", O::VCvtF16Fp8, L330),
Opcode::new(0x003, E::Vop3, 15, 504, "v_cvt_f16_bf8_e64_dpp", O::VCvtF16Bf8, L330),
Opcode::new(0x003, E::Vop3, 15, 505, "v_rcp_bf16_e64_dpp", O::VRcpBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 506, "v_sqrt_bf16_e64_dpp", O::VSqrtBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 507, "v_rsq_bf16_e64_dpp", O::VRsqBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 508, "v_log_bf16_e64_dpp", O::VLogBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 509, "v_exp_bf16_e64_dpp", O::VExpBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 510, "v_sin_bf16_e64_dpp", O::VSinBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 511, "v_cos_bf16_e64_dpp", O::VCosBf16, L322),
Opcode::new(0x003, E::Vop3, 15, 522, "v_mad_i32_i24_e64_dpp", O::VMadI32I24, L331),
Opcode::new(0x003, E::Vop3, 15, 523, "v_mad_u32_u24_e64_dpp", O::VMadU32U24, L331),
Opcode::new(0x003, E::Vop3, 15, 524, "v_cubeid_f32_e64_dpp", O::VCubeidF32, L332),
Opcode::new(0x003, E::Vop3, 15, 525, "v_cubesc_f32_e64_dpp", O::VCubescF32, L332),
Opcode::new(0x003, E::Vop3, 15, 526, "v_cubetc_f32_e64_dpp", O::VCubetcF32, L332),
Opcode::new(0x003, E::Vop3, 15, 527, "v_cubema_f32_e64_dpp", O::VCubemaF32, L332),
Opcode::new(0x003, E::Vop3, 15, 528, "v_bfe_u32_e64_dpp", O::VBfeU32, L333),
Opcode::new(0x003, E::Vop3, 15, 529, "v_bfe_i32_e64_dpp", O::VBfeI32, L333),
Opcode::new(0x003, E::Vop3, 15, 530, "v_bfi_b32_e64_dpp", O::VBfiB32, L333),
Opcode::new(0x003, E::Vop3, 15, 531, "v_fma_f32_e64_dpp", O::VFmaF32, L332),
Opcode::new(0x003, E::Vop3, 15, 533, "v_lerp_u8_e64_dpp", O::VLerpU8, L333),
Opcode::new(0x003, E::Vop3, 15, 534, "v_alignbit_b32_e64_dpp", O::VAlignbitB32, L334),
Opcode::new(0x003, E::Vop3, 15, 535, "v_alignbyte_b32_e64_dpp", O::VAlignbyteB32, L334),
Opcode::new(0x003, E::Vop3, 15, 536, "v_mullit_f32_e64_dpp", O::VMullitF32, L332),
Opcode::new(0x003, E::Vop3, 15, 538, "v_min3_i32_e64_dpp", O::VMin3I32, L333),
Opcode::new(0x003, E::Vop3, 15, 539, "v_min3_u32_e64_dpp", O::VMin3U32, L333),
Opcode::new(0x003, E::Vop3, 15, 541, "v_max3_i32_e64_dpp", O::VMax3I32, L333),
Opcode::new(0x003, E::Vop3, 15, 542, "v_max3_u32_e64_dpp", O::VMax3U32, L333),
Opcode::new(0x003, E::Vop3, 15, 544, "v_med3_i32_e64_dpp", O::VMed3I32, L333),
Opcode::new(0x003, E::Vop3, 15, 545, "v_med3_u32_e64_dpp", O::VMed3U32, L333),
Opcode::new(0x003, E::Vop3, 15, 546, "v_sad_u8_e64_dpp", O::VSadU8, L331),
Opcode::new(0x003, E::Vop3, 15, 547, "v_sad_hi_u8_e64_dpp", O::VSadHiU8, L331),
Opcode::new(0x003, E::Vop3, 15, 548, "v_sad_u16_e64_dpp", O::VSadU16, L331),
Opcode::new(0x003, E::Vop3, 15, 549, "v_sad_u32_e64_dpp", O::VSadU32, L331),
Opcode::new(0x003, E::Vop3, 15, 550, "v_cvt_pk_u8_f32_e64_dpp", O::VCvtPkU8F32, L335),
Opcode::new(0x003, E::Vop3, 15, 553, "v_min3_num_f32_e64_dpp", O::VMin3F32, L332),
Opcode::new(0x003, E::Vop3, 15, 554, "v_max3_num_f32_e64_dpp", O::VMax3F32, L332),
Opcode::new(0x003, E::Vop3, 15, 555, "v_min3_num_f16_e64_dpp", O::VMin3F16, L336),
Opcode::new(0x003, E::Vop3, 15, 556, "v_max3_num_f16_e64_dpp", O::VMax3F16, L336),
Opcode::new(0x003, E::Vop3, 15, 557, "v_minimum3_f32_e64_dpp", O::VMinimum3F32, L337),
Opcode::new(0x003, E::Vop3, 15, 558, "v_maximum3_f32_e64_dpp", O::VMaximum3F32, L337),
Opcode::new(0x003, E::Vop3, 15, 559, "v_minimum3_f16_e64_dpp", O::VMinimum3F16, L338),
Opcode::new(0x003, E::Vop3, 15, 560, "v_maximum3_f16_e64_dpp", O::VMaximum3F16, L338),
Opcode::new(0x003, E::Vop3, 15, 561, "v_med3_num_f32_e64_dpp", O::VMed3F32, L332),
Opcode::new(0x003, E::Vop3, 15, 562, "v_med3_num_f16_e64_dpp", O::VMed3F16, L336),
Opcode::new(0x003, E::Vop3, 15, 563, "v_bitop3_b16_e64_dpp", O::VBitop3B16, L339),
Opcode::new(0x003, E::Vop3, 15, 564, "v_bitop3_b32_e64_dpp", O::VBitop3B32, L340),
Opcode::new(0x003, E::Vop3, 15, 569, "v_msad_u8_e64_dpp", O::VMsadU8, L331),
Opcode::new(0x003, E::Vop3, 15, 576, "v_xor3_b32_e64_dpp", O::VXor3B32, L333),
Opcode::new(0x003, E::Vop3, 15, 577, "v_mad_u16_e64_dpp", O::VMadU16, L341),
Opcode::new(0x003, E::Vop3, 15, 580, "v_perm_b32_e64_dpp", O::VPermB32, L333),
Opcode::new(0x003, E::Vop3, 15, 581, "v_xad_u32_e64_dpp", O::VXadU32, L333),
Opcode::new(0x003, E::Vop3, 15, 582, "v_lshl_add_u32_e64_dpp", O::VLshlAddU32, L333),
Opcode::new(0x003, E::Vop3, 15, 583, "v_add_lshl_u32_e64_dpp", O::VAddLshlU32, L333),
Opcode::new(0x003, E::Vop3, 15, 584, "v_fma_f16_e64_dpp", O::VFmaF16, L336),
Opcode::new(0x003, E::Vop3, 15, 586, "v_min3_i16_e64_dpp", O::VMin3I16, L341),
Opcode::new(0x003, E::Vop3, 15, 587, "v_min3_u16_e64_dpp", O::VMin3U16, L341),
Opcode::new(0x003, E::Vop3, 15, 589, "v_max3_i16_e64_dpp", O::VMax3I16, L341),
Opcode::new(0x003, E::Vop3, 15, 590, "v_max3_u16_e64_dpp", O::VMax3U16, L341),
Opcode::new(0x003, E::Vop3, 15, 592, "v_med3_i16_e64_dpp", O::VMed3I16, L341),
Opcode::new(0x003, E::Vop3, 15, 593, "v_med3_u16_e64_dpp", O::VMed3U16, L341),
Opcode::new(0x003, E::Vop3, 15, 595, "v_mad_i16_e64_dpp", O::VMadI16, L341),
Opcode::new(0x003, E::Vop3, 15, 596, "v_div_fixup_f16_e64_dpp", O::VDivFixupF16, L336),
Opcode::new(0x003, E::Vop3, 15, 597, "v_add3_u32_e64_dpp", O::VAdd3U32, L333),
Opcode::new(0x003, E::Vop3, 15, 598, "v_lshl_or_b32_e64_dpp", O::VLshlOrB32, L333),
Opcode::new(0x003, E::Vop3, 15, 599, "v_and_or_b32_e64_dpp", O::VAndOrB32, L333),
Opcode::new(0x003, E::Vop3, 15, 600, "v_or3_b32_e64_dpp", O::VOr3B32, L333),
Opcode::new(0x003, E::Vop3, 15, 601, "v_mad_u32_u16_e64_dpp", O::VMadU32U16, L342),
Opcode::new(0x003, E::Vop3, 15, 602, "v_mad_i32_i16_e64_dpp", O::VMadI32I16, L342),
Opcode::new(0x003, E::Vop3, 15, 605, "v_cndmask_b16_e64_dpp", O::VCndmaskB16, L343),
Opcode::new(0x003, E::Vop3, 15, 606, "v_add_max_i32_e64_dpp", O::VAddMaxI32, L331),
Opcode::new(0x003, E::Vop3, 15, 607, "v_add_max_u32_e64_dpp", O::VAddMaxU32, L331),
Opcode::new(0x003, E::Vop3, 15, 608, "v_add_min_i32_e64_dpp", O::VAddMinI32, L331),
Opcode::new(0x003, E::Vop3, 15, 609, "v_add_min_u32_e64_dpp", O::VAddMinU32, L331),
Opcode::new(0x003, E::Vop3, 15, 610, "v_maxmin_u32_e64_dpp", O::VMaxminU32, L333),
Opcode::new(0x003, E::Vop3, 15, 611, "v_minmax_u32_e64_dpp", O::VMinmaxU32, L333),
Opcode::new(0x003, E::Vop3, 15, 612, "v_maxmin_i32_e64_dpp", O::VMaxminI32, L333),
Opcode::new(0x003, E::Vop3, 15, 613, "v_minmax_i32_e64_dpp", O::VMinmaxI32, L333),
Opcode::new(0x003, E::Vop3, 15, 616, "v_minmax_num_f32_e64_dpp", O::VMinmaxF32, L332),
Opcode::new(0x003, E::Vop3, 15, 617, "v_maxmin_num_f32_e64_dpp", O::VMaxminF32, L332),
Opcode::new(0x003, E::Vop3, 15, 618, "v_minmax_num_f16_e64_dpp", O::VMinmaxF16, L336),
Opcode::new(0x003, E::Vop3, 15, 619, "v_maxmin_num_f16_e64_dpp", O::VMaxminF16, L336),
Opcode::new(0x003, E::Vop3, 15, 620, "v_minimummaximum_f32_e64_dpp", O::VMinimummaximumF32, L337),
Opcode::new(0x003, E::Vop3, 15, 621, "v_maximumminimum_f32_e64_dpp", O::VMaximumminimumF32, L337),
Opcode::new(0x003, E::Vop3, 15, 622, "v_minimummaximum_f16_e64_dpp", O::VMinimummaximumF16, L338),
Opcode::new(0x003, E::Vop3, 15, 623, "v_maximumminimum_f16_e64_dpp", O::VMaximumminimumF16, L338),
Opcode::new(0x003, E::Vop3, 15, 656, "v_ashr_pk_i8_i32_e64_dpp", O::VAshrPkI8I32, L344),
Opcode::new(0x003, E::Vop3, 15, 657, "v_ashr_pk_u8_i32_e64_dpp", O::VAshrPkU8I32, L344),
Opcode::new(0x003, E::Vop3, 15, 768, "v_add_co_u32_e64_dpp", O::VAddCoU32, L345),
Opcode::new(0x003, E::Vop3, 15, 769, "v_sub_co_u32_e64_dpp", O::VSubCoU32, L345),
Opcode::new(0x003, E::Vop3, 15, 770, "v_subrev_co_u32_e64_dpp", O::VSubrevCoU32, L345),
Opcode::new(0x003, E::Vop3, 15, 771, "v_add_nc_u16_e64_dpp", O::VAddU16, L346),
Opcode::new(0x003, E::Vop3, 15, 772, "v_sub_nc_u16_e64_dpp", O::VSubU16, L346),
Opcode::new(0x003, E::Vop3, 15, 773, "v_mul_lo_u16_e64_dpp", O::VMulLoU16, L347),
Opcode::new(0x003, E::Vop3, 15, 774, "v_cvt_pk_i16_f32_e64_dpp", O::VCvtPkI16F32, L348),
Opcode::new(0x003, E::Vop3, 15, 775, "v_cvt_pk_u16_f32_e64_dpp", O::VCvtPkU16F32, L348),
Opcode::new(0x003, E::Vop3, 15, 777, "v_max_u16_e64_dpp", O::VMaxU16, L347),
Opcode::new(0x003, E::Vop3, 15, 778, "v_max_i16_e64_dpp", O::VMaxI16, L347),
Opcode::new(0x003, E::Vop3, 15, 779, "v_min_u16_e64_dpp", O::VMinU16, L347),
Opcode::new(0x003, E::Vop3, 15, 780, "v_min_i16_e64_dpp", O::VMinI16, L347),
Opcode::new(0x003, E::Vop3, 15, 781, "v_add_nc_i16_e64_dpp", O::VAddI16, L346),
Opcode::new(0x003, E::Vop3, 15, 782, "v_sub_nc_i16_e64_dpp", O::VSubI16, L346),
Opcode::new(0x003, E::Vop3, 15, 785, "v_pack_b32_f16_e64_dpp", O::VPackB32F16, L349),
Opcode::new(0x003, E::Vop3, 15, 786, "v_cvt_pk_norm_i16_f16_e64_dpp", O::VCvtPknormI16F16, L349),
Opcode::new(0x003, E::Vop3, 15, 787, "v_cvt_pk_norm_u16_f16_e64_dpp", O::VCvtPknormU16F16, L349),
Opcode::new(0x003, E::Vop3, 15, 796, "v_ldexp_f32_e64_dpp", O::VLdexpF32, L350),
Opcode::new(0x003, E::Vop3, 15, 797, "v_bfm_b32_e64_dpp", O::VBfmB32, L303),
Opcode::new(0x003, E::Vop3, 15, 798, "v_bcnt_u32_b32_e64_dpp", O::VBcntU32B32, L303),
Opcode::new(0x003, E::Vop3, 15, 799, "v_mbcnt_lo_u32_b32_e64_dpp", O::VMbcntLoU32B32, L303),
Opcode::new(0x003, E::Vop3, 15, 800, "v_mbcnt_hi_u32_b32_e64_dpp", O::VMbcntHiU32B32, L303),
Opcode::new(0x003, E::Vop3, 15, 801, "v_cvt_pk_norm_i16_f32_e64_dpp", O::VCvtPknormI16F32, L351),
Opcode::new(0x003, E::Vop3, 15, 802, "v_cvt_pk_norm_u16_f32_e64_dpp", O::VCvtPknormU16F32, L351),
Opcode::new(0x003, E::Vop3, 15, 803, "v_cvt_pk_u16_u32_e64_dpp", O::VCvtPkU16U32, L303),
Opcode::new(0x003, E::Vop3, 15, 804, "v_cvt_pk_i16_i32_e64_dpp", O::VCvtPkI16I32, L303),
Opcode::new(0x003, E::Vop3, 15, 805, "v_sub_nc_i32_e64_dpp", O::VSubI32, L302),
Opcode::new(0x003, E::Vop3, 15, 806, "v_add_nc_i32_e64_dpp", O::VAddI32, L302),
Opcode::new(0x003, E::Vop3, 15, 824, "v_lshlrev_b16_e64_dpp", O::VLshlrevB16, L347),
Opcode::new(0x003, E::Vop3, 15, 825, "v_lshrrev_b16_e64_dpp", O::VLshrrevB16, L347),
Opcode::new(0x003, E::Vop3, 15, 826, "v_ashrrev_i16_e64_dpp", O::VAshrrevI16, L347),
Opcode::new(0x003, E::Vop3, 15, 866, "v_and_b16_e64_dpp", O::VAndB16, L347),
Opcode::new(0x003, E::Vop3, 15, 867, "v_or_b16_e64_dpp", O::VOrB16, L347),
Opcode::new(0x003, E::Vop3, 15, 868, "v_xor_b16_e64_dpp", O::VXorB16, L347),
Opcode::new(0x003, E::Vop3, 15, 869, "v_minimum_f32_e64_dpp", O::VMinimumF32, L352),
Opcode::new(0x003, E::Vop3, 15, 870, "v_maximum_f32_e64_dpp", O::VMaximumF32, L352),
Opcode::new(0x003, E::Vop3, 15, 871, "v_minimum_f16_e64_dpp", O::VMinimumF16, L353),
Opcode::new(0x003, E::Vop3, 15, 872, "v_maximum_f16_e64_dpp", O::VMaximumF16, L353),
Opcode::new(0x003, E::Vop3, 15, 873, "v_cvt_pk_fp8_f32_e64_dpp", O::VCvtPkFp8F32, L354),
Opcode::new(0x003, E::Vop3, 15, 874, "v_cvt_pk_bf8_f32_e64_dpp", O::VCvtPkBf8F32, L355),
Opcode::new(0x003, E::Vop3, 15, 875, "v_cvt_sr_fp8_f32_e64_dpp", O::VCvtSrFp8F32, L356),
Opcode::new(0x003, E::Vop3, 15, 876, "v_cvt_sr_bf8_f32_e64_dpp", O::VCvtSrBf8F32, L357),
Opcode::new(0x003, E::Vop3, 15, 877, "v_cvt_pk_bf16_f32_e64_dpp", O::VCvtPkBf16F32, L352),
Opcode::new(0x003, E::Vop3, 15, 878, "v_cvt_sr_pk_bf16_f32_e64_dpp", O::VCvtSrPkBf16F32, L358),
Opcode::new(0x003, E::Vop3, 15, 879, "v_cvt_pk_f16_f32_e64_dpp", O::VCvtPkF16F32, L352),
Opcode::new(0x003, E::Vop3, 15, 880, "v_cvt_sr_pk_f16_f32_e64_dpp", O::VCvtSrPkF16F32, L358),
Opcode::new(0x003, E::Vop3, 15, 882, "v_cvt_pk_fp8_f16_e64_dpp", O::VCvtPkFp8F16, L359),
Opcode::new(0x003, E::Vop3, 15, 883, "v_cvt_pk_bf8_f16_e64_dpp", O::VCvtPkBf8F16, L359),
Opcode::new(0x003, E::Vop3, 15, 884, "v_cvt_sr_fp8_f16_e64_dpp", O::VCvtSrFp8F16, L360),
Opcode::new(0x003, E::Vop3, 15, 885, "v_cvt_sr_bf8_f16_e64_dpp", O::VCvtSrBf8F16, L360),
Opcode::new(0x003, E::Vop3p, 16, 51, "v_wmma_scale_f32_16x16x128_f8f6f4", O::VWmmaScaleF3216x16x128F8f6f4, L361),
Opcode::new(0x003, E::Vop3p, 16, 136, "v_wmma_scale_f32_32x16x128_f4", O::VWmmaScaleF3232x16x128F4, L362),
Opcode::new(0x003, E::Vop3p, 17, 51, "v_wmma_scale16_f32_16x16x128_f8f6f4", O::VWmmaScale16F3216x16x128F8f6f4, L363),
Opcode::new(0x003, E::Vop3p, 17, 136, "v_wmma_scale16_f32_32x16x128_f4", O::VWmmaScale16F3232x16x128F4, L364),
Opcode::new(0x003, E::Vop3p, 18, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L365),
Opcode::new(0x003, E::Vop3p, 18, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L365),
Opcode::new(0x003, E::Vop3p, 18, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L365),
Opcode::new(0x003, E::Vop3p, 18, 61, "v_fma_mix_f32_bf16_e64_dpp", O::VFmaMixF32Bf16, L366),
Opcode::new(0x003, E::Vop3p, 18, 62, "v_fma_mixlo_bf16_e64_dpp", O::VFmaMixloBf16, L366),
Opcode::new(0x003, E::Vop3p, 18, 63, "v_fma_mixhi_bf16_e64_dpp", O::VFmaMixhiBf16, L366),
Opcode::new(0x003, E::Vop3p, 19, 32, "v_fma_mix_f32_e64_dpp", O::VFmaMixF32, L367),
Opcode::new(0x003, E::Vop3p, 19, 33, "v_fma_mixlo_f16_e64_dpp", O::VFmaMixloF16, L367),
Opcode::new(0x003, E::Vop3p, 19, 34, "v_fma_mixhi_f16_e64_dpp", O::VFmaMixhiF16, L367),
Opcode::new(0x003, E::Vop3p, 19, 61, "v_fma_mix_f32_bf16_e64_dpp", O::VFmaMixF32Bf16, L368),
Opcode::new(0x003, E::Vop3p, 19, 62, "v_fma_mixlo_bf16_e64_dpp", O::VFmaMixloBf16, L368),
Opcode::new(0x003, E::Vop3p, 19, 63, "v_fma_mixhi_bf16_e64_dpp", O::VFmaMixhiBf16, L368),
Opcode::new(0x003, E::Vop3, 20, 1, "v_cmp_lt_f16_e64", O::VCmpLtF16, L369),
Opcode::new(0x003, E::Vop3, 20, 2, "v_cmp_eq_f16_e64", O::VCmpEqF16, L369),
Opcode::new(0x003, E::Vop3, 20, 3, "v_cmp_le_f16_e64", O::VCmpLeF16, L369),
Opcode::new(0x003, E::Vop3, 20, 4, "v_cmp_gt_f16_e64", O::VCmpGtF16, L369),
Opcode::new(0x003, E::Vop3, 20, 5, "v_cmp_lg_f16_e64", O::VCmpLgF16, L369),
Opcode::new(0x003, E::Vop3, 20, 6, "v_cmp_ge_f16_e64", O::VCmpGeF16, L369),
Opcode::new(0x003, E::Vop3, 20, 7, "v_cmp_o_f16_e64", O::VCmpOF16, L369),
Opcode::new(0x003, E::Vop3, 20, 8, "v_cmp_u_f16_e64", O::VCmpUF16, L369),
Opcode::new(0x003, E::Vop3, 20, 9, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L369),
Opcode::new(0x003, E::Vop3, 20, 10, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L369),
Opcode::new(0x003, E::Vop3, 20, 11, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L369),
Opcode::new(0x003, E::Vop3, 20, 12, "v_cmp_nle_f16_e64", O::VCmpNleF16, L369),
Opcode::new(0x003, E::Vop3, 20, 13, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L369),
Opcode::new(0x003, E::Vop3, 20, 14, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L369),
Opcode::new(0x003, E::Vop3, 20, 17, "v_cmp_lt_f32_e64", O::VCmpLtF32, L370),
Opcode::new(0x003, E::Vop3, 20, 18, "v_cmp_eq_f32_e64", O::VCmpEqF32, L370),
Opcode::new(0x003, E::Vop3, 20, 19, "v_cmp_le_f32_e64", O::VCmpLeF32, L370),
Opcode::new(0x003, E::Vop3, 20, 20, "v_cmp_gt_f32_e64", O::VCmpGtF32, L370),
Opcode::new(0x003, E::Vop3, 20, 21, "v_cmp_lg_f32_e64", O::VCmpLgF32, L370),
Opcode::new(0x003, E::Vop3, 20, 22, "v_cmp_ge_f32_e64", O::VCmpGeF32, L370),
Opcode::new(0x003, E::Vop3, 20, 23, "v_cmp_o_f32_e64", O::VCmpOF32, L370),
Opcode::new(0x003, E::Vop3, 20, 24, "v_cmp_u_f32_e64", O::VCmpUF32, L370),
Opcode::new(0x003, E::Vop3, 20, 25, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L370),
Opcode::new(0x003, E::Vop3, 20, 26, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L370),
Opcode::new(0x003, E::Vop3, 20, 27, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L370),
Opcode::new(0x003, E::Vop3, 20, 28, "v_cmp_nle_f32_e64", O::VCmpNleF32, L370),
Opcode::new(0x003, E::Vop3, 20, 29, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L370),
Opcode::new(0x003, E::Vop3, 20, 30, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L370),
Opcode::new(0x003, E::Vop3, 20, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L371),
Opcode::new(0x003, E::Vop3, 20, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L371),
Opcode::new(0x003, E::Vop3, 20, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L371),
Opcode::new(0x003, E::Vop3, 20, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L371),
Opcode::new(0x003, E::Vop3, 20, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L371),
Opcode::new(0x003, E::Vop3, 20, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L371),
Opcode::new(0x003, E::Vop3, 20, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L371),
Opcode::new(0x003, E::Vop3, 20, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L371),
Opcode::new(0x003, E::Vop3, 20, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L371),
Opcode::new(0x003, E::Vop3, 20, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L371),
Opcode::new(0x003, E::Vop3, 20, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L371),
Opcode::new(0x003, E::Vop3, 20, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L371),
Opcode::new(0x003, E::Vop3, 20, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L371),
Opcode::new(0x003, E::Vop3, 20, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L371),
Opcode::new(0x003, E::Vop3, 20, 49, "v_cmp_lt_i16_e64", O::VCmpLtI16, L372),
Opcode::new(0x003, E::Vop3, 20, 50, "v_cmp_eq_i16_e64", O::VCmpEqI16, L372),
Opcode::new(0x003, E::Vop3, 20, 51, "v_cmp_le_i16_e64", O::VCmpLeI16, L372),
Opcode::new(0x003, E::Vop3, 20, 52, "v_cmp_gt_i16_e64", O::VCmpGtI16, L372),
Opcode::new(0x003, E::Vop3, 20, 53, "v_cmp_ne_i16_e64", O::VCmpNeI16, L372),
Opcode::new(0x003, E::Vop3, 20, 54, "v_cmp_ge_i16_e64", O::VCmpGeI16, L372),
Opcode::new(0x003, E::Vop3, 20, 57, "v_cmp_lt_u16_e64", O::VCmpLtU16, L372),
Opcode::new(0x003, E::Vop3, 20, 58, "v_cmp_eq_u16_e64", O::VCmpEqU16, L372),
Opcode::new(0x003, E::Vop3, 20, 59, "v_cmp_le_u16_e64", O::VCmpLeU16, L372),
Opcode::new(0x003, E::Vop3, 20, 60, "v_cmp_gt_u16_e64", O::VCmpGtU16, L372),
Opcode::new(0x003, E::Vop3, 20, 61, "v_cmp_ne_u16_e64", O::VCmpNeU16, L372),
Opcode::new(0x003, E::Vop3, 20, 62, "v_cmp_ge_u16_e64", O::VCmpGeU16, L372),
Opcode::new(0x003, E::Vop3, 20, 65, "v_cmp_lt_i32_e64", O::VCmpLtI32, L373),
Opcode::new(0x003, E::Vop3, 20, 66, "v_cmp_eq_i32_e64", O::VCmpEqI32, L373),
Opcode::new(0x003, E::Vop3, 20, 67, "v_cmp_le_i32_e64", O::VCmpLeI32, L373),
Opcode::new(0x003, E::Vop3, 20, 68, "v_cmp_gt_i32_e64", O::VCmpGtI32, L373),
Opcode::new(0x003, E::Vop3, 20, 69, "v_cmp_ne_i32_e64", O::VCmpNeI32, L373),
Opcode::new(0x003, E::Vop3, 20, 70, "v_cmp_ge_i32_e64", O::VCmpGeI32, L373),
Opcode::new(0x003, E::Vop3, 20, 73, "v_cmp_lt_u32_e64", O::VCmpLtU32, L373),
Opcode::new(0x003, E::Vop3, 20, 74, "v_cmp_eq_u32_e64", O::VCmpEqU32, L373),
Opcode::new(0x003, E::Vop3, 20, 75, "v_cmp_le_u32_e64", O::VCmpLeU32, L373),
Opcode::new(0x003, E::Vop3, 20, 76, "v_cmp_gt_u32_e64", O::VCmpGtU32, L373),
Opcode::new(0x003, E::Vop3, 20, 77, "v_cmp_ne_u32_e64", O::VCmpNeU32, L373),
Opcode::new(0x003, E::Vop3, 20, 78, "v_cmp_ge_u32_e64", O::VCmpGeU32, L373),
Opcode::new(0x003, E::Vop3, 20, 81, "v_cmp_lt_i64_e64", O::VCmpLtI64, L374),
Opcode::new(0x003, E::Vop3, 20, 82, "v_cmp_eq_i64_e64", O::VCmpEqI64, L374),
Opcode::new(0x003, E::Vop3, 20, 83, "v_cmp_le_i64_e64", O::VCmpLeI64, L374),
Opcode::new(0x003, E::Vop3, 20, 84, "v_cmp_gt_i64_e64", O::VCmpGtI64, L374),
Opcode::new(0x003, E::Vop3, 20, 85, "v_cmp_ne_i64_e64", O::VCmpNeI64, L374),
Opcode::new(0x003, E::Vop3, 20, 86, "v_cmp_ge_i64_e64", O::VCmpGeI64, L374),
Opcode::new(0x003, E::Vop3, 20, 89, "v_cmp_lt_u64_e64", O::VCmpLtU64, L374),
Opcode::new(0x003, E::Vop3, 20, 90, "v_cmp_eq_u64_e64", O::VCmpEqU64, L374),
Opcode::new(0x003, E::Vop3, 20, 91, "v_cmp_le_u64_e64", O::VCmpLeU64, L374),
Opcode::new(0x003, E::Vop3, 20, 92, "v_cmp_gt_u64_e64", O::VCmpGtU64, L374),
Opcode::new(0x003, E::Vop3, 20, 93, "v_cmp_ne_u64_e64", O::VCmpNeU64, L374),
Opcode::new(0x003, E::Vop3, 20, 94, "v_cmp_ge_u64_e64", O::VCmpGeU64, L374),
Opcode::new(0x003, E::Vop3, 20, 125, "v_cmp_class_f16_e64", O::VCmpClassF16, L375),
Opcode::new(0x003, E::Vop3, 20, 126, "v_cmp_class_f32_e64", O::VCmpClassF32, L376),
Opcode::new(0x003, E::Vop3, 20, 127, "v_cmp_class_f64_e64", O::VCmpClassF64, L377),
Opcode::new(0x003, E::Vop3, 20, 129, "v_cmpx_lt_f16_e64", O::VCmpxLtF16, L378),
Opcode::new(0x003, E::Vop3, 20, 130, "v_cmpx_eq_f16_e64", O::VCmpxEqF16, L378),
Opcode::new(0x003, E::Vop3, 20, 131, "v_cmpx_le_f16_e64", O::VCmpxLeF16, L378),
Opcode::new(0x003, E::Vop3, 20, 132, "v_cmpx_gt_f16_e64", O::VCmpxGtF16, L378),
Opcode::new(0x003, E::Vop3, 20, 133, "v_cmpx_lg_f16_e64", O::VCmpxLgF16, L378),
Opcode::new(0x003, E::Vop3, 20, 134, "v_cmpx_ge_f16_e64", O::VCmpxGeF16, L378),
Opcode::new(0x003, E::Vop3, 20, 135, "v_cmpx_o_f16_e64", O::VCmpxOF16, L378),
Opcode::new(0x003, E::Vop3, 20, 136, "v_cmpx_u_f16_e64", O::VCmpxUF16, L378),
Opcode::new(0x003, E::Vop3, 20, 137, "v_cmpx_nge_f16_e64", O::VCmpxNgeF16, L378),
Opcode::new(0x003, E::Vop3, 20, 138, "v_cmpx_nlg_f16_e64", O::VCmpxNlgF16, L378),
Opcode::new(0x003, E::Vop3, 20, 139, "v_cmpx_ngt_f16_e64", O::VCmpxNgtF16, L378),
Opcode::new(0x003, E::Vop3, 20, 140, "v_cmpx_nle_f16_e64", O::VCmpxNleF16, L378),
Opcode::new(0x003, E::Vop3, 20, 141, "v_cmpx_neq_f16_e64", O::VCmpxNeqF16, L378),
Opcode::new(0x003, E::Vop3, 20, 142, "v_cmpx_nlt_f16_e64", O::VCmpxNltF16, L378),
Opcode::new(0x003, E::Vop3, 20, 145, "v_cmpx_lt_f32_e64", O::VCmpxLtF32, L379),
Opcode::new(0x003, E::Vop3, 20, 146, "v_cmpx_eq_f32_e64", O::VCmpxEqF32, L379),
Opcode::new(0x003, E::Vop3, 20, 147, "v_cmpx_le_f32_e64", O::VCmpxLeF32, L379),
Opcode::new(0x003, E::Vop3, 20, 148, "v_cmpx_gt_f32_e64", O::VCmpxGtF32, L379),
Opcode::new(0x003, E::Vop3, 20, 149, "v_cmpx_lg_f32_e64", O::VCmpxLgF32, L379),
Opcode::new(0x003, E::Vop3, 20, 150, "v_cmpx_ge_f32_e64", O::VCmpxGeF32, L379),
Opcode::new(0x003, E::Vop3, 20, 151, "v_cmpx_o_f32_e64", O::VCmpxOF32, L379),
Opcode::new(0x003, E::Vop3, 20, 152, "v_cmpx_u_f32_e64", O::VCmpxUF32, L379),
Opcode::new(0x003, E::Vop3, 20, 153, "v_cmpx_nge_f32_e64", O::VCmpxNgeF32, L379),
Opcode::new(0x003, E::Vop3, 20, 154, "v_cmpx_nlg_f32_e64", O::VCmpxNlgF32, L379),
Opcode::new(0x003, E::Vop3, 20, 155, "v_cmpx_ngt_f32_e64", O::VCmpxNgtF32, L379),
Opcode::new(0x003, E::Vop3, 20, 156, "v_cmpx_nle_f32_e64", O::VCmpxNleF32, L379),
Opcode::new(0x003, E::Vop3, 20, 157, "v_cmpx_neq_f32_e64", O::VCmpxNeqF32, L379),
Opcode::new(0x003, E::Vop3, 20, 158, "v_cmpx_nlt_f32_e64", O::VCmpxNltF32, L379),
Opcode::new(0x003, E::Vop3, 20, 161, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L380),
Opcode::new(0x003, E::Vop3, 20, 162, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L380),
Opcode::new(0x003, E::Vop3, 20, 163, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L380),
Opcode::new(0x003, E::Vop3, 20, 164, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L380),
Opcode::new(0x003, E::Vop3, 20, 165, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L380),
Opcode::new(0x003, E::Vop3, 20, 166, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L380),
Opcode::new(0x003, E::Vop3, 20, 167, "v_cmpx_o_f64_e64", O::VCmpxOF64, L380),
Opcode::new(0x003, E::Vop3, 20, 168, "v_cmpx_u_f64_e64", O::VCmpxUF64, L380),
Opcode::new(0x003, E::Vop3, 20, 169, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L380),
Opcode::new(0x003, E::Vop3, 20, 170, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L380),
Opcode::new(0x003, E::Vop3, 20, 171, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L380),
Opcode::new(0x003, E::Vop3, 20, 172, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L380),
Opcode::new(0x003, E::Vop3, 20, 173, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L380),
Opcode::new(0x003, E::Vop3, 20, 174, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L380),
Opcode::new(0x003, E::Vop3, 20, 177, "v_cmpx_lt_i16_e64", O::VCmpxLtI16, L381),
Opcode::new(0x003, E::Vop3, 20, 178, "v_cmpx_eq_i16_e64", O::VCmpxEqI16, L381),
Opcode::new(0x003, E::Vop3, 20, 179, "v_cmpx_le_i16_e64", O::VCmpxLeI16, L381),
Opcode::new(0x003, E::Vop3, 20, 180, "v_cmpx_gt_i16_e64", O::VCmpxGtI16, L381),
Opcode::new(0x003, E::Vop3, 20, 181, "v_cmpx_ne_i16_e64", O::VCmpxNeI16, L381),
Opcode::new(0x003, E::Vop3, 20, 182, "v_cmpx_ge_i16_e64", O::VCmpxGeI16, L381),
Opcode::new(0x003, E::Vop3, 20, 185, "v_cmpx_lt_u16_e64", O::VCmpxLtU16, L381),
Opcode::new(0x003, E::Vop3, 20, 186, "v_cmpx_eq_u16_e64", O::VCmpxEqU16, L381),
Opcode::new(0x003, E::Vop3, 20, 187, "v_cmpx_le_u16_e64", O::VCmpxLeU16, L381),
Opcode::new(0x003, E::Vop3, 20, 188, "v_cmpx_gt_u16_e64", O::VCmpxGtU16, L381),
Opcode::new(0x003, E::Vop3, 20, 189, "v_cmpx_ne_u16_e64", O::VCmpxNeU16, L381),
Opcode::new(0x003, E::Vop3, 20, 190, "v_cmpx_ge_u16_e64", O::VCmpxGeU16, L381),
Opcode::new(0x003, E::Vop3, 20, 193, "v_cmpx_lt_i32_e64", O::VCmpxLtI32, L382),
Opcode::new(0x003, E::Vop3, 20, 194, "v_cmpx_eq_i32_e64", O::VCmpxEqI32, L382),
Opcode::new(0x003, E::Vop3, 20, 195, "v_cmpx_le_i32_e64", O::VCmpxLeI32, L382),
Opcode::new(0x003, E::Vop3, 20, 196, "v_cmpx_gt_i32_e64", O::VCmpxGtI32, L382),
Opcode::new(0x003, E::Vop3, 20, 197, "v_cmpx_ne_i32_e64", O::VCmpxNeI32, L382),
Opcode::new(0x003, E::Vop3, 20, 198, "v_cmpx_ge_i32_e64", O::VCmpxGeI32, L382),
Opcode::new(0x003, E::Vop3, 20, 201, "v_cmpx_lt_u32_e64", O::VCmpxLtU32, L382),
Opcode::new(0x003, E::Vop3, 20, 202, "v_cmpx_eq_u32_e64", O::VCmpxEqU32, L382),
Opcode::new(0x003, E::Vop3, 20, 203, "v_cmpx_le_u32_e64", O::VCmpxLeU32, L382),
Opcode::new(0x003, E::Vop3, 20, 204, "v_cmpx_gt_u32_e64", O::VCmpxGtU32, L382),
Opcode::new(0x003, E::Vop3, 20, 205, "v_cmpx_ne_u32_e64", O::VCmpxNeU32, L382),
Opcode::new(0x003, E::Vop3, 20, 206, "v_cmpx_ge_u32_e64", O::VCmpxGeU32, L382),
Opcode::new(0x003, E::Vop3, 20, 209, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L383),
Opcode::new(0x003, E::Vop3, 20, 210, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L383),
Opcode::new(0x003, E::Vop3, 20, 211, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L383),
Opcode::new(0x003, E::Vop3, 20, 212, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L383),
Opcode::new(0x003, E::Vop3, 20, 213, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L383),
Opcode::new(0x003, E::Vop3, 20, 214, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L383),
Opcode::new(0x003, E::Vop3, 20, 217, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L383),
Opcode::new(0x003, E::Vop3, 20, 218, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L383),
Opcode::new(0x003, E::Vop3, 20, 219, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L383),
Opcode::new(0x003, E::Vop3, 20, 220, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L383),
Opcode::new(0x003, E::Vop3, 20, 221, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L383),
Opcode::new(0x003, E::Vop3, 20, 222, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L383),
Opcode::new(0x003, E::Vop3, 20, 253, "v_cmpx_class_f16_e64", O::VCmpxClassF16, L384),
Opcode::new(0x003, E::Vop3, 20, 254, "v_cmpx_class_f32_e64", O::VCmpxClassF32, L385),
Opcode::new(0x003, E::Vop3, 20, 255, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L386),
Opcode::new(0x003, E::Vop3, 20, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L387),
Opcode::new(0x003, E::Vop3, 20, 258, "v_add_f64_e64", O::VAddF64, L388),
Opcode::new(0x003, E::Vop3, 20, 259, "v_add_f32_e64", O::VAddF32, L389),
Opcode::new(0x003, E::Vop3, 20, 260, "v_sub_f32_e64", O::VSubF32, L389),
Opcode::new(0x003, E::Vop3, 20, 261, "v_subrev_f32_e64", O::VSubrevF32, L389),
Opcode::new(0x003, E::Vop3, 20, 262, "v_mul_f64_e64", O::VMulF64, L388),
Opcode::new(0x003, E::Vop3, 20, 263, "v_mul_dx9_zero_f32_e64", O::VMulLegacyF32, L389),
Opcode::new(0x003, E::Vop3, 20, 264, "v_mul_f32_e64", O::VMulF32, L389),
Opcode::new(0x003, E::Vop3, 20, 265, "v_mul_i32_i24_e64", O::VMulI32I24, L390),
Opcode::new(0x003, E::Vop3, 20, 266, "v_mul_hi_i32_i24_e64", O::VMulHiI32I24, L391),
Opcode::new(0x003, E::Vop3, 20, 267, "v_mul_u32_u24_e64", O::VMulU32U24, L390),
Opcode::new(0x003, E::Vop3, 20, 268, "v_mul_hi_u32_u24_e64", O::VMulHiU32U24, L391),
Opcode::new(0x003, E::Vop3, 20, 269, "v_min_num_f64_e64", O::VMinF64, L388),
Opcode::new(0x003, E::Vop3, 20, 270, "v_max_num_f64_e64", O::VMaxF64, L388),
Opcode::new(0x003, E::Vop3, 20, 273, "v_min_i32_e64", O::VMinI32, L391),
Opcode::new(0x003, E::Vop3, 20, 274, "v_max_i32_e64", O::VMaxI32, L391),
Opcode::new(0x003, E::Vop3, 20, 275, "v_min_u32_e64", O::VMinU32, L391),
Opcode::new(0x003, E::Vop3, 20, 276, "v_max_u32_e64", O::VMaxU32, L391),
Opcode::new(0x003, E::Vop3, 20, 277, "v_min_num_f32_e64", O::VMinF32, L389),
Opcode::new(0x003, E::Vop3, 20, 278, "v_max_num_f32_e64", O::VMaxF32, L389),
Opcode::new(0x003, E::Vop3, 20, 279, "v_fmac_f64_e64", O::VFmacF64, L392),
Opcode::new(0x003, E::Vop3, 20, 280, "v_lshlrev_b32_e64", O::VLshlrevB32, L391),
Opcode::new(0x003, E::Vop3, 20, 281, "v_lshrrev_b32_e64", O::VLshrrevB32, L391),
Opcode::new(0x003, E::Vop3, 20, 282, "v_ashrrev_i32_e64", O::VAshrrevI32, L391),
Opcode::new(0x003, E::Vop3, 20, 283, "v_and_b32_e64", O::VAndB32, L391),
Opcode::new(0x003, E::Vop3, 20, 284, "v_or_b32_e64", O::VOrB32, L391),
Opcode::new(0x003, E::Vop3, 20, 285, "v_xor_b32_e64", O::VXorB32, L391),
Opcode::new(0x003, E::Vop3, 20, 286, "v_xnor_b32_e64", O::VXnorB32, L391),
Opcode::new(0x003, E::Vop3, 20, 287, "v_lshlrev_b64_e64", O::VLshlrevB64, L393),
Opcode::new(0x003, E::Vop3, 20, 288, "v_add_co_ci_u32_e64", O::VAddcCoU32, L394),
Opcode::new(0x003, E::Vop3, 20, 289, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L394),
Opcode::new(0x003, E::Vop3, 20, 290, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L394),
Opcode::new(0x003, E::Vop3, 20, 293, "v_add_nc_u32_e64", O::VAddU32, L390),
Opcode::new(0x003, E::Vop3, 20, 294, "v_sub_nc_u32_e64", O::VSubU32, L390),
Opcode::new(0x003, E::Vop3, 20, 295, "v_subrev_nc_u32_e64", O::VSubrevU32, L390),
Opcode::new(0x003, E::Vop3, 20, 296, "v_add_nc_u64_e64", O::VAddU64, L395),
Opcode::new(0x003, E::Vop3, 20, 297, "v_sub_nc_u64_e64", O::VSubU64, L395),
Opcode::new(0x003, E::Vop3, 20, 298, "v_mul_u64_e64", O::VMulU64, L396),
Opcode::new(0x003, E::Vop3, 20, 299, "v_fmac_f32_e64", O::VFmacF32, L397),
Opcode::new(0x003, E::Vop3, 20, 303, "v_cvt_pk_rtz_f16_f32_e64", O::VCvtPkrtzF16F32, L389),
Opcode::new(0x003, E::Vop3, 20, 304, "v_min_num_f16_e64", O::VMinF16, L398),
Opcode::new(0x003, E::Vop3, 20, 305, "v_max_num_f16_e64", O::VMaxF16, L398),
Opcode::new(0x003, E::Vop3, 20, 306, "v_add_f16_e64", O::VAddF16, L398),
Opcode::new(0x003, E::Vop3, 20, 307, "v_sub_f16_e64", O::VSubF16, L398),
Opcode::new(0x003, E::Vop3, 20, 308, "v_subrev_f16_e64", O::VSubrevF16, L398),
Opcode::new(0x003, E::Vop3, 20, 309, "v_mul_f16_e64", O::VMulF16, L398),
Opcode::new(0x003, E::Vop3, 20, 310, "v_fmac_f16_e64", O::VFmacF16, L399),
Opcode::new(0x003, E::Vop3, 20, 315, "v_ldexp_f16_e64", O::VLdexpF16, L400),
Opcode::new(0x003, E::Vop3, 20, 384, "v_nop", O::VNop, L401),
Opcode::new(0x003, E::Vop3, 20, 385, "v_mov_b32_e64", O::VMovB32, L402),
Opcode::new(0x003, E::Vop3, 20, 387, "v_cvt_i32_f64_e64", O::VCvtI32F64, L403),
Opcode::new(0x003, E::Vop3, 20, 388, "v_cvt_f64_i32_e64", O::VCvtF64I32, L404),
Opcode::new(0x003, E::Vop3, 20, 389, "v_cvt_f32_i32_e64", O::VCvtF32I32, L405),
Opcode::new(0x003, E::Vop3, 20, 390, "v_cvt_f32_u32_e64", O::VCvtF32U32, L405),
Opcode::new(0x003, E::Vop3, 20, 391, "v_cvt_u32_f32_e64", O::VCvtU32F32, L406),
Opcode::new(0x003, E::Vop3, 20, 392, "v_cvt_i32_f32_e64", O::VCvtI32F32, L406),
Opcode::new(0x003, E::Vop3, 20, 394, "v_cvt_f16_f32_e64", O::VCvtF16F32, L407),
Opcode::new(0x003, E::Vop3, 20, 395, "v_cvt_f32_f16_e64", O::VCvtF32F16, L408),
Opcode::new(0x003, E::Vop3, 20, 396, "v_cvt_nearest_i32_f32_e64", O::VCvtRpiI32F32, L409),
Opcode::new(0x003, E::Vop3, 20, 397, "v_cvt_floor_i32_f32_e64", O::VCvtFlrI32F32, L409),
Opcode::new(0x003, E::Vop3, 20, 398, "v_cvt_off_f32_i4_e64", O::VCvtOffF32I4, L410),
Opcode::new(0x003, E::Vop3, 20, 399, "v_cvt_f32_f64_e64", O::VCvtF32F64, L403),
Opcode::new(0x003, E::Vop3, 20, 400, "v_cvt_f64_f32_e64", O::VCvtF64F32, L411),
Opcode::new(0x003, E::Vop3, 20, 401, "v_cvt_f32_ubyte0_e64", O::VCvtF32Ubyte0, L410),
Opcode::new(0x003, E::Vop3, 20, 402, "v_cvt_f32_ubyte1_e64", O::VCvtF32Ubyte1, L410),
Opcode::new(0x003, E::Vop3, 20, 403, "v_cvt_f32_ubyte2_e64", O::VCvtF32Ubyte2, L410),
Opcode::new(0x003, E::Vop3, 20, 404, "v_cvt_f32_ubyte3_e64", O::VCvtF32Ubyte3, L410),
Opcode::new(0x003, E::Vop3, 20, 405, "v_cvt_u32_f64_e64", O::VCvtU32F64, L403),
Opcode::new(0x003, E::Vop3, 20, 406, "v_cvt_f64_u32_e64", O::VCvtF64U32, L404),
Opcode::new(0x003, E::Vop3, 20, 407, "v_trunc_f64_e64", O::VTruncF64, L412),
Opcode::new(0x003, E::Vop3, 20, 408, "v_ceil_f64_e64", O::VCeilF64, L412),
Opcode::new(0x003, E::Vop3, 20, 409, "v_rndne_f64_e64", O::VRndneF64, L412),
Opcode::new(0x003, E::Vop3, 20, 410, "v_floor_f64_e64", O::VFloorF64, L412),
Opcode::new(0x003, E::Vop3, 20, 411, "v_pipeflush", O::VPipeflush, L401),
Opcode::new(0x003, E::Vop3, 20, 412, "v_mov_b16_e64", O::VMovB16, L413),
Opcode::new(0x003, E::Vop3, 20, 413, "v_mov_b64_e64", O::VMovB64, L414),
Opcode::new(0x003, E::Vop3, 20, 414, "v_tanh_f32_e64", O::VTanhF32, L406),
Opcode::new(0x003, E::Vop3, 20, 415, "v_tanh_f16_e64", O::VTanhF16, L415),
Opcode::new(0x003, E::Vop3, 20, 416, "v_fract_f32_e64", O::VFractF32, L406),
Opcode::new(0x003, E::Vop3, 20, 417, "v_trunc_f32_e64", O::VTruncF32, L406),
Opcode::new(0x003, E::Vop3, 20, 418, "v_ceil_f32_e64", O::VCeilF32, L406),
Opcode::new(0x003, E::Vop3, 20, 419, "v_rndne_f32_e64", O::VRndneF32, L406),
Opcode::new(0x003, E::Vop3, 20, 420, "v_floor_f32_e64", O::VFloorF32, L406),
Opcode::new(0x003, E::Vop3, 20, 421, "v_exp_f32_e64", O::VExpF32, L406),
Opcode::new(0x003, E::Vop3, 20, 423, "v_log_f32_e64", O::VLogF32, L406),
Opcode::new(0x003, E::Vop3, 20, 426, "v_rcp_f32_e64", O::VRcpF32, L406),
Opcode::new(0x003, E::Vop3, 20, 427, "v_rcp_iflag_f32_e64", O::VRcpIflagF32, L406),
Opcode::new(0x003, E::Vop3, 20, 430, "v_rsq_f32_e64", O::VRsqF32, L406),
Opcode::new(0x003, E::Vop3, 20, 431, "v_rcp_f64_e64", O::VRcpF64, L412),
Opcode::new(0x003, E::Vop3, 20, 433, "v_rsq_f64_e64", O::VRsqF64, L412),
Opcode::new(0x003, E::Vop3, 20, 435, "v_sqrt_f32_e64", O::VSqrtF32, L406),
Opcode::new(0x003, E::Vop3, 20, 436, "v_sqrt_f64_e64", O::VSqrtF64, L412),
Opcode::new(0x003, E::Vop3, 20, 437, "v_sin_f32_e64", O::VSinF32, L406),
Opcode::new(0x003, E::Vop3, 20, 438, "v_cos_f32_e64", O::VCosF32, L406),
Opcode::new(0x003, E::Vop3, 20, 439, "v_not_b32_e64", O::VNotB32, L402),
Opcode::new(0x003, E::Vop3, 20, 440, "v_bfrev_b32_e64", O::VBfrevB32, L402),
Opcode::new(0x003, E::Vop3, 20, 441, "v_clz_i32_u32_e64", O::VFfbhU32, L402),
Opcode::new(0x003, E::Vop3, 20, 442, "v_ctz_i32_b32_e64", O::VFfblB32, L402),
Opcode::new(0x003, E::Vop3, 20, 443, "v_cls_i32_e64", O::VFfbhI32, L402),
Opcode::new(0x003, E::Vop3, 20, 444, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L403),
Opcode::new(0x003, E::Vop3, 20, 445, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L412),
Opcode::new(0x003, E::Vop3, 20, 446, "v_fract_f64_e64", O::VFractF64, L412),
Opcode::new(0x003, E::Vop3, 20, 447, "v_frexp_exp_i32_f32_e64", O::VFrexpExpI32F32, L416),
Opcode::new(0x003, E::Vop3, 20, 448, "v_frexp_mant_f32_e64", O::VFrexpMantF32, L406),
Opcode::new(0x003, E::Vop3, 20, 450, "v_movreld_b32_e64", O::VMovreldB32, L417),
Opcode::new(0x003, E::Vop3, 20, 451, "v_movrels_b32_e64", O::VMovrelsB32, L418),
Opcode::new(0x003, E::Vop3, 20, 452, "v_movrelsd_b32_e64", O::VMovrelsdB32, L419),
Opcode::new(0x003, E::Vop3, 20, 456, "v_movrelsd_2_b32_e64", O::VMovrelsd2B32, L420),
Opcode::new(0x003, E::Vop3, 20, 457, "v_permlane16_swap_b32_e64", O::VPermlane16SwapB32, L421),
Opcode::new(0x003, E::Vop3, 20, 458, "v_tanh_bf16_e64", O::VTanhBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 459, "v_prng_b32_e64", O::VPrngB32, L402),
Opcode::new(0x003, E::Vop3, 20, 464, "v_cvt_f16_u16_e64", O::VCvtF16U16, L423),
Opcode::new(0x003, E::Vop3, 20, 465, "v_cvt_f16_i16_e64", O::VCvtF16I16, L423),
Opcode::new(0x003, E::Vop3, 20, 466, "v_cvt_u16_f16_e64", O::VCvtU16F16, L415),
Opcode::new(0x003, E::Vop3, 20, 467, "v_cvt_i16_f16_e64", O::VCvtI16F16, L415),
Opcode::new(0x003, E::Vop3, 20, 468, "v_rcp_f16_e64", O::VRcpF16, L415),
Opcode::new(0x003, E::Vop3, 20, 469, "v_sqrt_f16_e64", O::VSqrtF16, L415),
Opcode::new(0x003, E::Vop3, 20, 470, "v_rsq_f16_e64", O::VRsqF16, L415),
Opcode::new(0x003, E::Vop3, 20, 471, "v_log_f16_e64", O::VLogF16, L415),
Opcode::new(0x003, E::Vop3, 20, 472, "v_exp_f16_e64", O::VExpF16, L415),
Opcode::new(0x003, E::Vop3, 20, 473, "v_frexp_mant_f16_e64", O::VFrexpMantF16, L415),
Opcode::new(0x003, E::Vop3, 20, 474, "v_frexp_exp_i16_f16_e64", O::VFrexpExpI16F16, L415),
Opcode::new(0x003, E::Vop3, 20, 475, "v_floor_f16_e64", O::VFloorF16, L415),
Opcode::new(0x003, E::Vop3, 20, 476, "v_ceil_f16_e64", O::VCeilF16, L415),
Opcode::new(0x003, E::Vop3, 20, 477, "v_trunc_f16_e64", O::VTruncF16, L415),
Opcode::new(0x003, E::Vop3, 20, 478, "v_rndne_f16_e64", O::VRndneF16, L415),
Opcode::new(0x003, E::Vop3, 20, 479, "v_fract_f16_e64", O::VFractF16, L415),
Opcode::new(0x003, E::Vop3, 20, 480, "v_sin_f16_e64", O::VSinF16, L415),
Opcode::new(0x003, E::Vop3, 20, 481, "v_cos_f16_e64", O::VCosF16, L415),
Opcode::new(0x003, E::Vop3, 20, 482, "v_sat_pk_u8_i16_e64", O::VSatPkU8I16, L424),
Opcode::new(0x003, E::Vop3, 20, 483, "v_cvt_norm_i16_f16_e64", O::VCvtNormI16F16, L415),
Opcode::new(0x003, E::Vop3, 20, 484, "v_cvt_norm_u16_f16_e64", O::VCvtNormU16F16, L415),
Opcode::new(0x003, E::Vop3, 20, 489, "v_not_b16_e64", O::VNotB16, L413),
Opcode::new(0x003, E::Vop3, 20, 490, "v_cvt_i32_i16_e64", O::VCvtI32I16, L425),
Opcode::new(0x003, E::Vop3, 20, 491, "v_cvt_u32_u16_e64", O::VCvtU32U16, L425),
Opcode::new(0x003, E::Vop3, 20, 492, "v_cvt_f32_fp8_e64", O::VCvtF32Fp8, L426),
Opcode::new(0x003, E::Vop3, 20, 493, "v_cvt_f32_bf8_e64", O::VCvtF32Bf8, L427),
Opcode::new(0x003, E::Vop3, 20, 494, "v_cvt_pk_f32_fp8_e64", O::VCvtPkF32Fp8, L428),
Opcode::new(0x003, E::Vop3, 20, 495, "v_cvt_pk_f32_bf8_e64", O::VCvtPkF32Bf8, L428),
Opcode::new(0x003, E::Vop3, 20, 498, "v_cvt_f32_bf16_e64", O::VCvtF32Bf16, L429),
Opcode::new(0x003, E::Vop3, 20, 499, "v_sat_pk4_i4_i8_e64", O::VSatPk4I4I8, L424),
Opcode::new(0x003, E::Vop3, 20, 500, "v_sat_pk4_u4_u8_e64", O::VSatPk4U4U8, L424),
Opcode::new(0x003, E::Vop3, 20, 501, "v_cvt_pk_f16_fp8", O::VCvtPkF16Fp8, L430),
Opcode::new(0x003, E::Vop3, 20, 502, "v_cvt_pk_f16_bf8", O::VCvtPkF16Bf8, L430),
Opcode::new(0x003, E::Vop3, 20, 503, "v_cvt_f16_fp8_e64", O::VCvtF16Fp8, L431),
Opcode::new(0x003, E::Vop3, 20, 504, "v_cvt_f16_bf8_e64", O::VCvtF16Bf8, L431),
Opcode::new(0x003, E::Vop3, 20, 505, "v_rcp_bf16_e64", O::VRcpBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 506, "v_sqrt_bf16_e64", O::VSqrtBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 507, "v_rsq_bf16_e64", O::VRsqBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 508, "v_log_bf16_e64", O::VLogBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 509, "v_exp_bf16_e64", O::VExpBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 510, "v_sin_bf16_e64", O::VSinBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 511, "v_cos_bf16_e64", O::VCosBf16, L422),
Opcode::new(0x003, E::Vop3, 20, 521, "v_fma_dx9_zero_f32", O::VFmaLegacyF32, L432),
Opcode::new(0x003, E::Vop3, 20, 522, "v_mad_i32_i24", O::VMadI32I24, L433),
Opcode::new(0x003, E::Vop3, 20, 523, "v_mad_u32_u24", O::VMadU32U24, L433),
Opcode::new(0x003, E::Vop3, 20, 524, "v_cubeid_f32", O::VCubeidF32, L432),
Opcode::new(0x003, E::Vop3, 20, 525, "v_cubesc_f32", O::VCubescF32, L432),
Opcode::new(0x003, E::Vop3, 20, 526, "v_cubetc_f32", O::VCubetcF32, L432),
Opcode::new(0x003, E::Vop3, 20, 527, "v_cubema_f32", O::VCubemaF32, L432),
Opcode::new(0x003, E::Vop3, 20, 528, "v_bfe_u32", O::VBfeU32, L434),
Opcode::new(0x003, E::Vop3, 20, 529, "v_bfe_i32", O::VBfeI32, L434),
Opcode::new(0x003, E::Vop3, 20, 530, "v_bfi_b32", O::VBfiB32, L434),
Opcode::new(0x003, E::Vop3, 20, 531, "v_fma_f32", O::VFmaF32, L432),
Opcode::new(0x003, E::Vop3, 20, 532, "v_fma_f64", O::VFmaF64, L435),
Opcode::new(0x003, E::Vop3, 20, 533, "v_lerp_u8", O::VLerpU8, L434),
Opcode::new(0x003, E::Vop3, 20, 534, "v_alignbit_b32", O::VAlignbitB32, L436),
Opcode::new(0x003, E::Vop3, 20, 535, "v_alignbyte_b32", O::VAlignbyteB32, L436),
Opcode::new(0x003, E::Vop3, 20, 536, "v_mullit_f32", O::VMullitF32, L432),
Opcode::new(0x003, E::Vop3, 20, 538, "v_min3_i32", O::VMin3I32, L434),
Opcode::new(0x003, E::Vop3, 20, 539, "v_min3_u32", O::VMin3U32, L434),
Opcode::new(0x003, E::Vop3, 20, 541, "v_max3_i32", O::VMax3I32, L434),
Opcode::new(0x003, E::Vop3, 20, 542, "v_max3_u32", O::VMax3U32, L434),
Opcode::new(0x003, E::Vop3, 20, 544, "v_med3_i32", O::VMed3I32, L434),
Opcode::new(0x003, E::Vop3, 20, 545, "v_med3_u32", O::VMed3U32, L434),
Opcode::new(0x003, E::Vop3, 20, 546, "v_sad_u8", O::VSadU8, L433),
Opcode::new(0x003, E::Vop3, 20, 547, "v_sad_hi_u8", O::VSadHiU8, L433),
Opcode::new(0x003, E::Vop3, 20, 548, "v_sad_u16", O::VSadU16, L433),
Opcode::new(0x003, E::Vop3, 20, 549, "v_sad_u32", O::VSadU32, L433),
Opcode::new(0x003, E::Vop3, 20, 550, "v_cvt_pk_u8_f32", O::VCvtPkU8F32, L437),
Opcode::new(0x003, E::Vop3, 20, 551, "v_div_fixup_f32", O::VDivFixupF32, L432),
Opcode::new(0x003, E::Vop3, 20, 552, "v_div_fixup_f64", O::VDivFixupF64, L435),
Opcode::new(0x003, E::Vop3, 20, 553, "v_min3_num_f32", O::VMin3F32, L432),
Opcode::new(0x003, E::Vop3, 20, 554, "v_max3_num_f32", O::VMax3F32, L432),
Opcode::new(0x003, E::Vop3, 20, 555, "v_min3_num_f16", O::VMin3F16, L438),
Opcode::new(0x003, E::Vop3, 20, 556, "v_max3_num_f16", O::VMax3F16, L438),
Opcode::new(0x003, E::Vop3, 20, 557, "v_minimum3_f32", O::VMinimum3F32, L439),
Opcode::new(0x003, E::Vop3, 20, 558, "v_maximum3_f32", O::VMaximum3F32, L439),
Opcode::new(0x003, E::Vop3, 20, 559, "v_minimum3_f16", O::VMinimum3F16, L440),
Opcode::new(0x003, E::Vop3, 20, 560, "v_maximum3_f16", O::VMaximum3F16, L440),
Opcode::new(0x003, E::Vop3, 20, 561, "v_med3_num_f32", O::VMed3F32, L432),
Opcode::new(0x003, E::Vop3, 20, 562, "v_med3_num_f16", O::VMed3F16, L438),
Opcode::new(0x003, E::Vop3, 20, 563, "v_bitop3_b16", O::VBitop3B16, L441),
Opcode::new(0x003, E::Vop3, 20, 564, "v_bitop3_b32", O::VBitop3B32, L442),
Opcode::new(0x003, E::Vop3, 20, 565, "v_mad_u32", O::VMadU32, L434),
Opcode::new(0x003, E::Vop3, 20, 567, "v_div_fmas_f32", O::VDivFmasF32, L443),
Opcode::new(0x003, E::Vop3, 20, 568, "v_div_fmas_f64", O::VDivFmasF64, L444),
Opcode::new(0x003, E::Vop3, 20, 569, "v_msad_u8", O::VMsadU8, L433),
Opcode::new(0x003, E::Vop3, 20, 570, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L445),
Opcode::new(0x003, E::Vop3, 20, 571, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L445),
Opcode::new(0x003, E::Vop3, 20, 573, "v_mqsad_u32_u8", O::VMqsadU32U8, L446),
Opcode::new(0x003, E::Vop3, 20, 575, "v_perm_pk16_b4_u4", O::VPermPk16B4U4, L447),
Opcode::new(0x003, E::Vop3, 20, 576, "v_xor3_b32", O::VXor3B32, L434),
Opcode::new(0x003, E::Vop3, 20, 577, "v_mad_u16", O::VMadU16, L448),
Opcode::new(0x003, E::Vop3, 20, 578, "v_perm_pk16_b6_u4", O::VPermPk16B6U4, L449),
Opcode::new(0x003, E::Vop3, 20, 579, "v_perm_pk16_b8_u4", O::VPermPk16B8U4, L450),
Opcode::new(0x003, E::Vop3, 20, 580, "v_perm_b32", O::VPermB32, L434),
Opcode::new(0x003, E::Vop3, 20, 581, "v_xad_u32", O::VXadU32, L434),
Opcode::new(0x003, E::Vop3, 20, 582, "v_lshl_add_u32", O::VLshlAddU32, L434),
Opcode::new(0x003, E::Vop3, 20, 583, "v_add_lshl_u32", O::VAddLshlU32, L434),
Opcode::new(0x003, E::Vop3, 20, 584, "v_fma_f16", O::VFmaF16, L438),
Opcode::new(0x003, E::Vop3, 20, 586, "v_min3_i16", O::VMin3I16, L448),
Opcode::new(0x003, E::Vop3, 20, 587, "v_min3_u16", O::VMin3U16, L448),
Opcode::new(0x003, E::Vop3, 20, 589, "v_max3_i16", O::VMax3I16, L448),
Opcode::new(0x003, E::Vop3, 20, 590, "v_max3_u16", O::VMax3U16, L448),
Opcode::new(0x003, E::Vop3, 20, 592, "v_med3_i16", O::VMed3I16, L448),
Opcode::new(0x003, E::Vop3, 20, 593, "v_med3_u16", O::VMed3U16, L448),
Opcode::new(0x003, E::Vop3, 20, 594, "v_lshl_add_u64", O::VLshlAddU64, L451),
Opcode::new(0x003, E::Vop3, 20, 595, "v_mad_i16", O::VMadI16, L448),
Opcode::new(0x003, E::Vop3, 20, 596, "v_div_fixup_f16", O::VDivFixupF16, L438),
Opcode::new(0x003, E::Vop3, 20, 597, "v_add3_u32", O::VAdd3U32, L434),
Opcode::new(0x003, E::Vop3, 20, 598, "v_lshl_or_b32", O::VLshlOrB32, L434),
Opcode::new(0x003, E::Vop3, 20, 599, "v_and_or_b32", O::VAndOrB32, L434),
Opcode::new(0x003, E::Vop3, 20, 600, "v_or3_b32", O::VOr3B32, L434),
Opcode::new(0x003, E::Vop3, 20, 601, "v_mad_u32_u16", O::VMadU32U16, L452),
Opcode::new(0x003, E::Vop3, 20, 602, "v_mad_i32_i16", O::VMadI32I16, L452),
Opcode::new(0x003, E::Vop3, 20, 603, "v_permlane16_b32", O::VPermlane16B32, L453),
Opcode::new(0x003, E::Vop3, 20, 604, "v_permlanex16_b32", O::VPermlanex16B32, L453),
Opcode::new(0x003, E::Vop3, 20, 605, "v_cndmask_b16", O::VCndmaskB16, L454),
Opcode::new(0x003, E::Vop3, 20, 606, "v_add_max_i32", O::VAddMaxI32, L433),
Opcode::new(0x003, E::Vop3, 20, 607, "v_add_max_u32", O::VAddMaxU32, L433),
Opcode::new(0x003, E::Vop3, 20, 608, "v_add_min_i32", O::VAddMinI32, L433),
Opcode::new(0x003, E::Vop3, 20, 609, "v_add_min_u32", O::VAddMinU32, L433),
Opcode::new(0x003, E::Vop3, 20, 610, "v_maxmin_u32", O::VMaxminU32, L434),
Opcode::new(0x003, E::Vop3, 20, 611, "v_minmax_u32", O::VMinmaxU32, L434),
Opcode::new(0x003, E::Vop3, 20, 612, "v_maxmin_i32", O::VMaxminI32, L434),
Opcode::new(0x003, E::Vop3, 20, 613, "v_minmax_i32", O::VMinmaxI32, L434),
Opcode::new(0x003, E::Vop3, 20, 616, "v_minmax_num_f32", O::VMinmaxF32, L432),
Opcode::new(0x003, E::Vop3, 20, 617, "v_maxmin_num_f32", O::VMaxminF32, L432),
Opcode::new(0x003, E::Vop3, 20, 618, "v_minmax_num_f16", O::VMinmaxF16, L438),
Opcode::new(0x003, E::Vop3, 20, 619, "v_maxmin_num_f16", O::VMaxminF16, L438),
Opcode::new(0x003, E::Vop3, 20, 620, "v_minimummaximum_f32", O::VMinimummaximumF32, L439),
Opcode::new(0x003, E::Vop3, 20, 621, "v_maximumminimum_f32", O::VMaximumminimumF32, L439),
Opcode::new(0x003, E::Vop3, 20, 622, "v_minimummaximum_f16", O::VMinimummaximumF16, L440),
Opcode::new(0x003, E::Vop3, 20, 623, "v_maximumminimum_f16", O::VMaximumminimumF16, L440),
Opcode::new(0x003, E::Vop3, 20, 624, "v_permlane_bcast_b32", O::VPermlaneBcastB32, L455),
Opcode::new(0x003, E::Vop3, 20, 625, "v_permlane_up_b32", O::VPermlaneUpB32, L455),
Opcode::new(0x003, E::Vop3, 20, 626, "v_permlane_down_b32", O::VPermlaneDownB32, L455),
Opcode::new(0x003, E::Vop3, 20, 627, "v_permlane_xor_b32", O::VPermlaneXorB32, L455),
Opcode::new(0x003, E::Vop3, 20, 640, "v_s_exp_f32", O::VSExpF32, L456),
Opcode::new(0x003, E::Vop3, 20, 641, "v_s_exp_f16", O::VSExpF16, L457),
Opcode::new(0x003, E::Vop3, 20, 642, "v_s_log_f32", O::VSLogF32, L456),
Opcode::new(0x003, E::Vop3, 20, 643, "v_s_log_f16", O::VSLogF16, L457),
Opcode::new(0x003, E::Vop3, 20, 644, "v_s_rcp_f32", O::VSRcpF32, L456),
Opcode::new(0x003, E::Vop3, 20, 645, "v_s_rcp_f16", O::VSRcpF16, L457),
Opcode::new(0x003, E::Vop3, 20, 646, "v_s_rsq_f32", O::VSRsqF32, L456),
Opcode::new(0x003, E::Vop3, 20, 647, "v_s_rsq_f16", O::VSRsqF16, L457),
Opcode::new(0x003, E::Vop3, 20, 648, "v_s_sqrt_f32", O::VSSqrtF32, L456),
Opcode::new(0x003, E::Vop3, 20, 649, "v_s_sqrt_f16", O::VSSqrtF16, L457),
Opcode::new(0x003, E::Vop3, 20, 656, "v_ashr_pk_i8_i32", O::VAshrPkI8I32, L458),
Opcode::new(0x003, E::Vop3, 20, 657, "v_ashr_pk_u8_i32", O::VAshrPkU8I32, L458),
Opcode::new(0x003, E::Vop3, 20, 663, "v_cvt_scalef32_sr_pk8_fp4_f32", O::VCvtScalef32SrPk8Fp4F32, L459),
Opcode::new(0x003, E::Vop3, 20, 664, "v_cvt_scalef32_sr_pk8_fp8_f32", O::VCvtScalef32SrPk8Fp8F32, L460),
Opcode::new(0x003, E::Vop3, 20, 665, "v_cvt_scalef32_sr_pk8_bf8_f32", O::VCvtScalef32SrPk8Bf8F32, L460),
Opcode::new(0x003, E::Vop3, 20, 671, "v_cvt_scale_pk8_f16_fp4", O::VCvtScalePk8F16Fp4, L461),
Opcode::new(0x003, E::Vop3, 20, 672, "v_cvt_scale_pk8_bf16_fp4", O::VCvtScalePk8Bf16Fp4, L461),
Opcode::new(0x003, E::Vop3, 20, 673, "v_cvt_scale_pk8_f32_fp4", O::VCvtScalePk8F32Fp4, L462),
Opcode::new(0x003, E::Vop3, 20, 680, "v_cvt_scale_pk8_f16_fp8", O::VCvtScalePk8F16Fp8, L463),
Opcode::new(0x003, E::Vop3, 20, 681, "v_cvt_scale_pk8_bf16_fp8", O::VCvtScalePk8Bf16Fp8, L463),
Opcode::new(0x003, E::Vop3, 20, 682, "v_cvt_scale_pk8_f32_fp8", O::VCvtScalePk8F32Fp8, L464),
Opcode::new(0x003, E::Vop3, 20, 683, "v_cvt_scale_pk8_f16_bf8", O::VCvtScalePk8F16Bf8, L463),
Opcode::new(0x003, E::Vop3, 20, 684, "v_cvt_scale_pk8_bf16_bf8", O::VCvtScalePk8Bf16Bf8, L463),
Opcode::new(0x003, E::Vop3, 20, 685, "v_cvt_scale_pk8_f32_bf8", O::VCvtScalePk8F32Bf8, L464),
Opcode::new(0x003, E::Vop3, 20, 688, "v_cvt_scalef32_pk8_fp4_f32", O::VCvtScalef32Pk8Fp4F32, L465),
Opcode::new(0x003, E::Vop3, 20, 691, "v_cvt_scalef32_pk8_fp4_f16", O::VCvtScalef32Pk8Fp4F16, L466),
Opcode::new(0x003, E::Vop3, 20, 692, "v_cvt_scalef32_pk8_fp8_bf16", O::VCvtScalef32Pk8Fp8Bf16, L467),
Opcode::new(0x003, E::Vop3, 20, 693, "v_cvt_scalef32_pk8_bf8_bf16", O::VCvtScalef32Pk8Bf8Bf16, L467),
Opcode::new(0x003, E::Vop3, 20, 696, "v_cvt_scalef32_pk8_fp4_bf16", O::VCvtScalef32Pk8Fp4Bf16, L466),
Opcode::new(0x003, E::Vop3, 20, 697, "v_cvt_scalef32_sr_pk8_fp4_f16", O::VCvtScalef32SrPk8Fp4F16, L468),
Opcode::new(0x003, E::Vop3, 20, 700, "v_cvt_scalef32_sr_pk8_fp4_bf16", O::VCvtScalef32SrPk8Fp4Bf16, L468),
Opcode::new(0x003, E::Vop3, 20, 703, "v_cvt_scalef32_sr_pk8_fp8_f16", O::VCvtScalef32SrPk8Fp8F16, L469),
Opcode::new(0x003, E::Vop3, 20, 704, "v_cvt_scalef32_sr_pk8_fp8_bf16", O::VCvtScalef32SrPk8Fp8Bf16, L469),
Opcode::new(0x003, E::Vop3, 20, 705, "v_cvt_scalef32_sr_pk8_bf8_f16", O::VCvtScalef32SrPk8Bf8F16, L469),
Opcode::new(0x003, E::Vop3, 20, 706, "v_cvt_scalef32_sr_pk8_bf8_bf16", O::VCvtScalef32SrPk8Bf8Bf16, L469),
Opcode::new(0x003, E::Vop3, 20, 707, "v_cvt_scalef32_pk8_fp8_f32", O::VCvtScalef32Pk8Fp8F32, L470),
Opcode::new(0x003, E::Vop3, 20, 708, "v_cvt_scalef32_pk8_fp8_f16", O::VCvtScalef32Pk8Fp8F16, L467),
Opcode::new(0x003, E::Vop3, 20, 709, "v_cvt_scalef32_pk8_bf8_f32", O::VCvtScalef32Pk8Bf8F32, L470),
Opcode::new(0x003, E::Vop3, 20, 710, "v_cvt_scalef32_pk8_bf8_f16", O::VCvtScalef32Pk8Bf8F16, L467),
Opcode::new(0x003, E::Vop3, 20, 711, "v_cvt_scale_pk16_f16_fp6", O::VCvtScalePk16F16Fp6, L471),
Opcode::new(0x003, E::Vop3, 20, 712, "v_cvt_scale_pk16_bf16_fp6", O::VCvtScalePk16Bf16Fp6, L471),
Opcode::new(0x003, E::Vop3, 20, 713, "v_cvt_scale_pk16_f32_fp6", O::VCvtScalePk16F32Fp6, L472),
Opcode::new(0x003, E::Vop3, 20, 714, "v_cvt_scale_pk16_f16_bf6", O::VCvtScalePk16F16Bf6, L471),
Opcode::new(0x003, E::Vop3, 20, 715, "v_cvt_scale_pk16_bf16_bf6", O::VCvtScalePk16Bf16Bf6, L471),
Opcode::new(0x003, E::Vop3, 20, 716, "v_cvt_scale_pk16_f32_bf6", O::VCvtScalePk16F32Bf6, L472),
Opcode::new(0x003, E::Vop3, 20, 717, "v_cvt_scalef32_pk16_fp6_f32", O::VCvtScalef32Pk16Fp6F32, L473),
Opcode::new(0x003, E::Vop3, 20, 718, "v_cvt_scalef32_pk16_bf6_f32", O::VCvtScalef32Pk16Bf6F32, L473),
Opcode::new(0x003, E::Vop3, 20, 719, "v_cvt_scalef32_pk16_fp6_f16", O::VCvtScalef32Pk16Fp6F16, L474),
Opcode::new(0x003, E::Vop3, 20, 720, "v_cvt_scalef32_pk16_bf6_f16", O::VCvtScalef32Pk16Bf6F16, L474),
Opcode::new(0x003, E::Vop3, 20, 721, "v_cvt_scalef32_pk16_fp6_bf16", O::VCvtScalef32Pk16Fp6Bf16, L474),
Opcode::new(0x003, E::Vop3, 20, 722, "v_cvt_scalef32_pk16_bf6_bf16", O::VCvtScalef32Pk16Bf6Bf16, L474),
Opcode::new(0x003, E::Vop3, 20, 723, "v_cvt_scalef32_sr_pk16_fp6_f32", O::VCvtScalef32SrPk16Fp6F32, L475),
Opcode::new(0x003, E::Vop3, 20, 724, "v_cvt_scalef32_sr_pk16_bf6_f32", O::VCvtScalef32SrPk16Bf6F32, L475),
Opcode::new(0x003, E::Vop3, 20, 725, "v_cvt_scalef32_sr_pk16_fp6_f16", O::VCvtScalef32SrPk16Fp6F16, L476),
Opcode::new(0x003, E::Vop3, 20, 726, "v_cvt_scalef32_sr_pk16_bf6_f16", O::VCvtScalef32SrPk16Bf6F16, L476),
Opcode::new(0x003, E::Vop3, 20, 727, "v_cvt_scalef32_sr_pk16_fp6_bf16", O::VCvtScalef32SrPk16Fp6Bf16, L476),
Opcode::new(0x003, E::Vop3, 20, 728, "v_cvt_scalef32_sr_pk16_bf6_bf16", O::VCvtScalef32SrPk16Bf6Bf16, L476),
Opcode::new(0x003, E::Vop3, 20, 762, "v_mad_nc_u64_u32", O::VMadU64U32, L477),
Opcode::new(0x003, E::Vop3, 20, 763, "v_mad_nc_i64_i32", O::VMadI64I32, L477),
Opcode::new(0x003, E::Vop3, 20, 764, "v_div_scale_f32", O::VDivScaleF32, L478),
Opcode::new(0x003, E::Vop3, 20, 765, "v_div_scale_f64", O::VDivScaleF64, L479),
Opcode::new(0x003, E::Vop3, 20, 766, "v_mad_co_u64_u32", O::VMadU64U32, L480),
Opcode::new(0x003, E::Vop3, 20, 767, "v_mad_co_i64_i32", O::VMadI64I32, L480),
Opcode::new(0x003, E::Vop3, 20, 768, "v_add_co_u32", O::VAddCoU32, L481),
Opcode::new(0x003, E::Vop3, 20, 769, "v_sub_co_u32", O::VSubCoU32, L481),
Opcode::new(0x003, E::Vop3, 20, 770, "v_subrev_co_u32", O::VSubrevCoU32, L481),
Opcode::new(0x003, E::Vop3, 20, 771, "v_add_nc_u16", O::VAddU16, L482),
Opcode::new(0x003, E::Vop3, 20, 772, "v_sub_nc_u16", O::VSubU16, L482),
Opcode::new(0x003, E::Vop3, 20, 773, "v_mul_lo_u16", O::VMulLoU16, L483),
Opcode::new(0x003, E::Vop3, 20, 774, "v_cvt_pk_i16_f32", O::VCvtPkI16F32, L484),
Opcode::new(0x003, E::Vop3, 20, 775, "v_cvt_pk_u16_f32", O::VCvtPkU16F32, L484),
Opcode::new(0x003, E::Vop3, 20, 777, "v_max_u16", O::VMaxU16, L483),
Opcode::new(0x003, E::Vop3, 20, 778, "v_max_i16", O::VMaxI16, L483),
Opcode::new(0x003, E::Vop3, 20, 779, "v_min_u16", O::VMinU16, L483),
Opcode::new(0x003, E::Vop3, 20, 780, "v_min_i16", O::VMinI16, L483),
Opcode::new(0x003, E::Vop3, 20, 781, "v_add_nc_i16", O::VAddI16, L482),
Opcode::new(0x003, E::Vop3, 20, 782, "v_sub_nc_i16", O::VSubI16, L482),
Opcode::new(0x003, E::Vop3, 20, 783, "v_permlane16_var_b32", O::VPermlane16VarB32, L485),
Opcode::new(0x003, E::Vop3, 20, 784, "v_permlanex16_var_b32", O::VPermlanex16VarB32, L485),
Opcode::new(0x003, E::Vop3, 20, 785, "v_pack_b32_f16", O::VPackB32F16, L486),
Opcode::new(0x003, E::Vop3, 20, 786, "v_cvt_pk_norm_i16_f16", O::VCvtPknormI16F16, L486),
Opcode::new(0x003, E::Vop3, 20, 787, "v_cvt_pk_norm_u16_f16", O::VCvtPknormU16F16, L486),
Opcode::new(0x003, E::Vop3, 20, 788, "v_permlane_idx_gen_b32", O::VPermlaneIdxGenB32, L487),
Opcode::new(0x003, E::Vop3, 20, 792, "v_min_u64", O::VMinU64, L396),
Opcode::new(0x003, E::Vop3, 20, 793, "v_max_u64", O::VMaxU64, L396),
Opcode::new(0x003, E::Vop3, 20, 794, "v_min_i64", O::VMinI64, L396),
Opcode::new(0x003, E::Vop3, 20, 795, "v_max_i64", O::VMaxI64, L396),
Opcode::new(0x003, E::Vop3, 20, 796, "v_ldexp_f32", O::VLdexpF32, L488),
Opcode::new(0x003, E::Vop3, 20, 797, "v_bfm_b32", O::VBfmB32, L391),
Opcode::new(0x003, E::Vop3, 20, 798, "v_bcnt_u32_b32", O::VBcntU32B32, L391),
Opcode::new(0x003, E::Vop3, 20, 799, "v_mbcnt_lo_u32_b32", O::VMbcntLoU32B32, L391),
Opcode::new(0x003, E::Vop3, 20, 800, "v_mbcnt_hi_u32_b32", O::VMbcntHiU32B32, L391),
Opcode::new(0x003, E::Vop3, 20, 801, "v_cvt_pk_norm_i16_f32", O::VCvtPknormI16F32, L489),
Opcode::new(0x003, E::Vop3, 20, 802, "v_cvt_pk_norm_u16_f32", O::VCvtPknormU16F32, L489),
Opcode::new(0x003, E::Vop3, 20, 803, "v_cvt_pk_u16_u32", O::VCvtPkU16U32, L391),
Opcode::new(0x003, E::Vop3, 20, 804, "v_cvt_pk_i16_i32", O::VCvtPkI16I32, L391),
Opcode::new(0x003, E::Vop3, 20, 805, "v_sub_nc_i32", O::VSubI32, L390),
Opcode::new(0x003, E::Vop3, 20, 806, "v_add_nc_i32", O::VAddI32, L390),
Opcode::new(0x003, E::Vop3, 20, 811, "v_ldexp_f64", O::VLdexpF64, L490),
Opcode::new(0x003, E::Vop3, 20, 812, "v_mul_lo_u32", O::VMulLoU32, L391),
Opcode::new(0x003, E::Vop3, 20, 813, "v_mul_hi_u32", O::VMulHiU32, L391),
Opcode::new(0x003, E::Vop3, 20, 814, "v_mul_hi_i32", O::VMulHiI32, L391),
Opcode::new(0x003, E::Vop3, 20, 815, "v_trig_preop_f64", O::VTrigPreopF64, L490),
Opcode::new(0x003, E::Vop3, 20, 824, "v_lshlrev_b16", O::VLshlrevB16, L483),
Opcode::new(0x003, E::Vop3, 20, 825, "v_lshrrev_b16", O::VLshrrevB16, L483),
Opcode::new(0x003, E::Vop3, 20, 826, "v_ashrrev_i16", O::VAshrrevI16, L483),
Opcode::new(0x003, E::Vop3, 20, 829, "v_lshrrev_b64", O::VLshrrevB64, L393),
Opcode::new(0x003, E::Vop3, 20, 830, "v_ashrrev_i64", O::VAshrrevI64, L393),
Opcode::new(0x003, E::Vop3, 20, 833, "v_minimum_f64", O::VMinimumF64, L491),
Opcode::new(0x003, E::Vop3, 20, 834, "v_maximum_f64", O::VMaximumF64, L491),
Opcode::new(0x003, E::Vop3, 20, 864, "v_readlane_b32", O::VReadlaneB32, L492),
Opcode::new(0x003, E::Vop3, 20, 865, "v_writelane_b32", O::VWritelaneB32, L493),
Opcode::new(0x003, E::Vop3, 20, 866, "v_and_b16", O::VAndB16, L483),
Opcode::new(0x003, E::Vop3, 20, 867, "v_or_b16", O::VOrB16, L483),
Opcode::new(0x003, E::Vop3, 20, 868, "v_xor_b16", O::VXorB16, L483),
Opcode::new(0x003, E::Vop3, 20, 869, "v_minimum_f32", O::VMinimumF32, L494),
Opcode::new(0x003, E::Vop3, 20, 870, "v_maximum_f32", O::VMaximumF32, L494),
Opcode::new(0x003, E::Vop3, 20, 871, "v_minimum_f16", O::VMinimumF16, L495),
Opcode::new(0x003, E::Vop3, 20, 872, "v_maximum_f16", O::VMaximumF16, L495),
Opcode::new(0x003, E::Vop3, 20, 873, "v_cvt_pk_fp8_f32", O::VCvtPkFp8F32, L496),
Opcode::new(0x003, E::Vop3, 20, 874, "v_cvt_pk_bf8_f32", O::VCvtPkBf8F32, L497),
Opcode::new(0x003, E::Vop3, 20, 875, "v_cvt_sr_fp8_f32", O::VCvtSrFp8F32, L498),
Opcode::new(0x003, E::Vop3, 20, 876, "v_cvt_sr_bf8_f32", O::VCvtSrBf8F32, L499),
Opcode::new(0x003, E::Vop3, 20, 877, "v_cvt_pk_bf16_f32", O::VCvtPkBf16F32, L494),
Opcode::new(0x003, E::Vop3, 20, 878, "v_cvt_sr_pk_bf16_f32", O::VCvtSrPkBf16F32, L500),
Opcode::new(0x003, E::Vop3, 20, 879, "v_cvt_pk_f16_f32", O::VCvtPkF16F32, L494),
Opcode::new(0x003, E::Vop3, 20, 880, "v_cvt_sr_pk_f16_f32", O::VCvtSrPkF16F32, L500),
Opcode::new(0x003, E::Vop3, 20, 882, "v_cvt_pk_fp8_f16", O::VCvtPkFp8F16, L501),
Opcode::new(0x003, E::Vop3, 20, 883, "v_cvt_pk_bf8_f16", O::VCvtPkBf8F16, L501),
Opcode::new(0x003, E::Vop3, 20, 884, "v_cvt_sr_fp8_f16", O::VCvtSrFp8F16, L502),
Opcode::new(0x003, E::Vop3, 20, 885, "v_cvt_sr_bf8_f16", O::VCvtSrBf8F16, L502),
Opcode::new(0x003, E::Vop3p, 21, 0, "v_pk_mad_i16", O::VPkMadI16, L503),
Opcode::new(0x003, E::Vop3p, 21, 1, "v_pk_mul_lo_u16", O::VPkMulLoU16, L504),
Opcode::new(0x003, E::Vop3p, 21, 2, "v_pk_add_i16", O::VPkAddI16, L504),
Opcode::new(0x003, E::Vop3p, 21, 3, "v_pk_sub_i16", O::VPkSubI16, L504),
Opcode::new(0x003, E::Vop3p, 21, 4, "v_pk_lshlrev_b16", O::VPkLshlrevB16, L504),
Opcode::new(0x003, E::Vop3p, 21, 5, "v_pk_lshrrev_b16", O::VPkLshrrevB16, L504),
Opcode::new(0x003, E::Vop3p, 21, 6, "v_pk_ashrrev_i16", O::VPkAshrrevI16, L504),
Opcode::new(0x003, E::Vop3p, 21, 7, "v_pk_max_i16", O::VPkMaxI16, L504),
Opcode::new(0x003, E::Vop3p, 21, 8, "v_pk_min_i16", O::VPkMinI16, L504),
Opcode::new(0x003, E::Vop3p, 21, 9, "v_pk_mad_u16", O::VPkMadU16, L503),
Opcode::new(0x003, E::Vop3p, 21, 10, "v_pk_add_u16", O::VPkAddU16, L504),
Opcode::new(0x003, E::Vop3p, 21, 11, "v_pk_sub_u16", O::VPkSubU16, L504),
Opcode::new(0x003, E::Vop3p, 21, 12, "v_pk_max_u16", O::VPkMaxU16, L504),
Opcode::new(0x003, E::Vop3p, 21, 13, "v_pk_min_u16", O::VPkMinU16, L504),
Opcode::new(0x003, E::Vop3p, 21, 14, "v_pk_fma_f16", O::VPkFmaF16, L505),
Opcode::new(0x003, E::Vop3p, 21, 15, "v_pk_add_f16", O::VPkAddF16, L506),
Opcode::new(0x003, E::Vop3p, 21, 16, "v_pk_mul_f16", O::VPkMulF16, L506),
Opcode::new(0x003, E::Vop3p, 21, 17, "v_pk_fma_bf16", O::VPkFmaBf16, L507),
Opcode::new(0x003, E::Vop3p, 21, 20, "v_pk_add_max_i16", O::VPkAddMaxI16, L508),
Opcode::new(0x003, E::Vop3p, 21, 21, "v_pk_add_max_u16", O::VPkAddMaxU16, L508),
Opcode::new(0x003, E::Vop3p, 21, 22, "v_dot4_i32_iu8", O::VDot4I32Iu8, L509),
Opcode::new(0x003, E::Vop3p, 21, 23, "v_dot4_u32_u8", O::VDot4U32U8, L509),
Opcode::new(0x003, E::Vop3p, 21, 24, "v_dot8_i32_iu4", O::VDot8I32Iu4, L509),
Opcode::new(0x003, E::Vop3p, 21, 25, "v_dot8_u32_u4", O::VDot8U32U4, L509),
Opcode::new(0x003, E::Vop3p, 21, 27, "v_pk_min_num_f16", O::VPkMinF16, L506),
Opcode::new(0x003, E::Vop3p, 21, 28, "v_pk_max_num_f16", O::VPkMaxF16, L506),
Opcode::new(0x003, E::Vop3p, 21, 29, "v_pk_minimum_f16", O::VPkMinimumF16, L510),
Opcode::new(0x003, E::Vop3p, 21, 30, "v_pk_maximum_f16", O::VPkMaximumF16, L510),
Opcode::new(0x003, E::Vop3p, 21, 31, "v_pk_fma_f32", O::VPkFmaF32, L511),
Opcode::new(0x003, E::Vop3p, 21, 32, "v_fma_mix_f32", O::VFmaMixF32, L512),
Opcode::new(0x003, E::Vop3p, 21, 33, "v_fma_mixlo_f16", O::VFmaMixloF16, L513),
Opcode::new(0x003, E::Vop3p, 21, 34, "v_fma_mixhi_f16", O::VFmaMixhiF16, L513),
Opcode::new(0x003, E::Vop3p, 21, 35, "v_pk_add_bf16", O::VPkAddBf16, L514),
Opcode::new(0x003, E::Vop3p, 21, 40, "v_pk_mul_f32", O::VPkMulF32, L515),
Opcode::new(0x003, E::Vop3p, 21, 41, "v_pk_add_f32", O::VPkAddF32, L515),
Opcode::new(0x003, E::Vop3p, 21, 42, "v_pk_mul_bf16", O::VPkMulBf16, L514),
Opcode::new(0x003, E::Vop3p, 21, 43, "v_pk_min_num_bf16", O::VPkMinBf16, L514),
Opcode::new(0x003, E::Vop3p, 21, 44, "v_pk_max_num_bf16", O::VPkMaxBf16, L514),
Opcode::new(0x003, E::Vop3p, 21, 45, "v_pk_add_min_i16", O::VPkAddMinI16, L508),
Opcode::new(0x003, E::Vop3p, 21, 46, "v_pk_add_min_u16", O::VPkAddMinU16, L508),
Opcode::new(0x003, E::Vop3p, 21, 47, "v_pk_max3_i16", O::VPkMax3I16, L508),
Opcode::new(0x003, E::Vop3p, 21, 48, "v_pk_max3_u16", O::VPkMax3U16, L508),
Opcode::new(0x003, E::Vop3p, 21, 49, "v_pk_min3_i16", O::VPkMin3I16, L508),
Opcode::new(0x003, E::Vop3p, 21, 50, "v_pk_min3_u16", O::VPkMin3U16, L508),
Opcode::new(0x003, E::Vop3p, 21, 51, "v_wmma_f32_16x16x128_f8f6f4", O::VWmmaF3216x16x128F8f6f4, L516),
Opcode::new(0x003, E::Vop3p, 21, 53, "v_wmma_ld_scale_paired_b32", O::VWmmaLdScalePairedB32, L517),
Opcode::new(0x003, E::Vop3p, 21, 54, "v_pk_minimum3_f16", O::VPkMinimum3F16, L505),
Opcode::new(0x003, E::Vop3p, 21, 55, "v_pk_maximum3_f16", O::VPkMaximum3F16, L505),
Opcode::new(0x003, E::Vop3p, 21, 56, "v_pk_min3_num_f16", O::VPkMin3F16, L505),
Opcode::new(0x003, E::Vop3p, 21, 57, "v_pk_max3_num_f16", O::VPkMax3F16, L505),
Opcode::new(0x003, E::Vop3p, 21, 58, "v_wmma_ld_scale16_paired_b64", O::VWmmaLdScale16PairedB64, L518),
Opcode::new(0x003, E::Vop3p, 21, 61, "v_fma_mix_f32_bf16", O::VFmaMixF32Bf16, L519),
Opcode::new(0x003, E::Vop3p, 21, 62, "v_fma_mixlo_bf16", O::VFmaMixloBf16, L520),
Opcode::new(0x003, E::Vop3p, 21, 63, "v_fma_mixhi_bf16", O::VFmaMixhiBf16, L520),
Opcode::new(0x003, E::Vop3p, 21, 64, "v_wmma_f32_16x16x16_f16", O::VWmmaF3216x16x16F16, L521),
Opcode::new(0x003, E::Vop3p, 21, 65, "v_wmma_f32_16x16x16_bf16", O::VWmmaF3216x16x16Bf16, L521),
Opcode::new(0x003, E::Vop3p, 21, 66, "v_wmma_f16_16x16x16_f16", O::VWmmaF1616x16x16F16, L522),
Opcode::new(0x003, E::Vop3p, 21, 67, "v_wmma_bf16_16x16x16_bf16", O::VWmmaBf1616x16x16Bf16, L523),
Opcode::new(0x003, E::Vop3p, 21, 68, "v_wmma_i32_16x16x16_iu8", O::VWmmaI3216x16x16Iu8, L524),
Opcode::new(0x003, E::Vop3p, 21, 69, "v_wmma_i32_16x16x16_iu4", O::VWmmaI3216x16x16Iu4, L525),
Opcode::new(0x003, E::Vop3p, 21, 70, "v_wmma_f32_16x16x16_fp8_fp8", O::VWmmaF3216x16x16Fp8Fp8, L526),
Opcode::new(0x003, E::Vop3p, 21, 71, "v_wmma_f32_16x16x16_fp8_bf8", O::VWmmaF3216x16x16Fp8Bf8, L526),
Opcode::new(0x003, E::Vop3p, 21, 72, "v_wmma_f32_16x16x16_bf8_fp8", O::VWmmaF3216x16x16Bf8Fp8, L526),
Opcode::new(0x003, E::Vop3p, 21, 73, "v_wmma_f32_16x16x16_bf8_bf8", O::VWmmaF3216x16x16Bf8Bf8, L526),
Opcode::new(0x003, E::Vop3p, 21, 74, "v_wmma_i32_16x16x32_iu4", O::VWmmaI3216x16x32Iu4, L524),
Opcode::new(0x003, E::Vop3p, 21, 80, "v_swmmac_f32_16x16x32_f16", O::VSwmmacF3216x16x32F16, L527),
Opcode::new(0x003, E::Vop3p, 21, 81, "v_swmmac_f32_16x16x32_bf16", O::VSwmmacF3216x16x32Bf16, L527),
Opcode::new(0x003, E::Vop3p, 21, 82, "v_swmmac_f16_16x16x32_f16", O::VSwmmacF1616x16x32F16, L528),
Opcode::new(0x003, E::Vop3p, 21, 83, "v_swmmac_bf16_16x16x32_bf16", O::VSwmmacBf1616x16x32Bf16, L528),
Opcode::new(0x003, E::Vop3p, 21, 84, "v_swmmac_i32_16x16x32_iu8", O::VSwmmacI3216x16x32Iu8, L529),
Opcode::new(0x003, E::Vop3p, 21, 85, "v_swmmac_i32_16x16x32_iu4", O::VSwmmacI3216x16x32Iu4, L530),
Opcode::new(0x003, E::Vop3p, 21, 86, "v_swmmac_i32_16x16x64_iu4", O::VSwmmacI3216x16x64Iu4, L531),
Opcode::new(0x003, E::Vop3p, 21, 87, "v_swmmac_f32_16x16x32_fp8_fp8", O::VSwmmacF3216x16x32Fp8Fp8, L532),
Opcode::new(0x003, E::Vop3p, 21, 88, "v_swmmac_f32_16x16x32_fp8_bf8", O::VSwmmacF3216x16x32Fp8Bf8, L532),
Opcode::new(0x003, E::Vop3p, 21, 89, "v_swmmac_f32_16x16x32_bf8_fp8", O::VSwmmacF3216x16x32Bf8Fp8, L532),
Opcode::new(0x003, E::Vop3p, 21, 90, "v_swmmac_f32_16x16x32_bf8_bf8", O::VSwmmacF3216x16x32Bf8Bf8, L532),
Opcode::new(0x003, E::Vop3p, 21, 93, "v_wmma_f32_16x16x4_f32", O::VWmmaF3216x16x4F32, L533),
Opcode::new(0x003, E::Vop3p, 21, 96, "v_wmma_f32_16x16x32_f16", O::VWmmaF3216x16x32F16, L534),
Opcode::new(0x003, E::Vop3p, 21, 97, "v_wmma_f16_16x16x32_f16", O::VWmmaF1616x16x32F16, L535),
Opcode::new(0x003, E::Vop3p, 21, 98, "v_wmma_f32_16x16x32_bf16", O::VWmmaF3216x16x32Bf16, L534),
Opcode::new(0x003, E::Vop3p, 21, 99, "v_wmma_bf16_16x16x32_bf16", O::VWmmaBf1616x16x32Bf16, L536),
Opcode::new(0x003, E::Vop3p, 21, 100, "v_wmma_bf16f32_16x16x32_bf16", O::VWmmaBf16f3216x16x32Bf16, L537),
Opcode::new(0x003, E::Vop3p, 21, 101, "v_swmmac_f32_16x16x64_f16", O::VSwmmacF3216x16x64F16, L538),
Opcode::new(0x003, E::Vop3p, 21, 102, "v_swmmac_f32_16x16x64_bf16", O::VSwmmacF3216x16x64Bf16, L538),
Opcode::new(0x003, E::Vop3p, 21, 103, "v_swmmac_f16_16x16x64_f16", O::VSwmmacF1616x16x64F16, L539),
Opcode::new(0x003, E::Vop3p, 21, 104, "v_swmmac_bf16_16x16x64_bf16", O::VSwmmacBf1616x16x64Bf16, L539),
Opcode::new(0x003, E::Vop3p, 21, 105, "v_swmmac_bf16f32_16x16x64_bf16", O::VSwmmacBf16f3216x16x64Bf16, L538),
Opcode::new(0x003, E::Vop3p, 21, 106, "v_wmma_f32_16x16x64_fp8_fp8", O::VWmmaF3216x16x64Fp8Fp8, L540),
Opcode::new(0x003, E::Vop3p, 21, 107, "v_wmma_f32_16x16x64_fp8_bf8", O::VWmmaF3216x16x64Fp8Bf8, L540),
Opcode::new(0x003, E::Vop3p, 21, 108, "v_wmma_f32_16x16x64_bf8_fp8", O::VWmmaF3216x16x64Bf8Fp8, L540),
Opcode::new(0x003, E::Vop3p, 21, 109, "v_wmma_f32_16x16x64_bf8_bf8", O::VWmmaF3216x16x64Bf8Bf8, L540),
Opcode::new(0x003, E::Vop3p, 21, 110, "v_wmma_f16_16x16x64_fp8_fp8", O::VWmmaF1616x16x64Fp8Fp8, L541),
Opcode::new(0x003, E::Vop3p, 21, 111, "v_wmma_f16_16x16x64_fp8_bf8", O::VWmmaF1616x16x64Fp8Bf8, L541),
Opcode::new(0x003, E::Vop3p, 21, 112, "v_wmma_f16_16x16x64_bf8_fp8", O::VWmmaF1616x16x64Bf8Fp8, L541),
Opcode::new(0x003, E::Vop3p, 21, 113, "v_wmma_f16_16x16x64_bf8_bf8", O::VWmmaF1616x16x64Bf8Bf8, L541),
Opcode::new(0x003, E::Vop3p, 21, 114, "v_wmma_i32_16x16x64_iu8", O::VWmmaI3216x16x64Iu8, L542),
Opcode::new(0x003, E::Vop3p, 21, 115, "v_swmmac_f32_16x16x128_fp8_fp8", O::VSwmmacF3216x16x128Fp8Fp8, L543),
Opcode::new(0x003, E::Vop3p, 21, 116, "v_swmmac_f32_16x16x128_fp8_bf8", O::VSwmmacF3216x16x128Fp8Bf8, L543),
Opcode::new(0x003, E::Vop3p, 21, 117, "v_swmmac_f32_16x16x128_bf8_fp8", O::VSwmmacF3216x16x128Bf8Fp8, L543),
Opcode::new(0x003, E::Vop3p, 21, 118, "v_swmmac_f32_16x16x128_bf8_bf8", O::VSwmmacF3216x16x128Bf8Bf8, L543),
Opcode::new(0x003, E::Vop3p, 21, 119, "v_swmmac_f16_16x16x128_fp8_fp8", O::VSwmmacF1616x16x128Fp8Fp8, L544),
Opcode::new(0x003, E::Vop3p, 21, 120, "v_swmmac_f16_16x16x128_fp8_bf8", O::VSwmmacF1616x16x128Fp8Bf8, L544),
Opcode::new(0x003, E::Vop3p, 21, 121, "v_swmmac_f16_16x16x128_bf8_fp8", O::VSwmmacF1616x16x128Bf8Fp8, L544),
Opcode::new(0x003, E::Vop3p, 21, 122, "v_swmmac_f16_16x16x128_bf8_bf8", O::VSwmmacF1616x16x128Bf8Bf8, L544),
Opcode::new(0x003, E::Vop3p, 21, 123, "v_swmmac_i32_16x16x128_iu8", O::VSwmmacI3216x16x128Iu8, L545),
Opcode::new(0x003, E::Vop3p, 21, 128, "v_wmma_f32_16x16x128_fp8_fp8", O::VWmmaF3216x16x128Fp8Fp8, L546),
Opcode::new(0x003, E::Vop3p, 21, 129, "v_wmma_f32_16x16x128_fp8_bf8", O::VWmmaF3216x16x128Fp8Bf8, L546),
Opcode::new(0x003, E::Vop3p, 21, 130, "v_wmma_f32_16x16x128_bf8_fp8", O::VWmmaF3216x16x128Bf8Fp8, L546),
Opcode::new(0x003, E::Vop3p, 21, 131, "v_wmma_f32_16x16x128_bf8_bf8", O::VWmmaF3216x16x128Bf8Bf8, L546),
Opcode::new(0x003, E::Vop3p, 21, 132, "v_wmma_f16_16x16x128_fp8_fp8", O::VWmmaF1616x16x128Fp8Fp8, L547),
Opcode::new(0x003, E::Vop3p, 21, 133, "v_wmma_f16_16x16x128_fp8_bf8", O::VWmmaF1616x16x128Fp8Bf8, L547),
Opcode::new(0x003, E::Vop3p, 21, 134, "v_wmma_f16_16x16x128_bf8_fp8", O::VWmmaF1616x16x128Bf8Fp8, L547),
Opcode::new(0x003, E::Vop3p, 21, 135, "v_wmma_f16_16x16x128_bf8_bf8", O::VWmmaF1616x16x128Bf8Bf8, L547),
Opcode::new(0x003, E::Vop3p, 21, 136, "v_wmma_f32_32x16x128_f4", O::VWmmaF3232x16x128F4, L548),
Opcode::new(0x003, E::Vopd, 22, 0, "v_dual_fmac_f32", O::VFmacF32, L549),
Opcode::new(0x003, E::Vopd, 22, 1, "v_dual_fmaak_f32", O::VFmaakF32, L550),
Opcode::new(0x003, E::Vopd, 22, 2, "v_dual_fmamk_f32", O::VFmamkF32, L551),
Opcode::new(0x003, E::Vopd, 22, 3, "v_dual_mul_f32", O::VMulF32, L552),
Opcode::new(0x003, E::Vopd, 22, 4, "v_dual_add_f32", O::VAddF32, L552),
Opcode::new(0x003, E::Vopd, 22, 5, "v_dual_sub_f32", O::VSubF32, L552),
Opcode::new(0x003, E::Vopd, 22, 6, "v_dual_subrev_f32", O::VSubrevF32, L552),
Opcode::new(0x003, E::Vopd, 22, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L552),
Opcode::new(0x003, E::Vopd, 22, 8, "v_dual_mov_b32", O::VMovB32, L553),
Opcode::new(0x003, E::Vopd, 22, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L554),
Opcode::new(0x003, E::Vopd, 22, 10, "v_dual_max_num_f32", O::VMaxF32, L552),
Opcode::new(0x003, E::Vopd, 22, 11, "v_dual_min_num_f32", O::VMinF32, L552),
Opcode::new(0x003, E::Vopd, 22, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L555),
Opcode::new(0x003, E::Vopd, 22, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L556),
Opcode::new(0x003, E::Vopd, 23, 0, "v_dual_fmac_f32", O::VFmacF32, L557),
Opcode::new(0x003, E::Vopd, 23, 1, "v_dual_fmaak_f32", O::VFmaakF32, L558),
Opcode::new(0x003, E::Vopd, 23, 2, "v_dual_fmamk_f32", O::VFmamkF32, L559),
Opcode::new(0x003, E::Vopd, 23, 3, "v_dual_mul_f32", O::VMulF32, L560),
Opcode::new(0x003, E::Vopd, 23, 4, "v_dual_add_f32", O::VAddF32, L560),
Opcode::new(0x003, E::Vopd, 23, 5, "v_dual_sub_f32", O::VSubF32, L560),
Opcode::new(0x003, E::Vopd, 23, 6, "v_dual_subrev_f32", O::VSubrevF32, L560),
Opcode::new(0x003, E::Vopd, 23, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L560),
Opcode::new(0x003, E::Vopd, 23, 8, "v_dual_mov_b32", O::VMovB32, L561),
Opcode::new(0x003, E::Vopd, 23, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L562),
Opcode::new(0x003, E::Vopd, 23, 10, "v_dual_max_num_f32", O::VMaxF32, L560),
Opcode::new(0x003, E::Vopd, 23, 11, "v_dual_min_num_f32", O::VMinF32, L560),
Opcode::new(0x003, E::Vopd, 23, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L563),
Opcode::new(0x003, E::Vopd, 23, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L564),
Opcode::new(0x003, E::Vopd, 23, 16, "v_dual_add_nc_u32", O::VAddU32, L565),
Opcode::new(0x003, E::Vopd, 23, 17, "v_dual_lshlrev_b32", O::VLshlrevB32, L565),
Opcode::new(0x003, E::Vopd, 23, 20, "v_dual_sub_nc_u32", O::VSubU32, L565),
Opcode::new(0x003, E::Vopd, 23, 21, "v_dual_lshrrev_b32", O::VLshrrevB32, L565),
Opcode::new(0x003, E::Vopd, 23, 22, "v_dual_ashrrev_i32", O::VAshrrevI32, L565),
Opcode::new(0x003, E::Vopd, 23, 23, "v_dual_max_i32", O::VMaxI32, L565),
Opcode::new(0x003, E::Vopd, 23, 24, "v_dual_min_i32", O::VMinI32, L565),
Opcode::new(0x003, E::Vopd, 24, 0, "v_dual_fmac_f32", O::VFmacF32, L566),
Opcode::new(0x003, E::Vopd, 24, 3, "v_dual_mul_f32", O::VMulF32, L567),
Opcode::new(0x003, E::Vopd, 24, 4, "v_dual_add_f32", O::VAddF32, L567),
Opcode::new(0x003, E::Vopd, 24, 5, "v_dual_sub_f32", O::VSubF32, L567),
Opcode::new(0x003, E::Vopd, 24, 6, "v_dual_subrev_f32", O::VSubrevF32, L567),
Opcode::new(0x003, E::Vopd, 24, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L567),
Opcode::new(0x003, E::Vopd, 24, 8, "v_dual_mov_b32", O::VMovB32, L568),
Opcode::new(0x003, E::Vopd, 24, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L569),
Opcode::new(0x003, E::Vopd, 24, 10, "v_dual_max_num_f32", O::VMaxF32, L567),
Opcode::new(0x003, E::Vopd, 24, 11, "v_dual_min_num_f32", O::VMinF32, L567),
Opcode::new(0x003, E::Vopd, 24, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L570),
Opcode::new(0x003, E::Vopd, 24, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L571),
Opcode::new(0x003, E::Vopd, 24, 16, "v_dual_add_nc_u32", O::VAddU32, L572),
Opcode::new(0x003, E::Vopd, 24, 17, "v_dual_lshlrev_b32", O::VLshlrevB32, L572),
Opcode::new(0x003, E::Vopd, 24, 19, "v_dual_fma_f32", O::VFmaF32, L573),
Opcode::new(0x003, E::Vopd, 24, 20, "v_dual_sub_nc_u32", O::VSubU32, L572),
Opcode::new(0x003, E::Vopd, 24, 21, "v_dual_lshrrev_b32", O::VLshrrevB32, L572),
Opcode::new(0x003, E::Vopd, 24, 22, "v_dual_ashrrev_i32", O::VAshrrevI32, L572),
Opcode::new(0x003, E::Vopd, 24, 32, "v_dual_fma_f64", O::VFmaF64, L574),
Opcode::new(0x003, E::Vopd, 24, 33, "v_dual_add_f64", O::VAddF64, L575),
Opcode::new(0x003, E::Vopd, 24, 34, "v_dual_mul_f64", O::VMulF64, L575),
Opcode::new(0x003, E::Vopd, 24, 35, "v_dual_max_num_f64", O::VMaxF64, L575),
Opcode::new(0x003, E::Vopd, 24, 36, "v_dual_min_num_f64", O::VMinF64, L575),
Opcode::new(0x003, E::Vopd, 25, 0, "v_dual_fmac_f32", O::VFmacF32, L576),
Opcode::new(0x003, E::Vopd, 25, 3, "v_dual_mul_f32", O::VMulF32, L577),
Opcode::new(0x003, E::Vopd, 25, 4, "v_dual_add_f32", O::VAddF32, L577),
Opcode::new(0x003, E::Vopd, 25, 5, "v_dual_sub_f32", O::VSubF32, L577),
Opcode::new(0x003, E::Vopd, 25, 6, "v_dual_subrev_f32", O::VSubrevF32, L577),
Opcode::new(0x003, E::Vopd, 25, 7, "v_dual_mul_dx9_zero_f32", O::VMulLegacyF32, L577),
Opcode::new(0x003, E::Vopd, 25, 8, "v_dual_mov_b32", O::VMovB32, L578),
Opcode::new(0x003, E::Vopd, 25, 9, "v_dual_cndmask_b32", O::VCndmaskB32, L579),
Opcode::new(0x003, E::Vopd, 25, 10, "v_dual_max_num_f32", O::VMaxF32, L577),
Opcode::new(0x003, E::Vopd, 25, 11, "v_dual_min_num_f32", O::VMinF32, L577),
Opcode::new(0x003, E::Vopd, 25, 12, "v_dual_dot2acc_f32_f16", O::VDot2cF32F16, L580),
Opcode::new(0x003, E::Vopd, 25, 13, "v_dual_dot2acc_f32_bf16", O::VDot2cF32Bf16, L581),
Opcode::new(0x003, E::Vopd, 25, 16, "v_dual_add_nc_u32", O::VAddU32, L582),
Opcode::new(0x003, E::Vopd, 25, 17, "v_dual_lshlrev_b32", O::VLshlrevB32, L582),
Opcode::new(0x003, E::Vopd, 25, 18, "v_dual_bitop2_b32", O::VBitop2B32, L583),
Opcode::new(0x003, E::Vopd, 25, 19, "v_dual_fma_f32", O::VFmaF32, L584),
Opcode::new(0x003, E::Vopd, 25, 20, "v_dual_sub_nc_u32", O::VSubU32, L582),
Opcode::new(0x003, E::Vopd, 25, 21, "v_dual_lshrrev_b32", O::VLshrrevB32, L582),
Opcode::new(0x003, E::Vopd, 25, 22, "v_dual_ashrrev_i32", O::VAshrrevI32, L582),
Opcode::new(0x003, E::Vopd, 25, 23, "v_dual_max_i32", O::VMaxI32, L582),
Opcode::new(0x003, E::Vopd, 25, 24, "v_dual_min_i32", O::VMinI32, L582),
Opcode::new(0x003, E::Ds, 26, 0, "ds_add_u32", O::DsAddU32, L585),
Opcode::new(0x003, E::Ds, 26, 1, "ds_sub_u32", O::DsSubU32, L585),
Opcode::new(0x003, E::Ds, 26, 2, "ds_rsub_u32", O::DsRsubU32, L585),
Opcode::new(0x003, E::Ds, 26, 3, "ds_inc_u32", O::DsIncU32, L585),
Opcode::new(0x003, E::Ds, 26, 4, "ds_dec_u32", O::DsDecU32, L585),
Opcode::new(0x003, E::Ds, 26, 5, "ds_min_i32", O::DsMinI32, L585),
Opcode::new(0x003, E::Ds, 26, 6, "ds_max_i32", O::DsMaxI32, L585),
Opcode::new(0x003, E::Ds, 26, 7, "ds_min_u32", O::DsMinU32, L585),
Opcode::new(0x003, E::Ds, 26, 8, "ds_max_u32", O::DsMaxU32, L585),
Opcode::new(0x003, E::Ds, 26, 9, "ds_and_b32", O::DsAndB32, L585),
Opcode::new(0x003, E::Ds, 26, 10, "ds_or_b32", O::DsOrB32, L585),
Opcode::new(0x003, E::Ds, 26, 11, "ds_xor_b32", O::DsXorB32, L585),
Opcode::new(0x003, E::Ds, 26, 12, "ds_mskor_b32", O::DsMskorB32, L586),
Opcode::new(0x003, E::Ds, 26, 13, "ds_store_b32", O::DsWriteB32, L585),
Opcode::new(0x003, E::Ds, 26, 14, "ds_store_2addr_b32", O::DsWrite2B32, L587),
Opcode::new(0x003, E::Ds, 26, 15, "ds_store_2addr_stride64_b32", O::DsWrite2st64B32, L587),
Opcode::new(0x003, E::Ds, 26, 16, "ds_cmpstore_b32", O::DsCmpstoreB32, L586),
Opcode::new(0x003, E::Ds, 26, 18, "ds_min_num_f32", O::DsMinF32, L585),
Opcode::new(0x003, E::Ds, 26, 19, "ds_max_num_f32", O::DsMaxF32, L585),
Opcode::new(0x003, E::Ds, 26, 20, "ds_nop", O::DsNop, L588),
Opcode::new(0x003, E::Ds, 26, 21, "ds_add_f32", O::DsAddF32, L585),
Opcode::new(0x003, E::Ds, 26, 30, "ds_store_b8", O::DsWriteB8, L585),
Opcode::new(0x003, E::Ds, 26, 31, "ds_store_b16", O::DsWriteB16, L585),
Opcode::new(0x003, E::Ds, 26, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L589),
Opcode::new(0x003, E::Ds, 26, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L589),
Opcode::new(0x003, E::Ds, 26, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L589),
Opcode::new(0x003, E::Ds, 26, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L589),
Opcode::new(0x003, E::Ds, 26, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L589),
Opcode::new(0x003, E::Ds, 26, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L590),
Opcode::new(0x003, E::Ds, 26, 45, "ds_storexchg_rtn_b32", O::DsWrxchgRtnB32, L589),
Opcode::new(0x003, E::Ds, 26, 46, "ds_storexchg_2addr_rtn_b32", O::DsWrxchg2RtnB32, L591),
Opcode::new(0x003, E::Ds, 26, 47, "ds_storexchg_2addr_stride64_rtn_b32", O::DsWrxchg2st64RtnB32, L591),
Opcode::new(0x003, E::Ds, 26, 48, "ds_cmpstore_rtn_b32", O::DsCmpstoreRtnB32, L590),
Opcode::new(0x003, E::Ds, 26, 50, "ds_min_num_rtn_f32", O::DsMinRtnF32, L589),
Opcode::new(0x003, E::Ds, 26, 51, "ds_max_num_rtn_f32", O::DsMaxRtnF32, L589),
Opcode::new(0x003, E::Ds, 26, 53, "ds_swizzle_b32", O::DsSwizzleB32, L592),
Opcode::new(0x003, E::Ds, 26, 54, "ds_load_b32", O::DsReadB32, L592),
Opcode::new(0x003, E::Ds, 26, 55, "ds_load_2addr_b32", O::DsRead2B32, L593),
Opcode::new(0x003, E::Ds, 26, 56, "ds_load_2addr_stride64_b32", O::DsRead2st64B32, L593),
Opcode::new(0x003, E::Ds, 26, 57, "ds_load_i8", O::DsReadI8, L592),
Opcode::new(0x003, E::Ds, 26, 58, "ds_load_u8", O::DsReadU8, L592),
Opcode::new(0x003, E::Ds, 26, 59, "ds_load_i16", O::DsReadI16, L592),
Opcode::new(0x003, E::Ds, 26, 60, "ds_load_u16", O::DsReadU16, L592),
Opcode::new(0x003, E::Ds, 26, 61, "ds_consume", O::DsConsume, L594),
Opcode::new(0x003, E::Ds, 26, 62, "ds_append", O::DsAppend, L594),
Opcode::new(0x003, E::Ds, 26, 64, "ds_add_u64", O::DsAddU64, L595),
Opcode::new(0x003, E::Ds, 26, 65, "ds_sub_u64", O::DsSubU64, L595),
Opcode::new(0x003, E::Ds, 26, 66, "ds_rsub_u64", O::DsRsubU64, L595),
Opcode::new(0x003, E::Ds, 26, 67, "ds_inc_u64", O::DsIncU64, L595),
Opcode::new(0x003, E::Ds, 26, 68, "ds_dec_u64", O::DsDecU64, L595),
Opcode::new(0x003, E::Ds, 26, 69, "ds_min_i64", O::DsMinI64, L595),
Opcode::new(0x003, E::Ds, 26, 70, "ds_max_i64", O::DsMaxI64, L595),
Opcode::new(0x003, E::Ds, 26, 71, "ds_min_u64", O::DsMinU64, L595),
Opcode::new(0x003, E::Ds, 26, 72, "ds_max_u64", O::DsMaxU64, L595),
Opcode::new(0x003, E::Ds, 26, 73, "ds_and_b64", O::DsAndB64, L595),
Opcode::new(0x003, E::Ds, 26, 74, "ds_or_b64", O::DsOrB64, L595),
Opcode::new(0x003, E::Ds, 26, 75, "ds_xor_b64", O::DsXorB64, L595),
Opcode::new(0x003, E::Ds, 26, 76, "ds_mskor_b64", O::DsMskorB64, L596),
Opcode::new(0x003, E::Ds, 26, 77, "ds_store_b64", O::DsWriteB64, L595),
Opcode::new(0x003, E::Ds, 26, 78, "ds_store_2addr_b64", O::DsWrite2B64, L597),
Opcode::new(0x003, E::Ds, 26, 79, "ds_store_2addr_stride64_b64", O::DsWrite2st64B64, L597),
Opcode::new(0x003, E::Ds, 26, 80, "ds_cmpstore_b64", O::DsCmpstoreB64, L596),
Opcode::new(0x003, E::Ds, 26, 82, "ds_min_num_f64", O::DsMinF64, L595),
Opcode::new(0x003, E::Ds, 26, 83, "ds_max_num_f64", O::DsMaxF64, L595),
Opcode::new(0x003, E::Ds, 26, 84, "ds_add_f64", O::DsAddF64, L595),
Opcode::new(0x003, E::Ds, 26, 86, "ds_atomic_async_barrier_arrive_b64", O::DsAtomicAsyncBarrierArriveB64, L598),
Opcode::new(0x003, E::Ds, 26, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L599),
Opcode::new(0x003, E::Ds, 26, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L599),
Opcode::new(0x003, E::Ds, 26, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L599),
Opcode::new(0x003, E::Ds, 26, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L600),
Opcode::new(0x003, E::Ds, 26, 109, "ds_storexchg_rtn_b64", O::DsWrxchgRtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 110, "ds_storexchg_2addr_rtn_b64", O::DsWrxchg2RtnB64, L601),
Opcode::new(0x003, E::Ds, 26, 111, "ds_storexchg_2addr_stride64_rtn_b64", O::DsWrxchg2st64RtnB64, L601),
Opcode::new(0x003, E::Ds, 26, 112, "ds_cmpstore_rtn_b64", O::DsCmpstoreRtnB64, L600),
Opcode::new(0x003, E::Ds, 26, 114, "ds_min_num_rtn_f64", O::DsMinRtnF64, L599),
Opcode::new(0x003, E::Ds, 26, 115, "ds_max_num_rtn_f64", O::DsMaxRtnF64, L599),
Opcode::new(0x003, E::Ds, 26, 116, "ds_add_rtn_f64", O::DsAddRtnF64, L599),
Opcode::new(0x003, E::Ds, 26, 117, "ds_atomic_barrier_arrive_rtn_b64", O::DsAtomicBarrierArriveRtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 118, "ds_load_b64", O::DsReadB64, L602),
Opcode::new(0x003, E::Ds, 26, 119, "ds_load_2addr_b64", O::DsRead2B64, L603),
Opcode::new(0x003, E::Ds, 26, 120, "ds_load_2addr_stride64_b64", O::DsRead2st64B64, L603),
Opcode::new(0x003, E::Ds, 26, 121, "ds_add_rtn_f32", O::DsAddRtnF32, L589),
Opcode::new(0x003, E::Ds, 26, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L599),
Opcode::new(0x003, E::Ds, 26, 152, "ds_cond_sub_u32", O::DsCondSubU32, L585),
Opcode::new(0x003, E::Ds, 26, 153, "ds_sub_clamp_u32", O::DsSubClampU32, L585),
Opcode::new(0x003, E::Ds, 26, 154, "ds_pk_add_f16", O::DsPkAddF16, L585),
Opcode::new(0x003, E::Ds, 26, 155, "ds_pk_add_bf16", O::DsPkAddBf16, L585),
Opcode::new(0x003, E::Ds, 26, 160, "ds_store_b8_d16_hi", O::DsWriteB8D16Hi, L585),
Opcode::new(0x003, E::Ds, 26, 161, "ds_store_b16_d16_hi", O::DsWriteB16D16Hi, L585),
Opcode::new(0x003, E::Ds, 26, 162, "ds_load_u8_d16", O::DsReadU8D16, L604),
Opcode::new(0x003, E::Ds, 26, 163, "ds_load_u8_d16_hi", O::DsReadU8D16Hi, L604),
Opcode::new(0x003, E::Ds, 26, 164, "ds_load_i8_d16", O::DsReadI8D16, L604),
Opcode::new(0x003, E::Ds, 26, 165, "ds_load_i8_d16_hi", O::DsReadI8D16Hi, L604),
Opcode::new(0x003, E::Ds, 26, 166, "ds_load_u16_d16", O::DsReadU16D16, L604),
Opcode::new(0x003, E::Ds, 26, 167, "ds_load_u16_d16_hi", O::DsReadU16D16Hi, L604),
Opcode::new(0x003, E::Ds, 26, 168, "ds_cond_sub_rtn_u32", O::DsCondSubRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 169, "ds_sub_clamp_rtn_u32", O::DsSubClampRtnU32, L589),
Opcode::new(0x003, E::Ds, 26, 170, "ds_pk_add_rtn_f16", O::DsPkAddRtnF16, L589),
Opcode::new(0x003, E::Ds, 26, 171, "ds_pk_add_rtn_bf16", O::DsPkAddRtnBf16, L589),
Opcode::new(0x003, E::Ds, 26, 176, "ds_store_addtid_b32", O::DsWriteAddtidB32, L605),
Opcode::new(0x003, E::Ds, 26, 177, "ds_load_addtid_b32", O::DsReadAddtidB32, L594),
Opcode::new(0x003, E::Ds, 26, 178, "ds_permute_b32", O::DsPermuteB32, L589),
Opcode::new(0x003, E::Ds, 26, 179, "ds_bpermute_b32", O::DsBpermuteB32, L589),
Opcode::new(0x003, E::Ds, 26, 205, "ds_bpermute_fi_b32", O::DsBpermuteFiB32, L589),
Opcode::new(0x003, E::Ds, 26, 222, "ds_store_b96", O::DsWriteB96, L606),
Opcode::new(0x003, E::Ds, 26, 223, "ds_store_b128", O::DsWriteB128, L607),
Opcode::new(0x003, E::Ds, 26, 250, "ds_load_tr4_b64", O::DsReadTr4B64, L602),
Opcode::new(0x003, E::Ds, 26, 251, "ds_load_tr6_b96", O::DsReadTr6B96, L608),
Opcode::new(0x003, E::Ds, 26, 252, "ds_load_tr16_b128", O::DsReadTr16B128, L609),
Opcode::new(0x003, E::Ds, 26, 253, "ds_load_tr8_b64", O::DsReadTr8B64, L602),
Opcode::new(0x003, E::Ds, 26, 254, "ds_load_b96", O::DsReadB96, L610),
Opcode::new(0x003, E::Ds, 26, 255, "ds_load_b128", O::DsReadB128, L609),
Opcode::new(0x003, E::Smem, 27, 0, "s_load_b32", O::SLoadDword, L611),
Opcode::new(0x003, E::Smem, 27, 1, "s_load_b64", O::SLoadDwordx2, L612),
Opcode::new(0x003, E::Smem, 27, 2, "s_load_b128", O::SLoadDwordx4, L613),
Opcode::new(0x003, E::Smem, 27, 3, "s_load_b256", O::SLoadDwordx8, L614),
Opcode::new(0x003, E::Smem, 27, 4, "s_load_b512", O::SLoadDwordx16, L615),
Opcode::new(0x003, E::Smem, 27, 5, "s_load_b96", O::SLoadDwordx3, L616),
Opcode::new(0x003, E::Smem, 27, 8, "s_load_i8", O::SLoadSbyte, L611),
Opcode::new(0x003, E::Smem, 27, 9, "s_load_u8", O::SLoadUbyte, L611),
Opcode::new(0x003, E::Smem, 27, 10, "s_load_i16", O::SLoadSshort, L611),
Opcode::new(0x003, E::Smem, 27, 11, "s_load_u16", O::SLoadUshort, L611),
Opcode::new(0x003, E::Smem, 27, 16, "s_buffer_load_b32", O::SBufferLoadDword, L617),
Opcode::new(0x003, E::Smem, 27, 17, "s_buffer_load_b64", O::SBufferLoadDwordx2, L618),
Opcode::new(0x003, E::Smem, 27, 18, "s_buffer_load_b128", O::SBufferLoadDwordx4, L619),
Opcode::new(0x003, E::Smem, 27, 19, "s_buffer_load_b256", O::SBufferLoadDwordx8, L620),
Opcode::new(0x003, E::Smem, 27, 20, "s_buffer_load_b512", O::SBufferLoadDwordx16, L621),
Opcode::new(0x003, E::Smem, 27, 21, "s_buffer_load_b96", O::SBufferLoadDwordx3, L622),
Opcode::new(0x003, E::Smem, 27, 24, "s_buffer_load_i8", O::SBufferLoadSbyte, L617),
Opcode::new(0x003, E::Smem, 27, 25, "s_buffer_load_u8", O::SBufferLoadUbyte, L617),
Opcode::new(0x003, E::Smem, 27, 26, "s_buffer_load_i16", O::SBufferLoadSshort, L617),
Opcode::new(0x003, E::Smem, 27, 27, "s_buffer_load_u16", O::SBufferLoadUshort, L617),
Opcode::new(0x003, E::Smem, 27, 33, "s_dcache_inv", O::SDcacheInv, L623),
Opcode::new(0x003, E::Smem, 27, 34, "s_atc_probe", O::SAtcProbe, L624),
Opcode::new(0x003, E::Smem, 27, 35, "s_atc_probe_buffer", O::SAtcProbeBuffer, L625),
Opcode::new(0x003, E::Smem, 27, 36, "s_prefetch_inst", O::SPrefetchInst, L626),
Opcode::new(0x003, E::Smem, 27, 37, "s_prefetch_inst_pc_rel", O::SPrefetchInstPcRel, L627),
Opcode::new(0x003, E::Smem, 27, 38, "s_prefetch_data", O::SPrefetchData, L626),
Opcode::new(0x003, E::Smem, 27, 39, "s_buffer_prefetch_data", O::SBufferPrefetchData, L628),
Opcode::new(0x003, E::Smem, 27, 40, "s_prefetch_data_pc_rel", O::SPrefetchDataPcRel, L627),
Opcode::new(0x003, E::Global, 28, 16, "global_load_u8", O::GlobalLoadUbyte, L629),
Opcode::new(0x003, E::Global, 28, 17, "global_load_i8", O::GlobalLoadSbyte, L629),
Opcode::new(0x003, E::Global, 28, 18, "global_load_u16", O::GlobalLoadUshort, L629),
Opcode::new(0x003, E::Global, 28, 19, "global_load_i16", O::GlobalLoadSshort, L629),
Opcode::new(0x003, E::Global, 28, 20, "global_load_b32", O::GlobalLoadDword, L629),
Opcode::new(0x003, E::Global, 28, 21, "global_load_b64", O::GlobalLoadDwordx2, L630),
Opcode::new(0x003, E::Global, 28, 22, "global_load_b96", O::GlobalLoadDwordx3, L631),
Opcode::new(0x003, E::Global, 28, 23, "global_load_b128", O::GlobalLoadDwordx4, L632),
Opcode::new(0x003, E::Global, 28, 24, "global_store_b8", O::GlobalStoreByte, L633),
Opcode::new(0x003, E::Global, 28, 25, "global_store_b16", O::GlobalStoreShort, L633),
Opcode::new(0x003, E::Global, 28, 26, "global_store_b32", O::GlobalStoreDword, L633),
Opcode::new(0x003, E::Global, 28, 27, "global_store_b64", O::GlobalStoreDwordx2, L634),
Opcode::new(0x003, E::Global, 28, 28, "global_store_b96", O::GlobalStoreDwordx3, L635),
Opcode::new(0x003, E::Global, 28, 29, "global_store_b128", O::GlobalStoreDwordx4, L636),
Opcode::new(0x003, E::Global, 28, 30, "global_load_d16_u8", O::GlobalLoadUbyteD16, L637),
Opcode::new(0x003, E::Global, 28, 31, "global_load_d16_i8", O::GlobalLoadSbyteD16, L637),
Opcode::new(0x003, E::Global, 28, 32, "global_load_d16_b16", O::GlobalLoadShortD16, L637),
Opcode::new(0x003, E::Global, 28, 33, "global_load_d16_hi_u8", O::GlobalLoadUbyteD16Hi, L637),
Opcode::new(0x003, E::Global, 28, 34, "global_load_d16_hi_i8", O::GlobalLoadSbyteD16Hi, L637),
Opcode::new(0x003, E::Global, 28, 35, "global_load_d16_hi_b16", O::GlobalLoadShortD16Hi, L637),
Opcode::new(0x003, E::Global, 28, 36, "global_store_d16_hi_b8", O::GlobalStoreByteD16Hi, L633),
Opcode::new(0x003, E::Global, 28, 37, "global_store_d16_hi_b16", O::GlobalStoreShortD16Hi, L633),
Opcode::new(0x003, E::Global, 28, 40, "global_load_addtid_b32", O::GlobalLoadDwordAddtid, L638),
Opcode::new(0x003, E::Global, 28, 41, "global_store_addtid_b32", O::GlobalStoreDwordAddtid, L639),
Opcode::new(0x003, E::Global, 28, 43, "global_inv", O::GlobalInv, L640),
Opcode::new(0x003, E::Global, 28, 44, "global_wb", O::GlobalWb, L640),
Opcode::new(0x003, E::Global, 28, 51, "global_atomic_swap_b32", O::GlobalAtomicSwap, L641),
Opcode::new(0x003, E::Global, 28, 52, "global_atomic_cmpswap_b32", O::GlobalAtomicCmpswap, L642),
Opcode::new(0x003, E::Global, 28, 53, "global_atomic_add_u32", O::GlobalAtomicAdd, L641),
Opcode::new(0x003, E::Global, 28, 54, "global_atomic_sub_u32", O::GlobalAtomicSub, L641),
Opcode::new(0x003, E::Global, 28, 55, "global_atomic_sub_clamp_u32", O::GlobalAtomicCsub, L641),
Opcode::new(0x003, E::Global, 28, 56, "global_atomic_min_i32", O::GlobalAtomicSmin, L641),
Opcode::new(0x003, E::Global, 28, 57, "global_atomic_min_u32", O::GlobalAtomicUmin, L641),
Opcode::new(0x003, E::Global, 28, 58, "global_atomic_max_i32", O::GlobalAtomicSmax, L641),
Opcode::new(0x003, E::Global, 28, 59, "global_atomic_max_u32", O::GlobalAtomicUmax, L641),
Opcode::new(0x003, E::Global, 28, 60, "global_atomic_and_b32", O::GlobalAtomicAnd, L641),
Opcode::new(0x003, E::Global, 28, 61, "global_atomic_or_b32", O::GlobalAtomicOr, L641),
Opcode::new(0x003, E::Global, 28, 62, "global_atomic_xor_b32", O::GlobalAtomicXor, L641),
Opcode::new(0x003, E::Global, 28, 63, "global_atomic_inc_u32", O::GlobalAtomicInc, L641),
Opcode::new(0x003, E::Global, 28, 64, "global_atomic_dec_u32", O::GlobalAtomicDec, L641),
Opcode::new(0x003, E::Global, 28, 65, "global_atomic_swap_b64", O::GlobalAtomicSwapX2, L643),
Opcode::new(0x003, E::Global, 28, 66, "global_atomic_cmpswap_b64", O::GlobalAtomicCmpswapX2, L644),
Opcode::new(0x003, E::Global, 28, 67, "global_atomic_add_u64", O::GlobalAtomicAddX2, L643),
Opcode::new(0x003, E::Global, 28, 68, "global_atomic_sub_u64", O::GlobalAtomicSubX2, L643),
Opcode::new(0x003, E::Global, 28, 69, "global_atomic_min_i64", O::GlobalAtomicSminX2, L643),
Opcode::new(0x003, E::Global, 28, 70, "global_atomic_min_u64", O::GlobalAtomicUminX2, L643),
Opcode::new(0x003, E::Global, 28, 71, "global_atomic_max_i64", O::GlobalAtomicSmaxX2, L643),
Opcode::new(0x003, E::Global, 28, 72, "global_atomic_max_u64", O::GlobalAtomicUmaxX2, L643),
Opcode::new(0x003, E::Global, 28, 73, "global_atomic_and_b64", O::GlobalAtomicAndX2, L643),
Opcode::new(0x003, E::Global, 28, 74, "global_atomic_or_b64", O::GlobalAtomicOrX2, L643),
Opcode::new(0x003, E::Global, 28, 75, "global_atomic_xor_b64", O::GlobalAtomicXorX2, L643),
Opcode::new(0x003, E::Global, 28, 76, "global_atomic_inc_u64", O::GlobalAtomicIncX2, L643),
Opcode::new(0x003, E::Global, 28, 77, "global_atomic_dec_u64", O::GlobalAtomicDecX2, L643),
Opcode::new(0x003, E::Global, 28, 79, "global_wbinv", O::GlobalWbinv, L640),
Opcode::new(0x003, E::Global, 28, 80, "global_atomic_cond_sub_u32", O::GlobalAtomicCondSub, L641),
Opcode::new(0x003, E::Global, 28, 81, "global_atomic_min_num_f32", O::GlobalAtomicMinF32, L641),
Opcode::new(0x003, E::Global, 28, 82, "global_atomic_max_num_f32", O::GlobalAtomicMaxF32, L641),
Opcode::new(0x003, E::Global, 28, 83, "global_load_block", O::GlobalLoadBlock, L645),
Opcode::new(0x003, E::Global, 28, 84, "global_store_block", O::GlobalStoreBlock, L646),
Opcode::new(0x003, E::Global, 28, 85, "global_atomic_add_f64", O::GlobalAtomicAddF64, L643),
Opcode::new(0x003, E::Global, 28, 86, "global_atomic_add_f32", O::GlobalAtomicAddF32, L641),
Opcode::new(0x003, E::Global, 28, 87, "global_load_tr16_b128", O::GlobalLoadTrDwordx4, L632),
Opcode::new(0x003, E::Global, 28, 88, "global_load_tr8_b64", O::GlobalLoadTrDwordx2, L630),
Opcode::new(0x003, E::Global, 28, 89, "global_atomic_pk_add_f16", O::GlobalAtomicPkAddF16, L641),
Opcode::new(0x003, E::Global, 28, 90, "global_atomic_pk_add_bf16", O::GlobalAtomicPkAddBf16, L641),
Opcode::new(0x003, E::Global, 28, 91, "global_atomic_min_num_f64", O::GlobalAtomicMinF64, L643),
Opcode::new(0x003, E::Global, 28, 92, "global_atomic_max_num_f64", O::GlobalAtomicMaxF64, L643),
Opcode::new(0x003, E::Global, 28, 93, "global_prefetch_b8", O::GlobalPrefetchB8, L647),
Opcode::new(0x003, E::Global, 28, 95, "global_load_async_to_lds_b8", O::GlobalLoadAsyncToLdsByte, L648),
Opcode::new(0x003, E::Global, 28, 96, "global_load_async_to_lds_b32", O::GlobalLoadAsyncToLdsDword, L648),
Opcode::new(0x003, E::Global, 28, 97, "global_load_async_to_lds_b64", O::GlobalLoadAsyncToLdsDwordx2, L648),
Opcode::new(0x003, E::Global, 28, 98, "global_load_async_to_lds_b128", O::GlobalLoadAsyncToLdsDwordx4, L648),
Opcode::new(0x003, E::Global, 28, 99, "global_store_async_from_lds_b8", O::GlobalStoreAsyncFromLdsByte, L649),
Opcode::new(0x003, E::Global, 28, 100, "global_store_async_from_lds_b32", O::GlobalStoreAsyncFromLdsDword, L649),
Opcode::new(0x003, E::Global, 28, 101, "global_store_async_from_lds_b64", O::GlobalStoreAsyncFromLdsDwordx2, L649),
Opcode::new(0x003, E::Global, 28, 102, "global_store_async_from_lds_b128", O::GlobalStoreAsyncFromLdsDwordx4, L649),
Opcode::new(0x003, E::Global, 28, 103, "cluster_load_b32", O::ClusterLoadDword, L650),
Opcode::new(0x003, E::Global, 28, 104, "cluster_load_b64", O::ClusterLoadDwordx2, L651),
Opcode::new(0x003, E::Global, 28, 105, "cluster_load_b128", O::ClusterLoadDwordx4, L652),
Opcode::new(0x003, E::Global, 28, 106, "cluster_load_async_to_lds_b8", O::ClusterLoadAsyncToLdsByte, L653),
Opcode::new(0x003, E::Global, 28, 107, "cluster_load_async_to_lds_b32", O::ClusterLoadAsyncToLdsDword, L653),
Opcode::new(0x003, E::Global, 28, 108, "cluster_load_async_to_lds_b64", O::ClusterLoadAsyncToLdsDwordx2, L653),
Opcode::new(0x003, E::Global, 28, 109, "cluster_load_async_to_lds_b128", O::ClusterLoadAsyncToLdsDwordx4, L653),
Opcode::new(0x003, E::Global, 28, 110, "tensor_save", O::TensorSave, L654),
Opcode::new(0x003, E::Global, 28, 111, "tensor_stop", O::TensorStop, L655),
Opcode::new(0x003, E::Global, 28, 112, "global_load_monitor_b32", O::GlobalLoadMonitorDword, L629),
Opcode::new(0x003, E::Global, 28, 113, "global_load_monitor_b64", O::GlobalLoadMonitorDwordx2, L630),
Opcode::new(0x003, E::Global, 28, 114, "global_load_monitor_b128", O::GlobalLoadMonitorDwordx4, L632),
Opcode::new(0x003, E::Global, 28, 115, "global_load_tr4_b64", O::GlobalLoadTr4Dwordx2, L630),
Opcode::new(0x003, E::Global, 28, 116, "global_load_tr6_b96", O::GlobalLoadTr6Dwordx3, L656),
Opcode::new(0x003, E::Scratch, 29, 16, "scratch_load_u8", O::ScratchLoadUbyte, L657),
Opcode::new(0x003, E::Scratch, 29, 17, "scratch_load_i8", O::ScratchLoadSbyte, L657),
Opcode::new(0x003, E::Scratch, 29, 18, "scratch_load_u16", O::ScratchLoadUshort, L657),
Opcode::new(0x003, E::Scratch, 29, 19, "scratch_load_i16", O::ScratchLoadSshort, L657),
Opcode::new(0x003, E::Scratch, 29, 20, "scratch_load_b32", O::ScratchLoadDword, L657),
Opcode::new(0x003, E::Scratch, 29, 21, "scratch_load_b64", O::ScratchLoadDwordx2, L658),
Opcode::new(0x003, E::Scratch, 29, 22, "scratch_load_b96", O::ScratchLoadDwordx3, L659),
Opcode::new(0x003, E::Scratch, 29, 23, "scratch_load_b128", O::ScratchLoadDwordx4, L660),
Opcode::new(0x003, E::Scratch, 29, 24, "scratch_store_b8", O::ScratchStoreByte, L661),
Opcode::new(0x003, E::Scratch, 29, 25, "scratch_store_b16", O::ScratchStoreShort, L661),
Opcode::new(0x003, E::Scratch, 29, 26, "scratch_store_b32", O::ScratchStoreDword, L661),
Opcode::new(0x003, E::Scratch, 29, 27, "scratch_store_b64", O::ScratchStoreDwordx2, L662),
Opcode::new(0x003, E::Scratch, 29, 28, "scratch_store_b96", O::ScratchStoreDwordx3, L663),
Opcode::new(0x003, E::Scratch, 29, 29, "scratch_store_b128", O::ScratchStoreDwordx4, L664),
Opcode::new(0x003, E::Scratch, 29, 30, "scratch_load_d16_u8", O::ScratchLoadUbyteD16, L665),
Opcode::new(0x003, E::Scratch, 29, 31, "scratch_load_d16_i8", O::ScratchLoadSbyteD16, L665),
Opcode::new(0x003, E::Scratch, 29, 32, "scratch_load_d16_b16", O::ScratchLoadShortD16, L665),
Opcode::new(0x003, E::Scratch, 29, 33, "scratch_load_d16_hi_u8", O::ScratchLoadUbyteD16Hi, L665),
Opcode::new(0x003, E::Scratch, 29, 34, "scratch_load_d16_hi_i8", O::ScratchLoadSbyteD16Hi, L665),
Opcode::new(0x003, E::Scratch, 29, 35, "scratch_load_d16_hi_b16", O::ScratchLoadShortD16Hi, L665),
Opcode::new(0x003, E::Scratch, 29, 36, "scratch_store_d16_hi_b8", O::ScratchStoreByteD16Hi, L661),
Opcode::new(0x003, E::Scratch, 29, 37, "scratch_store_d16_hi_b16", O::ScratchStoreShortD16Hi, L661),
Opcode::new(0x003, E::Scratch, 29, 83, "scratch_load_block", O::ScratchLoadBlock, L666),
Opcode::new(0x003, E::Scratch, 29, 84, "scratch_store_block", O::ScratchStoreBlock, L667),
Opcode::new(0x003, E::Flat, 30, 16, "flat_load_u8", O::FlatLoadUbyte, L668),
Opcode::new(0x003, E::Flat, 30, 17, "flat_load_i8", O::FlatLoadSbyte, L668),
Opcode::new(0x003, E::Flat, 30, 18, "flat_load_u16", O::FlatLoadUshort, L668),
Opcode::new(0x003, E::Flat, 30, 19, "flat_load_i16", O::FlatLoadSshort, L668),
Opcode::new(0x003, E::Flat, 30, 20, "flat_load_b32", O::FlatLoadDword, L668),
Opcode::new(0x003, E::Flat, 30, 21, "flat_load_b64", O::FlatLoadDwordx2, L669),
Opcode::new(0x003, E::Flat, 30, 22, "flat_load_b96", O::FlatLoadDwordx3, L670),
Opcode::new(0x003, E::Flat, 30, 23, "flat_load_b128", O::FlatLoadDwordx4, L671),
Opcode::new(0x003, E::Flat, 30, 24, "flat_store_b8", O::FlatStoreByte, L672),
Opcode::new(0x003, E::Flat, 30, 25, "flat_store_b16", O::FlatStoreShort, L672),
Opcode::new(0x003, E::Flat, 30, 26, "flat_store_b32", O::FlatStoreDword, L672),
Opcode::new(0x003, E::Flat, 30, 27, "flat_store_b64", O::FlatStoreDwordx2, L673),
Opcode::new(0x003, E::Flat, 30, 28, "flat_store_b96", O::FlatStoreDwordx3, L674),
Opcode::new(0x003, E::Flat, 30, 29, "flat_store_b128", O::FlatStoreDwordx4, L675),
Opcode::new(0x003, E::Flat, 30, 30, "flat_load_d16_u8", O::FlatLoadUbyteD16, L676),
Opcode::new(0x003, E::Flat, 30, 31, "flat_load_d16_i8", O::FlatLoadSbyteD16, L676),
Opcode::new(0x003, E::Flat, 30, 32, "flat_load_d16_b16", O::FlatLoadShortD16, L676),
Opcode::new(0x003, E::Flat, 30, 33, "flat_load_d16_hi_u8", O::FlatLoadUbyteD16Hi, L676),
Opcode::new(0x003, E::Flat, 30, 34, "flat_load_d16_hi_i8", O::FlatLoadSbyteD16Hi, L676),
Opcode::new(0x003, E::Flat, 30, 35, "flat_load_d16_hi_b16", O::FlatLoadShortD16Hi, L676),
Opcode::new(0x003, E::Flat, 30, 36, "flat_store_d16_hi_b8", O::FlatStoreByteD16Hi, L672),
Opcode::new(0x003, E::Flat, 30, 37, "flat_store_d16_hi_b16", O::FlatStoreShortD16Hi, L672),
Opcode::new(0x003, E::Flat, 30, 51, "flat_atomic_swap_b32", O::FlatAtomicSwap, L677),
Opcode::new(0x003, E::Flat, 30, 52, "flat_atomic_cmpswap_b32", O::FlatAtomicCmpswap, L678),
Opcode::new(0x003, E::Flat, 30, 53, "flat_atomic_add_u32", O::FlatAtomicAdd, L677),
Opcode::new(0x003, E::Flat, 30, 54, "flat_atomic_sub_u32", O::FlatAtomicSub, L677),
Opcode::new(0x003, E::Flat, 30, 55, "flat_atomic_sub_clamp_u32", O::FlatAtomicCsub, L677),
Opcode::new(0x003, E::Flat, 30, 56, "flat_atomic_min_i32", O::FlatAtomicSmin, L677),
Opcode::new(0x003, E::Flat, 30, 57, "flat_atomic_min_u32", O::FlatAtomicUmin, L677),
Opcode::new(0x003, E::Flat, 30, 58, "flat_atomic_max_i32", O::FlatAtomicSmax, L677),
Opcode::new(0x003, E::Flat, 30, 59, "flat_atomic_max_u32", O::FlatAtomicUmax, L677),
Opcode::new(0x003, E::Flat, 30, 60, "flat_atomic_and_b32", O::FlatAtomicAnd, L677),
Opcode::new(0x003, E::Flat, 30, 61, "flat_atomic_or_b32", O::FlatAtomicOr, L677),
Opcode::new(0x003, E::Flat, 30, 62, "flat_atomic_xor_b32", O::FlatAtomicXor, L677),
Opcode::new(0x003, E::Flat, 30, 63, "flat_atomic_inc_u32", O::FlatAtomicInc, L677),
Opcode::new(0x003, E::Flat, 30, 64, "flat_atomic_dec_u32", O::FlatAtomicDec, L677),
Opcode::new(0x003, E::Flat, 30, 65, "flat_atomic_swap_b64", O::FlatAtomicSwapX2, L679),
Opcode::new(0x003, E::Flat, 30, 66, "flat_atomic_cmpswap_b64", O::FlatAtomicCmpswapX2, L680),
Opcode::new(0x003, E::Flat, 30, 67, "flat_atomic_add_u64", O::FlatAtomicAddX2, L679),
Opcode::new(0x003, E::Flat, 30, 68, "flat_atomic_sub_u64", O::FlatAtomicSubX2, L679),
Opcode::new(0x003, E::Flat, 30, 69, "flat_atomic_min_i64", O::FlatAtomicSminX2, L679),
Opcode::new(0x003, E::Flat, 30, 70, "flat_atomic_min_u64", O::FlatAtomicUminX2, L679),
Opcode::new(0x003, E::Flat, 30, 71, "flat_atomic_max_i64", O::FlatAtomicSmaxX2, L679),
Opcode::new(0x003, E::Flat, 30, 72, "flat_atomic_max_u64", O::FlatAtomicUmaxX2, L679),
Opcode::new(0x003, E::Flat, 30, 73, "flat_atomic_and_b64", O::FlatAtomicAndX2, L679),
Opcode::new(0x003, E::Flat, 30, 74, "flat_atomic_or_b64", O::FlatAtomicOrX2, L679),
Opcode::new(0x003, E::Flat, 30, 75, "flat_atomic_xor_b64", O::FlatAtomicXorX2, L679),
Opcode::new(0x003, E::Flat, 30, 76, "flat_atomic_inc_u64", O::FlatAtomicIncX2, L679),
Opcode::new(0x003, E::Flat, 30, 77, "flat_atomic_dec_u64", O::FlatAtomicDecX2, L679),
Opcode::new(0x003, E::Flat, 30, 80, "flat_atomic_cond_sub_u32", O::FlatAtomicCondSub, L677),
Opcode::new(0x003, E::Flat, 30, 81, "flat_atomic_min_num_f32", O::FlatAtomicMinF32, L677),
Opcode::new(0x003, E::Flat, 30, 82, "flat_atomic_max_num_f32", O::FlatAtomicMaxF32, L677),
Opcode::new(0x003, E::Flat, 30, 85, "flat_atomic_add_f64", O::FlatAtomicAddF64, L679),
Opcode::new(0x003, E::Flat, 30, 86, "flat_atomic_add_f32", O::FlatAtomicAddF32, L677),
Opcode::new(0x003, E::Flat, 30, 89, "flat_atomic_pk_add_f16", O::FlatAtomicPkAddF16, L677),
Opcode::new(0x003, E::Flat, 30, 90, "flat_atomic_pk_add_bf16", O::FlatAtomicPkAddBf16, L677),
Opcode::new(0x003, E::Flat, 30, 91, "flat_atomic_min_num_f64", O::FlatAtomicMinF64, L679),
Opcode::new(0x003, E::Flat, 30, 92, "flat_atomic_max_num_f64", O::FlatAtomicMaxF64, L679),
Opcode::new(0x003, E::Flat, 30, 93, "flat_prefetch_b8", O::FlatPrefetchB8, L681),
Opcode::new(0x003, E::Flat, 30, 112, "flat_load_monitor_b32", O::FlatLoadMonitorDword, L668),
Opcode::new(0x003, E::Flat, 30, 113, "flat_load_monitor_b64", O::FlatLoadMonitorDwordx2, L669),
Opcode::new(0x003, E::Flat, 30, 114, "flat_load_monitor_b128", O::FlatLoadMonitorDwordx4, L671),
Opcode::new(0x003, E::Mubuf, 31, 16, "buffer_load_u8", O::BufferLoadUbyte, L682),
Opcode::new(0x003, E::Mubuf, 31, 17, "buffer_load_i8", O::BufferLoadSbyte, L682),
Opcode::new(0x003, E::Mubuf, 31, 18, "buffer_load_u16", O::BufferLoadUshort, L682),
Opcode::new(0x003, E::Mubuf, 31, 19, "buffer_load_i16", O::BufferLoadSshort, L682),
Opcode::new(0x003, E::Mubuf, 31, 20, "buffer_load_b32", O::BufferLoadDword, L682),
Opcode::new(0x003, E::Mubuf, 31, 21, "buffer_load_b64", O::BufferLoadDwordx2, L683),
Opcode::new(0x003, E::Mubuf, 31, 22, "buffer_load_b96", O::BufferLoadDwordx3, L684),
Opcode::new(0x003, E::Mubuf, 31, 23, "buffer_load_b128", O::BufferLoadDwordx4, L685),
Opcode::new(0x003, E::Mubuf, 31, 24, "buffer_store_b8", O::BufferStoreByte, L686),
Opcode::new(0x003, E::Mubuf, 31, 25, "buffer_store_b16", O::BufferStoreShort, L686),
Opcode::new(0x003, E::Mubuf, 31, 26, "buffer_store_b32", O::BufferStoreDword, L686),
Opcode::new(0x003, E::Mubuf, 31, 27, "buffer_store_b64", O::BufferStoreDwordx2, L687),
Opcode::new(0x003, E::Mubuf, 31, 28, "buffer_store_b96", O::BufferStoreDwordx3, L688),
Opcode::new(0x003, E::Mubuf, 31, 29, "buffer_store_b128", O::BufferStoreDwordx4, L689),
Opcode::new(0x003, E::Mubuf, 31, 30, "buffer_load_d16_u8", O::BufferLoadUbyteD16, L690),
Opcode::new(0x003, E::Mubuf, 31, 31, "buffer_load_d16_i8", O::BufferLoadSbyteD16, L690),
Opcode::new(0x003, E::Mubuf, 31, 32, "buffer_load_d16_b16", O::BufferLoadShortD16, L690),
Opcode::new(0x003, E::Mubuf, 31, 33, "buffer_load_d16_hi_u8", O::BufferLoadUbyteD16Hi, L690),
Opcode::new(0x003, E::Mubuf, 31, 34, "buffer_load_d16_hi_i8", O::BufferLoadSbyteD16Hi, L690),
Opcode::new(0x003, E::Mubuf, 31, 35, "buffer_load_d16_hi_b16", O::BufferLoadShortD16Hi, L690),
Opcode::new(0x003, E::Mubuf, 31, 36, "buffer_store_d16_hi_b8", O::BufferStoreByteD16Hi, L686),
Opcode::new(0x003, E::Mubuf, 31, 37, "buffer_store_d16_hi_b16", O::BufferStoreShortD16Hi, L686),
Opcode::new(0x003, E::Mubuf, 31, 51, "buffer_atomic_swap_b32", O::BufferAtomicSwap, L691),
Opcode::new(0x003, E::Mubuf, 31, 52, "buffer_atomic_cmpswap_b32", O::BufferAtomicCmpswap, L692),
Opcode::new(0x003, E::Mubuf, 31, 53, "buffer_atomic_add_u32", O::BufferAtomicAdd, L691),
Opcode::new(0x003, E::Mubuf, 31, 54, "buffer_atomic_sub_u32", O::BufferAtomicSub, L691),
Opcode::new(0x003, E::Mubuf, 31, 55, "buffer_atomic_sub_clamp_u32", O::BufferAtomicCsub, L691),
Opcode::new(0x003, E::Mubuf, 31, 56, "buffer_atomic_min_i32", O::BufferAtomicSmin, L691),
Opcode::new(0x003, E::Mubuf, 31, 57, "buffer_atomic_min_u32", O::BufferAtomicUmin, L691),
Opcode::new(0x003, E::Mubuf, 31, 58, "buffer_atomic_max_i32", O::BufferAtomicSmax, L691),
Opcode::new(0x003, E::Mubuf, 31, 59, "buffer_atomic_max_u32", O::BufferAtomicUmax, L691),
Opcode::new(0x003, E::Mubuf, 31, 60, "buffer_atomic_and_b32", O::BufferAtomicAnd, L691),
Opcode::new(0x003, E::Mubuf, 31, 61, "buffer_atomic_or_b32", O::BufferAtomicOr, L691),
Opcode::new(0x003, E::Mubuf, 31, 62, "buffer_atomic_xor_b32", O::BufferAtomicXor, L691),
Opcode::new(0x003, E::Mubuf, 31, 63, "buffer_atomic_inc_u32", O::BufferAtomicInc, L691),
Opcode::new(0x003, E::Mubuf, 31, 64, "buffer_atomic_dec_u32", O::BufferAtomicDec, L691),
Opcode::new(0x003, E::Mubuf, 31, 65, "buffer_atomic_swap_b64", O::BufferAtomicSwapX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 66, "buffer_atomic_cmpswap_b64", O::BufferAtomicCmpswapX2, L693),
Opcode::new(0x003, E::Mubuf, 31, 67, "buffer_atomic_add_u64", O::BufferAtomicAddX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 68, "buffer_atomic_sub_u64", O::BufferAtomicSubX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 69, "buffer_atomic_min_i64", O::BufferAtomicSminX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 70, "buffer_atomic_min_u64", O::BufferAtomicUminX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 71, "buffer_atomic_max_i64", O::BufferAtomicSmaxX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 72, "buffer_atomic_max_u64", O::BufferAtomicUmaxX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 73, "buffer_atomic_and_b64", O::BufferAtomicAndX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 74, "buffer_atomic_or_b64", O::BufferAtomicOrX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 75, "buffer_atomic_xor_b64", O::BufferAtomicXorX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 76, "buffer_atomic_inc_u64", O::BufferAtomicIncX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 77, "buffer_atomic_dec_u64", O::BufferAtomicDecX2, L692),
Opcode::new(0x003, E::Mubuf, 31, 80, "buffer_atomic_cond_sub_u32", O::BufferAtomicCondSub, L691),
Opcode::new(0x003, E::Mubuf, 31, 81, "buffer_atomic_min_num_f32", O::BufferAtomicMinF32, L691),
Opcode::new(0x003, E::Mubuf, 31, 82, "buffer_atomic_max_num_f32", O::BufferAtomicMaxF32, L691),
Opcode::new(0x003, E::Mubuf, 31, 85, "buffer_atomic_add_f64", O::BufferAtomicAddF64, L692),
Opcode::new(0x003, E::Mubuf, 31, 86, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L691),
Opcode::new(0x003, E::Mubuf, 31, 89, "buffer_atomic_pk_add_f16", O::BufferAtomicPkAddF16, L691),
Opcode::new(0x003, E::Mubuf, 31, 90, "buffer_atomic_pk_add_bf16", O::BufferAtomicPkAddBf16, L691),
Opcode::new(0x003, E::Mubuf, 31, 91, "buffer_atomic_min_num_f64", O::BufferAtomicMinF64, L692),
Opcode::new(0x003, E::Mubuf, 31, 92, "buffer_atomic_max_num_f64", O::BufferAtomicMaxF64, L692),
Opcode::new(0x003, E::Tensor, 32, 196, "tensor_load_to_lds", O::TensorLoadToLds, L694),
Opcode::new(0x003, E::Tensor, 32, 197, "tensor_store_from_lds", O::TensorStoreFromLds, L694),
];

static BY_NAME: &[u16] = &[
2968,2967,2939,2953,2946,2959,2938,2952,2964,2950,2963,2949,2962,2944,2957,2966,2972,2945,2958,2942,2955,2965,2971,2943,2956,2947,2960,2970,2969,2941,2940,2954,
2937,2951,2948,2961,2922,2919,2920,2921,2931,2934,2933,2932,2930,2929,2918,2916,2917,2915,2928,2924,2925,2926,2923,2927,2936,2935,2821,2819,2820,2818,2817,2815,
2816,2603,2654,2680,2675,2606,2656,2583,2635,2592,2644,2615,2665,2634,2655,2676,2701,2702,2599,2651,2622,2672,2694,2682,2681,2633,2610,2660,2587,2639,2609,2659,
2586,2638,2627,2678,2628,2679,2699,2710,2626,2677,2709,2631,2629,2690,2691,2707,2705,2706,2708,2632,2692,2693,2630,2688,2689,2589,2641,2601,2653,2624,2674,2612,
2662,2614,2664,2591,2643,2588,2640,2600,2652,2623,2673,2611,2661,2613,2663,2590,2642,2595,2647,2618,2668,2602,2593,2645,2616,2666,2700,2685,2684,2697,2696,2608,
2658,2585,2637,2597,2649,2598,2650,2698,2704,2605,2687,2596,2648,2604,2686,2703,2620,2670,2621,2671,2619,2669,2695,2683,2607,2657,2584,2636,2625,2594,2646,2617,
2667,2906,2905,2877,2891,2884,2897,2876,2890,2902,2888,2901,2887,2900,2882,2895,2904,2910,2883,2896,2880,2893,2903,2909,2881,2894,2885,2898,2908,2907,2879,2878,
2892,2875,2889,2886,2899,2860,2857,2858,2859,2869,2872,2871,2870,2868,2867,2856,2854,2914,2912,2913,2855,2853,2911,2866,2862,2863,2864,2861,2865,2874,2873,2799,
2798,2767,2781,2774,2787,2766,2780,2793,2778,2791,2777,2790,2772,2785,2795,2805,2773,2786,2770,2783,2794,2804,2771,2784,2775,2788,2803,2802,2769,2768,2782,2765,
2779,2776,2789,2763,2761,2810,2808,2809,2807,2746,2743,2744,2745,2796,2755,2758,2757,2756,2754,2753,2742,2740,2826,2824,2825,2800,2827,2828,2801,2741,2739,2806,
2762,2814,2812,2813,2811,2752,2748,2749,2750,2747,2751,2797,2760,2759,2764,2792,20,194,192,190,188,249,240,259,64,182,72,209,210,43,44,51,
52,221,222,47,48,53,54,31,32,199,200,2732,2733,70,71,149,67,68,148,21,22,23,24,226,228,225,227,229,230,102,104,103,
105,19,15,16,17,18,151,4,5,2723,2724,2721,2725,2722,2726,2729,2727,2730,2728,2737,187,157,156,152,153,155,154,86,75,140,11,12,
9,10,2,3,181,123,109,90,96,106,127,113,93,99,125,111,92,98,124,110,95,101,126,112,91,97,107,122,108,94,100,134,
120,130,116,132,118,133,119,131,117,135,121,128,114,129,115,150,234,235,7,8,83,84,79,80,85,81,248,82,2731,165,142,147,
158,159,87,76,245,254,247,246,69,60,6,184,168,164,2713,2714,2711,2715,2712,2716,2719,2717,2720,2718,201,202,203,204,195,196,197,198,
207,252,243,208,258,256,205,251,242,206,257,255,139,0,1,179,57,58,55,56,59,253,244,233,232,231,261,183,215,216,37,38,
136,217,218,39,40,29,30,211,212,45,46,223,224,49,50,33,34,238,239,237,236,2736,2738,2734,2735,25,26,63,89,78,146,162,
65,66,163,61,141,137,161,169,185,186,14,13,138,74,193,191,189,250,241,260,62,145,88,77,166,167,180,143,177,173,144,174,
170,175,171,176,178,172,160,73,27,28,219,220,41,42,213,214,35,36,2836,2833,2834,2835,2851,2845,2848,2847,2846,2844,2843,2832,2830,2831,
2829,2842,2838,2839,2840,2837,2841,2852,2850,2849,2973,2822,2823,2974,2230,1382,1757,1046,2039,687,728,1209,1605,2322,1412,1782,1063,2052,699,738,1221,1615,
1019,2012,660,706,1182,1583,1018,2011,659,1181,2219,1371,1747,2239,1389,1764,2240,1390,1765,2241,1391,1766,2242,1392,1767,2334,1424,1794,2356,1443,1809,2325,
1415,1785,1051,2042,690,731,1212,1608,1054,2045,693,1215,2176,1336,1715,2177,1337,1716,2371,1455,1813,1041,2034,682,724,1204,1601,2232,1384,1759,2269,1405,
1780,2270,1406,1781,2364,1450,1812,1040,2033,681,723,1203,1600,2366,1452,2348,1435,1801,2171,1331,1711,2170,1330,1710,2172,1332,1712,2347,1434,1800,792,2105,
304,390,1269,1652,2202,1361,1739,2203,1362,1740,820,2133,331,414,1296,1676,777,2090,292,378,1257,1640,767,2080,283,1248,795,2108,307,393,1272,1655,
793,2106,305,391,1270,1653,932,1926,494,602,1124,1526,933,1927,495,603,1125,1527,934,1928,855,1849,443,551,1073,1475,869,1863,457,565,1087,1489,
883,1877,897,1891,471,579,1101,1503,909,1903,483,591,1113,1515,921,1915,903,1897,477,585,1107,1509,915,1909,489,597,1119,1521,927,1921,859,1853,
447,555,1077,1479,873,1867,461,569,1091,1493,887,1881,901,1895,475,583,1105,1507,913,1907,487,595,1117,1519,925,1919,907,1901,481,589,1111,1513,
919,1913,493,601,1123,1525,931,1925,857,1851,445,553,1075,1477,871,1865,459,567,1089,1491,885,1879,899,1893,473,581,1103,1505,911,1905,485,593,
1115,1517,923,1917,905,1899,479,587,1109,1511,917,1911,491,599,1121,1523,929,1923,856,1850,444,552,1074,1476,870,1864,458,566,1088,1490,884,1878,
898,1892,472,580,1102,1504,910,1904,484,592,1114,1516,922,1916,904,1898,478,586,1108,1510,916,1910,490,598,1120,1522,928,1922,858,1852,446,554,
1076,1478,872,1866,460,568,1090,1492,886,1880,854,1848,442,550,1072,1474,868,1862,456,564,1086,1488,882,1876,896,1890,470,578,1100,1502,908,1902,
482,590,1112,1514,920,1914,902,1896,476,584,1106,1508,914,1908,488,596,1118,1520,926,1920,900,1894,474,582,1104,1506,912,1906,486,594,1116,1518,
924,1918,906,1900,480,588,1110,1512,918,1912,492,600,1122,1524,930,1924,866,1860,454,562,1084,1486,880,1874,468,576,1098,1500,894,1888,862,1856,
450,558,1080,1482,876,1870,464,572,1094,1496,890,1884,864,1858,452,560,1082,1484,878,1872,466,574,1096,1498,892,1886,865,1859,453,561,1083,1485,
879,1873,467,575,1097,1499,893,1887,863,1857,451,559,1081,1483,877,1871,465,573,1095,1497,891,1885,867,1861,455,563,1085,1487,881,1875,469,577,
1099,1501,895,1889,860,1854,448,556,1078,1480,874,1868,462,570,1092,1494,888,1882,861,1855,449,557,1079,1481,875,1869,463,571,1093,1495,889,1883,
1013,2007,548,656,1178,1580,1014,2008,549,657,1179,1581,1015,2009,936,1930,497,605,1127,1529,950,1944,511,619,1141,1543,964,1958,978,1972,525,633,
1155,1557,990,1984,537,645,1167,1569,1002,1996,984,1978,531,639,1161,1563,996,1990,543,651,1173,1575,1008,2002,940,1934,501,609,1131,1533,954,1948,
515,623,1145,1547,968,1962,982,1976,529,637,1159,1561,994,1988,541,649,1171,1573,1006,2000,988,1982,535,643,1165,1567,1000,1994,547,655,1177,1579,
1012,2006,938,1932,499,607,1129,1531,952,1946,513,621,1143,1545,966,1960,980,1974,527,635,1157,1559,992,1986,539,647,1169,1571,1004,1998,986,1980,
533,641,1163,1565,998,1992,545,653,1175,1577,1010,2004,937,1931,498,606,1128,1530,951,1945,512,620,1142,1544,965,1959,979,1973,526,634,1156,1558,
991,1985,538,646,1168,1570,1003,1997,985,1979,532,640,1162,1564,997,1991,544,652,1174,1576,1009,2003,939,1933,500,608,1130,1532,953,1947,514,622,
1144,1546,967,1961,935,1929,496,604,1126,1528,949,1943,510,618,1140,1542,963,1957,977,1971,524,632,1154,1556,989,1983,536,644,1166,1568,1001,1995,
983,1977,530,638,1160,1562,995,1989,542,650,1172,1574,1007,2001,981,1975,528,636,1158,1560,993,1987,540,648,1170,1572,1005,1999,987,1981,534,642,
1164,1566,999,1993,546,654,1176,1578,1011,2005,947,1941,508,616,1138,1540,961,1955,522,630,1152,1554,975,1969,943,1937,504,612,1134,1536,957,1951,
518,626,1148,1550,971,1965,945,1939,506,614,1136,1538,959,1953,520,628,1150,1552,973,1967,946,1940,507,615,1137,1539,960,1954,521,629,1151,1553,
974,1968,944,1938,505,613,1135,1537,958,1952,519,627,1149,1551,972,1966,948,1942,509,617,1139,1541,962,1956,523,631,1153,1555,976,1970,941,1935,
502,610,1132,1534,955,1949,516,624,1146,1548,969,1963,942,1936,503,611,1133,1535,956,1950,517,625,1147,1549,970,1964,2238,1388,1763,1017,2010,658,
705,1180,1582,853,2162,358,441,1323,1703,825,2138,336,419,1301,1681,790,2103,302,388,1267,1650,794,2107,306,392,1271,1654,2166,1326,1706,2169,1329,
1709,2167,1327,1707,2168,1328,1708,846,2155,351,434,1316,1696,753,2066,269,364,1234,1626,845,2154,350,433,1315,1695,809,2122,320,403,1285,1665,808,
2121,319,402,1284,1664,840,2149,345,428,1310,1690,837,2146,344,427,1309,1689,754,2067,270,365,1235,1627,758,2071,274,1239,836,2145,343,426,1308,
1688,749,2062,265,360,1230,1622,750,2063,266,361,1231,1623,760,2073,276,369,1241,1631,761,2074,277,370,1242,1632,762,2075,278,371,1243,1633,763,
2076,279,372,1244,1634,759,2072,275,1240,748,2061,264,1229,765,2078,281,1246,756,2069,272,367,1237,1629,811,2124,322,405,1287,1667,752,2065,268,
363,1233,1625,747,2060,263,1228,834,2143,341,424,1306,1686,755,2068,271,366,1236,1628,827,2140,338,421,1303,1683,828,2141,339,422,1304,1684,757,
2070,273,368,1238,1630,2382,1466,1824,2387,1471,1829,2379,1463,1821,844,2153,349,432,1314,1694,2384,1468,1826,843,2152,348,431,1313,1693,839,2148,838,
2147,2386,1470,1828,2378,1462,1820,2328,1418,1788,2354,1441,1807,2339,1427,1797,2351,1438,1804,2340,1428,1798,2352,1439,1805,1060,2049,696,735,1218,1612,2329,
1419,1789,2353,1440,1806,2189,1349,1728,2302,2299,2301,2298,2303,2300,2281,2275,2278,2280,2274,2277,2282,2276,2279,2309,2307,2305,2308,2306,2304,2286,2297,2296,
2287,2284,2283,2285,2295,2294,2315,2313,2311,2314,2312,2310,2293,2292,2273,2289,2288,2271,2291,2290,2272,2389,1473,1831,2381,1465,1823,2388,1472,1830,2380,1464,
1822,2383,1467,1825,2385,1469,1827,810,2123,321,404,1286,1666,751,2064,267,362,1232,1624,764,2077,280,1245,835,2144,342,425,1307,1687,2229,1381,1756,
2190,2191,1350,2205,2206,1364,2318,2319,1409,2410,2411,2412,2413,2508,2522,2541,2564,2558,2532,2551,2574,2536,2556,2580,2576,2513,2527,2546,2569,2517,2531,2550,
2573,2516,2530,2549,2572,2553,2577,2557,2505,2519,2504,2518,2539,2562,2506,2520,2533,2552,2575,2535,2555,2579,2537,2581,2514,2528,2547,2570,2560,2538,2582,2515,
2529,2548,2571,2561,2512,2526,2545,2568,2511,2525,2544,2567,2507,2521,2540,2563,2559,2509,2523,2542,2565,2534,2554,2578,2510,2524,2543,2566,851,2160,356,439,
1321,1701,816,2129,327,410,1292,1672,780,2093,295,381,1260,1643,819,2132,330,413,1295,1675,779,2092,294,380,1259,1642,769,2082,285,1250,2163,2220,
1372,1748,2173,1333,1713,2174,1334,2419,1836,1842,2441,1839,1845,2443,1841,1847,2421,1838,1844,2442,1840,1846,2420,1837,1843,1069,1059,1050,1067,2056,703,742,
1225,1619,1057,2048,695,734,1217,1611,1037,2030,678,1200,1068,1058,1049,823,2136,334,417,1299,1679,775,2088,290,376,1255,1638,798,2111,310,1275,818,
2131,329,412,1294,1674,799,2112,311,394,1276,1656,796,2109,308,1273,817,2130,328,411,1293,1673,800,2113,312,395,1277,1657,797,2110,309,1274,1016,
1070,2057,704,743,1226,1620,2346,1433,1799,2357,1444,2175,1335,1714,850,2159,355,438,1320,1700,815,2128,326,409,1291,1671,781,2094,296,382,1261,1644,
2218,1370,1746,2227,1379,2231,1383,1758,2362,1448,1810,1038,2031,679,721,1201,1598,1045,2038,686,1208,2363,1449,1811,1039,2032,680,722,1202,1599,2365,1451,
2321,1411,2320,1410,2228,1380,1755,2235,1387,1762,2164,1324,1704,2317,1408,2316,1407,2213,1367,1743,2204,1363,2234,1386,1761,2165,1325,1705,2223,1375,1751,2181,
1341,1720,2195,1354,1732,2193,1352,1730,2224,1376,1752,2182,1342,1721,2331,1421,1791,1032,2025,673,716,1195,1593,2345,1432,1062,2051,698,737,1220,1614,1036,
2029,677,720,1199,1597,1030,2023,671,1193,2330,1420,1790,1034,2027,675,718,1197,1595,2343,1430,2199,1358,1736,2197,1356,1734,2377,1461,1819,2375,1459,1817,
2368,1454,2254,1404,1779,2252,1402,1777,2245,1395,1770,2250,1400,1775,2248,1398,1773,2243,1393,1768,2350,1437,1803,2349,1436,1802,2225,1377,1753,2183,1343,1722,
2201,1360,1738,2200,1359,1737,2226,1378,1754,2184,1344,1723,2221,1373,1749,2179,1339,1718,2194,1353,1731,2192,1351,1729,2222,1374,1750,2180,1340,1719,2333,1423,
1793,1031,2024,672,715,1194,1592,2344,1431,1061,2050,697,736,1219,1613,1035,2028,676,719,1198,1596,1029,2022,670,1192,2332,1422,1792,1033,2026,674,717,
1196,1594,2342,1429,2198,1357,1735,2196,1355,1733,2376,1460,1818,2374,1458,1816,2367,1453,2253,1403,1778,2251,1401,1776,2246,1396,1771,2249,1399,1774,2247,1397,
1772,2244,1394,1769,771,2084,286,373,1251,1635,745,2059,262,359,1227,1621,772,2085,287,1252,801,2114,313,396,1278,1658,802,2115,314,397,1279,1659,
804,2117,316,399,1281,1661,803,2116,315,398,1280,1660,2209,2210,2207,1365,1741,1023,2016,664,709,1186,1586,1066,2055,702,741,1224,1618,1024,2017,665,
710,1187,1587,1022,2015,663,1185,2360,1447,1026,2019,667,712,1189,1589,2359,1446,1028,2021,669,714,1191,1591,1025,2018,666,711,1188,1588,2327,1417,1787,
2358,1445,1027,2020,668,713,1190,1590,1056,2047,2178,1338,1717,744,2058,833,2142,340,423,1305,1685,791,2104,303,389,1268,1651,2233,1385,1760,2372,1456,
1814,1042,2035,683,725,1205,1602,2338,1426,1796,2216,1368,1744,2211,2214,2215,2236,805,2118,2336,831,2255,2257,2341,2256,2258,2237,2337,770,2083,2422,2405,
2424,2392,2408,2409,2428,2429,2400,2396,2407,2404,2418,1071,2394,2395,2390,2399,2430,2439,2431,2397,2427,2415,2402,2437,2417,2432,2438,2433,2398,2426,2414,2403,
2436,2416,2425,2406,2423,2391,2393,2401,807,2120,318,401,1283,1663,2208,847,2156,352,435,1317,1697,812,2125,323,406,1288,1668,782,2095,297,383,1262,
1645,785,2098,783,2096,298,384,1263,1646,746,2369,822,2135,333,416,1298,1678,778,2091,293,379,1258,1641,768,2081,284,1249,849,2158,354,437,1319,
1699,814,2127,325,408,1290,1670,784,2097,299,385,1264,1647,786,2099,2260,2259,2262,2261,2264,2263,2266,2265,2268,2267,2186,1346,1725,2187,1347,1726,2188,
1348,1727,2185,1345,1724,841,2150,346,429,1311,1691,842,2151,347,430,1312,1692,826,2139,337,420,1302,1682,852,2161,357,440,1322,1702,824,2137,335,
418,1300,1680,789,2102,301,387,1266,1649,848,2157,353,436,1318,1698,813,2126,324,407,1289,1669,787,2100,300,386,1265,1648,788,2101,1047,2040,688,
729,1210,1606,2323,1413,1783,1064,2053,700,739,1222,1616,1020,2013,661,707,1183,1584,2335,1425,1795,2355,1442,1808,2326,1416,1786,1052,2043,691,732,1213,
1609,1055,2046,694,1216,1048,2041,689,730,1211,1607,2324,1414,1784,1065,2054,701,740,1223,1617,1021,2014,662,708,1184,1585,1053,2044,692,733,1214,1610,
830,829,832,2458,2475,2476,2493,2492,2491,2490,2457,2474,2489,2488,2487,2486,2456,2465,2464,2455,2463,2462,2473,2472,2494,2460,2459,2461,806,2119,317,400,
1282,1662,774,2087,289,375,1254,1637,773,2086,288,374,1253,1636,2361,821,2134,332,415,1297,1677,776,2089,291,377,1256,1639,766,2079,282,1247,2447,
2470,2471,2502,2501,2500,2499,2446,2468,2484,2483,2482,2481,2498,2497,2434,2496,2495,2445,2453,2452,2444,2451,2450,2469,2467,2466,2480,2479,2478,2477,2503,2449,
2448,2454,2485,2440,2435,1834,1835,1832,1833,2370,2217,1369,1745,1044,2037,685,727,1207,1604,2212,1366,1742,2373,1457,1815,1043,2036,684,726,1206,1603,
];

static BY_OP: &[u16] = &[
2939,2968,2967,2953,2946,2959,2938,2952,2964,2941,2950,2963,2949,2962,2966,2972,2965,2971,2947,2960,2970,2969,2944,2957,2942,2955,2940,2954,2937,2951,2945,2958,
2943,2956,2948,2961,2919,2920,2921,2922,2916,2930,2933,2931,2934,2918,2915,2929,2932,2917,2923,2935,2925,2926,2927,2928,2924,2936,2818,2819,2820,2821,2815,2816,
2817,2603,2654,2680,2675,2606,2656,2583,2635,2592,2644,2615,2665,2634,2655,2676,2701,2702,2599,2651,2622,2672,2694,2682,2681,2633,2610,2660,2587,2639,2609,2659,
2586,2638,2601,2653,2589,2641,2624,2674,2612,2662,2614,2664,2591,2643,2600,2652,2588,2640,2623,2673,2611,2661,2613,2663,2590,2642,2595,2647,2618,2668,2602,2593,
2645,2616,2666,2700,2685,2684,2697,2696,2627,2678,2628,2679,2699,2710,2626,2677,2709,2631,2629,2690,2691,2707,2705,2706,2708,2632,2692,2693,2630,2688,2689,2608,
2658,2585,2637,2695,2683,2607,2657,2584,2636,2625,2597,2649,2598,2650,2698,2704,2605,2687,2596,2648,2604,2686,2703,2620,2670,2621,2671,2619,2669,2594,2646,2617,
2667,2877,2906,2905,2891,2884,2897,2876,2890,2902,2879,2888,2901,2887,2900,2904,2910,2903,2909,2885,2898,2908,2907,2882,2895,2880,2893,2878,2892,2875,2889,2883,
2896,2881,2894,2886,2899,2857,2858,2859,2860,2912,2913,2914,2854,2868,2871,2869,2872,2856,2853,2867,2870,2855,2911,2861,2873,2863,2864,2865,2866,2862,2874,2767,
2799,2798,2781,2774,2787,2766,2780,2793,2769,2778,2791,2777,2790,2795,2805,2794,2804,2775,2788,2803,2802,2772,2785,2770,2783,2768,2782,2765,2779,2773,2786,2771,
2784,2776,2789,2763,2807,2808,2809,2810,2796,2743,2761,2744,2745,2746,2824,2825,2826,2740,2754,2757,2755,2758,2742,2827,2828,2801,2800,2739,2753,2756,2741,2806,
2811,2812,2813,2814,2797,2747,2759,2749,2762,2750,2751,2752,2748,2760,2764,2792,20,194,249,240,190,64,188,259,192,182,72,209,210,31,32,43,
44,51,52,221,222,47,48,53,54,199,200,2732,2733,70,71,149,67,68,148,21,22,23,24,226,228,225,227,229,230,102,104,103,
105,19,15,16,17,18,151,4,5,2721,2725,2722,2726,2723,2724,2727,2729,2728,2730,2737,187,157,156,152,153,155,154,86,75,140,2,3,
181,123,109,90,96,106,127,113,93,99,125,111,92,98,124,110,95,101,126,112,91,97,107,122,108,94,100,134,120,130,116,132,
118,133,119,131,117,135,121,128,114,129,115,150,234,235,83,84,79,80,85,81,248,82,2731,165,142,147,158,159,7,8,11,9,
10,12,87,76,245,254,247,246,69,6,60,184,168,164,2711,2715,2712,2716,2713,2714,2717,2719,2718,2720,201,202,203,204,195,196,197,198,
252,243,207,208,258,256,251,242,205,206,257,255,139,0,1,179,57,58,55,56,59,253,244,233,232,231,261,183,215,216,37,38,
136,217,218,39,40,29,30,211,212,33,34,45,46,223,224,49,50,238,239,237,236,2736,2738,2734,2735,25,26,63,89,78,146,162,
65,66,163,141,137,61,161,169,185,186,14,13,138,74,250,241,191,189,260,193,62,145,88,77,166,167,180,177,173,144,174,170,
175,171,176,178,172,143,160,73,27,28,219,220,41,42,213,214,35,36,2851,2833,2834,2835,2836,2830,2844,2847,2845,2848,2832,2829,2843,2846,
2831,2852,2837,2849,2839,2840,2841,2842,2838,2850,2973,2822,2823,2974,2230,1382,1757,2322,1412,1782,1063,2052,699,738,1221,1615,1019,2012,2508,2522,660,706,
1182,1583,2541,2564,1018,2011,659,1181,2558,2334,1424,1794,2356,1443,1809,2219,1371,1747,2239,1389,1764,2240,1390,1765,2241,1391,1766,2242,1392,1767,2325,1415,
1785,1051,2042,2532,690,731,1212,1608,2551,2574,1054,2045,693,1215,1046,2039,687,728,1209,1605,2176,1336,1715,2177,1337,1716,2371,1455,1813,1041,2034,682,
724,1204,1601,2232,1384,1759,2269,1405,1780,2270,1406,1781,2364,1450,1812,1040,2033,2536,681,723,1203,1600,2556,2580,2366,1452,2348,1435,1801,2171,1331,1711,
2170,1330,1710,2172,1332,1712,2347,1434,1800,792,2105,304,390,1269,1652,2576,2202,1361,1739,2203,1362,1740,820,2133,331,414,1296,1676,777,2090,292,378,
1257,1640,767,2080,283,1248,932,1926,494,602,1124,1526,933,1927,495,603,1125,1527,934,1928,855,1849,443,551,1073,1475,869,1863,457,565,1087,1489,
883,1877,897,1891,471,579,1101,1503,909,1903,483,591,1113,1515,921,1915,903,1897,477,585,1107,1509,915,1909,489,597,1119,1521,927,1921,859,1853,
447,555,1077,1479,873,1867,461,569,1091,1493,887,1881,901,1895,475,583,1105,1507,913,1907,487,595,1117,1519,925,1919,907,1901,481,589,1111,1513,
919,1913,493,601,1123,1525,931,1925,857,1851,445,553,1075,1477,871,1865,459,567,1089,1491,885,1879,899,1893,473,581,1103,1505,911,1905,485,593,
1115,1517,923,1917,905,1899,479,587,1109,1511,917,1911,491,599,1121,1523,929,1923,856,1850,444,552,1074,1476,870,1864,458,566,1088,1490,884,1878,
898,1892,472,580,1102,1504,910,1904,484,592,1114,1516,922,1916,904,1898,478,586,1108,1510,916,1910,490,598,1120,1522,928,1922,858,1852,446,554,
1076,1478,872,1866,460,568,1090,1492,886,1880,854,1848,442,550,1072,1474,868,1862,456,564,1086,1488,882,1876,896,1890,470,578,1100,1502,908,1902,
482,590,1112,1514,920,1914,902,1896,476,584,1106,1508,914,1908,488,596,1118,1520,926,1920,900,1894,474,582,1104,1506,912,1906,486,594,1116,1518,
924,1918,906,1900,480,588,1110,1512,918,1912,492,600,1122,1524,930,1924,866,1860,454,562,1084,1486,880,1874,468,576,1098,1500,894,1888,862,1856,
450,558,1080,1482,876,1870,464,572,1094,1496,890,1884,864,1858,452,560,1082,1484,878,1872,466,574,1096,1498,892,1886,865,1859,453,561,1083,1485,
879,1873,467,575,1097,1499,893,1887,863,1857,451,559,1081,1483,877,1871,465,573,1095,1497,891,1885,867,1861,455,563,1085,1487,881,1875,469,577,
1099,1501,895,1889,860,1854,448,556,1078,1480,874,1868,462,570,1092,1494,888,1882,861,1855,449,557,1079,1481,875,1869,463,571,1093,1495,889,1883,
1013,2007,548,656,1178,1580,1014,2008,549,657,1179,1581,1015,2009,936,1930,497,605,1127,1529,950,1944,511,619,1141,1543,964,1958,978,1972,525,633,
1155,1557,990,1984,537,645,1167,1569,1002,1996,984,1978,531,639,1161,1563,996,1990,543,651,1173,1575,1008,2002,940,1934,501,609,1131,1533,954,1948,
515,623,1145,1547,968,1962,982,1976,529,637,1159,1561,994,1988,541,649,1171,1573,1006,2000,988,1982,535,643,1165,1567,1000,1994,547,655,1177,1579,
1012,2006,938,1932,499,607,1129,1531,952,1946,513,621,1143,1545,966,1960,980,1974,527,635,1157,1559,992,1986,539,647,1169,1571,1004,1998,986,1980,
533,641,1163,1565,998,1992,545,653,1175,1577,1010,2004,937,1931,498,606,1128,1530,951,1945,512,620,1142,1544,965,1959,979,1973,526,634,1156,1558,
991,1985,538,646,1168,1570,1003,1997,985,1979,532,640,1162,1564,997,1991,544,652,1174,1576,1009,2003,939,1933,500,608,1130,1532,953,1947,514,622,
1144,1546,967,1961,935,1929,496,604,1126,1528,949,1943,510,618,1140,1542,963,1957,977,1971,524,632,1154,1556,989,1983,536,644,1166,1568,1001,1995,
983,1977,530,638,1160,1562,995,1989,542,650,1172,1574,1007,2001,981,1975,528,636,1158,1560,993,1987,540,648,1170,1572,1005,1999,987,1981,534,642,
1164,1566,999,1993,546,654,1176,1578,1011,2005,947,1941,508,616,1138,1540,961,1955,522,630,1152,1554,975,1969,943,1937,504,612,1134,1536,957,1951,
518,626,1148,1550,971,1965,945,1939,506,614,1136,1538,959,1953,520,628,1150,1552,973,1967,946,1940,507,615,1137,1539,960,1954,521,629,1151,1553,
974,1968,944,1938,505,613,1135,1537,958,1952,519,627,1149,1551,972,1966,948,1942,509,617,1139,1541,962,1956,523,631,1153,1555,976,1970,941,1935,
502,610,1132,1534,955,1949,516,624,1146,1548,969,1963,942,1936,503,611,1133,1535,956,1950,517,625,1147,1549,970,1964,2238,1388,1763,1017,2010,2513,
2527,658,705,1180,1582,2546,2569,853,2162,358,441,1323,1703,825,2138,336,419,1301,1681,790,2103,302,388,1267,1650,2166,1326,1706,2169,1329,1709,2167,
1327,1707,2168,1328,1708,846,2155,351,434,1316,1696,753,2066,269,364,1234,1626,845,2154,350,433,1315,1695,809,2122,320,403,1285,1665,808,2121,319,
402,1284,1664,840,2149,345,428,1310,1690,837,2146,344,427,1309,1689,754,2067,270,365,1235,1627,758,2071,274,1239,836,2145,343,426,1308,1688,749,
2062,265,360,1230,1622,750,2063,266,361,1231,1623,760,2073,276,369,1241,1631,761,2074,277,370,1242,1632,762,2075,278,371,1243,1633,763,2076,279,
372,1244,1634,759,2072,275,1240,748,2061,264,1229,765,2078,281,1246,756,2069,272,367,1237,1629,811,2124,322,405,1287,1667,752,2065,268,363,1233,
1625,747,2060,263,1228,834,2143,341,424,1306,1686,827,2140,338,421,1303,1683,828,2141,339,422,1304,1684,757,2070,273,368,1238,1630,2382,1466,1824,
2387,1471,1829,2379,1463,1821,844,2153,349,432,1314,1694,2384,1468,1826,843,2152,348,431,1313,1693,839,2148,838,2147,2386,1470,1828,2378,1462,1820,2328,
1418,1788,2354,1441,1807,2329,1419,1789,2353,1440,1806,2189,1349,1728,2339,1427,1797,2351,1438,1804,2340,1428,1798,2352,1439,1805,1060,2049,696,735,1218,1612,
755,2068,271,366,1236,1628,2302,2299,2301,2298,2303,2300,2281,2275,2278,2280,2274,2277,2282,2276,2279,2309,2307,2305,2308,2306,2304,2286,2297,2296,2287,2284,
2283,2285,2295,2294,2315,2313,2311,2314,2312,2310,2293,2292,2273,2289,2288,2271,2291,2290,2272,2389,1473,1831,2381,1465,1823,2388,1472,1830,2380,1464,1822,2383,
1467,1825,2385,1469,1827,810,2123,321,404,1286,1666,751,2064,267,362,1232,1624,764,2077,280,1245,835,2144,342,425,1307,1687,2229,1381,1756,2190,2191,
1350,2205,2206,1364,2318,2319,1409,2517,2531,2550,2573,2516,2530,2549,2572,2410,2411,2412,2413,851,2160,356,439,1321,1701,816,2129,327,410,1292,1672,780,
2093,295,381,1260,1643,795,2108,307,393,1272,1655,793,2106,305,391,1270,1653,794,2107,306,392,1271,1654,819,2132,330,413,1295,1675,779,2092,294,
380,1259,1642,769,2082,285,1250,2220,1372,1748,2173,1333,1713,2553,2577,2174,1334,2557,2163,2419,1836,1842,2441,1839,1845,2443,1841,1847,2421,1838,1844,2442,
1840,1846,2420,1837,1843,1069,1059,2505,2519,1050,1067,2056,703,742,1225,1619,1057,2048,2504,2518,695,734,1217,1611,2539,2562,1037,2030,678,1200,1068,1058,
2506,2520,1049,823,2136,334,417,1299,1679,775,2088,290,376,1255,1638,798,2111,310,1275,818,2131,329,412,1294,1674,799,2112,311,394,1276,1656,796,
2109,308,1273,817,2130,328,411,1293,1673,800,2113,312,395,1277,1657,797,2110,309,1274,1016,1070,2057,704,743,1226,1620,2346,1433,1799,2357,1444,2175,
1335,1714,850,2159,355,438,1320,1700,815,2128,326,409,1291,1671,781,2094,296,382,1261,1644,2218,1370,1746,2227,1379,2231,1383,1758,2362,1448,1810,1038,
2031,2533,679,721,1201,1598,2552,2575,1045,2038,686,1208,2363,1449,1811,1039,2032,2535,680,722,1202,1599,2555,2579,2365,1451,2228,1380,1755,2235,1387,1762,
2164,1324,1704,2317,2321,1408,1411,2213,1367,1743,2204,1363,2234,1386,1761,2165,1325,1705,2316,2320,1407,1410,2195,1354,1732,2193,1352,1730,2223,1375,1751,2181,
1341,1720,2224,1376,1752,2182,1342,1721,1062,2051,698,737,1220,1614,1036,2029,2514,2528,677,720,1199,1597,2547,2570,1030,2023,671,1193,2560,2331,1421,1791,
1032,2025,2537,673,716,1195,1593,2581,2345,1432,2330,1420,1790,1034,2027,675,718,1197,1595,2343,1430,2199,1358,1736,2197,1356,1734,2377,1461,1819,2375,1459,
1817,2368,1454,2254,1404,1779,2252,1402,1777,2250,1400,1775,2248,1398,1773,2245,1395,1770,2243,1393,1768,2350,1437,1803,2349,1436,1802,2201,1360,1738,2200,1359,
1737,2225,1377,1753,2183,1343,1722,2226,1378,1754,2184,1344,1723,2194,1353,1731,2192,1351,1729,2221,1373,1749,2179,1339,1718,2222,1374,1750,2180,1340,1719,1061,
2050,697,736,1219,1613,1035,2028,2515,2529,676,719,1198,1596,2548,2571,1029,2022,670,1192,2561,2333,1423,1793,1031,2024,2538,672,715,1194,1592,2582,2344,
1431,2332,1422,1792,1033,2026,674,717,1196,1594,2342,1429,2198,1357,1735,2196,1355,1733,2376,1460,1818,2374,1458,1816,2367,1453,2253,1403,1778,2251,1401,1776,
2249,1399,1774,2247,1397,1772,2246,1396,1771,2244,1394,1769,771,2084,286,373,1251,1635,745,2059,2512,2526,262,359,1227,1621,2545,2568,772,2085,287,1252,
801,2114,313,396,1278,1658,802,2115,314,397,1279,1659,804,2117,316,399,1281,1661,803,2116,315,398,1280,1660,2209,2210,2207,1365,1741,1066,2055,702,
741,1224,1618,1024,2017,2507,2521,665,710,1187,1587,2540,2563,1022,2015,663,1185,2559,2360,1447,1026,2019,667,712,1189,1589,2359,1446,1028,2021,669,714,
1191,1591,1025,2018,666,711,1188,1588,1023,2016,2511,2525,664,709,1186,1586,2544,2567,2327,1417,1787,2358,1445,1027,2020,668,713,1190,1590,1056,2047,2178,
1338,1717,744,2058,833,2142,340,423,1305,1685,791,2104,303,389,1268,1651,2233,1385,1760,2372,1456,1814,1042,2035,683,725,1205,1602,2338,1426,1796,2216,
1368,1744,2211,2214,2215,2236,805,2118,2336,831,2255,2257,2341,2256,2258,2237,2337,770,2083,2422,2405,2424,2392,2408,2409,2428,2429,2400,2396,2407,2404,2418,
1071,2394,2395,2390,2399,2439,2430,2431,2427,2415,2397,2402,2437,2417,2438,2432,2433,2426,2414,2398,2403,2436,2416,2425,2406,2423,2391,2393,2401,807,2120,318,
401,1283,1663,2208,847,2156,352,435,1317,1697,812,2125,323,406,1288,1668,782,2095,297,383,1262,1645,785,2098,783,2096,298,384,1263,1646,746,2369,
822,2135,333,416,1298,1678,778,2091,293,379,1258,1641,768,2081,284,1249,849,2158,354,437,1319,1699,814,2127,325,408,1290,1670,784,2097,299,385,
1264,1647,786,2099,2260,2259,2262,2261,2264,2263,2266,2265,2268,2267,2186,1346,1725,2187,1347,1726,2188,1348,1727,2185,1345,1724,841,2150,346,429,1311,1691,
842,2151,347,430,1312,1692,826,2139,337,420,1302,1682,852,2161,357,440,1322,1702,824,2137,335,418,1300,1680,789,2102,301,387,1266,1649,848,2157,
353,436,1318,1698,813,2126,324,407,1289,1669,787,2100,300,386,1265,1648,788,2101,2323,1413,1783,1064,2053,700,739,1222,1616,1020,2013,2509,2523,661,
707,1183,1584,2542,2565,2335,1425,1795,2355,1442,1808,2326,1416,1786,1052,2043,2534,691,732,1213,1609,2554,2578,1055,2046,694,1216,1047,2040,688,729,1210,
1606,1048,2041,689,730,1211,1607,2324,1414,1784,1065,2054,701,740,1223,1617,1021,2014,2510,2524,662,708,1184,1585,2543,2566,1053,2044,692,733,1214,1610,
830,829,832,2458,2475,2476,2493,2492,2491,2490,2457,2474,2489,2488,2487,2486,2456,2465,2464,2455,2463,2462,2473,2472,2494,2460,2459,2461,806,2119,317,400,
1282,1662,774,2087,289,375,1254,1637,773,2086,288,374,1253,1636,2361,821,2134,332,415,1297,1677,776,2089,291,377,1256,1639,766,2079,282,1247,2447,
2470,2471,2502,2501,2500,2499,2446,2468,2484,2483,2482,2481,2498,2497,2434,2496,2495,2445,2453,2452,2444,2451,2450,2469,2467,2466,2480,2479,2478,2477,2503,2449,
2448,2454,2485,2440,2435,1834,1835,1832,1833,2370,2217,1369,1745,1044,2037,685,727,1207,1604,2212,1366,1742,2373,1457,1815,1043,2036,684,726,1206,1603,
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
static L84: &[&Form] = &[&F84];
static L85: &[&Form] = &[&F85];
static L86: &[&Form] = &[&F86];
static L87: &[&Form] = &[&F87];
static L88: &[&Form] = &[&F88];
static L89: &[&Form] = &[&F89];
static L90: &[&Form] = &[&F90, &F91];
static L91: &[&Form] = &[&F92, &F93];
static L92: &[&Form] = &[&F94, &F95];
static L93: &[&Form] = &[&F96, &F97];
static L94: &[&Form] = &[&F98, &F99];
static L95: &[&Form] = &[&F100, &F101];
static L96: &[&Form] = &[&F102, &F103];
static L97: &[&Form] = &[&F104, &F105];
static L98: &[&Form] = &[&F106, &F107];
static L99: &[&Form] = &[&F108, &F109];
static L100: &[&Form] = &[&F110, &F111];
static L101: &[&Form] = &[&F112, &F113];
static L102: &[&Form] = &[&F114, &F115];
static L103: &[&Form] = &[&F116, &F117];
static L104: &[&Form] = &[&F118, &F119];
static L105: &[&Form] = &[&F120, &F121];
static L106: &[&Form] = &[&F122, &F123];
static L107: &[&Form] = &[&F124, &F125];
static L108: &[&Form] = &[&F126];
static L109: &[&Form] = &[&F127];
static L110: &[&Form] = &[&F128];
static L111: &[&Form] = &[&F129];
static L112: &[&Form] = &[&F130];
static L113: &[&Form] = &[&F131];
static L114: &[&Form] = &[&F132];
static L115: &[&Form] = &[&F133];
static L116: &[&Form] = &[&F134];
static L117: &[&Form] = &[&F135];
static L118: &[&Form] = &[&F136];
static L119: &[&Form] = &[&F137];
static L120: &[&Form] = &[&F138, &F139];
static L121: &[&Form] = &[&F140, &F141];
static L122: &[&Form] = &[&F142, &F143];
static L123: &[&Form] = &[&F144, &F145];
static L124: &[&Form] = &[&F146, &F147];
static L125: &[&Form] = &[&F148, &F149];
static L126: &[&Form] = &[&F150, &F151];
static L127: &[&Form] = &[&F152, &F153];
static L128: &[&Form] = &[&F154, &F155];
static L129: &[&Form] = &[&F156, &F157];
static L130: &[&Form] = &[&F158, &F159];
static L131: &[&Form] = &[&F160, &F161];
static L132: &[&Form] = &[&F162];
static L133: &[&Form] = &[&F163];
static L134: &[&Form] = &[&F164];
static L135: &[&Form] = &[&F165];
static L136: &[&Form] = &[&F166];
static L137: &[&Form] = &[&F167];
static L138: &[&Form] = &[&F168];
static L139: &[&Form] = &[&F169];
static L140: &[&Form] = &[&F170, &F171];
static L141: &[&Form] = &[&F172, &F173];
static L142: &[&Form] = &[&F174, &F175];
static L143: &[&Form] = &[&F176, &F177];
static L144: &[&Form] = &[&F178, &F179];
static L145: &[&Form] = &[&F180, &F181];
static L146: &[&Form] = &[&F182, &F183];
static L147: &[&Form] = &[&F184];
static L148: &[&Form] = &[&F185];
static L149: &[&Form] = &[&F186];
static L150: &[&Form] = &[&F187];
static L151: &[&Form] = &[&F188];
static L152: &[&Form] = &[&F189];
static L153: &[&Form] = &[&F190];
static L154: &[&Form] = &[&F191];
static L155: &[&Form] = &[&F192];
static L156: &[&Form] = &[&F193];
static L157: &[&Form] = &[&F194];
static L158: &[&Form] = &[&F195];
static L159: &[&Form] = &[&F196];
static L160: &[&Form] = &[&F197];
static L161: &[&Form] = &[&F198];
static L162: &[&Form] = &[&F199];
static L163: &[&Form] = &[&F200];
static L164: &[&Form] = &[&F201];
static L165: &[&Form] = &[&F202];
static L166: &[&Form] = &[&F203];
static L167: &[&Form] = &[&F204];
static L168: &[&Form] = &[&F205];
static L169: &[&Form] = &[&F206];
static L170: &[&Form] = &[&F207];
static L171: &[&Form] = &[&F208];
static L172: &[&Form] = &[&F209];
static L173: &[&Form] = &[&F210];
static L174: &[&Form] = &[&F211];
static L175: &[&Form] = &[&F212];
static L176: &[&Form] = &[&F213];
static L177: &[&Form] = &[&F214];
static L178: &[&Form] = &[&F215];
static L179: &[&Form] = &[&F216];
static L180: &[&Form] = &[&F217];
static L181: &[&Form] = &[&F218];
static L182: &[&Form] = &[&F219];
static L183: &[&Form] = &[&F220];
static L184: &[&Form] = &[&F221];
static L185: &[&Form] = &[&F222];
static L186: &[&Form] = &[&F223];
static L187: &[&Form] = &[&F224];
static L188: &[&Form] = &[&F225];
static L189: &[&Form] = &[&F226];
static L190: &[&Form] = &[&F227];
static L191: &[&Form] = &[&F228];
static L192: &[&Form] = &[&F229];
static L193: &[&Form] = &[&F230];
static L194: &[&Form] = &[&F231];
static L195: &[&Form] = &[&F232];
static L196: &[&Form] = &[&F233];
static L197: &[&Form] = &[&F234];
static L198: &[&Form] = &[&F235];
static L199: &[&Form] = &[&F236];
static L200: &[&Form] = &[&F237];
static L201: &[&Form] = &[&F238];
static L202: &[&Form] = &[&F239];
static L203: &[&Form] = &[&F240];
static L204: &[&Form] = &[&F241];
static L205: &[&Form] = &[&F242];
static L206: &[&Form] = &[&F243];
static L207: &[&Form] = &[&F244];
static L208: &[&Form] = &[&F245];
static L209: &[&Form] = &[&F246];
static L210: &[&Form] = &[&F247];
static L211: &[&Form] = &[&F248];
static L212: &[&Form] = &[&F249];
static L213: &[&Form] = &[&F250];
static L214: &[&Form] = &[&F251];
static L215: &[&Form] = &[&F252];
static L216: &[&Form] = &[&F253];
static L217: &[&Form] = &[&F254];
static L218: &[&Form] = &[&F255];
static L219: &[&Form] = &[&F256];
static L220: &[&Form] = &[&F257];
static L221: &[&Form] = &[&F258];
static L222: &[&Form] = &[&F259];
static L223: &[&Form] = &[&F260];
static L224: &[&Form] = &[&F261];
static L225: &[&Form] = &[&F262];
static L226: &[&Form] = &[&F263];
static L227: &[&Form] = &[&F264];
static L228: &[&Form] = &[&F265];
static L229: &[&Form] = &[&F266];
static L230: &[&Form] = &[&F267];
static L231: &[&Form] = &[&F268];
static L232: &[&Form] = &[&F269];
static L233: &[&Form] = &[&F270];
static L234: &[&Form] = &[&F271];
static L235: &[&Form] = &[&F272];
static L236: &[&Form] = &[&F273];
static L237: &[&Form] = &[&F274];
static L238: &[&Form] = &[&F275];
static L239: &[&Form] = &[&F276];
static L240: &[&Form] = &[&F277];
static L241: &[&Form] = &[&F278];
static L242: &[&Form] = &[&F279];
static L243: &[&Form] = &[&F280];
static L244: &[&Form] = &[&F281];
static L245: &[&Form] = &[&F282];
static L246: &[&Form] = &[&F283];
static L247: &[&Form] = &[&F284];
static L248: &[&Form] = &[&F285];
static L249: &[&Form] = &[&F286];
static L250: &[&Form] = &[&F287];
static L251: &[&Form] = &[&F288];
static L252: &[&Form] = &[&F289];
static L253: &[&Form] = &[&F290];
static L254: &[&Form] = &[&F291];
static L255: &[&Form] = &[&F292];
static L256: &[&Form] = &[&F293];
static L257: &[&Form] = &[&F294];
static L258: &[&Form] = &[&F295];
static L259: &[&Form] = &[&F296];
static L260: &[&Form] = &[&F297];
static L261: &[&Form] = &[&F298];
static L262: &[&Form] = &[&F299];
static L263: &[&Form] = &[&F300];
static L264: &[&Form] = &[&F301];
static L265: &[&Form] = &[&F302];
static L266: &[&Form] = &[&F303];
static L267: &[&Form] = &[&F304];
static L268: &[&Form] = &[&F305];
static L269: &[&Form] = &[&F306];
static L270: &[&Form] = &[&F307];
static L271: &[&Form] = &[&F308];
static L272: &[&Form] = &[&F309];
static L273: &[&Form] = &[&F310];
static L274: &[&Form] = &[&F311];
static L275: &[&Form] = &[&F312];
static L276: &[&Form] = &[&F313];
static L277: &[&Form] = &[&F314];
static L278: &[&Form] = &[&F315];
static L279: &[&Form] = &[&F316];
static L280: &[&Form] = &[&F317];
static L281: &[&Form] = &[&F318];
static L282: &[&Form] = &[&F319];
static L283: &[&Form] = &[&F320];
static L284: &[&Form] = &[&F321];
static L285: &[&Form] = &[&F322];
static L286: &[&Form] = &[&F323];
static L287: &[&Form] = &[&F324];
static L288: &[&Form] = &[&F325, &F326];
static L289: &[&Form] = &[&F327, &F328];
static L290: &[&Form] = &[&F329, &F330];
static L291: &[&Form] = &[&F331, &F332];
static L292: &[&Form] = &[&F333, &F334];
static L293: &[&Form] = &[&F335, &F336];
static L294: &[&Form] = &[&F337, &F338];
static L295: &[&Form] = &[&F339, &F340];
static L296: &[&Form] = &[&F341, &F342];
static L297: &[&Form] = &[&F343, &F344];
static L298: &[&Form] = &[&F345, &F346];
static L299: &[&Form] = &[&F347, &F348];
static L300: &[&Form] = &[&F349, &F350];
static L301: &[&Form] = &[&F351, &F352];
static L302: &[&Form] = &[&F353, &F354];
static L303: &[&Form] = &[&F355, &F356];
static L304: &[&Form] = &[&F357, &F358];
static L305: &[&Form] = &[&F359, &F360];
static L306: &[&Form] = &[&F361, &F362];
static L307: &[&Form] = &[&F363, &F364];
static L308: &[&Form] = &[&F365, &F366];
static L309: &[&Form] = &[&F367, &F368];
static L310: &[&Form] = &[&F369, &F370];
static L311: &[&Form] = &[&F371, &F372];
static L312: &[&Form] = &[&F373, &F374];
static L313: &[&Form] = &[&F375, &F376];
static L314: &[&Form] = &[&F377, &F378];
static L315: &[&Form] = &[&F379, &F380];
static L316: &[&Form] = &[&F381, &F382];
static L317: &[&Form] = &[&F383, &F384];
static L318: &[&Form] = &[&F385, &F386];
static L319: &[&Form] = &[&F387, &F388];
static L320: &[&Form] = &[&F389, &F390];
static L321: &[&Form] = &[&F391, &F392];
static L322: &[&Form] = &[&F393, &F394];
static L323: &[&Form] = &[&F395, &F396];
static L324: &[&Form] = &[&F397, &F398];
static L325: &[&Form] = &[&F399, &F400];
static L326: &[&Form] = &[&F401, &F402];
static L327: &[&Form] = &[&F403, &F404];
static L328: &[&Form] = &[&F405, &F406];
static L329: &[&Form] = &[&F407, &F408];
static L330: &[&Form] = &[&F409, &F410];
static L331: &[&Form] = &[&F411, &F412];
static L332: &[&Form] = &[&F413, &F414];
static L333: &[&Form] = &[&F415, &F416];
static L334: &[&Form] = &[&F417, &F418];
static L335: &[&Form] = &[&F419, &F420];
static L336: &[&Form] = &[&F421, &F422];
static L337: &[&Form] = &[&F423, &F424];
static L338: &[&Form] = &[&F425, &F426];
static L339: &[&Form] = &[&F427, &F428];
static L340: &[&Form] = &[&F429, &F430];
static L341: &[&Form] = &[&F431, &F432];
static L342: &[&Form] = &[&F433, &F434];
static L343: &[&Form] = &[&F435, &F436];
static L344: &[&Form] = &[&F437, &F438];
static L345: &[&Form] = &[&F439, &F440];
static L346: &[&Form] = &[&F441, &F442];
static L347: &[&Form] = &[&F443, &F444];
static L348: &[&Form] = &[&F445, &F446];
static L349: &[&Form] = &[&F447, &F448];
static L350: &[&Form] = &[&F449, &F450];
static L351: &[&Form] = &[&F451, &F452];
static L352: &[&Form] = &[&F453, &F454];
static L353: &[&Form] = &[&F455, &F456];
static L354: &[&Form] = &[&F457, &F458];
static L355: &[&Form] = &[&F459, &F460];
static L356: &[&Form] = &[&F461, &F462];
static L357: &[&Form] = &[&F463, &F464];
static L358: &[&Form] = &[&F465, &F466];
static L359: &[&Form] = &[&F467, &F468];
static L360: &[&Form] = &[&F469, &F470];
static L361: &[&Form] = &[&F471, &F472, &F473, &F474, &F475, &F476, &F477, &F478, &F479];
static L362: &[&Form] = &[&F480];
static L363: &[&Form] = &[&F481, &F482, &F483, &F484, &F485, &F486, &F487, &F488, &F489];
static L364: &[&Form] = &[&F490];
static L365: &[&Form] = &[&F491];
static L366: &[&Form] = &[&F492];
static L367: &[&Form] = &[&F493, &F494];
static L368: &[&Form] = &[&F495, &F496];
static L369: &[&Form] = &[&F497];
static L370: &[&Form] = &[&F498];
static L371: &[&Form] = &[&F499];
static L372: &[&Form] = &[&F500];
static L373: &[&Form] = &[&F501];
static L374: &[&Form] = &[&F502];
static L375: &[&Form] = &[&F503];
static L376: &[&Form] = &[&F504];
static L377: &[&Form] = &[&F505];
static L378: &[&Form] = &[&F506];
static L379: &[&Form] = &[&F507];
static L380: &[&Form] = &[&F508];
static L381: &[&Form] = &[&F509];
static L382: &[&Form] = &[&F510];
static L383: &[&Form] = &[&F511];
static L384: &[&Form] = &[&F512];
static L385: &[&Form] = &[&F513];
static L386: &[&Form] = &[&F514];
static L387: &[&Form] = &[&F515];
static L388: &[&Form] = &[&F516];
static L389: &[&Form] = &[&F517];
static L390: &[&Form] = &[&F518];
static L391: &[&Form] = &[&F519];
static L392: &[&Form] = &[&F520];
static L393: &[&Form] = &[&F521];
static L394: &[&Form] = &[&F522];
static L395: &[&Form] = &[&F523];
static L396: &[&Form] = &[&F524];
static L397: &[&Form] = &[&F525];
static L398: &[&Form] = &[&F526];
static L399: &[&Form] = &[&F527];
static L400: &[&Form] = &[&F528];
static L401: &[&Form] = &[&F529];
static L402: &[&Form] = &[&F530];
static L403: &[&Form] = &[&F531];
static L404: &[&Form] = &[&F532];
static L405: &[&Form] = &[&F533];
static L406: &[&Form] = &[&F534];
static L407: &[&Form] = &[&F535];
static L408: &[&Form] = &[&F536];
static L409: &[&Form] = &[&F537];
static L410: &[&Form] = &[&F538];
static L411: &[&Form] = &[&F539];
static L412: &[&Form] = &[&F540];
static L413: &[&Form] = &[&F541];
static L414: &[&Form] = &[&F542];
static L415: &[&Form] = &[&F543];
static L416: &[&Form] = &[&F544];
static L417: &[&Form] = &[&F545];
static L418: &[&Form] = &[&F546];
static L419: &[&Form] = &[&F547];
static L420: &[&Form] = &[&F548];
static L421: &[&Form] = &[&F549];
static L422: &[&Form] = &[&F550];
static L423: &[&Form] = &[&F551];
static L424: &[&Form] = &[&F552];
static L425: &[&Form] = &[&F553];
static L426: &[&Form] = &[&F554];
static L427: &[&Form] = &[&F555];
static L428: &[&Form] = &[&F556];
static L429: &[&Form] = &[&F557];
static L430: &[&Form] = &[&F558];
static L431: &[&Form] = &[&F559];
static L432: &[&Form] = &[&F560];
static L433: &[&Form] = &[&F561];
static L434: &[&Form] = &[&F562];
static L435: &[&Form] = &[&F563];
static L436: &[&Form] = &[&F564];
static L437: &[&Form] = &[&F565];
static L438: &[&Form] = &[&F566];
static L439: &[&Form] = &[&F567];
static L440: &[&Form] = &[&F568];
static L441: &[&Form] = &[&F569];
static L442: &[&Form] = &[&F570];
static L443: &[&Form] = &[&F571];
static L444: &[&Form] = &[&F572];
static L445: &[&Form] = &[&F573];
static L446: &[&Form] = &[&F574];
static L447: &[&Form] = &[&F575];
static L448: &[&Form] = &[&F576];
static L449: &[&Form] = &[&F577];
static L450: &[&Form] = &[&F578];
static L451: &[&Form] = &[&F579];
static L452: &[&Form] = &[&F580];
static L453: &[&Form] = &[&F581];
static L454: &[&Form] = &[&F582];
static L455: &[&Form] = &[&F583];
static L456: &[&Form] = &[&F584];
static L457: &[&Form] = &[&F585];
static L458: &[&Form] = &[&F586];
static L459: &[&Form] = &[&F587];
static L460: &[&Form] = &[&F588];
static L461: &[&Form] = &[&F589];
static L462: &[&Form] = &[&F590];
static L463: &[&Form] = &[&F591];
static L464: &[&Form] = &[&F592];
static L465: &[&Form] = &[&F593];
static L466: &[&Form] = &[&F594];
static L467: &[&Form] = &[&F595];
static L468: &[&Form] = &[&F596];
static L469: &[&Form] = &[&F597];
static L470: &[&Form] = &[&F598];
static L471: &[&Form] = &[&F599];
static L472: &[&Form] = &[&F600];
static L473: &[&Form] = &[&F601];
static L474: &[&Form] = &[&F602];
static L475: &[&Form] = &[&F603];
static L476: &[&Form] = &[&F604];
static L477: &[&Form] = &[&F605];
static L478: &[&Form] = &[&F606];
static L479: &[&Form] = &[&F607];
static L480: &[&Form] = &[&F608];
static L481: &[&Form] = &[&F609];
static L482: &[&Form] = &[&F610];
static L483: &[&Form] = &[&F611];
static L484: &[&Form] = &[&F612];
static L485: &[&Form] = &[&F613];
static L486: &[&Form] = &[&F614];
static L487: &[&Form] = &[&F615];
static L488: &[&Form] = &[&F616];
static L489: &[&Form] = &[&F617];
static L490: &[&Form] = &[&F618];
static L491: &[&Form] = &[&F619];
static L492: &[&Form] = &[&F620];
static L493: &[&Form] = &[&F621];
static L494: &[&Form] = &[&F622];
static L495: &[&Form] = &[&F623];
static L496: &[&Form] = &[&F624];
static L497: &[&Form] = &[&F625];
static L498: &[&Form] = &[&F626];
static L499: &[&Form] = &[&F627];
static L500: &[&Form] = &[&F628];
static L501: &[&Form] = &[&F629];
static L502: &[&Form] = &[&F630];
static L503: &[&Form] = &[&F631];
static L504: &[&Form] = &[&F632];
static L505: &[&Form] = &[&F633];
static L506: &[&Form] = &[&F634];
static L507: &[&Form] = &[&F635];
static L508: &[&Form] = &[&F636];
static L509: &[&Form] = &[&F637];
static L510: &[&Form] = &[&F638];
static L511: &[&Form] = &[&F639];
static L512: &[&Form] = &[&F640];
static L513: &[&Form] = &[&F641];
static L514: &[&Form] = &[&F642];
static L515: &[&Form] = &[&F643];
static L516: &[&Form] = &[&F644, &F645, &F646, &F647, &F648, &F649, &F650, &F651, &F652];
static L517: &[&Form] = &[&F653];
static L518: &[&Form] = &[&F654];
static L519: &[&Form] = &[&F655];
static L520: &[&Form] = &[&F656];
static L521: &[&Form] = &[&F657];
static L522: &[&Form] = &[&F658];
static L523: &[&Form] = &[&F659];
static L524: &[&Form] = &[&F660];
static L525: &[&Form] = &[&F661];
static L526: &[&Form] = &[&F662];
static L527: &[&Form] = &[&F663];
static L528: &[&Form] = &[&F664];
static L529: &[&Form] = &[&F665];
static L530: &[&Form] = &[&F666];
static L531: &[&Form] = &[&F667];
static L532: &[&Form] = &[&F668];
static L533: &[&Form] = &[&F669];
static L534: &[&Form] = &[&F670];
static L535: &[&Form] = &[&F671];
static L536: &[&Form] = &[&F672];
static L537: &[&Form] = &[&F673];
static L538: &[&Form] = &[&F674];
static L539: &[&Form] = &[&F675];
static L540: &[&Form] = &[&F676];
static L541: &[&Form] = &[&F677];
static L542: &[&Form] = &[&F678];
static L543: &[&Form] = &[&F679];
static L544: &[&Form] = &[&F680];
static L545: &[&Form] = &[&F681];
static L546: &[&Form] = &[&F682];
static L547: &[&Form] = &[&F683];
static L548: &[&Form] = &[&F684];
static L549: &[&Form] = &[&F685];
static L550: &[&Form] = &[&F686];
static L551: &[&Form] = &[&F687];
static L552: &[&Form] = &[&F688];
static L553: &[&Form] = &[&F689];
static L554: &[&Form] = &[&F690];
static L555: &[&Form] = &[&F691];
static L556: &[&Form] = &[&F692];
static L557: &[&Form] = &[&F693];
static L558: &[&Form] = &[&F694];
static L559: &[&Form] = &[&F695];
static L560: &[&Form] = &[&F696];
static L561: &[&Form] = &[&F697];
static L562: &[&Form] = &[&F698];
static L563: &[&Form] = &[&F699];
static L564: &[&Form] = &[&F700];
static L565: &[&Form] = &[&F701];
static L566: &[&Form] = &[&F702];
static L567: &[&Form] = &[&F703];
static L568: &[&Form] = &[&F704];
static L569: &[&Form] = &[&F705];
static L570: &[&Form] = &[&F706];
static L571: &[&Form] = &[&F707];
static L572: &[&Form] = &[&F708];
static L573: &[&Form] = &[&F709];
static L574: &[&Form] = &[&F710];
static L575: &[&Form] = &[&F711];
static L576: &[&Form] = &[&F712];
static L577: &[&Form] = &[&F713];
static L578: &[&Form] = &[&F714];
static L579: &[&Form] = &[&F715];
static L580: &[&Form] = &[&F716];
static L581: &[&Form] = &[&F717];
static L582: &[&Form] = &[&F718];
static L583: &[&Form] = &[&F719];
static L584: &[&Form] = &[&F720];
static L585: &[&Form] = &[&F721];
static L586: &[&Form] = &[&F722];
static L587: &[&Form] = &[&F723];
static L588: &[&Form] = &[&F724];
static L589: &[&Form] = &[&F725];
static L590: &[&Form] = &[&F726];
static L591: &[&Form] = &[&F727];
static L592: &[&Form] = &[&F728];
static L593: &[&Form] = &[&F729];
static L594: &[&Form] = &[&F730];
static L595: &[&Form] = &[&F731];
static L596: &[&Form] = &[&F732];
static L597: &[&Form] = &[&F733];
static L598: &[&Form] = &[&F734];
static L599: &[&Form] = &[&F735];
static L600: &[&Form] = &[&F736];
static L601: &[&Form] = &[&F737];
static L602: &[&Form] = &[&F738];
static L603: &[&Form] = &[&F739];
static L604: &[&Form] = &[&F740];
static L605: &[&Form] = &[&F741];
static L606: &[&Form] = &[&F742];
static L607: &[&Form] = &[&F743];
static L608: &[&Form] = &[&F744];
static L609: &[&Form] = &[&F745];
static L610: &[&Form] = &[&F746];
static L611: &[&Form] = &[&F747, &F748];
static L612: &[&Form] = &[&F749, &F750];
static L613: &[&Form] = &[&F751, &F752];
static L614: &[&Form] = &[&F753, &F754];
static L615: &[&Form] = &[&F755, &F756];
static L616: &[&Form] = &[&F757, &F758];
static L617: &[&Form] = &[&F759, &F760];
static L618: &[&Form] = &[&F761, &F762];
static L619: &[&Form] = &[&F763, &F764];
static L620: &[&Form] = &[&F765, &F766];
static L621: &[&Form] = &[&F767, &F768];
static L622: &[&Form] = &[&F769, &F770];
static L623: &[&Form] = &[&F771];
static L624: &[&Form] = &[&F772, &F773];
static L625: &[&Form] = &[&F774, &F775];
static L626: &[&Form] = &[&F776];
static L627: &[&Form] = &[&F777];
static L628: &[&Form] = &[&F778];
static L629: &[&Form] = &[&F779, &F780];
static L630: &[&Form] = &[&F781, &F782];
static L631: &[&Form] = &[&F783, &F784];
static L632: &[&Form] = &[&F785, &F786];
static L633: &[&Form] = &[&F787, &F788];
static L634: &[&Form] = &[&F789, &F790];
static L635: &[&Form] = &[&F791, &F792];
static L636: &[&Form] = &[&F793, &F794];
static L637: &[&Form] = &[&F795, &F796];
static L638: &[&Form] = &[&F797, &F798];
static L639: &[&Form] = &[&F799, &F800];
static L640: &[&Form] = &[&F801, &F802];
static L641: &[&Form] = &[&F803, &F804, &F805, &F806];
static L642: &[&Form] = &[&F807, &F808, &F809, &F810];
static L643: &[&Form] = &[&F807, &F808, &F811, &F812];
static L644: &[&Form] = &[&F813, &F814, &F815, &F816];
static L645: &[&Form] = &[&F817, &F818];
static L646: &[&Form] = &[&F819, &F820];
static L647: &[&Form] = &[&F821, &F822];
static L648: &[&Form] = &[&F823, &F824];
static L649: &[&Form] = &[&F825, &F826];
static L650: &[&Form] = &[&F827, &F828];
static L651: &[&Form] = &[&F829, &F830];
static L652: &[&Form] = &[&F831, &F832];
static L653: &[&Form] = &[&F833, &F834];
static L654: &[&Form] = &[&F835];
static L655: &[&Form] = &[&F802];
static L656: &[&Form] = &[&F836, &F837];
static L657: &[&Form] = &[&F838, &F839, &F840, &F841];
static L658: &[&Form] = &[&F842, &F843, &F844, &F845];
static L659: &[&Form] = &[&F846, &F847, &F848, &F849];
static L660: &[&Form] = &[&F850, &F851, &F852, &F853];
static L661: &[&Form] = &[&F854, &F855, &F856, &F857];
static L662: &[&Form] = &[&F858, &F859, &F860, &F861];
static L663: &[&Form] = &[&F862, &F863, &F864, &F865];
static L664: &[&Form] = &[&F866, &F867, &F868, &F869];
static L665: &[&Form] = &[&F870, &F871, &F872, &F873];
static L666: &[&Form] = &[&F874, &F875, &F876, &F877];
static L667: &[&Form] = &[&F878, &F879, &F880, &F881];
static L668: &[&Form] = &[&F882, &F883];
static L669: &[&Form] = &[&F884, &F885];
static L670: &[&Form] = &[&F886, &F887];
static L671: &[&Form] = &[&F888, &F889];
static L672: &[&Form] = &[&F890, &F891];
static L673: &[&Form] = &[&F892, &F893];
static L674: &[&Form] = &[&F894, &F895];
static L675: &[&Form] = &[&F896, &F897];
static L676: &[&Form] = &[&F898, &F899];
static L677: &[&Form] = &[&F900, &F901, &F902, &F903];
static L678: &[&Form] = &[&F904, &F905, &F906, &F907];
static L679: &[&Form] = &[&F904, &F905, &F908, &F909];
static L680: &[&Form] = &[&F910, &F911, &F912, &F913];
static L681: &[&Form] = &[&F914, &F915];
static L682: &[&Form] = &[&F916, &F917, &F918, &F919, &F920, &F921, &F922, &F923];
static L683: &[&Form] = &[&F924, &F925, &F926, &F927, &F928, &F929, &F930, &F931];
static L684: &[&Form] = &[&F932, &F933, &F934, &F935, &F936, &F937, &F938, &F939];
static L685: &[&Form] = &[&F940, &F941, &F942, &F943, &F944, &F945, &F946, &F947];
static L686: &[&Form] = &[&F948, &F949, &F950, &F951, &F952, &F953, &F954, &F955];
static L687: &[&Form] = &[&F956, &F957, &F958, &F959, &F960, &F961, &F962, &F963];
static L688: &[&Form] = &[&F964, &F965, &F966, &F967, &F968, &F969, &F970, &F971];
static L689: &[&Form] = &[&F972, &F973, &F974, &F975, &F976, &F977, &F978, &F979];
static L690: &[&Form] = &[&F980, &F981, &F982, &F983, &F984, &F985, &F986, &F987];
static L691: &[&Form] = &[&F988, &F989, &F990, &F991, &F992, &F993, &F994, &F995];
static L692: &[&Form] = &[&F996, &F997, &F998, &F999, &F1000, &F1001, &F1002, &F1003];
static L693: &[&Form] = &[&F1004, &F1005, &F1006, &F1007, &F1008, &F1009, &F1010, &F1011];
static L694: &[&Form] = &[&F1012, &F1013];
static L695: &[&Form] = &[&F1014];
static L696: &[&Form] = &[&F1015];
static L697: &[&Form] = &[&F1016];
static L698: &[&Form] = &[&F1017];
static L699: &[&Form] = &[&F1018];
static L700: &[&Form] = &[&F1019];
static L701: &[&Form] = &[&F1020];
static L702: &[&Form] = &[&F1021];
static L703: &[&Form] = &[&F1022];
static L704: &[&Form] = &[&F1023];
static L705: &[&Form] = &[&F1024];
static L706: &[&Form] = &[&F1025];
static L707: &[&Form] = &[&F1026];
static L708: &[&Form] = &[&F1027];
static L709: &[&Form] = &[&F1028];
static L710: &[&Form] = &[&F1029];
static L711: &[&Form] = &[&F1030];
static L712: &[&Form] = &[&F1031];
static L713: &[&Form] = &[&F1032];
static L714: &[&Form] = &[&F1033];
static L715: &[&Form] = &[&F1034];
static L716: &[&Form] = &[&F1035];
static L717: &[&Form] = &[&F1036];
static L718: &[&Form] = &[&F1037];
static L719: &[&Form] = &[&F1038];
static L720: &[&Form] = &[&F1039];
static L721: &[&Form] = &[&F1040];
static L722: &[&Form] = &[&F1041];
static L723: &[&Form] = &[&F1042];

static F0: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, 0);
static F1: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, 0);
static F2: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::SCC.0, 0);
static F3: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::SCC.0, 0);
static F4: Form = Form::new(4, 0x0, 0xbe800000, P4, Q0, 0, 0);
static F5: Form = Form::new(4, 0x0, 0xbe800000, P5, Q0, 0, 0);
static F6: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, 0, 0);
static F7: Form = Form::new(4, 0x0, 0xbe800000, P6, Q0, 0, 0);
static F8: Form = Form::new(4, 0x0, 0xbe800000, P7, Q0, 0, 0);
static F9: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, Implicit::SCC.0);
static F10: Form = Form::new(4, 0x0, 0xbe800000, P5, Q0, 0, Implicit::SCC.0);
static F11: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, Implicit::SCC.0);
static F12: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F13: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F14: Form = Form::new(4, 0x0, 0xbe800000, P8, Q0, Implicit::M0.0, 0);
static F15: Form = Form::new(4, 0x0, 0xbe800000, P9, Q0, Implicit::M0.0, 0);
static F16: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::M0.0, 0);
static F17: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::M0.0, 0);
static F18: Form = Form::new(4, 0x0, 0xbe800000, P10, Q0, 0, 0);
static F19: Form = Form::new(4, 0x0, 0xbe800000, P11, Q0, 0, 0);
static F20: Form = Form::new(4, 0x0, 0xbe800000, P12, Q0, 0, 0);
static F21: Form = Form::new(4, 0x0, 0xbe800000, P13, Q0, 0, 0);
static F22: Form = Form::new(4, 0x0, 0xbe80007d, P14, Q0, 0, 0);
static F23: Form = Form::new(4, 0x0, 0xbe80007d, P14, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F24: Form = Form::new(4, 0x0, 0xbe80007d, P15, Q0, 0, 0);
static F25: Form = Form::new(4, 0x0, 0xbe80007d, P14, Q0, Implicit::M0.0, 0);
static F26: Form = Form::new(4, 0x0, 0xbe800000, P16, Q0, 0, Implicit::SCC.0);
static F27: Form = Form::new(4, 0x0, 0xbe800000, P16, Q0, 0, 0);
static F28: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::MODE.0, 0);
static F29: Form = Form::new(4, 0x0, 0xbf000000, P17, Q0, 0, Implicit::SCC.0);
static F30: Form = Form::new(4, 0x0, 0xbf000000, P18, Q0, 0, Implicit::SCC.0);
static F31: Form = Form::new(4, 0x0, 0xbf000000, P19, Q0, 0, Implicit::SCC.0);
static F32: Form = Form::new(4, 0x0, 0xbf000000, P17, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F33: Form = Form::new(4, 0x0, 0xbf000000, P20, Q0, Implicit::MODE.0, Implicit::SCC.0);
static F34: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, 0, 0);
static F35: Form = Form::new(4, 0x0, 0xbf800000, P22, Q0, 0, 0);
static F36: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, 0, Implicit::MODE.0);
static F37: Form = Form::new(4, 0xffff, 0xbf800000, P23, Q0, 0, 0).unused(0xffff);
static F38: Form = Form::new(4, 0x0, 0xbf800000, P22, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F39: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F40: Form = Form::new(4, 0xffff, 0xbf800000, P23, Q0, 0, Implicit::SCC.0).unused(0xffff);
static F41: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::SCC.0, 0);
static F42: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::VCC.0, 0);
static F43: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::EXEC.0, 0);
static F44: Form = Form::new(4, 0x0, 0xbf800000, P21, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F45: Form = Form::new(4, 0xffff, 0xbf800000, P23, Q0, Implicit::M0.0, 0).unused(0xffff);
static F46: Form = Form::new(4, 0x0, 0xb0000000, P24, Q0, 0, 0);
static F47: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, 0, 0);
static F48: Form = Form::new(4, 0x0, 0xb0000000, P25, Q0, Implicit::SCC.0, 0);
static F49: Form = Form::new(4, 0x0, 0xb0000000, P26, Q0, 0, Implicit::SCC.0);
static F50: Form = Form::new(4, 0x0, 0xb0000000, P26, Q0, 0, 0);
static F51: Form = Form::new(4, 0x0, 0xb0000000, P27, Q0, Implicit::MODE.0, 0);
static F52: Form = Form::new(4, 0x0, 0xb0000000, P28, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F53: Form = Form::new(4, 0x0, 0xb0000000, P29, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F54: Form = Form::new(4, 0x0, 0xb0000000, P30, Q0, 0, 0);
static F55: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, 0, Implicit::SCC.0);
static F56: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F57: Form = Form::new(4, 0x0, 0x80000000, P32, Q0, 0, Implicit::SCC.0);
static F58: Form = Form::new(4, 0x0, 0x80000000, P33, Q0, 0, Implicit::SCC.0);
static F59: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, 0, 0);
static F60: Form = Form::new(4, 0x0, 0x80000000, P34, Q0, 0, 0);
static F61: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, Implicit::SCC.0, 0);
static F62: Form = Form::new(4, 0x0, 0x80000000, P33, Q0, Implicit::SCC.0, 0);
static F63: Form = Form::new(4, 0x0, 0x80000000, P35, Q0, Implicit::MODE.0, 0);
static F64: Form = Form::new(4, 0x0, 0x80000000, P36, Q0, Implicit::MODE.0, 0);
static F65: Form = Form::new(4, 0x0, 0x80000000, P37, Q0, Implicit::MODE.0, 0);
static F66: Form = Form::new(4, 0x0, 0x80000000, P38, Q0, Implicit::MODE.0, 0);
static F67: Form = Form::new(4, 0x0, 0x80000000, P39, Q0, Implicit::MODE.0, 0);
static F68: Form = Form::new(4, 0x0, 0x80000000, P40, Q0, Implicit::MODE.0, 0);
static F69: Form = Form::new(4, 0x0, 0x80000000, P35, Q0, 0, 0);
static F70: Form = Form::new(4, 0x0, 0x80000000, P39, Q0, 0, 0);
static F71: Form = Form::new(4, 0x0, 0x80000000, P33, Q0, 0, 0);
static F72: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P41, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F73: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P41, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F74: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P42, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F75: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P43, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F76: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P44, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F77: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P42, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F78: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P45, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F79: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P46, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F80: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P41, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F81: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P47, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F82: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P47, Q1, Implicit::M0.0, 0).unused(0xc0000000000000);
static F83: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P48, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F84: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P45, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F85: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P49, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F86: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P50, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F87: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P51, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F88: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P50, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F89: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P49, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F90: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P41, Q2, Implicit::EXEC.0, 0);
static F91: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P41, Q3, Implicit::EXEC.0, 0);
static F92: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P41, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F93: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P41, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F94: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P52, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F95: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P52, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F96: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P53, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F97: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P53, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F98: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P54, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F99: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P54, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F100: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P52, Q2, Implicit::EXEC.0, 0);
static F101: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P52, Q3, Implicit::EXEC.0, 0);
static F102: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P45, Q2, Implicit::EXEC.0, 0);
static F103: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P45, Q3, Implicit::EXEC.0, 0);
static F104: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P55, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F105: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P55, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F106: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P41, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F107: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P41, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F108: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P47, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F109: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P47, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F110: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P47, Q2, Implicit::M0.0, 0);
static F111: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P47, Q3, Implicit::M0.0, 0);
static F112: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P56, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F113: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P56, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F114: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P45, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F115: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P45, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F116: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P49, Q2, Implicit::EXEC.0, 0);
static F117: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P49, Q3, Implicit::EXEC.0, 0);
static F118: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P50, Q2, Implicit::EXEC.0, 0);
static F119: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P50, Q3, Implicit::EXEC.0, 0);
static F120: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P57, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F121: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P57, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F122: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P50, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F123: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P50, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F124: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P49, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F125: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P49, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F126: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P58, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F127: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P59, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F128: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P60, Q1, Implicit::EXEC.0, 0);
static F129: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P61, Q1, Implicit::EXEC.0, 0);
static F130: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P58, Q1, Implicit::EXEC.0, 0);
static F131: Form = Form::new(8, 0xc0000000000000, 0xff00e4007c0000fa, P62, Q1, Implicit::EXEC.0, 0);
static F132: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P63, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F133: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P64, Q1, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F134: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P65, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F135: Form = Form::new(8, 0xf0000000000000, 0xff00e4007c0000fa, P66, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F136: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P63, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F137: Form = Form::new(8, 0x0, 0xff00e4007c0000fa, P67, Q1, Implicit::EXEC.0, Implicit::EXEC.0);
static F138: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P68, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F139: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P68, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F140: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P69, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F141: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P69, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F142: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P70, Q2, Implicit::EXEC.0, 0);
static F143: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P70, Q3, Implicit::EXEC.0, 0);
static F144: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P71, Q2, Implicit::EXEC.0, 0);
static F145: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P71, Q3, Implicit::EXEC.0, 0);
static F146: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P68, Q2, Implicit::EXEC.0, 0);
static F147: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P68, Q3, Implicit::EXEC.0, 0);
static F148: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P72, Q2, Implicit::EXEC.0, 0);
static F149: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P72, Q3, Implicit::EXEC.0, 0);
static F150: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P73, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F151: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P73, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F152: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P74, Q2, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F153: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P74, Q3, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F154: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P65, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F155: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P65, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F156: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P66, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F157: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P66, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F158: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P73, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F159: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P73, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F160: Form = Form::new(8, 0x3, 0xfac688007c0000e9, P75, Q2, Implicit::EXEC.0, Implicit::EXEC.0);
static F161: Form = Form::new(8, 0x3, 0xfac688007c0000ea, P75, Q3, Implicit::EXEC.0, Implicit::EXEC.0);
static F162: Form = Form::new(8, 0x0, 0xff00e400000000fa, P76, Q1, Implicit::EXEC.0, 0);
static F163: Form = Form::new(8, 0x0, 0xff00e400000000fa, P77, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F164: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P78, Q1, Implicit::EXEC.0, 0);
static F165: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P79, Q1, Implicit::EXEC.0, 0);
static F166: Form = Form::new(8, 0x0, 0xff00e400000000fa, P80, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F167: Form = Form::new(8, 0x0, 0xff00e400000000fa, P81, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F168: Form = Form::new(8, 0x0, 0xff00e400000000fa, P82, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F169: Form = Form::new(8, 0x0, 0xff00e400000000fa, P83, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F170: Form = Form::new(8, 0x3, 0xfac68800000000e9, P84, Q2, Implicit::EXEC.0, 0);
static F171: Form = Form::new(8, 0x3, 0xfac68800000000ea, P84, Q3, Implicit::EXEC.0, 0);
static F172: Form = Form::new(8, 0x3, 0xfac68800000000e9, P85, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F173: Form = Form::new(8, 0x3, 0xfac68800000000ea, P85, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F174: Form = Form::new(8, 0x3, 0xfac68800000000e9, P78, Q2, Implicit::EXEC.0, 0);
static F175: Form = Form::new(8, 0x3, 0xfac68800000000ea, P78, Q3, Implicit::EXEC.0, 0);
static F176: Form = Form::new(8, 0x3, 0xfac68800000000e9, P79, Q2, Implicit::EXEC.0, 0);
static F177: Form = Form::new(8, 0x3, 0xfac68800000000ea, P79, Q3, Implicit::EXEC.0, 0);
static F178: Form = Form::new(8, 0x3, 0xfac68800000000e9, P86, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F179: Form = Form::new(8, 0x3, 0xfac68800000000ea, P86, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F180: Form = Form::new(8, 0x3, 0xfac68800000000e9, P87, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F181: Form = Form::new(8, 0x3, 0xfac68800000000ea, P87, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F182: Form = Form::new(8, 0x3, 0xfac68800000000e9, P88, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F183: Form = Form::new(8, 0x3, 0xfac68800000000ea, P88, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F184: Form = Form::new(4, 0x1fe0000, 0x7e000000, P23, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F185: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::EXEC.0, 0);
static F186: Form = Form::new(4, 0x0, 0x7e000100, P90, Q0, Implicit::EXEC.0, 0);
static F187: Form = Form::new(4, 0x0, 0x7e000100, P91, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F188: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F189: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F190: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F191: Form = Form::new(4, 0x0, 0x7e000100, P94, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F192: Form = Form::new(4, 0x0, 0x7e000100, P95, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F193: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0, 0);
static F194: Form = Form::new(4, 0x0, 0x7e000100, P96, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F195: Form = Form::new(4, 0x0, 0x7e000100, P97, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F196: Form = Form::new(4, 0x0, 0x7e000100, P98, Q0, Implicit::EXEC.0, 0);
static F197: Form = Form::new(4, 0x0, 0x7e000100, P99, Q0, Implicit::EXEC.0, 0);
static F198: Form = Form::new(4, 0x0, 0x7e000100, P100, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F199: Form = Form::new(4, 0x0, 0x7e000100, P101, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F200: Form = Form::new(4, 0x0, 0x7e000100, P102, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F201: Form = Form::new(4, 0x0, 0x7e000100, P103, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F202: Form = Form::new(4, 0x0, 0x7e000100, P103, Q0, Implicit::M0.0, 0);
static F203: Form = Form::new(4, 0x0, 0x7e000100, P104, Q0, Implicit::EXEC.0, 0);
static F204: Form = Form::new(4, 0x0, 0x7e000100, P105, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F205: Form = Form::new(4, 0x0, 0x7e000100, P98, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F206: Form = Form::new(4, 0x0, 0x7e000100, P106, Q0, Implicit::EXEC.0, 0);
static F207: Form = Form::new(4, 0x0, 0x7e000100, P107, Q0, Implicit::EXEC.0, 0);
static F208: Form = Form::new(4, 0x0, 0x7e000100, P102, Q0, Implicit::EXEC.0, 0);
static F209: Form = Form::new(4, 0x0, 0x7e000100, P104, Q0, Implicit::M0.0, 0);
static F210: Form = Form::new(4, 0x0, 0x7e000100, P108, Q0, Implicit::EXEC.0, 0);
static F211: Form = Form::new(4, 0x0, 0x7e000100, P109, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F212: Form = Form::new(4, 0x0, 0x7e000100, P110, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F213: Form = Form::new(4, 0x0, 0x7e000100, P108, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F214: Form = Form::new(4, 0x0, 0x7e000100, P106, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F215: Form = Form::new(4, 0x0, 0x7c000100, P111, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F216: Form = Form::new(4, 0x0, 0x7c000100, P112, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F217: Form = Form::new(4, 0x0, 0x7c000100, P113, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F218: Form = Form::new(4, 0x0, 0x7c000100, P114, Q0, Implicit::EXEC.0, 0);
static F219: Form = Form::new(4, 0x0, 0x7c000100, P115, Q0, Implicit::EXEC.0, 0);
static F220: Form = Form::new(4, 0x0, 0x7c000100, P116, Q0, Implicit::EXEC.0, 0);
static F221: Form = Form::new(4, 0x0, 0x7c000100, P111, Q0, Implicit::EXEC.0, 0);
static F222: Form = Form::new(4, 0x0, 0x7c000100, P117, Q0, Implicit::EXEC.0, 0);
static F223: Form = Form::new(4, 0x0, 0x7c000100, P118, Q0, Implicit::EXEC.0, 0);
static F224: Form = Form::new(4, 0x0, 0x7c000100, P119, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F225: Form = Form::new(4, 0x0, 0x7c000100, P120, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F226: Form = Form::new(4, 0x0, 0x7c000100, P121, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F227: Form = Form::new(4, 0x0, 0x7c000100, P122, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F228: Form = Form::new(4, 0x0, 0x7c000100, P123, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F229: Form = Form::new(4, 0x0, 0x7c000100, P124, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F230: Form = Form::new(4, 0x0, 0x7c000100, P119, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F231: Form = Form::new(4, 0x0, 0x7c000100, P125, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F232: Form = Form::new(4, 0x0, 0x7c000100, P126, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F233: Form = Form::new(4, 0x1ffffff, 0x0, P23, Q0, Implicit::EXEC.0, 0).unused(0x1ffffff);
static F234: Form = Form::new(4, 0x0, 0x100, P127, Q0, Implicit::EXEC.0, 0);
static F235: Form = Form::new(4, 0x0, 0x100, P128, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F236: Form = Form::new(4, 0x0, 0x100, P129, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F237: Form = Form::new(4, 0x0, 0x100, P130, Q0, Implicit::EXEC.0, 0);
static F238: Form = Form::new(4, 0x0, 0x100, P131, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F239: Form = Form::new(4, 0x0, 0x100, P132, Q0, Implicit::EXEC.0, 0);
static F240: Form = Form::new(4, 0x0, 0x100, P133, Q0, Implicit::EXEC.0, 0);
static F241: Form = Form::new(4, 0x0, 0x100, P134, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F242: Form = Form::new(4, 0x0, 0x100, P135, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F243: Form = Form::new(4, 0x0, 0x100, P136, Q0, Implicit::EXEC.0, 0);
static F244: Form = Form::new(4, 0x0, 0x100, P137, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F245: Form = Form::new(4, 0x0, 0x100, P138, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F246: Form = Form::new(4, 0x0, 0x100, P139, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F247: Form = Form::new(4, 0x0, 0x100, P140, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F248: Form = Form::new(4, 0x0, 0x100, P141, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F249: Form = Form::new(4, 0x0, 0x100, P142, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F250: Form = Form::new(4, 0x0, 0x100, P143, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F251: Form = Form::new(4, 0x0, 0x100, P144, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F252: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad4000000, P145, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F253: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P146, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F254: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P147, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F255: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P148, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F256: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad4000000, P145, Q6, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F257: Form = Form::new(12, 0xd80001ff00008600, 0xff00e400000200fad4000000, P149, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F258: Form = Form::new(12, 0x980001ff00006400, 0xff00e400000200fad400007e, P150, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F259: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad400007e, P151, Q5, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F260: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P152, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F261: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad400007e, P153, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F262: Form = Form::new(12, 0x980001ff0000e400, 0xff00e400000200fad400007e, P150, Q6, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F263: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad400007e, P154, Q7, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F264: Form = Form::new(12, 0x980001ff00008400, 0xff00e400040200fad4000000, P155, Q7, Implicit::EXEC.0, 0);
static F265: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P156, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F266: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400000200fad4000000, P157, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F267: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000200fad4000000, P157, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F268: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400040200fad4000000, P158, Q5, Implicit::EXEC.0, 0);
static F269: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P159, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F270: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P160, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F271: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P161, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F272: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P162, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F273: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P163, Q7, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F274: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P163, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F275: Form = Form::new(12, 0xc00001ff00000600, 0xff00e400000000fad4000000, P164, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F276: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P165, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F277: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P166, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F278: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P164, Q5, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F279: Form = Form::new(12, 0xe00001ff00000700, 0xff00e400000000fad4000000, P163, Q8, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F280: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P167, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F281: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P168, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F282: Form = Form::new(12, 0xd80001ff00000600, 0xff00e400000000fad4000000, P164, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F283: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P163, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F284: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P169, Q7, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F285: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P169, Q7, Implicit::M0.0, 0).unused(0xc000000000000600);
static F286: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P170, Q12, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F287: Form = Form::new(12, 0xc00001ff00003600, 0xff00e400000000fad4000000, P167, Q11, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F288: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P171, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F289: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P172, Q12, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F290: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400000000fad4000000, P163, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F291: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400000000fad4000000, P163, Q14, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F292: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P173, Q12, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F293: Form = Form::new(12, 0xd80001ff0000b600, 0xff00e400000000fad4000000, P172, Q12, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F294: Form = Form::new(12, 0xd80001ff0000a600, 0xff00e400000000fad4000000, P171, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F295: Form = Form::new(12, 0xf80001ff00000700, 0xff00e400040200fad4000000, P174, Q5, Implicit::EXEC.0, 0);
static F296: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P175, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F297: Form = Form::new(12, 0xf80001ff00008700, 0xff00e400040200fad4000000, P174, Q7, Implicit::EXEC.0, 0);
static F298: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P176, Q16, Implicit::EXEC.0, 0);
static F299: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P177, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F300: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P178, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F301: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P175, Q8, Implicit::EXEC.0, 0);
static F302: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P178, Q17, Implicit::EXEC.0, 0);
static F303: Form = Form::new(12, 0x1ff00008000, 0xff00e400040200fad4000000, P179, Q18, Implicit::EXEC.0, 0);
static F304: Form = Form::new(12, 0x1ff0000f800, 0xff00e400040200fad4000000, P174, Q19, Implicit::EXEC.0, 0);
static F305: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P179, Q16, Implicit::EXEC.0, 0);
static F306: Form = Form::new(12, 0x180001ff00000000, 0xff00e400040200fad4000000, P180, Q16, Implicit::EXEC.0, 0);
static F307: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400040200fad4000000, P181, Q7, Implicit::EXEC.0, 0);
static F308: Form = Form::new(12, 0x180001ff00008000, 0xff00e400040200fad4000000, P174, Q20, Implicit::EXEC.0, 0);
static F309: Form = Form::new(12, 0xf80001ff00000000, 0xff00e400000200fad4000000, P182, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F310: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P183, Q21, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F311: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400000200fad4000000, P183, Q22, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F312: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P156, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F313: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P184, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F314: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P185, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F315: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P156, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F316: Form = Form::new(12, 0x800001ff00000400, 0xff00e400000200fad4000000, P156, Q8, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F317: Form = Form::new(12, 0x800001ff00002400, 0xff00e400000200fad4000000, P160, Q9, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F318: Form = Form::new(12, 0x980001ff00002400, 0xff00e400000200fad4000000, P186, Q21, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F319: Form = Form::new(12, 0x980001ff0000a400, 0xff00e400000200fad4000000, P186, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F320: Form = Form::new(12, 0x980001ff00000400, 0xff00e400000200fad4000000, P185, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F321: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad4000000, P185, Q24, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F322: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200fad4000000, P187, Q8, Implicit::EXEC.0, 0);
static F323: Form = Form::new(12, 0xd80001ff00003600, 0xff00e400000000fad4000000, P188, Q25, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F324: Form = Form::new(12, 0x980001ff00008400, 0xff00e400000200fad4000000, P189, Q26, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F325: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d4000000, P145, Q27, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F326: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead4000000, P145, Q28, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F327: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P190, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F328: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P190, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F329: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P147, Q31, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F330: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P147, Q32, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F331: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P191, Q33, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F332: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P191, Q34, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F333: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d4000000, P145, Q31, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F334: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead4000000, P145, Q32, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F335: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200e9d4000000, P192, Q33, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F336: Form = Form::new(12, 0xd80001ff00008600, 0xfac68800000200ead4000000, P192, Q34, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F337: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200e9d400007e, P150, Q27, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F338: Form = Form::new(12, 0x980001ff00006400, 0xfac68800000200ead400007e, P150, Q28, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F339: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d400007e, P151, Q29, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F340: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead400007e, P151, Q30, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F341: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P152, Q31, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F342: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P152, Q32, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F343: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d400007e, P153, Q33, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F344: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead400007e, P153, Q34, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F345: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200e9d400007e, P150, Q31, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F346: Form = Form::new(12, 0x980001ff0000e400, 0xfac68800000200ead400007e, P150, Q32, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F347: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d400007e, P154, Q33, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F348: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead400007e, P154, Q34, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F349: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200e9d4000000, P155, Q33, Implicit::EXEC.0, 0);
static F350: Form = Form::new(12, 0x980001ff00008400, 0xfac68800040200ead4000000, P155, Q34, Implicit::EXEC.0, 0);
static F351: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P156, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F352: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P156, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F353: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200e9d4000000, P157, Q29, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F354: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000200ead4000000, P157, Q30, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F355: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200e9d4000000, P157, Q33, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F356: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000200ead4000000, P157, Q34, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F357: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200e9d4000000, P158, Q29, Implicit::EXEC.0, 0);
static F358: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800040200ead4000000, P158, Q30, Implicit::EXEC.0, 0);
static F359: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P159, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F360: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P159, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F361: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P160, Q37, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F362: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P160, Q38, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F363: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P161, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F364: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P161, Q40, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F365: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P162, Q37, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F366: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P162, Q38, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F367: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P163, Q33, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F368: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P163, Q34, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F369: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P163, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F370: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P163, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F371: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000e9d4000000, P164, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F372: Form = Form::new(12, 0xc00001ff00000600, 0xfac68800000000ead4000000, P164, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F373: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P165, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F374: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P165, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F375: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P166, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F376: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P166, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F377: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P164, Q29, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F378: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P164, Q30, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F379: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000e9d4000000, P163, Q35, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F380: Form = Form::new(12, 0xe00001ff00000700, 0xfac68800000000ead4000000, P163, Q36, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F381: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P167, Q43, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F382: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P167, Q44, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F383: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P168, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F384: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P168, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F385: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000e9d4000000, P164, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F386: Form = Form::new(12, 0xd80001ff00000600, 0xfac68800000000ead4000000, P164, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F387: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P163, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F388: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P163, Q34, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F389: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P169, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F390: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P169, Q34, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F391: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P169, Q33, Implicit::M0.0, 0).unused(0xc000000000000600);
static F392: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P169, Q34, Implicit::M0.0, 0).unused(0xc000000000000600);
static F393: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P170, Q43, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F394: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P170, Q44, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F395: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000e9d4000000, P167, Q41, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F396: Form = Form::new(12, 0xc00001ff00003600, 0xfac68800000000ead4000000, P167, Q42, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F397: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P171, Q43, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F398: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P171, Q44, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F399: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P172, Q43, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F400: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P172, Q44, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F401: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000000e9d4000000, P163, Q45, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F402: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800000000ead4000000, P163, Q46, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F403: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000e9d4000000, P163, Q47, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F404: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800000000ead4000000, P163, Q48, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F405: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P173, Q43, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F406: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P173, Q44, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F407: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000e9d4000000, P172, Q43, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F408: Form = Form::new(12, 0xd80001ff0000b600, 0xfac68800000000ead4000000, P172, Q44, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F409: Form = Form::new(12, 0xd80001ff0000a600, 0xfac68800000000e9d4000000, P171, Q49, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F410: Form = Form::new(12, 0xd80001ff0000a600, 0xfac68800000000ead4000000, P171, Q50, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F411: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200e9d4000000, P174, Q29, Implicit::EXEC.0, 0);
static F412: Form = Form::new(12, 0xf80001ff00000700, 0xfac68800040200ead4000000, P174, Q30, Implicit::EXEC.0, 0);
static F413: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P175, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F414: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P175, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F415: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200e9d4000000, P174, Q33, Implicit::EXEC.0, 0);
static F416: Form = Form::new(12, 0xf80001ff00008700, 0xfac68800040200ead4000000, P174, Q34, Implicit::EXEC.0, 0);
static F417: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P176, Q51, Implicit::EXEC.0, 0);
static F418: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P176, Q52, Implicit::EXEC.0, 0);
static F419: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P177, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F420: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P177, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F421: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P178, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F422: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P178, Q54, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F423: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P175, Q35, Implicit::EXEC.0, 0);
static F424: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P175, Q36, Implicit::EXEC.0, 0);
static F425: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P178, Q53, Implicit::EXEC.0, 0);
static F426: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P178, Q54, Implicit::EXEC.0, 0);
static F427: Form = Form::new(12, 0x1ff00008000, 0xfac68800040200e9d4000000, P179, Q55, Implicit::EXEC.0, 0);
static F428: Form = Form::new(12, 0x1ff00008000, 0xfac68800040200ead4000000, P179, Q56, Implicit::EXEC.0, 0);
static F429: Form = Form::new(12, 0x1ff0000f800, 0xfac68800040200e9d4000000, P174, Q57, Implicit::EXEC.0, 0);
static F430: Form = Form::new(12, 0x1ff0000f800, 0xfac68800040200ead4000000, P174, Q58, Implicit::EXEC.0, 0);
static F431: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P179, Q51, Implicit::EXEC.0, 0);
static F432: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P179, Q52, Implicit::EXEC.0, 0);
static F433: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200e9d4000000, P180, Q51, Implicit::EXEC.0, 0);
static F434: Form = Form::new(12, 0x180001ff00000000, 0xfac68800040200ead4000000, P180, Q52, Implicit::EXEC.0, 0);
static F435: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200e9d4000000, P181, Q33, Implicit::EXEC.0, 0);
static F436: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800040200ead4000000, P181, Q34, Implicit::EXEC.0, 0);
static F437: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200e9d4000000, P174, Q59, Implicit::EXEC.0, 0);
static F438: Form = Form::new(12, 0x180001ff00008000, 0xfac68800040200ead4000000, P174, Q60, Implicit::EXEC.0, 0);
static F439: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200e9d4000000, P182, Q29, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F440: Form = Form::new(12, 0xf80001ff00000000, 0xfac68800000200ead4000000, P182, Q30, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F441: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P183, Q61, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F442: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P183, Q62, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F443: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200e9d4000000, P183, Q63, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F444: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200ead4000000, P183, Q64, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F445: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P156, Q29, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F446: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P156, Q30, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F447: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P184, Q61, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F448: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P184, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F449: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P185, Q35, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F450: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P185, Q36, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F451: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P156, Q29, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F452: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P156, Q30, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F453: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200e9d4000000, P156, Q35, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F454: Form = Form::new(12, 0x800001ff00000400, 0xfac68800000200ead4000000, P156, Q36, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F455: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200e9d4000000, P160, Q37, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F456: Form = Form::new(12, 0x800001ff00002400, 0xfac68800000200ead4000000, P160, Q38, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F457: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200e9d4000000, P186, Q61, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F458: Form = Form::new(12, 0x980001ff00002400, 0xfac68800000200ead4000000, P186, Q62, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F459: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200e9d4000000, P186, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F460: Form = Form::new(12, 0x980001ff0000a400, 0xfac68800000200ead4000000, P186, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F461: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200e9d4000000, P185, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F462: Form = Form::new(12, 0x980001ff00000400, 0xfac68800000200ead4000000, P185, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F463: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d4000000, P185, Q67, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F464: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead4000000, P185, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F465: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9d4000000, P187, Q35, Implicit::EXEC.0, 0);
static F466: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200ead4000000, P187, Q36, Implicit::EXEC.0, 0);
static F467: Form = Form::new(12, 0xd80001ff00003600, 0xfac68800000000e9d4000000, P188, Q69, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F468: Form = Form::new(12, 0xd80001ff00003600, 0xfac68800000000ead4000000, P188, Q70, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F469: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200e9d4000000, P189, Q71, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F470: Form = Form::new(12, 0x980001ff00008400, 0xfac68800000200ead4000000, P189, Q72, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F471: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x4020100cc00000004020100cc350000, P193, Q73, Implicit::EXEC.0, 0);
static F472: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x14020100cc00000004020100cc350000, P194, Q74, Implicit::EXEC.0, 0);
static F473: Form = Form::new(16, 0x78000000ff00f3009000000000009400, 0x4020100cc00400004020100cc350000, P195, Q74, Implicit::EXEC.0, 0);
static F474: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x4020100cc00100004020100cc350000, P196, Q75, Implicit::EXEC.0, 0);
static F475: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x14020100cc00100004020100cc350000, P197, Q76, Implicit::EXEC.0, 0);
static F476: Form = Form::new(16, 0x78000000ff00f3009000000000009400, 0x4020100cc00500004020100cc350000, P198, Q76, Implicit::EXEC.0, 0);
static F477: Form = Form::new(16, 0x70000000ff00fb009000000000009400, 0x4020100cc00200004020100cc350000, P199, Q75, Implicit::EXEC.0, 0);
static F478: Form = Form::new(16, 0x70000000ff00fb009000000000009400, 0x14020100cc00200004020100cc350000, P200, Q76, Implicit::EXEC.0, 0);
static F479: Form = Form::new(16, 0x78000000ff00fb009000000000009400, 0x4020100cc00600004020100cc350000, P201, Q76, Implicit::EXEC.0, 0);
static F480: Form = Form::new(16, 0x78000000ff00fb009000000000009400, 0x1c020100cc00400004020100cc350000, P202, Q77, Implicit::EXEC.0, 0);
static F481: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x4020100cc00000004020100cc3a0000, P203, Q73, Implicit::EXEC.0, 0);
static F482: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x14020100cc00000004020100cc3a0000, P204, Q74, Implicit::EXEC.0, 0);
static F483: Form = Form::new(16, 0x78000000ff00f3009000000000009400, 0x4020100cc00400004020100cc3a0000, P205, Q74, Implicit::EXEC.0, 0);
static F484: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x4020100cc00100004020100cc3a0000, P206, Q75, Implicit::EXEC.0, 0);
static F485: Form = Form::new(16, 0x70000000ff00f3009000000000009400, 0x14020100cc00100004020100cc3a0000, P207, Q76, Implicit::EXEC.0, 0);
static F486: Form = Form::new(16, 0x78000000ff00f3009000000000009400, 0x4020100cc00500004020100cc3a0000, P208, Q76, Implicit::EXEC.0, 0);
static F487: Form = Form::new(16, 0x70000000ff00fb009000000000009400, 0x4020100cc00200004020100cc3a0000, P209, Q75, Implicit::EXEC.0, 0);
static F488: Form = Form::new(16, 0x70000000ff00fb009000000000009400, 0x14020100cc00200004020100cc3a0000, P210, Q76, Implicit::EXEC.0, 0);
static F489: Form = Form::new(16, 0x78000000ff00fb009000000000009400, 0x4020100cc00600004020100cc3a0000, P211, Q76, Implicit::EXEC.0, 0);
static F490: Form = Form::new(16, 0x78000000ff00fb009000000000009400, 0x1c020100cc00400004020100cc3a0000, P212, Q77, Implicit::EXEC.0, 0);
static F491: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P213, Q78, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F492: Form = Form::new(12, 0x1ff00000000, 0xff00e400040200facc000000, P214, Q78, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F493: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P213, Q79, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F494: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P213, Q80, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F495: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200e9cc000000, P214, Q79, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F496: Form = Form::new(12, 0x1ff00000000, 0xfac68800040200eacc000000, P214, Q80, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F497: Form = Form::new(8, 0x9800000000006400, 0x20100d4000000, P215, Q81, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F498: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P216, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F499: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P217, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F500: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P218, Q83, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F501: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P219, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F502: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P220, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F503: Form = Form::new(8, 0x980000000000e400, 0x20100d4000000, P215, Q83, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F504: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P221, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F505: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P222, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F506: Form = Form::new(8, 0x9800000000006400, 0x20100d400007e, P223, Q84, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F507: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P224, Q82, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F508: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P225, Q82, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F509: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P226, Q85, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F510: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P227, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F511: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P228, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F512: Form = Form::new(8, 0x980000000000e400, 0x20100d400007e, P223, Q85, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000002400);
static F513: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P229, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F514: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P230, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F515: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P231, Q0, Implicit::EXEC.0, 0);
static F516: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P232, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F517: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P233, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F518: Form = Form::new(8, 0xf800000000000700, 0x20100d4000000, P234, Q82, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F519: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P234, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F520: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P235, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F521: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P236, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F522: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P237, Q82, Implicit::EXEC.0, 0);
static F523: Form = Form::new(8, 0xf800000000000700, 0x20100d4000000, P238, Q82, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F524: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P238, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F525: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P239, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F526: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P240, Q87, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F527: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P241, Q88, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F528: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P242, Q87, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F529: Form = Form::new(8, 0xf8000000000087ff, 0xd4000000, P23, Q0, Implicit::EXEC.0, 0).unused(0xe0000000000007ff);
static F530: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P243, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F531: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P244, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F532: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P245, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F533: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P243, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F534: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P246, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F535: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P247, Q89, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F536: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P248, Q89, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F537: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P246, Q82, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F538: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P243, Q86, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F539: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P249, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F540: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P250, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F541: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P251, Q90, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F542: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P252, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F543: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P253, Q89, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F544: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P246, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F545: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P254, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F546: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P255, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F547: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P256, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F548: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P256, Q0, Implicit::M0.0, 0).unused(0xc000000000000600);
static F549: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P257, Q91, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F550: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P258, Q90, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F551: Form = Form::new(8, 0xc000000000003600, 0x100d4000000, P251, Q89, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F552: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P259, Q90, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F553: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P260, Q90, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F554: Form = Form::new(8, 0xf800000000006700, 0x100d4000000, P243, Q92, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F555: Form = Form::new(8, 0xf80000000000e700, 0x100d4000000, P243, Q93, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F556: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P261, Q90, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F557: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P262, Q90, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F558: Form = Form::new(8, 0xd80000000000b600, 0x100d4000000, P260, Q90, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000003600);
static F559: Form = Form::new(8, 0xd80000000000a600, 0x100d4000000, P259, Q94, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000002600);
static F560: Form = Form::new(8, 0x0, 0x4020100d4000000, P263, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F561: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P264, Q82, Implicit::EXEC.0, 0);
static F562: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P264, Q0, Implicit::EXEC.0, 0);
static F563: Form = Form::new(8, 0x0, 0x4020100d4000000, P265, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F564: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P266, Q95, Implicit::EXEC.0, 0);
static F565: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P267, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F566: Form = Form::new(8, 0x0, 0x4020100d4000000, P268, Q96, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F567: Form = Form::new(8, 0x0, 0x4020100d4000000, P263, Q86, Implicit::EXEC.0, 0);
static F568: Form = Form::new(8, 0x0, 0x4020100d4000000, P268, Q96, Implicit::EXEC.0, 0);
static F569: Form = Form::new(8, 0x8000, 0x4020100d4000000, P269, Q97, Implicit::EXEC.0, 0);
static F570: Form = Form::new(8, 0xf800, 0x4020100d4000000, P264, Q98, Implicit::EXEC.0, 0);
static F571: Form = Form::new(8, 0x0, 0x4020100d4000000, P263, Q86, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F572: Form = Form::new(8, 0x0, 0x4020100d4000000, P265, Q86, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F573: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P270, Q82, Implicit::EXEC.0, 0);
static F574: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P271, Q82, Implicit::EXEC.0, 0);
static F575: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P272, Q0, Implicit::EXEC.0, 0);
static F576: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P269, Q95, Implicit::EXEC.0, 0);
static F577: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P273, Q0, Implicit::EXEC.0, 0);
static F578: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P274, Q0, Implicit::EXEC.0, 0);
static F579: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P270, Q0, Implicit::EXEC.0, 0);
static F580: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P275, Q95, Implicit::EXEC.0, 0);
static F581: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P276, Q85, Implicit::EXEC.0, 0);
static F582: Form = Form::new(8, 0x980000000000a400, 0x4020100d4000000, P277, Q0, Implicit::EXEC.0, 0);
static F583: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P278, Q0, Implicit::EXEC.0, 0);
static F584: Form = Form::new(8, 0xc000000000000600, 0xd4000000, P279, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F585: Form = Form::new(8, 0xc000000000000600, 0xd4000000, P280, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F586: Form = Form::new(8, 0x1800000000008000, 0x4020100d4000000, P281, Q99, Implicit::EXEC.0, 0);
static F587: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P282, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F588: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P283, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F589: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P284, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F590: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P285, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F591: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P286, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F592: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P287, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F593: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P288, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F594: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P289, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F595: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P290, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F596: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P291, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F597: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P292, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F598: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P293, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F599: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P294, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F600: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P295, Q100, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F601: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P296, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F602: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P297, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F603: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P298, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F604: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P299, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F605: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P300, Q82, Implicit::EXEC.0, 0).unused(0x700);
static F606: Form = Form::new(8, 0x0, 0x4020100d4000000, P301, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F607: Form = Form::new(8, 0x0, 0x4020100d4000000, P302, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F608: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P303, Q82, Implicit::EXEC.0, 0);
static F609: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P304, Q82, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F610: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P305, Q101, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F611: Form = Form::new(8, 0x980000000000a400, 0x20100d4000000, P305, Q102, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F612: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P233, Q82, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F613: Form = Form::new(8, 0xf80000000000a700, 0x20100d4000000, P306, Q85, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F614: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P307, Q101, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F615: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P308, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F616: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P309, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F617: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P233, Q82, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F618: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P310, Q86, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F619: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P232, Q86, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F620: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P311, Q0, 0, 0).unused(0x8000000000000400);
static F621: Form = Form::new(8, 0xf800000000008700, 0xd4000000, P312, Q0, 0, 0).unused(0x8000000000000400);
static F622: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P233, Q86, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F623: Form = Form::new(8, 0x8000000000002400, 0x20100d4000000, P240, Q87, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F624: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P313, Q101, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F625: Form = Form::new(8, 0x980000000000a400, 0x20100d4000000, P313, Q102, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F626: Form = Form::new(8, 0x9800000000001c00, 0x20100d4000000, P314, Q103, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F627: Form = Form::new(8, 0x9800000000009c00, 0x20100d4000000, P314, Q104, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F628: Form = Form::new(8, 0x0, 0x4020100d4000000, P315, Q86, Implicit::EXEC.0, 0);
static F629: Form = Form::new(8, 0xd800000000003600, 0x100d4000000, P316, Q105, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F630: Form = Form::new(8, 0x9800000000008400, 0x20100d4000000, P317, Q106, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F631: Form = Form::new(8, 0x0, 0x4020100cc000000, P318, Q107, Implicit::EXEC.0, 0);
static F632: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P319, Q108, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F633: Form = Form::new(8, 0x0, 0x4020100cc000000, P320, Q107, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F634: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P321, Q108, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F635: Form = Form::new(8, 0x0, 0x4020100cc000000, P322, Q107, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F636: Form = Form::new(8, 0x0, 0x4020100cc000000, P318, Q109, Implicit::EXEC.0, 0);
static F637: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P264, Q110, Implicit::EXEC.0, 0);
static F638: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P321, Q108, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F639: Form = Form::new(8, 0x0, 0x4020100cc000000, P323, Q107, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F640: Form = Form::new(8, 0x0, 0x4020100cc000000, P324, Q111, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F641: Form = Form::new(8, 0x0, 0x4020100cc000000, P325, Q111, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F642: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P326, Q108, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F643: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P327, Q108, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F644: Form = Form::new(8, 0x700000000000f300, 0x4020100cc000000, P328, Q112, Implicit::EXEC.0, 0);
static F645: Form = Form::new(8, 0x700000000000f300, 0x14020100cc000000, P329, Q113, Implicit::EXEC.0, 0);
static F646: Form = Form::new(8, 0x780000000000f300, 0x4020100cc004000, P330, Q113, Implicit::EXEC.0, 0);
static F647: Form = Form::new(8, 0x700000000000f300, 0x4020100cc001000, P331, Q114, Implicit::EXEC.0, 0);
static F648: Form = Form::new(8, 0x700000000000f300, 0x14020100cc001000, P332, Q115, Implicit::EXEC.0, 0);
static F649: Form = Form::new(8, 0x780000000000f300, 0x4020100cc005000, P333, Q115, Implicit::EXEC.0, 0);
static F650: Form = Form::new(8, 0x700000000000fb00, 0x4020100cc002000, P334, Q114, Implicit::EXEC.0, 0);
static F651: Form = Form::new(8, 0x700000000000fb00, 0x14020100cc002000, P335, Q115, Implicit::EXEC.0, 0);
static F652: Form = Form::new(8, 0x780000000000fb00, 0x4020100cc006000, P336, Q115, Implicit::EXEC.0, 0);
static F653: Form = Form::new(8, 0x97fc0000000094ff, 0x4020100cc000000, P227, Q116, Implicit::EXEC.0, 0);
static F654: Form = Form::new(8, 0x97fc0000000094ff, 0x4020100cc000000, P228, Q116, Implicit::EXEC.0, 0);
static F655: Form = Form::new(8, 0x0, 0x4020100cc000000, P337, Q111, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F656: Form = Form::new(8, 0x0, 0x4020100cc000000, P338, Q111, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F657: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P339, Q117, Implicit::EXEC.0, 0);
static F658: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P340, Q117, Implicit::EXEC.0, 0);
static F659: Form = Form::new(8, 0x180000000000f800, 0x1c020100cc004000, P341, Q117, Implicit::EXEC.0, 0);
static F660: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P342, Q118, Implicit::EXEC.0, 0);
static F661: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P343, Q118, Implicit::EXEC.0, 0);
static F662: Form = Form::new(8, 0x780000000000fb00, 0x1c020100cc004000, P344, Q119, Implicit::EXEC.0, 0);
static F663: Form = Form::new(8, 0x980000000000f400, 0x1c020100cc004000, P345, Q120, Implicit::EXEC.0, 0);
static F664: Form = Form::new(8, 0x980000000000f400, 0x1c020100cc004000, P346, Q120, Implicit::EXEC.0, 0);
static F665: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P347, Q121, Implicit::EXEC.0, 0);
static F666: Form = Form::new(8, 0x9800000000007700, 0x1c020100cc004000, P348, Q121, Implicit::EXEC.0, 0);
static F667: Form = Form::new(8, 0x9800000000007f00, 0x1c020100cc004000, P347, Q118, Implicit::EXEC.0, 0);
static F668: Form = Form::new(8, 0xf80000000000f700, 0x1c020100cc004000, P347, Q122, Implicit::EXEC.0, 0);
static F669: Form = Form::new(8, 0x1800000000009b00, 0x1c020100cc004000, P344, Q123, Implicit::EXEC.0, 0);
static F670: Form = Form::new(8, 0x1800000000009800, 0x1c020100cc004000, P349, Q124, Implicit::EXEC.0, 0);
static F671: Form = Form::new(8, 0x1800000000009800, 0x1c020100cc004000, P350, Q124, Implicit::EXEC.0, 0);
static F672: Form = Form::new(8, 0x1800000000009800, 0x1c020100cc004000, P351, Q124, Implicit::EXEC.0, 0);
static F673: Form = Form::new(8, 0x1800000000009800, 0x1c020100cc004000, P352, Q124, Implicit::EXEC.0, 0);
static F674: Form = Form::new(8, 0x9800000000009400, 0x1c020100cc004000, P353, Q125, Implicit::EXEC.0, 0);
static F675: Form = Form::new(8, 0x9800000000009400, 0x1c020100cc004000, P354, Q125, Implicit::EXEC.0, 0);
static F676: Form = Form::new(8, 0x7800000000009b00, 0x1c020100cc004000, P349, Q126, Implicit::EXEC.0, 0);
static F677: Form = Form::new(8, 0x7800000000009b00, 0x1c020100cc004000, P350, Q126, Implicit::EXEC.0, 0);
static F678: Form = Form::new(8, 0x9800000000001f00, 0x1c020100cc004000, P355, Q127, Implicit::EXEC.0, 0);
static F679: Form = Form::new(8, 0xf800000000009700, 0x1c020100cc004000, P356, Q128, Implicit::EXEC.0, 0);
static F680: Form = Form::new(8, 0xf800000000009700, 0x1c020100cc004000, P357, Q128, Implicit::EXEC.0, 0);
static F681: Form = Form::new(8, 0x9800000000001700, 0x1c020100cc004000, P356, Q129, Implicit::EXEC.0, 0);
static F682: Form = Form::new(8, 0x7800000000009b00, 0x1c020100cc004000, P358, Q126, Implicit::EXEC.0, 0);
static F683: Form = Form::new(8, 0x7800000000009b00, 0x1c020100cc004000, P359, Q126, Implicit::EXEC.0, 0);
static F684: Form = Form::new(8, 0x780000000000fb00, 0x1c020100cc004000, P360, Q119, Implicit::EXEC.0, 0);
static F685: Form = Form::new(8, 0x0, 0xc8100100, P361, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F686: Form = Form::new(8, 0x0, 0xc8100100, P362, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F687: Form = Form::new(8, 0x0, 0xc8100100, P363, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F688: Form = Form::new(8, 0x0, 0xc8100100, P364, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F689: Form = Form::new(8, 0x1fe00, 0xc8100100, P365, Q0, Implicit::EXEC.0, 0).unused(0x1fe00);
static F690: Form = Form::new(8, 0x0, 0xc8100100, P366, Q0, Implicit::EXEC.0, 0);
static F691: Form = Form::new(8, 0x0, 0xc8100100, P367, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F692: Form = Form::new(8, 0x0, 0xc8100100, P368, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F693: Form = Form::new(8, 0x0, 0x100ca000000, P369, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F694: Form = Form::new(8, 0x0, 0x100ca000000, P370, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F695: Form = Form::new(8, 0x0, 0x100ca000000, P371, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F696: Form = Form::new(8, 0x0, 0x100ca000000, P372, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F697: Form = Form::new(8, 0x1fe0000000000, 0x100ca000000, P373, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000000000);
static F698: Form = Form::new(8, 0x0, 0x100ca000000, P374, Q0, Implicit::EXEC.0, 0);
static F699: Form = Form::new(8, 0x0, 0x100ca000000, P375, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F700: Form = Form::new(8, 0x0, 0x100ca000000, P376, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F701: Form = Form::new(8, 0x0, 0x100ca000000, P377, Q0, Implicit::EXEC.0, 0);
static F702: Form = Form::new(12, 0xff00080000000000, 0xcf008100, P378, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000);
static F703: Form = Form::new(12, 0xff00080000000000, 0xcf008100, P379, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00080000000000);
static F704: Form = Form::new(12, 0xffff0e0000000000, 0xcf008100, P380, Q0, Implicit::EXEC.0, 0).unused(0xffff0c0000000000);
static F705: Form = Form::new(12, 0x80000000000, 0xcf008100, P381, Q0, Implicit::EXEC.0, 0);
static F706: Form = Form::new(12, 0xff00080000000000, 0xcf008100, P382, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000);
static F707: Form = Form::new(12, 0xff00080000000000, 0xcf008100, P383, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000);
static F708: Form = Form::new(12, 0xff000e0000000000, 0xcf008100, P384, Q0, Implicit::EXEC.0, 0).unused(0xff00080000000000);
static F709: Form = Form::new(12, 0x0, 0xcf008100, P385, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F710: Form = Form::new(12, 0x0, 0xcf008100, P386, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F711: Form = Form::new(12, 0xff00080000000000, 0xcf008100, P387, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00080000000000);
static F712: Form = Form::new(12, 0xff00000000400000000000, 0x100cf200000, P388, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000000000);
static F713: Form = Form::new(12, 0xff00000000400000000000, 0x100cf200000, P389, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000400000000000);
static F714: Form = Form::new(12, 0xffff000000700000000000, 0x100cf200000, P390, Q0, Implicit::EXEC.0, 0).unused(0xffff000000600000000000);
static F715: Form = Form::new(12, 0x400000000000, 0x100cf200000, P391, Q0, Implicit::EXEC.0, 0);
static F716: Form = Form::new(12, 0xff00000000400000000000, 0x100cf200000, P392, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000000000);
static F717: Form = Form::new(12, 0xff00000000400000000000, 0x100cf200000, P393, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xff00000000000000000000);
static F718: Form = Form::new(12, 0xff00000000700000000000, 0x100cf200000, P394, Q0, Implicit::EXEC.0, 0).unused(0xff00000000400000000000);
static F719: Form = Form::new(12, 0x700000000000, 0x100cf200000, P395, Q130, Implicit::EXEC.0, 0);
static F720: Form = Form::new(12, 0x0, 0x100cf200000, P396, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F721: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P397, Q131, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F722: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P398, Q131, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F723: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P398, Q132, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F724: Form = Form::new(8, 0xffffffff0002ffff, 0xd8000000, P23, Q0, Implicit::EXEC.0, 0).unused(0xffffffff00000000);
static F725: Form = Form::new(8, 0xff000000020000, 0xd8000000, P399, Q131, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F726: Form = Form::new(8, 0x20000, 0xd8000000, P400, Q131, Implicit::EXEC.0, 0);
static F727: Form = Form::new(8, 0x20000, 0xd8000000, P401, Q132, Implicit::EXEC.0, 0);
static F728: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P402, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F729: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P403, Q132, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F730: Form = Form::new(8, 0xffffff00020000, 0xd8000000, P404, Q131, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F731: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P405, Q131, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F732: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P406, Q131, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F733: Form = Form::new(8, 0xff00000000020000, 0xd8000000, P406, Q132, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F734: Form = Form::new(8, 0xffffff0000020000, 0xd8000000, P407, Q131, Implicit::EXEC.0, 0).unused(0xffffff0000000000);
static F735: Form = Form::new(8, 0xff000000020000, 0xd8000000, P408, Q131, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F736: Form = Form::new(8, 0x20000, 0xd8000000, P409, Q131, Implicit::EXEC.0, 0);
static F737: Form = Form::new(8, 0x20000, 0xd8000000, P410, Q132, Implicit::EXEC.0, 0);
static F738: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P403, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F739: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P411, Q132, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F740: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P412, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F741: Form = Form::new(8, 0xffff00ff00020000, 0xd8000000, P413, Q131, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F742: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P414, Q131, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F743: Form = Form::new(8, 0xffff000000020000, 0xd8000000, P415, Q131, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F744: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P416, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F745: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P411, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F746: Form = Form::new(8, 0xffff0000020000, 0xd8000000, P417, Q131, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F747: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P418, Q133, 0, 0);
static F748: Form = Form::new(8, 0x0, 0xf4000000, P419, Q134, 0, 0);
static F749: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P420, Q133, 0, 0);
static F750: Form = Form::new(8, 0x0, 0xf4000000, P421, Q134, 0, 0);
static F751: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P422, Q133, 0, 0);
static F752: Form = Form::new(8, 0x0, 0xf4000000, P423, Q134, 0, 0);
static F753: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P424, Q133, 0, 0);
static F754: Form = Form::new(8, 0x0, 0xf4000000, P425, Q134, 0, 0);
static F755: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P426, Q133, 0, 0);
static F756: Form = Form::new(8, 0x0, 0xf4000000, P427, Q134, 0, 0);
static F757: Form = Form::new(8, 0xfe00000000000000, 0xf8000000f4000000, P428, Q133, 0, 0);
static F758: Form = Form::new(8, 0x0, 0xf4000000, P429, Q134, 0, 0);
static F759: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P430, Q135, 0, 0);
static F760: Form = Form::new(8, 0x180000000000000, 0xf4000000, P431, Q136, 0, 0);
static F761: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P432, Q135, 0, 0);
static F762: Form = Form::new(8, 0x180000000000000, 0xf4000000, P433, Q136, 0, 0);
static F763: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P434, Q135, 0, 0);
static F764: Form = Form::new(8, 0x180000000000000, 0xf4000000, P435, Q136, 0, 0);
static F765: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P436, Q135, 0, 0);
static F766: Form = Form::new(8, 0x180000000000000, 0xf4000000, P437, Q136, 0, 0);
static F767: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P438, Q135, 0, 0);
static F768: Form = Form::new(8, 0x180000000000000, 0xf4000000, P439, Q136, 0, 0);
static F769: Form = Form::new(8, 0xff80000000000000, 0xf8000000f4000000, P440, Q135, 0, 0);
static F770: Form = Form::new(8, 0x180000000000000, 0xf4000000, P441, Q136, 0, 0);
static F771: Form = Form::new(8, 0x100000000000000, 0xf4000000, P23, Q0, 0, 0);
static F772: Form = Form::new(8, 0xff00000000001800, 0xf8000000f4000000, P442, Q137, 0, 0);
static F773: Form = Form::new(8, 0x100000000001800, 0xf4000000, P443, Q138, 0, 0);
static F774: Form = Form::new(8, 0xff80000000001800, 0xf8000000f4000000, P444, Q139, 0, 0);
static F775: Form = Form::new(8, 0x180000000001800, 0xf4000000, P445, Q140, 0, 0);
static F776: Form = Form::new(8, 0x100000000001800, 0xf4000000, P446, Q137, 0, 0);
static F777: Form = Form::new(8, 0x100000000001800, 0xf4000000, P447, Q137, 0, 0);
static F778: Form = Form::new(8, 0x180000000001800, 0xf4000000, P448, Q139, 0, 0);
static F779: Form = Form::new(12, 0x200000000007f, 0xee00007c, P449, Q141, Implicit::EXEC.0, 0);
static F780: Form = Form::new(12, 0x2000000000000, 0xee000000, P450, Q141, Implicit::EXEC.0, 0);
static F781: Form = Form::new(12, 0x200000000007f, 0xee00007c, P451, Q141, Implicit::EXEC.0, 0);
static F782: Form = Form::new(12, 0x2000000000000, 0xee000000, P452, Q141, Implicit::EXEC.0, 0);
static F783: Form = Form::new(12, 0x200000000007f, 0xee00007c, P453, Q141, Implicit::EXEC.0, 0);
static F784: Form = Form::new(12, 0x2000000000000, 0xee000000, P454, Q141, Implicit::EXEC.0, 0);
static F785: Form = Form::new(12, 0x200000000007f, 0xee00007c, P455, Q141, Implicit::EXEC.0, 0);
static F786: Form = Form::new(12, 0x2000000000000, 0xee000000, P456, Q141, Implicit::EXEC.0, 0);
static F787: Form = Form::new(12, 0x200000000007f, 0xee00007c, P457, Q141, Implicit::EXEC.0, 0);
static F788: Form = Form::new(12, 0x2000000000000, 0xee000000, P458, Q141, Implicit::EXEC.0, 0);
static F789: Form = Form::new(12, 0x200000000007f, 0xee00007c, P459, Q141, Implicit::EXEC.0, 0);
static F790: Form = Form::new(12, 0x2000000000000, 0xee000000, P460, Q141, Implicit::EXEC.0, 0);
static F791: Form = Form::new(12, 0x200000000007f, 0xee00007c, P461, Q141, Implicit::EXEC.0, 0);
static F792: Form = Form::new(12, 0x2000000000000, 0xee000000, P462, Q141, Implicit::EXEC.0, 0);
static F793: Form = Form::new(12, 0x200000000007f, 0xee00007c, P463, Q141, Implicit::EXEC.0, 0);
static F794: Form = Form::new(12, 0x2000000000000, 0xee000000, P464, Q141, Implicit::EXEC.0, 0);
static F795: Form = Form::new(12, 0x200000000007f, 0xee00007c, P465, Q141, Implicit::EXEC.0, 0);
static F796: Form = Form::new(12, 0x2000000000000, 0xee000000, P466, Q141, Implicit::EXEC.0, 0);
static F797: Form = Form::new(12, 0x200000000007f, 0xee00007c, P467, Q141, Implicit::EXEC.0, 0);
static F798: Form = Form::new(12, 0x2000000000000, 0xee000000, P468, Q141, Implicit::EXEC.0, 0);
static F799: Form = Form::new(12, 0x200000000007f, 0xee00007c, P469, Q141, Implicit::EXEC.0, 0);
static F800: Form = Form::new(12, 0x2000000000000, 0xee000000, P470, Q141, Implicit::EXEC.0, 0);
static F801: Form = Form::new(12, 0x200000000007f, 0xee00007c, P23, Q142, Implicit::EXEC.0, 0);
static F802: Form = Form::new(12, 0x200000000007f, 0xee00007c, P23, Q142, Implicit::EXEC.0, 0).unused(0x7f);
static F803: Form = Form::new(12, 0x1200000000007f, 0xee00007c, P457, Q141, Implicit::EXEC.0, 0);
static F804: Form = Form::new(12, 0x12000000000000, 0xee000000, P458, Q141, Implicit::EXEC.0, 0);
static F805: Form = Form::new(12, 0x1200000000007f, 0x100000ee00007c, P471, Q141, Implicit::EXEC.0, 0);
static F806: Form = Form::new(12, 0x12000000000000, 0x100000ee000000, P472, Q141, Implicit::EXEC.0, 0);
static F807: Form = Form::new(12, 0x1200000000007f, 0xee00007c, P459, Q141, Implicit::EXEC.0, 0);
static F808: Form = Form::new(12, 0x12000000000000, 0xee000000, P460, Q141, Implicit::EXEC.0, 0);
static F809: Form = Form::new(12, 0x1200000000007f, 0x100000ee00007c, P473, Q141, Implicit::EXEC.0, 0);
static F810: Form = Form::new(12, 0x12000000000000, 0x100000ee000000, P474, Q141, Implicit::EXEC.0, 0);
static F811: Form = Form::new(12, 0x1200000000007f, 0x100000ee00007c, P475, Q141, Implicit::EXEC.0, 0);
static F812: Form = Form::new(12, 0x12000000000000, 0x100000ee000000, P476, Q141, Implicit::EXEC.0, 0);
static F813: Form = Form::new(12, 0x1200000000007f, 0xee00007c, P463, Q141, Implicit::EXEC.0, 0);
static F814: Form = Form::new(12, 0x12000000000000, 0xee000000, P464, Q141, Implicit::EXEC.0, 0);
static F815: Form = Form::new(12, 0x1200000000007f, 0x100000ee00007c, P477, Q141, Implicit::EXEC.0, 0);
static F816: Form = Form::new(12, 0x12000000000000, 0x100000ee000000, P478, Q141, Implicit::EXEC.0, 0);
static F817: Form = Form::new(12, 0x200000000007f, 0xee00007c, P479, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F818: Form = Form::new(12, 0x2000000000000, 0xee000000, P480, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F819: Form = Form::new(12, 0x200000000007f, 0xee00007c, P481, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F820: Form = Form::new(12, 0x2000000000000, 0xee000000, P482, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F821: Form = Form::new(12, 0x200000000007f, 0xee00007c, P483, Q141, Implicit::EXEC.0, 0);
static F822: Form = Form::new(12, 0x2000000000000, 0xee000000, P484, Q141, Implicit::EXEC.0, 0);
static F823: Form = Form::new(12, 0x200000000007f, 0xee00007c, P485, Q141, Implicit::EXEC.0, 0);
static F824: Form = Form::new(12, 0x2000000000000, 0xee000000, P486, Q141, Implicit::EXEC.0, 0);
static F825: Form = Form::new(12, 0x200000000007f, 0xee00007c, P487, Q141, Implicit::EXEC.0, 0);
static F826: Form = Form::new(12, 0x2000000000000, 0xee000000, P488, Q141, Implicit::EXEC.0, 0);
static F827: Form = Form::new(12, 0x200000000007f, 0xee00007c, P449, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F828: Form = Form::new(12, 0x2000000000000, 0xee000000, P450, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F829: Form = Form::new(12, 0x200000000007f, 0xee00007c, P451, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F830: Form = Form::new(12, 0x2000000000000, 0xee000000, P452, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F831: Form = Form::new(12, 0x200000000007f, 0xee00007c, P455, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F832: Form = Form::new(12, 0x2000000000000, 0xee000000, P456, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F833: Form = Form::new(12, 0x200000000007f, 0xee00007c, P485, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F834: Form = Form::new(12, 0x2000000000000, 0xee000000, P486, Q141, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F835: Form = Form::new(12, 0x2000000000000, 0xee000000, P489, Q141, Implicit::EXEC.0, 0);
static F836: Form = Form::new(12, 0x200000000007f, 0xee00007c, P490, Q141, Implicit::EXEC.0, 0);
static F837: Form = Form::new(12, 0x2000000000000, 0xee000000, P491, Q141, Implicit::EXEC.0, 0);
static F838: Form = Form::new(12, 0x200000000007f, 0xed00007c, P492, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F839: Form = Form::new(12, 0x2000000000000, 0xed000000, P493, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F840: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P494, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F841: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P495, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F842: Form = Form::new(12, 0x200000000007f, 0xed00007c, P496, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F843: Form = Form::new(12, 0x2000000000000, 0xed000000, P497, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F844: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P498, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F845: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P499, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F846: Form = Form::new(12, 0x200000000007f, 0xed00007c, P500, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F847: Form = Form::new(12, 0x2000000000000, 0xed000000, P501, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F848: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P502, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F849: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P503, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F850: Form = Form::new(12, 0x200000000007f, 0xed00007c, P504, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F851: Form = Form::new(12, 0x2000000000000, 0xed000000, P505, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F852: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P506, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F853: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P507, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F854: Form = Form::new(12, 0x200000000007f, 0xed00007c, P508, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F855: Form = Form::new(12, 0x2000000000000, 0xed000000, P509, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F856: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P510, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F857: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P511, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F858: Form = Form::new(12, 0x200000000007f, 0xed00007c, P512, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F859: Form = Form::new(12, 0x2000000000000, 0xed000000, P513, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F860: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P514, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F861: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P515, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F862: Form = Form::new(12, 0x200000000007f, 0xed00007c, P516, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F863: Form = Form::new(12, 0x2000000000000, 0xed000000, P517, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F864: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P518, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F865: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P519, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F866: Form = Form::new(12, 0x200000000007f, 0xed00007c, P520, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F867: Form = Form::new(12, 0x2000000000000, 0xed000000, P521, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F868: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P522, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F869: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P523, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F870: Form = Form::new(12, 0x200000000007f, 0xed00007c, P524, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F871: Form = Form::new(12, 0x2000000000000, 0xed000000, P525, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F872: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P526, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F873: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P527, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F874: Form = Form::new(12, 0x200000000007f, 0xed00007c, P528, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F875: Form = Form::new(12, 0x2000000000000, 0xed000000, P529, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F876: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P530, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F877: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P531, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F878: Form = Form::new(12, 0x200000000007f, 0xed00007c, P532, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F879: Form = Form::new(12, 0x2000000000000, 0xed000000, P533, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F880: Form = Form::new(12, 0x200000000007f, 0x20000ed00007c, P534, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F881: Form = Form::new(12, 0x2000000000000, 0x20000ed000000, P535, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0 | Implicit::M0.0, 0);
static F882: Form = Form::new(12, 0x200000000007f, 0xec00007c, P536, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F883: Form = Form::new(12, 0x2000000000000, 0xec000000, P450, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F884: Form = Form::new(12, 0x200000000007f, 0xec00007c, P537, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F885: Form = Form::new(12, 0x2000000000000, 0xec000000, P452, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F886: Form = Form::new(12, 0x200000000007f, 0xec00007c, P538, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F887: Form = Form::new(12, 0x2000000000000, 0xec000000, P454, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F888: Form = Form::new(12, 0x200000000007f, 0xec00007c, P539, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F889: Form = Form::new(12, 0x2000000000000, 0xec000000, P456, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F890: Form = Form::new(12, 0x200000000007f, 0xec00007c, P540, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F891: Form = Form::new(12, 0x2000000000000, 0xec000000, P458, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F892: Form = Form::new(12, 0x200000000007f, 0xec00007c, P541, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F893: Form = Form::new(12, 0x2000000000000, 0xec000000, P460, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F894: Form = Form::new(12, 0x200000000007f, 0xec00007c, P542, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F895: Form = Form::new(12, 0x2000000000000, 0xec000000, P462, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F896: Form = Form::new(12, 0x200000000007f, 0xec00007c, P543, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F897: Form = Form::new(12, 0x2000000000000, 0xec000000, P464, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F898: Form = Form::new(12, 0x200000000007f, 0xec00007c, P544, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F899: Form = Form::new(12, 0x2000000000000, 0xec000000, P466, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F900: Form = Form::new(12, 0x1200000000007f, 0xec00007c, P540, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F901: Form = Form::new(12, 0x12000000000000, 0xec000000, P545, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F902: Form = Form::new(12, 0x1200000000007f, 0x100000ec00007c, P546, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F903: Form = Form::new(12, 0x12000000000000, 0x100000ec000000, P547, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F904: Form = Form::new(12, 0x1200000000007f, 0xec00007c, P541, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F905: Form = Form::new(12, 0x12000000000000, 0xec000000, P548, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F906: Form = Form::new(12, 0x1200000000007f, 0x100000ec00007c, P549, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F907: Form = Form::new(12, 0x12000000000000, 0x100000ec000000, P550, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F908: Form = Form::new(12, 0x1200000000007f, 0x100000ec00007c, P551, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F909: Form = Form::new(12, 0x12000000000000, 0x100000ec000000, P552, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F910: Form = Form::new(12, 0x1200000000007f, 0xec00007c, P543, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F911: Form = Form::new(12, 0x12000000000000, 0xec000000, P553, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F912: Form = Form::new(12, 0x1200000000007f, 0x100000ec00007c, P554, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F913: Form = Form::new(12, 0x12000000000000, 0x100000ec000000, P555, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F914: Form = Form::new(12, 0x200000000007f, 0xec00007c, P556, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F915: Form = Form::new(12, 0x2000000000000, 0xec000000, P484, Q141, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F916: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P557, Q143, Implicit::EXEC.0, 0);
static F917: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P558, Q143, Implicit::EXEC.0, 0);
static F918: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P559, Q143, Implicit::EXEC.0, 0);
static F919: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P560, Q143, Implicit::EXEC.0, 0);
static F920: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P559, Q143, Implicit::EXEC.0, 0);
static F921: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P560, Q143, Implicit::EXEC.0, 0);
static F922: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P561, Q143, Implicit::EXEC.0, 0);
static F923: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P562, Q143, Implicit::EXEC.0, 0);
static F924: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P558, Q143, Implicit::EXEC.0, 0);
static F925: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P563, Q143, Implicit::EXEC.0, 0);
static F926: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P560, Q143, Implicit::EXEC.0, 0);
static F927: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P564, Q143, Implicit::EXEC.0, 0);
static F928: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P560, Q143, Implicit::EXEC.0, 0);
static F929: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P564, Q143, Implicit::EXEC.0, 0);
static F930: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P562, Q143, Implicit::EXEC.0, 0);
static F931: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P565, Q143, Implicit::EXEC.0, 0);
static F932: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P563, Q143, Implicit::EXEC.0, 0);
static F933: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P566, Q143, Implicit::EXEC.0, 0);
static F934: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P564, Q143, Implicit::EXEC.0, 0);
static F935: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P567, Q143, Implicit::EXEC.0, 0);
static F936: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P564, Q143, Implicit::EXEC.0, 0);
static F937: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P567, Q143, Implicit::EXEC.0, 0);
static F938: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P565, Q143, Implicit::EXEC.0, 0);
static F939: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P568, Q143, Implicit::EXEC.0, 0);
static F940: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P566, Q143, Implicit::EXEC.0, 0);
static F941: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P569, Q143, Implicit::EXEC.0, 0);
static F942: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P567, Q143, Implicit::EXEC.0, 0);
static F943: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P570, Q143, Implicit::EXEC.0, 0);
static F944: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P567, Q143, Implicit::EXEC.0, 0);
static F945: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P570, Q143, Implicit::EXEC.0, 0);
static F946: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P568, Q143, Implicit::EXEC.0, 0);
static F947: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P571, Q143, Implicit::EXEC.0, 0);
static F948: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P572, Q143, Implicit::EXEC.0, 0);
static F949: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P573, Q143, Implicit::EXEC.0, 0);
static F950: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P574, Q143, Implicit::EXEC.0, 0);
static F951: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P575, Q143, Implicit::EXEC.0, 0);
static F952: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P574, Q143, Implicit::EXEC.0, 0);
static F953: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P575, Q143, Implicit::EXEC.0, 0);
static F954: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P576, Q143, Implicit::EXEC.0, 0);
static F955: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P577, Q143, Implicit::EXEC.0, 0);
static F956: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P573, Q143, Implicit::EXEC.0, 0);
static F957: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P578, Q143, Implicit::EXEC.0, 0);
static F958: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P575, Q143, Implicit::EXEC.0, 0);
static F959: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P579, Q143, Implicit::EXEC.0, 0);
static F960: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P575, Q143, Implicit::EXEC.0, 0);
static F961: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P579, Q143, Implicit::EXEC.0, 0);
static F962: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P577, Q143, Implicit::EXEC.0, 0);
static F963: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P580, Q143, Implicit::EXEC.0, 0);
static F964: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P578, Q143, Implicit::EXEC.0, 0);
static F965: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P581, Q143, Implicit::EXEC.0, 0);
static F966: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P579, Q143, Implicit::EXEC.0, 0);
static F967: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P582, Q143, Implicit::EXEC.0, 0);
static F968: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P579, Q143, Implicit::EXEC.0, 0);
static F969: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P582, Q143, Implicit::EXEC.0, 0);
static F970: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P580, Q143, Implicit::EXEC.0, 0);
static F971: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P583, Q143, Implicit::EXEC.0, 0);
static F972: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P581, Q143, Implicit::EXEC.0, 0);
static F973: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P584, Q143, Implicit::EXEC.0, 0);
static F974: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P582, Q143, Implicit::EXEC.0, 0);
static F975: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P585, Q143, Implicit::EXEC.0, 0);
static F976: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P582, Q143, Implicit::EXEC.0, 0);
static F977: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P585, Q143, Implicit::EXEC.0, 0);
static F978: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P583, Q143, Implicit::EXEC.0, 0);
static F979: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P586, Q143, Implicit::EXEC.0, 0);
static F980: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4000000, P587, Q143, Implicit::EXEC.0, 0);
static F981: Form = Form::new(12, 0x80000000c003000000400000, 0x800000c4400000, P588, Q143, Implicit::EXEC.0, 0);
static F982: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4000000, P589, Q143, Implicit::EXEC.0, 0);
static F983: Form = Form::new(12, 0x80000000c003000000400000, 0x40800000c4400000, P590, Q143, Implicit::EXEC.0, 0);
static F984: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4000000, P589, Q143, Implicit::EXEC.0, 0);
static F985: Form = Form::new(12, 0x80000000c003000000400000, 0x80800000c4400000, P590, Q143, Implicit::EXEC.0, 0);
static F986: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4000000, P591, Q143, Implicit::EXEC.0, 0);
static F987: Form = Form::new(12, 0x80000000c003000000400000, 0xc0800000c4400000, P592, Q143, Implicit::EXEC.0, 0);
static F988: Form = Form::new(12, 0x80000000c013000000400000, 0x800000c4000000, P572, Q144, Implicit::EXEC.0, 0);
static F989: Form = Form::new(12, 0x80000000c013000000400000, 0x900000c4000000, P593, Q144, Implicit::EXEC.0, 0);
static F990: Form = Form::new(12, 0x80000000c013000000400000, 0x40800000c4000000, P574, Q144, Implicit::EXEC.0, 0);
static F991: Form = Form::new(12, 0x80000000c013000000400000, 0x40900000c4000000, P594, Q144, Implicit::EXEC.0, 0);
static F992: Form = Form::new(12, 0x80000000c013000000400000, 0x80800000c4000000, P574, Q144, Implicit::EXEC.0, 0);
static F993: Form = Form::new(12, 0x80000000c013000000400000, 0x80900000c4000000, P594, Q144, Implicit::EXEC.0, 0);
static F994: Form = Form::new(12, 0x80000000c013000000400000, 0xc0800000c4000000, P576, Q144, Implicit::EXEC.0, 0);
static F995: Form = Form::new(12, 0x80000000c013000000400000, 0xc0900000c4000000, P595, Q144, Implicit::EXEC.0, 0);
static F996: Form = Form::new(12, 0x80000000c013000000400000, 0x800000c4000000, P573, Q144, Implicit::EXEC.0, 0);
static F997: Form = Form::new(12, 0x80000000c013000000400000, 0x900000c4000000, P596, Q144, Implicit::EXEC.0, 0);
static F998: Form = Form::new(12, 0x80000000c013000000400000, 0x40800000c4000000, P575, Q144, Implicit::EXEC.0, 0);
static F999: Form = Form::new(12, 0x80000000c013000000400000, 0x40900000c4000000, P597, Q144, Implicit::EXEC.0, 0);
static F1000: Form = Form::new(12, 0x80000000c013000000400000, 0x80800000c4000000, P575, Q144, Implicit::EXEC.0, 0);
static F1001: Form = Form::new(12, 0x80000000c013000000400000, 0x80900000c4000000, P597, Q144, Implicit::EXEC.0, 0);
static F1002: Form = Form::new(12, 0x80000000c013000000400000, 0xc0800000c4000000, P577, Q144, Implicit::EXEC.0, 0);
static F1003: Form = Form::new(12, 0x80000000c013000000400000, 0xc0900000c4000000, P598, Q144, Implicit::EXEC.0, 0);
static F1004: Form = Form::new(12, 0x80000000c013000000400000, 0x800000c4000000, P581, Q144, Implicit::EXEC.0, 0);
static F1005: Form = Form::new(12, 0x80000000c013000000400000, 0x900000c4000000, P599, Q144, Implicit::EXEC.0, 0);
static F1006: Form = Form::new(12, 0x80000000c013000000400000, 0x40800000c4000000, P582, Q144, Implicit::EXEC.0, 0);
static F1007: Form = Form::new(12, 0x80000000c013000000400000, 0x40900000c4000000, P600, Q144, Implicit::EXEC.0, 0);
static F1008: Form = Form::new(12, 0x80000000c013000000400000, 0x80800000c4000000, P582, Q144, Implicit::EXEC.0, 0);
static F1009: Form = Form::new(12, 0x80000000c013000000400000, 0x80900000c4000000, P600, Q144, Implicit::EXEC.0, 0);
static F1010: Form = Form::new(12, 0x80000000c013000000400000, 0xc0800000c4000000, P583, Q144, Implicit::EXEC.0, 0);
static F1011: Form = Form::new(12, 0x80000000c013000000400000, 0xc0900000c4000000, P601, Q144, Implicit::EXEC.0, 0);
static F1012: Form = Form::new(12, 0xffff0000ff83feff03c00077, 0x7c7c00007c000000d0400001, P602, Q145, 0, 0);
static F1013: Form = Form::new(12, 0xff83feff03c00077, 0x7c000000d0400001, P603, Q145, 0, 0);
static F1014: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P604, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F1015: Form = Form::new(8, 0xf0000000000000, 0xff0150007e0000fa, P605, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F1016: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P606, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F1017: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P607, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F1018: Form = Form::new(8, 0xf0000000000000, 0xff0150007e0000fa, P608, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F1019: Form = Form::new(8, 0x0, 0xff015000000000fa, P609, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1020: Form = Form::new(8, 0x0, 0xff015000000000fa, P610, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1021: Form = Form::new(8, 0xf0000000000000, 0xff015000000000fa, P611, Q1, Implicit::EXEC.0, 0);
static F1022: Form = Form::new(8, 0xf0000000000000, 0xff015000000000fa, P612, Q1, Implicit::EXEC.0, 0);
static F1023: Form = Form::new(12, 0x800001ff00000400, 0xff015000000200fad4000000, P613, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F1024: Form = Form::new(12, 0x800001ff00000400, 0xff015000000200fad4000000, P614, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1025: Form = Form::new(12, 0xf80001ff00008700, 0xff015000000200fad4000000, P615, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F1026: Form = Form::new(12, 0xf80001ff00000700, 0xff015000000200fad4000000, P616, Q5, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F1027: Form = Form::new(12, 0xc00001ff00000600, 0xff015000000000fad4000000, P617, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F1028: Form = Form::new(12, 0xe00001ff00000700, 0xff015000000000fad4000000, P618, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F1029: Form = Form::new(12, 0xc00001ff00000600, 0xff015000000000fad4000000, P619, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F1030: Form = Form::new(12, 0xc00001ff00000600, 0xff015000000000fad4000000, P620, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F1031: Form = Form::new(12, 0xf80001ff00008700, 0xff015000000000fad4000000, P621, Q7, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F1032: Form = Form::new(12, 0x1ff00000000, 0xff015000040200fad4000000, P622, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1033: Form = Form::new(12, 0xf80001ff00008700, 0xff015000040200fad4000000, P174, Q7, Implicit::EXEC.0, 0);
static F1034: Form = Form::new(12, 0x1ff00000000, 0xff015000040200fad4000000, P622, Q8, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F1035: Form = Form::new(12, 0xf80001ff00008700, 0xff015000040200fad4000000, P623, Q7, Implicit::EXEC.0, 0);
static F1036: Form = Form::new(12, 0xf80001ff00000700, 0xff015000040200fad4000000, P624, Q5, Implicit::EXEC.0, 0).unused(0x700);
static F1037: Form = Form::new(12, 0x1ff00000000, 0xff015000040200fad4000000, P625, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1038: Form = Form::new(12, 0xf80001ff00000000, 0xff015000040200fad4000000, P626, Q5, Implicit::EXEC.0, 0);
static F1039: Form = Form::new(12, 0xf80001ff00008700, 0xff015000000200fad4000000, P616, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F1040: Form = Form::new(12, 0x800001ff00000400, 0xff015000000200fad4000000, P627, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F1041: Form = Form::new(12, 0xf80001ff00008700, 0xff015000000200fad4000000, P157, Q7, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F1042: Form = Form::new(12, 0x800001ff00000400, 0xff015000000200fad4000000, P613, Q8, Implicit::EXEC.0, 0).unused(0x8000000000000400);

static P0: &[Slot] = &[S0, S1];
static P1: &[Slot] = &[S2, S3];
static P2: &[Slot] = &[S4, S1];
static P3: &[Slot] = &[S5, S3];
static P4: &[Slot] = &[S2];
static P5: &[Slot] = &[S0, S3];
static P6: &[Slot] = &[S5, S1];
static P7: &[Slot] = &[S2, S1];
static P8: &[Slot] = &[S0, S6];
static P9: &[Slot] = &[S2, S7];
static P10: &[Slot] = &[S7];
static P11: &[Slot] = &[S3];
static P12: &[Slot] = &[S0, S8];
static P13: &[Slot] = &[S2, S8];
static P14: &[Slot] = &[S9];
static P15: &[Slot] = &[S10, S9];
static P16: &[Slot] = &[S1];
static P17: &[Slot] = &[S1, S11];
static P18: &[Slot] = &[S3, S11];
static P19: &[Slot] = &[S3, S12];
static P20: &[Slot] = &[S13, S14];
static P21: &[Slot] = &[S15];
static P22: &[Slot] = &[S16];
static P23: &[Slot] = &[];
static P24: &[Slot] = &[S0, S16];
static P25: &[Slot] = &[S4, S16];
static P26: &[Slot] = &[S4, S16, S17];
static P27: &[Slot] = &[S0, S15];
static P28: &[Slot] = &[S15, S18];
static P29: &[Slot] = &[S15, S19];
static P30: &[Slot] = &[S2, S15];
static P31: &[Slot] = &[S0, S1, S11];
static P32: &[Slot] = &[S2, S3, S11];
static P33: &[Slot] = &[S2, S3, S12];
static P34: &[Slot] = &[S2, S1, S11];
static P35: &[Slot] = &[S0, S20, S21];
static P36: &[Slot] = &[S0, S20, S21, S22];
static P37: &[Slot] = &[S0, S20, S23, S24];
static P38: &[Slot] = &[S4, S20, S21, S25];
static P39: &[Slot] = &[S0, S26, S27];
static P40: &[Slot] = &[S4, S26, S27, S25];
static P41: &[Slot] = &[S28, S29];
static P42: &[Slot] = &[S28, S30];
static P43: &[Slot] = &[S31, S30];
static P44: &[Slot] = &[S28, S32];
static P45: &[Slot] = &[S31, S33];
static P46: &[Slot] = &[S31, S32];
static P47: &[Slot] = &[S28, S34];
static P48: &[Slot] = &[S31, S35];
static P49: &[Slot] = &[S31, S29];
static P50: &[Slot] = &[S28, S33];
static P51: &[Slot] = &[S28, S35];
static P52: &[Slot] = &[S28, S36];
static P53: &[Slot] = &[S31, S36];
static P54: &[Slot] = &[S28, S37];
static P55: &[Slot] = &[S31, S37];
static P56: &[Slot] = &[S31, S38];
static P57: &[Slot] = &[S28, S38];
static P58: &[Slot] = &[S39, S32, S40];
static P59: &[Slot] = &[S39, S30, S41];
static P60: &[Slot] = &[S39, S33, S42];
static P61: &[Slot] = &[S39, S29, S43];
static P62: &[Slot] = &[S39, S30, S43];
static P63: &[Slot] = &[S32, S40];
static P64: &[Slot] = &[S30, S41];
static P65: &[Slot] = &[S33, S42];
static P66: &[Slot] = &[S29, S43];
static P67: &[Slot] = &[S30, S43];
static P68: &[Slot] = &[S44, S37, S45];
static P69: &[Slot] = &[S44, S36, S46];
static P70: &[Slot] = &[S44, S33, S42];
static P71: &[Slot] = &[S44, S29, S43];
static P72: &[Slot] = &[S44, S36, S43];
static P73: &[Slot] = &[S37, S45];
static P74: &[Slot] = &[S36, S46];
static P75: &[Slot] = &[S36, S43];
static P76: &[Slot] = &[S28, S47, S48, S49];
static P77: &[Slot] = &[S28, S30, S41];
static P78: &[Slot] = &[S28, S29, S43];
static P79: &[Slot] = &[S28, S50, S29, S43, S49];
static P80: &[Slot] = &[S28, S30, S41, S51];
static P81: &[Slot] = &[S31, S32, S40];
static P82: &[Slot] = &[S31, S32, S40, S52];
static P83: &[Slot] = &[S31, S32, S45];
static P84: &[Slot] = &[S28, S29, S43, S49];
static P85: &[Slot] = &[S28, S36, S46];
static P86: &[Slot] = &[S28, S36, S46, S51];
static P87: &[Slot] = &[S31, S37, S45];
static P88: &[Slot] = &[S31, S37, S45, S52];
static P89: &[Slot] = &[S53, S54];
static P90: &[Slot] = &[S55, S56];
static P91: &[Slot] = &[S53, S57];
static P92: &[Slot] = &[S58, S54];
static P93: &[Slot] = &[S53, S59];
static P94: &[Slot] = &[S31, S59];
static P95: &[Slot] = &[S53, S60];
static P96: &[Slot] = &[S58, S59];
static P97: &[Slot] = &[S58, S57];
static P98: &[Slot] = &[S31, S61];
static P99: &[Slot] = &[S58, S62];
static P100: &[Slot] = &[S31, S60];
static P101: &[Slot] = &[S28, S54];
static P102: &[Slot] = &[S53, S56];
static P103: &[Slot] = &[S28, S56];
static P104: &[Slot] = &[S28, S63];
static P105: &[Slot] = &[S31, S64];
static P106: &[Slot] = &[S31, S54];
static P107: &[Slot] = &[S31, S65];
static P108: &[Slot] = &[S53, S61];
static P109: &[Slot] = &[S58, S60];
static P110: &[Slot] = &[S53, S64];
static P111: &[Slot] = &[S44, S60, S45];
static P112: &[Slot] = &[S44, S59, S46];
static P113: &[Slot] = &[S44, S57, S66];
static P114: &[Slot] = &[S44, S61, S42];
static P115: &[Slot] = &[S44, S54, S43];
static P116: &[Slot] = &[S44, S62, S67];
static P117: &[Slot] = &[S44, S59, S43];
static P118: &[Slot] = &[S44, S57, S43];
static P119: &[Slot] = &[S60, S45];
static P120: &[Slot] = &[S59, S46];
static P121: &[Slot] = &[S57, S66];
static P122: &[Slot] = &[S61, S42];
static P123: &[Slot] = &[S54, S43];
static P124: &[Slot] = &[S62, S67];
static P125: &[Slot] = &[S59, S43];
static P126: &[Slot] = &[S57, S43];
static P127: &[Slot] = &[S53, S59, S43, S49];
static P128: &[Slot] = &[S58, S57, S66];
static P129: &[Slot] = &[S53, S59, S46];
static P130: &[Slot] = &[S53, S54, S43];
static P131: &[Slot] = &[S68, S57, S66, S69];
static P132: &[Slot] = &[S58, S54, S67];
static P133: &[Slot] = &[S53, S50, S54, S43, S49];
static P134: &[Slot] = &[S58, S57, S70, S71];
static P135: &[Slot] = &[S58, S57, S72, S73];
static P136: &[Slot] = &[S58, S62, S67];
static P137: &[Slot] = &[S28, S59, S46, S51];
static P138: &[Slot] = &[S53, S59, S23, S74];
static P139: &[Slot] = &[S53, S59, S75, S22];
static P140: &[Slot] = &[S31, S60, S45];
static P141: &[Slot] = &[S31, S60, S45, S52];
static P142: &[Slot] = &[S31, S60, S76, S77];
static P143: &[Slot] = &[S31, S60, S78, S79];
static P144: &[Slot] = &[S53, S80, S75, S51];
static P145: &[Slot] = &[S81, S82, S83];
static P146: &[Slot] = &[S81, S84, S85];
static P147: &[Slot] = &[S81, S86, S87];
static P148: &[Slot] = &[S81, S88, S89];
static P149: &[Slot] = &[S81, S84, S89];
static P150: &[Slot] = &[S82, S83];
static P151: &[Slot] = &[S84, S85];
static P152: &[Slot] = &[S86, S87];
static P153: &[Slot] = &[S88, S89];
static P154: &[Slot] = &[S84, S89];
static P155: &[Slot] = &[S90, S91, S92, S93];
static P156: &[Slot] = &[S90, S84, S85];
static P157: &[Slot] = &[S90, S88, S89];
static P158: &[Slot] = &[S90, S94, S88, S89, S93];
static P159: &[Slot] = &[S90, S84, S85, S95];
static P160: &[Slot] = &[S96, S82, S83];
static P161: &[Slot] = &[S96, S82, S83, S97];
static P162: &[Slot] = &[S96, S82, S98];
static P163: &[Slot] = &[S90, S88];
static P164: &[Slot] = &[S90, S84];
static P165: &[Slot] = &[S96, S84];
static P166: &[Slot] = &[S90, S82];
static P167: &[Slot] = &[S96, S86];
static P168: &[Slot] = &[S96, S82];
static P169: &[Slot] = &[S90, S99];
static P170: &[Slot] = &[S96, S100];
static P171: &[Slot] = &[S96, S88];
static P172: &[Slot] = &[S90, S86];
static P173: &[Slot] = &[S90, S100];
static P174: &[Slot] = &[S90, S88, S89, S101];
static P175: &[Slot] = &[S90, S84, S85, S102];
static P176: &[Slot] = &[S90, S88, S89, S103];
static P177: &[Slot] = &[S90, S84, S89, S101];
static P178: &[Slot] = &[S96, S82, S83, S104];
static P179: &[Slot] = &[S96, S86, S87, S103];
static P180: &[Slot] = &[S90, S86, S87, S101];
static P181: &[Slot] = &[S96, S105, S106, S93];
static P182: &[Slot] = &[S90, S94, S88, S89];
static P183: &[Slot] = &[S96, S86, S87];
static P184: &[Slot] = &[S90, S82, S83];
static P185: &[Slot] = &[S90, S84, S89];
static P186: &[Slot] = &[S96, S84, S85];
static P187: &[Slot] = &[S90, S84, S85, S101];
static P188: &[Slot] = &[S96, S107];
static P189: &[Slot] = &[S90, S82, S89];
static P190: &[Slot] = &[S108, S84, S85];
static P191: &[Slot] = &[S108, S88, S89];
static P192: &[Slot] = &[S108, S84, S89];
static P193: &[Slot] = &[S109, S110, S111, S112, S113, S114];
static P194: &[Slot] = &[S109, S110, S115, S112, S113, S114];
static P195: &[Slot] = &[S109, S110, S116, S112, S113, S114];
static P196: &[Slot] = &[S109, S117, S111, S112, S113, S114];
static P197: &[Slot] = &[S109, S117, S115, S112, S113, S114];
static P198: &[Slot] = &[S109, S117, S116, S112, S113, S114];
static P199: &[Slot] = &[S109, S118, S111, S112, S113, S114];
static P200: &[Slot] = &[S109, S118, S115, S112, S113, S114];
static P201: &[Slot] = &[S109, S118, S116, S112, S113, S114];
static P202: &[Slot] = &[S119, S120, S121, S122, S113, S114];
static P203: &[Slot] = &[S109, S110, S111, S112, S123, S124];
static P204: &[Slot] = &[S109, S110, S115, S112, S123, S124];
static P205: &[Slot] = &[S109, S110, S116, S112, S123, S124];
static P206: &[Slot] = &[S109, S117, S111, S112, S123, S124];
static P207: &[Slot] = &[S109, S117, S115, S112, S123, S124];
static P208: &[Slot] = &[S109, S117, S116, S112, S123, S124];
static P209: &[Slot] = &[S109, S118, S111, S112, S123, S124];
static P210: &[Slot] = &[S109, S118, S115, S112, S123, S124];
static P211: &[Slot] = &[S109, S118, S116, S112, S123, S124];
static P212: &[Slot] = &[S119, S120, S121, S122, S123, S124];
static P213: &[Slot] = &[S90, S125, S126, S127];
static P214: &[Slot] = &[S90, S128, S129, S130];
static P215: &[Slot] = &[S81, S131, S132];
static P216: &[Slot] = &[S108, S133, S134];
static P217: &[Slot] = &[S108, S135, S136];
static P218: &[Slot] = &[S81, S137, S138];
static P219: &[Slot] = &[S108, S139, S140];
static P220: &[Slot] = &[S108, S141, S142];
static P221: &[Slot] = &[S108, S133, S140];
static P222: &[Slot] = &[S108, S135, S140];
static P223: &[Slot] = &[S131, S132];
static P224: &[Slot] = &[S133, S134];
static P225: &[Slot] = &[S135, S136];
static P226: &[Slot] = &[S137, S138];
static P227: &[Slot] = &[S139, S140];
static P228: &[Slot] = &[S141, S142];
static P229: &[Slot] = &[S133, S140];
static P230: &[Slot] = &[S135, S140];
static P231: &[Slot] = &[S143, S144, S145, S93];
static P232: &[Slot] = &[S146, S135, S136];
static P233: &[Slot] = &[S143, S133, S134];
static P234: &[Slot] = &[S143, S139, S140];
static P235: &[Slot] = &[S147, S135, S136, S148];
static P236: &[Slot] = &[S146, S139, S142];
static P237: &[Slot] = &[S143, S94, S139, S140, S93];
static P238: &[Slot] = &[S146, S141, S142];
static P239: &[Slot] = &[S90, S133, S134, S95];
static P240: &[Slot] = &[S96, S131, S132];
static P241: &[Slot] = &[S96, S131, S132, S97];
static P242: &[Slot] = &[S96, S131, S149];
static P243: &[Slot] = &[S143, S139];
static P244: &[Slot] = &[S143, S135];
static P245: &[Slot] = &[S146, S139];
static P246: &[Slot] = &[S143, S133];
static P247: &[Slot] = &[S96, S133];
static P248: &[Slot] = &[S143, S131];
static P249: &[Slot] = &[S146, S133];
static P250: &[Slot] = &[S146, S135];
static P251: &[Slot] = &[S96, S137];
static P252: &[Slot] = &[S146, S141];
static P253: &[Slot] = &[S96, S131];
static P254: &[Slot] = &[S90, S139];
static P255: &[Slot] = &[S143, S150];
static P256: &[Slot] = &[S90, S150];
static P257: &[Slot] = &[S90, S151];
static P258: &[Slot] = &[S96, S152];
static P259: &[Slot] = &[S96, S139];
static P260: &[Slot] = &[S143, S137];
static P261: &[Slot] = &[S146, S153];
static P262: &[Slot] = &[S143, S152];
static P263: &[Slot] = &[S143, S133, S134, S154];
static P264: &[Slot] = &[S143, S139, S140, S155];
static P265: &[Slot] = &[S146, S135, S136, S156];
static P266: &[Slot] = &[S143, S139, S140, S157];
static P267: &[Slot] = &[S143, S133, S140, S155];
static P268: &[Slot] = &[S96, S131, S132, S158];
static P269: &[Slot] = &[S96, S137, S138, S157];
static P270: &[Slot] = &[S146, S141, S140, S159];
static P271: &[Slot] = &[S160, S141, S140, S161];
static P272: &[Slot] = &[S146, S139, S140, S162];
static P273: &[Slot] = &[S163, S139, S142, S162];
static P274: &[Slot] = &[S160, S141, S142, S162];
static P275: &[Slot] = &[S143, S137, S138, S155];
static P276: &[Slot] = &[S90, S150, S164, S165];
static P277: &[Slot] = &[S96, S166, S167, S93];
static P278: &[Slot] = &[S143, S150, S164, S165];
static P279: &[Slot] = &[S168, S169];
static P280: &[Slot] = &[S168, S170];
static P281: &[Slot] = &[S90, S139, S140, S155];
static P282: &[Slot] = &[S143, S171, S140, S172];
static P283: &[Slot] = &[S146, S171, S140, S172];
static P284: &[Slot] = &[S160, S150, S140];
static P285: &[Slot] = &[S173, S150, S140];
static P286: &[Slot] = &[S160, S174, S140];
static P287: &[Slot] = &[S173, S174, S140];
static P288: &[Slot] = &[S143, S171, S175];
static P289: &[Slot] = &[S143, S176, S175];
static P290: &[Slot] = &[S146, S176, S175];
static P291: &[Slot] = &[S143, S176, S140, S172];
static P292: &[Slot] = &[S146, S176, S140, S172];
static P293: &[Slot] = &[S146, S171, S175];
static P294: &[Slot] = &[S173, S177, S140];
static P295: &[Slot] = &[S178, S177, S140];
static P296: &[Slot] = &[S163, S179, S175];
static P297: &[Slot] = &[S163, S171, S175];
static P298: &[Slot] = &[S163, S179, S140, S172];
static P299: &[Slot] = &[S163, S171, S140, S172];
static P300: &[Slot] = &[S146, S139, S140, S159];
static P301: &[Slot] = &[S143, S94, S180, S181, S182];
static P302: &[Slot] = &[S146, S94, S183, S184, S185];
static P303: &[Slot] = &[S146, S94, S139, S140, S159];
static P304: &[Slot] = &[S143, S94, S139, S140];
static P305: &[Slot] = &[S96, S137, S138];
static P306: &[Slot] = &[S90, S150, S186];
static P307: &[Slot] = &[S143, S131, S132];
static P308: &[Slot] = &[S143, S150, S164];
static P309: &[Slot] = &[S143, S133, S140];
static P310: &[Slot] = &[S146, S135, S140];
static P311: &[Slot] = &[S187, S150, S164];
static P312: &[Slot] = &[S90, S188, S164];
static P313: &[Slot] = &[S96, S133, S134];
static P314: &[Slot] = &[S90, S133, S140];
static P315: &[Slot] = &[S143, S133, S134, S155];
static P316: &[Slot] = &[S96, S189];
static P317: &[Slot] = &[S90, S131, S140];
static P318: &[Slot] = &[S143, S190, S191, S192];
static P319: &[Slot] = &[S143, S190, S191];
static P320: &[Slot] = &[S143, S193, S194, S195];
static P321: &[Slot] = &[S143, S193, S194];
static P322: &[Slot] = &[S143, S196, S197, S198];
static P323: &[Slot] = &[S146, S199, S200, S201];
static P324: &[Slot] = &[S143, S202, S203, S204];
static P325: &[Slot] = &[S90, S202, S203, S204];
static P326: &[Slot] = &[S143, S196, S197];
static P327: &[Slot] = &[S146, S199, S200];
static P328: &[Slot] = &[S173, S205, S206, S207];
static P329: &[Slot] = &[S173, S205, S208, S207];
static P330: &[Slot] = &[S173, S205, S209, S207];
static P331: &[Slot] = &[S173, S210, S206, S207];
static P332: &[Slot] = &[S173, S210, S208, S207];
static P333: &[Slot] = &[S173, S210, S209, S207];
static P334: &[Slot] = &[S173, S211, S206, S207];
static P335: &[Slot] = &[S173, S211, S208, S207];
static P336: &[Slot] = &[S173, S211, S209, S207];
static P337: &[Slot] = &[S143, S212, S213, S214];
static P338: &[Slot] = &[S90, S212, S213, S214];
static P339: &[Slot] = &[S173, S176, S215, S207];
static P340: &[Slot] = &[S160, S176, S215, S216];
static P341: &[Slot] = &[S160, S176, S215, S217];
static P342: &[Slot] = &[S173, S174, S218, S219];
static P343: &[Slot] = &[S173, S150, S186, S219];
static P344: &[Slot] = &[S173, S174, S218, S207];
static P345: &[Slot] = &[S220, S176, S221, S222];
static P346: &[Slot] = &[S223, S176, S221, S222];
static P347: &[Slot] = &[S220, S174, S215, S222];
static P348: &[Slot] = &[S220, S150, S218, S222];
static P349: &[Slot] = &[S173, S171, S221, S207];
static P350: &[Slot] = &[S160, S171, S221, S216];
static P351: &[Slot] = &[S160, S171, S221, S217];
static P352: &[Slot] = &[S160, S171, S221, S207];
static P353: &[Slot] = &[S220, S171, S224, S222];
static P354: &[Slot] = &[S223, S171, S224, S222];
static P355: &[Slot] = &[S173, S171, S221, S219];
static P356: &[Slot] = &[S220, S171, S224, S225];
static P357: &[Slot] = &[S223, S171, S224, S225];
static P358: &[Slot] = &[S173, S179, S224, S207];
static P359: &[Slot] = &[S160, S179, S224, S216];
static P360: &[Slot] = &[S178, S179, S221, S226];
static P361: &[Slot] = &[S227, S228, S46, S229];
static P362: &[Slot] = &[S230, S228, S75, S22];
static P363: &[Slot] = &[S230, S228, S23, S74];
static P364: &[Slot] = &[S230, S228, S46];
static P365: &[Slot] = &[S230, S231];
static P366: &[Slot] = &[S230, S231, S43, S232];
static P367: &[Slot] = &[S227, S233, S75, S229];
static P368: &[Slot] = &[S227, S234, S75, S229];
static P369: &[Slot] = &[S235, S236, S237, S238];
static P370: &[Slot] = &[S239, S236, S240, S22];
static P371: &[Slot] = &[S239, S236, S23, S241];
static P372: &[Slot] = &[S239, S236, S237];
static P373: &[Slot] = &[S239, S139];
static P374: &[Slot] = &[S239, S139, S242, S232];
static P375: &[Slot] = &[S235, S193, S240, S238];
static P376: &[Slot] = &[S235, S196, S240, S238];
static P377: &[Slot] = &[S239, S139, S242];
static P378: &[Slot] = &[S243, S244, S245, S246];
static P379: &[Slot] = &[S247, S244, S245];
static P380: &[Slot] = &[S247, S248];
static P381: &[Slot] = &[S247, S249, S250, S251];
static P382: &[Slot] = &[S243, S252, S253, S246];
static P383: &[Slot] = &[S243, S254, S253, S246];
static P384: &[Slot] = &[S247, S248, S255];
static P385: &[Slot] = &[S247, S244, S245, S256];
static P386: &[Slot] = &[S257, S258, S259, S260];
static P387: &[Slot] = &[S257, S258, S259];
static P388: &[Slot] = &[S261, S262, S263, S264];
static P389: &[Slot] = &[S265, S262, S263];
static P390: &[Slot] = &[S265, S266];
static P391: &[Slot] = &[S265, S267, S268, S269];
static P392: &[Slot] = &[S261, S270, S271, S264];
static P393: &[Slot] = &[S261, S272, S271, S264];
static P394: &[Slot] = &[S265, S266, S273];
static P395: &[Slot] = &[S265, S266, S274];
static P396: &[Slot] = &[S265, S262, S263, S275];
static P397: &[Slot] = &[S276, S277];
static P398: &[Slot] = &[S276, S277, S278];
static P399: &[Slot] = &[S230, S276, S277];
static P400: &[Slot] = &[S230, S276, S277, S278];
static P401: &[Slot] = &[S279, S276, S277, S278];
static P402: &[Slot] = &[S230, S276];
static P403: &[Slot] = &[S279, S276];
static P404: &[Slot] = &[S230];
static P405: &[Slot] = &[S276, S280];
static P406: &[Slot] = &[S276, S280, S281];
static P407: &[Slot] = &[S276];
static P408: &[Slot] = &[S279, S276, S280];
static P409: &[Slot] = &[S279, S276, S280, S281];
static P410: &[Slot] = &[S282, S276, S280, S281];
static P411: &[Slot] = &[S282, S276];
static P412: &[Slot] = &[S227, S276];
static P413: &[Slot] = &[S277];
static P414: &[Slot] = &[S276, S283];
static P415: &[Slot] = &[S276, S284];
static P416: &[Slot] = &[S285, S276];
static P417: &[Slot] = &[S286, S276];
static P418: &[Slot] = &[S287, S288];
static P419: &[Slot] = &[S287, S288, S289];
static P420: &[Slot] = &[S290, S288];
static P421: &[Slot] = &[S290, S288, S289];
static P422: &[Slot] = &[S291, S288];
static P423: &[Slot] = &[S291, S288, S289];
static P424: &[Slot] = &[S292, S288];
static P425: &[Slot] = &[S292, S288, S289];
static P426: &[Slot] = &[S293, S288];
static P427: &[Slot] = &[S293, S288, S289];
static P428: &[Slot] = &[S294, S288];
static P429: &[Slot] = &[S294, S288, S289];
static P430: &[Slot] = &[S287, S295];
static P431: &[Slot] = &[S287, S295, S289];
static P432: &[Slot] = &[S290, S295];
static P433: &[Slot] = &[S290, S295, S289];
static P434: &[Slot] = &[S291, S295];
static P435: &[Slot] = &[S291, S295, S289];
static P436: &[Slot] = &[S292, S295];
static P437: &[Slot] = &[S292, S295, S289];
static P438: &[Slot] = &[S293, S295];
static P439: &[Slot] = &[S293, S295, S289];
static P440: &[Slot] = &[S294, S295];
static P441: &[Slot] = &[S294, S295, S289];
static P442: &[Slot] = &[S296, S288];
static P443: &[Slot] = &[S296, S288, S289];
static P444: &[Slot] = &[S296, S295];
static P445: &[Slot] = &[S296, S295, S289];
static P446: &[Slot] = &[S288, S289, S296];
static P447: &[Slot] = &[S289, S296];
static P448: &[Slot] = &[S295, S289, S296];
static P449: &[Slot] = &[S297, S298, S299];
static P450: &[Slot] = &[S297, S300, S301];
static P451: &[Slot] = &[S302, S298, S299];
static P452: &[Slot] = &[S302, S300, S301];
static P453: &[Slot] = &[S303, S298, S299];
static P454: &[Slot] = &[S303, S300, S301];
static P455: &[Slot] = &[S304, S298, S299];
static P456: &[Slot] = &[S304, S300, S301];
static P457: &[Slot] = &[S298, S305, S299];
static P458: &[Slot] = &[S300, S305, S301];
static P459: &[Slot] = &[S298, S306, S299];
static P460: &[Slot] = &[S300, S306, S301];
static P461: &[Slot] = &[S298, S307, S299];
static P462: &[Slot] = &[S300, S307, S301];
static P463: &[Slot] = &[S298, S308, S299];
static P464: &[Slot] = &[S300, S308, S301];
static P465: &[Slot] = &[S309, S298, S299];
static P466: &[Slot] = &[S309, S300, S301];
static P467: &[Slot] = &[S297, S299];
static P468: &[Slot] = &[S297, S310];
static P469: &[Slot] = &[S305, S299];
static P470: &[Slot] = &[S305, S310];
static P471: &[Slot] = &[S297, S298, S305, S299];
static P472: &[Slot] = &[S297, S300, S305, S301];
static P473: &[Slot] = &[S297, S298, S306, S299];
static P474: &[Slot] = &[S297, S300, S306, S301];
static P475: &[Slot] = &[S302, S298, S306, S299];
static P476: &[Slot] = &[S302, S300, S306, S301];
static P477: &[Slot] = &[S302, S298, S308, S299];
static P478: &[Slot] = &[S302, S300, S308, S301];
static P479: &[Slot] = &[S311, S298, S299];
static P480: &[Slot] = &[S311, S300, S301];
static P481: &[Slot] = &[S298, S312, S299];
static P482: &[Slot] = &[S300, S312, S301];
static P483: &[Slot] = &[S298, S299];
static P484: &[Slot] = &[S300, S310];
static P485: &[Slot] = &[S313, S298, S299];
static P486: &[Slot] = &[S313, S300, S310];
static P487: &[Slot] = &[S298, S314, S299];
static P488: &[Slot] = &[S300, S314, S310];
static P489: &[Slot] = &[S310];
static P490: &[Slot] = &[S315, S298, S299];
static P491: &[Slot] = &[S315, S300, S301];
static P492: &[Slot] = &[S297, S299, S299];
static P493: &[Slot] = &[S297, S299, S316];
static P494: &[Slot] = &[S297, S300, S299];
static P495: &[Slot] = &[S297, S300, S316];
static P496: &[Slot] = &[S302, S299, S299];
static P497: &[Slot] = &[S302, S299, S316];
static P498: &[Slot] = &[S302, S300, S299];
static P499: &[Slot] = &[S302, S300, S316];
static P500: &[Slot] = &[S303, S299, S299];
static P501: &[Slot] = &[S303, S299, S316];
static P502: &[Slot] = &[S303, S300, S299];
static P503: &[Slot] = &[S303, S300, S316];
static P504: &[Slot] = &[S304, S299, S299];
static P505: &[Slot] = &[S304, S299, S316];
static P506: &[Slot] = &[S304, S300, S299];
static P507: &[Slot] = &[S304, S300, S316];
static P508: &[Slot] = &[S299, S305, S299];
static P509: &[Slot] = &[S299, S305, S316];
static P510: &[Slot] = &[S300, S305, S299];
static P511: &[Slot] = &[S300, S305, S316];
static P512: &[Slot] = &[S299, S306, S299];
static P513: &[Slot] = &[S299, S306, S316];
static P514: &[Slot] = &[S300, S306, S299];
static P515: &[Slot] = &[S300, S306, S316];
static P516: &[Slot] = &[S299, S307, S299];
static P517: &[Slot] = &[S299, S307, S316];
static P518: &[Slot] = &[S300, S307, S299];
static P519: &[Slot] = &[S300, S307, S316];
static P520: &[Slot] = &[S299, S308, S299];
static P521: &[Slot] = &[S299, S308, S316];
static P522: &[Slot] = &[S300, S308, S299];
static P523: &[Slot] = &[S300, S308, S316];
static P524: &[Slot] = &[S309, S299, S299];
static P525: &[Slot] = &[S309, S299, S316];
static P526: &[Slot] = &[S309, S300, S299];
static P527: &[Slot] = &[S309, S300, S316];
static P528: &[Slot] = &[S311, S299, S299];
static P529: &[Slot] = &[S311, S299, S316];
static P530: &[Slot] = &[S311, S300, S299];
static P531: &[Slot] = &[S311, S300, S316];
static P532: &[Slot] = &[S299, S312, S299];
static P533: &[Slot] = &[S299, S312, S316];
static P534: &[Slot] = &[S300, S312, S299];
static P535: &[Slot] = &[S300, S312, S316];
static P536: &[Slot] = &[S297, S298];
static P537: &[Slot] = &[S302, S298];
static P538: &[Slot] = &[S303, S298];
static P539: &[Slot] = &[S304, S298];
static P540: &[Slot] = &[S298, S305];
static P541: &[Slot] = &[S298, S306];
static P542: &[Slot] = &[S298, S307];
static P543: &[Slot] = &[S298, S308];
static P544: &[Slot] = &[S309, S298];
static P545: &[Slot] = &[S300, S305, S310];
static P546: &[Slot] = &[S297, S298, S305];
static P547: &[Slot] = &[S297, S300, S305, S310];
static P548: &[Slot] = &[S300, S306, S310];
static P549: &[Slot] = &[S297, S298, S306];
static P550: &[Slot] = &[S297, S300, S306, S310];
static P551: &[Slot] = &[S302, S298, S306];
static P552: &[Slot] = &[S302, S300, S306, S310];
static P553: &[Slot] = &[S300, S308, S310];
static P554: &[Slot] = &[S302, S298, S308];
static P555: &[Slot] = &[S302, S300, S308, S310];
static P556: &[Slot] = &[S298];
static P557: &[Slot] = &[S297, S299, S317, S318];
static P558: &[Slot] = &[S302, S299, S317, S318];
static P559: &[Slot] = &[S297, S300, S317, S318];
static P560: &[Slot] = &[S302, S300, S317, S318];
static P561: &[Slot] = &[S297, S298, S317, S318];
static P562: &[Slot] = &[S302, S298, S317, S318];
static P563: &[Slot] = &[S303, S299, S317, S318];
static P564: &[Slot] = &[S303, S300, S317, S318];
static P565: &[Slot] = &[S303, S298, S317, S318];
static P566: &[Slot] = &[S304, S299, S317, S318];
static P567: &[Slot] = &[S304, S300, S317, S318];
static P568: &[Slot] = &[S304, S298, S317, S318];
static P569: &[Slot] = &[S319, S299, S317, S318];
static P570: &[Slot] = &[S319, S300, S317, S318];
static P571: &[Slot] = &[S319, S298, S317, S318];
static P572: &[Slot] = &[S320, S299, S317, S318];
static P573: &[Slot] = &[S321, S299, S317, S318];
static P574: &[Slot] = &[S320, S300, S317, S318];
static P575: &[Slot] = &[S321, S300, S317, S318];
static P576: &[Slot] = &[S320, S298, S317, S318];
static P577: &[Slot] = &[S321, S298, S317, S318];
static P578: &[Slot] = &[S322, S299, S317, S318];
static P579: &[Slot] = &[S322, S300, S317, S318];
static P580: &[Slot] = &[S322, S298, S317, S318];
static P581: &[Slot] = &[S323, S299, S317, S318];
static P582: &[Slot] = &[S323, S300, S317, S318];
static P583: &[Slot] = &[S323, S298, S317, S318];
static P584: &[Slot] = &[S324, S299, S317, S318];
static P585: &[Slot] = &[S324, S300, S317, S318];
static P586: &[Slot] = &[S324, S298, S317, S318];
static P587: &[Slot] = &[S309, S299, S317, S318];
static P588: &[Slot] = &[S325, S299, S317, S318];
static P589: &[Slot] = &[S309, S300, S317, S318];
static P590: &[Slot] = &[S325, S300, S317, S318];
static P591: &[Slot] = &[S309, S298, S317, S318];
static P592: &[Slot] = &[S325, S298, S317, S318];
static P593: &[Slot] = &[S320, S299, S317, S318, S326];
static P594: &[Slot] = &[S320, S300, S317, S318, S326];
static P595: &[Slot] = &[S320, S298, S317, S318, S326];
static P596: &[Slot] = &[S321, S299, S317, S318, S327];
static P597: &[Slot] = &[S321, S300, S317, S318, S327];
static P598: &[Slot] = &[S321, S298, S317, S318, S327];
static P599: &[Slot] = &[S323, S299, S317, S318, S328];
static P600: &[Slot] = &[S323, S300, S317, S318, S328];
static P601: &[Slot] = &[S323, S298, S317, S318, S328];
static P602: &[Slot] = &[S329, S330];
static P603: &[Slot] = &[S329, S330, S331, S332];
static P604: &[Slot] = &[S28, S333];
static P605: &[Slot] = &[S68, S29];
static P606: &[Slot] = &[S68, S30];
static P607: &[Slot] = &[S68, S333];
static P608: &[Slot] = &[S68, S334];
static P609: &[Slot] = &[S68, S333, S335];
static P610: &[Slot] = &[S68, S333, S335, S69];
static P611: &[Slot] = &[S68, S29, S67];
static P612: &[Slot] = &[S68, S334, S67];
static P613: &[Slot] = &[S147, S336, S337];
static P614: &[Slot] = &[S147, S336, S337, S148];
static P615: &[Slot] = &[S147, S88, S338];
static P616: &[Slot] = &[S147, S339, S338];
static P617: &[Slot] = &[S90, S336];
static P618: &[Slot] = &[S147, S88];
static P619: &[Slot] = &[S147, S84];
static P620: &[Slot] = &[S147, S336];
static P621: &[Slot] = &[S147, S339];
static P622: &[Slot] = &[S147, S336, S337, S340];
static P623: &[Slot] = &[S147, S339, S89, S341];
static P624: &[Slot] = &[S147, S88, S89, S341];
static P625: &[Slot] = &[S147, S94, S342, S343, S344];
static P626: &[Slot] = &[S147, S94, S88, S89, S341];
static P627: &[Slot] = &[S147, S336, S89];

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
static Q14: &[Setting] = &[M18, M9, M10, M11, M12, M13];
static Q15: &[Setting] = &[M19, M18, M9, M10, M11, M12, M13];
static Q16: &[Setting] = &[M20, M8, M9, M10, M11, M12, M13];
static Q17: &[Setting] = &[M20, M8, M14, M9, M10, M11, M12, M13];
static Q18: &[Setting] = &[M21, M20, M9, M10, M11, M12, M13];
static Q19: &[Setting] = &[M21, M9, M10, M11, M12, M13];
static Q20: &[Setting] = &[M20, M9, M10, M11, M12, M13];
static Q21: &[Setting] = &[M15, M8, M9, M10, M11, M12, M13];
static Q22: &[Setting] = &[M15, M9, M10, M11, M12, M13];
static Q23: &[Setting] = &[M22, M8, M9, M10, M11, M12, M13];
static Q24: &[Setting] = &[M22, M9, M10, M11, M12, M13];
static Q25: &[Setting] = &[M17, M8, M9, M10, M11, M12, M13];
static Q26: &[Setting] = &[M23, M22, M9, M10, M11, M12, M13];
static Q27: &[Setting] = &[M7, M8, M24];
static Q28: &[Setting] = &[M7, M8, M24, M25];
static Q29: &[Setting] = &[M8, M24];
static Q30: &[Setting] = &[M8, M24, M25];
static Q31: &[Setting] = &[M7, M24];
static Q32: &[Setting] = &[M7, M24, M25];
static Q33: &[Setting] = &[M24];
static Q34: &[Setting] = &[M24, M25];
static Q35: &[Setting] = &[M8, M14, M24];
static Q36: &[Setting] = &[M8, M14, M24, M25];
static Q37: &[Setting] = &[M15, M8, M14, M24];
static Q38: &[Setting] = &[M15, M8, M14, M24, M25];
static Q39: &[Setting] = &[M16, M8, M14, M24];
static Q40: &[Setting] = &[M16, M8, M14, M24, M25];
static Q41: &[Setting] = &[M17, M8, M14, M24];
static Q42: &[Setting] = &[M17, M8, M14, M24, M25];
static Q43: &[Setting] = &[M17, M24];
static Q44: &[Setting] = &[M17, M24, M25];
static Q45: &[Setting] = &[M18, M8, M24];
static Q46: &[Setting] = &[M18, M8, M24, M25];
static Q47: &[Setting] = &[M18, M24];
static Q48: &[Setting] = &[M18, M24, M25];
static Q49: &[Setting] = &[M19, M18, M24];
static Q50: &[Setting] = &[M19, M18, M24, M25];
static Q51: &[Setting] = &[M20, M8, M24];
static Q52: &[Setting] = &[M20, M8, M24, M25];
static Q53: &[Setting] = &[M20, M8, M14, M24];
static Q54: &[Setting] = &[M20, M8, M14, M24, M25];
static Q55: &[Setting] = &[M21, M20, M24];
static Q56: &[Setting] = &[M21, M20, M24, M25];
static Q57: &[Setting] = &[M21, M24];
static Q58: &[Setting] = &[M21, M24, M25];
static Q59: &[Setting] = &[M20, M24];
static Q60: &[Setting] = &[M20, M24, M25];
static Q61: &[Setting] = &[M15, M8, M24];
static Q62: &[Setting] = &[M15, M8, M24, M25];
static Q63: &[Setting] = &[M15, M24];
static Q64: &[Setting] = &[M15, M24, M25];
static Q65: &[Setting] = &[M22, M8, M24];
static Q66: &[Setting] = &[M22, M8, M24, M25];
static Q67: &[Setting] = &[M22, M24];
static Q68: &[Setting] = &[M22, M24, M25];
static Q69: &[Setting] = &[M17, M8, M24];
static Q70: &[Setting] = &[M17, M8, M24, M25];
static Q71: &[Setting] = &[M23, M22, M24];
static Q72: &[Setting] = &[M23, M22, M24, M25];
static Q73: &[Setting] = &[M26, M27, M28, M29, M30, M31, M32, M33, M34, M35];
static Q74: &[Setting] = &[M26, M36, M28, M29, M30, M31, M32, M33, M34, M35];
static Q75: &[Setting] = &[M37, M27, M28, M29, M30, M31, M32, M33, M34, M35];
static Q76: &[Setting] = &[M37, M36, M28, M29, M30, M31, M32, M33, M34, M35];
static Q77: &[Setting] = &[M28, M29, M30, M31, M32, M33, M34, M35];
static Q78: &[Setting] = &[M38, M39, M8, M9, M10, M11, M12, M13];
static Q79: &[Setting] = &[M38, M39, M8, M24];
static Q80: &[Setting] = &[M38, M39, M8, M24, M25];
static Q81: &[Setting] = &[M23, M8];
static Q82: &[Setting] = &[M8];
static Q83: &[Setting] = &[M23];
static Q84: &[Setting] = &[M7, M8];
static Q85: &[Setting] = &[M7];
static Q86: &[Setting] = &[M8, M14];
static Q87: &[Setting] = &[M15, M8, M14];
static Q88: &[Setting] = &[M16, M8, M14];
static Q89: &[Setting] = &[M17, M8, M14];
static Q90: &[Setting] = &[M17];
static Q91: &[Setting] = &[M40, M41];
static Q92: &[Setting] = &[M18, M8];
static Q93: &[Setting] = &[M18];
static Q94: &[Setting] = &[M19, M18];
static Q95: &[Setting] = &[M20, M8];
static Q96: &[Setting] = &[M20, M8, M14];
static Q97: &[Setting] = &[M21, M20];
static Q98: &[Setting] = &[M21];
static Q99: &[Setting] = &[M20];
static Q100: &[Setting] = &[M42];
static Q101: &[Setting] = &[M15, M8];
static Q102: &[Setting] = &[M15];
static Q103: &[Setting] = &[M22, M8];
static Q104: &[Setting] = &[M22];
static Q105: &[Setting] = &[M17, M8];
static Q106: &[Setting] = &[M23, M22];
static Q107: &[Setting] = &[M38, M43, M44, M45, M8];
static Q108: &[Setting] = &[M7, M46, M47, M48, M8];
static Q109: &[Setting] = &[M38, M43, M8];
static Q110: &[Setting] = &[M44, M45, M8];
static Q111: &[Setting] = &[M38, M39, M8];
static Q112: &[Setting] = &[M49, M50, M51, M52];
static Q113: &[Setting] = &[M49, M53, M51, M52];
static Q114: &[Setting] = &[M54, M50, M51, M52];
static Q115: &[Setting] = &[M54, M53, M51, M52];
static Q116: &[Setting] = &[M28, M29, M30, M31, M32, M33];
static Q117: &[Setting] = &[M44, M45];
static Q118: &[Setting] = &[M55, M8];
static Q119: &[Setting] = &[M51, M52];
static Q120: &[Setting] = &[M56, M55, M57];
static Q121: &[Setting] = &[M56, M55, M8];
static Q122: &[Setting] = &[M56];
static Q123: &[Setting] = &[M32, M33, M44, M52];
static Q124: &[Setting] = &[M32, M33, M44, M45];
static Q125: &[Setting] = &[M56, M32, M33, M55, M57];
static Q126: &[Setting] = &[M32, M33, M51, M52];
static Q127: &[Setting] = &[M32, M33, M55, M8];
static Q128: &[Setting] = &[M56, M32, M33];
static Q129: &[Setting] = &[M56, M32, M33, M55, M8];
static Q130: &[Setting] = &[M58];
static Q131: &[Setting] = &[M59];
static Q132: &[Setting] = &[M60, M61];
static Q133: &[Setting] = &[M62, M63, M64, M65, M66];
static Q134: &[Setting] = &[M67, M63, M64, M65, M66];
static Q135: &[Setting] = &[M68, M64, M65, M66];
static Q136: &[Setting] = &[M69, M64, M65, M66];
static Q137: &[Setting] = &[M62];
static Q138: &[Setting] = &[M67];
static Q139: &[Setting] = &[M68];
static Q140: &[Setting] = &[M69];
static Q141: &[Setting] = &[M70, M71, M72, M73, M74];
static Q142: &[Setting] = &[M71, M72, M73, M74];
static Q143: &[Setting] = &[M75, M76, M77, M72, M73, M74, M78];
static Q144: &[Setting] = &[M75, M76, M77, M72, M73, M74];
static Q145: &[Setting] = &[M72, M73, M74];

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
const S35: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39).neg(52).abs(53);
const S36: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C7);
const S37: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39);
const S38: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 8), 0, 256, &C7).narrow().half(39);
const S39: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written();
const S40: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16).neg(54).abs(55);
const S41: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7).neg(54).abs(55);
const S42: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S43: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C7);
const S44: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S45: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S46: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7);
const S47: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C7).neg(52).abs(53);
const S48: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C7).neg(54).abs(55);
const S49: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE);
const S50: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S51: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C7).hidden();
const S52: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C7).hidden().narrow().half(24);
const S53: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C7).written().unread();
const S54: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C8);
const S55: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 0, &C9).written().unread();
const S56: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10);
const S57: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C11);
const S58: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C12).written().unread();
const S59: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C8);
const S60: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 9), 0, 0, &C8).narrow().half(7);
const S61: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 9), 0, 0, &C8).narrow().half(7);
const S62: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C11);
const S63: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10).written();
const S64: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(0, 9), 0, 0, &C8).narrow().half(7);
const S65: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10).written().narrow().half(7);
const S66: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C12);
const S67: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C12);
const S68: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C12).written();
const S69: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(17, 8), 0, 256, &C12).hidden();
const S70: Slot = Slot::new(R::Src1, T::F64, 2, Field(0, 0), 0, 254, &ANY_CODE);
const S71: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(9, 8), 0, 256, &C7);
const S72: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(9, 8), 0, 256, &C12);
const S73: Slot = Slot::new(R::Src2, T::F64, 2, Field(0, 0), 0, 254, &ANY_CODE);
const S74: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C7);
const S75: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C7);
const S76: Slot = Slot::new(R::Src1, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S77: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S78: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C7).narrow().half(16);
const S79: Slot = Slot::new(R::Src2, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S80: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C8);
const S81: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C13).written();
const S82: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C7).narrow().abs(8).half(11).neg(61);
const S83: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C14).narrow().abs(9).half(12).neg(62);
const S84: Slot = Slot::new(R::Src0, T::F32, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S85: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C14).abs(9).neg(62);
const S86: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C7).narrow().half(11);
const S87: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C14).narrow().half(12);
const S88: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C7);
const S89: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C14);
const S90: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written();
const S91: Slot = Slot::new(R::Src0, T::B32, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S92: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C14).abs(9).neg(62);
const S93: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C15);
const S94: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(8, 7), 0, 0, &C0).written().unread();
const S95: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C7).hidden();
const S96: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written().narrow().half(14);
const S97: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C7).hidden().narrow().half(14);
const S98: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C14).narrow().half(12);
const S99: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(64, 8), 0, 256, &C7);
const S100: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(64, 8), 0, 256, &C7).narrow().abs(8).half(11).neg(61);
const S101: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C14);
const S102: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C14).abs(10).neg(63);
const S103: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C14).narrow().half(13);
const S104: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C14).narrow().abs(10).half(13).neg(63);
const S105: Slot = Slot::new(R::Src0, T::B16, 1, Field(64, 8), 0, 256, &C7).narrow().abs(8).half(11).neg(61);
const S106: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C14).narrow().abs(9).half(12).neg(62);
const S107: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S108: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C13).written().unread();
const S109: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(64, 8), 0, 256, &C12).written().unread();
const S110: Slot = Slot::new(R::Src0, T::Untyped, 16, Field(96, 9), 0, 0, &C12);
const S111: Slot = Slot::new(R::Src1, T::Untyped, 16, Field(105, 9), 0, 0, &C12);
const S112: Slot = Slot::new(R::Src2, T::F32, 8, Field(114, 9), 0, 0, &C16);
const S113: Slot = Slot::new(R::ScaleA, T::B32, 1, Field(32, 9), 0, 0, &C14);
const S114: Slot = Slot::new(R::ScaleB, T::B32, 1, Field(41, 9), 0, 0, &C14);
const S115: Slot = Slot::new(R::Src1, T::Untyped, 12, Field(105, 9), 0, 0, &C12);
const S116: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(105, 9), 0, 0, &C12);
const S117: Slot = Slot::new(R::Src0, T::Untyped, 12, Field(96, 9), 0, 0, &C12);
const S118: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(96, 9), 0, 0, &C12);
const S119: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(64, 8), 0, 256, &C12).written().unread();
const S120: Slot = Slot::new(R::Src0, T::Untyped, 16, Field(96, 9), 0, 0, &C17);
const S121: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(105, 9), 0, 0, &C17);
const S122: Slot = Slot::new(R::Src2, T::B32, 16, Field(114, 9), 0, 0, &C16);
const S123: Slot = Slot::new(R::ScaleA, T::B64, 2, Field(32, 9), 0, 0, &C18);
const S124: Slot = Slot::new(R::ScaleB, T::B64, 2, Field(41, 9), 0, 0, &C18);
const S125: Slot = Slot::new(R::Src0, T::F16, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S126: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C19).abs(9).neg(62);
const S127: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C14).abs(10).neg(63);
const S128: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(64, 8), 0, 256, &C7).abs(8).neg(61);
const S129: Slot = Slot::new(R::Src1, T::Bf16, 1, Field(41, 9), 0, 0, &C19).abs(9).neg(62);
const S130: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C14).abs(10).neg(63);
const S131: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C20).narrow().abs(8).half(11).neg(61);
const S132: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C20).narrow().abs(9).half(12).neg(62);
const S133: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C20).abs(8).neg(61);
const S134: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C20).abs(9).neg(62);
const S135: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C21).abs(8).neg(61);
const S136: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C21).abs(9).neg(62);
const S137: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C20).narrow().half(11);
const S138: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C20).narrow().half(12);
const S139: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C20);
const S140: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C20);
const S141: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C21);
const S142: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C21);
const S143: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C7).written().unread();
const S144: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C20).abs(8).neg(61);
const S145: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C20).abs(9).neg(62);
const S146: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C12).written().unread();
const S147: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C12).written();
const S148: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 8), 0, 256, &C12).hidden();
const S149: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C20).narrow().half(12);
const S150: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C19);
const S151: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C19).written();
const S152: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 9), 0, 0, &C20).narrow().abs(8).half(11).neg(61);
const S153: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C20).narrow().half(11);
const S154: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C20).abs(10).neg(63);
const S155: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C20);
const S156: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C21).abs(10).neg(63);
const S157: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C20).narrow().half(13);
const S158: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C20).narrow().abs(10).half(13).neg(63);
const S159: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C21);
const S160: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C12).written().unread();
const S161: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C17);
const S162: Slot = Slot::new(R::Src2, T::B32x2, 2, Field(50, 9), 0, 0, &C21);
const S163: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(0, 8), 0, 256, &C12).written().unread();
const S164: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C22);
const S165: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C22);
const S166: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C20).narrow().abs(8).half(11).neg(61);
const S167: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C20).narrow().abs(9).half(12).neg(62);
const S168: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C23).written().unread();
const S169: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C22).abs(8).neg(61);
const S170: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C22).abs(8).neg(61);
const S171: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(32, 9), 0, 0, &C17);
const S172: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C20);
const S173: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C12).written().unread();
const S174: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C24);
const S175: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C20);
const S176: Slot = Slot::new(R::Src0, T::Untyped, 4, Field(32, 9), 0, 0, &C17);
const S177: Slot = Slot::new(R::Src0, T::Untyped, 3, Field(32, 9), 0, 0, &C17);
const S178: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(0, 8), 0, 256, &C12).written().unread();
const S179: Slot = Slot::new(R::Src0, T::Untyped, 16, Field(32, 9), 0, 0, &C17);
const S180: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C20).neg(61);
const S181: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C20).neg(62);
const S182: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C20).neg(63);
const S183: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C21).neg(61);
const S184: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C21).neg(62);
const S185: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C21).neg(63);
const S186: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 9), 0, 0, &C19);
const S187: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C25).written().unread();
const S188: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C22);
const S189: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C20).abs(8).neg(61);
const S190: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C20);
const S191: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C20);
const S192: Slot = Slot::new(R::Src2, T::B16x2, 1, Field(50, 9), 0, 0, &C20);
const S193: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C20);
const S194: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C20);
const S195: Slot = Slot::new(R::Src2, T::F16x2, 1, Field(50, 9), 0, 0, &C20);
const S196: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C20);
const S197: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C20);
const S198: Slot = Slot::new(R::Src2, T::Bf16x2, 1, Field(50, 9), 0, 0, &C20);
const S199: Slot = Slot::new(R::Src0, T::F32x2, 2, Field(32, 9), 0, 0, &C21);
const S200: Slot = Slot::new(R::Src1, T::F32x2, 2, Field(41, 9), 0, 0, &C21);
const S201: Slot = Slot::new(R::Src2, T::F32x2, 2, Field(50, 9), 0, 0, &C21);
const S202: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C20).abs(8).neg(61);
const S203: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C20).abs(9).neg(62);
const S204: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C20).abs(10).neg(63);
const S205: Slot = Slot::new(R::Src0, T::Untyped, 16, Field(32, 9), 0, 0, &C12);
const S206: Slot = Slot::new(R::Src1, T::Untyped, 16, Field(41, 9), 0, 0, &C12);
const S207: Slot = Slot::new(R::Src2, T::F32, 8, Field(50, 9), 0, 0, &C26);
const S208: Slot = Slot::new(R::Src1, T::Untyped, 12, Field(41, 9), 0, 0, &C12);
const S209: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(41, 9), 0, 0, &C12);
const S210: Slot = Slot::new(R::Src0, T::Untyped, 12, Field(32, 9), 0, 0, &C12);
const S211: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(32, 9), 0, 0, &C12);
const S212: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 9), 0, 0, &C20).abs(8).neg(61);
const S213: Slot = Slot::new(R::Src1, T::Bf16, 1, Field(41, 9), 0, 0, &C20).abs(9).neg(62);
const S214: Slot = Slot::new(R::Src2, T::Bf16, 1, Field(50, 9), 0, 0, &C20).abs(10).neg(63);
const S215: Slot = Slot::new(R::Src1, T::Untyped, 4, Field(41, 9), 0, 0, &C17);
const S216: Slot = Slot::new(R::Src2, T::F16, 4, Field(50, 9), 0, 0, &C26);
const S217: Slot = Slot::new(R::Src2, T::Bf16, 4, Field(50, 9), 0, 0, &C26);
const S218: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(41, 9), 0, 0, &C24);
const S219: Slot = Slot::new(R::Src2, T::B32, 8, Field(50, 9), 0, 0, &C26);
const S220: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C12).written();
const S221: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(41, 9), 0, 0, &C17);
const S222: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C19);
const S223: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C12).written();
const S224: Slot = Slot::new(R::Src1, T::Untyped, 16, Field(41, 9), 0, 0, &C17);
const S225: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(50, 9), 0, 0, &C24);
const S226: Slot = Slot::new(R::Src2, T::B32, 16, Field(50, 9), 0, 0, &C26);
const S227: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C7).written();
const S228: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C20);
const S229: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(56, 8), 0, 256, &C7).hidden();
const S230: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C7).written().unread();
const S231: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C20);
const S232: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).hidden();
const S233: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C20);
const S234: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(0, 9), 0, 0, &C20);
const S235: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C12).written().second().opposite();
const S236: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C20);
const S237: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 8), 0, 256, &C7);
const S238: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(49, 7), 1, 256, &C12).hidden().second().opposite();
const S239: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(49, 7), 1, 256, &C12).written().unread().second().opposite();
const S240: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 8), 0, 256, &C7);
const S241: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(41, 8), 0, 256, &C7);
const S242: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 8), 0, 256, &C7);
const S243: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(64, 8), 0, 256, &C7).written();
const S244: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C14).neg(41);
const S245: Slot = Slot::new(R::Src1, T::F32, 1, Field(48, 8), 0, 256, &C7).neg(42);
const S246: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(64, 8), 0, 256, &C7).hidden();
const S247: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(64, 8), 0, 256, &C7).written().unread();
const S248: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C14);
const S249: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C14).neg(41);
const S250: Slot = Slot::new(R::Src1, T::B32, 1, Field(48, 8), 0, 256, &C7).neg(42);
const S251: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(56, 8), 0, 0, &C13);
const S252: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(0, 9), 0, 0, &C14).neg(41);
const S253: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(48, 8), 0, 256, &C7).neg(42);
const S254: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C14).neg(41);
const S255: Slot = Slot::new(R::Src1, T::B32, 1, Field(48, 8), 0, 256, &C7);
const S256: Slot = Slot::new(R::Src2, T::F32, 1, Field(56, 8), 0, 256, &C7).neg(43);
const S257: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(64, 8), 0, 256, &C12).written().unread();
const S258: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C27).neg(41);
const S259: Slot = Slot::new(R::Src1, T::F64, 2, Field(48, 8), 0, 256, &C12).neg(42);
const S260: Slot = Slot::new(R::Src2, T::F64, 2, Field(56, 8), 0, 256, &C12).neg(43);
const S261: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(88, 8), 0, 256, &C7).written().second();
const S262: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C14).neg(44);
const S263: Slot = Slot::new(R::Src1, T::F32, 1, Field(72, 8), 0, 256, &C7).neg(45);
const S264: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(88, 8), 0, 256, &C7).hidden().second();
const S265: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(88, 8), 0, 256, &C7).written().unread().second();
const S266: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C14);
const S267: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C14).neg(44);
const S268: Slot = Slot::new(R::Src1, T::B32, 1, Field(72, 8), 0, 256, &C7).neg(45);
const S269: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(80, 8), 0, 0, &C13);
const S270: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C14).neg(44);
const S271: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(72, 8), 0, 256, &C7).neg(45);
const S272: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C14).neg(44);
const S273: Slot = Slot::new(R::Src1, T::B32, 1, Field(72, 8), 0, 256, &C7);
const S274: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(72, 8), 0, 256, &C7);
const S275: Slot = Slot::new(R::Src2, T::F32, 1, Field(80, 8), 0, 256, &C7).neg(46);
const S276: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S277: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C7);
const S278: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C7);
const S279: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C12).written().unread();
const S280: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C12);
const S281: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C12);
const S282: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C12).written().unread();
const S283: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C12);
const S284: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C12);
const S285: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C7).written().unread();
const S286: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C12).written().unread();
const S287: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C28).written().unread();
const S288: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 6), 1, 0, &C2);
const S289: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(57, 7), 0, 0, &C0);
const S290: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C29).written().unread();
const S291: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C30).written().unread();
const S292: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(6, 7), 0, 0, &C31).written().unread();
const S293: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(6, 7), 0, 0, &C32).written().unread();
const S294: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(6, 7), 0, 0, &C33).written().unread();
const S295: Slot = Slot::new(R::Base, T::Untyped, 4, Field(0, 6), 1, 0, &C30);
const S296: Slot = Slot::immediate(R::Immediate, Field(6, 5));
const S297: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written().unread();
const S298: Slot = Slot::new(R::Address, T::Untyped, 2, Field(64, 8), 0, 256, &C12);
const S299: Slot = Slot::OFF;
const S300: Slot = Slot::new(R::Address, T::Untyped, 1, Field(64, 8), 0, 256, &C7);
const S301: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 7), 0, 0, &C34);
const S302: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written().unread();
const S303: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(32, 8), 0, 256, &C12).written().unread();
const S304: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(32, 8), 0, 256, &C12).written().unread();
const S305: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(55, 8), 0, 256, &C7);
const S306: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(55, 8), 0, 256, &C12);
const S307: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(55, 8), 0, 256, &C12);
const S308: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(55, 8), 0, 256, &C12);
const S309: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written();
const S310: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 7), 0, 0, &C35);
const S311: Slot = Slot::new(R::Dst, T::Untyped, 32, Field(32, 8), 0, 256, &C12).written().unread();
const S312: Slot = Slot::new(R::Data0, T::Untyped, 32, Field(55, 8), 0, 256, &C12);
const S313: Slot = Slot::new(R::LdsAddress, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S314: Slot = Slot::new(R::LdsAddress, T::Untyped, 1, Field(55, 8), 0, 256, &C7);
const S315: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(32, 8), 0, 256, &C7).written().unread();
const S316: Slot = Slot::new(R::Base, T::Untyped, 1, Field(0, 7), 0, 0, &C36);
const S317: Slot = Slot::new(R::Base, T::Untyped, 4, Field(41, 7), 0, 0, &C30);
const S318: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(0, 7), 0, 0, &C0);
const S319: Slot = Slot::new(R::Dst, T::Untyped, 5, Field(32, 8), 0, 256, &C12).written().unread();
const S320: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C7);
const S321: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(32, 8), 0, 256, &C12);
const S322: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(32, 8), 0, 256, &C12);
const S323: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(32, 8), 0, 256, &C12);
const S324: Slot = Slot::new(R::Data0, T::Untyped, 5, Field(32, 8), 0, 256, &C12);
const S325: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written();
const S326: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(32, 8), 0, 256, &C7).written().unread().hidden();
const S327: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(32, 8), 0, 256, &C12).written().unread().hidden();
const S328: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(32, 8), 0, 256, &C12).written().unread().hidden();
const S329: Slot = Slot::new(R::Group0, T::Untyped, 4, Field(64, 8), 0, 0, &C30);
const S330: Slot = Slot::new(R::Group1, T::Untyped, 8, Field(72, 8), 0, 0, &C31);
const S331: Slot = Slot::new(R::Group2, T::Untyped, 4, Field(80, 8), 0, 0, &C30);
const S332: Slot = Slot::new(R::Group3, T::Untyped, 4, Field(88, 8), 0, 0, &C30);
const S333: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 8), 0, 256, &C12).neg(52).abs(53);
const S334: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 8), 0, 256, &C12);
const S335: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C12).neg(54).abs(55);
const S336: Slot = Slot::new(R::Src0, T::F64, 2, Field(64, 8), 0, 256, &C12).abs(8).neg(61);
const S337: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C18).abs(9).neg(62);
const S338: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C18);
const S339: Slot = Slot::new(R::Src0, T::B64, 2, Field(64, 8), 0, 256, &C12);
const S340: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C18).abs(10).neg(63);
const S341: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C18);
const S342: Slot = Slot::new(R::Src0, T::F64, 2, Field(64, 8), 0, 256, &C12).neg(61);
const S343: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C18).neg(62);
const S344: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C18).neg(63);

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
const M19: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(14, 1), 3)]).list(2);
const M20: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 4), 0)]).list(4);
const M21: Setting = Setting::new(M::BitOp3, "bitop3", &[(Field(61, 3), 0), (Field(8, 3), 3), (Field(59, 2), 6)]);
const M22: Setting = Setting::new(M::ByteSel, "byte_sel", &[(Field(13, 2), 0)]);
const M23: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(3);
const M24: Setting = Setting::new(M::Dpp8, "dpp8", &[(Field(72, 24), 0)]).shows_zero();
const M25: Setting = Setting::new(M::Fi, "fi", &[(Field(33, 1), 0)]);
const M26: Setting = Setting::new(M::MatrixAFormat, "matrix_a_fmt", &[(Field(75, 3), 0)]);
const M27: Setting = Setting::new(M::MatrixBFormat, "matrix_b_fmt", &[(Field(123, 2), 0), (Field(78, 1), 2)]);
const M28: Setting = Setting::new(M::MatrixAScale, "matrix_a_scale", &[(Field(11, 1), 0)]);
const M29: Setting = Setting::new(M::MatrixBScale, "matrix_b_scale", &[(Field(59, 1), 0)]);
const M30: Setting = Setting::new(M::MatrixAScaleFormat, "matrix_a_scale_fmt", &[(Field(61, 2), 0)]);
const M31: Setting = Setting::new(M::MatrixBScaleFormat, "matrix_b_scale_fmt", &[(Field(8, 2), 0)]);
const M32: Setting = Setting::new(M::MatrixAReuse, "matrix_a_reuse", &[(Field(13, 1), 0)]);
const M33: Setting = Setting::new(M::MatrixBReuse, "matrix_b_reuse", &[(Field(14, 1), 0)]);
const M34: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(127, 1), 2)]).list(3);
const M35: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(74, 1), 2)]).list(3);
const M36: Setting = Setting::new(M::MatrixBFormat, "matrix_b_fmt", &[(Field(123, 2), 0), (Field(78, 1), 2)]).shows_zero();
const M37: Setting = Setting::new(M::MatrixAFormat, "matrix_a_fmt", &[(Field(75, 3), 0)]).shows_zero();
const M38: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 3), 0)]).list(3);
const M39: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).list(3);
const M40: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(12, 1), 0)]);
const M41: Setting = Setting::new(M::Fi, "fi", &[(Field(11, 1), 0)]);
const M42: Setting = Setting::new(M::ScaleSel, "scale_sel", &[(Field(11, 4), 0)]);
const M43: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero().list(3);
const M44: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 3), 0)]).list(3);
const M45: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 3), 0)]).list(3);
const M46: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(2);
const M47: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(2);
const M48: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(2);
const M49: Setting = Setting::new(M::MatrixAFormat, "matrix_a_fmt", &[(Field(11, 3), 0)]);
const M50: Setting = Setting::new(M::MatrixBFormat, "matrix_b_fmt", &[(Field(59, 2), 0), (Field(14, 1), 2)]);
const M51: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(63, 1), 2)]).list(3);
const M52: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(10, 1), 2)]).list(3);
const M53: Setting = Setting::new(M::MatrixBFormat, "matrix_b_fmt", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero();
const M54: Setting = Setting::new(M::MatrixAFormat, "matrix_a_fmt", &[(Field(11, 3), 0)]).shows_zero();
const M55: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(3);
const M56: Setting = Setting::new(M::IndexKey, "index_key", &[(Field(11, 1), 0)]);
const M57: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(3);
const M58: Setting = Setting::new(M::BitOp3, "bitop3", &[(Field(80, 8), 0)]);
const M59: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 16), 0)]);
const M60: Setting = Setting::new(M::Offset0, "offset0", &[(Field(0, 8), 0)]);
const M61: Setting = Setting::new(M::Offset1, "offset1", &[(Field(8, 8), 0)]);
const M62: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 24), 0)]).signed();
const M63: Setting = Setting::new(M::ScaleOffset, "scale_offset", &[(Field(56, 1), 0)]);
const M64: Setting = Setting::new(M::Th, "th", &[(Field(23, 2), 0)]);
const M65: Setting = Setting::new(M::Scope, "scope", &[(Field(21, 2), 0)]);
const M66: Setting = Setting::new(M::Nv, "nv", &[(Field(20, 1), 0)]);
const M67: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 24), 0)]).signed().shows_zero();
const M68: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 23), 0)]);
const M69: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 23), 0)]).shows_zero();
const M70: Setting = Setting::new(M::Offset, "offset", &[(Field(72, 24), 0)]).signed();
const M71: Setting = Setting::new(M::ScaleOffset, "scale_offset", &[(Field(48, 1), 0)]);
const M72: Setting = Setting::new(M::Th, "th", &[(Field(52, 3), 0)]);
const M73: Setting = Setting::new(M::Scope, "scope", &[(Field(50, 2), 0)]);
const M74: Setting = Setting::new(M::Nv, "nv", &[(Field(7, 1), 0)]);
const M75: Setting = Setting::new(M::Idxen, "idxen", &[(Field(63, 1), 0)]);
const M76: Setting = Setting::new(M::Offen, "offen", &[(Field(62, 1), 0)]);
const M77: Setting = Setting::new(M::Offset, "offset", &[(Field(72, 23), 0)]);
const M78: Setting = Setting::new(M::Tfe, "tfe", &[(Field(22, 1), 0)]);

static C0: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C1: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xe1ff78c00001ffff, 0x0, 0x0, 0x0, 0x0];
static C2: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C3: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xe1ff78400001ffff, 0x0, 0x0, 0x0, 0x0];
static C4: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x600078c000000000, 0x0, 0x0, 0x0, 0x0];
static C5: Codes = [0x5555555555555555, 0x5555555555555555, 0x0, 0x6000784000000000, 0x0, 0x0, 0x0, 0x0];
static C6: Codes = [0x0, 0x2000000000000000, 0xffffffffffffffff, 0x1ffff, 0x0, 0x0, 0x0, 0x0];
static C7: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C8: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xe1ff78c00001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C9: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x600078c000000000, 0x0, 0x0, 0x0, 0x0];
static C10: Codes = [0x0, 0x1000000000000000, 0x0, 0x600078c000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C11: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xe1ff78400001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C12: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C13: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x200078c000000000, 0x0, 0x0, 0x0, 0x0];
static C14: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x21ff78c00001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C15: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x200078c000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C16: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x1ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C17: Codes = [0x0, 0x1000000000000000, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C18: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0x21ff78400001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C19: Codes = [0x0, 0x1000000000000000, 0x0, 0x200078c000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C20: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78c00001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C21: Codes = [0x5555555555555555, 0x5555555555555555, 0xffffffffffffffff, 0xa1ff78400001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C22: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xa1ff78c00001ffff, 0x0, 0x0, 0x0, 0x0];
static C23: Codes = [0xffffffffffffffff, 0x3fffffffffffffff, 0x0, 0x200078c000000000, 0x0, 0x0, 0x0, 0x0];
static C24: Codes = [0x0, 0x1000000000000000, 0x0, 0x2000784000000000, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C25: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x200078c000000000, 0x0, 0x0, 0x0, 0x0];
static C26: Codes = [0x0, 0x1000000000000000, 0xffffffffffffffff, 0x81ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C27: Codes = [0xffffffffffffffff, 0x5ffff5ffffffffff, 0xffffffffffffffff, 0x21ff78400001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C28: Codes = [0xffffffffffffffff, 0x1fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C29: Codes = [0x5555555555555555, 0x1555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C30: Codes = [0x1111111111111111, 0x1111101111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C31: Codes = [0x1111111111111111, 0x1011100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C32: Codes = [0x1111111111111111, 0x1000100001111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C33: Codes = [0x1111111111111111, 0x1000001111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C34: Codes = [0x5555555555555555, 0x555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C35: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C36: Codes = [0xffffffffffffffff, 0x6fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];

static N0: Names = Names { registers: ",WAVE_MODE,WAVE_STATUS,,WAVE_STATE_PRIV,WAVE_GPR_ALLOC,WAVE_LDS_ALLOC,IB_STS,,,PERF_SNAPSHOT_DATA,PERF_SNAPSHOT_PC_LO,PERF_SNAPSHOT_PC_HI,,,PERF_SNAPSHOT_DATA1,PERF_SNAPSHOT_DATA2,WAVE_EXCP_FLAG_PRIV,WAVE_EXCP_FLAG_USER,WAVE_TRAP_CTRL,WAVE_SCRATCH_BASE_LO,WAVE_SCRATCH_BASE_HI,,WAVE_HW_ID1,WAVE_HW_ID2,,WAVE_SCHED_MODE,,IB_STS2,SHADER_CYCLES_LO,SHADER_CYCLES_HI,WAVE_DVGPR_ALLOC_LO,WAVE_DVGPR_ALLOC_HI,XNACK_STATE_PRIV,XNACK_MASK", messages: ",INTERRUPT,HS_TESSFACTOR,DEALLOC_VGPRS,,,,,,GS_ALLOC_REQ,SAVEWAVE_HAS_TDM,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,RTN_GET_DOORBELL,RTN_GET_DDID,RTN_GET_TMA,RTN_GET_REALTIME,RTN_SAVE_WAVE,RTN_GET_TBA,RTN_GET_TBA_TO_PC,RTN_GET_SE_AID_ID,RTN_GET_CLUSTER_BARRIER_STATE", exports: "" };
