//! Assembly with values that are written out, and sequences against the CPU.

use rocjitsu_isa::{Instruction, Target};
use rocjitsu_seeded::Random;

use crate::model::Type;
use crate::support::{assemble, note_tested};
use crate::wave::{EXEC, SCC, Wave};

const GFX9: [Target; 6] = [
    Target::Gfx900,
    Target::Gfx906,
    Target::Gfx908,
    Target::Gfx90a,
    Target::Gfx942,
    Target::Gfx950,
];

pub fn program(target: Target, text: &str) -> Vec<Instruction> {
    let instructions = assemble(target, &Vec::from_iter(text.split(';').map(String::from)));
    note_tested(&instructions);
    instructions
}

/// Each case is a text, v0 to v3 before it, and v0 after it.
fn check_vector(target: Target, mode: u32, cases: &[(&str, [u32; 4], u32)]) {
    let mut wave = Wave::new(64);
    wave.mode = (wave.mode.into_bits() ^ mode).into();
    check_vector_in(wave, target, cases);
}

pub fn check_vector_in(mut wave: Wave, target: Target, cases: &[(&str, [u32; 4], u32)]) {
    for &(text, inputs, expected) in cases {
        wave.v.iter_mut().zip(inputs).for_each(|(row, input)| row.fill(input));
        let got = wave.after(&program(target, text)).unwrap().v[0][5];
        assert!(got == expected, "{text} on {target:?} gives {got:#x}, not {expected:#x}");
    }
}

#[test]
#[rustfmt::skip]
fn vector_rules_that_are_easy_to_miss() {
    check_vector(Target::Gfx942, 0, &[
        ("v_add_u32_sdwa v0, v1, v2 src0_sel:BYTE_1 src1_sel:WORD_1", [0, 0x0300, 0x4_0000, 0], 7),
        ("v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PAD", [!0, 0x180, 0, 0], 0x8000),
        ("v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT", [1, 0x80, 0, 0], 0xffff_8000),
        ("v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE", [!0, 0x12, 0, 0], 0xffff_12ff),
        ("v_sub_u32 v0, v1, v2 clamp", [9, 1, 4, 0], 0),
        ("v_add_i32 v0, v1, v2 clamp", [0, 0x7fff_ffff, 1, 0], 0x7fff_ffff),
        ("v_ffbh_i32 v0, v1", [0, 0, 0, 0], !0),
        ("v_ffbh_i32 v0, v1", [0, !0, 0, 0], !0),
        ("v_bfe_u32 v0, v1, 28, 8", [0, 0x8fff_ffff, 0, 0], 8),
        ("v_bfe_i32 v0, v1, 28, 8", [0, 0x8000_0000, 0, 0], -8i32 as u32),
        ("v_pk_add_f16 v0, v1, v2 clamp", [0, 0x4000_bc00, 0x3c00_3800, 0], 0x3c00_0000),
        ("v_pk_sub_u16 v0, v1, v2 clamp", [0, 0x0005_0001, 0x0002_0004, 0], 0x0003_0000),
        ("v_pk_mul_f32 v[0:1], v[0:1], v[2:3] op_sel:[1,0]", [0, 0x4000_0000, 0x4040_0000, 0], 0x40c0_0000),
        ("v_cvt_rpi_i32_f32 v0, -0.5", [9, 0, 0, 0], 0),
        ("v_dot4_i32_i8 v0, v1, v2, v3 clamp", [0, 0x8080_8080, 0x8080_8080, 0x7fff_ff00], 0x7fff_ffff),
        ("v_div_fixup_f16 v0, v1, v2, v3", [0, 0x3800, 0xc000, 0x3c00], 0xb800),
    ]);
    // f16 denormals are flushed, and f32 rounds up.
    check_vector(Target::Gfx942, 0xc1, &[
        ("v_pk_add_f16 v0, v1, v2", [0, 0x0001_0400, 0x0001_0001, 0], 0x0400),
        ("v_pk_add_f32 v[0:1], v[0:1], v[2:3]", [0x3f80_0000, 0, 1, 0], 0x3f80_0001),
    ]);
    for target in GFX9 {
        check_vector(target, 0, &[
            ("v_div_fixup_f16 v0, v1, v2, v3", [0, 0x3c00, 0x8000, 0x3c00], 0xfc00),
            ("v_div_fixup_legacy_f16 v0, v1, v2, v3", [!0, 0x3c00, 0x7c00, 0x3c00], 0),
        ]);
    }
}

