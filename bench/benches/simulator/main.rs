//! The simulator's speed as a multiple of native C, and the cost of making a VM.
//!
//! Criterion drives and reports each measurement. The table at the end compares the best run of
//! each, because other load on the machine can only add time.

mod cases;
mod checking;
mod machine;
mod pocl;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion, SamplingMode};
use rocjitsu_check::{Check, Checks};
use rocjitsu_sim::{BackendKind, Engine, Worker};

use cases::{BUFFER_WORDS, CASES, Case};
use machine::Setup;

/// A way to run a case.
#[derive(Clone, Copy)]
enum Runner {
    Native,
    Pocl,
    Simulator(Setup),
}

/// A column of the table: a runner's time, divided by that of an earlier column.
struct Column {
    name: &'static str,
    runner: Runner,
    base: &'static str,
}

fn columns() -> Vec<Column> {
    let plain = Setup::plain();
    let fastest = Setup { engine: Engine::Auto, ..plain };
    let engines = [
        ("jit", Setup { backend: BackendKind::Avx512, ..fastest }),
        ("avx512", Setup { backend: BackendKind::Avx512, ..plain }),
        ("avx2", Setup { backend: BackendKind::Avx2, ..plain }),
        ("portable", Setup { backend: BackendKind::Portable, ..plain }),
    ];
    let engines: Vec<_> = engines.into_iter().filter(|it| it.1.backend.is_available()).collect();
    let interpreter = engines.iter().find(|it| it.1.engine == Engine::Interpreter).unwrap().0;
    let column = |name, setup, base| Column { name, runner: Runner::Simulator(setup), base };
    let others = [("native", Runner::Native), ("pocl", Runner::Pocl)];
    let mut columns =
        Vec::from(others.map(|(name, runner)| Column { name, runner, base: "native" }));
    columns.extend(engines.iter().map(|&(name, setup)| column(name, setup, "native")));
    columns.extend([
        column("2-threads", Setup { threads: 2, ..engines[0].1 }, engines[0].0),
        column(
            "check-memory",
            Setup { checks: Checks(1 << Check::Memory as u32), ..plain },
            interpreter,
        ),
        column("check-all", Setup { checks: Checks::ALL, ..plain }, interpreter),
    ]);
    columns
}

/// The shortest time of each benchmark that the filter let through, by group and name.
#[derive(Default)]
struct Best(HashMap<(&'static str, &'static str), Duration>);

impl Best {
    fn measure(
        &mut self,
        key: (&'static str, &'static str),
        bencher: &mut Bencher,
        once: &mut dyn FnMut() -> Duration,
    ) {
        let best = self.0.entry(key).or_insert(Duration::MAX);
        bencher.iter_custom(|runs| {
            (0..runs).map(|_| once()).inspect(|&time| *best = time.min(*best)).sum()
        });
    }

    fn milliseconds(&self, group: &'static str, name: &'static str) -> Option<f64> {
        self.0.get(&(group, name)).map(|time| time.as_secs_f64() * 1e3)
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn bench_case(
    criterion: &mut Criterion,
    best: &mut Best,
    case: &Case,
    runners: &[(&'static str, Runner)],
) {
    let mut group = criterion.benchmark_group(case.name);
    group.sampling_mode(SamplingMode::Flat);
    for &(name, runner) in runners.iter().filter(|it| case.is_portable() || it.0 != "pocl") {
        group.bench_function(name, |bencher| {
            let mut measure = |once: &mut dyn FnMut() -> Duration| {
                // The first run pays for page faults, decoding and compiling.
                once();
                best.measure((case.name, name), bencher, once);
            };
            match runner {
                Runner::Simulator(setup) => return machine::with_case(case, setup, measure),
                Runner::Pocl => return pocl::with_case(case, measure),
                Runner::Native => {}
            }
            let (left, right, mut out) = (case.input(1), case.input(2), vec![0; BUFFER_WORDS]);
            measure(&mut || {
                out.fill(0);
                timed(|| case.run_baseline(&left, &right, &mut out))
            });
        });
    }
}

/// Makes a VM and a worker in fresh pages, and calls `then` while they live.
fn create_vm(then: impl FnOnce()) {
    let options = machine::options();
    let (mut storage, mut cache) =
        (machine::storage(&options), Box::new_uninit_slice(Worker::STORAGE_BYTES));
    let vm = machine::new_vm(&mut storage, &options);
    black_box(Worker::new(&vm, &mut cache).unwrap());
    then();
}

fn resident_kib() -> u64 {
    let memory = std::fs::read_to_string("/proc/self/smaps_rollup").unwrap();
    let line = memory.lines().find_map(|line| line.strip_prefix("Anonymous:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

fn print_table(best: &Best, columns: &[Column]) {
    let row = |name: &str, cells: Vec<String>| {
        println!("{name:12}{}", cells.iter().map(|cell| format!("{cell:>13}")).collect::<String>());
    };
    let is_base = |column: &Column| column.name == column.base;
    println!();
    row("", columns.iter().map(|it| it.name.into()).collect());
    row(
        "",
        columns
            .iter()
            .map(|it| if is_base(it) { "ms".into() } else { format!("/ {}", it.base) })
            .collect(),
    );
    for case in CASES.iter().filter(|case| best.0.keys().any(|key| key.0 == case.name)) {
        let value = |column: &Column| {
            let base =
                if is_base(column) { 1.0 } else { best.milliseconds(case.name, column.base)? };
            Some(best.milliseconds(case.name, column.name)? / base)
        };
        row(
            case.name,
            columns
                .iter()
                .map(|it| value(it).map_or("-".into(), |it| format!("{it:.3}")))
                .collect(),
        );
    }
}

fn main() {
    // SAFETY: there is no other thread.
    unsafe { pocl::use_one_thread() };
    // First, while the allocator has no used pages to hand out.
    let (before, mut after) = (resident_kib(), 0);
    create_vm(|| after = resident_kib());

    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let mut best = Best::default();
    let columns = columns();
    let runners: Vec<_> = columns.iter().map(|it| (it.name, it.runner)).collect();
    CASES.iter().for_each(|case| bench_case(&mut criterion, &mut best, case, &runners));
    criterion.bench_function("vm/create", |bencher| {
        best.measure(("vm", "create"), bencher, &mut || timed(|| create_vm(|| ())));
    });

    print_table(&best, &columns);
    if let Some(time) = best.milliseconds("vm", "create") {
        let touched = after.saturating_sub(before);
        println!("\nA 256-CU VM and a worker take {time:.3} ms to make, and touch {touched} KiB.");
    }
}
