//! Launching a kernel on Python's objects.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering::SeqCst;

use pyo3::exceptions::{PyRuntimeError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use rocjitsu_session::{
    ArgumentName, ArgumentProblem, Error, FaultReport, Findings, LaunchShape, LoadedKernel,
    Outcome, Printed, Session, Value,
};
use serde_json::json;

use crate::arguments::value_of;
use crate::arrays::Owner;
use crate::errors::raise;
use crate::module::Module;
use crate::signature::StatedType;

/// A kernel of a module.
#[pyclass(frozen, module = "rocjitsu._native")]
pub struct Kernel {
    pub module: Py<Module>,
    pub loaded: LoadedKernel,
    /// The types of its arguments, if Triton has stated them.
    pub stated_types: Option<Vec<StatedType>>,
}

/// Writes what kernels have printed to Python's streams, which notebooks and pytest capture.
fn print(py: Python, printed: Printed) -> PyResult<()> {
    for (stream, bytes) in [("stdout", printed.stdout), ("stderr", printed.stderr)] {
        if !bytes.is_empty() {
            let stream = py.import("sys")?.getattr(stream)?;
            if !stream.is_none() {
                stream.call_method1("write", (String::from_utf8_lossy(&bytes),))?;
                stream.call_method0("flush")?;
            }
        }
    }
    Ok(())
}

fn fault_fields(report: &FaultReport) -> serde_json::Value {
    let FaultReport { fault, instruction, allocation, description, assertion, .. } = report;
    let advice = match report.lacks_host {
        true => "\n  malloc and OpenCL's printf need a host program: use `rocjitsu run`",
        false => "",
    };
    json!({
        "description": format!("{description}{advice}"),
        "cause": fault.cause.to_string(),
        "address": fault.cause.has_address().then_some(fault.address),
        "location": instruction,
        "allocation": allocation,
        "workgroup": fault.site.map(|it| it.workgroup),
        "wave": fault.site.map(|it| it.wave),
        "lane": fault.site.and_then(|it| it.lane),
        "assertion": assertion,
    })
}

impl Kernel {
    /// The arguments' values.
    ///
    /// # Safety
    /// They are not used after `owners` is emptied.
    unsafe fn values(
        &self,
        arguments: &[Bound<PyAny>],
        owners: &mut Vec<Owner>,
    ) -> PyResult<Vec<Value<'static>>> {
        let parameters = self.loaded.parameters();
        if let Some(wanted) = parameters.map(<[_]>::len).filter(|&it| it != arguments.len()) {
            return Err(self.raise(Error::ArgumentCount { wanted, given: arguments.len() }));
        }
        let bounds = self.module.get().gpu.get().view_bounds;
        let value = |(index, object): (usize, &Bound<PyAny>)| {
            let parameter = parameters.map(|it| &it[index]);
            // SAFETY: the caller's promise.
            let value = unsafe {
                match self.stated_types.as_ref().and_then(|it| it.get(index)) {
                    Some(stated) => stated.value_of(object, bounds, owners),
                    None => value_of(object, parameter, owners),
                }
            };
            let unnamed = || ArgumentName { number: index + 1, name: None };
            value.map_err(|error| {
                self.blame(object.py(), parameter.map_or_else(unnamed, |it| it.name.clone()), error)
            })
        };
        arguments.iter().enumerate().map(value).collect()
    }

    /// An error in reading an argument, with the argument's name in front.
    fn blame(&self, py: Python, name: ArgumentName, error: PyErr) -> PyErr {
        if !error.is_instance_of::<pyo3::exceptions::PyException>(py) {
            return error;
        }
        let text = format!("{}: {name}: {}", self.loaded.name(), error.value(py));
        match error.is_instance_of::<PyTypeError>(py) {
            true => PyTypeError::new_err(text),
            false => PyValueError::new_err(text),
        }
    }

    fn raise(&self, error: Error) -> PyErr {
        raise(self.loaded.name(), error)
    }

    fn require_uncancelled(&self) -> PyResult<()> {
        match self.module.get().gpu.get().is_cancelled.load(SeqCst) {
            true => Err(PyRuntimeError::new_err(
                "the launch is cancelled, since its machine's run has failed",
            )),
            false => Ok(()),
        }
    }

    /// Runs it while the thread is detached. An exception from a signal's handler cancels it.
    fn run(&self, session: &Session, shape: LaunchShape, values: Vec<Value>) -> PyResult<Outcome> {
        let mut raised = None;
        let poll = |_: &_| {
            let attend = |py: Python| {
                print(py, session.take_printed())?;
                py.check_signals()?;
                self.require_uncancelled()
            };
            raised = Python::attach(attend).err();
            if raised.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let outcome = session.launch(&self.loaded, shape, values.len()).and_then(|mut launch| {
            values.into_iter().try_for_each(|value| launch.push(value))?;
            launch.run(poll)
        });
        raised.map_or_else(|| outcome.map_err(|error| self.raise(error)), Err)
    }

    /// The JSON for a launch that has gone wrong.
    fn trouble(&self, outcome: Outcome, findings: Findings) -> PyResult<Option<String>> {
        let fault = match outcome {
            Outcome::Completed if findings.listed.is_empty() && findings.unlisted_cases == 0 => {
                return Ok(None);
            }
            Outcome::Completed => None,
            Outcome::Faulted(report) => match &report.read_only {
                Some(name) => {
                    return Err(self.raise(Error::Argument {
                        name: name.clone(),
                        problem: ArgumentProblem::ReadOnly,
                    }));
                }
                None => Some(fault_fields(&report)),
            },
            Outcome::Stopped(reason) => reason.exit(),
            Outcome::Cancelled => unreachable!("only an exception cancels a launch"),
        };
        let listed = findings.listed.iter().map(|it| (it, it.to_string()));
        let trouble = json!({
            "kernel": self.loaded.name(),
            "gpu": self.module.get().gpu.get().index,
            "fault": fault,
            "findings": Vec::from_iter(listed),
            "unlisted": findings.unlisted_cases,
        });
        Ok(Some(trouble.to_string()))
    }
}

#[pymethods]
impl Kernel {
    /// Its name in the source.
    #[getter]
    fn name(&self) -> &str {
        self.loaded.name()
    }

    /// Runs it to its end. The result is its fault and its findings as JSON, if it has any.
    #[pyo3(signature = (grid, block, lds_bytes, cluster, arguments))]
    fn launch(
        &self,
        py: Python,
        grid: [u32; 3],
        block: [u32; 3],
        lds_bytes: u32,
        cluster: Option<[u32; 3]>,
        arguments: Vec<Bound<PyAny>>,
    ) -> PyResult<Option<String>> {
        self.require_uncancelled()?;
        let gpu = self.module.get().gpu.get();
        let shape = LaunchShape { grid, block, cluster, lds_bytes, stack_bytes: gpu.stack_bytes };
        let mut owners = Vec::new();
        // SAFETY: the owners outlive the launch.
        let values = unsafe { self.values(&arguments, &mut owners) }?;
        let (outcome, findings, printed) = gpu.state.with(py, |state| {
            state.note_launch();
            let session = &mut state.session;
            let outcome = py.detach(move || self.run(session, shape, values));
            owners.extend(gpu.live_arrays.take_owners());
            Ok((outcome, state.take_findings(), state.session.take_printed()))
        })?;
        print(py, printed)?;
        self.trouble(outcome?, findings)
    }
}
