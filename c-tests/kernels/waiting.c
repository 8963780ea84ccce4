// Kernels that finish only if other waves, other queues or the host get to run meanwhile.
#include "gpu.h"

static inline uint32_t acquire(uint32_t *word) { return __atomic_load_n(word, __ATOMIC_ACQUIRE); }

// Each wave takes the lock and adds one with plain loads and stores. It sleeps while it holds it.
KERNEL spin_lock(uint32_t *lock, volatile uint32_t *total) {
  if (local_id() % 64) return;
  while (__atomic_exchange_n(lock, 1, __ATOMIC_ACQUIRE)) {
  }
  uint32_t before = *total;
  __builtin_amdgcn_s_sleep(1);
  *total = before + 1;
  __atomic_store_n(lock, 0, __ATOMIC_RELEASE);
}

// All workgroups publish, meet, and read what their mirror image published.
KERNEL grid_barrier(uint32_t *arrived, uint32_t *published, uint32_t *out) {
  uint32_t groups = grid_size(0) / group_size(0);
  published[global_id()] = global_id() * 5;
  sync_group();
  if (local_id() == 0) {
    __atomic_fetch_add(arrived, 1, __ATOMIC_RELEASE);
    while (acquire(arrived) < groups) __builtin_amdgcn_s_sleep(1);
  }
  sync_group();
  out[global_id()] = published[grid_size(0) - 1 - global_id()];
}

// Each workgroup spins, without sleeping, on the one that starts after it.
KERNEL wait_for_next(uint32_t *chain) {
  uint32_t next = 0;
  if (group_id() + 1 < grid_size(0))
    while (!(next = acquire(chain + group_id() + 1))) {
    }
  __atomic_store_n(chain + group_id(), next + 1, __ATOMIC_RELEASE);
}

// Most workgroups are over at once, but now and then one spins on the next.
KERNEL seldom_wait_for_next(uint32_t *runs) {
  if (group_id() % 97 == 50)
    while (!acquire(runs + group_id() + 1)) {
    }
  __atomic_fetch_add(runs + group_id(), 1, __ATOMIC_RELEASE);
}

// The first wave spins on the last wave of its own workgroup.
KERNEL wait_for_sibling(uint32_t *words) {
  if (local_id() == group_size(0) - 1) __atomic_store_n(words, 41, __ATOMIC_RELEASE);
  if (local_id() == 0) {
    while (!acquire(words)) {
    }
    words[1] = words[0] + 1;
  }
}

// Counts its polls in words[1] until words[0] is set, then copies that to words[2].
KERNEL wait_for_flag(uint32_t *words) {
  while (!acquire(words)) __atomic_fetch_add(words + 1, 1, __ATOMIC_RELAXED);
  words[2] = words[0];
}

KERNEL sleep_until_flag(uint32_t *flag, uint32_t *out) {
  while (!acquire(flag)) __builtin_amdgcn_s_sleep(1);
  out[global_id()] = *flag;
}

KERNEL set_flag(uint32_t *flag, uint32_t value) { __atomic_store_n(flag, value, __ATOMIC_RELEASE); }

KERNEL count_items(uint32_t *counts) {
  __atomic_fetch_add(counts + global_id() % 7, global_id(), __ATOMIC_RELAXED);
}

// As in a triangular solve: each wave spins on the row before its own, and then goes through LDS.
KERNEL solve_rows(uint32_t *rows) {
  LDS volatile uint32_t sums[16];
  const uint32_t row = global_id() / 64, wave = local_id() / 64;
  uint32_t before = 0;
  if (row)
    while (!(before = acquire(rows + row - 1))) {
    }
  sums[wave] = before;
  __atomic_store_n(rows + row, sums[wave] + 1, __ATOMIC_RELEASE);
}

// Each of some players passes the turn on, so many times.
KERNEL take_turns(uint32_t *turn, uint64_t own, uint64_t players, uint64_t rounds) {
  for (uint32_t next = own; next < players * rounds; next += players) {
    while (acquire(turn) != next) {
    }
    __atomic_store_n(turn, next + 1, __ATOMIC_RELEASE);
  }
}

// Spins on all of some flags in each round, as a barrier between GPUs does.
KERNEL wait_for_all(uint32_t *flags, uint32_t count) {
  for (uint32_t missing = 1; missing;) {
    missing = 0;
    for (uint32_t i = 0; i < count; i++) missing |= !acquire(flags + i);
  }
}

// Takes so many steps of a generator, and then sets some flags to its state.
KERNEL work_then_set(uint32_t *flags, uint64_t count, uint64_t steps) {
  uint32_t state = 1;
  for (uint32_t step = 0; step < steps; step++) state = (state ^ state >> 7) * 69069 | 1;
  for (uint32_t i = 0; i < count; i++) __atomic_store_n(flags + i, state, __ATOMIC_RELEASE);
}

KERNEL count_up(uint32_t *counter, uint32_t times) {
  while (times--) __atomic_fetch_add(counter, 1, __ATOMIC_RELAXED);
}
