//! The child of a fork has the runtime's memory, but not its threads, nor the locks that those held.
//!
//! As with ROCr, it cannot use the GPU. It may tidy up, or shut the runtime down and start its own.

use std::cell::Cell;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Once, RwLockWriteGuard};

use hsa_sys::{Result, Status};

use crate::arguments::say;
use crate::runtime::{Runtime, lock_current};

/// How many forks lie between this process and the one that first started a runtime.
static DEPTH: AtomicU32 = AtomicU32::new(0);

pub fn depth() -> u32 {
    static WATCHING: Once = Once::new();
    thread_local! {
        /// An idle GPU's thread asks for the runtime all the time. If it were forked in the midst of
        /// that, the child could never replace the runtime.
        static HELD: Cell<Option<RwLockWriteGuard<'static, Option<Arc<Runtime>>>>> = const { Cell::new(None) };
    }
    extern "C" fn before() {
        _ = HELD.try_with(|held| held.set(Some(lock_current())));
    }
    extern "C" fn in_parent() {
        _ = HELD.try_with(Cell::take);
    }
    extern "C" fn in_child() {
        in_parent();
        crate::sharing::close_in_child();
        DEPTH.fetch_add(1, Relaxed);
    }
    WATCHING.call_once(|| {
        // SAFETY: the handlers only take and release a lock that is never held for long, close and count.
        _ = unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) }
    });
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
