// flags: -mllvm -amdgpu-kernarg-preload-count=16
// targets: gfx90a gfx942 gfx950 gfx1250
// More arguments than user SGPRs: the first are preloaded, and the rest come from memory.
#include "gpu.h"

KERNEL copy_arguments(uint64_t *out, uint64_t a, uint64_t b, uint64_t c, uint64_t d, uint64_t e,
                      uint64_t f, uint64_t g, uint64_t h) {
  out[0] = a, out[1] = b, out[2] = c, out[3] = d, out[4] = e, out[5] = f, out[6] = g, out[7] = h;
}
