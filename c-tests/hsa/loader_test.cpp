// Readers, executables, symbols and the loader extension.
#include <fcntl.h>
#include <hsa/hsa_ven_amd_loader.h>
#include <numeric>
#include <set>

#include "runtime.h"

namespace {

using Loader = Runtime;
constexpr auto get = hsa_executable_symbol_get_info;

TEST_F(Loader, SymbolsDescribeKernelsAndVariables) {
  hsa_executable_t executable = load(file("hsa"));
  auto kernel = symbol(executable, "through_lds_and_scratch.kd"),
       primes = symbol(executable, "primes");
  EXPECT_EQ(info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_TYPE), HSA_SYMBOL_KIND_KERNEL);
  EXPECT_EQ(info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE),
            256u);
  EXPECT_GE(info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE),
            64u);
  EXPECT_EQ(info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE),
            12u);
  EXPECT_EQ(
      info<uint32_t>(get, kernel, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT),
      16u);
  EXPECT_EQ(info<uint32_t>(get, primes, HSA_EXECUTABLE_SYMBOL_INFO_TYPE), HSA_SYMBOL_KIND_VARIABLE);
  EXPECT_EQ(info<uint32_t>(get, primes, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE), 24u);
  EXPECT_TRUE(info<bool>(get, primes, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST));
  EXPECT_EQ(info<uint64_t *>(get, primes, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS)[2], 5u);

  std::set<std::string> names;
  auto note = [](hsa_executable_t, hsa_executable_symbol_t symbol, void *names) {
    std::string name(info<uint32_t>(get, symbol, HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH), '?');
    MUST(get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_NAME, name.data()));
    static_cast<std::set<std::string> *>(names)->insert(name);
    return HSA_STATUS_SUCCESS;
  };
  MUST(hsa_executable_iterate_symbols(executable, note, &names));
  EXPECT_TRUE(names.count("square.kd") && names.count("total") && !names.count("square"));
  EXPECT_HSA(hsa_executable_get_symbol_by_name(executable, "square", &gpu, &kernel),
             INVALID_SYMBOL_NAME);
  MUST(hsa_executable_destroy(executable));
  EXPECT_HSA(get(primes, HSA_EXECUTABLE_SYMBOL_INFO_TYPE, &names), INVALID_EXECUTABLE_SYMBOL);
}

TEST_F(Loader, EachExecutableHasItsOwnVariables) {
  hsa_executable_t first = load(file("hsa")), second = load(file("hsa"));
  run(new_queue(), dispatch(symbol(first, "add_to_total.kd"), 10, 3));
  EXPECT_EQ(
      *info<uint32_t *>(get, symbol(first, "total"), HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS),
      35u);
  EXPECT_EQ(
      *info<uint32_t *>(get, symbol(second, "total"), HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS),
      5u);
}

TEST_F(Loader, ImportsComeFromTheProgramOrAnEarlierObject) {
  uint32_t *own = allocate(1), *out = allocate(1);
  *own = 77;
  hsa_executable_t defined = new_executable(), linked = new_executable();
  testing::internal::CaptureStderr();
  EXPECT_HSA(try_load(defined, file("imports")), VARIABLE_UNDEFINED);
  EXPECT_NE(testing::internal::GetCapturedStderr().find("total"), std::string::npos);
  MUST(hsa_executable_agent_global_variable_define(defined, gpu, "total", own));
  EXPECT_HSA(hsa_executable_global_variable_define(defined, "total", own),
             VARIABLE_ALREADY_DEFINED);
  MUST(try_load(linked, file("hsa")));
  for (auto [executable, expected] : {std::pair{defined, 77u}, {linked, 5u}}) {
    MUST(try_load(executable, file("imports")));
    MUST(hsa_executable_freeze(executable, nullptr));
    run(new_queue(), dispatch(symbol(executable, "read_total.kd"), 1, out));
    EXPECT_EQ(*out, expected);
  }
}

TEST_F(Loader, UnfitObjectsAreRefused) {
  std::vector<uint8_t> good = file("hsa"), cut(good.begin(), good.end() - 100);
  hsa_executable_t executable = new_executable();
  testing::internal::CaptureStderr();
  EXPECT_HSA(try_load(executable, read_kernel_file("hsa.gfx942.hsaco")), INCOMPATIBLE_ARGUMENTS);
  EXPECT_NE(testing::internal::GetCapturedStderr().find("it is for gfx942, and the GPU is gfx90a"),
            std::string::npos);
  testing::internal::CaptureStderr();
  EXPECT_HSA(try_load(executable, cut), INVALID_CODE_OBJECT);
  EXPECT_HSA(try_load(executable, {1, 2, 3}), INVALID_CODE_OBJECT);
  testing::internal::GetCapturedStderr();
  EXPECT_HSA(hsa_executable_load_agent_code_object(executable, gpu, {}, nullptr, nullptr),
             INVALID_CODE_OBJECT_READER);
  EXPECT_HSA(try_load({}, good), INVALID_EXECUTABLE);
  MUST(hsa_executable_freeze(executable, nullptr));
  EXPECT_HSA(try_load(executable, good), FROZEN_EXECUTABLE);
}

