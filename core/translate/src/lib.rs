//! Translates a linked code object for another target.
//!
//! The patcher lays the code out, finds registers and adds wait states. This crate says which pairs of
//! targets there are, and what each instruction becomes.
//!
//! ```
//! use rocjitsu_isa::Target;
//! use rocjitsu_object::CodeObject;
//! use rocjitsu_translate::{Options, Result, Translator};
//!
//! fn for_gfx942(object: &CodeObject) -> Result<Vec<u8>> {
//!     let options = Options { to: Target::Gfx942.into(), is_partial: false };
//!     let mut storage = Box::new_uninit_slice(Translator::storage_bytes(object)?);
//!     let mut translator = Translator::new(object, options, &mut storage)?;
//!     let mut output = vec![0; translator.measure()?];
//!     translator.write(&mut output)?;
//!     Ok(output)
//! }
//! ```

#![no_std]
#![forbid(unsafe_code)]

mod carry;
mod code;
mod error;
mod pairs;
mod rules;
mod translator;

pub use error::{Error, Reason, Refusal, Result};
pub use pairs::translated_id;
pub use translator::{Options, Translator};
