//! A session for Python, with its checkers and its profile.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use rocjitsu_check::{Check, Checks};
use rocjitsu_isa::TargetId;
use rocjitsu_machine::{GpuConfig, MachineOptions, TIMES, Time, now};
use rocjitsu_report::Suppression;
use rocjitsu_report::run::{Reporter, RunDirectory, RunEvent, RunOptions};
use rocjitsu_session::{Findings, Observations, Session};
use rocjitsu_timing::{Parameter, Timer};
use serde_json::json;

use crate::arrays::{Bounds, ProcessArrays};
use crate::errors::raise;
use crate::module::Module;
use crate::settings::GpuOptions;
use crate::turns::Turns;

/// What one thread uses at a time.
pub struct GpuState {
    pub session: Session,
    observations: Option<Observations>,
    suppressions: Vec<Suppression>,
    /// Reports stalls, and all else to an enclosing `rocjitsu run`.
    reporter: Reporter,
    /// That run, until it has heard that a kernel ran.
    unaware_run: Option<Arc<RunDirectory>>,
    /// It has launched a kernel since its last event.
    is_unmarked: bool,
}

/// A simulated GPU.
#[pyclass(frozen, module = "rocjitsu._native")]
pub struct Gpu {
    pub state: Turns<GpuState>,
    pub id: TargetId,
    /// Its place in a `Machine`.
    pub index: Option<u32>,
    pub live_arrays: ProcessArrays,
    /// Those that Python has dropped. A finaliser may run during a launch, so they go at the next load.
    pub dropped_modules: Mutex<Vec<rocjitsu_session::Module>>,
    /// Those of a view that Triton passes. Hardware allows all of the allocation, so a plain run does.
    pub view_bounds: Bounds,
    pub stack_bytes: u32,
    /// Launches end with an exception, since another GPU of the machine has failed.
    pub is_cancelled: AtomicBool,
    /// What the GPU is, as JSON.
    #[pyo3(get)]
    description: String,
    is_profiling: bool,
    /// What an event costs after a launch.
    marker_ns: u64,
}

impl GpuState {
    pub fn note_launch(&mut self) {
        self.is_unmarked = true;
        self.unaware_run.take().inspect(|run| run.record(RunEvent::Kernel));
    }

    fn modelled_clock(&self) -> PyResult<Option<&Timer<'static>>> {
        self.session.modelled_clock().map_err(|error| raise("time", error))
    }

    /// The findings of the last launch that no suppression covers.
    pub fn take_findings(&self) -> Findings {
        let mut findings =
            self.observations.as_ref().map(Observations::take_findings).unwrap_or_default();
        findings.listed.retain(|finding| !self.suppressions.iter().any(|it| it.covers(finding)));
        findings
    }
}

/// The facts that `rocjitsu.Properties` has.
fn describe(
    config: &GpuConfig,
    devices: usize,
    checks: Checks,
    machine: &MachineOptions,
) -> serde_json::Value {
    let target = config.topology.target;
    let features = target.features();
    let wave_size = if target.generation() == 9 { 64 } else { 32 };
    let checks = Check::ALL.into_iter().filter(|&it| checks.has(it)).map(Check::name);
    let is_modelled = machine.execution.time == Time::Model;
    let model = || {
        let constants = Parameter::ALL.map(|it| config.timing.get(it));
        format!("{:?} {constants:?} {}", config.topology, machine.execution.sample)
    };
    json!({
        "checks": Vec::from_iter(checks),
        "seed": machine.seed,
        "time": TIMES.iter().find(|it| it.1 == machine.execution.time).map(|it| it.0),
        "model": is_modelled.then(model),
        "devices": devices,
        "properties": {
            "target": target.name(),
            "target_id": config.id.to_string(),
            "product": config.product,
            "compute_units": config.topology.enabled_cus,
            "simds_per_cu": features.simds_per_cu,
            "waves_per_simd": features.waves_per_simd,
            "vgprs_per_simd": u32::from(features.vgprs_per_simd) * 64 / wave_size,
            "wave_size": wave_size,
            "lds_bytes": features.lds_bytes,
            "memory_bytes": config.memory_bytes,
            "clock_mhz": config.clock_mhz(),
            "memory_mhz": config.preset.memory_mhz,
            "bus_bits": config.preset.bus_bits,
        },
    })
}

