// Starting and stopping, agents, ISAs and pools.
#include <dlfcn.h>
#include <filesystem>

#include "runtime.h"

namespace {

using Agents = Runtime;

std::string isa_name(hsa_agent_t agent) {
  std::vector<hsa_isa_t> isas;
  MUST(hsa_agent_iterate_isas(agent, collect, &isas));
  EXPECT_EQ(isas.size(), 1u);
  EXPECT_EQ(isas.at(0).handle,
            info<hsa_isa_t>(hsa_agent_get_info, agent, HSA_AGENT_INFO_ISA).handle);
  std::string name(info<uint32_t>(hsa_isa_get_info_alt, isas[0], HSA_ISA_INFO_NAME_LENGTH), '?');
  MUST(hsa_isa_get_info_alt(isas[0], HSA_ISA_INFO_NAME, name.data()));
  return name.c_str();
}

size_t threads() {
  std::filesystem::directory_iterator tasks("/proc/self/task");
  return std::distance(begin(tasks), end(tasks));
}

TEST(Lifetime, IsCounted) {
  uint16_t major;
  EXPECT_HSA(hsa_shut_down(), NOT_INITIALIZED);
  EXPECT_HSA(hsa_system_get_info(HSA_SYSTEM_INFO_VERSION_MAJOR, &major), NOT_INITIALIZED);
  MUST(hsa_init());
  MUST(hsa_init());
  MUST(hsa_shut_down());
  MUST(hsa_system_get_info(HSA_SYSTEM_INFO_VERSION_MAJOR, &major));
  EXPECT_EQ(major, 1);
  MUST(hsa_shut_down());
  EXPECT_HSA(hsa_shut_down(), NOT_INITIALIZED);
}

TEST(Lifetime, ABadGpuNameIsExplained) {
  setenv("ROCJITSU_GPU", "gfx9999", 1);
  testing::internal::CaptureStderr();
  EXPECT_HSA(hsa_init(), INVALID_ARGUMENT);
  EXPECT_NE(testing::internal::GetCapturedStderr().find("gfx9999"), std::string::npos);
  unsetenv("ROCJITSU_GPU");
}

TEST_F(Agents, RestartingLeavesNoThreadOrHandle) {
  size_t before = threads();
  hsa_signal_t signal = new_signal();
  hsa_queue_t *queue = new_queue();
  hsa_executable_t executable = load(file("hsa"));
  void *memory = allocate(1);
  for (int i = 0; i < 20; i++) {
    expect_squares(new_queue());
    submit(new_queue(), dispatch(kernel("faults", "endless"), 4096));
    restart("gfx90a");
  }
  // A joined thread may be listed for a moment longer.
  for (int i = 0; i < 1000 && threads() > before; i++) usleep(1000);
  EXPECT_LE(threads(), before);
  EXPECT_HSA(hsa_signal_destroy(signal), INVALID_SIGNAL);
  EXPECT_HSA(hsa_queue_destroy(queue), INVALID_QUEUE);
  EXPECT_HSA(hsa_executable_destroy(executable), INVALID_EXECUTABLE);
  EXPECT_HSA(hsa_amd_memory_pool_free(memory), INVALID_ALLOCATION);
}

TEST_F(Agents, EachTargetHasItsIsaNameAndRunsKernels) {
  const std::pair<const char *, const char *> names[] = {
      {"gfx900", "gfx900"},
      {"gfx906", "gfx906"},
      {"gfx908", "gfx908"},
      {"mi25", "gfx900:xnack-"},
      {"mi50", "gfx906:sramecc+:xnack-"},
      {"mi100", "gfx908:sramecc+:xnack-"},
      {"gfx90a", "gfx90a:sramecc+:xnack-"},
      {"MI300X", "gfx942:sramecc+:xnack-"},
      {"gfx950", "gfx950:sramecc+:xnack-"},
      {"gfx906:xnack-", "gfx906:xnack-"},
      {"mi455x", "gfx1250"},
      {"gfx1251", "gfx1251"},
  };
  for (auto [chosen, reported] : names) {
    restart(chosen);
    EXPECT_EQ(isa_name(gpu), std::string("amdgcn-amd-amdhsa--") + reported);
    expect_squares(new_queue());
    uint32_t *out = allocate(64);
    run(new_queue(), dispatch(kernel("hsa", "through_lds_and_scratch"), 64, out, 9));
    for (uint32_t i = 0; i < 64; i++) ASSERT_EQ(out[i], 63 - i) << chosen;
  }
}

// As rocminfo prints them on these GPUs.
TEST_F(Agents, EachProductHasItsOwnFigures) {
  using Figures = std::array<uint32_t, 7>;
  const std::pair<const char *, Figures> products[] = {
      {"mi250x", {0x7408, 110, 1700, 4096, 16, 8192, 0}},
      {"mi300x", {0x74a1, 304, 2100, 8192, 32, 4096, 262144}},
      {"mi300a", {0x74a0, 228, 2100, 8192, 32, 4096, 262144}},
      {"rx7900xtx", {0x744c, 96, 2482, 384, 32, 6144, 98304}},
  };
  for (auto [name, expected] : products) {
    restart(name);
    auto get = [&](int attribute) { return info<uint32_t>(hsa_agent_get_info, gpu, attribute); };
    auto caches = info<std::array<uint32_t, 4>>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_CACHE_SIZE);
    const Figures found{get(HSA_AMD_AGENT_INFO_CHIP_ID),
                        get(HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT),
                        get(HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY),
                        get(HSA_AMD_AGENT_INFO_MEMORY_WIDTH),
                        caches[0] >> 10,
                        caches[1] >> 10,
                        caches[2] >> 10};
    EXPECT_EQ(found, expected) << name;
  }
}

