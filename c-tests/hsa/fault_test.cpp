// What a program sees of a GPU fault.
#include <sys/mman.h>

#include "newer.h"

namespace {

struct Faults : Surviving {
  // What the queue's callback was given. It stays so for a memory fault.
  hsa_status_t status = HSA_STATUS_SUCCESS;
  bool destroys_queue = false;

  hsa_queue_t *watched_queue() {
    auto callback = [](hsa_status_t status, hsa_queue_t *queue, void *data) {
      auto *test = static_cast<Faults *>(data);
      test->status = status;
      if (test->destroys_queue) MUST(hsa_queue_destroy(queue));
      hsa_signal_store_screlease(test->faulted, 0);
    };
    hsa_queue_t *queue;
    faulted = new_signal();
    MUST(hsa_queue_create(gpu, 64, HSA_QUEUE_TYPE_MULTI, callback, this, 0, 0, &queue));
    return queue;
  }

  // Runs a packet that faults, and gives the report.
  template <class Packet> std::string report(const Packet &packet) {
    testing::internal::CaptureStderr();
    submit(watched_queue(), packet);
    EXPECT_EQ(wait_for_zero(faulted), 0);
    EXPECT_EQ(hsa_signal_load_relaxed(packet.completion_signal), 1);
    return testing::internal::GetCapturedStderr();
  }

  hsa_kernel_dispatch_packet_t store_to(void *wild) {
    return dispatch(kernel("faults", "wild_store"), 256, allocate(256), wild, 133);
  }
};

TEST_F(Faults, TheReportSaysWhoWhereAndWhat) {
  std::string text = report(store_to(allocate(10, device_pool) + 12));
  EXPECT_MENTIONS(text, "GPU fault in kernel wild_store");
  EXPECT_MENTIONS(text, "instruction: global_store_dword");
  EXPECT_MENTIONS(text, "8 bytes past the end of the 40-byte device allocation");
  EXPECT_MENTIONS(text, "workgroup (2, 0, 0), wave 0, lane 5");
  expect_squares(new_queue());
}

TEST_F(Faults, HostMemoryIsOutOfReach) {
  uint32_t own = 0, *freed = allocate(1);
  void *page = mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), *read_only;
  MUST(hsa_amd_memory_lock(page, 4096, nullptr, 0, &read_only));
  MUST(hsa_amd_memory_pool_free(freed));
  EXPECT_MENTIONS(report(store_to(nullptr)), "null pointer");
  EXPECT_MENTIONS(report(store_to(read_only)), "locked host range");
  EXPECT_MENTIONS(report(store_to(freed)), "GPU fault");
  EXPECT_MENTIONS(report(store_to(&own)), "GPU fault");
  EXPECT_EQ(own, 0u);
}

TEST_F(Faults, LockedMemoryThatTheProgramFreedIsNamed) {
  // The first time, the GPU's threads have yet to start, and would fit in the freed addresses.
  for (size_t size : {1 << 30, 1 << 20}) {
    char *pages = static_cast<char *>(
        mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    const auto packet = store_to(pages + size - 8);
    void *seen_by_gpu;
    MUST(hsa_amd_memory_lock(pages, size, nullptr, 0, &seen_by_gpu));
    munmap(pages, size);
    EXPECT_MENTIONS(report(packet), "locked host range");
    EXPECT_EQ(fault.virtual_address, uintptr_t(pages + size - 8));
    MUST(hsa_amd_memory_unlock(pages));
    expect_squares(new_queue());
  }
}

TEST_F(Faults, SoIsACopyFromIt) {
  uint32_t *to = allocate(1);
  void *page = mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0), *seen_by_gpu;
  MUST(hsa_amd_memory_lock(page, 4096, nullptr, 0, &seen_by_gpu));
  EXPECT_DEATH((munmap(page, 4096), hsa_memory_copy(to, seen_by_gpu, 4)),
               "GPU fault in a copy.*locked host range.*freed");
}

TEST_F(Faults, TheProgramsOwnSegmentationFaultsAreStillItsOwn) {
  EXPECT_EXIT((expect_squares(new_queue()), *static_cast<volatile int *>(nullptr) = 1),
              testing::KilledBySignal(SIGSEGV), "");
}