#[pymethods]
impl Gpu {
    #[new]
    fn new(options: GpuOptions) -> PyResult<Self> {
        let run = RunDirectory::find().map_err(|it| PyRuntimeError::new_err(format!("{it:#}")))?;
        let run = run.map(Arc::new);
        let no_run = RunOptions::default();
        let run_options = run.as_ref().map_or(&no_run, |it| &it.options);
        let (config, devices) = options.config(run_options)?;
        let machine = options.machine(run_options, devices)?;
        let own_checks = options.checks()?;
        let suppressions = options.suppressions()?;

        let live_arrays = ProcessArrays::default();
        let failed = |error| raise(config.id, error);
        let mut session = Session::in_place(&config, options.index, machine, live_arrays.clone())
            .map_err(failed)?;
        // A VM has one set of observers. Ours take the place of the run's, and so do its checks too.
        let profiling = options.profiling();
        let is_observing = own_checks.0 != 0 || profiling.is_some();
        let checks = Checks(own_checks.0 | run_options.checks & Checks::ALL.0);
        let reporter = session.report_to(run.as_ref(), is_observing);
        let observations = is_observing.then(|| session.observe(checks, profiling));
        let observations = observations.transpose().map_err(failed)?;
        Ok(Self {
            state: Turns::new(GpuState {
                session,
                observations,
                suppressions,
                reporter,
                unaware_run: run,
                is_unmarked: false,
            }),
            id: config.id,
            index: options.index,
            live_arrays,
            dropped_modules: Mutex::default(),
            view_bounds: if checks.has(Check::Memory) { Bounds::View } else { Bounds::Allocation },
            is_cancelled: AtomicBool::new(false),
            stack_bytes: options.stack_bytes,
            description: describe(&config, devices, checks, &machine).to_string(),
            is_profiling: profiling.is_some(),
            marker_ns: config.timing.get(Parameter::MarkerNs) as u64,
        })
    }

    /// Loads a code object, which messages call `origin`.
    fn load(this: &Bound<Self>, object: &[u8], origin: &str) -> PyResult<Module> {
        let gpu = this.get();
        gpu.state.with(this.py(), |GpuState { session, reporter, .. }| {
            let dropped = std::mem::take(&mut *gpu.dropped_modules.lock().unwrap());
            dropped.into_iter().for_each(|module| session.unload(&module));
            let loaded = session.load(object).map_err(|error| raise(origin, error))?;
            reporter.note_image(object, loaded.base());
            Ok(Module { gpu: this.clone().unbind(), loaded })
        })
    }

    /// Has the running launch and later ones raise an exception, or no longer.
    fn set_cancelled(&self, is_cancelled: bool) {
        self.is_cancelled.store(is_cancelled, SeqCst);
    }

    /// The instructions that its waves have run.
    fn instructions(&self, py: Python) -> PyResult<u64> {
        self.state.with(py, |state| Ok(state.session.vm().instructions()))
    }

    /// Its clock, in nanoseconds.
    fn time_ns(&self, py: Python) -> PyResult<u64> {
        self.state.with(py, |state| Ok(state.modelled_clock()?.map_or_else(now, Timer::now)))
    }

    /// Puts on a modelled clock what the packet of an event costs.
    fn mark(&self, py: Python) -> PyResult<()> {
        self.state.with(py, |state| {
            if std::mem::take(&mut state.is_unmarked) {
                state.modelled_clock()?.map(|timer| timer.advance(self.marker_ns));
            }
            Ok(())
        })
    }

    /// Empties the modelled caches.
    fn flush_caches(&self, py: Python) -> PyResult<()> {
        self.state.with(py, |state| {
            state.session.flush_caches();
            Ok(())
        })
    }

    /// The profile so far as JSON, a table, a page and a trace. `source` gives the text of a notebook's cell.
    fn profile(&self, source: &Bound<PyAny>) -> PyResult<[String; 4]> {
        let profile = self.state.with(source.py(), |state| {
            let observations = state.observations.as_ref().filter(|_| self.is_profiling);
            let unwanted = || PyValueError::new_err("this Gpu was not made with profile=True");
            observations.map(Observations::profile).ok_or_else(unwanted)
        })?;
        let [mut json, mut page, mut trace] = [const { Vec::new() }; 3];
        profile.write_json(&mut json)?;
        profile.write_page(&mut page, &|name| source.call1((name,)).ok()?.extract().ok())?;
        profile.write_trace(&mut trace)?;
        let texts = [json, profile.to_string().into_bytes(), page, trace];
        Ok(texts.map(|it| String::from_utf8_lossy(&it).into()))
    }
}
