// rocjitsu: read, patch and run AMD GPU code without an AMD GPU.
// SPDX-License-Identifier: MIT
// Generated from ffi/capi by `make header`. Do not edit.
//
// These rules hold for every call, unless its comment says otherwise.
//
// Results.   A call returns an rj_status_t and gives its results through pointers. A failed call
//            leaves them as they were.
// Ownership. The library never allocates, frees or starts a thread. You own all memory. A struct
//            that was made from your bytes borrows them, as do the pointers that it hands out:
//            keep those bytes alive and unchanged while you use it. Nothing needs closing.
// Pointers.  A null pointer gives ROCJITSU_STATUS_INVALID_ARGUMENT, but a range of size 0 may be
//            null. Any other pointer must be valid and aligned for its type. Ranges that a call
//            writes must not overlap its other arguments.
// Text.      A string that you pass is a pointer and a length, and needs no NUL. A call that prints
//            writes the text and a NUL, or gives ROCJITSU_STATUS_BUFFER_TOO_SMALL. In both cases it
//            stores the length without the NUL, unless that pointer is null.
// Structs.   Zero a struct that starts with struct_size, then set that field to its sizeof. Leave
//            reserved fields zero and opaque fields alone.
// Threads.   There is no global state. Any number of threads may share what calls take by const
//            pointer, and a VM. Anything else, such as a worker, serves one thread at a time.
// Callbacks. They run on the calling thread, and must not throw or longjmp.

#ifndef ROCJITSU_H
#define ROCJITSU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The most locations of a finding.
#define ROCJITSU_CHECK_MAX_LOCATIONS 8

// The most bytes that an instruction has.
#define ROCJITSU_CODE_INST_MAX_SIZE 20

// A flag of a timer's options: packets' timestamps, `s_memtime`, `s_memrealtime` and the cycle counter
// give modelled time, in place of the VM's `clock`.
#define ROCJITSU_TIMING_OPTION_DRIVE_CLOCKS 1

// The least that `sample` can be.
#define ROCJITSU_TIMING_MIN_SAMPLE 65536

// The most.
#define ROCJITSU_TIMING_MAX_SAMPLE 536870912

// A flag of a debugger's options: each dispatch stops before its first workgroup and after its last.
#define ROCJITSU_DEBUG_OPTION_STOP_AT_DISPATCHES 1

// The `wave` or `lane` of a fault that belongs to none.
#define ROCJITSU_VM_NO_INDEX 4294967295

// The least memory to compile into.
#define ROCJITSU_VM_MIN_JIT_BYTES 1048576

// The memory that is advised. It is touched as it is used. When it is full, the oldest code goes.
#define ROCJITSU_VM_JIT_BYTES 33554432

// The most memory to compile into.
#define ROCJITSU_VM_MAX_JIT_BYTES 1073741824

// A flag of a VM's options: shuffle even if the seed is 0.
#define ROCJITSU_VM_OPTION_SHUFFLE 1

// A flag of a VM's options: packets' timestamps count ticks of 10 ns, as on hardware, and not nanoseconds.
#define ROCJITSU_VM_OPTION_TIMESTAMP_TICKS 2

// A flag of a VM's options: matrix instructions add each float product with a fused multiply-add. That is
// faster than rounding as the hardware does, and changes the last bits of results.
#define ROCJITSU_VM_OPTION_FAST_NUMERICS 4

// The start of the 4 GiB of flat addresses that mean LDS. Its high half belongs in an `amd_queue_t` of
// your own, and in a kernel's `hidden_shared_base`.
#define ROCJITSU_VM_SHARED_APERTURE 281474976710656

// The same for scratch, and `hidden_private_base`.
#define ROCJITSU_VM_PRIVATE_APERTURE 562949953421312

// A queue flag: run all workgroups on the XCD that the options name.
#define ROCJITSU_VM_QUEUE_BIND_XCD 1

// The least storage of a worker. With less than is advised, large kernels are decoded many times.
#define ROCJITSU_VM_MIN_WORKER_BYTES 131072

// More storage than this is of no use to a worker, even if it is cramped.
#define ROCJITSU_VM_MAX_WORKER_BYTES 2147483648

// A budget that never runs out.
#define ROCJITSU_VM_UNLIMITED UINT64_MAX

// Watches all that a VM runs. It lives in the storage given to `rj_check_init`, which must not move,
// for as long as the VM. Any number of threads may share it.
typedef struct rj_check_t rj_check_t;

// A code object's blocks, and the changes that you want in it. It lives in the storage given to
// `rj_patch_init`, which must not move, and borrows the bytes of the object and of its probes.
typedef struct rj_patch_t rj_patch_t;

// Estimates how long a VM's dispatches would take on the hardware, and keeps a clock of that. It lives in
// the storage given to `rj_timing_init`, which must not move, for as long as the VM. Any number of
// threads may share it.
typedef struct rj_timing_t rj_timing_t;

// A code object's translation for another target. It lives in the storage given to
// `rj_translate_init`, which must not move, and borrows the bytes of the object.
typedef struct rj_translate_t rj_translate_t;

// A simulated GPU. It lives in the storage given to `rj_vm_init`, which must not move. Free that
// once no call on the VM or its workers is running.
typedef struct rj_vm_t rj_vm_t;

// One thread's caches for one VM. It lives in the storage given to `rj_vm_worker_init`, which must
// not move. It holds no work between calls, so you may free it then.
typedef struct rj_vm_worker_t rj_vm_worker_t;

// What a call returns: `ROCJITSU_STATUS_SUCCESS`, or the cause of its failure.
typedef uint32_t rj_status_t;

// A processor: a `ROCJITSU_CODE_TARGET_*`. From 0x100 on, the low byte is `EF_AMDGPU_MACH`.
typedef uint32_t rj_code_target_t;

// Why a text does not assemble.
typedef struct rj_code_assembly_error_t {
  // What is wrong, in a static string.
  const char *message;
  // The line, from 1.
  uint32_t line;
  // The character in that line, from 1.
  uint32_t column;
  // Zero.
  uint64_t reserved[2];
} rj_code_assembly_error_t;

// A checker, or a sum of several.
typedef uint32_t rj_check_kind_t;

// What is wrong. Later releases may add problems.
typedef uint32_t rj_check_problem_t;

// A 32-bit register, or SCC.
typedef uint32_t rj_code_register_t;

// A valid instruction. It borrows nothing, and may be copied.
typedef struct rj_code_inst_t {
  uint64_t opaque[16];
} rj_code_inst_t;

// An instruction, and who ran it.
typedef struct rj_check_location_t {
  // Its address, or 0 for a copy.
  uint64_t pc;
  // The wave's place in its workgroup.
  uint32_t wave;
  // The lane, or `ROCJITSU_VM_NO_INDEX`.
  uint32_t lane;
  // The instruction.
  struct rj_code_inst_t inst;
  // The address of its kernel's descriptor, or a copy's tag.
  uint64_t owner;
  // For a race in memory, the `gpu` of the checker that saw it.
  uint32_t gpu;
  // For a race in memory, 1 if it changes that.
  uint32_t writes;
} rj_check_location_t;

// What would order the two sides of a race.
typedef uint32_t rj_check_missing_t;

// The least that two accesses have in common.
typedef uint32_t rj_check_distance_t;

// What an unwritten value is used for.
typedef uint32_t rj_check_use_t;

// Text inside your file. It need not end in a NUL: print it with `%.*s`.
typedef struct rj_code_string_t {
  // The first byte. Never null.
  const char *data;
  // The length.
  size_t size;
} rj_code_string_t;

// The first case of a problem at some instructions. It borrows nothing, and may be copied.
typedef struct rj_check_finding_t {
  // Names it to `rj_check_finding_get_count`.
  uint32_t number;
  // The checker that found it.
  rj_check_kind_t kind;
  // What is wrong.
  rj_check_problem_t problem;
  // The workgroup's id.
  uint32_t workgroup[3];
  // The address of the kernel's descriptor.
  uint64_t kernel_object;
  // The address that the problem speaks of, or 0.
  uint64_t address;
  // The size of the LDS or the scratch that was left or asked for, or 0.
  uint32_t limit;
  // The register that the problem speaks of, or `ROCJITSU_VM_NO_INDEX`.
  rj_code_register_t register_number;
  // How many locations there are.
  size_t location_count;
  // Where it showed, and then the other places that have a part in it.
  struct rj_check_location_t locations[ROCJITSU_CHECK_MAX_LOCATIONS];
  // How many entries of `locations` follow those. They are the calls that had led to the first, the
  // innermost first, and have only a `pc`.
  uint32_t caller_count;
  // For a race in memory, the workgroup of the second location.
  uint32_t other_workgroup[3];
  // For a race in memory, what would order the two.
  rj_check_missing_t missing;
  // For a race in memory, the least that the two have in common.
  rj_check_distance_t distance;
  // For an unwritten value, what the first location does with it.
  rj_check_use_t unwritten_use;
  // For a hazard, the wait states that its rule asks for, or 0 if it asks for a wait of another kind.
  uint16_t needed_wait_states;
  // Those that there are.
  uint16_t present_wait_states;
  // For a hazard, the name of its rule in the manual. The text is static.
  struct rj_code_string_t rule;
  // Zero.
  uint64_t reserved[2];
} rj_check_finding_t;

// How the host and the caches treat some memory.
typedef uint32_t rj_check_memory_kind_t;

// What a checker does. The callbacks may be null. Several workers may be in them at once, and they may
// call the VM, but not wait for it or use a worker.
typedef struct rj_check_options_t {
  // `sizeof(rj_check_options_t)`.
  size_t struct_size;
  // The checkers to run, as a sum of `ROCJITSU_CHECK_KIND_*`.
  rj_check_kind_t kinds;
  // The instructions that a profile has room for, counted once in each kernel, or 0 for no profile.
  uint32_t profiled_instructions;
  // The first argument of the callbacks.
  void *context;
  // Is told of a problem when it first comes up at a site.
  void (*on_finding)(void *context, const struct rj_check_finding_t *finding);
  // Is told of each instruction that the traced wave is about to run. If null, nothing is traced.
  void (*on_instruction)(void *context, uint64_t pc, const struct rj_code_inst_t *inst);
  // Is told afterwards of each register that it changed: one word, or one for each lane.
  void (*on_change)(void *context, rj_code_register_t number, const uint32_t *words, size_t count);
  // The address of the traced kernel's descriptor, or 0 for every kernel.
  uint64_t traced_kernel_object;
  // The id of the traced wave's workgroup.
  uint32_t traced_workgroup[3];
  // Its place there.
  uint32_t traced_wave;
  // The most sites of findings that are told apart, or 0 for 4,096.
  uint32_t max_findings;
  // Is asked whether to trace a wave that the `traced_*` fields choose, just before it starts.
  bool (*wants_trace)(void *context, uint64_t kernel_object);
  // The storage in which races in memory are looked for, at least 1 MiB, or 0 for 256 MiB. It is
  // touched as it is used, and should be four times what kernels touch between two idle moments.
  size_t race_bytes;
  // The checker of another VM with the same addresses, or null. The two then share that storage, and
  // find races between their GPUs. It has to outlive this one.
  const struct rj_check_t *race_peer;
  // What findings call this GPU. It must differ from the number of any peer.
  uint32_t gpu;
  // Is asked what the memory at an address is. If null, all is `ROCJITSU_CHECK_MEMORY_HOST_VISIBLE`.
  rj_check_memory_kind_t (*memory_kind)(void *context, uint64_t address);
  // Is asked, before bytes count as unwritten, whether you may have written their page of 4 KiB.
  bool (*may_have_written)(void *context, uint64_t address);
  // Is asked whether a kernel only copies or fills for you, and so may copy what nothing has written.
  bool (*is_runtime_kernel)(void *context, uint64_t kernel_object);
} rj_check_options_t;

// What a checker had no room for.
typedef struct rj_check_info_t {
  // Cases of problems that were not reported.
  uint64_t unlisted_cases;
  // Executions that the profile lacks.
  uint64_t uncounted_executions;
  // The dispatches that have started under the checker.
  uint64_t dispatches;
  // Zero.
  uint64_t reserved[5];
} rj_check_info_t;

// What kernels may do with a region: a sum of `ROCJITSU_VM_ACCESS_*`.
typedef uint32_t rj_vm_access_t;

// Something that the host or a copy does.
typedef uint32_t rj_check_step_t;

// A copy or a fill of yours, from `rj_check_copy_begin` until `rj_check_copy_end`.
typedef struct rj_check_copy_t {
  // Not for you to read.
  uint64_t opaque[4];
} rj_check_copy_t;

// What an instruction has done in one kernel.
typedef struct rj_check_inst_counts_t {
  // The address of the kernel's descriptor.
  uint64_t kernel_object;
  // The instruction's address.
  uint64_t pc;
  // Once for each wave that ran it.
  uint64_t executions;
  // The active lanes, summed over those.
  uint64_t active_lanes;
  // What it loaded, stored or updated.
  uint64_t bytes;
  // The different cache lines of each access, summed.
  uint64_t cache_lines;
  // The cycles that conflicts in LDS's banks add.
  uint64_t bank_conflicts;
  // Zero.
  uint64_t reserved[5];
} rj_check_inst_counts_t;

// How a kernel has been launched.
typedef struct rj_check_kernel_counts_t {
  // The address of its descriptor.
  uint64_t kernel_object;
  // Dispatches.
  uint64_t dispatches;
  // Workgroups.
  uint64_t workgroups;
  // Waves.
  uint64_t waves;
  // The most LDS of a workgroup.
  uint64_t lds_bytes;
  // The most waves of a workgroup.
  uint64_t workgroup_waves;
  // Zero.
  uint64_t reserved[6];
} rj_check_kernel_counts_t;

// A shared or relocatable AMDGPU ELF file. It may be copied. Its addresses are offsets in the
// loaded image: add the base that you load it at.
typedef struct rj_code_object_t {
  uint64_t opaque[40];
} rj_code_object_t;

// The state of `xnack` or `sramecc`: a `ROCJITSU_CODE_SETTING_*`.
typedef uint32_t rj_code_setting_t;

// A processor and its modes, as in `gfx90a:sramecc+:xnack-`.
typedef struct rj_code_target_id_t {
  // The processor.
  rj_code_target_t target;
  // Error correction in registers and caches.
  rj_code_setting_t sramecc;
  // Retrying of accesses after a page fault.
  rj_code_setting_t xnack;
  // Zero.
  uint32_t reserved;
} rj_code_target_id_t;

// A generation of the instruction set: a `ROCJITSU_CODE_ARCH_*`.
typedef uint32_t rj_code_arch_t;

// What a code object's headers say.
typedef struct rj_code_object_info_t {
  // The ELF file.
  const void *data;
  // Its size.
  size_t size;
  // Sections, the null one included.
  size_t section_count;
  // Symbols of `.symtab`, or of `.dynsym` in a stripped file, the null one included.
  size_t symbol_count;
  // What it was built for.
  struct rj_code_target_id_t target_id;
  // That processor's architecture.
  rj_code_arch_t arch;
  // The code object version, or 0 if the header states none.
  uint32_t version;
  // Which revision of a generic target it needs, or 0.
  uint32_t generic_version;
  // It has not been linked.
  bool is_relocatable;
  // Zero.
  uint64_t reserved[4];
} rj_code_object_info_t;

// A section.
typedef struct rj_code_section_t {
  // Its name.
  struct rj_code_string_t name;
  // Its `size` bytes in the file, at any alignment. Null if it has none, like `.bss`.
  const void *data;
  // Its size in bytes.
  uint64_t size;
  // Its address, or 0 if it is not loaded.
  uint64_t address;
  // `sh_addralign`.
  uint64_t alignment;
  // `sh_flags`.
  uint64_t flags;
  // `sh_type`.
  uint32_t kind;
  // Its place in the table of sections.
  uint32_t index;
  // It holds instructions.
  bool is_text;
  // It holds constants or kernel descriptors.
  bool is_rodata;
  // Zero.
  uint64_t reserved[2];
} rj_code_section_t;

// A symbol.
typedef struct rj_code_symbol_t {
  // Its name.
  struct rj_code_string_t name;
  // Its address, or the value of an absolute symbol.
  uint64_t address;
  // Its size in bytes.
  uint64_t size;
  // The index of its section, or an `SHN_*`: 0 if the object does not define it.
  uint32_t section;
  // An `STT_*`.
  uint8_t kind;
  // An `STB_*`.
  uint8_t binding;
  // An `STV_*`.
  uint8_t visibility;
  // Zero.
  uint64_t reserved[2];
} rj_code_symbol_t;

// The 64 bytes that tell the GPU how to launch a kernel. `rj_code_descriptor_get_field` takes its
// words apart.
typedef struct rj_code_descriptor_t {
  // Bytes of static LDS for a workgroup.
  uint32_t group_segment_fixed_size;
  // Bytes of scratch for a work-item, without a dynamic stack.
  uint32_t private_segment_fixed_size;
  // Bytes of kernel arguments, or 0 if unspecified.
  uint32_t kernarg_size;
  // Zero.
  uint8_t reserved0[4];
  // The distance from this descriptor to the kernel's first instruction.
  int64_t kernel_code_entry_byte_offset;
  // Zero.
  uint8_t reserved1[20];
  // Settings that differ by architecture.
  uint32_t compute_pgm_rsrc3;
  // Register counts and the initial MODE.
  uint32_t compute_pgm_rsrc1;
  // System registers and exceptions.
  uint32_t compute_pgm_rsrc2;
  // The user SGPRs and the wave size.
  uint16_t kernel_code_properties;
  // The arguments that arrive in user SGPRs.
  uint16_t kernarg_preload;
  // Zero.
  uint8_t reserved3[4];
} rj_code_descriptor_t;

// A bit field of the descriptor: a `ROCJITSU_CODE_FIELD_*`. The low byte is its width, and the
// rest its first bit, counted from the descriptor's start.
typedef uint32_t rj_code_field_t;

// What a descriptor allocates to each wave.
typedef struct rj_code_registers_t {
  // Lanes.
  uint32_t wavefront_size;
  // SGPRs.
  uint32_t sgpr_count;
  // The SGPRs that come before the system SGPRs.
  uint32_t user_sgpr_count;
  // VGPRs. Where they are unified with AGPRs, this counts both.
  uint32_t vgpr_count;
  // Where a0 lies in the unified allocation. Elsewhere this is `vgpr_count`.
  uint32_t accum_offset;
  // Zero.
  uint64_t reserved[2];
} rj_code_registers_t;

// A file that holds GPU code: a bare code object, offload bundles or binaries, a host object,
// program or library with those in a section, or a static archive of any of them. It may be copied.
typedef struct rj_code_executable_t {
  uint64_t opaque[32];
} rj_code_executable_t;

// A position among an executable's members.
typedef struct rj_code_member_iterator_t {
  uint64_t opaque[32];
} rj_code_member_iterator_t;

// What a member holds: a `ROCJITSU_CODE_MEMBER_*`.
typedef uint32_t rj_code_member_kind_t;

// One thing in an executable.
typedef struct rj_code_member_t {
  // What it is.
  rj_code_member_kind_t kind;
  // What an `OBJECT` was built for.
  struct rj_code_target_id_t target_id;
  // The number of its bundle in the file, from 0. A bundle is one source file's code.
  size_t bundle;
  // The bundle's name for it, such as `hipv4-amdgcn-amd-amdhsa--gfx90a`, or empty.
  struct rj_code_string_t id;
  // Its bytes, or the compressed stream.
  const void *data;
  // How many there are.
  size_t size;
  // The size once decompressed, as the file claims it. Otherwise `size`.
  uint64_t uncompressed_size;
  // Zero.
  uint64_t reserved[4];
} rj_code_member_t;

// The broad kind of an instruction.
typedef uint32_t rj_code_inst_class_t;

// The format of an instruction's bits. DPP and SDWA extend VOP1, VOP2 and VOPC.
typedef uint32_t rj_code_encoding_t;

// A set of registers that an instruction uses without naming them.
typedef uint32_t rj_code_implicit_t;

// The address space of an access.
typedef uint32_t rj_code_memory_space_t;

// Which way an access goes.
typedef uint32_t rj_code_memory_access_t;

// What an instruction is and does.
typedef struct rj_code_inst_info_t {
  // The mnemonic as LLVM prints it, such as `v_add_f32_e32`. It is static.
  struct rj_code_string_t mnemonic;
  // Its operation's name, which is the same for every encoding and target, such as
  // `v_add_f32`. It is static.
  struct rj_code_string_t operation;
  // Its length in bytes, with any literal.
  size_t size;
  // Its operands.
  size_t operand_count;
  // The processor that it is for.
  rj_code_target_t target;
  // Its broad kind.
  rj_code_inst_class_t inst_class;
  // The format of its bits.
  rj_code_encoding_t encoding;
  // The registers that it reads beside its operands.
  rj_code_implicit_t implicit_reads;
  // The registers that it writes beside its operands.
  rj_code_implicit_t implicit_writes;
  // Where it accesses memory.
  rj_code_memory_space_t memory_space;
  // How it accesses memory.
  rj_code_memory_access_t memory_access;
  // Bytes for each lane, or for the wave if the access is scalar. `ds_read2` and its like count
  // both addresses. It is 0 when a format decides.
  uint32_t memory_bytes;
  // The wave size that it was decoded for.
  uint32_t wave_size;
  // Zero.
  uint64_t reserved[6];
} rj_code_inst_info_t;

// A field of an instruction that is no operand. Each has the value that the encoding holds.
typedef uint32_t rj_code_modifier_t;

// Where an operand's value is, which says what its `value` field holds.
typedef uint32_t rj_code_operand_kind_t;

// What an operand is for, wherever its encoding puts it.
typedef uint32_t rj_code_role_t;

// How an ALU source is interpreted.
typedef uint32_t rj_code_value_type_t;

