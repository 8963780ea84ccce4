// Memory and signals that processes share.
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/wait.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <functional>
#include <numeric>

#include "several.h"

namespace {

using Handle = hsa_amd_ipc_memory_t;
constexpr uid_t NOBODY = 65534;

struct Ipc : SeveralGpus {
  // Starts a process with a runtime of its own, which sees some of the GPUs.
  pid_t other_process(const std::function<void()> &work, const char *visible = "0,1,2") {
    pid_t child = fork();
    if (child) return child;
    alarm(100);
    try {
      become(std::string(getenv("ROCJITSU_GPU")), {{"ROCR_VISIBLE_DEVICES", visible}});
      work();
    } catch (const std::exception &error) {
      ADD_FAILURE() << error.what();
    }
    std::fflush(stdout);
    _exit(HasFailure());
  }

  static int status_of(pid_t child) {
    int status = -1;
    waitpid(child, &status, 0);
    return status;
  }

  static Handle offer(void *memory, size_t bytes = 256) {
    Handle handle;
    MUST(hsa_amd_ipc_memory_create(memory, bytes, &handle));
    return handle;
  }

  uint32_t *attach(const Handle &handle, size_t bytes = 256) {
    void *memory;
    MUST(hsa_amd_ipc_memory_attach(&handle, bytes, 1, &gpu, &memory));
    return static_cast<uint32_t *>(memory);
  }

  // Gives what the runtime says of a handle that it must refuse.
  static std::string refusal(const Handle &handle) {
    void *memory = nullptr;
    testing::internal::CaptureStderr();
    EXPECT_HSA(hsa_amd_ipc_memory_attach(&handle, 4, 0, nullptr, &memory), INVALID_ARGUMENT);
    EXPECT_EQ(memory, nullptr);
    return testing::internal::GetCapturedStderr();
  }

  static hsa_signal_t shared_signal(Handle *handle) {
    hsa_signal_t signal;
    MUST(hsa_amd_signal_create(1, 0, nullptr, HSA_AMD_SIGNAL_IPC, &signal));
    MUST(hsa_amd_ipc_signal_create(signal, handle));
    return signal;
  }

