// Turning the JIT on, and what it must keep exact. core/sim/tests/engines compares it with the
// interpreter, and `make test-jit` runs the other suites on it.
#include "support/gpu.h"
#include "support/patcher.h"

#include <numeric>

namespace {

struct VmJit : testing::Test {
  Gpu gpu;
  CodePages pages{ROCJITSU_VM_MIN_JIT_BYTES};

  void SetUp() override { gpu.worker = gpu.new_interpreter(); }

  rj_vm_jit_info_t jit() {
    rj_vm_jit_info_t info;
    require(rj_vm_worker_get_jit_info(gpu.worker, &info));
    return info;
  }

  // Gives the instructions that it took.
  uint64_t expect_squares(const rj_vm_kernel_t &kernel, uint32_t items) {
    std::vector<uint32_t> numbers(items);
    std::iota(numbers.begin(), numbers.end(), 3);
    Buffer<uint32_t> out = gpu.zeros(items);
    const uint64_t before = gpu.info().instructions;
    gpu.launch({kernel, {items}, {64}, {out.address, gpu.copy_of(numbers).address}});
    for (uint32_t &number : numbers) number *= number;
    EXPECT_EQ(out.values(), numbers);
    return gpu.info().instructions - before;
  }
};

TEST_F(VmJit, MemoryIsRefusedByCause) {
  EXPECT_STATUS(pages.lend(gpu.worker, 2), INVALID_ARGUMENT);
  EXPECT_STATUS(pages.lend(nullptr, ROCJITSU_VM_JIT_POLICY_HOT), INVALID_ARGUMENT);
  for (const void *executable : {pages.writable, static_cast<void *>(nullptr)})
    EXPECT_STATUS(rj_vm_worker_enable_jit(gpu.worker, pages.writable, executable, pages.size, 0),
                  INVALID_ARGUMENT);
}

TEST_F(VmJit, TakesEnoughMemoryOnce) {
  EXPECT_STATUS(CodePages(4096).lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT), BUFFER_TOO_SMALL);
  rj_vm_worker_t *small;
  require(rj_vm_worker_init(gpu.vm, gpu.storage(ROCJITSU_VM_MIN_WORKER_BYTES),
                            ROCJITSU_VM_MIN_WORKER_BYTES, &small));
  EXPECT_STATUS(pages.lend(small, ROCJITSU_VM_JIT_POLICY_HOT), BUFFER_TOO_SMALL);
  EXPECT_STATUS(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT), SUCCESS);
  EXPECT_STATUS(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT), INVALID_ARGUMENT);
}

TEST_F(VmJit, CompilesOnlyWhatIsHotAndCountsTheSame) {
  const rj_vm_kernel_t square = gpu.kernel("hsa", "square");
  const uint64_t interpreted = expect_squares(square, 64 * 1000);
  require(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT));
  expect_squares(square, 64 * 100);
  EXPECT_EQ(jit().traces, 0u);
  EXPECT_EQ(expect_squares(square, 64 * 1000), interpreted);
  EXPECT_GT(jit().traces, 0u);
}

TEST_F(VmJit, WorkersShareTheCodeOfTheirVm) {
  const auto enable = [&] {
    return rj_vm_enable_jit(gpu.vm, pages.writable, pages.executable, pages.size,
                            ROCJITSU_VM_JIT_POLICY_HOT);
  };
  EXPECT_STATUS(enable(), SUCCESS);
  EXPECT_STATUS(enable(), INVALID_ARGUMENT);
  rj_vm_compiled_code_t code;
  EXPECT_STATUS(rj_vm_next_compiled_code(gpu.vm, 0, &code), NOT_FOUND);
  const rj_vm_kernel_t square = gpu.kernel("hsa", "square");
  expect_squares(square, 64 * 1000);
  EXPECT_EQ(jit().traces, 1u);
  gpu.worker = gpu.new_interpreter();
  const uint64_t instructions = expect_squares(square, 64 * 100);
  EXPECT_EQ(jit().traces, 0u);
  EXPECT_GT(jit().instructions, instructions * 9 / 10);

  require(rj_vm_next_compiled_code(gpu.vm, 0, &code));
  EXPECT_EQ(code.kernel_object, square.kernel_object);
  EXPECT_GT(code.start, pages.executable);
  EXPECT_LT(static_cast<const char *>(code.start) + code.size,
            static_cast<char *>(pages.executable) + pages.size);
  EXPECT_STATUS(rj_vm_next_compiled_code(gpu.vm, code.number, &code), NOT_FOUND);
}

TEST_F(VmJit, AFullBufferDropsItsOldestCode) {
  require(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_ALWAYS));
  std::vector<rj_vm_kernel_t> copies(700);
  for (rj_vm_kernel_t &copy : copies) copy = gpu.kernel("hsa", "square");
  for (const rj_vm_kernel_t &copy : copies) expect_squares(copy, 64 * 4);
  EXPECT_GT(jit().flushes, 0u);
  expect_squares(copies[0], 64 * 4);
}

TEST_F(VmJit, AKernelOfManyRegionsIsCompiledWithoutWaste) {
  const uint32_t instructions = 30'000, rounds = 4000;
  Buffer<uint32_t> out = gpu.zeros(64), in = gpu.copy_of<uint32_t>({0, 0, 0, rounds});
  CodePages roomy(16 << 20);
  require(roomy.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT));
  gpu.launch({gpu.kernel("patching", "far"), {64}, {64}, {out.address, in.address}});
  EXPECT_EQ(out[5], 5 + instructions * rounds);
  EXPECT_GT(jit().instructions, instructions * rounds * 8 / 10);
  EXPECT_LT(jit().traces, instructions / 2000);
  rj_vm_worker_info_t info;
  require(rj_vm_worker_get_info(gpu.worker, &info));
  EXPECT_LT(info.decoded_blocks, instructions / 100);
}

TEST_F(VmJit, AFaultInAHotKernelHasItsPlace) {
  for (const char *name : {"wild_load", "wild_store"}) {
    const Launch launch(gpu.kernel("faults", name), {64 * 600}, {64},
                        {gpu.zeros(64 * 600).address, 8, 64 * 590 + 37});
    gpu.worker = gpu.new_interpreter();
    const rj_vm_fault_t expected = gpu.attempt(launch, ROCJITSU_STATUS_GPU_FAULT).fault;
    require(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_HOT));
    const rj_vm_fault_t actual = gpu.attempt(launch, ROCJITSU_STATUS_GPU_FAULT).fault;
    EXPECT_GT(jit().traces, 0u);
    EXPECT_EQ(actual.lane, 37u);
    EXPECT_STREQ(actual.message, expected.message);
  }
}

TEST_F(VmJit, AnEndlessLoopKeepsToItsBudget) {
  require(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_ALWAYS));
  gpu.submit({gpu.kernel("faults", "endless"), {64}, {64}});
  EXPECT_EQ(gpu.step(100'000).activity, ROCJITSU_VM_ACTIVITY_PROGRESSED);
  EXPECT_NEAR(gpu.info().instructions, 100'000, 2000);
}

} // namespace
