// Patched kernels, run on the simulator.
#include "support/assembler.h"
#include "support/patcher.h"

#include <rocjitsu_probe.h>

#include <numeric>

namespace {

using Words = std::vector<uint32_t>;
const char *const KERNELS[] = {"spaces", "crowded", "calls", "diverge"};

uint32_t collatz(uint32_t x) {
  return x < 2 ? 0 : 1 + 2 * collatz(x % 2 ? 3 * x + 1 : x / 2) % 1000;
}

// What each kernel of patching.c computes, when in[n] is n.
Words expected(const std::string &kernel) {
  Words out(64);
  for (uint32_t i = 0; i < 64; i++) {
    uint32_t x = i, steps = 0;
    for (; x > 1 && steps < 50; steps++) x = x % 3 ? x / 2 + x % 4 / 3 : x - 1;
    if (kernel == "diverge") out[i] = 100 * steps + x;
    if (kernel == "spaces") out[i] = i < 40 ? 2 * (2 * i + 3) : 0;
    if (kernel == "crowded") out[i] = 254 * i + (255 * 256 / 2 - 3) + 101 * 102 / 2 + 1001;
    if (kernel == "far") out[i] = i + 90000;
    if (kernel == "calls") out[i] = (i % 2 ? collatz(i % 16) : 3 * (i % 16)) + i % 8 * (i % 8);
  }
  return out;
}

struct PatchRun : OnEachTarget {
  Patcher patcher{file("patching"), {sizeof(rj_patch_options_t), 40000}};
  Buffer<uint32_t> in = gpu.zeros(1024), flat = gpu.zeros(64);
  Buffer<uint64_t> buffer = gpu.zeros<uint64_t>(1 << 16);
  const uint32_t waves = 64 / gpu.target.lanes;

  Bytes file(const std::string &name) {
    return read_kernel_file(name + "." + gpu.target.name + ".hsaco");
  }

  rj_vm_kernel_t load(const Bytes &bytes, const std::string &name) {
    const rj_code_object_t object = patcher.open(bytes);
    const uint64_t base = gpu.load(object);
    for (std::string variable : {"rj_probe_buffer", "rj_probe_buffer.2"}) {
      const rj_probe_buffer_t bound{buffer.address, buffer.size};
      rj_code_symbol_t symbol;
      if (!rj_code_object_find_symbol(&object, variable.data(), variable.size(), &symbol))
        require(rj_vm_memory_write(gpu.vm, base + symbol.address, &bound, sizeof bound));
    }
    rj_vm_kernel_t kernel;
    require(rj_vm_kernel_find(&object, base, name.data(), name.size(), &kernel));
    return kernel;
  }

  Words run(const Bytes &bytes, const std::string &name, uint32_t items = 64) {
    Buffer<uint32_t> out = gpu.zeros(64);
    std::iota(in.data, in.data + in.size, 0);
    gpu.launch({load(bytes, name), {items}, {items}, {out.address, in.address, flat.address, 1}});
    return out.values();
  }

  void expect_unchanged(const Bytes &bytes) {
    for (const char *kernel : KERNELS) EXPECT_EQ(run(bytes, kernel), expected(kernel)) << kernel;
  }

  void add_everywhere(rj_patch_insert_t insert) {
    for (const char *kernel : KERNELS) patcher.add(ROCJITSU_PATCH_SELECT_ALL, insert, kernel);
  }

