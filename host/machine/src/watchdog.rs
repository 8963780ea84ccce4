//! Noticing dispatches that hang, and stopping at a deadline or a Ctrl-C.

use std::collections::HashSet;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::{mem, process, ptr, thread};

use rocjitsu_sim::{WaveProgress, WaveStatus};

use crate::gpu::Gpu;
use crate::machine::MachineState;
use crate::now;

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

/// The waves of each dispatch, with the index of its GPU. The VMs stay paused.
fn pause(gpus: &[Gpu]) -> Vec<(usize, Vec<WaveStatus>)> {
    gpus.iter().for_each(|gpu| gpu.vm.set_paused(true));
    let mut dispatches = Vec::new();
    for (index, gpu) in gpus.iter().enumerate() {
        let mut waves = Vec::new();
        while gpu.vm.each_wave(|wave, _| waves.push(*wave)).is_err() {
            thread::yield_now();
        }
        let by_queue = waves.chunk_by(|a, b| a.id.queue == b.id.queue);
        dispatches.extend(by_queue.map(|waves| (index, waves.into())));
    }
    dispatches
}

/// Is called by the lead thread after each budget of instructions. When no GPU has finished a workgroup
/// for a second, it has the VMs watch for waves that repeat themselves.
pub struct Watchdog<'g> {
    deadline: Option<u64>,
    gpus: &'g [Gpu],
    /// Somebody explains stalls, so they are looked for.
    has_diagnostics: bool,
    next_sample: u64,
    /// The workgroups that had finished at the last sample.
    finished: u64,
    /// When that number last changed.
    last_finish: u64,
    /// When a watch starts. It is put off for longer each time that one finds the waves moving.
    next_watch: u64,
    is_watching: bool,
    /// The queues, with their GPUs, that looked stalled at the last sample.
    suspects: HashSet<(usize, u64)>,
    /// The queues whose stall has been reported.
    reported: HashSet<(usize, u64)>,
}

impl<'g> Watchdog<'g> {
    pub fn new(MachineState { deadline, gpus, debugger, .. }: &'g MachineState) -> Self {
        let has_diagnostics =
            debugger.get().is_none() && gpus.iter().any(|gpu| gpu.diagnostics().is_some());
        if has_diagnostics {
            catch_interrupts();
        }
        Self {
            deadline: *deadline,
            gpus,
            has_diagnostics,
            next_sample: 0,
            finished: u64::MAX,
            last_finish: 0,
            next_watch: 0,
            is_watching: false,
            suspects: HashSet::new(),
            reported: HashSet::new(),
        }
    }

    /// Tells whether the machine must stop. If so, the waves have been reported and the VMs are paused.
    pub fn tick(&mut self, is_busy: bool) -> Option<StopReason> {
        static PROCESS: std::sync::LazyLock<u32> = std::sync::LazyLock::new(process::id);
        BUSY.store(if is_busy { *PROCESS } else { 0 }, SeqCst);
        let time = if is_busy { now() } else { 0 };
        let reason = if IS_INTERRUPTED.load(SeqCst) {
            StopReason::Interrupt
        } else if self.deadline.is_some_and(|deadline| time >= deadline) {
            StopReason::Timeout
        } else {
            if self.has_diagnostics && time >= self.next_sample {
                self.sample(time);
            }
            return None;
        };
        for (index, waves) in pause(self.gpus) {
            let gpu = &self.gpus[index];
            gpu.diagnostics().inspect(|it| it.abandoned(&gpu.vm, &waves, reason));
        }
        Some(reason)
    }

    /// Lets the VMs run at their full speed again, if this has slowed them.
    pub fn end_watch(mut self) {
        self.set_watching(false);
    }

    fn set_watching(&mut self, is_on: bool) {
        if mem::replace(&mut self.is_watching, is_on) != is_on {
            self.suspects.clear();
            self.gpus.iter().for_each(|gpu| gpu.vm.set_loop_detection(is_on));
        }
    }

    /// Starts, continues or ends the watch, by whether workgroups still finish.
    fn sample(&mut self, time: u64) {
        let finished = self.gpus.iter().map(|gpu| gpu.vm.finished_workgroups()).sum();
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
            self.report_stalls()
        } else {
            time >= self.next_watch
        };
        self.set_watching(should_watch);
    }

    /// Reports the dispatches that look stalled in two samples running. Tells whether the watch must
    /// go on, because no wave is known to move. One that does may be what all others wait for.
    fn report_stalls(&mut self) -> bool {
        let dispatches = pause(self.gpus);
        self.gpus.iter().for_each(|gpu| gpu.vm.set_paused(false));
        let mut all = dispatches.iter().flat_map(|(_, waves)| waves);
        if all.any(|wave| wave.progress == WaveProgress::Advancing) {
            return false;
        }
        let suspects = mem::take(&mut self.suspects);
        for (index, waves) in &dispatches {
            let gpu = &self.gpus[*index];
            let queue = (*index, waves[0].id.queue.0);
            let is_stuck = waves.iter().all(|it| {
                (it.progress == WaveProgress::Looping || it.is_at_barrier) && !it.dispatch_has_room
            });
            if is_stuck
                && self.suspects.insert(queue)
                && suspects.contains(&queue)
                && self.reported.insert(queue)
            {
                gpu.diagnostics().inspect(|it| it.stalled(&gpu.vm, waves));
            }
        }
        !dispatches.is_empty()
    }
}
