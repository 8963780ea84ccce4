// RCCL's collectives on some of the ranks of a communicator, each against the CPU.
#pragma once

#include <rccl/rccl.h>

#include <functional>

#include "../../clients/hip/check.h"

#define RCCL(call)                                                                                 \
  do {                                                                                             \
    if (ncclResult_t error = (call)) {                                                             \
      std::fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, ncclGetErrorString(error));          \
      std::exit(1);                                                                                \
    }                                                                                              \
  } while (0)

// A rank of this process. Its buffers have room for `most` floats from each rank.
struct Rank {
  ncclComm_t communicator;
  int number, ranks, device;
  hipStream_t stream;
  float *in, *out;

  Rank(ncclComm_t communicator, size_t most) : communicator(communicator) {
    RCCL(ncclCommUserRank(communicator, &number));
    RCCL(ncclCommCount(communicator, &ranks));
    RCCL(ncclCommCuDevice(communicator, &device));
    HIP(hipSetDevice(device));
    HIP(hipStreamCreate(&stream));
    HIP(hipMalloc(&in, ranks * most * sizeof(float)));
    HIP(hipMalloc(&out, ranks * most * sizeof(float)));
  }
};

// All GPUs of this process, as one communicator.
inline std::vector<Rank> all_gpus(size_t most) {
  int count;
  HIP(hipGetDeviceCount(&count));
  std::vector<ncclComm_t> communicators(count);
  RCCL(ncclCommInitAll(communicators.data(), count, nullptr));
  std::vector<Rank> ranks;
  for (ncclComm_t communicator : communicators) ranks.emplace_back(communicator, most);
  return ranks;
}

// Has each rank make a call, and waits for all.
inline void together(const std::vector<Rank> &own,
                     const std::function<ncclResult_t(const Rank &)> &call) {
  RCCL(ncclGroupStart());
  for (const Rank &rank : own) RCCL(call(rank));
  RCCL(ncclGroupEnd());
  for (const Rank &rank : own) HIP(hipStreamSynchronize(rank.stream));
}

// What a rank has at a place. Sums of these are exact in any order.
inline float input(int rank, size_t place) {
  return float((place * 2654435761u + (rank + 1) * (place % 97 + 40503u)) % 65521) - 30000;
}

inline float sum_of_inputs(int ranks, size_t place) {
  float sum = 0;
  for (int rank = 0; rank < ranks; rank++) sum += input(rank, place);
  return sum;
}

// Runs a collective that reads `inputs` floats of each rank and writes `outputs`, and no more.
inline void check(const std::vector<Rank> &own, size_t inputs, size_t outputs,
                  const std::function<ncclResult_t(const Rank &)> &call,
                  const std::function<float(int rank, size_t place)> &expected) {
  constexpr float untouched = 0.5f;
  for (const Rank &rank : own) {
    std::vector<float> values(inputs), blank(outputs + 1, untouched);
    for (size_t place = 0; place < inputs; place++) values[place] = input(rank.number, place);
    HIP(hipSetDevice(rank.device));
    HIP(hipMemcpy(rank.in, values.data(), inputs * sizeof(float), hipMemcpyDefault));
    HIP(hipMemcpy(rank.out, blank.data(), blank.size() * sizeof(float), hipMemcpyDefault));
  }
  together(own, call);
  for (const Rank &rank : own) {
    std::vector<float> values(outputs + 1);
    HIP(hipSetDevice(rank.device));
    HIP(hipMemcpy(values.data(), rank.out, values.size() * sizeof(float), hipMemcpyDefault));
    for (size_t place = 0; place < outputs; place++)
      CHECK(values[place] == expected(rank.number, place));
    CHECK(values[outputs] == untouched);
  }
}

// RCCL chooses its protocol and its channels by the size.
constexpr size_t COUNTS[] = {1, 1001, 1 << 18};
constexpr size_t MOST = (1 << 18) + 1;

inline void check_collectives(const std::vector<Rank> &own) {
  const int ranks = own[0].ranks, root = ranks - 1;
  for (size_t n : COUNTS) {
    const size_t part = (n + ranks - 1) / ranks;
    auto all_reduce = [&](const Rank &r) {
      return ncclAllReduce(r.in, r.out, n, ncclFloat, ncclSum, r.communicator, r.stream);
    };
    check(own, n, n, all_reduce, [&](int, size_t i) { return sum_of_inputs(ranks, i); });

    auto broadcast = [&](const Rank &r) {
      return ncclBroadcast(r.in, r.out, n, ncclFloat, root, r.communicator, r.stream);
    };
    check(own, n, n, broadcast, [&](int, size_t i) { return input(root, i); });

    auto all_gather = [&](const Rank &r) {
      return ncclAllGather(r.in, r.out, part, ncclFloat, r.communicator, r.stream);
    };
    check(own, part, ranks * part, all_gather,
          [&](int, size_t i) { return input(i / part, i % part); });

    auto reduce_scatter = [&](const Rank &r) {
      return ncclReduceScatter(r.in, r.out, part, ncclFloat, ncclSum, r.communicator, r.stream);
    };
    check(own, ranks * part, part, reduce_scatter,
          [&](int rank, size_t i) { return sum_of_inputs(ranks, rank * part + i); });

    auto before = [&](int rank) { return (rank + ranks - 1) % ranks; };
    auto pass_on = [&](const Rank &r) {
      RCCL(ncclSend(r.in, n, ncclFloat, (r.number + 1) % ranks, r.communicator, r.stream));
      return ncclRecv(r.out, n, ncclFloat, before(r.number), r.communicator, r.stream);
    };
    check(own, n, n, pass_on, [&](int rank, size_t i) { return input(before(rank), i); });
  }
  for (const Rank &rank : own) {
    std::printf("rank %d of %d agrees with the CPU\n", rank.number, ranks);
    std::fflush(stdout);
    RCCL(ncclCommDestroy(rank.communicator));
  }
}
