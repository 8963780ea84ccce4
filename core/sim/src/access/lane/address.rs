//! Where one lane's access lands, and the checked way to its bytes.

use core::ops::Range;

use rocjitsu_isa::Addressing;
use rocjitsu_semantics::memory::{BufferResource, RangeCheck};
use rocjitsu_semantics::places::{PRIVATE_APERTURE, SHARED_APERTURE};
use rocjitsu_semantics::registers::{Registers, Row, Word};
use rocjitsu_slots::Asserted;

use crate::access::Access;
use crate::access::masked::is_masked;
use crate::fault::{Cause, Violation};
use crate::memory::{SCRATCH_BASE, ScratchAddress};
use crate::wave::{Context, OutOfBounds};

/// The high words of the flat addresses that are not global.
pub const SHARED_HIGH: u32 = (SHARED_APERTURE >> 32) as u32;
pub const PRIVATE_HIGH: u32 = (PRIVATE_APERTURE >> 32) as u32;

#[derive(Clone, Copy)]
pub enum Start {
    Memory(u64),
    Lds(u32),
    /// `offset` bytes into a record that starts at `base + record`, and whose words take turns
    /// with those of others: `interleave` records in all.
    Swizzled {
        base: u64,
        record: u64,
        offset: u32,
        interleave: u32,
    },
}

#[derive(Clone, Copy)]
pub struct LaneAddress {
    pub start: Start,
    /// The bytes that are in range. Past them, loads give zero and stores do nothing.
    pub room: u64,
}

impl Access {
    #[inline(always)]
    pub fn scalar_offset(&self, registers: Registers) -> u64 {
        u64::from(registers.get(self.offset_word)) + u64::from(self.offset_constant)
    }

    #[inline(always)]
    pub fn resource(&self, registers: Registers) -> BufferResource {
        let low = registers.pair(self.base);
        let high = registers.pair(self.base.plus(2));
        BufferResource::new(u128::from(high) << 64 | u128::from(low), self.resource_layout)
    }

    /// The place of a lane's first address.
    #[inline]
    pub fn lane_address(&self, context: &Context, lane: usize) -> LaneAddress {
        self.lane_address_inline(context, lane)
    }

    /// The same for a loop over lanes, which then picks the space once.
    #[inline(always)]
    pub fn lane_address_inline(&self, context: &Context, lane: usize) -> LaneAddress {
        let registers = context.registers;
        let word = |row: Row| registers.lane(row.into(), lane);
        let low = word(self.address[0]);
        let high = word(self.address[1]);
        let offset = low.wrapping_add_signed(self.offset);
        let scalar = self.scalar_offset(registers);
        let based = |offset: u64| {
            registers.pair(self.base).wrapping_add(offset).wrapping_add_signed(self.offset.into())
        };
        // A scalar access ignores the bits below its size, up to a word's.
        let aligned = |address: u64| address & u64::from(self.op.bytes.min(4)).wrapping_neg();
        match (self.op.addressing, high) {
            (Addressing::Lds, _) | (Addressing::Flat, SHARED_HIGH) => {
                LaneAddress::lds(context, offset)
            }
            (Addressing::Scratch, _) | (Addressing::Flat, PRIVATE_HIGH) => {
                LaneAddress::unchecked(Start::Swizzled {
                    base: registers.pair(Word::FLAT_SCRATCH),
                    record: 4 * lane as u64,
                    offset: offset.wrapping_add(scalar as u32),
                    interleave: registers.lanes() as u32,
                })
            }
            (Addressing::Global | Addressing::Flat, _) => {
                let address = based(u64::from(high) << 32 | u64::from(low));
                let may_be_scratch = self.is_indexed() && self.op.addressing == Addressing::Flat;
                let shared = may_be_scratch.then(|| shared_scratch(context, address)).flatten();
                LaneAddress::unchecked(shared.unwrap_or(Start::Memory(address)))
            }
            (Addressing::Buffer | Addressing::IndexedBuffer, index) => {
                self.buffer_place(self.resource(registers), scalar, index, offset, lane)
            }
            (Addressing::Scalar, _) => LaneAddress::unchecked(Start::Memory(aligned(based(
                scalar * u64::from(self.scale),
            )))),
            (Addressing::ScalarScratch, _) => {
                LaneAddress::unchecked(Start::Memory(aligned(based(64 * scalar))))
            }
            // Lowering refuses the first two, and a tensor has no lanes.
            (Addressing::Gds | Addressing::Image | Addressing::Tensor, _) => {
                LaneAddress { start: Start::Memory(0), room: 0 }
            }
            (Addressing::ScalarBuffer, _) => {
                let resource = self.resource(registers);
                let offset = aligned(offset.wrapping_add(scalar as u32).into());
                let start = Start::Memory(aligned(resource.base()) + offset);
                LaneAddress { start, room: resource.scalar_size().saturating_sub(offset) }
            }
        }
    }

