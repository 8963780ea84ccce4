//! Sleeping until another thread says that something changed.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{ptr, thread};

/// How long a thread stays awake in the hope of a quick answer. Waking costs about as much.
pub(crate) const SPIN: Duration = Duration::from_micros(60);
/// The longest that a change can go unnoticed when nobody notifies.
pub(crate) const LONGEST_SLEEP: Duration = Duration::from_millis(4);

/// An event count. A waiter reads the epoch, tests its condition, and then sleeps unless the epoch
/// has changed meanwhile. Notifying costs no system call while nobody sleeps.
///
/// It has a cache line to itself, since one thread spins on it while others write.
#[derive(Default)]
#[repr(align(64))]
pub struct EventCount {
    notifications: AtomicU32,
    sleepers: AtomicU32,
}

impl EventCount {
    /// One with no notification yet.
    pub const fn new() -> Self {
        Self { notifications: AtomicU32::new(0), sleepers: AtomicU32::new(0) }
    }

    /// Wakes every sleeper.
    pub fn notify_all(&self) {
        self.notify(i32::MAX as usize);
    }

    /// Wakes up to this many sleepers.
    pub(crate) fn notify(&self, sleepers: usize) {
        self.notifications.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) != 0 {
            self.futex(libc::FUTEX_WAKE, sleepers as u32, None);
        }
    }

    /// A number that each notification changes.
    pub fn epoch(&self) -> u32 {
        self.notifications.load(SeqCst)
    }

    /// Spins briefly, and tells whether there has been a notification since `epoch`.
    pub fn spin(&self, epoch: u32) -> bool {
        let start = Instant::now();
        while self.epoch() == epoch && start.elapsed() < SPIN {
            thread::yield_now();
        }
        self.epoch() != epoch
    }

    /// Sleeps until there has been a notification since `epoch`, or for `limit`. It may return early.
    pub fn sleep(&self, epoch: u32, limit: Option<Duration>) {
        self.sleepers.fetch_add(1, SeqCst);
        self.futex(libc::FUTEX_WAIT, epoch, limit);
        self.sleepers.fetch_sub(1, SeqCst);
    }

    /// Waits until `poll` gives something, or for `limit`. A kernel's stores notify nobody, so
    /// this also polls now and then, ever less often.
    pub fn wait_until<T>(
        &self,
        limit: Option<Duration>,
        mut poll: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        let start = Instant::now();
        loop {
            let epoch = self.epoch();
            let waited = start.elapsed();
            if let Some(found) = poll() {
                return Some(found);
            }
            let left = limit.unwrap_or(Duration::MAX).checked_sub(waited)?;
            // Spin for longer than another thread needs to wake. Otherwise two threads that answer
            // each other would each be asleep by the time of the answer.
            if waited < 5 * SPIN {
                thread::yield_now();
            } else {
                self.sleep(epoch, Some(waited.min(LONGEST_SLEEP).min(left)));
            }
        }
    }

    fn futex(&self, operation: i32, value: u32, limit: Option<Duration>) {
        let limit = limit.map(|limit| libc::timespec {
            tv_sec: limit.as_secs() as _,
            tv_nsec: limit.subsec_nanos().into(),
        });
        let limit = limit.as_ref().map_or(ptr::null(), ptr::from_ref);
        let operation = operation | libc::FUTEX_PRIVATE_FLAG;
        // SAFETY: the word and the time limit outlive the call.
        unsafe {
            libc::syscall(libc::SYS_futex, self.notifications.as_ptr(), operation, value, limit)
        };
    }
}
