// What a wave starts with: ids, SGPRs, arguments, LDS and scratch.
#include "support/aql.h"

namespace {

SUITE_ON_EACH_TARGET(VmLaunch);

TEST_P(VmLaunch, EveryWorkItemRunsOnceWithItsIds) {
  const rj_vm_kernel_t kernel = gpu.kernel("launch", "record_ids");
  const std::pair<Size, Size> shapes[] = {
      {{1, 1, 1}, {1, 1, 1}},    {{200, 1, 1}, {96, 1, 1}},  {{2048, 1, 1}, {1024, 1, 1}},
      {{32, 32, 1}, {16, 8, 1}}, {{8, 12, 8}, {4, 6, 4}},    {{11, 7, 9}, {5, 3, 7}},
      {{2, 70, 3}, {1, 65, 2}},  {{3, 2, 130}, {8, 1, 128}},
  };
  for (auto [grid, group] : shapes) {
    std::vector<uint32_t> expected;
    for (uint32_t z = 0; z < grid[2]; z++)
      for (uint32_t y = 0; y < grid[1]; y++)
        for (uint32_t x = 0; x < grid[0]; x++)
          expected.insert(expected.end(), {x % group[0], y % group[1], z % group[2], x / group[0],
                                           y / group[1], z / group[2], 1});
    Buffer<uint32_t> out = gpu.zeros(expected.size());
    gpu.launch({kernel, grid, group, {out.address}});
    EXPECT_EQ(out.values(), expected) << testing::PrintToString(grid);
  }
}

TEST_P(VmLaunch, AnEmptyGridRunsNothing) {
  gpu.launch({gpu.kernel("faults", "trap"), {0}, {64}});
  EXPECT_EQ(gpu.info().instructions, 0u);
}

TEST_P(VmLaunch, TheKernelSeesItsPacket) {
  Buffer<DispatchPacket> seen = gpu.zeros<DispatchPacket>(1);
  DispatchPacket packet = dispatch(gpu.kernel("launch", "record_packet").kernel_object, 16, 16,
                                   kernargs(gpu, {seen.address}), new_signal(gpu, 1).address);
  packet.group_segment_size = 1234;
  Queue(gpu).push(packet);
  gpu.run_until_idle();
  EXPECT_EQ(std::memcmp(seen.data, &packet, sizeof packet), 0);
}

TEST_P(VmLaunch, HiddenArgumentsAreFilledIn) {
  struct Hidden {
    uint32_t block_count[3];
    uint16_t group_size[3], remainder[3];
    uint64_t reserved[2], global_offset[3];
    uint16_t dimensions;
    uint8_t rest[62];
  };
  Buffer<Hidden> seen = gpu.zeros<Hidden>(1);
  gpu.launch({gpu.kernel("launch", "record_hidden"), {100, 7, 4}, {32, 2, 2}, {seen.address}});
  const Hidden expected{{3, 3, 2}, {32, 2, 2}, {4, 1, 0}, {}, {}, 3};
  EXPECT_EQ(std::memcmp(seen.data, &expected, sizeof expected), 0);
}

TEST_P(VmLaunch, StaticAndDynamicLdsAreApart) {
  const uint32_t all_lds = GetParam().number == GFX950.number ? 160 << 10 : 64 << 10;
  for (uint32_t words : {256u, 1001u, all_lds / 4 - 256}) {
    Buffer<uint32_t> out = gpu.zeros(3 * 256);
    Launch launch(gpu.kernel("lds", "exchange"), {3 * 256}, {256}, {out.address, words});
    launch.launch.dynamic_lds_bytes = words * 4;
    gpu.launch(launch);
    for (uint32_t i = 0; i < out.size; i++)
      ASSERT_EQ(out[i], (i ^ 255) << 20 | ((words - 1 - i % 256) * 3 + i / 256)) << i;
    launch.launch.dynamic_lds_bytes = all_lds - 1023;
    EXPECT_EQ(gpu.attempt(launch, ROCJITSU_STATUS_GPU_FAULT).fault.cause,
              ROCJITSU_VM_FAULT_TOO_MUCH_LDS);
  }
}

TEST_P(VmLaunch, TheDescriptorsScratchServesAPacketWithNone) {
  std::vector<uint32_t> order(100);
  for (uint32_t i = 0; i < 100; i++) order[i] = i * 37 % 100;
  Buffer<uint32_t> out = gpu.zeros(500);
  Queue(gpu).push(dispatch(gpu.kernel("launch", "private_array").kernel_object, 500, 192,
                           kernargs(gpu, {out.address, gpu.copy_of(order).address})));
  gpu.run_until_idle();
  for (uint32_t id = 0; id < out.size; id++) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < 100; i++) sum = sum * 3 + id * 1000 + order[(i + id % 192) % 100];
    ASSERT_EQ(out[id], sum) << id;
  }
}

