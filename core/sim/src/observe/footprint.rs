//! The bytes that an access is about to touch, for observers.

use core::mem::MaybeUninit;

use heapless::Vec;
use rocjitsu_isa::{Addressing, Transfer, Verb};
use rocjitsu_semantics::memory::TileRun;
use rocjitsu_semantics::registers::{LaneWords, MAX_LANES, lanes_of};
use rocjitsu_slots::Asserted;
use zerocopy::IntoBytes;

use super::running_wave::{Wave, vectorised};
use super::traffic::Traffic;
use crate::access::{Access, LaneAddress, PRIVATE_HIGH, Rows, Start, per_lane};
use crate::memory::Segment;
use crate::wave::Context;

/// The adjacent bytes that one lane accesses, or several in a row.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The first byte. In scratch it is an offset in the lane's own.
    pub address: u64,
    /// The length.
    pub bytes: u32,
    /// Where.
    pub segment: Segment,
    /// The first of the lanes.
    pub lane: u8,
    /// What each lane accesses.
    pub lane_bytes: u8,
    /// It is a store, or the LDS side of a load that goes there. An atomic is not.
    pub is_store: bool,
}

/// Room for two addresses in each lane.
pub type Extents = Vec<Extent, 128>;

/// What an instruction is about to access, worked out once for all observers that ask.
///
/// An extent may stand for many lanes. Formatted accesses, and those that take a block of registers,
/// have none. Nor has a tensor's: see [`Wave::tile_extents`].
pub struct Footprint {
    is_known: bool,
    extents: Extents,
    traffic: Option<Traffic>,
}

impl Footprint {
    #[inline(always)]
    pub(crate) fn unknown() -> Self {
        Self { is_known: false, extents: Extents::new(), traffic: None }
    }

    /// The extents of the instruction that `wave` is about to run.
    #[inline]
    pub fn extents(&mut self, wave: &Wave) -> &[Extent] {
        if !core::mem::replace(&mut self.is_known, true) {
            self.find(wave);
        }
        &self.extents
    }

    /// What that instruction is about to move.
    #[inline]
    pub fn traffic(&mut self, wave: &Wave) -> Traffic {
        let Some(access) = wave.access else { return Traffic::default() };
        if self.traffic.is_none() {
            self.measure(access, wave);
        }
        self.traffic.unwrap_or_default()
    }

    #[inline(never)]
    fn measure(&mut self, access: &Access, wave: &Wave) {
        let mut quick = None;
        match access.op.addressing {
            Addressing::Lds => vectorised(
                #[inline(always)]
                || quick = access.traffic_in_lds(wave.context),
            ),
            _ => quick = access.traffic_of_runs(wave.context, self.extents(wave)),
        }
        self.traffic = Some(quick.unwrap_or_else(|| access.traffic(wave.context)));
    }

    #[inline(never)]
    fn find(&mut self, wave: &Wave) {
        if let Some(access) = wave.access {
            vectorised(
                #[inline(always)]
                || access.list_extents(wave.context, true, &mut self.extents),
            );
        }
    }
}

/// The part of some bytes that is in range at a place.
#[inline(always)]
fn extent_at(place: LaneAddress, like: Extent) -> Extent {
    let (segment, address) = match place.start {
        Start::Memory(address) => (Segment::Global, address),
        Start::Lds(address) => (Segment::Lds, address.into()),
        Start::Swizzled { offset, .. } => (Segment::Scratch, offset.into()),
    };
    Extent { segment, address, bytes: place.room.min(like.bytes.into()) as u32, ..like }
}

/// Adds that, to the last extent if it `merges` and fits.
#[inline(always)]
fn add(extents: &mut Extents, merges: bool, place: LaneAddress, like: Extent) {
    let extent @ Extent { segment, address, .. } = extent_at(place, like);
    match extents
        .last_mut()
        .filter(|last| merges && (last.segment, last.is_store) == (segment, extent.is_store))
    {
        Some(last) if (last.address, last.bytes) == (address, extent.bytes) => {}
        Some(last) if last.address.wrapping_add(last.bytes.into()) == address => {
            last.bytes += extent.bytes
        }
        _ if extent.bytes == 0 => {}
        _ => _ = extents.push(extent).asserted(),
    }
}

/// Runs of lanes whose addresses follow each other.
#[derive(Clone, Copy)]
struct Runs<'r> {
    /// A bit for the first lane of each, and one for the last.
    firsts: u64,
    lasts: u64,
    /// The low words of the lanes' addresses.
    lows: &'r LaneWords,
    merges: bool,
    like: Extent,
}

