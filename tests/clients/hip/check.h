// A client is a program that checks itself against the CPU, and exits with 1 at the first fault.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

#define CHECK(condition)                                                                           \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      std::fprintf(stderr, "%s:%d: %s is false\n", __FILE__, __LINE__, #condition);                \
      std::exit(1);                                                                                \
    }                                                                                              \
  } while (0)

#define HIP(call)                                                                                  \
  do {                                                                                             \
    if (hipError_t error = (call)) {                                                               \
      std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, hipGetErrorName(error));             \
      std::exit(1);                                                                                \
    }                                                                                              \
  } while (0)

__device__ inline unsigned global_id() { return blockIdx.x * blockDim.x + threadIdx.x; }

inline std::vector<int> counting(size_t count, int first = 0) {
  std::vector<int> numbers(count);
  std::iota(numbers.begin(), numbers.end(), first);
  return numbers;
}

// An array in device memory.
template <class T> struct Device {
  T *data;
  size_t count;

  explicit Device(const std::vector<T> &values) : count(values.size()) {
    HIP(hipMalloc(&data, bytes()));
    HIP(hipMemcpy(data, values.data(), bytes(), hipMemcpyHostToDevice));
  }
  explicit Device(size_t zeros) : Device(std::vector<T>(zeros)) {}
  Device(const Device &) = delete;
  ~Device() { HIP(hipFree(data)); }

  size_t bytes() const { return count * sizeof(T); }

  std::vector<T> get() const {
    std::vector<T> values(count);
    HIP(hipGetLastError());
    HIP(hipMemcpy(values.data(), data, bytes(), hipMemcpyDeviceToHost));
    return values;
  }
};
