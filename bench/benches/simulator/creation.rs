//! What it costs to make a VM.

use std::fs;
use std::hint::black_box;

use criterion::Criterion;
use rocjitsu_sim::Worker;

use crate::cases::CASES;
use crate::machine;
use crate::rounds::{Rounds, cell, print_table, timed};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Creation,
    Native,
}

/// Makes a VM and a worker in fresh pages, and calls `then` while they live.
fn create_vm(then: impl FnOnce()) {
    let options = machine::options();
    let mut storage = machine::storage(&options);
    let mut cache = Box::new_uninit_slice(Worker::STORAGE_BYTES);
    let vm = machine::new_vm(&mut storage, &options);
    black_box(Worker::new(&vm, &mut cache).unwrap());
    then();
}

fn resident_kib() -> u64 {
    let memory = fs::read_to_string("/proc/self/smaps_rollup").unwrap();
    let line = memory.lines().find_map(|line| line.strip_prefix("Anonymous:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

/// Prints the time, against the first case in native C, and the memory.
pub fn report(criterion: &mut Criterion) {
    let before = resident_kib();
    let mut touched = 0;
    create_vm(|| touched = resident_kib().saturating_sub(before));

    let case = &CASES[0];
    let mut rounds = None;
    crate::with_native(case, |native| {
        let sides = [Side::Creation, Side::Native];
        rounds = Rounds::measure(criterion, "create_vm", &sides, |side| match side {
            Side::Creation => timed(|| create_vm(|| ())),
            Side::Native => native(),
        });
    });
    let row = rounds.map(|rounds| {
        let ratio = cell(rounds.ratio(Side::Creation, Side::Native));
        vec!["A 256-CU VM and a worker".into(), ratio, format!("{touched} KiB")]
    });
    let title = format!("Times as long as the native `{}`", case.name);
    print_table("Making a VM", &["What is made", &title, "Memory touched"], row);
}