impl Runs<'_> {
    #[inline(always)]
    fn add(self, extents: &mut Extents, place: impl Fn(usize) -> LaneAddress) {
        let Self { firsts, lasts, lows, merges, like } = self;
        for (first, last) in lanes_of(firsts).zip(lanes_of(lasts)) {
            let bytes = lows[last].get().wrapping_sub(lows[first].get()).wrapping_add(like.bytes);
            add(extents, merges, place(first), Extent { bytes, lane: first as u8, ..like });
        }
    }

    /// The same where addresses are plain sums, so that lanes which are no run are not worth merging.
    #[inline(always)]
    fn add_sums(self, extents: &mut Extents, place: impl Fn(usize) -> LaneAddress) {
        if self.firsts != self.lasts {
            return self.add(extents, place);
        }
        let of = |lane| extent_at(place(lane), Extent { lane: lane as u8, ..self.like });
        let count = self.firsts.count_ones() as usize;
        let Some(slots) = extents.spare_capacity_mut().get_mut(..count).asserted() else { return };
        let mut least = u32::MAX;
        let mut write =
            |slot: &mut MaybeUninit<Extent>, lane| least = least.min(slot.write(of(lane)).bytes);
        if self.firsts.trailing_ones() as usize == count {
            for (lane, slot) in slots.iter_mut().enumerate() {
                write(slot, lane % MAX_LANES);
            }
        } else {
            for (lane, slot) in lanes_of(self.firsts).zip(slots) {
                write(slot, lane);
            }
        }
        // SAFETY: so many more have been written.
        unsafe { extents.set_len(extents.len() + count) };
        if least == 0 {
            extents.retain(|it| it.bytes != 0);
        }
    }
}

/// Whether each lane has one address, or each the one after the last. The upper half counts only if
/// any of `lanes` is in it.
#[inline(always)]
fn is_one_run([lows, highs]: [&LaneWords; 2], bytes: u32, lanes: u64) -> bool {
    const HALF: usize = MAX_LANES / 2;
    let [low, high] = [lows[0].get(), highs[0].get()];
    let step = if lows[1].get() == low { 0 } else { bytes };
    let last = if lanes >> HALF == 0 { HALF - 1 } else { MAX_LANES - 1 };
    let differences = |first: usize| {
        (first..first + HALF).fold(0, |any, lane| {
            let expected = low.wrapping_add(step * lane as u32);
            any | lows[lane].get() ^ expected | highs[lane].get() ^ high
        })
    };
    low.checked_add(step * last as u32) == Some(lows[last].get())
        && differences(0) | if last < HALF { 0 } else { differences(HALF) } == 0
}

impl Access {
    /// Whether its operands alone tell which bytes it touches.
    pub fn has_footprint(&self) -> bool {
        self.op.is_access()
            && !matches!(
                self.op.transfer,
                Transfer::Formatted(_) | Transfer::Block | Transfer::WithinLds
            )
    }

    /// The lanes that access memory, if it is a vector access.
    #[inline(always)]
    pub(super) fn lanes(&self, context: &Context) -> u64 {
        let registers = context.registers;
        let exec = registers.exec();
        match (self.op.transfer, self.op.addressing) {
            (Transfer::Transposed(_), _) if self.resource_layout.is_wide() && exec == 0 => 0,
            (Transfer::Transposed(_), _) if self.resource_layout.is_wide() => registers.all_lanes(),
            (Transfer::Transposed(_), Addressing::Lds) => registers.all_lanes(),
            (Transfer::Transposed(_), _) => exec & u64::from(u32::MAX),
            _ => exec & !self.dropped_lanes(context),
        }
    }

    /// A bit for each lane whose address is neither that of the lane before nor the next one. It is
    /// all lanes unless addresses are plain sums, and holds only for `lanes`.
    #[inline(always)]
    pub(super) fn breaks(&self, context: &Context, lanes: u64) -> u64 {
        let [lows, highs] = self.address.map(|row| context.registers.row(row));
        let is_plain = match self.op.addressing {
            Addressing::Flat => {
                highs.iter().fold(true, |all, high| all & (high.get() != PRIVATE_HIGH))
            }
            segment => matches!(segment, Addressing::Global | Addressing::Lds),
        };
        if !is_plain {
            return u64::MAX;
        }
        let bytes = u32::from(self.op.bytes);
        if is_one_run([lows, highs], bytes, lanes) {
            return 1;
        }
        let mut flags = [1u8; MAX_LANES];
        // The halves overlap, so that each is whole vectors.
        for first in [1, MAX_LANES / 2] {
            for lane in first..first + MAX_LANES / 2 {
                let before = lows[lane - 1].get();
                let low = lows[lane].get();
                let steps = (low == before) | (low.wrapping_sub(before) == bytes) & (low > before);
                flags[lane] = u8::from(!steps | (highs[lane].get() != highs[lane - 1].get()));
            }
        }
        // The product gathers the low bits of eight bytes in the top one.
        let gather =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
    }

