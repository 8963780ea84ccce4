//! What each operation computes.

#![no_std]

mod engine;
pub mod registers;

pub use engine::BackendKind;
