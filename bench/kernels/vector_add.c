// A million sums. Each wave is a dozen instructions, so this measures launching waves.
#include "kernel.h"

static inline float sum(const GLOBAL float *left, const GLOBAL float *right, uint32_t count,
                        uint32_t id) {
  return left[id] + right[id];
}

MAP(vector_add, 1 << 20, 64, float, sum)
