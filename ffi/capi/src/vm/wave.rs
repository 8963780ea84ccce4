//! Waves between their turns: finding them, stepping them, and their registers.

use core::cell::Cell;

use rocjitsu_isa::Register;
use rocjitsu_sim::{Activity, QueueId, Segment, WaveId, WaveProgress, WaveStatus};

use super::machine::rj_vm_t;
use super::queue::rj_vm_queue_t;
use super::refusal;
use super::worker::{exclusive, rj_vm_result_t, rj_vm_worker_t};
use crate::arguments::{Result, buffer, bytes, input, output, status};
use crate::registers::{register, rj_code_register_t};
use crate::status::*;

/// Names a wave for as long as it lives.
#[repr(C)]
pub struct rj_vm_wave_t {
    /// Its dispatch's queue.
    pub queue: rj_vm_queue_t,
    /// Its workgroup's place in the order of admission.
    pub workgroup: u64,
    /// Its place in the workgroup.
    pub wave: u32,
    /// Zero.
    pub reserved: u32,
}

impl From<WaveId> for rj_vm_wave_t {
    fn from(WaveId { queue, workgroup, wave }: WaveId) -> Self {
        Self { queue: queue.0, workgroup, wave, reserved: 0 }
    }
}

impl From<&rj_vm_wave_t> for WaveId {
    fn from(&rj_vm_wave_t { queue, workgroup, wave, .. }: &rj_vm_wave_t) -> Self {
        Self { queue: QueueId(queue), workgroup, wave }
    }
}

pub(super) unsafe fn id(wave: *const rj_vm_wave_t) -> Result<WaveId> {
    // SAFETY: the pointer is null or valid.
    unsafe { input(wave) }.map(Into::into)
}

/// What a watch has seen of a wave.
pub type rj_vm_motion_t = u32;
/// There is no watch, or the wave has had too few turns in it.
pub const ROCJITSU_VM_MOTION_UNKNOWN: rj_vm_motion_t = 0;
/// It keeps reaching new states.
pub const ROCJITSU_VM_MOTION_MOVING: rj_vm_motion_t = 1;
/// It keeps coming back to one state, and finds memory as it left it.
pub const ROCJITSU_VM_MOTION_CIRCLING: rj_vm_motion_t = 2;

/// A wave that is waiting for its turn.
#[repr(C)]
pub struct rj_vm_wave_info_t {
    /// Which.
    pub id: rj_vm_wave_t,
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// Its next instruction.
    pub pc: u64,
    /// Its last load or atomic during the watch, or 0.
    pub poll_pc: u64,
    /// The address that this accessed.
    pub poll_address: u64,
    /// Its workgroup's id.
    pub workgroup: [u32; 3],
    /// Its lanes, active or not.
    pub wave_size: u32,
    /// What the watch has seen.
    pub motion: rj_vm_motion_t,
    /// `poll_address` is in LDS.
    pub polls_lds: bool,
    /// It waits for the barrier before `pc`.
    pub is_at_barrier: bool,
    /// More workgroups of its dispatch may yet start beside those that are resident.
    pub dispatch_has_room: bool,
    /// Under a debugger, the instructions that it has run.
    pub executed: u64,
    /// Zero.
    pub reserved: [u64; 5],
}

impl From<&WaveStatus> for rj_vm_wave_info_t {
    fn from(wave: &WaveStatus) -> Self {
        Self {
            id: wave.id.into(),
            kernel_object: wave.kernel_object,
            pc: wave.pc,
            poll_pc: wave.last_poll.map_or(0, |it| it.pc),
            poll_address: wave.last_poll.map_or(0, |it| it.address),
            workgroup: wave.workgroup,
            wave_size: wave.lanes,
            motion: match wave.progress {
                WaveProgress::Unknown => ROCJITSU_VM_MOTION_UNKNOWN,
                WaveProgress::Advancing => ROCJITSU_VM_MOTION_MOVING,
                WaveProgress::Looping => ROCJITSU_VM_MOTION_CIRCLING,
            },
            polls_lds: wave.last_poll.is_some_and(|it| it.segment == Segment::Lds),
            is_at_barrier: wave.is_at_barrier,
            dispatch_has_room: wave.dispatch_has_room,
            executed: wave.executed,
            reserved: [0; _],
        }
    }
}

/// Pauses the VM, or lets it go on. While it is paused, each worker ends its current turn, which is short,
/// and starts no more: `rj_vm_worker_step` and `rj_vm_worker_run` give `ROCJITSU_VM_ACTIVITY_PROGRESSED`
/// and run nothing, and `rj_vm_worker_launch` spends its budget on waiting. The call does not wait, so
/// repeat `rj_vm_wave_list` while that is busy. `rj_vm_worker_step_wave` still works.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_set_paused(vm: *mut rj_vm_t, is_paused: bool) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }.map(|it| it.vm.set_paused(is_paused)))
}

