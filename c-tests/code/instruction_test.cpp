// Instructions as a C user sees them. The words are llvm-mc's encodings of the text beside them.
#include "support/kernel_files.h"

#include <gtest/gtest.h>
#include <rocjitsu.h>

#include <cstring>
#include <set>
#include <string>
#include <vector>

namespace {

using Words = std::vector<uint32_t>;

constexpr rj_status_t OK = ROCJITSU_STATUS_SUCCESS;
constexpr rj_code_target_t GFX950 = ROCJITSU_CODE_TARGET_GFX950;

const Words ADD = {0x02020602};                // v_add_f32_e32 v1, s2, v3
const Words FMA = {0xd1cb0201, 0x23c80702};    // v_fma_f32 v1, -v2, |s3|, 1.0
const Words LOAD = {0xdc549ff0, 0x02040001};   // global_load_dwordx2 v[2:3], v1, s[4:5] offset:-16
const Words ATOMIC = {0xdd088000, 0x007f0402}; // global_atomic_add v[2:3], v4, off

rj_status_t try_decode(const Words &words, rj_code_inst_t *inst, rj_code_target_t target = GFX950) {
  return rj_code_inst_decode(target, words.data(), 4 * words.size(), inst);
}

rj_code_inst_t decode(const Words &words, rj_code_target_t target = GFX950) {
  rj_code_inst_t inst = {};
  EXPECT_EQ(try_decode(words, &inst, target), OK);
  return inst;
}

rj_code_inst_info_t info_of(const rj_code_inst_t &inst) {
  rj_code_inst_info_t info = {};
  EXPECT_EQ(rj_code_inst_get_info(&inst, &info), OK);
  return info;
}

rj_code_operand_t operand_of(const rj_code_inst_t &inst, rj_code_role_t role) {
  rj_code_operand_t operand = {};
  EXPECT_EQ(rj_code_inst_find_operand(&inst, role, &operand), OK);
  return operand;
}

std::string text_of(const rj_code_inst_t &inst) {
  char text[256] = "";
  EXPECT_EQ(rj_code_inst_print(&inst, text, sizeof text, nullptr), OK);
  return text;
}

Words words_of(const rj_code_inst_t &inst) {
  Words words(ROCJITSU_CODE_INST_MAX_SIZE / 4);
  size_t size = 0;
  EXPECT_EQ(rj_code_inst_encode(&inst, words.data(), 4 * words.size(), &size), OK);
  words.resize(size / 4);
  return words;
}

std::string str(rj_code_string_t text) { return {text.data, text.size}; }

TEST(Instruction, DescribesArithmetic) {
  const rj_code_inst_t inst = decode(ADD);
  const rj_code_inst_info_t info = info_of(inst);
  EXPECT_EQ(str(info.mnemonic), "v_add_f32_e32");
  EXPECT_EQ(str(info.operation), "v_add_f32");
  EXPECT_EQ(info.size, 4u);
  EXPECT_EQ(info.operand_count, 3u);
  EXPECT_EQ(info.target, GFX950);
  EXPECT_EQ(info.inst_class, rj_code_inst_class_t{ROCJITSU_CODE_CLASS_VECTOR_ALU});
  EXPECT_EQ(info.encoding, rj_code_encoding_t{ROCJITSU_CODE_ENCODING_VOP2});
  EXPECT_EQ(info.implicit_reads,
            rj_code_implicit_t{ROCJITSU_CODE_IMPLICIT_EXEC | ROCJITSU_CODE_IMPLICIT_MODE});
  EXPECT_EQ(info.implicit_writes, 0u);
  EXPECT_EQ(info.memory_space, rj_code_memory_space_t{ROCJITSU_CODE_SPACE_NONE});
  EXPECT_EQ(text_of(inst), "v_add_f32_e32 v1, s2, v3");
}

TEST(Instruction, GivesTypedOperands) {
  const rj_code_inst_t inst = decode(FMA);
  rj_code_operand_t operands[5] = {};
  for (size_t index = 0; index < 4; index++)
    ASSERT_EQ(rj_code_inst_get_operand(&inst, index, &operands[index]), OK);
  EXPECT_EQ(rj_code_inst_get_operand(&inst, 4, &operands[4]), ROCJITSU_STATUS_NOT_FOUND);
  const auto &[dst, a, b, c, unused] = operands;
  EXPECT_TRUE(dst.role == ROCJITSU_CODE_ROLE_DST && dst.is_written && !dst.is_read);
  EXPECT_TRUE(a.kind == ROCJITSU_CODE_OPERAND_VGPR && a.value == 2 && a.neg && !a.abs);
  EXPECT_TRUE(b.kind == ROCJITSU_CODE_OPERAND_SGPR && b.value == 3 && b.abs && b.is_read);
  EXPECT_TRUE(c.kind == ROCJITSU_CODE_OPERAND_INLINE_FLOAT && c.value == 0x3f800000);
  EXPECT_TRUE(c.value_type == ROCJITSU_CODE_TYPE_F32 && c.dwords == 1);

  // v_cmp_lt_i32_e32 vcc, -1, v0
  const rj_code_inst_t compare = decode({0x7d8200c1});
  const rj_code_operand_t mask = operand_of(compare, ROCJITSU_CODE_ROLE_DST);
  EXPECT_TRUE(mask.kind == ROCJITSU_CODE_OPERAND_SPECIAL && mask.dwords == 2);
  EXPECT_EQ(mask.value, ROCJITSU_CODE_SPECIAL_VCC_LO);
  EXPECT_EQ(operand_of(compare, ROCJITSU_CODE_ROLE_SRC0).value, -1);
}

TEST(Instruction, DescribesMemoryAccess) {
  const rj_code_inst_t inst = decode(LOAD);
  const rj_code_inst_info_t info = info_of(inst);
  EXPECT_TRUE(info.inst_class == ROCJITSU_CODE_CLASS_VECTOR_MEMORY);
  EXPECT_TRUE(info.memory_space == ROCJITSU_CODE_SPACE_GLOBAL);
  EXPECT_TRUE(info.memory_access == ROCJITSU_CODE_ACCESS_LOAD);
  EXPECT_EQ(info.memory_bytes, 8u);
  EXPECT_EQ(operand_of(inst, ROCJITSU_CODE_ROLE_BASE).value, 4);
  int32_t value = 0;
  EXPECT_EQ(rj_code_inst_get_modifier(&inst, ROCJITSU_CODE_MODIFIER_OFFSET, &value), OK);
  EXPECT_EQ(rj_code_inst_get_modifier(&inst, ROCJITSU_CODE_MODIFIER_CLAMP, &value),
            ROCJITSU_STATUS_NOT_FOUND);
  EXPECT_EQ(value, -16);
}

TEST(Instruction, DependsOnTheTarget) {
  const Words mfma = {0xd3c20000, 0x04020300};
  const rj_code_inst_info_t older = info_of(decode(mfma, ROCJITSU_CODE_TARGET_GFX90A));
  EXPECT_EQ(str(older.mnemonic), "v_mfma_f32_4x4x1f32");
  EXPECT_EQ(str(older.operation), str(info_of(decode(mfma)).mnemonic));
  EXPECT_TRUE(older.inst_class == ROCJITSU_CODE_CLASS_MATRIX);
  rj_code_inst_t inst;
  EXPECT_EQ(try_decode(mfma, &inst, ROCJITSU_CODE_TARGET_GFX900), ROCJITSU_STATUS_UNKNOWN_OPCODE);
  EXPECT_EQ(try_decode(mfma, &inst, ROCJITSU_CODE_TARGET_GFX803),
            ROCJITSU_STATUS_UNSUPPORTED_TARGET);
  EXPECT_EQ(try_decode(mfma, &inst, UINT32_MAX), ROCJITSU_STATUS_INVALID_ARGUMENT);
}

TEST(Instruction, SaysWhyWordsAreInvalid) {
  rj_code_inst_t inst = decode(ADD);
  EXPECT_EQ(try_decode({0xffffffff, 0}, &inst), ROCJITSU_STATUS_UNKNOWN_OPCODE);
  // ds_read_b32 with a data register, v_add_f64 with an odd pair, and SDWA with select 7.
  EXPECT_EQ(try_decode({0xd86c0000, 0x00000100}, &inst), ROCJITSU_STATUS_RESERVED_BITS);
  EXPECT_EQ(try_decode({0xd2800001, 0x00020100}, &inst), ROCJITSU_STATUS_INVALID_OPERAND);
  EXPECT_EQ(try_decode({0x7e0002f9, 0x00070600}, &inst), ROCJITSU_STATUS_INVALID_MODIFIER);
  EXPECT_EQ(words_of(inst), ADD);
}

TEST(Instruction, ReadsAnyAlignmentWithinTheBound) {
  const Words literal = {0x7e0002ff, 0x12345678}; // v_mov_b32_e32 v0, 0x12345678
  char bytes[9];
  std::memcpy(bytes + 1, literal.data(), 8);
  rj_code_inst_t inst;
  for (size_t size = 0; size < 8; size++)
    EXPECT_EQ(rj_code_inst_decode(GFX950, bytes + 1, size, &inst), ROCJITSU_STATUS_TRUNCATED);
  ASSERT_EQ(rj_code_inst_decode(GFX950, bytes + 1, 8, &inst), OK);
  std::memset(bytes, 0, sizeof bytes);
  EXPECT_EQ(text_of(inst), "v_mov_b32_e32 v0, 0x12345678");
}

TEST(Instruction, EncodesChangedOperands) {
  rj_code_inst_t inst = decode(ADD);
  rj_code_operand_t source = operand_of(inst, ROCJITSU_CODE_ROLE_SRC0);
  source.kind = ROCJITSU_CODE_OPERAND_LITERAL;
  source.value = -1000;
  ASSERT_EQ(rj_code_inst_set_operand(&inst, &source), OK);
  EXPECT_EQ(words_of(inst), (Words{0x020206ff, 0xfffffc18}));
  source.kind = ROCJITSU_CODE_OPERAND_SPECIAL;
  source.value = ROCJITSU_CODE_SPECIAL_M0;
  ASSERT_EQ(rj_code_inst_set_operand(&inst, &source), OK);
  EXPECT_EQ(words_of(inst), Words{0x0202067c});
}

TEST(Instruction, RefusesChangesThatDoNotFit) {
  rj_code_inst_t inst = decode(ADD);
  const rj_code_operand_t second = operand_of(inst, ROCJITSU_CODE_ROLE_SRC1);
  const auto status_after = [&](auto change) {
    rj_code_operand_t operand = second;
    change(operand);
    return rj_code_inst_set_operand(&inst, &operand);
  };
  EXPECT_EQ(status_after([](auto &it) { it.kind = ROCJITSU_CODE_OPERAND_SGPR; }),
            ROCJITSU_STATUS_UNENCODABLE);
  EXPECT_EQ(status_after([](auto &it) { it.value = 256; }), ROCJITSU_STATUS_UNENCODABLE);
  EXPECT_EQ(status_after([](auto &it) { it.neg = true; }), ROCJITSU_STATUS_UNENCODABLE);
  EXPECT_EQ(status_after([](auto &it) { it.kind = 99; }), ROCJITSU_STATUS_INVALID_ARGUMENT);
  EXPECT_EQ(status_after([](auto &it) { it.role = ROCJITSU_CODE_ROLE_BASE; }),
            ROCJITSU_STATUS_NOT_FOUND);
  EXPECT_EQ(rj_code_inst_set_branch_target(&inst, 0, 8), ROCJITSU_STATUS_NOT_FOUND);
  EXPECT_EQ(words_of(inst), ADD);
}

TEST(Instruction, EncodesChangedModifiers) {
  rj_code_inst_t inst = decode(ATOMIC);
  ASSERT_EQ(rj_code_inst_set_modifier(&inst, ROCJITSU_CODE_MODIFIER_OFFSET, -4096), OK);
  ASSERT_EQ(rj_code_inst_set_modifier(&inst, ROCJITSU_CODE_MODIFIER_GLC, 1), OK);
  EXPECT_EQ(rj_code_inst_set_modifier(&inst, ROCJITSU_CODE_MODIFIER_OFFSET, 4096),
            ROCJITSU_STATUS_UNENCODABLE);
  EXPECT_EQ(text_of(inst), "global_atomic_add v0, v[2:3], v4, off offset:-4096 sc0");
}

TEST(Instruction, BuildsEndpgmAndNop) {
  rj_code_inst_t inst;
  ASSERT_EQ(rj_code_inst_build_endpgm(GFX950, &inst), OK);
  EXPECT_EQ(words_of(inst), Words{0xbf810000});
  EXPECT_TRUE(info_of(inst).inst_class == ROCJITSU_CODE_CLASS_END);
  ASSERT_EQ(rj_code_inst_build_nop(ROCJITSU_CODE_TARGET_GFX908, 7, &inst), OK);
  EXPECT_EQ(words_of(inst), Words{0xbf800007});
  EXPECT_EQ(rj_code_inst_build_nop(ROCJITSU_CODE_TARGET_GFX803, 0, &inst),
            ROCJITSU_STATUS_UNSUPPORTED_TARGET);
}

TEST(Instruction, BranchesReach128KiBEachWay) {
  const uint64_t pc = 1 << 20, next = pc + 4;
  rj_code_inst_t inst;
  for (const auto &[destination, word] :
       {std::pair{pc, 0xbf82ffff}, {next + 0x1fffc, 0xbf827fff}, {next - 0x20000, 0xbf828000}}) {
    ASSERT_EQ(rj_code_inst_build_branch(GFX950, pc, destination, &inst), OK);
    EXPECT_EQ(words_of(inst), Words{word});
    uint64_t found = 0;
    EXPECT_EQ(rj_code_inst_get_branch_target(&inst, pc, &found), OK);
    EXPECT_EQ(found, destination);
  }
  for (const uint64_t destination : {next + 0x20000, next - 0x20004, pc + 2})
    EXPECT_EQ(rj_code_inst_build_branch(GFX950, pc, destination, &inst),
              ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE);

  inst = decode({0xbf880001}); // s_cbranch_execz 1
  ASSERT_EQ(rj_code_inst_set_branch_target(&inst, pc, next + 40), OK);
  EXPECT_EQ(text_of(inst), "s_cbranch_execz 10");
  inst = decode({0xbe801d1e}); // s_setpc_b64 s[30:31]
  uint64_t found = 0;
  EXPECT_EQ(rj_code_inst_get_branch_target(&inst, pc, &found), ROCJITSU_STATUS_NOT_FOUND);
}

TEST(Instruction, LeavesShortBuffersAlone) {
  const rj_code_inst_t inst = decode(LOAD);
  char buffer[7] = "intact";
  size_t length = 0;
  EXPECT_EQ(rj_code_inst_encode(&inst, buffer, sizeof buffer, &length),
            ROCJITSU_STATUS_BUFFER_TOO_SMALL);
  EXPECT_EQ(length, 8u);
  EXPECT_EQ(rj_code_inst_print(&inst, buffer, sizeof buffer, &length),
            ROCJITSU_STATUS_BUFFER_TOO_SMALL);
  EXPECT_EQ(length, std::strlen("global_load_dwordx2 v[2:3], v1, s[4:5] offset:-16"));
  EXPECT_STREQ(buffer, "intact");
}

TEST(Instruction, RefusesNullPointersAndBlankStructs) {
  rj_code_inst_t inst = decode(LOAD), blank = {};
  rj_code_inst_info_t info;
  rj_code_operand_t operand = {};
  char text[64];
  std::vector<rj_status_t> statuses = {
      rj_code_inst_decode(GFX950, nullptr, 4, &inst),
      rj_code_inst_decode(GFX950, ADD.data(), 4, nullptr),
      rj_code_inst_get_info(&inst, nullptr),
      rj_code_inst_get_operand(&inst, 0, nullptr),
      rj_code_inst_find_operand(&inst, ROCJITSU_CODE_ROLE_DST, nullptr),
      rj_code_inst_set_operand(&inst, nullptr),
      rj_code_inst_get_modifier(&inst, ROCJITSU_CODE_MODIFIER_OFFSET, nullptr),
      rj_code_inst_get_branch_target(&inst, 0, nullptr),
      rj_code_inst_print(&inst, nullptr, 64, nullptr),
      rj_code_inst_encode(&inst, nullptr, 8, nullptr),
      rj_code_inst_build_endpgm(GFX950, nullptr),
      rj_code_inst_build_nop(GFX950, 0, nullptr),
      rj_code_inst_build_branch(GFX950, 0, 4, nullptr),
  };
  for (rj_code_inst_t *bad : {&blank, static_cast<rj_code_inst_t *>(nullptr)})
    statuses.insert(statuses.end(),
                    {rj_code_inst_get_info(bad, &info), rj_code_inst_get_operand(bad, 0, &operand),
                     rj_code_inst_set_operand(bad, &operand), rj_code_inst_set_modifier(bad, 0, 0),
                     rj_code_inst_set_branch_target(bad, 0, 4),
                     rj_code_inst_print(bad, text, sizeof text, nullptr),
                     rj_code_inst_encode(bad, text, sizeof text, nullptr)});
  EXPECT_EQ(statuses, std::vector<rj_status_t>(statuses.size(), ROCJITSU_STATUS_INVALID_ARGUMENT));
}

// Decodes a compiled kernel, whose branches must land on instructions, and encodes it again.
void expect_round_trip(const std::string &name) {
  SCOPED_TRACE(name);
  const std::vector<uint8_t> file = read_kernel_file(name);
  rj_code_object_t object;
  rj_code_object_info_t header;
  rj_code_section_t text;
  ASSERT_EQ(rj_code_object_open(file.data(), file.size(), &object), OK);
  ASSERT_EQ(rj_code_object_get_info(&object, &header), OK);
  ASSERT_EQ(rj_code_object_find_section(&object, ".text", 5, &text), OK);

  const auto *code = static_cast<const uint8_t *>(text.data);
  std::vector<uint8_t> copy(text.size);
  std::set<uint64_t> starts, destinations;
  for (size_t at = 0, size = 0; at < text.size; at += size) {
    rj_code_inst_t inst;
    ASSERT_EQ(rj_code_inst_decode(header.target_id.target, code + at, text.size - at, &inst), OK);
    ASSERT_EQ(rj_code_inst_encode(&inst, &copy[at], copy.size() - at, &size), OK);
    starts.insert(at);
    uint64_t destination;
    if (rj_code_inst_get_branch_target(&inst, at, &destination) == OK)
      destinations.insert(destination);
  }
  EXPECT_EQ(copy, std::vector<uint8_t>(code, code + text.size));
  EXPECT_FALSE(destinations.empty());
  for (const uint64_t destination : destinations) EXPECT_EQ(starts.count(destination), 1u);
}

TEST(Instruction, AVopdPairHasTwoHalves) {
  // v_dual_mov_b32 v0, v1 :: v_dual_add_f32 v3, v2, v4
  rj_code_inst_t pair = decode({0xca080101, 0x00020902}, ROCJITSU_CODE_TARGET_GFX1100), second;
  ASSERT_EQ(rj_code_inst_get_partner(&pair, &second), OK);
  EXPECT_EQ(str(info_of(pair).operation), "v_mov_b32");
  EXPECT_EQ(str(info_of(second).operation), "v_add_f32");
  const rj_code_inst_t single = decode(ADD);
  EXPECT_EQ(rj_code_inst_get_partner(&single, &second), ROCJITSU_STATUS_NOT_FOUND);
}

TEST(Instruction, TheWaveSizeDecidesHowWideAMaskIs) {
  const uint32_t word = 0x7c940300;
  rj_code_inst_t inst;
  ASSERT_EQ(rj_code_inst_decode_for_wave(ROCJITSU_CODE_TARGET_GFX1100, 32, &word, 4, &inst), OK);
  EXPECT_EQ(text_of(inst), "v_cmp_eq_u32_e32 vcc_lo, v0, v1");
  ASSERT_EQ(rj_code_inst_decode_for_wave(ROCJITSU_CODE_TARGET_GFX1100, 64, &word, 4, &inst), OK);
  EXPECT_EQ(text_of(inst), "v_cmp_eq_u32_e32 vcc, v0, v1");
  EXPECT_NE(rj_code_inst_decode_for_wave(GFX950, 32, &word, 4, &inst), OK);
}

TEST(Instruction, WalksCompiledKernels) {
  for (const std::string kernel : {"matmul_tiled", "matmul_mfma", "recursion"})
    for (const char *target : {".gfx90a", ".gfx942", ".gfx950"})
      expect_round_trip(kernel + target + ".hsaco");
}

TEST(Instruction, ItsVgprsTakeTheHighBitsThatItIsGiven) {
  const rj_code_inst_t setter = decode({0xbf860081}, ROCJITSU_CODE_TARGET_GFX1250);
  rj_code_inst_t move = decode({0x7e020302}, ROCJITSU_CODE_TARGET_GFX1250); // v_mov_b32 v1, v2
  uint8_t msbs = 0;
  ASSERT_EQ(rj_code_inst_get_next_vgpr_msbs(&setter, &msbs), OK); // s_set_vgpr_msb 0x81
  ASSERT_EQ(rj_code_inst_set_vgpr_msbs(&move, msbs), OK);
  EXPECT_EQ(operand_of(move, ROCJITSU_CODE_ROLE_DST).value, 513);
  EXPECT_EQ(text_of(move), "v_mov_b32_e32 v1 /*v513*/, v2 /*v258*/");
  EXPECT_EQ(words_of(move), Words{0x7e020302});

  // s_setreg_b32 hwreg(HW_REG_WAVE_MODE), s0
  const rj_code_inst_t unknown = decode({0xb900f801}, ROCJITSU_CODE_TARGET_GFX1250);
  EXPECT_EQ(rj_code_inst_get_next_vgpr_msbs(&unknown, &msbs), ROCJITSU_STATUS_NOT_FOUND);
}

} // namespace
