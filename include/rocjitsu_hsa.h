// hsa_amd_queue_create, for HSA headers that are older than it. With newer ones this adds nothing.
// SPDX-License-Identifier: MIT

#ifndef ROCJITSU_HSA_H
#define ROCJITSU_HSA_H

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#ifndef HSA_AMD_QUEUE_CREATE_DESC_VERSION
#define HSA_AMD_QUEUE_CREATE_DESC_VERSION 1

// For sdma_engine_id: the runtime chooses.
#define HSA_AMD_SDMA_ENGINE_ID_ANY UINT32_MAX
// For private_segment_size: as much scratch as each dispatch needs.
#define HSA_AMD_PRIVATE_SEGMENT_SIZE_DEFAULT UINT32_MAX

#ifdef __cplusplus
extern "C" {
#endif

// Where the ring and the hsa_queue_t are placed. The flags can be combined. ROCm 7 has these.
#if HSA_AMD_INTERFACE_VERSION_MINOR < 8
typedef enum {
  HSA_AMD_QUEUE_CREATE_SYSTEM_MEM = 0,
  HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF = 1,
  HSA_AMD_QUEUE_CREATE_DEVICE_MEM_QUEUE_DESCRIPTOR = 2
} hsa_amd_queue_create_flag_t;
#endif

typedef enum {
  HSA_AMD_QUEUE_ENGINE_COMPUTE = 0,
  HSA_AMD_QUEUE_ENGINE_SDMA = 1,
  HSA_AMD_QUEUE_ENGINE_AIE = 2
} hsa_amd_queue_engine_t;

typedef struct hsa_amd_compute_queue_params_s {
  // A bit for each compute unit that the queue may use, or NULL for all.
  const uint32_t *cu_mask;
  hsa_queue_type32_t type;
  uint32_t private_segment_size;
  // The bits in cu_mask: a multiple of 32, and 0 with NULL.
  uint32_t cu_mask_count;
  uint32_t reserved[3];
} hsa_amd_compute_queue_params_t;

typedef struct hsa_amd_sdma_queue_params_s {
  uint32_t sdma_engine_id;
  uint32_t reserved[7];
} hsa_amd_sdma_queue_params_t;

typedef struct hsa_amd_aie_queue_params_s {
  uint32_t reserved[8];
} hsa_amd_aie_queue_params_t;

// One queue to create. Start from zeros: traffic_class and all that is reserved must stay so.
typedef struct hsa_amd_queue_create_desc_s {
  // HSA_AMD_QUEUE_CREATE_DESC_VERSION.
  uint16_t version;
  // Bits of hsa_amd_queue_create_flag_t.
  uint16_t flags;
  // An hsa_amd_queue_engine_t, which selects the member of `engine`.
  uint8_t engine_type;
  uint8_t reserved_header[3];
  // A power of two. The new queue's `size` counts packets for compute, and bytes for SDMA.
  uint32_t queue_size_bytes;
  hsa_amd_queue_priority_t priority;
  // Hears of a compute queue's faults. With NULL, a fault ends the process.
  void (*callback)(hsa_status_t status, hsa_queue_t *source, void *data);
  void *callback_data;
  // The result: the queue, for hsa_queue_destroy, or NULL.
  hsa_queue_t *queue;
  union {
    hsa_amd_compute_queue_params_t compute;
    hsa_amd_sdma_queue_params_t sdma;
    hsa_amd_aie_queue_params_t aie;
    uint8_t reserved[32];
  } engine;
  uint32_t traffic_class;
  uint8_t reserved[20];
} hsa_amd_queue_create_desc_t;

// Creates a queue for each descriptor that is valid, and returns the first error, if any.
hsa_status_t HSA_API hsa_amd_queue_create(hsa_agent_t agent, hsa_amd_queue_create_desc_t *descs,
                                          uint32_t num_descs);

#ifdef __cplusplus
}
#endif

#endif // HSA_AMD_QUEUE_CREATE_DESC_VERSION
#endif // ROCJITSU_HSA_H
