// Rounds of an integer mixer with no memory traffic, so this measures an engine's inner loop.
#include "kernel.h"

static inline uint32_t mix(const GLOBAL uint32_t *seeds, const GLOBAL uint32_t *unused,
                           uint32_t rounds, uint32_t id) {
  uint32_t state = seeds[id];
  for (uint32_t round = 0; round < rounds; round++) {
    uint32_t product = (state ^ state >> 16) * 0x2c1b3c6du;
    state = (product ^ product >> 15) + round;
  }
  return state;
}

MAP(hash, 1 << 14, 64, uint32_t, mix)
