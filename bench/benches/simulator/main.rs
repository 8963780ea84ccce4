//! The simulator's speed as a multiple of native C, the cost of checkers, and that of making a VM.

mod cases;
mod checking;
mod creation;
mod machine;
mod pocl;
#[path = "../rounds/mod.rs"]
mod rounds;

use criterion::Criterion;
use rocjitsu_check::{Check, Checks};
use rocjitsu_sim::{BackendKind, Engine};

use cases::{BUFFER_WORDS, CASES, Case};
use machine::Setup;
use rounds::{Rounds, Time, cell, print_table, timed};

/// A way to run a case.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Native,
    Pocl,
    Jit,
    Interpreter(BackendKind),
    /// The fastest engine.
    TwoThreads,
    /// The fastest interpreter, in a VM of its own: it differs from the other only by chance.
    Control,
    /// The fastest interpreter.
    Checked(Checks),
}

/// The columns of the checkers' table.
const CHECKED: [Side; 3] =
    [Side::Control, Side::Checked(Checks(1 << Check::Memory as u32)), Side::Checked(Checks::ALL)];

impl Side {
    /// Gives `user` a function that runs the case once.
    fn with_case(self, case: &Case, user: impl FnOnce(&mut dyn FnMut() -> Time)) {
        let plain = Setup::plain();
        let fastest = if has_jit() { Setup { engine: Engine::Auto, ..plain } } else { plain };
        let setup = match self {
            Self::Native => return with_native(case, user),
            Self::Pocl => return pocl::with_case(case, user),
            Self::Jit => fastest,
            Self::Interpreter(backend) => Setup { backend, ..plain },
            Self::TwoThreads => Setup { threads: 2, ..fastest },
            Self::Control => plain,
            Self::Checked(checks) => Setup { checks, ..plain },
        };
        machine::with_case(case, setup, user);
    }
}

fn has_jit() -> bool {
    BackendKind::Avx512.is_available()
}

/// The engines that this CPU can run, the fastest first, with their titles.
fn engines() -> Vec<(&'static str, Side)> {
    let backends = BackendKind::ALL.into_iter().filter(|it| it.is_available());
    let interpreters = backends.map(|backend| {
        let title = match backend {
            BackendKind::Avx512 => "AVX-512",
            BackendKind::Avx2 => "AVX2",
            BackendKind::Portable => "Portable",
        };
        (title, Side::Interpreter(backend))
    });
    has_jit().then_some(("JIT", Side::Jit)).into_iter().chain(interpreters).collect()
}

fn with_native(case: &Case, user: impl FnOnce(&mut dyn FnMut() -> Time)) {
    let [left, right] = [1, 2].map(|seed| case.input(seed));
    let mut out = vec![0; BUFFER_WORDS];
    user(&mut || {
        out.fill(0);
        timed(|| case.run_baseline(&left, &right, &mut out))
    });
}

/// Runs the case once on a side.
type Runner<'a> = &'a mut dyn FnMut(Side) -> Time;

/// Has all the sides ready at once. Each lives on the stack, so this recurses.
fn with_sides(case: &Case, sides: &[Side], user: &mut dyn FnMut(Runner)) {
    let [first, rest @ ..] = sides else {
        return user(&mut |_| unreachable!("the side is not ready"));
    };
    first.with_case(case, |run_first| {
        with_sides(case, rest, &mut |run_other| {
            user(&mut |side| if side == *first { run_first() } else { run_other(side) });
        });
    });
}

fn measure(criterion: &mut Criterion, case: &Case) -> Option<Rounds<Side>> {
    // Sides whose times are close take their turns close together, and the slow ones come last.
    let mut engines = engines().into_iter().map(|it| it.1);
    let mut sides = vec![engines.next().unwrap(), Side::TwoThreads, Side::Native];
    if has_jit() {
        sides.extend(engines.next());
    }
    sides.extend(CHECKED);
    sides.extend(case.is_portable().then_some(Side::Pocl));
    sides.extend(engines);
    let mut rounds = None;
    with_sides(case, &sides, &mut |run| {
        rounds = Rounds::measure(criterion, case.name, &sides, run);
    });
    rounds
}

fn print_kernels(results: &[(&Case, Rounds<Side>)]) {
    let engines = engines();
    let (fastest_title, fastest) = engines[0];
    let speed_up = format!("{fastest_title}'s speed-up from a second thread");
    let columns = [&[("PoCL", Side::Pocl)], &engines[..]].concat();
    let mut titles = vec!["Kernel", "Stresses"];
    titles.extend(columns.iter().map(|it| it.0).chain([speed_up.as_str()]));
    let rows = results.iter().map(|(case, rounds)| {
        let mut row = vec![format!("`{}`", case.name), case.stresses.into()];
        row.extend(columns.iter().map(|it| cell(rounds.ratio(it.1, Side::Native))));
        row.push(cell(rounds.ratio_by(|time| time.wall, fastest, Side::TwoThreads)));
        row
    });
    print_table("Kernels", &titles, rows);
}

fn print_checkers(results: &[(&Case, Rounds<Side>)]) {
    let plain = Side::Interpreter(BackendKind::fastest());
    let rows = results.iter().map(|(case, rounds)| {
        let cells = CHECKED.map(|side| cell(rounds.ratio(side, plain)));
        [format!("`{}`", case.name)].into_iter().chain(cells).collect()
    });
    print_table("Checkers", &["Kernel", "Control", "`--check memory`", "`--check all`"], rows);
}

fn main() {
    // SAFETY: there is no other thread.
    unsafe { pocl::use_calling_thread() };
    let criterion = &mut rounds::criterion();
    // First, while the allocator has no used pages to hand out.
    creation::report(criterion);
    let results =
        Vec::from_iter(CASES.iter().filter_map(|case| Some((case, measure(criterion, case)?))));

    print_kernels(&results);
    print_checkers(&results);
}
