//! The simulator's speed as a multiple of native C, and the cost of making a VM.
//!
//! Criterion drives and reports each measurement. The table at the end compares the best run of
//! each, because other load on the machine can only add time.

mod cases;
mod checking;
mod machine;

use std::collections::HashMap;
use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Bencher, Criterion, SamplingMode};
use rocjitsu_check::{Check, Checks};
use rocjitsu_sim::{BackendKind, Worker};

use cases::{BUFFER_WORDS, CASES, Case};

/// A column of the table.
#[derive(Clone, Copy)]
enum Runner {
    Native,
    Simulator(BackendKind, usize),
    Checked(&'static str, Checks),
}

const CHECKED: [Runner; 2] = [
    Runner::Checked("memory", Checks(1 << Check::Memory as u32)),
    Runner::Checked("all", Checks::ALL),
];

impl Runner {
    fn name(self) -> String {
        match self {
            Self::Native => "native".into(),
            Self::Simulator(backend, 1) => format!("{backend:?}").to_lowercase(),
            Self::Simulator(_, threads) => format!("{threads}-threads"),
            Self::Checked(name, _) => format!("check-{name}"),
        }
    }
}

/// The shortest time of each benchmark that the filter let through, by group and name.
#[derive(Default)]
struct Best(HashMap<(&'static str, String), Duration>);

impl Best {
    fn measure(
        &mut self,
        key: (&'static str, String),
        bencher: &mut Bencher,
        once: &mut dyn FnMut() -> Duration,
    ) {
        let best = self.0.entry(key).or_insert(Duration::MAX);
        bencher.iter_custom(|runs| {
            (0..runs).map(|_| once()).inspect(|&time| *best = time.min(*best)).sum()
        });
    }

    fn milliseconds(&self, group: &'static str, name: String) -> Option<f64> {
        self.0.get(&(group, name)).map(|time| time.as_secs_f64() * 1e3)
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn backends() -> impl Iterator<Item = Runner> {
    let available = BackendKind::ALL.into_iter().filter(|backend| backend.is_available());
    available.map(|backend| Runner::Simulator(backend, 1))
}

fn bench_case(criterion: &mut Criterion, best: &mut Best, case: &Case) {
    let mut group = criterion.benchmark_group(case.name);
    group.sampling_mode(SamplingMode::Flat);
    let two_threads = Runner::Simulator(BackendKind::fastest(), 2);
    for runner in [Runner::Native].into_iter().chain(backends()).chain([two_threads]).chain(CHECKED)
    {
        group.bench_function(runner.name(), |bencher| {
            let mut measure = |once: &mut dyn FnMut() -> Duration| {
                // The first run pays for page faults and for decoding.
                once();
                best.measure((case.name, runner.name()), bencher, once);
            };
            match runner {
                Runner::Simulator(backend, threads) => {
                    return machine::with_case(case, backend, threads, Checks::default(), measure);
                }
                Runner::Checked(_, checks) => {
                    return machine::with_case(case, BackendKind::fastest(), 1, checks, measure);
                }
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

fn print_table(best: &Best) {
    let cell = |value: Option<f64>| value.map_or(format!("{:>11}", "-"), |v| format!("{v:11.2}"));
    let ratio = |a: Option<f64>, b: Option<f64>| cell(a.zip(b).map(|(a, b)| a / b));
    let names: String = backends().map(|runner| format!("{:>11}", runner.name())).collect();
    println!(
        "\nOne thread's time as a multiple of native C, the speed-up from a second, and the cost of checkers:\n"
    );
    println!("{:12}{:>11}{names}{:>11}{:>11}{:>11}", "", "native ms", "2 threads", "memory", "all");
    for case in CASES.iter().filter(|case| best.0.keys().any(|key| key.0 == case.name)) {
        let time = |runner: Runner| best.milliseconds(case.name, runner.name());
        let native = time(Runner::Native);
        let ratios: String = backends().map(|runner| ratio(time(runner), native)).collect();
        let [one, two] = [1, 2].map(|n| time(Runner::Simulator(BackendKind::fastest(), n)));
        let checked = CHECKED.map(|runner| ratio(time(runner), one)).concat();
        println!("{:12}{}{ratios}{}{checked}", case.name, cell(native), ratio(one, two));
    }
}

fn main() {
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
    CASES.iter().for_each(|case| bench_case(&mut criterion, &mut best, case));
    criterion.bench_function("vm/create", |bencher| {
        best.measure(("vm", "create".into()), bencher, &mut || timed(|| create_vm(|| ())));
    });

    print_table(&best);
    if let Some(time) = best.milliseconds("vm", "create".into()) {
        let touched = after.saturating_sub(before);
        println!("\nA 256-CU VM and a worker take {time:.3} ms to make, and touch {touched} KiB.");
    }
}
