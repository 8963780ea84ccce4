// A worker decodes code once, and again only when its bytes have changed.
#include "support/gpu.h"

namespace {

struct VmCode : testing::Test {
  Gpu gpu{GFX90A};
  Buffer<uint32_t> out = gpu.zeros(64), in = gpu.copy_of<uint32_t>({0, 0, 0, 3});

  rj_vm_worker_info_t info() {
    rj_vm_worker_info_t info;
    require(rj_vm_worker_get_info(gpu.worker, &info));
    return info;
  }

  // It has 30,000 instructions in a loop.
  void run_far(const rj_vm_kernel_t &far) {
    gpu.launch({far, {64}, {64}, {out.address, in.address}});
    EXPECT_EQ(out[5], 90005u);
  }
};

TEST_F(VmCode, TheBytesThatAreThereAtADispatchRun) {
  auto [object, loaded] = gpu.load("hsa.gfx90a.hsaco");
  size_t size;
  uint64_t alignment;
  require(rj_code_object_get_image_size(&object, &size, &alignment));
  Buffer<uint32_t> copy =
      gpu.zeros(size / 4, ROCJITSU_VM_ACCESS_READ_WRITE | ROCJITSU_VM_ACCESS_EXECUTE);
  require(rj_vm_memory_read(gpu.vm, loaded, copy.data, 4 * copy.size));
  rj_vm_kernel_t marked, set_flag = gpu.kernel("waiting", "set_flag");
  require(rj_vm_kernel_find(&object, copy.address, "marked", 6, &marked));
  const size_t mark = std::find(copy.data, copy.data + copy.size, 0x12345678) - copy.data;

  const std::function<void(uint32_t)> writers[] = {
      [&](uint32_t value) { copy[mark] = value; },
      [&](uint32_t value) { require(rj_vm_memory_write(gpu.vm, copy.at(mark), &value, 4)); },
      [&](uint32_t value) { gpu.launch({set_flag, {1}, {1}, {copy.at(mark), value}}); },
  };
  uint32_t value = 1000;
  for (int round = 0; round < 2; round++) {
    for (const auto &write : writers) {
      write(++value);
      gpu.launch({marked, {64 * 600}, {64}, {out.address}});
      EXPECT_EQ(out[0], value);
    }
  }
}

TEST_F(VmCode, OutlivesOtherMemoryAndCode) {
  gpu.worker = gpu.new_interpreter();
  const rj_vm_kernel_t far = gpu.kernel("patching", "far");
  run_far(far);
  const uint64_t decoded = info().decoded_blocks;
  ASSERT_GT(decoded, 0u);
  for (rj_vm_access_t access : {0, ROCJITSU_VM_ACCESS_EXECUTE}) {
    require(
        rj_vm_memory_unmap(gpu.vm, gpu.zeros(9, ROCJITSU_VM_ACCESS_READ_WRITE | access).address));
    require(rj_vm_memory_unmap(gpu.vm, gpu.zeros(9, ROCJITSU_VM_ACCESS_READ | access).address));
    gpu.load("hsa.gfx90a.hsaco");
    run_far(far);
  }
  EXPECT_EQ(info().decoded_blocks, decoded);
}

TEST_F(VmCode, OfAHundredThousandInstructionsFits) {
  gpu.worker = gpu.new_interpreter();
  std::vector<rj_vm_kernel_t> copies(4);
  for (rj_vm_kernel_t &copy : copies) run_far(copy = gpu.kernel("patching", "far"));
  const uint64_t decoded = info().decoded_blocks;
  for (const rj_vm_kernel_t &copy : copies) run_far(copy);
  EXPECT_EQ(info().decoded_blocks, decoded);
  EXPECT_FALSE(info().is_cramped);
}

TEST_F(VmCode, ThatDoesNotFitStillRunsAndTheWorkerSaysSo) {
  require(rj_vm_worker_init(gpu.vm, gpu.storage(1 << 20), 1 << 20, &gpu.worker));
  run_far(gpu.kernel("patching", "far"));
  EXPECT_TRUE(info().is_cramped);
}

} // namespace
