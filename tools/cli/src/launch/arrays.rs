//! The files that buffers come from and go to: NumPy's, and raw bytes.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rocjitsu_session::{DeclaredType, ElementKind, ElementType};

use super::advice::advise_on_value;
use super::npy::{self, Dtype, NpyHeader, volume};
use crate::input::has_extension;

/// The endings of files whose bytes are not their numbers.
const ENCODED: [&str; 17] = [
    "csv",
    "tsv",
    "json",
    "xls",
    "xlsx",
    "ods",
    "parquet",
    "mat",
    "h5",
    "hdf5",
    "pt",
    "pth",
    "pkl",
    "pickle",
    "safetensors",
    "gz",
    "zip",
];

/// Refuses a name that promises a format which would be taken for raw bytes.
pub fn check_name(path: &Path) -> Result<()> {
    ensure!(!has_extension(path, &["npz"]), "an archive of arrays; save one array with numpy.save");
    ensure!(
        !has_extension(path, &ENCODED),
        "a .{} file is not an array; use .npy, or end the name in .raw if its bytes are meant",
        path.extension().unwrap_or_default().display()
    );
    Ok(())
}

/// Whether a file is numbers in writing, as from `numpy.savetxt`.
fn is_written_out(bytes: &[u8]) -> bool {
    let is_gap = |letter: char| letter.is_whitespace() || ",;[]\u{feff}".contains(letter);
    let text = str::from_utf8(bytes).unwrap_or_default();
    let mut words = text
        .lines()
        .filter(|it| !it.starts_with('#'))
        .flat_map(|it| it.split(is_gap))
        .filter(|it| !it.is_empty());
    words.clone().nth(1).is_some() && words.all(|word| word.parse::<f64>().is_ok())
}

/// Checks an array's elements, unless they are records.
fn check_elements(dtype: &Dtype, declared: &DeclaredType) -> Result<()> {
    let Some(name) = dtype.name else { return Ok(()) };
    let size = dtype.bytes as usize;
    let (kind, element) = match &name[1..2] {
        "f" => ("float", ElementType { kind: ElementKind::Float, size }),
        "c" => ("complex", ElementType { kind: ElementKind::Float, size: size / 2 }),
        "i" => ("int", ElementType { kind: ElementKind::Signed, size }),
        // NumPy saves the types that it does not know, such as bfloat16, as plain bytes.
        "u" | "V" => ("uint", ElementType { kind: ElementKind::Unsigned, size }),
        _ => return declared.check_array(None, name).map_err(advise_on_value),
    };
    let described = format!("{kind}{}", size.saturating_mul(8));
    declared.check_array(Some(element), described).map_err(advise_on_value)
}

pub fn is_npy(path: &Path) -> bool {
    has_extension(path, &["npy"])
}

/// A file's header, if it is from NumPy, and its data.
pub fn split<'a>(
    path: &Path,
    bytes: &'a [u8],
    declared: Option<&DeclaredType>,
) -> Result<(&'a [u8], &'a [u8])> {
    if !bytes.starts_with(npy::MAGIC) {
        ensure!(!is_npy(path), "not a NumPy file");
        check_name(path)?;
        ensure!(
            has_extension(path, &["raw", "bin"]) || !is_written_out(bytes),
            "it holds numbers as text; use .npy, or end the name in .raw if its bytes are meant"
        );
        return Ok((&[], bytes));
    }
    let NpyHeader { dtype, shape, is_fortran_order, data_offset } =
        NpyHeader::read(bytes).context("its NumPy header cannot be used")?;
    if is_fortran_order && shape.iter().filter(|&&size| size > 1).count() > 1 {
        bail!("the array is in Fortran order; save numpy.ascontiguousarray(array)");
    }
    ensure!(!dtype.is_big_endian, "the array is big-endian, and the GPU is not");
    declared.map(|declared| check_elements(&dtype, declared)).transpose()?;
    let (header, data) = bytes.split_at(data_offset);
    let expected = volume(dtype.bytes, &shape).context("the array is too large")?;
    ensure!(
        data.len() as u64 == expected,
        "the array needs {expected} bytes, and has {}",
        data.len()
    );
    Ok((header, data))
}
