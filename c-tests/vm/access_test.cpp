// Loads and stores: every width in every space, and how each space makes its addresses.
#include "support/access_bench.h"

namespace {

SUITE_ON_EACH_BENCH(VmAccess);
SUITE_ON_EACH_BENCH(VmScalarAccess);
SUITE_ON(VmAccessIntoLds, (std::vector{GFX900, GFX906, GFX908, GFX90A, GFX942, GFX950, GFX1030}));

struct Width {
  const char *name, *lds_name;
  int bytes;
  bool is_signed;
  // Where a d16 access has its half, or -1.
  int half;
};

constexpr Width LOADS[] = {
    {"ubyte", "u8", 1, false, -1},         {"sbyte", "i8", 1, true, -1},
    {"ushort", "u16", 2, false, -1},       {"sshort", "i16", 2, true, -1},
    {"dword", "b32", 4, false, -1},        {"dwordx2", "b64", 8, false, -1},
    {"dwordx3", "b96", 12, false, -1},     {"dwordx4", "b128", 16, false, -1},
    {"ubyte_d16", "u8_d16", 1, false, 0},  {"ubyte_d16_hi", "u8_d16_hi", 1, false, 16},
    {"sbyte_d16", "i8_d16", 1, true, 0},   {"sbyte_d16_hi", "i8_d16_hi", 1, true, 16},
    {"short_d16", "u16_d16", 2, false, 0}, {"short_d16_hi", "u16_d16_hi", 2, false, 16}};
constexpr Width STORES[] = {
    {"byte", "b8", 1, false, -1},      {"byte_d16_hi", "b8_d16_hi", 1, false, 16},
    {"short", "b16", 2, false, -1},    {"short_d16_hi", "b16_d16_hi", 2, false, 16},
    {"dword", "b32", 4, false, -1},    {"dwordx2", "b64", 8, false, -1},
    {"dwordx3", "b96", 12, false, -1}, {"dwordx4", "b128", 16, false, -1}};

enum Storage { GLOBAL, LDS, SCRATCH, MIXED };

// A way to address: each adds 16 to the offset that v[0:1] holds beyond `base`.
struct Form {
  std::string prefix, address, suffix;
  Storage storage;
  uint64_t base;
};

const Form FORMS[] = {{"global", "v[0:1]", ", off offset:-16", GLOBAL, MEMORY + 32},
                      {"global", "v0", ", s[4:5] offset:16", GLOBAL, 0},
                      {"flat", "v[0:1]", " offset:16", GLOBAL, MEMORY},
                      {"flat", "v[0:1]", " offset:16", LDS, SHARED_APERTURE},
                      {"flat", "v[0:1]", " offset:16", SCRATCH, PRIVATE_APERTURE},
                      {"flat", "v[0:1]", " offset:16", MIXED, 0},
                      {"scratch", "v0", ", off offset:16", SCRATCH, 0},
                      {"buffer", "v0", ", s[4:7], s8 offen offset:12", GLOBAL, 0},
                      {"ds", "v0", " offset:16", LDS, 0}};

std::string text_of(const Form &form, const Width &width, bool loads) {
  const std::string data = registers(4, (width.bytes + 3) / 4);
  const std::string name = form.prefix == "ds"
                               ? std::string(loads ? "ds_read_" : "ds_write_") + width.lds_name
                               : form.prefix + (loads ? "_load_" : "_store_") + width.name;
  const bool data_first = loads || form.prefix == "buffer";
  return name + " " + (data_first ? data + ", " + form.address : form.address + ", " + data) +
         form.suffix;
}

// Runs one load or store with uniform, adjacent and scattered addresses, the last unaligned too.
void check_move(AccessBench &bench, const std::string &text, const Form &form, const Width &width,
                bool loads) {
  for (int shape = 0; shape < 5; shape++) {
    bench.set_resource(MEMORY, 0, 4096);
    bench.wave.s[8] = 4;
    bench.wave.exec = shape == 4 ? bench.random() : ~0ull;
    int offsets[64];
    auto storage_of = [&](int lane) { return form.storage == MIXED ? lane % 3 : form.storage; };
    for (int lane = 0; lane < 64; lane++) {
      const int scattered = bench.random() % 3000, size = storage_of(lane) == SCRATCH ? 32 : 3000;
      const int shapes[] = {8, lane * width.bytes, scattered & ~15, scattered, lane * width.bytes};
      const uint64_t bases[] = {MEMORY, SHARED_APERTURE, bench.private_base(lane)};
      const uint64_t base = form.base == PRIVATE_APERTURE ? bases[2] : form.base;
      offsets[lane] = shapes[shape] % size;
      bench.wave.set(0, lane, (form.storage == MIXED ? bases[lane % 3] : base) + offsets[lane]);
    }
    bench.check(text, [&](Wave &wave, int lane) {
      auto byte = [&](int index) -> uint8_t & {
        const int at = offsets[lane] + 16 + index;
        if (storage_of(lane) == SCRATCH) return wave.private_byte(lane, at);
        return (storage_of(lane) == LDS ? wave.lds : wave.memory)[at];
      };
      uint32_t words[4] = {};
      for (int index = 0; index < width.bytes; index++) {
        if (loads)
          words[index / 4] |= uint32_t{byte(index)} << index % 4 * 8;
        else
          byte(index) = wave.v[4 + index / 4][lane] >> (index % 4 * 8 + std::max(width.half, 0));
      }
      if (width.is_signed) words[0] = width.bytes == 1 ? int8_t(words[0]) : int16_t(words[0]);
      if (width.half >= 0) {
        const uint32_t kept = bench.kept_by_d16(wave.v[4][lane] & 0xffff0000 >> width.half);
        words[0] = (words[0] & 0xffff) << width.half | kept;
      }
      for (int word = 0; loads && 4 * word < width.bytes; word++)
        wave.v[4 + word][lane] = words[word];
    });
  }
}

TEST_P(VmAccess, EveryWidthMovesInEverySpace) {
  Batch batch;
  for (const Form &form : FORMS) {
    auto add = [&](const Width &width, bool loads) {
      batch.add(text_of(form, width, loads), [&, loads](const std::string &text) {
        check_move(bench, text, form, width, loads);
      });
    };
    for (const Width &width : LOADS) add(width, true);
    for (const Width &width : STORES) add(width, false);
  }
  batch.run(bench);
}

TEST_P(VmAccess, ALoadMayOverwriteItsAddress) {
  for (int lane = 0; lane < 64; lane++) bench.wave.set(0, lane, MEMORY + lane * 37 % 64 * 16);
  bench.check("global_load_dwordx4 v[0:3], v[0:1], off", [](Wave &wave, int lane) {
    for (int word = 0; word < 4; word++)
      wave.v[word][lane] = read(wave.memory + lane * 37 % 64 * 16 + 4 * word);
  });
}

TEST(VmCdnaAccess, AccumulationRegistersAreLoadedAndStored) {
  AccessBench bench;
  for (int lane = 0; lane < 64; lane++) bench.wave.set(0, lane, MEMORY + lane * 8);
  bench.check("global_load_dwordx2 a[2:3], v[0:1], off\n"
              "global_store_dwordx2 v[0:1], a[2:3], off offset:1024",
              [](Wave &wave, int lane) {
                std::memcpy(wave.memory + 1024 + 8 * lane, wave.memory + 8 * lane, 8);
              });
}

TEST_P(VmAccess, NothingHappensWithoutActiveLanes) {
  bench.wave.exec = 0;
  bench.check("global_load_dword v4, v[0:1], off sc1\nflat_store_dword v[0:1], v4\n"
              "global_atomic_add v4, v[0:1], v4, off sc0\nds_append v5\n"
              "scratch_store_dword v0, v4, off\nbuffer_load_dword v4, v0, s[4:7], 0 offen",
              [](Wave &, int) {});
}

TEST_P(VmAccess, CacheInstructionsChangeNothing) {
  Batch batch;
  for (const char *text : {"buffer_wbl2",
                           "buffer_inv sc1",
                           "buffer_wbinvl1",
                           "buffer_wbinvl1_vol",
                           "buffer_invl2",
                           "s_dcache_inv",
                           "s_dcache_wb",
                           "s_dcache_inv_vol",
                           "s_dcache_wb_vol",
                           "s_dcache_discard s[0:1], 0",
                           "s_dcache_discard_x2 s[0:1], 0",
                           "s_atc_probe 1, s[0:1], 0",
                           "s_atc_probe_buffer 1, s[0:3], 0",
                           "ds_nop",
                           "buffer_gl0_inv",
                           "buffer_gl1_inv",
                           "s_gl1_inv",
                           "global_inv",
                           "global_wb",
                           "global_wbinv",
                           "s_prefetch_data s[0:1], 0, s2, 0",
                           "s_prefetch_inst s[0:1], 0, s2, 0",
                           "s_prefetch_data_pc_rel 0, s2, 0",
                           "s_prefetch_inst_pc_rel 0, s2, 0",
                           "s_buffer_prefetch_data s[0:3], 0, s2, 0",
                           "global_prefetch_b8 v[0:1], off",
                           "flat_prefetch_b8 v[0:1]"})
    batch.add(text, [&](const std::string &text) { bench.check(text, [](Wave &, int) {}); });
  batch.run(bench);
}

TEST(VmCdnaAccess, ScratchAddsItsThreeOffsetsAndEndsWithTheLanesShare) {
  AccessBench bench;
  bench.wave.s[0] = 40;
  for (int lane = 0; lane < 64; lane++) bench.wave.v[0][lane] = lane % 3 * 4;
  bench.check("scratch_load_dword v4, v0, s0 offset:-8\nscratch_load_dword v5, off, s0\n"
              "scratch_load_dword v6, off, off offset:60",
              [](Wave &wave, int lane) {
                wave.v[4][lane] = read(wave.private_word(lane, 8 + lane % 3));
                wave.v[5][lane] = read(wave.private_word(lane, 10));
                wave.v[6][lane] = read(wave.private_word(lane, 15));
              });
  const rj_vm_fault_t fault = bench.fault_of("scratch_store_dword v0, v4, s0 offset:16");
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_SCRATCH);
  EXPECT_EQ(fault.address, 64u);
  EXPECT_EQ(fault.lane, 2u);
}

