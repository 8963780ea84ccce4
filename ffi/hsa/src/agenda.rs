//! A thread for tasks that wait on signals.

use std::mem;
use std::os::unix::thread::JoinHandleExt;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use hsa_sys::{Result, Status};
use rocjitsu_host::{Bell, spawn};

use crate::signal::BELL;

/// What came of a task's turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// It did nothing, and waits for a signal or for memory to change.
    Blocked,
    /// It did something, and has more to do.
    Advanced,
    Done,
}

type Task = Box<dyn FnMut() -> Step + Send>;

#[derive(Default)]
struct Inbox {
    tasks: Mutex<Vec<Task>>,
    is_stopping: AtomicBool,
    /// Where the thread sleeps while it has no tasks, and so no interest in signals.
    bell: Bell,
}

/// Gives its tasks turns, oldest first. The thread starts with the first task.
pub struct Agenda {
    name: &'static str,
    inbox: Arc<Inbox>,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Agenda {
    pub fn new(name: &'static str) -> Self {
        Self { name, inbox: Arc::default(), thread: Mutex::new(None) }
    }

    pub fn add(&self, task: impl FnMut() -> Step + Send + 'static) -> Result {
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
        self.inbox.ring();
        Ok(())
    }

    /// Drops the tasks, after the turn that is under way.
    pub fn stop(&self) {
        self.inbox.is_stopping.store(true, SeqCst);
        self.inbox.ring();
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
    fn ring(&self) {
        self.bell.ring();
        BELL.ring();
    }

    fn serve(&self) {
        let mut tasks = Vec::new();
        let is_stopping = || self.is_stopping.load(SeqCst);
        loop {
            let ticket = self.bell.ticket();
            if is_stopping() {
                return;
            }
            BELL.wait(None, || {
                tasks.append(&mut self.tasks.lock().unwrap());
                let mut any_ran = false;
                tasks.retain_mut(|task| {
                    let step = if is_stopping() { Step::Done } else { task() };
                    any_ran |= step != Step::Blocked;
                    step != Step::Done
                });
                (any_ran || tasks.is_empty()).then_some(())
            });
            if tasks.is_empty() && !self.bell.linger(ticket) {
                self.bell.sleep(ticket, None);
            }
        }
    }
}
