// flags: -g
// targets: gfx90a gfx942 gfx1030 gfx1100 gfx1201 gfx1250
// Kernels with a race in memory, and twins without it. They run in 64 workgroups of 128, on zeros.
// The tests find the lines by their comments.
#include "hip.h"

constexpr unsigned GROUPS = 64, SIZE = 128;

struct Memory {
  int data[GROUPS * SIZE], out[GROUPS * SIZE];
  int parts[GROUPS], flags[GROUPS];
  int total, count, lock, round;
};

#define TWINS(name)                                                                                \
  template <bool fixed> __device__ inline void name##_body(Memory &m, unsigned g, unsigned i);     \
  extern "C" __global__ void name(Memory *m) { name##_body<false>(*m, block_x(), thread_x()); }    \
  extern "C" __global__ void name##_fixed(Memory *m) {                                             \
    name##_body<true>(*m, block_x(), thread_x());                                                  \
  }                                                                                                \
  template <bool fixed> __device__ inline void name##_body(Memory &m, unsigned g, unsigned i)

// Macros, so that a finding has the line that uses them.
constexpr int RELAXED = __ATOMIC_RELAXED, ACQUIRE = __ATOMIC_ACQUIRE, RELEASE = __ATOMIC_RELEASE;
constexpr int AGENT = __HIP_MEMORY_SCOPE_AGENT, WORKGROUP = __HIP_MEMORY_SCOPE_WORKGROUP;
#define atomicAdd(word, value) __hip_atomic_fetch_add(word, value, RELAXED, AGENT)
#define atomicExch(word, value) __hip_atomic_exchange(word, value, RELAXED, AGENT)
#define threadfence() __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent")
#define set(flag, order, scope) __hip_atomic_store(flag, 1, order, scope)
#define await(flag, order, scope)                                                                  \
  while (!__hip_atomic_load(flag, order, scope)) __builtin_amdgcn_s_sleep(1)

TWINS(lose_update) {
  if (i != 0) return;
  if (fixed) atomicAdd(&m.total, 1);
  if (!fixed) m.total += 1; // lose_update
}

TWINS(lose_volatile_update) {
  volatile int *total = &m.total;
  if (fixed) atomicAdd(&m.total, i);
  if (!fixed && i == 0) *total = *total + 1; // lose_volatile_update
}

TWINS(count_in_bins) {
  int *bin = &m.data[(i * 37 + g) % 200];
  if (fixed) atomicAdd(bin, 1);
  if (!fixed) ++*bin; // count_in_bins
}

// All may store one value at once.
TWINS(write_together) {
  m.total = fixed ? 7 : g + 1; // write_together
}

TWINS(smooth_in_place) {
  const unsigned at = g * SIZE + i;
  const int next = m.data[(at + SIZE) % (GROUPS * SIZE)]; // smooth_in_place
  (fixed ? m.out : m.data)[at] = next + 1;                // smooth_in_place
}

// Bytes of one word are apart.
TWINS(share_bytes) {
  char *bytes = (char *)m.data;
  if (i == 0) bytes[fixed ? g : g / 2] = g + 1; // share_bytes
}

TWINS(skip_barrier) {
  m.data[g * SIZE + i] = i; // skip_barrier
  if (fixed) sync_threads();
  m.out[g * SIZE + i] = m.data[g * SIZE + (i + 64) % SIZE]; // skip_barrier
}

// Spare waves may load what the first updates, as Triton's do, if they store nothing.
TWINS(spare_waves) {
  int *word = &m.data[g * SIZE + i % 32];
  int value = *word; // spare_waves
  __asm__ volatile("" : "+v"(value));
  if (i < 32) *word = value + 1;                      // spare_waves
  if (!fixed && i >= 96) m.out[g * SIZE + i] = value; // spare_waves
}

// The same where the last wave updates.
TWINS(spare_waves_first) {
  int *word = &m.data[g * SIZE + i % 32];
  int value = *word; // spare_waves_first
  __asm__ volatile("" : "+v"(value));
  if (i >= 96) *word = value + 1;                    // spare_waves_first
  if (!fixed && i < 32) m.out[g * SIZE + i] = value; // spare_waves_first
}

// A wave that stores nothing because of what it has read is no spare one.
TWINS(leave_if_done) {
  if (i == 0) m.flags[g] = 1; // leave_if_done
  if (fixed) sync_threads();
  if (i >= 64 && m.flags[g + m.round] == 0) m.out[g * SIZE + i] = 1; // leave_if_done
}

// Each wave takes a node from a lock-free stack. It may read the link of one that another has
// taken.
TWINS(pop_node) {
  if (i % 64 != 0) return;
  int top = __hip_atomic_load(&m.count, ACQUIRE, AGENT), next;
  do {
    __builtin_amdgcn_s_sleep(1);
    next = top + 1 + __hip_atomic_load(&m.data[top], RELAXED, AGENT); // pop_node
    if (!fixed) m.out[g * SIZE + i] = next;
  } while (!__hip_atomic_compare_exchange_strong(&m.count, &top, next, ACQUIRE, RELAXED, AGENT));
  m.data[top] = -1; // pop_node
}

TWINS(clear_while_adding) {
  if (g == 0 && i == 0) (fixed ? m.count : m.total) = 0; // clear_while_adding
  atomicAdd(&m.total, i);                                // clear_while_adding
}

// A barrier is only for the workgroup.
TWINS(read_sum_early) {
  if (i == 0) atomicAdd(fixed ? &m.parts[g] : &m.total, 1); // read_sum_early
  sync_threads();
  m.out[g * SIZE + i] = fixed ? m.parts[g] : m.total; // read_sum_early
}

