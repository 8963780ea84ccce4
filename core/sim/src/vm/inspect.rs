//! Looking at waves between their turns, and running them an instruction at a time.

use core::sync::atomic::Ordering::Relaxed;

use super::Vm;
use super::worker::{Worker, announce};
use crate::engine::Turn;
use crate::error::Error;
use crate::host::Host;
use crate::id::WaveId;
use crate::memory::MemoryView;
use crate::observe::{AnyObserver, ObserverList, RunMode};
use crate::schedule::{Activity, Events, Job, Pause, Scheduler, Visit, WaveStatus};
use crate::wave::{TurnOutcome, WaveRegisters};

impl<'a> Vm<'a> {
    /// Has these observers, in place of any earlier ones, told of all that later dispatches do. They
    /// hear of each event in this order. No dispatch may be running.
    pub fn observe(
        &self,
        observers: impl IntoIterator<Item = &'a dyn AnyObserver>,
    ) -> Result<(), Error> {
        let mut list = ObserverList::new();
        for observer in observers {
            list.push(observer).or(Err(Error::InvalidOptions))?;
        }
        if list.iter().filter(|observer| observer.samples()).count() > 1 {
            return Err(Error::InvalidOptions);
        }
        let mut scheduler = self.scheduler.lock();
        if scheduler.is_running() {
            return Err(Error::Busy);
        } else if scheduler.debugger.is_some() && list.iter().any(|it| it.samples()) {
            return Err(Error::Debugged);
        }
        scheduler.observers = list;
        scheduler.epochs.mode += 1;
        Ok(())
    }

    /// Starts a new round of looking for waves that only loop, or stops. Meanwhile they run more slowly.
    pub fn set_loop_detection(&self, is_on: bool) {
        let mut scheduler = self.scheduler.lock();
        scheduler.epochs.mode += 1;
        scheduler.loop_round = if is_on { scheduler.epochs.mode } else { 0 };
    }

    /// While paused, workers end their turns and start no more.
    pub fn set_paused(&self, is_paused: bool) {
        self.scheduler.lock().is_paused = is_paused;
    }

    /// Visits every resident wave, unless a worker has some. `visit` must not call the VM.
    pub fn each_wave(
        &self,
        mut visit: impl FnMut(&WaveStatus, WaveRegisters),
    ) -> Result<(), Error> {
        self.scheduler.lock().each_wave(&mut visit)
    }

    /// Launches one more workgroup and runs none of its instructions. Gives its first wave.
    pub fn admit(&self, worker: &mut Worker) -> Result<WaveId, Activity> {
        if self.is_debugged.load(Relaxed) {
            return Err(Activity::Stopped);
        }
        let mut admitted = None;
        let (activity, _) = self.one_turn(worker, None, |scheduler, visit| {
            let job = scheduler.pick_new(visit)?;
            admitted = scheduler.first_wave(&job).filter(|_| job.workgroup.waves.count == 0);
            Ok(job)
        });
        admitted.ok_or(if activity == Activity::Progressed { Activity::Waiting } else { activity })
    }

    /// Runs one instruction of a wave. It is [`Activity::Waiting`] if the wave is at a barrier.
    pub fn step_wave(&self, worker: &mut Worker, id: WaveId) -> Result<Activity, Error> {
        if self.is_debugged.load(Relaxed) {
            return Err(Error::Debugged);
        }
        let take =
            |scheduler: &mut Scheduler<'a>, _: &mut Visit| scheduler.take(id).ok_or(Pause::Idle);
        match self.one_turn(worker, Some(id.wave), take) {
            (Activity::Idle, _) => Err(Error::NoSuchWave),
            (Activity::Progressed, 0) => Ok(Activity::Waiting),
            (activity, _) => Ok(activity),
        }
    }

    /// Gives a workgroup a turn of one wave's instruction, or of none. Tells how many it ran.
    fn one_turn(
        &self,
        worker: &mut Worker,
        only_wave: Option<u32>,
        choose: impl FnOnce(&mut Scheduler<'a>, &mut Visit) -> Result<Job<'a>, Pause>,
    ) -> (Activity, u64) {
        let host = Host::enter(&self.callbacks, self.clocks);
        let mut memory = MemoryView::new(&self.regions);
        let mut events = Events::new();
        let mut instructions = 0;
        worker.executor.forget_memory();
        let mut scheduler = self.scheduler.lock();
        let epoch = scheduler.epochs.pin();
        let mut pause = Pause::Progressed;
        let batch = &mut worker.batch;
        match choose(
            &mut scheduler,
            &mut Visit { memory: &mut memory, host: &host, events: &mut events, batch },
        ) {
            Ok(mut job) => {
                worker.catch_up(&scheduler, &job);
                let mut observers = ObserverList::new();
                let mode = RunMode { only_wave, ..scheduler.run_mode(&job, &mut observers) };
                let elapsed = scheduler.instructions;
                drop(scheduler);
                let outcome = worker.dispatch.as_ref().map(|(_, dispatch)| {
                    let limit = only_wave.is_some().into();
                    let turn = Turn {
                        dispatch,
                        memory: &mut memory,
                        host: &host,
                        wave_sync: &self.wave_sync,
                        mode: &mode,
                        elapsed,
                        budget: &mut 0,
                        limits: limit..=limit,
                    };
                    worker.executor.run(&mut job.workgroup, &mut worker.batch, turn)
                });
                let ending = outcome.map_or(TurnOutcome::Yielded, |it| it.0);
                scheduler = self.lock_after(&job, ending, worker, &mut memory);
                if let Some((outcome, count)) = outcome {
                    let batch = &mut worker.batch;
                    let visit =
                        &mut Visit { memory: &mut memory, host: &host, events: &mut events, batch };
                    let stop =
                        scheduler.give_back(job, outcome, &mut worker.executor.fault, count, visit);
                    pause = stop.filter(|it| matches!(it, Pause::Faulted(_))).unwrap_or(pause);
                    instructions = count;
                }
            }
            Err(refusal) => pause = refusal,
        }
        scheduler.epochs.unpin(epoch);
        let activity = scheduler.explain(pause);
        drop(scheduler);
        worker.executor.forget_memory();
        worker.executor.release_code();
        announce(&mut events, &host, &mut 0);
        (activity, instructions)
    }
}
