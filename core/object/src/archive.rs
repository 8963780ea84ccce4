//! Static archives, as `ar` writes them.

use crate::{Error, Result};

pub(crate) const MAGIC: &[u8; 8] = b"!<arch>\n";
pub(crate) const THIN_MAGIC: &[u8; 8] = b"!<thin>\n";

const HEADER_SIZE: usize = 60;

/// A number in decimal, with spaces behind it.
fn number(field: &[u8]) -> Option<usize> {
    field.trim_ascii_end().iter().try_fold(0usize, |number, &digit| {
        number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as usize)
    })
}

/// Takes the first file off what follows an archive's magic.
pub(crate) fn next_file<'a>(rest: &mut &'a [u8]) -> Result<&'a [u8]> {
    let (header, body) = rest.split_first_chunk::<HEADER_SIZE>().ok_or(Error::Truncated)?;
    let size = number(&header[48..58]).filter(|_| header[58..] == *b"`\n");
    let (file, later) =
        body.split_at_checked(size.ok_or(Error::InvalidArchive)?).ok_or(Error::Truncated)?;
    *rest = later.get(file.len() % 2..).unwrap_or_default();
    // BSD puts a long name before the contents.
    let name_size = header[..16].strip_prefix(b"#1/").map_or(Some(0), number);
    name_size.and_then(|size| file.get(size..)).ok_or(Error::InvalidArchive)
}
