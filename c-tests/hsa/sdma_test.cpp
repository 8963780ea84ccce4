// SDMA queues.
#include <numeric>

#include "descriptors.h"
#include "runtime.h"

namespace {

using Words = std::vector<uint32_t>;

#define WIDE(value) uint32_t(uint64_t(value)), uint32_t(uint64_t(value) >> 32)

struct Sdma : Runtime {
  hsa_queue_t *queue;

  void SetUp() override {
    Runtime::SetUp();
    create_queue();
  }

  void create_queue() {
    auto desc = described(HSA_AMD_QUEUE_ENGINE_SDMA);
    MUST(hsa_amd_queue_create(gpu, &desc, 1));
    queue = desc.queue;
  }

  void send(const Words &words) {
    uint64_t index = hsa_queue_add_write_index_relaxed(queue, 4 * words.size());
    for (uint32_t word : words)
      static_cast<uint32_t *>(queue->base_address)[index % queue->size / 4] = word, index += 4;
    hsa_signal_store_screlease(queue->doorbell_signal, index);
  }

  // Has the queue decrement a signal and send an interrupt, as ROCr does after each copy.
  hsa_signal_t signal_completion() {
    hsa_signal_t signal = new_signal();
    volatile int64_t *value;
    MUST(hsa_amd_signal_value_pointer(signal, &value));
    send({10 | 47 << 25, WIDE(value), WIDE(-1), 0, 0, 0});
    send({6, 0});
    return signal;
  }

  void execute(const Words &words) {
    send(words);
    ASSERT_EQ(wait_for_zero(signal_completion()), 0);
  }
};

TEST_F(Sdma, CopiesAcrossTheEndOfTheRing) {
  const uint32_t size = 200'003;
  uint8_t *from = allocate<uint8_t>(size), *to = allocate<uint8_t>(size + 2, device_pool);
  for (uint32_t round = 0; round < 40; round++) {
    std::iota(from, from + size, round);
    execute({1, size - 1, 0, WIDE(from), WIDE(to + 1)});
    ASSERT_EQ(std::memcmp(from, to + 1, size), 0);
  }
  EXPECT_EQ(to[0] | to[size + 1], 0);
}

TEST_F(Sdma, BroadcastsAndSwaps) {
  uint32_t *one = allocate(20'000), *other = allocate(20'000), *twice = allocate(4);
  std::iota(one, one + 20'000, 1);
  send({1 | 1 << 27, 7, 0, WIDE(one), WIDE(twice), WIDE(twice + 2)});
  execute({1 | 9 << 8, 79'999, 0, WIDE(one), WIDE(other)});
  EXPECT_EQ(Words(twice, twice + 4), (Words{1, 2, 1, 2}));
  for (uint32_t i = 0; i < 20'000; i++)
    ASSERT_EQ(std::pair(one[i], other[i]), std::pair(0u, i + 1));
}

TEST_F(Sdma, CopiesABoxInEitherLayout) {
  for (auto [name, pitch_bit] : {std::pair("gfx90a", 13), std::pair("gfx1201", 16)}) {
    restart(name);
    create_queue();
    uint32_t from[4][5][6], to[3][4][5] = {}, expected[3][4][5] = {};
    std::iota(&from[0][0][0], &from[0][0][0] + 120, 1);
    void *in, *out;
    MUST(hsa_amd_memory_lock(from, sizeof from, nullptr, 0, &in));
    MUST(hsa_amd_memory_lock(to, sizeof to, nullptr, 0, &out));
    // 3 x 2 x 2 words, from (1, 2, 1) to (2, 1, 0).
    execute({1 | 4 << 8 | 2 << 29, WIDE(in), 1 | 2 << 16, 1 | 5u << pitch_bit, 29, WIDE(out),
             2 | 1 << 16, 4u << pitch_bit, 19, 2 | 1 << 16, 1});
    for (int z = 0; z < 2; z++)
      for (int y = 0; y < 2; y++) std::copy_n(&from[z + 1][y + 2][1], 3, &expected[z][y + 1][2]);
    EXPECT_EQ(std::memcmp(to, expected, sizeof to), 0) << name;
  }
}

TEST_F(Sdma, FillsWritesAndFences) {
  uint32_t *words = allocate(8);
  send({11u | 2u << 30, WIDE(words), 0xaabbccdd, 11});
  send({11, WIDE(words + 3), 0x12345677, 2});
  send({0 | 2 << 16, 0xdead, 0xdead});
  send({2, WIDE(words + 4), 1, 40, 50});
  execute({5, WIDE(words + 6), 60});
  EXPECT_EQ(Words(words, words + 8),
            (Words{0xaabbccdd, 0xaabbccdd, 0xaabbccdd, 0x777777, 40, 50, 60, 0}));
}

TEST_F(Sdma, PollsHoldUpTheQueue) {
  uint32_t *word = allocate(1);
  // For each function: a value that keeps it waiting, and one that does not. The reference is 5.
  const uint32_t cases[][3] = {{1, 5, 4}, {2, 6, 5}, {3, 4, 5}, {4, 5, 6}, {5, 4, 5}, {6, 5, 6}};
  for (auto [function, blocking, passing] : cases) {
    *word = 0xf00 | blocking;
    send({8 | function << 28 | 1u << 31, WIDE(word), 5, 0xff, 0xfff << 16 | 4});
    hsa_signal_t done = signal_completion();
    EXPECT_TRUE(stays_pending(done)) << function;
    __atomic_store_n(word, 0xf00 | passing, __ATOMIC_RELEASE);
    ASSERT_EQ(wait_for_zero(done), 0) << function;
  }
}

TEST_F(Sdma, AtomicsHaveTwoWidths) {
  uint64_t *cell = allocate<uint64_t>(1);
  const uint64_t start = 0x1'ffff'fffe;
  const std::pair<uint32_t, uint64_t> cases[] = {{7, 0x1'0000'0003},  {8, 0x1'0000'0003},
                                                 {15, 0x1'0000'0001}, {16, 0x1'ffff'fffb},
                                                 {17, start},         {18, 0x1'0000'0003},
                                                 {19, 0x1'0000'0003}, {20, start},
                                                 {21, 0x1'0000'0002}, {22, 0x1'ffff'ffff},
                                                 {23, 0x1'ffff'fffd}, {24, 0x1'0000'0000},
                                                 {25, 0x1'0000'0003}, {39, 3},
                                                 {47, 0x2'0000'0001}, {49, 3}};
  for (auto [operation, expected] : cases) {
    *cell = start;
    execute({10 | operation << 25, WIDE(cell), WIDE(3), WIDE(start), 0});
    EXPECT_EQ(*cell, expected) << operation;
  }
}

TEST_F(Sdma, TimestampsAreOnTheGpusClock) {
  uint64_t *stamp = allocate<uint64_t>(1), before, after, converted;
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &before));
  execute({13 | 2 << 8, WIDE(stamp)});
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &after));
  MUST(hsa_amd_profiling_convert_tick_to_system_domain(gpu, *stamp, &converted));
  EXPECT_TRUE(before <= converted + 10 && converted <= after);
}

TEST_F(Sdma, FaultsEndTheProgram) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  uint32_t *word = allocate(1);
  EXPECT_DEATH(execute({1, 7, 0, WIDE(word), WIDE(word)}),
               "SDMA fault.*0 bytes past the end of the 4-byte");
  EXPECT_DEATH(execute({0x63}), "SDMA fault in packet 0x00000063.*not implemented");
}

} // namespace
