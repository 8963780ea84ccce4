// A barrier across the whole grid.
#include "check.h"

#include <hip/hip_cooperative_groups.h>

constexpr int GROUPS = 24, GROUP = 192, COUNT = GROUPS * GROUP, ROUNDS = 5, STRIDE = 1000;

__global__ void rotate(int *values) {
  auto grid = cooperative_groups::this_grid();
  for (int round = 0; round < ROUNDS; round++) {
    int next = values[(global_id() + STRIDE) % COUNT];
    grid.sync();
    values[global_id()] = next;
    grid.sync();
  }
}

int main() {
  Device<int> values(counting(COUNT));
  void *arguments[] = {&values.data};
  for (int launches = 1; launches <= 2; launches++) {
    HIP(hipLaunchCooperativeKernel((const void *)rotate, GROUPS, GROUP, arguments, 0, nullptr));
    HIP(hipDeviceSynchronize());
    std::vector<int> result = values.get();
    for (int i = 0; i < COUNT; i++) CHECK(result[i] == (i + launches * ROUNDS * STRIDE) % COUNT);
  }
}
