// Prints what HIP says of the GPU. With an argument, it checks that a kernel's cycles pass at the
// rate that HIP names.
#include "check.h"

__global__ void read_clocks(long long *out) {
  const long long start = wall_clock64(), first = clock64();
  while (wall_clock64() - start < 2'000'000) {
  }
  out[0] = clock64() - first;
  out[1] = wall_clock64() - start;
}

int main(int count, char **) {
  hipDeviceProp_t gpu;
  int has_images, wall_khz;
  HIP(hipGetDeviceProperties(&gpu, 0));
  HIP(hipDeviceGetAttribute(&has_images, hipDeviceAttributeImageSupport, 0));
  HIP(hipDeviceGetAttribute(&wall_khz, hipDeviceAttributeWallClockRate, 0));
  std::printf("%s, %d CUs, %d MHz, %d bits, grid %d %d, images %d, APU %d\n", gpu.name,
              gpu.multiProcessorCount, gpu.clockRate / 1000, gpu.memoryBusWidth, gpu.maxGridSize[0],
              gpu.maxGridSize[1], has_images, gpu.integrated);

  void *pitched;
  size_t pitch;
  HIP(hipMallocPitch(&pitched, &pitch, 100, 10));
  CHECK(pitch >= 100);
  if (count == 1) return 0;

  // The cycles are read within the ticks, so a pause of the host can only make them fewer.
  bool agrees = false;
  for (int attempt = 0; attempt < 20 && !agrees; attempt++) {
    Device<long long> clocks(2);
    read_clocks<<<1, 1>>>(clocks.data);
    const double khz = double(clocks.get()[0]) / clocks.get()[1] * wall_khz;
    agrees = khz > 0.97 * gpu.clockRate && khz < 1.001 * gpu.clockRate;
  }
  CHECK(agrees);
}
