// targets: gfx1201
#include "gpu.h"

KERNEL overtake(unsigned *out) {
  LDS volatile unsigned value;
  const unsigned item = local_id();
  if (item < 32) value = 0;
  __builtin_amdgcn_s_barrier_signal(-1);
  while (item < 32 && value == 0) {
  }
  __builtin_amdgcn_s_barrier_wait(-1);
  value = 7;
  out[item] = value;
}
