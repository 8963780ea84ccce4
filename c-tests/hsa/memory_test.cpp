// Allocations, locks, copies and fills.
#include <numeric>
#include <sys/mman.h>

#include "runtime.h"

namespace {

using Memory = Runtime;

hsa_amd_pointer_info_t describe(const void *pointer) {
  hsa_amd_pointer_info_t info{sizeof info};
  MUST(hsa_amd_pointer_info(pointer, &info, nullptr, nullptr, nullptr));
  return info;
}

TEST_F(Memory, PointerInfoFindsTheAllocation) {
  char *memory = allocate<char>(1001, device_pool);
  MUST(hsa_amd_pointer_info_set_userdata(memory, this));
  auto info = describe(memory + 1000);
  EXPECT_EQ(info.type, HSA_EXT_POINTER_TYPE_HSA);
  EXPECT_EQ(info.agentBaseAddress, memory);
  EXPECT_EQ(info.sizeInBytes, 1001u);
  EXPECT_EQ(info.userData, this);
  EXPECT_EQ(info.agentOwner.handle, gpu.handle);
  EXPECT_EQ(describe(&info).type, HSA_EXT_POINTER_TYPE_UNKNOWN);

  uint32_t count;
  hsa_agent_t *agents;
  info.size = offsetof(hsa_amd_pointer_info_t, sizeInBytes), info.sizeInBytes = 77;
  MUST(hsa_amd_pointer_info(memory, &info, malloc, &count, &agents));
  EXPECT_EQ(info.sizeInBytes, 77u);
  EXPECT_EQ(count, 2u);
  EXPECT_EQ(agents[1].handle, gpu.handle);
  free(agents);
}

TEST_F(Memory, BadFreesAreRefused) {
  char *memory = allocate<char>(10);
  void *none;
  EXPECT_HSA(hsa_amd_memory_pool_free(memory + 1), INVALID_ALLOCATION);
  MUST(hsa_amd_memory_pool_free(memory));
  EXPECT_HSA(hsa_amd_memory_pool_free(memory), INVALID_ALLOCATION);
  EXPECT_HSA(hsa_amd_memory_pool_free(new_queue()->base_address), INVALID_ALLOCATION);
  MUST(hsa_amd_memory_pool_free(nullptr));
  EXPECT_HSA(hsa_amd_memory_pool_allocate(host_pool, 0, 0, &none), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_memory_pool_allocate(host_pool, SIZE_MAX, 0, &none), INVALID_ALLOCATION);
  EXPECT_EQ(hsa_amd_memory_pool_allocate({}, 4, 0, &none),
            int(HSA_STATUS_ERROR_INVALID_MEMORY_POOL));
}

TEST_F(Memory, ReusedMemoryIsZeroAndAligned) {
  for (size_t size : {1, 4096, 70'000, 2 << 20})
    for (int i = 0; i < 300; i++) {
      auto *memory = allocate<char>(size);
      ASSERT_EQ(uintptr_t(memory) % (size < 2 << 20 ? 4096 : 2 << 20), 0u);
      ASSERT_EQ(memory[0] | memory[size - 1], 0);
      memory[0] = memory[size - 1] = 1;
      MUST(hsa_amd_memory_pool_free(memory));
    }
}

TEST_F(Memory, FreeingCallsBack) {
  int calls = 0;
  auto count = [](void *, void *calls) { ++*static_cast<int *>(calls); };
  auto never = [](void *, void *) { FAIL(); };
  uint32_t *memory = allocate(4);
  MUST(hsa_amd_register_deallocation_callback(memory + 1, count, &calls));
  MUST(hsa_amd_register_deallocation_callback(memory, never, nullptr));
  MUST(hsa_amd_deregister_deallocation_callback(memory, never));
  MUST(hsa_amd_memory_pool_free(memory));
  EXPECT_EQ(calls, 1);
}

TEST_F(Memory, OverlappingLocksLastUntilTheirOwnUnlock) {
  std::vector<uint32_t> own(1024);
  std::iota(own.begin(), own.end(), 0);
  void *first, *second;
  MUST(hsa_amd_memory_lock(&own[1], 2000, nullptr, 0, &first));
  MUST(hsa_amd_memory_lock(&own[301], 2800, &gpu, 1, &second));
  MUST(hsa_amd_memory_unlock(&own[1]));
  EXPECT_EQ(describe(&own[1]).type, HSA_EXT_POINTER_TYPE_UNKNOWN);
  EXPECT_EQ(describe(&own[400]).type, HSA_EXT_POINTER_TYPE_LOCKED);
  EXPECT_EQ(describe(&own[400]).hostBaseAddress, &own[301]);
  run(new_queue(), dispatch(kernel("hsa", "square"), 700, second, second));
  for (uint32_t i = 0; i < 1024; i++) ASSERT_EQ(own[i], i >= 301 && i < 1001 ? i * i : i);
  MUST(hsa_amd_memory_unlock(&own[301]));
  EXPECT_HSA(hsa_amd_memory_unlock(&own[301]), INVALID_ARGUMENT);
}

TEST_F(Memory, OnlyMappedMemoryCanBeLocked) {
  auto *pages =
      static_cast<char *>(mmap(nullptr, 8192, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
  mprotect(pages, 4096, PROT_READ);
  void *pointer;
  EXPECT_HSA(hsa_amd_memory_lock(pages, 4097, nullptr, 0, &pointer), INVALID_ARGUMENT);
  EXPECT_EQ(describe(pages).type, HSA_EXT_POINTER_TYPE_UNKNOWN);
  MUST(hsa_amd_memory_lock(pages, 4096, nullptr, 0, &pointer));
  MUST(hsa_amd_memory_unlock(pages));
  munmap(pages, 8192);
}

TEST_F(Memory, FillsAndCopies) {
  uint32_t *memory = allocate(6, device_pool), result[6];
  MUST(hsa_amd_memory_fill(memory + 1, 7, 4));
  MUST(hsa_memory_copy(result, memory, sizeof result));
  EXPECT_EQ(std::vector(result, result + 6), (std::vector<uint32_t>{0, 7, 7, 7, 7, 0}));
  EXPECT_HSA(hsa_amd_memory_fill(result, 7, 4), INVALID_ALLOCATION);
  EXPECT_HSA(hsa_memory_copy(nullptr, memory, 4), INVALID_ARGUMENT);
}

TEST_F(Memory, CopiesOutsideAllocationsAreRefused) {
  uint32_t *small = allocate(1), *large = allocate(10'000), *freed = allocate(1);
  MUST(hsa_amd_memory_pool_free(freed));
  testing::internal::CaptureStderr();
  EXPECT_HSA(hsa_memory_copy(small, large, 40'000), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_memory_copy(small, freed, 4), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_memory_copy(small, reinterpret_cast<void *>(64), 4), INVALID_ARGUMENT);
  EXPECT_NE(testing::internal::GetCapturedStderr().find("has 4 bytes"), std::string::npos);
}

TEST_F(Memory, AsynchronousCopiesWaitForTheirSignals) {
  MUST(hsa_amd_profiling_async_copy_enable(true));
  for (size_t count : {1, 1 << 20}) {
    uint32_t *source = allocate(count), *middle = allocate(count, device_pool),
             *result = allocate(count);
    hsa_signal_t gates[] = {new_signal(), new_signal()}, there = new_signal(), back = new_signal();
    MUST(hsa_amd_memory_async_copy(result, cpu, middle, gpu, 4 * count, 1, &there, back));
    MUST(hsa_amd_memory_async_copy(middle, gpu, source, cpu, 4 * count, 2, gates, there));
    hsa_signal_store_screlease(gates[0], 0);
    EXPECT_TRUE(stays_pending(there));
    std::iota(source, source + count, 9);
    hsa_signal_store_screlease(gates[1], 0);
    ASSERT_EQ(wait_for_zero(back), 0);
    EXPECT_EQ(std::memcmp(source, result, 4 * count), 0);
    hsa_amd_profiling_async_copy_time_t first, second;
    MUST(hsa_amd_profiling_get_async_copy_time(there, &first));
    MUST(hsa_amd_profiling_get_async_copy_time(back, &second));
    EXPECT_TRUE(0 < first.start && first.start <= first.end && first.end <= second.start);
  }
}

TEST_F(Memory, ACopyCanWaitForAKernelThatWaitsForACopy) {
  uint32_t *flag = allocate(1), *out = allocate(1), *value = allocate(1), *result = allocate(1);
  *value = 42;
  hsa_signal_t ran =
      start(new_queue(), dispatch(kernel("waiting", "sleep_until_flag"), 1, flag, out));
  hsa_signal_t done = new_signal(2);
  MUST(hsa_amd_memory_async_copy(result, cpu, out, gpu, 4, 1, &ran, done));
  MUST(hsa_amd_memory_async_copy(flag, gpu, value, cpu, 4, 0, nullptr, done));
  ASSERT_EQ(wait_for_zero(done), 0);
  EXPECT_EQ(*result, 42u);
}

TEST_F(Memory, BoxesAreCopied) {
  uint32_t *source = allocate(8 * 4 * 3), *result = allocate(4 * 2 * 2, device_pool);
  std::iota(source, source + 8 * 4 * 3, 0);
  hsa_pitched_ptr_t from{source, 32, 128}, to{result, 16, 32};
  hsa_dim3_t from_offset{4, 2, 1}, to_offset{8, 0, 0}, range{8, 2, 2};
  hsa_signal_t done = new_signal();
  MUST(hsa_amd_memory_async_copy_rect(&to, &to_offset, &from, &from_offset, &range, gpu,
                                      hsaHostToDevice, 0, nullptr, done));
  ASSERT_EQ(wait_for_zero(done), 0);
  EXPECT_EQ(std::vector(result, result + 16),
            (std::vector<uint32_t>{0, 0, 49, 50, 0, 0, 57, 58, 0, 0, 81, 82, 0, 0, 89, 90}));
}

} // namespace
