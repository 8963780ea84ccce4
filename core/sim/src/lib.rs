//! A simulated AMD GPU that lives in its caller's memory and runs on its caller's threads.
//!
//! A [`Vm`] holds the address space, the queues and the workgroups that are waiting for a turn.
//! Each thread brings a [`Worker`] and calls [`Vm::work`], which takes packets from the queues and
//! runs their workgroups, whole, until its budget is spent.

#![cfg_attr(not(test), no_std)]
#![allow(clippy::large_enum_variant, clippy::result_large_err, reason = "there is no heap")]

mod arena;
mod dispatch;
mod error;
mod fault;
mod geometry;
mod host;
mod inspect;
mod interpreter;
mod launch;
mod lock;
mod memory;
mod observer;
pub mod packet;
mod queue;
mod scheduler;
mod shuffle;
mod stall;
mod topology;
mod vm;
mod worker;
mod workgroup;

pub use error::Error;
pub use fault::{Cause, Fault, Site};
pub use geometry::{DEFAULT_STACK_BYTES, Geometry};
pub use host::{Callbacks, Event};
pub use inspect::{WaveId, WaveStatus};
pub use interpreter::{CodeCounts, Engine, JitCounts, can_execute};
pub use launch::{Launch, MAX_KERNARG_BYTES};
pub use memory::{Access, PRIVATE_APERTURE, Region, SHARED_APERTURE, Shadow};
pub use observer::{Note, Observer, Run, Runs, Space, Stray, Wave, vectorised};
pub use queue::{QueueId, QueueOptions, QueueStatus};
pub use rocjitsu_jit::CodeMemory;
pub use rocjitsu_semantics::BackendKind;
pub use scheduler::CuStatus;
pub use stall::{Motion, Poll};
pub use topology::{CuLocation, MAX_CUS, MAX_XCDS, PRESETS, Preset, Topology};
pub use vm::{Options, Vm};
pub use worker::{Activity, Worker};
pub use workgroup::{Layout, WaveRegisters};

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
