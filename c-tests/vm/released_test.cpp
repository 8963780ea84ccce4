// A caller that was built with the released header, whose structs may be shorter than today's.
#include "../../tests/released/include/rocjitsu.h"

#include "support/kernel_files.h"

#include <gtest/gtest.h>
#include <sys/mman.h>

namespace {

#define OK(call) ASSERT_STREQ(rj_status_string(call), rj_status_string(ROCJITSU_STATUS_SUCCESS))

char *pages(size_t size) {
  return static_cast<char *>(
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
}

// A struct of zeros, past which nothing can be read.
template <class T> T &fenced() {
  char *fence = pages(2 << 16) + (1 << 16);
  mprotect(fence, 1 << 16, PROT_NONE);
  return *new (fence - sizeof(T)) T{sizeof(T)};
}

TEST(ReleasedHeader, RunsAndChecksAKernel) {
  size_t size;
  rj_vm_t *vm;
  rj_vm_worker_t *worker;
  auto &options = fenced<rj_vm_options_t>();
  options.topology.target = ROCJITSU_CODE_TARGET_GFX90A;
  OK(rj_vm_storage_size(&options, &size));
  OK(rj_vm_init(&options, pages(size), size, &vm));
  OK(rj_vm_worker_storage_size(vm, &size));
  OK(rj_vm_worker_init(vm, pages(size), size, &worker));

  int findings = 0;
  rj_check_t *check;
  auto &checks = fenced<rj_check_options_t>();
  checks.kinds = ROCJITSU_CHECK_KIND_RACE;
  checks.context = &findings;
  checks.on_finding = [](void *count, const rj_check_finding_t *) { ++*static_cast<int *>(count); };
  OK(rj_check_storage_size(&checks, &size));
  OK(rj_check_init(vm, &checks, pages(size), size, &check));

  const std::vector<uint8_t> file = read_kernel_file("bugs.gfx90a.hsaco");
  rj_code_object_t object;
  uint64_t alignment, base = 0x100000, data = 0x10000;
  OK(rj_code_object_open(file.data(), file.size(), &object));
  OK(rj_code_object_get_image_size(&object, &size, &alignment));
  OK(rj_vm_code_load(vm, &object, base, pages(size), size));
  OK(rj_vm_memory_map(vm, data, pages(4096), 4096, ROCJITSU_VM_ACCESS_READ_WRITE));

  auto &launch = fenced<rj_vm_launch_t>();
  launch.grid_size[0] = launch.workgroup_size[0] = 256;
  launch.arguments = &data, launch.arguments_size = sizeof data;
  OK(rj_vm_kernel_find(&object, base, "read_early", 10, &launch.kernel));
  OK(rj_vm_worker_launch(worker, &launch, ROCJITSU_VM_UNLIMITED, nullptr));
  EXPECT_EQ(findings, 1);

  rj_vm_queue_t queue;
  auto &ring = fenced<rj_vm_queue_options_t>();
  ring.ring_address = data, ring.packets = 4;
  ring.read_index_address = data + 2048, ring.write_index_address = data + 2056;
  OK(rj_vm_queue_create(vm, &ring, &queue));
}

TEST(ReleasedHeader, PatchesAKernel) {
  const std::vector<uint8_t> file = read_kernel_file("vector_add.gfx90a.hsaco"),
                             probes = read_kernel_file("probes.gfx90a.hsaco");
  rj_code_object_t object, source;
  OK(rj_code_object_open(file.data(), file.size(), &object));
  OK(rj_code_object_open(probes.data(), probes.size(), &source));

  size_t size;
  rj_patch_t *patch;
  auto &options = fenced<rj_patch_options_t>();
  OK(rj_patch_storage_size(&object, &options, &size));
  OK(rj_patch_init(&object, &options, pages(size), size, &patch, nullptr));

  uint32_t sites;
  auto &probe = fenced<rj_patch_probe_t>();
  auto &selection = fenced<rj_patch_selection_t>();
  probe.object = &source, probe.name = "count", probe.name_size = 5;
  selection.kind = ROCJITSU_PATCH_SELECT_ENTRY;
  OK(rj_patch_insert_define_probe(patch, &probe, &selection.insert));
  OK(rj_patch_site_add_selection(patch, &selection, &sites, nullptr));
  EXPECT_EQ(sites, 1u);
}

} // namespace
