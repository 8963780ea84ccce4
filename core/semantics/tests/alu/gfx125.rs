//! gfx125x's rules with values that are written out, and bf16 against the CPU.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use rocjitsu_isa::{Class, Instruction, Role, Target, Value};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::registers::Row;
use rocjitsu_semantics::soft::{self, Float};
use rocjitsu_semantics::{HostBackend, Rounding};

use crate::edges::{check_vector_in, program};
use crate::model::{Type, is_undefined};
use crate::wave::{EXEC, Wave};

const TARGET: Target = Target::Gfx1250;
const ONE: u32 = 0x3f80_0000;
const INFINITY: u32 = 0x7f80_0000;

#[test]
#[rustfmt::skip]
fn rules_that_are_easy_to_miss() {
    let mut wave = Wave::new(32);
    check_vector_in(wave.clone(), TARGET, &[
        ("v_add_nc_u64 v[2:3], 0x500000001, v[2:3]; v_mov_b32 v0, v3", [0, 0, !0, 1], 7),
        ("v_fmaak_f64 v[2:3], v[2:3], v[2:3], 0x3ff0000000000001; v_mov_b32 v0, v2", [0; 4], 1),
        ("v_add_max_i32 v0, v1, v2, v3", [0, 0x7fff_ffff, 1, 5], 0x7fff_ffff),
        ("v_add_min_i32 v0, v1, v2, v3 clamp", [9, !0, !0, 5], 0),
        ("v_dual_mov_b32 v1, v0 :: v_dual_bitop2_b32 v0, v1, v2 bitop3:0x40", [0, 6, 3, 0], 2),
        ("v_dual_add_f64 v[2:3], 1.0, v[2:3] :: v_dual_mov_b32 v0, v3", [0, 0, 0, 0x4000_0000], 0x4000_0000),
        ("v_pk_add_bf16 v0, v1, 1.0 op_sel:[0,1]", [0, 0x4000_3f80, 0, 0], 0x4040_4000),
        ("v_pk_add_bf16 v0, v1, 1.0 op_sel_hi:[1,0]", [0, 0x4000_3f80, 0, 0], 0x4000_3f80),
        ("v_fma_mix_f32_bf16 v0, v1, 2.0, 1.0 op_sel:[0,1,0] op_sel_hi:[1,1,0]", [0, 0x4040, 0, 0], 0x40e0_0000),
        ("v_rcp_bf16_e32 v0, 4.0", [0; 4], 0x3e80),
        ("v_cvt_f32_fp8 v0, v1 clamp", [0, 0xfe, 0, 0], 114_688f32.to_bits()),
        ("v_cvt_f32_fp8 v0, v1 byte_sel:1 clamp", [0, 0x100, 0, 0], 2f32.powi(-17).to_bits()),
        ("v_cvt_pk_fp8_f32 v0, v1, v2 clamp", [!0, ONE, INFINITY, 0], 0xffff_ff78),
        ("v_cvt_sr_pk_bf16_f32 v0, v1, v1, v2", [0, ONE + 1, 0xfffe_ffff, 0], 0x3f80_3f81),
        ("v_cvt_scale_pk8_f16_fp4 v[0:3], v1, 0x8180 scale_sel:0", [0, 0xa3, 0, 0], 0xc000_4200),
        ("v_perm_pk16_b4_u4 v[0:1], v1, v0, v[2:3]", [0x7654_321a, 0xcedc_ba98, 0x1111_18f0, 0], 0x1111_18ca),
        ("v_sat_pk4_i4_i8 v0, v1", [0, 0x807f_fe03, 0, 0], 0x87e3),
    ]);
    wave.mode.set_fp16_overflow(true);
    check_vector_in(wave, TARGET, &[
        ("v_cvt_pk_bf16_f32 v0, v1, v2", [0, 0x7f7f_ffff, INFINITY, 0], 0x7f80_7f7f),
        ("v_pk_mul_bf16 v0, v1, v1", [0, 0x7f80_7f00, 0, 0], 0x7f80_7f7f),
        ("v_cvt_pk_fp8_f32 v0, v1, v2", [0, INFINITY, 0x7f00_0000, 0], 0x7e7e),
        ("v_cvt_scalef32_pk8_fp8_f16 v[0:1], v[0:3], 1.0", [0x7bff_7c00, 0, 0, 0], 0x7eff),
    ]);
}

#[test]
fn a_block_scale_comes_from_another_lane_even_if_that_is_off() {
    let mut wave = Wave::new(32);
    wave.set_mask(EXEC, 1 << 3);
    wave.v[8].fill(0x38);
    wave.v[10][19] = 130 << 8;
    let text = "v_cvt_scale_pk8_f32_fp8 v[0:7], v[8:9], v10 scale_sel:5";
    let instructions = program(TARGET, text);
    assert!(instructions[0].crosses_lanes());
    assert_eq!(wave.after(&instructions).unwrap().v[0][3], 8f32.to_bits());
}

