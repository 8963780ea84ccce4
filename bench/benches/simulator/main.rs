//! Times the native baselines.

#[expect(dead_code, reason = "the launch sizes are for the simulator")]
mod cases;

use criterion::Criterion;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    for case in &cases::CASES {
        let (left, right, mut out) = (case.input(1), case.input(2), vec![0; cases::BUFFER_WORDS]);
        criterion.bench_function(&format!("{}/native", case.name), |bencher| {
            bencher.iter(|| case.run_baseline(&left, &right, &mut out))
        });
    }
}