TEST_P(VmAccessIntoLds, LoadsLandAtM0) {
  Batch batch;
  for (const Width &width : LOADS) {
    if (width.half >= 0 || width.bytes == 8) continue;
    const std::string name = width.name;
    for (const std::string &text : {"global_load_lds_" + name + " v0, s[4:5] offset:8",
                                    "buffer_load_" + name + " v0, s[4:7], 0 offen offset:8 lds",
                                    "scratch_load_lds_" + name + " v0, off offset:8"}) {
      const bool from_scratch = text[0] == 's', from_buffer = text[0] == 'b';
      if (width.bytes > 4 && (from_scratch || !is_among(GetParam(), {GFX950}))) continue;
      batch.add(text, [&, from_scratch, from_buffer](const std::string &text) {
        bench.set_resource(MEMORY, 0, 8 + 48 * 32);
        bench.wave.m0 = 512, bench.wave.exec = ~0xf0ull;
        for (int lane = 0; lane < 64; lane++) bench.wave.v[0][lane] = from_scratch ? 4 : 32 * lane;
        bench.check(text, [&](Wave &wave, int lane) {
          uint8_t *to = wave.lds + 520 + lane * (width.bytes > 4 ? 16 : 4);
          const uint8_t *from =
              from_scratch ? wave.private_word(lane, 3) : wave.memory + 32 * lane + 8;
          write(to, width.is_signed && from[width.bytes - 1] > 127 ? -1 : 0);
          std::memcpy(to, from, width.bytes);
          if (from_buffer && lane >= 48) std::memset(to, 0, std::max(width.bytes, 4));
        });
      });
    }
  }
  batch.run(bench);
}

