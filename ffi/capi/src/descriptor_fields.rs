//! The names of the kernel descriptor's bit fields.

/// A bit field of the descriptor: a `ROCJITSU_CODE_FIELD_*`. The low byte is its width, and the
/// rest its first bit, counted from the descriptor's start.
pub type rj_code_field_t = u32;

/// Granules of VGPRs, less one.
pub const ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WORKITEM_VGPR_COUNT: rj_code_field_t = 0x18006;
/// Granules of 8 SGPRs, less one.
pub const ROCJITSU_CODE_FIELD_RSRC1_GRANULATED_WAVEFRONT_SGPR_COUNT: rj_code_field_t = 0x18604;
/// The wave's first priority.
pub const ROCJITSU_CODE_FIELD_RSRC1_PRIORITY: rj_code_field_t = 0x18a02;
/// 0 to nearest even, 1 up, 2 down, 3 to zero.
pub const ROCJITSU_CODE_FIELD_RSRC1_FLOAT_ROUND_MODE_32: rj_code_field_t = 0x18c02;
/// The same for 16- and 64-bit floats.
pub const ROCJITSU_CODE_FIELD_RSRC1_FLOAT_ROUND_MODE_16_64: rj_code_field_t = 0x18e02;
/// Bit 0 keeps denormal sources, and bit 1 denormal results.
pub const ROCJITSU_CODE_FIELD_RSRC1_FLOAT_DENORM_MODE_32: rj_code_field_t = 0x19002;
/// The same for 16- and 64-bit floats.
pub const ROCJITSU_CODE_FIELD_RSRC1_FLOAT_DENORM_MODE_16_64: rj_code_field_t = 0x19202;
/// The wave starts in privileged mode.
pub const ROCJITSU_CODE_FIELD_RSRC1_PRIV: rj_code_field_t = 0x19401;
/// Clamping turns NaN into 0. From gfx12 on this is `WG_RR_EN`.
pub const ROCJITSU_CODE_FIELD_RSRC1_ENABLE_DX10_CLAMP: rj_code_field_t = 0x19501;
/// Single stepping.
pub const ROCJITSU_CODE_FIELD_RSRC1_DEBUG_MODE: rj_code_field_t = 0x19601;
/// Signalling NaNs are quieted. From gfx12 on this is `DISABLE_PERF`.
pub const ROCJITSU_CODE_FIELD_RSRC1_ENABLE_IEEE_MODE: rj_code_field_t = 0x19701;
/// One workgroup a compute unit.
pub const ROCJITSU_CODE_FIELD_RSRC1_BULKY: rj_code_field_t = 0x19801;
/// A flag for debuggers.
pub const ROCJITSU_CODE_FIELD_RSRC1_CDBG_USER: rj_code_field_t = 0x19901;
/// 16-bit results that overflow saturate.
pub const ROCJITSU_CODE_FIELD_RSRC1_FP16_OVFL: rj_code_field_t = 0x19a01;
/// Scratch accesses are non-volatile (gfx125x).
pub const ROCJITSU_CODE_FIELD_RSRC1_FLAT_SCRATCH_IS_NV: rj_code_field_t = 0x19b01;
/// A workgroup may span two compute units (RDNA).
pub const ROCJITSU_CODE_FIELD_RSRC1_WGP_MODE: rj_code_field_t = 0x19d01;
/// Loads and samples return in order (RDNA).
pub const ROCJITSU_CODE_FIELD_RSRC1_MEM_ORDERED: rj_code_field_t = 0x19e01;
/// Every wave is sure to make progress (RDNA).
pub const ROCJITSU_CODE_FIELD_RSRC1_FWD_PROGRESS: rj_code_field_t = 0x19f01;
/// The kernel has scratch.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_PRIVATE_SEGMENT: rj_code_field_t = 0x1a001;
/// The SGPRs that come before the system SGPRs.
pub const ROCJITSU_CODE_FIELD_RSRC2_USER_SGPR_COUNT: rj_code_field_t = 0x1a105;
/// A trap handler is present. On gfx120x this is `ENABLE_DYNAMIC_VGPR`.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_TRAP_HANDLER: rj_code_field_t = 0x1a601;
/// An SGPR gets the workgroup's X.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X: rj_code_field_t = 0x1a701;
/// An SGPR gets the workgroup's Y.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Y: rj_code_field_t = 0x1a801;
/// An SGPR gets the workgroup's Z.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_ID_Z: rj_code_field_t = 0x1a901;
/// An SGPR gets the wave's place in its workgroup.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_SGPR_WORKGROUP_INFO: rj_code_field_t = 0x1aa01;
/// The work-item ids that are set: 0 X, 1 X and Y, 2 all three.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_VGPR_WORKITEM_ID: rj_code_field_t = 0x1ab02;
/// Trap on a watched address.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_ADDRESS_WATCH: rj_code_field_t = 0x1ad01;
/// Trap on a memory violation.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_MEMORY: rj_code_field_t = 0x1ae01;
/// Filled in at dispatch; zero in a file.
pub const ROCJITSU_CODE_FIELD_RSRC2_GRANULATED_LDS_SIZE: rj_code_field_t = 0x1af09;
/// Trap on an invalid operation.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_INVALID_OPERATION:
    rj_code_field_t = 0x1b801;
