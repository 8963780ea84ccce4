//! Compares sides by running them in turns, so that a change in the machine's load falls on all.
//!
//! Criterion asks for each round, and follows the first side's CPU time from run to run. What is
//! published is a [`Ratio`] of two sides within the rounds.

use std::fmt;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

const LEAST_ROUNDS: usize = 10;
/// Work that is shorter than this is repeated within its turn.
const TURN: Duration = Duration::from_millis(20);
/// Two copies of one side can differ by this much in every round.
const BIAS: f64 = 0.02;

/// How long some work took.
#[derive(Clone, Copy, Default)]
pub struct Time {
    /// Of all threads together.
    pub cpu: Duration,
    pub wall: Duration,
}

fn cpu_clock() -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the call only fills `time`.
    assert_eq!(unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) }, 0);
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

pub fn timed(work: impl FnOnce()) -> Time {
    let cpu_start = cpu_clock();
    let wall_start = Instant::now();
    work();
    let wall = wall_start.elapsed();
    Time { cpu: cpu_clock() - cpu_start, wall }
}

/// The time of one run. Short work is timed only after a run has taken the caches back.
fn turn(mut run: impl FnMut() -> Time) -> Time {
    let first = run();
    if first.cpu >= TURN {
        return first;
    }
    let mut sum = Time::default();
    let mut runs = 0;
    while sum.cpu < TURN {
        let time = run();
        sum = Time { cpu: sum.cpu + time.cpu, wall: sum.wall + time.wall };
        runs += 1;
    }
    Time { cpu: sum.cpu / runs, wall: sum.wall / runs }
}

pub fn criterion() -> Criterion {
    Criterion::default()
        .sample_size(LEAST_ROUNDS)
        .nresamples(2000)
        // A round takes longer than this, so one is the warm-up.
        .warm_up_time(TURN / 2)
        .measurement_time(Duration::from_secs(3))
        .configure_from_args()
}

/// Each side's time in each round.
pub struct Rounds<Side>(Vec<(Side, Vec<Time>)>);

impl<Side: Copy + PartialEq> Rounds<Side> {
    /// Gives nothing if the command line leaves `name` out.
    pub fn measure(
        criterion: &mut Criterion,
        name: &str,
        sides: &[Side],
        mut run: impl FnMut(Side) -> Time,
    ) -> Option<Self> {
        let mut times = vec![Vec::new(); sides.len()];
        let mut order = Vec::from_iter(0..sides.len());
        let mut round = || {
            order.iter().for_each(|&side| times[side].push(turn(|| run(sides[side]))));
            order.reverse();
            times[0].last().unwrap().cpu
        };
        criterion
            .benchmark_group(name)
            .sampling_mode(SamplingMode::Flat)
            .bench_function("round", |bencher| {
                bencher.iter_custom(|rounds| (0..rounds).map(|_| round()).sum())
            });
        // The first round pays for page faults, decoding and compiling.
        (times[0].len() > 1).then(|| {
            Self(sides.iter().zip(times).map(|(&side, times)| (side, times[1..].into())).collect())
        })
    }

    /// The CPU time of `side`, divided by that of `base`. Gives nothing unless both ran.
    pub fn ratio(&self, side: Side, base: Side) -> Option<Ratio> {
        self.ratio_by(|time| time.cpu, side, base)
    }

    /// The same by a clock of your choice.
    pub fn ratio_by(&self, clock: fn(&Time) -> Duration, side: Side, base: Side) -> Option<Ratio> {
        let times = |side| self.0.iter().find(|it| it.0 == side).map(|it| it.1.iter().map(clock));
        let pairs = times(side)?.zip(times(base)?);
        let mut ratios = Vec::from_iter(pairs.map(|(time, base)| time.div_duration_f64(base)));
        ratios.sort_by(f64::total_cmp);
        let last = ratios.len() - 1;
        let outliers = ratios.len() / 10;
        Some(Ratio {
            median: ratios[last / 2].midpoint(ratios[last.div_ceil(2)]),
            low: ratios[outliers],
            high: ratios[last - outliers],
        })
    }
}

/// The median of the rounds' ratios, and their range without the lowest and the highest tenth.
pub struct Ratio {
    median: f64,
    low: f64,
    high: f64,
}

impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { median, low, high } = self;
        // Two significant digits, and a third from 1 to 2, where a step of the second is 10%.
        let decimals = (1.0 - (median / 2.0).log10().floor()).clamp(0.0, 6.0) as usize;
        // A median would name a winner by chance.
        if *low <= 1.0 + BIAS && *high >= 1.0 - BIAS {
            write!(f, "Same")?;
        } else {
            write!(f, "{median:.decimals$}")?;
        }
        write!(f, " ({low:.decimals$}–{high:.decimals$})")
    }
}

/// A table's cell, which is empty for a side that did not run.
pub fn cell(ratio: Option<Ratio>) -> String {
    ratio.map_or(String::new(), |ratio| ratio.to_string())
}

/// Prints Markdown for a section of `docs/reference/performance.md`, unless there is no row.
pub fn print_table(section: &str, titles: &[&str], rows: impl IntoIterator<Item = Vec<String>>) {
    for (number, row) in rows.into_iter().enumerate() {
        if number == 0 {
            println!("\n## {section}\n");
            println!("| {} |\n|{}", titles.join(" | "), "---|".repeat(titles.len()));
        }
        println!("| {} |", row.join(" | "));
    }
}
