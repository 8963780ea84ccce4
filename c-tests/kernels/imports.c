// Needs a variable that the program or another code object defines.
#include "gpu.h"

extern __attribute__((visibility("default"))) uint32_t total;

KERNEL read_total(uint32_t *out) { *out = total; }
