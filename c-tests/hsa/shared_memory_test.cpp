// Ordinary memory of the host's in kernels: by the attributes of shared virtual memory, and with
// XNACK.
#include <sys/mman.h>

#include <numeric>

#include "newer.h"

namespace {

constexpr size_t PAGE = 4096, WORDS = PAGE / 4;
using Attribute = hsa_amd_svm_attribute_pair_t;

struct SharedMemory : Surviving {
  static uint32_t *pages(size_t count, int protection = PROT_READ | PROT_WRITE,
                         void *at = nullptr) {
    const int flags = MAP_PRIVATE | MAP_ANONYMOUS | (at ? MAP_FIXED : 0);
    return static_cast<uint32_t *>(mmap(at, count * PAGE, protection, flags, -1, 0));
  }

  static hsa_status_t set(void *start, size_t count, std::vector<Attribute> changes) {
    return hsa_amd_svm_attributes_set(start, count * PAGE, changes.data(), changes.size());
  }

  static Attribute get(void *start, size_t count, Attribute question) {
    MUST(hsa_amd_svm_attributes_get(start, count * PAGE, &question, 1));
    return question;
  }

  Attribute access(uint64_t kind = HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE) {
    return {kind, gpu.handle};
  }

  void turn_xnack_on(const char *name = "gfx90a") {
    setenv("HSA_XNACK", "1", 1);
    restart(name);
    unsetenv("HSA_XNACK");
    listen();
  }

  static bool system_has(hsa_system_info_t attribute) {
    bool has;
    MUST(hsa_system_get_info(attribute, &has));
    return has;
  }
};

TEST_F(SharedMemory, AccessIsGivenAndTakenByThePage) {
  uint32_t *memory = pages(3), *last = memory + 2 * WORDS;
  memory[1] = 6;
  EXPECT_MENTIONS(square(last, memory), "GPU fault");
  MUST(set(memory, 3, {access()}));
  MUST(set(memory + WORDS, 1, {access(HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS)}));
  EXPECT_EQ(square(last, memory), "");
  EXPECT_EQ(last[1], 36u);
  EXPECT_MENTIONS(square(memory + WORDS, memory), "GPU fault");
  MUST(set(last, 1, {{HSA_AMD_SVM_ATTRIB_READ_ONLY, true}}));
  EXPECT_EQ(square(memory, last), "");
  EXPECT_MENTIONS(square(last, memory), "managed allocation");
  MUST(set(last, 1, {{HSA_AMD_SVM_ATTRIB_READ_ONLY, false}}));
  EXPECT_EQ(square(last, memory), "");
}

TEST_F(SharedMemory, AddressesThatAreMappedAgainCanBeGivenAgain) {
  uint32_t *memory = pages(4);
  MUST(set(memory, 2, {access()}));
  pages(4, PROT_READ | PROT_WRITE, memory);
  MUST(set(memory + WORDS, 3, {access()}));
  EXPECT_EQ(square(memory + WORDS, memory + 3 * WORDS), "");
}

TEST_F(SharedMemory, AttributesAreReadBack) {
  uint32_t *memory = pages(2);
  const Attribute model{HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG},
      home{HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION}, mostly{HSA_AMD_SVM_ATTRIB_READ_MOSTLY},
      query = access(HSA_AMD_SVM_ATTRIB_ACCESS_QUERY);
  EXPECT_EQ(get(memory, 2, query).attribute, HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS);
  MUST(set(memory, 1,
           {{model.attribute, HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED},
            {home.attribute, cpu.handle},
            {mostly.attribute, true},
            access(HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE)}));
  EXPECT_EQ(get(memory, 1, model).value, HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED);
  EXPECT_EQ(get(memory, 1, home).value, cpu.handle);
  EXPECT_EQ(get(memory, 1, mostly).value, 1u);
  EXPECT_EQ(get(memory, 1, query).attribute, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE);
  EXPECT_EQ(get(memory, 2, model).value, HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE);
  EXPECT_EQ(get(memory, 2, home).value | get(memory, 2, mostly).value, 0u);

  EXPECT_EQ(set(memory, 1, {mostly, mostly}), HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);
  EXPECT_EQ(set(memory, 1, {query}), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(set(memory, 1, {{home.attribute, 5}}), HSA_STATUS_ERROR_INVALID_AGENT);
}

TEST_F(SharedMemory, APrefetchWaitsItsTurn) {
  uint32_t *memory = pages(1);
  hsa_signal_t gate = new_signal(), done = new_signal(2);
  size_t size = PAGE;
  MUST(hsa_amd_svm_prefetch_async(memory, PAGE, gpu, 1, &gate, done));
  MUST(call("hsa_amd_svm_discard_batch_async", &memory, &size, 1, 1, &gate, done));
  EXPECT_TRUE(stays_pending(done));
  hsa_signal_store_screlease(gate, 0);
  EXPECT_EQ(wait_for_zero(done), 0);
  EXPECT_EQ(get(memory, 1, {HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION}).value, gpu.handle);
}

TEST_F(SharedMemory, AnUnregisteredReservationIsManagedMemoryOfItsExactSize) {
  uint32_t *memory;
  MUST(call("hsa_amd_vmem_address_reserve_align", &memory, 400l, 0l, 0l, 1l));
  memory[0] = 9;
  MUST(set(memory, 1, {access()}));
  EXPECT_EQ(square(memory, memory), "");
  EXPECT_EQ(memory[0], 81u);
  EXPECT_MENTIONS(square(memory + 40, memory), "past the end of the 400-byte managed allocation");
  EXPECT_FALSE(PointerFacts(memory).is_registered);
  MUST(call("hsa_amd_vmem_address_free", memory, 400l));
  EXPECT_MENTIONS(square(allocate(64), memory), "GPU fault");
}

TEST_F(SharedMemory, WithXnackKernelsReachTheStackTheHeapAndConstants) {
  EXPECT_FALSE(system_has(HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT));
  turn_xnack_on();
  EXPECT_TRUE(system_has(HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT));
  static const uint32_t constants[64] = {2, 3};
  uint32_t stack[64];
  std::vector<uint32_t> heap(64);
  EXPECT_EQ(square(stack, constants), "");
  EXPECT_EQ(square(heap.data(), stack), "");
  EXPECT_EQ(heap[1], 81u);
  EXPECT_MENTIONS(square(const_cast<uint32_t *>(constants), stack), "GPU fault");
}

TEST_F(SharedMemory, WithXnackMistakesStillFault) {
  turn_xnack_on();
  uint32_t *memory = pages(4), *in = allocate(64), *freed = allocate(64, device_pool);
  EXPECT_EQ(square(memory, in), "");
  MUST(hsa_amd_memory_pool_free(freed));
  MUST(set(memory + WORDS, 1, {access(HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS)}));
  mprotect(memory + 2 * WORDS, PAGE, PROT_NONE);
  for (uint32_t *wild : {in + 64, freed, memory + WORDS, memory + 2 * WORDS, (uint32_t *)8}) {
    EXPECT_MENTIONS(square(wild, in), "GPU fault in kernel square");
    EXPECT_EQ(fault.virtual_address, uintptr_t(wild));
  }
  EXPECT_EQ(square(memory + 3 * WORDS, in), "");
}

TEST_F(SharedMemory, AGpuThatReportsNoModeHasNoXnack) {
  turn_xnack_on("gfx908");
  EXPECT_FALSE(system_has(HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT));
  turn_xnack_on("mi100");
  EXPECT_TRUE(system_has(HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT));
}

} // namespace
