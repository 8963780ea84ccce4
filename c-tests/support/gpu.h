// A simulated GPU as the simulator's suites use it. It owns the storage that C callers must bring.
#pragma once

#include "kernel_files.h"

#include <gtest/gtest.h>
#include <rocjitsu.h>
#include <sys/mman.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <thread>

// Set-up that fails ends the test at once.
inline void require(rj_status_t status) {
  if (status != ROCJITSU_STATUS_SUCCESS) throw std::runtime_error(rj_status_string(status));
}

// Far more than any test needs, so that a hang becomes a failure.
constexpr uint64_t BUDGET = 400'000'000;

struct Target {
  const char *name;
  rj_code_target_t number;
  int generation = 9, lanes = 64;

  constexpr Target wave64() const { return {name, number, generation, 64}; }
};
constexpr Target GFX900{"gfx900", ROCJITSU_CODE_TARGET_GFX900};
constexpr Target GFX906{"gfx906", ROCJITSU_CODE_TARGET_GFX906};
constexpr Target GFX908{"gfx908", ROCJITSU_CODE_TARGET_GFX908};
constexpr Target GFX90A{"gfx90a", ROCJITSU_CODE_TARGET_GFX90A};
constexpr Target GFX942{"gfx942", ROCJITSU_CODE_TARGET_GFX942};
constexpr Target GFX950{"gfx950", ROCJITSU_CODE_TARGET_GFX950};
constexpr Target GFX1010{"gfx1010", ROCJITSU_CODE_TARGET_GFX1010, 10, 32};
constexpr Target GFX1030{"gfx1030", ROCJITSU_CODE_TARGET_GFX1030, 10, 32};
constexpr Target GFX1100{"gfx1100", ROCJITSU_CODE_TARGET_GFX1100, 11, 32};
constexpr Target GFX1151{"gfx1151", ROCJITSU_CODE_TARGET_GFX1151, 11, 32};
constexpr Target GFX1201{"gfx1201", ROCJITSU_CODE_TARGET_GFX1201, 12, 32};
constexpr Target GFX1250{"gfx1250", ROCJITSU_CODE_TARGET_GFX1250, 12, 32};
constexpr Target GFX1251{"gfx1251", ROCJITSU_CODE_TARGET_GFX1251, 12, 32};

inline bool is_among(Target target, std::initializer_list<Target> targets) {
  return std::any_of(targets.begin(), targets.end(),
                     [&](Target it) { return it.number == target.number; });
}

inline void PrintTo(const Target &target, std::ostream *out) {
  *out << target.name << (target.generation > 9 && target.lanes == 64 ? "_wave64" : "");
}

inline rj_vm_options_t options_for(Target target) {
  rj_vm_options_t options{sizeof options};
  options.topology.target = target.number;
  return options;
}

// A mapped array: its GPU address, which is not its host address, and its elements.
template <class T> struct Buffer {
  uint64_t address;
  T *data;
  size_t size;

  T &operator[](size_t index) const { return data[index]; }
  uint64_t at(size_t index) const { return address + index * sizeof(T); }
  std::vector<T> values() const { return {data, data + size}; }
};

using Size = std::array<uint32_t, 3>;

// A launch and its arguments, of which each takes 8 bytes. So only the last may be narrower.
struct Launch {
  rj_vm_launch_t launch{sizeof launch};
  std::vector<uint64_t> arguments;

  Launch(const rj_vm_kernel_t &kernel, Size grid, Size group, std::vector<uint64_t> words = {})
      : arguments(std::move(words)) {
    launch.kernel = kernel;
    std::copy(grid.begin(), grid.end(), launch.grid_size);
    std::copy(group.begin(), group.end(), launch.workgroup_size);
  }

  const rj_vm_launch_t *get() {
    launch.arguments = arguments.data();
    launch.arguments_size = arguments.size() * sizeof arguments[0];
    return &launch;
  }
};

// Pages for a JIT, which one mapping writes and another runs.
struct CodePages {
  const size_t size;
  void *const writable =
      mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  void *const executable = mremap(writable, 0, size, MREMAP_MAYMOVE);

