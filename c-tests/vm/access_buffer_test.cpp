// Buffer instructions: range checks, swizzling and formats.
#include "support/access_bench.h"

namespace {

SUITE_ON_EACH_BENCH(VmBuffer);
SUITE_ON_GFX9_AND_RDNA(VmFormattedBuffer);
SUITE_ON(VmSwizzledBuffer,
         (std::vector{GFX900, GFX90A, GFX950, GFX1030.wave64(), GFX1100.wave64()}));

TEST_P(VmBuffer, ARawBufferChecksEachWordOfEveryOffset) {
  bench.set_resource(MEMORY, 0, 200);
  before.s[8] = 32;
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = lane == 1 ? 0x8000'0000 : 16 * lane;
  auto in_range = [](int lane, int word) { return lane != 1 && 48 + 16 * lane + 4 * word < 200; };
  bench.check("buffer_load_dwordx4 v[4:7], v0, s[4:7], s8 offen offset:16",
              [&](Wave &wave, int lane) {
                for (int word = 0; word < 4; word++)
                  wave.v[4 + word][lane] =
                      in_range(lane, word) ? read(wave.memory + 48 + 16 * lane + 4 * word) : 0;
              });
  bench.check("buffer_store_dwordx4 v[4:7], v0, s[4:7], s8 offen offset:16",
              [&](Wave &wave, int lane) {
                for (int word = 0; word < 4 && in_range(lane, word); word++)
                  write(wave.memory + 48 + 16 * lane + 4 * word, wave.v[4 + word][lane]);
              });
}

TEST_P(VmBuffer, AnAtomicOutOfRangeGivesZero) {
  bench.set_resource(MEMORY, 0, 100);
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = 8 * lane;
  bench.check("buffer_atomic_swap_x2 v[4:5], v0, s[4:7], 0 offen sc0", [](Wave &wave, int lane) {
    const uint64_t old = lane < 12 ? read(wave.memory + 8 * lane, 8) : 0;
    if (lane < 12) write(wave.memory + 8 * lane, wave.get(4, lane), 8);
    wave.set(4, lane, old);
  });
}

TEST_P(VmBuffer, AStructuredBufferChecksTheIndex) {
  bench.set_resource(MEMORY, 24, 40);
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = 63 - lane, before.v[1][lane] = 100;
  before.s[8] = 8;
  bench.check("buffer_load_dword v4, v[0:1], s[4:7], s8 idxen offen offset:4\n"
              "buffer_load_dword v5, v0, s[4:7], 0 idxen",
              [](Wave &wave, int lane) {
                // gfx1250 checks the byte that all offsets lead to.
                const int index = 63 - lane, end = is_among(GetParam(), {GFX1250}) ? 36 : 40;
                wave.v[4][lane] = index < end ? read(wave.memory + 24 * index + 112) : 0;
                wave.v[5][lane] = index < 40 ? read(wave.memory + 24 * index) : 0;
              });
}

TEST_P(VmFormattedBuffer, WithoutADataFormatThereIsNoBuffer) {
  bench.set_resource(MEMORY, 0, 4096, 0);
  bench.check("buffer_store_dword v5, off, s[4:7], 0\nbuffer_load_dword v4, off, s[4:7], 0",
              [](Wave &wave, int lane) { wave.v[4][lane] = 0; });
}

TEST_P(VmSwizzledBuffer, SwizzlingComesBeforeTheScalarOffsetAndChecksNothing) {
  // Records of 16 bytes, in groups of 8.
  bench.set_resource(MEMORY, 16, 0, ADDS_LANE, true);
  bench.check("buffer_load_dwordx2 v[4:5], off, s[4:7], 3 offset:4", [](Wave &wave, int lane) {
    for (int word = 0; word < 2; word++)
      wave.v[4 + word][lane] =
          read(wave.memory + 3 + lane / 8 * 128 + (1 + word) * 32 + lane % 8 * 4);
  });
}

TEST_P(VmSwizzledBuffer, ScratchIsASwizzledBufferWhoseScalarOffsetCountsForTheWholeWave) {
  bench.set_resource(0, 0, ~0u, ADDS_LANE | 3 << 21, true);
  // The bench keeps the address of its scratch in s[26:27].
  const std::string aim = "s_add_u32 s16, s26, s4\ns_add_u32 s17, s27, s5\n"
                          "s_mov_b64 s[18:19], s[6:7]\n";
  before.s[8] = 16 * 64;
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = lane % 5 * 4;
  bench.check(
      aim + "buffer_load_dword v4, v0, s[16:19], s8 offen offset:8",
      [](Wave &wave, int lane) { wave.v[4][lane] = read(wave.private_word(lane, 6 + lane % 5)); });
  const rj_vm_fault_t fault =
      bench.fault_of(aim + "buffer_load_dword v4, off, s[16:19], s8 offset:52");
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_SCRATCH);
  EXPECT_EQ(fault.address, 68u);
}

