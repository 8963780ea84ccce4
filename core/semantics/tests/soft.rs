//! Software floats against the host's, and the small formats against their published ranges.

#[allow(dead_code, reason = "it runs no instruction")]
mod support;

use rocjitsu_seeded::Random;
use rocjitsu_semantics::Rounding;
use rocjitsu_semantics::lanes::{Portable, Vectors};
use rocjitsu_semantics::soft::{self, Float};

const ROUNDINGS: [Rounding; 4] = [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::Zero];

/// A pattern whose exponent is often at an end or in the middle, and whose fraction often has long
/// runs of equal bits, so that ties, carries and cancellation are common.
fn draw(format: Float, random: &mut Random) -> u64 {
    let width = format.fraction_bits() as usize;
    let bias = format.bias() as usize;
    let near = random.below(3);
    let field = match random.below(8) {
        0 => near,
        1 => 2 * bias + 1 - near,
        2 | 3 => random.below(2 * bias + 2),
        4 => bias - random.below(width + 3),
        _ => bias + near - 1,
    };
    let ones = (1 << width) - 1;
    let run = ones >> random.below(width + 1);
    let fraction =
        [random.bits(width), run, ones ^ run, random.bits(width) & !run][random.below(4)];
    (random.bits(1) * format.sign()) | (field as u64) << width | fraction
}

fn same(format: Float, got: u64, wanted: u64) -> bool {
    got == wanted || format.is_nan(got) && format.is_nan(wanted)
}

#[test]
fn nearest_arithmetic_matches_the_host() {
    let mut random = Random::new(1);
    for _ in 0..100_000 {
        let [a, b, c] = [0; 3].map(|_| draw(Float::F64, &mut random));
        let wanted = f64::from_bits(a).mul_add(f64::from_bits(b), f64::from_bits(c));
        let got = soft::fma(Float::F64, a, b, c, Rounding::Nearest);
        assert!(same(Float::F64, got, wanted.to_bits()), "{a:#x} {b:#x} {c:#x}");

        let exponent = random.below(4400) as i32 - 2200;
        let got = soft::scale(Float::F64, a, exponent, Rounding::Nearest);
        let wanted = libm::ldexp(f64::from_bits(a), exponent);
        assert!(same(Float::F64, got, wanted.to_bits()), "{a:#x} {exponent}");
    }
    let one = 1f64.to_bits();
    assert_eq!(soft::scale(Float::F64, one, i32::MAX, Rounding::Zero), f64::MAX.to_bits());
    assert_eq!(soft::scale(Float::F64, one, i32::MIN, Rounding::Up), 1);
}

