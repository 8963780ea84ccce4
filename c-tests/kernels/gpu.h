// What the test kernels that are written in C share.
#pragma once

#include <stdint.h>

#define KERNEL __attribute__((amdgpu_kernel, visibility("protected"))) void
#define LDS static __attribute__((address_space(3), loader_uninitialized))
#define CONSTANT const __attribute__((address_space(4)))

static inline uint32_t local_id(void) { return __builtin_amdgcn_workitem_id_x(); }
static inline uint32_t group_id(void) { return __builtin_amdgcn_workgroup_id_x(); }

// These two read the dispatch packet, so they need no hidden arguments.
static inline uint32_t group_size(int axis) {
  return ((CONSTANT uint16_t *)__builtin_amdgcn_dispatch_ptr())[2 + axis];
}
static inline uint32_t grid_size(int axis) {
  return ((CONSTANT uint32_t *)__builtin_amdgcn_dispatch_ptr())[3 + axis];
}

static inline uint32_t global_id(void) { return group_id() * group_size(0) + local_id(); }

static inline void sync_group(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
