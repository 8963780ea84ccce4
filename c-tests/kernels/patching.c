// flags: -Wno-inline-asm
// targets: gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250
// Kernels that are hard to patch. Each fills out[0..64) in one workgroup of 64.
#include "gpu.h"

typedef __attribute__((address_space(1))) uint32_t Global;
typedef __attribute__((address_space(3))) uint32_t Local;
typedef __attribute__((address_space(5))) uint32_t Private;

#ifdef __GFX9__
#define ADD "v_add_u32"
#define RAW_BUFFER 0x20000
#else
#define ADD "v_add_nc_u32"
#define RAW_BUFFER 0x31004000
#endif

// One access of each kind, which lanes from 40 on skip.
KERNEL spaces(Global *out, Global *in, uint64_t flat, uint64_t place) {
  LDS uint32_t shared[256];
  volatile uint32_t own[8];
  const uint32_t i = local_id();
  volatile Private *slot = (volatile Private *)own + place + i % 2;
  if (i >= 40) return;
  __amdgpu_buffer_rsrc_t buffer =
      __builtin_amdgcn_make_buffer_rsrc((void *)in, 0, 4096, RAW_BUFFER);
  ((volatile Local *)shared)[i + 7] = in[2 * i + 3];
  *slot = __builtin_amdgcn_raw_buffer_load_b16(buffer, 8 * i + 6, 32, 0);
  __atomic_fetch_add((uint32_t *)flat + i + 1, 1, __ATOMIC_RELAXED);
  out[i] = shared[i + 7] + shared[i + 8 - place] + *slot;
}

KERNEL pair(Global *out) {
  uint64_t both;
  __asm__ volatile("ds_read2_b32 %0, %1 offset0:3 offset1:9" : "=v"(both) : "v"(8 * local_id()));
  out[local_id()] = 0;
}

#ifdef __GFX12__
#define AWAIT_SGPRS "s_wait_alu 0xfffe\n"
#else
#define AWAIT_SGPRS
#endif

// The workgroup that leaves a wave 256 VGPRs, and no more.
#ifdef __gfx1250__
#define CROWD 512
#else
#define CROWD 64
#endif

// Every VGPR and SGPR holds a value that is needed: v[n] is the lane plus n, and s[n] is n.
__attribute__((amdgpu_flat_work_group_size(1, CROWD))) KERNEL crowded(Global *out) {
  __asm__ volatile(".set n, 3\n.rept 253\n" ADD " v[n], n, v2\n.set n, n + 1\n.endr\n"
                   ".set n, 0\n.rept 102\ns_mov_b32 s[n], n\n.set n, n + 1\n.endr\n" AWAIT_SGPRS
                   "s_cmp_eq_u32 s1, 1\n"
                   "s_sleep 0\n"
                   "s_addc_u32 s0, s0, 1000\n" AWAIT_SGPRS ".set n, 3\n.rept 253\n" ADD
                   " v2, v[n], v2\n.set n, n + 1\n.endr\n"
                   ".set n, 0\n.rept 102\n" ADD " v2, s[n], v2\n.set n, n + 1\n.endr\n"
                   "global_store_dword v[0:1], v2, off\n"
                   "s_endpgm"
                   :
                   : "{v[0:1]}"(out + local_id()), "{v2}"(local_id())
                   : "v255", "s101");
}

// A loop that s_branch can only just span.
KERNEL far(Global *out, Global *in) {
  uint32_t sum = local_id();
#pragma nounroll
  for (uint32_t round = 0; round < in[3]; round++)
    __asm__ volatile(".rept 30000\n" ADD " %0, 1, %0\n.endr" : "+v"(sum));
  out[local_id()] = sum;
}

__attribute__((noinline)) static uint32_t triple(uint32_t x) { return 3 * x; }
__attribute__((noinline)) static uint32_t collatz(uint32_t x) {
  return x < 2 ? 0 : 1 + 2 * collatz(x % 2 ? triple(x) + 1 : x / 2) % 1000;
}
uint32_t (*functions[])(uint32_t) = {triple, collatz};
static const uint32_t squares[] = {0, 1, 4, 9, 16, 25, 36, 49};

// Calls through addresses in data, recursion, and a constant that is found from the PC.
KERNEL calls(Global *out) {
  const uint32_t i = local_id();
  out[i] = functions[i % 2](i % 16) + squares[i % 8];
}

// v0 holds a value for the lanes that are off while the others overwrite it.
KERNEL diverge(Global *out, Global *in) {
  uint32_t x = local_id(), steps = 0;
  for (; x > 1 && steps < 50; steps++) x = x % 3 ? x / 2 + in[x % 4] / 3 : x - 1;
  out[local_id()] = 100 * steps + x;
}