// One operand.
typedef struct rj_code_operand_t {
  // A register's number or a constant, as `kind` says.
  int64_t value;
  // Where it is.
  rj_code_operand_kind_t kind;
  // What it is for.
  rj_code_role_t role;
  // How it is interpreted.
  rj_code_value_type_t value_type;
  // Its width in 32-bit registers.
  uint32_t dwords;
  // Its value matters. A destination is read when some of its old value can survive in an
  // active lane.
  bool is_read;
  // It can change.
  bool is_written;
  // The source's sign is cleared.
  bool abs;
  // The source's sign is flipped, after `abs`.
  bool neg;
  // The part that SDWA selects is sign-extended.
  bool sext;
  // A 16-bit operand is in the high half of its VGPR, on gfx11 and later.
  bool high;
  // Zero.
  uint64_t reserved[2];
} rj_code_operand_t;

// A position among a code object's kernels.
typedef struct rj_code_kernel_iterator_t {
  uint64_t opaque[48];
} rj_code_kernel_iterator_t;

// A kernel: a symbol `NAME.kd` and the descriptor behind it.
typedef struct rj_code_kernel_t {
  // Its name, without `.kd`.
  struct rj_code_string_t name;
  // The descriptor's address. Add the base to get a packet's `kernel_object`.
  uint64_t descriptor_address;
  // The address of the first instruction.
  uint64_t entry_address;
  // The descriptor as it is once loaded.
  struct rj_code_descriptor_t descriptor;
  // False if the symbol lies outside its section. The two fields above are then zero.
  bool has_descriptor;
  // Zero.
  uint64_t reserved[4];
} rj_code_kernel_t;

// A position among a kernel's arguments.
typedef struct rj_code_argument_iterator_t {
  uint64_t opaque[8];
} rj_code_argument_iterator_t;

// What an argument is: a `ROCJITSU_CODE_VALUE_*`.
typedef uint32_t rj_code_value_kind_t;

// Where an argument points: a `ROCJITSU_CODE_ADDRESS_SPACE_*`.
typedef uint32_t rj_code_address_space_t;

// How a kernel uses a buffer, image or pipe: a `ROCJITSU_CODE_ACCESS_*`.
typedef uint32_t rj_code_access_t;

// One argument. Fields have the names of the metadata's keys.
typedef struct rj_code_argument_t {
  // Its name in the source, or empty.
  struct rj_code_string_t name;
  // Its type in the source, or empty.
  struct rj_code_string_t type_name;
  // `value_kind` as the note spells it, even if it is unknown.
  struct rj_code_string_t value_kind_name;
  // Its place in the kernarg segment.
  uint32_t offset;
  // Its size in bytes.
  uint32_t size;
  // What it is.
  rj_code_value_kind_t value_kind;
  // Where it points.
  rj_code_address_space_t address_space;
  // The alignment of the dynamic LDS that it points to, or 0.
  uint32_t pointee_align;
  // The access that the source declares.
  rj_code_access_t access;
  // The access that the compiler found.
  rj_code_access_t actual_access;
  // It points to `const`.
  bool is_const;
  // It is `restrict`.
  bool is_restrict;
  // It points to `volatile`.
  bool is_volatile;
  // It is a pipe.
  bool is_pipe;
  // The runtime supplies it, and not the caller.
  bool is_hidden;
  // Zero.
  uint64_t reserved[4];
} rj_code_argument_t;

// Gives the GPU address of a symbol that the object does not define, or returns false. It may be
// asked more than once, and must answer alike.
typedef bool (*rj_code_resolver_t)(void *context,
                                   const struct rj_code_symbol_t *symbol,
                                   uint64_t *address);

// A position among the kernels that the metadata describes.
typedef struct rj_code_metadata_iterator_t {
  uint64_t opaque[32];
} rj_code_metadata_iterator_t;

// When a kernel runs: a `ROCJITSU_CODE_KERNEL_*`.
typedef uint32_t rj_code_kernel_kind_t;

// What the metadata says of a kernel. Fields have the names of its keys; an absent one is zero.
typedef struct rj_code_metadata_t {
  // The whole entry as MessagePack, for keys that have no field here.
  const void *encoded;
  // Its size in bytes.
  size_t encoded_size;
  // The kernel's name.
  struct rj_code_string_t name;
  // The name of its descriptor's symbol.
  struct rj_code_string_t symbol;
  // The source language, or empty.
  struct rj_code_string_t language;
  // OpenCL's attribute of that name, or empty.
  struct rj_code_string_t vec_type_hint;
  // The variable that gets the kernel's handle, or empty.
  struct rj_code_string_t device_enqueue_symbol;
  // Major and minor.
  uint32_t language_version[2];
  // When the kernel runs.
  rj_code_kernel_kind_t kind;
  // Bytes of arguments, hidden ones included.
  uint32_t kernarg_segment_size;
  // What the arguments' address must be a multiple of.
  uint32_t kernarg_segment_align;
  // Bytes of static LDS for a workgroup.
  uint32_t group_segment_fixed_size;
  // Bytes of scratch for a work-item, without a dynamic stack.
  uint32_t private_segment_fixed_size;
  // Lanes in a wave.
  uint32_t wavefront_size;
  // SGPRs used, VCC and the like included.
  uint32_t sgpr_count;
  // VGPRs used. Where they are unified with AGPRs, this counts both.
  uint32_t vgpr_count;
  // AGPRs used.
  uint32_t agpr_count;
  // Spills of SGPRs.
  uint32_t sgpr_spill_count;
  // Spills of VGPRs.
  uint32_t vgpr_spill_count;
  // The most work-items in a workgroup.
  uint32_t max_flat_workgroup_size;
  // The one workgroup size that is allowed, or zeros.
  uint32_t reqd_workgroup_size[3];
  // The likely workgroup size, or zeros.
  uint32_t workgroup_size_hint[3];
  // Workgroups in a cluster, or zeros.
  uint32_t cluster_dims[3];
  // Arguments, hidden ones included.
  uint32_t argument_count;
  // The stack may outgrow `private_segment_fixed_size`.
  bool uses_dynamic_stack;
  // A workgroup may span two compute units.
  bool workgroup_processor_mode;
  // The grid must be a whole number of workgroups.
  bool uniform_work_group_size;
  // Zero.
  uint64_t reserved[8];
} rj_code_metadata_t;

// What a patcher is made with. Only `struct_size` needs setting.
typedef struct rj_patch_options_t {
  // `sizeof(rj_patch_options_t)`.
  size_t struct_size;
  // The most sites, or 0 for one at each instruction.
  uint32_t max_sites;
  // The most inserts, or 0 for 64.
  uint32_t max_inserts;
  // The most 32-bit words of all inserts, or 0 for 4,096. A probe's argument takes three.
  uint32_t max_words;
  // The scratch for each work-item that a kernel with a dynamic stack keeps for itself, or 0 for
  // 16 KiB. What a patch saves lies below the stack, so a dispatch may give it more.
  uint32_t dynamic_stack_bytes;
} rj_patch_options_t;

// A basic block. A call does not end one.
typedef struct rj_patch_block_t {
  // Its first instruction's address.
  uint64_t address;
  // Its bytes.
  uint64_t size;
  // Where its kernel or function starts.
  uint64_t function;
  // The block behind it, or 0 if that cannot run next.
  uint64_t next;
  // The block that its last instruction branches to, or 0.
  uint64_t branch_target;
  // Its instructions.
  uint64_t instruction_count;
  // Zero.
  uint64_t reserved[4];
} rj_patch_block_t;

// A set of registers.
typedef struct rj_code_register_set_t {
  // Register n is bit `n % 64` of word `n / 64`. The bits that name no register are zero.
  uint64_t words[24];
} rj_code_register_set_t;

// Code that a patcher can put at any number of sites.
typedef uint32_t rj_patch_insert_t;

// What a probe can be passed.
typedef uint32_t rj_patch_argument_kind_t;

// A probe's argument.
typedef struct rj_patch_argument_t {
  // What it is.
  rj_patch_argument_kind_t kind;
  // Zero.
  uint32_t reserved;
  // For the kinds that have one.
  uint64_t value;
} rj_patch_argument_t;

// The call of a function in another code object.
typedef struct rj_patch_probe_t {
  // `sizeof(rj_patch_probe_t)`.
  size_t struct_size;
  // The linked object, all of which is copied in. A patcher takes up to 8 different ones.
  const struct rj_code_object_t *object;
  // The function's symbol.
  const char *name;
  // Its length.
  size_t name_size;
  // The arguments, of up to 30 words together. Null stands for those of `RJ_PROBE`.
  const struct rj_patch_argument_t *arguments;
  // Their number.
  size_t argument_count;
  // One lane's stack, or 0 for the sum of the frames that the object states.
  uint32_t stack_bytes;
  // If 1, it runs with every lane on. If 0, it runs with the site's, and not at all with none.
  uint32_t all_lanes;
} rj_patch_probe_t;

// A kernel's resources in the output. Its descriptor and metadata say the same.
typedef struct rj_patch_kernel_t {
  // The scratch for each work-item. A dispatch must ask for at least this much.
  uint32_t scratch_bytes;
  // How much of that the patch added.
  uint32_t added_scratch_bytes;
  // The VGPRs and AGPRs that a wave is given.
  uint32_t vgpr_count;
  // The most work-items of a workgroup that fits a compute unit with these.
  uint32_t max_workgroup_size;
  // Zero.
  uint64_t reserved[4];
} rj_patch_kernel_t;

// Where an insert goes, at an instruction.
typedef uint32_t rj_patch_place_t;

// A kind of site. All but entries are before instructions.
typedef uint32_t rj_patch_select_t;

// Many sites.
typedef struct rj_patch_selection_t {
  // `sizeof(rj_patch_selection_t)`.
  size_t struct_size;
  // Which instructions.
  rj_patch_select_t kind;
  // What goes there.
  rj_patch_insert_t insert;
  // A mnemonic in which `*` is any text and `?` any letter.
  const char *pattern;
  // Its length.
  size_t pattern_size;
  // A kernel's symbol, to take only that kernel and the functions that it may call.
  const char *kernel;
  // Its length, or 0 for all code.
  size_t kernel_size;
} rj_patch_selection_t;

// A site.
typedef struct rj_patch_site_t {
  // The instruction's address in the input.
  uint64_t address;
  // Where the inserted code starts in the output, or 0 until `rj_patch_measure` or `rj_patch_write`.
  uint64_t new_address;
  // Its bytes, with all that saves and restores, from then on.
  uint64_t size;
  // Where at the instruction.
  rj_patch_place_t place;
  // What.
  rj_patch_insert_t insert;
  // Zero.
  uint64_t reserved[4];
} rj_patch_site_t;

// A value of your own for a constant.
typedef struct rj_timing_setting_t {
  // The constant's name.
  const char *name;
  // The length of that.
  size_t name_size;
  // The value.
  double value;
} rj_timing_setting_t;

// What a timer is made with. Only `struct_size` needs setting.
typedef struct rj_timing_options_t {
  // `sizeof(rj_timing_options_t)`.
  size_t struct_size;
  // The preset whose constants it has, as for `rj_vm_preset_find`. It must have the VM's target. If
  // this is empty, it is the first with the VM's topology, or else with its target.
  const char *product;
  // The length of that name.
  size_t product_size;
  // Values in place of some of those constants.
  const struct rj_timing_setting_t *settings;
  // How many there are.
  size_t setting_count;
  // The instructions and cache lines of a dispatch that are replayed, or 0 for the default. What a
  // longer one takes is extrapolated. The storage grows with it.
  uint64_t sample;
  // A sum of `ROCJITSU_TIMING_OPTION_*`.
  uint32_t flags;
  // The kernels that the results have room for, or 0 for the default.
  uint32_t max_kernels;
  // The same for dispatches. Later ones still add to their kernels.
  uint32_t max_dispatches;
  // The same for instructions.
  uint32_t max_instructions;
  // Where the results go, or null to keep them in the storage, which `rj_timing_init` then has to zero
  // room in. These are zeros at a multiple of 8, as many as `rj_timing_results_size` gives, and are
  // touched as they are used. They may be a mapped file, which is whole however the process ends.
  void *results;
  // Their size.
  size_t results_size;
} rj_timing_options_t;

// The way that a copy goes.
typedef uint32_t rj_timing_copy_kind_t;

// A view of a timer's results.
typedef struct rj_timing_estimates_t {
  // Private.
  uint64_t opaque[8];
} rj_timing_estimates_t;

// What some results hold, and the GPU that they are of.
typedef struct rj_timing_info_t {
  // The name of the preset whose constants were used. It is static.
  struct rj_code_string_t product;
  // The kernels that are listed.
  uint64_t kernels;
  // The same for dispatches.
  uint64_t dispatches;
  // The same for instructions.
  uint64_t instructions;
  // The dispatches for which the list had no room. Their kernels have them.
  uint64_t unlisted_dispatches;
  // Those that are in no total, because they faulted or were abandoned, or the other lists were full.
  uint64_t unestimated_dispatches;
  // The size of the sample.
  uint64_t sample;
  // The shader clock.
  double clock_mhz;
  // For each `ROCJITSU_TIMING_PRECISION_*`, the most operations of the vector ALUs in a nanosecond.
  double peak_vector_operations[12];
  // The same for matrix instructions, or 0 if it has none.
  double peak_matrix_operations[12];
  // For each `ROCJITSU_TIMING_LEVEL_*`, the most bytes in a nanosecond, or 0 if it lacks that.
  double peak_bytes[8];
  // The same for LDS.
  double peak_lds_bytes;
  // Some constants are not the product's.
  bool is_overridden;
  // Zero.
  uint64_t reserved[7];
} rj_timing_info_t;

// What keeps a compute unit from holding more workgroups.
typedef uint32_t rj_timing_limit_t;

// How a dispatch fits on the GPU.
typedef struct rj_timing_shape_t {
  // The workgroups along each axis.
  uint32_t grid[3];
  // The work-items of one along each axis.
  uint32_t workgroup_size[3];
  // A workgroup's LDS.
  uint32_t lds_bytes;
  // A lane's scratch.
  uint32_t scratch_bytes;
  // A lane's VGPRs and AGPRs.
  uint32_t vgprs;
  // The compute units that it may use.
  uint32_t cus;
  // The workgroups that those can hold at once.
  uint32_t resident_workgroups;
  // The waves that a SIMD then has, at most.
  uint32_t waves_per_simd;
  // The most that it could have with any kernel.
  uint32_t max_waves_per_simd;
  // What keeps it from having more.
  rj_timing_limit_t limit;
  // Zero.
  uint32_t reserved[4];
} rj_timing_shape_t;

// The requests that have come to one level. Each is for one of its lines, or a part of one.
typedef struct rj_timing_requests_t {
  // Reads.
  uint64_t reads;
  // Those whose line was there, or already on its way.
  uint64_t read_hits;
  // Writes and atomics.
  uint64_t writes;
  // Those whose line was there. It is 0 at a level that passes all writes on.
  uint64_t write_hits;
  // What the level has sent up.
  uint64_t bytes_read;
  // What it has been sent.
  uint64_t bytes_written;
  // Zero.
  uint64_t reserved[2];
} rj_timing_requests_t;

// What the time of a dispatch can go to. All but the first two are units with a peak rate.
typedef uint32_t rj_timing_bound_t;

// The sums over one dispatch or several. Where a dispatch was sampled they are scaled to the whole of
// it, and `executions` and the operations are still exact.
typedef struct rj_timing_totals_t {
  // The dispatches.
  uint64_t dispatches;
  // Their time in a stream of launches.
  uint64_t ns;
  // The same in cycles of the shader clock.
  uint64_t cycles;
  // The part of `ns` that an empty kernel would take too.
  uint64_t launch_ns;
  // For each `ROCJITSU_TIMING_BOUND_*`, the `ns` of the dispatches that it bounds.
  uint64_t bound_ns[16];
  // For each `ROCJITSU_TIMING_BOUND_*` that is a unit, the cycles that its work takes at the whole GPU's peak rate.
  uint64_t busy_cycles[16];
  // For each `ROCJITSU_TIMING_PRECISION_*`, the operations of the vector ALUs. A multiply-add is two.
  uint64_t vector_operations[12];
  // The same for matrix instructions.
  uint64_t matrix_operations[12];
  // For each `ROCJITSU_TIMING_LEVEL_*`.
  struct rj_timing_requests_t requests[8];
  // What lanes have moved to or from global memory, with scalar loads.
  uint64_t global_bytes;
  // The same for LDS.
  uint64_t lds_bytes;
  // The same for scratch, which is where spills go.
  uint64_t scratch_bytes;
  // The cycles for which waves were resident, summed.
  uint64_t wave_cycles;
  // The same if every slot for a wave had been in use from the first wave's start to the last's end.
  uint64_t slot_cycles;
  // The cycles for which compute units had a wave, summed.
  uint64_t active_cu_cycles;
  // The same if all had had one for that whole time.
  uint64_t cu_cycles;
  // For each `ROCJITSU_TIMING_STALL_*`, its part of `wave_cycles`.
  uint64_t stalls[12];
  // The instructions that waves have run.
  uint64_t executions;
  // Those that were replayed. If that is fewer, the rest is extrapolated.
  uint64_t sampled_executions;
  // What bounds most of the time.
  rj_timing_bound_t bound;
  // Zero.
  uint64_t reserved[16];
} rj_timing_totals_t;

// All dispatches of one kernel.
typedef struct rj_timing_kernel_t {
  // The address of its descriptor.
  uint64_t kernel_object;
  // The time of its longest dispatch.
  uint64_t longest_ns;
  // The grid and occupancy of that.
  struct rj_timing_shape_t shape;
  // What they have cost.
  struct rj_timing_totals_t totals;
  // Zero.
  uint64_t reserved[4];
} rj_timing_kernel_t;

// One dispatch.
typedef struct rj_timing_dispatch_t {
  // The address of its kernel's descriptor.
  uint64_t kernel_object;
  // Its queue. Queues are numbered from 0, as each gets its first dispatch.
  uint64_t queue;
  // When it starts on the model's clock. The dispatches of a GPU do not overlap.
  uint64_t start_ns;
  // Its grid and occupancy.
  struct rj_timing_shape_t shape;
  // What it has cost.
  struct rj_timing_totals_t totals;
  // Zero.
  uint64_t reserved[4];
} rj_timing_dispatch_t;

// What the executions of an instruction have cost.
typedef struct rj_timing_inst_cost_t {
  // Its share of the kernel's time apart from launches, in picoseconds. That goes by `wave_cycles`.
  uint64_t picoseconds;
  // The cycles that waves have spent at it, summed.
  uint64_t wave_cycles;
  // For each `ROCJITSU_TIMING_STALL_*`, its part of those.
  uint64_t stalls[12];
  // For an access, the cycles that later instructions have stalled until it was done.
  uint64_t awaited_cycles;
  // The cycles for which it has held its unit. For vector memory that is the L1.
  uint64_t unit_cycles;
  // The part of those that a contiguous access to memory or LDS would not have needed.
  uint64_t excess_cycles;
  // The lines that it has asked its first cache for.
  uint64_t lines;
  // The fewest lines that could have held the same bytes.
  uint64_t least_lines;
  // The requests that it has caused at L2.
  uint64_t l2_requests;
  // Those that missed there.
  uint64_t l2_misses;
  // What it has moved to or from scratch.
  uint64_t scratch_bytes;
  // Zero.
  uint64_t reserved[8];
} rj_timing_inst_cost_t;

// One instruction in the dispatches of one kernel. It may have several records, which add up.
typedef struct rj_timing_inst_t {
  // The address of the kernel's descriptor.
  uint64_t kernel_object;
  // Its address.
  uint64_t pc;
  // What it has cost.
  struct rj_timing_inst_cost_t cost;
} rj_timing_inst_t;

// One constant of the model, as a product has it. Its strings are static.
typedef struct rj_timing_parameter_t {
  // Its name, such as "clock_mhz".
  struct rj_code_string_t name;
  // What it means.
  struct rj_code_string_t meaning;
  // Its unit.
  struct rj_code_string_t unit;
  // Where the product's value comes from.
  struct rj_code_string_t source;
  // That value.
  double value;
  // The least that it can be set to.
  double least;
  // The most.
  double most;
  // Zero.
  uint64_t reserved[5];
} rj_timing_parameter_t;

// What to make.
typedef struct rj_translate_options_t {
  // `sizeof(rj_translate_options_t)`.
  size_t struct_size;
  // The target.
  struct rj_code_target_id_t to;
  // If 1, kernels that are refused are left out. If 0, they fail the whole.
  uint32_t partial;
  // Zero.
  uint32_t reserved;
} rj_translate_options_t;

// A kernel that cannot be translated.
typedef struct rj_translate_refusal_t {
  // Its name, without `.kd`.
  struct rj_code_string_t kernel;
  // Why, in a static string.
  const char *reason;
  // The address in the input that is to blame, or 0 if a resource is.
  uint64_t address;
  // What it needs of that resource: bytes of LDS, or work-items in a workgroup.
  uint32_t needed;
  // What the target has of it.
  uint32_t limit;
  // The instruction at the address.
  struct rj_code_inst_t inst;
  // False if there is none.
  bool has_inst;
  // Zero.
  uint64_t reserved[4];
} rj_translate_refusal_t;

// What a VM is debugged with. Only `struct_size` needs setting.
typedef struct rj_debug_options_t {
  // `sizeof(rj_debug_options_t)`.
  size_t struct_size;
  // The most breakpoints at once, or 0 for 4,096.
  uint32_t max_breakpoints;
  // The most watchpoints at once, or 0 for 256.
  uint32_t max_watchpoints;
  // A sum of `ROCJITSU_DEBUG_OPTION_*`.
  uint32_t flags;
  // Zero.
  uint32_t reserved;
} rj_debug_options_t;

