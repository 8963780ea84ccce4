// One definition of each calculation, for the GPU and for the CPU that checks it.
#pragma once

#include <stdint.h>

enum { FLOAT_RESULTS = 8, INTEGER_RESULTS = 12 };

static inline void float_results(float a, float b, float c, float *out) {
  out[0] = a + b;
  out[1] = a - c;
  out[2] = a * b;
  out[3] = __builtin_fmaf(a, b, c);
  out[4] = a < b ? c : a;
  out[5] = __builtin_fabsf(a) * -c;
  out[6] = a * 0.5f;
  out[7] = (float)(a >= c) + b;
}

static inline void integer_results(uint32_t a, uint32_t b, uint32_t c, uint32_t *out) {
  uint64_t wide = (uint64_t)a * b + c;
  out[0] = a + b + c;
  out[1] = a * b - c;
  out[2] = (uint32_t)(wide >> 32);
  out[3] = (uint32_t)(wide >> c % 64);
  out[4] = a << b % 32 | c;
  out[5] = (uint32_t)((int32_t)a >> b % 32);
  out[6] = (a & b) ^ ~c;
  out[7] = a < b ? a : b;
  out[8] = (int32_t)a > (int32_t)c ? b : c;
  out[9] = b ? a / b : 0;
  out[10] = c ? a % c : 0;
  out[11] = (a & 0xffffff) * (b & 0xffffff);
}
