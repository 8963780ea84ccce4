//! A machine's threads.
//!
//! All GPUs share them, and they start when there is work. The first, the lead, answers the doorbells
//! and watches packets that wait for the host. The others are called in for dispatches of several
//! workgroups. A machine whose caller [leads](crate::Lead) starts only those.

use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, ptr};

use rocjitsu_sim::{Activity, ROUND_BUDGET};

use crate::event_count::{LONGEST_SLEEP, SPIN};
use crate::machine::MachineState;
use crate::rounds::Rounds;
use crate::seat::give_up;
use crate::watchdog::Watchdog;

/// A kernel that only polls may give up after a number of tries, so it still gets a tenth of a core.
pub const LONGEST_POLLING_SLEEP: Duration = SPIN.saturating_mul(9);
/// The longest that an idle GPU takes to notice a doorbell that was written through its pointer.
const LONGEST_IDLE_SLEEP: Duration = Duration::from_millis(20);

impl MachineState {
    pub fn start_threads(&self, wanted: usize) {
        let wanted = wanted.min(self.max_threads);
        if self.started.load(Relaxed) >= wanted {
            return;
        }
        self.listener.will_grow();
        let mut threads = self.threads.lock().unwrap();
        let callers = usize::from(self.is_led_by_caller.load(Relaxed));
        while callers + threads.len() < wanted && !self.is_stopping.load(SeqCst) {
            let Some(state) = self.this.upgrade() else { return };
            let is_lead = callers + threads.len() == 0;
            let started = Rounds::new(self)
                .and_then(|rounds| spawn("rocjitsu-gpu", move || state.serve(rounds, is_lead)));
            match started {
                Ok(thread) => threads.push(thread),
                Err(error) if is_lead => give_up("start a thread", &error),
                // Fewer threads give the same results.
                Err(_) => return self.started.store(self.max_threads, Relaxed),
            }
        }
        self.started.store(callers + threads.len(), Relaxed);
    }

    /// Gets this many threads to work, counting the one that calls.
    pub fn wake_threads(&self, threads: usize) {
        if self.max_threads > 1 {
            self.start_threads(threads);
            self.lead_events.notify_all();
            self.helper_events.notify(threads.min(self.max_threads) - 1);
        }
    }

    /// Works until the machine stops. Only the lead thread has a watchdog.
    fn serve(&self, mut rounds: Rounds, is_lead: bool) {
        let mut watchdog = is_lead.then(|| Watchdog::new(self));
        let events = if is_lead { &self.lead_events } else { &self.helper_events };
        // When this thread was last notified, or last did more than poll.
        let mut stuck_since = Instant::now();
        let mut awake_since = stuck_since;
        loop {
            let epoch = events.epoch();
            let start = Instant::now();
            if self.is_stopping.load(SeqCst) {
                _ = watchdog.map(|mut it| it.tick(false));
                return;
            }
            let activity = rounds.work(self, ROUND_BUDGET);
            rounds.serve_debugger(self);
            if is_lead && activity != Activity::Idle {
                self.listener.poll_doorbells();
            }
            if let Some(reason) =
                watchdog.as_mut().and_then(|it| it.tick(activity != Activity::Idle))
            {
                self.is_stopping.store(true, SeqCst);
                return self.listener.stopped(reason);
            }
            let is_blocked = matches!(activity, Activity::Waiting | Activity::Polling);
            if !is_blocked || start.elapsed() > 4 * SPIN {
                stuck_since = Instant::now();
            }
            // A signal that changed before `is_blocked` was set has notified nobody, so try again.
            if is_lead && self.is_blocked.load(Relaxed) != is_blocked {
                self.is_blocked.store(is_blocked, SeqCst);
                if is_blocked {
                    continue;
                }
            }
            let stuck = stuck_since.elapsed();
            match activity {
                Activity::Progressed => {
                    self.listener.progressed();
                    // A dispatch of one workgroup asks for no threads, and one may be waiting in
                    // another queue.
                    self.wake_threads(self.started.load(Relaxed) + 1);
                }
                Activity::NeedsStorage(_) | Activity::Faulted(_) | Activity::Stopped => {}
                Activity::Polling if awake_since.elapsed() < SPIN => thread::yield_now(),
                Activity::Polling => {
                    events.sleep(epoch, Some((stuck / 4).min(LONGEST_POLLING_SLEEP)));
                    awake_since = Instant::now();
                }
                _ if stuck < SPIN && events.spin(epoch) => {}
                Activity::Waiting if is_lead => events.sleep(epoch, Some(stuck.min(LONGEST_SLEEP))),
                Activity::Idle if is_lead => self.sleep_while_idle(epoch),
                Activity::Waiting | Activity::Idle => events.sleep(epoch, None),
            }
            if events.epoch() != epoch {
                stuck_since = Instant::now();
            }
        }
    }

    /// Sleeps until the lead thread is notified after `epoch`. A plain store to a doorbell notifies
    /// nobody, so this polls the doorbells meanwhile.
    fn sleep_while_idle(&self, epoch: u32) {
        let start = Instant::now();
        while self.lead_events.epoch() == epoch {
            let limit = (start.elapsed() / 2).clamp(8 * SPIN, LONGEST_IDLE_SLEEP);
            self.lead_events.sleep(epoch, self.listener.poll_doorbells().then_some(limit));
        }
    }
}

/// Starts a thread that leaves the process's signals to the program's own threads.
pub fn spawn(name: &str, run: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let mut blocked = MaybeUninit::uninit();
    let mut before = MaybeUninit::uninit();
    // SAFETY: each set is filled before it is read. A thread inherits its creator's mask.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        for crash in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGPROF] {
            libc::sigdelset(blocked.as_mut_ptr(), crash);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), before.as_mut_ptr());
        let thread = thread::Builder::new().name(name.into()).spawn(run);
        libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), ptr::null_mut());
        thread
    }
}
