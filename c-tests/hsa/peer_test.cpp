// Several GPUs in one process: what tells them apart, their links, and who reaches what.
#include <sys/mman.h>

#include <filesystem>
#include <fstream>
#include <numeric>
#include <set>

#include "several.h"

namespace {

using Peers = SeveralGpus;

constexpr auto COARSE = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
constexpr auto FINE = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
constexpr auto NEVER = HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
constexpr auto BY_GRANT = HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT;

// A row of three in a hive, a fourth on PCIe, and a fifth with no link.
const char MIXED[] = R"({"version": 2,
  "gpus": [{"gpu": "mi300x", "count": 3}, {"gpu": "mi210", "memory_mib": 1}, {"gpu": "gfx950"}],
  "links": [{"gpus": [0, 1], "type": "xgmi"}, {"gpus": [1, 2], "type": "xgmi"},
            {"gpus": [0, 3], "type": "pcie"}]})";

template <class T>
T between(hsa_agent_t agent, hsa_amd_memory_pool_t pool, hsa_amd_agent_memory_pool_info_t what) {
  T value{};
  MUST(hsa_amd_agent_memory_pool_get_info(agent, pool, what, &value));
  return value;
}

std::string uuid(hsa_agent_t agent) {
  return info<std::array<char, 21>>(hsa_agent_get_info, agent, HSA_AMD_AGENT_INFO_UUID).data();
}

TEST_F(Peers, EachOfSixtyFourHasItsOwnIds) {
  become("mi300x", {{"ROCJITSU_DEVICES", "64"}});
  std::set<std::string> uuids;
  std::set<uint64_t> places, nodes, all_pools;
  for (hsa_agent_t agent : gpus) {
    uuids.insert(uuid(agent));
    places.insert(info<uint32_t>(hsa_agent_get_info, agent, HSA_AMD_AGENT_INFO_BDFID));
    nodes.insert(info<uint32_t>(hsa_agent_get_info, agent, HSA_AMD_AGENT_INFO_DRIVER_NODE_ID));
    for (auto own : pools(agent)) all_pools.insert(own.handle);
  }
  for (size_t count : {uuids.size(), places.size(), nodes.size(), all_pools.size() / 4})
    EXPECT_EQ(count, 64u);
  use(63);
  expect_squares(new_queue());
}

TEST_F(Peers, IdleGpusCostLittleMemoryAndNoThreads) {
  auto cost = [&](const char *devices) {
    become("mi300x", {{"ROCJITSU_DEVICES", devices}, {"ROCJITSU_THREADS", "1"}});
    for (size_t index = gpus.size(); index--;) use(index), new_queue();
    expect_squares(new_queue());
    long size, resident;
    std::ifstream("/proc/self/statm") >> size >> resident;
    std::filesystem::directory_iterator threads("/proc/self/task");
    return std::pair(resident * 4096, std::distance(threads, {}));
  };
  auto one = cost("1"), many = cost("64");
  EXPECT_LT((many.first - one.first) / 63, 256 << 10);
  EXPECT_LE(many.second, one.second);
}

TEST_F(Peers, AVariableChoosesAndOrdersThem) {
  const std::string config = getenv("ROCJITSU_GPU");
  const std::vector<std::string> all{uuid(gpus[0]), uuid(gpus[1]), uuid(gpus[2])};
  auto seen = [&](const std::string &list) {
    become(config, {{"ROCR_VISIBLE_DEVICES", list.c_str()}});
    std::string indices;
    for (hsa_agent_t agent : gpus)
      indices += '0' + (std::find(all.begin(), all.end(), uuid(agent)) - all.begin());
    return indices;
  };
  EXPECT_EQ(seen("2, 0"), "20");
  EXPECT_EQ(seen(all[1] + "," + all[2].substr(0, 6)), "12");
  EXPECT_EQ(seen("1,1,2"), "1");
  EXPECT_EQ(seen("0,GPU-7,1"), "0");
  EXPECT_EQ(seen("2,3,1"), "2");
  EXPECT_MENTIONS(square(nullptr, allocate(64)), "kernel square on GPU 2: write");
}

