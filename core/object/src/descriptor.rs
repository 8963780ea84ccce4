//! The kernel descriptor: what the command processor reads to launch a kernel.

use bitfield_struct::bitfield;
use rocjitsu_isa::Arch;
use zerocopy::little_endian::{I64, U16, U32};
use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout, Unaligned};

/// The SGPRs that every RDNA wave owns.
const RDNA_SGPRS: u32 = 106;

/// The 64 bytes behind a `.kd` symbol.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    FromBytes,
    IntoBytes,
    Immutable,
    KnownLayout,
    Unaligned,
)]
#[repr(C)]
pub struct KernelDescriptor {
    /// Bytes of static LDS for a workgroup.
    pub group_segment_fixed_size: U32,
    /// Bytes of scratch for a work-item, without a dynamic stack.
    pub private_segment_fixed_size: U32,
    /// Bytes of kernel arguments, or 0 if unspecified.
    pub kernarg_size: U32,
    /// Zero.
    pub reserved0: [u8; 4],
    /// The distance from this descriptor to the kernel's first instruction.
    pub kernel_code_entry_byte_offset: I64,
    /// Zero.
    pub reserved1: [u8; 20],
    /// See [`Rsrc3`] and [`Rsrc3Rdna`].
    pub compute_pgm_rsrc3: U32,
    /// See [`Rsrc1`].
    pub compute_pgm_rsrc1: U32,
    /// See [`Rsrc2`].
    pub compute_pgm_rsrc2: U32,
    /// See [`Properties`].
    pub kernel_code_properties: U16,
    /// See [`KernargPreload`].
    pub kernarg_preload: U16,
    /// Zero.
    pub reserved3: [u8; 4],
}

impl KernelDescriptor {
    /// The fields of `compute_pgm_rsrc1`.
    pub const fn rsrc1(&self) -> Rsrc1 {
        Rsrc1::from_bits(self.compute_pgm_rsrc1.get())
    }

    /// The fields of `compute_pgm_rsrc2`.
    pub const fn rsrc2(&self) -> Rsrc2 {
        Rsrc2::from_bits(self.compute_pgm_rsrc2.get())
    }

    /// The fields of `compute_pgm_rsrc3` on CDNA.
    pub const fn rsrc3(&self) -> Rsrc3 {
        Rsrc3::from_bits(self.compute_pgm_rsrc3.get())
    }

    /// The fields of `compute_pgm_rsrc3` on RDNA.
    pub const fn rsrc3_rdna(&self) -> Rsrc3Rdna {
        Rsrc3Rdna::from_bits(self.compute_pgm_rsrc3.get())
    }

    /// The fields of `kernel_code_properties`.
    pub const fn properties(&self) -> Properties {
        Properties::from_bits(self.kernel_code_properties.get())
    }

    /// The fields of `kernarg_preload`.
    pub const fn kernarg_preload(&self) -> KernargPreload {
        KernargPreload::from_bits(self.kernarg_preload.get())
    }

    /// Lanes in a wave. Architectures without waves of 32 ignore the bit that asks for them.
    pub const fn wave_size(&self, arch: Arch) -> u32 {
        let wave32 = arch.features().wave32 && self.properties().enable_wavefront_size32();
        if wave32 || matches!(arch, Arch::Gfx125) { 32 } else { 64 }
    }

    /// VGPRs allocated to a wave. Where VGPRs and AGPRs are unified, this counts both.
    pub const fn vgpr_count(&self, arch: Arch) -> u32 {
        let granule = arch.features().vgpr_granule as u32 * (64 / self.wave_size(arch));
        (self.rsrc1().granulated_workitem_vgpr_count() + 1) * granule
    }

    /// Where a0 lies in the unified allocation. Elsewhere this is [`Self::vgpr_count`].
    pub const fn accum_offset(&self, arch: Arch) -> u32 {
        if arch.features().unified_vgprs {
            (self.rsrc3().accum_offset() + 1) * 4
        } else {
            self.vgpr_count(arch)
        }
    }

