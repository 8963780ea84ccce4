//! Each instruction with random operands: its translation against its own target's simulation, which
//! other tests hold to the hardware. `FULL_SWEEPS=1` tries more of them.

mod bench;
mod cases;

use std::collections::{BTreeMap, BTreeSet};

use rocjitsu_isa::{Dialect, Family, Instruction, NumberType, Role, Target, TargetId, Value};
use rocjitsu_object::CodeObject;
use rocjitsu_seeded::Random;
use rocjitsu_session::translate;

use bench::{FIRST_AGPR_WORD, Gpu, LANE_WORDS, Registers};
use cases::Case;

/// How far a float matrix may be off, as a part of its largest element.
const MATRIX_BOUND: f32 = 1.0 / (1 << 20) as f32;

/// Where the words of an instruction's vector result are stored, in each lane's.
fn result_words(instruction: &Instruction) -> std::ops::Range<usize> {
    let Some(result) = instruction.operand(Role::Dst) else { return 0..0 };
    let first = match result.value {
        Value::Vgpr(number) => usize::from(number),
        Value::Agpr(number) => FIRST_AGPR_WORD + usize::from(number),
        _ => return 0..0,
    };
    first..first + usize::from(result.dwords)
}

/// Whether two words differ only in the signs and payloads of NaNs.
fn are_nans_alike(instruction: &Instruction, one: u32, other: u32) -> bool {
    let name = instruction.op().name();
    let alike = |bits: u32, is_nan: &dyn Fn(u32) -> bool| {
        (0..32).step_by(bits as usize).all(|start| {
            let [a, b] = [one, other].map(|it| it >> start & u32::MAX >> (32 - bits));
            a == b || [a, b].iter().all(|it| is_nan(it & u32::MAX >> (33 - bits)))
        })
    };
    let result = match instruction.op().facts().family {
        Family::Convert(conversion) => conversion.to,
        _ if name.contains("_f32") => NumberType::F32,
        _ if name.contains("_f16") => NumberType::F16,
        _ => return false,
    };
    match result {
        NumberType::F32 => alike(32, &|it| it > 0x7f80_0000),
        NumberType::F16 => alike(16, &|it| it > 0x7c00),
        NumberType::Bf16 => alike(16, &|it| it > 0x7f80),
        NumberType::Fp8 => alike(8, &|it| it == 0x7f),
        NumberType::Bf8 => alike(8, &|it| it > 0x7c),
        _ => false,
    }
}

fn difference(
    instruction: &Instruction,
    input: &[u32],
    expected: &[u32],
    got: &[u32],
) -> Option<String> {
    let result = result_words(instruction);
    let is_result = |index: usize| result.contains(&(index % LANE_WORDS));
    let bound = match instruction.op().facts().family {
        Family::Matrix(shape) if shape.result == NumberType::F32 => {
            let elements = (0..expected.len()).filter(|&it| is_result(it));
            MATRIX_BOUND * elements.map(|it| f32::from_bits(expected[it]).abs()).fold(0.0, f32::max)
        }
        // The sum of the first product may be flushed.
        Family::Dot { factor: NumberType::Bf16, .. } => f32::MIN_POSITIVE,
        _ => -1.0,
    };
    let is_near = |a, b| {
        (f32::from_bits(a) - f32::from_bits(b)).abs() <= bound || are_nans_alike(instruction, a, b)
    };
    let index = (0..got.len()).find(|&it| {
        got[it] != expected[it] && !(is_result(it) && is_near(got[it], expected[it]))
    })?;
    let (lane, word) = (index / LANE_WORDS, index % LANE_WORDS);
    let sources = &input[lane * LANE_WORDS..][8..14];
    Some(format!(
        "word {word} of lane {lane} is {:#x}, not {:#x}; v[8:13] = {sources:x?}",
        got[index], expected[index]
    ))
}

