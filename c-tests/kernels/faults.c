// Kernels that go wrong. In the first three, only the work-item `culprit` uses `wild`.
#include "gpu.h"

KERNEL wild_load(uint32_t *tame, uint32_t *wild, uint32_t culprit) {
  tame[global_id()] = *(global_id() == culprit ? wild : tame + global_id()) + 1;
}

KERNEL wild_store(uint32_t *tame, uint32_t *wild, uint32_t culprit) {
  *(global_id() == culprit ? wild : tame + global_id()) = 1;
}

KERNEL wild_atomic(uint32_t *tame, uint32_t *wild, uint32_t culprit) {
  __atomic_fetch_add(global_id() == culprit ? wild : tame + global_id(), 1, __ATOMIC_RELAXED);
}

KERNEL jump(uint64_t target) { __asm__ volatile("s_setpc_b64 %0" : : "s"(target)); }

KERNEL invalid_word(void) { __asm__ volatile("s_nop 0\n.long 0xffffffff"); }

KERNEL trap(void) { __builtin_trap(); }

KERNEL endless(void) { __asm__ volatile("s_branch -1"); }