  static hsa_signal_t attach_signal(const Handle &handle) {
    hsa_signal_t signal;
    MUST(hsa_amd_ipc_signal_attach(&handle, &signal));
    return signal;
  }
};

// The descriptors and the mappings that this process has of shared files.
int shared_files() {
  int count = 0;
  std::error_code ignored;
  auto note = [&](const std::string &name) { count += name.find("rocjitsu-shared") != name.npos; };
  for (auto &entry : std::filesystem::directory_iterator("/proc/self/fd"))
    note(std::filesystem::read_symlink(entry, ignored));
  std::ifstream maps("/proc/self/maps");
  for (std::string line; std::getline(maps, line);) note(line);
  return count;
}

TEST_F(Ipc, AnotherProcessWorksOnTheSameWords) {
  uint32_t *words = ungranted(device_pool);
  std::iota(words, words + 64, 0);
  const Handle handle = offer(words);
  auto work = [&] {
    use(1);
    uint32_t *seen = attach(handle);
    PointerFacts facts(seen + 3);
    EXPECT_EQ(facts.type, uint32_t(HSA_EXT_POINTER_TYPE_IPC));
    EXPECT_EQ(facts.bytes, 256u);
    EXPECT_EQ(facts.owner.handle, gpus[0].handle);
    EXPECT_MENTIONS(square_on(2, seen), "from another process");
    EXPECT_EQ(square_on(1, seen), "");
    EXPECT_MENTIONS(square(seen + 64, seen), "0 bytes past the end of the 256-byte");
    EXPECT_HSA(hsa_amd_memory_pool_free(seen), INVALID_ALLOCATION);
    MUST(hsa_amd_ipc_memory_detach(seen));
    EXPECT_HSA(hsa_amd_ipc_memory_detach(seen), INVALID_ARGUMENT);
    EXPECT_MENTIONS(square_on(1, seen), "GPU fault");
  };
  ASSERT_EQ(status_of(other_process(work)), 0);
  for (uint32_t i = 0; i < 64; i++) EXPECT_EQ(words[i], i * i);
  EXPECT_HSA(hsa_amd_ipc_memory_detach(words), INVALID_ARGUMENT);
}

TEST_F(Ipc, AtomicsWorkAcrossProcessesThatSeeOnlyTheirOwnGpu) {
  constexpr uint32_t TIMES = 2000, ITEMS = 256;
  uint32_t *words = ungranted(device_pool);
  const Handle handle = offer(words);
  auto play = [&](uint32_t *words, uint64_t player) {
    hsa_queue_t *queue = new_queue();
    run(queue, dispatch(kernel("waiting", "take_turns"), 1, words, player, 3l, 20l));
    run(queue, dispatch(kernel("waiting", "count_up"), ITEMS, words + 1, TIMES));
  };
  auto guest = [&](uint64_t player) {
    uint32_t *seen = attach(handle);
    EXPECT_EQ(PointerFacts(seen).owner.handle, gpu.handle);
    play(seen, player);
  };
  pid_t others[] = {other_process([&] { guest(1); }, "1"), other_process([&] { guest(2); }, "2")};
  play(words, 0);
  for (pid_t other : others) EXPECT_EQ(status_of(other), 0);
  EXPECT_EQ(words[0], 60u);
  EXPECT_EQ(words[1], 3 * TIMES * ITEMS);
}

TEST_F(Ipc, NoStoreIsLostWhileAnAllocationIsExported) {
  constexpr size_t BYTES = 16 << 20;
  for (int round = 0; round < 4; round++) {
    uint32_t *words = ungranted(device_pool, BYTES);
    std::memset(words + 1024, 1, BYTES - 4096);
    std::atomic<bool> is_exported = false;
    uint32_t by_host = 0;
    std::thread host([&] {
      for (; !is_exported; by_host++) __atomic_fetch_add(words + 3, 1, __ATOMIC_RELAXED);
    });
    auto packet = dispatch(kernel("waiting", "count_up"), 1, words, 300'000);
    start(new_queue(), packet);
    while (!__atomic_load_n(words, __ATOMIC_RELAXED)) std::this_thread::yield();
    const Handle handle = offer(words, BYTES);
    is_exported = true;
    host.join();
    ASSERT_EQ(wait_for_zero(packet.completion_signal), 0);
    uint32_t *seen = attach(handle, BYTES);
    EXPECT_EQ(seen[0], 300'000u);
    EXPECT_EQ(seen[3], by_host);
    EXPECT_EQ(seen[BYTES / 4 - 1], 0x01010101u);
  }
  EXPECT_EXIT(
      *static_cast<volatile char *>(mmap(nullptr, 1, PROT_READ, MAP_PRIVATE | MAP_ANON, -1, 0)) = 1,
      testing::KilledBySignal(SIGSEGV), "");
}

TEST_F(Ipc, PacketsAndWaitsOfEitherProcessUseASignal) {
  Handle there, back;
  hsa_signal_t go = shared_signal(&there), done = shared_signal(&back);
  auto barrier = [](hsa_signal_t after, hsa_signal_t completed) {
    return hsa_barrier_and_packet_t{HSA_PACKET_TYPE_BARRIER_AND, 0, 0, {after}, 0, completed};
  };
  pid_t other =
      other_process([&] { run(new_queue(), barrier(attach_signal(there), attach_signal(back))); });
  EXPECT_TRUE(stays_pending(done));
  run(new_queue(), barrier({}, go));
  EXPECT_EQ(wait_for_zero(done), 0);
  EXPECT_EQ(status_of(other), 0);
}

TEST_F(Ipc, OnlyAWholeAllocationOrAnIpcSignalIsExported) {
  uint32_t *words = ungranted(device_pool), own;
  Handle handle;
  EXPECT_HSA(hsa_amd_ipc_memory_create(words + 1, 252, &handle), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_ipc_memory_create(words, 252, &handle), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_ipc_memory_create(&own, 4, &handle), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_ipc_memory_create(words, 256, nullptr), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_ipc_signal_create(new_signal(), &handle), INVALID_ARGUMENT);
  handle = offer(words);
  void *seen;
  hsa_signal_t signal;
  EXPECT_HSA(hsa_amd_ipc_memory_attach(&handle, 4097, 0, nullptr, &seen), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_amd_ipc_signal_attach(&handle, &signal), INVALID_ARGUMENT);
}

TEST_F(Ipc, AStaleOrForgedHandleGetsAStatus) {
  uint32_t *words = ungranted(device_pool);
  const Handle handle = offer(words);
  EXPECT_MENTIONS(refusal({}), "no runtime");
  for (size_t bit = 0; bit < 8 * sizeof handle; bit++) {
    Handle forged = handle;
    forged.handle[bit / 32] ^= 1u << bit % 32;
    EXPECT_MENTIONS(refusal(forged), "cannot attach");
  }
  uint32_t *seen = attach(handle);
  words[0] = 7;
  MUST(hsa_amd_memory_pool_free(words));
  EXPECT_MENTIONS(refusal(handle), "freed");
  EXPECT_EQ(seen[0], 7u);
  const Handle passed_on = offer(seen);
  EXPECT_EQ(*attach(passed_on), 7u);
  become("mi300x");
  EXPECT_MENTIONS(refusal(passed_on), "ended");
}

TEST_F(Ipc, WhatIsAttachedOutlivesAProcessThatIsKilled) {
  int channel[2], lifeline[2];
  ASSERT_EQ(pipe(channel) | pipe(lifeline), 0);
  pid_t other = other_process([&] {
    uint32_t *words = ungranted(device_pool);
    words[5] = 6;
    const Handle handle = offer(words);
    // A child of its own must not keep its socket open.
    if (char byte; fork() == 0) close(lifeline[1]), _exit(read(lifeline[0], &byte, 1));
    EXPECT_EQ(write(channel[1], &handle, sizeof handle), 32);
    pause();
  });
  close(channel[1]);
  Handle handle;
  ASSERT_EQ(read(channel[0], &handle, sizeof handle), 32);
  uint32_t *seen = attach(handle);
  kill(other, SIGKILL);
  status_of(other);
  EXPECT_EQ(square_on(0, seen), "");
  EXPECT_EQ(seen[5], 36u);
  EXPECT_MENTIONS(refusal(handle), "ended");
  for (int end : {channel[0], lifeline[0], lifeline[1]}) close(end);
}

TEST_F(Ipc, NothingIsKeptOfWhatHasBeenFreed) {
  const int before = shared_files();
  for (int round = 0; round < 300; round++) {
    uint32_t *words = ungranted(device_pool);
    ASSERT_EQ(words[0], 0u);
    uint32_t *seen = attach(offer(words));
    Handle handle;
    hsa_signal_t signal = shared_signal(&handle);
    MUST(hsa_signal_destroy(attach_signal(handle)));
    MUST(hsa_signal_destroy(signal));
    MUST(hsa_amd_memory_pool_free(words));
    seen[0] = 1;
    MUST(hsa_amd_ipc_memory_detach(seen));
  }
  EXPECT_EQ(shared_files(), before);
}

struct IpcOfHandles : Ipc {
  uint64_t handle;
  int file;

  void SetUp() override {
    Ipc::SetUp();
    MUST(call("hsa_amd_vmem_handle_create", device_pool, 4096l, 1, 0l, &handle));
    MUST(call("hsa_amd_vmem_export_shareable_handle", &file, handle, 0l));
  }

  hsa_status_t import(int from) {
    return call("hsa_amd_vmem_import_shareable_handle", from, &handle);
  }

  uint32_t *mapped() {
    uint32_t *words;
    const std::pair<uint64_t, hsa_agent_t> rights[] = {{3, cpu}, {3, gpu}};
    MUST(call("hsa_amd_vmem_address_reserve", &words, 4096l, 0l, 0l));
    MUST(call("hsa_amd_vmem_map", words, 4096l, 0l, handle, 0l));
    MUST(call("hsa_amd_vmem_set_access", words, 4096l, rights, 2l));
    return words;
  }
};

TEST_F(IpcOfHandles, AtomicsWorkAcrossProcesses) {
  auto count = [&] {
    uint32_t *words = mapped();
    run(new_queue(), dispatch(kernel("waiting", "count_up"), 256, words, 2000));
    return words;
  };
  pid_t other = other_process([&] { MUST(import(file)), count(); }, "2");
  uint32_t *words = count();
  EXPECT_EQ(status_of(other), 0);
  EXPECT_EQ(*words, 2 * 256 * 2000u);
}

TEST_F(IpcOfHandles, AFileThatOnlyLooksLikeOneIsRefused) {
  std::string name = std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(file));
  name = name.substr(7, name.size() - sizeof "/memfd: (deleted)" + 1);
  const int unsealed = memfd_create(name.c_str(), 0);
  ASSERT_EQ(ftruncate(unsealed, 4096), 0);
  for (int forged : {unsealed, 0, -1, 999'999}) EXPECT_HSA(import(forged), INCOMPATIBLE_ARGUMENTS);
  EXPECT_EQ(ftruncate(file, 0), -1);
}

TEST_F(IpcOfHandles, AnotherUserCannotAttach) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can become another user";
  Handle memory = offer(ungranted(device_pool)), signal;
  shared_signal(&signal);
  auto work = [&] {
    ASSERT_EQ(setuid(NOBODY), 0);
    EXPECT_MENTIONS(refusal(memory), "another user");
    EXPECT_THROW(attach_signal(signal), std::runtime_error);
    EXPECT_HSA(import(file), INCOMPATIBLE_ARGUMENTS);
    attach(offer(ungranted(device_pool)));
  };
  EXPECT_EQ(status_of(other_process(work)), 0);
}

} // namespace
