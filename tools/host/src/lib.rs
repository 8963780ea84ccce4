//! The simulator in a Linux process: what the `rocjitsu` command and the HSA library share.
//!
//! A [`Config`] says which GPU to be, and a [`Machine`] is that GPU with memory and threads.

mod bell;
mod config;
mod machine;
mod mapping;
mod names;
mod progress;
mod report;

pub use bell::Bell;
pub use config::{Config, GPU_VARIABLE, MAX_THREADS, THREADS_VARIABLE, threads_from_env};
pub use machine::{Listener, Machine, now, spawn};
pub use mapping::{Mapping, PAGE_BYTES};
pub use names::{demangle, printable};
pub use progress::Progress;
pub use report::{Surroundings, describe_address, describe_fault};
