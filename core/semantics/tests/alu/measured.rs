//! Rules that were measured on GPUs, where the manuals are silent or wrong. Each value is worked out
//! from its rule.

use rocjitsu_isa::Target::{self, Gfx1100, Gfx1151, Gfx1201};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::Rounding;

use crate::edges::{check_vector_in, program};
use crate::model::Type;
use crate::wave::{VCC, Wave};

const FLUSH: u32 = 0;
const KEEP: u32 = 0xf0;
const IEEE: u32 = 0x200;
const TOWARD_ZERO: u32 = 0xf;
const FP16_OVFL: u32 = 1 << 23;

const ONE: u32 = 0x3f80_0000;
const INFINITY: u32 = 0x7f80_0000;
const DEFAULT_NAN: u32 = 0xffc0_0000;

/// Each case is a text, v1 to v3 before it, and v0 after it.
fn check(targets: &[Target], mode: u32, cases: &[(&str, [u32; 3], u32)]) {
    let cases =
        Vec::from_iter(cases.iter().map(|&(text, [a, b, c], right)| (text, [0, a, b, c], right)));
    for &target in targets {
        check_vector_in(Wave { mode: mode.into(), ..Wave::new(32) }, target, &cases);
    }
}

#[test]
#[rustfmt::skip]
fn dot_products_add_as_their_generation_does() {
    // 2 * 4 + 1 * 2 - 1 gains the two units that the ones' complement takes, and rounds up.
    let nine = ("v_dot2_f32_f16 v0, v1, v2, v3", [0x3c00_4000, 0x4000_4400, 0xbf80_0000]);
    check(&[Gfx1100, Gfx1151], KEEP, &[(nine.0, nine.1, 9f32.to_bits() + 1)]);
    check(&[Gfx1201], KEEP, &[(nine.0, nine.1, 9f32.to_bits())]);
    check(&[Gfx1100, Gfx1201], FLUSH | TOWARD_ZERO, &[
        // (1 + 65 / 128) * 1.5 is 0x4010 + 3 / 4, and is truncated.
        ("v_dot2_bf16_bf16 v0, v1, v2, v3", [0x3fc1, 0x3fc0, 0], 0x4010),
        ("v_dot2_f32_f16 v0, v1, v2, v3", [0x0001, 0x3c00, 0], 0x3380_0000),
        ("v_dot2_f32_f16 v0, v1, v2, v3", [0x7c01, 0x3c00, 0x7f80_0005], 0xffc0_0a3d),
        ("v_dot2_f32_f16 v0, v1, v2, v3", [0x7c00, 0, 0x7f80_0005], DEFAULT_NAN),
        ("v_dot2_f32_f16 v0, v1, v2, v3", [0x7c00, 0x3c00, 0x7f80_0005], 0x7fc0_0005),
    ]);
    // Products of 2 ^ 200 cancel.
    check(&[Gfx1201], KEEP, &[("v_dot2_f32_bf16 v0, v1, v2, v3", [0x7180_f180, 0x7180_7180, 0], 0)]);
}

#[test]
#[rustfmt::skip]
fn nans_follow_their_generation() {
    let sum = ("v_mul_f32 v0, v1, v2", [ONE, 0xff80_0007, 0]);
    check(&[Gfx1100], KEEP, &[(sum.0, sum.1, 0xff80_0007)]);
    check(&[Gfx1100], KEEP | IEEE, &[(sum.0, sum.1, 0xffc0_0007)]);
    check(&[Gfx1201], KEEP, &[(sum.0, sum.1, 0xffc0_0007)]);
    check(&[Gfx1100, Gfx1201], KEEP | IEEE, &[
        ("v_fma_f32 v0, v1, v2, v3", [INFINITY, 0, 0x7fc0_0007], DEFAULT_NAN),
        ("v_fma_f32 v0, v1, v2, v3", [INFINITY, ONE, 0x7fc0_0007], 0x7fc0_0007),
        ("v_pack_b32_f16 v0, v1, v2", [0x4000, 0xfd00, 0], 0xff00_4000),
        ("v_cvt_floor_i32_f32 v0, v1", [0xff80_0007, 0, 0], 0x8000_0000),
        ("v_cvt_nearest_i32_f32 v0, v1", [0x7fc0_0007, 0, 0], 0x7fff_ffff),
    ]);
    check(&[Gfx1201], KEEP | FP16_OVFL, &[
        ("v_cvt_pk_bf8_f32 v0, v1, v2", [0x7fc0_0007, INFINITY | 1 << 31, 0], 0xfcfe),
        ("v_cvt_f32_bf8 v0, v1", [0x7e, 0, 0], DEFAULT_NAN),
    ]);
}