  uint64_t total() const { return std::accumulate(buffer.data, buffer.data + buffer.size, 0ull); }
};

INSTANTIATE_TEST_SUITE_P(, PatchRun,
                         testing::Values(GFX900, GFX908, GFX90A, GFX942, GFX950, GFX1010, GFX1030,
                                         GFX1100, GFX1201, GFX1250),
                         testing::PrintToStringParamName());

TEST_P(PatchRun, TheKernelsAreRightToBeginWith) { expect_unchanged(file("patching")); }

TEST_P(PatchRun, NopsChangeNothing) {
  patcher.add(ROCJITSU_PATCH_SELECT_ALL, patcher.nop());
  const Bytes output = patcher.write();
  expect_unchanged(output);
  EXPECT_EQ(run(output, "far"), expected("far"));
}

TEST_P(PatchRun, AProbeMayDestroyRegistersAnywhere) {
  add_everywhere(patcher.probe(file("probes"), "destroy", {}, true));
  expect_unchanged(patcher.write());
}

TEST_P(PatchRun, NoSiteBreaksARuleForWaitStates) {
  std::vector<uint64_t> too_early;
  rj_check_options_t options{sizeof options};
  options.kinds = ROCJITSU_CHECK_KIND_HAZARD, options.context = &too_early;
  options.on_finding = [](void *list, const rj_check_finding_t *finding) {
    static_cast<std::vector<uint64_t> *>(list)->push_back(finding->locations[0].pc);
  };
  size_t size;
  rj_check_t *check;
  require(rj_check_storage_size(&options, &size));
  require(rj_check_init(gpu.vm, &options, gpu.storage(size), size, &check));

  add_everywhere(patcher.probe(file("probes"), "destroy"));
  patcher.add(ROCJITSU_PATCH_SELECT_MEMORY, patcher.probe(file("probes"), "record"), "spaces");
  patcher.add(ROCJITSU_PATCH_SELECT_ENTRY, patcher.probe(file("probes"), "deep"));
  const Bytes everywhere = patcher.write();
  // Between sites that are far apart, the kernel's own instructions meet what a site has left.
  Patcher sparse(file("patching"));
  sparse.add(ROCJITSU_PATCH_SELECT_BLOCKS, sparse.probe(file("probes"), "destroy"));
  for (const Bytes &bytes : {file("patching"), everywhere, sparse.write()}) {
    expect_unchanged(bytes);
    EXPECT_EQ(too_early, std::vector<uint64_t>{});
  }
}

TEST_P(PatchRun, AProbeMayFollowAnyInstruction) {
  Patcher scout(file("patching"));
  for (const char *kernel : KERNELS) scout.add(ROCJITSU_PATCH_SELECT_ALL, scout.nop(), kernel);
  const rj_patch_insert_t destroy = patcher.probe(file("probes"), "destroy");
  for (const rj_patch_site_t &site : scout.sites()) {
    const rj_status_t status = rj_patch_site_add(patcher.patch, site.address,
                                                 ROCJITSU_PATCH_PLACE_AFTER, destroy, nullptr);
    const std::regex stops("s_(endpgm|branch|set_?pc).*");
    EXPECT_EQ(status, std::regex_match(scout.text_at(site.address), stops)
                          ? ROCJITSU_STATUS_NEVER_REACHED
                          : ROCJITSU_STATUS_SUCCESS);
  }
  expect_unchanged(patcher.write());
}

TEST_P(PatchRun, AProbeAtEachInstructionCountsAsTheSimulatorDoes) {
  expect_unchanged(file("patching"));
  const uint64_t executed = gpu.info().instructions;
  add_everywhere(patcher.probe(file("probes"), "count", {}, true));
  expect_unchanged(patcher.write());
  EXPECT_EQ(total(), executed);
}

TEST_P(PatchRun, BlockCountsAddUpToTheSimulatorsCount) {
  expect_unchanged(file("patching"));
  const uint64_t executed = gpu.info().instructions;
  patcher.add(ROCJITSU_PATCH_SELECT_BLOCKS, patcher.probe(file("probes"), "count", {}, true));
  expect_unchanged(patcher.write());
  uint64_t sum = 0, site = 0;
  for (const rj_patch_block_t &block : patcher.blocks())
    sum += block.instruction_count * buffer[site++];
  EXPECT_EQ(sum, executed);
}

TEST_P(PatchRun, AProbeMayHaveAStackHelpersAndConstants) {
  const rj_patch_insert_t deep = patcher.probe(file("probes"), "deep");
  patcher.add(ROCJITSU_PATCH_SELECT_ENTRY, deep);
  patcher.add(ROCJITSU_PATCH_SELECT_EXIT, deep, "diverge");
  patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, deep, "crowded", "S_SLEE?");
  expect_unchanged(patcher.write());
  EXPECT_EQ(total(), 77 * waves * (std::size(KERNELS) + 2));
}

TEST_P(PatchRun, BranchesReachAcrossHalfAMegabyte) {
  patcher.add(ROCJITSU_PATCH_SELECT_ALL, patcher.nop(), "far");
  const std::vector<rj_patch_site_t> sites = patcher.sites();
  const rj_patch_insert_t count = patcher.probe(file("probes"), "count");
  for (size_t site = 1000; site < 4000; site++)
    require(rj_patch_site_add(patcher.patch, sites[site].address, ROCJITSU_PATCH_PLACE_AFTER, count,
                              nullptr));
  const Bytes output = patcher.write();
  EXPECT_GT(output.size(), 1u << 19);
  EXPECT_EQ(run(output, "far"), expected("far"));
  EXPECT_EQ(total(), 3000 * 3 * waves);
}

