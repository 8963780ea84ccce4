// c = a x b for n x n matrices. Each workgroup of 64 computes one 4 x 4 tile on the matrix unit.
#include "hip.h"

using float4 = float __attribute__((ext_vector_type(4)));

extern "C" __global__ void matmul_mfma(const float *a, const float *b, float *c, unsigned n) {
  unsigned top = block_x() / (n / 4) * 4, left = block_x() % (n / 4) * 4;
  // The instruction multiplies 16 blocks of 4 lanes. Here all compute the same tile.
  unsigned lane = thread_x() % 4;
  float4 tile = 0;
  for (unsigned k = 0; k < n; k++)
    tile = __builtin_amdgcn_mfma_f32_4x4x1f32(a[(top + lane) * n + k], b[k * n + left + lane], tile,
                                              0, 0, 0);
  if (thread_x() < 4)
    for (unsigned row = 0; row < 4; row++) c[(top + row) * n + left + lane] = tile[row];
}
