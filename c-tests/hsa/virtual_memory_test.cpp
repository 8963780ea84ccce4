// Reserved addresses, handles of memory, and mappings between the two.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <numeric>

#include "newer.h"

namespace {

constexpr size_t PAGE = 4096, WORDS = PAGE / 4;
constexpr int NONE = 0, READ = 1, READ_WRITE = 3, PINNED = 1;

struct VirtualMemory : Surviving {
  uint32_t *reserve(size_t pages) {
    uint32_t *address;
    MUST(call("hsa_amd_vmem_address_reserve", &address, pages * PAGE, 0l, 0l));
    return address;
  }

  hsa_status_t try_create(size_t bytes, uint64_t *handle) {
    return call("hsa_amd_vmem_handle_create", device_pool, bytes, PINNED, 0l, handle);
  }

  uint64_t create(size_t pages = 1) {
    uint64_t handle;
    MUST(try_create(pages * PAGE, &handle));
    return handle;
  }

  static hsa_status_t map(void *address, uint64_t handle, size_t pages = 1, size_t first = 0) {
    return call("hsa_amd_vmem_map", address, pages * PAGE, first * PAGE, handle, 0l);
  }

  static hsa_status_t allow(void *address, hsa_agent_t agent, int rights, size_t pages = 1) {
    struct {
      int rights;
      hsa_agent_t agent;
    } access{rights, agent};
    return call("hsa_amd_vmem_set_access", address, pages * PAGE, &access, 1l);
  }

  // A mapping that both agents can use.
  uint32_t *mapped(uint64_t handle) {
    uint32_t *address = reserve(1);
    MUST(map(address, handle));
    MUST(allow(address, gpu, READ_WRITE));
    MUST(allow(address, cpu, READ_WRITE));
    return address;
  }

