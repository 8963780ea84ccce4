// The probes of `rocjitsu run --tool`. `make probes` builds the code objects beside this file.
#include <rocjitsu_probe.h>

// Called with every lane on, so that it also counts a block that no lane is active in.
RJ_PROBE(block_count) { rj_probe_count(site, 1); }

// Word 0 counts the words that records have asked for, and word 1 the records that did not fit.
// A record is the site and the access, then the lanes, then an address for each of those.
RJ_PROBE(memory_trace) {
  enum { ASKED, DROPPED, HEADER };
  const uint64_t lanes = RJ_PROBE_IS_SCALAR(access) ? 1 : exec;
  if (!lanes || !access) return;
  const uint64_t words = 2 + __builtin_popcountll(lanes), start = rj_probe_count(ASKED, words);
  const uint32_t low = __builtin_amdgcn_readfirstlane(start);
  const uint32_t high = __builtin_amdgcn_readfirstlane(start >> 32);
  const uint64_t place = HEADER + ((uint64_t)high << 32 | low);
  if (place + words > rj_probe_buffer.words) {
    rj_probe_count(DROPPED, 1);
    return;
  }
  rj_probe_word_t *record = rj_probe_words() + place;
  if (lanes >> rj_probe_rank(-1) & 1) {
    record[2 + rj_probe_rank(lanes)] = address;
    record[0] = (uint64_t)access << 32 | site;
    record[1] = lanes;
  }
}
