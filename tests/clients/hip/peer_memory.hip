// The kinds of memory and of launches that two GPUs share in HIP 7. The argument chooses one.
#include <hip/hip_cooperative_groups.h>

#include <functional>
#include <map>
#include <string>

#include "check.h"

constexpr size_t COUNT = 1 << 20, BYTES = COUNT * sizeof(int);

__device__ int calls;

__global__ void add_index(int *data) {
  data[global_id()] += global_id();
  if (!global_id()) calls++;
}

__global__ void swap_across(int *words) {
  auto all = cooperative_groups::this_multi_grid();
  words[all.thread_rank()] = all.thread_rank();
  all.sync();
  words[all.size() + all.thread_rank()] = words[all.size() - 1 - all.thread_rank()];
}

static void add_on(int gpu, int *data) {
  HIP(hipSetDevice(gpu));
  add_index<<<COUNT / 256, 256>>>(data);
  HIP(hipDeviceSynchronize());
}

static void expect_twice_the_index(const int *data) {
  std::vector<int> values(COUNT);
  HIP(hipMemcpy(values.data(), data, BYTES, hipMemcpyDefault));
  for (size_t i = 0; i < COUNT; i++) CHECK(values[i] == 2 * int(i));
}

static void both_add_to(int *data) {
  HIP(hipMemset(data, 0, BYTES));
  HIP(hipDeviceSynchronize());
  for (int gpu : {0, 1}) add_on(gpu, data);
  expect_twice_the_index(data);
}

static hipMemAccessDesc access_of(int gpu) {
  return {{hipMemLocationTypeDevice, gpu}, hipMemAccessFlagsProtReadWrite};
}

static void variables() {
  for (int gpu : {0, 1, 1}) {
    HIP(hipSetDevice(gpu));
    add_on(gpu, Device<int>(COUNT).data);
  }
  for (int gpu : {0, 1}) {
    int seen;
    HIP(hipSetDevice(gpu));
    HIP(hipMemcpyFromSymbol(&seen, calls, sizeof seen));
    CHECK(seen == gpu + 1);
  }
}

static void rectangles() {
  Device<int> from(counting(COUNT));
  HIP(hipSetDevice(1));
  Device<int> to(COUNT);
  HIP(hipMemcpy2D(to.data, 2048, from.data, 4096, 2048, 1024, hipMemcpyDeviceToDevice));
  std::vector<int> values = to.get();
  for (int i = 0; i < 512 * 1024; i++) CHECK(values[i] == i / 512 * 1024 + i % 512);
}

static void pool() {
  hipMemPool_t pool;
  int *data;
  hipMemAccessDesc access = access_of(1);
  HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  HIP(hipMemPoolSetAccess(pool, &access, 1));
  HIP(hipMallocAsync(&data, BYTES, 0));
  both_add_to(data);
}

// One range, of which each GPU owns a half.
static void striped() {
  char *range;
  HIP(hipMemAddressReserve((void **)&range, BYTES, 0, nullptr, 0));
  for (int gpu : {0, 1}) {
    hipMemGenericAllocationHandle_t handle;
    hipMemAllocationProp properties = {};
    properties.type = hipMemAllocationTypePinned;
    properties.location = {hipMemLocationTypeDevice, gpu};
    HIP(hipMemCreate(&handle, BYTES / 2, &properties, 0));
    HIP(hipMemMap(range + gpu * BYTES / 2, BYTES / 2, 0, handle, 0));
  }
  hipMemAccessDesc both[] = {access_of(0), access_of(1)};
  HIP(hipMemSetAccess(range, BYTES, both, 2));
  both_add_to((int *)range);
}

static void managed() {
  int *data;
  HIP(hipMallocManaged(&data, BYTES));
  HIP(hipMemAdvise(data, BYTES, hipMemAdviseSetPreferredLocation, 0));
  HIP(hipMemPrefetchAsync(data, BYTES, 1, 0));
  both_add_to(data);
}

static void registered() {
  std::vector<int> values(COUNT);
  HIP(hipHostRegister(values.data(), BYTES, hipHostRegisterPortable));
  both_add_to(values.data());
  HIP(hipHostUnregister(values.data()));
}

static void graph() {
  Device<int> first(COUNT);
  HIP(hipSetDevice(1));
  Device<int> second(COUNT);
  hipStream_t stream;
  hipGraph_t graph;
  hipGraphExec_t executable;
  add_on(0, first.data);
  HIP(hipSetDevice(1));
  HIP(hipStreamCreate(&stream));
  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  HIP(hipMemcpyAsync(second.data, first.data, BYTES, hipMemcpyDeviceToDevice, stream));
  add_index<<<COUNT / 256, 256, 0, stream>>>(second.data);
  HIP(hipStreamEndCapture(stream, &graph));
  HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  HIP(hipGraphLaunch(executable, stream));
  HIP(hipStreamSynchronize(stream));
  expect_twice_the_index(second.data);
}

static void cooperative() {
  constexpr int ITEMS = 2 * 4 * 64;
  int *words;
  HIP(hipHostMalloc(&words, 2 * ITEMS * sizeof *words));
  void *arguments[] = {&words};
  hipLaunchParams launches[2];
  for (int gpu : {0, 1}) {
    launches[gpu] = {(void *)swap_across, 4, 64, arguments, 0, nullptr};
    HIP(hipSetDevice(gpu));
    HIP(hipStreamCreate(&launches[gpu].stream));
  }
  HIP(hipLaunchCooperativeKernelMultiDevice(launches, 2, 0));
  for (auto &launch : launches) HIP(hipStreamSynchronize(launch.stream));
  for (int i = 0; i < ITEMS; i++) CHECK(words[ITEMS + i] == ITEMS - 1 - i);
}

static void limits() {
  size_t free, total;
  void *most, *more;
  for (int gpu : {0, 1}) {
    HIP(hipSetDevice(gpu));
    HIP(hipMemGetInfo(&free, &total));
    HIP(hipMalloc(&most, total / 4 * 3));
    CHECK(hipMalloc(&more, total / 2) == hipErrorOutOfMemory);
  }
}

int main(int count, char **words) {
  const std::map<std::string, std::function<void()>> cases = {
      {"variables", variables}, {"rectangles", rectangles},   {"pool", pool},
      {"striped", striped},     {"managed", managed},         {"registered", registered},
      {"graph", graph},         {"cooperative", cooperative}, {"limits", limits}};
  CHECK(count == 2);
  cases.at(words[1])();
}