#[test]
#[rustfmt::skip]
fn bytes_are_fnuz_on_gfx942_and_ocp_on_gfx950() {
    let [one, two_forty, huge] = [1f32, 240.0, 1e6].map(f32::to_bits);
    check_vector(Target::Gfx942, 0, &[
        ("v_cvt_f32_fp8 v0, v1", [0, 0x40, 0, 0], one),
        ("v_cvt_f32_fp8 v0, v1", [0, 0x7f, 0, 0], two_forty),
        ("v_cvt_f32_bf8 v0, v1", [0, 0x80, 0, 0], 0xffc0_0000),
        ("v_cvt_pk_fp8_f32 v0, v1, v2", [!0, 1 << 31, huge, 0], 0xffff_8000),
        ("v_cvt_sr_fp8_f32 v0, v1, v2 op_sel:[0,0,1,0]", [0, one + 0x1000, !0, 0], 0x4100),
    ]);
    check_vector(Target::Gfx950, 0, &[
        ("v_cvt_f32_fp8 v0, v1", [0, 0x38, 0, 0], one),
        ("v_cvt_f32_fp8 v0, v1", [0, 0x7e, 0, 0], 448f32.to_bits()),
        ("v_cvt_f32_bf8 v0, v1", [0, 0x80, 0, 0], 1 << 31),
        ("v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]", [0, 1 << 31, huge, 0], 0x7c80_0000),
        ("v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, 2.0", [0, one, two_forty, 0], 0x71),
        ("v_cvt_scalef32_pk_f16_fp4 v0, v1, 4.0", [0, 0xf1, 0, 0], 0xce00_4000),
    ]);
    check_vector(Target::Gfx950, 1 << 23, &[("v_cvt_pk_fp8_f32 v0, v1, -v1", [0, huge, 0, 0], 0xfe7e)]);
}

#[test]
fn scc_follows_each_instructions_own_rule() {
    let run = |text: &str, first: u32, scc: u32| {
        let mut wave = Wave::new(64);
        wave.s[0] = first;
        wave.s[SCC] = scc;
        wave.after(&program(Target::Gfx942, text)).unwrap()
    };
    assert_eq!(run("s_add_i32 s0, s0, 1", 0x7fff_ffff, 0).s[SCC], 1);
    assert_eq!(run("s_add_i32 s0, s0, 1", !0, 1).s[SCC], 0);
    assert_eq!(run("s_add_u32 s0, s0, 1", !0, 0).s[SCC], 1);
    for text in ["s_brev_b32 s0, s0", "s_ff1_i32_b32 s0, s0", "s_sext_i32_i8 s0, s0"] {
        assert_eq!([run(text, 1, 0).s[SCC], run(text, 0, 1).s[SCC]], [0, 1], "{text}");
    }
    let aliased = run("s_and_saveexec_b64 s[0:1], s[0:1]", 6, 0);
    assert_eq!((aliased.pair(0), aliased.pair(EXEC), aliased.s[SCC]), (!0, 6, 1));
}

/// The compiler's sequences, from the numerator in v0 and the denominator in v2 to the quotient in v0.
const DIVIDE_F32: &str =
    "v_div_scale_f32 v4, vcc, v2, v2, v0; v_rcp_f32 v6, v4; v_fma_f32 v8, -v4, v6, 1.0;
    v_fma_f32 v6, v8, v6, v6; v_div_scale_f32 v8, vcc, v0, v2, v0; v_mul_f32 v10, v8, v6;
    v_fma_f32 v12, -v4, v10, v8; v_fma_f32 v10, v12, v6, v10; v_fma_f32 v4, -v4, v10, v8;
    v_div_fmas_f32 v4, v4, v6, v10; v_div_fixup_f32 v0, v4, v2, v0";
const DIVIDE_F64: &str =
    "v_div_scale_f64 v[4:5], vcc, v[2:3], v[2:3], v[0:1]; v_rcp_f64 v[6:7], v[4:5];
    v_fma_f64 v[8:9], -v[4:5], v[6:7], 1.0; v_fma_f64 v[6:7], v[6:7], v[8:9], v[6:7];
    v_fma_f64 v[8:9], -v[4:5], v[6:7], 1.0; v_fma_f64 v[6:7], v[6:7], v[8:9], v[6:7];
    v_div_scale_f64 v[8:9], vcc, v[0:1], v[2:3], v[0:1]; v_mul_f64 v[10:11], v[8:9], v[6:7];
    v_fma_f64 v[4:5], -v[4:5], v[10:11], v[8:9]; v_div_fmas_f64 v[4:5], v[4:5], v[6:7], v[10:11];
    v_div_fixup_f64 v[0:1], v[4:5], v[2:3], v[0:1]";

