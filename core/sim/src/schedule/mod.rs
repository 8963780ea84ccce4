//! The state that workers share, behind one lock: they come here between workgroups.

mod admission;
mod batch;
mod clusters;
mod debug;
mod epochs;
mod sample;
mod waves;

use heapless::Vec;
use rocjitsu_slots::{Asserted, Slots, Storage, bounded, room_for};

use self::admission::RunningDispatch;
pub use self::batch::Batch;
use self::clusters::Clusters;
pub use self::debug::{
    Cursor, DebugJob, DebugOptions, DebugStop, Debugger, Detour, Detours, Ending, OpenTurn,
    Recording, Slice, Stepping, StopCause, Triggers, WaveIndex,
};
use self::epochs::Epochs;
use self::sample::Sample;
pub use self::waves::WaveStatus;
use crate::error::Error;
use crate::fault::{Fault, FaultSite, Violation};
use crate::host::{Event, Host};
use crate::id::QueueId;
use crate::memory::{Arena, LINE_BYTES, MemoryView};
use crate::observe::{ObserverList, RunMode, reserve_states};
use crate::queues::{Dispatch, Head, Queue, QueueOptions, QueueStatus, usable_cus};
use crate::topology::{MAX_XCDS, Topology};
use crate::wave::{TurnOutcome, Workgroup};

/// Short workgroups of one queue that run before the next queue is looked at.
const PICKS_PER_QUEUE: u32 = 32;

/// Why a work call returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity<F = Fault> {
    /// The budget is spent.
    Progressed,
    /// The worker's queues are empty.
    Idle,
    /// What is left is with other workers, or behind a barrier packet.
    Waiting,
    /// The running kernels only spin or sleep, perhaps until the host writes something.
    Polling,
    /// Work goes on once [`Vm::add_storage`](crate::Vm::add_storage) is given at least this many bytes.
    NeedsStorage(usize),
    /// A queue has stopped. Only one call reports each fault.
    Faulted(F),
    /// A debugger's [stop](crate::Vm::debug_stop) holds all work up.
    Stopped,
}

/// What a compute unit holds, and what it has done. A worker adds some of its part only when its
/// work call returns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CuStatus {
    /// Workgroups that have started and not ended. With none, the unit is halted.
    pub resident_workgroups: u64,
    /// Workgroups that have finished.
    pub workgroups: u64,
    /// Their waves.
    pub waves: u64,
    /// Instructions executed, each counted once a wave.
    pub instructions: u64,
}

impl CuStatus {
    /// Counts a turn, and the waves of its workgroup if that has finished.
    #[inline(always)]
    fn count(&mut self, instructions: u64, finished_waves: Option<u32>) {
        self.instructions += instructions;
        if let Some(waves) = finished_waves {
            self.workgroups += 1;
            self.waves += u64::from(waves);
        }
    }
}

struct Slot<'a> {
    queue: Queue,
    progress: Option<RunningDispatch<'a>>,
    fault: Option<Fault>,
    /// The slot is free once it also has no workgroups out with workers.
    destroyed: bool,
}

impl Slot<'_> {
    fn is_stopped(&self) -> bool {
        self.destroyed || self.fault.is_some()
    }

    fn fault_of(&self, violation: Violation, site: Option<FaultSite>) -> Fault {
        Fault {
            cause: violation.cause,
            address: violation.address,
            queue: self.queue.id,
            packet: self.queue.packet_index,
            kernel_object: self.progress.as_ref().map_or(0, |it| it.dispatch.kernel_object),
            site,
        }
    }
}

/// A workgroup that is out with a worker.
pub struct Job<'a> {
    pub workgroup: Workgroup<'a>,
    pub serial: u64,
    /// See [`RunMode::is_sampled`].
    is_sampled: bool,
    slot: usize,
}

impl<'a> Job<'a> {
    #[inline(always)]
    fn new(
        mut workgroup: Workgroup<'a>,
        progress: &mut RunningDispatch,
        clusters: &mut Clusters,
        slot: usize,
    ) -> Self {
        if let Some((id, members)) = progress.cluster_of(workgroup.index) {
            clusters.lend(id, members, &mut workgroup);
        }
        let is_sampled = progress.sample.is_taken && progress.sample.lend(&workgroup);
        Self { workgroup, serial: progress.serial, is_sampled, slot }
    }
}

