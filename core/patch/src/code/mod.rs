//! The code that the patcher writes itself.

mod arguments;
mod emitter;
mod expansion;
mod frame;
mod launch;
mod site;

pub use emitter::{BUGGY_BRANCH_OFFSET, Emitter, constant};
pub use expansion::{Expansion, Rules, Temporaries};
pub use launch::{ID_BYTES, Launch, Wishes, hardware_field};
pub use site::{EXPERT_MODE, Needs, Room, SCHED_MODE, SiteCode};
