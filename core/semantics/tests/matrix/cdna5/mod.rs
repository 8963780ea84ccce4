//! CDNA 5's matrix instructions, against a slow model with the manual's layouts.

mod case;
mod layout;
mod model;

use rocjitsu_isa::{Instruction, Modifier, Target};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Row, Word};
use rocjitsu_semantics::{HostBackend, Mode};

use self::case::{Case, ScaleSource, VGPRS};
use self::model::Model;
use crate::case::File;
use crate::support::{assemble, note_tested};
use crate::wmma::is_rdna;
use crate::{rounds, run_with_sgprs};

fn setting(target: Target, backend: HostBackend, mode: Mode) -> Setting {
    let registers = VGPRS as u16;
    let plain = crate::setting(target, backend, true);
    Setting { mode, lanes: 32, first_agpr: registers, registers, ..plain }
}

/// What the `init` checker is told must be the registers that the model uses.
fn check_operands(case: &Case, matrix: &Matrix) {
    let run = |first: usize, count: usize| (Row::register(first as u16), count as u16);
    let [a, b, c, d] = [0, 1, 2, 3].map(|it| run(case.places[it], case.registers(it)));
    let none = (Row::ZERO, 0);
    let mut sources = [if case.constant.is_some() { none } else { c }, a, b, none, none];
    let mut scalars = Vec::new();
    if case.is_sparse {
        sources[3] = run(case.indices, case.items(0) / 16);
    }
    for (side, scale) in case.scales.iter().flatten().enumerate() {
        match scale.source {
            ScaleSource::Vgpr(first) => sources[3 + side] = run(first, 32 / case.block()),
            ScaleSource::Sgpr => scalars.push((Word(2 * side as u8), 0xff)),
            ScaleSource::Inline(_) => {}
        }
    }
    let operands = matrix.operands();
    let told = Vec::from_iter(operands.scalars.into_iter().filter(|it| it.0 != Word::ZERO));
    assert_eq!((operands.sources, told, operands.result), (sources, scalars, d), "{case:?}");
    assert_eq!(operands.has_halves, case.formats[3].ends_with("16"), "{case:?}");
}

fn check(target: Target, seed: u64) {
    let mut random = Random::new(seed);
    let mnemonics = Instruction::opcodes(target).map(|it| it.mnemonic());
    let is_own = |it: &&str| it.contains("wmma") && it.contains("x16x") && !is_rdna(it);
    let mnemonics = Vec::from_iter(mnemonics.filter(is_own));
    assert_eq!(mnemonics.len(), 43);
    let mut cases = Vec::new();
    for mnemonic in mnemonics {
        let count = if mnemonic.ends_with("f4") { rounds().max(50) } else { rounds() / 2 };
        cases.extend((0..count).map(|round| Case::new(mnemonic, round, &mut random)));
    }
    let instructions = assemble(target, &Vec::from_iter(cases.iter().map(Case::text)));
    let noise: File = (0..VGPRS).map(|_| [0; 64].map(|_| random.bits(32) as u32)).collect();
    for (case, &instruction) in cases.iter().zip(&instructions) {
        let instruction = case.place(instruction);
        let (before, sgprs) = case.inputs(&noise, &mut random);
        let expected = Model { case, file: &before, sgprs }.expected();
        // Rounding and denormal modes do not count.
        let mode = Mode::from(random.bits(8) as u32).with_fp16_overflow(case.fp16_overflow);
        for backend in HostBackend::all() {
            let matrix = Matrix::lower(&instruction, &setting(target, backend, mode)).unwrap();
            let matrix = matrix.unwrap_or_else(|refusal| panic!("{refusal:?}: {case:?}"));
            check_operands(case, &matrix);
            let after = run_with_sgprs(&matrix, &before, 32, &sgprs);
            for (row, (got, wanted)) in after.iter().zip(&expected).enumerate() {
                assert_eq!(got, wanted, "v{row} of {instruction} on {backend:?}: {case:?}");
            }
        }
    }
    note_tested(&instructions);
}

#[test]
fn gfx1250() {
    check(Target::Gfx1250, 1250);
}

#[test]
fn gfx1251() {
    check(Target::Gfx1251, 1251);
}

#[test]
fn only_the_manuals_formats_of_scales_run() {
    const E8M0: i32 = 0;
    let text = |(a, b): (&str, &str)| {
        let last = |format| if format == "FP4" { 7 } else { 15 };
        format!(
            "v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[0:{}], v[0:{}], 0, v0, v0 \
             matrix_a_fmt:MATRIX_FMT_{a} matrix_b_fmt:MATRIX_FMT_{b}",
            last(a),
            last(b)
        )
    };
    let defined: [(_, &[_]); 4] = [
        (("FP8", "BF8"), &[]),
        (("FP8", "FP4"), &[(E8M0, 1), (E8M0, 2)]),
        (("FP4", "BF8"), &[(1, E8M0), (2, E8M0)]),
        (("FP4", "FP4"), &[(1, 1), (2, 2)]),
    ];
    let instructions = assemble(Target::Gfx1250, &defined.map(|it| text(it.0)));
    let setting = setting(Target::Gfx1250, HostBackend::PORTABLE, Mode::new());
    for ((_, pairs), instruction) in defined.into_iter().zip(instructions) {
        for (a, b) in (0..9).map(|pair| (pair / 3, pair % 3)) {
            let changed = instruction.with_modifier(Modifier::MatrixAScaleFormat, a).unwrap();
            let changed = changed.with_modifier(Modifier::MatrixBScaleFormat, b).unwrap();
            let is_defined = (a, b) == (E8M0, E8M0) || pairs.contains(&(a, b));
            let refusal = Matrix::lower(&changed, &setting).unwrap().err();
            assert_eq!(refusal, (!is_defined).then_some(Refusal::Unsupported), "{changed}");
        }
    }
}

#[test]
fn operands_past_the_allocation_are_refused() {
    let lines = [
        "v_wmma_f32_32x16x128_f4 v[50:65], v[0:15], v[0:7], 0",
        "v_wmma_f32_32x16x128_f4 v[0:15], v[50:65], v[0:7], 0",
        "v_wmma_bf16f32_16x16x32_bf16 v[0:3], v[0:7], v[0:7], v[58:65]",
        "v_swmmac_bf16f32_16x16x64_bf16 v[58:65], v[0:7], v[0:15], v0",
        "v_swmmac_f32_16x16x128_fp8_fp8 v[0:7], v[0:7], v[0:15], v[64:65]",
        "v_wmma_scale16_f32_32x16x128_f4 v[0:15], v[0:15], v[0:7], 0, v[0:1], v[64:65]",
    ];
    let whole = setting(Target::Gfx1250, HostBackend::PORTABLE, Mode::new());
    let setting = Setting { first_agpr: 64, registers: 64, ..whole };
    for instruction in assemble(Target::Gfx1250, &lines.map(str::to_owned)) {
        let refusal = Matrix::lower(&instruction, &setting).unwrap().err();
        assert_eq!(refusal, Some(Refusal::Register), "{instruction}");
    }
}
