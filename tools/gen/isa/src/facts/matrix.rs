//! Matrix multiplications, such as `v_mfma_f32_16x16x4_4b_f16`.

use super::{Fields, Result, number_type, unknown};

/// `words` start with the family's.
pub fn classify(words: &[&str], facts: &mut Fields) -> Result {
    let scale = words.iter().find(|word| word.starts_with("scale"));
    let words: Vec<&str> = words.iter().copied().filter(|word| Some(word) != scale).collect();
    let [family, result, shape, ref rest @ ..] = words[..] else {
        return Err("a type and a shape are missing".into());
    };
    let sides: Vec<Option<u8>> = shape.split('x').map(|side| side.parse().ok()).collect();
    let [Some(rows), Some(columns), Some(depth)] = sides[..] else { return Err(unknown(shape)) };
    let scaled_values = match scale.copied() {
        None => 0,
        Some("scale") => 32,
        Some("scale16") => 16,
        Some(word) => return Err(unknown(word)),
    };
    let [result, addend] = if result == "bf16f32" { ["bf16", "f32"] } else { [result; 2] };
    let blocks = rest.first().and_then(|word| word.strip_suffix('b')?.parse::<u8>().ok());
    let [a, b] = match rest[usize::from(blocks.is_some())..] {
        ["f4"] => ["fp4"; 2],
        [both] => [both; 2],
        [a, b] => [a, b],
        _ => return Err("the factors need one type or two".into()),
    };
    let mut shape = Fields::default();
    shape.set("is_wmma", matches!(family, "wmma" | "swmmac"));
    shape.set("is_sparse", matches!(family, "smfmac" | "swmmac"));
    shape.set("rows", rows);
    shape.set("size", columns);
    shape.set("depth", depth);
    shape.set("blocks", blocks.unwrap_or(1));
    shape.set("scaled_values", scaled_values);
    shape.set("result", number_type(result)?);
    shape.set("addend", number_type(addend)?);
    shape.set("factors", format!("[{}, {}]", number_type(a)?, number_type(b)?));
    facts.set("family", format!("Family::Matrix(MatrixShape {shape})"));
    facts.flag("crosses_lanes", true);
    Ok(())
}