// Why a VM has stopped. Unless it says otherwise, a wave is about to run an instruction.
typedef uint32_t rj_debug_cause_t;

// Names a queue. It is never 0, and never names a later queue.
typedef uint64_t rj_vm_queue_t;

// Names a wave for as long as it lives.
typedef struct rj_vm_wave_t {
  // Its dispatch's queue.
  rj_vm_queue_t queue;
  // Its workgroup's place in the order of admission.
  uint64_t workgroup;
  // Its place in the workgroup.
  uint32_t wave;
  // Zero.
  uint32_t reserved;
} rj_vm_wave_t;

// What went wrong on the GPU. Later releases may add causes.
typedef uint32_t rj_vm_fault_cause_t;

// A fault. It ends its dispatch and stops its queue; the rest of the VM goes on.
typedef struct rj_vm_fault_t {
  // What went wrong.
  rj_vm_fault_cause_t cause;
  // The workgroup's id.
  uint32_t workgroup[3];
  // The wave's place in its workgroup, or `ROCJITSU_VM_NO_INDEX` if the packet was at fault.
  uint32_t wave;
  // The lane, or `ROCJITSU_VM_NO_INDEX`.
  uint32_t lane;
  // The instruction's address, or 0 if the packet was at fault.
  uint64_t pc;
  // The address that was accessed or jumped to.
  uint64_t address;
  // The queue that stopped.
  rj_vm_queue_t queue;
  // The packet's index in that queue.
  uint64_t packet;
  // The address of the kernel's descriptor, or 0 if no dispatch had started.
  uint64_t kernel_object;
  // The addresses of the calls that the wave was in, the innermost first, and then zeros.
  uint64_t callers[6];
  // Zero.
  uint64_t reserved[2];
  // The fault for people, with the instruction's text: one line that ends in a NUL.
  char message[384];
} rj_vm_fault_t;

// Where and why a VM has stopped.
typedef struct rj_debug_stop_t {
  // Why.
  rj_debug_cause_t cause;
  // The id of the watchpoint that is met.
  uint32_t watchpoint;
  // The lanes that access its bytes. A scalar instruction has none.
  uint64_t lanes;
  // The dispatch's position: the instructions that it has run, and one for each wave that was preferred.
  uint64_t position;
  // The wave. Its `queue` is the dispatch's even if there is none.
  struct rj_vm_wave_t wave;
  // There is one.
  bool has_wave;
  // The watchpoint's bytes are written, and not only read.
  bool is_write;
  // Zero.
  uint64_t reserved[4];
  // The fault that `ROCJITSU_DEBUG_CAUSE_FAULT` reports.
  struct rj_vm_fault_t fault;
} rj_debug_stop_t;

// One of the memories.
typedef uint32_t rj_debug_space_t;

// An address in one of them.
typedef struct rj_debug_place_t {
  // In LDS and scratch it counts from their start.
  uint64_t address;
  // Which.
  rj_debug_space_t space;
  // The lane whose scratch it is.
  uint32_t lane;
  // The wave whose LDS or scratch it is.
  struct rj_vm_wave_t wave;
} rj_debug_place_t;

// Bytes whose accesses stop the VM, before they are made.
typedef struct rj_debug_watchpoint_t {
  // The first byte.
  struct rj_debug_place_t place;
  // How many there are.
  uint64_t size;
  // Your name for it. Those that one instruction meets stop in this order.
  uint32_t id;
  // Loads and atomics stop.
  bool stops_reads;
  // Stores and atomics stop, even if they change nothing.
  bool stops_writes;
} rj_debug_watchpoint_t;

// The instructions of one wave at which the VM stops.
typedef struct rj_debug_stepping_t {
  // The wave.
  struct rj_vm_wave_t wave;
  // It does not stop until it has run so many instructions. For one step, add 1 to its `executed`.
  uint64_t from;
  // Nor from this address up to `end`.
  uint64_t start;
  // The address after those.
  uint64_t end;
  // Nor while it is in more calls than this.
  uint32_t depth;
} rj_debug_stepping_t;

// A call that has not returned.
typedef struct rj_debug_call_t {
  // The address of its instruction.
  uint64_t pc;
  // The lanes that made it.
  uint64_t exec;
  // What s32 held, which is where the callee's frame starts.
  uint32_t stack_pointer;
  // What s33 held, which is the caller's frame if that has one.
  uint32_t frame_pointer;
} rj_debug_call_t;

// What a worker compiles.
typedef uint32_t rj_vm_jit_policy_t;

// Some compiled code, for a profiler of the host to name.
typedef struct rj_vm_compiled_code_t {
  // Each has a higher number than those before it.
  uint64_t number;
  // The address of its kernel's descriptor.
  uint64_t kernel_object;
  // Where it is, in the executable mapping.
  const void *start;
  // Its size.
  size_t size;
} rj_vm_compiled_code_t;

// What a worker's JIT has done.
typedef struct rj_vm_jit_info_t {
  // The regions that it has compiled. A region is the part of a kernel that has run.
  uint64_t traces;
  // How often its memory has been full, so that the oldest code began to be dropped.
  uint64_t flushes;
  // The instructions that it has run as compiled code.
  uint64_t instructions;
  // Zero.
  uint64_t reserved[5];
} rj_vm_jit_info_t;

// A kernel to launch. It borrows nothing and may be copied. `rj_vm_kernel_find` fills it; for a
// descriptor of your own, zero it and set `kernel_object`.
typedef struct rj_vm_kernel_t {
  // The GPU address of the kernel's descriptor.
  uint64_t kernel_object;
  // The bytes of explicit arguments that a launch must give.
  uint32_t arguments_size;
  // Where the hidden arguments go, and what else its metadata requires of a launch.
  uint16_t opaque[58];
} rj_vm_kernel_t;

// One kernel dispatch.
typedef struct rj_vm_launch_t {
  // `sizeof(rj_vm_launch_t)`.
  size_t struct_size;
  // The kernel.
  struct rj_vm_kernel_t kernel;
  // The grid's size in work-items, not in workgroups. 0 in y or z means 1.
  uint32_t grid_size[3];
  // A workgroup's size in work-items. 0 in y or z means 1.
  uint32_t workgroup_size[3];
  // A workgroup's LDS beyond the kernel's static size.
  uint32_t dynamic_lds_bytes;
  // A work-item's scratch beyond the kernel's static size. 0 gives 4,096 bytes to a kernel that
  // uses a dynamic stack.
  uint32_t stack_bytes;
  // The explicit arguments, laid out as the members of a C struct. They are copied.
  const void *arguments;
  // Their size. With the hidden ones, they may take 8,192 bytes.
  size_t arguments_size;
  // A cluster's size in workgroups, on gfx1250 and gfx1251. It has at most 16, and divides the grid.
  // 0 means the size that the kernel's metadata requires, or else 1.
  uint32_t cluster_size[3];
  // 0.
  uint32_t reserved;
} rj_vm_launch_t;

// Why a worker stopped.
typedef uint32_t rj_vm_activity_t;

// How a worker's call ended.
typedef struct rj_vm_result_t {
  // Why it returned.
  rj_vm_activity_t activity;
  // Zero.
  uint32_t reserved[7];
  // The bytes that `ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE` asks for, or 0.
  size_t storage_needed;
  // The fault that `ROCJITSU_VM_ACTIVITY_FAULTED` reports.
  struct rj_vm_fault_t fault;
} rj_vm_result_t;

// The host instructions that a VM computes with. All give the same bits.
typedef uint32_t rj_vm_backend_t;

// The shape of a GPU, with at most 32 XCDs and 1,024 compute units. If all counts are 0, it is
// that of the target's preset.
typedef struct rj_vm_topology_t {
  // The processor.
  rj_code_target_t target;
  // Dies, each with a command processor.
  uint32_t xcds;
  // Shader engines in an XCD.
  uint32_t engines_per_xcd;
  // Compute units in a shader engine.
  uint32_t cus_per_engine;
  // How many compute units take work, or 0 for all.
  uint32_t enabled_cus;
  // Zero.
  uint32_t reserved[3];
} rj_vm_topology_t;

// Something that a sleeping thread may be waiting for. Ignore those that you do not know.
typedef uint32_t rj_vm_event_t;

// What a VM is made with. Only `struct_size` and `topology.target` need setting.
typedef struct rj_vm_options_t {
  // `sizeof(rj_vm_options_t)`.
  size_t struct_size;
  // The GPU.
  struct rj_vm_topology_t topology;
  // The most regions that can be mapped at once, or 0 for 4,096.
  uint32_t max_regions;
  // The most queues, launches included, or 0 for 64. At most 65,536.
  uint32_t max_queues;
  // Room for the registers, LDS and scratch of resident workgroups, or 0 for 64 MiB.
  size_t workgroup_bytes;
  // The back end.
  rj_vm_backend_t backend;
  // Unless 0, shuffles the order of workgroups and waves. With one worker, a seed always gives the same.
  uint32_t shuffle_seed;
  // The first argument of the callbacks. Several workers may be in them at once.
  void *context;
  // Gives the time in nanoseconds, and must not call the VM. If null, an instruction takes one.
  uint64_t (*clock)(void *context);
  // Is told of each event, unless null. It may call the VM, but not wait for it or use a worker.
  void (*notify)(void *context, rj_vm_event_t event, uint64_t value);
  // The high half of a 64-bit seed, of which `shuffle_seed` is the low half.
  uint32_t shuffle_seed_high;
  // A sum of `ROCJITSU_VM_OPTION_*`.
  uint32_t flags;
  // The rate of `s_memtime` and of the cycle counter, or 0 for 1,000.
  uint32_t clock_mhz;
  // Zero.
  uint32_t reserved;
} rj_vm_options_t;

// A VM's settings and totals.
typedef struct rj_vm_info_t {
  // The GPU, with every count filled in.
  struct rj_vm_topology_t topology;
  // Instructions executed, each counted once a wave.
  uint64_t instructions;
  // The back end in use.
  rj_vm_backend_t backend;
  // Zero.
  uint32_t reserved[13];
} rj_vm_info_t;

// GPU addresses and the host bytes behind them.
typedef struct rj_vm_region_t {
  // The first GPU address.
  uint64_t address;
  // The first host byte.
  void *host;
  // The length in bytes.
  size_t size;
  // What kernels may do with it.
  rj_vm_access_t access;
  // Zero.
  uint32_t reserved[5];
} rj_vm_region_t;

// Where a queue is in GPU memory, and where its work runs. The ring and both indices must be
// 8-aligned, readable and writable.
//
// There is no doorbell: a worker takes a packet once the write index has passed it and its header
// is valid. A signal's handle is the GPU address of an `amd_signal_t`, with the value at byte 8.
typedef struct rj_vm_queue_options_t {
  // `sizeof(rj_vm_queue_options_t)`.
  size_t struct_size;
  // The ring of 64-byte AQL packets.
  uint64_t ring_address;
  // The `uint64_t` that the VM advances as packets finish.
  uint64_t read_index_address;
  // The `uint64_t` that you advance.
  uint64_t write_index_address;
  // What kernels get as their queue pointer. It may be 0.
  uint64_t queue_address;
  // The packets in the ring, a power of two.
  uint32_t packets;
  // A sum of `ROCJITSU_VM_QUEUE_*`.
  uint32_t flags;
  // The XCD, with `ROCJITSU_VM_QUEUE_BIND_XCD`.
  uint32_t xcd;
  // Added to the x id of every workgroup.
  uint32_t workgroup_id_offset;
} rj_vm_queue_options_t;

// How a queue is doing.
typedef struct rj_vm_queue_info_t {
  // The packets that have finished.
  uint64_t packets_done;
  // The running dispatch's kernel object, or 0.
  uint64_t kernel_object;
  // The running dispatch's workgroups, or 0 if none is running.
  uint64_t workgroups;
  // Those of them that have finished.
  uint64_t workgroups_done;
  // Zero.
  uint64_t reserved[4];
  // The fault that stopped the queue. Its cause is `ROCJITSU_VM_FAULT_NONE` if none has.
  struct rj_vm_fault_t fault;
} rj_vm_queue_info_t;

// A dispatch that is running under a debugger.
typedef struct rj_debug_dispatch_t {
  // The address of its kernel's descriptor.
  uint64_t kernel_object;
  // The address at which its waves start.
  uint64_t entry;
  // The address of its arguments.
  uint64_t kernargs;
  // See `rj_debug_stop_t`.
  uint64_t position;
  // The workgroups that have finished.
  uint64_t finished_workgroups;
  // Its workgroups along each axis.
  uint32_t workgroups[3];
  // The size of those that are not at a far edge.
  uint32_t workgroup_size[3];
  // It is being replayed, and all this is of the past.
  bool is_replay;
  // It is recorded, and all that it has written had room.
  bool can_replay;
  // Zero.
  uint64_t reserved[6];
} rj_debug_dispatch_t;

// A product that the simulator knows. Its strings are static.
typedef struct rj_vm_preset_t {
  // The short name, such as "mi350x".
  struct rj_code_string_t name;
  // The name that it is sold under.
  struct rj_code_string_t product;
  // The product's memory. A VM has what you map.
  uint64_t memory_bytes;
  // Its shape.
  struct rj_vm_topology_t topology;
  // Its peak shader clock.
  uint32_t clock_mhz;
  // Its memory clock, as the driver reports it.
  uint32_t memory_mhz;
  // The width of its memory bus.
  uint32_t bus_bits;
  // The vector cache of a compute unit.
  uint32_t l1_kib;
  // The L2 cache of an XCD.
  uint32_t l2_kib;
  // The cache in front of memory, or 0.
  uint32_t l3_kib;
  // Zero.
  uint64_t reserved[1];
} rj_vm_preset_t;

// The state of an XCD, an engine or a compute unit, and what it has done since the VM was made.
typedef struct rj_vm_counts_t {
  // Its enabled compute units.
  uint32_t cus;
  // Those of them that hold a workgroup. The others are halted.
  uint32_t active_cus;
  // Workgroups that have started and not ended.
  uint64_t resident_workgroups;
  // Workgroups that have finished.
  uint64_t workgroups;
  // The waves of those.
  uint64_t waves;
  // Instructions executed, each counted once a wave.
  uint64_t instructions;
  // Zero.
  uint64_t reserved[7];
} rj_vm_counts_t;

// A compute unit.
typedef struct rj_vm_cu_t {
  // Its XCD.
  uint32_t xcd;
  // Its engine within the XCD.
  uint32_t engine;
  // Its place within the engine.
  uint32_t cu;
  // Zero.
  uint32_t reserved;
  // Its state and counts.
  struct rj_vm_counts_t counts;
} rj_vm_cu_t;

// What a watch has seen of a wave.
typedef uint32_t rj_vm_motion_t;

// A wave that is waiting for its turn.
typedef struct rj_vm_wave_info_t {
  // Which.
  struct rj_vm_wave_t id;
  // The address of its kernel's descriptor.
  uint64_t kernel_object;
  // Its next instruction.
  uint64_t pc;
  // Its last load or atomic during the watch, or 0.
  uint64_t poll_pc;
  // The address that this accessed.
  uint64_t poll_address;
  // Its workgroup's id.
  uint32_t workgroup[3];
  // Its lanes, active or not.
  uint32_t wave_size;
  // What the watch has seen.
  rj_vm_motion_t motion;
  // `poll_address` is in LDS.
  bool polls_lds;
  // It waits for the barrier before `pc`.
  bool is_at_barrier;
  // More workgroups of its dispatch may yet start beside those that are resident.
  bool dispatch_has_room;
  // Under a debugger, the instructions that it has run.
  uint64_t executed;
  // Zero.
  uint64_t reserved[5];
} rj_vm_wave_info_t;

// What a worker has decoded.
typedef struct rj_vm_worker_info_t {
  // The blocks of instructions that it has decoded, counting each time.
  uint64_t decoded_blocks;
  // One kernel has overflowed its storage. A worker with more would run that much faster.
  bool is_cramped;
  // Zero.
  uint64_t reserved[6];
} rj_vm_worker_info_t;

// Bytes of the host's, which kernels see at the host's own addresses.
typedef struct rj_vm_host_pages_t {
  // The first byte.
  uint64_t address;
  // How many there are.
  uint64_t size;
  // Kernels may write them too.
  bool is_writable;
} rj_vm_host_pages_t;

// Describes the host's pages around `address`, or leaves `pages` empty for a fault. It must not call the VM.
typedef void (*rj_vm_page_fault_handler_t)(void *context,
                                           uint64_t address,
                                           struct rj_vm_host_pages_t *pages);

// A register with a name. A 64-bit operand names its low half.
typedef uint32_t rj_code_special_t;

// A part of the memory system.
typedef uint32_t rj_timing_level_t;

// Why a wave does not issue its instruction.
typedef uint32_t rj_timing_stall_t;

// The type of the operands of arithmetic.
typedef uint32_t rj_timing_precision_t;

// Accesses outside a region's exact bytes, LDS or scratch, and misaligned atomics.
#define ROCJITSU_CHECK_KIND_MEMORY 1

// Accesses to LDS or memory that nothing orders.
#define ROCJITSU_CHECK_KIND_RACE 2

// Uses of a register or of LDS before the wait for its load.
#define ROCJITSU_CHECK_KIND_WAIT 4

// Uses of what nothing has written: registers, LDS, scratch, or memory from `rj_check_memory_map_*`.
#define ROCJITSU_CHECK_KIND_INIT 8

// Waves of a workgroup that meet at different barriers.
#define ROCJITSU_CHECK_KIND_SYNC 16

// Instructions that lack the wait states between them that the hardware needs.
#define ROCJITSU_CHECK_KIND_HAZARD 32

// All six.
#define ROCJITSU_CHECK_KIND_ALL 63

// No region allows the access at the address.
#define ROCJITSU_CHECK_PROBLEM_OUTSIDE_MEMORY 1

// The address is past the end of LDS.
#define ROCJITSU_CHECK_PROBLEM_OUTSIDE_LDS 2

// The address is past the end of the lane's scratch.
#define ROCJITSU_CHECK_PROBLEM_OUTSIDE_SCRATCH 3

// The address is no multiple of the atomic's size.
#define ROCJITSU_CHECK_PROBLEM_MISALIGNED_ATOMIC 4

// The second location, in another wave, accessed the address of LDS before.
#define ROCJITSU_CHECK_PROBLEM_RACE 5

// The load at the second location may not have written the register yet.
#define ROCJITSU_CHECK_PROBLEM_PENDING_REGISTER 6

// The load at the second location may not have written the address of LDS yet.
#define ROCJITSU_CHECK_PROBLEM_PENDING_LDS 7

// A value comes from the address, which nothing had written.
#define ROCJITSU_CHECK_PROBLEM_UNWRITTEN_MEMORY 8

// A value comes from the address of LDS, which nothing had written.
#define ROCJITSU_CHECK_PROBLEM_UNWRITTEN_LDS 9

// The locations are barriers that waves of one workgroup met at.
#define ROCJITSU_CHECK_PROBLEM_DIFFERENT_BARRIERS 10

// A value comes from the address of the lane's scratch, which nothing had written.
#define ROCJITSU_CHECK_PROBLEM_UNWRITTEN_SCRATCH 11

// A value comes from the register, which nothing had written.
#define ROCJITSU_CHECK_PROBLEM_UNWRITTEN_REGISTER 12

// A value comes from a lane that was not active.
#define ROCJITSU_CHECK_PROBLEM_INACTIVE_LANE 13

// The second location comes too shortly before the first.
#define ROCJITSU_CHECK_PROBLEM_MISSING_WAIT_STATES 14

// The packet asks for `limit` bytes of LDS, and the kernel's descriptor needs `address`.
#define ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_LDS 15

// The same for the scratch of a lane.
#define ROCJITSU_CHECK_PROBLEM_TOO_LITTLE_SCRATCH 16

// The second location accessed the address of memory before, and nothing orders the two.
#define ROCJITSU_CHECK_PROBLEM_MEMORY_RACE 17

// `race_bytes` was too little. Races have not been looked for from here on, until nothing ran.
#define ROCJITSU_CHECK_PROBLEM_UNCHECKED 18

// No barrier, flag or signal leads from the one to the other.
#define ROCJITSU_CHECK_MISSING_ORDER 1

// Both are atomic, and the scope of one is too narrow.
#define ROCJITSU_CHECK_MISSING_ATOMIC_SCOPE 2

// A flag leads from the earlier one, but no release of enough scope came before it was set.
#define ROCJITSU_CHECK_MISSING_RELEASE 3

// No acquire of enough scope came after it was seen.
#define ROCJITSU_CHECK_MISSING_ACQUIRE 4

// Their workgroup.
#define ROCJITSU_CHECK_DISTANCE_WORKGROUP 1

// Their dispatch.
#define ROCJITSU_CHECK_DISTANCE_DISPATCH 2

// Their queue.
#define ROCJITSU_CHECK_DISTANCE_QUEUE 3

// Their GPU.
#define ROCJITSU_CHECK_DISTANCE_GPU 4

// Only the machine.
#define ROCJITSU_CHECK_DISTANCE_MACHINE 5

// It is part of an address.
#define ROCJITSU_CHECK_USE_ADDRESS 1

// It decides a branch, or which lanes are active.
#define ROCJITSU_CHECK_USE_BRANCH 2

// It reaches memory.
#define ROCJITSU_CHECK_USE_RESULT 3

// The host may see the flags that kernels set in it, and set some while they run.
#define ROCJITSU_CHECK_MEMORY_HOST_VISIBLE 0

// The host leaves it alone while kernels run.
#define ROCJITSU_CHECK_MEMORY_DEVICE 1

// The host sees it, and no cache holds it, so it needs no write-back or invalidation.
#define ROCJITSU_CHECK_MEMORY_UNCACHED 2

// It has read the signal's value or the flag at the address, and so comes after whoever set that.
#define ROCJITSU_CHECK_STEP_ACQUIRE 1

