//! Comparisons, scalar and vector.

use core::marker::PhantomData;

use rocjitsu_isa::{CompareResult, Comparison, Family, NumberType as N, Op};

use crate::alu::kernel::Definition;
use crate::alu::ports::*;
use crate::lanes::{Lanes, Vectors};
use crate::value::{self, Bits, Compare, Float};

/// A condition is the set of outcomes in which it holds.
#[inline(always)]
fn holds<L: Lanes, V: Compare<L>>(condition: u8, a: V, b: V) -> value::Mask<L> {
    let is_negated = condition & Comparison::UNORDERED != 0;
    let ordered = match if is_negated { !condition } else { condition }
        & (Comparison::LESS | Comparison::EQUAL | Comparison::GREATER)
    {
        0 => a.lt(b).splat(false),
        1 => a.lt(b),
        2 => a.eq(b),
        3 => a.le(b),
        4 => a.gt(b),
        5 => a.lg(b),
        6 => a.ge(b),
        _ => a.le(b) | a.gt(b),
    };
    if is_negated { !ordered } else { ordered }
}

struct Test<P, const CONDITION: u8>(PhantomData<P>);

macro_rules! comparisons {
    ($($port:ty),*) => {$(
        operation!(Test[const C: u8][$port, C](a: $port, b: $port) -> Mask = holds(C, a, b));
    )*};
}

comparisons!(U16, I16, U32, I32, SplitU64, SplitI64, F16, F32, F64);

/// The definition for one of the listed conditions.
macro_rules! among {
    ($unit:ident, $port:ty, $condition:expr, [$($listed:literal)*]) => {
        match $condition {
            $($listed => Some(Definition::$unit::<Test<$port, $listed>>()),)*
            _ => None,
        }
    };
    (integer $port:ty, $condition:expr) => { among!(vector, $port, $condition, [0 1 2 3 4 5 6 7]) };
    (float $port:ty, $condition:expr) => {
        among!(vector, $port, $condition, [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15])
    };
}

pub fn table(op: Op) -> Option<Definition> {
    let Family::Compare(Comparison { outcomes, operands, result }) = op.facts().family else {
        return None;
    };
    let Some(condition) = outcomes else { return classes(op) };
    let is_scalar = result == CompareResult::Scc;
    match operands {
        N::U32 if is_scalar => among!(scalar, U32, condition, [1 2 3 4 5 6]),
        N::I32 if is_scalar => among!(scalar, I32, condition, [1 2 3 4 5 6]),
        N::U64 if is_scalar => among!(scalar, SplitU64, condition, [2 5]),
        N::U16 => among!(integer U16, condition),
        N::I16 => among!(integer I16, condition),
        N::U32 => among!(integer U32, condition),
        N::I32 => among!(integer I32, condition),
        N::U64 => among!(integer SplitU64, condition),
        N::I64 => among!(integer SplitI64, condition),
        N::F16 => among!(float F16, condition),
        N::F32 => among!(float F32, condition),
        N::F64 => among!(float F64, condition),
        _ => None,
    }
}

operations! {
    fn classes for vector;

    VCmpClassF16 | VCmpxClassF16(a: Exact<SignallingF16>, b: U32) -> Mask =
        is_in_class(a, a.abs().lt(a.power_of_two(-14)), b);
    VCmpClassF32 | VCmpxClassF32(a: Exact<F32>, b: U32) -> Mask = is_in_class(a, a.is_tiny(), b);
    VCmpClassF64 | VCmpxClassF64(a: Exact<F64>, b: U32) -> Mask = is_in_class(a, a.is_tiny(), b);
}

/// Bits 0 and 1 of `classes` are the two kinds of NaN; the next eight go from -inf to +inf.
#[inline(always)]
fn is_in_class<L: Lanes + Vectors<B>, B: Bits>(
    a: Float<L, B>,
    is_tiny: value::Mask<L>,
    classes: value::U32<L>,
) -> value::Mask<L> {
    let rank = a.eq(0.0).select(0, is_tiny.select(1, a.is_infinite().select(3, classes.of(2))));
    let number = a.is_negative().select(rank.of(5) - rank, rank + 6);
    (classes >> a.is_signalling().select(0, a.is_nan().select(1, number))).has(1)
}
