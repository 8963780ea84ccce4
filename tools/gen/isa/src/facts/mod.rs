//! Classifies each operation by the words of its name, for `core/isa/src/facts.rs`.
//!
//! Every word has to be known. A new one stops the generator, so that somebody decides what it means
//! for liveness, waits and the simulator before any table has the instruction.

mod alu;
mod image;
mod matrix;
mod memory;

use std::collections::BTreeSet;
use std::fmt::{self, Display};

use crate::emit::camel_case;

/// The error says what is not understood.
type Result<T = ()> = std::result::Result<T, String>;

const NUMBER_TYPES: &str =
    "i4 u4 i8 u8 i16 u16 i32 u32 i64 u64 iu4 iu8 fp4 fp6 bf6 fp8 bf8 f8f6f4 f16 bf16 xf32 f32 f64";

/// The fields of a struct that differ from its usual value, as Rust source.
#[derive(Default)]
pub struct Fields(Vec<String>);

impl Fields {
    fn set(&mut self, field: &str, value: impl Display) {
        self.0.push(format!("{field}: {value}"));
    }

    fn flag(&mut self, field: &str, is_set: bool) {
        if is_set {
            self.set(field, true);
        }
    }
}

impl Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() { write!(f, "{{}}") } else { write!(f, "{{ {} }}", self.0.join(", ")) }
    }
}

/// Whether a word is in a list with spaces between its words.
fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn unknown(word: &str) -> String {
    format!("the word `{word}` is not known")
}

/// The `NumberType` that a word names.
fn number_type(word: &str) -> Result<String> {
    is_in(NUMBER_TYPES, word).then(|| format!("N::{}", camel_case(word))).ok_or(unknown(word))
}

/// The facts of the operation with this name. `all` has the names of all operations.
pub fn of(name: &str, all: &BTreeSet<&str>) -> Result<Fields> {
    let words: Vec<&str> = name.split('_').collect();
    let mut facts = Fields::default();
    match words[..] {
        ["exp"] | ["v", "interp", ..] => facts.flag("is_graphics", true),
        ["lds", "direct" | "param", "load"] => {
            facts.set("counters", "Counters::LDS");
            facts.flag("is_graphics", true);
        }
        ["image", ..] => image::classify(&words[1..], &mut facts)?,
        // Alone, the words that bring a matrix operation's scales mean nothing.
        ["v", "mfma" | "wmma", "ld", "scale" | "scale16", ..] => {}
        // The trap handler saves and stops the tensor data mover with these.
        ["tensor", "save" | "stop"] => facts.set("counters", "Counters::TENSOR"),
        ["v", "mfma" | "smfmac" | "wmma" | "swmmac", ..] => {
            matrix::classify(&words[1..], &mut facts)?
        }
        ["s", "inst", "prefetch"] => facts.set("family", "Family::Prefetch"),
        ["s", "prefetch", ..] | ["s", "buffer", "prefetch", ..] => {
            facts.set("family", "Family::Prefetch");
            facts.set("counters", "Counters::SCALAR");
        }
        ["ds", "gws", ..] => {
            facts.set("family", "Family::WaveSync");
            facts.set("counters", "Counters::LDS");
            facts.flag("crosses_lanes", true);
        }
        _ if let Some((addressing, rest)) = memory::addressing(&words) => {
            memory::classify(addressing, rest, &mut facts)?;
        }
        ["s" | "v", ..] => alu::classify(&words, all, &mut facts)?,
        _ => return Err(unknown(words[0])),
    }
    Ok(facts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_with_a_new_word_is_refused() {
        let refusals = [
            ("global_load_lazy_to_lds_b128", "lazy"),
            ("texture_load_to_lds", "texture"),
            ("ds_atomic_latch_rtn_b64", "latch"),
            ("v_permlane128_b32", "permlane128"),
            ("s_set_sgpr_msb", "sgpr"),
            ("v_wmma_f32_16x16x64_e5m3", "e5m3"),
            ("image_sample_q", "q"),
        ];
        for (name, word) in refusals {
            assert_eq!(of(name, &BTreeSet::new()).err(), Some(unknown(word)), "{name}");
        }
        assert!(of("s_add_f32", &BTreeSet::new()).is_err());
        assert!(of("s_add_f32", &BTreeSet::from(["v_add_f32"])).is_ok());
    }
}
