// Runs a kernel with no C library and no heap, on x86-64 Linux. It exits with the kernel's answer.
#include <rocjitsu.h>

__asm__(".section .rodata\n"
        "elf: .incbin \"examples/kernels/saxpy.hsaco\"\n"
        "elf_end:\n"
        ".text\n"
        ".globl _start\n"
        "_start: call run; mov %eax, %edi; mov $60, %eax; syscall");
extern const char elf[], elf_end[];

// All that the archive imports.
void *memmove(void *to, const void *from, size_t size) {
  for (size_t done = 0; done < size; done++) {
    const size_t at = to < from ? done : size - 1 - done;
    ((char *)to)[at] = ((const char *)from)[at];
  }
  return to;
}

void *memset(void *to, int byte, size_t size) {
  while (size--) ((char *)to)[size] = (char)byte;
  return to;
}

int memcmp(const void *left, const void *right, size_t size) {
  const unsigned char *a = left, *b = right;
  while (size && *a == *b) a++, b++, size--;
  return size ? *a - *b : 0;
}

void *memcpy(void *to, const void *from, size_t size) __attribute__((alias("memmove")));
int bcmp(const void *left, const void *right, size_t size) __attribute__((alias("memcmp")));

static char vm_bytes[1 << 20], worker_bytes[ROCJITSU_VM_MIN_WORKER_BYTES];
static _Alignas(8) char image[1 << 16];
static float x[64] = {[63] = 20}, y[64] = {[63] = 2};

int run(void) {
  const rj_vm_options_t options = {sizeof options, .topology.target = ROCJITSU_CODE_TARGET_GFX950,
                                   .max_regions = 8, .max_queues = 1, .workgroup_bytes = 1 << 16};
  const struct {
    float *x, *y, a;
  } arguments = {x, y, 2};
  rj_vm_launch_t launch = {sizeof launch, .grid_size = {64}, .workgroup_size = {64},
                           .arguments = &arguments, .arguments_size = sizeof arguments};
  rj_code_object_t object;
  rj_vm_t *vm;
  rj_vm_worker_t *worker;
  const int failed =
      rj_code_object_open(elf, elf_end - elf, &object) ||
      rj_vm_init(&options, vm_bytes, sizeof vm_bytes, &vm) ||
      rj_vm_worker_init(vm, worker_bytes, sizeof worker_bytes, &worker) ||
      rj_vm_code_load(vm, &object, 1ull << 32, image, sizeof image) ||
      rj_vm_memory_map(vm, (uintptr_t)x, x, sizeof x, ROCJITSU_VM_ACCESS_READ) ||
      rj_vm_memory_map(vm, (uintptr_t)y, y, sizeof y, ROCJITSU_VM_ACCESS_READ_WRITE) ||
      rj_vm_kernel_find(&object, 1ull << 32, "saxpy", 5, &launch.kernel) ||
      rj_vm_worker_launch(worker, &launch, ROCJITSU_VM_UNLIMITED, NULL);
  return failed ? 1 : (int)y[63];
}
