// Kernels that report what a launch gave them.
#include "gpu.h"

// Seven words for each work-item of the grid: its local ids, its group's ids, and how often it ran.
KERNEL record_ids(uint32_t *out) {
  uint32_t local[] = {local_id(), __builtin_amdgcn_workitem_id_y(),
                      __builtin_amdgcn_workitem_id_z()};
  uint32_t group[] = {group_id(), __builtin_amdgcn_workgroup_id_y(),
                      __builtin_amdgcn_workgroup_id_z()};
  uint32_t index = 0;
  for (int axis = 2; axis >= 0; axis--)
    index = index * grid_size(axis) + group[axis] * group_size(axis) + local[axis];
  out += 7 * index;
  for (int axis = 0; axis < 3; axis++) out[axis] = local[axis], out[3 + axis] = group[axis];
  __atomic_fetch_add(out + 6, 1, __ATOMIC_RELAXED);
}

// A lane for each word of the packet.
KERNEL record_packet(uint32_t *out) {
  out[local_id()] = ((CONSTANT uint32_t *)__builtin_amdgcn_dispatch_ptr())[local_id()];
}

// A lane for each word of the hidden arguments.
KERNEL record_hidden(uint32_t *out) {
  if (local_id() < 32)
    out[local_id()] = ((CONSTANT uint32_t *)__builtin_amdgcn_implicitarg_ptr())[local_id()];
}

// Appends a decimal digit, so that the result shows the order of dispatches.
KERNEL append_digit(uint64_t *number, uint32_t digit) { *number = *number * 10 + digit; }

// Each work-item fills a private array, and after a barrier sums it in an order from memory.
KERNEL private_array(uint32_t *out, const uint32_t *order) {
  volatile uint32_t values[100];
  for (uint32_t i = 0; i < 100; i++) values[i] = global_id() * 1000 + i;
  sync_group();
  uint32_t sum = 0;
  for (uint32_t i = 0; i < 100; i++) sum = sum * 3 + values[order[(i + local_id()) % 100]];
  out[global_id()] = sum;
}

LDS uint32_t shared_words[64];

// One flat pointer, which is global, private or LDS by lane.
KERNEL flat_spaces(uint32_t *out, uint32_t *spare) {
  uint32_t id = local_id(), own = 0;
  shared_words[id] = 0;
  uint32_t *volatile pointer = id % 3 == 0   ? spare + id
                               : id % 3 == 1 ? &own
                                             : (uint32_t *)&shared_words[id];
  *pointer = id + 1;
  out[id] = spare[id] + (own << 8) + (shared_words[id] << 16);
}
