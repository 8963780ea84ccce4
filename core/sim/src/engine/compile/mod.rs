//! The simulator's side of the JIT: when to compile, what to tell the compiler, and where its code is.

mod accesses;
mod addresses;
mod counting;
mod graph;
mod instructions;
mod launch;
mod liveness;
mod notes;
mod policy;
mod regions;
mod session;
mod store;
mod tallies;
mod tiering;
mod translate;
mod waves;

pub use self::graph::MAX_SITES;
pub use self::policy::Engine;
pub use self::store::{CodeMemory, CompiledCode, Store};
pub use self::tiering::{Jit, JitCounts};
