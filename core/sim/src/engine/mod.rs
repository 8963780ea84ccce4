//! Running waves. [`decode`] lowers code to steps, [`interpret`] runs those, and [`compile`] replaces
//! the hot ones with regions. [`executor`] uses all three to give workgroups their [`turns`].

mod compile;
mod debugged;
mod decode;
mod executor;
mod interpret;
mod pacing;
mod turns;

pub use self::compile::{CodeMemory, CompiledCode, Engine, JitCounts, Store};
pub use self::decode::{CodeCounts, Revision, can_execute};
pub use self::executor::{DebugTurn, Executor, Turn};
