// The deepest calls keep within the stack that docs/reference/c-api.md states.
#include "support/gpu.h"
#include "support/patcher.h"

#include <pthread.h>
#include <rocjitsu.hpp>

namespace {

constexpr size_t STATED_BYTES = 128 << 10;

// Runs `calls` on a painted stack, and tells how much of the paint is gone.
size_t stack_used(std::function<void()> calls) {
  std::vector<uint8_t> stack(4 << 20, 0xa5);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, stack.data(), stack.size());
  pthread_t thread;
  auto run = [](void *calls) { return (*static_cast<std::function<void()> *>(calls))(), calls; };
  EXPECT_EQ(pthread_create(&thread, &attributes, run, &calls), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return stack.end() -
         std::find_if(stack.begin(), stack.end(), [](uint8_t it) { return it != 0xa5; });
}

TEST(Stack, IsEnoughToPatch) {
  const size_t used = stack_used([] {
    Patcher patcher(read_kernel_file("patching.gfx942.hsaco"));
    patcher.add(ROCJITSU_PATCH_SELECT_MEMORY,
                patcher.probe(read_kernel_file("probes.gfx942.hsaco"), "count"));
    patcher.write();
  });
  EXPECT_LT(used, STATED_BYTES);
}

TEST(Stack, IsEnoughToAssembleAndTranslate) {
  const size_t used = stack_used([] {
    const rocjitsu::Object object(rocjitsu::read_file(kernel_path("translating.gfx950.hsaco")));
    std::vector<rocjitsu::Refusal> refusals;
    rocjitsu::translate(object, "gfx942", &refusals);
    std::string text = "s_mov_b32 s0, " + std::string(30, '(') + "1" + std::string(30, ')');
    for (int label = 0; label < 64; label++) text += "\n" + std::to_string(label) + ": s_nop 0";
    rocjitsu::Patcher(object).assembly(text);
  });
  EXPECT_LT(used, STATED_BYTES);
}

TEST(Stack, IsEnoughToRunWithAndWithoutCheckers) {
  for (bool is_checked : {false, true}) {
    const size_t used = stack_used([&] {
      Gpu gpu;
      rj_check_options_t options{sizeof options, ROCJITSU_CHECK_KIND_ALL};
      rj_check_t *check;
      size_t size;
      require(rj_check_storage_size(&options, &size));
      if (is_checked) require(rj_check_init(gpu.vm, &options, gpu.storage(size), size, &check));
      const uint64_t data = gpu.zeros(256).address;
      gpu.launch(
          {gpu.kernel("matmul_mfma", "matmul_mfma"), {16 * 64}, {64}, {data, data, data, 16}});
      gpu.launch({gpu.kernel("bugs", "read_early"), {256}, {256}, {data}});
    });
    EXPECT_LT(used, STATED_BYTES);
  }
}

} // namespace
