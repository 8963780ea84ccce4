// Each benchmark is a function of two inputs, a zeroed output and a count. The same name is a
// kernel in the GPU and OpenCL builds, and the baseline in the native one.
#pragma once

#define PARAMETERS(In, Out)                                                                        \
  const GLOBAL In *restrict left, const GLOBAL In *restrict right, GLOBAL Out *restrict out,       \
      uint32_t count

#ifdef __OPENCL_VERSION__
#pragma OPENCL FP_CONTRACT OFF
typedef uint uint32_t;
typedef ulong uint64_t;
#define GLOBAL __global
#else
#include <stdint.h>
#define GLOBAL
#endif

#if defined(__OPENCL_VERSION__)

#define IS_KERNEL
#define KERNEL(name, group_size, In, Out) __kernel void name(PARAMETERS(In, Out))
#define LDS __local
#define local_id() ((uint32_t)get_local_id(0))
#define group_id() ((uint32_t)get_group_id(0))
#define sync_group() barrier(CLK_LOCAL_MEM_FENCE)
#define add_atomically atomic_add

#elif defined(__AMDGCN__)

#define IS_KERNEL
#define KERNEL(name, group_size, In, Out)                                                          \
  __attribute__((amdgpu_kernel, amdgpu_flat_work_group_size(group_size, group_size),               \
                 visibility("protected"))) void                                                    \
  name(PARAMETERS(In, Out))
#define LDS static __attribute__((address_space(3), loader_uninitialized))
#define add_atomically(pointer, value) __atomic_fetch_add(pointer, value, __ATOMIC_RELAXED)

static inline uint32_t local_id(void) { return __builtin_amdgcn_workitem_id_x(); }
static inline uint32_t group_id(void) { return __builtin_amdgcn_workgroup_id_x(); }

static inline void sync_group(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

#else

#define KERNEL(name, group_size, In, Out) void name(PARAMETERS(In, Out))

#endif

// A benchmark whose work-items are independent: out[id] = item(left, right, count, id).
#ifdef IS_KERNEL
#define MAP(name, items, group_size, Type, item)                                                   \
  KERNEL(name, group_size, Type, Type) {                                                           \
    uint32_t id = group_id() * group_size + local_id();                                            \
    out[id] = item(left, right, count, id);                                                        \
  }
#else
#define MAP(name, items, group_size, Type, item)                                                   \
  KERNEL(name, group_size, Type, Type) {                                                           \
    for (uint32_t id = 0; id < (items); id++) out[id] = item(left, right, count, id);              \
  }
#endif
