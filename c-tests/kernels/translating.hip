// flags: -g
// targets: gfx950
// Kernels with C++ names, of which gfx942 cannot have all.
#include "hip.h"

namespace maths {

// gfx950 has one instruction for this, and gfx942 has not.
template <unsigned BIAS> __global__ void majority(unsigned *out) {
  const unsigned i = thread_x();
  out[i] = __builtin_amdgcn_bitop3_b32(i, 3 * i, i + BIAS, 0xe8); // The store.
}
template __global__ void majority<1>(unsigned *);
template __global__ void majority<2>(unsigned *);

} // namespace maths

extern "C" __global__ void large_lds(unsigned *out) {
  __shared__ volatile unsigned words[20480];
  words[20000 + thread_x()] = thread_x();
  out[thread_x()] = words[20000 + thread_x()];
}

__device__ __attribute__((noinline)) static void add_pairs() {
  __asm__ volatile("buffer_atomic_pk_add_bf16 v0, off, s[0:3], 0");
}

extern "C" __global__ void calls_a_new_atomic(unsigned *) { add_pairs(); }
