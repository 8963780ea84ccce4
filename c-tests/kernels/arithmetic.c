// flags: -ffp-contract=off
#include "arithmetic.h"
#include "gpu.h"

KERNEL floats(const float *in, float *out) {
  in += 3 * global_id();
  float_results(in[0], in[1], in[2], out + FLOAT_RESULTS * global_id());
}

KERNEL integers(const uint32_t *in, uint32_t *out) {
  in += 3 * global_id();
  integer_results(in[0], in[1], in[2], out + INTEGER_RESULTS * global_id());
}
