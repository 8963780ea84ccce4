//! The options of a `Gpu`, with what the environment and an enclosing `rocjitsu run` add to them.

use std::path::PathBuf;

use pyo3::prelude::*;
use rocjitsu_check::Checks;
use rocjitsu_machine::{
    Choices, Execution, GPU_VARIABLE, GpuConfig, MAX_THREADS, MachineOptions, backend_named,
    engine_named, numerics_named,
};
use rocjitsu_report::run::RunOptions;
use rocjitsu_report::{Suppression, checks_named, read_text};

use crate::errors::{invalid, invalid_file};

/// The GPU that most Python kernels are written for.
const DEFAULT_GPU: &str = "gfx942";

/// The keywords of `Gpu`, as a dictionary.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct GpuOptions {
    name: Option<String>,
    config: Option<PathBuf>,
    checks: Vec<String>,
    suppressions: Option<PathBuf>,
    seed: Option<u64>,
    pub profile: bool,
    threads: Option<i64>,
    engine: Option<String>,
    backend: Option<String>,
    numerics: Option<String>,
    pub stack_bytes: u32,
}

impl GpuOptions {
    pub fn config(&self, run: &RunOptions) -> PyResult<GpuConfig> {
        if let Some(path) = &self.config {
            let text = read_text(path, GpuConfig::MAX_FILE_BYTES);
            let config = text.and_then(|it| GpuConfig::from_json(&it).map_err(anyhow::Error::msg));
            return config.map_err(|error| invalid_file(path, error));
        }
        match (&self.name, run.settings.get(GPU_VARIABLE)) {
            (None, Some(_)) => GpuConfig::from_env(&run.settings),
            (name, _) => GpuConfig::named(name.as_deref().unwrap_or(DEFAULT_GPU)),
        }
        .map_err(invalid)
    }

    pub fn machine(&self, run: &RunOptions) -> PyResult<MachineOptions> {
        let threads = |count: i64| {
            let count = usize::try_from(count).ok().filter(|it| (1..=MAX_THREADS).contains(it));
            count.ok_or(format!("threads must be from 1 to {MAX_THREADS}"))
        };
        let choices = || {
            Ok(Choices {
                threads: self.threads.map(threads).transpose()?,
                engine: self.engine.as_deref().map(engine_named).transpose()?,
                backend: self.backend.as_deref().map(backend_named).transpose()?,
                numerics: self.numerics.as_deref().map(numerics_named).transpose()?,
            })
        };
        let execution = choices().and_then(|it| Execution::choose(it, &run.settings));
        let options = run.machine(execution.map_err(invalid)?);
        Ok(MachineOptions { seed: self.seed.or(options.seed), ..options })
    }

    pub fn checks(&self) -> PyResult<Checks> {
        self.checks.iter().try_fold(Checks(0), |all, name| match checks_named(name) {
            Ok(checks) => Ok(Checks(all.0 | checks.0)),
            Err(advice) => Err(invalid(format!("no checker is named {name:?}; {advice}"))),
        })
    }

    pub fn suppressions(&self) -> PyResult<Vec<Suppression>> {
        let Some(path) = &self.suppressions else { return Ok(Vec::new()) };
        Suppression::read_all(path).map_err(|error| invalid_file(path, error))
    }
}
