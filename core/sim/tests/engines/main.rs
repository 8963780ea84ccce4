//! The JIT against the interpreter, with each back end that the CPU has: random kernels must leave the
//! same registers, memory, fault, count of instructions and profile. `SEEDS=1000:3000` tries others.

mod bench;
mod case;
mod debugged;
mod menu;
mod profile;
mod program;
mod unwritten;

use rocjitsu_isa::{Dialect, Target};
use rocjitsu_seeded::Random;
use rocjitsu_sim::{BackendKind, Engine};

use bench::{Bench, Outcome};
use case::{Case, DUMP_WORDS};
use menu::Menu;

const DIALECTS: [(Target, u8); 8] = [
    (Target::Gfx950, 64),
    (Target::Gfx1201, 32),
    (Target::Gfx900, 64),
    (Target::Gfx1100, 32),
    (Target::Gfx90a, 64),
    (Target::Gfx1030, 32),
    (Target::Gfx1201, 64),
    (Target::Gfx1250, 32),
];

fn describe(case: &Case, actual: &Outcome, expected: &Outcome) -> String {
    let mut text = format!("{} workgroups of {:?}\n", case.workgroups, case.size);
    let mut pc = case::CODE + 64;
    for instruction in &case.code {
        text += &format!("  {pc:x} {instruction}\n");
        pc += instruction.size() as u64;
    }
    for Outcome { fault, instructions, .. } in [actual, expected] {
        text +=
            &format!("{} after {instructions} instructions\n", fault.as_deref().unwrap_or("ended"));
    }
    let first_difference = |a: &[u32], b: &[u32]| {
        let at = a.iter().zip(b).position(|(a, b)| a != b)?;
        Some((at as u32, format!("{:#x} is not {:#x}\n", a[at], b[at])))
    };
    if let Some((at, words)) = first_difference(&actual.dump, &expected.dump) {
        text += &format!("work-item {}, word {}: {words}", at / DUMP_WORDS, at % DUMP_WORDS);
    }
    if let Some((at, words)) = first_difference(&actual.buffer, &expected.buffer) {
        text += &format!("buffer at {}: {words}", 4 * at);
    }
    if let Some(pair) = actual.counts.iter().zip(&expected.counts).find(|(a, b)| a != b) {
        text += &format!("counts: {pair:x?}\n");
    }
    text
}

fn seeds() -> std::ops::Range<u64> {
    let seeds = std::env::var("SEEDS").unwrap_or("0:1500".into());
    let (first, end) = seeds.split_once(':').unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn engines_agree() {
    let std::ops::Range { start: first, end } = seeds();
    let menus = DIALECTS.map(|(target, lanes)| Menu::new(Dialect { target, lanes }));
    let mut bench = Bench::new();
    let mut faults = 0;
    let mut differences = 0;
    // For short programs and for long ones, the instructions that have run compiled and all.
    let mut shares = [[0; 2]; 2];
    for seed in first..end {
        let is_long = seed % 17 == 0;
        let case = Case::new(&menus[seed as usize % menus.len()], &mut Random::new(seed), is_long);
        let engine = if is_long { Engine::Auto } else { Engine::Jit };
        let (expected, _) = bench.run(&case, Engine::Interpreter, BackendKind::fastest());
        faults += u64::from(expected.fault.is_some());
        for backend in
            BackendKind::ALL.into_iter().filter(|it| it.is_available() && engine.compiles_for(*it))
        {
            let (actual, counts) = bench.run(&case, engine, backend);
            if actual != expected {
                println!(
                    "seed {seed}, {backend:?}, {:?}: {}",
                    case.dialect,
                    describe(&case, &actual, &expected)
                );
                differences += 1;
            }
            shares[usize::from(is_long)][0] += counts.instructions;
            shares[usize::from(is_long)][1] += actual.instructions;
        }
    }
    println!(
        "{} programs, of which {faults} faulted. Compiled instructions: {shares:?}",
        end - first
    );
    assert_eq!(differences, 0);
    assert!(faults < (end - first) / 2);
    assert!(shares.iter().all(|[compiled, all]| 4 * compiled >= *all));
}
