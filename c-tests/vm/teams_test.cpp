// Named barriers and clusters, which gfx1250 and gfx1251 have.
#include "support/aql.h"

#include <numeric>

namespace {

using VmTeams = OnEachTarget;
INSTANTIATE_TEST_SUITE_P(, VmTeams, testing::Values(GFX1250, GFX1251),
                         testing::PrintToStringParamName());

using Words = std::vector<uint32_t>;
constexpr uint32_t ROUNDS = 5;

Words counting(size_t size) {
  Words words(size);
  std::iota(words.begin(), words.end(), 0);
  return words;
}

Launch in_clusters(Launch launch, Size size) {
  std::copy(size.begin(), size.end(), launch.launch.cluster_size);
  return launch;
}

// What `pass_round` leaves, if each slot has started with its number.
Words passed_round(uint32_t groups, uint32_t size) {
  Words slots = counting(64 * groups);
  for (uint32_t round = 0; round < ROUNDS; round++) {
    const Words old = slots;
    for (uint32_t slot = 0; slot < slots.size(); slot++) {
      const uint32_t place = slot / 64 % size;
      slots[slot] = old[slot - 64 * place + 64 * ((place + 1) % size)] + place;
    }
  }
  return slots;
}

TEST_P(VmTeams, EachNamedBarrierHoldsOnlyItsOwnWaves) {
  auto out = gpu.zeros(128);
  gpu.launch({gpu.kernel("teams", "swap_in_pairs"), {3 * 128}, {128}, {out.address, 0}});
  Words values = counting(128);
  for (uint32_t round = 0; round < 2 * ROUNDS; round++) {
    const Words old = values;
    for (uint32_t item = round < ROUNDS ? 0 : 64; item < 128; item++)
      values[item] = 3 * old[item ^ 32] + round;
  }
  EXPECT_EQ(out.values(), values);
}

TEST_P(VmTeams, AWaveThatLeavesIsNoLongerWaitedFor) {
  auto out = gpu.zeros(1);
  gpu.launch({gpu.kernel("teams", "leave"), {64}, {64}, {out.address}});
  // Four barriers, no signal, one member, and valid.
  EXPECT_EQ(out[0], 1u << 24 | 1 << 4 | 1);
}

TEST_P(VmTeams, ABarrierThatNeverOpensSpendsTheBudget) {
  gpu.attempt({gpu.kernel("teams", "wait_in_vain"), {64}, {64}}, ROCJITSU_STATUS_BUDGET_SPENT,
              100'000);
}

TEST_P(VmTeams, AWorkgroupKnowsItsPlaceInItsCluster) {
  for (const Size size : {Size{1, 1, 1}, {4, 1, 1}, {2, 3, 2}}) {
    auto out = gpu.zeros<std::array<uint32_t, 14>>(4 * 6 * 4);
    gpu.launch(
        in_clusters({gpu.kernel("teams", "cluster_ids"), {4, 6, 4}, {1}, {out.address}}, size));
    for (uint32_t index = 0; index < out.size; index++) {
      const Size id{index % 4, index / 4 % 6, index / 24};
      std::array<uint32_t, 14> expected{};
      for (int axis = 3; axis--;) {
        expected[axis] = id[axis], expected[3 + axis] = id[axis] / size[axis];
        expected[6 + axis] = id[axis] % size[axis], expected[9 + axis] = size[axis] - 1;
        expected[12] = expected[12] * size[axis] + expected[6 + axis];
      }
      expected[13] = size[0] * size[1] * size[2] - 1;
      ASSERT_EQ(out[index], expected) << index;
    }
  }
}

TEST_P(VmTeams, AClustersBarrierHoldsOnAnyNumberOfThreads) {
  for (auto [threads, size] : {std::pair{1u, 16u}, {2u, 3u}, {5u, 16u}, {8u, 2u}}) {
    const uint32_t groups = 30 * size;
    auto slots = gpu.copy_of(counting(64 * groups));
    const Launch launch{gpu.kernel("teams", "pass_round"), {64 * groups}, {64}, {slots.address, 0}};
    gpu.submit(in_clusters(launch, {size}));
    gpu.run_on_threads(threads, threads == 8);
    EXPECT_EQ(slots.values(), passed_round(groups, size)) << threads << " threads";
  }
}

TEST_P(VmTeams, AWorkgroupThatEndsIsNoLongerWaitedFor) {
  auto slots = gpu.zeros(8);
  gpu.launch(in_clusters({gpu.kernel("teams", "outlast"), {8 * 64}, {64}, {slots.address}}, {4}));
  EXPECT_EQ(slots.values(), (Words{1, 2, 3, 6, 1, 2, 3, 6}));
}

TEST_P(VmTeams, AClusterHasAtMostSixteenAndDividesItsGrid) {
  for (auto [groups, size] : {std::pair{17u, 17u}, {10u, 4u}})
    gpu.attempt(in_clusters({gpu.kernel("teams", "wait_in_vain"), {groups}, {1}}, {size}),
                ROCJITSU_STATUS_INVALID_ARGUMENT);
}

TEST(VmClusters, OtherTargetsHaveNone) {
  Gpu gpu(GFX1201);
  gpu.attempt(in_clusters({gpu.kernel("split_barrier", "overtake"), {128}, {64}, {0}}, {2}),
              ROCJITSU_STATUS_INVALID_ARGUMENT);
}

TEST_P(VmTeams, AVendorsPacketCountsClustersAndWaitsForItsSignal) {
  auto slots = gpu.copy_of(counting(64 * 12));
  const auto first = new_signal(gpu, 1), done = new_signal(gpu, 1);
  ClusterDispatchPacket packet;
  packet.workgroup_size[0] = 64, packet.clusters_x = 3, packet.cluster_size[0] = 4;
  packet.kernel_object = gpu.kernel("teams", "pass_round").kernel_object;
  packet.kernarg_address = kernargs(gpu, {slots.address, 0});
  packet.dependency = first.address, packet.completion_signal = done.address;
  Queue queue(gpu);
  queue.push(packet);
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING);
  EXPECT_EQ(slots.values(), counting(64 * 12));
  first[0].value = 0;
  gpu.run_until_idle();
  EXPECT_EQ(slots.values(), passed_round(12, 4));
  EXPECT_EQ(done[0].value, 0);
}

} // namespace
