//! Writing the files that the user names.

use std::fs::{self, Permissions};
use std::io::{BufWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};

/// Replaces a file whole or not at all. A device or a pipe is just written to.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let fill = |file: &fs::File| {
        let mut buffered = BufWriter::new(file);
        write(&mut buffered).and_then(|()| Ok(buffered.flush()?))
    };
    let attempt = || {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|it| !it.is_file()) {
            return fill(&fs::File::create(path)?);
        }
        // Through a symbolic link, it is the link's target that changes.
        let path = fs::canonicalize(path).or(std::path::absolute(path))?;
        let permissions = old.map_or(Permissions::from_mode(0o666), |it| it.permissions());
        let directory = path.parent().unwrap_or(&path);
        fs::metadata(directory)?;
        let draft = tempfile::Builder::new().permissions(permissions).tempfile_in(directory)?;
        fill(draft.as_file())?;
        Ok(draft.persist(path).map(drop)?)
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}

/// Replaces a file with these bytes.
pub fn save(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, |file| Ok(file.write_all(bytes)?))
}
