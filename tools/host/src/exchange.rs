//! The directory through which the command and the simulators that it starts work together.
//!
//! The command writes a plan. Each process leaves its results in files, which are whole however it
//! ends, and the command reads them afterwards. The layout is private to one release.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicU64;
use std::{env, io, process, slice};

use anyhow::{Context, Result};
use memmap2::{Mmap, MmapMut};
use rocjitsu_check::{Checks, Counters, Options, TracedWave};
use serde::{Deserialize, Serialize};

use crate::{Finding, Insert, Patched, Recipe, Suppression, Tool, now};

/// The instructions that a profile has room for.
const PROFILED_INSTRUCTIONS: usize = 1 << 18;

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
    /// When to give up, on the clock of [`now`].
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

    /// Whether it asks for nothing.
    pub fn is_empty(&self) -> bool {
        self.recipe.is_none() && self.checking().is_none() && self.seed.or(self.deadline).is_none()
    }
}

/// Where one process's checker leaves its results.
pub(crate) struct Results {
    folder: PathBuf,
    findings: File,
    counters: MmapMut,
}

/// Views a file of counters.
fn counters(file: &[u8]) -> Counters<'_> {
    // SAFETY: a mapping is aligned, and it is only used through these words.
    let words = unsafe { slice::from_raw_parts(file.as_ptr().cast::<AtomicU64>(), file.len() / 8) };
    Counters::new(words).expect("the file was made with this size")
}

impl Results {
    /// # Safety
    /// The counters are not used after `self` is dropped.
    pub unsafe fn counters(&self) -> Counters<'static> {
        // SAFETY: the caller's promise.
        counters(unsafe { slice::from_raw_parts(self.counters.as_ptr(), self.counters.len()) })
    }

    pub fn add_finding(
        &self,
        number: u32,
        is_suppressed: bool,
        finding: Finding,
    ) -> io::Result<()> {
        (&self.findings).write_all(&serde_json::to_vec(&(number, is_suppressed, finding))?)
    }

    pub fn add_image(&self, object: &[u8], base: u64) -> io::Result<()> {
        fs::write(self.folder.join("images").join(base.to_string()), object)
    }

    pub fn note_trace(&self) {
        _ = File::create(self.folder.join("traced"));
    }
}

/// What one process's checker has left.
pub struct Process {
    /// Each with whether it is suppressed.
    pub findings: Vec<(Finding, bool)>,
    /// For a profile, each code object with its base.
    pub images: Vec<(u64, Mmap)>,
    /// The traced wave came up.
    pub has_traced: bool,
    counters: Mmap,
}

impl Process {
    fn read(folder: PathBuf) -> Option<Self> {
        let file = map(&folder.join("counters")).ok().filter(|it| !it.is_empty())?;
        let text = fs::read(folder.join("findings")).ok()?;
        let records = serde_json::Deserializer::from_slice(&text).into_iter().map_while(Result::ok);
        let counted = |(number, is_suppressed, finding)| {
            (Finding { count: counters(&file).cases_of(number), ..finding }, is_suppressed)
        };
        let image = |entry: fs::DirEntry| {
            Some((entry.file_name().to_str()?.parse().ok()?, map(&entry.path()).ok()?))
        };
        let images =
            fs::read_dir(folder.join("images")).ok()?.flatten().filter_map(image).collect();
        Some(Self {
            findings: records.map(counted).collect(),
            images,
            has_traced: folder.join("traced").exists(),
            counters: file,
        })
    }

    /// Its counters.
    pub fn counters(&self) -> Counters<'_> {
        counters(&self.counters)
    }
}

/// A new file of zeros, which keeps what is written however the process ends.
fn shared_zeros(path: &Path, bytes: u64) -> io::Result<MmapMut> {
    let file = File::create_new(path)?;
    file.set_len(bytes)?;
    // SAFETY: the file is new, and nothing else writes it.
    unsafe { MmapMut::map_mut(&file) }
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
        let bytes = match self.plan.recipe.as_ref().map(|it| &it.insert) {
            Some(Insert::Tool(Tool::MemoryTrace)) => self.plan.trace_bytes,
            _ => 8 * sites.len() as u64,
        };
        Ok(shared_zeros(&folder.join("buffer"), bytes)?)
    }

    pub(crate) fn add_results(&self) -> io::Result<Results> {
        let folder = self.add_folder("processes")?;
        let words = Counters::words(if self.plan.profiles { PROFILED_INSTRUCTIONS } else { 0 });
        fs::create_dir(folder.join("images"))?;
        let findings =
            File::options().create_new(true).append(true).open(folder.join("findings"))?;
        Ok(Results {
            findings,
            counters: shared_zeros(&folder.join("counters"), 8 * words as u64)?,
            folder,
        })
    }

    /// The results of each checker that has run.
    pub fn processes(&self) -> Vec<Process> {
        self.folders("processes").into_iter().filter_map(Process::read).collect()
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
