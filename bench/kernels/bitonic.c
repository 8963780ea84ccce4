// Sorts runs of 256 words in LDS, with a barrier at each stage. The baseline calls qsort.
#include "kernel.h"

enum { ITEMS = 1 << 16, RUN = 256 };

#ifdef IS_KERNEL
KERNEL(bitonic, RUN, uint32_t, uint32_t) {
  LDS uint32_t keys[RUN];
  uint32_t own = local_id(), id = group_id() * RUN + own;
  keys[own] = left[id];
  sync_group();
  for (uint32_t length = 2; length <= RUN; length *= 2)
    for (uint32_t gap = length / 2; gap; gap /= 2) {
      uint32_t other = own ^ gap;
      if (other > own) {
        uint32_t first = keys[own], second = keys[other];
        if ((first > second) == !(own & length)) keys[own] = second, keys[other] = first;
      }
      sync_group();
    }
  out[id] = keys[own];
}
#else
#include <stdlib.h>

static int compare(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

KERNEL(bitonic, RUN, uint32_t, uint32_t) {
  for (uint32_t id = 0; id < ITEMS; id++) out[id] = left[id];
  for (uint32_t id = 0; id < ITEMS; id += RUN) qsort(out + id, RUN, sizeof *out, compare);
}
#endif
