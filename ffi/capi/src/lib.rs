//! The C ABI. cbindgen turns this crate into `include/rocjitsu.h`, doc comments and all.

#![no_std]
#![allow(non_camel_case_types, reason = "these are the names that C sees")]
#![allow(clippy::missing_safety_doc, reason = "the header's preamble has the pointer rules")]

mod arguments;
pub mod assembly;
pub mod check;
pub mod code_object;
pub mod descriptor;
pub mod descriptor_fields;
pub mod executable;
pub mod instruction;
pub mod instruction_kinds;
pub mod instruction_modifiers;
pub mod instruction_operand;
pub mod instruction_roles;
pub mod kernel;
pub mod kernel_argument;
pub mod load;
pub mod metadata;
mod opaque;
pub mod patch;
pub mod registers;
pub mod status;
mod storage;
pub mod target;
pub mod target_id;
pub mod timing;
pub mod translate;
pub mod vm;
