// A random walk through a 256 KiB table: each load has 64 unrelated addresses.
#include "kernel.h"

static inline uint32_t walk(const GLOBAL uint32_t *table, const GLOBAL uint32_t *unused,
                            uint32_t hops, uint32_t id) {
  uint32_t position = id;
  for (uint32_t hop = 0; hop < hops; hop++) position = table[position % 65536] / 128 + hop + id;
  return position;
}

MAP(gather, 1 << 16, 256, uint32_t, walk)
