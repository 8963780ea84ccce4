#include <rocjitsu.h>
#include <stdio.h>
#include <stdlib.h>

static void ok(rj_status_t status) {
  if (status) fprintf(stderr, "%s\n", rj_status_string(status)), exit(1);
}

int main(void) {
  static char elf[1 << 16];
  FILE *file = fopen("examples/kernels/saxpy.hsaco", "rb");
  if (!file) return perror("saxpy.hsaco"), 1;
  rj_code_object_t object;
  ok(rj_code_object_open(elf, fread(elf, 1, sizeof elf, file), &object));

  // The library never allocates: it says how much it needs.
  rj_vm_options_t options = {sizeof options, .topology.target = ROCJITSU_CODE_TARGET_GFX950};
  rj_vm_t *vm;
  rj_vm_worker_t *worker;
  size_t size;
  ok(rj_vm_storage_size(&options, &size));
  ok(rj_vm_init(&options, malloc(size), size, &vm));
  ok(rj_vm_worker_storage_size(vm, &size));
  ok(rj_vm_worker_init(vm, malloc(size), size, &worker));

  uint64_t alignment, base = 0x100000;
  ok(rj_code_object_get_image_size(&object, &size, &alignment));
  ok(rj_vm_code_load(vm, &object, base, malloc(size), size));

  static float x[256] = {[255] = 20}, y[256] = {[255] = 2};
  ok(rj_vm_memory_map(vm, (uintptr_t)x, x, sizeof x, ROCJITSU_VM_ACCESS_READ));
  ok(rj_vm_memory_map(vm, (uintptr_t)y, y, sizeof y, ROCJITSU_VM_ACCESS_READ_WRITE));

  struct {
    float *x, *y, a;
  } arguments = {x, y, 2};
  rj_vm_launch_t launch = {sizeof launch, .grid_size = {256}, .workgroup_size = {64},
                           .arguments = &arguments, .arguments_size = sizeof arguments};
  ok(rj_vm_kernel_find(&object, base, "saxpy", 5, &launch.kernel));
  ok(rj_vm_worker_launch(worker, &launch, ROCJITSU_VM_UNLIMITED, NULL));
  printf("2 * 20 + 2 = %g\n", y[255]);
  return y[255] != 42;
}
