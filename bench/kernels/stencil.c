// A 5 x 5 blur of an image 1,024 wide. Native C vectorises it, so this is the hardest to match.
#include "kernel.h"

enum { WIDTH = 1024 };

static inline float blur(const GLOBAL float *image, const GLOBAL float *weights, uint32_t count,
                         uint64_t id) {
  float total = 0;
#pragma unroll
  for (uint32_t tap = 0; tap < 25; tap++)
    total = __builtin_fmaf(image[id + tap / 5 * WIDTH + tap % 5], weights[tap], total);
  return total;
}

MAP(stencil, 1 << 19, 256, float, blur)
