// Queues: order, signals, barrier packets, placement, and the callbacks.
#include "support/aql.h"

namespace {

struct VmQueue : testing::Test {
  Gpu gpu;
  Queue queue{gpu};
  Buffer<uint64_t> number = gpu.zeros<uint64_t>(1);
  uint64_t append_digit = gpu.kernel("launch", "append_digit").kernel_object;
  uint64_t halt = place(gpu, {}).address;

  DispatchPacket append(uint64_t digit, uint64_t signal = 0) {
    return dispatch(append_digit, 1, 1, kernargs(gpu, {number.address, digit}), signal);
  }
};

TEST_F(VmQueue, PacketsRunInOrderRoundTheRing) {
  Queue small(gpu, {}, 4);
  Buffer<Signal> done = new_signal(gpu, 10);
  for (uint64_t digit = 1; digit <= 9; digit++) {
    small.push(append(digit, done.address));
    if (digit % 3 == 0) gpu.run_until_idle();
  }
  EXPECT_EQ(number[0], 123456789u);
  EXPECT_EQ(done[0].value, 1);
  EXPECT_EQ(small.read_index(), 9u);
  EXPECT_EQ(gpu.queue_info(small.id).packets_done, 9u);
  for (const DispatchPacket &slot : small.ring.values()) EXPECT_EQ(slot.header, INVALID);
}

TEST_F(VmQueue, APacketWaitsForItsHeader) {
  DispatchPacket packet = append(7);
  packet.header = INVALID;
  queue.push(packet);
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING);
  EXPECT_EQ(number[0], 0u);
  queue.ring[0].header = DISPATCH | 1 << 8 | 2 << 9 | 2 << 11;
  gpu.run_until_idle();
  EXPECT_EQ(number[0], 7u);
}

TEST_F(VmQueue, BarrierAndWaitsForAllSignals) {
  Buffer<Signal> first = new_signal(gpu, 1), second = new_signal(gpu, 1), done = new_signal(gpu, 1);
  queue.push(BarrierPacket{BARRIER_AND, {first.address, 0, 0, 0, second.address}, 0, done.address});
  queue.push(append(1));
  first[0].value = 0;
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING);
  EXPECT_EQ(done[0].value, 1);
  EXPECT_EQ(number[0], 0u);
  second[0].value = 0;
  gpu.run_until_idle();
  EXPECT_EQ(done[0].value, 0);
  EXPECT_EQ(number[0], 1u);
}

TEST_F(VmQueue, BarrierOrWaitsForOne) {
  Buffer<Signal> first = new_signal(gpu, 1), second = new_signal(gpu, 1);
  queue.push(BarrierPacket{BARRIER_OR, {0, first.address, second.address}});
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING);
  second[0].value = 0;
  gpu.run_until_idle();
  EXPECT_EQ(queue.read_index(), 1u);
}

TEST_F(VmQueue, BarrierValueComparesUnderItsMask) {
  using Packet = BarrierValuePacket;
  const std::tuple<decltype(Packet::condition), int64_t, int64_t> cases[] = {
      {Packet::EQUAL, 4, 5},
      {Packet::NOT_EQUAL, 5, 6},
      {Packet::LESS, 5, 4},
      {Packet::AT_LEAST, 4, 5}};
  for (auto [condition, blocking, passing] : cases) {
    Buffer<Signal> signal = new_signal(gpu, 0x100 | blocking);
    queue.push(Packet{VENDOR, 2, signal.address, 5, 0xff, condition});
    EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING) << condition;
    signal[0].value = 0x100 | passing;
    EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_IDLE) << condition;
  }
}

TEST_F(VmQueue, OneRunFollowsSignalsBackAndForthBetweenQueues) {
  Queue other(gpu);
  uint64_t previous = 0;
  for (uint64_t digit = 1; digit <= 8; digit++) {
    Queue &own = digit % 2 ? other : queue;
    own.push(BarrierPacket{BARRIER_AND, {previous}});
    previous = new_signal(gpu, 1).address;
    own.push(append(digit, previous));
  }
  gpu.run_until_idle();
  EXPECT_EQ(number[0], 12345678u);
}

