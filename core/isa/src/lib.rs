//! AMDGPU targets and their instructions.

#![no_std]
#![forbid(unsafe_code)]

mod target;

pub use target::{Arch, Features, Target};
