//! An access as a step: its registers, and where the bytes of each lane are.

use core::ops::Range;

use rocjitsu_isa::{Addressing, MemOp, Permute, Transfer, Verb};
use rocjitsu_semantics::memory::Narrow;
use rocjitsu_semantics::registers::{MAX_LANES, Row, Word, lanes_of};

use super::running_wave::Wave;
use crate::access::{Access, LaneAddress, Start, format, per_lane, permute, transpose};
use crate::fault::Violation;
use crate::memory::{SCRATCH_BASE, Segment};
use crate::wave::Context;

/// A memory instruction that a wave is about to run.
pub struct AccessStep<'a> {
    pub(super) access: &'a Access,
    pub(super) outcome: Option<Result<(), Violation>>,
}

/// One of the values that each lane of an access moves. Pairs have two, and blocks up to 32.
#[derive(Clone, Copy)]
pub struct Part {
    /// The first row of what it stores.
    pub data: Row,
    /// The first row of what it loads.
    pub destination: Row,
    distance: u32,
}

/// Where each lane's value is. An address in scratch is an offset in that of the whole workgroup.
pub struct Places {
    /// The first byte of each.
    pub starts: [u64; MAX_LANES],
    /// The length of each.
    pub bytes: u8,
    /// The lanes in global memory. One whose value is out of range is in no segment.
    pub global: u64,
    /// Those in LDS.
    pub lds: u64,
    /// Those in scratch.
    pub scratch: u64,
    /// Those of which only a part is in range.
    pub cut: u64,
    /// Those whose words lie [`Self::stride`] apart, between those of other lanes.
    pub swizzled: u64,
    /// That distance, in bytes.
    pub stride: u32,
    /// The lanes that may start neither where the lane before does, nor where its value or its first
    /// swizzled word ends.
    breaks: u64,
    /// For the lanes that are cut, the bytes that are in range.
    rooms: [u8; MAX_LANES],
}

impl Places {
    /// No lane's.
    pub const NONE: Self = Self {
        starts: [0; _],
        bytes: 0,
        global: 0,
        lds: 0,
        scratch: 0,
        cut: 0,
        swizzled: 0,
        stride: 0,
        breaks: 0,
        rooms: [0; _],
    };

    /// Some lanes' values, or their first words if they are swizzled, as runs of adjacent bytes. Each
    /// has a start and a length. It is none if there are so many that they save no work.
    #[inline(always)]
    pub fn runs(&self, lanes: u64) -> Option<impl Iterator<Item = (u64, usize)>> {
        const MAX_RUNS: u32 = 16;
        let bytes = if self.swizzled == 0 { self.bytes } else { self.bytes.min(4) };
        let firsts = (self.breaks | !(lanes << 1)) & lanes;
        let lasts = (firsts >> 1 | !(lanes >> 1)) & lanes;
        let runs = lanes_of(firsts).zip(lanes_of(lasts)).map(move |(first, last)| {
            let start = self.starts[first];
            (start, self.starts[last].wrapping_sub(start) as usize + usize::from(bytes))
        });
        (firsts.count_ones() <= MAX_RUNS).then_some(runs)
    }

    /// The segment of a lane's value.
    #[inline]
    pub fn segment(&self, lane: usize) -> Option<Segment> {
        let all = [
            (self.global, Segment::Global),
            (self.lds, Segment::Lds),
            (self.scratch, Segment::Scratch),
        ];
        all.into_iter().find(|it| it.0 >> (lane % MAX_LANES) & 1 != 0).map(|it| it.1)
    }