TEST_F(VmQueue, OneRunFollowsAChainOfBarriersBetweenQueues) {
  Queue other(gpu);
  uint64_t previous = 0;
  for (int link = 0; link < 100; link++) {
    const uint64_t next = new_signal(gpu, 1).address;
    (link % 2 ? queue : other).push(BarrierPacket{BARRIER_AND, {previous}, 0, next});
    previous = next;
  }
  gpu.run_until_idle();
  EXPECT_EQ(queue.read_index() + other.read_index(), 100u);
}

TEST_F(VmQueue, ABoundQueueStaysOnItsXcd) {
  Queue(gpu, on_xcd(5)).push(dispatch(halt, 64 * 128, 128));
  gpu.run_until_idle();
  for (uint32_t xcd = 0; xcd < 8; xcd++) {
    rj_vm_counts_t counts;
    require(rj_vm_xcd_get(gpu.vm, xcd, &counts));
    EXPECT_EQ(counts.workgroups, xcd == 5 ? 64u : 0u);
    require(rj_vm_engine_get(gpu.vm, xcd, 3, &counts));
    EXPECT_EQ(counts.waves, xcd == 5 ? 32u : 0u);
    EXPECT_EQ(counts.instructions, counts.waves);
  }
}

TEST_F(VmQueue, AWorkerKeepsToItsXcds) {
  queue.push(dispatch(halt, 512, 1));
  require(rj_vm_worker_set_xcds(gpu.worker, 0b0110));
  EXPECT_EQ(gpu.step().activity, ROCJITSU_VM_ACTIVITY_WAITING);
  for (const rj_vm_cu_t &cu : gpu.cus())
    ASSERT_EQ(cu.counts.workgroups, cu.xcd == 1 || cu.xcd == 2 ? 2u : 0u);
  const rj_vm_queue_info_t info = gpu.queue_info(queue.id);
  EXPECT_EQ(info.kernel_object, halt);
  EXPECT_EQ(info.workgroups, 512u);
  EXPECT_EQ(info.workgroups_done, 128u);

  EXPECT_EQ(rj_vm_worker_set_xcds(gpu.worker, 1 << 8), ROCJITSU_STATUS_INVALID_ARGUMENT);
  EXPECT_EQ(rj_vm_worker_set_xcds(gpu.worker, 0), ROCJITSU_STATUS_INVALID_ARGUMENT);
  require(rj_vm_worker_set_xcds(gpu.worker, UINT32_MAX));
  gpu.run_until_idle();
  for (const rj_vm_cu_t &cu : gpu.cus()) ASSERT_EQ(cu.counts.workgroups, 2u);
}

TEST_F(VmQueue, ACuMaskChoosesComputeUnits) {
  const uint32_t mask[] = {1 << 3, 1 << 8}, none = 0;
  EXPECT_EQ(rj_vm_queue_set_cu_mask(gpu.vm, queue.id, &none, 1), ROCJITSU_STATUS_EMPTY_CU_MASK);
  require(rj_vm_queue_set_cu_mask(gpu.vm, queue.id, mask, 2));
  queue.push(dispatch(halt, 10, 1));
  gpu.run_until_idle();
  require(rj_vm_queue_set_cu_mask(gpu.vm, queue.id, nullptr, 0));
  queue.push(dispatch(halt, 256, 1));
  gpu.run_until_idle();
  const std::vector<rj_vm_cu_t> cus = gpu.cus();
  for (size_t n = 0; n < cus.size(); n++)
    ASSERT_EQ(cus[n].counts.workgroups, n == 3 || n == 40 ? 6u : 1u) << n;
}