TEST_F(Peers, LinksAreThoseOfTheConfig) {
  become(MIXED);
  auto access = [&](size_t from, size_t to, uint32_t flag) {
    return between<int>(gpus[from], pool(gpus[to], flag), HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS);
  };
  auto link = [&](size_t from, size_t to) {
    auto found = between<hsa_amd_memory_pool_link_info_t>(gpus[from], pool(gpus[to], COARSE),
                                                          HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO);
    return std::pair(found.link_type, found.numa_distance);
  };
  EXPECT_EQ(link(1, 0), std::pair(HSA_AMD_LINK_INFO_TYPE_XGMI, 15u));
  EXPECT_EQ(link(0, 2), std::pair(HSA_AMD_LINK_INFO_TYPE_XGMI, 30u));
  EXPECT_EQ(link(3, 0), std::pair(HSA_AMD_LINK_INFO_TYPE_PCIE, 40u));
  EXPECT_EQ(access(2, 0, FINE), BY_GRANT);
  EXPECT_EQ(access(3, 0, COARSE), BY_GRANT);
  EXPECT_EQ(access(3, 0, FINE), NEVER);
  EXPECT_EQ(access(3, 1, COARSE), NEVER);
  EXPECT_EQ(between<int>(gpus[4], device_pool, HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS), 0);

  uint32_t *words = ungranted(device_pool);
  EXPECT_HSA(allow(words, {3, 4}), INVALID_AGENT);
  EXPECT_MENTIONS(square_on(3, words), "belongs to GPU 0");
  MUST(allow(words, {3}));
  EXPECT_EQ(square_on(3, words), "");
}

TEST_F(Peers, EachHasItsOwnTargetAndItsOwnMemory) {
  become(MIXED);
  use(3);
  void *memory;
  ungranted(device_pool, 1 << 20);
  EXPECT_HSA(hsa_amd_memory_pool_allocate(device_pool, 1, 0, &memory), OUT_OF_RESOURCES);
  const auto code = file("hsa");
  use(4);
  EXPECT_HSA(try_load(new_executable(), code), INCOMPATIBLE_ARGUMENTS);
  EXPECT_EQ(PointerFacts(ungranted(device_pool, 2 << 20)).owner.handle, gpu.handle);
  expect_squares(new_queue());
}

TEST_F(Peers, OneExecutableHasEachGpusOwnVariables) {
  hsa_executable_t executable = new_executable();
  for (size_t index : {0, 1}) use(index), MUST(try_load(executable, file("hsa")));
  MUST(hsa_executable_freeze(executable, nullptr));
  run(new_queue(), dispatch(symbol(executable, "add_to_total.kd"), 1, 10));
  for (size_t index : {0, 1}) {
    use(index);
    auto *total = info<uint32_t *>(hsa_executable_symbol_get_info, symbol(executable, "total"),
                                   HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS);
    EXPECT_EQ(*total, 5 + 10 * index);
  }
}

TEST_F(Peers, DeviceMemoryNeedsAGrant) {
  uint32_t *words = ungranted(device_pool);
  words[7] = 3;
  std::string report = square_on(1, words);
  EXPECT_MENTIONS(report, "GPU fault in kernel square on GPU 1: read");
  EXPECT_MENTIONS(report, "0 bytes into the 256-byte device allocation");
  EXPECT_MENTIONS(report, "belongs to GPU 0 and has not been granted");
  EXPECT_EQ(fault.agent.handle, gpus[1].handle);
  EXPECT_EQ(fault.virtual_address, uintptr_t(words));

  MUST(allow(words, {1}));
  EXPECT_EQ(square_on(1, words) + square_on(0, words), "");
  EXPECT_EQ(words[7], 81u);
  EXPECT_MENTIONS(square_on(2, words), "belongs to GPU 0");
  MUST(hsa_amd_memory_pool_free(words));
  EXPECT_MENTIONS(square_on(1, words), "GPU fault");
}

TEST_F(Peers, SoDoesHostMemoryFromAPool) {
  uint32_t *words = ungranted(host_pool), *for_all;
  EXPECT_MENTIONS(square_on(0, words), "belongs to the CPU");
  MUST(hsa_amd_memory_fill(words, 5, 64));
  MUST(allow(words, {0}));
  EXPECT_EQ(square_on(0, words), "");
  EXPECT_EQ(words[63], 25u);
  MUST(hsa_memory_allocate({host_pool.handle}, 256, reinterpret_cast<void **>(&for_all)));
  EXPECT_EQ(square_on(2, for_all), "");
  become("mi300x:xnack+");
  EXPECT_EQ(square_on(0, ungranted(host_pool)), "");
}

TEST_F(Peers, AListReplacesTheLastUnlessTheBlockMayBeShared) {
  uint32_t *whole = ungranted(device_pool, 2 << 20), *part = ungranted(device_pool);
  for (uint32_t *words : {whole, part}) MUST(allow(words, {1})), MUST(allow(words, {2}));
  EXPECT_MENTIONS(square_on(1, whole), "belongs to GPU 0");
  EXPECT_EQ(square_on(0, whole) + square_on(2, whole) + square_on(1, part), "");
}