    /// The part of a lane's value that is in range, cut at the ends of words. Each piece has its
    /// address, and its bytes among those of the value.
    #[inline(always)]
    pub fn pieces(&self, lane: usize) -> impl Iterator<Item = (u64, Range<usize>)> + use<> {
        let lane = lane % MAX_LANES;
        let end =
            usize::from(if self.cut >> lane & 1 != 0 { self.rooms[lane] } else { self.bytes });
        let stride = if self.swizzled >> lane & 1 != 0 { self.stride.into() } else { 4 };
        let mut address = self.starts[lane];
        let mut done = 0;
        core::iter::from_fn(move || {
            let piece = (address, done..end.min(done + 4 - address as usize % 4));
            address = (address & !3).wrapping_add(stride);
            done = piece.1.end;
            (!piece.1.is_empty()).then_some(piece)
        })
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, bytes: u8) {
        self.bytes = bytes;
        [self.global, self.lds, self.scratch, self.cut, self.swizzled, self.breaks] = [0; _];
    }

    #[inline(always)]
    pub(super) fn add(&mut self, lane: usize, place: LaneAddress) {
        let lane = lane % MAX_LANES;
        let bit = 1 << lane;
        if place.room < self.bytes.into() {
            self.rooms[lane] = place.room as u8 & !3;
            if self.rooms[lane] == 0 {
                return;
            }
            self.cut |= bit;
        }
        if let Start::Swizzled { interleave, .. } = place.start {
            self.swizzled |= bit;
            self.stride = 4 * interleave;
        }
        self.starts[lane] = place.address();
        if let Start::Lds(_) = place.start {
            self.lds |= bit;
        } else if self.starts[lane] >> 32 == SCRATCH_BASE >> 32 {
            self.scratch |= bit;
            self.starts[lane] -= SCRATCH_BASE;
        } else {
            self.global |= bit;
        }
        let step = self.starts[lane].wrapping_sub(self.starts[lane.wrapping_sub(1) % MAX_LANES]);
        if self.swizzled != 0 || step != 0 && step != self.bytes.into() {
            self.breaks |= bit;
        }
    }
}

