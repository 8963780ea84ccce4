// targets: gfx900 gfx90a gfx950 gfx1030 gfx1100 gfx1201 gfx1250
// Races that hardware always decides one way, since a workgroup's waves run side by side.
// Each kernel has one workgroup of 256, and leaves `first` in every word of `out`.
#include "gpu.h"

LDS volatile uint32_t word, flag;

static void start_with(uint32_t first) {
  if (local_id() == 0) word = first, flag = 0;
  sync_group();
}

static uint32_t wave(void) { return __builtin_amdgcn_readfirstlane(local_id() / 64); }

static void dawdle(uint32_t rounds) {
#pragma nounroll
  while (rounds--) __asm__ volatile("s_nop 0");
}

// As in a Cholesky factorisation: all read the pivot, and one replaces it.
KERNEL pivot(uint32_t *out, uint64_t first) {
  start_with(first);
  uint32_t sum = 0;
#pragma nounroll
  for (uint32_t column = 0; column < 8; column++) {
    const uint32_t seen = word;
    if (local_id() == 64 * (column % 4)) word = seen + 1;
    sum += seen - column;
    sync_group();
  }
  out[local_id()] = sum / 8;
}

KERNEL slow_readers(uint32_t *out, uint64_t first) {
  start_with(first);
  dawdle(5000 * wave());
  out[local_id()] = word;
  if (local_id() == 0) word = 0;
}

KERNEL by_atomic(uint32_t *out, uint64_t first) {
  start_with(first);
  out[local_id()] = word;
  if (local_id() == 0) __atomic_fetch_add(&word, 5, __ATOMIC_RELAXED);
}

__attribute__((noinline)) static void clear(volatile uint32_t *anywhere) { *anywhere = 0; }

KERNEL by_flat_store(uint32_t *out, uint64_t first) {
  start_with(first);
  out[local_id()] = word;
  if (local_id() == 0) clear((volatile uint32_t *)(first ? &word : &flag));
  clear(out + 256);
}

KERNEL without_barriers(uint32_t *out, uint64_t first) {
  start_with(first);
  uint32_t too_new = 0;
#pragma nounroll
  for (uint32_t round = 0; round < 100; round++) {
    const uint32_t seen = word;
    if (local_id() == 0) word = seen + 1;
    too_new += seen > first + round;
  }
  out[local_id()] = first + too_new;
}

// As in a factorisation that swaps rows: all read a word of global memory, and one replaces it.
KERNEL global_pivot(volatile uint32_t *out, uint64_t first) {
  if (local_id() == 0) out[256] = first;
  uint32_t sum = 0;
#pragma nounroll
  for (uint32_t column = 0; column < 8; column++) {
    sync_group();
    const uint32_t seen = out[256];
    if (local_id() == 64 * (column % 4)) out[256] = seen + 1;
    sum += seen - column;
    sync_group();
  }
  out[local_id()] = sum / 8;
}

KERNEL both_pivots(volatile uint32_t *out, uint64_t first) {
  if (local_id() == 0) out[256] = first;
  start_with(0);
  uint32_t sum = 0;
#pragma nounroll
  for (uint32_t column = 0; column < 8; column++) {
    const uint32_t seen = out[256];
    if (local_id() == 64 * (column % 4)) out[256] = seen + 1;
    const uint32_t count = word;
    if (local_id() == 64 * (column / 2)) word = count + 1;
    sum += seen - count;
    sync_group();
  }
  out[local_id()] = sum / 8;
}

// The other way round: a read does not overtake an earlier write.
KERNEL write_first(uint32_t *out, uint64_t first) {
  start_with(0);
  if (local_id() == 255) word = first;
  out[local_id()] = word;
}

// This has no race. The waves that poll are earlier in the program than the write that they await.
KERNEL poll(uint32_t *out, uint64_t first) {
  start_with(first);
  while (wave() != 2 && !flag) {
  }
  out[local_id()] = word;
  flag = 1;
}
