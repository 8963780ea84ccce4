//! A thread for tasks that wait on signals.

use std::mem;
use std::os::unix::thread::JoinHandleExt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use hsa_sys::{Result, Status};
use rocjitsu_machine::{EventCount, spawn};

use crate::signal::SIGNAL_CHANGES;

/// What came of a task's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TaskState {
    /// It did nothing, and waits for a signal or for memory to change.
    Blocked,
    /// It did something, and has more to do.
    Advanced,
    Done,
}

type Task = Box<dyn FnMut() -> TaskState + Send>;

#[derive(Default)]
struct Inbox {
    tasks: Mutex<Vec<Task>>,
    is_stopping: AtomicBool,
    /// Where the thread sleeps while it has no tasks, and so no interest in signals.
    wakeup: EventCount,
}

/// Gives its tasks turns, oldest first. The thread starts with the first task.
pub struct TaskThread {
    name: &'static str,
    inbox: Arc<Inbox>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl TaskThread {
    pub fn new(name: &'static str) -> Self {
        Self { name, inbox: Arc::default(), thread: Mutex::new(None) }
    }

    pub fn add(&self, task: impl FnMut() -> TaskState + Send + 'static) -> Result {
        let mut thread = self.thread.lock().unwrap();
        if self.inbox.is_stopping.load(SeqCst) {
            return Err(Status::NOT_INITIALIZED);
        }
        if thread.is_none() {
            let inbox = self.inbox.clone();
            *thread =
                Some(spawn(self.name, move || inbox.serve()).or(Err(Status::OUT_OF_RESOURCES))?);
        }
        self.inbox.tasks.lock().unwrap().push(Box::new(task));
        self.inbox.notify();
        Ok(())
    }

    /// Drops the tasks, after the turn that is under way.
    pub fn stop(&self) {
        self.inbox.is_stopping.store(true, SeqCst);
        self.inbox.notify();
        let thread = self.thread.lock().unwrap().take();
        // SAFETY: this only reads. `thread::current` would leave a block for Valgrind to report.
        let own = unsafe { libc::pthread_self() };
        if let Some(thread) = thread.filter(|other| other.as_pthread_t() != own) {
            _ = thread.join();
        }
        drop(mem::take(&mut *self.inbox.tasks.lock().unwrap()));
    }
}

impl Inbox {
    fn notify(&self) {
        self.wakeup.notify_all();
        SIGNAL_CHANGES.notify_all();
    }

    fn serve(&self) {
        let mut tasks = Vec::new();
        let is_stopping = || self.is_stopping.load(SeqCst);
        loop {
            let epoch = self.wakeup.epoch();
            if is_stopping() {
                return;
            }
            SIGNAL_CHANGES.wait_until(None, || {
                tasks.append(&mut self.tasks.lock().unwrap());
                let mut any_ran = false;
                tasks.retain_mut(|task| {
                    let state = if is_stopping() { TaskState::Done } else { task() };
                    any_ran |= state != TaskState::Blocked;
                    state != TaskState::Done
                });
                (any_ran || tasks.is_empty()).then_some(())
            });
            if tasks.is_empty() && !self.wakeup.spin(epoch) {
                self.wakeup.sleep(epoch, None);
            }
        }
    }
}
