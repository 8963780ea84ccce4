// Recursion needs a stack that the descriptor cannot size, so the packet must.
#include "gpu.h"

__attribute__((noinline)) static uint32_t descend(uint32_t depth, uint32_t seed) {
  volatile uint32_t kept = seed * 7 + depth;
  uint32_t below = depth ? descend(depth - 1, kept) : 0;
  return below * 3 + kept;
}

KERNEL recurse(uint32_t *out, uint32_t depth) {
  out[global_id()] = descend(depth + local_id() % 3, global_id());
}
