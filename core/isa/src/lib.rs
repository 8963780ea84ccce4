//! AMDGPU targets and their instructions.

#![no_std]
#![forbid(unsafe_code)]

mod instruction;
mod op;
mod target;

pub use instruction::*;
pub use op::Op;
pub use target::{Arch, Features, Target};