#[test]
fn division_is_correctly_rounded_at_the_extremes_too() {
    let random = &mut Random::new(1);
    for (target, (text, of, exponent_bits)) in GFX9
        .into_iter()
        .flat_map(|it| [(it, (DIVIDE_F32, Type::F32, 8)), (it, (DIVIDE_F64, Type::F64, 11))])
    {
        let instructions = program(target, text);
        let width = of.bits();
        for _ in 0..500 {
            let mut wave = Wave::new(64);
            for (row, lane) in (0..128).map(|index| (index % 2 * 2, index / 2)) {
                wave.set_bits(
                    row,
                    lane,
                    0,
                    width,
                    random.float(exponent_bits, width as usize - 1 - exponent_bits),
                );
            }
            let after = wave.after(&instructions).unwrap();
            for lane in 0..64 {
                let [a, b, got] = [(&wave, 0), (&wave, 2), (&after, 0)]
                    .map(|(it, row)| of.number(it.bits(row, lane, 0, width)));
                let expected = if of == Type::F32 { f64::from(a as f32 / b as f32) } else { a / b };
                assert!(
                    got.to_bits() == expected.to_bits() || (got.is_nan() && expected.is_nan()),
                    "{a:e} / {b:e} is not {got:e}"
                );
            }
        }
    }
}

/// With the pieces of 2 / pi, the fraction of `x * 2 / pi` must agree with the math library's sine.
#[test]
fn pieces_of_two_by_pi_reduce_any_angle() {
    let text = "v_trig_preop_f64 v[2:3], v[0:1], 0; v_trig_preop_f64 v[4:5], v[0:1], 1; v_trig_preop_f64 v[6:7], v[0:1], 2";
    let random = &mut Random::new(2);
    for target in GFX9 {
        let mut wave = Wave::new(64);
        (0..64).for_each(|lane| {
            wave.set_bits(
                0,
                lane,
                0,
                64,
                (1023 + 16 * lane as u64 + random.bits(4)) << 52 | random.bits(52),
            )
        });
        let after = wave.after(&program(target, text)).unwrap();
        for lane in 0..64 {
            let [angle, pieces @ ..] =
                [0, 2, 4, 6].map(|row| f64::from_bits(after.bits(row, lane, 0, 64)));
            let scaled =
                if angle >= 2f64.powi(1968 - 1023) { angle / 2f64.powi(128) } else { angle };
            let terms = pieces
                .iter()
                .flat_map(|&piece| [scaled * piece, scaled.mul_add(piece, -(scaled * piece))]);
            let quarters: f64 = terms.map(|term| term % 4.0).sum();
            assert!(
                ((quarters * std::f64::consts::FRAC_PI_2).sin() - angle.sin()).abs() < 1e-13,
                "{angle:e}"
            );
        }
    }
}

/// The factors {1, 2} times a constant give 1 if it fills the low half, and 3 if it fills both. The
/// values are those of a W7900 and an R9700, or else of their manuals.
#[test]
#[rustfmt::skip]
fn constants_fill_the_halves_that_hardware_fills() {
    const F16: [u32; 4] = [0, 0x4000_3c00, 0, 0];
    const BF16: [u32; 4] = [0, 0x4000_3f80, 0, 0];
    let [one, three] = [1f32, 3.0].map(f32::to_bits);
    for target in [Target::Gfx1100, Target::Gfx1201] {
        let mut cases = vec![
            ("v_dot2_f32_f16 v0, 1.0, v1, 0", F16, one),
            ("v_dot2_f32_f16 v0, 1.0, v1, 0 op_sel_hi:[0,1,0]", F16, three),
            ("v_dot2_f32_bf16 v0, 1.0, v1, 0", BF16, three),
            ("v_dot2_f32_bf16 v0, v1, 1.0, 0 op_sel:[0,1,0]", BF16, three),
            ("v_dual_dot2acc_f32_f16 v0, 1.0, v1 :: v_dual_mov_b32 v3, 0", F16, three),
            ("v_dual_dot2acc_f32_f16 v0, 1, v1 :: v_dual_mov_b32 v3, 0", F16, 0x3440_0000),
            ("v_dual_dot2acc_f32_bf16 v0, 1.0, v1 :: v_dual_mov_b32 v3, 0", BF16, three),
            ("v_dot2_f16_f16 v0, 1.0, v1, v2", F16, 0x4200),
            ("v_dot2_bf16_bf16 v0, 1.0, v1, v2", BF16, 0x4040),
            // LLVM assembles this as the inline 1.0.
            ("v_pk_fmac_f16 v0, 0x3c003c00, v1", F16, 0x4000_3c00),
            ("v_pk_mul_f16 v0, 1.0, v1", F16, 0x3c00),
        ];
        if target == Target::Gfx1100 {
            cases.push(("v_dot2acc_f32_f16 v0, 1.0, v1", F16, one));
            cases.push(("v_dot2acc_f32_f16 v0, 1, v1", F16, 0x3380_0000));
        }
        check_vector_in(Wave::new(32), target, &cases);
    }
    check_vector(Target::Gfx950, 0, &[
        ("v_dot2c_f32_f16 v0, 1.0, v1", F16, one),
        ("v_pk_fmac_f16 v0, 1.0, v1", F16, 0x3c00),
    ]);
}
