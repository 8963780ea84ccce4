//! Debugging a VM: what it stops for, what its waves show then, and replaying a dispatch.

use core::cell::Cell;
use core::mem::MaybeUninit;
use core::ops::Range;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};

use super::Vm;
use super::worker::{Worker, announce};
use crate::engine::{DebugTurn, Turn};
use crate::error::Error;
use crate::host::Host;
use crate::id::{QueueId, WaveId};
use crate::memory::{PageFaultHandler, Permission};
use crate::observe::{ObserverList, RunMode};
use crate::queues::{Grid, WorkgroupLayout};
use crate::schedule::{
    Activity, DebugJob, DebugOptions, DebugStop, Debugger, Ending, Events, Pause, Recording,
    Stepping, Visit, WaveStatus,
};
use crate::wave::{Call, Place, TurnOutcome, Watchpoint, WaveRegisters};

/// A dispatch that is running under a debugger.
#[derive(Clone, Debug)]
pub struct DispatchStatus {
    /// Its queue.
    pub queue: QueueId,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// The address at which its waves start.
    pub entry: u64,
    /// Its arguments.
    pub kernargs: Range<u64>,
    /// Its workgroups.
    pub grid: Grid,
    /// The size of those that are not at a far edge.
    pub workgroup_size: [u32; 3],
    /// The resources of each.
    pub layout: WorkgroupLayout,
    /// How many have finished.
    pub finished: u64,
    /// The instructions that it has run, and a tick for each time that a wave was given the turn.
    pub position: u64,
    /// It is being replayed, and all this is of the past.
    pub is_replay: bool,
    /// It is recorded, and all that it has written had room.
    pub can_replay: bool,
}

/// What a wave shows under a debugger.
pub struct WaveView<'v> {
    /// Where it is.
    pub status: WaveStatus,
    /// Its registers.
    pub registers: WaveRegisters<'v>,
    /// The calls that it is in, the outermost first.
    pub calls: &'v [Cell<Call>],
}

impl<'a> Vm<'a> {
    /// The bytes of storage that [`Vm::debug`] needs.
    pub fn debug_storage_bytes(options: &DebugOptions) -> Result<usize, Error> {
        Debugger::room(options).ok_or(Error::InvalidOptions)
    }

    /// Puts the VM under a debugger, for the rest of its life. No dispatch may be running.
    ///
    /// One workgroup then runs at a time, in an order that repeats. A work call gives
    /// [`Activity::Stopped`] from each stop until [`Vm::resume`], and a fault is one.
    pub fn debug(
        &self,
        storage: &'a mut [MaybeUninit<u8>],
        options: &DebugOptions,
    ) -> Result<(), Error> {
        if storage.len() < Self::debug_storage_bytes(options)? {
            return Err(Error::StorageTooSmall);
        }
        let mut scheduler = self.scheduler.lock();
        if scheduler.is_running() {
            return Err(Error::Busy);
        } else if scheduler.debugger.is_some() || scheduler.observers.iter().any(|it| it.samples())
        {
            return Err(Error::Debugged);
        }
        scheduler.debugger = Some(Debugger::carve(storage, options).ok_or(Error::StorageTooSmall)?);
        scheduler.epochs.mode += 1;
        self.is_debugged.store(true, SeqCst);
        Ok(())
    }

    /// Where the VM has stopped, if it has.
    pub fn debug_stop(&self) -> Option<DebugStop> {
        self.scheduler.lock().debugger().ok()?.stop
    }

    /// Lets workers go on. No wave stops twice for one reason at one run of an instruction.
    pub fn resume(&self) -> Result<(), Error> {
        self.scheduler.lock().debugger().map(|it| it.stop = None)
    }

    /// Asks for a stop, or takes that back. Any thread may, and so may an observer, which then gets
    /// it right after its instruction.
    pub fn set_interrupt(&self, is_wanted: bool) {
        self.interrupt.store(is_wanted, Relaxed);
    }

    /// Replaces the addresses of the instructions that waves stop before. All others stay compiled.
    pub fn set_breakpoints(&self, addresses: &[u64]) -> Result<(), Error> {
        let mut scheduler = self.scheduler.lock();
        let breakpoints = &mut scheduler.triggers()?.breakpoints;
        if **breakpoints != *addresses {
            breakpoints.copy_from(addresses).ok_or(Error::TooManyTriggers)?;
            breakpoints.sort_unstable();
            scheduler.epochs.code += 1;
        }
        Ok(())
    }

    /// Replaces the watchpoints. While there are any, waves are interpreted.
    pub fn set_watchpoints(
        &self,
        watchpoints: impl ExactSizeIterator<Item = Watchpoint>,
    ) -> Result<(), Error> {
        let mut scheduler = self.scheduler.lock();
        let own = &mut scheduler.triggers()?.watchpoints;
        if watchpoints.len() > own.len() + own.spare() {
            return Err(Error::TooManyTriggers);
        }
        let has_changed = own.is_empty() != (watchpoints.len() == 0);
        own.truncate(0);
        watchpoints.for_each(|it| _ = own.push(it));
        scheduler.epochs.mode += u64::from(has_changed);
        Ok(())
    }

