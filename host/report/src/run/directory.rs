//! The directory through which the command and the simulators that it starts work together.
//!
//! The command writes the options. Each process leaves its results in files, which are whole however it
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
use rocjitsu_machine::{lost_memory, now};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::reporter::say;
use super::{COMMAND_NAME, ProcessInfo, RunOptions};

/// Holds the directory's path.
pub const RUN_DIRECTORY_VARIABLE: &str = "ROCJITSU_EXCHANGE_DIR";
const OPTIONS_FILE: &str = "rocjitsu-options";
/// Has a byte for each [`RunEvent`] from the start, so that one can be recorded on a full disk.
const EVENTS_FILE: &str = "events";

/// Something that has happened in some process of a run.
#[derive(Clone, Copy)]
pub enum RunEvent {
    /// A kernel has been dispatched.
    Kernel,
    /// A kernel that has the run's patch in it has been dispatched.
    PatchedKernel,
    /// Results could not be kept.
    ResultsLost,
}

#[derive(Serialize, Deserialize)]
struct StoredOptions {
    options: RunOptions,
    /// The directory of an enclosing run, which takes the results of this one.
    outer: Option<PathBuf>,
}

/// A run's directory, and the options in it.
pub struct RunDirectory {
    /// What the run is to do.
    pub options: RunOptions,
    directory: PathBuf,
    results: PathBuf,
    /// In the command, what removes the directory, and what keeps it open.
    owned: Option<(TempDir, File)>,
    /// The addresses of the files that this process writes through mappings.
    mapped: Mutex<Vec<Range<usize>>>,
}

/// Has `write` make its files in TMPDIR, or else in `fallback`. An error is that of TMPDIR.
pub fn write_temporary<T>(
    fallback: Option<&Path>,
    write: impl Fn(&Path) -> Result<T>,
) -> Result<T> {
    let usual = env::temp_dir();
    write(&usual)
        .or_else(|error| fallback.and_then(|it| write(it).ok()).ok_or(error))
        .with_context(|| format!("cannot write to TMPDIR, {}", usual.display()))
}

impl RunDirectory {
    /// Starts one in a new directory, which goes when this is dropped. That is in TMPDIR, or in
    /// `fallback` if TMPDIR takes no files.
    pub fn create(fallback: Option<&Path>, options: RunOptions) -> Result<Self> {
        Self::store(fallback, StoredOptions { options, outer: None })
    }

    /// Starts one for a run within this one's, which has settings of its own and reports here.
    pub fn nest(self, fallback: Option<&Path>, inner: RunOptions) -> Result<Self> {
        let options = RunOptions {
            settings: inner.settings,
            seed: inner.seed.or(self.options.seed),
            deadline: inner.deadline.into_iter().chain(self.options.deadline).min(),
            debugger: inner.debugger.or(self.options.debugger),
            ..self.options
        };
        Self::store(fallback, StoredOptions { options, outer: Some(self.results) })
    }

    fn store(fallback: Option<&Path>, stored: StoredOptions) -> Result<Self> {
        let (open, directory) = write_temporary(fallback, |parent| {
            let directory = tempfile::Builder::new().prefix("rocjitsu.").tempdir_in(parent)?;
            fs::write(directory.path().join(OPTIONS_FILE), serde_json::to_vec(&stored)?)?;
            fs::write(directory.path().join(EVENTS_FILE), [0; RunEvent::ResultsLost as usize + 1])?;
            Ok((File::open(directory.path())?, directory))
        })?;
        let path = directory.path().to_owned();
        Ok(Self { owned: Some((directory, open)), ..Self::new(path, stored) })
    }

    fn new(directory: PathBuf, StoredOptions { options, outer }: StoredOptions) -> Self {
        let results = outer.unwrap_or_else(|| directory.clone());
        Self { options, directory, results, owned: None, mapped: Mutex::default() }
    }

    /// The one that this process runs under.
    pub fn find() -> Result<Option<Self>> {
        let libraries = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
        let commands = ProcessInfo::ancestors().filter(|it| it.name == COMMAND_NAME);
        let open = commands.flat_map(|it| fs::read_dir(format!("/proc/{}/fd", it.id)));
        let open = open.flatten().flatten().map(|entry| entry.path());
        let mut candidates = env::split_paths(&libraries).chain(open);
        let named = env::var_os(RUN_DIRECTORY_VARIABLE).map(PathBuf::from);
        let Some(directory) =
            named.or_else(|| candidates.find(|it| it.join(OPTIONS_FILE).is_file()))
        else {
            return Ok(None);
        };
        let read = || anyhow::Ok(serde_json::from_slice(&fs::read(directory.join(OPTIONS_FILE))?)?);
        let stored =
            read().with_context(|| format!("the run's options in {}", directory.display()))?;
        Ok(Some(Self::new(directory, stored)))
    }

    /// Its path.
    pub fn path(&self) -> &Path {
        &self.directory
    }

    /// Records an event, for the command to find.
    pub fn record(&self, event: RunEvent) {
        let events = File::options().write(true).open(self.results.join(EVENTS_FILE));
        // A process that may not write here cannot keep results either, and says that.
        _ = events.and_then(|file| file.write_all_at(&[1], event as u64));
    }

    /// Whether any process has recorded an event.
    pub fn has(&self, event: RunEvent) -> bool {
        fs::read(self.results.join(EVENTS_FILE))
            .is_ok_and(|events| events.get(event as usize) == Some(&1))
    }

    /// Ends the process, and fails the run, because its results cannot be kept.
    pub fn give_up(&self, cause: impl Display) -> ! {
        let parent = self.results.parent().unwrap_or(&self.results).display();
        self.end_with(format_args!("cannot keep the run's results in TMPDIR, {parent}: {cause}"))
    }

    /// The same for any reason why it will have none.
    pub(crate) fn end_with(&self, message: impl Display) -> ! {
        say(format_args!("rocjitsu: {message}"));
        self.record(RunEvent::ResultsLost);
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
