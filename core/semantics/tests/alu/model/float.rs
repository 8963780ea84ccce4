//! Vector operations on floats, computed in f64 by the host and its math library.

use std::f64::consts::TAU;

use rocjitsu_isa::{Modifier, Role};
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::soft::{self, Float as Format};

use super::integer::holds;
use super::operands::part;
use super::vector::Outcome::{self, Bits, Flag, Float, Near};
use super::vector::Sources;
use super::{Model, Type};

/// The lesser or the greater of two numbers, with -0 below +0.
fn extreme(a: f64, b: f64, is_max: bool) -> f64 {
    if a.total_cmp(&b).is_gt() == is_max { a } else { b }
}

fn class(bits: u64, of: Type) -> u32 {
    let number = of.number(bits);
    let is_quiet = bits >> (of.format().fraction_bits() - 1) & 1;
    let rank = [number == 0.0, of.flushed(number) == 0.0, number.is_finite(), true]
        .iter()
        .position(|&it| it);
    match rank.unwrap() as u32 {
        _ if number.is_nan() => is_quiet as u32,
        rank if number.is_sign_negative() => 5 - rank,
        rank => 6 + rank,
    }
}

/// The sine of an angle in turns, folded so that the host's is exact at the zeros.
fn sine(turns: f64) -> f64 {
    let angle = turns - turns.round_ties_even();
    let folded = if angle.abs() > 0.25 { 0.5f64.copysign(angle) - angle } else { angle };
    if turns == 0.0 { turns } else { (folded * TAU).sin() }
}

