//! The directory through which the command and the simulators that it starts work together.
//!
//! The command writes a plan. Each process leaves its results in files, which are whole however it
//! ends, and the command reads them afterwards. The layout is private to one release.
//!
//! Test runners drop the variables that they do not know, so a process has three ways to the
//! directory: a variable names it, it is an entry of `LD_LIBRARY_PATH`, and the command keeps it open.

use std::fmt::Display;
use std::fs::{self, File};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, io, process};

use anyhow::{Context, Result};
use memmap2::MmapMut;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::reporter::say;
use crate::{COMMAND_NAME, Plan, Relative, lost_memory, now};

/// Holds the directory's path.
pub const EXCHANGE_VARIABLE: &str = "ROCJITSU_EXCHANGE_DIR";
const PLAN: &str = "rocjitsu-plan";
/// Has a byte for each [`Fact`] from the start, so that noting one needs no room.
const FACTS: &str = "facts";

/// Something that has happened in some process of a run.
#[derive(Clone, Copy)]
pub enum Fact {
    /// A kernel has been dispatched.
    Kernel,
    /// So has one that the plan's recipe chose.
    PatchedKernel,
    /// Results could not be kept.
    Loss,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    plan: Plan,
    /// Where results go, if that is to the exchange of a run around this one.
    outer: Option<PathBuf>,
}

/// The directory, and its plan.
pub struct Exchange {
    /// The plan.
    pub plan: Plan,
    directory: PathBuf,
    results: PathBuf,
    /// In the command, what removes the directory, and what keeps it open.
    owned: Option<(TempDir, File)>,
    /// The addresses of the files that this process writes through mappings.
    mapped: Mutex<Vec<Range<usize>>>,
}

impl Exchange {
    /// Starts one in a new directory, which goes when this is dropped. That is in TMPDIR, or in
    /// `spare` if TMPDIR takes no files.
    pub fn create(spare: Option<&Path>, plan: Plan) -> Result<Self> {
        Self::store(spare, Stored { plan, outer: None })
    }

    /// Starts one for a run within this one's, which has settings of its own and reports here.
    pub fn nest(self, spare: Option<&Path>, inner: Plan) -> Result<Self> {
        let plan = Plan {
            settings: inner.settings,
            seed: inner.seed.or(self.plan.seed),
            deadline: inner.deadline.into_iter().chain(self.plan.deadline).min(),
            ..self.plan
        };
        Self::store(spare, Stored { plan, outer: Some(self.results) })
    }

    fn store(spare: Option<&Path>, stored: Stored) -> Result<Self> {
        let write = |parent: &Path| {
            let directory = tempfile::Builder::new().prefix("rocjitsu.").tempdir_in(parent)?;
            fs::write(directory.path().join(PLAN), serde_json::to_vec(&stored)?)?;
            fs::write(directory.path().join(FACTS), [0; Fact::Loss as usize + 1])?;
            anyhow::Ok((File::open(directory.path())?, directory))
        };
        let usual = env::temp_dir();
        let (open, directory) = write(&usual)
            .or_else(|error| spare.and_then(|it| write(it).ok()).ok_or(error))
            .with_context(|| format!("cannot write to TMPDIR, {}", usual.display()))?;
        let path = directory.path().to_owned();
        Ok(Self { owned: Some((directory, open)), ..Self::new(path, stored) })
    }

    fn new(directory: PathBuf, Stored { plan, outer }: Stored) -> Self {
        let results = outer.unwrap_or_else(|| directory.clone());
        Self { plan, directory, results, owned: None, mapped: Mutex::default() }
    }

    /// The one that this process runs under.
    pub fn find() -> Result<Option<Self>> {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let commands = Relative::ancestors().filter(|it| it.name == COMMAND_NAME);
        let open = commands.flat_map(|it| fs::read_dir(format!("/proc/{}/fd", it.id)));
        let open = open.flatten().flatten().map(|entry| entry.path());
        let mut candidates = env::split_paths(&libraries).chain(open);
        let named = env::var_os(EXCHANGE_VARIABLE).map(PathBuf::from);
        let Some(directory) = named.or_else(|| candidates.find(|it| it.join(PLAN).is_file()))
        else {
            return Ok(None);
        };
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(directory.join(PLAN))?)?);
        let stored =
            read().with_context(|| format!("the run's plan in {}", directory.display()))?;
        Ok(Some(Self::new(directory, stored)))
    }

    /// Where it is.
    pub fn directory(&self) -> &Path {
        &self.directory
    }

    /// Tells the command.
    pub fn note(&self, fact: Fact) {
        let facts = File::options().write(true).open(self.results.join(FACTS));
        // A process that may not write here cannot keep results either, and says that.
        _ = facts.and_then(|file| file.write_all_at(&[1], fact as u64));
    }

    /// Whether any process has noted a fact.
    pub fn has(&self, fact: Fact) -> bool {
        fs::read(self.results.join(FACTS)).is_ok_and(|facts| facts.get(fact as usize) == Some(&1))
    }

    /// Ends the process, and fails the run, because its results cannot be kept.
    pub fn give_up(&self, cause: impl Display) -> ! {
        let parent = self.results.parent().unwrap_or(&self.results).display();
        say(format_args!("rocjitsu: cannot keep the run's results in TMPDIR, {parent}: {cause}"));
        self.note(Fact::Loss);
        if self.owned.is_some() {
            _ = fs::remove_dir_all(&self.directory);
        }
        // SAFETY: this only ends the process. Its exit handlers might wait for the GPU.
        unsafe { libc::_exit(1) }
    }

    /// A new folder. Those of a kind sort by their age.
    pub(crate) fn add_folder(&self, kind: &str) -> io::Result<PathBuf> {
        let path = self.results.join(kind).join(format!("{:020}.{}", now(), process::id()));
        fs::create_dir_all(&path).map(|()| path)
    }

    pub(crate) fn folders(&self, kind: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.results.join(kind)).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.sort();
        paths
    }

    /// A new file of zeros, which keeps what is written however the process ends. It takes room only
    /// as it is used, and a use that finds none raises SIGBUS.
    pub(crate) fn shared_zeros(&self, path: &Path, bytes: u64) -> io::Result<MmapMut> {
        let file = File::create_new(path)?;
        file.set_len(bytes)?;
        // SAFETY: the file is new, and nothing else writes it.
        let mapping = unsafe { MmapMut::map_mut(&file) }?;
        let start = mapping.as_ptr().addr();
        self.mapped.lock().unwrap().push(start..start + mapping.len());
        lost_memory::start_catching();
        Ok(mapping)
    }

    /// Whether an address is in one of those files.
    pub(crate) fn has_mapped(&self, address: usize) -> bool {
        self.mapped.lock().unwrap().iter().any(|range| range.contains(&address))
    }
}