TEST_F(VmQueue, ADestroyedQueueRunsNothingAndItsIdStaysDead) {
  queue.push(append(1));
  require(rj_vm_queue_destroy(gpu.vm, queue.id));
  EXPECT_NE(Queue(gpu).id, queue.id);
  gpu.run_until_idle();
  EXPECT_EQ(number[0], 0u);
  rj_vm_queue_info_t info;
  for (rj_vm_queue_t id : {queue.id, rj_vm_queue_t{0}, UINT64_MAX}) {
    EXPECT_EQ(rj_vm_queue_destroy(gpu.vm, id), ROCJITSU_STATUS_NO_SUCH_QUEUE);
    EXPECT_EQ(rj_vm_queue_get_info(gpu.vm, id, &info), ROCJITSU_STATUS_NO_SUCH_QUEUE);
    EXPECT_EQ(rj_vm_queue_set_profiling(gpu.vm, id, true), ROCJITSU_STATUS_NO_SUCH_QUEUE);
  }
}

TEST(VmQueueOptions, AreChecked) {
  rj_vm_options_t two_queues = options_for(GFX950);
  two_queues.max_queues = 2;
  Gpu gpu(GFX950, two_queues);
  const rj_vm_queue_options_t valid{sizeof valid, 0x1000, 0x2000, 0x2008, 0, 64};
  std::vector invalid(6, valid);
  invalid[0].packets = 0;
  invalid[1].packets = 48;
  invalid[2].read_index_address += 4;
  invalid[3].flags = 2;
  invalid[4].xcd = 1;
  invalid[5].flags = ROCJITSU_VM_QUEUE_BIND_XCD, invalid[5].xcd = 8;
  rj_vm_queue_t id = 0;
  for (const rj_vm_queue_options_t &options : invalid)
    EXPECT_EQ(rj_vm_queue_create(gpu.vm, &options, &id), ROCJITSU_STATUS_INVALID_QUEUE);
  EXPECT_EQ(id, 0u);
  require(rj_vm_queue_create(gpu.vm, &valid, &id));
  require(rj_vm_queue_create(gpu.vm, &valid, &id));
  EXPECT_EQ(rj_vm_queue_create(gpu.vm, &valid, &id), ROCJITSU_STATUS_TOO_MANY_QUEUES);
  require(rj_vm_queue_destroy(gpu.vm, id));
  EXPECT_EQ(rj_vm_queue_create(gpu.vm, &valid, &id), ROCJITSU_STATUS_SUCCESS);
}

TEST(VmCallbacks, TellOfWorkAndCompletionAndGiveTheTime) {
  struct Host {
    uint64_t now = 1000;
    std::vector<std::pair<rj_vm_event_t, uint64_t>> events;
  } host;
  rj_vm_options_t options = options_for(GFX950);
  options.context = &host;
  options.clock = [](void *context) { return static_cast<Host *>(context)->now += 50; };
  options.notify = [](void *context, rj_vm_event_t event, uint64_t value) {
    static_cast<Host *>(context)->events.emplace_back(event, value);
  };
  Gpu gpu(GFX950, options);
  Queue queue(gpu);
  Buffer<Signal> done = new_signal(gpu, 1);
  require(rj_vm_queue_set_profiling(gpu.vm, queue.id, true));
  queue.push(dispatch(place(gpu, {}).address, 3, 1, 0, done.address));
  gpu.run_until_idle();

  const decltype(host.events) expected{{ROCJITSU_VM_EVENT_WORK, 3},
                                       {ROCJITSU_VM_EVENT_COMPLETION, done.address}};
  EXPECT_EQ(host.events, expected);
  EXPECT_EQ(done[0].start_time, 1050u);
  EXPECT_EQ(done[0].end_time, host.now);
  EXPECT_GT(host.now, 1050u);
}

TEST(VmCallbacks, TimestampsMayCountTicks) {
  rj_vm_options_t options = options_for(GFX950);
  options.clock = [](void *) { return uint64_t{12'340}; };
  options.flags = ROCJITSU_VM_OPTION_TIMESTAMP_TICKS;
  Gpu gpu(GFX950, options);
  Queue queue(gpu);
  Buffer<Signal> done = new_signal(gpu, 1);
  require(rj_vm_queue_set_profiling(gpu.vm, queue.id, true));
  queue.push(dispatch(place(gpu, {}).address, 1, 1, 0, done.address));
  gpu.run_until_idle();
  EXPECT_EQ(done[0].end_time, 1234u);
}

} // namespace
