// Kernels for the Python package's tests. Each runs in one workgroup, unless it uses block_x.
#include "hip.h"

extern "C" __global__ void saxpy(const float *x, float *y, float a) {
  unsigned i = block_x() * 64 + thread_x();
  y[i] += a * x[i]; // saxpy
}

extern "C" __global__ void copy_bytes(void *to, const void *from, long step) {
  ((char *)to)[thread_x()] = ((const char *)from)[thread_x() * step];
}

extern "C" __global__ void addresses(unsigned long *out, const void *first, const void *second) {
  out[0] = (unsigned long)first;
  out[1] = (unsigned long)second;
}

extern "C" __global__ void widen(float *out, const __bf16 *values) {
  out[thread_x()] = values[thread_x()];
}

// The hardware has atomics only for whole words.
extern "C" __global__ void count_bytes(unsigned char *counts, unsigned bins) {
  __atomic_fetch_add(counts + thread_x() % bins, 1, __ATOMIC_RELAXED);
}

extern "C" __global__ void count_word(void *count) {
  __atomic_fetch_add((unsigned *)count, 1, __ATOMIC_RELAXED);
}

struct __attribute__((aligned(8))) Complex {
  float re, im;
};

extern "C" __global__ void conjugate(Complex *out, Complex z) { *out = {z.re, -z.im}; }

// Each workgroup doubles the array that a table of tables points to.
extern "C" __global__ void double_each(float *const *const *tables) {
  tables[block_x()][0][thread_x()] *= 2;
}

__device__ int calls = 40;
namespace demo {
__attribute__((constant)) float weights[4];
}

extern "C" __global__ void weigh(float *out) {
  out[thread_x()] = demo::weights[thread_x()];
  if (thread_x() == 0) calls++;
}

// Reads the packets of hostcall as the device library does, and asks for a service.
extern "C" __global__ void call_host(unsigned service) {
  auto *hidden = (const __attribute__((address_space(4))) long *)__builtin_amdgcn_implicitarg_ptr();
  auto *buffer = (volatile long *)hidden[10];
  long packet = buffer[3];
  auto *header = (volatile unsigned *)(buffer[0] + 24 * (packet & buffer[5]));
  header[0] = header[1] = 0;
  header[4] = service;
  header[5] = 1;
  buffer[4] = packet;
  __builtin_amdgcn_s_sendmsg(1, 0);
  while (header[5]) __builtin_amdgcn_s_sleep(1);
}
