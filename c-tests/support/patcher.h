// The patcher as its suites use it. It owns the storage that C callers must bring.
#pragma once

#include "kernel_files.h"

#include <gtest/gtest.h>
#include <rocjitsu.h>

#include <list>

using Bytes = std::vector<uint8_t>;

#define EXPECT_STATUS(call, status)                                                                \
  EXPECT_STREQ(rj_status_string(call), rj_status_string(ROCJITSU_STATUS_##status))

class Patcher {
  std::list<Bytes> files;
  rj_patch_insert_t insert = 0;
  uint64_t culprit = 0;

public:
  rj_patch_t *patch;
  rj_code_object_t object;

  explicit Patcher(Bytes bytes, rj_patch_options_t options = {sizeof options})
      : object(open(std::move(bytes))) {
    size_t size;
    check(rj_patch_storage_size(&object, &options, &size));
    // An odd address, and no zeros.
    uint8_t *storage = files.emplace_back(size + 1, 0xa5).data() + 1;
    check(rj_patch_init(&object, &options, storage, size, &patch, &culprit));
  }

  rj_code_object_t open(Bytes bytes) {
    const Bytes &kept = files.emplace_back(std::move(bytes));
    rj_code_object_t opened;
    check(rj_code_object_open(kept.data(), kept.size(), &opened));
    return opened;
  }

  rj_patch_insert_t nop() {
    check(rj_patch_insert_define_nop(patch, &insert));
    return insert;
  }

  rj_status_t try_probe(Bytes file, const std::string &name,
                        const std::vector<rj_patch_argument_t> &arguments = {},
                        bool all_lanes = false) {
    const rj_code_object_t source = open(std::move(file));
    const rj_patch_probe_t probe{sizeof probe,     &source,          name.data(), name.size(),
                                 arguments.data(), arguments.size(), 0,           all_lanes};
    return rj_patch_insert_define_probe(patch, &probe, &insert);
  }

  rj_patch_insert_t probe(Bytes file, const std::string &name,
                          const std::vector<rj_patch_argument_t> &arguments = {},
                          bool all_lanes = false) {
    check(try_probe(std::move(file), name, arguments, all_lanes));
    return insert;
  }

  uint32_t add(rj_patch_select_t kind, rj_patch_insert_t what, const std::string &kernel = "",
               const std::string &pattern = "") {
    const rj_patch_selection_t selection{
        sizeof selection, kind, what, pattern.data(), pattern.size(), kernel.data(), kernel.size()};
    uint32_t count;
    check(rj_patch_site_add_selection(patch, &selection, &count, &culprit));
    return count;
  }

  Bytes write() {
    size_t size;
    check(rj_patch_measure(patch, &size, &culprit));
    Bytes output(size, 0xa5);
    check(rj_patch_write(patch, output.data(), size, nullptr));
    return output;
  }

  std::vector<rj_patch_site_t> sites() const {
    std::vector<rj_patch_site_t> all;
    for (rj_patch_site_t site; !rj_patch_site_get(patch, all.size(), &site);) all.push_back(site);
    return all;
  }

  std::vector<rj_patch_block_t> blocks() const {
    std::vector<rj_patch_block_t> all;
    for (rj_patch_block_t block; !rj_patch_block_get(patch, all.size(), &block);)
      all.push_back(block);
    return all;
  }

  std::string text_at(uint64_t address) {
    rj_code_inst_t inst;
    char text[200];
    check(rj_patch_get_inst(patch, address, &inst));
    check(rj_code_inst_print(&inst, text, sizeof text, nullptr));
    return text;
  }

  uint64_t symbol(const std::string &name) {
    rj_code_symbol_t found;
    check(rj_code_object_find_symbol(&object, name.data(), name.size(), &found));
    return found.address;
  }

  // The first instruction of a kernel whose text starts like this.
  uint64_t find(const std::string &kernel, const std::string &start) {
    for (uint64_t address = symbol(kernel);;) {
      if (text_at(address).rfind(start, 0) == 0) return address;
      rj_code_inst_t inst;
      rj_code_inst_info_t info;
      check(rj_patch_get_inst(patch, address, &inst));
      check(rj_code_inst_get_info(&inst, &info));
      address += info.size;
    }
  }

  void check(rj_status_t status) const {
    if (status)
      throw std::runtime_error(rj_status_string(status) + (" at " + std::to_string(culprit)));
  }
};
