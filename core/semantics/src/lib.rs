//! What each operation computes.
//!
//! An operation is defined once, over the typed values of [`value`], which stand on the primitives
//! of [`lanes`]. [`alu::lower`] turns an instruction with its modifiers into a few calls of such
//! operations, compiled for one back end, on places in the [`registers`].

#![cfg_attr(not(test), no_std)]

/// Inherent or trait methods, all inlined: each must end up inside a back end's function.
macro_rules! inlined {
    ($($(#[$doc:meta])* $visibility:vis fn $name:ident($($parameters:tt)*) -> $result:ty $body:block)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        $visibility fn $name($($parameters)*) -> $result $body
    )*};
}

pub mod alu;
pub mod lanes;
pub mod matrix;
pub mod memory;
mod mode;
pub mod places;
pub mod registers;
pub mod soft;
mod summation;
pub mod value;

pub use lanes::{BackendKind, HostBackend};
pub use matrix::Numerics;
pub use mode::{Mode, Rounding};
