//! The C ABI. cbindgen turns this crate into `include/rocjitsu.h`, doc comments and all.

#![no_std]
#![allow(non_camel_case_types, reason = "these are the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the header's preamble has the pointer rules")]

mod arguments;
pub mod status;
pub mod target;
