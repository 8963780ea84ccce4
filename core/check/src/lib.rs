//! Finds bugs that hardware hides, and counts and traces what kernels do.
//!
//! A [`Checker`] observes a VM. What it knows of a workgroup lives in that workgroup's block, and its
//! totals are plain [`Counters`] in the caller's memory, which may be a file that outlives the process.

#![no_std]
#![forbid(unsafe_code)]

mod checker;
mod counters;
mod finding;
mod init;
mod note;
mod poll;
mod profile;
mod race;
mod state;
mod sync;
mod trace;
mod wait;

pub use checker::{Checker, Options, Sink};
pub use counters::{Counters, InstructionCounts, KernelCounts};
pub use finding::{Check, Checks, Finding, Location, MAX_LOCATIONS, Problem};
pub use trace::{Trace, TracedWave};
