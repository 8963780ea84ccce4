//! The files that buffers come from and go to: NumPy's, and raw bytes.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar};
use rocjitsu_session::{DeclaredType, ElementKind, ElementType};

use super::advice::advise_on_value;
use crate::input::has_extension;

const NPY_MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own limit on the headers that it reads.
const MAX_NPY_HEADER_BYTES: usize = 10_000;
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
fn check_elements(dtype: &DType, declared: &DeclaredType) -> Result<()> {
    let DType::Plain(plain) = dtype else { return Ok(()) };
    let size = plain.size_field() as usize;
    let (kind, element) = match plain.type_char() {
        TypeChar::Float => ("float", ElementType { kind: ElementKind::Float, size }),
        TypeChar::Complex => ("complex", ElementType { kind: ElementKind::Float, size: size / 2 }),
        TypeChar::Int => ("int", ElementType { kind: ElementKind::Signed, size }),
        // NumPy saves the types that it does not know, such as bfloat16, as plain bytes.
        TypeChar::Uint | TypeChar::RawData => {
            ("uint", ElementType { kind: ElementKind::Unsigned, size })
        }
        _ => return declared.check_array(None, plain).map_err(advise_on_value),
    };
    declared.check_array(Some(element), format!("{kind}{}", 8 * size)).map_err(advise_on_value)
}

pub fn is_npy(path: &Path) -> bool {
    has_extension(path, &["npy"])
}

fn is_big_endian(dtype: &DType) -> bool {
    match dtype {
        DType::Plain(plain) => plain.endianness() == Endianness::Big,
        DType::Array(_, element) => is_big_endian(element),
        DType::Record(fields) => fields.iter().any(|field| is_big_endian(&field.dtype)),
    }
}

/// A file's header, if it is from NumPy, and its data.
pub fn split<'a>(
    path: &Path,
    bytes: &'a [u8],
    declared: Option<&DeclaredType>,
) -> Result<(&'a [u8], &'a [u8])> {
    if !bytes.starts_with(NPY_MAGIC) {
        ensure!(!is_npy(path), "not a NumPy file");
        check_name(path)?;
        ensure!(
            has_extension(path, &["raw", "bin"]) || !is_written_out(bytes),
            "it holds numbers as text; use .npy, or end the name in .raw if its bytes are meant"
        );
        return Ok((&[], bytes));
    }
    let start = &bytes[..bytes.len().min(MAX_NPY_HEADER_BYTES)];
    let mut rest = start;
    let header = NpyHeader::from_reader(&mut rest).context("its NumPy header cannot be used")?;
    let dtype = header.dtype();
    let shape = header.shape();
    if header.order() == Order::Fortran && shape.iter().filter(|&&size| size > 1).count() > 1 {
        bail!("the array is in Fortran order; save numpy.ascontiguousarray(array)");
    }
    ensure!(!is_big_endian(&dtype), "the array is big-endian, and the GPU is not");
    declared.map(|declared| check_elements(&dtype, declared)).transpose()?;
    let (header, data) = bytes.split_at(start.len() - rest.len());
    let expected = dtype.num_bytes().and_then(|size| volume(size, shape));
    let expected = expected.context("the array is too large")?;
    ensure!(
        data.len() as u64 == expected,
        "the array needs {expected} bytes, and has {}",
        data.len()
    );
    Ok((header, data))
}

pub fn volume(element_bytes: usize, shape: &[u64]) -> Option<u64> {
    shape.iter().try_fold(element_bytes as u64, |bytes, &size| bytes.checked_mul(size))
}

/// The type in a `.npy` header. NumPy has no bfloat16, so those are stored as their bits.
fn descr(ElementType { kind, size }: ElementType) -> String {
    let letter = match kind {
        ElementKind::Bool => 'b',
        ElementKind::Signed => 'i',
        ElementKind::Unsigned | ElementKind::BrainFloat => 'u',
        ElementKind::Float => 'f',
    };
    format!("{}{letter}{size}", if size == 1 { '|' } else { '<' })
}

pub fn npy_header(element: ElementType, shape: &[u64]) -> Vec<u8> {
    const VERSION: &[u8] = &[1, 0];
    const PREFIX_BYTES: usize = 10;
    let shape: String = shape.iter().map(|size| format!("{size},")).collect();
    let text =
        format!("{{'descr': '{}', 'fortran_order': False, 'shape': ({shape})}}", descr(element));
    let width = (PREFIX_BYTES + text.len() + 1).next_multiple_of(64) - PREFIX_BYTES - 1;
    let text = format!("{text:width$}\n");
    [NPY_MAGIC, VERSION, &(text.len() as u16).to_le_bytes(), text.as_bytes()].concat()
}
