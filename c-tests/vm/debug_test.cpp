// A VM under a debugger. core/sim/tests/engines compares its stops and replays between the engines.
#include "support/code_objects.h"
#include "support/gpu.h"

namespace {

constexpr size_t HISTORY = 1 << 16;

struct VmDebug : testing::TestWithParam<Target> {
  Gpu gpu{GetParam()};
  rj_vm_queue_t queue = 0;
  rj_debug_stop_t stop{};

  void SetUp() override {
    rj_debug_options_t options{sizeof options, 2, 8, ROCJITSU_DEBUG_OPTION_STOP_AT_DISPATCHES};
    size_t size;
    require(rj_debug_storage_size(&options, &size));
    require(rj_debug_attach(gpu.vm, &options, gpu.storage(size), size));
  }

  // Runs to the next stop, and gives its cause.
  rj_debug_cause_t go() {
    rj_vm_result_t result;
    require(rj_debug_resume(gpu.vm));
    require(rj_vm_worker_run(gpu.worker, BUDGET, &result));
    require(rj_debug_get_stop(gpu.vm, &stop));
    EXPECT_EQ(result.activity, ROCJITSU_VM_ACTIVITY_STOPPED);
    return stop.cause;
  }

  // Leaves a recorded dispatch at its start.
  void start(Launch launch) {
    size_t size;
    queue = gpu.submit(std::move(launch));
    ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED);
    require(rj_debug_recording_size(HISTORY, &size));
    require(rj_debug_record(gpu.vm, queue, HISTORY, 0, gpu.storage(size), size));
  }

  Buffer<uint32_t> start_recursion(uint32_t items, uint32_t depth) {
    Buffer<uint32_t> out = gpu.zeros(items);
    Launch launch(gpu.kernel("recursion", "recurse"), {items}, {128}, {out.address, depth});
    launch.launch.stack_bytes = 4096;
    start(launch);
    return out;
  }

  rj_debug_dispatch_t dispatch() {
    rj_debug_dispatch_t dispatch;
    require(rj_debug_get_dispatch(gpu.vm, queue, &dispatch));
    return dispatch;
  }

  std::vector<rj_vm_wave_info_t> waves() {
    std::vector<rj_vm_wave_info_t> all(64);
    size_t count;
    require(rj_vm_wave_list(gpu.vm, all.data(), all.size(), &count));
    all.resize(count);
    return all;
  }

  rj_vm_wave_info_t stopped_wave() {
    for (const rj_vm_wave_info_t &it : waves())
      if (it.id.workgroup == stop.wave.workgroup && it.id.wave == stop.wave.wave) return it;
    throw std::runtime_error("the wave is not listed");
  }

  void watch_writes(const std::vector<uint64_t> &addresses) {
    std::vector<rj_debug_watchpoint_t> all;
    for (uint64_t address : addresses)
      all.push_back({{address}, 4, uint32_t(all.size()), false, true});
    require(rj_debug_set_watchpoints(gpu.vm, all.data(), all.size()));
  }

  uint32_t read(uint64_t address) {
    uint32_t word;
    const rj_debug_place_t place{address};
    require(rj_debug_read(gpu.worker, &place, &word, sizeof word));
    return word;
  }
};
INSTANTIATE_TEST_SUITE_P(, VmDebug, testing::Values(GFX90A, GFX942),
                         testing::PrintToStringParamName());

uint32_t descend(uint32_t depth, uint32_t seed) {
  const uint32_t kept = seed * 7 + depth;
  return (depth ? descend(depth - 1, kept) : 0) * 3 + kept;
}

uint32_t recursed(uint32_t item, uint32_t depth) { return descend(depth + item % 128 % 3, item); }

TEST_P(VmDebug, EachWaveStopsOnceAtABreakpointAndTheRestStaysCompiled) {
  CodePages pages;
  gpu.worker = gpu.new_interpreter();
  require(pages.lend(gpu.worker, ROCJITSU_VM_JIT_POLICY_ALWAYS));
  Buffer<uint32_t> out = start_recursion(1024, 20);
  const uint64_t entry = dispatch().entry;
  require(rj_debug_set_breakpoints(gpu.vm, &entry, 1));
  for (uint32_t wave = 0; wave < 16; wave++) {
    ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_BREAKPOINT);
    EXPECT_EQ(2 * stop.wave.workgroup + stop.wave.wave, wave);
    EXPECT_EQ(stopped_wave().pc, entry);
  }
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED);
  for (uint32_t item = 0; item < 1024; item++) ASSERT_EQ(out[item], recursed(item, 20));
  rj_vm_jit_info_t jit;
  require(rj_vm_worker_get_jit_info(gpu.worker, &jit));
  EXPECT_GT(jit.instructions, stop.position * 9 / 10);
}

