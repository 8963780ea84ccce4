//! Noticing dispatches that hang, and stopping at a deadline or a Ctrl-C.

use std::collections::HashSet;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::{mem, process, ptr, thread};

use rocjitsu_sim::{Vm, WaveProgress, WaveStatus};

use crate::{Diagnostics, now};

const SECOND: u64 = 1_000_000_000;
const SAMPLE_INTERVAL: u64 = SECOND / 10;

/// The process whose GPU is busy, or 0.
static BUSY: AtomicU32 = AtomicU32::new(0);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a machine has given up its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StopReason {
    /// The deadline has passed.
    Timeout,
    /// Ctrl-C.
    Interrupt,
}

impl StopReason {
    /// The exit status after a timeout, which is that of `timeout(1)`.
    pub const TIMEOUT_STATUS: i32 = 124;

    /// Ends the process, without exit handlers, which may wait for the GPU.
    pub fn exit(self) -> ! {
        // SAFETY: these calls are safe even in a signal's handler.
        unsafe {
            if self == Self::Interrupt {
                let mut none = mem::zeroed();
                libc::sigemptyset(&mut none);
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                libc::pthread_sigmask(libc::SIG_SETMASK, &none, ptr::null_mut());
                libc::raise(libc::SIGINT);
            }
            libc::_exit(Self::TIMEOUT_STATUS)
        }
    }
}

extern "C" fn on_interrupt(_: i32) {
    if IS_INTERRUPTED.swap(true, SeqCst) || BUSY.load(SeqCst) != process::id() {
        StopReason::Interrupt.exit();
    }
}

/// Makes a Ctrl-C that would end the process show the waves first.
fn catch_interrupts() {
    static ONCE: Once = Once::new();
    // SAFETY: the action is plain data, and the handler only uses atomics and ends the process.
    ONCE.call_once(|| unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGINT, ptr::null(), &mut action);
        if action.sa_sigaction == libc::SIG_DFL {
            action.sa_sigaction = on_interrupt as *const () as usize;
            action.sa_flags = libc::SA_RESTART;
            libc::sigaction(libc::SIGINT, &action, ptr::null_mut());
        }
    });
}

/// Each dispatch's waves. The VM stays paused.
fn pause(vm: &Vm) -> Vec<Vec<WaveStatus>> {
    let mut waves = Vec::new();
    vm.set_paused(true);
    while vm.each_wave(|wave, _| waves.push(*wave)).is_err() {
        thread::yield_now();
    }
    waves.chunk_by(|a, b| a.id.queue == b.id.queue).map(Vec::from).collect()
}

/// Is called by the lead thread after each budget of instructions. When no workgroup has finished for a
/// second, it has the VM watch for waves that repeat themselves.
pub struct Watchdog<'d> {
    deadline: Option<u64>,
    diagnostics: Option<&'d dyn Diagnostics>,
    next_sample: u64,
    /// The workgroups that had finished at the last sample.
    finished: u64,
    /// When that number last changed.
    last_finish: u64,
    /// When a watch starts. It is put off for longer each time that one finds the waves moving.
    next_watch: u64,
    is_watching: bool,
    /// The queues that looked stalled at the last sample.
    suspects: HashSet<u64>,
    /// The queues whose stall has been reported.
    reported: HashSet<u64>,
}

impl<'d> Watchdog<'d> {
    pub fn new(deadline: Option<u64>, diagnostics: Option<&'d dyn Diagnostics>) -> Self {
        if diagnostics.is_some() {
            catch_interrupts();
        }
        Self {
            deadline,
            diagnostics,
            next_sample: 0,
            finished: u64::MAX,
            last_finish: 0,
            next_watch: 0,
            is_watching: false,
            suspects: HashSet::new(),
            reported: HashSet::new(),
        }
    }

    /// Tells whether the machine must stop. If so, the waves have been reported and the VM is paused.
    pub fn tick(&mut self, is_busy: bool, vm: &Vm) -> Option<StopReason> {
        static PROCESS: std::sync::LazyLock<u32> = std::sync::LazyLock::new(process::id);
        BUSY.store(if is_busy { *PROCESS } else { 0 }, SeqCst);
        let time = if is_busy { now() } else { 0 };
        let reason = if IS_INTERRUPTED.load(SeqCst) {
            StopReason::Interrupt
        } else if self.deadline.is_some_and(|deadline| time >= deadline) {
            StopReason::Timeout
        } else {
            if let Some(diagnostics) = self.diagnostics.filter(|_| time >= self.next_sample) {
                self.sample(time, vm, diagnostics);
            }
            return None;
        };
        for waves in pause(vm) {
            self.diagnostics.inspect(|it| it.abandoned(vm, &waves, reason));
        }
        Some(reason)
    }

    /// Lets the VM run at its full speed again, if this has slowed it.
    pub fn end_watch(self, vm: &Vm) {
        if self.is_watching {
            vm.set_loop_detection(false);
        }
    }

    /// Starts, continues or ends the watch, by whether workgroups still finish.
    fn sample(&mut self, time: u64, vm: &Vm, diagnostics: &dyn Diagnostics) {
        let finished = vm.finished_workgroups();
        // A sample that is long overdue means that the GPU was idle, so this dispatch is new.
        let has_moved = finished != self.finished || time > self.next_sample + SECOND;
        self.next_sample = time + SAMPLE_INTERVAL;
        let should_watch = if has_moved {
            self.finished = finished;
            self.last_finish = time;
            self.next_watch = time + SECOND;
            self.reported.clear();
            false
        } else if self.is_watching {
            self.next_watch = time + (time - self.last_finish);
            self.report_stalls(vm, diagnostics)
        } else {
            time >= self.next_watch
        };
        if mem::replace(&mut self.is_watching, should_watch) != should_watch {
            self.suspects.clear();
            vm.set_loop_detection(should_watch);
        }
    }

    /// Reports the dispatches that look stalled in two samples running. Tells whether the watch must
    /// go on, because some dispatch has no wave that is known to move.
    fn report_stalls(&mut self, vm: &Vm, diagnostics: &dyn Diagnostics) -> bool {
        let mut dispatches = pause(vm);
        vm.set_paused(false);
        dispatches.retain(|waves| waves.iter().all(|it| it.progress != WaveProgress::Advancing));
        let suspects = mem::take(&mut self.suspects);
        for waves in &dispatches {
            let queue = waves[0].id.queue.0;
            let is_stuck = waves.iter().all(|it| {
                (it.progress == WaveProgress::Looping || it.is_at_barrier) && !it.dispatch_has_room
            });
            if is_stuck
                && self.suspects.insert(queue)
                && suspects.contains(&queue)
                && self.reported.insert(queue)
            {
                diagnostics.stalled(vm, waves);
            }
        }
        !dispatches.is_empty()
    }
}
