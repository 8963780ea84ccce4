// AQL packets, signals, a ring and a kernel descriptor, written out from their specifications.
#pragma once

#include "gpu.h"

enum PacketType : uint16_t {
  VENDOR = 0,
  INVALID = 1,
  DISPATCH = 2,
  BARRIER_AND = 3,
  BARRIER_OR = 5
};

struct DispatchPacket {
  uint16_t header = DISPATCH, dimensions = 0;
  uint16_t workgroup_size[3] = {}, reserved = 0;
  uint32_t grid_size[3] = {};
  uint32_t private_segment_size = 0, group_segment_size = 0;
  uint64_t kernel_object = 0, kernarg_address = 0, reserved_too = 0, completion_signal = 0;
};

struct ClusterDispatchPacket {
  uint16_t header = VENDOR;
  uint8_t format = 3, dimensions = 1;
  uint16_t workgroup_size[3] = {}, reserved = 0;
  uint32_t clusters_x = 0;
  uint16_t clusters_y = 0, clusters_z = 0;
  uint8_t cluster_size[3] = {}, hint = 0;
  uint32_t private_segment_size = 0, group_segment_size = 0;
  uint64_t kernel_object = 0, kernarg_address = 0, dependency = 0, completion_signal = 0;
};

struct BarrierPacket {
  uint64_t header;
  uint64_t dependencies[5];
  uint64_t reserved, completion_signal;
};

struct BarrierValuePacket {
  uint16_t header = VENDOR, format = 2;
  uint64_t signal = 0;
  int64_t value = 0, mask = -1;
  enum : uint32_t { EQUAL, NOT_EQUAL, LESS, AT_LEAST } condition = EQUAL;
  uint32_t reserved[5] = {};
  uint64_t completion_signal = 0;
};

struct Signal {
  int64_t kind, value;
  uint64_t mailbox, event, start_time, end_time, queue, reserved;
};

inline Buffer<Signal> new_signal(Gpu &gpu, int64_t value) {
  return gpu.copy_of<Signal>({{1, value}});
}

// As sparse as producers leave it: only x, and no number of dimensions.
inline DispatchPacket dispatch(uint64_t kernel_object, uint32_t items, uint16_t group,
                               uint64_t kernarg_address = 0, uint64_t completion_signal = 0) {
  DispatchPacket packet;
  packet.workgroup_size[0] = group;
  packet.grid_size[0] = items;
  packet.kernel_object = kernel_object;
  packet.kernarg_address = kernarg_address;
  packet.completion_signal = completion_signal;
  return packet;
}

inline uint64_t kernargs(Gpu &gpu, const std::vector<uint64_t> &words) {
  return gpu.copy_of(words).address;
}

class Queue {
public:
  Buffer<DispatchPacket> ring;
  Buffer<uint64_t> indices;
  rj_vm_queue_t id;

  explicit Queue(Gpu &gpu, rj_vm_queue_options_t options = {}, uint32_t packets = 64)
      : ring(gpu.zeros<DispatchPacket>(packets)), indices(gpu.zeros<uint64_t>(2)), vm(gpu.vm) {
    options.struct_size = sizeof options;
    options.ring_address = ring.address;
    options.packets = packets;
    options.read_index_address = indices.at(0);
    options.write_index_address = indices.at(1);
    require(rj_vm_queue_create(vm, &options, &id));
  }

  uint64_t &read_index() { return indices[0]; }
  uint64_t &write_index() { return indices[1]; }

  template <class Packet> void push(const Packet &packet) {
    static_assert(sizeof packet == 64);
    require(rj_vm_memory_write(vm, ring.at(write_index() % ring.size), &packet, sizeof packet));
    __atomic_fetch_add(&write_index(), 1, __ATOMIC_RELEASE);
  }

private:
  rj_vm_t *vm;
};

inline rj_vm_queue_options_t on_xcd(uint32_t xcd, uint32_t workgroup_id_offset = 0) {
  rj_vm_queue_options_t options{};
  options.flags = ROCJITSU_VM_QUEUE_BIND_XCD;
  options.xcd = xcd;
  options.workgroup_id_offset = workgroup_id_offset;
  return options;
}

struct Descriptor {
  uint32_t lds_bytes, scratch_bytes, kernarg_bytes, reserved;
  int64_t entry_offset;
  uint32_t reserved_too[5], rsrc3, rsrc1, rsrc2;
  uint16_t properties, preload;
  uint32_t reserved_last;
};
static_assert(sizeof(Descriptor) == 64);

constexpr uint32_t S_ENDPGM = 0xbf810000;

// A kernel with no ELF file. Its code follows the descriptor, so the entry is not 256-aligned. It
// asks for 256 VGPRs, 104 SGPRs, and two user SGPRs that no bit enables.
struct BareKernel {
  Descriptor descriptor{0, 0, 0, 0, sizeof descriptor, {}, 0, 31 | 12 << 6, 2 << 1};
  uint32_t code[4] = {S_ENDPGM};
};

inline Buffer<BareKernel> place(Gpu &gpu, const BareKernel &kernel,
                                rj_vm_access_t access = ROCJITSU_VM_ACCESS_ALL) {
  Buffer<BareKernel> buffer = gpu.zeros<BareKernel>(1, access);
  buffer[0] = kernel;
  return buffer;
}
