//! Finding one stretch of host memory that holds every active lane's access.

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::lanes::Backend;
use rocjitsu_semantics::memory::RangeCheck;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, Word};
use rocjitsu_slots::bounded;

use super::vector::{Vector, vectors};
use crate::access::Access;
use crate::access::lane::{PRIVATE_HIGH, SHARED_HIGH, wave_scratch};
use crate::memory::{GuestPtr, Permission, Region};
use crate::wave::Context;

/// Keeps offsets so far below 2^32 that adding a wave's worth of bytes never wraps.
const MAX_LIMIT: i64 = u32::MAX as i64 - 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowKind {
    Memory,
    Lds,
    /// The wave's scratch, where the words of the lanes take turns.
    Scratch,
}

/// Host memory, and each lane's offset in it: its word of `offsets`, plus `bias`.
#[derive(Clone, Copy)]
pub struct Window<'r> {
    pub kind: WindowKind,
    pub start: GuestPtr,
    pub offsets: &'r LaneWords,
    pub bias: u32,
    /// The highest offset at which an access fits.
    pub limit: u32,
    /// The active lanes that are in the window.
    pub lanes: u64,
    /// The other active lanes. They are past the end of a buffer.
    pub out_of_range: u64,
    /// The high word of each lane's address, and what it is for lanes in the window.
    pub high: (&'r LaneWords, u32),
}

impl<'r> Window<'r> {
    /// The window for accesses of `bytes` bytes, if one holds all active lanes.
    #[inline(always)]
    pub fn find<B: Backend>(
        backend: B,
        access: &Access,
        context: &mut Context<'r, '_, '_>,
        bytes: u32,
        permission: Permission,
    ) -> Option<Self> {
        let window = Self::around_first(backend, access, context, bytes, permission)?;
        window.holds_all(backend).then_some(window)
    }

    /// The window that the first active lane suggests. Nothing says yet that any lane is in it.
    #[inline(always)]
    fn around_first<B: Backend>(
        backend: B,
        access: &Access,
        context: &mut Context<'r, '_, '_>,
        bytes: u32,
        permission: Permission,
    ) -> Option<Self> {
        let registers = context.registers;
        let exec = registers.exec();
        let offsets = registers.row(access.address[0]);
        let highs = registers.row(access.address[1]);
        let high = highs.get(exec.trailing_zeros() as usize)?.get();
        let mut window = Self {
            kind: WindowKind::Memory,
            start: GuestPtr::NULL,
            offsets,
            bias: access.offset as u32,
            limit: 0,
            lanes: exec,
            out_of_range: 0,
            high: (highs, high),
        };
        let (base, end) = match (access.op.addressing, high) {
            (Addressing::Lds, _) | (Addressing::Flat, SHARED_HIGH) => {
                let limit = (context.lds.size as u32).checked_sub(bytes)?;
                return Some(Self {
                    kind: WindowKind::Lds,
                    start: context.lds.host,
                    limit,
                    ..window
                });
            }
            (Addressing::Scratch, _) | (Addressing::Flat, PRIVATE_HIGH) => {
                window.bias = window.bias.wrapping_add(access.scalar_offset(registers) as u32);
                return window.in_scratch(
                    access,
                    context,
                    registers.pair(Word::FLAT_SCRATCH),
                    bytes,
                );
            }
            (Addressing::Global | Addressing::Flat, _) => {
                // This offset does not wrap at 32 bits, so it goes into the base.
                window.bias = 0;
                let base = registers.pair(access.base).wrapping_add(u64::from(high) << 32);
                (base.wrapping_add_signed(access.offset.into()), 1 << 33)
            }
            (Addressing::Buffer, _) => {
                let resource = access.resource(registers);
                let scalar = access.scalar_offset(registers);
                let base = resource.base() + scalar;
                if resource.is_scratch(registers.lanes() as u32) && !resource.swizzles_scalar() {
                    return window.in_scratch(access, context, base, bytes);
                } else if resource.swizzle().is_some()
                    || resource.adds_lane()
                    || resource.range_check(false) != RangeCheck::Bytes
                {
                    return None;
                }
                let end = resource.records().saturating_sub(scalar);
                if let Ok(end) = u32::try_from(end) {
                    window.lanes &= window.lanes_below(backend, end);
                }
                window.out_of_range = exec & !window.lanes;
                if window.lanes == 0 {
                    return Some(window);
                }
                (base, end as i64)
            }
            _ => return None,
        };
        let first = window.offset(window.lanes.trailing_zeros() as usize);
        let region =
            context.memory.region(base.wrapping_add(first.into()), permission, &access.hint)?;
        window.in_region(region, base, end, bytes)
    }

