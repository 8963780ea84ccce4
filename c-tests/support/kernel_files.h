// Reads the files that make/kernels.mk builds from c-tests/kernels.
#pragma once

#include <cstdint>
#include <fstream>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

// The path of a built file, such as "vector_add.gfx950.hsaco" or "vector_add.o".
inline std::string kernel_path(const std::string &name) { return KERNEL_DIRECTORY "/" + name; }

inline std::vector<uint8_t> read_kernel_file(const std::string &name) {
  std::ifstream file(kernel_path(name), std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + kernel_path(name));
  return {std::istreambuf_iterator<char>(file), {}};
}
