//! Noticing dispatches that hang, and showing where their waves are.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::SeqCst};
use std::{mem, process, ptr, thread};

use rocjitsu_sim::{Motion, Space, Vm, WaveStatus};

use crate::reporter::say;
use crate::{Code, Surroundings, describe_address, now, printable};

const SECOND: u64 = 1_000_000_000;
const BETWEEN_LOOKS: u64 = SECOND / 10;
/// The most kinds of wave that are shown for a dispatch.
const MAX_PLACES: usize = 16;

/// The process whose GPU is busy, or 0.
static BUSY: AtomicU32 = AtomicU32::new(0);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a machine has given up its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The deadline has passed.
    Timeout,
    /// Ctrl-C.
    Interrupt,
}

impl Ending {
    /// The status of `timeout`.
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
        Ending::Interrupt.exit();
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
            (action.sa_sigaction, action.sa_flags) =
                (on_interrupt as *const () as usize, libc::SA_RESTART);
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

/// A line for each place that some of a dispatch's waves are at.
fn describe(waves: &[WaveStatus], vm: &Vm, surroundings: &dyn Surroundings) -> String {
    const BARRIER_BYTES: u64 = 4;
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for wave in waves {
        let poll =
            wave.last_poll.filter(|_| wave.motion == Motion::Circling && !wave.is_at_barrier);
        let pc =
            poll.map_or(wave.pc - BARRIER_BYTES * u64::from(wave.is_at_barrier), |poll| poll.pc);
        places.entry((pc, poll.is_some())).or_default().push((wave, poll));
    }
    let mut text = String::new();
    for ((pc, _), group) in places.iter().take(MAX_PLACES) {
        let (first, poll) = group[0];
        let doing = match poll.map(|poll| (poll.space, poll.address)) {
            Some((Space::Lds, address)) => {
                format!("waiting for LDS at {address:#x} to change, with")
            }
            Some((_, address)) => format!(
                "waiting for a change at {}, with",
                describe_address(vm, address, surroundings)
            ),
            None if first.is_at_barrier => "waiting for the rest of the workgroup at".into(),
            None => "at".into(),
        };
        let (others, [x, y, z]) = (
            if group.len() > 1 { format!(" and {} more", group.len() - 1) } else { String::new() },
            first.workgroup,
        );
        let code = Code::fetch(vm, surroundings, *pc, first.lanes);
        _ = write!(
            text,
            "\n  workgroup ({x}, {y}, {z}), wave {}{others}: {doing} {code}",
            first.id.wave
        );
    }
    if let more @ 1.. = places.len().saturating_sub(MAX_PLACES) {
        _ = write!(text, "\n  and waves at {more} other places");
    }
    text
}

/// Is called by one thread of a machine, between its spells of work.
pub struct Watchdog {
    deadline: Option<u64>,
    next_look: u64,
    /// The workgroups that had finished at the last look, and since when that has been so.
    finished: (u64, u64),
    /// When a watch starts. It is put off for longer each time that one finds the waves moving.
    next_watch: u64,
    is_watching: bool,
    /// The queues that looked stalled at the last look, and those that have been reported.
    suspects: HashSet<u64>,
    reported: HashSet<u64>,
}

impl Watchdog {
    pub fn new(deadline: Option<u64>) -> Self {
        catch_interrupts();
        let (suspects, reported) = Default::default();
        Self {
            deadline,
            next_look: 0,
            finished: (u64::MAX, 0),
            next_watch: 0,
            is_watching: false,
            suspects,
            reported,
        }
    }

    /// After an ending, the waves have been shown and the VM is paused.
    pub fn tick(
        &mut self,
        is_busy: bool,
        vm: &Vm,
        surroundings: &dyn Surroundings,
    ) -> Option<Ending> {
        static PROCESS: std::sync::LazyLock<u32> = std::sync::LazyLock::new(process::id);
        BUSY.store(if is_busy { *PROCESS } else { 0 }, SeqCst);
        let time = if is_busy { now() } else { 0 };
        let (ending, cause) = if IS_INTERRUPTED.load(SeqCst) {
            (Ending::Interrupt, "interrupted")
        } else if self.deadline.is_some_and(|deadline| time >= deadline) {
            (Ending::Timeout, "timed out")
        } else {
            if time >= self.next_look {
                self.look(time, vm, surroundings);
            }
            return None;
        };
        for waves in pause(vm) {
            let name = printable(&surroundings.kernel_name(waves[0].kernel_object));
            say(format_args!(
                "rocjitsu: {cause} in kernel {name}{}",
                describe(&waves, vm, surroundings)
            ));
        }
        Some(ending)
    }

    fn look(&mut self, time: u64, vm: &Vm, surroundings: &dyn Surroundings) {
        let finished = vm.finished_workgroups();
        // After an idle spell, the dispatch that is running has only just started.
        let has_moved = finished != self.finished.0 || time > self.next_look + SECOND;
        self.next_look = time + BETWEEN_LOOKS;
        let should_watch = if has_moved {
            (self.finished, self.next_watch) = ((finished, time), time + SECOND);
            self.reported.clear();
            false
        } else if self.is_watching {
            let is_open = self.judge(vm, surroundings);
            self.next_watch = time + (time - self.finished.1);
            is_open
        } else {
            time >= self.next_watch
        };
        if mem::replace(&mut self.is_watching, should_watch) != should_watch {
            self.suspects.clear();
            vm.watch(should_watch);
        }
    }

    /// Reports the dispatches that have stalled, and tells whether the watch must go on.
    fn judge(&mut self, vm: &Vm, surroundings: &dyn Surroundings) -> bool {
        let dispatches = pause(vm);
        vm.set_paused(false);
        let (suspects, mut is_open) = (mem::take(&mut self.suspects), false);
        for waves in
            dispatches.iter().filter(|waves| waves.iter().all(|it| it.motion != Motion::Moving))
        {
            let queue = waves[0].id.queue.0;
            let is_stuck = waves.iter().all(|it| {
                (it.motion == Motion::Circling || it.is_at_barrier) && !it.dispatch_has_room
            });
            if is_stuck
                && self.suspects.insert(queue)
                && suspects.contains(&queue)
                && self.reported.insert(queue)
            {
                let (name, places) = (
                    printable(&surroundings.kernel_name(waves[0].kernel_object)),
                    describe(waves, vm, surroundings),
                );
                say(format_args!(
                    "rocjitsu: kernel {name} is stalled: its waves repeat themselves and memory does not change. It keeps running.{places}"
                ));
            }
            is_open = true;
        }
        is_open
    }
}