    fn buffer_place(
        &self,
        resource: BufferResource,
        scalar: u64,
        mut index: u32,
        offset: u32,
        lane: usize,
    ) -> LaneAddress {
        let stride = resource.stride(self.components() != 0);
        if resource.adds_lane() {
            index = index.wrapping_add(lane as u32);
        }
        // Only where the size is always in bytes does the index count towards it.
        let skipped =
            u64::from(index) * u64::from(stride) * u64::from(self.resource_layout.is_wide());
        let within = scalar + u64::from(offset);
        let left = resource.records().saturating_sub(skipped + within);
        let room = match resource.range_check(self.op.addressing == Addressing::IndexedBuffer) {
            RangeCheck::Empty => 0,
            RangeCheck::Index | RangeCheck::Record if u64::from(index) >= resource.records() => 0,
            RangeCheck::Unchecked | RangeCheck::Index => u64::MAX,
            RangeCheck::Record => stride.saturating_sub(offset).into(),
            RangeCheck::Bytes => left,
            RangeCheck::BytesOfRecord => left.min(u64::from(stride).saturating_sub(within)),
        };
        let (base, offset) = match resource.swizzles_scalar() {
            true => (resource.base(), within as u32),
            false => (resource.base() + scalar, offset),
        };
        let interleave = resource.interleave();
        let within = index & (interleave - 1);
        let record =
            |bytes: u32| u64::from(index - within) * u64::from(stride) + u64::from(bytes * within);
        let start = match resource.swizzle() {
            None => Start::Memory(base + u64::from(index) * u64::from(stride) + u64::from(offset)),
            Some(4) => Start::Swizzled { base, record: record(4), offset, interleave },
            // An access to such long pieces is not split between them.
            Some(bytes) => {
                let turns = u64::from(offset & !(bytes - 1)) * u64::from(interleave);
                Start::Memory(base + record(bytes) + turns + u64::from(offset & (bytes - 1)))
            }
        };
        LaneAddress { start, room }
    }
}

/// The addresses of the running wave's scratch.
#[inline(always)]
pub fn wave_scratch(context: &Context) -> Range<u64> {
    scratch_of(context, context.wave)
}

#[inline(always)]
fn scratch_of(context: &Context, wave: u32) -> Range<u64> {
    let bytes = context.registers.lanes() as u64 * u64::from(context.scratch_bytes);
    let start = SCRATCH_BASE + u64::from(wave) * bytes;
    start..start + bytes
}

/// The place of a flat address of gfx125x, if that is in the scratch of a lane of the workgroup.
#[cold]
fn shared_scratch(context: &Context, address: u64) -> Option<Start> {
    let address = ScratchAddress::from_bits(address);
    let own = ScratchAddress::from_bits(context.registers.pair(Word::SCRATCH_BASE));
    address.is_beside(own).then(|| Start::Swizzled {
        base: scratch_of(context, address.wave()).start,
        record: 4 * u64::from(address.lane()),
        offset: address.offset(),
        interleave: context.registers.lanes() as u32,
    })
}

impl LaneAddress {
    #[inline(always)]
    pub fn unchecked(start: Start) -> Self {
        Self { start, room: u64::MAX }
    }

    #[inline(always)]
    pub fn lds(context: &Context, address: u32) -> Self {
        Self { start: Start::Lds(address), room: context.lds.size.saturating_sub(address.into()) }
    }

