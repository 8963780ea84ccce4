// c = a x b for n x n matrices, in one workgroup of n * n work-items.
#include "hip.h"

extern "C" __global__ void matmul_naive(const float *a, const float *b, float *c, unsigned n) {
  unsigned row = thread_x() / n, column = thread_x() % n;
  if (row >= n) return;
  float sum = 0;
  for (unsigned k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
  c[row * n + column] = sum;
}
