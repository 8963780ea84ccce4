#pragma once

#include "kernel.h"

enum { SIDE = 256 };

// Element `id` of the product of two square matrices.
static inline float dot_product(const GLOBAL float *left, const GLOBAL float *right, uint32_t count,
                                uint32_t id) {
  float total = 0;
  for (uint32_t step = 0; step < count; step++)
    total = __builtin_fmaf(left[id / SIDE * SIDE + step], right[step * SIDE + id % SIDE], total);
  return total;
}