// It is about to write one.
#define ROCJITSU_CHECK_STEP_RELEASE 2

// The host is about to hand the VM the packet at the address. That then comes after only what the host
// has acquired. Any other packet comes after all that had ended when it started.
#define ROCJITSU_CHECK_STEP_SUBMIT 3

// The copy reads the bytes at the address.
#define ROCJITSU_CHECK_STEP_READ 4

// It writes them.
#define ROCJITSU_CHECK_STEP_WRITE 5

// Granules of VGPRs, less one.
#define ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT 98310

// Granules of 8 SGPRs, less one.
#define ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT 99844

// The wave's first priority.
#define ROCJITSU_CODE_FIELD_RSRC1_PRIORITY 100866

// 0 to nearest even, 1 up, 2 down, 3 to zero.
#define ROCJITSU_CODE_FIELD_RSRC1_FLOAT_ROUND_MODE_32 101378

// The same for 16- and 64-bit floats.
#define ROCJITSU_CODE_FIELD_RSRC1_FLOAT_ROUND_MODE_16_64 101890

// Bit 0 keeps denormal sources, and bit 1 denormal results.
#define ROCJITSU_CODE_FIELD_RSRC1_FLOAT_DENORM_MODE_32 102402

// The same for 16- and 64-bit floats.
#define ROCJITSU_CODE_FIELD_RSRC1_FLOAT_DENORM_MODE_16_64 102914

// The wave starts in privileged mode.
#define ROCJITSU_CODE_FIELD_RSRC1_PRIV 103425

// Clamping turns NaN into 0. From gfx12 on this is `WG_RR_EN`.
#define ROCJITSU_CODE_FIELD_RSRC1_ENABLE_DX10_CLAMP 103681

// Single stepping.
#define ROCJITSU_CODE_FIELD_RSRC1_DEBUG_MODE 103937

// Signalling NaNs are quieted. From gfx12 on this is `DISABLE_PERF`.
#define ROCJITSU_CODE_FIELD_RSRC1_ENABLE_IEEE_MODE 104193

// One workgroup a compute unit.
#define ROCJITSU_CODE_FIELD_RSRC1_BULKY 104449

// A flag for debuggers.
#define ROCJITSU_CODE_FIELD_RSRC1_CDBG_USER 104705

// 16-bit results that overflow saturate.
#define ROCJITSU_CODE_FIELD_RSRC1_FP16_OVFL 104961

// Scratch accesses are non-volatile (gfx125x).
#define ROCJITSU_CODE_FIELD_RSRC1_FLAT_SCRATCH_IS_NV 105217

// A workgroup may span two compute units (RDNA).
#define ROCJITSU_CODE_FIELD_RSRC1_WGP_MODE 105729

// Loads and samples return in order (RDNA).
#define ROCJITSU_CODE_FIELD_RSRC1_MEM_ORDERED 105985

// Every wave is sure to make progress (RDNA).
#define ROCJITSU_CODE_FIELD_RSRC1_FWD_PROGRESS 106241

// The kernel has scratch.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_PRIVATE_SEGMENT 106497

// The SGPRs that come before the system SGPRs.
#define ROCJITSU_CODE_FIELD_RSRC2_USER_SGPR_COUNT 106757

// A trap handler is present. On gfx120x this is `ENABLE_DYNAMIC_VGPR`.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_TRAP_HANDLER 108033

// An SGPR gets the workgroup's X.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X 108289

// An SGPR gets the workgroup's Y.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y 108545

// An SGPR gets the workgroup's Z.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z 108801

// An SGPR gets the wave's place in its workgroup.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_INFO 109057

// The work-item ids that are set: 0 X, 1 X and Y, 2 all three.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_VGPR_WORKITEM_ID 109314

// Trap on a watched address.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_ADDRESS_WATCH 109825

// Trap on a memory violation.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_MEMORY 110081

// Filled in at dispatch; zero in a file.
#define ROCJITSU_CODE_FIELD_RSRC2_GRANULATED_LDS_SIZE 110345

// Trap on an invalid operation.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_INVALID_OPERATION 112641

// Trap on a denormal source.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_FP_DENORMAL_SOURCE 112897

// Trap on a float division by zero.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_DIVISION_BY_ZERO 113153

// Trap on overflow.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_OVERFLOW 113409

// Trap on underflow.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_UNDERFLOW 113665

// Trap on an inexact result.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_INEXACT 113921

// Trap on an integer division by zero.
#define ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_INT_DIVIDE_BY_ZERO 114177

// Granules of 4 VGPRs before the first AGPR, less one.
#define ROCJITSU_CODE_FIELD_RSRC3_ACCUM_OFFSET 90118

// A workgroup's waves may run on different compute units.
#define ROCJITSU_CODE_FIELD_RSRC3_TG_SPLIT 94209

// Granules of 8 VGPRs that the halves of a wave of 64 share (gfx10, gfx11).
#define ROCJITSU_CODE_FIELD_RSRC3_SHARED_VGPR_COUNT 90116

// Prefetch in units of 128 bytes. On gfx11 the top two bits are `TRAP_ON_START` and `_END`.
#define ROCJITSU_CODE_FIELD_RSRC3_INST_PREF_SIZE 91144

// Group launch guarantee (from gfx12 on).
#define ROCJITSU_CODE_FIELD_RSRC3_GLG_EN 93441

// Granules of 4 named barriers (gfx125x).
#define ROCJITSU_CODE_FIELD_RSRC3_NAMED_BAR_CNT 93699

// Waves allocate VGPRs as they run (gfx125x).
#define ROCJITSU_CODE_FIELD_RSRC3_ENABLE_DYNAMIC_VGPR 94465

// How memory is split between LDS and cache (gfx125x).
#define ROCJITSU_CODE_FIELD_RSRC3_TCP_SPLIT 94723

// Power throttling (gfx125x).
#define ROCJITSU_CODE_FIELD_RSRC3_ENABLE_DIDT_THROTTLE 95489

// The kernel has image instructions (from gfx11 on).
#define ROCJITSU_CODE_FIELD_RSRC3_IMAGE_OP 98049

// Four SGPRs: the buffer resource for scratch.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER 114689

// Two SGPRs: the packet's address.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_DISPATCH_PTR 114945

// Two SGPRs: the queue's address.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_QUEUE_PTR 115201

// Two SGPRs: the arguments' address.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_KERNARG_SEGMENT_PTR 115457

// Two SGPRs: the packet's index.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_DISPATCH_ID 115713

// Two SGPRs: the base for FLAT_SCRATCH.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_FLAT_SCRATCH_INIT 115969

// One SGPR: bytes of scratch for a work-item.
#define ROCJITSU_CODE_FIELD_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE 116225

// Waves have 32 lanes (RDNA).
#define ROCJITSU_CODE_FIELD_ENABLE_WAVEFRONT_SIZE32 117249

// The stack may outgrow `private_segment_fixed_size`.
#define ROCJITSU_CODE_FIELD_USES_DYNAMIC_STACK 117505

// How many dwords.
#define ROCJITSU_CODE_FIELD_KERNARG_PRELOAD_LENGTH 118791

// The first of them, in dwords.
#define ROCJITSU_CODE_FIELD_KERNARG_PRELOAD_OFFSET 120585

// A code object, for `rj_code_object_open`.
#define ROCJITSU_CODE_MEMBER_OBJECT 0

// Other device code: bitcode, SPIR-V, or an object of an unknown processor or version.
#define ROCJITSU_CODE_MEMBER_OTHER 1

// A whole bundle as a zlib stream. Decompress it for `rj_code_executable_open`.
#define ROCJITSU_CODE_MEMBER_ZLIB 2

// The same as a Zstandard frame.
#define ROCJITSU_CODE_MEMBER_ZSTD 3

// Scalar arithmetic and moves.
#define ROCJITSU_CODE_CLASS_SCALAR_ALU 0

// Scalar loads, stores, atomics, cache control and clocks.
#define ROCJITSU_CODE_CLASS_SCALAR_MEMORY 1

// Vector arithmetic and moves.
#define ROCJITSU_CODE_CLASS_VECTOR_ALU 2

// A matrix multiplication.
#define ROCJITSU_CODE_CLASS_MATRIX 3

// Flat, global, scratch, buffer and image instructions.
#define ROCJITSU_CODE_CLASS_VECTOR_MEMORY 4

// Instructions of the LDS unit, permutes too.
#define ROCJITSU_CODE_CLASS_LDS 5

// A graphics export.
#define ROCJITSU_CODE_CLASS_EXPORT 6

// An unconditional branch to a fixed place.
#define ROCJITSU_CODE_CLASS_BRANCH 7

// A branch to a fixed place that may fall through.
#define ROCJITSU_CODE_CLASS_CONDITIONAL_BRANCH 8

// A jump to an address in registers, such as a return.
#define ROCJITSU_CODE_CLASS_INDIRECT_BRANCH 9

// A jump that saves the next instruction's address.
#define ROCJITSU_CODE_CLASS_CALL 10

// The end of the wave.
#define ROCJITSU_CODE_CLASS_END 11

// A wait for outstanding memory operations.
#define ROCJITSU_CODE_CLASS_WAIT 12

// A workgroup's barrier.
#define ROCJITSU_CODE_CLASS_BARRIER 13

// Other control of the wave, such as `s_nop`, `s_sleep`, `s_trap` and messages.
#define ROCJITSU_CODE_CLASS_CONTROL 14

// SOP1.
#define ROCJITSU_CODE_ENCODING_SOP1 0

// SOP2.
#define ROCJITSU_CODE_ENCODING_SOP2 1

// SOPK.
#define ROCJITSU_CODE_ENCODING_SOPK 2

// SOPC.
#define ROCJITSU_CODE_ENCODING_SOPC 3

// SOPP.
#define ROCJITSU_CODE_ENCODING_SOPP 4

// SMEM.
#define ROCJITSU_CODE_ENCODING_SMEM 5

// VOP1.
#define ROCJITSU_CODE_ENCODING_VOP1 6

// VOP2.
#define ROCJITSU_CODE_ENCODING_VOP2 7

// VOPC.
#define ROCJITSU_CODE_ENCODING_VOPC 8

// VOP3.
#define ROCJITSU_CODE_ENCODING_VOP3 9

// VOP3P.
#define ROCJITSU_CODE_ENCODING_VOP3P 10

// VINTRP.
#define ROCJITSU_CODE_ENCODING_VINTRP 11

// DS.
#define ROCJITSU_CODE_ENCODING_DS 12

// FLAT.
#define ROCJITSU_CODE_ENCODING_FLAT 13

// GLOBAL.
#define ROCJITSU_CODE_ENCODING_GLOBAL 14

// SCRATCH.
#define ROCJITSU_CODE_ENCODING_SCRATCH 15

// MUBUF.
#define ROCJITSU_CODE_ENCODING_MUBUF 16

// MTBUF.
#define ROCJITSU_CODE_ENCODING_MTBUF 17

// MIMG.
#define ROCJITSU_CODE_ENCODING_MIMG 18

// EXP.
#define ROCJITSU_CODE_ENCODING_EXP 19

// VOPD or VOPD3, two instructions in one: see `rj_code_inst_get_partner`.
#define ROCJITSU_CODE_ENCODING_VOPD 20

// VINTERP.
#define ROCJITSU_CODE_ENCODING_VINTERP 21

// LDSDIR, also called VDSDIR.
#define ROCJITSU_CODE_ENCODING_LDSDIR 22

// The instructions of the tensor data mover, on gfx125x.
#define ROCJITSU_CODE_ENCODING_TENSOR 23

// The instruction does not access memory.
#define ROCJITSU_CODE_SPACE_NONE 0

// Global memory, by a 64-bit address.
#define ROCJITSU_CODE_SPACE_GLOBAL 1

// Global memory, LDS or scratch, as each address says.
#define ROCJITSU_CODE_SPACE_FLAT 2

// Private memory.
#define ROCJITSU_CODE_SPACE_SCRATCH 3

// Through a buffer resource.
#define ROCJITSU_CODE_SPACE_BUFFER 4

// The workgroup's local data share.
#define ROCJITSU_CODE_SPACE_LDS 5

// The global data share.
#define ROCJITSU_CODE_SPACE_GDS 6

// Through an image resource.
#define ROCJITSU_CODE_SPACE_IMAGE 7

// The instruction does not access memory.
#define ROCJITSU_CODE_ACCESS_NONE 0

// It reads memory. A load straight into LDS also writes there.
#define ROCJITSU_CODE_ACCESS_LOAD 1

// It writes memory.
#define ROCJITSU_CODE_ACCESS_STORE 2

// It reads and writes memory in one step.
#define ROCJITSU_CODE_ACCESS_ATOMIC 3

// EXEC.
#define ROCJITSU_CODE_IMPLICIT_EXEC 1

// VCC.
#define ROCJITSU_CODE_IMPLICIT_VCC 2

// SCC.
#define ROCJITSU_CODE_IMPLICIT_SCC 4

// M0.
#define ROCJITSU_CODE_IMPLICIT_M0 8

// MODE.
#define ROCJITSU_CODE_IMPLICIT_MODE 16

// FLAT_SCRATCH.
#define ROCJITSU_CODE_IMPLICIT_FLAT_SCRATCH 32

// `clamp`.
#define ROCJITSU_CODE_MODIFIER_CLAMP 0

// The result is scaled: 1 for `mul:2`, 2 for `mul:4`, 3 for `div:2`.
#define ROCJITSU_CODE_MODIFIER_OMOD 1

// `op_sel`: bit n is for source n, and bit 3 for the destination.
#define ROCJITSU_CODE_MODIFIER_OP_SEL 2

// `op_sel_hi`.
#define ROCJITSU_CODE_MODIFIER_OP_SEL_HI 3

// `neg_lo`, one bit a source.
#define ROCJITSU_CODE_MODIFIER_NEG_LO 4

// `neg_hi`.
#define ROCJITSU_CODE_MODIFIER_NEG_HI 5

// The pattern of lanes, which exactly the DPP16 forms have.
#define ROCJITSU_CODE_MODIFIER_DPP_CTRL 6

// `row_mask`.
#define ROCJITSU_CODE_MODIFIER_ROW_MASK 7

// `bank_mask`.
#define ROCJITSU_CODE_MODIFIER_BANK_MASK 8

// `bound_ctrl`.
#define ROCJITSU_CODE_MODIFIER_BOUND_CTRL 9

// `dst_sel`.
#define ROCJITSU_CODE_MODIFIER_DST_SEL 10

// `dst_unused`.
#define ROCJITSU_CODE_MODIFIER_DST_UNUSED 11

// `src0_sel`, which exactly the SDWA forms have.
#define ROCJITSU_CODE_MODIFIER_SRC0_SEL 12

// `src1_sel`.
#define ROCJITSU_CODE_MODIFIER_SRC1_SEL 13

// `cbsz`.
#define ROCJITSU_CODE_MODIFIER_CBSZ 14

// `abid`.
#define ROCJITSU_CODE_MODIFIER_ABID 15

// `blgp`, which 64-bit matrix operations spell `neg`.
#define ROCJITSU_CODE_MODIFIER_BLGP 16

// The truth table of `v_bitop3_*`.
#define ROCJITSU_CODE_MODIFIER_BITOP3 17

// A byte offset, sign-extended where the hardware does so.
#define ROCJITSU_CODE_MODIFIER_OFFSET 18

// `offset0`.
#define ROCJITSU_CODE_MODIFIER_OFFSET0 19

// `offset1`.
#define ROCJITSU_CODE_MODIFIER_OFFSET1 20

// `glc`, also spelled `sc0`.
#define ROCJITSU_CODE_MODIFIER_GLC 21

// `slc`, also spelled `nt`.
#define ROCJITSU_CODE_MODIFIER_SLC 22

// `sc1`, also spelled `scc`.
#define ROCJITSU_CODE_MODIFIER_SC1 23

// `offen`.
#define ROCJITSU_CODE_MODIFIER_OFFEN 24

// `idxen`.
#define ROCJITSU_CODE_MODIFIER_IDXEN 25

// `lds`.
#define ROCJITSU_CODE_MODIFIER_LDS 26

// `gds`.
#define ROCJITSU_CODE_MODIFIER_GDS 27

// `tfe`.
#define ROCJITSU_CODE_MODIFIER_TFE 28

// A typed buffer access's data format.
#define ROCJITSU_CODE_MODIFIER_DATA_FORMAT 29

// A typed buffer access's number format.
#define ROCJITSU_CODE_MODIFIER_NUMBER_FORMAT 30

// `dmask`.
#define ROCJITSU_CODE_MODIFIER_DMASK 31

// `unorm`.
#define ROCJITSU_CODE_MODIFIER_UNORM 32

// `a16`.
#define ROCJITSU_CODE_MODIFIER_A16 33

// `lwe`.
#define ROCJITSU_CODE_MODIFIER_LWE 34

// `da`.
#define ROCJITSU_CODE_MODIFIER_DA 35

// `d16`.
#define ROCJITSU_CODE_MODIFIER_D16 36

// An interpolation reads the attribute's high half.
#define ROCJITSU_CODE_MODIFIER_HIGH 37

// Where an export goes.
#define ROCJITSU_CODE_MODIFIER_EXPORT_TARGET 38

// The components that an export sends.
#define ROCJITSU_CODE_MODIFIER_ENABLE 39

// `done`.
#define ROCJITSU_CODE_MODIFIER_DONE 40

// `compr`.
#define ROCJITSU_CODE_MODIFIER_COMPR 41

// `vm`.
#define ROCJITSU_CODE_MODIFIER_VM 42

// `fi`: a permute may fetch from inactive lanes.
#define ROCJITSU_CODE_MODIFIER_FI 43

// `dpp8`: three bits for each of eight lanes.
#define ROCJITSU_CODE_MODIFIER_DPP8 44

// `dlc`.
#define ROCJITSU_CODE_MODIFIER_DLC 45

// `th`, whose lowest bit makes an atomic return the old value.
#define ROCJITSU_CODE_MODIFIER_TH 46

// `scope`.
#define ROCJITSU_CODE_MODIFIER_SCOPE 47

// A typed buffer access's format on RDNA, which joins data and number format.
#define ROCJITSU_CODE_MODIFIER_FORMAT 48

// `dim`.
#define ROCJITSU_CODE_MODIFIER_DIM 49

// `r128`.
#define ROCJITSU_CODE_MODIFIER_R128 50

// `byte_sel`.
#define ROCJITSU_CODE_MODIFIER_BYTE_SEL 51

// `index_key`.
#define ROCJITSU_CODE_MODIFIER_INDEX_KEY 52

// `row_en`.
#define ROCJITSU_CODE_MODIFIER_ROW_EN 53

// `wait_exp`.
#define ROCJITSU_CODE_MODIFIER_WAIT_EXP 54

// `wait_vdst`, also spelled `wait_va_vdst`.
#define ROCJITSU_CODE_MODIFIER_WAIT_VDST 55

// `wait_vm_vsrc`.
#define ROCJITSU_CODE_MODIFIER_WAIT_VSRC 56

// `scale_offset`.
#define ROCJITSU_CODE_MODIFIER_SCALE_OFFSET 57

// `nv`.
#define ROCJITSU_CODE_MODIFIER_NV 58

// `scale_sel`.
#define ROCJITSU_CODE_MODIFIER_SCALE_SEL 59

// `matrix_a_fmt`: FP8, BF8, FP6, BF6 or FP4, from 0 on.
#define ROCJITSU_CODE_MODIFIER_MATRIX_A_FMT 60

// `matrix_b_fmt`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_B_FMT 61

// `matrix_a_scale`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE 62

// `matrix_b_scale`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE 63

// `matrix_a_scale_fmt`: E8M0, E5M3 or E4M3, from 0 on.
#define ROCJITSU_CODE_MODIFIER_MATRIX_A_SCALE_FMT 64

// `matrix_b_scale_fmt`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_B_SCALE_FMT 65

// `matrix_a_reuse`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_A_REUSE 66

// `matrix_b_reuse`.
#define ROCJITSU_CODE_MODIFIER_MATRIX_B_REUSE 67

// Scalar registers: the number of the first.
#define ROCJITSU_CODE_OPERAND_SGPR 0

// Vector registers: the number of the first.
#define ROCJITSU_CODE_OPERAND_VGPR 1

// Accumulation registers: the number of the first.
#define ROCJITSU_CODE_OPERAND_AGPR 2

// The trap handler's registers: the number of the first.
#define ROCJITSU_CODE_OPERAND_TTMP 3

// A register with a name: an `rj_code_special_t`.
#define ROCJITSU_CODE_OPERAND_SPECIAL 4

// An inline integer, from -16 to 64.
#define ROCJITSU_CODE_OPERAND_INLINE_INTEGER 5

// An inline float: its bits as a `float`, whatever the operand's type.
#define ROCJITSU_CODE_OPERAND_INLINE_FLOAT 6

// The 32 bits that follow the instruction, zero-extended.
#define ROCJITSU_CODE_OPERAND_LITERAL 7

// A number in a field of the instruction, zero-extended.
#define ROCJITSU_CODE_OPERAND_IMMEDIATE 8

// The 64 bits that follow the instruction, on gfx125x.
#define ROCJITSU_CODE_OPERAND_LITERAL64 9

// The main result: an ALU destination (a compare's mask too), or what a load or an atomic
// returns.
#define ROCJITSU_CODE_ROLE_DST 0

// The lane mask that a vector operation writes beside its result, such as a carry.
#define ROCJITSU_CODE_ROLE_CARRY_OUT 1

// The first ALU source. `s_cmpk_*`, `s_addk_i32`, `s_mulk_i32` and `s_setreg_*` have the
// value that they read here.
#define ROCJITSU_CODE_ROLE_SRC0 2

// The second ALU source.
#define ROCJITSU_CODE_ROLE_SRC1 3

