// Whatever a kernel or a packet does wrong, the caller gets a record and the VM goes on.
#include "support/aql.h"

#include <sstream>

namespace {

constexpr uint64_t NOWHERE = 0x7777'0000'1000;

struct VmFault : OnEachTarget {
  rj_vm_fault_t fault_of(Launch launch) {
    const rj_vm_result_t result = gpu.attempt(std::move(launch), ROCJITSU_STATUS_GPU_FAULT);
    EXPECT_EQ(result.activity, ROCJITSU_VM_ACTIVITY_FAULTED);
    return result.fault;
  }

  // Work-item 709 is lane 5 of wave 3 of workgroup 2.
  rj_vm_fault_t fault_of(const std::string &name, uint64_t wild) {
    return fault_of(
        {gpu.kernel("faults", name), {1024}, {256}, {gpu.zeros(1024).address, wild, 709}});
  }

  uint32_t word_at(uint64_t address) {
    uint32_t word;
    require(rj_vm_memory_read(gpu.vm, address, &word, sizeof word));
    return word;
  }

  void TearDown() override {
    EXPECT_EQ(gpu.resident_workgroups(), 0u);
    Buffer<uint32_t> flag = gpu.zeros(1);
    gpu.launch({gpu.kernel("waiting", "set_flag"), {1}, {1}, {flag.address, 9}});
    EXPECT_EQ(flag[0], 9u);
  }
};
INSTANTIATE_TEST_SUITE_P(, VmFault, testing::Values(GFX90A, GFX942, GFX950),
                         testing::PrintToStringParamName());

TEST_P(VmFault, AWildAccessNamesItsLane) {
  const std::tuple<const char *, rj_vm_fault_cause_t, const char *> cases[] = {
      {"wild_load", ROCJITSU_VM_FAULT_READ, "global_load_dword"},
      {"wild_store", ROCJITSU_VM_FAULT_WRITE, "global_store_dword"},
      {"wild_atomic", ROCJITSU_VM_FAULT_WRITE, "global_atomic_add"}};
  for (auto [name, cause, mnemonic] : cases) {
    for (uint64_t wild : {NOWHERE, uint64_t{0}, UINT64_MAX - 3}) {
      const rj_vm_fault_t fault = fault_of(name, wild);
      SCOPED_TRACE(fault.message);
      EXPECT_EQ(fault.cause, cause);
      EXPECT_EQ(fault.address, wild);
      EXPECT_EQ((Size{fault.workgroup[0], fault.wave, fault.lane}), (Size{2, 3, 5}));
      EXPECT_EQ(word_at(fault.pc) >> 26, 0b110111u) << "the pc is not at a global instruction";
      std::ostringstream address;
      address << "0x" << std::hex << wild;
      for (const std::string &part : {address.str(), std::string(mnemonic), std::string("lane 5")})
        EXPECT_NE(std::string(fault.message).find(part), std::string::npos) << part;
    }
  }
}

TEST_P(VmFault, AHostAddressIsNotAGpuAddress) {
  uint32_t untouched = 5;
  EXPECT_EQ(fault_of("wild_store", uintptr_t(&untouched)).cause, ROCJITSU_VM_FAULT_WRITE);
  EXPECT_EQ(untouched, 5u);
}

TEST_P(VmFault, PermissionsAndExactLengthsHold) {
  Buffer<uint32_t> constant = gpu.zeros(1, ROCJITSU_VM_ACCESS_READ);
  EXPECT_EQ(fault_of("wild_store", constant.address).cause, ROCJITSU_VM_FAULT_WRITE);
  EXPECT_EQ(constant[0], 0u);
  EXPECT_EQ(fault_of("wild_load", gpu.zeros(1, 0).address).cause, ROCJITSU_VM_FAULT_READ);
  Buffer<uint32_t> three = gpu.zeros(3);
  EXPECT_EQ(fault_of("wild_store", three.at(3)).address, three.at(3));
  EXPECT_EQ(fault_of("wild_load", three.address + 4096).cause, ROCJITSU_VM_FAULT_READ);
  EXPECT_EQ(fault_of("wild_atomic", three.address + 2).cause, ROCJITSU_VM_FAULT_MISALIGNED_ATOMIC);
}

TEST_P(VmFault, ALoadPastARegionGivesZeroWithinItsPage) {
  alignas(8) uint32_t host[] = {50, 60};
  require(rj_vm_memory_map(gpu.vm, NOWHERE, host, 4, ROCJITSU_VM_ACCESS_READ));
  Buffer<uint32_t> out = gpu.zeros(1);
  gpu.launch({gpu.kernel("faults", "wild_load"), {1}, {1}, {out.address, NOWHERE + 4, 0}});
  EXPECT_EQ(out[0], 1u);
}

TEST_P(VmFault, AMisplacedJumpNamesItsTarget) {
  const rj_vm_kernel_t kernel = gpu.kernel("faults", "jump");
  for (uint64_t target : {NOWHERE, uint64_t{0}, gpu.zeros(4).address, kernel.kernel_object + 2}) {
    const rj_vm_fault_t fault = fault_of({kernel, {64}, {64}, {target}});
    EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_JUMP) << fault.message;
    EXPECT_EQ(fault.address, target);
    EXPECT_EQ(fault.kernel_object, kernel.kernel_object);
  }
}

