// Several GPUs that share memory, on one thread.
#include "support/gpu.h"

namespace {

struct Together : testing::Test {
  std::list<Gpu> gpus;
  std::vector<rj_vm_worker_t *> workers;
  std::array<uint32_t, 8> shared{};
  const uint64_t address = uintptr_t(shared.data());
  size_t index = 99;

  Gpu &add(Target target, rj_vm_access_t access = ROCJITSU_VM_ACCESS_READ_WRITE) {
    Gpu &gpu = gpus.emplace_back(target);
    require(rj_vm_memory_map(gpu.vm, address, shared.data(), sizeof shared, access));
    workers.push_back(gpu.worker);
    return gpu;
  }

  static void start(Gpu &gpu, const char *kernel, std::vector<uint64_t> arguments,
                    uint32_t items = 1) {
    gpu.submit({gpu.kernel("waiting", kernel), {items}, {std::min(items, 256u)}, arguments});
  }

  rj_vm_result_t run(uint64_t budget = BUDGET) {
    rj_vm_result_t result;
    require(rj_vm_worker_run_together(workers.data(), workers.size(), budget, &result, &index));
    return result;
  }
};

TEST_F(Together, GpusOfDifferentTargetsWaitForEachOther) {
  for (Target target : {GFX90A, GFX942, GFX950}) {
    Gpu &gpu = add(target);
    start(gpu, "take_turns", {address, 3 - gpus.size(), 3, 50});
  }
  EXPECT_EQ(run().activity, ROCJITSU_VM_ACTIVITY_IDLE);
  EXPECT_EQ(shared[0], 150u);
}

TEST_F(Together, SmallBudgetsReachEveryGpu) {
  for (uint64_t player : {2, 1, 0}) start(add(GFX942), "take_turns", {address, player, 3, 5});
  for (int calls = 0; run(1).activity != ROCJITSU_VM_ACTIVITY_IDLE; calls++) ASSERT_LT(calls, 1000);
  EXPECT_EQ(shared[0], 15u);
}

TEST_F(Together, SpinningLeavesTheThreadToTheGpuThatHasWork) {
  for (uint64_t flags : {1, 2, 3, 5, 8, 8, 8})
    start(add(GFX942), "wait_for_all", {address, flags}, 4 * 256);
  Gpu &working = add(GFX942);
  start(working, "work_then_set", {address, 8, 4'000'000});
  ASSERT_EQ(run().activity, ROCJITSU_VM_ACTIVITY_IDLE);
  uint64_t all = 0;
  for (const Gpu &gpu : gpus) all += gpu.info().instructions;
  EXPECT_GT(working.info().instructions, all * 3 / 4);
}

TEST_F(Together, AWaitThatNeverEndsSpendsTheBudget) {
  add(GFX942);
  start(add(GFX942), "wait_for_all", {address, 1});
  EXPECT_EQ(run(100'000).activity, ROCJITSU_VM_ACTIVITY_PROGRESSED);
  for (Gpu &gpu : gpus) require(rj_vm_set_paused(gpu.vm, true));
  EXPECT_EQ(run(ROCJITSU_VM_UNLIMITED).activity, ROCJITSU_VM_ACTIVITY_PROGRESSED);
}

TEST_F(Together, AFaultNamesItsWorker) {
  start(add(GFX942), "wait_for_all", {address, 1});
  start(add(GFX942, ROCJITSU_VM_ACCESS_READ), "set_flag", {address, 1});
  rj_vm_result_t result = run();
  EXPECT_EQ(result.activity, ROCJITSU_VM_ACTIVITY_FAULTED);
  EXPECT_EQ(result.fault.address, address);
  EXPECT_EQ(index, 1u);
  shared[0] = 1;
  EXPECT_EQ(run().activity, ROCJITSU_VM_ACTIVITY_IDLE);
}

TEST_F(Together, NullsAreRefused) {
  rj_vm_worker_t *pair[] = {add(GFX942).worker, nullptr};
  rj_vm_result_t result;
  auto attempt = rj_vm_worker_run_together;
  for (rj_status_t status :
       {attempt(pair, 2, 1, &result, &index), attempt(pair, 0, 1, &result, &index),
        attempt(nullptr, 1, 1, &result, &index), attempt(pair, 1, 1, nullptr, &index)})
    EXPECT_EQ(status, ROCJITSU_STATUS_INVALID_ARGUMENT);
  EXPECT_EQ(index, 99u);
  EXPECT_EQ(attempt(pair, 1, 1, &result, nullptr), ROCJITSU_STATUS_SUCCESS);
}

} // namespace
