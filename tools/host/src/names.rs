//! Symbol names, for people.

use cpp_demangle::{DemangleOptions, Symbol};

/// A symbol's C++ name, or the symbol itself if it is not mangled.
pub fn demangle(symbol: &[u8]) -> String {
    // Without the prefix, a kernel named `f` would be read as the type `float`.
    let parsed = symbol.starts_with(b"_Z").then(|| Symbol::new(symbol).ok()).flatten();
    let name = parsed.and_then(|parsed| parsed.demangle(&DemangleOptions::default()).ok());
    name.unwrap_or_else(|| String::from_utf8_lossy(symbol).into_owned())
}

/// The text with its control characters escaped, so that it is one line and steers no terminal.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}
