//! Simulated GPUs in a Linux process: the core's VMs, with the memory and threads that they need.
//!
//! A [`MachineConfig`] says which GPUs there are, and a [`Machine`] runs them. It tells its owner of
//! packets through a [`Listener`]. It knows nothing of symbols or source files, so it hands what the
//! user should hear of to [`Diagnostics`].

mod config;
mod debugger;
mod event_count;
mod execution;
mod gpu;
pub mod identity;
mod lead;
mod listener;
pub mod lost_memory;
mod machine;
mod mapping;
mod ordering;
mod perf_map;
mod rounds;
pub mod sdma;
mod seat;
mod settings;
mod sharing;
pub mod sysfs;
mod threads;
mod timing;
mod watchdog;

pub use config::{
    DEVICES_VARIABLE, GPU_VARIABLE, GpuConfig, Link, LinkKind, Links, MAX_GPUS, MachineConfig,
    TRANSLATE_VARIABLE, devices_numbered, with_xnack_from_env,
};
pub use debugger::{DebuggedGpus, Debugger, MAX_BREAKPOINTS, MAX_WATCHPOINTS};
pub use event_count::EventCount;
pub use execution::{
    BACKENDS, Choices, ENGINES, Execution, MAX_THREADS, NUMERICS, TIMES, Time, backend_named,
    engine_named, numerics_named, sample_numbered, time_named,
};
pub use lead::Lead;
pub use listener::{Diagnostics, Listener};
pub use machine::{Machine, MachineOptions, WeakGpu, now};
pub use mapping::{CodeMapping, Mapping, PAGE_BYTES, Protection, host_memory_bytes};
pub use ordering::FollowedCopy;
pub use settings::Settings;
pub use sharing::move_into_file;
pub use threads::spawn;
pub use timing::EstimateArea;
pub use watchdog::StopReason;
