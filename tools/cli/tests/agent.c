// Prints the GPU's ISA and compute units. With an argument, it opens that library itself.
#include <dlfcn.h>
#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>
#include <stdio.h>

static void *library;

#define CALL(name) ((__typeof__(name) *)dlsym(library, #name))

static hsa_status_t describe(hsa_agent_t agent, void *unused) {
  hsa_device_type_t type;
  hsa_isa_t isa;
  char name[128] = "";
  unsigned units;
  CALL(hsa_agent_get_info)(agent, HSA_AGENT_INFO_DEVICE, &type);
  if (type != HSA_DEVICE_TYPE_GPU) return HSA_STATUS_SUCCESS;
  CALL(hsa_agent_get_info)(agent, HSA_AGENT_INFO_ISA, &isa);
  CALL(hsa_agent_get_info)(agent, (hsa_agent_info_t)HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT, &units);
  CALL(hsa_isa_get_info_alt)(isa, HSA_ISA_INFO_NAME, name);
  printf("%s %u\n", name + sizeof "amdgcn-amd-amdhsa-", units);
  return HSA_STATUS_SUCCESS;
}

int main(int count, char **arguments) {
  library = count > 1 ? dlopen(arguments[1], RTLD_NOW) : RTLD_DEFAULT;
  if (count > 1 && !library) return 9;
  return CALL(hsa_init)() || CALL(hsa_iterate_agents)(describe, 0) || CALL(hsa_shut_down)();
}