// The third ALU source: also a carry in, `v_cndmask_b32`'s mask, and the accumulator of
// `v_fmac_f32` and its like. A sparse matrix operation has its indices here.
#define ROCJITSU_CODE_ROLE_SRC2 4

// The scale of a scaled matrix operation's A.
#define ROCJITSU_CODE_ROLE_SCALE_A 5

// The scale of a scaled matrix operation's B.
#define ROCJITSU_CODE_ROLE_SCALE_B 6

// The 16-bit immediate of SOPK and SOPP, zero-extended, or another operand that is a number.
#define ROCJITSU_CODE_ROLE_IMMEDIATE 7

// The VGPRs with each lane's address, offset or index.
#define ROCJITSU_CODE_ROLE_ADDRESS 8

// The SGPRs with a base address or a buffer resource.
#define ROCJITSU_CODE_ROLE_BASE 9

// The scalar offset of a scalar or buffer access.
#define ROCJITSU_CODE_ROLE_OFFSET 10

// What a store or an atomic sends.
#define ROCJITSU_CODE_ROLE_DATA0 11

// The second data operand of an LDS instruction.
#define ROCJITSU_CODE_ROLE_DATA1 12

// The third component of an export.
#define ROCJITSU_CODE_ROLE_DATA2 13

// The fourth component of an export.
#define ROCJITSU_CODE_ROLE_DATA3 14

// The SGPRs with an image sampler.
#define ROCJITSU_CODE_ROLE_SAMPLER 15

// The attribute and channel that an interpolation reads, packed as the encoding has them.
#define ROCJITSU_CODE_ROLE_ATTRIBUTE 16

// The VGPR with each lane's address in LDS, in an asynchronous copy.
#define ROCJITSU_CODE_ROLE_LDS_ADDRESS 17

// The SGPRs with the first group of a tensor's descriptor.
#define ROCJITSU_CODE_ROLE_GROUP0 18

// Those with the second.
#define ROCJITSU_CODE_ROLE_GROUP1 19

// Those with the third, which a tensor of two dimensions may lack.
#define ROCJITSU_CODE_ROLE_GROUP2 20

// Those with the fourth, likewise.
#define ROCJITSU_CODE_ROLE_GROUP3 21

// A destination, an address, memory data, a mask or a matrix.
#define ROCJITSU_CODE_TYPE_UNTYPED 0

// 16 bits or an integer of that width.
#define ROCJITSU_CODE_TYPE_B16 1

// 32 bits or an integer of that width.
#define ROCJITSU_CODE_TYPE_B32 2

// 64 bits or an integer of that width.
#define ROCJITSU_CODE_TYPE_B64 3

// A 16-bit float.
#define ROCJITSU_CODE_TYPE_F16 4

// A bfloat16.
#define ROCJITSU_CODE_TYPE_BF16 5

// A 32-bit float.
#define ROCJITSU_CODE_TYPE_F32 6

// A 64-bit float.
#define ROCJITSU_CODE_TYPE_F64 7

// A pair of B16.
#define ROCJITSU_CODE_TYPE_B16X2 8

// A pair of F16.
#define ROCJITSU_CODE_TYPE_F16X2 9

// A pair of BF16.
#define ROCJITSU_CODE_TYPE_BF16X2 10

// A pair of B32.
#define ROCJITSU_CODE_TYPE_B32X2 11

// A pair of F32.
#define ROCJITSU_CODE_TYPE_F32X2 12

// FLAT_SCRATCH_LO.
#define ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_LO 0

// FLAT_SCRATCH_HI.
#define ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_HI 1

// XNACK_MASK_LO.
#define ROCJITSU_CODE_SPECIAL_XNACK_MASK_LO 2

// XNACK_MASK_HI.
#define ROCJITSU_CODE_SPECIAL_XNACK_MASK_HI 3

// VCC_LO.
#define ROCJITSU_CODE_SPECIAL_VCC_LO 4

// VCC_HI.
#define ROCJITSU_CODE_SPECIAL_VCC_HI 5

// M0.
#define ROCJITSU_CODE_SPECIAL_M0 6

// Reads as 0 and drops what is written.
#define ROCJITSU_CODE_SPECIAL_NULL 7

// EXEC_LO.
#define ROCJITSU_CODE_SPECIAL_EXEC_LO 8

// EXEC_HI.
#define ROCJITSU_CODE_SPECIAL_EXEC_HI 9

// The start of the LDS aperture.
#define ROCJITSU_CODE_SPECIAL_SHARED_BASE 10

// The end of the LDS aperture.
#define ROCJITSU_CODE_SPECIAL_SHARED_LIMIT 11

// The start of the scratch aperture.
#define ROCJITSU_CODE_SPECIAL_PRIVATE_BASE 12

// The end of the scratch aperture.
#define ROCJITSU_CODE_SPECIAL_PRIVATE_LIMIT 13

// POPS_EXITING_WAVE_ID.
#define ROCJITSU_CODE_SPECIAL_POPS_EXITING_WAVE_ID 14

// Whether VCC is 0.
#define ROCJITSU_CODE_SPECIAL_VCCZ 15

// Whether EXEC is 0.
#define ROCJITSU_CODE_SPECIAL_EXECZ 16

// SCC.
#define ROCJITSU_CODE_SPECIAL_SCC 17

// The LDS word that M0 addresses.
#define ROCJITSU_CODE_SPECIAL_LDS_DIRECT 18

// The low half of the flat address of the wave's scratch, on gfx125x.
#define ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_LO 19

// Its high half.
#define ROCJITSU_CODE_SPECIAL_FLAT_SCRATCH_BASE_HI 20

// Absent, or newer than this release.
#define ROCJITSU_CODE_VALUE_UNKNOWN 0

// `by_value`.
#define ROCJITSU_CODE_VALUE_BY_VALUE 1

// `global_buffer`.
#define ROCJITSU_CODE_VALUE_GLOBAL_BUFFER 2

// `dynamic_shared_pointer`.
#define ROCJITSU_CODE_VALUE_DYNAMIC_SHARED_POINTER 3

// `sampler`.
#define ROCJITSU_CODE_VALUE_SAMPLER 4

// `image`.
#define ROCJITSU_CODE_VALUE_IMAGE 5

// `pipe`.
#define ROCJITSU_CODE_VALUE_PIPE 6

// `queue`.
#define ROCJITSU_CODE_VALUE_QUEUE 7

// `hidden_none`.
#define ROCJITSU_CODE_VALUE_HIDDEN_NONE 8

// `hidden_global_offset_x`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_X 9

// `hidden_global_offset_y`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_Y 10

// `hidden_global_offset_z`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GLOBAL_OFFSET_Z 11

// `hidden_block_count_x`.
#define ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_X 12

// `hidden_block_count_y`.
#define ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_Y 13

// `hidden_block_count_z`.
#define ROCJITSU_CODE_VALUE_HIDDEN_BLOCK_COUNT_Z 14

// `hidden_group_size_x`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_X 15

// `hidden_group_size_y`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_Y 16

// `hidden_group_size_z`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GROUP_SIZE_Z 17

// `hidden_remainder_x`.
#define ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_X 18

// `hidden_remainder_y`.
#define ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_Y 19

// `hidden_remainder_z`.
#define ROCJITSU_CODE_VALUE_HIDDEN_REMAINDER_Z 20

// `hidden_grid_dims`.
#define ROCJITSU_CODE_VALUE_HIDDEN_GRID_DIMS 21

// `hidden_printf_buffer`.
#define ROCJITSU_CODE_VALUE_HIDDEN_PRINTF_BUFFER 22

// `hidden_hostcall_buffer`.
#define ROCJITSU_CODE_VALUE_HIDDEN_HOSTCALL_BUFFER 23

// `hidden_default_queue`.
#define ROCJITSU_CODE_VALUE_HIDDEN_DEFAULT_QUEUE 24

// `hidden_completion_action`.
#define ROCJITSU_CODE_VALUE_HIDDEN_COMPLETION_ACTION 25

// `hidden_multigrid_sync_arg`.
#define ROCJITSU_CODE_VALUE_HIDDEN_MULTIGRID_SYNC_ARG 26

// `hidden_heap_v1`.
#define ROCJITSU_CODE_VALUE_HIDDEN_HEAP_V1 27

// `hidden_dynamic_lds_size`.
#define ROCJITSU_CODE_VALUE_HIDDEN_DYNAMIC_LDS_SIZE 28

// `hidden_private_base`.
#define ROCJITSU_CODE_VALUE_HIDDEN_PRIVATE_BASE 29

// `hidden_shared_base`.
#define ROCJITSU_CODE_VALUE_HIDDEN_SHARED_BASE 30

// `hidden_queue_ptr`.
#define ROCJITSU_CODE_VALUE_HIDDEN_QUEUE_PTR 31

// Absent, or newer than this release.
#define ROCJITSU_CODE_ADDRESS_SPACE_UNKNOWN 0

// `private`.
#define ROCJITSU_CODE_ADDRESS_SPACE_PRIVATE 1

// `global`.
#define ROCJITSU_CODE_ADDRESS_SPACE_GLOBAL 2

// `constant`.
#define ROCJITSU_CODE_ADDRESS_SPACE_CONSTANT 3

// `local`.
#define ROCJITSU_CODE_ADDRESS_SPACE_LOCAL 4

// `generic`.
#define ROCJITSU_CODE_ADDRESS_SPACE_GENERIC 5

// `region`.
#define ROCJITSU_CODE_ADDRESS_SPACE_REGION 6

// Absent, or newer than this release.
#define ROCJITSU_CODE_ACCESS_UNKNOWN 0

// `read_only`.
#define ROCJITSU_CODE_ACCESS_READ_ONLY 1

// `write_only`.
#define ROCJITSU_CODE_ACCESS_WRITE_ONLY 2

// `read_write`.
#define ROCJITSU_CODE_ACCESS_READ_WRITE 3

// When it is launched.
#define ROCJITSU_CODE_KERNEL_NORMAL 0

// Once after loading, to construct globals.
#define ROCJITSU_CODE_KERNEL_INIT 1

// Once before unloading.
#define ROCJITSU_CODE_KERNEL_FINI 2

// `uint32_t`: the value.
#define ROCJITSU_PATCH_ARGUMENT_CONSTANT32 1

// `uint64_t`, or a pointer: the value.
#define ROCJITSU_PATCH_ARGUMENT_CONSTANT64 2

// `uint32_t`: the site's number.
#define ROCJITSU_PATCH_ARGUMENT_SITE 3

// `uint32_t`: what the `rj_code_register_t` in the value holds at the site.
#define ROCJITSU_PATCH_ARGUMENT_REGISTER 4

// `uint64_t`: the lanes that are active at the site.
#define ROCJITSU_PATCH_ARGUMENT_EXEC 5

// `uint64_t`: the address that the lane accesses, as `rocjitsu_probe.h` defines it.
#define ROCJITSU_PATCH_ARGUMENT_ADDRESS 6

// `uint32_t`: the space, direction and width of that access, as `rocjitsu_probe.h` packs them.
#define ROCJITSU_PATCH_ARGUMENT_ACCESS 7

// Before it, however control gets there.
#define ROCJITSU_PATCH_PLACE_BEFORE 0

// After it, unless it branches.
#define ROCJITSU_PATCH_PLACE_AFTER 1

// At a kernel's entry, once for each wave even if a loop comes back there.
#define ROCJITSU_PATCH_PLACE_ENTRY 2

// In its place.
#define ROCJITSU_PATCH_PLACE_INSTEAD 3

// Every instruction.
#define ROCJITSU_PATCH_SELECT_ALL 0

// Each kernel's entry.
#define ROCJITSU_PATCH_SELECT_ENTRY 1

// Each `s_endpgm`.
#define ROCJITSU_PATCH_SELECT_EXIT 2

// The first instruction of each basic block.
#define ROCJITSU_PATCH_SELECT_BLOCKS 3

// Each load, store and atomic.
#define ROCJITSU_PATCH_SELECT_MEMORY 4

// Each instruction whose mnemonic or operation fits `pattern`.
#define ROCJITSU_PATCH_SELECT_MNEMONIC 5

// s0, and the other 105 after it.
#define ROCJITSU_CODE_REGISTER_SGPR0 0

// The low half of VCC. The high one is next.
#define ROCJITSU_CODE_REGISTER_VCC 106

// ttmp0, and the other 15 after it.
#define ROCJITSU_CODE_REGISTER_TTMP0 108

// M0.
#define ROCJITSU_CODE_REGISTER_M0 124

// SCC.
#define ROCJITSU_CODE_REGISTER_SCC 125

// The low half of EXEC. The high one is next.
#define ROCJITSU_CODE_REGISTER_EXEC 126

// v0, and the other 255 after it.
#define ROCJITSU_CODE_REGISTER_VGPR0 128

// a0, and the other 255 after it.
#define ROCJITSU_CODE_REGISTER_AGPR0 384

// v256 of gfx125x, and the other 767 after it.
#define ROCJITSU_CODE_REGISTER_VGPR256 640

// The call did what was asked.
#define ROCJITSU_STATUS_SUCCESS 0

// A failure with no status of its own.
#define ROCJITSU_STATUS_ERROR 1

// A pointer is null or a value is out of range.
#define ROCJITSU_STATUS_INVALID_ARGUMENT 2

// Storage of fixed capacity is full.
#define ROCJITSU_STATUS_OUT_OF_RESOURCES 3

// The bytes are no valid AMDGPU code object.
#define ROCJITSU_STATUS_INVALID_CODE_OBJECT 4

// The bytes are no ELF file or offload bundle.
#define ROCJITSU_STATUS_INVALID_FILE 5

// The input is valid, but this release does not handle it.
#define ROCJITSU_STATUS_UNSUPPORTED 6

// The caller's buffer is too small.
#define ROCJITSU_STATUS_BUFFER_TOO_SMALL 100

// Nothing has that name or index.
#define ROCJITSU_STATUS_NOT_FOUND 101

// The input ends early.
#define ROCJITSU_STATUS_TRUNCATED 102

// This release cannot decode or run that target.
#define ROCJITSU_STATUS_UNSUPPORTED_TARGET 103

// The host file has no GPU code: it never had any, that was split out, or it is bitcode for `-fgpu-rdc`.
#define ROCJITSU_STATUS_NO_DEVICE_CODE 120

// A bundle is compressed. List the members, decompress it and open the result.
#define ROCJITSU_STATUS_COMPRESSED_BUNDLE 121

// An offload bundle is malformed.
#define ROCJITSU_STATUS_INVALID_BUNDLE 122

// The version of the code object or the compressed bundle is not supported.
#define ROCJITSU_STATUS_UNSUPPORTED_VERSION 123

// No known processor has that name or machine number.
#define ROCJITSU_STATUS_UNKNOWN_TARGET 124

// A mode of the target id is misspelt, repeated or not on that processor.
#define ROCJITSU_STATUS_INVALID_TARGET_ID 125

// The kernel's descriptor or entry lies outside its section.
#define ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR 126

// No metadata describes the kernel.
#define ROCJITSU_STATUS_NO_METADATA 127

// The metadata is malformed.
#define ROCJITSU_STATUS_INVALID_METADATA 128

// A relocation needs a symbol that nothing defines.
#define ROCJITSU_STATUS_UNDEFINED_SYMBOL 129

// A relocation's type or format is not supported.
#define ROCJITSU_STATUS_UNSUPPORTED_RELOCATION 130

// A relocation is out of range.
#define ROCJITSU_STATUS_INVALID_RELOCATION 131

// The base address is misaligned or too high for the image.
#define ROCJITSU_STATUS_INVALID_BASE 132

// This CPU cannot run that back end.
#define ROCJITSU_STATUS_UNSUPPORTED_BACKEND 160

// A count of the topology is zero or past its limit.
#define ROCJITSU_STATUS_INVALID_TOPOLOGY 161

// The region is empty or wraps, or its two addresses differ modulo 8.
#define ROCJITSU_STATUS_INVALID_REGION 162

// The region overlaps another, or addresses that the VM keeps for itself.
#define ROCJITSU_STATUS_REGION_OVERLAP 163

// The VM has `max_regions` regions already.
#define ROCJITSU_STATUS_TOO_MANY_REGIONS 164

// No region holds the address, starts at it, or allows the write.
#define ROCJITSU_STATUS_UNMAPPED 165

// A worker may still use memory that was unmapped. Ask again.
#define ROCJITSU_STATUS_BUSY 166

// The queue's size, addresses, flags or XCD are not valid.
#define ROCJITSU_STATUS_INVALID_QUEUE 167

// The VM has `max_queues` queues already.
#define ROCJITSU_STATUS_TOO_MANY_QUEUES 168

// The queue was destroyed, or never existed.
#define ROCJITSU_STATUS_NO_SUCH_QUEUE 169

// The mask leaves the queue no compute unit.
#define ROCJITSU_STATUS_EMPTY_CU_MASK 170

// The kernel's arguments take more than 8,192 bytes.
#define ROCJITSU_STATUS_KERNARGS_TOO_LARGE 171

// The launch has fewer argument bytes than the kernel takes.
#define ROCJITSU_STATUS_MISSING_KERNARGS 172

// The code object was built for another GPU than the VM's.
#define ROCJITSU_STATUS_WRONG_TARGET 173

// The launch faulted.
#define ROCJITSU_STATUS_GPU_FAULT 174

// The launch needs more room for workgroups.
#define ROCJITSU_STATUS_NEEDS_STORAGE 175

// The launch did not finish within its budget.
#define ROCJITSU_STATUS_BUDGET_SPENT 176

// The VM is under no debugger.
#define ROCJITSU_STATUS_NOT_DEBUGGED 251

// The VM is under a debugger, which rules the call out or has stopped its launch.
#define ROCJITSU_STATUS_DEBUGGED 252

// The dispatch is not recorded, or has written more than its recording has room for.
#define ROCJITSU_STATUS_NO_HISTORY 253

// The dispatch is being replayed, and the past cannot be changed.
#define ROCJITSU_STATUS_REPLAYING 250

// The target has no such opcode.
#define ROCJITSU_STATUS_UNKNOWN_OPCODE 140

// An instruction's reserved bits are wrong.
#define ROCJITSU_STATUS_RESERVED_BITS 141

// An instruction has an operand that its opcode does not take.
#define ROCJITSU_STATUS_INVALID_OPERAND 142

// An instruction's modifier has a value that means nothing.
#define ROCJITSU_STATUS_INVALID_MODIFIER 143

// The instruction's encoding cannot hold that value.
#define ROCJITSU_STATUS_UNENCODABLE 144

// The branch's destination is misaligned or too far away.
#define ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE 145

// The text does not assemble. The `rj_code_assembly_error_t` says where, and why.
#define ROCJITSU_STATUS_INVALID_ASSEMBLY 146

// The code object is not linked.
#define ROCJITSU_STATUS_NOT_LINKED 200

// The code or its image would pass 1 GiB.
#define ROCJITSU_STATUS_CODE_TOO_LARGE 201

// The table of sites is full.
#define ROCJITSU_STATUS_TOO_MANY_SITES 202

// The table of inserts, of their words or of probes is full.
#define ROCJITSU_STATUS_TOO_MANY_INSERTS 203

// No reachable instruction starts there.
#define ROCJITSU_STATUS_NO_INSTRUCTION 204

// Nothing runs after that instruction.
#define ROCJITSU_STATUS_NEVER_REACHED 205

// Reachable code is no valid instruction.
#define ROCJITSU_STATUS_UNDECODABLE_CODE 206

// A branch does not land on an instruction.
#define ROCJITSU_STATUS_WILD_BRANCH 207

// The result of s_getpc_b64 is used in a way that cannot be moved.
#define ROCJITSU_STATUS_UNKNOWN_PC_USE 208

// Kernels of both wave sizes call functions.
#define ROCJITSU_STATUS_MIXED_WAVE_SIZES 209

// Every register is live, so there is none to start saving with.
#define ROCJITSU_STATUS_NO_FREE_REGISTER 210

// The words are not whole instructions of the target.
#define ROCJITSU_STATUS_INVALID_INSERT 211

// A probe's arguments pass 30 words, or one is unknown.
#define ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS 212

// The probe's object has no function of that name.
#define ROCJITSU_STATUS_NO_SUCH_PROBE 213

// The probe was built for another target.
#define ROCJITSU_STATUS_PROBE_TARGET 214

// The probe was built for another wave size.
#define ROCJITSU_STATUS_PROBE_WAVE_SIZE 215

// The probe has relocations: it holds or imports an address.
#define ROCJITSU_STATUS_PROBE_RELOCATIONS 216

// The probe has a stack, and was built without -fstack-size-section.
#define ROCJITSU_STATUS_PROBE_STACK 217

// The probe reads more than its arguments and ids, such as the dispatch packet.
#define ROCJITSU_STATUS_PROBE_INPUT 218

// A site has to save to scratch, and a kernel with a dynamic stack does not start that by setting
// s32 to a constant.
#define ROCJITSU_STATUS_UNKNOWN_STACK 219

// A site on gfx125x is reached with different high bits of VGPRs' numbers, or a register has set them.
#define ROCJITSU_STATUS_UNKNOWN_VGPR_MSBS 220

// The instruction ends its path, or is part of a sum with the PC or of VGPR indexing.
#define ROCJITSU_STATUS_IRREPLACEABLE 221

// The instruction is already replaced or deleted.
#define ROCJITSU_STATUS_ALREADY_REPLACED 222

// There is no translation between the two targets.
#define ROCJITSU_STATUS_NO_TRANSLATION 230

// The code was built with `xnack` or `sramecc` the other way.
#define ROCJITSU_STATUS_OTHER_MODE 231

// Some code cannot be translated. The refusals say which, and why.
#define ROCJITSU_STATUS_UNTRANSLATABLE 232

// gfx908.
#define ROCJITSU_CODE_ARCH_CDNA1 0

