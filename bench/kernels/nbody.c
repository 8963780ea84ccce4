// The pull on each body from all others, with correctly rounded division and square roots.
#include "kernel.h"

static inline float pull(const GLOBAL float *xs, const GLOBAL float *ys, uint32_t bodies,
                         uint32_t id) {
  float total = 0;
  for (uint32_t other = 0; other < bodies; other++) {
    float x = xs[other] - xs[id], y = ys[other] - ys[id], square = x * x + y * y + 0.25f;
    total += x / (square * __builtin_sqrtf(square));
  }
  return total;
}

MAP(nbody, 1 << 11, 256, float, pull)