    /// Narrows offsets from `base`, whose accesses must stop by `end`, to those in a region.
    #[inline(always)]
    fn in_region(self, region: &Region, base: u64, end: i64, bytes: u32) -> Option<Self> {
        let region_start = region.address.wrapping_sub(base) as i64;
        let region_end = region_start.saturating_add_unsigned(region.size);
        let lowest = region_start.max(0);
        let highest = (region_end.min(end) - i64::from(bytes)).min(MAX_LIMIT);
        Some(Self {
            start: region.host.plus(lowest.wrapping_sub(region_start) as usize),
            bias: self.bias.wrapping_sub(lowest as u32),
            limit: u32::try_from(highest - lowest).ok()?,
            ..self
        })
    }

    /// The wave's scratch from `base` on, which may be a stack frame's start.
    #[inline(always)]
    fn in_scratch(
        self,
        access: &Access,
        context: &mut Context,
        base: u64,
        bytes: u32,
    ) -> Option<Self> {
        let own = wave_scratch(context);
        let lanes = context.registers.lanes() as u64;
        if !own.contains(&base) || base & (4 * lanes).wrapping_sub(1) != 0 {
            return None;
        }
        let size = own.end - base;
        let start = context.memory.pointer(base, size, Permission::DATA, &access.hint)?;
        let limit = ((size >> (lanes.trailing_zeros() % 64)) as u32).checked_sub(bytes)?;
        Some(Self { kind: WindowKind::Scratch, start, limit, ..self })
    }

    /// A lane's offset.
    #[inline(always)]
    pub fn offset(&self, lane: usize) -> u32 {
        self.offsets[bounded::<MAX_LANES>(lane)].get().wrapping_add(self.bias)
    }

    /// Where a lane's bytes are, unless this is scratch.
    #[inline(always)]
    pub fn pointer(&self, lane: usize) -> GuestPtr {
        self.start.plus(self.offset(lane) as usize)
    }

    /// Where the word of a lane's scratch that holds `offset` is, in a wave of `lanes` lanes.
    #[inline(always)]
    pub fn scratch_word(&self, offset: u32, lane: usize, lanes: usize) -> GuestPtr {
        self.start.plus((offset & !3) as usize * lanes + 4 * lane)
    }

    /// The offsets of a vector of lanes.
    #[inline(always)]
    pub fn offsets<B: Backend>(&self, backend: B, lane: usize) -> Vector<B> {
        Vector::of_row(backend, self.offsets, lane) + self.bias
    }

    #[inline(always)]
    fn lanes_below<B: Backend>(&self, backend: B, end: u32) -> u64 {
        let mut below = 0;
        for lane in vectors(backend, self.lanes) {
            below |= backend.bits(self.offsets(backend, lane).below(Vector::splat(backend, end)))
                << lane;
        }
        below
    }

    /// Whether `flaws` is zero in all of the window's lanes.
    #[inline(always)]
    pub fn is_flawless<B: Backend>(&self, backend: B, flaws: impl Fn(usize) -> Vector<B>) -> bool {
        let mut all = Vector::splat(backend, 0);
        for lane in vectors(backend, self.lanes) {
            all = (all | flaws(lane)).or_else(backend.mask(self.lanes >> lane), all);
        }
        all.nonzero() == 0
    }

    #[inline(always)]
    fn other_highs<B: Backend>(&self, backend: B, lane: usize) -> Vector<B> {
        Vector::of_row(backend, self.high.0, lane) ^ self.high.1
    }

    /// Whether each of the window's lanes is really in it.
    #[inline(always)]
    fn holds_all<B: Backend>(&self, backend: B) -> bool {
        self.is_flawless(
            backend,
            #[inline(always)]
            |lane| {
                let past = Vector::splat(backend, self.limit).below(self.offsets(backend, lane));
                Vector::splat(backend, 1).or_else(past, self.other_highs(backend, lane))
            },
        )
    }

    /// Whether each lane's bytes start at a multiple of `alignment`, a power of two up to 8.
    #[inline(always)]
    pub fn is_aligned<B: Backend>(&self, backend: B, alignment: u32) -> bool {
        self.is_flawless(
            backend,
            #[inline(always)]
            |lane| {
                (self.offsets(backend, lane) + self.start.as_ptr().addr() as u32) & (alignment - 1)
            },
        )
    }
}