TEST_P(VmFault, CodeMustBeExecutableAndEndInsideItsRegion) {
  const uint64_t data = place(gpu, {}, ROCJITSU_VM_ACCESS_READ).address;
  EXPECT_EQ(fault_of({{data}, {1}, {1}}).cause, ROCJITSU_VM_FAULT_JUMP);
  BareKernel nops;
  std::fill_n(nops.code, 4, 0xbf800000);
  Buffer<BareKernel> placed = place(gpu, nops);
  const rj_vm_fault_t fault = fault_of({{placed.address}, {1}, {1}});
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_JUMP);
  EXPECT_EQ(fault.address, placed.at(1));
}

TEST_P(VmFault, AnUnknownInstructionNamesItsPc) {
  const rj_vm_fault_t fault = fault_of({gpu.kernel("faults", "invalid_word"), {64}, {64}});
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_INVALID_INSTRUCTION);
  EXPECT_EQ(word_at(fault.pc), 0xffffffff);
  EXPECT_EQ(fault.lane, ROCJITSU_VM_NO_INDEX);
}

TEST_P(VmFault, ATrapGivesItsNumber) {
  const rj_vm_fault_t fault = fault_of({gpu.kernel("faults", "trap"), {64}, {64}});
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_TRAP);
  EXPECT_EQ(fault.address, 2u);
}

TEST_P(VmFault, ARegisterPastTheAllocationIsRefused) {
  BareKernel kernel;
  kernel.descriptor.rsrc1 = 0;
  kernel.code[0] = 0x7f900280; // v_mov_b32 v200, 0
  kernel.code[1] = S_ENDPGM;
  EXPECT_EQ(fault_of({{place(gpu, kernel).address}, {1}, {1}}).cause, ROCJITSU_VM_FAULT_REGISTER);
}

TEST_P(VmFault, AStackOverflowIsCaught) {
  Launch launch(gpu.kernel("recursion", "recurse"), {128}, {128}, {gpu.zeros(128).address, 1000});
  launch.launch.stack_bytes = 256;
  EXPECT_EQ(fault_of(launch).cause, ROCJITSU_VM_FAULT_SCRATCH);
  launch.launch.stack_bytes = UINT32_MAX;
  EXPECT_EQ(fault_of(launch).cause, ROCJITSU_VM_FAULT_TOO_MUCH_SCRATCH);
}

TEST_P(VmFault, ABadLaunchFaultsBeforeAnyWave) {
  const rj_vm_kernel_t halt{place(gpu, {}).address};
  const std::pair<Launch, rj_vm_fault_cause_t> cases[] = {
      {{{NOWHERE}, {1}, {1}}, ROCJITSU_VM_FAULT_INVALID_DESCRIPTOR},
      {{halt, {1}, {0}}, ROCJITSU_VM_FAULT_INVALID_WORKGROUP},
      {{halt, {1}, {1025}}, ROCJITSU_VM_FAULT_INVALID_WORKGROUP},
      {{halt, {1}, {65536 + 64}}, ROCJITSU_VM_FAULT_INVALID_WORKGROUP},
      {{halt, {1}, {32, 32, 2}}, ROCJITSU_VM_FAULT_INVALID_WORKGROUP},
      {{halt, {UINT32_MAX, UINT32_MAX, UINT32_MAX}, {1}}, ROCJITSU_VM_FAULT_INVALID_GRID}};
  for (const auto &[launch, cause] : cases) {
    const rj_vm_fault_t fault = fault_of(launch);
    EXPECT_EQ(fault.cause, cause) << fault.message;
    EXPECT_EQ(fault.wave, ROCJITSU_VM_NO_INDEX);
  }
  EXPECT_EQ(gpu.info().instructions, 0u);
}

