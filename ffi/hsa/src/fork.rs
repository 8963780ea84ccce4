//! The child of a fork has the runtime's memory, but not its threads, nor the locks that those held.
//!
//! As with ROCr, it cannot use the GPU. It may tidy up, or shut the runtime down and start its own.

use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use hsa_sys::{Result, Status};

use crate::arguments::say;
use crate::runtime::Runtime;

/// How many forks lie between this process and the one that first started a runtime.
static DEPTH: AtomicU32 = AtomicU32::new(0);

pub fn depth() -> u32 {
    static WATCHING: Once = Once::new();
    extern "C" fn in_child() {
        DEPTH.fetch_add(1, Relaxed);
    }
    // SAFETY: the handler only changes an atomic.
    WATCHING.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(in_child)) });
    DEPTH.load(Relaxed)
}

impl Runtime {
    /// Whether this runtime was started by another process.
    pub fn is_forked(&self) -> bool {
        self.fork_depth != DEPTH.load(Relaxed)
    }

    /// Refuses a use of the GPU in the child of a fork.
    pub fn require_own(&self) -> Result {
        static LAST_TOLD: AtomicU32 = AtomicU32::new(0);
        if !self.is_forked() {
            return Ok(());
        }
        if LAST_TOLD.swap(depth(), Relaxed) != depth() {
            say!(
                "this process was forked after hsa_init, so it cannot use the GPU. Fork before the \
                 first GPU call, or start a new program, as Python's \"spawn\" start method does"
            );
        }
        Err(Status::ERROR)
    }
}
