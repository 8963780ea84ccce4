//! How each generation adds float products, rule by rule and in whole numbers.
//!
//! Values come as f64, which holds them exactly. Results are bits.

use rocjitsu_isa::Summation;
use rocjitsu_semantics::Rounding::Nearest;
use rocjitsu_semantics::soft::{self, Float};

const DEFAULT_NAN: u64 = 0xffc0_0000;
const FACTOR_NAN: u64 = 0xffc0_0a3d;
/// The exponent of a zero, which has none.
const NONE: i32 = -1000;

/// `digits * 2 ^ last`.
#[derive(Clone, Copy)]
struct Term {
    digits: i128,
    last: i32,
    /// Before any carry, and for a denormal that of its format's least normal number.
    exponent: i32,
    /// Even a zero may be.
    is_negative: bool,
}

impl Term {
    fn new(number: f64, format: Float) -> Self {
        let exponent =
            if number == 0.0 { NONE } else { libm::ilogb(number).max(1 - format.bias()) };
        let last = exponent - format.fraction_bits() as i32;
        let digits = libm::ldexp(number, -last) as i128;
        Self { digits, last, exponent, is_negative: number.is_sign_negative() }
    }

    fn times(self, other: Self) -> Self {
        let digits = self.digits * other.digits;
        Self {
            digits,
            last: self.last + other.last,
            exponent: if digits == 0 { NONE } else { self.exponent + other.exponent },
            is_negative: self.is_negative != other.is_negative,
        }
    }

    /// The exponent of its leading one.
    fn lead(self) -> i32 {
        self.digits.unsigned_abs().checked_ilog2().map_or(NONE, |top| top as i32 + self.last)
    }

    fn floor_at(self, unit: i32) -> i128 {
        floor(self.digits, self.last, unit)
    }

    fn chop_at(self, unit: i32) -> i128 {
        floor(self.digits.abs(), self.last, unit) * self.digits.signum()
    }
}

/// A count of `2 ^ from` as one of `2 ^ to`, rounded down.
fn floor(digits: i128, from: i32, to: i32) -> i128 {
    if from >= to && digits != 0 {
        digits << (from - to)
    } else {
        digits >> (to - from).clamp(0, 127)
    }
}

fn largest_exponent(terms: &[Term]) -> i32 {
    terms.iter().map(|term| term.exponent).max().unwrap()
}

fn exactly(digits: i128, unit: i32) -> f64 {
    assert!(digits.abs() < 1 << 53);
    libm::ldexp(digits as f64, unit)
}

fn value(format: Float, bits: u64) -> f64 {
    f64::from_bits(soft::convert(format, Float::F64, bits, Nearest))
}

fn flushed(number: f64) -> f64 {
    if number.abs() < f32::MIN_POSITIVE.into() { 0f64.copysign(number) } else { number }
}

fn single(number: f64) -> u64 {
    (number as f32).to_bits().into()
}

/// The sum, in a few enough digits for an f64 and with an odd last one if any were lost.
fn whole_sum(terms: &[Term]) -> f64 {
    const LOWEST: i32 = -320;
    let mut limbs = [0i128; 24];
    for term in terms.iter().filter(|term| term.digits != 0) {
        let place = (term.last - LOWEST) as usize;
        limbs[place / 32] += term.digits << (place % 32);
    }
    let mut digits = 0;
    let mut rest = (0..limbs.len()).rev();
    for index in 1..limbs.len() {
        limbs[index] += limbs[index - 1] >> 32;
        limbs[index - 1] &= 0xffff_ffff;
    }
    let mut unit = 0;
    while let Some(index) = (i128::abs(digits) < 1 << 60).then(|| rest.next()).flatten() {
        digits = (digits << 32) + limbs[index];
        unit = LOWEST + 32 * index as i32;
    }
    let dropped = i128::abs(digits).checked_ilog2().unwrap_or(0).saturating_sub(40);
    let is_inexact = digits % (1 << dropped) != 0 || rest.any(|index| limbs[index] != 0);
    exactly(digits >> dropped | i128::from(is_inexact), unit + dropped as i32)
}

/// One instruction's way of adding.
#[derive(Clone, Copy)]
pub struct Adder {
    pub summation: Summation,
    pub factors: [Float; 2],
    pub result: Float,
    /// The products in a step.
    pub step: usize,
    pub fp16_overflow: bool,
}

impl Adder {
    /// Adds the products of pairs to `c`.
    pub fn add(self, pairs: &[(f64, f64)], c: u64) -> u64 {
        pairs.chunks(self.step).fold(c, |c, pairs| match self.summation {
            Summation::Cdna1 => self.cdna1(pairs, value(Float::F32, c)),
            Summation::Cdna2 => Self::cdna2(pairs, value(Float::F32, c)),
            Summation::Cdna3 => self.cdna3(pairs, value(Float::F32, c)),
            Summation::Rdna3 | Summation::Rdna4 => self.rdna(pairs, c),
        })
    }

    fn has_bytes(self) -> bool {
        self.factors[0].bits() == 8
    }

    fn products(self, pairs: &[(f64, f64)]) -> Vec<Term> {
        let product = |&(a, b)| Term::new(a, self.factors[0]).times(Term::new(b, self.factors[1]));
        pairs.iter().map(product).collect()
    }

