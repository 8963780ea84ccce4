// A tool that is preloaded into a HIP program. It patches each code object on its way into HSA, and
// prints at exit how many loads, stores and atomics one kernel's work-items made.
// docs/guides/instrumenting.md has the commands.
#include <dlfcn.h>
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <rocjitsu.h>
#include <rocjitsu_probe.h>

#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <list>
#include <mutex>
#include <string>
#include <vector>

// The runtime's own function. Looking it up late lets the tool load into any process.
#define REAL(function) reinterpret_cast<decltype(&function)>(dlsym(RTLD_NEXT, #function))

namespace {

using Bytes = std::vector<char>;

alignas(64) uint64_t counts[4];

void require(rj_status_t status) {
  if (status == ROCJITSU_STATUS_SUCCESS) return;
  std::fprintf(stderr, "tool: %s\n", rj_status_string(status));
  std::abort();
}

std::string setting(const char *name) { return std::getenv(name) ? std::getenv(name) : ""; }

// Empty if the object lacks the kernel.
Bytes patched(const void *data, size_t size) {
  const std::string kernel = setting("TOOL_KERNEL"), function = "count_lanes";
  rj_code_object_t object, probe_object;
  rj_code_kernel_t found;
  require(rj_code_object_open(data, size, &object));
  if (rj_code_object_find_kernel(&object, kernel.data(), kernel.size(), &found)) return {};

  std::ifstream file(setting("TOOL_PROBE"), std::ios::binary);
  const Bytes probe_bytes{std::istreambuf_iterator<char>(file), {}};
  require(rj_code_object_open(probe_bytes.data(), probe_bytes.size(), &probe_object));

  rj_patch_t *patch;
  const rj_patch_options_t options{sizeof options};
  require(rj_patch_storage_size(&object, &options, &size));
  Bytes storage(size);
  require(rj_patch_init(&object, &options, storage.data(), size, &patch, nullptr));

  const rj_patch_probe_t probe{sizeof probe, &probe_object, function.data(), function.size()};
  rj_patch_selection_t selection{sizeof selection, ROCJITSU_PATCH_SELECT_MEMORY};
  selection.kernel = kernel.data(), selection.kernel_size = kernel.size();
  require(rj_patch_insert_define_probe(patch, &probe, &selection.insert));
  require(rj_patch_site_add_selection(patch, &selection, nullptr, nullptr));

  require(rj_patch_measure(patch, &size, nullptr));
  Bytes output(size);
  require(rj_patch_write(patch, output.data(), size, nullptr));
  return output;
}

void print_counts() {
  std::printf("%s: %lu loads, %lu stores, %lu atomics\n", setting("TOOL_KERNEL").c_str(),
              counts[RJ_PROBE_LOAD], counts[RJ_PROBE_STORE], counts[RJ_PROBE_ATOMIC]);
}

// Points the executable's probe, if it has one, at the counts.
hsa_status_t bind(hsa_agent_t agent, void *executable) {
  hsa_executable_symbol_t symbol;
  if (REAL(hsa_executable_get_symbol_by_name)(*static_cast<hsa_executable_t *>(executable),
                                              "rj_probe_buffer", &agent, &symbol))
    return HSA_STATUS_SUCCESS;
  static const int registered [[maybe_unused]] = std::atexit(print_counts);
  void *variable, *on_gpu;
  if (REAL(hsa_amd_memory_lock)(counts, sizeof counts, &agent, 1, &on_gpu) ||
      REAL(hsa_executable_symbol_get_info)(symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS,
                                           &variable))
    return HSA_STATUS_ERROR;
  const rj_probe_buffer_t buffer{reinterpret_cast<uint64_t>(on_gpu), std::size(counts)};
  return REAL(hsa_memory_copy)(variable, &buffer, sizeof buffer);
}

} // namespace

hsa_status_t hsa_code_object_reader_create_from_memory(const void *data, size_t size,
                                                       hsa_code_object_reader_t *reader) {
  // A reader may borrow its bytes for as long as it lives.
  static std::list<Bytes> &kept = *new std::list<Bytes>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (const Bytes &output = kept.emplace_back(patched(data, size)); !output.empty())
    data = output.data(), size = output.size();
  return REAL(hsa_code_object_reader_create_from_memory)(data, size, reader);
}

hsa_status_t hsa_executable_freeze(hsa_executable_t executable, const char *options) {
  const hsa_status_t status = REAL(hsa_executable_freeze)(executable, options);
  return status ? status : REAL(hsa_iterate_agents)(bind, &executable);
}
