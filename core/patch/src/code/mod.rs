//! The code that the patcher writes itself.

mod arguments;
mod assembler;
mod entry;
mod frame;
mod site;

pub use assembler::{Assembler, BUGGY_BRANCH_OFFSET, Opcodes};
pub use entry::ScratchSetup;
pub use site::{EXPERT_MODE, Needs, Room, SCHED_MODE, SiteCode};
