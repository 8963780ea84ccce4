//! AMDGPU targets and their instructions.

#![no_std]
#![forbid(unsafe_code)]

mod instruction;
mod op;
mod target;
mod target_id;

pub use instruction::*;
pub use op::Op;
pub use target::{Arch, Features, Target};
pub use target_id::{Setting, TargetId, TargetIdError};
