// Draws the Mandelbrot set on a simulated gfx950, on one thread and then on all, and compares each
// pixel and the time with the same C on the CPU.
#define _GNU_SOURCE
#include "kernels/mandelbrot.h"

#include <pthread.h>
#include <rocjitsu.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { MAX_THREADS = 64, CODE_ADDRESS = 0x100000 };

static unsigned pixels[HEIGHT][WIDTH], expected[HEIGHT][WIDTH];

static void fail(const char *message) {
  fprintf(stderr, "mandelbrot: %s\n", message);
  exit(1);
}

static void ok(rj_status_t status) {
  if (status != ROCJITSU_STATUS_SUCCESS) fail(rj_status_string(status));
}

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static rj_vm_kernel_t load_kernel(rj_vm_t *vm, const char *path, const char *name) {
  static char bytes[1 << 20];
  FILE *file = fopen(path, "rb");
  if (!file) perror(path), exit(1);
  size_t size = fread(bytes, 1, sizeof bytes, file);
  fclose(file);

  // This takes a bare code object, an offload bundle or a HIP host object alike.
  rj_code_executable_t executable;
  rj_code_object_t object;
  ok(rj_code_executable_open(bytes, size, &executable));
  ok(rj_code_executable_get_object(&executable, ROCJITSU_CODE_TARGET_GFX950, 0, &object));

  uint64_t alignment;
  rj_vm_kernel_t kernel;
  ok(rj_code_object_get_image_size(&object, &size, &alignment));
  ok(rj_vm_code_load(vm, &object, CODE_ADDRESS, malloc(size), size));
  ok(rj_vm_kernel_find(&object, CODE_ADDRESS, name, strlen(name), &kernel));
  return kernel;
}

// Lends the workers memory to compile into, mapped once for writing and once for running.
static void enable_jit(rj_vm_t *vm) {
  const size_t size = ROCJITSU_VM_JIT_BYTES;
  void *writable = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  void *executable = mremap(writable, 0, size, MREMAP_MAYMOVE);
  if (mprotect(executable, size, PROT_READ | PROT_EXEC) == 0)
    ok(rj_vm_enable_jit(vm, writable, executable, size, ROCJITSU_VM_JIT_POLICY_HOT));
}

// Runs workgroups until none is left to take.
static void *work(void *vm) {
  size_t size;
  rj_vm_worker_t *worker;
  rj_vm_result_t result;
  ok(rj_vm_worker_storage_size(vm, &size));
  void *storage = malloc(size);
  ok(rj_vm_worker_init(vm, storage, size, &worker));
  ok(rj_vm_worker_run(worker, ROCJITSU_VM_UNLIMITED, &result));
  if (result.activity == ROCJITSU_VM_ACTIVITY_FAULTED) fail(result.fault.message);
  free(storage);
  return NULL;
}

static double draw(rj_vm_t *vm, rj_vm_kernel_t kernel, long thread_count) {
  memset(pixels, 0, sizeof pixels);
  void *arguments[] = {pixels};
  rj_vm_launch_t launch = {.struct_size = sizeof launch,
                           .kernel = kernel,
                           .grid_size = {WIDTH, HEIGHT},
                           .workgroup_size = {TILE, TILE},
                           .arguments = arguments,
                           .arguments_size = sizeof arguments};
  rj_vm_queue_t queue;
  pthread_t threads[MAX_THREADS];

  double start = milliseconds();
  ok(rj_vm_launch_submit(vm, &launch, &queue));
  for (long i = 0; i < thread_count; i++)
    if (pthread_create(&threads[i], NULL, work, vm)) fail("cannot start a thread");
  for (long i = 0; i < thread_count; i++) pthread_join(threads[i], NULL);
  double time = milliseconds() - start;

  ok(rj_vm_queue_destroy(vm, queue));
  if (memcmp(pixels, expected, sizeof pixels)) fail("the GPU and the CPU disagree");
  return time;
}

static void print_picture(void) {
  for (int row = 16; row < HEIGHT; row += 32, putchar('\n'))
    for (int column = 0; column < WIDTH; column += 14) {
      unsigned steps = pixels[row][column];
      putchar(steps == MAX_STEPS ? '#' : steps > 12 ? '+' : steps > 5 ? '.' : ' ');
    }
}

int main(int argc, char **argv) {
  if (argc != 2) fail("give the path of mandelbrot.hsaco");
  rj_vm_options_t options = {sizeof options, .topology.target = ROCJITSU_CODE_TARGET_GFX950};
  size_t size;
  rj_vm_t *vm;
  ok(rj_vm_storage_size(&options, &size));
  ok(rj_vm_init(&options, malloc(size), size, &vm));
  enable_jit(vm);
  ok(rj_vm_memory_map(vm, (uintptr_t)pixels, pixels, sizeof pixels, ROCJITSU_VM_ACCESS_READ_WRITE));
  rj_vm_kernel_t kernel = load_kernel(vm, argv[1], "mandelbrot");

  double start = milliseconds();
  for (unsigned row = 0; row < HEIGHT; row++)
    for (unsigned column = 0; column < WIDTH; column++)
      expected[row][column] = escape_time(column, row);
  double native = milliseconds() - start;

  double alone = draw(vm, kernel, 1);
  rj_vm_info_t info;
  ok(rj_vm_get_info(vm, &info));
  long cores = sysconf(_SC_NPROCESSORS_ONLN), threads = cores < MAX_THREADS ? cores : MAX_THREADS;
  double together = draw(vm, kernel, threads);

  print_picture();
  printf("\nrocjitsu %s ran %.1f million wave instructions on a gfx950 with %u CUs.\n",
         rj_get_version_string(), info.instructions / 1e6, info.topology.enabled_cus);
  printf("All %d pixels match the CPU's.\n\n", WIDTH * HEIGHT);
  printf("  plain C,    1 thread  %7.1f ms\n", native);
  printf("  simulated,  1 thread  %7.1f ms  %5.2f x plain C\n", alone, alone / native);
  printf("  simulated, %2ld threads %7.1f ms  %5.2f x plain C\n", threads, together,
         together / native);
  return 0;
}
