//! Image and ray instructions, whose names say what their addresses are made of.

use super::{Fields, Result, is_in, memory, unknown};

const ADDRESS_WORDS: &str = "o b c l lz cl mip d cd g16 pck sgn";

/// `words` follow `image`.
pub fn classify(words: &[&str], facts: &mut Fields) -> Result {
    let (verb, options) = match words {
        ["bvh", "dual", "intersect", "ray"] => return ray([2, 2, 3, 3, 2], facts),
        ["bvh8", "intersect", "ray"] => return ray([2, 2, 3, 3, 1], facts),
        ["bvh64", "intersect", "ray"] => return ray([2, 1, 3, 3, 3], facts),
        ["bvh", "intersect", "ray"] => return ray([1, 1, 3, 3, 3], facts),
        ["atomic", rest @ ..] => (Some(memory::Parts::of(rest)?.verb()?), &[][..]),
        ["get", "lod" | "resinfo"] => (None, &[][..]),
        ["msaa", "load", rest @ ..] | ["load" | "sample" | "gather4" | "gather4h", rest @ ..] => {
            (Some("Verb::Load".into()), rest)
        }
        ["store", rest @ ..] => (Some("Verb::Store".into()), rest),
        _ => return Err(unknown(words.first().unwrap_or(&""))),
    };
    if let Some(word) = options.iter().find(|word| !is_in(ADDRESS_WORDS, word)) {
        return Err(unknown(word));
    }
    let count = |list: &str| options.iter().filter(|word| is_in(list, word)).count();
    let is_query = words == ["get", "resinfo"];
    let mut address = Fields::default();
    address.set("extra_words", count("o b c"));
    address.set("has_coordinates", !is_query);
    address.set("has_level", is_query || count("l cl mip") != 0);
    address.set("derivative_bits", count("d cd") * if count("g16") == 0 { 32 } else { 16 });
    address.set("is_multisampled", words[0] == "msaa");
    facts.set("family", format!("Family::Image(ImageAddress {address})"));
    if let Some(verb) = verb {
        facts.set("memory", format!("Some(MemOp::new(Addressing::Image, {verb}, 0))"));
    }
    finish(facts)
}

fn ray(widths: [u8; 5], facts: &mut Fields) -> Result {
    facts.set("family", format!("Family::Ray({widths:?})"));
    finish(facts)
}

fn finish(facts: &mut Fields) -> Result {
    facts.set("counters", "Counters::VECTOR");
    facts.flag("is_graphics", true);
    Ok(())
}