// gfx90a.
#define ROCJITSU_CODE_ARCH_CDNA2 1

// gfx942.
#define ROCJITSU_CODE_ARCH_CDNA3 2

// gfx950.
#define ROCJITSU_CODE_ARCH_CDNA4 3

// gfx101x.
#define ROCJITSU_CODE_ARCH_RDNA1 4

// gfx103x.
#define ROCJITSU_CODE_ARCH_RDNA2 5

// gfx110x.
#define ROCJITSU_CODE_ARCH_RDNA3 6

// gfx115x.
#define ROCJITSU_CODE_ARCH_RDNA3_5 7

// gfx120x.
#define ROCJITSU_CODE_ARCH_RDNA4 8

// gfx6xx to gfx8xx.
#define ROCJITSU_CODE_ARCH_EARLY_GCN 256

// gfx900 to gfx906, gfx909 and gfx90c.
#define ROCJITSU_CODE_ARCH_GCN5 257

// gfx125x.
#define ROCJITSU_CODE_ARCH_GFX125 258

// gfx600.
#define ROCJITSU_CODE_TARGET_GFX600 288

// gfx601.
#define ROCJITSU_CODE_TARGET_GFX601 289

// gfx602.
#define ROCJITSU_CODE_TARGET_GFX602 314

// gfx700.
#define ROCJITSU_CODE_TARGET_GFX700 290

// gfx701.
#define ROCJITSU_CODE_TARGET_GFX701 291

// gfx702.
#define ROCJITSU_CODE_TARGET_GFX702 292

// gfx703.
#define ROCJITSU_CODE_TARGET_GFX703 293

// gfx704.
#define ROCJITSU_CODE_TARGET_GFX704 294

// gfx705.
#define ROCJITSU_CODE_TARGET_GFX705 315

// gfx801.
#define ROCJITSU_CODE_TARGET_GFX801 296

// gfx802.
#define ROCJITSU_CODE_TARGET_GFX802 297

// gfx803.
#define ROCJITSU_CODE_TARGET_GFX803 298

// gfx805.
#define ROCJITSU_CODE_TARGET_GFX805 316

// gfx810.
#define ROCJITSU_CODE_TARGET_GFX810 299

// gfx900.
#define ROCJITSU_CODE_TARGET_GFX900 300

// gfx902.
#define ROCJITSU_CODE_TARGET_GFX902 301

// gfx904.
#define ROCJITSU_CODE_TARGET_GFX904 302

// gfx906.
#define ROCJITSU_CODE_TARGET_GFX906 303

// gfx908.
#define ROCJITSU_CODE_TARGET_GFX908 8

// gfx909.
#define ROCJITSU_CODE_TARGET_GFX909 305

// gfx90a.
#define ROCJITSU_CODE_TARGET_GFX90A 0

// gfx90c.
#define ROCJITSU_CODE_TARGET_GFX90C 306

// gfx940.
#define ROCJITSU_CODE_TARGET_GFX940 320

// gfx941.
#define ROCJITSU_CODE_TARGET_GFX941 331

// gfx942.
#define ROCJITSU_CODE_TARGET_GFX942 1

// gfx950.
#define ROCJITSU_CODE_TARGET_GFX950 2

// gfx1010.
#define ROCJITSU_CODE_TARGET_GFX1010 9

// gfx1011.
#define ROCJITSU_CODE_TARGET_GFX1011 308

// gfx1012.
#define ROCJITSU_CODE_TARGET_GFX1012 309

// gfx1013.
#define ROCJITSU_CODE_TARGET_GFX1013 322

// gfx1030.
#define ROCJITSU_CODE_TARGET_GFX1030 10

// gfx1031.
#define ROCJITSU_CODE_TARGET_GFX1031 311

// gfx1032.
#define ROCJITSU_CODE_TARGET_GFX1032 312

// gfx1033.
#define ROCJITSU_CODE_TARGET_GFX1033 313

// gfx1034.
#define ROCJITSU_CODE_TARGET_GFX1034 318

// gfx1035.
#define ROCJITSU_CODE_TARGET_GFX1035 317

// gfx1036.
#define ROCJITSU_CODE_TARGET_GFX1036 325

// gfx1100.
#define ROCJITSU_CODE_TARGET_GFX1100 7

// gfx1101.
#define ROCJITSU_CODE_TARGET_GFX1101 326

// gfx1102.
#define ROCJITSU_CODE_TARGET_GFX1102 327

// gfx1103.
#define ROCJITSU_CODE_TARGET_GFX1103 324

// gfx1150.
#define ROCJITSU_CODE_TARGET_GFX1150 11

// gfx1151.
#define ROCJITSU_CODE_TARGET_GFX1151 330

// gfx1152.
#define ROCJITSU_CODE_TARGET_GFX1152 341

// gfx1153.
#define ROCJITSU_CODE_TARGET_GFX1153 344

// gfx1200.
#define ROCJITSU_CODE_TARGET_GFX1200 3

// gfx1201.
#define ROCJITSU_CODE_TARGET_GFX1201 4

// gfx1250.
#define ROCJITSU_CODE_TARGET_GFX1250 5

// gfx1251.
#define ROCJITSU_CODE_TARGET_GFX1251 6

// gfx9-generic.
#define ROCJITSU_CODE_TARGET_GFX9_GENERIC 337

// gfx10-1-generic.
#define ROCJITSU_CODE_TARGET_GFX10_1_GENERIC 338

// gfx10-3-generic.
#define ROCJITSU_CODE_TARGET_GFX10_3_GENERIC 339

// gfx11-generic.
#define ROCJITSU_CODE_TARGET_GFX11_GENERIC 340

// gfx12-generic.
#define ROCJITSU_CODE_TARGET_GFX12_GENERIC 345

// gfx9-4-generic.
#define ROCJITSU_CODE_TARGET_GFX9_4_GENERIC 351

// The processor has no such mode. In an id that you pass, this is the same as `ANY`.
#define ROCJITSU_CODE_SETTING_UNSUPPORTED 0

// Left open: code runs either way, and a GPU takes code of either kind.
#define ROCJITSU_CODE_SETTING_ANY 1

// `-`.
#define ROCJITSU_CODE_SETTING_OFF 2

// `+`.
#define ROCJITSU_CODE_SETTING_ON 3

// From the host's memory to the GPU's.
#define ROCJITSU_TIMING_COPY_TO_DEVICE 0

// From the GPU's to the host's.
#define ROCJITSU_TIMING_COPY_FROM_DEVICE 1

// Within the GPU's.
#define ROCJITSU_TIMING_COPY_WITHIN_DEVICE 2

// To or from another GPU's.
#define ROCJITSU_TIMING_COPY_PEER 3

// Taking the packet, and starting waves.
#define ROCJITSU_TIMING_BOUND_LAUNCH 0

// No unit is busy, because there are too few waves to hide what they wait for.
#define ROCJITSU_TIMING_BOUND_LATENCY 1

// The vector ALUs.
#define ROCJITSU_TIMING_BOUND_VECTOR_ALU 2

// The scalar ALUs.
#define ROCJITSU_TIMING_BOUND_SCALAR_ALU 3

// The matrix units.
#define ROCJITSU_TIMING_BOUND_MATRIX 4

// LDS, with its conflicts.
#define ROCJITSU_TIMING_BOUND_LDS 5

// The vector caches of the compute units, with their address units.
#define ROCJITSU_TIMING_BOUND_L1 6

// L2, with its atomics.
#define ROCJITSU_TIMING_BOUND_L2 7

// The cache in front of memory.
#define ROCJITSU_TIMING_BOUND_LAST_LEVEL 8

// Memory's bandwidth.
#define ROCJITSU_TIMING_BOUND_MEMORY 9

// The scalar data caches, which read from the array's cache or else from L2.
#define ROCJITSU_TIMING_LEVEL_SCALAR 0

// The vector cache of each compute unit. RDNA's manuals call it L0.
#define ROCJITSU_TIMING_LEVEL_L1 1

// The cache of a shader array, in RDNA 1 to 3.5.
#define ROCJITSU_TIMING_LEVEL_ARRAY 2

// The L2 of each XCD.
#define ROCJITSU_TIMING_LEVEL_L2 3

// The Infinity Cache, where there is one.
#define ROCJITSU_TIMING_LEVEL_LAST_LEVEL 4

// Memory.
#define ROCJITSU_TIMING_LEVEL_MEMORY 5

// It waits for vector memory, which includes scratch.
#define ROCJITSU_TIMING_STALL_MEMORY 0

// It waits for LDS.
#define ROCJITSU_TIMING_STALL_LDS 1

// It waits for a scalar load.
#define ROCJITSU_TIMING_STALL_SCALAR_MEMORY 2

// It waits for other waves.
#define ROCJITSU_TIMING_STALL_BARRIER 3

// It needs the result of an ALU or of the matrix unit.
#define ROCJITSU_TIMING_STALL_DEPENDENCY 4

// Its unit is busy with other instructions.
#define ROCJITSU_TIMING_STALL_BUSY 5

// Doubles.
#define ROCJITSU_TIMING_PRECISION_F64 0

// Floats, with xf32.
#define ROCJITSU_TIMING_PRECISION_F32 1

// Halves.
#define ROCJITSU_TIMING_PRECISION_F16 2

// Brain floats.
#define ROCJITSU_TIMING_PRECISION_BF16 3

// Floats of 8 bits or fewer.
#define ROCJITSU_TIMING_PRECISION_F8 4

// Integers in dot products and matrices.
#define ROCJITSU_TIMING_PRECISION_INTEGER 5

// It has no room for the waves of another.
#define ROCJITSU_TIMING_LIMIT_WAVE_SLOTS 0

// VGPRs and AGPRs.
#define ROCJITSU_TIMING_LIMIT_VGPRS 1

// SGPRs.
#define ROCJITSU_TIMING_LIMIT_SGPRS 2

// LDS.
#define ROCJITSU_TIMING_LIMIT_LDS 3

// It has no barrier for another.
#define ROCJITSU_TIMING_LIMIT_BARRIERS 4

// A dispatch has no workgroup yet.
#define ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED 0

// A dispatch has no workgroup left, and its packet has yet to finish.
#define ROCJITSU_DEBUG_CAUSE_DISPATCH_ENDED 1

// The instruction has a breakpoint.
#define ROCJITSU_DEBUG_CAUSE_BREAKPOINT 2

// The instruction accesses a watchpoint's bytes.
#define ROCJITSU_DEBUG_CAUSE_WATCHPOINT 3

// The instruction is one that `rj_debug_set_stepping` asks for.
#define ROCJITSU_DEBUG_CAUSE_STEP 4

// The wave that was stepped has ended, and this one is the next to run.
#define ROCJITSU_DEBUG_CAUSE_WAVE_ENDED 5

// The dispatch has come to the position of `rj_debug_stop_at`.
#define ROCJITSU_DEBUG_CAUSE_POSITION 6

// `rj_debug_interrupt` was called. There is no wave if all of them wait.
#define ROCJITSU_DEBUG_CAUSE_INTERRUPT 7

// The instruction has faulted and has changed no register. Every wave is alive, until going on stops the queue.
#define ROCJITSU_DEBUG_CAUSE_FAULT 8

// A replay has come to the present, and has ended.
#define ROCJITSU_DEBUG_CAUSE_PRESENT 9

// A replay has ended in another state than the present's, since something else has written what the
// dispatch reads. What it has shown may be wrong.
#define ROCJITSU_DEBUG_CAUSE_DIVERGED 10

// Global memory.
#define ROCJITSU_DEBUG_SPACE_GLOBAL 0

// The LDS of a wave's workgroup.
#define ROCJITSU_DEBUG_SPACE_LDS 1

// The scratch of a wave's lane.
#define ROCJITSU_DEBUG_SPACE_SCRATCH 2

// There is no fault.
#define ROCJITSU_VM_FAULT_NONE 0

// A read of an address that no readable region holds.
#define ROCJITSU_VM_FAULT_READ 1

// A write to an address that no writable region holds.
#define ROCJITSU_VM_FAULT_WRITE 2

// An atomic at an address that is no multiple of its size.
#define ROCJITSU_VM_FAULT_MISALIGNED_ATOMIC 3

// An access past the wave's scratch, such as a stack overflow.
#define ROCJITSU_VM_FAULT_SCRATCH 4

// A jump to an address that is misaligned or not executable.
#define ROCJITSU_VM_FAULT_JUMP 5

// Words that are no instruction of the target.
#define ROCJITSU_VM_FAULT_INVALID_INSTRUCTION 6

// An instruction, or a use of it, that the simulator does not execute.
#define ROCJITSU_VM_FAULT_UNSUPPORTED_INSTRUCTION 7

// A vector register past those that the descriptor allocates.
#define ROCJITSU_VM_FAULT_REGISTER 8

// `s_trap`, or a wave that halted itself. The address is the trap's number.
#define ROCJITSU_VM_FAULT_TRAP 9

// A packet of a type or format that is not supported.
#define ROCJITSU_VM_FAULT_INVALID_PACKET 10

// A dispatch with more workgroups than can be counted.
#define ROCJITSU_VM_FAULT_INVALID_GRID 11

// A workgroup with no work-items or more than 1,024.
#define ROCJITSU_VM_FAULT_INVALID_WORKGROUP 12

// A kernel descriptor that cannot be read or asks for what the target lacks.
#define ROCJITSU_VM_FAULT_INVALID_DESCRIPTOR 13

// More LDS than the target has.
#define ROCJITSU_VM_FAULT_TOO_MUCH_LDS 14

// More scratch than the hardware can address.
#define ROCJITSU_VM_FAULT_TOO_MUCH_SCRATCH 15

// Code that has run a few hundred times. This is the fastest.
#define ROCJITSU_VM_JIT_POLICY_HOT 0

// All code, from the first instruction.
#define ROCJITSU_VM_JIT_POLICY_ALWAYS 1

// The fastest that this CPU has.
#define ROCJITSU_VM_BACKEND_FASTEST 0

// No vector instructions.
#define ROCJITSU_VM_BACKEND_PORTABLE 1

// AVX2 and FMA.
#define ROCJITSU_VM_BACKEND_AVX2 2

// AVX-512.
#define ROCJITSU_VM_BACKEND_AVX512 3

// A packet finished. The value is its completion signal, or 0.
#define ROCJITSU_VM_EVENT_COMPLETION 0

// There are workgroups for more workers. The value is their number.
#define ROCJITSU_VM_EVENT_WORK 1

// A wave sent an interrupt. The value is its M0.
#define ROCJITSU_VM_EVENT_INTERRUPT 2

// Load from it.
#define ROCJITSU_VM_ACCESS_READ 1

// Store to it.
#define ROCJITSU_VM_ACCESS_WRITE 2

// Load and store.
#define ROCJITSU_VM_ACCESS_READ_WRITE 3

// Run it.
#define ROCJITSU_VM_ACCESS_EXECUTE 4

// Load, store and run.
#define ROCJITSU_VM_ACCESS_ALL 7

// There is no watch, or the wave has had too few turns in it.
#define ROCJITSU_VM_MOTION_UNKNOWN 0

// It keeps reaching new states.
#define ROCJITSU_VM_MOTION_MOVING 1

// It keeps coming back to one state, and finds memory as it left it.
#define ROCJITSU_VM_MOTION_CIRCLING 2

// Its queues are empty.
#define ROCJITSU_VM_ACTIVITY_IDLE 0

// It spent its budget.
#define ROCJITSU_VM_ACTIVITY_PROGRESSED 1

// What is left is with other workers, or behind a barrier packet.
#define ROCJITSU_VM_ACTIVITY_WAITING 2

// The running kernels only spin or sleep, perhaps until the host writes something.
#define ROCJITSU_VM_ACTIVITY_POLLING 3

// Work goes on once `rj_vm_storage_add` is given at least `storage_needed` bytes.
#define ROCJITSU_VM_ACTIVITY_NEEDS_STORAGE 4

// A queue has stopped. One call reports each fault, and `rj_vm_queue_get_info` keeps it.
#define ROCJITSU_VM_ACTIVITY_FAULTED 5

// The VM has stopped for its debugger; see `rj_debug_get_stop`.
#define ROCJITSU_VM_ACTIVITY_STOPPED 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Gives the storage that `rj_code_assemble` needs for a text's labels and symbols.
rj_status_t rj_code_assemble_storage_size(const char *text, size_t text_size, size_t *size);

// Turns LLVM's syntax into raw code, whole or not at all. A `wave_size` of 0 is the target's usual one.
//
// `storage` needs no alignment or zeroing, and is free again after the call. `length` gets the size of
// the code, also when the buffer is too small. It and `error` may be null.
rj_status_t rj_code_assemble(rj_code_target_t target,
                             uint32_t wave_size,
                             const char *text,
                             size_t text_size,
                             void *storage,
                             size_t storage_size,
                             void *code,
                             size_t code_size,
                             size_t *length,
                             struct rj_code_assembly_error_t *error);

// Gives the storage that `rj_check_init` needs.
rj_status_t rj_check_storage_size(const struct rj_check_options_t *options, size_t *size);

// Makes a checker in `storage`, which needs no alignment or zeroing, and has it watch the VM's later
// dispatches in place of any earlier one. While a dispatch runs, the status is `ROCJITSU_STATUS_BUSY`.
// Each workgroup then needs more of the VM's room: up to 9 times its LDS, 3 times its registers and
// scratch, and 64 KiB a wave.
rj_status_t rj_check_init(struct rj_vm_t *vm,
                          const struct rj_check_options_t *options,
                          void *storage,
                          size_t size,
                          struct rj_check_t **check);

// Gives a checker that watches nothing, and has the counts and the profile of an earlier one. `storage`
// is a copy of that one's, such as a file that a process had mapped when it ended, at the same address
// modulo 64. The release, `max_findings` and `profiled_instructions` must be the same too.
rj_status_t rj_check_reopen(const struct rj_check_options_t *options,
                            void *storage,
                            size_t size,
                            struct rj_check_t **check);

// Tells how often a finding has come up so far.
rj_status_t rj_check_finding_get_count(const struct rj_check_t *check,
                                       uint32_t number,
                                       uint64_t *count);

// Describes the checker.
rj_status_t rj_check_get_info(const struct rj_check_t *check, struct rj_check_info_t *info);

// As `rj_vm_memory_map`, for memory that nothing has written yet, so that `ROCJITSU_CHECK_KIND_INIT`
// can tell. It fills the bytes with a pattern. `marks` is as many bytes again, lent for as long.
rj_status_t rj_check_memory_map_unwritten(struct rj_vm_t *vm,
                                          uint64_t address,
                                          void *host,
                                          size_t size,
                                          rj_vm_access_t access,
                                          void *marks);

// The same for bytes and marks that you have prepared, of which it touches none: large mappings stay
// sparse. A byte counts as unwritten while its mark is 0 and it holds `pattern`, and 1 marks it as written.
// If `pattern` is 0, another byte counts as unwritten while its mark is its value, or 2 for a value of 1.
// With a pattern of 0, the VM has higher marks for unwritten bytes that kernels have copied there.
rj_status_t rj_check_memory_map_marked(struct rj_vm_t *vm,
                                       uint64_t address,
                                       void *host,
                                       size_t size,
                                       rj_vm_access_t access,
                                       void *marks,
                                       uint8_t pattern);

// Says that you have written bytes through a host pointer, so that they count as written even if they
// equal the pattern. Gives `ROCJITSU_STATUS_UNMAPPED` unless one region holds them all. In a region
// without marks it does nothing.
rj_status_t rj_check_memory_mark_written(struct rj_vm_t *vm,
                                         uint64_t address,
                                         size_t size);

// The same for bytes that you have copied from the GPU address `from`. Those that were unwritten there
// are unwritten at `to` as well, if both regions have marks and the same pattern.
rj_status_t rj_check_memory_mark_copied(struct rj_vm_t *vm,
                                        uint64_t to,
                                        uint64_t from,
                                        size_t size);

// Tells of a step of the host's: an acquire, a release or a submission. This and the calls for copies
// give `ROCJITSU_STATUS_UNSUPPORTED` for a checker without `ROCJITSU_CHECK_KIND_RACE`.
rj_status_t rj_check_host_step(const struct rj_check_t *check,
                               rj_check_step_t step,
                               uint64_t address);

// Tells that the host asks for a copy, which comes after what the host has acquired so far. A
// finding names it by `tag`, and copies with the same one count as one site.
rj_status_t rj_check_copy_begin(const struct rj_check_t *check,
                                uint64_t tag,
                                struct rj_check_copy_t *copy);

// Tells of a step of that copy's, but for a submission. Only a read and a write use `size`. If they
// race, `on_finding` is called on this thread.
rj_status_t rj_check_copy_step(const struct rj_check_t *check,
                               struct rj_check_copy_t *copy,
                               rj_check_step_t step,
                               uint64_t address,
                               uint64_t size);

// Tells that it is done or given up. With `is_awaited` the host knows that, as after a `memcpy`.
rj_status_t rj_check_copy_end(const struct rj_check_t *check,
                              struct rj_check_copy_t *copy,
                              bool is_awaited);

// Gives the next instruction that has run, in no order, or `ROCJITSU_STATUS_NOT_FOUND`. Set `cursor` to
// 0 before the first call.
rj_status_t rj_check_profile_next_inst(const struct rj_check_t *check,
                                       size_t *cursor,
                                       struct rj_check_inst_counts_t *counts);

// The same for kernels.
rj_status_t rj_check_profile_next_kernel(const struct rj_check_t *check,
                                         size_t *cursor,
                                         struct rj_check_kernel_counts_t *counts);

// Opens a code object from its bytes, at any alignment. An unreadable descriptor or bad metadata
// leaves it valid: the call that reads them reports that.
rj_status_t rj_code_object_open(const void *data, size_t size, struct rj_code_object_t *object);

