//! What the command asks of the simulators that it starts.

use anyhow::Result;
use rocjitsu_check::{Checks, Options, TracedWave};
use rocjitsu_instrument::{PatchSpec, PatchedObject};
use rocjitsu_machine::{Execution, MachineOptions, Settings};
use rocjitsu_object::CodeObject;
use serde::{Deserialize, Serialize};

use super::remote::DebugLink;
use crate::{Suppression, kernels_named};

/// What the runtime is to do beside running the program.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunOptions {
    /// The GPU and how to run it, for processes that have lost the variables which say so.
    pub settings: Settings,
    /// The patch for each object.
    pub patch: Option<PatchSpec>,
    /// The name of the kernel to patch, if not all are.
    pub patched_kernel: Option<String>,
    /// The size of each object's buffer for `memory-trace`.
    pub trace_bytes: u64,
    /// The bits of [`Checks`].
    pub checks: u32,
    /// The memory in which races are looked for, unless that is the default.
    pub race_bytes: Option<u64>,
    /// The findings to keep quiet about.
    pub suppressions: Vec<Suppression>,
    /// The suppressions that ship do not apply.
    pub shows_known_bugs: bool,
    /// Count what each instruction does.
    pub profiles: bool,
    /// The profile has estimates of time too.
    pub estimates: bool,
    /// The wave to trace.
    pub traced: Option<TraceTarget>,
    /// Shuffles waves and workgroups.
    pub seed: Option<u64>,
    /// When to give up, on the clock of [`now`](rocjitsu_machine::now).
    pub deadline: Option<u64>,
    /// The debugger that the run is under.
    pub debugger: Option<DebugLink>,
}

/// The wave to trace in each dispatch.
#[derive(Serialize, Deserialize)]
pub struct TraceTarget {
    /// The kernel's name, unless all kernels are traced.
    pub kernel: Option<String>,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// Its place there.
    pub wave: u32,
}

impl RunOptions {
    /// How a machine is to run.
    pub fn machine(&self, execution: Execution) -> MachineOptions {
        let threads = if self.debugger.is_some() { 1 } else { execution.threads };
        MachineOptions {
            execution: Execution { threads, ..execution },
            seed: self.seed,
            deadline: self.deadline,
        }
    }

    /// An object with the run's patch in it, if there is one and it has sites there.
    pub fn apply_patch(&self, object: &CodeObject) -> Result<Option<PatchedObject>> {
        let Some(patch) = &self.patch else { return Ok(None) };
        patch.apply(object, self.patched_kernel.as_ref().map(|name| kernels_named(object, name)))
    }

    /// What a checker has to do, if one is needed.
    pub fn checking(&self) -> Option<Options> {
        let traced =
            self.traced.as_ref().map(|it| TracedWave { workgroup: it.workgroup, wave: it.wave });
        let options = Options { checks: Checks(self.checks), profiles: self.profiles, traced };
        (self.checks != 0 || self.profiles || traced.is_some()).then_some(options)
    }

    /// Whether it asks for anything to be reported.
    pub fn has_results(&self) -> bool {
        self.patch.is_some() || self.checking().is_some()
    }

    /// Whether it asks for nothing but its settings.
    pub fn is_plain(&self) -> bool {
        !self.has_results() && self.seed.or(self.deadline).is_none() && self.debugger.is_none()
    }
}
