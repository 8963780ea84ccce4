// A tool for HSA_TOOLS_LIB, built with AMD's header of the tables. It counts a program's
// dispatches.
//
// `entries.h` has ENTRY(table, function) for each field of the tables that is an exported function.
#define AMD_INTERNAL_BUILD
#include <dlfcn.h>
#include <hsa/hsa_api_trace.h>

#include <cstdio>

namespace {

AmdExtTable amd;
int dispatches = 0, calls = 0;

// Whether calling a function by its name leads to a field of a table.
template <class Function> bool leads_to(const char *name, Function &field) {
  const Function own = field;
  const int before = calls;
  field = reinterpret_cast<Function>(+[] { calls++; });
  reinterpret_cast<void (*)()>(dlsym(RTLD_DEFAULT, name))();
  field = own;
  return calls == before + 1 || !std::printf("%s has the wrong place\n", name);
}

void count(const void *packets, uint64_t number, uint64_t, void *,
           hsa_amd_queue_intercept_packet_writer write) {
  dispatches += *static_cast<const uint8_t *>(packets) == HSA_PACKET_TYPE_KERNEL_DISPATCH;
  write(packets, number);
}

hsa_status_t create_queue(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                          void (*callback)(hsa_status_t, hsa_queue_t *, void *), void *data,
                          uint32_t scratch, uint32_t lds, hsa_queue_t **queue) {
  auto status =
      amd.hsa_amd_queue_intercept_create_fn(agent, size, type, callback, data, scratch, lds, queue);
  return status ? status : amd.hsa_amd_queue_intercept_register_fn(*queue, count, nullptr);
}

__attribute__((destructor)) void report() {
  std::printf("%d functions, %d dispatches\n", calls, dispatches);
}

} // namespace

extern "C" bool OnLoad(HsaApiTable *tables, uint64_t, uint64_t, const char *const *) {
  HsaApiTableContainer copy;
  copyTables(tables, &copy.root);
  amd = copy.amd_ext;
  bool fits = copy.core.version.minor_id == sizeof(CoreApiTable) &&
              copy.amd_ext.version.minor_id == sizeof(AmdExtTable);
#define ENTRY(table, function) fits &= leads_to(#function, tables->table->function##_fn);
#include "entries.h"
  tables->core_->hsa_queue_create_fn = create_queue;
  return fits;
}
