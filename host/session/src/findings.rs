//! Checking a session's kernels, with the findings kept in memory.

use std::iter;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex};

use rocjitsu_check::{Checks, Counters, Finding, Options, Sink, TraceStep};
use rocjitsu_machine::{Machine, WeakMachine};
use rocjitsu_report::{AddressMap, FindingReport};

use crate::Result;

/// The sites of findings that are told apart.
const MAX_SITES: usize = 4096;

struct CollectingSink {
    machine: WeakMachine,
    addresses: Arc<dyn AddressMap>,
    /// Each finding, with the number that its cases are counted under.
    findings: Mutex<Vec<(u32, FindingReport)>>,
    /// What the counters are a view of.
    words: Vec<AtomicU64>,
}

impl CollectingSink {
    fn counters(&self) -> Counters<'_> {
        Counters::new(&self.words, MAX_SITES).expect("the words were counted for these sites")
    }
}

impl Sink for CollectingSink {
    fn found(&self, found: &Finding) {
        let finding = self.machine.with_vm(|vm| FindingReport::new(found, vm, &*self.addresses));
        self.findings.lock().unwrap().extend(finding.map(|it| (found.number, it)));
    }

    fn wants_trace(&self, _kernel_object: u64) -> bool {
        false
    }

    fn traced(&self, _trace: TraceStep) {}
}

/// What checkers have found since [`Session::check`](crate::Session::check) started them.
pub struct Findings(Arc<CollectingSink>);

impl Findings {
    pub(crate) fn collect(
        machine: &Machine,
        addresses: Arc<dyn AddressMap>,
        checks: Checks,
    ) -> Result<Self> {
        let words: Vec<_> =
            iter::repeat_with(AtomicU64::default).take(Counters::words(MAX_SITES, 0)).collect();
        let sink = Arc::new(CollectingSink {
            machine: machine.downgrade(),
            addresses,
            findings: Mutex::default(),
            words,
        });
        machine.check(
            Options { checks, ..Options::default() },
            sink.clone(),
            CollectingSink::counters,
        )?;
        Ok(Self(sink))
    }

    /// The first case at each site, in the order of finding, with the count of its cases so far.
    pub fn list(&self) -> Vec<FindingReport> {
        let counted = |(number, finding): &(u32, FindingReport)| FindingReport {
            count: self.0.counters().cases_of(*number),
            ..finding.clone()
        };
        self.0.findings.lock().unwrap().iter().map(counted).collect()
    }

    /// The cases at sites for which there was no room.
    pub fn unlisted_cases(&self) -> u64 {
        self.0.counters().lost_cases()
    }
}
