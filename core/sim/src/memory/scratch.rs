//! The flat addresses of scratch on gfx125x, which stay valid when another lane uses them.

use bitfield_struct::bitfield;

/// What the top six bits of such an address are.
const APERTURE: u8 = 0b00_1000;

/// The hardware fixes the aperture's and the lane's bits. Compiled code adds an offset and a lane to
/// the wave's base, so the bits between are ours to choose.
#[bitfield(u64)]
pub struct ScratchAddress {
    /// In the lane's own scratch.
    pub offset: u32,
    /// The wave's place in its workgroup.
    #[bits(5)]
    pub wave: u32,
    /// A hash of the workgroup's id. Only its own waves reach a workgroup's scratch.
    #[bits(15)]
    workgroup: u32,
    /// The lane whose scratch it is in.
    #[bits(6)]
    pub lane: u32,
    #[bits(6)]
    aperture: u8,
}

impl ScratchAddress {
    /// The base of a wave whose workgroup has an id with this hash.
    #[inline(always)]
    pub fn of_wave(workgroup: u32, wave: u32) -> Self {
        Self::new()
            .with_aperture(APERTURE)
            .with_workgroup(workgroup % (1 << 15))
            .with_wave(wave % 32)
    }

    /// The one that a flat address is, if it is in the aperture.
    pub fn of_flat(address: u64) -> Option<Self> {
        Some(Self::from_bits(address)).filter(|it| it.aperture() == APERTURE)
    }

    /// Its upper word.
    #[inline(always)]
    pub fn high(self) -> u32 {
        (self.into_bits() >> 32) as u32
    }

    /// Whether it is in the scratch of the workgroup that has a wave with this base.
    #[inline(always)]
    pub fn is_beside(self, base: Self) -> bool {
        self.aperture() == APERTURE
            && base.aperture() == APERTURE
            && self.workgroup() == base.workgroup()
            && self.lane() < 32
    }
}
