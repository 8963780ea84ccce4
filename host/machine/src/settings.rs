//! The variables that choose a GPU and how to run it.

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
}
