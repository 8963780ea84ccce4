//! Reading the files that the user names.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use rocjitsu_session::read_file;

/// Whether a file's name has one of these endings, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

/// A text file as editors save it, with or without a byte order mark.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it has more than {limit} bytes");
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not UTF-8 text");
    Ok(text.into_owned())
}

/// Works on the bytes of a file or a pipe, and puts its name before any error.
pub fn with_file<T>(path: &Path, work: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let result = read_file(path).map_err(Into::into).and_then(|bytes| work(&bytes));
    result.with_context(|| path.display().to_string())
}
