//! The simulator's side of the JIT: when to compile, and what to tell the compiler.

mod accesses;
mod calls;
mod profile;
mod tiering;
mod translate;

pub use self::tiering::{Engine, Jit, JitCounts};
