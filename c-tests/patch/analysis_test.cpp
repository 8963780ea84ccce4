// What the patcher finds in code, and what it refuses.
#include "support/patcher.h"

#include <algorithm>
#include <cstring>
#include <random>

namespace {

Bytes file(const std::string &name) { return read_kernel_file(name + ".gfx90a.hsaco"); }

std::string names(const rj_code_register_set_t &set) {
  const std::pair<rj_code_register_t, const char *> files[] = {
      {ROCJITSU_CODE_REGISTER_AGPR0, "a"},   {ROCJITSU_CODE_REGISTER_VGPR0, "v"},
      {ROCJITSU_CODE_REGISTER_EXEC, "exec"}, {ROCJITSU_CODE_REGISTER_SCC, "scc"},
      {ROCJITSU_CODE_REGISTER_M0, "m"},      {ROCJITSU_CODE_REGISTER_VCC, "vcc"},
      {ROCJITSU_CODE_REGISTER_SGPR0, "s"}};
  std::string text;
  for (uint32_t number = 0; number < 8 * sizeof set; number++) {
    auto in = std::find_if(files, std::end(files), [&](auto it) { return number >= it.first; });
    if (set.words[number / 64] >> number % 64 & 1)
      text += (text.empty() ? "" : " ") + (in->second + std::to_string(number - in->first));
  }
  return text;
}

struct Flow : testing::Test {
  Patcher patcher{file("flow")};

