//! Finding the waves that are parked.

use rocjitsu_semantics::registers::lanes_of;

use super::{Job, Pause, Scheduler, Visit};
use crate::workgroup::WaveRegisters;
use crate::{Error, WaveId, WaveStatus};

impl<'a> Scheduler<'a> {
    pub fn is_running(&self) -> bool {
        self.slots.iter().any(|slot| slot.progress.is_some())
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
                    let history = workgroup.history(wave, self.steering.watch).get();
                    let status = WaveStatus {
                        id: WaveId { queue: queue.id, workgroup: workgroup.index, wave },
                        kernel_object: progress.dispatch.kernel_object,
                        workgroup: progress.dispatch.workgroup_id(workgroup.index),
                        lanes: workgroup.layout().lanes,
                        pc: workgroup.pc(wave).get(),
                        is_at_barrier: workgroup.waves.at_barrier >> wave & 1 != 0,
                        motion: history.motion(),
                        last_poll: history.last_poll,
                        dispatch_has_room: progress.has_room(queue.places.len()),
                    };
                    visit(
                        &status,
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
        let progress = self.slot(id.queue).ok()?.progress.as_mut()?;
        let is_live = |live: u32| live.checked_shr(id.wave).is_some_and(|bits| bits & 1 != 0);
        let workgroup =
            progress.parked.take(|it| it.index == id.workgroup && is_live(it.waves.live))?;
        Some(Job { workgroup, serial: progress.serial, slot: id.queue.slot() })
    }
}