/// Trap on a denormal source.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_FP_DENORMAL_SOURCE: rj_code_field_t = 0x1b901;
/// Trap on a float division by zero.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_DIVISION_BY_ZERO: rj_code_field_t =
    0x1ba01;
/// Trap on overflow.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_OVERFLOW: rj_code_field_t =
    0x1bb01;
/// Trap on underflow.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_UNDERFLOW: rj_code_field_t =
    0x1bc01;
/// Trap on an inexact result.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_IEEE_754_FP_INEXACT: rj_code_field_t = 0x1bd01;
/// Trap on an integer division by zero.
pub const ROCJITSU_CODE_FIELD_RSRC2_ENABLE_EXCEPTION_INT_DIVIDE_BY_ZERO: rj_code_field_t = 0x1be01;
/// Granules of 4 VGPRs before the first AGPR, less one.
pub const ROCJITSU_CODE_FIELD_RSRC3_ACCUM_OFFSET: rj_code_field_t = 0x16006;
/// A workgroup's waves may run on different compute units.
pub const ROCJITSU_CODE_FIELD_RSRC3_TG_SPLIT: rj_code_field_t = 0x17001;
/// Granules of 8 VGPRs that the halves of a wave of 64 share (gfx10, gfx11).
pub const ROCJITSU_CODE_FIELD_RSRC3_SHARED_VGPR_COUNT: rj_code_field_t = 0x16004;
/// Prefetch in units of 128 bytes. On gfx11 the top two bits are `TRAP_ON_START` and `_END`.
pub const ROCJITSU_CODE_FIELD_RSRC3_INST_PREF_SIZE: rj_code_field_t = 0x16408;
/// Group launch guarantee (from gfx12 on).
pub const ROCJITSU_CODE_FIELD_RSRC3_GLG_EN: rj_code_field_t = 0x16d01;
/// Granules of 4 named barriers (gfx125x).
pub const ROCJITSU_CODE_FIELD_RSRC3_NAMED_BAR_CNT: rj_code_field_t = 0x16e03;
/// Waves allocate VGPRs as they run (gfx125x).
pub const ROCJITSU_CODE_FIELD_RSRC3_ENABLE_DYNAMIC_VGPR: rj_code_field_t = 0x17101;
/// How memory is split between LDS and cache (gfx125x).
pub const ROCJITSU_CODE_FIELD_RSRC3_TCP_SPLIT: rj_code_field_t = 0x17203;
/// Power throttling (gfx125x).
pub const ROCJITSU_CODE_FIELD_RSRC3_ENABLE_DIDT_THROTTLE: rj_code_field_t = 0x17501;
/// The kernel has image instructions (from gfx11 on).
pub const ROCJITSU_CODE_FIELD_RSRC3_IMAGE_OP: rj_code_field_t = 0x17f01;
/// Four SGPRs: the buffer resource for scratch.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER: rj_code_field_t = 0x1c001;
/// Two SGPRs: the packet's address.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_DISPATCH_PTR: rj_code_field_t = 0x1c101;
/// Two SGPRs: the queue's address.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_QUEUE_PTR: rj_code_field_t = 0x1c201;
/// Two SGPRs: the arguments' address.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_KERNARG_SEGMENT_PTR: rj_code_field_t = 0x1c301;
/// Two SGPRs: the packet's index.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_DISPATCH_ID: rj_code_field_t = 0x1c401;
/// Two SGPRs: the base for FLAT_SCRATCH.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_FLAT_SCRATCH_INIT: rj_code_field_t = 0x1c501;
/// One SGPR: bytes of scratch for a work-item.
pub const ROCJITSU_CODE_FIELD_ENABLE_SGPR_PRIVATE_SEGMENT_SIZE: rj_code_field_t = 0x1c601;
/// Waves have 32 lanes (RDNA).
pub const ROCJITSU_CODE_FIELD_ENABLE_WAVEFRONT_SIZE32: rj_code_field_t = 0x1ca01;
/// The stack may outgrow `private_segment_fixed_size`.
pub const ROCJITSU_CODE_FIELD_USES_DYNAMIC_STACK: rj_code_field_t = 0x1cb01;
/// How many dwords.
pub const ROCJITSU_CODE_FIELD_KERNARG_PRELOAD_LENGTH: rj_code_field_t = 0x1d007;
/// The first of them, in dwords.
pub const ROCJITSU_CODE_FIELD_KERNARG_PRELOAD_OFFSET: rj_code_field_t = 0x1d709;
