//! Buffer resources.

use bitfield_struct::bitfield;
use rocjitsu_isa::buffer_format;

/// The four SGPRs that describe a buffer.
#[bitfield(u128)]
struct Fields {
    #[bits(48)]
    base: u64,
    #[bits(14)]
    stride: u32,
    #[bits(2)]
    swizzle: u8,
    records: u32,
    #[bits(12)]
    selects: u32,
    /// gfx9 has three bits of number format and four of data format. gfx12 ends with a stride scale.
    format: u8,
    __: bool,
    /// A swizzled buffer interleaves `8 << index_stride` records.
    #[bits(2)]
    index_stride: u32,
    adds_lane: bool,
    #[bits(4)]
    __: u8,
    #[bits(2)]
    bounds: u8,
    #[bits(2)]
    __: u8,
}

/// The resource through which a wave reaches its scratch at `base`: a word of each lane in turn.
pub fn scratch_resource(base: u64, generation: u8, lanes: u32) -> u128 {
    Fields::new()
        .with_base(base)
        .with_swizzle(if generation < 11 { 2 } else { 1 })
        .with_records(u32::MAX)
        .with_index_stride(if lanes == 32 { 2 } else { 3 })
        .with_adds_lane(true)
        .with_bounds(if generation == 9 { 0 } else { 2 })
        .into_bits()
}

/// What an access must stay within.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RangeCheck {
    /// No access is in range.
    Empty,
    /// Every access is.
    Unchecked,
    /// The index must be below the count of records.
    Index,
    /// And the offset must be within the stride.
    Record,
    /// The offset, with the scalar one, must be below the count.
    Bytes,
}

/// A resource as one generation reads it.
#[derive(Clone, Copy)]
pub struct BufferResource {
    fields: Fields,
    generation: u8,
}

impl BufferResource {
    /// Views the four words.
    #[inline(always)]
    pub fn new(bits: u128, generation: u8) -> Self {
        Self { fields: Fields::from_bits(bits), generation }
    }

    /// The address of its first byte.
    #[inline(always)]
    pub fn base(self) -> u64 {
        self.fields.base()
    }

    /// Its length, in records or in bytes.
    #[inline(always)]
    pub fn records(self) -> u32 {
        self.fields.records()
    }

    /// Each lane adds its number to the index.
    #[inline(always)]
    pub fn adds_lane(self) -> bool {
        self.fields.adds_lane()
    }

    /// Three bits for each component of a formatted load: 0, 1, or which component it gets.
    #[inline]
    pub fn selects(self) -> u32 {
        self.fields.selects()
    }

    /// The size in bytes, for a scalar load.
    #[inline]
    pub fn scalar_size(self) -> u64 {
        u64::from(self.records()) * u64::from(self.fields.stride().max(1))
    }

    /// gfx9's scratch needs long strides and no format, so those bits lengthen the stride.
    #[inline]
    pub fn stride(self, is_formatted: bool) -> u32 {
        let stride = self.fields.stride();
        let format = self.fields.format();
        match self.generation {
            9 if self.adds_lane() && !is_formatted => {
                stride | u32::from(self.format_bits() >> 3) << 14
            }
            12 => stride << [0, 2, 3, 5][usize::from(format >> 6)],
            _ => stride,
        }
    }

    #[inline(always)]
    fn format_bits(self) -> u8 {
        self.fields.format() & if self.generation < 11 { 0x7f } else { 0x3f }
    }

    /// gfx9's data format and number format.
    pub fn format(self) -> Option<[u8; 2]> {
        let bits = self.format_bits();
        if self.generation == 9 {
            Some([bits >> 3, bits & 7])
        } else {
            buffer_format(self.generation, bits)
        }
    }

    /// The bytes that each record of a swizzled buffer has in a turn.
    #[inline(always)]
    pub fn swizzle(self) -> Option<u32> {
        match (self.fields.swizzle(), self.generation) {
            (0, _) | (1, ..11) => None,
            (3, 11..) => Some(16),
            _ => Some(4),
        }
    }

    /// How many records of a swizzled buffer take turns.
    #[inline(always)]
    pub fn interleave(self) -> u32 {
        8 << self.fields.index_stride()
    }

    /// Whether the layout is that of [`scratch_resource`].
    #[inline(always)]
    pub fn is_scratch(self, lanes: u32) -> bool {
        self.swizzle() == Some(4)
            && self.adds_lane()
            && self.interleave() == lanes
            && self.range_check(false) == RangeCheck::Unchecked
    }

    /// Whether the scalar offset is swizzled with the rest, rather than added to the base.
    #[inline(always)]
    pub fn swizzles_scalar(self) -> bool {
        self.generation >= 12 && self.swizzle().is_some()
    }

    /// RDNA's resources say how they are checked. gfx9 goes by whether the instruction has an index.
    #[inline(always)]
    pub fn range_check(self, is_indexed: bool) -> RangeCheck {
        let has_stride = self.fields.stride() != 0;
        let is_gfx9 = self.generation == 9;
        let data_format = self.format_bits() >> if is_gfx9 { 3 } else { 0 };
        match self.fields.bounds() {
            _ if is_gfx9 && self.adds_lane() => RangeCheck::Unchecked,
            _ if data_format == 0 && !self.adds_lane() => RangeCheck::Empty,
            _ if is_gfx9 && is_indexed && has_stride => RangeCheck::Index,
            _ if is_gfx9 => RangeCheck::Bytes,
            0 => RangeCheck::Record,
            1 => RangeCheck::Index,
            2 if self.records() == 0 => RangeCheck::Empty,
            2 => RangeCheck::Unchecked,
            _ if self.swizzle().is_some() && has_stride => RangeCheck::Record,
            _ => RangeCheck::Bytes,
        }
    }
}
