// The LDS instructions that have no like in other spaces.
#include "support/access_bench.h"

namespace {

SUITE_ON_EACH_BENCH(VmLds);

TEST_P(VmLds, TwoOffsetsCountValuesOrRowsOf64) {
  Batch batch;
  for (int bytes : {4, 8})
    for (int step : {1, 64})
      for (std::string verb : {"read2", "write2", "wrxchg2"}) {
        const bool reads = verb != "write2", writes = verb != "read2";
        const int words = bytes / 4;
        const std::string text =
            "ds_" + verb + (step == 64 ? "st64" : "") + (reads && writes ? "_rtn_b" : "_b") +
            std::to_string(8 * bytes) + " " + (reads ? registers(0, 2 * words) + ", " : "") + "v0" +
            (writes ? ", " + registers(4, words) + ", " + registers(8, words) : "") +
            " offset0:3 offset1:2";
        batch.add(text, [=](const std::string &text) {
          auto address = [=](int lane) { return lane * (step == 64 ? bytes : 2 * bytes); };
          for (int lane = 0; lane < 64; lane++) before.v[0][lane] = address(lane);
          bench.check(text, [&](Wave &wave, int lane) {
            for (int part = 0; part < 2; part++) {
              uint8_t *place = wave.lds + address(lane) + (3 - part) * step * bytes;
              if (reads) wave.set(part * words, lane, read(place, bytes), bytes);
              if (writes) write(place, wave.get(4 + 4 * part, lane), bytes);
            }
          });
        });
      }
  batch.run(bench);
}

TEST_P(VmLds, TwoWritesToOneAddressLeaveTheFirst) {
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = 4 * lane;
  bench.check("ds_write2_b32 v0, v4, v5 offset0:7 offset1:7",
              [](Wave &wave, int lane) { write(wave.lds + 28 + 4 * lane, wave.v[4][lane]); });
}

TEST_P(VmLds, AddressesWrapAndWhatIsOutOfRangeIsZero) {
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = lane % 2 ? 1 << 20 : 4 * lane - 256;
  bench.check("ds_write_b32 v0, v5 offset:1024\nds_read_b32 v4, v0 offset:256",
              [](Wave &wave, int lane) {
                wave.v[4][lane] = lane % 2 ? 0 : read(wave.lds + 4 * lane);
                if (lane % 2 == 0) write(wave.lds + 768 + 4 * lane, wave.v[5][lane]);
              });
}

TEST_P(VmLds, AddtidTakesAWordForEachLane) {
  before.m0 = 100;
  bench.check("ds_read_addtid_b32 v4 offset:8\nds_write_addtid_b32 v5 offset:1000",
              [](Wave &wave, int lane) {
                wave.v[4][lane] = read(wave.lds + 108 + 4 * lane);
                write(wave.lds + 1100 + 4 * lane, wave.v[5][lane]);
              });
}

TEST_P(VmLds, AppendAndConsumeCountTheActiveLanes) {
  before.m0 = 32, before.exec = lanes == 64 ? 0x7'0000'0030 : 0x7000'0030;
  write(before.lds + 36, 1000), write(before.lds + 40, 1000);
  bench.check("ds_append v4 offset:4\nds_consume v5 offset:8", [](Wave &wave, int lane) {
    wave.v[4][lane] = wave.v[5][lane] = 1000;
    write(wave.lds + 36, 1005), write(wave.lds + 40, 995);
  });
}

TEST_P(VmLds, PermutesSendZeroFromInactiveLanes) {
  for (uint64_t exec : {~0ull, 0xf0f0'1234'ffff'8001ull}) {
    before.exec = exec;
    const int group = generation == 10 || generation == 11 ? 32 : lanes;
    auto named = [&](int lane) {
      return lane / group * group + (before.v[0][lane] + 12) / 4 % group;
    };
    bench.check("ds_bpermute_fi_b32 v4, v0, v4 offset:12",
                [&](Wave &wave, int lane) { wave.v[4][lane] = before.v[4][named(lane)]; });
    bench.check("ds_bpermute_b32 v4, v0, v4 offset:12", [&](Wave &wave, int lane) {
      wave.v[4][lane] = exec >> named(lane) & 1 ? before.v[4][named(lane)] : 0;
    });
    uint32_t received[64] = {};
    bench.each_active([&](int lane) { received[named(lane)] = before.v[4][lane]; });
    bench.check("ds_permute_b32 v4, v0, v4 offset:12",
                [&](Wave &wave, int lane) { wave.v[4][lane] = received[lane]; });
  }
}

TEST_P(VmLds, SwizzlesAreWhatTheAssemblerCallsThem) {
  auto reversed = [](int lane, int bits) {
    int result = 0;
    for (int bit = 0; bit < bits; bit++) result |= (lane >> bit & 1) << (bits - 1 - bit);
    return result;
  };
  const std::pair<std::string, std::function<int(int)>> patterns[] = {
      {"swizzle(QUAD_PERM, 2, 2, 0, 1)", [](int n) { return n / 4 * 4 + "\2\2\0\1"[n % 4]; }},
      {"swizzle(SWAP, 16)", [](int n) { return n ^ 16; }},
      {"swizzle(REVERSE, 8)", [](int n) { return n / 8 * 8 + 7 - n % 8; }},
      {"swizzle(BROADCAST, 16, 5)", [](int n) { return n / 16 * 16 + 5; }},
      {"swizzle(ROTATE, 0, 3)", [](int n) { return (n + 3) % 32; }},
      {"swizzle(ROTATE, 1, 3)", [](int n) { return (n + 29) % 32; }},
      {"0xc021", [](int n) { return n % 2 ? (n + 2) % 32 : n; }},
      {"swizzle(FFT, 0)", [&](int n) { return reversed(n, 5); }},
      {"swizzle(FFT, 16)", [&](int n) { return n / 16 * 16 + reversed(n, 4); }},
      {"swizzle(FFT, 31)", [](int n) { return n; }}};
  Batch batch;
  for (const auto &pattern : patterns)
    batch.add("ds_swizzle_b32 v4, v5 offset:" + pattern.first, [&](const std::string &text) {
      before.exec = ~0x20ull;
      bench.check(text, [&](Wave &wave, int lane) {
        const int source = lane / 32 * 32 + pattern.second(lane % 32);
        wave.v[4][lane] = source == 5 ? 0 : wave.v[5][source];
      });
    });
  batch.run(bench);
}

TEST_P(VmLds, ATransposingLoadGivesEachLaneAColumn) {
  Batch batch;
  for (int bits : {4, 6, 8, 16}) {
    const int bytes = bits == 6 ? 12 : 8, rows = 8 * bytes / bits, lanes_per_row = 16 / rows;
    const std::string text = "ds_read_b" + std::to_string(8 * bytes) + "_tr_b" +
                             std::to_string(bits) + " " + registers(0, bytes / 4) +
                             ", v0 offset:16";
    batch.add(text, [=](const std::string &text) {
      // Each 16 lanes point along the rows of a matrix of their own, which are 48 bytes apart.
      auto row_start = [](int lane, int row) { return lane / 16 * 800 + row * 48; };
      for (int lane = 0; lane < 64; lane++)
        before.v[0][lane] =
            row_start(lane, lane % 16 / lanes_per_row) + lane % lanes_per_row * bytes;
      bench.check(text, [&](Wave &wave, int lane) {
        for (int word = 0; word < bytes / 4; word++) wave.v[word][lane] = 0;
        for (int bit = 0; bit < 8 * bytes; bit++) {
          const int from = 8 * (16 + row_start(lane, bit / bits)) + lane % 16 * bits + bit % bits;
          wave.v[bit / 32][lane] |= uint32_t(wave.lds[from / 8] >> from % 8 & 1) << bit % 32;
        }
      });
    });
  }
  batch.run(bench);
}

TEST(VmGds, IsAFaultThatNamesTheInstruction) {
  const rj_vm_fault_t fault = AccessBench(GFX900).fault_of("ds_read_b32 v4, v0 gds");
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_UNSUPPORTED_INSTRUCTION);
  EXPECT_NE(std::strstr(fault.message, "ds_read_b32 v4, v0 gds"), nullptr) << fault.message;
}

} // namespace
