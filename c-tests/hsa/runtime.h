// A fixture that starts the HSA runtime, and the steps that programs repeat.
#pragma once

#include <gtest/gtest.h>
#include <rocjitsu_hsa.h>

#include <array>
#include <chrono>
#include <cstring>
#include <thread>

#include "support/kernel_files.h"

#define EXPECT_HSA(call, status) EXPECT_EQ((call), HSA_STATUS_ERROR_##status)
#define MUST(call) must(call, #call)

inline void must(hsa_status_t status, const char *call) {
  const char *text = "?";
  hsa_status_string(status, &text);
  if (status) throw std::runtime_error(std::string(call) + " gave " + text);
}

// The value of an attribute, from any of the *_get_info functions.
template <class T, class Get, class Handle, class Attribute>
T info(hsa_status_t (*get)(Handle, Get, void *), Handle handle, Attribute attribute) {
  T value{};
  MUST(get(handle, Get(attribute), &value));
  return value;
}

// A callback for the *_iterate_* functions.
template <class T> hsa_status_t collect(T item, void *list) {
  static_cast<std::vector<T> *>(list)->push_back(item);
  return HSA_STATUS_SUCCESS;
}

// Long enough that a wait only ends this way if something is broken.
constexpr uint64_t PATIENCE = 60'000'000'000;

inline int64_t wait_for_zero(hsa_signal_t signal, uint64_t timeout = PATIENCE) {
  return hsa_signal_wait_scacquire(signal, HSA_SIGNAL_CONDITION_EQ, 0, timeout,
                                   HSA_WAIT_STATE_BLOCKED);
}

// Gives something that must not happen the time to.
inline bool stays_pending(hsa_signal_t signal) { return wait_for_zero(signal, 20'000'000) != 0; }

inline hsa_signal_t new_signal(int64_t value = 1) {
  hsa_signal_t signal;
  MUST(hsa_signal_create(value, 0, nullptr, &signal));
  return signal;
}

// Writes a packet, header last, and gives its index.
template <class Packet> uint64_t enqueue(hsa_queue_t *queue, const Packet &packet) {
  static_assert(sizeof packet == 64);
  uint64_t index = hsa_queue_add_write_index_relaxed(queue, 1);
  while (index - hsa_queue_load_read_index_scacquire(queue) >= queue->size)
    std::this_thread::yield();
  auto *slot = static_cast<uint32_t *>(queue->base_address) + 16 * (index % queue->size);
  uint32_t words[16];
  std::memcpy(words, &packet, 64);
  std::memcpy(slot + 1, words + 1, 60);
  __atomic_store_n(slot, words[0], __ATOMIC_RELEASE);
  return index;
}

template <class Packet> void submit(hsa_queue_t *queue, const Packet &packet) {
  hsa_signal_store_screlease(queue->doorbell_signal, enqueue(queue, packet));
}

struct Runtime : testing::Test {
  hsa_agent_t cpu, gpu;
  hsa_amd_memory_pool_t host_pool, kernarg_pool, device_pool;
  std::string target;

  void SetUp() override { start("gfx90a"); }
  void TearDown() override { MUST(hsa_shut_down()); }

