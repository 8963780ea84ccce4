//! The findings of all processes, as one report.

use std::path::Path;

use anyhow::Result;
use rocjitsu_check::MAX_FINDINGS;
use rocjitsu_host::{Finding, Process, printable};
use serde::Serialize;

use crate::output::replace;

const FORMAT_VERSION: u32 = 1;

#[derive(Default, Serialize)]
struct Report {
    version: u32,
    findings: Vec<Finding>,
    suppressed: u64,
    unlisted: u64,
}

/// What is the same for a problem at one site in any process.
fn site(finding: &Finding) -> impl Eq + use<> {
    let mut places: Vec<_> =
        finding.locations.iter().map(|it| (it.code.address, it.code.instruction.clone())).collect();
    places.sort();
    (finding.problem.clone(), finding.symbol.clone(), places)
}

/// Prints a summary, and tells whether there are findings.
pub fn report(processes: &[Process], path: Option<&Path>) -> Result<bool> {
    let (mut report, mut sites) =
        (Report { version: FORMAT_VERSION, ..Report::default() }, Vec::new());
    for process in processes {
        report.unlisted += process.counters().lost_cases();
        for (finding, is_suppressed) in &process.findings {
            let own = site(finding);
            match sites.iter().position(|known| *known == own) {
                _ if *is_suppressed => report.suppressed += finding.count,
                Some(index) => report.findings[index].count += finding.count,
                None => {
                    sites.push(own);
                    report.findings.push(finding.clone());
                }
            }
        }
    }
    let Report { findings, suppressed, unlisted, .. } = &report;
    let silenced =
        if *suppressed == 0 { String::new() } else { format!(" ({suppressed} cases suppressed)") };
    eprintln!(
        "rocjitsu: {} finding{}{silenced}",
        findings.len(),
        if findings.len() == 1 { "" } else { "s" }
    );
    for Finding { count, problem, kernel, locations, .. } in findings {
        let code = &locations[0].code;
        let place =
            code.lines().next().map_or(format!("{:#x}", code.address), |line| line.to_string());
        eprintln!("{count:>10} x {problem} in {} at {place}", printable(kernel));
    }
    if *unlisted != 0 {
        eprintln!(
            "rocjitsu: {unlisted} more cases are not listed: a process keeps up to {MAX_FINDINGS} findings"
        );
    }
    path.map_or(Ok(()), |path| {
        replace(path, |file| Ok(writeln!(file, "{:#}", serde_json::to_value(&report)?)?))
    })?;
    Ok(!findings.is_empty() || *unlisted != 0)
}