uint32_t descend(uint32_t depth, uint32_t seed) {
  const uint32_t kept = seed * 7 + depth;
  return (depth ? descend(depth - 1, kept) * 3 : 0) + kept;
}

TEST_P(VmLaunch, ThePacketsScratchServesADynamicStack) {
  for (auto [depth, stack_bytes] : {std::pair{20u, 0u}, {1000u, 64u << 10}}) {
    Buffer<uint32_t> out = gpu.zeros(256);
    Launch launch(gpu.kernel("recursion", "recurse"), {256}, {128}, {out.address, depth});
    launch.launch.stack_bytes = stack_bytes;
    gpu.launch(launch);
    for (uint32_t id = 0; id < out.size; id++)
      ASSERT_EQ(out[id], descend(depth + id % 128 % 3, id)) << id;
  }
}

TEST_P(VmLaunch, AFlatPointerReachesEachSpace) {
  Buffer<uint32_t> out = gpu.zeros(64);
  gpu.launch(
      {gpu.kernel("launch", "flat_spaces"), {64}, {64}, {out.address, gpu.zeros(64).address}});
  for (uint32_t id = 0; id < 64; id++) ASSERT_EQ(out[id], (id + 1) << id % 3 * 8) << id;
}

TEST(VmPreload, ArgumentsArriveInSgprsAndFromMemory) {
  for (Target target : {GFX942, GFX950}) {
    Gpu gpu(target);
    Buffer<uint64_t> out = gpu.zeros<uint64_t>(8);
    std::vector<uint64_t> arguments{out.address};
    for (uint64_t i = 1; i <= 8; i++) arguments.push_back(i * 0x0102030405060708);
    gpu.launch({gpu.kernel("preload", "copy_arguments"), {1}, {1}, arguments});
    EXPECT_EQ(out.values(), std::vector(arguments.begin() + 1, arguments.end()));
  }
}

// Runs dump_registers.s behind a descriptor that the test writes.
struct VmRegisters : OnEachTarget {
  Buffer<uint32_t> dump = gpu.map_at<uint32_t>(0x70000000, 24 + 64, ROCJITSU_VM_ACCESS_READ_WRITE);
  Buffer<Descriptor> descriptor = gpu.zeros<Descriptor>(1);
  DispatchPacket packet = dispatch(descriptor.address, 1, 1);

  void SetUp() override {
    const std::string name = "dump_registers";
    auto [object, base] = gpu.load(name + "." + gpu.target.name + ".hsaco");
    rj_code_symbol_t symbol;
    require(rj_code_object_find_symbol(&object, name.data(), name.size(), &symbol));
    descriptor[0].entry_offset = base + symbol.address - descriptor.address;
    descriptor[0].rsrc1 = 1 | 4 << 6;
    descriptor[0].rsrc3 = 3;
  }

  uint64_t pair(size_t first) const { return dump[first] | uint64_t(dump[first + 1]) << 32; }
};
INSTANTIATE_TEST_SUITE_P(, VmRegisters, testing::Values(GFX90A, GFX942, GFX950),
                         testing::PrintToStringParamName());

