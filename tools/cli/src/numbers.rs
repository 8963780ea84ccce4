//! Whole numbers and lists of sizes, as users write them.

/// A whole number in decimal, or in hexadecimal after `0x`.
pub fn integer(text: &str) -> Option<i128> {
    let text = text.trim().to_ascii_lowercase();
    let radix = if text.trim_start_matches(['+', '-']).starts_with("0x") { 16 } else { 10 };
    i128::from_str_radix(&if radix == 16 { text.replacen("0x", "", 1) } else { text }, radix).ok()
}

pub fn count<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    let number = integer(text).ok_or(format!("{text:?} is not a whole number"))?;
    T::try_from(number).or(Err(format!("{number} is out of range")))
}

/// A number of a list. With a zero in front it is a group of digits, and the comma separates thousands.
pub fn part<T: TryFrom<i128>>(text: &str) -> Result<T, String> {
    match text.trim().as_bytes() {
        [b'0', b'0'..=b'9', ..] => Err(format!(
            "{text:?} starts with a zero; commas separate dimensions, so write 1024 and not 1,024"
        )),
        _ => count(text),
    }
}

/// Sizes with commas or `x` between them.
pub fn sizes<T: TryFrom<i128>>(text: &str) -> Result<Vec<T>, String> {
    let text = text.to_ascii_lowercase();
    let parts = text.split(',').map(str::trim);
    let parts = parts
        .flat_map(|part| part.splitn(if part.starts_with("0x") { 1 } else { usize::MAX }, 'x'));
    parts.map(part).collect()
}

/// One to three sizes. Those that are left out are 1.
pub fn extent(text: &str) -> Result<[u32; 3], String> {
    let sizes: Vec<u32> = sizes(text)?;
    if sizes.len() > 3 || sizes.contains(&0) {
        return Err("give one to three sizes, each at least 1".into());
    }
    Ok([0, 1, 2].map(|axis| sizes.get(axis).copied().unwrap_or(1)))
}
