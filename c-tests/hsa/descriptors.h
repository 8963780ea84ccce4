// Valid descriptors for hsa_amd_queue_create.
#pragma once

#include <rocjitsu_hsa.h>

inline hsa_amd_queue_create_desc_t described(hsa_amd_queue_engine_t engine, uint16_t flags = 0) {
  hsa_amd_queue_create_desc_t desc{HSA_AMD_QUEUE_CREATE_DESC_VERSION, flags, uint8_t(engine)};
  desc.queue_size_bytes = 1024;
  desc.priority = HSA_AMD_QUEUE_PRIORITY_NORMAL;
  if (engine == HSA_AMD_QUEUE_ENGINE_SDMA)
    desc.engine.sdma.sdma_engine_id = HSA_AMD_SDMA_ENGINE_ID_ANY;
  else
    desc.engine.compute.private_segment_size = HSA_AMD_PRIVATE_SEGMENT_SIZE_DEFAULT;
  return desc;
}
