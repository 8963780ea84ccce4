//! The types of scalars and of arrays' elements.

use std::fmt;

use half::{bf16, f16};
use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A kind of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementKind {
    /// 0 or 1.
    Bool,
    /// An integer in two's complement.
    Signed,
    /// An integer from 0.
    Unsigned,
    /// An IEEE 754 binary float.
    Float,
    /// bfloat16.
    BrainFloat,
}

/// A type of number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElementType {
    /// Its kind.
    pub kind: ElementKind,
    /// Its bytes.
    pub size: usize,
}

/// Each type with its short name and NumPy's.
const TYPES: [(&str, &str, ElementKind, usize); 13] = [
    ("bool", "bool", ElementKind::Bool, 1),
    ("i8", "int8", ElementKind::Signed, 1),
    ("i16", "int16", ElementKind::Signed, 2),
    ("i32", "int32", ElementKind::Signed, 4),
    ("i64", "int64", ElementKind::Signed, 8),
    ("u8", "uint8", ElementKind::Unsigned, 1),
    ("u16", "uint16", ElementKind::Unsigned, 2),
    ("u32", "uint32", ElementKind::Unsigned, 4),
    ("u64", "uint64", ElementKind::Unsigned, 8),
    ("f16", "float16", ElementKind::Float, 2),
    ("f32", "float32", ElementKind::Float, 4),
    ("f64", "float64", ElementKind::Float, 8),
    ("bf16", "bfloat16", ElementKind::BrainFloat, 2),
];

impl ElementType {
    /// The short names of all types, such as `f32`.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TYPES.iter().map(|it| it.0)
    }

    /// The type with a short name or with NumPy's, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let found = TYPES.iter().find(|(short, long, ..)| name == *short || name == *long);
        found.map(|&(.., kind, size)| Self { kind, size })
    }

    /// Its short name, unless no number of its kind has its size.
    pub fn name(self) -> Option<&'static str> {
        TYPES.iter().find(|it| (it.2, it.3) == (self.kind, self.size)).map(|it| it.0)
    }

    /// Whether it is signed or unsigned.
    pub fn is_integer(self) -> bool {
        matches!(self.kind, ElementKind::Signed | ElementKind::Unsigned)
    }

    /// Whether it is a float of any kind.
    pub fn is_float(self) -> bool {
        matches!(self.kind, ElementKind::Float | ElementKind::BrainFloat)
    }

    /// The bytes of an integer in this type, if it is in the type's range. A float takes the nearest.
    pub fn encode_integer(self, number: i128) -> Option<Vec<u8>> {
        self.name()?;
        let half_range = 1i128 << (8 * self.size - 1);
        let range = match self.kind {
            ElementKind::Bool => 0..2,
            ElementKind::Signed => -half_range..half_range,
            ElementKind::Unsigned => 0..2 * half_range,
            ElementKind::Float | ElementKind::BrainFloat => {
                return self.encode_float(number as f64);
            }
        };
        range.contains(&number).then(|| number.to_le_bytes()[..self.size].into())
    }

    /// The bytes of the nearest number, if this is a type of float and a finite number stays finite.
    pub fn encode_float(self, number: f64) -> Option<Vec<u8>> {
        let (bytes, is_infinite) = self.nearest_float(number)?;
        (is_infinite == number.is_infinite()).then_some(bytes)
    }

    /// The bytes of the nearest number in a type of float, and whether that is infinite.
    pub fn nearest_float(self, number: f64) -> Option<(Vec<u8>, bool)> {
        Some(match (self.kind, self.size) {
            (ElementKind::BrainFloat, 2) => {
                let nearest = bf16::from_f64(number);
                (nearest.to_le_bytes().into(), nearest.is_infinite())
            }
            (ElementKind::Float, 2) => {
                let nearest = f16::from_f64(number);
                (nearest.to_le_bytes().into(), nearest.is_infinite())
            }
            (ElementKind::Float, 4) => {
                let nearest = number as f32;
                (nearest.to_le_bytes().into(), nearest.is_infinite())
            }
            (ElementKind::Float, 8) => (number.to_le_bytes().into(), number.is_infinite()),
            _ => return None,
        })
    }
}

impl fmt::Display for ElementType {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.name() {
            Some(name) => f.write_str(name),
            None => write!(f, "a number of {} bytes", self.size),
        }
    }
}

/// A Rust type that an array may hold.
pub trait Element: FromBytes + IntoBytes + Immutable {
    /// The type that a kernel sees.
    const TYPE: ElementType;
}

macro_rules! elements {
    ($($kind:ident: $($rust:ty)*;)*) => {$($(
        impl Element for $rust {
            const TYPE: ElementType = ElementType { kind: ElementKind::$kind, size: size_of::<Self>() };
        }
    )*)*};
}

elements! {
    Signed: i8 i16 i32 i64;
    Unsigned: u8 u16 u32 u64;
    Float: f32 f64;
}
