//! Running a dispatch again from its start, in its slot, while its own waves stay as they are.

use super::cursor::{Cursor, Recording};
use super::stop::StopCause;
use crate::error::Error;
use crate::id::QueueId;
use crate::memory::{MemoryView, Permission};
use crate::schedule::Scheduler;
use crate::schedule::admission::RunningDispatch;
use crate::schedule::sample::Sample;

impl<'a> Scheduler<'a> {
    /// Starts a replay, in place of any other.
    pub fn begin_replay(&mut self, queue: QueueId) -> Result<(), Error> {
        let recording = self.debugged(queue)?.recording.as_ref();
        recording.filter(|it| !it.is_full()).ok_or(Error::NoHistory)?;
        self.end_replay();
        self.serial += 1;
        let serial = self.serial;
        let slot = self.slot(queue)?;
        let present = slot.progress.as_mut().ok_or(Error::NoSuchQueue)?;
        let mut dispatch = present.dispatch.clone();
        dispatch.observer_offsets = [None; _];
        let mut past =
            RunningDispatch::new(dispatch, serial, &slot.queue.places, Sample::default());
        past.cursor = Cursor {
            origin: present.cursor.origin,
            has_begun: true,
            end: Some(present.cursor.present()),
            ..Cursor::default()
        };
        past.recording = present.recording.take();
        past.recording.iter_mut().for_each(|it| it.begin_replay());
        let present = core::mem::replace(present, past);
        self.debugger()?.present = Some((queue.slot(), present));
        self.epochs.mode += 1;
        Ok(())
    }

    /// Goes back to the present, if there is a replay. No worker has a turn of that.
    pub fn end_replay(&mut self) -> Option<()> {
        let (index, mut present) = self.debugger.as_mut()?.present.take()?;
        let progress = self.slots.get_mut(index)?.progress.as_mut()?;
        present.recording = progress.recording.take();
        present.recording.iter_mut().for_each(|it| it.journal.end_replay());
        let mut past = core::mem::replace(progress, present);
        past.evict_parked(&mut self.cus, &mut self.arena);
        self.clusters.abandon(past.serial);
        self.epochs.mode += 1;
        Some(())
    }

    /// The recording that is being replayed.
    pub fn replayed(&self) -> Option<&Recording<'a>> {
        let (index, _) = self.debugger.as_ref()?.present.as_ref()?;
        self.slots.get(*index)?.progress.as_ref()?.recording.as_deref()
    }

    /// Ends the replay of a queue that has stopped, and forgets its stop.
    pub(in crate::schedule) fn abandon_debugged(&mut self, index: usize) -> Option<()> {
        let debugger = self.debugger.as_mut()?;
        debugger.stop.take_if(|it| it.queue.slot() == index);
        let is_replayed = debugger.present.as_ref()?.0 == index;
        (is_replayed && debugger.triggers.is_some()).then(|| self.end_replay())?
    }

    /// Ends a replay that can go no further, and tells whether it has come to the present's state.
    pub(super) fn conclude_replay(&mut self, memory: &mut MemoryView) -> StopCause {
        let mut agrees = || {
            let (index, present) = self.debugger.as_ref()?.present.as_ref()?;
            let past = self.slots.get(*index)?.progress.as_ref()?;
            let read = |address, out: &mut [u8]| {
                memory.read_prefix(address, out, Permission::NONE) == out.len()
            };
            // One of the two may have gone on to start a workgroup, which has run nothing.
            let is_same = past.parked.iter().all(|own| {
                let other = present.parked.iter().find(|it| it.index == own.index);
                other.is_none_or(|it| it.has_state_of(own))
            });
            Some(
                is_same
                    && past.cursor.present() == present.cursor.present()
                    && past.finished == present.finished
                    && past.recording.as_ref()?.journal.agrees_with(read),
            )
        };
        let cause = if agrees() == Some(true) { StopCause::Present } else { StopCause::Diverged };
        self.end_replay();
        cause
    }
}