  explicit CodePages(size_t size = ROCJITSU_VM_JIT_BYTES) : size(size) {
    mprotect(executable, size, PROT_READ | PROT_EXEC);
  }
  CodePages(const CodePages &) = delete;
  ~CodePages() { munmap(writable, size), munmap(executable, size); }

  rj_status_t lend(rj_vm_worker_t *worker, rj_vm_jit_policy_t policy) const {
    return rj_vm_worker_enable_jit(worker, writable, executable, size, policy);
  }
};

class Gpu {
public:
  rj_vm_t *vm;
  rj_vm_worker_t *worker;
  const Target target;

  explicit Gpu(Target target = GFX950) : Gpu(target, options_for(target)) {}

  Gpu(Target target, const rj_vm_options_t &options) : target(target) {
    size_t size;
    require(rj_vm_storage_size(&options, &size));
    require(rj_vm_init(&options, storage(size), size, &vm));
    worker = new_worker();
  }

  // Bytes that are not zeroed, and live as long as the GPU.
  void *storage(size_t size) { return blocks.emplace_back(new char[size]).get(); }

  // With ROCJITSU_ENGINE set to `auto` or `jit`, it compiles.
  rj_vm_worker_t *new_worker() {
    rj_vm_worker_t *made = new_interpreter();
    std::string engine = getenv("ROCJITSU_ENGINE") ? getenv("ROCJITSU_ENGINE") : "interpreter";
    if (engine != "interpreter")
      require(code.emplace_back().lend(made, engine == "jit" ? ROCJITSU_VM_JIT_POLICY_ALWAYS
                                                             : ROCJITSU_VM_JIT_POLICY_HOT));
    return made;
  }

  rj_vm_worker_t *new_interpreter() {
    size_t size;
    rj_vm_worker_t *made;
    require(rj_vm_worker_storage_size(vm, &size));
    require(rj_vm_worker_init(vm, storage(size), size, &made));
    return made;
  }

  template <class T> Buffer<T> map_at(uint64_t address, size_t count, rj_vm_access_t access) {
    void *host = std::memset(storage(count * sizeof(T)), 0, count * sizeof(T));
    require(rj_vm_memory_map(vm, address, host, count * sizeof(T), access));
    return {address, static_cast<T *>(host), count};
  }

  template <class T = uint32_t>
  Buffer<T> zeros(size_t count, rj_vm_access_t access = ROCJITSU_VM_ACCESS_READ_WRITE) {
    return map_at<T>(fresh_address(), count, access);
  }

  template <class T> Buffer<T> copy_of(const std::vector<T> &values) {
    Buffer<T> buffer = zeros<T>(values.size());
    std::copy(values.begin(), values.end(), buffer.data);
    return buffer;
  }

  // Loads this GPU's code from any kind of file.
  std::pair<rj_code_object_t, uint64_t> load(const std::string &file) {
    const std::vector<uint8_t> &bytes =
        files.try_emplace(file, read_kernel_file(file)).first->second;
    rj_code_executable_t executable;
    rj_code_object_t object;
    require(rj_code_executable_open(bytes.data(), bytes.size(), &executable));
    require(rj_code_executable_get_object(&executable, target.number, 0, &object));
    return {object, load(object)};
  }

  uint64_t load(const rj_code_object_t &object) {
    size_t size;
    uint64_t alignment, base = fresh_address();
    require(rj_code_object_get_image_size(&object, &size, &alignment));
    require(rj_vm_code_load(vm, &object, base, storage(size), size));
    return base;
  }

  rj_vm_kernel_t kernel_in(const std::string &file, const std::string &name) {
    auto [object, base] = load(file);
    rj_vm_kernel_t kernel;
    require(rj_vm_kernel_find(&object, base, name.data(), name.size(), &kernel));
    return kernel;
  }

  // A kernel of c-tests/kernels/SOURCE.*.
  rj_vm_kernel_t kernel(const std::string &source, const std::string &name) {
    return kernel_in(source + "." + target.name + ".hsaco", name);
  }