/// Lists the waves that have started and not ended. `count` gets their number, and `waves` as many as
/// it has room for. This and the calls on registers give `ROCJITSU_STATUS_BUSY` while a worker runs any.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_wave_list(
    vm: *const rj_vm_t,
    waves: *mut rj_vm_wave_info_t,
    capacity: usize,
    count: *mut usize,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, out, mut count) = unsafe { (&input(vm)?.vm, output(count)?, 0) };
        if waves.is_null() && capacity != 0 {
            return Err(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
        let listed = vm.each_wave(|wave, _| {
            if count < capacity {
                // SAFETY: the caller has room for that many.
                unsafe { waves.add(count).write(wave.into()) };
            }
            count += 1;
        });
        listed.map(|()| _ = out.write(count)).map_err(refusal)
    })
}

/// Starts a new watch for waves that circle, or ends it. Meanwhile they run more slowly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_wave_watch(vm: *mut rj_vm_t, is_on: bool) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }.map(|it| it.vm.set_loop_detection(is_on)))
}

/// Starts the next workgroup of a queued dispatch, runs none of it, and gives its first wave. The status
/// is `ROCJITSU_STATUS_NOT_FOUND` if none can start.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_start_workgroup(
    worker: *mut rj_vm_worker_t,
    wave: *mut rj_vm_wave_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (handle, out) = unsafe { (exclusive(worker)?, output(wave)?) };
        let admitted = handle.vm.admit(&mut handle.worker).map_err(|activity| match activity {
            Activity::NeedsStorage(_) => ROCJITSU_STATUS_NEEDS_STORAGE,
            Activity::Faulted(_) => ROCJITSU_STATUS_GPU_FAULT,
            Activity::Stopped => ROCJITSU_STATUS_DEBUGGED,
            _ => ROCJITSU_STATUS_NOT_FOUND,
        });
        admitted.map(|id| _ = out.write(id.into()))
    })
}

/// Runs one instruction of a wave. The activity is `PROGRESSED`, `FAULTED`, or `WAITING` if the wave is
/// at a barrier. Once it has ended, the status is `ROCJITSU_STATUS_NOT_FOUND`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_worker_step_wave(
    worker: *mut rj_vm_worker_t,
    wave: *const rj_vm_wave_t,
    result: *mut rj_vm_result_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (handle, id, out) = unsafe { (exclusive(worker)?, id(wave)?, output(result)?) };
        out.write(rj_vm_result_t::new(
            &handle.vm.step_wave(&mut handle.worker, id).map_err(refusal)?,
        ));
        Ok(())
    })
}

/// Lends the first `count` words of a wave's register.
unsafe fn with_register(
    vm: *const rj_vm_t,
    wave: *const rj_vm_wave_t,
    number: rj_code_register_t,
    count: usize,
    mut visit: impl FnMut(&[Cell<u32>]),
) -> Result {
    // SAFETY: the pointers are null or valid.
    let (vm, id, mut outcome) =
        unsafe { (&input(vm)?.vm, id(wave)?, Err(ROCJITSU_STATUS_NOT_FOUND)) };
    let visited = vm.each_wave(|wave, registers| {
        if let Some(words) =
            register(number).ok().filter(|_| wave.id == id).and_then(|it| registers.get(it))
        {
            outcome = words.get(..count).map(&mut visit).ok_or(ROCJITSU_STATUS_INVALID_ARGUMENT);
        }
    });
    visited.map_err(refusal).and(outcome)
}

/// Reads a scalar register's one word, or a vector register's first `count` lanes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_wave_read_register(
    vm: *const rj_vm_t,
    wave: *const rj_vm_wave_t,
    number: rj_code_register_t,
    words: *mut u32,
    count: usize,
) -> rj_status_t {
    // SAFETY: the pointers are null or valid.
    status(|| unsafe {
        let words = buffer(words.cast(), count.saturating_mul(4))?.as_chunks_mut().0;
        with_register(vm, wave, number, count, |cells| {
            words.iter_mut().zip(cells).for_each(|(word, cell)| *word = cell.get().to_ne_bytes())
        })
    })
}

/// Writes the same. SCC is set by any word but 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_wave_write_register(
    vm: *mut rj_vm_t,
    wave: *const rj_vm_wave_t,
    number: rj_code_register_t,
    words: *const u32,
    count: usize,
) -> rj_status_t {
    let most = if number == Register::SCC.0.into() { 1 } else { u32::MAX };
    // SAFETY: the pointers are null or valid.
    status(|| unsafe {
        let words = bytes(words.cast(), count.saturating_mul(4))?.as_chunks().0;
        if input(vm)?.vm.dispatch_status(id(wave)?.queue).is_ok_and(|it| it.is_replay) {
            return Err(ROCJITSU_STATUS_REPLAYING);
        }
        with_register(vm, wave, number, count, |cells| {
            cells
                .iter()
                .zip(words)
                .for_each(|(cell, word)| cell.set(u32::from_ne_bytes(*word).min(most)))
        })
    })
}
