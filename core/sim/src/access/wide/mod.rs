//! Accesses by a whole wave at once.
//!
//! These handlers find one checked [`window`] of host memory that holds every active lane. Where there
//! is none they go back to the per-lane definition, so they never fault themselves. The commonest
//! shapes have a [`regular`] shortcut in front of even that.

pub mod copy;
pub mod indexed;
pub mod load;
pub mod permute;
pub mod regular;
mod staging;
pub mod store;
pub mod tiles;
pub mod transpose;
pub mod update;
mod vector;
mod window;
#[cfg(target_arch = "x86_64")]
mod x86;