    fn cdna1(self, pairs: &[(f64, f64)], c: f64) -> u64 {
        let plain = pairs.iter().fold(c, |sum, (a, b)| sum + a * b);
        if !plain.is_finite() {
            return if plain.is_nan() { 0x7fc0_0000 } else { single(plain) };
        }
        let terms = [self.products(pairs), vec![Term::new(c, Float::F32)]].concat();
        let is_minus_zero = terms.iter().all(|term| term.is_negative && term.digits == 0);
        single(if is_minus_zero { -0.0 } else { whole_sum(&terms) })
    }

    fn cdna2(pairs: &[(f64, f64)], c: f64) -> u64 {
        let flush = |bits| single(flushed(value(Float::F32, bits)));
        let add = |a, b| flush(soft::add(Float::F32, a, b, Nearest));
        let product =
            |&(a, b): &(f64, f64)| flush(soft::mul(Float::F32, single(a), single(b), Nearest));
        let halves = pairs.chunks(2).map(|two| add(product(&two[0]), product(&two[1])));
        let sum = add(single(flushed(c)), halves.reduce(add).unwrap());
        if Float::F32.is_nan(sum) { 0x7fc0_0000 } else { sum }
    }

    fn cdna3(self, pairs: &[(f64, f64)], c: f64) -> u64 {
        let limited = |product: f64| {
            if product.abs() >= 2f64.powi(128) { product * f64::INFINITY } else { product }
        };
        let plain = pairs.iter().fold(c, |sum, (a, b)| sum + limited(a * b));
        if !plain.is_finite() {
            return if plain.is_nan() { DEFAULT_NAN } else { single(plain) };
        }
        let products = self.products(pairs);
        let largest = largest_exponent(&products);
        let groups = if self.has_bytes() { 2 } else { 1 };
        let group_sum = |first: usize| {
            let group = Vec::from_iter(products.iter().copied().skip(first).step_by(groups));
            let unit = largest_exponent(&group) - 24;
            floor(group.iter().map(|term| term.chop_at(unit)).sum(), unit, largest - 24)
        };
        let sum: i128 = (0..groups).map(group_sum).sum();

        let c = Term::new(c, Float::F32);
        let top = largest.max(c.exponent);
        let own = if self.has_bytes() && c.exponent < top - 25 { 0 } else { c.floor_at(top - 24) };
        let total = floor(sum, largest - 24, top - 32) + (own << 8);
        let dropped = total.unsigned_abs().checked_ilog2().unwrap_or(0).saturating_sub(31);
        let rounded = exactly(total >> dropped << dropped, top - 32) as f32;
        single(f64::from(rounded) + 0.0)
    }

    fn rdna(self, pairs: &[(f64, f64)], c_bits: u64) -> u64 {
        let c = value(self.result, c_bits);
        let products = pairs.iter().fold(0.0, |sum, (a, b)| sum + a * b);
        let special = |bits| match self.result {
            Float::F16 => soft::convert(Float::F32, Float::F16, bits, Nearest),
            format => bits >> (32 - format.bits()),
        };
        if pairs.iter().any(|(a, b)| a.is_nan() || b.is_nan()) {
            return special(FACTOR_NAN);
        } else if products.is_nan() {
            return special(if self.has_bytes() { FACTOR_NAN } else { DEFAULT_NAN });
        } else if c.is_nan() {
            return c_bits | 1 << (self.result.fraction_bits() - 1);
        } else if !(products + c).is_finite() {
            return special(if (products + c).is_nan() {
                DEFAULT_NAN
            } else {
                single(products + c)
            });
        }

        let is_half = self.result == Float::F16;
        let least_lead = if is_half { -14 } else { -126 };
        let products = self.products(pairs);
        let sum = match self.summation {
            Summation::Rdna3 => {
                Self::rdna3(&products, Term::new(flushed(c), Float::F32), least_lead)
            }
            _ => self.rdna4(&products, Term::new(c, Float::F32), least_lead),
        };
        if is_half {
            let sum = if self.fp16_overflow { sum.clamp(-65504.0, 65504.0) } else { sum };
            return soft::convert(Float::F64, Float::F16, sum.to_bits(), Nearest);
        }
        let full_precision = f64::from((sum * 2f64.powi(64)) as f32) * 2f64.powi(-64);
        let is_flushed = self.summation == Summation::Rdna3 && flushed(full_precision) == 0.0;
        special(single(if is_flushed { 0.0 } else { f64::from(sum as f32) + 0.0 }))
    }

    fn rdna3(products: &[Term], c: Term, least_lead: i32) -> f64 {
        if products.iter().all(|term| term.digits == 0) && c.digits == 0 {
            return 0.0;
        }
        let lead = products.iter().map(|term| term.lead()).fold(c.lead().max(least_lead), i32::max);
        let unit = (largest_exponent(products) - 24).max(lead - 26);
        let signed = |term: &Term| {
            let magnitude = term.chop_at(unit).abs();
            if term.is_negative == c.is_negative { magnitude } else { -magnitude - 1 }
        };
        let total = products.iter().map(signed).sum::<i128>() + signed(&c);
        exactly(if c.is_negative { -total } else { total }, unit)
    }

    fn rdna4(self, products: &[Term], c: Term, least_lead: i32) -> f64 {
        let lead = c.lead().max(least_lead);
        let unit = (largest_exponent(products) - 24).max(lead - 26);
        let group_sum = |group: &[Term]| {
            let own = largest_exponent(group) - 24;
            floor(group.iter().map(|term| term.floor_at(own)).sum(), own, unit)
        };
        let sum: i128 = products.chunks(if self.has_bytes() { 4 } else { 2 }).map(group_sum).sum();
        exactly(sum + if lead < unit { 0 } else { c.floor_at(unit) }, unit)
    }
}