    /// SGPRs that a wave owns. On RDNA a granulated count of 0 stands for the fixed pool.
    pub const fn sgpr_count(&self, arch: Arch) -> u32 {
        match self.rsrc1().granulated_wavefront_sgpr_count() {
            0 if arch.features().wave32 => RDNA_SGPRS,
            granules => (granules + 1) * 8,
        }
    }

    /// User SGPRs, preloaded arguments included. gfx125x widens the field by a bit.
    pub const fn user_sgpr_count(&self, arch: Arch) -> u32 {
        let high = matches!(arch, Arch::Gfx125) && self.rsrc2().enable_trap_handler();
        self.rsrc2().user_sgpr_count() + 32 * high as u32
    }

    /// The address of the first instruction, for a descriptor that lies at `address`.
    pub const fn entry(&self, address: u64) -> u64 {
        address.wrapping_add_signed(self.kernel_code_entry_byte_offset.get())
    }
}

/// `COMPUTE_PGM_RSRC1`: register counts and the initial MODE.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Rsrc1 {
    /// Granules of VGPRs, less one.
    #[bits(6)]
    pub granulated_workitem_vgpr_count: u32,
    /// Granules of 8 SGPRs, less one.
    #[bits(4)]
    pub granulated_wavefront_sgpr_count: u32,
    /// The wave's first priority.
    #[bits(2)]
    pub priority: u32,
    /// 0 to nearest even, 1 up, 2 down, 3 to zero.
    #[bits(2)]
    pub float_round_mode_32: u32,
    /// The same for 16- and 64-bit floats.
    #[bits(2)]
    pub float_round_mode_16_64: u32,
    /// Bit 0 keeps denormal sources, and bit 1 denormal results.
    #[bits(2)]
    pub float_denorm_mode_32: u32,
    /// The same for 16- and 64-bit floats.
    #[bits(2)]
    pub float_denorm_mode_16_64: u32,
    /// `PRIV`, which Rust reserves as a word.
    pub privileged: bool,
    /// Clamping turns NaN into 0. From gfx12 on this is `WG_RR_EN`.
    pub enable_dx10_clamp: bool,
    /// Single stepping.
    pub debug_mode: bool,
    /// Signalling NaNs are quieted. From gfx12 on this is `DISABLE_PERF`.
    pub enable_ieee_mode: bool,
    /// One workgroup a compute unit.
    pub bulky: bool,
    /// A flag for debuggers.
    pub cdbg_user: bool,
    /// 16-bit results that overflow saturate.
    pub fp16_ovfl: bool,
    /// Scratch accesses are non-volatile (gfx125x).
    pub flat_scratch_is_nv: bool,
    #[bits(1)]
    __: u16,
    /// A workgroup may span two compute units (RDNA).
    pub wgp_mode: bool,
    /// Loads and samples return in order (RDNA).
    pub mem_ordered: bool,
    /// Every wave is sure to make progress (RDNA).
    pub fwd_progress: bool,
}

/// `COMPUTE_PGM_RSRC2`: system registers and exceptions.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Rsrc2 {
    /// The kernel has scratch.
    pub enable_private_segment: bool,
    /// The SGPRs that come before the system SGPRs.
    #[bits(5)]
    pub user_sgpr_count: u32,
    /// A trap handler is present. On gfx120x this is `ENABLE_DYNAMIC_VGPR`.
    pub enable_trap_handler: bool,
    /// An SGPR gets the workgroup's X.
    pub enable_sgpr_workgroup_id_x: bool,
    /// An SGPR gets the workgroup's Y.
    pub enable_sgpr_workgroup_id_y: bool,
    /// An SGPR gets the workgroup's Z.
    pub enable_sgpr_workgroup_id_z: bool,
    /// An SGPR gets the wave's place in its workgroup.
    pub enable_sgpr_workgroup_info: bool,
    /// The work-item ids that are set: 0 X, 1 X and Y, 2 all three.
    #[bits(2)]
    pub enable_vgpr_workitem_id: u32,
    /// Trap on a watched address.
    pub enable_exception_address_watch: bool,
    /// Trap on a memory violation.
    pub enable_exception_memory: bool,
    /// Filled in at dispatch; zero in a file.
    #[bits(9)]
    pub granulated_lds_size: u32,
    /// Trap on an invalid operation.
    pub enable_exception_ieee_754_fp_invalid_operation: bool,
    /// Trap on a denormal source.
    pub enable_exception_fp_denormal_source: bool,
    /// Trap on a float division by zero.
    pub enable_exception_ieee_754_fp_division_by_zero: bool,
    /// Trap on overflow.
    pub enable_exception_ieee_754_fp_overflow: bool,
    /// Trap on underflow.
    pub enable_exception_ieee_754_fp_underflow: bool,
    /// Trap on an inexact result.
    pub enable_exception_ieee_754_fp_inexact: bool,
    /// Trap on an integer division by zero.
    pub enable_exception_int_divide_by_zero: bool,
    #[bits(1)]
    __: u16,
}