/// An [`Activity`] that is quick to pass around: a fault is the index of its queue's slot.
pub type Pause = Activity<usize>;

pub type Events = Vec<(Event, u64), 16>;

/// A worker's visit to the scheduler.
pub struct Visit<'v, 'vm, 'a, 'w> {
    pub memory: &'v mut MemoryView<'vm, 'a>,
    pub host: &'v Host<'v>,
    /// For the host to hear once the lock is released.
    pub events: &'v mut Events,
    /// The followers of the job that the worker brings, and then of the one that it takes.
    pub batch: &'v mut Batch<'w>,
}

pub struct Scheduler<'a> {
    topology: Topology,
    slots: Slots<'a, Slot<'a>>,
    pub cus: Slots<'a, CuStatus>,
    clusters: Clusters<'a>,
    pub arena: Arena<'a>,
    pub epochs: Epochs,
    pub observers: ObserverList<'a>,
    pub debugger: Option<&'a mut Debugger<'a>>,
    pub seed: Option<u64>,
    /// See [`RunMode::loop_round`].
    pub loop_round: u64,
    pub is_paused: bool,
    pub instructions: u64,
    /// The most workers that have been at work at once.
    most_workers: u32,
    /// Numbers queues and dispatches.
    serial: u64,
    /// The slot to look at first, and how many workgroups it has had in a row.
    turn: usize,
    picks: u32,
}

impl<'a> Scheduler<'a> {
    pub fn room(topology: &Topology, queues: usize) -> Option<usize> {
        let for_cus = room_for::<CuStatus>(topology.enabled_cus as usize)?;
        room_for::<Slot>(queues)?.checked_add(for_cus)?.checked_add(Clusters::room(topology)?)
    }

    pub fn carve(storage: &mut Storage<'a>, topology: Topology, queues: usize) -> Option<Self> {
        let mut cus = Slots::carve(storage, topology.enabled_cus as usize)?;
        while cus.push(CuStatus::default()).is_some() {}
        Some(Self {
            topology,
            slots: Slots::carve(storage, queues)?,
            cus,
            clusters: Clusters::carve(storage, &topology)?,
            arena: Arena::default(),
            epochs: Epochs::default(),
            observers: ObserverList::new(),
            debugger: None,
            seed: None,
            loop_round: 0,
            is_paused: false,
            instructions: 0,
            most_workers: 0,
            serial: 0,
            turn: 0,
            picks: 0,
        })
    }

    /// The mode of a turn. It outlasts the lock, so it borrows a copy of the list of observers.
    #[inline(always)]
    pub fn run_mode<'m>(&self, job: &Job, copy: &'m mut ObserverList<'a>) -> RunMode<'m> {
        copy.clone_from(&self.observers);
        RunMode {
            observers: copy,
            loop_round: self.loop_round,
            seed: self.seed,
            is_sampled: job.is_sampled,
            ..RunMode::default()
        }
    }

    /// Creates a queue with the options that `options` gives for its slot.
    pub fn create_queue(
        &mut self,
        options: impl FnOnce(usize) -> QueueOptions,
    ) -> Result<QueueId, Error> {
        let free = self.slots.iter().position(|slot| slot.destroyed && slot.progress.is_none());
        let index = free.unwrap_or(self.slots.len());
        if free.is_none() && self.slots.spare() == 0 {
            return Err(Error::TooManyQueues);
        }
        self.serial += 1;
        let id = QueueId(self.serial << 16 | index as u64);
        let queue = Queue::new(id, options(index), &self.topology)?;
        let slot = Slot { queue, progress: None, fault: None, destroyed: false };
        match self.slots.get_mut(index) {
            Some(free) => *free = slot,
            None => _ = self.slots.push(slot).asserted(),
        }
        Ok(id)
    }

