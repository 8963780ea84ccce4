#include "hip.h"

// Workgroups of 256 fill static and dynamic LDS, then read what other waves wrote.
extern "C" __global__ void exchange(unsigned *out, unsigned dynamic_words) {
  __shared__ unsigned fixed[256];
  extern __shared__ unsigned dynamic[];
  unsigned id = thread_x();
  fixed[id] = block_x() * 256 + id;
  for (unsigned i = id; i < dynamic_words; i += 256) dynamic[i] = i * 3 + block_x();
  sync_threads();
  out[block_x() * 256 + id] = fixed[255 - id] << 20 | dynamic[dynamic_words - 1 - id];
}
