//! From guest code to steps, and the cache of those that each worker keeps.

mod block;
mod cache;
mod hold;
mod lookahead;
mod step;

pub use self::block::MAX_INSTRUCTIONS;
pub use self::cache::{Block, CodeCache, CodeCounts, Revision};
pub use self::hold::{Covered, Hold};
pub use self::step::{Action, BranchCondition, Index, Step, can_execute, lower};
