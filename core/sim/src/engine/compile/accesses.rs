//! Loads and stores as part of a trace, behind guards that keep them within one region or LDS.

use core::mem::offset_of;

use rocjitsu_isa::{Addressing, Verb};
use rocjitsu_jit::{Array, CHUNK_LANES, Trace};
use rocjitsu_semantics::lanes::Primitive::*;
use rocjitsu_semantics::lanes::{Id, Portable};
use rocjitsu_semantics::registers::{Row, Word};

use super::calls::TraceContext;
use crate::access::{Access, Window, WindowKind};
use crate::memory::{Permission, Region, SHARED_APERTURE};
use crate::wave::Context;

/// Keeps every distance within a trace's 32-bit displacements.
const MAX_STRIDE: u32 = 1 << 24;
/// A flat address whose instruction's offset takes it below this was in no aperture.
const END_OF_FLAT: u64 = SHARED_APERTURE - (1 << 24);

/// How the lanes' addresses have been seen to lie.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pattern {
    #[default]
    Unseen,
    /// A full wave, in which addresses grow by `step` within a chunk, and by `stride` from one
    /// chunk to the next.
    Regular {
        step: u8,
        stride: u32,
    },
    /// Anywhere in one region.
    Scattered,
    Other,
}

impl Pattern {
    pub fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Unseen, it) | (it, Self::Unseen) => it,
            (Self::Other, _) | (_, Self::Other) => Self::Other,
            _ if self == other => self,
            _ => Self::Scattered,
        }
    }
}

/// A region, as scalars of 64 bits.
#[derive(Clone, Copy)]
struct Bounds {
    address: Id,
    size: Id,
    host: Id,
}

impl Access {
    /// Whether some pattern would let a trace do it.
    pub fn is_simple(&self) -> bool {
        self.is_plain_move() && !self.polls
    }

    /// Whether it leaves the scalar registers alone.
    pub fn is_vector(&self) -> bool {
        self.scalar_data == Word::DISCARD
    }

    fn permission(&self) -> Permission {
        if self.op.verb == Verb::Store { Permission::WRITE } else { Permission::READ }
    }

    /// The pattern of a simple access that is about to run.
    pub fn pattern(&self, context: &mut Context) -> Pattern {
        let registers = context.registers;
        if self.op.addressing == Addressing::Scalar {
            return Pattern::Scattered;
        } else if registers.exec() == 0 {
            return Pattern::Unseen;
        }
        let kind = if self.op.addressing == Addressing::Lds {
            WindowKind::Lds
        } else {
            WindowKind::Memory
        };
        let window =
            Window::find(Portable::default(), self, context, self.extent(), self.permission());
        let Some(window) = window.filter(|window| window.kind == kind) else {
            return Pattern::Other;
        };
        let distance = |lane: usize| window.offset(lane).wrapping_sub(window.offset(0));
        let step = distance(1);
        let stride = distance(CHUNK_LANES);
        let expected =
            |lane| (lane % CHUNK_LANES) as u32 * step + (lane / CHUNK_LANES) as u32 * stride;
        let is_regular = registers.exec() == registers.all_lanes()
            && (step == 0 || step == self.op.bytes.into() || step == 4 && self.op.bytes > 4)
            && stride < MAX_STRIDE
            && (0..registers.lanes()).all(|lane| distance(lane) == expected(lane));
        if is_regular { Pattern::Regular { step: step as u8, stride } } else { Pattern::Scattered }
    }

    /// Adds a simple access to a trace, unless its pattern has no quick way. Tells whether it did.
    pub fn compile(&self, pattern: Pattern, lanes: u32, trace: &mut Trace) -> bool {
        let bytes = u32::from(self.op.bytes);
        let loads = self.op.verb == Verb::Load;
        match pattern {
            _ if self.op.addressing == Addressing::Scalar => self.load_scalars(trace),
            Pattern::Regular { step, stride }
                if step != 12
                    && (loads || step == self.op.bytes && stride >= bytes * CHUNK_LANES as u32) =>
            {
                trace.expect_full();
                let step = step.into();
                let host = self.find_regular(step, stride, lanes, trace);
                let array = |distance| Array { start: (host, distance), bytes, step, stride };
                if loads {
                    self.load_with(trace, |trace, distance| trace.load(array(distance)));
                } else {
                    self.store_arrays(array, trace);
                }
            }
            Pattern::Scattered if loads && bytes <= 8 => {
                let (host, offsets) = self.find_scattered(trace);
                self.load_with(trace, |trace, distance| {
                    [0, 4, 8, 12].map(|byte| match byte < bytes {
                        true => trace.gather((host, distance + byte), offsets, bytes.min(4)),
                        false => 0,
                    })
                });
            }
            _ => return false,
        }
        true
    }

