// c = a + b, in workgroups of 64.
#include "hip.h"

extern "C" __global__ void vector_add(const float *a, const float *b, float *c, unsigned n) {
  unsigned i = block_x() * 64 + thread_x();
  if (i < n) c[i] = a[i] + b[i];
}
