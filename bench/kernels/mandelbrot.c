// Escape times of 256 x 256 points: a float loop that lanes leave one by one.
#include "kernel.h"

static inline uint32_t escape_time(const GLOBAL uint32_t *unused, const GLOBAL uint32_t *too,
                                   uint32_t limit, uint32_t id) {
  float real = id % 256 / 96.0f - 2, imaginary = id / 256 / 96.0f - 1.25f, x = 0, y = 0;
  uint32_t time = 0;
  for (; time < limit && x * x + y * y < 4; time++) {
    float next = x * x - y * y + real;
    y = 2 * x * y + imaginary;
    x = next;
  }
  return time;
}

MAP(mandelbrot, 1 << 16, 256, uint32_t, escape_time)
