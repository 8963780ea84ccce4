//! The rules for wait states against LLVM's. `ROCJITSU_TEST_SEED` picks other cases, and more.

mod gfx125;
mod programs;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rocjitsu_isa::hazard::{Conflict, History, RULES, Remedy, Summary, between};
use rocjitsu_isa::{
    Arch, Class, Dialect, Hazard, Instruction, Modifier, Op, Role, Special, Target, Value,
};
use rocjitsu_seeded::Random;

fn dialects() -> impl Iterator<Item = Dialect> {
    use Target::*;
    [Gfx906, Gfx908, Gfx90a, Gfx942, Gfx950, Gfx1010, Gfx1030, Gfx1100, Gfx1151, Gfx1201]
        .into_iter()
        .chain([Gfx1250, Gfx1251])
        .flat_map(Dialect::all_of)
}

/// Kernels of so many instructions, with what LLVM adds to them.
fn kernels(dialect: Dialect, length: usize) -> Vec<Vec<Instruction>> {
    let seed = std::env::var("ROCJITSU_TEST_SEED").ok().map(|it| it.parse().unwrap());
    let has_many_rules = dialect.target.features().agprs || dialect.target == Target::Gfx1250;
    let usual = if has_many_rules { 2_400 } else { 800 };
    let count = if seed.is_some() { 60_000 } else { usual } / length;
    programs::completed(dialect, count, length, &mut Random::new(seed.unwrap_or(0)))
}

static LONG_KERNELS: LazyLock<Vec<(Dialect, Vec<Vec<Instruction>>)>> =
    LazyLock::new(|| dialects().map(|dialect| (dialect, kernels(dialect, 16))).collect());

fn conflicts(code: &[Instruction]) -> impl Iterator<Item = (usize, Conflict)> {
    let mut history = History::default();
    code.iter().map(Summary::of).enumerate().filter_map(move |(place, summary)| {
        let conflict = history.conflict(&summary).filter(|it| !it.is_tolerated());
        history.push(&summary, place as u64);
        Some((place, conflict?))
    })
}

fn first_conflict(code: &[Instruction]) -> Option<(usize, Conflict)> {
    conflicts(code).next()
}

/// The first rule that LLVM's code breaks, but for those that it is known to.
fn first_false_alarm(code: &[Instruction]) -> Option<(usize, &'static str)> {
    let mut unknown =
        conflicts(code).filter(|(place, it)| !gfx125::is_oversight(&code[..*place], it));
    unknown.next().map(|(place, it)| (place, it.rule.name))
}

fn listing(code: &[Instruction]) -> String {
    code.iter().map(|it| format!("\n    {it}")).collect()
}

/// Whether it is of a form that LLVM inserts, and that `instructions.txt` lacks.
fn is_inserted(instruction: &Instruction) -> bool {
    let value = |role| instruction.operand(role).map(|it| it.value);
    match instruction.op() {
        Op::SNop | Op::VNop | Op::SWaitcntDepctr | Op::SWaitcntVscnt => true,
        Op::SMovB32 => value(Role::Dst) == Some(Value::Special(Special::Null)),
        Op::VMovB32 => instruction.size() == 4 && value(Role::Dst) == value(Role::Src0),
        _ => false,
    }
}

fn wait_states(code: &[Instruction]) -> u8 {
    let nops = code.iter().filter(|it| it.op() == Op::SNop);
    nops.map(|it| it.encode()[0] + 1).sum()
}

