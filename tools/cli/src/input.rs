//! Reading the files that the user names.

use std::path::Path;

use anyhow::{Context, Result};
use rocjitsu_session::read_file;

/// Whether a file's name has one of these endings, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// Works on the bytes of a file or a pipe, and puts its name before any error.
pub fn with_file<T>(path: &Path, work: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let result = read_file(path).map_err(Into::into).and_then(|bytes| work(&bytes));
    result.with_context(|| path.display().to_string())
}