impl Model<'_> {
    /// `a * b + c`. For a type narrower than f64, an inexact result is odd, so that it rounds right.
    pub fn fused(&self, a: f64, b: f64, c: f64, to: Type, rounding: Rounding) -> f64 {
        let at = |rounding| {
            f64::from_bits(soft::fma(Format::F64, a.to_bits(), b.to_bits(), c.to_bits(), rounding))
        };
        let up = at(Rounding::Up);
        let down = at(Rounding::Down);
        match up.to_bits() % 2 {
            _ if to == Type::F64 || up == down => at(rounding),
            1 => up,
            _ => down,
        }
    }

    /// The same, flushed if MODE says so. An f64 has no spare bits, so twice its value tells.
    fn fused_in_mode(&self, a: f64, b: f64, c: f64, to: Type, rounding: Rounding) -> f64 {
        let sum = self.fused(a, b, c, to, rounding);
        let is_borderline =
            to == Type::F64 && self.denormals(to) & 2 == 0 && sum.abs() == f64::MIN_POSITIVE;
        let [small, large] = if a.abs() < b.abs() { [a, b] } else { [b, a] };
        let is_tiny = is_borderline
            && self.fused(small * 2.0, large, c * 2.0, to, rounding).abs() < 2.0 * sum.abs();
        if is_tiny { 0f64.copysign(sum) } else { sum }
    }

    fn product(&self, a: f64, b: f64, to: Type, rounding: Rounding) -> f64 {
        if a * b == 0.0 && (a == 0.0 || b == 0.0) {
            a * b
        } else {
            self.fused_in_mode(a, b, 0.0, to, rounding)
        }
    }

    /// A choice between two numbers, each with whether it signals.
    fn min_or_max(&self, a: (f64, bool), b: (f64, bool), is_max: bool) -> (f64, bool) {
        match (a.0.is_nan(), b.0.is_nan()) {
            _ if self.before.mode.ieee() && (a.1 || b.1) => (f64::NAN, false),
            (true, _) => b,
            (_, true) => a,
            _ => (extreme(a.0, b.0, is_max), false),
        }
    }

    pub fn float(&self, stem: &str, sources: &Sources) -> Option<Outcome> {
        let &Sources { numbers: [a, b, c], bits, integers, .. } = sources;
        let from = self.name.source;
        let to = if stem.contains("mix") { Type::F32 } else { self.name.result };
        let rounding = self.rounding(self.name.result);
        let fused = |a, b, c| self.fused_in_mode(a, b, c, to, rounding);
        let product = |a, b| self.product(a, b, to, rounding);
        // Two roundings, and no denormals.
        let unfused = |is_zero: bool| {
            let round = |number| self.round_and_flush(number, to, rounding);
            let first = if is_zero { 0.0 } else { round(product(to.flushed(a), to.flushed(b))) };
            Float(round(fused(first, 1.0, to.flushed(c))))
        };
        let marked = |index: usize| (sources.numbers[index], class(bits[index], from) == 0);
        let of_two = |is_max| self.min_or_max(marked(0), marked(1), is_max);
        let of_three = |is_max| Float(self.min_or_max(of_two(is_max), marked(2), is_max).0);
        let has_nan = a.is_nan() || b.is_nan() || c.is_nan();
        // The f32 forms know no denormals.
        let bounded = |function: fn(f64) -> f64, units| match to {
            Type::F32 => Near(to.flushed(function(to.flushed(a))), units),
            Type::F16 if a == 0.0 && self.before.mode.fp16_overflow() => {
                Near(function(a).clamp(-65504.0, 65504.0), 0)
            }
            Type::F16 | Type::BF16 => Near(function(a), 0),
            _ => Near(function(a), units),
        };
        let whole = |number: f64| Bits(to.saturated(number as i128) as u64);
        let normalised = |number: f64| {
            let scaled = number.clamp(-1.0, 1.0) * to.saturated(i128::MAX) as f64;
            to.saturated(scaled.round_ties_even() as i128) as u64 & 0xffff
        };
        let halves = |of: Type, rounding| {
            let half = |number, start| {
                let number = self.clamped(self.round(number, of, rounding));
                let rounded = of.rounded(number, Rounding::Nearest);
                let moved = self.instruction.modifier(Modifier::DstSel).map_or(0, |it| part(it).0);
                self.any_nan(rounded, sources.lane, (start + moved) & 16, of) << start
            };
            let exact = bits.map(|bits| from.number(bits));
            let [a, b, _] = if of == Type::BF16 { exact } else { sources.numbers };
            Bits(half(a, 0) | half(b, 16))
        };
        let axis = if c.abs() >= a.abs() && c.abs() >= b.abs() {
            2
        } else {
            usize::from(b.abs() >= a.abs())
        };
        let face = 2 * axis + usize::from(sources.numbers[axis] < 0.0);
        Some(match stem {
            "add" => Float(fused(a, 1.0, b)),
            "sub" => Float(fused(a, 1.0, -b)),
            "subrev" => Float(fused(b, 1.0, -a)),
            "mul_legacy" if a == 0.0 || b == 0.0 => Float(0.0),
            "mul" | "mul_legacy" => Float(product(a, b)),
            "mullit" if b.is_nan() || b <= f32::MIN.into() || c.is_nan() || c <= 0.0 => {
                Float(f32::MIN.into())
            }
            "mullit" => Float(if a == 0.0 || b == 0.0 { 0.0 } else { product(a, b) }),
            "fma_legacy" | "fmac_legacy" if to == Type::F32 => {
                let [a, b, c] = [a, b, c].map(|it| to.flushed(it));
                Float(if a == 0.0 || b == 0.0 {
                    c
                } else {
                    self.round_and_flush(fused(a, b, c), to, rounding)
                })
            }
            "fma" | "fmac" | "fmaak" | "fmamk" | "fma_legacy" | "fma_mix" => Float(fused(a, b, c)),
            "fma_mixlo" | "fma_mixhi" => Float(self.round(fused(a, b, c), to, rounding)),
            "mad_legacy" | "mac_legacy" if to == Type::F32 => {
                unfused(to.flushed(a) == 0.0 || to.flushed(b) == 0.0)
            }
            "mad" | "mac" | "madak" | "madmk" | "mad_legacy" | "mad_mix" | "mad_mixlo"
            | "mad_mixhi" => unfused(false),

            "min" | "max" => Float(of_two(stem == "max").0),
            "min3" | "max3" => of_three(stem == "max3"),
            "med3" if has_nan => of_three(false),
            "med3" => {
                let mut sorted = [a, b, c];
                sorted.sort_by(f64::total_cmp);
                Float(sorted[1])
            }
            "minmax" | "maxmin" => {
                Float(self.min_or_max(of_two(stem == "maxmin"), marked(2), stem == "minmax").0)
            }
            _ if stem.contains("imum") && has_nan => Float(f64::NAN),
            "minimum" | "maximum" => Float(extreme(a, b, stem == "maximum")),
            "minimummaximum" => Float(extreme(extreme(a, b, false), c, true)),
            "maximumminimum" => Float(extreme(extreme(a, b, true), c, false)),
            "minimum3" | "maximum3" => {
                Float(extreme(extreme(a, b, stem == "maximum3"), c, stem == "maximum3"))
            }

            "trunc" => Float(a.trunc()),
            "ceil" => Float(a.ceil()),
            "floor" => Float(a.floor()),
            "rndne" => Float(a.round_ties_even()),
            "fract" => {
                let below_one = to.number(to.rounded(1.0, rounding) - 1);
                let fraction = self.round(fused(a, 1.0, -a.floor()), to, rounding);
                Float(if fraction > below_one { below_one } else { fraction.abs() })
            }
            "frexp_mant" => Float(libm::frexp(a).0),
            "frexp_exp" => Bits(if a.is_finite() { libm::frexp(a).1 as u64 } else { 0 }),
            "ldexp" => {
                let power =
                    if to == Type::F64 { integers[1] } else { integers[1].clamp(-400, 400) };
                let scaled = |more: i32| {
                    f64::from_bits(soft::scale(
                        Format::F64,
                        a.to_bits(),
                        (power as i32).saturating_add(more),
                        rounding,
                    ))
                };
                let is_flushed =
                    self.denormals(to) & 2 == 0 && scaled(1).abs() < 2.0 * f64::MIN_POSITIVE;
                Float(if is_flushed { 0f64.copysign(a) } else { scaled(0) })
            }

            "rcp" | "rcp_iflag" => bounded(|a| 1.0 / a, 0),
            "sqrt" => bounded(f64::sqrt, 0),
            "rsq" => bounded(|a| 1.0 / a.sqrt(), 1),
            "exp" | "exp_legacy" => {
                bounded(|a| if a.is_finite() { a.min(200.0).exp2() } else { a.exp2() }, 1)
            }
            "log" | "log_legacy" => bounded(f64::log2, 1),
            "tanh" if a.abs() < 1.0 / 1024.0 => Near(a, 0),
            "tanh" if a.abs() >= 8.0 => Near(a.signum(), 0),
            "tanh" => Near(a.tanh(), (to == Type::F32).into()),
            "sin" => Near(sine(a), 1),
            "cos" => Near(sine(0.25 - (a - a.round_ties_even()).abs()), 1),

            "cubeid" => Float(face as f64),
            "cubema" => Float(product(sources.numbers[axis], 2.0)),
            "cubesc" => Float([-c, c, a, a, a, -a][face]),
            "cubetc" => Float([-b, -b, c, -c, -b, -b][face]),

            "cvt" if from == Type::BF16 => {
                let number = from.number(bits[0]);
                Bits(self.any_nan(self.finished(number, to, false), sources.lane, 0, to))
            }
            "cvt" if to.is_float() => Float(a),
            "cvt" => whole(a),
            "cvt_flr" | "cvt_rpi" if a.is_nan() => whole(f64::INFINITY.copysign(a)),
            "cvt_flr" => whole(a.floor()),
            "cvt_rpi" => whole((a + 0.5).floor()),
            "cvt_off" => Float(from.number(bits[0]) / 16.0),
            "cvt_ubyte0" | "cvt_ubyte1" | "cvt_ubyte2" | "cvt_ubyte3" => {
                Float(bits[0].to_le_bytes()[stem[9..].parse::<usize>().unwrap()].into())
            }
            "cvt_norm" => Bits(normalised(a)),
            "cvt_pknorm" => Bits(normalised(a) | normalised(b) << 16),
            "cvt_pkrtz" => halves(to, Rounding::Zero),
            "cvt_pk" if to.is_float() => halves(to, Rounding::Nearest),
            "cvt_pk" if to.bits() == 16 => {
                let [low, high] = [a, b].map(|it| to.saturated(it as i128) as u64 & 0xffff);
                Bits(low | high << 16)
            }
            "cvt_pk" | "cvt_pkaccum" => {
                let round = [f64::round_ties_even, f64::ceil, f64::floor, f64::trunc]
                    [self.before.mode.round_32() as usize];
                let old = self.fetch(self.operand(Role::Dst), sources.lane, to);
                let mut bytes = if stem == "cvt_pk" { bits[2] } else { old }.to_le_bytes();
                bytes[bits[1] as usize % 4] = round(a) as u8;
                Bits(u64::from_le_bytes(bytes))
            }
            "pack" => halves(from, rounding),
            "cmp_class" | "cmpx_class" => Flag(bits[1] >> class(bits[0], from) & 1 != 0),
            _ => Flag(holds(stem.strip_prefix("cmp")?.split_once('_')?.1, a.partial_cmp(&b))),
        })
    }
}
