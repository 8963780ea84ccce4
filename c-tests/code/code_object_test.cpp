#include <elf.h>

#include <algorithm>

#include "support/code_objects.h"

namespace {

constexpr uint64_t BASE = 0x7f0000010000;

std::vector<uint8_t> image_for(const rj_code_object_t *object) {
  size_t size = 0;
  uint64_t alignment = 0;
  EXPECT_STATUS(rj_code_object_get_image_size(object, &size, &alignment), SUCCESS);
  EXPECT_EQ(alignment, 256u);
  return std::vector<uint8_t>(size, 0xaa);
}

template <class T> T read(const std::vector<uint8_t> &image, uint64_t address) {
  T value;
  std::memcpy(&value, &image.at(address), sizeof value);
  return value;
}

TEST(CodeObject, DescribesItsHeader) {
  const OpenObject object("globals.gfx1100.o");
  rj_code_object_info_t info;
  ASSERT_EQ(rj_code_object_get_info(object, &info), 0u);
  EXPECT_EQ(info.data, object.bytes.data());
  EXPECT_EQ(info.size, object.bytes.size());
  EXPECT_EQ(info.section_count, read<Elf64_Ehdr>(object.bytes, 0).e_shnum);
  EXPECT_EQ(info.target_id.target, ROCJITSU_CODE_TARGET_GFX1100);
  EXPECT_EQ(info.arch, ROCJITSU_CODE_ARCH_RDNA3);
  EXPECT_EQ(info.version, 6u);
  EXPECT_TRUE(info.is_relocatable);

  rj_code_symbol_t symbol;
  EXPECT_STATUS(rj_code_object_get_symbol(object, info.symbol_count - 1, &symbol), SUCCESS);
  EXPECT_STATUS(rj_code_object_get_symbol(object, info.symbol_count, &symbol), NOT_FOUND);
}

TEST(CodeObject, HasCodeInTextAndTheDescriptorInRodata) {
  const OpenObject object("matmul_naive.gfx950.hsaco");
  std::vector<std::string> code, constants;
  rj_code_section_t section;
  for (size_t index = 0; !rj_code_object_get_section(object, index, &section); index++) {
    if (section.is_text) code.push_back(text(section.name));
    if (section.is_rodata) constants.push_back(text(section.name));
  }
  EXPECT_EQ(code, std::vector<std::string>{".text"});
  EXPECT_EQ(constants, std::vector<std::string>{".rodata"});

  const auto kernel = object.find(rj_code_object_find_kernel, "matmul_naive");
  const auto rodata = object.find(rj_code_object_find_section, ".rodata");
  const auto instructions = object.find(rj_code_object_find_section, ".text");
  EXPECT_EQ(kernel.descriptor_address, rodata.address);
  EXPECT_EQ(std::memcmp(&kernel.descriptor, rodata.data, 64), 0);
  EXPECT_EQ(kernel.entry_address, instructions.address);

  const void *start;
  size_t size;
  ASSERT_EQ(rj_code_object_find_kernel_code(object, "matmul_naive.kd", 15, &start, &size), 0u);
  EXPECT_EQ(start, instructions.data);
  EXPECT_EQ(std::memcmp(static_cast<const char *>(start) + size - 4, "\0\0\x81\xbf", 4),
            0); // s_endpgm
}

TEST(CodeObject, ListsKernelsAndFindsSymbols) {
  const OpenObject object("globals.gfx950.hsaco");
  rj_code_kernel_iterator_t iterator;
  ASSERT_EQ(rj_code_object_list_kernels(object, &iterator), 0u);
  std::vector<std::string> names;
  rj_code_kernel_t kernel;
  while (!rj_code_kernel_next(&iterator, &kernel)) names.push_back(text(kernel.name));
  EXPECT_EQ(names, (std::vector<std::string>{"bump", "report"}));
  EXPECT_STATUS(rj_code_kernel_next(&iterator, &kernel), NOT_FOUND);
  EXPECT_STATUS(rj_code_object_find_kernel(object, "bum", 3, &kernel), NOT_FOUND);

  const auto zeroed = object.find(rj_code_object_find_symbol, "zeroed");
  const auto bss = object.find(rj_code_object_find_section, ".bss");
  EXPECT_EQ(zeroed.size, 400u);
  EXPECT_EQ(zeroed.kind, STT_OBJECT);
  EXPECT_EQ(zeroed.section, bss.index);
  EXPECT_EQ(bss.data, nullptr);
  EXPECT_EQ(object.find(rj_code_object_find_symbol, "outside").binding, STB_WEAK);
}

TEST(CodeObject, LoadsAtABase) {
  const rj_code_resolver_t resolve = [](void *context, const rj_code_symbol_t *symbol,
                                        uint64_t *address) {
    *address = *static_cast<uint64_t *>(context);
    return text(symbol->name) == "outside";
  };
  for (auto name : {"globals.gfx950.hsaco", "globals.gfx950.o"}) {
    const OpenObject object(name);
    const auto address = [&](auto symbol) {
      return object.find(rj_code_object_find_symbol, symbol).address;
    };
    auto image = image_for(object);
    uint64_t outside = 0x1234;
    ASSERT_EQ(rj_code_object_load(object, image.data(), image.size(), BASE, resolve, &outside), 0u);
    EXPECT_EQ(read<int>(image, address("counter")), 7);
    EXPECT_EQ(std::count(&image[address("zeroed")], &image[address("zeroed")] + 400, 0), 400);
    EXPECT_EQ(read<uint64_t>(image, address("pointers")), BASE + address("counter"));
    EXPECT_EQ(read<uint64_t>(image, address("pointers") + 8), BASE + address("zeroed") + 12);
    EXPECT_EQ(read<uint64_t>(image, address("pointers") + 16), outside);

    const auto kernel = object.find(rj_code_object_find_kernel, "report");
    EXPECT_EQ(kernel.entry_address, address("report"));
    EXPECT_EQ(std::memcmp(&image[kernel.descriptor_address], &kernel.descriptor, 64), 0);

    ASSERT_EQ(rj_code_object_load(object, image.data(), image.size(), BASE, nullptr, nullptr), 0u);
    EXPECT_EQ(read<uint64_t>(image, address("pointers") + 16), 0u);
  }
}

TEST(CodeObject, AFailedLoadWritesNothing) {
  const OpenObject object("globals.gfx950.hsaco");
  auto image = image_for(object);
  EXPECT_STATUS(rj_code_object_load(object, image.data(), image.size() - 1, BASE, nullptr, nullptr),
                BUFFER_TOO_SMALL);
  EXPECT_STATUS(
      rj_code_object_load(object, image.data(), image.size(), BASE + 64, nullptr, nullptr),
      INVALID_BASE);
  EXPECT_EQ(image, image_for(object));
}

TEST(CodeObject, AFailedOpenKeepsTheOldObject) {
  OpenObject object("globals.gfx950.hsaco");
  const auto host = read_kernel_file("vector_add.o");
  EXPECT_STATUS(rj_code_object_open(host.data(), host.size(), &object.object), INVALID_CODE_OBJECT);
  EXPECT_STATUS(rj_code_object_open(object.bytes.data(), object.bytes.size() - 1, &object.object),
                TRUNCATED);
  EXPECT_TRUE(object.find(rj_code_object_find_kernel, "bump").has_descriptor);
}

TEST(CodeObject, RefusesNullPointersAndUnopenedStructs) {
  const OpenObject object("globals.gfx950.hsaco");
  rj_code_object_t unopened{};
  rj_code_object_info_t info;
  rj_code_kernel_t kernel;
  uint64_t alignment;
  size_t size;
  for (rj_status_t status : {
           rj_code_object_open(nullptr, 64, &unopened),
           rj_code_object_open(object.bytes.data(), object.bytes.size(), nullptr),
           rj_code_object_get_info(nullptr, &info),
           rj_code_object_get_info(&unopened, &info),
           rj_code_object_get_info(object, nullptr),
           rj_code_object_get_section(object, 1, nullptr),
           rj_code_object_find_section(object, ".text", 5, nullptr),
           rj_code_object_get_symbol(object, 1, nullptr),
           rj_code_object_find_symbol(object, "bump", 4, nullptr),
           rj_code_object_list_kernels(object, nullptr),
           rj_code_kernel_next(nullptr, &kernel),
           rj_code_object_find_kernel(object, nullptr, 4, &kernel),
           rj_code_object_find_kernel_code(object, "bump", 4, nullptr, &size),
           rj_code_object_get_min_sgpr_count(object, ROCJITSU_CODE_ARCH_CDNA4, nullptr),
           rj_code_object_get_wavefront_size(object, ROCJITSU_CODE_ARCH_CDNA4, nullptr),
           rj_code_object_get_image_size(object, nullptr, &alignment),
           rj_code_object_load(object, nullptr, 1 << 20, BASE, nullptr, nullptr),
       })
    EXPECT_STATUS(status, INVALID_ARGUMENT);
}

} // namespace
