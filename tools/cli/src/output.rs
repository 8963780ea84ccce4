//! Writing the files that the user names.
//!
//! A run may take long, so whatever would lose its results, or any other data, is found out first.

use std::collections::HashMap;
use std::ffi::CString;
use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, BufWriter, Write};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;

/// As in Linux.
const MAX_LINKS: usize = 40;

/// What tells one regular file from another.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Existing { device: u64, inode: u64 },
    New(PathBuf),
}

impl Identity {
    fn of(metadata: &Metadata) -> Self {
        Self::Existing { device: metadata.dev(), inode: metadata.ino() }
    }
}

/// What a command does with a file.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Use {
    Input,
    /// The input of a kernel's buffer.
    Buffer,
    /// Such a buffer is written back to it.
    Update,
    Output,
}

/// The files of one command, of which no output may be another's too.
#[derive(Default)]
pub struct Files(HashMap<Identity, Vec<Use>>);

impl Files {
    fn add(&mut self, path: &Path, identity: Identity, own: Use) -> Result<()> {
        let uses = self.0.entry(identity).or_default();
        for &other in &*uses {
            match (own, other) {
                (Use::Input | Use::Buffer, Use::Input | Use::Buffer) => {}
                (Use::Buffer, Use::Update) | (Use::Update, Use::Buffer) => {}
                (Use::Output | Use::Update, Use::Output | Use::Update) => {
                    bail!("two outputs would be written to {}", path.display())
                }
                _ => bail!("{} is an input, and would be replaced by an output", path.display()),
            }
        }
        uses.push(own);
        Ok(())
    }

    fn add_read(&mut self, path: &Path, own: Use) -> Result<()> {
        let file = fs::metadata(path).ok().filter(Metadata::is_file);
        file.map_or(Ok(()), |file| self.add(path, Identity::of(&file), own))
    }

    fn add_written(&mut self, path: &Path, own: Use) -> Result<Output> {
        let (destination, identity) =
            Destination::of(path).with_context(|| format!("cannot write {}", path.display()))?;
        ensure!(
            own != Use::Update || identity.is_some(),
            "only a regular file can be written back"
        );
        identity.map(|identity| self.add(path, identity, own)).transpose()?;
        Ok(Output { path: path.into(), destination })
    }

    /// Notes what is read, if that is a file.
    pub fn input(&mut self, path: &Path) -> Result<()> {
        self.add_read(path, Use::Input)
    }

    /// The same for the contents of a buffer.
    pub fn buffer(&mut self, path: &Path) -> Result<()> {
        self.add_read(path, Use::Buffer)
    }

    /// A file that a buffer is read from and written back to.
    pub fn update(&mut self, path: &Path) -> Result<Output> {
        self.add_written(path, Use::Update)
    }

    pub fn output(&mut self, path: &Path) -> Result<Output> {
        self.add_written(path, Use::Output)
    }
}

enum Destination {
    /// A descriptor of this process, which is written where it stands.
    Stream { file: File, is_stdout: bool },
    /// A device or a named pipe, which is opened when there is something for it.
    Device,
    /// A regular file, by a path that has no links.
    File(PathBuf),
}