    fn slot(&mut self, id: QueueId) -> Result<&mut Slot<'a>, Error> {
        let slot = self.slots.get_mut(id.slot());
        slot.filter(|slot| slot.queue.id == id && !slot.destroyed).ok_or(Error::NoSuchQueue)
    }

    pub fn destroy_queue(&mut self, id: QueueId) -> Result<(), Error> {
        self.slot(id)?.destroyed = true;
        self.abandon(id.slot());
        Ok(())
    }

    pub fn set_profiling(&mut self, id: QueueId, enabled: bool) -> Result<(), Error> {
        self.slot(id).map(|slot| slot.queue.profiling = enabled)
    }

    pub fn set_cu_mask(&mut self, id: QueueId, in_mask: impl Fn(u32) -> bool) -> Result<(), Error> {
        let topology = self.topology;
        let queue = &mut self.slot(id)?.queue;
        queue.next_places = Some(usable_cus(&queue.options, &topology, in_mask)?);
        Ok(())
    }

    pub fn status(&mut self, id: QueueId) -> Result<QueueStatus, Error> {
        let slot = self.slot(id)?;
        let running = slot.progress.as_ref().filter(|_| slot.fault.is_none());
        Ok(QueueStatus {
            packets_done: slot.queue.packets_done,
            running: running.map(|p| (p.dispatch.kernel_object, p.finished, p.dispatch.workgroups)),
            fault: slot.fault,
        })
    }

    pub fn dispatch(&self, job: &Job) -> Option<&Dispatch> {
        Some(&self.slots.get(job.slot).asserted()?.progress.as_ref()?.dispatch)
    }

    /// Frees the parked workgroups of a queue that has stopped.
    fn abandon(&mut self, index: usize) {
        self.abandon_debugged(index);
        let Some(slot) = self.slots.get_mut(index).asserted() else { return };
        let Some(progress) = &mut slot.progress else { return };
        progress.evict_parked(&mut self.cus, &mut self.arena);
        if progress.resident == 0 {
            self.clusters.abandon(progress.serial);
            slot.progress = None;
            for observer in &self.observers {
                observer.hear_dispatch_abandoned(slot.queue.order.queue);
                observer.hear_packet_finished(&slot.queue.order);
            }
        }
    }

    /// Stops a queue.
    #[cold]
    fn fail(
        &mut self,
        index: usize,
        violation: Violation,
        site: Option<FaultSite>,
    ) -> Option<Pause> {
        let slot = self.slots.get_mut(index).asserted()?;
        slot.fault = Some(slot.fault_of(violation, site));
        self.abandon(index);
        Some(Pause::Faulted(index))
    }

    /// What a work call returns for a pause.
    pub fn explain(&self, pause: Pause) -> Activity {
        match pause {
            Pause::Progressed => Activity::Progressed,
            Pause::Idle => Activity::Idle,
            Pause::Waiting => Activity::Waiting,
            Pause::Polling => Activity::Polling,
            Pause::Stopped => Activity::Stopped,
            Pause::NeedsStorage(bytes) => Activity::NeedsStorage(bytes),
            Pause::Faulted(index) => {
                let fault = self.slots.get(index).and_then(|slot| slot.fault);
                fault.map_or(Activity::Progressed, Activity::Faulted)
            }
        }
    }

    /// Whether a job that has finished ends a dispatch of which an observer has taken a sample.
    #[inline(always)]
    pub fn ends_sample(&self, job: &Job, batch: &Batch) -> bool {
        let slot = self.slots.get(job.slot).filter(|slot| !slot.is_stopped());
        slot.and_then(|slot| slot.progress.as_ref()).is_some_and(|it| {
            it.sample.is_taken && it.finished + batch.finished + 1 == it.dispatch.workgroups
        })
    }

    /// Takes a workgroup back after its turn. Tells if that stopped its queue, or all work.
    pub fn give_back(
        &mut self,
        Job { workgroup, slot: index, .. }: Job<'a>,
        outcome: TurnOutcome,
        fault: &mut Option<(Violation, Option<FaultSite>)>,
        instructions: u64,
        visit: &mut Visit,
    ) -> Option<Pause> {
        self.instructions += instructions;
        let slot = self.slots.get_mut(index).asserted()?;
        let stopped = slot.is_stopped();
        let progress = slot.progress.as_mut().asserted()?;
        if visit.batch.followers != 0 {
            let unstarted = progress.end_batch(visit.batch, &workgroup);
            if unstarted != 0 {
                _ = visit.events.push((Event::Work, unstarted)).asserted();
            }
            move_residence(visit.batch.first_cu, workgroup.cu, &mut self.cus);
            self.instructions += visit.batch.instructions;
            self.picks += visit.batch.finished as u32;
            visit.batch.clear();
            if visit.batch.has_to_report() {
                visit.batch.report(&mut self.cus);
            }
        }
        if progress.sample.is_taken && progress.sample.take_back(&workgroup) {
            let left = progress.dispatch.workgroups - progress.finished;
            _ = visit.events.push((Event::Work, left)).asserted();
        }
        let outcome = progress.end_turn(&mut self.clusters, &workgroup, outcome, instructions);
        let finished = matches!(outcome, TurnOutcome::Finished).then_some(workgroup.waves.count);
        self.cus.get_mut(usize::from(workgroup.cu)).asserted()?.count(instructions, finished);
        if matches!(outcome, TurnOutcome::Waiting | TurnOutcome::Yielded) && !stopped {
            progress.parked.push(workgroup);
            self.picks = PICKS_PER_QUEUE;
            return if let TurnOutcome::Waiting = outcome { self.stalled() } else { None };
        }
        progress.resident -= 1;
        evict(workgroup, &mut self.cus, &mut self.arena);
        match outcome {
            _ if stopped => self.abandon(index),
            TurnOutcome::Faulted => {
                let (violation, site) = fault.take().asserted()?;
                return self.fail(index, violation, site);
            }
            _ => {
                if let Err(violation) = self.retire(index, visit) {
                    return self.fail(index, violation, None);
                }
            }
        }
        None
    }

    /// Finishes a slot's packet if it has no workgroups left.
    fn retire(&mut self, index: usize, visit: &mut Visit) -> Result<(), Violation> {
        let Some(slot) = self.slots.get_mut(index).asserted() else { return Ok(()) };
        if slot.progress.as_ref().is_none_or(|p| p.finished == p.dispatch.workgroups) {
            slot.progress = None;
            self.observers.iter().for_each(|it| it.hear_packet_finished(&slot.queue.order));
            let stamp = || timestamp(&self.observers, visit.host, self.instructions);
            let now = if slot.queue.profiling { stamp() } else { 0 };
            let signal = slot.queue.finish(visit.memory, now)?;
            // `advance` leaves room for this.
            _ = visit.events.push((Event::Completion, signal)).asserted();
        }
        Ok(())
    }

    /// Takes packets until one has workgroups. Tells whether the queue has anything left.
    fn advance(&mut self, index: usize, visit: &mut Visit) -> Result<bool, Violation> {
        while let Some(slot) = self.slots.get_mut(index).filter(|slot| slot.progress.is_none()) {
            if visit.events.len() + 2 > visit.events.capacity() {
                break;
            }
            match slot.queue.head(&self.topology, visit.memory)? {
                Head::Empty => return Ok(false),
                Head::Blocked => break,
                Head::Passed => {}
                Head::Dispatch(mut dispatch) => {
                    if let Some(places) = slot.queue.next_places.take() {
                        slot.queue.places = places;
                    }
                    if self.debugger.is_some() {
                        dispatch.layout.reserve_records();
                    }
                    reserve_states(&self.observers, &mut dispatch);
                    if let Some(seed) = self.seed {
                        dispatch.shuffle(seed, slot.queue.places.len());
                    }
                    let is_sampled = self.observers.iter().any(|it| it.samples());
                    if is_sampled {
                        for place in &slot.queue.places {
                            dispatch.cus_on_xcds[bounded::<MAX_XCDS>(place.xcd.into())] += 1;
                        }
                    } else if dispatch.workgroups > 1 && self.debugger.is_none() {
                        _ = visit.events.push((Event::Work, dispatch.workgroups)).asserted();
                    }
                    self.serial += 1;
                    let sample = Sample::new(is_sampled);
                    slot.progress = Some(RunningDispatch::new(
                        dispatch,
                        self.serial,
                        &slot.queue.places,
                        sample,
                    ));
                }
            }
            self.observers.iter().for_each(|it| it.hear_packet_started(&slot.queue.order));
            if slot.queue.profiling {
                slot.queue.start_time = timestamp(&self.observers, visit.host, self.instructions);
            }
            self.retire(index, visit)?;
        }
        Ok(true)
    }

    /// The next workgroup for a worker kept to `xcds`, or why there is none.
    pub fn pick(&mut self, xcds: u32, visit: &mut Visit) -> Result<Job<'a>, Pause> {
        self.most_workers = self.most_workers.max(self.epochs.workers());
        if self.picks >= PICKS_PER_QUEUE {
            self.turn += 1;
            self.picks = 0;
        }
        let mut pause = Pause::Idle;
        let count = self.slots.len();
        let first = self.turn.min(self.slots.len());
        for index in (first..count).chain(0..first) {
            let is_mine =
                |slot: &Slot| slot.queue.options.xcd.is_none_or(|xcd| xcds >> xcd & 1 != 0);
            if !self.slots.get(index).is_some_and(|slot| !slot.is_stopped() && is_mine(slot)) {
                continue;
            }
            match self.advance(index, visit) {
                Ok(true) => {}
                Ok(false) => continue,
                Err(violation) => {
                    return Err(self.fail(index, violation, None).unwrap_or(pause));
                }
            }
            if matches!(pause, Pause::Idle) {
                pause = Pause::Waiting;
            }
            let Some(Slot { queue, progress: Some(progress), .. }) = self.slots.get_mut(index)
            else {
                continue;
            };
            if !progress.concerns(xcds) {
                continue;
            }
            let batch = (&mut *visit.batch, self.most_workers);
            progress.may_start_cluster = !self.clusters.is_full();
            match progress.pick(xcds, &queue.places, &self.topology, &mut self.arena, batch) {
                Some((workgroup, is_new)) => {
                    if let Some(cu) = self.cus.get_mut(usize::from(workgroup.cu)).asserted() {
                        cu.resident_workgroups += u64::from(is_new);
                    }
                    self.turn = index;
                    self.picks += 1;
                    return Ok(Job::new(workgroup, progress, &mut self.clusters, index));
                }
                None if progress.starved && progress.resident == 0 => {
                    pause = needs_storage(progress);
                }
                None => {}
            }
        }
        Err(pause)
    }

    /// Whether the running dispatches all just wait: for the host, or for storage.
    fn stalled(&mut self) -> Option<Pause> {
        let running = self.slots.iter().filter(|slot| !slot.is_stopped());
        let mut pause = None;
        for progress in running.filter_map(|slot| slot.progress.as_ref()) {
            if progress.starved && (progress.is_polling() || progress.resident == 0) {
                pause = Some(needs_storage(progress));
            } else if progress.is_polling() {
                pause = pause.or(Some(Pause::Polling));
            } else {
                return None;
            }
        }
        // Whoever calls again has had time to change something, so all get another look.
        let running = self.slots.iter_mut().filter_map(|slot| slot.progress.as_mut());
        running.for_each(|progress| progress.waits = 0);
        pause
    }
}

/// The time for a packet's signal, from an observer or else from the host.
fn timestamp(observers: &ObserverList, host: &Host, instructions: u64) -> u64 {
    let modelled = observers.iter().find_map(|observer| observer.give_timestamp());
    host.timestamp(modelled.unwrap_or_else(|| host.now(instructions)))
}

fn needs_storage(progress: &RunningDispatch) -> Pause {
    Pause::NeedsStorage(progress.dispatch.layout.bytes() + 2 * LINE_BYTES)
}

/// Has a block that has been handed on count as resident on its last compute unit.
fn move_residence(from: u16, to: u16, cus: &mut [CuStatus]) {
    for (cu, change) in [(from, -1), (to, 1)] {
        if let Some(cu) = cus.get_mut(usize::from(cu)).asserted() {
            cu.resident_workgroups = cu.resident_workgroups.wrapping_add_signed(change);
        }
    }
}

fn evict<'a>(workgroup: Workgroup<'a>, cus: &mut [CuStatus], arena: &mut Arena<'a>) {
    if let Some(cu) = cus.get_mut(usize::from(workgroup.cu)).asserted() {
        cu.resident_workgroups -= 1;
    }
    workgroup.free(arena);
}
