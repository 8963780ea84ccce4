// A callback on each code object that a program loads. Include rocjitsu.hpp, which includes this.
// SPDX-License-Identifier: MIT
//
//   ROCJITSU_ON_LOAD(load) { load.replace(patched(load.object())); }
//
// Write that once in a library that is preloaded. It stands in front of HSA's functions, so it
// works with AMD's runtime as with ours. Calls come one at a time. An exception is printed, and
// fails the load.
#ifndef ROCJITSU_ON_LOAD_HPP
#define ROCJITSU_ON_LOAD_HPP

#include <dlfcn.h>
#include <hsa/hsa_ext_amd.h>

#include <functional>
#include <map>
#include <mutex>

// Each of several tools in a process has its own state, and its own next library.
#pragma GCC visibility push(hidden)
namespace rocjitsu {
namespace detail {

class LoadHooks;

// The runtime's own function. If that was loaded with RTLD_LOCAL, it is not next in our order.
template <class Function> Function *next_function(const char *name) {
  void *found = dlsym(RTLD_NEXT, name);
  if (!found) found = dlsym(dlopen("libhsa-runtime64.so.1", RTLD_LAZY | RTLD_NOLOAD), name);
  if (!found) throw Error(ROCJITSU_STATUS_NOT_FOUND, std::string("HSA has no ") + name);
  return reinterpret_cast<Function *>(found);
}
#define ROCJITSU_NEXT_(name) rocjitsu::detail::next_function<decltype(name)>(#name)

inline void check_hsa(hsa_status_t status, const std::string &subject) {
  if (status != HSA_STATUS_SUCCESS)
    throw Error(ROCJITSU_STATUS_ERROR, subject + ": HSA's status is " + std::to_string(status));
}

} // namespace detail

// A code object on its way into HSA.
class Load {
public:
  // What is to load. Its bytes are the program's until it is replaced, so do not keep it.
  const Object &object() const { return object_; }
  void replace(Object other) { object_ = std::move(other); }

  // Fills one of its variables once it is loaded, on each GPU.
  void set_variable(std::string name, Bytes value) {
    variables_[std::move(name)] = [value](hsa_agent_t) { return value; };
  }
  // Gives its probes these words of yours, which must last as long as kernels run.
  void set_probe_buffer(uint64_t *words, uint64_t count) {
    variables_["rj_probe_buffer"] = [=](hsa_agent_t agent) {
      void *address;
      detail::check_hsa(ROCJITSU_NEXT_(hsa_amd_memory_lock)(words, 8 * count, &agent, 1, &address),
                        "locking the probes' buffer");
      const uint64_t buffer[] = {reinterpret_cast<uint64_t>(address), count};
      return Bytes(reinterpret_cast<const char *>(buffer),
                   reinterpret_cast<const char *>(buffer + 2));
    };
  }

private:
  friend class detail::LoadHooks;
  explicit Load(Object object) : object_(std::move(object)) {}

  Object object_;
  std::map<std::string, std::function<Bytes(hsa_agent_t)>> variables_;
};

namespace detail {

class LoadHooks {
public:
  template <class Work> static hsa_status_t guarded(Work work) {
    LoadHooks &hooks = only();
    try {
      const std::lock_guard lock(hooks.mutex_);
      return work(hooks);
    } catch (const std::exception &error) {
      std::fprintf(stderr, "rocjitsu: %s\n", error.what());
      return HSA_STATUS_ERROR_INVALID_CODE_OBJECT;
    }
  }

  hsa_status_t read(void (*callback)(Load &), const void *data, size_t size,
                    hsa_code_object_reader_t *reader) {
    rj_code_object_t opened;
    if (rj_code_object_open(data, size, &opened) != ROCJITSU_STATUS_SUCCESS)
      return ROCJITSU_NEXT_(hsa_code_object_reader_create_from_memory)(data, size, reader);
    return read(callback, Object(opened), reader);
  }

  hsa_status_t read(void (*callback)(Load &), hsa_file_t file, hsa_code_object_reader_t *reader) {
    return read(callback, Object(read_file("/proc/self/fd/" + std::to_string(file))), reader);
  }

  hsa_status_t destroy(hsa_code_object_reader_t reader) {
    const hsa_status_t status = ROCJITSU_NEXT_(hsa_code_object_reader_destroy)(reader);
    readers_.erase(reader.handle);
    return status;
  }

