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
Space::new(0xfe0001ff, 0x7e0000f9, Field(9, 8), 8, 1824),
Space::new(0xfe0001ff, 0x7c0000f9, Field(17, 8), 8, 2080),
Space::new(0x800001ff, 0x000000f9, Field(25, 6), 8, 2336),
Space::new(0xfe000000, 0x7e000000, Field(9, 8), 4, 2400),
Space::new(0xfe000000, 0x7c000000, Field(17, 8), 4, 2656),
Space::new(0x80000000, 0x00000000, Field(25, 6), 4, 2912),
Space::new(0xfc000000, 0xd4000000, Field(16, 10), 8, 2976),
Space::new(0xff800000, 0xcc000000, Field(16, 7), 8, 4000),
Space::new(0xfc000000, 0xf4000000, Field(18, 8), 8, 4128),
Space::new(0xfc000000, 0xc8000000, Field(16, 2), 4, 4384),
Space::new(0xfc000000, 0xf8000000, Field(0, 0), 8, 4388),
Space::new(0xfc000000, 0xd8000000, Field(18, 8), 8, 4389),
Space::new(0xfc00c000, 0xdc008000, Field(18, 7), 8, 4645),
Space::new(0xfc00c000, 0xdc004000, Field(18, 7), 8, 4773),
Space::new(0xfc00c000, 0xdc000000, Field(18, 7), 8, 4901),
Space::new(0xfc000000, 0xe0000000, Field(18, 8), 8, 5029),
Space::new(0xfc000000, 0xe8000000, Field(16, 3), 8, 5285),
Space::new(0xfc000000, 0xe8000000, Field(16, 3), 8, 5293),
Space::new(0xfc000001, 0xf0000000, Field(18, 7), 8, 5301),
Space::new(0xfc000001, 0xf0000001, Field(18, 7), 8, 5429),
];

const KEYS: usize = 5557;

instruction_sets! {
0 32 N0: Gfx1010 | Gfx10_1Generic;
1 64 N0: Gfx1010 | Gfx10_1Generic;
2 32 N0: Gfx1011 | Gfx1012;
3 64 N0: Gfx1011 | Gfx1012;
4 32 N0: Gfx1013;
5 64 N0: Gfx1013;
6 32 N1: Gfx1030 | Gfx1031 | Gfx1032 | Gfx1033 | Gfx1034 | Gfx1035 | Gfx1036 | Gfx10_3Generic;
7 64 N1: Gfx1030 | Gfx1031 | Gfx1032 | Gfx1033 | Gfx1034 | Gfx1035 | Gfx1036 | Gfx10_3Generic;
}

static OPCODES: &[Opcode] = &[
Opcode::new(0x0ff, E::Sop1, 0, 3, "s_mov_b32", O::SMovB32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 4, "s_mov_b64", O::SMovB64, L1),
Opcode::new(0x0ff, E::Sop1, 0, 5, "s_cmov_b32", O::SCmovB32, L2),
Opcode::new(0x0ff, E::Sop1, 0, 6, "s_cmov_b64", O::SCmovB64, L3),
Opcode::new(0x0ff, E::Sop1, 0, 7, "s_not_b32", O::SNotB32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 8, "s_not_b64", O::SNotB64, L5),
Opcode::new(0x0ff, E::Sop1, 0, 9, "s_wqm_b32", O::SWqmB32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 10, "s_wqm_b64", O::SWqmB64, L5),
Opcode::new(0x0ff, E::Sop1, 0, 11, "s_brev_b32", O::SBrevB32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 12, "s_brev_b64", O::SBrevB64, L1),
Opcode::new(0x0ff, E::Sop1, 0, 13, "s_bcnt0_i32_b32", O::SBcnt0I32B32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 14, "s_bcnt0_i32_b64", O::SBcnt0I32B64, L6),
Opcode::new(0x0ff, E::Sop1, 0, 15, "s_bcnt1_i32_b32", O::SBcnt1I32B32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 16, "s_bcnt1_i32_b64", O::SBcnt1I32B64, L6),
Opcode::new(0x0ff, E::Sop1, 0, 17, "s_ff0_i32_b32", O::SFf0I32B32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 18, "s_ff0_i32_b64", O::SFf0I32B64, L7),
Opcode::new(0x0ff, E::Sop1, 0, 19, "s_ff1_i32_b32", O::SFf1I32B32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 20, "s_ff1_i32_b64", O::SFf1I32B64, L7),
Opcode::new(0x0ff, E::Sop1, 0, 21, "s_flbit_i32_b32", O::SFlbitI32B32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 22, "s_flbit_i32_b64", O::SFlbitI32B64, L7),
Opcode::new(0x0ff, E::Sop1, 0, 23, "s_flbit_i32", O::SFlbitI32, L0),
Opcode::new(0x0ff, E::Sop1, 0, 24, "s_flbit_i32_i64", O::SFlbitI32I64, L7),
Opcode::new(0x0ff, E::Sop1, 0, 25, "s_sext_i32_i8", O::SSextI32I8, L0),
Opcode::new(0x0ff, E::Sop1, 0, 26, "s_sext_i32_i16", O::SSextI32I16, L0),
Opcode::new(0x0ff, E::Sop1, 0, 27, "s_bitset0_b32", O::SBitset0B32, L8),
Opcode::new(0x0ff, E::Sop1, 0, 28, "s_bitset0_b64", O::SBitset0B64, L9),
Opcode::new(0x0ff, E::Sop1, 0, 29, "s_bitset1_b32", O::SBitset1B32, L8),
Opcode::new(0x0ff, E::Sop1, 0, 30, "s_bitset1_b64", O::SBitset1B64, L9),
Opcode::new(0x0ff, E::Sop1, 0, 31, "s_getpc_b64", O::SGetpcB64, L10),
Opcode::new(0x0ff, E::Sop1, 0, 32, "s_setpc_b64", O::SSetpcB64, L11),
Opcode::new(0x0ff, E::Sop1, 0, 33, "s_swappc_b64", O::SSwappcB64, L1),
Opcode::new(0x0ff, E::Sop1, 0, 34, "s_rfe_b64", O::SRfeB64, L11),
Opcode::new(0x0ff, E::Sop1, 0, 36, "s_and_saveexec_b64", O::SAndSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 37, "s_or_saveexec_b64", O::SOrSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 38, "s_xor_saveexec_b64", O::SXorSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 39, "s_andn2_saveexec_b64", O::SAndn2SaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 40, "s_orn2_saveexec_b64", O::SOrn2SaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 41, "s_nand_saveexec_b64", O::SNandSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 42, "s_nor_saveexec_b64", O::SNorSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 43, "s_xnor_saveexec_b64", O::SXnorSaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 44, "s_quadmask_b32", O::SQuadmaskB32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 45, "s_quadmask_b64", O::SQuadmaskB64, L5),
Opcode::new(0x0ff, E::Sop1, 0, 46, "s_movrels_b32", O::SMovrelsB32, L13),
Opcode::new(0x0ff, E::Sop1, 0, 47, "s_movrels_b64", O::SMovrelsB64, L14),
Opcode::new(0x0ff, E::Sop1, 0, 48, "s_movreld_b32", O::SMovreldB32, L15),
Opcode::new(0x0ff, E::Sop1, 0, 49, "s_movreld_b64", O::SMovreldB64, L16),
Opcode::new(0x0ff, E::Sop1, 0, 52, "s_abs_i32", O::SAbsI32, L4),
Opcode::new(0x0ff, E::Sop1, 0, 55, "s_andn1_saveexec_b64", O::SAndn1SaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 56, "s_orn1_saveexec_b64", O::SOrn1SaveexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 57, "s_andn1_wrexec_b64", O::SAndn1WrexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 58, "s_andn2_wrexec_b64", O::SAndn2WrexecB64, L12),
Opcode::new(0x0ff, E::Sop1, 0, 59, "s_bitreplicate_b64_b32", O::SBitreplicateB64B32, L17),
Opcode::new(0x0ff, E::Sop1, 0, 60, "s_and_saveexec_b32", O::SAndSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 61, "s_or_saveexec_b32", O::SOrSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 62, "s_xor_saveexec_b32", O::SXorSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 63, "s_andn2_saveexec_b32", O::SAndn2SaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 64, "s_orn2_saveexec_b32", O::SOrn2SaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 65, "s_nand_saveexec_b32", O::SNandSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 66, "s_nor_saveexec_b32", O::SNorSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 67, "s_xnor_saveexec_b32", O::SXnorSaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 68, "s_andn1_saveexec_b32", O::SAndn1SaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 69, "s_orn1_saveexec_b32", O::SOrn1SaveexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 70, "s_andn1_wrexec_b32", O::SAndn1WrexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 71, "s_andn2_wrexec_b32", O::SAndn2WrexecB32, L18),
Opcode::new(0x0ff, E::Sop1, 0, 73, "s_movrelsd_2_b32", O::SMovrelsd2B32, L15),
Opcode::new(0x0ff, E::Sopc, 1, 0, "s_cmp_eq_i32", O::SCmpEqI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 1, "s_cmp_lg_i32", O::SCmpLgI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 2, "s_cmp_gt_i32", O::SCmpGtI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 3, "s_cmp_ge_i32", O::SCmpGeI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 4, "s_cmp_lt_i32", O::SCmpLtI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 5, "s_cmp_le_i32", O::SCmpLeI32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 6, "s_cmp_eq_u32", O::SCmpEqU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 7, "s_cmp_lg_u32", O::SCmpLgU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 8, "s_cmp_gt_u32", O::SCmpGtU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 9, "s_cmp_ge_u32", O::SCmpGeU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 10, "s_cmp_lt_u32", O::SCmpLtU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 11, "s_cmp_le_u32", O::SCmpLeU32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 12, "s_bitcmp0_b32", O::SBitcmp0B32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 13, "s_bitcmp1_b32", O::SBitcmp1B32, L19),
Opcode::new(0x0ff, E::Sopc, 1, 14, "s_bitcmp0_b64", O::SBitcmp0B64, L20),
Opcode::new(0x0ff, E::Sopc, 1, 15, "s_bitcmp1_b64", O::SBitcmp1B64, L20),
Opcode::new(0x0ff, E::Sopc, 1, 18, "s_cmp_eq_u64", O::SCmpEqU64, L21),
Opcode::new(0x0ff, E::Sopc, 1, 19, "s_cmp_lg_u64", O::SCmpLgU64, L21),
Opcode::new(0x0ff, E::Sopp, 2, 0, "s_nop", O::SNop, L22),
Opcode::new(0x0ff, E::Sopp, 2, 1, "s_endpgm", O::SEndpgm, L22),
Opcode::new(0x0ff, E::Sopp, 2, 2, "s_branch", O::SBranch, L22),
Opcode::new(0x0ff, E::Sopp, 2, 3, "s_wakeup", O::SWakeup, L23),
Opcode::new(0x0ff, E::Sopp, 2, 4, "s_cbranch_scc0", O::SCbranchScc0, L24),
Opcode::new(0x0ff, E::Sopp, 2, 5, "s_cbranch_scc1", O::SCbranchScc1, L24),
Opcode::new(0x0ff, E::Sopp, 2, 6, "s_cbranch_vccz", O::SCbranchVccz, L25),
Opcode::new(0x0ff, E::Sopp, 2, 7, "s_cbranch_vccnz", O::SCbranchVccnz, L25),
Opcode::new(0x0ff, E::Sopp, 2, 8, "s_cbranch_execz", O::SCbranchExecz, L26),
Opcode::new(0x0ff, E::Sopp, 2, 9, "s_cbranch_execnz", O::SCbranchExecnz, L26),
Opcode::new(0x0ff, E::Sopp, 2, 10, "s_barrier", O::SBarrier, L23),
Opcode::new(0x0ff, E::Sopp, 2, 11, "s_setkill", O::SSetkill, L22),
Opcode::new(0x0ff, E::Sopp, 2, 12, "s_waitcnt", O::SWaitcnt, L22),
Opcode::new(0x0ff, E::Sopp, 2, 13, "s_sethalt", O::SSethalt, L22),
Opcode::new(0x0ff, E::Sopp, 2, 14, "s_sleep", O::SSleep, L22),
Opcode::new(0x0ff, E::Sopp, 2, 15, "s_setprio", O::SSetprio, L22),
Opcode::new(0x0ff, E::Sopp, 2, 16, "s_sendmsg", O::SSendmsg, L27),
Opcode::new(0x0ff, E::Sopp, 2, 17, "s_sendmsghalt", O::SSendmsghalt, L27),
Opcode::new(0x0ff, E::Sopp, 2, 18, "s_trap", O::STrap, L22),
Opcode::new(0x0ff, E::Sopp, 2, 19, "s_icache_inv", O::SIcacheInv, L23),
Opcode::new(0x0ff, E::Sopp, 2, 20, "s_incperflevel", O::SIncperflevel, L22),
Opcode::new(0x0ff, E::Sopp, 2, 21, "s_decperflevel", O::SDecperflevel, L22),
Opcode::new(0x0ff, E::Sopp, 2, 22, "s_ttracedata", O::STtracedata, L28),
Opcode::new(0x0ff, E::Sopp, 2, 23, "s_cbranch_cdbgsys", O::SCbranchCdbgsys, L22),
Opcode::new(0x0ff, E::Sopp, 2, 24, "s_cbranch_cdbguser", O::SCbranchCdbguser, L22),
Opcode::new(0x0ff, E::Sopp, 2, 25, "s_cbranch_cdbgsys_or_user", O::SCbranchCdbgsysOrUser, L22),
Opcode::new(0x0ff, E::Sopp, 2, 26, "s_cbranch_cdbgsys_and_user", O::SCbranchCdbgsysAndUser, L22),
Opcode::new(0x0ff, E::Sopp, 2, 27, "s_endpgm_saved", O::SEndpgmSaved, L23),
Opcode::new(0x0ff, E::Sopp, 2, 30, "s_endpgm_ordered_ps_done", O::SEndpgmOrderedPsDone, L23),
Opcode::new(0x0ff, E::Sopp, 2, 31, "s_code_end", O::SCodeEnd, L23),
Opcode::new(0x0ff, E::Sopp, 2, 32, "s_inst_prefetch", O::SInstPrefetch, L29),
Opcode::new(0x0ff, E::Sopp, 2, 33, "s_clause", O::SClause, L29),
Opcode::new(0x0ff, E::Sopp, 2, 34, "s_wait_idle", O::SWaitIdle, L23),
Opcode::new(0x0ff, E::Sopp, 2, 35, "s_waitcnt_depctr", O::SWaitcntDepctr, L22),
Opcode::new(0x0ff, E::Sopp, 2, 36, "s_round_mode", O::SRoundMode, L30),
Opcode::new(0x0ff, E::Sopp, 2, 37, "s_denorm_mode", O::SDenormMode, L31),
Opcode::new(0x0ff, E::Sopp, 2, 40, "s_ttracedata_imm", O::STtracedataImm, L29),
Opcode::new(0x0ff, E::Sopk, 3, 0, "s_movk_i32", O::SMovkI32, L32),
Opcode::new(0x0ff, E::Sopk, 3, 1, "s_version", O::SVersion, L33),
Opcode::new(0x0ff, E::Sopk, 3, 2, "s_cmovk_i32", O::SCmovkI32, L34),
Opcode::new(0x0ff, E::Sopk, 3, 3, "s_cmpk_eq_i32", O::SCmpkEqI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 4, "s_cmpk_lg_i32", O::SCmpkLgI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 5, "s_cmpk_gt_i32", O::SCmpkGtI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 6, "s_cmpk_ge_i32", O::SCmpkGeI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 7, "s_cmpk_lt_i32", O::SCmpkLtI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 8, "s_cmpk_le_i32", O::SCmpkLeI32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 9, "s_cmpk_eq_u32", O::SCmpkEqU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 10, "s_cmpk_lg_u32", O::SCmpkLgU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 11, "s_cmpk_gt_u32", O::SCmpkGtU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 12, "s_cmpk_ge_u32", O::SCmpkGeU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 13, "s_cmpk_lt_u32", O::SCmpkLtU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 14, "s_cmpk_le_u32", O::SCmpkLeU32, L35),
Opcode::new(0x0ff, E::Sopk, 3, 15, "s_addk_i32", O::SAddkI32, L36),
Opcode::new(0x0ff, E::Sopk, 3, 16, "s_mulk_i32", O::SMulkI32, L37),
Opcode::new(0x0ff, E::Sopk, 3, 18, "s_getreg_b32", O::SGetregB32, L38),
Opcode::new(0x0ff, E::Sopk, 3, 19, "s_setreg_b32", O::SSetregB32, L39),
Opcode::new(0x0ff, E::Sopk, 3, 21, "s_setreg_imm32_b32", O::SSetregImm32B32, L40),
Opcode::new(0x0ff, E::Sopk, 3, 22, "s_call_b64", O::SCallB64, L41),
Opcode::new(0x0ff, E::Sopk, 3, 23, "s_waitcnt_vscnt", O::SWaitcntVscnt, L42),
Opcode::new(0x0ff, E::Sopk, 3, 24, "s_waitcnt_vmcnt", O::SWaitcntVmcnt, L42),
Opcode::new(0x0ff, E::Sopk, 3, 25, "s_waitcnt_expcnt", O::SWaitcntExpcnt, L42),
Opcode::new(0x0ff, E::Sopk, 3, 26, "s_waitcnt_lgkmcnt", O::SWaitcntLgkmcnt, L42),
Opcode::new(0x0ff, E::Sopk, 3, 27, "s_subvector_loop_begin", O::SSubvectorLoopBegin, L43),
Opcode::new(0x0ff, E::Sopk, 3, 28, "s_subvector_loop_end", O::SSubvectorLoopEnd, L43),
Opcode::new(0x0ff, E::Sop2, 4, 0, "s_add_u32", O::SAddU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 1, "s_sub_u32", O::SSubU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 2, "s_add_i32", O::SAddI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 3, "s_sub_i32", O::SSubI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 4, "s_addc_u32", O::SAddcU32, L45),
Opcode::new(0x0ff, E::Sop2, 4, 5, "s_subb_u32", O::SSubbU32, L45),
Opcode::new(0x0ff, E::Sop2, 4, 6, "s_min_i32", O::SMinI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 7, "s_min_u32", O::SMinU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 8, "s_max_i32", O::SMaxI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 9, "s_max_u32", O::SMaxU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 10, "s_cselect_b32", O::SCselectB32, L46),
Opcode::new(0x0ff, E::Sop2, 4, 11, "s_cselect_b64", O::SCselectB64, L47),
Opcode::new(0x0ff, E::Sop2, 4, 14, "s_and_b32", O::SAndB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 15, "s_and_b64", O::SAndB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 16, "s_or_b32", O::SOrB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 17, "s_or_b64", O::SOrB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 18, "s_xor_b32", O::SXorB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 19, "s_xor_b64", O::SXorB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 20, "s_andn2_b32", O::SAndn2B32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 21, "s_andn2_b64", O::SAndn2B64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 22, "s_orn2_b32", O::SOrn2B32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 23, "s_orn2_b64", O::SOrn2B64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 24, "s_nand_b32", O::SNandB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 25, "s_nand_b64", O::SNandB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 26, "s_nor_b32", O::SNorB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 27, "s_nor_b64", O::SNorB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 28, "s_xnor_b32", O::SXnorB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 29, "s_xnor_b64", O::SXnorB64, L48),
Opcode::new(0x0ff, E::Sop2, 4, 30, "s_lshl_b32", O::SLshlB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 31, "s_lshl_b64", O::SLshlB64, L49),
Opcode::new(0x0ff, E::Sop2, 4, 32, "s_lshr_b32", O::SLshrB32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 33, "s_lshr_b64", O::SLshrB64, L49),
Opcode::new(0x0ff, E::Sop2, 4, 34, "s_ashr_i32", O::SAshrI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 35, "s_ashr_i64", O::SAshrI64, L49),
Opcode::new(0x0ff, E::Sop2, 4, 36, "s_bfm_b32", O::SBfmB32, L50),
Opcode::new(0x0ff, E::Sop2, 4, 37, "s_bfm_b64", O::SBfmB64, L51),
Opcode::new(0x0ff, E::Sop2, 4, 38, "s_mul_i32", O::SMulI32, L50),
Opcode::new(0x0ff, E::Sop2, 4, 39, "s_bfe_u32", O::SBfeU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 40, "s_bfe_i32", O::SBfeI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 41, "s_bfe_u64", O::SBfeU64, L49),
Opcode::new(0x0ff, E::Sop2, 4, 42, "s_bfe_i64", O::SBfeI64, L49),
Opcode::new(0x0ff, E::Sop2, 4, 44, "s_absdiff_i32", O::SAbsdiffI32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 46, "s_lshl1_add_u32", O::SLshl1AddU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 47, "s_lshl2_add_u32", O::SLshl2AddU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 48, "s_lshl3_add_u32", O::SLshl3AddU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 49, "s_lshl4_add_u32", O::SLshl4AddU32, L44),
Opcode::new(0x0ff, E::Sop2, 4, 50, "s_pack_ll_b32_b16", O::SPackLlB32B16, L50),
Opcode::new(0x0ff, E::Sop2, 4, 51, "s_pack_lh_b32_b16", O::SPackLhB32B16, L50),
Opcode::new(0x0ff, E::Sop2, 4, 52, "s_pack_hh_b32_b16", O::SPackHhB32B16, L50),
Opcode::new(0x0ff, E::Sop2, 4, 53, "s_mul_hi_u32", O::SMulHiU32, L50),
Opcode::new(0x0ff, E::Sop2, 4, 54, "s_mul_hi_i32", O::SMulHiI32, L50),
Opcode::new(0x0ff, E::Vop1, 5, 0, "v_nop", O::VNop, L52),
Opcode::new(0x0ff, E::Vop1, 5, 1, "v_mov_b32_dpp", O::VMovB32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L54),
Opcode::new(0x0ff, E::Vop1, 5, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L54),
Opcode::new(0x0ff, E::Vop1, 5, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 12, "v_cvt_rpi_i32_f32_dpp", O::VCvtRpiI32F32, L57),
Opcode::new(0x0ff, E::Vop1, 5, 13, "v_cvt_flr_i32_f32_dpp", O::VCvtFlrI32F32, L57),
Opcode::new(0x0ff, E::Vop1, 5, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L53),
Opcode::new(0x0ff, E::Vop1, 5, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L53),
Opcode::new(0x0ff, E::Vop1, 5, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L53),
Opcode::new(0x0ff, E::Vop1, 5, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L53),
Opcode::new(0x0ff, E::Vop1, 5, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L53),
Opcode::new(0x0ff, E::Vop1, 5, 32, "v_fract_f32_dpp", O::VFractF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 33, "v_trunc_f32_dpp", O::VTruncF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 34, "v_ceil_f32_dpp", O::VCeilF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 35, "v_rndne_f32_dpp", O::VRndneF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 36, "v_floor_f32_dpp", O::VFloorF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 37, "v_exp_f32_dpp", O::VExpF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 39, "v_log_f32_dpp", O::VLogF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 42, "v_rcp_f32_dpp", O::VRcpF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 46, "v_rsq_f32_dpp", O::VRsqF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 53, "v_sin_f32_dpp", O::VSinF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 54, "v_cos_f32_dpp", O::VCosF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 55, "v_not_b32_dpp", O::VNotB32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 57, "v_ffbh_u32_dpp", O::VFfbhU32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 58, "v_ffbl_b32_dpp", O::VFfblB32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 59, "v_ffbh_i32_dpp", O::VFfbhI32, L53),
Opcode::new(0x0ff, E::Vop1, 5, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L55),
Opcode::new(0x0ff, E::Vop1, 5, 66, "v_movreld_b32_dpp", O::VMovreldB32, L58),
Opcode::new(0x0ff, E::Vop1, 5, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L58),
Opcode::new(0x0ff, E::Vop1, 5, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L58),
Opcode::new(0x0ff, E::Vop1, 5, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L59),
Opcode::new(0x0ff, E::Vop1, 5, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L60),
Opcode::new(0x0ff, E::Vop1, 5, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L60),
Opcode::new(0x0ff, E::Vop1, 5, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 84, "v_rcp_f16_dpp", O::VRcpF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 86, "v_rsq_f16_dpp", O::VRsqF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 87, "v_log_f16_dpp", O::VLogF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 88, "v_exp_f16_dpp", O::VExpF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 91, "v_floor_f16_dpp", O::VFloorF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 92, "v_ceil_f16_dpp", O::VCeilF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 93, "v_trunc_f16_dpp", O::VTruncF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 94, "v_rndne_f16_dpp", O::VRndneF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 95, "v_fract_f16_dpp", O::VFractF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 96, "v_sin_f16_dpp", O::VSinF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 97, "v_cos_f16_dpp", O::VCosF16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L53),
Opcode::new(0x0ff, E::Vop1, 5, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L56),
Opcode::new(0x0ff, E::Vop1, 5, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L56),
Opcode::new(0x0ff, E::Vop1, 6, 0, "v_nop", O::VNop, L61),
Opcode::new(0x0ff, E::Vop1, 6, 1, "v_mov_b32_dpp", O::VMovB32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L63),
Opcode::new(0x0ff, E::Vop1, 6, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L63),
Opcode::new(0x0ff, E::Vop1, 6, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 12, "v_cvt_rpi_i32_f32_dpp", O::VCvtRpiI32F32, L66),
Opcode::new(0x0ff, E::Vop1, 6, 13, "v_cvt_flr_i32_f32_dpp", O::VCvtFlrI32F32, L66),
Opcode::new(0x0ff, E::Vop1, 6, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L62),
Opcode::new(0x0ff, E::Vop1, 6, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L62),
Opcode::new(0x0ff, E::Vop1, 6, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L62),
Opcode::new(0x0ff, E::Vop1, 6, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L62),
Opcode::new(0x0ff, E::Vop1, 6, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L62),
Opcode::new(0x0ff, E::Vop1, 6, 32, "v_fract_f32_dpp", O::VFractF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 33, "v_trunc_f32_dpp", O::VTruncF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 34, "v_ceil_f32_dpp", O::VCeilF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 35, "v_rndne_f32_dpp", O::VRndneF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 36, "v_floor_f32_dpp", O::VFloorF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 37, "v_exp_f32_dpp", O::VExpF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 39, "v_log_f32_dpp", O::VLogF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 42, "v_rcp_f32_dpp", O::VRcpF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 43, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 46, "v_rsq_f32_dpp", O::VRsqF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 51, "v_sqrt_f32_dpp", O::VSqrtF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 53, "v_sin_f32_dpp", O::VSinF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 54, "v_cos_f32_dpp", O::VCosF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 55, "v_not_b32_dpp", O::VNotB32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 56, "v_bfrev_b32_dpp", O::VBfrevB32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 57, "v_ffbh_u32_dpp", O::VFfbhU32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 58, "v_ffbl_b32_dpp", O::VFfblB32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 59, "v_ffbh_i32_dpp", O::VFfbhI32, L62),
Opcode::new(0x0ff, E::Vop1, 6, 63, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 64, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L64),
Opcode::new(0x0ff, E::Vop1, 6, 66, "v_movreld_b32_dpp", O::VMovreldB32, L67),
Opcode::new(0x0ff, E::Vop1, 6, 67, "v_movrels_b32_dpp", O::VMovrelsB32, L67),
Opcode::new(0x0ff, E::Vop1, 6, 68, "v_movrelsd_b32_dpp", O::VMovrelsdB32, L67),
Opcode::new(0x0ff, E::Vop1, 6, 72, "v_movrelsd_2_b32_dpp", O::VMovrelsd2B32, L68),
Opcode::new(0x0ff, E::Vop1, 6, 80, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L69),
Opcode::new(0x0ff, E::Vop1, 6, 81, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L69),
Opcode::new(0x0ff, E::Vop1, 6, 82, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 83, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 84, "v_rcp_f16_dpp", O::VRcpF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 85, "v_sqrt_f16_dpp", O::VSqrtF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 86, "v_rsq_f16_dpp", O::VRsqF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 87, "v_log_f16_dpp", O::VLogF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 88, "v_exp_f16_dpp", O::VExpF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 89, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 90, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 91, "v_floor_f16_dpp", O::VFloorF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 92, "v_ceil_f16_dpp", O::VCeilF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 93, "v_trunc_f16_dpp", O::VTruncF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 94, "v_rndne_f16_dpp", O::VRndneF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 95, "v_fract_f16_dpp", O::VFractF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 96, "v_sin_f16_dpp", O::VSinF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 97, "v_cos_f16_dpp", O::VCosF16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 98, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L62),
Opcode::new(0x0ff, E::Vop1, 6, 99, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L65),
Opcode::new(0x0ff, E::Vop1, 6, 100, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L65),
Opcode::new(0x0aa, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L398),
Opcode::new(0x055, E::Vop2, 9, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L70),
Opcode::new(0x0cc, E::Vop2, 9, 2, "v_dot2c_f32_f16_dpp", O::VDot2cF32F16, L78),
Opcode::new(0x0ff, E::Vop2, 9, 3, "v_add_f32_dpp", O::VAddF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 4, "v_sub_f32_dpp", O::VSubF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 5, "v_subrev_f32_dpp", O::VSubrevF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 7, "v_mul_legacy_f32_dpp", O::VMulLegacyF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 8, "v_mul_f32_dpp", O::VMulF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L72),
Opcode::new(0x0ff, E::Vop2, 9, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L72),
Opcode::new(0x0ff, E::Vop2, 9, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L72),
Opcode::new(0x0ff, E::Vop2, 9, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L72),
Opcode::new(0x0cc, E::Vop2, 9, 13, "v_dot4c_i32_i8_dpp", O::VDot4cI32I8, L436),
Opcode::new(0x0ff, E::Vop2, 9, 15, "v_min_f32_dpp", O::VMinF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 16, "v_max_f32_dpp", O::VMaxF32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 17, "v_min_i32_dpp", O::VMinI32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 18, "v_max_i32_dpp", O::VMaxI32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 19, "v_min_u32_dpp", O::VMinU32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 20, "v_max_u32_dpp", O::VMaxU32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 22, "v_lshrrev_b32_dpp", O::VLshrrevB32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 24, "v_ashrrev_i32_dpp", O::VAshrrevI32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 26, "v_lshlrev_b32_dpp", O::VLshlrevB32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 27, "v_and_b32_dpp", O::VAndB32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 28, "v_or_b32_dpp", O::VOrB32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 29, "v_xor_b32_dpp", O::VXorB32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 30, "v_xnor_b32_dpp", O::VXnorB32, L72),
Opcode::new(0x03f, E::Vop2, 9, 31, "v_mac_f32_dpp", O::VMacF32, L73),
Opcode::new(0x0ff, E::Vop2, 9, 37, "v_add_nc_u32_dpp", O::VAddU32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 38, "v_sub_nc_u32_dpp", O::VSubU32, L72),
Opcode::new(0x0ff, E::Vop2, 9, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L72),
Opcode::new(0x0aa, E::Vop2, 9, 40, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L399),
Opcode::new(0x055, E::Vop2, 9, 40, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L74),
Opcode::new(0x0aa, E::Vop2, 9, 41, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L399),
Opcode::new(0x055, E::Vop2, 9, 41, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L74),
Opcode::new(0x0aa, E::Vop2, 9, 42, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L399),
Opcode::new(0x055, E::Vop2, 9, 42, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L74),
Opcode::new(0x0ff, E::Vop2, 9, 43, "v_fmac_f32_dpp", O::VFmacF32, L73),
Opcode::new(0x0ff, E::Vop2, 9, 47, "v_cvt_pkrtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L71),
Opcode::new(0x0ff, E::Vop2, 9, 50, "v_add_f16_dpp", O::VAddF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 51, "v_sub_f16_dpp", O::VSubF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 52, "v_subrev_f16_dpp", O::VSubrevF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 53, "v_mul_f16_dpp", O::VMulF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 54, "v_fmac_f16_dpp", O::VFmacF16, L76),
Opcode::new(0x0ff, E::Vop2, 9, 57, "v_max_f16_dpp", O::VMaxF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 58, "v_min_f16_dpp", O::VMinF16, L75),
Opcode::new(0x0ff, E::Vop2, 9, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L77),
Opcode::new(0x0ff, E::Vop2, 9, 60, "v_pk_fmac_f16_dpp", O::VPkFmacF16, L78),
Opcode::new(0x0aa, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L400),
Opcode::new(0x055, E::Vop2, 10, 1, "v_cndmask_b32_dpp", O::VCndmaskB32, L79),
Opcode::new(0x0cc, E::Vop2, 10, 2, "v_dot2c_f32_f16_dpp", O::VDot2cF32F16, L86),
Opcode::new(0x0ff, E::Vop2, 10, 3, "v_add_f32_dpp", O::VAddF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 4, "v_sub_f32_dpp", O::VSubF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 5, "v_subrev_f32_dpp", O::VSubrevF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 7, "v_mul_legacy_f32_dpp", O::VMulLegacyF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 8, "v_mul_f32_dpp", O::VMulF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 9, "v_mul_i32_i24_dpp", O::VMulI32I24, L81),
Opcode::new(0x0ff, E::Vop2, 10, 10, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L81),
Opcode::new(0x0ff, E::Vop2, 10, 11, "v_mul_u32_u24_dpp", O::VMulU32U24, L81),
Opcode::new(0x0ff, E::Vop2, 10, 12, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L81),
Opcode::new(0x0cc, E::Vop2, 10, 13, "v_dot4c_i32_i8_dpp", O::VDot4cI32I8, L437),
Opcode::new(0x0ff, E::Vop2, 10, 15, "v_min_f32_dpp", O::VMinF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 16, "v_max_f32_dpp", O::VMaxF32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 17, "v_min_i32_dpp", O::VMinI32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 18, "v_max_i32_dpp", O::VMaxI32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 19, "v_min_u32_dpp", O::VMinU32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 20, "v_max_u32_dpp", O::VMaxU32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 22, "v_lshrrev_b32_dpp", O::VLshrrevB32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 24, "v_ashrrev_i32_dpp", O::VAshrrevI32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 26, "v_lshlrev_b32_dpp", O::VLshlrevB32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 27, "v_and_b32_dpp", O::VAndB32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 28, "v_or_b32_dpp", O::VOrB32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 29, "v_xor_b32_dpp", O::VXorB32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 30, "v_xnor_b32_dpp", O::VXnorB32, L81),
Opcode::new(0x03f, E::Vop2, 10, 31, "v_mac_f32_dpp", O::VMacF32, L82),
Opcode::new(0x0ff, E::Vop2, 10, 37, "v_add_nc_u32_dpp", O::VAddU32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 38, "v_sub_nc_u32_dpp", O::VSubU32, L81),
Opcode::new(0x0ff, E::Vop2, 10, 39, "v_subrev_nc_u32_dpp", O::VSubrevU32, L81),
Opcode::new(0x0aa, E::Vop2, 10, 40, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L401),
Opcode::new(0x055, E::Vop2, 10, 40, "v_add_co_ci_u32_dpp", O::VAddcCoU32, L83),
Opcode::new(0x0aa, E::Vop2, 10, 41, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L401),
Opcode::new(0x055, E::Vop2, 10, 41, "v_sub_co_ci_u32_dpp", O::VSubbCoU32, L83),
Opcode::new(0x0aa, E::Vop2, 10, 42, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L401),
Opcode::new(0x055, E::Vop2, 10, 42, "v_subrev_co_ci_u32_dpp", O::VSubbrevCoU32, L83),
Opcode::new(0x0ff, E::Vop2, 10, 43, "v_fmac_f32_dpp", O::VFmacF32, L82),
Opcode::new(0x0ff, E::Vop2, 10, 47, "v_cvt_pkrtz_f16_f32_dpp", O::VCvtPkrtzF16F32, L80),
Opcode::new(0x0ff, E::Vop2, 10, 50, "v_add_f16_dpp", O::VAddF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 51, "v_sub_f16_dpp", O::VSubF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 52, "v_subrev_f16_dpp", O::VSubrevF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 53, "v_mul_f16_dpp", O::VMulF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 54, "v_fmac_f16_dpp", O::VFmacF16, L85),
Opcode::new(0x0ff, E::Vop2, 10, 57, "v_max_f16_dpp", O::VMaxF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 58, "v_min_f16_dpp", O::VMinF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 59, "v_ldexp_f16_dpp", O::VLdexpF16, L84),
Opcode::new(0x0ff, E::Vop2, 10, 60, "v_pk_fmac_f16_dpp", O::VPkFmacF16, L86),
Opcode::new(0x0ff, E::Vop1, 11, 0, "v_nop", O::VNop, L87),
Opcode::new(0x0ff, E::Vop1, 11, 1, "v_mov_b32_sdwa", O::VMovB32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 5, "v_cvt_f32_i32_sdwa", O::VCvtF32I32, L89),
Opcode::new(0x0ff, E::Vop1, 11, 6, "v_cvt_f32_u32_sdwa", O::VCvtF32U32, L89),
Opcode::new(0x0ff, E::Vop1, 11, 7, "v_cvt_u32_f32_sdwa", O::VCvtU32F32, L90),
Opcode::new(0x0ff, E::Vop1, 11, 8, "v_cvt_i32_f32_sdwa", O::VCvtI32F32, L90),
Opcode::new(0x0ff, E::Vop1, 11, 10, "v_cvt_f16_f32_sdwa", O::VCvtF16F32, L91),
Opcode::new(0x0ff, E::Vop1, 11, 11, "v_cvt_f32_f16_sdwa", O::VCvtF32F16, L92),
Opcode::new(0x0ff, E::Vop1, 11, 12, "v_cvt_rpi_i32_f32_sdwa", O::VCvtRpiI32F32, L93),
Opcode::new(0x0ff, E::Vop1, 11, 13, "v_cvt_flr_i32_f32_sdwa", O::VCvtFlrI32F32, L93),
Opcode::new(0x0ff, E::Vop1, 11, 14, "v_cvt_off_f32_i4_sdwa", O::VCvtOffF32I4, L94),
Opcode::new(0x0ff, E::Vop1, 11, 17, "v_cvt_f32_ubyte0_sdwa", O::VCvtF32Ubyte0, L94),
Opcode::new(0x0ff, E::Vop1, 11, 18, "v_cvt_f32_ubyte1_sdwa", O::VCvtF32Ubyte1, L94),
Opcode::new(0x0ff, E::Vop1, 11, 19, "v_cvt_f32_ubyte2_sdwa", O::VCvtF32Ubyte2, L94),
Opcode::new(0x0ff, E::Vop1, 11, 20, "v_cvt_f32_ubyte3_sdwa", O::VCvtF32Ubyte3, L94),
Opcode::new(0x0ff, E::Vop1, 11, 32, "v_fract_f32_sdwa", O::VFractF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 33, "v_trunc_f32_sdwa", O::VTruncF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 34, "v_ceil_f32_sdwa", O::VCeilF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 35, "v_rndne_f32_sdwa", O::VRndneF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 36, "v_floor_f32_sdwa", O::VFloorF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 37, "v_exp_f32_sdwa", O::VExpF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 39, "v_log_f32_sdwa", O::VLogF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 42, "v_rcp_f32_sdwa", O::VRcpF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 43, "v_rcp_iflag_f32_sdwa", O::VRcpIflagF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 46, "v_rsq_f32_sdwa", O::VRsqF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 51, "v_sqrt_f32_sdwa", O::VSqrtF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 53, "v_sin_f32_sdwa", O::VSinF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 54, "v_cos_f32_sdwa", O::VCosF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 55, "v_not_b32_sdwa", O::VNotB32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 56, "v_bfrev_b32_sdwa", O::VBfrevB32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 57, "v_ffbh_u32_sdwa", O::VFfbhU32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 58, "v_ffbl_b32_sdwa", O::VFfblB32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 59, "v_ffbh_i32_sdwa", O::VFfbhI32, L88),
Opcode::new(0x0ff, E::Vop1, 11, 63, "v_frexp_exp_i32_f32_sdwa", O::VFrexpExpI32F32, L90),
Opcode::new(0x0ff, E::Vop1, 11, 64, "v_frexp_mant_f32_sdwa", O::VFrexpMantF32, L95),
Opcode::new(0x0ff, E::Vop1, 11, 66, "v_movreld_b32_sdwa", O::VMovreldB32, L96),
Opcode::new(0x0ff, E::Vop1, 11, 67, "v_movrels_b32_sdwa", O::VMovrelsB32, L97),
Opcode::new(0x0ff, E::Vop1, 11, 68, "v_movrelsd_b32_sdwa", O::VMovrelsdB32, L96),
Opcode::new(0x0ff, E::Vop1, 11, 72, "v_movrelsd_2_b32_sdwa", O::VMovrelsd2B32, L98),
Opcode::new(0x0ff, E::Vop1, 11, 80, "v_cvt_f16_u16_sdwa", O::VCvtF16U16, L99),
Opcode::new(0x0ff, E::Vop1, 11, 81, "v_cvt_f16_i16_sdwa", O::VCvtF16I16, L99),
Opcode::new(0x0ff, E::Vop1, 11, 82, "v_cvt_u16_f16_sdwa", O::VCvtU16F16, L100),
Opcode::new(0x0ff, E::Vop1, 11, 83, "v_cvt_i16_f16_sdwa", O::VCvtI16F16, L100),
Opcode::new(0x0ff, E::Vop1, 11, 84, "v_rcp_f16_sdwa", O::VRcpF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 85, "v_sqrt_f16_sdwa", O::VSqrtF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 86, "v_rsq_f16_sdwa", O::VRsqF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 87, "v_log_f16_sdwa", O::VLogF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 88, "v_exp_f16_sdwa", O::VExpF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 89, "v_frexp_mant_f16_sdwa", O::VFrexpMantF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 90, "v_frexp_exp_i16_f16_sdwa", O::VFrexpExpI16F16, L100),
Opcode::new(0x0ff, E::Vop1, 11, 91, "v_floor_f16_sdwa", O::VFloorF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 92, "v_ceil_f16_sdwa", O::VCeilF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 93, "v_trunc_f16_sdwa", O::VTruncF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 94, "v_rndne_f16_sdwa", O::VRndneF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 95, "v_fract_f16_sdwa", O::VFractF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 96, "v_sin_f16_sdwa", O::VSinF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 97, "v_cos_f16_sdwa", O::VCosF16, L101),
Opcode::new(0x0ff, E::Vop1, 11, 98, "v_sat_pk_u8_i16_sdwa", O::VSatPkU8I16, L102),
Opcode::new(0x0ff, E::Vop1, 11, 99, "v_cvt_norm_i16_f16_sdwa", O::VCvtNormI16F16, L100),
Opcode::new(0x0ff, E::Vop1, 11, 100, "v_cvt_norm_u16_f16_sdwa", O::VCvtNormU16F16, L100),
Opcode::new(0x055, E::Vopc, 12, 0, "v_cmp_f_f32_sdwa", O::VCmpFF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 0, "v_cmp_f_f32_sdwa", O::VCmpFF32, L402),
Opcode::new(0x055, E::Vopc, 12, 1, "v_cmp_lt_f32_sdwa", O::VCmpLtF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 1, "v_cmp_lt_f32_sdwa", O::VCmpLtF32, L402),
Opcode::new(0x055, E::Vopc, 12, 2, "v_cmp_eq_f32_sdwa", O::VCmpEqF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 2, "v_cmp_eq_f32_sdwa", O::VCmpEqF32, L402),
Opcode::new(0x055, E::Vopc, 12, 3, "v_cmp_le_f32_sdwa", O::VCmpLeF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 3, "v_cmp_le_f32_sdwa", O::VCmpLeF32, L402),
Opcode::new(0x055, E::Vopc, 12, 4, "v_cmp_gt_f32_sdwa", O::VCmpGtF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 4, "v_cmp_gt_f32_sdwa", O::VCmpGtF32, L402),
Opcode::new(0x055, E::Vopc, 12, 5, "v_cmp_lg_f32_sdwa", O::VCmpLgF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 5, "v_cmp_lg_f32_sdwa", O::VCmpLgF32, L402),
Opcode::new(0x055, E::Vopc, 12, 6, "v_cmp_ge_f32_sdwa", O::VCmpGeF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 6, "v_cmp_ge_f32_sdwa", O::VCmpGeF32, L402),
Opcode::new(0x055, E::Vopc, 12, 7, "v_cmp_o_f32_sdwa", O::VCmpOF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 7, "v_cmp_o_f32_sdwa", O::VCmpOF32, L402),
Opcode::new(0x055, E::Vopc, 12, 8, "v_cmp_u_f32_sdwa", O::VCmpUF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 8, "v_cmp_u_f32_sdwa", O::VCmpUF32, L402),
Opcode::new(0x055, E::Vopc, 12, 9, "v_cmp_nge_f32_sdwa", O::VCmpNgeF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 9, "v_cmp_nge_f32_sdwa", O::VCmpNgeF32, L402),
Opcode::new(0x055, E::Vopc, 12, 10, "v_cmp_nlg_f32_sdwa", O::VCmpNlgF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 10, "v_cmp_nlg_f32_sdwa", O::VCmpNlgF32, L402),
Opcode::new(0x055, E::Vopc, 12, 11, "v_cmp_ngt_f32_sdwa", O::VCmpNgtF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 11, "v_cmp_ngt_f32_sdwa", O::VCmpNgtF32, L402),
Opcode::new(0x055, E::Vopc, 12, 12, "v_cmp_nle_f32_sdwa", O::VCmpNleF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 12, "v_cmp_nle_f32_sdwa", O::VCmpNleF32, L402),
Opcode::new(0x055, E::Vopc, 12, 13, "v_cmp_neq_f32_sdwa", O::VCmpNeqF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 13, "v_cmp_neq_f32_sdwa", O::VCmpNeqF32, L402),
Opcode::new(0x055, E::Vopc, 12, 14, "v_cmp_nlt_f32_sdwa", O::VCmpNltF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 14, "v_cmp_nlt_f32_sdwa", O::VCmpNltF32, L402),
Opcode::new(0x055, E::Vopc, 12, 15, "v_cmp_tru_f32_sdwa", O::VCmpTruF32, L103),
Opcode::new(0x0aa, E::Vopc, 12, 15, "v_cmp_tru_f32_sdwa", O::VCmpTruF32, L402),
Opcode::new(0x0ff, E::Vopc, 12, 16, "v_cmpx_f_f32_sdwa", O::VCmpxFF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 17, "v_cmpx_lt_f32_sdwa", O::VCmpxLtF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 18, "v_cmpx_eq_f32_sdwa", O::VCmpxEqF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 19, "v_cmpx_le_f32_sdwa", O::VCmpxLeF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 20, "v_cmpx_gt_f32_sdwa", O::VCmpxGtF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 21, "v_cmpx_lg_f32_sdwa", O::VCmpxLgF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 22, "v_cmpx_ge_f32_sdwa", O::VCmpxGeF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 23, "v_cmpx_o_f32_sdwa", O::VCmpxOF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 24, "v_cmpx_u_f32_sdwa", O::VCmpxUF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 25, "v_cmpx_nge_f32_sdwa", O::VCmpxNgeF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 26, "v_cmpx_nlg_f32_sdwa", O::VCmpxNlgF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 27, "v_cmpx_ngt_f32_sdwa", O::VCmpxNgtF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 28, "v_cmpx_nle_f32_sdwa", O::VCmpxNleF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 29, "v_cmpx_neq_f32_sdwa", O::VCmpxNeqF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 30, "v_cmpx_nlt_f32_sdwa", O::VCmpxNltF32, L104),
Opcode::new(0x0ff, E::Vopc, 12, 31, "v_cmpx_tru_f32_sdwa", O::VCmpxTruF32, L104),
Opcode::new(0x055, E::Vopc, 12, 128, "v_cmp_f_i32_sdwa", O::VCmpFI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 128, "v_cmp_f_i32_sdwa", O::VCmpFI32, L403),
Opcode::new(0x055, E::Vopc, 12, 129, "v_cmp_lt_i32_sdwa", O::VCmpLtI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 129, "v_cmp_lt_i32_sdwa", O::VCmpLtI32, L403),
Opcode::new(0x055, E::Vopc, 12, 130, "v_cmp_eq_i32_sdwa", O::VCmpEqI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 130, "v_cmp_eq_i32_sdwa", O::VCmpEqI32, L403),
Opcode::new(0x055, E::Vopc, 12, 131, "v_cmp_le_i32_sdwa", O::VCmpLeI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 131, "v_cmp_le_i32_sdwa", O::VCmpLeI32, L403),
Opcode::new(0x055, E::Vopc, 12, 132, "v_cmp_gt_i32_sdwa", O::VCmpGtI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 132, "v_cmp_gt_i32_sdwa", O::VCmpGtI32, L403),
Opcode::new(0x055, E::Vopc, 12, 133, "v_cmp_ne_i32_sdwa", O::VCmpNeI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 133, "v_cmp_ne_i32_sdwa", O::VCmpNeI32, L403),
Opcode::new(0x055, E::Vopc, 12, 134, "v_cmp_ge_i32_sdwa", O::VCmpGeI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 134, "v_cmp_ge_i32_sdwa", O::VCmpGeI32, L403),
Opcode::new(0x055, E::Vopc, 12, 135, "v_cmp_t_i32_sdwa", O::VCmpTI32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 135, "v_cmp_t_i32_sdwa", O::VCmpTI32, L403),
Opcode::new(0x055, E::Vopc, 12, 136, "v_cmp_class_f32_sdwa", O::VCmpClassF32, L106),
Opcode::new(0x0aa, E::Vopc, 12, 136, "v_cmp_class_f32_sdwa", O::VCmpClassF32, L404),
Opcode::new(0x055, E::Vopc, 12, 137, "v_cmp_lt_i16_sdwa", O::VCmpLtI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 137, "v_cmp_lt_i16_sdwa", O::VCmpLtI16, L405),
Opcode::new(0x055, E::Vopc, 12, 138, "v_cmp_eq_i16_sdwa", O::VCmpEqI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 138, "v_cmp_eq_i16_sdwa", O::VCmpEqI16, L405),
Opcode::new(0x055, E::Vopc, 12, 139, "v_cmp_le_i16_sdwa", O::VCmpLeI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 139, "v_cmp_le_i16_sdwa", O::VCmpLeI16, L405),
Opcode::new(0x055, E::Vopc, 12, 140, "v_cmp_gt_i16_sdwa", O::VCmpGtI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 140, "v_cmp_gt_i16_sdwa", O::VCmpGtI16, L405),
Opcode::new(0x055, E::Vopc, 12, 141, "v_cmp_ne_i16_sdwa", O::VCmpNeI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 141, "v_cmp_ne_i16_sdwa", O::VCmpNeI16, L405),
Opcode::new(0x055, E::Vopc, 12, 142, "v_cmp_ge_i16_sdwa", O::VCmpGeI16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 142, "v_cmp_ge_i16_sdwa", O::VCmpGeI16, L405),
Opcode::new(0x055, E::Vopc, 12, 143, "v_cmp_class_f16_sdwa", O::VCmpClassF16, L108),
Opcode::new(0x0aa, E::Vopc, 12, 143, "v_cmp_class_f16_sdwa", O::VCmpClassF16, L406),
Opcode::new(0x0ff, E::Vopc, 12, 144, "v_cmpx_f_i32_sdwa", O::VCmpxFI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 145, "v_cmpx_lt_i32_sdwa", O::VCmpxLtI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 146, "v_cmpx_eq_i32_sdwa", O::VCmpxEqI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 147, "v_cmpx_le_i32_sdwa", O::VCmpxLeI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 148, "v_cmpx_gt_i32_sdwa", O::VCmpxGtI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 149, "v_cmpx_ne_i32_sdwa", O::VCmpxNeI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 150, "v_cmpx_ge_i32_sdwa", O::VCmpxGeI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 151, "v_cmpx_t_i32_sdwa", O::VCmpxTI32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 152, "v_cmpx_class_f32_sdwa", O::VCmpxClassF32, L110),
Opcode::new(0x0ff, E::Vopc, 12, 153, "v_cmpx_lt_i16_sdwa", O::VCmpxLtI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 154, "v_cmpx_eq_i16_sdwa", O::VCmpxEqI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 155, "v_cmpx_le_i16_sdwa", O::VCmpxLeI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 156, "v_cmpx_gt_i16_sdwa", O::VCmpxGtI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 157, "v_cmpx_ne_i16_sdwa", O::VCmpxNeI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 158, "v_cmpx_ge_i16_sdwa", O::VCmpxGeI16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 159, "v_cmpx_class_f16_sdwa", O::VCmpxClassF16, L112),
Opcode::new(0x055, E::Vopc, 12, 169, "v_cmp_lt_u16_sdwa", O::VCmpLtU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 169, "v_cmp_lt_u16_sdwa", O::VCmpLtU16, L405),
Opcode::new(0x055, E::Vopc, 12, 170, "v_cmp_eq_u16_sdwa", O::VCmpEqU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 170, "v_cmp_eq_u16_sdwa", O::VCmpEqU16, L405),
Opcode::new(0x055, E::Vopc, 12, 171, "v_cmp_le_u16_sdwa", O::VCmpLeU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 171, "v_cmp_le_u16_sdwa", O::VCmpLeU16, L405),
Opcode::new(0x055, E::Vopc, 12, 172, "v_cmp_gt_u16_sdwa", O::VCmpGtU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 172, "v_cmp_gt_u16_sdwa", O::VCmpGtU16, L405),
Opcode::new(0x055, E::Vopc, 12, 173, "v_cmp_ne_u16_sdwa", O::VCmpNeU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 173, "v_cmp_ne_u16_sdwa", O::VCmpNeU16, L405),
Opcode::new(0x055, E::Vopc, 12, 174, "v_cmp_ge_u16_sdwa", O::VCmpGeU16, L107),
Opcode::new(0x0aa, E::Vopc, 12, 174, "v_cmp_ge_u16_sdwa", O::VCmpGeU16, L405),
Opcode::new(0x0ff, E::Vopc, 12, 185, "v_cmpx_lt_u16_sdwa", O::VCmpxLtU16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 186, "v_cmpx_eq_u16_sdwa", O::VCmpxEqU16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 187, "v_cmpx_le_u16_sdwa", O::VCmpxLeU16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 188, "v_cmpx_gt_u16_sdwa", O::VCmpxGtU16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 189, "v_cmpx_ne_u16_sdwa", O::VCmpxNeU16, L111),
Opcode::new(0x0ff, E::Vopc, 12, 190, "v_cmpx_ge_u16_sdwa", O::VCmpxGeU16, L111),
Opcode::new(0x055, E::Vopc, 12, 192, "v_cmp_f_u32_sdwa", O::VCmpFU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 192, "v_cmp_f_u32_sdwa", O::VCmpFU32, L403),
Opcode::new(0x055, E::Vopc, 12, 193, "v_cmp_lt_u32_sdwa", O::VCmpLtU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 193, "v_cmp_lt_u32_sdwa", O::VCmpLtU32, L403),
Opcode::new(0x055, E::Vopc, 12, 194, "v_cmp_eq_u32_sdwa", O::VCmpEqU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 194, "v_cmp_eq_u32_sdwa", O::VCmpEqU32, L403),
Opcode::new(0x055, E::Vopc, 12, 195, "v_cmp_le_u32_sdwa", O::VCmpLeU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 195, "v_cmp_le_u32_sdwa", O::VCmpLeU32, L403),
Opcode::new(0x055, E::Vopc, 12, 196, "v_cmp_gt_u32_sdwa", O::VCmpGtU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 196, "v_cmp_gt_u32_sdwa", O::VCmpGtU32, L403),
Opcode::new(0x055, E::Vopc, 12, 197, "v_cmp_ne_u32_sdwa", O::VCmpNeU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 197, "v_cmp_ne_u32_sdwa", O::VCmpNeU32, L403),
Opcode::new(0x055, E::Vopc, 12, 198, "v_cmp_ge_u32_sdwa", O::VCmpGeU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 198, "v_cmp_ge_u32_sdwa", O::VCmpGeU32, L403),
Opcode::new(0x055, E::Vopc, 12, 199, "v_cmp_t_u32_sdwa", O::VCmpTU32, L105),
Opcode::new(0x0aa, E::Vopc, 12, 199, "v_cmp_t_u32_sdwa", O::VCmpTU32, L403),
Opcode::new(0x055, E::Vopc, 12, 200, "v_cmp_f_f16_sdwa", O::VCmpFF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 200, "v_cmp_f_f16_sdwa", O::VCmpFF16, L407),
Opcode::new(0x055, E::Vopc, 12, 201, "v_cmp_lt_f16_sdwa", O::VCmpLtF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 201, "v_cmp_lt_f16_sdwa", O::VCmpLtF16, L407),
Opcode::new(0x055, E::Vopc, 12, 202, "v_cmp_eq_f16_sdwa", O::VCmpEqF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 202, "v_cmp_eq_f16_sdwa", O::VCmpEqF16, L407),
Opcode::new(0x055, E::Vopc, 12, 203, "v_cmp_le_f16_sdwa", O::VCmpLeF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 203, "v_cmp_le_f16_sdwa", O::VCmpLeF16, L407),
Opcode::new(0x055, E::Vopc, 12, 204, "v_cmp_gt_f16_sdwa", O::VCmpGtF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 204, "v_cmp_gt_f16_sdwa", O::VCmpGtF16, L407),
Opcode::new(0x055, E::Vopc, 12, 205, "v_cmp_lg_f16_sdwa", O::VCmpLgF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 205, "v_cmp_lg_f16_sdwa", O::VCmpLgF16, L407),
Opcode::new(0x055, E::Vopc, 12, 206, "v_cmp_ge_f16_sdwa", O::VCmpGeF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 206, "v_cmp_ge_f16_sdwa", O::VCmpGeF16, L407),
Opcode::new(0x055, E::Vopc, 12, 207, "v_cmp_o_f16_sdwa", O::VCmpOF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 207, "v_cmp_o_f16_sdwa", O::VCmpOF16, L407),
Opcode::new(0x0ff, E::Vopc, 12, 208, "v_cmpx_f_u32_sdwa", O::VCmpxFU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 209, "v_cmpx_lt_u32_sdwa", O::VCmpxLtU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 210, "v_cmpx_eq_u32_sdwa", O::VCmpxEqU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 211, "v_cmpx_le_u32_sdwa", O::VCmpxLeU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 212, "v_cmpx_gt_u32_sdwa", O::VCmpxGtU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 213, "v_cmpx_ne_u32_sdwa", O::VCmpxNeU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 214, "v_cmpx_ge_u32_sdwa", O::VCmpxGeU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 215, "v_cmpx_t_u32_sdwa", O::VCmpxTU32, L109),
Opcode::new(0x0ff, E::Vopc, 12, 216, "v_cmpx_f_f16_sdwa", O::VCmpxFF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 217, "v_cmpx_lt_f16_sdwa", O::VCmpxLtF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 218, "v_cmpx_eq_f16_sdwa", O::VCmpxEqF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 219, "v_cmpx_le_f16_sdwa", O::VCmpxLeF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 220, "v_cmpx_gt_f16_sdwa", O::VCmpxGtF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 221, "v_cmpx_lg_f16_sdwa", O::VCmpxLgF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 222, "v_cmpx_ge_f16_sdwa", O::VCmpxGeF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 223, "v_cmpx_o_f16_sdwa", O::VCmpxOF16, L114),
Opcode::new(0x055, E::Vopc, 12, 232, "v_cmp_u_f16_sdwa", O::VCmpUF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 232, "v_cmp_u_f16_sdwa", O::VCmpUF16, L407),
Opcode::new(0x055, E::Vopc, 12, 233, "v_cmp_nge_f16_sdwa", O::VCmpNgeF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 233, "v_cmp_nge_f16_sdwa", O::VCmpNgeF16, L407),
Opcode::new(0x055, E::Vopc, 12, 234, "v_cmp_nlg_f16_sdwa", O::VCmpNlgF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 234, "v_cmp_nlg_f16_sdwa", O::VCmpNlgF16, L407),
Opcode::new(0x055, E::Vopc, 12, 235, "v_cmp_ngt_f16_sdwa", O::VCmpNgtF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 235, "v_cmp_ngt_f16_sdwa", O::VCmpNgtF16, L407),
Opcode::new(0x055, E::Vopc, 12, 236, "v_cmp_nle_f16_sdwa", O::VCmpNleF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 236, "v_cmp_nle_f16_sdwa", O::VCmpNleF16, L407),
Opcode::new(0x055, E::Vopc, 12, 237, "v_cmp_neq_f16_sdwa", O::VCmpNeqF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 237, "v_cmp_neq_f16_sdwa", O::VCmpNeqF16, L407),
Opcode::new(0x055, E::Vopc, 12, 238, "v_cmp_nlt_f16_sdwa", O::VCmpNltF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 238, "v_cmp_nlt_f16_sdwa", O::VCmpNltF16, L407),
Opcode::new(0x055, E::Vopc, 12, 239, "v_cmp_tru_f16_sdwa", O::VCmpTruF16, L113),
Opcode::new(0x0aa, E::Vopc, 12, 239, "v_cmp_tru_f16_sdwa", O::VCmpTruF16, L407),
Opcode::new(0x0ff, E::Vopc, 12, 248, "v_cmpx_u_f16_sdwa", O::VCmpxUF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 249, "v_cmpx_nge_f16_sdwa", O::VCmpxNgeF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 250, "v_cmpx_nlg_f16_sdwa", O::VCmpxNlgF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 251, "v_cmpx_ngt_f16_sdwa", O::VCmpxNgtF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 252, "v_cmpx_nle_f16_sdwa", O::VCmpxNleF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 253, "v_cmpx_neq_f16_sdwa", O::VCmpxNeqF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 254, "v_cmpx_nlt_f16_sdwa", O::VCmpxNltF16, L114),
Opcode::new(0x0ff, E::Vopc, 12, 255, "v_cmpx_tru_f16_sdwa", O::VCmpxTruF16, L114),
Opcode::new(0x055, E::Vop2, 13, 1, "v_cndmask_b32_sdwa", O::VCndmaskB32, L115),
Opcode::new(0x0aa, E::Vop2, 13, 1, "v_cndmask_b32_sdwa", O::VCndmaskB32, L408),
Opcode::new(0x0ff, E::Vop2, 13, 3, "v_add_f32_sdwa", O::VAddF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 4, "v_sub_f32_sdwa", O::VSubF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 5, "v_subrev_f32_sdwa", O::VSubrevF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 7, "v_mul_legacy_f32_sdwa", O::VMulLegacyF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 8, "v_mul_f32_sdwa", O::VMulF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 9, "v_mul_i32_i24_sdwa", O::VMulI32I24, L117),
Opcode::new(0x0ff, E::Vop2, 13, 10, "v_mul_hi_i32_i24_sdwa", O::VMulHiI32I24, L117),
Opcode::new(0x0ff, E::Vop2, 13, 11, "v_mul_u32_u24_sdwa", O::VMulU32U24, L117),
Opcode::new(0x0ff, E::Vop2, 13, 12, "v_mul_hi_u32_u24_sdwa", O::VMulHiU32U24, L117),
Opcode::new(0x0ff, E::Vop2, 13, 15, "v_min_f32_sdwa", O::VMinF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 16, "v_max_f32_sdwa", O::VMaxF32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 17, "v_min_i32_sdwa", O::VMinI32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 18, "v_max_i32_sdwa", O::VMaxI32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 19, "v_min_u32_sdwa", O::VMinU32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 20, "v_max_u32_sdwa", O::VMaxU32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 22, "v_lshrrev_b32_sdwa", O::VLshrrevB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 24, "v_ashrrev_i32_sdwa", O::VAshrrevI32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 26, "v_lshlrev_b32_sdwa", O::VLshlrevB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 27, "v_and_b32_sdwa", O::VAndB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 28, "v_or_b32_sdwa", O::VOrB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 29, "v_xor_b32_sdwa", O::VXorB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 30, "v_xnor_b32_sdwa", O::VXnorB32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 37, "v_add_nc_u32_sdwa", O::VAddU32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 38, "v_sub_nc_u32_sdwa", O::VSubU32, L117),
Opcode::new(0x0ff, E::Vop2, 13, 39, "v_subrev_nc_u32_sdwa", O::VSubrevU32, L117),
Opcode::new(0x055, E::Vop2, 13, 40, "v_add_co_ci_u32_sdwa", O::VAddcCoU32, L118),
Opcode::new(0x0aa, E::Vop2, 13, 40, "v_add_co_ci_u32_sdwa", O::VAddcCoU32, L409),
Opcode::new(0x055, E::Vop2, 13, 41, "v_sub_co_ci_u32_sdwa", O::VSubbCoU32, L118),
Opcode::new(0x0aa, E::Vop2, 13, 41, "v_sub_co_ci_u32_sdwa", O::VSubbCoU32, L409),
Opcode::new(0x055, E::Vop2, 13, 42, "v_subrev_co_ci_u32_sdwa", O::VSubbrevCoU32, L118),
Opcode::new(0x0aa, E::Vop2, 13, 42, "v_subrev_co_ci_u32_sdwa", O::VSubbrevCoU32, L409),
Opcode::new(0x0ff, E::Vop2, 13, 47, "v_cvt_pkrtz_f16_f32_sdwa", O::VCvtPkrtzF16F32, L116),
Opcode::new(0x0ff, E::Vop2, 13, 50, "v_add_f16_sdwa", O::VAddF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 51, "v_sub_f16_sdwa", O::VSubF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 52, "v_subrev_f16_sdwa", O::VSubrevF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 53, "v_mul_f16_sdwa", O::VMulF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 57, "v_max_f16_sdwa", O::VMaxF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 58, "v_min_f16_sdwa", O::VMinF16, L119),
Opcode::new(0x0ff, E::Vop2, 13, 59, "v_ldexp_f16_sdwa", O::VLdexpF16, L120),
Opcode::new(0x0ff, E::Vop1, 14, 0, "v_nop", O::VNop, L121),
Opcode::new(0x0ff, E::Vop1, 14, 1, "v_mov_b32_e32", O::VMovB32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 2, "v_readfirstlane_b32", O::VReadfirstlaneB32, L123),
Opcode::new(0x0ff, E::Vop1, 14, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L124),
Opcode::new(0x0ff, E::Vop1, 14, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L125),
Opcode::new(0x0ff, E::Vop1, 14, 5, "v_cvt_f32_i32_e32", O::VCvtF32I32, L126),
Opcode::new(0x0ff, E::Vop1, 14, 6, "v_cvt_f32_u32_e32", O::VCvtF32U32, L126),
Opcode::new(0x0ff, E::Vop1, 14, 7, "v_cvt_u32_f32_e32", O::VCvtU32F32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 8, "v_cvt_i32_f32_e32", O::VCvtI32F32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 10, "v_cvt_f16_f32_e32", O::VCvtF16F32, L128),
Opcode::new(0x0ff, E::Vop1, 14, 11, "v_cvt_f32_f16_e32", O::VCvtF32F16, L129),
Opcode::new(0x0ff, E::Vop1, 14, 12, "v_cvt_rpi_i32_f32_e32", O::VCvtRpiI32F32, L130),
Opcode::new(0x0ff, E::Vop1, 14, 13, "v_cvt_flr_i32_f32_e32", O::VCvtFlrI32F32, L130),
Opcode::new(0x0ff, E::Vop1, 14, 14, "v_cvt_off_f32_i4_e32", O::VCvtOffF32I4, L122),
Opcode::new(0x0ff, E::Vop1, 14, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L124),
Opcode::new(0x0ff, E::Vop1, 14, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L131),
Opcode::new(0x0ff, E::Vop1, 14, 17, "v_cvt_f32_ubyte0_e32", O::VCvtF32Ubyte0, L122),
Opcode::new(0x0ff, E::Vop1, 14, 18, "v_cvt_f32_ubyte1_e32", O::VCvtF32Ubyte1, L122),
Opcode::new(0x0ff, E::Vop1, 14, 19, "v_cvt_f32_ubyte2_e32", O::VCvtF32Ubyte2, L122),
Opcode::new(0x0ff, E::Vop1, 14, 20, "v_cvt_f32_ubyte3_e32", O::VCvtF32Ubyte3, L122),
Opcode::new(0x0ff, E::Vop1, 14, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L124),
Opcode::new(0x0ff, E::Vop1, 14, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L125),
Opcode::new(0x0ff, E::Vop1, 14, 23, "v_trunc_f64_e32", O::VTruncF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 24, "v_ceil_f64_e32", O::VCeilF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 25, "v_rndne_f64_e32", O::VRndneF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 26, "v_floor_f64_e32", O::VFloorF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 27, "v_pipeflush", O::VPipeflush, L121),
Opcode::new(0x0ff, E::Vop1, 14, 32, "v_fract_f32_e32", O::VFractF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 33, "v_trunc_f32_e32", O::VTruncF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 34, "v_ceil_f32_e32", O::VCeilF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 35, "v_rndne_f32_e32", O::VRndneF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 36, "v_floor_f32_e32", O::VFloorF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 37, "v_exp_f32_e32", O::VExpF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 39, "v_log_f32_e32", O::VLogF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 42, "v_rcp_f32_e32", O::VRcpF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 43, "v_rcp_iflag_f32_e32", O::VRcpIflagF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 46, "v_rsq_f32_e32", O::VRsqF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 47, "v_rcp_f64_e32", O::VRcpF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 49, "v_rsq_f64_e32", O::VRsqF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 51, "v_sqrt_f32_e32", O::VSqrtF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 52, "v_sqrt_f64_e32", O::VSqrtF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 53, "v_sin_f32_e32", O::VSinF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 54, "v_cos_f32_e32", O::VCosF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 55, "v_not_b32_e32", O::VNotB32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 56, "v_bfrev_b32_e32", O::VBfrevB32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 57, "v_ffbh_u32_e32", O::VFfbhU32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 58, "v_ffbl_b32_e32", O::VFfblB32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 59, "v_ffbh_i32_e32", O::VFfbhI32, L122),
Opcode::new(0x0ff, E::Vop1, 14, 60, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L124),
Opcode::new(0x0ff, E::Vop1, 14, 61, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 62, "v_fract_f64_e32", O::VFractF64, L132),
Opcode::new(0x0ff, E::Vop1, 14, 63, "v_frexp_exp_i32_f32_e32", O::VFrexpExpI32F32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 64, "v_frexp_mant_f32_e32", O::VFrexpMantF32, L127),
Opcode::new(0x0ff, E::Vop1, 14, 65, "v_clrexcp", O::VClrexcp, L121),
Opcode::new(0x0ff, E::Vop1, 14, 66, "v_movreld_b32_e32", O::VMovreldB32, L133),
Opcode::new(0x0ff, E::Vop1, 14, 67, "v_movrels_b32_e32", O::VMovrelsB32, L134),
Opcode::new(0x0ff, E::Vop1, 14, 68, "v_movrelsd_b32_e32", O::VMovrelsdB32, L135),
Opcode::new(0x0ff, E::Vop1, 14, 72, "v_movrelsd_2_b32_e32", O::VMovrelsd2B32, L136),
Opcode::new(0x0ff, E::Vop1, 14, 80, "v_cvt_f16_u16_e32", O::VCvtF16U16, L137),
Opcode::new(0x0ff, E::Vop1, 14, 81, "v_cvt_f16_i16_e32", O::VCvtF16I16, L137),
Opcode::new(0x0ff, E::Vop1, 14, 82, "v_cvt_u16_f16_e32", O::VCvtU16F16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 83, "v_cvt_i16_f16_e32", O::VCvtI16F16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 84, "v_rcp_f16_e32", O::VRcpF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 85, "v_sqrt_f16_e32", O::VSqrtF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 86, "v_rsq_f16_e32", O::VRsqF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 87, "v_log_f16_e32", O::VLogF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 88, "v_exp_f16_e32", O::VExpF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 89, "v_frexp_mant_f16_e32", O::VFrexpMantF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 90, "v_frexp_exp_i16_f16_e32", O::VFrexpExpI16F16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 91, "v_floor_f16_e32", O::VFloorF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 92, "v_ceil_f16_e32", O::VCeilF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 93, "v_trunc_f16_e32", O::VTruncF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 94, "v_rndne_f16_e32", O::VRndneF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 95, "v_fract_f16_e32", O::VFractF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 96, "v_sin_f16_e32", O::VSinF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 97, "v_cos_f16_e32", O::VCosF16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 98, "v_sat_pk_u8_i16_e32", O::VSatPkU8I16, L139),
Opcode::new(0x0ff, E::Vop1, 14, 99, "v_cvt_norm_i16_f16_e32", O::VCvtNormI16F16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 100, "v_cvt_norm_u16_f16_e32", O::VCvtNormU16F16, L138),
Opcode::new(0x0ff, E::Vop1, 14, 101, "v_swap_b32", O::VSwapB32, L140),
Opcode::new(0x0ff, E::Vop1, 14, 104, "v_swaprel_b32", O::VSwaprelB32, L141),
Opcode::new(0x055, E::Vopc, 15, 0, "v_cmp_f_f32_e32", O::VCmpFF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 0, "v_cmp_f_f32_e32", O::VCmpFF32, L410),
Opcode::new(0x055, E::Vopc, 15, 1, "v_cmp_lt_f32_e32", O::VCmpLtF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 1, "v_cmp_lt_f32_e32", O::VCmpLtF32, L410),
Opcode::new(0x055, E::Vopc, 15, 2, "v_cmp_eq_f32_e32", O::VCmpEqF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 2, "v_cmp_eq_f32_e32", O::VCmpEqF32, L410),
Opcode::new(0x055, E::Vopc, 15, 3, "v_cmp_le_f32_e32", O::VCmpLeF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 3, "v_cmp_le_f32_e32", O::VCmpLeF32, L410),
Opcode::new(0x055, E::Vopc, 15, 4, "v_cmp_gt_f32_e32", O::VCmpGtF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 4, "v_cmp_gt_f32_e32", O::VCmpGtF32, L410),
Opcode::new(0x055, E::Vopc, 15, 5, "v_cmp_lg_f32_e32", O::VCmpLgF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 5, "v_cmp_lg_f32_e32", O::VCmpLgF32, L410),
Opcode::new(0x055, E::Vopc, 15, 6, "v_cmp_ge_f32_e32", O::VCmpGeF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 6, "v_cmp_ge_f32_e32", O::VCmpGeF32, L410),
Opcode::new(0x055, E::Vopc, 15, 7, "v_cmp_o_f32_e32", O::VCmpOF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 7, "v_cmp_o_f32_e32", O::VCmpOF32, L410),
Opcode::new(0x055, E::Vopc, 15, 8, "v_cmp_u_f32_e32", O::VCmpUF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 8, "v_cmp_u_f32_e32", O::VCmpUF32, L410),
Opcode::new(0x055, E::Vopc, 15, 9, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 9, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L410),
Opcode::new(0x055, E::Vopc, 15, 10, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 10, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L410),
Opcode::new(0x055, E::Vopc, 15, 11, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 11, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L410),
Opcode::new(0x055, E::Vopc, 15, 12, "v_cmp_nle_f32_e32", O::VCmpNleF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 12, "v_cmp_nle_f32_e32", O::VCmpNleF32, L410),
Opcode::new(0x055, E::Vopc, 15, 13, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 13, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L410),
Opcode::new(0x055, E::Vopc, 15, 14, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 14, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L410),
Opcode::new(0x055, E::Vopc, 15, 15, "v_cmp_tru_f32_e32", O::VCmpTruF32, L142),
Opcode::new(0x0aa, E::Vopc, 15, 15, "v_cmp_tru_f32_e32", O::VCmpTruF32, L410),
Opcode::new(0x0ff, E::Vopc, 15, 16, "v_cmpx_f_f32_e32", O::VCmpxFF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 17, "v_cmpx_lt_f32_e32", O::VCmpxLtF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 18, "v_cmpx_eq_f32_e32", O::VCmpxEqF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 19, "v_cmpx_le_f32_e32", O::VCmpxLeF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 20, "v_cmpx_gt_f32_e32", O::VCmpxGtF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 21, "v_cmpx_lg_f32_e32", O::VCmpxLgF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 22, "v_cmpx_ge_f32_e32", O::VCmpxGeF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 23, "v_cmpx_o_f32_e32", O::VCmpxOF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 24, "v_cmpx_u_f32_e32", O::VCmpxUF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 25, "v_cmpx_nge_f32_e32", O::VCmpxNgeF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 26, "v_cmpx_nlg_f32_e32", O::VCmpxNlgF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 27, "v_cmpx_ngt_f32_e32", O::VCmpxNgtF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 28, "v_cmpx_nle_f32_e32", O::VCmpxNleF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 29, "v_cmpx_neq_f32_e32", O::VCmpxNeqF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 30, "v_cmpx_nlt_f32_e32", O::VCmpxNltF32, L143),
Opcode::new(0x0ff, E::Vopc, 15, 31, "v_cmpx_tru_f32_e32", O::VCmpxTruF32, L143),
Opcode::new(0x055, E::Vopc, 15, 32, "v_cmp_f_f64_e32", O::VCmpFF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 32, "v_cmp_f_f64_e32", O::VCmpFF64, L411),
Opcode::new(0x055, E::Vopc, 15, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 33, "v_cmp_lt_f64_e32", O::VCmpLtF64, L411),
Opcode::new(0x055, E::Vopc, 15, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 34, "v_cmp_eq_f64_e32", O::VCmpEqF64, L411),
Opcode::new(0x055, E::Vopc, 15, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 35, "v_cmp_le_f64_e32", O::VCmpLeF64, L411),
Opcode::new(0x055, E::Vopc, 15, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 36, "v_cmp_gt_f64_e32", O::VCmpGtF64, L411),
Opcode::new(0x055, E::Vopc, 15, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 37, "v_cmp_lg_f64_e32", O::VCmpLgF64, L411),
Opcode::new(0x055, E::Vopc, 15, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 38, "v_cmp_ge_f64_e32", O::VCmpGeF64, L411),
Opcode::new(0x055, E::Vopc, 15, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 39, "v_cmp_o_f64_e32", O::VCmpOF64, L411),
Opcode::new(0x055, E::Vopc, 15, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 40, "v_cmp_u_f64_e32", O::VCmpUF64, L411),
Opcode::new(0x055, E::Vopc, 15, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 41, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L411),
Opcode::new(0x055, E::Vopc, 15, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 42, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L411),
Opcode::new(0x055, E::Vopc, 15, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 43, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L411),
Opcode::new(0x055, E::Vopc, 15, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 44, "v_cmp_nle_f64_e32", O::VCmpNleF64, L411),
Opcode::new(0x055, E::Vopc, 15, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 45, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L411),
Opcode::new(0x055, E::Vopc, 15, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 46, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L411),
Opcode::new(0x055, E::Vopc, 15, 47, "v_cmp_tru_f64_e32", O::VCmpTruF64, L144),
Opcode::new(0x0aa, E::Vopc, 15, 47, "v_cmp_tru_f64_e32", O::VCmpTruF64, L411),
Opcode::new(0x0ff, E::Vopc, 15, 48, "v_cmpx_f_f64_e32", O::VCmpxFF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 49, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 50, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 51, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 52, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 53, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 54, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 55, "v_cmpx_o_f64_e32", O::VCmpxOF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 56, "v_cmpx_u_f64_e32", O::VCmpxUF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 57, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 58, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 59, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 60, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 61, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 62, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L145),
Opcode::new(0x0ff, E::Vopc, 15, 63, "v_cmpx_tru_f64_e32", O::VCmpxTruF64, L145),
Opcode::new(0x055, E::Vopc, 15, 128, "v_cmp_f_i32_e32", O::VCmpFI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 128, "v_cmp_f_i32_e32", O::VCmpFI32, L412),
Opcode::new(0x055, E::Vopc, 15, 129, "v_cmp_lt_i32_e32", O::VCmpLtI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 129, "v_cmp_lt_i32_e32", O::VCmpLtI32, L412),
Opcode::new(0x055, E::Vopc, 15, 130, "v_cmp_eq_i32_e32", O::VCmpEqI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 130, "v_cmp_eq_i32_e32", O::VCmpEqI32, L412),
Opcode::new(0x055, E::Vopc, 15, 131, "v_cmp_le_i32_e32", O::VCmpLeI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 131, "v_cmp_le_i32_e32", O::VCmpLeI32, L412),
Opcode::new(0x055, E::Vopc, 15, 132, "v_cmp_gt_i32_e32", O::VCmpGtI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 132, "v_cmp_gt_i32_e32", O::VCmpGtI32, L412),
Opcode::new(0x055, E::Vopc, 15, 133, "v_cmp_ne_i32_e32", O::VCmpNeI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 133, "v_cmp_ne_i32_e32", O::VCmpNeI32, L412),
Opcode::new(0x055, E::Vopc, 15, 134, "v_cmp_ge_i32_e32", O::VCmpGeI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 134, "v_cmp_ge_i32_e32", O::VCmpGeI32, L412),
Opcode::new(0x055, E::Vopc, 15, 135, "v_cmp_t_i32_e32", O::VCmpTI32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 135, "v_cmp_t_i32_e32", O::VCmpTI32, L412),
Opcode::new(0x055, E::Vopc, 15, 136, "v_cmp_class_f32_e32", O::VCmpClassF32, L147),
Opcode::new(0x0aa, E::Vopc, 15, 136, "v_cmp_class_f32_e32", O::VCmpClassF32, L413),
Opcode::new(0x055, E::Vopc, 15, 137, "v_cmp_lt_i16_e32", O::VCmpLtI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 137, "v_cmp_lt_i16_e32", O::VCmpLtI16, L414),
Opcode::new(0x055, E::Vopc, 15, 138, "v_cmp_eq_i16_e32", O::VCmpEqI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 138, "v_cmp_eq_i16_e32", O::VCmpEqI16, L414),
Opcode::new(0x055, E::Vopc, 15, 139, "v_cmp_le_i16_e32", O::VCmpLeI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 139, "v_cmp_le_i16_e32", O::VCmpLeI16, L414),
Opcode::new(0x055, E::Vopc, 15, 140, "v_cmp_gt_i16_e32", O::VCmpGtI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 140, "v_cmp_gt_i16_e32", O::VCmpGtI16, L414),
Opcode::new(0x055, E::Vopc, 15, 141, "v_cmp_ne_i16_e32", O::VCmpNeI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 141, "v_cmp_ne_i16_e32", O::VCmpNeI16, L414),
Opcode::new(0x055, E::Vopc, 15, 142, "v_cmp_ge_i16_e32", O::VCmpGeI16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 142, "v_cmp_ge_i16_e32", O::VCmpGeI16, L414),
Opcode::new(0x055, E::Vopc, 15, 143, "v_cmp_class_f16_e32", O::VCmpClassF16, L149),
Opcode::new(0x0aa, E::Vopc, 15, 143, "v_cmp_class_f16_e32", O::VCmpClassF16, L415),
Opcode::new(0x0ff, E::Vopc, 15, 144, "v_cmpx_f_i32_e32", O::VCmpxFI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 145, "v_cmpx_lt_i32_e32", O::VCmpxLtI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 146, "v_cmpx_eq_i32_e32", O::VCmpxEqI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 147, "v_cmpx_le_i32_e32", O::VCmpxLeI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 148, "v_cmpx_gt_i32_e32", O::VCmpxGtI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 149, "v_cmpx_ne_i32_e32", O::VCmpxNeI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 150, "v_cmpx_ge_i32_e32", O::VCmpxGeI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 151, "v_cmpx_t_i32_e32", O::VCmpxTI32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 152, "v_cmpx_class_f32_e32", O::VCmpxClassF32, L151),
Opcode::new(0x0ff, E::Vopc, 15, 153, "v_cmpx_lt_i16_e32", O::VCmpxLtI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 154, "v_cmpx_eq_i16_e32", O::VCmpxEqI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 155, "v_cmpx_le_i16_e32", O::VCmpxLeI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 156, "v_cmpx_gt_i16_e32", O::VCmpxGtI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 157, "v_cmpx_ne_i16_e32", O::VCmpxNeI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 158, "v_cmpx_ge_i16_e32", O::VCmpxGeI16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 159, "v_cmpx_class_f16_e32", O::VCmpxClassF16, L153),
Opcode::new(0x055, E::Vopc, 15, 160, "v_cmp_f_i64_e32", O::VCmpFI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 160, "v_cmp_f_i64_e32", O::VCmpFI64, L416),
Opcode::new(0x055, E::Vopc, 15, 161, "v_cmp_lt_i64_e32", O::VCmpLtI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 161, "v_cmp_lt_i64_e32", O::VCmpLtI64, L416),
Opcode::new(0x055, E::Vopc, 15, 162, "v_cmp_eq_i64_e32", O::VCmpEqI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 162, "v_cmp_eq_i64_e32", O::VCmpEqI64, L416),
Opcode::new(0x055, E::Vopc, 15, 163, "v_cmp_le_i64_e32", O::VCmpLeI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 163, "v_cmp_le_i64_e32", O::VCmpLeI64, L416),
Opcode::new(0x055, E::Vopc, 15, 164, "v_cmp_gt_i64_e32", O::VCmpGtI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 164, "v_cmp_gt_i64_e32", O::VCmpGtI64, L416),
Opcode::new(0x055, E::Vopc, 15, 165, "v_cmp_ne_i64_e32", O::VCmpNeI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 165, "v_cmp_ne_i64_e32", O::VCmpNeI64, L416),
Opcode::new(0x055, E::Vopc, 15, 166, "v_cmp_ge_i64_e32", O::VCmpGeI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 166, "v_cmp_ge_i64_e32", O::VCmpGeI64, L416),
Opcode::new(0x055, E::Vopc, 15, 167, "v_cmp_t_i64_e32", O::VCmpTI64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 167, "v_cmp_t_i64_e32", O::VCmpTI64, L416),
Opcode::new(0x055, E::Vopc, 15, 168, "v_cmp_class_f64_e32", O::VCmpClassF64, L155),
Opcode::new(0x0aa, E::Vopc, 15, 168, "v_cmp_class_f64_e32", O::VCmpClassF64, L417),
Opcode::new(0x055, E::Vopc, 15, 169, "v_cmp_lt_u16_e32", O::VCmpLtU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 169, "v_cmp_lt_u16_e32", O::VCmpLtU16, L414),
Opcode::new(0x055, E::Vopc, 15, 170, "v_cmp_eq_u16_e32", O::VCmpEqU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 170, "v_cmp_eq_u16_e32", O::VCmpEqU16, L414),
Opcode::new(0x055, E::Vopc, 15, 171, "v_cmp_le_u16_e32", O::VCmpLeU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 171, "v_cmp_le_u16_e32", O::VCmpLeU16, L414),
Opcode::new(0x055, E::Vopc, 15, 172, "v_cmp_gt_u16_e32", O::VCmpGtU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 172, "v_cmp_gt_u16_e32", O::VCmpGtU16, L414),
Opcode::new(0x055, E::Vopc, 15, 173, "v_cmp_ne_u16_e32", O::VCmpNeU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 173, "v_cmp_ne_u16_e32", O::VCmpNeU16, L414),
Opcode::new(0x055, E::Vopc, 15, 174, "v_cmp_ge_u16_e32", O::VCmpGeU16, L148),
Opcode::new(0x0aa, E::Vopc, 15, 174, "v_cmp_ge_u16_e32", O::VCmpGeU16, L414),
Opcode::new(0x0ff, E::Vopc, 15, 176, "v_cmpx_f_i64_e32", O::VCmpxFI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 177, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 178, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 179, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 180, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 181, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 182, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 183, "v_cmpx_t_i64_e32", O::VCmpxTI64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 184, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L157),
Opcode::new(0x0ff, E::Vopc, 15, 185, "v_cmpx_lt_u16_e32", O::VCmpxLtU16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 186, "v_cmpx_eq_u16_e32", O::VCmpxEqU16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 187, "v_cmpx_le_u16_e32", O::VCmpxLeU16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 188, "v_cmpx_gt_u16_e32", O::VCmpxGtU16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 189, "v_cmpx_ne_u16_e32", O::VCmpxNeU16, L152),
Opcode::new(0x0ff, E::Vopc, 15, 190, "v_cmpx_ge_u16_e32", O::VCmpxGeU16, L152),
Opcode::new(0x055, E::Vopc, 15, 192, "v_cmp_f_u32_e32", O::VCmpFU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 192, "v_cmp_f_u32_e32", O::VCmpFU32, L412),
Opcode::new(0x055, E::Vopc, 15, 193, "v_cmp_lt_u32_e32", O::VCmpLtU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 193, "v_cmp_lt_u32_e32", O::VCmpLtU32, L412),
Opcode::new(0x055, E::Vopc, 15, 194, "v_cmp_eq_u32_e32", O::VCmpEqU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 194, "v_cmp_eq_u32_e32", O::VCmpEqU32, L412),
Opcode::new(0x055, E::Vopc, 15, 195, "v_cmp_le_u32_e32", O::VCmpLeU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 195, "v_cmp_le_u32_e32", O::VCmpLeU32, L412),
Opcode::new(0x055, E::Vopc, 15, 196, "v_cmp_gt_u32_e32", O::VCmpGtU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 196, "v_cmp_gt_u32_e32", O::VCmpGtU32, L412),
Opcode::new(0x055, E::Vopc, 15, 197, "v_cmp_ne_u32_e32", O::VCmpNeU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 197, "v_cmp_ne_u32_e32", O::VCmpNeU32, L412),
Opcode::new(0x055, E::Vopc, 15, 198, "v_cmp_ge_u32_e32", O::VCmpGeU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 198, "v_cmp_ge_u32_e32", O::VCmpGeU32, L412),
Opcode::new(0x055, E::Vopc, 15, 199, "v_cmp_t_u32_e32", O::VCmpTU32, L146),
Opcode::new(0x0aa, E::Vopc, 15, 199, "v_cmp_t_u32_e32", O::VCmpTU32, L412),
Opcode::new(0x055, E::Vopc, 15, 200, "v_cmp_f_f16_e32", O::VCmpFF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 200, "v_cmp_f_f16_e32", O::VCmpFF16, L418),
Opcode::new(0x055, E::Vopc, 15, 201, "v_cmp_lt_f16_e32", O::VCmpLtF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 201, "v_cmp_lt_f16_e32", O::VCmpLtF16, L418),
Opcode::new(0x055, E::Vopc, 15, 202, "v_cmp_eq_f16_e32", O::VCmpEqF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 202, "v_cmp_eq_f16_e32", O::VCmpEqF16, L418),
Opcode::new(0x055, E::Vopc, 15, 203, "v_cmp_le_f16_e32", O::VCmpLeF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 203, "v_cmp_le_f16_e32", O::VCmpLeF16, L418),
Opcode::new(0x055, E::Vopc, 15, 204, "v_cmp_gt_f16_e32", O::VCmpGtF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 204, "v_cmp_gt_f16_e32", O::VCmpGtF16, L418),
Opcode::new(0x055, E::Vopc, 15, 205, "v_cmp_lg_f16_e32", O::VCmpLgF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 205, "v_cmp_lg_f16_e32", O::VCmpLgF16, L418),
Opcode::new(0x055, E::Vopc, 15, 206, "v_cmp_ge_f16_e32", O::VCmpGeF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 206, "v_cmp_ge_f16_e32", O::VCmpGeF16, L418),
Opcode::new(0x055, E::Vopc, 15, 207, "v_cmp_o_f16_e32", O::VCmpOF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 207, "v_cmp_o_f16_e32", O::VCmpOF16, L418),
Opcode::new(0x0ff, E::Vopc, 15, 208, "v_cmpx_f_u32_e32", O::VCmpxFU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 209, "v_cmpx_lt_u32_e32", O::VCmpxLtU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 210, "v_cmpx_eq_u32_e32", O::VCmpxEqU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 211, "v_cmpx_le_u32_e32", O::VCmpxLeU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 212, "v_cmpx_gt_u32_e32", O::VCmpxGtU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 213, "v_cmpx_ne_u32_e32", O::VCmpxNeU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 214, "v_cmpx_ge_u32_e32", O::VCmpxGeU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 215, "v_cmpx_t_u32_e32", O::VCmpxTU32, L150),
Opcode::new(0x0ff, E::Vopc, 15, 216, "v_cmpx_f_f16_e32", O::VCmpxFF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 217, "v_cmpx_lt_f16_e32", O::VCmpxLtF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 218, "v_cmpx_eq_f16_e32", O::VCmpxEqF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 219, "v_cmpx_le_f16_e32", O::VCmpxLeF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 220, "v_cmpx_gt_f16_e32", O::VCmpxGtF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 221, "v_cmpx_lg_f16_e32", O::VCmpxLgF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 222, "v_cmpx_ge_f16_e32", O::VCmpxGeF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 223, "v_cmpx_o_f16_e32", O::VCmpxOF16, L159),
Opcode::new(0x055, E::Vopc, 15, 224, "v_cmp_f_u64_e32", O::VCmpFU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 224, "v_cmp_f_u64_e32", O::VCmpFU64, L416),
Opcode::new(0x055, E::Vopc, 15, 225, "v_cmp_lt_u64_e32", O::VCmpLtU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 225, "v_cmp_lt_u64_e32", O::VCmpLtU64, L416),
Opcode::new(0x055, E::Vopc, 15, 226, "v_cmp_eq_u64_e32", O::VCmpEqU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 226, "v_cmp_eq_u64_e32", O::VCmpEqU64, L416),
Opcode::new(0x055, E::Vopc, 15, 227, "v_cmp_le_u64_e32", O::VCmpLeU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 227, "v_cmp_le_u64_e32", O::VCmpLeU64, L416),
Opcode::new(0x055, E::Vopc, 15, 228, "v_cmp_gt_u64_e32", O::VCmpGtU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 228, "v_cmp_gt_u64_e32", O::VCmpGtU64, L416),
Opcode::new(0x055, E::Vopc, 15, 229, "v_cmp_ne_u64_e32", O::VCmpNeU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 229, "v_cmp_ne_u64_e32", O::VCmpNeU64, L416),
Opcode::new(0x055, E::Vopc, 15, 230, "v_cmp_ge_u64_e32", O::VCmpGeU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 230, "v_cmp_ge_u64_e32", O::VCmpGeU64, L416),
Opcode::new(0x055, E::Vopc, 15, 231, "v_cmp_t_u64_e32", O::VCmpTU64, L154),
Opcode::new(0x0aa, E::Vopc, 15, 231, "v_cmp_t_u64_e32", O::VCmpTU64, L416),
Opcode::new(0x055, E::Vopc, 15, 232, "v_cmp_u_f16_e32", O::VCmpUF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 232, "v_cmp_u_f16_e32", O::VCmpUF16, L418),
Opcode::new(0x055, E::Vopc, 15, 233, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 233, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L418),
Opcode::new(0x055, E::Vopc, 15, 234, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 234, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L418),
Opcode::new(0x055, E::Vopc, 15, 235, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 235, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L418),
Opcode::new(0x055, E::Vopc, 15, 236, "v_cmp_nle_f16_e32", O::VCmpNleF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 236, "v_cmp_nle_f16_e32", O::VCmpNleF16, L418),
Opcode::new(0x055, E::Vopc, 15, 237, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 237, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L418),
Opcode::new(0x055, E::Vopc, 15, 238, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 238, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L418),
Opcode::new(0x055, E::Vopc, 15, 239, "v_cmp_tru_f16_e32", O::VCmpTruF16, L158),
Opcode::new(0x0aa, E::Vopc, 15, 239, "v_cmp_tru_f16_e32", O::VCmpTruF16, L418),
Opcode::new(0x0ff, E::Vopc, 15, 240, "v_cmpx_f_u64_e32", O::VCmpxFU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 241, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 242, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 243, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 244, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 245, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 246, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 247, "v_cmpx_t_u64_e32", O::VCmpxTU64, L156),
Opcode::new(0x0ff, E::Vopc, 15, 248, "v_cmpx_u_f16_e32", O::VCmpxUF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 249, "v_cmpx_nge_f16_e32", O::VCmpxNgeF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 250, "v_cmpx_nlg_f16_e32", O::VCmpxNlgF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 251, "v_cmpx_ngt_f16_e32", O::VCmpxNgtF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 252, "v_cmpx_nle_f16_e32", O::VCmpxNleF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 253, "v_cmpx_neq_f16_e32", O::VCmpxNeqF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 254, "v_cmpx_nlt_f16_e32", O::VCmpxNltF16, L159),
Opcode::new(0x0ff, E::Vopc, 15, 255, "v_cmpx_tru_f16_e32", O::VCmpxTruF16, L159),
Opcode::new(0x0ff, E::Vop2, 16, 0, "v_illegal", O::VIllegal, L160),
Opcode::new(0x055, E::Vop2, 16, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L161),
Opcode::new(0x0aa, E::Vop2, 16, 1, "v_cndmask_b32_e32", O::VCndmaskB32, L419),
Opcode::new(0x0cc, E::Vop2, 16, 2, "v_dot2c_f32_f16", O::VDot2cF32F16, L438),
Opcode::new(0x0ff, E::Vop2, 16, 3, "v_add_f32_e32", O::VAddF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 4, "v_sub_f32_e32", O::VSubF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 5, "v_subrev_f32_e32", O::VSubrevF32, L162),
Opcode::new(0x0c0, E::Vop2, 16, 6, "v_fmac_legacy_f32_e32", O::VFmacLegacyF32, L163),
Opcode::new(0x03f, E::Vop2, 16, 6, "v_mac_legacy_f32_e32", O::VMacLegacyF32, L163),
Opcode::new(0x0ff, E::Vop2, 16, 7, "v_mul_legacy_f32_e32", O::VMulLegacyF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 8, "v_mul_f32_e32", O::VMulF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 9, "v_mul_i32_i24_e32", O::VMulI32I24, L164),
Opcode::new(0x0ff, E::Vop2, 16, 10, "v_mul_hi_i32_i24_e32", O::VMulHiI32I24, L164),
Opcode::new(0x0ff, E::Vop2, 16, 11, "v_mul_u32_u24_e32", O::VMulU32U24, L164),
Opcode::new(0x0ff, E::Vop2, 16, 12, "v_mul_hi_u32_u24_e32", O::VMulHiU32U24, L164),
Opcode::new(0x0cc, E::Vop2, 16, 13, "v_dot4c_i32_i8", O::VDot4cI32I8, L439),
Opcode::new(0x0ff, E::Vop2, 16, 15, "v_min_f32_e32", O::VMinF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 16, "v_max_f32_e32", O::VMaxF32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 17, "v_min_i32_e32", O::VMinI32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 18, "v_max_i32_e32", O::VMaxI32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 19, "v_min_u32_e32", O::VMinU32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 20, "v_max_u32_e32", O::VMaxU32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 22, "v_lshrrev_b32_e32", O::VLshrrevB32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 24, "v_ashrrev_i32_e32", O::VAshrrevI32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 26, "v_lshlrev_b32_e32", O::VLshlrevB32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 27, "v_and_b32_e32", O::VAndB32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 28, "v_or_b32_e32", O::VOrB32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 29, "v_xor_b32_e32", O::VXorB32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 30, "v_xnor_b32_e32", O::VXnorB32, L164),
Opcode::new(0x03f, E::Vop2, 16, 31, "v_mac_f32_e32", O::VMacF32, L163),
Opcode::new(0x03f, E::Vop2, 16, 32, "v_madmk_f32", O::VMadmkF32, L165),
Opcode::new(0x03f, E::Vop2, 16, 33, "v_madak_f32", O::VMadakF32, L166),
Opcode::new(0x0ff, E::Vop2, 16, 37, "v_add_nc_u32_e32", O::VAddU32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 38, "v_sub_nc_u32_e32", O::VSubU32, L164),
Opcode::new(0x0ff, E::Vop2, 16, 39, "v_subrev_nc_u32_e32", O::VSubrevU32, L164),
Opcode::new(0x055, E::Vop2, 16, 40, "v_add_co_ci_u32_e32", O::VAddcCoU32, L167),
Opcode::new(0x0aa, E::Vop2, 16, 40, "v_add_co_ci_u32_e32", O::VAddcCoU32, L420),
Opcode::new(0x055, E::Vop2, 16, 41, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L167),
Opcode::new(0x0aa, E::Vop2, 16, 41, "v_sub_co_ci_u32_e32", O::VSubbCoU32, L420),
Opcode::new(0x055, E::Vop2, 16, 42, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L167),
Opcode::new(0x0aa, E::Vop2, 16, 42, "v_subrev_co_ci_u32_e32", O::VSubbrevCoU32, L420),
Opcode::new(0x0ff, E::Vop2, 16, 43, "v_fmac_f32_e32", O::VFmacF32, L163),
Opcode::new(0x0ff, E::Vop2, 16, 44, "v_fmamk_f32", O::VFmamkF32, L165),
Opcode::new(0x0ff, E::Vop2, 16, 45, "v_fmaak_f32", O::VFmaakF32, L166),
Opcode::new(0x0ff, E::Vop2, 16, 47, "v_cvt_pkrtz_f16_f32_e32", O::VCvtPkrtzF16F32, L162),
Opcode::new(0x0ff, E::Vop2, 16, 50, "v_add_f16_e32", O::VAddF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 51, "v_sub_f16_e32", O::VSubF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 52, "v_subrev_f16_e32", O::VSubrevF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 53, "v_mul_f16_e32", O::VMulF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 54, "v_fmac_f16_e32", O::VFmacF16, L169),
Opcode::new(0x0ff, E::Vop2, 16, 55, "v_fmamk_f16", O::VFmamkF16, L170),
Opcode::new(0x0ff, E::Vop2, 16, 56, "v_fmaak_f16", O::VFmaakF16, L171),
Opcode::new(0x0ff, E::Vop2, 16, 57, "v_max_f16_e32", O::VMaxF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 58, "v_min_f16_e32", O::VMinF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 59, "v_ldexp_f16_e32", O::VLdexpF16, L168),
Opcode::new(0x0ff, E::Vop2, 16, 60, "v_pk_fmac_f16", O::VPkFmacF16, L172),
Opcode::new(0x055, E::Vop3, 17, 0, "v_cmp_f_f32_e64", O::VCmpFF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 0, "v_cmp_f_f32_e64", O::VCmpFF32, L421),
Opcode::new(0x055, E::Vop3, 17, 1, "v_cmp_lt_f32_e64", O::VCmpLtF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 1, "v_cmp_lt_f32_e64", O::VCmpLtF32, L421),
Opcode::new(0x055, E::Vop3, 17, 2, "v_cmp_eq_f32_e64", O::VCmpEqF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 2, "v_cmp_eq_f32_e64", O::VCmpEqF32, L421),
Opcode::new(0x055, E::Vop3, 17, 3, "v_cmp_le_f32_e64", O::VCmpLeF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 3, "v_cmp_le_f32_e64", O::VCmpLeF32, L421),
Opcode::new(0x055, E::Vop3, 17, 4, "v_cmp_gt_f32_e64", O::VCmpGtF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 4, "v_cmp_gt_f32_e64", O::VCmpGtF32, L421),
Opcode::new(0x055, E::Vop3, 17, 5, "v_cmp_lg_f32_e64", O::VCmpLgF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 5, "v_cmp_lg_f32_e64", O::VCmpLgF32, L421),
Opcode::new(0x055, E::Vop3, 17, 6, "v_cmp_ge_f32_e64", O::VCmpGeF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 6, "v_cmp_ge_f32_e64", O::VCmpGeF32, L421),
Opcode::new(0x055, E::Vop3, 17, 7, "v_cmp_o_f32_e64", O::VCmpOF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 7, "v_cmp_o_f32_e64", O::VCmpOF32, L421),
Opcode::new(0x055, E::Vop3, 17, 8, "v_cmp_u_f32_e64", O::VCmpUF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 8, "v_cmp_u_f32_e64", O::VCmpUF32, L421),
Opcode::new(0x055, E::Vop3, 17, 9, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 9, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L421),
Opcode::new(0x055, E::Vop3, 17, 10, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 10, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L421),
Opcode::new(0x055, E::Vop3, 17, 11, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 11, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L421),
Opcode::new(0x055, E::Vop3, 17, 12, "v_cmp_nle_f32_e64", O::VCmpNleF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 12, "v_cmp_nle_f32_e64", O::VCmpNleF32, L421),
Opcode::new(0x055, E::Vop3, 17, 13, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 13, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L421),
Opcode::new(0x055, E::Vop3, 17, 14, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 14, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L421),
Opcode::new(0x055, E::Vop3, 17, 15, "v_cmp_tru_f32_e64", O::VCmpTruF32, L173),
Opcode::new(0x0aa, E::Vop3, 17, 15, "v_cmp_tru_f32_e64", O::VCmpTruF32, L421),
Opcode::new(0x0ff, E::Vop3, 17, 16, "v_cmpx_f_f32_e64", O::VCmpxFF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 17, "v_cmpx_lt_f32_e64", O::VCmpxLtF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 18, "v_cmpx_eq_f32_e64", O::VCmpxEqF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 19, "v_cmpx_le_f32_e64", O::VCmpxLeF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 20, "v_cmpx_gt_f32_e64", O::VCmpxGtF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 21, "v_cmpx_lg_f32_e64", O::VCmpxLgF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 22, "v_cmpx_ge_f32_e64", O::VCmpxGeF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 23, "v_cmpx_o_f32_e64", O::VCmpxOF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 24, "v_cmpx_u_f32_e64", O::VCmpxUF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 25, "v_cmpx_nge_f32_e64", O::VCmpxNgeF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 26, "v_cmpx_nlg_f32_e64", O::VCmpxNlgF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 27, "v_cmpx_ngt_f32_e64", O::VCmpxNgtF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 28, "v_cmpx_nle_f32_e64", O::VCmpxNleF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 29, "v_cmpx_neq_f32_e64", O::VCmpxNeqF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 30, "v_cmpx_nlt_f32_e64", O::VCmpxNltF32, L174),
Opcode::new(0x0ff, E::Vop3, 17, 31, "v_cmpx_tru_f32_e64", O::VCmpxTruF32, L174),
Opcode::new(0x055, E::Vop3, 17, 32, "v_cmp_f_f64_e64", O::VCmpFF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 32, "v_cmp_f_f64_e64", O::VCmpFF64, L422),
Opcode::new(0x055, E::Vop3, 17, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 33, "v_cmp_lt_f64_e64", O::VCmpLtF64, L422),
Opcode::new(0x055, E::Vop3, 17, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 34, "v_cmp_eq_f64_e64", O::VCmpEqF64, L422),
Opcode::new(0x055, E::Vop3, 17, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 35, "v_cmp_le_f64_e64", O::VCmpLeF64, L422),
Opcode::new(0x055, E::Vop3, 17, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 36, "v_cmp_gt_f64_e64", O::VCmpGtF64, L422),
Opcode::new(0x055, E::Vop3, 17, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 37, "v_cmp_lg_f64_e64", O::VCmpLgF64, L422),
Opcode::new(0x055, E::Vop3, 17, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 38, "v_cmp_ge_f64_e64", O::VCmpGeF64, L422),
Opcode::new(0x055, E::Vop3, 17, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 39, "v_cmp_o_f64_e64", O::VCmpOF64, L422),
Opcode::new(0x055, E::Vop3, 17, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 40, "v_cmp_u_f64_e64", O::VCmpUF64, L422),
Opcode::new(0x055, E::Vop3, 17, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 41, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L422),
Opcode::new(0x055, E::Vop3, 17, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 42, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L422),
Opcode::new(0x055, E::Vop3, 17, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 43, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L422),
Opcode::new(0x055, E::Vop3, 17, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 44, "v_cmp_nle_f64_e64", O::VCmpNleF64, L422),
Opcode::new(0x055, E::Vop3, 17, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 45, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L422),
Opcode::new(0x055, E::Vop3, 17, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 46, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L422),
Opcode::new(0x055, E::Vop3, 17, 47, "v_cmp_tru_f64_e64", O::VCmpTruF64, L175),
Opcode::new(0x0aa, E::Vop3, 17, 47, "v_cmp_tru_f64_e64", O::VCmpTruF64, L422),
Opcode::new(0x0ff, E::Vop3, 17, 48, "v_cmpx_f_f64_e64", O::VCmpxFF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 49, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 50, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 51, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 52, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 53, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 54, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 55, "v_cmpx_o_f64_e64", O::VCmpxOF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 56, "v_cmpx_u_f64_e64", O::VCmpxUF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 57, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 58, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 59, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 60, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 61, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 62, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L176),
Opcode::new(0x0ff, E::Vop3, 17, 63, "v_cmpx_tru_f64_e64", O::VCmpxTruF64, L176),
Opcode::new(0x055, E::Vop3, 17, 128, "v_cmp_f_i32_e64", O::VCmpFI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 128, "v_cmp_f_i32_e64", O::VCmpFI32, L423),
Opcode::new(0x055, E::Vop3, 17, 129, "v_cmp_lt_i32_e64", O::VCmpLtI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 129, "v_cmp_lt_i32_e64", O::VCmpLtI32, L423),
Opcode::new(0x055, E::Vop3, 17, 130, "v_cmp_eq_i32_e64", O::VCmpEqI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 130, "v_cmp_eq_i32_e64", O::VCmpEqI32, L423),
Opcode::new(0x055, E::Vop3, 17, 131, "v_cmp_le_i32_e64", O::VCmpLeI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 131, "v_cmp_le_i32_e64", O::VCmpLeI32, L423),
Opcode::new(0x055, E::Vop3, 17, 132, "v_cmp_gt_i32_e64", O::VCmpGtI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 132, "v_cmp_gt_i32_e64", O::VCmpGtI32, L423),
Opcode::new(0x055, E::Vop3, 17, 133, "v_cmp_ne_i32_e64", O::VCmpNeI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 133, "v_cmp_ne_i32_e64", O::VCmpNeI32, L423),
Opcode::new(0x055, E::Vop3, 17, 134, "v_cmp_ge_i32_e64", O::VCmpGeI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 134, "v_cmp_ge_i32_e64", O::VCmpGeI32, L423),
Opcode::new(0x055, E::Vop3, 17, 135, "v_cmp_t_i32_e64", O::VCmpTI32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 135, "v_cmp_t_i32_e64", O::VCmpTI32, L423),
Opcode::new(0x055, E::Vop3, 17, 136, "v_cmp_class_f32_e64", O::VCmpClassF32, L178),
Opcode::new(0x0aa, E::Vop3, 17, 136, "v_cmp_class_f32_e64", O::VCmpClassF32, L424),
Opcode::new(0x055, E::Vop3, 17, 137, "v_cmp_lt_i16_e64", O::VCmpLtI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 137, "v_cmp_lt_i16_e64", O::VCmpLtI16, L425),
Opcode::new(0x055, E::Vop3, 17, 138, "v_cmp_eq_i16_e64", O::VCmpEqI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 138, "v_cmp_eq_i16_e64", O::VCmpEqI16, L425),
Opcode::new(0x055, E::Vop3, 17, 139, "v_cmp_le_i16_e64", O::VCmpLeI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 139, "v_cmp_le_i16_e64", O::VCmpLeI16, L425),
Opcode::new(0x055, E::Vop3, 17, 140, "v_cmp_gt_i16_e64", O::VCmpGtI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 140, "v_cmp_gt_i16_e64", O::VCmpGtI16, L425),
Opcode::new(0x055, E::Vop3, 17, 141, "v_cmp_ne_i16_e64", O::VCmpNeI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 141, "v_cmp_ne_i16_e64", O::VCmpNeI16, L425),
Opcode::new(0x055, E::Vop3, 17, 142, "v_cmp_ge_i16_e64", O::VCmpGeI16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 142, "v_cmp_ge_i16_e64", O::VCmpGeI16, L425),
Opcode::new(0x055, E::Vop3, 17, 143, "v_cmp_class_f16_e64", O::VCmpClassF16, L180),
Opcode::new(0x0aa, E::Vop3, 17, 143, "v_cmp_class_f16_e64", O::VCmpClassF16, L426),
Opcode::new(0x0ff, E::Vop3, 17, 144, "v_cmpx_f_i32_e64", O::VCmpxFI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 145, "v_cmpx_lt_i32_e64", O::VCmpxLtI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 146, "v_cmpx_eq_i32_e64", O::VCmpxEqI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 147, "v_cmpx_le_i32_e64", O::VCmpxLeI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 148, "v_cmpx_gt_i32_e64", O::VCmpxGtI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 149, "v_cmpx_ne_i32_e64", O::VCmpxNeI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 150, "v_cmpx_ge_i32_e64", O::VCmpxGeI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 151, "v_cmpx_t_i32_e64", O::VCmpxTI32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 152, "v_cmpx_class_f32_e64", O::VCmpxClassF32, L182),
Opcode::new(0x0ff, E::Vop3, 17, 153, "v_cmpx_lt_i16_e64", O::VCmpxLtI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 154, "v_cmpx_eq_i16_e64", O::VCmpxEqI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 155, "v_cmpx_le_i16_e64", O::VCmpxLeI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 156, "v_cmpx_gt_i16_e64", O::VCmpxGtI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 157, "v_cmpx_ne_i16_e64", O::VCmpxNeI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 158, "v_cmpx_ge_i16_e64", O::VCmpxGeI16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 159, "v_cmpx_class_f16_e64", O::VCmpxClassF16, L184),
Opcode::new(0x055, E::Vop3, 17, 160, "v_cmp_f_i64_e64", O::VCmpFI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 160, "v_cmp_f_i64_e64", O::VCmpFI64, L427),
Opcode::new(0x055, E::Vop3, 17, 161, "v_cmp_lt_i64_e64", O::VCmpLtI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 161, "v_cmp_lt_i64_e64", O::VCmpLtI64, L427),
Opcode::new(0x055, E::Vop3, 17, 162, "v_cmp_eq_i64_e64", O::VCmpEqI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 162, "v_cmp_eq_i64_e64", O::VCmpEqI64, L427),
Opcode::new(0x055, E::Vop3, 17, 163, "v_cmp_le_i64_e64", O::VCmpLeI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 163, "v_cmp_le_i64_e64", O::VCmpLeI64, L427),
Opcode::new(0x055, E::Vop3, 17, 164, "v_cmp_gt_i64_e64", O::VCmpGtI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 164, "v_cmp_gt_i64_e64", O::VCmpGtI64, L427),
Opcode::new(0x055, E::Vop3, 17, 165, "v_cmp_ne_i64_e64", O::VCmpNeI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 165, "v_cmp_ne_i64_e64", O::VCmpNeI64, L427),
Opcode::new(0x055, E::Vop3, 17, 166, "v_cmp_ge_i64_e64", O::VCmpGeI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 166, "v_cmp_ge_i64_e64", O::VCmpGeI64, L427),
Opcode::new(0x055, E::Vop3, 17, 167, "v_cmp_t_i64_e64", O::VCmpTI64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 167, "v_cmp_t_i64_e64", O::VCmpTI64, L427),
Opcode::new(0x055, E::Vop3, 17, 168, "v_cmp_class_f64_e64", O::VCmpClassF64, L186),
Opcode::new(0x0aa, E::Vop3, 17, 168, "v_cmp_class_f64_e64", O::VCmpClassF64, L428),
Opcode::new(0x055, E::Vop3, 17, 169, "v_cmp_lt_u16_e64", O::VCmpLtU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 169, "v_cmp_lt_u16_e64", O::VCmpLtU16, L425),
Opcode::new(0x055, E::Vop3, 17, 170, "v_cmp_eq_u16_e64", O::VCmpEqU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 170, "v_cmp_eq_u16_e64", O::VCmpEqU16, L425),
Opcode::new(0x055, E::Vop3, 17, 171, "v_cmp_le_u16_e64", O::VCmpLeU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 171, "v_cmp_le_u16_e64", O::VCmpLeU16, L425),
Opcode::new(0x055, E::Vop3, 17, 172, "v_cmp_gt_u16_e64", O::VCmpGtU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 172, "v_cmp_gt_u16_e64", O::VCmpGtU16, L425),
Opcode::new(0x055, E::Vop3, 17, 173, "v_cmp_ne_u16_e64", O::VCmpNeU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 173, "v_cmp_ne_u16_e64", O::VCmpNeU16, L425),
Opcode::new(0x055, E::Vop3, 17, 174, "v_cmp_ge_u16_e64", O::VCmpGeU16, L179),
Opcode::new(0x0aa, E::Vop3, 17, 174, "v_cmp_ge_u16_e64", O::VCmpGeU16, L425),
Opcode::new(0x0ff, E::Vop3, 17, 176, "v_cmpx_f_i64_e64", O::VCmpxFI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 177, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 178, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 179, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 180, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 181, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 182, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 183, "v_cmpx_t_i64_e64", O::VCmpxTI64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 184, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L188),
Opcode::new(0x0ff, E::Vop3, 17, 185, "v_cmpx_lt_u16_e64", O::VCmpxLtU16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 186, "v_cmpx_eq_u16_e64", O::VCmpxEqU16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 187, "v_cmpx_le_u16_e64", O::VCmpxLeU16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 188, "v_cmpx_gt_u16_e64", O::VCmpxGtU16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 189, "v_cmpx_ne_u16_e64", O::VCmpxNeU16, L183),
Opcode::new(0x0ff, E::Vop3, 17, 190, "v_cmpx_ge_u16_e64", O::VCmpxGeU16, L183),
Opcode::new(0x055, E::Vop3, 17, 192, "v_cmp_f_u32_e64", O::VCmpFU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 192, "v_cmp_f_u32_e64", O::VCmpFU32, L423),
Opcode::new(0x055, E::Vop3, 17, 193, "v_cmp_lt_u32_e64", O::VCmpLtU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 193, "v_cmp_lt_u32_e64", O::VCmpLtU32, L423),
Opcode::new(0x055, E::Vop3, 17, 194, "v_cmp_eq_u32_e64", O::VCmpEqU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 194, "v_cmp_eq_u32_e64", O::VCmpEqU32, L423),
Opcode::new(0x055, E::Vop3, 17, 195, "v_cmp_le_u32_e64", O::VCmpLeU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 195, "v_cmp_le_u32_e64", O::VCmpLeU32, L423),
Opcode::new(0x055, E::Vop3, 17, 196, "v_cmp_gt_u32_e64", O::VCmpGtU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 196, "v_cmp_gt_u32_e64", O::VCmpGtU32, L423),
Opcode::new(0x055, E::Vop3, 17, 197, "v_cmp_ne_u32_e64", O::VCmpNeU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 197, "v_cmp_ne_u32_e64", O::VCmpNeU32, L423),
Opcode::new(0x055, E::Vop3, 17, 198, "v_cmp_ge_u32_e64", O::VCmpGeU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 198, "v_cmp_ge_u32_e64", O::VCmpGeU32, L423),
Opcode::new(0x055, E::Vop3, 17, 199, "v_cmp_t_u32_e64", O::VCmpTU32, L177),
Opcode::new(0x0aa, E::Vop3, 17, 199, "v_cmp_t_u32_e64", O::VCmpTU32, L423),
Opcode::new(0x055, E::Vop3, 17, 200, "v_cmp_f_f16_e64", O::VCmpFF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 200, "v_cmp_f_f16_e64", O::VCmpFF16, L429),
Opcode::new(0x055, E::Vop3, 17, 201, "v_cmp_lt_f16_e64", O::VCmpLtF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 201, "v_cmp_lt_f16_e64", O::VCmpLtF16, L429),
Opcode::new(0x055, E::Vop3, 17, 202, "v_cmp_eq_f16_e64", O::VCmpEqF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 202, "v_cmp_eq_f16_e64", O::VCmpEqF16, L429),
Opcode::new(0x055, E::Vop3, 17, 203, "v_cmp_le_f16_e64", O::VCmpLeF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 203, "v_cmp_le_f16_e64", O::VCmpLeF16, L429),
Opcode::new(0x055, E::Vop3, 17, 204, "v_cmp_gt_f16_e64", O::VCmpGtF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 204, "v_cmp_gt_f16_e64", O::VCmpGtF16, L429),
Opcode::new(0x055, E::Vop3, 17, 205, "v_cmp_lg_f16_e64", O::VCmpLgF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 205, "v_cmp_lg_f16_e64", O::VCmpLgF16, L429),
Opcode::new(0x055, E::Vop3, 17, 206, "v_cmp_ge_f16_e64", O::VCmpGeF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 206, "v_cmp_ge_f16_e64", O::VCmpGeF16, L429),
Opcode::new(0x055, E::Vop3, 17, 207, "v_cmp_o_f16_e64", O::VCmpOF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 207, "v_cmp_o_f16_e64", O::VCmpOF16, L429),
Opcode::new(0x0ff, E::Vop3, 17, 208, "v_cmpx_f_u32_e64", O::VCmpxFU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 209, "v_cmpx_lt_u32_e64", O::VCmpxLtU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 210, "v_cmpx_eq_u32_e64", O::VCmpxEqU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 211, "v_cmpx_le_u32_e64", O::VCmpxLeU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 212, "v_cmpx_gt_u32_e64", O::VCmpxGtU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 213, "v_cmpx_ne_u32_e64", O::VCmpxNeU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 214, "v_cmpx_ge_u32_e64", O::VCmpxGeU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 215, "v_cmpx_t_u32_e64", O::VCmpxTU32, L181),
Opcode::new(0x0ff, E::Vop3, 17, 216, "v_cmpx_f_f16_e64", O::VCmpxFF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 217, "v_cmpx_lt_f16_e64", O::VCmpxLtF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 218, "v_cmpx_eq_f16_e64", O::VCmpxEqF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 219, "v_cmpx_le_f16_e64", O::VCmpxLeF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 220, "v_cmpx_gt_f16_e64", O::VCmpxGtF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 221, "v_cmpx_lg_f16_e64", O::VCmpxLgF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 222, "v_cmpx_ge_f16_e64", O::VCmpxGeF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 223, "v_cmpx_o_f16_e64", O::VCmpxOF16, L190),
Opcode::new(0x055, E::Vop3, 17, 224, "v_cmp_f_u64_e64", O::VCmpFU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 224, "v_cmp_f_u64_e64", O::VCmpFU64, L427),
Opcode::new(0x055, E::Vop3, 17, 225, "v_cmp_lt_u64_e64", O::VCmpLtU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 225, "v_cmp_lt_u64_e64", O::VCmpLtU64, L427),
Opcode::new(0x055, E::Vop3, 17, 226, "v_cmp_eq_u64_e64", O::VCmpEqU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 226, "v_cmp_eq_u64_e64", O::VCmpEqU64, L427),
Opcode::new(0x055, E::Vop3, 17, 227, "v_cmp_le_u64_e64", O::VCmpLeU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 227, "v_cmp_le_u64_e64", O::VCmpLeU64, L427),
Opcode::new(0x055, E::Vop3, 17, 228, "v_cmp_gt_u64_e64", O::VCmpGtU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 228, "v_cmp_gt_u64_e64", O::VCmpGtU64, L427),
Opcode::new(0x055, E::Vop3, 17, 229, "v_cmp_ne_u64_e64", O::VCmpNeU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 229, "v_cmp_ne_u64_e64", O::VCmpNeU64, L427),
Opcode::new(0x055, E::Vop3, 17, 230, "v_cmp_ge_u64_e64", O::VCmpGeU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 230, "v_cmp_ge_u64_e64", O::VCmpGeU64, L427),
Opcode::new(0x055, E::Vop3, 17, 231, "v_cmp_t_u64_e64", O::VCmpTU64, L185),
Opcode::new(0x0aa, E::Vop3, 17, 231, "v_cmp_t_u64_e64", O::VCmpTU64, L427),
Opcode::new(0x055, E::Vop3, 17, 232, "v_cmp_u_f16_e64", O::VCmpUF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 232, "v_cmp_u_f16_e64", O::VCmpUF16, L429),
Opcode::new(0x055, E::Vop3, 17, 233, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 233, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L429),
Opcode::new(0x055, E::Vop3, 17, 234, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 234, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L429),
Opcode::new(0x055, E::Vop3, 17, 235, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 235, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L429),
Opcode::new(0x055, E::Vop3, 17, 236, "v_cmp_nle_f16_e64", O::VCmpNleF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 236, "v_cmp_nle_f16_e64", O::VCmpNleF16, L429),
Opcode::new(0x055, E::Vop3, 17, 237, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 237, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L429),
Opcode::new(0x055, E::Vop3, 17, 238, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 238, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L429),
Opcode::new(0x055, E::Vop3, 17, 239, "v_cmp_tru_f16_e64", O::VCmpTruF16, L189),
Opcode::new(0x0aa, E::Vop3, 17, 239, "v_cmp_tru_f16_e64", O::VCmpTruF16, L429),
Opcode::new(0x0ff, E::Vop3, 17, 240, "v_cmpx_f_u64_e64", O::VCmpxFU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 241, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 242, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 243, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 244, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 245, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 246, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 247, "v_cmpx_t_u64_e64", O::VCmpxTU64, L187),
Opcode::new(0x0ff, E::Vop3, 17, 248, "v_cmpx_u_f16_e64", O::VCmpxUF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 249, "v_cmpx_nge_f16_e64", O::VCmpxNgeF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 250, "v_cmpx_nlg_f16_e64", O::VCmpxNlgF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 251, "v_cmpx_ngt_f16_e64", O::VCmpxNgtF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 252, "v_cmpx_nle_f16_e64", O::VCmpxNleF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 253, "v_cmpx_neq_f16_e64", O::VCmpxNeqF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 254, "v_cmpx_nlt_f16_e64", O::VCmpxNltF16, L190),
Opcode::new(0x0ff, E::Vop3, 17, 255, "v_cmpx_tru_f16_e64", O::VCmpxTruF16, L190),
Opcode::new(0x055, E::Vop3, 17, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L191),
Opcode::new(0x0aa, E::Vop3, 17, 257, "v_cndmask_b32_e64", O::VCndmaskB32, L430),
Opcode::new(0x0ff, E::Vop3, 17, 259, "v_add_f32_e64", O::VAddF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 260, "v_sub_f32_e64", O::VSubF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 261, "v_subrev_f32_e64", O::VSubrevF32, L192),
Opcode::new(0x0c0, E::Vop3, 17, 262, "v_fmac_legacy_f32_e64", O::VFmacLegacyF32, L193),
Opcode::new(0x03f, E::Vop3, 17, 262, "v_mac_legacy_f32_e64", O::VMacLegacyF32, L193),
Opcode::new(0x0ff, E::Vop3, 17, 263, "v_mul_legacy_f32_e64", O::VMulLegacyF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 264, "v_mul_f32_e64", O::VMulF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 265, "v_mul_i32_i24_e64", O::VMulI32I24, L194),
Opcode::new(0x0ff, E::Vop3, 17, 266, "v_mul_hi_i32_i24_e64", O::VMulHiI32I24, L195),
Opcode::new(0x0ff, E::Vop3, 17, 267, "v_mul_u32_u24_e64", O::VMulU32U24, L194),
Opcode::new(0x0ff, E::Vop3, 17, 268, "v_mul_hi_u32_u24_e64", O::VMulHiU32U24, L195),
Opcode::new(0x0ff, E::Vop3, 17, 271, "v_min_f32_e64", O::VMinF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 272, "v_max_f32_e64", O::VMaxF32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 273, "v_min_i32_e64", O::VMinI32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 274, "v_max_i32_e64", O::VMaxI32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 275, "v_min_u32_e64", O::VMinU32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 276, "v_max_u32_e64", O::VMaxU32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 278, "v_lshrrev_b32_e64", O::VLshrrevB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 280, "v_ashrrev_i32_e64", O::VAshrrevI32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 282, "v_lshlrev_b32_e64", O::VLshlrevB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 283, "v_and_b32_e64", O::VAndB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 284, "v_or_b32_e64", O::VOrB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 285, "v_xor_b32_e64", O::VXorB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 286, "v_xnor_b32_e64", O::VXnorB32, L195),
Opcode::new(0x03f, E::Vop3, 17, 287, "v_mac_f32_e64", O::VMacF32, L193),
Opcode::new(0x0ff, E::Vop3, 17, 293, "v_add_nc_u32_e64", O::VAddU32, L194),
Opcode::new(0x0ff, E::Vop3, 17, 294, "v_sub_nc_u32_e64", O::VSubU32, L194),
Opcode::new(0x0ff, E::Vop3, 17, 295, "v_subrev_nc_u32_e64", O::VSubrevU32, L194),
Opcode::new(0x055, E::Vop3, 17, 296, "v_add_co_ci_u32_e64", O::VAddcCoU32, L196),
Opcode::new(0x0aa, E::Vop3, 17, 296, "v_add_co_ci_u32_e64", O::VAddcCoU32, L431),
Opcode::new(0x055, E::Vop3, 17, 297, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L196),
Opcode::new(0x0aa, E::Vop3, 17, 297, "v_sub_co_ci_u32_e64", O::VSubbCoU32, L431),
Opcode::new(0x055, E::Vop3, 17, 298, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L196),
Opcode::new(0x0aa, E::Vop3, 17, 298, "v_subrev_co_ci_u32_e64", O::VSubbrevCoU32, L431),
Opcode::new(0x0ff, E::Vop3, 17, 299, "v_fmac_f32_e64", O::VFmacF32, L193),
Opcode::new(0x0ff, E::Vop3, 17, 303, "v_cvt_pkrtz_f16_f32_e64", O::VCvtPkrtzF16F32, L192),
Opcode::new(0x0ff, E::Vop3, 17, 306, "v_add_f16_e64", O::VAddF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 307, "v_sub_f16_e64", O::VSubF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 308, "v_subrev_f16_e64", O::VSubrevF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 309, "v_mul_f16_e64", O::VMulF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 310, "v_fmac_f16_e64", O::VFmacF16, L198),
Opcode::new(0x0ff, E::Vop3, 17, 313, "v_max_f16_e64", O::VMaxF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 314, "v_min_f16_e64", O::VMinF16, L197),
Opcode::new(0x0ff, E::Vop3, 17, 315, "v_ldexp_f16_e64", O::VLdexpF16, L199),
Opcode::new(0x0c0, E::Vop3, 17, 320, "v_fma_legacy_f32", O::VFmaLegacyF32, L200),
Opcode::new(0x03f, E::Vop3, 17, 320, "v_mad_legacy_f32", O::VMadLegacyF32, L200),
Opcode::new(0x03f, E::Vop3, 17, 321, "v_mad_f32", O::VMadF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 322, "v_mad_i32_i24", O::VMadI32I24, L201),
Opcode::new(0x0ff, E::Vop3, 17, 323, "v_mad_u32_u24", O::VMadU32U24, L201),
Opcode::new(0x0ff, E::Vop3, 17, 324, "v_cubeid_f32", O::VCubeidF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 325, "v_cubesc_f32", O::VCubescF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 326, "v_cubetc_f32", O::VCubetcF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 327, "v_cubema_f32", O::VCubemaF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 328, "v_bfe_u32", O::VBfeU32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 329, "v_bfe_i32", O::VBfeI32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 330, "v_bfi_b32", O::VBfiB32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 331, "v_fma_f32", O::VFmaF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 332, "v_fma_f64", O::VFmaF64, L203),
Opcode::new(0x0ff, E::Vop3, 17, 333, "v_lerp_u8", O::VLerpU8, L202),
Opcode::new(0x0ff, E::Vop3, 17, 334, "v_alignbit_b32", O::VAlignbitB32, L204),
Opcode::new(0x0ff, E::Vop3, 17, 335, "v_alignbyte_b32", O::VAlignbyteB32, L204),
Opcode::new(0x0ff, E::Vop3, 17, 336, "v_mullit_f32", O::VMullitF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 337, "v_min3_f32", O::VMin3F32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 338, "v_min3_i32", O::VMin3I32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 339, "v_min3_u32", O::VMin3U32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 340, "v_max3_f32", O::VMax3F32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 341, "v_max3_i32", O::VMax3I32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 342, "v_max3_u32", O::VMax3U32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 343, "v_med3_f32", O::VMed3F32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 344, "v_med3_i32", O::VMed3I32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 345, "v_med3_u32", O::VMed3U32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 346, "v_sad_u8", O::VSadU8, L201),
Opcode::new(0x0ff, E::Vop3, 17, 347, "v_sad_hi_u8", O::VSadHiU8, L201),
Opcode::new(0x0ff, E::Vop3, 17, 348, "v_sad_u16", O::VSadU16, L205),
Opcode::new(0x0ff, E::Vop3, 17, 349, "v_sad_u32", O::VSadU32, L201),
Opcode::new(0x0ff, E::Vop3, 17, 350, "v_cvt_pk_u8_f32", O::VCvtPkU8F32, L206),
Opcode::new(0x0ff, E::Vop3, 17, 351, "v_div_fixup_f32", O::VDivFixupF32, L200),
Opcode::new(0x0ff, E::Vop3, 17, 352, "v_div_fixup_f64", O::VDivFixupF64, L203),
Opcode::new(0x0ff, E::Vop3, 17, 356, "v_add_f64", O::VAddF64, L207),
Opcode::new(0x0ff, E::Vop3, 17, 357, "v_mul_f64", O::VMulF64, L207),
Opcode::new(0x0ff, E::Vop3, 17, 358, "v_min_f64", O::VMinF64, L207),
Opcode::new(0x0ff, E::Vop3, 17, 359, "v_max_f64", O::VMaxF64, L207),
Opcode::new(0x0ff, E::Vop3, 17, 360, "v_ldexp_f64", O::VLdexpF64, L208),
Opcode::new(0x0ff, E::Vop3, 17, 361, "v_mul_lo_u32", O::VMulLoU32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 362, "v_mul_hi_u32", O::VMulHiU32, L195),
Opcode::new(0x03f, E::Vop3, 17, 363, "v_mul_lo_i32", O::VMulLoI32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 364, "v_mul_hi_i32", O::VMulHiI32, L195),
Opcode::new(0x055, E::Vop3, 17, 365, "v_div_scale_f32", O::VDivScaleF32, L209),
Opcode::new(0x0aa, E::Vop3, 17, 365, "v_div_scale_f32", O::VDivScaleF32, L432),
Opcode::new(0x055, E::Vop3, 17, 366, "v_div_scale_f64", O::VDivScaleF64, L210),
Opcode::new(0x0aa, E::Vop3, 17, 366, "v_div_scale_f64", O::VDivScaleF64, L433),
Opcode::new(0x0ff, E::Vop3, 17, 367, "v_div_fmas_f32", O::VDivFmasF32, L211),
Opcode::new(0x0ff, E::Vop3, 17, 368, "v_div_fmas_f64", O::VDivFmasF64, L212),
Opcode::new(0x0ff, E::Vop3, 17, 369, "v_msad_u8", O::VMsadU8, L201),
Opcode::new(0x0ff, E::Vop3, 17, 370, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L213),
Opcode::new(0x0ff, E::Vop3, 17, 371, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L213),
Opcode::new(0x0ff, E::Vop3, 17, 372, "v_trig_preop_f64", O::VTrigPreopF64, L208),
Opcode::new(0x0ff, E::Vop3, 17, 373, "v_mqsad_u32_u8", O::VMqsadU32U8, L214),
Opcode::new(0x055, E::Vop3, 17, 374, "v_mad_u64_u32", O::VMadU64U32, L215),
Opcode::new(0x0aa, E::Vop3, 17, 374, "v_mad_u64_u32", O::VMadU64U32, L434),
Opcode::new(0x055, E::Vop3, 17, 375, "v_mad_i64_i32", O::VMadI64I32, L215),
Opcode::new(0x0aa, E::Vop3, 17, 375, "v_mad_i64_i32", O::VMadI64I32, L434),
Opcode::new(0x0ff, E::Vop3, 17, 376, "v_xor3_b32", O::VXor3B32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 384, "v_nop", O::VNop, L216),
Opcode::new(0x0ff, E::Vop3, 17, 385, "v_mov_b32_e64", O::VMovB32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 387, "v_cvt_i32_f64_e64", O::VCvtI32F64, L218),
Opcode::new(0x0ff, E::Vop3, 17, 388, "v_cvt_f64_i32_e64", O::VCvtF64I32, L219),
Opcode::new(0x0ff, E::Vop3, 17, 389, "v_cvt_f32_i32_e64", O::VCvtF32I32, L220),
Opcode::new(0x0ff, E::Vop3, 17, 390, "v_cvt_f32_u32_e64", O::VCvtF32U32, L220),
Opcode::new(0x0ff, E::Vop3, 17, 391, "v_cvt_u32_f32_e64", O::VCvtU32F32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 392, "v_cvt_i32_f32_e64", O::VCvtI32F32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 394, "v_cvt_f16_f32_e64", O::VCvtF16F32, L222),
Opcode::new(0x0ff, E::Vop3, 17, 395, "v_cvt_f32_f16_e64", O::VCvtF32F16, L223),
Opcode::new(0x0ff, E::Vop3, 17, 396, "v_cvt_rpi_i32_f32_e64", O::VCvtRpiI32F32, L224),
Opcode::new(0x0ff, E::Vop3, 17, 397, "v_cvt_flr_i32_f32_e64", O::VCvtFlrI32F32, L224),
Opcode::new(0x0ff, E::Vop3, 17, 398, "v_cvt_off_f32_i4_e64", O::VCvtOffF32I4, L225),
Opcode::new(0x0ff, E::Vop3, 17, 399, "v_cvt_f32_f64_e64", O::VCvtF32F64, L218),
Opcode::new(0x0ff, E::Vop3, 17, 400, "v_cvt_f64_f32_e64", O::VCvtF64F32, L226),
Opcode::new(0x0ff, E::Vop3, 17, 401, "v_cvt_f32_ubyte0_e64", O::VCvtF32Ubyte0, L225),
Opcode::new(0x0ff, E::Vop3, 17, 402, "v_cvt_f32_ubyte1_e64", O::VCvtF32Ubyte1, L225),
Opcode::new(0x0ff, E::Vop3, 17, 403, "v_cvt_f32_ubyte2_e64", O::VCvtF32Ubyte2, L225),
Opcode::new(0x0ff, E::Vop3, 17, 404, "v_cvt_f32_ubyte3_e64", O::VCvtF32Ubyte3, L225),
Opcode::new(0x0ff, E::Vop3, 17, 405, "v_cvt_u32_f64_e64", O::VCvtU32F64, L218),
Opcode::new(0x0ff, E::Vop3, 17, 406, "v_cvt_f64_u32_e64", O::VCvtF64U32, L219),
Opcode::new(0x0ff, E::Vop3, 17, 407, "v_trunc_f64_e64", O::VTruncF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 408, "v_ceil_f64_e64", O::VCeilF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 409, "v_rndne_f64_e64", O::VRndneF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 410, "v_floor_f64_e64", O::VFloorF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 411, "v_pipeflush", O::VPipeflush, L216),
Opcode::new(0x0ff, E::Vop3, 17, 416, "v_fract_f32_e64", O::VFractF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 417, "v_trunc_f32_e64", O::VTruncF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 418, "v_ceil_f32_e64", O::VCeilF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 419, "v_rndne_f32_e64", O::VRndneF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 420, "v_floor_f32_e64", O::VFloorF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 421, "v_exp_f32_e64", O::VExpF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 423, "v_log_f32_e64", O::VLogF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 426, "v_rcp_f32_e64", O::VRcpF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 427, "v_rcp_iflag_f32_e64", O::VRcpIflagF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 430, "v_rsq_f32_e64", O::VRsqF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 431, "v_rcp_f64_e64", O::VRcpF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 433, "v_rsq_f64_e64", O::VRsqF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 435, "v_sqrt_f32_e64", O::VSqrtF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 436, "v_sqrt_f64_e64", O::VSqrtF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 437, "v_sin_f32_e64", O::VSinF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 438, "v_cos_f32_e64", O::VCosF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 439, "v_not_b32_e64", O::VNotB32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 440, "v_bfrev_b32_e64", O::VBfrevB32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 441, "v_ffbh_u32_e64", O::VFfbhU32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 442, "v_ffbl_b32_e64", O::VFfblB32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 443, "v_ffbh_i32_e64", O::VFfbhI32, L217),
Opcode::new(0x0ff, E::Vop3, 17, 444, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L218),
Opcode::new(0x0ff, E::Vop3, 17, 445, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 446, "v_fract_f64_e64", O::VFractF64, L227),
Opcode::new(0x0ff, E::Vop3, 17, 447, "v_frexp_exp_i32_f32_e64", O::VFrexpExpI32F32, L228),
Opcode::new(0x0ff, E::Vop3, 17, 448, "v_frexp_mant_f32_e64", O::VFrexpMantF32, L221),
Opcode::new(0x0ff, E::Vop3, 17, 449, "v_clrexcp", O::VClrexcp, L216),
Opcode::new(0x0ff, E::Vop3, 17, 450, "v_movreld_b32_e64", O::VMovreldB32, L229),
Opcode::new(0x0ff, E::Vop3, 17, 451, "v_movrels_b32_e64", O::VMovrelsB32, L230),
Opcode::new(0x0ff, E::Vop3, 17, 452, "v_movrelsd_b32_e64", O::VMovrelsdB32, L231),
Opcode::new(0x0ff, E::Vop3, 17, 456, "v_movrelsd_2_b32_e64", O::VMovrelsd2B32, L232),
Opcode::new(0x0ff, E::Vop3, 17, 464, "v_cvt_f16_u16_e64", O::VCvtF16U16, L233),
Opcode::new(0x0ff, E::Vop3, 17, 465, "v_cvt_f16_i16_e64", O::VCvtF16I16, L233),
Opcode::new(0x0ff, E::Vop3, 17, 466, "v_cvt_u16_f16_e64", O::VCvtU16F16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 467, "v_cvt_i16_f16_e64", O::VCvtI16F16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 468, "v_rcp_f16_e64", O::VRcpF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 469, "v_sqrt_f16_e64", O::VSqrtF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 470, "v_rsq_f16_e64", O::VRsqF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 471, "v_log_f16_e64", O::VLogF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 472, "v_exp_f16_e64", O::VExpF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 473, "v_frexp_mant_f16_e64", O::VFrexpMantF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 474, "v_frexp_exp_i16_f16_e64", O::VFrexpExpI16F16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 475, "v_floor_f16_e64", O::VFloorF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 476, "v_ceil_f16_e64", O::VCeilF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 477, "v_trunc_f16_e64", O::VTruncF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 478, "v_rndne_f16_e64", O::VRndneF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 479, "v_fract_f16_e64", O::VFractF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 480, "v_sin_f16_e64", O::VSinF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 481, "v_cos_f16_e64", O::VCosF16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 482, "v_sat_pk_u8_i16_e64", O::VSatPkU8I16, L235),
Opcode::new(0x0ff, E::Vop3, 17, 483, "v_cvt_norm_i16_f16_e64", O::VCvtNormI16F16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 484, "v_cvt_norm_u16_f16_e64", O::VCvtNormU16F16, L234),
Opcode::new(0x0ff, E::Vop3, 17, 512, "v_interp_p1_f32_e64", O::VInterpP1F32, L236),
Opcode::new(0x0ff, E::Vop3, 17, 513, "v_interp_p2_f32_e64", O::VInterpP2F32, L237),
Opcode::new(0x0ff, E::Vop3, 17, 514, "v_interp_mov_f32_e64", O::VInterpMovF32, L238),
Opcode::new(0x0ff, E::Vop3, 17, 767, "v_lshlrev_b64", O::VLshlrevB64, L239),
Opcode::new(0x0ff, E::Vop3, 17, 768, "v_lshrrev_b64", O::VLshrrevB64, L239),
Opcode::new(0x0ff, E::Vop3, 17, 769, "v_ashrrev_i64", O::VAshrrevI64, L239),
Opcode::new(0x0ff, E::Vop3, 17, 771, "v_add_nc_u16", O::VAddU16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 772, "v_sub_nc_u16", O::VSubU16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 773, "v_mul_lo_u16", O::VMulLoU16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 775, "v_lshrrev_b16", O::VLshrrevB16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 776, "v_ashrrev_i16", O::VAshrrevI16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 777, "v_max_u16", O::VMaxU16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 778, "v_max_i16", O::VMaxI16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 779, "v_min_u16", O::VMinU16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 780, "v_min_i16", O::VMinI16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 781, "v_add_nc_i16", O::VAddI16, L240),
Opcode::new(0x0ff, E::Vop3, 17, 782, "v_sub_nc_i16", O::VSubI16, L240),
Opcode::new(0x055, E::Vop3, 17, 783, "v_add_co_u32", O::VAddCoU32, L241),
Opcode::new(0x0aa, E::Vop3, 17, 783, "v_add_co_u32", O::VAddCoU32, L435),
Opcode::new(0x055, E::Vop3, 17, 784, "v_sub_co_u32", O::VSubCoU32, L241),
Opcode::new(0x0aa, E::Vop3, 17, 784, "v_sub_co_u32", O::VSubCoU32, L435),
Opcode::new(0x0ff, E::Vop3, 17, 785, "v_pack_b32_f16", O::VPackB32F16, L242),
Opcode::new(0x0ff, E::Vop3, 17, 786, "v_cvt_pknorm_i16_f16", O::VCvtPknormI16F16, L242),
Opcode::new(0x0ff, E::Vop3, 17, 787, "v_cvt_pknorm_u16_f16", O::VCvtPknormU16F16, L242),
Opcode::new(0x0ff, E::Vop3, 17, 788, "v_lshlrev_b16", O::VLshlrevB16, L240),
Opcode::new(0x055, E::Vop3, 17, 793, "v_subrev_co_u32", O::VSubrevCoU32, L241),
Opcode::new(0x0aa, E::Vop3, 17, 793, "v_subrev_co_u32", O::VSubrevCoU32, L435),
Opcode::new(0x0ff, E::Vop3, 17, 832, "v_mad_u16", O::VMadU16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 834, "v_interp_p1ll_f16", O::VInterpP1llF16, L244),
Opcode::new(0x0ff, E::Vop3, 17, 835, "v_interp_p1lv_f16", O::VInterpP1lvF16, L245),
Opcode::new(0x0ff, E::Vop3, 17, 836, "v_perm_b32", O::VPermB32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 837, "v_xad_u32", O::VXadU32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 838, "v_lshl_add_u32", O::VLshlAddU32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 839, "v_add_lshl_u32", O::VAddLshlU32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 843, "v_fma_f16", O::VFmaF16, L246),
Opcode::new(0x0ff, E::Vop3, 17, 849, "v_min3_f16", O::VMin3F16, L246),
Opcode::new(0x0ff, E::Vop3, 17, 850, "v_min3_i16", O::VMin3I16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 851, "v_min3_u16", O::VMin3U16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 852, "v_max3_f16", O::VMax3F16, L246),
Opcode::new(0x0ff, E::Vop3, 17, 853, "v_max3_i16", O::VMax3I16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 854, "v_max3_u16", O::VMax3U16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 855, "v_med3_f16", O::VMed3F16, L246),
Opcode::new(0x0ff, E::Vop3, 17, 856, "v_med3_i16", O::VMed3I16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 857, "v_med3_u16", O::VMed3U16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 858, "v_interp_p2_f16", O::VInterpP2F16, L247),
Opcode::new(0x0ff, E::Vop3, 17, 862, "v_mad_i16", O::VMadI16, L243),
Opcode::new(0x0ff, E::Vop3, 17, 863, "v_div_fixup_f16", O::VDivFixupF16, L246),
Opcode::new(0x0ff, E::Vop3, 17, 864, "v_readlane_b32", O::VReadlaneB32, L248),
Opcode::new(0x0ff, E::Vop3, 17, 865, "v_writelane_b32", O::VWritelaneB32, L249),
Opcode::new(0x0ff, E::Vop3, 17, 866, "v_ldexp_f32", O::VLdexpF32, L250),
Opcode::new(0x0ff, E::Vop3, 17, 867, "v_bfm_b32", O::VBfmB32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 868, "v_bcnt_u32_b32", O::VBcntU32B32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 869, "v_mbcnt_lo_u32_b32", O::VMbcntLoU32B32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 870, "v_mbcnt_hi_u32_b32", O::VMbcntHiU32B32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 872, "v_cvt_pknorm_i16_f32", O::VCvtPknormI16F32, L251),
Opcode::new(0x0ff, E::Vop3, 17, 873, "v_cvt_pknorm_u16_f32", O::VCvtPknormU16F32, L251),
Opcode::new(0x0ff, E::Vop3, 17, 874, "v_cvt_pk_u16_u32", O::VCvtPkU16U32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 875, "v_cvt_pk_i16_i32", O::VCvtPkI16I32, L195),
Opcode::new(0x0ff, E::Vop3, 17, 877, "v_add3_u32", O::VAdd3U32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 879, "v_lshl_or_b32", O::VLshlOrB32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 881, "v_and_or_b32", O::VAndOrB32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 882, "v_or3_b32", O::VOr3B32, L202),
Opcode::new(0x0ff, E::Vop3, 17, 883, "v_mad_u32_u16", O::VMadU32U16, L252),
Opcode::new(0x0ff, E::Vop3, 17, 885, "v_mad_i32_i16", O::VMadI32I16, L252),
Opcode::new(0x0ff, E::Vop3, 17, 886, "v_sub_nc_i32", O::VSubI32, L194),
Opcode::new(0x0ff, E::Vop3, 17, 887, "v_permlane16_b32", O::VPermlane16B32, L253),
Opcode::new(0x0ff, E::Vop3, 17, 888, "v_permlanex16_b32", O::VPermlanex16B32, L253),
Opcode::new(0x0ff, E::Vop3, 17, 895, "v_add_nc_i32", O::VAddI32, L194),
Opcode::new(0x0ff, E::Vop3p, 18, 0, "v_pk_mad_i16", O::VPkMadI16, L254),
Opcode::new(0x0ff, E::Vop3p, 18, 1, "v_pk_mul_lo_u16", O::VPkMulLoU16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 2, "v_pk_add_i16", O::VPkAddI16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 3, "v_pk_sub_i16", O::VPkSubI16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 4, "v_pk_lshlrev_b16", O::VPkLshlrevB16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 5, "v_pk_lshrrev_b16", O::VPkLshrrevB16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 6, "v_pk_ashrrev_i16", O::VPkAshrrevI16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 7, "v_pk_max_i16", O::VPkMaxI16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 8, "v_pk_min_i16", O::VPkMinI16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 9, "v_pk_mad_u16", O::VPkMadU16, L254),
Opcode::new(0x0ff, E::Vop3p, 18, 10, "v_pk_add_u16", O::VPkAddU16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 11, "v_pk_sub_u16", O::VPkSubU16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 12, "v_pk_max_u16", O::VPkMaxU16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 13, "v_pk_min_u16", O::VPkMinU16, L255),
Opcode::new(0x0ff, E::Vop3p, 18, 14, "v_pk_fma_f16", O::VPkFmaF16, L256),
Opcode::new(0x0ff, E::Vop3p, 18, 15, "v_pk_add_f16", O::VPkAddF16, L257),
Opcode::new(0x0ff, E::Vop3p, 18, 16, "v_pk_mul_f16", O::VPkMulF16, L257),
Opcode::new(0x0ff, E::Vop3p, 18, 17, "v_pk_min_f16", O::VPkMinF16, L257),
Opcode::new(0x0ff, E::Vop3p, 18, 18, "v_pk_max_f16", O::VPkMaxF16, L257),
Opcode::new(0x0cc, E::Vop3p, 18, 19, "v_dot2_f32_f16", O::VDot2F32F16, L440),
Opcode::new(0x0cc, E::Vop3p, 18, 20, "v_dot2_i32_i16", O::VDot2I32I16, L441),
Opcode::new(0x0cc, E::Vop3p, 18, 21, "v_dot2_u32_u16", O::VDot2U32U16, L441),
Opcode::new(0x0cc, E::Vop3p, 18, 22, "v_dot4_i32_i8", O::VDot4I32I8, L442),
Opcode::new(0x0cc, E::Vop3p, 18, 23, "v_dot4_u32_u8", O::VDot4U32U8, L442),
Opcode::new(0x0cc, E::Vop3p, 18, 24, "v_dot8_i32_i4", O::VDot8I32I4, L442),
Opcode::new(0x0cc, E::Vop3p, 18, 25, "v_dot8_u32_u4", O::VDot8U32U4, L442),
Opcode::new(0x0ff, E::Vop3p, 18, 32, "v_fma_mix_f32", O::VFmaMixF32, L258),
Opcode::new(0x0ff, E::Vop3p, 18, 33, "v_fma_mixlo_f16", O::VFmaMixloF16, L259),
Opcode::new(0x0ff, E::Vop3p, 18, 34, "v_fma_mixhi_f16", O::VFmaMixhiF16, L259),
Opcode::new(0x0ff, E::Smem, 19, 0, "s_load_dword", O::SLoadDword, L260),
Opcode::new(0x0ff, E::Smem, 19, 1, "s_load_dwordx2", O::SLoadDwordx2, L261),
Opcode::new(0x0ff, E::Smem, 19, 2, "s_load_dwordx4", O::SLoadDwordx4, L262),
Opcode::new(0x0ff, E::Smem, 19, 3, "s_load_dwordx8", O::SLoadDwordx8, L263),
Opcode::new(0x0ff, E::Smem, 19, 4, "s_load_dwordx16", O::SLoadDwordx16, L264),
Opcode::new(0x03f, E::Smem, 19, 5, "s_scratch_load_dword", O::SScratchLoadDword, L265),
Opcode::new(0x03f, E::Smem, 19, 6, "s_scratch_load_dwordx2", O::SScratchLoadDwordx2, L266),
Opcode::new(0x03f, E::Smem, 19, 7, "s_scratch_load_dwordx4", O::SScratchLoadDwordx4, L267),
Opcode::new(0x0ff, E::Smem, 19, 8, "s_buffer_load_dword", O::SBufferLoadDword, L268),
Opcode::new(0x0ff, E::Smem, 19, 9, "s_buffer_load_dwordx2", O::SBufferLoadDwordx2, L269),
Opcode::new(0x0ff, E::Smem, 19, 10, "s_buffer_load_dwordx4", O::SBufferLoadDwordx4, L270),
Opcode::new(0x0ff, E::Smem, 19, 11, "s_buffer_load_dwordx8", O::SBufferLoadDwordx8, L271),
Opcode::new(0x0ff, E::Smem, 19, 12, "s_buffer_load_dwordx16", O::SBufferLoadDwordx16, L272),
Opcode::new(0x03f, E::Smem, 19, 16, "s_store_dword", O::SStoreDword, L273),
Opcode::new(0x03f, E::Smem, 19, 17, "s_store_dwordx2", O::SStoreDwordx2, L274),
Opcode::new(0x03f, E::Smem, 19, 18, "s_store_dwordx4", O::SStoreDwordx4, L275),
Opcode::new(0x03f, E::Smem, 19, 21, "s_scratch_store_dword", O::SScratchStoreDword, L276),
Opcode::new(0x03f, E::Smem, 19, 22, "s_scratch_store_dwordx2", O::SScratchStoreDwordx2, L277),
Opcode::new(0x03f, E::Smem, 19, 23, "s_scratch_store_dwordx4", O::SScratchStoreDwordx4, L278),
Opcode::new(0x03f, E::Smem, 19, 24, "s_buffer_store_dword", O::SBufferStoreDword, L279),
Opcode::new(0x03f, E::Smem, 19, 25, "s_buffer_store_dwordx2", O::SBufferStoreDwordx2, L280),
Opcode::new(0x03f, E::Smem, 19, 26, "s_buffer_store_dwordx4", O::SBufferStoreDwordx4, L281),
Opcode::new(0x0ff, E::Smem, 19, 31, "s_gl1_inv", O::SGl1Inv, L282),
Opcode::new(0x0ff, E::Smem, 19, 32, "s_dcache_inv", O::SDcacheInv, L282),
Opcode::new(0x03f, E::Smem, 19, 33, "s_dcache_wb", O::SDcacheWb, L282),
Opcode::new(0x0ff, E::Smem, 19, 36, "s_memtime", O::SMemtime, L283),
Opcode::new(0x0ff, E::Smem, 19, 37, "s_memrealtime", O::SMemrealtime, L283),
Opcode::new(0x0ff, E::Smem, 19, 38, "s_atc_probe", O::SAtcProbe, L284),
Opcode::new(0x0ff, E::Smem, 19, 39, "s_atc_probe_buffer", O::SAtcProbeBuffer, L285),
Opcode::new(0x03f, E::Smem, 19, 40, "s_dcache_discard", O::SDcacheDiscard, L286),
Opcode::new(0x03f, E::Smem, 19, 41, "s_dcache_discard_x2", O::SDcacheDiscardX2, L286),
Opcode::new(0x03f, E::Smem, 19, 42, "s_get_waveid_in_workgroup", O::SGetWaveidInWorkgroup, L287),
Opcode::new(0x03f, E::Smem, 19, 64, "s_buffer_atomic_swap", O::SBufferAtomicSwap, L288),
Opcode::new(0x03f, E::Smem, 19, 65, "s_buffer_atomic_cmpswap", O::SBufferAtomicCmpswap, L289),
Opcode::new(0x03f, E::Smem, 19, 66, "s_buffer_atomic_add", O::SBufferAtomicAdd, L288),
Opcode::new(0x03f, E::Smem, 19, 67, "s_buffer_atomic_sub", O::SBufferAtomicSub, L288),
Opcode::new(0x03f, E::Smem, 19, 68, "s_buffer_atomic_smin", O::SBufferAtomicSmin, L288),
Opcode::new(0x03f, E::Smem, 19, 69, "s_buffer_atomic_umin", O::SBufferAtomicUmin, L288),
Opcode::new(0x03f, E::Smem, 19, 70, "s_buffer_atomic_smax", O::SBufferAtomicSmax, L288),
Opcode::new(0x03f, E::Smem, 19, 71, "s_buffer_atomic_umax", O::SBufferAtomicUmax, L288),
Opcode::new(0x03f, E::Smem, 19, 72, "s_buffer_atomic_and", O::SBufferAtomicAnd, L288),
Opcode::new(0x03f, E::Smem, 19, 73, "s_buffer_atomic_or", O::SBufferAtomicOr, L288),
Opcode::new(0x03f, E::Smem, 19, 74, "s_buffer_atomic_xor", O::SBufferAtomicXor, L288),
Opcode::new(0x03f, E::Smem, 19, 75, "s_buffer_atomic_inc", O::SBufferAtomicInc, L288),
Opcode::new(0x03f, E::Smem, 19, 76, "s_buffer_atomic_dec", O::SBufferAtomicDec, L288),
Opcode::new(0x03f, E::Smem, 19, 96, "s_buffer_atomic_swap_x2", O::SBufferAtomicSwapX2, L289),
Opcode::new(0x03f, E::Smem, 19, 97, "s_buffer_atomic_cmpswap_x2", O::SBufferAtomicCmpswapX2, L290),
Opcode::new(0x03f, E::Smem, 19, 98, "s_buffer_atomic_add_x2", O::SBufferAtomicAddX2, L289),
Opcode::new(0x03f, E::Smem, 19, 99, "s_buffer_atomic_sub_x2", O::SBufferAtomicSubX2, L289),
Opcode::new(0x03f, E::Smem, 19, 100, "s_buffer_atomic_smin_x2", O::SBufferAtomicSminX2, L289),
Opcode::new(0x03f, E::Smem, 19, 101, "s_buffer_atomic_umin_x2", O::SBufferAtomicUminX2, L289),
Opcode::new(0x03f, E::Smem, 19, 102, "s_buffer_atomic_smax_x2", O::SBufferAtomicSmaxX2, L289),
Opcode::new(0x03f, E::Smem, 19, 103, "s_buffer_atomic_umax_x2", O::SBufferAtomicUmaxX2, L289),
Opcode::new(0x03f, E::Smem, 19, 104, "s_buffer_atomic_and_x2", O::SBufferAtomicAndX2, L289),
Opcode::new(0x03f, E::Smem, 19, 105, "s_buffer_atomic_or_x2", O::SBufferAtomicOrX2, L289),
Opcode::new(0x03f, E::Smem, 19, 106, "s_buffer_atomic_xor_x2", O::SBufferAtomicXorX2, L289),
Opcode::new(0x03f, E::Smem, 19, 107, "s_buffer_atomic_inc_x2", O::SBufferAtomicIncX2, L289),
Opcode::new(0x03f, E::Smem, 19, 108, "s_buffer_atomic_dec_x2", O::SBufferAtomicDecX2, L289),
Opcode::new(0x03f, E::Smem, 19, 128, "s_atomic_swap", O::SAtomicSwap, L291),
Opcode::new(0x03f, E::Smem, 19, 129, "s_atomic_cmpswap", O::SAtomicCmpswap, L292),
Opcode::new(0x03f, E::Smem, 19, 130, "s_atomic_add", O::SAtomicAdd, L291),
Opcode::new(0x03f, E::Smem, 19, 131, "s_atomic_sub", O::SAtomicSub, L291),
Opcode::new(0x03f, E::Smem, 19, 132, "s_atomic_smin", O::SAtomicSmin, L291),
Opcode::new(0x03f, E::Smem, 19, 133, "s_atomic_umin", O::SAtomicUmin, L291),
Opcode::new(0x03f, E::Smem, 19, 134, "s_atomic_smax", O::SAtomicSmax, L291),
Opcode::new(0x03f, E::Smem, 19, 135, "s_atomic_umax", O::SAtomicUmax, L291),
Opcode::new(0x03f, E::Smem, 19, 136, "s_atomic_and", O::SAtomicAnd, L291),
Opcode::new(0x03f, E::Smem, 19, 137, "s_atomic_or", O::SAtomicOr, L291),
Opcode::new(0x03f, E::Smem, 19, 138, "s_atomic_xor", O::SAtomicXor, L291),
Opcode::new(0x03f, E::Smem, 19, 139, "s_atomic_inc", O::SAtomicInc, L291),
Opcode::new(0x03f, E::Smem, 19, 140, "s_atomic_dec", O::SAtomicDec, L291),
Opcode::new(0x03f, E::Smem, 19, 160, "s_atomic_swap_x2", O::SAtomicSwapX2, L292),
Opcode::new(0x03f, E::Smem, 19, 161, "s_atomic_cmpswap_x2", O::SAtomicCmpswapX2, L293),
Opcode::new(0x03f, E::Smem, 19, 162, "s_atomic_add_x2", O::SAtomicAddX2, L292),
Opcode::new(0x03f, E::Smem, 19, 163, "s_atomic_sub_x2", O::SAtomicSubX2, L292),
Opcode::new(0x03f, E::Smem, 19, 164, "s_atomic_smin_x2", O::SAtomicSminX2, L292),
Opcode::new(0x03f, E::Smem, 19, 165, "s_atomic_umin_x2", O::SAtomicUminX2, L292),
Opcode::new(0x03f, E::Smem, 19, 166, "s_atomic_smax_x2", O::SAtomicSmaxX2, L292),
Opcode::new(0x03f, E::Smem, 19, 167, "s_atomic_umax_x2", O::SAtomicUmaxX2, L292),
Opcode::new(0x03f, E::Smem, 19, 168, "s_atomic_and_x2", O::SAtomicAndX2, L292),
Opcode::new(0x03f, E::Smem, 19, 169, "s_atomic_or_x2", O::SAtomicOrX2, L292),
Opcode::new(0x03f, E::Smem, 19, 170, "s_atomic_xor_x2", O::SAtomicXorX2, L292),
Opcode::new(0x03f, E::Smem, 19, 171, "s_atomic_inc_x2", O::SAtomicIncX2, L292),
Opcode::new(0x03f, E::Smem, 19, 172, "s_atomic_dec_x2", O::SAtomicDecX2, L292),
Opcode::new(0x0ff, E::Vintrp, 20, 0, "v_interp_p1_f32_e32", O::VInterpP1F32, L294),
Opcode::new(0x0ff, E::Vintrp, 20, 1, "v_interp_p2_f32_e32", O::VInterpP2F32, L295),
Opcode::new(0x0ff, E::Vintrp, 20, 2, "v_interp_mov_f32_e32", O::VInterpMovF32, L296),
Opcode::new(0x0ff, E::Exp, 21, 0, "exp", O::Exp, L297),
Opcode::new(0x0ff, E::Ds, 22, 0, "ds_add_u32", O::DsAddU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 1, "ds_sub_u32", O::DsSubU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 2, "ds_rsub_u32", O::DsRsubU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 3, "ds_inc_u32", O::DsIncU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 4, "ds_dec_u32", O::DsDecU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 5, "ds_min_i32", O::DsMinI32, L298),
Opcode::new(0x0ff, E::Ds, 22, 6, "ds_max_i32", O::DsMaxI32, L298),
Opcode::new(0x0ff, E::Ds, 22, 7, "ds_min_u32", O::DsMinU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 8, "ds_max_u32", O::DsMaxU32, L298),
Opcode::new(0x0ff, E::Ds, 22, 9, "ds_and_b32", O::DsAndB32, L298),
Opcode::new(0x0ff, E::Ds, 22, 10, "ds_or_b32", O::DsOrB32, L298),
Opcode::new(0x0ff, E::Ds, 22, 11, "ds_xor_b32", O::DsXorB32, L298),
Opcode::new(0x0ff, E::Ds, 22, 12, "ds_mskor_b32", O::DsMskorB32, L299),
Opcode::new(0x0ff, E::Ds, 22, 13, "ds_write_b32", O::DsWriteB32, L298),
Opcode::new(0x0ff, E::Ds, 22, 14, "ds_write2_b32", O::DsWrite2B32, L300),
Opcode::new(0x0ff, E::Ds, 22, 15, "ds_write2st64_b32", O::DsWrite2st64B32, L300),
Opcode::new(0x0ff, E::Ds, 22, 16, "ds_cmpst_b32", O::DsCmpstB32, L299),
Opcode::new(0x0ff, E::Ds, 22, 17, "ds_cmpst_f32", O::DsCmpstF32, L299),
Opcode::new(0x0ff, E::Ds, 22, 18, "ds_min_f32", O::DsMinF32, L298),
Opcode::new(0x0ff, E::Ds, 22, 19, "ds_max_f32", O::DsMaxF32, L298),
Opcode::new(0x0ff, E::Ds, 22, 20, "ds_nop", O::DsNop, L301),
Opcode::new(0x0ff, E::Ds, 22, 21, "ds_add_f32", O::DsAddF32, L298),
Opcode::new(0x0ff, E::Ds, 22, 24, "ds_gws_sema_release_all", O::DsGwsSemaReleaseAll, L302),
Opcode::new(0x0ff, E::Ds, 22, 25, "ds_gws_init", O::DsGwsInit, L303),
Opcode::new(0x0ff, E::Ds, 22, 26, "ds_gws_sema_v", O::DsGwsSemaV, L302),
Opcode::new(0x0ff, E::Ds, 22, 27, "ds_gws_sema_br", O::DsGwsSemaBr, L303),
Opcode::new(0x0ff, E::Ds, 22, 28, "ds_gws_sema_p", O::DsGwsSemaP, L302),
Opcode::new(0x0ff, E::Ds, 22, 29, "ds_gws_barrier", O::DsGwsBarrier, L303),
Opcode::new(0x0ff, E::Ds, 22, 30, "ds_write_b8", O::DsWriteB8, L298),
Opcode::new(0x0ff, E::Ds, 22, 31, "ds_write_b16", O::DsWriteB16, L298),
Opcode::new(0x0ff, E::Ds, 22, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L304),
Opcode::new(0x0ff, E::Ds, 22, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L304),
Opcode::new(0x0ff, E::Ds, 22, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L304),
Opcode::new(0x0ff, E::Ds, 22, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L304),
Opcode::new(0x0ff, E::Ds, 22, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L304),
Opcode::new(0x0ff, E::Ds, 22, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L304),
Opcode::new(0x0ff, E::Ds, 22, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L305),
Opcode::new(0x0ff, E::Ds, 22, 45, "ds_wrxchg_rtn_b32", O::DsWrxchgRtnB32, L304),
Opcode::new(0x0ff, E::Ds, 22, 46, "ds_wrxchg2_rtn_b32", O::DsWrxchg2RtnB32, L306),
Opcode::new(0x0ff, E::Ds, 22, 47, "ds_wrxchg2st64_rtn_b32", O::DsWrxchg2st64RtnB32, L306),
Opcode::new(0x0ff, E::Ds, 22, 48, "ds_cmpst_rtn_b32", O::DsCmpstRtnB32, L305),
Opcode::new(0x0ff, E::Ds, 22, 49, "ds_cmpst_rtn_f32", O::DsCmpstRtnF32, L305),
Opcode::new(0x0ff, E::Ds, 22, 50, "ds_min_rtn_f32", O::DsMinRtnF32, L304),
Opcode::new(0x0ff, E::Ds, 22, 51, "ds_max_rtn_f32", O::DsMaxRtnF32, L304),
Opcode::new(0x0ff, E::Ds, 22, 52, "ds_wrap_rtn_b32", O::DsWrapRtnB32, L305),
Opcode::new(0x0ff, E::Ds, 22, 53, "ds_swizzle_b32", O::DsSwizzleB32, L307),
Opcode::new(0x0ff, E::Ds, 22, 54, "ds_read_b32", O::DsReadB32, L307),
Opcode::new(0x0ff, E::Ds, 22, 55, "ds_read2_b32", O::DsRead2B32, L308),
Opcode::new(0x0ff, E::Ds, 22, 56, "ds_read2st64_b32", O::DsRead2st64B32, L308),
Opcode::new(0x0ff, E::Ds, 22, 57, "ds_read_i8", O::DsReadI8, L307),
Opcode::new(0x0ff, E::Ds, 22, 58, "ds_read_u8", O::DsReadU8, L307),
Opcode::new(0x0ff, E::Ds, 22, 59, "ds_read_i16", O::DsReadI16, L307),
Opcode::new(0x0ff, E::Ds, 22, 60, "ds_read_u16", O::DsReadU16, L307),
Opcode::new(0x0ff, E::Ds, 22, 61, "ds_consume", O::DsConsume, L309),
Opcode::new(0x0ff, E::Ds, 22, 62, "ds_append", O::DsAppend, L309),
Opcode::new(0x0ff, E::Ds, 22, 63, "ds_ordered_count", O::DsOrderedCount, L310),
Opcode::new(0x0ff, E::Ds, 22, 64, "ds_add_u64", O::DsAddU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 65, "ds_sub_u64", O::DsSubU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 66, "ds_rsub_u64", O::DsRsubU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 67, "ds_inc_u64", O::DsIncU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 68, "ds_dec_u64", O::DsDecU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 69, "ds_min_i64", O::DsMinI64, L311),
Opcode::new(0x0ff, E::Ds, 22, 70, "ds_max_i64", O::DsMaxI64, L311),
Opcode::new(0x0ff, E::Ds, 22, 71, "ds_min_u64", O::DsMinU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 72, "ds_max_u64", O::DsMaxU64, L311),
Opcode::new(0x0ff, E::Ds, 22, 73, "ds_and_b64", O::DsAndB64, L311),
Opcode::new(0x0ff, E::Ds, 22, 74, "ds_or_b64", O::DsOrB64, L311),
Opcode::new(0x0ff, E::Ds, 22, 75, "ds_xor_b64", O::DsXorB64, L311),
Opcode::new(0x0ff, E::Ds, 22, 76, "ds_mskor_b64", O::DsMskorB64, L312),
Opcode::new(0x0ff, E::Ds, 22, 77, "ds_write_b64", O::DsWriteB64, L311),
Opcode::new(0x0ff, E::Ds, 22, 78, "ds_write2_b64", O::DsWrite2B64, L313),
Opcode::new(0x0ff, E::Ds, 22, 79, "ds_write2st64_b64", O::DsWrite2st64B64, L313),
Opcode::new(0x0ff, E::Ds, 22, 80, "ds_cmpst_b64", O::DsCmpstB64, L312),
Opcode::new(0x0ff, E::Ds, 22, 81, "ds_cmpst_f64", O::DsCmpstF64, L312),
Opcode::new(0x0ff, E::Ds, 22, 82, "ds_min_f64", O::DsMinF64, L311),
Opcode::new(0x0ff, E::Ds, 22, 83, "ds_max_f64", O::DsMaxF64, L311),
Opcode::new(0x0ff, E::Ds, 22, 85, "ds_add_rtn_f32", O::DsAddRtnF32, L304),
Opcode::new(0x0ff, E::Ds, 22, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L314),
Opcode::new(0x0ff, E::Ds, 22, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L314),
Opcode::new(0x0ff, E::Ds, 22, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L314),
Opcode::new(0x0ff, E::Ds, 22, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L314),
Opcode::new(0x0ff, E::Ds, 22, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L314),
Opcode::new(0x0ff, E::Ds, 22, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L314),
Opcode::new(0x0ff, E::Ds, 22, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L315),
Opcode::new(0x0ff, E::Ds, 22, 109, "ds_wrxchg_rtn_b64", O::DsWrxchgRtnB64, L314),
Opcode::new(0x0ff, E::Ds, 22, 110, "ds_wrxchg2_rtn_b64", O::DsWrxchg2RtnB64, L316),
Opcode::new(0x0ff, E::Ds, 22, 111, "ds_wrxchg2st64_rtn_b64", O::DsWrxchg2st64RtnB64, L316),
Opcode::new(0x0ff, E::Ds, 22, 112, "ds_cmpst_rtn_b64", O::DsCmpstRtnB64, L315),
Opcode::new(0x0ff, E::Ds, 22, 113, "ds_cmpst_rtn_f64", O::DsCmpstRtnF64, L315),
Opcode::new(0x0ff, E::Ds, 22, 114, "ds_min_rtn_f64", O::DsMinRtnF64, L314),
Opcode::new(0x0ff, E::Ds, 22, 115, "ds_max_rtn_f64", O::DsMaxRtnF64, L314),
Opcode::new(0x0ff, E::Ds, 22, 118, "ds_read_b64", O::DsReadB64, L317),
Opcode::new(0x0ff, E::Ds, 22, 119, "ds_read2_b64", O::DsRead2B64, L318),
Opcode::new(0x0ff, E::Ds, 22, 120, "ds_read2st64_b64", O::DsRead2st64B64, L318),
Opcode::new(0x0ff, E::Ds, 22, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L314),
Opcode::new(0x03f, E::Ds, 22, 128, "ds_add_src2_u32", O::DsAddSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 129, "ds_sub_src2_u32", O::DsSubSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 130, "ds_rsub_src2_u32", O::DsRsubSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 131, "ds_inc_src2_u32", O::DsIncSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 132, "ds_dec_src2_u32", O::DsDecSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 133, "ds_min_src2_i32", O::DsMinSrc2I32, L319),
Opcode::new(0x03f, E::Ds, 22, 134, "ds_max_src2_i32", O::DsMaxSrc2I32, L319),
Opcode::new(0x03f, E::Ds, 22, 135, "ds_min_src2_u32", O::DsMinSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 136, "ds_max_src2_u32", O::DsMaxSrc2U32, L319),
Opcode::new(0x03f, E::Ds, 22, 137, "ds_and_src2_b32", O::DsAndSrc2B32, L319),
Opcode::new(0x03f, E::Ds, 22, 138, "ds_or_src2_b32", O::DsOrSrc2B32, L319),
Opcode::new(0x03f, E::Ds, 22, 139, "ds_xor_src2_b32", O::DsXorSrc2B32, L319),
Opcode::new(0x03f, E::Ds, 22, 141, "ds_write_src2_b32", O::DsWriteSrc2B32, L319),
Opcode::new(0x03f, E::Ds, 22, 146, "ds_min_src2_f32", O::DsMinSrc2F32, L319),
Opcode::new(0x03f, E::Ds, 22, 147, "ds_max_src2_f32", O::DsMaxSrc2F32, L319),
Opcode::new(0x03f, E::Ds, 22, 149, "ds_add_src2_f32", O::DsAddSrc2F32, L319),
Opcode::new(0x0ff, E::Ds, 22, 160, "ds_write_b8_d16_hi", O::DsWriteB8D16Hi, L298),
Opcode::new(0x0ff, E::Ds, 22, 161, "ds_write_b16_d16_hi", O::DsWriteB16D16Hi, L298),
Opcode::new(0x0ff, E::Ds, 22, 162, "ds_read_u8_d16", O::DsReadU8D16, L320),
Opcode::new(0x0ff, E::Ds, 22, 163, "ds_read_u8_d16_hi", O::DsReadU8D16Hi, L320),
Opcode::new(0x0ff, E::Ds, 22, 164, "ds_read_i8_d16", O::DsReadI8D16, L320),
Opcode::new(0x0ff, E::Ds, 22, 165, "ds_read_i8_d16_hi", O::DsReadI8D16Hi, L320),
Opcode::new(0x0ff, E::Ds, 22, 166, "ds_read_u16_d16", O::DsReadU16D16, L320),
Opcode::new(0x0ff, E::Ds, 22, 167, "ds_read_u16_d16_hi", O::DsReadU16D16Hi, L320),
Opcode::new(0x0ff, E::Ds, 22, 176, "ds_write_addtid_b32", O::DsWriteAddtidB32, L321),
Opcode::new(0x0ff, E::Ds, 22, 177, "ds_read_addtid_b32", O::DsReadAddtidB32, L309),
Opcode::new(0x0ff, E::Ds, 22, 178, "ds_permute_b32", O::DsPermuteB32, L322),
Opcode::new(0x0ff, E::Ds, 22, 179, "ds_bpermute_b32", O::DsBpermuteB32, L322),
Opcode::new(0x03f, E::Ds, 22, 192, "ds_add_src2_u64", O::DsAddSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 193, "ds_sub_src2_u64", O::DsSubSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 194, "ds_rsub_src2_u64", O::DsRsubSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 195, "ds_inc_src2_u64", O::DsIncSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 196, "ds_dec_src2_u64", O::DsDecSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 197, "ds_min_src2_i64", O::DsMinSrc2I64, L319),
Opcode::new(0x03f, E::Ds, 22, 198, "ds_max_src2_i64", O::DsMaxSrc2I64, L319),
Opcode::new(0x03f, E::Ds, 22, 199, "ds_min_src2_u64", O::DsMinSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 200, "ds_max_src2_u64", O::DsMaxSrc2U64, L319),
Opcode::new(0x03f, E::Ds, 22, 201, "ds_and_src2_b64", O::DsAndSrc2B64, L319),
Opcode::new(0x03f, E::Ds, 22, 202, "ds_or_src2_b64", O::DsOrSrc2B64, L319),
Opcode::new(0x03f, E::Ds, 22, 203, "ds_xor_src2_b64", O::DsXorSrc2B64, L319),
Opcode::new(0x03f, E::Ds, 22, 205, "ds_write_src2_b64", O::DsWriteSrc2B64, L319),
Opcode::new(0x03f, E::Ds, 22, 210, "ds_min_src2_f64", O::DsMinSrc2F64, L319),
Opcode::new(0x03f, E::Ds, 22, 211, "ds_max_src2_f64", O::DsMaxSrc2F64, L319),
Opcode::new(0x0ff, E::Ds, 22, 222, "ds_write_b96", O::DsWriteB96, L323),
Opcode::new(0x0ff, E::Ds, 22, 223, "ds_write_b128", O::DsWriteB128, L324),
Opcode::new(0x0ff, E::Ds, 22, 254, "ds_read_b96", O::DsReadB96, L325),
Opcode::new(0x0ff, E::Ds, 22, 255, "ds_read_b128", O::DsReadB128, L326),
Opcode::new(0x0ff, E::Global, 23, 8, "global_load_ubyte", O::GlobalLoadUbyte, L327),
Opcode::new(0x0ff, E::Global, 23, 9, "global_load_sbyte", O::GlobalLoadSbyte, L327),
Opcode::new(0x0ff, E::Global, 23, 10, "global_load_ushort", O::GlobalLoadUshort, L327),
Opcode::new(0x0ff, E::Global, 23, 11, "global_load_sshort", O::GlobalLoadSshort, L327),
Opcode::new(0x0ff, E::Global, 23, 12, "global_load_dword", O::GlobalLoadDword, L327),
Opcode::new(0x0ff, E::Global, 23, 13, "global_load_dwordx2", O::GlobalLoadDwordx2, L328),
Opcode::new(0x0ff, E::Global, 23, 14, "global_load_dwordx4", O::GlobalLoadDwordx4, L329),
Opcode::new(0x0ff, E::Global, 23, 15, "global_load_dwordx3", O::GlobalLoadDwordx3, L330),
Opcode::new(0x0c0, E::Global, 23, 22, "global_load_dword_addtid", O::GlobalLoadDwordAddtid, L445),
Opcode::new(0x0c0, E::Global, 23, 23, "global_store_dword_addtid", O::GlobalStoreDwordAddtid, L446),
Opcode::new(0x0ff, E::Global, 23, 24, "global_store_byte", O::GlobalStoreByte, L331),
Opcode::new(0x0ff, E::Global, 23, 25, "global_store_byte_d16_hi", O::GlobalStoreByteD16Hi, L331),
Opcode::new(0x0ff, E::Global, 23, 26, "global_store_short", O::GlobalStoreShort, L331),
Opcode::new(0x0ff, E::Global, 23, 27, "global_store_short_d16_hi", O::GlobalStoreShortD16Hi, L331),
Opcode::new(0x0ff, E::Global, 23, 28, "global_store_dword", O::GlobalStoreDword, L331),
Opcode::new(0x0ff, E::Global, 23, 29, "global_store_dwordx2", O::GlobalStoreDwordx2, L332),
Opcode::new(0x0ff, E::Global, 23, 30, "global_store_dwordx4", O::GlobalStoreDwordx4, L333),
Opcode::new(0x0ff, E::Global, 23, 31, "global_store_dwordx3", O::GlobalStoreDwordx3, L334),
Opcode::new(0x0ff, E::Global, 23, 32, "global_load_ubyte_d16", O::GlobalLoadUbyteD16, L335),
Opcode::new(0x0ff, E::Global, 23, 33, "global_load_ubyte_d16_hi", O::GlobalLoadUbyteD16Hi, L335),
Opcode::new(0x0ff, E::Global, 23, 34, "global_load_sbyte_d16", O::GlobalLoadSbyteD16, L335),
Opcode::new(0x0ff, E::Global, 23, 35, "global_load_sbyte_d16_hi", O::GlobalLoadSbyteD16Hi, L335),
Opcode::new(0x0ff, E::Global, 23, 36, "global_load_short_d16", O::GlobalLoadShortD16, L335),
Opcode::new(0x0ff, E::Global, 23, 37, "global_load_short_d16_hi", O::GlobalLoadShortD16Hi, L335),
Opcode::new(0x0ff, E::Global, 23, 48, "global_atomic_swap", O::GlobalAtomicSwap, L336),
Opcode::new(0x0ff, E::Global, 23, 49, "global_atomic_cmpswap", O::GlobalAtomicCmpswap, L337),
Opcode::new(0x0ff, E::Global, 23, 50, "global_atomic_add", O::GlobalAtomicAdd, L336),
Opcode::new(0x0ff, E::Global, 23, 51, "global_atomic_sub", O::GlobalAtomicSub, L336),
Opcode::new(0x0c0, E::Global, 23, 52, "global_atomic_csub", O::GlobalAtomicCsub, L336),
Opcode::new(0x0ff, E::Global, 23, 53, "global_atomic_smin", O::GlobalAtomicSmin, L336),
Opcode::new(0x0ff, E::Global, 23, 54, "global_atomic_umin", O::GlobalAtomicUmin, L336),
Opcode::new(0x0ff, E::Global, 23, 55, "global_atomic_smax", O::GlobalAtomicSmax, L336),
Opcode::new(0x0ff, E::Global, 23, 56, "global_atomic_umax", O::GlobalAtomicUmax, L336),
Opcode::new(0x0ff, E::Global, 23, 57, "global_atomic_and", O::GlobalAtomicAnd, L336),
Opcode::new(0x0ff, E::Global, 23, 58, "global_atomic_or", O::GlobalAtomicOr, L336),
Opcode::new(0x0ff, E::Global, 23, 59, "global_atomic_xor", O::GlobalAtomicXor, L336),
Opcode::new(0x0ff, E::Global, 23, 60, "global_atomic_inc", O::GlobalAtomicInc, L336),
Opcode::new(0x0ff, E::Global, 23, 61, "global_atomic_dec", O::GlobalAtomicDec, L336),
Opcode::new(0x0ff, E::Global, 23, 62, "global_atomic_fcmpswap", O::GlobalAtomicCmpswapF32, L337),
Opcode::new(0x0ff, E::Global, 23, 63, "global_atomic_fmin", O::GlobalAtomicMinF32, L336),
Opcode::new(0x0ff, E::Global, 23, 64, "global_atomic_fmax", O::GlobalAtomicMaxF32, L336),
Opcode::new(0x0ff, E::Global, 23, 80, "global_atomic_swap_x2", O::GlobalAtomicSwapX2, L338),
Opcode::new(0x0ff, E::Global, 23, 81, "global_atomic_cmpswap_x2", O::GlobalAtomicCmpswapX2, L339),
Opcode::new(0x0ff, E::Global, 23, 82, "global_atomic_add_x2", O::GlobalAtomicAddX2, L338),
Opcode::new(0x0ff, E::Global, 23, 83, "global_atomic_sub_x2", O::GlobalAtomicSubX2, L338),
Opcode::new(0x0ff, E::Global, 23, 85, "global_atomic_smin_x2", O::GlobalAtomicSminX2, L338),
Opcode::new(0x0ff, E::Global, 23, 86, "global_atomic_umin_x2", O::GlobalAtomicUminX2, L338),
Opcode::new(0x0ff, E::Global, 23, 87, "global_atomic_smax_x2", O::GlobalAtomicSmaxX2, L338),
Opcode::new(0x0ff, E::Global, 23, 88, "global_atomic_umax_x2", O::GlobalAtomicUmaxX2, L338),
Opcode::new(0x0ff, E::Global, 23, 89, "global_atomic_and_x2", O::GlobalAtomicAndX2, L338),
Opcode::new(0x0ff, E::Global, 23, 90, "global_atomic_or_x2", O::GlobalAtomicOrX2, L338),
Opcode::new(0x0ff, E::Global, 23, 91, "global_atomic_xor_x2", O::GlobalAtomicXorX2, L338),
Opcode::new(0x0ff, E::Global, 23, 92, "global_atomic_inc_x2", O::GlobalAtomicIncX2, L338),
Opcode::new(0x0ff, E::Global, 23, 93, "global_atomic_dec_x2", O::GlobalAtomicDecX2, L338),
Opcode::new(0x0ff, E::Global, 23, 94, "global_atomic_fcmpswap_x2", O::GlobalAtomicCmpswapF64, L339),
Opcode::new(0x0ff, E::Global, 23, 95, "global_atomic_fmin_x2", O::GlobalAtomicMinF64, L338),
Opcode::new(0x0ff, E::Global, 23, 96, "global_atomic_fmax_x2", O::GlobalAtomicMaxF64, L338),
Opcode::new(0x03f, E::Scratch, 24, 8, "scratch_load_ubyte", O::ScratchLoadUbyte, L340),
Opcode::new(0x0c0, E::Scratch, 24, 8, "scratch_load_ubyte", O::ScratchLoadUbyte, L447),
Opcode::new(0x03f, E::Scratch, 24, 9, "scratch_load_sbyte", O::ScratchLoadSbyte, L340),
Opcode::new(0x0c0, E::Scratch, 24, 9, "scratch_load_sbyte", O::ScratchLoadSbyte, L447),
Opcode::new(0x03f, E::Scratch, 24, 10, "scratch_load_ushort", O::ScratchLoadUshort, L340),
Opcode::new(0x0c0, E::Scratch, 24, 10, "scratch_load_ushort", O::ScratchLoadUshort, L447),
Opcode::new(0x03f, E::Scratch, 24, 11, "scratch_load_sshort", O::ScratchLoadSshort, L340),
Opcode::new(0x0c0, E::Scratch, 24, 11, "scratch_load_sshort", O::ScratchLoadSshort, L447),
Opcode::new(0x03f, E::Scratch, 24, 12, "scratch_load_dword", O::ScratchLoadDword, L340),
Opcode::new(0x0c0, E::Scratch, 24, 12, "scratch_load_dword", O::ScratchLoadDword, L447),
Opcode::new(0x03f, E::Scratch, 24, 13, "scratch_load_dwordx2", O::ScratchLoadDwordx2, L341),
Opcode::new(0x0c0, E::Scratch, 24, 13, "scratch_load_dwordx2", O::ScratchLoadDwordx2, L448),
Opcode::new(0x03f, E::Scratch, 24, 14, "scratch_load_dwordx4", O::ScratchLoadDwordx4, L342),
Opcode::new(0x0c0, E::Scratch, 24, 14, "scratch_load_dwordx4", O::ScratchLoadDwordx4, L449),
Opcode::new(0x03f, E::Scratch, 24, 15, "scratch_load_dwordx3", O::ScratchLoadDwordx3, L343),
Opcode::new(0x0c0, E::Scratch, 24, 15, "scratch_load_dwordx3", O::ScratchLoadDwordx3, L450),
Opcode::new(0x03f, E::Scratch, 24, 24, "scratch_store_byte", O::ScratchStoreByte, L344),
Opcode::new(0x0c0, E::Scratch, 24, 24, "scratch_store_byte", O::ScratchStoreByte, L451),
Opcode::new(0x03f, E::Scratch, 24, 25, "scratch_store_byte_d16_hi", O::ScratchStoreByteD16Hi, L344),
Opcode::new(0x0c0, E::Scratch, 24, 25, "scratch_store_byte_d16_hi", O::ScratchStoreByteD16Hi, L451),
Opcode::new(0x03f, E::Scratch, 24, 26, "scratch_store_short", O::ScratchStoreShort, L344),
Opcode::new(0x0c0, E::Scratch, 24, 26, "scratch_store_short", O::ScratchStoreShort, L451),
Opcode::new(0x03f, E::Scratch, 24, 27, "scratch_store_short_d16_hi", O::ScratchStoreShortD16Hi, L344),
Opcode::new(0x0c0, E::Scratch, 24, 27, "scratch_store_short_d16_hi", O::ScratchStoreShortD16Hi, L451),
Opcode::new(0x03f, E::Scratch, 24, 28, "scratch_store_dword", O::ScratchStoreDword, L344),
Opcode::new(0x0c0, E::Scratch, 24, 28, "scratch_store_dword", O::ScratchStoreDword, L451),
Opcode::new(0x03f, E::Scratch, 24, 29, "scratch_store_dwordx2", O::ScratchStoreDwordx2, L345),
Opcode::new(0x0c0, E::Scratch, 24, 29, "scratch_store_dwordx2", O::ScratchStoreDwordx2, L452),
Opcode::new(0x03f, E::Scratch, 24, 30, "scratch_store_dwordx4", O::ScratchStoreDwordx4, L346),
Opcode::new(0x0c0, E::Scratch, 24, 30, "scratch_store_dwordx4", O::ScratchStoreDwordx4, L453),
Opcode::new(0x03f, E::Scratch, 24, 31, "scratch_store_dwordx3", O::ScratchStoreDwordx3, L347),
Opcode::new(0x0c0, E::Scratch, 24, 31, "scratch_store_dwordx3", O::ScratchStoreDwordx3, L454),
Opcode::new(0x03f, E::Scratch, 24, 32, "scratch_load_ubyte_d16", O::ScratchLoadUbyteD16, L348),
Opcode::new(0x0c0, E::Scratch, 24, 32, "scratch_load_ubyte_d16", O::ScratchLoadUbyteD16, L455),
Opcode::new(0x03f, E::Scratch, 24, 33, "scratch_load_ubyte_d16_hi", O::ScratchLoadUbyteD16Hi, L348),
Opcode::new(0x0c0, E::Scratch, 24, 33, "scratch_load_ubyte_d16_hi", O::ScratchLoadUbyteD16Hi, L455),
Opcode::new(0x03f, E::Scratch, 24, 34, "scratch_load_sbyte_d16", O::ScratchLoadSbyteD16, L348),
Opcode::new(0x0c0, E::Scratch, 24, 34, "scratch_load_sbyte_d16", O::ScratchLoadSbyteD16, L455),
Opcode::new(0x03f, E::Scratch, 24, 35, "scratch_load_sbyte_d16_hi", O::ScratchLoadSbyteD16Hi, L348),
Opcode::new(0x0c0, E::Scratch, 24, 35, "scratch_load_sbyte_d16_hi", O::ScratchLoadSbyteD16Hi, L455),
Opcode::new(0x03f, E::Scratch, 24, 36, "scratch_load_short_d16", O::ScratchLoadShortD16, L348),
Opcode::new(0x0c0, E::Scratch, 24, 36, "scratch_load_short_d16", O::ScratchLoadShortD16, L455),
Opcode::new(0x03f, E::Scratch, 24, 37, "scratch_load_short_d16_hi", O::ScratchLoadShortD16Hi, L348),
Opcode::new(0x0c0, E::Scratch, 24, 37, "scratch_load_short_d16_hi", O::ScratchLoadShortD16Hi, L455),
Opcode::new(0x0ff, E::Flat, 25, 8, "flat_load_ubyte", O::FlatLoadUbyte, L349),
Opcode::new(0x0ff, E::Flat, 25, 9, "flat_load_sbyte", O::FlatLoadSbyte, L349),
Opcode::new(0x0ff, E::Flat, 25, 10, "flat_load_ushort", O::FlatLoadUshort, L349),
Opcode::new(0x0ff, E::Flat, 25, 11, "flat_load_sshort", O::FlatLoadSshort, L349),
Opcode::new(0x0ff, E::Flat, 25, 12, "flat_load_dword", O::FlatLoadDword, L349),
Opcode::new(0x0ff, E::Flat, 25, 13, "flat_load_dwordx2", O::FlatLoadDwordx2, L350),
Opcode::new(0x0ff, E::Flat, 25, 14, "flat_load_dwordx4", O::FlatLoadDwordx4, L351),
Opcode::new(0x0ff, E::Flat, 25, 15, "flat_load_dwordx3", O::FlatLoadDwordx3, L352),
Opcode::new(0x0ff, E::Flat, 25, 24, "flat_store_byte", O::FlatStoreByte, L353),
Opcode::new(0x0ff, E::Flat, 25, 25, "flat_store_byte_d16_hi", O::FlatStoreByteD16Hi, L353),
Opcode::new(0x0ff, E::Flat, 25, 26, "flat_store_short", O::FlatStoreShort, L353),
Opcode::new(0x0ff, E::Flat, 25, 27, "flat_store_short_d16_hi", O::FlatStoreShortD16Hi, L353),
Opcode::new(0x0ff, E::Flat, 25, 28, "flat_store_dword", O::FlatStoreDword, L353),
Opcode::new(0x0ff, E::Flat, 25, 29, "flat_store_dwordx2", O::FlatStoreDwordx2, L354),
Opcode::new(0x0ff, E::Flat, 25, 30, "flat_store_dwordx4", O::FlatStoreDwordx4, L355),
Opcode::new(0x0ff, E::Flat, 25, 31, "flat_store_dwordx3", O::FlatStoreDwordx3, L356),
Opcode::new(0x0ff, E::Flat, 25, 32, "flat_load_ubyte_d16", O::FlatLoadUbyteD16, L357),
Opcode::new(0x0ff, E::Flat, 25, 33, "flat_load_ubyte_d16_hi", O::FlatLoadUbyteD16Hi, L357),
Opcode::new(0x0ff, E::Flat, 25, 34, "flat_load_sbyte_d16", O::FlatLoadSbyteD16, L357),
Opcode::new(0x0ff, E::Flat, 25, 35, "flat_load_sbyte_d16_hi", O::FlatLoadSbyteD16Hi, L357),
Opcode::new(0x0ff, E::Flat, 25, 36, "flat_load_short_d16", O::FlatLoadShortD16, L357),
Opcode::new(0x0ff, E::Flat, 25, 37, "flat_load_short_d16_hi", O::FlatLoadShortD16Hi, L357),
Opcode::new(0x0ff, E::Flat, 25, 48, "flat_atomic_swap", O::FlatAtomicSwap, L358),
Opcode::new(0x0ff, E::Flat, 25, 49, "flat_atomic_cmpswap", O::FlatAtomicCmpswap, L359),
Opcode::new(0x0ff, E::Flat, 25, 50, "flat_atomic_add", O::FlatAtomicAdd, L358),
Opcode::new(0x0ff, E::Flat, 25, 51, "flat_atomic_sub", O::FlatAtomicSub, L358),
Opcode::new(0x0ff, E::Flat, 25, 53, "flat_atomic_smin", O::FlatAtomicSmin, L358),
Opcode::new(0x0ff, E::Flat, 25, 54, "flat_atomic_umin", O::FlatAtomicUmin, L358),
Opcode::new(0x0ff, E::Flat, 25, 55, "flat_atomic_smax", O::FlatAtomicSmax, L358),
Opcode::new(0x0ff, E::Flat, 25, 56, "flat_atomic_umax", O::FlatAtomicUmax, L358),
Opcode::new(0x0ff, E::Flat, 25, 57, "flat_atomic_and", O::FlatAtomicAnd, L358),
Opcode::new(0x0ff, E::Flat, 25, 58, "flat_atomic_or", O::FlatAtomicOr, L358),
Opcode::new(0x0ff, E::Flat, 25, 59, "flat_atomic_xor", O::FlatAtomicXor, L358),
Opcode::new(0x0ff, E::Flat, 25, 60, "flat_atomic_inc", O::FlatAtomicInc, L358),
Opcode::new(0x0ff, E::Flat, 25, 61, "flat_atomic_dec", O::FlatAtomicDec, L358),
Opcode::new(0x0ff, E::Flat, 25, 62, "flat_atomic_fcmpswap", O::FlatAtomicCmpswapF32, L359),
Opcode::new(0x0ff, E::Flat, 25, 63, "flat_atomic_fmin", O::FlatAtomicMinF32, L358),
Opcode::new(0x0ff, E::Flat, 25, 64, "flat_atomic_fmax", O::FlatAtomicMaxF32, L358),
Opcode::new(0x0ff, E::Flat, 25, 80, "flat_atomic_swap_x2", O::FlatAtomicSwapX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 81, "flat_atomic_cmpswap_x2", O::FlatAtomicCmpswapX2, L361),
Opcode::new(0x0ff, E::Flat, 25, 82, "flat_atomic_add_x2", O::FlatAtomicAddX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 83, "flat_atomic_sub_x2", O::FlatAtomicSubX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 85, "flat_atomic_smin_x2", O::FlatAtomicSminX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 86, "flat_atomic_umin_x2", O::FlatAtomicUminX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 87, "flat_atomic_smax_x2", O::FlatAtomicSmaxX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 88, "flat_atomic_umax_x2", O::FlatAtomicUmaxX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 89, "flat_atomic_and_x2", O::FlatAtomicAndX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 90, "flat_atomic_or_x2", O::FlatAtomicOrX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 91, "flat_atomic_xor_x2", O::FlatAtomicXorX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 92, "flat_atomic_inc_x2", O::FlatAtomicIncX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 93, "flat_atomic_dec_x2", O::FlatAtomicDecX2, L360),
Opcode::new(0x0ff, E::Flat, 25, 94, "flat_atomic_fcmpswap_x2", O::FlatAtomicCmpswapF64, L361),
Opcode::new(0x0ff, E::Flat, 25, 95, "flat_atomic_fmin_x2", O::FlatAtomicMinF64, L360),
Opcode::new(0x0ff, E::Flat, 25, 96, "flat_atomic_fmax_x2", O::FlatAtomicMaxF64, L360),
Opcode::new(0x0ff, E::Mubuf, 26, 0, "buffer_load_format_x", O::BufferLoadFormatX, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L363),
Opcode::new(0x0ff, E::Mubuf, 26, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L364),
Opcode::new(0x0ff, E::Mubuf, 26, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L365),
Opcode::new(0x0ff, E::Mubuf, 26, 4, "buffer_store_format_x", O::BufferStoreFormatX, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L367),
Opcode::new(0x0ff, E::Mubuf, 26, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L368),
Opcode::new(0x0ff, E::Mubuf, 26, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L369),
Opcode::new(0x0ff, E::Mubuf, 26, 8, "buffer_load_ubyte", O::BufferLoadUbyte, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 9, "buffer_load_sbyte", O::BufferLoadSbyte, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 10, "buffer_load_ushort", O::BufferLoadUshort, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 11, "buffer_load_sshort", O::BufferLoadSshort, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 12, "buffer_load_dword", O::BufferLoadDword, L362),
Opcode::new(0x0ff, E::Mubuf, 26, 13, "buffer_load_dwordx2", O::BufferLoadDwordx2, L363),
Opcode::new(0x0ff, E::Mubuf, 26, 14, "buffer_load_dwordx4", O::BufferLoadDwordx4, L365),
Opcode::new(0x0ff, E::Mubuf, 26, 15, "buffer_load_dwordx3", O::BufferLoadDwordx3, L364),
Opcode::new(0x0ff, E::Mubuf, 26, 24, "buffer_store_byte", O::BufferStoreByte, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 25, "buffer_store_byte_d16_hi", O::BufferStoreByteD16Hi, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 26, "buffer_store_short", O::BufferStoreShort, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 27, "buffer_store_short_d16_hi", O::BufferStoreShortD16Hi, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 28, "buffer_store_dword", O::BufferStoreDword, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 29, "buffer_store_dwordx2", O::BufferStoreDwordx2, L367),
Opcode::new(0x0ff, E::Mubuf, 26, 30, "buffer_store_dwordx4", O::BufferStoreDwordx4, L369),
Opcode::new(0x0ff, E::Mubuf, 26, 31, "buffer_store_dwordx3", O::BufferStoreDwordx3, L368),
Opcode::new(0x0ff, E::Mubuf, 26, 32, "buffer_load_ubyte_d16", O::BufferLoadUbyteD16, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 33, "buffer_load_ubyte_d16_hi", O::BufferLoadUbyteD16Hi, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 34, "buffer_load_sbyte_d16", O::BufferLoadSbyteD16, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 35, "buffer_load_sbyte_d16_hi", O::BufferLoadSbyteD16Hi, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 36, "buffer_load_short_d16", O::BufferLoadShortD16, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 37, "buffer_load_short_d16_hi", O::BufferLoadShortD16Hi, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 38, "buffer_load_format_d16_hi_x", O::BufferLoadFormatD16HiX, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 39, "buffer_store_format_d16_hi_x", O::BufferStoreFormatD16HiX, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 48, "buffer_atomic_swap", O::BufferAtomicSwap, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 49, "buffer_atomic_cmpswap", O::BufferAtomicCmpswap, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 50, "buffer_atomic_add", O::BufferAtomicAdd, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 51, "buffer_atomic_sub", O::BufferAtomicSub, L371),
Opcode::new(0x0c0, E::Mubuf, 26, 52, "buffer_atomic_csub", O::BufferAtomicCsub, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 53, "buffer_atomic_smin", O::BufferAtomicSmin, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 54, "buffer_atomic_umin", O::BufferAtomicUmin, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 55, "buffer_atomic_smax", O::BufferAtomicSmax, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 56, "buffer_atomic_umax", O::BufferAtomicUmax, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 57, "buffer_atomic_and", O::BufferAtomicAnd, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 58, "buffer_atomic_or", O::BufferAtomicOr, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 59, "buffer_atomic_xor", O::BufferAtomicXor, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 60, "buffer_atomic_inc", O::BufferAtomicInc, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 61, "buffer_atomic_dec", O::BufferAtomicDec, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 62, "buffer_atomic_fcmpswap", O::BufferAtomicCmpswapF32, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 63, "buffer_atomic_fmin", O::BufferAtomicMinF32, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 64, "buffer_atomic_fmax", O::BufferAtomicMaxF32, L371),
Opcode::new(0x0ff, E::Mubuf, 26, 80, "buffer_atomic_swap_x2", O::BufferAtomicSwapX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 81, "buffer_atomic_cmpswap_x2", O::BufferAtomicCmpswapX2, L373),
Opcode::new(0x0ff, E::Mubuf, 26, 82, "buffer_atomic_add_x2", O::BufferAtomicAddX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 83, "buffer_atomic_sub_x2", O::BufferAtomicSubX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 85, "buffer_atomic_smin_x2", O::BufferAtomicSminX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 86, "buffer_atomic_umin_x2", O::BufferAtomicUminX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 87, "buffer_atomic_smax_x2", O::BufferAtomicSmaxX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 88, "buffer_atomic_umax_x2", O::BufferAtomicUmaxX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 89, "buffer_atomic_and_x2", O::BufferAtomicAndX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 90, "buffer_atomic_or_x2", O::BufferAtomicOrX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 91, "buffer_atomic_xor_x2", O::BufferAtomicXorX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 92, "buffer_atomic_inc_x2", O::BufferAtomicIncX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 93, "buffer_atomic_dec_x2", O::BufferAtomicDecX2, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 94, "buffer_atomic_fcmpswap_x2", O::BufferAtomicCmpswapF64, L373),
Opcode::new(0x0ff, E::Mubuf, 26, 95, "buffer_atomic_fmin_x2", O::BufferAtomicMinF64, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 96, "buffer_atomic_fmax_x2", O::BufferAtomicMaxF64, L372),
Opcode::new(0x0ff, E::Mubuf, 26, 113, "buffer_gl0_inv", O::BufferGl0Inv, L374),
Opcode::new(0x0ff, E::Mubuf, 26, 114, "buffer_gl1_inv", O::BufferGl1Inv, L374),
Opcode::new(0x0ff, E::Mubuf, 26, 128, "buffer_load_format_d16_x", O::BufferLoadFormatD16X, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 129, "buffer_load_format_d16_xy", O::BufferLoadFormatD16Xy, L370),
Opcode::new(0x0ff, E::Mubuf, 26, 130, "buffer_load_format_d16_xyz", O::BufferLoadFormatD16Xyz, L375),
Opcode::new(0x0ff, E::Mubuf, 26, 131, "buffer_load_format_d16_xyzw", O::BufferLoadFormatD16Xyzw, L375),
Opcode::new(0x0ff, E::Mubuf, 26, 132, "buffer_store_format_d16_x", O::BufferStoreFormatD16X, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 133, "buffer_store_format_d16_xy", O::BufferStoreFormatD16Xy, L366),
Opcode::new(0x0ff, E::Mubuf, 26, 134, "buffer_store_format_d16_xyz", O::BufferStoreFormatD16Xyz, L367),
Opcode::new(0x0ff, E::Mubuf, 26, 135, "buffer_store_format_d16_xyzw", O::BufferStoreFormatD16Xyzw, L367),
Opcode::new(0x0ff, E::Mtbuf, 27, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L376),
Opcode::new(0x0ff, E::Mtbuf, 27, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L377),
Opcode::new(0x0ff, E::Mtbuf, 27, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L378),
Opcode::new(0x0ff, E::Mtbuf, 27, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L379),
Opcode::new(0x0ff, E::Mtbuf, 27, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L380),
Opcode::new(0x0ff, E::Mtbuf, 27, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L381),
Opcode::new(0x0ff, E::Mtbuf, 27, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L382),
Opcode::new(0x0ff, E::Mtbuf, 27, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L383),
Opcode::new(0x0ff, E::Mtbuf, 28, 0, "tbuffer_load_format_d16_x", O::TbufferLoadFormatD16X, L384),
Opcode::new(0x0ff, E::Mtbuf, 28, 1, "tbuffer_load_format_d16_xy", O::TbufferLoadFormatD16Xy, L384),
Opcode::new(0x0ff, E::Mtbuf, 28, 2, "tbuffer_load_format_d16_xyz", O::TbufferLoadFormatD16Xyz, L385),
Opcode::new(0x0ff, E::Mtbuf, 28, 3, "tbuffer_load_format_d16_xyzw", O::TbufferLoadFormatD16Xyzw, L385),
Opcode::new(0x0ff, E::Mtbuf, 28, 4, "tbuffer_store_format_d16_x", O::TbufferStoreFormatD16X, L386),
Opcode::new(0x0ff, E::Mtbuf, 28, 5, "tbuffer_store_format_d16_xy", O::TbufferStoreFormatD16Xy, L386),
Opcode::new(0x0ff, E::Mtbuf, 28, 6, "tbuffer_store_format_d16_xyz", O::TbufferStoreFormatD16Xyz, L387),
Opcode::new(0x0ff, E::Mtbuf, 28, 7, "tbuffer_store_format_d16_xyzw", O::TbufferStoreFormatD16Xyzw, L387),
Opcode::new(0x0ff, E::Mimg, 29, 0, "image_load", O::ImageLoad, L388),
Opcode::new(0x0ff, E::Mimg, 29, 1, "image_load_mip", O::ImageLoadMip, L388),
Opcode::new(0x0ff, E::Mimg, 29, 2, "image_load_pck", O::ImageLoadPck, L389),
Opcode::new(0x0ff, E::Mimg, 29, 3, "image_load_pck_sgn", O::ImageLoadPckSgn, L389),
Opcode::new(0x0ff, E::Mimg, 29, 4, "image_load_mip_pck", O::ImageLoadMipPck, L389),
Opcode::new(0x0ff, E::Mimg, 29, 5, "image_load_mip_pck_sgn", O::ImageLoadMipPckSgn, L389),
Opcode::new(0x0ff, E::Mimg, 29, 8, "image_store", O::ImageStore, L390),
Opcode::new(0x0ff, E::Mimg, 29, 9, "image_store_mip", O::ImageStoreMip, L390),
Opcode::new(0x0ff, E::Mimg, 29, 10, "image_store_pck", O::ImageStorePck, L391),
Opcode::new(0x0ff, E::Mimg, 29, 11, "image_store_mip_pck", O::ImageStoreMipPck, L391),
Opcode::new(0x0ff, E::Mimg, 29, 14, "image_get_resinfo", O::ImageGetResinfo, L389),
Opcode::new(0x0ff, E::Mimg, 29, 15, "image_atomic_swap", O::ImageAtomicSwap, L392),
Opcode::new(0x0ff, E::Mimg, 29, 16, "image_atomic_cmpswap", O::ImageAtomicCmpswap, L393),
Opcode::new(0x0ff, E::Mimg, 29, 17, "image_atomic_add", O::ImageAtomicAdd, L392),
Opcode::new(0x0ff, E::Mimg, 29, 18, "image_atomic_sub", O::ImageAtomicSub, L392),
Opcode::new(0x0ff, E::Mimg, 29, 20, "image_atomic_smin", O::ImageAtomicSmin, L392),
Opcode::new(0x0ff, E::Mimg, 29, 21, "image_atomic_umin", O::ImageAtomicUmin, L392),
Opcode::new(0x0ff, E::Mimg, 29, 22, "image_atomic_smax", O::ImageAtomicSmax, L392),
Opcode::new(0x0ff, E::Mimg, 29, 23, "image_atomic_umax", O::ImageAtomicUmax, L392),
Opcode::new(0x0ff, E::Mimg, 29, 24, "image_atomic_and", O::ImageAtomicAnd, L392),
Opcode::new(0x0ff, E::Mimg, 29, 25, "image_atomic_or", O::ImageAtomicOr, L392),
Opcode::new(0x0ff, E::Mimg, 29, 26, "image_atomic_xor", O::ImageAtomicXor, L392),
Opcode::new(0x0ff, E::Mimg, 29, 27, "image_atomic_inc", O::ImageAtomicInc, L392),
Opcode::new(0x0ff, E::Mimg, 29, 28, "image_atomic_dec", O::ImageAtomicDec, L392),
Opcode::new(0x0ff, E::Mimg, 29, 29, "image_atomic_fcmpswap", O::ImageAtomicFcmpswap, L393),
Opcode::new(0x0ff, E::Mimg, 29, 30, "image_atomic_fmin", O::ImageAtomicFmin, L392),
Opcode::new(0x0ff, E::Mimg, 29, 31, "image_atomic_fmax", O::ImageAtomicFmax, L392),
Opcode::new(0x0ff, E::Mimg, 29, 32, "image_sample", O::ImageSample, L394),
Opcode::new(0x0ff, E::Mimg, 29, 33, "image_sample_cl", O::ImageSampleCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 34, "image_sample_d", O::ImageSampleD, L394),
Opcode::new(0x0ff, E::Mimg, 29, 35, "image_sample_d_cl", O::ImageSampleDCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 36, "image_sample_l", O::ImageSampleL, L394),
Opcode::new(0x0ff, E::Mimg, 29, 37, "image_sample_b", O::ImageSampleB, L394),
Opcode::new(0x0ff, E::Mimg, 29, 38, "image_sample_b_cl", O::ImageSampleBCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 39, "image_sample_lz", O::ImageSampleLz, L394),
Opcode::new(0x0ff, E::Mimg, 29, 40, "image_sample_c", O::ImageSampleC, L394),
Opcode::new(0x0ff, E::Mimg, 29, 41, "image_sample_c_cl", O::ImageSampleCCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 42, "image_sample_c_d", O::ImageSampleCD, L394),
Opcode::new(0x0ff, E::Mimg, 29, 43, "image_sample_c_d_cl", O::ImageSampleCDCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 44, "image_sample_c_l", O::ImageSampleCL, L394),
Opcode::new(0x0ff, E::Mimg, 29, 45, "image_sample_c_b", O::ImageSampleCB, L394),
Opcode::new(0x0ff, E::Mimg, 29, 46, "image_sample_c_b_cl", O::ImageSampleCBCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 47, "image_sample_c_lz", O::ImageSampleCLz, L394),
Opcode::new(0x0ff, E::Mimg, 29, 48, "image_sample_o", O::ImageSampleO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 49, "image_sample_cl_o", O::ImageSampleClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 50, "image_sample_d_o", O::ImageSampleDO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 51, "image_sample_d_cl_o", O::ImageSampleDClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 52, "image_sample_l_o", O::ImageSampleLO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 53, "image_sample_b_o", O::ImageSampleBO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 54, "image_sample_b_cl_o", O::ImageSampleBClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 55, "image_sample_lz_o", O::ImageSampleLzO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 56, "image_sample_c_o", O::ImageSampleCO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 57, "image_sample_c_cl_o", O::ImageSampleCClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 58, "image_sample_c_d_o", O::ImageSampleCDO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 59, "image_sample_c_d_cl_o", O::ImageSampleCDClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 60, "image_sample_c_l_o", O::ImageSampleCLO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 61, "image_sample_c_b_o", O::ImageSampleCBO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 62, "image_sample_c_b_cl_o", O::ImageSampleCBClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 63, "image_sample_c_lz_o", O::ImageSampleCLzO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 64, "image_gather4", O::ImageGather4, L395),
Opcode::new(0x0ff, E::Mimg, 29, 65, "image_gather4_cl", O::ImageGather4Cl, L395),
Opcode::new(0x0ff, E::Mimg, 29, 68, "image_gather4_l", O::ImageGather4L, L395),
Opcode::new(0x0ff, E::Mimg, 29, 69, "image_gather4_b", O::ImageGather4B, L395),
Opcode::new(0x0ff, E::Mimg, 29, 70, "image_gather4_b_cl", O::ImageGather4BCl, L395),
Opcode::new(0x0ff, E::Mimg, 29, 71, "image_gather4_lz", O::ImageGather4Lz, L395),
Opcode::new(0x0ff, E::Mimg, 29, 72, "image_gather4_c", O::ImageGather4C, L395),
Opcode::new(0x0ff, E::Mimg, 29, 73, "image_gather4_c_cl", O::ImageGather4CCl, L395),
Opcode::new(0x0ff, E::Mimg, 29, 76, "image_gather4_c_l", O::ImageGather4CL, L395),
Opcode::new(0x0ff, E::Mimg, 29, 77, "image_gather4_c_b", O::ImageGather4CB, L395),
Opcode::new(0x0ff, E::Mimg, 29, 78, "image_gather4_c_b_cl", O::ImageGather4CBCl, L395),
Opcode::new(0x0ff, E::Mimg, 29, 79, "image_gather4_c_lz", O::ImageGather4CLz, L395),
Opcode::new(0x0ff, E::Mimg, 29, 80, "image_gather4_o", O::ImageGather4O, L395),
Opcode::new(0x0ff, E::Mimg, 29, 81, "image_gather4_cl_o", O::ImageGather4ClO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 84, "image_gather4_l_o", O::ImageGather4LO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 85, "image_gather4_b_o", O::ImageGather4BO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 86, "image_gather4_b_cl_o", O::ImageGather4BClO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 87, "image_gather4_lz_o", O::ImageGather4LzO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 88, "image_gather4_c_o", O::ImageGather4CO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 89, "image_gather4_c_cl_o", O::ImageGather4CClO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 92, "image_gather4_c_l_o", O::ImageGather4CLO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 93, "image_gather4_c_b_o", O::ImageGather4CBO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 94, "image_gather4_c_b_cl_o", O::ImageGather4CBClO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 95, "image_gather4_c_lz_o", O::ImageGather4CLzO, L395),
Opcode::new(0x0ff, E::Mimg, 29, 96, "image_get_lod", O::ImageGetLod, L396),
Opcode::new(0x0ff, E::Mimg, 29, 97, "image_gather4h", O::ImageGather4h, L395),
Opcode::new(0x0ff, E::Mimg, 29, 104, "image_sample_cd", O::ImageSampleCd, L394),
Opcode::new(0x0ff, E::Mimg, 29, 105, "image_sample_cd_cl", O::ImageSampleCdCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 106, "image_sample_c_cd", O::ImageSampleCCd, L394),
Opcode::new(0x0ff, E::Mimg, 29, 107, "image_sample_c_cd_cl", O::ImageSampleCCdCl, L394),
Opcode::new(0x0ff, E::Mimg, 29, 108, "image_sample_cd_o", O::ImageSampleCdO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 109, "image_sample_cd_cl_o", O::ImageSampleCdClO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 110, "image_sample_c_cd_o", O::ImageSampleCCdO, L394),
Opcode::new(0x0ff, E::Mimg, 29, 111, "image_sample_c_cd_cl_o", O::ImageSampleCCdClO, L394),
Opcode::new(0x0f0, E::Mimg, 30, 0, "image_msaa_load", O::ImageMsaaLoad, L443),
Opcode::new(0x0ff, E::Mimg, 30, 34, "image_sample_d_g16", O::ImageSampleDG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 35, "image_sample_d_cl_g16", O::ImageSampleDClG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 42, "image_sample_c_d_g16", O::ImageSampleCDG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 43, "image_sample_c_d_cl_g16", O::ImageSampleCDClG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 50, "image_sample_d_o_g16", O::ImageSampleDOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 51, "image_sample_d_cl_o_g16", O::ImageSampleDClOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 58, "image_sample_c_d_o_g16", O::ImageSampleCDOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 59, "image_sample_c_d_cl_o_g16", O::ImageSampleCDClOG16, L397),
Opcode::new(0x0f0, E::Mimg, 30, 102, "image_bvh_intersect_ray", O::ImageBvhIntersectRay, L444),
Opcode::new(0x0f0, E::Mimg, 30, 103, "image_bvh64_intersect_ray", O::ImageBvh64IntersectRay, L444),
Opcode::new(0x0ff, E::Mimg, 30, 104, "image_sample_cd_g16", O::ImageSampleCdG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 105, "image_sample_cd_cl_g16", O::ImageSampleCdClG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 106, "image_sample_c_cd_g16", O::ImageSampleCCdG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 107, "image_sample_c_cd_cl_g16", O::ImageSampleCCdClG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 108, "image_sample_cd_o_g16", O::ImageSampleCdOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 109, "image_sample_cd_cl_o_g16", O::ImageSampleCdClOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 110, "image_sample_c_cd_o_g16", O::ImageSampleCCdOG16, L397),
Opcode::new(0x0ff, E::Mimg, 30, 111, "image_sample_c_cd_cl_o_g16", O::ImageSampleCCdClOG16, L397),
];

static BY_NAME: &[u16] = &[
2117,2134,2124,2140,2116,2133,2119,2128,2144,2129,2145,2131,2147,2130,2146,2127,2143,2125,2141,2122,2138,2120,2136,2118,2135,2115,2132,2123,2139,2121,2137,2126,
2142,2148,2149,2095,2096,2098,2097,2113,2150,2151,2152,2153,2083,2084,2085,2086,2092,2109,2110,2111,2112,2094,2091,2107,2108,2093,2099,2100,2103,2104,2106,2105,
2114,2154,2155,2156,2157,2087,2088,2089,2090,2101,2102,1795,1856,1804,1857,1896,1881,1909,1774,1836,1783,1845,1813,1866,1890,1918,1834,1908,1790,1852,1791,1853,
1820,1873,1821,1874,1880,1833,1808,1861,1885,1913,1778,1840,1801,1797,1799,1800,1796,1798,1807,1860,1884,1912,1777,1839,1793,1855,1780,1842,1823,1876,1810,1863,
1812,1865,1895,1923,1887,1915,1889,1917,1782,1844,1792,1854,1779,1841,1822,1875,1809,1862,1811,1864,1894,1922,1886,1914,1888,1916,1781,1843,1786,1848,1816,1869,
1794,1784,1846,1814,1867,1891,1919,1835,1907,1827,1878,1828,1879,1906,1927,1826,1877,1926,1831,1829,1901,1902,1832,1903,1904,1830,1899,1900,1806,1859,1883,1911,
1776,1838,1805,1858,1882,1910,1775,1837,1825,1824,1788,1850,1789,1851,1905,1925,1803,1898,1787,1849,1802,1897,1924,1893,1921,1818,1871,1819,1872,1817,1870,1785,
1847,1815,1868,1892,1920,1773,2053,2069,2059,2075,2052,2068,2063,2079,2064,2080,2066,2082,2065,2081,2062,2078,2060,2076,2057,2073,2055,2071,2054,2070,2051,2067,
2058,2074,2056,2072,2061,2077,2033,2034,2036,2035,2030,2047,2048,2049,2050,2032,2029,2045,2046,2031,2037,2038,2041,2042,2044,2043,2039,2040,1954,1971,1961,1977,
1953,1970,1956,1965,1981,1966,1982,1968,1984,1967,1983,1964,1980,1962,1978,1959,1975,1957,1973,1955,1972,1952,1969,1960,1976,1958,1974,1963,1979,1932,1936,1933,
1935,1934,1929,1948,1949,1950,1951,1931,1928,1946,1947,1930,1938,1939,1942,1937,1943,1945,1944,1940,1941,2187,2193,2186,2197,2198,2200,2199,2196,2194,2191,2189,
2188,2185,2192,2190,2195,2277,2276,2233,2236,2237,2249,2248,2239,2242,2243,2255,2254,2240,2252,2241,2253,2244,2256,2251,2234,2246,2235,2247,2238,2250,2245,2258,
2257,2184,2174,2175,2178,2179,2176,2177,2267,2201,2206,2207,2223,2222,2209,2214,2215,2231,2230,2261,2262,2281,2266,2285,2280,2265,2284,2210,2226,2211,2212,2271,
2228,2275,2270,2227,2274,2213,2229,2216,2232,2225,2259,2260,2279,2264,2283,2278,2263,2282,2202,2218,2203,2204,2269,2220,2273,2268,2219,2272,2205,2221,2208,2224,
2217,2180,2181,2183,2182,46,188,149,147,151,135,159,160,52,32,60,47,62,49,165,166,55,35,63,50,179,180,1713,1714,1746,1759,1752,
1765,1745,1758,1756,1769,1755,1768,1753,1766,1750,1763,1748,1761,1747,1760,1744,1757,1751,1764,1749,1762,1754,1767,93,10,11,12,13,185,187,184,186,
181,182,77,79,78,80,51,24,25,26,27,85,8,9,1720,1733,1726,1739,1719,1732,1730,1743,1729,1742,1727,1740,1724,1737,1722,1735,1721,1734,
1718,1731,1725,1738,1723,1736,1728,1741,1694,1698,1695,1696,1697,1705,1706,1707,140,106,109,108,107,92,91,87,88,90,89,114,2,3,122,65,
71,81,68,74,67,73,70,76,66,72,82,69,75,123,129,126,132,125,131,128,134,124,130,127,133,112,157,158,1715,1716,1709,1710,
104,118,84,111,110,14,15,16,17,20,18,19,21,1717,28,137,1708,102,103,113,1686,1690,1687,1688,1689,189,190,191,192,175,176,177,
178,155,156,1712,1711,153,154,0,1,120,44,45,42,43,64,197,196,183,136,169,170,57,37,83,171,172,58,38,4,5,161,162,
53,33,61,48,167,168,56,36,195,194,193,40,41,31,117,1691,1692,1693,1702,1703,1704,99,100,96,94,29,98,138,139,23,22,97,
1699,1700,1701,150,148,152,145,146,30,101,105,119,121,115,95,116,143,144,142,141,86,6,7,173,174,59,39,163,164,54,34,1993,
1994,1995,1996,1999,2000,1997,1998,1987,1988,2021,2022,2023,2024,2025,2026,2027,2028,1991,1992,1985,1986,2017,2018,2019,2020,1989,1990,2001,2002,2003,2004,2009,
2010,2011,2012,2015,2016,2013,2014,2005,2006,2007,2008,2166,2167,2168,2169,2158,2159,2160,2161,2170,2171,2172,2173,2162,2163,2164,2165,1647,1100,1101,1436,1437,
348,349,395,396,685,686,1606,1607,1110,1444,356,403,692,1069,1408,321,368,660,1486,1622,1604,1656,1595,1097,1433,345,392,682,1467,1468,1090,1428,
340,387,678,1649,1599,1088,1426,338,385,676,1594,1640,1462,1461,1463,1639,743,1554,227,287,441,769,1580,249,309,463,728,1539,215,275,429,722,
1533,752,1563,906,907,1247,1248,550,551,892,893,1233,1234,536,537,940,941,1281,1282,989,990,1330,1331,606,607,784,785,1125,1126,476,477,832,
833,1173,1174,896,897,1237,1238,540,541,880,881,1221,1222,524,525,928,929,1269,1270,944,945,1285,1286,570,571,973,974,1314,1315,590,591,1021,
1022,1362,1363,985,986,1326,1327,602,603,780,781,1121,1122,472,473,828,829,1169,1170,876,877,1217,1218,520,521,924,925,1265,1266,969,970,1310,
1311,586,587,1017,1018,1358,1359,997,998,1338,1339,614,615,792,793,1133,1134,484,485,840,841,1181,1182,904,905,1245,1246,548,549,888,889,1229,
1230,532,533,936,937,1277,1278,952,953,1293,1294,578,579,981,982,1322,1323,598,599,1029,1030,1370,1371,993,994,1334,1335,610,611,788,789,1129,
1130,480,481,836,837,1177,1178,900,901,1241,1242,544,545,884,885,1225,1226,528,529,932,933,1273,1274,948,949,1289,1290,574,575,977,978,1318,
1319,594,595,1025,1026,1366,1367,991,992,1332,1333,608,609,786,787,1127,1128,478,479,834,835,1175,1176,898,899,1239,1240,542,543,882,883,1223,
1224,526,527,930,931,1271,1272,946,947,1287,1288,572,573,975,976,1316,1317,592,593,1023,1024,1364,1365,995,996,1336,1337,612,613,790,791,1131,
1132,482,483,838,839,1179,1180,987,988,1328,1329,604,605,782,783,1123,1124,474,475,830,831,1171,1172,894,895,1235,1236,538,539,878,879,1219,
1220,522,523,926,927,1267,1268,942,943,1283,1284,568,569,971,972,1312,1313,588,589,1019,1020,1360,1361,902,903,1243,1244,546,547,886,887,1227,
1228,530,531,934,935,1275,1276,950,951,1291,1292,576,577,979,980,1320,1321,596,597,1027,1028,1368,1369,1043,1044,1384,1385,644,645,806,807,1147,
1148,498,499,854,855,1195,1196,1035,1036,1376,1377,636,637,798,799,1139,1140,490,491,846,847,1187,1188,1039,1040,1380,1381,640,641,802,803,1143,
1144,494,495,850,851,1191,1192,1041,1042,1382,1383,642,643,804,805,1145,1146,496,497,852,853,1193,1194,1037,1038,1378,1379,638,639,800,801,1141,
1142,492,493,848,849,1189,1190,1045,1046,1386,1387,646,647,808,809,1149,1150,500,501,856,857,1197,1198,999,1000,1340,1341,616,617,794,795,1135,
1136,486,487,842,843,1183,1184,890,891,1231,1232,534,535,938,939,1279,1280,983,984,1324,1325,600,601,1031,1032,1372,1373,1047,1048,1388,1389,648,
649,810,811,1151,1152,502,503,858,859,1199,1200,1033,1034,1374,1375,634,635,796,797,1137,1138,488,489,844,845,1185,1186,923,1264,567,916,1257,
560,962,1303,1011,1352,628,814,1155,506,862,1203,918,1259,562,910,1251,554,956,1297,964,1305,581,1003,1344,620,1051,1392,1009,1350,626,812,1153,
504,860,1201,908,1249,552,954,1295,1001,1342,618,1049,1390,1015,1356,632,818,1159,510,866,1207,922,1263,566,914,1255,558,960,1301,968,1309,585,
1007,1348,624,1055,1396,1013,1354,630,816,1157,508,864,1205,920,1261,564,912,1253,556,958,1299,966,1307,583,1005,1346,622,1053,1394,1012,1353,629,
815,1156,507,863,1204,919,1260,563,911,1252,555,957,1298,965,1306,582,1004,1345,621,1052,1393,1014,1355,631,817,1158,509,865,1206,1010,1351,627,
813,1154,505,861,1202,917,1258,561,909,1250,553,955,1296,963,1304,580,1002,1343,619,1050,1391,921,1262,565,913,1254,557,959,1300,967,1308,584,
1006,1347,623,1054,1395,1062,1403,655,825,1166,517,873,1214,1058,1399,651,821,1162,513,869,1210,1060,1401,653,823,1164,515,871,1212,1061,1402,654,
824,1165,516,872,1213,1059,1400,652,822,1163,514,870,1211,1063,1404,656,826,1167,518,874,1215,1016,1357,633,819,1160,511,867,1208,915,1256,559,
961,1302,1008,1349,625,1056,1397,1064,1405,657,827,1168,519,875,1216,1057,1398,650,820,1161,512,868,1209,1066,1067,1406,1407,318,319,365,366,658,
659,774,1585,254,314,468,741,1552,225,285,439,1457,1460,1458,1459,708,1519,204,264,418,758,1569,238,298,452,757,1568,237,297,451,709,1520,
205,265,419,713,1524,704,1515,200,260,414,705,1516,201,261,415,715,1526,209,269,423,716,1527,210,270,424,717,1528,211,271,425,718,1529,
212,272,426,714,1525,703,1514,720,1531,711,1522,207,267,421,760,1571,240,300,454,707,1518,203,263,417,702,1513,776,1587,256,316,470,777,
1588,257,317,471,712,1523,208,268,422,1646,1645,1483,1611,1643,1612,1644,1109,1443,355,402,691,710,1521,206,266,420,759,1570,239,299,453,706,
1517,202,262,416,719,1530,1635,1484,1485,1499,1500,1495,1496,1497,1498,1676,1677,1678,1068,320,367,1679,1680,1080,330,377,1681,1682,765,1576,245,305,
459,731,1542,218,278,432,746,1557,230,290,444,744,1555,228,288,442,745,1556,229,289,443,768,1579,248,308,462,730,1541,217,277,431,724,
1535,1623,1464,1465,1452,1683,1685,1684,1116,1108,1114,1448,360,407,1106,1442,354,401,1072,1411,1115,1107,772,1583,252,312,466,726,1537,213,273,427,
749,1560,767,1578,247,307,461,750,1561,231,291,445,747,1558,766,1577,246,306,460,751,1562,232,292,446,748,1559,1065,1772,1591,1770,1589,1617,
1618,1633,1771,1590,1119,1451,363,410,698,1638,1490,1466,764,1575,244,304,458,732,1543,219,279,433,1621,1648,1613,1089,1427,339,386,677,1592,1598,
1087,1425,337,384,675,1593,1094,1432,344,391,1073,1412,1454,1634,1652,1455,1508,1509,1453,1616,1651,1456,1506,1507,1096,1095,1627,1473,1628,1474,1629,1475,
1117,1449,361,408,696,1082,1420,332,379,670,1489,1601,1084,1422,334,381,672,1600,1086,1424,336,383,674,1642,1641,1630,1476,1631,1477,1632,1478,1624,
1470,1625,1471,1626,1472,1118,1450,362,409,697,1081,1419,331,378,669,1488,1603,1083,1421,333,380,671,1602,1085,1423,335,382,673,700,1512,199,259,
413,753,1564,233,293,447,754,1565,234,294,448,756,1567,236,296,450,755,1566,235,295,449,1503,1505,1501,1113,1447,359,406,695,1075,1414,325,
372,664,1487,1494,1077,1416,327,374,666,1492,1079,1418,329,376,668,1076,1415,326,373,665,1074,1413,324,371,663,1493,1597,1491,1078,1417,328,375,
667,1469,699,1511,198,258,412,742,1553,226,286,440,1650,1091,1429,341,388,679,1610,1619,1654,1655,725,1536,1672,1659,1667,1663,1671,1120,364,411,
1661,1662,1657,1666,1675,1664,1669,1674,1665,1670,1673,1658,1660,1668,1502,761,1572,241,301,455,733,1544,220,280,434,736,1547,734,1545,221,281,435,
701,1636,771,1582,251,311,465,729,1540,216,276,430,723,1534,763,1574,243,303,457,735,1546,222,282,436,737,1548,1480,1481,1482,1479,775,1586,
255,315,469,773,1584,253,313,467,740,1551,224,284,438,762,1573,242,302,456,738,1549,223,283,437,739,1550,1102,1103,1438,1439,350,351,397,
398,687,688,1608,1609,1111,1445,357,404,693,1070,1409,322,369,661,1605,1653,1596,1098,1434,346,393,683,1104,1105,1440,1441,352,353,399,400,689,
690,1614,1615,1112,1446,358,405,694,1071,1410,323,370,662,1099,1435,347,394,684,778,779,1504,770,1581,250,310,464,727,1538,214,274,428,721,
1532,1637,1620,1093,1431,343,390,681,1510,1092,1430,342,389,680,
];

static BY_OP: &[u16] = &[
2117,2134,2124,2140,2116,2129,2145,2133,2119,2128,2144,2127,2143,2131,2147,2130,2146,2125,2141,2122,2138,2120,2136,2118,2135,2115,2132,2123,2139,2121,2137,2126,
2142,2148,2149,2095,2096,2098,2097,2113,2150,2151,2152,2153,2083,2084,2085,2086,2092,2109,2110,2111,2112,2094,2091,2107,2108,2093,2099,2100,2103,2104,2106,2105,
2114,2154,2155,2156,2157,2087,2088,2089,2090,2101,2102,1795,1856,1804,1857,1896,1881,1909,1774,1836,1783,1845,1813,1866,1890,1918,1834,1908,1790,1852,1791,1853,
1820,1873,1821,1874,1880,1833,1808,1861,1885,1913,1778,1840,1801,1797,1799,1800,1796,1798,1807,1860,1884,1912,1777,1839,1793,1855,1780,1842,1823,1876,1810,1863,
1812,1865,1895,1923,1887,1915,1889,1917,1782,1844,1792,1854,1779,1841,1822,1875,1809,1862,1811,1864,1894,1922,1886,1914,1888,1916,1781,1843,1786,1848,1816,1869,
1794,1784,1846,1814,1867,1891,1919,1835,1907,1827,1878,1828,1879,1906,1927,1826,1877,1926,1831,1829,1901,1902,1832,1903,1904,1830,1899,1900,1806,1859,1883,1911,
1776,1838,1805,1858,1882,1910,1775,1837,1825,1824,1788,1850,1789,1851,1905,1925,1803,1898,1787,1849,1802,1897,1924,1893,1921,1818,1871,1819,1872,1817,1870,1785,
1847,1815,1868,1892,1920,1773,2053,2069,2059,2075,2052,2064,2080,2068,2063,2079,2062,2078,2066,2082,2065,2081,2060,2076,2057,2073,2055,2071,2054,2070,2051,2067,
2058,2074,2056,2072,2061,2077,2033,2034,2036,2035,2030,2047,2048,2049,2050,2032,2029,2045,2046,2031,2037,2038,2041,2042,2044,2043,2039,2040,1954,1971,1961,1977,
1953,1966,1982,1970,1956,1965,1981,1964,1980,1968,1984,1967,1983,1962,1978,1959,1975,1957,1973,1955,1972,1952,1969,1960,1976,1958,1974,1963,1979,1932,1936,1933,
1935,1934,1929,1948,1949,1950,1951,1931,1928,1946,1947,1930,1938,1939,1942,1937,1943,1945,1944,1940,1941,2187,2193,2186,2197,2198,2200,2199,2196,2194,2191,2189,
2188,2185,2192,2190,2195,2277,2276,2233,2236,2237,2249,2248,2239,2242,2243,2255,2254,2240,2252,2241,2253,2244,2256,2251,2234,2246,2235,2247,2238,2250,2245,2258,
2257,2184,2174,2175,2178,2179,2176,2177,2267,2201,2206,2207,2223,2222,2209,2214,2215,2231,2230,2261,2262,2281,2266,2285,2280,2265,2284,2210,2226,2211,2212,2271,
2228,2275,2270,2227,2274,2213,2229,2216,2232,2225,2259,2260,2279,2264,2283,2278,2263,2282,2202,2218,2203,2204,2269,2220,2273,2268,2219,2272,2205,2221,2208,2224,
2217,2180,2181,2183,2182,46,188,149,147,151,135,159,160,52,32,60,47,62,49,165,166,55,35,63,50,179,180,1713,1714,1746,1759,1752,
1765,1745,1758,1756,1769,1755,1768,1753,1766,1750,1763,1748,1761,1747,1760,1744,1757,1751,1764,1749,1762,1754,1767,93,10,11,12,13,185,187,184,186,
181,182,77,79,78,80,51,24,25,26,27,85,8,9,1720,1733,1726,1739,1719,1732,1730,1743,1729,1742,1727,1740,1724,1737,1722,1735,1721,1734,
1718,1731,1725,1738,1723,1736,1728,1741,1694,1698,1695,1696,1697,1705,1706,1707,140,106,109,108,107,92,91,87,88,90,89,114,2,3,122,65,
71,81,68,74,67,73,70,76,66,72,82,69,75,123,129,126,132,125,131,128,134,124,130,127,133,112,157,158,1715,1716,1709,1710,
104,118,84,111,110,14,15,16,17,20,18,19,21,1717,28,137,1708,102,103,113,1686,1690,1687,1688,1689,189,190,191,192,175,176,177,
178,155,156,1712,1711,153,154,0,1,120,44,45,42,43,64,197,196,183,136,169,170,57,37,83,171,172,58,38,4,5,161,162,
53,33,61,48,167,168,56,36,195,194,193,40,41,31,117,1691,1692,1693,1702,1703,1704,99,100,96,94,29,98,138,139,23,22,97,
1699,1700,1701,150,148,152,145,146,30,101,105,119,121,115,95,116,143,144,142,141,86,6,7,173,174,59,39,163,164,54,34,1993,
1994,1995,1996,1999,2000,1997,1998,1987,1988,2021,2022,2023,2024,2025,2026,2027,2028,1991,1992,1985,1986,2017,2018,2019,2020,1989,1990,2001,2002,2003,2004,2009,
2010,2011,2012,2015,2016,2013,2014,2005,2006,2007,2008,2166,2167,2168,2169,2158,2159,2160,2161,2170,2171,2172,2173,2162,2163,2164,2165,1647,1606,1607,1110,1444,
356,403,692,1069,1408,321,368,660,1486,1604,1656,1622,1595,1097,1433,345,392,682,1100,1101,1436,1437,348,349,395,396,685,686,1467,1468,1090,1428,
340,387,678,1649,1599,1088,1426,338,385,676,1594,1640,1462,1461,1463,1639,743,1554,227,287,441,769,1580,249,309,463,728,1539,215,275,429,722,
1533,752,1563,906,907,1247,1248,550,551,892,893,1233,1234,536,537,940,941,1281,1282,989,990,1330,1331,606,607,784,785,1125,1126,476,477,832,
833,1173,1174,896,897,1237,1238,540,541,880,881,1221,1222,524,525,928,929,1269,1270,944,945,1285,1286,570,571,973,974,1314,1315,590,591,1021,
1022,1362,1363,985,986,1326,1327,602,603,780,781,1121,1122,472,473,828,829,1169,1170,876,877,1217,1218,520,521,924,925,1265,1266,969,970,1310,
1311,586,587,1017,1018,1358,1359,997,998,1338,1339,614,615,792,793,1133,1134,484,485,840,841,1181,1182,904,905,1245,1246,548,549,888,889,1229,
1230,532,533,936,937,1277,1278,952,953,1293,1294,578,579,981,982,1322,1323,598,599,1029,1030,1370,1371,993,994,1334,1335,610,611,788,789,1129,
1130,480,481,836,837,1177,1178,900,901,1241,1242,544,545,884,885,1225,1226,528,529,932,933,1273,1274,948,949,1289,1290,574,575,977,978,1318,
1319,594,595,1025,1026,1366,1367,991,992,1332,1333,608,609,786,787,1127,1128,478,479,834,835,1175,1176,898,899,1239,1240,542,543,882,883,1223,
1224,526,527,930,931,1271,1272,946,947,1287,1288,572,573,975,976,1316,1317,592,593,1023,1024,1364,1365,995,996,1336,1337,612,613,790,791,1131,
1132,482,483,838,839,1179,1180,987,988,1328,1329,604,605,782,783,1123,1124,474,475,830,831,1171,1172,894,895,1235,1236,538,539,878,879,1219,
1220,522,523,926,927,1267,1268,942,943,1283,1284,568,569,971,972,1312,1313,588,589,1019,1020,1360,1361,902,903,1243,1244,546,547,886,887,1227,
1228,530,531,934,935,1275,1276,950,951,1291,1292,576,577,979,980,1320,1321,596,597,1027,1028,1368,1369,1043,1044,1384,1385,644,645,806,807,1147,
1148,498,499,854,855,1195,1196,1035,1036,1376,1377,636,637,798,799,1139,1140,490,491,846,847,1187,1188,1039,1040,1380,1381,640,641,802,803,1143,
1144,494,495,850,851,1191,1192,1041,1042,1382,1383,642,643,804,805,1145,1146,496,497,852,853,1193,1194,1037,1038,1378,1379,638,639,800,801,1141,
1142,492,493,848,849,1189,1190,1045,1046,1386,1387,646,647,808,809,1149,1150,500,501,856,857,1197,1198,999,1000,1340,1341,616,617,794,795,1135,
1136,486,487,842,843,1183,1184,890,891,1231,1232,534,535,938,939,1279,1280,983,984,1324,1325,600,601,1031,1032,1372,1373,1047,1048,1388,1389,648,
649,810,811,1151,1152,502,503,858,859,1199,1200,1033,1034,1374,1375,634,635,796,797,1137,1138,488,489,844,845,1185,1186,923,1264,567,916,1257,
560,962,1303,1011,1352,628,814,1155,506,862,1203,918,1259,562,910,1251,554,956,1297,964,1305,581,1003,1344,620,1051,1392,1009,1350,626,812,1153,
504,860,1201,908,1249,552,954,1295,1001,1342,618,1049,1390,1015,1356,632,818,1159,510,866,1207,922,1263,566,914,1255,558,960,1301,968,1309,585,
1007,1348,624,1055,1396,1013,1354,630,816,1157,508,864,1205,920,1261,564,912,1253,556,958,1299,966,1307,583,1005,1346,622,1053,1394,1012,1353,629,
815,1156,507,863,1204,919,1260,563,911,1252,555,957,1298,965,1306,582,1004,1345,621,1052,1393,1014,1355,631,817,1158,509,865,1206,1010,1351,627,
813,1154,505,861,1202,917,1258,561,909,1250,553,955,1296,963,1304,580,1002,1343,619,1050,1391,921,1262,565,913,1254,557,959,1300,967,1308,584,
1006,1347,623,1054,1395,1062,1403,655,825,1166,517,873,1214,1058,1399,651,821,1162,513,869,1210,1060,1401,653,823,1164,515,871,1212,1061,1402,654,
824,1165,516,872,1213,1059,1400,652,822,1163,514,870,1211,1063,1404,656,826,1167,518,874,1215,1016,1357,633,819,1160,511,867,1208,915,1256,559,
961,1302,1008,1349,625,1056,1397,1064,1405,657,827,1168,519,875,1216,1057,1398,650,820,1161,512,868,1209,1066,1067,1406,1407,318,319,365,366,658,
659,774,1585,254,314,468,741,1552,225,285,439,1457,1460,1458,1459,708,1519,204,264,418,758,1569,238,298,452,757,1568,237,297,451,709,1520,
205,265,419,713,1524,704,1515,200,260,414,705,1516,201,261,415,715,1526,209,269,423,716,1527,210,270,424,717,1528,211,271,425,718,1529,
212,272,426,714,1525,703,1514,720,1531,711,1522,207,267,421,760,1571,240,300,454,707,1518,203,263,417,702,1513,776,1587,256,316,470,777,
1588,257,317,471,712,1523,208,268,422,1646,1645,1483,1611,1643,1612,1644,1109,1443,355,402,691,710,1521,206,266,420,759,1570,239,299,453,706,
1517,202,262,416,719,1530,1635,1484,1485,1499,1500,1495,1496,1497,1498,1676,1677,1678,1068,320,367,1679,1680,1080,330,377,1681,1682,765,1576,245,305,
459,731,1542,218,278,432,746,1557,230,290,444,744,1555,228,288,442,745,1556,229,289,443,768,1579,248,308,462,730,1541,217,277,431,724,
1535,1623,1464,1465,1452,1683,1685,1684,1116,1108,1114,1448,360,407,1106,1442,354,401,1072,1411,1115,1107,772,1583,252,312,466,726,1537,213,273,427,
749,1560,767,1578,247,307,461,750,1561,231,291,445,747,1558,766,1577,246,306,460,751,1562,232,292,446,748,1559,1065,1772,1591,1770,1589,1617,
1618,1633,1771,1590,1119,1451,363,410,698,1638,1490,1466,764,1575,244,304,458,732,1543,219,279,433,1621,1648,1613,1089,1427,339,386,677,1592,1598,
1087,1425,337,384,675,1593,1094,1432,344,391,1073,1412,1454,1634,1652,1455,1508,1509,1453,1616,1651,1456,1506,1507,1096,1095,1627,1473,1628,1474,1629,1475,
1117,1449,361,408,696,1082,1420,332,379,670,1489,1601,1084,1422,334,381,672,1600,1086,1424,336,383,674,1642,1641,1630,1476,1631,1477,1632,1478,1624,
1470,1625,1471,1626,1472,1118,1450,362,409,697,1081,1419,331,378,669,1488,1603,1083,1421,333,380,671,1602,1085,1423,335,382,673,700,1512,199,259,
413,753,1564,233,293,447,754,1565,234,294,448,756,1567,236,296,450,755,1566,235,295,449,1503,1505,1501,1113,1447,359,406,695,1075,1414,325,
372,664,1487,1494,1077,1416,327,374,666,1492,1079,1418,329,376,668,1076,1415,326,373,665,1074,1413,324,371,663,1493,1597,1491,1078,1417,328,375,
667,1469,699,1511,198,258,412,742,1553,226,286,440,1650,1091,1429,341,388,679,1610,1619,1654,1655,725,1536,1672,1659,1667,1663,1671,1120,364,411,
1661,1662,1657,1666,1675,1664,1669,1674,1665,1670,1673,1658,1660,1668,1502,761,1572,241,301,455,733,1544,220,280,434,736,1547,734,1545,221,281,435,
701,1636,771,1582,251,311,465,729,1540,216,276,430,723,1534,763,1574,243,303,457,735,1546,222,282,436,737,1548,1480,1481,1482,1479,775,1586,
255,315,469,773,1584,253,313,467,740,1551,224,284,438,762,1573,242,302,456,738,1549,223,283,437,739,1550,1608,1609,1111,1445,357,404,693,
1070,1409,322,369,661,1605,1653,1596,1098,1434,346,393,683,1102,1103,1438,1439,350,351,397,398,687,688,1104,1105,1440,1441,352,353,399,400,689,
690,1614,1615,1112,1446,358,405,694,1071,1410,323,370,662,1099,1435,347,394,684,778,779,1504,770,1581,250,310,464,727,1538,214,274,428,721,
1532,1637,1620,1093,1431,343,390,681,1510,1092,1430,342,389,680,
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
static L61: &[&Form] = &[&F61, &F62];
static L62: &[&Form] = &[&F63, &F64];
static L63: &[&Form] = &[&F65, &F66];
static L64: &[&Form] = &[&F67, &F68];
static L65: &[&Form] = &[&F69, &F70];
static L66: &[&Form] = &[&F71, &F72];
static L67: &[&Form] = &[&F73, &F74];
static L68: &[&Form] = &[&F75, &F76];
static L69: &[&Form] = &[&F77, &F78];
static L70: &[&Form] = &[&F79];
static L71: &[&Form] = &[&F80];
static L72: &[&Form] = &[&F81];
static L73: &[&Form] = &[&F82];
static L74: &[&Form] = &[&F83];
static L75: &[&Form] = &[&F84];
static L76: &[&Form] = &[&F85];
static L77: &[&Form] = &[&F86];
static L78: &[&Form] = &[&F87];
static L79: &[&Form] = &[&F88, &F89];
static L80: &[&Form] = &[&F90, &F91];
static L81: &[&Form] = &[&F92, &F93];
static L82: &[&Form] = &[&F94, &F95];
static L83: &[&Form] = &[&F96, &F97];
static L84: &[&Form] = &[&F98, &F99];
static L85: &[&Form] = &[&F100, &F101];
static L86: &[&Form] = &[&F102, &F103];
static L87: &[&Form] = &[&F104];
static L88: &[&Form] = &[&F105];
static L89: &[&Form] = &[&F106];
static L90: &[&Form] = &[&F107];
static L91: &[&Form] = &[&F108];
static L92: &[&Form] = &[&F109];
static L93: &[&Form] = &[&F110];
static L94: &[&Form] = &[&F111];
static L95: &[&Form] = &[&F112];
static L96: &[&Form] = &[&F113];
static L97: &[&Form] = &[&F114];
static L98: &[&Form] = &[&F115];
static L99: &[&Form] = &[&F116];
static L100: &[&Form] = &[&F117];
static L101: &[&Form] = &[&F118];
static L102: &[&Form] = &[&F119];
static L103: &[&Form] = &[&F120, &F121];
static L104: &[&Form] = &[&F122];
static L105: &[&Form] = &[&F123, &F124];
static L106: &[&Form] = &[&F125, &F126];
static L107: &[&Form] = &[&F127, &F128];
static L108: &[&Form] = &[&F129, &F130];
static L109: &[&Form] = &[&F131];
static L110: &[&Form] = &[&F132];
static L111: &[&Form] = &[&F133];
static L112: &[&Form] = &[&F134];
static L113: &[&Form] = &[&F135, &F136];
static L114: &[&Form] = &[&F137];
static L115: &[&Form] = &[&F138];
static L116: &[&Form] = &[&F139];
static L117: &[&Form] = &[&F140];
static L118: &[&Form] = &[&F141];
static L119: &[&Form] = &[&F142];
static L120: &[&Form] = &[&F143];
static L121: &[&Form] = &[&F144];
static L122: &[&Form] = &[&F145];
static L123: &[&Form] = &[&F146];
static L124: &[&Form] = &[&F147];
static L125: &[&Form] = &[&F148];
static L126: &[&Form] = &[&F149];
static L127: &[&Form] = &[&F150];
static L128: &[&Form] = &[&F151];
static L129: &[&Form] = &[&F152];
static L130: &[&Form] = &[&F153];
static L131: &[&Form] = &[&F154];
static L132: &[&Form] = &[&F155];
static L133: &[&Form] = &[&F156];
static L134: &[&Form] = &[&F157];
static L135: &[&Form] = &[&F158];
static L136: &[&Form] = &[&F159];
static L137: &[&Form] = &[&F160];
static L138: &[&Form] = &[&F161];
static L139: &[&Form] = &[&F162];
static L140: &[&Form] = &[&F163];
static L141: &[&Form] = &[&F164];
static L142: &[&Form] = &[&F165];
static L143: &[&Form] = &[&F166];
static L144: &[&Form] = &[&F167];
static L145: &[&Form] = &[&F168];
static L146: &[&Form] = &[&F169];
static L147: &[&Form] = &[&F170];
static L148: &[&Form] = &[&F171];
static L149: &[&Form] = &[&F172];
static L150: &[&Form] = &[&F173];
static L151: &[&Form] = &[&F174];
static L152: &[&Form] = &[&F175];
static L153: &[&Form] = &[&F176];
static L154: &[&Form] = &[&F177];
static L155: &[&Form] = &[&F178];
static L156: &[&Form] = &[&F179];
static L157: &[&Form] = &[&F180];
static L158: &[&Form] = &[&F181];
static L159: &[&Form] = &[&F182];
static L160: &[&Form] = &[&F183];
static L161: &[&Form] = &[&F184];
static L162: &[&Form] = &[&F185];
static L163: &[&Form] = &[&F186];
static L164: &[&Form] = &[&F187];
static L165: &[&Form] = &[&F188];
static L166: &[&Form] = &[&F189];
static L167: &[&Form] = &[&F190];
static L168: &[&Form] = &[&F191];
static L169: &[&Form] = &[&F192];
static L170: &[&Form] = &[&F193];
static L171: &[&Form] = &[&F194];
static L172: &[&Form] = &[&F195];
static L173: &[&Form] = &[&F196];
static L174: &[&Form] = &[&F197];
static L175: &[&Form] = &[&F198];
static L176: &[&Form] = &[&F199];
static L177: &[&Form] = &[&F200];
static L178: &[&Form] = &[&F201];
static L179: &[&Form] = &[&F202];
static L180: &[&Form] = &[&F203];
static L181: &[&Form] = &[&F204];
static L182: &[&Form] = &[&F205];
static L183: &[&Form] = &[&F206];
static L184: &[&Form] = &[&F207];
static L185: &[&Form] = &[&F208];
static L186: &[&Form] = &[&F209];
static L187: &[&Form] = &[&F210];
static L188: &[&Form] = &[&F211];
static L189: &[&Form] = &[&F212];
static L190: &[&Form] = &[&F213];
static L191: &[&Form] = &[&F214];
static L192: &[&Form] = &[&F215];
static L193: &[&Form] = &[&F216];
static L194: &[&Form] = &[&F217];
static L195: &[&Form] = &[&F218];
static L196: &[&Form] = &[&F219];
static L197: &[&Form] = &[&F220];
static L198: &[&Form] = &[&F221];
static L199: &[&Form] = &[&F222];
static L200: &[&Form] = &[&F223];
static L201: &[&Form] = &[&F224];
static L202: &[&Form] = &[&F225];
static L203: &[&Form] = &[&F226];
static L204: &[&Form] = &[&F227];
static L205: &[&Form] = &[&F228];
static L206: &[&Form] = &[&F229];
static L207: &[&Form] = &[&F230];
static L208: &[&Form] = &[&F231];
static L209: &[&Form] = &[&F232];
static L210: &[&Form] = &[&F233];
static L211: &[&Form] = &[&F234];
static L212: &[&Form] = &[&F235];
static L213: &[&Form] = &[&F236];
static L214: &[&Form] = &[&F237];
static L215: &[&Form] = &[&F238];
static L216: &[&Form] = &[&F239];
static L217: &[&Form] = &[&F240];
static L218: &[&Form] = &[&F241];
static L219: &[&Form] = &[&F242];
static L220: &[&Form] = &[&F243];
static L221: &[&Form] = &[&F244];
static L222: &[&Form] = &[&F245];
static L223: &[&Form] = &[&F246];
static L224: &[&Form] = &[&F247];
static L225: &[&Form] = &[&F248];
static L226: &[&Form] = &[&F249];
static L227: &[&Form] = &[&F250];
static L228: &[&Form] = &[&F251];
static L229: &[&Form] = &[&F252];
static L230: &[&Form] = &[&F253];
static L231: &[&Form] = &[&F254];
static L232: &[&Form] = &[&F255];
static L233: &[&Form] = &[&F256];
static L234: &[&Form] = &[&F257];
static L235: &[&Form] = &[&F258];
static L236: &[&Form] = &[&F259];
static L237: &[&Form] = &[&F260];
static L238: &[&Form] = &[&F261];
static L239: &[&Form] = &[&F262];
static L240: &[&Form] = &[&F263];
static L241: &[&Form] = &[&F264];
static L242: &[&Form] = &[&F265];
static L243: &[&Form] = &[&F266];
static L244: &[&Form] = &[&F267];
static L245: &[&Form] = &[&F268];
static L246: &[&Form] = &[&F269];
static L247: &[&Form] = &[&F270];
static L248: &[&Form] = &[&F271];
static L249: &[&Form] = &[&F272];
static L250: &[&Form] = &[&F273];
static L251: &[&Form] = &[&F274];
static L252: &[&Form] = &[&F275];
static L253: &[&Form] = &[&F276];
static L254: &[&Form] = &[&F277];
static L255: &[&Form] = &[&F278];
static L256: &[&Form] = &[&F279];
static L257: &[&Form] = &[&F280];
static L258: &[&Form] = &[&F281];
static L259: &[&Form] = &[&F282];
static L260: &[&Form] = &[&F283, &F284];
static L261: &[&Form] = &[&F285, &F286];
static L262: &[&Form] = &[&F287, &F288];
static L263: &[&Form] = &[&F289, &F290];
static L264: &[&Form] = &[&F291, &F292];
static L265: &[&Form] = &[&F293, &F294];
static L266: &[&Form] = &[&F295, &F296];
static L267: &[&Form] = &[&F297, &F298];
static L268: &[&Form] = &[&F299, &F300];
static L269: &[&Form] = &[&F301, &F302];
static L270: &[&Form] = &[&F303, &F304];
static L271: &[&Form] = &[&F305, &F306];
static L272: &[&Form] = &[&F307, &F308];
static L273: &[&Form] = &[&F309, &F310];
static L274: &[&Form] = &[&F311, &F312];
static L275: &[&Form] = &[&F313, &F314];
static L276: &[&Form] = &[&F315, &F316];
static L277: &[&Form] = &[&F317, &F318];
static L278: &[&Form] = &[&F319, &F320];
static L279: &[&Form] = &[&F321, &F322];
static L280: &[&Form] = &[&F323, &F324];
static L281: &[&Form] = &[&F325, &F326];
static L282: &[&Form] = &[&F327];
static L283: &[&Form] = &[&F328];
static L284: &[&Form] = &[&F329, &F330];
static L285: &[&Form] = &[&F331, &F332];
static L286: &[&Form] = &[&F333, &F334];
static L287: &[&Form] = &[&F335];
static L288: &[&Form] = &[&F336, &F337, &F338, &F339];
static L289: &[&Form] = &[&F340, &F341, &F342, &F343];
static L290: &[&Form] = &[&F344, &F345, &F346, &F347];
static L291: &[&Form] = &[&F348, &F349, &F350, &F351];
static L292: &[&Form] = &[&F352, &F353, &F354, &F355];
static L293: &[&Form] = &[&F356, &F357, &F358, &F359];
static L294: &[&Form] = &[&F360];
static L295: &[&Form] = &[&F361];
static L296: &[&Form] = &[&F362];
static L297: &[&Form] = &[&F363];
static L298: &[&Form] = &[&F364];
static L299: &[&Form] = &[&F365];
static L300: &[&Form] = &[&F366];
static L301: &[&Form] = &[&F367];
static L302: &[&Form] = &[&F368];
static L303: &[&Form] = &[&F369];
static L304: &[&Form] = &[&F370];
static L305: &[&Form] = &[&F371];
static L306: &[&Form] = &[&F372];
static L307: &[&Form] = &[&F373];
static L308: &[&Form] = &[&F374];
static L309: &[&Form] = &[&F375];
static L310: &[&Form] = &[&F376];
static L311: &[&Form] = &[&F377];
static L312: &[&Form] = &[&F378];
static L313: &[&Form] = &[&F379];
static L314: &[&Form] = &[&F380];
static L315: &[&Form] = &[&F381];
static L316: &[&Form] = &[&F382];
static L317: &[&Form] = &[&F383];
static L318: &[&Form] = &[&F384];
static L319: &[&Form] = &[&F385];
static L320: &[&Form] = &[&F386];
static L321: &[&Form] = &[&F387];
static L322: &[&Form] = &[&F388];
static L323: &[&Form] = &[&F389];
static L324: &[&Form] = &[&F390];
static L325: &[&Form] = &[&F391];
static L326: &[&Form] = &[&F392];
static L327: &[&Form] = &[&F393, &F394, &F395, &F396];
static L328: &[&Form] = &[&F397, &F398];
static L329: &[&Form] = &[&F399, &F400];
static L330: &[&Form] = &[&F401, &F402];
static L331: &[&Form] = &[&F403, &F404];
static L332: &[&Form] = &[&F405, &F406];
static L333: &[&Form] = &[&F407, &F408];
static L334: &[&Form] = &[&F409, &F410];
static L335: &[&Form] = &[&F411, &F412];
static L336: &[&Form] = &[&F413, &F414, &F415, &F416];
static L337: &[&Form] = &[&F417, &F418, &F419, &F420];
static L338: &[&Form] = &[&F417, &F418, &F421, &F422];
static L339: &[&Form] = &[&F423, &F424, &F425, &F426];
static L340: &[&Form] = &[&F427, &F428, &F429, &F430, &F431];
static L341: &[&Form] = &[&F432, &F433];
static L342: &[&Form] = &[&F434, &F435];
static L343: &[&Form] = &[&F436, &F437];
static L344: &[&Form] = &[&F438, &F439];
static L345: &[&Form] = &[&F440, &F441];
static L346: &[&Form] = &[&F442, &F443];
static L347: &[&Form] = &[&F444, &F445];
static L348: &[&Form] = &[&F446, &F447];
static L349: &[&Form] = &[&F448];
static L350: &[&Form] = &[&F449];
static L351: &[&Form] = &[&F450];
static L352: &[&Form] = &[&F451];
static L353: &[&Form] = &[&F452];
static L354: &[&Form] = &[&F453];
static L355: &[&Form] = &[&F454];
static L356: &[&Form] = &[&F455];
static L357: &[&Form] = &[&F456];
static L358: &[&Form] = &[&F457, &F458];
static L359: &[&Form] = &[&F459, &F460];
static L360: &[&Form] = &[&F459, &F461];
static L361: &[&Form] = &[&F462, &F463];
static L362: &[&Form] = &[&F464, &F465, &F466, &F467, &F468, &F469, &F470, &F471, &F472, &F473, &F474, &F475];
static L363: &[&Form] = &[&F476, &F477, &F478, &F479, &F480, &F481, &F482, &F483];
static L364: &[&Form] = &[&F484, &F485, &F486, &F487, &F488, &F489, &F490, &F491];
static L365: &[&Form] = &[&F492, &F493, &F494, &F495, &F496, &F497, &F498, &F499];
static L366: &[&Form] = &[&F500, &F501, &F502, &F503, &F504, &F505, &F506, &F507];
static L367: &[&Form] = &[&F508, &F509, &F510, &F511, &F512, &F513, &F514, &F515];
static L368: &[&Form] = &[&F516, &F517, &F518, &F519, &F520, &F521, &F522, &F523];
static L369: &[&Form] = &[&F524, &F525, &F526, &F527, &F528, &F529, &F530, &F531];
static L370: &[&Form] = &[&F532, &F533, &F534, &F535, &F536, &F537, &F538, &F539];
static L371: &[&Form] = &[&F540, &F541, &F542, &F543, &F544, &F545, &F546, &F547];
static L372: &[&Form] = &[&F548, &F549, &F550, &F551, &F552, &F553, &F554, &F555];
static L373: &[&Form] = &[&F556, &F557, &F558, &F559, &F560, &F561, &F562, &F563];
static L374: &[&Form] = &[&F564];
static L375: &[&Form] = &[&F565, &F566, &F567, &F568, &F569, &F570, &F571, &F572];
static L376: &[&Form] = &[&F573, &F574, &F575, &F576];
static L377: &[&Form] = &[&F577, &F578, &F579, &F580];
static L378: &[&Form] = &[&F581, &F582, &F583, &F584];
static L379: &[&Form] = &[&F585, &F586, &F587, &F588];
static L380: &[&Form] = &[&F589, &F590, &F591, &F592];
static L381: &[&Form] = &[&F593, &F594, &F595, &F596];
static L382: &[&Form] = &[&F597, &F598, &F599, &F600];
static L383: &[&Form] = &[&F601, &F602, &F603, &F604];
static L384: &[&Form] = &[&F605, &F606, &F607, &F608];
static L385: &[&Form] = &[&F609, &F610, &F611, &F612];
static L386: &[&Form] = &[&F613, &F614, &F615, &F616];
static L387: &[&Form] = &[&F617, &F618, &F619, &F620];
static L388: &[&Form] = &[&F621];
static L389: &[&Form] = &[&F622];
static L390: &[&Form] = &[&F623];
static L391: &[&Form] = &[&F624];
static L392: &[&Form] = &[&F625, &F626];
static L393: &[&Form] = &[&F627, &F628];
static L394: &[&Form] = &[&F629];
static L395: &[&Form] = &[&F630];
static L396: &[&Form] = &[&F631];
static L397: &[&Form] = &[&F632];
static L398: &[&Form] = &[&F633];
static L399: &[&Form] = &[&F634];
static L400: &[&Form] = &[&F635, &F636];
static L401: &[&Form] = &[&F637, &F638];
static L402: &[&Form] = &[&F639, &F640];
static L403: &[&Form] = &[&F641, &F642];
static L404: &[&Form] = &[&F643, &F644];
static L405: &[&Form] = &[&F645, &F646];
static L406: &[&Form] = &[&F647, &F648];
static L407: &[&Form] = &[&F649, &F650];
static L408: &[&Form] = &[&F651];
static L409: &[&Form] = &[&F652];
static L410: &[&Form] = &[&F653];
static L411: &[&Form] = &[&F654];
static L412: &[&Form] = &[&F655];
static L413: &[&Form] = &[&F656];
static L414: &[&Form] = &[&F657];
static L415: &[&Form] = &[&F658];
static L416: &[&Form] = &[&F659];
static L417: &[&Form] = &[&F660];
static L418: &[&Form] = &[&F661];
static L419: &[&Form] = &[&F662];
static L420: &[&Form] = &[&F663];
static L421: &[&Form] = &[&F664];
static L422: &[&Form] = &[&F665];
static L423: &[&Form] = &[&F666];
static L424: &[&Form] = &[&F667];
static L425: &[&Form] = &[&F668];
static L426: &[&Form] = &[&F669];
static L427: &[&Form] = &[&F670];
static L428: &[&Form] = &[&F671];
static L429: &[&Form] = &[&F672];
static L430: &[&Form] = &[&F673];
static L431: &[&Form] = &[&F674];
static L432: &[&Form] = &[&F675];
static L433: &[&Form] = &[&F676];
static L434: &[&Form] = &[&F677];
static L435: &[&Form] = &[&F678];
static L436: &[&Form] = &[&F679];
static L437: &[&Form] = &[&F680, &F681];
static L438: &[&Form] = &[&F682];
static L439: &[&Form] = &[&F683];
static L440: &[&Form] = &[&F684];
static L441: &[&Form] = &[&F685];
static L442: &[&Form] = &[&F686];
static L443: &[&Form] = &[&F687];
static L444: &[&Form] = &[&F688];
static L445: &[&Form] = &[&F689, &F690];
static L446: &[&Form] = &[&F691, &F692];
static L447: &[&Form] = &[&F427, &F693, &F428, &F429, &F430, &F431];
static L448: &[&Form] = &[&F432, &F694, &F433];
static L449: &[&Form] = &[&F434, &F695, &F435];
static L450: &[&Form] = &[&F436, &F696, &F437];
static L451: &[&Form] = &[&F438, &F697, &F439];
static L452: &[&Form] = &[&F440, &F698, &F441];
static L453: &[&Form] = &[&F442, &F699, &F443];
static L454: &[&Form] = &[&F444, &F700, &F445];
static L455: &[&Form] = &[&F446, &F701, &F447];

static F0: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, 0);
static F1: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, 0);
static F2: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::SCC.0, 0);
static F3: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::SCC.0, 0);
static F4: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, 0, Implicit::SCC.0);
static F5: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, 0, Implicit::SCC.0);
static F6: Form = Form::new(4, 0x0, 0xbe800000, P4, Q0, 0, Implicit::SCC.0);
static F7: Form = Form::new(4, 0x0, 0xbe800000, P4, Q0, 0, 0);
static F8: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, 0, 0);
static F9: Form = Form::new(4, 0x0, 0xbe800000, P5, Q0, 0, 0);
static F10: Form = Form::new(4, 0x0, 0xbe800000, P6, Q0, 0, 0);
static F11: Form = Form::new(4, 0x0, 0xbe800000, P7, Q0, 0, 0);
static F12: Form = Form::new(4, 0x0, 0xbe800000, P1, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F13: Form = Form::new(4, 0x0, 0xbe800000, P8, Q0, Implicit::M0.0, 0);
static F14: Form = Form::new(4, 0x0, 0xbe800000, P9, Q0, Implicit::M0.0, 0);
static F15: Form = Form::new(4, 0x0, 0xbe800000, P2, Q0, Implicit::M0.0, 0);
static F16: Form = Form::new(4, 0x0, 0xbe800000, P3, Q0, Implicit::M0.0, 0);
static F17: Form = Form::new(4, 0x0, 0xbe800000, P10, Q0, 0, 0);
static F18: Form = Form::new(4, 0x0, 0xbe800000, P0, Q0, Implicit::EXEC.0, Implicit::EXEC.0 | Implicit::SCC.0);
static F19: Form = Form::new(4, 0x0, 0xbf000000, P11, Q0, 0, Implicit::SCC.0);
static F20: Form = Form::new(4, 0x0, 0xbf000000, P12, Q0, 0, Implicit::SCC.0);
static F21: Form = Form::new(4, 0x0, 0xbf000000, P13, Q0, 0, Implicit::SCC.0);
static F22: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, 0, 0);
static F23: Form = Form::new(4, 0xffff, 0xbf800000, P15, Q0, 0, 0).unused(0xffff);
static F24: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, Implicit::SCC.0, 0);
static F25: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, Implicit::VCC.0, 0);
static F26: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, Implicit::EXEC.0, 0);
static F27: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F28: Form = Form::new(4, 0xffff, 0xbf800000, P15, Q0, Implicit::M0.0, 0).unused(0xffff);
static F29: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, 0, 0);
static F30: Form = Form::new(4, 0x0, 0xbf800000, P16, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F31: Form = Form::new(4, 0x0, 0xbf800000, P14, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F32: Form = Form::new(4, 0x0, 0xb0000000, P17, Q0, 0, 0);
static F33: Form = Form::new(4, 0x0, 0xb0000000, P14, Q0, 0, 0);
static F34: Form = Form::new(4, 0x0, 0xb0000000, P18, Q0, Implicit::SCC.0, 0);
static F35: Form = Form::new(4, 0x0, 0xb0000000, P19, Q0, 0, Implicit::SCC.0);
static F36: Form = Form::new(4, 0x0, 0xb0000000, P20, Q0, 0, Implicit::SCC.0);
static F37: Form = Form::new(4, 0x0, 0xb0000000, P20, Q0, 0, 0);
static F38: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, Implicit::MODE.0, 0);
static F39: Form = Form::new(4, 0x0, 0xb0000000, P22, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F40: Form = Form::new(4, 0x0, 0xb0000000, P23, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F41: Form = Form::new(4, 0x0, 0xb0000000, P24, Q0, 0, 0);
static F42: Form = Form::new(4, 0x0, 0xb0000000, P19, Q0, 0, 0);
static F43: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F44: Form = Form::new(4, 0x0, 0x80000000, P25, Q0, 0, Implicit::SCC.0);
static F45: Form = Form::new(4, 0x0, 0x80000000, P25, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F46: Form = Form::new(4, 0x0, 0x80000000, P25, Q0, Implicit::SCC.0, 0);
static F47: Form = Form::new(4, 0x0, 0x80000000, P26, Q0, Implicit::SCC.0, 0);
static F48: Form = Form::new(4, 0x0, 0x80000000, P26, Q0, 0, Implicit::SCC.0);
static F49: Form = Form::new(4, 0x0, 0x80000000, P27, Q0, 0, Implicit::SCC.0);
static F50: Form = Form::new(4, 0x0, 0x80000000, P25, Q0, 0, 0);
static F51: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, 0, 0);
static F52: Form = Form::new(8, 0xf0000001fe0000, 0xff00e4007e0000fa, P15, Q1, Implicit::EXEC.0, 0).unused(0xc0000001fe0000);
static F53: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P29, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F54: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P29, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F55: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P30, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F56: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P31, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F57: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P30, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F58: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P29, Q1, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc0000000000000);
static F59: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P29, Q1, Implicit::M0.0, 0).unused(0xc0000000000000);
static F60: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P32, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F61: Form = Form::new(8, 0x1fe0003, 0xfac688007e0000e9, P15, Q2, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F62: Form = Form::new(8, 0x1fe0003, 0xfac688007e0000ea, P15, Q3, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F63: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P29, Q2, Implicit::EXEC.0, 0);
static F64: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P29, Q3, Implicit::EXEC.0, 0);
static F65: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P29, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F66: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P29, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F67: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P33, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F68: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P33, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F69: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P34, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F70: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P34, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F71: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P33, Q2, Implicit::EXEC.0, 0);
static F72: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P33, Q3, Implicit::EXEC.0, 0);
static F73: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P29, Q2, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F74: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P29, Q3, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F75: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P29, Q2, Implicit::M0.0, 0);
static F76: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P29, Q3, Implicit::M0.0, 0);
static F77: Form = Form::new(8, 0x3, 0xfac688007e0000e9, P32, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F78: Form = Form::new(8, 0x3, 0xfac688007e0000ea, P32, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F79: Form = Form::new(8, 0x0, 0xff00e400000000fa, P35, Q1, Implicit::EXEC.0, 0);
static F80: Form = Form::new(8, 0x0, 0xff00e400000000fa, P36, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F81: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P37, Q1, Implicit::EXEC.0, 0);
static F82: Form = Form::new(8, 0x0, 0xff00e400000000fa, P38, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F83: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P39, Q1, Implicit::EXEC.0, 0);
static F84: Form = Form::new(8, 0x0, 0xff00e400000000fa, P40, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F85: Form = Form::new(8, 0x0, 0xff00e400000000fa, P41, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F86: Form = Form::new(8, 0x0, 0xff00e400000000fa, P42, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F87: Form = Form::new(8, 0x0, 0xff00e400000000fa, P43, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F88: Form = Form::new(8, 0x3, 0xfac68800000000e9, P44, Q2, Implicit::EXEC.0, 0);
static F89: Form = Form::new(8, 0x3, 0xfac68800000000ea, P44, Q3, Implicit::EXEC.0, 0);
static F90: Form = Form::new(8, 0x3, 0xfac68800000000e9, P45, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F91: Form = Form::new(8, 0x3, 0xfac68800000000ea, P45, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F92: Form = Form::new(8, 0x3, 0xfac68800000000e9, P37, Q2, Implicit::EXEC.0, 0);
static F93: Form = Form::new(8, 0x3, 0xfac68800000000ea, P37, Q3, Implicit::EXEC.0, 0);
static F94: Form = Form::new(8, 0x3, 0xfac68800000000e9, P46, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F95: Form = Form::new(8, 0x3, 0xfac68800000000ea, P46, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F96: Form = Form::new(8, 0x3, 0xfac68800000000e9, P39, Q2, Implicit::EXEC.0, 0);
static F97: Form = Form::new(8, 0x3, 0xfac68800000000ea, P39, Q3, Implicit::EXEC.0, 0);
static F98: Form = Form::new(8, 0x3, 0xfac68800000000e9, P47, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F99: Form = Form::new(8, 0x3, 0xfac68800000000ea, P47, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F100: Form = Form::new(8, 0x3, 0xfac68800000000e9, P48, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F101: Form = Form::new(8, 0x3, 0xfac68800000000ea, P48, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F102: Form = Form::new(8, 0x3, 0xfac68800000000e9, P49, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F103: Form = Form::new(8, 0x3, 0xfac68800000000ea, P49, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F104: Form = Form::new(8, 0xbf3fe00001fe0000, 0x7e0000f9, P15, Q0, Implicit::EXEC.0, 0).unused(0xbf00000001fe0000);
static F105: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P50, Q4, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F106: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P50, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F107: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P51, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F108: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P52, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F109: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P53, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F110: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P51, Q4, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F111: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P50, Q5, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F112: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P51, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F113: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P54, Q4, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xbf00000000000000);
static F114: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P50, Q4, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xbf00000000000000);
static F115: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P54, Q4, Implicit::M0.0, 0).unused(0xbf00000000000000);
static F116: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P55, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F117: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P56, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F118: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P56, Q5, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F119: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P54, Q4, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F120: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P57, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F121: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P58, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F122: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P59, Q6, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F123: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P60, Q6, Implicit::EXEC.0, 0);
static F124: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P61, Q6, Implicit::EXEC.0, 0);
static F125: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P62, Q6, Implicit::EXEC.0, 0);
static F126: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P63, Q6, Implicit::EXEC.0, 0);
static F127: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P64, Q6, Implicit::EXEC.0, 0);
static F128: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P65, Q6, Implicit::EXEC.0, 0);
static F129: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P66, Q6, Implicit::EXEC.0, 0);
static F130: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P67, Q6, Implicit::EXEC.0, 0);
static F131: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P68, Q6, Implicit::EXEC.0, Implicit::EXEC.0);
static F132: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P69, Q6, Implicit::EXEC.0, Implicit::EXEC.0);
static F133: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P70, Q6, Implicit::EXEC.0, Implicit::EXEC.0);
static F134: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P71, Q6, Implicit::EXEC.0, Implicit::EXEC.0);
static F135: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P72, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F136: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P73, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F137: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P74, Q6, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F138: Form = Form::new(8, 0x808c00000000000, 0xf9, P75, Q7, Implicit::EXEC.0, 0);
static F139: Form = Form::new(8, 0x808000000000000, 0xf9, P76, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F140: Form = Form::new(8, 0x3030c00000000000, 0xf9, P77, Q7, Implicit::EXEC.0, 0);
static F141: Form = Form::new(8, 0x3030c00000000000, 0xf9, P78, Q7, Implicit::EXEC.0, 0);
static F142: Form = Form::new(8, 0x808000000000000, 0xf9, P79, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F143: Form = Form::new(8, 0x3008000000000000, 0xf9, P80, Q8, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F144: Form = Form::new(4, 0x1fe0000, 0x7e000000, P15, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F145: Form = Form::new(4, 0x0, 0x7e000100, P81, Q0, Implicit::EXEC.0, 0);
static F146: Form = Form::new(4, 0x0, 0x7e000100, P82, Q0, Implicit::EXEC.0, 0);
static F147: Form = Form::new(4, 0x0, 0x7e000100, P83, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F148: Form = Form::new(4, 0x0, 0x7e000100, P84, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F149: Form = Form::new(4, 0x0, 0x7e000100, P81, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F150: Form = Form::new(4, 0x0, 0x7e000100, P85, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F151: Form = Form::new(4, 0x0, 0x7e000100, P86, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F152: Form = Form::new(4, 0x0, 0x7e000100, P87, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F153: Form = Form::new(4, 0x0, 0x7e000100, P85, Q0, Implicit::EXEC.0, 0);
static F154: Form = Form::new(4, 0x0, 0x7e000100, P88, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F155: Form = Form::new(4, 0x0, 0x7e000100, P89, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F156: Form = Form::new(4, 0x0, 0x7e000100, P90, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F157: Form = Form::new(4, 0x0, 0x7e000100, P91, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F158: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F159: Form = Form::new(4, 0x0, 0x7e000100, P92, Q0, Implicit::M0.0, 0);
static F160: Form = Form::new(4, 0x0, 0x7e000100, P93, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F161: Form = Form::new(4, 0x0, 0x7e000100, P94, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F162: Form = Form::new(4, 0x0, 0x7e000100, P90, Q0, Implicit::EXEC.0, 0);
static F163: Form = Form::new(4, 0x0, 0x7e000100, P95, Q0, Implicit::EXEC.0, 0);
static F164: Form = Form::new(4, 0x0, 0x7e000100, P95, Q0, Implicit::M0.0, 0);
static F165: Form = Form::new(4, 0x0, 0x7c000100, P96, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F166: Form = Form::new(4, 0x0, 0x7c000100, P97, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F167: Form = Form::new(4, 0x0, 0x7c000100, P98, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F168: Form = Form::new(4, 0x0, 0x7c000100, P99, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F169: Form = Form::new(4, 0x0, 0x7c000100, P100, Q0, Implicit::EXEC.0, 0);
static F170: Form = Form::new(4, 0x0, 0x7c000100, P101, Q0, Implicit::EXEC.0, 0);
static F171: Form = Form::new(4, 0x0, 0x7c000100, P102, Q0, Implicit::EXEC.0, 0);
static F172: Form = Form::new(4, 0x0, 0x7c000100, P103, Q0, Implicit::EXEC.0, 0);
static F173: Form = Form::new(4, 0x0, 0x7c000100, P104, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F174: Form = Form::new(4, 0x0, 0x7c000100, P105, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F175: Form = Form::new(4, 0x0, 0x7c000100, P106, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F176: Form = Form::new(4, 0x0, 0x7c000100, P107, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F177: Form = Form::new(4, 0x0, 0x7c000100, P108, Q0, Implicit::EXEC.0, 0);
static F178: Form = Form::new(4, 0x0, 0x7c000100, P109, Q0, Implicit::EXEC.0, 0);
static F179: Form = Form::new(4, 0x0, 0x7c000100, P110, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F180: Form = Form::new(4, 0x0, 0x7c000100, P111, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F181: Form = Form::new(4, 0x0, 0x7c000100, P112, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F182: Form = Form::new(4, 0x0, 0x7c000100, P113, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F183: Form = Form::new(4, 0x1ffffff, 0x0, P15, Q0, Implicit::EXEC.0, 0).unused(0x1ffffff);
static F184: Form = Form::new(4, 0x0, 0x100, P114, Q0, Implicit::EXEC.0, 0);
static F185: Form = Form::new(4, 0x0, 0x100, P115, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F186: Form = Form::new(4, 0x0, 0x100, P116, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F187: Form = Form::new(4, 0x0, 0x100, P117, Q0, Implicit::EXEC.0, 0);
static F188: Form = Form::new(4, 0x0, 0x100, P118, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F189: Form = Form::new(4, 0x0, 0x100, P119, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F190: Form = Form::new(4, 0x0, 0x100, P120, Q0, Implicit::EXEC.0, 0);
static F191: Form = Form::new(4, 0x0, 0x100, P121, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F192: Form = Form::new(4, 0x0, 0x100, P122, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F193: Form = Form::new(4, 0x0, 0x100, P123, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F194: Form = Form::new(4, 0x0, 0x100, P124, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F195: Form = Form::new(4, 0x0, 0x100, P125, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F196: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P126, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F197: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P127, Q9, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F198: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P128, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F199: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P129, Q9, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F200: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P130, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F201: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P131, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F202: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P132, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F203: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P133, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F204: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P134, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F205: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P135, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F206: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P136, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F207: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P137, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F208: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P138, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F209: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P139, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F210: Form = Form::new(8, 0xf800000000008700, 0x20100d400007e, P140, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F211: Form = Form::new(8, 0x9800000000008400, 0x20100d400007e, P141, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F212: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P142, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F213: Form = Form::new(8, 0x9800000000000400, 0x20100d400007e, P143, Q9, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F214: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P144, Q0, Implicit::EXEC.0, 0);
static F215: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P145, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F216: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P146, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F217: Form = Form::new(8, 0xf800000000000700, 0x20100d4000000, P147, Q9, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F218: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P147, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F219: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P148, Q9, Implicit::EXEC.0, 0);
static F220: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P149, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F221: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P150, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F222: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P151, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F223: Form = Form::new(8, 0x0, 0x4020100d4000000, P152, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F224: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P153, Q9, Implicit::EXEC.0, 0);
static F225: Form = Form::new(8, 0xf800000000008700, 0x4020100d4000000, P153, Q0, Implicit::EXEC.0, 0);
static F226: Form = Form::new(8, 0x0, 0x4020100d4000000, P154, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F227: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P153, Q11, Implicit::EXEC.0, 0);
static F228: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P155, Q9, Implicit::EXEC.0, 0);
static F229: Form = Form::new(8, 0x1800000000000000, 0x4020100d4000000, P156, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F230: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P157, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F231: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P158, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F232: Form = Form::new(8, 0x0, 0x4020100d4000000, P159, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F233: Form = Form::new(8, 0x0, 0x4020100d4000000, P160, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F234: Form = Form::new(8, 0x0, 0x4020100d4000000, P152, Q10, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F235: Form = Form::new(8, 0x0, 0x4020100d4000000, P154, Q10, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F236: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P161, Q9, Implicit::EXEC.0, 0);
static F237: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P162, Q9, Implicit::EXEC.0, 0);
static F238: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P163, Q9, Implicit::EXEC.0, 0);
static F239: Form = Form::new(8, 0xf8000000000087ff, 0xd4000000, P15, Q0, Implicit::EXEC.0, 0).unused(0xe0000000000007ff);
static F240: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P164, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F241: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P165, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F242: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P166, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F243: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P164, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F244: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P167, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F245: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P168, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F246: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P169, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F247: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P167, Q9, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F248: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P164, Q10, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F249: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P170, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F250: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P171, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F251: Form = Form::new(8, 0xd800000000000600, 0x100d4000000, P167, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F252: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P172, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F253: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P173, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F254: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P174, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xc000000000000600);
static F255: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P174, Q0, Implicit::M0.0, 0).unused(0xc000000000000600);
static F256: Form = Form::new(8, 0xe000000000000700, 0x100d4000000, P175, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F257: Form = Form::new(8, 0xc000000000000600, 0x100d4000000, P176, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F258: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P172, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F259: Form = Form::new(8, 0xa000010000000500, 0x20000d4000000, P177, Q10, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F260: Form = Form::new(8, 0xa000010000000500, 0x20000d4000000, P178, Q10, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F261: Form = Form::new(8, 0xe000010000000700, 0xd4000000, P179, Q10, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F262: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P180, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F263: Form = Form::new(8, 0xf800000000002700, 0x20100d4000000, P181, Q12, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F264: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P182, Q9, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F265: Form = Form::new(8, 0x9800000000002400, 0x20100d4000000, P183, Q12, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F266: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P184, Q11, Implicit::EXEC.0, 0);
static F267: Form = Form::new(8, 0xa000000000000500, 0x20000d4000000, P178, Q13, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F268: Form = Form::new(8, 0x2000000000000100, 0x4020000d4000000, P185, Q13, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F269: Form = Form::new(8, 0x0, 0x4020100d4000000, P186, Q14, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F270: Form = Form::new(8, 0x3800000000000100, 0x4020000d4000000, P185, Q15, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F271: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P187, Q0, 0, 0).unused(0x8000000000000400);
static F272: Form = Form::new(8, 0xf800000000008700, 0xd4000000, P188, Q0, 0, 0).unused(0x8000000000000400);
static F273: Form = Form::new(8, 0x8000000000000400, 0x20100d4000000, P189, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F274: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P145, Q9, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F275: Form = Form::new(8, 0xf800000000000700, 0x4020100d4000000, P190, Q11, Implicit::EXEC.0, 0);
static F276: Form = Form::new(8, 0xf800000000008700, 0x100d4000000, P191, Q16, Implicit::EXEC.0, 0);
static F277: Form = Form::new(8, 0x0, 0x4020100cc000000, P192, Q17, Implicit::EXEC.0, 0);
static F278: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P193, Q18, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F279: Form = Form::new(8, 0x0, 0x4020100cc000000, P194, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F280: Form = Form::new(8, 0x8000000000002400, 0x20100cc004000, P195, Q18, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F281: Form = Form::new(8, 0x0, 0x4020100cc000000, P196, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F282: Form = Form::new(8, 0x0, 0x4020100cc000000, P186, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F283: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P197, Q20, 0, 0);
static F284: Form = Form::new(8, 0x0, 0xf4000000, P198, Q21, 0, 0);
static F285: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P199, Q20, 0, 0);
static F286: Form = Form::new(8, 0x0, 0xf4000000, P200, Q21, 0, 0);
static F287: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P201, Q20, 0, 0);
static F288: Form = Form::new(8, 0x0, 0xf4000000, P202, Q21, 0, 0);
static F289: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P203, Q20, 0, 0);
static F290: Form = Form::new(8, 0x0, 0xf4000000, P204, Q21, 0, 0);
static F291: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P205, Q20, 0, 0);
static F292: Form = Form::new(8, 0x0, 0xf4000000, P206, Q21, 0, 0);
static F293: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P197, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F294: Form = Form::new(8, 0x0, 0xf4000000, P198, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F295: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P199, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F296: Form = Form::new(8, 0x0, 0xf4000000, P200, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F297: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P201, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F298: Form = Form::new(8, 0x0, 0xf4000000, P202, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F299: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P207, Q20, 0, 0);
static F300: Form = Form::new(8, 0x0, 0xf4000000, P208, Q21, 0, 0);
static F301: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P209, Q20, 0, 0);
static F302: Form = Form::new(8, 0x0, 0xf4000000, P210, Q21, 0, 0);
static F303: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P211, Q20, 0, 0);
static F304: Form = Form::new(8, 0x0, 0xf4000000, P212, Q21, 0, 0);
static F305: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P213, Q20, 0, 0);
static F306: Form = Form::new(8, 0x0, 0xf4000000, P214, Q21, 0, 0);
static F307: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P215, Q20, 0, 0);
static F308: Form = Form::new(8, 0x0, 0xf4000000, P216, Q21, 0, 0);
static F309: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P217, Q20, 0, 0);
static F310: Form = Form::new(8, 0x0, 0xf4000000, P218, Q21, 0, 0);
static F311: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P219, Q20, 0, 0);
static F312: Form = Form::new(8, 0x0, 0xf4000000, P220, Q21, 0, 0);
static F313: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P221, Q20, 0, 0);
static F314: Form = Form::new(8, 0x0, 0xf4000000, P222, Q21, 0, 0);
static F315: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P217, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F316: Form = Form::new(8, 0x0, 0xf4000000, P218, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F317: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P219, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F318: Form = Form::new(8, 0x0, 0xf4000000, P220, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F319: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P221, Q20, Implicit::FLAT_SCRATCH.0, 0);
static F320: Form = Form::new(8, 0x0, 0xf4000000, P222, Q21, Implicit::FLAT_SCRATCH.0, 0);
static F321: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P223, Q20, 0, 0);
static F322: Form = Form::new(8, 0x0, 0xf4000000, P224, Q21, 0, 0);
static F323: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P225, Q20, 0, 0);
static F324: Form = Form::new(8, 0x0, 0xf4000000, P226, Q21, 0, 0);
static F325: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P227, Q20, 0, 0);
static F326: Form = Form::new(8, 0x0, 0xf4000000, P228, Q21, 0, 0);
static F327: Form = Form::new(8, 0x0, 0xf4000000, P15, Q0, 0, 0);
static F328: Form = Form::new(8, 0x0, 0xf4000000, P229, Q0, 0, 0);
static F329: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P230, Q22, 0, 0);
static F330: Form = Form::new(8, 0x0, 0xf4000000, P231, Q23, 0, 0);
static F331: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P232, Q22, 0, 0);
static F332: Form = Form::new(8, 0x0, 0xf4000000, P233, Q23, 0, 0);
static F333: Form = Form::new(8, 0xfe00000000000000, 0xfa000000f4000000, P234, Q22, 0, 0);
static F334: Form = Form::new(8, 0x0, 0xf4000000, P235, Q23, 0, 0);
static F335: Form = Form::new(8, 0x0, 0xf4000000, P236, Q0, 0, 0);
static F336: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P223, Q20, 0, 0);
static F337: Form = Form::new(8, 0x10000, 0xf4000000, P224, Q21, 0, 0);
static F338: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P237, Q20, 0, 0);
static F339: Form = Form::new(8, 0x10000, 0xf4010000, P238, Q21, 0, 0);
static F340: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P225, Q20, 0, 0);
static F341: Form = Form::new(8, 0x10000, 0xf4000000, P226, Q21, 0, 0);
static F342: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P239, Q20, 0, 0);
static F343: Form = Form::new(8, 0x10000, 0xf4010000, P240, Q21, 0, 0);
static F344: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P227, Q20, 0, 0);
static F345: Form = Form::new(8, 0x10000, 0xf4000000, P228, Q21, 0, 0);
static F346: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P241, Q20, 0, 0);
static F347: Form = Form::new(8, 0x10000, 0xf4010000, P242, Q21, 0, 0);
static F348: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P217, Q20, 0, 0);
static F349: Form = Form::new(8, 0x10000, 0xf4000000, P218, Q21, 0, 0);
static F350: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P243, Q20, 0, 0);
static F351: Form = Form::new(8, 0x10000, 0xf4010000, P244, Q21, 0, 0);
static F352: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P219, Q20, 0, 0);
static F353: Form = Form::new(8, 0x10000, 0xf4000000, P220, Q21, 0, 0);
static F354: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P245, Q20, 0, 0);
static F355: Form = Form::new(8, 0x10000, 0xf4010000, P246, Q21, 0, 0);
static F356: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4000000, P221, Q20, 0, 0);
static F357: Form = Form::new(8, 0x10000, 0xf4000000, P222, Q21, 0, 0);
static F358: Form = Form::new(8, 0xfe00000000010000, 0xfa000000f4010000, P247, Q20, 0, 0);
static F359: Form = Form::new(8, 0x10000, 0xf4010000, P248, Q21, 0, 0);
static F360: Form = Form::new(4, 0x0, 0xc8000000, P249, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F361: Form = Form::new(4, 0x0, 0xc8000000, P250, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F362: Form = Form::new(4, 0x0, 0xc8000000, P251, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F363: Form = Form::new(8, 0x0, 0xf800000f, P252, Q24, Implicit::EXEC.0, 0);
static F364: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P253, Q25, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F365: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P254, Q25, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F366: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P254, Q26, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F367: Form = Form::new(8, 0xffffffff0002ffff, 0xd8000000, P15, Q0, Implicit::EXEC.0, 0).unused(0xffffffff00000000);
static F368: Form = Form::new(8, 0xffffffff00020000, 0xd8020000, P15, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffffff00000000);
static F369: Form = Form::new(8, 0xffffff0000020000, 0xd8020000, P255, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff0000000000);
static F370: Form = Form::new(8, 0xff000000000000, 0xd8000000, P256, Q25, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F371: Form = Form::new(8, 0x0, 0xd8000000, P257, Q25, Implicit::EXEC.0, 0);
static F372: Form = Form::new(8, 0x0, 0xd8000000, P258, Q26, Implicit::EXEC.0, 0);
static F373: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P259, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F374: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P260, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F375: Form = Form::new(8, 0xffffff00000000, 0xd8000000, P261, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F376: Form = Form::new(8, 0xffff0000020000, 0xd8020000, P259, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff0000000000);
static F377: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P262, Q25, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F378: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P263, Q25, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F379: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P263, Q26, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F380: Form = Form::new(8, 0xff000000000000, 0xd8000000, P264, Q25, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F381: Form = Form::new(8, 0x0, 0xd8000000, P265, Q25, Implicit::EXEC.0, 0);
static F382: Form = Form::new(8, 0x0, 0xd8000000, P266, Q26, Implicit::EXEC.0, 0);
static F383: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P260, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F384: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P267, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F385: Form = Form::new(8, 0xffffff0000000000, 0xd8000000, P268, Q25, Implicit::EXEC.0, 0).unused(0xffffff0000000000);
static F386: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P269, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F387: Form = Form::new(8, 0xffff00ff00000000, 0xd8000000, P270, Q25, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F388: Form = Form::new(8, 0xff000000020000, 0xd8000000, P256, Q27, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F389: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P271, Q25, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F390: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P272, Q25, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F391: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P273, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F392: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P267, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F393: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P274, Q28, Implicit::EXEC.0, 0);
static F394: Form = Form::new(8, 0x80000000002000, 0xdc008000, P275, Q28, Implicit::EXEC.0, 0);
static F395: Form = Form::new(8, 0xff000000002000, 0x7d0000dc00a000, P276, Q28, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F396: Form = Form::new(8, 0x80000000002000, 0xdc00a000, P277, Q28, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F397: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P278, Q29, Implicit::EXEC.0, 0);
static F398: Form = Form::new(8, 0x80000000002000, 0xdc008000, P279, Q29, Implicit::EXEC.0, 0);
static F399: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P280, Q29, Implicit::EXEC.0, 0);
static F400: Form = Form::new(8, 0x80000000002000, 0xdc008000, P281, Q29, Implicit::EXEC.0, 0);
static F401: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P282, Q29, Implicit::EXEC.0, 0);
static F402: Form = Form::new(8, 0x80000000002000, 0xdc008000, P283, Q29, Implicit::EXEC.0, 0);
static F403: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P284, Q29, Implicit::EXEC.0, 0);
static F404: Form = Form::new(8, 0x80000000002000, 0xdc008000, P285, Q29, Implicit::EXEC.0, 0);
static F405: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P286, Q29, Implicit::EXEC.0, 0);
static F406: Form = Form::new(8, 0x80000000002000, 0xdc008000, P287, Q29, Implicit::EXEC.0, 0);
static F407: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P288, Q29, Implicit::EXEC.0, 0);
static F408: Form = Form::new(8, 0x80000000002000, 0xdc008000, P289, Q29, Implicit::EXEC.0, 0);
static F409: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P290, Q29, Implicit::EXEC.0, 0);
static F410: Form = Form::new(8, 0x80000000002000, 0xdc008000, P291, Q29, Implicit::EXEC.0, 0);
static F411: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P292, Q29, Implicit::EXEC.0, 0);
static F412: Form = Form::new(8, 0x80000000002000, 0xdc008000, P293, Q29, Implicit::EXEC.0, 0);
static F413: Form = Form::new(8, 0xff000000012000, 0x7d0000dc008000, P284, Q29, Implicit::EXEC.0, 0);
static F414: Form = Form::new(8, 0x80000000012000, 0xdc008000, P285, Q29, Implicit::EXEC.0, 0);
static F415: Form = Form::new(8, 0xff000000012000, 0x7d0000dc018000, P294, Q29, Implicit::EXEC.0, 0);
static F416: Form = Form::new(8, 0x80000000012000, 0xdc018000, P295, Q29, Implicit::EXEC.0, 0);
static F417: Form = Form::new(8, 0xff000000012000, 0x7d0000dc008000, P286, Q29, Implicit::EXEC.0, 0);
static F418: Form = Form::new(8, 0x80000000012000, 0xdc008000, P287, Q29, Implicit::EXEC.0, 0);
static F419: Form = Form::new(8, 0xff000000012000, 0x7d0000dc018000, P296, Q29, Implicit::EXEC.0, 0);
static F420: Form = Form::new(8, 0x80000000012000, 0xdc018000, P297, Q29, Implicit::EXEC.0, 0);
static F421: Form = Form::new(8, 0xff000000012000, 0x7d0000dc018000, P298, Q29, Implicit::EXEC.0, 0);
static F422: Form = Form::new(8, 0x80000000012000, 0xdc018000, P299, Q29, Implicit::EXEC.0, 0);
static F423: Form = Form::new(8, 0xff000000012000, 0x7d0000dc008000, P288, Q29, Implicit::EXEC.0, 0);
static F424: Form = Form::new(8, 0x80000000012000, 0xdc008000, P289, Q29, Implicit::EXEC.0, 0);
static F425: Form = Form::new(8, 0xff000000012000, 0x7d0000dc018000, P300, Q29, Implicit::EXEC.0, 0);
static F426: Form = Form::new(8, 0x80000000012000, 0xdc018000, P301, Q29, Implicit::EXEC.0, 0);
static F427: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P302, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F428: Form = Form::new(8, 0x80000000002000, 0xdc004000, P303, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F429: Form = Form::new(8, 0xff000000002000, 0x7d0000dc006000, P304, Q28, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F430: Form = Form::new(8, 0xff000000002000, 0x7f0000dc006000, P305, Q28, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F431: Form = Form::new(8, 0x80000000002000, 0xdc006000, P306, Q28, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F432: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P307, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F433: Form = Form::new(8, 0x80000000002000, 0xdc004000, P308, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F434: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P309, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F435: Form = Form::new(8, 0x80000000002000, 0xdc004000, P310, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F436: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P311, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F437: Form = Form::new(8, 0x80000000002000, 0xdc004000, P312, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F438: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P313, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F439: Form = Form::new(8, 0x80000000002000, 0xdc004000, P314, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F440: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P315, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F441: Form = Form::new(8, 0x80000000002000, 0xdc004000, P316, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F442: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P317, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F443: Form = Form::new(8, 0x80000000002000, 0xdc004000, P318, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F444: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P319, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F445: Form = Form::new(8, 0x80000000002000, 0xdc004000, P320, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F446: Form = Form::new(8, 0xff000000002000, 0x7d0000dc004000, P321, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F447: Form = Form::new(8, 0x80000000002000, 0xdc004000, P322, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F448: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P323, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F449: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P324, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F450: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P325, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F451: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P326, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F452: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P327, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F453: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P328, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F454: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P329, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F455: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P330, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F456: Form = Form::new(8, 0xff000000002000, 0x7d0000dc000000, P331, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F457: Form = Form::new(8, 0xff000000012000, 0x7d0000dc000000, P327, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F458: Form = Form::new(8, 0xff000000012000, 0x7d0000dc010000, P332, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F459: Form = Form::new(8, 0xff000000012000, 0x7d0000dc000000, P328, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F460: Form = Form::new(8, 0xff000000012000, 0x7d0000dc010000, P333, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F461: Form = Form::new(8, 0xff000000012000, 0x7d0000dc010000, P334, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F462: Form = Form::new(8, 0xff000000012000, 0x7d0000dc000000, P329, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F463: Form = Form::new(8, 0xff000000012000, 0x7d0000dc010000, P335, Q30, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F464: Form = Form::new(8, 0x80000000013000, 0xe0000000, P336, Q31, Implicit::EXEC.0, 0);
static F465: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P337, Q32, Implicit::EXEC.0, 0);
static F466: Form = Form::new(8, 0x80000000013000, 0xe0010000, P338, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F467: Form = Form::new(8, 0x80000000013000, 0xe0001000, P339, Q31, Implicit::EXEC.0, 0);
static F468: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P340, Q32, Implicit::EXEC.0, 0);
static F469: Form = Form::new(8, 0x80000000013000, 0xe0011000, P341, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F470: Form = Form::new(8, 0x80000000013000, 0xe0002000, P339, Q31, Implicit::EXEC.0, 0);
static F471: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P340, Q32, Implicit::EXEC.0, 0);
static F472: Form = Form::new(8, 0x80000000013000, 0xe0012000, P341, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F473: Form = Form::new(8, 0x80000000013000, 0xe0003000, P342, Q31, Implicit::EXEC.0, 0);
static F474: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P343, Q32, Implicit::EXEC.0, 0);
static F475: Form = Form::new(8, 0x80000000013000, 0xe0013000, P344, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F476: Form = Form::new(8, 0x80000000013000, 0xe0000000, P337, Q32, Implicit::EXEC.0, 0);
static F477: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P345, Q32, Implicit::EXEC.0, 0);
static F478: Form = Form::new(8, 0x80000000013000, 0xe0001000, P340, Q32, Implicit::EXEC.0, 0);
static F479: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P346, Q32, Implicit::EXEC.0, 0);
static F480: Form = Form::new(8, 0x80000000013000, 0xe0002000, P340, Q32, Implicit::EXEC.0, 0);
static F481: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P346, Q32, Implicit::EXEC.0, 0);
static F482: Form = Form::new(8, 0x80000000013000, 0xe0003000, P343, Q32, Implicit::EXEC.0, 0);
static F483: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P347, Q32, Implicit::EXEC.0, 0);
static F484: Form = Form::new(8, 0x80000000013000, 0xe0000000, P345, Q32, Implicit::EXEC.0, 0);
static F485: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P348, Q32, Implicit::EXEC.0, 0);
static F486: Form = Form::new(8, 0x80000000013000, 0xe0001000, P346, Q32, Implicit::EXEC.0, 0);
static F487: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P349, Q32, Implicit::EXEC.0, 0);
static F488: Form = Form::new(8, 0x80000000013000, 0xe0002000, P346, Q32, Implicit::EXEC.0, 0);
static F489: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P349, Q32, Implicit::EXEC.0, 0);
static F490: Form = Form::new(8, 0x80000000013000, 0xe0003000, P347, Q32, Implicit::EXEC.0, 0);
static F491: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P350, Q32, Implicit::EXEC.0, 0);
static F492: Form = Form::new(8, 0x80000000013000, 0xe0000000, P348, Q32, Implicit::EXEC.0, 0);
static F493: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P351, Q32, Implicit::EXEC.0, 0);
static F494: Form = Form::new(8, 0x80000000013000, 0xe0001000, P349, Q32, Implicit::EXEC.0, 0);
static F495: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P352, Q32, Implicit::EXEC.0, 0);
static F496: Form = Form::new(8, 0x80000000013000, 0xe0002000, P349, Q32, Implicit::EXEC.0, 0);
static F497: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P352, Q32, Implicit::EXEC.0, 0);
static F498: Form = Form::new(8, 0x80000000013000, 0xe0003000, P350, Q32, Implicit::EXEC.0, 0);
static F499: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P353, Q32, Implicit::EXEC.0, 0);
static F500: Form = Form::new(8, 0x80000000013000, 0xe0000000, P354, Q32, Implicit::EXEC.0, 0);
static F501: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P355, Q32, Implicit::EXEC.0, 0);
static F502: Form = Form::new(8, 0x80000000013000, 0xe0001000, P356, Q32, Implicit::EXEC.0, 0);
static F503: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P357, Q32, Implicit::EXEC.0, 0);
static F504: Form = Form::new(8, 0x80000000013000, 0xe0002000, P356, Q32, Implicit::EXEC.0, 0);
static F505: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P357, Q32, Implicit::EXEC.0, 0);
static F506: Form = Form::new(8, 0x80000000013000, 0xe0003000, P358, Q32, Implicit::EXEC.0, 0);
static F507: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P359, Q32, Implicit::EXEC.0, 0);
static F508: Form = Form::new(8, 0x80000000013000, 0xe0000000, P355, Q32, Implicit::EXEC.0, 0);
static F509: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P360, Q32, Implicit::EXEC.0, 0);
static F510: Form = Form::new(8, 0x80000000013000, 0xe0001000, P357, Q32, Implicit::EXEC.0, 0);
static F511: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P361, Q32, Implicit::EXEC.0, 0);
static F512: Form = Form::new(8, 0x80000000013000, 0xe0002000, P357, Q32, Implicit::EXEC.0, 0);
static F513: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P361, Q32, Implicit::EXEC.0, 0);
static F514: Form = Form::new(8, 0x80000000013000, 0xe0003000, P359, Q32, Implicit::EXEC.0, 0);
static F515: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P362, Q32, Implicit::EXEC.0, 0);
static F516: Form = Form::new(8, 0x80000000013000, 0xe0000000, P360, Q32, Implicit::EXEC.0, 0);
static F517: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P363, Q32, Implicit::EXEC.0, 0);
static F518: Form = Form::new(8, 0x80000000013000, 0xe0001000, P361, Q32, Implicit::EXEC.0, 0);
static F519: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P364, Q32, Implicit::EXEC.0, 0);
static F520: Form = Form::new(8, 0x80000000013000, 0xe0002000, P361, Q32, Implicit::EXEC.0, 0);
static F521: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P364, Q32, Implicit::EXEC.0, 0);
static F522: Form = Form::new(8, 0x80000000013000, 0xe0003000, P362, Q32, Implicit::EXEC.0, 0);
static F523: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P365, Q32, Implicit::EXEC.0, 0);
static F524: Form = Form::new(8, 0x80000000013000, 0xe0000000, P363, Q32, Implicit::EXEC.0, 0);
static F525: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P366, Q32, Implicit::EXEC.0, 0);
static F526: Form = Form::new(8, 0x80000000013000, 0xe0001000, P364, Q32, Implicit::EXEC.0, 0);
static F527: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P367, Q32, Implicit::EXEC.0, 0);
static F528: Form = Form::new(8, 0x80000000013000, 0xe0002000, P364, Q32, Implicit::EXEC.0, 0);
static F529: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P367, Q32, Implicit::EXEC.0, 0);
static F530: Form = Form::new(8, 0x80000000013000, 0xe0003000, P365, Q32, Implicit::EXEC.0, 0);
static F531: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P368, Q32, Implicit::EXEC.0, 0);
static F532: Form = Form::new(8, 0x80000000013000, 0xe0000000, P369, Q32, Implicit::EXEC.0, 0);
static F533: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P370, Q32, Implicit::EXEC.0, 0);
static F534: Form = Form::new(8, 0x80000000013000, 0xe0001000, P371, Q32, Implicit::EXEC.0, 0);
static F535: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P372, Q32, Implicit::EXEC.0, 0);
static F536: Form = Form::new(8, 0x80000000013000, 0xe0002000, P371, Q32, Implicit::EXEC.0, 0);
static F537: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P372, Q32, Implicit::EXEC.0, 0);
static F538: Form = Form::new(8, 0x80000000013000, 0xe0003000, P373, Q32, Implicit::EXEC.0, 0);
static F539: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P374, Q32, Implicit::EXEC.0, 0);
static F540: Form = Form::new(8, 0x8000000001f000, 0xe0000000, P354, Q34, Implicit::EXEC.0, 0);
static F541: Form = Form::new(8, 0x8000000001f000, 0xe0004000, P375, Q34, Implicit::EXEC.0, 0);
static F542: Form = Form::new(8, 0x8000000001f000, 0xe0001000, P356, Q34, Implicit::EXEC.0, 0);
static F543: Form = Form::new(8, 0x8000000001f000, 0xe0005000, P376, Q34, Implicit::EXEC.0, 0);
static F544: Form = Form::new(8, 0x8000000001f000, 0xe0002000, P356, Q34, Implicit::EXEC.0, 0);
static F545: Form = Form::new(8, 0x8000000001f000, 0xe0006000, P376, Q34, Implicit::EXEC.0, 0);
static F546: Form = Form::new(8, 0x8000000001f000, 0xe0003000, P358, Q34, Implicit::EXEC.0, 0);
static F547: Form = Form::new(8, 0x8000000001f000, 0xe0007000, P377, Q34, Implicit::EXEC.0, 0);
static F548: Form = Form::new(8, 0x8000000001f000, 0xe0000000, P355, Q34, Implicit::EXEC.0, 0);
static F549: Form = Form::new(8, 0x8000000001f000, 0xe0004000, P378, Q34, Implicit::EXEC.0, 0);
static F550: Form = Form::new(8, 0x8000000001f000, 0xe0001000, P357, Q34, Implicit::EXEC.0, 0);
static F551: Form = Form::new(8, 0x8000000001f000, 0xe0005000, P379, Q34, Implicit::EXEC.0, 0);
static F552: Form = Form::new(8, 0x8000000001f000, 0xe0002000, P357, Q34, Implicit::EXEC.0, 0);
static F553: Form = Form::new(8, 0x8000000001f000, 0xe0006000, P379, Q34, Implicit::EXEC.0, 0);
static F554: Form = Form::new(8, 0x8000000001f000, 0xe0003000, P359, Q34, Implicit::EXEC.0, 0);
static F555: Form = Form::new(8, 0x8000000001f000, 0xe0007000, P380, Q34, Implicit::EXEC.0, 0);
static F556: Form = Form::new(8, 0x8000000001f000, 0xe0000000, P363, Q34, Implicit::EXEC.0, 0);
static F557: Form = Form::new(8, 0x8000000001f000, 0xe0004000, P381, Q34, Implicit::EXEC.0, 0);
static F558: Form = Form::new(8, 0x8000000001f000, 0xe0001000, P364, Q34, Implicit::EXEC.0, 0);
static F559: Form = Form::new(8, 0x8000000001f000, 0xe0005000, P382, Q34, Implicit::EXEC.0, 0);
static F560: Form = Form::new(8, 0x8000000001f000, 0xe0002000, P364, Q34, Implicit::EXEC.0, 0);
static F561: Form = Form::new(8, 0x8000000001f000, 0xe0006000, P382, Q34, Implicit::EXEC.0, 0);
static F562: Form = Form::new(8, 0x8000000001f000, 0xe0003000, P365, Q34, Implicit::EXEC.0, 0);
static F563: Form = Form::new(8, 0x8000000001f000, 0xe0007000, P383, Q34, Implicit::EXEC.0, 0);
static F564: Form = Form::new(8, 0x8000000001f000, 0xe0000000, P15, Q0, Implicit::EXEC.0, 0);
static F565: Form = Form::new(8, 0x80000000013000, 0xe0000000, P370, Q32, Implicit::EXEC.0, 0);
static F566: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P384, Q32, Implicit::EXEC.0, 0);
static F567: Form = Form::new(8, 0x80000000013000, 0xe0001000, P372, Q32, Implicit::EXEC.0, 0);
static F568: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P385, Q32, Implicit::EXEC.0, 0);
static F569: Form = Form::new(8, 0x80000000013000, 0xe0002000, P372, Q32, Implicit::EXEC.0, 0);
static F570: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P385, Q32, Implicit::EXEC.0, 0);
static F571: Form = Form::new(8, 0x80000000013000, 0xe0003000, P374, Q32, Implicit::EXEC.0, 0);
static F572: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P386, Q32, Implicit::EXEC.0, 0);
static F573: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P336, Q35, Implicit::EXEC.0, 0);
static F574: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P339, Q35, Implicit::EXEC.0, 0);
static F575: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P339, Q35, Implicit::EXEC.0, 0);
static F576: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P342, Q35, Implicit::EXEC.0, 0);
static F577: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P337, Q35, Implicit::EXEC.0, 0);
static F578: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P340, Q35, Implicit::EXEC.0, 0);
static F579: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P340, Q35, Implicit::EXEC.0, 0);
static F580: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P343, Q35, Implicit::EXEC.0, 0);
static F581: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P345, Q35, Implicit::EXEC.0, 0);
static F582: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P346, Q35, Implicit::EXEC.0, 0);
static F583: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P346, Q35, Implicit::EXEC.0, 0);
static F584: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P347, Q35, Implicit::EXEC.0, 0);
static F585: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P348, Q35, Implicit::EXEC.0, 0);
static F586: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P349, Q35, Implicit::EXEC.0, 0);
static F587: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P349, Q35, Implicit::EXEC.0, 0);
static F588: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P350, Q35, Implicit::EXEC.0, 0);
static F589: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P354, Q35, Implicit::EXEC.0, 0);
static F590: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P356, Q35, Implicit::EXEC.0, 0);
static F591: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P356, Q35, Implicit::EXEC.0, 0);
static F592: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P358, Q35, Implicit::EXEC.0, 0);
static F593: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P355, Q35, Implicit::EXEC.0, 0);
static F594: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P357, Q35, Implicit::EXEC.0, 0);
static F595: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P357, Q35, Implicit::EXEC.0, 0);
static F596: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P359, Q35, Implicit::EXEC.0, 0);
static F597: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P360, Q35, Implicit::EXEC.0, 0);
static F598: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P361, Q35, Implicit::EXEC.0, 0);
static F599: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P361, Q35, Implicit::EXEC.0, 0);
static F600: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P362, Q35, Implicit::EXEC.0, 0);
static F601: Form = Form::new(8, 0xa0000000003000, 0xe8000000, P363, Q35, Implicit::EXEC.0, 0);
static F602: Form = Form::new(8, 0xa0000000003000, 0xe8001000, P364, Q35, Implicit::EXEC.0, 0);
static F603: Form = Form::new(8, 0xa0000000003000, 0xe8002000, P364, Q35, Implicit::EXEC.0, 0);
static F604: Form = Form::new(8, 0xa0000000003000, 0xe8003000, P365, Q35, Implicit::EXEC.0, 0);
static F605: Form = Form::new(8, 0xa0000000003000, 0x200000e8000000, P369, Q35, Implicit::EXEC.0, 0);
static F606: Form = Form::new(8, 0xa0000000003000, 0x200000e8001000, P371, Q35, Implicit::EXEC.0, 0);
static F607: Form = Form::new(8, 0xa0000000003000, 0x200000e8002000, P371, Q35, Implicit::EXEC.0, 0);
static F608: Form = Form::new(8, 0xa0000000003000, 0x200000e8003000, P373, Q35, Implicit::EXEC.0, 0);
static F609: Form = Form::new(8, 0xa0000000003000, 0x200000e8000000, P370, Q35, Implicit::EXEC.0, 0);
static F610: Form = Form::new(8, 0xa0000000003000, 0x200000e8001000, P372, Q35, Implicit::EXEC.0, 0);
static F611: Form = Form::new(8, 0xa0000000003000, 0x200000e8002000, P372, Q35, Implicit::EXEC.0, 0);
static F612: Form = Form::new(8, 0xa0000000003000, 0x200000e8003000, P374, Q35, Implicit::EXEC.0, 0);
static F613: Form = Form::new(8, 0xa0000000003000, 0x200000e8000000, P354, Q35, Implicit::EXEC.0, 0);
static F614: Form = Form::new(8, 0xa0000000003000, 0x200000e8001000, P356, Q35, Implicit::EXEC.0, 0);
static F615: Form = Form::new(8, 0xa0000000003000, 0x200000e8002000, P356, Q35, Implicit::EXEC.0, 0);
static F616: Form = Form::new(8, 0xa0000000003000, 0x200000e8003000, P358, Q35, Implicit::EXEC.0, 0);
static F617: Form = Form::new(8, 0xa0000000003000, 0x200000e8000000, P355, Q35, Implicit::EXEC.0, 0);
static F618: Form = Form::new(8, 0xa0000000003000, 0x200000e8001000, P357, Q35, Implicit::EXEC.0, 0);
static F619: Form = Form::new(8, 0xa0000000003000, 0x200000e8002000, P357, Q35, Implicit::EXEC.0, 0);
static F620: Form = Form::new(8, 0xa0000000003000, 0x200000e8003000, P359, Q35, Implicit::EXEC.0, 0);
static F621: Form = Form::new(8, 0x3e0000000000000, 0xf0000100, P387, Q36, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F622: Form = Form::new(8, 0x83e0000000000000, 0xf0000100, P387, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F623: Form = Form::new(8, 0x3e0000000000000, 0xf0000100, P388, Q36, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F624: Form = Form::new(8, 0x83e0000000000000, 0xf0000100, P388, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F625: Form = Form::new(8, 0x83e0000000002000, 0xf0000100, P388, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F626: Form = Form::new(8, 0x83e0000000002000, 0xf0002100, P389, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F627: Form = Form::new(8, 0x83e0000000002000, 0xf0000300, P390, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F628: Form = Form::new(8, 0x83e0000000002000, 0xf0002300, P391, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F629: Form = Form::new(8, 0x0, 0xf0000100, P392, Q36, Implicit::EXEC.0, 0);
static F630: Form = Form::new(8, 0x0, 0xf0000100, P393, Q36, Implicit::EXEC.0, 0);
static F631: Form = Form::new(8, 0x8000000000000000, 0xf0000100, P392, Q37, Implicit::EXEC.0, 0);
static F632: Form = Form::new(8, 0x0, 0xf0000101, P392, Q36, Implicit::EXEC.0, 0);
static F633: Form = Form::new(8, 0x0, 0xff00e400000000fa, P394, Q1, Implicit::EXEC.0, 0);
static F634: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P395, Q1, Implicit::EXEC.0, 0);
static F635: Form = Form::new(8, 0x3, 0xfac68800000000e9, P396, Q2, Implicit::EXEC.0, 0);
static F636: Form = Form::new(8, 0x3, 0xfac68800000000ea, P396, Q3, Implicit::EXEC.0, 0);
static F637: Form = Form::new(8, 0x3, 0xfac68800000000e9, P395, Q2, Implicit::EXEC.0, 0);
static F638: Form = Form::new(8, 0x3, 0xfac68800000000ea, P395, Q3, Implicit::EXEC.0, 0);
static F639: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P397, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F640: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P398, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F641: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P399, Q6, Implicit::EXEC.0, 0);
static F642: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P400, Q6, Implicit::EXEC.0, 0);
static F643: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P401, Q6, Implicit::EXEC.0, 0);
static F644: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P402, Q6, Implicit::EXEC.0, 0);
static F645: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P403, Q6, Implicit::EXEC.0, 0);
static F646: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P404, Q6, Implicit::EXEC.0, 0);
static F647: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P405, Q6, Implicit::EXEC.0, 0);
static F648: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P406, Q6, Implicit::EXEC.0, 0);
static F649: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P407, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F650: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P408, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F651: Form = Form::new(8, 0x808c00000000000, 0xf9, P409, Q7, Implicit::EXEC.0, 0);
static F652: Form = Form::new(8, 0x3030c00000000000, 0xf9, P410, Q7, Implicit::EXEC.0, 0);
static F653: Form = Form::new(4, 0x0, 0x7c000100, P411, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F654: Form = Form::new(4, 0x0, 0x7c000100, P412, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F655: Form = Form::new(4, 0x0, 0x7c000100, P413, Q0, Implicit::EXEC.0, 0);
static F656: Form = Form::new(4, 0x0, 0x7c000100, P414, Q0, Implicit::EXEC.0, 0);
static F657: Form = Form::new(4, 0x0, 0x7c000100, P415, Q0, Implicit::EXEC.0, 0);
static F658: Form = Form::new(4, 0x0, 0x7c000100, P416, Q0, Implicit::EXEC.0, 0);
static F659: Form = Form::new(4, 0x0, 0x7c000100, P417, Q0, Implicit::EXEC.0, 0);
static F660: Form = Form::new(4, 0x0, 0x7c000100, P418, Q0, Implicit::EXEC.0, 0);
static F661: Form = Form::new(4, 0x0, 0x7c000100, P419, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F662: Form = Form::new(4, 0x0, 0x100, P420, Q0, Implicit::EXEC.0, 0);
static F663: Form = Form::new(4, 0x0, 0x100, P421, Q0, Implicit::EXEC.0, 0);
static F664: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P422, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F665: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P423, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F666: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P424, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F667: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P425, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F668: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P426, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F669: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P427, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F670: Form = Form::new(8, 0xf800000000008700, 0x20100d4000000, P428, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F671: Form = Form::new(8, 0xd800000000008600, 0x20100d4000000, P429, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F672: Form = Form::new(8, 0x9800000000000400, 0x20100d4000000, P430, Q9, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F673: Form = Form::new(8, 0x9800000000008400, 0x4020100d4000000, P431, Q0, Implicit::EXEC.0, 0);
static F674: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P432, Q9, Implicit::EXEC.0, 0);
static F675: Form = Form::new(8, 0x0, 0x4020100d4000000, P433, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F676: Form = Form::new(8, 0x0, 0x4020100d4000000, P434, Q10, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F677: Form = Form::new(8, 0xf800000000000000, 0x4020100d4000000, P435, Q9, Implicit::EXEC.0, 0);
static F678: Form = Form::new(8, 0xf800000000000000, 0x20100d4000000, P436, Q9, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F679: Form = Form::new(8, 0x0, 0xff00e400000000fa, P437, Q1, Implicit::EXEC.0, 0);
static F680: Form = Form::new(8, 0x3, 0xfac68800000000e9, P437, Q2, Implicit::EXEC.0, 0);
static F681: Form = Form::new(8, 0x3, 0xfac68800000000ea, P437, Q3, Implicit::EXEC.0, 0);
static F682: Form = Form::new(4, 0x0, 0x100, P438, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F683: Form = Form::new(4, 0x0, 0x100, P439, Q0, Implicit::EXEC.0, 0);
static F684: Form = Form::new(8, 0x0, 0x4020100cc000000, P440, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F685: Form = Form::new(8, 0x0, 0x4020100cc000000, P441, Q17, Implicit::EXEC.0, 0);
static F686: Form = Form::new(8, 0x3800, 0x1c020100cc004000, P153, Q38, Implicit::EXEC.0, 0);
static F687: Form = Form::new(8, 0x3e0000000000000, 0xf0000101, P387, Q36, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F688: Form = Form::new(8, 0x83e000000203bfb8, 0xf0009f01, P442, Q39, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F689: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P443, Q29, Implicit::EXEC.0, 0);
static F690: Form = Form::new(8, 0x80000000002000, 0xdc008000, P444, Q29, Implicit::EXEC.0, 0);
static F691: Form = Form::new(8, 0xff000000002000, 0x7d0000dc008000, P445, Q29, Implicit::EXEC.0, 0);
static F692: Form = Form::new(8, 0x80000000002000, 0xdc008000, P446, Q29, Implicit::EXEC.0, 0);
static F693: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P447, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F694: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P448, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F695: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P449, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F696: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P450, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F697: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P451, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F698: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P452, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F699: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P453, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F700: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P454, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F701: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P455, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);

static P0: &[Slot] = &[S0, S1];
static P1: &[Slot] = &[S2, S3];
static P2: &[Slot] = &[S4, S1];
static P3: &[Slot] = &[S5, S3];
static P4: &[Slot] = &[S0, S3];
static P5: &[Slot] = &[S5, S1];
static P6: &[Slot] = &[S2];
static P7: &[Slot] = &[S6];
static P8: &[Slot] = &[S0, S7];
static P9: &[Slot] = &[S2, S6];
static P10: &[Slot] = &[S2, S1];
static P11: &[Slot] = &[S1, S8];
static P12: &[Slot] = &[S3, S8];
static P13: &[Slot] = &[S3, S9];
static P14: &[Slot] = &[S10];
static P15: &[Slot] = &[];
static P16: &[Slot] = &[S11];
static P17: &[Slot] = &[S0, S11];
static P18: &[Slot] = &[S4, S11];
static P19: &[Slot] = &[S12, S11];
static P20: &[Slot] = &[S4, S11, S13];
static P21: &[Slot] = &[S0, S10];
static P22: &[Slot] = &[S10, S12];
static P23: &[Slot] = &[S10, S14];
static P24: &[Slot] = &[S2, S10];
static P25: &[Slot] = &[S0, S1, S8];
static P26: &[Slot] = &[S2, S3, S9];
static P27: &[Slot] = &[S2, S3, S8];
static P28: &[Slot] = &[S2, S1, S8];
static P29: &[Slot] = &[S15, S16];
static P30: &[Slot] = &[S15, S17];
static P31: &[Slot] = &[S15, S18];
static P32: &[Slot] = &[S15, S19];
static P33: &[Slot] = &[S15, S20];
static P34: &[Slot] = &[S15, S21];
static P35: &[Slot] = &[S15, S22, S23, S24];
static P36: &[Slot] = &[S15, S17, S25];
static P37: &[Slot] = &[S15, S16, S26];
static P38: &[Slot] = &[S15, S17, S25, S27];
static P39: &[Slot] = &[S15, S28, S16, S26, S24];
static P40: &[Slot] = &[S15, S18, S29];
static P41: &[Slot] = &[S15, S18, S29, S27];
static P42: &[Slot] = &[S15, S18, S30];
static P43: &[Slot] = &[S15, S31, S32, S27];
static P44: &[Slot] = &[S15, S16, S26, S24];
static P45: &[Slot] = &[S15, S20, S33];
static P46: &[Slot] = &[S15, S20, S33, S27];
static P47: &[Slot] = &[S15, S21, S30];
static P48: &[Slot] = &[S15, S21, S30, S27];
static P49: &[Slot] = &[S15, S34, S35, S27];
static P50: &[Slot] = &[S36, S37];
static P51: &[Slot] = &[S36, S38];
static P52: &[Slot] = &[S15, S38];
static P53: &[Slot] = &[S36, S39];
static P54: &[Slot] = &[S15, S37];
static P55: &[Slot] = &[S15, S40];
static P56: &[Slot] = &[S15, S39];
static P57: &[Slot] = &[S41, S38, S42];
static P58: &[Slot] = &[S43, S38, S42];
static P59: &[Slot] = &[S38, S42];
static P60: &[Slot] = &[S41, S37, S44];
static P61: &[Slot] = &[S43, S37, S44];
static P62: &[Slot] = &[S41, S38, S45];
static P63: &[Slot] = &[S43, S38, S45];
static P64: &[Slot] = &[S41, S40, S46];
static P65: &[Slot] = &[S43, S40, S46];
static P66: &[Slot] = &[S41, S39, S47];
static P67: &[Slot] = &[S43, S39, S47];
static P68: &[Slot] = &[S37, S44];
static P69: &[Slot] = &[S38, S45];
static P70: &[Slot] = &[S40, S46];
static P71: &[Slot] = &[S39, S47];
static P72: &[Slot] = &[S41, S39, S48];
static P73: &[Slot] = &[S43, S39, S48];
static P74: &[Slot] = &[S39, S48];
static P75: &[Slot] = &[S36, S38, S42, S24];
static P76: &[Slot] = &[S36, S38, S42];
static P77: &[Slot] = &[S36, S37, S44];
static P78: &[Slot] = &[S36, S28, S37, S44, S24];
static P79: &[Slot] = &[S15, S39, S48];
static P80: &[Slot] = &[S15, S39, S47];
static P81: &[Slot] = &[S36, S49];
static P82: &[Slot] = &[S50, S51];
static P83: &[Slot] = &[S36, S52];
static P84: &[Slot] = &[S53, S49];
static P85: &[Slot] = &[S36, S54];
static P86: &[Slot] = &[S15, S54];
static P87: &[Slot] = &[S36, S55];
static P88: &[Slot] = &[S53, S54];
static P89: &[Slot] = &[S53, S52];
static P90: &[Slot] = &[S15, S49];
static P91: &[Slot] = &[S36, S56];
static P92: &[Slot] = &[S15, S56];
static P93: &[Slot] = &[S15, S57];
static P94: &[Slot] = &[S15, S55];
static P95: &[Slot] = &[S15, S58];
static P96: &[Slot] = &[S41, S54, S33];
static P97: &[Slot] = &[S54, S33];
static P98: &[Slot] = &[S41, S52, S59];
static P99: &[Slot] = &[S52, S59];
static P100: &[Slot] = &[S41, S49, S26];
static P101: &[Slot] = &[S41, S54, S26];
static P102: &[Slot] = &[S41, S57, S60];
static P103: &[Slot] = &[S41, S55, S26];
static P104: &[Slot] = &[S49, S26];
static P105: &[Slot] = &[S54, S26];
static P106: &[Slot] = &[S57, S60];
static P107: &[Slot] = &[S55, S26];
static P108: &[Slot] = &[S41, S61, S62];
static P109: &[Slot] = &[S41, S52, S26];
static P110: &[Slot] = &[S61, S62];
static P111: &[Slot] = &[S52, S26];
static P112: &[Slot] = &[S41, S55, S30];
static P113: &[Slot] = &[S55, S30];
static P114: &[Slot] = &[S36, S54, S26, S24];
static P115: &[Slot] = &[S36, S54, S33];
static P116: &[Slot] = &[S15, S54, S33, S27];
static P117: &[Slot] = &[S36, S49, S26];
static P118: &[Slot] = &[S36, S54, S63, S64];
static P119: &[Slot] = &[S36, S54, S35, S65];
static P120: &[Slot] = &[S36, S28, S49, S26, S24];
static P121: &[Slot] = &[S15, S55, S30];
static P122: &[Slot] = &[S15, S55, S30, S27];
static P123: &[Slot] = &[S15, S55, S66, S64];
static P124: &[Slot] = &[S15, S55, S35, S67];
static P125: &[Slot] = &[S36, S68, S35, S27];
static P126: &[Slot] = &[S69, S70, S71];
static P127: &[Slot] = &[S70, S71];
static P128: &[Slot] = &[S69, S72, S73];
static P129: &[Slot] = &[S72, S73];
static P130: &[Slot] = &[S69, S74, S75];
static P131: &[Slot] = &[S69, S70, S75];
static P132: &[Slot] = &[S69, S76, S77];
static P133: &[Slot] = &[S69, S78, S75];
static P134: &[Slot] = &[S74, S75];
static P135: &[Slot] = &[S70, S75];
static P136: &[Slot] = &[S76, S77];
static P137: &[Slot] = &[S78, S75];
static P138: &[Slot] = &[S69, S79, S80];
static P139: &[Slot] = &[S69, S72, S75];
static P140: &[Slot] = &[S79, S80];
static P141: &[Slot] = &[S72, S75];
static P142: &[Slot] = &[S69, S78, S81];
static P143: &[Slot] = &[S78, S81];
static P144: &[Slot] = &[S82, S83, S84, S85];
static P145: &[Slot] = &[S82, S70, S71];
static P146: &[Slot] = &[S86, S70, S71, S87];
static P147: &[Slot] = &[S82, S74, S75];
static P148: &[Slot] = &[S82, S88, S74, S75, S85];
static P149: &[Slot] = &[S86, S78, S81];
static P150: &[Slot] = &[S86, S78, S81, S87];
static P151: &[Slot] = &[S86, S78, S89];
static P152: &[Slot] = &[S82, S70, S71, S90];
static P153: &[Slot] = &[S82, S74, S75, S91];
static P154: &[Slot] = &[S92, S72, S73, S93];
static P155: &[Slot] = &[S86, S74, S75, S91];
static P156: &[Slot] = &[S82, S70, S75, S91];
static P157: &[Slot] = &[S92, S72, S73];
static P158: &[Slot] = &[S92, S72, S75];
static P159: &[Slot] = &[S82, S88, S94, S95, S96];
static P160: &[Slot] = &[S92, S88, S97, S98, S99];
static P161: &[Slot] = &[S92, S79, S75, S100];
static P162: &[Slot] = &[S101, S79, S75, S102];
static P163: &[Slot] = &[S92, S88, S74, S75, S100];
static P164: &[Slot] = &[S82, S74];
static P165: &[Slot] = &[S82, S72];
static P166: &[Slot] = &[S92, S74];
static P167: &[Slot] = &[S82, S70];
static P168: &[Slot] = &[S86, S70];
static P169: &[Slot] = &[S82, S78];
static P170: &[Slot] = &[S92, S70];
static P171: &[Slot] = &[S92, S72];
static P172: &[Slot] = &[S86, S74];
static P173: &[Slot] = &[S82, S103];
static P174: &[Slot] = &[S86, S103];
static P175: &[Slot] = &[S86, S76];
static P176: &[Slot] = &[S86, S78];
static P177: &[Slot] = &[S82, S104, S105];
static P178: &[Slot] = &[S86, S104, S105];
static P179: &[Slot] = &[S82, S106, S105];
static P180: &[Slot] = &[S92, S74, S80];
static P181: &[Slot] = &[S86, S76, S77];
static P182: &[Slot] = &[S82, S88, S74, S75];
static P183: &[Slot] = &[S82, S78, S81];
static P184: &[Slot] = &[S86, S76, S77, S107];
static P185: &[Slot] = &[S86, S104, S105, S108];
static P186: &[Slot] = &[S86, S78, S81, S109];
static P187: &[Slot] = &[S110, S111, S112];
static P188: &[Slot] = &[S86, S113, S112];
static P189: &[Slot] = &[S82, S70, S75];
static P190: &[Slot] = &[S82, S76, S77, S91];
static P191: &[Slot] = &[S86, S114, S112, S115];
static P192: &[Slot] = &[S82, S116, S117, S118];
static P193: &[Slot] = &[S82, S116, S117];
static P194: &[Slot] = &[S82, S119, S120, S121];
static P195: &[Slot] = &[S82, S119, S120];
static P196: &[Slot] = &[S82, S78, S81, S109];
static P197: &[Slot] = &[S122, S123];
static P198: &[Slot] = &[S122, S123, S124];
static P199: &[Slot] = &[S125, S123];
static P200: &[Slot] = &[S125, S123, S124];
static P201: &[Slot] = &[S126, S123];
static P202: &[Slot] = &[S126, S123, S124];
static P203: &[Slot] = &[S127, S123];
static P204: &[Slot] = &[S127, S123, S124];
static P205: &[Slot] = &[S128, S123];
static P206: &[Slot] = &[S128, S123, S124];
static P207: &[Slot] = &[S122, S129];
static P208: &[Slot] = &[S122, S129, S124];
static P209: &[Slot] = &[S125, S129];
static P210: &[Slot] = &[S125, S129, S124];
static P211: &[Slot] = &[S126, S129];
static P212: &[Slot] = &[S126, S129, S124];
static P213: &[Slot] = &[S127, S129];
static P214: &[Slot] = &[S127, S129, S124];
static P215: &[Slot] = &[S128, S129];
static P216: &[Slot] = &[S128, S129, S124];
static P217: &[Slot] = &[S130, S123];
static P218: &[Slot] = &[S130, S123, S124];
static P219: &[Slot] = &[S131, S123];
static P220: &[Slot] = &[S131, S123, S124];
static P221: &[Slot] = &[S132, S123];
static P222: &[Slot] = &[S132, S123, S124];
static P223: &[Slot] = &[S130, S129];
static P224: &[Slot] = &[S130, S129, S124];
static P225: &[Slot] = &[S131, S129];
static P226: &[Slot] = &[S131, S129, S124];
static P227: &[Slot] = &[S132, S129];
static P228: &[Slot] = &[S132, S129, S124];
static P229: &[Slot] = &[S125];
static P230: &[Slot] = &[S133, S123];
static P231: &[Slot] = &[S133, S123, S124];
static P232: &[Slot] = &[S133, S129];
static P233: &[Slot] = &[S133, S129, S124];
static P234: &[Slot] = &[S123];
static P235: &[Slot] = &[S123, S124];
static P236: &[Slot] = &[S122];
static P237: &[Slot] = &[S130, S129, S134];
static P238: &[Slot] = &[S130, S129, S124, S134];
static P239: &[Slot] = &[S131, S129, S135];
static P240: &[Slot] = &[S131, S129, S124, S135];
static P241: &[Slot] = &[S132, S129, S136];
static P242: &[Slot] = &[S132, S129, S124, S136];
static P243: &[Slot] = &[S130, S123, S134];
static P244: &[Slot] = &[S130, S123, S124, S134];
static P245: &[Slot] = &[S131, S123, S135];
static P246: &[Slot] = &[S131, S123, S124, S135];
static P247: &[Slot] = &[S132, S123, S136];
static P248: &[Slot] = &[S132, S123, S124, S136];
static P249: &[Slot] = &[S137, S138, S139];
static P250: &[Slot] = &[S140, S138, S139];
static P251: &[Slot] = &[S137, S141, S139];
static P252: &[Slot] = &[S142, S143, S144, S145];
static P253: &[Slot] = &[S146, S147];
static P254: &[Slot] = &[S146, S147, S148];
static P255: &[Slot] = &[S142];
static P256: &[Slot] = &[S149, S146, S147];
static P257: &[Slot] = &[S149, S146, S147, S148];
static P258: &[Slot] = &[S150, S146, S147, S148];
static P259: &[Slot] = &[S149, S146];
static P260: &[Slot] = &[S150, S146];
static P261: &[Slot] = &[S149];
static P262: &[Slot] = &[S146, S151];
static P263: &[Slot] = &[S146, S151, S152];
static P264: &[Slot] = &[S150, S146, S151];
static P265: &[Slot] = &[S150, S146, S151, S152];
static P266: &[Slot] = &[S153, S146, S151, S152];
static P267: &[Slot] = &[S153, S146];
static P268: &[Slot] = &[S146];
static P269: &[Slot] = &[S154, S146];
static P270: &[Slot] = &[S147];
static P271: &[Slot] = &[S146, S155];
static P272: &[Slot] = &[S146, S156];
static P273: &[Slot] = &[S157, S146];
static P274: &[Slot] = &[S149, S158, S159];
static P275: &[Slot] = &[S149, S146, S160];
static P276: &[Slot] = &[S158, S159];
static P277: &[Slot] = &[S146, S161];
static P278: &[Slot] = &[S150, S158, S159];
static P279: &[Slot] = &[S150, S146, S160];
static P280: &[Slot] = &[S153, S158, S159];
static P281: &[Slot] = &[S153, S146, S160];
static P282: &[Slot] = &[S157, S158, S159];
static P283: &[Slot] = &[S157, S146, S160];
static P284: &[Slot] = &[S158, S147, S159];
static P285: &[Slot] = &[S146, S147, S160];
static P286: &[Slot] = &[S158, S151, S159];
static P287: &[Slot] = &[S146, S151, S160];
static P288: &[Slot] = &[S158, S156, S159];
static P289: &[Slot] = &[S146, S156, S160];
static P290: &[Slot] = &[S158, S155, S159];
static P291: &[Slot] = &[S146, S155, S160];
static P292: &[Slot] = &[S154, S158, S159];
static P293: &[Slot] = &[S154, S146, S160];
static P294: &[Slot] = &[S149, S158, S147, S159];
static P295: &[Slot] = &[S149, S146, S147, S160];
static P296: &[Slot] = &[S149, S158, S151, S159];
static P297: &[Slot] = &[S149, S146, S151, S160];
static P298: &[Slot] = &[S150, S158, S151, S159];
static P299: &[Slot] = &[S150, S146, S151, S160];
static P300: &[Slot] = &[S150, S158, S156, S159];
static P301: &[Slot] = &[S150, S146, S156, S160];
static P302: &[Slot] = &[S149, S146, S159];
static P303: &[Slot] = &[S149, S159, S162];
static P304: &[Slot] = &[S146, S159];
static P305: &[Slot] = &[S159, S159];
static P306: &[Slot] = &[S159, S162];
static P307: &[Slot] = &[S150, S146, S159];
static P308: &[Slot] = &[S150, S159, S162];
static P309: &[Slot] = &[S153, S146, S159];
static P310: &[Slot] = &[S153, S159, S162];
static P311: &[Slot] = &[S157, S146, S159];
static P312: &[Slot] = &[S157, S159, S162];
static P313: &[Slot] = &[S146, S147, S159];
static P314: &[Slot] = &[S159, S147, S162];
static P315: &[Slot] = &[S146, S151, S159];
static P316: &[Slot] = &[S159, S151, S162];
static P317: &[Slot] = &[S146, S156, S159];
static P318: &[Slot] = &[S159, S156, S162];
static P319: &[Slot] = &[S146, S155, S159];
static P320: &[Slot] = &[S159, S155, S162];
static P321: &[Slot] = &[S154, S146, S159];
static P322: &[Slot] = &[S154, S159, S162];
static P323: &[Slot] = &[S149, S158];
static P324: &[Slot] = &[S150, S158];
static P325: &[Slot] = &[S153, S158];
static P326: &[Slot] = &[S157, S158];
static P327: &[Slot] = &[S158, S147];
static P328: &[Slot] = &[S158, S151];
static P329: &[Slot] = &[S158, S156];
static P330: &[Slot] = &[S158, S155];
static P331: &[Slot] = &[S154, S158];
static P332: &[Slot] = &[S149, S158, S147];
static P333: &[Slot] = &[S149, S158, S151];
static P334: &[Slot] = &[S150, S158, S151];
static P335: &[Slot] = &[S150, S158, S156];
static P336: &[Slot] = &[S163, S159, S164, S165];
static P337: &[Slot] = &[S166, S159, S164, S165];
static P338: &[Slot] = &[S159, S164, S165];
static P339: &[Slot] = &[S163, S146, S164, S165];
static P340: &[Slot] = &[S166, S146, S164, S165];
static P341: &[Slot] = &[S146, S164, S165];
static P342: &[Slot] = &[S163, S158, S164, S165];
static P343: &[Slot] = &[S166, S158, S164, S165];
static P344: &[Slot] = &[S158, S164, S165];
static P345: &[Slot] = &[S167, S159, S164, S165];
static P346: &[Slot] = &[S167, S146, S164, S165];
static P347: &[Slot] = &[S167, S158, S164, S165];
static P348: &[Slot] = &[S168, S159, S164, S165];
static P349: &[Slot] = &[S168, S146, S164, S165];
static P350: &[Slot] = &[S168, S158, S164, S165];
static P351: &[Slot] = &[S169, S159, S164, S165];
static P352: &[Slot] = &[S169, S146, S164, S165];
static P353: &[Slot] = &[S169, S158, S164, S165];
static P354: &[Slot] = &[S147, S159, S164, S165];
static P355: &[Slot] = &[S151, S159, S164, S165];
static P356: &[Slot] = &[S147, S146, S164, S165];
static P357: &[Slot] = &[S151, S146, S164, S165];
static P358: &[Slot] = &[S147, S158, S164, S165];
static P359: &[Slot] = &[S151, S158, S164, S165];
static P360: &[Slot] = &[S155, S159, S164, S165];
static P361: &[Slot] = &[S155, S146, S164, S165];
static P362: &[Slot] = &[S155, S158, S164, S165];
static P363: &[Slot] = &[S156, S159, S164, S165];
static P364: &[Slot] = &[S156, S146, S164, S165];
static P365: &[Slot] = &[S156, S158, S164, S165];
static P366: &[Slot] = &[S170, S159, S164, S165];
static P367: &[Slot] = &[S170, S146, S164, S165];
static P368: &[Slot] = &[S170, S158, S164, S165];
static P369: &[Slot] = &[S171, S159, S164, S165];
static P370: &[Slot] = &[S172, S159, S164, S165];
static P371: &[Slot] = &[S171, S146, S164, S165];
static P372: &[Slot] = &[S172, S146, S164, S165];
static P373: &[Slot] = &[S171, S158, S164, S165];
static P374: &[Slot] = &[S172, S158, S164, S165];
static P375: &[Slot] = &[S147, S159, S164, S165, S173];
static P376: &[Slot] = &[S147, S146, S164, S165, S173];
static P377: &[Slot] = &[S147, S158, S164, S165, S173];
static P378: &[Slot] = &[S151, S159, S164, S165, S174];
static P379: &[Slot] = &[S151, S146, S164, S165, S174];
static P380: &[Slot] = &[S151, S158, S164, S165, S174];
static P381: &[Slot] = &[S156, S159, S164, S165, S175];
static P382: &[Slot] = &[S156, S146, S164, S165, S175];
static P383: &[Slot] = &[S156, S158, S164, S165, S175];
static P384: &[Slot] = &[S176, S159, S164, S165];
static P385: &[Slot] = &[S176, S146, S164, S165];
static P386: &[Slot] = &[S176, S158, S164, S165];
static P387: &[Slot] = &[S163, S177, S178];
static P388: &[Slot] = &[S147, S177, S178];
static P389: &[Slot] = &[S147, S177, S178, S173];
static P390: &[Slot] = &[S151, S177, S178];
static P391: &[Slot] = &[S151, S177, S178, S174];
static P392: &[Slot] = &[S163, S177, S178, S179];
static P393: &[Slot] = &[S168, S177, S178, S179];
static P394: &[Slot] = &[S15, S22, S23, S180];
static P395: &[Slot] = &[S15, S181, S16, S26, S180];
static P396: &[Slot] = &[S15, S16, S26, S180];
static P397: &[Slot] = &[S182, S38, S42];
static P398: &[Slot] = &[S183, S38, S42];
static P399: &[Slot] = &[S182, S37, S44];
static P400: &[Slot] = &[S183, S37, S44];
static P401: &[Slot] = &[S182, S38, S45];
static P402: &[Slot] = &[S183, S38, S45];
static P403: &[Slot] = &[S182, S40, S46];
static P404: &[Slot] = &[S183, S40, S46];
static P405: &[Slot] = &[S182, S39, S47];
static P406: &[Slot] = &[S183, S39, S47];
static P407: &[Slot] = &[S182, S39, S48];
static P408: &[Slot] = &[S183, S39, S48];
static P409: &[Slot] = &[S36, S38, S42, S180];
static P410: &[Slot] = &[S36, S181, S37, S44, S180];
static P411: &[Slot] = &[S182, S54, S33];
static P412: &[Slot] = &[S182, S52, S59];
static P413: &[Slot] = &[S182, S49, S26];
static P414: &[Slot] = &[S182, S54, S26];
static P415: &[Slot] = &[S182, S57, S60];
static P416: &[Slot] = &[S182, S55, S26];
static P417: &[Slot] = &[S182, S61, S62];
static P418: &[Slot] = &[S182, S52, S26];
static P419: &[Slot] = &[S182, S55, S30];
static P420: &[Slot] = &[S36, S54, S26, S180];
static P421: &[Slot] = &[S36, S181, S49, S26, S180];
static P422: &[Slot] = &[S184, S70, S71];
static P423: &[Slot] = &[S184, S72, S73];
static P424: &[Slot] = &[S184, S74, S75];
static P425: &[Slot] = &[S184, S70, S75];
static P426: &[Slot] = &[S184, S76, S77];
static P427: &[Slot] = &[S184, S78, S75];
static P428: &[Slot] = &[S184, S79, S80];
static P429: &[Slot] = &[S184, S72, S75];
static P430: &[Slot] = &[S184, S78, S81];
static P431: &[Slot] = &[S82, S83, S84, S185];
static P432: &[Slot] = &[S82, S186, S74, S75, S185];
static P433: &[Slot] = &[S82, S186, S94, S95, S96];
static P434: &[Slot] = &[S92, S186, S97, S98, S99];
static P435: &[Slot] = &[S92, S186, S74, S75, S100];
static P436: &[Slot] = &[S82, S186, S74, S75];
static P437: &[Slot] = &[S15, S16, S35, S27];
static P438: &[Slot] = &[S15, S68, S35, S27];
static P439: &[Slot] = &[S15, S49, S35, S27];
static P440: &[Slot] = &[S82, S119, S120, S187];
static P441: &[Slot] = &[S82, S116, S117, S91];
static P442: &[Slot] = &[S168, S177, S164];
static P443: &[Slot] = &[S149, S159];
static P444: &[Slot] = &[S149, S161];
static P445: &[Slot] = &[S147, S159];
static P446: &[Slot] = &[S147, S161];
static P447: &[Slot] = &[S149, S159, S159];
static P448: &[Slot] = &[S150, S159, S159];
static P449: &[Slot] = &[S153, S159, S159];
static P450: &[Slot] = &[S157, S159, S159];
static P451: &[Slot] = &[S159, S147, S159];
static P452: &[Slot] = &[S159, S151, S159];
static P453: &[Slot] = &[S159, S156, S159];
static P454: &[Slot] = &[S159, S155, S159];
static P455: &[Slot] = &[S154, S159, S159];

static Q0: &[Setting] = &[];
static Q1: &[Setting] = &[M0, M1, M2, M3, M4];
static Q2: &[Setting] = &[M5];
static Q3: &[Setting] = &[M5, M6];
static Q4: &[Setting] = &[M7, M8, M9, M10];
static Q5: &[Setting] = &[M7, M11, M8, M9, M10];
static Q6: &[Setting] = &[M10, M12];
static Q7: &[Setting] = &[M7, M8, M9, M10, M12];
static Q8: &[Setting] = &[M7, M11, M8, M9, M10, M12];
static Q9: &[Setting] = &[M13];
static Q10: &[Setting] = &[M13, M14];
static Q11: &[Setting] = &[M15, M13];
static Q12: &[Setting] = &[M16, M13];
static Q13: &[Setting] = &[M17, M13, M14];
static Q14: &[Setting] = &[M15, M13, M14];
static Q15: &[Setting] = &[M17, M13];
static Q16: &[Setting] = &[M18];
static Q17: &[Setting] = &[M19, M20, M21, M22, M13];
static Q18: &[Setting] = &[M18, M23, M24, M25, M13];
static Q19: &[Setting] = &[M19, M26, M13];
static Q20: &[Setting] = &[M27, M28, M29];
static Q21: &[Setting] = &[M30, M28, M29];
static Q22: &[Setting] = &[M27];
static Q23: &[Setting] = &[M30];
static Q24: &[Setting] = &[M31, M32, M33, M34, M35];
static Q25: &[Setting] = &[M36, M37];
static Q26: &[Setting] = &[M38, M39, M37];
static Q27: &[Setting] = &[M36];
static Q28: &[Setting] = &[M40, M28, M41, M42, M43];
static Q29: &[Setting] = &[M40, M28, M41, M42];
static Q30: &[Setting] = &[M44, M28, M41, M42];
static Q31: &[Setting] = &[M45, M46, M44, M47, M48, M49, M50, M51];
static Q32: &[Setting] = &[M45, M46, M44, M47, M48, M49, M51];
static Q33: &[Setting] = &[M45, M46, M44, M47, M48, M49, M50];
static Q34: &[Setting] = &[M45, M46, M44, M47, M48];
static Q35: &[Setting] = &[M52, M45, M46, M44, M47, M48, M49];
static Q36: &[Setting] = &[M53, M54, M55, M56, M57, M58, M59, M60, M61, M62, M63];
static Q37: &[Setting] = &[M53, M54, M55, M56, M57, M58, M59, M60, M61, M62];
static Q38: &[Setting] = &[M21, M22, M13];
static Q39: &[Setting] = &[M60];

const S0: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written().unread();
const S1: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 8), 0, 0, &C1);
const S2: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written().unread();
const S3: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 8), 0, 0, &C3);
const S4: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written();
const S5: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written();
const S6: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(0, 8), 0, 0, &C4);
const S7: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 0, &C5);
const S8: Slot = Slot::new(R::Src1, T::B32, 1, Field(8, 8), 0, 0, &C1);
const S9: Slot = Slot::new(R::Src1, T::B64, 2, Field(8, 8), 0, 0, &C3);
const S10: Slot = Slot::immediate(R::Immediate, Field(0, 16));
const S11: Slot = Slot::immediate(R::Immediate, Field(0, 16)).hex();
const S12: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0);
const S13: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S14: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S15: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written();
const S16: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6);
const S17: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S18: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S19: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C6);
const S20: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C6);
const S21: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C6);
const S22: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S23: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S24: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE);
const S25: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S26: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6);
const S27: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C6).hidden();
const S28: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S29: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S30: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6);
const S31: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S32: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S33: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6);
const S34: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 8), 0, 256, &C6);
const S35: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S36: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written().unread();
const S37: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C7).sext(51).scalar(55);
const S38: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C7).neg(52).abs(53).scalar(55);
const S39: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C7).neg(52).abs(53).scalar(55);
const S40: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C7).sext(51).scalar(55);
const S41: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S42: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7).neg(60).abs(61).scalar(63);
const S43: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 7), 0, 0, &C0).written().unread();
const S44: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C7).sext(59).scalar(63);
const S45: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C7).sext(59).scalar(63);
const S46: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C7).sext(59).scalar(63);
const S47: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).sext(59).scalar(63);
const S48: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C7).neg(60).abs(61).scalar(63);
const S49: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C8);
const S50: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 0, &C9).written().unread();
const S51: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C10);
const S52: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C11);
const S53: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C12).written().unread();
const S54: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C8);
const S55: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 9), 0, 0, &C8);
const S56: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C13);
const S57: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 9), 0, 0, &C8);
const S58: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C13).written();
const S59: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C12);
const S60: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C6);
const S61: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C11);
const S62: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C12);
const S63: Slot = Slot::new(R::Src1, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S64: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S65: Slot = Slot::new(R::Src2, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S66: Slot = Slot::new(R::Src1, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S67: Slot = Slot::new(R::Src2, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S68: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C8);
const S69: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C14).written().unread();
const S70: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S71: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S72: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C11).abs(8).neg(61);
const S73: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C11).abs(9).neg(62);
const S74: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8);
const S75: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8);
const S76: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C8);
const S77: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C8);
const S78: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S79: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C11);
const S80: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C11);
const S81: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S82: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written().unread();
const S83: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S84: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S85: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C15);
const S86: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written();
const S87: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C6).hidden();
const S88: Slot = Slot::new(R::CarryOut, T::Untyped, 1, Field(8, 7), 0, 0, &C0).written().unread();
const S89: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8);
const S90: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S91: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C8);
const S92: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C12).written().unread();
const S93: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C11).abs(10).neg(63);
const S94: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).neg(61);
const S95: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).neg(62);
const S96: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).neg(63);
const S97: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C11).neg(61);
const S98: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C11).neg(62);
const S99: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C11).neg(63);
const S100: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C11);
const S101: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C16).written().unread();
const S102: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C17);
const S103: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C13);
const S104: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S105: Slot = Slot::immediate(R::Attribute, Field(32, 8));
const S106: Slot = Slot::immediate(R::Immediate, Field(41, 9));
const S107: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C8);
const S108: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C13).abs(10).neg(63);
const S109: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S110: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C9).written().unread();
const S111: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C10);
const S112: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C1);
const S113: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C18);
const S114: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C13);
const S115: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C1);
const S116: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C8);
const S117: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C8);
const S118: Slot = Slot::new(R::Src2, T::B16x2, 1, Field(50, 9), 0, 0, &C8);
const S119: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C8);
const S120: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C8);
const S121: Slot = Slot::new(R::Src2, T::F16x2, 1, Field(50, 9), 0, 0, &C8);
const S122: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C19).written().unread();
const S123: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 6), 1, 0, &C20);
const S124: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(57, 7), 0, 0, &C0);
const S125: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C21).written().unread();
const S126: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C22).written().unread();
const S127: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(6, 7), 0, 0, &C23).written().unread();
const S128: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(6, 7), 0, 0, &C24).written().unread();
const S129: Slot = Slot::new(R::Base, T::Untyped, 4, Field(0, 6), 1, 0, &C25);
const S130: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(6, 7), 0, 0, &C19);
const S131: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(6, 7), 0, 0, &C21);
const S132: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(6, 7), 0, 0, &C22);
const S133: Slot = Slot::immediate(R::Immediate, Field(6, 7));
const S134: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C19).written().unread().hidden();
const S135: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C21).written().unread().hidden();
const S136: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C22).written().unread().hidden();
const S137: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(18, 8), 0, 256, &C6).written().unread();
const S138: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 256, &C6);
const S139: Slot = Slot::immediate(R::Attribute, Field(8, 8));
const S140: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(18, 8), 0, 256, &C6).written();
const S141: Slot = Slot::immediate(R::Immediate, Field(0, 8));
const S142: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S143: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S144: Slot = Slot::new(R::Data2, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S145: Slot = Slot::new(R::Data3, T::Untyped, 1, Field(56, 8), 0, 256, &C6);
const S146: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S147: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S148: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S149: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().unread();
const S150: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C12).written().unread();
const S151: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C12);
const S152: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C12);
const S153: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C16).written().unread();
const S154: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written();
const S155: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C26);
const S156: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C16);
const S157: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C26).written().unread();
const S158: Slot = Slot::new(R::Address, T::Untyped, 2, Field(32, 8), 0, 256, &C12);
const S159: Slot = Slot::OFF;
const S160: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C27);
const S161: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C20);
const S162: Slot = Slot::new(R::Base, T::Untyped, 1, Field(48, 7), 0, 0, &C28);
const S163: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread();
const S164: Slot = Slot::new(R::Base, T::Untyped, 4, Field(48, 5), 2, 0, &C25);
const S165: Slot = Slot::new(R::Offset, T::B32, 1, Field(56, 8), 0, 0, &C29);
const S166: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C12).written().unread();
const S167: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C26).written().unread();
const S168: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C16).written().unread();
const S169: Slot = Slot::new(R::Dst, T::Untyped, 5, Field(40, 8), 0, 256, &C30).written().unread();
const S170: Slot = Slot::new(R::Data0, T::Untyped, 5, Field(40, 8), 0, 256, &C30);
const S171: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written();
const S172: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C12).written();
const S173: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().hidden();
const S174: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C12).written().unread().hidden();
const S175: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C16).written().unread().hidden();
const S176: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C26).written();
const S177: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &ANY_CODE);
const S178: Slot = Slot::new(R::Base, T::Untyped, 8, Field(48, 5), 2, 0, &C31);
const S179: Slot = Slot::new(R::Sampler, T::Untyped, 4, Field(53, 5), 2, 0, &C25);
const S180: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE);
const S181: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S182: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S183: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 7), 0, 0, &C2).written().unread();
const S184: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C4).written().unread();
const S185: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(50, 9), 0, 0, &C32);
const S186: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(8, 7), 0, 0, &C2).written().unread();
const S187: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8);

const M0: Setting = Setting::new(M::DppCtrl, "", &[(Field(40, 9), 0)]);
const M1: Setting = Setting::new(M::RowMask, "row_mask", &[(Field(60, 4), 0)]).shows_zero();
const M2: Setting = Setting::new(M::BankMask, "bank_mask", &[(Field(56, 4), 0)]).shows_zero();
const M3: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(51, 1), 0)]);
const M4: Setting = Setting::new(M::Fi, "fi", &[(Field(50, 1), 0)]);
const M5: Setting = Setting::new(M::Dpp8, "dpp8", &[(Field(40, 24), 0)]).shows_zero();
const M6: Setting = Setting::new(M::Fi, "fi", &[(Field(1, 1), 0)]);
const M7: Setting = Setting::new(M::Clamp, "clamp", &[(Field(45, 1), 0)]);
const M8: Setting = Setting::new(M::DstSel, "dst_sel", &[(Field(40, 3), 0)]).shows_zero();
const M9: Setting = Setting::new(M::DstUnused, "dst_unused", &[(Field(43, 2), 0)]).shows_zero();
const M10: Setting = Setting::new(M::Src0Sel, "src0_sel", &[(Field(48, 3), 0)]).shows_zero();
const M11: Setting = Setting::new(M::Omod, "", &[(Field(46, 2), 0)]);
const M12: Setting = Setting::new(M::Src1Sel, "src1_sel", &[(Field(56, 3), 0)]).shows_zero();
const M13: Setting = Setting::new(M::Clamp, "clamp", &[(Field(15, 1), 0)]);
const M14: Setting = Setting::new(M::Omod, "", &[(Field(59, 2), 0)]);
const M15: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 4), 0)]).list(4);
const M16: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0), (Field(14, 1), 3)]).list(3);
const M17: Setting = Setting::new(M::High, "high", &[(Field(40, 1), 0)]);
const M18: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(2);
const M19: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 3), 0)]).list(3);
const M20: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero().list(3);
const M21: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 3), 0)]).list(3);
const M22: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 3), 0)]).list(3);
const M23: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(2);
const M24: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(2);
const M25: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(2);
const M26: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).list(3);
const M27: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed();
const M28: Setting = Setting::new(M::Glc, "glc", &[(Field(16, 1), 0)]);
const M29: Setting = Setting::new(M::Dlc, "dlc", &[(Field(14, 1), 0)]);
const M30: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed().shows_zero();
const M31: Setting = Setting::new(M::ExportTarget, "", &[(Field(4, 6), 0)]);
const M32: Setting = Setting::new(M::Enable, "", &[(Field(0, 4), 0)]);
const M33: Setting = Setting::new(M::Done, "done", &[(Field(11, 1), 0)]);
const M34: Setting = Setting::new(M::Compr, "compr", &[(Field(10, 1), 0)]);
const M35: Setting = Setting::new(M::Vm, "vm", &[(Field(12, 1), 0)]);
const M36: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 16), 0)]);
const M37: Setting = Setting::new(M::Gds, "gds", &[(Field(17, 1), 0)]);
const M38: Setting = Setting::new(M::Offset0, "offset0", &[(Field(0, 8), 0)]);
const M39: Setting = Setting::new(M::Offset1, "offset1", &[(Field(8, 8), 0)]);
const M40: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 12), 0)]).signed();
const M41: Setting = Setting::new(M::Slc, "slc", &[(Field(17, 1), 0)]);
const M42: Setting = Setting::new(M::Dlc, "dlc", &[(Field(12, 1), 0)]);
const M43: Setting = Setting::new(M::Lds, "lds", &[(Field(13, 1), 0)]);
const M44: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 12), 0)]);
const M45: Setting = Setting::new(M::Idxen, "idxen", &[(Field(13, 1), 0)]);
const M46: Setting = Setting::new(M::Offen, "offen", &[(Field(12, 1), 0)]);
const M47: Setting = Setting::new(M::Glc, "glc", &[(Field(14, 1), 0)]);
const M48: Setting = Setting::new(M::Slc, "slc", &[(Field(54, 1), 0)]);
const M49: Setting = Setting::new(M::Dlc, "dlc", &[(Field(15, 1), 0)]);
const M50: Setting = Setting::new(M::Lds, "lds", &[(Field(16, 1), 0)]);
const M51: Setting = Setting::new(M::Tfe, "tfe", &[(Field(55, 1), 0)]);
const M52: Setting = Setting::new(M::Format, "format", &[(Field(19, 7), 0)]).shows_zero();
const M53: Setting = Setting::new(M::Dmask, "dmask", &[(Field(8, 4), 0)]);
const M54: Setting = Setting::new(M::Dim, "dim", &[(Field(3, 3), 0)]).shows_zero();
const M55: Setting = Setting::new(M::Unorm, "unorm", &[(Field(12, 1), 0)]);
const M56: Setting = Setting::new(M::Glc, "glc", &[(Field(13, 1), 0)]);
const M57: Setting = Setting::new(M::Slc, "slc", &[(Field(25, 1), 0)]);
const M58: Setting = Setting::new(M::Dlc, "dlc", &[(Field(7, 1), 0)]);
const M59: Setting = Setting::new(M::R128, "r128", &[(Field(15, 1), 0)]);
const M60: Setting = Setting::new(M::A16, "a16", &[(Field(62, 1), 0)]);
const M61: Setting = Setting::new(M::Tfe, "tfe", &[(Field(16, 1), 0)]);
const M62: Setting = Setting::new(M::Lwe, "lwe", &[(Field(17, 1), 0)]);
const M63: Setting = Setting::new(M::D16, "d16", &[(Field(63, 1), 0)]);

static C0: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C1: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xb9fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C2: Codes = [0x5555555555555555, 0x6555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C3: Codes = [0x5555555555555555, 0x6555555555555555, 0xffffffffffffffff, 0xb9fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C4: Codes = [0x5555555555555555, 0x6555555555555555, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C5: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C6: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C7: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x79fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C8: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xf9fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C9: Codes = [0xffffffffffffffff, 0xefffffffffffffff, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C10: Codes = [0x0, 0x2000000000000000, 0x0, 0x7800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C11: Codes = [0x5555555555555555, 0x6555555555555555, 0xffffffffffffffff, 0xb9fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C12: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C13: Codes = [0x0, 0x2000000000000000, 0x0, 0x3800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C14: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x7800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C15: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0x0, 0x7800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C16: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C17: Codes = [0x0, 0x2000000000000000, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C18: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xf9fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C19: Codes = [0xffffffffffffffff, 0x2fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C20: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C21: Codes = [0x5555555555555555, 0x2555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C22: Codes = [0x1111111111111111, 0x2111101111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C23: Codes = [0x1111111111111111, 0x2011100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C24: Codes = [0x1111111111111111, 0x2000100001111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C25: Codes = [0x1111111111111111, 0x111101111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C26: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x3fffffffffffffff];
static C27: Codes = [0x5555555555555555, 0x555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C28: Codes = [0xffffffffffffffff, 0x5fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C29: Codes = [0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x39fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C30: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xfffffffffffffff];
static C31: Codes = [0x1111111111111111, 0x11100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C32: Codes = [0x5555555555555555, 0x6555555555555555, 0x0, 0x3800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];

static N0: Names = Names { registers: ",MODE,STATUS,TRAPSTS,,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,TBA_LO,TBA_HI,TMA_LO,TMA_HI,FLAT_SCR_LO,FLAT_SCR_HI,XNACK_MASK,HW_ID1,HW_ID2,POPS_PACKER", messages: ",INTERRUPT,,GS_DONE,SAVEWAVE,STALL_WAVE_GEN,HALT_WAVES,ORDERED_PS_DONE,EARLY_PRIM_DEALLOC,GS_ALLOC_REQ,GET_DOORBELL,GET_DDID", exports: "mrt0,mrt1,mrt2,mrt3,mrt4,mrt5,mrt6,mrt7,mrtz,null,,,pos0,pos1,pos2,pos3,pos4,,,,prim,,,,,,,,,,,,param0,param1,param2,param3,param4,param5,param6,param7,param8,param9,param10,param11,param12,param13,param14,param15,param16,param17,param18,param19,param20,param21,param22,param23,param24,param25,param26,param27,param28,param29,param30,param31" };
static N1: Names = Names { registers: ",MODE,STATUS,TRAPSTS,,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,TBA_LO,TBA_HI,TMA_LO,TMA_HI,FLAT_SCR_LO,FLAT_SCR_HI,,HW_ID1,HW_ID2,POPS_PACKER,,,,SHADER_CYCLES", messages: ",INTERRUPT,,GS_DONE,SAVEWAVE,STALL_WAVE_GEN,HALT_WAVES,ORDERED_PS_DONE,EARLY_PRIM_DEALLOC,GS_ALLOC_REQ,GET_DOORBELL,GET_DDID", exports: "mrt0,mrt1,mrt2,mrt3,mrt4,mrt5,mrt6,mrt7,mrtz,null,,,pos0,pos1,pos2,pos3,pos4,,,,prim,,,,,,,,,,,,param0,param1,param2,param3,param4,param5,param6,param7,param8,param9,param10,param11,param12,param13,param14,param15,param16,param17,param18,param19,param20,param21,param22,param23,param24,param25,param26,param27,param28,param29,param30,param31" };
