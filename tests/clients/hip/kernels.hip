// What kernels commonly do: shared memory, shuffles, atomics, calls and the maths library.
#include "check.h"

#include <algorithm>
#include <cmath>

__global__ void reverse(int *values) {
  extern __shared__ int tile[];
  __shared__ int bonus;
  if (threadIdx.x == 0) bonus = blockIdx.x;
  tile[threadIdx.x] = values[global_id()];
  __syncthreads();
  values[global_id()] = tile[blockDim.x - 1 - threadIdx.x] + bonus;
}

void dynamic_shared_memory() {
  Device<int> values(counting(3000));
  reverse<<<3, 1000, 1000 * sizeof(int)>>>(values.data);
  std::vector<int> result = values.get();
  for (int i = 0; i < 3000; i++) CHECK(result[i] == i / 1000 * 1001 + 999 - i % 1000);
}

__global__ void shuffle(int *out) {
  int lane = threadIdx.x, sum = lane * lane;
  for (int distance = 16; distance; distance /= 2) sum += __shfl_xor(sum, distance, 32);
  int results[] = {sum,
                   __shfl(lane, 7, 32),
                   __shfl_up(lane, 3, 32),
                   __shfl_down(lane, 5, 32),
                   int(__popcll(__ballot(lane % 4 == 0)) * 4 / warpSize),
                   __any(lane % 32 == 9) + 2 * __all(lane % 32 == 9)};
  for (int i = 0; i < 6; i++) out[lane * 6 + i] = results[i];
}

void shuffles() {
  Device<int> out(64 * 6);
  shuffle<<<1, 64>>>(out.data);
  std::vector<int> expected;
  for (int lane = 0; lane < 64; lane++) {
    int first = lane / 32 * 32, place = lane % 32, sum = 0;
    for (int other = first; other < first + 32; other++) sum += other * other;
    expected.insert(expected.end(), {sum, first + 7, place < 3 ? lane : lane - 3,
                                     place >= 27 ? lane : lane + 5, 1, 1});
  }
  CHECK(out.get() == expected);
}

struct Totals {
  int sum, least, most, bits, swaps;
  unsigned long long wide;
  float single;
  double twice;
};

__global__ void accumulate(Totals *totals) {
  __shared__ int local;
  int id = global_id();
  if (threadIdx.x == 0) local = 0;
  __syncthreads();
  atomicAdd(&local, id);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(&totals->sum, local);
  atomicMin(&totals->least, 100 - id);
  atomicMax(&totals->most, id);
  atomicOr(&totals->bits, 1 << id % 20);
  atomicAdd(&totals->wide, 1ull << 33);
  atomicAdd(&totals->single, 0.5f);
  atomicAdd(&totals->twice, 0.25);
  for (int seen = 0, before = -1; seen != before;)
    before = seen, seen = atomicCAS(&totals->swaps, before, before + 2);
}

void atomics() {
  Device<Totals> totals(1);
  accumulate<<<16, 256>>>(totals.data);
  Totals got = totals.get()[0];
  CHECK(got.sum == 4096 * 4095 / 2 && got.least == -3995 && got.most == 4095);
  CHECK(got.bits == 0xfffff && got.swaps == 8192 && got.wide == 1ull << 45);
  CHECK(got.single == 2048 && got.twice == 1024);
}

__host__ __device__ __noinline__ int fibonacci(int n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

__global__ void recurse(int *values) { values[threadIdx.x] = fibonacci(threadIdx.x % 11); }

void calls() {
  Device<int> values(64);
  recurse<<<1, 64>>>(values.data);
  std::vector<int> result = values.get();
  for (int i = 0; i < 64; i++) CHECK(result[i] == fibonacci(i % 11));
}

template <class T, class F> __global__ void map(T *values, F function) {
  values[global_id()] = function(values[global_id()]);
}

// Compares with the host's long double, over a geometric range of arguments.
template <class T, class F>
void compare(const char *name, F function, long double (*reference)(long double), T low, T high) {
  const int count = 2048, allowed_ulps = 4;
  std::vector<T> inputs;
  for (int i = 0; i < count; i++) inputs.push_back(low * std::pow(high / low, T(i) / count));
  Device<T> values(inputs);
  map<<<count / 256, 256>>>(values.data, function);
  std::vector<T> result = values.get();
  for (int i = 0; i < count; i++) {
    T exact = reference(inputs[i]),
      ulp = std::nextafter(std::abs(exact), INFINITY) - std::abs(exact);
    if (!(std::abs(result[i] - exact) <= allowed_ulps * ulp)) {
      std::fprintf(stderr, "%s(%a) is %a, not %a\n", name, inputs[i], result[i], exact);
      std::exit(1);
    }
  }
}

#define COMPARE(name, low, high)                                                                   \
  compare<float>(#name "f", [] __device__(float x) { return name##f(x); }, name##l, low, high);    \
  compare<double>(#name, [] __device__(double x) { return name(x); }, name##l, low, high)

void mathematics() {
  COMPARE(sin, 1e-5, 1e30);
  COMPARE(cos, -1e-5, -1e30);
  COMPARE(tan, 1e-5, 1e6);
  COMPARE(exp, 1e-5, 80);
  COMPARE(exp, -1e-5, -80);
  COMPARE(log, 1e-15, 1e15);
  COMPARE(sqrt, 1e-15, 1e15);
  COMPARE(cbrt, 1e-15, 1e15);
  COMPARE(tanh, 1e-5, 20);
  COMPARE(atan, 1e-5, 1e5);
  COMPARE(erf, 1e-5, 10);
}

int main() {
  dynamic_shared_memory();
  shuffles();
  atomics();
  calls();
  mathematics();
}
