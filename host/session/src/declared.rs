//! The types that a kernel declares for its arguments, in its metadata, its C++ name or its DWARF.

use crate::{ArgumentProblem, ElementKind, ElementType};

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
#[derive(Clone, Debug)]
pub struct DeclaredType {
    name: String,
    element: ElementType,
}

/// The types of the parameters in a C++ name.
pub fn parameter_types(name: &str) -> Vec<&str> {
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

impl DeclaredType {
    /// The type with a name in C++ or OpenCL, such as `const float*`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (value, qualifiers) = name.split_once('*').unwrap_or((name, ""));
        let is_pointer = value.len() != name.len();
        let words = value.split_whitespace().filter(|word| !["const", "volatile"].contains(word));
        let value = words.collect::<Vec<_>>().join(" ");
        let element = |name: &str| {
            NAMES.iter().find(|it| it.0 == name).and_then(|it| ElementType::named(it.1))
        };
        let of_vector = || match value.strip_prefix("HIP_vector_type<") {
            Some(rest) => element(rest.split_once(',')?.0),
            None => element(value.trim_end_matches(|it: char| it.is_ascii_digit())),
        };
        let element = element(&value).or_else(|| of_vector().filter(|_| is_pointer))?;
        (!qualifiers.contains('*')).then(|| Self { name: name.into(), element })
    }

    /// The type of the number, or of those that the pointer points to.
    pub fn element(&self) -> ElementType {
        self.element
    }

    /// Integers may differ in sign.
    fn is_alike(&self, given: ElementType) -> bool {
        given.size == self.element.size
            && (given.kind == self.element.kind || given.is_integer() && self.element.is_integer())
    }

    pub(crate) fn check_scalar(&self, given: ElementType) -> Result<(), ArgumentProblem> {
        if self.is_alike(given) {
            return Ok(());
        }
        Err(ArgumentProblem::ScalarType {
            declared: self.name.clone(),
            wanted: self.element,
            given,
        })
    }

    /// Checks an array's elements, which are `None` if they are no numbers. Unsigned ones may hold the
    /// bits of floats. The error calls them `described`.
    pub fn check_array(
        &self,
        given: Option<ElementType>,
        described: impl ToString,
    ) -> Result<(), ArgumentProblem> {
        let bits = ElementType { kind: ElementKind::Unsigned, ..self.element };
        if given.is_some_and(|it| self.is_alike(it) || it == bits) {
            return Ok(());
        }
        Err(ArgumentProblem::ArrayType {
            declared: self.name.clone(),
            wanted: self.element,
            given: described.to_string(),
        })
    }
}
