// What only RDNA has, outside the ALUs.
#include "support/access_bench.h"

namespace {

SUITE_ON(VmRdna, RDNA_BENCHES);
ALSO_ON_GFX1250(VmRdna);
SUITE_ON(VmRdnaBuffer, RDNA_BENCHES);
SUITE_ON(VmGfx12, (std::vector{GFX1201, GFX1201.wave64(), GFX1250}));
SUITE_ON(VmRdna4, (std::vector{GFX1201, GFX1201.wave64()}));

TEST_P(VmRdna, TheLastSgprsAreOrdinary) {
  bench.check("s_mov_b64 s[102:103], s[0:1]\ns_mov_b64 s[104:105], s[102:103]\ns_mov_b64 s[2:3], "
              "s[104:105]\n"
              "v_mov_b32 v0, 4\nscratch_load_dword v4, v0, off",
              [](Wave &wave, int lane) {
                wave.s[2] = wave.s[0], wave.s[3] = wave.s[1];
                wave.v[0][lane] = 4, wave.v[4][lane] = read(wave.private_word(lane, 1));
              });
}

TEST_P(VmRdna, RoundingAndDenormalsHaveInstructions) {
  const Wave after =
      bench.run("s_round_mode 9\ns_denorm_mode 6\ns_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 8)");
  EXPECT_EQ(after.s[0], 0x69u);
}

TEST_P(VmRdna, PaddingIsNoCode) {
  for (const char *text : {"s_code_end", "v_illegal"})
    EXPECT_EQ(bench.fault_of(text).cause, ROCJITSU_VM_FAULT_INVALID_INSTRUCTION) << text;
}

TEST_P(VmRdna, MessagesAndTheWavesNumberComeBack) {
  bench.check("s_get_waveid_in_workgroup s0", [](Wave &wave, int) { wave.s[0] = 0; });
  if (generation == 10) return;
  const Wave after = bench.run("s_sendmsg_rtn_b32 s0, 0x83\n.rept 40\ns_nop "
                               "0\n.endr\ns_sendmsg_rtn_b64 s[2:3], 0x83\ns_sendmsg 3");
  EXPECT_GT(after.s[2], after.s[0]);
  EXPECT_EQ(after.s[1], before.s[1]);
}

TEST_P(VmRdnaBuffer, AResourceChoosesItsCheck) {
  for (uint32_t check = 0; check < 4; check++) {
    bench.set_resource(MEMORY, 24, 20);
    before.s[7] = BOUND | check << 28;
    for (int lane = 0; lane < 64; lane++)
      before.v[0][lane] = lane, before.v[1][lane] = lane % 8 * 4;
    bench.check("buffer_load_dword v4, v[0:1], s[4:7], 0 idxen offen", [&](Wave &wave, int lane) {
      const bool in_range[] = {lane < 20 && lane % 8 < 6, lane < 20, true, lane % 8 < 5};
      wave.v[4][lane] = in_range[check] ? read(wave.memory + 24 * lane + lane % 8 * 4) : 0;
    });
  }
}

TEST_P(VmRdna, GlobalAddtidTakesAWordForEachLane) {
  before.set_pair(4, MEMORY);
  bench.check("global_load_dword_addtid v4, s[4:5] offset:8\nglobal_store_dword_addtid v5, s[4:5] "
              "offset:1000",
              [](Wave &wave, int lane) {
                wave.v[4][lane] = read(wave.memory + 8 + 4 * lane);
                write(wave.memory + 1000 + 4 * lane, wave.v[5][lane]);
              });
}

TEST(VmRdnaLoop, ASubvectorLoopRunsEachHalfThatHasLanes) {
  for (Target target : {GFX1010, GFX1030}) {
    AccessBench bench(target.wave64());
    for (auto [exec, passes] :
         {std::pair{0x3'0000'0005ull, 2u}, {5ull, 1u}, {5ull << 32, 1u}, {0ull, 0u}}) {
      bench.wave.exec = exec, bench.wave.s[1] = 0;
      const Wave after =
          bench.run("s_subvector_loop_begin s0, 3\nv_add_u32 v4, 1, v4\ns_add_u32 s1, s1, 1\n"
                    "s_subvector_loop_end s0, 65533\ns_mov_b64 s[2:3], exec");
      EXPECT_EQ(after.s[1], passes);
      EXPECT_EQ(after.s[2] | uint64_t{after.s[3]} << 32, exec);
      for (int lane = 0; lane < 64; lane++)
        ASSERT_EQ(after.v[4][lane], bench.wave.v[4][lane] + uint32_t(exec >> lane & 1));
    }
  }
}

TEST_P(VmGfx12, ScalarLoadsMayBeNarrowOrOfThreeWords) {
  bench.set_resource(MEMORY, 0, 4096);
  write(before.memory + 6, 0x8382);
  for (std::string kind : {"s_load_", "s_buffer_load_"}) {
    const std::string base = kind == "s_load_" ? ", s[4:5], 7\n" : ", s[4:7], 7\n";
    bench.check(kind + "u8 s0" + base + kind + "i8 s1" + base + kind + "u16 s2" + base + kind +
                    "i16 s3" + base + kind + "b96 s[8:10]" + base,
                [](Wave &wave, int) {
                  wave.s[0] = 0x83, wave.s[1] = 0xffff'ff83, wave.s[2] = 0x8382,
                  wave.s[3] = 0xffff'8382;
                  std::memcpy(wave.s + 8, wave.memory + 4, 12);
                });
  }
}

TEST_P(VmGfx12, ABlockSkipsWhatM0LeavesOut) {
  before.m0 = 0b1101;
  before.set_pair(4, MEMORY);
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = 16 * lane, before.v[1][lane] = 8;
  auto each = [](auto move) {
    return [=](Wave &wave, int lane) {
      for (int n : {0, 2, 3}) move(wave, lane, n);
    };
  };
  bench.check("global_load_block v[0:31], v0, s[4:5]", each([](Wave &wave, int lane, int n) {
                wave.v[n][lane] = read(wave.memory + 16 * lane + 4 * n);
              }));
  bench.check("global_store_block v0, v[4:35], s[4:5]", each([](Wave &wave, int lane, int n) {
                write(wave.memory + 16 * lane + 4 * n, wave.v[4 + n][lane]);
              }));
  bench.check("scratch_load_block v[4:35], v1, off", each([](Wave &wave, int lane, int n) {
                wave.v[4 + n][lane] = read(wave.private_word(lane, 2 + n));
              }));
  bench.check("scratch_store_block v1, v[4:35], off", each([](Wave &wave, int lane, int n) {
                write(wave.private_word(lane, 2 + n), wave.v[4 + n][lane]);
              }));
}

// Each 8 lanes point at the rows of a tile of 8 by 8.
TEST_P(VmRdna4, ATransposingLoadGivesEachLaneAColumn) {
  before.set_pair(4, MEMORY);
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = lane < 32 ? 48 * lane : 1 << 30;
  for (int bytes : {1, 2}) {
    const int words = 64 * bytes / lanes, rows = 4 * words / bytes;
    bench.check("global_load_tr_b" + std::to_string(64 * bytes) + " " + registers(4, words) +
                    ", v0, s[4:5]",
                [&](Wave &wave, int lane) {
                  uint8_t column[16];
                  for (int row = 0; row < rows; row++)
                    std::memcpy(column + row * bytes,
                                wave.memory + 48 * (lane % 32 / 8 * 8 + lane / 32 * 4 + row) +
                                    lane % 8 * bytes,
                                bytes);
                  for (int word = 0; word < words; word++)
                    wave.v[4 + word][lane] = read(column + 4 * word);
                });
  }
}

TEST_P(VmRdna4, AnOrderedAdditionWaitsForItsTurn) {
  before.set_pair(4, MEMORY), before.exec = 7;
  write(before.memory, 100ull << 32 | 5, 8);
  for (int lane = 0; lane < 3; lane++)
    before.v[0][lane] = 0, before.set(4, lane, 10ull << 32 | "\5\7\6"[lane]);
  EXPECT_EQ(read(bench.run("global_atomic_ordered_add_b64 v0, v[4:5], s[4:5]").memory, 8),
            120ull << 32 | 7);
}

TEST_P(VmRdna4, ALoneWavePassesItsBarrierAndKeepsItsRegisters) {
  const Wave after = bench.run("s_barrier_signal -1\ns_barrier_wait -1\ns_barrier_signal_isfirst "
                               "-1\ns_cselect_b32 s0, 1, 0\ns_barrier_wait -1\n"
                               "s_get_barrier_state s1, -1\ns_alloc_vgpr 16\ns_cselect_b32 s2, 1, "
                               "0\ns_alloc_vgpr 64\ns_cselect_b32 s3, 1, 0");
  EXPECT_EQ((std::array{after.s[0], after.s[1], after.s[2], after.s[3]}),
            (std::array{0u, 0x11u, 1u, 0u}));
}

// Wave 0 signals, and goes on only once wave 1 has passed the barrier, before it waits itself.
TEST(VmSplitBarrier, SignallingDoesNotWait) {
  Gpu gpu(GFX1201);
  auto out = gpu.zeros(64);
  gpu.launch({gpu.kernel("split_barrier", "overtake"), {64}, {64}, {out.address}});
  EXPECT_EQ(out.values(), std::vector<uint32_t>(64, 7));
}

} // namespace
