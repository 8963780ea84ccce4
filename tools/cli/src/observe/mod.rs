//! The options of `run` and `launch` that check, profile, trace, shuffle and limit a run.

mod findings;
mod profile;
mod sarif;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use findings::CheckReport;
use rocjitsu_check::Checks;
use rocjitsu_machine::now;
use rocjitsu_report::run::remote::DebugLink;
use rocjitsu_report::run::{RunDirectory, RunEvent, RunOptions, TraceTarget};
use rocjitsu_report::{Suppression, checks_named};

use crate::input::has_extension;
use crate::output::{Files, Output, has_failed};

/// The exit status of a run with findings.
pub const FINDINGS_STATUS: i32 = 66;

#[derive(Args)]
#[command(next_help_heading = "Finding bugs")]
pub struct ObserveArgs {
    /// Run checkers: memory, race, wait, init, sync, hazard, leak or all. Findings give exit status 66
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = checks_named)]
    check: Vec<Checks>,
    /// Write the findings to this file: SARIF if it ends in .sarif, and else JSON [default for --check: all]
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Silence the findings that the lines CHECKER:PATTERN of this file name
    #[arg(long, value_name = "FILE")]
    suppressions: Option<PathBuf>,
    /// Also show the known bugs of HIP's own code and of ROCm's libraries
    #[arg(long)]
    no_default_suppressions: bool,
    /// The most memory for finding races, in MiB [default: half of the host's]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    race_memory: Option<u64>,
    /// End the run after this long, show where the waves are, and exit with status 124
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Shuffle the order of waves and workgroups, repeatably, on one thread
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print each instruction of one wave, with the registers that it changes
    #[arg(long)]
    trace: bool,
    /// The workgroup of the traced wave [default: 0]
    #[arg(long, value_name = "X[,Y[,Z]]", value_delimiter = ',', requires = "trace")]
    #[arg(value_parser = crate::numbers::part::<u32>)]
    workgroup: Vec<u32>,
    /// Its place there
    #[arg(long, value_name = "N", default_value = "0", requires = "trace")]
    wave: u32,
    /// Count and time what each kernel, instruction and line does, into a .json, a .html or, for Perfetto, a .trace.json file. It may be given several times
    #[arg(long, value_name = "FILE", value_parser = profile::path)]
    profile: Vec<PathBuf>,
    /// Leave the estimates of time out of the profile, which is then much quicker to take
    #[arg(long, requires = "profile")]
    counts_only: bool,
    /// For `rocjitsu debug`: the directory of its socket, and its `--history`
    #[arg(long, hide = true)]
    debugger: Option<PathBuf>,
    #[arg(long, hide = true, default_value = "0")]
    debugger_history: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches('s').parse().ok().filter(|it| *it > 0.0 && *it < 1e9);
    number.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 2.5")
}

/// The files that a run's reports go to.
pub struct Reports {
    subject: PathBuf,
    findings: Option<Output>,
    profiles: Vec<Output>,
}

/// How a run has gone, by its reports.
#[derive(Default)]
pub struct Conclusion {
    pub has_findings: bool,
    /// A report could not be written, or lacks results. The user has been told.
    pub has_failed: bool,
    /// The dispatches that were checked, profiled or traced.
    pub dispatches: u64,
}

impl ObserveArgs {
    /// What the simulator is to do. `kernel` is the one to trace, if not all.
    pub fn run_options(&self, kernel: Option<String>, files: &mut Files) -> Result<RunOptions> {
        ensure!(self.workgroup.len() <= 3, "--workgroup has more than three numbers");
        let stated = self.check.iter().map(|it| it.0).reduce(|a, b| a | b);
        let suppressions = self.suppressions.as_ref().map(|path| {
            files.input(path)?;
            Suppression::read_all(path).with_context(|| path.display().to_string())
        });
        let workgroup = std::array::from_fn(|axis| self.workgroup.get(axis).copied().unwrap_or(0));
        Ok(RunOptions {
            checks: stated.unwrap_or(if self.report.is_some() { Checks::ALL.0 } else { 0 }),
            shows_known_bugs: self.no_default_suppressions,
            race_bytes: self.race_memory.map(|it| it << 20),
            suppressions: suppressions.transpose()?.unwrap_or_default(),
            profiles: !self.profile.is_empty(),
            estimates: !self.profile.is_empty() && !self.counts_only,
            traced: self.trace.then_some(TraceTarget { kernel, workgroup, wave: self.wave }),
            seed: self.seed,
            deadline: self.timeout.map(|it| now() + it.as_nanos() as u64),
            debugger: self.debugger.clone().map(|directory| DebugLink {
                directory,
                history_bytes: (self.debugger_history as usize) << 20,
            }),
            ..RunOptions::default()
        })
    }

    /// `subject` is the program or the code object that is run.
    pub fn reports(&self, subject: PathBuf, files: &mut Files) -> Result<Reports> {
        if let Some(path) = self.profile.iter().find(|it| self.counts_only && profile::is_trace(it))
        {
            bail!("{}: with --counts-only there is no timeline", path.display());
        }
        let findings = self.report.as_ref().map(|it| files.output(it)).transpose()?;
        let profiles = self.profile.iter().map(|it| files.output(it)).collect::<Result<_>>()?;
        Ok(Reports { subject, findings, profiles })
    }
}

/// Whether a name ends in `.sarif` or `.sarif.json`.
fn is_sarif(path: &Path) -> bool {
    let inner = path.file_stem().filter(|_| has_extension(path, &["json"]));
    has_extension(inner.map_or(path, Path::new), &["sarif"])
}

impl Reports {
    fn write(&self, report: &CheckReport, output: &Output) -> Result<()> {
        let document = match is_sarif(&output.path) {
            true => sarif::log(report, &self.subject)?,
            false => serde_json::to_value(report)?,
        };
        output.write(|file| Ok(writeln!(file, "{document:#}")?))
    }

    /// Writes the reports of a run that is over.
    pub fn conclude(&self, run: &RunDirectory) -> Conclusion {
        let run_options = &run.options;
        let results = run.gpu_results();
        if run_options.traced.is_some() && !results.iter().any(|it| it.has_traced) {
            eprintln!(
                "rocjitsu: nothing was traced: no dispatch had that kernel, workgroup and wave"
            );
        }
        let report = CheckReport::gather(run_options, &results, &run.host_results());
        report.unused().for_each(|it| eprintln!("rocjitsu: {it}"));
        if run_options.checks != 0 {
            report.print();
        }
        let failures = [
            !report.unchecked.is_empty(),
            self.findings.as_ref().is_some_and(|it| has_failed(self.write(&report, it))),
            !self.profiles.is_empty() && profile::report(&results, &self.profiles),
            run.has(RunEvent::ResultsLost)
                && has_failed::<()>(Err(anyhow!(
                    "a process could not keep its results, so these lack some"
                ))),
        ];
        Conclusion {
            has_findings: report.has_findings(),
            has_failed: failures.contains(&true),
            dispatches: report.dispatches,
        }
    }
}
