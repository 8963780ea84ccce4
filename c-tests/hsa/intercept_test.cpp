// Queues whose packets tools rewrite, and counted queues.
#include "newer.h"

namespace {

using Packet = hsa_kernel_dispatch_packet_t;
using Writer = void (*)(const void *, uint64_t);
using Handler = void (*)(const Packet *, uint64_t, uint64_t, void *, Writer);

struct Intercept : Runtime {
  hsa_queue_t *intercepted(void (*callback)(hsa_status_t, hsa_queue_t *, void *) = nullptr) {
    hsa_queue_t *queue;
    MUST(call("hsa_amd_queue_intercept_create", gpu, 64, HSA_QUEUE_TYPE_MULTI, callback, this, 0, 0,
              &queue));
    return queue;
  }

  static void add(hsa_queue_t *queue, Handler handler, void *data) {
    MUST(call("hsa_amd_queue_intercept_register", queue, handler, data));
  }

  // Puts the packet that is its data before each other.
  static void prefix(const Packet *packets, uint64_t count, uint64_t, void *data, Writer write) {
    write(data, 1);
    write(packets, count);
  }

  hsa_queue_t *stopped = nullptr;
  hsa_signal_t told;
};

TEST_F(Intercept, WithNoHandlerItIsAQueueLikeAnother) {
  hsa_queue_t *queue = intercepted();
  expect_squares(queue);
  MUST(hsa_queue_destroy(queue));
  EXPECT_EQ(call("hsa_amd_queue_intercept_register", new_queue(), prefix, nullptr),
            HSA_STATUS_ERROR_INVALID_QUEUE);
}

TEST_F(Intercept, TheLastHandlerGetsPacketsFirst) {
  hsa_queue_t *queue = intercepted();
  uint32_t *log = allocate(8);
  const auto append = kernel("hsa", "append");
  Packet first = dispatch(append, 1, log, 1), second = dispatch(append, 1, log, 2);
  add(queue, prefix, &first);
  add(queue, prefix, &second);
  run(queue, dispatch(append, 1, log, 3));
  EXPECT_EQ(std::vector(log, log + 5), (std::vector<uint32_t>{4, 1, 2, 1, 3}));
}

TEST_F(Intercept, AHandlerMayWriteMoreThanTheRingHolds) {
  hsa_queue_t *queue = intercepted();
  uint32_t *log = allocate(1001);
  hsa_barrier_and_packet_t gate{HSA_PACKET_TYPE_BARRIER_AND};
  gate.dep_signal[0] = new_signal();
  submit(queue, gate);
  add(
      queue,
      [](const Packet *packet, uint64_t, uint64_t, void *, Writer write) {
        for (int i = 0; i < 1000; i++) write(packet, 1);
      },
      nullptr);
  const Packet packet = dispatch(kernel("hsa", "append"), 1, log, 1);
  hsa_signal_store_relaxed(packet.completion_signal, 1000);
  submit(queue, packet);
  hsa_signal_store_screlease(gate.dep_signal[0], 0);
  EXPECT_EQ(wait_for_zero(packet.completion_signal), 0);
  EXPECT_EQ(log[0], 1000u);
}

TEST_F(Intercept, AMarkerIsToldThePlaceOfTheNextPacket) {
  struct Marker {
    uint64_t header = 0xfe << 16;
    void (*tell)(const Marker *, hsa_queue_t *, uint64_t);
    std::vector<uint64_t> *places;
    uint64_t rest[5];
  } marker;
  std::vector<uint64_t> places;
  marker.tell = [](const Marker *own, hsa_queue_t *, uint64_t place) {
    own->places->push_back(place);
  };
  marker.places = &places;
  hsa_queue_t *queue = intercepted();
  add(queue, prefix, &marker);
  for (int i = 0; i < 3; i++) run(queue, dispatch(kernel("hsa", "nothing"), 1));
  EXPECT_EQ(places, (std::vector<uint64_t>{0, 1, 2}));
}

TEST_F(Intercept, AFaultNamesTheProgramsQueue) {
  told = new_signal();
  hsa_queue_t *queue = intercepted([](hsa_status_t, hsa_queue_t *source, void *data) {
    auto *test = static_cast<Intercept *>(data);
    test->stopped = source;
    hsa_signal_store_screlease(test->told, 0);
  });
  Packet packet = dispatch(kernel("hsa", "nothing"), 1);
  packet.kernel_object = 0;
  testing::internal::CaptureStderr();
  submit(queue, packet);
  EXPECT_EQ(wait_for_zero(told), 0);
  testing::internal::GetCapturedStderr();
  EXPECT_EQ(stopped, queue);
}

TEST_F(Intercept, CountedQueuesShareOnceThereAreFour) {
  std::vector<hsa_queue_t *> queues(6);
  for (auto &queue : queues)
    MUST(call("hsa_amd_counted_queue_acquire", gpu, HSA_QUEUE_TYPE_MULTI,
              HSA_AMD_QUEUE_PRIORITY_NORMAL, nullptr, nullptr, 0l, &queue));
  EXPECT_EQ(queue_info<uint32_t>(queues[0], HARDWARE_ID),
            queue_info<uint32_t>(queues[4], HARDWARE_ID));
  EXPECT_EQ(queue_info<uint32_t>(queues[1], USE_COUNT), 2u);
  EXPECT_EQ(queue_info<uint32_t>(queues[2], USE_COUNT), 1u);
  EXPECT_EQ(queue_info<int32_t>(new_queue(), USE_COUNT), -1);
  expect_squares(queues[5]);
  MUST(call("hsa_amd_counted_queue_release", queues[5]));
  EXPECT_EQ(queue_info<uint32_t>(queues[1], USE_COUNT), 1u);
  EXPECT_EQ(call("hsa_amd_counted_queue_release", queues[5]), HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

} // namespace
