//! A simulated GPU in a Linux process: the core's VM, with the memory and threads that it needs.
//!
//! A [`GpuConfig`] says which GPU to be, and a [`Machine`] is that GPU. It tells its owner of packets
//! through a [`Listener`]. It knows nothing of symbols or source files, so it hands what the user
//! should hear of to [`Diagnostics`].

mod config;
mod event_count;
mod execution;
pub mod identity;
mod lead;
mod listener;
pub mod lost_memory;
mod machine;
mod mapping;
mod perf_map;
pub mod sdma;
mod seat;
mod settings;
pub mod sysfs;
mod threads;
mod watchdog;

pub use config::{GPU_VARIABLE, GpuConfig, with_xnack_from_env};
pub use event_count::EventCount;
pub use execution::{
    BACKENDS, Choices, ENGINES, Execution, MAX_THREADS, NUMERICS, backend_named, engine_named,
    numerics_named,
};
pub use lead::Lead;
pub use listener::{Diagnostics, Listener};
pub use machine::{Machine, MachineOptions, WeakMachine, now};
pub use mapping::{CodeMapping, Mapping, PAGE_BYTES, Protection, host_memory_bytes};
pub use settings::Settings;
pub use threads::spawn;
pub use watchdog::StopReason;
