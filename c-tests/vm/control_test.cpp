// Instructions that steer a wave, or ask about it.
#include "support/access_bench.h"

namespace {

SUITE_ON_EACH_BENCH(VmControl);
SUITE_ON(VmGfx9Control, GFX9_BENCHES);

TEST_P(VmControl, BranchesFollowTheirConditions) {
  // Each with what makes it branch, and what does not.
  const std::string scc0 = "s_cmp_eq_u32 0, 1", scc1 = "s_cmp_eq_u32 0, 0";
  // A wave of 32 lanes ignores the high words.
  const std::string top = lanes == 64 ? "hi, 1" : "lo, 1", rest = lanes == 64 ? "hi, 0" : "hi, 1";
  const std::string vcc0 = "s_mov_b32 vcc_lo, 0\ns_mov_b32 vcc_" + rest,
                    vcc1 = vcc0 + "\ns_mov_b32 vcc_" + top;
  const std::string exec0 = "s_mov_b32 exec_lo, 0\ns_mov_b32 exec_" + rest,
                    exec1 = exec0 + "\ns_mov_b32 exec_" + top;
  const std::array<std::string, 3> branches[] = {{"s_branch", scc0, ""},
                                                 {"s_cbranch_scc0", scc0, scc1},
                                                 {"s_cbranch_scc1", scc1, scc0},
                                                 {"s_cbranch_vccz", vcc0, vcc1},
                                                 {"s_cbranch_vccnz", vcc1, vcc0},
                                                 {"s_cbranch_execz", exec0, exec1},
                                                 {"s_cbranch_execnz", exec1, exec0},
                                                 {"s_cbranch_cdbgsys", "", scc1},
                                                 {"s_cbranch_cdbguser", "", scc1},
                                                 {"s_cbranch_cdbgsys_or_user", "", scc1},
                                                 {"s_cbranch_cdbgsys_and_user", "", scc1}};
  Batch batch;
  for (const auto &branch : branches)
    for (uint32_t falls : {0, 1})
      if (!branch[1 + falls].empty())
        batch.add("s_mov_b32 s0, 0\n" + branch[1 + falls] + "\n" + branch[0] +
                      " 1\ns_mov_b32 s0, 1",
                  [=](const std::string &text) { EXPECT_EQ(bench.run(text).s[0], falls) << text; });
  batch.run(bench);
}

TEST_P(VmControl, HintsAndWaitsChangeNothing) {
  Batch batch;
  for (const char *text : {"s_nop 3",
                           "v_nop",
                           "v_clrexcp",
                           "s_waitcnt 0",
                           "s_setprio 1",
                           "s_wakeup",
                           "s_sleep 1",
                           "s_incperflevel 1",
                           "s_decperflevel 1",
                           "s_ttracedata",
                           "s_barrier",
                           "s_icache_inv",
                           "s_sethalt 0",
                           "s_setkill 0",
                           "s_trap 3",
                           "s_sendmsg sendmsg(MSG_INTERRUPT)",
                           "v_pipeflush",
                           "s_clause 0",
                           "s_delay_alu 1",
                           "s_version 1",
                           "s_inst_prefetch 1",
                           "s_ttracedata_imm 1",
                           "s_sleep_var 1",
                           "s_waitcnt_depctr 0",
                           "s_wait_idle",
                           "s_wait_event 0",
                           "s_waitcnt_vscnt null, 0",
                           "s_waitcnt_vmcnt null, 0",
                           "s_waitcnt_expcnt null, 0",
                           "s_waitcnt_lgkmcnt null, 0",
                           "s_wait_loadcnt 0",
                           "s_wait_storecnt 0",
                           "s_wait_samplecnt 0",
                           "s_wait_bvhcnt 0",
                           "s_wait_expcnt 0",
                           "s_wait_dscnt 0",
                           "s_wait_kmcnt 0",
                           "s_wait_loadcnt_dscnt 0",
                           "s_wait_storecnt_dscnt 0",
                           "s_wait_xcnt 0",
                           "s_setprio_inc_wg 1",
                           "s_monitor_sleep 1"})
    batch.add(text, [&](const std::string &text) { bench.check(text, [](Wave &, int) {}); });
  batch.run(bench);
}

TEST_P(VmControl, EachEndingSkipsWhatFollows) {
  for (std::string ending :
       {"s_endpgm", "s_endpgm_saved", "s_endpgm_ordered_ps_done", "s_setkill 1"})
    bench.check("v_mov_b32 v4, 0\n" + ending + "\ns_trap 2", [](Wave &, int) {});
}

TEST_P(VmControl, TrapsAndHaltsAreFaults) {
  for (const char *text : {"s_trap 2", "s_sethalt 1", "s_sendmsghalt sendmsg(MSG_INTERRUPT)"})
    EXPECT_EQ(bench.fault_of(text).cause, ROCJITSU_VM_FAULT_TRAP) << text;
}

TEST_P(VmControl, CallsAndJumpsLandWhereTheyPoint) {
  const std::string aim = "s_getpc_b64 s[0:1]\ns_add_u32 s2, s0, 16\ns_addc_u32 s3, s1, 0\n";
  for (std::string jump : {"s_setpc_b64 s[2:3]", "s_rfe_b64 s[2:3]", "s_rfe_restore_b64 s[2:3], 0",
                           "s_swappc_b64 s[4:5], s[2:3]", "s_call_b64 s[4:5], 1"}) {
    const std::string text = aim + jump + "\ns_trap 2";
    if (!bench.has(text)) continue;
    const Wave after = bench.run(text);
    EXPECT_EQ(after.s[0], uint32_t(after.code + 4));
    EXPECT_EQ(after.s[4], jump.find("s[4:5]") == jump.npos ? before.s[4] : after.s[0] + 12) << jump;
  }
}

// The lanes of s[8:9] add 1 and the others 2, and then all add 4. s12 records who went last.
TEST_P(VmGfx9Control, ForkRunsTheSmallerSideFirstAndJoinTheOther) {
  const std::string start =
      "s_getpc_b64 s[10:11]\ns_add_u32 s10, s10, 24\ns_addc_u32 s11, s11, 0\n";
  const std::string sides =
      "\nv_add_u32 v4, 2, v4\ns_mov_b32 s12, 2\ns_branch 2\nv_add_u32 v4, 1, v4\n"
      "s_mov_b32 s12, 1\ns_cbranch_join s13\ns_mov_b64 exec, -1\nv_add_u32 v4, 4, v4";
  for (std::string fork : {"s_cbranch_i_fork s[8:9], 3", "s_cbranch_g_fork s[8:9], s[10:11]"})
    for (auto [mask, last] : {std::pair{0xf0ull, 2u}, {~0xf0ull, 1u}, {0ull, 2u}, {~0ull, 1u}}) {
      before.set_pair(8, mask), before.s[13] = 0;
      const Wave after = bench.run(start + fork + sides);
      EXPECT_EQ(after.s[12], last);
      for (int lane = 0; lane < 64; lane++)
        ASSERT_EQ(after.v[4][lane], before.v[4][lane] + (mask >> lane & 1 ? 5 : 6));
    }
}

TEST_P(VmGfx9Control, IndexingMovesTheChosenOperands) {
  bench.check("s_set_gpr_idx_on 2, gpr_idx(SRC0)\nv_mov_b32 v0, v4\ns_set_gpr_idx_idx 3\n"
              "s_set_gpr_idx_mode gpr_idx(SRC1,DST)\nv_add_u32 v1, v2, "
              "v5\ns_set_gpr_idx_off\nv_mov_b32 v1, v9",
              [](Wave &wave, int lane) {
                wave.v[0][lane] = wave.v[6][lane], wave.v[1][lane] = wave.v[9][lane];
                wave.v[4][lane] = wave.v[2][lane] + wave.v[8][lane];
              });
}

TEST_P(VmGfx9Control, SkippingDropsOnlyVectorInstructions) {
  bench.check("s_setvskip 4, 2\nv_mov_b32 v4, 0\ns_mov_b32 s0, 7\ns_setvskip 4, 1\nv_mov_b32 v5, 0",
              [](Wave &wave, int lane) { wave.s[0] = 7, wave.v[5][lane] = 0; });
}

TEST_P(VmControl, ModeIsReadAndWrittenByField) {
  // 1 + 2^-149, to nearest and then upward.
  before.s[1] = 1;
  const Wave after = bench.run(
      "v_mov_b32 v0, 1\nv_add_f32 v4, 1.0, v0\ns_setreg_b32 hwreg(HW_REG_MODE, 0, 2), s1\n"
      "v_add_f32 v5, 1.0, v0\ns_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0\n"
      "v_add_f32 v6, 1.0, v0\ns_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 8)");
  EXPECT_EQ((std::array{after.v[4][9], after.v[5][9], after.v[6][9], after.s[0]}),
            (std::array{0x3f80'0000u, 0x3f80'0001u, 0x3f80'0000u, 0xc1u}));
}

TEST_P(VmControl, ClocksAdvance) {
  for (std::string clock : {"s_memtime", "s_memrealtime", "s_get_shader_cycles_u64"}) {
    const std::string text = clock + " s[0:1]\n.rept 40\ns_nop 0\n.endr\n" + clock + " s[2:3]";
    if (!bench.has(text)) continue;
    const Wave after = bench.run(text);
    EXPECT_GT(after.s[2], after.s[0]) << clock;
  }
}

TEST_P(VmControl, GlobalSemaphoresCountAndABarrierOfOneOpens) {
  const std::string take = "ds_gws_sema_p offset:3 gds\n";
  before.v[0][0] = 0, before.v[2][0] = 2;
  bench.check(
      "ds_gws_init v0 offset:3 gds\nds_gws_sema_br v2 offset:3 gds\nds_gws_sema_v offset:3 gds\n" +
          take + take + take +
          "ds_gws_sema_release_all offset:3 gds\nds_gws_barrier v0 offset:3 gds",
      [](Wave &, int) {});
}

// Each workgroup writes, meets all the others, and reads what its neighbour wrote.
TEST(VmGlobalBarrier, HoldsEveryWaveOfTheGrid) {
  constexpr uint32_t GROUPS = 40;
  Gpu gpu(GFX90A);
  auto slots = gpu.zeros(GROUPS);
  gpu.launch({gpu.kernel("wave_sync", "set_up"), {1}, {1}, {GROUPS}});
  gpu.launch({gpu.kernel("wave_sync", "rotate"), {64 * GROUPS}, {64}, {slots.address, GROUPS}});
  for (uint32_t group = 0; group < GROUPS; group++) EXPECT_EQ(slots[group], (group + 3) % GROUPS);
}

} // namespace
