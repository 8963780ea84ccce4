// What programs do to a runtime all at once, or at a bad time.
#include "newer.h"

#include <sys/wait.h>

#include <atomic>

namespace {

using Stress = Surviving;

template <class Work> void on_threads(unsigned count, Work work) {
  std::vector<std::thread> threads;
  for (unsigned number = 0; number < count; number++) threads.emplace_back(work, number);
  for (std::thread &thread : threads) thread.join();
}

TEST_F(Stress, ManyThreadsMakeUseAndDestroyEverything) {
  on_threads(16, [&](unsigned) {
    for (uint32_t round = 0; round < 20; round++) {
      MUST(hsa_init());
      hsa_queue_t *queues[] = {new_queue(), new_queue(), new_queue()};
      const hsa_executable_t executable = load(file("hsa"));
      uint32_t *numbers = allocate(512, device_pool);
      std::fill_n(numbers, 512, round);
      for (hsa_queue_t *queue : queues)
        run(queue, dispatch(symbol(executable, "square.kd"), 512, numbers, numbers));
      uint32_t expected = round;
      for (hsa_queue_t *queue : queues) expected *= expected, MUST(hsa_queue_destroy(queue));
      EXPECT_EQ(std::count(numbers, numbers + 512, expected), 512);
      MUST(hsa_amd_memory_pool_free(numbers));
      MUST(hsa_executable_destroy(executable));
      MUST(hsa_shut_down());
    }
  });
}

TEST_F(Stress, OtherMemoryAndCodeMayGoDuringADispatch) {
  std::atomic<bool> is_over{false};
  on_threads(3, [&](unsigned number) {
    if (number == 0) expect_squares(new_queue()), expect_squares(new_queue()), is_over = true;
    while (number == 1 && !is_over) MUST(hsa_amd_memory_pool_free(allocate(1 << 16, device_pool)));
    while (number == 2 && !is_over) MUST(hsa_executable_destroy(load(file("hsa"))));
  });
}

TEST_F(Stress, AKernelFaultsIfItsOwnMemoryOrCodeGoes) {
  for (int round = 0; round < 10; round++) {
    faulted = new_signal();
    hsa_queue_t *queue = new_queue();
    const hsa_executable_t executable = load(file("hsa"));
    uint32_t *mark = allocate(1024, device_pool);
    start(queue, dispatch(symbol(executable, "mark_for_ever.kd"), 6400, mark));
    while (__atomic_load_n(mark, __ATOMIC_RELAXED) == 0) std::this_thread::yield();
    MUST(round % 2 ? hsa_amd_memory_pool_free(mark) : hsa_executable_destroy(executable));
    EXPECT_EQ(wait_for_zero(faulted), 0);
    MUST(hsa_queue_destroy(queue));
  }
  expect_squares(new_queue());
}

TEST_F(Stress, ShuttingDownAbandonsWork) {
  for (int round = 0; round < 50; round++) {
    start(new_queue(), dispatch(kernel("faults", "endless"), 640));
    restart("gfx90a");
  }
  expect_squares(new_queue());
}

TEST_F(Stress, AProgramMayExitWithWorkInFlight) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  auto leave = [&] {
    stays_pending(start(new_queue(), dispatch(kernel("hsa", "mark_for_ever"), 6400, allocate(1))));
    exit(7);
  };
  EXPECT_EXIT(leave(), testing::ExitedWithCode(7), "^$");
}

TEST_F(Stress, AProgramMayForkAndExecWithWorkInFlight) {
  hsa_queue_t *busy = new_queue();
  start(busy, dispatch(kernel("hsa", "mark_for_ever"), 6400, allocate(1)));
  for (int round = 0; round < 10; round++) {
    const pid_t child = fork();
    if (child == 0) execlp("sh", "sh", "-c", "exit 7", nullptr), _exit(1);
    int status;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(WEXITSTATUS(status), 7);
  }
  MUST(hsa_queue_destroy(busy));
  expect_squares(new_queue());
}

TEST_F(Stress, AChildCanShutDownWhateverOtherThreadsWereDoing) {
  std::atomic<bool> is_over = false;
  std::thread asker([&] {
    for (uint64_t rate; !is_over;) hsa_system_get_info(HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY, &rate);
  });
  int status = 0;
  for (int round = 0; round < 100 && status == 0; round++) {
    const pid_t child = fork();
    if (child == 0) alarm(20), _exit(hsa_shut_down());
    waitpid(child, &status, 0);
  }
  is_over = true;
  asker.join();
  EXPECT_EQ(status, 0);
}

} // namespace