    /// The address of the first byte.
    pub fn address(self) -> u64 {
        self.address_of(0)
    }

    fn address_of(self, byte: u32) -> u64 {
        match self.start {
            Start::Memory(address) => address.wrapping_add(byte.into()),
            Start::Lds(address) => address.wrapping_add(byte).into(),
            Start::Swizzled { base, record, offset, interleave } => {
                let offset = u64::from(offset) + u64::from(byte);
                base.wrapping_add(record + (offset & !3) * u64::from(interleave) + offset % 4)
            }
        }
    }

    /// Calls `visit` with each run of adjacent bytes of the first `bytes`, and its address. The
    /// range is checked a word at a time.
    fn runs(
        self,
        context: &mut Context,
        mut bytes: usize,
        mut visit: impl FnMut(&mut Context, u64, Range<usize>) -> Result<(), Violation>,
    ) -> Result<(), Violation> {
        if self.room < bytes as u64 {
            self.note_overrun(context);
            bytes = self.room as usize & !3;
        }
        let mut done = 0;
        while done < bytes {
            let address = self.address_of(done as u32);
            let mut end = bytes;
            if let Start::Swizzled { base, offset, interleave, .. } = self.start {
                end = end.min(done + 4 - (offset as usize % 4 + done) % 4);
                // Another wave's scratch is mapped too, but a stack overflow must not reach it.
                let mut own = wave_scratch(context);
                // Only gfx125x names the start of another's, and nothing there can move its own.
                if context.topology.target.features().wide_addresses {
                    own = base..base.saturating_add(own.end - own.start);
                }
                let last = address.wrapping_add((end - done - 1) as u64);
                if base >> 32 == SCRATCH_BASE >> 32 && !(own.contains(&address) && last < own.end) {
                    let frame = base.saturating_sub(own.start) / u64::from(interleave.max(1));
                    return Err(Cause::Scratch.at(frame + u64::from(offset) + done as u64));
                }
            }
            visit(context, address, done..end)?;
            done = end;
        }
        Ok(())
    }

    /// Tells an observer of an access that passes the end of LDS by mistake. That of a buffer is there to
    /// be passed.
    pub fn note_overrun(self, context: &mut Context) {
        if let Start::Lds(address) = self.start
            && !is_masked(address)
        {
            context.report_out_of_bounds(OutOfBounds::PastLds, u64::from(address) + self.room);
        }
    }

    /// Fills what is in range of `out`.
    pub fn read(self, context: &mut Context, out: &mut [u8]) -> Result<(), Violation> {
        self.runs(context, out.len(), |context, address, run| {
            let out = out.get_mut(run).asserted().unwrap_or_default();
            let Start::Lds(_) = self.start else {
                let bytes = out.len() as u32;
                let inside = context.memory.read(address, out)? as u32;
                context.memory.pass_input(address, out);
                if inside < bytes {
                    context.report_out_of_bounds(
                        OutOfBounds::PastRegion { bytes, inside },
                        address.wrapping_add(inside.into()),
                    );
                }
                return Ok(());
            };
            if let Some(host) = context.lds.pointer(address, out.len() as u64).asserted() {
                // SAFETY: LDS holds that many bytes there.
                unsafe { host.read(out) };
            }
            Ok(())
        })
    }

    /// Writes what is in range of `bytes`.
    pub fn write(self, context: &mut Context, bytes: &[u8]) -> Result<(), Violation> {
        self.runs(context, bytes.len(), |context, address, run| {
            let bytes = bytes.get(run).asserted().unwrap_or_default();
            let Start::Lds(_) = self.start else { return context.memory.write(address, bytes) };
            if let Some(host) = context.lds.pointer(address, bytes.len() as u64).asserted() {
                // SAFETY: LDS holds that many bytes there.
                unsafe { host.write(bytes) };
            }
            Ok(())
        })
    }

    /// The place `distance` bytes on, if this is in LDS, where instructions have two addresses.
    pub fn further(self, context: &Context, distance: u32) -> Self {
        match self.start {
            Start::Lds(address) => Self::lds(context, address.wrapping_add(distance)),
            _ => self,
        }
    }
}
