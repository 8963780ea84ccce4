// Making a VM: topologies, storage, and arguments that are null or out of range.
#include "support/aql.h"

#include <set>
#include <sys/mman.h>
#include <utility>

namespace {

TEST(VmPresets, AreFoundByProductOrTarget) {
  const std::tuple<std::string, rj_code_target_t, Size, uint32_t> cases[] = {
      {"gfx950", GFX950.number, {8, 4, 8}, 256},
      {"MI300X", GFX942.number, {8, 4, 10}, 304},
      {"gfx90a", GFX90A.number, {1, 8, 14}, 104}};
  for (const auto &[name, target, shape, cus] : cases) {
    rj_vm_preset_t preset;
    require(rj_vm_preset_find(name.data(), name.size(), &preset));
    const rj_vm_topology_t &topology = preset.topology;
    EXPECT_EQ(topology.target, target);
    EXPECT_EQ((Size{topology.xcds, topology.engines_per_xcd, topology.cus_per_engine}), shape);
    EXPECT_EQ(Gpu({"", target}).cus().size(), cus);
  }
  rj_vm_preset_t preset;
  EXPECT_EQ(rj_vm_preset_find("gfx9\xff", 5, &preset), ROCJITSU_STATUS_NOT_FOUND);
}

TEST(VmPresets, EachRunsAKernel) {
  std::set<std::string> names;
  for (rj_vm_preset_t preset; rj_vm_preset_get(names.size(), &preset) == ROCJITSU_STATUS_SUCCESS;) {
    ASSERT_TRUE(names.emplace(preset.name.data, preset.name.size).second);
    Gpu gpu({"", preset.topology.target}, {sizeof(rj_vm_options_t), preset.topology});
    BareKernel kernel;
    rj_code_inst_t end;
    require(rj_code_inst_build_endpgm(preset.topology.target, &end));
    require(rj_code_inst_encode(&end, &kernel.code, sizeof kernel.code, nullptr));
    gpu.launch({{place(gpu, kernel).address}, {preset.topology.enabled_cus}, {1}});
    for (const rj_vm_cu_t &cu : gpu.cus()) ASSERT_EQ(cu.counts.workgroups, 1u);
  }
  EXPECT_EQ(names.count("mi350x"), 1u);
}

TEST(VmTopology, ACustomOneListsItsParts) {
  Gpu gpu(GFX950, {sizeof(rj_vm_options_t), {GFX950.number, 2, 3, 5}});
  EXPECT_EQ(gpu.info().topology.enabled_cus, 30u);
  std::set<Size> places;
  for (const rj_vm_cu_t &cu : gpu.cus()) {
    EXPECT_TRUE(cu.xcd < 2 && cu.engine < 3 && cu.cu < 5);
    places.insert({cu.xcd, cu.engine, cu.cu});
  }
  EXPECT_EQ(places.size(), 30u);
  rj_vm_counts_t counts;
  require(rj_vm_xcd_get(gpu.vm, 1, &counts));
  EXPECT_EQ(counts.cus, 15u);
  require(rj_vm_engine_get(gpu.vm, 1, 2, &counts));
  EXPECT_EQ(counts.cus, 5u);
  EXPECT_EQ(rj_vm_xcd_get(gpu.vm, 2, &counts), ROCJITSU_STATUS_NOT_FOUND);
  EXPECT_EQ(rj_vm_engine_get(gpu.vm, 0, 3, &counts), ROCJITSU_STATUS_NOT_FOUND);
}

rj_status_t check(const rj_vm_options_t &options) {
  size_t size;
  return rj_vm_storage_size(&options, &size);
}

TEST(VmOptions, AreChecked) {
  const uint32_t gfx950 = GFX950.number;
  for (rj_vm_topology_t topology : {rj_vm_topology_t{gfx950, 0, 4, 8},
                                    {gfx950, 8, 0, 8},
                                    {gfx950, 33, 1, 1},
                                    {gfx950, 1, 1, 1025},
                                    {gfx950, 2, 1u << 31, 2},
                                    {gfx950, 8, 4, 8, 257}})
    EXPECT_EQ(check({sizeof(rj_vm_options_t), topology}), ROCJITSU_STATUS_INVALID_TOPOLOGY);
  EXPECT_EQ(check(options_for({"", ROCJITSU_CODE_TARGET_GFX803})),
            ROCJITSU_STATUS_UNSUPPORTED_TARGET);

  std::vector options(5, options_for(GFX950));
  options[0].topology.target = 0xabcdef;
  options[1].workgroup_bytes = SIZE_MAX;
  options[2].max_queues = 65537;
  options[3].struct_size = 0;
  options[4].struct_size -= 1;
  for (const rj_vm_options_t &invalid : options)
    EXPECT_EQ(check(invalid), ROCJITSU_STATUS_INVALID_ARGUMENT);
}

TEST(VmOptions, FromALaterHeaderPassWhileTheNewFieldsAreZero) {
  struct {
    rj_vm_options_t known = options_for(GFX950);
    uint64_t later = 0;
  } options;
  options.known.struct_size = sizeof options;
  EXPECT_EQ(check(options.known), ROCJITSU_STATUS_SUCCESS);
  options.later = 1;
  EXPECT_EQ(check(options.known), ROCJITSU_STATUS_UNSUPPORTED);
}

TEST(VmStorage, MayBeDirtyAndMisalignedButNotShort) {
  rj_vm_options_t options = options_for(GFX950);
  options.workgroup_bytes = 1 << 20;
  size_t size;
  require(rj_vm_storage_size(&options, &size));
  const size_t worker_size = ROCJITSU_VM_MIN_WORKER_BYTES;
  for (size_t offset : {1, 8, 63}) {
    std::vector<char> storage(offset + size + worker_size + 1, '\xa5');
    char *start = storage.data() + offset;
    rj_vm_t *vm = nullptr;
    rj_vm_worker_t *worker = nullptr;
    for (size_t few : {size_t{0}, size_t{100}, size - 1})
      EXPECT_EQ(rj_vm_init(&options, start, few, &vm), ROCJITSU_STATUS_BUFFER_TOO_SMALL);
    EXPECT_EQ(vm, nullptr);
    require(rj_vm_init(&options, start, size, &vm));
    EXPECT_EQ(rj_vm_worker_init(vm, start + size, worker_size - 1, &worker),
              ROCJITSU_STATUS_BUFFER_TOO_SMALL);
    require(rj_vm_worker_init(vm, start + size, worker_size, &worker));

    BareKernel kernel;
    require(rj_vm_memory_map(vm, 0x1000, &kernel, sizeof kernel, ROCJITSU_VM_ACCESS_ALL));
    EXPECT_EQ(rj_vm_worker_launch(worker, Launch({0x1000}, {640}, {64}).get(), BUDGET, nullptr),
              ROCJITSU_STATUS_SUCCESS);
    EXPECT_EQ(storage[offset - 1], '\xa5');
    EXPECT_EQ(storage.back(), '\xa5');
  }
}

TEST(VmStorage, IsHardlyTouchedByMakingAVm) {
  const rj_vm_options_t options = options_for(GFX950);
  size_t size;
  require(rj_vm_storage_size(&options, &size));
  void *storage = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(storage, MAP_FAILED);
  rj_vm_t *vm;
  require(rj_vm_init(&options, storage, size, &vm));
  const size_t page = sysconf(_SC_PAGESIZE);
  std::vector<unsigned char> resident((size + page - 1) / page);
  ASSERT_EQ(mincore(storage, size, resident.data()), 0);
  size_t touched = 0;
  for (unsigned char state : resident) touched += state & 1 ? page : 0;
  EXPECT_GT(touched, 0u);
  EXPECT_LT(touched, 16u << 20);
  munmap(storage, size);
}

// Calls `function` once for each pointer among valid arguments, with that one null.
template <size_t Index = 0, class... Parameters, class... Arguments>
void expect_nulls_refused(const char *name, rj_status_t (*function)(Parameters...),
                          Arguments... valid) {
  if constexpr (Index < sizeof...(Parameters)) {
    std::tuple<Parameters...> arguments(valid...);
    if constexpr (std::is_pointer_v<std::tuple_element_t<Index, decltype(arguments)>>) {
      if (std::exchange(std::get<Index>(arguments), nullptr)) {
        EXPECT_EQ(std::apply(function, arguments), ROCJITSU_STATUS_INVALID_ARGUMENT)
            << name << ", argument " << Index;
      }
    }
    expect_nulls_refused<Index + 1>(name, function, valid...);
  }
}
#define EXPECT_NULLS_REFUSED(function, ...) expect_nulls_refused(#function, function, __VA_ARGS__)

TEST(VmArguments, NullPointersAreRefused) {
  Gpu gpu;
  rj_vm_t *vm = gpu.vm;
  const rj_vm_options_t options = options_for(GFX950);
  const rj_vm_queue_options_t queue_options{sizeof queue_options, 0, 0, 0, 0, 1};
  const auto [object, base] = gpu.load("vector_add.o");
  Launch launch({place(gpu, {}).address}, {1}, {1});
  rj_vm_queue_t queue = Queue(gpu).id;
  size_t size = 1 << 20;
  void *bytes = gpu.storage(size);
  const uint32_t mask = 1;
  rj_vm_preset_t preset;
  rj_vm_info_t info;
  rj_vm_counts_t counts;
  rj_vm_cu_t cu;
  rj_vm_region_t region;
  rj_vm_queue_info_t queue_info;
  rj_vm_kernel_t kernel;
  rj_vm_result_t result;

  EXPECT_NULLS_REFUSED(rj_vm_preset_get, 0, &preset);
  EXPECT_NULLS_REFUSED(rj_vm_preset_find, "gfx950", 6, &preset);
  EXPECT_NULLS_REFUSED(rj_vm_storage_size, &options, &size);
  EXPECT_NULLS_REFUSED(rj_vm_init, &options, bytes, size, &vm);
  EXPECT_NULLS_REFUSED(rj_vm_storage_add, vm, bytes, size);
  EXPECT_NULLS_REFUSED(rj_vm_storage_add_zeroed, vm, bytes, size);
  EXPECT_NULLS_REFUSED(rj_vm_get_info, vm, &info);
  EXPECT_NULLS_REFUSED(rj_vm_xcd_get, vm, 0, &counts);
  EXPECT_NULLS_REFUSED(rj_vm_engine_get, vm, 0, 0, &counts);
  EXPECT_NULLS_REFUSED(rj_vm_cu_get, vm, 0, &cu);
  EXPECT_NULLS_REFUSED(rj_vm_memory_map, vm, 0x1000, bytes, size, ROCJITSU_VM_ACCESS_READ);
  EXPECT_NULLS_REFUSED(rj_vm_memory_unmap, vm, base);
  EXPECT_NULLS_REFUSED(rj_vm_memory_settle, vm);
  EXPECT_NULLS_REFUSED(rj_vm_memory_find, vm, base, &region);
  EXPECT_NULLS_REFUSED(rj_vm_memory_read, vm, base, bytes, 4);
  EXPECT_NULLS_REFUSED(rj_vm_memory_write, vm, base, bytes, 4);
  EXPECT_NULLS_REFUSED(rj_vm_code_invalidate, vm);
  EXPECT_NULLS_REFUSED(rj_vm_code_load, vm, &object, 0x10000, bytes, size);
  EXPECT_NULLS_REFUSED(rj_vm_kernel_find, &object, base, "vector_add", 10, &kernel);
  EXPECT_NULLS_REFUSED(rj_vm_queue_create, vm, &queue_options, &queue);
  EXPECT_NULLS_REFUSED(rj_vm_queue_destroy, vm, queue);
  EXPECT_NULLS_REFUSED(rj_vm_queue_get_info, vm, queue, &queue_info);
  EXPECT_NULLS_REFUSED(rj_vm_queue_set_profiling, vm, queue, true);
  EXPECT_NULLS_REFUSED(rj_vm_queue_set_cu_mask, vm, queue, &mask, 1);
  EXPECT_NULLS_REFUSED(rj_vm_launch_submit, vm, launch.get(), &queue);
  EXPECT_NULLS_REFUSED(rj_vm_worker_storage_size, vm, &size);
  EXPECT_NULLS_REFUSED(rj_vm_worker_init, vm, bytes, size, &gpu.worker);
  EXPECT_NULLS_REFUSED(rj_vm_worker_set_xcds, gpu.worker, 1);
  EXPECT_NULLS_REFUSED(rj_vm_worker_step, gpu.worker, 1, &result);
  EXPECT_NULLS_REFUSED(rj_vm_worker_run, gpu.worker, 1, &result);
  EXPECT_NULLS_REFUSED(rj_vm_worker_launch, gpu.worker, launch.get(), 1, nullptr);

  launch.launch.arguments_size = 8;
  EXPECT_EQ(rj_vm_launch_submit(vm, &launch.launch, &queue), ROCJITSU_STATUS_INVALID_ARGUMENT);
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_IDLE);
}

} // namespace
