//! Buffer resources.

use bitfield_struct::bitfield;
use rocjitsu_isa::{Features, buffer_format};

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

/// The same on gfx125x.
#[bitfield(u128)]
struct WideFields {
    #[bits(57)]
    base: u64,
    /// In bytes, whatever the stride.
    #[bits(45)]
    records: u64,
    #[bits(6)]
    __: u8,
    #[bits(14)]
    stride: u32,
    #[bits(2)]
    stride_scale: usize,
    /// 32 records take turns, with 16 bytes each.
    is_swizzled: bool,
    checks_stride: bool,
    #[bits(2)]
    __: u8,
}

/// How far each value of a stride's scale shifts it.
const STRIDE_SHIFTS: [u32; 4] = [0, 2, 3, 5];

/// How a target lays its resources out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ResourceLayout(u8);

impl ResourceLayout {
    /// gfx125x's. The others are their generations'.
    const WIDE: Self = Self(u8::MAX);

    /// That of a target with these features.
    pub fn of(features: &Features) -> Self {
        if features.wide_addresses { Self::WIDE } else { Self(features.generation) }
    }

    /// Whether it has 57 bits of base and 45 of size. Offsets then never wrap at 32 bits.
    #[inline(always)]
    pub fn is_wide(self) -> bool {
        self == Self::WIDE
    }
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
    /// And it must be within the stride.
    BytesOfRecord,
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
    pub fn new(bits: u128, layout: ResourceLayout) -> Self {
        Self { fields: Fields::from_bits(bits), generation: layout.0 }
    }

    #[inline(always)]
    fn wide(self) -> Option<WideFields> {
        ResourceLayout(self.generation).is_wide().then(|| WideFields::from_bits(self.fields.0))
    }

    /// The address of its first byte.
    #[inline(always)]
    pub fn base(self) -> u64 {
        self.wide().map_or(self.fields.base(), |it| it.base())
    }

    /// Its length, in records or in bytes.
    #[inline(always)]
    pub fn records(self) -> u64 {
        self.wide().map_or(self.fields.records().into(), |it| it.records())
    }

    /// Each lane adds its number to the index.
    #[inline(always)]
    pub fn adds_lane(self) -> bool {
        self.wide().is_none() && self.fields.adds_lane()
    }

    /// Three bits for each component of a formatted load: 0, 1, or which component it gets.
    #[inline]
    pub fn selects(self) -> u32 {
        self.fields.selects()
    }

    /// The size in bytes, for a scalar load.
    #[inline]
    pub fn scalar_size(self) -> u64 {
        self.records()
            * u64::from(self.wide().map_or(self.fields.stride(), |it| it.stride()).max(1))
    }

    /// gfx9's scratch needs long strides and no format, so those bits lengthen the stride.
    #[inline]
    pub fn stride(self, is_formatted: bool) -> u32 {
        let stride = self.fields.stride();
        let format = self.fields.format();
        match self.generation {
            _ if let Some(wide) = self.wide() => {
                wide.stride() << STRIDE_SHIFTS[wide.stride_scale()]
            }
            9 if self.adds_lane() && !is_formatted => {
                stride | u32::from(self.format_bits() >> 3) << 14
            }
            12 => stride << STRIDE_SHIFTS[usize::from(format >> 6)],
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
            _ if let Some(wide) = self.wide() => wide.is_swizzled().then_some(16),
            (0, _) | (1, ..11) => None,
            (3, 11..) => Some(16),
            _ => Some(4),
        }
    }

    /// How many records of a swizzled buffer take turns.
    #[inline(always)]
    pub fn interleave(self) -> u32 {
        self.wide().map_or(8 << self.fields.index_stride(), |_| 32)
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
            _ if let Some(wide) = self.wide() => match (wide.is_swizzled(), wide.checks_stride()) {
                (true, _) => RangeCheck::Unchecked,
                (false, true) => RangeCheck::BytesOfRecord,
                (false, false) => RangeCheck::Bytes,
            },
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
