//! AQL queues.

use rocjitsu_sim::{QueueId, QueueOptions};

use super::fault::rj_vm_fault_t;
use super::machine::rj_vm_t;
use super::refusal;
use crate::arguments::{input, output, sized, status};
use crate::status::*;

/// Names a queue. It is never 0, and never names a later queue.
pub type rj_vm_queue_t = u64;

/// A queue flag: run all workgroups on the XCD that the options name.
pub const ROCJITSU_VM_QUEUE_BIND_XCD: u32 = 1;

/// Where a queue is in GPU memory, and where its work runs. The ring and both indices must be
/// 8-aligned, readable and writable.
///
/// There is no doorbell: a worker takes a packet once the write index has passed it and its header
/// is valid. A signal's handle is the GPU address of an `amd_signal_t`, with the value at byte 8.
#[repr(C)]
pub struct rj_vm_queue_options_t {
    /// `sizeof(rj_vm_queue_options_t)`.
    pub struct_size: usize,
    /// The ring of 64-byte AQL packets.
    pub ring_address: u64,
    /// The `uint64_t` that the VM advances as packets finish.
    pub read_index_address: u64,
    /// The `uint64_t` that you advance.
    pub write_index_address: u64,
    /// What kernels get as their queue pointer. It may be 0.
    pub queue_address: u64,
    /// The packets in the ring, a power of two.
    pub packets: u32,
    /// A sum of `ROCJITSU_VM_QUEUE_*`.
    pub flags: u32,
    /// The XCD, with `ROCJITSU_VM_QUEUE_BIND_XCD`.
    pub xcd: u32,
    /// Added to the x id of every workgroup.
    pub workgroup_id_offset: u32,
}

/// How a queue is doing.
#[repr(C)]
pub struct rj_vm_queue_info_t {
    /// The packets that have finished.
    pub packets_done: u64,
    /// The running dispatch's kernel object, or 0.
    pub kernel_object: u64,
    /// The running dispatch's workgroups, or 0 if none is running.
    pub workgroups: u64,
    /// Those of them that have finished.
    pub workgroups_done: u64,
    /// Zero.
    pub reserved: [u64; 4],
    /// The fault that stopped the queue. Its cause is `ROCJITSU_VM_FAULT_NONE` if none has.
    pub fault: rj_vm_fault_t,
}

/// Lets workers take packets from a ring, one at a time and in order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_queue_create(
    vm: *mut rj_vm_t,
    options: *const rj_vm_queue_options_t,
    queue: *mut rj_vm_queue_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, options, queue) = unsafe { (&input(vm)?.vm, sized(options)?, output(queue)?) };
        let bound = match options.flags {
            0 if options.xcd == 0 => false,
            ROCJITSU_VM_QUEUE_BIND_XCD => true,
            _ => return Err(ROCJITSU_STATUS_INVALID_QUEUE),
        };
        let options = QueueOptions {
            ring_address: options.ring_address,
            packets: options.packets,
            read_index_address: options.read_index_address,
            write_index_address: options.write_index_address,
            queue_address: options.queue_address,
            xcd: bound.then_some(options.xcd),
            workgroup_id_offset: options.workgroup_id_offset,
        };
        queue.write(vm.create_queue(&options).map_err(refusal)?.0);
        Ok(())
    })
}

/// Removes a queue and abandons its dispatch, which is how to stop an endless kernel. Workers end
/// their current turns first; `rj_vm_memory_settle` tells when they have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_queue_destroy(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }?.vm.destroy_queue(QueueId(queue)).map_err(refusal))
}

/// Tells how a queue is doing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_queue_get_info(
    vm: *const rj_vm_t,
    queue: rj_vm_queue_t,
    info: *mut rj_vm_queue_info_t,
) -> rj_status_t {
    status(|| {
        // SAFETY: the pointers are null or valid.
        let (vm, info) = unsafe { (&input(vm)?.vm, output(info)?) };
        let state = vm.queue_status(QueueId(queue)).map_err(refusal)?;
        let (kernel_object, workgroups_done, workgroups) = state.running.unwrap_or_default();
        info.write(rj_vm_queue_info_t {
            packets_done: state.packets_done,
            kernel_object,
            workgroups,
            workgroups_done,
            reserved: [0; _],
            fault: rj_vm_fault_t::new(state.fault.as_ref()),
        });
        Ok(())
    })
}

/// Makes packets write their start and end times to bytes 32 and 40 of their completion signals.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_queue_set_profiling(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
    enabled: bool,
) -> rj_status_t {
    // SAFETY: the pointer is null or valid.
    status(|| unsafe { input(vm) }?.vm.set_profiling(QueueId(queue), enabled).map_err(refusal))
}

/// Keeps the queue's later dispatches to the compute units whose bits are set, numbered as in
/// `rj_vm_cu_get`. A mask of no words means all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn rj_vm_queue_set_cu_mask(
    vm: *mut rj_vm_t,
    queue: rj_vm_queue_t,
    mask: *const u32,
    words: usize,
) -> rj_status_t {
    status(|| {
        let mask = match words.min(rocjitsu_sim::MAX_CUS / 32) {
            0 => &[],
            _ if mask.is_null() => return Err(ROCJITSU_STATUS_INVALID_ARGUMENT),
            // SAFETY: `mask` points to at least that many words.
            words => unsafe { core::slice::from_raw_parts(mask, words) },
        };
        // SAFETY: the pointer is null or valid.
        unsafe { input(vm) }?.vm.set_cu_mask(QueueId(queue), mask).map_err(refusal)
    })
}
