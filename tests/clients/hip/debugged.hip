// For the debugger. Each kernel runs once, on each GPU in turn.
#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include <hip/hip_runtime.h>

enum class Rounding { down, up = 3 };

struct Scaling {
  float factors[3];
  Rounding rounding;
  __device__ float apply(float value, int channel) const {
    float scaled = value * factors[channel % 3];
    return rounding == Rounding::up ? ceilf(scaled) : floorf(scaled); // in a method
  }
};

__device__ int launches = 7;

template <int WIDTH>
__device__ __noinline__ float neighbours(const float (&tile)[WIDTH], Scaling scaling, int at) {
  float4 near = {tile[(at + 1) % WIDTH], tile[(at + 2) % WIDTH], 0, 1};
  return scaling.apply(near.x + near.y, at); // in a template
}

__global__ void smooth(const float *in, float *out, Scaling scaling, int count) {
  __shared__ float tile[128];
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  float own = in[index];
  tile[threadIdx.x] = own; // to LDS
  __syncthreads();
  if (index == 130) printf("work-item %d has %g\n", index, own);
  float sum = neighbours(tile, scaling, threadIdx.x); // after the barrier
  assert(index < count);
  out[index] = sum + launches; // the result
}

int main(int argc, char **argv) {
  int gpus = 0;
  (void)hipGetDeviceCount(&gpus);
  for (int gpu = 0; gpu < gpus; gpu++) {
    std::vector<float> host(256);
    for (int i = 0; i < 256; i++) host[i] = 1000 * gpu + i;
    float *in, *out;
    if (hipSetDevice(gpu) || hipMalloc(&in, 1024) || hipMalloc(&out, 1024) ||
        hipMemcpy(in, host.data(), 1024, hipMemcpyHostToDevice))
      return 1;
    smooth<<<2, 128>>>(in, out, {{0.5f, 1, 2}, Rounding::up}, argc > 1 ? atoi(argv[1]) : 256);
    if (hipMemcpy(host.data(), out, 1024, hipMemcpyDeviceToHost)) return 1;
    printf("GPU %d: %g\n", gpu, host[130]);
  }
}
