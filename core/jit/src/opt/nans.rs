//! Guarding against NaNs. They pass through arithmetic, so one look near the end of a chain serves
//! for all of it.
//!
//! On the GPU, 0 times an infinity gives its own NaN even if an FMA's addend is a NaN too. On x86 it
//! does not, so an FMA is recorded with the product's NaN in the place of its first factor, which
//! costs three more instructions. Most need none of them: either the case cannot arise, or a guard
//! shows that no addend is a NaN.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::*;

use super::{Builder, ZERO};
use crate::ir::{Node, Op, Order, Outcomes, all_bits};
use crate::region::Guess;

/// A guard on vectors splits a block's loop in two. That pays from so many FMAs for each value that
/// it has to look at.
const CHAIN: u32 = 3;
/// How many operations back a NaN is followed.
const DEPTH: u8 = 4;

impl Builder<'_> {
    /// The first factor of a vector FMA, if a choice between that and the product stands in its place.
    fn plain_factor(&self, id: Id) -> Option<Id> {
        let [choice, b, _] = self.inputs_of(FloatFma, id)?;
        let [is_nan, product, a] = self.inputs_of(Select, choice)?;
        let test = &self.nodes[is_nan];
        let tests_product = test.op == Op::Compare(Order::Float, Outcomes::UNORDERED)
            && test.inputs[..2] == [product; 2];
        (tests_product && self.inputs_of(FloatMul, product)? == [a, b, 0]).then_some(a)
    }

    /// The inputs in which a NaN makes a node's value one too. The others are 0.
    fn nan_sources(&self, id: Id) -> [Id; 3] {
        let Node { op, wide, inputs: [a, b, c], .. } = self.nodes[id];
        match op {
            Op::Apply(FloatAdd | FloatSub | FloatMul | FloatDiv | FloatFma | FloatSqrt) => {
                [self.plain_factor(id).unwrap_or(a), b, c]
            }
            Op::Apply(Xor) if self.value(b) == Some(all_bits(wide) / 2 + 1) => [a, 0, 0],
            _ => [self.flushed(id).unwrap_or(0), 0, 0],
        }
    }

    /// Whether a NaN in one value makes another one too, within so many operations.
    fn infects(&self, from: Id, to: Id, depth: u8) -> bool {
        let passes = |input| self.infects(from, input, depth - 1);
        to == from || (to > from && depth != 0 && self.nan_sources(to).into_iter().any(passes))
    }

    /// Whether the case cannot arise: the product is never invalid, or the addend is only a NaN where
    /// a factor is, as in each step of a division.
    fn is_harmless(&self, [a, b, c]: [Id; 3]) -> bool {
        let is_number = |id: Id, factor: u64| {
            let wide = self.nodes[id].wide;
            self.value(id).is_some_and(|bits| {
                let product = FloatMul.evaluate(wide, [bits, factor, 0]);
                FloatUnordered.evaluate(wide, [product, product, 0]) == 0
            })
        };
        let is_ordinary = |id: Id| is_number(id, 0) && is_number(id, infinity(self.nodes[id].wide));
        let is_valid = a == b || is_ordinary(a) || is_ordinary(b);
        is_valid || is_number(c, 0) || self.infects(c, a, DEPTH) || self.infects(c, b, DEPTH)
    }

    /// Takes over a mask of unusual lanes if it only tests for NaNs, and tells whether it did.
    pub(super) fn suspect_nans(&mut self, mask: Id) -> bool {
        let tests =
            self.inputs_of(Or, mask).map_or([mask; 2], |[a, b, _]| [a, b]).map(|id| self.nodes[id]);
        let is_test = |node: &Node| node.op == Op::Compare(Order::Float, Outcomes::UNORDERED);
        if !tests.iter().all(is_test) {
            return false;
        }
        for &id in tests.iter().flat_map(|test| &test.inputs[..2]) {
            self.insights[id].is_suspect = true;
        }
        self.block.has_suspects = true;
        true
    }

    /// Finds the fewest values to look at, the last first. Gives how many FMAs that would simplify,
    /// and how many values it takes.
    fn find_checks(&mut self) -> [u32; 2] {
        let mut counts = [0; 2];
        for id in (1..self.nodes.count()).rev() {
            let [_, b, c] = self.nodes[id].inputs;
            match self.plain_factor(id) {
                Some(a) if self.is_harmless([a, b, c]) => self.nodes[id].inputs[0] = a,
                Some(_) if !self.block.expects_nans => {
                    self.insights[c].is_suspect = true;
                    counts[0] += 1;
                }
                _ => {}
            }
            let insight = &mut self.insights[id];
            insight.is_suspect &= !insight.is_watched;
            counts[1] += u32::from(insight.is_suspect);
            if insight.is_suspect || insight.is_watched {
                self.nan_sources(id).into_iter().for_each(|it| self.insights[it].is_watched = true);
            }
        }
        counts
    }

    /// Guesses that the block meets no NaN where one would matter, if that is needed or pays.
    pub(super) fn guess_numbers(&mut self) {
        let [fmas, checks] = self.find_checks();
        let pays = self.block.unusual != 0 || fmas >= CHAIN * checks;
        if checks == 0 || !(self.block.has_suspects || pays) {
            return;
        }
        let mut nans = ZERO;
        let mut waiting = [0; 2];
        for id in 1..self.nodes.count() {
            if let Some(a) = self.plain_factor(id).filter(|_| !self.block.expects_nans) {
                self.nodes[id].inputs[0] = a;
            }
            if self.insights[id].is_suspect {
                // One comparison looks at two values of a width.
                match core::mem::replace(&mut waiting[usize::from(self.nodes[id].wide)], id) {
                    0 => continue,
                    other => nans = self.or_nan(nans, [other, id]),
                }
                waiting[usize::from(self.nodes[id].wide)] = 0;
            }
        }
        for id in waiting.into_iter().filter(|&id| id != 0) {
            nans = self.or_nan(nans, [id; 2]);
        }
        let lanes = if self.block.span == 0 { self.exec() } else { self.block.span };
        let lanes = self.unpack(lanes);
        let nans = self.binary(And, nans, lanes);
        self.guess_none(nans, if self.block.has_suspects { Guess::Usual } else { Guess::Numbers });
    }

    /// A mask, with the lanes in which one of two values is a NaN.
    fn or_nan(&mut self, mask: Id, [a, b]: [Id; 2]) -> Id {
        let is_nan = self.compare(Order::Float, Outcomes::UNORDERED, a, b);
        let is_nan = self.mask(is_nan);
        if mask == ZERO { is_nan } else { self.binary(Or, mask, is_nan) }
    }
}

fn infinity(wide: bool) -> u64 {
    if wide { f64::INFINITY.to_bits() } else { f32::INFINITY.to_bits().into() }
}
