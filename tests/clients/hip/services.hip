// What kernels get from the host, chosen by name: printf, malloc, assert, and a fault's report.
#include "check.h"

#include <cassert>
#include <string>

__global__ void greet() {
  printf("item %u: %s %.2f %lld\n", global_id(), global_id() % 2 ? "odd" : "even",
         global_id() / 4.0, -(1ll << 40));
}

// The sizes grow past what the first heap holds, so the kernel has to ask the host for more.
__global__ void use_heap(int *sums) {
  int count = threadIdx.x == 63 ? 3 << 20 : 1 + threadIdx.x * 40, sum = 0;
  volatile int *own = (int *)malloc(count * sizeof(int));
  for (int i = 0; i < count; i += 1 + count / 100) own[i] = i;
  for (int i = 0; i < count; i += 1 + count / 100) sum += own[i];
  sums[global_id()] = sum;
  free((void *)own);
}

__global__ void insist(int limit) { assert(int(threadIdx.x) < limit); }

namespace demo {
template <class T> __global__ void overrun(T *values) { values[global_id()] = 1; }
} // namespace demo

void allocate() {
  Device<int> sums(128);
  use_heap<<<2, 64>>>(sums.data);
  std::vector<int> result = sums.get();
  for (int id = 0; id < 128; id++) {
    int count = id % 64 == 63 ? 3 << 20 : 1 + id % 64 * 40, sum = 0;
    for (int i = 0; i < count; i += 1 + count / 100) sum += i;
    CHECK(result[id] == sum);
  }
}

int main(int, char **arguments) {
  std::string service = arguments[1];
  Device<float> values(200);
  if (service == "printf") greet<<<2, 70>>>();
  if (service == "malloc") allocate();
  if (service == "true-assert") insist<<<1, 64>>>(64);
  if (service == "false-assert") insist<<<1, 64>>>(63);
  if (service == "overrun") demo::overrun<<<2, 128>>>(values.data);
  HIP(hipGetLastError());
  HIP(hipDeviceSynchronize());
}
