//! The findings of all processes, as one report.

use std::collections::HashMap;
use std::hash::Hash;

use anyhow::Result;
use rocjitsu_report::run::{Disposition, GpuResults, MAX_FINDINGS, RunOptions};
use rocjitsu_report::{FindingReport, Suppression, printable};
use serde::Serialize;

use crate::output::Output;

const FORMAT_VERSION: u32 = 1;

#[derive(Default, Serialize)]
pub struct CheckReport<'p> {
    version: u32,
    pub dispatches: u64,
    findings: Vec<FindingReport>,
    suppressed: u64,
    unlisted: u64,
    unused_suppressions: Vec<&'p Suppression>,
}

/// What is the same for a problem at one site of a GPU, in any process.
fn site(finding: &FindingReport) -> impl Eq + Hash {
    let mut places: Vec<_> =
        finding.locations.iter().map(|it| (it.code.address, &it.code.instruction)).collect();
    places.sort();
    (&finding.problem, &finding.symbol, finding.gpu, places)
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

impl<'p> CheckReport<'p> {
    pub fn gather(run_options: &'p RunOptions, results: &[GpuResults]) -> Self {
        let mut report = Self { version: FORMAT_VERSION, ..Self::default() };
        let mut sites = HashMap::new();
        let mut unused: Vec<_> = run_options.suppressions.iter().map(Some).collect();
        for gpu in results {
            report.dispatches += gpu.counters().dispatches();
            report.unlisted += gpu.counters().lost_cases();
            for (disposition, cases) in &gpu.findings {
                match disposition {
                    Disposition::Listed(finding) => {
                        let index = *sites.entry(site(finding)).or_insert_with(|| {
                            report.findings.push(FindingReport { count: 0, ..*finding.clone() });
                            report.findings.len() - 1
                        });
                        report.findings[index].count += cases;
                    }
                    Disposition::Suppressed(rules) => {
                        report.suppressed += cases;
                        rules.iter().for_each(|&rule| unused[rule] = None);
                    }
                    Disposition::Unlisted => report.unlisted += cases,
                }
            }
        }
        Self { unused_suppressions: unused.into_iter().flatten().collect(), ..report }
    }

    pub fn has_findings(&self) -> bool {
        !self.findings.is_empty() || self.unlisted != 0
    }

    pub fn print_unused(&self) {
        for Suppression { line, kind, pattern } in &self.unused_suppressions {
            eprintln!(
                "rocjitsu: the suppression on line {line} was never used: {kind}:{}",
                printable(pattern)
            );
        }
    }

    pub fn print(&self) {
        let Self { dispatches, findings, suppressed, unlisted, .. } = self;
        eprintln!("rocjitsu: checked {}", counted(*dispatches, "dispatch", "dispatches"));
        let silenced = if *suppressed == 0 {
            String::new()
        } else {
            format!(" ({suppressed} cases suppressed)")
        };
        eprintln!("rocjitsu: {}{silenced}", counted(findings.len() as u64, "finding", "findings"));
        for finding @ FindingReport { count, problem, locations, .. } in findings {
            let code = &locations[0].code;
            let place =
                code.lines().next().map_or(format!("{:#x}", code.address), |line| line.to_string());
            eprintln!("{count:>10} x {problem} in {} at {place}", finding.kernel_and_gpu());
        }
        if *unlisted != 0 {
            eprintln!(
                "rocjitsu: {unlisted} more cases are not listed: a process keeps up to {MAX_FINDINGS} findings for each GPU"
            );
        }
    }

    pub fn write(&self, output: &Output) -> Result<()> {
        output.write(|file| Ok(writeln!(file, "{:#}", serde_json::to_value(self)?)?))
    }
}
