// The main job: open a HIP object, run its kernel over the whole GPU, and read the answer back.
#include "support/aql.h"

namespace {

// Small multiples of 1/8, so that every sum is exact and the results can be compared for equality.
std::vector<float> matrix(unsigned n, unsigned period) {
  std::vector<float> values(n * n);
  for (size_t i = 0; i < values.size(); i++) values[i] = (int(i * 7 % period) - 6) / 8.0f;
  return values;
}

struct Product {
  Buffer<float> c;
  std::vector<uint64_t> arguments;
  std::vector<float> expected;

  Product(Gpu &gpu, unsigned n) : c(gpu.zeros<float>(n * n)), expected(n * n) {
    const std::vector<float> a = matrix(n, 19), b = matrix(n, 23);
    arguments = {gpu.copy_of(a).address, gpu.copy_of(b).address, c.address, n};
    for (unsigned i = 0; i < n * n; i++)
      for (unsigned k = 0; k < n; k++) expected[i] += a[i / n * n + k] * b[k * n + i % n];
  }

  void check(Gpu &gpu) const {
    std::vector<float> actual(c.size);
    require(rj_vm_memory_read(gpu.vm, c.address, actual.data(), actual.size() * sizeof(float)));
    EXPECT_EQ(actual, expected);
  }
};

rj_vm_kernel_t from_host_object(Gpu &gpu, const std::string &name) {
  return gpu.kernel_in(name + ".o", name);
}

SUITE_ON_EACH_TARGET(VmMatmul);

TEST_P(VmMatmul, VectorAddStopsAtItsCount) {
  const std::vector<float> a = matrix(32, 19), b = matrix(32, 23);
  Buffer<float> c = gpu.zeros<float>(1024);
  gpu.launch({from_host_object(gpu, "vector_add"),
              {1024},
              {64},
              {gpu.copy_of(a).address, gpu.copy_of(b).address, c.address, 1000}});
  for (size_t i = 0; i < c.size; i++) ASSERT_EQ(c[i], i < 1000 ? a[i] + b[i] : 0) << i;
}

TEST_P(VmMatmul, Naive) {
  for (unsigned n : {1, 4, 13, 32}) {
    Product product(gpu, n);
    gpu.launch({from_host_object(gpu, "matmul_naive"), {n * n}, {n * n}, product.arguments});
    product.check(gpu);
  }
}

TEST_P(VmMatmul, Tiled) {
  Product product(gpu, 50);
  gpu.launch({from_host_object(gpu, "matmul_tiled"), {40 * 64}, {64}, product.arguments});
  product.check(gpu);
}

TEST_P(VmMatmul, Mfma) {
  Product product(gpu, 24);
  gpu.launch({from_host_object(gpu, "matmul_mfma"), {36 * 64}, {64}, product.arguments});
  product.check(gpu);
}

TEST_P(VmMatmul, ThreadsShareOneDispatch) {
  Product product(gpu, 96);
  gpu.submit({from_host_object(gpu, "matmul_tiled"), {96 * 96}, {64}, product.arguments});
  gpu.run_on_threads(4, false);
  product.check(gpu);
}

// One workgroup for each of gfx950's 256 compute units, on this many threads.
struct VmAllCus : testing::TestWithParam<unsigned> {
  Gpu gpu;

  void run() {
    GetParam() == 1 ? gpu.run_until_idle() : gpu.run_on_threads(GetParam(), true);
    const std::vector<rj_vm_cu_t> cus = gpu.cus();
    ASSERT_EQ(cus.size(), 256u);
    for (const rj_vm_cu_t &cu : cus) {
      SCOPED_TRACE(testing::Message() << cu.xcd << "." << cu.engine << "." << cu.cu);
      ASSERT_EQ(cu.counts.workgroups, 1u);
      ASSERT_EQ(cu.counts.waves, 1u);
      ASSERT_GT(cu.counts.instructions, 0u);
      ASSERT_EQ(cu.counts.active_cus, 0u);
    }
  }

  // Each packet's grid is an eighth of the whole, so the offset ids lie past it.
  void run_a_queue_on_each_xcd(uint64_t kernel_object, uint64_t kernarg_address) {
    for (uint32_t xcd = 0; xcd < 8; xcd++)
      Queue(gpu, on_xcd(xcd, xcd * 32)).push(dispatch(kernel_object, 32 * 64, 64, kernarg_address));
    run();
  }

  void multiply(const std::string &name, unsigned n) {
    Product product(gpu, n);
    run_a_queue_on_each_xcd(from_host_object(gpu, name).kernel_object,
                            kernargs(gpu, product.arguments));
    product.check(gpu);
  }
};
INSTANTIATE_TEST_SUITE_P(Threads, VmAllCus, testing::Values(1, 8),
                         testing::PrintToStringParamName());

TEST_P(VmAllCus, Tiled) { multiply("matmul_tiled", 128); }

TEST_P(VmAllCus, Mfma) { multiply("matmul_mfma", 64); }

TEST_P(VmAllCus, HandBuiltDescriptorHalts) {
  run_a_queue_on_each_xcd(place(gpu, {}).address, 0);
  EXPECT_EQ(gpu.info().instructions, 256u);
}

TEST_P(VmAllCus, OneQueueSpreadsOverTheGpu) {
  Product product(gpu, 128);
  Queue(gpu).push(dispatch(from_host_object(gpu, "matmul_tiled").kernel_object, 256 * 64, 64,
                           kernargs(gpu, product.arguments)));
  run();
  product.check(gpu);
}

} // namespace
