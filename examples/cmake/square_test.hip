// An ordinary HIP test, which knows nothing of the simulator.
#include <hip/hip_runtime.h>

__global__ void square(int *numbers) { numbers[threadIdx.x] = threadIdx.x * threadIdx.x; }

int main() {
  int host[256], *device;
  if (hipMalloc(&device, sizeof host) != hipSuccess) return 1;
  square<<<1, 256>>>(device);
  if (hipMemcpy(host, device, sizeof host, hipMemcpyDeviceToHost) != hipSuccess) return 1;
  for (int i = 0; i < 256; i++)
    if (host[i] != i * i) return 1;
}
