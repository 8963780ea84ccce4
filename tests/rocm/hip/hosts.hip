// Collectives between the processes that mpirun starts, on all GPUs of each.
#include <mpi.h>

#include "collectives.h"

int main() {
  int process, processes, gpus;
  MPI_Init(nullptr, nullptr);
  MPI_Comm_rank(MPI_COMM_WORLD, &process);
  MPI_Comm_size(MPI_COMM_WORLD, &processes);
  ncclUniqueId id;
  if (process == 0) RCCL(ncclGetUniqueId(&id));
  MPI_Bcast(&id, sizeof id, MPI_BYTE, 0, MPI_COMM_WORLD);

  HIP(hipGetDeviceCount(&gpus));
  std::vector<ncclComm_t> communicators(gpus);
  RCCL(ncclGroupStart());
  for (int gpu = 0; gpu < gpus; gpu++) {
    HIP(hipSetDevice(gpu));
    RCCL(ncclCommInitRank(&communicators[gpu], processes * gpus, id, process * gpus + gpu));
  }
  RCCL(ncclGroupEnd());
  std::vector<Rank> own;
  for (ncclComm_t communicator : communicators) own.emplace_back(communicator, MOST);
  check_collectives(own);
  MPI_Finalize();
}