TEST_F(Peers, ALockIsForTheGpusThatItNames) {
  alignas(4096) static uint32_t words[1024];
  void *seen;
  MUST(hsa_amd_memory_lock(words, 256, &gpus[1], 1, &seen));
  EXPECT_EQ(square_on(1, seen), "");
  EXPECT_MENTIONS(square_on(0, seen), "locked host range");
  MUST(allow(seen, {0}));
  EXPECT_EQ(square_on(0, seen), "");
  MUST(hsa_amd_memory_unlock(words));
  EXPECT_MENTIONS(square_on(0, seen), "GPU fault");
  MUST(hsa_amd_memory_lock(words, 256, nullptr, 0, &seen));
  EXPECT_EQ(square_on(2, seen), "");
}

TEST_F(Peers, SoIsSharedVirtualMemory) {
  void *page = mmap(nullptr, 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  auto set = [&](uint64_t attribute, size_t index) {
    hsa_amd_svm_attribute_pair_t change{attribute, gpus[index].handle};
    MUST(hsa_amd_svm_attributes_set(page, 4096, &change, 1));
  };
  set(HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, 1);
  EXPECT_MENTIONS(square_on(2, page), "belongs to the CPU");
  set(HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE, 2);
  set(HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS, 1);
  EXPECT_EQ(square_on(2, page), "");
  EXPECT_MENTIONS(square_on(1, page), "managed allocation");
}

TEST_F(Peers, AndAMappingOfVirtualMemory) {
  void *address;
  uint64_t handle;
  MUST(call("hsa_amd_vmem_address_reserve", &address, 4096l, 0l, 0l));
  MUST(call("hsa_amd_vmem_handle_create", device_pool, 4096l, 1, 0l, &handle));
  MUST(call("hsa_amd_vmem_map", address, 4096l, 0l, handle, 0l));
  const std::pair<uint64_t, hsa_agent_t> rights[] = {{3, gpus[1]}, {1, gpus[2]}};
  MUST(call("hsa_amd_vmem_set_access", address, 4096l, rights, 2l));
  EXPECT_EQ(square_on(1, address), "");
  EXPECT_MENTIONS(square_on(2, address), "on GPU 2: write");
  EXPECT_MENTIONS(square_on(0, address), "belongs to GPU 0");
}

TEST_F(Peers, ACopyThatWaitsHoldsUpNoOtherGpu) {
  uint32_t *words[3];
  for (size_t index : {0, 1, 2}) use(index), words[index] = ungranted(device_pool, 1 << 20);
  for (uint32_t *own : words) MUST(allow(own, {0, 1, 2}));
  std::iota(words[2], words[2] + (1 << 18), 7);
  hsa_signal_t first = new_signal(), second = new_signal();
  MUST(hsa_amd_memory_async_copy(words[0], gpus[0], words[1], gpus[1], 1 << 20, 1, &first, second));
  MUST(hsa_amd_memory_async_copy(words[1], gpus[1], words[2], gpus[2], 1 << 20, 0, nullptr, first));
  ASSERT_EQ(wait_for_zero(second), 0);
  EXPECT_EQ(std::memcmp(words[0], words[2], 1 << 20), 0);
}

TEST_F(Peers, BarriersWaitForOtherGpus) {
  uint32_t *log = ungranted(host_pool);
  MUST(allow(log, {0, 1, 2}));
  hsa_signal_t gate = new_signal(), last = gate;
  for (uint32_t index : {2, 0, 1}) {
    use(index);
    hsa_queue_t *queue = new_queue();
    submit(queue, hsa_barrier_and_packet_t{HSA_PACKET_TYPE_BARRIER_AND, 0, 0, {last}});
    last = start(queue, dispatch(kernel("hsa", "append"), 1, log, index));
  }
  EXPECT_TRUE(stays_pending(last));
  hsa_signal_store_screlease(gate, 0);
  ASSERT_EQ(wait_for_zero(last), 0);
  EXPECT_EQ(std::vector(log, log + 4), (std::vector<uint32_t>{3, 2, 0, 1}));
}

TEST_F(Peers, KernelsThatSpinOnEachOtherFinishOnAnyNumberOfThreads) {
  for (const char *threads : {"1", "3"}) {
    become("mi300x", {{"ROCJITSU_DEVICES", "8"}, {"ROCJITSU_THREADS", threads}});
    uint32_t *turn = ungranted(device_pool);
    MUST(hsa_amd_agents_allow_access(8, gpus.data(), nullptr, turn));
    std::vector<hsa_signal_t> done;
    for (uint64_t index = 0; index < 8; index++) {
      use(index);
      auto packet = dispatch(kernel("waiting", "take_turns"), 1, turn, 7 - index, 8l, 20l);
      done.push_back(start(new_queue(), packet));
    }
    for (hsa_signal_t signal : done) ASSERT_EQ(wait_for_zero(signal), 0);
    EXPECT_EQ(*turn, 160u);
  }
}

} // namespace
