//! The sums of RDNA's dot products and WMMA. MODE's rounding and denormal fields do not count.

use core::marker::PhantomData;

use super::real::Real;
use super::{Rule, Terms, power_of_two};
use crate::lanes::Lanes;
use crate::value::{Compare, F32, F64, I32};

/// How many bits the unit is at most below the accumulator's leading bit.
pub const ADDEND_BITS: u64 = 26;
/// What a NaN among the factors gives.
const FACTOR_NAN: u64 = 0xffc0_0a3d;

/// The format of the accumulator, to which each step narrows its sum. Steps pass it on as an f32.
pub trait Accumulator {
    /// The least that its leading bit counts as.
    const LEAST: u32 = f32::MIN_POSITIVE.to_bits();

    /// A count that rounds to f32 in such a way that [`Self::narrow`] gives the right result.
    #[inline(always)]
    fn prepare<L: Lanes>(count: I32<L>) -> I32<L> {
        count
    }

    fn narrow<L: Lanes, const N: usize>(sum: F32<L>, terms: &Terms<L, N>) -> F32<L>;
}

pub struct ToF32;

impl Accumulator for ToF32 {
    #[inline(always)]
    fn narrow<L: Lanes, const N: usize>(sum: F32<L>, _: &Terms<L, N>) -> F32<L> {
        sum
    }
}

/// The f32 result, truncated.
pub struct ToBf16;

impl Accumulator for ToBf16 {
    #[inline(always)]
    fn narrow<L: Lanes, const N: usize>(sum: F32<L>, _: &Terms<L, N>) -> F32<L> {
        (sum.bits() & 0xffff_0000).as_float()
    }
}

/// Rounded straight from the count.
pub struct ToF16;

impl Accumulator for ToF16 {
    const LEAST: u32 = power_of_two(-14);

    /// A count has up to 30 bits. One bit stands for the six that an f32 may not hold.
    #[inline(always)]
    fn prepare<L: Lanes>(count: I32<L>) -> I32<L> {
        count.abs().lt(1 << 24).select(count, (count | ((count & 63) + 63)) & !63)
    }

    #[inline(always)]
    fn narrow<L: Lanes, const N: usize>(sum: F32<L>, terms: &Terms<L, N>) -> F32<L> {
        sum.to_f16_within(terms.formats.saturates).f16_to_f32()
    }
}

/// An ordinary step's result. An f16 accumulator may have overflowed in the step before.
#[inline(always)]
fn narrowed<L: Lanes, T: Accumulator, const N: usize>(sum: F32<L>, terms: &Terms<L, N>) -> F32<L> {
    let sum = T::narrow(sum, terms);
    if T::LEAST == ToF16::LEAST {
        terms.addend.is_infinite().select(terms.addend, sum)
    } else {
        sum
    }
}

/// A careful step's result. `invalid` is for 0 times an infinity, and for products that are opposite
/// infinities.
#[inline(always)]
fn with_specials<L: Lanes, T: Accumulator, const N: usize>(
    sum: F32<L>,
    terms: &Terms<L, N>,
    invalid: F32<L>,
) -> F32<L> {
    let products = terms.sum::<F64<L>>();
    let total = products.plus(terms.addend.to_f64());
    let mut special = total.to_f32().with_nan_of([terms.addend]);
    special = products.is_nan().select(invalid, special);
    for k in 0..N {
        let has_nan = terms.a[k].is_unordered(terms.b[k]);
        special = has_nan.select(sum.bits().of(FACTOR_NAN).as_float(), special);
    }
    T::narrow(total.is_finite().select(sum, special), terms)
}

/// RDNA 3 and 3.5: two products. The caller flushes bf16 factors.
pub struct Rdna3<T>(PhantomData<T>);

impl<T: Accumulator> Rdna3<T> {
    /// Magnitudes are chopped. A product against the accumulator's sign is subtracted as a ones'
    /// complement, which takes one unit too many.
    #[inline(always)]
    fn sum<L: Lanes, R: Real<L>>(terms: &Terms<L, 2>, product_unit: R) -> F32<L> {
        let addend = R::from_f32(terms.addend);
        let unit = product_unit.larger(addend.lead(T::LEAST).lowered(ADDEND_BITS));
        let inverse = unit.inverse().flipped_by(addend);
        let mut count = addend.times(inverse).chop();
        for k in 0..2 {
            let scaled = terms.product::<R>(k).times(inverse);
            count = count + scaled.chop();
            count = scaled.has_sign().select(count - 1, count);
        }
        let rounded = R::from_f32(T::prepare(count).to_f32());
        let zero = rounded.constant(0.0);
        let mut sum = rounded.times_plus(unit.flipped_by(addend), zero);
        if R::IS_WIDE {
            sum = sum
                .leading_bit()
                .is_below(sum.constant(f32::MIN_POSITIVE.into()))
                .select(zero, sum);
        }
        if T::LEAST == ToF16::LEAST {
            sum = (product_unit.is_zero() & addend.is_zero()).select(zero, sum);
        }
        sum.rounded()
    }
}

impl<T: Accumulator> Rule<2> for Rdna3<T> {
    #[inline(always)]
    fn ordinary<L: Lanes>(terms: Terms<L, 2>, [unit, _]: [F32<L>; 2]) -> F32<L> {
        narrowed::<L, T, 2>(Self::sum(&terms, unit), &terms)
    }

    #[inline(always)]
    fn careful<L: Lanes>(terms: Terms<L, 2>) -> F32<L> {
        let terms = Terms { addend: terms.addend.flushed(), ..terms };
        let sum = Self::sum(&terms, terms.units::<Self, F64<L>>()[0]);
        with_specials::<L, T, 2>(sum, &terms, sum.default_nan())
    }
}

/// RDNA 4: one or two groups of neighbours, with 2 products of 16-bit factors or 4 of 8-bit ones.
pub struct Rdna4<T, const GROUP: usize>(PhantomData<T>);

impl<T: Accumulator, const GROUP: usize> Rdna4<T, GROUP> {
    /// Everything is rounded down, except an accumulator that is wholly below the unit.
    #[inline(always)]
    fn sum<L: Lanes, R: Real<L>, const N: usize>(terms: &Terms<L, N>, units: [R; 2]) -> F32<L> {
        let addend = R::from_f32(terms.addend);
        let lead = addend.lead(T::LEAST);
        let product_unit = if N > GROUP { units[0].larger(units[1]) } else { units[0] };
        let unit = product_unit.larger(lead.lowered(ADDEND_BITS));
        let products = terms.count::<Self, R>(units, unit, true);
        let count = lead.is_below(unit).select(products, products + addend.per(unit).floor());
        R::from_i32(T::prepare(count)).times(unit).rounded()
    }
}

impl<T: Accumulator, const GROUP: usize, const N: usize> Rule<N> for Rdna4<T, GROUP> {
    #[inline(always)]
    fn group(product: usize) -> usize {
        product / GROUP % 2
    }

    #[inline(always)]
    fn ordinary<L: Lanes>(terms: Terms<L, N>, units: [F32<L>; 2]) -> F32<L> {
        narrowed::<L, T, N>(Self::sum(&terms, units), &terms)
    }

    #[inline(always)]
    fn careful<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        let sum = Self::sum(&terms, terms.units::<Self, F64<L>>());
        let invalid =
            if GROUP == 4 { sum.bits().of(FACTOR_NAN).as_float() } else { sum.default_nan() };
        with_specials::<L, T, N>(sum.eq(0.0).select(0.0, sum), &terms, invalid)
    }
}
