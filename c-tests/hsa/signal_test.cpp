// Signals: operations, waits and handlers.
#include <ctime>

#include "runtime.h"

namespace {

using Signals = Runtime;

double seconds(clockid_t clock) {
  timespec now;
  clock_gettime(clock, &now);
  return now.tv_sec + now.tv_nsec * 1e-9;
}

TEST_F(Signals, OperationsGiveWhatCDoes) {
  hsa_signal_t signal = new_signal(INT64_MAX - 1);
  hsa_signal_add_relaxed(signal, 1);
  EXPECT_EQ(hsa_signal_exchange_scacq_screl(signal, 0b1100), INT64_MAX);
  hsa_signal_and_screlease(signal, 0b0110);
  hsa_signal_or_scacquire(signal, 0b0011);
  hsa_signal_xor_relaxed(signal, 0b1001);
  hsa_signal_subtract_screlease(signal, 20);
  EXPECT_EQ(hsa_signal_cas_relaxed(signal, 0, 1), -6);
  EXPECT_EQ(hsa_signal_cas_relaxed(signal, -6, 2), -6);
  EXPECT_EQ(hsa_signal_load_scacquire(signal), 2);
  hsa_signal_silent_store_relaxed(signal, 3);
  EXPECT_EQ(hsa_signal_load_relaxed(signal), 3);
}

TEST_F(Signals, EachConditionEndsAWait) {
  const std::pair<hsa_signal_condition_t, int64_t> cases[] = {{HSA_SIGNAL_CONDITION_EQ, -3},
                                                              {HSA_SIGNAL_CONDITION_NE, 5},
                                                              {HSA_SIGNAL_CONDITION_LT, 0},
                                                              {HSA_SIGNAL_CONDITION_GTE, 6}};
  for (auto [condition, operand] : cases) {
    hsa_signal_t signal = new_signal(5);
    int64_t value = condition == HSA_SIGNAL_CONDITION_GTE ? 6 : -3;
    std::thread other([&] { usleep(3000), hsa_signal_store_screlease(signal, value); });
    EXPECT_EQ(
        hsa_signal_wait_scacquire(signal, condition, operand, UINT64_MAX, HSA_WAIT_STATE_ACTIVE),
        value);
    other.join();
  }
}

// Processor time is bounded however busy the machine is.
TEST_F(Signals, AWaitSleepsUntilItsTimeout) {
  hsa_barrier_and_packet_t blocked{HSA_PACKET_TYPE_BARRIER_AND};
  blocked.dep_signal[0] = new_signal();
  submit(new_queue(), blocked);
  double wall = seconds(CLOCK_MONOTONIC), used = seconds(CLOCK_PROCESS_CPUTIME_ID);
  EXPECT_EQ(wait_for_zero(new_signal(9), 300'000'000), 9);
  EXPECT_GE(seconds(CLOCK_MONOTONIC) - wall, 0.3);
  EXPECT_LT(seconds(CLOCK_PROCESS_CPUTIME_ID) - used, 0.1);
}

TEST_F(Signals, AWaitNoticesAKernelsPlainStore) {
  hsa_signal_t signal = new_signal();
  volatile hsa_signal_value_t *value;
  MUST(hsa_amd_signal_value_pointer(signal, &value));
  auto packet = dispatch(kernel("waiting", "set_flag"), 1, value, 0);
  packet.completion_signal = {};
  hsa_queue_t *queue = new_queue();
  std::thread later([&] { usleep(20'000), submit(queue, packet); });
  EXPECT_EQ(wait_for_zero(signal, UINT64_MAX), 0);
  later.join();
}

TEST_F(Signals, AnyOfSeveralEndsAWait) {
  hsa_signal_t signals[] = {new_signal(), new_signal(7)}, found;
  hsa_signal_condition_t conditions[] = {HSA_SIGNAL_CONDITION_EQ, HSA_SIGNAL_CONDITION_LT};
  int64_t operands[] = {0, 7}, value;
  EXPECT_EQ(hsa_amd_signal_wait_any(2, signals, conditions, operands, 1000, HSA_WAIT_STATE_BLOCKED,
                                    &value),
            UINT32_MAX);
  hsa_signal_store_relaxed(signals[1], 4);
  EXPECT_EQ(hsa_amd_signal_wait_any(2, signals, conditions, operands, PATIENCE,
                                    HSA_WAIT_STATE_BLOCKED, &value),
            1u);
  hsa_signal_group_t group;
  MUST(hsa_signal_group_create(2, signals, 1, &cpu, &group));
  MUST(hsa_signal_group_wait_any_scacquire(group, conditions, operands, HSA_WAIT_STATE_BLOCKED,
                                           &found, &value));
  EXPECT_EQ(found.handle, signals[1].handle);
  EXPECT_EQ(value, 4);
  MUST(hsa_signal_group_destroy(group));
  EXPECT_HSA(hsa_signal_group_destroy(group), INVALID_SIGNAL_GROUP);
}

TEST_F(Signals, AHandlerRunsUntilItDeclinesAndMayAddAnother) {
  static hsa_signal_t trigger, calls;
  trigger = new_signal(), calls = new_signal(4);
  auto handler = [](int64_t, void *) {
    hsa_signal_store_relaxed(trigger, 1);
    bool again = hsa_signal_load_relaxed(calls) > 2;
    auto last = [](int64_t, void *) { return hsa_signal_subtract_relaxed(calls, 1), false; };
    if (!again) hsa_amd_signal_async_handler(calls, HSA_SIGNAL_CONDITION_EQ, 1, last, nullptr);
    hsa_signal_subtract_screlease(calls, 1);
    return again;
  };
  MUST(hsa_amd_signal_async_handler(trigger, HSA_SIGNAL_CONDITION_LT, 1, handler, nullptr));
  for (int64_t left : {4, 3, 2}) {
    hsa_signal_store_screlease(trigger, 0);
    hsa_signal_wait_scacquire(calls, HSA_SIGNAL_CONDITION_LT, left, PATIENCE,
                              HSA_WAIT_STATE_BLOCKED);
  }
  EXPECT_EQ(wait_for_zero(calls), 0);
  hsa_signal_store_screlease(trigger, 0);
  usleep(20'000);
  EXPECT_EQ(hsa_signal_load_scacquire(calls), 0);
}

TEST_F(Signals, AnExitWaitsForHandlersThatAreDue) {
  const auto slow = [](hsa_signal_value_t, void *) -> bool { usleep(50'000), _exit(7); };
  const auto leave = [&] {
    hsa_amd_signal_async_handler(new_signal(0), HSA_SIGNAL_CONDITION_EQ, 0, slow, nullptr);
    std::exit(0);
  };
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(leave(), testing::ExitedWithCode(7), "");
}

TEST_F(Signals, StaleHandlesDoNoHarm) {
  hsa_signal_t stale = new_signal();
  MUST(hsa_signal_destroy(stale));
  hsa_signal_t fresh = new_signal(5);
  testing::internal::CaptureStderr();
  for (hsa_signal_t signal : {stale, hsa_signal_t{}, hsa_signal_t{12345}}) {
    hsa_signal_store_screlease(signal, 9);
    EXPECT_EQ(wait_for_zero(signal, UINT64_MAX), 0);
  }
  EXPECT_NE(testing::internal::GetCapturedStderr().find("is destroyed"), std::string::npos);
  EXPECT_EQ(hsa_signal_load_relaxed(fresh), 5);
  EXPECT_HSA(hsa_signal_destroy(stale), INVALID_SIGNAL);
  EXPECT_HSA(hsa_signal_destroy({}), INVALID_ARGUMENT);
  EXPECT_HSA(hsa_signal_create(0, 0, nullptr, nullptr), INVALID_ARGUMENT);
}

} // namespace