#[test]
fn the_portable_fma_rounds_once() {
    let mut random = Random::new(3);
    // Each product is a tie for f32, which only an addend too small for f64 to keep decides.
    let ties = [0x0080_0000, 0x8080_0000].map(|addend| [0x3f80_0800, 0x3f80_0800, addend]);
    let drawn = (0..1_000_000).map(|_| [0; 3].map(|_| draw(Float::F32, &mut random) as u32));
    for [a, b, c] in drawn.chain(ties) {
        let wanted = f32::from_bits(a).mul_add(f32::from_bits(b), f32::from_bits(c)).to_bits();
        let got = Vectors::<u32>::float_fma(Portable::default(), a, b, c);
        assert!(same(Float::F32, got.into(), wanted.into()), "{a:#x} {b:#x} {c:#x}");
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn every_rounding_matches_x86() {
    /// Runs an instruction on xmm0 to xmm2 under a rounding, and gives the low bits of xmm0.
    macro_rules! host {
        ($text:literal, $rounding:expr, $a:expr, $b:expr, $c:expr) => {{
            let control: u32 = 0x1f80 | [0, 2, 1, 3][$rounding as usize] << 13;
            let mut result: u64 = $a;
            // SAFETY: the CPU has the instruction, and MXCSR gets its default back.
            unsafe {
                std::arch::asm!(
                    "ldmxcsr [{}]", $text, "ldmxcsr [{}]", in(reg) &control, in(reg) &0x1f80u32,
                    inout("xmm0") result, in("xmm1") $b, in("xmm2") $c,
                );
            }
            result
        }};
    }
    macro_rules! arithmetic {
        ($format:expr, $random:expr, $rounding:expr, $add:literal, $mul:literal, $fma:literal) => {
            let [a, b, mut c] = [0; 3].map(|_| draw($format, $random));
            if $random.below(4) == 0 {
                c = host!($mul, $rounding, a, b, c) ^ $format.sign() ^ $random.bits(1);
            }
            for (text, got, wanted) in [
                ($add, soft::add($format, a, b, $rounding), host!($add, $rounding, a, b, c)),
                ($mul, soft::mul($format, a, b, $rounding), host!($mul, $rounding, a, b, c)),
                ($fma, soft::fma($format, a, b, c, $rounding), host!($fma, $rounding, a, b, c)),
            ] {
                assert!(same($format, got, wanted), "{text} {:?} {a:#x} {b:#x} {c:#x}", $rounding);
            }
        };
    }
    macro_rules! conversion {
        ($from:expr, $to:expr, $bits:expr, $rounding:expr, $text:literal) => {
            let bits = $bits;
            let wanted = host!($text, $rounding, 0, bits, bits) & u64::MAX >> (64 - $to.bits());
            let got = soft::convert($from, $to, bits, $rounding);
            assert_eq!(got, wanted, "{} {:?} {bits:#x}", $text, $rounding);
        };
    }
    assert!(is_x86_feature_detected!("fma") && is_x86_feature_detected!("f16c"));
    let f16 = Float::F16;
    let f32 = Float::F32;
    let f64 = Float::F64;
    let random = &mut Random::new(2);
    for (half, rounding) in (0..1 << 16).flat_map(|half| ROUNDINGS.map(|mode| (half, mode))) {
        arithmetic!(
            f32,
            random,
            rounding,
            "addss xmm0, xmm1",
            "mulss xmm0, xmm1",
            "vfmadd213ss xmm0, xmm1, xmm2"
        );
        arithmetic!(
            f64,
            random,
            rounding,
            "addsd xmm0, xmm1",
            "mulsd xmm0, xmm1",
            "vfmadd213sd xmm0, xmm1, xmm2"
        );
        conversion!(f16, f32, half, rounding, "vcvtph2ps xmm0, xmm1");
        conversion!(f32, f16, draw(f32, random), rounding, "vcvtps2ph xmm0, xmm1, 4");
        conversion!(f32, f64, draw(f32, random), rounding, "cvtss2sd xmm0, xmm1");
        conversion!(f64, f32, draw(f64, random), rounding, "cvtsd2ss xmm0, xmm1");
    }
}

#[test]
fn small_formats_have_their_published_ranges() {
    // The least and the largest value, and what infinity and NaN become.
    for (format, least, largest, infinity, nan) in [
        (Float::FP8_FNUZ, 2f32.powi(-10), 240.0, 0x80, 0x80),
        (Float::BF8_FNUZ, 2f32.powi(-17), 57344.0, 0x80, 0x80),
        (Float::FP8_OCP, 2f32.powi(-9), 448.0, 0x7f, 0x7f),
        (Float::BF8_OCP, 2f32.powi(-16), 57344.0, 0x7c, 0x7e),
        (Float::FP6, 0.125, 7.5, 0x1f, 0x1f),
        (Float::BF6, 0.0625, 28.0, 0x1f, 0x1f),
        (Float::FP4, 0.5, 6.0, 7, 7),
    ] {
        let widen =
            |bits| f32::from_bits(soft::convert(format, Float::F32, bits, Rounding::Zero) as u32);
        let narrow =
            |value: f32, mode| soft::convert(Float::F32, format, value.to_bits().into(), mode);
        assert_eq!((widen(1), widen(format.largest())), (least, largest));
        assert_eq!(narrow(2.0 * largest, Rounding::Nearest), infinity);
        assert_eq!(narrow(2.0 * largest, Rounding::Zero), format.largest());
        assert_eq!(narrow(f32::NAN, Rounding::Nearest), nan);
        assert_eq!(widen(narrow(-least / 4.0, Rounding::Nearest)), 0.0);
        for bits in 0..format.largest() {
            let halfway = widen(bits).midpoint(widen(bits + 1));
            assert_eq!(ROUNDINGS.map(|mode| narrow(widen(bits), mode)), [bits; 4]);
            let wanted = [bits + bits % 2, bits + 1, bits, bits];
            assert_eq!(ROUNDINGS.map(|mode| narrow(halfway, mode)), wanted);
        }
    }
}
