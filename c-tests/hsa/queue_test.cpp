// Compute queues and their packets.
#include <set>

#include "runtime.h"

namespace {

using Queues = Runtime;

hsa_barrier_and_packet_t barrier(hsa_packet_type_t type, hsa_signal_t first, hsa_signal_t second) {
  hsa_barrier_and_packet_t packet{uint16_t(type)};
  packet.dep_signal[1] = first, packet.dep_signal[4] = second;
  packet.completion_signal = new_signal();
  return packet;
}

TEST_F(Queues, HaveTheSizeAndTypeAskedFor) {
  uint32_t largest = info<uint32_t>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_QUEUE_MAX_SIZE);
  hsa_queue_t *queue = new_queue(largest, HSA_QUEUE_TYPE_SINGLE);
  EXPECT_EQ(queue->size, largest);
  EXPECT_EQ(queue->type, HSA_QUEUE_TYPE_SINGLE);
  EXPECT_EQ(queue->features, HSA_QUEUE_FEATURE_KERNEL_DISPATCH);
  EXPECT_EQ(static_cast<hsa_barrier_and_packet_t *>(queue->base_address)[largest - 1].header,
            HSA_PACKET_TYPE_INVALID);
  expect_squares(queue);
  MUST(hsa_queue_destroy(queue));
  EXPECT_HSA(hsa_queue_destroy(queue), INVALID_QUEUE);
  EXPECT_HSA(hsa_queue_destroy(nullptr), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_queue_create(gpu, 100, 0, nullptr, nullptr, 0, 0, &queue), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_queue_create(cpu, 64, 0, nullptr, nullptr, 0, 0, &queue), INVALID_QUEUE_CREATION);
}

TEST_F(Queues, RunOutAndComeBack) {
  std::vector<hsa_queue_t *> queues(
      info<uint32_t>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_QUEUES_MAX));
  for (auto &queue : queues) queue = new_queue();
  hsa_queue_t *extra;
  EXPECT_HSA(hsa_queue_create(gpu, 64, 0, nullptr, nullptr, 0, 0, &extra), OUT_OF_RESOURCES);
  MUST(hsa_queue_destroy(queues[5]));
  expect_squares(new_queue());
}

TEST_F(Queues, ProducersShareARingAndKeepTheirOrder) {
  const uint32_t producers = 4, each = 300;
  hsa_queue_t *queue = new_queue();
  auto append = kernel("hsa", "append");
  uint32_t *log = allocate(1 + producers * each);
  std::vector<std::thread> threads;
  for (uint32_t producer = 0; producer < producers; producer++)
    threads.emplace_back([&, producer] {
      hsa_signal_t last;
      for (uint32_t i = 0; i < each; i++)
        last = start(queue, dispatch(append, 1, log, producer * each + i));
      wait_for_zero(last);
    });
  for (auto &thread : threads) thread.join();
  ASSERT_EQ(log[0], producers * each);
  uint32_t next[producers] = {};
  for (uint32_t i = 1; i <= log[0]; i++) ASSERT_EQ(log[i] % each, next[log[i] / each]++);
}

TEST_F(Queues, APacketWaitsForTheDoorbell) {
  hsa_queue_t *queue = new_queue();
  auto packet = dispatch(kernel("hsa", "nothing"), 1);
  expect_squares(new_queue());
  *static_cast<decltype(packet) *>(queue->base_address) = packet;
  EXPECT_EQ(hsa_queue_cas_write_index_screlease(queue, 0, 1), 0u);
  EXPECT_TRUE(stays_pending(packet.completion_signal));
  hsa_signal_store_screlease(queue->doorbell_signal, 0);
  EXPECT_EQ(wait_for_zero(packet.completion_signal), 0);
  EXPECT_EQ(hsa_queue_load_read_index_scacquire(queue), 1u);
}

TEST_F(Queues, RunAtTheSameTime) {
  uint32_t *flag = allocate(1), *out = allocate(640);
  hsa_signal_t waiter =
      start(new_queue(), dispatch(kernel("waiting", "sleep_until_flag"), 640, flag, out));
  EXPECT_TRUE(stays_pending(waiter));
  run(new_queue(), dispatch(kernel("waiting", "set_flag"), 1, flag, 6));
  ASSERT_EQ(wait_for_zero(waiter), 0);
  EXPECT_EQ(out[639], 6u);
}

TEST_F(Queues, BarriersWaitForAllOrAny) {
  hsa_signal_t first = new_signal(), second = new_signal();
  hsa_queue_t *queue = new_queue();
  hsa_signal_t both = start(queue, barrier(HSA_PACKET_TYPE_BARRIER_AND, first, second));
  hsa_signal_t after = start(queue, dispatch(kernel("hsa", "nothing"), 1));
  hsa_signal_t either = start(new_queue(), barrier(HSA_PACKET_TYPE_BARRIER_OR, first, second));
  EXPECT_TRUE(stays_pending(either));
  hsa_signal_store_screlease(second, 0);
  EXPECT_EQ(wait_for_zero(either), 0);
  EXPECT_TRUE(stays_pending(both) && stays_pending(after));
  hsa_signal_store_screlease(first, 0);
  EXPECT_EQ(wait_for_zero(after) | wait_for_zero(both), 0);
}