TEST_F(Agents, TheGridsLimitsAreRocrsAndNoImagesAreClaimed) {
  using Size = std::array<uint32_t, 3>;
  auto get = hsa_agent_get_info;
  EXPECT_EQ(info<Size>(get, gpu, HSA_AGENT_INFO_GRID_MAX_DIM), (Size{0x7fffffff, 65535, 65535}));
  auto extensions = info<std::array<uint8_t, 128>>(get, gpu, HSA_AGENT_INFO_EXTENSIONS);
  EXPECT_EQ(extensions[0] >> HSA_EXTENSION_IMAGES & 1, 0);
}

TEST_F(Agents, AVariableHidesTheGpu) {
  const std::pair<const char *, size_t> lists[] = {
      {"0", 2},    {" 0 ,1", 2},    {"gpu-726F", 2}, {"GPU-726f636a69747375", 2},
      {"", 1},     {"1", 1},        {"1,0", 1},      {"-1", 1},
      {"GPU-", 1}, {"GPU-1234", 1},
  };
  for (auto [list, count] : lists) {
    MUST(hsa_shut_down());
    setenv("ROCR_VISIBLE_DEVICES", list, 1);
    MUST(hsa_init());
    unsetenv("ROCR_VISIBLE_DEVICES");
    std::vector<hsa_agent_t> agents;
    MUST(hsa_iterate_agents(collect, &agents));
    EXPECT_EQ(agents.size(), count) << list;
    void *memory;
    EXPECT_EQ(hsa_amd_memory_pool_allocate(device_pool, 4, 0, &memory) == 0, count == 2) << list;
  }
}

TEST_F(Agents, AConfigurationShowsInTheAttributes) {
  restart(R"({"version": 1, "gpu": "gfx942", "product": "Tiny", "xcds": 2, "engines_per_xcd": 1,
              "cus_per_engine": 3, "memory_mib": 8})");
  auto get = hsa_agent_get_info;
  EXPECT_EQ(info<uint32_t>(get, gpu, HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT), 6u);
  EXPECT_STREQ((info<std::array<char, 64>>(get, gpu, HSA_AMD_AGENT_INFO_PRODUCT_NAME).data()),
               "Tiny");
  EXPECT_EQ(info<size_t>(hsa_amd_memory_pool_get_info, device_pool, HSA_AMD_MEMORY_POOL_INFO_SIZE),
            8u << 20);
  void *first = allocate<char>(5 << 20, device_pool), *second;
  EXPECT_EQ(info<uint64_t>(get, gpu, 0xa015 /* MEMORY_AVAIL */), 3u << 20);
  EXPECT_HSA(hsa_amd_memory_pool_allocate(device_pool, 5 << 20, 0, &second), OUT_OF_RESOURCES);
  MUST(hsa_amd_memory_pool_free(first));
  MUST(hsa_amd_memory_pool_allocate(device_pool, 5 << 20, 0, &second));
}