/// The low half of v0 after an instruction, for each set of values of v1 to v3.
fn results(text: &str, inputs: &[[u32; 3]]) -> Vec<u64> {
    let instructions = program(TARGET, text);
    let wave = Wave::new(32);
    let steps = wave.lower(&instructions[0], HostBackend::fastest()).unwrap();
    let mut file = wave.file();
    let registers = file.registers();
    let row = |index| registers.row(Row::register(index));
    let mut all = Vec::new();
    for chunk in inputs.chunks(32) {
        for (lane, sources) in chunk.iter().enumerate() {
            (1..).zip(sources).for_each(|(index, &bits)| row(index)[lane].set(bits));
        }
        // SAFETY: the steps were made for this file.
        steps.iter().for_each(|step| unsafe { step.run(registers) });
        all.extend(row(0)[..chunk.len()].iter().map(|cell| u64::from(cell.get() & 0xffff)));
    }
    all
}

fn is_same(got: u64, expected: u64) -> bool {
    got == expected || Float::BF16.is_nan(got) && Float::BF16.is_nan(expected)
}

#[test]
fn bf16_transcendentals_are_correctly_rounded() {
    let inputs = Vec::from_iter((0..=0xffff).map(|bits| [bits, 0, 0]));
    // Whole half turns are exact zeros, of either sign.
    fn sine(turns: f64) -> f64 {
        if turns % 0.5 == 0.0 { 0.0 } else { (turns % 1.0 * TAU).sin() }
    }
    let functions = [
        ("rcp", (|a| 1.0 / a) as fn(f64) -> f64),
        ("sqrt", f64::sqrt),
        ("rsq", |a| 1.0 / a.sqrt()),
        ("exp", f64::exp2),
        ("log", f64::log2),
        ("sin", sine),
        ("cos", |a| sine(a % 1.0 + 0.25)),
        ("tanh", f64::tanh),
    ];
    for (name, function) in functions {
        for (bits, got) in (0..).zip(results(&format!("v_{name}_bf16 v0, v1"), &inputs)) {
            let expected = Type::BF16.rounded(function(Type::BF16.number(bits)), Rounding::Nearest);
            let is_zero = matches!(name, "sin" | "cos") && (got | expected) & 0x7fff == 0;
            assert!(is_zero || is_same(got, expected), "{name} of {bits:#x} is {got:#x}");
        }
    }
}

#[test]
fn a_bf16_multiply_add_rounds_once() {
    let random = &mut Random::new(16);
    let inputs = Vec::from_iter((0..40_000).map(|_| {
        // Few digits make ties, which an addend of any size must break.
        let [a, b] =
            [(); 2].map(|()| random.bits(16) as u32 & random.pick(&[0xffff, 0xffc1, 0xffc0]));
        let near =
            ((a >> 7 & 0xff) + (b >> 7 & 0xff) + random.below(12) as u32).saturating_sub(133);
        let close = near.min(254) << 7 | random.bits(16) as u32 & 0x807f;
        let any = random.float(8, 7) as u32;
        [a, b, random.pick(&[close, any])]
    }));
    for (sources, got) in inputs.iter().zip(results("v_pk_fma_bf16 v0, v1, v2, v3", &inputs)) {
        let [a, b, c] = sources.map(u64::from);
        let expected = soft::fma(Float::BF16, a, b, c, Rounding::Nearest);
        assert!(is_same(got, expected), "{sources:x?} gives {got:#x}, not {expected:#x}");
    }
}

/// What the simulator does itself, because it steers a wave or computes nothing, and the words that
/// mean something only as the start of a matrix instruction.
const NOT_ARITHMETIC: &str = "s_alloc_vgpr s_barrier_init s_barrier_join s_get_barrier_state \
    s_get_pc_i64 s_get_shader_cycles_u64 s_getreg_b32 s_sendmsg_rtn_b32 s_sendmsg_rtn_b64 \
    s_setreg_b32 s_setreg_imm32_b32 s_sleep_var s_version s_wakeup_barrier v_illegal v_nop \
    v_pipeflush v_wmma_ld_scale16_paired_b64 v_wmma_ld_scale_paired_b32";

#[test]
fn every_opcode_of_the_alus_lowers() {
    let wave = Wave::new(32);
    for target in [Target::Gfx1250, Target::Gfx1251] {
        let templates = Instruction::opcodes(target).flat_map(|opcode| opcode.templates(target));
        // A template may have a VGPR where only a scalar can be the lane mask.
        let refused = templates
            .map(|it| it.with_value(Role::Src2, Value::Sgpr(0)).unwrap_or(it))
            .filter(|it| {
                matches!(it.class(), Class::ScalarAlu | Class::VectorAlu) && !is_undefined(it)
            })
            .filter(|it| wave.lower(it, HostBackend::fastest()).is_err());
        let names = BTreeSet::from_iter(refused.map(|it| it.mnemonic()));
        assert_eq!(Vec::from_iter(names).join(" "), NOT_ARITHMETIC, "{target:?}");
    }
}