  hsa_status_t load(hsa_executable_t executable, hsa_agent_t agent, hsa_code_object_reader_t reader,
                    const char *options, hsa_loaded_code_object_t *loaded) {
    const hsa_status_t status = ROCJITSU_NEXT_(hsa_executable_load_agent_code_object)(
        executable, agent, reader, options, loaded);
    const auto found = readers_.find(reader.handle);
    if (status == HSA_STATUS_SUCCESS && found != readers_.end())
      for (const auto &[name, value] : found->second.variables_)
        unset_[executable.handle].push_back({agent, name, value(agent)});
    return status;
  }

  // Variables have their addresses once the executable is frozen.
  hsa_status_t freeze(hsa_executable_t executable, const char *options) {
    const hsa_status_t status = ROCJITSU_NEXT_(hsa_executable_freeze)(executable, options);
    const auto variables = unset_.extract(executable.handle);
    if (status == HSA_STATUS_SUCCESS && variables)
      for (const Variable &it : variables.mapped()) set(executable, it);
    return status;
  }

private:
  struct Variable {
    hsa_agent_t agent;
    std::string name;
    Bytes value;
  };

  // Never destroyed, since programs unload code as they exit.
  static LoadHooks &only() {
    static LoadHooks &hooks = *new LoadHooks;
    return hooks;
  }

  // A reader may borrow its bytes for as long as it lives.
  hsa_status_t read(void (*callback)(Load &), Object object, hsa_code_object_reader_t *reader) {
    Load load(std::move(object));
    callback(load);
    const std::string_view bytes = load.object().bytes();
    const hsa_status_t status = ROCJITSU_NEXT_(hsa_code_object_reader_create_from_memory)(
        bytes.data(), bytes.size(), reader);
    if (status == HSA_STATUS_SUCCESS) readers_.insert_or_assign(reader->handle, std::move(load));
    return status;
  }

  static void set(hsa_executable_t executable, const Variable &it) {
    hsa_executable_symbol_t symbol;
    void *address;
    uint32_t size;
    const auto get = ROCJITSU_NEXT_(hsa_executable_symbol_get_info);
    check_hsa(ROCJITSU_NEXT_(hsa_executable_get_symbol_by_name)(executable, it.name.c_str(),
                                                                &it.agent, &symbol),
              "finding " + it.name);
    check_hsa(get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS, &address), it.name);
    check_hsa(get(symbol, HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE, &size), it.name);
    if (it.value.size() > size)
      throw Error(ROCJITSU_STATUS_BUFFER_TOO_SMALL,
                  it.name + " has only " + std::to_string(size) + " bytes");
    check_hsa(ROCJITSU_NEXT_(hsa_memory_copy)(address, it.value.data(), it.value.size()), it.name);
  }

  // The runtime loads code of its own during some of these calls.
  std::recursive_mutex mutex_;
  std::map<uint64_t, Load> readers_;
  std::map<uint64_t, std::vector<Variable>> unset_;
};

} // namespace detail
} // namespace rocjitsu
#pragma GCC visibility pop

// clang-format off
#define ROCJITSU_HOOK_(call)                                                                       \
  { return rocjitsu::detail::LoadHooks::guarded([&](auto &hooks) { return hooks.call; }); }

// Starts the callback's definition. Its parameter is a `rocjitsu::Load &`.
#define ROCJITSU_ON_LOAD(parameter)                                                                \
  static void rocjitsu_on_load_(rocjitsu::Load &);                                                 \
  hsa_status_t hsa_code_object_reader_create_from_memory(const void *data, size_t size,            \
                                                         hsa_code_object_reader_t *reader)         \
      ROCJITSU_HOOK_(read(rocjitsu_on_load_, data, size, reader))                                  \
  hsa_status_t hsa_code_object_reader_create_from_file(hsa_file_t file,                            \
                                                       hsa_code_object_reader_t *reader)           \
      ROCJITSU_HOOK_(read(rocjitsu_on_load_, file, reader))                                        \
  hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t reader)                     \
      ROCJITSU_HOOK_(destroy(reader))                                                              \
  hsa_status_t hsa_executable_load_agent_code_object(                                              \
      hsa_executable_t executable, hsa_agent_t agent, hsa_code_object_reader_t reader,             \
      const char *options, hsa_loaded_code_object_t *loaded)                                       \
      ROCJITSU_HOOK_(load(executable, agent, reader, options, loaded))                             \
  hsa_status_t hsa_executable_freeze(hsa_executable_t executable, const char *options)             \
      ROCJITSU_HOOK_(freeze(executable, options))                                                  \
  static void rocjitsu_on_load_(rocjitsu::Load &parameter)
// clang-format on

#endif // ROCJITSU_ON_LOAD_HPP
