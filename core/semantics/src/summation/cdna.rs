//! The sums of CDNA's MFMA, for factors of fewer than 32 bits.

use super::real::Real;
use super::{Rule, Span, Terms, are_ordinary};
use crate::lanes::Lanes;
use crate::value::{Compare, F32, F64};

/// No NaN of gfx908 or gfx90a has been published, so they give that of the fused multiply-adds.
#[inline(always)]
fn with_plain_nan<L: Lanes>(sum: F32<L>) -> F32<L> {
    sum.is_nan().select(f64::NAN, sum)
}

/// gfx908: the exact sum of 4 products of f16 or 2 of bf16, rounded once.
pub struct Cdna1;

impl<const N: usize> Rule<N> for Cdna1 {
    /// Every sum along K has to be exact in f64. So all terms are multiples of one power of two,
    /// and 16 products and the accumulator stay below 2 ^ 53 times that.
    #[inline(always)]
    fn addends([a, b]: [Span; 2]) -> Option<Span> {
        let exponent = |bits: u32| (bits >> 23) as i32 - 127;
        let fraction_bits = if N == 4 { 10 } else { 7 };
        let finest = exponent(a.least) + exponent(b.least) - 2 * fraction_bits;
        let top = exponent(a.limit) + exponent(b.limit) + 6;
        // A finer grain than need be lets small accumulators in.
        let grain = finest.min(top - 44).max(-110);
        let is_exact = are_ordinary([a, b]) && top <= grain + 52;
        is_exact.then(|| Span::between(grain + 23, grain + 52))
    }

    #[inline(always)]
    fn ordinary<L: Lanes>(terms: Terms<L, N>, _: [F32<L>; 2]) -> F32<L> {
        terms.sum::<F64<L>>().plus(terms.addend.to_f64()).to_f32()
    }

    #[inline(always)]
    fn careful<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        let addend = terms.addend.to_f64();
        let mut parts = [terms.product::<F64<L>>(0), terms.product(1)];
        if N > 2 {
            // Products of f16 span 80 bits. The halves on each side of 2 ^ -8 add up exactly.
            let rounder = addend.of(1.5 * (1u64 << 44) as f64);
            parts = [addend.of(0.0); 2];
            for k in 0..N {
                let product = terms.product::<F64<L>>(k);
                let high = product.plus(rounder).minus(rounder);
                parts = [parts[0].plus(high), parts[1].plus(product.minus(high))];
            }
        }
        let (products, first_error) = parts[0].sum_and_error(parts[1]);
        let (sum, second_error) = addend.sum_and_error(products);
        let exact = sum.odd_sum(first_error.odd_sum(second_error));
        // The plain sum knows the infinities, and the sign of a zero.
        let plain = terms.sum::<F64<L>>().plus(addend);
        let is_plain = !plain.is_finite() | (plain.eq(0.0) & exact.eq(0.0));
        with_plain_nan(is_plain.select(plain, exact).to_f32())
    }

    #[inline(always)]
    fn any<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        Self::careful(terms)
    }
}

/// gfx90a: f32 products, added in pairs and then to the accumulator. Each operation flushes, and
/// the caller flushes the factors.
pub struct Cdna2;

impl<const N: usize> Rule<N> for Cdna2 {
    #[inline(always)]
    fn ordinary<L: Lanes>(terms: Terms<L, N>, _: [F32<L>; 2]) -> F32<L> {
        let mut pairs = [terms.addend; 2];
        for k in (0..N).step_by(2) {
            pairs[k / 2] = terms.product::<F32<L>>(k).plus(terms.product(k + 1));
        }
        terms.addend.plus(if N > 2 { pairs[0].plus(pairs[1]) } else { pairs[0] })
    }

    #[inline(always)]
    fn careful<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        let mut pairs = [terms.addend; 2];
        for k in (0..N).step_by(2) {
            let even = terms.product::<F32<L>>(k).flushed();
            pairs[k / 2] = even.plus(terms.product::<F32<L>>(k + 1).flushed()).flushed();
        }
        let products = if N > 2 { pairs[0].plus(pairs[1]).flushed() } else { pairs[0] };
        with_plain_nan(terms.addend.flushed().plus(products).flushed())
    }

    #[inline(always)]
    fn any<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        Self::careful(terms)
    }
}

/// gfx942: products are chopped. A step of 16 is of 8-bit factors, whose even and odd products are
/// two groups.
pub struct Cdna3;

impl Cdna3 {
    #[inline(always)]
    fn sum<L: Lanes, R: Real<L>, const N: usize>(terms: &Terms<L, N>, units: [R; 2]) -> F32<L> {
        let mut addend = R::from_f32(terms.addend);
        let mut lead = addend.lead(f32::MIN_POSITIVE.to_bits());
        if R::IS_WIDE {
            lead = addend.is_zero().select(lead.constant(0.0), lead);
        }
        let mut product_unit = units[0];
        if N == 16 {
            product_unit = product_unit.larger(units[1]);
            addend = lead.is_below(product_unit.lowered(1)).select(addend.constant(0.0), addend);
        }
        let products = terms.count::<Self, R>(units, product_unit, false);

        // The sum has up to 34 bits. All but the last three fit an i32 in this unit.
        let unit = product_unit.larger(lead.lowered(29));
        let count = unit.recount(products, product_unit) + addend.per(unit).floor();
        let mut fraction = unit.fraction_of(products, product_unit);
        if R::IS_WIDE {
            fraction = fraction & (7 << 29);
        }
        // Only 31 bits after the leading one take part in the rounding. So the fraction counts if
        // its highest bit is above that of the count. Then any low bits can stand for it.
        let magnitude = count.abs().unsigned();
        let count = magnitude.lt(fraction & !magnitude).select(count | 3, count);
        R::from_i32(count).times(unit).rounded()
    }
}

impl<const N: usize> Rule<N> for Cdna3 {
    #[inline(always)]
    fn group(product: usize) -> usize {
        if N == 16 { product % 2 } else { 0 }
    }

    #[inline(always)]
    fn ordinary<L: Lanes>(terms: Terms<L, N>, units: [F32<L>; 2]) -> F32<L> {
        Self::sum(&terms, units)
    }

    #[inline(always)]
    fn careful<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        let sum = Self::sum(&terms, terms.units::<Self, F64<L>>());
        // A product that overflows f32 is an infinity.
        let mut special = terms.addend.is_finite().select(0.0, terms.addend);
        for k in 0..N {
            let product = terms.product::<F32<L>>(k);
            special = product.is_finite().select(special, special.plus(product));
        }
        let special = special.is_nan().select(sum.default_nan(), special);
        special.is_finite().select(sum.eq(0.0).select(0.0, sum), special)
    }
}