TEST_F(Queues, ABarrierCanWaitForAValue) {
  hsa_amd_barrier_value_packet_t packet{};
  packet.header.AmdFormat = HSA_AMD_PACKET_TYPE_BARRIER_VALUE;
  packet.signal = new_signal(0xf00), packet.mask = 0xff, packet.value = 5;
  packet.cond = HSA_SIGNAL_CONDITION_GTE, packet.completion_signal = new_signal();
  EXPECT_TRUE(stays_pending(start(new_queue(), packet)));
  hsa_signal_add_screlease(packet.signal, 5);
  EXPECT_EQ(wait_for_zero(packet.completion_signal), 0);
}

TEST_F(Queues, AMaskKeepsWorkToItsComputeUnits) {
  hsa_queue_t *queue = new_queue();
  uint32_t *places = allocate(500), mask[5] = {0b1010, 1};
  auto units = [&] {
    run(queue, dispatch(kernel("hsa", "locate"), 500 * 64, places));
    return std::set(places, places + 500).size();
  };
  MUST(hsa_amd_queue_cu_set_mask(queue, 64, mask));
  EXPECT_EQ(units(), 3u);
  MUST(hsa_amd_queue_cu_set_mask(queue, 0, nullptr));
  EXPECT_EQ(units(), 104u);
  MUST(hsa_amd_queue_cu_get_mask(queue, 160, mask));
  EXPECT_EQ(std::vector(mask, mask + 5), (std::vector<uint32_t>{~0u, ~0u, ~0u, 0xff, 0}));
  EXPECT_HSA(hsa_amd_queue_cu_set_mask(queue, 31, mask), INVALID_ARGUMENT);
}

TEST_F(Queues, AnEmptyMaskHoldsPacketsBack) {
  hsa_queue_t *queue = new_queue();
  const uint32_t none = 0, one = 1;
  testing::internal::CaptureStderr();
  MUST(hsa_amd_queue_cu_set_mask(queue, 32, &none));
  testing::internal::GetCapturedStderr();
  const hsa_signal_t done = start(queue, dispatch(kernel("hsa", "nothing"), 1));
  EXPECT_TRUE(stays_pending(done));
  MUST(hsa_amd_queue_cu_set_mask(queue, 32, &one));
  EXPECT_EQ(wait_for_zero(done), 0);
}

TEST_F(Queues, TimestampsAreOnTheSystemsClock) {
  hsa_queue_t *queue = new_queue();
  MUST(hsa_amd_profiling_set_profiler_enabled(queue, 1));
  auto packet = dispatch(kernel("hsa", "nothing"), 6400);
  uint64_t before, after;
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &before));
  run(queue, packet);
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP, &after));
  hsa_amd_profiling_dispatch_time_t time;
  MUST(hsa_amd_profiling_get_dispatch_time(gpu, packet.completion_signal, &time));
  EXPECT_TRUE(before <= time.start && time.start < time.end && time.end <= after);
}

TEST_F(Queues, AnEndlessKernelCanBeDestroyed) {
  hsa_queue_t *queue = new_queue();
  EXPECT_TRUE(stays_pending(start(queue, dispatch(kernel("faults", "endless"), 640))));
  MUST(hsa_queue_inactivate(queue));
  MUST(hsa_queue_destroy(queue));
  expect_squares(new_queue());
}

TEST_F(Queues, TheProgramConsumesASoftQueue) {
  std::vector<hsa_region_t> regions;
  MUST(hsa_agent_iterate_regions(cpu, collect, &regions));
  hsa_signal_t doorbell = new_signal(-1);
  hsa_queue_t *queue;
  MUST(hsa_soft_queue_create(regions[0], 4, HSA_QUEUE_TYPE_SINGLE, HSA_QUEUE_FEATURE_AGENT_DISPATCH,
                             doorbell, &queue));
  submit(queue, hsa_agent_dispatch_packet_t{HSA_PACKET_TYPE_AGENT_DISPATCH});
  EXPECT_EQ(hsa_signal_load_scacquire(doorbell), 0);
  hsa_queue_store_read_index_relaxed(queue, 1);
  EXPECT_EQ(hsa_queue_load_read_index_relaxed(queue), hsa_queue_load_write_index_relaxed(queue));
  MUST(hsa_queue_destroy(queue));
  MUST(hsa_signal_destroy(doorbell));
}

} // namespace
