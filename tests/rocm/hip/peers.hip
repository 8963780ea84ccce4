// Two GPUs of one process: copies, peer access, events and kernels that wait for each other.
// `peers trespass` has a kernel write its peer's memory without access.
#include <memory>
#include <string>

#include "../../clients/hip/check.h"

constexpr size_t COUNT = 1 << 16;

__global__ void add(int *to, const int *from) { to[global_id()] += from[global_id()]; }

__global__ void take_turns(unsigned *turn, unsigned own, unsigned end) {
  for (unsigned next = own; next < end; next += 2) {
    while (__hip_atomic_load(turn, __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_SYSTEM) != next) {
    }
    atomicAdd_system(turn, 1);
  }
}

static std::unique_ptr<Device<int>> on(int gpu, const std::vector<int> &values) {
  HIP(hipSetDevice(gpu));
  return std::make_unique<Device<int>>(values);
}

static void expect_multiples(const Device<int> &array, int factor) {
  std::vector<int> values = array.get();
  for (size_t i = 0; i < COUNT; i++) CHECK(values[i] == factor * int(i));
}

static void each_has_its_own_place() {
  int count, can_access;
  char bus[2][32];
  HIP(hipGetDeviceCount(&count));
  CHECK(count >= 2);
  for (int gpu : {0, 1}) {
    HIP(hipDeviceGetPCIBusId(bus[gpu], sizeof bus[gpu], gpu));
    HIP(hipDeviceCanAccessPeer(&can_access, gpu, 1 - gpu));
    CHECK(can_access);
    hipPointerAttribute_t attributes;
    HIP(hipPointerGetAttributes(&attributes, on(gpu, {1})->data));
    CHECK(attributes.device == gpu);
  }
  CHECK(std::string(bus[0]) != bus[1]);
  uint32_t type, hops;
  HIP(hipExtGetLinkTypeAndHopCount(0, 1, &type, &hops));
  std::printf("link of type %u with %u hops\n", type, hops);
}

static void copies_need_no_peer_access() {
  auto first = on(0, counting(COUNT)), second = on(1, std::vector<int>(COUNT));
  HIP(hipMemcpyPeer(second->data, 1, first->data, 0, first->bytes()));
  HIP(hipDeviceSynchronize());
  expect_multiples(*second, 1);
}

// Each GPU in turn adds the other's array to its own, and only events keep them in order.
static void events_order_kernels_on_peers() {
  std::unique_ptr<Device<int>> arrays[2];
  hipStream_t streams[2];
  hipEvent_t events[2];
  for (int gpu : {0, 1}) {
    arrays[gpu] = on(gpu, counting(COUNT));
    HIP(hipDeviceEnablePeerAccess(1 - gpu, 0));
    HIP(hipStreamCreate(&streams[gpu]));
    HIP(hipEventCreate(&events[gpu]));
  }
  for (int step = 0; step < 10; step++) {
    int gpu = step % 2;
    HIP(hipSetDevice(gpu));
    if (step) HIP(hipStreamWaitEvent(streams[gpu], events[1 - gpu], 0));
    add<<<COUNT / 256, 256, 0, streams[gpu]>>>(arrays[gpu]->data, arrays[1 - gpu]->data);
    HIP(hipEventRecord(events[gpu], streams[gpu]));
  }
  HIP(hipEventSynchronize(events[1]));
  expect_multiples(*arrays[0], 89);
  expect_multiples(*arrays[1], 144);
}

static void kernels_wait_for_each_other(unsigned *turn) {
  for (int gpu : {1, 0}) {
    HIP(hipSetDevice(gpu));
    take_turns<<<1, 1>>>(turn, gpu, 100);
  }
  unsigned last;
  for (int gpu : {0, 1}) {
    HIP(hipSetDevice(gpu));
    HIP(hipDeviceSynchronize());
  }
  HIP(hipMemcpy(&last, turn, sizeof last, hipMemcpyDefault));
  CHECK(last == 100);
}

int main(int count, char **) {
  if (count > 1) {
    auto theirs = on(0, counting(64)), own = on(1, counting(64));
    add<<<1, 64>>>(theirs->data, own->data);
    HIP(hipDeviceSynchronize());
    return 0;
  }
  each_has_its_own_place();
  copies_need_no_peer_access();
  events_order_kernels_on_peers();
  unsigned *pinned, *managed;
  HIP(hipHostMalloc(&pinned, sizeof *pinned));
  HIP(hipMallocManaged(&managed, sizeof *managed));
  *pinned = *managed = 0;
  for (unsigned *turn : {pinned, managed}) kernels_wait_for_each_other(turn);
  Device<unsigned> on_device(1);
  kernels_wait_for_each_other(on_device.data);
}
