//! What the command and the processes that it starts share: a run's options, and its results.

mod directory;
mod host_results;
mod options;
mod process_tree;
pub mod remote;
mod reporter;
mod results;
mod trace;

pub use directory::{RUN_DIRECTORY_VARIABLE, RunDirectory, RunEvent, write_temporary};
pub use host_results::{HostReporter, HostResults};
pub use options::{RunOptions, TraceTarget};
pub use process_tree::{COMMAND_NAME, ProcessInfo};
pub use reporter::Reporter;
pub use results::{Disposition, GpuResults, MAX_FINDINGS, PROFILED_INSTRUCTIONS, ProbeResults};