TEST(VmVegaAccess, AModifierMovesBetweenLdsAndMemory) {
  AccessBench bench(GFX900);
  bench.wave.m0 = 256;
  for (int lane = 0; lane < 64; lane++) bench.wave.set(0, lane, MEMORY + 8 * lane);
  bench.check("global_load_dword v[0:1], off lds", [](Wave &wave, int lane) {
    std::memcpy(wave.lds + 256 + 4 * lane, wave.memory + 8 * lane, 4);
  });
}

TEST_P(VmAccess, AStoreFromLdsStartsAtM0) {
  bench.wave.m0 = 256;
  bench.set_resource(MEMORY, 12, 64, 1 << 23);
  bench.check("buffer_store_lds_dword s[4:7], 0 offset:4 lds", [](Wave &wave, int lane) {
    std::memcpy(wave.memory + 4 + 12 * lane, wave.lds + 260 + 4 * lane, 4);
  });
}

TEST_P(VmScalarAccess, EveryWidthAddsBothOffsets) {
  Batch batch;
  for (int count : {1, 2, 4, 8, 16}) {
    const std::string width = count == 1 ? "dword " : "dwordx" + std::to_string(count) + " ";
    for (std::string kind : {"s_", "s_buffer_", "s_scratch_"})
      for (bool loads : {true, false}) {
        if (count > 4 && (!loads || kind == "s_scratch_")) continue;
        const char *base = kind == "s_buffer_" ? ", s[4:7]" : ", s[4:5]";
        const std::string text = kind + (loads ? "load_" : "store_") + width +
                                 registers(0, count, "s") + base + ", m0 offset:0x10";
        batch.add(text, [this, count, loads, kind](const std::string &text) {
          bench.set_resource(MEMORY, 0, 4096);
          bench.wave.m0 = 9, bench.wave.exec = 0;
          const Wave actual = bench.run(text);
          Wave expected = bench.wave;
          // The two low bits of an address are dropped, and scratch counts its offset in rows.
          uint8_t *memory = expected.memory + 16 + (kind == "s_scratch_" ? 9 * 64 : 8);
          if (loads)
            std::memcpy(expected.s, memory, 4 * count);
          else
            std::memcpy(memory, expected.s, 4 * count);
          AccessBench::compare(text, actual, expected);
        });
      }
  }
  batch.run(bench);
}

TEST_P(VmScalarAccess, OffsetsMayBeInAnSgprOrNegative) {
  bench.wave.set_pair(4, MEMORY + 64);
  bench.wave.s[8] = 100;
  const Wave after = bench.run("s_load_dword s0, s[4:5], s8\ns_load_dword s1, s[4:5], -8");
  EXPECT_EQ(after.s[0], read(after.memory + 164));
  EXPECT_EQ(after.s[1], read(after.memory + 56));
}

TEST_P(VmScalarAccess, ABufferEndsAfterItsRecords) {
  for (auto [stride, records] : {std::pair{0, 24}, {8, 3}}) {
    bench.set_resource(MEMORY, stride, records);
    // For gfx1250's other instructions, the same field counts bytes.
    if (is_among(GetParam(), {GFX1250})) bench.wave.s[5] = records << 25;
    const Wave after = bench.run("s_buffer_load_dwordx4 s[0:3], s[4:7], 16");
    EXPECT_EQ(std::vector<uint64_t>(after.s, after.s + 4),
              (std::vector<uint64_t>{read(after.memory + 16), read(after.memory + 20), 0, 0}));
  }
}

} // namespace
