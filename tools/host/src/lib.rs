//! The simulator in a Linux process: what the `rocjitsu` command and the HSA library share.
//!
//! A [`Config`] says which GPU to be, and a [`Machine`] is that GPU with memory and threads.

mod bell;
mod config;
mod exchange;
mod execution;
mod finding;
pub mod lost_memory;
mod machine;
mod mapping;
mod names;
mod plan;
mod progress;
mod recipe;
mod relatives;
mod report;
mod reporter;
mod results;
pub mod sdma;
mod settings;
mod source;
mod suppression;
mod surroundings;
mod threads;
mod tool;
mod watchdog;

pub use bell::Bell;
pub use config::{Config, GPU_VARIABLE};
pub use exchange::{EXCHANGE_VARIABLE, Exchange, Fact};
pub use execution::{ENGINES, Execution, MAX_THREADS, engine_named};
pub use finding::Finding;
pub use machine::{Listener, Machine, now};
pub use mapping::{CodeMapping, Mapping, PAGE_BYTES};
pub use names::{demangle, is_named, printable};
pub use plan::{Plan, Traced};
pub use progress::Progress;
pub use recipe::{Insert, Patched, Recipe, Where};
pub use relatives::{COMMAND_NAME, Relative};
pub use report::describe_fault;
pub use results::{MAX_FINDINGS, Probed, Process, Verdict};
pub use settings::Settings;
pub use source::{SourceLine, Sources};
pub use suppression::Suppression;
pub use surroundings::{Code, Nearest, Surroundings, describe_address};
pub use threads::spawn;
pub use tool::Tool;
pub use watchdog::Ending;
