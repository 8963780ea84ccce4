// Each benchmark is a function of two inputs, a zeroed output and a count. The same name is a
// kernel in the GPU build and the baseline in the native one.
#pragma once

#include <stdint.h>

#define PARAMETERS(In, Out)                                                                        \
  const In *restrict left, const In *restrict right, Out *restrict out, uint32_t count

#ifdef __AMDGCN__

#define KERNEL(name, group_size, In, Out)                                                          \
  __attribute__((amdgpu_kernel, amdgpu_flat_work_group_size(group_size, group_size),               \
                 visibility("protected"))) void                                                    \
  name(PARAMETERS(In, Out))

// A benchmark whose work-items are independent: out[id] = item(left, right, count, id).
#define MAP(name, items, group_size, Type, item)                                                   \
  KERNEL(name, group_size, Type, Type) {                                                           \
    uint32_t id = group_id() * group_size + local_id();                                            \
    out[id] = item(left, right, count, id);                                                        \
  }

#define LDS static __attribute__((address_space(3), loader_uninitialized))

static inline uint32_t local_id(void) { return __builtin_amdgcn_workitem_id_x(); }
static inline uint32_t group_id(void) { return __builtin_amdgcn_workgroup_id_x(); }

static inline void sync_group(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

#else

#define KERNEL(name, group_size, In, Out) void name(PARAMETERS(In, Out))

#define MAP(name, items, group_size, Type, item)                                                   \
  KERNEL(name, group_size, Type, Type) {                                                           \
    for (uint32_t id = 0; id < (items); id++) out[id] = item(left, right, count, id);              \
  }

#endif