    /// Has one wave stop at its instructions, or none.
    pub fn set_stepping(&self, stepping: Option<Stepping>) -> Result<(), Error> {
        self.scheduler.lock().triggers().map(|it| it.stepping = stepping)
    }

    /// Has a queue's dispatch stop, once, when it has come to a position.
    pub fn stop_at_position(&self, queue: QueueId, position: Option<u64>) -> Result<(), Error> {
        self.scheduler.lock().debugged(queue).map(|it| it.cursor.limit = position)
    }

    /// Gives a wave the next turn, or its workgroup if it waits for others. One of a workgroup that
    /// has not started has that start early.
    pub fn prefer_wave(&self, wave: WaveId) -> Result<(), Error> {
        self.scheduler.lock().prefer(wave)
    }

    /// The bytes of storage for recording a dispatch that writes `limit` bytes.
    pub fn recording_bytes(limit: usize) -> Result<usize, Error> {
        Recording::room(limit).ok_or(Error::InvalidOptions)
    }

    /// Records a dispatch that has run nothing yet, in storage that is touched as it is used. If the
    /// host serves the dispatch through memory, `shared` is an address in that region.
    ///
    /// # Safety
    /// The storage is lent until the dispatch's packet has finished, or its queue has stopped and the
    /// VM has settled.
    pub unsafe fn record(
        &self,
        queue: QueueId,
        storage: &'a mut [MaybeUninit<u8>],
        limit: usize,
        shared: Option<u64>,
    ) -> Result<(), Error> {
        if storage.len() < Self::recording_bytes(limit)? {
            return Err(Error::StorageTooSmall);
        }
        let shared = shared.map(|it| self.region_at(it).ok_or(Error::Unmapped)).transpose()?;
        let shared = shared.map_or(0..0, |it| it.address..it.end());
        let mut scheduler = self.scheduler.lock();
        let progress = scheduler.debugged(queue)?;
        if progress.resident + progress.finished != 0 || progress.cursor.end.is_some() {
            return Err(Error::Busy);
        }
        progress.recording = Recording::carve(storage, limit, shared, &self.wave_sync);
        Ok(())
    }

    /// Goes back to the start of a recorded dispatch. Until the replay has come to the present or is
    /// ended, only it runs, and its waves and memory are those that the debugger's calls see.
    pub fn begin_replay(&self, queue: QueueId) -> Result<(), Error> {
        self.scheduler.lock().begin_replay(queue)
    }

    /// Returns to the present.
    pub fn end_replay(&self) -> Result<(), Error> {
        let mut scheduler = self.scheduler.lock();
        scheduler.triggers()?;
        scheduler.end_replay();
        Ok(())
    }

    /// Describes a queue's dispatch.
    pub fn dispatch_status(&self, queue: QueueId) -> Result<DispatchStatus, Error> {
        let mut scheduler = self.scheduler.lock();
        let progress = scheduler.debugged(queue)?;
        let dispatch = &progress.dispatch;
        Ok(DispatchStatus {
            queue,
            kernel_object: dispatch.kernel_object,
            entry: dispatch.entry,
            kernargs: dispatch.kernargs.clone(),
            grid: dispatch.grid,
            workgroup_size: dispatch.full_size(),
            layout: dispatch.layout,
            finished: progress.finished,
            position: progress.cursor.position,
            is_replay: progress.cursor.end.is_some(),
            can_replay: progress.recording.as_ref().is_some_and(|it| !it.is_full()),
        })
    }

    /// Lends a live wave. `visit` must not call the VM.
    pub fn with_wave<T>(&self, id: WaveId, visit: impl FnOnce(WaveView) -> T) -> Result<T, Error> {
        let mut scheduler = self.scheduler.lock();
        scheduler.triggers()?;
        let (status, workgroup) = scheduler.find_wave(id).ok_or(Error::NoSuchWave)?;
        let registers = WaveRegisters::new(workgroup.registers(id.wave), workgroup.layout());
        let calls = workgroup.record(id.wave).map_or(&[][..], |it| it.calls());
        Ok(visit(WaveView { status, registers, calls }))
    }

    /// Copies from any of the memories, all or nothing, as it is in the present or in a replay.
    ///
    /// # Safety
    /// As for [`Worker::set_page_fault_handler`], during this call.
    pub unsafe fn read_place(
        &self,
        place: Place,
        out: &mut [u8],
        page_faults: Option<PageFaultHandler>,
    ) -> Result<(), Error> {
        let (id, lane, address) = match place {
            Place::Global(address) => return self.read_global(address, out, page_faults),
            Place::Lds(id, address) => (id, None, address),
            Place::Scratch(id, lane, address) => (id, Some(lane), address),
        };
        let mut scheduler = self.scheduler.lock();
        let mut parked = scheduler.debugged(id.queue)?.parked.iter();
        let workgroup = parked.find(|it| it.index == id.workgroup).ok_or(Error::NoSuchWave)?;
        workgroup.read(lane.map(|lane| [id.wave, lane]), address, out).ok_or(Error::Unmapped)
    }

