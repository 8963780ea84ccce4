// Written by tools/gen/isa. Do not edit.

static SPACES: &[Space] = &[
Space::new(0xff800000, 0xbe800000, Field(8, 8), 4, 0),
Space::new(0xff800000, 0xbf000000, Field(16, 7), 4, 256),
Space::new(0xff800000, 0xbf800000, Field(16, 7), 4, 384),
Space::new(0xf0000000, 0xb0000000, Field(23, 5), 4, 512),
Space::new(0xc0000000, 0x80000000, Field(23, 7), 4, 544),
Space::new(0xfe0001ff, 0x7e0000fa, Field(9, 8), 8, 672),
Space::new(0xfe0001ff, 0x7e0000f9, Field(9, 8), 8, 928),
Space::new(0xfe000000, 0x7e000000, Field(9, 8), 4, 1184),
Space::new(0xfe0001ff, 0x7c0000f9, Field(17, 8), 8, 1440),
Space::new(0xfe000000, 0x7c000000, Field(17, 8), 4, 1696),
Space::new(0x800001ff, 0x000000fa, Field(25, 6), 8, 1952),
Space::new(0x800001ff, 0x000000f9, Field(25, 6), 8, 2016),
Space::new(0x80000000, 0x00000000, Field(25, 6), 4, 2080),
Space::new(0xfc000000, 0xc0000000, Field(18, 8), 8, 2144),
Space::new(0xfc000000, 0xc4000000, Field(0, 0), 8, 2400),
Space::new(0xffff0000, 0xd3ac0000, Field(80, 7), 16, 2401),
Space::new(0xff800000, 0xd3800000, Field(16, 7), 8, 2529),
Space::new(0xfc000000, 0xd0000000, Field(16, 10), 8, 2657),
Space::new(0xfc000000, 0xd4000000, Field(16, 2), 4, 3681),
Space::new(0xfc000000, 0xd8000000, Field(17, 8), 8, 3685),
Space::new(0xfc00c000, 0xdc008000, Field(18, 7), 8, 3941),
Space::new(0xfc00c000, 0xdc004000, Field(18, 7), 8, 4069),
Space::new(0xfc00c000, 0xdc000000, Field(18, 7), 8, 4197),
Space::new(0xfc000000, 0xe0000000, Field(18, 7), 8, 4325),
Space::new(0xfc000000, 0xe8000000, Field(15, 4), 8, 4453),
Space::new(0xfc000000, 0xf0000000, Field(18, 7), 8, 4469),
];

const KEYS: usize = 4597;

instruction_sets! {
0 64 N0: Gfx900 | Gfx902 | Gfx909 | Gfx90c;
1 64 N0: Gfx904;
2 64 N0: Gfx906;
3 64 N0: Gfx9Generic;
4 64 N0: Gfx908;
5 64 N1: Gfx90a;
6 64 N2: Gfx942 | Gfx940 | Gfx941;
7 64 N2: Gfx950;
8 64 N2: Gfx9_4Generic;
}

static OPCODES: &[Opcode] = &[
Opcode::new(0x1ff, E::Sop1, 0, 0, "s_mov_b32", O::SMovB32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 1, "s_mov_b64", O::SMovB64, L1),
Opcode::new(0x1ff, E::Sop1, 0, 2, "s_cmov_b32", O::SCmovB32, L2),
Opcode::new(0x1ff, E::Sop1, 0, 3, "s_cmov_b64", O::SCmovB64, L3),
Opcode::new(0x1ff, E::Sop1, 0, 4, "s_not_b32", O::SNotB32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 5, "s_not_b64", O::SNotB64, L5),
Opcode::new(0x1ff, E::Sop1, 0, 6, "s_wqm_b32", O::SWqmB32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 7, "s_wqm_b64", O::SWqmB64, L5),
Opcode::new(0x1ff, E::Sop1, 0, 8, "s_brev_b32", O::SBrevB32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 9, "s_brev_b64", O::SBrevB64, L1),
Opcode::new(0x1ff, E::Sop1, 0, 10, "s_bcnt0_i32_b32", O::SBcnt0I32B32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 11, "s_bcnt0_i32_b64", O::SBcnt0I32B64, L6),
Opcode::new(0x1ff, E::Sop1, 0, 12, "s_bcnt1_i32_b32", O::SBcnt1I32B32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 13, "s_bcnt1_i32_b64", O::SBcnt1I32B64, L6),
Opcode::new(0x1ff, E::Sop1, 0, 14, "s_ff0_i32_b32", O::SFf0I32B32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 15, "s_ff0_i32_b64", O::SFf0I32B64, L7),
Opcode::new(0x1ff, E::Sop1, 0, 16, "s_ff1_i32_b32", O::SFf1I32B32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 17, "s_ff1_i32_b64", O::SFf1I32B64, L7),
Opcode::new(0x1ff, E::Sop1, 0, 18, "s_flbit_i32_b32", O::SFlbitI32B32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 19, "s_flbit_i32_b64", O::SFlbitI32B64, L7),
Opcode::new(0x1ff, E::Sop1, 0, 20, "s_flbit_i32", O::SFlbitI32, L0),
Opcode::new(0x1ff, E::Sop1, 0, 21, "s_flbit_i32_i64", O::SFlbitI32I64, L7),
Opcode::new(0x1ff, E::Sop1, 0, 22, "s_sext_i32_i8", O::SSextI32I8, L0),
Opcode::new(0x1ff, E::Sop1, 0, 23, "s_sext_i32_i16", O::SSextI32I16, L0),
Opcode::new(0x1ff, E::Sop1, 0, 24, "s_bitset0_b32", O::SBitset0B32, L8),
Opcode::new(0x1ff, E::Sop1, 0, 25, "s_bitset0_b64", O::SBitset0B64, L9),
Opcode::new(0x1ff, E::Sop1, 0, 26, "s_bitset1_b32", O::SBitset1B32, L8),
Opcode::new(0x1ff, E::Sop1, 0, 27, "s_bitset1_b64", O::SBitset1B64, L9),
Opcode::new(0x1ff, E::Sop1, 0, 28, "s_getpc_b64", O::SGetpcB64, L10),
Opcode::new(0x1ff, E::Sop1, 0, 29, "s_setpc_b64", O::SSetpcB64, L11),
Opcode::new(0x1ff, E::Sop1, 0, 30, "s_swappc_b64", O::SSwappcB64, L1),
Opcode::new(0x1ff, E::Sop1, 0, 31, "s_rfe_b64", O::SRfeB64, L11),
Opcode::new(0x1ff, E::Sop1, 0, 32, "s_and_saveexec_b64", O::SAndSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 33, "s_or_saveexec_b64", O::SOrSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 34, "s_xor_saveexec_b64", O::SXorSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 35, "s_andn2_saveexec_b64", O::SAndn2SaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 36, "s_orn2_saveexec_b64", O::SOrn2SaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 37, "s_nand_saveexec_b64", O::SNandSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 38, "s_nor_saveexec_b64", O::SNorSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 39, "s_xnor_saveexec_b64", O::SXnorSaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 40, "s_quadmask_b32", O::SQuadmaskB32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 41, "s_quadmask_b64", O::SQuadmaskB64, L5),
Opcode::new(0x1ff, E::Sop1, 0, 42, "s_movrels_b32", O::SMovrelsB32, L13),
Opcode::new(0x1ff, E::Sop1, 0, 43, "s_movrels_b64", O::SMovrelsB64, L14),
Opcode::new(0x1ff, E::Sop1, 0, 44, "s_movreld_b32", O::SMovreldB32, L15),
Opcode::new(0x1ff, E::Sop1, 0, 45, "s_movreld_b64", O::SMovreldB64, L16),
Opcode::new(0x1ff, E::Sop1, 0, 46, "s_cbranch_join", O::SCbranchJoin, L17),
Opcode::new(0x1ff, E::Sop1, 0, 48, "s_abs_i32", O::SAbsI32, L4),
Opcode::new(0x1ff, E::Sop1, 0, 50, "s_set_gpr_idx_idx", O::SSetGprIdxIdx, L18),
Opcode::new(0x1ff, E::Sop1, 0, 51, "s_andn1_saveexec_b64", O::SAndn1SaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 52, "s_orn1_saveexec_b64", O::SOrn1SaveexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 53, "s_andn1_wrexec_b64", O::SAndn1WrexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 54, "s_andn2_wrexec_b64", O::SAndn2WrexecB64, L12),
Opcode::new(0x1ff, E::Sop1, 0, 55, "s_bitreplicate_b64_b32", O::SBitreplicateB64B32, L19),
Opcode::new(0x1ff, E::Sopc, 1, 0, "s_cmp_eq_i32", O::SCmpEqI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 1, "s_cmp_lg_i32", O::SCmpLgI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 2, "s_cmp_gt_i32", O::SCmpGtI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 3, "s_cmp_ge_i32", O::SCmpGeI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 4, "s_cmp_lt_i32", O::SCmpLtI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 5, "s_cmp_le_i32", O::SCmpLeI32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 6, "s_cmp_eq_u32", O::SCmpEqU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 7, "s_cmp_lg_u32", O::SCmpLgU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 8, "s_cmp_gt_u32", O::SCmpGtU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 9, "s_cmp_ge_u32", O::SCmpGeU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 10, "s_cmp_lt_u32", O::SCmpLtU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 11, "s_cmp_le_u32", O::SCmpLeU32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 12, "s_bitcmp0_b32", O::SBitcmp0B32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 13, "s_bitcmp1_b32", O::SBitcmp1B32, L20),
Opcode::new(0x1ff, E::Sopc, 1, 14, "s_bitcmp0_b64", O::SBitcmp0B64, L21),
Opcode::new(0x1ff, E::Sopc, 1, 15, "s_bitcmp1_b64", O::SBitcmp1B64, L21),
Opcode::new(0x1ff, E::Sopc, 1, 16, "s_setvskip", O::SSetvskip, L20),
Opcode::new(0x1ff, E::Sopc, 1, 17, "s_set_gpr_idx_on", O::SSetGprIdxOn, L22),
Opcode::new(0x1ff, E::Sopc, 1, 18, "s_cmp_eq_u64", O::SCmpEqU64, L23),
Opcode::new(0x1ff, E::Sopc, 1, 19, "s_cmp_lg_u64", O::SCmpLgU64, L23),
Opcode::new(0x1ff, E::Sopp, 2, 0, "s_nop", O::SNop, L24),
Opcode::new(0x1ff, E::Sopp, 2, 1, "s_endpgm", O::SEndpgm, L24),
Opcode::new(0x1ff, E::Sopp, 2, 2, "s_branch", O::SBranch, L24),
Opcode::new(0x1ff, E::Sopp, 2, 3, "s_wakeup", O::SWakeup, L25),
Opcode::new(0x1ff, E::Sopp, 2, 4, "s_cbranch_scc0", O::SCbranchScc0, L26),
Opcode::new(0x1ff, E::Sopp, 2, 5, "s_cbranch_scc1", O::SCbranchScc1, L26),
Opcode::new(0x1ff, E::Sopp, 2, 6, "s_cbranch_vccz", O::SCbranchVccz, L27),
Opcode::new(0x1ff, E::Sopp, 2, 7, "s_cbranch_vccnz", O::SCbranchVccnz, L27),
Opcode::new(0x1ff, E::Sopp, 2, 8, "s_cbranch_execz", O::SCbranchExecz, L28),
Opcode::new(0x1ff, E::Sopp, 2, 9, "s_cbranch_execnz", O::SCbranchExecnz, L28),
Opcode::new(0x1ff, E::Sopp, 2, 10, "s_barrier", O::SBarrier, L25),
Opcode::new(0x1ff, E::Sopp, 2, 11, "s_setkill", O::SSetkill, L24),
Opcode::new(0x1ff, E::Sopp, 2, 12, "s_waitcnt", O::SWaitcnt, L24),
Opcode::new(0x1ff, E::Sopp, 2, 13, "s_sethalt", O::SSethalt, L24),
Opcode::new(0x1ff, E::Sopp, 2, 14, "s_sleep", O::SSleep, L24),
Opcode::new(0x1ff, E::Sopp, 2, 15, "s_setprio", O::SSetprio, L24),
Opcode::new(0x1ff, E::Sopp, 2, 16, "s_sendmsg", O::SSendmsg, L29),
Opcode::new(0x1ff, E::Sopp, 2, 17, "s_sendmsghalt", O::SSendmsghalt, L29),
Opcode::new(0x1ff, E::Sopp, 2, 18, "s_trap", O::STrap, L24),
Opcode::new(0x1ff, E::Sopp, 2, 19, "s_icache_inv", O::SIcacheInv, L25),
Opcode::new(0x1ff, E::Sopp, 2, 20, "s_incperflevel", O::SIncperflevel, L24),
Opcode::new(0x1ff, E::Sopp, 2, 21, "s_decperflevel", O::SDecperflevel, L24),
Opcode::new(0x1ff, E::Sopp, 2, 22, "s_ttracedata", O::STtracedata, L30),
Opcode::new(0x1ff, E::Sopp, 2, 23, "s_cbranch_cdbgsys", O::SCbranchCdbgsys, L24),
Opcode::new(0x1ff, E::Sopp, 2, 24, "s_cbranch_cdbguser", O::SCbranchCdbguser, L24),
Opcode::new(0x1ff, E::Sopp, 2, 25, "s_cbranch_cdbgsys_or_user", O::SCbranchCdbgsysOrUser, L24),
Opcode::new(0x1ff, E::Sopp, 2, 26, "s_cbranch_cdbgsys_and_user", O::SCbranchCdbgsysAndUser, L24),
Opcode::new(0x1ff, E::Sopp, 2, 27, "s_endpgm_saved", O::SEndpgmSaved, L25),
Opcode::new(0x1ff, E::Sopp, 2, 28, "s_set_gpr_idx_off", O::SSetGprIdxOff, L31),
Opcode::new(0x1ff, E::Sopp, 2, 29, "s_set_gpr_idx_mode", O::SSetGprIdxMode, L32),
Opcode::new(0x1ff, E::Sopp, 2, 30, "s_endpgm_ordered_ps_done", O::SEndpgmOrderedPsDone, L25),
Opcode::new(0x1ff, E::Sopk, 3, 0, "s_movk_i32", O::SMovkI32, L33),
Opcode::new(0x1ff, E::Sopk, 3, 1, "s_cmovk_i32", O::SCmovkI32, L34),
Opcode::new(0x1ff, E::Sopk, 3, 2, "s_cmpk_eq_i32", O::SCmpkEqI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 3, "s_cmpk_lg_i32", O::SCmpkLgI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 4, "s_cmpk_gt_i32", O::SCmpkGtI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 5, "s_cmpk_ge_i32", O::SCmpkGeI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 6, "s_cmpk_lt_i32", O::SCmpkLtI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 7, "s_cmpk_le_i32", O::SCmpkLeI32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 8, "s_cmpk_eq_u32", O::SCmpkEqU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 9, "s_cmpk_lg_u32", O::SCmpkLgU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 10, "s_cmpk_gt_u32", O::SCmpkGtU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 11, "s_cmpk_ge_u32", O::SCmpkGeU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 12, "s_cmpk_lt_u32", O::SCmpkLtU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 13, "s_cmpk_le_u32", O::SCmpkLeU32, L35),
Opcode::new(0x1ff, E::Sopk, 3, 14, "s_addk_i32", O::SAddkI32, L36),
Opcode::new(0x1ff, E::Sopk, 3, 15, "s_mulk_i32", O::SMulkI32, L37),
Opcode::new(0x1ff, E::Sopk, 3, 16, "s_cbranch_i_fork", O::SCbranchIFork, L38),
Opcode::new(0x1ff, E::Sopk, 3, 17, "s_getreg_b32", O::SGetregB32, L39),
Opcode::new(0x1ff, E::Sopk, 3, 18, "s_setreg_b32", O::SSetregB32, L40),
Opcode::new(0x1ff, E::Sopk, 3, 20, "s_setreg_imm32_b32", O::SSetregImm32B32, L41),
Opcode::new(0x1ff, E::Sopk, 3, 21, "s_call_b64", O::SCallB64, L42),
Opcode::new(0x1ff, E::Sop2, 4, 0, "s_add_u32", O::SAddU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 1, "s_sub_u32", O::SSubU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 2, "s_add_i32", O::SAddI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 3, "s_sub_i32", O::SSubI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 4, "s_addc_u32", O::SAddcU32, L44),
Opcode::new(0x1ff, E::Sop2, 4, 5, "s_subb_u32", O::SSubbU32, L44),
Opcode::new(0x1ff, E::Sop2, 4, 6, "s_min_i32", O::SMinI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 7, "s_min_u32", O::SMinU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 8, "s_max_i32", O::SMaxI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 9, "s_max_u32", O::SMaxU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 10, "s_cselect_b32", O::SCselectB32, L45),
Opcode::new(0x1ff, E::Sop2, 4, 11, "s_cselect_b64", O::SCselectB64, L46),
Opcode::new(0x1ff, E::Sop2, 4, 12, "s_and_b32", O::SAndB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 13, "s_and_b64", O::SAndB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 14, "s_or_b32", O::SOrB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 15, "s_or_b64", O::SOrB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 16, "s_xor_b32", O::SXorB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 17, "s_xor_b64", O::SXorB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 18, "s_andn2_b32", O::SAndn2B32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 19, "s_andn2_b64", O::SAndn2B64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 20, "s_orn2_b32", O::SOrn2B32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 21, "s_orn2_b64", O::SOrn2B64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 22, "s_nand_b32", O::SNandB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 23, "s_nand_b64", O::SNandB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 24, "s_nor_b32", O::SNorB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 25, "s_nor_b64", O::SNorB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 26, "s_xnor_b32", O::SXnorB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 27, "s_xnor_b64", O::SXnorB64, L47),
Opcode::new(0x1ff, E::Sop2, 4, 28, "s_lshl_b32", O::SLshlB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 29, "s_lshl_b64", O::SLshlB64, L48),
Opcode::new(0x1ff, E::Sop2, 4, 30, "s_lshr_b32", O::SLshrB32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 31, "s_lshr_b64", O::SLshrB64, L48),
Opcode::new(0x1ff, E::Sop2, 4, 32, "s_ashr_i32", O::SAshrI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 33, "s_ashr_i64", O::SAshrI64, L48),
Opcode::new(0x1ff, E::Sop2, 4, 34, "s_bfm_b32", O::SBfmB32, L49),
Opcode::new(0x1ff, E::Sop2, 4, 35, "s_bfm_b64", O::SBfmB64, L50),
Opcode::new(0x1ff, E::Sop2, 4, 36, "s_mul_i32", O::SMulI32, L49),
Opcode::new(0x1ff, E::Sop2, 4, 37, "s_bfe_u32", O::SBfeU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 38, "s_bfe_i32", O::SBfeI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 39, "s_bfe_u64", O::SBfeU64, L48),
Opcode::new(0x1ff, E::Sop2, 4, 40, "s_bfe_i64", O::SBfeI64, L48),
Opcode::new(0x1ff, E::Sop2, 4, 41, "s_cbranch_g_fork", O::SCbranchGFork, L51),
Opcode::new(0x1ff, E::Sop2, 4, 42, "s_absdiff_i32", O::SAbsdiffI32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 43, "s_rfe_restore_b64", O::SRfeRestoreB64, L52),
Opcode::new(0x1ff, E::Sop2, 4, 44, "s_mul_hi_u32", O::SMulHiU32, L49),
Opcode::new(0x1ff, E::Sop2, 4, 45, "s_mul_hi_i32", O::SMulHiI32, L49),
Opcode::new(0x1ff, E::Sop2, 4, 46, "s_lshl1_add_u32", O::SLshl1AddU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 47, "s_lshl2_add_u32", O::SLshl2AddU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 48, "s_lshl3_add_u32", O::SLshl3AddU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 49, "s_lshl4_add_u32", O::SLshl4AddU32, L43),
Opcode::new(0x1ff, E::Sop2, 4, 50, "s_pack_ll_b32_b16", O::SPackLlB32B16, L49),
Opcode::new(0x1ff, E::Sop2, 4, 51, "s_pack_lh_b32_b16", O::SPackLhB32B16, L49),
Opcode::new(0x1ff, E::Sop2, 4, 52, "s_pack_hh_b32_b16", O::SPackHhB32B16, L49),
Opcode::new(0x1ff, E::Vop1, 5, 0, "v_nop", O::VNop, L53),
Opcode::new(0x1ff, E::Vop1, 5, 1, "v_mov_b32_dpp", O::VMovB32, L54),
Opcode::new(0x1e0, E::Vop1, 5, 3, "v_cvt_i32_f64_dpp", O::VCvtI32F64, L396),
Opcode::new(0x1e0, E::Vop1, 5, 4, "v_cvt_f64_i32_dpp", O::VCvtF64I32, L397),
Opcode::new(0x01f, E::Vop1, 5, 4, "v_cvt_f64_i32_dpp", O::VCvtF64I32, L55),
Opcode::new(0x1ff, E::Vop1, 5, 5, "v_cvt_f32_i32_dpp", O::VCvtF32I32, L56),
Opcode::new(0x1ff, E::Vop1, 5, 6, "v_cvt_f32_u32_dpp", O::VCvtF32U32, L56),
Opcode::new(0x1ff, E::Vop1, 5, 7, "v_cvt_u32_f32_dpp", O::VCvtU32F32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 8, "v_cvt_i32_f32_dpp", O::VCvtI32F32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 10, "v_cvt_f16_f32_dpp", O::VCvtF16F32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 11, "v_cvt_f32_f16_dpp", O::VCvtF32F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 12, "v_cvt_rpi_i32_f32_dpp", O::VCvtRpiI32F32, L59),
Opcode::new(0x1ff, E::Vop1, 5, 13, "v_cvt_flr_i32_f32_dpp", O::VCvtFlrI32F32, L59),
Opcode::new(0x1ff, E::Vop1, 5, 14, "v_cvt_off_f32_i4_dpp", O::VCvtOffF32I4, L54),
Opcode::new(0x1e0, E::Vop1, 5, 15, "v_cvt_f32_f64_dpp", O::VCvtF32F64, L396),
Opcode::new(0x1e0, E::Vop1, 5, 16, "v_cvt_f64_f32_dpp", O::VCvtF64F32, L398),
Opcode::new(0x01f, E::Vop1, 5, 16, "v_cvt_f64_f32_dpp", O::VCvtF64F32, L60),
Opcode::new(0x1ff, E::Vop1, 5, 17, "v_cvt_f32_ubyte0_dpp", O::VCvtF32Ubyte0, L54),
Opcode::new(0x1ff, E::Vop1, 5, 18, "v_cvt_f32_ubyte1_dpp", O::VCvtF32Ubyte1, L54),
Opcode::new(0x1ff, E::Vop1, 5, 19, "v_cvt_f32_ubyte2_dpp", O::VCvtF32Ubyte2, L54),
Opcode::new(0x1ff, E::Vop1, 5, 20, "v_cvt_f32_ubyte3_dpp", O::VCvtF32Ubyte3, L54),
Opcode::new(0x1e0, E::Vop1, 5, 21, "v_cvt_u32_f64_dpp", O::VCvtU32F64, L396),
Opcode::new(0x1e0, E::Vop1, 5, 22, "v_cvt_f64_u32_dpp", O::VCvtF64U32, L397),
Opcode::new(0x01f, E::Vop1, 5, 22, "v_cvt_f64_u32_dpp", O::VCvtF64U32, L55),
Opcode::new(0x1e0, E::Vop1, 5, 23, "v_trunc_f64_dpp", O::VTruncF64, L399),
Opcode::new(0x1e0, E::Vop1, 5, 24, "v_ceil_f64_dpp", O::VCeilF64, L399),
Opcode::new(0x1e0, E::Vop1, 5, 25, "v_rndne_f64_dpp", O::VRndneF64, L399),
Opcode::new(0x1e0, E::Vop1, 5, 26, "v_floor_f64_dpp", O::VFloorF64, L399),
Opcode::new(0x1ff, E::Vop1, 5, 27, "v_fract_f32_dpp", O::VFractF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 28, "v_trunc_f32_dpp", O::VTruncF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 29, "v_ceil_f32_dpp", O::VCeilF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 30, "v_rndne_f32_dpp", O::VRndneF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 31, "v_floor_f32_dpp", O::VFloorF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 32, "v_exp_f32_dpp", O::VExpF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 33, "v_log_f32_dpp", O::VLogF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 34, "v_rcp_f32_dpp", O::VRcpF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 35, "v_rcp_iflag_f32_dpp", O::VRcpIflagF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 36, "v_rsq_f32_dpp", O::VRsqF32, L57),
Opcode::new(0x1e0, E::Vop1, 5, 37, "v_rcp_f64_dpp", O::VRcpF64, L399),
Opcode::new(0x1e0, E::Vop1, 5, 38, "v_rsq_f64_dpp", O::VRsqF64, L399),
Opcode::new(0x1ff, E::Vop1, 5, 39, "v_sqrt_f32_dpp", O::VSqrtF32, L57),
Opcode::new(0x1e0, E::Vop1, 5, 40, "v_sqrt_f64_dpp", O::VSqrtF64, L399),
Opcode::new(0x1ff, E::Vop1, 5, 41, "v_sin_f32_dpp", O::VSinF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 42, "v_cos_f32_dpp", O::VCosF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 43, "v_not_b32_dpp", O::VNotB32, L54),
Opcode::new(0x1ff, E::Vop1, 5, 44, "v_bfrev_b32_dpp", O::VBfrevB32, L54),
Opcode::new(0x1ff, E::Vop1, 5, 45, "v_ffbh_u32_dpp", O::VFfbhU32, L54),
Opcode::new(0x1ff, E::Vop1, 5, 46, "v_ffbl_b32_dpp", O::VFfblB32, L54),
Opcode::new(0x1ff, E::Vop1, 5, 47, "v_ffbh_i32_dpp", O::VFfbhI32, L54),
Opcode::new(0x1e0, E::Vop1, 5, 48, "v_frexp_exp_i32_f64_dpp", O::VFrexpExpI32F64, L396),
Opcode::new(0x1e0, E::Vop1, 5, 49, "v_frexp_mant_f64_dpp", O::VFrexpMantF64, L399),
Opcode::new(0x1e0, E::Vop1, 5, 50, "v_fract_f64_dpp", O::VFractF64, L399),
Opcode::new(0x1ff, E::Vop1, 5, 51, "v_frexp_exp_i32_f32_dpp", O::VFrexpExpI32F32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 52, "v_frexp_mant_f32_dpp", O::VFrexpMantF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 55, "v_screen_partition_4se_b32_dpp", O::VScreenPartition4seB32, L54),
Opcode::new(0x1c0, E::Vop1, 5, 56, "v_mov_b64_dpp", O::VMovB64, L543),
Opcode::new(0x1ff, E::Vop1, 5, 57, "v_cvt_f16_u16_dpp", O::VCvtF16U16, L61),
Opcode::new(0x1ff, E::Vop1, 5, 58, "v_cvt_f16_i16_dpp", O::VCvtF16I16, L61),
Opcode::new(0x1ff, E::Vop1, 5, 59, "v_cvt_u16_f16_dpp", O::VCvtU16F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 60, "v_cvt_i16_f16_dpp", O::VCvtI16F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 61, "v_rcp_f16_dpp", O::VRcpF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 62, "v_sqrt_f16_dpp", O::VSqrtF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 63, "v_rsq_f16_dpp", O::VRsqF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 64, "v_log_f16_dpp", O::VLogF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 65, "v_exp_f16_dpp", O::VExpF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 66, "v_frexp_mant_f16_dpp", O::VFrexpMantF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 67, "v_frexp_exp_i16_f16_dpp", O::VFrexpExpI16F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 68, "v_floor_f16_dpp", O::VFloorF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 69, "v_ceil_f16_dpp", O::VCeilF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 70, "v_trunc_f16_dpp", O::VTruncF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 71, "v_rndne_f16_dpp", O::VRndneF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 72, "v_fract_f16_dpp", O::VFractF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 73, "v_sin_f16_dpp", O::VSinF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 74, "v_cos_f16_dpp", O::VCosF16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 75, "v_exp_legacy_f32_dpp", O::VExpLegacyF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 76, "v_log_legacy_f32_dpp", O::VLogLegacyF32, L57),
Opcode::new(0x1ff, E::Vop1, 5, 77, "v_cvt_norm_i16_f16_dpp", O::VCvtNormI16F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 78, "v_cvt_norm_u16_f16_dpp", O::VCvtNormU16F16, L58),
Opcode::new(0x1ff, E::Vop1, 5, 79, "v_sat_pk_u8_i16_dpp", O::VSatPkU8I16, L54),
Opcode::new(0x0c0, E::Vop1, 5, 84, "v_cvt_f32_fp8_dpp", O::VCvtF32Fp8, L56),
Opcode::new(0x0c0, E::Vop1, 5, 85, "v_cvt_f32_bf8_dpp", O::VCvtF32Bf8, L56),
Opcode::new(0x0c0, E::Vop1, 5, 86, "v_cvt_pk_f32_fp8_dpp", O::VCvtPkF32Fp8, L397),
Opcode::new(0x0c0, E::Vop1, 5, 87, "v_cvt_pk_f32_bf8_dpp", O::VCvtPkF32Bf8, L397),
Opcode::new(0x080, E::Vop1, 5, 88, "v_prng_b32_dpp", O::VPrngB32, L54),
Opcode::new(0x080, E::Vop1, 5, 91, "v_cvt_f32_bf16_dpp", O::VCvtF32Bf16, L617),
Opcode::new(0x1ff, E::Vop1, 6, 0, "v_nop", O::VNop, L62),
Opcode::new(0x1ff, E::Vop1, 6, 1, "v_mov_b32_sdwa", O::VMovB32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 5, "v_cvt_f32_i32_sdwa", O::VCvtF32I32, L64),
Opcode::new(0x1ff, E::Vop1, 6, 6, "v_cvt_f32_u32_sdwa", O::VCvtF32U32, L64),
Opcode::new(0x1ff, E::Vop1, 6, 7, "v_cvt_u32_f32_sdwa", O::VCvtU32F32, L65),
Opcode::new(0x1ff, E::Vop1, 6, 8, "v_cvt_i32_f32_sdwa", O::VCvtI32F32, L65),
Opcode::new(0x1ff, E::Vop1, 6, 10, "v_cvt_f16_f32_sdwa", O::VCvtF16F32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 11, "v_cvt_f32_f16_sdwa", O::VCvtF32F16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 12, "v_cvt_rpi_i32_f32_sdwa", O::VCvtRpiI32F32, L68),
Opcode::new(0x1ff, E::Vop1, 6, 13, "v_cvt_flr_i32_f32_sdwa", O::VCvtFlrI32F32, L68),
Opcode::new(0x1ff, E::Vop1, 6, 14, "v_cvt_off_f32_i4_sdwa", O::VCvtOffF32I4, L69),
Opcode::new(0x1ff, E::Vop1, 6, 17, "v_cvt_f32_ubyte0_sdwa", O::VCvtF32Ubyte0, L69),
Opcode::new(0x1ff, E::Vop1, 6, 18, "v_cvt_f32_ubyte1_sdwa", O::VCvtF32Ubyte1, L69),
Opcode::new(0x1ff, E::Vop1, 6, 19, "v_cvt_f32_ubyte2_sdwa", O::VCvtF32Ubyte2, L69),
Opcode::new(0x1ff, E::Vop1, 6, 20, "v_cvt_f32_ubyte3_sdwa", O::VCvtF32Ubyte3, L69),
Opcode::new(0x1ff, E::Vop1, 6, 27, "v_fract_f32_sdwa", O::VFractF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 28, "v_trunc_f32_sdwa", O::VTruncF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 29, "v_ceil_f32_sdwa", O::VCeilF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 30, "v_rndne_f32_sdwa", O::VRndneF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 31, "v_floor_f32_sdwa", O::VFloorF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 32, "v_exp_f32_sdwa", O::VExpF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 33, "v_log_f32_sdwa", O::VLogF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 34, "v_rcp_f32_sdwa", O::VRcpF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 35, "v_rcp_iflag_f32_sdwa", O::VRcpIflagF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 36, "v_rsq_f32_sdwa", O::VRsqF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 39, "v_sqrt_f32_sdwa", O::VSqrtF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 41, "v_sin_f32_sdwa", O::VSinF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 42, "v_cos_f32_sdwa", O::VCosF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 43, "v_not_b32_sdwa", O::VNotB32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 44, "v_bfrev_b32_sdwa", O::VBfrevB32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 45, "v_ffbh_u32_sdwa", O::VFfbhU32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 46, "v_ffbl_b32_sdwa", O::VFfblB32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 47, "v_ffbh_i32_sdwa", O::VFfbhI32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 51, "v_frexp_exp_i32_f32_sdwa", O::VFrexpExpI32F32, L65),
Opcode::new(0x1ff, E::Vop1, 6, 52, "v_frexp_mant_f32_sdwa", O::VFrexpMantF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 55, "v_screen_partition_4se_b32_sdwa", O::VScreenPartition4seB32, L63),
Opcode::new(0x1ff, E::Vop1, 6, 57, "v_cvt_f16_u16_sdwa", O::VCvtF16U16, L70),
Opcode::new(0x1ff, E::Vop1, 6, 58, "v_cvt_f16_i16_sdwa", O::VCvtF16I16, L70),
Opcode::new(0x1ff, E::Vop1, 6, 59, "v_cvt_u16_f16_sdwa", O::VCvtU16F16, L71),
Opcode::new(0x1ff, E::Vop1, 6, 60, "v_cvt_i16_f16_sdwa", O::VCvtI16F16, L71),
Opcode::new(0x1ff, E::Vop1, 6, 61, "v_rcp_f16_sdwa", O::VRcpF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 62, "v_sqrt_f16_sdwa", O::VSqrtF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 63, "v_rsq_f16_sdwa", O::VRsqF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 64, "v_log_f16_sdwa", O::VLogF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 65, "v_exp_f16_sdwa", O::VExpF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 66, "v_frexp_mant_f16_sdwa", O::VFrexpMantF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 67, "v_frexp_exp_i16_f16_sdwa", O::VFrexpExpI16F16, L71),
Opcode::new(0x1ff, E::Vop1, 6, 68, "v_floor_f16_sdwa", O::VFloorF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 69, "v_ceil_f16_sdwa", O::VCeilF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 70, "v_trunc_f16_sdwa", O::VTruncF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 71, "v_rndne_f16_sdwa", O::VRndneF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 72, "v_fract_f16_sdwa", O::VFractF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 73, "v_sin_f16_sdwa", O::VSinF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 74, "v_cos_f16_sdwa", O::VCosF16, L67),
Opcode::new(0x1ff, E::Vop1, 6, 75, "v_exp_legacy_f32_sdwa", O::VExpLegacyF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 76, "v_log_legacy_f32_sdwa", O::VLogLegacyF32, L66),
Opcode::new(0x1ff, E::Vop1, 6, 77, "v_cvt_norm_i16_f16_sdwa", O::VCvtNormI16F16, L71),
Opcode::new(0x1ff, E::Vop1, 6, 78, "v_cvt_norm_u16_f16_sdwa", O::VCvtNormU16F16, L71),
Opcode::new(0x1ff, E::Vop1, 6, 79, "v_sat_pk_u8_i16_sdwa", O::VSatPkU8I16, L63),
Opcode::new(0x0c0, E::Vop1, 6, 84, "v_cvt_f32_fp8_sdwa", O::VCvtF32Fp8, L544),
Opcode::new(0x0c0, E::Vop1, 6, 85, "v_cvt_f32_bf8_sdwa", O::VCvtF32Bf8, L544),
Opcode::new(0x0c0, E::Vop1, 6, 86, "v_cvt_pk_f32_fp8_sdwa", O::VCvtPkF32Fp8, L545),
Opcode::new(0x0c0, E::Vop1, 6, 87, "v_cvt_pk_f32_bf8_sdwa", O::VCvtPkF32Bf8, L545),
Opcode::new(0x080, E::Vop1, 6, 88, "v_prng_b32_sdwa", O::VPrngB32, L63),
Opcode::new(0x080, E::Vop1, 6, 91, "v_cvt_f32_bf16_sdwa", O::VCvtF32Bf16, L67),
Opcode::new(0x1ff, E::Vop1, 7, 0, "v_nop", O::VNop, L72),
Opcode::new(0x1ff, E::Vop1, 7, 1, "v_mov_b32_e32", O::VMovB32, L73),
Opcode::new(0x1ff, E::Vop1, 7, 2, "v_readfirstlane_b32", O::VReadfirstlaneB32, L74),
Opcode::new(0x1e0, E::Vop1, 7, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L400),
Opcode::new(0x01f, E::Vop1, 7, 3, "v_cvt_i32_f64_e32", O::VCvtI32F64, L75),
Opcode::new(0x1e0, E::Vop1, 7, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L401),
Opcode::new(0x01f, E::Vop1, 7, 4, "v_cvt_f64_i32_e32", O::VCvtF64I32, L76),
Opcode::new(0x1ff, E::Vop1, 7, 5, "v_cvt_f32_i32_e32", O::VCvtF32I32, L77),
Opcode::new(0x1ff, E::Vop1, 7, 6, "v_cvt_f32_u32_e32", O::VCvtF32U32, L77),
Opcode::new(0x1ff, E::Vop1, 7, 7, "v_cvt_u32_f32_e32", O::VCvtU32F32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 8, "v_cvt_i32_f32_e32", O::VCvtI32F32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 10, "v_cvt_f16_f32_e32", O::VCvtF16F32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 11, "v_cvt_f32_f16_e32", O::VCvtF32F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 12, "v_cvt_rpi_i32_f32_e32", O::VCvtRpiI32F32, L80),
Opcode::new(0x1ff, E::Vop1, 7, 13, "v_cvt_flr_i32_f32_e32", O::VCvtFlrI32F32, L80),
Opcode::new(0x1ff, E::Vop1, 7, 14, "v_cvt_off_f32_i4_e32", O::VCvtOffF32I4, L73),
Opcode::new(0x1e0, E::Vop1, 7, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L400),
Opcode::new(0x01f, E::Vop1, 7, 15, "v_cvt_f32_f64_e32", O::VCvtF32F64, L75),
Opcode::new(0x1e0, E::Vop1, 7, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L402),
Opcode::new(0x01f, E::Vop1, 7, 16, "v_cvt_f64_f32_e32", O::VCvtF64F32, L81),
Opcode::new(0x1ff, E::Vop1, 7, 17, "v_cvt_f32_ubyte0_e32", O::VCvtF32Ubyte0, L73),
Opcode::new(0x1ff, E::Vop1, 7, 18, "v_cvt_f32_ubyte1_e32", O::VCvtF32Ubyte1, L73),
Opcode::new(0x1ff, E::Vop1, 7, 19, "v_cvt_f32_ubyte2_e32", O::VCvtF32Ubyte2, L73),
Opcode::new(0x1ff, E::Vop1, 7, 20, "v_cvt_f32_ubyte3_e32", O::VCvtF32Ubyte3, L73),
Opcode::new(0x1e0, E::Vop1, 7, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L400),
Opcode::new(0x01f, E::Vop1, 7, 21, "v_cvt_u32_f64_e32", O::VCvtU32F64, L75),
Opcode::new(0x1e0, E::Vop1, 7, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L401),
Opcode::new(0x01f, E::Vop1, 7, 22, "v_cvt_f64_u32_e32", O::VCvtF64U32, L76),
Opcode::new(0x1e0, E::Vop1, 7, 23, "v_trunc_f64_e32", O::VTruncF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 23, "v_trunc_f64_e32", O::VTruncF64, L82),
Opcode::new(0x1e0, E::Vop1, 7, 24, "v_ceil_f64_e32", O::VCeilF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 24, "v_ceil_f64_e32", O::VCeilF64, L82),
Opcode::new(0x1e0, E::Vop1, 7, 25, "v_rndne_f64_e32", O::VRndneF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 25, "v_rndne_f64_e32", O::VRndneF64, L82),
Opcode::new(0x1e0, E::Vop1, 7, 26, "v_floor_f64_e32", O::VFloorF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 26, "v_floor_f64_e32", O::VFloorF64, L82),
Opcode::new(0x1ff, E::Vop1, 7, 27, "v_fract_f32_e32", O::VFractF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 28, "v_trunc_f32_e32", O::VTruncF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 29, "v_ceil_f32_e32", O::VCeilF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 30, "v_rndne_f32_e32", O::VRndneF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 31, "v_floor_f32_e32", O::VFloorF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 32, "v_exp_f32_e32", O::VExpF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 33, "v_log_f32_e32", O::VLogF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 34, "v_rcp_f32_e32", O::VRcpF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 35, "v_rcp_iflag_f32_e32", O::VRcpIflagF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 36, "v_rsq_f32_e32", O::VRsqF32, L78),
Opcode::new(0x1e0, E::Vop1, 7, 37, "v_rcp_f64_e32", O::VRcpF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 37, "v_rcp_f64_e32", O::VRcpF64, L82),
Opcode::new(0x1e0, E::Vop1, 7, 38, "v_rsq_f64_e32", O::VRsqF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 38, "v_rsq_f64_e32", O::VRsqF64, L82),
Opcode::new(0x1ff, E::Vop1, 7, 39, "v_sqrt_f32_e32", O::VSqrtF32, L78),
Opcode::new(0x1e0, E::Vop1, 7, 40, "v_sqrt_f64_e32", O::VSqrtF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 40, "v_sqrt_f64_e32", O::VSqrtF64, L82),
Opcode::new(0x1ff, E::Vop1, 7, 41, "v_sin_f32_e32", O::VSinF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 42, "v_cos_f32_e32", O::VCosF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 43, "v_not_b32_e32", O::VNotB32, L73),
Opcode::new(0x1ff, E::Vop1, 7, 44, "v_bfrev_b32_e32", O::VBfrevB32, L73),
Opcode::new(0x1ff, E::Vop1, 7, 45, "v_ffbh_u32_e32", O::VFfbhU32, L73),
Opcode::new(0x1ff, E::Vop1, 7, 46, "v_ffbl_b32_e32", O::VFfblB32, L73),
Opcode::new(0x1ff, E::Vop1, 7, 47, "v_ffbh_i32_e32", O::VFfbhI32, L73),
Opcode::new(0x1e0, E::Vop1, 7, 48, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L400),
Opcode::new(0x01f, E::Vop1, 7, 48, "v_frexp_exp_i32_f64_e32", O::VFrexpExpI32F64, L75),
Opcode::new(0x1e0, E::Vop1, 7, 49, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 49, "v_frexp_mant_f64_e32", O::VFrexpMantF64, L82),
Opcode::new(0x1e0, E::Vop1, 7, 50, "v_fract_f64_e32", O::VFractF64, L403),
Opcode::new(0x01f, E::Vop1, 7, 50, "v_fract_f64_e32", O::VFractF64, L82),
Opcode::new(0x1ff, E::Vop1, 7, 51, "v_frexp_exp_i32_f32_e32", O::VFrexpExpI32F32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 52, "v_frexp_mant_f32_e32", O::VFrexpMantF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 53, "v_clrexcp", O::VClrexcp, L72),
Opcode::new(0x1ff, E::Vop1, 7, 55, "v_screen_partition_4se_b32_e32", O::VScreenPartition4seB32, L73),
Opcode::new(0x1c0, E::Vop1, 7, 56, "v_mov_b64_e32", O::VMovB64, L546),
Opcode::new(0x1ff, E::Vop1, 7, 57, "v_cvt_f16_u16_e32", O::VCvtF16U16, L83),
Opcode::new(0x1ff, E::Vop1, 7, 58, "v_cvt_f16_i16_e32", O::VCvtF16I16, L83),
Opcode::new(0x1ff, E::Vop1, 7, 59, "v_cvt_u16_f16_e32", O::VCvtU16F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 60, "v_cvt_i16_f16_e32", O::VCvtI16F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 61, "v_rcp_f16_e32", O::VRcpF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 62, "v_sqrt_f16_e32", O::VSqrtF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 63, "v_rsq_f16_e32", O::VRsqF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 64, "v_log_f16_e32", O::VLogF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 65, "v_exp_f16_e32", O::VExpF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 66, "v_frexp_mant_f16_e32", O::VFrexpMantF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 67, "v_frexp_exp_i16_f16_e32", O::VFrexpExpI16F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 68, "v_floor_f16_e32", O::VFloorF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 69, "v_ceil_f16_e32", O::VCeilF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 70, "v_trunc_f16_e32", O::VTruncF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 71, "v_rndne_f16_e32", O::VRndneF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 72, "v_fract_f16_e32", O::VFractF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 73, "v_sin_f16_e32", O::VSinF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 74, "v_cos_f16_e32", O::VCosF16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 75, "v_exp_legacy_f32_e32", O::VExpLegacyF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 76, "v_log_legacy_f32_e32", O::VLogLegacyF32, L78),
Opcode::new(0x1ff, E::Vop1, 7, 77, "v_cvt_norm_i16_f16_e32", O::VCvtNormI16F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 78, "v_cvt_norm_u16_f16_e32", O::VCvtNormU16F16, L79),
Opcode::new(0x1ff, E::Vop1, 7, 79, "v_sat_pk_u8_i16_e32", O::VSatPkU8I16, L73),
Opcode::new(0x1ff, E::Vop1, 7, 81, "v_swap_b32", O::VSwapB32, L84),
Opcode::new(0x1e0, E::Vop1, 7, 82, "v_accvgpr_mov_b32", O::VAccvgprMovB32, L404),
Opcode::new(0x0c0, E::Vop1, 7, 84, "v_cvt_f32_fp8_e32", O::VCvtF32Fp8, L77),
Opcode::new(0x0c0, E::Vop1, 7, 85, "v_cvt_f32_bf8_e32", O::VCvtF32Bf8, L77),
Opcode::new(0x0c0, E::Vop1, 7, 86, "v_cvt_pk_f32_fp8_e32", O::VCvtPkF32Fp8, L401),
Opcode::new(0x0c0, E::Vop1, 7, 87, "v_cvt_pk_f32_bf8_e32", O::VCvtPkF32Bf8, L401),
Opcode::new(0x080, E::Vop1, 7, 88, "v_prng_b32_e32", O::VPrngB32, L73),
Opcode::new(0x080, E::Vop1, 7, 89, "v_permlane16_swap_b32_e32", O::VPermlane16SwapB32, L84),
Opcode::new(0x080, E::Vop1, 7, 90, "v_permlane32_swap_b32_e32", O::VPermlane32SwapB32, L84),
Opcode::new(0x080, E::Vop1, 7, 91, "v_cvt_f32_bf16_e32", O::VCvtF32Bf16, L618),
Opcode::new(0x1ff, E::Vopc, 8, 16, "v_cmp_class_f32_sdwa", O::VCmpClassF32, L85),
Opcode::new(0x1ff, E::Vopc, 8, 17, "v_cmpx_class_f32_sdwa", O::VCmpxClassF32, L86),
Opcode::new(0x1ff, E::Vopc, 8, 20, "v_cmp_class_f16_sdwa", O::VCmpClassF16, L87),
Opcode::new(0x1ff, E::Vopc, 8, 21, "v_cmpx_class_f16_sdwa", O::VCmpxClassF16, L88),
Opcode::new(0x1ff, E::Vopc, 8, 32, "v_cmp_f_f16_sdwa", O::VCmpFF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 33, "v_cmp_lt_f16_sdwa", O::VCmpLtF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 34, "v_cmp_eq_f16_sdwa", O::VCmpEqF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 35, "v_cmp_le_f16_sdwa", O::VCmpLeF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 36, "v_cmp_gt_f16_sdwa", O::VCmpGtF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 37, "v_cmp_lg_f16_sdwa", O::VCmpLgF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 38, "v_cmp_ge_f16_sdwa", O::VCmpGeF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 39, "v_cmp_o_f16_sdwa", O::VCmpOF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 40, "v_cmp_u_f16_sdwa", O::VCmpUF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 41, "v_cmp_nge_f16_sdwa", O::VCmpNgeF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 42, "v_cmp_nlg_f16_sdwa", O::VCmpNlgF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 43, "v_cmp_ngt_f16_sdwa", O::VCmpNgtF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 44, "v_cmp_nle_f16_sdwa", O::VCmpNleF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 45, "v_cmp_neq_f16_sdwa", O::VCmpNeqF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 46, "v_cmp_nlt_f16_sdwa", O::VCmpNltF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 47, "v_cmp_tru_f16_sdwa", O::VCmpTruF16, L89),
Opcode::new(0x1ff, E::Vopc, 8, 48, "v_cmpx_f_f16_sdwa", O::VCmpxFF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 49, "v_cmpx_lt_f16_sdwa", O::VCmpxLtF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 50, "v_cmpx_eq_f16_sdwa", O::VCmpxEqF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 51, "v_cmpx_le_f16_sdwa", O::VCmpxLeF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 52, "v_cmpx_gt_f16_sdwa", O::VCmpxGtF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 53, "v_cmpx_lg_f16_sdwa", O::VCmpxLgF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 54, "v_cmpx_ge_f16_sdwa", O::VCmpxGeF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 55, "v_cmpx_o_f16_sdwa", O::VCmpxOF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 56, "v_cmpx_u_f16_sdwa", O::VCmpxUF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 57, "v_cmpx_nge_f16_sdwa", O::VCmpxNgeF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 58, "v_cmpx_nlg_f16_sdwa", O::VCmpxNlgF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 59, "v_cmpx_ngt_f16_sdwa", O::VCmpxNgtF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 60, "v_cmpx_nle_f16_sdwa", O::VCmpxNleF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 61, "v_cmpx_neq_f16_sdwa", O::VCmpxNeqF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 62, "v_cmpx_nlt_f16_sdwa", O::VCmpxNltF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 63, "v_cmpx_tru_f16_sdwa", O::VCmpxTruF16, L90),
Opcode::new(0x1ff, E::Vopc, 8, 64, "v_cmp_f_f32_sdwa", O::VCmpFF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 65, "v_cmp_lt_f32_sdwa", O::VCmpLtF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 66, "v_cmp_eq_f32_sdwa", O::VCmpEqF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 67, "v_cmp_le_f32_sdwa", O::VCmpLeF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 68, "v_cmp_gt_f32_sdwa", O::VCmpGtF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 69, "v_cmp_lg_f32_sdwa", O::VCmpLgF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 70, "v_cmp_ge_f32_sdwa", O::VCmpGeF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 71, "v_cmp_o_f32_sdwa", O::VCmpOF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 72, "v_cmp_u_f32_sdwa", O::VCmpUF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 73, "v_cmp_nge_f32_sdwa", O::VCmpNgeF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 74, "v_cmp_nlg_f32_sdwa", O::VCmpNlgF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 75, "v_cmp_ngt_f32_sdwa", O::VCmpNgtF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 76, "v_cmp_nle_f32_sdwa", O::VCmpNleF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 77, "v_cmp_neq_f32_sdwa", O::VCmpNeqF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 78, "v_cmp_nlt_f32_sdwa", O::VCmpNltF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 79, "v_cmp_tru_f32_sdwa", O::VCmpTruF32, L91),
Opcode::new(0x1ff, E::Vopc, 8, 80, "v_cmpx_f_f32_sdwa", O::VCmpxFF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 81, "v_cmpx_lt_f32_sdwa", O::VCmpxLtF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 82, "v_cmpx_eq_f32_sdwa", O::VCmpxEqF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 83, "v_cmpx_le_f32_sdwa", O::VCmpxLeF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 84, "v_cmpx_gt_f32_sdwa", O::VCmpxGtF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 85, "v_cmpx_lg_f32_sdwa", O::VCmpxLgF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 86, "v_cmpx_ge_f32_sdwa", O::VCmpxGeF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 87, "v_cmpx_o_f32_sdwa", O::VCmpxOF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 88, "v_cmpx_u_f32_sdwa", O::VCmpxUF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 89, "v_cmpx_nge_f32_sdwa", O::VCmpxNgeF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 90, "v_cmpx_nlg_f32_sdwa", O::VCmpxNlgF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 91, "v_cmpx_ngt_f32_sdwa", O::VCmpxNgtF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 92, "v_cmpx_nle_f32_sdwa", O::VCmpxNleF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 93, "v_cmpx_neq_f32_sdwa", O::VCmpxNeqF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 94, "v_cmpx_nlt_f32_sdwa", O::VCmpxNltF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 95, "v_cmpx_tru_f32_sdwa", O::VCmpxTruF32, L92),
Opcode::new(0x1ff, E::Vopc, 8, 160, "v_cmp_f_i16_sdwa", O::VCmpFI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 161, "v_cmp_lt_i16_sdwa", O::VCmpLtI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 162, "v_cmp_eq_i16_sdwa", O::VCmpEqI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 163, "v_cmp_le_i16_sdwa", O::VCmpLeI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 164, "v_cmp_gt_i16_sdwa", O::VCmpGtI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 165, "v_cmp_ne_i16_sdwa", O::VCmpNeI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 166, "v_cmp_ge_i16_sdwa", O::VCmpGeI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 167, "v_cmp_t_i16_sdwa", O::VCmpTI16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 168, "v_cmp_f_u16_sdwa", O::VCmpFU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 169, "v_cmp_lt_u16_sdwa", O::VCmpLtU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 170, "v_cmp_eq_u16_sdwa", O::VCmpEqU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 171, "v_cmp_le_u16_sdwa", O::VCmpLeU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 172, "v_cmp_gt_u16_sdwa", O::VCmpGtU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 173, "v_cmp_ne_u16_sdwa", O::VCmpNeU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 174, "v_cmp_ge_u16_sdwa", O::VCmpGeU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 175, "v_cmp_t_u16_sdwa", O::VCmpTU16, L93),
Opcode::new(0x1ff, E::Vopc, 8, 176, "v_cmpx_f_i16_sdwa", O::VCmpxFI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 177, "v_cmpx_lt_i16_sdwa", O::VCmpxLtI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 178, "v_cmpx_eq_i16_sdwa", O::VCmpxEqI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 179, "v_cmpx_le_i16_sdwa", O::VCmpxLeI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 180, "v_cmpx_gt_i16_sdwa", O::VCmpxGtI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 181, "v_cmpx_ne_i16_sdwa", O::VCmpxNeI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 182, "v_cmpx_ge_i16_sdwa", O::VCmpxGeI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 183, "v_cmpx_t_i16_sdwa", O::VCmpxTI16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 184, "v_cmpx_f_u16_sdwa", O::VCmpxFU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 185, "v_cmpx_lt_u16_sdwa", O::VCmpxLtU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 186, "v_cmpx_eq_u16_sdwa", O::VCmpxEqU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 187, "v_cmpx_le_u16_sdwa", O::VCmpxLeU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 188, "v_cmpx_gt_u16_sdwa", O::VCmpxGtU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 189, "v_cmpx_ne_u16_sdwa", O::VCmpxNeU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 190, "v_cmpx_ge_u16_sdwa", O::VCmpxGeU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 191, "v_cmpx_t_u16_sdwa", O::VCmpxTU16, L94),
Opcode::new(0x1ff, E::Vopc, 8, 192, "v_cmp_f_i32_sdwa", O::VCmpFI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 193, "v_cmp_lt_i32_sdwa", O::VCmpLtI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 194, "v_cmp_eq_i32_sdwa", O::VCmpEqI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 195, "v_cmp_le_i32_sdwa", O::VCmpLeI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 196, "v_cmp_gt_i32_sdwa", O::VCmpGtI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 197, "v_cmp_ne_i32_sdwa", O::VCmpNeI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 198, "v_cmp_ge_i32_sdwa", O::VCmpGeI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 199, "v_cmp_t_i32_sdwa", O::VCmpTI32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 200, "v_cmp_f_u32_sdwa", O::VCmpFU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 201, "v_cmp_lt_u32_sdwa", O::VCmpLtU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 202, "v_cmp_eq_u32_sdwa", O::VCmpEqU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 203, "v_cmp_le_u32_sdwa", O::VCmpLeU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 204, "v_cmp_gt_u32_sdwa", O::VCmpGtU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 205, "v_cmp_ne_u32_sdwa", O::VCmpNeU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 206, "v_cmp_ge_u32_sdwa", O::VCmpGeU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 207, "v_cmp_t_u32_sdwa", O::VCmpTU32, L95),
Opcode::new(0x1ff, E::Vopc, 8, 208, "v_cmpx_f_i32_sdwa", O::VCmpxFI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 209, "v_cmpx_lt_i32_sdwa", O::VCmpxLtI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 210, "v_cmpx_eq_i32_sdwa", O::VCmpxEqI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 211, "v_cmpx_le_i32_sdwa", O::VCmpxLeI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 212, "v_cmpx_gt_i32_sdwa", O::VCmpxGtI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 213, "v_cmpx_ne_i32_sdwa", O::VCmpxNeI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 214, "v_cmpx_ge_i32_sdwa", O::VCmpxGeI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 215, "v_cmpx_t_i32_sdwa", O::VCmpxTI32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 216, "v_cmpx_f_u32_sdwa", O::VCmpxFU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 217, "v_cmpx_lt_u32_sdwa", O::VCmpxLtU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 218, "v_cmpx_eq_u32_sdwa", O::VCmpxEqU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 219, "v_cmpx_le_u32_sdwa", O::VCmpxLeU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 220, "v_cmpx_gt_u32_sdwa", O::VCmpxGtU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 221, "v_cmpx_ne_u32_sdwa", O::VCmpxNeU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 222, "v_cmpx_ge_u32_sdwa", O::VCmpxGeU32, L96),
Opcode::new(0x1ff, E::Vopc, 8, 223, "v_cmpx_t_u32_sdwa", O::VCmpxTU32, L96),
Opcode::new(0x1ff, E::Vopc, 9, 16, "v_cmp_class_f32_e32", O::VCmpClassF32, L97),
Opcode::new(0x1ff, E::Vopc, 9, 17, "v_cmpx_class_f32_e32", O::VCmpxClassF32, L98),
Opcode::new(0x1e0, E::Vopc, 9, 18, "v_cmp_class_f64_e32", O::VCmpClassF64, L405),
Opcode::new(0x01f, E::Vopc, 9, 18, "v_cmp_class_f64_e32", O::VCmpClassF64, L99),
Opcode::new(0x01f, E::Vopc, 9, 19, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L100),
Opcode::new(0x1e0, E::Vopc, 9, 19, "v_cmpx_class_f64_e32", O::VCmpxClassF64, L406),
Opcode::new(0x1ff, E::Vopc, 9, 20, "v_cmp_class_f16_e32", O::VCmpClassF16, L101),
Opcode::new(0x1ff, E::Vopc, 9, 21, "v_cmpx_class_f16_e32", O::VCmpxClassF16, L102),
Opcode::new(0x1ff, E::Vopc, 9, 32, "v_cmp_f_f16_e32", O::VCmpFF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 33, "v_cmp_lt_f16_e32", O::VCmpLtF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 34, "v_cmp_eq_f16_e32", O::VCmpEqF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 35, "v_cmp_le_f16_e32", O::VCmpLeF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 36, "v_cmp_gt_f16_e32", O::VCmpGtF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 37, "v_cmp_lg_f16_e32", O::VCmpLgF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 38, "v_cmp_ge_f16_e32", O::VCmpGeF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 39, "v_cmp_o_f16_e32", O::VCmpOF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 40, "v_cmp_u_f16_e32", O::VCmpUF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 41, "v_cmp_nge_f16_e32", O::VCmpNgeF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 42, "v_cmp_nlg_f16_e32", O::VCmpNlgF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 43, "v_cmp_ngt_f16_e32", O::VCmpNgtF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 44, "v_cmp_nle_f16_e32", O::VCmpNleF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 45, "v_cmp_neq_f16_e32", O::VCmpNeqF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 46, "v_cmp_nlt_f16_e32", O::VCmpNltF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 47, "v_cmp_tru_f16_e32", O::VCmpTruF16, L103),
Opcode::new(0x1ff, E::Vopc, 9, 48, "v_cmpx_f_f16_e32", O::VCmpxFF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 49, "v_cmpx_lt_f16_e32", O::VCmpxLtF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 50, "v_cmpx_eq_f16_e32", O::VCmpxEqF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 51, "v_cmpx_le_f16_e32", O::VCmpxLeF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 52, "v_cmpx_gt_f16_e32", O::VCmpxGtF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 53, "v_cmpx_lg_f16_e32", O::VCmpxLgF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 54, "v_cmpx_ge_f16_e32", O::VCmpxGeF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 55, "v_cmpx_o_f16_e32", O::VCmpxOF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 56, "v_cmpx_u_f16_e32", O::VCmpxUF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 57, "v_cmpx_nge_f16_e32", O::VCmpxNgeF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 58, "v_cmpx_nlg_f16_e32", O::VCmpxNlgF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 59, "v_cmpx_ngt_f16_e32", O::VCmpxNgtF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 60, "v_cmpx_nle_f16_e32", O::VCmpxNleF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 61, "v_cmpx_neq_f16_e32", O::VCmpxNeqF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 62, "v_cmpx_nlt_f16_e32", O::VCmpxNltF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 63, "v_cmpx_tru_f16_e32", O::VCmpxTruF16, L104),
Opcode::new(0x1ff, E::Vopc, 9, 64, "v_cmp_f_f32_e32", O::VCmpFF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 65, "v_cmp_lt_f32_e32", O::VCmpLtF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 66, "v_cmp_eq_f32_e32", O::VCmpEqF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 67, "v_cmp_le_f32_e32", O::VCmpLeF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 68, "v_cmp_gt_f32_e32", O::VCmpGtF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 69, "v_cmp_lg_f32_e32", O::VCmpLgF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 70, "v_cmp_ge_f32_e32", O::VCmpGeF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 71, "v_cmp_o_f32_e32", O::VCmpOF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 72, "v_cmp_u_f32_e32", O::VCmpUF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 73, "v_cmp_nge_f32_e32", O::VCmpNgeF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 74, "v_cmp_nlg_f32_e32", O::VCmpNlgF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 75, "v_cmp_ngt_f32_e32", O::VCmpNgtF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 76, "v_cmp_nle_f32_e32", O::VCmpNleF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 77, "v_cmp_neq_f32_e32", O::VCmpNeqF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 78, "v_cmp_nlt_f32_e32", O::VCmpNltF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 79, "v_cmp_tru_f32_e32", O::VCmpTruF32, L105),
Opcode::new(0x1ff, E::Vopc, 9, 80, "v_cmpx_f_f32_e32", O::VCmpxFF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 81, "v_cmpx_lt_f32_e32", O::VCmpxLtF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 82, "v_cmpx_eq_f32_e32", O::VCmpxEqF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 83, "v_cmpx_le_f32_e32", O::VCmpxLeF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 84, "v_cmpx_gt_f32_e32", O::VCmpxGtF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 85, "v_cmpx_lg_f32_e32", O::VCmpxLgF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 86, "v_cmpx_ge_f32_e32", O::VCmpxGeF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 87, "v_cmpx_o_f32_e32", O::VCmpxOF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 88, "v_cmpx_u_f32_e32", O::VCmpxUF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 89, "v_cmpx_nge_f32_e32", O::VCmpxNgeF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 90, "v_cmpx_nlg_f32_e32", O::VCmpxNlgF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 91, "v_cmpx_ngt_f32_e32", O::VCmpxNgtF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 92, "v_cmpx_nle_f32_e32", O::VCmpxNleF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 93, "v_cmpx_neq_f32_e32", O::VCmpxNeqF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 94, "v_cmpx_nlt_f32_e32", O::VCmpxNltF32, L106),
Opcode::new(0x1ff, E::Vopc, 9, 95, "v_cmpx_tru_f32_e32", O::VCmpxTruF32, L106),
Opcode::new(0x01f, E::Vopc, 9, 96, "v_cmp_f_f64_e32", O::VCmpFF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 96, "v_cmp_f_f64_e32", O::VCmpFF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 97, "v_cmp_lt_f64_e32", O::VCmpLtF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 97, "v_cmp_lt_f64_e32", O::VCmpLtF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 98, "v_cmp_eq_f64_e32", O::VCmpEqF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 98, "v_cmp_eq_f64_e32", O::VCmpEqF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 99, "v_cmp_le_f64_e32", O::VCmpLeF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 99, "v_cmp_le_f64_e32", O::VCmpLeF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 100, "v_cmp_gt_f64_e32", O::VCmpGtF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 100, "v_cmp_gt_f64_e32", O::VCmpGtF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 101, "v_cmp_lg_f64_e32", O::VCmpLgF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 101, "v_cmp_lg_f64_e32", O::VCmpLgF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 102, "v_cmp_ge_f64_e32", O::VCmpGeF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 102, "v_cmp_ge_f64_e32", O::VCmpGeF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 103, "v_cmp_o_f64_e32", O::VCmpOF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 103, "v_cmp_o_f64_e32", O::VCmpOF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 104, "v_cmp_u_f64_e32", O::VCmpUF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 104, "v_cmp_u_f64_e32", O::VCmpUF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 105, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 105, "v_cmp_nge_f64_e32", O::VCmpNgeF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 106, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 106, "v_cmp_nlg_f64_e32", O::VCmpNlgF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 107, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 107, "v_cmp_ngt_f64_e32", O::VCmpNgtF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 108, "v_cmp_nle_f64_e32", O::VCmpNleF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 108, "v_cmp_nle_f64_e32", O::VCmpNleF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 109, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 109, "v_cmp_neq_f64_e32", O::VCmpNeqF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 110, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 110, "v_cmp_nlt_f64_e32", O::VCmpNltF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 111, "v_cmp_tru_f64_e32", O::VCmpTruF64, L107),
Opcode::new(0x1e0, E::Vopc, 9, 111, "v_cmp_tru_f64_e32", O::VCmpTruF64, L407),
Opcode::new(0x01f, E::Vopc, 9, 112, "v_cmpx_f_f64_e32", O::VCmpxFF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 112, "v_cmpx_f_f64_e32", O::VCmpxFF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 113, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 113, "v_cmpx_lt_f64_e32", O::VCmpxLtF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 114, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 114, "v_cmpx_eq_f64_e32", O::VCmpxEqF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 115, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 115, "v_cmpx_le_f64_e32", O::VCmpxLeF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 116, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 116, "v_cmpx_gt_f64_e32", O::VCmpxGtF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 117, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 117, "v_cmpx_lg_f64_e32", O::VCmpxLgF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 118, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 118, "v_cmpx_ge_f64_e32", O::VCmpxGeF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 119, "v_cmpx_o_f64_e32", O::VCmpxOF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 119, "v_cmpx_o_f64_e32", O::VCmpxOF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 120, "v_cmpx_u_f64_e32", O::VCmpxUF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 120, "v_cmpx_u_f64_e32", O::VCmpxUF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 121, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 121, "v_cmpx_nge_f64_e32", O::VCmpxNgeF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 122, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 122, "v_cmpx_nlg_f64_e32", O::VCmpxNlgF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 123, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 123, "v_cmpx_ngt_f64_e32", O::VCmpxNgtF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 124, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 124, "v_cmpx_nle_f64_e32", O::VCmpxNleF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 125, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 125, "v_cmpx_neq_f64_e32", O::VCmpxNeqF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 126, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 126, "v_cmpx_nlt_f64_e32", O::VCmpxNltF64, L408),
Opcode::new(0x01f, E::Vopc, 9, 127, "v_cmpx_tru_f64_e32", O::VCmpxTruF64, L108),
Opcode::new(0x1e0, E::Vopc, 9, 127, "v_cmpx_tru_f64_e32", O::VCmpxTruF64, L408),
Opcode::new(0x1ff, E::Vopc, 9, 160, "v_cmp_f_i16_e32", O::VCmpFI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 161, "v_cmp_lt_i16_e32", O::VCmpLtI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 162, "v_cmp_eq_i16_e32", O::VCmpEqI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 163, "v_cmp_le_i16_e32", O::VCmpLeI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 164, "v_cmp_gt_i16_e32", O::VCmpGtI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 165, "v_cmp_ne_i16_e32", O::VCmpNeI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 166, "v_cmp_ge_i16_e32", O::VCmpGeI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 167, "v_cmp_t_i16_e32", O::VCmpTI16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 168, "v_cmp_f_u16_e32", O::VCmpFU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 169, "v_cmp_lt_u16_e32", O::VCmpLtU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 170, "v_cmp_eq_u16_e32", O::VCmpEqU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 171, "v_cmp_le_u16_e32", O::VCmpLeU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 172, "v_cmp_gt_u16_e32", O::VCmpGtU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 173, "v_cmp_ne_u16_e32", O::VCmpNeU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 174, "v_cmp_ge_u16_e32", O::VCmpGeU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 175, "v_cmp_t_u16_e32", O::VCmpTU16, L109),
Opcode::new(0x1ff, E::Vopc, 9, 176, "v_cmpx_f_i16_e32", O::VCmpxFI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 177, "v_cmpx_lt_i16_e32", O::VCmpxLtI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 178, "v_cmpx_eq_i16_e32", O::VCmpxEqI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 179, "v_cmpx_le_i16_e32", O::VCmpxLeI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 180, "v_cmpx_gt_i16_e32", O::VCmpxGtI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 181, "v_cmpx_ne_i16_e32", O::VCmpxNeI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 182, "v_cmpx_ge_i16_e32", O::VCmpxGeI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 183, "v_cmpx_t_i16_e32", O::VCmpxTI16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 184, "v_cmpx_f_u16_e32", O::VCmpxFU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 185, "v_cmpx_lt_u16_e32", O::VCmpxLtU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 186, "v_cmpx_eq_u16_e32", O::VCmpxEqU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 187, "v_cmpx_le_u16_e32", O::VCmpxLeU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 188, "v_cmpx_gt_u16_e32", O::VCmpxGtU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 189, "v_cmpx_ne_u16_e32", O::VCmpxNeU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 190, "v_cmpx_ge_u16_e32", O::VCmpxGeU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 191, "v_cmpx_t_u16_e32", O::VCmpxTU16, L110),
Opcode::new(0x1ff, E::Vopc, 9, 192, "v_cmp_f_i32_e32", O::VCmpFI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 193, "v_cmp_lt_i32_e32", O::VCmpLtI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 194, "v_cmp_eq_i32_e32", O::VCmpEqI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 195, "v_cmp_le_i32_e32", O::VCmpLeI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 196, "v_cmp_gt_i32_e32", O::VCmpGtI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 197, "v_cmp_ne_i32_e32", O::VCmpNeI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 198, "v_cmp_ge_i32_e32", O::VCmpGeI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 199, "v_cmp_t_i32_e32", O::VCmpTI32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 200, "v_cmp_f_u32_e32", O::VCmpFU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 201, "v_cmp_lt_u32_e32", O::VCmpLtU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 202, "v_cmp_eq_u32_e32", O::VCmpEqU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 203, "v_cmp_le_u32_e32", O::VCmpLeU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 204, "v_cmp_gt_u32_e32", O::VCmpGtU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 205, "v_cmp_ne_u32_e32", O::VCmpNeU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 206, "v_cmp_ge_u32_e32", O::VCmpGeU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 207, "v_cmp_t_u32_e32", O::VCmpTU32, L111),
Opcode::new(0x1ff, E::Vopc, 9, 208, "v_cmpx_f_i32_e32", O::VCmpxFI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 209, "v_cmpx_lt_i32_e32", O::VCmpxLtI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 210, "v_cmpx_eq_i32_e32", O::VCmpxEqI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 211, "v_cmpx_le_i32_e32", O::VCmpxLeI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 212, "v_cmpx_gt_i32_e32", O::VCmpxGtI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 213, "v_cmpx_ne_i32_e32", O::VCmpxNeI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 214, "v_cmpx_ge_i32_e32", O::VCmpxGeI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 215, "v_cmpx_t_i32_e32", O::VCmpxTI32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 216, "v_cmpx_f_u32_e32", O::VCmpxFU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 217, "v_cmpx_lt_u32_e32", O::VCmpxLtU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 218, "v_cmpx_eq_u32_e32", O::VCmpxEqU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 219, "v_cmpx_le_u32_e32", O::VCmpxLeU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 220, "v_cmpx_gt_u32_e32", O::VCmpxGtU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 221, "v_cmpx_ne_u32_e32", O::VCmpxNeU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 222, "v_cmpx_ge_u32_e32", O::VCmpxGeU32, L112),
Opcode::new(0x1ff, E::Vopc, 9, 223, "v_cmpx_t_u32_e32", O::VCmpxTU32, L112),
Opcode::new(0x01f, E::Vopc, 9, 224, "v_cmp_f_i64_e32", O::VCmpFI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 224, "v_cmp_f_i64_e32", O::VCmpFI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 225, "v_cmp_lt_i64_e32", O::VCmpLtI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 225, "v_cmp_lt_i64_e32", O::VCmpLtI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 226, "v_cmp_eq_i64_e32", O::VCmpEqI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 226, "v_cmp_eq_i64_e32", O::VCmpEqI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 227, "v_cmp_le_i64_e32", O::VCmpLeI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 227, "v_cmp_le_i64_e32", O::VCmpLeI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 228, "v_cmp_gt_i64_e32", O::VCmpGtI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 228, "v_cmp_gt_i64_e32", O::VCmpGtI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 229, "v_cmp_ne_i64_e32", O::VCmpNeI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 229, "v_cmp_ne_i64_e32", O::VCmpNeI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 230, "v_cmp_ge_i64_e32", O::VCmpGeI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 230, "v_cmp_ge_i64_e32", O::VCmpGeI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 231, "v_cmp_t_i64_e32", O::VCmpTI64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 231, "v_cmp_t_i64_e32", O::VCmpTI64, L409),
Opcode::new(0x01f, E::Vopc, 9, 232, "v_cmp_f_u64_e32", O::VCmpFU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 232, "v_cmp_f_u64_e32", O::VCmpFU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 233, "v_cmp_lt_u64_e32", O::VCmpLtU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 233, "v_cmp_lt_u64_e32", O::VCmpLtU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 234, "v_cmp_eq_u64_e32", O::VCmpEqU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 234, "v_cmp_eq_u64_e32", O::VCmpEqU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 235, "v_cmp_le_u64_e32", O::VCmpLeU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 235, "v_cmp_le_u64_e32", O::VCmpLeU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 236, "v_cmp_gt_u64_e32", O::VCmpGtU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 236, "v_cmp_gt_u64_e32", O::VCmpGtU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 237, "v_cmp_ne_u64_e32", O::VCmpNeU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 237, "v_cmp_ne_u64_e32", O::VCmpNeU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 238, "v_cmp_ge_u64_e32", O::VCmpGeU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 238, "v_cmp_ge_u64_e32", O::VCmpGeU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 239, "v_cmp_t_u64_e32", O::VCmpTU64, L113),
Opcode::new(0x1e0, E::Vopc, 9, 239, "v_cmp_t_u64_e32", O::VCmpTU64, L409),
Opcode::new(0x01f, E::Vopc, 9, 240, "v_cmpx_f_i64_e32", O::VCmpxFI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 240, "v_cmpx_f_i64_e32", O::VCmpxFI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 241, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 241, "v_cmpx_lt_i64_e32", O::VCmpxLtI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 242, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 242, "v_cmpx_eq_i64_e32", O::VCmpxEqI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 243, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 243, "v_cmpx_le_i64_e32", O::VCmpxLeI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 244, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 244, "v_cmpx_gt_i64_e32", O::VCmpxGtI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 245, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 245, "v_cmpx_ne_i64_e32", O::VCmpxNeI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 246, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 246, "v_cmpx_ge_i64_e32", O::VCmpxGeI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 247, "v_cmpx_t_i64_e32", O::VCmpxTI64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 247, "v_cmpx_t_i64_e32", O::VCmpxTI64, L410),
Opcode::new(0x01f, E::Vopc, 9, 248, "v_cmpx_f_u64_e32", O::VCmpxFU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 248, "v_cmpx_f_u64_e32", O::VCmpxFU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 249, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 249, "v_cmpx_lt_u64_e32", O::VCmpxLtU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 250, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 250, "v_cmpx_eq_u64_e32", O::VCmpxEqU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 251, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 251, "v_cmpx_le_u64_e32", O::VCmpxLeU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 252, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 252, "v_cmpx_gt_u64_e32", O::VCmpxGtU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 253, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 253, "v_cmpx_ne_u64_e32", O::VCmpxNeU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 254, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 254, "v_cmpx_ge_u64_e32", O::VCmpxGeU64, L410),
Opcode::new(0x01f, E::Vopc, 9, 255, "v_cmpx_t_u64_e32", O::VCmpxTU64, L114),
Opcode::new(0x1e0, E::Vopc, 9, 255, "v_cmpx_t_u64_e32", O::VCmpxTU64, L410),
Opcode::new(0x1ff, E::Vop2, 10, 0, "v_cndmask_b32_dpp", O::VCndmaskB32, L115),
Opcode::new(0x1ff, E::Vop2, 10, 1, "v_add_f32_dpp", O::VAddF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 2, "v_sub_f32_dpp", O::VSubF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 3, "v_subrev_f32_dpp", O::VSubrevF32, L116),
Opcode::new(0x1e0, E::Vop2, 10, 4, "v_fmac_f64_dpp", O::VFmacF64, L411),
Opcode::new(0x01f, E::Vop2, 10, 4, "v_mul_legacy_f32_dpp", O::VMulLegacyF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 5, "v_mul_f32_dpp", O::VMulF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 6, "v_mul_i32_i24_dpp", O::VMulI32I24, L117),
Opcode::new(0x1ff, E::Vop2, 10, 7, "v_mul_hi_i32_i24_dpp", O::VMulHiI32I24, L117),
Opcode::new(0x1ff, E::Vop2, 10, 8, "v_mul_u32_u24_dpp", O::VMulU32U24, L117),
Opcode::new(0x1ff, E::Vop2, 10, 9, "v_mul_hi_u32_u24_dpp", O::VMulHiU32U24, L117),
Opcode::new(0x1ff, E::Vop2, 10, 10, "v_min_f32_dpp", O::VMinF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 11, "v_max_f32_dpp", O::VMaxF32, L116),
Opcode::new(0x1ff, E::Vop2, 10, 12, "v_min_i32_dpp", O::VMinI32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 13, "v_max_i32_dpp", O::VMaxI32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 14, "v_min_u32_dpp", O::VMinU32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 15, "v_max_u32_dpp", O::VMaxU32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 16, "v_lshrrev_b32_dpp", O::VLshrrevB32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 17, "v_ashrrev_i32_dpp", O::VAshrrevI32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 18, "v_lshlrev_b32_dpp", O::VLshlrevB32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 19, "v_and_b32_dpp", O::VAndB32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 20, "v_or_b32_dpp", O::VOrB32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 21, "v_xor_b32_dpp", O::VXorB32, L117),
Opcode::new(0x080, E::Vop2, 10, 22, "v_dot2c_f32_bf16_dpp", O::VDot2cF32Bf16, L619),
Opcode::new(0x03f, E::Vop2, 10, 22, "v_mac_f32_dpp", O::VMacF32, L118),
Opcode::new(0x1ff, E::Vop2, 10, 25, "v_add_co_u32_dpp", O::VAddCoU32, L119),
Opcode::new(0x1ff, E::Vop2, 10, 26, "v_sub_co_u32_dpp", O::VSubCoU32, L119),
Opcode::new(0x1ff, E::Vop2, 10, 27, "v_subrev_co_u32_dpp", O::VSubrevCoU32, L119),
Opcode::new(0x1ff, E::Vop2, 10, 28, "v_addc_co_u32_dpp", O::VAddcCoU32, L120),
Opcode::new(0x1ff, E::Vop2, 10, 29, "v_subb_co_u32_dpp", O::VSubbCoU32, L120),
Opcode::new(0x1ff, E::Vop2, 10, 30, "v_subbrev_co_u32_dpp", O::VSubbrevCoU32, L120),
Opcode::new(0x1ff, E::Vop2, 10, 31, "v_add_f16_dpp", O::VAddF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 32, "v_sub_f16_dpp", O::VSubF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 33, "v_subrev_f16_dpp", O::VSubrevF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 34, "v_mul_f16_dpp", O::VMulF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 35, "v_mac_f16_dpp", O::VMacF16, L122),
Opcode::new(0x1ff, E::Vop2, 10, 38, "v_add_u16_dpp", O::VAddU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 39, "v_sub_u16_dpp", O::VSubU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 40, "v_subrev_u16_dpp", O::VSubrevU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 41, "v_mul_lo_u16_dpp", O::VMulLoU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 42, "v_lshlrev_b16_dpp", O::VLshlrevB16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 43, "v_lshrrev_b16_dpp", O::VLshrrevB16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 44, "v_ashrrev_i16_dpp", O::VAshrrevI16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 45, "v_max_f16_dpp", O::VMaxF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 46, "v_min_f16_dpp", O::VMinF16, L121),
Opcode::new(0x1ff, E::Vop2, 10, 47, "v_max_u16_dpp", O::VMaxU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 48, "v_max_i16_dpp", O::VMaxI16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 49, "v_min_u16_dpp", O::VMinU16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 50, "v_min_i16_dpp", O::VMinI16, L123),
Opcode::new(0x1ff, E::Vop2, 10, 51, "v_ldexp_f16_dpp", O::VLdexpF16, L124),
Opcode::new(0x1ff, E::Vop2, 10, 52, "v_add_u32_dpp", O::VAddU32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 53, "v_sub_u32_dpp", O::VSubU32, L117),
Opcode::new(0x1ff, E::Vop2, 10, 54, "v_subrev_u32_dpp", O::VSubrevU32, L117),
Opcode::new(0x1f0, E::Vop2, 10, 55, "v_dot2c_f32_f16_dpp", O::VDot2cF32F16, L374),
Opcode::new(0x1f0, E::Vop2, 10, 56, "v_dot2c_i32_i16_dpp", O::VDot2cI32I16, L375),
Opcode::new(0x1f0, E::Vop2, 10, 57, "v_dot4c_i32_i8_dpp", O::VDot4cI32I8, L375),
Opcode::new(0x1f0, E::Vop2, 10, 58, "v_dot8c_i32_i4_dpp", O::VDot8cI32I4, L375),
Opcode::new(0x1f4, E::Vop2, 10, 59, "v_fmac_f32_dpp", O::VFmacF32, L118),
Opcode::new(0x1f0, E::Vop2, 10, 60, "v_pk_fmac_f16_dpp", O::VPkFmacF16, L374),
Opcode::new(0x1f4, E::Vop2, 10, 61, "v_xnor_b32_dpp", O::VXnorB32, L117),
Opcode::new(0x1ff, E::Vop2, 11, 0, "v_cndmask_b32_sdwa", O::VCndmaskB32, L125),
Opcode::new(0x1ff, E::Vop2, 11, 1, "v_add_f32_sdwa", O::VAddF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 2, "v_sub_f32_sdwa", O::VSubF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 3, "v_subrev_f32_sdwa", O::VSubrevF32, L126),
Opcode::new(0x01f, E::Vop2, 11, 4, "v_mul_legacy_f32_sdwa", O::VMulLegacyF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 5, "v_mul_f32_sdwa", O::VMulF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 6, "v_mul_i32_i24_sdwa", O::VMulI32I24, L127),
Opcode::new(0x1ff, E::Vop2, 11, 7, "v_mul_hi_i32_i24_sdwa", O::VMulHiI32I24, L127),
Opcode::new(0x1ff, E::Vop2, 11, 8, "v_mul_u32_u24_sdwa", O::VMulU32U24, L127),
Opcode::new(0x1ff, E::Vop2, 11, 9, "v_mul_hi_u32_u24_sdwa", O::VMulHiU32U24, L127),
Opcode::new(0x1ff, E::Vop2, 11, 10, "v_min_f32_sdwa", O::VMinF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 11, "v_max_f32_sdwa", O::VMaxF32, L126),
Opcode::new(0x1ff, E::Vop2, 11, 12, "v_min_i32_sdwa", O::VMinI32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 13, "v_max_i32_sdwa", O::VMaxI32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 14, "v_min_u32_sdwa", O::VMinU32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 15, "v_max_u32_sdwa", O::VMaxU32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 16, "v_lshrrev_b32_sdwa", O::VLshrrevB32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 17, "v_ashrrev_i32_sdwa", O::VAshrrevI32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 18, "v_lshlrev_b32_sdwa", O::VLshlrevB32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 19, "v_and_b32_sdwa", O::VAndB32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 20, "v_or_b32_sdwa", O::VOrB32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 21, "v_xor_b32_sdwa", O::VXorB32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 25, "v_add_co_u32_sdwa", O::VAddCoU32, L128),
Opcode::new(0x1ff, E::Vop2, 11, 26, "v_sub_co_u32_sdwa", O::VSubCoU32, L128),
Opcode::new(0x1ff, E::Vop2, 11, 27, "v_subrev_co_u32_sdwa", O::VSubrevCoU32, L128),
Opcode::new(0x1ff, E::Vop2, 11, 28, "v_addc_co_u32_sdwa", O::VAddcCoU32, L129),
Opcode::new(0x1ff, E::Vop2, 11, 29, "v_subb_co_u32_sdwa", O::VSubbCoU32, L129),
Opcode::new(0x1ff, E::Vop2, 11, 30, "v_subbrev_co_u32_sdwa", O::VSubbrevCoU32, L129),
Opcode::new(0x1ff, E::Vop2, 11, 31, "v_add_f16_sdwa", O::VAddF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 32, "v_sub_f16_sdwa", O::VSubF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 33, "v_subrev_f16_sdwa", O::VSubrevF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 34, "v_mul_f16_sdwa", O::VMulF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 38, "v_add_u16_sdwa", O::VAddU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 39, "v_sub_u16_sdwa", O::VSubU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 40, "v_subrev_u16_sdwa", O::VSubrevU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 41, "v_mul_lo_u16_sdwa", O::VMulLoU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 42, "v_lshlrev_b16_sdwa", O::VLshlrevB16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 43, "v_lshrrev_b16_sdwa", O::VLshrrevB16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 44, "v_ashrrev_i16_sdwa", O::VAshrrevI16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 45, "v_max_f16_sdwa", O::VMaxF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 46, "v_min_f16_sdwa", O::VMinF16, L130),
Opcode::new(0x1ff, E::Vop2, 11, 47, "v_max_u16_sdwa", O::VMaxU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 48, "v_max_i16_sdwa", O::VMaxI16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 49, "v_min_u16_sdwa", O::VMinU16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 50, "v_min_i16_sdwa", O::VMinI16, L131),
Opcode::new(0x1ff, E::Vop2, 11, 51, "v_ldexp_f16_sdwa", O::VLdexpF16, L132),
Opcode::new(0x1ff, E::Vop2, 11, 52, "v_add_u32_sdwa", O::VAddU32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 53, "v_sub_u32_sdwa", O::VSubU32, L127),
Opcode::new(0x1ff, E::Vop2, 11, 54, "v_subrev_u32_sdwa", O::VSubrevU32, L127),
Opcode::new(0x1f0, E::Vop2, 11, 60, "v_pk_fmac_f16_sdwa", O::VPkFmacF16, L376),
Opcode::new(0x1f4, E::Vop2, 11, 61, "v_xnor_b32_sdwa", O::VXnorB32, L127),
Opcode::new(0x1ff, E::Vop2, 12, 0, "v_cndmask_b32_e32", O::VCndmaskB32, L133),
Opcode::new(0x1ff, E::Vop2, 12, 1, "v_add_f32_e32", O::VAddF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 2, "v_sub_f32_e32", O::VSubF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 3, "v_subrev_f32_e32", O::VSubrevF32, L134),
Opcode::new(0x1e0, E::Vop2, 12, 4, "v_fmac_f64_e32", O::VFmacF64, L412),
Opcode::new(0x01f, E::Vop2, 12, 4, "v_mul_legacy_f32_e32", O::VMulLegacyF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 5, "v_mul_f32_e32", O::VMulF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 6, "v_mul_i32_i24_e32", O::VMulI32I24, L135),
Opcode::new(0x1ff, E::Vop2, 12, 7, "v_mul_hi_i32_i24_e32", O::VMulHiI32I24, L135),
Opcode::new(0x1ff, E::Vop2, 12, 8, "v_mul_u32_u24_e32", O::VMulU32U24, L135),
Opcode::new(0x1ff, E::Vop2, 12, 9, "v_mul_hi_u32_u24_e32", O::VMulHiU32U24, L135),
Opcode::new(0x1ff, E::Vop2, 12, 10, "v_min_f32_e32", O::VMinF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 11, "v_max_f32_e32", O::VMaxF32, L134),
Opcode::new(0x1ff, E::Vop2, 12, 12, "v_min_i32_e32", O::VMinI32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 13, "v_max_i32_e32", O::VMaxI32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 14, "v_min_u32_e32", O::VMinU32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 15, "v_max_u32_e32", O::VMaxU32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 16, "v_lshrrev_b32_e32", O::VLshrrevB32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 17, "v_ashrrev_i32_e32", O::VAshrrevI32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 18, "v_lshlrev_b32_e32", O::VLshlrevB32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 19, "v_and_b32_e32", O::VAndB32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 20, "v_or_b32_e32", O::VOrB32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 21, "v_xor_b32_e32", O::VXorB32, L135),
Opcode::new(0x080, E::Vop2, 12, 22, "v_dot2c_f32_bf16_e32", O::VDot2cF32Bf16, L620),
Opcode::new(0x03f, E::Vop2, 12, 22, "v_mac_f32_e32", O::VMacF32, L136),
Opcode::new(0x1c0, E::Vop2, 12, 23, "v_fmamk_f32", O::VFmamkF32, L137),
Opcode::new(0x03f, E::Vop2, 12, 23, "v_madmk_f32", O::VMadmkF32, L137),
Opcode::new(0x1c0, E::Vop2, 12, 24, "v_fmaak_f32", O::VFmaakF32, L138),
Opcode::new(0x03f, E::Vop2, 12, 24, "v_madak_f32", O::VMadakF32, L138),
Opcode::new(0x1ff, E::Vop2, 12, 25, "v_add_co_u32_e32", O::VAddCoU32, L139),
Opcode::new(0x1ff, E::Vop2, 12, 26, "v_sub_co_u32_e32", O::VSubCoU32, L139),
Opcode::new(0x1ff, E::Vop2, 12, 27, "v_subrev_co_u32_e32", O::VSubrevCoU32, L139),
Opcode::new(0x1ff, E::Vop2, 12, 28, "v_addc_co_u32_e32", O::VAddcCoU32, L140),
Opcode::new(0x1ff, E::Vop2, 12, 29, "v_subb_co_u32_e32", O::VSubbCoU32, L140),
Opcode::new(0x1ff, E::Vop2, 12, 30, "v_subbrev_co_u32_e32", O::VSubbrevCoU32, L140),
Opcode::new(0x1ff, E::Vop2, 12, 31, "v_add_f16_e32", O::VAddF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 32, "v_sub_f16_e32", O::VSubF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 33, "v_subrev_f16_e32", O::VSubrevF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 34, "v_mul_f16_e32", O::VMulF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 35, "v_mac_f16_e32", O::VMacF16, L142),
Opcode::new(0x1ff, E::Vop2, 12, 36, "v_madmk_f16", O::VMadmkF16, L143),
Opcode::new(0x1ff, E::Vop2, 12, 37, "v_madak_f16", O::VMadakF16, L144),
Opcode::new(0x1ff, E::Vop2, 12, 38, "v_add_u16_e32", O::VAddU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 39, "v_sub_u16_e32", O::VSubU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 40, "v_subrev_u16_e32", O::VSubrevU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 41, "v_mul_lo_u16_e32", O::VMulLoU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 42, "v_lshlrev_b16_e32", O::VLshlrevB16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 43, "v_lshrrev_b16_e32", O::VLshrrevB16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 44, "v_ashrrev_i16_e32", O::VAshrrevI16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 45, "v_max_f16_e32", O::VMaxF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 46, "v_min_f16_e32", O::VMinF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 47, "v_max_u16_e32", O::VMaxU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 48, "v_max_i16_e32", O::VMaxI16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 49, "v_min_u16_e32", O::VMinU16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 50, "v_min_i16_e32", O::VMinI16, L145),
Opcode::new(0x1ff, E::Vop2, 12, 51, "v_ldexp_f16_e32", O::VLdexpF16, L141),
Opcode::new(0x1ff, E::Vop2, 12, 52, "v_add_u32_e32", O::VAddU32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 53, "v_sub_u32_e32", O::VSubU32, L135),
Opcode::new(0x1ff, E::Vop2, 12, 54, "v_subrev_u32_e32", O::VSubrevU32, L135),
Opcode::new(0x1f0, E::Vop2, 12, 55, "v_dot2c_f32_f16_e32", O::VDot2cF32F16, L377),
Opcode::new(0x1f0, E::Vop2, 12, 56, "v_dot2c_i32_i16_e32", O::VDot2cI32I16, L378),
Opcode::new(0x1f0, E::Vop2, 12, 57, "v_dot4c_i32_i8_e32", O::VDot4cI32I8, L378),
Opcode::new(0x1f0, E::Vop2, 12, 58, "v_dot8c_i32_i4_e32", O::VDot8cI32I4, L378),
Opcode::new(0x1f4, E::Vop2, 12, 59, "v_fmac_f32_e32", O::VFmacF32, L136),
Opcode::new(0x1f0, E::Vop2, 12, 60, "v_pk_fmac_f16_e32", O::VPkFmacF16, L379),
Opcode::new(0x1f4, E::Vop2, 12, 61, "v_xnor_b32_e32", O::VXnorB32, L135),
Opcode::new(0x1ff, E::Smem, 13, 0, "s_load_dword", O::SLoadDword, L146),
Opcode::new(0x1ff, E::Smem, 13, 1, "s_load_dwordx2", O::SLoadDwordx2, L147),
Opcode::new(0x1ff, E::Smem, 13, 2, "s_load_dwordx4", O::SLoadDwordx4, L148),
Opcode::new(0x1ff, E::Smem, 13, 3, "s_load_dwordx8", O::SLoadDwordx8, L149),
Opcode::new(0x1ff, E::Smem, 13, 4, "s_load_dwordx16", O::SLoadDwordx16, L150),
Opcode::new(0x1ff, E::Smem, 13, 5, "s_scratch_load_dword", O::SScratchLoadDword, L151),
Opcode::new(0x1ff, E::Smem, 13, 6, "s_scratch_load_dwordx2", O::SScratchLoadDwordx2, L152),
Opcode::new(0x1ff, E::Smem, 13, 7, "s_scratch_load_dwordx4", O::SScratchLoadDwordx4, L153),
Opcode::new(0x1ff, E::Smem, 13, 8, "s_buffer_load_dword", O::SBufferLoadDword, L154),
Opcode::new(0x1ff, E::Smem, 13, 9, "s_buffer_load_dwordx2", O::SBufferLoadDwordx2, L155),
Opcode::new(0x1ff, E::Smem, 13, 10, "s_buffer_load_dwordx4", O::SBufferLoadDwordx4, L156),
Opcode::new(0x1ff, E::Smem, 13, 11, "s_buffer_load_dwordx8", O::SBufferLoadDwordx8, L157),
Opcode::new(0x1ff, E::Smem, 13, 12, "s_buffer_load_dwordx16", O::SBufferLoadDwordx16, L158),
Opcode::new(0x1ff, E::Smem, 13, 16, "s_store_dword", O::SStoreDword, L159),
Opcode::new(0x1ff, E::Smem, 13, 17, "s_store_dwordx2", O::SStoreDwordx2, L160),
Opcode::new(0x1ff, E::Smem, 13, 18, "s_store_dwordx4", O::SStoreDwordx4, L161),
Opcode::new(0x1ff, E::Smem, 13, 21, "s_scratch_store_dword", O::SScratchStoreDword, L162),
Opcode::new(0x1ff, E::Smem, 13, 22, "s_scratch_store_dwordx2", O::SScratchStoreDwordx2, L163),
Opcode::new(0x1ff, E::Smem, 13, 23, "s_scratch_store_dwordx4", O::SScratchStoreDwordx4, L164),
Opcode::new(0x1ff, E::Smem, 13, 24, "s_buffer_store_dword", O::SBufferStoreDword, L165),
Opcode::new(0x1ff, E::Smem, 13, 25, "s_buffer_store_dwordx2", O::SBufferStoreDwordx2, L166),
Opcode::new(0x1ff, E::Smem, 13, 26, "s_buffer_store_dwordx4", O::SBufferStoreDwordx4, L167),
Opcode::new(0x1ff, E::Smem, 13, 32, "s_dcache_inv", O::SDcacheInv, L168),
Opcode::new(0x1ff, E::Smem, 13, 33, "s_dcache_wb", O::SDcacheWb, L168),
Opcode::new(0x1ff, E::Smem, 13, 34, "s_dcache_inv_vol", O::SDcacheInvVol, L168),
Opcode::new(0x1ff, E::Smem, 13, 35, "s_dcache_wb_vol", O::SDcacheWbVol, L168),
Opcode::new(0x1ff, E::Smem, 13, 36, "s_memtime", O::SMemtime, L169),
Opcode::new(0x1ff, E::Smem, 13, 37, "s_memrealtime", O::SMemrealtime, L169),
Opcode::new(0x1ff, E::Smem, 13, 38, "s_atc_probe", O::SAtcProbe, L170),
Opcode::new(0x1ff, E::Smem, 13, 39, "s_atc_probe_buffer", O::SAtcProbeBuffer, L171),
Opcode::new(0x1ff, E::Smem, 13, 40, "s_dcache_discard", O::SDcacheDiscard, L172),
Opcode::new(0x1ff, E::Smem, 13, 41, "s_dcache_discard_x2", O::SDcacheDiscardX2, L172),
Opcode::new(0x1ff, E::Smem, 13, 64, "s_buffer_atomic_swap", O::SBufferAtomicSwap, L173),
Opcode::new(0x1ff, E::Smem, 13, 65, "s_buffer_atomic_cmpswap", O::SBufferAtomicCmpswap, L174),
Opcode::new(0x1ff, E::Smem, 13, 66, "s_buffer_atomic_add", O::SBufferAtomicAdd, L173),
Opcode::new(0x1ff, E::Smem, 13, 67, "s_buffer_atomic_sub", O::SBufferAtomicSub, L173),
Opcode::new(0x1ff, E::Smem, 13, 68, "s_buffer_atomic_smin", O::SBufferAtomicSmin, L173),
Opcode::new(0x1ff, E::Smem, 13, 69, "s_buffer_atomic_umin", O::SBufferAtomicUmin, L173),
Opcode::new(0x1ff, E::Smem, 13, 70, "s_buffer_atomic_smax", O::SBufferAtomicSmax, L173),
Opcode::new(0x1ff, E::Smem, 13, 71, "s_buffer_atomic_umax", O::SBufferAtomicUmax, L173),
Opcode::new(0x1ff, E::Smem, 13, 72, "s_buffer_atomic_and", O::SBufferAtomicAnd, L173),
Opcode::new(0x1ff, E::Smem, 13, 73, "s_buffer_atomic_or", O::SBufferAtomicOr, L173),
Opcode::new(0x1ff, E::Smem, 13, 74, "s_buffer_atomic_xor", O::SBufferAtomicXor, L173),
Opcode::new(0x1ff, E::Smem, 13, 75, "s_buffer_atomic_inc", O::SBufferAtomicInc, L173),
Opcode::new(0x1ff, E::Smem, 13, 76, "s_buffer_atomic_dec", O::SBufferAtomicDec, L173),
Opcode::new(0x1ff, E::Smem, 13, 96, "s_buffer_atomic_swap_x2", O::SBufferAtomicSwapX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 97, "s_buffer_atomic_cmpswap_x2", O::SBufferAtomicCmpswapX2, L175),
Opcode::new(0x1ff, E::Smem, 13, 98, "s_buffer_atomic_add_x2", O::SBufferAtomicAddX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 99, "s_buffer_atomic_sub_x2", O::SBufferAtomicSubX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 100, "s_buffer_atomic_smin_x2", O::SBufferAtomicSminX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 101, "s_buffer_atomic_umin_x2", O::SBufferAtomicUminX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 102, "s_buffer_atomic_smax_x2", O::SBufferAtomicSmaxX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 103, "s_buffer_atomic_umax_x2", O::SBufferAtomicUmaxX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 104, "s_buffer_atomic_and_x2", O::SBufferAtomicAndX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 105, "s_buffer_atomic_or_x2", O::SBufferAtomicOrX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 106, "s_buffer_atomic_xor_x2", O::SBufferAtomicXorX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 107, "s_buffer_atomic_inc_x2", O::SBufferAtomicIncX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 108, "s_buffer_atomic_dec_x2", O::SBufferAtomicDecX2, L174),
Opcode::new(0x1ff, E::Smem, 13, 128, "s_atomic_swap", O::SAtomicSwap, L176),
Opcode::new(0x1ff, E::Smem, 13, 129, "s_atomic_cmpswap", O::SAtomicCmpswap, L177),
Opcode::new(0x1ff, E::Smem, 13, 130, "s_atomic_add", O::SAtomicAdd, L176),
Opcode::new(0x1ff, E::Smem, 13, 131, "s_atomic_sub", O::SAtomicSub, L176),
Opcode::new(0x1ff, E::Smem, 13, 132, "s_atomic_smin", O::SAtomicSmin, L176),
Opcode::new(0x1ff, E::Smem, 13, 133, "s_atomic_umin", O::SAtomicUmin, L176),
Opcode::new(0x1ff, E::Smem, 13, 134, "s_atomic_smax", O::SAtomicSmax, L176),
Opcode::new(0x1ff, E::Smem, 13, 135, "s_atomic_umax", O::SAtomicUmax, L176),
Opcode::new(0x1ff, E::Smem, 13, 136, "s_atomic_and", O::SAtomicAnd, L176),
Opcode::new(0x1ff, E::Smem, 13, 137, "s_atomic_or", O::SAtomicOr, L176),
Opcode::new(0x1ff, E::Smem, 13, 138, "s_atomic_xor", O::SAtomicXor, L176),
Opcode::new(0x1ff, E::Smem, 13, 139, "s_atomic_inc", O::SAtomicInc, L176),
Opcode::new(0x1ff, E::Smem, 13, 140, "s_atomic_dec", O::SAtomicDec, L176),
Opcode::new(0x1ff, E::Smem, 13, 160, "s_atomic_swap_x2", O::SAtomicSwapX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 161, "s_atomic_cmpswap_x2", O::SAtomicCmpswapX2, L178),
Opcode::new(0x1ff, E::Smem, 13, 162, "s_atomic_add_x2", O::SAtomicAddX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 163, "s_atomic_sub_x2", O::SAtomicSubX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 164, "s_atomic_smin_x2", O::SAtomicSminX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 165, "s_atomic_umin_x2", O::SAtomicUminX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 166, "s_atomic_smax_x2", O::SAtomicSmaxX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 167, "s_atomic_umax_x2", O::SAtomicUmaxX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 168, "s_atomic_and_x2", O::SAtomicAndX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 169, "s_atomic_or_x2", O::SAtomicOrX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 170, "s_atomic_xor_x2", O::SAtomicXorX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 171, "s_atomic_inc_x2", O::SAtomicIncX2, L177),
Opcode::new(0x1ff, E::Smem, 13, 172, "s_atomic_dec_x2", O::SAtomicDecX2, L177),
Opcode::new(0x01f, E::Exp, 14, 0, "exp", O::Exp, L179),
Opcode::new(0x080, E::Vop3p, 15, 45, "v_mfma_scale_f32_16x16x128_f8f6f4", O::VMfmaScaleF3216x16x128F8f6f4, L621),
Opcode::new(0x080, E::Vop3p, 15, 46, "v_mfma_scale_f32_32x32x64_f8f6f4", O::VMfmaScaleF3232x32x64F8f6f4, L622),
Opcode::new(0x1ff, E::Vop3p, 16, 0, "v_pk_mad_i16", O::VPkMadI16, L180),
Opcode::new(0x1ff, E::Vop3p, 16, 1, "v_pk_mul_lo_u16", O::VPkMulLoU16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 2, "v_pk_add_i16", O::VPkAddI16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 3, "v_pk_sub_i16", O::VPkSubI16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 4, "v_pk_lshlrev_b16", O::VPkLshlrevB16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 5, "v_pk_lshrrev_b16", O::VPkLshrrevB16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 6, "v_pk_ashrrev_i16", O::VPkAshrrevI16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 7, "v_pk_max_i16", O::VPkMaxI16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 8, "v_pk_min_i16", O::VPkMinI16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 9, "v_pk_mad_u16", O::VPkMadU16, L180),
Opcode::new(0x1ff, E::Vop3p, 16, 10, "v_pk_add_u16", O::VPkAddU16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 11, "v_pk_sub_u16", O::VPkSubU16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 12, "v_pk_max_u16", O::VPkMaxU16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 13, "v_pk_min_u16", O::VPkMinU16, L181),
Opcode::new(0x1ff, E::Vop3p, 16, 14, "v_pk_fma_f16", O::VPkFmaF16, L182),
Opcode::new(0x1ff, E::Vop3p, 16, 15, "v_pk_add_f16", O::VPkAddF16, L183),
Opcode::new(0x1ff, E::Vop3p, 16, 16, "v_pk_mul_f16", O::VPkMulF16, L183),
Opcode::new(0x1ff, E::Vop3p, 16, 17, "v_pk_min_f16", O::VPkMinF16, L183),
Opcode::new(0x1ff, E::Vop3p, 16, 18, "v_pk_max_f16", O::VPkMaxF16, L183),
Opcode::new(0x080, E::Vop3p, 16, 26, "v_dot2_f32_bf16", O::VDot2F32Bf16, L623),
Opcode::new(0x080, E::Vop3p, 16, 27, "v_pk_minimum3_f16", O::VPkMinimum3F16, L182),
Opcode::new(0x080, E::Vop3p, 16, 28, "v_pk_maximum3_f16", O::VPkMaximum3F16, L182),
Opcode::new(0x1f6, E::Vop3p, 16, 32, "v_fma_mix_f32", O::VFmaMixF32, L184),
Opcode::new(0x001, E::Vop3p, 16, 32, "v_mad_mix_f32", O::VMadMixF32, L184),
Opcode::new(0x1f6, E::Vop3p, 16, 33, "v_fma_mixlo_f16", O::VFmaMixloF16, L185),
Opcode::new(0x001, E::Vop3p, 16, 33, "v_mad_mixlo_f16", O::VMadMixloF16, L185),
Opcode::new(0x1f6, E::Vop3p, 16, 34, "v_fma_mixhi_f16", O::VFmaMixhiF16, L185),
Opcode::new(0x001, E::Vop3p, 16, 34, "v_mad_mixhi_f16", O::VMadMixhiF16, L185),
Opcode::new(0x1f4, E::Vop3p, 16, 35, "v_dot2_f32_f16", O::VDot2F32F16, L371),
Opcode::new(0x1f4, E::Vop3p, 16, 38, "v_dot2_i32_i16", O::VDot2I32I16, L372),
Opcode::new(0x1f4, E::Vop3p, 16, 39, "v_dot2_u32_u16", O::VDot2U32U16, L372),
Opcode::new(0x1f4, E::Vop3p, 16, 40, "v_dot4_i32_i8", O::VDot4I32I8, L373),
Opcode::new(0x1f4, E::Vop3p, 16, 41, "v_dot4_u32_u8", O::VDot4U32U8, L373),
Opcode::new(0x1f4, E::Vop3p, 16, 42, "v_dot8_i32_i4", O::VDot8I32I4, L373),
Opcode::new(0x1f4, E::Vop3p, 16, 43, "v_dot8_u32_u4", O::VDot8U32U4, L373),
Opcode::new(0x080, E::Vop3p, 16, 44, "v_mfma_ld_scale_b32", O::VMfmaLdScaleB32, L624),
Opcode::new(0x080, E::Vop3p, 16, 45, "v_mfma_f32_16x16x128_f8f6f4", O::VMfmaF3216x16x128F8f6f4, L625),
Opcode::new(0x080, E::Vop3p, 16, 46, "v_mfma_f32_32x32x64_f8f6f4", O::VMfmaF3232x32x64F8f6f4, L626),
Opcode::new(0x1e0, E::Vop3p, 16, 48, "v_pk_fma_f32", O::VPkFmaF32, L413),
Opcode::new(0x1e0, E::Vop3p, 16, 49, "v_pk_mul_f32", O::VPkMulF32, L414),
Opcode::new(0x1e0, E::Vop3p, 16, 50, "v_pk_add_f32", O::VPkAddF32, L414),
Opcode::new(0x1e0, E::Vop3p, 16, 51, "v_pk_mov_b32", O::VPkMovB32, L415),
Opcode::new(0x080, E::Vop3p, 16, 53, "v_mfma_f32_16x16x32_bf16", O::VMfmaF3216x16x32Bf16, L627),
Opcode::new(0x080, E::Vop3p, 16, 54, "v_mfma_i32_16x16x64_i8", O::VMfmaI3216x16x64I8, L627),
Opcode::new(0x080, E::Vop3p, 16, 55, "v_mfma_f32_32x32x16_bf16", O::VMfmaF3232x32x16Bf16, L628),
Opcode::new(0x080, E::Vop3p, 16, 56, "v_mfma_i32_32x32x32_i8", O::VMfmaI3232x32x32I8, L629),
Opcode::new(0x080, E::Vop3p, 16, 57, "v_smfmac_f32_16x16x64_bf16", O::VSmfmacF3216x16x64Bf16, L630),
Opcode::new(0x080, E::Vop3p, 16, 58, "v_smfmac_i32_16x16x128_i8", O::VSmfmacI3216x16x128I8, L630),
Opcode::new(0x080, E::Vop3p, 16, 59, "v_smfmac_f32_16x16x128_bf8_bf8", O::VSmfmacF3216x16x128Bf8Bf8, L630),
Opcode::new(0x080, E::Vop3p, 16, 60, "v_smfmac_f32_16x16x128_bf8_fp8", O::VSmfmacF3216x16x128Bf8Fp8, L630),
Opcode::new(0x080, E::Vop3p, 16, 61, "v_smfmac_f32_16x16x128_fp8_bf8", O::VSmfmacF3216x16x128Fp8Bf8, L630),
Opcode::new(0x040, E::Vop3p, 16, 62, "v_mfma_f32_16x16x8_xf32", O::VMfmaF3216x16x8Xf32, L421),
Opcode::new(0x040, E::Vop3p, 16, 63, "v_mfma_f32_32x32x4_xf32", O::VMfmaF3232x32x4Xf32, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 64, "v_mfma_f32_32x32x1_2b_f32", O::VMfmaF3232x32x12bF32, L416),
Opcode::new(0x010, E::Vop3p, 16, 64, "v_mfma_f32_32x32x1f32", O::VMfmaF3232x32x12bF32, L380),
Opcode::new(0x020, E::Vop3p, 16, 64, "v_mfma_f32_32x32x1f32", O::VMfmaF3232x32x12bF32, L416),
Opcode::new(0x1c0, E::Vop3p, 16, 65, "v_mfma_f32_16x16x1_4b_f32", O::VMfmaF3216x16x14bF32, L417),
Opcode::new(0x010, E::Vop3p, 16, 65, "v_mfma_f32_16x16x1f32", O::VMfmaF3216x16x14bF32, L381),
Opcode::new(0x020, E::Vop3p, 16, 65, "v_mfma_f32_16x16x1f32", O::VMfmaF3216x16x14bF32, L417),
Opcode::new(0x1c0, E::Vop3p, 16, 66, "v_mfma_f32_4x4x1_16b_f32", O::VMfmaF324x4x116bF32, L418),
Opcode::new(0x010, E::Vop3p, 16, 66, "v_mfma_f32_4x4x1f32", O::VMfmaF324x4x116bF32, L382),
Opcode::new(0x020, E::Vop3p, 16, 66, "v_mfma_f32_4x4x1f32", O::VMfmaF324x4x116bF32, L418),
Opcode::new(0x080, E::Vop3p, 16, 67, "v_smfmac_f32_16x16x128_fp8_fp8", O::VSmfmacF3216x16x128Fp8Fp8, L630),
Opcode::new(0x1c0, E::Vop3p, 16, 68, "v_mfma_f32_32x32x2_f32", O::VMfmaF3232x32x2F32, L417),
Opcode::new(0x010, E::Vop3p, 16, 68, "v_mfma_f32_32x32x2f32", O::VMfmaF3232x32x2F32, L381),
Opcode::new(0x020, E::Vop3p, 16, 68, "v_mfma_f32_32x32x2f32", O::VMfmaF3232x32x2F32, L417),
Opcode::new(0x1c0, E::Vop3p, 16, 69, "v_mfma_f32_16x16x4_f32", O::VMfmaF3216x16x4F32, L418),
Opcode::new(0x010, E::Vop3p, 16, 69, "v_mfma_f32_16x16x4f32", O::VMfmaF3216x16x4F32, L382),
Opcode::new(0x020, E::Vop3p, 16, 69, "v_mfma_f32_16x16x4f32", O::VMfmaF3216x16x4F32, L418),
Opcode::new(0x080, E::Vop3p, 16, 70, "v_smfmac_f32_32x32x32_bf16", O::VSmfmacF3232x32x32Bf16, L631),
Opcode::new(0x080, E::Vop3p, 16, 71, "v_smfmac_i32_32x32x64_i8", O::VSmfmacI3232x32x64I8, L631),
Opcode::new(0x1c0, E::Vop3p, 16, 72, "v_mfma_f32_32x32x4_2b_f16", O::VMfmaF3232x32x42bF16, L419),
Opcode::new(0x010, E::Vop3p, 16, 72, "v_mfma_f32_32x32x4f16", O::VMfmaF3232x32x42bF16, L383),
Opcode::new(0x020, E::Vop3p, 16, 72, "v_mfma_f32_32x32x4f16", O::VMfmaF3232x32x42bF16, L419),
Opcode::new(0x1c0, E::Vop3p, 16, 73, "v_mfma_f32_16x16x4_4b_f16", O::VMfmaF3216x16x44bF16, L420),
Opcode::new(0x010, E::Vop3p, 16, 73, "v_mfma_f32_16x16x4f16", O::VMfmaF3216x16x44bF16, L384),
Opcode::new(0x020, E::Vop3p, 16, 73, "v_mfma_f32_16x16x4f16", O::VMfmaF3216x16x44bF16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 74, "v_mfma_f32_4x4x4_16b_f16", O::VMfmaF324x4x416bF16, L421),
Opcode::new(0x010, E::Vop3p, 16, 74, "v_mfma_f32_4x4x4f16", O::VMfmaF324x4x416bF16, L385),
Opcode::new(0x020, E::Vop3p, 16, 74, "v_mfma_f32_4x4x4f16", O::VMfmaF324x4x416bF16, L421),
Opcode::new(0x080, E::Vop3p, 16, 75, "v_smfmac_f32_32x32x64_bf8_bf8", O::VSmfmacF3232x32x64Bf8Bf8, L631),
Opcode::new(0x1c0, E::Vop3p, 16, 76, "v_mfma_f32_32x32x8_f16", O::VMfmaF3232x32x8F16, L420),
Opcode::new(0x010, E::Vop3p, 16, 76, "v_mfma_f32_32x32x8f16", O::VMfmaF3232x32x8F16, L384),
Opcode::new(0x020, E::Vop3p, 16, 76, "v_mfma_f32_32x32x8f16", O::VMfmaF3232x32x8F16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 77, "v_mfma_f32_16x16x16_f16", O::VMfmaF3216x16x16F16, L421),
Opcode::new(0x010, E::Vop3p, 16, 77, "v_mfma_f32_16x16x16f16", O::VMfmaF3216x16x16F16, L385),
Opcode::new(0x020, E::Vop3p, 16, 77, "v_mfma_f32_16x16x16f16", O::VMfmaF3216x16x16F16, L421),
Opcode::new(0x080, E::Vop3p, 16, 78, "v_smfmac_f32_32x32x64_bf8_fp8", O::VSmfmacF3232x32x64Bf8Fp8, L631),
Opcode::new(0x080, E::Vop3p, 16, 79, "v_smfmac_f32_32x32x64_fp8_bf8", O::VSmfmacF3232x32x64Fp8Bf8, L631),
Opcode::new(0x1c0, E::Vop3p, 16, 80, "v_mfma_i32_32x32x4_2b_i8", O::VMfmaI3232x32x42bI8, L422),
Opcode::new(0x010, E::Vop3p, 16, 80, "v_mfma_i32_32x32x4i8", O::VMfmaI3232x32x42bI8, L386),
Opcode::new(0x020, E::Vop3p, 16, 80, "v_mfma_i32_32x32x4i8", O::VMfmaI3232x32x42bI8, L422),
Opcode::new(0x1c0, E::Vop3p, 16, 81, "v_mfma_i32_16x16x4_4b_i8", O::VMfmaI3216x16x44bI8, L423),
Opcode::new(0x010, E::Vop3p, 16, 81, "v_mfma_i32_16x16x4i8", O::VMfmaI3216x16x44bI8, L387),
Opcode::new(0x020, E::Vop3p, 16, 81, "v_mfma_i32_16x16x4i8", O::VMfmaI3216x16x44bI8, L423),
Opcode::new(0x1c0, E::Vop3p, 16, 82, "v_mfma_i32_4x4x4_16b_i8", O::VMfmaI324x4x416bI8, L424),
Opcode::new(0x010, E::Vop3p, 16, 82, "v_mfma_i32_4x4x4i8", O::VMfmaI324x4x416bI8, L388),
Opcode::new(0x020, E::Vop3p, 16, 82, "v_mfma_i32_4x4x4i8", O::VMfmaI324x4x416bI8, L424),
Opcode::new(0x080, E::Vop3p, 16, 83, "v_smfmac_f32_32x32x64_fp8_fp8", O::VSmfmacF3232x32x64Fp8Fp8, L631),
Opcode::new(0x080, E::Vop3p, 16, 84, "v_mfma_f32_16x16x32_f16", O::VMfmaF3216x16x32F16, L627),
Opcode::new(0x010, E::Vop3p, 16, 84, "v_mfma_i32_32x32x8i8", O::VMfmaI3232x32x8I8, L387),
Opcode::new(0x020, E::Vop3p, 16, 84, "v_mfma_i32_32x32x8i8", O::VMfmaI3232x32x8I8, L423),
Opcode::new(0x080, E::Vop3p, 16, 85, "v_mfma_f32_32x32x16_f16", O::VMfmaF3232x32x16F16, L628),
Opcode::new(0x010, E::Vop3p, 16, 85, "v_mfma_i32_16x16x16i8", O::VMfmaI3216x16x16I8, L388),
Opcode::new(0x020, E::Vop3p, 16, 85, "v_mfma_i32_16x16x16i8", O::VMfmaI3216x16x16I8, L424),
Opcode::new(0x1c0, E::Vop3p, 16, 86, "v_mfma_i32_32x32x16_i8", O::VMfmaI3232x32x16I8, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 87, "v_mfma_i32_16x16x32_i8", O::VMfmaI3216x16x32I8, L421),
Opcode::new(0x1f0, E::Vop3p, 16, 88, "v_accvgpr_read_b32", O::VAccvgprReadB32, L389),
Opcode::new(0x1f0, E::Vop3p, 16, 89, "v_accvgpr_write_b32", O::VAccvgprWriteB32, L390),
Opcode::new(0x080, E::Vop3p, 16, 90, "v_smfmac_f32_16x16x64_f16", O::VSmfmacF3216x16x64F16, L630),
Opcode::new(0x080, E::Vop3p, 16, 91, "v_smfmac_f32_32x32x32_f16", O::VSmfmacF3232x32x32F16, L631),
Opcode::new(0x1c0, E::Vop3p, 16, 93, "v_mfma_f32_32x32x4_2b_bf16", O::VMfmaF3232x32x42bBf16, L419),
Opcode::new(0x1c0, E::Vop3p, 16, 94, "v_mfma_f32_16x16x4_4b_bf16", O::VMfmaF3216x16x44bBf16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 95, "v_mfma_f32_4x4x4_16b_bf16", O::VMfmaF324x4x416bBf16, L421),
Opcode::new(0x1c0, E::Vop3p, 16, 96, "v_mfma_f32_32x32x8_bf16", O::VMfmaF3232x32x8Bf16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 97, "v_mfma_f32_16x16x16_bf16", O::VMfmaF3216x16x16Bf16, L421),
Opcode::new(0x1c0, E::Vop3p, 16, 98, "v_smfmac_f32_16x16x32_f16", O::VSmfmacF3216x16x32F16, L547),
Opcode::new(0x020, E::Vop3p, 16, 99, "v_mfma_f32_32x32x4bf16_1k", O::VMfmaF3232x32x42bBf16, L419),
Opcode::new(0x020, E::Vop3p, 16, 100, "v_mfma_f32_16x16x4bf16_1k", O::VMfmaF3216x16x44bBf16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 100, "v_smfmac_f32_32x32x16_f16", O::VSmfmacF3232x32x16F16, L548),
Opcode::new(0x020, E::Vop3p, 16, 101, "v_mfma_f32_4x4x4bf16_1k", O::VMfmaF324x4x416bBf16, L421),
Opcode::new(0x020, E::Vop3p, 16, 102, "v_mfma_f32_32x32x8bf16_1k", O::VMfmaF3232x32x8Bf16, L420),
Opcode::new(0x1c0, E::Vop3p, 16, 102, "v_smfmac_f32_16x16x32_bf16", O::VSmfmacF3216x16x32Bf16, L547),
Opcode::new(0x020, E::Vop3p, 16, 103, "v_mfma_f32_16x16x16bf16_1k", O::VMfmaF3216x16x16Bf16, L421),
Opcode::new(0x010, E::Vop3p, 16, 104, "v_mfma_f32_32x32x2bf16", O::VMfmaF3232x32x22bBf16, L386),
Opcode::new(0x020, E::Vop3p, 16, 104, "v_mfma_f32_32x32x2bf16", O::VMfmaF3232x32x22bBf16, L422),
Opcode::new(0x1c0, E::Vop3p, 16, 104, "v_smfmac_f32_32x32x16_bf16", O::VSmfmacF3232x32x16Bf16, L548),
Opcode::new(0x010, E::Vop3p, 16, 105, "v_mfma_f32_16x16x2bf16", O::VMfmaF3216x16x24bBf16, L387),
Opcode::new(0x020, E::Vop3p, 16, 105, "v_mfma_f32_16x16x2bf16", O::VMfmaF3216x16x24bBf16, L423),
Opcode::new(0x1c0, E::Vop3p, 16, 106, "v_smfmac_i32_16x16x64_i8", O::VSmfmacI3216x16x64I8, L547),
Opcode::new(0x010, E::Vop3p, 16, 107, "v_mfma_f32_4x4x2bf16", O::VMfmaF324x4x216bBf16, L388),
Opcode::new(0x020, E::Vop3p, 16, 107, "v_mfma_f32_4x4x2bf16", O::VMfmaF324x4x216bBf16, L424),
Opcode::new(0x010, E::Vop3p, 16, 108, "v_mfma_f32_32x32x4bf16", O::VMfmaF3232x32x4Bf16, L387),
Opcode::new(0x020, E::Vop3p, 16, 108, "v_mfma_f32_32x32x4bf16", O::VMfmaF3232x32x4Bf16, L423),
Opcode::new(0x1c0, E::Vop3p, 16, 108, "v_smfmac_i32_32x32x32_i8", O::VSmfmacI3232x32x32I8, L548),
Opcode::new(0x010, E::Vop3p, 16, 109, "v_mfma_f32_16x16x8bf16", O::VMfmaF3216x16x8Bf16, L388),
Opcode::new(0x020, E::Vop3p, 16, 109, "v_mfma_f32_16x16x8bf16", O::VMfmaF3216x16x8Bf16, L424),
Opcode::new(0x1c0, E::Vop3p, 16, 110, "v_mfma_f64_16x16x4_f64", O::VMfmaF6416x16x4F64, L549),
Opcode::new(0x020, E::Vop3p, 16, 110, "v_mfma_f64_16x16x4f64", O::VMfmaF6416x16x4F64, L425),
Opcode::new(0x1c0, E::Vop3p, 16, 111, "v_mfma_f64_4x4x4_4b_f64", O::VMfmaF644x4x44bF64, L550),
Opcode::new(0x020, E::Vop3p, 16, 111, "v_mfma_f64_4x4x4f64", O::VMfmaF644x4x44bF64, L426),
Opcode::new(0x0c0, E::Vop3p, 16, 112, "v_mfma_f32_16x16x32_bf8_bf8", O::VMfmaF3216x16x32Bf8Bf8, L421),
Opcode::new(0x0c0, E::Vop3p, 16, 113, "v_mfma_f32_16x16x32_bf8_fp8", O::VMfmaF3216x16x32Bf8Fp8, L421),
Opcode::new(0x0c0, E::Vop3p, 16, 114, "v_mfma_f32_16x16x32_fp8_bf8", O::VMfmaF3216x16x32Fp8Bf8, L421),
Opcode::new(0x0c0, E::Vop3p, 16, 115, "v_mfma_f32_16x16x32_fp8_fp8", O::VMfmaF3216x16x32Fp8Fp8, L421),
Opcode::new(0x0c0, E::Vop3p, 16, 116, "v_mfma_f32_32x32x16_bf8_bf8", O::VMfmaF3232x32x16Bf8Bf8, L420),
Opcode::new(0x0c0, E::Vop3p, 16, 117, "v_mfma_f32_32x32x16_bf8_fp8", O::VMfmaF3232x32x16Bf8Fp8, L420),
Opcode::new(0x0c0, E::Vop3p, 16, 118, "v_mfma_f32_32x32x16_fp8_bf8", O::VMfmaF3232x32x16Fp8Bf8, L420),
Opcode::new(0x0c0, E::Vop3p, 16, 119, "v_mfma_f32_32x32x16_fp8_fp8", O::VMfmaF3232x32x16Fp8Fp8, L420),
Opcode::new(0x0c0, E::Vop3p, 16, 120, "v_smfmac_f32_16x16x64_bf8_bf8", O::VSmfmacF3216x16x64Bf8Bf8, L547),
Opcode::new(0x0c0, E::Vop3p, 16, 121, "v_smfmac_f32_16x16x64_bf8_fp8", O::VSmfmacF3216x16x64Bf8Fp8, L547),
Opcode::new(0x0c0, E::Vop3p, 16, 122, "v_smfmac_f32_16x16x64_fp8_bf8", O::VSmfmacF3216x16x64Fp8Bf8, L547),
Opcode::new(0x0c0, E::Vop3p, 16, 123, "v_smfmac_f32_16x16x64_fp8_fp8", O::VSmfmacF3216x16x64Fp8Fp8, L547),
Opcode::new(0x0c0, E::Vop3p, 16, 124, "v_smfmac_f32_32x32x32_bf8_bf8", O::VSmfmacF3232x32x32Bf8Bf8, L548),
Opcode::new(0x0c0, E::Vop3p, 16, 125, "v_smfmac_f32_32x32x32_bf8_fp8", O::VSmfmacF3232x32x32Bf8Fp8, L548),
Opcode::new(0x0c0, E::Vop3p, 16, 126, "v_smfmac_f32_32x32x32_fp8_bf8", O::VSmfmacF3232x32x32Fp8Bf8, L548),
Opcode::new(0x0c0, E::Vop3p, 16, 127, "v_smfmac_f32_32x32x32_fp8_fp8", O::VSmfmacF3232x32x32Fp8Fp8, L548),
Opcode::new(0x1ff, E::Vop3, 17, 16, "v_cmp_class_f32_e64", O::VCmpClassF32, L186),
Opcode::new(0x1ff, E::Vop3, 17, 17, "v_cmpx_class_f32_e64", O::VCmpxClassF32, L187),
Opcode::new(0x01f, E::Vop3, 17, 18, "v_cmp_class_f64_e64", O::VCmpClassF64, L188),
Opcode::new(0x1e0, E::Vop3, 17, 18, "v_cmp_class_f64_e64", O::VCmpClassF64, L427),
Opcode::new(0x01f, E::Vop3, 17, 19, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L189),
Opcode::new(0x1e0, E::Vop3, 17, 19, "v_cmpx_class_f64_e64", O::VCmpxClassF64, L428),
Opcode::new(0x1ff, E::Vop3, 17, 20, "v_cmp_class_f16_e64", O::VCmpClassF16, L190),
Opcode::new(0x1ff, E::Vop3, 17, 21, "v_cmpx_class_f16_e64", O::VCmpxClassF16, L191),
Opcode::new(0x1ff, E::Vop3, 17, 32, "v_cmp_f_f16_e64", O::VCmpFF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 33, "v_cmp_lt_f16_e64", O::VCmpLtF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 34, "v_cmp_eq_f16_e64", O::VCmpEqF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 35, "v_cmp_le_f16_e64", O::VCmpLeF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 36, "v_cmp_gt_f16_e64", O::VCmpGtF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 37, "v_cmp_lg_f16_e64", O::VCmpLgF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 38, "v_cmp_ge_f16_e64", O::VCmpGeF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 39, "v_cmp_o_f16_e64", O::VCmpOF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 40, "v_cmp_u_f16_e64", O::VCmpUF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 41, "v_cmp_nge_f16_e64", O::VCmpNgeF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 42, "v_cmp_nlg_f16_e64", O::VCmpNlgF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 43, "v_cmp_ngt_f16_e64", O::VCmpNgtF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 44, "v_cmp_nle_f16_e64", O::VCmpNleF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 45, "v_cmp_neq_f16_e64", O::VCmpNeqF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 46, "v_cmp_nlt_f16_e64", O::VCmpNltF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 47, "v_cmp_tru_f16_e64", O::VCmpTruF16, L192),
Opcode::new(0x1ff, E::Vop3, 17, 48, "v_cmpx_f_f16_e64", O::VCmpxFF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 49, "v_cmpx_lt_f16_e64", O::VCmpxLtF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 50, "v_cmpx_eq_f16_e64", O::VCmpxEqF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 51, "v_cmpx_le_f16_e64", O::VCmpxLeF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 52, "v_cmpx_gt_f16_e64", O::VCmpxGtF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 53, "v_cmpx_lg_f16_e64", O::VCmpxLgF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 54, "v_cmpx_ge_f16_e64", O::VCmpxGeF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 55, "v_cmpx_o_f16_e64", O::VCmpxOF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 56, "v_cmpx_u_f16_e64", O::VCmpxUF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 57, "v_cmpx_nge_f16_e64", O::VCmpxNgeF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 58, "v_cmpx_nlg_f16_e64", O::VCmpxNlgF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 59, "v_cmpx_ngt_f16_e64", O::VCmpxNgtF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 60, "v_cmpx_nle_f16_e64", O::VCmpxNleF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 61, "v_cmpx_neq_f16_e64", O::VCmpxNeqF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 62, "v_cmpx_nlt_f16_e64", O::VCmpxNltF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 63, "v_cmpx_tru_f16_e64", O::VCmpxTruF16, L193),
Opcode::new(0x1ff, E::Vop3, 17, 64, "v_cmp_f_f32_e64", O::VCmpFF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 65, "v_cmp_lt_f32_e64", O::VCmpLtF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 66, "v_cmp_eq_f32_e64", O::VCmpEqF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 67, "v_cmp_le_f32_e64", O::VCmpLeF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 68, "v_cmp_gt_f32_e64", O::VCmpGtF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 69, "v_cmp_lg_f32_e64", O::VCmpLgF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 70, "v_cmp_ge_f32_e64", O::VCmpGeF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 71, "v_cmp_o_f32_e64", O::VCmpOF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 72, "v_cmp_u_f32_e64", O::VCmpUF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 73, "v_cmp_nge_f32_e64", O::VCmpNgeF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 74, "v_cmp_nlg_f32_e64", O::VCmpNlgF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 75, "v_cmp_ngt_f32_e64", O::VCmpNgtF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 76, "v_cmp_nle_f32_e64", O::VCmpNleF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 77, "v_cmp_neq_f32_e64", O::VCmpNeqF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 78, "v_cmp_nlt_f32_e64", O::VCmpNltF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 79, "v_cmp_tru_f32_e64", O::VCmpTruF32, L194),
Opcode::new(0x1ff, E::Vop3, 17, 80, "v_cmpx_f_f32_e64", O::VCmpxFF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 81, "v_cmpx_lt_f32_e64", O::VCmpxLtF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 82, "v_cmpx_eq_f32_e64", O::VCmpxEqF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 83, "v_cmpx_le_f32_e64", O::VCmpxLeF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 84, "v_cmpx_gt_f32_e64", O::VCmpxGtF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 85, "v_cmpx_lg_f32_e64", O::VCmpxLgF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 86, "v_cmpx_ge_f32_e64", O::VCmpxGeF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 87, "v_cmpx_o_f32_e64", O::VCmpxOF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 88, "v_cmpx_u_f32_e64", O::VCmpxUF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 89, "v_cmpx_nge_f32_e64", O::VCmpxNgeF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 90, "v_cmpx_nlg_f32_e64", O::VCmpxNlgF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 91, "v_cmpx_ngt_f32_e64", O::VCmpxNgtF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 92, "v_cmpx_nle_f32_e64", O::VCmpxNleF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 93, "v_cmpx_neq_f32_e64", O::VCmpxNeqF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 94, "v_cmpx_nlt_f32_e64", O::VCmpxNltF32, L195),
Opcode::new(0x1ff, E::Vop3, 17, 95, "v_cmpx_tru_f32_e64", O::VCmpxTruF32, L195),
Opcode::new(0x01f, E::Vop3, 17, 96, "v_cmp_f_f64_e64", O::VCmpFF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 96, "v_cmp_f_f64_e64", O::VCmpFF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 97, "v_cmp_lt_f64_e64", O::VCmpLtF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 97, "v_cmp_lt_f64_e64", O::VCmpLtF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 98, "v_cmp_eq_f64_e64", O::VCmpEqF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 98, "v_cmp_eq_f64_e64", O::VCmpEqF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 99, "v_cmp_le_f64_e64", O::VCmpLeF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 99, "v_cmp_le_f64_e64", O::VCmpLeF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 100, "v_cmp_gt_f64_e64", O::VCmpGtF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 100, "v_cmp_gt_f64_e64", O::VCmpGtF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 101, "v_cmp_lg_f64_e64", O::VCmpLgF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 101, "v_cmp_lg_f64_e64", O::VCmpLgF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 102, "v_cmp_ge_f64_e64", O::VCmpGeF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 102, "v_cmp_ge_f64_e64", O::VCmpGeF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 103, "v_cmp_o_f64_e64", O::VCmpOF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 103, "v_cmp_o_f64_e64", O::VCmpOF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 104, "v_cmp_u_f64_e64", O::VCmpUF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 104, "v_cmp_u_f64_e64", O::VCmpUF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 105, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 105, "v_cmp_nge_f64_e64", O::VCmpNgeF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 106, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 106, "v_cmp_nlg_f64_e64", O::VCmpNlgF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 107, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 107, "v_cmp_ngt_f64_e64", O::VCmpNgtF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 108, "v_cmp_nle_f64_e64", O::VCmpNleF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 108, "v_cmp_nle_f64_e64", O::VCmpNleF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 109, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 109, "v_cmp_neq_f64_e64", O::VCmpNeqF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 110, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 110, "v_cmp_nlt_f64_e64", O::VCmpNltF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 111, "v_cmp_tru_f64_e64", O::VCmpTruF64, L196),
Opcode::new(0x1e0, E::Vop3, 17, 111, "v_cmp_tru_f64_e64", O::VCmpTruF64, L429),
Opcode::new(0x01f, E::Vop3, 17, 112, "v_cmpx_f_f64_e64", O::VCmpxFF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 112, "v_cmpx_f_f64_e64", O::VCmpxFF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 113, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 113, "v_cmpx_lt_f64_e64", O::VCmpxLtF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 114, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 114, "v_cmpx_eq_f64_e64", O::VCmpxEqF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 115, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 115, "v_cmpx_le_f64_e64", O::VCmpxLeF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 116, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 116, "v_cmpx_gt_f64_e64", O::VCmpxGtF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 117, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 117, "v_cmpx_lg_f64_e64", O::VCmpxLgF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 118, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 118, "v_cmpx_ge_f64_e64", O::VCmpxGeF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 119, "v_cmpx_o_f64_e64", O::VCmpxOF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 119, "v_cmpx_o_f64_e64", O::VCmpxOF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 120, "v_cmpx_u_f64_e64", O::VCmpxUF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 120, "v_cmpx_u_f64_e64", O::VCmpxUF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 121, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 121, "v_cmpx_nge_f64_e64", O::VCmpxNgeF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 122, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 122, "v_cmpx_nlg_f64_e64", O::VCmpxNlgF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 123, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 123, "v_cmpx_ngt_f64_e64", O::VCmpxNgtF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 124, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 124, "v_cmpx_nle_f64_e64", O::VCmpxNleF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 125, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 125, "v_cmpx_neq_f64_e64", O::VCmpxNeqF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 126, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 126, "v_cmpx_nlt_f64_e64", O::VCmpxNltF64, L430),
Opcode::new(0x01f, E::Vop3, 17, 127, "v_cmpx_tru_f64_e64", O::VCmpxTruF64, L197),
Opcode::new(0x1e0, E::Vop3, 17, 127, "v_cmpx_tru_f64_e64", O::VCmpxTruF64, L430),
Opcode::new(0x1ff, E::Vop3, 17, 160, "v_cmp_f_i16_e64", O::VCmpFI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 161, "v_cmp_lt_i16_e64", O::VCmpLtI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 162, "v_cmp_eq_i16_e64", O::VCmpEqI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 163, "v_cmp_le_i16_e64", O::VCmpLeI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 164, "v_cmp_gt_i16_e64", O::VCmpGtI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 165, "v_cmp_ne_i16_e64", O::VCmpNeI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 166, "v_cmp_ge_i16_e64", O::VCmpGeI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 167, "v_cmp_t_i16_e64", O::VCmpTI16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 168, "v_cmp_f_u16_e64", O::VCmpFU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 169, "v_cmp_lt_u16_e64", O::VCmpLtU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 170, "v_cmp_eq_u16_e64", O::VCmpEqU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 171, "v_cmp_le_u16_e64", O::VCmpLeU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 172, "v_cmp_gt_u16_e64", O::VCmpGtU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 173, "v_cmp_ne_u16_e64", O::VCmpNeU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 174, "v_cmp_ge_u16_e64", O::VCmpGeU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 175, "v_cmp_t_u16_e64", O::VCmpTU16, L198),
Opcode::new(0x1ff, E::Vop3, 17, 176, "v_cmpx_f_i16_e64", O::VCmpxFI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 177, "v_cmpx_lt_i16_e64", O::VCmpxLtI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 178, "v_cmpx_eq_i16_e64", O::VCmpxEqI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 179, "v_cmpx_le_i16_e64", O::VCmpxLeI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 180, "v_cmpx_gt_i16_e64", O::VCmpxGtI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 181, "v_cmpx_ne_i16_e64", O::VCmpxNeI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 182, "v_cmpx_ge_i16_e64", O::VCmpxGeI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 183, "v_cmpx_t_i16_e64", O::VCmpxTI16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 184, "v_cmpx_f_u16_e64", O::VCmpxFU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 185, "v_cmpx_lt_u16_e64", O::VCmpxLtU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 186, "v_cmpx_eq_u16_e64", O::VCmpxEqU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 187, "v_cmpx_le_u16_e64", O::VCmpxLeU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 188, "v_cmpx_gt_u16_e64", O::VCmpxGtU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 189, "v_cmpx_ne_u16_e64", O::VCmpxNeU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 190, "v_cmpx_ge_u16_e64", O::VCmpxGeU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 191, "v_cmpx_t_u16_e64", O::VCmpxTU16, L199),
Opcode::new(0x1ff, E::Vop3, 17, 192, "v_cmp_f_i32_e64", O::VCmpFI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 193, "v_cmp_lt_i32_e64", O::VCmpLtI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 194, "v_cmp_eq_i32_e64", O::VCmpEqI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 195, "v_cmp_le_i32_e64", O::VCmpLeI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 196, "v_cmp_gt_i32_e64", O::VCmpGtI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 197, "v_cmp_ne_i32_e64", O::VCmpNeI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 198, "v_cmp_ge_i32_e64", O::VCmpGeI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 199, "v_cmp_t_i32_e64", O::VCmpTI32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 200, "v_cmp_f_u32_e64", O::VCmpFU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 201, "v_cmp_lt_u32_e64", O::VCmpLtU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 202, "v_cmp_eq_u32_e64", O::VCmpEqU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 203, "v_cmp_le_u32_e64", O::VCmpLeU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 204, "v_cmp_gt_u32_e64", O::VCmpGtU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 205, "v_cmp_ne_u32_e64", O::VCmpNeU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 206, "v_cmp_ge_u32_e64", O::VCmpGeU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 207, "v_cmp_t_u32_e64", O::VCmpTU32, L200),
Opcode::new(0x1ff, E::Vop3, 17, 208, "v_cmpx_f_i32_e64", O::VCmpxFI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 209, "v_cmpx_lt_i32_e64", O::VCmpxLtI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 210, "v_cmpx_eq_i32_e64", O::VCmpxEqI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 211, "v_cmpx_le_i32_e64", O::VCmpxLeI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 212, "v_cmpx_gt_i32_e64", O::VCmpxGtI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 213, "v_cmpx_ne_i32_e64", O::VCmpxNeI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 214, "v_cmpx_ge_i32_e64", O::VCmpxGeI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 215, "v_cmpx_t_i32_e64", O::VCmpxTI32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 216, "v_cmpx_f_u32_e64", O::VCmpxFU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 217, "v_cmpx_lt_u32_e64", O::VCmpxLtU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 218, "v_cmpx_eq_u32_e64", O::VCmpxEqU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 219, "v_cmpx_le_u32_e64", O::VCmpxLeU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 220, "v_cmpx_gt_u32_e64", O::VCmpxGtU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 221, "v_cmpx_ne_u32_e64", O::VCmpxNeU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 222, "v_cmpx_ge_u32_e64", O::VCmpxGeU32, L201),
Opcode::new(0x1ff, E::Vop3, 17, 223, "v_cmpx_t_u32_e64", O::VCmpxTU32, L201),
Opcode::new(0x01f, E::Vop3, 17, 224, "v_cmp_f_i64_e64", O::VCmpFI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 224, "v_cmp_f_i64_e64", O::VCmpFI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 225, "v_cmp_lt_i64_e64", O::VCmpLtI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 225, "v_cmp_lt_i64_e64", O::VCmpLtI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 226, "v_cmp_eq_i64_e64", O::VCmpEqI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 226, "v_cmp_eq_i64_e64", O::VCmpEqI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 227, "v_cmp_le_i64_e64", O::VCmpLeI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 227, "v_cmp_le_i64_e64", O::VCmpLeI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 228, "v_cmp_gt_i64_e64", O::VCmpGtI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 228, "v_cmp_gt_i64_e64", O::VCmpGtI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 229, "v_cmp_ne_i64_e64", O::VCmpNeI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 229, "v_cmp_ne_i64_e64", O::VCmpNeI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 230, "v_cmp_ge_i64_e64", O::VCmpGeI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 230, "v_cmp_ge_i64_e64", O::VCmpGeI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 231, "v_cmp_t_i64_e64", O::VCmpTI64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 231, "v_cmp_t_i64_e64", O::VCmpTI64, L431),
Opcode::new(0x01f, E::Vop3, 17, 232, "v_cmp_f_u64_e64", O::VCmpFU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 232, "v_cmp_f_u64_e64", O::VCmpFU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 233, "v_cmp_lt_u64_e64", O::VCmpLtU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 233, "v_cmp_lt_u64_e64", O::VCmpLtU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 234, "v_cmp_eq_u64_e64", O::VCmpEqU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 234, "v_cmp_eq_u64_e64", O::VCmpEqU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 235, "v_cmp_le_u64_e64", O::VCmpLeU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 235, "v_cmp_le_u64_e64", O::VCmpLeU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 236, "v_cmp_gt_u64_e64", O::VCmpGtU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 236, "v_cmp_gt_u64_e64", O::VCmpGtU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 237, "v_cmp_ne_u64_e64", O::VCmpNeU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 237, "v_cmp_ne_u64_e64", O::VCmpNeU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 238, "v_cmp_ge_u64_e64", O::VCmpGeU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 238, "v_cmp_ge_u64_e64", O::VCmpGeU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 239, "v_cmp_t_u64_e64", O::VCmpTU64, L202),
Opcode::new(0x1e0, E::Vop3, 17, 239, "v_cmp_t_u64_e64", O::VCmpTU64, L431),
Opcode::new(0x01f, E::Vop3, 17, 240, "v_cmpx_f_i64_e64", O::VCmpxFI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 240, "v_cmpx_f_i64_e64", O::VCmpxFI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 241, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 241, "v_cmpx_lt_i64_e64", O::VCmpxLtI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 242, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 242, "v_cmpx_eq_i64_e64", O::VCmpxEqI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 243, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 243, "v_cmpx_le_i64_e64", O::VCmpxLeI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 244, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 244, "v_cmpx_gt_i64_e64", O::VCmpxGtI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 245, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 245, "v_cmpx_ne_i64_e64", O::VCmpxNeI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 246, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 246, "v_cmpx_ge_i64_e64", O::VCmpxGeI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 247, "v_cmpx_t_i64_e64", O::VCmpxTI64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 247, "v_cmpx_t_i64_e64", O::VCmpxTI64, L432),
Opcode::new(0x01f, E::Vop3, 17, 248, "v_cmpx_f_u64_e64", O::VCmpxFU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 248, "v_cmpx_f_u64_e64", O::VCmpxFU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 249, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 249, "v_cmpx_lt_u64_e64", O::VCmpxLtU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 250, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 250, "v_cmpx_eq_u64_e64", O::VCmpxEqU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 251, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 251, "v_cmpx_le_u64_e64", O::VCmpxLeU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 252, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 252, "v_cmpx_gt_u64_e64", O::VCmpxGtU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 253, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 253, "v_cmpx_ne_u64_e64", O::VCmpxNeU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 254, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 254, "v_cmpx_ge_u64_e64", O::VCmpxGeU64, L432),
Opcode::new(0x01f, E::Vop3, 17, 255, "v_cmpx_t_u64_e64", O::VCmpxTU64, L203),
Opcode::new(0x1e0, E::Vop3, 17, 255, "v_cmpx_t_u64_e64", O::VCmpxTU64, L432),
Opcode::new(0x1ff, E::Vop3, 17, 256, "v_cndmask_b32_e64", O::VCndmaskB32, L204),
Opcode::new(0x1ff, E::Vop3, 17, 257, "v_add_f32_e64", O::VAddF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 258, "v_sub_f32_e64", O::VSubF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 259, "v_subrev_f32_e64", O::VSubrevF32, L205),
Opcode::new(0x1e0, E::Vop3, 17, 260, "v_fmac_f64_e64", O::VFmacF64, L433),
Opcode::new(0x01f, E::Vop3, 17, 260, "v_mul_legacy_f32_e64", O::VMulLegacyF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 261, "v_mul_f32_e64", O::VMulF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 262, "v_mul_i32_i24_e64", O::VMulI32I24, L206),
Opcode::new(0x1ff, E::Vop3, 17, 263, "v_mul_hi_i32_i24_e64", O::VMulHiI32I24, L207),
Opcode::new(0x1ff, E::Vop3, 17, 264, "v_mul_u32_u24_e64", O::VMulU32U24, L206),
Opcode::new(0x1ff, E::Vop3, 17, 265, "v_mul_hi_u32_u24_e64", O::VMulHiU32U24, L207),
Opcode::new(0x1ff, E::Vop3, 17, 266, "v_min_f32_e64", O::VMinF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 267, "v_max_f32_e64", O::VMaxF32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 268, "v_min_i32_e64", O::VMinI32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 269, "v_max_i32_e64", O::VMaxI32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 270, "v_min_u32_e64", O::VMinU32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 271, "v_max_u32_e64", O::VMaxU32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 272, "v_lshrrev_b32_e64", O::VLshrrevB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 273, "v_ashrrev_i32_e64", O::VAshrrevI32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 274, "v_lshlrev_b32_e64", O::VLshlrevB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 275, "v_and_b32_e64", O::VAndB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 276, "v_or_b32_e64", O::VOrB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 277, "v_xor_b32_e64", O::VXorB32, L207),
Opcode::new(0x080, E::Vop3, 17, 278, "v_dot2c_f32_bf16_e64", O::VDot2cF32Bf16, L632),
Opcode::new(0x03f, E::Vop3, 17, 278, "v_mac_f32_e64", O::VMacF32, L208),
Opcode::new(0x1ff, E::Vop3, 17, 281, "v_add_co_u32_e64", O::VAddCoU32, L209),
Opcode::new(0x1ff, E::Vop3, 17, 282, "v_sub_co_u32_e64", O::VSubCoU32, L209),
Opcode::new(0x1ff, E::Vop3, 17, 283, "v_subrev_co_u32_e64", O::VSubrevCoU32, L209),
Opcode::new(0x1ff, E::Vop3, 17, 284, "v_addc_co_u32_e64", O::VAddcCoU32, L210),
Opcode::new(0x1ff, E::Vop3, 17, 285, "v_subb_co_u32_e64", O::VSubbCoU32, L210),
Opcode::new(0x1ff, E::Vop3, 17, 286, "v_subbrev_co_u32_e64", O::VSubbrevCoU32, L210),
Opcode::new(0x1ff, E::Vop3, 17, 287, "v_add_f16_e64", O::VAddF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 288, "v_sub_f16_e64", O::VSubF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 289, "v_subrev_f16_e64", O::VSubrevF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 290, "v_mul_f16_e64", O::VMulF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 291, "v_mac_f16_e64", O::VMacF16, L212),
Opcode::new(0x1ff, E::Vop3, 17, 294, "v_add_u16_e64", O::VAddU16, L213),
Opcode::new(0x1ff, E::Vop3, 17, 295, "v_sub_u16_e64", O::VSubU16, L213),
Opcode::new(0x1ff, E::Vop3, 17, 296, "v_subrev_u16_e64", O::VSubrevU16, L213),
Opcode::new(0x1ff, E::Vop3, 17, 297, "v_mul_lo_u16_e64", O::VMulLoU16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 298, "v_lshlrev_b16_e64", O::VLshlrevB16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 299, "v_lshrrev_b16_e64", O::VLshrrevB16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 300, "v_ashrrev_i16_e64", O::VAshrrevI16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 301, "v_max_f16_e64", O::VMaxF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 302, "v_min_f16_e64", O::VMinF16, L211),
Opcode::new(0x1ff, E::Vop3, 17, 303, "v_max_u16_e64", O::VMaxU16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 304, "v_max_i16_e64", O::VMaxI16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 305, "v_min_u16_e64", O::VMinU16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 306, "v_min_i16_e64", O::VMinI16, L214),
Opcode::new(0x1ff, E::Vop3, 17, 307, "v_ldexp_f16_e64", O::VLdexpF16, L215),
Opcode::new(0x1ff, E::Vop3, 17, 308, "v_add_u32_e64", O::VAddU32, L206),
Opcode::new(0x1ff, E::Vop3, 17, 309, "v_sub_u32_e64", O::VSubU32, L206),
Opcode::new(0x1ff, E::Vop3, 17, 310, "v_subrev_u32_e64", O::VSubrevU32, L206),
Opcode::new(0x1f0, E::Vop3, 17, 311, "v_dot2c_f32_f16_e64", O::VDot2cF32F16, L391),
Opcode::new(0x1f0, E::Vop3, 17, 312, "v_dot2c_i32_i16_e64", O::VDot2cI32I16, L392),
Opcode::new(0x1f0, E::Vop3, 17, 313, "v_dot4c_i32_i8_e64", O::VDot4cI32I8, L392),
Opcode::new(0x1f0, E::Vop3, 17, 314, "v_dot8c_i32_i4_e64", O::VDot8cI32I4, L392),
Opcode::new(0x1f4, E::Vop3, 17, 315, "v_fmac_f32_e64", O::VFmacF32, L208),
Opcode::new(0x1f0, E::Vop3, 17, 316, "v_pk_fmac_f16_e64", O::VPkFmacF16, L393),
Opcode::new(0x1f4, E::Vop3, 17, 317, "v_xnor_b32_e64", O::VXnorB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 320, "v_nop", O::VNop, L216),
Opcode::new(0x1ff, E::Vop3, 17, 321, "v_mov_b32_e64", O::VMovB32, L217),
Opcode::new(0x01f, E::Vop3, 17, 323, "v_cvt_i32_f64_e64", O::VCvtI32F64, L218),
Opcode::new(0x1e0, E::Vop3, 17, 323, "v_cvt_i32_f64_e64", O::VCvtI32F64, L434),
Opcode::new(0x01f, E::Vop3, 17, 324, "v_cvt_f64_i32_e64", O::VCvtF64I32, L219),
Opcode::new(0x1e0, E::Vop3, 17, 324, "v_cvt_f64_i32_e64", O::VCvtF64I32, L435),
Opcode::new(0x1ff, E::Vop3, 17, 325, "v_cvt_f32_i32_e64", O::VCvtF32I32, L220),
Opcode::new(0x1ff, E::Vop3, 17, 326, "v_cvt_f32_u32_e64", O::VCvtF32U32, L220),
Opcode::new(0x1ff, E::Vop3, 17, 327, "v_cvt_u32_f32_e64", O::VCvtU32F32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 328, "v_cvt_i32_f32_e64", O::VCvtI32F32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 330, "v_cvt_f16_f32_e64", O::VCvtF16F32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 331, "v_cvt_f32_f16_e64", O::VCvtF32F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 332, "v_cvt_rpi_i32_f32_e64", O::VCvtRpiI32F32, L223),
Opcode::new(0x1ff, E::Vop3, 17, 333, "v_cvt_flr_i32_f32_e64", O::VCvtFlrI32F32, L223),
Opcode::new(0x1ff, E::Vop3, 17, 334, "v_cvt_off_f32_i4_e64", O::VCvtOffF32I4, L224),
Opcode::new(0x01f, E::Vop3, 17, 335, "v_cvt_f32_f64_e64", O::VCvtF32F64, L218),
Opcode::new(0x1e0, E::Vop3, 17, 335, "v_cvt_f32_f64_e64", O::VCvtF32F64, L434),
Opcode::new(0x01f, E::Vop3, 17, 336, "v_cvt_f64_f32_e64", O::VCvtF64F32, L225),
Opcode::new(0x1e0, E::Vop3, 17, 336, "v_cvt_f64_f32_e64", O::VCvtF64F32, L436),
Opcode::new(0x1ff, E::Vop3, 17, 337, "v_cvt_f32_ubyte0_e64", O::VCvtF32Ubyte0, L224),
Opcode::new(0x1ff, E::Vop3, 17, 338, "v_cvt_f32_ubyte1_e64", O::VCvtF32Ubyte1, L224),
Opcode::new(0x1ff, E::Vop3, 17, 339, "v_cvt_f32_ubyte2_e64", O::VCvtF32Ubyte2, L224),
Opcode::new(0x1ff, E::Vop3, 17, 340, "v_cvt_f32_ubyte3_e64", O::VCvtF32Ubyte3, L224),
Opcode::new(0x01f, E::Vop3, 17, 341, "v_cvt_u32_f64_e64", O::VCvtU32F64, L218),
Opcode::new(0x1e0, E::Vop3, 17, 341, "v_cvt_u32_f64_e64", O::VCvtU32F64, L434),
Opcode::new(0x01f, E::Vop3, 17, 342, "v_cvt_f64_u32_e64", O::VCvtF64U32, L219),
Opcode::new(0x1e0, E::Vop3, 17, 342, "v_cvt_f64_u32_e64", O::VCvtF64U32, L435),
Opcode::new(0x01f, E::Vop3, 17, 343, "v_trunc_f64_e64", O::VTruncF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 343, "v_trunc_f64_e64", O::VTruncF64, L437),
Opcode::new(0x01f, E::Vop3, 17, 344, "v_ceil_f64_e64", O::VCeilF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 344, "v_ceil_f64_e64", O::VCeilF64, L437),
Opcode::new(0x01f, E::Vop3, 17, 345, "v_rndne_f64_e64", O::VRndneF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 345, "v_rndne_f64_e64", O::VRndneF64, L437),
Opcode::new(0x01f, E::Vop3, 17, 346, "v_floor_f64_e64", O::VFloorF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 346, "v_floor_f64_e64", O::VFloorF64, L437),
Opcode::new(0x1ff, E::Vop3, 17, 347, "v_fract_f32_e64", O::VFractF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 348, "v_trunc_f32_e64", O::VTruncF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 349, "v_ceil_f32_e64", O::VCeilF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 350, "v_rndne_f32_e64", O::VRndneF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 351, "v_floor_f32_e64", O::VFloorF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 352, "v_exp_f32_e64", O::VExpF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 353, "v_log_f32_e64", O::VLogF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 354, "v_rcp_f32_e64", O::VRcpF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 355, "v_rcp_iflag_f32_e64", O::VRcpIflagF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 356, "v_rsq_f32_e64", O::VRsqF32, L221),
Opcode::new(0x01f, E::Vop3, 17, 357, "v_rcp_f64_e64", O::VRcpF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 357, "v_rcp_f64_e64", O::VRcpF64, L437),
Opcode::new(0x01f, E::Vop3, 17, 358, "v_rsq_f64_e64", O::VRsqF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 358, "v_rsq_f64_e64", O::VRsqF64, L437),
Opcode::new(0x1ff, E::Vop3, 17, 359, "v_sqrt_f32_e64", O::VSqrtF32, L221),
Opcode::new(0x01f, E::Vop3, 17, 360, "v_sqrt_f64_e64", O::VSqrtF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 360, "v_sqrt_f64_e64", O::VSqrtF64, L437),
Opcode::new(0x1ff, E::Vop3, 17, 361, "v_sin_f32_e64", O::VSinF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 362, "v_cos_f32_e64", O::VCosF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 363, "v_not_b32_e64", O::VNotB32, L217),
Opcode::new(0x1ff, E::Vop3, 17, 364, "v_bfrev_b32_e64", O::VBfrevB32, L217),
Opcode::new(0x1ff, E::Vop3, 17, 365, "v_ffbh_u32_e64", O::VFfbhU32, L217),
Opcode::new(0x1ff, E::Vop3, 17, 366, "v_ffbl_b32_e64", O::VFfblB32, L217),
Opcode::new(0x1ff, E::Vop3, 17, 367, "v_ffbh_i32_e64", O::VFfbhI32, L217),
Opcode::new(0x01f, E::Vop3, 17, 368, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L218),
Opcode::new(0x1e0, E::Vop3, 17, 368, "v_frexp_exp_i32_f64_e64", O::VFrexpExpI32F64, L434),
Opcode::new(0x01f, E::Vop3, 17, 369, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 369, "v_frexp_mant_f64_e64", O::VFrexpMantF64, L437),
Opcode::new(0x01f, E::Vop3, 17, 370, "v_fract_f64_e64", O::VFractF64, L226),
Opcode::new(0x1e0, E::Vop3, 17, 370, "v_fract_f64_e64", O::VFractF64, L437),
Opcode::new(0x1ff, E::Vop3, 17, 371, "v_frexp_exp_i32_f32_e64", O::VFrexpExpI32F32, L227),
Opcode::new(0x1ff, E::Vop3, 17, 372, "v_frexp_mant_f32_e64", O::VFrexpMantF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 373, "v_clrexcp", O::VClrexcp, L216),
Opcode::new(0x1ff, E::Vop3, 17, 375, "v_screen_partition_4se_b32_e64", O::VScreenPartition4seB32, L217),
Opcode::new(0x1c0, E::Vop3, 17, 376, "v_mov_b64_e64", O::VMovB64, L551),
Opcode::new(0x1ff, E::Vop3, 17, 377, "v_cvt_f16_u16_e64", O::VCvtF16U16, L228),
Opcode::new(0x1ff, E::Vop3, 17, 378, "v_cvt_f16_i16_e64", O::VCvtF16I16, L228),
Opcode::new(0x1ff, E::Vop3, 17, 379, "v_cvt_u16_f16_e64", O::VCvtU16F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 380, "v_cvt_i16_f16_e64", O::VCvtI16F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 381, "v_rcp_f16_e64", O::VRcpF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 382, "v_sqrt_f16_e64", O::VSqrtF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 383, "v_rsq_f16_e64", O::VRsqF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 384, "v_log_f16_e64", O::VLogF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 385, "v_exp_f16_e64", O::VExpF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 386, "v_frexp_mant_f16_e64", O::VFrexpMantF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 387, "v_frexp_exp_i16_f16_e64", O::VFrexpExpI16F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 388, "v_floor_f16_e64", O::VFloorF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 389, "v_ceil_f16_e64", O::VCeilF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 390, "v_trunc_f16_e64", O::VTruncF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 391, "v_rndne_f16_e64", O::VRndneF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 392, "v_fract_f16_e64", O::VFractF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 393, "v_sin_f16_e64", O::VSinF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 394, "v_cos_f16_e64", O::VCosF16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 395, "v_exp_legacy_f32_e64", O::VExpLegacyF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 396, "v_log_legacy_f32_e64", O::VLogLegacyF32, L221),
Opcode::new(0x1ff, E::Vop3, 17, 397, "v_cvt_norm_i16_f16_e64", O::VCvtNormI16F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 398, "v_cvt_norm_u16_f16_e64", O::VCvtNormU16F16, L222),
Opcode::new(0x1ff, E::Vop3, 17, 399, "v_sat_pk_u8_i16_e64", O::VSatPkU8I16, L217),
Opcode::new(0x0c0, E::Vop3, 17, 404, "v_cvt_f32_fp8_e64", O::VCvtF32Fp8, L220),
Opcode::new(0x0c0, E::Vop3, 17, 405, "v_cvt_f32_bf8_e64", O::VCvtF32Bf8, L220),
Opcode::new(0x0c0, E::Vop3, 17, 406, "v_cvt_pk_f32_fp8_e64", O::VCvtPkF32Fp8, L435),
Opcode::new(0x0c0, E::Vop3, 17, 407, "v_cvt_pk_f32_bf8_e64", O::VCvtPkF32Bf8, L435),
Opcode::new(0x080, E::Vop3, 17, 408, "v_prng_b32_e64", O::VPrngB32, L217),
Opcode::new(0x080, E::Vop3, 17, 409, "v_permlane16_swap_b32_e64", O::VPermlane16SwapB32, L633),
Opcode::new(0x080, E::Vop3, 17, 410, "v_permlane32_swap_b32_e64", O::VPermlane32SwapB32, L633),
Opcode::new(0x080, E::Vop3, 17, 411, "v_cvt_f32_bf16_e64", O::VCvtF32Bf16, L634),
Opcode::new(0x03f, E::Vop3, 17, 448, "v_mad_legacy_f32", O::VMadLegacyF32, L229),
Opcode::new(0x03f, E::Vop3, 17, 449, "v_mad_f32", O::VMadF32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 450, "v_mad_i32_i24", O::VMadI32I24, L230),
Opcode::new(0x1ff, E::Vop3, 17, 451, "v_mad_u32_u24", O::VMadU32U24, L230),
Opcode::new(0x1ff, E::Vop3, 17, 452, "v_cubeid_f32", O::VCubeidF32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 453, "v_cubesc_f32", O::VCubescF32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 454, "v_cubetc_f32", O::VCubetcF32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 455, "v_cubema_f32", O::VCubemaF32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 456, "v_bfe_u32", O::VBfeU32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 457, "v_bfe_i32", O::VBfeI32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 458, "v_bfi_b32", O::VBfiB32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 459, "v_fma_f32", O::VFmaF32, L229),
Opcode::new(0x01f, E::Vop3, 17, 460, "v_fma_f64", O::VFmaF64, L232),
Opcode::new(0x1e0, E::Vop3, 17, 460, "v_fma_f64", O::VFmaF64, L438),
Opcode::new(0x1ff, E::Vop3, 17, 461, "v_lerp_u8", O::VLerpU8, L231),
Opcode::new(0x1ff, E::Vop3, 17, 462, "v_alignbit_b32", O::VAlignbitB32, L233),
Opcode::new(0x1ff, E::Vop3, 17, 463, "v_alignbyte_b32", O::VAlignbyteB32, L233),
Opcode::new(0x1ff, E::Vop3, 17, 464, "v_min3_f32", O::VMin3F32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 465, "v_min3_i32", O::VMin3I32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 466, "v_min3_u32", O::VMin3U32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 467, "v_max3_f32", O::VMax3F32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 468, "v_max3_i32", O::VMax3I32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 469, "v_max3_u32", O::VMax3U32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 470, "v_med3_f32", O::VMed3F32, L229),
Opcode::new(0x1ff, E::Vop3, 17, 471, "v_med3_i32", O::VMed3I32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 472, "v_med3_u32", O::VMed3U32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 473, "v_sad_u8", O::VSadU8, L230),
Opcode::new(0x1ff, E::Vop3, 17, 474, "v_sad_hi_u8", O::VSadHiU8, L230),
Opcode::new(0x1ff, E::Vop3, 17, 475, "v_sad_u16", O::VSadU16, L230),
Opcode::new(0x1ff, E::Vop3, 17, 476, "v_sad_u32", O::VSadU32, L230),
Opcode::new(0x1ff, E::Vop3, 17, 477, "v_cvt_pk_u8_f32", O::VCvtPkU8F32, L234),
Opcode::new(0x1ff, E::Vop3, 17, 478, "v_div_fixup_f32", O::VDivFixupF32, L229),
Opcode::new(0x01f, E::Vop3, 17, 479, "v_div_fixup_f64", O::VDivFixupF64, L232),
Opcode::new(0x1e0, E::Vop3, 17, 479, "v_div_fixup_f64", O::VDivFixupF64, L438),
Opcode::new(0x1ff, E::Vop3, 17, 480, "v_div_scale_f32", O::VDivScaleF32, L235),
Opcode::new(0x01f, E::Vop3, 17, 481, "v_div_scale_f64", O::VDivScaleF64, L236),
Opcode::new(0x1e0, E::Vop3, 17, 481, "v_div_scale_f64", O::VDivScaleF64, L439),
Opcode::new(0x1ff, E::Vop3, 17, 482, "v_div_fmas_f32", O::VDivFmasF32, L237),
Opcode::new(0x01f, E::Vop3, 17, 483, "v_div_fmas_f64", O::VDivFmasF64, L238),
Opcode::new(0x1e0, E::Vop3, 17, 483, "v_div_fmas_f64", O::VDivFmasF64, L440),
Opcode::new(0x1ff, E::Vop3, 17, 484, "v_msad_u8", O::VMsadU8, L230),
Opcode::new(0x01f, E::Vop3, 17, 485, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L239),
Opcode::new(0x1e0, E::Vop3, 17, 485, "v_qsad_pk_u16_u8", O::VQsadPkU16U8, L441),
Opcode::new(0x01f, E::Vop3, 17, 486, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L239),
Opcode::new(0x1e0, E::Vop3, 17, 486, "v_mqsad_pk_u16_u8", O::VMqsadPkU16U8, L441),
Opcode::new(0x01f, E::Vop3, 17, 487, "v_mqsad_u32_u8", O::VMqsadU32U8, L240),
Opcode::new(0x1e0, E::Vop3, 17, 487, "v_mqsad_u32_u8", O::VMqsadU32U8, L442),
Opcode::new(0x01f, E::Vop3, 17, 488, "v_mad_u64_u32", O::VMadU64U32, L241),
Opcode::new(0x1e0, E::Vop3, 17, 488, "v_mad_u64_u32", O::VMadU64U32, L443),
Opcode::new(0x01f, E::Vop3, 17, 489, "v_mad_i64_i32", O::VMadI64I32, L241),
Opcode::new(0x1e0, E::Vop3, 17, 489, "v_mad_i64_i32", O::VMadI64I32, L443),
Opcode::new(0x1ff, E::Vop3, 17, 490, "v_mad_legacy_f16", O::VMadLegacyF16, L242),
Opcode::new(0x1ff, E::Vop3, 17, 491, "v_mad_legacy_u16", O::VMadLegacyU16, L243),
Opcode::new(0x1ff, E::Vop3, 17, 492, "v_mad_legacy_i16", O::VMadLegacyI16, L243),
Opcode::new(0x1ff, E::Vop3, 17, 493, "v_perm_b32", O::VPermB32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 494, "v_fma_legacy_f16", O::VFmaLegacyF16, L242),
Opcode::new(0x1ff, E::Vop3, 17, 495, "v_div_fixup_legacy_f16", O::VDivFixupLegacyF16, L242),
Opcode::new(0x1ff, E::Vop3, 17, 496, "v_cvt_pkaccum_u8_f32", O::VCvtPkaccumU8F32, L244),
Opcode::new(0x1ff, E::Vop3, 17, 497, "v_mad_u32_u16", O::VMadU32U16, L245),
Opcode::new(0x1ff, E::Vop3, 17, 498, "v_mad_i32_i16", O::VMadI32I16, L245),
Opcode::new(0x1ff, E::Vop3, 17, 499, "v_xad_u32", O::VXadU32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 500, "v_min3_f16", O::VMin3F16, L246),
Opcode::new(0x1ff, E::Vop3, 17, 501, "v_min3_i16", O::VMin3I16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 502, "v_min3_u16", O::VMin3U16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 503, "v_max3_f16", O::VMax3F16, L246),
Opcode::new(0x1ff, E::Vop3, 17, 504, "v_max3_i16", O::VMax3I16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 505, "v_max3_u16", O::VMax3U16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 506, "v_med3_f16", O::VMed3F16, L246),
Opcode::new(0x1ff, E::Vop3, 17, 507, "v_med3_i16", O::VMed3I16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 508, "v_med3_u16", O::VMed3U16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 509, "v_lshl_add_u32", O::VLshlAddU32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 510, "v_add_lshl_u32", O::VAddLshlU32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 511, "v_add3_u32", O::VAdd3U32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 512, "v_lshl_or_b32", O::VLshlOrB32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 513, "v_and_or_b32", O::VAndOrB32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 514, "v_or3_b32", O::VOr3B32, L231),
Opcode::new(0x1ff, E::Vop3, 17, 515, "v_mad_f16", O::VMadF16, L246),
Opcode::new(0x1ff, E::Vop3, 17, 516, "v_mad_u16", O::VMadU16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 517, "v_mad_i16", O::VMadI16, L247),
Opcode::new(0x1ff, E::Vop3, 17, 518, "v_fma_f16", O::VFmaF16, L246),
Opcode::new(0x1ff, E::Vop3, 17, 519, "v_div_fixup_f16", O::VDivFixupF16, L246),
Opcode::new(0x1c0, E::Vop3, 17, 520, "v_lshl_add_u64", O::VLshlAddU64, L552),
Opcode::new(0x080, E::Vop3, 17, 563, "v_bitop3_b16", O::VBitop3B16, L635),
Opcode::new(0x080, E::Vop3, 17, 564, "v_bitop3_b32", O::VBitop3B32, L636),
Opcode::new(0x080, E::Vop3, 17, 565, "v_cvt_scalef32_pk_fp8_f32", O::VCvtScalef32PkFp8F32, L637),
Opcode::new(0x080, E::Vop3, 17, 566, "v_cvt_scalef32_pk_bf8_f32", O::VCvtScalef32PkBf8F32, L637),
Opcode::new(0x080, E::Vop3, 17, 567, "v_cvt_scalef32_sr_fp8_f32", O::VCvtScalef32SrFp8F32, L638),
Opcode::new(0x080, E::Vop3, 17, 568, "v_cvt_scalef32_sr_bf8_f32", O::VCvtScalef32SrBf8F32, L638),
Opcode::new(0x080, E::Vop3, 17, 569, "v_cvt_scalef32_pk_f32_fp8", O::VCvtScalef32PkF32Fp8, L639),
Opcode::new(0x080, E::Vop3, 17, 570, "v_cvt_scalef32_pk_f32_bf8", O::VCvtScalef32PkF32Bf8, L639),
Opcode::new(0x080, E::Vop3, 17, 571, "v_cvt_scalef32_f32_fp8", O::VCvtScalef32F32Fp8, L640),
Opcode::new(0x080, E::Vop3, 17, 572, "v_cvt_scalef32_f32_bf8", O::VCvtScalef32F32Bf8, L640),
Opcode::new(0x080, E::Vop3, 17, 573, "v_cvt_scalef32_pk_fp4_f32", O::VCvtScalef32PkFp4F32, L637),
Opcode::new(0x080, E::Vop3, 17, 574, "v_cvt_scalef32_sr_pk_fp4_f32", O::VCvtScalef32SrPkFp4F32, L641),
Opcode::new(0x080, E::Vop3, 17, 575, "v_cvt_scalef32_pk_f32_fp4", O::VCvtScalef32PkF32Fp4, L639),
Opcode::new(0x080, E::Vop3, 17, 576, "v_cvt_scalef32_pk_fp8_f16", O::VCvtScalef32PkFp8F16, L642),
Opcode::new(0x080, E::Vop3, 17, 577, "v_cvt_scalef32_pk_bf8_f16", O::VCvtScalef32PkBf8F16, L642),
Opcode::new(0x080, E::Vop3, 17, 578, "v_cvt_scalef32_sr_fp8_f16", O::VCvtScalef32SrFp8F16, L643),
Opcode::new(0x080, E::Vop3, 17, 579, "v_cvt_scalef32_sr_bf8_f16", O::VCvtScalef32SrBf8F16, L643),
Opcode::new(0x080, E::Vop3, 17, 580, "v_cvt_scalef32_pk_fp8_bf16", O::VCvtScalef32PkFp8Bf16, L644),
Opcode::new(0x080, E::Vop3, 17, 581, "v_cvt_scalef32_pk_bf8_bf16", O::VCvtScalef32PkBf8Bf16, L644),
Opcode::new(0x080, E::Vop3, 17, 582, "v_cvt_scalef32_sr_fp8_bf16", O::VCvtScalef32SrFp8Bf16, L645),
Opcode::new(0x080, E::Vop3, 17, 583, "v_cvt_scalef32_sr_bf8_bf16", O::VCvtScalef32SrBf8Bf16, L645),
Opcode::new(0x080, E::Vop3, 17, 584, "v_cvt_scalef32_pk_f16_fp8", O::VCvtScalef32PkF16Fp8, L640),
Opcode::new(0x080, E::Vop3, 17, 585, "v_cvt_scalef32_pk_f16_bf8", O::VCvtScalef32PkF16Bf8, L640),
Opcode::new(0x080, E::Vop3, 17, 586, "v_cvt_scalef32_f16_fp8", O::VCvtScalef32F16Fp8, L646),
Opcode::new(0x080, E::Vop3, 17, 587, "v_cvt_scalef32_f16_bf8", O::VCvtScalef32F16Bf8, L646),
Opcode::new(0x080, E::Vop3, 17, 588, "v_cvt_scalef32_pk_fp4_f16", O::VCvtScalef32PkFp4F16, L647),
Opcode::new(0x080, E::Vop3, 17, 589, "v_cvt_scalef32_pk_fp4_bf16", O::VCvtScalef32PkFp4Bf16, L648),
Opcode::new(0x080, E::Vop3, 17, 590, "v_cvt_scalef32_sr_pk_fp4_f16", O::VCvtScalef32SrPkFp4F16, L649),
Opcode::new(0x080, E::Vop3, 17, 591, "v_cvt_scalef32_sr_pk_fp4_bf16", O::VCvtScalef32SrPkFp4Bf16, L650),
Opcode::new(0x080, E::Vop3, 17, 592, "v_cvt_scalef32_pk_f16_fp4", O::VCvtScalef32PkF16Fp4, L640),
Opcode::new(0x080, E::Vop3, 17, 593, "v_cvt_scalef32_pk_bf16_fp4", O::VCvtScalef32PkBf16Fp4, L640),
Opcode::new(0x080, E::Vop3, 17, 594, "v_cvt_scalef32_2xpk16_fp6_f32", O::VCvtScalef322xpk16Fp6F32, L651),
Opcode::new(0x080, E::Vop3, 17, 595, "v_cvt_scalef32_2xpk16_bf6_f32", O::VCvtScalef322xpk16Bf6F32, L651),
Opcode::new(0x080, E::Vop3, 17, 596, "v_cvt_scalef32_sr_pk32_fp6_f32", O::VCvtScalef32SrPk32Fp6F32, L652),
Opcode::new(0x080, E::Vop3, 17, 597, "v_cvt_scalef32_sr_pk32_bf6_f32", O::VCvtScalef32SrPk32Bf6F32, L652),
Opcode::new(0x080, E::Vop3, 17, 598, "v_cvt_scalef32_pk32_f32_fp6", O::VCvtScalef32Pk32F32Fp6, L653),
Opcode::new(0x080, E::Vop3, 17, 599, "v_cvt_scalef32_pk32_f32_bf6", O::VCvtScalef32Pk32F32Bf6, L653),
Opcode::new(0x080, E::Vop3, 17, 600, "v_cvt_scalef32_pk32_fp6_f16", O::VCvtScalef32Pk32Fp6F16, L654),
Opcode::new(0x080, E::Vop3, 17, 601, "v_cvt_scalef32_pk32_fp6_bf16", O::VCvtScalef32Pk32Fp6Bf16, L654),
Opcode::new(0x080, E::Vop3, 17, 602, "v_cvt_scalef32_pk32_bf6_f16", O::VCvtScalef32Pk32Bf6F16, L654),
Opcode::new(0x080, E::Vop3, 17, 603, "v_cvt_scalef32_pk32_bf6_bf16", O::VCvtScalef32Pk32Bf6Bf16, L654),
Opcode::new(0x080, E::Vop3, 17, 604, "v_cvt_scalef32_sr_pk32_fp6_f16", O::VCvtScalef32SrPk32Fp6F16, L655),
Opcode::new(0x080, E::Vop3, 17, 605, "v_cvt_scalef32_sr_pk32_fp6_bf16", O::VCvtScalef32SrPk32Fp6Bf16, L655),
Opcode::new(0x080, E::Vop3, 17, 606, "v_cvt_scalef32_sr_pk32_bf6_f16", O::VCvtScalef32SrPk32Bf6F16, L655),
Opcode::new(0x080, E::Vop3, 17, 607, "v_cvt_scalef32_sr_pk32_bf6_bf16", O::VCvtScalef32SrPk32Bf6Bf16, L655),
Opcode::new(0x080, E::Vop3, 17, 608, "v_cvt_scalef32_pk32_f16_fp6", O::VCvtScalef32Pk32F16Fp6, L656),
Opcode::new(0x080, E::Vop3, 17, 609, "v_cvt_scalef32_pk32_bf16_fp6", O::VCvtScalef32Pk32Bf16Fp6, L656),
Opcode::new(0x080, E::Vop3, 17, 610, "v_cvt_scalef32_pk32_f16_bf6", O::VCvtScalef32Pk32F16Bf6, L656),
Opcode::new(0x080, E::Vop3, 17, 611, "v_cvt_scalef32_pk32_bf16_bf6", O::VCvtScalef32Pk32Bf16Bf6, L656),
Opcode::new(0x080, E::Vop3, 17, 613, "v_ashr_pk_i8_i32", O::VAshrPkI8I32, L657),
Opcode::new(0x080, E::Vop3, 17, 614, "v_ashr_pk_u8_i32", O::VAshrPkU8I32, L657),
Opcode::new(0x080, E::Vop3, 17, 615, "v_cvt_pk_f16_f32", O::VCvtPkF16F32, L658),
Opcode::new(0x080, E::Vop3, 17, 616, "v_cvt_pk_bf16_f32", O::VCvtPkBf16F32, L659),
Opcode::new(0x080, E::Vop3, 17, 617, "v_cvt_scalef32_pk_bf16_fp8", O::VCvtScalef32PkBf16Fp8, L640),
Opcode::new(0x080, E::Vop3, 17, 618, "v_cvt_scalef32_pk_bf16_bf8", O::VCvtScalef32PkBf16Bf8, L640),
Opcode::new(0x01f, E::Vop3, 17, 624, "v_interp_p1_f32_e64", O::VInterpP1F32, L248),
Opcode::new(0x01f, E::Vop3, 17, 625, "v_interp_p2_f32_e64", O::VInterpP2F32, L249),
Opcode::new(0x01f, E::Vop3, 17, 626, "v_interp_mov_f32_e64", O::VInterpMovF32, L250),
Opcode::new(0x01f, E::Vop3, 17, 628, "v_interp_p1ll_f16", O::VInterpP1llF16, L251),
Opcode::new(0x01f, E::Vop3, 17, 629, "v_interp_p1lv_f16", O::VInterpP1lvF16, L252),
Opcode::new(0x01f, E::Vop3, 17, 630, "v_interp_p2_legacy_f16", O::VInterpP2LegacyF16, L253),
Opcode::new(0x01f, E::Vop3, 17, 631, "v_interp_p2_f16", O::VInterpP2F16, L254),
Opcode::new(0x01f, E::Vop3, 17, 640, "v_add_f64", O::VAddF64, L255),
Opcode::new(0x1e0, E::Vop3, 17, 640, "v_add_f64", O::VAddF64, L444),
Opcode::new(0x01f, E::Vop3, 17, 641, "v_mul_f64", O::VMulF64, L255),
Opcode::new(0x1e0, E::Vop3, 17, 641, "v_mul_f64", O::VMulF64, L444),
Opcode::new(0x01f, E::Vop3, 17, 642, "v_min_f64", O::VMinF64, L255),
Opcode::new(0x1e0, E::Vop3, 17, 642, "v_min_f64", O::VMinF64, L444),
Opcode::new(0x01f, E::Vop3, 17, 643, "v_max_f64", O::VMaxF64, L255),
Opcode::new(0x1e0, E::Vop3, 17, 643, "v_max_f64", O::VMaxF64, L444),
Opcode::new(0x01f, E::Vop3, 17, 644, "v_ldexp_f64", O::VLdexpF64, L256),
Opcode::new(0x1e0, E::Vop3, 17, 644, "v_ldexp_f64", O::VLdexpF64, L445),
Opcode::new(0x1ff, E::Vop3, 17, 645, "v_mul_lo_u32", O::VMulLoU32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 646, "v_mul_hi_u32", O::VMulHiU32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 647, "v_mul_hi_i32", O::VMulHiI32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 648, "v_ldexp_f32", O::VLdexpF32, L257),
Opcode::new(0x1ff, E::Vop3, 17, 649, "v_readlane_b32", O::VReadlaneB32, L258),
Opcode::new(0x1ff, E::Vop3, 17, 650, "v_writelane_b32", O::VWritelaneB32, L259),
Opcode::new(0x1ff, E::Vop3, 17, 651, "v_bcnt_u32_b32", O::VBcntU32B32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 652, "v_mbcnt_lo_u32_b32", O::VMbcntLoU32B32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 653, "v_mbcnt_hi_u32_b32", O::VMbcntHiU32B32, L207),
Opcode::new(0x01f, E::Vop3, 17, 655, "v_lshlrev_b64", O::VLshlrevB64, L260),
Opcode::new(0x1e0, E::Vop3, 17, 655, "v_lshlrev_b64", O::VLshlrevB64, L446),
Opcode::new(0x01f, E::Vop3, 17, 656, "v_lshrrev_b64", O::VLshrrevB64, L260),
Opcode::new(0x1e0, E::Vop3, 17, 656, "v_lshrrev_b64", O::VLshrrevB64, L446),
Opcode::new(0x01f, E::Vop3, 17, 657, "v_ashrrev_i64", O::VAshrrevI64, L260),
Opcode::new(0x1e0, E::Vop3, 17, 657, "v_ashrrev_i64", O::VAshrrevI64, L446),
Opcode::new(0x01f, E::Vop3, 17, 658, "v_trig_preop_f64", O::VTrigPreopF64, L256),
Opcode::new(0x1e0, E::Vop3, 17, 658, "v_trig_preop_f64", O::VTrigPreopF64, L445),
Opcode::new(0x1ff, E::Vop3, 17, 659, "v_bfm_b32", O::VBfmB32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 660, "v_cvt_pknorm_i16_f32", O::VCvtPknormI16F32, L261),
Opcode::new(0x1ff, E::Vop3, 17, 661, "v_cvt_pknorm_u16_f32", O::VCvtPknormU16F32, L261),
Opcode::new(0x1ff, E::Vop3, 17, 662, "v_cvt_pkrtz_f16_f32", O::VCvtPkrtzF16F32, L205),
Opcode::new(0x1ff, E::Vop3, 17, 663, "v_cvt_pk_u16_u32", O::VCvtPkU16U32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 664, "v_cvt_pk_i16_i32", O::VCvtPkI16I32, L207),
Opcode::new(0x1ff, E::Vop3, 17, 665, "v_cvt_pknorm_i16_f16", O::VCvtPknormI16F16, L262),
Opcode::new(0x1ff, E::Vop3, 17, 666, "v_cvt_pknorm_u16_f16", O::VCvtPknormU16F16, L262),
Opcode::new(0x1ff, E::Vop3, 17, 668, "v_add_i32", O::VAddI32, L206),
Opcode::new(0x1ff, E::Vop3, 17, 669, "v_sub_i32", O::VSubI32, L206),
Opcode::new(0x1ff, E::Vop3, 17, 670, "v_add_i16", O::VAddI16, L263),
Opcode::new(0x1ff, E::Vop3, 17, 671, "v_sub_i16", O::VSubI16, L263),
Opcode::new(0x1ff, E::Vop3, 17, 672, "v_pack_b32_f16", O::VPackB32F16, L262),
Opcode::new(0x1e0, E::Vop3, 17, 673, "v_mul_legacy_f32", O::VMulLegacyF32, L205),
Opcode::new(0x0c0, E::Vop3, 17, 674, "v_cvt_pk_fp8_f32", O::VCvtPkFp8F32, L553),
Opcode::new(0x0c0, E::Vop3, 17, 675, "v_cvt_pk_bf8_f32", O::VCvtPkBf8F32, L553),
Opcode::new(0x0c0, E::Vop3, 17, 676, "v_cvt_sr_fp8_f32", O::VCvtSrFp8F32, L554),
Opcode::new(0x0c0, E::Vop3, 17, 677, "v_cvt_sr_bf8_f32", O::VCvtSrBf8F32, L554),
Opcode::new(0x080, E::Vop3, 17, 678, "v_cvt_sr_f16_f32", O::VCvtSrF16F32, L660),
Opcode::new(0x080, E::Vop3, 17, 679, "v_cvt_sr_bf16_f32", O::VCvtSrBf16F32, L660),
Opcode::new(0x080, E::Vop3, 17, 680, "v_minimum3_f32", O::VMinimum3F32, L661),
Opcode::new(0x080, E::Vop3, 17, 681, "v_maximum3_f32", O::VMaximum3F32, L661),
Opcode::new(0x01f, E::Vintrp, 18, 0, "v_interp_p1_f32_e32", O::VInterpP1F32, L264),
Opcode::new(0x01f, E::Vintrp, 18, 1, "v_interp_p2_f32_e32", O::VInterpP2F32, L265),
Opcode::new(0x01f, E::Vintrp, 18, 2, "v_interp_mov_f32_e32", O::VInterpMovF32, L266),
Opcode::new(0x01f, E::Ds, 19, 0, "ds_add_u32", O::DsAddU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 0, "ds_add_u32", O::DsAddU32, L447),
Opcode::new(0x01f, E::Ds, 19, 1, "ds_sub_u32", O::DsSubU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 1, "ds_sub_u32", O::DsSubU32, L447),
Opcode::new(0x01f, E::Ds, 19, 2, "ds_rsub_u32", O::DsRsubU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 2, "ds_rsub_u32", O::DsRsubU32, L447),
Opcode::new(0x01f, E::Ds, 19, 3, "ds_inc_u32", O::DsIncU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 3, "ds_inc_u32", O::DsIncU32, L447),
Opcode::new(0x01f, E::Ds, 19, 4, "ds_dec_u32", O::DsDecU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 4, "ds_dec_u32", O::DsDecU32, L447),
Opcode::new(0x01f, E::Ds, 19, 5, "ds_min_i32", O::DsMinI32, L267),
Opcode::new(0x1e0, E::Ds, 19, 5, "ds_min_i32", O::DsMinI32, L447),
Opcode::new(0x01f, E::Ds, 19, 6, "ds_max_i32", O::DsMaxI32, L267),
Opcode::new(0x1e0, E::Ds, 19, 6, "ds_max_i32", O::DsMaxI32, L447),
Opcode::new(0x01f, E::Ds, 19, 7, "ds_min_u32", O::DsMinU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 7, "ds_min_u32", O::DsMinU32, L447),
Opcode::new(0x01f, E::Ds, 19, 8, "ds_max_u32", O::DsMaxU32, L267),
Opcode::new(0x1e0, E::Ds, 19, 8, "ds_max_u32", O::DsMaxU32, L447),
Opcode::new(0x01f, E::Ds, 19, 9, "ds_and_b32", O::DsAndB32, L267),
Opcode::new(0x1e0, E::Ds, 19, 9, "ds_and_b32", O::DsAndB32, L447),
Opcode::new(0x01f, E::Ds, 19, 10, "ds_or_b32", O::DsOrB32, L267),
Opcode::new(0x1e0, E::Ds, 19, 10, "ds_or_b32", O::DsOrB32, L447),
Opcode::new(0x01f, E::Ds, 19, 11, "ds_xor_b32", O::DsXorB32, L267),
Opcode::new(0x1e0, E::Ds, 19, 11, "ds_xor_b32", O::DsXorB32, L447),
Opcode::new(0x01f, E::Ds, 19, 12, "ds_mskor_b32", O::DsMskorB32, L268),
Opcode::new(0x1e0, E::Ds, 19, 12, "ds_mskor_b32", O::DsMskorB32, L448),
Opcode::new(0x01f, E::Ds, 19, 13, "ds_write_b32", O::DsWriteB32, L267),
Opcode::new(0x1e0, E::Ds, 19, 13, "ds_write_b32", O::DsWriteB32, L447),
Opcode::new(0x01f, E::Ds, 19, 14, "ds_write2_b32", O::DsWrite2B32, L269),
Opcode::new(0x1e0, E::Ds, 19, 14, "ds_write2_b32", O::DsWrite2B32, L449),
Opcode::new(0x01f, E::Ds, 19, 15, "ds_write2st64_b32", O::DsWrite2st64B32, L269),
Opcode::new(0x1e0, E::Ds, 19, 15, "ds_write2st64_b32", O::DsWrite2st64B32, L449),
Opcode::new(0x01f, E::Ds, 19, 16, "ds_cmpst_b32", O::DsCmpstB32, L268),
Opcode::new(0x1e0, E::Ds, 19, 16, "ds_cmpst_b32", O::DsCmpstB32, L448),
Opcode::new(0x01f, E::Ds, 19, 17, "ds_cmpst_f32", O::DsCmpstF32, L268),
Opcode::new(0x1e0, E::Ds, 19, 17, "ds_cmpst_f32", O::DsCmpstF32, L448),
Opcode::new(0x01f, E::Ds, 19, 18, "ds_min_f32", O::DsMinF32, L267),
Opcode::new(0x1e0, E::Ds, 19, 18, "ds_min_f32", O::DsMinF32, L447),
Opcode::new(0x01f, E::Ds, 19, 19, "ds_max_f32", O::DsMaxF32, L267),
Opcode::new(0x1e0, E::Ds, 19, 19, "ds_max_f32", O::DsMaxF32, L447),
Opcode::new(0x1ff, E::Ds, 19, 20, "ds_nop", O::DsNop, L270),
Opcode::new(0x01f, E::Ds, 19, 21, "ds_add_f32", O::DsAddF32, L267),
Opcode::new(0x1e0, E::Ds, 19, 21, "ds_add_f32", O::DsAddF32, L447),
Opcode::new(0x1c0, E::Ds, 19, 23, "ds_pk_add_f16", O::DsPkAddF16, L447),
Opcode::new(0x1c0, E::Ds, 19, 24, "ds_pk_add_bf16", O::DsPkAddBf16, L447),
Opcode::new(0x01f, E::Ds, 19, 29, "ds_write_addtid_b32", O::DsWriteAddtidB32, L271),
Opcode::new(0x1e0, E::Ds, 19, 29, "ds_write_addtid_b32", O::DsWriteAddtidB32, L450),
Opcode::new(0x01f, E::Ds, 19, 30, "ds_write_b8", O::DsWriteB8, L267),
Opcode::new(0x1e0, E::Ds, 19, 30, "ds_write_b8", O::DsWriteB8, L447),
Opcode::new(0x01f, E::Ds, 19, 31, "ds_write_b16", O::DsWriteB16, L267),
Opcode::new(0x1e0, E::Ds, 19, 31, "ds_write_b16", O::DsWriteB16, L447),
Opcode::new(0x01f, E::Ds, 19, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 32, "ds_add_rtn_u32", O::DsAddRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 33, "ds_sub_rtn_u32", O::DsSubRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 34, "ds_rsub_rtn_u32", O::DsRsubRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 35, "ds_inc_rtn_u32", O::DsIncRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 36, "ds_dec_rtn_u32", O::DsDecRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L272),
Opcode::new(0x1e0, E::Ds, 19, 37, "ds_min_rtn_i32", O::DsMinRtnI32, L451),
Opcode::new(0x01f, E::Ds, 19, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L272),
Opcode::new(0x1e0, E::Ds, 19, 38, "ds_max_rtn_i32", O::DsMaxRtnI32, L451),
Opcode::new(0x01f, E::Ds, 19, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 39, "ds_min_rtn_u32", O::DsMinRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L272),
Opcode::new(0x1e0, E::Ds, 19, 40, "ds_max_rtn_u32", O::DsMaxRtnU32, L451),
Opcode::new(0x01f, E::Ds, 19, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L272),
Opcode::new(0x1e0, E::Ds, 19, 41, "ds_and_rtn_b32", O::DsAndRtnB32, L451),
Opcode::new(0x01f, E::Ds, 19, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L272),
Opcode::new(0x1e0, E::Ds, 19, 42, "ds_or_rtn_b32", O::DsOrRtnB32, L451),
Opcode::new(0x01f, E::Ds, 19, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L272),
Opcode::new(0x1e0, E::Ds, 19, 43, "ds_xor_rtn_b32", O::DsXorRtnB32, L451),
Opcode::new(0x01f, E::Ds, 19, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L273),
Opcode::new(0x1e0, E::Ds, 19, 44, "ds_mskor_rtn_b32", O::DsMskorRtnB32, L452),
Opcode::new(0x01f, E::Ds, 19, 45, "ds_wrxchg_rtn_b32", O::DsWrxchgRtnB32, L272),
Opcode::new(0x1e0, E::Ds, 19, 45, "ds_wrxchg_rtn_b32", O::DsWrxchgRtnB32, L451),
Opcode::new(0x01f, E::Ds, 19, 46, "ds_wrxchg2_rtn_b32", O::DsWrxchg2RtnB32, L274),
Opcode::new(0x1e0, E::Ds, 19, 46, "ds_wrxchg2_rtn_b32", O::DsWrxchg2RtnB32, L453),
Opcode::new(0x01f, E::Ds, 19, 47, "ds_wrxchg2st64_rtn_b32", O::DsWrxchg2st64RtnB32, L274),
Opcode::new(0x1e0, E::Ds, 19, 47, "ds_wrxchg2st64_rtn_b32", O::DsWrxchg2st64RtnB32, L453),
Opcode::new(0x01f, E::Ds, 19, 48, "ds_cmpst_rtn_b32", O::DsCmpstRtnB32, L273),
Opcode::new(0x1e0, E::Ds, 19, 48, "ds_cmpst_rtn_b32", O::DsCmpstRtnB32, L452),
Opcode::new(0x01f, E::Ds, 19, 49, "ds_cmpst_rtn_f32", O::DsCmpstRtnF32, L273),
Opcode::new(0x1e0, E::Ds, 19, 49, "ds_cmpst_rtn_f32", O::DsCmpstRtnF32, L452),
Opcode::new(0x01f, E::Ds, 19, 50, "ds_min_rtn_f32", O::DsMinRtnF32, L272),
Opcode::new(0x1e0, E::Ds, 19, 50, "ds_min_rtn_f32", O::DsMinRtnF32, L451),
Opcode::new(0x01f, E::Ds, 19, 51, "ds_max_rtn_f32", O::DsMaxRtnF32, L272),
Opcode::new(0x1e0, E::Ds, 19, 51, "ds_max_rtn_f32", O::DsMaxRtnF32, L451),
Opcode::new(0x01f, E::Ds, 19, 52, "ds_wrap_rtn_b32", O::DsWrapRtnB32, L273),
Opcode::new(0x1e0, E::Ds, 19, 52, "ds_wrap_rtn_b32", O::DsWrapRtnB32, L452),
Opcode::new(0x01f, E::Ds, 19, 53, "ds_add_rtn_f32", O::DsAddRtnF32, L272),
Opcode::new(0x1e0, E::Ds, 19, 53, "ds_add_rtn_f32", O::DsAddRtnF32, L451),
Opcode::new(0x01f, E::Ds, 19, 54, "ds_read_b32", O::DsReadB32, L275),
Opcode::new(0x1e0, E::Ds, 19, 54, "ds_read_b32", O::DsReadB32, L454),
Opcode::new(0x01f, E::Ds, 19, 55, "ds_read2_b32", O::DsRead2B32, L276),
Opcode::new(0x1e0, E::Ds, 19, 55, "ds_read2_b32", O::DsRead2B32, L455),
Opcode::new(0x01f, E::Ds, 19, 56, "ds_read2st64_b32", O::DsRead2st64B32, L276),
Opcode::new(0x1e0, E::Ds, 19, 56, "ds_read2st64_b32", O::DsRead2st64B32, L455),
Opcode::new(0x01f, E::Ds, 19, 57, "ds_read_i8", O::DsReadI8, L275),
Opcode::new(0x1e0, E::Ds, 19, 57, "ds_read_i8", O::DsReadI8, L454),
Opcode::new(0x01f, E::Ds, 19, 58, "ds_read_u8", O::DsReadU8, L275),
Opcode::new(0x1e0, E::Ds, 19, 58, "ds_read_u8", O::DsReadU8, L454),
Opcode::new(0x01f, E::Ds, 19, 59, "ds_read_i16", O::DsReadI16, L275),
Opcode::new(0x1e0, E::Ds, 19, 59, "ds_read_i16", O::DsReadI16, L454),
Opcode::new(0x01f, E::Ds, 19, 60, "ds_read_u16", O::DsReadU16, L275),
Opcode::new(0x1e0, E::Ds, 19, 60, "ds_read_u16", O::DsReadU16, L454),
Opcode::new(0x01f, E::Ds, 19, 61, "ds_swizzle_b32", O::DsSwizzleB32, L275),
Opcode::new(0x1e0, E::Ds, 19, 61, "ds_swizzle_b32", O::DsSwizzleB32, L454),
Opcode::new(0x01f, E::Ds, 19, 62, "ds_permute_b32", O::DsPermuteB32, L277),
Opcode::new(0x1e0, E::Ds, 19, 62, "ds_permute_b32", O::DsPermuteB32, L456),
Opcode::new(0x01f, E::Ds, 19, 63, "ds_bpermute_b32", O::DsBpermuteB32, L277),
Opcode::new(0x1e0, E::Ds, 19, 63, "ds_bpermute_b32", O::DsBpermuteB32, L456),
Opcode::new(0x01f, E::Ds, 19, 64, "ds_add_u64", O::DsAddU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 64, "ds_add_u64", O::DsAddU64, L457),
Opcode::new(0x01f, E::Ds, 19, 65, "ds_sub_u64", O::DsSubU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 65, "ds_sub_u64", O::DsSubU64, L457),
Opcode::new(0x01f, E::Ds, 19, 66, "ds_rsub_u64", O::DsRsubU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 66, "ds_rsub_u64", O::DsRsubU64, L457),
Opcode::new(0x01f, E::Ds, 19, 67, "ds_inc_u64", O::DsIncU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 67, "ds_inc_u64", O::DsIncU64, L457),
Opcode::new(0x01f, E::Ds, 19, 68, "ds_dec_u64", O::DsDecU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 68, "ds_dec_u64", O::DsDecU64, L457),
Opcode::new(0x01f, E::Ds, 19, 69, "ds_min_i64", O::DsMinI64, L278),
Opcode::new(0x1e0, E::Ds, 19, 69, "ds_min_i64", O::DsMinI64, L457),
Opcode::new(0x01f, E::Ds, 19, 70, "ds_max_i64", O::DsMaxI64, L278),
Opcode::new(0x1e0, E::Ds, 19, 70, "ds_max_i64", O::DsMaxI64, L457),
Opcode::new(0x01f, E::Ds, 19, 71, "ds_min_u64", O::DsMinU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 71, "ds_min_u64", O::DsMinU64, L457),
Opcode::new(0x01f, E::Ds, 19, 72, "ds_max_u64", O::DsMaxU64, L278),
Opcode::new(0x1e0, E::Ds, 19, 72, "ds_max_u64", O::DsMaxU64, L457),
Opcode::new(0x01f, E::Ds, 19, 73, "ds_and_b64", O::DsAndB64, L278),
Opcode::new(0x1e0, E::Ds, 19, 73, "ds_and_b64", O::DsAndB64, L457),
Opcode::new(0x01f, E::Ds, 19, 74, "ds_or_b64", O::DsOrB64, L278),
Opcode::new(0x1e0, E::Ds, 19, 74, "ds_or_b64", O::DsOrB64, L457),
Opcode::new(0x01f, E::Ds, 19, 75, "ds_xor_b64", O::DsXorB64, L278),
Opcode::new(0x1e0, E::Ds, 19, 75, "ds_xor_b64", O::DsXorB64, L457),
Opcode::new(0x01f, E::Ds, 19, 76, "ds_mskor_b64", O::DsMskorB64, L279),
Opcode::new(0x1e0, E::Ds, 19, 76, "ds_mskor_b64", O::DsMskorB64, L458),
Opcode::new(0x01f, E::Ds, 19, 77, "ds_write_b64", O::DsWriteB64, L278),
Opcode::new(0x1e0, E::Ds, 19, 77, "ds_write_b64", O::DsWriteB64, L457),
Opcode::new(0x01f, E::Ds, 19, 78, "ds_write2_b64", O::DsWrite2B64, L280),
Opcode::new(0x1e0, E::Ds, 19, 78, "ds_write2_b64", O::DsWrite2B64, L459),
Opcode::new(0x01f, E::Ds, 19, 79, "ds_write2st64_b64", O::DsWrite2st64B64, L280),
Opcode::new(0x1e0, E::Ds, 19, 79, "ds_write2st64_b64", O::DsWrite2st64B64, L459),
Opcode::new(0x01f, E::Ds, 19, 80, "ds_cmpst_b64", O::DsCmpstB64, L279),
Opcode::new(0x1e0, E::Ds, 19, 80, "ds_cmpst_b64", O::DsCmpstB64, L458),
Opcode::new(0x01f, E::Ds, 19, 81, "ds_cmpst_f64", O::DsCmpstF64, L279),
Opcode::new(0x1e0, E::Ds, 19, 81, "ds_cmpst_f64", O::DsCmpstF64, L458),
Opcode::new(0x01f, E::Ds, 19, 82, "ds_min_f64", O::DsMinF64, L278),
Opcode::new(0x1e0, E::Ds, 19, 82, "ds_min_f64", O::DsMinF64, L457),
Opcode::new(0x01f, E::Ds, 19, 83, "ds_max_f64", O::DsMaxF64, L278),
Opcode::new(0x1e0, E::Ds, 19, 83, "ds_max_f64", O::DsMaxF64, L457),
Opcode::new(0x01f, E::Ds, 19, 84, "ds_write_b8_d16_hi", O::DsWriteB8D16Hi, L267),
Opcode::new(0x1e0, E::Ds, 19, 84, "ds_write_b8_d16_hi", O::DsWriteB8D16Hi, L447),
Opcode::new(0x01f, E::Ds, 19, 85, "ds_write_b16_d16_hi", O::DsWriteB16D16Hi, L267),
Opcode::new(0x1e0, E::Ds, 19, 85, "ds_write_b16_d16_hi", O::DsWriteB16D16Hi, L447),
Opcode::new(0x01f, E::Ds, 19, 86, "ds_read_u8_d16", O::DsReadU8D16, L281),
Opcode::new(0x1e0, E::Ds, 19, 86, "ds_read_u8_d16", O::DsReadU8D16, L460),
Opcode::new(0x01f, E::Ds, 19, 87, "ds_read_u8_d16_hi", O::DsReadU8D16Hi, L281),
Opcode::new(0x1e0, E::Ds, 19, 87, "ds_read_u8_d16_hi", O::DsReadU8D16Hi, L460),
Opcode::new(0x01f, E::Ds, 19, 88, "ds_read_i8_d16", O::DsReadI8D16, L281),
Opcode::new(0x1e0, E::Ds, 19, 88, "ds_read_i8_d16", O::DsReadI8D16, L460),
Opcode::new(0x01f, E::Ds, 19, 89, "ds_read_i8_d16_hi", O::DsReadI8D16Hi, L281),
Opcode::new(0x1e0, E::Ds, 19, 89, "ds_read_i8_d16_hi", O::DsReadI8D16Hi, L460),
Opcode::new(0x01f, E::Ds, 19, 90, "ds_read_u16_d16", O::DsReadU16D16, L281),
Opcode::new(0x1e0, E::Ds, 19, 90, "ds_read_u16_d16", O::DsReadU16D16, L460),
Opcode::new(0x01f, E::Ds, 19, 91, "ds_read_u16_d16_hi", O::DsReadU16D16Hi, L281),
Opcode::new(0x1e0, E::Ds, 19, 91, "ds_read_u16_d16_hi", O::DsReadU16D16Hi, L460),
Opcode::new(0x1e0, E::Ds, 19, 92, "ds_add_f64", O::DsAddF64, L457),
Opcode::new(0x01f, E::Ds, 19, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 96, "ds_add_rtn_u64", O::DsAddRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 97, "ds_sub_rtn_u64", O::DsSubRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 98, "ds_rsub_rtn_u64", O::DsRsubRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 99, "ds_inc_rtn_u64", O::DsIncRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 100, "ds_dec_rtn_u64", O::DsDecRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L282),
Opcode::new(0x1e0, E::Ds, 19, 101, "ds_min_rtn_i64", O::DsMinRtnI64, L461),
Opcode::new(0x01f, E::Ds, 19, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L282),
Opcode::new(0x1e0, E::Ds, 19, 102, "ds_max_rtn_i64", O::DsMaxRtnI64, L461),
Opcode::new(0x01f, E::Ds, 19, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 103, "ds_min_rtn_u64", O::DsMinRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L282),
Opcode::new(0x1e0, E::Ds, 19, 104, "ds_max_rtn_u64", O::DsMaxRtnU64, L461),
Opcode::new(0x01f, E::Ds, 19, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L282),
Opcode::new(0x1e0, E::Ds, 19, 105, "ds_and_rtn_b64", O::DsAndRtnB64, L461),
Opcode::new(0x01f, E::Ds, 19, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L282),
Opcode::new(0x1e0, E::Ds, 19, 106, "ds_or_rtn_b64", O::DsOrRtnB64, L461),
Opcode::new(0x01f, E::Ds, 19, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L282),
Opcode::new(0x1e0, E::Ds, 19, 107, "ds_xor_rtn_b64", O::DsXorRtnB64, L461),
Opcode::new(0x01f, E::Ds, 19, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L283),
Opcode::new(0x1e0, E::Ds, 19, 108, "ds_mskor_rtn_b64", O::DsMskorRtnB64, L462),
Opcode::new(0x01f, E::Ds, 19, 109, "ds_wrxchg_rtn_b64", O::DsWrxchgRtnB64, L282),
Opcode::new(0x1e0, E::Ds, 19, 109, "ds_wrxchg_rtn_b64", O::DsWrxchgRtnB64, L461),
Opcode::new(0x01f, E::Ds, 19, 110, "ds_wrxchg2_rtn_b64", O::DsWrxchg2RtnB64, L284),
Opcode::new(0x1e0, E::Ds, 19, 110, "ds_wrxchg2_rtn_b64", O::DsWrxchg2RtnB64, L463),
Opcode::new(0x01f, E::Ds, 19, 111, "ds_wrxchg2st64_rtn_b64", O::DsWrxchg2st64RtnB64, L284),
Opcode::new(0x1e0, E::Ds, 19, 111, "ds_wrxchg2st64_rtn_b64", O::DsWrxchg2st64RtnB64, L463),
Opcode::new(0x01f, E::Ds, 19, 112, "ds_cmpst_rtn_b64", O::DsCmpstRtnB64, L283),
Opcode::new(0x1e0, E::Ds, 19, 112, "ds_cmpst_rtn_b64", O::DsCmpstRtnB64, L462),
Opcode::new(0x01f, E::Ds, 19, 113, "ds_cmpst_rtn_f64", O::DsCmpstRtnF64, L283),
Opcode::new(0x1e0, E::Ds, 19, 113, "ds_cmpst_rtn_f64", O::DsCmpstRtnF64, L462),
Opcode::new(0x01f, E::Ds, 19, 114, "ds_min_rtn_f64", O::DsMinRtnF64, L282),
Opcode::new(0x1e0, E::Ds, 19, 114, "ds_min_rtn_f64", O::DsMinRtnF64, L461),
Opcode::new(0x01f, E::Ds, 19, 115, "ds_max_rtn_f64", O::DsMaxRtnF64, L282),
Opcode::new(0x1e0, E::Ds, 19, 115, "ds_max_rtn_f64", O::DsMaxRtnF64, L461),
Opcode::new(0x01f, E::Ds, 19, 118, "ds_read_b64", O::DsReadB64, L285),
Opcode::new(0x1e0, E::Ds, 19, 118, "ds_read_b64", O::DsReadB64, L464),
Opcode::new(0x01f, E::Ds, 19, 119, "ds_read2_b64", O::DsRead2B64, L286),
Opcode::new(0x1e0, E::Ds, 19, 119, "ds_read2_b64", O::DsRead2B64, L465),
Opcode::new(0x01f, E::Ds, 19, 120, "ds_read2st64_b64", O::DsRead2st64B64, L286),
Opcode::new(0x1e0, E::Ds, 19, 120, "ds_read2st64_b64", O::DsRead2st64B64, L465),
Opcode::new(0x1e0, E::Ds, 19, 124, "ds_add_rtn_f64", O::DsAddRtnF64, L461),
Opcode::new(0x01f, E::Ds, 19, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L282),
Opcode::new(0x1e0, E::Ds, 19, 126, "ds_condxchg32_rtn_b64", O::DsCondxchg32RtnB64, L461),
Opcode::new(0x01f, E::Ds, 19, 128, "ds_add_src2_u32", O::DsAddSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 129, "ds_sub_src2_u32", O::DsSubSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 130, "ds_rsub_src2_u32", O::DsRsubSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 131, "ds_inc_src2_u32", O::DsIncSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 132, "ds_dec_src2_u32", O::DsDecSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 133, "ds_min_src2_i32", O::DsMinSrc2I32, L287),
Opcode::new(0x01f, E::Ds, 19, 134, "ds_max_src2_i32", O::DsMaxSrc2I32, L287),
Opcode::new(0x01f, E::Ds, 19, 135, "ds_min_src2_u32", O::DsMinSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 136, "ds_max_src2_u32", O::DsMaxSrc2U32, L287),
Opcode::new(0x01f, E::Ds, 19, 137, "ds_and_src2_b32", O::DsAndSrc2B32, L287),
Opcode::new(0x01f, E::Ds, 19, 138, "ds_or_src2_b32", O::DsOrSrc2B32, L287),
Opcode::new(0x01f, E::Ds, 19, 139, "ds_xor_src2_b32", O::DsXorSrc2B32, L287),
Opcode::new(0x01f, E::Ds, 19, 141, "ds_write_src2_b32", O::DsWriteSrc2B32, L287),
Opcode::new(0x01f, E::Ds, 19, 146, "ds_min_src2_f32", O::DsMinSrc2F32, L287),
Opcode::new(0x01f, E::Ds, 19, 147, "ds_max_src2_f32", O::DsMaxSrc2F32, L287),
Opcode::new(0x01f, E::Ds, 19, 149, "ds_add_src2_f32", O::DsAddSrc2F32, L287),
Opcode::new(0x1ff, E::Ds, 19, 152, "ds_gws_sema_release_all", O::DsGwsSemaReleaseAll, L288),
Opcode::new(0x1ff, E::Ds, 19, 153, "ds_gws_init", O::DsGwsInit, L289),
Opcode::new(0x1ff, E::Ds, 19, 154, "ds_gws_sema_v", O::DsGwsSemaV, L288),
Opcode::new(0x1ff, E::Ds, 19, 155, "ds_gws_sema_br", O::DsGwsSemaBr, L289),
Opcode::new(0x1ff, E::Ds, 19, 156, "ds_gws_sema_p", O::DsGwsSemaP, L288),
Opcode::new(0x1ff, E::Ds, 19, 157, "ds_gws_barrier", O::DsGwsBarrier, L289),
Opcode::new(0x01f, E::Ds, 19, 182, "ds_read_addtid_b32", O::DsReadAddtidB32, L290),
Opcode::new(0x1e0, E::Ds, 19, 182, "ds_read_addtid_b32", O::DsReadAddtidB32, L466),
Opcode::new(0x1c0, E::Ds, 19, 183, "ds_pk_add_rtn_f16", O::DsPkAddRtnF16, L451),
Opcode::new(0x1c0, E::Ds, 19, 184, "ds_pk_add_rtn_bf16", O::DsPkAddRtnBf16, L451),
Opcode::new(0x01f, E::Ds, 19, 189, "ds_consume", O::DsConsume, L290),
Opcode::new(0x1e0, E::Ds, 19, 189, "ds_consume", O::DsConsume, L466),
Opcode::new(0x01f, E::Ds, 19, 190, "ds_append", O::DsAppend, L290),
Opcode::new(0x1e0, E::Ds, 19, 190, "ds_append", O::DsAppend, L466),
Opcode::new(0x01f, E::Ds, 19, 191, "ds_ordered_count", O::DsOrderedCount, L291),
Opcode::new(0x01f, E::Ds, 19, 192, "ds_add_src2_u64", O::DsAddSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 193, "ds_sub_src2_u64", O::DsSubSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 194, "ds_rsub_src2_u64", O::DsRsubSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 195, "ds_inc_src2_u64", O::DsIncSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 196, "ds_dec_src2_u64", O::DsDecSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 197, "ds_min_src2_i64", O::DsMinSrc2I64, L287),
Opcode::new(0x01f, E::Ds, 19, 198, "ds_max_src2_i64", O::DsMaxSrc2I64, L287),
Opcode::new(0x01f, E::Ds, 19, 199, "ds_min_src2_u64", O::DsMinSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 200, "ds_max_src2_u64", O::DsMaxSrc2U64, L287),
Opcode::new(0x01f, E::Ds, 19, 201, "ds_and_src2_b64", O::DsAndSrc2B64, L287),
Opcode::new(0x01f, E::Ds, 19, 202, "ds_or_src2_b64", O::DsOrSrc2B64, L287),
Opcode::new(0x01f, E::Ds, 19, 203, "ds_xor_src2_b64", O::DsXorSrc2B64, L287),
Opcode::new(0x01f, E::Ds, 19, 205, "ds_write_src2_b64", O::DsWriteSrc2B64, L287),
Opcode::new(0x01f, E::Ds, 19, 210, "ds_min_src2_f64", O::DsMinSrc2F64, L287),
Opcode::new(0x01f, E::Ds, 19, 211, "ds_max_src2_f64", O::DsMaxSrc2F64, L287),
Opcode::new(0x01f, E::Ds, 19, 222, "ds_write_b96", O::DsWriteB96, L292),
Opcode::new(0x1e0, E::Ds, 19, 222, "ds_write_b96", O::DsWriteB96, L467),
Opcode::new(0x01f, E::Ds, 19, 223, "ds_write_b128", O::DsWriteB128, L293),
Opcode::new(0x1e0, E::Ds, 19, 223, "ds_write_b128", O::DsWriteB128, L468),
Opcode::new(0x080, E::Ds, 19, 224, "ds_read_b64_tr_b4", O::DsReadB64TrB4, L464),
Opcode::new(0x080, E::Ds, 19, 225, "ds_read_b96_tr_b6", O::DsReadB96TrB6, L662),
Opcode::new(0x080, E::Ds, 19, 226, "ds_read_b64_tr_b8", O::DsReadB64TrB8, L464),
Opcode::new(0x080, E::Ds, 19, 227, "ds_read_b64_tr_b16", O::DsReadB64TrB16, L464),
Opcode::new(0x01f, E::Ds, 19, 254, "ds_read_b96", O::DsReadB96, L294),
Opcode::new(0x1e0, E::Ds, 19, 254, "ds_read_b96", O::DsReadB96, L469),
Opcode::new(0x01f, E::Ds, 19, 255, "ds_read_b128", O::DsReadB128, L295),
Opcode::new(0x1e0, E::Ds, 19, 255, "ds_read_b128", O::DsReadB128, L470),
Opcode::new(0x01f, E::Global, 20, 16, "global_load_ubyte", O::GlobalLoadUbyte, L296),
Opcode::new(0x020, E::Global, 20, 16, "global_load_ubyte", O::GlobalLoadUbyte, L471),
Opcode::new(0x1c0, E::Global, 20, 16, "global_load_ubyte", O::GlobalLoadUbyte, L555),
Opcode::new(0x01f, E::Global, 20, 17, "global_load_sbyte", O::GlobalLoadSbyte, L296),
Opcode::new(0x020, E::Global, 20, 17, "global_load_sbyte", O::GlobalLoadSbyte, L471),
Opcode::new(0x1c0, E::Global, 20, 17, "global_load_sbyte", O::GlobalLoadSbyte, L555),
Opcode::new(0x01f, E::Global, 20, 18, "global_load_ushort", O::GlobalLoadUshort, L296),
Opcode::new(0x020, E::Global, 20, 18, "global_load_ushort", O::GlobalLoadUshort, L471),
Opcode::new(0x1c0, E::Global, 20, 18, "global_load_ushort", O::GlobalLoadUshort, L555),
Opcode::new(0x01f, E::Global, 20, 19, "global_load_sshort", O::GlobalLoadSshort, L296),
Opcode::new(0x020, E::Global, 20, 19, "global_load_sshort", O::GlobalLoadSshort, L471),
Opcode::new(0x1c0, E::Global, 20, 19, "global_load_sshort", O::GlobalLoadSshort, L555),
Opcode::new(0x01f, E::Global, 20, 20, "global_load_dword", O::GlobalLoadDword, L296),
Opcode::new(0x020, E::Global, 20, 20, "global_load_dword", O::GlobalLoadDword, L471),
Opcode::new(0x1c0, E::Global, 20, 20, "global_load_dword", O::GlobalLoadDword, L555),
Opcode::new(0x01f, E::Global, 20, 21, "global_load_dwordx2", O::GlobalLoadDwordx2, L297),
Opcode::new(0x020, E::Global, 20, 21, "global_load_dwordx2", O::GlobalLoadDwordx2, L472),
Opcode::new(0x1c0, E::Global, 20, 21, "global_load_dwordx2", O::GlobalLoadDwordx2, L556),
Opcode::new(0x01f, E::Global, 20, 22, "global_load_dwordx3", O::GlobalLoadDwordx3, L298),
Opcode::new(0x020, E::Global, 20, 22, "global_load_dwordx3", O::GlobalLoadDwordx3, L473),
Opcode::new(0x1c0, E::Global, 20, 22, "global_load_dwordx3", O::GlobalLoadDwordx3, L557),
Opcode::new(0x01f, E::Global, 20, 23, "global_load_dwordx4", O::GlobalLoadDwordx4, L299),
Opcode::new(0x020, E::Global, 20, 23, "global_load_dwordx4", O::GlobalLoadDwordx4, L474),
Opcode::new(0x1c0, E::Global, 20, 23, "global_load_dwordx4", O::GlobalLoadDwordx4, L558),
Opcode::new(0x01f, E::Global, 20, 24, "global_store_byte", O::GlobalStoreByte, L300),
Opcode::new(0x020, E::Global, 20, 24, "global_store_byte", O::GlobalStoreByte, L475),
Opcode::new(0x1c0, E::Global, 20, 24, "global_store_byte", O::GlobalStoreByte, L559),
Opcode::new(0x01f, E::Global, 20, 25, "global_store_byte_d16_hi", O::GlobalStoreByteD16Hi, L300),
Opcode::new(0x020, E::Global, 20, 25, "global_store_byte_d16_hi", O::GlobalStoreByteD16Hi, L475),
Opcode::new(0x1c0, E::Global, 20, 25, "global_store_byte_d16_hi", O::GlobalStoreByteD16Hi, L559),
Opcode::new(0x01f, E::Global, 20, 26, "global_store_short", O::GlobalStoreShort, L300),
Opcode::new(0x020, E::Global, 20, 26, "global_store_short", O::GlobalStoreShort, L475),
Opcode::new(0x1c0, E::Global, 20, 26, "global_store_short", O::GlobalStoreShort, L559),
Opcode::new(0x01f, E::Global, 20, 27, "global_store_short_d16_hi", O::GlobalStoreShortD16Hi, L300),
Opcode::new(0x020, E::Global, 20, 27, "global_store_short_d16_hi", O::GlobalStoreShortD16Hi, L475),
Opcode::new(0x1c0, E::Global, 20, 27, "global_store_short_d16_hi", O::GlobalStoreShortD16Hi, L559),
Opcode::new(0x01f, E::Global, 20, 28, "global_store_dword", O::GlobalStoreDword, L300),
Opcode::new(0x020, E::Global, 20, 28, "global_store_dword", O::GlobalStoreDword, L475),
Opcode::new(0x1c0, E::Global, 20, 28, "global_store_dword", O::GlobalStoreDword, L559),
Opcode::new(0x01f, E::Global, 20, 29, "global_store_dwordx2", O::GlobalStoreDwordx2, L301),
Opcode::new(0x020, E::Global, 20, 29, "global_store_dwordx2", O::GlobalStoreDwordx2, L476),
Opcode::new(0x1c0, E::Global, 20, 29, "global_store_dwordx2", O::GlobalStoreDwordx2, L560),
Opcode::new(0x01f, E::Global, 20, 30, "global_store_dwordx3", O::GlobalStoreDwordx3, L302),
Opcode::new(0x020, E::Global, 20, 30, "global_store_dwordx3", O::GlobalStoreDwordx3, L477),
Opcode::new(0x1c0, E::Global, 20, 30, "global_store_dwordx3", O::GlobalStoreDwordx3, L561),
Opcode::new(0x01f, E::Global, 20, 31, "global_store_dwordx4", O::GlobalStoreDwordx4, L303),
Opcode::new(0x020, E::Global, 20, 31, "global_store_dwordx4", O::GlobalStoreDwordx4, L478),
Opcode::new(0x1c0, E::Global, 20, 31, "global_store_dwordx4", O::GlobalStoreDwordx4, L562),
Opcode::new(0x01f, E::Global, 20, 32, "global_load_ubyte_d16", O::GlobalLoadUbyteD16, L304),
Opcode::new(0x020, E::Global, 20, 32, "global_load_ubyte_d16", O::GlobalLoadUbyteD16, L479),
Opcode::new(0x1c0, E::Global, 20, 32, "global_load_ubyte_d16", O::GlobalLoadUbyteD16, L563),
Opcode::new(0x01f, E::Global, 20, 33, "global_load_ubyte_d16_hi", O::GlobalLoadUbyteD16Hi, L304),
Opcode::new(0x020, E::Global, 20, 33, "global_load_ubyte_d16_hi", O::GlobalLoadUbyteD16Hi, L479),
Opcode::new(0x1c0, E::Global, 20, 33, "global_load_ubyte_d16_hi", O::GlobalLoadUbyteD16Hi, L563),
Opcode::new(0x01f, E::Global, 20, 34, "global_load_sbyte_d16", O::GlobalLoadSbyteD16, L304),
Opcode::new(0x020, E::Global, 20, 34, "global_load_sbyte_d16", O::GlobalLoadSbyteD16, L479),
Opcode::new(0x1c0, E::Global, 20, 34, "global_load_sbyte_d16", O::GlobalLoadSbyteD16, L563),
Opcode::new(0x01f, E::Global, 20, 35, "global_load_sbyte_d16_hi", O::GlobalLoadSbyteD16Hi, L304),
Opcode::new(0x020, E::Global, 20, 35, "global_load_sbyte_d16_hi", O::GlobalLoadSbyteD16Hi, L479),
Opcode::new(0x1c0, E::Global, 20, 35, "global_load_sbyte_d16_hi", O::GlobalLoadSbyteD16Hi, L563),
Opcode::new(0x01f, E::Global, 20, 36, "global_load_short_d16", O::GlobalLoadShortD16, L304),
Opcode::new(0x020, E::Global, 20, 36, "global_load_short_d16", O::GlobalLoadShortD16, L479),
Opcode::new(0x1c0, E::Global, 20, 36, "global_load_short_d16", O::GlobalLoadShortD16, L563),
Opcode::new(0x01f, E::Global, 20, 37, "global_load_short_d16_hi", O::GlobalLoadShortD16Hi, L304),
Opcode::new(0x020, E::Global, 20, 37, "global_load_short_d16_hi", O::GlobalLoadShortD16Hi, L479),
Opcode::new(0x1c0, E::Global, 20, 37, "global_load_short_d16_hi", O::GlobalLoadShortD16Hi, L563),
Opcode::new(0x1c0, E::Global, 20, 38, "global_load_lds_ubyte", O::GlobalLoadLdsUbyte, L564),
Opcode::new(0x1c0, E::Global, 20, 39, "global_load_lds_sbyte", O::GlobalLoadLdsSbyte, L564),
Opcode::new(0x1c0, E::Global, 20, 40, "global_load_lds_ushort", O::GlobalLoadLdsUshort, L564),
Opcode::new(0x1c0, E::Global, 20, 41, "global_load_lds_sshort", O::GlobalLoadLdsSshort, L564),
Opcode::new(0x1c0, E::Global, 20, 42, "global_load_lds_dword", O::GlobalLoadLdsDword, L564),
Opcode::new(0x01f, E::Global, 20, 64, "global_atomic_swap", O::GlobalAtomicSwap, L305),
Opcode::new(0x020, E::Global, 20, 64, "global_atomic_swap", O::GlobalAtomicSwap, L480),
Opcode::new(0x1c0, E::Global, 20, 64, "global_atomic_swap", O::GlobalAtomicSwap, L565),
Opcode::new(0x01f, E::Global, 20, 65, "global_atomic_cmpswap", O::GlobalAtomicCmpswap, L306),
Opcode::new(0x020, E::Global, 20, 65, "global_atomic_cmpswap", O::GlobalAtomicCmpswap, L481),
Opcode::new(0x1c0, E::Global, 20, 65, "global_atomic_cmpswap", O::GlobalAtomicCmpswap, L566),
Opcode::new(0x01f, E::Global, 20, 66, "global_atomic_add", O::GlobalAtomicAdd, L305),
Opcode::new(0x020, E::Global, 20, 66, "global_atomic_add", O::GlobalAtomicAdd, L480),
Opcode::new(0x1c0, E::Global, 20, 66, "global_atomic_add", O::GlobalAtomicAdd, L565),
Opcode::new(0x01f, E::Global, 20, 67, "global_atomic_sub", O::GlobalAtomicSub, L305),
Opcode::new(0x020, E::Global, 20, 67, "global_atomic_sub", O::GlobalAtomicSub, L480),
Opcode::new(0x1c0, E::Global, 20, 67, "global_atomic_sub", O::GlobalAtomicSub, L565),
Opcode::new(0x01f, E::Global, 20, 68, "global_atomic_smin", O::GlobalAtomicSmin, L305),
Opcode::new(0x020, E::Global, 20, 68, "global_atomic_smin", O::GlobalAtomicSmin, L480),
Opcode::new(0x1c0, E::Global, 20, 68, "global_atomic_smin", O::GlobalAtomicSmin, L565),
Opcode::new(0x01f, E::Global, 20, 69, "global_atomic_umin", O::GlobalAtomicUmin, L305),
Opcode::new(0x020, E::Global, 20, 69, "global_atomic_umin", O::GlobalAtomicUmin, L480),
Opcode::new(0x1c0, E::Global, 20, 69, "global_atomic_umin", O::GlobalAtomicUmin, L565),
Opcode::new(0x01f, E::Global, 20, 70, "global_atomic_smax", O::GlobalAtomicSmax, L305),
Opcode::new(0x020, E::Global, 20, 70, "global_atomic_smax", O::GlobalAtomicSmax, L480),
Opcode::new(0x1c0, E::Global, 20, 70, "global_atomic_smax", O::GlobalAtomicSmax, L565),
Opcode::new(0x01f, E::Global, 20, 71, "global_atomic_umax", O::GlobalAtomicUmax, L305),
Opcode::new(0x020, E::Global, 20, 71, "global_atomic_umax", O::GlobalAtomicUmax, L480),
Opcode::new(0x1c0, E::Global, 20, 71, "global_atomic_umax", O::GlobalAtomicUmax, L565),
Opcode::new(0x01f, E::Global, 20, 72, "global_atomic_and", O::GlobalAtomicAnd, L305),
Opcode::new(0x020, E::Global, 20, 72, "global_atomic_and", O::GlobalAtomicAnd, L480),
Opcode::new(0x1c0, E::Global, 20, 72, "global_atomic_and", O::GlobalAtomicAnd, L565),
Opcode::new(0x01f, E::Global, 20, 73, "global_atomic_or", O::GlobalAtomicOr, L305),
Opcode::new(0x020, E::Global, 20, 73, "global_atomic_or", O::GlobalAtomicOr, L480),
Opcode::new(0x1c0, E::Global, 20, 73, "global_atomic_or", O::GlobalAtomicOr, L565),
Opcode::new(0x01f, E::Global, 20, 74, "global_atomic_xor", O::GlobalAtomicXor, L305),
Opcode::new(0x020, E::Global, 20, 74, "global_atomic_xor", O::GlobalAtomicXor, L480),
Opcode::new(0x1c0, E::Global, 20, 74, "global_atomic_xor", O::GlobalAtomicXor, L565),
Opcode::new(0x01f, E::Global, 20, 75, "global_atomic_inc", O::GlobalAtomicInc, L305),
Opcode::new(0x020, E::Global, 20, 75, "global_atomic_inc", O::GlobalAtomicInc, L480),
Opcode::new(0x1c0, E::Global, 20, 75, "global_atomic_inc", O::GlobalAtomicInc, L565),
Opcode::new(0x01f, E::Global, 20, 76, "global_atomic_dec", O::GlobalAtomicDec, L305),
Opcode::new(0x020, E::Global, 20, 76, "global_atomic_dec", O::GlobalAtomicDec, L480),
Opcode::new(0x1c0, E::Global, 20, 76, "global_atomic_dec", O::GlobalAtomicDec, L565),
Opcode::new(0x010, E::Global, 20, 77, "global_atomic_add_f32", O::GlobalAtomicAddF32, L394),
Opcode::new(0x020, E::Global, 20, 77, "global_atomic_add_f32", O::GlobalAtomicAddF32, L482),
Opcode::new(0x1c0, E::Global, 20, 77, "global_atomic_add_f32", O::GlobalAtomicAddF32, L567),
Opcode::new(0x010, E::Global, 20, 78, "global_atomic_pk_add_f16", O::GlobalAtomicPkAddF16, L394),
Opcode::new(0x020, E::Global, 20, 78, "global_atomic_pk_add_f16", O::GlobalAtomicPkAddF16, L482),
Opcode::new(0x1c0, E::Global, 20, 78, "global_atomic_pk_add_f16", O::GlobalAtomicPkAddF16, L567),
Opcode::new(0x020, E::Global, 20, 79, "global_atomic_add_f64", O::GlobalAtomicAddF64, L483),
Opcode::new(0x1c0, E::Global, 20, 79, "global_atomic_add_f64", O::GlobalAtomicAddF64, L568),
Opcode::new(0x020, E::Global, 20, 80, "global_atomic_min_f64", O::GlobalAtomicMinF64, L483),
Opcode::new(0x1c0, E::Global, 20, 80, "global_atomic_min_f64", O::GlobalAtomicMinF64, L568),
Opcode::new(0x020, E::Global, 20, 81, "global_atomic_max_f64", O::GlobalAtomicMaxF64, L483),
Opcode::new(0x1c0, E::Global, 20, 81, "global_atomic_max_f64", O::GlobalAtomicMaxF64, L568),
Opcode::new(0x1c0, E::Global, 20, 82, "global_atomic_pk_add_bf16", O::GlobalAtomicPkAddBf16, L565),
Opcode::new(0x01f, E::Global, 20, 96, "global_atomic_swap_x2", O::GlobalAtomicSwapX2, L307),
Opcode::new(0x020, E::Global, 20, 96, "global_atomic_swap_x2", O::GlobalAtomicSwapX2, L484),
Opcode::new(0x1c0, E::Global, 20, 96, "global_atomic_swap_x2", O::GlobalAtomicSwapX2, L568),
Opcode::new(0x01f, E::Global, 20, 97, "global_atomic_cmpswap_x2", O::GlobalAtomicCmpswapX2, L308),
Opcode::new(0x020, E::Global, 20, 97, "global_atomic_cmpswap_x2", O::GlobalAtomicCmpswapX2, L485),
Opcode::new(0x1c0, E::Global, 20, 97, "global_atomic_cmpswap_x2", O::GlobalAtomicCmpswapX2, L569),
Opcode::new(0x01f, E::Global, 20, 98, "global_atomic_add_x2", O::GlobalAtomicAddX2, L307),
Opcode::new(0x020, E::Global, 20, 98, "global_atomic_add_x2", O::GlobalAtomicAddX2, L484),
Opcode::new(0x1c0, E::Global, 20, 98, "global_atomic_add_x2", O::GlobalAtomicAddX2, L568),
Opcode::new(0x01f, E::Global, 20, 99, "global_atomic_sub_x2", O::GlobalAtomicSubX2, L307),
Opcode::new(0x020, E::Global, 20, 99, "global_atomic_sub_x2", O::GlobalAtomicSubX2, L484),
Opcode::new(0x1c0, E::Global, 20, 99, "global_atomic_sub_x2", O::GlobalAtomicSubX2, L568),
Opcode::new(0x01f, E::Global, 20, 100, "global_atomic_smin_x2", O::GlobalAtomicSminX2, L307),
Opcode::new(0x020, E::Global, 20, 100, "global_atomic_smin_x2", O::GlobalAtomicSminX2, L484),
Opcode::new(0x1c0, E::Global, 20, 100, "global_atomic_smin_x2", O::GlobalAtomicSminX2, L568),
Opcode::new(0x01f, E::Global, 20, 101, "global_atomic_umin_x2", O::GlobalAtomicUminX2, L307),
Opcode::new(0x020, E::Global, 20, 101, "global_atomic_umin_x2", O::GlobalAtomicUminX2, L484),
Opcode::new(0x1c0, E::Global, 20, 101, "global_atomic_umin_x2", O::GlobalAtomicUminX2, L568),
Opcode::new(0x01f, E::Global, 20, 102, "global_atomic_smax_x2", O::GlobalAtomicSmaxX2, L307),
Opcode::new(0x020, E::Global, 20, 102, "global_atomic_smax_x2", O::GlobalAtomicSmaxX2, L484),
Opcode::new(0x1c0, E::Global, 20, 102, "global_atomic_smax_x2", O::GlobalAtomicSmaxX2, L568),
Opcode::new(0x01f, E::Global, 20, 103, "global_atomic_umax_x2", O::GlobalAtomicUmaxX2, L307),
Opcode::new(0x020, E::Global, 20, 103, "global_atomic_umax_x2", O::GlobalAtomicUmaxX2, L484),
Opcode::new(0x1c0, E::Global, 20, 103, "global_atomic_umax_x2", O::GlobalAtomicUmaxX2, L568),
Opcode::new(0x01f, E::Global, 20, 104, "global_atomic_and_x2", O::GlobalAtomicAndX2, L307),
Opcode::new(0x020, E::Global, 20, 104, "global_atomic_and_x2", O::GlobalAtomicAndX2, L484),
Opcode::new(0x1c0, E::Global, 20, 104, "global_atomic_and_x2", O::GlobalAtomicAndX2, L568),
Opcode::new(0x01f, E::Global, 20, 105, "global_atomic_or_x2", O::GlobalAtomicOrX2, L307),
Opcode::new(0x020, E::Global, 20, 105, "global_atomic_or_x2", O::GlobalAtomicOrX2, L484),
Opcode::new(0x1c0, E::Global, 20, 105, "global_atomic_or_x2", O::GlobalAtomicOrX2, L568),
Opcode::new(0x01f, E::Global, 20, 106, "global_atomic_xor_x2", O::GlobalAtomicXorX2, L307),
Opcode::new(0x020, E::Global, 20, 106, "global_atomic_xor_x2", O::GlobalAtomicXorX2, L484),
Opcode::new(0x1c0, E::Global, 20, 106, "global_atomic_xor_x2", O::GlobalAtomicXorX2, L568),
Opcode::new(0x01f, E::Global, 20, 107, "global_atomic_inc_x2", O::GlobalAtomicIncX2, L307),
Opcode::new(0x020, E::Global, 20, 107, "global_atomic_inc_x2", O::GlobalAtomicIncX2, L484),
Opcode::new(0x1c0, E::Global, 20, 107, "global_atomic_inc_x2", O::GlobalAtomicIncX2, L568),
Opcode::new(0x01f, E::Global, 20, 108, "global_atomic_dec_x2", O::GlobalAtomicDecX2, L307),
Opcode::new(0x020, E::Global, 20, 108, "global_atomic_dec_x2", O::GlobalAtomicDecX2, L484),
Opcode::new(0x1c0, E::Global, 20, 108, "global_atomic_dec_x2", O::GlobalAtomicDecX2, L568),
Opcode::new(0x080, E::Global, 20, 125, "global_load_lds_dwordx4", O::GlobalLoadLdsDwordx4, L564),
Opcode::new(0x080, E::Global, 20, 126, "global_load_lds_dwordx3", O::GlobalLoadLdsDwordx3, L564),
Opcode::new(0x01f, E::Scratch, 21, 16, "scratch_load_ubyte", O::ScratchLoadUbyte, L309),
Opcode::new(0x020, E::Scratch, 21, 16, "scratch_load_ubyte", O::ScratchLoadUbyte, L486),
Opcode::new(0x1c0, E::Scratch, 21, 16, "scratch_load_ubyte", O::ScratchLoadUbyte, L570),
Opcode::new(0x01f, E::Scratch, 21, 17, "scratch_load_sbyte", O::ScratchLoadSbyte, L309),
Opcode::new(0x020, E::Scratch, 21, 17, "scratch_load_sbyte", O::ScratchLoadSbyte, L486),
Opcode::new(0x1c0, E::Scratch, 21, 17, "scratch_load_sbyte", O::ScratchLoadSbyte, L570),
Opcode::new(0x01f, E::Scratch, 21, 18, "scratch_load_ushort", O::ScratchLoadUshort, L309),
Opcode::new(0x020, E::Scratch, 21, 18, "scratch_load_ushort", O::ScratchLoadUshort, L486),
Opcode::new(0x1c0, E::Scratch, 21, 18, "scratch_load_ushort", O::ScratchLoadUshort, L570),
Opcode::new(0x01f, E::Scratch, 21, 19, "scratch_load_sshort", O::ScratchLoadSshort, L309),
Opcode::new(0x020, E::Scratch, 21, 19, "scratch_load_sshort", O::ScratchLoadSshort, L486),
Opcode::new(0x1c0, E::Scratch, 21, 19, "scratch_load_sshort", O::ScratchLoadSshort, L570),
Opcode::new(0x01f, E::Scratch, 21, 20, "scratch_load_dword", O::ScratchLoadDword, L309),
Opcode::new(0x020, E::Scratch, 21, 20, "scratch_load_dword", O::ScratchLoadDword, L486),
Opcode::new(0x1c0, E::Scratch, 21, 20, "scratch_load_dword", O::ScratchLoadDword, L570),
Opcode::new(0x01f, E::Scratch, 21, 21, "scratch_load_dwordx2", O::ScratchLoadDwordx2, L310),
Opcode::new(0x020, E::Scratch, 21, 21, "scratch_load_dwordx2", O::ScratchLoadDwordx2, L487),
Opcode::new(0x1c0, E::Scratch, 21, 21, "scratch_load_dwordx2", O::ScratchLoadDwordx2, L571),
Opcode::new(0x01f, E::Scratch, 21, 22, "scratch_load_dwordx3", O::ScratchLoadDwordx3, L311),
Opcode::new(0x020, E::Scratch, 21, 22, "scratch_load_dwordx3", O::ScratchLoadDwordx3, L488),
Opcode::new(0x1c0, E::Scratch, 21, 22, "scratch_load_dwordx3", O::ScratchLoadDwordx3, L572),
Opcode::new(0x01f, E::Scratch, 21, 23, "scratch_load_dwordx4", O::ScratchLoadDwordx4, L312),
Opcode::new(0x020, E::Scratch, 21, 23, "scratch_load_dwordx4", O::ScratchLoadDwordx4, L489),
Opcode::new(0x1c0, E::Scratch, 21, 23, "scratch_load_dwordx4", O::ScratchLoadDwordx4, L573),
Opcode::new(0x01f, E::Scratch, 21, 24, "scratch_store_byte", O::ScratchStoreByte, L313),
Opcode::new(0x020, E::Scratch, 21, 24, "scratch_store_byte", O::ScratchStoreByte, L490),
Opcode::new(0x1c0, E::Scratch, 21, 24, "scratch_store_byte", O::ScratchStoreByte, L574),
Opcode::new(0x01f, E::Scratch, 21, 25, "scratch_store_byte_d16_hi", O::ScratchStoreByteD16Hi, L313),
Opcode::new(0x020, E::Scratch, 21, 25, "scratch_store_byte_d16_hi", O::ScratchStoreByteD16Hi, L490),
Opcode::new(0x1c0, E::Scratch, 21, 25, "scratch_store_byte_d16_hi", O::ScratchStoreByteD16Hi, L574),
Opcode::new(0x01f, E::Scratch, 21, 26, "scratch_store_short", O::ScratchStoreShort, L313),
Opcode::new(0x020, E::Scratch, 21, 26, "scratch_store_short", O::ScratchStoreShort, L490),
Opcode::new(0x1c0, E::Scratch, 21, 26, "scratch_store_short", O::ScratchStoreShort, L574),
Opcode::new(0x01f, E::Scratch, 21, 27, "scratch_store_short_d16_hi", O::ScratchStoreShortD16Hi, L313),
Opcode::new(0x020, E::Scratch, 21, 27, "scratch_store_short_d16_hi", O::ScratchStoreShortD16Hi, L490),
Opcode::new(0x1c0, E::Scratch, 21, 27, "scratch_store_short_d16_hi", O::ScratchStoreShortD16Hi, L574),
Opcode::new(0x01f, E::Scratch, 21, 28, "scratch_store_dword", O::ScratchStoreDword, L313),
Opcode::new(0x020, E::Scratch, 21, 28, "scratch_store_dword", O::ScratchStoreDword, L490),
Opcode::new(0x1c0, E::Scratch, 21, 28, "scratch_store_dword", O::ScratchStoreDword, L574),
Opcode::new(0x01f, E::Scratch, 21, 29, "scratch_store_dwordx2", O::ScratchStoreDwordx2, L314),
Opcode::new(0x020, E::Scratch, 21, 29, "scratch_store_dwordx2", O::ScratchStoreDwordx2, L491),
Opcode::new(0x1c0, E::Scratch, 21, 29, "scratch_store_dwordx2", O::ScratchStoreDwordx2, L575),
Opcode::new(0x01f, E::Scratch, 21, 30, "scratch_store_dwordx3", O::ScratchStoreDwordx3, L315),
Opcode::new(0x020, E::Scratch, 21, 30, "scratch_store_dwordx3", O::ScratchStoreDwordx3, L492),
Opcode::new(0x1c0, E::Scratch, 21, 30, "scratch_store_dwordx3", O::ScratchStoreDwordx3, L576),
Opcode::new(0x01f, E::Scratch, 21, 31, "scratch_store_dwordx4", O::ScratchStoreDwordx4, L316),
Opcode::new(0x020, E::Scratch, 21, 31, "scratch_store_dwordx4", O::ScratchStoreDwordx4, L493),
Opcode::new(0x1c0, E::Scratch, 21, 31, "scratch_store_dwordx4", O::ScratchStoreDwordx4, L577),
Opcode::new(0x01f, E::Scratch, 21, 32, "scratch_load_ubyte_d16", O::ScratchLoadUbyteD16, L317),
Opcode::new(0x020, E::Scratch, 21, 32, "scratch_load_ubyte_d16", O::ScratchLoadUbyteD16, L494),
Opcode::new(0x1c0, E::Scratch, 21, 32, "scratch_load_ubyte_d16", O::ScratchLoadUbyteD16, L578),
Opcode::new(0x01f, E::Scratch, 21, 33, "scratch_load_ubyte_d16_hi", O::ScratchLoadUbyteD16Hi, L317),
Opcode::new(0x020, E::Scratch, 21, 33, "scratch_load_ubyte_d16_hi", O::ScratchLoadUbyteD16Hi, L494),
Opcode::new(0x1c0, E::Scratch, 21, 33, "scratch_load_ubyte_d16_hi", O::ScratchLoadUbyteD16Hi, L578),
Opcode::new(0x01f, E::Scratch, 21, 34, "scratch_load_sbyte_d16", O::ScratchLoadSbyteD16, L317),
Opcode::new(0x020, E::Scratch, 21, 34, "scratch_load_sbyte_d16", O::ScratchLoadSbyteD16, L494),
Opcode::new(0x1c0, E::Scratch, 21, 34, "scratch_load_sbyte_d16", O::ScratchLoadSbyteD16, L578),
Opcode::new(0x01f, E::Scratch, 21, 35, "scratch_load_sbyte_d16_hi", O::ScratchLoadSbyteD16Hi, L317),
Opcode::new(0x020, E::Scratch, 21, 35, "scratch_load_sbyte_d16_hi", O::ScratchLoadSbyteD16Hi, L494),
Opcode::new(0x1c0, E::Scratch, 21, 35, "scratch_load_sbyte_d16_hi", O::ScratchLoadSbyteD16Hi, L578),
Opcode::new(0x01f, E::Scratch, 21, 36, "scratch_load_short_d16", O::ScratchLoadShortD16, L317),
Opcode::new(0x020, E::Scratch, 21, 36, "scratch_load_short_d16", O::ScratchLoadShortD16, L494),
Opcode::new(0x1c0, E::Scratch, 21, 36, "scratch_load_short_d16", O::ScratchLoadShortD16, L578),
Opcode::new(0x01f, E::Scratch, 21, 37, "scratch_load_short_d16_hi", O::ScratchLoadShortD16Hi, L317),
Opcode::new(0x020, E::Scratch, 21, 37, "scratch_load_short_d16_hi", O::ScratchLoadShortD16Hi, L494),
Opcode::new(0x1c0, E::Scratch, 21, 37, "scratch_load_short_d16_hi", O::ScratchLoadShortD16Hi, L578),
Opcode::new(0x1c0, E::Scratch, 21, 38, "scratch_load_lds_ubyte", O::ScratchLoadLdsUbyte, L579),
Opcode::new(0x1c0, E::Scratch, 21, 39, "scratch_load_lds_sbyte", O::ScratchLoadLdsSbyte, L579),
Opcode::new(0x1c0, E::Scratch, 21, 40, "scratch_load_lds_ushort", O::ScratchLoadLdsUshort, L579),
Opcode::new(0x1c0, E::Scratch, 21, 41, "scratch_load_lds_sshort", O::ScratchLoadLdsSshort, L579),
Opcode::new(0x1c0, E::Scratch, 21, 42, "scratch_load_lds_dword", O::ScratchLoadLdsDword, L579),
Opcode::new(0x01f, E::Flat, 22, 16, "flat_load_ubyte", O::FlatLoadUbyte, L318),
Opcode::new(0x020, E::Flat, 22, 16, "flat_load_ubyte", O::FlatLoadUbyte, L495),
Opcode::new(0x1c0, E::Flat, 22, 16, "flat_load_ubyte", O::FlatLoadUbyte, L580),
Opcode::new(0x01f, E::Flat, 22, 17, "flat_load_sbyte", O::FlatLoadSbyte, L318),
Opcode::new(0x020, E::Flat, 22, 17, "flat_load_sbyte", O::FlatLoadSbyte, L495),
Opcode::new(0x1c0, E::Flat, 22, 17, "flat_load_sbyte", O::FlatLoadSbyte, L580),
Opcode::new(0x01f, E::Flat, 22, 18, "flat_load_ushort", O::FlatLoadUshort, L318),
Opcode::new(0x020, E::Flat, 22, 18, "flat_load_ushort", O::FlatLoadUshort, L495),
Opcode::new(0x1c0, E::Flat, 22, 18, "flat_load_ushort", O::FlatLoadUshort, L580),
Opcode::new(0x01f, E::Flat, 22, 19, "flat_load_sshort", O::FlatLoadSshort, L318),
Opcode::new(0x020, E::Flat, 22, 19, "flat_load_sshort", O::FlatLoadSshort, L495),
Opcode::new(0x1c0, E::Flat, 22, 19, "flat_load_sshort", O::FlatLoadSshort, L580),
Opcode::new(0x01f, E::Flat, 22, 20, "flat_load_dword", O::FlatLoadDword, L318),
Opcode::new(0x020, E::Flat, 22, 20, "flat_load_dword", O::FlatLoadDword, L495),
Opcode::new(0x1c0, E::Flat, 22, 20, "flat_load_dword", O::FlatLoadDword, L580),
Opcode::new(0x01f, E::Flat, 22, 21, "flat_load_dwordx2", O::FlatLoadDwordx2, L319),
Opcode::new(0x020, E::Flat, 22, 21, "flat_load_dwordx2", O::FlatLoadDwordx2, L496),
Opcode::new(0x1c0, E::Flat, 22, 21, "flat_load_dwordx2", O::FlatLoadDwordx2, L581),
Opcode::new(0x01f, E::Flat, 22, 22, "flat_load_dwordx3", O::FlatLoadDwordx3, L320),
Opcode::new(0x020, E::Flat, 22, 22, "flat_load_dwordx3", O::FlatLoadDwordx3, L497),
Opcode::new(0x1c0, E::Flat, 22, 22, "flat_load_dwordx3", O::FlatLoadDwordx3, L582),
Opcode::new(0x01f, E::Flat, 22, 23, "flat_load_dwordx4", O::FlatLoadDwordx4, L321),
Opcode::new(0x020, E::Flat, 22, 23, "flat_load_dwordx4", O::FlatLoadDwordx4, L498),
Opcode::new(0x1c0, E::Flat, 22, 23, "flat_load_dwordx4", O::FlatLoadDwordx4, L583),
Opcode::new(0x01f, E::Flat, 22, 24, "flat_store_byte", O::FlatStoreByte, L322),
Opcode::new(0x020, E::Flat, 22, 24, "flat_store_byte", O::FlatStoreByte, L499),
Opcode::new(0x1c0, E::Flat, 22, 24, "flat_store_byte", O::FlatStoreByte, L584),
Opcode::new(0x01f, E::Flat, 22, 25, "flat_store_byte_d16_hi", O::FlatStoreByteD16Hi, L322),
Opcode::new(0x020, E::Flat, 22, 25, "flat_store_byte_d16_hi", O::FlatStoreByteD16Hi, L499),
Opcode::new(0x1c0, E::Flat, 22, 25, "flat_store_byte_d16_hi", O::FlatStoreByteD16Hi, L584),
Opcode::new(0x01f, E::Flat, 22, 26, "flat_store_short", O::FlatStoreShort, L322),
Opcode::new(0x020, E::Flat, 22, 26, "flat_store_short", O::FlatStoreShort, L499),
Opcode::new(0x1c0, E::Flat, 22, 26, "flat_store_short", O::FlatStoreShort, L584),
Opcode::new(0x01f, E::Flat, 22, 27, "flat_store_short_d16_hi", O::FlatStoreShortD16Hi, L322),
Opcode::new(0x020, E::Flat, 22, 27, "flat_store_short_d16_hi", O::FlatStoreShortD16Hi, L499),
Opcode::new(0x1c0, E::Flat, 22, 27, "flat_store_short_d16_hi", O::FlatStoreShortD16Hi, L584),
Opcode::new(0x01f, E::Flat, 22, 28, "flat_store_dword", O::FlatStoreDword, L322),
Opcode::new(0x020, E::Flat, 22, 28, "flat_store_dword", O::FlatStoreDword, L499),
Opcode::new(0x1c0, E::Flat, 22, 28, "flat_store_dword", O::FlatStoreDword, L584),
Opcode::new(0x01f, E::Flat, 22, 29, "flat_store_dwordx2", O::FlatStoreDwordx2, L323),
Opcode::new(0x020, E::Flat, 22, 29, "flat_store_dwordx2", O::FlatStoreDwordx2, L500),
Opcode::new(0x1c0, E::Flat, 22, 29, "flat_store_dwordx2", O::FlatStoreDwordx2, L585),
Opcode::new(0x01f, E::Flat, 22, 30, "flat_store_dwordx3", O::FlatStoreDwordx3, L324),
Opcode::new(0x020, E::Flat, 22, 30, "flat_store_dwordx3", O::FlatStoreDwordx3, L501),
Opcode::new(0x1c0, E::Flat, 22, 30, "flat_store_dwordx3", O::FlatStoreDwordx3, L586),
Opcode::new(0x01f, E::Flat, 22, 31, "flat_store_dwordx4", O::FlatStoreDwordx4, L325),
Opcode::new(0x020, E::Flat, 22, 31, "flat_store_dwordx4", O::FlatStoreDwordx4, L502),
Opcode::new(0x1c0, E::Flat, 22, 31, "flat_store_dwordx4", O::FlatStoreDwordx4, L587),
Opcode::new(0x01f, E::Flat, 22, 32, "flat_load_ubyte_d16", O::FlatLoadUbyteD16, L326),
Opcode::new(0x020, E::Flat, 22, 32, "flat_load_ubyte_d16", O::FlatLoadUbyteD16, L503),
Opcode::new(0x1c0, E::Flat, 22, 32, "flat_load_ubyte_d16", O::FlatLoadUbyteD16, L588),
Opcode::new(0x01f, E::Flat, 22, 33, "flat_load_ubyte_d16_hi", O::FlatLoadUbyteD16Hi, L326),
Opcode::new(0x020, E::Flat, 22, 33, "flat_load_ubyte_d16_hi", O::FlatLoadUbyteD16Hi, L503),
Opcode::new(0x1c0, E::Flat, 22, 33, "flat_load_ubyte_d16_hi", O::FlatLoadUbyteD16Hi, L588),
Opcode::new(0x01f, E::Flat, 22, 34, "flat_load_sbyte_d16", O::FlatLoadSbyteD16, L326),
Opcode::new(0x020, E::Flat, 22, 34, "flat_load_sbyte_d16", O::FlatLoadSbyteD16, L503),
Opcode::new(0x1c0, E::Flat, 22, 34, "flat_load_sbyte_d16", O::FlatLoadSbyteD16, L588),
Opcode::new(0x01f, E::Flat, 22, 35, "flat_load_sbyte_d16_hi", O::FlatLoadSbyteD16Hi, L326),
Opcode::new(0x020, E::Flat, 22, 35, "flat_load_sbyte_d16_hi", O::FlatLoadSbyteD16Hi, L503),
Opcode::new(0x1c0, E::Flat, 22, 35, "flat_load_sbyte_d16_hi", O::FlatLoadSbyteD16Hi, L588),
Opcode::new(0x01f, E::Flat, 22, 36, "flat_load_short_d16", O::FlatLoadShortD16, L326),
Opcode::new(0x020, E::Flat, 22, 36, "flat_load_short_d16", O::FlatLoadShortD16, L503),
Opcode::new(0x1c0, E::Flat, 22, 36, "flat_load_short_d16", O::FlatLoadShortD16, L588),
Opcode::new(0x01f, E::Flat, 22, 37, "flat_load_short_d16_hi", O::FlatLoadShortD16Hi, L326),
Opcode::new(0x020, E::Flat, 22, 37, "flat_load_short_d16_hi", O::FlatLoadShortD16Hi, L503),
Opcode::new(0x1c0, E::Flat, 22, 37, "flat_load_short_d16_hi", O::FlatLoadShortD16Hi, L588),
Opcode::new(0x01f, E::Flat, 22, 64, "flat_atomic_swap", O::FlatAtomicSwap, L327),
Opcode::new(0x020, E::Flat, 22, 64, "flat_atomic_swap", O::FlatAtomicSwap, L504),
Opcode::new(0x1c0, E::Flat, 22, 64, "flat_atomic_swap", O::FlatAtomicSwap, L589),
Opcode::new(0x01f, E::Flat, 22, 65, "flat_atomic_cmpswap", O::FlatAtomicCmpswap, L328),
Opcode::new(0x020, E::Flat, 22, 65, "flat_atomic_cmpswap", O::FlatAtomicCmpswap, L505),
Opcode::new(0x1c0, E::Flat, 22, 65, "flat_atomic_cmpswap", O::FlatAtomicCmpswap, L590),
Opcode::new(0x01f, E::Flat, 22, 66, "flat_atomic_add", O::FlatAtomicAdd, L327),
Opcode::new(0x020, E::Flat, 22, 66, "flat_atomic_add", O::FlatAtomicAdd, L504),
Opcode::new(0x1c0, E::Flat, 22, 66, "flat_atomic_add", O::FlatAtomicAdd, L589),
Opcode::new(0x01f, E::Flat, 22, 67, "flat_atomic_sub", O::FlatAtomicSub, L327),
Opcode::new(0x020, E::Flat, 22, 67, "flat_atomic_sub", O::FlatAtomicSub, L504),
Opcode::new(0x1c0, E::Flat, 22, 67, "flat_atomic_sub", O::FlatAtomicSub, L589),
Opcode::new(0x01f, E::Flat, 22, 68, "flat_atomic_smin", O::FlatAtomicSmin, L327),
Opcode::new(0x020, E::Flat, 22, 68, "flat_atomic_smin", O::FlatAtomicSmin, L504),
Opcode::new(0x1c0, E::Flat, 22, 68, "flat_atomic_smin", O::FlatAtomicSmin, L589),
Opcode::new(0x01f, E::Flat, 22, 69, "flat_atomic_umin", O::FlatAtomicUmin, L327),
Opcode::new(0x020, E::Flat, 22, 69, "flat_atomic_umin", O::FlatAtomicUmin, L504),
Opcode::new(0x1c0, E::Flat, 22, 69, "flat_atomic_umin", O::FlatAtomicUmin, L589),
Opcode::new(0x01f, E::Flat, 22, 70, "flat_atomic_smax", O::FlatAtomicSmax, L327),
Opcode::new(0x020, E::Flat, 22, 70, "flat_atomic_smax", O::FlatAtomicSmax, L504),
Opcode::new(0x1c0, E::Flat, 22, 70, "flat_atomic_smax", O::FlatAtomicSmax, L589),
Opcode::new(0x01f, E::Flat, 22, 71, "flat_atomic_umax", O::FlatAtomicUmax, L327),
Opcode::new(0x020, E::Flat, 22, 71, "flat_atomic_umax", O::FlatAtomicUmax, L504),
Opcode::new(0x1c0, E::Flat, 22, 71, "flat_atomic_umax", O::FlatAtomicUmax, L589),
Opcode::new(0x01f, E::Flat, 22, 72, "flat_atomic_and", O::FlatAtomicAnd, L327),
Opcode::new(0x020, E::Flat, 22, 72, "flat_atomic_and", O::FlatAtomicAnd, L504),
Opcode::new(0x1c0, E::Flat, 22, 72, "flat_atomic_and", O::FlatAtomicAnd, L589),
Opcode::new(0x01f, E::Flat, 22, 73, "flat_atomic_or", O::FlatAtomicOr, L327),
Opcode::new(0x020, E::Flat, 22, 73, "flat_atomic_or", O::FlatAtomicOr, L504),
Opcode::new(0x1c0, E::Flat, 22, 73, "flat_atomic_or", O::FlatAtomicOr, L589),
Opcode::new(0x01f, E::Flat, 22, 74, "flat_atomic_xor", O::FlatAtomicXor, L327),
Opcode::new(0x020, E::Flat, 22, 74, "flat_atomic_xor", O::FlatAtomicXor, L504),
Opcode::new(0x1c0, E::Flat, 22, 74, "flat_atomic_xor", O::FlatAtomicXor, L589),
Opcode::new(0x01f, E::Flat, 22, 75, "flat_atomic_inc", O::FlatAtomicInc, L327),
Opcode::new(0x020, E::Flat, 22, 75, "flat_atomic_inc", O::FlatAtomicInc, L504),
Opcode::new(0x1c0, E::Flat, 22, 75, "flat_atomic_inc", O::FlatAtomicInc, L589),
Opcode::new(0x01f, E::Flat, 22, 76, "flat_atomic_dec", O::FlatAtomicDec, L327),
Opcode::new(0x020, E::Flat, 22, 76, "flat_atomic_dec", O::FlatAtomicDec, L504),
Opcode::new(0x1c0, E::Flat, 22, 76, "flat_atomic_dec", O::FlatAtomicDec, L589),
Opcode::new(0x1c0, E::Flat, 22, 77, "flat_atomic_add_f32", O::FlatAtomicAddF32, L589),
Opcode::new(0x1c0, E::Flat, 22, 78, "flat_atomic_pk_add_f16", O::FlatAtomicPkAddF16, L589),
Opcode::new(0x020, E::Flat, 22, 79, "flat_atomic_add_f64", O::FlatAtomicAddF64, L506),
Opcode::new(0x1c0, E::Flat, 22, 79, "flat_atomic_add_f64", O::FlatAtomicAddF64, L591),
Opcode::new(0x020, E::Flat, 22, 80, "flat_atomic_min_f64", O::FlatAtomicMinF64, L506),
Opcode::new(0x1c0, E::Flat, 22, 80, "flat_atomic_min_f64", O::FlatAtomicMinF64, L591),
Opcode::new(0x020, E::Flat, 22, 81, "flat_atomic_max_f64", O::FlatAtomicMaxF64, L506),
Opcode::new(0x1c0, E::Flat, 22, 81, "flat_atomic_max_f64", O::FlatAtomicMaxF64, L591),
Opcode::new(0x1c0, E::Flat, 22, 82, "flat_atomic_pk_add_bf16", O::FlatAtomicPkAddBf16, L589),
Opcode::new(0x01f, E::Flat, 22, 96, "flat_atomic_swap_x2", O::FlatAtomicSwapX2, L329),
Opcode::new(0x020, E::Flat, 22, 96, "flat_atomic_swap_x2", O::FlatAtomicSwapX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 96, "flat_atomic_swap_x2", O::FlatAtomicSwapX2, L591),
Opcode::new(0x01f, E::Flat, 22, 97, "flat_atomic_cmpswap_x2", O::FlatAtomicCmpswapX2, L330),
Opcode::new(0x020, E::Flat, 22, 97, "flat_atomic_cmpswap_x2", O::FlatAtomicCmpswapX2, L508),
Opcode::new(0x1c0, E::Flat, 22, 97, "flat_atomic_cmpswap_x2", O::FlatAtomicCmpswapX2, L592),
Opcode::new(0x01f, E::Flat, 22, 98, "flat_atomic_add_x2", O::FlatAtomicAddX2, L329),
Opcode::new(0x020, E::Flat, 22, 98, "flat_atomic_add_x2", O::FlatAtomicAddX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 98, "flat_atomic_add_x2", O::FlatAtomicAddX2, L591),
Opcode::new(0x01f, E::Flat, 22, 99, "flat_atomic_sub_x2", O::FlatAtomicSubX2, L329),
Opcode::new(0x020, E::Flat, 22, 99, "flat_atomic_sub_x2", O::FlatAtomicSubX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 99, "flat_atomic_sub_x2", O::FlatAtomicSubX2, L591),
Opcode::new(0x01f, E::Flat, 22, 100, "flat_atomic_smin_x2", O::FlatAtomicSminX2, L329),
Opcode::new(0x020, E::Flat, 22, 100, "flat_atomic_smin_x2", O::FlatAtomicSminX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 100, "flat_atomic_smin_x2", O::FlatAtomicSminX2, L591),
Opcode::new(0x01f, E::Flat, 22, 101, "flat_atomic_umin_x2", O::FlatAtomicUminX2, L329),
Opcode::new(0x020, E::Flat, 22, 101, "flat_atomic_umin_x2", O::FlatAtomicUminX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 101, "flat_atomic_umin_x2", O::FlatAtomicUminX2, L591),
Opcode::new(0x01f, E::Flat, 22, 102, "flat_atomic_smax_x2", O::FlatAtomicSmaxX2, L329),
Opcode::new(0x020, E::Flat, 22, 102, "flat_atomic_smax_x2", O::FlatAtomicSmaxX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 102, "flat_atomic_smax_x2", O::FlatAtomicSmaxX2, L591),
Opcode::new(0x01f, E::Flat, 22, 103, "flat_atomic_umax_x2", O::FlatAtomicUmaxX2, L329),
Opcode::new(0x020, E::Flat, 22, 103, "flat_atomic_umax_x2", O::FlatAtomicUmaxX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 103, "flat_atomic_umax_x2", O::FlatAtomicUmaxX2, L591),
Opcode::new(0x01f, E::Flat, 22, 104, "flat_atomic_and_x2", O::FlatAtomicAndX2, L329),
Opcode::new(0x020, E::Flat, 22, 104, "flat_atomic_and_x2", O::FlatAtomicAndX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 104, "flat_atomic_and_x2", O::FlatAtomicAndX2, L591),
Opcode::new(0x01f, E::Flat, 22, 105, "flat_atomic_or_x2", O::FlatAtomicOrX2, L329),
Opcode::new(0x020, E::Flat, 22, 105, "flat_atomic_or_x2", O::FlatAtomicOrX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 105, "flat_atomic_or_x2", O::FlatAtomicOrX2, L591),
Opcode::new(0x01f, E::Flat, 22, 106, "flat_atomic_xor_x2", O::FlatAtomicXorX2, L329),
Opcode::new(0x020, E::Flat, 22, 106, "flat_atomic_xor_x2", O::FlatAtomicXorX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 106, "flat_atomic_xor_x2", O::FlatAtomicXorX2, L591),
Opcode::new(0x01f, E::Flat, 22, 107, "flat_atomic_inc_x2", O::FlatAtomicIncX2, L329),
Opcode::new(0x020, E::Flat, 22, 107, "flat_atomic_inc_x2", O::FlatAtomicIncX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 107, "flat_atomic_inc_x2", O::FlatAtomicIncX2, L591),
Opcode::new(0x01f, E::Flat, 22, 108, "flat_atomic_dec_x2", O::FlatAtomicDecX2, L329),
Opcode::new(0x020, E::Flat, 22, 108, "flat_atomic_dec_x2", O::FlatAtomicDecX2, L507),
Opcode::new(0x1c0, E::Flat, 22, 108, "flat_atomic_dec_x2", O::FlatAtomicDecX2, L591),
Opcode::new(0x01f, E::Mubuf, 23, 0, "buffer_load_format_x", O::BufferLoadFormatX, L331),
Opcode::new(0x020, E::Mubuf, 23, 0, "buffer_load_format_x", O::BufferLoadFormatX, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 0, "buffer_load_format_x", O::BufferLoadFormatX, L593),
Opcode::new(0x01f, E::Mubuf, 23, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L332),
Opcode::new(0x020, E::Mubuf, 23, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L510),
Opcode::new(0x1c0, E::Mubuf, 23, 1, "buffer_load_format_xy", O::BufferLoadFormatXy, L594),
Opcode::new(0x01f, E::Mubuf, 23, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L333),
Opcode::new(0x020, E::Mubuf, 23, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L511),
Opcode::new(0x1c0, E::Mubuf, 23, 2, "buffer_load_format_xyz", O::BufferLoadFormatXyz, L595),
Opcode::new(0x01f, E::Mubuf, 23, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L334),
Opcode::new(0x020, E::Mubuf, 23, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L512),
Opcode::new(0x1c0, E::Mubuf, 23, 3, "buffer_load_format_xyzw", O::BufferLoadFormatXyzw, L596),
Opcode::new(0x01f, E::Mubuf, 23, 4, "buffer_store_format_x", O::BufferStoreFormatX, L335),
Opcode::new(0x020, E::Mubuf, 23, 4, "buffer_store_format_x", O::BufferStoreFormatX, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 4, "buffer_store_format_x", O::BufferStoreFormatX, L597),
Opcode::new(0x01f, E::Mubuf, 23, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L336),
Opcode::new(0x020, E::Mubuf, 23, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L514),
Opcode::new(0x1c0, E::Mubuf, 23, 5, "buffer_store_format_xy", O::BufferStoreFormatXy, L598),
Opcode::new(0x01f, E::Mubuf, 23, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L337),
Opcode::new(0x020, E::Mubuf, 23, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L515),
Opcode::new(0x1c0, E::Mubuf, 23, 6, "buffer_store_format_xyz", O::BufferStoreFormatXyz, L599),
Opcode::new(0x01f, E::Mubuf, 23, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L338),
Opcode::new(0x020, E::Mubuf, 23, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L516),
Opcode::new(0x1c0, E::Mubuf, 23, 7, "buffer_store_format_xyzw", O::BufferStoreFormatXyzw, L600),
Opcode::new(0x01f, E::Mubuf, 23, 8, "buffer_load_format_d16_x", O::BufferLoadFormatD16X, L339),
Opcode::new(0x020, E::Mubuf, 23, 8, "buffer_load_format_d16_x", O::BufferLoadFormatD16X, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 8, "buffer_load_format_d16_x", O::BufferLoadFormatD16X, L601),
Opcode::new(0x01f, E::Mubuf, 23, 9, "buffer_load_format_d16_xy", O::BufferLoadFormatD16Xy, L339),
Opcode::new(0x020, E::Mubuf, 23, 9, "buffer_load_format_d16_xy", O::BufferLoadFormatD16Xy, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 9, "buffer_load_format_d16_xy", O::BufferLoadFormatD16Xy, L601),
Opcode::new(0x01f, E::Mubuf, 23, 10, "buffer_load_format_d16_xyz", O::BufferLoadFormatD16Xyz, L340),
Opcode::new(0x020, E::Mubuf, 23, 10, "buffer_load_format_d16_xyz", O::BufferLoadFormatD16Xyz, L518),
Opcode::new(0x1c0, E::Mubuf, 23, 10, "buffer_load_format_d16_xyz", O::BufferLoadFormatD16Xyz, L602),
Opcode::new(0x01f, E::Mubuf, 23, 11, "buffer_load_format_d16_xyzw", O::BufferLoadFormatD16Xyzw, L340),
Opcode::new(0x020, E::Mubuf, 23, 11, "buffer_load_format_d16_xyzw", O::BufferLoadFormatD16Xyzw, L518),
Opcode::new(0x1c0, E::Mubuf, 23, 11, "buffer_load_format_d16_xyzw", O::BufferLoadFormatD16Xyzw, L602),
Opcode::new(0x01f, E::Mubuf, 23, 12, "buffer_store_format_d16_x", O::BufferStoreFormatD16X, L335),
Opcode::new(0x020, E::Mubuf, 23, 12, "buffer_store_format_d16_x", O::BufferStoreFormatD16X, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 12, "buffer_store_format_d16_x", O::BufferStoreFormatD16X, L597),
Opcode::new(0x01f, E::Mubuf, 23, 13, "buffer_store_format_d16_xy", O::BufferStoreFormatD16Xy, L335),
Opcode::new(0x020, E::Mubuf, 23, 13, "buffer_store_format_d16_xy", O::BufferStoreFormatD16Xy, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 13, "buffer_store_format_d16_xy", O::BufferStoreFormatD16Xy, L597),
Opcode::new(0x01f, E::Mubuf, 23, 14, "buffer_store_format_d16_xyz", O::BufferStoreFormatD16Xyz, L336),
Opcode::new(0x020, E::Mubuf, 23, 14, "buffer_store_format_d16_xyz", O::BufferStoreFormatD16Xyz, L514),
Opcode::new(0x1c0, E::Mubuf, 23, 14, "buffer_store_format_d16_xyz", O::BufferStoreFormatD16Xyz, L598),
Opcode::new(0x01f, E::Mubuf, 23, 15, "buffer_store_format_d16_xyzw", O::BufferStoreFormatD16Xyzw, L336),
Opcode::new(0x020, E::Mubuf, 23, 15, "buffer_store_format_d16_xyzw", O::BufferStoreFormatD16Xyzw, L514),
Opcode::new(0x1c0, E::Mubuf, 23, 15, "buffer_store_format_d16_xyzw", O::BufferStoreFormatD16Xyzw, L598),
Opcode::new(0x01f, E::Mubuf, 23, 16, "buffer_load_ubyte", O::BufferLoadUbyte, L331),
Opcode::new(0x020, E::Mubuf, 23, 16, "buffer_load_ubyte", O::BufferLoadUbyte, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 16, "buffer_load_ubyte", O::BufferLoadUbyte, L593),
Opcode::new(0x01f, E::Mubuf, 23, 17, "buffer_load_sbyte", O::BufferLoadSbyte, L331),
Opcode::new(0x020, E::Mubuf, 23, 17, "buffer_load_sbyte", O::BufferLoadSbyte, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 17, "buffer_load_sbyte", O::BufferLoadSbyte, L593),
Opcode::new(0x01f, E::Mubuf, 23, 18, "buffer_load_ushort", O::BufferLoadUshort, L331),
Opcode::new(0x020, E::Mubuf, 23, 18, "buffer_load_ushort", O::BufferLoadUshort, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 18, "buffer_load_ushort", O::BufferLoadUshort, L593),
Opcode::new(0x01f, E::Mubuf, 23, 19, "buffer_load_sshort", O::BufferLoadSshort, L331),
Opcode::new(0x020, E::Mubuf, 23, 19, "buffer_load_sshort", O::BufferLoadSshort, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 19, "buffer_load_sshort", O::BufferLoadSshort, L593),
Opcode::new(0x01f, E::Mubuf, 23, 20, "buffer_load_dword", O::BufferLoadDword, L331),
Opcode::new(0x020, E::Mubuf, 23, 20, "buffer_load_dword", O::BufferLoadDword, L509),
Opcode::new(0x1c0, E::Mubuf, 23, 20, "buffer_load_dword", O::BufferLoadDword, L593),
Opcode::new(0x01f, E::Mubuf, 23, 21, "buffer_load_dwordx2", O::BufferLoadDwordx2, L332),
Opcode::new(0x020, E::Mubuf, 23, 21, "buffer_load_dwordx2", O::BufferLoadDwordx2, L510),
Opcode::new(0x1c0, E::Mubuf, 23, 21, "buffer_load_dwordx2", O::BufferLoadDwordx2, L594),
Opcode::new(0x01f, E::Mubuf, 23, 22, "buffer_load_dwordx3", O::BufferLoadDwordx3, L333),
Opcode::new(0x020, E::Mubuf, 23, 22, "buffer_load_dwordx3", O::BufferLoadDwordx3, L511),
Opcode::new(0x140, E::Mubuf, 23, 22, "buffer_load_dwordx3", O::BufferLoadDwordx3, L595),
Opcode::new(0x080, E::Mubuf, 23, 22, "buffer_load_dwordx3", O::BufferLoadDwordx3, L663),
Opcode::new(0x01f, E::Mubuf, 23, 23, "buffer_load_dwordx4", O::BufferLoadDwordx4, L334),
Opcode::new(0x020, E::Mubuf, 23, 23, "buffer_load_dwordx4", O::BufferLoadDwordx4, L512),
Opcode::new(0x140, E::Mubuf, 23, 23, "buffer_load_dwordx4", O::BufferLoadDwordx4, L596),
Opcode::new(0x080, E::Mubuf, 23, 23, "buffer_load_dwordx4", O::BufferLoadDwordx4, L664),
Opcode::new(0x01f, E::Mubuf, 23, 24, "buffer_store_byte", O::BufferStoreByte, L335),
Opcode::new(0x020, E::Mubuf, 23, 24, "buffer_store_byte", O::BufferStoreByte, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 24, "buffer_store_byte", O::BufferStoreByte, L597),
Opcode::new(0x01f, E::Mubuf, 23, 25, "buffer_store_byte_d16_hi", O::BufferStoreByteD16Hi, L335),
Opcode::new(0x020, E::Mubuf, 23, 25, "buffer_store_byte_d16_hi", O::BufferStoreByteD16Hi, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 25, "buffer_store_byte_d16_hi", O::BufferStoreByteD16Hi, L597),
Opcode::new(0x01f, E::Mubuf, 23, 26, "buffer_store_short", O::BufferStoreShort, L335),
Opcode::new(0x020, E::Mubuf, 23, 26, "buffer_store_short", O::BufferStoreShort, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 26, "buffer_store_short", O::BufferStoreShort, L597),
Opcode::new(0x01f, E::Mubuf, 23, 27, "buffer_store_short_d16_hi", O::BufferStoreShortD16Hi, L335),
Opcode::new(0x020, E::Mubuf, 23, 27, "buffer_store_short_d16_hi", O::BufferStoreShortD16Hi, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 27, "buffer_store_short_d16_hi", O::BufferStoreShortD16Hi, L597),
Opcode::new(0x01f, E::Mubuf, 23, 28, "buffer_store_dword", O::BufferStoreDword, L335),
Opcode::new(0x020, E::Mubuf, 23, 28, "buffer_store_dword", O::BufferStoreDword, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 28, "buffer_store_dword", O::BufferStoreDword, L597),
Opcode::new(0x01f, E::Mubuf, 23, 29, "buffer_store_dwordx2", O::BufferStoreDwordx2, L336),
Opcode::new(0x020, E::Mubuf, 23, 29, "buffer_store_dwordx2", O::BufferStoreDwordx2, L514),
Opcode::new(0x1c0, E::Mubuf, 23, 29, "buffer_store_dwordx2", O::BufferStoreDwordx2, L598),
Opcode::new(0x01f, E::Mubuf, 23, 30, "buffer_store_dwordx3", O::BufferStoreDwordx3, L337),
Opcode::new(0x020, E::Mubuf, 23, 30, "buffer_store_dwordx3", O::BufferStoreDwordx3, L515),
Opcode::new(0x1c0, E::Mubuf, 23, 30, "buffer_store_dwordx3", O::BufferStoreDwordx3, L599),
Opcode::new(0x01f, E::Mubuf, 23, 31, "buffer_store_dwordx4", O::BufferStoreDwordx4, L338),
Opcode::new(0x020, E::Mubuf, 23, 31, "buffer_store_dwordx4", O::BufferStoreDwordx4, L516),
Opcode::new(0x1c0, E::Mubuf, 23, 31, "buffer_store_dwordx4", O::BufferStoreDwordx4, L600),
Opcode::new(0x01f, E::Mubuf, 23, 32, "buffer_load_ubyte_d16", O::BufferLoadUbyteD16, L339),
Opcode::new(0x020, E::Mubuf, 23, 32, "buffer_load_ubyte_d16", O::BufferLoadUbyteD16, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 32, "buffer_load_ubyte_d16", O::BufferLoadUbyteD16, L601),
Opcode::new(0x01f, E::Mubuf, 23, 33, "buffer_load_ubyte_d16_hi", O::BufferLoadUbyteD16Hi, L339),
Opcode::new(0x020, E::Mubuf, 23, 33, "buffer_load_ubyte_d16_hi", O::BufferLoadUbyteD16Hi, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 33, "buffer_load_ubyte_d16_hi", O::BufferLoadUbyteD16Hi, L601),
Opcode::new(0x01f, E::Mubuf, 23, 34, "buffer_load_sbyte_d16", O::BufferLoadSbyteD16, L339),
Opcode::new(0x020, E::Mubuf, 23, 34, "buffer_load_sbyte_d16", O::BufferLoadSbyteD16, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 34, "buffer_load_sbyte_d16", O::BufferLoadSbyteD16, L601),
Opcode::new(0x01f, E::Mubuf, 23, 35, "buffer_load_sbyte_d16_hi", O::BufferLoadSbyteD16Hi, L339),
Opcode::new(0x020, E::Mubuf, 23, 35, "buffer_load_sbyte_d16_hi", O::BufferLoadSbyteD16Hi, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 35, "buffer_load_sbyte_d16_hi", O::BufferLoadSbyteD16Hi, L601),
Opcode::new(0x01f, E::Mubuf, 23, 36, "buffer_load_short_d16", O::BufferLoadShortD16, L339),
Opcode::new(0x020, E::Mubuf, 23, 36, "buffer_load_short_d16", O::BufferLoadShortD16, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 36, "buffer_load_short_d16", O::BufferLoadShortD16, L601),
Opcode::new(0x01f, E::Mubuf, 23, 37, "buffer_load_short_d16_hi", O::BufferLoadShortD16Hi, L339),
Opcode::new(0x020, E::Mubuf, 23, 37, "buffer_load_short_d16_hi", O::BufferLoadShortD16Hi, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 37, "buffer_load_short_d16_hi", O::BufferLoadShortD16Hi, L601),
Opcode::new(0x01f, E::Mubuf, 23, 38, "buffer_load_format_d16_hi_x", O::BufferLoadFormatD16HiX, L339),
Opcode::new(0x020, E::Mubuf, 23, 38, "buffer_load_format_d16_hi_x", O::BufferLoadFormatD16HiX, L517),
Opcode::new(0x1c0, E::Mubuf, 23, 38, "buffer_load_format_d16_hi_x", O::BufferLoadFormatD16HiX, L601),
Opcode::new(0x01f, E::Mubuf, 23, 39, "buffer_store_format_d16_hi_x", O::BufferStoreFormatD16HiX, L335),
Opcode::new(0x020, E::Mubuf, 23, 39, "buffer_store_format_d16_hi_x", O::BufferStoreFormatD16HiX, L513),
Opcode::new(0x1c0, E::Mubuf, 23, 39, "buffer_store_format_d16_hi_x", O::BufferStoreFormatD16HiX, L597),
Opcode::new(0x020, E::Mubuf, 23, 40, "buffer_wbl2", O::BufferWbl2, L519),
Opcode::new(0x1c0, E::Mubuf, 23, 40, "buffer_wbl2", O::BufferWbl2, L603),
Opcode::new(0x1c0, E::Mubuf, 23, 41, "buffer_inv", O::BufferInv, L603),
Opcode::new(0x020, E::Mubuf, 23, 41, "buffer_invl2", O::BufferInvl2, L342),
Opcode::new(0x01f, E::Mubuf, 23, 61, "buffer_store_lds_dword", O::BufferStoreLdsDword, L341),
Opcode::new(0x020, E::Mubuf, 23, 61, "buffer_store_lds_dword", O::BufferStoreLdsDword, L520),
Opcode::new(0x03f, E::Mubuf, 23, 62, "buffer_wbinvl1", O::BufferWbinvl1, L342),
Opcode::new(0x03f, E::Mubuf, 23, 63, "buffer_wbinvl1_vol", O::BufferWbinvl1Vol, L342),
Opcode::new(0x01f, E::Mubuf, 23, 64, "buffer_atomic_swap", O::BufferAtomicSwap, L343),
Opcode::new(0x020, E::Mubuf, 23, 64, "buffer_atomic_swap", O::BufferAtomicSwap, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 64, "buffer_atomic_swap", O::BufferAtomicSwap, L604),
Opcode::new(0x01f, E::Mubuf, 23, 65, "buffer_atomic_cmpswap", O::BufferAtomicCmpswap, L344),
Opcode::new(0x020, E::Mubuf, 23, 65, "buffer_atomic_cmpswap", O::BufferAtomicCmpswap, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 65, "buffer_atomic_cmpswap", O::BufferAtomicCmpswap, L605),
Opcode::new(0x01f, E::Mubuf, 23, 66, "buffer_atomic_add", O::BufferAtomicAdd, L343),
Opcode::new(0x020, E::Mubuf, 23, 66, "buffer_atomic_add", O::BufferAtomicAdd, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 66, "buffer_atomic_add", O::BufferAtomicAdd, L604),
Opcode::new(0x01f, E::Mubuf, 23, 67, "buffer_atomic_sub", O::BufferAtomicSub, L343),
Opcode::new(0x020, E::Mubuf, 23, 67, "buffer_atomic_sub", O::BufferAtomicSub, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 67, "buffer_atomic_sub", O::BufferAtomicSub, L604),
Opcode::new(0x01f, E::Mubuf, 23, 68, "buffer_atomic_smin", O::BufferAtomicSmin, L343),
Opcode::new(0x020, E::Mubuf, 23, 68, "buffer_atomic_smin", O::BufferAtomicSmin, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 68, "buffer_atomic_smin", O::BufferAtomicSmin, L604),
Opcode::new(0x01f, E::Mubuf, 23, 69, "buffer_atomic_umin", O::BufferAtomicUmin, L343),
Opcode::new(0x020, E::Mubuf, 23, 69, "buffer_atomic_umin", O::BufferAtomicUmin, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 69, "buffer_atomic_umin", O::BufferAtomicUmin, L604),
Opcode::new(0x01f, E::Mubuf, 23, 70, "buffer_atomic_smax", O::BufferAtomicSmax, L343),
Opcode::new(0x020, E::Mubuf, 23, 70, "buffer_atomic_smax", O::BufferAtomicSmax, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 70, "buffer_atomic_smax", O::BufferAtomicSmax, L604),
Opcode::new(0x01f, E::Mubuf, 23, 71, "buffer_atomic_umax", O::BufferAtomicUmax, L343),
Opcode::new(0x020, E::Mubuf, 23, 71, "buffer_atomic_umax", O::BufferAtomicUmax, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 71, "buffer_atomic_umax", O::BufferAtomicUmax, L604),
Opcode::new(0x01f, E::Mubuf, 23, 72, "buffer_atomic_and", O::BufferAtomicAnd, L343),
Opcode::new(0x020, E::Mubuf, 23, 72, "buffer_atomic_and", O::BufferAtomicAnd, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 72, "buffer_atomic_and", O::BufferAtomicAnd, L604),
Opcode::new(0x01f, E::Mubuf, 23, 73, "buffer_atomic_or", O::BufferAtomicOr, L343),
Opcode::new(0x020, E::Mubuf, 23, 73, "buffer_atomic_or", O::BufferAtomicOr, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 73, "buffer_atomic_or", O::BufferAtomicOr, L604),
Opcode::new(0x01f, E::Mubuf, 23, 74, "buffer_atomic_xor", O::BufferAtomicXor, L343),
Opcode::new(0x020, E::Mubuf, 23, 74, "buffer_atomic_xor", O::BufferAtomicXor, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 74, "buffer_atomic_xor", O::BufferAtomicXor, L604),
Opcode::new(0x01f, E::Mubuf, 23, 75, "buffer_atomic_inc", O::BufferAtomicInc, L343),
Opcode::new(0x020, E::Mubuf, 23, 75, "buffer_atomic_inc", O::BufferAtomicInc, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 75, "buffer_atomic_inc", O::BufferAtomicInc, L604),
Opcode::new(0x01f, E::Mubuf, 23, 76, "buffer_atomic_dec", O::BufferAtomicDec, L343),
Opcode::new(0x020, E::Mubuf, 23, 76, "buffer_atomic_dec", O::BufferAtomicDec, L521),
Opcode::new(0x1c0, E::Mubuf, 23, 76, "buffer_atomic_dec", O::BufferAtomicDec, L604),
Opcode::new(0x010, E::Mubuf, 23, 77, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L395),
Opcode::new(0x020, E::Mubuf, 23, 77, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L523),
Opcode::new(0x1c0, E::Mubuf, 23, 77, "buffer_atomic_add_f32", O::BufferAtomicAddF32, L604),
Opcode::new(0x010, E::Mubuf, 23, 78, "buffer_atomic_pk_add_f16", O::BufferAtomicPkAddF16, L395),
Opcode::new(0x020, E::Mubuf, 23, 78, "buffer_atomic_pk_add_f16", O::BufferAtomicPkAddF16, L523),
Opcode::new(0x1c0, E::Mubuf, 23, 78, "buffer_atomic_pk_add_f16", O::BufferAtomicPkAddF16, L604),
Opcode::new(0x020, E::Mubuf, 23, 79, "buffer_atomic_add_f64", O::BufferAtomicAddF64, L524),
Opcode::new(0x1c0, E::Mubuf, 23, 79, "buffer_atomic_add_f64", O::BufferAtomicAddF64, L605),
Opcode::new(0x020, E::Mubuf, 23, 80, "buffer_atomic_min_f64", O::BufferAtomicMinF64, L524),
Opcode::new(0x1c0, E::Mubuf, 23, 80, "buffer_atomic_min_f64", O::BufferAtomicMinF64, L605),
Opcode::new(0x020, E::Mubuf, 23, 81, "buffer_atomic_max_f64", O::BufferAtomicMaxF64, L524),
Opcode::new(0x1c0, E::Mubuf, 23, 81, "buffer_atomic_max_f64", O::BufferAtomicMaxF64, L605),
Opcode::new(0x080, E::Mubuf, 23, 82, "buffer_atomic_pk_add_bf16", O::BufferAtomicPkAddBf16, L604),
Opcode::new(0x01f, E::Mubuf, 23, 96, "buffer_atomic_swap_x2", O::BufferAtomicSwapX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 96, "buffer_atomic_swap_x2", O::BufferAtomicSwapX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 96, "buffer_atomic_swap_x2", O::BufferAtomicSwapX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 97, "buffer_atomic_cmpswap_x2", O::BufferAtomicCmpswapX2, L345),
Opcode::new(0x020, E::Mubuf, 23, 97, "buffer_atomic_cmpswap_x2", O::BufferAtomicCmpswapX2, L525),
Opcode::new(0x1c0, E::Mubuf, 23, 97, "buffer_atomic_cmpswap_x2", O::BufferAtomicCmpswapX2, L606),
Opcode::new(0x01f, E::Mubuf, 23, 98, "buffer_atomic_add_x2", O::BufferAtomicAddX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 98, "buffer_atomic_add_x2", O::BufferAtomicAddX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 98, "buffer_atomic_add_x2", O::BufferAtomicAddX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 99, "buffer_atomic_sub_x2", O::BufferAtomicSubX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 99, "buffer_atomic_sub_x2", O::BufferAtomicSubX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 99, "buffer_atomic_sub_x2", O::BufferAtomicSubX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 100, "buffer_atomic_smin_x2", O::BufferAtomicSminX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 100, "buffer_atomic_smin_x2", O::BufferAtomicSminX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 100, "buffer_atomic_smin_x2", O::BufferAtomicSminX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 101, "buffer_atomic_umin_x2", O::BufferAtomicUminX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 101, "buffer_atomic_umin_x2", O::BufferAtomicUminX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 101, "buffer_atomic_umin_x2", O::BufferAtomicUminX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 102, "buffer_atomic_smax_x2", O::BufferAtomicSmaxX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 102, "buffer_atomic_smax_x2", O::BufferAtomicSmaxX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 102, "buffer_atomic_smax_x2", O::BufferAtomicSmaxX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 103, "buffer_atomic_umax_x2", O::BufferAtomicUmaxX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 103, "buffer_atomic_umax_x2", O::BufferAtomicUmaxX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 103, "buffer_atomic_umax_x2", O::BufferAtomicUmaxX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 104, "buffer_atomic_and_x2", O::BufferAtomicAndX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 104, "buffer_atomic_and_x2", O::BufferAtomicAndX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 104, "buffer_atomic_and_x2", O::BufferAtomicAndX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 105, "buffer_atomic_or_x2", O::BufferAtomicOrX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 105, "buffer_atomic_or_x2", O::BufferAtomicOrX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 105, "buffer_atomic_or_x2", O::BufferAtomicOrX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 106, "buffer_atomic_xor_x2", O::BufferAtomicXorX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 106, "buffer_atomic_xor_x2", O::BufferAtomicXorX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 106, "buffer_atomic_xor_x2", O::BufferAtomicXorX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 107, "buffer_atomic_inc_x2", O::BufferAtomicIncX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 107, "buffer_atomic_inc_x2", O::BufferAtomicIncX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 107, "buffer_atomic_inc_x2", O::BufferAtomicIncX2, L605),
Opcode::new(0x01f, E::Mubuf, 23, 108, "buffer_atomic_dec_x2", O::BufferAtomicDecX2, L344),
Opcode::new(0x020, E::Mubuf, 23, 108, "buffer_atomic_dec_x2", O::BufferAtomicDecX2, L522),
Opcode::new(0x1c0, E::Mubuf, 23, 108, "buffer_atomic_dec_x2", O::BufferAtomicDecX2, L605),
Opcode::new(0x01f, E::Mtbuf, 24, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L346),
Opcode::new(0x020, E::Mtbuf, 24, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L526),
Opcode::new(0x1c0, E::Mtbuf, 24, 0, "tbuffer_load_format_x", O::TbufferLoadFormatX, L607),
Opcode::new(0x01f, E::Mtbuf, 24, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L347),
Opcode::new(0x020, E::Mtbuf, 24, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L527),
Opcode::new(0x1c0, E::Mtbuf, 24, 1, "tbuffer_load_format_xy", O::TbufferLoadFormatXy, L608),
Opcode::new(0x01f, E::Mtbuf, 24, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L348),
Opcode::new(0x020, E::Mtbuf, 24, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L528),
Opcode::new(0x1c0, E::Mtbuf, 24, 2, "tbuffer_load_format_xyz", O::TbufferLoadFormatXyz, L609),
Opcode::new(0x01f, E::Mtbuf, 24, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L349),
Opcode::new(0x020, E::Mtbuf, 24, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L529),
Opcode::new(0x1c0, E::Mtbuf, 24, 3, "tbuffer_load_format_xyzw", O::TbufferLoadFormatXyzw, L610),
Opcode::new(0x01f, E::Mtbuf, 24, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L350),
Opcode::new(0x020, E::Mtbuf, 24, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L530),
Opcode::new(0x1c0, E::Mtbuf, 24, 4, "tbuffer_store_format_x", O::TbufferStoreFormatX, L611),
Opcode::new(0x01f, E::Mtbuf, 24, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L351),
Opcode::new(0x020, E::Mtbuf, 24, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L531),
Opcode::new(0x1c0, E::Mtbuf, 24, 5, "tbuffer_store_format_xy", O::TbufferStoreFormatXy, L612),
Opcode::new(0x01f, E::Mtbuf, 24, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L352),
Opcode::new(0x020, E::Mtbuf, 24, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L532),
Opcode::new(0x1c0, E::Mtbuf, 24, 6, "tbuffer_store_format_xyz", O::TbufferStoreFormatXyz, L613),
Opcode::new(0x01f, E::Mtbuf, 24, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L353),
Opcode::new(0x020, E::Mtbuf, 24, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L533),
Opcode::new(0x1c0, E::Mtbuf, 24, 7, "tbuffer_store_format_xyzw", O::TbufferStoreFormatXyzw, L614),
Opcode::new(0x01f, E::Mtbuf, 24, 8, "tbuffer_load_format_d16_x", O::TbufferLoadFormatD16X, L354),
Opcode::new(0x020, E::Mtbuf, 24, 8, "tbuffer_load_format_d16_x", O::TbufferLoadFormatD16X, L534),
Opcode::new(0x1c0, E::Mtbuf, 24, 8, "tbuffer_load_format_d16_x", O::TbufferLoadFormatD16X, L615),
Opcode::new(0x01f, E::Mtbuf, 24, 9, "tbuffer_load_format_d16_xy", O::TbufferLoadFormatD16Xy, L354),
Opcode::new(0x020, E::Mtbuf, 24, 9, "tbuffer_load_format_d16_xy", O::TbufferLoadFormatD16Xy, L534),
Opcode::new(0x1c0, E::Mtbuf, 24, 9, "tbuffer_load_format_d16_xy", O::TbufferLoadFormatD16Xy, L615),
Opcode::new(0x01f, E::Mtbuf, 24, 10, "tbuffer_load_format_d16_xyz", O::TbufferLoadFormatD16Xyz, L355),
Opcode::new(0x020, E::Mtbuf, 24, 10, "tbuffer_load_format_d16_xyz", O::TbufferLoadFormatD16Xyz, L535),
Opcode::new(0x1c0, E::Mtbuf, 24, 10, "tbuffer_load_format_d16_xyz", O::TbufferLoadFormatD16Xyz, L616),
Opcode::new(0x01f, E::Mtbuf, 24, 11, "tbuffer_load_format_d16_xyzw", O::TbufferLoadFormatD16Xyzw, L355),
Opcode::new(0x020, E::Mtbuf, 24, 11, "tbuffer_load_format_d16_xyzw", O::TbufferLoadFormatD16Xyzw, L535),
Opcode::new(0x1c0, E::Mtbuf, 24, 11, "tbuffer_load_format_d16_xyzw", O::TbufferLoadFormatD16Xyzw, L616),
Opcode::new(0x01f, E::Mtbuf, 24, 12, "tbuffer_store_format_d16_x", O::TbufferStoreFormatD16X, L350),
Opcode::new(0x020, E::Mtbuf, 24, 12, "tbuffer_store_format_d16_x", O::TbufferStoreFormatD16X, L530),
Opcode::new(0x1c0, E::Mtbuf, 24, 12, "tbuffer_store_format_d16_x", O::TbufferStoreFormatD16X, L611),
Opcode::new(0x01f, E::Mtbuf, 24, 13, "tbuffer_store_format_d16_xy", O::TbufferStoreFormatD16Xy, L350),
Opcode::new(0x020, E::Mtbuf, 24, 13, "tbuffer_store_format_d16_xy", O::TbufferStoreFormatD16Xy, L530),
Opcode::new(0x1c0, E::Mtbuf, 24, 13, "tbuffer_store_format_d16_xy", O::TbufferStoreFormatD16Xy, L611),
Opcode::new(0x01f, E::Mtbuf, 24, 14, "tbuffer_store_format_d16_xyz", O::TbufferStoreFormatD16Xyz, L351),
Opcode::new(0x020, E::Mtbuf, 24, 14, "tbuffer_store_format_d16_xyz", O::TbufferStoreFormatD16Xyz, L531),
Opcode::new(0x1c0, E::Mtbuf, 24, 14, "tbuffer_store_format_d16_xyz", O::TbufferStoreFormatD16Xyz, L612),
Opcode::new(0x01f, E::Mtbuf, 24, 15, "tbuffer_store_format_d16_xyzw", O::TbufferStoreFormatD16Xyzw, L351),
Opcode::new(0x020, E::Mtbuf, 24, 15, "tbuffer_store_format_d16_xyzw", O::TbufferStoreFormatD16Xyzw, L531),
Opcode::new(0x1c0, E::Mtbuf, 24, 15, "tbuffer_store_format_d16_xyzw", O::TbufferStoreFormatD16Xyzw, L612),
Opcode::new(0x01f, E::Mimg, 25, 0, "image_load", O::ImageLoad, L356),
Opcode::new(0x020, E::Mimg, 25, 0, "image_load", O::ImageLoad, L536),
Opcode::new(0x01f, E::Mimg, 25, 1, "image_load_mip", O::ImageLoadMip, L356),
Opcode::new(0x020, E::Mimg, 25, 1, "image_load_mip", O::ImageLoadMip, L536),
Opcode::new(0x01f, E::Mimg, 25, 2, "image_load_pck", O::ImageLoadPck, L357),
Opcode::new(0x020, E::Mimg, 25, 2, "image_load_pck", O::ImageLoadPck, L537),
Opcode::new(0x01f, E::Mimg, 25, 3, "image_load_pck_sgn", O::ImageLoadPckSgn, L357),
Opcode::new(0x020, E::Mimg, 25, 3, "image_load_pck_sgn", O::ImageLoadPckSgn, L537),
Opcode::new(0x01f, E::Mimg, 25, 4, "image_load_mip_pck", O::ImageLoadMipPck, L357),
Opcode::new(0x020, E::Mimg, 25, 4, "image_load_mip_pck", O::ImageLoadMipPck, L537),
Opcode::new(0x01f, E::Mimg, 25, 5, "image_load_mip_pck_sgn", O::ImageLoadMipPckSgn, L357),
Opcode::new(0x020, E::Mimg, 25, 5, "image_load_mip_pck_sgn", O::ImageLoadMipPckSgn, L537),
Opcode::new(0x01f, E::Mimg, 25, 8, "image_store", O::ImageStore, L358),
Opcode::new(0x020, E::Mimg, 25, 8, "image_store", O::ImageStore, L538),
Opcode::new(0x01f, E::Mimg, 25, 9, "image_store_mip", O::ImageStoreMip, L358),
Opcode::new(0x020, E::Mimg, 25, 9, "image_store_mip", O::ImageStoreMip, L538),
Opcode::new(0x01f, E::Mimg, 25, 10, "image_store_pck", O::ImageStorePck, L359),
Opcode::new(0x020, E::Mimg, 25, 10, "image_store_pck", O::ImageStorePck, L539),
Opcode::new(0x01f, E::Mimg, 25, 11, "image_store_mip_pck", O::ImageStoreMipPck, L359),
Opcode::new(0x020, E::Mimg, 25, 11, "image_store_mip_pck", O::ImageStoreMipPck, L539),
Opcode::new(0x01f, E::Mimg, 25, 14, "image_get_resinfo", O::ImageGetResinfo, L357),
Opcode::new(0x020, E::Mimg, 25, 14, "image_get_resinfo", O::ImageGetResinfo, L537),
Opcode::new(0x01f, E::Mimg, 25, 16, "image_atomic_swap", O::ImageAtomicSwap, L360),
Opcode::new(0x020, E::Mimg, 25, 16, "image_atomic_swap", O::ImageAtomicSwap, L540),
Opcode::new(0x01f, E::Mimg, 25, 17, "image_atomic_cmpswap", O::ImageAtomicCmpswap, L361),
Opcode::new(0x020, E::Mimg, 25, 17, "image_atomic_cmpswap", O::ImageAtomicCmpswap, L541),
Opcode::new(0x01f, E::Mimg, 25, 18, "image_atomic_add", O::ImageAtomicAdd, L360),
Opcode::new(0x020, E::Mimg, 25, 18, "image_atomic_add", O::ImageAtomicAdd, L540),
Opcode::new(0x01f, E::Mimg, 25, 19, "image_atomic_sub", O::ImageAtomicSub, L360),
Opcode::new(0x020, E::Mimg, 25, 19, "image_atomic_sub", O::ImageAtomicSub, L540),
Opcode::new(0x01f, E::Mimg, 25, 20, "image_atomic_smin", O::ImageAtomicSmin, L360),
Opcode::new(0x020, E::Mimg, 25, 20, "image_atomic_smin", O::ImageAtomicSmin, L540),
Opcode::new(0x01f, E::Mimg, 25, 21, "image_atomic_umin", O::ImageAtomicUmin, L360),
Opcode::new(0x020, E::Mimg, 25, 21, "image_atomic_umin", O::ImageAtomicUmin, L540),
Opcode::new(0x01f, E::Mimg, 25, 22, "image_atomic_smax", O::ImageAtomicSmax, L360),
Opcode::new(0x020, E::Mimg, 25, 22, "image_atomic_smax", O::ImageAtomicSmax, L540),
Opcode::new(0x01f, E::Mimg, 25, 23, "image_atomic_umax", O::ImageAtomicUmax, L360),
Opcode::new(0x020, E::Mimg, 25, 23, "image_atomic_umax", O::ImageAtomicUmax, L540),
Opcode::new(0x01f, E::Mimg, 25, 24, "image_atomic_and", O::ImageAtomicAnd, L360),
Opcode::new(0x020, E::Mimg, 25, 24, "image_atomic_and", O::ImageAtomicAnd, L540),
Opcode::new(0x01f, E::Mimg, 25, 25, "image_atomic_or", O::ImageAtomicOr, L360),
Opcode::new(0x020, E::Mimg, 25, 25, "image_atomic_or", O::ImageAtomicOr, L540),
Opcode::new(0x01f, E::Mimg, 25, 26, "image_atomic_xor", O::ImageAtomicXor, L360),
Opcode::new(0x020, E::Mimg, 25, 26, "image_atomic_xor", O::ImageAtomicXor, L540),
Opcode::new(0x01f, E::Mimg, 25, 27, "image_atomic_inc", O::ImageAtomicInc, L360),
Opcode::new(0x020, E::Mimg, 25, 27, "image_atomic_inc", O::ImageAtomicInc, L540),
Opcode::new(0x01f, E::Mimg, 25, 28, "image_atomic_dec", O::ImageAtomicDec, L360),
Opcode::new(0x020, E::Mimg, 25, 28, "image_atomic_dec", O::ImageAtomicDec, L540),
Opcode::new(0x01f, E::Mimg, 25, 32, "image_sample", O::ImageSample, L362),
Opcode::new(0x020, E::Mimg, 25, 32, "image_sample", O::ImageSample, L542),
Opcode::new(0x01f, E::Mimg, 25, 33, "image_sample_cl", O::ImageSampleCl, L362),
Opcode::new(0x01f, E::Mimg, 25, 34, "image_sample_d", O::ImageSampleD, L363),
Opcode::new(0x01f, E::Mimg, 25, 35, "image_sample_d_cl", O::ImageSampleDCl, L363),
Opcode::new(0x01f, E::Mimg, 25, 36, "image_sample_l", O::ImageSampleL, L362),
Opcode::new(0x01f, E::Mimg, 25, 37, "image_sample_b", O::ImageSampleB, L363),
Opcode::new(0x01f, E::Mimg, 25, 38, "image_sample_b_cl", O::ImageSampleBCl, L363),
Opcode::new(0x01f, E::Mimg, 25, 39, "image_sample_lz", O::ImageSampleLz, L362),
Opcode::new(0x01f, E::Mimg, 25, 40, "image_sample_c", O::ImageSampleC, L363),
Opcode::new(0x01f, E::Mimg, 25, 41, "image_sample_c_cl", O::ImageSampleCCl, L363),
Opcode::new(0x01f, E::Mimg, 25, 42, "image_sample_c_d", O::ImageSampleCD, L364),
Opcode::new(0x01f, E::Mimg, 25, 43, "image_sample_c_d_cl", O::ImageSampleCDCl, L364),
Opcode::new(0x01f, E::Mimg, 25, 44, "image_sample_c_l", O::ImageSampleCL, L363),
Opcode::new(0x01f, E::Mimg, 25, 45, "image_sample_c_b", O::ImageSampleCB, L364),
Opcode::new(0x01f, E::Mimg, 25, 46, "image_sample_c_b_cl", O::ImageSampleCBCl, L364),
Opcode::new(0x01f, E::Mimg, 25, 47, "image_sample_c_lz", O::ImageSampleCLz, L363),
Opcode::new(0x01f, E::Mimg, 25, 48, "image_sample_o", O::ImageSampleO, L363),
Opcode::new(0x01f, E::Mimg, 25, 49, "image_sample_cl_o", O::ImageSampleClO, L363),
Opcode::new(0x01f, E::Mimg, 25, 50, "image_sample_d_o", O::ImageSampleDO, L364),
Opcode::new(0x01f, E::Mimg, 25, 51, "image_sample_d_cl_o", O::ImageSampleDClO, L364),
Opcode::new(0x01f, E::Mimg, 25, 52, "image_sample_l_o", O::ImageSampleLO, L363),
Opcode::new(0x01f, E::Mimg, 25, 53, "image_sample_b_o", O::ImageSampleBO, L364),
Opcode::new(0x01f, E::Mimg, 25, 54, "image_sample_b_cl_o", O::ImageSampleBClO, L364),
Opcode::new(0x01f, E::Mimg, 25, 55, "image_sample_lz_o", O::ImageSampleLzO, L363),
Opcode::new(0x01f, E::Mimg, 25, 56, "image_sample_c_o", O::ImageSampleCO, L364),
Opcode::new(0x01f, E::Mimg, 25, 57, "image_sample_c_cl_o", O::ImageSampleCClO, L364),
Opcode::new(0x01f, E::Mimg, 25, 58, "image_sample_c_d_o", O::ImageSampleCDO, L365),
Opcode::new(0x01f, E::Mimg, 25, 59, "image_sample_c_d_cl_o", O::ImageSampleCDClO, L365),
Opcode::new(0x01f, E::Mimg, 25, 60, "image_sample_c_l_o", O::ImageSampleCLO, L364),
Opcode::new(0x01f, E::Mimg, 25, 61, "image_sample_c_b_o", O::ImageSampleCBO, L365),
Opcode::new(0x01f, E::Mimg, 25, 62, "image_sample_c_b_cl_o", O::ImageSampleCBClO, L365),
Opcode::new(0x01f, E::Mimg, 25, 63, "image_sample_c_lz_o", O::ImageSampleCLzO, L364),
Opcode::new(0x01f, E::Mimg, 25, 64, "image_gather4", O::ImageGather4, L366),
Opcode::new(0x01f, E::Mimg, 25, 65, "image_gather4_cl", O::ImageGather4Cl, L366),
Opcode::new(0x01f, E::Mimg, 25, 66, "image_gather4h", O::ImageGather4h, L366),
Opcode::new(0x01f, E::Mimg, 25, 68, "image_gather4_l", O::ImageGather4L, L366),
Opcode::new(0x01f, E::Mimg, 25, 69, "image_gather4_b", O::ImageGather4B, L367),
Opcode::new(0x01f, E::Mimg, 25, 70, "image_gather4_b_cl", O::ImageGather4BCl, L367),
Opcode::new(0x01f, E::Mimg, 25, 71, "image_gather4_lz", O::ImageGather4Lz, L366),
Opcode::new(0x01f, E::Mimg, 25, 72, "image_gather4_c", O::ImageGather4C, L367),
Opcode::new(0x01f, E::Mimg, 25, 73, "image_gather4_c_cl", O::ImageGather4CCl, L367),
Opcode::new(0x01f, E::Mimg, 25, 76, "image_gather4_c_l", O::ImageGather4CL, L367),
Opcode::new(0x01f, E::Mimg, 25, 77, "image_gather4_c_b", O::ImageGather4CB, L368),
Opcode::new(0x01f, E::Mimg, 25, 78, "image_gather4_c_b_cl", O::ImageGather4CBCl, L368),
Opcode::new(0x01f, E::Mimg, 25, 79, "image_gather4_c_lz", O::ImageGather4CLz, L367),
Opcode::new(0x01f, E::Mimg, 25, 80, "image_gather4_o", O::ImageGather4O, L367),
Opcode::new(0x01f, E::Mimg, 25, 81, "image_gather4_cl_o", O::ImageGather4ClO, L367),
Opcode::new(0x01f, E::Mimg, 25, 84, "image_gather4_l_o", O::ImageGather4LO, L367),
Opcode::new(0x01f, E::Mimg, 25, 85, "image_gather4_b_o", O::ImageGather4BO, L368),
Opcode::new(0x01f, E::Mimg, 25, 86, "image_gather4_b_cl_o", O::ImageGather4BClO, L368),
Opcode::new(0x01f, E::Mimg, 25, 87, "image_gather4_lz_o", O::ImageGather4LzO, L367),
Opcode::new(0x01f, E::Mimg, 25, 88, "image_gather4_c_o", O::ImageGather4CO, L368),
Opcode::new(0x01f, E::Mimg, 25, 89, "image_gather4_c_cl_o", O::ImageGather4CClO, L368),
Opcode::new(0x01f, E::Mimg, 25, 92, "image_gather4_c_l_o", O::ImageGather4CLO, L368),
Opcode::new(0x01f, E::Mimg, 25, 93, "image_gather4_c_b_o", O::ImageGather4CBO, L369),
Opcode::new(0x01f, E::Mimg, 25, 94, "image_gather4_c_b_cl_o", O::ImageGather4CBClO, L369),
Opcode::new(0x01f, E::Mimg, 25, 95, "image_gather4_c_lz_o", O::ImageGather4CLzO, L368),
Opcode::new(0x01f, E::Mimg, 25, 96, "image_get_lod", O::ImageGetLod, L370),
Opcode::new(0x01f, E::Mimg, 25, 104, "image_sample_cd", O::ImageSampleCd, L363),
Opcode::new(0x01f, E::Mimg, 25, 105, "image_sample_cd_cl", O::ImageSampleCdCl, L363),
Opcode::new(0x01f, E::Mimg, 25, 106, "image_sample_c_cd", O::ImageSampleCCd, L364),
Opcode::new(0x01f, E::Mimg, 25, 107, "image_sample_c_cd_cl", O::ImageSampleCCdCl, L364),
Opcode::new(0x01f, E::Mimg, 25, 108, "image_sample_cd_o", O::ImageSampleCdO, L364),
Opcode::new(0x01f, E::Mimg, 25, 109, "image_sample_cd_cl_o", O::ImageSampleCdClO, L364),
Opcode::new(0x01f, E::Mimg, 25, 110, "image_sample_c_cd_o", O::ImageSampleCCdO, L365),
Opcode::new(0x01f, E::Mimg, 25, 111, "image_sample_c_cd_cl_o", O::ImageSampleCCdClO, L365),
];

static BY_NAME: &[u16] = &[
2674,2675,2676,2707,2708,2709,2713,2714,2726,2727,2728,2692,2693,2694,2744,2745,2746,2671,2672,2673,2723,2724,2725,2704,2705,2706,2756,2757,2758,2701,2702,2703,
2753,2754,2755,2717,2718,2715,2716,2695,2696,2697,2747,2748,2749,2719,2710,2711,2712,2686,2687,2688,2738,2739,2740,2680,2681,2682,2732,2733,2734,2677,2678,2679,
2729,2730,2731,2668,2669,2670,2720,2721,2722,2689,2690,2691,2741,2742,2743,2683,2684,2685,2735,2736,2737,2698,2699,2700,2750,2751,2752,2662,2663,2598,2599,2600,
2601,2602,2603,2604,2605,2606,2607,2608,2609,2610,2611,2654,2655,2656,2562,2563,2564,2565,2566,2567,2568,2569,2570,2571,2572,2573,2538,2539,2540,2541,2542,2543,
2544,2545,2546,2547,2548,2549,2589,2590,2591,2642,2643,2644,2645,2646,2647,2648,2649,2650,2651,2652,2653,2595,2596,2597,2586,2587,2588,2636,2637,2638,2639,2640,
2641,2592,2593,2594,2612,2613,2614,2615,2616,2617,2624,2625,2626,2627,2628,2629,2630,2631,2632,2633,2634,2635,2657,2658,2659,2574,2575,2576,2577,2578,2579,2580,
2581,2582,2583,2584,2585,2550,2551,2552,2553,2554,2555,2556,2557,2558,2559,2560,2561,2664,2665,2618,2619,2620,2621,2622,2623,2666,2667,2660,2661,1912,1913,2042,
1964,1965,2089,1922,1923,2043,2044,2107,2092,2123,1871,1872,1986,1987,1889,1890,2004,2005,1940,1941,2061,2062,2101,2132,2120,2121,1984,1985,1903,1904,2018,2019,
1905,1906,2020,2021,1954,1955,2075,2076,1956,1957,2077,2078,2090,2091,2118,2119,1930,1931,2051,2052,2096,2127,1879,1880,1994,1995,2113,2109,2111,2112,2108,2110,
1928,1929,2049,2050,2095,2126,1877,1878,1992,1993,1909,1910,2024,2025,1883,1884,1998,1999,1960,1961,2081,2082,1934,1935,2055,2056,1938,1939,2059,2060,2106,2137,
2098,2129,2100,2131,1887,1888,2002,2003,1907,1908,2022,2023,1881,1882,1996,1997,1958,1959,2079,2080,1932,1933,2053,2054,1936,1937,2057,2058,2105,2136,2097,2128,
2099,2130,1885,1886,2000,2001,1895,1896,2010,2011,1946,1947,2067,2068,1911,1891,1892,2006,2007,1942,1943,2063,2064,2102,2133,2122,1982,1983,1915,1914,2117,2116,
1968,1969,2085,2086,1970,1971,2087,2088,2114,2115,2148,2149,1966,1967,2083,2084,2145,2142,2144,2146,2147,2143,1976,1977,1972,1973,2034,2035,2036,2037,1978,1979,
2038,2039,2040,2041,1974,1975,2030,2031,2032,2033,1926,1927,2047,2048,2094,2125,1875,1876,1990,1991,1924,1925,2045,2046,2093,2124,1873,1874,1988,1989,1980,1981,
1962,1963,1899,1900,2014,2015,1901,1902,2016,2017,1916,1917,2140,2141,1920,1921,2028,2029,1897,1898,2012,2013,1918,1919,2026,2027,2138,2139,2104,2135,1950,1951,
2071,2072,1952,1953,2073,2074,1948,1949,2069,2070,1893,1894,2008,2009,1944,1945,2065,2066,2103,2134,1090,2457,2458,2459,2490,2492,2493,2505,2506,2507,2475,2476,
2477,2523,2524,2525,2454,2455,2456,2502,2503,2504,2487,2488,2489,2535,2536,2537,2484,2485,2486,2532,2533,2534,2496,2497,2494,2495,2478,2479,2480,2526,2527,2528,
2498,2491,2469,2470,2471,2517,2518,2519,2463,2464,2465,2511,2512,2513,2460,2461,2462,2508,2509,2510,2451,2452,2453,2499,2500,2501,2472,2473,2474,2520,2521,2522,
2466,2467,2468,2514,2515,2516,2481,2482,2483,2529,2530,2531,2397,2398,2399,2400,2401,2402,2403,2404,2405,2406,2407,2408,2388,2389,2390,2439,2440,2441,2442,2443,
2444,2445,2446,2447,2448,2449,2450,2394,2395,2396,2385,2386,2387,2433,2434,2435,2436,2437,2438,2391,2392,2393,2409,2410,2411,2412,2413,2414,2421,2422,2423,2424,
2425,2426,2427,2428,2429,2430,2431,2432,2415,2416,2417,2418,2419,2420,2227,2228,2229,2260,2261,2262,2266,2267,2279,2280,2281,2245,2246,2247,2297,2298,2299,2224,
2225,2226,2276,2277,2278,2257,2258,2259,2309,2310,2311,2254,2255,2256,2306,2307,2308,2270,2271,2268,2269,2248,2249,2250,2300,2301,2302,2272,2263,2264,2265,2239,
2240,2241,2291,2292,2293,2233,2234,2235,2285,2286,2287,2230,2231,2232,2282,2283,2284,2221,2222,2223,2273,2274,2275,2242,2243,2244,2294,2295,2296,2236,2237,2238,
2288,2289,2290,2251,2252,2253,2303,2304,2305,2162,2163,2164,2165,2166,2167,2168,2169,2170,2171,2172,2173,2220,2313,2312,2217,2219,2216,2218,2153,2154,2155,2204,
2205,2206,2207,2208,2209,2210,2211,2212,2213,2214,2215,2159,2160,2161,2150,2151,2152,2198,2199,2200,2201,2202,2203,2156,2157,2158,2174,2175,2176,2177,2178,2179,
2186,2187,2188,2189,2190,2191,2192,2193,2194,2195,2196,2197,2180,2181,2182,2183,2184,2185,2833,2834,2845,2846,2831,2832,2853,2854,2851,2852,2847,2848,2841,2842,
2837,2838,2835,2836,2829,2830,2843,2844,2839,2840,2849,2850,2888,2892,2893,2905,2904,2895,2898,2899,2911,2910,2896,2908,2897,2909,2900,2912,2907,2889,2902,2891,
2903,2894,2906,2901,2890,2913,2827,2828,2807,2808,2809,2810,2815,2816,2817,2818,2811,2812,2813,2814,2855,2856,2861,2862,2878,2877,2864,2869,2870,2886,2885,2916,
2917,2921,2920,2865,2881,2866,2867,2883,2882,2868,2884,2871,2887,2880,2914,2915,2919,2918,2857,2873,2858,2859,2875,2874,2860,2876,2863,2879,2872,2819,2820,2821,
2822,2825,2826,2823,2824,47,168,128,126,130,119,138,139,32,49,51,144,145,35,52,158,159,1034,1035,1066,1079,1072,1085,1065,1078,1076,1089,
1075,1088,1073,1086,1070,1083,1068,1081,1067,1080,1064,1077,1071,1084,1069,1082,1074,1087,84,10,11,12,13,164,166,163,165,160,161,66,68,67,
69,53,24,25,26,27,76,8,9,1040,1053,1046,1059,1039,1052,1050,1063,1049,1062,1047,1060,1044,1057,1042,1055,1041,1054,1038,1051,1045,1058,1043,
1056,1048,1061,1014,1018,1015,1016,1017,1025,1026,1027,125,97,100,99,98,83,82,167,121,46,78,79,81,80,2,3,106,54,60,72,57,
63,56,62,59,65,55,61,73,58,64,107,113,110,116,109,115,112,118,108,114,111,117,136,137,1036,1037,1028,1030,1029,1031,95,75,
104,101,14,15,16,17,20,18,19,21,28,122,93,94,1006,1010,1007,1008,1009,172,173,174,175,154,155,156,157,134,135,1033,1032,132,
133,0,1,105,44,45,42,43,171,170,162,120,148,149,37,74,150,151,38,4,5,140,141,33,50,146,147,36,178,177,176,40,
41,31,169,1011,1012,1013,1022,1023,1024,90,91,48,103,102,71,87,85,29,89,123,124,70,23,22,88,1019,1020,1021,129,127,131,30,
92,96,86,77,6,7,152,153,39,142,143,34,2326,2327,2328,2329,2330,2331,2332,2333,2334,2335,2336,2337,2384,2381,2383,2380,2382,2317,2318,2319,
2368,2369,2370,2371,2372,2373,2374,2375,2376,2377,2378,2379,2323,2324,2325,2314,2315,2316,2362,2363,2364,2365,2366,2367,2320,2321,2322,2338,2339,2340,2341,2342,
2343,2350,2351,2352,2353,2354,2355,2356,2357,2358,2359,2360,2361,2344,2345,2346,2347,2348,2349,2783,2784,2785,2786,2787,2788,2789,2790,2791,2792,2793,2794,2759,
2760,2761,2762,2763,2764,2765,2766,2767,2768,2769,2770,2795,2796,2797,2798,2799,2800,2801,2802,2803,2804,2805,2806,2771,2772,2773,2774,2775,2776,2777,2778,2779,
2780,2781,2782,424,1200,1201,1747,969,1539,854,911,975,1545,860,917,941,1515,830,890,1819,1820,1856,1854,1746,982,1550,865,921,996,1564,879,935,
972,1542,857,914,1690,1691,960,1534,849,908,1749,1806,1807,988,1556,871,927,958,1532,847,906,1842,1843,1835,1684,1683,1685,1846,385,1629,224,293,
1757,1758,412,1656,247,312,367,1611,209,281,359,360,1603,1604,204,397,1641,571,1256,435,565,1250,433,567,568,1252,1253,575,1260,439,607,1292,
471,641,642,1326,1327,703,1388,503,735,1420,535,769,770,1454,1455,711,1396,511,743,1428,543,785,786,1470,1471,573,1258,437,605,1290,469,637,
638,1322,1323,701,1386,501,733,1418,533,765,766,1450,1451,709,1394,509,741,1426,541,781,782,1466,1467,579,1264,443,611,1296,475,649,650,1334,
1335,707,1392,507,739,1424,539,777,778,1462,1463,715,1400,515,747,1432,547,793,794,1478,1479,577,1262,441,609,1294,473,645,646,1330,1331,705,
1390,505,737,1422,537,773,774,1458,1459,713,1398,513,745,1430,545,789,790,1474,1475,576,1261,440,608,1293,472,643,644,1328,1329,704,1389,504,
736,1421,536,771,772,1456,1457,712,1397,512,744,1429,544,787,788,1472,1473,578,1263,442,610,1295,474,647,648,1332,1333,574,1259,438,606,1291,
470,639,640,1324,1325,702,1387,502,734,1419,534,767,768,1452,1453,710,1395,510,742,1427,542,783,784,1468,1469,706,1391,506,738,1423,538,775,
776,1460,1461,714,1399,514,746,1431,546,791,792,1476,1477,586,1271,450,618,1303,482,663,664,1348,1349,582,1267,446,614,1299,478,655,656,1340,
1341,584,1269,448,616,1301,480,659,660,1344,1345,585,1270,449,617,1302,481,661,662,1346,1347,583,1268,447,615,1300,479,657,658,1342,1343,587,
1272,451,619,1304,483,665,666,1350,1351,580,1265,444,612,1297,476,651,652,1336,1337,708,1393,508,740,1425,540,779,780,1464,1465,716,1401,516,
748,1433,548,795,796,1480,1481,588,1273,452,620,1305,484,667,668,1352,1353,581,1266,445,613,1298,477,653,654,1338,1339,572,1257,436,566,1251,
434,569,570,1254,1255,591,1276,455,623,1308,487,673,674,1358,1359,719,1404,519,751,1436,551,801,802,1486,1487,727,1412,527,759,1444,559,817,
818,1502,1503,589,1274,453,621,1306,485,669,670,1354,1355,717,1402,517,749,1434,549,797,798,1482,1483,725,1410,525,757,1442,557,813,814,1498,
1499,595,1280,459,627,1312,491,681,682,1366,1367,723,1408,523,755,1440,555,809,810,1494,1495,731,1416,531,763,1448,563,825,826,1510,1511,593,
1278,457,625,1310,489,677,678,1362,1363,721,1406,521,753,1438,553,805,806,1490,1491,729,1414,529,761,1446,561,821,822,1506,1507,592,1277,456,
624,1309,488,675,676,1360,1361,720,1405,520,752,1437,552,803,804,1488,1489,728,1413,528,760,1445,560,819,820,1504,1505,594,1279,458,626,1311,
490,679,680,1364,1365,590,1275,454,622,1307,486,671,672,1356,1357,718,1403,518,750,1435,550,799,800,1484,1485,726,1411,526,758,1443,558,815,
816,1500,1501,722,1407,522,754,1439,554,807,808,1492,1493,730,1415,530,762,1447,562,823,824,1508,1509,602,1287,466,634,1319,498,695,696,1380,
1381,598,1283,462,630,1315,494,687,688,1372,1373,600,1285,464,632,1317,496,691,692,1376,1377,601,1286,465,633,1318,497,693,694,1378,1379,599,
1284,463,631,1316,495,689,690,1374,1375,603,1288,467,635,1320,499,697,698,1382,1383,596,1281,460,628,1313,492,683,684,1368,1369,724,1409,524,
756,1441,556,811,812,1496,1497,732,1417,532,764,1449,564,827,828,1512,1513,604,1289,468,636,1321,500,699,700,1384,1385,597,1282,461,629,1314,
493,685,686,1370,1371,940,1514,829,889,417,1661,252,317,383,1627,222,291,1679,1682,1680,1681,340,1584,188,270,401,1645,236,301,400,1644,235,
300,432,1674,263,328,426,1668,259,324,341,1585,189,271,345,346,1589,1590,193,425,1667,258,323,336,1580,184,266,337,1581,185,267,349,1593,
196,275,350,1594,197,276,351,1595,198,277,352,1596,199,278,347,348,1591,1592,194,195,334,335,1578,1579,182,183,355,356,1599,1600,201,202,
343,1587,191,273,403,1647,238,303,339,1583,187,269,332,333,1576,1577,181,420,1664,255,320,421,1665,256,321,344,1588,192,274,1809,1861,1808,
428,1670,261,326,427,1669,260,325,1860,1851,1850,1705,1732,1852,1847,1853,1848,1849,342,1586,190,272,1789,1788,1781,1780,1766,1765,1805,1803,1797,1796,
1804,1802,1793,1792,1795,1794,1811,1787,1810,1775,1771,1760,1779,1786,1778,1764,1769,1763,1783,1782,1767,1774,1770,1759,1777,1773,1762,1776,1772,1761,1801,1800,
1791,1799,1798,1790,1785,1784,1768,1865,1863,1864,1862,402,1646,237,302,338,1582,186,268,353,354,1597,1598,200,1755,1706,1707,1708,1731,1712,1713,1714,
1709,1710,1711,1112,1121,1122,1123,963,1537,852,999,1567,882,1000,1568,883,1124,1125,1001,1569,884,1126,1127,1002,1570,885,408,1652,243,308,370,1614,
212,284,418,1662,253,318,388,1632,227,296,386,1630,225,294,387,1631,226,295,411,1655,246,311,369,1613,211,283,363,364,1607,1608,206,1754,
1686,1687,1688,1730,1115,1119,1117,967,1003,1571,886,944,1518,833,965,415,1659,250,315,365,1609,207,279,393,394,1637,1638,230,410,1654,245,310,
395,1639,231,297,389,390,1633,1634,228,409,1653,244,309,396,1640,232,298,391,392,1635,1636,229,1870,1814,1868,1812,1815,1816,1818,1869,1813,1817,
995,1563,878,934,1832,1827,1828,1689,407,1651,242,307,371,1615,213,285,419,1663,254,319,1745,1756,1748,986,1554,869,925,959,1533,848,907,1838,
1839,987,1555,870,926,957,1531,846,905,1840,1841,979,1549,864,964,1538,853,1751,1676,1753,1734,1677,1724,1725,1726,1675,1728,1727,1116,1120,1118,1752,
1733,1678,1722,1723,981,968,980,966,1739,1695,1740,1696,1741,1697,989,1557,872,928,952,1526,841,900,1825,1826,992,1560,875,931,954,1528,843,902,
991,1559,874,930,956,1530,845,904,1867,1837,1836,1742,1698,1743,1699,1744,1700,1129,1208,1177,1216,1178,1179,1149,1150,1151,1220,1221,1135,1234,1235,1192,
1236,1237,1205,1167,1159,1211,1168,1169,1160,1161,1144,1228,1229,1137,1238,1239,1195,1240,1241,1146,1147,1148,1156,1217,1218,1157,1158,1204,1164,1145,1225,1226,
1210,1165,1166,1130,1207,1174,1214,1175,1176,1152,1153,1154,1223,1224,1206,1170,1213,1171,1172,1230,1231,1232,1233,1196,1197,1199,1185,1186,1187,1136,1198,1138,
1182,1183,1184,1193,1194,1188,1189,1190,1128,1091,1092,1736,1692,1737,1693,1738,1694,990,1558,873,929,951,1525,840,899,1823,1824,994,1562,877,933,953,
1527,842,901,993,1561,876,932,955,1529,844,903,1866,330,1575,180,265,399,1643,234,1718,1719,1720,1721,1715,978,1548,863,920,946,1520,835,894,
1821,1822,1831,948,1522,837,896,1830,950,1524,839,898,947,1521,836,895,945,1519,1859,834,893,985,1553,868,924,1829,949,1523,838,897,329,1574,
179,264,384,1628,223,292,1750,961,1535,850,909,1858,1729,430,1672,431,1673,1108,1133,1095,1103,1099,1107,1131,1004,1572,887,938,1097,1098,1093,1102,
1111,1100,1105,1114,1110,1101,1106,1113,1134,1109,1132,1094,1096,1104,429,1671,262,327,1716,1717,404,1648,239,304,372,1616,214,286,375,376,1619,1620,
217,373,1617,215,287,331,1833,414,1658,249,314,368,1612,210,282,361,362,1605,1606,205,406,1650,241,306,374,1618,216,288,377,378,1621,1622,
218,1702,1703,1704,1701,422,1666,257,322,398,1642,233,299,416,1660,251,316,382,1626,221,290,1141,1142,1143,1155,1215,1209,1139,1242,1243,1202,1244,
1245,1219,1212,1162,1246,1247,1203,1248,1249,1173,1180,1181,1191,1140,1222,1227,1163,405,1649,240,305,379,1623,219,289,380,381,1624,1625,220,970,1540,
855,912,976,1546,861,918,942,1516,831,891,1857,1855,983,1551,866,922,997,1565,880,936,973,1543,858,915,974,1544,859,916,971,1541,856,913,
977,1547,862,919,943,1517,832,892,984,1552,867,923,998,1566,881,937,423,1844,1845,413,1657,248,313,366,1610,208,280,357,358,1601,1602,203,
1834,1735,1005,1573,888,939,962,1536,851,910,
];

static BY_OP: &[u16] = &[
2674,2675,2676,2707,2708,2709,2713,2714,2726,2727,2728,2692,2693,2694,2744,2745,2746,2671,2672,2673,2723,2724,2725,2704,2705,2706,2756,2757,2758,2701,2702,2703,
2753,2754,2755,2717,2718,2715,2716,2695,2696,2697,2747,2748,2749,2719,2710,2711,2712,2686,2687,2688,2738,2739,2740,2680,2681,2682,2732,2733,2734,2677,2678,2679,
2729,2730,2731,2668,2669,2670,2720,2721,2722,2689,2690,2691,2741,2742,2743,2683,2684,2685,2735,2736,2737,2698,2699,2700,2750,2751,2752,2662,2663,2598,2599,2600,
2601,2602,2603,2604,2605,2606,2607,2608,2609,2610,2611,2654,2655,2656,2562,2563,2564,2565,2566,2567,2568,2569,2570,2571,2572,2573,2538,2539,2540,2541,2542,2543,
2544,2545,2546,2547,2548,2549,2589,2590,2591,2642,2643,2644,2645,2646,2647,2648,2649,2650,2651,2652,2653,2595,2596,2597,2586,2587,2588,2636,2637,2638,2639,2640,
2641,2592,2593,2594,2612,2613,2614,2615,2616,2617,2624,2625,2626,2627,2628,2629,2630,2631,2632,2633,2634,2635,2657,2658,2659,2574,2575,2576,2577,2578,2579,2580,
2581,2582,2583,2584,2585,2550,2551,2552,2553,2554,2555,2556,2557,2558,2559,2560,2561,2664,2665,2618,2619,2620,2621,2622,2623,2666,2667,2660,2661,1912,1913,2042,
1964,1965,2089,1922,1923,2043,2044,2107,2092,2123,1871,1872,1986,1987,1889,1890,2004,2005,1940,1941,2061,2062,2101,2132,2120,2121,1984,1985,1903,1904,2018,2019,
1905,1906,2020,2021,1954,1955,2075,2076,1956,1957,2077,2078,2090,2091,2118,2119,1930,1931,2051,2052,2096,2127,1879,1880,1994,1995,2113,2109,2111,2112,2108,2110,
1928,1929,2049,2050,2095,2126,1877,1878,1992,1993,1909,1910,2024,2025,1883,1884,1998,1999,1960,1961,2081,2082,1934,1935,2055,2056,1938,1939,2059,2060,2106,2137,
2098,2129,2100,2131,1887,1888,2002,2003,1907,1908,2022,2023,1881,1882,1996,1997,1958,1959,2079,2080,1932,1933,2053,2054,1936,1937,2057,2058,2105,2136,2097,2128,
2099,2130,1885,1886,2000,2001,1895,1896,2010,2011,1946,1947,2067,2068,1911,1891,1892,2006,2007,1942,1943,2063,2064,2102,2133,2122,1982,1983,1915,1914,2117,2116,
1968,1969,2085,2086,1970,1971,2087,2088,2114,2115,2148,2149,1966,1967,2083,2084,2145,2142,2144,2146,2147,2143,1976,1977,1972,1973,2034,2035,2036,2037,1978,1979,
2038,2039,2040,2041,1974,1975,2030,2031,2032,2033,1926,1927,2047,2048,2094,2125,1875,1876,1990,1991,1924,1925,2045,2046,2093,2124,1873,1874,1988,1989,1980,1981,
1962,1963,1899,1900,2014,2015,1901,1902,2016,2017,1916,1917,2140,2141,1920,1921,2028,2029,1897,1898,2012,2013,1918,1919,2026,2027,2138,2139,2104,2135,1950,1951,
2071,2072,1952,1953,2073,2074,1948,1949,2069,2070,1893,1894,2008,2009,1944,1945,2065,2066,2103,2134,1090,2457,2458,2459,2490,2492,2493,2505,2506,2507,2475,2476,
2477,2523,2524,2525,2454,2455,2456,2502,2503,2504,2487,2488,2489,2535,2536,2537,2484,2485,2486,2532,2533,2534,2496,2497,2494,2495,2478,2479,2480,2526,2527,2528,
2498,2491,2469,2470,2471,2517,2518,2519,2463,2464,2465,2511,2512,2513,2460,2461,2462,2508,2509,2510,2451,2452,2453,2499,2500,2501,2472,2473,2474,2520,2521,2522,
2466,2467,2468,2514,2515,2516,2481,2482,2483,2529,2530,2531,2397,2398,2399,2400,2401,2402,2403,2404,2405,2406,2407,2408,2388,2389,2390,2439,2440,2441,2442,2443,
2444,2445,2446,2447,2448,2449,2450,2394,2395,2396,2385,2386,2387,2433,2434,2435,2436,2437,2438,2391,2392,2393,2409,2410,2411,2412,2413,2414,2421,2422,2423,2424,
2425,2426,2427,2428,2429,2430,2431,2432,2415,2416,2417,2418,2419,2420,2227,2228,2229,2260,2261,2262,2266,2267,2279,2280,2281,2245,2246,2247,2297,2298,2299,2224,
2225,2226,2276,2277,2278,2257,2258,2259,2309,2310,2311,2254,2255,2256,2306,2307,2308,2270,2271,2268,2269,2248,2249,2250,2300,2301,2302,2272,2263,2264,2265,2239,
2240,2241,2291,2292,2293,2233,2234,2235,2285,2286,2287,2230,2231,2232,2282,2283,2284,2221,2222,2223,2273,2274,2275,2242,2243,2244,2294,2295,2296,2236,2237,2238,
2288,2289,2290,2251,2252,2253,2303,2304,2305,2162,2163,2164,2165,2166,2167,2168,2169,2170,2171,2172,2173,2220,2313,2312,2217,2219,2216,2218,2153,2154,2155,2204,
2205,2206,2207,2208,2209,2210,2211,2212,2213,2214,2215,2159,2160,2161,2150,2151,2152,2198,2199,2200,2201,2202,2203,2156,2157,2158,2174,2175,2176,2177,2178,2179,
2186,2187,2188,2189,2190,2191,2192,2193,2194,2195,2196,2197,2180,2181,2182,2183,2184,2185,2833,2834,2845,2846,2831,2832,2853,2854,2851,2852,2847,2848,2841,2842,
2837,2838,2835,2836,2829,2830,2843,2844,2839,2840,2849,2850,2888,2892,2893,2905,2904,2895,2898,2899,2911,2910,2896,2908,2897,2909,2900,2912,2907,2889,2902,2891,
2903,2894,2906,2901,2890,2913,2827,2828,2807,2808,2809,2810,2815,2816,2817,2818,2811,2812,2813,2814,2855,2856,2861,2862,2878,2877,2864,2869,2870,2886,2885,2916,
2917,2921,2920,2865,2881,2866,2867,2883,2882,2868,2884,2871,2887,2880,2914,2915,2919,2918,2857,2873,2858,2859,2875,2874,2860,2876,2863,2879,2872,2819,2820,2821,
2822,2825,2826,2823,2824,47,168,128,126,130,119,138,139,32,49,51,144,145,35,52,158,159,1034,1035,1066,1079,1072,1085,1065,1078,1076,1089,
1075,1088,1073,1086,1070,1083,1068,1081,1067,1080,1064,1077,1071,1084,1069,1082,1074,1087,84,10,11,12,13,164,166,163,165,160,161,66,68,67,
69,53,24,25,26,27,76,8,9,1040,1053,1046,1059,1039,1052,1050,1063,1049,1062,1047,1060,1044,1057,1042,1055,1041,1054,1038,1051,1045,1058,1043,
1056,1048,1061,1014,1018,1015,1016,1017,1025,1026,1027,125,97,100,99,98,83,82,167,121,46,78,79,81,80,2,3,106,54,60,72,57,
63,56,62,59,65,55,61,73,58,64,107,113,110,116,109,115,112,118,108,114,111,117,136,137,1036,1037,1028,1030,1029,1031,95,75,
104,101,14,15,16,17,20,18,19,21,28,122,93,94,1006,1010,1007,1008,1009,172,173,174,175,154,155,156,157,134,135,1033,1032,132,
133,0,1,105,44,45,42,43,171,170,162,120,148,149,37,74,150,151,38,4,5,140,141,33,50,146,147,36,178,177,176,40,
41,31,169,1011,1012,1013,1022,1023,1024,90,91,48,103,102,71,87,85,29,89,123,124,70,23,22,88,1019,1020,1021,129,127,131,30,
92,96,86,77,6,7,152,153,39,142,143,34,2326,2327,2328,2329,2330,2331,2332,2333,2334,2335,2336,2337,2384,2381,2383,2380,2382,2317,2318,2319,
2368,2369,2370,2371,2372,2373,2374,2375,2376,2377,2378,2379,2323,2324,2325,2314,2315,2316,2362,2363,2364,2365,2366,2367,2320,2321,2322,2338,2339,2340,2341,2342,
2343,2350,2351,2352,2353,2354,2355,2356,2357,2358,2359,2360,2361,2344,2345,2346,2347,2348,2349,2783,2784,2785,2786,2787,2788,2789,2790,2791,2792,2793,2794,2759,
2760,2761,2762,2763,2764,2765,2766,2767,2768,2769,2770,2795,2796,2797,2798,2799,2800,2801,2802,2803,2804,2805,2806,2771,2772,2773,2774,2775,2776,2777,2778,2779,
2780,2781,2782,424,1200,1201,1747,969,1539,854,911,975,1545,860,917,941,1515,830,890,1819,1820,1856,1854,1746,982,1550,865,921,996,1564,879,935,
972,1542,857,914,1690,1691,960,1534,849,908,1749,1806,1807,988,1556,871,927,958,1532,847,906,1842,1843,1835,1684,1683,1685,1846,385,1629,224,293,
1757,1758,412,1656,247,312,367,1611,209,281,359,360,1603,1604,204,397,1641,571,1256,435,565,1250,433,567,568,1252,1253,575,1260,439,607,1292,
471,641,642,1326,1327,703,1388,503,735,1420,535,769,770,1454,1455,711,1396,511,743,1428,543,785,786,1470,1471,573,1258,437,605,1290,469,637,
638,1322,1323,701,1386,501,733,1418,533,765,766,1450,1451,709,1394,509,741,1426,541,781,782,1466,1467,579,1264,443,611,1296,475,649,650,1334,
1335,707,1392,507,739,1424,539,777,778,1462,1463,715,1400,515,747,1432,547,793,794,1478,1479,577,1262,441,609,1294,473,645,646,1330,1331,705,
1390,505,737,1422,537,773,774,1458,1459,713,1398,513,745,1430,545,789,790,1474,1475,576,1261,440,608,1293,472,643,644,1328,1329,704,1389,504,
736,1421,536,771,772,1456,1457,712,1397,512,744,1429,544,787,788,1472,1473,578,1263,442,610,1295,474,647,648,1332,1333,574,1259,438,606,1291,
470,639,640,1324,1325,702,1387,502,734,1419,534,767,768,1452,1453,710,1395,510,742,1427,542,783,784,1468,1469,706,1391,506,738,1423,538,775,
776,1460,1461,714,1399,514,746,1431,546,791,792,1476,1477,586,1271,450,618,1303,482,663,664,1348,1349,582,1267,446,614,1299,478,655,656,1340,
1341,584,1269,448,616,1301,480,659,660,1344,1345,585,1270,449,617,1302,481,661,662,1346,1347,583,1268,447,615,1300,479,657,658,1342,1343,587,
1272,451,619,1304,483,665,666,1350,1351,580,1265,444,612,1297,476,651,652,1336,1337,708,1393,508,740,1425,540,779,780,1464,1465,716,1401,516,
748,1433,548,795,796,1480,1481,588,1273,452,620,1305,484,667,668,1352,1353,581,1266,445,613,1298,477,653,654,1338,1339,572,1257,436,566,1251,
434,569,570,1254,1255,591,1276,455,623,1308,487,673,674,1358,1359,719,1404,519,751,1436,551,801,802,1486,1487,727,1412,527,759,1444,559,817,
818,1502,1503,589,1274,453,621,1306,485,669,670,1354,1355,717,1402,517,749,1434,549,797,798,1482,1483,725,1410,525,757,1442,557,813,814,1498,
1499,595,1280,459,627,1312,491,681,682,1366,1367,723,1408,523,755,1440,555,809,810,1494,1495,731,1416,531,763,1448,563,825,826,1510,1511,593,
1278,457,625,1310,489,677,678,1362,1363,721,1406,521,753,1438,553,805,806,1490,1491,729,1414,529,761,1446,561,821,822,1506,1507,592,1277,456,
624,1309,488,675,676,1360,1361,720,1405,520,752,1437,552,803,804,1488,1489,728,1413,528,760,1445,560,819,820,1504,1505,594,1279,458,626,1311,
490,679,680,1364,1365,590,1275,454,622,1307,486,671,672,1356,1357,718,1403,518,750,1435,550,799,800,1484,1485,726,1411,526,758,1443,558,815,
816,1500,1501,722,1407,522,754,1439,554,807,808,1492,1493,730,1415,530,762,1447,562,823,824,1508,1509,602,1287,466,634,1319,498,695,696,1380,
1381,598,1283,462,630,1315,494,687,688,1372,1373,600,1285,464,632,1317,496,691,692,1376,1377,601,1286,465,633,1318,497,693,694,1378,1379,599,
1284,463,631,1316,495,689,690,1374,1375,603,1288,467,635,1320,499,697,698,1382,1383,596,1281,460,628,1313,492,683,684,1368,1369,724,1409,524,
756,1441,556,811,812,1496,1497,732,1417,532,764,1449,564,827,828,1512,1513,604,1289,468,636,1321,500,699,700,1384,1385,597,1282,461,629,1314,
493,685,686,1370,1371,940,1514,829,889,417,1661,252,317,383,1627,222,291,1679,1682,1680,1681,340,1584,188,270,401,1645,236,301,400,1644,235,
300,432,1674,263,328,426,1668,259,324,341,1585,189,271,345,346,1589,1590,193,425,1667,258,323,336,1580,184,266,337,1581,185,267,349,1593,
196,275,350,1594,197,276,351,1595,198,277,352,1596,199,278,347,348,1591,1592,194,195,334,335,1578,1579,182,183,355,356,1599,1600,201,202,
343,1587,191,273,403,1647,238,303,339,1583,187,269,332,333,1576,1577,181,420,1664,255,320,421,1665,256,321,344,1588,192,274,1809,1861,1808,
428,1670,261,326,427,1669,260,325,1860,1851,1850,1705,1732,1852,1847,1853,1848,1849,342,1586,190,272,1789,1788,1781,1780,1766,1765,1805,1803,1797,1796,
1804,1802,1793,1792,1795,1794,1811,1787,1810,1775,1771,1760,1779,1786,1778,1764,1769,1763,1783,1782,1767,1774,1770,1759,1777,1773,1762,1776,1772,1761,1801,1800,
1791,1799,1798,1790,1785,1784,1768,1865,1863,1864,1862,402,1646,237,302,338,1582,186,268,353,354,1597,1598,200,1755,1706,1707,1708,1731,1712,1713,1714,
1709,1710,1711,1112,1121,1122,1123,963,1537,852,999,1567,882,1000,1568,883,1124,1125,1001,1569,884,1126,1127,1002,1570,885,408,1652,243,308,370,1614,
212,284,418,1662,253,318,388,1632,227,296,386,1630,225,294,387,1631,226,295,411,1655,246,311,369,1613,211,283,363,364,1607,1608,206,1754,
1686,1687,1688,1730,1115,1119,1117,967,1003,1571,886,944,1518,833,965,415,1659,250,315,365,1609,207,279,393,394,1637,1638,230,410,1654,245,310,
395,1639,231,297,389,390,1633,1634,228,409,1653,244,309,396,1640,232,298,391,392,1635,1636,229,1870,1814,1868,1812,1815,1816,1818,1869,1813,1817,
995,1563,878,934,1832,1827,1828,1689,407,1651,242,307,371,1615,213,285,419,1663,254,319,1745,1756,1748,986,1554,869,925,959,1533,848,907,1838,
1839,987,1555,870,926,957,1531,846,905,1840,1841,979,1549,864,964,1538,853,1751,1676,1753,1734,1677,1724,1725,1726,1675,1728,1727,1116,1120,1118,1752,
1733,1678,1722,1723,981,968,980,966,1739,1695,1740,1696,1741,1697,989,1557,872,928,952,1526,841,900,1825,1826,992,1560,875,931,954,1528,843,902,
991,1559,874,930,956,1530,845,904,1867,1837,1836,1742,1698,1743,1699,1744,1700,1129,1208,1216,1177,1178,1179,1149,1150,1151,1220,1221,1135,1234,1235,1192,
1236,1237,1205,1211,1167,1168,1169,1159,1160,1161,1228,1229,1144,1137,1238,1239,1195,1240,1241,1146,1147,1148,1217,1218,1156,1157,1158,1204,1210,1164,1165,1166,
1225,1226,1145,1130,1207,1214,1174,1175,1176,1152,1153,1154,1223,1224,1206,1213,1170,1171,1172,1230,1231,1232,1233,1196,1197,1199,1185,1186,1187,1136,1198,1138,
1182,1183,1184,1193,1194,1188,1189,1190,1128,1091,1092,1736,1692,1737,1693,1738,1694,990,1558,873,929,951,1525,840,899,1823,1824,994,1562,877,933,953,
1527,842,901,993,1561,876,932,955,1529,844,903,1866,330,1575,180,265,399,1643,234,1718,1719,1720,1721,1715,978,1548,863,920,946,1520,835,894,
1821,1822,1831,948,1522,837,896,1830,950,1524,839,898,947,1521,836,895,945,1519,1859,834,893,985,1553,868,924,1829,949,1523,838,897,329,1574,
179,264,384,1628,223,292,1750,961,1535,850,909,1858,1729,430,1672,431,1673,1108,1133,1095,1103,1099,1107,1131,1004,1572,887,938,1097,1098,1093,1102,
1111,1100,1105,1114,1110,1101,1106,1113,1134,1109,1132,1094,1096,1104,429,1671,262,327,1716,1717,404,1648,239,304,372,1616,214,286,375,376,1619,1620,
217,373,1617,215,287,331,1833,414,1658,249,314,368,1612,210,282,361,362,1605,1606,205,406,1650,241,306,374,1618,216,288,377,378,1621,1622,
218,1702,1703,1704,1701,422,1666,257,322,398,1642,233,299,416,1660,251,316,382,1626,221,290,1141,1142,1143,1155,1215,1209,1139,1242,1243,1202,1244,
1245,1219,1212,1162,1246,1247,1203,1248,1249,1173,1180,1181,1191,1140,1222,1227,1163,405,1649,240,305,379,1623,219,289,380,381,1624,1625,220,970,1540,
855,912,976,1546,861,918,942,1516,831,891,1857,1855,983,1551,866,922,997,1565,880,936,973,1543,858,915,974,1544,859,916,971,1541,856,913,
977,1547,862,919,943,1517,832,892,984,1552,867,923,998,1566,881,937,423,1844,1845,413,1657,248,313,366,1610,208,280,357,358,1601,1602,203,
1834,1735,1005,1573,888,939,962,1536,851,910,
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
static L85: &[&Form] = &[&F85, &F86];
static L86: &[&Form] = &[&F87, &F88];
static L87: &[&Form] = &[&F89, &F90];
static L88: &[&Form] = &[&F91, &F92];
static L89: &[&Form] = &[&F93, &F94];
static L90: &[&Form] = &[&F95, &F96];
static L91: &[&Form] = &[&F97, &F98];
static L92: &[&Form] = &[&F99, &F100];
static L93: &[&Form] = &[&F101, &F102];
static L94: &[&Form] = &[&F103, &F104];
static L95: &[&Form] = &[&F105, &F106];
static L96: &[&Form] = &[&F107, &F108];
static L97: &[&Form] = &[&F109];
static L98: &[&Form] = &[&F110];
static L99: &[&Form] = &[&F111];
static L100: &[&Form] = &[&F112];
static L101: &[&Form] = &[&F113];
static L102: &[&Form] = &[&F114];
static L103: &[&Form] = &[&F115];
static L104: &[&Form] = &[&F116];
static L105: &[&Form] = &[&F117];
static L106: &[&Form] = &[&F118];
static L107: &[&Form] = &[&F119];
static L108: &[&Form] = &[&F120];
static L109: &[&Form] = &[&F121];
static L110: &[&Form] = &[&F122];
static L111: &[&Form] = &[&F123];
static L112: &[&Form] = &[&F124];
static L113: &[&Form] = &[&F125];
static L114: &[&Form] = &[&F126];
static L115: &[&Form] = &[&F127];
static L116: &[&Form] = &[&F128];
static L117: &[&Form] = &[&F129];
static L118: &[&Form] = &[&F130];
static L119: &[&Form] = &[&F131];
static L120: &[&Form] = &[&F132];
static L121: &[&Form] = &[&F133];
static L122: &[&Form] = &[&F134];
static L123: &[&Form] = &[&F135];
static L124: &[&Form] = &[&F136];
static L125: &[&Form] = &[&F137];
static L126: &[&Form] = &[&F138];
static L127: &[&Form] = &[&F139];
static L128: &[&Form] = &[&F140];
static L129: &[&Form] = &[&F141];
static L130: &[&Form] = &[&F142];
static L131: &[&Form] = &[&F143];
static L132: &[&Form] = &[&F144];
static L133: &[&Form] = &[&F145];
static L134: &[&Form] = &[&F146];
static L135: &[&Form] = &[&F147];
static L136: &[&Form] = &[&F148];
static L137: &[&Form] = &[&F149];
static L138: &[&Form] = &[&F150];
static L139: &[&Form] = &[&F151];
static L140: &[&Form] = &[&F152];
static L141: &[&Form] = &[&F153];
static L142: &[&Form] = &[&F154];
static L143: &[&Form] = &[&F155];
static L144: &[&Form] = &[&F156];
static L145: &[&Form] = &[&F157];
static L146: &[&Form] = &[&F158, &F159, &F160, &F161];
static L147: &[&Form] = &[&F162, &F163, &F164, &F165];
static L148: &[&Form] = &[&F166, &F167, &F168, &F169];
static L149: &[&Form] = &[&F170, &F171, &F172, &F173];
static L150: &[&Form] = &[&F174, &F175, &F176, &F177];
static L151: &[&Form] = &[&F178, &F179, &F180, &F181];
static L152: &[&Form] = &[&F182, &F183, &F184, &F185];
static L153: &[&Form] = &[&F186, &F187, &F188, &F189];
static L154: &[&Form] = &[&F190, &F191, &F192, &F193];
static L155: &[&Form] = &[&F194, &F195, &F196, &F197];
static L156: &[&Form] = &[&F198, &F199, &F200, &F201];
static L157: &[&Form] = &[&F202, &F203, &F204, &F205];
static L158: &[&Form] = &[&F206, &F207, &F208, &F209];
static L159: &[&Form] = &[&F210, &F211, &F212, &F213];
static L160: &[&Form] = &[&F214, &F215, &F216, &F217];
static L161: &[&Form] = &[&F218, &F219, &F220, &F221];
static L162: &[&Form] = &[&F222, &F223, &F224, &F225];
static L163: &[&Form] = &[&F226, &F227, &F228, &F229];
static L164: &[&Form] = &[&F230, &F231, &F232, &F233];
static L165: &[&Form] = &[&F234, &F235, &F236, &F237];
static L166: &[&Form] = &[&F238, &F239, &F240, &F241];
static L167: &[&Form] = &[&F242, &F243, &F244, &F245];
static L168: &[&Form] = &[&F246, &F247];
static L169: &[&Form] = &[&F248, &F249];
static L170: &[&Form] = &[&F250, &F251, &F252, &F253];
static L171: &[&Form] = &[&F254, &F255, &F256, &F257];
static L172: &[&Form] = &[&F258, &F259, &F260, &F261];
static L173: &[&Form] = &[&F262, &F263, &F264, &F265, &F266, &F267, &F268, &F269];
static L174: &[&Form] = &[&F270, &F271, &F272, &F273, &F274, &F275, &F276, &F277];
static L175: &[&Form] = &[&F278, &F279, &F280, &F281, &F282, &F283, &F284, &F285];
static L176: &[&Form] = &[&F286, &F287, &F288, &F289, &F290, &F291, &F292, &F293];
static L177: &[&Form] = &[&F294, &F295, &F296, &F297, &F298, &F299, &F300, &F301];
static L178: &[&Form] = &[&F302, &F303, &F304, &F305, &F306, &F307, &F308, &F309];
static L179: &[&Form] = &[&F310];
static L180: &[&Form] = &[&F311];
static L181: &[&Form] = &[&F312];
static L182: &[&Form] = &[&F313];
static L183: &[&Form] = &[&F314];
static L184: &[&Form] = &[&F315];
static L185: &[&Form] = &[&F316];
static L186: &[&Form] = &[&F317];
static L187: &[&Form] = &[&F318];
static L188: &[&Form] = &[&F319];
static L189: &[&Form] = &[&F320];
static L190: &[&Form] = &[&F321];
static L191: &[&Form] = &[&F322];
static L192: &[&Form] = &[&F323];
static L193: &[&Form] = &[&F324];
static L194: &[&Form] = &[&F325];
static L195: &[&Form] = &[&F326];
static L196: &[&Form] = &[&F327];
static L197: &[&Form] = &[&F328];
static L198: &[&Form] = &[&F329];
static L199: &[&Form] = &[&F330];
static L200: &[&Form] = &[&F331];
static L201: &[&Form] = &[&F332];
static L202: &[&Form] = &[&F333];
static L203: &[&Form] = &[&F334];
static L204: &[&Form] = &[&F335];
static L205: &[&Form] = &[&F336];
static L206: &[&Form] = &[&F337];
static L207: &[&Form] = &[&F338];
static L208: &[&Form] = &[&F339];
static L209: &[&Form] = &[&F340];
static L210: &[&Form] = &[&F341];
static L211: &[&Form] = &[&F342];
static L212: &[&Form] = &[&F343];
static L213: &[&Form] = &[&F344];
static L214: &[&Form] = &[&F345];
static L215: &[&Form] = &[&F346];
static L216: &[&Form] = &[&F347];
static L217: &[&Form] = &[&F348];
static L218: &[&Form] = &[&F349];
static L219: &[&Form] = &[&F350];
static L220: &[&Form] = &[&F351];
static L221: &[&Form] = &[&F352];
static L222: &[&Form] = &[&F353];
static L223: &[&Form] = &[&F354];
static L224: &[&Form] = &[&F355];
static L225: &[&Form] = &[&F356];
static L226: &[&Form] = &[&F357];
static L227: &[&Form] = &[&F358];
static L228: &[&Form] = &[&F359];
static L229: &[&Form] = &[&F360];
static L230: &[&Form] = &[&F361];
static L231: &[&Form] = &[&F362];
static L232: &[&Form] = &[&F363];
static L233: &[&Form] = &[&F364];
static L234: &[&Form] = &[&F365];
static L235: &[&Form] = &[&F366];
static L236: &[&Form] = &[&F367];
static L237: &[&Form] = &[&F368];
static L238: &[&Form] = &[&F369];
static L239: &[&Form] = &[&F370];
static L240: &[&Form] = &[&F371];
static L241: &[&Form] = &[&F372];
static L242: &[&Form] = &[&F373];
static L243: &[&Form] = &[&F374];
static L244: &[&Form] = &[&F375];
static L245: &[&Form] = &[&F376];
static L246: &[&Form] = &[&F377];
static L247: &[&Form] = &[&F378];
static L248: &[&Form] = &[&F379];
static L249: &[&Form] = &[&F380];
static L250: &[&Form] = &[&F381];
static L251: &[&Form] = &[&F382];
static L252: &[&Form] = &[&F383];
static L253: &[&Form] = &[&F384];
static L254: &[&Form] = &[&F385];
static L255: &[&Form] = &[&F386];
static L256: &[&Form] = &[&F387];
static L257: &[&Form] = &[&F388];
static L258: &[&Form] = &[&F389];
static L259: &[&Form] = &[&F390];
static L260: &[&Form] = &[&F391];
static L261: &[&Form] = &[&F392];
static L262: &[&Form] = &[&F393];
static L263: &[&Form] = &[&F394];
static L264: &[&Form] = &[&F395];
static L265: &[&Form] = &[&F396];
static L266: &[&Form] = &[&F397];
static L267: &[&Form] = &[&F398];
static L268: &[&Form] = &[&F399];
static L269: &[&Form] = &[&F400];
static L270: &[&Form] = &[&F401];
static L271: &[&Form] = &[&F402];
static L272: &[&Form] = &[&F403];
static L273: &[&Form] = &[&F404];
static L274: &[&Form] = &[&F405];
static L275: &[&Form] = &[&F406];
static L276: &[&Form] = &[&F407];
static L277: &[&Form] = &[&F408];
static L278: &[&Form] = &[&F409];
static L279: &[&Form] = &[&F410];
static L280: &[&Form] = &[&F411];
static L281: &[&Form] = &[&F412];
static L282: &[&Form] = &[&F413];
static L283: &[&Form] = &[&F414];
static L284: &[&Form] = &[&F415];
static L285: &[&Form] = &[&F416];
static L286: &[&Form] = &[&F417];
static L287: &[&Form] = &[&F418];
static L288: &[&Form] = &[&F419];
static L289: &[&Form] = &[&F420];
static L290: &[&Form] = &[&F421];
static L291: &[&Form] = &[&F422];
static L292: &[&Form] = &[&F423];
static L293: &[&Form] = &[&F424];
static L294: &[&Form] = &[&F425];
static L295: &[&Form] = &[&F426];
static L296: &[&Form] = &[&F427, &F428, &F429, &F430];
static L297: &[&Form] = &[&F431, &F432];
static L298: &[&Form] = &[&F433, &F434];
static L299: &[&Form] = &[&F435, &F436];
static L300: &[&Form] = &[&F437, &F438];
static L301: &[&Form] = &[&F439, &F440];
static L302: &[&Form] = &[&F441, &F442];
static L303: &[&Form] = &[&F443, &F444];
static L304: &[&Form] = &[&F445, &F446];
static L305: &[&Form] = &[&F447, &F448, &F449, &F450];
static L306: &[&Form] = &[&F451, &F452, &F453, &F454];
static L307: &[&Form] = &[&F451, &F452, &F455, &F456];
static L308: &[&Form] = &[&F457, &F458, &F459, &F460];
static L309: &[&Form] = &[&F461, &F462, &F463, &F464];
static L310: &[&Form] = &[&F465, &F466];
static L311: &[&Form] = &[&F467, &F468];
static L312: &[&Form] = &[&F469, &F470];
static L313: &[&Form] = &[&F471, &F472];
static L314: &[&Form] = &[&F473, &F474];
static L315: &[&Form] = &[&F475, &F476];
static L316: &[&Form] = &[&F477, &F478];
static L317: &[&Form] = &[&F479, &F480];
static L318: &[&Form] = &[&F481];
static L319: &[&Form] = &[&F482];
static L320: &[&Form] = &[&F483];
static L321: &[&Form] = &[&F484];
static L322: &[&Form] = &[&F485];
static L323: &[&Form] = &[&F486];
static L324: &[&Form] = &[&F487];
static L325: &[&Form] = &[&F488];
static L326: &[&Form] = &[&F489];
static L327: &[&Form] = &[&F490, &F491];
static L328: &[&Form] = &[&F492, &F493];
static L329: &[&Form] = &[&F492, &F494];
static L330: &[&Form] = &[&F495, &F496];
static L331: &[&Form] = &[&F497, &F498, &F499, &F500, &F501, &F502, &F503, &F504, &F505, &F506, &F507, &F508];
static L332: &[&Form] = &[&F509, &F510, &F511, &F512, &F513, &F514, &F515, &F516];
static L333: &[&Form] = &[&F517, &F518, &F519, &F520, &F521, &F522, &F523, &F524];
static L334: &[&Form] = &[&F525, &F526, &F527, &F528, &F529, &F530, &F531, &F532];
static L335: &[&Form] = &[&F533, &F534, &F535, &F536, &F537, &F538, &F539, &F540];
static L336: &[&Form] = &[&F541, &F542, &F543, &F544, &F545, &F546, &F547, &F548];
static L337: &[&Form] = &[&F549, &F550, &F551, &F552, &F553, &F554, &F555, &F556];
static L338: &[&Form] = &[&F557, &F558, &F559, &F560, &F561, &F562, &F563, &F564];
static L339: &[&Form] = &[&F565, &F566, &F567, &F568, &F569, &F570, &F571, &F572];
static L340: &[&Form] = &[&F573, &F574, &F575, &F576, &F577, &F578, &F579, &F580];
static L341: &[&Form] = &[&F581];
static L342: &[&Form] = &[&F582];
static L343: &[&Form] = &[&F583, &F584, &F585, &F586, &F587, &F588, &F589, &F590];
static L344: &[&Form] = &[&F591, &F592, &F593, &F594, &F595, &F596, &F597, &F598];
static L345: &[&Form] = &[&F599, &F600, &F601, &F602, &F603, &F604, &F605, &F606];
static L346: &[&Form] = &[&F607, &F608, &F609, &F610];
static L347: &[&Form] = &[&F611, &F612, &F613, &F614];
static L348: &[&Form] = &[&F615, &F616, &F617, &F618];
static L349: &[&Form] = &[&F619, &F620, &F621, &F622];
static L350: &[&Form] = &[&F623, &F624, &F625, &F626];
static L351: &[&Form] = &[&F627, &F628, &F629, &F630];
static L352: &[&Form] = &[&F631, &F632, &F633, &F634];
static L353: &[&Form] = &[&F635, &F636, &F637, &F638];
static L354: &[&Form] = &[&F639, &F640, &F641, &F642];
static L355: &[&Form] = &[&F643, &F644, &F645, &F646];
static L356: &[&Form] = &[&F647];
static L357: &[&Form] = &[&F648];
static L358: &[&Form] = &[&F649];
static L359: &[&Form] = &[&F650];
static L360: &[&Form] = &[&F651, &F652];
static L361: &[&Form] = &[&F653, &F654];
static L362: &[&Form] = &[&F655];
static L363: &[&Form] = &[&F656];
static L364: &[&Form] = &[&F657];
static L365: &[&Form] = &[&F658];
static L366: &[&Form] = &[&F659];
static L367: &[&Form] = &[&F660];
static L368: &[&Form] = &[&F661];
static L369: &[&Form] = &[&F662];
static L370: &[&Form] = &[&F663];
static L371: &[&Form] = &[&F664];
static L372: &[&Form] = &[&F665];
static L373: &[&Form] = &[&F666];
static L374: &[&Form] = &[&F667];
static L375: &[&Form] = &[&F668];
static L376: &[&Form] = &[&F669];
static L377: &[&Form] = &[&F670];
static L378: &[&Form] = &[&F671];
static L379: &[&Form] = &[&F672];
static L380: &[&Form] = &[&F673];
static L381: &[&Form] = &[&F674];
static L382: &[&Form] = &[&F675];
static L383: &[&Form] = &[&F676];
static L384: &[&Form] = &[&F677];
static L385: &[&Form] = &[&F678];
static L386: &[&Form] = &[&F679];
static L387: &[&Form] = &[&F680];
static L388: &[&Form] = &[&F681];
static L389: &[&Form] = &[&F682];
static L390: &[&Form] = &[&F683];
static L391: &[&Form] = &[&F684];
static L392: &[&Form] = &[&F685];
static L393: &[&Form] = &[&F686];
static L394: &[&Form] = &[&F687, &F688];
static L395: &[&Form] = &[&F689, &F690, &F691, &F692];
static L396: &[&Form] = &[&F693];
static L397: &[&Form] = &[&F694];
static L398: &[&Form] = &[&F695];
static L399: &[&Form] = &[&F696];
static L400: &[&Form] = &[&F697];
static L401: &[&Form] = &[&F698];
static L402: &[&Form] = &[&F699];
static L403: &[&Form] = &[&F700];
static L404: &[&Form] = &[&F701];
static L405: &[&Form] = &[&F702];
static L406: &[&Form] = &[&F703];
static L407: &[&Form] = &[&F704];
static L408: &[&Form] = &[&F705];
static L409: &[&Form] = &[&F706];
static L410: &[&Form] = &[&F707];
static L411: &[&Form] = &[&F708];
static L412: &[&Form] = &[&F709];
static L413: &[&Form] = &[&F710];
static L414: &[&Form] = &[&F711];
static L415: &[&Form] = &[&F712];
static L416: &[&Form] = &[&F713];
static L417: &[&Form] = &[&F714];
static L418: &[&Form] = &[&F715];
static L419: &[&Form] = &[&F716];
static L420: &[&Form] = &[&F717];
static L421: &[&Form] = &[&F718];
static L422: &[&Form] = &[&F719];
static L423: &[&Form] = &[&F720];
static L424: &[&Form] = &[&F721];
static L425: &[&Form] = &[&F722];
static L426: &[&Form] = &[&F723];
static L427: &[&Form] = &[&F724];
static L428: &[&Form] = &[&F725];
static L429: &[&Form] = &[&F726];
static L430: &[&Form] = &[&F727];
static L431: &[&Form] = &[&F728];
static L432: &[&Form] = &[&F729];
static L433: &[&Form] = &[&F730];
static L434: &[&Form] = &[&F731];
static L435: &[&Form] = &[&F732];
static L436: &[&Form] = &[&F733];
static L437: &[&Form] = &[&F734];
static L438: &[&Form] = &[&F735];
static L439: &[&Form] = &[&F736];
static L440: &[&Form] = &[&F737];
static L441: &[&Form] = &[&F738];
static L442: &[&Form] = &[&F739];
static L443: &[&Form] = &[&F740];
static L444: &[&Form] = &[&F741];
static L445: &[&Form] = &[&F742];
static L446: &[&Form] = &[&F743];
static L447: &[&Form] = &[&F744];
static L448: &[&Form] = &[&F745];
static L449: &[&Form] = &[&F746];
static L450: &[&Form] = &[&F747];
static L451: &[&Form] = &[&F748];
static L452: &[&Form] = &[&F749];
static L453: &[&Form] = &[&F750];
static L454: &[&Form] = &[&F751];
static L455: &[&Form] = &[&F752];
static L456: &[&Form] = &[&F753];
static L457: &[&Form] = &[&F754];
static L458: &[&Form] = &[&F755];
static L459: &[&Form] = &[&F756];
static L460: &[&Form] = &[&F757];
static L461: &[&Form] = &[&F758];
static L462: &[&Form] = &[&F759];
static L463: &[&Form] = &[&F760];
static L464: &[&Form] = &[&F761];
static L465: &[&Form] = &[&F762];
static L466: &[&Form] = &[&F763];
static L467: &[&Form] = &[&F764];
static L468: &[&Form] = &[&F765];
static L469: &[&Form] = &[&F766];
static L470: &[&Form] = &[&F767];
static L471: &[&Form] = &[&F768, &F769, &F770, &F771];
static L472: &[&Form] = &[&F772, &F773];
static L473: &[&Form] = &[&F774, &F775];
static L474: &[&Form] = &[&F776, &F777];
static L475: &[&Form] = &[&F778, &F779];
static L476: &[&Form] = &[&F780, &F781];
static L477: &[&Form] = &[&F782, &F783];
static L478: &[&Form] = &[&F784, &F785];
static L479: &[&Form] = &[&F786, &F787];
static L480: &[&Form] = &[&F788, &F789, &F790, &F791];
static L481: &[&Form] = &[&F792, &F793, &F794, &F795];
static L482: &[&Form] = &[&F796, &F797, &F798, &F799];
static L483: &[&Form] = &[&F800, &F801, &F802, &F803];
static L484: &[&Form] = &[&F792, &F793, &F804, &F805];
static L485: &[&Form] = &[&F806, &F807, &F808, &F809];
static L486: &[&Form] = &[&F810, &F811, &F812, &F813];
static L487: &[&Form] = &[&F814, &F815];
static L488: &[&Form] = &[&F816, &F817];
static L489: &[&Form] = &[&F818, &F819];
static L490: &[&Form] = &[&F820, &F821];
static L491: &[&Form] = &[&F822, &F823];
static L492: &[&Form] = &[&F824, &F825];
static L493: &[&Form] = &[&F826, &F827];
static L494: &[&Form] = &[&F828, &F829];
static L495: &[&Form] = &[&F830];
static L496: &[&Form] = &[&F831];
static L497: &[&Form] = &[&F832];
static L498: &[&Form] = &[&F833];
static L499: &[&Form] = &[&F834];
static L500: &[&Form] = &[&F835];
static L501: &[&Form] = &[&F836];
static L502: &[&Form] = &[&F837];
static L503: &[&Form] = &[&F838];
static L504: &[&Form] = &[&F839, &F840];
static L505: &[&Form] = &[&F841, &F842];
static L506: &[&Form] = &[&F843, &F844];
static L507: &[&Form] = &[&F841, &F845];
static L508: &[&Form] = &[&F846, &F847];
static L509: &[&Form] = &[&F848, &F849, &F850, &F851, &F852, &F853, &F854, &F855];
static L510: &[&Form] = &[&F856, &F857, &F858, &F859];
static L511: &[&Form] = &[&F860, &F861, &F862, &F863];
static L512: &[&Form] = &[&F864, &F865, &F866, &F867];
static L513: &[&Form] = &[&F868, &F869, &F870, &F871];
static L514: &[&Form] = &[&F872, &F873, &F874, &F875];
static L515: &[&Form] = &[&F876, &F877, &F878, &F879];
static L516: &[&Form] = &[&F880, &F881, &F882, &F883];
static L517: &[&Form] = &[&F884, &F885, &F886, &F887];
static L518: &[&Form] = &[&F888, &F889, &F890, &F891];
static L519: &[&Form] = &[&F892];
static L520: &[&Form] = &[&F893];
static L521: &[&Form] = &[&F894, &F895, &F896, &F897, &F898, &F899, &F900, &F901];
static L522: &[&Form] = &[&F902, &F903, &F904, &F905, &F906, &F907, &F908, &F909];
static L523: &[&Form] = &[&F910, &F911, &F912, &F913, &F914, &F915, &F916, &F917];
static L524: &[&Form] = &[&F918, &F919, &F920, &F921, &F922, &F923, &F924, &F925];
static L525: &[&Form] = &[&F926, &F927, &F928, &F929, &F930, &F931, &F932, &F933];
static L526: &[&Form] = &[&F934, &F935, &F936, &F937];
static L527: &[&Form] = &[&F938, &F939, &F940, &F941];
static L528: &[&Form] = &[&F942, &F943, &F944, &F945];
static L529: &[&Form] = &[&F946, &F947, &F948, &F949];
static L530: &[&Form] = &[&F950, &F951, &F952, &F953];
static L531: &[&Form] = &[&F954, &F955, &F956, &F957];
static L532: &[&Form] = &[&F958, &F959, &F960, &F961];
static L533: &[&Form] = &[&F962, &F963, &F964, &F965];
static L534: &[&Form] = &[&F966, &F967, &F968, &F969];
static L535: &[&Form] = &[&F970, &F971, &F972, &F973];
static L536: &[&Form] = &[&F974];
static L537: &[&Form] = &[&F975];
static L538: &[&Form] = &[&F976];
static L539: &[&Form] = &[&F977];
static L540: &[&Form] = &[&F978, &F979];
static L541: &[&Form] = &[&F980, &F981];
static L542: &[&Form] = &[&F982];
static L543: &[&Form] = &[&F983];
static L544: &[&Form] = &[&F984];
static L545: &[&Form] = &[&F985];
static L546: &[&Form] = &[&F986];
static L547: &[&Form] = &[&F987];
static L548: &[&Form] = &[&F988];
static L549: &[&Form] = &[&F989];
static L550: &[&Form] = &[&F990];
static L551: &[&Form] = &[&F991];
static L552: &[&Form] = &[&F992];
static L553: &[&Form] = &[&F993];
static L554: &[&Form] = &[&F994];
static L555: &[&Form] = &[&F995, &F996];
static L556: &[&Form] = &[&F997, &F998];
static L557: &[&Form] = &[&F999, &F1000];
static L558: &[&Form] = &[&F1001, &F1002];
static L559: &[&Form] = &[&F1003, &F1004];
static L560: &[&Form] = &[&F1005, &F1006];
static L561: &[&Form] = &[&F1007, &F1008];
static L562: &[&Form] = &[&F1009, &F1010];
static L563: &[&Form] = &[&F1011, &F1012];
static L564: &[&Form] = &[&F1013, &F1014];
static L565: &[&Form] = &[&F1015, &F1016, &F1017, &F1018];
static L566: &[&Form] = &[&F1019, &F1020, &F1021, &F1022];
static L567: &[&Form] = &[&F1015, &F1016, &F1023, &F1024];
static L568: &[&Form] = &[&F1019, &F1020, &F1025, &F1026];
static L569: &[&Form] = &[&F1027, &F1028, &F1029, &F1030];
static L570: &[&Form] = &[&F1031, &F1032, &F1033, &F1034];
static L571: &[&Form] = &[&F1035, &F1036, &F1037, &F1038];
static L572: &[&Form] = &[&F1039, &F1040, &F1041, &F1042];
static L573: &[&Form] = &[&F1043, &F1044, &F1045, &F1046];
static L574: &[&Form] = &[&F1047, &F1048, &F1049, &F1050];
static L575: &[&Form] = &[&F1051, &F1052, &F1053, &F1054];
static L576: &[&Form] = &[&F1055, &F1056, &F1057, &F1058];
static L577: &[&Form] = &[&F1059, &F1060, &F1061, &F1062];
static L578: &[&Form] = &[&F1063, &F1064, &F1065, &F1066];
static L579: &[&Form] = &[&F1067, &F1068, &F1069, &F1070];
static L580: &[&Form] = &[&F1071];
static L581: &[&Form] = &[&F1072];
static L582: &[&Form] = &[&F1073];
static L583: &[&Form] = &[&F1074];
static L584: &[&Form] = &[&F1075];
static L585: &[&Form] = &[&F1076];
static L586: &[&Form] = &[&F1077];
static L587: &[&Form] = &[&F1078];
static L588: &[&Form] = &[&F1079];
static L589: &[&Form] = &[&F1080, &F1081];
static L590: &[&Form] = &[&F1082, &F1083];
static L591: &[&Form] = &[&F1082, &F1084];
static L592: &[&Form] = &[&F1085, &F1086];
static L593: &[&Form] = &[&F1087, &F1088, &F1089, &F1090, &F1091, &F1092, &F1093, &F1094];
static L594: &[&Form] = &[&F1095, &F1096, &F1097, &F1098];
static L595: &[&Form] = &[&F1099, &F1100, &F1101, &F1102];
static L596: &[&Form] = &[&F1103, &F1104, &F1105, &F1106];
static L597: &[&Form] = &[&F1107, &F1108, &F1109, &F1110];
static L598: &[&Form] = &[&F1111, &F1112, &F1113, &F1114];
static L599: &[&Form] = &[&F1115, &F1116, &F1117, &F1118];
static L600: &[&Form] = &[&F1119, &F1120, &F1121, &F1122];
static L601: &[&Form] = &[&F1123, &F1124, &F1125, &F1126];
static L602: &[&Form] = &[&F1127, &F1128, &F1129, &F1130];
static L603: &[&Form] = &[&F1131];
static L604: &[&Form] = &[&F1132, &F1133, &F1134, &F1135, &F1136, &F1137, &F1138, &F1139];
static L605: &[&Form] = &[&F1140, &F1141, &F1142, &F1143, &F1144, &F1145, &F1146, &F1147];
static L606: &[&Form] = &[&F1148, &F1149, &F1150, &F1151, &F1152, &F1153, &F1154, &F1155];
static L607: &[&Form] = &[&F1156, &F1157, &F1158, &F1159];
static L608: &[&Form] = &[&F1160, &F1161, &F1162, &F1163];
static L609: &[&Form] = &[&F1164, &F1165, &F1166, &F1167];
static L610: &[&Form] = &[&F1168, &F1169, &F1170, &F1171];
static L611: &[&Form] = &[&F1172, &F1173, &F1174, &F1175];
static L612: &[&Form] = &[&F1176, &F1177, &F1178, &F1179];
static L613: &[&Form] = &[&F1180, &F1181, &F1182, &F1183];
static L614: &[&Form] = &[&F1184, &F1185, &F1186, &F1187];
static L615: &[&Form] = &[&F1188, &F1189, &F1190, &F1191];
static L616: &[&Form] = &[&F1192, &F1193, &F1194, &F1195];
static L617: &[&Form] = &[&F1196];
static L618: &[&Form] = &[&F1197];
static L619: &[&Form] = &[&F1198];
static L620: &[&Form] = &[&F1199];
static L621: &[&Form] = &[&F1200, &F1201, &F1202, &F1203, &F1204, &F1205, &F1206, &F1207, &F1208];
static L622: &[&Form] = &[&F1209, &F1210, &F1211, &F1212, &F1213, &F1214, &F1215, &F1216, &F1217];
static L623: &[&Form] = &[&F1218];
static L624: &[&Form] = &[&F1219];
static L625: &[&Form] = &[&F1220, &F1221, &F1222, &F1223, &F1224, &F1225, &F1226, &F1227, &F1228];
static L626: &[&Form] = &[&F1229, &F1230, &F1231, &F1232, &F1233, &F1234, &F1235, &F1236, &F1237];
static L627: &[&Form] = &[&F1238];
static L628: &[&Form] = &[&F1239];
static L629: &[&Form] = &[&F1240];
static L630: &[&Form] = &[&F1241];
static L631: &[&Form] = &[&F1242];
static L632: &[&Form] = &[&F1243];
static L633: &[&Form] = &[&F1244];
static L634: &[&Form] = &[&F1245];
static L635: &[&Form] = &[&F1246];
static L636: &[&Form] = &[&F1247];
static L637: &[&Form] = &[&F1248];
static L638: &[&Form] = &[&F1249];
static L639: &[&Form] = &[&F1250];
static L640: &[&Form] = &[&F1251];
static L641: &[&Form] = &[&F1252];
static L642: &[&Form] = &[&F1253];
static L643: &[&Form] = &[&F1254];
static L644: &[&Form] = &[&F1255];
static L645: &[&Form] = &[&F1256];
static L646: &[&Form] = &[&F1257];
static L647: &[&Form] = &[&F1258];
static L648: &[&Form] = &[&F1259];
static L649: &[&Form] = &[&F1260];
static L650: &[&Form] = &[&F1261];
static L651: &[&Form] = &[&F1262];
static L652: &[&Form] = &[&F1263];
static L653: &[&Form] = &[&F1264];
static L654: &[&Form] = &[&F1265];
static L655: &[&Form] = &[&F1266];
static L656: &[&Form] = &[&F1267];
static L657: &[&Form] = &[&F1268];
static L658: &[&Form] = &[&F1269];
static L659: &[&Form] = &[&F1270];
static L660: &[&Form] = &[&F1271];
static L661: &[&Form] = &[&F1272];
static L662: &[&Form] = &[&F1273];
static L663: &[&Form] = &[&F1274, &F1088, &F1275, &F1090, &F1276, &F1092, &F1277, &F1094];
static L664: &[&Form] = &[&F1278, &F1088, &F1279, &F1090, &F1280, &F1092, &F1281, &F1094];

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
static F18: Form = Form::new(4, 0x0, 0xbe800000, P11, Q0, Implicit::M0.0 | Implicit::MODE.0, Implicit::M0.0 | Implicit::MODE.0);
static F19: Form = Form::new(4, 0x0, 0xbe800000, P12, Q0, 0, 0);
static F20: Form = Form::new(4, 0x0, 0xbf000000, P13, Q0, 0, Implicit::SCC.0);
static F21: Form = Form::new(4, 0x0, 0xbf000000, P14, Q0, 0, Implicit::SCC.0);
static F22: Form = Form::new(4, 0x0, 0xbf000000, P15, Q0, Implicit::M0.0 | Implicit::MODE.0, Implicit::M0.0 | Implicit::MODE.0);
static F23: Form = Form::new(4, 0x0, 0xbf000000, P16, Q0, 0, Implicit::SCC.0);
static F24: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, 0, 0);
static F25: Form = Form::new(4, 0xffff, 0xbf800000, P18, Q0, 0, 0).unused(0xffff);
static F26: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::SCC.0, 0);
static F27: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::VCC.0, 0);
static F28: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::EXEC.0, 0);
static F29: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F30: Form = Form::new(4, 0xffff, 0xbf800000, P18, Q0, Implicit::M0.0, 0).unused(0xffff);
static F31: Form = Form::new(4, 0xffff, 0xbf800000, P18, Q0, Implicit::MODE.0, Implicit::MODE.0).unused(0xffff);
static F32: Form = Form::new(4, 0x0, 0xbf800000, P17, Q0, Implicit::MODE.0, Implicit::M0.0 | Implicit::MODE.0);
static F33: Form = Form::new(4, 0x0, 0xb0000000, P19, Q0, 0, 0);
static F34: Form = Form::new(4, 0x0, 0xb0000000, P20, Q0, Implicit::SCC.0, 0);
static F35: Form = Form::new(4, 0x0, 0xb0000000, P21, Q0, 0, Implicit::SCC.0);
static F36: Form = Form::new(4, 0x0, 0xb0000000, P22, Q0, 0, Implicit::SCC.0);
static F37: Form = Form::new(4, 0x0, 0xb0000000, P22, Q0, 0, 0);
static F38: Form = Form::new(4, 0x0, 0xb0000000, P23, Q0, 0, 0);
static F39: Form = Form::new(4, 0x0, 0xb0000000, P24, Q0, Implicit::MODE.0, 0);
static F40: Form = Form::new(4, 0x0, 0xb0000000, P25, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F41: Form = Form::new(4, 0x0, 0xb0000000, P26, Q0, Implicit::MODE.0, Implicit::MODE.0);
static F42: Form = Form::new(4, 0x0, 0xb0000000, P27, Q0, 0, 0);
static F43: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, 0, Implicit::SCC.0);
static F44: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, Implicit::SCC.0, Implicit::SCC.0);
static F45: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, Implicit::SCC.0, 0);
static F46: Form = Form::new(4, 0x0, 0x80000000, P29, Q0, Implicit::SCC.0, 0);
static F47: Form = Form::new(4, 0x0, 0x80000000, P29, Q0, 0, Implicit::SCC.0);
static F48: Form = Form::new(4, 0x0, 0x80000000, P30, Q0, 0, Implicit::SCC.0);
static F49: Form = Form::new(4, 0x0, 0x80000000, P28, Q0, 0, 0);
static F50: Form = Form::new(4, 0x0, 0x80000000, P31, Q0, 0, 0);
static F51: Form = Form::new(4, 0x0, 0x80000000, P16, Q0, 0, 0);
static F52: Form = Form::new(4, 0x0, 0x80000000, P14, Q0, 0, 0);
static F53: Form = Form::new(8, 0xf0000001fe0000, 0xff00e4007e0000fa, P18, Q1, Implicit::EXEC.0, 0).unused(0xc0000001fe0000);
static F54: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P32, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F55: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P33, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F56: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P32, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F57: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P34, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F58: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P35, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F59: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P34, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F60: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P36, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F61: Form = Form::new(8, 0xf0000000000000, 0xff00e4007e0000fa, P37, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F62: Form = Form::new(8, 0xbf3fe00001fe0000, 0x7e0000f9, P18, Q0, Implicit::EXEC.0, 0).unused(0xbf00000001fe0000);
static F63: Form = Form::new(8, 0xbf30c00000000000, 0x7e0000f9, P38, Q2, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F64: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P38, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F65: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P39, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F66: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P39, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F67: Form = Form::new(8, 0xbf08000000000000, 0x7e0000f9, P40, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F68: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P39, Q2, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F69: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P38, Q3, Implicit::EXEC.0, 0).unused(0xbf00000000000000);
static F70: Form = Form::new(8, 0xbf30000000000000, 0x7e0000f9, P41, Q3, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F71: Form = Form::new(8, 0xbf08c00000000000, 0x7e0000f9, P40, Q2, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F72: Form = Form::new(4, 0x1fe0000, 0x7e000000, P18, Q0, Implicit::EXEC.0, 0).unused(0x1fe0000);
static F73: Form = Form::new(4, 0x0, 0x7e000100, P42, Q0, Implicit::EXEC.0, 0);
static F74: Form = Form::new(4, 0x0, 0x7e000100, P43, Q0, Implicit::EXEC.0, 0);
static F75: Form = Form::new(4, 0x0, 0x7e000100, P44, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F76: Form = Form::new(4, 0x0, 0x7e000100, P45, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F77: Form = Form::new(4, 0x0, 0x7e000100, P42, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F78: Form = Form::new(4, 0x0, 0x7e000100, P46, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F79: Form = Form::new(4, 0x0, 0x7e000100, P47, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F80: Form = Form::new(4, 0x0, 0x7e000100, P46, Q0, Implicit::EXEC.0, 0);
static F81: Form = Form::new(4, 0x0, 0x7e000100, P48, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F82: Form = Form::new(4, 0x0, 0x7e000100, P49, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F83: Form = Form::new(4, 0x0, 0x7e000100, P50, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F84: Form = Form::new(4, 0x0, 0x7e000100, P51, Q0, Implicit::EXEC.0, 0);
static F85: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P52, Q4, Implicit::EXEC.0, 0);
static F86: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P53, Q4, Implicit::EXEC.0, 0);
static F87: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P52, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F88: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P53, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F89: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P54, Q4, Implicit::EXEC.0, 0);
static F90: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P55, Q4, Implicit::EXEC.0, 0);
static F91: Form = Form::new(8, 0x3008800000000000, 0x7c0000f9, P54, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F92: Form = Form::new(8, 0x3008800000000000, 0x80007c0000f9, P55, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F93: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P56, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F94: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P57, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F95: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P56, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F96: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P57, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F97: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P58, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F98: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P59, Q4, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F99: Form = Form::new(8, 0x808800000000000, 0x7c0000f9, P58, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F100: Form = Form::new(8, 0x808800000000000, 0x80007c0000f9, P59, Q4, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F101: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P60, Q4, Implicit::EXEC.0, 0);
static F102: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P61, Q4, Implicit::EXEC.0, 0);
static F103: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P60, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F104: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P61, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F105: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P62, Q4, Implicit::EXEC.0, 0);
static F106: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P63, Q4, Implicit::EXEC.0, 0);
static F107: Form = Form::new(8, 0x3030800000000000, 0x7c0000f9, P62, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F108: Form = Form::new(8, 0x3030800000000000, 0x80007c0000f9, P63, Q4, Implicit::EXEC.0, Implicit::EXEC.0);
static F109: Form = Form::new(4, 0x0, 0x7c000100, P64, Q0, Implicit::EXEC.0, 0);
static F110: Form = Form::new(4, 0x0, 0x7c000100, P64, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F111: Form = Form::new(4, 0x0, 0x7c000100, P65, Q0, Implicit::EXEC.0, 0);
static F112: Form = Form::new(4, 0x0, 0x7c000100, P65, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F113: Form = Form::new(4, 0x0, 0x7c000100, P66, Q0, Implicit::EXEC.0, 0);
static F114: Form = Form::new(4, 0x0, 0x7c000100, P66, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F115: Form = Form::new(4, 0x0, 0x7c000100, P67, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F116: Form = Form::new(4, 0x0, 0x7c000100, P67, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F117: Form = Form::new(4, 0x0, 0x7c000100, P68, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F118: Form = Form::new(4, 0x0, 0x7c000100, P68, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F119: Form = Form::new(4, 0x0, 0x7c000100, P69, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F120: Form = Form::new(4, 0x0, 0x7c000100, P69, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F121: Form = Form::new(4, 0x0, 0x7c000100, P70, Q0, Implicit::EXEC.0, 0);
static F122: Form = Form::new(4, 0x0, 0x7c000100, P70, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F123: Form = Form::new(4, 0x0, 0x7c000100, P71, Q0, Implicit::EXEC.0, 0);
static F124: Form = Form::new(4, 0x0, 0x7c000100, P71, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F125: Form = Form::new(4, 0x0, 0x7c000100, P72, Q0, Implicit::EXEC.0, 0);
static F126: Form = Form::new(4, 0x0, 0x7c000100, P72, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F127: Form = Form::new(8, 0x0, 0xff00e400000000fa, P73, Q1, Implicit::EXEC.0, 0);
static F128: Form = Form::new(8, 0x0, 0xff00e400000000fa, P74, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F129: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P75, Q1, Implicit::EXEC.0, 0);
static F130: Form = Form::new(8, 0x0, 0xff00e400000000fa, P76, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F131: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P77, Q1, Implicit::EXEC.0, 0);
static F132: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P78, Q1, Implicit::EXEC.0, 0);
static F133: Form = Form::new(8, 0x0, 0xff00e400000000fa, P79, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F134: Form = Form::new(8, 0x0, 0xff00e400000000fa, P80, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F135: Form = Form::new(8, 0xf0000000000000, 0xff00e400000000fa, P81, Q1, Implicit::EXEC.0, 0);
static F136: Form = Form::new(8, 0x0, 0xff00e400000000fa, P82, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F137: Form = Form::new(8, 0x808c00000000000, 0xf9, P83, Q5, Implicit::EXEC.0, 0);
static F138: Form = Form::new(8, 0x808000000000000, 0xf9, P84, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F139: Form = Form::new(8, 0x3030c00000000000, 0xf9, P85, Q5, Implicit::EXEC.0, 0);
static F140: Form = Form::new(8, 0x3030c00000000000, 0xf9, P86, Q5, Implicit::EXEC.0, 0);
static F141: Form = Form::new(8, 0x3030c00000000000, 0xf9, P87, Q5, Implicit::EXEC.0, 0);
static F142: Form = Form::new(8, 0x808000000000000, 0xf9, P88, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F143: Form = Form::new(8, 0x3030c00000000000, 0xf9, P89, Q5, Implicit::EXEC.0, 0);
static F144: Form = Form::new(8, 0x3008000000000000, 0xf9, P90, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F145: Form = Form::new(4, 0x0, 0x100, P91, Q0, Implicit::EXEC.0, 0);
static F146: Form = Form::new(4, 0x0, 0x100, P92, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F147: Form = Form::new(4, 0x0, 0x100, P93, Q0, Implicit::EXEC.0, 0);
static F148: Form = Form::new(4, 0x0, 0x100, P94, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F149: Form = Form::new(4, 0x0, 0x100, P95, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F150: Form = Form::new(4, 0x0, 0x100, P96, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F151: Form = Form::new(4, 0x0, 0x100, P97, Q0, Implicit::EXEC.0, 0);
static F152: Form = Form::new(4, 0x0, 0x100, P98, Q0, Implicit::EXEC.0, 0);
static F153: Form = Form::new(4, 0x0, 0x100, P99, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F154: Form = Form::new(4, 0x0, 0x100, P100, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F155: Form = Form::new(4, 0x0, 0x100, P101, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F156: Form = Form::new(4, 0x0, 0x100, P102, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F157: Form = Form::new(4, 0x0, 0x100, P103, Q0, Implicit::EXEC.0, 0);
static F158: Form = Form::new(8, 0x24000, 0xc0000000, P104, Q7, 0, 0);
static F159: Form = Form::new(8, 0x24000, 0xc0020000, P105, Q8, 0, 0);
static F160: Form = Form::new(8, 0x24000, 0xc0004000, P106, Q7, 0, 0);
static F161: Form = Form::new(8, 0x24000, 0xc0024000, P106, Q9, 0, 0);
static F162: Form = Form::new(8, 0x24000, 0xc0000000, P107, Q7, 0, 0);
static F163: Form = Form::new(8, 0x24000, 0xc0020000, P108, Q8, 0, 0);
static F164: Form = Form::new(8, 0x24000, 0xc0004000, P109, Q7, 0, 0);
static F165: Form = Form::new(8, 0x24000, 0xc0024000, P109, Q9, 0, 0);
static F166: Form = Form::new(8, 0x24000, 0xc0000000, P110, Q7, 0, 0);
static F167: Form = Form::new(8, 0x24000, 0xc0020000, P111, Q8, 0, 0);
static F168: Form = Form::new(8, 0x24000, 0xc0004000, P112, Q7, 0, 0);
static F169: Form = Form::new(8, 0x24000, 0xc0024000, P112, Q9, 0, 0);
static F170: Form = Form::new(8, 0x24000, 0xc0000000, P113, Q7, 0, 0);
static F171: Form = Form::new(8, 0x24000, 0xc0020000, P114, Q8, 0, 0);
static F172: Form = Form::new(8, 0x24000, 0xc0004000, P115, Q7, 0, 0);
static F173: Form = Form::new(8, 0x24000, 0xc0024000, P115, Q9, 0, 0);
static F174: Form = Form::new(8, 0x24000, 0xc0000000, P116, Q7, 0, 0);
static F175: Form = Form::new(8, 0x24000, 0xc0020000, P117, Q8, 0, 0);
static F176: Form = Form::new(8, 0x24000, 0xc0004000, P118, Q7, 0, 0);
static F177: Form = Form::new(8, 0x24000, 0xc0024000, P118, Q9, 0, 0);
static F178: Form = Form::new(8, 0x24000, 0xc0000000, P104, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F179: Form = Form::new(8, 0x24000, 0xc0020000, P105, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F180: Form = Form::new(8, 0x24000, 0xc0004000, P106, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F181: Form = Form::new(8, 0x24000, 0xc0024000, P106, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F182: Form = Form::new(8, 0x24000, 0xc0000000, P107, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F183: Form = Form::new(8, 0x24000, 0xc0020000, P108, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F184: Form = Form::new(8, 0x24000, 0xc0004000, P109, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F185: Form = Form::new(8, 0x24000, 0xc0024000, P109, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F186: Form = Form::new(8, 0x24000, 0xc0000000, P110, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F187: Form = Form::new(8, 0x24000, 0xc0020000, P111, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F188: Form = Form::new(8, 0x24000, 0xc0004000, P112, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F189: Form = Form::new(8, 0x24000, 0xc0024000, P112, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F190: Form = Form::new(8, 0x24000, 0xc0000000, P119, Q7, 0, 0);
static F191: Form = Form::new(8, 0x24000, 0xc0020000, P120, Q8, 0, 0);
static F192: Form = Form::new(8, 0x24000, 0xc0004000, P121, Q7, 0, 0);
static F193: Form = Form::new(8, 0x24000, 0xc0024000, P121, Q9, 0, 0);
static F194: Form = Form::new(8, 0x24000, 0xc0000000, P122, Q7, 0, 0);
static F195: Form = Form::new(8, 0x24000, 0xc0020000, P123, Q8, 0, 0);
static F196: Form = Form::new(8, 0x24000, 0xc0004000, P124, Q7, 0, 0);
static F197: Form = Form::new(8, 0x24000, 0xc0024000, P124, Q9, 0, 0);
static F198: Form = Form::new(8, 0x24000, 0xc0000000, P125, Q7, 0, 0);
static F199: Form = Form::new(8, 0x24000, 0xc0020000, P126, Q8, 0, 0);
static F200: Form = Form::new(8, 0x24000, 0xc0004000, P127, Q7, 0, 0);
static F201: Form = Form::new(8, 0x24000, 0xc0024000, P127, Q9, 0, 0);
static F202: Form = Form::new(8, 0x24000, 0xc0000000, P128, Q7, 0, 0);
static F203: Form = Form::new(8, 0x24000, 0xc0020000, P129, Q8, 0, 0);
static F204: Form = Form::new(8, 0x24000, 0xc0004000, P130, Q7, 0, 0);
static F205: Form = Form::new(8, 0x24000, 0xc0024000, P130, Q9, 0, 0);
static F206: Form = Form::new(8, 0x24000, 0xc0000000, P131, Q7, 0, 0);
static F207: Form = Form::new(8, 0x24000, 0xc0020000, P132, Q8, 0, 0);
static F208: Form = Form::new(8, 0x24000, 0xc0004000, P133, Q7, 0, 0);
static F209: Form = Form::new(8, 0x24000, 0xc0024000, P133, Q9, 0, 0);
static F210: Form = Form::new(8, 0x24000, 0xc0000000, P134, Q7, 0, 0);
static F211: Form = Form::new(8, 0x24000, 0xc0020000, P135, Q8, 0, 0);
static F212: Form = Form::new(8, 0x24000, 0xc0004000, P136, Q7, 0, 0);
static F213: Form = Form::new(8, 0x24000, 0xc0024000, P136, Q9, 0, 0);
static F214: Form = Form::new(8, 0x24000, 0xc0000000, P137, Q7, 0, 0);
static F215: Form = Form::new(8, 0x24000, 0xc0020000, P138, Q8, 0, 0);
static F216: Form = Form::new(8, 0x24000, 0xc0004000, P139, Q7, 0, 0);
static F217: Form = Form::new(8, 0x24000, 0xc0024000, P139, Q9, 0, 0);
static F218: Form = Form::new(8, 0x24000, 0xc0000000, P140, Q7, 0, 0);
static F219: Form = Form::new(8, 0x24000, 0xc0020000, P141, Q8, 0, 0);
static F220: Form = Form::new(8, 0x24000, 0xc0004000, P142, Q7, 0, 0);
static F221: Form = Form::new(8, 0x24000, 0xc0024000, P142, Q9, 0, 0);
static F222: Form = Form::new(8, 0x24000, 0xc0000000, P134, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F223: Form = Form::new(8, 0x24000, 0xc0020000, P135, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F224: Form = Form::new(8, 0x24000, 0xc0004000, P136, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F225: Form = Form::new(8, 0x24000, 0xc0024000, P136, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F226: Form = Form::new(8, 0x24000, 0xc0000000, P137, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F227: Form = Form::new(8, 0x24000, 0xc0020000, P138, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F228: Form = Form::new(8, 0x24000, 0xc0004000, P139, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F229: Form = Form::new(8, 0x24000, 0xc0024000, P139, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F230: Form = Form::new(8, 0x24000, 0xc0000000, P140, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F231: Form = Form::new(8, 0x24000, 0xc0020000, P141, Q8, Implicit::FLAT_SCRATCH.0, 0);
static F232: Form = Form::new(8, 0x24000, 0xc0004000, P142, Q7, Implicit::FLAT_SCRATCH.0, 0);
static F233: Form = Form::new(8, 0x24000, 0xc0024000, P142, Q9, Implicit::FLAT_SCRATCH.0, 0);
static F234: Form = Form::new(8, 0x24000, 0xc0000000, P143, Q7, 0, 0);
static F235: Form = Form::new(8, 0x24000, 0xc0020000, P144, Q8, 0, 0);
static F236: Form = Form::new(8, 0x24000, 0xc0004000, P145, Q7, 0, 0);
static F237: Form = Form::new(8, 0x24000, 0xc0024000, P145, Q9, 0, 0);
static F238: Form = Form::new(8, 0x24000, 0xc0000000, P146, Q7, 0, 0);
static F239: Form = Form::new(8, 0x24000, 0xc0020000, P147, Q8, 0, 0);
static F240: Form = Form::new(8, 0x24000, 0xc0004000, P148, Q7, 0, 0);
static F241: Form = Form::new(8, 0x24000, 0xc0024000, P148, Q9, 0, 0);
static F242: Form = Form::new(8, 0x24000, 0xc0000000, P149, Q7, 0, 0);
static F243: Form = Form::new(8, 0x24000, 0xc0020000, P150, Q8, 0, 0);
static F244: Form = Form::new(8, 0x24000, 0xc0004000, P151, Q7, 0, 0);
static F245: Form = Form::new(8, 0x24000, 0xc0024000, P151, Q9, 0, 0);
static F246: Form = Form::new(8, 0x24000, 0xc0000000, P18, Q0, 0, 0);
static F247: Form = Form::new(8, 0x24000, 0xc0004000, P18, Q0, 0, 0);
static F248: Form = Form::new(8, 0x24000, 0xc0000000, P152, Q0, 0, 0);
static F249: Form = Form::new(8, 0x24000, 0xc0004000, P152, Q0, 0, 0);
static F250: Form = Form::new(8, 0x24000, 0xc0000000, P153, Q0, 0, 0);
static F251: Form = Form::new(8, 0x24000, 0xc0020000, P154, Q10, 0, 0);
static F252: Form = Form::new(8, 0x24000, 0xc0004000, P155, Q0, 0, 0);
static F253: Form = Form::new(8, 0x24000, 0xc0024000, P155, Q11, 0, 0);
static F254: Form = Form::new(8, 0x24000, 0xc0000000, P156, Q0, 0, 0);
static F255: Form = Form::new(8, 0x24000, 0xc0020000, P157, Q10, 0, 0);
static F256: Form = Form::new(8, 0x24000, 0xc0004000, P158, Q0, 0, 0);
static F257: Form = Form::new(8, 0x24000, 0xc0024000, P158, Q11, 0, 0);
static F258: Form = Form::new(8, 0x24000, 0xc0000000, P159, Q0, 0, 0);
static F259: Form = Form::new(8, 0x24000, 0xc0020000, P160, Q10, 0, 0);
static F260: Form = Form::new(8, 0x24000, 0xc0004000, P161, Q0, 0, 0);
static F261: Form = Form::new(8, 0x24000, 0xc0024000, P161, Q11, 0, 0);
static F262: Form = Form::new(8, 0x34000, 0xc0000000, P143, Q7, 0, 0);
static F263: Form = Form::new(8, 0x34000, 0xc0010000, P162, Q7, 0, 0);
static F264: Form = Form::new(8, 0x34000, 0xc0020000, P144, Q8, 0, 0);
static F265: Form = Form::new(8, 0x34000, 0xc0030000, P163, Q8, 0, 0);
static F266: Form = Form::new(8, 0x34000, 0xc0004000, P145, Q7, 0, 0);
static F267: Form = Form::new(8, 0x34000, 0xc0014000, P164, Q7, 0, 0);
static F268: Form = Form::new(8, 0x34000, 0xc0024000, P145, Q9, 0, 0);
static F269: Form = Form::new(8, 0x34000, 0xc0034000, P164, Q9, 0, 0);
static F270: Form = Form::new(8, 0x34000, 0xc0000000, P146, Q7, 0, 0);
static F271: Form = Form::new(8, 0x34000, 0xc0010000, P165, Q7, 0, 0);
static F272: Form = Form::new(8, 0x34000, 0xc0020000, P147, Q8, 0, 0);
static F273: Form = Form::new(8, 0x34000, 0xc0030000, P166, Q8, 0, 0);
static F274: Form = Form::new(8, 0x34000, 0xc0004000, P148, Q7, 0, 0);
static F275: Form = Form::new(8, 0x34000, 0xc0014000, P167, Q7, 0, 0);
static F276: Form = Form::new(8, 0x34000, 0xc0024000, P148, Q9, 0, 0);
static F277: Form = Form::new(8, 0x34000, 0xc0034000, P167, Q9, 0, 0);
static F278: Form = Form::new(8, 0x34000, 0xc0000000, P149, Q7, 0, 0);
static F279: Form = Form::new(8, 0x34000, 0xc0010000, P168, Q7, 0, 0);
static F280: Form = Form::new(8, 0x34000, 0xc0020000, P150, Q8, 0, 0);
static F281: Form = Form::new(8, 0x34000, 0xc0030000, P169, Q8, 0, 0);
static F282: Form = Form::new(8, 0x34000, 0xc0004000, P151, Q7, 0, 0);
static F283: Form = Form::new(8, 0x34000, 0xc0014000, P170, Q7, 0, 0);
static F284: Form = Form::new(8, 0x34000, 0xc0024000, P151, Q9, 0, 0);
static F285: Form = Form::new(8, 0x34000, 0xc0034000, P170, Q9, 0, 0);
static F286: Form = Form::new(8, 0x34000, 0xc0000000, P134, Q7, 0, 0);
static F287: Form = Form::new(8, 0x34000, 0xc0010000, P171, Q7, 0, 0);
static F288: Form = Form::new(8, 0x34000, 0xc0020000, P135, Q8, 0, 0);
static F289: Form = Form::new(8, 0x34000, 0xc0030000, P172, Q8, 0, 0);
static F290: Form = Form::new(8, 0x34000, 0xc0004000, P136, Q7, 0, 0);
static F291: Form = Form::new(8, 0x34000, 0xc0014000, P173, Q7, 0, 0);
static F292: Form = Form::new(8, 0x34000, 0xc0024000, P136, Q9, 0, 0);
static F293: Form = Form::new(8, 0x34000, 0xc0034000, P173, Q9, 0, 0);
static F294: Form = Form::new(8, 0x34000, 0xc0000000, P137, Q7, 0, 0);
static F295: Form = Form::new(8, 0x34000, 0xc0010000, P174, Q7, 0, 0);
static F296: Form = Form::new(8, 0x34000, 0xc0020000, P138, Q8, 0, 0);
static F297: Form = Form::new(8, 0x34000, 0xc0030000, P175, Q8, 0, 0);
static F298: Form = Form::new(8, 0x34000, 0xc0004000, P139, Q7, 0, 0);
static F299: Form = Form::new(8, 0x34000, 0xc0014000, P176, Q7, 0, 0);
static F300: Form = Form::new(8, 0x34000, 0xc0024000, P139, Q9, 0, 0);
static F301: Form = Form::new(8, 0x34000, 0xc0034000, P176, Q9, 0, 0);
static F302: Form = Form::new(8, 0x34000, 0xc0000000, P140, Q7, 0, 0);
static F303: Form = Form::new(8, 0x34000, 0xc0010000, P177, Q7, 0, 0);
static F304: Form = Form::new(8, 0x34000, 0xc0020000, P141, Q8, 0, 0);
static F305: Form = Form::new(8, 0x34000, 0xc0030000, P178, Q8, 0, 0);
static F306: Form = Form::new(8, 0x34000, 0xc0004000, P142, Q7, 0, 0);
static F307: Form = Form::new(8, 0x34000, 0xc0014000, P179, Q7, 0, 0);
static F308: Form = Form::new(8, 0x34000, 0xc0024000, P142, Q9, 0, 0);
static F309: Form = Form::new(8, 0x34000, 0xc0034000, P179, Q9, 0, 0);
static F310: Form = Form::new(8, 0x0, 0xc400000f, P180, Q12, Implicit::EXEC.0, 0);
static F311: Form = Form::new(8, 0x0, 0x4020100d3800000, P181, Q13, Implicit::EXEC.0, 0);
static F312: Form = Form::new(8, 0x8000000000002400, 0x20100d3804000, P182, Q14, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F313: Form = Form::new(8, 0x0, 0x4020100d3800000, P183, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F314: Form = Form::new(8, 0x8000000000002400, 0x20100d3804000, P184, Q14, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F315: Form = Form::new(8, 0x0, 0x4020100d3800000, P185, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F316: Form = Form::new(8, 0x0, 0x4020100d3800000, P186, Q15, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F317: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P187, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F318: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P187, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F319: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P188, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F320: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P188, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F321: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P189, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F322: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P189, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F323: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P190, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F324: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P190, Q16, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F325: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P191, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F326: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P191, Q16, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F327: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P192, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F328: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P192, Q16, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F329: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P193, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F330: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P193, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F331: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P194, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F332: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P194, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F333: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P195, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F334: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P195, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F335: Form = Form::new(8, 0x9800000000008400, 0x4020100d0000000, P196, Q0, Implicit::EXEC.0, 0);
static F336: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P197, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F337: Form = Form::new(8, 0xf800000000000700, 0x20100d0000000, P198, Q16, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F338: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P198, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F339: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P199, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F340: Form = Form::new(8, 0xf800000000000000, 0x20100d0000000, P200, Q16, Implicit::EXEC.0, 0).unused(0x8000000000000000);
static F341: Form = Form::new(8, 0xf800000000000000, 0x4020100d0000000, P201, Q16, Implicit::EXEC.0, 0);
static F342: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P202, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F343: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P203, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F344: Form = Form::new(8, 0xf800000000000700, 0x20100d0000000, P204, Q16, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F345: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P204, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F346: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P205, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F347: Form = Form::new(8, 0xf8000000000087ff, 0xd0000000, P18, Q0, Implicit::EXEC.0, 0).unused(0xe0000000000007ff);
static F348: Form = Form::new(8, 0xf800000000008700, 0x100d0000000, P206, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F349: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P207, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F350: Form = Form::new(8, 0xe000000000000700, 0x100d0000000, P208, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F351: Form = Form::new(8, 0xe000000000000700, 0x100d0000000, P206, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F352: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P209, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F353: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P210, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F354: Form = Form::new(8, 0xd800000000000600, 0x100d0000000, P209, Q16, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F355: Form = Form::new(8, 0xe000000000000700, 0x100d0000000, P206, Q17, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F356: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P211, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F357: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P212, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F358: Form = Form::new(8, 0xd800000000000600, 0x100d0000000, P209, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F359: Form = Form::new(8, 0xe000000000000700, 0x100d0000000, P213, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F360: Form = Form::new(8, 0x0, 0x4020100d0000000, P214, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F361: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P215, Q16, Implicit::EXEC.0, 0);
static F362: Form = Form::new(8, 0xf800000000008700, 0x4020100d0000000, P215, Q0, Implicit::EXEC.0, 0);
static F363: Form = Form::new(8, 0x0, 0x4020100d0000000, P216, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F364: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P215, Q18, Implicit::EXEC.0, 0);
static F365: Form = Form::new(8, 0x1800000000000000, 0x4020100d0000000, P217, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F366: Form = Form::new(8, 0x0, 0x4020100d0000000, P218, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F367: Form = Form::new(8, 0x0, 0x4020100d0000000, P219, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F368: Form = Form::new(8, 0x0, 0x4020100d0000000, P214, Q17, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F369: Form = Form::new(8, 0x0, 0x4020100d0000000, P216, Q17, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F370: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P220, Q16, Implicit::EXEC.0, 0);
static F371: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P221, Q16, Implicit::EXEC.0, 0);
static F372: Form = Form::new(8, 0xf800000000000000, 0x4020100d0000000, P222, Q16, Implicit::EXEC.0, 0);
static F373: Form = Form::new(8, 0x0, 0x4020100d0000000, P185, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F374: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P223, Q16, Implicit::EXEC.0, 0);
static F375: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P224, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F376: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P225, Q18, Implicit::EXEC.0, 0);
static F377: Form = Form::new(8, 0x0, 0x4020100d0000000, P186, Q19, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F378: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P226, Q18, Implicit::EXEC.0, 0);
static F379: Form = Form::new(8, 0xa000010000000500, 0x20000d0000000, P227, Q17, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F380: Form = Form::new(8, 0xa000010000000500, 0x20000d0000000, P228, Q17, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F381: Form = Form::new(8, 0xe000010000000700, 0xd0000000, P229, Q17, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F382: Form = Form::new(8, 0xa000000000000500, 0x20000d0000000, P227, Q20, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F383: Form = Form::new(8, 0x2000000000000100, 0x4020000d0000000, P230, Q20, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F384: Form = Form::new(8, 0x3800000000000100, 0x4020000d0000000, P231, Q21, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F385: Form = Form::new(8, 0x3800000000000100, 0x4020000d0000000, P231, Q22, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F386: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P232, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F387: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P233, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F388: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P234, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F389: Form = Form::new(8, 0xf800000000008700, 0x100d0000000, P235, Q0, 0, 0).unused(0x8000000000000400);
static F390: Form = Form::new(8, 0xf800000000008700, 0xd0000000, P236, Q0, 0, 0).unused(0x8000000000000400);
static F391: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P237, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F392: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P197, Q16, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F393: Form = Form::new(8, 0x9800000000002400, 0x20100d0000000, P202, Q23, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F394: Form = Form::new(8, 0xf800000000002700, 0x20100d0000000, P238, Q23, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F395: Form = Form::new(4, 0x0, 0xd4000000, P239, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F396: Form = Form::new(4, 0x0, 0xd4000000, P240, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F397: Form = Form::new(4, 0x0, 0xd4000000, P241, Q0, Implicit::EXEC.0 | Implicit::M0.0 | Implicit::MODE.0, 0);
static F398: Form = Form::new(8, 0xffff000002000000, 0xd8000000, P242, Q24, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F399: Form = Form::new(8, 0xff00000002000000, 0xd8000000, P243, Q24, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F400: Form = Form::new(8, 0xff00000002000000, 0xd8000000, P243, Q25, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F401: Form = Form::new(8, 0xffffffff0201ffff, 0xd8000000, P18, Q0, Implicit::EXEC.0, 0).unused(0xffffffff00000000);
static F402: Form = Form::new(8, 0xffff00ff02000000, 0xd8000000, P244, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F403: Form = Form::new(8, 0xff000002000000, 0xd8000000, P245, Q24, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F404: Form = Form::new(8, 0x2000000, 0xd8000000, P246, Q24, Implicit::EXEC.0, 0);
static F405: Form = Form::new(8, 0x2000000, 0xd8000000, P247, Q25, Implicit::EXEC.0, 0);
static F406: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P248, Q24, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F407: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P249, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F408: Form = Form::new(8, 0xff000002010000, 0xd8000000, P245, Q26, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F409: Form = Form::new(8, 0xffff000002000000, 0xd8000000, P250, Q24, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F410: Form = Form::new(8, 0xff00000002000000, 0xd8000000, P251, Q24, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F411: Form = Form::new(8, 0xff00000002000000, 0xd8000000, P251, Q25, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F412: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P252, Q24, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F413: Form = Form::new(8, 0xff000002000000, 0xd8000000, P253, Q24, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F414: Form = Form::new(8, 0x2000000, 0xd8000000, P254, Q24, Implicit::EXEC.0, 0);
static F415: Form = Form::new(8, 0x2000000, 0xd8000000, P255, Q25, Implicit::EXEC.0, 0);
static F416: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P249, Q24, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F417: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P256, Q25, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F418: Form = Form::new(8, 0xffffff0002000000, 0xd8000000, P257, Q24, Implicit::EXEC.0, 0).unused(0xffffff0000000000);
static F419: Form = Form::new(8, 0xffffffff02010000, 0xd8010000, P18, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffffff00000000);
static F420: Form = Form::new(8, 0xffffff0000010000, 0xd8010000, P258, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff0000000000);
static F421: Form = Form::new(8, 0xffffff02000000, 0xd8000000, P259, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F422: Form = Form::new(8, 0xffff0002010000, 0xd8010000, P248, Q24, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff0000000000);
static F423: Form = Form::new(8, 0xffff000002000000, 0xd8000000, P260, Q24, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F424: Form = Form::new(8, 0xffff000002000000, 0xd8000000, P261, Q24, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F425: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P262, Q24, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F426: Form = Form::new(8, 0xffff0002000000, 0xd8000000, P256, Q24, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F427: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P263, Q27, Implicit::EXEC.0, 0);
static F428: Form = Form::new(8, 0x80000000002000, 0xdc008000, P264, Q27, Implicit::EXEC.0, 0);
static F429: Form = Form::new(8, 0xff000000002000, 0x7f0000dc00a000, P265, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F430: Form = Form::new(8, 0x80000000002000, 0xdc00a000, P266, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F431: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P267, Q28, Implicit::EXEC.0, 0);
static F432: Form = Form::new(8, 0x80000000002000, 0xdc008000, P268, Q28, Implicit::EXEC.0, 0);
static F433: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P269, Q28, Implicit::EXEC.0, 0);
static F434: Form = Form::new(8, 0x80000000002000, 0xdc008000, P270, Q28, Implicit::EXEC.0, 0);
static F435: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P271, Q28, Implicit::EXEC.0, 0);
static F436: Form = Form::new(8, 0x80000000002000, 0xdc008000, P272, Q28, Implicit::EXEC.0, 0);
static F437: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P273, Q28, Implicit::EXEC.0, 0);
static F438: Form = Form::new(8, 0x80000000002000, 0xdc008000, P274, Q28, Implicit::EXEC.0, 0);
static F439: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P275, Q28, Implicit::EXEC.0, 0);
static F440: Form = Form::new(8, 0x80000000002000, 0xdc008000, P276, Q28, Implicit::EXEC.0, 0);
static F441: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P277, Q28, Implicit::EXEC.0, 0);
static F442: Form = Form::new(8, 0x80000000002000, 0xdc008000, P278, Q28, Implicit::EXEC.0, 0);
static F443: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P279, Q28, Implicit::EXEC.0, 0);
static F444: Form = Form::new(8, 0x80000000002000, 0xdc008000, P280, Q28, Implicit::EXEC.0, 0);
static F445: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P281, Q28, Implicit::EXEC.0, 0);
static F446: Form = Form::new(8, 0x80000000002000, 0xdc008000, P282, Q28, Implicit::EXEC.0, 0);
static F447: Form = Form::new(8, 0xff000000012000, 0x7f0000dc008000, P273, Q28, Implicit::EXEC.0, 0);
static F448: Form = Form::new(8, 0x80000000012000, 0xdc008000, P274, Q28, Implicit::EXEC.0, 0);
static F449: Form = Form::new(8, 0xff000000012000, 0x7f0000dc018000, P283, Q28, Implicit::EXEC.0, 0);
static F450: Form = Form::new(8, 0x80000000012000, 0xdc018000, P284, Q28, Implicit::EXEC.0, 0);
static F451: Form = Form::new(8, 0xff000000012000, 0x7f0000dc008000, P275, Q28, Implicit::EXEC.0, 0);
static F452: Form = Form::new(8, 0x80000000012000, 0xdc008000, P276, Q28, Implicit::EXEC.0, 0);
static F453: Form = Form::new(8, 0xff000000012000, 0x7f0000dc018000, P285, Q28, Implicit::EXEC.0, 0);
static F454: Form = Form::new(8, 0x80000000012000, 0xdc018000, P286, Q28, Implicit::EXEC.0, 0);
static F455: Form = Form::new(8, 0xff000000012000, 0x7f0000dc018000, P287, Q28, Implicit::EXEC.0, 0);
static F456: Form = Form::new(8, 0x80000000012000, 0xdc018000, P288, Q28, Implicit::EXEC.0, 0);
static F457: Form = Form::new(8, 0xff000000012000, 0x7f0000dc008000, P279, Q28, Implicit::EXEC.0, 0);
static F458: Form = Form::new(8, 0x80000000012000, 0xdc008000, P280, Q28, Implicit::EXEC.0, 0);
static F459: Form = Form::new(8, 0xff000000012000, 0x7f0000dc018000, P289, Q28, Implicit::EXEC.0, 0);
static F460: Form = Form::new(8, 0x80000000012000, 0xdc018000, P290, Q28, Implicit::EXEC.0, 0);
static F461: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P291, Q27, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F462: Form = Form::new(8, 0x80000000002000, 0xdc004000, P292, Q27, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F463: Form = Form::new(8, 0xff000000002000, 0x7f0000dc006000, P293, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F464: Form = Form::new(8, 0x80000000002000, 0xdc006000, P294, Q27, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F465: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P295, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F466: Form = Form::new(8, 0x80000000002000, 0xdc004000, P296, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F467: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P297, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F468: Form = Form::new(8, 0x80000000002000, 0xdc004000, P298, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F469: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P299, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F470: Form = Form::new(8, 0x80000000002000, 0xdc004000, P300, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F471: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P301, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F472: Form = Form::new(8, 0x80000000002000, 0xdc004000, P302, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F473: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P303, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F474: Form = Form::new(8, 0x80000000002000, 0xdc004000, P304, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F475: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P305, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F476: Form = Form::new(8, 0x80000000002000, 0xdc004000, P306, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F477: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P307, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F478: Form = Form::new(8, 0x80000000002000, 0xdc004000, P308, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F479: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P309, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F480: Form = Form::new(8, 0x80000000002000, 0xdc004000, P310, Q28, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F481: Form = Form::new(8, 0xff000000002000, 0xdc000000, P311, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F482: Form = Form::new(8, 0xff000000002000, 0xdc000000, P312, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F483: Form = Form::new(8, 0xff000000002000, 0xdc000000, P313, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F484: Form = Form::new(8, 0xff000000002000, 0xdc000000, P314, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F485: Form = Form::new(8, 0xff000000002000, 0xdc000000, P315, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F486: Form = Form::new(8, 0xff000000002000, 0xdc000000, P316, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F487: Form = Form::new(8, 0xff000000002000, 0xdc000000, P317, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F488: Form = Form::new(8, 0xff000000002000, 0xdc000000, P318, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F489: Form = Form::new(8, 0xff000000002000, 0xdc000000, P319, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F490: Form = Form::new(8, 0xff000000012000, 0xdc000000, P315, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F491: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P320, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F492: Form = Form::new(8, 0xff000000012000, 0xdc000000, P316, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F493: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P321, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F494: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P322, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F495: Form = Form::new(8, 0xff000000012000, 0xdc000000, P318, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F496: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P323, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F497: Form = Form::new(8, 0x80000000013000, 0xe0000000, P324, Q30, Implicit::EXEC.0, 0);
static F498: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P325, Q31, Implicit::EXEC.0, 0);
static F499: Form = Form::new(8, 0x80000000013000, 0xe0010000, P326, Q32, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F500: Form = Form::new(8, 0x80000000013000, 0xe0001000, P327, Q30, Implicit::EXEC.0, 0);
static F501: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P328, Q31, Implicit::EXEC.0, 0);
static F502: Form = Form::new(8, 0x80000000013000, 0xe0011000, P329, Q32, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F503: Form = Form::new(8, 0x80000000013000, 0xe0002000, P327, Q30, Implicit::EXEC.0, 0);
static F504: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P328, Q31, Implicit::EXEC.0, 0);
static F505: Form = Form::new(8, 0x80000000013000, 0xe0012000, P329, Q32, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F506: Form = Form::new(8, 0x80000000013000, 0xe0003000, P330, Q30, Implicit::EXEC.0, 0);
static F507: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P331, Q31, Implicit::EXEC.0, 0);
static F508: Form = Form::new(8, 0x80000000013000, 0xe0013000, P332, Q32, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F509: Form = Form::new(8, 0x80000000013000, 0xe0000000, P325, Q31, Implicit::EXEC.0, 0);
static F510: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P333, Q31, Implicit::EXEC.0, 0);
static F511: Form = Form::new(8, 0x80000000013000, 0xe0001000, P328, Q31, Implicit::EXEC.0, 0);
static F512: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P334, Q31, Implicit::EXEC.0, 0);
static F513: Form = Form::new(8, 0x80000000013000, 0xe0002000, P328, Q31, Implicit::EXEC.0, 0);
static F514: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P334, Q31, Implicit::EXEC.0, 0);
static F515: Form = Form::new(8, 0x80000000013000, 0xe0003000, P331, Q31, Implicit::EXEC.0, 0);
static F516: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P335, Q31, Implicit::EXEC.0, 0);
static F517: Form = Form::new(8, 0x80000000013000, 0xe0000000, P333, Q31, Implicit::EXEC.0, 0);
static F518: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P336, Q31, Implicit::EXEC.0, 0);
static F519: Form = Form::new(8, 0x80000000013000, 0xe0001000, P334, Q31, Implicit::EXEC.0, 0);
static F520: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P337, Q31, Implicit::EXEC.0, 0);
static F521: Form = Form::new(8, 0x80000000013000, 0xe0002000, P334, Q31, Implicit::EXEC.0, 0);
static F522: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P337, Q31, Implicit::EXEC.0, 0);
static F523: Form = Form::new(8, 0x80000000013000, 0xe0003000, P335, Q31, Implicit::EXEC.0, 0);
static F524: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P338, Q31, Implicit::EXEC.0, 0);
static F525: Form = Form::new(8, 0x80000000013000, 0xe0000000, P336, Q31, Implicit::EXEC.0, 0);
static F526: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P339, Q31, Implicit::EXEC.0, 0);
static F527: Form = Form::new(8, 0x80000000013000, 0xe0001000, P337, Q31, Implicit::EXEC.0, 0);
static F528: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P340, Q31, Implicit::EXEC.0, 0);
static F529: Form = Form::new(8, 0x80000000013000, 0xe0002000, P337, Q31, Implicit::EXEC.0, 0);
static F530: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P340, Q31, Implicit::EXEC.0, 0);
static F531: Form = Form::new(8, 0x80000000013000, 0xe0003000, P338, Q31, Implicit::EXEC.0, 0);
static F532: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P341, Q31, Implicit::EXEC.0, 0);
static F533: Form = Form::new(8, 0x80000000013000, 0xe0000000, P342, Q31, Implicit::EXEC.0, 0);
static F534: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P343, Q31, Implicit::EXEC.0, 0);
static F535: Form = Form::new(8, 0x80000000013000, 0xe0001000, P344, Q31, Implicit::EXEC.0, 0);
static F536: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P345, Q31, Implicit::EXEC.0, 0);
static F537: Form = Form::new(8, 0x80000000013000, 0xe0002000, P344, Q31, Implicit::EXEC.0, 0);
static F538: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P345, Q31, Implicit::EXEC.0, 0);
static F539: Form = Form::new(8, 0x80000000013000, 0xe0003000, P346, Q31, Implicit::EXEC.0, 0);
static F540: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P347, Q31, Implicit::EXEC.0, 0);
static F541: Form = Form::new(8, 0x80000000013000, 0xe0000000, P343, Q31, Implicit::EXEC.0, 0);
static F542: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P348, Q31, Implicit::EXEC.0, 0);
static F543: Form = Form::new(8, 0x80000000013000, 0xe0001000, P345, Q31, Implicit::EXEC.0, 0);
static F544: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P349, Q31, Implicit::EXEC.0, 0);
static F545: Form = Form::new(8, 0x80000000013000, 0xe0002000, P345, Q31, Implicit::EXEC.0, 0);
static F546: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P349, Q31, Implicit::EXEC.0, 0);
static F547: Form = Form::new(8, 0x80000000013000, 0xe0003000, P347, Q31, Implicit::EXEC.0, 0);
static F548: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P350, Q31, Implicit::EXEC.0, 0);
static F549: Form = Form::new(8, 0x80000000013000, 0xe0000000, P348, Q31, Implicit::EXEC.0, 0);
static F550: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P351, Q31, Implicit::EXEC.0, 0);
static F551: Form = Form::new(8, 0x80000000013000, 0xe0001000, P349, Q31, Implicit::EXEC.0, 0);
static F552: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P352, Q31, Implicit::EXEC.0, 0);
static F553: Form = Form::new(8, 0x80000000013000, 0xe0002000, P349, Q31, Implicit::EXEC.0, 0);
static F554: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P352, Q31, Implicit::EXEC.0, 0);
static F555: Form = Form::new(8, 0x80000000013000, 0xe0003000, P350, Q31, Implicit::EXEC.0, 0);
static F556: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P353, Q31, Implicit::EXEC.0, 0);
static F557: Form = Form::new(8, 0x80000000013000, 0xe0000000, P351, Q31, Implicit::EXEC.0, 0);
static F558: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P354, Q31, Implicit::EXEC.0, 0);
static F559: Form = Form::new(8, 0x80000000013000, 0xe0001000, P352, Q31, Implicit::EXEC.0, 0);
static F560: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P355, Q31, Implicit::EXEC.0, 0);
static F561: Form = Form::new(8, 0x80000000013000, 0xe0002000, P352, Q31, Implicit::EXEC.0, 0);
static F562: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P355, Q31, Implicit::EXEC.0, 0);
static F563: Form = Form::new(8, 0x80000000013000, 0xe0003000, P353, Q31, Implicit::EXEC.0, 0);
static F564: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P356, Q31, Implicit::EXEC.0, 0);
static F565: Form = Form::new(8, 0x80000000013000, 0xe0000000, P357, Q31, Implicit::EXEC.0, 0);
static F566: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P358, Q31, Implicit::EXEC.0, 0);
static F567: Form = Form::new(8, 0x80000000013000, 0xe0001000, P359, Q31, Implicit::EXEC.0, 0);
static F568: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P360, Q31, Implicit::EXEC.0, 0);
static F569: Form = Form::new(8, 0x80000000013000, 0xe0002000, P359, Q31, Implicit::EXEC.0, 0);
static F570: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P360, Q31, Implicit::EXEC.0, 0);
static F571: Form = Form::new(8, 0x80000000013000, 0xe0003000, P361, Q31, Implicit::EXEC.0, 0);
static F572: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P362, Q31, Implicit::EXEC.0, 0);
static F573: Form = Form::new(8, 0x80000000013000, 0xe0000000, P358, Q31, Implicit::EXEC.0, 0);
static F574: Form = Form::new(8, 0x80000000013000, 0x800000e0000000, P363, Q31, Implicit::EXEC.0, 0);
static F575: Form = Form::new(8, 0x80000000013000, 0xe0001000, P360, Q31, Implicit::EXEC.0, 0);
static F576: Form = Form::new(8, 0x80000000013000, 0x800000e0001000, P364, Q31, Implicit::EXEC.0, 0);
static F577: Form = Form::new(8, 0x80000000013000, 0xe0002000, P360, Q31, Implicit::EXEC.0, 0);
static F578: Form = Form::new(8, 0x80000000013000, 0x800000e0002000, P364, Q31, Implicit::EXEC.0, 0);
static F579: Form = Form::new(8, 0x80000000013000, 0xe0003000, P362, Q31, Implicit::EXEC.0, 0);
static F580: Form = Form::new(8, 0x80000000013000, 0x800000e0003000, P365, Q31, Implicit::EXEC.0, 0);
static F581: Form = Form::new(8, 0x80000000013000, 0xe0010000, P366, Q33, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F582: Form = Form::new(8, 0x8000000001f000, 0xe0000000, P18, Q0, Implicit::EXEC.0, 0);
static F583: Form = Form::new(8, 0x80000000017000, 0xe0000000, P342, Q34, Implicit::EXEC.0, 0);
static F584: Form = Form::new(8, 0x80000000017000, 0xe0004000, P367, Q34, Implicit::EXEC.0, 0);
static F585: Form = Form::new(8, 0x80000000017000, 0xe0001000, P344, Q34, Implicit::EXEC.0, 0);
static F586: Form = Form::new(8, 0x80000000017000, 0xe0005000, P368, Q34, Implicit::EXEC.0, 0);
static F587: Form = Form::new(8, 0x80000000017000, 0xe0002000, P344, Q34, Implicit::EXEC.0, 0);
static F588: Form = Form::new(8, 0x80000000017000, 0xe0006000, P368, Q34, Implicit::EXEC.0, 0);
static F589: Form = Form::new(8, 0x80000000017000, 0xe0003000, P346, Q34, Implicit::EXEC.0, 0);
static F590: Form = Form::new(8, 0x80000000017000, 0xe0007000, P369, Q34, Implicit::EXEC.0, 0);
static F591: Form = Form::new(8, 0x80000000017000, 0xe0000000, P343, Q34, Implicit::EXEC.0, 0);
static F592: Form = Form::new(8, 0x80000000017000, 0xe0004000, P370, Q34, Implicit::EXEC.0, 0);
static F593: Form = Form::new(8, 0x80000000017000, 0xe0001000, P345, Q34, Implicit::EXEC.0, 0);
static F594: Form = Form::new(8, 0x80000000017000, 0xe0005000, P371, Q34, Implicit::EXEC.0, 0);
static F595: Form = Form::new(8, 0x80000000017000, 0xe0002000, P345, Q34, Implicit::EXEC.0, 0);
static F596: Form = Form::new(8, 0x80000000017000, 0xe0006000, P371, Q34, Implicit::EXEC.0, 0);
static F597: Form = Form::new(8, 0x80000000017000, 0xe0003000, P347, Q34, Implicit::EXEC.0, 0);
static F598: Form = Form::new(8, 0x80000000017000, 0xe0007000, P372, Q34, Implicit::EXEC.0, 0);
static F599: Form = Form::new(8, 0x80000000017000, 0xe0000000, P351, Q34, Implicit::EXEC.0, 0);
static F600: Form = Form::new(8, 0x80000000017000, 0xe0004000, P373, Q34, Implicit::EXEC.0, 0);
static F601: Form = Form::new(8, 0x80000000017000, 0xe0001000, P352, Q34, Implicit::EXEC.0, 0);
static F602: Form = Form::new(8, 0x80000000017000, 0xe0005000, P374, Q34, Implicit::EXEC.0, 0);
static F603: Form = Form::new(8, 0x80000000017000, 0xe0002000, P352, Q34, Implicit::EXEC.0, 0);
static F604: Form = Form::new(8, 0x80000000017000, 0xe0006000, P374, Q34, Implicit::EXEC.0, 0);
static F605: Form = Form::new(8, 0x80000000017000, 0xe0003000, P353, Q34, Implicit::EXEC.0, 0);
static F606: Form = Form::new(8, 0x80000000017000, 0xe0007000, P375, Q34, Implicit::EXEC.0, 0);
static F607: Form = Form::new(8, 0x80000000003000, 0xe8000000, P324, Q35, Implicit::EXEC.0, 0);
static F608: Form = Form::new(8, 0x80000000003000, 0xe8001000, P327, Q35, Implicit::EXEC.0, 0);
static F609: Form = Form::new(8, 0x80000000003000, 0xe8002000, P327, Q35, Implicit::EXEC.0, 0);
static F610: Form = Form::new(8, 0x80000000003000, 0xe8003000, P330, Q35, Implicit::EXEC.0, 0);
static F611: Form = Form::new(8, 0x80000000003000, 0xe8000000, P325, Q35, Implicit::EXEC.0, 0);
static F612: Form = Form::new(8, 0x80000000003000, 0xe8001000, P328, Q35, Implicit::EXEC.0, 0);
static F613: Form = Form::new(8, 0x80000000003000, 0xe8002000, P328, Q35, Implicit::EXEC.0, 0);
static F614: Form = Form::new(8, 0x80000000003000, 0xe8003000, P331, Q35, Implicit::EXEC.0, 0);
static F615: Form = Form::new(8, 0x80000000003000, 0xe8000000, P333, Q35, Implicit::EXEC.0, 0);
static F616: Form = Form::new(8, 0x80000000003000, 0xe8001000, P334, Q35, Implicit::EXEC.0, 0);
static F617: Form = Form::new(8, 0x80000000003000, 0xe8002000, P334, Q35, Implicit::EXEC.0, 0);
static F618: Form = Form::new(8, 0x80000000003000, 0xe8003000, P335, Q35, Implicit::EXEC.0, 0);
static F619: Form = Form::new(8, 0x80000000003000, 0xe8000000, P336, Q35, Implicit::EXEC.0, 0);
static F620: Form = Form::new(8, 0x80000000003000, 0xe8001000, P337, Q35, Implicit::EXEC.0, 0);
static F621: Form = Form::new(8, 0x80000000003000, 0xe8002000, P337, Q35, Implicit::EXEC.0, 0);
static F622: Form = Form::new(8, 0x80000000003000, 0xe8003000, P338, Q35, Implicit::EXEC.0, 0);
static F623: Form = Form::new(8, 0x80000000003000, 0xe8000000, P342, Q35, Implicit::EXEC.0, 0);
static F624: Form = Form::new(8, 0x80000000003000, 0xe8001000, P344, Q35, Implicit::EXEC.0, 0);
static F625: Form = Form::new(8, 0x80000000003000, 0xe8002000, P344, Q35, Implicit::EXEC.0, 0);
static F626: Form = Form::new(8, 0x80000000003000, 0xe8003000, P346, Q35, Implicit::EXEC.0, 0);
static F627: Form = Form::new(8, 0x80000000003000, 0xe8000000, P343, Q35, Implicit::EXEC.0, 0);
static F628: Form = Form::new(8, 0x80000000003000, 0xe8001000, P345, Q35, Implicit::EXEC.0, 0);
static F629: Form = Form::new(8, 0x80000000003000, 0xe8002000, P345, Q35, Implicit::EXEC.0, 0);
static F630: Form = Form::new(8, 0x80000000003000, 0xe8003000, P347, Q35, Implicit::EXEC.0, 0);
static F631: Form = Form::new(8, 0x80000000003000, 0xe8000000, P348, Q35, Implicit::EXEC.0, 0);
static F632: Form = Form::new(8, 0x80000000003000, 0xe8001000, P349, Q35, Implicit::EXEC.0, 0);
static F633: Form = Form::new(8, 0x80000000003000, 0xe8002000, P349, Q35, Implicit::EXEC.0, 0);
static F634: Form = Form::new(8, 0x80000000003000, 0xe8003000, P350, Q35, Implicit::EXEC.0, 0);
static F635: Form = Form::new(8, 0x80000000003000, 0xe8000000, P351, Q35, Implicit::EXEC.0, 0);
static F636: Form = Form::new(8, 0x80000000003000, 0xe8001000, P352, Q35, Implicit::EXEC.0, 0);
static F637: Form = Form::new(8, 0x80000000003000, 0xe8002000, P352, Q35, Implicit::EXEC.0, 0);
static F638: Form = Form::new(8, 0x80000000003000, 0xe8003000, P353, Q35, Implicit::EXEC.0, 0);
static F639: Form = Form::new(8, 0x80000000003000, 0xe8000000, P357, Q35, Implicit::EXEC.0, 0);
static F640: Form = Form::new(8, 0x80000000003000, 0xe8001000, P359, Q35, Implicit::EXEC.0, 0);
static F641: Form = Form::new(8, 0x80000000003000, 0xe8002000, P359, Q35, Implicit::EXEC.0, 0);
static F642: Form = Form::new(8, 0x80000000003000, 0xe8003000, P361, Q35, Implicit::EXEC.0, 0);
static F643: Form = Form::new(8, 0x80000000003000, 0xe8000000, P358, Q35, Implicit::EXEC.0, 0);
static F644: Form = Form::new(8, 0x80000000003000, 0xe8001000, P360, Q35, Implicit::EXEC.0, 0);
static F645: Form = Form::new(8, 0x80000000003000, 0xe8002000, P360, Q35, Implicit::EXEC.0, 0);
static F646: Form = Form::new(8, 0x80000000003000, 0xe8003000, P362, Q35, Implicit::EXEC.0, 0);
static F647: Form = Form::new(8, 0x3e0000000000001, 0xf0000100, P376, Q36, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F648: Form = Form::new(8, 0x83e0000000000001, 0xf0000100, P376, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F649: Form = Form::new(8, 0x3e0000000000001, 0xf0000100, P377, Q36, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F650: Form = Form::new(8, 0x83e0000000000001, 0xf0000100, P377, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F651: Form = Form::new(8, 0x83e0000000002001, 0xf0000100, P377, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F652: Form = Form::new(8, 0x83e0000000002001, 0xf0002100, P378, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F653: Form = Form::new(8, 0x83e0000000002001, 0xf0000300, P379, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F654: Form = Form::new(8, 0x83e0000000002001, 0xf0002300, P380, Q37, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F655: Form = Form::new(8, 0x1, 0xf0000100, P381, Q36, Implicit::EXEC.0, 0);
static F656: Form = Form::new(8, 0x1, 0xf0000100, P382, Q36, Implicit::EXEC.0, 0);
static F657: Form = Form::new(8, 0x1, 0xf0000100, P383, Q36, Implicit::EXEC.0, 0);
static F658: Form = Form::new(8, 0x1, 0xf0000100, P384, Q36, Implicit::EXEC.0, 0);
static F659: Form = Form::new(8, 0x1, 0xf0000100, P385, Q36, Implicit::EXEC.0, 0);
static F660: Form = Form::new(8, 0x1, 0xf0000100, P386, Q36, Implicit::EXEC.0, 0);
static F661: Form = Form::new(8, 0x1, 0xf0000100, P387, Q36, Implicit::EXEC.0, 0);
static F662: Form = Form::new(8, 0x1, 0xf0000100, P388, Q36, Implicit::EXEC.0, 0);
static F663: Form = Form::new(8, 0x8000000000000001, 0xf0000100, P381, Q37, Implicit::EXEC.0, 0);
static F664: Form = Form::new(8, 0x0, 0x4020100d3800000, P389, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F665: Form = Form::new(8, 0x0, 0x4020100d3800000, P390, Q13, Implicit::EXEC.0, 0);
static F666: Form = Form::new(8, 0x3800, 0x1c020100d3804000, P215, Q38, Implicit::EXEC.0, 0);
static F667: Form = Form::new(8, 0x0, 0xff00e400000000fa, P391, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F668: Form = Form::new(8, 0x0, 0xff00e400000000fa, P392, Q1, Implicit::EXEC.0, 0);
static F669: Form = Form::new(8, 0x808000000000000, 0xf9, P393, Q6, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F670: Form = Form::new(4, 0x0, 0x100, P394, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F671: Form = Form::new(4, 0x0, 0x100, P395, Q0, Implicit::EXEC.0, 0);
static F672: Form = Form::new(4, 0x0, 0x100, P396, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F673: Form = Form::new(8, 0x0, 0x4020100d3800000, P397, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F674: Form = Form::new(8, 0x0, 0x4020100d3800000, P398, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F675: Form = Form::new(8, 0x0, 0x4020100d3800000, P399, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F676: Form = Form::new(8, 0x0, 0x4020100d3800000, P400, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F677: Form = Form::new(8, 0x0, 0x4020100d3800000, P401, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F678: Form = Form::new(8, 0x0, 0x4020100d3800000, P402, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F679: Form = Form::new(8, 0x0, 0x4020100d3800000, P403, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F680: Form = Form::new(8, 0x0, 0x4020100d3800000, P404, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F681: Form = Form::new(8, 0x0, 0x4020100d3800000, P405, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F682: Form = Form::new(8, 0xe000000000003f00, 0x18000100d3804000, P406, Q0, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F683: Form = Form::new(8, 0xe000000000003f00, 0x18000100d3804000, P407, Q0, Implicit::EXEC.0, 0).unused(0xc000000000003600);
static F684: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P408, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F685: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P409, Q16, Implicit::EXEC.0, 0);
static F686: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P410, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F687: Form = Form::new(8, 0xff000002012000, 0x7f0000dc008000, P273, Q40, Implicit::EXEC.0, 0);
static F688: Form = Form::new(8, 0x80000002012000, 0xdc008000, P274, Q40, Implicit::EXEC.0, 0);
static F689: Form = Form::new(8, 0x80000000017000, 0xe0000000, P342, Q41, Implicit::EXEC.0, 0);
static F690: Form = Form::new(8, 0x80000000017000, 0xe0001000, P344, Q41, Implicit::EXEC.0, 0);
static F691: Form = Form::new(8, 0x80000000017000, 0xe0002000, P344, Q41, Implicit::EXEC.0, 0);
static F692: Form = Form::new(8, 0x80000000017000, 0xe0003000, P346, Q41, Implicit::EXEC.0, 0);
static F693: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P411, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F694: Form = Form::new(8, 0xf0000000000000, 0xff0150007e0000fa, P412, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F695: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P413, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F696: Form = Form::new(8, 0xc0000000000000, 0xff0150007e0000fa, P414, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F697: Form = Form::new(4, 0x0, 0x7e000100, P415, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F698: Form = Form::new(4, 0x0, 0x7e000100, P416, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F699: Form = Form::new(4, 0x0, 0x7e000100, P417, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F700: Form = Form::new(4, 0x0, 0x7e000100, P418, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F701: Form = Form::new(4, 0x0, 0x7e000100, P419, Q0, Implicit::EXEC.0, 0);
static F702: Form = Form::new(4, 0x0, 0x7c000100, P420, Q0, Implicit::EXEC.0, 0);
static F703: Form = Form::new(4, 0x0, 0x7c000100, P420, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F704: Form = Form::new(4, 0x0, 0x7c000100, P421, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F705: Form = Form::new(4, 0x0, 0x7c000100, P421, Q0, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0);
static F706: Form = Form::new(4, 0x0, 0x7c000100, P422, Q0, Implicit::EXEC.0, 0);
static F707: Form = Form::new(4, 0x0, 0x7c000100, P422, Q0, Implicit::EXEC.0, Implicit::EXEC.0);
static F708: Form = Form::new(8, 0x0, 0xff015000000000fa, P423, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F709: Form = Form::new(4, 0x0, 0x100, P424, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F710: Form = Form::new(8, 0x0, 0x4020100d3800000, P425, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F711: Form = Form::new(8, 0x8000000000002400, 0x20100d3804000, P426, Q14, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F712: Form = Form::new(8, 0x8000000000002400, 0x20100d3804000, P427, Q14, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F713: Form = Form::new(8, 0x0, 0x4020100d3800000, P428, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F714: Form = Form::new(8, 0x0, 0x4020100d3800000, P429, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F715: Form = Form::new(8, 0x0, 0x4020100d3800000, P430, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F716: Form = Form::new(8, 0x0, 0x4020100d3800000, P431, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F717: Form = Form::new(8, 0x0, 0x4020100d3800000, P432, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F718: Form = Form::new(8, 0x0, 0x4020100d3800000, P433, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F719: Form = Form::new(8, 0x0, 0x4020100d3800000, P434, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F720: Form = Form::new(8, 0x0, 0x4020100d3800000, P435, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F721: Form = Form::new(8, 0x0, 0x4020100d3800000, P436, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F722: Form = Form::new(8, 0x0, 0x4020100d3800000, P437, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F723: Form = Form::new(8, 0x0, 0x4020100d3800000, P438, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F724: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P439, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F725: Form = Form::new(8, 0xd800000000008600, 0x20100d0000000, P439, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F726: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P440, Q16, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F727: Form = Form::new(8, 0x9800000000000400, 0x20100d0000000, P440, Q16, Implicit::EXEC.0 | Implicit::MODE.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F728: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P441, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F729: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P441, Q0, Implicit::EXEC.0, Implicit::EXEC.0).unused(0x8000000000000400);
static F730: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P442, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F731: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P443, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F732: Form = Form::new(8, 0xe000000000000700, 0x100d0000000, P444, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F733: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P445, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F734: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P446, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F735: Form = Form::new(8, 0x0, 0x4020100d0000000, P447, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F736: Form = Form::new(8, 0x0, 0x4020100d0000000, P448, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F737: Form = Form::new(8, 0x0, 0x4020100d0000000, P447, Q17, Implicit::EXEC.0 | Implicit::MODE.0 | Implicit::VCC.0, 0);
static F738: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P449, Q16, Implicit::EXEC.0, 0);
static F739: Form = Form::new(8, 0xf800000000000700, 0x4020100d0000000, P450, Q16, Implicit::EXEC.0, 0);
static F740: Form = Form::new(8, 0xf800000000000000, 0x4020100d0000000, P451, Q16, Implicit::EXEC.0, 0);
static F741: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P452, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F742: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P453, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F743: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P454, Q0, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F744: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P455, Q26, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F745: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P456, Q26, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F746: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P456, Q42, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F747: Form = Form::new(8, 0xffff00ff00000000, 0xd8000000, P457, Q26, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffff00ff00000000);
static F748: Form = Form::new(8, 0xff000000000000, 0xd8000000, P458, Q26, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F749: Form = Form::new(8, 0x0, 0xd8000000, P459, Q26, Implicit::EXEC.0, 0);
static F750: Form = Form::new(8, 0x0, 0xd8000000, P460, Q42, Implicit::EXEC.0, 0);
static F751: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P461, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F752: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P462, Q42, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F753: Form = Form::new(8, 0xff000000010000, 0xd8000000, P458, Q26, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F754: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P463, Q26, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F755: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P464, Q26, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F756: Form = Form::new(8, 0xff00000000000000, 0xd8000000, P464, Q42, Implicit::EXEC.0, 0).unused(0xff00000000000000);
static F757: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P465, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F758: Form = Form::new(8, 0xff000000000000, 0xd8000000, P466, Q26, Implicit::EXEC.0, 0).unused(0xff000000000000);
static F759: Form = Form::new(8, 0x0, 0xd8000000, P467, Q26, Implicit::EXEC.0, 0);
static F760: Form = Form::new(8, 0x0, 0xd8000000, P468, Q42, Implicit::EXEC.0, 0);
static F761: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P462, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F762: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P469, Q42, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F763: Form = Form::new(8, 0xffffff00000000, 0xd8000000, P470, Q26, Implicit::EXEC.0 | Implicit::M0.0, 0).unused(0xffffff00000000);
static F764: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P471, Q26, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F765: Form = Form::new(8, 0xffff000000000000, 0xd8000000, P472, Q26, Implicit::EXEC.0, 0).unused(0xffff000000000000);
static F766: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P473, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F767: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P469, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F768: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P474, Q43, Implicit::EXEC.0, 0);
static F769: Form = Form::new(8, 0x2000, 0xdc008000, P475, Q43, Implicit::EXEC.0, 0);
static F770: Form = Form::new(8, 0xff000000002000, 0x7f0000dc00a000, P476, Q43, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F771: Form = Form::new(8, 0x80000000002000, 0xdc00a000, P266, Q43, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F772: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P477, Q44, Implicit::EXEC.0, 0);
static F773: Form = Form::new(8, 0x2000, 0xdc008000, P478, Q44, Implicit::EXEC.0, 0);
static F774: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P479, Q44, Implicit::EXEC.0, 0);
static F775: Form = Form::new(8, 0x2000, 0xdc008000, P480, Q44, Implicit::EXEC.0, 0);
static F776: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P481, Q44, Implicit::EXEC.0, 0);
static F777: Form = Form::new(8, 0x2000, 0xdc008000, P482, Q44, Implicit::EXEC.0, 0);
static F778: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P483, Q44, Implicit::EXEC.0, 0);
static F779: Form = Form::new(8, 0x2000, 0xdc008000, P484, Q44, Implicit::EXEC.0, 0);
static F780: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P485, Q44, Implicit::EXEC.0, 0);
static F781: Form = Form::new(8, 0x2000, 0xdc008000, P486, Q44, Implicit::EXEC.0, 0);
static F782: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P487, Q44, Implicit::EXEC.0, 0);
static F783: Form = Form::new(8, 0x2000, 0xdc008000, P488, Q44, Implicit::EXEC.0, 0);
static F784: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P489, Q44, Implicit::EXEC.0, 0);
static F785: Form = Form::new(8, 0x2000, 0xdc008000, P490, Q44, Implicit::EXEC.0, 0);
static F786: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P491, Q44, Implicit::EXEC.0, 0);
static F787: Form = Form::new(8, 0x2000, 0xdc008000, P492, Q44, Implicit::EXEC.0, 0);
static F788: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P483, Q44, Implicit::EXEC.0, 0);
static F789: Form = Form::new(8, 0x12000, 0xdc008000, P484, Q44, Implicit::EXEC.0, 0);
static F790: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P493, Q44, Implicit::EXEC.0, 0);
static F791: Form = Form::new(8, 0x12000, 0xdc018000, P494, Q44, Implicit::EXEC.0, 0);
static F792: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P485, Q44, Implicit::EXEC.0, 0);
static F793: Form = Form::new(8, 0x12000, 0xdc008000, P486, Q44, Implicit::EXEC.0, 0);
static F794: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P495, Q44, Implicit::EXEC.0, 0);
static F795: Form = Form::new(8, 0x12000, 0xdc018000, P496, Q44, Implicit::EXEC.0, 0);
static F796: Form = Form::new(8, 0x7f000002012000, 0x7f0000dc008000, P483, Q28, Implicit::EXEC.0, 0);
static F797: Form = Form::new(8, 0x2012000, 0xdc008000, P484, Q28, Implicit::EXEC.0, 0);
static F798: Form = Form::new(8, 0x7f000002012000, 0x7f0000dc018000, P493, Q28, Implicit::EXEC.0, 0);
static F799: Form = Form::new(8, 0x2012000, 0xdc018000, P494, Q28, Implicit::EXEC.0, 0);
static F800: Form = Form::new(8, 0x7f000002012000, 0x7f0000dc008000, P485, Q28, Implicit::EXEC.0, 0);
static F801: Form = Form::new(8, 0x2012000, 0xdc008000, P486, Q28, Implicit::EXEC.0, 0);
static F802: Form = Form::new(8, 0x7f000002012000, 0x7f0000dc018000, P497, Q28, Implicit::EXEC.0, 0);
static F803: Form = Form::new(8, 0x2012000, 0xdc018000, P498, Q28, Implicit::EXEC.0, 0);
static F804: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P497, Q44, Implicit::EXEC.0, 0);
static F805: Form = Form::new(8, 0x12000, 0xdc018000, P498, Q44, Implicit::EXEC.0, 0);
static F806: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P489, Q44, Implicit::EXEC.0, 0);
static F807: Form = Form::new(8, 0x12000, 0xdc008000, P490, Q44, Implicit::EXEC.0, 0);
static F808: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P499, Q44, Implicit::EXEC.0, 0);
static F809: Form = Form::new(8, 0x12000, 0xdc018000, P500, Q44, Implicit::EXEC.0, 0);
static F810: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P501, Q43, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F811: Form = Form::new(8, 0x2000, 0xdc004000, P502, Q43, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F812: Form = Form::new(8, 0xff000000002000, 0x7f0000dc006000, P293, Q43, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F813: Form = Form::new(8, 0x80000000002000, 0xdc006000, P294, Q43, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F814: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P503, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F815: Form = Form::new(8, 0x2000, 0xdc004000, P504, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F816: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P505, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F817: Form = Form::new(8, 0x2000, 0xdc004000, P506, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F818: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P507, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F819: Form = Form::new(8, 0x2000, 0xdc004000, P508, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F820: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P509, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F821: Form = Form::new(8, 0x2000, 0xdc004000, P510, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F822: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P511, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F823: Form = Form::new(8, 0x2000, 0xdc004000, P512, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F824: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P513, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F825: Form = Form::new(8, 0x2000, 0xdc004000, P514, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F826: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P515, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F827: Form = Form::new(8, 0x2000, 0xdc004000, P516, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F828: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P517, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F829: Form = Form::new(8, 0x2000, 0xdc004000, P518, Q44, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F830: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P519, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F831: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P520, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F832: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P521, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F833: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P522, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F834: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P523, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F835: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P524, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F836: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P525, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F837: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P526, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F838: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P527, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F839: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P523, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F840: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P528, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F841: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P524, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F842: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P529, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F843: Form = Form::new(8, 0x7f000002012000, 0xdc000000, P524, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F844: Form = Form::new(8, 0x7f000002012000, 0xdc010000, P530, Q29, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F845: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P530, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F846: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P526, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F847: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P531, Q45, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F848: Form = Form::new(8, 0x13000, 0xe0000000, P532, Q46, Implicit::EXEC.0, 0);
static F849: Form = Form::new(8, 0x80000000013000, 0xe0010000, P326, Q46, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F850: Form = Form::new(8, 0x13000, 0xe0001000, P533, Q46, Implicit::EXEC.0, 0);
static F851: Form = Form::new(8, 0x80000000013000, 0xe0011000, P329, Q46, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F852: Form = Form::new(8, 0x13000, 0xe0002000, P533, Q46, Implicit::EXEC.0, 0);
static F853: Form = Form::new(8, 0x80000000013000, 0xe0012000, P329, Q46, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F854: Form = Form::new(8, 0x13000, 0xe0003000, P534, Q46, Implicit::EXEC.0, 0);
static F855: Form = Form::new(8, 0x80000000013000, 0xe0013000, P535, Q46, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F856: Form = Form::new(8, 0x13000, 0xe0000000, P536, Q47, Implicit::EXEC.0, 0);
static F857: Form = Form::new(8, 0x13000, 0xe0001000, P537, Q47, Implicit::EXEC.0, 0);
static F858: Form = Form::new(8, 0x13000, 0xe0002000, P537, Q47, Implicit::EXEC.0, 0);
static F859: Form = Form::new(8, 0x13000, 0xe0003000, P538, Q47, Implicit::EXEC.0, 0);
static F860: Form = Form::new(8, 0x13000, 0xe0000000, P539, Q47, Implicit::EXEC.0, 0);
static F861: Form = Form::new(8, 0x13000, 0xe0001000, P540, Q47, Implicit::EXEC.0, 0);
static F862: Form = Form::new(8, 0x13000, 0xe0002000, P540, Q47, Implicit::EXEC.0, 0);
static F863: Form = Form::new(8, 0x13000, 0xe0003000, P541, Q47, Implicit::EXEC.0, 0);
static F864: Form = Form::new(8, 0x13000, 0xe0000000, P542, Q47, Implicit::EXEC.0, 0);
static F865: Form = Form::new(8, 0x13000, 0xe0001000, P543, Q47, Implicit::EXEC.0, 0);
static F866: Form = Form::new(8, 0x13000, 0xe0002000, P543, Q47, Implicit::EXEC.0, 0);
static F867: Form = Form::new(8, 0x13000, 0xe0003000, P544, Q47, Implicit::EXEC.0, 0);
static F868: Form = Form::new(8, 0x13000, 0xe0000000, P545, Q47, Implicit::EXEC.0, 0);
static F869: Form = Form::new(8, 0x13000, 0xe0001000, P546, Q47, Implicit::EXEC.0, 0);
static F870: Form = Form::new(8, 0x13000, 0xe0002000, P546, Q47, Implicit::EXEC.0, 0);
static F871: Form = Form::new(8, 0x13000, 0xe0003000, P547, Q47, Implicit::EXEC.0, 0);
static F872: Form = Form::new(8, 0x13000, 0xe0000000, P548, Q47, Implicit::EXEC.0, 0);
static F873: Form = Form::new(8, 0x13000, 0xe0001000, P549, Q47, Implicit::EXEC.0, 0);
static F874: Form = Form::new(8, 0x13000, 0xe0002000, P549, Q47, Implicit::EXEC.0, 0);
static F875: Form = Form::new(8, 0x13000, 0xe0003000, P550, Q47, Implicit::EXEC.0, 0);
static F876: Form = Form::new(8, 0x13000, 0xe0000000, P551, Q47, Implicit::EXEC.0, 0);
static F877: Form = Form::new(8, 0x13000, 0xe0001000, P552, Q47, Implicit::EXEC.0, 0);
static F878: Form = Form::new(8, 0x13000, 0xe0002000, P552, Q47, Implicit::EXEC.0, 0);
static F879: Form = Form::new(8, 0x13000, 0xe0003000, P553, Q47, Implicit::EXEC.0, 0);
static F880: Form = Form::new(8, 0x13000, 0xe0000000, P554, Q47, Implicit::EXEC.0, 0);
static F881: Form = Form::new(8, 0x13000, 0xe0001000, P555, Q47, Implicit::EXEC.0, 0);
static F882: Form = Form::new(8, 0x13000, 0xe0002000, P555, Q47, Implicit::EXEC.0, 0);
static F883: Form = Form::new(8, 0x13000, 0xe0003000, P556, Q47, Implicit::EXEC.0, 0);
static F884: Form = Form::new(8, 0x13000, 0xe0000000, P557, Q47, Implicit::EXEC.0, 0);
static F885: Form = Form::new(8, 0x13000, 0xe0001000, P558, Q47, Implicit::EXEC.0, 0);
static F886: Form = Form::new(8, 0x13000, 0xe0002000, P558, Q47, Implicit::EXEC.0, 0);
static F887: Form = Form::new(8, 0x13000, 0xe0003000, P559, Q47, Implicit::EXEC.0, 0);
static F888: Form = Form::new(8, 0x13000, 0xe0000000, P560, Q47, Implicit::EXEC.0, 0);
static F889: Form = Form::new(8, 0x13000, 0xe0001000, P561, Q47, Implicit::EXEC.0, 0);
static F890: Form = Form::new(8, 0x13000, 0xe0002000, P561, Q47, Implicit::EXEC.0, 0);
static F891: Form = Form::new(8, 0x13000, 0xe0003000, P562, Q47, Implicit::EXEC.0, 0);
static F892: Form = Form::new(8, 0x80000000013000, 0xe0000000, P18, Q0, Implicit::EXEC.0, 0);
static F893: Form = Form::new(8, 0x80000000013000, 0xe0010000, P366, Q48, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F894: Form = Form::new(8, 0x17000, 0xe0000000, P545, Q47, Implicit::EXEC.0, 0);
static F895: Form = Form::new(8, 0x17000, 0xe0004000, P563, Q47, Implicit::EXEC.0, 0);
static F896: Form = Form::new(8, 0x17000, 0xe0001000, P546, Q47, Implicit::EXEC.0, 0);
static F897: Form = Form::new(8, 0x17000, 0xe0005000, P564, Q47, Implicit::EXEC.0, 0);
static F898: Form = Form::new(8, 0x17000, 0xe0002000, P546, Q47, Implicit::EXEC.0, 0);
static F899: Form = Form::new(8, 0x17000, 0xe0006000, P564, Q47, Implicit::EXEC.0, 0);
static F900: Form = Form::new(8, 0x17000, 0xe0003000, P547, Q47, Implicit::EXEC.0, 0);
static F901: Form = Form::new(8, 0x17000, 0xe0007000, P565, Q47, Implicit::EXEC.0, 0);
static F902: Form = Form::new(8, 0x17000, 0xe0000000, P548, Q47, Implicit::EXEC.0, 0);
static F903: Form = Form::new(8, 0x17000, 0xe0004000, P566, Q47, Implicit::EXEC.0, 0);
static F904: Form = Form::new(8, 0x17000, 0xe0001000, P549, Q47, Implicit::EXEC.0, 0);
static F905: Form = Form::new(8, 0x17000, 0xe0005000, P567, Q47, Implicit::EXEC.0, 0);
static F906: Form = Form::new(8, 0x17000, 0xe0002000, P549, Q47, Implicit::EXEC.0, 0);
static F907: Form = Form::new(8, 0x17000, 0xe0006000, P567, Q47, Implicit::EXEC.0, 0);
static F908: Form = Form::new(8, 0x17000, 0xe0003000, P550, Q47, Implicit::EXEC.0, 0);
static F909: Form = Form::new(8, 0x17000, 0xe0007000, P568, Q47, Implicit::EXEC.0, 0);
static F910: Form = Form::new(8, 0x1f000, 0xe0000000, P545, Q34, Implicit::EXEC.0, 0);
static F911: Form = Form::new(8, 0x1f000, 0xe0004000, P563, Q34, Implicit::EXEC.0, 0);
static F912: Form = Form::new(8, 0x1f000, 0xe0001000, P546, Q34, Implicit::EXEC.0, 0);
static F913: Form = Form::new(8, 0x1f000, 0xe0005000, P564, Q34, Implicit::EXEC.0, 0);
static F914: Form = Form::new(8, 0x1f000, 0xe0002000, P546, Q34, Implicit::EXEC.0, 0);
static F915: Form = Form::new(8, 0x1f000, 0xe0006000, P564, Q34, Implicit::EXEC.0, 0);
static F916: Form = Form::new(8, 0x1f000, 0xe0003000, P547, Q34, Implicit::EXEC.0, 0);
static F917: Form = Form::new(8, 0x1f000, 0xe0007000, P565, Q34, Implicit::EXEC.0, 0);
static F918: Form = Form::new(8, 0x1f000, 0xe0000000, P548, Q34, Implicit::EXEC.0, 0);
static F919: Form = Form::new(8, 0x1f000, 0xe0004000, P566, Q34, Implicit::EXEC.0, 0);
static F920: Form = Form::new(8, 0x1f000, 0xe0001000, P549, Q34, Implicit::EXEC.0, 0);
static F921: Form = Form::new(8, 0x1f000, 0xe0005000, P567, Q34, Implicit::EXEC.0, 0);
static F922: Form = Form::new(8, 0x1f000, 0xe0002000, P549, Q34, Implicit::EXEC.0, 0);
static F923: Form = Form::new(8, 0x1f000, 0xe0006000, P567, Q34, Implicit::EXEC.0, 0);
static F924: Form = Form::new(8, 0x1f000, 0xe0003000, P550, Q34, Implicit::EXEC.0, 0);
static F925: Form = Form::new(8, 0x1f000, 0xe0007000, P568, Q34, Implicit::EXEC.0, 0);
static F926: Form = Form::new(8, 0x17000, 0xe0000000, P554, Q47, Implicit::EXEC.0, 0);
static F927: Form = Form::new(8, 0x17000, 0xe0004000, P569, Q47, Implicit::EXEC.0, 0);
static F928: Form = Form::new(8, 0x17000, 0xe0001000, P555, Q47, Implicit::EXEC.0, 0);
static F929: Form = Form::new(8, 0x17000, 0xe0005000, P570, Q47, Implicit::EXEC.0, 0);
static F930: Form = Form::new(8, 0x17000, 0xe0002000, P555, Q47, Implicit::EXEC.0, 0);
static F931: Form = Form::new(8, 0x17000, 0xe0006000, P570, Q47, Implicit::EXEC.0, 0);
static F932: Form = Form::new(8, 0x17000, 0xe0003000, P556, Q47, Implicit::EXEC.0, 0);
static F933: Form = Form::new(8, 0x17000, 0xe0007000, P571, Q47, Implicit::EXEC.0, 0);
static F934: Form = Form::new(8, 0x3000, 0xe8000000, P532, Q49, Implicit::EXEC.0, 0);
static F935: Form = Form::new(8, 0x3000, 0xe8001000, P533, Q49, Implicit::EXEC.0, 0);
static F936: Form = Form::new(8, 0x3000, 0xe8002000, P533, Q49, Implicit::EXEC.0, 0);
static F937: Form = Form::new(8, 0x3000, 0xe8003000, P572, Q49, Implicit::EXEC.0, 0);
static F938: Form = Form::new(8, 0x3000, 0xe8000000, P536, Q49, Implicit::EXEC.0, 0);
static F939: Form = Form::new(8, 0x3000, 0xe8001000, P537, Q49, Implicit::EXEC.0, 0);
static F940: Form = Form::new(8, 0x3000, 0xe8002000, P537, Q49, Implicit::EXEC.0, 0);
static F941: Form = Form::new(8, 0x3000, 0xe8003000, P573, Q49, Implicit::EXEC.0, 0);
static F942: Form = Form::new(8, 0x3000, 0xe8000000, P539, Q49, Implicit::EXEC.0, 0);
static F943: Form = Form::new(8, 0x3000, 0xe8001000, P540, Q49, Implicit::EXEC.0, 0);
static F944: Form = Form::new(8, 0x3000, 0xe8002000, P540, Q49, Implicit::EXEC.0, 0);
static F945: Form = Form::new(8, 0x3000, 0xe8003000, P574, Q49, Implicit::EXEC.0, 0);
static F946: Form = Form::new(8, 0x3000, 0xe8000000, P542, Q49, Implicit::EXEC.0, 0);
static F947: Form = Form::new(8, 0x3000, 0xe8001000, P543, Q49, Implicit::EXEC.0, 0);
static F948: Form = Form::new(8, 0x3000, 0xe8002000, P543, Q49, Implicit::EXEC.0, 0);
static F949: Form = Form::new(8, 0x3000, 0xe8003000, P575, Q49, Implicit::EXEC.0, 0);
static F950: Form = Form::new(8, 0x3000, 0xe8000000, P545, Q49, Implicit::EXEC.0, 0);
static F951: Form = Form::new(8, 0x3000, 0xe8001000, P546, Q49, Implicit::EXEC.0, 0);
static F952: Form = Form::new(8, 0x3000, 0xe8002000, P546, Q49, Implicit::EXEC.0, 0);
static F953: Form = Form::new(8, 0x3000, 0xe8003000, P576, Q49, Implicit::EXEC.0, 0);
static F954: Form = Form::new(8, 0x3000, 0xe8000000, P548, Q49, Implicit::EXEC.0, 0);
static F955: Form = Form::new(8, 0x3000, 0xe8001000, P549, Q49, Implicit::EXEC.0, 0);
static F956: Form = Form::new(8, 0x3000, 0xe8002000, P549, Q49, Implicit::EXEC.0, 0);
static F957: Form = Form::new(8, 0x3000, 0xe8003000, P577, Q49, Implicit::EXEC.0, 0);
static F958: Form = Form::new(8, 0x3000, 0xe8000000, P551, Q49, Implicit::EXEC.0, 0);
static F959: Form = Form::new(8, 0x3000, 0xe8001000, P552, Q49, Implicit::EXEC.0, 0);
static F960: Form = Form::new(8, 0x3000, 0xe8002000, P552, Q49, Implicit::EXEC.0, 0);
static F961: Form = Form::new(8, 0x3000, 0xe8003000, P578, Q49, Implicit::EXEC.0, 0);
static F962: Form = Form::new(8, 0x3000, 0xe8000000, P554, Q49, Implicit::EXEC.0, 0);
static F963: Form = Form::new(8, 0x3000, 0xe8001000, P555, Q49, Implicit::EXEC.0, 0);
static F964: Form = Form::new(8, 0x3000, 0xe8002000, P555, Q49, Implicit::EXEC.0, 0);
static F965: Form = Form::new(8, 0x3000, 0xe8003000, P579, Q49, Implicit::EXEC.0, 0);
static F966: Form = Form::new(8, 0x3000, 0xe8000000, P557, Q49, Implicit::EXEC.0, 0);
static F967: Form = Form::new(8, 0x3000, 0xe8001000, P558, Q49, Implicit::EXEC.0, 0);
static F968: Form = Form::new(8, 0x3000, 0xe8002000, P558, Q49, Implicit::EXEC.0, 0);
static F969: Form = Form::new(8, 0x3000, 0xe8003000, P580, Q49, Implicit::EXEC.0, 0);
static F970: Form = Form::new(8, 0x3000, 0xe8000000, P560, Q49, Implicit::EXEC.0, 0);
static F971: Form = Form::new(8, 0x3000, 0xe8001000, P561, Q49, Implicit::EXEC.0, 0);
static F972: Form = Form::new(8, 0x3000, 0xe8002000, P561, Q49, Implicit::EXEC.0, 0);
static F973: Form = Form::new(8, 0x3000, 0xe8003000, P581, Q49, Implicit::EXEC.0, 0);
static F974: Form = Form::new(8, 0x3e0000000000001, 0xf0000100, P582, Q50, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F975: Form = Form::new(8, 0x83e0000000000001, 0xf0000100, P582, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F976: Form = Form::new(8, 0x3e0000000000001, 0xf0000100, P583, Q50, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F977: Form = Form::new(8, 0x83e0000000000001, 0xf0000100, P583, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F978: Form = Form::new(8, 0x83e0000000002001, 0xf0000100, P583, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F979: Form = Form::new(8, 0x83e0000000002001, 0xf0002100, P584, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F980: Form = Form::new(8, 0x83e0000000002001, 0xf0000300, P585, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F981: Form = Form::new(8, 0x83e0000000002001, 0xf0002300, P586, Q51, Implicit::EXEC.0, 0).unused(0x3e0000000000000);
static F982: Form = Form::new(8, 0x1, 0xf0000100, P587, Q50, Implicit::EXEC.0, 0);
static F983: Form = Form::new(8, 0xf0000000000000, 0xff0150007e0000fa, P588, Q1, Implicit::EXEC.0, 0).unused(0xc0000000000000);
static F984: Form = Form::new(8, 0xbf30070000000000, 0x6007e0000f9, P38, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F985: Form = Form::new(8, 0xbf30070000000000, 0x6007e0000f9, P589, Q52, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xbf00000000000000);
static F986: Form = Form::new(4, 0x0, 0x7e000100, P590, Q0, Implicit::EXEC.0, 0);
static F987: Form = Form::new(8, 0xe000000000000000, 0x4020100d3800000, P591, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F988: Form = Form::new(8, 0xe000000000000000, 0x4020100d3800000, P592, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F989: Form = Form::new(8, 0x0, 0x4020100d3800000, P437, Q54, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F990: Form = Form::new(8, 0x0, 0x4020100d3800000, P438, Q54, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F991: Form = Form::new(8, 0xf800000000008700, 0x100d0000000, P593, Q0, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F992: Form = Form::new(8, 0xf800000000008700, 0x4020100d0000000, P449, Q0, Implicit::EXEC.0, 0);
static F993: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P594, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F994: Form = Form::new(8, 0x1800000000008000, 0x20100d0000000, P224, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F995: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P474, Q57, Implicit::EXEC.0, 0);
static F996: Form = Form::new(8, 0x2000, 0xdc008000, P475, Q57, Implicit::EXEC.0, 0);
static F997: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P477, Q57, Implicit::EXEC.0, 0);
static F998: Form = Form::new(8, 0x2000, 0xdc008000, P478, Q57, Implicit::EXEC.0, 0);
static F999: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P479, Q57, Implicit::EXEC.0, 0);
static F1000: Form = Form::new(8, 0x2000, 0xdc008000, P480, Q57, Implicit::EXEC.0, 0);
static F1001: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P481, Q57, Implicit::EXEC.0, 0);
static F1002: Form = Form::new(8, 0x2000, 0xdc008000, P482, Q57, Implicit::EXEC.0, 0);
static F1003: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P483, Q57, Implicit::EXEC.0, 0);
static F1004: Form = Form::new(8, 0x2000, 0xdc008000, P484, Q57, Implicit::EXEC.0, 0);
static F1005: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P485, Q57, Implicit::EXEC.0, 0);
static F1006: Form = Form::new(8, 0x2000, 0xdc008000, P486, Q57, Implicit::EXEC.0, 0);
static F1007: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P487, Q57, Implicit::EXEC.0, 0);
static F1008: Form = Form::new(8, 0x2000, 0xdc008000, P488, Q57, Implicit::EXEC.0, 0);
static F1009: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P489, Q57, Implicit::EXEC.0, 0);
static F1010: Form = Form::new(8, 0x2000, 0xdc008000, P490, Q57, Implicit::EXEC.0, 0);
static F1011: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc008000, P491, Q57, Implicit::EXEC.0, 0);
static F1012: Form = Form::new(8, 0x2000, 0xdc008000, P492, Q57, Implicit::EXEC.0, 0);
static F1013: Form = Form::new(8, 0xff000000002000, 0x7f0000dc008000, P476, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1014: Form = Form::new(8, 0x80000000002000, 0xdc008000, P266, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1015: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P483, Q57, Implicit::EXEC.0, 0);
static F1016: Form = Form::new(8, 0x12000, 0xdc008000, P484, Q57, Implicit::EXEC.0, 0);
static F1017: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P493, Q57, Implicit::EXEC.0, 0);
static F1018: Form = Form::new(8, 0x12000, 0xdc018000, P494, Q57, Implicit::EXEC.0, 0);
static F1019: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P485, Q57, Implicit::EXEC.0, 0);
static F1020: Form = Form::new(8, 0x12000, 0xdc008000, P486, Q57, Implicit::EXEC.0, 0);
static F1021: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P495, Q57, Implicit::EXEC.0, 0);
static F1022: Form = Form::new(8, 0x12000, 0xdc018000, P496, Q57, Implicit::EXEC.0, 0);
static F1023: Form = Form::new(8, 0xff000000012000, 0x7f0000dc018000, P595, Q57, Implicit::EXEC.0, 0);
static F1024: Form = Form::new(8, 0x80000000012000, 0xdc018000, P284, Q57, Implicit::EXEC.0, 0);
static F1025: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P497, Q57, Implicit::EXEC.0, 0);
static F1026: Form = Form::new(8, 0x12000, 0xdc018000, P498, Q57, Implicit::EXEC.0, 0);
static F1027: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc008000, P489, Q57, Implicit::EXEC.0, 0);
static F1028: Form = Form::new(8, 0x12000, 0xdc008000, P490, Q57, Implicit::EXEC.0, 0);
static F1029: Form = Form::new(8, 0x7f000000012000, 0x7f0000dc018000, P499, Q57, Implicit::EXEC.0, 0);
static F1030: Form = Form::new(8, 0x12000, 0xdc018000, P500, Q57, Implicit::EXEC.0, 0);
static F1031: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P596, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1032: Form = Form::new(8, 0x2000, 0xdc004000, P502, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1033: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P501, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1034: Form = Form::new(8, 0x2000, 0xdc006000, P597, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1035: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P598, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1036: Form = Form::new(8, 0x2000, 0xdc004000, P504, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1037: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P503, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1038: Form = Form::new(8, 0x2000, 0xdc006000, P599, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1039: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P600, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1040: Form = Form::new(8, 0x2000, 0xdc004000, P506, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1041: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P505, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1042: Form = Form::new(8, 0x2000, 0xdc006000, P601, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1043: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P602, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1044: Form = Form::new(8, 0x2000, 0xdc004000, P508, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1045: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P507, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1046: Form = Form::new(8, 0x2000, 0xdc006000, P603, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1047: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P604, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1048: Form = Form::new(8, 0x2000, 0xdc004000, P510, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1049: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P509, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1050: Form = Form::new(8, 0x2000, 0xdc006000, P605, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1051: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P606, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1052: Form = Form::new(8, 0x2000, 0xdc004000, P512, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1053: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P511, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1054: Form = Form::new(8, 0x2000, 0xdc006000, P607, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1055: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P608, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1056: Form = Form::new(8, 0x2000, 0xdc004000, P514, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1057: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P513, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1058: Form = Form::new(8, 0x2000, 0xdc006000, P609, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1059: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P610, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1060: Form = Form::new(8, 0x2000, 0xdc004000, P516, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1061: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P515, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1062: Form = Form::new(8, 0x2000, 0xdc006000, P611, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1063: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc004000, P612, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1064: Form = Form::new(8, 0x2000, 0xdc004000, P518, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1065: Form = Form::new(8, 0x7f000000002000, 0x7f0000dc006000, P517, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1066: Form = Form::new(8, 0x2000, 0xdc006000, P613, Q57, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1067: Form = Form::new(8, 0xff000000002000, 0x7f0000dc004000, P614, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1068: Form = Form::new(8, 0x80000000002000, 0xdc004000, P294, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1069: Form = Form::new(8, 0xff000000002000, 0x7f0000dc006000, P293, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1070: Form = Form::new(8, 0x80000000002000, 0xdc006000, P615, Q57, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1071: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P519, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1072: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P520, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1073: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P521, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1074: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P522, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1075: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P523, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1076: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P524, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1077: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P525, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1078: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P526, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1079: Form = Form::new(8, 0x7f000000002000, 0xdc000000, P527, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1080: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P523, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1081: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P528, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1082: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P524, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1083: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P529, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1084: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P530, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1085: Form = Form::new(8, 0x7f000000012000, 0xdc000000, P526, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1086: Form = Form::new(8, 0x7f000000012000, 0xdc010000, P531, Q58, Implicit::EXEC.0 | Implicit::FLAT_SCRATCH.0, 0);
static F1087: Form = Form::new(8, 0x13000, 0xe0000000, P532, Q59, Implicit::EXEC.0, 0);
static F1088: Form = Form::new(8, 0x80000000013000, 0xe0010000, P326, Q59, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1089: Form = Form::new(8, 0x13000, 0xe0001000, P533, Q59, Implicit::EXEC.0, 0);
static F1090: Form = Form::new(8, 0x80000000013000, 0xe0011000, P329, Q59, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1091: Form = Form::new(8, 0x13000, 0xe0002000, P533, Q59, Implicit::EXEC.0, 0);
static F1092: Form = Form::new(8, 0x80000000013000, 0xe0012000, P329, Q59, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1093: Form = Form::new(8, 0x13000, 0xe0003000, P534, Q59, Implicit::EXEC.0, 0);
static F1094: Form = Form::new(8, 0x80000000013000, 0xe0013000, P535, Q59, Implicit::EXEC.0 | Implicit::M0.0, 0);
static F1095: Form = Form::new(8, 0x13000, 0xe0000000, P536, Q60, Implicit::EXEC.0, 0);
static F1096: Form = Form::new(8, 0x13000, 0xe0001000, P537, Q60, Implicit::EXEC.0, 0);
static F1097: Form = Form::new(8, 0x13000, 0xe0002000, P537, Q60, Implicit::EXEC.0, 0);
static F1098: Form = Form::new(8, 0x13000, 0xe0003000, P538, Q60, Implicit::EXEC.0, 0);
static F1099: Form = Form::new(8, 0x13000, 0xe0000000, P539, Q60, Implicit::EXEC.0, 0);
static F1100: Form = Form::new(8, 0x13000, 0xe0001000, P540, Q60, Implicit::EXEC.0, 0);
static F1101: Form = Form::new(8, 0x13000, 0xe0002000, P540, Q60, Implicit::EXEC.0, 0);
static F1102: Form = Form::new(8, 0x13000, 0xe0003000, P541, Q60, Implicit::EXEC.0, 0);
static F1103: Form = Form::new(8, 0x13000, 0xe0000000, P542, Q60, Implicit::EXEC.0, 0);
static F1104: Form = Form::new(8, 0x13000, 0xe0001000, P543, Q60, Implicit::EXEC.0, 0);
static F1105: Form = Form::new(8, 0x13000, 0xe0002000, P543, Q60, Implicit::EXEC.0, 0);
static F1106: Form = Form::new(8, 0x13000, 0xe0003000, P544, Q60, Implicit::EXEC.0, 0);
static F1107: Form = Form::new(8, 0x13000, 0xe0000000, P545, Q60, Implicit::EXEC.0, 0);
static F1108: Form = Form::new(8, 0x13000, 0xe0001000, P546, Q60, Implicit::EXEC.0, 0);
static F1109: Form = Form::new(8, 0x13000, 0xe0002000, P546, Q60, Implicit::EXEC.0, 0);
static F1110: Form = Form::new(8, 0x13000, 0xe0003000, P547, Q60, Implicit::EXEC.0, 0);
static F1111: Form = Form::new(8, 0x13000, 0xe0000000, P548, Q60, Implicit::EXEC.0, 0);
static F1112: Form = Form::new(8, 0x13000, 0xe0001000, P549, Q60, Implicit::EXEC.0, 0);
static F1113: Form = Form::new(8, 0x13000, 0xe0002000, P549, Q60, Implicit::EXEC.0, 0);
static F1114: Form = Form::new(8, 0x13000, 0xe0003000, P550, Q60, Implicit::EXEC.0, 0);
static F1115: Form = Form::new(8, 0x13000, 0xe0000000, P551, Q60, Implicit::EXEC.0, 0);
static F1116: Form = Form::new(8, 0x13000, 0xe0001000, P552, Q60, Implicit::EXEC.0, 0);
static F1117: Form = Form::new(8, 0x13000, 0xe0002000, P552, Q60, Implicit::EXEC.0, 0);
static F1118: Form = Form::new(8, 0x13000, 0xe0003000, P553, Q60, Implicit::EXEC.0, 0);
static F1119: Form = Form::new(8, 0x13000, 0xe0000000, P554, Q60, Implicit::EXEC.0, 0);
static F1120: Form = Form::new(8, 0x13000, 0xe0001000, P555, Q60, Implicit::EXEC.0, 0);
static F1121: Form = Form::new(8, 0x13000, 0xe0002000, P555, Q60, Implicit::EXEC.0, 0);
static F1122: Form = Form::new(8, 0x13000, 0xe0003000, P556, Q60, Implicit::EXEC.0, 0);
static F1123: Form = Form::new(8, 0x13000, 0xe0000000, P557, Q60, Implicit::EXEC.0, 0);
static F1124: Form = Form::new(8, 0x13000, 0xe0001000, P558, Q60, Implicit::EXEC.0, 0);
static F1125: Form = Form::new(8, 0x13000, 0xe0002000, P558, Q60, Implicit::EXEC.0, 0);
static F1126: Form = Form::new(8, 0x13000, 0xe0003000, P559, Q60, Implicit::EXEC.0, 0);
static F1127: Form = Form::new(8, 0x13000, 0xe0000000, P560, Q60, Implicit::EXEC.0, 0);
static F1128: Form = Form::new(8, 0x13000, 0xe0001000, P561, Q60, Implicit::EXEC.0, 0);
static F1129: Form = Form::new(8, 0x13000, 0xe0002000, P561, Q60, Implicit::EXEC.0, 0);
static F1130: Form = Form::new(8, 0x13000, 0xe0003000, P562, Q60, Implicit::EXEC.0, 0);
static F1131: Form = Form::new(8, 0x80000000013000, 0xe0000000, P18, Q61, Implicit::EXEC.0, 0);
static F1132: Form = Form::new(8, 0x17000, 0xe0000000, P545, Q60, Implicit::EXEC.0, 0);
static F1133: Form = Form::new(8, 0x17000, 0xe0004000, P563, Q60, Implicit::EXEC.0, 0);
static F1134: Form = Form::new(8, 0x17000, 0xe0001000, P546, Q60, Implicit::EXEC.0, 0);
static F1135: Form = Form::new(8, 0x17000, 0xe0005000, P564, Q60, Implicit::EXEC.0, 0);
static F1136: Form = Form::new(8, 0x17000, 0xe0002000, P546, Q60, Implicit::EXEC.0, 0);
static F1137: Form = Form::new(8, 0x17000, 0xe0006000, P564, Q60, Implicit::EXEC.0, 0);
static F1138: Form = Form::new(8, 0x17000, 0xe0003000, P547, Q60, Implicit::EXEC.0, 0);
static F1139: Form = Form::new(8, 0x17000, 0xe0007000, P565, Q60, Implicit::EXEC.0, 0);
static F1140: Form = Form::new(8, 0x17000, 0xe0000000, P548, Q60, Implicit::EXEC.0, 0);
static F1141: Form = Form::new(8, 0x17000, 0xe0004000, P566, Q60, Implicit::EXEC.0, 0);
static F1142: Form = Form::new(8, 0x17000, 0xe0001000, P549, Q60, Implicit::EXEC.0, 0);
static F1143: Form = Form::new(8, 0x17000, 0xe0005000, P567, Q60, Implicit::EXEC.0, 0);
static F1144: Form = Form::new(8, 0x17000, 0xe0002000, P549, Q60, Implicit::EXEC.0, 0);
static F1145: Form = Form::new(8, 0x17000, 0xe0006000, P567, Q60, Implicit::EXEC.0, 0);
static F1146: Form = Form::new(8, 0x17000, 0xe0003000, P550, Q60, Implicit::EXEC.0, 0);
static F1147: Form = Form::new(8, 0x17000, 0xe0007000, P568, Q60, Implicit::EXEC.0, 0);
static F1148: Form = Form::new(8, 0x17000, 0xe0000000, P554, Q60, Implicit::EXEC.0, 0);
static F1149: Form = Form::new(8, 0x17000, 0xe0004000, P569, Q60, Implicit::EXEC.0, 0);
static F1150: Form = Form::new(8, 0x17000, 0xe0001000, P555, Q60, Implicit::EXEC.0, 0);
static F1151: Form = Form::new(8, 0x17000, 0xe0005000, P570, Q60, Implicit::EXEC.0, 0);
static F1152: Form = Form::new(8, 0x17000, 0xe0002000, P555, Q60, Implicit::EXEC.0, 0);
static F1153: Form = Form::new(8, 0x17000, 0xe0006000, P570, Q60, Implicit::EXEC.0, 0);
static F1154: Form = Form::new(8, 0x17000, 0xe0003000, P556, Q60, Implicit::EXEC.0, 0);
static F1155: Form = Form::new(8, 0x17000, 0xe0007000, P571, Q60, Implicit::EXEC.0, 0);
static F1156: Form = Form::new(8, 0x3000, 0xe8000000, P532, Q62, Implicit::EXEC.0, 0);
static F1157: Form = Form::new(8, 0x3000, 0xe8001000, P533, Q62, Implicit::EXEC.0, 0);
static F1158: Form = Form::new(8, 0x3000, 0xe8002000, P533, Q62, Implicit::EXEC.0, 0);
static F1159: Form = Form::new(8, 0x3000, 0xe8003000, P572, Q62, Implicit::EXEC.0, 0);
static F1160: Form = Form::new(8, 0x3000, 0xe8000000, P536, Q62, Implicit::EXEC.0, 0);
static F1161: Form = Form::new(8, 0x3000, 0xe8001000, P537, Q62, Implicit::EXEC.0, 0);
static F1162: Form = Form::new(8, 0x3000, 0xe8002000, P537, Q62, Implicit::EXEC.0, 0);
static F1163: Form = Form::new(8, 0x3000, 0xe8003000, P573, Q62, Implicit::EXEC.0, 0);
static F1164: Form = Form::new(8, 0x3000, 0xe8000000, P539, Q62, Implicit::EXEC.0, 0);
static F1165: Form = Form::new(8, 0x3000, 0xe8001000, P540, Q62, Implicit::EXEC.0, 0);
static F1166: Form = Form::new(8, 0x3000, 0xe8002000, P540, Q62, Implicit::EXEC.0, 0);
static F1167: Form = Form::new(8, 0x3000, 0xe8003000, P574, Q62, Implicit::EXEC.0, 0);
static F1168: Form = Form::new(8, 0x3000, 0xe8000000, P542, Q62, Implicit::EXEC.0, 0);
static F1169: Form = Form::new(8, 0x3000, 0xe8001000, P543, Q62, Implicit::EXEC.0, 0);
static F1170: Form = Form::new(8, 0x3000, 0xe8002000, P543, Q62, Implicit::EXEC.0, 0);
static F1171: Form = Form::new(8, 0x3000, 0xe8003000, P575, Q62, Implicit::EXEC.0, 0);
static F1172: Form = Form::new(8, 0x3000, 0xe8000000, P545, Q62, Implicit::EXEC.0, 0);
static F1173: Form = Form::new(8, 0x3000, 0xe8001000, P546, Q62, Implicit::EXEC.0, 0);
static F1174: Form = Form::new(8, 0x3000, 0xe8002000, P546, Q62, Implicit::EXEC.0, 0);
static F1175: Form = Form::new(8, 0x3000, 0xe8003000, P576, Q62, Implicit::EXEC.0, 0);
static F1176: Form = Form::new(8, 0x3000, 0xe8000000, P548, Q62, Implicit::EXEC.0, 0);
static F1177: Form = Form::new(8, 0x3000, 0xe8001000, P549, Q62, Implicit::EXEC.0, 0);
static F1178: Form = Form::new(8, 0x3000, 0xe8002000, P549, Q62, Implicit::EXEC.0, 0);
static F1179: Form = Form::new(8, 0x3000, 0xe8003000, P577, Q62, Implicit::EXEC.0, 0);
static F1180: Form = Form::new(8, 0x3000, 0xe8000000, P551, Q62, Implicit::EXEC.0, 0);
static F1181: Form = Form::new(8, 0x3000, 0xe8001000, P552, Q62, Implicit::EXEC.0, 0);
static F1182: Form = Form::new(8, 0x3000, 0xe8002000, P552, Q62, Implicit::EXEC.0, 0);
static F1183: Form = Form::new(8, 0x3000, 0xe8003000, P578, Q62, Implicit::EXEC.0, 0);
static F1184: Form = Form::new(8, 0x3000, 0xe8000000, P554, Q62, Implicit::EXEC.0, 0);
static F1185: Form = Form::new(8, 0x3000, 0xe8001000, P555, Q62, Implicit::EXEC.0, 0);
static F1186: Form = Form::new(8, 0x3000, 0xe8002000, P555, Q62, Implicit::EXEC.0, 0);
static F1187: Form = Form::new(8, 0x3000, 0xe8003000, P579, Q62, Implicit::EXEC.0, 0);
static F1188: Form = Form::new(8, 0x3000, 0xe8000000, P557, Q62, Implicit::EXEC.0, 0);
static F1189: Form = Form::new(8, 0x3000, 0xe8001000, P558, Q62, Implicit::EXEC.0, 0);
static F1190: Form = Form::new(8, 0x3000, 0xe8002000, P558, Q62, Implicit::EXEC.0, 0);
static F1191: Form = Form::new(8, 0x3000, 0xe8003000, P580, Q62, Implicit::EXEC.0, 0);
static F1192: Form = Form::new(8, 0x3000, 0xe8000000, P560, Q62, Implicit::EXEC.0, 0);
static F1193: Form = Form::new(8, 0x3000, 0xe8001000, P561, Q62, Implicit::EXEC.0, 0);
static F1194: Form = Form::new(8, 0x3000, 0xe8002000, P561, Q62, Implicit::EXEC.0, 0);
static F1195: Form = Form::new(8, 0x3000, 0xe8003000, P581, Q62, Implicit::EXEC.0, 0);
static F1196: Form = Form::new(8, 0xc0000000000000, 0xff00e4007e0000fa, P616, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc0000000000000);
static F1197: Form = Form::new(4, 0x0, 0x7e000100, P617, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1198: Form = Form::new(8, 0x0, 0xff00e400000000fa, P618, Q1, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1199: Form = Form::new(4, 0x0, 0x100, P619, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1200: Form = Form::new(16, 0xc0000000ff807e000000000000000000, 0x44020100d3800a0000020100d3ac0000, P620, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1201: Form = Form::new(16, 0xe0000000ff807e000000000000000000, 0x84020100d3800a0000020100d3ac0000, P621, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1202: Form = Form::new(16, 0xff807e000000000000000000, 0x4020100d3800a0000020100d3ac0000, P622, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1203: Form = Form::new(16, 0xc0000000ff807f000000000000000000, 0x44020100d3800c0000020100d3ac0000, P623, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1204: Form = Form::new(16, 0xe0000000ff807f000000000000000000, 0x84020100d3800c0000020100d3ac0000, P624, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1205: Form = Form::new(16, 0xff807f000000000000000000, 0x4020100d3800c0000020100d3ac0000, P625, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1206: Form = Form::new(16, 0xc0000000ff8078000000000000000000, 0x44020100d380080000020100d3ac0000, P626, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1207: Form = Form::new(16, 0xe0000000ff8078000000000000000000, 0x84020100d380080000020100d3ac0000, P627, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1208: Form = Form::new(16, 0xff8078000000000000000000, 0x4020100d380080000020100d3ac0000, P628, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1209: Form = Form::new(16, 0xc0000000ff807e000000000000000000, 0x44020100d3800a0000020100d3ac0000, P629, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1210: Form = Form::new(16, 0xe0000000ff807e000000000000000000, 0x84020100d3800a0000020100d3ac0000, P630, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1211: Form = Form::new(16, 0xff807e000000000000000000, 0x4020100d3800a0000020100d3ac0000, P631, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1212: Form = Form::new(16, 0xc0000000ff807f000000000000000000, 0x44020100d3800c0000020100d3ac0000, P632, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1213: Form = Form::new(16, 0xe0000000ff807f000000000000000000, 0x84020100d3800c0000020100d3ac0000, P633, Q63, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1214: Form = Form::new(16, 0xff807f000000000000000000, 0x4020100d3800c0000020100d3ac0000, P634, Q64, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1215: Form = Form::new(16, 0xc0000000ff8078000000000000000000, 0x44020100d380080000020100d3ac0000, P635, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1216: Form = Form::new(16, 0xe0000000ff8078000000000000000000, 0x84020100d380080000020100d3ac0000, P636, Q65, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1217: Form = Form::new(16, 0xff8078000000000000000000, 0x4020100d380080000020100d3ac0000, P637, Q66, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1218: Form = Form::new(8, 0x0, 0x4020100d3800000, P638, Q13, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1219: Form = Form::new(8, 0x800000000000a4ff, 0x20100d3804000, P639, Q67, Implicit::EXEC.0, 0).unused(0x80000000000024ff);
static F1220: Form = Form::new(8, 0xc000000000007e00, 0x44020100d3800200, P640, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1221: Form = Form::new(8, 0xe000000000007e00, 0x84020100d3800200, P641, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1222: Form = Form::new(8, 0x7e00, 0x4020100d3800200, P642, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1223: Form = Form::new(8, 0xc000000000007f00, 0x44020100d3800400, P643, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1224: Form = Form::new(8, 0xe000000000007f00, 0x84020100d3800400, P644, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1225: Form = Form::new(8, 0x7f00, 0x4020100d3800400, P645, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1226: Form = Form::new(8, 0xc000000000007800, 0x44020100d3800000, P646, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1227: Form = Form::new(8, 0xe000000000007800, 0x84020100d3800000, P647, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1228: Form = Form::new(8, 0x7800, 0x4020100d3800000, P648, Q71, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1229: Form = Form::new(8, 0xc000000000007e00, 0x44020100d3800200, P649, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1230: Form = Form::new(8, 0xe000000000007e00, 0x84020100d3800200, P650, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1231: Form = Form::new(8, 0x7e00, 0x4020100d3800200, P651, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1232: Form = Form::new(8, 0xc000000000007f00, 0x44020100d3800400, P652, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1233: Form = Form::new(8, 0xe000000000007f00, 0x84020100d3800400, P653, Q68, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1234: Form = Form::new(8, 0x7f00, 0x4020100d3800400, P654, Q69, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1235: Form = Form::new(8, 0xc000000000007800, 0x44020100d3800000, P655, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1236: Form = Form::new(8, 0xe000000000007800, 0x84020100d3800000, P656, Q70, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1237: Form = Form::new(8, 0x7800, 0x4020100d3800000, P657, Q71, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1238: Form = Form::new(8, 0x0, 0x4020100d3800000, P644, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1239: Form = Form::new(8, 0x0, 0x4020100d3800000, P653, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1240: Form = Form::new(8, 0x0, 0x4020100d3800000, P658, Q39, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1241: Form = Form::new(8, 0xe000000000000000, 0x4020100d3800000, P659, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1242: Form = Form::new(8, 0xe000000000000000, 0x4020100d3800000, P660, Q53, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1243: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P661, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1244: Form = Form::new(8, 0xf800000000008700, 0x100d0000000, P662, Q72, Implicit::EXEC.0, 0).unused(0xc000000000000600);
static F1245: Form = Form::new(8, 0xc000000000000600, 0x100d0000000, P663, Q17, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0xc000000000000600);
static F1246: Form = Form::new(8, 0x8000, 0x4020100d0000000, P226, Q73, Implicit::EXEC.0, 0);
static F1247: Form = Form::new(8, 0xf800, 0x4020100d0000000, P215, Q74, Implicit::EXEC.0, 0);
static F1248: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P664, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1249: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P665, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1250: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P666, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1251: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P667, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1252: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P668, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1253: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P669, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1254: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P670, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1255: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P671, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1256: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P672, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1257: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P673, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1258: Form = Form::new(8, 0x1800000000008000, 0x20100d0000000, P669, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1259: Form = Form::new(8, 0x1800000000008000, 0x20100d0000000, P671, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1260: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P674, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1261: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P675, Q56, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1262: Form = Form::new(8, 0xf800000000008700, 0x4020100d0000000, P676, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1263: Form = Form::new(8, 0xf800000000008700, 0x4020100d0000000, P677, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1264: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P678, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F1265: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P679, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F1266: Form = Form::new(8, 0xf800000000008700, 0x4020100d0000000, P680, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0);
static F1267: Form = Form::new(8, 0xf800000000008700, 0x20100d0000000, P681, Q0, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000000400);
static F1268: Form = Form::new(8, 0x1800000000008000, 0x4020100d0000000, P682, Q56, Implicit::EXEC.0, 0);
static F1269: Form = Form::new(8, 0x8000000000000400, 0x20100d0000000, P197, Q17, Implicit::EXEC.0, 0).unused(0x8000000000000400);
static F1270: Form = Form::new(8, 0x8000000000002400, 0x20100d0000000, P197, Q17, Implicit::EXEC.0, 0).unused(0x8000000000002400);
static F1271: Form = Form::new(8, 0x980000000000a400, 0x20100d0000000, P224, Q55, Implicit::EXEC.0 | Implicit::MODE.0, 0).unused(0x8000000000002400);
static F1272: Form = Form::new(8, 0x0, 0x4020100d0000000, P214, Q17, Implicit::EXEC.0, 0);
static F1273: Form = Form::new(8, 0xffff0000000000, 0xd8000000, P683, Q26, Implicit::EXEC.0, 0).unused(0xffff0000000000);
static F1274: Form = Form::new(8, 0x13000, 0xe0000000, P539, Q59, Implicit::EXEC.0, 0);
static F1275: Form = Form::new(8, 0x13000, 0xe0001000, P540, Q59, Implicit::EXEC.0, 0);
static F1276: Form = Form::new(8, 0x13000, 0xe0002000, P540, Q59, Implicit::EXEC.0, 0);
static F1277: Form = Form::new(8, 0x13000, 0xe0003000, P541, Q59, Implicit::EXEC.0, 0);
static F1278: Form = Form::new(8, 0x13000, 0xe0000000, P542, Q59, Implicit::EXEC.0, 0);
static F1279: Form = Form::new(8, 0x13000, 0xe0001000, P543, Q59, Implicit::EXEC.0, 0);
static F1280: Form = Form::new(8, 0x13000, 0xe0002000, P543, Q59, Implicit::EXEC.0, 0);
static F1281: Form = Form::new(8, 0x13000, 0xe0003000, P544, Q59, Implicit::EXEC.0, 0);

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
static P10: &[Slot] = &[S7];
static P11: &[Slot] = &[S1];
static P12: &[Slot] = &[S2, S1];
static P13: &[Slot] = &[S1, S8];
static P14: &[Slot] = &[S3, S8];
static P15: &[Slot] = &[S1, S9];
static P16: &[Slot] = &[S3, S10];
static P17: &[Slot] = &[S11];
static P18: &[Slot] = &[];
static P19: &[Slot] = &[S0, S12];
static P20: &[Slot] = &[S4, S12];
static P21: &[Slot] = &[S13, S12];
static P22: &[Slot] = &[S4, S12, S14];
static P23: &[Slot] = &[S15, S11];
static P24: &[Slot] = &[S0, S11];
static P25: &[Slot] = &[S11, S13];
static P26: &[Slot] = &[S11, S16];
static P27: &[Slot] = &[S2, S11];
static P28: &[Slot] = &[S0, S1, S8];
static P29: &[Slot] = &[S2, S3, S10];
static P30: &[Slot] = &[S2, S3, S8];
static P31: &[Slot] = &[S2, S1, S8];
static P32: &[Slot] = &[S17, S18];
static P33: &[Slot] = &[S19, S18];
static P34: &[Slot] = &[S17, S20];
static P35: &[Slot] = &[S17, S21];
static P36: &[Slot] = &[S19, S20];
static P37: &[Slot] = &[S17, S22];
static P38: &[Slot] = &[S23, S24];
static P39: &[Slot] = &[S23, S25];
static P40: &[Slot] = &[S23, S26];
static P41: &[Slot] = &[S23, S27];
static P42: &[Slot] = &[S23, S28];
static P43: &[Slot] = &[S29, S30];
static P44: &[Slot] = &[S23, S31];
static P45: &[Slot] = &[S32, S28];
static P46: &[Slot] = &[S23, S33];
static P47: &[Slot] = &[S23, S34];
static P48: &[Slot] = &[S32, S33];
static P49: &[Slot] = &[S32, S31];
static P50: &[Slot] = &[S23, S35];
static P51: &[Slot] = &[S17, S36];
static P52: &[Slot] = &[S37, S25, S38];
static P53: &[Slot] = &[S39, S25, S38];
static P54: &[Slot] = &[S37, S26, S40];
static P55: &[Slot] = &[S39, S26, S40];
static P56: &[Slot] = &[S37, S26, S41];
static P57: &[Slot] = &[S39, S26, S41];
static P58: &[Slot] = &[S37, S25, S42];
static P59: &[Slot] = &[S39, S25, S42];
static P60: &[Slot] = &[S37, S27, S43];
static P61: &[Slot] = &[S39, S27, S43];
static P62: &[Slot] = &[S37, S24, S44];
static P63: &[Slot] = &[S39, S24, S44];
static P64: &[Slot] = &[S37, S33, S45];
static P65: &[Slot] = &[S37, S31, S45];
static P66: &[Slot] = &[S37, S34, S45];
static P67: &[Slot] = &[S37, S34, S46];
static P68: &[Slot] = &[S37, S33, S47];
static P69: &[Slot] = &[S37, S31, S48];
static P70: &[Slot] = &[S37, S35, S49];
static P71: &[Slot] = &[S37, S28, S45];
static P72: &[Slot] = &[S37, S50, S51];
static P73: &[Slot] = &[S17, S52, S53, S54];
static P74: &[Slot] = &[S17, S20, S55];
static P75: &[Slot] = &[S17, S18, S45];
static P76: &[Slot] = &[S17, S20, S55, S56];
static P77: &[Slot] = &[S17, S57, S18, S45];
static P78: &[Slot] = &[S17, S57, S18, S45, S54];
static P79: &[Slot] = &[S17, S21, S58];
static P80: &[Slot] = &[S17, S21, S58, S56];
static P81: &[Slot] = &[S17, S22, S49];
static P82: &[Slot] = &[S17, S21, S46];
static P83: &[Slot] = &[S23, S25, S42, S54];
static P84: &[Slot] = &[S23, S25, S42];
static P85: &[Slot] = &[S23, S24, S44];
static P86: &[Slot] = &[S23, S57, S24, S44];
static P87: &[Slot] = &[S23, S57, S24, S44, S54];
static P88: &[Slot] = &[S23, S26, S41];
static P89: &[Slot] = &[S23, S27, S43];
static P90: &[Slot] = &[S23, S26, S40];
static P91: &[Slot] = &[S23, S33, S45, S54];
static P92: &[Slot] = &[S23, S33, S47];
static P93: &[Slot] = &[S23, S28, S45];
static P94: &[Slot] = &[S17, S33, S47, S56];
static P95: &[Slot] = &[S23, S33, S59, S60];
static P96: &[Slot] = &[S23, S33, S61, S62];
static P97: &[Slot] = &[S23, S57, S28, S45];
static P98: &[Slot] = &[S23, S57, S28, S45, S54];
static P99: &[Slot] = &[S23, S34, S46];
static P100: &[Slot] = &[S17, S34, S46, S56];
static P101: &[Slot] = &[S23, S34, S63, S60];
static P102: &[Slot] = &[S23, S34, S61, S64];
static P103: &[Slot] = &[S23, S35, S49];
static P104: &[Slot] = &[S65, S66, S67];
static P105: &[Slot] = &[S65, S66];
static P106: &[Slot] = &[S65, S66, S68];
static P107: &[Slot] = &[S69, S66, S67];
static P108: &[Slot] = &[S69, S66];
static P109: &[Slot] = &[S69, S66, S68];
static P110: &[Slot] = &[S70, S66, S67];
static P111: &[Slot] = &[S70, S66];
static P112: &[Slot] = &[S70, S66, S68];
static P113: &[Slot] = &[S71, S66, S67];
static P114: &[Slot] = &[S71, S66];
static P115: &[Slot] = &[S71, S66, S68];
static P116: &[Slot] = &[S72, S66, S67];
static P117: &[Slot] = &[S72, S66];
static P118: &[Slot] = &[S72, S66, S68];
static P119: &[Slot] = &[S65, S73, S67];
static P120: &[Slot] = &[S65, S73];
static P121: &[Slot] = &[S65, S73, S68];
static P122: &[Slot] = &[S69, S73, S67];
static P123: &[Slot] = &[S69, S73];
static P124: &[Slot] = &[S69, S73, S68];
static P125: &[Slot] = &[S70, S73, S67];
static P126: &[Slot] = &[S70, S73];
static P127: &[Slot] = &[S70, S73, S68];
static P128: &[Slot] = &[S71, S73, S67];
static P129: &[Slot] = &[S71, S73];
static P130: &[Slot] = &[S71, S73, S68];
static P131: &[Slot] = &[S72, S73, S67];
static P132: &[Slot] = &[S72, S73];
static P133: &[Slot] = &[S72, S73, S68];
static P134: &[Slot] = &[S74, S66, S67];
static P135: &[Slot] = &[S74, S66];
static P136: &[Slot] = &[S74, S66, S68];
static P137: &[Slot] = &[S75, S66, S67];
static P138: &[Slot] = &[S75, S66];
static P139: &[Slot] = &[S75, S66, S68];
static P140: &[Slot] = &[S76, S66, S67];
static P141: &[Slot] = &[S76, S66];
static P142: &[Slot] = &[S76, S66, S68];
static P143: &[Slot] = &[S74, S73, S67];
static P144: &[Slot] = &[S74, S73];
static P145: &[Slot] = &[S74, S73, S68];
static P146: &[Slot] = &[S75, S73, S67];
static P147: &[Slot] = &[S75, S73];
static P148: &[Slot] = &[S75, S73, S68];
static P149: &[Slot] = &[S76, S73, S67];
static P150: &[Slot] = &[S76, S73];
static P151: &[Slot] = &[S76, S73, S68];
static P152: &[Slot] = &[S69];
static P153: &[Slot] = &[S77, S66, S67];
static P154: &[Slot] = &[S77, S66];
static P155: &[Slot] = &[S77, S66, S68];
static P156: &[Slot] = &[S77, S73, S67];
static P157: &[Slot] = &[S77, S73];
static P158: &[Slot] = &[S77, S73, S68];
static P159: &[Slot] = &[S66, S67];
static P160: &[Slot] = &[S66];
static P161: &[Slot] = &[S66, S68];
static P162: &[Slot] = &[S74, S73, S67, S78];
static P163: &[Slot] = &[S74, S73, S78];
static P164: &[Slot] = &[S74, S73, S68, S78];
static P165: &[Slot] = &[S75, S73, S67, S79];
static P166: &[Slot] = &[S75, S73, S79];
static P167: &[Slot] = &[S75, S73, S68, S79];
static P168: &[Slot] = &[S76, S73, S67, S80];
static P169: &[Slot] = &[S76, S73, S80];
static P170: &[Slot] = &[S76, S73, S68, S80];
static P171: &[Slot] = &[S74, S66, S67, S78];
static P172: &[Slot] = &[S74, S66, S78];
static P173: &[Slot] = &[S74, S66, S68, S78];
static P174: &[Slot] = &[S75, S66, S67, S79];
static P175: &[Slot] = &[S75, S66, S79];
static P176: &[Slot] = &[S75, S66, S68, S79];
static P177: &[Slot] = &[S76, S66, S67, S80];
static P178: &[Slot] = &[S76, S66, S80];
static P179: &[Slot] = &[S76, S66, S68, S80];
static P180: &[Slot] = &[S81, S82, S83, S84];
static P181: &[Slot] = &[S85, S86, S87, S88];
static P182: &[Slot] = &[S85, S86, S87];
static P183: &[Slot] = &[S85, S89, S90, S91];
static P184: &[Slot] = &[S85, S89, S90];
static P185: &[Slot] = &[S85, S92, S93, S94];
static P186: &[Slot] = &[S95, S92, S93, S94];
static P187: &[Slot] = &[S96, S97, S98];
static P188: &[Slot] = &[S96, S99, S98];
static P189: &[Slot] = &[S96, S92, S98];
static P190: &[Slot] = &[S96, S92, S93];
static P191: &[Slot] = &[S96, S97, S100];
static P192: &[Slot] = &[S96, S99, S101];
static P193: &[Slot] = &[S96, S102, S103];
static P194: &[Slot] = &[S96, S104, S98];
static P195: &[Slot] = &[S96, S105, S106];
static P196: &[Slot] = &[S85, S107, S108, S109];
static P197: &[Slot] = &[S85, S97, S100];
static P198: &[Slot] = &[S85, S104, S98];
static P199: &[Slot] = &[S95, S97, S100, S110];
static P200: &[Slot] = &[S85, S111, S104, S98];
static P201: &[Slot] = &[S85, S111, S104, S98, S109];
static P202: &[Slot] = &[S85, S92, S93];
static P203: &[Slot] = &[S95, S92, S93, S110];
static P204: &[Slot] = &[S85, S102, S103];
static P205: &[Slot] = &[S85, S92, S112];
static P206: &[Slot] = &[S85, S104];
static P207: &[Slot] = &[S85, S99];
static P208: &[Slot] = &[S113, S104];
static P209: &[Slot] = &[S85, S97];
static P210: &[Slot] = &[S85, S92];
static P211: &[Slot] = &[S113, S97];
static P212: &[Slot] = &[S113, S99];
static P213: &[Slot] = &[S85, S102];
static P214: &[Slot] = &[S85, S97, S100, S114];
static P215: &[Slot] = &[S85, S104, S98, S115];
static P216: &[Slot] = &[S113, S99, S101, S116];
static P217: &[Slot] = &[S85, S97, S98, S115];
static P218: &[Slot] = &[S85, S111, S117, S118, S119];
static P219: &[Slot] = &[S113, S111, S120, S121, S122];
static P220: &[Slot] = &[S113, S105, S98, S123];
static P221: &[Slot] = &[S124, S105, S98, S125];
static P222: &[Slot] = &[S113, S111, S104, S98, S123];
static P223: &[Slot] = &[S85, S102, S103, S126];
static P224: &[Slot] = &[S95, S97, S98];
static P225: &[Slot] = &[S85, S102, S103, S115];
static P226: &[Slot] = &[S95, S102, S103, S126];
static P227: &[Slot] = &[S85, S127, S128];
static P228: &[Slot] = &[S95, S127, S128];
static P229: &[Slot] = &[S85, S129, S128];
static P230: &[Slot] = &[S85, S127, S128, S130];
static P231: &[Slot] = &[S95, S127, S128, S130];
static P232: &[Slot] = &[S113, S99, S101];
static P233: &[Slot] = &[S113, S99, S98];
static P234: &[Slot] = &[S85, S97, S98];
static P235: &[Slot] = &[S131, S132, S133];
static P236: &[Slot] = &[S95, S134, S133];
static P237: &[Slot] = &[S113, S104, S106];
static P238: &[Slot] = &[S95, S102, S103];
static P239: &[Slot] = &[S135, S136, S137];
static P240: &[Slot] = &[S138, S136, S137];
static P241: &[Slot] = &[S135, S139, S137];
static P242: &[Slot] = &[S140, S141];
static P243: &[Slot] = &[S140, S141, S142];
static P244: &[Slot] = &[S141];
static P245: &[Slot] = &[S143, S140, S141];
static P246: &[Slot] = &[S143, S140, S141, S142];
static P247: &[Slot] = &[S144, S140, S141, S142];
static P248: &[Slot] = &[S143, S140];
static P249: &[Slot] = &[S144, S140];
static P250: &[Slot] = &[S140, S145];
static P251: &[Slot] = &[S140, S145, S146];
static P252: &[Slot] = &[S147, S140];
static P253: &[Slot] = &[S144, S140, S145];
static P254: &[Slot] = &[S144, S140, S145, S146];
static P255: &[Slot] = &[S148, S140, S145, S146];
static P256: &[Slot] = &[S148, S140];
static P257: &[Slot] = &[S140];
static P258: &[Slot] = &[S149];
static P259: &[Slot] = &[S143];
static P260: &[Slot] = &[S140, S150];
static P261: &[Slot] = &[S140, S151];
static P262: &[Slot] = &[S152, S140];
static P263: &[Slot] = &[S143, S153, S154];
static P264: &[Slot] = &[S143, S140, S155];
static P265: &[Slot] = &[S153, S154];
static P266: &[Slot] = &[S140, S156];
static P267: &[Slot] = &[S144, S153, S154];
static P268: &[Slot] = &[S144, S140, S155];
static P269: &[Slot] = &[S152, S153, S154];
static P270: &[Slot] = &[S152, S140, S155];
static P271: &[Slot] = &[S148, S153, S154];
static P272: &[Slot] = &[S148, S140, S155];
static P273: &[Slot] = &[S153, S141, S154];
static P274: &[Slot] = &[S140, S141, S155];
static P275: &[Slot] = &[S153, S145, S154];
static P276: &[Slot] = &[S140, S145, S155];
static P277: &[Slot] = &[S153, S150, S154];
static P278: &[Slot] = &[S140, S150, S155];
static P279: &[Slot] = &[S153, S151, S154];
static P280: &[Slot] = &[S140, S151, S155];
static P281: &[Slot] = &[S147, S153, S154];
static P282: &[Slot] = &[S147, S140, S155];
static P283: &[Slot] = &[S143, S153, S141, S154];
static P284: &[Slot] = &[S143, S140, S141, S155];
static P285: &[Slot] = &[S143, S153, S145, S154];
static P286: &[Slot] = &[S143, S140, S145, S155];
static P287: &[Slot] = &[S144, S153, S145, S154];
static P288: &[Slot] = &[S144, S140, S145, S155];
static P289: &[Slot] = &[S144, S153, S151, S154];
static P290: &[Slot] = &[S144, S140, S151, S155];
static P291: &[Slot] = &[S143, S140, S154];
static P292: &[Slot] = &[S143, S154, S157];
static P293: &[Slot] = &[S140, S154];
static P294: &[Slot] = &[S154, S157];
static P295: &[Slot] = &[S144, S140, S154];
static P296: &[Slot] = &[S144, S154, S157];
static P297: &[Slot] = &[S152, S140, S154];
static P298: &[Slot] = &[S152, S154, S157];
static P299: &[Slot] = &[S148, S140, S154];
static P300: &[Slot] = &[S148, S154, S157];
static P301: &[Slot] = &[S140, S141, S154];
static P302: &[Slot] = &[S154, S141, S157];
static P303: &[Slot] = &[S140, S145, S154];
static P304: &[Slot] = &[S154, S145, S157];
static P305: &[Slot] = &[S140, S150, S154];
static P306: &[Slot] = &[S154, S150, S157];
static P307: &[Slot] = &[S140, S151, S154];
static P308: &[Slot] = &[S154, S151, S157];
static P309: &[Slot] = &[S147, S140, S154];
static P310: &[Slot] = &[S147, S154, S157];
static P311: &[Slot] = &[S143, S153];
static P312: &[Slot] = &[S144, S153];
static P313: &[Slot] = &[S152, S153];
static P314: &[Slot] = &[S148, S153];
static P315: &[Slot] = &[S153, S141];
static P316: &[Slot] = &[S153, S145];
static P317: &[Slot] = &[S153, S150];
static P318: &[Slot] = &[S153, S151];
static P319: &[Slot] = &[S147, S153];
static P320: &[Slot] = &[S158, S153, S159];
static P321: &[Slot] = &[S158, S153, S160];
static P322: &[Slot] = &[S161, S153, S160];
static P323: &[Slot] = &[S161, S153, S162];
static P324: &[Slot] = &[S163, S154, S164, S165];
static P325: &[Slot] = &[S166, S154, S164, S165];
static P326: &[Slot] = &[S154, S164, S165];
static P327: &[Slot] = &[S163, S140, S164, S165];
static P328: &[Slot] = &[S166, S140, S164, S165];
static P329: &[Slot] = &[S140, S164, S165];
static P330: &[Slot] = &[S163, S153, S164, S165];
static P331: &[Slot] = &[S166, S153, S164, S165];
static P332: &[Slot] = &[S153, S164, S165];
static P333: &[Slot] = &[S167, S154, S164, S165];
static P334: &[Slot] = &[S167, S140, S164, S165];
static P335: &[Slot] = &[S167, S153, S164, S165];
static P336: &[Slot] = &[S168, S154, S164, S165];
static P337: &[Slot] = &[S168, S140, S164, S165];
static P338: &[Slot] = &[S168, S153, S164, S165];
static P339: &[Slot] = &[S169, S154, S164, S165];
static P340: &[Slot] = &[S169, S140, S164, S165];
static P341: &[Slot] = &[S169, S153, S164, S165];
static P342: &[Slot] = &[S141, S154, S164, S165];
static P343: &[Slot] = &[S145, S154, S164, S165];
static P344: &[Slot] = &[S141, S140, S164, S165];
static P345: &[Slot] = &[S145, S140, S164, S165];
static P346: &[Slot] = &[S141, S153, S164, S165];
static P347: &[Slot] = &[S145, S153, S164, S165];
static P348: &[Slot] = &[S150, S154, S164, S165];
static P349: &[Slot] = &[S150, S140, S164, S165];
static P350: &[Slot] = &[S150, S153, S164, S165];
static P351: &[Slot] = &[S151, S154, S164, S165];
static P352: &[Slot] = &[S151, S140, S164, S165];
static P353: &[Slot] = &[S151, S153, S164, S165];
static P354: &[Slot] = &[S170, S154, S164, S165];
static P355: &[Slot] = &[S170, S140, S164, S165];
static P356: &[Slot] = &[S170, S153, S164, S165];
static P357: &[Slot] = &[S171, S154, S164, S165];
static P358: &[Slot] = &[S172, S154, S164, S165];
static P359: &[Slot] = &[S171, S140, S164, S165];
static P360: &[Slot] = &[S172, S140, S164, S165];
static P361: &[Slot] = &[S171, S153, S164, S165];
static P362: &[Slot] = &[S172, S153, S164, S165];
static P363: &[Slot] = &[S173, S154, S164, S165];
static P364: &[Slot] = &[S173, S140, S164, S165];
static P365: &[Slot] = &[S173, S153, S164, S165];
static P366: &[Slot] = &[S164, S165];
static P367: &[Slot] = &[S141, S154, S164, S165, S174];
static P368: &[Slot] = &[S141, S140, S164, S165, S174];
static P369: &[Slot] = &[S141, S153, S164, S165, S174];
static P370: &[Slot] = &[S145, S154, S164, S165, S175];
static P371: &[Slot] = &[S145, S140, S164, S165, S175];
static P372: &[Slot] = &[S145, S153, S164, S165, S175];
static P373: &[Slot] = &[S151, S154, S164, S165, S176];
static P374: &[Slot] = &[S151, S140, S164, S165, S176];
static P375: &[Slot] = &[S151, S153, S164, S165, S176];
static P376: &[Slot] = &[S163, S140, S177];
static P377: &[Slot] = &[S141, S140, S177];
static P378: &[Slot] = &[S141, S140, S177, S174];
static P379: &[Slot] = &[S145, S140, S177];
static P380: &[Slot] = &[S145, S140, S177, S175];
static P381: &[Slot] = &[S163, S140, S177, S178];
static P382: &[Slot] = &[S163, S153, S177, S178];
static P383: &[Slot] = &[S163, S179, S177, S178];
static P384: &[Slot] = &[S163, S180, S177, S178];
static P385: &[Slot] = &[S168, S140, S177, S178];
static P386: &[Slot] = &[S168, S153, S177, S178];
static P387: &[Slot] = &[S168, S179, S177, S178];
static P388: &[Slot] = &[S168, S180, S177, S178];
static P389: &[Slot] = &[S85, S89, S90, S181];
static P390: &[Slot] = &[S85, S86, S87, S115];
static P391: &[Slot] = &[S17, S182, S183, S56];
static P392: &[Slot] = &[S17, S18, S45, S56];
static P393: &[Slot] = &[S23, S184, S185, S56];
static P394: &[Slot] = &[S17, S186, S187, S56];
static P395: &[Slot] = &[S17, S28, S45, S56];
static P396: &[Slot] = &[S23, S186, S187, S56];
static P397: &[Slot] = &[S188, S189, S190, S191];
static P398: &[Slot] = &[S192, S189, S190, S193];
static P399: &[Slot] = &[S194, S189, S190, S195];
static P400: &[Slot] = &[S188, S196, S197, S198];
static P401: &[Slot] = &[S192, S196, S197, S199];
static P402: &[Slot] = &[S194, S196, S197, S200];
static P403: &[Slot] = &[S188, S189, S190, S198];
static P404: &[Slot] = &[S192, S189, S190, S199];
static P405: &[Slot] = &[S194, S189, S190, S200];
static P406: &[Slot] = &[S85, S201];
static P407: &[Slot] = &[S202, S104];
static P408: &[Slot] = &[S95, S203, S204, S110];
static P409: &[Slot] = &[S95, S104, S98, S110];
static P410: &[Slot] = &[S85, S203, S204, S110];
static P411: &[Slot] = &[S17, S205];
static P412: &[Slot] = &[S206, S18];
static P413: &[Slot] = &[S206, S20];
static P414: &[Slot] = &[S206, S205];
static P415: &[Slot] = &[S23, S207];
static P416: &[Slot] = &[S208, S28];
static P417: &[Slot] = &[S208, S33];
static P418: &[Slot] = &[S208, S207];
static P419: &[Slot] = &[S209, S210];
static P420: &[Slot] = &[S37, S207, S45];
static P421: &[Slot] = &[S37, S207, S211];
static P422: &[Slot] = &[S37, S212, S213];
static P423: &[Slot] = &[S206, S205, S214, S215];
static P424: &[Slot] = &[S206, S207, S211, S215];
static P425: &[Slot] = &[S216, S217, S218, S219];
static P426: &[Slot] = &[S216, S217, S218];
static P427: &[Slot] = &[S216, S220, S221];
static P428: &[Slot] = &[S222, S189, S190, S223];
static P429: &[Slot] = &[S224, S189, S190, S225];
static P430: &[Slot] = &[S226, S189, S190, S227];
static P431: &[Slot] = &[S222, S228, S229, S230];
static P432: &[Slot] = &[S224, S228, S229, S231];
static P433: &[Slot] = &[S226, S228, S229, S232];
static P434: &[Slot] = &[S222, S189, S190, S230];
static P435: &[Slot] = &[S224, S189, S190, S231];
static P436: &[Slot] = &[S226, S189, S190, S232];
static P437: &[Slot] = &[S233, S228, S229, S234];
static P438: &[Slot] = &[S235, S228, S229, S236];
static P439: &[Slot] = &[S96, S237, S98];
static P440: &[Slot] = &[S96, S237, S238];
static P441: &[Slot] = &[S96, S239, S240];
static P442: &[Slot] = &[S241, S237, S238, S242];
static P443: &[Slot] = &[S85, S237];
static P444: &[Slot] = &[S216, S104];
static P445: &[Slot] = &[S216, S97];
static P446: &[Slot] = &[S216, S237];
static P447: &[Slot] = &[S216, S237, S238, S243];
static P448: &[Slot] = &[S216, S111, S244, S245, S246];
static P449: &[Slot] = &[S216, S239, S98, S247];
static P450: &[Slot] = &[S248, S239, S98, S249];
static P451: &[Slot] = &[S216, S111, S104, S98, S247];
static P452: &[Slot] = &[S216, S237, S238];
static P453: &[Slot] = &[S216, S237, S98];
static P454: &[Slot] = &[S216, S104, S240];
static P455: &[Slot] = &[S140, S250];
static P456: &[Slot] = &[S140, S250, S251];
static P457: &[Slot] = &[S250];
static P458: &[Slot] = &[S252, S140, S250];
static P459: &[Slot] = &[S252, S140, S250, S251];
static P460: &[Slot] = &[S253, S140, S250, S251];
static P461: &[Slot] = &[S252, S140];
static P462: &[Slot] = &[S253, S140];
static P463: &[Slot] = &[S140, S254];
static P464: &[Slot] = &[S140, S254, S255];
static P465: &[Slot] = &[S256, S140];
static P466: &[Slot] = &[S253, S140, S254];
static P467: &[Slot] = &[S253, S140, S254, S255];
static P468: &[Slot] = &[S257, S140, S254, S255];
static P469: &[Slot] = &[S257, S140];
static P470: &[Slot] = &[S252];
static P471: &[Slot] = &[S140, S258];
static P472: &[Slot] = &[S140, S259];
static P473: &[Slot] = &[S260, S140];
static P474: &[Slot] = &[S158, S261, S154];
static P475: &[Slot] = &[S158, S140, S155];
static P476: &[Slot] = &[S261, S154];
static P477: &[Slot] = &[S262, S261, S154];
static P478: &[Slot] = &[S262, S140, S155];
static P479: &[Slot] = &[S263, S261, S154];
static P480: &[Slot] = &[S263, S140, S155];
static P481: &[Slot] = &[S264, S261, S154];
static P482: &[Slot] = &[S264, S140, S155];
static P483: &[Slot] = &[S261, S159, S154];
static P484: &[Slot] = &[S140, S159, S155];
static P485: &[Slot] = &[S261, S265, S154];
static P486: &[Slot] = &[S140, S265, S155];
static P487: &[Slot] = &[S261, S266, S154];
static P488: &[Slot] = &[S140, S266, S155];
static P489: &[Slot] = &[S261, S267, S154];
static P490: &[Slot] = &[S140, S267, S155];
static P491: &[Slot] = &[S268, S261, S154];
static P492: &[Slot] = &[S268, S140, S155];
static P493: &[Slot] = &[S158, S261, S159, S154];
static P494: &[Slot] = &[S158, S140, S159, S155];
static P495: &[Slot] = &[S158, S261, S265, S154];
static P496: &[Slot] = &[S158, S140, S265, S155];
static P497: &[Slot] = &[S262, S261, S265, S154];
static P498: &[Slot] = &[S262, S140, S265, S155];
static P499: &[Slot] = &[S262, S261, S267, S154];
static P500: &[Slot] = &[S262, S140, S267, S155];
static P501: &[Slot] = &[S158, S140, S154];
static P502: &[Slot] = &[S158, S154, S157];
static P503: &[Slot] = &[S262, S140, S154];
static P504: &[Slot] = &[S262, S154, S157];
static P505: &[Slot] = &[S263, S140, S154];
static P506: &[Slot] = &[S263, S154, S157];
static P507: &[Slot] = &[S264, S140, S154];
static P508: &[Slot] = &[S264, S154, S157];
static P509: &[Slot] = &[S140, S159, S154];
static P510: &[Slot] = &[S154, S159, S157];
static P511: &[Slot] = &[S140, S265, S154];
static P512: &[Slot] = &[S154, S265, S157];
static P513: &[Slot] = &[S140, S266, S154];
static P514: &[Slot] = &[S154, S266, S157];
static P515: &[Slot] = &[S140, S267, S154];
static P516: &[Slot] = &[S154, S267, S157];
static P517: &[Slot] = &[S268, S140, S154];
static P518: &[Slot] = &[S268, S154, S157];
static P519: &[Slot] = &[S158, S261];
static P520: &[Slot] = &[S262, S261];
static P521: &[Slot] = &[S263, S261];
static P522: &[Slot] = &[S264, S261];
static P523: &[Slot] = &[S261, S159];
static P524: &[Slot] = &[S261, S265];
static P525: &[Slot] = &[S261, S266];
static P526: &[Slot] = &[S261, S267];
static P527: &[Slot] = &[S268, S261];
static P528: &[Slot] = &[S158, S261, S159];
static P529: &[Slot] = &[S158, S261, S265];
static P530: &[Slot] = &[S262, S261, S265];
static P531: &[Slot] = &[S262, S261, S267];
static P532: &[Slot] = &[S269, S154, S164, S165];
static P533: &[Slot] = &[S269, S140, S164, S165];
static P534: &[Slot] = &[S269, S261, S164, S165];
static P535: &[Slot] = &[S261, S164, S165];
static P536: &[Slot] = &[S270, S154, S164, S165];
static P537: &[Slot] = &[S270, S140, S164, S165];
static P538: &[Slot] = &[S270, S261, S164, S165];
static P539: &[Slot] = &[S271, S154, S164, S165];
static P540: &[Slot] = &[S271, S140, S164, S165];
static P541: &[Slot] = &[S271, S261, S164, S165];
static P542: &[Slot] = &[S272, S154, S164, S165];
static P543: &[Slot] = &[S272, S140, S164, S165];
static P544: &[Slot] = &[S272, S261, S164, S165];
static P545: &[Slot] = &[S159, S154, S164, S165];
static P546: &[Slot] = &[S159, S140, S164, S165];
static P547: &[Slot] = &[S159, S261, S164, S165];
static P548: &[Slot] = &[S265, S154, S164, S165];
static P549: &[Slot] = &[S265, S140, S164, S165];
static P550: &[Slot] = &[S265, S261, S164, S165];
static P551: &[Slot] = &[S266, S154, S164, S165];
static P552: &[Slot] = &[S266, S140, S164, S165];
static P553: &[Slot] = &[S266, S261, S164, S165];
static P554: &[Slot] = &[S267, S154, S164, S165];
static P555: &[Slot] = &[S267, S140, S164, S165];
static P556: &[Slot] = &[S267, S261, S164, S165];
static P557: &[Slot] = &[S273, S154, S164, S165];
static P558: &[Slot] = &[S273, S140, S164, S165];
static P559: &[Slot] = &[S273, S261, S164, S165];
static P560: &[Slot] = &[S274, S154, S164, S165];
static P561: &[Slot] = &[S274, S140, S164, S165];
static P562: &[Slot] = &[S274, S261, S164, S165];
static P563: &[Slot] = &[S159, S154, S164, S165, S275];
static P564: &[Slot] = &[S159, S140, S164, S165, S275];
static P565: &[Slot] = &[S159, S261, S164, S165, S275];
static P566: &[Slot] = &[S265, S154, S164, S165, S276];
static P567: &[Slot] = &[S265, S140, S164, S165, S276];
static P568: &[Slot] = &[S265, S261, S164, S165, S276];
static P569: &[Slot] = &[S267, S154, S164, S165, S277];
static P570: &[Slot] = &[S267, S140, S164, S165, S277];
static P571: &[Slot] = &[S267, S261, S164, S165, S277];
static P572: &[Slot] = &[S269, S153, S164, S165];
static P573: &[Slot] = &[S270, S153, S164, S165];
static P574: &[Slot] = &[S271, S153, S164, S165];
static P575: &[Slot] = &[S272, S153, S164, S165];
static P576: &[Slot] = &[S159, S153, S164, S165];
static P577: &[Slot] = &[S265, S153, S164, S165];
static P578: &[Slot] = &[S266, S153, S164, S165];
static P579: &[Slot] = &[S267, S153, S164, S165];
static P580: &[Slot] = &[S273, S153, S164, S165];
static P581: &[Slot] = &[S274, S153, S164, S165];
static P582: &[Slot] = &[S278, S140, S177];
static P583: &[Slot] = &[S279, S140, S177];
static P584: &[Slot] = &[S279, S140, S177, S280];
static P585: &[Slot] = &[S281, S140, S177];
static P586: &[Slot] = &[S281, S140, S177, S282];
static P587: &[Slot] = &[S278, S140, S177, S178];
static P588: &[Slot] = &[S206, S283];
static P589: &[Slot] = &[S208, S24];
static P590: &[Slot] = &[S208, S212];
static P591: &[Slot] = &[S284, S228, S285, S286];
static P592: &[Slot] = &[S287, S228, S285, S286];
static P593: &[Slot] = &[S216, S239];
static P594: &[Slot] = &[S95, S97, S100];
static P595: &[Slot] = &[S143, S261, S141, S154];
static P596: &[Slot] = &[S158, S154, S154];
static P597: &[Slot] = &[S158, S140, S157];
static P598: &[Slot] = &[S262, S154, S154];
static P599: &[Slot] = &[S262, S140, S157];
static P600: &[Slot] = &[S263, S154, S154];
static P601: &[Slot] = &[S263, S140, S157];
static P602: &[Slot] = &[S264, S154, S154];
static P603: &[Slot] = &[S264, S140, S157];
static P604: &[Slot] = &[S154, S159, S154];
static P605: &[Slot] = &[S140, S159, S157];
static P606: &[Slot] = &[S154, S265, S154];
static P607: &[Slot] = &[S140, S265, S157];
static P608: &[Slot] = &[S154, S266, S154];
static P609: &[Slot] = &[S140, S266, S157];
static P610: &[Slot] = &[S154, S267, S154];
static P611: &[Slot] = &[S140, S267, S157];
static P612: &[Slot] = &[S268, S154, S154];
static P613: &[Slot] = &[S268, S140, S157];
static P614: &[Slot] = &[S154, S154];
static P615: &[Slot] = &[S140, S157];
static P616: &[Slot] = &[S17, S288];
static P617: &[Slot] = &[S23, S289];
static P618: &[Slot] = &[S17, S290, S291, S56];
static P619: &[Slot] = &[S17, S292, S293, S56];
static P620: &[Slot] = &[S294, S295, S296, S297, S298, S299];
static P621: &[Slot] = &[S294, S295, S300, S297, S298, S299];
static P622: &[Slot] = &[S294, S295, S301, S297, S298, S299];
static P623: &[Slot] = &[S294, S302, S296, S297, S298, S299];
static P624: &[Slot] = &[S294, S302, S300, S297, S298, S299];
static P625: &[Slot] = &[S294, S302, S301, S297, S298, S299];
static P626: &[Slot] = &[S294, S303, S296, S297, S298, S299];
static P627: &[Slot] = &[S294, S303, S300, S297, S298, S299];
static P628: &[Slot] = &[S294, S303, S301, S297, S298, S299];
static P629: &[Slot] = &[S304, S295, S296, S305, S298, S299];
static P630: &[Slot] = &[S304, S295, S300, S305, S298, S299];
static P631: &[Slot] = &[S304, S295, S301, S305, S298, S299];
static P632: &[Slot] = &[S304, S302, S296, S305, S298, S299];
static P633: &[Slot] = &[S304, S302, S300, S305, S298, S299];
static P634: &[Slot] = &[S304, S302, S301, S305, S298, S299];
static P635: &[Slot] = &[S304, S303, S296, S305, S298, S299];
static P636: &[Slot] = &[S304, S303, S300, S305, S298, S299];
static P637: &[Slot] = &[S304, S303, S301, S305, S298, S299];
static P638: &[Slot] = &[S85, S306, S307, S181];
static P639: &[Slot] = &[S104, S98];
static P640: &[Slot] = &[S226, S308, S309, S227];
static P641: &[Slot] = &[S226, S308, S285, S227];
static P642: &[Slot] = &[S226, S308, S310, S227];
static P643: &[Slot] = &[S226, S311, S309, S227];
static P644: &[Slot] = &[S226, S311, S285, S227];
static P645: &[Slot] = &[S226, S311, S310, S227];
static P646: &[Slot] = &[S226, S312, S309, S227];
static P647: &[Slot] = &[S226, S312, S285, S227];
static P648: &[Slot] = &[S226, S312, S310, S227];
static P649: &[Slot] = &[S224, S308, S309, S225];
static P650: &[Slot] = &[S224, S308, S285, S225];
static P651: &[Slot] = &[S224, S308, S310, S225];
static P652: &[Slot] = &[S224, S311, S309, S225];
static P653: &[Slot] = &[S224, S311, S285, S225];
static P654: &[Slot] = &[S224, S311, S310, S225];
static P655: &[Slot] = &[S224, S312, S309, S225];
static P656: &[Slot] = &[S224, S312, S285, S225];
static P657: &[Slot] = &[S224, S312, S310, S225];
static P658: &[Slot] = &[S224, S311, S285, S231];
static P659: &[Slot] = &[S284, S311, S310, S286];
static P660: &[Slot] = &[S287, S311, S310, S286];
static P661: &[Slot] = &[S95, S313, S314, S110];
static P662: &[Slot] = &[S95, S315];
static P663: &[Slot] = &[S85, S316];
static P664: &[Slot] = &[S95, S97, S100, S114];
static P665: &[Slot] = &[S95, S97, S98, S114];
static P666: &[Slot] = &[S216, S104, S100];
static P667: &[Slot] = &[S85, S104, S100];
static P668: &[Slot] = &[S95, S317, S98, S114];
static P669: &[Slot] = &[S95, S203, S100];
static P670: &[Slot] = &[S95, S92, S98, S114];
static P671: &[Slot] = &[S95, S313, S100];
static P672: &[Slot] = &[S95, S316, S98, S114];
static P673: &[Slot] = &[S95, S104, S100];
static P674: &[Slot] = &[S95, S203, S98, S114];
static P675: &[Slot] = &[S95, S313, S98, S114];
static P676: &[Slot] = &[S318, S319, S320, S181];
static P677: &[Slot] = &[S318, S321, S98, S181];
static P678: &[Slot] = &[S322, S323, S324];
static P679: &[Slot] = &[S318, S319, S324];
static P680: &[Slot] = &[S318, S319, S98, S181];
static P681: &[Slot] = &[S325, S323, S324];
static P682: &[Slot] = &[S95, S104, S98, S115];
static P683: &[Slot] = &[S326, S140];

static Q0: &[Setting] = &[];
static Q1: &[Setting] = &[M0, M1, M2, M3];
static Q2: &[Setting] = &[M4, M5, M6, M7];
static Q3: &[Setting] = &[M4, M8, M5, M6, M7];
static Q4: &[Setting] = &[M7, M9];
static Q5: &[Setting] = &[M4, M5, M6, M7, M9];
static Q6: &[Setting] = &[M4, M8, M5, M6, M7, M9];
static Q7: &[Setting] = &[M10];
static Q8: &[Setting] = &[M11, M10];
static Q9: &[Setting] = &[M12, M10];
static Q10: &[Setting] = &[M11];
static Q11: &[Setting] = &[M12];
static Q12: &[Setting] = &[M13, M14, M15, M16, M17];
static Q13: &[Setting] = &[M18, M19, M20, M21, M22];
static Q14: &[Setting] = &[M23, M24, M25, M26, M22];
static Q15: &[Setting] = &[M18, M27, M22];
static Q16: &[Setting] = &[M22];
static Q17: &[Setting] = &[M22, M28];
static Q18: &[Setting] = &[M29, M22];
static Q19: &[Setting] = &[M29, M22, M28];
static Q20: &[Setting] = &[M30, M22, M28];
static Q21: &[Setting] = &[M30, M22];
static Q22: &[Setting] = &[M30, M22, M31];
static Q23: &[Setting] = &[M32, M22];
static Q24: &[Setting] = &[M33, M34];
static Q25: &[Setting] = &[M35, M36, M34];
static Q26: &[Setting] = &[M33];
static Q27: &[Setting] = &[M37, M10, M38, M39];
static Q28: &[Setting] = &[M37, M10, M38];
static Q29: &[Setting] = &[M40, M10, M38];
static Q30: &[Setting] = &[M41, M42, M43, M44, M38, M45, M46];
static Q31: &[Setting] = &[M41, M42, M43, M44, M38, M46];
static Q32: &[Setting] = &[M41, M42, M43, M44, M38, M45];
static Q33: &[Setting] = &[M43, M45, M44, M38];
static Q34: &[Setting] = &[M41, M42, M43, M44, M38];
static Q35: &[Setting] = &[M47, M48, M41, M42, M43, M44, M49];
static Q36: &[Setting] = &[M50, M51, M52, M53, M54, M55, M56, M57, M58];
static Q37: &[Setting] = &[M50, M51, M52, M53, M54, M55, M56, M57];
static Q38: &[Setting] = &[M20, M21, M22];
static Q39: &[Setting] = &[M59, M60, M61];
static Q40: &[Setting] = &[M37, M38];
static Q41: &[Setting] = &[M41, M42, M43, M38];
static Q42: &[Setting] = &[M35, M36];
static Q43: &[Setting] = &[M37, M10, M38, M62, M39];
static Q44: &[Setting] = &[M37, M10, M38, M62];
static Q45: &[Setting] = &[M40, M10, M38, M62];
static Q46: &[Setting] = &[M41, M42, M43, M44, M38, M63, M45];
static Q47: &[Setting] = &[M41, M42, M43, M44, M38, M63];
static Q48: &[Setting] = &[M43, M45, M44, M38, M63];
static Q49: &[Setting] = &[M47, M48, M41, M42, M43, M44, M49, M64];
static Q50: &[Setting] = &[M50, M51, M52, M53, M65, M54, M56, M57, M58];
static Q51: &[Setting] = &[M50, M51, M52, M53, M65, M54, M56, M57];
static Q52: &[Setting] = &[M4, M8, M7];
static Q53: &[Setting] = &[M59, M60];
static Q54: &[Setting] = &[M59, M60, M66];
static Q55: &[Setting] = &[M32];
static Q56: &[Setting] = &[M29];
static Q57: &[Setting] = &[M37, M67, M68, M69];
static Q58: &[Setting] = &[M40, M67, M68, M69];
static Q59: &[Setting] = &[M41, M42, M43, M70, M68, M71, M45];
static Q60: &[Setting] = &[M41, M42, M43, M70, M68, M71];
static Q61: &[Setting] = &[M70, M71];
static Q62: &[Setting] = &[M47, M48, M41, M42, M43, M70, M72, M73];
static Q63: &[Setting] = &[M74, M75, M76, M77];
static Q64: &[Setting] = &[M74, M75, M76, M78];
static Q65: &[Setting] = &[M74, M75, M79, M77];
static Q66: &[Setting] = &[M74, M75, M79, M78];
static Q67: &[Setting] = &[M23, M24];
static Q68: &[Setting] = &[M80, M81];
static Q69: &[Setting] = &[M80, M61];
static Q70: &[Setting] = &[M59, M81];
static Q71: &[Setting] = &[M59, M61];
static Q72: &[Setting] = &[M82, M83];
static Q73: &[Setting] = &[M84, M29];
static Q74: &[Setting] = &[M84];

const S0: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written().unread();
const S1: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 8), 0, 0, &C1);
const S2: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written().unread();
const S3: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 8), 0, 0, &C3);
const S4: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(16, 7), 0, 0, &C0).written();
const S5: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(16, 7), 0, 0, &C2).written();
const S6: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(0, 8), 0, 0, &C4);
const S7: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 0, &C5);
const S8: Slot = Slot::new(R::Src1, T::B32, 1, Field(8, 8), 0, 0, &C1);
const S9: Slot = Slot::immediate(R::Immediate, Field(8, 8));
const S10: Slot = Slot::new(R::Src1, T::B64, 2, Field(8, 8), 0, 0, &C3);
const S11: Slot = Slot::immediate(R::Immediate, Field(0, 16));
const S12: Slot = Slot::immediate(R::Immediate, Field(0, 16)).hex();
const S13: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0);
const S14: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(16, 7), 0, 0, &C0).hidden();
const S15: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(16, 7), 0, 0, &C2);
const S16: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S17: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written();
const S18: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6);
const S19: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C7).written();
const S20: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S21: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S22: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C6);
const S23: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written().unread();
const S24: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C8).sext(51).scalar(55);
const S25: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C8).neg(52).abs(53).scalar(55);
const S26: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 8), 0, 256, &C8).neg(52).abs(53).scalar(55);
const S27: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 8), 0, 256, &C8).sext(51).scalar(55);
const S28: Slot = Slot::new(R::Src0, T::B32, 1, Field(0, 9), 0, 0, &C9);
const S29: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 0, &C10).written().unread();
const S30: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C11);
const S31: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C12);
const S32: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C7).written().unread();
const S33: Slot = Slot::new(R::Src0, T::F32, 1, Field(0, 9), 0, 0, &C9);
const S34: Slot = Slot::new(R::Src0, T::F16, 1, Field(0, 9), 0, 0, &C9);
const S35: Slot = Slot::new(R::Src0, T::B16, 1, Field(0, 9), 0, 0, &C9);
const S36: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C13).written();
const S37: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S38: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C8).sext(59).scalar(63);
const S39: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 7), 0, 0, &C2).written().unread();
const S40: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C8).sext(59).scalar(63);
const S41: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C8).neg(60).abs(61).scalar(63);
const S42: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C8).neg(60).abs(61).scalar(63);
const S43: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C8).sext(59).scalar(63);
const S44: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C8).sext(59).scalar(63);
const S45: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6);
const S46: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6);
const S47: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6);
const S48: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C7);
const S49: Slot = Slot::new(R::Src1, T::B16, 1, Field(9, 8), 0, 256, &C6);
const S50: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C12);
const S51: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C7);
const S52: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S53: Slot = Slot::new(R::Src1, T::B32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S54: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE);
const S55: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S56: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(17, 8), 0, 256, &C6).hidden();
const S57: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(0, 0), 0, 106, &ANY_CODE).written().unread();
const S58: Slot = Slot::new(R::Src1, T::F16, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S59: Slot = Slot::new(R::Src1, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S60: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S61: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(9, 8), 0, 256, &C6);
const S62: Slot = Slot::new(R::Src2, T::F32, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S63: Slot = Slot::new(R::Src1, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S64: Slot = Slot::new(R::Src2, T::F16, 1, Field(0, 0), 0, 255, &ANY_CODE);
const S65: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C14).written().unread();
const S66: Slot = Slot::new(R::Base, T::Untyped, 2, Field(0, 6), 1, 0, &C2);
const S67: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(32, 7), 0, 0, &C0);
const S68: Slot = Slot::new(R::Offset, T::Untyped, 1, Field(57, 7), 0, 0, &C0);
const S69: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C15).written().unread();
const S70: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C16).written().unread();
const S71: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(6, 7), 0, 0, &C17).written().unread();
const S72: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(6, 7), 0, 0, &C18).written().unread();
const S73: Slot = Slot::new(R::Base, T::Untyped, 4, Field(0, 6), 1, 0, &C16);
const S74: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(6, 7), 0, 0, &C14);
const S75: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(6, 7), 0, 0, &C15);
const S76: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(6, 7), 0, 0, &C16);
const S77: Slot = Slot::immediate(R::Immediate, Field(6, 7));
const S78: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(6, 7), 0, 0, &C14).written().unread().hidden();
const S79: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(6, 7), 0, 0, &C15).written().unread().hidden();
const S80: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(6, 7), 0, 0, &C16).written().unread().hidden();
const S81: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S82: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S83: Slot = Slot::new(R::Data2, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S84: Slot = Slot::new(R::Data3, T::Untyped, 1, Field(56, 8), 0, 256, &C6);
const S85: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written().unread();
const S86: Slot = Slot::new(R::Src0, T::B16x2, 1, Field(32, 9), 0, 0, &C8);
const S87: Slot = Slot::new(R::Src1, T::B16x2, 1, Field(41, 9), 0, 0, &C8);
const S88: Slot = Slot::new(R::Src2, T::B16x2, 1, Field(50, 9), 0, 0, &C8);
const S89: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C8);
const S90: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C8);
const S91: Slot = Slot::new(R::Src2, T::F16x2, 1, Field(50, 9), 0, 0, &C8);
const S92: Slot = Slot::new(R::Src0, T::F16, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S93: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S94: Slot = Slot::new(R::Src2, T::F16, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S95: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written();
const S96: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 0, &C4).written().unread();
const S97: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S98: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8);
const S99: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C19).abs(8).neg(61);
const S100: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S101: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C19).abs(9).neg(62);
const S102: Slot = Slot::new(R::Src0, T::B16, 1, Field(32, 9), 0, 0, &C8);
const S103: Slot = Slot::new(R::Src1, T::B16, 1, Field(41, 9), 0, 0, &C8);
const S104: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8);
const S105: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C19);
const S106: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C19);
const S107: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S108: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S109: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(50, 9), 0, 0, &C20);
const S110: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(0, 8), 0, 256, &C6).hidden();
const S111: Slot = Slot::new(R::CarryOut, T::Untyped, 2, Field(8, 7), 0, 0, &C2).written().unread();
const S112: Slot = Slot::new(R::Src1, T::F16, 1, Field(41, 9), 0, 0, &C8);
const S113: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C7).written().unread();
const S114: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).abs(10).neg(63);
const S115: Slot = Slot::new(R::Src2, T::B32, 1, Field(50, 9), 0, 0, &C8);
const S116: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C19).abs(10).neg(63);
const S117: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 9), 0, 0, &C8).neg(61);
const S118: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8).neg(62);
const S119: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8).neg(63);
const S120: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C19).neg(61);
const S121: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C19).neg(62);
const S122: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C19).neg(63);
const S123: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C19);
const S124: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C21).written().unread();
const S125: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C21);
const S126: Slot = Slot::new(R::Src2, T::B16, 1, Field(50, 9), 0, 0, &C8);
const S127: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(41, 9), 0, 0, &C13).abs(9).neg(62);
const S128: Slot = Slot::immediate(R::Attribute, Field(32, 8));
const S129: Slot = Slot::immediate(R::Immediate, Field(41, 9));
const S130: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C13).abs(10).neg(63);
const S131: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 0, &C10).written().unread();
const S132: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C11);
const S133: Slot = Slot::new(R::Src1, T::B32, 1, Field(41, 9), 0, 0, &C22);
const S134: Slot = Slot::new(R::Src0, T::B32, 1, Field(32, 9), 0, 0, &C22);
const S135: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(18, 8), 0, 256, &C6).written().unread();
const S136: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 8), 0, 256, &C6);
const S137: Slot = Slot::immediate(R::Attribute, Field(8, 8));
const S138: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(18, 8), 0, 256, &C6).written();
const S139: Slot = Slot::immediate(R::Immediate, Field(0, 8));
const S140: Slot = Slot::new(R::Address, T::Untyped, 1, Field(32, 8), 0, 256, &C6);
const S141: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6);
const S142: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C6);
const S143: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().unread();
const S144: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C7).written().unread();
const S145: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C7);
const S146: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C7);
const S147: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written();
const S148: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C21).written().unread();
const S149: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(32, 8), 0, 256, &C6).acc(25);
const S150: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C23);
const S151: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C21);
const S152: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C23).written().unread();
const S153: Slot = Slot::new(R::Address, T::Untyped, 2, Field(32, 8), 0, 256, &C7);
const S154: Slot = Slot::OFF;
const S155: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C15);
const S156: Slot = Slot::new(R::Base, T::Untyped, 2, Field(48, 7), 0, 0, &C2);
const S157: Slot = Slot::new(R::Base, T::Untyped, 1, Field(48, 7), 0, 0, &C24);
const S158: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().unread().acc(55);
const S159: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6).acc(55);
const S160: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C7).acc(55);
const S161: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C7).written().unread().acc(55);
const S162: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C21).acc(55);
const S163: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread();
const S164: Slot = Slot::new(R::Base, T::Untyped, 4, Field(48, 5), 2, 0, &C16);
const S165: Slot = Slot::new(R::Offset, T::B32, 1, Field(56, 8), 0, 0, &C22);
const S166: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C7).written().unread();
const S167: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C23).written().unread();
const S168: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C21).written().unread();
const S169: Slot = Slot::new(R::Dst, T::Untyped, 5, Field(40, 8), 0, 256, &C25).written().unread();
const S170: Slot = Slot::new(R::Data0, T::Untyped, 5, Field(40, 8), 0, 256, &C25);
const S171: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written();
const S172: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C7).written();
const S173: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C23).written();
const S174: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().hidden();
const S175: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C7).written().unread().hidden();
const S176: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C21).written().unread().hidden();
const S177: Slot = Slot::new(R::Base, T::Untyped, 8, Field(48, 5), 2, 0, &C17);
const S178: Slot = Slot::new(R::Sampler, T::Untyped, 4, Field(53, 5), 2, 0, &C16);
const S179: Slot = Slot::new(R::Address, T::Untyped, 3, Field(32, 8), 0, 256, &C23);
const S180: Slot = Slot::new(R::Address, T::Untyped, 4, Field(32, 8), 0, 256, &C21);
const S181: Slot = Slot::new(R::Src2, T::F32, 1, Field(50, 9), 0, 0, &C8);
const S182: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S183: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S184: Slot = Slot::new(R::Src0, T::F32, 1, Field(32, 8), 0, 256, &C8).scalar(55);
const S185: Slot = Slot::new(R::Src1, T::F32, 1, Field(9, 8), 0, 256, &C8).scalar(63);
const S186: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(0, 9), 0, 0, &C9);
const S187: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(9, 8), 0, 256, &C6);
const S188: Slot = Slot::new(R::Dst, T::Untyped, 32, Field(0, 8), 0, 256, &C26).written().unread().agpr();
const S189: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C13).acc(59);
const S190: Slot = Slot::new(R::Src1, T::Untyped, 1, Field(41, 9), 0, 0, &C13).acc(60);
const S191: Slot = Slot::new(R::Src2, T::F32, 32, Field(50, 9), 0, 0, &C27).agpr();
const S192: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(0, 8), 0, 256, &C28).written().unread().agpr();
const S193: Slot = Slot::new(R::Src2, T::F32, 16, Field(50, 9), 0, 0, &C29).agpr();
const S194: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C21).written().unread().agpr();
const S195: Slot = Slot::new(R::Src2, T::F32, 4, Field(50, 9), 0, 0, &C30).agpr();
const S196: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C31).acc(59);
const S197: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(41, 9), 0, 0, &C31).acc(60);
const S198: Slot = Slot::new(R::Src2, T::B32, 32, Field(50, 9), 0, 0, &C27).agpr();
const S199: Slot = Slot::new(R::Src2, T::B32, 16, Field(50, 9), 0, 0, &C29).agpr();
const S200: Slot = Slot::new(R::Src2, T::B32, 4, Field(50, 9), 0, 0, &C30).agpr();
const S201: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C13).agpr();
const S202: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(0, 8), 0, 256, &C6).written().unread().agpr();
const S203: Slot = Slot::new(R::Src0, T::F16x2, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S204: Slot = Slot::new(R::Src1, T::F16x2, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S205: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 8), 0, 256, &C32).neg(52).abs(53);
const S206: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C32).written();
const S207: Slot = Slot::new(R::Src0, T::F64, 2, Field(0, 9), 0, 0, &C33);
const S208: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(17, 8), 0, 256, &C32).written().unread();
const S209: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(17, 8), 0, 256, &C6).written().unread().agpr();
const S210: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(0, 9), 0, 0, &C13).agpr();
const S211: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C32);
const S212: Slot = Slot::new(R::Src0, T::B64, 2, Field(0, 9), 0, 0, &C33);
const S213: Slot = Slot::new(R::Src1, T::B64, 2, Field(9, 8), 0, 256, &C32);
const S214: Slot = Slot::new(R::Src1, T::F64, 2, Field(9, 8), 0, 256, &C32).neg(54).abs(55);
const S215: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(17, 8), 0, 256, &C32).hidden();
const S216: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C32).written().unread();
const S217: Slot = Slot::new(R::Src0, T::F32x2, 2, Field(32, 9), 0, 0, &C34);
const S218: Slot = Slot::new(R::Src1, T::F32x2, 2, Field(41, 9), 0, 0, &C34);
const S219: Slot = Slot::new(R::Src2, T::F32x2, 2, Field(50, 9), 0, 0, &C34);
const S220: Slot = Slot::new(R::Src0, T::B32x2, 2, Field(32, 9), 0, 0, &C34);
const S221: Slot = Slot::new(R::Src1, T::B32x2, 2, Field(41, 9), 0, 0, &C34);
const S222: Slot = Slot::new(R::Dst, T::Untyped, 32, Field(0, 8), 0, 256, &C35).written().unread().acc(15);
const S223: Slot = Slot::new(R::Src2, T::F32, 32, Field(50, 9), 0, 0, &C36).acc(15);
const S224: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(0, 8), 0, 256, &C37).written().unread().acc(15);
const S225: Slot = Slot::new(R::Src2, T::F32, 16, Field(50, 9), 0, 0, &C38).acc(15);
const S226: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C39).written().unread().acc(15);
const S227: Slot = Slot::new(R::Src2, T::F32, 4, Field(50, 9), 0, 0, &C40).acc(15);
const S228: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C41).acc(59);
const S229: Slot = Slot::new(R::Src1, T::Untyped, 2, Field(41, 9), 0, 0, &C41).acc(60);
const S230: Slot = Slot::new(R::Src2, T::B32, 32, Field(50, 9), 0, 0, &C36).acc(15);
const S231: Slot = Slot::new(R::Src2, T::B32, 16, Field(50, 9), 0, 0, &C38).acc(15);
const S232: Slot = Slot::new(R::Src2, T::B32, 4, Field(50, 9), 0, 0, &C40).acc(15);
const S233: Slot = Slot::new(R::Dst, T::Untyped, 8, Field(0, 8), 0, 256, &C42).written().unread().acc(15);
const S234: Slot = Slot::new(R::Src2, T::F64, 8, Field(50, 9), 0, 0, &C43).acc(15);
const S235: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C32).written().unread().acc(15);
const S236: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C44).acc(15);
const S237: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C34).abs(8).neg(61);
const S238: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C34).abs(9).neg(62);
const S239: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 9), 0, 0, &C34);
const S240: Slot = Slot::new(R::Src1, T::B64, 2, Field(41, 9), 0, 0, &C34);
const S241: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(0, 8), 0, 256, &C32).written();
const S242: Slot = Slot::new(R::Src2, T::Untyped, 2, Field(0, 8), 0, 256, &C32).hidden();
const S243: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C34).abs(10).neg(63);
const S244: Slot = Slot::new(R::Src0, T::F64, 2, Field(32, 9), 0, 0, &C34).neg(61);
const S245: Slot = Slot::new(R::Src1, T::F64, 2, Field(41, 9), 0, 0, &C34).neg(62);
const S246: Slot = Slot::new(R::Src2, T::F64, 2, Field(50, 9), 0, 0, &C34).neg(63);
const S247: Slot = Slot::new(R::Src2, T::B64, 2, Field(50, 9), 0, 0, &C34);
const S248: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C39).written().unread();
const S249: Slot = Slot::new(R::Src2, T::Untyped, 4, Field(50, 9), 0, 0, &C39);
const S250: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6).acc(25);
const S251: Slot = Slot::new(R::Data1, T::Untyped, 1, Field(48, 8), 0, 256, &C6).acc(25);
const S252: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().unread().acc(25);
const S253: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C32).written().unread().acc(25);
const S254: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C32).acc(25);
const S255: Slot = Slot::new(R::Data1, T::Untyped, 2, Field(48, 8), 0, 256, &C32).acc(25);
const S256: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().acc(25);
const S257: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C39).written().unread().acc(25);
const S258: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C39).acc(25);
const S259: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C39).acc(25);
const S260: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C39).written().unread().acc(25);
const S261: Slot = Slot::new(R::Address, T::Untyped, 2, Field(32, 8), 0, 256, &C32);
const S262: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(56, 8), 0, 256, &C32).written().unread().acc(55);
const S263: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C39).written().unread().acc(55);
const S264: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(56, 8), 0, 256, &C39).written().unread().acc(55);
const S265: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C32).acc(55);
const S266: Slot = Slot::new(R::Data0, T::Untyped, 3, Field(40, 8), 0, 256, &C39).acc(55);
const S267: Slot = Slot::new(R::Data0, T::Untyped, 4, Field(40, 8), 0, 256, &C39).acc(55);
const S268: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(56, 8), 0, 256, &C6).written().acc(55);
const S269: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().acc(55);
const S270: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C32).written().unread().acc(55);
const S271: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(40, 8), 0, 256, &C39).written().unread().acc(55);
const S272: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C39).written().unread().acc(55);
const S273: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().acc(55);
const S274: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C32).written().acc(55);
const S275: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().hidden().acc(55);
const S276: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C32).written().unread().hidden().acc(55);
const S277: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(40, 8), 0, 256, &C39).written().unread().hidden().acc(55);
const S278: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().acc(16);
const S279: Slot = Slot::new(R::Data0, T::Untyped, 1, Field(40, 8), 0, 256, &C6).acc(16);
const S280: Slot = Slot::new(R::Dst, T::Untyped, 1, Field(40, 8), 0, 256, &C6).written().unread().hidden().acc(16);
const S281: Slot = Slot::new(R::Data0, T::Untyped, 2, Field(40, 8), 0, 256, &C32).acc(16);
const S282: Slot = Slot::new(R::Dst, T::Untyped, 2, Field(40, 8), 0, 256, &C32).written().unread().hidden().acc(16);
const S283: Slot = Slot::new(R::Src0, T::B64, 2, Field(32, 8), 0, 256, &C32);
const S284: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(0, 8), 0, 256, &C39).written().acc(15);
const S285: Slot = Slot::new(R::Src1, T::Untyped, 4, Field(41, 9), 0, 0, &C39).acc(60);
const S286: Slot = Slot::new(R::Src2, T::Untyped, 1, Field(50, 9), 0, 0, &C13);
const S287: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(0, 8), 0, 256, &C37).written().acc(15);
const S288: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S289: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(0, 9), 0, 0, &C9);
const S290: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 8), 0, 256, &C6).neg(52).abs(53);
const S291: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(9, 8), 0, 256, &C6).neg(54).abs(55);
const S292: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(0, 9), 0, 0, &C9);
const S293: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(9, 8), 0, 256, &C6);
const S294: Slot = Slot::new(R::Dst, T::Untyped, 4, Field(64, 8), 0, 256, &C39).written().unread().acc(79);
const S295: Slot = Slot::new(R::Src0, T::Untyped, 6, Field(96, 9), 0, 0, &C45).acc(123);
const S296: Slot = Slot::new(R::Src1, T::Untyped, 6, Field(105, 9), 0, 0, &C45).acc(124);
const S297: Slot = Slot::new(R::Src2, T::F32, 4, Field(114, 9), 0, 0, &C40).acc(79);
const S298: Slot = Slot::new(R::ScaleA, T::Untyped, 1, Field(32, 9), 0, 0, &C13);
const S299: Slot = Slot::new(R::ScaleB, T::Untyped, 1, Field(41, 9), 0, 0, &C13);
const S300: Slot = Slot::new(R::Src1, T::Untyped, 4, Field(105, 9), 0, 0, &C39).acc(124);
const S301: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(105, 9), 0, 0, &C42).acc(124);
const S302: Slot = Slot::new(R::Src0, T::Untyped, 4, Field(96, 9), 0, 0, &C39).acc(123);
const S303: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(96, 9), 0, 0, &C42).acc(123);
const S304: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(64, 8), 0, 256, &C37).written().unread().acc(79);
const S305: Slot = Slot::new(R::Src2, T::F32, 16, Field(114, 9), 0, 0, &C38).acc(79);
const S306: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C8);
const S307: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C8);
const S308: Slot = Slot::new(R::Src0, T::Untyped, 6, Field(32, 9), 0, 0, &C45).acc(59);
const S309: Slot = Slot::new(R::Src1, T::Untyped, 6, Field(41, 9), 0, 0, &C45).acc(60);
const S310: Slot = Slot::new(R::Src1, T::Untyped, 8, Field(41, 9), 0, 0, &C42).acc(60);
const S311: Slot = Slot::new(R::Src0, T::Untyped, 4, Field(32, 9), 0, 0, &C39).acc(59);
const S312: Slot = Slot::new(R::Src0, T::Untyped, 8, Field(32, 9), 0, 0, &C42).acc(59);
const S313: Slot = Slot::new(R::Src0, T::Bf16x2, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S314: Slot = Slot::new(R::Src1, T::Bf16x2, 1, Field(41, 9), 0, 0, &C8).abs(9).neg(62);
const S315: Slot = Slot::new(R::Src0, T::Untyped, 1, Field(32, 9), 0, 0, &C13).written();
const S316: Slot = Slot::new(R::Src0, T::Bf16, 1, Field(32, 9), 0, 0, &C8).abs(8).neg(61);
const S317: Slot = Slot::new(R::Src0, T::Untyped, 2, Field(32, 9), 0, 0, &C41).abs(8).neg(61);
const S318: Slot = Slot::new(R::Dst, T::Untyped, 6, Field(0, 8), 0, 256, &C45).written().unread();
const S319: Slot = Slot::new(R::Src0, T::Untyped, 16, Field(32, 9), 0, 0, &C37);
const S320: Slot = Slot::new(R::Src1, T::Untyped, 16, Field(41, 9), 0, 0, &C37);
const S321: Slot = Slot::new(R::Src0, T::Untyped, 32, Field(32, 9), 0, 0, &C35);
const S322: Slot = Slot::new(R::Dst, T::Untyped, 32, Field(0, 8), 0, 256, &C35).written().unread();
const S323: Slot = Slot::new(R::Src0, T::Untyped, 6, Field(32, 9), 0, 0, &C45);
const S324: Slot = Slot::new(R::Src1, T::F32, 1, Field(41, 9), 0, 0, &C8);
const S325: Slot = Slot::new(R::Dst, T::Untyped, 16, Field(0, 8), 0, 256, &C37).written().unread();
const S326: Slot = Slot::new(R::Dst, T::Untyped, 3, Field(56, 8), 0, 256, &C23).written().unread().acc(25);

const M0: Setting = Setting::new(M::DppCtrl, "", &[(Field(40, 9), 0)]);
const M1: Setting = Setting::new(M::RowMask, "row_mask", &[(Field(60, 4), 0)]).shows_zero();
const M2: Setting = Setting::new(M::BankMask, "bank_mask", &[(Field(56, 4), 0)]).shows_zero();
const M3: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(51, 1), 0)]);
const M4: Setting = Setting::new(M::Clamp, "clamp", &[(Field(45, 1), 0)]);
const M5: Setting = Setting::new(M::DstSel, "dst_sel", &[(Field(40, 3), 0)]).shows_zero();
const M6: Setting = Setting::new(M::DstUnused, "dst_unused", &[(Field(43, 2), 0)]).shows_zero();
const M7: Setting = Setting::new(M::Src0Sel, "src0_sel", &[(Field(48, 3), 0)]).shows_zero();
const M8: Setting = Setting::new(M::Omod, "", &[(Field(46, 2), 0)]);
const M9: Setting = Setting::new(M::Src1Sel, "src1_sel", &[(Field(56, 3), 0)]).shows_zero();
const M10: Setting = Setting::new(M::Glc, "glc", &[(Field(16, 1), 0)]);
const M11: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed();
const M12: Setting = Setting::new(M::Offset, "offset", &[(Field(32, 21), 0)]).signed().shows_zero();
const M13: Setting = Setting::new(M::ExportTarget, "", &[(Field(4, 6), 0)]);
const M14: Setting = Setting::new(M::Enable, "", &[(Field(0, 4), 0)]);
const M15: Setting = Setting::new(M::Done, "done", &[(Field(11, 1), 0)]);
const M16: Setting = Setting::new(M::Compr, "compr", &[(Field(10, 1), 0)]);
const M17: Setting = Setting::new(M::Vm, "vm", &[(Field(12, 1), 0)]);
const M18: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 3), 0)]).list(3);
const M19: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).shows_zero().list(3);
const M20: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 3), 0)]).list(3);
const M21: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 3), 0)]).list(3);
const M22: Setting = Setting::new(M::Clamp, "clamp", &[(Field(15, 1), 0)]);
const M23: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(2);
const M24: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(2);
const M25: Setting = Setting::new(M::NegLo, "neg_lo", &[(Field(61, 2), 0)]).list(2);
const M26: Setting = Setting::new(M::NegHi, "neg_hi", &[(Field(8, 2), 0)]).list(2);
const M27: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0), (Field(14, 1), 2)]).list(3);
const M28: Setting = Setting::new(M::Omod, "", &[(Field(59, 2), 0)]);
const M29: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 4), 0)]).list(4);
const M30: Setting = Setting::new(M::High, "high", &[(Field(40, 1), 0)]);
const M31: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 1), 0), (Field(13, 2), 2)]).list(4);
const M32: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0), (Field(14, 1), 3)]).list(3);
const M33: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 16), 0)]);
const M34: Setting = Setting::new(M::Gds, "gds", &[(Field(16, 1), 0)]);
const M35: Setting = Setting::new(M::Offset0, "offset0", &[(Field(0, 8), 0)]);
const M36: Setting = Setting::new(M::Offset1, "offset1", &[(Field(8, 8), 0)]);
const M37: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 13), 0)]).signed();
const M38: Setting = Setting::new(M::Slc, "slc", &[(Field(17, 1), 0)]);
const M39: Setting = Setting::new(M::Lds, "lds", &[(Field(13, 1), 0)]);
const M40: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 13), 0)]);
const M41: Setting = Setting::new(M::Idxen, "idxen", &[(Field(13, 1), 0)]);
const M42: Setting = Setting::new(M::Offen, "offen", &[(Field(12, 1), 0)]);
const M43: Setting = Setting::new(M::Offset, "offset", &[(Field(0, 12), 0)]);
const M44: Setting = Setting::new(M::Glc, "glc", &[(Field(14, 1), 0)]);
const M45: Setting = Setting::new(M::Lds, "lds", &[(Field(16, 1), 0)]);
const M46: Setting = Setting::new(M::Tfe, "tfe", &[(Field(55, 1), 0)]);
const M47: Setting = Setting::new(M::DataFormat, "format", &[(Field(19, 4), 0)]).shows_zero();
const M48: Setting = Setting::new(M::NumberFormat, "format", &[(Field(23, 3), 0)]).shows_zero();
const M49: Setting = Setting::new(M::Slc, "slc", &[(Field(54, 1), 0)]);
const M50: Setting = Setting::new(M::Dmask, "dmask", &[(Field(8, 4), 0)]);
const M51: Setting = Setting::new(M::Unorm, "unorm", &[(Field(12, 1), 0)]);
const M52: Setting = Setting::new(M::Glc, "glc", &[(Field(13, 1), 0)]);
const M53: Setting = Setting::new(M::Slc, "slc", &[(Field(25, 1), 0)]);
const M54: Setting = Setting::new(M::A16, "a16", &[(Field(15, 1), 0)]);
const M55: Setting = Setting::new(M::Tfe, "tfe", &[(Field(16, 1), 0)]);
const M56: Setting = Setting::new(M::Lwe, "lwe", &[(Field(17, 1), 0)]);
const M57: Setting = Setting::new(M::Da, "da", &[(Field(14, 1), 0)]);
const M58: Setting = Setting::new(M::D16, "d16", &[(Field(63, 1), 0)]);
const M59: Setting = Setting::new(M::Cbsz, "cbsz", &[(Field(8, 3), 0)]);
const M60: Setting = Setting::new(M::Abid, "abid", &[(Field(11, 4), 0)]);
const M61: Setting = Setting::new(M::Blgp, "blgp", &[(Field(61, 3), 0)]);
const M62: Setting = Setting::new(M::Sc1, "scc", &[(Field(25, 1), 0)]);
const M63: Setting = Setting::new(M::Sc1, "scc", &[(Field(15, 1), 0)]);
const M64: Setting = Setting::new(M::Sc1, "scc", &[(Field(53, 1), 0)]);
const M65: Setting = Setting::new(M::Sc1, "scc", &[(Field(7, 1), 0)]);
const M66: Setting = Setting::new(M::Blgp, "neg", &[(Field(61, 3), 0)]).list(3);
const M67: Setting = Setting::new(M::Glc, "sc0", &[(Field(16, 1), 0)]);
const M68: Setting = Setting::new(M::Slc, "nt", &[(Field(17, 1), 0)]);
const M69: Setting = Setting::new(M::Sc1, "sc1", &[(Field(25, 1), 0)]);
const M70: Setting = Setting::new(M::Glc, "sc0", &[(Field(14, 1), 0)]);
const M71: Setting = Setting::new(M::Sc1, "sc1", &[(Field(15, 1), 0)]);
const M72: Setting = Setting::new(M::Slc, "nt", &[(Field(54, 1), 0)]);
const M73: Setting = Setting::new(M::Sc1, "sc1", &[(Field(53, 1), 0)]);
const M74: Setting = Setting::new(M::OpSel, "op_sel", &[(Field(11, 2), 0)]).list(3);
const M75: Setting = Setting::new(M::OpSelHi, "op_sel_hi", &[(Field(59, 2), 0)]).shows_zero().list(3);
const M76: Setting = Setting::new(M::Cbsz, "cbsz", &[(Field(72, 3), 0)]).shows_zero();
const M77: Setting = Setting::new(M::Blgp, "blgp", &[(Field(125, 3), 0)]).shows_zero();
const M78: Setting = Setting::new(M::Blgp, "blgp", &[(Field(125, 3), 0)]);
const M79: Setting = Setting::new(M::Cbsz, "cbsz", &[(Field(72, 3), 0)]);
const M80: Setting = Setting::new(M::Cbsz, "cbsz", &[(Field(8, 3), 0)]).shows_zero();
const M81: Setting = Setting::new(M::Blgp, "blgp", &[(Field(61, 3), 0)]).shows_zero();
const M82: Setting = Setting::new(M::BoundCtrl, "bound_ctrl", &[(Field(12, 1), 0)]);
const M83: Setting = Setting::new(M::Fi, "fi", &[(Field(11, 1), 0)]);
const M84: Setting = Setting::new(M::BitOp3, "bitop3", &[(Field(61, 3), 0), (Field(8, 3), 3), (Field(59, 2), 6)]);

static C0: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C1: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0xffffffffffffffff, 0xb9fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C2: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C3: Codes = [0x5555555555555555, 0x4555555555555555, 0xffffffffffffffff, 0xb9fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C4: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C5: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C6: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C7: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C8: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0xffffffffffffffff, 0x79fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C9: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0xffffffffffffffff, 0xf9fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C10: Codes = [0xffffffffffffffff, 0xcfffffffffffffff, 0x0, 0x3800f80000000000, 0x0, 0x0, 0x0, 0x0];
static C11: Codes = [0x0, 0x0, 0x0, 0x7800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C12: Codes = [0x5555555555555555, 0x4555555555555555, 0xffffffffffffffff, 0xb9fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C13: Codes = [0x0, 0x0, 0x0, 0x3800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
static C14: Codes = [0xffffffffffffffff, 0xfffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C15: Codes = [0x5555555555555555, 0x555555555555555, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C16: Codes = [0x1111111111111111, 0x111100111111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C17: Codes = [0x1111111111111111, 0x11100011111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C18: Codes = [0x1111111111111111, 0x100000111111, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C19: Codes = [0x5555555555555555, 0x4555555555555555, 0xffffffffffffffff, 0x39fff8000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C20: Codes = [0x5555555555555555, 0x4555555555555555, 0x0, 0x3800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C21: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C22: Codes = [0xffffffffffffffff, 0xdfffffffffffffff, 0xffffffffffffffff, 0x39fff8000001ffff, 0x0, 0x0, 0x0, 0x0];
static C23: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x3fffffffffffffff];
static C24: Codes = [0xffffffffffffffff, 0x5fffffffffffffff, 0x0, 0x0, 0x0, 0x0, 0x0, 0x0];
static C25: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xfffffffffffffff];
static C26: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffff];
static C27: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffff];
static C28: Codes = [0x0, 0x0, 0x0, 0x0, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffff];
static C29: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1ffffffffffff];
static C30: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x1fffffffffffffff];
static C31: Codes = [0x0, 0x0, 0x0, 0x3800f80000000000, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff, 0x7fffffffffffffff];
static C32: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C33: Codes = [0x5555555555555555, 0x4555555555555555, 0xffffffffffffffff, 0xb9fff8000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C34: Codes = [0x5555555555555555, 0x4555555555555555, 0xffffffffffffffff, 0x39fff8000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C35: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x155555555];
static C36: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x155555555];
static C37: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x1555555555555];
static C38: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x1555555555555];
static C39: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x1555555555555555];
static C40: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x1555555555555555];
static C41: Codes = [0x0, 0x0, 0x0, 0x3800f80000000000, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C42: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x155555555555555];
static C43: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x1ff00000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x155555555555555];
static C44: Codes = [0x0, 0x0, 0xffffffffffffffff, 0x39fff8000001ffff, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555];
static C45: Codes = [0x0, 0x0, 0x0, 0x0, 0x5555555555555555, 0x5555555555555555, 0x5555555555555555, 0x555555555555555];

static N0: Names = Names { registers: ",MODE,STATUS,TRAPSTS,HW_ID,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,TBA_LO,TBA_HI,TMA_LO,TMA_HI", messages: ",INTERRUPT,,GS_DONE,SAVEWAVE,STALL_WAVE_GEN,HALT_WAVES,ORDERED_PS_DONE,EARLY_PRIM_DEALLOC,GS_ALLOC_REQ,GET_DOORBELL", exports: "mrt0,mrt1,mrt2,mrt3,mrt4,mrt5,mrt6,mrt7,mrtz,null,,,pos0,pos1,pos2,pos3,,,,,,,,,,,,,,,,,param0,param1,param2,param3,param4,param5,param6,param7,param8,param9,param10,param11,param12,param13,param14,param15,param16,param17,param18,param19,param20,param21,param22,param23,param24,param25,param26,param27,param28,param29,param30,param31" };
static N1: Names = Names { registers: ",MODE,STATUS,TRAPSTS,HW_ID,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,TBA_LO,TBA_HI,TMA_LO,TMA_HI", messages: ",INTERRUPT,,GS_DONE,SAVEWAVE,STALL_WAVE_GEN,HALT_WAVES,ORDERED_PS_DONE,EARLY_PRIM_DEALLOC,GS_ALLOC_REQ,GET_DOORBELL", exports: "" };
static N2: Names = Names { registers: ",MODE,STATUS,TRAPSTS,HW_ID,GPR_ALLOC,LDS_ALLOC,IB_STS,,,,,,,,SH_MEM_BASES,TBA_LO,TBA_HI,TMA_LO,TMA_HI,XCC_ID,SQ_PERF_SNAPSHOT_DATA,SQ_PERF_SNAPSHOT_DATA1,SQ_PERF_SNAPSHOT_PC_LO,SQ_PERF_SNAPSHOT_PC_HI", messages: ",INTERRUPT,,GS_DONE,SAVEWAVE,STALL_WAVE_GEN,HALT_WAVES,ORDERED_PS_DONE,EARLY_PRIM_DEALLOC,GS_ALLOC_REQ,GET_DOORBELL", exports: "" };
