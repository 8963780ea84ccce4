//! Finding the waves that are parked.

use rocjitsu_semantics::registers::lanes_of;

use super::admission::RunningDispatch;
use super::{Job, Pause, Scheduler, Visit};
use crate::error::Error;
use crate::id::WaveId;
use crate::queues::Queue;
use crate::wave::{Poll, WaveProgress, WaveRegisters, Workgroup, has_wave};

/// A wave that is waiting for its turn.
#[derive(Clone, Copy, Debug)]
pub struct WaveStatus {
    /// Which.
    pub id: WaveId,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// That workgroup's work-items.
    pub workgroup_size: [u32; 3],
    /// Its lanes, active or not.
    pub lanes: u32,
    /// Its next instruction.
    pub pc: u64,
    /// It waits for the barrier before that instruction.
    pub is_at_barrier: bool,
    /// What the present round of loop detection has seen of it.
    pub progress: WaveProgress,
    /// Its last load or atomic in that round.
    pub last_poll: Option<Poll>,
    /// More workgroups of its dispatch may yet start beside those that are resident.
    pub dispatch_has_room: bool,
    /// Under a debugger, the instructions that it has run.
    pub executed: u64,
}

impl<'a> Scheduler<'a> {
    pub fn is_running(&self) -> bool {
        self.slots.iter().any(|slot| slot.progress.is_some())
    }

    fn status_of(
        &self,
        queue: &Queue,
        progress: &RunningDispatch,
        workgroup: &Workgroup,
        wave: u32,
    ) -> WaveStatus {
        let history = workgroup.history(wave, self.loop_round).get();
        let [id, size] = progress.dispatch.id_and_size(workgroup.index);
        WaveStatus {
            id: WaveId { queue: queue.id, workgroup: workgroup.index, wave },
            kernel_object: progress.dispatch.kernel_object,
            workgroup: id,
            workgroup_size: size,
            lanes: workgroup.layout().lanes,
            pc: workgroup.pc(wave).get(),
            is_at_barrier: has_wave(workgroup.waves.at_barrier | workgroup.waves.blocked, wave),
            progress: history.progress(),
            last_poll: history.last_poll,
            dispatch_has_room: progress.has_room(queue.places.len()),
            executed: workgroup.record(wave).map_or(0, |it| it.executed()),
        }
    }

    /// A wave that is parked, with its workgroup.
    pub fn find_wave(&self, id: WaveId) -> Option<(WaveStatus, &Workgroup<'a>)> {
        let slot = self.slots.get(id.queue.slot()).filter(|it| it.queue.id == id.queue)?;
        let progress = slot.progress.as_ref()?;
        let workgroup = progress.parked.iter().find(|it| it.has_live(id))?;
        Some((self.status_of(&slot.queue, progress, workgroup, id.wave), workgroup))
    }

    pub fn each_wave(
        &self,
        visit: &mut dyn FnMut(&WaveStatus, WaveRegisters),
    ) -> Result<(), Error> {
        let running =
            || self.slots.iter().filter_map(|slot| Some((&slot.queue, slot.progress.as_ref()?)));
        if running().any(|(_, progress)| progress.parked.iter().count() as u64 != progress.resident)
        {
            return Err(Error::Busy);
        }
        for (queue, progress) in running() {
            for workgroup in progress.parked.iter() {
                for wave in lanes_of(workgroup.waves.live.into()).map(|wave| wave as u32) {
                    visit(
                        &self.status_of(queue, progress, workgroup, wave),
                        WaveRegisters::new(workgroup.registers(wave), workgroup.layout()),
                    );
                }
            }
        }
        Ok(())
    }

    /// As `pick`, but a workgroup that has not started comes before those that have.
    pub fn pick_new(&mut self, visit: &mut Visit) -> Result<Job<'a>, Pause> {
        self.slots
            .iter_mut()
            .filter_map(|slot| slot.progress.as_mut())
            .for_each(|it| it.earn_admission());
        self.pick(u32::MAX, visit)
    }

    pub fn first_wave(&self, job: &Job) -> Option<WaveId> {
        Some(WaveId {
            queue: self.slots.get(job.slot)?.queue.id,
            workgroup: job.workgroup.index,
            wave: 0,
        })
    }

    /// The workgroup of a wave, if that is parked.
    pub fn take(&mut self, id: WaveId) -> Option<Job<'a>> {
        self.slot(id.queue).ok()?;
        let progress = self.slots.get_mut(id.queue.slot())?.progress.as_mut()?;
        let workgroup = progress.parked.take(|it| it.has_live(id))?;
        Some(Job::new(workgroup, progress, &mut self.clusters, id.queue.slot()))
    }
}