    fn read_global(
        &self,
        address: u64,
        out: &mut [u8],
        page_faults: Option<PageFaultHandler>,
    ) -> Result<(), Error> {
        self.scheduler.lock().triggers()?;
        self.with_memory(|memory| {
            memory.page_faults = page_faults;
            memory.permissions_of(address, out.len()).or(Err(Error::Unmapped))?;
            memory.read_prefix(address, out, Permission::NONE);
            Ok(())
        })?;
        self.scheduler.lock().replayed().inspect(|it| it.journal.overlay(address, out));
        Ok(())
    }

    /// As [`Vm::spend`]. A turn does not depend on the budget, so it may run well past that.
    #[inline(never)]
    pub(super) fn spend_debugged(
        &self,
        worker: &mut Worker,
        budget: &mut u64,
        until: Option<QueueId>,
    ) -> Activity {
        let host = Host::enter(&self.callbacks, self.clocks);
        let mut memory = worker.view_of(self);
        let mut events = Events::new();
        let mut done = None;
        let mut scheduler = self.scheduler.lock();
        let mut epoch = scheduler.epochs.pin();
        let pause = loop {
            if core::mem::replace(&mut worker.epoch, epoch) != epoch {
                memory.forget();
                worker.executor.forget_memory();
            }
            let batch = &mut worker.batch;
            let visit = &mut Visit { memory: &mut memory, host: &host, events: &mut events, batch };
            let is_interrupted = || self.interrupt.swap(false, Relaxed);
            let stop = done
                .take()
                .and_then(|(job, ending)| scheduler.take_back(job, ending, is_interrupted, visit));
            let is_over = |queue| !scheduler.status(queue).is_ok_and(|it| it.packets_done == 0);
            let is_spent = until.is_some_and(is_over) || *budget == 0 || scheduler.is_paused;
            let stop = stop.or(is_spent.then_some(Pause::Progressed));
            let mut job = match stop.map_or_else(|| scheduler.pick_debugged(visit), Err) {
                Ok(job) => job,
                Err(pause) => break pause,
            };
            // Compiled code's windows are of one journal.
            if worker.dispatch.as_ref().is_none_or(|it| it.0 != job.job.serial) {
                worker.executor.forget_memory();
            }
            worker.catch_up(&scheduler, &job.job);
            let mut observers = ObserverList::new();
            let mode = scheduler.run_mode(&job.job, &mut observers);
            drop(scheduler);
            announce(&mut events, &host, budget);
            let ending = self.run_debugged(worker, &mut job, mode, &host);
            *budget = budget.saturating_sub(ending.1.max(1));
            done = Some((job, ending));
            scheduler = self.scheduler.lock();
            scheduler.epochs.unpin(epoch);
            epoch = scheduler.epochs.pin();
        };
        scheduler.epochs.unpin(epoch);
        let activity = scheduler.explain(pause);
        drop(scheduler);
        worker.end_call(pause);
        announce(&mut events, &host, budget);
        activity
    }

    fn run_debugged(
        &self,
        worker: &mut Worker,
        DebugJob { job, queue, cursor, recording, triggers }: &mut DebugJob<'a>,
        mode: RunMode,
        host: &Host,
    ) -> (Ending, u64) {
        let is_replay = cursor.end.is_some();
        let mut memory = worker.view_of(self);
        let mut wave_sync = &self.wave_sync;
        let mut detours = None;
        if let Some(recording) = recording.as_deref_mut().filter(|it| !it.is_full()) {
            memory.journal = Some(&mut recording.journal);
            detours = Some(&mut recording.detours);
            wave_sync = if is_replay { &recording.wave_sync } else { wave_sync };
        }
        memory.breakpoints = &triggers.breakpoints;
        let mode = &RunMode {
            observers: if is_replay { &[] } else { mode.observers },
            is_debugged: true,
            has_watchpoints: !triggers.watchpoints.is_empty(),
            loop_round: 0,
            ..mode
        };
        let Some((_, dispatch)) = &worker.dispatch else {
            return (Ending::Turn(TurnOutcome::Yielded), 0);
        };
        let turn = Turn {
            dispatch,
            memory: &mut memory,
            host,
            wave_sync,
            mode,
            elapsed: cursor.origin + cursor.position,
            budget: &mut 0,
            limits: 0..=0,
        };
        let interrupt = &self.interrupt;
        let debug = DebugTurn { queue: *queue, cursor, detours, triggers, interrupt };
        worker.executor.run_debugged(&mut job.workgroup, turn, debug)
    }
}
