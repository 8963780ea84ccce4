// A patched or translated vector_add, loaded and dispatched as any other code object is.
#include "runtime.h"
#include "support/patcher.h"

#include <rocjitsu.hpp>
#include <rocjitsu_probe.h>

namespace {

struct Patched : Runtime {
  static constexpr uint32_t ITEMS = 1024, USED = 1000;

  void expect_sums(hsa_executable_t executable) {
    float *a = allocate<float>(ITEMS), *b = allocate<float>(ITEMS), *c = allocate<float>(ITEMS);
    for (uint32_t i = 0; i < ITEMS; i++) a[i] = i, b[i] = 0.5f * i, c[i] = -1;
    run(new_queue(), dispatch(symbol(executable, "vector_add.kd"), ITEMS, a, b, c, USED));
    for (uint32_t i = 0; i < ITEMS; i++) ASSERT_EQ(c[i], i < USED ? 1.5f * i : -1) << i;
  }
};

TEST_F(Patched, WithAnInlineNop) {
  Patcher patcher(file("vector_add"));
  EXPECT_GT(patcher.add(ROCJITSU_PATCH_SELECT_ALL, patcher.nop()), 10u);
  expect_sums(load(patcher.write()));
}

TEST_F(Patched, WithAProbeThatCounts) {
  Patcher patcher(file("vector_add"));
  const rj_patch_insert_t count = patcher.probe(file("probes"), "count");
  EXPECT_EQ(patcher.add(ROCJITSU_PATCH_SELECT_MNEMONIC, count, "vector_add", "v_add_f32"), 1u);
  const hsa_executable_t executable = load(patcher.write());

  uint64_t *counter = allocate<uint64_t>(1);
  const rj_probe_buffer_t buffer{reinterpret_cast<uint64_t>(counter), 1};
  void *variable =
      info<void *>(hsa_executable_symbol_get_info, symbol(executable, "rj_probe_buffer"),
                   HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS);
  MUST(hsa_memory_copy(variable, &buffer, sizeof buffer));
  expect_sums(executable);
  EXPECT_EQ(*counter, ITEMS / 64);
}

TEST_F(Patched, TranslatedFromAnotherTarget) {
  const std::pair<std::string, std::string> pairs[] = {
      {"gfx950", "gfx942"}, {"gfx90a", "gfx942"}, {"gfx90a", "gfx950"}, {"gfx942", "gfx950"}};
  for (const auto &[from, to] : pairs) {
    restart(to);
    const rocjitsu::Object source(
        rocjitsu::read_file(kernel_path("vector_add." + from + ".hsaco")));
    const rocjitsu::Object translated = rocjitsu::translate(source, to);
    expect_sums(load({translated.bytes().begin(), translated.bytes().end()}));
  }
}

} // namespace
