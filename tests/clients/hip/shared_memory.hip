// Memory that the CPU and the GPU both use. With an argument, that is any memory of the program's.
#include "check.h"

__managed__ int total = 1;

__global__ void twice(int *numbers) {
  numbers[global_id()] *= 2;
  atomicAdd(&total, 1);
}

static void doubles(int *numbers) {
  std::iota(numbers, numbers + 128, 0);
  const int before = total;
  twice<<<2, 64>>>(numbers);
  HIP(hipDeviceSynchronize());
  for (int i = 0; i < 128; i++) CHECK(numbers[i] == 2 * i);
  CHECK(total == before + 128);
}

static int attribute(const int *memory, hipMemRangeAttribute which) {
  int value;
  HIP(hipMemRangeGetAttribute(&value, sizeof value, which, memory, 512));
  return value;
}

static void managed() {
  int *memory;
  HIP(hipMallocManaged(&memory, 512));
  CHECK(attribute(memory, hipMemRangeAttributeReadMostly) == 0);
  HIP(hipMemAdvise(memory, 512, hipMemAdviseSetReadMostly, 0));
  HIP(hipMemAdvise(memory, 512, hipMemAdviseSetPreferredLocation, hipCpuDeviceId));
  HIP(hipMemPrefetchAsync(memory, 512, 0));
  doubles(memory);
  CHECK(attribute(memory, hipMemRangeAttributeReadMostly) == 1);
  CHECK(attribute(memory, hipMemRangeAttributePreferredLocation) == hipCpuDeviceId);
  CHECK(attribute(memory, hipMemRangeAttributeLastPrefetchLocation) == 0);
  HIP(hipFree(memory));
}

#if HIP_RELEASE >= 7
static void uncached() {
  int *memory;
  HIP(hipHostMalloc(&memory, 512, hipHostMallocUncached));
  doubles(memory);
  HIP(hipHostFree(memory));
}

static void batch_of_copies() {
  Device<int> first(100), second(50'000);
  std::vector<int> small = counting(100), large = counting(50'000, 3);
  void *to[] = {first.data, second.data}, *from[] = {small.data(), large.data()};
  size_t sizes[] = {first.bytes(), second.bytes()}, failed;
  hipStream_t stream;
  HIP(hipStreamCreate(&stream));
  HIP(hipMemcpyBatchAsync(to, from, sizes, 2, nullptr, nullptr, 0, &failed, stream));
  HIP(hipStreamSynchronize(stream));
  CHECK(first.get() == small && second.get() == large);
}
#endif

int main(int count, char **) {
  // A new allocation often gets the addresses of the last.
  for (int round = 0; round < (HIP_RELEASE >= 7 ? 3 : 1); round++) managed();
#if HIP_RELEASE >= 7
  uncached();
  batch_of_copies();
#endif
  hipDeviceProp_t properties;
  HIP(hipGetDeviceProperties(&properties, 0));
  CHECK(properties.pageableMemoryAccess == (count > 1));
  if (count > 1) {
    int stack[128];
    doubles(stack);
    doubles(std::vector<int>(1 << 20).data());
  }
}
