// A workgroup's waves keep the order of their accesses, as they do on hardware.
#include "support/gpu.h"

namespace {

struct VmInStep : OnEachTarget {
  void expect_in_step(const char *name, uint64_t budget = BUDGET) {
    Buffer<uint32_t> out = gpu.zeros(257);
    Launch launch(gpu.kernel("in_step", name), {256}, {256}, {out.address, 77});
    gpu.submit(launch);
    while (gpu.step(budget).activity != ROCJITSU_VM_ACTIVITY_IDLE)
      ASSERT_LT(gpu.info().instructions, BUDGET) << name;
    EXPECT_EQ(std::count(out.data, out.data + 256, 77), 256) << name;
  }
};

INSTANTIATE_TEST_SUITE_P(, VmInStep,
                         testing::Values(GFX900, GFX90A, GFX950, GFX1030, GFX1100, GFX1201,
                                         GFX1250),
                         testing::PrintToStringParamName());

TEST_P(VmInStep, AWriteWaitsForEarlierReads) {
  for (const char *name :
       {"pivot", "slow_readers", "by_atomic", "by_flat_store", "without_barriers"})
    for (uint64_t budget : {BUDGET, uint64_t{7}}) expect_in_step(name, budget);
}

TEST_P(VmInStep, TheFirstGlobalWriteBetweenBarriersWaitsForEarlierReads) {
  for (const char *name : {"global_pivot", "both_pivots"})
    for (uint64_t budget : {BUDGET, uint64_t{7}}) expect_in_step(name, budget);
}

TEST_P(VmInStep, AReadWaitsForEarlierWrites) { expect_in_step("write_first"); }

TEST_P(VmInStep, WavesThatPollDoNotHoldUpTheirWriter) { expect_in_step("poll"); }

} // namespace