uint32_t bits_of(float value) { return read(reinterpret_cast<uint8_t *>(&value)); }

// An element in memory, and the registers that stand for it.
struct Element {
  int data_format, number_format, bytes;
  uint64_t bits;
  std::array<uint32_t, 4> components;
};

const Element ELEMENTS[] = {
    {10, 0, 4, 0xff'33'01'00, {0, bits_of(1 / 255.0f), bits_of(0.2f), bits_of(1)}},
    {3, 1, 2, 0x81'40, {bits_of(64 / 127.0f), bits_of(-1)}},
    {1, 2, 1, 200, {bits_of(200)}},
    {2, 3, 2, 0xfffe, {bits_of(-2)}},
    {9, 4, 4, 3u << 30 | 1023 << 20 | 2 << 10 | 1, {1, 2, 1023, 3}},
    {8, 5, 4, 511u << 22 | 0x200 << 12 | 5 << 2 | 3, {~0u, 5, -512u, 511}},
    {5, 7, 4, 0xc000'3e00, {bits_of(1.5), bits_of(-2)}},
    {12, 5, 8, 0x8000'7fff'ffff'0001, {1, ~0u, 0x7fff, 0xffff8000}},
    {6, 7, 4, 0x1c0u << 22 | 0x420 << 11 | 0x3c0, {bits_of(1), bits_of(3), bits_of(0.5)}},
    {7, 7, 4, 0x380u << 21 | 0x420 << 10 | 0x1e0, {bits_of(1), bits_of(3), bits_of(0.5)}},
    {4, 7, 4, 0x7f80'0001, {0x7f80'0001}},
    {11, 4, 8, 0xffff'ffff'1234'5678, {0x1234'5678, ~0u}}};

// gfx9's instructions have the two parts of a format in another order than its resources.
uint32_t in_instruction(Target target, uint32_t format) {
  return target.generation == 9 ? format % 8 << 4 | format / 8 : format;
}

TEST_P(VmFormattedBuffer, FormatsConvertBothWays) {
  Batch batch;
  for (const Element &element : ELEMENTS) {
    const std::string operands = "_format_xyzw v[4:7], off, s[4:7], ";
    const uint32_t format = bench.format(element.data_format, element.number_format),
                   flags = format << 12 | 07654;
    const std::string typed =
        operands + "0 format:" + std::to_string(in_instruction(GetParam(), format));
    for (bool is_typed : {false, true}) {
      const std::string prefix = is_typed ? "tbuffer_" : "buffer_",
                        rest = is_typed ? typed : operands + "0";
      batch.add(prefix + "load" + rest, [&, flags, is_typed](const std::string &text) {
        bench.set_resource(MEMORY, 0, element.bytes, is_typed ? BOUND : flags);
        write(before.memory, element.bits, element.bytes);
        bench.check(text, [&](Wave &wave, int lane) {
          for (int n = 0; n < 4; n++) wave.v[4 + n][lane] = element.components[n];
        });
      });
      batch.add(prefix + "store" + rest, [&, flags, is_typed](const std::string &text) {
        bench.set_resource(MEMORY, 0, element.bytes, is_typed ? BOUND : flags);
        for (int n = 0; n < 4; n++) before.v[4 + n][lanes - 1] = element.components[n];
        bench.check(text,
                    [&](Wave &wave, int) { write(wave.memory, element.bits, element.bytes); });
      });
    }
  }
  batch.run(bench);
}

TEST_P(VmFormattedBuffer, EachFormOfAFormattedAccessHasItsComponents) {
  Batch batch;
  // Four 32-bit floats, and the same as halves.
  static const uint32_t singles[] = {bits_of(1), bits_of(-2), bits_of(0.5), bits_of(3)};
  static const uint16_t halves[] = {0x3c00, 0xc000, 0x3800, 0x4200};
  const uint32_t format = bench.format(14, 7), flags = format << 12 | 07654;
  for (std::string prefix : {"buffer_", "tbuffer_"})
    for (int count = 1; count <= 4; count++)
      for (bool d16 : {false, true}) {
        const int dwords = d16 ? (count + 1) / 2 : count;
        const std::string rest =
            (d16 ? "_format_d16_" : "_format_") + std::string("xyzw", count) + " " +
            registers(4, dwords) + ", off, s[4:7], 0" +
            (prefix == "tbuffer_" ? " format:" + std::to_string(in_instruction(GetParam(), format))
                                  : "");
        auto fill = [=](Wave &wave, int lane) {
          uint32_t words[4] = {bench.kept_by_d16(wave.v[4][lane]),
                               bench.kept_by_d16(wave.v[5][lane])};
          std::memcpy(words, d16 ? static_cast<const void *>(halves) : singles,
                      count * (d16 ? 2 : 4));
          for (int n = 0; n < dwords; n++) wave.v[4 + n][lane] = words[n];
        };
        batch.add(prefix + "load" + rest, [this, fill, flags](const std::string &text) {
          bench.set_resource(MEMORY, 0, 16, flags);
          std::memcpy(before.memory, singles, 16);
          bench.check(text, fill);
        });
        batch.add(prefix + "store" + rest, [this, fill, count, flags](const std::string &text) {
          bench.set_resource(MEMORY, 0, 16, flags);
          fill(before, lanes - 1);
          bench.check(text, [&](Wave &wave, int) {
            std::memcpy(std::memset(wave.memory, 0, 16), singles, 4 * count);
          });
        });
      }
  batch.run(bench);
}

TEST_P(VmFormattedBuffer, TheHighHalfTakesAFormatToo) {
  bench.set_resource(MEMORY, 0, 8, bench.format(4, 7) << 12 | 07654);
  write(before.memory, bits_of(-2));
  before.s[8] = 4;
  bench.check("buffer_load_format_d16_hi_x v4, off, s[4:7], 0\n"
              "buffer_store_format_d16_hi_x v4, off, s[4:7], s8",
              [&](Wave &wave, int lane) {
                wave.v[4][lane] = 0xc000'0000 | bench.kept_by_d16(wave.v[4][lane] & 0xffff);
                write(wave.memory + 4, bits_of(-2));
              });
}

TEST_P(VmFormattedBuffer, SelectsPickChannelsAndAnElementIsInRangeWholeOrNotAtAll) {
  // Two unsigned words, read as (y, 1, 0, x).
  bench.set_resource(MEMORY, 0, 44, bench.format(11, 4) << 12 | 04015);
  for (int lane = 0; lane < 64; lane++) before.v[0][lane] = 8 * lane;
  bench.check("buffer_load_format_xyzw v[4:7], v0, s[4:7], 0 offen", [](Wave &wave, int lane) {
    wave.v[4][lane] = lane < 5 ? read(wave.memory + 8 * lane + 4) : 0;
    wave.v[5][lane] = 1, wave.v[6][lane] = 0;
    wave.v[7][lane] = lane < 5 ? read(wave.memory + 8 * lane) : 0;
  });
}

TEST_P(VmFormattedBuffer, AStoreClampsWhatItsFormatCannotHold) {
  bench.set_resource(MEMORY, 0, 4, bench.format(10, 0) << 12 | 07654);
  const float values[] = {-0.5, 7, 0.5, __builtin_nanf("")};
  for (int n = 0; n < 4; n++) before.v[4 + n][lanes - 1] = bits_of(values[n]);
  EXPECT_EQ(read(bench.run("buffer_store_format_xyzw v[4:7], off, s[4:7], 0").memory),
            0x0080'ff00u);
}

TEST(VmBufferFormat, AReservedOneIsAFault) {
  AccessBench bench;
  bench.set_resource(MEMORY, 0, 16, 15 << 15);
  EXPECT_EQ(bench.fault_of("buffer_load_format_x v4, off, s[4:7], 0").cause,
            ROCJITSU_VM_FAULT_UNSUPPORTED_INSTRUCTION);
}

} // namespace
