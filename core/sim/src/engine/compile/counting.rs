//! The code that a counted region keeps its tallies with.

use core::mem::offset_of;

use heapless::Vec;
use rocjitsu_isa::Target;
use rocjitsu_jit::{Builder, Guess, Order, Outcomes, Places, Space, Words};
use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{Add, And, Mul, ShiftRight, Sub};
use rocjitsu_semantics::registers::lanes_of;

use super::accesses::Move;
use super::addresses::{Location, Memory};
use super::session::Session;
use super::tallies::{self, Count, Formula, Tallies, count_access};
use crate::observe::traffic::{banks, line_bytes};

/// An access whose lanes lie in more kinds of run than this has its cache lines counted by a call.
const MAX_RUNS: usize = 4;

/// What a block counts for all its instructions so far.
#[derive(Clone, Copy, Default)]
pub struct BlockCounts {
    /// The tally with its executions.
    executions: Option<u32>,
    /// The last EXEC, and the tally with its lanes.
    lanes: Option<(Id, u32)>,
}

impl Formula {
    /// Counts an instruction of the open block, apart from its traffic.
    pub fn begin(builder: &mut Builder, block: &mut BlockCounts, pc: u64, own: u32) -> Self {
        let mut formula =
            Self { pc, own, block: block.executions.unwrap_or(own), lanes: own, each_time: [0; _] };
        if block.executions.replace(formula.block).is_none() {
            let one = builder.constant(1, true);
            formula.add_to_tally(builder, Count::Executions, one);
        }
        let exec = builder.exec();
        match block.lanes {
            Some((known, tally)) if known == exec => formula.lanes = tally,
            _ => {
                let lanes = builder.count_ones(exec);
                formula.add(builder, Count::Lanes, lanes);
                block.lanes = builder.value(lanes).is_none().then_some((exec, own));
            }
        }
        formula
    }

    /// Adds a scalar of 64 bits to a count. Only one that is not a constant can be added to each.
    fn add(&mut self, builder: &mut Builder, count: Count, amount: Id) {
        match builder.value(amount) {
            Some(amount) => self.each_time[count as usize] += amount as u32,
            None => self.add_to_tally(builder, count, amount),
        }
    }

    fn add_to_tally(&self, builder: &mut Builder, count: Count, amount: Id) {
        let offset = offset_of!(Session, tallies) + Tallies::offset(self.own, count);
        let before = builder.get(Space::Session, offset, true);
        let after = builder.binary(Add, before, amount);
        builder.put(Space::Session, offset, after);
    }
}

/// The stretches in which values leave no whole cache line out. Those that start at the same place
/// in a line and are as long are given once, with their number.
fn runs(
    offsets: &Words,
    lanes: u64,
    bytes: u32,
    line_bytes: u32,
) -> Option<Vec<([u32; 2], u32), MAX_RUNS>> {
    let mut starts = Vec::<u32, 64>::new();
    lanes_of(lanes).for_each(|lane| _ = starts.push(offsets[lane % 64]));
    starts.sort_unstable();
    let mut runs = Vec::<_, MAX_RUNS>::new();
    for run in starts.chunk_by(|a, b| b - a < bytes + line_bytes) {
        let kind = [run.first()? & (line_bytes - 1), run.last()? - run.first()? + bytes];
        match runs.iter_mut().find(|it: &&mut ([u32; 2], u32)| it.0 == kind) {
            Some(known) => known.1 += 1,
            None => runs.push((kind, 1)).ok()?,
        }
    }
    Some(runs)
}

impl Move<'_, '_> {
    /// Counts a scalar load.
    pub fn count_scalars(&mut self, formula: &mut Formula, places: &Places, target: Target) {
        formula.each_time[Count::Bytes as usize] = places.bytes.into();
        self.count_lines(formula, places, 1, target);
    }

