// hsa_amd_queue_create: placements, batches and the order of its checks.

#include "descriptors.h"
#include "runtime.h"

namespace {

using QueueCreate = Runtime;
using Desc = hsa_amd_queue_create_desc_t;
constexpr auto COMPUTE = HSA_AMD_QUEUE_ENGINE_COMPUTE, SDMA = HSA_AMD_QUEUE_ENGINE_SDMA;

TEST_F(QueueCreate, ABatchHasEveryPlacementAndEngine) {
  std::vector<Desc> descs;
  for (uint16_t flags = 0; flags < 4; flags++)
    descs.insert(descs.end(), {described(COMPUTE, flags), described(SDMA, flags)});
  MUST(hsa_amd_queue_create(gpu, descs.data(), descs.size()));
  for (Desc &desc : descs) {
    hsa_amd_pointer_info_t ring{sizeof ring};
    MUST(hsa_amd_pointer_info(desc.queue->base_address, &ring, nullptr, nullptr, nullptr));
    EXPECT_EQ(ring.agentOwner.handle,
              (desc.flags & HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF ? gpu : cpu).handle);
    EXPECT_NE(desc.queue->doorbell_signal.handle, 0u);
    if (desc.engine_type == COMPUTE) {
      EXPECT_EQ(desc.queue->size, 16u);
      expect_squares(desc.queue);
    } else {
      EXPECT_EQ(desc.queue->size, 1024u);
      EXPECT_EQ(desc.queue->type, HSA_QUEUE_TYPE_SINGLE);
      EXPECT_EQ(desc.queue->features, 0u);
    }
    MUST(hsa_queue_destroy(desc.queue));
  }
}

TEST_F(QueueCreate, TheSmallestQueueHasOnePacketAndAMask) {
  uint32_t mask = 0b110, reported;
  Desc desc = described(COMPUTE);
  desc.queue_size_bytes = 64, desc.priority = HSA_AMD_QUEUE_PRIORITY_HIGH;
  desc.engine.compute.cu_mask = &mask, desc.engine.compute.cu_mask_count = 32;
  MUST(hsa_amd_queue_create(gpu, &desc, 1));
  expect_squares(desc.queue);
  MUST(hsa_amd_queue_cu_get_mask(desc.queue, 32, &reported));
  EXPECT_EQ(reported, mask);
}

TEST_F(QueueCreate, EachBadFieldIsRefused) {
  static const uint32_t one = 1;
#define SPOIL(engine, change)                                                                      \
  {                                                                                                \
    engine, [](Desc &d) { change; }, #change                                                       \
  }
  const std::tuple<hsa_amd_queue_engine_t, void (*)(Desc &), const char *> cases[] = {
      SPOIL(COMPUTE, d.version = 2),
      SPOIL(COMPUTE, d.queue_size_bytes = 0),
      SPOIL(COMPUTE, d.queue_size_bytes = 192),
      SPOIL(COMPUTE, d.queue_size_bytes = 32),
      SPOIL(COMPUTE, std::memset(&d.priority, 0xff, 4)),
      SPOIL(COMPUTE, d.traffic_class = 1),
      SPOIL(COMPUTE, d.reserved_header[2] = 1),
      SPOIL(COMPUTE, d.reserved[19] = 1),
      SPOIL(COMPUTE, d.engine_type = 3),
      SPOIL(COMPUTE, d.engine.compute.reserved[2] = 1),
      SPOIL(COMPUTE, d.engine.compute.type = 3),
      SPOIL(COMPUTE, d.engine.compute.cu_mask = &one),
      SPOIL(COMPUTE, d.engine.compute.cu_mask_count = 32),
      SPOIL(COMPUTE, (d.engine.compute.cu_mask = &one, d.engine.compute.cu_mask_count = 1)),
      SPOIL(SDMA, d.engine.sdma.reserved[6] = 1),
      SPOIL(SDMA, d.engine.sdma.sdma_engine_id = 2),
  };
  for (auto [engine, spoil, text] : cases) {
    Desc desc = described(engine);
    desc.queue = reinterpret_cast<hsa_queue_t *>(this);
    spoil(desc);
    EXPECT_HSA(hsa_amd_queue_create(gpu, &desc, 1), INVALID_ARGUMENT) << text;
    EXPECT_EQ(desc.queue, nullptr) << text;
  }
}

TEST_F(QueueCreate, TheEarlierCheckWins) {
  Desc desc = described(SDMA);
  EXPECT_HSA(hsa_amd_queue_create({}, nullptr, 1), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_queue_create({}, &desc, 0), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_queue_create({}, &desc, 1), INVALID_AGENT);
  desc.engine.sdma.sdma_engine_id = 99;
  EXPECT_HSA(hsa_amd_queue_create(cpu, &desc, 1), INVALID_AGENT);
  desc.engine.sdma.reserved[0] = 1;
  EXPECT_HSA(hsa_amd_queue_create(cpu, &desc, 1), INVALID_ARGUMENT);
  desc.engine_type = HSA_AMD_QUEUE_ENGINE_AIE;
  EXPECT_HSA(hsa_amd_queue_create(gpu, &desc, 1), INVALID_QUEUE_CREATION);
  desc.traffic_class = 1;
  EXPECT_HSA(hsa_amd_queue_create(gpu, &desc, 1), INVALID_ARGUMENT);
  desc = described(COMPUTE, HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF);
  desc.engine.compute.cu_mask_count = 1;
  EXPECT_HSA(hsa_amd_queue_create(cpu, &desc, 1), INVALID_QUEUE_CREATION);
  MUST(hsa_shut_down());
  EXPECT_HSA(hsa_amd_queue_create({}, nullptr, 0), NOT_INITIALIZED);
  MUST(hsa_init());
}

TEST_F(QueueCreate, AFailureDoesNotStopTheBatch) {
  Desc descs[] = {described(COMPUTE), described(HSA_AMD_QUEUE_ENGINE_AIE), described(COMPUTE),
                  described(COMPUTE)};
  descs[2].queue_size_bytes = 3;
  EXPECT_HSA(hsa_amd_queue_create(gpu, descs, 4), INVALID_QUEUE_CREATION);
  EXPECT_TRUE(!descs[1].queue && !descs[2].queue);
  expect_squares(descs[0].queue);
  expect_squares(descs[3].queue);
}

} // namespace
