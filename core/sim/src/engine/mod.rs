//! Running waves. [`decode`] lowers code to steps, [`interpret`] runs those, and [`compile`] replaces
//! the hot ones with regions. [`executor`] uses all three to give a workgroup its turn.

mod compile;
mod decode;
mod executor;
mod interpret;
mod pacing;

pub use self::compile::{CodeMemory, CompiledCode, Engine, JitCounts, Store};
pub use self::decode::{CodeCounts, Revision, can_execute};
pub use self::executor::{Executor, MIN_COMPILING_BYTES, Turn};
