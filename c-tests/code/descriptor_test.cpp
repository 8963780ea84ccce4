// Descriptors in hand-made objects, which leave out all that a reader can do without.
#include <elf.h>

#include <optional>

#include "support/code_objects.h"

namespace {

constexpr auto CDNA2 = ROCJITSU_CODE_ARCH_CDNA2, RDNA4 = ROCJITSU_CODE_ARCH_RDNA4;

struct Kernel {
  uint32_t sgpr_granules = 0;
  bool wave32 = false;
  bool readable = true;
};

// A relocatable gfx950 object whose e_ident has no byte order or versions. It has no program
// headers or note, and its symbols hold virtual addresses. The kernels are k0, k1 and so on.
OpenObject hand_made(const std::vector<Kernel> &kernels) {
  std::vector<uint8_t> file(sizeof(Elf64_Ehdr));
  const auto append = [&](const void *data, size_t size) {
    const auto *bytes = static_cast<const uint8_t *>(data);
    file.insert(file.end(), bytes, bytes + size);
    return file.size() - size;
  };
  std::string names(1, '\0');
  const auto name = [&](const std::string &added) {
    names += added + '\0';
    return Elf64_Word(names.size() - added.size() - 1);
  };

  std::vector<rj_code_descriptor_t> descriptors;
  std::vector<Elf64_Sym> symbols(1);
  for (const auto &kernel : kernels) {
    const Elf64_Addr address = kernel.readable ? 0x2000 + 64 * descriptors.size() : 0xf000;
    symbols.push_back({name("k" + std::to_string(descriptors.size()) + ".kd"),
                       ELF64_ST_INFO(STB_GLOBAL, STT_OBJECT), 0, 2, address, 64});
    descriptors.emplace_back().compute_pgm_rsrc1 = kernel.sgpr_granules << 6;
    descriptors.back().kernel_code_properties = kernel.wave32 << 10;
  }

  std::vector<Elf64_Shdr> sections(1);
  const auto section = [&](Elf64_Word label, Elf64_Word type, Elf64_Xword flags, Elf64_Addr address,
                           const auto &items) {
    const size_t size = items.size() * sizeof items[0];
    sections.push_back({label, type, flags, address, append(items.data(), size), size});
  };
  section(name(".text"), SHT_PROGBITS, SHF_ALLOC | SHF_EXECINSTR, 0x1000, std::vector{0xbf810000});
  section(name(".rodata"), SHT_PROGBITS, SHF_ALLOC, 0x2000, descriptors);
  section(name(".symtab"), SHT_SYMTAB, 0, 0, symbols);
  sections.back().sh_link = 4;
  section(name(".strtab"), SHT_STRTAB, 0, 0, names);

  Elf64_Ehdr header{{0x7f, 'E', 'L', 'F', ELFCLASS64, 0, 0, 64}, ET_REL, EM_AMDGPU, EV_CURRENT};
  header.e_flags = 0x4f;
  header.e_shoff = append(sections.data(), sections.size() * sizeof sections[0]);
  header.e_shentsize = sizeof sections[0];
  header.e_shnum = sections.size();
  header.e_shstrndx = 4;
  std::memcpy(file.data(), &header, sizeof header);
  return OpenObject(file);
}

std::optional<uint32_t> min_sgprs(rj_code_arch_t arch, const std::vector<Kernel> &kernels) {
  uint32_t count;
  const rj_status_t status = rj_code_object_get_min_sgpr_count(hand_made(kernels), arch, &count);
  if (status == ROCJITSU_STATUS_SUCCESS) return count;
  EXPECT_STATUS(status, NOT_FOUND);
  return std::nullopt;
}

uint32_t wave_size(rj_code_arch_t arch, const std::vector<Kernel> &kernels) {
  uint32_t size = 0;
  EXPECT_STATUS(rj_code_object_get_wavefront_size(hand_made(kernels), arch, &size), SUCCESS);
  return size;
}

constexpr Kernel WAVE32{0, true}, WAVE64{0, false}, UNREADABLE{0, true, false};

TEST(SgprCount, IsEightForEachGranule) {
  EXPECT_EQ(min_sgprs(CDNA2, {Kernel{0}}), 8u);
  EXPECT_EQ(min_sgprs(CDNA2, {Kernel{3}}), 32u);
  EXPECT_EQ(min_sgprs(RDNA4, {Kernel{3}}), 32u);
}

TEST(SgprCount, IsTheFixedPoolWhereRdnaSaysZero) { EXPECT_EQ(min_sgprs(RDNA4, {Kernel{0}}), 106u); }

TEST(SgprCount, IsTheSmallestThatIsReadable) {
  EXPECT_EQ(min_sgprs(CDNA2, {Kernel{7}, Kernel{0}}), 8u);
  EXPECT_EQ(min_sgprs(CDNA2, {Kernel{7}, UNREADABLE}), 64u);
}

TEST(SgprCount, NeedsADescriptor) {
  EXPECT_EQ(min_sgprs(CDNA2, {}), std::nullopt);
  EXPECT_EQ(min_sgprs(CDNA2, {UNREADABLE}), std::nullopt);
}

TEST(WavefrontSize, IsAlways64OnCdna) { EXPECT_EQ(wave_size(CDNA2, {WAVE32}), 64u); }

TEST(WavefrontSize, Is32OnRdnaOnlyIfEveryKernelSaysSo) {
  EXPECT_EQ(wave_size(RDNA4, {WAVE32, WAVE32}), 32u);
  EXPECT_EQ(wave_size(RDNA4, {WAVE64}), 64u);
  EXPECT_EQ(wave_size(RDNA4, {WAVE32, WAVE64}), 64u);
  EXPECT_EQ(wave_size(RDNA4, {WAVE32, UNREADABLE}), 64u);
  EXPECT_EQ(wave_size(RDNA4, {}), 64u);
}

TEST(Descriptor, AnUnreadableOneLeavesTheObjectUsable) {
  const auto object = hand_made({Kernel{5}, UNREADABLE});
  EXPECT_FALSE(object.find(rj_code_object_find_kernel, "k1").has_descriptor);
  const void *code;
  size_t size;
  rj_code_metadata_t metadata;
  EXPECT_STATUS(rj_code_object_find_kernel_code(object, "k1", 2, &code, &size),
                UNREADABLE_DESCRIPTOR);
  EXPECT_STATUS(rj_code_object_find_metadata(object, "k0", 2, &metadata), NO_METADATA);

  const auto kernel = object.find(rj_code_object_find_kernel, "k0");
  EXPECT_EQ(kernel.descriptor_address, 0x2000u);
  std::vector<uint8_t> image(0x2080);
  ASSERT_EQ(rj_code_object_load(object, image.data(), image.size(), 0, nullptr, nullptr), 0u);
  EXPECT_EQ(std::memcmp(&image[0x2000], &kernel.descriptor, 64), 0);
}

TEST(Descriptor, FieldsLieInTheirWords) {
  static_assert(sizeof(rj_code_descriptor_t) == 64);
  rj_code_descriptor_t descriptor{};
  for (auto [field, value] : {
           std::pair{ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT, 9u},
           {ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT, 2},
           {ROCJITSU_CODE_FIELD_RSRC1_FWD_PROGRESS, 1},
           {ROCJITSU_CODE_FIELD_RSRC2_USER_SGPR_COUNT, 6},
           {ROCJITSU_CODE_FIELD_RSRC2_ENABLE_VGPR_WORKITEM_ID, 2},
           {ROCJITSU_CODE_FIELD_RSRC3_ACCUM_OFFSET, 4},
           {ROCJITSU_CODE_FIELD_ENABLE_SGPR_KERNARG_SEGMENT_PTR, 1},
           {ROCJITSU_CODE_FIELD_KERNARG_PRELOAD_OFFSET, 511},
       }) {
    uint32_t read = 0;
    EXPECT_STATUS(rj_code_descriptor_set_field(&descriptor, field, value), SUCCESS);
    EXPECT_STATUS(rj_code_descriptor_get_field(&descriptor, field, &read), SUCCESS);
    EXPECT_EQ(read, value);
  }
  EXPECT_STATUS(
      rj_code_descriptor_set_field(&descriptor, ROCJITSU_CODE_FIELD_RSRC2_USER_SGPR_COUNT, 32),
      INVALID_ARGUMENT);
  EXPECT_STATUS(rj_code_descriptor_set_field(&descriptor, UINT32_MAX, 0), INVALID_ARGUMENT);
  EXPECT_STATUS(rj_code_descriptor_set_field(nullptr, ROCJITSU_CODE_FIELD_RSRC1_BULKY, 0),
                INVALID_ARGUMENT);
  EXPECT_EQ(descriptor.compute_pgm_rsrc1, 0x80000089u);
  EXPECT_EQ(descriptor.compute_pgm_rsrc2, 0x100cu);
  EXPECT_EQ(descriptor.compute_pgm_rsrc3, 4u);
  EXPECT_EQ(descriptor.kernel_code_properties, 8u);
  EXPECT_EQ(descriptor.kernarg_preload, 0xff80u);

  rj_code_registers_t registers;
  EXPECT_STATUS(rj_code_descriptor_get_registers(&descriptor, 99, &registers), INVALID_ARGUMENT);
  ASSERT_EQ(rj_code_descriptor_get_registers(&descriptor, CDNA2, &registers), 0u);
  EXPECT_EQ(registers.wavefront_size, 64u);
  EXPECT_EQ(registers.vgpr_count, 80u);
  EXPECT_EQ(registers.accum_offset, 20u);
  EXPECT_EQ(registers.sgpr_count, 24u);
  EXPECT_EQ(registers.user_sgpr_count, 6u);
}

} // namespace
