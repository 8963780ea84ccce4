//! The names of symbols and checkers, as people write them.

use cpp_demangle::{DemangleOptions, Symbol};
use rocjitsu_check::{Check, Checks};
use rocjitsu_object::{CodeObject, Kernel};

/// A symbol's C++ name, or the symbol itself if it is not mangled.
pub fn demangle(symbol: &[u8]) -> String {
    // Without the prefix, a kernel named `f` would be read as the type `float`.
    let parsed = symbol.starts_with(b"_Z").then(|| Symbol::new(symbol).ok()).flatten();
    let name = parsed.and_then(|parsed| parsed.demangle(&DemangleOptions::default()).ok());
    name.unwrap_or_else(|| String::from_utf8_lossy(symbol).into_owned())
}

/// Whether a user means this kernel: by its symbol, or by its C++ name with or without parameters.
pub fn is_named(kernel: &Kernel, name: &str) -> bool {
    kernel.symbol.name == name.as_bytes() || symbol_matches(kernel.name, name)
}

/// An object's kernels that a user means by a name.
pub fn kernels_named<'a>(object: &CodeObject<'a>, name: &str) -> Vec<Kernel<'a>> {
    object.kernels().filter(|kernel| is_named(kernel, name)).collect()
}

/// Whether a name is this symbol, or its C++ name with or without parameters.
pub fn symbol_matches(symbol: &[u8], name: &str) -> bool {
    let squeeze = |text: &str| text.replace(' ', "");
    let full = demangle(symbol);
    let wanted = squeeze(name);
    // A template's name starts with the return type.
    let short = squeeze(full.strip_prefix("void ").unwrap_or(&full));
    let rest = short.strip_prefix(&wanted).filter(|_| !wanted.is_empty());
    symbol == name.as_bytes()
        || squeeze(&full) == wanted
        || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['(', '<']))
}

/// Whether a symbol is of one of the kernels with which HIP copies and fills memory.
pub fn is_runtime_kernel(symbol: &[u8]) -> bool {
    symbol.starts_with(b"__amd_rocclr_")
}

/// The checker with a name, in any letter case, or all of them.
pub fn checks_named(text: &str) -> Result<Checks, &'static str> {
    let named = Check::ALL.map(|check| (check.name(), Checks(1 << check as u32)));
    let found = named
        .into_iter()
        .chain([("all", Checks::ALL)])
        .find(|it| it.0.eq_ignore_ascii_case(text.trim()));
    found.map(|it| it.1).ok_or("choose from memory, race, wait, init, sync, hazard, leak and all")
}

/// The text with its control characters escaped, so that it is one line and steers no terminal.
pub fn printable(text: &str) -> String {
    let escape =
        |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(escape).collect()
}
