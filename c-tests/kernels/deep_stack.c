// targets: gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250
// A recursion that fills about 27 KiB of stack, above a frame of the kernel's own.
#include "gpu.h"

__attribute__((noinline)) static uint32_t descend(uint32_t depth, uint32_t x) {
  volatile uint32_t frame[64];
#pragma nounroll
  for (uint32_t i = 0; i < 64; i++) frame[i] = x + i;
  uint32_t sum = depth ? descend(depth - 1, x + 1) : 0;
#pragma nounroll
  for (uint32_t i = 0; i < 64; i++) sum += frame[i];
  return sum;
}

KERNEL deep_stack(uint32_t *out) {
  volatile uint32_t own = local_id();
  out[local_id()] = descend(100, own) + own;
}
