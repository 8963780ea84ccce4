// Every kind of argument that `rocjitsu launch` can pass.
#include "hip.h"

namespace demo {

struct View {
  char step;
  const float *values;
  short count;
};

__global__ void gather(float *out, View view) {
  if (thread_x() < view.count) out[thread_x()] = view.values[thread_x() * view.step];
}

template <class T> __global__ void scale(T *values, T factor) { values[thread_x()] *= factor; }
template __global__ void scale(float *, float);
template __global__ void scale(long *, long);

} // namespace demo

extern "C" __global__ void scalars(double *out, bool a, signed char b, unsigned short c, int d,
                                   unsigned long e, _Float16 f, __bf16 g, float h, double i,
                                   const int *pointer) {
  double all[] = {double(a), double(b), double(c), double(d), double(e),
                  double(f), double(g), double(h), i,         double(!pointer)};
  for (double value : all) *out++ = value;
}

// The sizes come from the hidden arguments.
extern "C" __global__ void sizes(unsigned *out) {
  auto *hidden =
      (const __attribute__((address_space(4))) unsigned *)__builtin_amdgcn_implicitarg_ptr();
  for (int axis = 0; axis < 3; axis++) out[axis] = hidden[axis];
  out[3] = __builtin_amdgcn_workgroup_size_x();
  out[4] = __builtin_amdgcn_workgroup_size_y();
  out[5] = __builtin_amdgcn_workgroup_size_z();
}
