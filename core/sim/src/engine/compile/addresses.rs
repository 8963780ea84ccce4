//! Where the lanes of a compiled access land, behind guards that keep them within one window.
//!
//! A shaped address needs two comparisons of scalars, as does a small index. Any other needs some of vectors.

use core::mem::offset_of;

use heapless::Vec;
use rocjitsu_isa::{Addressing, Verb};
use rocjitsu_jit::{Guess, Order, Outcomes, Places, Space};
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::*;
use rocjitsu_semantics::memory::{BufferResource, RangeCheck};
use rocjitsu_semantics::registers::{Row, Word, lanes_of};

use super::accesses::Move;
use super::session::{Session, Window};
use crate::access::{PRIVATE_HIGH, SHARED_HIGH};
use crate::memory::ScratchAddress;

/// Keeps every distance within a displacement of 32 bits.
const MAX_SPAN: u32 = 1 << 30;
/// Offsets that can reach farther seldom do.
const MAX_TABLE_BYTES: u64 = 1 << 20;
/// More than any lane has of scratch.
const END_OF_SCRATCH: u64 = 1 << 20;

/// The addresses that a block's accesses start from, each with the access whose window it is in.
pub type SharedWindows = Vec<(Id, u64), 8>;

/// A window, as scalars of 64 bits.
#[derive(Clone, Copy)]
struct Bounds {
    start: Id,
    host: Id,
    size: Id,
}

/// Where the lanes' values are.
#[derive(Clone, Copy)]
pub enum Location {
    /// All of them are in range, whether their lanes are active or not.
    Known(Places),
    Scattered {
        host: Id,
        /// Those of lanes that are not `accessed` are 0.
        offsets: Id,
        /// A mask of the lanes that are in range, if they are active.
        in_range: Id,
        guard: Id,
    },
}

/// The memory of an access.
#[derive(Clone, Copy)]
pub enum Memory {
    /// A lane's bytes are side by side. `is_own` says that no other thread has them.
    Linear { location: Location, is_own: bool },
    /// Each word of a value is a row of the wave after the one before. A known location is that of whole
    /// words, in which a narrow value starts at the bit `shift`.
    Scratch { location: Location, shift: Id },
}

impl Move<'_, '_> {
    fn bounds_at(&mut self, window: usize) -> Bounds {
        let size = offset_of!(Window, sizes) + 8 * usize::from(self.access.op.verb != Verb::Load);
        let fields = [offset_of!(Window, start), offset_of!(Window, host), size];
        let [start, host, size] =
            fields.map(|field| self.builder.get(Space::Session, window + field, true));
        // LDS starts at 0.
        let start =
            if window == offset_of!(Session, lds) { self.builder.constant(0, true) } else { start };
        self.window = [start, host];
        Bounds { start, host, size }
    }

    /// The window of global memory for a scalar address.
    fn bounds_for(&mut self, address: Id) -> Bounds {
        let known = self.windows.iter().find(|it| it.0 == address).map(|it| it.1);
        if known.is_none() {
            _ = self.windows.push((address, self.pc));
        }
        self.bounds_at(Session::window_offset(known.unwrap_or(self.pc)))
    }

    fn compare_with(&mut self, order: Order, outcomes: Outcomes, value: Id, bits: u64) -> Id {
        let constant = self.builder.constant_like(value, bits);
        self.builder.compare(order, outcomes, value, constant)
    }

    /// Guesses that a value is a constant in the active lanes.
    pub fn expect(&mut self, value: Id, bits: u32) {
        let is_same = self.compare_with(Order::Unsigned, Outcomes::EQUAL, value, bits.into());
        self.builder.guess(Guess::Window, is_same, 0);
    }

    /// The base of a shaped value and its greatest offset, if the whole pattern may be guessed to fit.
    fn span_of(&self, value: Id) -> Option<(Id, u32)> {
        self.builder
            .base_of(value)
            .filter(|it| it.1 < MAX_SPAN && self.builder.may_guess(Guess::Span))
    }

