// Counts the lanes that load, store or update memory, by the direction of the access.
#include <rocjitsu_probe.h>

RJ_PROBE(count_lanes) {
  if (!RJ_PROBE_IS_SCALAR(access))
    rj_probe_count(RJ_PROBE_DIRECTION(access), __builtin_popcountll(exec));
}
