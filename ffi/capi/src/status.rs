//! Status codes and the version.

use core::ffi::c_char;

/// What a call returns: `ROCJITSU_STATUS_SUCCESS`, or the cause of its failure.
pub type rj_status_t = u32;

/// The call did what was asked.
pub const ROCJITSU_STATUS_SUCCESS: rj_status_t = 0;
/// A failure with no status of its own.
pub const ROCJITSU_STATUS_ERROR: rj_status_t = 1;
/// A pointer is null or a value is out of range.
pub const ROCJITSU_STATUS_INVALID_ARGUMENT: rj_status_t = 2;
/// Storage of fixed capacity is full.
pub const ROCJITSU_STATUS_OUT_OF_RESOURCES: rj_status_t = 3;
/// The bytes are no valid AMDGPU code object.
pub const ROCJITSU_STATUS_INVALID_CODE_OBJECT: rj_status_t = 4;
/// The bytes are no ELF file or offload bundle.
pub const ROCJITSU_STATUS_INVALID_FILE: rj_status_t = 5;
/// The input is valid, but this release does not handle it.
pub const ROCJITSU_STATUS_UNSUPPORTED: rj_status_t = 6;
/// The caller's buffer is too small.
pub const ROCJITSU_STATUS_BUFFER_TOO_SMALL: rj_status_t = 100;
/// Nothing has that name or index.
pub const ROCJITSU_STATUS_NOT_FOUND: rj_status_t = 101;
/// The input ends early.
pub const ROCJITSU_STATUS_TRUNCATED: rj_status_t = 102;
/// This release cannot decode or run that target.
pub const ROCJITSU_STATUS_UNSUPPORTED_TARGET: rj_status_t = 103;
/// The host file has no GPU code: it never had any, that was split out, or it is bitcode for `-fgpu-rdc`.
pub const ROCJITSU_STATUS_NO_DEVICE_CODE: rj_status_t = 120;
/// A bundle is compressed. List the members, decompress it and open the result.
pub const ROCJITSU_STATUS_COMPRESSED_BUNDLE: rj_status_t = 121;
/// An offload bundle is malformed.
pub const ROCJITSU_STATUS_INVALID_BUNDLE: rj_status_t = 122;
/// The version of the code object or the compressed bundle is not supported.
pub const ROCJITSU_STATUS_UNSUPPORTED_VERSION: rj_status_t = 123;
/// No known processor has that name or machine number.
pub const ROCJITSU_STATUS_UNKNOWN_TARGET: rj_status_t = 124;
/// A mode of the target id is misspelt, repeated or not on that processor.
pub const ROCJITSU_STATUS_INVALID_TARGET_ID: rj_status_t = 125;
/// The kernel's descriptor or entry lies outside its section.
pub const ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR: rj_status_t = 126;
/// No metadata describes the kernel.
pub const ROCJITSU_STATUS_NO_METADATA: rj_status_t = 127;
/// The metadata is malformed.
pub const ROCJITSU_STATUS_INVALID_METADATA: rj_status_t = 128;
/// A relocation needs a symbol that nothing defines.
pub const ROCJITSU_STATUS_UNDEFINED_SYMBOL: rj_status_t = 129;
/// A relocation's type or format is not supported.
pub const ROCJITSU_STATUS_UNSUPPORTED_RELOCATION: rj_status_t = 130;
/// A relocation is out of range.
pub const ROCJITSU_STATUS_INVALID_RELOCATION: rj_status_t = 131;
/// The base address is misaligned or too high for the image.
pub const ROCJITSU_STATUS_INVALID_BASE: rj_status_t = 132;
/// This CPU cannot run that back end.
pub const ROCJITSU_STATUS_UNSUPPORTED_BACKEND: rj_status_t = 160;
/// A count of the topology is zero or past its limit.
pub const ROCJITSU_STATUS_INVALID_TOPOLOGY: rj_status_t = 161;
/// The region is empty or wraps, or its two addresses differ modulo 8.
pub const ROCJITSU_STATUS_INVALID_REGION: rj_status_t = 162;
/// The region overlaps another, or addresses that the VM keeps for itself.
pub const ROCJITSU_STATUS_REGION_OVERLAP: rj_status_t = 163;
/// The VM has `max_regions` regions already.
pub const ROCJITSU_STATUS_TOO_MANY_REGIONS: rj_status_t = 164;
/// No region holds the address, starts at it, or allows the write.
pub const ROCJITSU_STATUS_UNMAPPED: rj_status_t = 165;
/// A worker may still use memory that was unmapped. Ask again.
pub const ROCJITSU_STATUS_BUSY: rj_status_t = 166;
/// The queue's size, addresses, flags or XCD are not valid.
pub const ROCJITSU_STATUS_INVALID_QUEUE: rj_status_t = 167;
/// The VM has `max_queues` queues already.
pub const ROCJITSU_STATUS_TOO_MANY_QUEUES: rj_status_t = 168;
/// The queue was destroyed, or never existed.
pub const ROCJITSU_STATUS_NO_SUCH_QUEUE: rj_status_t = 169;
/// The mask leaves the queue no compute unit.
pub const ROCJITSU_STATUS_EMPTY_CU_MASK: rj_status_t = 170;
/// The kernel's arguments take more than 8,192 bytes.
pub const ROCJITSU_STATUS_KERNARGS_TOO_LARGE: rj_status_t = 171;
/// The launch has fewer argument bytes than the kernel takes.
pub const ROCJITSU_STATUS_MISSING_KERNARGS: rj_status_t = 172;
/// The code object was built for another GPU than the VM's.
pub const ROCJITSU_STATUS_WRONG_TARGET: rj_status_t = 173;
/// The launch faulted.
pub const ROCJITSU_STATUS_GPU_FAULT: rj_status_t = 174;
/// The launch needs more room for workgroups.
pub const ROCJITSU_STATUS_NEEDS_STORAGE: rj_status_t = 175;
/// The launch did not finish within its budget.
pub const ROCJITSU_STATUS_BUDGET_SPENT: rj_status_t = 176;
/// The VM is under no debugger.
pub const ROCJITSU_STATUS_NOT_DEBUGGED: rj_status_t = 251;
/// The VM is under a debugger, which rules the call out or has stopped its launch.
pub const ROCJITSU_STATUS_DEBUGGED: rj_status_t = 252;
/// The dispatch is not recorded, or has written more than its recording has room for.
pub const ROCJITSU_STATUS_NO_HISTORY: rj_status_t = 253;
/// The dispatch is being replayed, and the past cannot be changed.
pub const ROCJITSU_STATUS_REPLAYING: rj_status_t = 250;
/// The target has no such opcode.
pub const ROCJITSU_STATUS_UNKNOWN_OPCODE: rj_status_t = 140;
/// An instruction's reserved bits are wrong.
pub const ROCJITSU_STATUS_RESERVED_BITS: rj_status_t = 141;
/// An instruction has an operand that its opcode does not take.
pub const ROCJITSU_STATUS_INVALID_OPERAND: rj_status_t = 142;
/// An instruction's modifier has a value that means nothing.
pub const ROCJITSU_STATUS_INVALID_MODIFIER: rj_status_t = 143;
/// The instruction's encoding cannot hold that value.
pub const ROCJITSU_STATUS_UNENCODABLE: rj_status_t = 144;
/// The branch's destination is misaligned or too far away.
pub const ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE: rj_status_t = 145;
/// The text does not assemble. The `rj_code_assembly_error_t` says where, and why.
pub const ROCJITSU_STATUS_INVALID_ASSEMBLY: rj_status_t = 146;
/// The code object is not linked.
pub const ROCJITSU_STATUS_NOT_LINKED: rj_status_t = 200;
/// The code or its image would pass 1 GiB.
pub const ROCJITSU_STATUS_CODE_TOO_LARGE: rj_status_t = 201;
/// The table of sites is full.
pub const ROCJITSU_STATUS_TOO_MANY_SITES: rj_status_t = 202;
/// The table of inserts, of their words or of probes is full.
pub const ROCJITSU_STATUS_TOO_MANY_INSERTS: rj_status_t = 203;
/// No reachable instruction starts there.
pub const ROCJITSU_STATUS_NO_INSTRUCTION: rj_status_t = 204;
/// Nothing runs after that instruction.
pub const ROCJITSU_STATUS_NEVER_REACHED: rj_status_t = 205;
/// Reachable code is no valid instruction.
pub const ROCJITSU_STATUS_UNDECODABLE_CODE: rj_status_t = 206;
/// A branch does not land on an instruction.
pub const ROCJITSU_STATUS_WILD_BRANCH: rj_status_t = 207;
/// The result of s_getpc_b64 is used in a way that cannot be moved.
pub const ROCJITSU_STATUS_UNKNOWN_PC_USE: rj_status_t = 208;
/// Kernels of both wave sizes call functions.
pub const ROCJITSU_STATUS_MIXED_WAVE_SIZES: rj_status_t = 209;
/// Every register is live, so there is none to start saving with.
pub const ROCJITSU_STATUS_NO_FREE_REGISTER: rj_status_t = 210;
/// The words are not whole instructions of the target.
pub const ROCJITSU_STATUS_INVALID_INSERT: rj_status_t = 211;
/// A probe's arguments pass 30 words, or one is unknown.
pub const ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS: rj_status_t = 212;
/// The probe's object has no function of that name.
pub const ROCJITSU_STATUS_NO_SUCH_PROBE: rj_status_t = 213;
/// The probe was built for another target.
pub const ROCJITSU_STATUS_PROBE_TARGET: rj_status_t = 214;
/// The probe was built for another wave size.
pub const ROCJITSU_STATUS_PROBE_WAVE_SIZE: rj_status_t = 215;
/// The probe has relocations: it holds or imports an address.
pub const ROCJITSU_STATUS_PROBE_RELOCATIONS: rj_status_t = 216;
/// The probe has a stack, and was built without -fstack-size-section.
pub const ROCJITSU_STATUS_PROBE_STACK: rj_status_t = 217;
/// The probe reads more than its arguments and ids, such as the dispatch packet.
pub const ROCJITSU_STATUS_PROBE_INPUT: rj_status_t = 218;
/// A site has to save to scratch, and a kernel with a dynamic stack does not start that by setting
/// s32 to a constant.
pub const ROCJITSU_STATUS_UNKNOWN_STACK: rj_status_t = 219;
/// A site on gfx125x is reached with different high bits of VGPRs' numbers, or a register has set them.
pub const ROCJITSU_STATUS_UNKNOWN_VGPR_MSBS: rj_status_t = 220;
/// The instruction ends its path, or is part of a sum with the PC or of VGPR indexing.
pub const ROCJITSU_STATUS_IRREPLACEABLE: rj_status_t = 221;
/// The instruction is already replaced or deleted.
pub const ROCJITSU_STATUS_ALREADY_REPLACED: rj_status_t = 222;
/// There is no translation between the two targets.
pub const ROCJITSU_STATUS_NO_TRANSLATION: rj_status_t = 230;
/// The code was built with `xnack` or `sramecc` the other way.
pub const ROCJITSU_STATUS_OTHER_MODE: rj_status_t = 231;
/// Some code cannot be translated. The refusals say which, and why.
pub const ROCJITSU_STATUS_UNTRANSLATABLE: rj_status_t = 232;

