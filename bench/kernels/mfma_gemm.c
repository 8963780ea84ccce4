// left x transpose(right) from halves into floats. A wave keeps a 32 x 32 tile on the matrix unit.
#include "kernel.h"

enum { SIDE = 512, TILE = 32 };

#ifdef __AMDGCN__
typedef _Float16 quad __attribute__((ext_vector_type(4)));
typedef float accumulators __attribute__((ext_vector_type(16)));

KERNEL(mfma_gemm, 64, quad, float) {
  uint32_t top = group_id() / (SIDE / TILE) * TILE, edge = group_id() % (SIDE / TILE) * TILE;
  // A lane feeds one row of each input. The wave's halves take alternate quads of that row.
  uint32_t line = local_id() % TILE, half = local_id() / TILE;
  uint32_t left_row = (top + line) * (SIDE / 4), right_row = (edge + line) * (SIDE / 4);
  accumulators tile = 0;
  for (uint32_t step = 0; step < count / 4; step += 2)
    tile = __builtin_amdgcn_mfma_f32_32x32x8f16(left[left_row + step + half],
                                                right[right_row + step + half], tile, 0, 0, 0);
  for (uint32_t band = 0; band < 4; band++)
    for (uint32_t row = 0; row < 4; row++)
      out[(top + 8 * band + 4 * half + row) * SIDE + edge + line] = tile[4 * band + row];
}
#else
// Widening and transposing first lets the compiler vectorise the inner loop.
KERNEL(mfma_gemm, 64, _Float16, float) {
  static float widened[SIDE][SIDE];
  for (uint64_t line = 0; line < SIDE; line++)
    for (uint64_t step = 0; step < count; step++) widened[step][line] = right[line * SIDE + step];
  for (uint64_t row = 0; row < SIDE; row++) {
    float *totals = out + row * SIDE;
    for (uint64_t step = 0; step < count; step++) {
      float factor = left[row * SIDE + step];
      for (uint64_t line = 0; line < SIDE; line++)
        totals[line] = __builtin_fmaf(factor, widened[step][line], totals[line]);
    }
  }
}
#endif
