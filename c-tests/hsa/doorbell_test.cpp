// Doorbells that are rung by a plain store, with no call of the runtime.
#include "runtime.h"

#include <hsa/amd_hsa_signal.h>

namespace {

using Doorbells = Runtime;

volatile uint64_t *doorbell_of(const hsa_queue_t *queue) {
  return reinterpret_cast<amd_signal_t *>(queue->doorbell_signal.handle)->hardware_doorbell_ptr;
}

TEST_F(Doorbells, TheHostRingsThroughThePointer) {
  hsa_queue_t *queue = new_queue(4);
  uint32_t *log = allocate(16);
  const auto append = kernel("hsa", "append");
  for (uint32_t turn = 1; turn < 10; turn++) {
    const auto packet = dispatch(append, 1, log, turn);
    const uint64_t index = enqueue(queue, packet);
    ASSERT_TRUE(turn > 1 || stays_pending(packet.completion_signal));
    *doorbell_of(queue) = index;
    ASSERT_EQ(wait_for_zero(packet.completion_signal), 0);
    EXPECT_EQ(log[turn], turn);
  }
}

TEST_F(Doorbells, AKernelRingsAnotherQueue) {
  hsa_queue_t *target = new_queue();
  uint32_t *log = allocate(2);
  const auto packet = dispatch(kernel("hsa", "append"), 1, log, 42u);
  run(new_queue(),
      dispatch(kernel("hsa", "ring"), 1, doorbell_of(target), enqueue(target, packet)));
  ASSERT_EQ(wait_for_zero(packet.completion_signal), 0);
  EXPECT_EQ(log[1], 42u);
}

} // namespace