/// Explains a status in a static string. Never null.
#[unsafe(no_mangle)]
pub extern "C" fn rj_status_string(status: rj_status_t) -> *const c_char {
    match status {
        ROCJITSU_STATUS_SUCCESS => c"success",
        ROCJITSU_STATUS_ERROR => c"error",
        ROCJITSU_STATUS_INVALID_ARGUMENT => c"a pointer is null or a value is out of range",
        ROCJITSU_STATUS_OUT_OF_RESOURCES => c"storage is full",
        ROCJITSU_STATUS_INVALID_CODE_OBJECT => c"not a valid AMDGPU code object",
        ROCJITSU_STATUS_INVALID_FILE => c"not an ELF file or an offload bundle",
        ROCJITSU_STATUS_UNSUPPORTED => c"not supported",
        ROCJITSU_STATUS_BUFFER_TOO_SMALL => c"the buffer is too small",
        ROCJITSU_STATUS_NOT_FOUND => c"nothing has that name or index",
        ROCJITSU_STATUS_TRUNCATED => c"the input ends early",
        ROCJITSU_STATUS_UNSUPPORTED_TARGET => c"the target is not supported",
        ROCJITSU_STATUS_NO_DEVICE_CODE => c"the host file holds no GPU code",
        ROCJITSU_STATUS_COMPRESSED_BUNDLE => c"an offload bundle must be decompressed first",
        ROCJITSU_STATUS_INVALID_BUNDLE => c"an offload bundle is malformed",
        ROCJITSU_STATUS_UNSUPPORTED_VERSION => {
            c"the version of the code object or the compressed bundle is not supported"
        }
        ROCJITSU_STATUS_UNKNOWN_TARGET => c"no known processor has that name or machine number",
        ROCJITSU_STATUS_INVALID_TARGET_ID => {
            c"a mode of the target id is misspelt, repeated or not on that processor"
        }
        ROCJITSU_STATUS_UNREADABLE_DESCRIPTOR => {
            c"the kernel's descriptor or entry lies outside its section"
        }
        ROCJITSU_STATUS_NO_METADATA => c"no metadata describes the kernel",
        ROCJITSU_STATUS_INVALID_METADATA => c"the metadata is malformed",
        ROCJITSU_STATUS_UNDEFINED_SYMBOL => c"a relocation needs a symbol that nothing defines",
        ROCJITSU_STATUS_UNSUPPORTED_RELOCATION => c"a relocation's type or format is not supported",
        ROCJITSU_STATUS_INVALID_RELOCATION => c"a relocation is out of range",
        ROCJITSU_STATUS_INVALID_BASE => c"the base address is misaligned or too high for the image",
        ROCJITSU_STATUS_UNSUPPORTED_BACKEND => c"this CPU cannot run that back end",
        ROCJITSU_STATUS_INVALID_TOPOLOGY => {
            c"a topology has 1 to 32 XCDs and 1 to 1024 compute units"
        }
        ROCJITSU_STATUS_INVALID_REGION => c"the region is empty, wraps or is misaligned",
        ROCJITSU_STATUS_REGION_OVERLAP => c"the region overlaps another",
        ROCJITSU_STATUS_TOO_MANY_REGIONS => c"the table of regions is full",
        ROCJITSU_STATUS_UNMAPPED => c"the address is not mapped for that use",
        ROCJITSU_STATUS_BUSY => c"a worker may still use the memory",
        ROCJITSU_STATUS_INVALID_QUEUE => c"the queue's options are not valid",
        ROCJITSU_STATUS_TOO_MANY_QUEUES => c"the table of queues is full",
        ROCJITSU_STATUS_NO_SUCH_QUEUE => c"no such queue",
        ROCJITSU_STATUS_EMPTY_CU_MASK => c"the mask leaves the queue no compute unit",
        ROCJITSU_STATUS_KERNARGS_TOO_LARGE => c"the kernel arguments exceed 8192 bytes",
        ROCJITSU_STATUS_MISSING_KERNARGS => c"the kernel takes more argument bytes",
        ROCJITSU_STATUS_WRONG_TARGET => c"the code object is for another GPU",
        ROCJITSU_STATUS_GPU_FAULT => c"the kernel faulted",
        ROCJITSU_STATUS_NEEDS_STORAGE => c"the VM needs more room for workgroups",
        ROCJITSU_STATUS_BUDGET_SPENT => c"the kernel did not finish within its budget",
        ROCJITSU_STATUS_NOT_DEBUGGED => c"the VM is under no debugger",
        ROCJITSU_STATUS_DEBUGGED => c"that cannot be done under a debugger",
        ROCJITSU_STATUS_NO_HISTORY => c"the dispatch has no whole recording",
        ROCJITSU_STATUS_REPLAYING => c"the dispatch is being replayed",
        ROCJITSU_STATUS_UNKNOWN_OPCODE => c"the target has no such opcode",
        ROCJITSU_STATUS_RESERVED_BITS => c"an instruction's reserved bits are wrong",
        ROCJITSU_STATUS_INVALID_OPERAND => {
            c"an instruction has an operand that its opcode does not take"
        }
        ROCJITSU_STATUS_INVALID_MODIFIER => {
            c"an instruction's modifier has a value that means nothing"
        }
        ROCJITSU_STATUS_UNENCODABLE => c"the instruction's encoding cannot hold that value",
        ROCJITSU_STATUS_BRANCH_OUT_OF_RANGE => {
            c"the branch's destination is misaligned or too far away"
        }
        ROCJITSU_STATUS_NOT_LINKED => c"the code object is not linked",
        ROCJITSU_STATUS_CODE_TOO_LARGE => c"the code or its image would pass 1 GiB",
        ROCJITSU_STATUS_TOO_MANY_SITES => c"the table of sites is full",
        ROCJITSU_STATUS_TOO_MANY_INSERTS => {
            c"the table of inserts, of their words or of probes is full"
        }
        ROCJITSU_STATUS_NO_INSTRUCTION => c"no reachable instruction starts there",
        ROCJITSU_STATUS_NEVER_REACHED => c"nothing runs after that instruction",
        ROCJITSU_STATUS_UNDECODABLE_CODE => c"reachable code is no valid instruction",
        ROCJITSU_STATUS_WILD_BRANCH => c"a branch does not land on an instruction",
        ROCJITSU_STATUS_UNKNOWN_PC_USE => {
            c"the result of s_getpc_b64 is used in a way that cannot be moved"
        }
        ROCJITSU_STATUS_MIXED_WAVE_SIZES => c"kernels of both wave sizes call functions",
        ROCJITSU_STATUS_NO_FREE_REGISTER => {
            c"every register is live, so there is none to start saving with"
        }
        ROCJITSU_STATUS_INVALID_INSERT => c"the words are not whole instructions of the target",
        ROCJITSU_STATUS_INVALID_PROBE_ARGUMENTS => {
            c"a probe's arguments pass 30 words, or one is unknown"
        }
        ROCJITSU_STATUS_NO_SUCH_PROBE => c"the probe's object has no function of that name",
        ROCJITSU_STATUS_PROBE_TARGET => c"the probe was built for another target",
        ROCJITSU_STATUS_PROBE_WAVE_SIZE => c"the probe was built for another wave size",
        ROCJITSU_STATUS_PROBE_RELOCATIONS => {
            c"the probe has relocations: it holds or imports an address"
        }
        ROCJITSU_STATUS_PROBE_STACK => {
            c"the probe has a stack, and was built without -fstack-size-section"
        }
        ROCJITSU_STATUS_PROBE_INPUT => {
            c"the probe reads more than its arguments and ids, such as the dispatch packet"
        }
        ROCJITSU_STATUS_UNKNOWN_VGPR_MSBS => {
            c"the high bits of VGPRs' numbers are not always the same there"
        }
        ROCJITSU_STATUS_UNKNOWN_STACK => {
            c"a kernel with a dynamic stack does not set s32 to a constant"
        }
        ROCJITSU_STATUS_INVALID_ASSEMBLY => c"the text does not assemble",
        ROCJITSU_STATUS_IRREPLACEABLE => {
            c"the instruction ends its path, or is part of a sum with the PC or of VGPR indexing"
        }
        ROCJITSU_STATUS_ALREADY_REPLACED => c"the instruction is already replaced or deleted",
        ROCJITSU_STATUS_NO_TRANSLATION => c"there is no translation between these targets",
        ROCJITSU_STATUS_OTHER_MODE => c"the code was built with xnack or sramecc the other way",
        ROCJITSU_STATUS_UNTRANSLATABLE => c"some code cannot be translated",
        _ => c"unknown status",
    }
    .as_ptr()
}

/// The library's version, such as "0.1.0", in a static string.
#[unsafe(no_mangle)]
pub extern "C" fn rj_get_version_string() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
