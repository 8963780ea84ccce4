// What gfx1250 copies between memory and LDS: by lanes, and with the tensor data mover.
#include "support/access_bench.h"

namespace {

SUITE_ON(VmCopy, std::vector{GFX1250});

TEST_P(VmCopy, EachLaneHasTwoAddressesAndTheOffsetCountsInBoth) {
  Batch batch;
  for (int bytes : {1, 4, 8, 16})
    for (std::string kind : {"global_load", "cluster_load", "global_store"})
      for (bool is_scaled : {false, true}) {
        const bool loads = kind != "global_store";
        const std::string text = kind + (loads ? "_async_to" : "_async_from") + "_lds_b" +
                                 std::to_string(8 * bytes) + (loads ? " v2, v0" : " v0, v2") +
                                 ", s[4:5] offset:32" + (is_scaled ? " scale_offset" : "");
        batch.add(text + "\ns_wait_asynccnt 0", [=](const std::string &text) {
          before.set_pair(4, MEMORY), before.exec = ~0x30ull;
          for (int lane = 0; lane < 32; lane++)
            before.v[0][lane] = lane * 5 % 32 * (is_scaled ? 1 : bytes),
            before.v[2][lane] = 48 * lane;
          bench.check(text, [=](Wave &wave, int lane) {
            uint8_t *in_lds = wave.lds + 32 + 48 * lane,
                    *in_memory = wave.memory + 32 + lane * 5 % 32 * bytes;
            std::memcpy(loads ? in_lds : in_memory, loads ? in_memory : in_lds, bytes);
          });
        });
      }
  batch.run(bench);
}

TEST_P(VmCopy, ALaneWithNoPlaceInLdsReadsNoMemory) {
  for (uint32_t outside : {4096, 0x7fff'ffff}) {
    for (int lane = 0; lane < 32; lane++) {
      before.set(0, lane, lane % 3 ? MEMORY + 4 * lane : 0);
      before.v[2][lane] = lane % 3 ? 4 * lane : outside;
    }
    bench.check("global_load_async_to_lds_b32 v2, v[0:1], off\nds_store_b32 v2, v4 offset:512",
                [](Wave &wave, int lane) {
                  if (lane % 3 == 0) return;
                  write(wave.lds + 4 * lane, read(wave.memory + 4 * lane));
                  write(wave.lds + 512 + 4 * lane, wave.v[4][lane]);
                });
  }
}

// A barrier's low word has the arrivals that may still come before the last, and above them its
// phase. The high word has that count for a new phase.
TEST_P(VmCopy, ABarrierInLdsChangesItsPhaseWithTheLastArrival) {
  write(before.lds + 64, 4ull << 32 | 4, 8);
  before.exec = 7;
  for (int lane = 0; lane < 3; lane++) before.v[0][lane] = 56, before.set(2, lane, 1);
  const Wave after = bench.run("ds_atomic_async_barrier_arrive_b64 v0 offset:8\n"
                               "ds_atomic_barrier_arrive_rtn_b64 v[4:5], v0, v[2:3] offset:8");
  EXPECT_EQ((std::array{after.v[4][0], after.v[4][1], after.v[4][2]}),
            (std::array{1u, 0u, 7u << 29 | 4}));
  EXPECT_EQ(read(after.lds + 64, 8), 4ull << 32 | 7u << 29 | 3);
}

// A descriptor: four groups of SGPRs, whose bits are numbered on from one to the next.
struct Descriptor {
  uint32_t words[20] = {1, 256, uint32_t(MEMORY), 2u << 30};

  void set(int first, uint64_t value) {
    for (int bit = first; value; bit++, value >>= 1) words[bit / 32] |= (value & 1) << bit % 32;
  }
};

// Where a descriptor's fields start. Those for dimensions go from the innermost out.
constexpr int WIDE_INDICES = 30, GATHERS = 31, LOG_BYTES = 144, ARRIVES = 146, ITERATES = 147;
constexpr int PADS = 148, PAD_INTERVAL = 150, PAD_WORDS = 153, BARRIER = 160, INDICES = 384;
constexpr int LENGTHS[] = {176, 208, 384, 416, 560}, TILES[] = {240, 256, 272, 496, 592};
constexpr int STRIDES[] = {0, 288, 336, 448, 512};

struct VmTile : OnEachBench {
  // `move` is given a function that copies an element of LDS and one of memory, or none if that is
  // outside the tensor. It checks a load, and a store unless that is to differ.
  template <class Move>
  void check(const Descriptor &descriptor, int bytes, Move move, bool stores = true) {
    std::memcpy(before.s, descriptor.words, 64);
    std::memcpy(before.memory + 4080, descriptor.words + 16, 16);
    before.exec = 0;
    const std::string start = "s_mov_b64 s[16:17], " + std::to_string(MEMORY + 4080) +
                              "\ns_load_b128 s[16:19], s[16:17], 0\n";
    for (bool loads : {true, !stores}) {
      const std::string text = start + (loads ? "tensor_load_to" : "tensor_store_from") +
                               "_lds s[0:3], s[4:11], s[12:15], s[16:19]\ns_wait_tensorcnt 0";
      const Wave actual = bench.run(text);
      Wave expected = before;
      move([&](int in_lds, int in_memory) {
        uint8_t *place = expected.lds + 256 + bytes * in_lds;
        if (loads) std::memset(place, 0, bytes);
        if (in_memory < 0) return;
        uint8_t *element = expected.memory + bytes * in_memory;
        std::memcpy(loads ? place : element, loads ? element : place, bytes);
      });
      AccessBench::compare(text, actual, expected);
    }
  }

  static Descriptor plane(int log_bytes, int width, int height, int stride) {
    Descriptor descriptor;
    descriptor.set(LOG_BYTES, log_bytes), descriptor.set(STRIDES[1], stride);
    descriptor.set(TILES[0], width), descriptor.set(TILES[1], height);
    descriptor.set(LENGTHS[0], width), descriptor.set(LENGTHS[1], 50);
    return descriptor;
  }
};
INSTANTIATE_TEST_SUITE_P(, VmTile, testing::Values(GFX1250), testing::PrintToStringParamName());

TEST_P(VmTile, ItHasUpToFiveDimensionsAndIsCutAtTheTensorsEdges) {
  for (int round = 0; round < 60; round++) {
    const int rank = 1 + round % 5, log_bytes = round / 5 % 4;
    int tile[5], length[5], stride[5], elements = 1;
    Descriptor descriptor;
    descriptor.set(LOG_BYTES, log_bytes);
    for (int axis = 0; axis < rank; axis++) {
      tile[axis] = 1 + bench.random() % 3, length[axis] = 1 + bench.random() % 3;
      stride[axis] = axis ? stride[axis - 1] * length[axis - 1] + bench.random() % 2 : 1;
      descriptor.set(TILES[axis], tile[axis]), descriptor.set(LENGTHS[axis], length[axis]);
      if (axis) descriptor.set(STRIDES[axis], stride[axis]);
      elements *= tile[axis];
    }
    check(descriptor, 1 << log_bytes, [&](auto copy) {
      for (int element = 0; element < elements; element++) {
        int offset = 0;
        for (int axis = 0, rest = element; axis < rank && offset >= 0; rest /= tile[axis++])
          offset =
              rest % tile[axis] < length[axis] ? offset + rest % tile[axis] * stride[axis] : -1;
        copy(element, offset);
      }
    });
  }
}

TEST_P(VmTile, ALoadSkipsItsPadding) {
  Descriptor descriptor = plane(2, 6, 5, 10);
  descriptor.set(PADS, 1), descriptor.set(PAD_INTERVAL, 2), descriptor.set(PAD_WORDS, 2);
  auto each = [](auto copy) {
    for (int n = 0; n < 30; n++) copy(n + n / 8 * 3, n / 6 * 10 + n % 6);
  };
  check(descriptor, 4, each, false);
}

TEST_P(VmTile, ItMayRepeatWithStepsOfItsOwn) {
  Descriptor descriptor = plane(1, 4, 2, 20);
  descriptor.set(ITERATES, 1), descriptor.set(TILES[3], 2);
  descriptor.set(LENGTHS[3], 12), descriptor.set(STRIDES[3], 100);
  check(descriptor, 2, [](auto copy) {
    for (int n = 0; n < 24; n++) copy(n / 8 * 12 + n % 8, n / 8 * 100 + n % 8 / 4 * 20 + n % 4);
  });
}

TEST_P(VmTile, ItMayListItsRows) {
  const int rows[] = {7, 2, 50, 49, 11, 0};
  for (int bits : {16, 32}) {
    Descriptor descriptor = plane(2, 3, 6, 8);
    descriptor.set(GATHERS, 1), descriptor.set(WIDE_INDICES, bits == 32);
    for (int n = 0; n < 6; n++) descriptor.set(INDICES + bits * n, rows[n]);
    check(descriptor, 4, [&](auto copy) {
      for (int n = 0; n < 18; n++) copy(n, rows[n / 3] < 50 ? 8 * rows[n / 3] + n % 3 : -1);
    });
  }
}

TEST_P(VmTile, ItArrivesAtItsBarrierUnlessItsCountIsZero) {
  Descriptor descriptor = plane(2, 3, 6, 8);
  descriptor.set(ARRIVES, 1), descriptor.set(BARRIER, 64 / 8);
  write(before.lds + 64, 5ull << 32 | 5, 8);
  std::memcpy(before.s, descriptor.words, 48);
  EXPECT_EQ(read(bench.run("tensor_load_to_lds s[0:3], s[4:11]").lds + 64, 8), 5ull << 32 | 4);
  descriptor.words[0] = 0;
  check(descriptor, 4, [](auto) {});
}

TEST_P(VmTile, OneThatNoLdsCouldHoldIsAFault) {
  std::memcpy(before.s, plane(3, 60000, 60000, 0).words, 48);
  EXPECT_EQ(bench.fault_of("tensor_load_to_lds s[0:3], s[4:11]").cause,
            ROCJITSU_VM_FAULT_TOO_MUCH_LDS);
}

} // namespace
