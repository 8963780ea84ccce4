//! What users write after `--arg`.

use std::path::PathBuf;
use std::str::FromStr;

use half::{bf16, f16};

use crate::numbers::{count, integer, sizes};

const FORMS: &str = "TYPE:VALUE, null, struct:FIELD,..., bytes:FILE, in:FILE, inout:FILE, \
                     out:TYPE:SHAPE:FILE, zeros:BYTES or lds:BYTES";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Bool,
    Signed,
    Unsigned,
    Float,
    BrainFloat,
}

#[derive(Clone, Copy)]
pub struct Type {
    pub family: Family,
    pub size: usize,
}

/// Each with its short name and NumPy's.
const TYPES: [(&str, &str, Family, usize); 13] = [
    ("bool", "bool", Family::Bool, 1),
    ("i8", "int8", Family::Signed, 1),
    ("i16", "int16", Family::Signed, 2),
    ("i32", "int32", Family::Signed, 4),
    ("i64", "int64", Family::Signed, 8),
    ("u8", "uint8", Family::Unsigned, 1),
    ("u16", "uint16", Family::Unsigned, 2),
    ("u32", "uint32", Family::Unsigned, 4),
    ("u64", "uint64", Family::Unsigned, 8),
    ("f16", "float16", Family::Float, 2),
    ("f32", "float32", Family::Float, 4),
    ("f64", "float64", Family::Float, 8),
    ("bf16", "bfloat16", Family::BrainFloat, 2),
];

impl Type {
    /// What `--arg` calls it.
    pub fn name(self) -> &'static str {
        TYPES.iter().find(|it| (it.2, it.3) == (self.family, self.size)).map_or("", |it| it.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let found = TYPES.iter().find(|(short, long, ..)| name == *short || name == *long);
        found.map(|&(.., family, size)| Self { family, size })
    }

    /// The type in a `.npy` header. NumPy has no bfloat16, so those are stored as their bits.
    pub fn descr(self) -> String {
        let kind = match self.family {
            Family::Bool => 'b',
            Family::Signed => 'i',
            Family::Unsigned | Family::BrainFloat => 'u',
            Family::Float => 'f',
        };
        format!("{}{kind}{}", if self.size == 1 { '|' } else { '<' }, self.size)
    }

    fn encode(self, text: &str) -> Option<Vec<u8>> {
        let (text, half_range) = (text.trim().to_ascii_lowercase(), 1i128 << (8 * self.size - 1));
        // A number that is too large for its type is a mistake, and not a way to write infinity.
        let fits = |is_infinite: bool| !is_infinite || text.contains("inf");
        let bits: i128 = match (self.family, self.size) {
            (Family::Bool, _) => {
                ["0", "1", "false", "true"].iter().position(|&t| t == text)? as i128 % 2
            }
            (Family::Signed, _) => {
                integer(&text).filter(|n| (-half_range..half_range).contains(n))?
            }
            (Family::Unsigned, _) => integer(&text).filter(|n| (0..2 * half_range).contains(n))?,
            (Family::BrainFloat, _) => Some(bf16::from_f64(text.parse().ok()?))
                .filter(|x| fits(x.is_infinite()))?
                .to_bits()
                .into(),
            (Family::Float, 2) => Some(f16::from_f64(text.parse().ok()?))
                .filter(|x| fits(x.is_infinite()))?
                .to_bits()
                .into(),
            (Family::Float, 4) => {
                text.parse().ok().filter(|x: &f32| fits(x.is_infinite()))?.to_bits().into()
            }
            (Family::Float, _) => {
                text.parse().ok().filter(|x: &f64| fits(x.is_infinite()))?.to_bits().into()
            }
        };
        Some(bits.to_le_bytes()[..self.size].to_vec())
    }
}

/// Memory that a pointer argument points to.
#[derive(Clone)]
pub enum Buffer {
    In(PathBuf),
    InOut(PathBuf),
    Out { element: Type, shape: Vec<u64>, path: PathBuf },
    Zeros(u64),
}

#[derive(Clone)]
pub enum Value {
    /// Its bytes, to whose number it is aligned, and its type unless it is bits in hexadecimal.
    Scalar(Vec<u8>, Option<Type>),
    Null,
    Buffer(Buffer),
    /// Fields that are laid out as in C.
    Struct(Vec<Value>),
    /// The bytes of a file, by value.
    Bytes(PathBuf),
    /// An OpenCL `local` pointer to this many bytes.
    Lds(u32),
}

fn path(text: &str) -> Result<PathBuf, String> {
    if text.is_empty() { Err("the file's name is missing".into()) } else { Ok(text.into()) }
}

fn output(text: &str) -> Result<Buffer, String> {
    let [element, shape, file] = text.splitn(3, ':').collect::<Vec<_>>()[..] else {
        return Err("write out:TYPE:SHAPE:FILE, such as out:f32:64x64:c.npy".into());
    };
    let element =
        Type::named(element).ok_or(format!("{element:?} is no type; {}", type_choices()))?;
    Ok(Buffer::Out { element, shape: sizes(shape)?, path: path(file)? })
}

fn type_choices() -> String {
    format!("the types are {}", TYPES.map(|(name, ..)| name).join(", "))
}

fn field(text: &str) -> Result<Value, String> {
    let is_nested = text.trim_start().to_ascii_lowercase().starts_with("struct:");
    match (!is_nested).then(|| text.parse()).transpose()? {
        Some(value @ (Value::Scalar(..) | Value::Null | Value::Buffer(_))) => Ok(value),
        _ => Err("a field is a scalar, null or a buffer; for other structs use bytes:FILE".into()),
    }
}

impl FromStr for Value {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (form, rest) = text.split_once(':').unwrap_or((text, ""));
        Ok(match form.trim().to_ascii_lowercase().as_str() {
            "null" if rest.is_empty() => Self::Null,
            "in" => Self::Buffer(Buffer::In(path(rest)?)),
            "inout" => Self::Buffer(Buffer::InOut(path(rest)?)),
            "out" => Self::Buffer(output(rest)?),
            "zeros" => Self::Buffer(Buffer::Zeros(count(rest)?)),
            "struct" => Self::Struct(rest.split(',').map(field).collect::<Result<_, _>>()?),
            "bytes" => Self::Bytes(path(rest)?),
            "lds" => Self::Lds(count(rest)?),
            name => {
                let scalar =
                    Type::named(name).ok_or(format!("write {FORMS}; {}", type_choices()))?;
                let bytes = scalar.encode(rest).ok_or(format!("{rest:?} is no value of {name}"))?;
                Self::Scalar(bytes, Some(scalar).filter(|_| !rest.contains(['x', 'X'])))
            }
        })
    }
}
