//! Reading the text files that users write.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

/// A text file as editors save it, with or without a byte order mark.
pub fn read_text(path: &Path, limit: u64) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it has more than {limit} bytes");
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "it is not UTF-8 text");
    Ok(text.into_owned())
}
