//! What a caller passes for an argument.

use crate::{Array, ElementType};

/// The value of one argument.
pub enum Value<'a> {
    /// A whole number, which takes its type or its size from the kernel's metadata.
    Integer(i128),
    /// A float, which does the same.
    Float(f64),
    /// A number's bytes, to whose count it is aligned, and its type if that is to be checked.
    Scalar(Vec<u8>, Option<ElementType>),
    /// A null pointer.
    Null,
    /// A pointer to an array.
    Array(Array<'a>),
    /// A pointer into one of the [`LiveArrays`](crate::LiveArrays).
    Address(u64),
    /// Fields that are laid out as in C. The metadata does not describe them, so a number among them
    /// must be a [`Value::Scalar`].
    Struct(Vec<Value<'a>>),
    /// Any other value, as its bytes.
    Bytes(Vec<u8>),
    /// An OpenCL `local` pointer to this many bytes.
    Lds(u32),
}

/// Which kinds of argument a value can be passed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ValueForm {
    /// A pointer to global memory.
    Pointer,
    /// A struct of one such pointer. Compilers pass it as that pointer, or by value.
    WrappedPointer,
    /// A pointer to LDS.
    Lds,
    /// Anything that is passed by value.
    Data,
}

impl ValueForm {
    /// The form of a struct whose fields have these.
    pub fn of_struct(fields: impl Iterator<Item = Self>) -> Self {
        if fields.eq([Self::Pointer]) { Self::WrappedPointer } else { Self::Data }
    }
}

impl Value<'_> {
    pub(crate) fn form(&self) -> ValueForm {
        match self {
            Self::Null | Self::Array(_) | Self::Address(_) => ValueForm::Pointer,
            Self::Struct(fields) => ValueForm::of_struct(fields.iter().map(Self::form)),
            Self::Integer(_) | Self::Float(_) | Self::Scalar(..) | Self::Bytes(_) => {
                ValueForm::Data
            }
            Self::Lds(_) => ValueForm::Lds,
        }
    }
}
