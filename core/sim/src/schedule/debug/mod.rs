//! Scheduling under a debugger: one workgroup runs at a time, and a stop leaves its turn open.

mod cursor;
mod replay;
mod stop;

use rocjitsu_slots::{Asserted, Storage, carve, room_for};

pub use self::cursor::{Cursor, Detour, Detours, OpenTurn, Recording, Slice, WaveIndex};
pub use self::stop::{DebugOptions, DebugStop, Stepping, StopCause, Triggers};
use super::admission::RunningDispatch;
use super::{Job, Pause, Scheduler, Slot, Visit, needs_storage};
use crate::error::Error;
use crate::id::{QueueId, WaveId};
use crate::wave::TurnOutcome;

pub struct Debugger<'a> {
    /// A worker has them while it runs a turn, so there is only one turn at a time.
    triggers: Option<Triggers<'a>>,
    stops_at_dispatches: bool,
    pub stop: Option<DebugStop>,
    /// The dispatch that a replay stands in for, and its slot.
    present: Option<(usize, RunningDispatch<'a>)>,
}

impl<'a> Debugger<'a> {
    pub fn room(options: &DebugOptions) -> Option<usize> {
        Triggers::room(options)?.checked_add(room_for::<Self>(1)?)
    }

    pub fn carve(mut storage: Storage<'a>, options: &DebugOptions) -> Option<&'a mut Self> {
        Some(carve::<Self>(&mut storage, 1)?.first_mut()?.write(Self {
            triggers: Some(Triggers::carve(&mut storage, options)?),
            stops_at_dispatches: options.stops_at_dispatches,
            stop: None,
            present: None,
        }))
    }
}

/// A job, with all of the debugger's that its turn uses.
pub struct DebugJob<'a> {
    pub job: Job<'a>,
    pub queue: QueueId,
    pub cursor: Cursor,
    pub recording: Option<&'a mut Recording<'a>>,
    pub triggers: Triggers<'a>,
}

/// How a debugged workgroup has stopped running.
#[derive(Clone, Copy)]
pub enum Ending {
    Turn(TurnOutcome),
    /// Its turn stays open, at this wave.
    Stop(StopCause, u32),
}

