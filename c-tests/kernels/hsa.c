// For the tests of the HSA runtime, on every target of the Instinct line.
// targets: gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1250 gfx1251
#include "gpu.h"

#define EXPORTED __attribute__((visibility("protected")))

EXPORTED uint32_t total = 5;
EXPORTED const uint64_t primes[3] = {2, 3, 5};

KERNEL square(uint32_t *out, const uint32_t *in) {
  out[global_id()] = in[global_id()] * in[global_id()];
}

KERNEL add_to_total(uint32_t amount) { __atomic_fetch_add(&total, amount, __ATOMIC_RELAXED); }

KERNEL nothing(void) {}

KERNEL append(uint32_t *log, uint32_t value) { log[++log[0]] = value; }

// The constant marks the instruction that a test patches.
KERNEL marked(uint32_t *out) {
  uint32_t value;
  __asm__("v_mov_b32 %0, 0x12345678" : "=v"(value));
  *out = value;
}

// Gives each workgroup's compute unit and engine, from HW_ID.
KERNEL locate(uint32_t *out) { out[group_id()] = __builtin_amdgcn_s_getreg(4 | 8 << 6 | 7 << 11); }

KERNEL through_lds_and_scratch(uint32_t *out, uint32_t index) {
  LDS uint32_t shared[64];
  volatile uint32_t own[16];
  own[index] = local_id();
  shared[local_id()] = own[index];
  sync_group();
  out[local_id()] = shared[63 - local_id()];
}

KERNEL ring(uint64_t *doorbell, uint64_t index) {
  __atomic_store_n(doorbell, index, __ATOMIC_RELEASE);
}

KERNEL mark_for_ever(volatile uint32_t *mark) {
  for (;;) *mark |= 1;
}