  std::string live_at(const std::string &label) {
    rj_code_register_set_t live;
    patcher.check(rj_patch_get_live_registers(patcher.patch, patcher.symbol(label), &live));
    return names(live);
  }
};

TEST_F(Flow, BlocksEndAtBranchesAndTheirTargets) {
  const uint64_t start = patcher.symbol("flow"), loop = patcher.symbol("loop"),
                 after = patcher.symbol("after");
  const std::vector<rj_patch_block_t> blocks = patcher.blocks();
  using Row = std::tuple<uint64_t, uint64_t, uint64_t, uint64_t>;
  std::vector<Row> rows;
  for (const rj_patch_block_t &it : blocks)
    if (it.function == start)
      rows.push_back({it.address, it.instruction_count, it.next, it.branch_target});
  EXPECT_EQ(rows,
            (std::vector<Row>{{start, 2, loop, 0}, {loop, 4, after, loop}, {after, 9, 0, 0}}));
}

TEST_F(Flow, LivenessFollowsLoopsAndFlags) {
  EXPECT_EQ(live_at("flow"), "s0 s1 m0 exec0 exec1 v0 a2");
  EXPECT_EQ(live_at("loop"), "s0 s1 s4 m0 exec0 exec1 v0 v1 a2");
  EXPECT_EQ(live_at("branch"), "s0 s1 s4 m0 scc0 exec0 exec1 v0 v1 a2");
}

TEST_F(Flow, AWriteInSomeLanesKeepsTheOthersLive) {
  EXPECT_EQ(live_at("narrowed"), "s0 s1 s6 s7 m0 exec0 exec1 v0 v1 a2");
}

TEST_F(Flow, AnInstructionHasItsUnnamedRegisters) {
  rj_code_inst_t inst;
  rj_code_register_set_t reads, writes;
  patcher.check(rj_patch_get_inst(patcher.patch, patcher.find("flow", "s_and_saveexec"), &inst));
  patcher.check(rj_code_inst_get_registers(&inst, &reads, &writes));
  EXPECT_EQ(names(reads), "vcc0 vcc1 exec0 exec1");
  EXPECT_EQ(names(writes), "s6 s7 scc0 exec0 exec1");
}

TEST_F(Flow, SitesMapOldAddressesToNew) {
  const uint32_t count = patcher.add(ROCJITSU_PATCH_SELECT_ALL, patcher.nop());
  EXPECT_EQ(count, 15u);
  Patcher output(patcher.write());
  for (const rj_patch_site_t &site : patcher.sites()) {
    uint64_t moved;
    patcher.check(rj_patch_get_new_address(patcher.patch, site.address, &moved));
    EXPECT_EQ(output.text_at(site.new_address), "s_nop 0");
    EXPECT_EQ(moved, site.new_address + site.size);
    EXPECT_EQ(output.text_at(moved).substr(0, 14), patcher.text_at(site.address).substr(0, 14));
  }
  EXPECT_EQ(output.symbol("flow"), patcher.sites()[0].new_address);
}

TEST_F(Flow, ASmallBufferIsLeftAloneAndTheSizeIsTold) {
  patcher.add(ROCJITSU_PATCH_SELECT_ALL, patcher.nop());
  const size_t size = patcher.write().size();
  Bytes small(size - 1, 7);
  size_t needed = 0;
  EXPECT_STATUS(rj_patch_write(patcher.patch, small.data(), small.size(), &needed),
                BUFFER_TOO_SMALL);
  EXPECT_EQ(needed, size);
  EXPECT_EQ(small, Bytes(size - 1, 7));
}

TEST_F(Flow, BadSitesAndWordsAreNamed) {
  auto add = [&](uint64_t address, rj_patch_place_t place, rj_patch_insert_t insert) {
    return rj_patch_site_add(patcher.patch, address, place, insert, nullptr);
  };
  rj_patch_insert_t nop = patcher.nop();
  EXPECT_STATUS(add(patcher.symbol("loop") + 2, ROCJITSU_PATCH_PLACE_BEFORE, nop), NO_INSTRUCTION);
  EXPECT_STATUS(add(patcher.symbol("loop"), ROCJITSU_PATCH_PLACE_ENTRY, nop), NOT_FOUND);
  EXPECT_STATUS(add(patcher.symbol("loop"), ROCJITSU_PATCH_PLACE_BEFORE, nop + 1), NOT_FOUND);
  EXPECT_STATUS(add(patcher.symbol("loop"), 9, nop), INVALID_ARGUMENT);
  const uint32_t half = 0xd1cb0201;
  EXPECT_STATUS(rj_patch_insert_define_inline(patcher.patch, &half, 4, nullptr, &nop),
                INVALID_INSERT);
  EXPECT_TRUE(patcher.sites().empty());
}

TEST_F(Flow, UnfitProbesAreNamed) {
  EXPECT_STATUS(patcher.try_probe(file("probes"), "absent"), NO_SUCH_PROBE);
  EXPECT_STATUS(patcher.try_probe(file("probes"), "nosy"), PROBE_INPUT);
  EXPECT_STATUS(patcher.try_probe(file("patching"), "triple"), PROBE_RELOCATIONS);
  EXPECT_STATUS(patcher.try_probe(read_kernel_file("probes.gfx942.hsaco"), "count"), PROBE_TARGET);
  EXPECT_STATUS(patcher.try_probe(read_kernel_file("probes.gfx90a.o"), "count"), NOT_LINKED);
  const std::vector<rj_patch_argument_t> many(16, {ROCJITSU_PATCH_ARGUMENT_EXEC});
  EXPECT_STATUS(patcher.try_probe(file("probes"), "count", many), INVALID_PROBE_ARGUMENTS);
}

TEST(Patch, ASelectionThatDoesNotFitAddsNothing) {
  Patcher patcher(file("flow"), {sizeof(rj_patch_options_t), 14});
  const rj_patch_selection_t all{sizeof all, ROCJITSU_PATCH_SELECT_ALL, patcher.nop()};
  EXPECT_STATUS(rj_patch_site_add_selection(patcher.patch, &all, nullptr, nullptr), TOO_MANY_SITES);
  EXPECT_TRUE(patcher.sites().empty());
}

TEST(Patch, CodeThatCannotBeFollowedIsRefusedWithItsAddress) {
  const std::pair<uint32_t, rj_status_t> cases[] = {{0xffffffff, ROCJITSU_STATUS_UNDECODABLE_CODE},
                                                    {0xbf827000, ROCJITSU_STATUS_WILD_BRANCH},
                                                    {0xbe801c00, ROCJITSU_STATUS_UNKNOWN_PC_USE}};
  for (auto [word, status] : cases) {
    Bytes bytes = file("flow"), storage(1 << 20);
    Patcher intact(bytes);
    const uint8_t decrement[] = {0x04, 0x81, 0x84, 0x81};
    std::memcpy(&*std::search(bytes.begin(), bytes.end(), decrement, decrement + 4), &word, 4);
    const rj_code_object_t object = intact.open(bytes);
    const rj_patch_options_t options{sizeof options};
    rj_patch_t *patch = nullptr;
    uint64_t culprit;
    EXPECT_EQ(rj_patch_init(&object, &options, storage.data(), storage.size(), &patch, &culprit),
              status);
    EXPECT_EQ(culprit, intact.find("flow", "s_sub_i32"));
    EXPECT_EQ(patch, nullptr);
  }
}

TEST(Patch, DamagedObjectsArePatchedOrRefused) {
  const Bytes intact = file("recursion"), probes = file("probes");
  std::mt19937 random(1);
  int patched = 0;
  for (int round = 0; round < 1000; round++) {
    Bytes bytes = intact;
    for (int flips = 0; flips < 4; flips++) bytes[random() % bytes.size()] ^= 1 << random() % 8;
    try {
      Patcher patcher(bytes);
      patcher.add(ROCJITSU_PATCH_SELECT_BLOCKS, patcher.probe(probes, "count"));
      patched += !patcher.write().empty();
    } catch (const std::runtime_error &) {
    }
  }
  EXPECT_GT(patched, 300);
  EXPECT_LT(patched, 1000);
}

} // namespace
