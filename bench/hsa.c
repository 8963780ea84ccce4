// What the HSA runtime itself costs. The argument is a code object with a kernel `nothing`.
#define _GNU_SOURCE
#include <fcntl.h>
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MUST(call) ((call) ? (fprintf(stderr, "%s failed\n", #call), exit(1)) : (void)0)

enum { ALLOCATIONS = 100000, DISPATCHES = 1000000, PARTS = 10, STARTS = 50 };

static hsa_agent_t gpu;
static hsa_amd_memory_pool_t pool;
static hsa_queue_t *queue;
static hsa_signal_t done;
static uint64_t kernel;

static double microseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e6 + time.tv_nsec * 1e-3;
}

static double resident_mib(void) {
  long pages;
  FILE *file = fopen("/proc/self/statm", "r");
  MUST(!file || fscanf(file, "%*d %ld", &pages) != 1);
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE) / 1048576.0;
}

static hsa_status_t find_gpu(hsa_agent_t agent, void *found) {
  hsa_device_type_t type;
  MUST(hsa_agent_get_info(agent, HSA_AGENT_INFO_DEVICE, &type));
  if (type == HSA_DEVICE_TYPE_GPU) *(hsa_agent_t *)found = agent;
  return HSA_STATUS_SUCCESS;
}

static hsa_status_t first_pool(hsa_amd_memory_pool_t each, void *found) {
  *(hsa_amd_memory_pool_t *)found = each;
  return HSA_STATUS_INFO_BREAK;
}

static void start(const char *path) {
  hsa_code_object_reader_t reader;
  hsa_executable_t executable;
  hsa_executable_symbol_t symbol;
  MUST(hsa_init());
  MUST(hsa_iterate_agents(find_gpu, &gpu));
  hsa_amd_agent_iterate_memory_pools(gpu, first_pool, &pool);
  MUST(hsa_code_object_reader_create_from_file(open(path, O_RDONLY), &reader));
  MUST(hsa_executable_create_alt(HSA_PROFILE_BASE, HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT, NULL,
                                 &executable));
  MUST(hsa_executable_load_agent_code_object(executable, gpu, reader, NULL, NULL));
  MUST(hsa_executable_freeze(executable, NULL));
  MUST(hsa_executable_get_symbol_by_name(executable, "nothing.kd", &gpu, &symbol));
  MUST(hsa_executable_symbol_get_info(symbol, HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT, &kernel));
  MUST(hsa_queue_create(gpu, 1024, HSA_QUEUE_TYPE_SINGLE, NULL, NULL, 0, 0, &queue));
  MUST(hsa_signal_create(0, 0, NULL, &done));
}

static void round_trip(void) {
  uint64_t index = hsa_queue_add_write_index_relaxed(queue, 1);
  hsa_kernel_dispatch_packet_t *packet = queue->base_address;
  packet += index % queue->size;
  hsa_signal_store_relaxed(done, 1);
  packet->setup = packet->workgroup_size_x = packet->workgroup_size_y = packet->workgroup_size_z =
      1;
  packet->grid_size_x = packet->grid_size_y = packet->grid_size_z = 1;
  packet->kernel_object = kernel;
  packet->completion_signal = done;
  __atomic_store_n(&packet->header, HSA_PACKET_TYPE_KERNEL_DISPATCH, __ATOMIC_RELEASE);
  hsa_signal_store_screlease(queue->doorbell_signal, index);
  MUST(hsa_signal_wait_scacquire(done, HSA_SIGNAL_CONDITION_EQ, 0, UINT64_MAX,
                                 HSA_WAIT_STATE_BLOCKED));
}

static void *allocations[ALLOCATIONS];
static int live;

static void allocate(void) {
  MUST(hsa_amd_memory_pool_allocate(pool, 256, 0, &allocations[live++]));
}
static void release(void) { MUST(hsa_amd_memory_pool_free(allocations[--live])); }

static void round_trip_with_buffer(void) { allocate(), round_trip(), release(); }

static void lock_and_unlock(void) {
  static char own[4096];
  void *seen_by_gpu;
  MUST(hsa_amd_memory_lock(own, sizeof own, NULL, 0, &seen_by_gpu) || hsa_amd_memory_unlock(own));
}

// Compares the last part of a long run with the first.
static void measure(const char *name, void (*step)(void), int count) {
  double each[PARTS], resident[PARTS];
  for (int part = 0; part < PARTS; part++) {
    double began = microseconds();
    for (int i = 0; i < count / PARTS; i++) step();
    each[part] = (microseconds() - began) / (count / PARTS);
    resident[part] = resident_mib();
  }
  printf("%-28s %8d %9.2f %9.2f %9.1f %9.1f\n", name, count, each[0], each[PARTS - 1], resident[0],
         resident[PARTS - 1]);
}

// This program again, for one dispatch.
static void measure_small_program(char *path) {
  char *arguments[] = {"/proc/self/exe", path, "once", NULL};
  struct rusage usage;
  double began = microseconds();
  for (int run = 0; run < STARTS; run++) {
    int child, status;
    MUST(posix_spawn(&child, arguments[0], NULL, NULL, arguments, environ));
    MUST(wait4(child, &status, 0, &usage) < 0 || status);
  }
  printf("A program with one dispatch takes %.1f ms and %.1f MiB.\n\n",
         (microseconds() - began) / STARTS / 1000, usage.ru_maxrss / 1024.0);
}

int main(int count, char **arguments) {
  MUST(count < 2);
  if (count == 2) measure_small_program(arguments[1]);
  start(arguments[1]);
  round_trip();
  if (count == 2) {
    printf("%37s %19s %19s\n", "", "microseconds each", "resident MiB");
    printf("%37s %9s %9s %9s %9s\n", "count", "at first", "at last", "at first", "at last");
    measure("empty dispatch", round_trip, DISPATCHES);
    measure("the same, with a new buffer", round_trip_with_buffer, DISPATCHES / 10);
    measure("lock and unlock", lock_and_unlock, DISPATCHES / 10);
    for (int round = 0; round < 2; round++) {
      measure("allocation", allocate, ALLOCATIONS);
      measure("dispatch, with those alive", round_trip, DISPATCHES / 10);
      measure("release", release, ALLOCATIONS);
    }
  }
  return hsa_shut_down();
}