    /// The places of a shaped value's lanes, of which the lowest is `displacement` past `address`. For
    /// another value, they are all that it could give.
    fn known(
        &mut self,
        bounds: Bounds,
        address: Id,
        displacement: i32,
        shaped: Id,
        extent: u32,
    ) -> Places {
        let guess = if self.access.op.is_scalar() { Guess::Window } else { Guess::Span };
        let max = self.builder.base_of(shaped).map_or(self.builder.upper_bound(shaped), |it| it.1);
        let offset = self.builder.binary(Sub, address, bounds.start);
        let room = self.builder.binary(Sub, bounds.size, offset);
        let end = i64::from(displacement) + i64::from(max) + i64::from(extent);
        let mut guard = 0;
        for (value, least) in [(offset, -i64::from(displacement)), (room, end)] {
            guard = self.builder.guess_at_least(guess, value, least, guard);
        }
        let pointer = self.builder.binary(Add, offset, bounds.host);
        Places { pointer, displacement, shaped, bytes: self.access.op.bytes, guard }
    }

    /// The location of offsets in a window. `is_near` is a mask of the lanes whose whole addresses
    /// they stand for, and those that are not `in_range` access nothing.
    fn scattered(
        &mut self,
        bounds: Bounds,
        offsets: Id,
        [is_near, in_range]: [Id; 2],
        extent: u32,
    ) -> Location {
        self.builder.use_active_lanes();
        let guard = self.builder.guess_at_least(Guess::Window, bounds.size, extent.into(), 0);
        let [size, _] = self.builder.halves(bounds.size);
        let last = self.builder.with_constant(Sub, size, extent.into());
        let fits = self.builder.compare(Order::Unsigned, Outcomes::AT_MOST, offsets, last);
        let is_inside = self.builder.binary(And, fits, is_near);
        let is_idle = self.builder.not(in_range);
        let is_safe = self.builder.binary(Or, is_inside, is_idle);
        let guard = self.builder.guess(Guess::Window, is_safe, guard);
        self.indexed_from(bounds.host, offsets, in_range, guard)
    }

    /// The location of offsets that have so few bits that all which they could be may be guessed to fit.
    fn in_table(&mut self, bounds: Bounds, address: Id, offsets: Id) -> Location {
        self.builder.use_active_lanes();
        let Places { pointer, displacement, guard, .. } =
            self.known(bounds, address, self.access.offset, offsets, self.access.extent());
        let host = self.builder.with_constant(Add, pointer, i64::from(displacement) as u64);
        let always = self.builder.constant(1, false);
        self.indexed_from(host, offsets, always, guard)
    }

    fn is_table(&self, offsets: Id, bytes: u64) -> bool {
        let end = i64::from(self.builder.upper_bound(offsets))
            + i64::from(self.access.offset)
            + i64::from(self.access.extent());
        self.builder.may_guess(Guess::Span)
            && self.builder.base_of(offsets).is_none()
            && end <= bytes as i64
    }

    fn indexed_from(&mut self, host: Id, offsets: Id, in_range: Id, guard: Id) -> Location {
        let exec = self.builder.exec();
        let active = self.builder.unpack(exec);
        let accessed = self.builder.binary(And, active, in_range);
        let zero = self.builder.constant(0, false);
        let offsets = if self.access.op.verb == Verb::Load {
            self.builder.select(accessed, offsets, zero)
        } else {
            offsets
        };
        Location::Scattered { host, offsets, in_range, guard }
    }

    /// The location of `origin + displacement + (highs << 32 | lows)`.
    fn in_global(
        &mut self,
        origin: Id,
        displacement: i32,
        [lows, highs]: [Id; 2],
        in_range: Id,
    ) -> Location {
        let extent = self.access.extent();
        let is_whole = self.builder.value(in_range) == Some(1) && self.builder.is_scalar(highs);
        if let Some((base, max)) = self.span_of(lows).filter(|_| is_whole) {
            let keeps_high = self.builder.does_not_wrap(base, max);
            self.builder.guess(Guess::Span, keeps_high, 0);
            let offset = self.builder.apply(Join, false, [base, highs, 0]);
            let address = self.builder.binary(Add, offset, origin);
            let bounds = self.bounds_for(address);
            return Location::Known(self.known(bounds, address, displacement, lows, extent));
        }
        let bounds = self.bounds_at(Session::window_offset(self.pc));
        if is_whole && displacement == self.access.offset && self.is_table(lows, MAX_TABLE_BYTES) {
            let zero = self.builder.constant(0, false);
            let offset = self.builder.apply(Join, false, [zero, highs, 0]);
            let address = self.builder.binary(Add, offset, origin);
            return self.in_table(bounds, address, lows);
        }
        // What a lane's registers hold if its address is the window's first.
        let first = self.builder.binary(Sub, bounds.start, origin);
        let first = self.builder.with_constant(Sub, first, i64::from(displacement) as u64);
        let [low, high] = self.builder.halves(first);
        let offsets = self.builder.binary(Sub, lows, low);
        let borrows = self.builder.compare(Order::Unsigned, Outcomes::LESS, lows, low);
        let next = self.builder.with_constant(Add, high, 1);
        let expected = self.builder.select(borrows, next, high);
        let is_near = self.builder.compare(Order::Unsigned, Outcomes::EQUAL, highs, expected);
        self.scattered(bounds, offsets, [is_near, in_range], extent)
    }