TEST_P(PatchRun, TheOutputCanBePatchedAgain) {
  const rj_patch_insert_t count = patcher.probe(file("probes"), "count");
  for (const char *kernel : {"spaces", "calls", "diverge"})
    patcher.add(ROCJITSU_PATCH_SELECT_ALL, count, kernel);
  Patcher again(patcher.write());
  expect_unchanged(patcher.write());
  const uint64_t once = total();
  again.add(ROCJITSU_PATCH_SELECT_ALL, again.nop());
  again.add(ROCJITSU_PATCH_SELECT_ENTRY, again.probe(file("probes"), "deep"));
  expect_unchanged(again.write());
  EXPECT_EQ(total(), 2 * once + 77 * waves * std::size(KERNELS));
}

TEST_P(PatchRun, NoDepthOfStackMeetsWhatIsSaved) {
  Bytes bytes = file("deep_stack");
  for (int patches = 0; patches < 2; patches++) {
    Patcher next(bytes);
    next.add(ROCJITSU_PATCH_SELECT_BLOCKS, next.probe(file("probes"), "deep"));
    bytes = next.write();
    rj_patch_kernel_t patched;
    require(rj_patch_get_kernel(next.patch, "deep_stack", 10, &patched));
    ASSERT_GT(patched.added_scratch_bytes, 0u);

    Buffer<uint32_t> out = gpu.zeros(4);
    Launch launch(load(bytes, "deep_stack"), {4}, {4}, {out.address});
    launch.launch.stack_bytes = 32 << 10;
    gpu.launch(launch);
    for (uint32_t i = 0; i < 4; i++) EXPECT_EQ(out[i], 101 * (64 * (i + 50) + 63 * 32) + i);
  }
}

TEST_P(PatchRun, AProbeIsGivenEachLanesAddress) {
  const rj_patch_insert_t record = patcher.probe(file("probes"), "record");
  const uint32_t sites = patcher.add(ROCJITSU_PATCH_SELECT_MEMORY, record, "spaces");
  run(patcher.write(), "spaces", 32);
  // Whether some site made this access, where lane n's address is `first + n * step`.
  auto has = [&](uint32_t space, uint32_t direction, uint32_t bytes, uint64_t first,
                 uint64_t step) {
    for (const uint64_t *row = buffer.data; row < buffer.data + 66 * sites; row += 66) {
      bool fits = row[0] == (bytes | space << 8 | direction << 16) && row[1] == 0xffffffff;
      for (uint32_t lane = 0; lane < 32; lane++)
        fits &= row[2 + lane] == first + step * (space == RJ_PROBE_SPACE_SCRATCH ? lane % 2 : lane);
      if (fits) return true;
    }
    return false;
  };
  EXPECT_TRUE(has(RJ_PROBE_SPACE_GLOBAL, RJ_PROBE_LOAD, 4, in.at(3), 8));
  EXPECT_TRUE(has(RJ_PROBE_SPACE_LDS, RJ_PROBE_STORE, 4, 28, 4));
  EXPECT_TRUE(has(RJ_PROBE_SPACE_BUFFER, RJ_PROBE_LOAD, 2, in.address + 38, 8));
  EXPECT_TRUE(has(RJ_PROBE_SPACE_FLAT, RJ_PROBE_ATOMIC, 4, flat.at(1), 4));
  // Older targets reach scratch through a buffer resource.
  if (is_among(gpu.target, {GFX942, GFX950, GFX1100, GFX1201, GFX1250})) {
    EXPECT_TRUE(has(RJ_PROBE_SPACE_SCRATCH, RJ_PROBE_STORE, 4, 4, 4));
  }
}

TEST_P(PatchRun, APairOfLdsAddressesArrivesInTwoHalves) {
  patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, patcher.probe(file("probes"), "record"), "pair",
              "ds_*");
  run(patcher.write(), "pair", 32);
  EXPECT_TRUE(RJ_PROBE_IS_PAIR(buffer[0]));
  EXPECT_EQ(RJ_PROBE_BYTES(buffer[0]), 4u);
  EXPECT_EQ(buffer[2 + 5], (40ull + 36) << 32 | (40 + 12));
}

