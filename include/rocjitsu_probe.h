// What a probe is written against: a device function that the patcher calls from another object.
// SPDX-License-Identifier: MIT
//
//   #include <rocjitsu_probe.h>
//   RJ_PROBE(count) { rj_probe_count(site, 1); }
//
// docs/guides/instrumenting.md has the command that builds one.
//
// A probe follows clang's calling convention: its arguments arrive in v0 and up, and it returns
// through s[30:31]. It may call other functions of its object, and use constants, variables, a
// stack, atomics and the ids of its work-item and workgroup. It has no LDS, no dispatch packet, and
// no data that holds an address. Host code may include this header too, for the layouts.
#ifndef ROCJITSU_PROBE_H
#define ROCJITSU_PROBE_H

// The GPU has no C library, but clang would look among the host's headers for one.
#if defined(__AMDGCN__) && !defined(__HIP__)
#pragma push_macro("__STDC_HOSTED__")
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wbuiltin-macro-redefined"
#undef __STDC_HOSTED__
#include <stdint.h>
#pragma clang diagnostic pop
#pragma pop_macro("__STDC_HOSTED__")
#else
#include <stdint.h>
#endif

// Where an instruction accesses memory, and so what a lane's address is.
enum {
  // It has no access, and the address is 0.
  RJ_PROBE_SPACE_NONE = 0,
  // A GPU address. Scalar loads are here too.
  RJ_PROBE_SPACE_GLOBAL = 1,
  // A GPU address, which may lie in the aperture of LDS or scratch.
  RJ_PROBE_SPACE_FLAT = 2,
  // An offset in the lane's scratch.
  RJ_PROBE_SPACE_SCRATCH = 3,
  // The GPU address that the resource and the offsets give, before any range check.
  RJ_PROBE_SPACE_BUFFER = 4,
  // An offset in LDS.
  RJ_PROBE_SPACE_LDS = 5
};

enum { RJ_PROBE_LOAD = 1, RJ_PROBE_STORE = 2, RJ_PROBE_ATOMIC = 3 };

// The parts of the `access` argument. The bytes are those at each address, or 0 if a format
// decides.
#define RJ_PROBE_BYTES(access) ((access) & 0xff)
#define RJ_PROBE_SPACE(access) ((access) >> 8 & 0xff)
#define RJ_PROBE_DIRECTION(access) ((access) >> 16 & 0xff)
// The address holds two LDS offsets, as for ds_read2: the first in its low half.
#define RJ_PROBE_IS_PAIR(access) ((access) >> 24 & 1)
// The wave accesses one address, which every lane is given.
#define RJ_PROBE_IS_SCALAR(access) ((access) >> 25 & 1)

// The memory that the host gives to a probe. A patched object exports the variable
// `rj_probe_buffer`: look it up after loading, and copy this struct there. Until then it is zero.
typedef struct rj_probe_buffer_t {
  // The GPU address of 64-bit words.
  uint64_t address;
  // How many.
  uint64_t words;
} rj_probe_buffer_t;

#ifdef __AMDGCN__

#ifdef __cplusplus
#define RJ_PROBE_LINKAGE extern "C"
#else
#define RJ_PROBE_LINKAGE
#endif
#define RJ_PROBE_EXPORT RJ_PROBE_LINKAGE __attribute__((used, visibility("protected")))
#define RJ_PROBE_UNUSED __attribute__((unused))

// Defines a probe with the arguments that the command passes.
#define RJ_PROBE(name)                                                                             \
  RJ_PROBE_EXPORT void name(RJ_PROBE_UNUSED uint32_t site, RJ_PROBE_UNUSED uint64_t exec,          \
                            RJ_PROBE_UNUSED uint64_t address, RJ_PROBE_UNUSED uint32_t access)

RJ_PROBE_EXPORT __attribute__((weak)) rj_probe_buffer_t rj_probe_buffer = {0, 0};

// An object without kernels states its wave size nowhere else.
RJ_PROBE_EXPORT __attribute__((weak)) uint32_t rj_probe_wave_size(void) {
  return __builtin_amdgcn_wavefrontsize();
}

typedef __attribute__((address_space(1))) uint64_t rj_probe_word_t;

static inline rj_probe_word_t *rj_probe_words(void) {
  return (rj_probe_word_t *)rj_probe_buffer.address;
}

// The work-item's id in its workgroup, and that one's in the grid, on axis 0, 1 or 2.
static inline uint32_t rj_probe_workitem_id(int axis) {
  return axis == 0   ? __builtin_amdgcn_workitem_id_x()
         : axis == 1 ? __builtin_amdgcn_workitem_id_y()
                     : __builtin_amdgcn_workitem_id_z();
}

static inline uint32_t rj_probe_workgroup_id(int axis) {
  return axis == 0   ? __builtin_amdgcn_workgroup_id_x()
         : axis == 1 ? __builtin_amdgcn_workgroup_id_y()
                     : __builtin_amdgcn_workgroup_id_z();
}

// How many lanes below this one are in a mask. With all ones, that is the lane's number.
static inline uint32_t rj_probe_rank(uint64_t mask) {
  return __builtin_amdgcn_mbcnt_hi(mask >> 32, __builtin_amdgcn_mbcnt_lo((uint32_t)mask, 0));
}

// Adds to a word of the buffer, once for the wave. The first active lane gets the old value.
static inline uint64_t rj_probe_count(uint64_t index, uint64_t amount) {
  if (rj_probe_rank(__builtin_amdgcn_read_exec()) != 0 || index >= rj_probe_buffer.words) return 0;
  return __atomic_fetch_add(rj_probe_words() + index, amount, __ATOMIC_RELAXED);
}

#endif
#endif
