// flags: -Iinclude -fstack-size-section
// targets: gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1201 gfx1250
// Probes for the patcher's tests.
#include <rocjitsu_probe.h>

RJ_PROBE(count) { rj_probe_count(site, 1); }

// A row for each site: the access, EXEC, and each lane's address.
RJ_PROBE(record) {
  rj_probe_word_t *row = rj_probe_words() + 66 * site;
  row[0] = access, row[1] = exec, row[2 + rj_probe_rank(-1)] = address;
}

RJ_PROBE_EXPORT void take(rj_probe_word_t *out, uint32_t constant, uint32_t a, uint32_t b) {
  out += 3 * rj_probe_rank(-1);
  out[0] = constant, out[1] = a, out[2] = b;
}

static const uint32_t primes[] = {2, 3, 5, 7, 11, 13, 17, 19};

__attribute__((noinline)) static uint32_t sum_of(volatile uint32_t *values, uint32_t count) {
  uint32_t sum = 0;
  for (uint32_t i = 0; i < count; i++) sum += values[i];
  return sum;
}

// Adds 77, with a stack, a helper and constants.
RJ_PROBE(deep) {
  volatile uint32_t copies[8];
  for (uint32_t i = 0; i < 8; i++) copies[i] = primes[(i + site) % 8];
  rj_probe_count(site, sum_of(copies, 8));
}

// The compiler is told nothing, so it saves nothing.
RJ_PROBE(destroy) {
  __asm__ volatile(".set number, 0\n"
                   ".rept 48\n"
                   "v_mov_b32 v[number], -3\n"
                   ".if number != 30 && number != 31\n"
                   "s_mov_b32 s[number], -5\n"
                   ".endif\n"
                   ".set number, number + 1\n"
                   ".endr\n"
#if defined __gfx908__ || defined __gfx90a__ || defined __gfx942__ || defined __gfx950__
                   "v_accvgpr_write_b32 a0, -7\n"
                   "v_accvgpr_write_b32 a3, -7\n"
#endif
                   "s_mov_b32 vcc_lo, -9\n"
                   "s_mov_b32 vcc_hi, -9\n"
                   "s_mov_b32 m0, -9\n"
                   "s_mov_b32 exec_lo, 6\n"
                   "s_cselect_b32 s0, 0, 1\n"
                   "s_cmp_lg_u32 s0, 0");
}

// Counts the calls of each work-item, in a grid of 2 x 3 x 2 workgroups of 8 x 3 x 2.
RJ_PROBE(identify) {
  const uint32_t group =
      rj_probe_workgroup_id(0) + 2 * (rj_probe_workgroup_id(1) + 3 * rj_probe_workgroup_id(2));
  const uint32_t item =
      rj_probe_workitem_id(0) + 8 * (rj_probe_workitem_id(1) + 3 * rj_probe_workitem_id(2));
  __atomic_fetch_add(rj_probe_words() + 48 * group + item, 1, __ATOMIC_RELAXED);
}

RJ_PROBE(nosy) { rj_probe_count(__builtin_amdgcn_workgroup_size_x(), 1); }
