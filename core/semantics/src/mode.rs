//! The MODE register.

use bitfield_struct::bitfield;
use rocjitsu_isa::VgprMsbs;

/// How a wave's float arithmetic behaves, and whether it indexes VGPRs.
#[bitfield(u32)]
#[derive(PartialEq, Eq)]
pub struct Mode {
    #[bits(2)]
    /// How f32 results round.
    pub round_32: Rounding,
    #[bits(2)]
    /// How f16 and f64 results round.
    pub round_16_64: Rounding,
    /// Bit 0 keeps denormal inputs, and bit 1 denormal results.
    #[bits(2)]
    pub denormals_32: u32,
    #[bits(2)]
    /// The same for f16 and f64.
    pub denormals_16_64: u32,
    /// Clamping turns a NaN into 0.
    pub dx10_clamp: bool,
    /// NaN results are quiet, a signalling NaN wins in min and max, and output modifiers are ignored.
    pub ieee: bool,
    #[bits(13)]
    __: u16,
    /// An f16 result that overflows becomes the largest finite value.
    pub fp16_overflow: bool,
    /// NaN results are quiet without `ieee`. No MODE register has this bit: lowering sets it.
    pub always_quiets: bool,
    #[bits(2)]
    __: u8,
    /// M0 is added to the numbers of some VGPRs.
    pub index_vgprs: bool,
    /// Vector instructions are skipped.
    pub skip_vector: bool,
    /// The stack pointer of fork and join.
    #[bits(3)]
    pub branch_stack: u8,
}

impl Mode {
    /// The high bits of VGPRs' numbers, on the targets that have them here.
    #[inline(always)]
    pub const fn vgpr_msbs(self) -> VgprMsbs {
        VgprMsbs::from_mode(self.into_bits())
    }

    /// Whether denormal f32 results become zero.
    #[inline(always)]
    pub const fn flushes_32(self) -> bool {
        self.denormals_32() & 2 == 0
    }

    /// The same for f16 and f64.
    #[inline(always)]
    pub const fn flushes_16_64(self) -> bool {
        self.denormals_16_64() & 2 == 0
    }

    /// Whether arithmetic quiets a signalling NaN.
    #[inline(always)]
    pub const fn quiets(self) -> bool {
        self.ieee() || self.always_quiets()
    }
}

/// Where an inexact value goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the nearest, and to the even one from halfway.
    #[default]
    Nearest,
    /// Toward plus infinity.
    Up,
    /// Toward minus infinity.
    Down,
    /// Toward zero.
    Zero,
}

impl Rounding {
    /// The rounding that two bits of MODE select.
    pub const fn from_bits(bits: u8) -> Self {
        [Self::Nearest, Self::Up, Self::Down, Self::Zero][bits as usize % 4]
    }

    pub(crate) const fn into_bits(self) -> u8 {
        self as u8
    }
}