TEST_P(PatchRun, AProbeIsGivenConstantsAndRegisters) {
  const uint64_t site = patcher.find("crowded", "s_sleep");
  const std::pair<rj_code_register_t, uint32_t> values[] = {
      {ROCJITSU_CODE_REGISTER_VGPR0 + 3, 3 + 9}, {ROCJITSU_CODE_REGISTER_VGPR0 + 255, 255 + 9},
      {ROCJITSU_CODE_REGISTER_SGPR0 + 30, 30},   {ROCJITSU_CODE_REGISTER_SGPR0 + 101, 101},
      {ROCJITSU_CODE_REGISTER_SCC, 1},           {ROCJITSU_CODE_REGISTER_EXEC, 0xfffff}};
  for (size_t index = 0; index < std::size(values); index++) {
    const rj_patch_insert_t take =
        patcher.probe(file("probes"), "take",
                      {{ROCJITSU_PATCH_ARGUMENT_CONSTANT64, 0, buffer.at(200 * index)},
                       {ROCJITSU_PATCH_ARGUMENT_CONSTANT32, 0, 123456},
                       {ROCJITSU_PATCH_ARGUMENT_SITE},
                       {ROCJITSU_PATCH_ARGUMENT_REGISTER, 0, values[index].first}});
    require(rj_patch_site_add(patcher.patch, site, ROCJITSU_PATCH_PLACE_BEFORE, take, nullptr));
  }
  EXPECT_EQ(run(patcher.write(), "crowded", 20)[19], expected("crowded")[19]);
  for (size_t index = 0; index < std::size(values); index++) {
    const uint64_t *lane_9 = &buffer[200 * index + 27];
    EXPECT_EQ(std::vector(lane_9, lane_9 + 3),
              (std::vector<uint64_t>{123456, index, values[index].second}));
  }
}

TEST_P(PatchRun, InlineWordsChangeOnlyWhatTheyDoNotDeclare) {
  Bytes code =
      assemble_each(gpu.target,
                    {"v_mov_b32 v7, 5\ns_mov_b32 s9, 0\nv_add_u32 v8, v7, v8\ns_cmp_eq_u32 0, 1"},
                    "s_endpgm")[0]
          .bytes;
  code.resize(code.size() - 4);
  rj_code_register_set_t overwritten{};
  overwritten.words[0] = 1 << 9;
  overwritten.words[ROCJITSU_CODE_REGISTER_VGPR0 / 64] = 1 << 7;
  rj_patch_insert_t insert;
  require(rj_patch_insert_define_inline(patcher.patch, code.data(), code.size(), &overwritten,
                                        &insert));
  patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, insert, "crowded", "s_sleep");
  Words more = expected("crowded");
  for (uint32_t &value : more) value += 5;
  EXPECT_EQ(run(patcher.write(), "crowded"), more);
}

TEST_P(PatchRun, AProbeKnowsItsWorkItemAndItsWorkgroup) {
  const rj_patch_insert_t identify = patcher.probe(file("probes"), "identify");
  for (const char *kernel : KERNELS) patcher.add(ROCJITSU_PATCH_SELECT_EXIT, identify, kernel);
  patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, patcher.probe(file("probes"), "destroy"), "calls",
              "s_set*pc*");
  const Bytes output = patcher.write();
  uint64_t launches = 0;
  for (const char *kernel : {"crowded", "calls", "diverge"}) {
    Buffer<uint32_t> out = gpu.zeros(64);
    std::iota(in.data, in.data + in.size, 0);
    gpu.launch(
        {load(output, kernel), {16, 9, 4}, {8, 3, 2}, {out.address, in.address, flat.address, 1}});
    EXPECT_EQ(out[7], expected(kernel)[7]) << kernel;
    EXPECT_EQ(std::vector(buffer.data, buffer.data + 12 * 48), std::vector(12 * 48, ++launches))
        << kernel;
  }
}

TEST_P(PatchRun, InstructionsAreReplacedAndDeleted) {
  auto assembly = [&](std::string text) {
    rj_patch_insert_t insert;
    text = respelled(gpu.target, text);
    require(rj_patch_insert_define_assembly(patcher.patch, text.data(), text.size(), nullptr,
                                            &insert, nullptr));
    return insert;
  };
  // `s_addc_u32 s0, s0, 1000` adds 1001.
  require(rj_patch_delete(patcher.patch, patcher.find("crowded", "s_cmp_eq")));
  require(rj_patch_site_add(
      patcher.patch, patcher.find("crowded", "s_sleep") + 4, ROCJITSU_PATCH_PLACE_INSTEAD,
      assembly("s_branch 1f\ns_mov_b32 s0, 0\n1: v_add_u32 v9, 30, v9"), nullptr));
  Words changed = expected("crowded");
  for (uint32_t &value : changed) value += 30 - 1001;
  EXPECT_EQ(run(patcher.write(), "crowded"), changed);
}

