//! Every matrix instruction of every target, assembled by LLVM, against a slow model.

mod case;
mod cdna5;
mod layout;
mod spread;
#[path = "../support/mod.rs"]
mod support;
mod wmma;

use std::ptr::NonNull;

use rocjitsu_isa::{Instruction, Opcode, Target};
use rocjitsu_seeded::Random;
use rocjitsu_semantics::matrix::Matrix;
use rocjitsu_semantics::places::{Refusal, Setting};
use rocjitsu_semantics::registers::{Registers, Row, Word};
use rocjitsu_semantics::{HostBackend, Mode, Numerics};

use case::{Case, FIRST_AGPR, File, Values};
use layout::Shape;
use spread::Spread;
use support::{assemble, note_tested};

const CHOSEN_FORMATS: [&str; 5] = ["fp8", "bf8", "fp6", "bf6", "fp4"];

fn setting(target: Target, backend: HostBackend, keeps_denormals: bool) -> Setting {
    Setting {
        features: target.features(),
        backend,
        numerics: Numerics::Hardware,
        mode: Mode::new().with_denormals_32(if keeps_denormals { 3 } else { 0 }),
        index: 0,
        lanes: 64,
        first_agpr: FIRST_AGPR as u16,
        registers: 256,
    }
}

/// Runs with no lane active, which must make no difference.
fn run(matrix: &Matrix, file: &File, lanes: u8) -> File {
    run_with_sgprs(matrix, file, lanes, &[])
}

