// Collectives on all GPUs of one process, or with `collectives N` on N processes of one GPU each.
#include "collectives.h"

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>

struct Meeting {
  ncclUniqueId id;
  std::atomic<bool> has_id;
};

static void be_rank(int number, int ranks, Meeting *meeting) {
  int devices;
  HIP(hipGetDeviceCount(&devices));
  HIP(hipSetDevice(number % devices));
  if (number == 0) {
    RCCL(ncclGetUniqueId(&meeting->id));
    meeting->has_id = true;
  }
  while (!meeting->has_id) usleep(1000);
  ncclComm_t communicator;
  RCCL(ncclCommInitRank(&communicator, ranks, meeting->id, number));
  check_collectives({Rank(communicator, MOST)});
}

int main(int count, char **words) {
  if (count == 1) {
    check_collectives(all_gpus(MOST));
    return 0;
  }
  int ranks = std::atoi(words[1]);
  void *shared =
      mmap(nullptr, sizeof(Meeting), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  for (int number = 0; number < ranks; number++) {
    if (fork() == 0) {
      be_rank(number, ranks, static_cast<Meeting *>(shared));
      return 0;
    }
  }
  for (int status; wait(&status) > 0;) CHECK(status == 0);
}