  rj_vm_result_t attempt(Launch launch, rj_status_t expected, uint64_t budget = BUDGET) {
    rj_vm_result_t result{};
    EXPECT_STREQ(rj_status_string(rj_vm_worker_launch(worker, launch.get(), budget, &result)),
                 rj_status_string(expected))
        << result.fault.message;
    return result;
  }

  void launch(Launch launch) {
    if (attempt(std::move(launch), ROCJITSU_STATUS_SUCCESS).activity != ROCJITSU_VM_ACTIVITY_IDLE)
      throw std::runtime_error("the launch did not finish");
  }

  rj_vm_queue_t submit(Launch launch) {
    rj_vm_queue_t queue;
    require(rj_vm_launch_submit(vm, launch.get(), &queue));
    return queue;
  }

  rj_vm_result_t step(uint64_t budget = BUDGET) {
    rj_vm_result_t result;
    require(rj_vm_worker_step(worker, budget, &result));
    return result;
  }

  void run_until_idle() {
    rj_vm_result_t result;
    require(rj_vm_worker_run(worker, BUDGET, &result));
    if (result.activity != ROCJITSU_VM_ACTIVITY_IDLE)
      throw std::runtime_error("activity " + std::to_string(result.activity) + " " +
                               result.fault.message);
  }

  // Each thread works until idle. With `by_xcd`, thread n keeps to XCD n.
  void run_on_threads(unsigned count, bool by_xcd) {
    std::vector<std::thread> threads;
    for (unsigned n = 0; n < count; n++) {
      rj_vm_worker_t *own = new_worker();
      if (by_xcd) require(rj_vm_worker_set_xcds(own, 1u << n));
      threads.emplace_back([own] {
        rj_vm_result_t result{ROCJITSU_VM_ACTIVITY_WAITING};
        for (int calls = 0; result.activity != ROCJITSU_VM_ACTIVITY_IDLE; calls++) {
          ASSERT_LT(calls, 100'000);
          ASSERT_EQ(rj_vm_worker_step(own, 1 << 20, &result), ROCJITSU_STATUS_SUCCESS);
          ASSERT_NE(result.activity, ROCJITSU_VM_ACTIVITY_FAULTED) << result.fault.message;
          std::this_thread::sleep_for(std::chrono::microseconds(100));
        }
      });
    }
    for (std::thread &thread : threads) thread.join();
  }

  rj_vm_info_t info() const {
    rj_vm_info_t info;
    require(rj_vm_get_info(vm, &info));
    return info;
  }

  rj_vm_queue_info_t queue_info(rj_vm_queue_t queue) const {
    rj_vm_queue_info_t info;
    require(rj_vm_queue_get_info(vm, queue, &info));
    return info;
  }

  std::vector<rj_vm_cu_t> cus() const {
    std::vector<rj_vm_cu_t> all;
    for (rj_vm_cu_t cu; rj_vm_cu_get(vm, all.size(), &cu) == ROCJITSU_STATUS_SUCCESS;)
      all.push_back(cu);
    return all;
  }

  uint64_t resident_workgroups() const {
    uint64_t total = 0;
    for (const rj_vm_cu_t &cu : cus()) total += cu.counts.resident_workgroups;
    return total;
  }

private:
  // 4 GiB apart, so that an access past one buffer never lands in another.
  uint64_t fresh_address() { return last_address += 1ull << 32; }

  std::vector<std::unique_ptr<char[]>> blocks;
  std::list<CodePages> code;
  std::map<std::string, std::vector<uint8_t>> files;
  uint64_t last_address = 0;
};

// A suite whose tests run on each target, with a fresh GPU.
struct OnEachTarget : testing::TestWithParam<Target> {
  Gpu gpu{GetParam()};
};

#define SUITE_ON_EACH_TARGET(Suite)                                                                \
  using Suite = OnEachTarget;                                                                      \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(GFX90A, GFX942, GFX950),                       \
                           testing::PrintToStringParamName())
