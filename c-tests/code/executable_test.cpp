#include <sys/mman.h>

#include "support/code_objects.h"

namespace {

constexpr auto GFX950 = ROCJITSU_CODE_TARGET_GFX950;

rj_code_executable_t open(const std::vector<uint8_t> &file) {
  rj_code_executable_t executable{};
  EXPECT_STATUS(rj_code_executable_open(file.data(), file.size(), &executable), SUCCESS);
  return executable;
}

size_t count(const rj_code_executable_t &executable, rj_code_target_t target) {
  size_t objects = 99;
  EXPECT_STATUS(rj_code_executable_count_objects(&executable, target, &objects), SUCCESS);
  return objects;
}

std::vector<rj_code_member_t> members(const rj_code_executable_t &executable) {
  rj_code_member_iterator_t iterator;
  EXPECT_STATUS(rj_code_executable_list_members(&executable, &iterator), SUCCESS);
  std::vector<rj_code_member_t> all;
  for (rj_code_member_t member; !rj_code_member_next(&iterator, &member);) all.push_back(member);
  return all;
}

// Joins files as a linker joins the .hip_fatbin sections.
std::vector<uint8_t> join(std::initializer_list<const char *> names) {
  std::vector<uint8_t> all;
  for (auto name : names) {
    const auto file = read_kernel_file(name);
    all.resize((all.size() + 4095) / 4096 * 4096);
    all.insert(all.end(), file.begin(), file.end());
  }
  return all;
}

// A copy of some bytes that ends where reading would crash.
struct Guarded {
  static constexpr size_t ROOM = 1 << 20;
  Guarded() { mprotect(start, ROOM, PROT_READ | PROT_WRITE); }
  ~Guarded() { munmap(start, 2 * ROOM); }
  const void *place(const std::vector<uint8_t> &file, size_t size) {
    return std::memcpy(start + ROOM - size, file.data(), size);
  }
  char *start =
      static_cast<char *>(mmap(nullptr, 2 * ROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
};

TEST(Executable, FindsEachMatmulInItsHostObject) {
  for (std::string name : {"matmul_naive", "matmul_tiled", "matmul_mfma"}) {
    const auto file = read_kernel_file(name + ".o");
    const auto executable = open(file);
    EXPECT_EQ(count(executable, GFX950), 1u);
    EXPECT_EQ(count(executable, ROCJITSU_CODE_TARGET_GFX1201), 0u);

    rj_code_object_t object;
    EXPECT_STATUS(rj_code_executable_get_object(&executable, GFX950, 1, &object), NOT_FOUND);
    ASSERT_EQ(rj_code_executable_get_object(&executable, GFX950, 0, &object), 0u);
    rj_code_kernel_t kernel;
    ASSERT_EQ(rj_code_object_find_kernel(&object, name.data(), name.size(), &kernel), 0u);
    uint32_t user_sgprs = 0;
    rj_code_descriptor_get_field(&kernel.descriptor, ROCJITSU_CODE_FIELD_RSRC2_USER_SGPR_COUNT,
                                 &user_sgprs);
    EXPECT_GE(user_sgprs, 2u);
    EXPECT_EQ(kernel.descriptor.kernarg_size, 28u);
    EXPECT_GT(kernel.descriptor.kernel_code_entry_byte_offset, 0);
  }
}

TEST(Executable, OpensEveryFormAtEveryAlignment) {
  for (auto name :
       {"vector_add.o", "vector_add.hipfb", "vector_add.gfx950.hsaco", "globals.gfx950.o"}) {
    for (size_t shift = 0; shift < 8; shift++) {
      auto file = read_kernel_file(name);
      file.insert(file.begin(), shift, 0xff);
      rj_code_executable_t executable;
      rj_code_object_t object;
      rj_code_object_info_t info;
      ASSERT_EQ(rj_code_executable_open(&file[shift], file.size() - shift, &executable), 0u)
          << name;
      ASSERT_EQ(rj_code_executable_get_object(&executable, GFX950, 0, &object), 0u);
      ASSERT_EQ(rj_code_object_get_info(&object, &info), 0u);
      EXPECT_EQ(info.target_id.target, GFX950);
    }
  }
}

TEST(Executable, SelectsFromEachBundle) {
  const auto file = join({"vector_add.hipfb", "matmul_naive.hipfb"});
  const auto executable = open(file);
  EXPECT_EQ(count(executable, GFX950), 2u);
  const auto gpu = target_id("gfx942:sramecc+:xnack-");
  rj_code_object_t object;
  rj_code_kernel_t kernel;
  ASSERT_EQ(rj_code_executable_select_object(&executable, &gpu, 1, &object), 0u);
  EXPECT_STATUS(rj_code_object_find_kernel(&object, "matmul_naive", 12, &kernel), SUCCESS);
  EXPECT_STATUS(rj_code_executable_select_object(&executable, &gpu, 2, &object), NOT_FOUND);

  const auto last = members(executable).back();
  EXPECT_EQ(last.kind, ROCJITSU_CODE_MEMBER_OBJECT);
  EXPECT_EQ(last.bundle, 1u);
  EXPECT_EQ(last.target_id.target, GFX950);
  EXPECT_EQ(text(last.id), "hipv4-amdgcn-amd-amdhsa--gfx950");
  EXPECT_STATUS(rj_code_object_open(last.data, last.size, &object), SUCCESS);
}

TEST(Executable, ReportsCompressedBundles) {
  const auto file = join({"vector_add.ccob2", "vector_add.ccob3"});
  const auto executable = open(file);
  size_t objects;
  EXPECT_STATUS(rj_code_executable_count_objects(&executable, GFX950, &objects), COMPRESSED_BUNDLE);
  const auto all = members(executable);
  ASSERT_EQ(all.size(), 2u);
  EXPECT_EQ(all[1].bundle, 1u);
  for (const auto &member : all) {
    EXPECT_EQ(member.kind, ROCJITSU_CODE_MEMBER_ZSTD);
    EXPECT_EQ(std::memcmp(member.data, "\x28\xb5\x2f\xfd", 4), 0);
    EXPECT_GT(member.uncompressed_size, member.size);
  }
}

TEST(Executable, ListsAnObjectOfAnUnknownProcessor) {
  auto file = read_kernel_file("vector_add.gfx950.hsaco");
  file[48] = 0xee;
  EXPECT_EQ(members(open(file)).at(0).kind, ROCJITSU_CODE_MEMBER_OTHER);
  rj_code_object_t object;
  EXPECT_STATUS(rj_code_object_open(file.data(), file.size(), &object), UNKNOWN_TARGET);
}

TEST(Executable, IsMeasuredFromABarePointer) {
  Guarded memory;
  for (auto name :
       {"vector_add.hipfb", "vector_add.ccob2", "vector_add.ccob3", "vector_add.gfx950.hsaco"}) {
    const auto file = read_kernel_file(name);
    const void *data = memory.place(file, file.size());
    const struct {
      uint32_t magic, version;
      const void *bundle, *unused;
    } wrapper{0x48495046, 1, data, nullptr};
    for (const void *pointer : {data, static_cast<const void *>(&wrapper)}) {
      const void *start = nullptr;
      size_t size = 0;
      EXPECT_STATUS(rj_code_executable_measure(pointer, &start, &size), SUCCESS);
      EXPECT_EQ(start, data);
      EXPECT_EQ(size, file.size()) << name;
    }
  }
  const void *start;
  size_t size;
  EXPECT_STATUS(rj_code_executable_measure(memory.place({'_', 0}, 2), &start, &size), INVALID_FILE);
}

TEST(Executable, RefusesEveryTruncation) {
  Guarded memory;
  for (auto name :
       {"vector_add.o", "vector_add.hipfb", "vector_add.ccob3", "globals.gfx950.hsaco"}) {
    const auto file = read_kernel_file(name);
    for (size_t size = 0; size < file.size(); size++) {
      rj_code_executable_t executable;
      ASSERT_EQ(rj_code_executable_open(memory.place(file, size), size, &executable),
                ROCJITSU_STATUS_TRUNCATED)
          << name << " cut to " << size;
    }
  }
}

TEST(Executable, RefusesOtherFiles) {
  rj_code_executable_t executable;
  EXPECT_STATUS(rj_code_executable_open("int main() {}", 13, &executable), INVALID_FILE);
  auto host = read_kernel_file("globals.gfx950.o");
  host[18] = 62; // EM_X86_64
  EXPECT_STATUS(rj_code_executable_open(host.data(), host.size(), &executable), NO_DEVICE_CODE);
}

TEST(Executable, RefusesNullPointersAndUnopenedStructs) {
  const auto file = read_kernel_file("vector_add.o");
  auto executable = open(file);
  const rj_code_executable_t unopened{};
  rj_code_member_iterator_t iterator{};
  rj_code_member_t member;
  rj_code_object_t object;
  const void *start;
  size_t size;
  for (rj_status_t status : {
           rj_code_executable_open(nullptr, file.size(), &executable),
           rj_code_executable_open(file.data(), file.size(), nullptr),
           rj_code_executable_measure(nullptr, &start, &size),
           rj_code_executable_measure(file.data(), nullptr, &size),
           rj_code_executable_measure(file.data(), &start, nullptr),
           rj_code_executable_count_objects(nullptr, GFX950, &size),
           rj_code_executable_count_objects(&unopened, GFX950, &size),
           rj_code_executable_count_objects(&executable, 9999, &size),
           rj_code_executable_count_objects(&executable, GFX950, nullptr),
           rj_code_executable_get_object(&executable, GFX950, 0, nullptr),
           rj_code_executable_select_object(&executable, nullptr, 0, &object),
           rj_code_executable_list_members(&executable, nullptr),
           rj_code_member_next(nullptr, &member),
           rj_code_member_next(&iterator, &member),
       })
    EXPECT_STATUS(status, INVALID_ARGUMENT);
  EXPECT_EQ(count(executable, GFX950), 1u);
}

} // namespace
