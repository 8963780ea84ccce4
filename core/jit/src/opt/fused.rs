//! Taking the care for NaNs out of fused multiply-adds.
//!
//! On the GPU, 0 times an infinity gives its own NaN even if the addend is a NaN too. On x86 it does
//! not, so an FMA is recorded with the product's NaN in the place of its first factor, which costs
//! three more instructions. Most need none of them: either the case cannot arise, or one guard shows
//! that no addend of a whole chain is a NaN.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{self, *};

use super::{Builder, ZERO};
use crate::ir::{Op, Order, Outcomes};
use crate::region::Guess;

/// A guard on vectors splits a block's loop in two. That pays from so many FMAs for each value that
/// it has to look at.
const CHAIN: u32 = 3;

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

    /// Whether constants, or equal factors, rule the case out.
    fn is_harmless(&self, [a, b, c]: [Id; 3]) -> bool {
        let is_number = |id: Id, factor: u64| {
            let wide = self.nodes[id].wide;
            self.value(id).is_some_and(|bits| {
                let product = FloatMul.evaluate(wide, [bits, factor, 0]);
                FloatUnordered.evaluate(wide, [product, product, 0]) == 0
            })
        };
        let wide = self.nodes[a].wide;
        let infinity = if wide { f64::INFINITY.to_bits() } else { f32::INFINITY.to_bits().into() };
        let is_ordinary = |id: Id| is_number(id, 0) && is_number(id, infinity);
        a == b || is_ordinary(a) || is_ordinary(b) || is_number(c, 0)
    }

    /// Simplifies the block's FMAs, with a guard if that pays.
    pub(super) fn simplify_fmas(&mut self) {
        let ids = 1..self.nodes.count();
        let mut careful = 0;
        let mut checks = 0;
        for id in ids.clone().rev() {
            let [_, b, c] = self.nodes[id].inputs;
            match self.plain_factor(id) {
                Some(a) if self.is_harmless([a, b, c]) => self.nodes[id].inputs[0] = a,
                Some(_) => {
                    let is_seen = self.insights[id].is_watched || self.insights[c].is_watched;
                    self.insights[c].is_watched = true;
                    self.insights[c].is_checked |= !is_seen;
                    careful += 1;
                    checks += u32::from(!is_seen);
                }
                None => {}
            }
            if let (true, Op::Apply(primitive)) = (self.insights[id].is_watched, self.nodes[id].op)
                && passes_nans(primitive)
            {
                self.nodes[id]
                    .inputs
                    .into_iter()
                    .for_each(|it| self.insights[it].is_watched = true);
            }
        }
        let pays = self.block.unusual != 0 || careful >= CHAIN * checks;
        if careful == 0 || !pays || self.block.expects_nans {
            return;
        }
        let mut nans = ZERO;
        let mut waiting = [0; 2];
        for id in ids {
            if let Some(a) = self.plain_factor(id) {
                self.nodes[id].inputs[0] = a;
            }
            if self.insights[id].is_checked {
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
        self.guess_none(nans, Guess::Numbers);
    }

    /// A mask, with the lanes in which one of two values is a NaN.
    fn or_nan(&mut self, mask: Id, [a, b]: [Id; 2]) -> Id {
        let is_nan = self.compare(Order::Float, Outcomes::UNORDERED, a, b);
        let is_nan = self.mask(is_nan);
        if mask == ZERO { is_nan } else { self.binary(Or, mask, is_nan) }
    }
}

/// Whether a NaN among its inputs always makes its result one.
fn passes_nans(primitive: Primitive) -> bool {
    matches!(primitive, FloatAdd | FloatSub | FloatMul | FloatDiv | FloatFma | FloatSqrt)
}
