// Prints the properties that Triton's own driver takes from HIP, under its names for them.
#include "check.h"

int main() {
  hipDeviceProp_t gpu;
  HIP(hipGetDeviceProperties(&gpu, 0));
  std::printf("arch %s\nmax_shared_mem %zu\n", gpu.gcnArchName, gpu.sharedMemPerBlock);
  const std::pair<const char *, int> numbers[] = {
      {"cooperativeLaunch", gpu.cooperativeLaunch},
      {"max_num_regs", gpu.regsPerBlock},
      {"max_threads_per_sm", gpu.maxThreadsPerMultiProcessor},
      {"mem_bus_width", gpu.memoryBusWidth},
      {"mem_clock_rate", gpu.memoryClockRate},
      {"multiprocessor_count", gpu.multiProcessorCount},
      {"sm_clock_rate", gpu.clockRate},
      {"warpSize", gpu.warpSize}};
  for (auto [name, value] : numbers) std::printf("%s %d\n", name, value);
}
