// Every back end gives the CPU's bits, whatever the caller has done to its float unit.
#include "kernels/arithmetic.h"
#include "support/aql.h"

#include <cfenv>
#include <cmath>
#include <random>
#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace {

std::vector<rj_vm_backend_t> backends() {
  std::vector<rj_vm_backend_t> available;
  for (rj_vm_backend_t backend :
       {ROCJITSU_VM_BACKEND_PORTABLE, ROCJITSU_VM_BACKEND_AVX2, ROCJITSU_VM_BACKEND_AVX512})
    if (rj_vm_backend_check(backend) == ROCJITSU_STATUS_SUCCESS) available.push_back(backend);
  return available;
}

// Does what linking with -ffast-math does, and rounds upwards as well.
struct HostileFloatUnit {
  std::fenv_t saved;

  HostileFloatUnit() {
    std::fegetenv(&saved);
    std::fesetround(FE_UPWARD);
#if defined(__x86_64__)
    _mm_setcsr(_mm_getcsr() | 0x8040);
#elif defined(__aarch64__)
    __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | 1 << 24);
#endif
  }
  ~HostileFloatUnit() { std::fesetenv(&saved); }

  static bool is_set() {
    volatile float tiny = 0x1p-126f, half = tiny * 0.5f;
    return half == 0 && std::fegetround() == FE_UPWARD;
  }
};

// Every triple of edge values, then random bits. The last wave is partial.
std::vector<uint32_t> operands() {
  const uint32_t edges[] = {0,          1,          0x007fffff, 0x00800000, 0x00c00001, 0x3f800000,
                            0x3f800001, 0x7f7fffff, 0x7f800000, 0x7f800001, 0x7fc00000, 0x80000000,
                            0x80400000, 0xbf000000, 0xff800000, 0xffffffff};
  std::vector<uint32_t> words;
  for (uint32_t a : edges)
    for (uint32_t b : edges)
      for (uint32_t c : edges) words.insert(words.end(), {a, b, c});
  std::mt19937 random(1);
  for (int i = 0; i < 3 * 2021; i++) words.push_back(random());
  return words;
}

std::vector<uint32_t> run(Target target, rj_vm_backend_t backend, const char *name,
                          size_t results) {
  rj_vm_options_t options = options_for(target);
  options.backend = backend;
  Gpu gpu(target, options);
  EXPECT_EQ(gpu.info().backend, backend);
  Buffer<uint32_t> in = gpu.copy_of(operands()), out = gpu.zeros(in.size / 3 * results);
  gpu.launch(
      {gpu.kernel("arithmetic", name), {uint32_t(in.size / 3)}, {256}, {in.address, out.address}});
  return out.values();
}

SUITE_ON_EACH_TARGET(VmBackends);

TEST_P(VmBackends, AgreeWithTheCpuOnIntegers) {
  const std::vector<uint32_t> in = operands();
  for (rj_vm_backend_t backend : backends()) {
    const std::vector<uint32_t> out = run(GetParam(), backend, "integers", INTEGER_RESULTS);
    for (size_t i = 0; i < in.size() / 3; i++) {
      uint32_t expected[INTEGER_RESULTS];
      integer_results(in[3 * i], in[3 * i + 1], in[3 * i + 2], expected);
      for (size_t n = 0; n < INTEGER_RESULTS; n++)
        ASSERT_EQ(out[i * INTEGER_RESULTS + n], expected[n])
            << "back end " << backend << ", item " << i << ", result " << n;
    }
  }
}

TEST_P(VmBackends, AgreeWithTheCpuOnFloats) {
  const std::vector<uint32_t> in = operands();
  const std::vector<uint32_t> out =
      run(GetParam(), ROCJITSU_VM_BACKEND_PORTABLE, "floats", FLOAT_RESULTS);
  for (size_t i = 0; i < in.size() / 3; i++) {
    float x[3], expected[FLOAT_RESULTS], actual[FLOAT_RESULTS];
    std::memcpy(x, &in[3 * i], sizeof x);
    std::memcpy(actual, &out[i * FLOAT_RESULTS], sizeof actual);
    float_results(x[0], x[1], x[2], expected);
    // Which NaN comes out is the GPU's own rule.
    for (size_t n = 0; n < FLOAT_RESULTS; n++)
      ASSERT_TRUE(std::isnan(expected[n]) ? std::isnan(actual[n])
                                          : !std::memcmp(expected + n, actual + n, sizeof(float)))
          << "item " << i << ", result " << n << ": " << actual[n] << " for " << expected[n];
  }
  for (rj_vm_backend_t backend : backends()) {
    EXPECT_EQ(run(GetParam(), backend, "floats", FLOAT_RESULTS), out) << backend;
    HostileFloatUnit hostile;
    EXPECT_EQ(run(GetParam(), backend, "floats", FLOAT_RESULTS), out) << backend;
    EXPECT_TRUE(HostileFloatUnit::is_set());
  }
}

TEST_P(VmBackends, AgreeOnMatrixProductsThatRound) {
  std::mt19937 random(2);
  std::vector<float> values(16 * 16);
  for (float &value : values) value = std::ldexp(int32_t(random()), -30 - random() % 70);
  auto multiply = [&](rj_vm_backend_t backend) {
    rj_vm_options_t options = options_for(GetParam());
    options.backend = backend;
    Gpu own(GetParam(), options);
    const uint64_t in = own.copy_of(values).address;
    Buffer<uint32_t> out = own.zeros(values.size());
    own.launch(
        {own.kernel("matmul_mfma", "matmul_mfma"), {16 * 64}, {64}, {in, in, out.address, 16}});
    return out.values();
  };
  std::vector<uint32_t> expected(values.size());
  for (size_t i = 0; i < values.size(); i++) {
    float sum = 0;
    for (size_t k = 0; k < 16; k++)
      sum = std::fma(values[i / 16 * 16 + k], values[k * 16 + i % 16], sum);
    std::memcpy(&expected[i], &sum, sizeof sum);
  }
  HostileFloatUnit hostile;
  for (rj_vm_backend_t backend : backends()) EXPECT_EQ(multiply(backend), expected) << backend;
}

TEST(VmBackend, CallbacksRunWithTheCallersFloatUnit) {
  int calls = 0;
  rj_vm_options_t options = options_for(GFX950);
  options.context = &calls;
  options.notify = [](void *context, rj_vm_event_t, uint64_t) {
    ++*static_cast<int *>(context);
    EXPECT_TRUE(HostileFloatUnit::is_set());
  };
  Gpu gpu(GFX950, options);
  HostileFloatUnit hostile;
  gpu.launch({{place(gpu, {}).address}, {1}, {1}});
  EXPECT_EQ(calls, 1);
}

TEST(VmBackend, TheDefaultIsTheFastestThatTheCpuHas) {
  EXPECT_EQ(Gpu().info().backend, backends().back());
  EXPECT_EQ(rj_vm_backend_check(99), ROCJITSU_STATUS_UNSUPPORTED_BACKEND);
#if defined(__x86_64__)
  EXPECT_EQ(backends().size(),
            1u + !!__builtin_cpu_supports("avx2") + !!__builtin_cpu_supports("avx512vl"));
#endif
}

} // namespace
