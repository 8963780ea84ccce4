// Averages each number with its two neighbours. It has a bug, which docs/guides/debugging.md finds.
#include <cstdio>

#include <hip/hip_runtime.h>

constexpr int BLOCK = 64, COUNT = 256;

__global__ void blur(float *out, const float *in) {
  __shared__ float tile[BLOCK + 2];
  int own = threadIdx.x, i = blockIdx.x * BLOCK + own;
  tile[own + 1] = in[i];
  if (own == 0) {
    tile[0] = i > 0 ? in[i - 1] : -1;
    tile[BLOCK] = i + BLOCK < COUNT ? in[i + BLOCK] : COUNT;
  }
  __syncthreads();
  out[i] = (tile[own] + tile[own + 1] + tile[own + 2]) / 3;
}

int main() {
  float *in, *out;
  if (hipHostMalloc(&in, 4 * COUNT) || hipHostMalloc(&out, 4 * COUNT)) return 2;
  for (int i = 0; i < COUNT; i++) in[i] = i;
  blur<<<COUNT / BLOCK, BLOCK>>>(out, in);
  if (hipDeviceSynchronize()) return 2;
  int i = 0;
  while (i < COUNT && out[i] == i) i++;
  if (i < COUNT) printf("out[%d] is %g\n", i, out[i]);
}
