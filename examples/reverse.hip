// Reverses 256 numbers through LDS, and lacks a barrier. docs/guides/finding-bugs.md finds it.
#include <hip/hip_runtime.h>

__global__ void reverse(int *data) {
  __shared__ int tile[256];
  tile[threadIdx.x] = data[threadIdx.x];
  data[threadIdx.x] = tile[255 - threadIdx.x];
}

int main() {
  int *data;
  if (hipMalloc(&data, 1024) || hipMemset(data, 0, 1024)) return 1;
  reverse<<<1, 256>>>(data);
  return hipDeviceSynchronize();
}
