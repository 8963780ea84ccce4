// Work is bounded, storage can be added, and kernels that wait for each other finish on one thread.
#include "support/aql.h"

namespace {

SUITE_ON_EACH_TARGET(VmScheduling);

TEST_P(VmScheduling, AnEndlessKernelSpendsItsBudgetAndIsAbandoned) {
  gpu.attempt({gpu.kernel("faults", "endless"), {512}, {256}}, ROCJITSU_STATUS_BUDGET_SPENT,
              100'000);
  EXPECT_GT(gpu.info().instructions, 50'000u);
  EXPECT_LT(gpu.info().instructions, 200'000u);
  EXPECT_EQ(gpu.resident_workgroups(), 0u);
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_IDLE);
}

TEST_P(VmScheduling, AnEndlessKernelLetsOtherQueuesRunAndEndsWithItsQueue) {
  const rj_vm_queue_t endless = gpu.submit({gpu.kernel("faults", "endless"), {64}, {64}});
  EXPECT_NE(gpu.step(1000).activity, ROCJITSU_VM_ACTIVITY_IDLE);
  EXPECT_EQ(gpu.cus()[0].counts.active_cus, 1u);
  Buffer<uint32_t> flag = gpu.zeros(1);
  gpu.launch({gpu.kernel("waiting", "set_flag"), {1}, {1}, {flag.address, 3}});
  EXPECT_EQ(flag[0], 3u);
  require(rj_vm_queue_destroy(gpu.vm, endless));
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_IDLE);
  EXPECT_EQ(gpu.resident_workgroups(), 0u);
}

TEST_P(VmScheduling, TheSmallestBudgetStillGetsThere) {
  Buffer<uint32_t> out = gpu.zeros(512);
  Launch launch(gpu.kernel("lds", "exchange"), {512}, {256}, {out.address, 256});
  launch.launch.dynamic_lds_bytes = 1024;
  gpu.launch(launch);
  const std::vector<uint32_t> expected = out.values();
  const uint64_t instructions = gpu.info().instructions;

  std::fill_n(out.data, out.size, 0);
  gpu.submit(launch);
  EXPECT_EQ(gpu.step(0).activity, ROCJITSU_VM_ACTIVITY_PROGRESSED);
  uint64_t steps = 0;
  while (gpu.step(1).activity != ROCJITSU_VM_ACTIVITY_IDLE) ASSERT_LT(steps++, instructions + 10);
  EXPECT_GE(steps, 8u);
  EXPECT_EQ(out.values(), expected);
  EXPECT_EQ(gpu.info().instructions, 2 * instructions);
}

TEST_P(VmScheduling, ASpinLockExcludes) {
  for (unsigned threads : {1, 3}) {
    Buffer<uint32_t> words = gpu.zeros(2);
    gpu.submit({gpu.kernel("waiting", "spin_lock"), {20 * 256}, {256}, {words.at(0), words.at(1)}});
    threads == 1 ? gpu.run_until_idle() : gpu.run_on_threads(threads, false);
    EXPECT_EQ(words.values(), (std::vector<uint32_t>{0, 80}));
  }
}

TEST_P(VmScheduling, AGridBarrierFinishes) {
  const uint32_t items = 300 * 128;
  for (unsigned threads : {1, 3}) {
    Buffer<uint32_t> out = gpu.zeros(items);
    gpu.submit({gpu.kernel("waiting", "grid_barrier"),
                {items},
                {128},
                {gpu.zeros(1).address, gpu.zeros(items).address, out.address}});
    threads == 1 ? gpu.run_until_idle() : gpu.run_on_threads(threads, false);
    for (uint32_t i = 0; i < items; i++) ASSERT_EQ(out[i], (items - 1 - i) * 5) << i;
  }
}

TEST_P(VmScheduling, AWorkgroupMayWaitForALaterOne) {
  Buffer<uint32_t> chain = gpu.zeros(12);
  gpu.launch({gpu.kernel("waiting", "wait_for_next"), {12}, {1}, {chain.address}});
  for (uint32_t i = 0; i < 12; i++) EXPECT_EQ(chain[i], 12 - i);
}

TEST_P(VmScheduling, ShortWorkgroupsRunOnceEachAlthoughSomeWait) {
  const uint32_t groups = 8 * gpu.cus().size();
  for (unsigned threads : {1, 3}) {
    Buffer<uint32_t> runs = gpu.zeros(groups);
    gpu.submit({gpu.kernel("waiting", "seldom_wait_for_next"), {groups}, {1}, {runs.address}});
    threads == 1 ? gpu.run_until_idle() : gpu.run_on_threads(threads, false);
    EXPECT_EQ(runs.values(), std::vector<uint32_t>(groups, 1));
  }
  uint64_t instructions = 0;
  for (const rj_vm_cu_t &cu : gpu.cus()) {
    EXPECT_EQ(cu.counts.workgroups, 16u);
    EXPECT_EQ(cu.counts.waves, 16u);
    EXPECT_EQ(cu.counts.resident_workgroups, 0u);
    instructions += cu.counts.instructions;
  }
  EXPECT_EQ(instructions, gpu.info().instructions);
}

TEST_P(VmScheduling, AWaveMayWaitForALaterOne) {
  Buffer<uint32_t> words = gpu.zeros(2);
  gpu.launch({gpu.kernel("waiting", "wait_for_sibling"), {1024}, {1024}, {words.address}});
  EXPECT_EQ(words[1], 42u);
}

TEST_P(VmScheduling, AChainOfWavesSpinsLittle) {
  const uint32_t count = 12 * 16;
  Buffer<uint32_t> rows = gpu.zeros(count);
  gpu.launch({gpu.kernel("waiting", "solve_rows"), {count * 64}, {1024}, {rows.address}});
  for (uint32_t i = 0; i < count; i++) ASSERT_EQ(rows[i], i + 1);
  EXPECT_LT(gpu.info().instructions, 20'000 * count);
}

TEST_P(VmScheduling, AKernelMayWaitForAnotherQueue) {
  Buffer<uint32_t> words = gpu.zeros(3);
  gpu.submit({gpu.kernel("waiting", "wait_for_flag"), {1}, {1}, {words.address}});
  gpu.step(1000);
  gpu.submit({gpu.kernel("waiting", "set_flag"), {1}, {1}, {words.address, 6}});
  gpu.run_until_idle();
  EXPECT_GT(words[1], 0u);
  EXPECT_EQ(words[2], 6u);
}

TEST_P(VmScheduling, AKernelThatSleepsOnTheHostIsReportedAsPolling) {
  Buffer<uint32_t> flag = gpu.zeros(1), out = gpu.zeros(2);
  gpu.submit({gpu.kernel("waiting", "sleep_until_flag"), {2}, {1}, {flag.address, out.address}});
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_POLLING);
  EXPECT_EQ(gpu.resident_workgroups(), 2u);
  flag[0] = 5;
  gpu.run_until_idle();
  EXPECT_EQ(out.values(), (std::vector<uint32_t>{5, 5}));
}

TEST_P(VmScheduling, AtomicsFromManyThreadsAddUp) {
  const uint32_t items = 100'000;
  std::vector<uint32_t> expected(7);
  for (uint32_t id = 0; id < items; id++) expected[id % 7] += id;
  Buffer<uint32_t> counts = gpu.zeros(7);
  gpu.submit({gpu.kernel("waiting", "count_items"), {items}, {256}, {counts.address}});
  gpu.run_on_threads(8, false);
  EXPECT_EQ(counts.values(), expected);
}

TEST(VmStorage, IsAskedForAndWorkResumes) {
  rj_vm_options_t options = options_for(GFX950);
  options.workgroup_bytes = 1;
  Gpu gpu(GFX950, options);
  Buffer<uint32_t> out = gpu.zeros(5 * 64);
  const Launch launch(gpu.kernel("waiting", "grid_barrier"), {5 * 64}, {64},
                      {gpu.zeros(1).address, gpu.zeros(5 * 64).address, out.address});
  EXPECT_GT(gpu.attempt(launch, ROCJITSU_STATUS_NEEDS_STORAGE).storage_needed, 0u);

  gpu.submit(launch);
  int requests = 0;
  for (rj_vm_result_t result; (result = gpu.step()).activity != ROCJITSU_VM_ACTIVITY_IDLE;) {
    ASSERT_EQ(result.activity, ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE) << result.fault.message;
    ASSERT_LT(requests++, 5);
    const size_t size = result.storage_needed;
    require(rj_vm_storage_add(gpu.vm, static_cast<char *>(gpu.storage(size + 1)) + 1, size));
  }
  EXPECT_EQ(requests, 5) << "all five workgroups must be resident at the barrier";
  EXPECT_EQ(out[0], (5 * 64 - 1) * 5u);
}

TEST(VmStorage, ScratchThatNoWaveUsesStaysUntouchedInZeroedStorage) {
  rj_vm_options_t options = options_for(GFX950);
  options.workgroup_bytes = 1;
  const size_t size = 32 << 20, page = 4096;
  void *pages = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  madvise(pages, size, MADV_NOHUGEPAGE);
  {
    Gpu gpu(GFX950, options);
    require(rj_vm_storage_add_zeroed(gpu.vm, pages, size));
    Launch launch({place(gpu, {}).address}, {256}, {256});
    launch.launch.stack_bytes = 64 << 10;
    gpu.launch(launch);
  }
  std::vector<unsigned char> resident(size / page);
  ASSERT_EQ(mincore(pages, size, resident.data()), 0);
  const size_t touched = page * std::count(resident.begin(), resident.end(), 1);
  EXPECT_GT(touched, 0u);
  EXPECT_LT(touched, 1u << 20) << "the workgroup has 16 MiB of scratch";
  munmap(pages, size);
}

TEST(VmStorage, FollowsTheWorkAndNotTheGrid) {
  rj_vm_options_t options = options_for(GFX950);
  options.workgroup_bytes = 256 << 10;
  options.max_queues = 1;
  Gpu gpu(GFX950, options);
  const rj_vm_kernel_t halt{place(gpu, {}).address};
  for (int launches = 0; launches < 100; launches++) gpu.launch({halt, {64 * 500}, {64}});
  EXPECT_EQ(gpu.info().instructions, 100 * 500u);
}

TEST(VmDeterminism, OneThreadRepeatsARaceExactly) {
  auto run = [] {
    Gpu gpu;
    Buffer<uint32_t> words = gpu.zeros(2);
    gpu.launch({gpu.kernel("waiting", "spin_lock"), {4096}, {256}, {words.at(0), words.at(1)}});
    std::vector<uint64_t> instructions;
    for (const rj_vm_cu_t &cu : gpu.cus()) instructions.push_back(cu.counts.instructions);
    return instructions;
  };
  EXPECT_EQ(run(), run());
}

} // namespace