    /// LDS, or the region that the instruction used last, if that allows the access.
    fn bounds(&self, trace: &mut Trace) -> Bounds {
        if self.op.addressing == Addressing::Lds {
            let [size, host] =
                [offset_of!(TraceContext, lds.size), offset_of!(TraceContext, lds.host)]
                    .map(|it| trace.field(it));
            return Bounds { address: trace.constant(0, true), size, host };
        }
        let hint = trace.constant(self.hint.as_ptr().expose_provenance() as u64, true);
        let entry = trace.load_scalar(hint, 0, 1);
        let entry = trace.with_constant(Mul, entry, size_of::<Region>() as u64);
        let entry = widen(entry, trace);
        let regions = trace.field(offset_of!(TraceContext, regions));
        let region = trace.binary(Add, entry, regions);
        let access = trace.load_scalar(region, offset_of!(Region, permission), 1);
        let allowed = trace.with_constant(And, access, self.permission().bits().into());
        let is_allowed = trace.with_constant(Equal, allowed, self.permission().bits().into());
        trace.require(is_allowed);
        let [address, size, host] =
            [offset_of!(Region, address), offset_of!(Region, size), offset_of!(Region, host)]
                .map(|field| trace.load_scalar(region, field, 8));
        if self.op.addressing == Addressing::Flat {
            // The interpreter reads this, should the guess fail for an address in scratch.
            trace.pair(Word::FLAT_SCRATCH);
            let end = trace.binary(Add, address, size);
            let is_global = trace.with_constant(Less, end, END_OF_FLAT);
            trace.require(is_global);
        }
        Bounds { address, size, host }
    }

    /// The host's address of `bytes` bytes.
    fn translate(&self, address: Id, bytes: u32, trace: &mut Trace) -> Id {
        let bounds = self.bounds(trace);
        let offset = trace.binary(Sub, address, bounds.address);
        let last = trace.with_constant(Add, offset, u64::from(bytes).wrapping_sub(1));
        // An offset in LDS has 32 bits, so the last cannot wrap.
        for byte in [last, offset].into_iter().take(if self.op.addressing == Addressing::Lds {
            1
        } else {
            2
        }) {
            let is_inside = trace.binary(Less, byte, bounds.size);
            trace.require(is_inside);
        }
        trace.binary(Add, offset, bounds.host)
    }

    /// The base address, with the instruction's offset.
    fn origin(&self, trace: &mut Trace) -> Id {
        let base = trace.pair(self.base);
        trace.with_constant(Add, base, i64::from(self.offset) as u64)
    }

    fn load_scalars(&self, trace: &mut Trace) {
        let origin = self.origin(trace);
        let offset = trace.word(self.offset_word);
        let offset = trace.with_constant(Add, offset, self.offset_constant.into());
        let offset = widen(offset, trace);
        let address = trace.binary(Add, origin, offset);
        let address = trace.with_constant(And, address, !3);
        let host = self.translate(address, self.op.bytes.into(), trace);
        for word in 0..self.op.bytes / 4 {
            let value = trace.load_scalar(host, 4 * usize::from(word), 4);
            trace.put_words(self.scalar_data.plus(word), value);
        }
    }

