// Prints with each kind of conversion: on the CPU as a program, and on the GPU as a kernel.
#include "check.h"

#include <cassert>

__host__ __device__ void print_all(int n) {
  int count =
      printf("%d %5i|%-5u|%05x %#o %+hd %hhu %c %%\n", -n, n, n, 255 * n, n, -n, n - 9, 'a' + n);
  printf("%d %ld %llx %zu %p\n", count, -(1l << 40) * n, ~0ull - n, sizeof n, (void *)(long)n);
  printf("%f %.2e %G %a %10.3lf|%-*.*f|%*d\n", n / 3.f, 1e100 * n, 1e-7 * n, 0.5 * n, -2.5, 9, n,
         1.0 / 7, -4, n);
  printf("%s|%8s|%-8.3s|%s|%s\n", "", "seven..", "eight...", n % 2 ? "odd" : "even",
         "a text that is too long for the seven words which one packet holds, by some way");
  printf("no arguments, é\n");
}

extern "C" __global__ void print(int limit) {
  for (int n = 1; n < 4; n++)
    if (threadIdx.x == 20 * n) print_all(n);
  assert(int(threadIdx.x) < limit);
}

int main() {
  for (int n = 1; n < 4; n++) print_all(n);
}
