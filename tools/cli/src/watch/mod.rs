//! The options of `run` and `launch` that check, profile, trace, shuffle and limit a run.

mod findings;
mod page;
mod profile;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use clap::Args;
use rocjitsu_check::{Check, Checks};
use rocjitsu_host::{Exchange, Plan, Suppression, Traced, now};
use tempfile::TempDir;

use crate::input::read_text;

/// The exit status of a run with findings.
pub const FINDINGS_STATUS: i32 = 66;
const MAX_SUPPRESSION_BYTES: u64 = 1 << 20;

#[derive(Args)]
#[command(next_help_heading = "Finding bugs")]
#[group(id = "watch")]
pub struct Options {
    /// Run checkers: memory, race, wait, init, sync or all. Findings give exit status 66
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = checks)]
    check: Vec<Checks>,
    /// Write the findings to this JSON file [default for --check: all]
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Silence the findings that the lines CHECKER:PATTERN of this file name
    #[arg(long, value_name = "FILE")]
    suppressions: Option<PathBuf>,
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
    workgroup: Vec<u32>,
    /// Its place there
    #[arg(long, value_name = "N", default_value = "0", requires = "trace")]
    wave: u32,
    /// Count what each kernel, instruction and line does, into a .json or .html file
    #[arg(long, value_name = "FILE", value_parser = profile_path)]
    profile: Option<PathBuf>,
}

/// A directory for an exchange, which goes when this is dropped.
pub fn directory() -> Result<TempDir> {
    tempfile::Builder::new()
        .prefix("rocjitsu.")
        .tempdir()
        .context("cannot make a temporary directory")
}

fn checks(text: &str) -> Result<Checks, &'static str> {
    let named = Check::ALL.map(|check| (check.name(), Checks(1 << check as u32)));
    let found = named
        .into_iter()
        .chain([("all", Checks::ALL)])
        .find(|it| it.0.eq_ignore_ascii_case(text.trim()));
    found.map(|it| it.1).ok_or("choose from memory, race, wait, init, sync and all")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches('s').parse().ok().filter(|it| *it > 0.0 && *it < 1e9);
    number.map(Duration::from_secs_f64).ok_or("give a number of seconds above 0, such as 2.5")
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn profile_path(text: &str) -> Result<PathBuf, &'static str> {
    has_extension(text.as_ref(), &["json", "html", "htm"])
        .then(|| text.into())
        .ok_or("the name must end in .json or .html")
}

fn read_suppressions(path: &Path) -> Result<Vec<Suppression>> {
    let text = read_text(path, MAX_SUPPRESSION_BYTES)?;
    let rules = text.split_terminator('\n').zip(1..).map(|(line, number)| (line.trim(), number));
    let mut rules = rules.filter(|(line, _)| !line.is_empty() && !line.starts_with('#')).peekable();
    if let Some((line, _)) = rules.next_if(|(line, _)| line.starts_with("version:")) {
        let version = line.trim_start_matches("version:").trim();
        ensure!(version == "1", "version {version} is not 1");
    }
    rules
        .map(|(line, number)| {
            line.parse().map_err(Error::msg).with_context(|| format!("line {number}"))
        })
        .collect()
}

impl Options {
    /// What the simulator is to do. `kernel` is the one to trace, if not all.
    pub fn plan(&self, kernel: Option<String>) -> Result<Plan> {
        ensure!(self.workgroup.len() <= 3, "--workgroup has more than three numbers");
        // A run may take long, so a result that would be lost is found out first.
        for path in self.report.iter().chain(&self.profile) {
            let folder =
                std::path::absolute(path).and_then(|it| fs::metadata(it.parent().unwrap_or(&it)));
            folder.with_context(|| format!("cannot write {}", path.display()))?;
            ensure!(!path.is_dir(), "cannot write {}: it is a directory", path.display());
        }
        let stated = self.check.iter().map(|it| it.0).reduce(|a, b| a | b);
        let suppressions = self
            .suppressions
            .as_ref()
            .map(|path| read_suppressions(path).with_context(|| path.display().to_string()));
        let workgroup = std::array::from_fn(|axis| self.workgroup.get(axis).copied().unwrap_or(0));
        Ok(Plan {
            checks: stated.unwrap_or(if self.report.is_some() { Checks::ALL.0 } else { 0 }),
            suppressions: suppressions.transpose()?.unwrap_or_default(),
            profiles: self.profile.is_some(),
            traced: self.trace.then_some(Traced { kernel, workgroup, wave: self.wave }),
            seed: self.seed,
            deadline: self.timeout.map(|it| now() + it.as_nanos() as u64),
            ..Plan::default()
        })
    }

    /// Writes the reports of a run that is over, and tells whether it had findings.
    pub fn conclude(&self, exchange: &Exchange) -> Result<bool> {
        let processes = exchange.processes();
        if self.trace && !processes.iter().any(|it| it.has_traced) {
            eprintln!(
                "rocjitsu: nothing was traced: no dispatch had that kernel, workgroup and wave"
            );
        }
        let has_findings =
            exchange.plan.checks != 0 && findings::report(&processes, self.report.as_deref())?;
        if let Some(path) = &self.profile {
            profile::report(&processes, path, !has_extension(path, &["json"]))?;
        }
        Ok(has_findings)
    }
}