    /// The host's address of the first lane's bytes.
    fn find_regular(&self, step: u32, stride: u32, lanes: u32, trace: &mut Trace) -> Id {
        let [lows, highs] = self.address.map(|row| trace.row(row));
        let [low, high] = [lows, highs].map(|row| trace.first_lane(row));
        let ramp = trace.ramp(step, stride);
        let firsts = trace.binary(Sub, lows, ramp);
        let [lows_agree, highs_agree] =
            [(firsts, low), (highs, high)].map(|(all, first)| trace.binary(Equal, all, first));
        let is_regular = trace.binary(And, lows_agree, highs_agree);
        trace.require(is_regular);

        let span = (lanes / CHUNK_LANES as u32).saturating_sub(1) * stride
            + (CHUNK_LANES as u32 - 1) * step;
        let address = if self.op.addressing == Addressing::Lds {
            let address = trace.with_constant(Add, low, self.offset as u64);
            widen(address, trace)
        } else {
            if span != 0 {
                let keeps_high = trace.with_constant(Less, low, span.wrapping_neg().into());
                trace.require(keeps_high);
            }
            let origin = self.origin(trace);
            let offset = trace.binary(Join, low, high);
            trace.binary(Add, offset, origin)
        };
        self.translate(address, span + self.extent(), trace)
    }

    /// The host's address of a region, and each active lane's offset in it.
    fn find_scattered(&self, trace: &mut Trace) -> (Id, Id) {
        let [lows, highs] = self.address.map(|row| trace.row(row));
        let bounds = self.bounds(trace);
        let reach = self.extent() + 4u32.saturating_sub(self.op.bytes.into());
        let is_too_small = trace.with_constant(Less, bounds.size, reach.into());
        let has_room = trace.not(is_too_small);
        trace.require(has_room);
        // One past the highest offset, which a gather takes as signed.
        let end = trace.with_constant(Sub, bounds.size, (reach - 1).into());
        let most = trace.constant(1 << 31, true);
        let is_small = trace.binary(Less, end, most);
        let end = trace.apply(Select, true, [is_small, end, most]);
        let end = trace.apply(Low, false, [end, 0, 0]);

        // What a lane's registers hold if its address is the region's first.
        let origin = self.origin(trace);
        let start = trace.binary(Sub, bounds.address, origin);
        let [low, high] = [Low, High].map(|half| trace.apply(half, false, [start, 0, 0]));
        let offsets = trace.binary(Sub, lows, low);
        let mut is_inside = trace.binary(Less, offsets, end);
        if self.op.addressing != Addressing::Lds {
            let borrows = trace.binary(Less, lows, low);
            let next = trace.with_constant(Add, high, 1);
            let expected = trace.apply(Select, false, [borrows, next, high]);
            let highs_agree = trace.binary(Equal, highs, expected);
            is_inside = trace.binary(And, is_inside, highs_agree);
        }
        trace.require(is_inside);
        (bounds.host, offsets)
    }

    /// Fills the destination with the words that `load` gives for each of the distances.
    fn load_with(&self, trace: &mut Trace, mut load: impl FnMut(&mut Trace, u32) -> [Id; 4]) {
        for (&distance, part) in self.distances().iter().zip(0..) {
            let first = self.destination.plus(part * self.words());
            for (word, index) in load(trace, distance).into_iter().zip(0..self.words()) {
                let word =
                    if self.op.bytes < 4 { self.place_narrow(word, first, trace) } else { word };
                trace.put_row(first.plus(index), word);
            }
        }
    }

    /// As [`rocjitsu_semantics::memory::Narrow::loaded`].
    fn place_narrow(&self, value: Id, row: Row, trace: &mut Trace) -> Id {
        let sign = self.narrow().sign(self.op.bytes.into());
        let [loaded, kept] = self.narrow().masks();
        let steps = [(Xor, sign), (Sub, sign), (ShiftLeft, self.narrow().shift()), (And, loaded)];
        let value = steps
            .into_iter()
            .fold(value, |value, (it, bits)| trace.with_constant(it, value, bits.into()));
        let old = trace.row(if kept == 0 { Row::ZERO } else { row });
        let old = trace.with_constant(And, old, kept.into());
        trace.binary(Or, value, old)
    }

    fn store_arrays(&self, array: impl Fn(u32) -> Array, trace: &mut Trace) {
        for (&distance, first) in self.distances().iter().zip(self.data) {
            let mut words = [0, 1, 2, 3]
                .map(|index| if index < self.words() { trace.row(first.plus(index)) } else { 0 });
            if self.op.bytes < 4 {
                words[0] = trace.with_constant(ShiftRight, words[0], self.narrow().shift().into());
            }
            trace.store(array(distance), words);
        }
    }
}

fn widen(word: Id, trace: &mut Trace) -> Id {
    trace.with_constant(Join, word, 0)
}
