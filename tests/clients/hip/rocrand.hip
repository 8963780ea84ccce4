// rocRAND's generators, against the engines of its headers running on the CPU.
#include "check.h"

#define FQUALIFIERS inline __host__ __device__
#include <rocrand/rocrand.h>
#include <rocrand/rocrand_kernel.h>
#include <rocrand/rocrand_sobol32_precomputed.h>

#define RAND(call) CHECK((call) == ROCRAND_STATUS_SUCCESS)

constexpr unsigned COUNT = 4096, SEED = 1234;

template <class T, class Generate>
std::vector<T> generated(rocrand_rng_type type, Generate generate) {
  rocrand_generator generator;
  Device<T> out(COUNT);
  RAND(rocrand_create_generator(&generator, type));
  if (type != ROCRAND_RNG_QUASI_SOBOL32) RAND(rocrand_set_seed(generator, SEED));
  RAND(generate(generator, out.data, COUNT));
  std::vector<T> values = out.get();
  RAND(rocrand_destroy_generator(generator));
  return values;
}

// These give each number of a short run from a subsequence of its own.
template <class State> void check_subsequences(rocrand_rng_type type) {
  std::vector<unsigned> got = generated<unsigned>(type, rocrand_generate);
  for (unsigned i = 0; i < COUNT; i++) {
    State state;
    rocrand_init(SEED, i, 0, &state);
    CHECK(got[i] == rocrand(&state));
  }
}

int main() {
  check_subsequences<rocrand_state_xorwow>(ROCRAND_RNG_PSEUDO_XORWOW);
  check_subsequences<rocrand_state_mrg32k3a>(ROCRAND_RNG_PSEUDO_MRG32K3A);

  rocrand_state_sobol32 sobol;
  rocrand_init(h_sobol32_direction_vectors, 0, &sobol);
  for (unsigned got : generated<unsigned>(ROCRAND_RNG_QUASI_SOBOL32, rocrand_generate))
    CHECK(got == rocrand(&sobol));

  rocrand_state_philox4x32_10 philox;
  rocrand_init(SEED, 0, 0, &philox);
  for (unsigned got : generated<unsigned>(ROCRAND_RNG_PSEUDO_PHILOX4_32_10, rocrand_generate))
    CHECK(got == rocrand(&philox));

  rocrand_init(SEED, 0, 0, &philox);
  auto normal = [](rocrand_generator generator, double *out, size_t count) {
    return rocrand_generate_normal_double(generator, out, count, 0, 1);
  };
  std::vector<double> got = generated<double>(ROCRAND_RNG_PSEUDO_PHILOX4_32_10, normal);
  for (unsigned i = 0; i < COUNT; i += 2) {
    double2 pair = rocrand_normal_double2(&philox);
    CHECK(std::hypot(got[i] - pair.x, got[i + 1] - pair.y) < 1e-13);
  }
}
