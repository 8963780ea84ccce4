//! What the checkers cost.

use std::sync::atomic::AtomicU64;

use rocjitsu_check::{Checkers, Checks, Counters, Finding, Options, Sink, TraceStep};

/// The benchmark's kernels have no bugs.
struct Strict;

impl Sink for Strict {
    fn found(&self, finding: &Finding) {
        panic!("{finding:?}");
    }

    fn wants_trace(&self, _: u64) -> bool {
        false
    }

    fn traced(&self, _: TraceStep) {}
}

pub fn counter_words() -> Vec<AtomicU64> {
    (0..Counters::words(4096, 4096)).map(|_| 0.into()).collect()
}

pub fn checkers(checks: Checks, profiles: bool, words: &[AtomicU64]) -> Checkers<'_> {
    let counters = Counters::new(words, 4096).unwrap();
    Checkers::new(Options { checks, profiles, ..Options::default() }, counters, &Strict)
}
