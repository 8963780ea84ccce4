//! Looking at waves between their turns, and running them an instruction at a time.

use crate::host::Host;
use crate::interpreter::{Steering, Turn};
use crate::memory::View;
use crate::scheduler::{Batch, Events, Job, Pause, Scheduler, Visit};
use crate::stall::{Motion, Poll};
use crate::worker::announce;
use crate::workgroup::WaveRegisters;
use crate::{Activity, Error, Observer, QueueId, Vm, Worker};

/// Names a wave for as long as it lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaveId {
    /// Its dispatch's queue.
    pub queue: QueueId,
    /// Its workgroup's place in the order of admission.
    pub workgroup: u64,
    /// Its place in the workgroup.
    pub wave: u32,
}

/// A wave that is waiting for its turn.
#[derive(Clone, Copy, Debug)]
pub struct WaveStatus {
    /// Which.
    pub id: WaveId,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// Its lanes, active or not.
    pub lanes: u32,
    /// Its next instruction.
    pub pc: u64,
    /// It waits for the barrier before that instruction.
    pub is_at_barrier: bool,
    /// What the present watch has seen of it.
    pub motion: Motion,
    /// Its last load or atomic in that watch.
    pub last_poll: Option<Poll>,
    /// More workgroups of its dispatch may yet start beside those that are resident.
    pub dispatch_has_room: bool,
}

impl<'a> Vm<'a> {
    /// Has an observer told of all that later dispatches do. None may be running.
    pub fn observe(&self, observer: &'a dyn Observer) -> Result<(), Error> {
        let mut scheduler = self.scheduler.lock();
        if scheduler.is_running() {
            return Err(Error::Busy);
        }
        scheduler.steering.observer = Some(observer);
        scheduler.epochs.steering += 1;
        Ok(())
    }

    /// Starts a new watch for waves that circle, or ends it. Meanwhile they run more slowly.
    pub fn watch(&self, is_on: bool) {
        let mut scheduler = self.scheduler.lock();
        scheduler.epochs.steering += 1;
        scheduler.steering.watch = if is_on { scheduler.epochs.steering } else { 0 };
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
        let (host, mut memory) = (Host::enter(&self.callbacks), View::new(&self.regions));
        let (mut events, mut batch, mut instructions) = (Events::new(), Batch::default(), 0);
        let visit =
            &mut Visit { memory: &mut memory, host: &host, events: &mut events, batch: &mut batch };
        let mut scheduler = self.scheduler.lock();
        let epoch = scheduler.epochs.pin();
        let mut pause = Pause::Progressed;
        match choose(&mut scheduler, visit) {
            Ok(mut job) => {
                worker.catch_up(&scheduler, &job);
                let (steering, elapsed) =
                    (Steering { only_wave, ..scheduler.steering }, scheduler.instructions);
                drop(scheduler);
                let outcome = worker.dispatch.as_ref().map(|(_, dispatch)| {
                    let (wave_sync, limit) = (&self.wave_sync, only_wave.is_some().into());
                    let turn = Turn {
                        dispatch,
                        memory: visit.memory,
                        host: &host,
                        wave_sync,
                        steering: &steering,
                        elapsed,
                        limit,
                    };
                    worker.interpreter.run(&mut job.workgroup, turn)
                });
                scheduler = self.scheduler.lock();
                if let Some((outcome, count)) = outcome {
                    let stop = scheduler.give_back(
                        job,
                        outcome,
                        &mut worker.interpreter.fault,
                        count,
                        visit,
                    );
                    (pause, instructions) =
                        (stop.filter(|it| matches!(it, Pause::Faulted(_))).unwrap_or(pause), count);
                }
            }
            Err(refusal) => pause = refusal,
        }
        scheduler.epochs.unpin(epoch);
        let activity = scheduler.explain(pause);
        drop(scheduler);
        announce(&mut events, &host, &mut 0);
        (activity, instructions)
    }
}
