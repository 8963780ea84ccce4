// Counts the top bytes of a million words with LDS atomics, and merges with global ones.
#include "kernel.h"

enum { ITEMS = 1 << 16, BUCKETS = 256 };

#ifdef IS_KERNEL
KERNEL(histogram, BUCKETS, uint32_t, uint32_t) {
  LDS uint32_t partial[BUCKETS];
  uint32_t own = local_id(), id = group_id() * BUCKETS + own;
  partial[own] = 0;
  sync_group();
  for (uint32_t pass = 0; pass < count; pass++)
    add_atomically(partial + (left[pass * ITEMS + id] >> 24), 1);
  sync_group();
  add_atomically(out + own, partial[own]);
}
#else
KERNEL(histogram, BUCKETS, uint32_t, uint32_t) {
  for (uint32_t word = 0; word < count * ITEMS; word++) out[left[word] >> 24] += 1;
}
#endif