    #[inline(always)]
    pub fn list_extents(&self, context: &Context, merges: bool, extents: &mut Extents) {
        if self.op.addressing == Addressing::Tensor {
            return;
        }
        let is_store = self.op.verb == Verb::Store;
        let one = |lane: usize| Extent {
            address: 0,
            bytes: self.op.bytes.into(),
            segment: Segment::Global,
            lane: lane as u8,
            lane_bytes: self.op.bytes,
            is_store,
        };
        let exec = self.lanes(context);
        self.work_out_addresses(context.registers);
        let lows = context.registers.row(self.address[0]);
        if self.op.is_scalar() {
            return add(extents, false, self.lane_address(context, 0), one(0));
        } else if self.op.transfer == Transfer::LaneCount {
            let place = LaneAddress::lds(context, self.m0_address(context));
            return lanes_of(exec).take(1).for_each(|lane| add(extents, false, place, one(lane)));
        } else if self.op.transfer == Transfer::ByLaneNumber {
            per_lane::number_lanes(self, context);
        }
        let firsts = if merges { (self.breaks(context, exec) | !(exec << 1)) & exec } else { exec };
        let lasts = (firsts >> 1 | !(exec >> 1)) & exec;
        let runs = Runs { firsts, lasts, lows, merges, like: one(0) };
        for &distance in self.distances() {
            // Scattered lanes are many runs, so the two commonest segments have loops of their own.
            match self.op.addressing {
                Addressing::Lds => {
                    let offset = distance.wrapping_add_signed(self.offset);
                    let address = |lane: usize| lows[lane].get().wrapping_add(offset);
                    runs.add_sums(extents, |lane| LaneAddress::lds(context, address(lane)));
                }
                Addressing::Global => {
                    let highs = context.registers.row(self.address[1]);
                    let base = context.registers.pair(self.base);
                    let base = base.wrapping_add_signed(self.offset.into());
                    runs.add_sums(extents, |lane| {
                        let offset =
                            u64::from(highs[lane].get()) << 32 | u64::from(lows[lane].get());
                        LaneAddress::unchecked(Start::Memory(base.wrapping_add(offset)))
                    });
                }
                _ => runs.add(
                    extents,
                    #[inline(always)]
                    |lane| self.lane_address_inline(context, lane).further(context, distance),
                ),
            }
        }
        for lane in lanes_of(if self.op.via_lds { exec } else { 0 }) {
            let bytes = self.lds_bytes();
            let extent =
                Extent { bytes: bytes.into(), lane_bytes: bytes, is_store: !is_store, ..one(lane) };
            add(extents, merges, per_lane::lds_slot(self, context, lane), extent);
        }
    }

    /// Whether an asynchronous copy brings other bytes than those that the word at `address` has.
    #[cold]
    fn copy_changes(&self, context: &mut Context, segment: Segment, address: u64) -> bool {
        let is_load = self.op.verb == Verb::Load;
        self.work_out_addresses(context.registers);
        let is_tile = self.op.addressing == Addressing::Tensor;
        let of_lanes: Vec<TileRun, MAX_LANES> = lanes_of(context.registers.exec())
            .filter(|_| !is_tile)
            .map(|lane| TileRun {
                global: Some(self.lane_address(context, lane).address()),
                lds: per_lane::lds_slot(self, context, lane).address() as u32,
                bytes: self.op.bytes.into(),
            })
            .take(MAX_LANES)
            .collect();
        let of_tile = is_tile.then(|| self.tile_runs(context)).flatten().into_iter().flatten();
        let mut runs = of_lanes.iter().copied().chain(of_tile);
        is_load != (segment == Segment::Lds)
            || runs.any(|run| {
                let Some(start) = (if is_load { Some(run.lds.into()) } else { run.global }) else {
                    return false;
                };
                let offsets = (0..4).map(|byte| (address + byte).wrapping_sub(start));
                offsets.filter(|&it| it < run.bytes.into()).any(|offset| {
                    let in_lds = LaneAddress::lds(context, run.lds.wrapping_add(offset as u32));
                    let old = per_lane::read(context, in_lds, 1).unwrap_or_default()[0] as u8;
                    let new =
                        run.global.map(|it| context.memory.read_value(it.wrapping_add(offset)));
                    new.unwrap_or(Ok(0u8)) != Ok(old)
                })
            })
    }

    /// Whether a lane that reaches the word at `address` may change any of its own bytes.
    pub fn changes(&self, context: &mut Context, segment: Segment, address: u64) -> bool {
        if self.op.is_async && self.op.via_lds {
            return self.copy_changes(context, segment, address);
        }
        let mut parts = self.distances().iter().zip(self.data);
        self.op.verb != Verb::Store
            || self.op.is_scalar()
            || self.op.via_lds
            || parts.any(|(&distance, data)| {
                lanes_of(context.registers.exec()).any(|lane| {
                    let place = self.lane_address(context, lane).further(context, distance);
                    let start = place.address().wrapping_sub(address) as i64;
                    let is_lds = matches!(place.start, Start::Lds(_));
                    is_lds == (segment == Segment::Lds)
                        && (1 - i64::from(self.op.bytes)..4).contains(&start)
                        && {
                            let mut new =
                                Rows::new(context.registers, data, self.words()).words(lane);
                            new[0] >>= self.narrow().shift();
                            let old =
                                per_lane::read(context, place, self.op.bytes).unwrap_or_default();
                            old.as_bytes()
                                .iter()
                                .zip(new.as_bytes())
                                .take(self.op.bytes.into())
                                .any(|(old, new)| old != new)
                        }
                })
            })
    }
}