// Gives the target, the version and the sizes.
rj_status_t rj_code_object_get_info(const struct rj_code_object_t *object,
                                    struct rj_code_object_info_t *info);

// Gives a section by its index, or `ROCJITSU_STATUS_NOT_FOUND` past the last.
rj_status_t rj_code_object_get_section(const struct rj_code_object_t *object,
                                       size_t index,
                                       struct rj_code_section_t *section);

// Gives the first section with a name.
rj_status_t rj_code_object_find_section(const struct rj_code_object_t *object,
                                        const char *name,
                                        size_t name_size,
                                        struct rj_code_section_t *section);

// Gives a symbol by its index, or `ROCJITSU_STATUS_NOT_FOUND` past the last.
rj_status_t rj_code_object_get_symbol(const struct rj_code_object_t *object,
                                      size_t index,
                                      struct rj_code_symbol_t *symbol);

// Gives the symbol with a name. An exported one takes constant time.
rj_status_t rj_code_object_find_symbol(const struct rj_code_object_t *object,
                                       const char *name,
                                       size_t name_size,
                                       struct rj_code_symbol_t *symbol);

// Reads a bit field.
rj_status_t rj_code_descriptor_get_field(const struct rj_code_descriptor_t *descriptor,
                                         rj_code_field_t field,
                                         uint32_t *value);

// Writes a bit field. A value that does not fit is an invalid argument.
rj_status_t rj_code_descriptor_set_field(struct rj_code_descriptor_t *descriptor,
                                         rj_code_field_t field,
                                         uint32_t value);

// Turns the granulated counts into registers, as `arch` would.
rj_status_t rj_code_descriptor_get_registers(const struct rj_code_descriptor_t *descriptor,
                                             rj_code_arch_t arch,
                                             struct rj_code_registers_t *registers);

// Opens a file from its bytes, at any alignment, and checks its bundles.
rj_status_t rj_code_executable_open(const void *data,
                                    size_t size,
                                    struct rj_code_executable_t *executable);

// Finds the extent of a file in memory from a bare pointer, as HIP passes them: to a bundle, an
// ELF file, or the wrapper that `__hipRegisterFatBinary` gets. `start` is `data`, or what the
// wrapper points to. With no size to check against, the headers are trusted: they must be whole.
rj_status_t rj_code_executable_measure(const void *data, const void **start, size_t *size);

// Counts the code objects built for exactly this processor, whatever their modes. If any bundle is
// compressed, this and the next two calls give `ROCJITSU_STATUS_COMPRESSED_BUNDLE`.
rj_status_t rj_code_executable_count_objects(const struct rj_code_executable_t *executable,
                                             rj_code_target_t target,
                                             size_t *count);

// Opens one of the code objects that `rj_code_executable_count_objects` counts.
rj_status_t rj_code_executable_get_object(const struct rj_code_executable_t *executable,
                                          rj_code_target_t target,
                                          size_t index,
                                          struct rj_code_object_t *object);

// Opens what a runtime would load on `gpu`. Each bundle with code that runs there offers its best
// fit, and `index` counts those bundles until `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_code_executable_select_object(const struct rj_code_executable_t *executable,
                                             const struct rj_code_target_id_t *gpu,
                                             size_t index,
                                             struct rj_code_object_t *object);

// Starts a list of every code object and compressed bundle, in the file's order.
rj_status_t rj_code_executable_list_members(const struct rj_code_executable_t *executable,
                                            struct rj_code_member_iterator_t *iterator);

// Gives the next member, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
rj_status_t rj_code_member_next(struct rj_code_member_iterator_t *iterator,
                                struct rj_code_member_t *member);

// Decodes the instruction at the start of `data`, which may have any alignment. It reads no more
// than `size` bytes. On RDNA it is read for waves of 32 lanes.
rj_status_t rj_code_inst_decode(rj_code_target_t target,
                                const void *data,
                                size_t size,
                                struct rj_code_inst_t *inst);

// The same for a wave size, which decides how wide lane masks and matrices are. 0 means the
// target's usual one. A size that it lacks gives `ROCJITSU_STATUS_UNSUPPORTED_TARGET`.
rj_status_t rj_code_inst_decode_for_wave(rj_code_target_t target,
                                         uint32_t wave_size,
                                         const void *data,
                                         size_t size,
                                         struct rj_code_inst_t *inst);

// Gives the other half of a VOPD pair, or `ROCJITSU_STATUS_NOT_FOUND`. Decoding gives the first half.
// Each has its own operation and operands, and both have the bytes and the text of the whole.
rj_status_t rj_code_inst_get_partner(const struct rj_code_inst_t *inst,
                                     struct rj_code_inst_t *partner);

// Gives an instruction the high bits of VGPRs' numbers that a wave of gfx1250 or gfx1251 runs it with:
// the low byte of the operand of `s_set_vgpr_msb`. Decoding gives 0. Its operands, its registers and its
// text then have the whole numbers. Other targets have no such bits, and ignore them.
rj_status_t rj_code_inst_set_vgpr_msbs(struct rj_code_inst_t *inst,
                                       uint8_t msbs);

// Gives the high bits that the wave has once the instruction has run, which are those of the next, or
// `ROCJITSU_STATUS_NOT_FOUND` if it sets them from a register.
rj_status_t rj_code_inst_get_next_vgpr_msbs(const struct rj_code_inst_t *inst,
                                            uint8_t *msbs);

// Describes an instruction.
rj_status_t rj_code_inst_get_info(const struct rj_code_inst_t *inst,
                                  struct rj_code_inst_info_t *info);

// Prints an instruction as LLVM does.
rj_status_t rj_code_inst_print(const struct rj_code_inst_t *inst,
                               char *text,
                               size_t size,
                               size_t *length);

// Writes an instruction's bytes, or gives `ROCJITSU_STATUS_BUFFER_TOO_SMALL`. In both cases it
// stores their number in `length`, unless that is null.
rj_status_t rj_code_inst_encode(const struct rj_code_inst_t *inst,
                                void *data,
                                size_t size,
                                size_t *length);

// Gives a modifier's value, or `ROCJITSU_STATUS_NOT_FOUND` if the instruction has no such field.
rj_status_t rj_code_inst_get_modifier(const struct rj_code_inst_t *inst,
                                      rj_code_modifier_t modifier,
                                      int32_t *value);

// Changes a modifier. That can add, remove or widen operands: `glc` gives an atomic its
// destination.
rj_status_t rj_code_inst_set_modifier(struct rj_code_inst_t *inst,
                                      rj_code_modifier_t modifier,
                                      int32_t value);

// Gives where a branch or call at address `pc` goes, or `ROCJITSU_STATUS_NOT_FOUND` if the
// instruction holds no such place.
rj_status_t rj_code_inst_get_branch_target(const struct rj_code_inst_t *inst,
                                           uint64_t pc,
                                           uint64_t *destination);

// Makes a branch or call go to `destination` when it stands at address `pc`.
rj_status_t rj_code_inst_set_branch_target(struct rj_code_inst_t *inst,
                                           uint64_t pc,
                                           uint64_t destination);

// Builds `s_endpgm`.
rj_status_t rj_code_inst_build_endpgm(rj_code_target_t target, struct rj_code_inst_t *inst);

// Builds `s_nop`, which waits for one more state than its immediate.
rj_status_t rj_code_inst_build_nop(rj_code_target_t target,
                                   uint16_t immediate,
                                   struct rj_code_inst_t *inst);

// Builds an `s_branch` that goes to `destination` when it stands at address `pc`. It reaches
// 128 KiB each way.
rj_status_t rj_code_inst_build_branch(rj_code_target_t target,
                                      uint64_t pc,
                                      uint64_t destination,
                                      struct rj_code_inst_t *inst);

// Gives an operand by index. They come in the order of the text, without those printed as `off`.
// Registers with a second role, such as the accumulator of `v_fmac_f32`, come again at the end.
rj_status_t rj_code_inst_get_operand(const struct rj_code_inst_t *inst,
                                     size_t index,
                                     struct rj_code_operand_t *operand);

// Gives the operand that has a role, or `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_code_inst_find_operand(const struct rj_code_inst_t *inst,
                                      rj_code_role_t role,
                                      struct rj_code_operand_t *operand);

// Gives the operand in `operand->role` that `kind`, `value`, `abs`, `neg`, `sext` and `high`.
// The opcode decides the other fields. A literal, which may be negative, can change the instruction's size.
// Operands that share a field or a literal change together.
rj_status_t rj_code_inst_set_operand(struct rj_code_inst_t *inst,
                                     const struct rj_code_operand_t *operand);

// Starts a list of the kernels, in the order of their symbols.
rj_status_t rj_code_object_list_kernels(const struct rj_code_object_t *object,
                                        struct rj_code_kernel_iterator_t *iterator);

// Gives the next kernel, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
rj_status_t rj_code_kernel_next(struct rj_code_kernel_iterator_t *iterator,
                                struct rj_code_kernel_t *kernel);

// Gives the kernel with a mangled name, with or without `.kd`. An exported one takes constant
// time.
rj_status_t rj_code_object_find_kernel(const struct rj_code_object_t *object,
                                       const char *name,
                                       size_t name_size,
                                       struct rj_code_kernel_t *kernel);

// Gives a kernel's own instructions in the file, without the functions that it calls.
rj_status_t rj_code_object_find_kernel_code(const struct rj_code_object_t *object,
                                            const char *name,
                                            size_t name_size,
                                            const void **code,
                                            size_t *size);

// Gives the fewest SGPRs that any kernel owns, reading the descriptors as `arch` would: 8 for each
// granule, or the fixed 106 where RDNA's field is 0. Without a readable descriptor it gives
// `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_code_object_get_min_sgpr_count(const struct rj_code_object_t *object,
                                              rj_code_arch_t arch,
                                              uint32_t *count);

// Gives the lanes in a wave on `arch`: 64 on GCN and CDNA, and 32 on gfx125x. On RDNA it is 32
// only if there are kernels and every descriptor is readable and asks for 32.
rj_status_t rj_code_object_get_wavefront_size(const struct rj_code_object_t *object,
                                              rj_code_arch_t arch,
                                              uint32_t *size);

// Gives the next argument, or `ROCJITSU_STATUS_NOT_FOUND` after the last.
rj_status_t rj_code_argument_next(struct rj_code_argument_iterator_t *iterator,
                                  struct rj_code_argument_t *argument);

// Gives the size of the loaded image, and what its base address must be a multiple of.
rj_status_t rj_code_object_get_image_size(const struct rj_code_object_t *object,
                                          size_t *size,
                                          uint64_t *alignment);

// Fills `image` as the GPU should see it at the address `base`: code and data copied, `.bss`
// zeroed and relocations applied. `image` itself may have any alignment. `resolver`, which gets
// `context`, may be null; a weak symbol that nothing defines is 0.
rj_status_t rj_code_object_load(const struct rj_code_object_t *object,
                                void *image,
                                size_t image_size,
                                uint64_t base,
                                rj_code_resolver_t resolver,
                                void *context);

// Starts a list of every kernel's metadata. It is empty if the object has no note.
rj_status_t rj_code_object_list_metadata(const struct rj_code_object_t *object,
                                         struct rj_code_metadata_iterator_t *iterator);

// Gives the next kernel's metadata, or `ROCJITSU_STATUS_NOT_FOUND` after the last. Its `symbol` is
// a name for `rj_code_object_find_kernel`. An error ends the list.
rj_status_t rj_code_metadata_next(struct rj_code_metadata_iterator_t *iterator,
                                  struct rj_code_metadata_t *metadata);

// Gives the metadata of the kernel with a name. This reads the note up to that kernel, so use the
// list to visit many.
rj_status_t rj_code_object_find_metadata(const struct rj_code_object_t *object,
                                         const char *name,
                                         size_t name_size,
                                         struct rj_code_metadata_t *metadata);

// Starts a list of a kernel's arguments, hidden ones included.
rj_status_t rj_code_metadata_list_arguments(const struct rj_code_metadata_t *metadata,
                                            struct rj_code_argument_iterator_t *iterator);

// Gives the most waves of a kernel that one SIMD of `target` holds, or 0 if the kernel does not
// fit. A `workgroup_size` of 0 stands for the kernel's largest.
rj_status_t rj_code_metadata_get_occupancy(const struct rj_code_metadata_t *metadata,
                                           rj_code_target_t target,
                                           uint32_t workgroup_size,
                                           uint32_t dynamic_lds_bytes,
                                           uint32_t *waves);

// Gives the storage that `rj_patch_init` needs.
rj_status_t rj_patch_storage_size(const struct rj_code_object_t *object,
                                  const struct rj_patch_options_t *options,
                                  size_t *size);

// Analyses a linked object in `storage`, which needs no alignment or zeroing.
//
// When the analysis fails, `culprit`, which may be null, gets the address of the instruction at
// fault, or 0. So it does in the other calls that take it.
rj_status_t rj_patch_init(const struct rj_code_object_t *object,
                          const struct rj_patch_options_t *options,
                          void *storage,
                          size_t size,
                          struct rj_patch_t **patch,
                          uint64_t *culprit);

// Gives the blocks that can be reached, in the order of their addresses. Past the last, the status
// is `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_patch_block_get(struct rj_patch_t *patch,
                               size_t index,
                               struct rj_patch_block_t *block);

// Gives the instruction at an address, decoded for its kernel's wave size.
rj_status_t rj_patch_get_inst(struct rj_patch_t *patch,
                              uint64_t address,
                              struct rj_code_inst_t *inst);

// Gives the registers whose values may still be read, in any lane, before the instruction at an
// address. At a call or a return, those are all that the code mentions.
rj_status_t rj_patch_get_live_registers(struct rj_patch_t *patch,
                                        uint64_t address,
                                        struct rj_code_register_set_t *live);

// Defines an `s_nop 0`.
rj_status_t rj_patch_insert_define_nop(struct rj_patch_t *patch, rj_patch_insert_t *insert);

// Defines inline instructions, and copies them. They run once all before them has finished.
//
// `overwritten` may be null. If it names any registers, then these, EXEC and SCC come back as they
// were. All else that the instructions change stays changed.
rj_status_t rj_patch_insert_define_inline(struct rj_patch_t *patch,
                                          const void *code,
                                          size_t size,
                                          const struct rj_code_register_set_t *overwritten,
                                          rj_patch_insert_t *insert);

// The same from LLVM's syntax, with up to 64 labels and symbols. The text is read for the widest waves
// of the object's kernels. `error` may be null.
rj_status_t rj_patch_insert_define_assembly(struct rj_patch_t *patch,
                                            const char *text,
                                            size_t text_size,
                                            const struct rj_code_register_set_t *overwritten,
                                            rj_patch_insert_t *insert,
                                            struct rj_code_assembly_error_t *error);

// Defines the call of a probe. Whatever it overwrites is saved and restored.
rj_status_t rj_patch_insert_define_probe(struct rj_patch_t *patch,
                                         const struct rj_patch_probe_t *probe,
                                         rj_patch_insert_t *insert);

// Lays the output out, and gives its size. If this succeeds, so does writing.
rj_status_t rj_patch_measure(struct rj_patch_t *patch, size_t *size, uint64_t *culprit);

// Writes the patched code object, whole or not at all. `length`, which may be null, gets its size,
// also when the buffer is too small.
rj_status_t rj_patch_write(struct rj_patch_t *patch, void *data, size_t size, size_t *length);

// Gives the address in the output of the input's instruction at `address`. Data does not move.
rj_status_t rj_patch_get_new_address(struct rj_patch_t *patch,
                                     uint64_t address,
                                     uint64_t *new_address);

// Tells what the kernel with this symbol has become.
rj_status_t rj_patch_get_kernel(struct rj_patch_t *patch,
                                const char *name,
                                size_t name_size,
                                struct rj_patch_kernel_t *kernel);

// Adds a site. Sites are numbered from 0 as they are added, and those at one place run in that order.
// `number` may be null.
rj_status_t rj_patch_site_add(struct rj_patch_t *patch,
                              uint64_t address,
                              rj_patch_place_t place,
                              rj_patch_insert_t insert,
                              uint32_t *number);

// Leaves an instruction out. Branches to it go to what follows, and its sites stay.
rj_status_t rj_patch_delete(struct rj_patch_t *patch, uint64_t address);

// Adds sites in the order of their addresses, all or none. It skips the places that have the insert
// already. `count`, which may be null, gets how many it added.
rj_status_t rj_patch_site_add_selection(struct rj_patch_t *patch,
                                        const struct rj_patch_selection_t *selection,
                                        uint32_t *count,
                                        uint64_t *culprit);

// The same with the sites in place of the instructions. It skips those that are gone already.
rj_status_t rj_patch_replace_selection(struct rj_patch_t *patch,
                                       const struct rj_patch_selection_t *selection,
                                       uint32_t *count,
                                       uint64_t *culprit);

// Deletes the instructions, all or none. The selection's `insert` is not used.
rj_status_t rj_patch_delete_selection(struct rj_patch_t *patch,
                                      const struct rj_patch_selection_t *selection,
                                      uint32_t *count,
                                      uint64_t *culprit);

// Gives a site by its number. Past the last, the status is `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_patch_site_get(struct rj_patch_t *patch,
                              uint32_t number,
                              struct rj_patch_site_t *site);

// Gives the registers that an instruction and its VOPD partner read and write, named or not. One that
// may be written only in part is also read.
rj_status_t rj_code_inst_get_registers(const struct rj_code_inst_t *inst,
                                       struct rj_code_register_set_t *reads,
                                       struct rj_code_register_set_t *writes);

// Explains a status in a static string. Never null.
const char *rj_status_string(rj_status_t status);

// The library's version, such as "0.1.0", in a static string.
const char *rj_get_version_string(void);

// Gives a processor's architecture.
rj_status_t rj_code_target_get_arch(rj_code_target_t target, rj_code_arch_t *arch);

// Gives the processor with an `EF_AMDGPU_MACH` number.
rj_status_t rj_code_target_from_machine(uint32_t machine, rj_code_target_t *target);

// Reads a target id in any letter case, with or without `amdgcn-amd-amdhsa--` in front.
rj_status_t rj_code_target_id_parse(const char *text,
                                    size_t text_size,
                                    struct rj_code_target_id_t *id);

// Prints a target id as clang spells it. 64 bytes hold any.
rj_status_t rj_code_target_id_print(const struct rj_code_target_id_t *id,
                                    char *text,
                                    size_t text_size,
                                    size_t *length);

// Tells whether code built for `code` runs on `gpu`: the processors are the same, or the code's is
// the GPU's generic family, and no mode is on in one and off in the other.
rj_status_t rj_code_target_id_runs_on(const struct rj_code_target_id_t *code,
                                      const struct rj_code_target_id_t *gpu,
                                      bool *runs);

// Checks the options, and gives the storage that `rj_timing_init` needs for them on this VM. A product or
// a setting with an unknown name gives `ROCJITSU_STATUS_NOT_FOUND`, and a value outside its range
// `ROCJITSU_STATUS_INVALID_ARGUMENT`.
rj_status_t rj_timing_storage_size(const struct rj_vm_t *vm,
                                   const struct rj_timing_options_t *options,
                                   size_t *size);

// Gives the size of the options' `results`.
rj_status_t rj_timing_results_size(const struct rj_timing_options_t *options, size_t *size);

// Makes a timer in `storage`, which needs no alignment or zeroing and is touched as it is used. It watches
// the VM's later dispatches in place of any earlier timer, and beside any checker. While a dispatch runs,
// the status is `ROCJITSU_STATUS_BUSY`. Do not call this and `rj_check_init` at once on one VM.
rj_status_t rj_timing_init(struct rj_vm_t *vm,
                           const struct rj_timing_options_t *options,
                           void *storage,
                           size_t size,
                           struct rj_timing_t **timing);

// Reads the modelled clock, in nanoseconds. It starts at 0, and only the VM's packets and the next two
// calls move it. Dispatches do not overlap on it.
rj_status_t rj_timing_clock_get(const struct rj_timing_t *timing,
                                uint64_t *ns);

// Moves it on by what some work of yours takes, such as a copy. `start`, which may be null, gets the time
// at which that begins.
rj_status_t rj_timing_clock_advance(struct rj_timing_t *timing,
                                    uint64_t ns,
                                    uint64_t *start);

// Moves it up to a time, unless it is past that, as when the GPU waits for another.
rj_status_t rj_timing_clock_advance_to(struct rj_timing_t *timing, uint64_t ns);

// Estimates the nanoseconds that a copy takes. This does not move the clock.
rj_status_t rj_timing_copy_estimate(const struct rj_timing_t *timing,
                                    rj_timing_copy_kind_t kind,
                                    uint64_t bytes,
                                    uint64_t *ns);

// Has the next dispatch find the modelled caches empty. They stay warm between dispatches otherwise.
rj_status_t rj_timing_caches_flush(struct rj_timing_t *timing);

// Gives a view of a timer's results. It has each dispatch by the time that its signal is complete.
rj_status_t rj_timing_get_estimates(const struct rj_timing_t *timing,
                                    struct rj_timing_estimates_t *estimates);

// Gives a view of the `results` that a timer of this release has left, such as a file that a process had
// mapped when it ended. They start at a multiple of 8. Other bytes give `ROCJITSU_STATUS_INVALID_ARGUMENT`.
rj_status_t rj_timing_estimates_open(const void *results,
                                     size_t size,
                                     struct rj_timing_estimates_t *estimates);

// Describes the results.
rj_status_t rj_timing_estimates_get_info(const struct rj_timing_estimates_t *estimates,
                                         struct rj_timing_info_t *info);

// Lists the kernels. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last.
rj_status_t rj_timing_estimates_get_kernel(const struct rj_timing_estimates_t *estimates,
                                           size_t index,
                                           struct rj_timing_kernel_t *kernel);

