// Virtual memory management, and the pools and graphs that HIP 7 builds on it.
#include <string>

#include "check.h"

__global__ void fill(int *out, int first) { out[global_id()] = first + global_id(); }

static std::vector<int> read(const int *from, size_t count) {
  std::vector<int> values(count);
  HIP(hipMemcpy(values.data(), from, count * sizeof(int), hipMemcpyDeviceToHost));
  return values;
}

// An array that grows in place, as PyTorch's expandable segments do.
static void growing_array() {
  hipMemAllocationProp properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location.type = hipMemLocationTypeDevice;
  size_t granule;
  HIP(hipMemGetAllocationGranularity(&granule, &properties,
                                     hipMemAllocationGranularityRecommended));
  char *base;
  HIP(hipMemAddressReserve(reinterpret_cast<void **>(&base), 8 * granule, 0, nullptr, 0));
  const hipMemAccessDesc access{properties.location, hipMemAccessFlagsProtReadWrite};
  for (int i = 0; i < 3; i++) {
    hipMemGenericAllocationHandle_t handle;
    HIP(hipMemCreate(&handle, granule, &properties, 0));
    HIP(hipMemMap(base + i * granule, granule, 0, handle, 0));
    HIP(hipMemSetAccess(base + i * granule, granule, &access, 1));
    HIP(hipMemRelease(handle));
  }
  int *across = reinterpret_cast<int *>(base + 2 * granule) - 100;
  fill<<<4, 64>>>(across, 5);
  CHECK(read(across, 256) == counting(256, 5));
  for (int i = 0; i < 3; i++) HIP(hipMemUnmap(base + i * granule, granule));
  HIP(hipMemAddressFree(base, 8 * granule));
}

static void stream_ordered(hipStream_t stream, int extra) {
  for (int round = 0; round < 20; round++) {
    int *numbers;
    const size_t count = 64 << round % 5;
    HIP(hipMallocAsync(&numbers, count * sizeof(int), stream));
    fill<<<count / 64 + extra, 64, 0, stream>>>(numbers, round);
    HIP(hipStreamSynchronize(stream));
    CHECK(read(numbers, count) == counting(count, round));
    HIP(hipFreeAsync(numbers, stream));
  }
}

static void graph_that_allocates(hipStream_t stream) {
  Device<int> out(128);
  int *temporary;
  hipGraph_t graph;
  hipGraphExec_t executable;
  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  HIP(hipMallocAsync(&temporary, out.bytes(), stream));
  fill<<<2, 64, 0, stream>>>(temporary, 9);
  HIP(hipMemcpyAsync(out.data, temporary, out.bytes(), hipMemcpyDeviceToDevice, stream));
  HIP(hipFreeAsync(temporary, stream));
  HIP(hipStreamEndCapture(stream, &graph));
  HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int i = 0; i < 2; i++) HIP(hipGraphLaunch(executable, stream));
  HIP(hipStreamSynchronize(stream));
  CHECK(out.get() == counting(128, 9));
}

int main(int count, char **arguments) {
  hipStream_t stream;
  HIP(hipStreamCreate(&stream));
  growing_array();
  stream_ordered(stream, count > 1 && arguments[1] == std::string("overrun"));
  graph_that_allocates(stream);
}
