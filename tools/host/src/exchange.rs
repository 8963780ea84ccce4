//! The directory through which `rocjitsu run` and the runtime in its programs work together.
//!
//! The command writes a plan. Each process leaves its results in files, which are whole however it
//! ends, and the command reads them afterwards. The layout is private to one release.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io, process};

use anyhow::{Context, Result};
use memmap2::{Mmap, MmapMut};
use serde::{Deserialize, Serialize};

use crate::{Insert, Patched, Recipe, Tool, now};

/// Holds the directory's path.
pub const EXCHANGE_VARIABLE: &str = "ROCJITSU_EXCHANGE_DIR";

/// What the runtime is to do beside running the program.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Plan {
    /// The patch for each object.
    pub recipe: Option<Recipe>,
    /// The size of each object's buffer for `memory-trace`.
    pub trace_bytes: u64,
}

/// The directory, and its plan.
pub struct Exchange {
    directory: PathBuf,
    /// The plan.
    pub plan: Plan,
}

/// An object that a process has patched, and what its probe has left.
pub struct Probed {
    /// The object as it was.
    pub object: Mmap,
    /// Each site's address in it.
    pub sites: Vec<u64>,
    /// The probe's buffer.
    pub buffer: Mmap,
}

fn map(path: &Path) -> io::Result<Mmap> {
    // SAFETY: the file is in our own directory, and its writer has ended.
    unsafe { Mmap::map(&File::open(path)?) }
}

impl Exchange {
    /// Starts one in an empty directory.
    pub fn create(directory: &Path, plan: Plan) -> Result<Self> {
        fs::write(directory.join("plan"), serde_json::to_vec(&plan)?)?;
        Ok(Self { directory: directory.into(), plan })
    }

    /// The one that this process runs under.
    pub fn from_env() -> Result<Option<Self>> {
        let Some(directory) = env::var_os(EXCHANGE_VARIABLE).map(PathBuf::from) else {
            return Ok(None);
        };
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(directory.join("plan"))?)?);
        let plan =
            read().with_context(|| format!("{EXCHANGE_VARIABLE}: {}", directory.display()))?;
        Ok(Some(Self { directory, plan }))
    }

    /// A new folder. Those of a kind sort by their age.
    fn add_folder(&self, kind: &str) -> io::Result<PathBuf> {
        let path = self.directory.join(kind).join(format!("{:020}.{}", now(), process::id()));
        fs::create_dir_all(&path).map(|()| path)
    }

    fn folders(&self, kind: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.directory.join(kind)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// Notes that an object has been patched, and gives a buffer of zeros for its probe.
    pub fn add_probed(&self, object: &[u8], patched: &Patched) -> Result<MmapMut> {
        let folder = self.add_folder("probed")?;
        let sites: Vec<_> = patched.sites.iter().map(|site| site.address).collect();
        fs::write(folder.join("object"), object)?;
        fs::write(folder.join("sites"), serde_json::to_vec(&sites)?)?;
        let buffer = File::create_new(folder.join("buffer"))?;
        buffer.set_len(match self.plan.recipe.as_ref().map(|it| &it.insert) {
            Some(Insert::Tool(Tool::MemoryTrace)) => self.plan.trace_bytes,
            _ => 8 * sites.len() as u64,
        })?;
        // SAFETY: the file is new, and nothing else writes it.
        Ok(unsafe { MmapMut::map_mut(&buffer) }?)
    }

    /// The patched objects, in the order of their loading, but for any whose process ended meanwhile.
    pub fn probed(&self) -> Vec<Probed> {
        let read = |folder: PathBuf| {
            let sites = serde_json::from_slice(&fs::read(folder.join("sites")).ok()?).ok()?;
            Some(Probed {
                object: map(&folder.join("object")).ok()?,
                sites,
                buffer: map(&folder.join("buffer")).ok()?,
            })
        };
        self.folders("probed").into_iter().filter_map(read).collect()
    }
}
