// What the HSA runtime itself costs, as ratios of two sides that take turns. The argument is a code
// object with a kernel `nothing`.
#define _GNU_SOURCE
#include <fcntl.h>
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MUST(call) ((call) ? (fprintf(stderr, "%s failed\n", #call), exit(1)) : (void)0)

enum { ALLOCATIONS = 100000, DISPATCHES = 1000000, ROUNDS = 20, STEPS = 10000, STARTS = 10 };
// Two copies of one side can differ by this much in every round.
static const double BIAS = 0.02;

static hsa_agent_t gpu;
static hsa_amd_memory_pool_t pool;
static hsa_queue_t *queue;
static hsa_signal_t done;
static uint64_t kernel;
static char *code_object;
static clockid_t row_clock;

static double seconds(void) {
  struct timespec time;
  clock_gettime(row_clock, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

static long resident_bytes(void) {
  long pages;
  FILE *file = fopen("/proc/self/statm", "r");
  MUST(!file || fscanf(file, "%*d %ld", &pages) != 1);
  fclose(file);
  return pages * sysconf(_SC_PAGESIZE);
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

static void start(void) {
  hsa_code_object_reader_t reader;
  hsa_executable_t executable;
  hsa_executable_symbol_t symbol;
  MUST(hsa_init());
  MUST(hsa_iterate_agents(find_gpu, &gpu));
  hsa_amd_agent_iterate_memory_pools(gpu, first_pool, &pool);
  MUST(hsa_code_object_reader_create_from_file(open(code_object, O_RDONLY), &reader));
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

static void system_call(void) { getppid(); }

static struct rusage last_child;

// This program again, which stops early.
static void spawn(char *work) {
  char *arguments[] = {"/proc/self/exe", code_object, work, NULL};
  int child, status;
  MUST(posix_spawn(&child, arguments[0], NULL, NULL, arguments, environ));
  MUST(wait4(child, &status, 0, &last_child) < 0 || status);
}
static void spawn_idle(void) { spawn("idle"); }
static void spawn_dispatching(void) { spawn("dispatch"); }

// The mean time of a step.
static double repeat(void (*step)(void), int count) {
  double began = seconds();
  for (int i = 0; i < count; i++) step();
  return (seconds() - began) / count;
}

// Each side takes one turn, and gives the time of one step.
static double idle_programs(void) { return repeat(spawn_idle, STARTS); }
static double dispatching_programs(void) { return repeat(spawn_dispatching, STARTS); }
static double system_calls(void) { return repeat(system_call, 10 * STEPS); }
static double round_trips(void) { return repeat(round_trip, STEPS); }
static double round_trips_with_buffers(void) { return repeat(round_trip_with_buffer, STEPS); }
static double locks(void) { return repeat(lock_and_unlock, STEPS); }

static double round_trips_among_allocations(void) {
  repeat(allocate, ALLOCATIONS);
  double time = round_trips();
  repeat(release, ALLOCATIONS);
  return time;
}

static double first_allocations(void) {
  double time = repeat(allocate, STEPS);
  repeat(release, STEPS);
  return time;
}

static double last_allocations(void) {
  repeat(allocate, ALLOCATIONS - STEPS);
  double time = repeat(allocate, STEPS);
  repeat(release, ALLOCATIONS);
  return time;
}

static int ascending(const void *left, const void *right) {
  double a = *(const double *)left, b = *(const double *)right;
  return (a > b) - (a < b);
}

// Prints the median of the rounds' ratios, and their range without the outer tenths.
static void compare(const char *name, double (*side)(void), const char *base_name,
                    double (*base)(void), clockid_t clock) {
  double ratios[ROUNDS];
  row_clock = clock;
  // To warm up.
  side(), base();
  for (int round = 0; round < ROUNDS; round++) {
    double first = round % 2 ? side() : base();
    double second = round % 2 ? base() : side();
    ratios[round] = round % 2 ? first / second : second / first;
  }
  qsort(ratios, ROUNDS, sizeof *ratios, ascending);
  double median = (ratios[(ROUNDS - 1) / 2] + ratios[ROUNDS / 2]) / 2;
  int digits = (median < 2) + (median < 20);
  double low = ratios[ROUNDS / 10], high = ratios[ROUNDS - 1 - ROUNDS / 10];
  printf("| %s | %s | %s | ", name, base_name, clock == CLOCK_MONOTONIC ? "Wall" : "CPU");
  if (low <= 1 + BIAS && high >= 1 - BIAS)
    printf("Same");
  else
    printf("%.*f", digits, median);
  printf(" (%.*f–%.*f) |\n", digits, low, digits, high);
}

// The resident bytes that each step adds.
static double growth(void (*step)(void), int count) {
  long before = resident_bytes();
  repeat(step, count);
  return (double)(resident_bytes() - before) / count;
}

static int benchmark(void) {
  const clockid_t wall = CLOCK_MONOTONIC, cpu = CLOCK_PROCESS_CPUTIME_ID;
  const char *trip = "A round trip", *call = "`getppid`";
  printf("\n## The HSA runtime\n\n");
  printf("| Time for | Divided by that for | Clock | Ratio |\n|---|---|---|---|\n");
  compare("A program with one dispatch, start to finish", dispatching_programs,
          "The same program, ending at once", idle_programs, wall);
  // A child's peak counts its parent's, so this comes before the parent has a runtime.
  spawn_dispatching();
  start();
  compare("An empty dispatch's round trip", round_trips, call, system_calls, wall);
  double dispatch_bytes = growth(round_trip, DISPATCHES);
  compare("The same after a million more", round_trips, call, system_calls, wall);
  compare("The same with an allocation and a free around it", round_trips_with_buffers, trip,
          round_trips, wall);
  compare("Locking and unlocking a page", locks, call, system_calls, cpu);

  // Before any large turn has left free memory to use again.
  double buffer_bytes = growth(round_trip_with_buffer, ALLOCATIONS);
  double lock_bytes = growth(lock_and_unlock, ALLOCATIONS);
  double allocation_bytes = growth(allocate, ALLOCATIONS);
  repeat(release, ALLOCATIONS);
  double again_bytes = growth(allocate, ALLOCATIONS);
  repeat(release, ALLOCATIONS);

  compare("A round trip with 100,000 live allocations", round_trips_among_allocations, trip,
          round_trips, wall);
  compare("An allocation among the first 10,000", first_allocations, call, system_calls, cpu);
  compare("One among the last 10,000 of 100,000", last_allocations, "One among the first",
          first_allocations, cpu);

  printf("\n## The runtime's memory\n\n");
  printf("| Work | Resident memory |\n|---|---|\n");
  printf("| A program with one dispatch | %.1f MiB |\n", last_child.ru_maxrss / 1024.0);
  printf("| Each round trip | %.0f bytes |\n", dispatch_bytes);
  printf("| Each with an allocation and a free around it | %.0f bytes |\n", buffer_bytes);
  printf("| Each lock and unlock | %.0f bytes |\n", lock_bytes);
  printf("| Each of 100,000 allocations | %.0f bytes |\n", allocation_bytes);
  printf("| The same again, after their release | %.0f bytes |\n", again_bytes);
  return hsa_shut_down();
}

int main(int count, char **arguments) {
  MUST(count < 2);
  code_object = arguments[1];
  if (count == 2) return benchmark();
  if (!strcmp(arguments[2], "idle")) return 0;
  start();
  round_trip();
  return hsa_shut_down();
}
