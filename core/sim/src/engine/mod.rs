//! Running waves. [`decode`] lowers code to steps, [`interpret`] runs those, and [`compile`] replaces
//! the hot ones with traces. [`executor`] uses all three to give a workgroup its turn.

mod compile;
mod decode;
mod executor;
mod interpret;
mod pacing;

pub use self::compile::{Engine, JitCounts};
pub use self::decode::{CodeCounts, Revision, can_execute};
pub use self::executor::{Executor, MIN_COMPILING_BYTES, Turn};
