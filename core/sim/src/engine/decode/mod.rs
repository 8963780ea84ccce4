//! From guest code to steps, and the cache of those that each worker keeps.

mod block;
mod cache;
mod hold;
mod lookahead;
mod step;

pub use self::cache::{CodeCache, CodeCounts, Revision};
pub use self::step::{Action, BranchCondition, Index, Step, can_execute};