fn run_with_sgprs(matrix: &Matrix, file: &File, lanes: u8, sgprs: &[u32]) -> File {
    #[repr(align(64))]
    #[derive(Clone)]
    struct Line(#[allow(dead_code, reason = "it is read as registers")] [u8; 64]);
    let count = file.len() as u16;
    let mut storage = vec![Line([0; 64]); Registers::bytes(count) / 64];
    // SAFETY: the storage is aligned, large enough and used for nothing else.
    let registers = unsafe { Registers::new(NonNull::from(&mut storage[..]).cast(), count) };
    registers.reset(lanes.into());
    (0..).zip(sgprs).for_each(|(sgpr, &word)| registers.set(Word(sgpr), word));
    let rows = || (0..count).map(|index| registers.row(Row::register(index)));
    rows().flatten().zip(file.as_flattened()).for_each(|(lane, &word)| lane.set(word));
    matrix.run(registers);
    rows().map(|row| row.each_ref().map(|lane| lane.get())).collect()
}

/// The first variant is the plain use. The others have modifiers and stranger operands.
fn case(target: Target, opcode: &Opcode, variant: usize, random: &mut Random) -> Case {
    let name = opcode.op().name();
    let parts: Vec<_> =
        name.split('_').skip_while(|part| !part.starts_with(['1', '3', '4'])).collect();
    let dimensions: Vec<usize> =
        parts[0].split('x').map(|number| number.parse().unwrap()).collect();
    let blocks = parts[1].strip_suffix('b').map_or(1, |count| count.parse().unwrap());
    let sparse = name.contains("smfmac");
    let last = parts[parts.len() - 1];
    let mut pick = |count: usize| if variant == 0 { 0 } else { random.below(count) };

    let mut formats = [parts[if blocks > 1 { 2 } else { 1 }], last];
    let (cbsz, abid, blgp) = match last {
        "f8f6f4" => {
            let a = variant % 5;
            let b = pick(5);
            formats = [CHOSEN_FORMATS[a], CHOSEN_FORMATS[b]];
            (a, 0, b)
        }
        "f64" => (0, 0, pick(8)),
        _ if sparse => (pick(3) / 2, pick(4), 0),
        _ => {
            let cbsz = pick(usize::ilog2(blocks) as usize + 1);
            (cbsz, pick(1 << cbsz), pick(8))
        }
    };
    let bits =
        formats.map(|format| format.trim_start_matches(char::is_alphabetic).parse().unwrap());
    let shape = Shape { size: dimensions[0], depth: dimensions[2], blocks, sparse, bits };

    let results = if target == Target::Gfx908 { FIRST_AGPR } else { pick(2) * FIRST_AGPR };
    let c = results + 32;
    let factors = [pick(2) * FIRST_AGPR, pick(2) * FIRST_AGPR + 8];
    let is_small = shape.result_items() * shape.result_bits() <= 4 * 32;
    let d = match variant % 4 {
        _ if sparse => c,
        1 if is_small => c + 2,
        2 if is_small => c - 2,
        1 | 3 => results,
        _ => c,
    };
    Case {
        target,
        mnemonic: opcode.mnemonic(),
        shape,
        formats,
        factors,
        c,
        d,
        // LLVM keeps constants from gfx908, which reads them wrongly.
        constant_c: variant == 3 && !sparse && target != Target::Gfx908,
        cbsz,
        abid,
        blgp,
        scale_bytes: name.contains("scale").then(|| [pick(4), pick(4)]),
        keeps_denormals: variant != 5,
        values: [Values::Ordinary, Values::Wild, Values::Tiny][variant % 3],
        numerics: if variant >= 7 { Numerics::Fast } else { Numerics::Hardware },
    }
}

/// How many cases of spread values each instruction with a rule gets. `ROUNDS=1000` tries more.
fn rounds() -> usize {
    std::env::var("ROUNDS").map_or(24, |text| text.parse().unwrap())
}

fn check(target: Target, count: usize) {
    let mut random = Random::new(count as u64);
    let opcodes: Vec<_> = Instruction::opcodes(target)
        .filter(|opcode| opcode.mnemonic().contains("mfma") && opcode.mnemonic().contains('x'))
        .collect();
    assert_eq!(opcodes.len(), count);
    for opcode in opcodes {
        let variants = if opcode.mnemonic().ends_with("f8f6f4") { 30 } else { 10 };
        let mut cases: Vec<_> =
            (0..variants).map(|n| case(target, opcode, n, &mut random)).collect();
        let plain = cases[0].clone();
        cases.extend(plain.adder().into_iter().cycle().take(rounds()).map(|adder| Case {
            values: Values::Spread(Spread::random(adder.factors[0], &mut random)),
            ..plain.clone()
        }));
        let texts: Vec<_> = cases.iter().map(Case::text).collect();
        for (case, instruction) in cases.iter().zip(assemble(target, &texts)) {
            note_tested([&instruction]);
            let before = case.inputs(&mut random);
            let expected = case.expected(&before);
            for backend in HostBackend::all() {
                let setting = Setting {
                    numerics: case.numerics,
                    ..setting(target, backend, case.keeps_denormals)
                };
                let after =
                    run(&Matrix::lower(&instruction, &setting).unwrap().unwrap(), &before, 64);
                for (row, (got, wanted)) in after.iter().zip(&expected).enumerate() {
                    assert_eq!(got, wanted, "row {row} of {instruction} on {backend:?}: {case:?}");
                }
            }
        }
    }
}

#[test]
fn gfx908() {
    check(Target::Gfx908, 20);
}

#[test]
fn gfx90a() {
    check(Target::Gfx90a, 27);
}

#[test]
fn gfx942() {
    check(Target::Gfx942, 46);
}

#[test]
fn gfx950() {
    check(Target::Gfx950, 68);
}

#[test]
fn undefined_uses_are_refused() {
    let cases = [
        ("v_add_f32 v0, v1, v2", None),
        ("v_mfma_f32_32x32x8_f16 v[0:15], v[0:1], v[2:3], 0 cbsz:1", Some(Refusal::Unsupported)),
        ("v_mfma_f32_4x4x1_16b_f32 v[0:3], v0, v1, 0 cbsz:1 abid:2", Some(Refusal::Unsupported)),
        ("v_mfma_f32_32x32x8_f16 a[120:135], v[0:1], v[2:3], 0", Some(Refusal::Register)),
    ];
    let instructions = assemble(Target::Gfx950, &cases.map(|(text, _)| text.to_owned()));
    let setting = setting(Target::Gfx950, HostBackend::PORTABLE, true);
    for ((text, refusal), instruction) in cases.iter().zip(instructions) {
        assert_eq!(
            Matrix::lower(&instruction, &setting).map(Result::unwrap_err),
            *refusal,
            "{text}"
        );
    }
}

#[test]
fn a_lowered_instruction_is_small() {
    assert!(size_of::<Matrix>() <= 72);
}
