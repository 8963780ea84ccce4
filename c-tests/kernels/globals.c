// Data that loading must copy, zero and relocate, and two kernels with different arguments.
// targets: gfx950 gfx1100
int counter = 7;
int zeroed[100];
extern __attribute__((weak, visibility("default"))) int outside;
int *pointers[] = {&counter, &zeroed[3], &outside};

__attribute__((amdgpu_kernel)) void bump(int index) { *pointers[index] += 1; }

__attribute__((amdgpu_kernel)) void report(unsigned *out, char tag, double scale) {
  *out = tag * scale + __builtin_amdgcn_workgroup_size_x();
}
