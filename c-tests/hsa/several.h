// A fixture with several GPUs, of which one at a time is `gpu`.
#pragma once

#include <map>

#include "newer.h"

struct SeveralGpus : Surviving {
  std::vector<hsa_agent_t> gpus;

  void SetUp() override {
    Surviving::SetUp();
    become(R"({"version": 2, "gpus": [{"gpu": "mi300x", "count": 3}]})");
  }

  // Starts again as another machine, with some variables of the environment set meanwhile.
  void become(const std::string &config, std::map<const char *, const char *> variables = {}) {
    for (auto [name, value] : variables) setenv(name, value, 1);
    restart(config);
    for (auto [name, value] : variables) unsetenv(name);
    listen();
    gpus.clear();
    MUST(hsa_iterate_agents(collect, &gpus));
    gpus.erase(gpus.begin());
    use(0);
  }

  void use(size_t index) {
    gpu = gpus.at(index);
    target = info<std::array<char, 64>>(hsa_agent_get_info, gpu, HSA_AGENT_INFO_NAME).data();
    device_pool = pool(gpu, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED);
  }

  // Memory that nobody has been granted.
  static uint32_t *ungranted(hsa_amd_memory_pool_t from, size_t bytes = 256) {
    void *memory;
    MUST(hsa_amd_memory_pool_allocate(from, bytes, 0, &memory));
    return static_cast<uint32_t *>(memory);
  }

  hsa_status_t allow(void *memory, std::initializer_list<size_t> indices) {
    std::vector<hsa_agent_t> agents{cpu};
    for (size_t index : indices) agents.push_back(gpus.at(index));
    return hsa_amd_agents_allow_access(agents.size(), agents.data(), nullptr, memory);
  }

  // Has a GPU square 64 words in place. Gives the report of its fault, or nothing.
  std::string square_on(size_t index, void *words) {
    use(index);
    return square(words, words);
  }
};