TEST_F(Faults, AForkedChildIsToldThatItCannotUseTheGpu) {
  hsa_queue_t *queue = new_queue();
  const auto packet = dispatch(kernel("hsa", "nothing"), 1);
  run(queue, packet);
  hsa_signal_store_relaxed(packet.completion_signal, 1);
  GTEST_FLAG_SET(death_test_style, "fast");
  void *memory;
  EXPECT_EXIT(_exit(hsa_amd_memory_pool_allocate(device_pool, 4, 0, &memory) == HSA_STATUS_ERROR),
              testing::ExitedWithCode(1), "forked after hsa_init");
  EXPECT_DEATH(wait_for_zero(start(queue, packet), UINT64_MAX), "forked after hsa_init");
  EXPECT_EXIT((restart("gfx90a"), expect_squares(new_queue()), _exit(HasFailure())),
              testing::ExitedWithCode(0), "");
  expect_squares(queue);
}

TEST_F(Faults, EachCauseHasRocrsStatus) {
  destroys_queue = true;
  report(dispatch(kernel("faults", "trap"), 1));
  EXPECT_HSA(status, EXCEPTION);
  report(dispatch(kernel("faults", "invalid_word"), 1));
  EXPECT_EQ(status, int(HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION));
  auto packet = dispatch(kernel("hsa", "nothing"), 1), changed = packet;
  changed.header = HSA_PACKET_TYPE_AGENT_DISPATCH, report(changed);
  EXPECT_HSA(status, INVALID_PACKET_FORMAT);
  changed = packet, changed.group_segment_size = 1 << 20, report(changed);
  EXPECT_HSA(status, INVALID_ALLOCATION);
  changed = packet, changed.workgroup_size_x = 1025, report(changed);
  EXPECT_HSA(status, INVALID_ARGUMENT);
  changed = packet, changed.kernel_object = 0, report(changed);
  EXPECT_HSA(status, INVALID_CODE_OBJECT);
  changed = packet, changed.setup = 4, report(changed);
  EXPECT_HSA(status, INCOMPATIBLE_ARGUMENTS);
}

TEST_F(Faults, OnlyTheSystemHandlersHearOfAMemoryFault) {
  hsa_queue_t *bystander = new_queue(), *queue = watched_queue();
  testing::internal::CaptureStderr();
  submit(queue, store_to(reinterpret_cast<void *>(0x1230)));
  EXPECT_EQ(wait_for_zero(faulted), 0);
  testing::internal::GetCapturedStderr();
  EXPECT_EQ(fault.virtual_address, 0x1230u);
  EXPECT_EQ(fault.fault_reason_mask, uint32_t(HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT));
  EXPECT_TRUE(queue_info<bool>(queue, HAS_MEMORY_FAULT));
  EXPECT_EQ(queue_info<uint64_t>(queue, FAULT_ADDRESS), 0x1230u);
  EXPECT_EQ(queue_info<uint32_t>(queue, FAULT_REASON), fault.fault_reason_mask);
  EXPECT_FALSE(queue_info<bool>(bystander, HAS_MEMORY_FAULT));
  expect_squares(bystander);
  EXPECT_EQ(status, HSA_STATUS_SUCCESS);
}

TEST_F(Faults, OneThatNobodyHandlesEndsTheProgram) {
  restart("gfx90a");
  auto decline = [](const hsa_amd_event_t *, void *) { return HSA_STATUS_ERROR; };
  MUST(hsa_amd_register_system_event_handler(decline, nullptr));
  EXPECT_EXIT(run(watched_queue(), store_to(nullptr)), testing::KilledBySignal(SIGABRT),
              "GPU fault in kernel wild_store");
  EXPECT_EXIT(run(new_queue(), dispatch(kernel("faults", "trap"), 1)),
              testing::KilledBySignal(SIGABRT), "GPU fault in kernel trap");
}

TEST_F(Faults, AWaitThatCannotEndDoesNotHang) {
  EXPECT_DEATH(wait_for_zero(start(watched_queue(), store_to(nullptr)), UINT64_MAX),
               "a queue that has faulted");
}

} // namespace
