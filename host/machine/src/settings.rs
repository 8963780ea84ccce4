//! The variables that choose the GPUs and how to run them.

use std::collections::BTreeMap;
use std::env;

use serde::{Deserialize, Serialize};

/// Values for variables that the environment does not set.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Settings(pub BTreeMap<String, String>);

impl Settings {
    /// A variable, unless it is blank.
    pub fn get(&self, name: &str) -> Option<String> {
        let own = env::var_os(name).map(|text| text.to_string_lossy().trim().to_owned());
        own.filter(|text| !text.is_empty()).or_else(|| Some(self.0.get(name)?.trim().into()))
    }

    /// What is given, or else what `read` makes of a variable. An error names that.
    pub fn or_variable<T>(
        &self,
        given: Option<T>,
        name: &str,
        read: fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let from_variable =
            || self.get(name).map(|text| read(&text).map_err(|cause| format!("{name}: {cause}")));
        given.map(Ok).or_else(from_variable).transpose()
    }
}
