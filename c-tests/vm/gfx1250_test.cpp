// What is new in gfx1250's registers, addresses and jumps.
#include "support/access_bench.h"

namespace {

SUITE_ON(VmGfx1250, std::vector{GFX1250});

TEST_P(VmGfx1250, EachOperandHasHighBitsOfItsOwn) {
  const std::string fill = "s_set_vgpr_msb 0x40\nv_mov_b32 v4, v1\ns_set_vgpr_msb 0x80\n"
                           "v_mov_b32 v4, v2\ns_set_vgpr_msb 0xc0\nv_mov_b32 v4, v3\n";
  bench.check(fill + "s_set_vgpr_msb 0x39\nv_lshl_add_u32 v5, v4, v4, v4\ns_set_vgpr_msb 0",
              [](Wave &wave, int lane) {
                wave.v[5][lane] = (wave.v[1][lane] << wave.v[2][lane] % 32) + wave.v[3][lane];
              });
}

TEST_P(VmGfx1250, OneInstructionReadsTheRegistersThatEachRoundChooses) {
  // The loop's first round reads v4, and its second v260.
  bench.check(
      "s_set_vgpr_msb 0x40\nv_mov_b32 v4, v1\ns_set_vgpr_msb 0\ns_mov_b32 s0, 1\n"
      "v_xor_b32 v5, v4, v5\ns_set_vgpr_msb 1\ns_sub_co_u32 s0, s0, 1\ns_cbranch_scc0 65532\n"
      "s_set_vgpr_msb 0",
      [](Wave &wave, int lane) {
        wave.s[0] = ~0u, wave.v[5][lane] ^= wave.v[4][lane] ^ wave.v[1][lane];
      });
}

TEST_P(VmGfx1250, TheHighBitsArePartOfMode) {
  before.s[1] = 2;
  bench.check("s_setreg_b32 hwreg(HW_REG_MODE, 12, 2), s1\nv_mov_b32 v4, v1\ns_set_vgpr_msb 0x42\n"
              "s_getreg_b32 s0, hwreg(HW_REG_MODE, 12, 8)\n"
              // A constant sets them from its own bits, whatever field it is for.
              "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 25, 1), 0x8001\nv_mov_b32 v5, v4\n"
              "s_set_vgpr_msb 0",
              [](Wave &wave, int lane) { wave.s[0] = 9, wave.v[5][lane] = wave.v[1][lane]; });
}

TEST_P(VmGfx1250, AValueMayCrossIntoTheNext256) {
  for (int lane = 0; lane < 32; lane++) before.set(0, lane, MEMORY + 16 * lane);
  bench.check("global_load_b128 v[254:257], v[0:1], off\ns_set_vgpr_msb 1\nv_mov_b32 v4, v1\n"
              "s_set_vgpr_msb 0",
              [](Wave &wave, int lane) { wave.v[4][lane] = read(wave.memory + 16 * lane + 12); });
}

TEST_P(VmGfx1250, AnOffsetIsSignedAndMayCountValues) {
  before.set_pair(4, MEMORY + 2048), before.s[8] = 5;
  for (int lane = 0; lane < 32; lane++)
    before.v[0][lane] = 4 * (lane - 16), before.v[1][lane] = lane % 4;
  for (std::string kind : {"global", "flat"})
    bench.check(kind + "_load_b32 v4, v0, s[4:5]\n" + kind +
                    "_load_b96 v[6:8], v0, s[4:5] offset:8 scale_offset\n"
                    "scratch_load_b64 v[10:11], v1, off offset:4 scale_offset\n"
                    "s_load_b64 s[0:1], s[4:5], s8 offset:4 scale_offset",
                [](Wave &wave, int lane) {
                  const uint8_t *base = wave.memory + 2048;
                  wave.v[4][lane] = read(base + 4 * (lane - 16));
                  for (int n = 0; n < 3; n++)
                    wave.v[6 + n][lane] = read(base + 8 + 48 * (lane - 16) + 4 * n);
                  for (int n = 0; n < 2; n++)
                    wave.v[10 + n][lane] = read(wave.private_word(lane, 1 + 2 * (lane % 4) + n));
                  wave.set_pair(0, read(base + 44, 8));
                });
}

TEST_P(VmGfx1250, AFlatAddressInScratchNamesItsLane) {
  for (int lane = 0; lane < 32; lane++) before.set(0, lane, bench.private_base(31 - lane) + 8);
  bench.check("flat_load_b32 v4, v[0:1]", [](Wave &wave, int lane) {
    wave.v[4][lane] = read(wave.private_word(31 - lane, 2));
  });
}

TEST_P(VmGfx1250, ABuffersSizeHas45Bits) {
  before.set_pair(4, MEMORY - (1ull << 30)), before.set_pair(6, 1ull << (44 - 7));
  for (int lane = 0; lane < 32; lane++) before.v[0][lane] = (1 << 30) + 4 * lane;
  bench.check("buffer_load_b32 v4, v0, s[4:7], null offen",
              [](Wave &wave, int lane) { wave.v[4][lane] = read(wave.memory + 4 * lane); });
}

TEST_P(VmGfx1250, LoadsForAClusterOrAMonitorAreOrdinaryForALoneWave) {
  Batch batch;
  for (int words : {1, 2, 4})
    for (std::string kind : {"cluster_load", "global_load_monitor", "flat_load_monitor"})
      batch.add(kind + "_b" + std::to_string(32 * words) + " " + registers(4, words) +
                    ", v0, s[4:5]",
                [=](const std::string &text) {
                  before.set_pair(4, MEMORY), before.m0 = 1;
                  for (int lane = 0; lane < 32; lane++) before.v[0][lane] = 16 * lane;
                  bench.check(text, [=](Wave &wave, int lane) {
                    for (int n = 0; n < words; n++)
                      wave.v[4 + n][lane] = read(wave.memory + 16 * lane + 4 * n);
                  });
                });
  batch.run(bench);
}

// Each lane points at part of one column of a matrix of 16 rows, and lanes n and n + 16 get the
// halves of row n. `columns` has the column of each lane, and `rows` its first row.
TEST_P(VmGfx1250, ATransposingLoadTurnsColumnsIntoRows) {
  struct Layout {
    int bits, bytes;
    std::function<int(int)> column, first_row;
  };
  const Layout layouts[] = {
      {16, 16, [](int n) { return n / 16 * 8 + n % 8; }, [](int n) { return n / 8 % 2 * 8; }},
      {8, 8, [](int n) { return n / 8 * 4 + n % 4; }, [](int n) { return n / 4 % 2 * 8; }},
      {6, 12, [](int n) { return n / 16 * 16 + n / 8 % 2 * 4 + n / 4 % 2 * 8 + n % 4; },
       [](int) { return 0; }},
      {4, 8, [](int n) { return n / 8 % 2 * 16 + n / 16 * 8 + n % 8; }, [](int) { return 0; }}};
  before.set_pair(4, MEMORY);
  for (int lane = 0; lane < 32; lane++) before.v[0][lane] = 48 * lane;
  for (const Layout &layout : layouts)
    for (bool from_lds : {false, true}) {
      const std::string name = "_load_tr" + std::to_string(layout.bits) + "_b" +
                               std::to_string(8 * layout.bytes) + " " +
                               registers(4, layout.bytes / 4);
      const int elements = 8 * layout.bytes / layout.bits;
      bool matrix[16][32][16];
      for (int lane = 0; lane < 32; lane++)
        for (int bit = 0; bit < 8 * layout.bytes; bit++)
          matrix[layout.first_row(lane) + bit / layout.bits][layout.column(lane)]
                [bit % layout.bits] =
                    (from_lds ? before.lds : before.memory)[48 * lane + bit / 8] >> bit % 8 & 1;
      bench.check(from_lds ? "ds" + name + ", v0" : "global" + name + ", v0, s[4:5]",
                  [&](Wave &wave, int lane) {
                    for (int bit = 0; bit < 8 * layout.bytes; bit++) {
                      const int column = lane / 16 * elements + bit / layout.bits;
                      uint32_t &word = wave.v[4 + bit / 32][lane];
                      word = word >> 1 | uint32_t{matrix[lane % 16][column][bit % layout.bits]}
                                             << 31;
                    }
                  });
    }
}

TEST_P(VmGfx1250, AJumpMayBeADistance) {
  before.set_pair(2, 4);
  for (std::string distance : {"4", "lit64(4)", "s[2:3]"})
    bench.check("s_add_pc_i64 " + distance + "\ns_trap 2", [](Wave &, int) {});
}

TEST_P(VmGfx1250, TheBarriersThatALoneWaveLacksDoNothing) {
  bench.check("s_barrier_init 1\ns_barrier_join 1\ns_barrier_signal 1\ns_barrier_wait 1\n"
              "s_wakeup_barrier 1\ns_barrier_leave\ns_barrier_signal -3\ns_barrier_wait -3\n"
              "s_barrier_signal_isfirst -1\ns_barrier_wait -1\ns_get_barrier_state s0, 1",
              [](Wave &wave, int) { wave.s[0] = 0; });
}

TEST(VmGfx1250Lds, AWorkgroupMayHave320KiB) {
  AccessBench bench(GFX1250);
  bench.dynamic_lds_bytes = (320 << 10) - sizeof bench.wave.lds;
  for (int lane = 0; lane < 32; lane++) bench.wave.v[0][lane] = (320 << 10) - 64 + 4 * lane;
  bench.check("ds_store_b32 v0, v1\nds_load_b32 v4, v0",
              [](Wave &wave, int lane) { wave.v[4][lane] = lane < 16 ? wave.v[1][lane] : 0; });
  bench.dynamic_lds_bytes++;
  EXPECT_EQ(bench.fault_of("s_nop 0").cause, ROCJITSU_VM_FAULT_TOO_MUCH_LDS);
}

} // namespace
