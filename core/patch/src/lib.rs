//! Inserts, replaces and deletes instructions of a linked code object, or rewrites it for another target.
//!
//! A [`Program`] is the object's code as functions and basic blocks. A [`Patcher`] holds one, with
//! the inserts that the caller defines and the sites where they go, all in the caller's storage.
//! Writing lays the code out afresh at a new address; data stays where it is.

#![no_std]
#![forbid(unsafe_code)]

mod analysis;
mod code;
mod error;
mod insert;
mod patcher;
mod probe;
mod retarget;
mod rewrite;
mod select;
mod storage;

pub use analysis::{Block, Program};
pub use code::{Expansion, Rules, constant, hardware_field};
pub use error::{Cause, Error, Result};
pub use insert::{Argument, InsertId, MAX_ARGUMENT_WORDS, ProbeCall, access_word};
pub use patcher::{Options, Patcher, Place, Site};
pub use probe::wave_size as probe_wave_size;
pub use rewrite::Growth;
pub use select::Selection;
