// An atomic on the last half of an allocation, which works on the whole word around it.
#include "check.h"

__global__ void count(unsigned short *counts) {
  __atomic_fetch_add(counts + threadIdx.x % 3, 1, __ATOMIC_RELAXED);
}

int main() {
  Device<unsigned short> counts(std::vector<unsigned short>{1, 2, 3});
  count<<<1, 30>>>(counts.data);
  CHECK(counts.get() == (std::vector<unsigned short>{11, 12, 13}));
}
