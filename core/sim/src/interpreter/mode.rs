//! The MODE register.

use bitfield_struct::bitfield;
use rocjitsu_object::KernelDescriptor;

/// How a wave's float arithmetic behaves, and whether it indexes VGPRs.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Mode {
    #[bits(2)]
    pub round_32: u32,
    #[bits(2)]
    pub round_16_64: u32,
    /// Bit 0 keeps denormal inputs, and bit 1 denormal results.
    #[bits(2)]
    pub denormals_32: u32,
    #[bits(2)]
    pub denormals_16_64: u32,
    /// Clamping turns a NaN into 0.
    pub dx10_clamp: bool,
    /// Signalling NaNs pass through min and max, quieted, and output modifiers are ignored.
    pub ieee: bool,
    #[bits(13)]
    __: u16,
    /// An f16 result that overflows becomes the largest finite value.
    pub fp16_overflow: bool,
    #[bits(3)]
    __: u8,
    pub index_vgprs: bool,
    /// Vector instructions are skipped.
    pub skip_vector: bool,
    /// The stack pointer of fork and join.
    #[bits(3)]
    pub branch_stack: u8,
}

impl Mode {
    pub fn at_launch(descriptor: &KernelDescriptor) -> Self {
        let rsrc1 = descriptor.rsrc1();
        Self::new()
            .with_round_32(rsrc1.float_round_mode_32())
            .with_round_16_64(rsrc1.float_round_mode_16_64())
            .with_denormals_32(rsrc1.float_denorm_mode_32())
            .with_denormals_16_64(rsrc1.float_denorm_mode_16_64())
            .with_dx10_clamp(rsrc1.enable_dx10_clamp())
            .with_ieee(rsrc1.enable_ieee_mode())
            .with_fp16_overflow(rsrc1.fp16_ovfl())
    }
}
