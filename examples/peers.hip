// GPU 1 doubles an array of GPU 0. With any argument, it forgets to ask for access first.
#include <hip/hip_runtime.h>

#include <cstdio>

__global__ void twice(int *data) { data[threadIdx.x] *= 2; }

int main(int count, char **) {
  int *data, value = 21;
  if (hipMalloc(&data, 4) || hipMemcpy(data, &value, 4, hipMemcpyHostToDevice)) return 1;
  if (hipSetDevice(1) || (count == 1 && hipDeviceEnablePeerAccess(0, 0))) return 1;
  twice<<<1, 1>>>(data);
  if (hipMemcpy(&value, data, 4, hipMemcpyDeviceToHost)) return 1;
  std::printf("%d\n", value);
}
