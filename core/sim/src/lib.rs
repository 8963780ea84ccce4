//! A simulated AMD GPU that lives in its caller's memory and runs on its caller's threads.
//!
//! A [`Vm`] holds the address space, the queues and the workgroups that are waiting for a turn.
//! Each thread brings a [`Worker`] and calls [`Vm::work`], which takes packets from the queues and
//! runs their workgroups, whole, until its budget is spent.
//!
//! The folders are layers, and each uses only those before it: `memory`, `queues`, `wave`, `access`,
//! `observe`, `schedule`, `engine`, `vm`. The single files lie under all of them.

#![cfg_attr(not(test), no_std)]
#![allow(clippy::large_enum_variant, clippy::result_large_err, reason = "there is no heap")]

mod access;
mod engine;
mod error;
mod fault;
mod hash;
mod host;
mod id;
mod lock;
mod memory;
mod observe;
mod products;
mod queues;
mod schedule;
mod topology;
mod vm;
mod wave;

pub use rocjitsu_semantics::{BackendKind, Numerics};

pub use self::engine::{CodeCounts, CodeMemory, CompiledCode, Engine, JitCounts, can_execute};
pub use self::error::Error;
pub use self::fault::{Callers, Cause, Fault, FaultSite, MAX_CALLS};
pub use self::host::{Callbacks, ClockReading, Clocks, Event, NANOSECONDS_PER_TICK};
pub use self::id::{QueueId, WaveId};
pub use self::lock::{Guard, Lock};
pub use self::memory::{
    GuestPtr, HostPages, PRIVATE_APERTURE, PageFaultHandler, Permission, Region, SCRATCH_BASE,
    SHARED_APERTURE, ScratchAddress, Segment, Shadow, may_update_part,
};
pub use self::observe::traffic::banks;
pub use self::observe::{
    AccessStep, AnyObserver, Executions, Extent, Extents, Fetch, Footprint, Needs, Observer, Part,
    Places, Plain, State, Step, Traffic, WatchHit, Wave, vectorised,
};
pub use self::products::{Family, PRESETS, Preset};
pub use self::queues::packet;
pub use self::queues::{
    ClusterShape, Grid, MAX_CLUSTER_SIZE, MAX_NAMED_BARRIERS, MAX_OBSERVERS, MAX_WAVES,
    PacketOrder, QueueOptions, QueueStatus, SegmentSize, WorkgroupLayout,
};
pub use self::schedule::{
    Activity, CuStatus, DebugOptions, DebugStop, Stepping, StopCause, WaveStatus,
};
pub use self::topology::{CuLocation, MAX_CUS, MAX_XCDS, Topology};
pub use self::vm::{
    DEFAULT_STACK_BYTES, DispatchStatus, Geometry, Launch, MAX_KERNARG_BYTES, Options,
    ROUND_BUDGET, Rota, Vm, WaveView, Worker,
};
pub use self::wave::{
    Barrier, BarrierCounts, Call, ControlWords, OutOfBounds, Place, Poll, Watchpoint, WaveProgress,
    WaveRegisters,
};

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
