// Copies, fills, and each kind of memory.
#include "check.h"

#include <algorithm>
#include <cstring>

__device__ int table[8] = {3, 1, 4, 1, 5, 9, 2, 6};
__constant__ int scale;
__managed__ int shared_total = 100;

__global__ void add(int *values, int amount, unsigned count) {
  if (global_id() < count) values[global_id()] += amount;
}

__global__ void scale_table() {
  table[threadIdx.x] *= scale;
  atomicAdd(&shared_total, table[threadIdx.x]);
}

// The largest is locked by HIP, and not staged.
void copies() {
  for (size_t count : {1, 3, 1000, 300'001, 20 << 20}) {
    Device<int> first(counting(count)), second(count);
    HIP(hipMemcpy(second.data, first.data, first.bytes(), hipMemcpyDeviceToDevice));
    CHECK(second.get() == counting(count));
  }
}

void unaligned_copies_and_fills() {
  std::vector<unsigned char> expected(5000);
  std::iota(expected.begin(), expected.end(), 0);
  Device<unsigned char> bytes(expected);
  HIP(hipMemcpy(bytes.data + 3001, bytes.data + 2, 777, hipMemcpyDeviceToDevice));
  std::memcpy(&expected[3001], &expected[2], 777);
  HIP(hipMemset(bytes.data + 13, 0xab, 1001));
  std::memset(&expected[13], 0xab, 1001);
  HIP(hipMemsetD16(bytes.data + 2002, 0x0707, 33));
  std::memset(&expected[2002], 7, 66);
  HIP(hipMemsetD32(bytes.data + 4000, 0x09090909, 250));
  std::memset(&expected[4000], 9, 1000);
  CHECK(bytes.get() == expected);
}

void rectangles() {
  const size_t width = 37, height = 21, row = width * sizeof(int);
  std::vector<int> source = counting(width * height), result(source.size(), -1);
  int *first, *second;
  size_t pitch;
  HIP(hipMallocPitch((void **)&first, &pitch, row, height));
  HIP(hipMallocPitch((void **)&second, &pitch, row, height));
  HIP(hipMemcpy2D(first, pitch, source.data(), row, row, height, hipMemcpyHostToDevice));
  HIP(hipMemset2D(second, pitch, 0, row, height));
  HIP(hipMemcpy2D(second + 2, pitch, first + 5, pitch, 40, 7, hipMemcpyDeviceToDevice));
  HIP(hipMemcpy2D(result.data(), row, second, pitch, row, height, hipMemcpyDeviceToHost));
  for (size_t y = 0; y < height; y++)
    for (size_t x = 0; x < width; x++)
      CHECK(result[y * width + x] == (y < 7 && x >= 2 && x < 12 ? source[y * width + x + 3] : 0));
  HIP(hipFree(first));
  HIP(hipFree(second));
}

void check_in_place(int *host, int *device, unsigned count) {
  std::iota(host, host + count, 0);
  add<<<(count + 255) / 256, 256>>>(device, 5, count);
  HIP(hipDeviceSynchronize());
  CHECK(std::vector<int>(host, host + count) == counting(count, 5));
}

void host_memory() {
  const unsigned count = 10'007;
  int *managed, *pinned, *mapped;
  HIP(hipMallocManaged(&managed, count * sizeof(int)));
  check_in_place(managed, managed, count);
  HIP(hipFree(managed));

  HIP(hipHostMalloc(&pinned, count * sizeof(int)));
  check_in_place(pinned, pinned, count);
  Device<int> copy(count);
  HIP(hipMemcpyAsync(copy.data, pinned, copy.bytes(), hipMemcpyHostToDevice));
  CHECK(copy.get() == counting(count, 5));
  HIP(hipHostFree(pinned));

  std::vector<int> own(count);
  HIP(hipHostRegister(own.data(), count * sizeof(int), hipHostRegisterMapped));
  HIP(hipHostGetDevicePointer((void **)&mapped, own.data(), 0));
  check_in_place(own.data(), mapped, count);
  HIP(hipHostUnregister(own.data()));
}

void symbols() {
  int three = 3;
  std::vector<int> result(8);
  HIP(hipMemcpyToSymbol(HIP_SYMBOL(scale), &three, sizeof three));
  scale_table<<<1, 8>>>();
  HIP(hipMemcpyFromSymbol(result.data(), HIP_SYMBOL(table), 8 * sizeof(int)));
  CHECK((result == std::vector<int>{9, 3, 12, 3, 15, 27, 6, 18}));
  CHECK(shared_total == 193);
}

void accounting() {
  size_t before, after, total;
  void *block;
  HIP(hipMemGetInfo(&before, &total));
  HIP(hipMalloc(&block, 1 << 30));
  HIP(hipMemGetInfo(&after, &total));
  CHECK(before - after == 1 << 30);
  HIP(hipFree(block));
  CHECK(hipMalloc(&block, total + 1) == hipErrorOutOfMemory);
}

int main() {
  copies();
  unaligned_copies_and_fills();
  rectangles();
  host_memory();
  symbols();
  accounting();
}