    /// Counts a vector access.
    pub fn count(&mut self, formula: &mut Formula, memory: Memory, target: Target) {
        let access = self.access;
        let (Memory::Linear { location, .. } | Memory::Scratch { location, .. }) = memory;
        let [_, lanes, ..] = self.indexed(location);
        let count = self.builder.count_ones(lanes);
        let bytes = self.builder.with_constant(
            Mul,
            count,
            u64::from(access.op.bytes) * access.distances().len() as u64,
        );
        formula.add(self.builder, Count::Bytes, bytes);
        let Memory::Linear { is_own: is_lds, .. } = memory else { return };
        for &distance in access.distances() {
            let location = self.further(location, distance);
            let is_counted = match (location, self.builder.value(lanes)) {
                (Location::Known(places), lanes) if is_lds => {
                    self.count_conflicts(formula, &places, lanes, target)
                }
                (Location::Known(places), Some(lanes)) => {
                    self.count_lines(formula, &places, lanes, target)
                }
                _ => false,
            };
            if !is_counted {
                let [host, _, offsets, _] = self.indexed(location);
                let unit = if is_lds { banks(target) as u64 } else { line_bytes(target).into() };
                let [tally, unit, bytes] = [formula.own.into(), unit, access.op.bytes.into()]
                    .map(|it| self.builder.constant(it, true));
                let tallies = self.builder.address(Space::Session, offset_of!(Session, tallies));
                let address = self.guest_address(host, 0);
                let function = if is_lds { count_access::<true> } else { count_access::<false> };
                let function = function(self.setting.backend);
                self.builder.effect(
                    function,
                    &[tallies, tally, unit, bytes, address, lanes],
                    &[offsets],
                );
            }
        }
    }

    fn guest_address(&mut self, pointer: Id, displacement: i32) -> Id {
        let [start, host] = self.window;
        let offset = self.builder.binary(Sub, pointer, host);
        let address = self.builder.binary(Add, offset, start);
        self.builder.with_constant(Add, address, i64::from(displacement) as u64)
    }

    /// Tells whether the places are regular enough for that.
    fn count_lines(
        &mut self,
        formula: &mut Formula,
        places: &Places,
        lanes: u64,
        target: Target,
    ) -> bool {
        let line = line_bytes(target);
        let Some(runs) = runs(&self.builder.lane_offsets(places), lanes, places.bytes.into(), line)
        else {
            return false;
        };
        let address = self.guest_address(places.pointer, places.displacement);
        let mut total = self.builder.constant(0, true);
        for ([start, bytes], count) in runs {
            let steps = [
                (Add, start),
                (And, line - 1),
                (Add, bytes + line - 1),
                (ShiftRight, line.trailing_zeros()),
                (Mul, count),
            ];
            let lines = steps.into_iter().fold(address, |it, (step, bits)| {
                self.builder.with_constant(step, it, bits.into())
            });
            total = self.builder.binary(Add, total, lines);
        }
        formula.add(self.builder, Count::CacheLines, total);
        true
    }

    /// The same. Moving all places by whole words changes no conflict, and where all lanes have
    /// none, nor have some.
    fn count_conflicts(
        &mut self,
        formula: &mut Formula,
        places: &Places,
        lanes: Option<u64>,
        target: Target,
    ) -> bool {
        let most = lanes.unwrap_or(u64::MAX.unbounded_shr(64 - u32::from(self.setting.lanes)));
        let conflicts = tallies::bank_conflicts(
            most,
            &self.builder.lane_offsets(places),
            places.bytes,
            banks(target),
        );
        if lanes.is_none() && conflicts != 0 {
            return false;
        }
        let address = self.guest_address(places.pointer, places.displacement);
        let byte = self.builder.with_constant(And, address, 3);
        let zero = self.builder.constant(0, true);
        let is_aligned = self.builder.compare(Order::Unsigned, Outcomes::EQUAL, byte, zero);
        let is_likely = places.bytes >= 4 && self.builder.may_guess(Guess::Shape);
        if !self.builder.value(is_aligned).map_or(is_likely, |it| it != 0) {
            return false;
        }
        self.builder.guess(Guess::Shape, is_aligned, 0);
        formula.each_time[Count::BankConflicts as usize] += conflicts as u32;
        true
    }
}
