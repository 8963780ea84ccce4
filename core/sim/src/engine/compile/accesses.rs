//! Loads, stores, counts and permutes as part of a block.

use rocjitsu_isa::{Addressing, AtomicOp, MemOp, Permute, Target, Transfer, Verb};
use rocjitsu_jit::{Builder, Guess, Places};
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::*;
use rocjitsu_semantics::places::Setting;
use rocjitsu_semantics::registers::{MAX_LANES, Row};

use super::addresses::{Location, Memory, SharedWindows};
use super::notes::Profile;
use super::tallies::Formula;
use crate::access::{Access, indexed, permute};

/// What an access has added to its block.
pub enum Inlined {
    Value,
    /// Nothing may follow it there.
    Effect,
}

/// A memory instruction that is being translated.
pub struct Move<'m, 'w> {
    pub builder: &'m mut Builder<'w>,
    pub access: &'m Access,
    pub pc: u64,
    pub profile: &'m Profile,
    pub setting: &'m Setting,
    /// What the kernel has been seen to have.
    pub lds_bytes: u64,
    pub windows: &'m mut SharedWindows,
    /// The guest's and the host's address of the start of its window, once that is known.
    pub window: [Id; 2],
}

impl Access {
    /// Whether compiled code may do it by itself.
    pub fn is_simple(&self) -> bool {
        let MemOp { addressing, verb, bytes, transfer, returns, .. } = self.op;
        let is_count =
            matches!(addressing, Addressing::Global | Addressing::Flat | Addressing::Lds)
                && (verb, bytes, transfer, returns)
                    == (Verb::Atomic(AtomicOp::Add), 4, Transfer::Plain, false);
        is_count || (self.is_plain_move() && !self.polls)
    }
}

impl Move<'_, '_> {
    /// Adds the access to the block, unless it is for the interpreter. If it has a formula, it is counted.
    pub fn inline(&mut self, formula: Option<&mut Formula>, target: Target) -> Option<Inlined> {
        if let Verb::Permute(kind) = self.access.op.verb {
            return self.permute(kind);
        }
        (self.access.is_simple() && self.builder.may_guess(Guess::Window)).then_some(())?;
        if self.access.op.addressing == Addressing::Scalar {
            let places = self.locate_scalar();
            formula.into_iter().for_each(|formula| self.count_scalars(formula, &places, target));
            self.load_scalars(places);
            return Some(Inlined::Value);
        }
        let memory = self.locate()?;
        (self.access.is_plain_move() || matches!(memory, Memory::Linear { .. })).then_some(())?;
        formula.into_iter().for_each(|formula| self.count(formula, memory, target));
        if self.access.op.verb == Verb::Load {
            self.load(memory);
            return Some(Inlined::Value);
        }
        match (self.access.op.verb, memory) {
            (Verb::Atomic(_), Memory::Linear { location, is_own }) => self.add(location, is_own),
            _ => self.store(memory),
        }
        Some(Inlined::Effect)
    }

    fn add(&mut self, location: Location, is_own: bool) {
        let [host, lanes, offsets, _] = self.indexed(location);
        let [low, _] = self.builder.halves(host);
        let [offset, low] = [offsets, low].map(|it| self.builder.with_constant(And, it, 3));
        let misplaced = self.builder.binary(Or, offset, low);
        self.expect(misplaced, 0);
        let addends = self.builder.row(self.access.data[0]);
        self.builder.effect(indexed::add(is_own), &[host, lanes], &[offsets, addends]);
    }

    fn permute(&mut self, kind: Permute) -> Option<Inlined> {
        let access = self.access;
        let from = match kind {
            Permute::Swizzle => self.builder.lanes_constant(&permute::swizzled_lanes(access)),
            Permute::Backward => {
                let steps =
                    [(Add, access.offset as u64), (ShiftRight, 2), (And, access.reach.into())];
                let addresses = self.builder.row(access.address[0]);
                let within = steps
                    .into_iter()
                    .fold(addresses, |it, (step, bits)| self.builder.with_constant(step, it, bits));
                let lanes = self.builder.lane_numbers(1);
                let groups = self.builder.with_constant(And, lanes, !u64::from(access.reach));
                self.builder.binary(Or, within, groups)
            }
            Permute::Forward | Permute::BackwardFromAll => return None,
        };
        let [data, zero] = [self.builder.row(access.data[0]), self.builder.constant(0, false)];
        let active = self.active_lanes();
        let sent = self.builder.select(active, data, zero);
        let received = self.builder.permute(sent, from);
        self.builder.put_row(access.destination, received);
        Some(Inlined::Value)
    }

