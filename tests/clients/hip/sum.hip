// A plain program for tools to watch: 1,000 work-items each load two numbers and store one.
#include "check.h"

extern "C" __global__ void sum(float *c, const float *a, const float *b, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) c[i] = a[i] + b[i];
}

int main() {
  float *a, *c, host[1000];
  for (int i = 0; i < 1000; i++) host[i] = i;
  HIP(hipMalloc(&a, sizeof host));
  HIP(hipMalloc(&c, sizeof host));
  HIP(hipMemcpy(a, host, sizeof host, hipMemcpyHostToDevice));
  sum<<<4, 256>>>(c, a, a, 1000);
  HIP(hipMemcpy(host, c, sizeof host, hipMemcpyDeviceToHost));
  for (int i = 0; i < 1000; i++) CHECK(host[i] == 2 * i);
}
