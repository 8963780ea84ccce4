//! The header of a NumPy `.npy` file.

use anyhow::{Context, Result, bail};
use rocjitsu_session::{ElementKind, ElementType};

use super::literal::Literal;

pub const MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own limit on the headers that it reads.
const MAX_HEADER_BYTES: usize = 10_000;

/// The type of an array's elements.
pub struct Dtype<'a> {
    /// Its type string, such as `<f4`, unless it is a record.
    pub name: Option<&'a str>,
    pub bytes: u64,
    /// Whether it is big-endian, or has a field that is.
    pub is_big_endian: bool,
}

/// What a file says of its array.
pub struct NpyHeader<'a> {
    pub dtype: Dtype<'a>,
    pub shape: Vec<u64>,
    pub is_fortran_order: bool,
    /// Where the elements start in the file.
    pub data_offset: usize,
}

/// The bytes of an array, unless their number overflows.
pub fn volume(element_bytes: u64, shape: &[u64]) -> Option<u64> {
    shape.iter().try_fold(element_bytes, |bytes, &size| bytes.checked_mul(size))
}

fn read_shape(shape: &Literal) -> Option<Vec<u64>> {
    let Literal::Sequence(sizes) = shape else { return None };
    let size = |size: &Literal| if let Literal::Word(it) = size { it.parse().ok() } else { None };
    sizes.iter().map(size).collect()
}

impl<'a> Dtype<'a> {
    /// A byte order, a letter for the kind, and a size. A time has its unit after that.
    fn of_type_string(name: &'a str) -> Option<Self> {
        let (order, rest) = name.split_at_checked(1)?;
        let (kind, rest) = rest.split_at_checked(1)?;
        let size = if matches!(kind, "m" | "M") { rest.split_once('[')?.0 } else { rest };
        let bytes = match (kind, size.parse::<u64>().ok()?) {
            ("U", characters) => characters.checked_mul(4)?,
            ("b", size @ 1)
            | ("i" | "u", size @ (1 | 2 | 4 | 8))
            | ("f", size @ (2 | 4 | 8 | 16))
            | ("c", size @ (8 | 16 | 32))
            | ("m" | "M", size @ 8)
            | ("S" | "a" | "V", size) => size,
            _ => return None,
        };
        let has_order = bytes != 1 && !matches!(kind, "S" | "a" | "V");
        let is_valid = matches!(order, "<" | ">") || order == "|" && !has_order;
        is_valid.then_some(Self { name: Some(name), bytes, is_big_endian: order == ">" })
    }

    /// A type string, or a record's fields: each a name, a type, and perhaps a shape.
    fn read(descr: &Literal<'a>) -> Option<Self> {
        let fields = match descr {
            Literal::Text(name) => return Self::of_type_string(name),
            Literal::Sequence(fields) => fields,
            _ => return None,
        };
        let mut record = Self { name: None, bytes: 0, is_big_endian: false };
        for field in fields {
            let Literal::Sequence(parts) = field else { return None };
            let (dtype, shape) = match &parts[..] {
                [_, descr] => (Self::read(descr)?, Vec::new()),
                [_, descr, shape] => (Self::read(descr)?, read_shape(shape)?),
                _ => return None,
            };
            record.bytes = record.bytes.checked_add(volume(dtype.bytes, &shape)?)?;
            record.is_big_endian |= dtype.is_big_endian;
        }
        Some(record)
    }
}

impl<'a> NpyHeader<'a> {
    /// Reads the start of a file that begins with [`MAGIC`].
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let (length, start) = match file[MAGIC.len()..] {
            [1, 0, a, b, ..] => (u32::from_le_bytes([a, b, 0, 0]), MAGIC.len() + 4),
            [2 | 3, 0, a, b, c, d, ..] => (u32::from_le_bytes([a, b, c, d]), MAGIC.len() + 6),
            [major, minor, _, _, _, _, ..] => bail!("version {major}.{minor} is not supported"),
            _ => bail!("it is cut short"),
        };
        let data_offset = start + length as usize;
        if data_offset > MAX_HEADER_BYTES {
            bail!("it has more than {MAX_HEADER_BYTES} bytes");
        }
        let text = str::from_utf8(file.get(start..data_offset).context("it is cut short")?)?;
        let entries = Literal::parse(text).context("it is no Python literal")?;
        let entry = |key| entries.get(key).with_context(|| format!("it has no {key}"));
        Ok(Self {
            dtype: Dtype::read(entry("descr")?).context("its descr is no type of plain data")?,
            shape: read_shape(entry("shape")?).context("its shape is no list of sizes")?,
            is_fortran_order: match entry("fortran_order")? {
                Literal::Word("True") => true,
                Literal::Word("False") => false,
                _ => bail!("its fortran_order is neither True nor False"),
            },
            data_offset,
        })
    }
}

/// NumPy has no bfloat16, so those are stored as their bits.
fn type_string(ElementType { kind, size }: ElementType) -> String {
    let letter = match kind {
        ElementKind::Bool => 'b',
        ElementKind::Signed => 'i',
        ElementKind::Unsigned | ElementKind::BrainFloat => 'u',
        ElementKind::Float => 'f',
    };
    format!("{}{letter}{size}", if size == 1 { '|' } else { '<' })
}

/// All that goes before the elements in a new file.
pub fn encode_header(element: ElementType, shape: &[u64]) -> Vec<u8> {
    const VERSION: &[u8] = &[1, 0];
    const PREFIX_BYTES: usize = 10;
    let descr = type_string(element);
    let shape: String = shape.iter().map(|size| format!("{size},")).collect();
    let text = format!("{{'descr': '{descr}', 'fortran_order': False, 'shape': ({shape})}}");
    let width = (PREFIX_BYTES + text.len() + 1).next_multiple_of(64) - PREFIX_BYTES - 1;
    let text = format!("{text:width$}\n");
    [MAGIC, VERSION, &(text.len() as u16).to_le_bytes(), text.as_bytes()].concat()
}
