// What the suites for executables, code objects and metadata share.
#pragma once

#include <gtest/gtest.h>
#include <rocjitsu.h>

#include <cstring>
#include <string>
#include <vector>

#include "kernel_files.h"

#define EXPECT_STATUS(call, name)                                                                  \
  EXPECT_STREQ(rj_status_string(call), rj_status_string(ROCJITSU_STATUS_##name))

inline std::string text(rj_code_string_t string) { return {string.data, string.size}; }

inline rj_code_target_id_t target_id(const std::string &name) {
  rj_code_target_id_t id{};
  EXPECT_STATUS(rj_code_target_id_parse(name.data(), name.size(), &id), SUCCESS);
  return id;
}

// A code object with the bytes that it borrows.
struct OpenObject {
  explicit OpenObject(const char *name) : OpenObject(read_kernel_file(name)) {}
  explicit OpenObject(std::vector<uint8_t> file) : bytes(std::move(file)) {
    EXPECT_STATUS(rj_code_object_open(bytes.data(), bytes.size(), &object), SUCCESS);
  }
  OpenObject(const OpenObject &) = delete;

  operator const rj_code_object_t *() const { return &object; }

  // The result of one of the rj_code_object_find_* calls, which must succeed.
  template <class T>
  T find(rj_status_t call(const rj_code_object_t *, const char *, size_t, T *),
         const std::string &name) const {
    T found{};
    EXPECT_STATUS(call(&object, name.data(), name.size(), &found), SUCCESS) << name;
    return found;
  }

  std::vector<uint8_t> bytes;
  rj_code_object_t object{};
};