/// Runs the cases on both targets. Gives the failures, and for each operation whether any was translated.
fn compare(
    from: Dialect,
    to: Target,
    registers: Registers,
    cases: &[Case],
    random: &mut Random,
) -> (Vec<String>, BTreeMap<&'static str, bool>) {
    let object = bench::build(from, registers, cases.iter().map(|it| it.lines.as_str()));
    let translation =
        translate(&CodeObject::parse(&object).unwrap(), TargetId::new(to), true).unwrap();
    let refused = BTreeSet::from_iter(translation.refused.iter().map(|it| it.name.clone()));
    let old = Gpu::with(&object, from.target.into(), from.lanes, false);
    let new = Gpu::with(&translation.bytes, to.into(), from.lanes, true);
    let mut failures = Vec::new();
    let mut translated = BTreeMap::new();
    for (number, Case { instruction, .. }) in cases.iter().enumerate() {
        let is_translated = !refused.contains(format!("k{number}").as_bytes());
        *translated.entry(instruction.op().name()).or_default() |= is_translated;
        let input = cases::input(random, instruction);
        let Some(expected) = old.run(number, &input).ok().filter(|_| is_translated) else {
            continue;
        };
        let failure = new
            .run(number, &input)
            .map_or_else(Some, |got| difference(instruction, &input, &expected, &got));
        failures.extend(failure.map(|it| format!("{instruction}: {it}")));
    }
    (failures, translated)
}

/// `without_rules` are the operations that are always refused.
fn check(from: Target, to: Target, lanes: u8, without_rules: &[&str]) {
    let [from, new] = [from, to].map(|target| Dialect { target, lanes });
    let random = &mut Random::new(from.target as u64 * 100 + to as u64);
    let scale = if std::env::var_os("FULL_SWEEPS").is_some() { 20 } else { 1 };
    let mut failures = Vec::new();
    let mut refused = BTreeSet::new();
    for (registers, ruled, one_in) in
        [(Registers::FEW, 4 * scale, 20 / scale), (Registers::ALL, scale, 400 / scale)]
    {
        let mut cases = Vec::new();
        for opcode in Instruction::opcodes(from) {
            let carried = usize::from(random.one_in(one_in));
            let count =
                |it: &Instruction| if cases::needs_a_rule(it, new) { ruled } else { carried };
            cases.extend(cases::of_opcode(random, from, opcode, count));
        }
        let (more, translated) = compare(from, to, registers, &cases, random);
        failures.extend(more);
        if registers.vgprs == Registers::FEW.vgprs {
            refused.extend(translated.into_iter().filter(|it| !it.1).map(|it| it.0));
        }
    }
    assert!(failures.is_empty(), "{} cases differ:\n{}", failures.len(), failures.join("\n"));
    assert_eq!(Vec::from_iter(refused), without_rules);
}

#[test]
fn gfx950_to_gfx942() {
    check(Target::Gfx950, Target::Gfx942, 64, &["v_mfma_ld_scale_b32"]);
}

#[test]
fn gfx942_to_gfx950() {
    check(Target::Gfx942, Target::Gfx950, 64, &[]);
}

#[test]
fn gfx90a_to_gfx942() {
    check(Target::Gfx90a, Target::Gfx942, 64, &[]);
}

#[test]
fn gfx90a_to_gfx950() {
    check(Target::Gfx90a, Target::Gfx950, 64, &[]);
}

#[test]
fn within_rdna1() {
    check(Target::Gfx1012, Target::Gfx1010, 32, &[]);
    check(Target::Gfx1010, Target::Gfx1011, 64, &[]);
}

#[test]
fn within_rdna2() {
    check(Target::Gfx1030, Target::Gfx1032, 32, &[]);
}

#[test]
fn within_rdna3() {
    check(Target::Gfx1151, Target::Gfx1100, 32, &[]);
    check(Target::Gfx1150, Target::Gfx1102, 64, &[]);
    check(Target::Gfx1100, Target::Gfx1151, 32, &[]);
}

#[test]
fn within_rdna4() {
    check(Target::Gfx1201, Target::Gfx1200, 32, &[]);
}
