// What the system's HSA headers may be too old to declare. The records have names of our own, since
// a newer header has AMD's.
#pragma once

#include <dlfcn.h>

#include "runtime.h"

// Calls a function of the runtime by its name. Each argument must have the size that it expects.
template <class... Arguments> hsa_status_t call(const char *name, Arguments... arguments) {
  auto *function = reinterpret_cast<hsa_status_t (*)(Arguments...)>(dlsym(RTLD_DEFAULT, name));
  if (!function) throw std::runtime_error(std::string(name) + " does not exist");
  return function(arguments...);
}

template <class T> T queue_info(hsa_queue_t *queue, int attribute) {
  T value{};
  MUST(call("hsa_amd_queue_get_info", queue, attribute, &value));
  return value;
}

enum { USE_COUNT = 2, HARDWARE_ID, HAS_MEMORY_FAULT = 10, FAULT_ADDRESS, FAULT_REASON };

struct PointerFacts {
  uint32_t size = sizeof(PointerFacts), type;
  char *agent_base, *host_base;
  size_t bytes;
  void *user_data;
  hsa_agent_t owner;
  uint32_t pool_flags;
  bool is_registered;
  uint32_t flags;

  explicit PointerFacts(void *pointer) {
    MUST(call("hsa_amd_pointer_info", pointer, this, nullptr, nullptr, nullptr));
  }
};

enum { RESERVED_POINTER = 5, MAPPED_POINTER };

// A fixture whose program survives memory faults.
struct Surviving : Runtime {
  hsa_signal_t faulted;
  hsa_amd_gpu_memory_fault_info_t fault;

  void SetUp() override {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    Runtime::SetUp();
    listen();
  }

  void listen() {
    auto handler = [](const hsa_amd_event_t *event, void *data) {
      auto *test = static_cast<Surviving *>(data);
      test->fault = event->memory_fault;
      hsa_signal_store_screlease(test->faulted, 0);
      return HSA_STATUS_SUCCESS;
    };
    faulted = new_signal();
    MUST(hsa_amd_register_system_event_handler(handler, this));
  }

  // Squares 64 words in a kernel. Gives the report of its fault, or nothing.
  std::string square(void *out, const void *in) {
    testing::internal::CaptureStderr();
    auto packet = dispatch(kernel("hsa", "square"), 64, out, in);
    faulted = packet.completion_signal;
    run(new_queue(), packet);
    return testing::internal::GetCapturedStderr();
  }
};

#define EXPECT_MENTIONS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)
