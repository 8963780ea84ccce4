//! Recognising the flush of a denormal. Where MODE asks for that, most sources have had one already,
//! as an earlier result.

use rocjitsu_semantics::lanes::Id;
use rocjitsu_semantics::lanes::Primitive::{And, Select};

use super::Builder;
use crate::ir::{Node, Op, Order, Outcomes, all_bits};

impl Builder<'_> {
    /// Whether the inputs of a choice make a zero, of the same sign, of the last if that is denormal.
    fn is_flush(&self, [condition, zero, value]: [Id; 3]) -> bool {
        let wide = self.nodes[value].wide;
        let magnitude = all_bits(wide) / 2;
        let least_normal =
            if wide { f64::MIN_POSITIVE.to_bits() } else { f32::MIN_POSITIVE.to_bits().into() };
        let Node { op, inputs: [tested, bound, _], .. } = self.nodes[condition];
        let (kept, limit) = match op {
            Op::Compare(Order::Float, Outcomes::LESS) => (magnitude, least_normal),
            Op::Compare(Order::Signed, Outcomes::EQUAL) => (magnitude & !(least_normal - 1), 0),
            _ => return false,
        };
        self.with_constant_of(And, tested) == Some((value, kept))
            && self.value(bound) == Some(limit)
            && self.with_constant_of(And, zero) == Some((value, magnitude + 1))
    }

    /// The value that a node flushes, if it does that.
    pub(super) fn flushed(&self, id: Id) -> Option<Id> {
        self.inputs_of(Select, id).filter(|&inputs| self.is_flush(inputs)).map(|inputs| inputs[2])
    }

    /// Whether the inputs of a choice flush what has been flushed.
    pub(super) fn is_second_flush(&self, inputs: [Id; 3]) -> bool {
        self.flushed(inputs[2]).is_some() && self.is_flush(inputs)
    }
}
