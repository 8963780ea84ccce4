// The copy engines, and batches of copies.
#include <numeric>

#include "newer.h"

namespace {

enum Kind : uint16_t { LINEAR, BROADCAST, SWAP, FROM_SLOT, TO_SLOT, BETWEEN_SLOTS };

struct Operation {
  uint16_t version = 1, kind, entries, traffic_class;
  hsa_signal_t completion;
  const void *from;
  uint64_t from_agent, to_agent;
  void *to;
  uint64_t size, other_size;
  struct {
    uint64_t function;
    uint64_t *address, value, mask;
  } wait;
  struct {
    uint64_t operation;
    uint64_t *address, data;
  } signal;
  uint64_t reserved;
};
static_assert(sizeof(Operation) == 128);

struct Engines : Runtime {
  uint32_t *numbered(size_t count, uint32_t first) {
    uint32_t *words = allocate(count);
    std::iota(words, words + count, first);
    return words;
  }

  Operation operation(Kind kind, void *to, const void *from, uint64_t size) {
    return {1, kind, 0, 0, {}, from, gpu.handle, gpu.handle, to, size, kind == SWAP ? size : 0};
  }

  static hsa_status_t submit(std::vector<Operation> batch, hsa_signal_t done) {
    for (auto &it : batch) it.completion = done;
    return call("hsa_amd_memory_async_batch_copy", batch.data(), int(batch.size()), 0, nullptr);
  }

  static void run(const std::vector<Operation> &batch) {
    hsa_signal_t done = new_signal(batch.size());
    MUST(submit(batch, done));
    ASSERT_EQ(wait_for_zero(done), 0);
  }
};

TEST_F(Engines, ACopyThatWaitsHoldsUpNoOtherDirection) {
  const std::pair<hsa_agent_t, hsa_agent_t> ways[] = {
      {gpu, gpu}, {gpu, cpu}, {cpu, gpu}, {cpu, cpu}};
  uint32_t *words = allocate(2);
  for (auto &blocked : ways) {
    hsa_signal_t gate = new_signal(), late = new_signal();
    MUST(hsa_amd_memory_async_copy(words, blocked.first, words + 1, blocked.second, 4, 1, &gate,
                                   late));
    for (auto &way : ways) {
      if (&way == &blocked) continue;
      hsa_signal_t done = new_signal();
      MUST(hsa_amd_memory_async_copy(words, way.first, words + 1, way.second, 4, 0, nullptr, done));
      EXPECT_EQ(wait_for_zero(done, PATIENCE / 20), 0);
    }
    hsa_signal_store_screlease(gate, 0);
    EXPECT_EQ(wait_for_zero(late), 0);
  }
}

TEST_F(Engines, OnlyIdleOnesAreOffered) {
  uint32_t *words = allocate(2), idle;
  hsa_signal_t gate = new_signal(), done = new_signal();
  MUST(hsa_amd_memory_async_copy(words, gpu, words + 1, cpu, 4, 1, &gate, done));
  MUST(call("hsa_amd_memory_copy_engine_status", gpu, cpu, &idle));
  EXPECT_EQ(idle, 2u);
  hsa_signal_store_screlease(gate, 0);
  EXPECT_EQ(wait_for_zero(done), 0);
  MUST(call("hsa_amd_memory_copy_engine_status", gpu, cpu, &idle));
  EXPECT_EQ(idle, 3u);
}

TEST_F(Engines, ABatchCopiesBroadcastsAndSwaps) {
  const size_t count = 40'000;
  uint32_t *one = numbered(count, 0), *other = numbered(count, 7), *out = allocate(5);
  const void *from[] = {numbered(1, 50), numbered(2, 60)};
  void *to[] = {out, out + 1}, *both[] = {out + 3, out + 4};
  uint64_t sizes[] = {4, 8}, agents[] = {gpu.handle, gpu.handle};
  Operation list = operation(LINEAR, to, from, uint64_t(sizes));
  Operation broadcast = operation(BROADCAST, both, from[0], 4);
  list.entries = broadcast.entries = 2;
  list.to_agent = broadcast.to_agent = uint64_t(agents);
  run({operation(SWAP, one, other, 4 * count), list, broadcast});
  EXPECT_EQ(std::vector(out, out + 5), (std::vector<uint32_t>{50, 60, 61, 50, 50}));
  for (uint32_t i = 0; i < count; i++) ASSERT_EQ(std::pair(one[i], other[i]), std::pair(i + 7, i));
}

TEST_F(Engines, AnOperationCanWaitTakeItsAddressesLateAndSignal) {
  uint32_t *out = allocate(1), **slots = allocate<uint32_t *>(2);
  uint64_t *flags = allocate<uint64_t>(2);
  Operation late = operation(BETWEEN_SLOTS, slots, slots + 1, 4);
  const uint64_t AT_LEAST = 5, ADD = 2;
  late.wait = {AT_LEAST, flags, 3, 0xff};
  late.signal = {ADD, flags + 1, 10};
  flags[0] = 0x102, flags[1] = 1;
  hsa_signal_t done = new_signal();
  MUST(submit({late}, done));
  EXPECT_TRUE(stays_pending(done));
  slots[0] = out, slots[1] = numbered(1, 77);
  __atomic_store_n(flags, 3, __ATOMIC_RELEASE);
  EXPECT_EQ(wait_for_zero(done), 0);
  EXPECT_EQ(*out, 77u);
  EXPECT_EQ(flags[1], 11u);
}

TEST_F(Engines, OneBadOperationStopsAllOfItsBatch) {
  uint32_t *out = allocate(1);
  Operation good = operation(LINEAR, out, numbered(1, 5), 4), bad[] = {good, good, good, good};
  bad[0].version = 2, bad[1].kind = 6, bad[2].from = nullptr, bad[3].kind = BROADCAST;
  for (Operation &it : bad)
    EXPECT_EQ(submit({good, it}, new_signal(2)), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(*out, 0u);
}

TEST_F(Engines, RawTimestampsAreTicksThatConvertToTheSystemsTime) {
  hsa_queue_t *queue = new_queue();
  MUST(hsa_amd_profiling_set_profiler_enabled(queue, true));
  MUST(hsa_amd_profiling_async_copy_enable(true));
  uint32_t *words = allocate(2);
  const auto packet = dispatch(kernel("hsa", "nothing"), 1);
  hsa_signal_t copied = new_signal();
  uint64_t before, after, converted;
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &before));
  Runtime::run(queue, packet);
  MUST(hsa_amd_memory_async_copy(words, gpu, words + 1, cpu, 4, 0, nullptr, copied));
  wait_for_zero(copied);
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &after));
  for (hsa_signal_t signal : {packet.completion_signal, copied}) {
    const uint64_t end_tick = reinterpret_cast<const uint64_t *>(signal.handle)[5];
    MUST(hsa_amd_profiling_convert_tick_to_system_domain(gpu, end_tick, &converted));
    EXPECT_GE(converted + 10, before);
    EXPECT_LE(converted, after);
  }
}

} // namespace
