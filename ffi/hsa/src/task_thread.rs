//! A thread for tasks that wait on signals.

use std::mem;
use std::os::unix::thread::JoinHandleExt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Duration;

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

    /// Waits until each task has had another turn, or for this long.
    pub fn catch_up(&self, limit: Duration) {
        let is_another = self.thread.lock().unwrap().as_ref().is_some_and(is_another_thread);
        let is_done = Arc::new(AtomicBool::new(false));
        let mark = is_done.clone();
        let last = move || {
            mark.store(true, SeqCst);
            SIGNAL_CHANGES.notify_all();
            TaskState::Done
        };
        if is_another && self.add(last).is_ok() {
            SIGNAL_CHANGES.wait_until(Some(limit), || is_done.load(SeqCst).then_some(()));
        }
    }

    /// Drops the tasks, after the turn that is under way.
    pub fn stop(&self) {
        self.inbox.is_stopping.store(true, SeqCst);
        self.inbox.notify();
        let thread = self.thread.lock().unwrap().take();
        if let Some(thread) = thread.filter(is_another_thread) {
            _ = thread.join();
        }
        drop(mem::take(&mut *self.inbox.tasks.lock().unwrap()));
    }
}

fn is_another_thread(thread: &JoinHandle<()>) -> bool {
    // SAFETY: this only reads. `thread::current` would leave a block for Valgrind to report.
    thread.as_pthread_t() != unsafe { libc::pthread_self() }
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