    fn in_lds(&mut self, lows: Id) -> Memory {
        let bounds = self.bounds_at(offset_of!(Session, lds));
        let extent = self.access.extent();
        let location = if let Some((base, _)) = self.span_of(lows) {
            // A base below zero may come back into range with the instruction's offset.
            let address = self.builder.widen(base, true);
            Location::Known(self.known(bounds, address, self.access.offset, lows, extent))
        } else if self.is_table(lows, self.lds_bytes) {
            self.in_table(bounds, bounds.start, lows)
        } else {
            let offsets = self.builder.with_constant(Add, lows, self.access.offset as u64);
            let always = self.builder.constant(1, false);
            self.scattered(bounds, offsets, [always; 2], extent)
        };
        Memory::Linear { location, is_own: true }
    }

    /// The wave's scratch, from `base` on.
    fn in_scratch(&mut self, base: Id, offsets: Id) -> Memory {
        let bounds = self.bounds_at(offset_of!(Session, scratch));
        let lanes = u32::from(self.setting.lanes);
        let bytes = u32::from(self.access.op.bytes);
        let extent = 4 * lanes * (bytes.div_ceil(4) - 1) + 4;
        let misplaced = self.builder.with_constant(And, offsets, (bytes.min(4) - 1).into());
        self.expect(misplaced, 0);
        let byte = self.builder.with_constant(And, offsets, (3 & !(bytes.min(4) - 1)).into());
        let word = self.builder.with_constant(And, offsets, !3);
        let columns = self.builder.lane_numbers(4);
        if self.builder.is_scalar(offsets) && self.builder.may_guess(Guess::Span) {
            let word = self.builder.widen(word, false);
            let row = self.builder.with_constant(ShiftLeft, word, lanes.trailing_zeros().into());
            let address = self.builder.binary(Add, base, row);
            let places = Places { bytes: 4, ..self.known(bounds, address, 0, columns, extent) };
            let shift = self.builder.with_constant(ShiftLeft, byte, 3);
            return Memory::Scratch { location: Location::Known(places), shift };
        }
        let frame = self.builder.binary(Sub, base, bounds.start);
        let is_own = self.builder.compare(Order::Unsigned, Outcomes::LESS, frame, bounds.size);
        self.builder.guess(Guess::Window, is_own, 0);
        let [frame, _] = self.builder.halves(frame);
        let rows = self.builder.with_constant(ShiftLeft, word, lanes.trailing_zeros().into());
        let sum = [rows, byte, frame]
            .into_iter()
            .fold(columns, |sum, it| self.builder.binary(Add, sum, it));
        let is_near = self.compare_with(Order::Unsigned, Outcomes::LESS, offsets, END_OF_SCRATCH);
        let [always, shift] = [1, 0].map(|bits| self.builder.constant(bits, false));
        let extent = extent - 4 + bytes.min(4);
        Memory::Scratch { location: self.scattered(bounds, sum, [is_near, always], extent), shift }
    }

    /// A buffer whose layout is the one that has been seen, if that is a plain one or the wave's scratch.
    fn in_buffer(&mut self, offsets: Id) -> Option<Memory> {
        let [Some(swizzle), Some(layout)] = self.profile.steady_words() else { return None };
        let bits = u128::from(layout) << 96 | 1 << 64 | u128::from(swizzle) << 32;
        let seen = BufferResource::new(bits, self.access.resource_layout);
        let is_scratch = seen.is_scratch(self.setting.lanes.into());
        let is_plain = seen.swizzle().is_none()
            && !seen.adds_lane()
            && seen.range_check(false) == RangeCheck::Bytes;
        (is_scratch || is_plain).then_some(())?;

        let [low, high, records, last] =
            [0, 1, 2, 3].map(|word| self.builder.word(self.access.base.plus(word)));
        let flags = self.builder.with_constant(And, high, self.access.swizzle_bits().into());
        self.expect(flags, swizzle);
        self.expect(last, layout);
        let (base, records) = self.base_and_size([low, high, records], layout);
        let wide_scalar = self.scalar_offset();
        let origin = self.builder.binary(Add, base, wide_scalar);
        if is_scratch {
            let has_records = self.builder.is_not_zero(records);
            self.builder.guess(Guess::Window, has_records, 0);
            let [scalar, _] = self.builder.halves(wide_scalar);
            let sum = self.builder.binary(Add, offsets, scalar);
            return Some(if seen.swizzles_scalar() {
                self.in_scratch(base, sum)
            } else {
                self.in_scratch(origin, offsets)
            });
        }
        let in_range = self.in_records(offsets, records, wide_scalar);
        let zero = self.builder.constant(0, false);
        Some(Memory::Linear {
            location: self.in_global(origin, 0, [offsets, zero], in_range),
            is_own: false,
        })
    }

