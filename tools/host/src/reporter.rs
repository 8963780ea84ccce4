//! Tells the user of findings and traces as they come, and keeps the findings for the report.

use std::fmt::Write as _;
use std::io::{Write, stderr};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Weak};

use rocjitsu_check::{Sink, Trace};

use crate::finding::register_name;
use crate::machine::Shared;
use crate::names::means;
use crate::results::Results;
use crate::{Exchange, Finding, MAX_FINDINGS, Verdict, printable};

pub struct Reporter {
    pub machine: Weak<Shared>,
    pub exchange: Arc<Exchange>,
    pub results: Results,
    /// The findings that no suppression has covered.
    pub unsuppressed: AtomicUsize,
}

/// One write, so that the lines of several threads and processes do not mix.
pub fn say(text: impl std::fmt::Display) {
    _ = stderr().write_all(format!("{text}\n").as_bytes());
}

impl Sink for Reporter {
    fn found(&self, found: &rocjitsu_check::Finding) {
        let Some(machine) = self.machine.upgrade() else { return };
        let finding = Finding::new(found, &machine.vm, &*machine.listener);
        if finding.is_copying() {
            return;
        }
        let rules = self.exchange.plan.suppressions.iter().enumerate();
        let covering: Vec<_> = rules.filter(|it| it.1.covers(&finding)).map(|it| it.0).collect();
        let verdict = if !covering.is_empty() {
            Verdict::Suppressed(covering)
        } else if self.unsuppressed.fetch_add(1, Relaxed) < MAX_FINDINGS {
            say(format_args!("rocjitsu: {finding}"));
            Verdict::Listed(finding.into())
        } else {
            Verdict::Unlisted
        };
        if let Err(error) = self.results.add_finding(found.number, verdict) {
            self.exchange.give_up(error);
        }
    }

    fn wants_trace(&self, kernel_object: u64) -> bool {
        let (Some(machine), Some(traced)) = (self.machine.upgrade(), &self.exchange.plan.traced)
        else {
            return false;
        };
        let symbol = machine.listener.kernel_symbol(kernel_object).unwrap_or_default();
        let is_wanted = traced.kernel.as_ref().is_none_or(|name| means(&symbol, name));
        if is_wanted {
            let (name, [x, y, z]) =
                (printable(&machine.listener.kernel_name(kernel_object)), traced.workgroup);
            say(format_args!(
                "rocjitsu: trace of kernel {name}, workgroup ({x}, {y}, {z}), wave {}",
                traced.wave
            ));
            self.results.note_trace();
        }
        is_wanted
    }

    fn traced(&self, _kernel_object: u64, trace: Trace) {
        match trace {
            Trace::Instruction(pc, instruction) => {
                let base = self
                    .machine
                    .upgrade()
                    .and_then(|it| it.listener.image_at(pc))
                    .map_or(0, |it| it.1);
                say(format_args!("{:#08x}  {instruction}", pc - base));
            }
            Trace::Change(register, words) => {
                let mut line = format!("              {} =", register_name(register));
                for same in words.chunk_by(|a, b| a == b) {
                    _ = write!(line, " {:#x}", same[0]);
                    _ = (same.len() > 1).then(|| write!(line, "*{}", same.len()));
                }
                say(line);
            }
        }
    }
}