  uint64_t available() { return info<uint64_t>(hsa_agent_get_info, gpu, 0xa015); }
};

TEST_F(VirtualMemory, NeighboursAreOneRangeForKernelsAndCopies) {
  uint32_t *range = reserve(2), *middle = range + WORDS - 30;
  MUST(map(range, create()));
  MUST(map(range + WORDS, create()));
  MUST(allow(range, gpu, READ_WRITE, 2));
  std::vector<uint32_t> numbers(64);
  std::iota(numbers.begin(), numbers.end(), 1);
  MUST(hsa_memory_copy(middle, numbers.data(), 256));
  EXPECT_EQ(square(middle, middle), "");
  MUST(hsa_memory_copy(numbers.data(), middle, 256));
  for (uint32_t i = 0; i < 64; i++) EXPECT_EQ(numbers[i], (i + 1) * (i + 1));
}

TEST_F(VirtualMemory, AHandleCanBeAtSeveralAddresses) {
  uint64_t handle = create(2);
  uint32_t *first = mapped(handle), *whole = reserve(2), *second = reserve(1);
  MUST(map(whole, handle, 2));
  MUST(map(second, handle, 1, 1));
  MUST(allow(whole, gpu, READ_WRITE, 2));
  MUST(allow(second, cpu, READ));
  first[5] = 7;
  EXPECT_EQ(square(whole + WORDS, whole), "");
  EXPECT_EQ(second[5], 49u);
}

TEST_F(VirtualMemory, EachAgentHasItsOwnRights) {
  uint32_t *address = reserve(1), *other = allocate(64);
  MUST(map(address, create()));
  EXPECT_MENTIONS(square(other, address), "GPU fault");
  MUST(allow(address, gpu, READ));
  EXPECT_EQ(square(other, address), "");
  EXPECT_MENTIONS(square(address, other), "mapping of virtual memory");
  EXPECT_EQ(fault.fault_reason_mask, HSA_AMD_MEMORY_FAULT_READ_ONLY);
  GTEST_FLAG_SET(death_test_style, "fast");
  EXPECT_EXIT(*other = *static_cast<volatile uint32_t *>(address), testing::KilledBySignal(SIGSEGV),
              "");

  int rights;
  MUST(call("hsa_amd_vmem_get_access", address + 9, &rights, gpu));
  EXPECT_EQ(rights, READ);
  MUST(allow(address, gpu, NONE));
  EXPECT_MENTIONS(square(other, address), "GPU fault");
}

TEST_F(VirtualMemory, MemoryLastsUntilItsLastUseHasGone) {
  const uint64_t before = available();
  uint64_t handle = create(), again;
  uint32_t *address = mapped(handle);
  *address = 3;
  MUST(call("hsa_amd_vmem_handle_release", handle));
  EXPECT_EQ(call("hsa_amd_vmem_handle_release", handle), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  EXPECT_EQ(call("hsa_amd_vmem_address_free", address, PAGE), HSA_STATUS_ERROR_RESOURCE_FREE);
  MUST(call("hsa_amd_vmem_retain_alloc_handle", &again, address + 1));
  EXPECT_EQ(again, handle);
  MUST(call("hsa_amd_vmem_unmap", address, PAGE));
  EXPECT_EQ(available(), before - PAGE);
  EXPECT_EQ(*mapped(again), 3u);
  EXPECT_MENTIONS(square(address, allocate(64)), "GPU fault");
  MUST(call("hsa_amd_vmem_address_free", address, PAGE));
}

TEST_F(VirtualMemory, AReleasedHandleGivesItsMemoryBack) {
  const uint64_t before = available();
  uint64_t handle, more;
  MUST(try_create(before, &handle));
  EXPECT_EQ(try_create(PAGE, &more), HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  MUST(call("hsa_amd_vmem_handle_release", handle));
  EXPECT_EQ(available(), before);
}

TEST_F(VirtualMemory, PointersSayWhatTheyAre) {
  uint32_t *range = reserve(3);
  MUST(map(range + WORDS, create()));
  PointerFacts reserved(range + 1), inside(range + WORDS + 1);
  EXPECT_EQ(reserved.size, 64u);
  EXPECT_EQ(reserved.type, RESERVED_POINTER);
  EXPECT_EQ(reserved.bytes, 3 * PAGE);
  EXPECT_TRUE(reserved.is_registered);
  EXPECT_EQ(inside.type, MAPPED_POINTER);
  EXPECT_EQ(inside.agent_base, reinterpret_cast<char *>(range + WORDS));
  EXPECT_EQ(inside.owner.handle, gpu.handle);
}

TEST_F(VirtualMemory, AnAddressAndAnAlignmentAreHonoured) {
  char *aligned, *wanted;
  MUST(call("hsa_amd_vmem_address_reserve_align", &aligned, PAGE, 0l, 1l << 30, 0l));
  EXPECT_EQ(uintptr_t(aligned) % (1 << 30), 0u);
  MUST(call("hsa_amd_vmem_address_free", aligned, PAGE));
  MUST(call("hsa_amd_vmem_address_reserve", &wanted, PAGE, aligned, 0l));
  EXPECT_EQ(wanted, aligned);
  MUST(call("hsa_amd_vmem_address_reserve", &wanted, PAGE, aligned, 0l));
  EXPECT_NE(wanted, aligned);
}

TEST_F(VirtualMemory, MistakesAreRefused) {
  uint32_t *range = reserve(2);
  uint64_t handle = create(2);
  EXPECT_EQ(try_create(PAGE + 1, &handle), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(map(allocate(WORDS), handle), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(map(range + WORDS, handle, 2), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(map(range, handle, 2, 1), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(map(range, handle + 1), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(allow(range, gpu, READ), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  MUST(map(range, handle, 2));
  EXPECT_EQ(map(range + WORDS, handle), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(call("hsa_amd_vmem_unmap", range, PAGE), HSA_STATUS_ERROR_INVALID_ALLOCATION);
  EXPECT_EQ(call("hsa_amd_vmem_address_free", range, PAGE), HSA_STATUS_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(call("hsa_amd_vmem_import_shareable_handle", STDIN_FILENO, &handle),
            HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS);
}

TEST_F(VirtualMemory, AnExportedHandleOutlivesItsRuntime) {
  uint64_t handle = create(), imported;
  int file, kind;
  *mapped(handle) = 11;
  MUST(call("hsa_amd_vmem_export_shareable_handle", &file, handle, 0l));
  MUST(call("hsa_amd_vmem_import_shareable_handle", file, &imported));
  EXPECT_EQ(imported, handle);

  restart("gfx90a");
  MUST(call("hsa_amd_vmem_import_shareable_handle", file, &imported));
  close(file);
  hsa_amd_memory_pool_t from;
  MUST(call("hsa_amd_vmem_get_alloc_properties_from_handle", imported, &from, &kind));
  EXPECT_EQ(from.handle, device_pool.handle);
  EXPECT_EQ(kind, PINNED);
  EXPECT_EQ(*mapped(imported), 11u);
}

TEST_F(VirtualMemory, HandlesLeaveTheProgramItsDescriptors) {
  rlimit before;
  getrlimit(RLIMIT_NOFILE, &before);
  const rlimit low{64, before.rlim_max};
  setrlimit(RLIMIT_NOFILE, &low);
  for (int i = 0; i < 200; i++) create();
  const int file = open("/dev/null", O_RDONLY);
  setrlimit(RLIMIT_NOFILE, &before);
  EXPECT_TRUE(file >= 0 && file < 64);
  close(file);
}

} // namespace