    fn active_lanes(&mut self) -> Id {
        let exec = self.builder.exec();
        self.builder.unpack(exec)
    }

    fn load_scalars(&mut self, Places { pointer, displacement, guard, .. }: Places) {
        let words = self.access.op.bytes / 4;
        for word in (0..words).step_by(2) {
            let value = self.builder.read(
                pointer,
                displacement + 4 * i32::from(word),
                word + 1 < words,
                guard,
            );
            self.builder.put_words(self.access.scalar_data.plus(word), value);
        }
    }

    /// The location so many bytes on.
    pub fn further(&mut self, location: Location, bytes: u32) -> Location {
        match location {
            Location::Known(places) => Location::Known(Places {
                displacement: places.displacement + bytes as i32,
                ..places
            }),
            Location::Scattered { host, offsets, in_range, guard } => Location::Scattered {
                host: self.builder.with_constant(Add, host, bytes.into()),
                offsets,
                in_range,
                guard,
            },
        }
    }

    /// The host's address, a scalar of the lanes that access it, their offsets and the guard, for a call.
    pub fn indexed(&mut self, location: Location) -> [Id; 4] {
        let (host, offsets, in_range, guard) = match location {
            Location::Scattered { host, offsets, in_range, guard } => {
                (host, offsets, in_range, guard)
            }
            Location::Known(places) => {
                let host = self.builder.with_constant(
                    Add,
                    places.pointer,
                    i64::from(places.displacement) as u64,
                );
                (
                    host,
                    self.builder.offsets_of(&places),
                    self.builder.constant(1, false),
                    places.guard,
                )
            }
        };
        [host, self.builder.active_among(in_range), offsets, guard]
    }

    /// The words of the values of so many bytes at a location.
    fn fetch(&mut self, location: Location, bytes: u8) -> [Id; 4] {
        if let Location::Known(places) = location
            && let Some(words) = self.builder.load(&places)
        {
            return words;
        }
        let [host, lanes, offsets, guard] = self.indexed(location);
        let function = indexed::gather(bytes, self.setting.backend);
        let outputs = (bytes.div_ceil(4), u64::MAX.unbounded_shl(8 * u32::from(bytes)));
        let words = match (bytes == 4).then(|| self.builder.gather(host, offsets, guard)).flatten()
        {
            Some(word) => [word, 0, 0, 0],
            None => self.builder.call(function, (&[host, lanes], &[offsets]), guard, outputs),
        };
        let Location::Scattered { in_range, .. } = location else { return words };
        let zero = self.builder.constant(0, false);
        words.map(|word| if word == 0 { 0 } else { self.builder.select(in_range, word, zero) })
    }

    /// The location of one word of the values in scratch.
    fn scratch_word(&mut self, location: Location, word: u16) -> Location {
        self.further(location, 4 * u32::from(self.setting.lanes) * u32::from(word))
    }

    fn load(&mut self, memory: Memory) {
        let access = self.access;
        let bytes = access.op.bytes;
        for (&distance, part) in access.distances().iter().zip(0..) {
            let words = match memory {
                Memory::Linear { location, is_own } => {
                    let location = self.further(location, distance);
                    if let (Location::Known(places), false) = (location, is_own) {
                        self.builder.prefetch_after(&places);
                    }
                    self.fetch(location, bytes)
                }
                Memory::Scratch { location, shift } => [0, 1, 2, 3].map(|word| {
                    if word >= access.words() {
                        return 0;
                    }
                    let location = self.scratch_word(location, word);
                    let [whole, ..] = self.fetch(location, bytes.min(4));
                    let shifted = self.builder.binary(ShiftRight, whole, shift);
                    self.builder.with_constant(And, shifted, value_bits(bytes))
                }),
            };
            let first = access.destination.plus(part * access.words());
            for (word, index) in words.into_iter().zip(0..access.words()) {
                let word = if bytes < 4 { self.place_narrow(word, first) } else { word };
                self.builder.put_row(first.plus(index), word);
            }
        }
    }

    /// As [`rocjitsu_semantics::memory::Narrow::loaded`].
    fn place_narrow(&mut self, value: Id, row: Row) -> Id {
        let narrow = self.access.narrow();
        let sign = narrow.sign(self.access.op.bytes.into());
        let [loaded, kept] = narrow.masks();
        let steps = [(Xor, sign), (Sub, sign), (ShiftLeft, narrow.shift()), (And, loaded)];
        let value = steps
            .into_iter()
            .fold(value, |it, (step, bits)| self.builder.with_constant(step, it, bits.into()));
        let old = self.builder.row(if kept == 0 { Row::ZERO } else { row });
        let old = self.builder.with_constant(And, old, kept.into());
        self.builder.binary(Or, value, old)
    }

