// A tool that is preloaded into a HIP program. It patches each code object on its way into HSA, and
// prints at exit how many loads, stores and atomics one kernel's work-items made.
// docs/guides/instrumenting.md has the commands.
#include <rocjitsu.hpp>
#include <rocjitsu_probe.h>

alignas(64) static uint64_t counts[4];

static std::string setting(const char *name) { return std::getenv(name) ? std::getenv(name) : ""; }

static void print_counts() {
  std::printf("%s: %lu loads, %lu stores, %lu atomics\n", setting("TOOL_KERNEL").c_str(),
              counts[RJ_PROBE_LOAD], counts[RJ_PROBE_STORE], counts[RJ_PROBE_ATOMIC]);
}

ROCJITSU_ON_LOAD(load) {
  const auto kernels = load.object().kernels(setting("TOOL_KERNEL"));
  if (kernels.empty()) return;

  rocjitsu::Patcher patcher(load.object());
  const rocjitsu::Object probes(rocjitsu::read_file(setting("TOOL_PROBE")));
  const rj_patch_insert_t count = patcher.probe(probes, "count_lanes");
  for (const rocjitsu::Kernel &kernel : kernels)
    patcher.add(rocjitsu::Selection(ROCJITSU_PATCH_SELECT_MEMORY).in(kernel), count);

  load.replace(patcher.write());
  load.set_probe_buffer(counts, std::size(counts));
  static const int registered [[maybe_unused]] = std::atexit(print_counts);
}
