//! What the command asks of the simulators that it starts.

use rocjitsu_check::{Checks, Options, TracedWave};
use serde::{Deserialize, Serialize};

use crate::{Recipe, Settings, Suppression};

/// What the runtime is to do beside running the program.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The GPU and how to run it, for processes that have lost the variables which say so.
    pub settings: Settings,
    /// The patch for each object.
    pub recipe: Option<Recipe>,
    /// The size of each object's buffer for `memory-trace`.
    pub trace_bytes: u64,
    /// The bits of [`Checks`].
    pub checks: u32,
    /// The findings to keep quiet about.
    pub suppressions: Vec<Suppression>,
    /// Count what each instruction does.
    pub profiles: bool,
    /// The wave to trace.
    pub traced: Option<Traced>,
    /// Shuffles waves and workgroups.
    pub seed: Option<u64>,
    /// When to give up, on the clock of [`now`](crate::now).
    pub deadline: Option<u64>,
}

/// A wave of each dispatch.
#[derive(Serialize, Deserialize)]
pub struct Traced {
    /// Of this kernel, or of any.
    pub kernel: Option<String>,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// Its place there.
    pub wave: u32,
}

impl Plan {
    /// What a checker has to do, if one is needed.
    pub fn checking(&self) -> Option<Options> {
        let traced =
            self.traced.as_ref().map(|it| TracedWave { workgroup: it.workgroup, wave: it.wave });
        let options = Options { checks: Checks(self.checks), profiles: self.profiles, traced };
        (self.checks != 0 || self.profiles || traced.is_some()).then_some(options)
    }

    /// Whether it asks for anything to be reported.
    pub fn has_results(&self) -> bool {
        self.recipe.is_some() || self.checking().is_some()
    }

    /// Whether it asks for nothing but its settings.
    pub fn is_plain(&self) -> bool {
        !self.has_results() && self.seed.or(self.deadline).is_none()
    }
}
