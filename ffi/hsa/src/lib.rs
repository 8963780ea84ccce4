//! An HSA runtime whose GPUs are simulated. `docs/reference/hsa.md` tells how it behaves.
//!
//! The `hsa_*` functions mean what the HSA specification and AMD's headers say. `exports` gives them
//! their symbols. GPU addresses are host addresses. No lock is held while the program's own code is
//! called, apart from the one that keeps an intercepted queue's packets in order.

#![allow(missing_docs, reason = "AMD's headers document the functions")]

mod agent;
mod arguments;
mod clock;
mod device_code;
mod exports;
mod fault;
mod fork;
mod leaks;
mod listener;
mod loader;
mod memory;
mod missing;
mod queue;
mod runtime;
mod sanitizer;
mod sharing;
mod signal;
mod slab;
mod system;
mod task_thread;
mod tools;
mod translation;
