#include <algorithm>
#include <map>

#include "support/code_objects.h"

TEST(Metadata, AgreesWithEachDescriptor) {
  for (auto [name, wave_size] :
       {std::pair{"globals.gfx950.hsaco", 64u}, {"globals.gfx1100.o", 32}}) {
    const OpenObject object(name);
    rj_code_metadata_iterator_t iterator;
    ASSERT_EQ(rj_code_object_list_metadata(object, &iterator), 0u);
    rj_code_metadata_t metadata;
    for (std::string kernel_name : {"bump", "report"}) {
      ASSERT_EQ(rj_code_metadata_next(&iterator, &metadata), 0u);
      EXPECT_EQ(text(metadata.name), kernel_name);
      EXPECT_EQ(metadata.kind, ROCJITSU_CODE_KERNEL_NORMAL);
      EXPECT_EQ(metadata.wavefront_size, wave_size);
      EXPECT_GT(metadata.vgpr_count, 0u);
      const auto kernel = object.find(rj_code_object_find_kernel, text(metadata.symbol));
      EXPECT_EQ(metadata.kernarg_segment_size, kernel.descriptor.kernarg_size);
    }
    EXPECT_STATUS(rj_code_metadata_next(&iterator, &metadata), NOT_FOUND);
  }
}

TEST(Metadata, ListsVisibleAndHiddenArguments) {
  const OpenObject object("globals.gfx950.hsaco");
  const auto metadata = object.find(rj_code_object_find_metadata, "report");
  rj_code_argument_iterator_t iterator;
  ASSERT_EQ(rj_code_metadata_list_arguments(&metadata, &iterator), 0u);
  std::vector<rj_code_argument_t> arguments;
  for (rj_code_argument_t next; !rj_code_argument_next(&iterator, &next);)
    arguments.push_back(next);
  ASSERT_EQ(arguments.size(), metadata.argument_count);

  // The hidden block starts at 24. Its layout is fixed from code object version 5 on.
  const struct {
    size_t index;
    rj_code_value_kind_t kind;
    uint32_t offset, size;
  } expected[] = {
      {0, ROCJITSU_CODE_VALUE_GLOBAL_BUFFER, 0, 8},
      {1, ROCJITSU_CODE_VALUE_BY_VALUE, 8, 1},
      {2, ROCJITSU_CODE_VALUE_BY_VALUE, 16, 8},
      {3, ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_X, 24, 4},
      {6, ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_X, 24 + 12, 2},
      {14, ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_Z, 24 + 56, 8},
      {15, ROCJITSU_CODE_VALUE_HIDDEN_GRID_DIMS, 24 + 64, 2},
  };
  for (const auto &[index, kind, offset, size] : expected) {
    const auto &argument = arguments.at(index);
    EXPECT_EQ(argument.value_kind, kind) << text(argument.value_kind_name);
    EXPECT_EQ(argument.offset, offset);
    EXPECT_EQ(argument.size, size);
    EXPECT_EQ(argument.is_hidden, index >= 3);
  }
  EXPECT_EQ(arguments[0].address_space, ROCJITSU_CODE_ADDRESS_SPACE_GENERIC);
}

TEST(Metadata, GivesOccupancy) {
  const OpenObject object("globals.gfx950.hsaco");
  const auto metadata = object.find(rj_code_object_find_metadata, "bump");
  // 160 KiB of LDS, and a workgroup of 256 puts one wave on each SIMD.
  for (auto [lds, expected] :
       std::map<uint32_t, uint32_t>{{0, 8}, {40 << 10, 4}, {160 << 10, 1}, {UINT32_MAX, 0}}) {
    uint32_t waves = 99;
    EXPECT_STATUS(
        rj_code_metadata_get_occupancy(&metadata, ROCJITSU_CODE_TARGET_GFX950, 256, lds, &waves),
        SUCCESS);
    EXPECT_EQ(waves, expected) << lds;
  }
}

TEST(Metadata, DamageIsReportedAndLeavesTheKernels) {
  auto file = read_kernel_file("globals.gfx950.hsaco");
  const std::string key = ".sgpr_count";
  std::search(file.begin(), file.end(), key.begin(), key.end())[key.size()] = 0xc1;
  const OpenObject object(file);
  rj_code_metadata_t metadata;
  EXPECT_STATUS(rj_code_object_find_metadata(object, "bump", 4, &metadata), INVALID_METADATA);
  EXPECT_TRUE(object.find(rj_code_object_find_kernel, "bump").has_descriptor);
}

TEST(Metadata, RefusesNullPointers) {
  const OpenObject object("globals.gfx950.hsaco");
  auto metadata = object.find(rj_code_object_find_metadata, "bump");
  rj_code_argument_iterator_t iterator;
  rj_code_argument_t argument;
  for (rj_status_t status : {
           rj_code_object_list_metadata(object, nullptr),
           rj_code_object_find_metadata(object, "bump", 4, nullptr),
           rj_code_metadata_next(nullptr, &metadata),
           rj_code_metadata_list_arguments(nullptr, &iterator),
           rj_code_metadata_list_arguments(&metadata, nullptr),
           rj_code_metadata_get_occupancy(&metadata, ROCJITSU_CODE_TARGET_GFX950, 0, 0, nullptr),
           rj_code_argument_next(nullptr, &argument),
       })
    EXPECT_STATUS(status, INVALID_ARGUMENT);
}
