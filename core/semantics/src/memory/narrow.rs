//! Values of one or two bytes in registers of four.

use rocjitsu_isa::Half;

/// How a value of one or two bytes stands in its register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Narrow {
    /// A load extends its sign.
    pub is_signed: bool,
    /// The half that a d16 access uses.
    pub half: Option<Half>,
    /// A d16 load leaves the other half alone, instead of clearing it.
    pub keeps_other_half: bool,
}

impl Narrow {
    /// The bit to extend, or 0.
    #[inline(always)]
    pub fn sign(self, bytes: usize) -> u32 {
        u32::from(self.is_signed) << ((8 * bytes).wrapping_sub(1) % 32)
    }

    /// The bit of the register at which the value starts.
    #[inline(always)]
    pub fn shift(self) -> u32 {
        if matches!(self.half, Some(Half::High)) { 16 } else { 0 }
    }

    /// The bits of the register that a load gives, and those that it keeps.
    #[inline(always)]
    pub fn masks(self) -> [u32; 2] {
        let loaded = if self.half.is_some() { 0xffff << self.shift() } else { u32::MAX };
        [loaded, if self.keeps_other_half { !loaded } else { 0 }]
    }

    /// What a load of `value`, which is `bytes` wide, makes of a register.
    #[inline]
    pub fn loaded(self, value: u32, bytes: usize, register: u32) -> u32 {
        let sign = self.sign(bytes);
        let [loaded, kept] = self.masks();
        (value ^ sign).wrapping_sub(sign) << self.shift() & loaded | register & kept
    }
}