/// Whether LLVM separates two instructions for a reason that `docs/reference/hazards.md` leaves out.
fn is_precaution(first: &Instruction, second: &Instruction) -> bool {
    let rewrites = !(first.usage().writes & second.usage().writes).is_empty();
    let writes_part = [Modifier::DstSel, Modifier::OpSel].map(|it| first.modifier(it).is_some());
    let is_vector = |it: &Instruction| it.class() == Class::VectorAlu;
    let reads_mask =
        |it: &Instruction| matches!(it.op(), Op::VCndmaskB32 | Op::VAddcCoU32 | Op::VDivFmasF32);
    let fills_lds = |it: &Instruction| it.memory().is_some_and(|it| it.fills_lds());
    if first.target().arch() == Arch::Gfx125 {
        return gfx125::is_precaution(first, second);
    }
    if rewrites && first.op().facts().hazard == Hazard::Transcendental {
        return true;
    }
    if first.target().generation() > 9 {
        let is_wave64_on_gfx11 = first.target().generation() == 11 && first.dialect().lanes == 64;
        return is_wave64_on_gfx11 && reads_mask(first);
    }
    first.op().facts().compares_into_exec() && second.class() == Class::VectorMemory
        || !is_vector(first) && second.modifier(Modifier::DppCtrl).is_some()
        || second.op() == Op::VCndmaskB32 && is_vector(first)
        || fills_lds(second)
        || rewrites && second.op() == Op::VWritelaneB32
        || rewrites && (writes_part.contains(&true) || first.op() == Op::VAccvgprWriteB32)
}

#[test]
fn llvm_breaks_no_rule() {
    for (dialect, kernels) in &*LONG_KERNELS {
        for code in kernels {
            assert_eq!(first_false_alarm(code), None, "{dialect:?}{}", listing(code));
        }
    }
}

#[test]
fn two_instructions_need_what_llvm_puts_between_them() {
    let mut differences = BTreeSet::new();
    for dialect in dialects() {
        for mut code in kernels(dialect, 2) {
            gfx125::trim(&mut code);
            let own: Vec<_> = code.iter().filter(|it| !is_inserted(it)).collect();
            let [first, second, _end] = own[..] else { panic!("{}", listing(&code)) };
            let conflict = between(first, second);
            let agrees = match conflict.map(|it| it.remedy) {
                // In so short a kernel, LLVM knows that no VALU has read the pair before.
                Some(_) if conflict.unwrap().rule.name == "sgpr-reuse" => true,
                Some(Remedy::WaitStates(states)) if states == wait_states(&code) => true,
                Some(Remedy::WaitStates(_)) => is_precaution(first, second),
                Some(Remedy::VectorNops(count)) => {
                    code.len() - own.len() == usize::from(count + gfx125::surplus(first, second))
                }
                Some(_) => code.len() > own.len(),
                None => code.len() == own.len() || is_precaution(first, second),
            };
            if !agrees {
                let ours = conflict.map(|it| it.remedy);
                differences.insert(format!("{dialect:?} has {ours:?} for{}\n", listing(&code)));
            }
        }
    }
    assert!(differences.is_empty(), "{}", String::from_iter(differences));
}

#[test]
fn remedies_mend_code_that_has_lost_its_waits() {
    let mut broken = BTreeSet::new();
    for &(dialect, ref kernels) in &*LONG_KERNELS {
        for mut code in kernels.clone() {
            code.retain(|it| !is_inserted(it));
            while let Some((place, conflict)) = first_conflict(&code) {
                broken.insert(conflict.rule.name);
                let length = code.len();
                code.splice(place..place, conflict.remedy.instructions(dialect));
                assert!(length < code.len() && length < 200, "{dialect:?}{}", listing(&code));
            }
        }
    }
    assert!(broken.len() >= 33, "{broken:?}");
}

#[test]
fn any_code_may_follow_what_a_history_asks_for() {
    for &(dialect, ref kernels) in &*LONG_KERNELS {
        for (before, after) in kernels.iter().zip(&kernels[1..]) {
            let mut code = before[..before.len() - 1].to_vec();
            let mut history = History::default();
            code.iter().for_each(|it| history.push(&Summary::of(it), 0));
            code.extend(history.traces(dialect).flat_map(|it| it.instructions(dialect)));
            let seam = code.len();
            code.extend(after);
            let across = conflicts(&code)
                .find(|(place, it)| (it.first as usize + 1..=*place).contains(&seam));
            assert!(across.is_none(), "{dialect:?}{}", listing(&code));
            assert_eq!(first_false_alarm(&code), None, "{dialect:?}{}", listing(&code));
        }
    }
}

#[test]
fn the_manual_lists_each_rule() {
    let page = include_str!("../../../../docs/reference/hazards.md");
    let listed =
        page.lines().filter_map(|line| Some(line.strip_prefix("| `")?.split_once("` |")?.0));
    assert_eq!(BTreeSet::from_iter(listed), RULES.iter().map(|rule| rule.name).collect());
}
