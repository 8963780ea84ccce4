//! The types and constants of the HSA runtime's C interface, with AMD's extensions.
//!
//! Each is declared with its C name, by which `tests/headers.rs` checks it against the headers.

#![no_std]
#![allow(missing_docs, reason = "the headers' names")]

mod constants;
mod records;
mod status;

pub use constants::*;
pub use records::*;
pub use status::{Result, STATUSES, Status};

/// A record as C knows it.
pub struct Layout {
    pub name: &'static str,
    pub size: usize,
    pub alignment: usize,
    /// Each field's name, offset and size.
    pub fields: &'static [(&'static str, usize, usize)],
}
