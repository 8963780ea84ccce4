//! A debugged dispatch, and going back in it.

use core::ffi::c_void;

use rocjitsu_sim::{QueueId, Vm};

use super::machine::rj_vm_t;
use super::queue::rj_vm_queue_t;
use super::refusal;
use crate::arguments::{input, output, status};
use crate::status::*;
use crate::storage::lent;

/// A dispatch that is running under a debugger.
#[repr(C)]
pub struct rj_debug_dispatch_t {
    /// The address of its kernel's descriptor.
    pub kernel_object: u64,
    /// The address at which its waves start.
    pub entry: u64,
    /// The address of its arguments.
    pub kernargs: u64,
    /// See `rj_debug_stop_t`.
    pub position: u64,
    /// The workgroups that have finished.
    pub finished_workgroups: u64,
    /// Its workgroups along each axis.
    pub workgroups: [u32; 3],
    /// The size of those that are not at a far edge.
    pub workgroup_size: [u32; 3],
    /// It is being replayed, and all this is of the past.
    pub is_replay: bool,
    /// It is recorded, and all that it has written had room.
    pub can_replay: bool,
    /// Zero.
    pub reserved: [u64; 6],
}

/// Describes a queue's dispatch. The status is `ROCJITSU_STATUS_NO_SUCH_QUEUE` if it has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_get_dispatch(
    vm: *const rj_vm_t,
    queue: rj_vm_queue_t,
    dispatch: *mut rj_debug_dispatch_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, out) = unsafe { (&input(vm)?.vm, output(dispatch)?) };
        let found = vm.dispatch_status(QueueId(queue)).map_err(refusal)?;
        out.write(rj_debug_dispatch_t {
            kernel_object: found.kernel_object,
            entry: found.entry,
            kernargs: found.kernargs.start,
            position: found.position,
            finished_workgroups: found.finished,
            workgroups: found.grid.counts(),
            workgroup_size: found.workgroup_size,
            is_replay: found.is_replay,
            can_replay: found.can_replay,
            reserved: [0; _],
        });
        Ok(())
    })
}

/// Gives the bytes of storage for recording a dispatch that writes `limit` bytes, counted in the blocks
/// of 64 KiB that it writes to. They are a little over twice the limit, and are touched as they are used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_recording_size(limit: usize, size: *mut usize) -> rj_status_t {
    status(|| {
        // SAFETY: the pointer is null or valid.
        unsafe { output(size) }?.write(Vm::recording_bytes(limit).map_err(refusal)?);
        Ok(())
    })
}

/// Records a dispatch that has stopped with `ROCJITSU_DEBUG_CAUSE_DISPATCH_STARTED`. `storage` is lent until
/// its packet has finished, or its queue has stopped. If you serve the dispatch through memory while it runs, as for
/// `printf`, give an address in that region as `shared`, and else 0. A replay then reads there what the
/// dispatch read, and writes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_record(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
    limit: usize,
    shared: u64,
    storage: *mut c_void,
    size: usize,
) -> rj_status_t {
    let shared = Some(shared).filter(|&it| it != 0);
    // SAFETY: the pointers are null or valid, and the caller lends the storage for long enough.
    status(|| unsafe {
        input(vm)?.vm.record(QueueId(queue), lent(storage, size)?, limit, shared).map_err(refusal)
    })
}

/// Goes back to the start of a recorded dispatch. Workers then run it again as it ran, with the same stops and
/// positions, on copies of what it wrote. Memory and the dispatch's own waves stay as they are, and checkers hear
/// nothing. Until the replay has ended only it runs, and its waves are those that are listed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_begin_replay(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }?.vm.begin_replay(QueueId(queue)).map_err(refusal))
}

/// Returns to the present at once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_debug_end_replay(vm: *mut rj_vm_t) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }?.vm.end_replay().map_err(refusal))
}