TEST_F(Agents, EveryAttributeIsAnswered) {
  uint8_t room[256];
  for (hsa_agent_t agent : {cpu, gpu})
    for (auto [first, last] :
         {std::pair{0, 24}, {0xa000, 0xa016}, {0xa107, 0xa10b}, {0xa110, 0xa115}})
      for (int attribute = first; attribute <= last; attribute++)
        EXPECT_EQ(hsa_agent_get_info(agent, hsa_agent_info_t(attribute), room), 0) << attribute;
  EXPECT_EQ(info<uint32_t>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_WAVEFRONT_SIZE), 64u);
  EXPECT_HSA(hsa_agent_get_info(gpu, hsa_agent_info_t(25), room), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_agent_get_info(gpu, HSA_AGENT_INFO_NAME, nullptr), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_agent_get_info({}, HSA_AGENT_INFO_NAME, room), INVALID_AGENT);
}

TEST_F(Agents, AnIterationCanBeEnded) {
  int visits = 0;
  auto once = [](hsa_agent_t, void *count) {
    return ++*static_cast<int *>(count), HSA_STATUS_INFO_BREAK;
  };
  EXPECT_EQ(hsa_iterate_agents(once, &visits), HSA_STATUS_INFO_BREAK);
  EXPECT_EQ(visits, 1);
}

TEST_F(Agents, PoolsAreThoseOfADiscreteGpu) {
  auto get = hsa_amd_memory_pool_get_info;
  std::vector<uint32_t> flags;
  for (auto pool : pools(cpu)) {
    flags.push_back(info<uint32_t>(get, pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS));
    EXPECT_TRUE(info<bool>(get, pool, HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL));
    EXPECT_EQ(info<size_t>(get, pool, HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE), 4096u);
  }
  EXPECT_EQ(flags, (std::vector<uint32_t>{2, 8, 3, 4}));
  EXPECT_EQ(info<size_t>(get, device_pool, 18 /* RUNTIME_ALLOC_REC_GRANULE */), 2u << 20);
  EXPECT_EQ(pools(gpu).front().handle, device_pool.handle);

  auto lds = pools(gpu).back();
  void *memory;
  EXPECT_EQ(info<uint32_t>(get, lds, HSA_AMD_MEMORY_POOL_INFO_SEGMENT), HSA_AMD_SEGMENT_GROUP);
  EXPECT_EQ(info<size_t>(get, lds, HSA_AMD_MEMORY_POOL_INFO_SIZE), 65536u);
  EXPECT_HSA(hsa_amd_memory_pool_allocate(lds, 4, 0, &memory), INVALID_ALLOCATION);

  hsa_amd_memory_pool_link_info_t link;
  MUST(hsa_amd_agent_memory_pool_get_info(gpu, host_pool, HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO,
                                          &link));
  EXPECT_TRUE(link.atomic_support_32bit && link.atomic_support_64bit);
}

TEST_F(Agents, TheGpusRegionsIncludeOneForArguments) {
  std::vector<hsa_region_t> regions;
  MUST(hsa_agent_iterate_regions(gpu, collect, &regions));
  int found = 0;
  for (hsa_region_t region : regions) {
    if (!(info<uint32_t>(hsa_region_get_info, region, HSA_REGION_INFO_GLOBAL_FLAGS) &
          HSA_REGION_GLOBAL_FLAG_KERNARG))
      continue;
    void *memory;
    MUST(hsa_memory_allocate(region, 100, &memory));
    MUST(hsa_memory_free(memory));
    found++;
  }
  EXPECT_EQ(found, 1);
  EXPECT_HSA(hsa_region_get_info({1}, HSA_REGION_INFO_SIZE, &found), INVALID_REGION);
}

TEST_F(Agents, WhatIsMissingSaysSoOnce) {
  testing::internal::CaptureStderr();
  for (int i = 0; i < 2; i++) EXPECT_EQ(hsa_amd_interop_unmap_buffer(this), HSA_STATUS_ERROR);
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            "rocjitsu: hsa_amd_interop_unmap_buffer is not implemented: there is no sharing with "
            "graphics or other devices\n");
}

TEST(Library, HasVersionedSymbols) {
  EXPECT_NE(dlvsym(RTLD_DEFAULT, "hsa_amd_queue_create", "ROCR_1"), nullptr);
}

} // namespace
