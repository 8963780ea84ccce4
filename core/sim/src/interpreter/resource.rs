//! Buffer resources.

use bitfield_struct::bitfield;

use crate::memory::SCRATCH_BASE;

/// The four SGPRs that describe a buffer.
#[bitfield(u128)]
pub struct BufferResource {
    #[bits(48)]
    pub base: u64,
    #[bits(14)]
    pub stride: u32,
    __: bool,
    pub swizzled: bool,
    pub records: u32,
    /// Three bits for each component of a formatted load: 0, 1, or which component it gets.
    #[bits(12)]
    pub selects: u32,
    #[bits(3)]
    pub number_format: u32,
    #[bits(4)]
    pub data_format: u32,
    #[bits(2)]
    __: u8,
    /// A swizzled buffer interleaves `8 << index_stride` records.
    #[bits(2)]
    pub index_stride: u32,
    /// Each lane adds its number to the index.
    pub adds_lane: bool,
    __: u8,
}

impl BufferResource {
    /// The resource through which a wave reaches its scratch: a word of each lane in turn.
    pub fn scratch(lanes: u32) -> Self {
        Self::new()
            .with_base(SCRATCH_BASE)
            .with_swizzled(true)
            .with_records(u32::MAX)
            .with_index_stride(if lanes == 32 { 2 } else { 3 })
            .with_adds_lane(true)
    }

    /// Whether the layout is that of [`Self::scratch`].
    pub fn is_scratch(self, lanes: u32) -> bool {
        self.swizzled() && self.adds_lane() && self.interleave() == lanes
    }

    /// How many records of a swizzled buffer take turns, a word each.
    pub fn interleave(self) -> u32 {
        8 << self.index_stride()
    }

    /// Without a data format, a resource stands for no buffer.
    pub fn is_bound(self) -> bool {
        self.data_format() != 0
    }
}
