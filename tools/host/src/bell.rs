//! Sleeping until another thread says that something changed.

use std::sync::atomic::{AtomicU32, Ordering::SeqCst};
use std::time::{Duration, Instant};
use std::{ptr, thread};

/// How long a thread stays awake in the hope of a quick answer. Waking costs about as much.
pub(crate) const SPIN: Duration = Duration::from_micros(60);
/// The longest that a change can go unnoticed when nobody rings for it.
pub(crate) const LONGEST_NAP: Duration = Duration::from_millis(4);

/// An event count. A sleeper takes a ticket, looks at what it waits for, and then sleeps unless the
/// bell has rung since the ticket. Ringing costs no system call while nobody sleeps.
#[derive(Default)]
pub struct Bell {
    rings: AtomicU32,
    sleepers: AtomicU32,
}

impl Bell {
    /// A bell that has never rung.
    pub const fn new() -> Self {
        Self { rings: AtomicU32::new(0), sleepers: AtomicU32::new(0) }
    }

    /// Wakes every sleeper.
    pub fn ring(&self) {
        self.ring_for(i32::MAX as usize);
    }

    pub(crate) fn ring_for(&self, sleepers: usize) {
        self.rings.fetch_add(1, SeqCst);
        if self.sleepers.load(SeqCst) != 0 {
            self.futex(libc::FUTEX_WAKE, sleepers as u32, None);
        }
    }

    /// Marks the present moment.
    pub fn ticket(&self) -> u32 {
        self.rings.load(SeqCst)
    }

    /// Stays awake briefly, and tells whether the bell has rung since `ticket`.
    pub fn linger(&self, ticket: u32) -> bool {
        let start = Instant::now();
        while self.ticket() == ticket && start.elapsed() < SPIN {
            thread::yield_now();
        }
        self.ticket() != ticket
    }

    /// Sleeps until the bell has rung since `ticket`, or for `limit`. It may return early.
    pub fn sleep(&self, ticket: u32, limit: Option<Duration>) {
        self.sleepers.fetch_add(1, SeqCst);
        self.futex(libc::FUTEX_WAIT, ticket, limit);
        self.sleepers.fetch_sub(1, SeqCst);
    }

    /// Waits until `look` gives something, or for `limit`. A kernel's stores ring no bell, so this
    /// also looks now and then, ever less often.
    pub fn wait<T>(
        &self,
        limit: Option<Duration>,
        mut look: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        let start = Instant::now();
        loop {
            let (ticket, waited) = (self.ticket(), start.elapsed());
            if let Some(found) = look() {
                return Some(found);
            }
            let left = limit.unwrap_or(Duration::MAX).checked_sub(waited)?;
            // Long enough for the other side to wake, or the two would take turns at sleeping.
            if waited < 5 * SPIN {
                thread::yield_now();
            } else {
                self.sleep(ticket, Some(waited.min(LONGEST_NAP).min(left)));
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
        unsafe { libc::syscall(libc::SYS_futex, self.rings.as_ptr(), operation, value, limit) };
    }
}
