#include "support/code_objects.h"

TEST(TargetId, ParsesAndPrints) {
  const auto id = target_id("amdgcn-amd-amdhsa--GFX90A:xnack-:sramecc+");
  EXPECT_EQ(id.target, ROCJITSU_CODE_TARGET_GFX90A);
  EXPECT_EQ(id.sramecc, ROCJITSU_CODE_SETTING_ON);
  EXPECT_EQ(id.xnack, ROCJITSU_CODE_SETTING_OFF);
  EXPECT_EQ(target_id("gfx900").xnack, ROCJITSU_CODE_SETTING_ANY);
  EXPECT_EQ(target_id("gfx900").sramecc, ROCJITSU_CODE_SETTING_UNSUPPORTED);

  char name[64] = "unchanged";
  size_t length = 0;
  EXPECT_STATUS(rj_code_target_id_print(&id, name, 22, &length), BUFFER_TOO_SMALL);
  EXPECT_STREQ(name, "unchanged");
  EXPECT_STATUS(rj_code_target_id_print(&id, name, length + 1, nullptr), SUCCESS);
  EXPECT_STREQ(name, "gfx90a:sramecc+:xnack-");
}

TEST(TargetId, NamesWhatIsWrong) {
  rj_code_target_id_t id;
  EXPECT_STATUS(rj_code_target_id_parse("sm_90", 5, &id), UNKNOWN_TARGET);
  EXPECT_STATUS(rj_code_target_id_parse("gfx1100:xnack+", 14, &id), INVALID_TARGET_ID);
  EXPECT_STATUS(rj_code_target_id_parse(nullptr, 5, &id), INVALID_ARGUMENT);
  EXPECT_STATUS(rj_code_target_id_parse("gfx950", 6, nullptr), INVALID_ARGUMENT);
  char name[64];
  id = {ROCJITSU_CODE_TARGET_GFX950, 9};
  EXPECT_STATUS(rj_code_target_id_print(&id, name, sizeof name, nullptr), INVALID_TARGET_ID);
  id = {12};
  EXPECT_STATUS(rj_code_target_id_print(&id, name, sizeof name, nullptr), INVALID_ARGUMENT);
}

TEST(TargetId, SaysWhereCodeRuns) {
  const auto gpu = target_id("gfx950:sramecc+:xnack-");
  for (auto [name, expected] : {std::pair{"gfx950", true},
                                {"gfx9-4-generic", true},
                                {"gfx950:xnack+", false},
                                {"gfx942", false}}) {
    const auto code = target_id(name);
    bool runs = !expected;
    EXPECT_STATUS(rj_code_target_id_runs_on(&code, &gpu, &runs), SUCCESS);
    EXPECT_EQ(runs, expected) << name;
  }
}

TEST(Target, HasAMachineNumberAndAnArchitecture) {
  rj_code_target_t target;
  rj_code_arch_t arch;
  EXPECT_STATUS(rj_code_target_from_machine(0x4f, &target), SUCCESS);
  EXPECT_EQ(target, ROCJITSU_CODE_TARGET_GFX950);
  EXPECT_STATUS(rj_code_target_get_arch(target, &arch), SUCCESS);
  EXPECT_EQ(arch, ROCJITSU_CODE_ARCH_CDNA4);
  EXPECT_STATUS(rj_code_target_from_machine(0x2f, &target), SUCCESS);
  EXPECT_EQ(target, ROCJITSU_CODE_TARGET_GFX906);
  EXPECT_STATUS(rj_code_target_from_machine(0x14f, &target), UNKNOWN_TARGET);
}