impl<'a> AccessStep<'a> {
    /// What it does.
    #[inline(always)]
    pub fn op(&self) -> &'a MemOp {
        &self.access.op
    }

    /// How a value of one or two bytes stands in its register.
    #[inline(always)]
    pub fn narrow(&self) -> Narrow {
        self.access.narrow()
    }

    /// The rows that enter into each lane's address.
    #[inline(always)]
    pub fn address_rows(&self) -> [Row; 2] {
        match self.op().transfer {
            Transfer::ByLaneNumber | Transfer::LaneCount => [Row::ZERO; 2],
            _ => self.access.address_operand,
        }
    }

    /// The words that enter into all of them, filled up with the one that is zero.
    #[inline(always)]
    pub fn address_words(&self) -> [Word; 6] {
        use Addressing::*;
        let Access { op, base, offset_word, .. } = *self.access;
        let count = match op.addressing {
            _ if base == Word::ZERO => 0,
            Buffer | IndexedBuffer | ScalarBuffer => 4,
            Global | Flat | Scalar | ScalarScratch => 2,
            _ => 0,
        };
        let reads_m0 = match op.transfer {
            Transfer::ByLaneNumber => op.addressing == Lds,
            _ if op.is_async => false,
            transfer => op.via_lds || matches!(transfer, Transfer::LaneCount | Transfer::Block),
        };
        let part = |index| if index < count { base.plus(index) } else { Word::ZERO };
        let m0 = if reads_m0 { Word::M0 } else { Word::ZERO };
        [part(0), part(1), part(2), part(3), offset_word, m0]
    }

    /// The constant that it adds to each address.
    #[inline(always)]
    pub fn offset(&self) -> i32 {
        self.access.offset
    }

    /// The first rows of the two operands of an atomic. The second is what it compares with. An
    /// asynchronous copy has its addresses in LDS in the first.
    #[inline(always)]
    pub fn data(&self) -> [Row; 2] {
        self.access.data
    }

    /// The first word that a scalar access loads or sends.
    #[inline(always)]
    pub fn scalar_data(&self) -> Word {
        self.access.scalar_data
    }

    /// The registers that each value takes.
    #[inline(always)]
    pub fn words(&self, wave: &Wave) -> u16 {
        let MemOp { transfer, half, addressing, bytes, .. } = *self.op();
        let words = u16::from(bytes.div_ceil(4));
        match transfer {
            Transfer::Formatted(count) => u16::from(count).div_ceil(1 + u16::from(half.is_some())),
            Transfer::Transposed(_) if addressing != Addressing::Lds => {
                words >> u16::from(wave.layout().lanes > 32)
            }
            _ => words,
        }
    }

    /// The values that each lane moves.
    #[inline(always)]
    pub fn parts(&self, wave: &Wave) -> impl Iterator<Item = Part> + use<'a> {
        let access = self.access;
        let is_block = access.op.transfer == Transfer::Block;
        let words = u16::from(access.op.bytes.div_ceil(4));
        let chosen = match is_block {
            true => u64::from(wave.file().get(Word::M0)) & !(u64::MAX << access.reach.min(32)),
            false => !(u64::MAX << access.distances().len()),
        };
        lanes_of(chosen).map(move |index| Part {
            data: match is_block {
                _ if access.op.is_async => Row::ZERO,
                true => access.data[0].plus(index as u16),
                false => access.data[index % 2],
            },
            destination: access.destination.plus(index as u16 * words),
            distance: match is_block {
                true => 4 * index as u32,
                false => access.distances().get(index).copied().unwrap_or(0),
            },
        })
    }

    /// The lanes that access memory.
    #[inline(always)]
    pub fn lanes(&self, wave: &Wave) -> u64 {
        if self.op().is_scalar() { 1 } else { self.access.lanes(wave.context) }
    }

    /// Works out where those lanes have a part.
    #[inline(always)]
    pub fn locate(&self, wave: &Wave, part: Part, places: &mut Places) {
        let access = self.access;
        let context = &*wave.context;
        let lanes = self.lanes(wave);
        places.begin(access.op.bytes);
        if access.op.is_scalar() {
            return places.add(0, access.lane_address(context, 0));
        }
        access.work_out_addresses(context.registers);
        let is_plain = matches!(
            access.op.transfer,
            Transfer::Plain
                | Transfer::ComparandFirst
                | Transfer::Pair(_)
                | Transfer::Transposed(_)
        );
        if !(is_plain && access.locate_all(context, lanes, part.distance, places)) {
            access.locate_each(context, lanes, part.distance, places);
        }
    }

    /// Works out the places in LDS that stand for the registers of an access.
    #[inline(always)]
    pub fn locate_in_lds(&self, wave: &Wave, places: &mut Places) {
        places.begin(self.access.lds_bytes());
        for lane in lanes_of(wave.exec()) {
            places.add(lane, per_lane::lds_slot(self.access, wave.context, lane));
        }
    }

    /// For each lane of a permute, the one that it names.
    #[inline(always)]
    pub fn named_lanes(&self, wave: &Wave) -> [u32; MAX_LANES] {
        if self.op().verb == Verb::Permute(Permute::Swizzle) {
            return permute::swizzled_lanes(self.access);
        }
        core::array::from_fn(|lane| permute::named_lane(self.access, wave.file(), lane) as u32)
    }

    /// For an element of `bits` bits in a lane's result of a transposing load, the lane that has
    /// read it, and which of its elements it is there.
    pub fn transposed_source(&self, bits: usize, lane: usize, element: usize) -> (usize, usize) {
        transpose::source(self.access, bits, lane, element)
    }

    /// Makes the access now, unless that has been done. It may replace its own address.
    pub fn run(&mut self, wave: &mut Wave) {
        self.outcome.get_or_insert_with(|| self.access.run(wave.context));
    }
}

