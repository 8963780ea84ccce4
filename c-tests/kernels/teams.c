// Waves that meet at named barriers, and workgroups that meet in clusters. Those kernels that take
// a `flaw` are right only if it is 0.
//
// targets: gfx1250 gfx1251
#include "gpu.h"

#define BUILTIN(name) __builtin_amdgcn_##name
#define IN_LDS __attribute__((address_space(3)))
#define IN_MEMORY __attribute__((address_space(1)))

typedef int four __attribute__((ext_vector_type(4)));
typedef int eight __attribute__((ext_vector_type(8)));

enum { ROUNDS = 5 };

LDS __amdgpu_named_workgroup_barrier_t pairs[2];

static void meet(uint32_t pair) {
  BUILTIN(fence)(__ATOMIC_RELEASE, "workgroup");
  BUILTIN(s_barrier_signal_var)((void *)&pairs[pair], 0);
  BUILTIN(s_barrier_wait)(1);
  BUILTIN(fence)(__ATOMIC_ACQUIRE, "workgroup");
}

// Two pairs of waves swap values, the second pair twice as often. With a flaw, a wave reads from
// the other pair.
KERNEL swap_in_pairs(uint32_t *out, uint32_t flaw) {
  LDS uint32_t slots[128];
  const uint32_t item = local_id(), pair = BUILTIN(readfirstlane)(item / 64);
  if (item % 64 < 32) BUILTIN(s_barrier_init)((void *)&pairs[pair], 2);
  sync_group();
  BUILTIN(s_barrier_join)((void *)&pairs[pair]);
  uint32_t value = item;
  for (uint32_t round = 0; round < ROUNDS << pair; round++) {
    slots[item] = value;
    meet(pair);
    value = 3 * slots[item ^ 32 << flaw] + round;
    meet(pair);
  }
  out[item] = value;
}

// The second wave leaves a barrier of two, after which the first passes it alone.
KERNEL leave(uint32_t *out) {
  if (local_id() < 32) BUILTIN(s_barrier_init)((void *)&pairs[1], 2);
  sync_group();
  BUILTIN(s_barrier_join)((void *)&pairs[1]);
  if (BUILTIN(readfirstlane)(local_id()) != 0) return BUILTIN(s_barrier_leave)(1);
  meet(1), meet(1);
  out[0] = BUILTIN(s_get_named_barrier_state)((void *)&pairs[1]);
}

// The first wave waits for a second signal, which never comes.
KERNEL wait_in_vain(void) {
  if (BUILTIN(readfirstlane)(local_id()) != 0) return;
  BUILTIN(s_barrier_init)((void *)&pairs[0], 2);
  BUILTIN(s_barrier_join)((void *)&pairs[0]);
  meet(0);
}

// Each workgroup gives its id, its cluster's, its place in that, and the last such place.
KERNEL cluster_ids(uint32_t (*out)[6][4][14]) {
#define AXES(name) BUILTIN(name##_x)(), BUILTIN(name##_y)(), BUILTIN(name##_z)()
  const uint32_t ids[] = {AXES(workgroup_id),
                          AXES(cluster_id),
                          AXES(cluster_workgroup_id),
                          AXES(cluster_workgroup_max_id),
                          BUILTIN(cluster_workgroup_flat_id)(),
                          BUILTIN(cluster_workgroup_max_flat_id)()};
  __builtin_memcpy(out[ids[2]][ids[1]][ids[0]], ids, sizeof ids);
}

static void sync_cluster(uint32_t flaw) {
  BUILTIN(fence)(__ATOMIC_RELEASE, "cluster");
  flaw == 1 ? BUILTIN(s_barrier)() : BUILTIN(s_cluster_barrier)();
  if (flaw != 2) BUILTIN(fence)(__ATOMIC_ACQUIRE, "cluster");
}

// Workgroups of 64 pass their slots on round their cluster, and each adds its place. The flaws are
// a barrier that is only the workgroup's, and a missing acquire.
KERNEL pass_round(uint32_t *slots, uint32_t flaw) {
  const uint32_t place = BUILTIN(cluster_workgroup_flat_id)();
  const uint32_t next = (place + 1) % (BUILTIN(cluster_workgroup_max_flat_id)() + 1);
  uint32_t *first = slots + 64 * (group_id() - place) + local_id();
  for (uint32_t round = 0; round < ROUNDS; round++) {
    const uint32_t value = first[64 * next];
    sync_cluster(flaw);
    first[64 * place] = value + place;
    sync_cluster(flaw);
  }
}

// Each workgroup takes a turn after the one before it, within its cluster or, with a flaw, in the
// grid. The scope is that of a cluster.
KERNEL take_turns(uint32_t *turns, uint32_t *sums, uint32_t flaw) {
  const uint32_t place = flaw ? group_id() : BUILTIN(cluster_workgroup_flat_id)();
  const uint32_t first = group_id() - place;
  while (__scoped_atomic_load_n(turns + first, __ATOMIC_ACQUIRE, __MEMORY_SCOPE_CLUSTR) != place) {
  }
  sums[first] += place;
  __scoped_atomic_store_n(turns + first, place + 1, __ATOMIC_RELEASE, __MEMORY_SCOPE_CLUSTR);
}

// Those that end early no longer count. The last of a cluster adds up what they have left.
KERNEL outlast(uint32_t *slots) {
  const uint32_t place = BUILTIN(cluster_workgroup_flat_id)();
  uint32_t *own = slots + group_id();
  if (place != BUILTIN(cluster_workgroup_max_flat_id)()) {
    if (local_id() == 0) *own = place + 1;
    return BUILTIN(fence)(__ATOMIC_RELEASE, "cluster");
  }
  sync_cluster(0);
  for (uint32_t other = 1; other <= place && local_id() == 0; other++) *own += *(own - other);
}

// The first wave has the data mover bring 64 words, and the second copies them out. The flaws are a
// wait that comes after the barrier, no barrier, and a tile of half the size.
KERNEL share_a_tile(uint32_t *out, IN_MEMORY uint32_t *in, uint32_t flaw) {
  LDS uint32_t tile[64];
  const uint32_t is_first = BUILTIN(readfirstlane)(local_id()) == 0, words = flaw == 3 ? 32 : 64;
  const four origin = {1, (uint32_t)(uintptr_t)tile, (uintptr_t)in, (uintptr_t)in >> 32 | 2u << 30};
  const eight shape = {2 << 16, 64 << 16, 0, words << 16};
  if (is_first) BUILTIN(tensor_load_to_lds_d2)(origin, shape, 0);
  if (flaw != 1) BUILTIN(s_wait_tensorcnt)(0);
  if (flaw != 2) sync_group();
  BUILTIN(s_wait_tensorcnt)(0);
  __asm__ volatile("" : : "v"(tile) : "memory");
  if (!is_first) out[local_id() - 32] = tile[local_id()] + 1;
}