// The same for dispatches, in the order in which they ended.
rj_status_t rj_timing_estimates_get_dispatch(const struct rj_timing_estimates_t *estimates,
                                             size_t index,
                                             struct rj_timing_dispatch_t *dispatch);

// The same for instructions, in no order.
rj_status_t rj_timing_estimates_get_inst(const struct rj_timing_estimates_t *estimates,
                                         size_t index,
                                         struct rj_timing_inst_t *inst);

// Lists the constants of a product, which is named as for `rj_vm_preset_find`. Gives
// `ROCJITSU_STATUS_NOT_FOUND` past the last. Their order may change between releases.
rj_status_t rj_timing_parameter_get(const char *product,
                                    size_t product_size,
                                    size_t index,
                                    struct rj_timing_parameter_t *parameter);

// Finds one by its name.
rj_status_t rj_timing_parameter_find(const char *product,
                                     size_t product_size,
                                     const char *name,
                                     size_t name_size,
                                     struct rj_timing_parameter_t *parameter);

// Tells whether code for `from` can be translated to `to`, and gives the id that the output has. A mode
// that either states is kept.
rj_status_t rj_translate_get_target_id(const struct rj_code_target_id_t *from,
                                       const struct rj_code_target_id_t *to,
                                       struct rj_code_target_id_t *id);

// Gives the storage that `rj_translate_init` needs.
rj_status_t rj_translate_storage_size(const struct rj_code_object_t *object, size_t *size);

// Works out a linked object's translation in `storage`, which needs no alignment or zeroing. It
// succeeds also if kernels are refused.
rj_status_t rj_translate_init(const struct rj_code_object_t *object,
                              const struct rj_translate_options_t *options,
                              void *storage,
                              size_t size,
                              struct rj_translate_t **translation);

// Gives the first `capacity` refusals, in the order of the kernels. `count` gets how many there are.
rj_status_t rj_translate_get_refusals(struct rj_translate_t *translation,
                                      struct rj_translate_refusal_t *refusals,
                                      size_t capacity,
                                      size_t *count);

// Gives the size of the output. If this succeeds, so does writing. The status is
// `ROCJITSU_STATUS_UNTRANSLATABLE` if any kernel is refused, or with `partial` if all are.
rj_status_t rj_translate_measure(struct rj_translate_t *translation, size_t *size);

// Writes the translated code object, whole or not at all. `length`, which may be null, gets its size,
// also when the buffer is too small.
rj_status_t rj_translate_write(struct rj_translate_t *translation,
                               void *data,
                               size_t size,
                               size_t *length);

// Gives where the code for the input's instruction at `address` starts in the output.
rj_status_t rj_translate_get_new_address(struct rj_translate_t *translation,
                                         uint64_t address,
                                         uint64_t *new_address);

// Gives the bytes of storage that `rj_debug_attach` needs.
rj_status_t rj_debug_storage_size(const struct rj_debug_options_t *options, size_t *size);

// Puts a VM under a debugger for the rest of its life, which `storage` has to share. No dispatch may be
// running, and the VM can have no timer.
//
// One workgroup then runs at a time, in an order that depends neither on the engine nor on the stops, and
// a worker may run about two million instructions past its budget. A worker gives
// `ROCJITSU_VM_ACTIVITY_STOPPED` from each stop until `rj_debug_resume`. A fault is a stop too. Submit
// launches with `rj_vm_launch_submit`, since `rj_vm_worker_launch` abandons one that stops.
//
// The other `rj_debug_*` calls give `ROCJITSU_STATUS_BUSY` while a worker runs a wave.
rj_status_t rj_debug_attach(struct rj_vm_t *vm,
                            const struct rj_debug_options_t *options,
                            void *storage,
                            size_t size);

// Describes the VM's stop. The status is `ROCJITSU_STATUS_NOT_FOUND` if it has none.
rj_status_t rj_debug_get_stop(const struct rj_vm_t *vm, struct rj_debug_stop_t *stop);

// Lets workers go on. No wave stops twice for one reason at one run of an instruction.
rj_status_t rj_debug_resume(struct rj_vm_t *vm);

// Asks for a stop, or takes that back. Any thread and any signal handler may. In a checker's callback
// it stops the VM right after the instruction that the finding is about.
rj_status_t rj_debug_interrupt(struct rj_vm_t *vm,
                               bool is_wanted);

// Replaces the addresses of the instructions that waves stop before, whatever their EXEC is. The code is
// not changed, and all other instructions stay compiled.
rj_status_t rj_debug_set_breakpoints(struct rj_vm_t *vm,
                                     const uint64_t *addresses,
                                     size_t count);

// Replaces the watchpoints. While there are any, waves are interpreted.
rj_status_t rj_debug_set_watchpoints(struct rj_vm_t *vm,
                                     const struct rj_debug_watchpoint_t *watchpoints,
                                     size_t count);

// Has one wave stop at its instructions, or none if `stepping` is null.
rj_status_t rj_debug_set_stepping(struct rj_vm_t *vm, const struct rj_debug_stepping_t *stepping);

// Has a queue's dispatch stop, once, when it has come to a position. `ROCJITSU_VM_UNLIMITED` cancels that.
rj_status_t rj_debug_stop_at(struct rj_vm_t *vm,
                             rj_vm_queue_t queue,
                             uint64_t position);

// Gives a wave the next turn, or its workgroup if the wave waits for others. A workgroup that has not
// started does so early, unless it is shuffled, is in a cluster or has no room.
rj_status_t rj_debug_prefer_wave(struct rj_vm_t *vm,
                                 const struct rj_vm_wave_t *wave);

// Lists the calls that a wave is in, at any depth, the innermost first. `count` gets their number, and
// `calls` as many as it has room for.
rj_status_t rj_debug_list_calls(const struct rj_vm_t *vm,
                                const struct rj_vm_wave_t *wave,
                                struct rj_debug_call_t *calls,
                                size_t capacity,
                                size_t *count);

// Copies from any memory that a worker's kernels reach, all or nothing. In a replay it is the past's.
rj_status_t rj_debug_read(struct rj_vm_worker_t *worker,
                          const struct rj_debug_place_t *place,
                          void *data,
                          size_t size);

// Lets the VM's workers compile kernels to x86-64, which gives the same results sooner. They share
// that code. Without this call they interpret, as they do under a seed, a watch, or a checker that
// looks at every instruction.
//
// `writable` and `executable` are two mappings of the same `size` bytes, which stay until the VM is
// freed. A VM takes them once. A worker needs its advised storage to compile. With the portable back
// end only `ROCJITSU_VM_JIT_POLICY_ALWAYS` compiles, and the result is evaluated slowly.
rj_status_t rj_vm_enable_jit(const struct rj_vm_t *vm,
                             void *writable,
                             const void *executable,
                             size_t size,
                             rj_vm_jit_policy_t policy);

// As `rj_vm_enable_jit`, for one worker that keeps its code to itself. The mappings stay until the
// worker is freed. It is refused once the worker has used the VM's.
rj_status_t rj_vm_worker_enable_jit(struct rj_vm_worker_t *worker,
                                    void *writable,
                                    const void *executable,
                                    size_t size,
                                    rj_vm_jit_policy_t policy);

// Finds the oldest code in the memory of `rj_vm_enable_jit` whose number is higher than `after`.
// Start with 0. If there is none, the status is `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_vm_next_compiled_code(const struct rj_vm_t *vm,
                                     uint64_t after,
                                     struct rj_vm_compiled_code_t *code);

// Tells what the worker's JIT has done.
rj_status_t rj_vm_worker_get_jit_info(struct rj_vm_worker_t *worker, struct rj_vm_jit_info_t *info);

// Checks that the object is for the VM's GPU, loads it into `image` and maps that at `address`.
//
// `rj_code_object_get_image_size` gives the size of `image` and the alignment of `address`.
// `image` must be 8-aligned, and is written even if mapping fails. Unmap `address` to unload. If
// the object needs outside symbols, use `rj_code_object_load` and `rj_vm_memory_map`.
rj_status_t rj_vm_code_load(struct rj_vm_t *vm,
                            const struct rj_code_object_t *object,
                            uint64_t address,
                            void *image,
                            size_t image_size);

// Finds a kernel of an object that is loaded at `address`. Launches of it get the hidden arguments
// that its metadata lists. Those for printf, hostcalls, the heap and queues are 0.
rj_status_t rj_vm_kernel_find(const struct rj_code_object_t *object,
                              uint64_t address,
                              const char *name,
                              size_t name_size,
                              struct rj_vm_kernel_t *kernel);

// Runs a launch to its end on this worker, with any others that are working.
//
// It is abandoned, with what it wrote so far, on `ROCJITSU_STATUS_GPU_FAULT`,
// `ROCJITSU_STATUS_NEEDS_STORAGE` or, after about `budget` instructions,
// `ROCJITSU_STATUS_BUDGET_SPENT`. `result`, which may be null, is written in those cases too.
rj_status_t rj_vm_worker_launch(struct rj_vm_worker_t *worker,
                                const struct rj_vm_launch_t *launch,
                                uint64_t budget,
                                struct rj_vm_result_t *result);

// Puts a launch in a new queue of one packet, for any workers to run. Destroy that queue once
// `rj_vm_queue_get_info` shows the packet done or a fault.
rj_status_t rj_vm_launch_submit(struct rj_vm_t *vm,
                                const struct rj_vm_launch_t *launch,
                                rj_vm_queue_t *queue);

// Gives `ROCJITSU_STATUS_UNSUPPORTED_BACKEND` if this CPU cannot run the back end.
rj_status_t rj_vm_backend_check(rj_vm_backend_t backend);

// Checks the options, and gives the bytes of storage that `rj_vm_init` needs for them.
rj_status_t rj_vm_storage_size(const struct rj_vm_options_t *options, size_t *size);

// Makes a VM in `storage`, which needs no alignment or zeroing and is touched only as it is used.
rj_status_t rj_vm_init(const struct rj_vm_options_t *options,
                       void *storage,
                       size_t size,
                       struct rj_vm_t **vm);

// Gives the VM more room for workgroups, for the rest of its life.
rj_status_t rj_vm_storage_add(struct rj_vm_t *vm, void *storage, size_t size);

// The same for storage in which every byte is zero, as a new mapping is. The VM zeroes other storage as
// workgroups take it, which touches all of their scratch, used or not.
rj_status_t rj_vm_storage_add_zeroed(struct rj_vm_t *vm,
                                     void *storage,
                                     size_t size);

// Describes the VM.
rj_status_t rj_vm_get_info(const struct rj_vm_t *vm, struct rj_vm_info_t *info);

// Shows your bytes to the GPU at `address`, without a copy, until they are unmapped. `address`
// must equal `host` modulo 8; `(uintptr_t)host` is the easy choice. Kernels may be running.
rj_status_t rj_vm_memory_map(struct rj_vm_t *vm,
                             uint64_t address,
                             void *host,
                             size_t size,
                             rj_vm_access_t access);

// Removes the region that starts at `address`. After success you may free its bytes.
// `ROCJITSU_STATUS_BUSY` means that it is removed too, but that a running worker may still touch
// the bytes: keep them until `rj_vm_memory_settle` succeeds.
rj_status_t rj_vm_memory_unmap(struct rj_vm_t *vm, uint64_t address);

// Makes two regions of the one that holds `address`, of which the second starts there. Running kernels
// miss no byte meanwhile. An allocator can so unmap the parts of a pool that it has not handed out, for
// `ROCJITSU_CHECK_KIND_MEMORY`. Where a region starts already, it does nothing.
rj_status_t rj_vm_memory_split(struct rj_vm_t *vm,
                               uint64_t address);

// Gives `ROCJITSU_STATUS_BUSY` while a worker may still use an unmapped region or a destroyed
// queue. That ends with its current turn of a workgroup, which is short. The call does not wait.
rj_status_t rj_vm_memory_settle(const struct rj_vm_t *vm);

// Finds the region that holds `address`, or else the next above it, so that a loop can list all.
// Gives `ROCJITSU_STATUS_NOT_FOUND` past the last.
rj_status_t rj_vm_memory_find(const struct rj_vm_t *vm,
                              uint64_t address,
                              struct rj_vm_region_t *region);

// Copies from GPU memory, all or nothing. The range may span regions that adjoin.
rj_status_t rj_vm_memory_read(const struct rj_vm_t *vm, uint64_t address, void *data, size_t size);

// Copies to writable GPU memory, all or nothing. Kernels see code that is written this way.
rj_status_t rj_vm_memory_write(struct rj_vm_t *vm, uint64_t address, const void *data, size_t size);

// Changes a value of 4 or 8 bytes in readable and writable GPU memory, atomically with respect to
// kernels' atomics. `address` must be a multiple of `size`. `change` gives the new value for the old one,
// is called again if another thread gets in between, and must not call the VM. `previous`, which may be
// null, gets the value that was replaced.
rj_status_t rj_vm_memory_update(struct rj_vm_t *vm,
                                uint64_t address,
                                size_t size,
                                uint64_t (*change)(void *context, uint64_t value),
                                void *context,
                                uint64_t *previous);

// Makes running dispatches notice code that you have changed through a host pointer. Later ones
// need no call.
rj_status_t rj_vm_code_invalidate(struct rj_vm_t *vm);

// Lets workers take packets from a ring, one at a time and in order.
rj_status_t rj_vm_queue_create(struct rj_vm_t *vm,
                               const struct rj_vm_queue_options_t *options,
                               rj_vm_queue_t *queue);

// Removes a queue and abandons its dispatch, which is how to stop an endless kernel. Workers end
// their current turns first; `rj_vm_memory_settle` tells when they have.
rj_status_t rj_vm_queue_destroy(struct rj_vm_t *vm, rj_vm_queue_t queue);

// Tells how a queue is doing.
rj_status_t rj_vm_queue_get_info(const struct rj_vm_t *vm,
                                 rj_vm_queue_t queue,
                                 struct rj_vm_queue_info_t *info);

// Makes packets write their start and end times to bytes 32 and 40 of their completion signals.
rj_status_t rj_vm_queue_set_profiling(struct rj_vm_t *vm, rj_vm_queue_t queue, bool enabled);

// Keeps the queue's later dispatches to the compute units whose bits are set, numbered as in
// `rj_vm_cu_get`. A mask of no words means all of them.
rj_status_t rj_vm_queue_set_cu_mask(struct rj_vm_t *vm,
                                    rj_vm_queue_t queue,
                                    const uint32_t *mask,
                                    size_t words);

// Describes a queue's dispatch. The status is `ROCJITSU_STATUS_NO_SUCH_QUEUE` if it has none.
rj_status_t rj_debug_get_dispatch(const struct rj_vm_t *vm,
                                  rj_vm_queue_t queue,
                                  struct rj_debug_dispatch_t *dispatch);

// Gives the bytes of storage for recording a dispatch that writes `limit` bytes, counted in the blocks
// of 64 KiB that it writes to. They are a little over twice the limit, and are touched as they are used.
rj_status_t rj_debug_recording_size(size_t limit,
                                    size_t *size);

// Records a dispatch that has stopped with `ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED`. `storage` is lent until
// its packet has finished, or its queue has stopped. If you serve the dispatch through memory while it runs, as for
// `printf`, give an address in that region as `shared`, and else 0. A replay then reads there what the
// dispatch read, and writes nothing.
rj_status_t rj_debug_record(struct rj_vm_t *vm,
                            rj_vm_queue_t queue,
                            size_t limit,
                            uint64_t shared,
                            void *storage,
                            size_t size);

// Goes back to the start of a recorded dispatch. Workers then run it again as it ran, with the same stops and
// positions, on copies of what it wrote. Memory and the dispatch's own waves stay as they are, and checkers hear
// nothing. Until the replay has ended only it runs, and its waves are those that are listed.
rj_status_t rj_debug_begin_replay(struct rj_vm_t *vm,
                                  rj_vm_queue_t queue);

// Returns to the present at once.
rj_status_t rj_debug_end_replay(struct rj_vm_t *vm);

// Lists the presets. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last.
rj_status_t rj_vm_preset_get(size_t index, struct rj_vm_preset_t *preset);

// Finds a preset by its own name or its target's, such as "MI300X" or "gfx942", in any case.
rj_status_t rj_vm_preset_find(const char *name, size_t name_size, struct rj_vm_preset_t *preset);

// Sums an XCD's compute units. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last XCD.
rj_status_t rj_vm_xcd_get(const struct rj_vm_t *vm, uint32_t xcd, struct rj_vm_counts_t *counts);

// Sums a shader engine's compute units. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last engine.
rj_status_t rj_vm_engine_get(const struct rj_vm_t *vm,
                             uint32_t xcd,
                             uint32_t engine,
                             struct rj_vm_counts_t *counts);

// Describes a compute unit. They are numbered like the bits of a CU mask: round the XCDs, then
// round the engines. Gives `ROCJITSU_STATUS_NOT_FOUND` past the last that is enabled.
rj_status_t rj_vm_cu_get(const struct rj_vm_t *vm, uint32_t number, struct rj_vm_cu_t *unit);

// Pauses the VM, or lets it go on. While it is paused, each worker ends its current turn, which is short,
// and starts no more: `rj_vm_worker_step` and `rj_vm_worker_run` give `ROCJITSU_VM_ACTIVITY_PROGRESSED`
// and run nothing, and `rj_vm_worker_launch` spends its budget on waiting. The call does not wait, so
// repeat `rj_vm_wave_list` while that is busy. `rj_vm_worker_step_wave` still works.
rj_status_t rj_vm_set_paused(struct rj_vm_t *vm,
                             bool is_paused);

// Lists the waves that have started and not ended. `count` gets their number, and `waves` as many as
// it has room for. This and the calls on registers give `ROCJITSU_STATUS_BUSY` while a worker runs any.
rj_status_t rj_vm_wave_list(const struct rj_vm_t *vm,
                            struct rj_vm_wave_info_t *waves,
                            size_t capacity,
                            size_t *count);

// Starts a new watch for waves that circle, or ends it. Meanwhile they run more slowly.
rj_status_t rj_vm_wave_watch(struct rj_vm_t *vm, bool is_on);

// Starts the next workgroup of a queued dispatch, runs none of it, and gives its first wave. The status
// is `ROCJITSU_STATUS_NOT_FOUND` if none can start.
rj_status_t rj_vm_worker_start_workgroup(struct rj_vm_worker_t *worker,
                                         struct rj_vm_wave_t *wave);

// Runs one instruction of a wave. The activity is `PROGRESSED`, `FAULTED`, or `WAITING` if the wave is
// at a barrier. Once it has ended, the status is `ROCJITSU_STATUS_NOT_FOUND`.
rj_status_t rj_vm_worker_step_wave(struct rj_vm_worker_t *worker,
                                   const struct rj_vm_wave_t *wave,
                                   struct rj_vm_result_t *result);

// Reads a scalar register's one word, or a vector register's first `count` lanes.
rj_status_t rj_vm_wave_read_register(const struct rj_vm_t *vm,
                                     const struct rj_vm_wave_t *wave,
                                     rj_code_register_t number,
                                     uint32_t *words,
                                     size_t count);

// Writes the same. SCC is set by any word but 0.
rj_status_t rj_vm_wave_write_register(struct rj_vm_t *vm,
                                      const struct rj_vm_wave_t *wave,
                                      rj_code_register_t number,
                                      const uint32_t *words,
                                      size_t count);

// Gives the bytes of storage that are advised for each of the VM's workers.
rj_status_t rj_vm_worker_storage_size(const struct rj_vm_t *vm, size_t *size);

// Makes a worker in `storage`, which needs no alignment or zeroing. Give each thread its own.
rj_status_t rj_vm_worker_init(struct rj_vm_t *vm,
                              void *storage,
                              size_t size,
                              struct rj_vm_worker_t **worker);

// Keeps the worker to the XCDs whose bits are set, of which the GPU must have at least one. A new
// worker serves all.
rj_status_t rj_vm_worker_set_xcds(struct rj_vm_worker_t *worker, uint32_t xcds);

// Tells what the worker has decoded.
rj_status_t rj_vm_worker_get_info(struct rj_vm_worker_t *worker, struct rj_vm_worker_info_t *info);

// Lets your handler of SIGSEGV report that a kernel has reached mapped bytes which have gone. It
// makes the access possible, and stores the GPU address in `word`, with the top bit set for a write.
// The worker then faults the dispatch and sets `word` to 0 again. Null ends this.
rj_status_t rj_vm_worker_set_fault_word(struct rj_vm_worker_t *worker,
                                        uint64_t *word);

// Lets the worker's kernels reach memory that is in no region, as a GPU with XNACK does. The pages
// must stay usable until the worker's call returns, unless you report their loss in the fault word.
// Null ends this.
rj_status_t rj_vm_worker_set_page_fault_handler(struct rj_vm_worker_t *worker,
                                                rj_vm_page_fault_handler_t handler,
                                                void *context);

// Runs about `budget` instructions, each counted once a wave. It returns sooner for any other
// activity. The status tells only of the call: a fault is in `result`.
rj_status_t rj_vm_worker_step(struct rj_vm_worker_t *worker,
                              uint64_t budget,
                              struct rj_vm_result_t *result);

// Runs until idle: like `rj_vm_worker_step`, but it goes on while kernels poll.
rj_status_t rj_vm_worker_run(struct rj_vm_worker_t *worker,
                             uint64_t budget,
                             struct rj_vm_result_t *result);

// Runs several GPUs on this thread until all are idle, with one worker of each. They take short turns, so
// their kernels may wait for each other in memory that they share. `budget` is for all together. A fault, a stop or
// a need for storage ends the call, and `index`, which may be null, then gets that worker's place.
rj_status_t rj_vm_worker_run_together(struct rj_vm_worker_t *const *workers,
                                      size_t count,
                                      uint64_t budget,
                                      struct rj_vm_result_t *result,
                                      size_t *index);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ROCJITSU_H */