    /// Those of a resource with these three words and this last one, as scalars of 64 bits.
    fn base_and_size(&mut self, [low, high, records]: [Id; 3], last: u32) -> (Id, Id) {
        let is_wide = self.access.resource_layout.is_wide();
        let of_base =
            self.builder.with_constant(And, high, if is_wide { 0x1ff_ffff } else { 0xffff });
        let base = self.builder.apply(Join, false, [low, of_base, 0]);
        if !is_wide {
            return (base, self.builder.widen(records, false));
        }
        let joined = self.builder.apply(Join, false, [high, records, 0]);
        let size = self.builder.with_constant(ShiftRight, joined, 25);
        (base, self.builder.with_constant(Or, size, u64::from(last & 63) << 39))
    }

    /// A mask of the lanes that are in a buffer's range. No active lane may be so in part.
    fn in_records(&mut self, offsets: Id, records: Id, scalar: Id) -> Id {
        let bytes = u64::from(self.access.op.bytes);
        let room = self.builder.binary(Sub, records, scalar);
        if let Some((base, max)) = self.span_of(offsets) {
            let base = self.builder.widen(base, false);
            let left = self.builder.binary(Sub, room, base);
            self.builder.guess_at_least(Guess::Span, left, (u64::from(max) + bytes) as i64, 0);
            return self.builder.constant(1, false);
        }
        let [begins, ends] = [0, bytes - 1].map(|slack| {
            let end = self.builder.with_constant(Sub, room, slack);
            let is_open = self.compare_with(Order::Signed, Outcomes::GREATER, end, 0);
            let [[low, _], zero] = [self.builder.halves(end), [self.builder.constant(0, false); 2]];
            let low = self.builder.select(is_open, low, zero[0]);
            let is_below = self.builder.compare(Order::Unsigned, Outcomes::LESS, offsets, low);
            if !self.access.resource_layout.is_wide() {
                return is_below;
            }
            let is_far = self.compare_with(Order::Signed, Outcomes::GREATER, end, u32::MAX.into());
            self.builder.binary(Or, is_below, is_far)
        });
        let straddles = self.builder.binary(Xor, begins, ends);
        let is_clear = self.builder.not(straddles);
        self.builder.guess(Guess::Window, is_clear, 0);
        ends
    }

    /// As [`Access::scalar_offset`](crate::access::Access::scalar_offset).
    fn scalar_offset(&mut self) -> Id {
        let word = self.builder.word(self.access.offset_word);
        let word = self.builder.widen(word, false);
        self.builder.with_constant(Add, word, self.access.offset_constant.into())
    }

    /// A scalar of 64 bits times the access's scale, which has no more than two bits set.
    fn scaled(&mut self, value: Id) -> Id {
        let zero = self.builder.constant(0, true);
        lanes_of(self.access.scale.into()).fold(zero, |sum, bit| {
            let term = self.builder.with_constant(ShiftLeft, value, bit as u64);
            self.builder.binary(Add, sum, term)
        })
    }

