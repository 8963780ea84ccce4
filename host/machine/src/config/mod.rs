//! Which GPUs to simulate, and how they are linked.

mod gpu;
mod links;
mod timing;

use serde::Deserialize;
use serde_json::Value;

use self::gpu::GpuEntry;
pub use self::gpu::{GpuConfig, with_xnack_from_env};
use self::links::LinkEntry;
pub use self::links::{Link, LinkKind, Links, PCIE_LANES};
use crate::Settings;

/// Holds a GPU's name, or the text of a configuration.
pub const GPU_VARIABLE: &str = "ROCJITSU_GPU";
/// The variable which says that code for other targets is translated as it loads, unless it is 0.
pub const TRANSLATE_VARIABLE: &str = "ROCJITSU_TRANSLATE";
/// Holds how many GPUs there are, unless a configuration lists several.
pub const DEVICES_VARIABLE: &str = "ROCJITSU_DEVICES";
/// The most GPUs of a machine.
pub const MAX_GPUS: usize = 64;

/// A machine's GPUs, of which there is at least one. Each is known by its index here.
#[derive(Clone, Debug, PartialEq)]
pub struct MachineConfig {
    /// The GPUs.
    pub gpus: Vec<GpuConfig>,
    /// The links between them.
    pub links: Links,
}

/// Version 2 of a configuration file. Version 1 is one [`GpuEntry`] with the version in it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ConfigFile {
    #[serde(rename = "version")]
    _version: u64,
    gpus: Vec<GpuEntry>,
    links: Option<Vec<LinkEntry>>,
}

/// Reads JSON. An error starts with the key that it is about.
fn parse<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T, String> {
    let reader = &mut serde_json::Deserializer::from_str(text);
    serde_path_to_error::deserialize(reader).map_err(|error| error.to_string())
}

/// A number of GPUs, as a user writes it.
pub fn devices_numbered(text: &str) -> Result<usize, String> {
    let count = text.trim().parse().ok().filter(|count| (1..=MAX_GPUS).contains(count));
    count.ok_or(format!("{text:?} is not a number from 1 to {MAX_GPUS}"))
}

impl From<GpuConfig> for MachineConfig {
    fn from(gpu: GpuConfig) -> Self {
        Self::usually_linked(vec![gpu])
    }
}

impl MachineConfig {
    /// A configuration's text travels in an environment variable, and Linux limits those to twice this.
    pub const MAX_FILE_BYTES: u64 = 64 << 10;

    fn usually_linked(gpus: Vec<GpuConfig>) -> Self {
        Self { links: Links::usual(&gpus), gpus }
    }

    /// Reads the JSON text of a configuration.
    pub fn from_json(text: &str) -> Result<Self, String> {
        // The version comes first, since a later format may have fields that this one refuses.
        let value: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
        match value.get("version") {
            Some(version) if *version == 1 && value.get("gpus").is_some() => {
                Err("gpus: a list of GPUs needs \"version\": 2".into())
            }
            Some(version) if *version == 1 => Ok(parse::<GpuEntry>(text)?.alone()?.into()),
            Some(version) if *version == 2 => Self::listed(parse(text)?),
            Some(version) => Err(format!("version {version} is not 1 or 2")),
            None => Err("an object with \"version\": 1 or 2 is needed".into()),
        }
    }

    fn listed(file: ConfigFile) -> Result<Self, String> {
        let mut gpus = Vec::new();
        for (place, entry) in file.gpus.into_iter().enumerate() {
            gpus.extend(entry.in_list().map_err(|cause| format!("gpus[{place}].{cause}"))?);
            if gpus.len() > MAX_GPUS {
                return Err(format!("gpus: a machine has at most {MAX_GPUS}"));
            }
        }
        if gpus.is_empty() {
            return Err("gpus: the list is empty".into());
        }
        Ok(match file.links {
            Some(entries) => Self { links: Links::stated(&gpus, &entries)?, gpus },
            None => Self::usually_linked(gpus),
        })
    }

    /// The machine for a GPU's name, or for the text of a configuration.
    pub fn described(text: &str) -> Result<Self, String> {
        match text.trim_start().starts_with('{') {
            true => Self::from_json(text),
            false => GpuConfig::named(text).map(Self::from),
        }
    }

    /// A machine with so many of this one's only GPU. Their number is `stated`, or else what the
    /// environment asks for. A machine that has several already keeps them.
    pub fn with_devices(self, stated: Option<usize>, settings: &Settings) -> Result<Self, String> {
        let [gpu] = &self.gpus[..] else {
            return match stated.filter(|&count| count != self.gpus.len()) {
                Some(count) => {
                    Err(format!("the config lists {} GPUs, not {count}", self.gpus.len()))
                }
                None => Ok(self),
            };
        };
        let count = settings.or_variable(stated, DEVICES_VARIABLE, devices_numbered)?;
        Ok(Self::usually_linked(vec![gpu.clone(); count.unwrap_or(1)]))
    }

    /// The machine that the environment asks for. Its GPUs are gfx90a unless that names others.
    pub fn from_env(settings: &Settings) -> Result<Self, String> {
        let described = settings.or_variable(None, GPU_VARIABLE, Self::described)?;
        described.unwrap_or_else(|| GpuConfig::default().into()).with_devices(None, settings)
    }

    /// The number by which reports name a GPU. One that is alone needs none.
    pub fn number_of(&self, gpu: usize) -> Option<u32> {
        (self.gpus.len() > 1).then_some(gpu as u32)
    }
}