#[test]
#[rustfmt::skip]
fn tiny_and_huge_results() {
    // The largest number below 2 times 2 ^ -127 needs all 24 bits, and would round up with 23.
    let below_normal = [0x3fff_ffff, 0x0080_0000, 0];
    check(&[Gfx1100, Gfx1201], FLUSH, &[
        ("v_ldexp_f32 v0, v1, 0xffffff81", below_normal, 0),
        ("v_mul_f32 v0, v1, v2", [0x3eff_ffff, 0x8100_0000, 0], 1 << 31),
        ("v_fma_f32 v0, v1, v2, 0", [0x3eff_ffff, 0x0100_0000, 0], 0),
        ("v_cvt_f16_f32 v0, v1", [0x387f_e000, 0, 0], 0),
        ("v_cvt_f16_f32 v0, v1", [0x387f_f800, 0, 0], 0x0400),
        ("v_mul_f32 v0, v1, 1.0 div:2", [0x80ff_ffff, 0, 0], 1 << 31),
        ("v_mul_f32 v0, v1, 0.5 mul:4", [0x80ff_fffe, 0, 0], 0),
    ]);
    check(&[Gfx1100, Gfx1201], KEEP | TOWARD_ZERO, &[
        ("v_sqrt_f32 v0, v1 mul:4", [ONE, 0, 0], 4f32.to_bits()),
        ("v_exp_f32 v0, v1 mul:2", [127f32.to_bits(), 0, 0], INFINITY),
    ]);
    check(&[Gfx1100, Gfx1201], KEEP | FP16_OVFL, &[
        ("v_rcp_f16 v0, v1", [0x8000, 0, 0], 0xfbff),
        ("v_rsq_f16 v0, v1", [0, 0, 0], 0x7bff),
        ("v_log_f16 v0, v1", [0x8000, 0, 0], 0xfbff),
    ]);
}

/// The f16 forms are rounded once, from the host's f64.
#[test]
fn every_f16_has_correctly_rounded_transcendentals() {
    let names = ["exp", "log", "rcp", "rsq", "sqrt"];
    let functions: [fn(f64) -> f64; 5] =
        [f64::exp2, f64::log2, f64::recip, |a| a.sqrt().recip(), f64::sqrt];
    let text =
        Vec::from_iter((1..).zip(names).map(|(row, name)| format!("v_{name}_f16 v{row}, v0")))
            .join(";");
    let instructions = program(Target::Gfx942, &text);
    for first in (0..1 << 16).step_by(64) {
        let mut wave = Wave::new(64);
        wave.v[0] = std::array::from_fn(|lane| first + lane as u32);
        let after = wave.after(&instructions).unwrap();
        for ((results, function), name) in after.v[1..].iter().zip(functions).zip(names) {
            for (&input, &got) in wave.v[0].iter().zip(results) {
                let right = function(Type::F16.number(input.into()));
                let got = Type::F16.number(got.into());
                let right = Type::F16.number(Type::F16.rounded(right, Rounding::Nearest));
                assert!(
                    got.to_bits() == right.to_bits() || got.is_nan() && right.is_nan(),
                    "{name} of {input:#x}"
                );
            }
        }
    }
}

#[test]
fn a_division_is_scaled_where_exponent_fields_are_far_apart() {
    let random = &mut Random::new(3);
    for (text, exponent_bits, fraction_bits, gap) in [
        ("v_div_scale_f32 v4, vcc, v0, v2, v0", 8, 23, 96),
        ("v_div_scale_f64 v[4:5], vcc, v[0:1], v[2:3], v[0:1]", 11, 52, 768),
    ] {
        let instructions = program(Target::Gfx942, text);
        let mut wave = Wave::new(64);
        for _ in 0..50 {
            let mut right = 0;
            for lane in 0..64 {
                let fields = [0, 2].map(|row| {
                    let bits = random.float(exponent_bits, fraction_bits);
                    wave.set_bits(row, lane, 0, (1 + exponent_bits + fraction_bits) as u32, bits);
                    bits >> fraction_bits & ((1 << exponent_bits) - 1)
                });
                right |= u64::from(fields[0].abs_diff(fields[1]) >= gap) << lane;
            }
            assert_eq!(wave.after(&instructions).unwrap().mask(VCC), right, "{text}");
        }
    }
}
