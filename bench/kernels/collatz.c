// Lengths of Collatz sequences. They differ between lanes, so most of the work has a partial EXEC.
#include "kernel.h"

static inline uint32_t sequence_length(const GLOBAL uint32_t *seeds, const GLOBAL uint32_t *unused,
                                       uint32_t count, uint32_t id) {
  uint64_t value = seeds[id] / 4096 + 1;
  uint32_t length = 0;
  while (value != 1) {
    value = value % 2 ? value * 3 + 1 : value / 2;
    length++;
  }
  return length;
}

MAP(collatz, 1 << 16, 256, uint32_t, sequence_length)