// The first wave of each odd workgroup gets data from the one before.
#define PASS_ON(release, acquire, scope)                                                           \
  int *data = &m.data[g / 2 * SIZE + i], *flag = &m.flags[g / 2];                                  \
  if (i >= 32) return;                                                                             \
  if (g % 2 == 0) {                                                                                \
    *data = i + 1;                                                                                 \
    set(flag, release, scope);                                                                     \
  } else {                                                                                         \
    await(flag, acquire, scope);                                                                   \
    __asm__ volatile("" ::: "memory");                                                             \
    m.out[g * SIZE + i] = *data;                                                                   \
  }

TWINS(skip_release){
    PASS_ON(fixed ? RELEASE : RELAXED, ACQUIRE, AGENT) // skip_release
}

TWINS(skip_acquire){
    PASS_ON(RELEASE, fixed ? ACQUIRE : RELAXED, AGENT) // skip_acquire
}

TWINS(narrow_scope){
    PASS_ON(RELEASE, ACQUIRE, fixed ? AGENT : WORKGROUP) // narrow_scope
}

TWINS(await_wrong_flag) {
  if (i == 0) {
    m.parts[g] = g; // await_wrong_flag
    set(&m.flags[g], RELEASE, AGENT);
    if (g < 2) return;
    await(&m.flags[g - (fixed ? 2 : 1)], ACQUIRE, AGENT);
    m.out[g] = m.parts[g - 2]; // await_wrong_flag
  }
}

// One thread sets the flag for all, and one waits for it.
TWINS(set_flag_early) {
  if (g % 2 == 0) {
    m.data[g * SIZE + i] = i; // set_flag_early
    if (fixed) sync_threads();
    if (i == 0) set(&m.flags[g], RELEASE, AGENT);
  } else {
    if (i == 0) await(&m.flags[g - 1], ACQUIRE, AGENT);
    sync_threads();
    m.out[g * SIZE + i] = m.data[(g - 1) * SIZE + i]; // set_flag_early
  }
}

// The last workgroup to count itself adds up the parts.
TWINS(skip_fence) {
  __shared__ bool is_last;
  if (i == 0) {
    m.parts[g] = g; // skip_fence
    if (fixed) threadfence();
    is_last = atomicAdd(&m.count, 1) == GROUPS - 1;
    threadfence();
  }
  sync_threads();
  if (is_last && i < GROUPS) atomicAdd(&m.total, m.parts[i]); // skip_fence
  if (is_last && i == 0) m.count = 0;
}

TWINS(unlock_without_fence) {
  if (i != 0) return;
  while (atomicExch(&m.lock, 1)) __builtin_amdgcn_s_sleep(1);
  threadfence();
  m.total += g; // unlock_without_fence
  if (fixed) threadfence();
  atomicExch(&m.lock, 0);
}

__device__ inline void sync_grid(Memory &m, int round) {
  sync_threads();
  if (thread_x() == 0) {
    threadfence();
    atomicAdd(&m.count, 1);
    while (atomicAdd(&m.count, 0) < round * GROUPS) __builtin_amdgcn_s_sleep(1);
    threadfence();
  }
  sync_threads();
}

TWINS(overwrite_early) {
  for (int round = 0, barriers = 0; round < 3; round++) {
    m.data[g * SIZE + i] = round + 1; // overwrite_early
    sync_grid(m, ++barriers);
    m.out[g * SIZE + i] += m.data[(g + 1) % GROUPS * SIZE + i]; // overwrite_early
    if (fixed) sync_grid(m, ++barriers);
  }
}

// A scan that looks back only at its neighbour, and so knows of the others through that.
TWINS(look_back) {
  if (i != 0) return;
  m.parts[g] = g + 1; // look_back
  if (g != 0 && (fixed || g != 40)) await(&m.flags[g - 1], ACQUIRE, AGENT);
  set(&m.flags[g], RELEASE, AGENT);
  if (g == GROUPS - 1) m.total = m.parts[3]; // look_back
}

// Each lane has a flag of its own.
TWINS(flag_each_lane) {
  int *flag = &m.out[g / 2 * SIZE + i], *data = &m.data[g / 2 * SIZE + i];
  if (g % 2 == 0) {
    *data = i; // flag_each_lane
    set(flag, fixed ? RELEASE : RELAXED, AGENT);
  } else {
    await(flag, ACQUIRE, AGENT);
    *data += 1; // flag_each_lane
  }
}

// These have no race of their own.
extern "C" __global__ void fill(int *data, int value) { data[block_x() * 64 + thread_x()] = value; }

extern "C" __global__ void copy(const int *from, int *to) {
  to[block_x() * 64 + thread_x()] = from[block_x() * 64 + thread_x()];
}

__device__ __attribute__((noinline)) void add_one(int *word) {
  *word += 1; // add_one
}

__device__ __attribute__((noinline)) void add_twice(int *words) {
  add_one(words); // add_twice
  words[1024 + block_x()] = 1;
}

// The first call returns before the one that races.
extern "C" __global__ void lose_update_in_call(int *words) {
  if (thread_x() != 0) return;
  add_one(&words[1 + block_x()]);
  add_twice(words); // lose_update_in_call
  words[2048 + block_x()] = 1;
}

// Each call but the last is in bounds, so that this gets compiled first.
extern "C" __global__ void overrun_in_call(int *words, unsigned count) {
  for (unsigned round = 0; round <= count; round++)
    add_twice(words + (round == count ? 1 << 20 : 0)); // overrun_in_call
}