    /// The location in global memory of signed offsets from `origin`, which count in the access's scale.
    fn indexed_in_global(&mut self, mut origin: Id, mut indices: Id) -> Location {
        let scale = u64::from(self.access.scale);
        let [zero, always] = [0, 1].map(|bits| self.builder.constant(bits, false));
        let mut most = self.builder.upper_bound(indices);
        // The base of a shaped index goes into the origin, where it has 64 bits.
        if let Some((base, max)) =
            self.span_of(indices).filter(|_| (u64::from(most) * scale) >> 31 != 0)
        {
            let biased = self.builder.with_constant(Xor, base, 1 << 31);
            let keeps_sign = self.builder.does_not_wrap(biased, max);
            self.builder.guess(Guess::Span, keeps_sign, 0);
            let wide = self.builder.widen(base, true);
            let distance = self.scaled(wide);
            origin = self.builder.binary(Add, origin, distance);
            indices = self.builder.binary(Sub, indices, base);
            most = max;
        }
        let lows = self.times_scale(indices);
        let highs = match scale.ilog2() {
            _ if (u64::from(most) * scale) >> 31 == 0 => zero,
            log if scale.is_power_of_two() => {
                self.builder.with_constant(ShiftRightSigned, indices, (32 - log).min(31).into())
            }
            _ => self.builder.with_constant(MulHigh { signed: true }, indices, scale),
        };
        self.in_global(origin, self.access.offset, [lows, highs], always)
    }

    fn times_scale(&mut self, indices: Id) -> Id {
        match self.access.scale {
            scale if scale.is_power_of_two() => {
                self.builder.with_constant(ShiftLeft, indices, scale.ilog2().into())
            }
            scale => self.builder.with_constant(Mul, indices, scale.into()),
        }
    }

    /// Guesses that each lane's flat address is in its own scratch.
    fn expect_scratch(&mut self, highs: Id) {
        if !self.access.is_indexed() {
            return self.expect(highs, PRIVATE_HIGH);
        }
        let base = self.builder.word(Word::SCRATCH_BASE.plus(1));
        let lanes = self.builder.lane_numbers(ScratchAddress::new().with_lane(1).high());
        let own = self.builder.binary(Add, lanes, base);
        let difference = self.builder.binary(Sub, highs, own);
        self.expect(difference, 0);
    }

    /// The place of a scalar load.
    pub fn locate_scalar(&mut self) -> Places {
        let offset = self.access.offset;
        let scalar = self.scalar_offset();
        let [base, scalar] = [self.builder.pair(self.access.base), self.scaled(scalar)];
        let address = self.builder.binary(Add, base, scalar);
        let address = self.builder.with_constant(Add, address, (offset & 3) as u64);
        let address = self.builder.with_constant(And, address, !3);
        let bounds = self.bounds_for(address);
        let flat = self.builder.constant(0, false);
        self.known(bounds, address, offset & !3, flat, self.access.op.bytes.into())
    }

    /// The memory of a vector access, unless it has been seen to use several kinds.
    pub fn locate(&mut self) -> Option<Memory> {
        let seen = self.profile.seen;
        let [mut lows, highs] = self.access.address_operand.map(|row| self.builder.row(row));
        if self.access.op.addressing == Addressing::Scratch {
            lows = self.times_scale(lows);
        }
        let offsets = self.builder.with_constant(Add, lows, self.access.offset as u64);
        let is_from_base = self.access.is_indexed() && self.access.address_operand[1] == Row::ZERO;
        Some(
            match (
                self.access.op.addressing,
                seen.uses_memory(),
                seen.uses_lds(),
                seen.uses_scratch(),
            ) {
                (Addressing::Lds, ..) => self.in_lds(lows),
                (Addressing::Global, ..) | (Addressing::Flat, _, false, false) if is_from_base => {
                    let origin = self.builder.pair(self.access.base);
                    Memory::Linear { location: self.indexed_in_global(origin, lows), is_own: false }
                }
                (Addressing::Flat, ..) if is_from_base => return None,
                (Addressing::Flat, false, true, false) => {
                    self.expect(highs, SHARED_HIGH);
                    self.in_lds(lows)
                }
                (addressing @ Addressing::Scratch, ..)
                | (addressing @ Addressing::Flat, false, false, true) => {
                    if addressing == Addressing::Flat {
                        self.expect_scratch(highs);
                    }
                    let base = self.builder.pair(Word::FLAT_SCRATCH);
                    let scalar = self.scalar_offset();
                    let [scalar, _] = self.builder.halves(scalar);
                    let offsets = self.builder.binary(Add, offsets, scalar);
                    self.in_scratch(base, offsets)
                }
                (Addressing::Global, ..) | (Addressing::Flat, _, false, false) => {
                    let [origin, always] =
                        [self.builder.pair(self.access.base), self.builder.constant(1, false)];
                    let location =
                        self.in_global(origin, self.access.offset, [lows, highs], always);
                    Memory::Linear { location, is_own: false }
                }
                (Addressing::Buffer, ..) => self.in_buffer(offsets)?,
                _ => return None,
            },
        )
    }
}
