// flags: -g
// targets: gfx900 gfx90a gfx950 gfx1030 gfx1100 gfx1201 gfx1250
// Kernels with one bug each, and twins without it. They run in workgroups of 256 on 256 words. The
// tests find the lines by their comments.
#include "hip.h"

#define TWINS(name)                                                                                \
  template <bool fixed> __device__ inline void name##_body(int *data, unsigned i);                 \
  extern "C" __global__ void name(int *data) { name##_body<false>(data, thread_x()); }             \
  extern "C" __global__ void name##_fixed(int *data) { name##_body<true>(data, thread_x()); }      \
  template <bool fixed> __device__ inline void name##_body(int *data, unsigned i)

// Hides a number from the compiler.
__device__ inline unsigned opaque(unsigned number) {
  __asm__ volatile("" : "+v"(number));
  return number;
}

TWINS(read_past_end) {
  int next = data[fixed ? (i + 1) % 256 : i + 1]; // read_past_end
  sync_threads();
  data[i] = next;
}

TWINS(write_before_start) {
  data[int(i) - (fixed ? 0 : 2)] = 1; // write_before_start
}

TWINS(leave_lds) {
  __shared__ int tile[255 + fixed];
  tile[opaque(i)] = i; // leave_lds
  sync_threads();
  data[i] = tile[opaque(i / 2)];
}

TWINS(leave_scratch) {
  volatile int own[40];
  own[opaque(fixed ? 39 : 4000)] = i; // leave_scratch
  data[i] = own[opaque(39)];
}

TWINS(misalign) {
  int *word = (int *)((char *)data + opaque(fixed ? 4 : 2));
  __atomic_fetch_add(word, i, __ATOMIC_RELAXED); // misalign
}

TWINS(read_early) {
  __shared__ int tile[256];
  tile[i] = i; // read_early
  if (fixed) sync_threads();
  data[i] = tile[opaque(i) / 2]; // read_early
}

TWINS(overwrite_early) {
  __shared__ volatile int tile[256];
  for (int round = 0; round < 4; round++) {
    tile[i] = round; // overwrite_early
    sync_threads();
    data[i] += tile[255 - i]; // overwrite_early
    if (fixed) sync_threads();
  }
}

// All may store one value at once.
TWINS(write_together) {
  __shared__ volatile int winner;
  winner = fixed ? 7 : i; // write_together
  sync_threads();
  data[i] = winner;
}

// The last wave to count itself reads what the others wrote before they did.
TWINS(count_first) {
  __shared__ int arrived, parts[4];
  if (i < 4) arrived = parts[i] = 0;
  sync_threads();
  if (i % 64) return;
  if (fixed) parts[i / 64] = i;
  bool is_last = __atomic_fetch_add(&arrived, 1, __ATOMIC_ACQ_REL) == 3;
  if (!fixed) parts[i / 64] = i;           // count_first
  if (is_last) data[0] = parts[opaque(1)]; // count_first
}

TWINS(skip_flag) {
  __shared__ int flag, message;
  if (i == 0) flag = message = 0;
  sync_threads();
  if (i == 0) {
    *(volatile int *)&message = 42; // skip_flag
    __atomic_store_n(&flag, 1, __ATOMIC_RELEASE);
  }
  if (i != 255) return;
  while (fixed && !__atomic_load_n(&flag, __ATOMIC_ACQUIRE)) __builtin_amdgcn_s_sleep(1);
  data[0] = *(volatile int *)&message; // skip_flag
}

TWINS(fill_half) {
  __shared__ int tile[256];
  if (fixed || i < 128) tile[i] = i;
  sync_threads();
  data[i] = tile[255 - i]; // fill_half
}

TWINS(accumulate) {
  volatile int *sum = data + i;
  if (fixed) *sum = 0;
  *sum = *sum + 1; // accumulate
}

TWINS(split_up) {
  if (fixed ? block_x() == 0 : __builtin_amdgcn_readfirstlane(i) < 128) {
    __builtin_amdgcn_s_barrier(); // split_up
    __builtin_amdgcn_s_sleep(1);
  } else {
    __builtin_amdgcn_s_sleep(2);
    __builtin_amdgcn_s_barrier(); // split_up
    __builtin_amdgcn_s_sleep(3);
  }
}

// A ping-pong schedule: half the waves run a barrier behind, which the others make up for.
TWINS(stay_behind) {
  if (opaque(i) >= 128) __builtin_amdgcn_s_barrier(); // stay_behind
  for (int step = 0; step < 3; step++) {
    __builtin_amdgcn_s_sleep(1);
    __builtin_amdgcn_s_barrier(); // stay_behind
  }
  if (fixed && opaque(i) < 128) __builtin_amdgcn_s_barrier();
  data[i] = 1;
}

// These have no bug for a checker to find.

extern "C" __global__ void wait_for_host(int *flag) {
  if (thread_x() == 0)
    while (!__atomic_load_n(flag, __ATOMIC_ACQUIRE)) { // wait_for_host
    }
  sync_threads();
}

extern "C" __global__ void count_for_ever(int *data) {
  while (!__atomic_load_n(data, __ATOMIC_ACQUIRE))
    __atomic_fetch_add(data + 1, 1, __ATOMIC_RELAXED);
}

extern "C" __global__ void take_tickets(int *data) {
  if (thread_x() % 64 == 0)
    data[1 + __atomic_fetch_add(data, 1, __ATOMIC_RELAXED)] = 4 * block_x() + thread_x() / 64;
}

// With 64 lanes: one load of 64 cache lines, a store with half the lanes, and a 32-way conflict.
extern "C" __global__ void stride(int *data) {
  __shared__ int tile[64 * 64];
  unsigned i = thread_x();
  tile[64 * i] = data[32 * i]; // stride
  if (i < 32) data[i] = tile[opaque(0)];
}

// A matrix product of 16 x 16 tiles, from which the tests take barriers and waits out.
extern "C" __global__ void tiles(const int *a, int *c, int rounds) {
  __shared__ int left[16][16], right[16][16];
  unsigned x = thread_x() % 16, y = thread_x() / 16;
  int sum = 0;
  for (int round = 0; round < rounds; round++) {
    left[y][x] = a[256 * round + 16 * y + x], right[y][x] = a[256 * round + 16 * x + y] + 1;
    sync_threads();
    for (int k = 0; k < 16; k++) sum += left[y][k] * right[k][x];
    sync_threads();
  }
  c[thread_x()] = sum;
}
