//! Every ALU instruction of every target, in every encoding, against a model of the manuals and of
//! the rules that were measured on GPUs.

mod edges;
mod generate;
mod gfx125;
mod high_vgprs;
mod measured;
mod model;
mod records;
#[path = "../support/mod.rs"]
mod support;
mod usage;
mod wave;

use std::collections::BTreeMap;

use rocjitsu_isa::{Dialect, Encoding, Instruction, Target};
use rocjitsu_seeded::Random;

use support::note_tested;
use wave::{Wave, row};

/// Parts of the names of what is not the ALU's work, or has tests of its own in `edges`.
const ELSEWHERE: &[&str] = &[
    "wmma",
    "pipeflush",
    "illegal",
    "barrier",
    "sendmsg",
    "sleep",
    "alloc",
    "subvector",
    "s_wait",
    "s_version",
    "mfma",
    "smfmac",
    "interp",
    "_nop",
    "clrexcp",
    "getpc",
    "setpc",
    "swappc",
    "_pc_i64",
    "shader_cycles",
    "s_call",
    "s_rfe",
    "cbranch",
    "getreg",
    "setreg",
    "gpr_idx",
    "vskip",
    "v_div_",
    "trig_preop",
    "v_pk_fmac_f16_sdwa",
];

fn is_modelled(instruction: &Instruction) -> bool {
    use Encoding::*;
    matches!(
        instruction.encoding(),
        Sop1 | Sop2 | Sopk | Sopc | Vop1 | Vop2 | Vopc | Vop3 | Vop3p | Vopd
    ) && !ELSEWHERE.iter().any(|part| instruction.mnemonic().contains(part))
}

fn describe(instruction: &Instruction, before: &Wave, actual: &Wave, expected: &Wave) -> String {
    let start = format!("{instruction} in mode {:#x}", before.mode.into_bits());
    if let Some(at) = (0..before.s.len()).find(|&at| actual.s[at] != expected.s[at]) {
        return format!(
            "{start} on {:x?}: s{at} is {:#x}, not {:#x}",
            &before.s[..6],
            actual.s[at],
            expected.s[at]
        );
    }
    let mut places = (0..before.v.len()).flat_map(|row| (0..64).map(move |lane| (row, lane)));
    let (at, lane) =
        places.find(|&(row, lane)| actual.v[row][lane] != expected.v[row][lane]).unwrap();
    let inputs: Vec<_> =
        instruction.operands().filter_map(row).map(|row| before.bits(row, lane, 0, 64)).collect();
    format!(
        "{start} on {inputs:x?}: v{at}[{lane}] is {:#x}, not {:#x}",
        actual.v[at][lane], expected.v[at][lane]
    )
}

/// `ROUNDS=100` tries more cases of each instruction.
fn check(target: Dialect) {
    let rounds = std::env::var("ROUNDS")
        .map_or(if target.target.features().wave32 { 1 } else { 3 }, |text| text.parse().unwrap());
    let templates = Instruction::opcodes(target).flat_map(|opcode| opcode.templates(target));
    let templates: Vec<_> = templates.filter(is_modelled).collect();
    let random = &mut Random::new((target.target.machine() ^ target.lanes).into());
    let mut faults = BTreeMap::new();
    for template in &templates {
        let drawn = std::iter::repeat_with(|| generate::random_instruction(random, *template));
        let mut cases = Vec::from_iter(drawn.filter(|it| !model::is_undefined(it)).take(rounds));
        cases.extend(generate::random_overlaps(random, cases[0]));
        for instruction in cases {
            let before = generate::random_wave(random, &instruction);
            if model::is_undefined(&instruction) {
                assert!(before.after(&[instruction]).is_err(), "{instruction:?} is not refused");
                continue;
            }
            let Ok(actual) = before.after(&[instruction]) else {
                faults.insert(template.op(), format!("{instruction} is refused"));
                continue;
            };
            let expected = model::expect(&instruction, &before, &actual);
            if actual != expected {
                faults.insert(template.op(), describe(&instruction, &before, &actual, &expected));
            } else if let Some(fault) = usage::fault(&instruction, &before, &actual) {
                faults.insert(template.op(), fault);
            }
        }
    }
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults.into_values()).join("\n"));
    assert!(templates.len() > 1000);
    note_tested(&templates);
}

macro_rules! on_targets {
    ($($name:ident $target:ident)*) => {$(
        #[test]
        fn $name() {
            Dialect::all_of(Target::$target).for_each(check);
        }
    )*};
}

on_targets!(gfx900 Gfx900 gfx906 Gfx906 gfx908 Gfx908 gfx90a Gfx90a gfx942 Gfx942 gfx950 Gfx950);
on_targets!(gfx1010 Gfx1010 gfx1012 Gfx1012 gfx1030 Gfx1030 gfx1100 Gfx1100 gfx1151 Gfx1151 gfx1201 Gfx1201);
on_targets!(gfx1250 Gfx1250 gfx1251 Gfx1251);