TEST_P(VmRegisters, EachSetOfUserSgprsIsPackedInOrder) {
  rj_vm_queue_options_t options{};
  options.queue_address = 0x1234'5678'9ac0;
  options.workgroup_id_offset = 77;
  Queue queue(gpu, options);
  packet.kernarg_address = 0x4321'8765'cba0;
  packet.private_segment_size = 48;
  for (uint16_t set = 0; set < 32; set++) {
    // The dispatch pointer, the queue pointer, the kernarg pointer and the dispatch id.
    const uint64_t pairs[] = {queue.ring.at(set), options.queue_address, packet.kernarg_address,
                              set};
    std::vector<uint32_t> expected;
    for (int field = 0; field < 4; field++)
      if (set >> field & 1)
        expected.insert(expected.end(), {uint32_t(pairs[field]), uint32_t(pairs[field] >> 32)});
    if (set & 16) expected.push_back(packet.private_segment_size);
    descriptor[0].properties = (set & 15) << 1 | (set & 16) << 2;
    descriptor[0].rsrc2 = expected.size() << 1 | 1 << 7;
    expected.push_back(options.workgroup_id_offset);
    queue.push(packet);
    gpu.run_until_idle();
    EXPECT_EQ(std::vector(dump.data, dump.data + expected.size()), expected) << set;
  }
}

TEST_P(VmRegisters, SystemSgprsFollowUserSgprsThatNothingEnables) {
  const Size last_id{4, 2, 1};
  for (uint32_t set = 1; set < 8; set++) {
    descriptor[0].rsrc2 = 3 << 1 | set << 7;
    // One worker runs workgroups in order, so the last one's dump stays.
    gpu.launch({{descriptor.address}, {5, 3, 2}, {1}});
    size_t next = 3;
    for (int axis = 0; axis < 3; axis++) {
      if (!(set >> axis & 1)) continue;
      EXPECT_EQ(dump[next++], last_id[axis]) << set;
    }
  }
}

TEST_P(VmRegisters, WorkItemIdsArePackedAsFarAsEnabled) {
  for (uint32_t extra_ids : {0, 1, 2}) {
    descriptor[0].rsrc2 = extra_ids << 11;
    std::fill_n(dump.data, dump.size, 0xdead);
    gpu.launch({{descriptor.address}, {3, 4, 5}, {3, 4, 5}});
    for (uint32_t lane = 0; lane < 64; lane++) {
      const uint32_t y = extra_ids > 0 ? lane / 3 % 4 : 0, z = extra_ids > 1 ? lane / 12 : 0;
      ASSERT_EQ(dump[24 + lane], lane < 60 ? lane % 3 | y << 10 | z << 20 : 0xdead) << lane;
    }
  }
}

TEST_P(VmRegisters, PreloadingStartsAtItsOffsetAndSkipsThePrologue) {
  packet.kernarg_address = gpu.copy_of<uint32_t>({10, 11, 12, 13, 14, 15}).address;
  descriptor[0].properties = 1 << 3;
  descriptor[0].preload = 3 | 2 << 7;
  descriptor[0].rsrc2 = 5 << 1;
  descriptor[0].entry_offset -= 256;
  Queue(gpu).push(packet);
  gpu.run_until_idle();
  EXPECT_EQ(pair(0), packet.kernarg_address);
  EXPECT_EQ((Size{dump[2], dump[3], dump[4]}), (Size{12, 13, 14}));
}

TEST(VmKernel, IsCheckedBeforeItRuns) {
  Gpu gpu;
  const rj_vm_kernel_t kernel = gpu.kernel("vector_add", "vector_add");
  EXPECT_EQ(kernel.arguments_size, 28u);
  gpu.attempt({kernel, {64}, {64}, {0, 0, 0}}, ROCJITSU_STATUS_MISSING_KERNARGS);
  gpu.attempt({kernel, {64}, {64}, std::vector<uint64_t>(1025)},
              ROCJITSU_STATUS_KERNARGS_TOO_LARGE);
  gpu.attempt({kernel, {64}, {64}, std::vector<uint64_t>(1024)}, ROCJITSU_STATUS_SUCCESS);

  auto [object, base] = gpu.load("vector_add.o");
  rj_vm_kernel_t missing;
  EXPECT_EQ(rj_vm_kernel_find(&object, base, "vector", 6, &missing), ROCJITSU_STATUS_NOT_FOUND);
  std::vector<uint64_t> image(1 << 14);
  EXPECT_EQ(rj_vm_code_load(Gpu(GFX942).vm, &object, 0x10000, image.data(), image.size() * 8),
            ROCJITSU_STATUS_WRONG_TARGET);
  EXPECT_EQ(rj_vm_code_load(gpu.vm, &object, 0x10000, image.data(), 64),
            ROCJITSU_STATUS_BUFFER_TOO_SMALL);
}

} // namespace