  void start(const std::string &name) {
    setenv("ROCJITSU_GPU", name.c_str(), 1);
    MUST(hsa_init());
    std::vector<hsa_agent_t> agents;
    MUST(hsa_iterate_agents(collect, &agents));
    for (hsa_agent_t agent : agents)
      (info<uint32_t>(hsa_agent_get_info, agent, HSA_AGENT_INFO_DEVICE) == HSA_DEVICE_TYPE_GPU
           ? gpu
           : cpu) = agent;
    target = info<std::array<char, 64>>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_NAME).data();
    host_pool = pool(cpu, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED);
    kernarg_pool = pool(cpu, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT);
    device_pool = pool(gpu, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED);
  }

  void restart(const std::string &name) {
    MUST(hsa_shut_down());
    start(name);
  }

  static std::vector<hsa_amd_memory_pool_t> pools(hsa_agent_t agent) {
    std::vector<hsa_amd_memory_pool_t> found;
    MUST(hsa_amd_agent_iterate_memory_pools(agent, collect, &found));
    return found;
  }

  static hsa_amd_memory_pool_t pool(hsa_agent_t agent, uint32_t flag) {
    for (auto pool : pools(agent))
      if (info<uint32_t>(hsa_amd_memory_pool_get_info, pool,
                         HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS) &
          flag)
        return pool;
    throw std::runtime_error("no such pool");
  }

  template <class T = uint32_t> T *allocate(size_t count, hsa_amd_memory_pool_t from) {
    void *memory;
    MUST(hsa_amd_memory_pool_allocate(from, count * sizeof(T), 0, &memory));
    MUST(hsa_amd_agents_allow_access(1, &gpu, nullptr, memory));
    return static_cast<T *>(memory);
  }
  template <class T = uint32_t> T *allocate(size_t count) { return allocate<T>(count, host_pool); }

  hsa_queue_t *new_queue(uint32_t packets = 64, hsa_queue_type32_t type = HSA_QUEUE_TYPE_MULTI) {
    hsa_queue_t *queue;
    MUST(hsa_queue_create(gpu, packets, type, nullptr, nullptr, UINT32_MAX, UINT32_MAX, &queue));
    return queue;
  }

  static hsa_executable_t new_executable() {
    hsa_executable_t executable;
    MUST(hsa_executable_create_alt(HSA_PROFILE_FULL, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT,
                                   nullptr, &executable));
    return executable;
  }

  std::vector<uint8_t> file(const std::string &name) {
    return read_kernel_file(name + "." + target + ".hsaco");
  }

  hsa_status_t try_load(hsa_executable_t executable, const std::vector<uint8_t> &bytes) {
    hsa_code_object_reader_t reader;
    MUST(hsa_code_object_reader_create_from_memory(bytes.data(), bytes.size(), &reader));
    auto status = hsa_executable_load_agent_code_object(executable, gpu, reader, nullptr, nullptr);
    MUST(hsa_code_object_reader_destroy(reader));
    return status;
  }

  hsa_executable_t load(const std::vector<uint8_t> &bytes) {
    hsa_executable_t executable = new_executable();
    MUST(try_load(executable, bytes));
    MUST(hsa_executable_freeze(executable, nullptr));
    return executable;
  }

  hsa_executable_symbol_t symbol(hsa_executable_t executable, const std::string &name) {
    hsa_executable_symbol_t found;
    MUST(hsa_executable_get_symbol_by_name(executable, name.c_str(), &gpu, &found));
    return found;
  }

  hsa_executable_symbol_t kernel(const std::string &source, const std::string &name) {
    return symbol(load(file(source)), name + ".kd");
  }

  // A dispatch in workgroups of up to 64, with a new signal. Each argument is aligned to its size.
  template <class... Arguments>
  hsa_kernel_dispatch_packet_t dispatch(hsa_executable_symbol_t kernel, uint32_t items,
                                        Arguments... arguments) {
    auto get = hsa_executable_symbol_get_info;
    char *segment = allocate<char>(256, kernarg_pool);
    [[maybe_unused]] size_t end = 0;
    ((end = (end + sizeof arguments - 1) / sizeof arguments * sizeof arguments,
      std::memcpy(segment + end, &arguments, sizeof arguments), end += sizeof arguments),
     ...);
    hsa_kernel_dispatch_packet_t packet{};
    packet.header = HSA_PACKET_TYPE_KERNEL_DISPATCH | 1 << HSA_PACKET_HEADER_BARRIER;
    packet.setup = 1;
    packet.workgroup_size_x = std::min(items, 64u);
    packet.grid_size_x = items;
    packet.workgroup_size_y = packet.workgroup_size_z = packet.grid_size_y = packet.grid_size_z = 1;
    packet.kernel_object = info<uint64_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT);
    packet.group_segment_size =
        info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE);
    packet.private_segment_size =
        info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE);
    packet.kernarg_address = segment;
    packet.completion_signal = new_signal();
    return packet;
  }

  template <class Packet> static hsa_signal_t start(hsa_queue_t *queue, const Packet &packet) {
    submit(queue, packet);
    return packet.completion_signal;
  }

  template <class Packet> static void run(hsa_queue_t *queue, const Packet &packet) {
    if (wait_for_zero(start(queue, packet)))
      throw std::runtime_error("the packet did not complete");
  }

  // Checks that the queue runs a kernel, more often than its ring is long.
  void expect_squares(hsa_queue_t *queue) {
    uint32_t *in = allocate(256), *out = allocate(256);
    auto packet = dispatch(kernel("hsa", "square"), 256, out, in);
    for (uint32_t round = 0; round < std::min(queue->size, 100u) + 3; round++) {
      for (uint32_t i = 0; i < 256; i++) in[i] = i + round;
      hsa_signal_store_relaxed(packet.completion_signal, 1);
      run(queue, packet);
      for (uint32_t i = 0; i < 256; i++) ASSERT_EQ(out[i], in[i] * in[i]);
    }
  }
};
