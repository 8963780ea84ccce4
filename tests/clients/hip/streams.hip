// Streams, events, callbacks and graphs.
#include "check.h"

#include <thread>

__global__ void step(int *values, int factor, int term) {
  values[global_id()] = values[global_id()] * factor + term;
}

__global__ void wait_for_host(volatile int *flag) {
  while (!*flag) __builtin_amdgcn_s_sleep(1);
}

hipStream_t new_stream() {
  hipStream_t stream;
  HIP(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

// The second stream's kernel must not start while the first stream is held up.
void events_order_streams() {
  hipStream_t first = new_stream(), second = new_stream();
  hipEvent_t start, middle, end;
  for (hipEvent_t *event : {&start, &middle, &end}) HIP(hipEventCreate(event));
  Device<int> values(std::vector<int>(1024, 1));
  int *flag;
  HIP(hipHostMalloc(&flag, sizeof(int)));
  *flag = 0;

  HIP(hipEventRecord(start, first));
  wait_for_host<<<1, 1, 0, first>>>(flag);
  step<<<4, 256, 0, first>>>(values.data, 1, 4);
  HIP(hipEventRecord(middle, first));
  HIP(hipStreamWaitEvent(second, middle, 0));
  step<<<4, 256, 0, second>>>(values.data, 10, 0);
  HIP(hipEventRecord(end, second));
  std::this_thread::sleep_for(std::chrono::milliseconds(50));
  CHECK(hipEventQuery(end) == hipErrorNotReady);
  (void)hipGetLastError();
  __atomic_store_n(flag, 1, __ATOMIC_RELEASE);

  HIP(hipEventSynchronize(end));
  CHECK(values.get() == std::vector<int>(1024, 50));
  float milliseconds;
  HIP(hipEventElapsedTime(&milliseconds, start, end));
  CHECK(milliseconds > 0 && milliseconds < 600'000);
  HIP(hipStreamDestroy(first));
  HIP(hipStreamDestroy(second));
}

void callbacks_see_earlier_work() {
  hipStream_t stream = new_stream();
  int *pinned;
  HIP(hipHostMalloc(&pinned, 64 * sizeof(int)));
  pinned[0] = 2;
  auto square = [](hipStream_t, hipError_t, void *value) { *(int *)value *= *(int *)value; };
  step<<<1, 1, 0, stream>>>(pinned, 1, 1);
  HIP(hipStreamAddCallback(stream, square, pinned, 0));
  step<<<1, 1, 0, stream>>>(pinned, 1, 1);
  HIP(hipStreamSynchronize(stream));
  CHECK(pinned[0] == 10);
}

// Together they launch more kernels than a queue holds.
void threads_share_queues() {
  const int launches = 20'000;
  std::vector<std::thread> threads;
  for (int i = 0; i < 6; i++)
    threads.emplace_back([i] {
      hipStream_t stream = new_stream();
      Device<int> values(64);
      for (int n = 0; n < launches; n++) step<<<1, 64, 0, stream>>>(values.data, 1, i);
      HIP(hipStreamSynchronize(stream));
      CHECK(values.get() == std::vector<int>(64, launches * i));
    });
  for (std::thread &thread : threads) thread.join();
}

void graphs_replay() {
  hipStream_t stream = new_stream();
  Device<int> values(256);
  hipGraph_t graph;
  hipGraphExec_t executable;
  HIP(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal));
  step<<<1, 256, 0, stream>>>(values.data, 1, 1);
  step<<<1, 256, 0, stream>>>(values.data, 2, 0);
  HIP(hipStreamEndCapture(stream, &graph));
  HIP(hipGraphInstantiate(&executable, graph, nullptr, nullptr, 0));
  for (int i = 0; i < 3; i++) HIP(hipGraphLaunch(executable, stream));
  HIP(hipStreamSynchronize(stream));
  CHECK(values.get() == std::vector<int>(256, 14));
}

int main() {
  events_order_streams();
  callbacks_see_earlier_work();
  threads_share_queues();
  graphs_replay();
}