impl<'a> Scheduler<'a> {
    pub fn debugger(&mut self) -> Result<&mut Debugger<'a>, Error> {
        self.debugger.as_deref_mut().ok_or(Error::NotDebugged)
    }

    pub fn triggers(&mut self) -> Result<&mut Triggers<'a>, Error> {
        self.debugger()?.triggers.as_mut().ok_or(Error::Busy)
    }

    /// The dispatch of a queue, or its replay, between turns.
    pub fn debugged(&mut self, queue: QueueId) -> Result<&mut RunningDispatch<'a>, Error> {
        self.triggers()?;
        self.slot(queue)?.progress.as_mut().ok_or(Error::NoSuchQueue)
    }

    /// Has a wave run next, or at least its workgroup, which is started if need be.
    pub fn prefer(&mut self, id: WaveId) -> Result<(), Error> {
        let places = self.slot(id.queue)?.queue.places.len();
        let progress = self.debugged(id.queue)?;
        let is_resident = progress.parked.iter().any(|it| it.has_live(id));
        if progress.cursor.end.is_some() {
            return Err(Error::Replaying);
        } else if !is_resident && !progress.can_start_early(id.workgroup, places) {
            return Err(Error::NoSuchWave);
        }
        progress.cursor.wanted = Some((id.workgroup, id.wave));
        self.turn = id.queue.slot();
        Ok(())
    }

    fn stop_at(&mut self, index: usize, cause: StopCause, wave: Option<WaveIndex>) -> Pause {
        let slot = self.slots.get(index).asserted();
        let stop = slot.and_then(|it| Some((it.queue.id, it.progress.as_ref()?.cursor.position)));
        if let Some((debugger, (queue, position))) = self.debugger.as_mut().zip(stop).asserted() {
            let wave = wave.map(|(workgroup, wave)| WaveId { queue, workgroup, wave });
            debugger.stop = Some(DebugStop { cause, queue, position, wave });
        }
        self.turn = index;
        Pause::Stopped
    }

    /// The next workgroup to run, or why there is none.
    pub fn pick_debugged(&mut self, visit: &mut Visit) -> Result<DebugJob<'a>, Pause> {
        let debugger = self.debugger().or(Err(Pause::Idle))?;
        if debugger.stop.is_some() {
            return Err(Pause::Stopped);
        } else if debugger.triggers.is_none() {
            return Err(Pause::Waiting);
        }
        let replayed = debugger.present.as_ref().map(|it| it.0);
        let mut pause = Pause::Idle;
        let first = self.turn.min(self.slots.len());
        for index in (first..self.slots.len()).chain(0..first) {
            let is_running = self.slots.get(index).is_some_and(|slot| !slot.is_stopped());
            if is_running && replayed.is_none_or(|it| it == index) && self.prepare(index, visit)? {
                pause = Pause::Waiting;
                if let Some(job) = self.lend(index, visit)? {
                    return Ok(job);
                }
            }
        }
        Err(pause)
    }

    /// Does what a stop has put off, and takes the next packets. Tells whether the queue has anything left.
    fn prepare(&mut self, index: usize, visit: &mut Visit) -> Result<bool, Pause> {
        let progress = self.slots.get_mut(index).and_then(|slot| slot.progress.as_mut());
        let fault = progress.and_then(|it| it.cursor.fault.take());
        let has_room = visit.events.len() + 2 <= visit.events.capacity();
        let is_running = self.slots.get(index).is_some_and(|slot| slot.progress.is_some());
        let has_work = match fault {
            Some(fault) => Err(fault),
            None if !has_room => return Err(Pause::Progressed),
            None => (if is_running { self.retire(index, visit) } else { Ok(()) })
                .and_then(|()| self.advance(index, visit))
                .map_err(|violation| (violation, None)),
        };
        let has_work = has_work.map_err(|(violation, site)| {
            self.fail(index, violation, site).unwrap_or(Pause::Progressed)
        })?;
        let progress = self.slots.get_mut(index).and_then(|slot| slot.progress.as_mut());
        if let Some(cursor) = progress.map(|it| &mut it.cursor).filter(|it| !it.has_begun) {
            cursor.has_begun = true;
            cursor.origin = visit.host.now(self.instructions);
            if self.debugger.as_ref().is_some_and(|it| it.stops_at_dispatches) {
                return Err(self.stop_at(index, StopCause::DispatchStarted, None));
            }
        }
        Ok(has_work)
    }

    fn lend(&mut self, index: usize, visit: &mut Visit) -> Result<Option<DebugJob<'a>>, Pause> {
        let Some(Slot { queue, progress: Some(progress), .. }) = self.slots.get_mut(index) else {
            return Ok(None);
        };
        let open = progress.cursor.turn.map(|it| it.workgroup);
        // The order must not depend on the storage, so a block is at hand before it is needed.
        if open.is_none() && !progress.keep_spare(&mut self.arena) {
            return Err(needs_storage(progress));
        }
        progress.may_start_cluster = !self.clusters.is_full();
        let chosen = match open.or(progress.cursor.awaited.map(|it| it.0)) {
            Some(chosen) => progress.pick_chosen(chosen, &queue.places, &mut self.arena),
            None => None,
        };
        let Some((workgroup, is_new)) = chosen.or_else(|| {
            let batch = (&mut *visit.batch, 1);
            progress.pick(u32::MAX, &queue.places, &self.topology, &mut self.arena, batch)
        }) else {
            return Ok(None);
        };
        if let Some(cu) = self.cus.get_mut(usize::from(workgroup.cu)).asserted() {
            cu.resident_workgroups += u64::from(is_new);
        }
        self.turn = index;
        let job = match open {
            Some(_) => Job { workgroup, serial: progress.serial, is_sampled: false, slot: index },
            None => Job::new(workgroup, progress, &mut self.clusters, index),
        };
        let triggers = self.debugger.as_mut().and_then(|it| it.triggers.take()).asserted();
        Ok(triggers.map(|triggers| DebugJob {
            job,
            queue: queue.id,
            cursor: core::mem::take(&mut progress.cursor),
            recording: progress.recording.take(),
            triggers,
        }))
    }

    /// Takes a workgroup back, which has run so many instructions. `is_interrupted` takes a request
    /// for a stop, if there is one. Tells if all work stops.
    pub fn take_back(
        &mut self,
        DebugJob { job: Job { workgroup, slot: index, .. }, cursor, recording, triggers, .. }: DebugJob<'a>,
        (ending, instructions): (Ending, u64),
        is_interrupted: impl FnOnce() -> bool,
        visit: &mut Visit,
    ) -> Option<Pause> {
        let debugger = self.debugger.as_mut().asserted()?;
        debugger.triggers = Some(triggers);
        let stops_at_end = debugger.stops_at_dispatches;
        let slot = self.slots.get_mut(index).asserted()?;
        let is_stopped = slot.is_stopped();
        let progress = slot.progress.as_mut().asserted()?;
        progress.cursor = cursor;
        progress.recording = recording;
        let own = workgroup.index;
        let outcome = match ending {
            Ending::Turn(TurnOutcome::Faulted) | Ending::Stop(..) => None,
            Ending::Turn(outcome) => {
                Some(progress.end_turn(&mut self.clusters, &workgroup, outcome, instructions))
            }
        };
        let has_finished = matches!(outcome, Some(TurnOutcome::Finished));
        let is_replay = progress.cursor.end.is_some();
        let cu = self.cus.get_mut(usize::from(workgroup.cu)).asserted()?;
        if !is_replay {
            self.instructions += instructions;
            cu.count(instructions, has_finished.then_some(workgroup.waves.count));
        }
        if has_finished {
            cu.resident_workgroups -= 1;
            progress.hand_on(workgroup, &mut self.arena);
        } else {
            progress.parked.push(workgroup);
        }
        let has_ended = progress.finished == progress.dispatch.workgroups;
        let Cursor { position, end, fault, awaited, .. } = progress.cursor;
        if is_stopped {
            self.abandon(index);
            return None;
        } else if is_replay && (has_ended || fault.is_some() || Some(position) >= end) {
            let cause = self.conclude_replay(visit.memory);
            return Some(self.stop_at(index, cause, None));
        } else if let Some((violation, site)) = fault {
            let fault = slot.fault_of(violation, site);
            return Some(self.stop_at(
                index,
                StopCause::Fault(fault),
                site.map(|it| (own, it.wave)),
            ));
        }
        match (ending, outcome) {
            (Ending::Stop(cause, wave), _) => Some(self.stop_at(index, cause, Some((own, wave)))),
            _ if has_ended && stops_at_end => {
                Some(self.stop_at(index, StopCause::DispatchEnded, None))
            }
            (_, Some(TurnOutcome::Waiting)) if instructions == 0 && is_interrupted() => {
                Some(self.stop_at(index, StopCause::Interrupt, None))
            }
            (_, Some(TurnOutcome::Waiting)) if !is_replay => {
                self.turn = index + 1;
                self.stalled()
            }
            (_, Some(TurnOutcome::Yielded)) if awaited.is_none() => {
                self.turn = index + 1;
                None
            }
            _ => {
                self.turn = index + usize::from(has_ended);
                None
            }
        }
    }
}
