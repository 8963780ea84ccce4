//! The simulator in a Linux process: what the `rocjitsu` command and the HSA library share.
//!
//! A [`Config`] says which GPU to be, and a [`Machine`] is that GPU with memory and threads.

mod bell;
mod config;
mod exchange;
mod execution;
mod finding;
mod machine;
mod mapping;
mod names;
mod progress;
mod recipe;
mod report;
mod reporter;
pub mod sdma;
mod source;
mod surroundings;
mod tool;
mod watchdog;

pub use bell::Bell;
pub use config::{Config, GPU_VARIABLE};
pub use exchange::{EXCHANGE_VARIABLE, Exchange, Plan, Probed, Process, Traced};
pub use execution::{ENGINES, Execution, MAX_THREADS, engine_named};
pub use finding::{Finding, Suppression};
pub use machine::{Listener, Machine, now, spawn};
pub use mapping::{CodeMapping, Mapping, PAGE_BYTES};
pub use names::{demangle, is_named, printable};
pub use progress::Progress;
pub use recipe::{Insert, Patched, Recipe, Where};
pub use report::describe_fault;
pub use source::{SourceLine, Sources};
pub use surroundings::{Code, Nearest, Surroundings, describe_address};
pub use tool::Tool;
pub use watchdog::Ending;
