// The assembler, the translator and rocjitsu.hpp, which is how these tests reach the C calls.
#include "support/gpu.h"

#include <rocjitsu.hpp>

namespace {

using namespace rocjitsu;

Object object(const std::string &name) { return Object(read_file(kernel_path(name + ".hsaco"))); }

template <class Call> std::string message_of(rj_status_t status, Call call) {
  try {
    call();
  } catch (const Error &error) {
    EXPECT_STREQ(rj_status_string(error.status()), rj_status_string(status));
    return error.what();
  }
  return "nothing is thrown";
}

std::vector<uint32_t> run(Target target, const Object &code, const Kernel &kernel) {
  Gpu gpu(target);
  rj_vm_kernel_t loaded;
  require(rj_vm_kernel_find(code.get(), gpu.load(*code.get()), kernel.name.data, kernel.name.size,
                            &loaded));
  Buffer<uint32_t> out = gpu.zeros(64);
  gpu.launch({loaded, {64}, {64}, {out.address}});
  return out.values();
}

std::vector<uint32_t> majorities(uint32_t bias) {
  std::vector<uint32_t> all;
  for (uint32_t i = 0; i < 64; i++) all.push_back((i & 3 * i) | ((i | 3 * i) & (i + bias)));
  return all;
}

Instruction find(const Object &code, const Kernel &kernel, const std::string &start) {
  for (const Instruction &it : code.instructions(kernel))
    if (it.text().rfind(start, 0) == 0) return it;
  throw std::runtime_error("no " + start);
}

// The bytes are llvm-mc's.
TEST(Assemble, LabelsAndWaveSizes) {
  const Bytes loop = assemble("gfx942", "again: s_sub_u32 s0, s0, 1 ; down\n s_cbranch_scc0 again");
  EXPECT_EQ(std::string(loop.begin(), loop.end()),
            std::string("\0\x81\x80\x80\xfe\xff\x84\xbf", 8));
  EXPECT_EQ(assemble("gfx1100", "v_cmp_eq_u32 vcc, v0, v1", 64),
            assemble("gfx1100", "v_cmp_eq_u32 vcc_lo, v0, v1"));
  EXPECT_EQ(assemble("gfx942", "s_nop 0\n.p2align 8").size(), 256u);
  EXPECT_TRUE(assemble("gfx942", "").empty());
}

TEST(Assemble, AMistakeHasItsPlace) {
  EXPECT_EQ(message_of(ROCJITSU_STATUS_INVALID_ASSEMBLY,
                       [] { assemble("gfx942", "s_nop 0\n  s_branch nowhere"); }),
            "2:12: no label or symbol has this name");
  message_of(ROCJITSU_STATUS_UNSUPPORTED_TARGET, [] { assemble("gfx942", "s_nop 0", 32); });
}

TEST(Assemble, AFailedCallWritesNothing) {
  char storage[1024], code[8] = "unused!";
  size_t length = 0;
  auto call = [&](std::string text, size_t storage_size, size_t room) {
    return rj_code_assemble(ROCJITSU_CODE_TARGET_GFX942, 0, text.data(), text.size(), storage,
                            storage_size, code, room, &length, nullptr);
  };
  EXPECT_EQ(call("s_nop 0\nv_what", 1024, 8), ROCJITSU_STATUS_INVALID_ASSEMBLY);
  EXPECT_EQ(call("a: s_nop 0", 16, 8), ROCJITSU_STATUS_OUT_OF_RESOURCES);
  EXPECT_EQ(call("s_nop 0\ns_nop 0", 1024, 7), ROCJITSU_STATUS_BUFFER_TOO_SMALL);
  EXPECT_EQ(length, 8u);
  EXPECT_STREQ(code, "unused!");
}

TEST(Cxx, KernelsAreFoundByTheirCxxNames) {
  const Object code = object("translating.gfx950");
  EXPECT_EQ(code.kernels().size(), 4u);
  EXPECT_EQ(code.kernels("maths::majority").size(), 2u);
  EXPECT_TRUE(code.kernels("maths::major").empty());
  const Kernel kernel = code.kernel("maths::majority<2u>");
  EXPECT_EQ(kernel.demangled(), "void maths::majority<2u>(unsigned int*)");
  for (const std::string &name : {kernel.demangled(), std::string(kernel.symbol()),
                                  std::string("maths::majority< 2u >(unsigned int *)")})
    EXPECT_EQ(code.kernel(name).entry_address, kernel.entry_address) << name;
  EXPECT_EQ(code.arguments(kernel).at(0).size, 8u);
  EXPECT_EQ(code.instructions(kernel).back().text(), "s_endpgm");
  EXPECT_EQ(find(code, kernel, "v_bitop3").operands().size(), 4u);
  EXPECT_EQ(message_of(ROCJITSU_STATUS_NOT_FOUND, [&] { code.kernel("f"); }),
            "no kernel is named f");
  message_of(ROCJITSU_STATUS_INVALID_ARGUMENT, [&] { code.kernel("maths::majority"); });
}

TEST(Cxx, ObjectsKeepTheirFileAlive) {
  const Object code = Object::all_in(read_file(kernel_path("vector_add.o")), "gfx942").at(0);
  EXPECT_EQ(code.target_id().text(), "gfx942");
  EXPECT_EQ(code.bytes().substr(0, 4), "\177ELF");
  EXPECT_EQ(code.sections().size(), code.info().section_count);
  EXPECT_EQ(code.symbols().size(), code.info().symbol_count);
  message_of(ROCJITSU_STATUS_INVALID_FILE, [] { Object::all_in(Bytes(100, 'x'), "gfx942"); });
  EXPECT_THROW(read_file(kernel_path("absent")), std::system_error);
}

TEST(Cxx, APatcherReplacesAndRemoves) {
  const Object code = object("translating.gfx950");
  const Kernel first = code.kernel("maths::majority<1u>"),
               second = code.kernel("maths::majority<2u>");
  const Instruction logic = find(code, first, "v_bitop3");
  const std::string result = "v" + std::to_string(logic.operands()[0].value);
  Patcher patcher(code);
  patcher.replace(logic, patcher.assembly("v_mov_b32 " + result + ", 7"));
  EXPECT_EQ(patcher.remove(Selection::mnemonic("global_store*").in(second)), 1u);
  message_of(ROCJITSU_STATUS_ALREADY_REPLACED, [&] { patcher.remove(logic); });
  message_of(ROCJITSU_STATUS_IRREPLACEABLE, [&] { patcher.remove(ROCJITSU_PATCH_SELECT_EXIT); });
  EXPECT_THROW(patcher.assembly("v_mov_b32 v0"), AssemblyError);
  message_of(ROCJITSU_STATUS_INVALID_INSERT, [&] { patcher.assembly(".byte 1"); });
  EXPECT_EQ(patcher.sites().at(0).place, ROCJITSU_PATCH_PLACE_INSTEAD);
  const Object patched = patcher.write();
  EXPECT_EQ(run(GFX950, patched, first), std::vector<uint32_t>(64, 7));
  EXPECT_EQ(run(GFX950, patched, second), std::vector<uint32_t>(64, 0));
}

TEST(Translate, RefusalsNameTheKernelTheInstructionAndTheReason) {
  const Object code = object("translating.gfx950");
  std::vector<Refusal> refusals;
  const Object translated = translate(code, "gfx942", &refusals);
  ASSERT_EQ(refusals.size(), 2u);
  EXPECT_EQ(refusals[0].text(),
            "large_lds: it needs more LDS than the target has (81920 of 65536)");
  EXPECT_EQ(refusals[1].symbol, "calls_a_new_atomic");
  EXPECT_EQ(refusals[1].instruction->text(), "buffer_atomic_pk_add_bf16 v0, off, s[0:3], 0");
  EXPECT_EQ(message_of(ROCJITSU_STATUS_UNTRANSLATABLE, [&] { translate(code, "gfx942"); }),
            "translating gfx950 to gfx942: " + refusals[0].text());

  EXPECT_EQ(translated.target_id().text(), "gfx942");
  ASSERT_EQ(translated.kernels().size(), 2u);
  for (uint32_t bias : {1, 2}) {
    const Kernel kernel = translated.kernel("maths::majority<" + std::to_string(bias) + "u>");
    EXPECT_EQ(run(GFX942, translated, kernel), majorities(bias));
    EXPECT_EQ(translated.metadata(kernel).kernarg_segment_size, 8u);
  }
}

TEST(Translate, OnlySomePairsHaveRules) {
  auto translated = [](TargetId from, TargetId to) {
    rj_code_target_id_t id;
    const rj_status_t status = rj_translate_get_target_id(&from, &to, &id);
    return status ? rj_status_string(status) : TargetId(id).text();
  };
  EXPECT_EQ(translated("gfx90a:xnack-", "gfx950"), "gfx950:xnack-");
  EXPECT_EQ(translated("gfx1100", "gfx1151"), "gfx1151");
  EXPECT_EQ(translated("gfx90a:xnack-", "gfx942:xnack+"),
            rj_status_string(ROCJITSU_STATUS_OTHER_MODE));
  for (const char *to : {"gfx90a", "gfx1100", "gfx9-4-generic"})
    EXPECT_EQ(translated("gfx942", to), rj_status_string(ROCJITSU_STATUS_NO_TRANSLATION));
}

TEST(Translate, AFailedCallWritesNothing) {
  const Object code = object("vector_add.gfx90a");
  const rj_translate_options_t options{sizeof options, TargetId("gfx942")};
  size_t size, length;
  require(rj_translate_storage_size(code.get(), &size));
  Bytes storage(size + 1, 'x'), output(100, 'y');
  rj_translate_t *translation = nullptr;
  EXPECT_EQ(rj_translate_init(code.get(), &options, storage.data(), size / 2, &translation),
            ROCJITSU_STATUS_BUFFER_TOO_SMALL);
  EXPECT_EQ(translation, nullptr);
  require(rj_translate_init(code.get(), &options, storage.data() + 1, size, &translation));
  EXPECT_EQ(rj_translate_write(translation, output.data(), output.size(), &length),
            ROCJITSU_STATUS_BUFFER_TOO_SMALL);
  EXPECT_EQ(output, Bytes(100, 'y'));

  output.resize(length, 'y');
  require(rj_translate_write(translation, output.data(), length, nullptr));
  EXPECT_EQ(Object(output).bytes(), translate(code, "gfx942").bytes());
  auto end_of = [](const Object &it) { return it.instructions(it.kernel("vector_add")).back(); };
  uint64_t end;
  require(rj_translate_get_new_address(translation, end_of(code).address, &end));
  EXPECT_EQ(end, end_of(Object(output)).address);
}

} // namespace