    fn store(&mut self, memory: Memory) {
        let access = self.access;
        let bytes = access.op.bytes;
        let count = usize::from(access.words()).min(4);
        for (&distance, first) in access.distances().iter().zip(access.data) {
            let mut words = [0, 1, 2, 3].map(|word| {
                if word < access.words() { self.builder.row(first.plus(word)) } else { 0 }
            });
            words[0] =
                self.builder.with_constant(ShiftRight, words[0], access.narrow().shift().into());
            match memory {
                Memory::Linear { location, is_own } => {
                    let location = self.further(location, distance);
                    // What the second store of a pair puts back would be from before the first.
                    self.send(
                        location,
                        bytes,
                        &words[..count],
                        is_own && access.distances().len() == 1,
                    );
                }
                Memory::Scratch { location, shift } => {
                    for (&word, index) in words[..count].iter().zip(0..) {
                        let location = self.scratch_word(location, index);
                        match location {
                            Location::Known(_) if bytes < 4 => {
                                let whole = self.within_word(location, word, shift);
                                self.send(location, 4, &[whole], true);
                            }
                            _ => self.send(location, bytes.min(4), &[word], true),
                        }
                    }
                }
            }
        }
    }

    /// The words at a location, with a narrow value from the bit `shift` on.
    fn within_word(&mut self, location: Location, value: Id, shift: Id) -> Id {
        let [old, ..] = self.fetch(location, 4);
        let bits = self.builder.constant(value_bits(self.access.op.bytes), false);
        let [value, bits] = [value, bits].map(|it| self.builder.binary(ShiftLeft, it, shift));
        let differences = self.builder.binary(Xor, old, value);
        let changes = self.builder.binary(And, differences, bits);
        self.builder.binary(Xor, old, changes)
    }

    /// If the places are adjacent but in another order than the lanes, the lane that has each.
    fn senders(&mut self, places: &Places) -> Option<Id> {
        let bytes = u32::from(places.bytes).max(1);
        let mut senders = [None; MAX_LANES];
        let senders = senders.get_mut(..self.setting.lanes.into())?;
        for (offset, lane) in
            self.builder.lane_offsets(places).into_iter().zip(0..senders.len() as u32)
        {
            let sender = senders
                .get_mut((offset / bytes) as usize)
                .filter(|_| offset.is_multiple_of(bytes))?;
            sender.replace(lane).is_none().then_some(())?;
        }
        Some(self.builder.lanes_constant(&core::array::from_fn(|place| {
            senders.get(place).copied().flatten().unwrap_or(0)
        })))
    }

    /// Writes the active lanes' values. Memory that `is_own` can be given back its other values.
    fn send(&mut self, location: Location, bytes: u8, words: &[Id], is_own: bool) {
        let active = self.active_lanes();
        let is_full = self.builder.value(active) == Some(1);
        self.builder.use_active_lanes();
        if let (Location::Known(mut places), true) = (location, is_full || is_own) {
            let senders =
                (!self.builder.can_store(&places)).then(|| self.senders(&places)).flatten();
            if senders.is_some() {
                places.shaped = self.builder.lane_numbers(bytes.into());
            }
            if self.builder.can_store(&places) {
                let in_order = |builder: &mut Builder, words: Id| {
                    senders.map_or(words, |it| builder.permute(words, it))
                };
                let [one, zero] = [1, 0].map(|bits| self.builder.constant(bits, false));
                let flags = self.builder.select(active, one, zero);
                let flags = in_order(self.builder, flags);
                let is_sent = self.builder.is_not_zero(flags);
                let mut values = self.fetch(Location::Known(places), bytes);
                for (old, &new) in values.iter_mut().zip(words) {
                    let new = in_order(self.builder, new);
                    *old = self.builder.select(is_sent, new, *old);
                }
                return self.builder.store(&places, &values[..words.len().min(4)]);
            }
        }
        let [host, lanes, offsets, _] = self.indexed(location);
        let mut vectors = [offsets; 5];
        vectors.iter_mut().skip(1).zip(words).for_each(|(vector, &word)| *vector = word);
        let function = indexed::scatter(bytes, self.setting.backend);
        self.builder.effect(function, &[host, lanes], &vectors[..1 + words.len().min(4)]);
    }
}

/// The bits that a value has of a word.
fn value_bits(bytes: u8) -> u64 {
    !u64::MAX.unbounded_shl(8 * u32::from(bytes))
}