TEST_P(VmDebug, AStepRunsOneInstructionAndEveryCallIsListed) {
  start_recursion(1, 20);
  rj_debug_stepping_t stepping{{queue}, 0, 0, 0, UINT32_MAX};
  size_t count, deepest = 0;
  for (require(rj_debug_set_stepping(gpu.vm, &stepping)); go() == ROCJITSU_DEBUG_CAUSE_STEP;) {
    ASSERT_EQ(stopped_wave().executed, stepping.from++);
    rj_debug_call_t calls[2];
    require(rj_debug_list_calls(gpu.vm, &stop.wave, calls, 2, &count));
    if (count >= 2) {
      ASSERT_GT(calls[0].stack_pointer, calls[1].stack_pointer);
      ASSERT_EQ(calls[0].exec, 1u);
    }
    deepest = std::max(deepest, count);
  }
  EXPECT_EQ(deepest, 21u);
  EXPECT_EQ(count, 0u);
}

TEST_P(VmDebug, WatchpointsStopBeforeTheWriteAndNameItsLane) {
  Buffer<uint32_t> out = start_recursion(512, 2);
  const std::vector<uint32_t> items{3, 70, 130, 200, 300, 511};
  std::vector<uint64_t> addresses;
  for (uint32_t item : items) addresses.push_back(out.at(item));
  watch_writes(addresses);
  for (uint32_t item : items) {
    ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_WATCHPOINT);
    EXPECT_EQ(items.at(stop.watchpoint), item);
    EXPECT_EQ(2 * stop.wave.workgroup + stop.wave.wave, item / 64);
    EXPECT_EQ(stop.lanes, 1ull << item % 64);
    EXPECT_TRUE(stop.is_write);
    EXPECT_EQ(out[item], 0u);
  }
  EXPECT_EQ(go(), ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED);
}

TEST_P(VmDebug, AFaultLeavesItsWaveAliveUntilTheVmGoesOn) {
  start({gpu.kernel("faults", "wild_store"), {128}, {128}, {gpu.zeros(128).address, 0x1234, 5}});
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_FAULT);
  EXPECT_EQ(stop.fault.address, 0x1234u);
  EXPECT_EQ(stop.fault.lane, 5u);
  EXPECT_EQ(stopped_wave().pc, stop.fault.pc);
  EXPECT_EQ(waves().size(), 2u);
  require(rj_debug_resume(gpu.vm));
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_FAULTED);
  EXPECT_EQ(waves().size(), 0u);
}

TEST_P(VmDebug, AReplayShowsThePastAndLeavesMemoryAsItIs) {
  Buffer<uint32_t> out = start_recursion(256, 3);
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED);
  require(rj_debug_begin_replay(gpu.vm, queue));
  watch_writes({out.at(200)});
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_WATCHPOINT);
  EXPECT_TRUE(dispatch().is_replay);
  EXPECT_EQ(read(out.at(5)), recursed(5, 3));
  EXPECT_EQ(read(out.at(200)), 0u);
  EXPECT_EQ(out[200], recursed(200, 3));
  const uint32_t word = 0;
  EXPECT_STATUS(rj_vm_wave_write_register(gpu.vm, &stop.wave, 0, &word, 1), REPLAYING);
  require(rj_debug_stop_at(gpu.vm, queue, stop.position + 1));
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_POSITION);
  EXPECT_EQ(read(out.at(200)), recursed(200, 3));
  EXPECT_EQ(go(), ROCJITSU_DEBUG_CAUSE_PRESENT);
}

TEST_P(VmDebug, ADispatchThatWritesMoreThanItsLimitRunsButHasNoPast) {
  const uint32_t items = HISTORY;
  Buffer<uint32_t> out = start_recursion(items, 0);
  ASSERT_EQ(go(), ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED);
  EXPECT_EQ(out[items - 1], recursed(items - 1, 0));
  EXPECT_FALSE(dispatch().can_replay);
  EXPECT_STATUS(rj_debug_begin_replay(gpu.vm, queue), NO_HISTORY);
}

TEST_P(VmDebug, AnInterruptStopsAKernelThatNeverEnds) {
  start({gpu.kernel("faults", "endless"), {64}, {64}});
  require(rj_debug_resume(gpu.vm));
  gpu.step(1000);
  require(rj_debug_interrupt(gpu.vm, true));
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_STOPPED);
  require(rj_debug_get_stop(gpu.vm, &stop));
  EXPECT_EQ(stop.cause, ROCJITSU_DEBUG_CAUSE_INTERRUPT);
  EXPECT_EQ(stopped_wave().pc, dispatch().entry);
}

TEST_P(VmDebug, MistakesAreRefusedAndChangeNothing) {
  EXPECT_STATUS(rj_debug_resume(Gpu().vm), NOT_DEBUGGED);
  EXPECT_STATUS(rj_debug_get_stop(gpu.vm, &stop), NOT_FOUND);
  start_recursion(1, 0);
  const uint64_t entry = dispatch().entry, too_many[] = {4, 8, 12};
  require(rj_debug_set_breakpoints(gpu.vm, &entry, 1));
  EXPECT_NE(rj_debug_set_breakpoints(gpu.vm, too_many, 3), ROCJITSU_STATUS_SUCCESS);
  EXPECT_STATUS(rj_debug_set_breakpoints(gpu.vm, nullptr, 1), INVALID_ARGUMENT);
  EXPECT_EQ(go(), ROCJITSU_DEBUG_CAUSE_BREAKPOINT);
}

} // namespace
