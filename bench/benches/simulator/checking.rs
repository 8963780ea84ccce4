//! What the checkers cost.

use std::sync::atomic::AtomicU64;

use rocjitsu_check::{Checker, Checks, Counters, Finding, Options, Sink, Trace};

/// The benchmark's kernels have no bugs.
pub struct Strict;

impl Sink for Strict {
    fn found(&self, finding: &Finding) {
        panic!("{finding:?}");
    }

    fn wants_trace(&self, _: u64) -> bool {
        false
    }

    fn traced(&self, _: u64, _: Trace) {}
}

pub fn counter_words() -> Vec<AtomicU64> {
    (0..Counters::words(4096, 0)).map(|_| 0.into()).collect()
}

pub fn checker(checks: Checks, words: &[AtomicU64]) -> Checker<'_, Strict> {
    Checker {
        options: Options { checks, ..Options::default() },
        counters: Counters::new(words, 4096).unwrap(),
        sink: Strict,
    }
}
