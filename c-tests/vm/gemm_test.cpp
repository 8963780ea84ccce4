// Kernels that clang built around the matrix instructions, against a plain product.
#include "support/gpu.h"

#include <cmath>
#include <random>

namespace {

constexpr unsigned ROWS = 64, DEPTH = 256;

// A float format, or two's complement if it has no exponent.
struct Format {
  unsigned bits, exponent_bits, bias;

  uint64_t encode(int value) const {
    if (exponent_bits == 0 || value == 0) return value;
    const unsigned fraction_bits = bits - 1 - exponent_bits, exponent = std::ilogb(value);
    const uint64_t significand = uint64_t(std::abs(value)) << fraction_bits >> exponent;
    return uint64_t(value < 0) << (bits - 1) |
           ((uint64_t(exponent + bias - 1) << fraction_bits) + significand);
  }
};
constexpr Format F64{64, 11, 1023}, F32{32, 8, 127}, F16{16, 5, 15}, BF16{16, 8, 127}, I8{8, 0, 0},
    FP8{8, 4, 7}, BF8{8, 5, 15}, FP8_FNUZ{8, 4, 8}, BF8_FNUZ{8, 5, 16}, FP4{4, 2, 1};

using Values = std::vector<int>;

class Gemm {
public:
  std::mt19937 random{1};
  Values a = draw(ROWS * DEPTH), b = draw(ROWS * DEPTH);

  explicit Gemm(Gpu &gpu) : gpu(gpu) {}

  // From -4 to 4, which every format holds, so that all sums are exact.
  Values draw(size_t count) {
    Values values(count);
    for (int &value : values) value = int(random() % 9) - 4;
    return values;
  }

  uint64_t upload(const Values &values, Format format) {
    Buffer<uint8_t> bytes = gpu.zeros<uint8_t>(values.size() * format.bits / 8);
    for (size_t bit = 0; bit < bytes.size * 8; bit++)
      bytes[bit / 8] |= (format.encode(values[bit / format.bits]) >> bit % format.bits & 1)
                        << bit % 8;
    return bytes.address;
  }

  // The kernel gets these inputs, which must stand for a and b.
  template <class Sum>
  void check(const char *name, unsigned size, uint64_t a_address, uint64_t b_address,
             uint64_t extra = 0) {
    Buffer<Sum> c = gpu.zeros<Sum>(ROWS * ROWS);
    gpu.launch({gpu.kernel("gemm", name),
                {ROWS / size * ROWS / size * 64},
                {64},
                {a_address, b_address, c.address, extra}});
    for (unsigned i = 0; i < c.size; i++) {
      int sum = 0;
      for (unsigned k = 0; k < DEPTH; k++) sum += a[i / ROWS * DEPTH + k] * b[i % ROWS * DEPTH + k];
      ASSERT_EQ(c[i], sum) << name << " at " << i;
    }
  }

  template <class Sum = float> void dense(const char *name, unsigned size, Format format) {
    check<Sum>(name, size, upload(a, format), upload(b, format));
  }

private:
  Gpu &gpu;
};

SUITE_ON_EACH_TARGET(VmGemm);

TEST_P(VmGemm, CommonTypes) {
  Gemm gemm(gpu);
  gemm.dense<double>("f64", 16, F64);
  gemm.dense("f32", 32, F32);
  gemm.dense("f16", 32, F16);
  gemm.dense("bf16", 16, BF16);
  gemm.dense<int>("i8", 32, I8);
}

TEST(VmGemmTypes, EightBitFloatsAreFnuzOnGfx942) {
  Gpu gpu(GFX942);
  Gemm gemm(gpu);
  gemm.dense("fp8", 16, FP8_FNUZ);
  gemm.dense("bf8", 32, BF8_FNUZ);
}

TEST(VmGemmTypes, Gfx950HasOcpFloatsAndDeeperShapes) {
  Gpu gpu(GFX950);
  Gemm gemm(gpu);
  gemm.dense("fp8", 16, FP8);
  gemm.dense("bf8", 32, BF8);
  gemm.dense("deep_f16", 16, F16);
  gemm.dense("deep_bf16", 32, BF16);
}

// Each product after the first is half of the sum's last bit, and is lost unless they are added
// first.
TEST(VmGemmNumerics, ProductsAreAddedAsOnTheGpuUnlessTheOptionSaysOtherwise) {
  std::vector<uint16_t> values(ROWS * DEPTH);
  const uint16_t one = 0x3c00, two_to_minus_12 = 0x0c00;
  values[0] = one;
  std::fill_n(&values[1], 4, two_to_minus_12);
  auto square = [&](Target target, uint32_t flags) {
    rj_vm_options_t options = options_for(target);
    options.flags = flags;
    Gpu gpu(target, options);
    const uint64_t in = gpu.copy_of(values).address;
    Buffer<float> c = gpu.zeros<float>(ROWS * ROWS);
    gpu.launch({gpu.kernel("gemm", "f16"), {4 * 64}, {64}, {in, in, c.address}});
    return c[0];
  };
  EXPECT_EQ(square(GFX942, 0), 1 + 0x1p-22f);
  EXPECT_EQ(square(GFX942, ROCJITSU_VM_OPTION_FAST_NUMERICS), 1);
  EXPECT_EQ(square(GFX950, 0), 1);
}

TEST(VmGemmTypes, Sparse) {
  for (Target target : {GFX942, GFX950}) {
    Gpu gpu(target);
    Gemm gemm(gpu);
    const Values kept = gemm.draw(ROWS * DEPTH / 2);
    Values indices;
    gemm.a.assign(ROWS * DEPTH, 0);
    for (size_t group = 0; group < kept.size() / 2; group++) {
      const int second = 1 + gemm.random() % 3, first = gemm.random() % second;
      gemm.a[4 * group + first] = kept[2 * group];
      gemm.a[4 * group + second] = kept[2 * group + 1];
      indices.insert(indices.end(), {first, second});
    }
    gemm.check<float>("sparse", 16, gemm.upload(kept, F16), gemm.upload(gemm.b, F16),
                      gemm.upload(indices, {2, 0, 0}));
  }
}

TEST(VmGemmTypes, ScaledFp8TimesFp4) {
  Gpu gpu(GFX950);
  Gemm gemm(gpu);
  const uint64_t a = gemm.upload(gemm.a, FP8), b = gemm.upload(gemm.b, FP4);
  Values scales(2 * ROWS * DEPTH / 32);
  for (int &scale : scales) scale = 127 + gemm.random() % 4;
  for (size_t i = 0; i < ROWS * DEPTH; i++) {
    gemm.a[i] *= 1 << (scales[i / 32 * 2] - 127);
    gemm.b[i] *= 1 << (scales[i / 32 * 2 + 1] - 127);
  }
  gemm.check<float>("scaled", 16, a, b, gemm.upload(scales, I8));
}

} // namespace