impl Access {
    /// Locates all lanes at once if they are in one segment and in range, and tells whether.
    #[inline(always)]
    fn locate_all(
        &self,
        context: &Context,
        lanes: u64,
        distance: u32,
        places: &mut Places,
    ) -> bool {
        let registers = context.registers;
        let [lows, highs] = [registers.row(self.address[0]), registers.row(self.address[1])];
        // Inactive lanes may hold anything, but masking them out is seldom worth its time.
        let highest_active =
            |places: &Places| lanes_of(lanes).map(|lane| places.starts[lane]).fold(0, u64::max);
        match self.op.addressing {
            Addressing::Lds => {
                let offset = distance.wrapping_add_signed(self.offset);
                let mut highest = 0;
                for (start, low) in places.starts.iter_mut().zip(lows) {
                    let address = low.get().wrapping_add(offset);
                    highest = highest.max(address);
                    *start = address.into();
                }
                let fits = |highest: u64| highest + u64::from(self.op.bytes) <= context.lds.size;
                if fits(highest.into()) || fits(highest_active(places)) {
                    places.lds = lanes;
                    places.breaks = self.breaks(context, lanes);
                    return true;
                }
            }
            Addressing::Global | Addressing::Flat => {
                let base = registers.pair(self.base).wrapping_add_signed(self.offset.into());
                let mut bits = 0;
                for (lane, start) in places.starts.iter_mut().enumerate() {
                    let address = u64::from(highs[lane].get()) << 32 | u64::from(lows[lane].get());
                    *start = base.wrapping_add(address);
                    bits |= *start;
                }
                // The apertures lie above scratch.
                if bits < SCRATCH_BASE || highest_active(places) < SCRATCH_BASE {
                    places.global = lanes;
                    places.breaks = self.breaks(context, lanes);
                    return true;
                }
            }
            _ => {}
        }
        self.locate_frame(context, lanes, places)
    }

    /// The same where all lanes access one offset in their scratch, as spills do.
    #[inline(always)]
    fn locate_frame(&self, context: &Context, lanes: u64, places: &mut Places) -> bool {
        let registers = context.registers;
        let [lows, highs] = [registers.row(self.address[0]), registers.row(self.address[1])];
        let first = lanes.trailing_zeros() as usize % MAX_LANES;
        let last = lanes.checked_ilog2().unwrap_or(0) as usize;
        let end = self.lane_address(context, last);
        let LaneAddress { start: Start::Swizzled { interleave, .. }, room: u64::MAX } = end else {
            return false;
        };
        let start = self.lane_address(context, first).address();
        let mut differences = 0;
        for lane in 0..MAX_LANES {
            let difference =
                lows[lane].get() ^ lows[first].get() | highs[lane].get() ^ highs[first].get();
            differences |= difference & ((lanes >> lane) as u32 & 1).wrapping_neg();
        }
        let is_frame = differences == 0
            && start >> 32 == SCRATCH_BASE >> 32
            && end.address().wrapping_sub(start) == 4 * last.saturating_sub(first) as u64;
        if is_frame {
            let origin = (start - SCRATCH_BASE).wrapping_sub(4 * first as u64);
            for (start, lane) in places.starts.iter_mut().zip(0..) {
                *start = origin.wrapping_add(4 * lane);
            }
            places.scratch = lanes;
            places.swizzled = lanes;
            places.stride = 4 * interleave;
        }
        is_frame
    }

    #[inline(never)]
    fn locate_each(&self, context: &Context, lanes: u64, distance: u32, places: &mut Places) {
        let mut part = self.clone();
        part.offset = self.offset.wrapping_add_unsigned(distance);
        match self.op.transfer {
            Transfer::Formatted(_) => places.bytes = format::bytes(self, context),
            Transfer::ByLaneNumber => per_lane::number_lanes(self, context),
            _ => {}
        }
        for lane in lanes_of(lanes) {
            let place = match self.op.transfer {
                Transfer::LaneCount => LaneAddress::lds(context, self.m0_address(context)),
                Transfer::WithinLds => per_lane::places_within_lds(self, context, lane)[0],
                _ => part.lane_address_inline(context, lane),
            };
            places.add(lane, place);
        }
    }
}
