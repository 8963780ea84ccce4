//! A value that Python's threads use in turn, and may keep while they are detached from the interpreter.

use std::mem;
use std::process;
use std::sync::{Condvar, Mutex};
use std::thread::{self, ThreadId};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

/// How long a thread that waits for its turn leaves a signal unanswered.
const SIGNAL_DELAY: Duration = Duration::from_millis(100);

enum Slot<T> {
    Free(Box<T>),
    TakenBy(ThreadId),
}

/// A GPU's state. A forked process shares its compiled code and lacks its threads, so there it can be
/// neither used nor dropped.
pub struct Turns<T> {
    slot: Mutex<Slot<T>>,
    freed: Condvar,
    process: u32,
}

impl<T: Send> Turns<T> {
    pub fn new(value: T) -> Self {
        Self {
            slot: Mutex::new(Slot::Free(value.into())),
            freed: Condvar::new(),
            process: process::id(),
        }
    }

    /// Waits for the value, and works on it.
    pub fn with<R>(&self, py: Python, work: impl FnOnce(&mut T) -> PyResult<R>) -> PyResult<R> {
        let mut value = self.take(py)?;
        let result = work(&mut value);
        *self.slot.lock().unwrap() = Slot::Free(value);
        self.freed.notify_one();
        result
    }

    fn take(&self, py: Python) -> PyResult<Box<T>> {
        if self.process != process::id() {
            return Err(PyRuntimeError::new_err(
                "this Gpu is the parent process's; make one after the fork",
            ));
        }
        let this = thread::current().id();
        loop {
            let mut slot = self.slot.lock().unwrap();
            match mem::replace(&mut *slot, Slot::TakenBy(this)) {
                Slot::Free(value) => return Ok(value),
                Slot::TakenBy(holder) if holder == this => {
                    return Err(PyRuntimeError::new_err(
                        "this thread is in a launch on the same Gpu",
                    ));
                }
                taken => *slot = taken,
            }
            drop(slot);
            py.detach(|| {
                let is_taken = |slot: &mut Slot<T>| matches!(slot, Slot::TakenBy(_));
                drop(self.freed.wait_timeout_while(
                    self.slot.lock().unwrap(),
                    SIGNAL_DELAY,
                    is_taken,
                ));
            });
            py.check_signals()?;
        }
    }
}

impl<T> Drop for Turns<T> {
    fn drop(&mut self) {
        if self.process != process::id() {
            let slot = self.slot.get_mut().unwrap();
            mem::forget(mem::replace(slot, Slot::TakenBy(thread::current().id())));
        }
    }
}
