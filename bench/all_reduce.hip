// Times RCCL's all-reduce of 1 MiB on all GPUs, in turn with the same sums on one thread of the
// CPU. It prints a row of the table in docs/reference/performance.md.
#include <algorithm>
#include <chrono>

#include "../tests/rocm/hip/collectives.h"

constexpr size_t COUNT = (1 << 20) / sizeof(float);
constexpr int ROUNDS = 10;

static double seconds(const std::function<void()> &work) {
  auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

int main() {
  std::vector<Rank> ranks;
  double start_up = seconds([&] { ranks = all_gpus(COUNT); });
  auto all_reduce = [](const Rank &r) {
    return ncclAllReduce(r.in, r.out, COUNT, ncclFloat, ncclSum, r.communicator, r.stream);
  };
  std::vector in(ranks.size(), std::vector<float>(COUNT, 1)), out = in;
  auto on_cpu = [&] {
    out[0] = in[0];
    for (size_t rank = 1; rank < in.size(); rank++)
      for (size_t i = 0; i < COUNT; i++) out[0][i] += in[rank][i];
    std::fill(out.begin() + 1, out.end(), out[0]);
  };
  double first = seconds([&] { together(ranks, all_reduce); });
  check(ranks, COUNT, COUNT, all_reduce,
        [&](int, size_t i) { return sum_of_inputs(ranks.size(), i); });
  std::vector<double> later, ratios;
  for (int round = 0; round < ROUNDS; round++) {
    double native = round % 2 ? seconds(on_cpu) : 0;
    later.push_back(seconds([&] { together(ranks, all_reduce); }));
    ratios.push_back(later.back() / (round % 2 ? native : seconds(on_cpu)));
  }
  CHECK(out.back().back() == ranks.size());
  for (auto *values : {&later, &ratios}) std::sort(values->begin(), values->end());
  std::printf("| %zu | %.0f (%.0f–%.0f) | %.3f s | %.2f s | %.0f s |\n", ranks.size(),
              ratios[ROUNDS / 2], ratios[1], ratios[ROUNDS - 2], later[ROUNDS / 2], first,
              start_up);
}
