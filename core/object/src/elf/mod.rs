//! ELF as such, for host files and code objects alike.

mod file;
mod records;
mod symbols;

pub use file::Elf;
pub(crate) use file::{header, measure, range};
pub use records::*;
pub(crate) use symbols::Exports;
pub use symbols::{SymbolTable, sysv_hash};
