// A barrier across the grid, as cooperative launches have before gfx942.
// targets: gfx90a
#include "gpu.h"

KERNEL set_up(uint32_t groups) { __builtin_amdgcn_ds_gws_init(groups - 1, 0); }

KERNEL rotate(volatile uint32_t *slots, uint32_t groups) {
  uint32_t value = group_id();
  for (int round = 0; round < 3; round++) {
    slots[group_id()] = value;
    __builtin_amdgcn_ds_gws_barrier(groups - 1, 0);
    value = slots[(group_id() + 1) % groups];
    __builtin_amdgcn_ds_gws_barrier(groups - 1, 0);
  }
  slots[group_id()] = value;
}