// Enough objects come and go that addresses are used again.
TEST_F(Loader, PatchedCodeRunsAsPatched) {
  std::vector<uint8_t> bytes = file("hsa");
  const uint32_t mark = 0x12345678;
  auto *place = static_cast<uint8_t *>(memmem(bytes.data(), bytes.size(), &mark, 4));
  uint32_t *out = allocate(1);
  hsa_queue_t *queue = new_queue();
  for (uint32_t value = 1000; value < 1600; value++) {
    std::memcpy(place, &value, 4);
    hsa_executable_t executable = load(bytes);
    run(queue, dispatch(symbol(executable, "marked.kd"), 1, out));
    ASSERT_EQ(*out, value);
    MUST(hsa_executable_destroy(executable));
  }
}

TEST_F(Loader, AProgramWithDeviceMemoryAddsVectors) {
  const uint32_t count = 1000, bytes = count * sizeof(float);
  std::vector<float> values(count), sums(count);
  std::iota(values.begin(), values.end(), 0.25f);
  float *in = allocate<float>(count, device_pool), *out = allocate<float>(count, device_pool);
  hsa_agent_t both[] = {cpu, gpu};
  MUST(hsa_amd_agents_allow_access(2, both, nullptr, in));
  MUST(hsa_memory_copy(in, values.data(), bytes));
  run(new_queue(), dispatch(kernel("vector_add", "vector_add"), count, in, in, out, count));
  MUST(hsa_memory_copy(sums.data(), out, bytes));
  for (uint32_t i = 0; i < count; i++) ASSERT_EQ(sums[i], 2 * values[i]);
}

TEST_F(Loader, TheExtensionTellsWhatIsLoadedWhere) {
  hsa_ven_amd_loader_1_03_pfn_t table{};
  MUST(hsa_system_get_major_extension_table(HSA_EXTENSION_AMD_LOADER, 1, 24, &table));
  EXPECT_EQ(table.hsa_ven_amd_loader_executable_iterate_loaded_code_objects, nullptr);
  MUST(hsa_system_get_major_extension_table(HSA_EXTENSION_AMD_LOADER, 1, sizeof table, &table));

  int descriptor = open(kernel_path("hsa.gfx90a.hsaco").c_str(), O_RDONLY);
  hsa_code_object_reader_t reader;
  hsa_loaded_code_object_t loaded;
  hsa_executable_t executable = new_executable(), owner;
  MUST(hsa_code_object_reader_create_from_file(descriptor, &reader));
  close(descriptor);
  MUST(hsa_executable_load_agent_code_object(executable, gpu, reader, nullptr, &loaded));
  EXPECT_HSA(hsa_code_object_reader_create_from_file(-1, &reader), INVALID_FILE);

  auto describe = table.hsa_ven_amd_loader_loaded_code_object_get_info;
  char *base = info<char *>(describe, loaded, HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_BASE);
  char *kernel =
      info<char *>(get, symbol(executable, "square.kd"), HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT);
  EXPECT_LT(size_t(kernel - base),
            info<size_t>(describe, loaded, HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_SIZE));
  MUST(table.hsa_ven_amd_loader_query_executable(kernel, &owner));
  EXPECT_EQ(owner.handle, executable.handle);
  std::string uri(
      info<uint32_t>(describe, loaded, HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI_LENGTH), '?');
  MUST(describe(loaded, HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI, uri.data()));
  EXPECT_EQ(uri.substr(0, 8), "file:///");
  EXPECT_EQ(uri.substr(uri.rfind('/')),
            "/hsa.gfx90a.hsaco#offset=0&size=" + std::to_string(file("hsa").size()));

  size_t count = 0;
  MUST(table.hsa_ven_amd_loader_query_segment_descriptors(nullptr, &count));
  std::vector<hsa_ven_amd_loader_segment_descriptor_t> segments(count);
  MUST(table.hsa_ven_amd_loader_query_segment_descriptors(segments.data(), &count));
  EXPECT_EQ(segments.at(0).segment_base, base);
}

} // namespace
