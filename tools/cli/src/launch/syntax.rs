//! What users write after `--arg`.

use std::path::PathBuf;
use std::str::FromStr;

use rocjitsu_session::{ElementKind, ElementType, ValueForm};

use crate::numbers::{count, integer, sizes};

const FORMS: &str = "TYPE:VALUE, null, struct:FIELD,..., bytes:FILE, in:FILE, inout:FILE, \
                     out:TYPE:SHAPE:FILE, zeros:BYTES or lds:BYTES";

/// The bytes of a scalar in writing.
fn encode(element: ElementType, text: &str) -> Option<Vec<u8>> {
    let text = text.trim().to_ascii_lowercase();
    match element.kind {
        ElementKind::Bool => {
            let place = ["0", "1", "false", "true"].iter().position(|&it| it == text)?;
            element.encode_integer(place as i128 % 2)
        }
        ElementKind::Signed | ElementKind::Unsigned => element.encode_integer(integer(&text)?),
        ElementKind::Float | ElementKind::BrainFloat => {
            // Reading an f32 as an f64 would round it twice.
            let number: f64 = if element.size == 4 {
                text.parse::<f32>().ok()?.into()
            } else {
                text.parse().ok()?
            };
            // A number that is too large for its type is a mistake, and not a way to write infinity.
            element.encode_float(number).filter(|_| !number.is_infinite() || text.contains("inf"))
        }
    }
}

/// Memory that a pointer argument points to.
#[derive(Clone)]
pub enum BufferSpec {
    In(PathBuf),
    InOut(PathBuf),
    Out { element: ElementType, shape: Vec<u64>, path: PathBuf },
    Zeros(u64),
}

/// One `--arg`. Its files have not been opened yet.
#[derive(Clone)]
pub enum ArgumentSpec {
    /// Its bytes, to whose number it is aligned, and its type unless it is bits in hexadecimal.
    Scalar(Vec<u8>, Option<ElementType>),
    Null,
    Buffer(BufferSpec),
    /// Fields that are laid out as in C.
    Struct(Vec<ArgumentSpec>),
    /// The bytes of a file, by value.
    Bytes(PathBuf),
    /// An OpenCL `local` pointer to this many bytes.
    Lds(u32),
}

impl ArgumentSpec {
    /// The form of the value that it will become.
    pub fn form(&self) -> ValueForm {
        match self {
            Self::Null | Self::Buffer(_) => ValueForm::Pointer,
            Self::Struct(fields) => ValueForm::of_struct(fields.iter().map(Self::form)),
            Self::Scalar(..) | Self::Bytes(_) => ValueForm::Data,
            Self::Lds(_) => ValueForm::Lds,
        }
    }
}

fn path(text: &str) -> Result<PathBuf, String> {
    if text.is_empty() { Err("the file's name is missing".into()) } else { Ok(text.into()) }
}

fn output(text: &str) -> Result<BufferSpec, String> {
    let [element, shape, file] = text.splitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err("write out:TYPE:SHAPE:FILE, such as out:f32:64x64:c.npy".into());
    };
    let element =
        ElementType::named(element).ok_or(format!("{element:?} is no type; {}", type_choices()))?;
    Ok(BufferSpec::Out { element, shape: sizes(shape)?, path: path(file)? })
}

fn type_choices() -> String {
    format!("the types are {}", ElementType::names().collect::<Vec<_>>().join(", "))
}

fn field(text: &str) -> Result<ArgumentSpec, String> {
    let is_nested = text.trim_start().to_ascii_lowercase().starts_with("struct:");
    match (!is_nested).then(|| text.parse()).transpose()? {
        Some(value @ (ArgumentSpec::Scalar(..) | ArgumentSpec::Null | ArgumentSpec::Buffer(_))) => {
            Ok(value)
        }
        _ => Err("a field is a scalar, null or a buffer; for other structs use bytes:FILE".into()),
    }
}

impl FromStr for ArgumentSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (form, rest) = text.split_once(':').unwrap_or((text, ""));
        Ok(match form.trim().to_ascii_lowercase().as_str() {
            "null" if rest.is_empty() => Self::Null,
            "in" => Self::Buffer(BufferSpec::In(path(rest)?)),
            "inout" => Self::Buffer(BufferSpec::InOut(path(rest)?)),
            "out" => Self::Buffer(output(rest)?),
            "zeros" => Self::Buffer(BufferSpec::Zeros(count(rest)?)),
            "struct" => Self::Struct(rest.split(',').map(field).collect::<Result<_, _>>()?),
            "bytes" => Self::Bytes(path(rest)?),
            "lds" => Self::Lds(count(rest)?),
            name => {
                let scalar =
                    ElementType::named(name).ok_or(format!("write {FORMS}; {}", type_choices()))?;
                let bytes =
                    encode(scalar, rest).ok_or(format!("{rest:?} is no value of {name}"))?;
                Self::Scalar(bytes, Some(scalar).filter(|_| !rest.contains(['x', 'X'])))
            }
        })
    }
}