TEST_P(PatchRun, AnInstructionMayReplaceItself) {
  Patcher scout(file("patching"));
  for (const char *kernel : {"spaces", "calls", "diverge"})
    scout.add(ROCJITSU_PATCH_SELECT_MNEMONIC, scout.nop(), kernel, "v_*");
  Patcher same(file("patching"), {sizeof(rj_patch_options_t), 0, 1000});
  for (const rj_patch_site_t &site : scout.sites()) {
    const std::string text = scout.text_at(site.address);
    rj_patch_insert_t insert;
    require(rj_patch_insert_define_assembly(same.patch, text.data(), text.size(), nullptr, &insert,
                                            nullptr));
    require(
        rj_patch_site_add(same.patch, site.address, ROCJITSU_PATCH_PLACE_INSTEAD, insert, nullptr));
  }
  expect_unchanged(same.write());
}

TEST_P(PatchRun, AddedScratchIsInTheDescriptorAndTheMetadata) {
  patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, patcher.probe(file("probes"), "destroy"), "",
              "s_sleep");
  const rj_code_object_t output = patcher.open(patcher.write());
  rj_patch_kernel_t crowded, pair;
  rj_code_metadata_t metadata;
  require(rj_patch_get_kernel(patcher.patch, "crowded", 7, &crowded));
  require(rj_patch_get_kernel(patcher.patch, "pair", 4, &pair));
  require(rj_code_object_find_metadata(&output, "crowded", 7, &metadata));
  EXPECT_GE(crowded.added_scratch_bytes, 48 * 4u);
  EXPECT_EQ(metadata.private_segment_fixed_size, crowded.scratch_bytes);
  EXPECT_EQ(pair.added_scratch_bytes, 0u);
}

using PatchGfx1250 = PatchRun;
INSTANTIATE_TEST_SUITE_P(, PatchGfx1250, testing::Values(GFX1250),
                         testing::PrintToStringParamName());

TEST_P(PatchGfx1250, AnAddressMayBeScaledFromASignedIndexInAHighVgpr) {
  Patcher high(file("high_vgprs"));
  high.add(ROCJITSU_PATCH_SELECT_MNEMONIC, high.probe(file("probes"), "record"), "high",
           "global_load_b64");
  high.add(ROCJITSU_PATCH_SELECT_ALL, high.probe(file("probes"), "destroy"));
  const Words out = run(high.write(), "high", 32);
  for (uint32_t lane = 0; lane < 32; lane++) {
    EXPECT_EQ(out[lane], 2 * lane + 9);
    EXPECT_EQ(buffer[2 + lane], in.at(2 * lane + 8));
  }
}

TEST(PatchPreload, TheEntryRunsOnceAndArgumentsSurvive) {
  for (Target target : {GFX90A, GFX942, GFX950, GFX1250}) {
    Gpu gpu(target);
    auto file = [&](std::string name) {
      return read_kernel_file(name + "." + target.name + ".hsaco");
    };
    Buffer<uint64_t> out = gpu.zeros<uint64_t>(8), taken = gpu.zeros<uint64_t>(3);
    Patcher patcher(file("preload"));
    patcher.add(ROCJITSU_PATCH_SELECT_ENTRY,
                patcher.probe(file("probes"), "take",
                              {{ROCJITSU_PATCH_ARGUMENT_CONSTANT64, 0, taken.address},
                               {ROCJITSU_PATCH_ARGUMENT_CONSTANT32, 0, 7}}));
    patcher.add(ROCJITSU_PATCH_SELECT_ENTRY, patcher.probe(file("probes"), "destroy"));
    patcher.add(ROCJITSU_PATCH_SELECT_EXIT, patcher.probe(file("probes"), "deep"));
    const rj_code_object_t object = patcher.open(patcher.write());
    rj_vm_kernel_t kernel;
    require(rj_vm_kernel_find(&object, gpu.load(object), "copy_arguments", 14, &kernel));
    gpu.launch({kernel, {1}, {1}, {out.address, 1, 2, 3, 4, 5, 6, 7, 8}});
    EXPECT_EQ(out.values(), (std::vector<uint64_t>{1, 2, 3, 4, 5, 6, 7, 8}));
    EXPECT_EQ(taken[0], 7u);
  }
}

} // namespace
