//! The types that a kernel declares for its arguments, in its metadata or in its C++ name.

use anyhow::{Result, ensure};

use super::syntax::{Family, Type};

/// Each name of C++ and OpenCL for a number, with ours.
const NAMES: [(&str, &str); 19] = [
    ("short", "i16"),
    ("ushort", "u16"),
    ("unsigned short", "u16"),
    ("int", "i32"),
    ("uint", "u32"),
    ("unsigned int", "u32"),
    ("long", "i64"),
    ("long long", "i64"),
    ("ulong", "u64"),
    ("unsigned long", "u64"),
    ("unsigned long long", "u64"),
    ("half", "f16"),
    ("__half", "f16"),
    ("_Float16", "f16"),
    ("__bf16", "bf16"),
    ("__hip_bfloat16", "bf16"),
    ("hip_bfloat16", "bf16"),
    ("float", "f32"),
    ("double", "f64"),
];

/// A number, or a pointer to numbers or to vectors of them. Bytes are not among these, since a pointer
/// to them may stand for anything.
#[derive(Clone, Copy)]
pub struct Declared<'n> {
    name: &'n str,
    element: Type,
}

/// The types of the parameters in a C++ name.
pub fn parameters(name: &str) -> Vec<&str> {
    let mut parameters = Vec::new();
    let Some(inside) = name.strip_suffix(')') else { return parameters };
    let mut end = inside.len();
    let mut depth = 0;
    for (at, letter) in inside.char_indices().rev() {
        match letter {
            ')' | '>' | ']' | '}' => depth += 1,
            ',' | '(' if depth == 0 => {
                parameters.insert(0, inside[at + 1..end].trim());
                end = at;
                if letter == '(' {
                    break;
                }
            }
            '(' | '<' | '[' | '{' => depth -= 1,
            _ => {}
        }
    }
    parameters
}

impl<'n> Declared<'n> {
    pub fn named(name: &'n str) -> Option<Self> {
        let (value, qualifiers) = name.split_once('*').unwrap_or((name, ""));
        let is_pointer = value.len() != name.len();
        let words = value.split_whitespace().filter(|word| !["const", "volatile"].contains(word));
        let value = words.collect::<Vec<_>>().join(" ");
        let element =
            |name: &str| NAMES.iter().find(|it| it.0 == name).and_then(|it| Type::named(it.1));
        let of_vector = || match value.strip_prefix("HIP_vector_type<") {
            Some(rest) => element(rest.split_once(',')?.0),
            None => element(value.trim_end_matches(|it: char| it.is_ascii_digit())),
        };
        let element = element(&value).or_else(|| of_vector().filter(|_| is_pointer))?;
        (!qualifiers.contains('*')).then_some(Self { name, element })
    }

    fn is_alike(self, given: Type) -> bool {
        let is_integer = |it: Type| matches!(it.family, Family::Signed | Family::Unsigned);
        given.size == self.element.size
            && (given.family == self.element.family
                || is_integer(given) && is_integer(self.element))
    }

    pub fn check_scalar(self, given: Type) -> Result<()> {
        let (name, wanted) = (self.name, self.element.name());
        ensure!(
            self.is_alike(given),
            "the kernel takes {name}, and the value is {}; give {wanted}",
            given.name()
        );
        Ok(())
    }

    /// Checks an array's elements, which `described` names. Unsigned ones may hold the bits of floats.
    pub fn check_array(self, given: Option<Type>, described: &str) -> Result<()> {
        let (name, wanted) = (self.name, self.element.name());
        let are_bits = |it: Type| (it.family, it.size) == (Family::Unsigned, self.element.size);
        ensure!(
            given.is_some_and(|it| self.is_alike(it) || are_bits(it)),
            "the kernel takes {name}, and the array is {described}; convert it to {wanted}, or use a raw file"
        );
        Ok(())
    }
}
