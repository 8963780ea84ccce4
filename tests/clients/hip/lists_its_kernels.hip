// A tool that is a HIP program too: it links librocjitsu.a, and reads its own device code.
#include "check.h"

#include <cstring>
#include <fstream>
#include <iterator>
#include <rocjitsu.h>

extern "C" __global__ void increment(int *values) { values[global_id()]++; }
extern "C" __global__ void negate(int *values) { values[global_id()] *= -1; }

int main() {
  Device<int> values(std::vector<int>(64, 1));
  increment<<<1, 64>>>(values.data);
  negate<<<1, 64>>>(values.data);
  CHECK(values.get() == std::vector<int>(64, -2));

  hipDeviceProp_t properties;
  HIP(hipGetDeviceProperties(&properties, 0));
  std::ifstream file("/proc/self/exe", std::ios::binary);
  std::vector<char> self{std::istreambuf_iterator<char>(file), {}};

  rj_code_target_id_t gpu;
  rj_code_executable_t executable;
  rj_code_object_t object;
  rj_code_kernel_iterator_t kernels;
  CHECK(
      !rj_code_target_id_parse(properties.gcnArchName, std::strlen(properties.gcnArchName), &gpu));
  CHECK(!rj_code_executable_open(self.data(), self.size(), &executable));
  CHECK(!rj_code_executable_select_object(&executable, &gpu, 0, &object));
  CHECK(!rj_code_object_list_kernels(&object, &kernels));
  for (rj_code_kernel_t kernel; !rj_code_kernel_next(&kernels, &kernel);)
    std::printf("%.*s\n", int(kernel.name.size), kernel.name.data);
}