fn may_write(path: &Path) -> io::Result<()> {
    // SAFETY: the string ends with a NUL.
    match unsafe { libc::access(CString::new(path.as_os_str().as_bytes())?.as_ptr(), libc::W_OK) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

impl Destination {
    fn of(path: &Path) -> Result<(Self, Option<Identity>)> {
        let descriptors = PathBuf::from(format!("/proc/{}/fd", process::id()));
        ensure!(
            !path.as_os_str().as_bytes().ends_with(b"/") && !path.is_dir(),
            "it is a directory"
        );
        let mut path = std::path::absolute(path)?;
        // `canonicalize` would neither stop at a descriptor nor follow a link to a new file.
        for _ in 0..MAX_LINKS {
            let directory = fs::canonicalize(path.parent().unwrap_or(&path))?;
            let name = path.file_name().unwrap_or_default();
            if directory == descriptors {
                return Ok((Self::stream(name.to_string_lossy().parse()?)?, None));
            }
            path = directory.join(name);
            let Ok(link) = fs::read_link(&path) else { break };
            path = directory.join(link);
        }
        let metadata = match fs::metadata(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                draft_beside(&path)?;
                return Ok((Self::File(path.clone()), Some(Identity::New(path))));
            }
            metadata => metadata?,
        };
        let is_behind = |number: &i32| {
            let stream = fs::metadata(descriptors.join(number.to_string()));
            stream.is_ok_and(|it| Identity::of(&it) == Identity::of(&metadata))
        };
        let identity = metadata.is_file().then(|| Identity::of(&metadata));
        if let Some(number) = [libc::STDOUT_FILENO, libc::STDERR_FILENO].into_iter().find(is_behind)
        {
            return Ok((Self::stream(number)?, identity));
        }
        may_write(&path)?;
        Ok((if metadata.is_file() { Self::File(path) } else { Self::Device }, identity))
    }

    fn stream(number: i32) -> Result<Self> {
        // SAFETY: this only asks about a descriptor.
        let flags = unsafe { libc::fcntl(number, libc::F_GETFL) };
        ensure!(
            flags != -1 && flags & libc::O_ACCMODE != libc::O_RDONLY,
            "it is not open for writing"
        );
        // SAFETY: the descriptor is open, and no other thread closes any.
        let file = unsafe { BorrowedFd::borrow_raw(number) }.try_clone_to_owned()?.into();
        Ok(Self::Stream { file, is_stdout: number == libc::STDOUT_FILENO })
    }
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o666)).tempfile_in(path.parent().unwrap_or(path))
}

/// A new file that can take the place of `path` with nothing lost, if one can.
fn successor(path: &Path) -> io::Result<Option<NamedTempFile>> {
    let Ok(old) = fs::metadata(path) else { return draft_beside(path).map(Some) };
    let inherits = |draft: &NamedTempFile| {
        draft.as_file().metadata().is_ok_and(|new| new.dev() == old.dev())
            && fchown(draft.as_fd(), Some(old.uid()), Some(old.gid())).is_ok()
            && draft.as_file().set_permissions(old.permissions()).is_ok()
    };
    Ok(draft_beside(path).ok().filter(|draft| old.nlink() == 1 && inherits(draft)))
}

/// Changes a file's contents, once there is room for all of them.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = File::options().write(true).open(path)?;
    // SAFETY: the descriptor is open.
    let reserved = unsafe {
        libc::fallocate(file.as_raw_fd(), libc::FALLOC_FL_KEEP_SIZE, 0, bytes.len() as i64)
    };
    let error = io::Error::last_os_error();
    if reserved != 0
        && matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    {
        return Err(error);
    }
    file.write_all_at(bytes, 0).and_then(|()| file.set_len(bytes.len() as u64))
}

/// A place that has been found fit to write to.
pub struct Output {
    pub path: PathBuf,
    destination: Destination,
}

impl Output {
    pub fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stream { is_stdout: true, .. })
    }

    pub fn is_regular_file(&self) -> bool {
        matches!(self.destination, Destination::File(_))
    }

    /// Replaces a file whole or not at all, and keeps its owner, mode and links. Anything else is
    /// just written to.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let fill = |file: &mut dyn Write| {
            let mut buffered = BufWriter::new(file);
            write(&mut buffered).and_then(|()| Ok(buffered.flush()?))
        };
        let attempt = || match &self.destination {
            Destination::Stream { file, .. } => fill(&mut &*file),
            Destination::Device => fill(&mut File::options().write(true).open(&self.path)?),
            Destination::File(path) => match successor(path)? {
                Some(mut draft) => {
                    fill(draft.as_file_mut())?;
                    // A file that is a mount point cannot be replaced.
                    let in_place = |failed: tempfile::PersistError| {
                        overwrite(path, &fs::read(failed.file.path())?)
                    };
                    Ok(draft.persist(path).map(drop).or_else(in_place)?)
                }
                None => {
                    let mut bytes = Vec::new();
                    fill(&mut bytes).and_then(|()| Ok(overwrite(path, &bytes)?))
                }
            },
        };
        attempt().with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// The same with these bytes.
    pub fn save(&self, bytes: &[u8]) -> Result<()> {
        self.write(|file| Ok(file.write_all(bytes)?))
    }
}

/// Tells of an error, which must not keep other outputs from being written.
pub fn has_failed<T>(result: Result<T>) -> bool {
    result
        .inspect_err(|error| {
            eprintln!("rocjitsu: {}", rocjitsu_report::printable(&format!("{error:#}")))
        })
        .is_err()
}