/// `COMPUTE_PGM_RSRC3` on gfx90a and later CDNA.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Rsrc3 {
    /// Granules of 4 VGPRs before the first AGPR, less one.
    #[bits(6)]
    pub accum_offset: u32,
    #[bits(10)]
    __: u16,
    /// A workgroup's waves may run on different compute units.
    pub tg_split: bool,
    #[bits(15)]
    __: u16,
}

/// `COMPUTE_PGM_RSRC3` from gfx10 on.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Rsrc3Rdna {
    /// Granules of 8 VGPRs that the halves of a wave of 64 share (gfx10, gfx11).
    #[bits(4)]
    pub shared_vgpr_count: u32,
    /// Prefetch in units of 128 bytes. On gfx11 the top two bits are `TRAP_ON_START` and `_END`.
    #[bits(8)]
    pub inst_pref_size: u32,
    #[bits(1)]
    __: u16,
    /// Group launch guarantee (from gfx12 on).
    pub glg_en: bool,
    /// Granules of 4 named barriers (gfx125x).
    #[bits(3)]
    pub named_bar_cnt: u32,
    /// Waves allocate VGPRs as they run (gfx125x).
    pub enable_dynamic_vgpr: bool,
    /// How memory is split between LDS and cache (gfx125x).
    #[bits(3)]
    pub tcp_split: u32,
    /// Power throttling (gfx125x).
    pub enable_didt_throttle: bool,
    #[bits(9)]
    __: u16,
    /// The kernel has image instructions (from gfx11 on).
    pub image_op: bool,
}

/// `kernel_code_properties`: the user SGPRs, in the order in which they are filled.
#[bitfield(u16)]
#[derive(PartialEq, Eq)]
pub struct Properties {
    /// Four SGPRs: the buffer resource for scratch.
    pub enable_sgpr_private_segment_buffer: bool,
    /// Two SGPRs: the packet's address.
    pub enable_sgpr_dispatch_ptr: bool,
    /// Two SGPRs: the queue's address.
    pub enable_sgpr_queue_ptr: bool,
    /// Two SGPRs: the arguments' address.
    pub enable_sgpr_kernarg_segment_ptr: bool,
    /// Two SGPRs: the packet's index.
    pub enable_sgpr_dispatch_id: bool,
    /// Two SGPRs: the base for FLAT_SCRATCH.
    pub enable_sgpr_flat_scratch_init: bool,
    /// One SGPR: bytes of scratch for a work-item.
    pub enable_sgpr_private_segment_size: bool,
    #[bits(3)]
    __: u16,
    /// Waves have 32 lanes (RDNA).
    pub enable_wavefront_size32: bool,
    /// The stack may outgrow `private_segment_fixed_size`.
    pub uses_dynamic_stack: bool,
    #[bits(4)]
    __: u16,
}

/// The kernel arguments that arrive in user SGPRs.
#[bitfield(u16)]
#[derive(PartialEq, Eq)]
pub struct KernargPreload {
    /// How many dwords.
    #[bits(7)]
    pub length: u32,
    /// The first of them, in dwords.
    #[bits(9)]
    pub offset: u32,
}
