// Two processes with a GPU each share an array and an event.
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../../clients/hip/check.h"

constexpr size_t COUNT = 1 << 14;
constexpr int ROUNDS = 50;

struct Handles {
  hipIpcMemHandle_t memory;
  hipIpcEventHandle_t event;
};

__global__ void add(int *values, int amount) { atomicAdd_system(&values[global_id()], amount); }

__global__ void twice(int *values) { values[global_id()] *= 2; }

template <class T> void tell(int socket, const T &value) {
  CHECK(write(socket, &value, sizeof value) == sizeof value);
}

template <class T> T hear(int socket) {
  T value;
  CHECK(read(socket, &value, sizeof value) == sizeof value);
  return value;
}

static void add_often(int *values, int amount) {
  for (int round = 0; round < ROUNDS; round++) add<<<COUNT / 256, 256>>>(values, amount);
}

static void be_owner(int socket) {
  hipEvent_t event;
  Handles handles;
  {
    Device<int> array(counting(COUNT));
    HIP(hipEventCreateWithFlags(&event, hipEventInterprocess | hipEventDisableTiming));
    HIP(hipIpcGetMemHandle(&handles.memory, array.data));
    HIP(hipIpcGetEventHandle(&handles.event, event));
    tell(socket, handles);
    hear<char>(socket);
    add_often(array.data, 1);
    HIP(hipEventRecord(event));
    tell(socket, 'r');
    hear<char>(socket);
    std::vector<int> values = array.get();
    for (size_t i = 0; i < COUNT; i++) CHECK(values[i] == 2 * (int(i) + ROUNDS * 1001));
  }
  tell(socket, 'f');
  hear<char>(socket);
  HIP(hipEventDestroy(event));
}

static void be_guest(int socket) {
  HIP(hipSetDevice(1));
  Handles handles = hear<Handles>(socket);
  void *memory;
  hipEvent_t event;
  HIP(hipIpcOpenMemHandle(&memory, handles.memory, hipIpcMemLazyEnablePeerAccess));
  HIP(hipIpcOpenEventHandle(&event, handles.event));
  tell(socket, 'o');
  add_often(static_cast<int *>(memory), 1000);
  hear<char>(socket);
  HIP(hipStreamWaitEvent(nullptr, event, 0));
  twice<<<COUNT / 256, 256>>>(static_cast<int *>(memory));
  int first;
  HIP(hipMemcpy(&first, memory, sizeof first, hipMemcpyDeviceToHost));
  CHECK(first == 2 * ROUNDS * 1001);
  HIP(hipIpcCloseMemHandle(memory));
  tell(socket, 'c');
  hear<char>(socket);
  CHECK(hipIpcOpenMemHandle(&memory, handles.memory, hipIpcMemLazyEnablePeerAccess) != hipSuccess);
  tell(socket, 'e');
}

int main() {
  int sockets[2], status;
  CHECK(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets) == 0);
  bool is_guest = fork() == 0;
  close(sockets[!is_guest]);
  (is_guest ? be_guest : be_owner)(sockets[is_guest]);
  CHECK(is_guest || (wait(&status) > 0 && status == 0));
}
