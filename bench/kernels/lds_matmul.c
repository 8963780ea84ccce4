// A matrix product whose workgroups stage tiles in LDS between barriers.
#include "dot_product.h"
#include "kernel.h"

#ifdef IS_KERNEL
enum { TILE = 16 };

KERNEL(lds_matmul, 256, float, float) {
  LDS float left_tile[TILE][TILE], right_tile[TILE][TILE];
  uint32_t down = local_id() / TILE, across = local_id() % TILE;
  uint32_t row = group_id() / (SIDE / TILE) * TILE + down;
  uint32_t column = group_id() % (SIDE / TILE) * TILE + across;
  float total = 0;
  for (uint32_t start = 0; start < count; start += TILE) {
    left_tile[down][across] = left[row * SIDE + start + across];
    right_tile[down][across] = right[(start + down) * SIDE + column];
    sync_group();
    for (uint32_t step = 0; step < TILE; step++)
      total = __builtin_fmaf(left_tile[down][step], right_tile[step][across], total);
    sync_group();
  }
  out[row * SIDE + column] = total;
}
#else
MAP(lds_matmul, 1 << 16, 256, float, dot_product)
#endif
