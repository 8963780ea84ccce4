// c = a x b for n x n matrices. Each workgroup of 64 computes 64 consecutive elements.
#include "hip.h"

extern "C" __global__ void matmul_tiled(const float *a, const float *b, float *c, unsigned n) {
  unsigned element = block_x() * 64 + thread_x();
  if (element >= n * n) return;
  unsigned row = element / n, column = element % n;
  float sum = 0;
  for (unsigned k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[element] = sum;
}
