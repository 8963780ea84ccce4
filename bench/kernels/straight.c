// Over a thousand instructions with no loop, to time the JIT on.
#include "kernel.h"

static inline uint32_t churn(const GLOBAL uint32_t *table, const GLOBAL uint32_t *unused,
                             uint32_t count, uint32_t id) {
  uint32_t bits = table[id];
  float number = 1;
#pragma unroll
  for (uint32_t round = 0; round < 160; round++) {
    bits = (bits ^ bits >> 13) * 0x2c1b3c6du + round;
    number = __builtin_fmaf(number, 0.5f, bits >> 8);
  }
  return number;
}

MAP(straight, 64, 64, uint32_t, churn)
