// rocPRIM's device-wide algorithms, against the standard library's.
#include "check.h"

#include <algorithm>
#include <iostream>
#include <random>
#include <rocprim/device/device_radix_sort.hpp>
#include <rocprim/device/device_reduce.hpp>
#include <rocprim/device/device_scan.hpp>

constexpr size_t COUNT = 200'003;

// Each algorithm is called once to size its storage, and once to run.
template <class Algorithm> void run(Algorithm algorithm) {
  size_t bytes;
  HIP(algorithm(nullptr, bytes));
  Device<char> storage(bytes);
  HIP(algorithm(storage.data, bytes));
}

template <class T> void check(std::vector<T> values) {
  Device<T> in(values), out(COUNT);
  std::vector<T> expected(COUNT);
  run([&](void *storage, size_t &bytes) {
    return rocprim::reduce(storage, bytes, in.data, out.data, COUNT);
  });
  CHECK(out.get()[0] == std::accumulate(values.begin(), values.end(), T(0)));

  run([&](void *storage, size_t &bytes) {
    return rocprim::inclusive_scan(storage, bytes, in.data, out.data, COUNT);
  });
  std::partial_sum(values.begin(), values.end(), expected.begin());
  CHECK(out.get() == expected);

  std::vector<int> order = counting(COUNT);
  Device<int> places(order), sorted_places(COUNT);
  run([&](void *storage, size_t &bytes) {
    return rocprim::radix_sort_pairs(storage, bytes, in.data, out.data, places.data,
                                     sorted_places.data, COUNT);
  });
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return values[a] < values[b]; });
  std::sort(values.begin(), values.end());
  CHECK(out.get() == values && sorted_places.get() == order);
}

int main() {
  std::mt19937 random(1);
  std::vector<unsigned> words(COUNT);
  std::generate(words.begin(), words.end(), random);
  check(words);
  // Whole numbers, whose sums are exact in any order.
  check(std::vector<double>((int *)words.data(), (int *)words.data() + COUNT));
}
