//! Running a machine on the caller's own thread.
//!
//! Handing a dispatch to another thread and back takes longer than a small one runs. So a caller that
//! would only wait does the lead thread's work itself, and gets help once a dispatch proves long.

use std::sync::Arc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::time::Instant;
use std::{io, thread};

use rocjitsu_sim::{Activity, ROUND_BUDGET};

use crate::StopReason;
use crate::event_count::{LONGEST_SLEEP, SPIN};
use crate::machine::MachineState;
use crate::rounds::Rounds;
use crate::threads::LONGEST_POLLING_SLEEP;
use crate::watchdog::Watchdog;

/// The instructions that the caller runs alone, which take about as long as waking a thread.
const SOLO_BUDGET: u64 = 1 << 14;

/// The place of a machine's lead thread, from [`Machine::lead`](crate::Machine::lead).
pub struct Lead {
    rounds: Rounds,
    state: Arc<MachineState>,
    stop_reason: Option<StopReason>,
}

impl Lead {
    pub(crate) fn new(state: Arc<MachineState>) -> io::Result<Self> {
        let is_taken = state.is_led_by_caller.swap(true, SeqCst);
        assert!(!is_taken && state.started.load(SeqCst) == 0, "the machine has a lead already");
        state.gpus.iter().for_each(|gpu| gpu.is_in_use.store(true, SeqCst));
        Ok(Self { rounds: Rounds::new(&state)?, state, stop_reason: None })
    }

    /// Works until `result` gives something, which is asked every few milliseconds and when a packet
    /// ends. An error means that the machine has stopped for good.
    pub fn work_until<T>(
        &mut self,
        mut result: impl FnMut() -> Option<T>,
    ) -> Result<T, StopReason> {
        let Self { rounds, state, stop_reason } = self;
        stop_reason.map_or(Ok(()), Err)?;
        state.start_threads(1);
        state.withheld_threads.store(1, SeqCst);
        rounds.work(state, SOLO_BUDGET);
        let wanted = state.withheld_threads.swap(0, SeqCst);
        if let Some(result) = result() {
            return Ok(result);
        }
        if wanted > 1 {
            state.wake_threads(wanted);
        }

        let mut watchdog = Watchdog::new(state);
        let mut stuck_since = Instant::now();
        loop {
            let epoch = state.lead_events.epoch();
            let start = Instant::now();
            let activity = rounds.work(state, ROUND_BUDGET);
            let result = result();
            if let Some(reason) = watchdog.tick(result.is_none()) {
                state.is_stopping.store(true, SeqCst);
                return Err(*stop_reason.insert(reason));
            } else if let Some(result) = result {
                watchdog.end_watch();
                return Ok(result);
            }
            rounds.serve_debugger(state);
            if activity == Activity::Progressed || start.elapsed() > 4 * SPIN {
                stuck_since = Instant::now();
            }
            let stuck = stuck_since.elapsed();
            match activity {
                Activity::Progressed
                | Activity::NeedsStorage(_)
                | Activity::Faulted(_)
                | Activity::Stopped => {}
                _ if stuck < 5 * SPIN => thread::yield_now(),
                Activity::Polling => {
                    state.lead_events.sleep(epoch, Some((stuck / 4).min(LONGEST_POLLING_SLEEP)));
                }
                Activity::Waiting | Activity::Idle => {
                    state.lead_events.sleep(epoch, Some(LONGEST_SLEEP));
                }
            }
        }
    }
}

impl MachineState {
    /// Says that a packet has ended, which a caller that leads waits for.
    pub fn wake_caller(&self) {
        if self.is_led_by_caller.load(Relaxed) {
            self.lead_events.notify_all();
        }
    }

    /// Gets this many threads to work, or notes their number while the caller works alone.
    pub fn ask_for_threads(&self, threads: usize) {
        let note = |withheld: usize| (withheld != 0).then_some(withheld.max(threads));
        if self.withheld_threads.fetch_update(SeqCst, SeqCst, note).is_err() {
            self.wake_threads(threads);
        }
    }
}
