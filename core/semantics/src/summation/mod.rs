//! How each generation adds float products, in matrix instructions and dot products.
//!
//! A *step* takes the next few products along K and the accumulator, and gives the next accumulator.
//! From CDNA 3 and RDNA 3 on, it counts each term in whole *units*, which lie a fixed way below the
//! largest term, and adds those counts. A product's size is taken from its factors' exponents,
//! before any carry. AMD specifies none of this: `docs/reference/exactness.md` has the rules, and
//! where they come from.
//!
//! A rule is written once, over [`Real`]. It runs in f32 where all values are far from the ends of
//! that format, and otherwise in f64, which holds any product.

mod cdna;
mod rdna;
mod real;

pub use cdna::{Cdna1, Cdna2, Cdna3};
pub use rdna::{ADDEND_BITS, Rdna3, Rdna4, ToBf16, ToF16, ToF32};
use real::Real;

use crate::lanes::Lanes;
use crate::soft::Float;
use crate::value::{Compare, F32, I32, Mask};

/// How many bits a product's unit is below the product of its factors' leading bits.
pub const UNIT_BITS: u64 = 24;
/// The factors that a step in f32 can take. All finite floats of 8 bits and of f16 are among them.
pub const FACTORS: Span = Span::between(-35, 32);
/// The accumulators that it can take. Such factors give no sum that is smaller.
pub const ADDENDS: Span = Span::between(-94, 64);

/// Whether a step in f32 can take factors of these sizes. One may be far below [`FACTORS`], as
/// gradients and the weights of attention are, if the products are not.
#[inline(always)]
pub fn are_ordinary([a, b]: [Span; 2]) -> bool {
    let field = |span: Span| span.least.min(power_of_two(0)) >> 23;
    field(a) + field(b) >= 2 * field(FACTORS) && a.limit.max(b.limit) <= FACTORS.limit
}

/// Zero, and the magnitudes from `least` up to just under `limit`. Both are the bits of an f32.
#[derive(Clone, Copy)]
pub struct Span {
    pub least: u32,
    pub limit: u32,
}

impl Span {
    /// From one power of two to another.
    const fn between(least: i32, limit: i32) -> Self {
        Self { least: power_of_two(least), limit: power_of_two(limit) }
    }

    #[inline(always)]
    pub fn lacks<L: Lanes>(self, number: F32<L>) -> Mask<L> {
        let magnitude = number.abs().bits();
        (magnitude - u64::from(self.least)).ge(u64::from(self.limit - self.least)) & magnitude.lg(0)
    }

    #[inline(always)]
    pub fn holds(self, other: Self) -> bool {
        self.least <= other.least && other.limit <= self.limit
    }
}

/// The bits of a normal f32.
pub const fn power_of_two(exponent: i32) -> u32 {
    ((127 + exponent) as u32) << 23
}

/// The least normal value of a format, as the bits of an f32.
pub const fn least_normal(format: Float) -> u32 {
    power_of_two(1 - format.bias())
}

/// What a rule needs to know of an instruction.
#[derive(Clone, Copy)]
pub struct Formats {
    /// The least normal value of each factor's format. Denormals count with its exponent.
    pub least: [u32; 2],
    /// `FP16_OVFL`.
    pub saturates: bool,
}

/// The inputs of a step with `N` products.
#[derive(Clone, Copy)]
pub struct Terms<L: Lanes, const N: usize> {
    pub a: [F32<L>; N],
    pub b: [F32<L>; N],
    pub addend: F32<L>,
    pub formats: Formats,
}

/// A way to take a step of `N` products.
pub trait Rule<const N: usize> {
    /// The products form one or two groups, each with a unit of its own. This is a product's.
    #[inline(always)]
    fn group(_product: usize) -> usize {
        0
    }

    /// The accumulators that [`Self::ordinary`] can take, with factors of these sizes.
    #[inline(always)]
    fn addends(factors: [Span; 2]) -> Option<Span> {
        are_ordinary(factors).then_some(ADDENDS)
    }

    /// A step whose inputs [`Self::addends`] allows. A group without products has the unit 0.
    fn ordinary<L: Lanes>(terms: Terms<L, N>, units: [F32<L>; 2]) -> F32<L>;

    /// A step with any inputs.
    fn careful<L: Lanes>(terms: Terms<L, N>) -> F32<L>;

    /// The same, and quicker where the inputs are ordinary.
    #[inline(always)]
    fn any<L: Lanes>(terms: Terms<L, N>) -> F32<L> {
        let mut is_unusual = ADDENDS.lacks(terms.addend);
        if terms.formats.least[0].min(terms.formats.least[1]) >= FACTORS.least {
            is_unusual = is_unusual | !terms.sum::<F32<L>>().is_finite();
        } else {
            for k in 0..N {
                is_unusual = is_unusual | FACTORS.lacks(terms.a[k]) | FACTORS.lacks(terms.b[k]);
            }
        }
        if is_unusual.may_have_any() {
            return Self::careful(terms);
        }
        Self::ordinary(terms, terms.units::<Self, _>())
    }
}

impl<L: Lanes, const N: usize> Terms<L, N> {
    #[inline(always)]
    fn product<R: Real<L>>(&self, k: usize) -> R {
        R::from_f32(self.a[k]).times(R::from_f32(self.b[k]))
    }

    /// A rough sum of the products, which tells whether they are all finite.
    #[inline(always)]
    fn sum<R: Real<L>>(&self) -> R {
        let mut sum = self.product::<R>(0);
        for k in 1..N {
            sum = sum.plus(self.product(k));
        }
        sum
    }

    /// The unit of each group.
    #[inline(always)]
    fn units<T: Rule<N> + ?Sized, R: Real<L>>(&self) -> [R; 2] {
        let zero = R::from_f32(self.addend.of(0.0));
        let mut peaks = [zero; 2];
        for k in 0..N {
            let a = R::from_f32(self.a[k]).lead(self.formats.least[0]);
            let b = R::from_f32(self.b[k]).lead(self.formats.least[1]);
            let lead = self.product::<R>(k).is_zero().select(zero, a.times(b));
            peaks[T::group(k)] = peaks[T::group(k)].larger(lead);
        }
        [zero.larger(peaks[0].lowered(UNIT_BITS)), zero.larger(peaks[1].lowered(UNIT_BITS))]
    }

    /// The sum of the products, counted in `unit` and rounded down. Each product is first counted in
    /// its group's own unit, and rounded down too or, without `floors`, toward zero.
    #[inline(always)]
    fn count<T: Rule<N>, R: Real<L>>(&self, units: [R; 2], unit: R, floors: bool) -> I32<L> {
        let mut counts = [self.addend.bits().signed().of(0); 2];
        for k in 0..N {
            let scaled = self.product::<R>(k).per(units[T::group(k)]);
            counts[T::group(k)] =
                counts[T::group(k)] + if floors { scaled.floor() } else { scaled.chop() };
        }
        let first = unit.recount(counts[0], units[0]);
        if T::group(N - 1) == 0 { first } else { first + unit.recount(counts[1], units[1]) }
    }
}