TEST_P(VmFault, StopsOnlyItsQueueAndIsReportedOnce) {
  Queue broken(gpu), sound(gpu);
  Buffer<Signal> done = new_signal(gpu, 4);
  const DispatchPacket halt = dispatch(place(gpu, {}).address, 1, 1, 0, done.address);
  broken.push(halt);
  broken.push(BarrierPacket{4, {}, 0, done.address});
  broken.push(halt);
  sound.push(halt);
  const rj_vm_result_t result = gpu.step();
  ASSERT_EQ(result.activity, ROCJITSU_VM_ACTIVITY_FAULTED);
  EXPECT_EQ(result.fault.cause, ROCJITSU_VM_FAULT_INVALID_PACKET);
  EXPECT_EQ(result.fault.queue, broken.id);
  EXPECT_EQ(result.fault.packet, 1u);
  gpu.run_until_idle();
  EXPECT_EQ(done[0].value, 2);
  EXPECT_STREQ(gpu.queue_info(broken.id).fault.message, result.fault.message);
  EXPECT_EQ(gpu.queue_info(sound.id).fault.cause, ROCJITSU_VM_FAULT_NONE);
}

TEST_P(VmFault, AWildSignalOrRingIsAFaultToo) {
  Queue waits(gpu), completes(gpu), loses_ring(gpu);
  waits.push(BarrierPacket{BARRIER_AND, {NOWHERE}});
  completes.push(BarrierPacket{BARRIER_AND, {}, 0, NOWHERE});
  loses_ring.push(BarrierPacket{BARRIER_AND});
  require(rj_vm_memory_unmap(gpu.vm, loses_ring.ring.address));
  for (int i = 0; i < 3; i++) EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_FAULTED);
  EXPECT_EQ(gpu.queue_info(waits.id).fault.address, NOWHERE + 8);
  EXPECT_EQ(gpu.queue_info(completes.id).fault.address, NOWHERE + 8);
  EXPECT_EQ(gpu.queue_info(loses_ring.id).fault.address, loses_ring.ring.address);
}

TEST(VmFaultWord, FaultsTheDispatchOnceAndIsCleared) {
  Gpu gpu;
  Buffer<uint32_t> flag = gpu.zeros(1);
  const Launch launch(gpu.kernel("waiting", "set_flag"), {1}, {1}, {flag.address, 3});
  uint64_t word = flag.address | 1ull << 63;
  require(rj_vm_worker_set_fault_word(gpu.worker, &word));
  const rj_vm_fault_t fault = gpu.attempt(launch, ROCJITSU_STATUS_GPU_FAULT).fault;
  EXPECT_EQ(fault.cause, ROCJITSU_VM_FAULT_WRITE);
  EXPECT_EQ(fault.address, flag.address);
  EXPECT_EQ(word, 0u);
  gpu.launch(launch);
  EXPECT_EQ(flag[0], 3u);
}

TEST(VmPageFault, TheHostCanLendItsOwnMemory) {
  Gpu gpu(GFX90A);
  uint32_t words[2] = {};
  rj_vm_host_pages_t lent{uintptr_t(words), 4, false};
  auto lend = [](void *context, uint64_t, rj_vm_host_pages_t *pages) {
    *pages = *static_cast<rj_vm_host_pages_t *>(context);
  };
  auto store = [&](uint32_t *to) {
    return Launch(gpu.kernel("waiting", "set_flag"), {1}, {1}, {uintptr_t(to), 3});
  };
  require(rj_vm_worker_set_page_fault_handler(gpu.worker, lend, &lent));
  gpu.attempt(store(words), ROCJITSU_STATUS_GPU_FAULT);
  lent.is_writable = true;
  gpu.launch(store(words));
  EXPECT_EQ(gpu.attempt(store(words + 1), ROCJITSU_STATUS_GPU_FAULT).fault.address,
            uintptr_t(words + 1));
  require(rj_vm_worker_set_page_fault_handler(gpu.worker, nullptr, nullptr));
  gpu.attempt(store(words), ROCJITSU_STATUS_GPU_FAULT);
  EXPECT_EQ(std::vector(words, words + 2), (std::vector<uint32_t>{3, 0}));
}

} // namespace
