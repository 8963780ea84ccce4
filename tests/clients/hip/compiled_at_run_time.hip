// Compiles a kernel with hiprtc for the GPU that it finds, and runs it.
#include "check.h"

#include <hip/hiprtc.h>
#include <string>

const char *source = R"(
extern "C" __global__ void triple(int *values) { values[blockIdx.x * 64 + threadIdx.x] *= 3; }
)";

int main() {
  hipDeviceProp_t properties;
  HIP(hipGetDeviceProperties(&properties, 0));
  std::string option = std::string("--gpu-architecture=") + properties.gcnArchName;
  const char *options[] = {option.c_str()};

  hiprtcProgram program;
  size_t size;
  CHECK(!hiprtcCreateProgram(&program, source, "triple.hip", 0, nullptr, nullptr));
  CHECK(!hiprtcCompileProgram(program, 1, options));
  CHECK(!hiprtcGetCodeSize(program, &size));
  std::vector<char> code(size);
  CHECK(!hiprtcGetCode(program, code.data()));

  hipModule_t module;
  hipFunction_t kernel;
  Device<int> values(counting(128));
  void *arguments[] = {&values.data};
  HIP(hipModuleLoadData(&module, code.data()));
  HIP(hipModuleGetFunction(&kernel, module, "triple"));
  HIP(hipModuleLaunchKernel(kernel, 2, 1, 1, 64, 1, 1, 0, nullptr, arguments, nullptr));
  std::vector<int> result = values.get();
  for (int i = 0; i < 128; i++) CHECK(result[i] == 3 * i);
  HIP(hipModuleUnload(module));
  std::puts(properties.gcnArchName);
}
